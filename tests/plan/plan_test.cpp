#include "compile/compile.h"
#include "core/half.h"
#include "schedule/plan.h"
#include "support/networks.h"
#include "support/testing.h"

#include <algorithm>
#include <cmath>

using namespace upshade;
using test::random_chain;

namespace {

Plan plan_of(const Network& network, Math math, Target target = Target::mpv, Tuning tuning = {}) {
    return Compiler(network).plan(
        target,
        {.math = math, .gpu = &nvidia_profile(), .min_psnr = 0, .tuning = std::move(tuning)});
}

Network one_layer() {
    NetworkBuilder builder(Colour::luma);
    const NodeId conv = builder.add("only", Conv{1, 1, 1, Padding::edge, {0.5F}}, {0});
    return std::move(builder).finish(conv, {1});
}

} // namespace

TEST_CASE("every half survives the round trip, and ties go to even") {
    int changed = 0;
    for (int bits = 0; bits < 0x10000; ++bits)
        changed += !std::isnan(from_half(bits)) && to_half(from_half(bits)) != bits;
    CHECK(changed == 0);
    CHECK(from_half(to_half(2049)) == 2048);
    CHECK(from_half(to_half(2051)) == 2052);
    CHECK(std::isinf(from_half(to_half(65520))));
}

TEST_CASE("plans keep to the target's limits") {
    const auto [target, math, kib] = GENERATE(
        std::tuple{Target::mpv, Math::fp16, 32}, std::tuple{Target::mpv, Math::matrix, 48},
        std::tuple{Target::mpv, Math::dp4a, 32}, std::tuple{Target::webgpu, Math::fp32, 16});
    const auto [width, kernel] =
        GENERATE(std::pair{8, 3}, std::pair{64, 3}, std::pair{112, 1}, std::pair{24, 7});
    const Plan plan = plan_of(random_chain(1, {Colour::rgb, {width, width}, kernel}), math, target);
    for (const Pass& pass : plan.passes) {
        CHECK(pass.compute()->memory.bytes() <= kib * 1024);
        CHECK(pass.compute()->threads <= (target == Target::webgpu ? 256 : 1024));
        CHECK(pass.grid.width * 3840 <= 16384);
        CHECK(pass.grid.height * 2160 <= 16384);
    }
}

TEST_CASE("a small network becomes one pass") {
    const Math math = GENERATE(Math::fp32, Math::fp16, Math::dp4a, Math::matrix);
    INFO(to_string(math));
    CHECK(plan_of(random_chain(1, {.widths = {8, 4}}), math).passes.size() == 1);
}

TEST_CASE("32 channels need few intermediates") {
    const Network network = random_chain(1, {.widths = {32, 32, 32, 32, 32}});
    const auto [math, megabytes] =
        GENERATE(std::pair{Math::matrix, 170}, std::pair{Math::dp4a, 340},
                 std::pair{Math::matrix_int8, 170});
    CHECK(plan_of(network, math).storage.bytes_per_pixel * 1920 * 1080 <= megabytes * 1'000'000);
}

TEST_CASE("WebGPU passes take turns with two buffers") {
    const Plan plan = plan_of(random_chain(1, {.widths = {8, 8, 8, 8, 8}}), Math::fp16,
                              Target::webgpu, {{"fuse", "1"}});
    CHECK(plan.passes.size() == 6);
    CHECK(plan.storage.buffers == std::vector{2, 2});
}

TEST_CASE("tuning overrides the planner, or is refused") {
    const Network network = random_chain(1);
    const Plan plan = plan_of(network, Math::fp16, Target::mpv, {{"tile", "16x12"}, {"fuse", "2"}});
    REQUIRE(plan.passes.size() == 2);
    CHECK(plan.passes[0].tile()->computed.area() == 16 * 12);
    CHECK_CONTAINS(plan.passes[0].ends_because, "--tune fuse");
    CHECK_REFUSED(plan_of(network, Math::fp16, Target::mpv, {{"tile", "96x96"}}), "32 KiB");
    CHECK_REFUSED(plan_of(network, Math::fp16, Target::mpv, {{"tiles", "1"}}), "no such key");
}

TEST_CASE("forced rows and kernels reach every convolution but the picture's own") {
    const auto [math, kernel] =
        GENERATE(std::pair{Math::fp16, "literal"}, std::pair{Math::dp4a, "looped"},
                 std::pair{Math::matrix, "matrix"}, std::pair{Math::matrix, "direct"});
    const Plan plan =
        plan_of(random_chain(1), math, Target::mpv, {{"kernel", kernel}, {"rows", "3"}});
    int forced = 0;
    for (const Pass& pass : plan.passes)
        for (const Task& task : pass.compute()->tasks)
            forced += rules_of(task.kernel).name == kernel && task.split.rows == 3;
    CHECK(forced == 2);
}

TEST_CASE("tuning that cannot be obeyed says so") {
    const auto refusal = [](Math math, Tuning tuning, Target target = Target::mpv) {
        return test::error_of([&] { plan_of(random_chain(1), math, target, tuning); });
    };
    CHECK_CONTAINS(refusal(Math::matrix, {{"kernel", "literal"}}), "kernels direct, matrix, not");
    CHECK_CONTAINS(refusal(Math::fp16, {{"kernel", "matrix"}}), "literal, looped, direct, not");
    CHECK_CONTAINS(refusal(Math::fp16, {{"rows", "5"}, {"tile", "16x12"}}), "that --tune allows");
    CHECK_CONTAINS(refusal(Math::fp32, {{"sums", "fp16"}}), "--tune sums: expected fp32,");
    CHECK_CONTAINS(refusal(Math::dp4a, {{"winograd", "on"}}), "--tune winograd: expected off,");
    CHECK_CONTAINS(refusal(Math::fp16, {{"winograd", "on"}, {"sums", "fp32"}}), "with fp16 sums");
    CHECK_CONTAINS(refusal(Math::fp16, {{"winograd", "on"}, {"rows", "3"}}), "that --tune allows");
    CHECK_CONTAINS(refusal(Math::matrix, {{"threads", "48"}}), "whole subgroups of 32");
    CHECK_CONTAINS(refusal(Math::fp16, {{"threads", "512"}}, Target::webgpu), "from 1 to 256");
    CHECK_CONTAINS(refusal(Math::fp16, {{"schedule", "stream"}}), "expected tile, found");
    CHECK_REFUSED(Compiler(random_chain(1))
                      .plan(Target::mpv, {.math = Math::matrix, .stream = {.width = 40}}),
                  "cannot be streamed as --tune asks");
    CHECK_CONTAINS(refusal(Math::matrix, {{"schedule", "stream"}, {"rows", "2"}}),
                   "some for streams");
    CHECK_CONTAINS(refusal(Math::fp16, {{"cores", "7"}}), "only the matrix modes");
    CHECK_CONTAINS(refusal(Math::fragment, {{"cores", "7"}}),
                   "takes only the keys kernel and skip");
    CHECK_REFUSED(plan_of(one_layer(), Math::fp16, Target::mpv, {{"kernel", "literal"}}),
                  "--tune kernel: this network has no convolution but");
}

TEST_CASE("plans of one network calibrate int8 once") {
    const Network network = random_chain(1);
    Compiler compiler(network);
    int calibrations = 0;
    const auto count = [&](std::string_view what, double done) {
        calibrations += what == "calibrating int8" && done == 1;
    };
    compiler.plan(Target::mpv, {.math = Math::dp4a, .min_psnr = 0, .progress = count});
    const int first = calibrations;
    compiler.plan(
        Target::mpv,
        {.math = Math::matrix_int8, .min_psnr = 0, .tuning = {{"fuse", "1"}}, .progress = count});
    CHECK(first > 0);
    CHECK(calibrations == first);
}

TEST_CASE("the profile decides the plan") {
    const Network network = random_chain(1, {.widths = {32, 32, 32, 32}});
    GpuProfile starved = nvidia_profile();
    starved.plane_move_cycles = 100;
    starved.prefers_lane_table = false;
    Compiler compiler(network);
    const Tuning tiles{{"schedule", "tile"}};
    const Plan usual = compiler.plan(Target::mpv, {.math = Math::matrix, .tuning = tiles});
    const Plan frugal =
        compiler.plan(Target::mpv, {.math = Math::matrix, .gpu = &starved, .tuning = tiles});
    CHECK(frugal.storage.bytes_per_pixel < usual.storage.bytes_per_pixel);
    CHECK(usual.table.lanes.has_value());
    CHECK_FALSE(frugal.table.lanes.has_value());
}

TEST_CASE("a layer of 32 channels is unrolled in fp16 for NVIDIA and Magpie, and nowhere else") {
    const auto kernel_of = [](int width, Target target, const CompileOptions& options) {
        const Network network = random_chain(1, {.widths = {width, width}});
        const Plan plan = Compiler(network).plan(target, options);
        for (const Pass& pass : plan.passes)
            for (const Task& task : pass.compute()->tasks)
                if (const Conv* conv = plan.problem[task.step].conv();
                    conv && conv->inputs == width && conv->outputs == width)
                    return task.kernel;
        return Kernel::stem;
    };
    const GpuProfile* nvidia = &nvidia_profile();
    CHECK(kernel_of(32, Target::mpv, {.gpu = nvidia, .skip = false}) == Kernel::literal);
    CHECK(kernel_of(32, Target::magpie, {.skip = false}) == Kernel::literal);
    CHECK(kernel_of(32, Target::mpv, {.skip = false}) == Kernel::looped);
    CHECK(kernel_of(32, Target::mpv, {.math = Math::fp32, .gpu = nvidia, .skip = false}) ==
          Kernel::looped);
    CHECK(kernel_of(40, Target::mpv, {.gpu = nvidia, .skip = false}) == Kernel::looped);
}

TEST_CASE("int8 matrices take tiles whose registers NVIDIA's compiler does not squeeze") {
    const Network network = random_chain(1, {.widths = std::vector(5, GENERATE(16, 32))});
    const auto squeezed_tasks = [&](const GpuProfile& gpu) {
        const Plan plan = Compiler(network).plan(Target::mpv, {.math = Math::matrix_int8,
                                                               .gpu = &gpu,
                                                               .min_psnr = 0,
                                                               .tuning = {{"schedule", "tile"}}});
        int count = 0;
        for (const Pass& pass : plan.passes)
            for (const Task& task : pass.compute()->tasks)
                count += gpu.squeezes(
                    cost_of(plan.problem, task, pass.compute()->threads, gpu).registers);
        return count;
    };
    GpuProfile unharmed = any_profile();
    unharmed.staged_squeeze_factor = 1;
    CHECK(squeezed_tasks(any_profile()) == 0);
    CHECK(squeezed_tasks(unharmed) > 0);
}

TEST_CASE("a chain is streamed in one pass where the profile has streams") {
    const int width = GENERATE(16, 32);
    const Network network = random_chain(1, {.widths = std::vector(5, width)});
    Compiler compiler(network);
    const Plan plan = compiler.plan(
        Target::mpv, {.math = Math::matrix, .cores = 132, .tuning = {{"sums", "fp16"}}});
    REQUIRE(plan.passes.size() == 1);
    REQUIRE(plan.passes[0].stream());
    CHECK(plan.passes[0].stream()->most_workgroups == 132);
    CHECK(plan.storage.bytes_per_pixel == 0);
    for (const Pass& pass :
         compiler.plan(Target::mpv, {.math = Math::matrix, .gpu = &amd_profile()}).passes)
        CHECK_FALSE(pass.stream());
}

TEST_CASE("WebGPU keeps to its default limit of shared memory") {
    const Plan plan = Compiler(random_chain(1)).plan(Target::webgpu, {.shared_kib = 48});
    CHECK(plan.machine().shared_bytes == 16 << 10);
}

TEST_CASE("a layer of hundreds of channels fits WebGPU's shared memory and bindings") {
    const int width = GENERATE(256, 700);
    const Plan plan = Compiler(random_chain(1, {.widths = {4, width}}))
                          .plan(Target::webgpu, {.math = Math::fp32});
    const Node& last = plan.problem[plan.problem.last_step()];
    CHECK(last.conv()->inputs == width);
    CHECK(last.inputs.size() == (width == 256 ? 4 : 6));
}

TEST_CASE("concats cannot swell a network past the limit") {
    NetworkBuilder builder(Colour::luma);
    std::mt19937 random(1);
    const NodeId half =
        builder.add("half", test::random_conv(random, 1, 512, 1, Padding::zero), {0});
    const auto joined = [&] { return builder.add("joined", Concat{}, {half, half}); };
    NodeId sum = joined();
    for (int i = 0; i < 8; ++i)
        sum = builder.add("sum", Add{}, {sum, joined()});
    const NodeId last =
        builder.add("last", test::random_conv(random, 1024, 1, 1, Padding::zero), {sum});
    CHECK_REFUSED(plan_of(std::move(builder).finish(last, {1}), Math::fp16),
                  "concats would take more than");
}

TEST_CASE("a plan for any GPU keeps within what every compiler takes, unless nothing else fits") {
    const auto most_threads = [](const GpuProfile& gpu, const Tuning& tuning = {}) {
        const Network network = random_chain(1, {.widths = {8, 8, 8, 8}});
        int most = 0;
        for (const Pass& pass :
             Compiler(network).plan(Target::mpv, {.gpu = &gpu, .tuning = tuning}).passes)
            most = std::max(most, pass.compute()->threads);
        return most;
    };
    CHECK(most_threads(nvidia_profile()) > any_profile().soft_limits.threads);
    CHECK(most_threads(any_profile()) <= any_profile().soft_limits.threads);
    CHECK(most_threads(any_profile(), {{"threads", "512"}}) == 512);
}
