#include "compile/compile.h"
#include "graph/detail.h"
#include "graph/evaluate.h"
#include "graph/rewrites/each.h"
#include "picture/picture_file.h"
#include "read/model.h"
#include "support/pictures.h"
#include "support/sketch.h"
#include "support/testing.h"

#include <algorithm>
#include <cmath>

namespace upshade::test {
namespace {

/// A network, and the same with its calm areas skipped.
struct Skipped {
    explicit Skipped(const Network& network, double stricter = 0)
        : whole(simplify(network.graph())),
          checked(*choose_skipping(whole, stricter, ignore_progress)),
          skipping(skip_calm_areas(whole, checked.skipping)) {}

    Graph whole;
    CheckedSkipping checked;
    Graph skipping;
};

Image drawn(int width, int height, const std::function<float(int x, int y)>& level) {
    Image picture(1, width, height);
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            picture.at(0, y, x) = level(x, y) / 255;
    return picture;
}

Result<SkippingError> skipping_of(const std::string& model, const CompileOptions& options = {}) {
    const Network network = load_model(model);
    return Compiler(network)
        .compile(Target::mpv, options, Compiler::Stage::schedule)
        ->precision.skipping;
}

} // namespace

TEST_CASE("the network gets a line and what is near it, and none of a gradient") {
    const Image shares = network_shares(
        drawn(40, 9, [](int x, int y) { return x == 10 ? 255 : x + 2 * y; }), {1.8F});
    for (int x = 0; x < 40; ++x) {
        INFO(x);
        if (std::abs(x - 10) <= 3)
            CHECK(shares.at(0, 4, x) == 1);
        if (std::abs(x - 10) > detail_reach)
            CHECK(shares.at(0, 4, x) == 0);
    }
}

TEST_CASE("shares move with the picture, pixel by pixel") {
    const Image picture = partly_calm_picture(GENERATE(1, 3), 90, 70, 1);
    const Image shares = network_shares(picture, {1.8F});
    REQUIRE(std::ranges::count(shares.values, 1.0F) > 100);
    const Image moved = network_shares(crop(picture, 3, 1, 87, 69), {1.8F});
    constexpr int edge = detail_reach;
    CHECK(crop(moved, edge, edge, 70, 55) == crop(shares, 3 + edge, 1 + edge, 70, 55));
}

TEST_CASE("as grain grows past the threshold, the network takes over without a jump") {
    const Skipped model(load_model("small"));
    const auto left_out = [&](float grain) {
        const Image picture = drawn(16, 16, [&](int x, int y) {
            return 100 + grain * ((x * x + 3 * y + x * y) % 5 - 2.0F);
        });
        Image difference = evaluate_graph(model.skipping, picture);
        std::ranges::transform(difference.values, evaluate_graph(model.whole, picture).values,
                               difference.values.begin(), std::minus{});
        return difference;
    };
    const auto largest = [](const Image& image) {
        return 255 *
               std::abs(std::ranges::max(image.values, {}, [](float v) { return std::abs(v); }));
    };
    float most = 0;
    float jump = 0;
    Image before = left_out(0);
    for (int step = 1; step <= 200; ++step) {
        const Image now = left_out(0.02F * step);
        std::ranges::transform(before.values, now.values, before.values.begin(), std::minus{});
        jump = std::max(jump, largest(before));
        most = std::max(most, largest(now));
        before = now;
    }
    CHECK(largest(before) == 0);
    CHECK(most > 0.3F);
    CHECK(jump < most / 4);
}

TEST_CASE("a flat area stays flat") {
    const Skipped model(load_model("small"));
    for (const int level : {0, 16, 77, 235, 255}) {
        const Image result =
            evaluate_graph(model.skipping, drawn(8, 8, [&](int, int) { return level; }));
        for (const float value : result.values)
            REQUIRE(std::abs(255 * value - level) < 0.01F);
    }
}

TEST_CASE("where zero padding draws an edge around the picture, the network keeps it") {
    const Skipped model(load_model("tiny", {.padding = Padding::zero}));
    CHECK(model.checked.skipping.blend.border > 1);
    const Image flat = drawn(20, 20, [](int, int) { return 180; });
    CHECK(worst_pixel(evaluate_graph(model.skipping, flat), evaluate_graph(model.whole, flat)) < 1);
}

TEST_CASE("skipping keeps its promise on real pictures") {
    NEEDS_SHARED();
    const auto name = GENERATE("small", "small-rgb", "small-sharp", "small-clean");
    const Network network = load_model(name);
    const Skipped model(network);
    const std::vector<Image> pictures = read_pictures(shared_dir() / "pictures/test");
    double mean = 0;
    for (const Image& any : pictures) {
        const Image picture =
            with_channels(crop(any, 40, 40, 256, 192), channel_count(network.colour()));
        const Image result = evaluate_graph(model.skipping, picture);
        const Image expected = evaluate_graph(model.whole, picture);
        INFO(name);
        CHECK(psnr(result, expected) >= 60);
        CHECK(worst_pixel(result, expected) <= 4);
        mean += std::min(psnr(result, expected), 75.0) / static_cast<double>(pictures.size());
    }
    CHECK(mean >= 64);
    CHECK(mean < 75);
}

TEST_CASE("a stricter goal lowers the threshold, or leaves none") {
    const Network network = load_model("small");
    CHECK(Skipped(network, 4).checked.error.threshold < Skipped(network).checked.error.threshold);
    CHECK_REFUSED(Skipped(network, 20), "no filter");
}

TEST_CASE("the planner says why it skips nothing") {
    CHECK(skipping_of("small")->threshold == 1.6F);
    CHECK_REFUSED(*skipping_of("small", {.skip = false}), "--skip is off");
    CHECK_REFUSED(*skipping_of("tiny"), "would slow it too much");
    CHECK_REFUSED(*skipping_of("large-clean"), "no filter");
}

TEST_CASE("each pass runs as far from detail as the layers after it look") {
    const Network network = load_model("small");
    const Plan plan = Compiler(network).plan(Target::mpv, {.tuning = {{"fuse", "1"}}});
    std::vector<int> reaches;
    for (const Pass& pass : plan.passes)
        if (pass.tiling)
            reaches.push_back(pass.reach);
    CHECK(reaches == std::vector{5, 4, 3, 2, 1, 0});
}

} // namespace upshade::test
