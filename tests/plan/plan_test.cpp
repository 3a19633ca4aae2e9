#include "base/half.h"
#include "plan/plan.h"
#include "plan/weights.h"
#include "support/networks.h"
#include "support/testing.h"

#include <algorithm>
#include <cmath>

using namespace upshade;
using test::random_chain;

namespace {

Plan plan_of(const Network& network, Math math, Target target = Target::mpv, Tuning tuning = {}) {
    return make_plan(network, target, {.math = math, .min_psnr = 0, .tuning = std::move(tuning)});
}

Network one_layer(float weight, float clip_at) {
    NetworkBuilder builder(Colour::luma);
    const NodeId conv = builder.add("only", Conv{1, 1, 1, Padding::edge, {weight}}, {0});
    const NodeId clip = builder.add("clip", Clip{0, clip_at}, {conv});
    return std::move(builder).finish(clip, {1});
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
        CHECK(pass.shared_bytes() <= kib * 1024);
        CHECK(pass.threads <= (target == Target::webgpu ? 256 : 1024));
        if (target == Target::mpv) {
            CHECK(pass.grid.width * 3840 <= 16384);
            CHECK(pass.grid.height * 2160 <= 16384);
        }
    }
}

TEST_CASE("a small network becomes one pass") {
    const Math math = GENERATE(Math::fp32, Math::fp16, Math::dp4a, Math::matrix);
    CHECK(plan_of(random_chain(1, {.widths = {8, 8, 4}}), math).passes.size() == 1);
}

TEST_CASE("32 channels need few intermediates") {
    const Network network = random_chain(1, {.widths = {32, 32, 32, 32, 32}});
    const auto [math, megabytes] =
        GENERATE(std::pair{Math::matrix, 170}, std::pair{Math::dp4a, 340},
                 std::pair{Math::matrix_int8, 170});
    CHECK(plan_of(network, math).intermediate_bytes() * 1920 * 1080 <= megabytes * 1'000'000);
}

TEST_CASE("WebGPU passes take turns with two buffers") {
    const Plan plan = plan_of(random_chain(1, {.widths = {8, 8, 8, 8, 8}}), Math::fp16,
                              Target::webgpu, {{"fuse", "1"}});
    CHECK(plan.passes.size() == 6);
    CHECK(plan.buffers == std::vector{2, 2});
}

TEST_CASE("tuning overrides the planner, or is refused") {
    const Network network = random_chain(1);
    const Plan plan = plan_of(network, Math::fp16, Target::mpv, {{"tile", "16x12"}, {"fuse", "2"}});
    REQUIRE(plan.passes.size() == 2);
    CHECK(plan.passes[0].computed.area() == 16 * 12);
    CHECK_CONTAINS(plan.passes[0].boundary, "--tune fuse");
    CHECK_REFUSED(plan_of(network, Math::fp16, Target::mpv, {{"tile", "96x96"}}), "32 KiB");
    CHECK_REFUSED(plan_of(network, Math::fp16, Target::mpv, {{"tiles", "1"}}), "no such key");
}

TEST_CASE("what overflows fp16 is refused") {
    CHECK_REFUSED(plan_of(one_layer(1e5F, 1), Math::fp16),
                  "layer 'only': a weight or bias of 100000");
    CHECK(plan_of(one_layer(1e5F, 1), Math::fp32).passes.size() == 1);
    CHECK_REFUSED(plan_of(one_layer(1e6F, INFINITY), Math::fp32), "the output reaches");
}

TEST_CASE("sums go to fp32 where fp16 would lose too much") {
    CHECK_FALSE(plan_of(random_chain(1), Math::fp16).float_sums);

    // Large terms that cancel.
    std::mt19937 random(1);
    NetworkBuilder builder(Colour::luma);
    Conv conv = test::random_conv(random, 1, 1, 7, Padding::edge);
    conv.weights.front() += 20;
    conv.weights.back() -= 20;
    const NodeId result = builder.add("cancelling", conv, {0});
    const Plan plan = plan_of(std::move(builder).finish(result, {1, nearest(1)}), Math::fp16);
    CHECK(plan.passes.at(0).tasks.at(0).float_sums);
}

TEST_CASE("WebGPU keeps to its default limit of shared memory") {
    const Plan plan = make_plan(random_chain(1), Target::webgpu, {.shared_kib = 48});
    CHECK(plan.shared_limit == 16 << 10);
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

TEST_CASE("a literal zero never shares a pair of halves with another weight") {
    std::mt19937 random(1);
    NetworkBuilder builder(Colour::luma);
    const NodeId first =
        builder.add("first", test::random_conv(random, 1, 4, 1, Padding::edge), {0});
    Conv sparse = test::random_conv(random, 4, 4, 1, Padding::edge);
    sparse.weight(0, 0, 0, 0) = sparse.weight(2, 2, 0, 0) = sparse.weight(3, 3, 0, 0) = 0;
    const NodeId last = builder.add("sparse", sparse, {first});
    const Network network = std::move(builder).finish(last, {});
    const auto diagonal = [&](Math math) {
        const Plan plan = plan_of(network, math, Target::mpv, {{"kernel", "literal"}});
        const Task& task = plan.passes.back().tasks.back();
        const Block block = weight_block(plan, task, task.runs.at(0), 0, 0, 0, 0);
        return std::vector(block.begin(), block.begin() + 4);
    };
    CHECK(diagonal(Math::fp16) ==
          std::vector<float>{smallest_half, sparse.weight(1, 1, 0, 0), 0, 0});
    CHECK(diagonal(Math::fp32) == std::vector<float>{0, sparse.weight(1, 1, 0, 0), 0, 0});
}
