#include "shaders/running.h"

#include "check/user_shader.h"
#include "core/error.h"
#include "graph/convolve.h"
#include "graph/evaluate.h"
#include "graph/synthetic.h"
#include "numerics/int8/rounding.h"
#include "schedule/plan.h"

#include <algorithm>
#include <set>

namespace upshade::test {
namespace {

std::set<std::pair<int, int>> awkward_sizes(const Plan& plan) {
    std::set<std::pair<int, int>> sizes{{1, 1}, {2, 3}, {37, 1}, {1, 19}};
    if (plan.passes.empty())
        sizes.insert({37, 29});
    for (const Pass& pass : plan.passes) {
        const auto [width, height] = pass.block();
        sizes.insert({{width, height},
                      {width + 1, 2 * height - 1},
                      {2 * width - 1, height + 1},
                      {2 * width + 9, 2 * height + 9}});
    }
    return sizes;
}

/// A test that forces something proves nothing unless it got it.
void check_obeyed(const Plan& plan, const Tuning& tuning) {
    for (const Pass& pass : plan.passes) {
        const auto [tile, threads] = pass.tile.workgroup;
        int convolutions = 0;
        for (const auto& task : pass.tasks) {
            Tuning got{{"tile", fmt::format("{}x{}", tile.width, tile.height)},
                       {"threads", std::to_string(threads)}};
            if (task->kernel.access == Access::tile)
                got["schedule"] = pass.stream ? "stream" : "tile";
            if (pass.stream)
                got["strip"] = std::to_string(tile.width);
            if (task->rows() > 0)
                got.insert({{"kernel", std::string(task->kernel.name)},
                            {"rows", std::to_string(task->rows())}});
            const Convolution* work = task->step.convolution();
            convolutions += work != nullptr;
            if (work && !work->int8)
                got["sums"] = work->float_sums ? "fp32" : "fp16";
            for (const auto& [key, value] : got)
                if (tuning.contains(key))
                    CHECK(value == tuning.at(key));
        }
        if (tuning.contains("fuse"))
            CHECK(convolutions <= std::stoi(tuning.at("fuse")));
    }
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
        std::erase_if(tuning, [](const auto& setting) { return setting.first != "kernel"; });
    options.tuning = std::move(tuning);
    fit_to_device(options, gpu()->info());
    return options;
}

void check_against_cpu(const Network& network, CompileOptions options) {
    INFO("--math " << to_string(options.math));
    options.min_psnr = 0;
    const bool int8 = uses_int8(options.math);
    Compiler compiler(network);
    const Plan plan = compiler.plan(Target::mpv, options);
    check_obeyed(plan, options.tuning);
    const Int8Layers& layers = compiler.settle(Target::mpv, options).proven.int8;
    const auto convolver = [&](NodeId id, const Conv& conv, const Image& input) {
        return layers.contains(id) ? convolve_int8(input, layers.at(id)) : convolve(input, conv);
    };

    const auto shader = gpu()->load(compiler.for_mpv(options).text);
    for (const auto& [width, height] : awkward_sizes(plan)) {
        INFO("at " << width << "x" << height);
        const Image picture =
            synthetic_picture(channel_count(network.colour()), width, height, width * height);
        const Image expected = evaluate_with(network, picture, convolver);
        const Image result = shader->run(picture);
        // In int8, a value near a tie may round the other way, which moves a result by a step.
        CHECK(psnr(result, expected) >= (int8 ? 50 : 60));
        CHECK(worst_error(result, expected) < (int8 ? 0.02 : 0.006));
    }
}

} // namespace upshade::test
