#include "picture/chroma.h"

#include "graph/synthetic.h"
#include "picture/picture_file.h"
#include "picture/their_files.h"
#include "support/shell.h"
#include "support/testing.h"
#include "system/files.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cmath>

using namespace upshade;
using namespace upshade::test;

namespace {

/// Without noise in its colour, which no model could restore.
Image blue_rings_on_orange(int width, int height) {
    constexpr std::array blue{0.1F, 0.1F, 0.5F};
    constexpr std::array orange{0.9F, 0.6F, 0.2F};
    Image picture(3, width, height);
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x) {
            const auto distance =
                static_cast<float>(std::abs(std::remainder(std::hypot(x, y), 11)));
            for (int c = 0; c < 3; ++c)
                picture.at(c, y, x) =
                    std::lerp(blue[c], orange[c], std::clamp(distance - 0.5F, 0.0F, 1.0F));
        }
    return picture;
}

} // namespace

TEST_CASE("a slope of chroma comes back where it was, with either siting") {
    Image chroma(2, 40, 24);
    for (int y = 0; y < chroma.height; ++y)
        for (int x = 0; x < chroma.width; ++x) {
            chroma.at(0, y, x) = (88 + 2 * x) / 255.0F;
            chroma.at(1, y, x) = (100 + 2 * y) / 255.0F;
        }
    Image luma(1, 40, 24);
    std::ranges::fill(luma.values, 0.5F);
    const Halving halving = GENERATE(Halving::box, Halving::bilinear, Halving::bicubic);
    const Subsampled planes = subsampled(in_rgb(luma, chroma), halving);
    CHECK((planes.siting == Siting::centre) == (halving == Halving::box));
    // Half a pixel off would be one level, which is 51 dB.
    const auto middle = [](const Image& image) { return crop(image, 8, 8, 24, 8); };
    CHECK(psnr(middle(channels_of(chroma_input(planes, 1), 1, 2)), middle(chroma)) > 90);
    CHECK(psnr(middle(restore_chroma(planes)), middle(chroma)) > 65);
}

TEST_CASE("upscale restores a JPEG's colour with a chroma model, or says why it cannot") {
    const TempDir dir;
    const Image picture = blue_rings_on_orange(95, 63);
    write_file(dir / "halved.jpg", jpeg_of(picture, {}, 0, 2));
    write_file(dir / "whole.jpg", jpeg_of(picture));
    write_picture(dir / "in.png", picture);
    const auto upscale = [&](const std::string& input) {
        return run_upshade({"upscale", "small-chroma", input, "out.png", "--cpu"}, dir.path());
    };
    CHECK_CONTAINS(upscale("whole.jpg").err, "(4:2:0), and this JPEG does not");
    CHECK_CONTAINS(upscale("in.png").err, "this is no JPEG");
    CHECK(!exists(dir / "out.png"));

    REQUIRE(upscale("halved.jpg").status == 0);
    const Image result = read_picture(dir / "out.png");
    REQUIRE(result.width == 95);
    REQUIRE(result.height == 63);
    CHECK(psnr(result, picture) > psnr(read_picture(dir / "halved.jpg"), picture) + 2);
}

TEST_CASE("quality scores chroma models with --chroma, and only those") {
    const TempDir dir;
    write_picture(dir / "a.png", synthetic_picture(3, 96, 64, 1));
    const auto quality = [&](std::vector<std::string> words) {
        words.insert(words.begin(), {"quality", "--cpu", "--json", "--pictures", "."});
        return run_upshade(words, dir.path());
    };
    CHECK_CONTAINS(quality({"tiny-chroma"}).err, "add --chroma");
    CHECK_CONTAINS(quality({"tiny", "--chroma"}).err, "tiny is a luma model");
    const auto results =
        nlohmann::json::parse(quality({"tiny-chroma", "--chroma", "--sheet=sheet.webp"}).out)
            .at("results");
    CHECK(results.at(1).at("psnr_db") > results.at(0).at("psnr_db").get<double>() + 1);
    CHECK(exists(dir / "sheet.webp"));
}
