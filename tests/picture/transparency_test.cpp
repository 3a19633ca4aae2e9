#include "picture/transparency.h"

#include "graph/synthetic.h"
#include "support/testing.h"

#include <algorithm>

using namespace upshade;

namespace {

Image with_alpha(const Image& colours, const std::function<float(int x)>& alpha) {
    Image picture(colours.channels + 1, colours.width, colours.height);
    paste(colours, picture, 0, 0);
    for (int y = 0; y < picture.height; ++y)
        for (int x = 0; x < picture.width; ++x)
            picture.at(colours.channels, y, x) = alpha(x);
    return picture;
}

} // namespace

TEST_CASE("what lies under transparent pixels has no say, and visible ones keep their colour") {
    const int colours = GENERATE(1, 3);
    const auto left_part = [](int x) { return x < 12 ? 1.0F - 0.08F * x : 0.0F; };
    const Image picture = with_alpha(synthetic_picture(colours, 30, 9, 1), left_part);
    Image other = with_alpha(synthetic_picture(colours, 30, 9, 2), left_part);
    paste(crop(picture, 0, 0, 12, 9), other, 0, 0);
    REQUIRE(other.values != picture.values);

    const Image mended = without_hidden_colour(picture);
    CHECK(mended.values == without_hidden_colour(other).values);
    CHECK(crop(mended, 0, 0, 12, 9).values == crop(picture, 0, 0, 12, 9).values);
    CHECK(std::ranges::equal(mended.plane(colours), picture.plane(colours)));
}

TEST_CASE("a faint pixel gives way to opaque neighbours, but not to its like") {
    Image black_and_white(1, 20, 9);
    for (int y = 0; y < 9; ++y)
        std::fill_n(&black_and_white.at(0, y, 0), 10, 1.0F);
    const auto faint_right = [](int x) { return x < 10 ? 1 : 1 / 255.0F; };
    CHECK(without_hidden_colour(with_alpha(black_and_white, faint_right)).at(0, 4, 10) > 0.99F);

    const Image ramp =
        with_alpha(synthetic_picture(3, 40, 9, 1), [](int x) { return (x + 1) / 255.0F; });
    CHECK(psnr(without_hidden_colour(ramp), ramp) > 120);
}
