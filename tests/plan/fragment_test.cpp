#include "compile/compile.h"
#include "schedule/plan.h"
#include "support/networks.h"
#include "support/testing.h"

using namespace upshade;

namespace {

Plan fragment_plan(const Network& network, const Tuning& tuning = {}) {
    return Compiler(network).plan(Target::mpv, {.math = Math::fragment, .tuning = tuning});
}

} // namespace

TEST_CASE("a fragment shader has a pass a layer, with the planes in a squarish grid") {
    const Plan plan = fragment_plan(test::random_chain(1, {.widths = {32, 12}, .kernel = 1}));
    // The picture, three layers and the shuffle.
    REQUIRE(plan.passes.size() == 5);
    const auto grid = [&](int pass) {
        const Size size = plan.passes[pass].grid;
        return std::pair(size.width, size.height);
    };
    CHECK(grid(1) == std::pair(2, 4));
    CHECK(grid(2) == std::pair(1, 3));
    CHECK(plan.storage.bytes_per_pixel == (1 + 8 + 3 + 1) * plane_bytes);
    CHECK(plan.table.bytes.empty());
    CHECK_FALSE(plan.storage.largest_source);
}

TEST_CASE("a wide layer of a fragment shader loops over a table, and limits the video") {
    const Plan plan = fragment_plan(test::random_chain(1, {.widths = {224, 224}, .kernel = 1}));
    CHECK_FALSE(plan.passes[1].fragment()->first_quad);
    CHECK(plan.passes[2].fragment()->first_quad == 0);
    REQUIRE(plan.storage.largest_source);
    CHECK(plan.storage.largest_source->width * plan.passes[1].grid.width <= 16384);
    CHECK(plan.storage.largest_source->height * plan.passes[1].grid.height <= 16384);
}

TEST_CASE("a fragment shader refuses what only compute shaders have") {
    const Network network = test::random_chain(1);
    CHECK_REFUSED(fragment_plan(network, {{"tile", "8x8"}}), "has no tiles");
    CHECK_REFUSED(Compiler(network).plan(Target::webgpu, {Math::fragment}), "WebGPU always has");
}
