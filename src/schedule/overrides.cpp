#include "schedule/overrides.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>

namespace upshade {
namespace {

constexpr int longest_side = 96;

int count(std::string_view text, int most = limits::workgroup_threads) {
    const int value = parse_number<int>(text).value_or(0);
    if (value < 1 || value > most)
        fail_usage("expected a number from 1 to {}, found {}", most, quote(text));
    return value;
}

/// Those for ordinary convolutions, among which --tune chooses.
bool is_split(Kernel kernel) {
    return kernel >= Kernel::literal;
}

Kernel kernel_named(std::string_view name, const Machine& machine) {
    const Node convolution{.operation = Conv{}};
    std::vector<std::string_view> names;
    for (const Kernel kernel : tile_kernels)
        if (is_split(kernel) && rules_of(kernel).takes(machine, convolution) &&
            (kernel != Kernel::direct || machine.math != Math::fragment) &&
            names.emplace_back(rules_of(kernel).name) == name)
            return kernel;
    fail_usage("--math {} has the kernels {}, not {}", to_string(machine.math),
               fmt::join(names, ", "), quote(name));
}

void set(Overrides& overrides, const Machine& machine, std::string_view key,
         std::string_view value) {
    if (machine.math == Math::fragment && key != "kernel" && key != "skip")
        fail_usage("--math fragment has no tiles, and takes only the keys kernel and skip");
    if (key == "arrangement") {
        overrides.arrangement = count(value) - 1;
    } else if (key == "fuse") {
        overrides.fuse = count(value);
    } else if (key == "tile") {
        const auto sides = split(value, 'x');
        if (sides.size() != 2)
            fail_usage("expected WxH, found {}", quote(value));
        overrides.tile = {count(sides[0], longest_side), count(sides[1], longest_side)};
    } else if (key == "threads") {
        overrides.threads = count(value, machine.target.most_threads);
        // The pixel shuffle gives each phase a thread.
        if (constexpr int fewest = limits::scale * limits::scale; *overrides.threads < fewest)
            fail_usage("expected at least {}, found {}", fewest, *overrides.threads);
        if (uses_matrices(machine.math) && *overrides.threads % machine.subgroup != 0)
            fail_usage("expected whole subgroups of {}, found {}", machine.subgroup, value);
    } else if (key == "rows") {
        overrides.rows = count(value);
    } else if (key == "kernel") {
        overrides.kernel = kernel_named(value, machine);
    } else if (key == "sums") {
        const bool halves = uses_halves(machine.math);
        if (value != "fp32" && (value != "fp16" || !halves))
            fail_usage("expected fp32{}, found {}", halves ? " or fp16" : "", quote(value));
        overrides.fp32_sums = value == "fp32";
    } else if (key == "winograd") {
        const bool possible = machine.math == Math::fp16;
        if (value != "off" && (value != "on" || !possible))
            fail_usage("expected off{}, found {}", possible ? " or on" : "", quote(value));
        overrides.winograd = value == "on";
    } else if (key == "schedule") {
        if (value != "tile" && (value != "stream" || !uses_matrices(machine.math)))
            fail_usage("expected tile{}, found {}", uses_matrices(machine.math) ? " or stream" : "",
                       quote(value));
        overrides.stream = value == "stream";
    } else if (key == "skip") {
        if (value != "always")
            fail_usage("expected always, found {}", quote(value));
        overrides.always_skips = true;
    } else if (key == "cores") {
        if (!uses_matrices(machine.math))
            fail_usage("only the matrix modes are planned for a number of cores");
        overrides.cores = value == "any" ? 0 : count(value);
    } else {
        fail_usage("no such key; there are arrangement, fuse, tile, threads, rows, kernel, sums, "
                   "winograd, schedule, skip and cores");
    }
}

} // namespace

bool Overrides::allows(Kernel candidate) const {
    if (kernel && is_split(candidate))
        return candidate == kernel;
    // Whoever names a tile wants the inputs in it.
    return !tile || (candidate != Kernel::direct && candidate != Kernel::grouped_direct);
}

std::optional<Error> unmet_override(const Overrides& overrides, const Problem& problem,
                                    std::span<const Pass> passes) {
    const auto unmet = [](std::string_view key, std::string_view why) {
        return Error(Failure::bad_usage, fmt::format("--tune {}: {}", key, why));
    };
    bool has_winograd = false;
    for (const Node& node : problem.graph) {
        if (!node.conv())
            continue;
        if (node.conv()->arithmetic.fp32_sums() && overrides.fp32_sums == false)
            return unmet("sums",
                         fmt::format("those of layer {} do not fit fp16", quote(node.name)));
        has_winograd |= node.conv()->arithmetic.winograd;
    }
    if (overrides.winograd == true && !has_winograd)
        return unmet("winograd", "it needs a 3x3 layer with fp16 sums and accuracy to spare");

    const auto splits_any = [](const Pass& pass) {
        return std::ranges::any_of(pass.compute()->tasks, is_split, &Task::kernel);
    };
    if ((overrides.rows || overrides.kernel || overrides.stream == true) &&
        std::ranges::none_of(passes, splits_any))
        return unmet(overrides.rows     ? "rows"
                     : overrides.kernel ? "kernel"
                                        : "schedule",
                     "this network has no convolution but the picture's own");
    return std::nullopt;
}

Overrides parse_overrides(const Tuning& tuning, const StreamShape& stream_shape,
                          const Machine& machine) {
    Overrides overrides{.stream_shape = stream_shape};
    for (const auto& setting : tuning)
        in_context("--tune " + single_line(setting.first),
                   [&] { set(overrides, machine, setting.first, setting.second); });
    const bool tiles =
        overrides.stream == false || overrides.tile || overrides.rows || overrides.kernel;
    const bool streams = overrides.stream == true || stream_shape != StreamShape{};
    if (tiles && streams)
        fail_usage("--tune: some of these keys ask for tiles, and some for streams");
    if ((tiles || streams) && uses_matrices(machine.math))
        overrides.stream = streams;
    return overrides;
}

} // namespace upshade
