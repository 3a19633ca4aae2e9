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

bool is_split(const Kernel& kernel) {
    return kernel.access == Access::tile || kernel.access == Access::textures;
}

const Kernel* kernel_named(std::string_view name, const Machine& machine) {
    const Step convolution{.work = Convolution{}};
    std::vector<std::string_view> names;
    for (const Kernel* kernel : kernels())
        if (is_split(*kernel) && kernel->takes(machine, convolution) &&
            names.emplace_back(kernel->name) == name)
            return kernel;
    fail_usage("--math {} has the kernels {}, not {}", to_string(machine.math),
               fmt::join(names, ", "), quote(name));
}

void set(Overrides& overrides, const Machine& machine, std::string_view key,
         std::string_view value) {
    const std::map<std::string_view, std::optional<int> Overrides::*> stream_keys{
        {"strip", &Overrides::strip},     {"parts", &Overrides::parts},
        {"last", &Overrides::last_parts}, {"channels", &Overrides::channels},
        {"rounds", &Overrides::rounds},   {"segment", &Overrides::segment}};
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
        if (value != "fp32" && (value != "fp16" || !machine.halves))
            fail_usage("expected fp32{}, found {}", machine.halves ? " or fp16" : "", quote(value));
        overrides.float_sums = value == "fp32";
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
    } else if (key == "cores") {
        overrides.cores = value == "any" ? 0 : count(value);
    } else if (stream_keys.contains(key)) {
        if (!uses_matrices(machine.math))
            fail_usage("only the matrix modes are streamed");
        overrides.*stream_keys.at(key) = count(value);
    } else {
        fail_usage("no such key; there are arrangement, fuse, tile, threads, rows, kernel, sums, "
                   "winograd, schedule, cores, {}",
                   fmt::join(std::views::keys(stream_keys), ", "));
    }
}

} // namespace

bool Overrides::allows(const Kernel& candidate) const {
    if (kernel && is_split(candidate))
        return &candidate == kernel;
    // Whoever names a tile wants the inputs in it.
    return !tile || candidate.access != Access::textures;
}

void Overrides::check_obeyed(const Tasks& tasks) const {
    for (const auto& task : tasks)
        if (const auto* work = task->step.convolution();
            work && work->float_sums && float_sums == false)
            fail_usage("--tune sums: those of layer {} do not fit fp16", quote(task->step.name));
    if (winograd == true && std::ranges::none_of(tasks, [](const auto& task) {
            return task->step.convolution() && task->step.convolution()->winograd;
        }))
        fail_usage("--tune winograd: it needs a 3x3 layer with fp16 sums and accuracy to spare");
    if ((rows || kernel || stream == true) &&
        std::ranges::none_of(tasks, [](const auto& task) { return is_split(task->kernel); }))
        fail_usage("--tune {}: this network has no convolution but the picture's own",
                   rows     ? "rows"
                   : kernel ? "kernel"
                            : "schedule");
}

Overrides parse_overrides(const Tuning& tuning, const Machine& machine) {
    Overrides overrides;
    for (const auto& setting : tuning)
        in_context("--tune " + single_line(setting.first),
                   [&] { set(overrides, machine, setting.first, setting.second); });
    const bool tiles =
        overrides.stream == false || overrides.tile || overrides.rows || overrides.kernel;
    const bool streams = overrides.stream == true || overrides.narrows_streams();
    if (tiles && streams)
        fail_usage("--tune: some of these keys ask for tiles, and some for streams");
    if ((tiles || streams) && uses_matrices(machine.math))
        overrides.stream = streams;
    return overrides;
}

} // namespace upshade
