#include "graph/convolve.h"
#include "graph/synthetic.h"
#include "numerics/int8/calibration.h"
#include "numerics/int8/rounding.h"
#include "numerics/sample_pictures.h"
#include "support/networks.h"
#include "support/testing.h"

#include <algorithm>
#include <cmath>

using namespace upshade;

TEST_CASE("compensated rounding beats rounding to nearest on an unseen picture") {
    std::mt19937 random(3);
    Conv conv = test::random_conv(random, 3, 8, 5, Padding::edge);
    // One large weight makes the steps coarse.
    for (int o = 0; o < conv.outputs; ++o) {
        conv.weight(o, 0, 2, 2) += 3;
        conv.weight(o, 1, 2, 2) -= 3;
    }
    const auto samples = sample_pictures(Purpose::calibration, {}, 3).ordinary;
    const std::vector<Clip> ranges(3, Clip{0, 1});
    const Image picture = synthetic_picture(3, 64, 64, 9);
    const auto accuracy = [&](const Int8Conv& int8) {
        return psnr(convolve_int8(picture, int8), convolve(picture, conv));
    };
    CHECK(accuracy(round_compensated(conv, ranges, samples)) >
          accuracy(round_to_nearest(conv, ranges)) + 4);
}

TEST_CASE("the user's pictures take part in calibration and tests, but never the same crop") {
    const std::vector users{synthetic_picture(3, 300, 200, 1)};
    const SamplePictures calibration = sample_pictures(Purpose::calibration, users, 1);
    const SamplePictures testing = sample_pictures(Purpose::test, users, 1);
    CHECK(calibration.ordinary != sample_pictures(Purpose::calibration, {}, 1).ordinary);
    CHECK(testing.ordinary != sample_pictures(Purpose::test, {}, 1).ordinary);
    for (const Image& picture : testing.ordinary)
        CHECK(std::ranges::count(calibration.ordinary, picture) == 0);
    for (const Image& picture : testing.hard)
        CHECK(std::ranges::count(calibration.hard, picture) == 0);
}

TEST_CASE("stored ranges choose the layers and their steps") {
    std::mt19937 random(1);
    NetworkBuilder builder(Colour::luma);
    NodeId node = builder.add("first", test::random_conv(random, 1, 8, 3, Padding::edge), {0});
    Conv hidden = test::random_conv(random, 8, 8, 3, Padding::edge);
    hidden.input_ranges = {2.38F};
    const NodeId stored = builder.add("hidden", hidden, {builder.add("relu", Clip{}, {node})});
    node = builder.add("last", test::random_conv(random, 8, 4, 3, Padding::edge), {stored});
    const auto layers =
        quantise(simplify(std::move(builder).finish(node, {}).graph()), {}, ignore_progress);
    REQUIRE(layers.size() == 1);
    CHECK(std::abs(layers.at(stored).input_step[0] - 0.01F) < 1e-6F);
}

TEST_CASE("a layer that calibration never wakes gets a usable range") {
    const std::vector silent{Image(2, 4, 4)};
    CHECK(channel_ranges(silent, Clip{}).at(1).high == 1);
}
