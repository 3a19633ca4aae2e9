#include "fit/measurements.h"

#include "compile/compile.h"
#include "core/error.h"
#include "core/text.h"
#include "fit/fit.h"
#include "gpu/frames.h"
#include "read/model.h"
#include "schedule/fusion.h"
#include "support/dense_network.h"
#include "support/networks.h"

#include <fmt/ranges.h>

#include <random>
#include <utility>

namespace upshade::fit {
namespace {

constexpr std::string_view heading =
    "gpu,math,shape,subgroup,shared_kib,kind,colours,width,depth,tuning,first,last,tasks,ms";

constexpr int most_refusals_in_a_row = 50;

/// What a row's tuning may hold beside the keys of --tune.
const std::map<std::string_view, std::optional<int> StreamShape::*> stream_keys{
    {"strip", &StreamShape::width},
    {"parts", &StreamShape::parts},
    {"last", &StreamShape::last_parts},
    {"channels", &StreamShape::channels},
    {"rounds", &StreamShape::items}};

struct Chain {
    /// `chain` as CuNNy's, `prelu` as Real-ESRGAN's, or `dense` as Anime4K's. Without a width, the
    /// name of a model.
    std::string kind;
    int colours = 1;
    int width = 0;
    int depth = 0;

    auto operator<=>(const Chain&) const = default;
};

Network network_of(const Chain& chain) {
    if (chain.width == 0)
        return load_model(chain.kind);
    const Colour colour = chain.colours == 1 ? Colour::luma : Colour::rgb;
    if (chain.kind == "dense")
        return test::dense_network({.depth = chain.depth, .colour = colour, .width = chain.width});
    return test::random_chain(1, {.colour = colour,
                                  .widths = std::vector(chain.depth, chain.width),
                                  .prelu = chain.kind == "prelu"});
}

/// Random weights need not be accurate.
std::optional<double> min_psnr_for(const Chain& chain) {
    return chain.width == 0 ? std::nullopt : std::optional(0.0);
}

class Chains {
public:
    Compiler& compiler(const Chain& chain) {
        if (!networks_.contains(chain))
            networks_.emplace(chain, network_of(chain));
        return compilers_.try_emplace(chain, networks_.at(chain)).first->second;
    }

private:
    std::map<Chain, Network> networks_;
    std::map<Chain, Compiler> compilers_;
};

/// Each task's kernel and rows.
std::string tasks_of(const Pass& pass) {
    std::vector<std::string> tasks;
    for (const Task& task : pass.compute()->tasks)
        tasks.push_back(fmt::format("{}:{}", rules_of(task.kernel).name, task.split.rows));
    return fmt::format("{}", fmt::join(tasks, " "));
}

template <typename Value>
Value one_of(std::mt19937& random, const std::vector<Value>& values) {
    return values[random() % values.size()];
}

/// All that decides the program, so that a row can be planned again whatever the figures are.
Tuning random_program(std::mt19937& random, const CompileOptions& options, const Chain& chain) {
    Tuning tuning;
    if (chain.width > 0) {
        const bool float_sums = options.math == Math::fp32 || random() % 4 == 0;
        tuning["sums"] = float_sums ? "fp32" : "fp16";
        if (options.math == Math::fp16)
            tuning["winograd"] = !float_sums && random() % 2 == 0 ? "on" : "off";
    }
    // Exported shaders, which do not know the cores, often have tiles.
    if (uses_matrices(options.math) && random() % 4 == 0)
        tuning["schedule"] = "tile";
    if (uses_matrices(options.math))
        tuning["cores"] = options.cores > 0 ? std::to_string(options.cores) : "any";
    return tuning;
}

/// All that decides the pass. Where a tile has several kernels, the row's tasks tell if the planner
/// still takes them.
Tuning tuning_of(const Pass& pass, Tuning tuning) {
    tuning["threads"] = std::to_string(pass.compute()->threads);
    if (const TilePass* tile = pass.tile())
        tuning["tile"] = fmt::format("{}x{}", tile->computed.width, tile->computed.height);
    for (const auto& [key, value] : stream_keys)
        if (pass.stream())
            tuning[std::string(key)] = std::to_string((pass.stream()->shape.*value).value());
    return tuning;
}

Chain random_chain(std::mt19937& random, Math math) {
    if (!uses_int8(math) && random() % 4 == 0)
        return {"dense", 3, one_of<int>(random, {4, 8, 12}), 7};
    const int width = one_of<int>(random, {8, 16, 16, 24, 32, 32, 32, 64});
    const int depth = uses_matrices(math) ? one_of<int>(random, {5, 5, 8}) : 4;
    if (!uses_int8(math) && random() % 4 == 0)
        return {"prelu", 3, width, depth};
    return {"chain", random() % 5 == 0 ? 3 : 1, width, depth};
}

void write_rows(const Plan& plan, const Timing& timing, const Tuning& tuning, const Chain& chain,
                std::ostream& csv) {
    const Machine& machine = plan.machine();
    std::size_t index = plan.table.lanes ? 1 : 0;
    for (const Pass& pass : plan.passes) {
        std::vector<std::string> settings;
        for (const auto& [key, value] : tuning_of(pass, tuning))
            settings.push_back(fmt::format("{}={}", key, value));
        csv << fmt::format("{},{},{},{},{},{},{},{},{},{},{},{},{},{:.4f}\n", machine.gpu.name,
                           to_string(machine.math), to_string(machine.shape), machine.subgroup,
                           machine.shared_bytes / 1024, chain.kind, chain.colours, chain.width,
                           chain.depth, fmt::join(settings, " "), pass.steps.front(),
                           pass.steps.back(), tasks_of(pass), timing.passes.at(index++).time.median)
            << std::flush;
    }
}

int number(std::string_view text) {
    const auto value = parse_number<int>(text);
    if (!value)
        fail("expected a number, found {}", quote(text));
    return *value;
}

CompileOptions options_of(const std::vector<std::string_view>& row) {
    const auto gpu = std::ranges::find(profiles(), row[0], &GpuProfile::name);
    const auto math = parse_math(row[1]);
    const auto sides = split(row[2], 'x');
    if (gpu == profiles().end() || !math || sides.size() != 3)
        fail("expected a profile, a mode and a matrix shape, found {}, {} and {}", quote(row[0]),
             quote(row[1]), quote(row[2]));
    CompileOptions options{.math = *math,
                           .shape =
                               MatrixShape{number(sides[0]), number(sides[1]), number(sides[2])},
                           .subgroup = number(row[3]),
                           .shared_kib = number(row[4]),
                           .gpu = *gpu};
    for (const auto setting : split(row[9], ' ')) {
        const auto parts = split(setting, '=');
        if (stream_keys.contains(parts.front()))
            options.stream.*stream_keys.at(parts.front()) = number(parts.back());
        else
            options.tuning.emplace(parts.front(), parts.back());
    }
    return options;
}

} // namespace

void measure(Gpu& gpu, int plans, std::span<const std::string_view> models, std::ostream& csv) {
    csv << heading << '\n';
    // Each run has other plans, so that files can be joined.
    std::mt19937 random(std::random_device{}());
    Chains chains;
    std::vector<Math> modes = modes_of(gpu.info());
    if (can_run(gpu.info(), Math::matrix))
        modes.insert(modes.end(), 6, Math::matrix);
    if (can_run(gpu.info(), Math::fp16))
        modes.insert(modes.end(), 2, Math::fp16);
    std::erase(modes, Math::fragment);
    const std::array frames{worst_frame(usual_frame.width, usual_frame.height)};
    int refusals = 0;
    while (plans > 0) {
        CompileOptions options{.math = one_of(random, modes), .skip = false, .when = {}};
        fit_to_device(options, gpu.info());
        if (const auto others = std::exchange(options.other_shapes, {});
            !others.empty() && random() % 2 == 0)
            options.shape = one_of(random, others);
        const Chain chain = models.empty() ? random_chain(random, options.math)
                                           : Chain{std::string(models[random() % models.size()])};
        options.min_psnr = min_psnr_for(chain);
        options.tuning = random_program(random, options, chain);
        // The model has to be right about the plans that could win, and those are the ones that
        // somewhat other figures would choose.
        const GpuProfile guess = disturbed(*options.gpu, random);
        options.gpu = &guess;
        Compiler& compiler = chains.compiler(chain);
        const Result<Compilation> compiled =
            compiler.compile(Target::mpv, options, Compiler::Stage::validate);
        // Not every network can do what chance asked of it, but some can do nothing.
        if (!compiled && ++refusals < most_refusals_in_a_row)
            continue;
        refusals = 0;
        options.tuning["arrangement"] = std::to_string(compiled->arrangement + 1);
        write_rows(compiled->plan, gpu.load(compiled->files.at(""))->time(frames), options.tuning,
                   chain, csv);
        --plans;
    }
}

Measurements read_measurements(std::string_view csv) {
    const auto lines = split(csv, '\n');
    if (lines.empty() || split(lines[0], '\r').front() != heading)
        fail("expected the heading {}", heading);
    Measurements result;
    Chains chains;
    for (std::size_t line = 1; line < lines.size(); ++line)
        in_context(fmt::format("line {}", line + 1), [&] {
            const auto row = split(lines[line].substr(0, lines[line].find('\r')), ',');
            if (row.size() <= 1 || row.back() == "ms")
                return;
            const double ms = parse_number<double>(row.back()).value_or(0);
            if (row.size() != 14 || !(ms > 0))
                fail("expected 14 columns, the last a time");
            const Chain chain{std::string(row[5]), number(row[6]), number(row[7]), number(row[8])};
            if (chain.kind.find('.') != std::string::npos && !std::filesystem::exists(chain.kind)) {
                ++result.without_model;
                return;
            }
            CompileOptions options = options_of(row);
            options.min_psnr = min_psnr_for(chain);
            Compilation lowered =
                *chains.compiler(chain).compile(Target::mpv, options, Compiler::Stage::lower);
            const auto problem = std::make_shared<const Problem>(std::move(lowered.plan.problem));
            const Overrides overrides =
                parse_overrides(options.tuning, options.stream, problem->machine);
            const NodeId first = number(row[10]);
            const NodeId last = number(row[11]);
            if (first < 1 || first > last || last > problem->last_step())
                fail("expected steps from 1 to {}", problem->last_step());
            const Result<Pass> pass = best_pass(*problem, overrides, first, last);
            if (pass && tasks_of(*pass) == row[12])
                result.passes.push_back(
                    {problem, *pass, ms,
                     fmt::format("{} {} {} {}", row[1],
                                 fmt::join(std::span(row).subspan(5, 4), " "),
                                 overrides.fp32_sums == true, overrides.winograd == true),
                     fmt::format("{} {}", row[2], lowered.arrangement)});
            else
                ++result.outdated;
        });
    return result;
}

} // namespace upshade::fit
