#include "shaders/running.h"

#include "check/user_shader.h"
#include "compile/arrangement.h"
#include "core/error.h"
#include "graph/convolve.h"
#include "graph/evaluate.h"
#include "graph/rewrites/each.h"
#include "graph/synthetic.h"
#include "numerics/int8/rounding.h"
#include "schedule/plan.h"
#include "support/pictures.h"

#include <algorithm>
#include <set>

namespace upshade::test {
namespace {

std::set<std::pair<int, int>> awkward_sizes(const Plan& plan) {
    std::set<std::pair<int, int>> sizes{{1, 1}, {2, 3}, {37, 1}, {1, 19}};
    for (const Pass& pass : plan.passes) {
        if (pass.detail() && !pass.detail()->tilings.empty())
            continue;
        if (pass.fragment()) {
            sizes.insert({37, 29});
            continue;
        }
        const auto [width, height] = pass.block();
        sizes.insert({{width, height},
                      {width + 1, 2 * height - 1},
                      {2 * width - 1, height + 1},
                      {2 * width + 9, 2 * height + 9}});
    }
    return sizes;
}

/// A test that forces something proves nothing unless it got it.
void check_obeyed(const Plan& plan, const CompileOptions& options) {
    const Tuning& tuning = options.tuning;
    for (const Pass& pass : plan.passes) {
        if (!pass.compute())
            continue;
        int convolutions = 0;
        for (const Task& task : pass.compute()->tasks) {
            Tuning got{{"threads", std::to_string(pass.compute()->threads)}};
            if (const TilePass* tile = pass.tile())
                got["tile"] = fmt::format("{}x{}", tile->computed.width, tile->computed.height);
            const bool grouped = plan.problem[task.step].is_grouped();
            if (rules_of(task.kernel).access == Access::shared && !grouped)
                got["schedule"] = pass.stream() ? "stream" : "tile";
            if (task.split.rows > 0 && !grouped)
                got.insert({{"kernel", std::string(rules_of(task.kernel).name)},
                            {"rows", std::to_string(task.split.rows)}});
            const Conv* conv = plan.problem[task.step].conv();
            if (plan.problem.is_filter(task.step))
                continue;
            convolutions += conv != nullptr;
            if (conv && !conv->arithmetic.int8())
                got["sums"] = conv->arithmetic.fp32_sums() ? "fp32" : "fp16";
            for (const auto& [key, value] : got)
                if (tuning.contains(key))
                    CHECK(value == tuning.at(key));
        }
        if (tuning.contains("fuse"))
            CHECK(convolutions <= std::stoi(tuning.at("fuse")));
        if (pass.stream() && options.stream.width)
            CHECK(pass.stream()->shape.width == options.stream.width);
    }
}

/// The filter has one colour's outputs where the colours share a residual.
Graph with_blend(Graph graph, const Blend& blend, const Conv& filter) {
    std::vector<int> channels(graph[graph.size() - 2].channels);
    for (std::size_t c = 0; c < channels.size(); ++c)
        channels[c] = static_cast<int>(c) % filter.outputs;
    return skip_calm_areas(std::move(graph),
                           {blend, std::get<Conv>(for_channels(filter, channels))});
}

float worst_error(const Image& a, const Image& b) {
    float worst = 0;
    for (std::size_t i = 0; i < a.values.size(); ++i)
        if (const float error = std::abs(a.values[i] - b.values[i]); !(error <= worst))
            worst = std::isnan(error) ? INFINITY : error;
    return worst;
}

} // namespace

Gpu* gpu() {
    // Never destroyed: a driver may be unloaded before this program's static objects are.
    static Gpu* const opened = []() -> Gpu* {
        try {
            return open_gpu().release();
        } catch (const Error&) {
            return nullptr;
        }
    }();
    return opened;
}

bool can_run(Math math) {
    return gpu() != nullptr && upshade::can_run(gpu()->info(), math) &&
           (!uses_matrices(math) || can_validate_matrices());
}

CompileOptions options_for(Math math, Tuning tuning) {
    CompileOptions options;
    options.math = math;
    if (math == Math::fragment)
        std::erase_if(tuning, [](const auto& setting) {
            return setting.first != "kernel" && setting.first != "skip";
        });
    options.tuning = std::move(tuning);
    fit_to_device(options, gpu()->info());
    return options;
}

CompileOptions with_few_matrices(Math math, Tuning tuning) {
    CompileOptions options = options_for(math, std::move(tuning));
    if (!uses_matrices(math))
        return options;
    const auto schedule = options.tuning.find("schedule");
    if (schedule != options.tuning.end() && schedule->second == "stream")
        options.stream = {.width = 2 * options.shape->m, .last_parts = 2, .parts = 2};
    else
        options.tuning.insert({{"schedule", "tile"}, {"rows", "2"}});
    return options;
}

void check_against_cpu(const Network& network, CompileOptions options) {
    INFO("--math " << to_string(options.math));
    options.min_psnr = 0;
    const bool int8 = uses_int8(options.math);
    Compiler compiler(network);
    const Compilation compiled = *compiler.compile(Target::mpv, options, Compiler::Stage::validate);
    const Plan& plan = compiled.plan;
    check_obeyed(plan, options);

    // int8 layers go by their nodes in the rearranged graph.
    Graph graph = int8 || plan.problem.blend() ? simplify(network.graph()) : network.graph();
    if (int8)
        graph = rearrange(graph, arrangements_of(graph, plan.machine()).at(compiled.arrangement))
                    .value();
    if (const Blend* blend = plan.problem.blend())
        graph = with_blend(std::move(graph), *blend,
                           *plan.problem[plan.problem.last_layer() + 1].conv());
    const Int8Layers& layers = compiled.checked->numerics.int8;
    const auto evaluator = [&](const Evaluation& so_far, NodeId id) {
        return layers.contains(id)
                   ? convolve_int8(so_far.values[graph[id].inputs[0]], layers.at(id))
                   : evaluate_node(so_far, id);
    };
    const auto shader = gpu()->load(compiled.files.at(""));
    for (const auto& [width, height] : awkward_sizes(plan)) {
        INFO("at " << width << "x" << height);
        const auto draw = plan.problem.blend() ? partly_calm_picture : synthetic_picture;
        const Image picture = draw(channel_count(network.colour()), width, height, width * height);
        const auto restored = [&](const Subsampled& planes, int scale) {
            return on_luma_grid(evaluate_graph(graph, chroma_input(planes, scale), evaluator),
                                planes, scale);
        };
        const bool makes_chroma = network.colour() == Colour::chroma;
        // With a side of one pixel, chroma is no smaller than luma.
        if (makes_chroma && std::min(width, height) == 1)
            continue;
        const Image expected = makes_chroma
                                   ? restored(subsampled(picture), network.output_stage().scale)
                                   : evaluate_graph(graph, picture, evaluator);
        const Image result = shader->run(picture);
        // In int8, a value near a tie may round the other way, which moves a result by a step.
        CHECK(psnr(result, expected) >= (int8 ? 50 : 60));
        CHECK(worst_error(result, expected) < (int8 ? 0.02 : 0.006));
    }
}

} // namespace upshade::test
