#include "picture/quality.h"

#include "graph/colour.h"
#include "graph/resampler.h"
#include "graph/synthetic.h"
#include "picture/picture_file.h"
#include "picture/recombine.h"
#include "picture/scores.h"
#include "picture/transparency.h"
#include "support/testing.h"

#include <cmath>

using namespace upshade;

TEST_CASE("new luma gets Lanczos3 chroma and alpha") {
    const Image colour = synthetic_picture(3, 20, 14, 1);
    const Image alpha = synthetic_picture(1, 20, 14, 2);
    Image picture(4, 20, 14);
    std::ranges::copy(alpha.values, std::ranges::copy(colour.values, picture.values.begin()).out);
    const Image luma = synthetic_picture(1, 60, 42, 3);

    Image planes = enlarge(convert(from_rgb(Colour::ycbcr), picture), lanczos3(3));
    std::ranges::copy(luma.values, planes.values.begin());
    CHECK(psnr(recombine(picture, luma), convert(to_rgb(Colour::ycbcr), planes)) > 100);

    const Image rgb = synthetic_picture(3, 60, 42, 4);
    CHECK(without_alpha(recombine(picture, rgb)).values == rgb.values);
    CHECK(recombine(alpha, rgb).values == with_channels(rgb, 1).values);
    CHECK_REFUSED(recombine(picture, Image(1, 30, 21)), "whole factor");
}

TEST_CASE("chroma and alpha show no seam between pieces") {
    const Image colour = synthetic_picture(3, 41, 37, 1);
    Image picture(4, 41, 37);
    paste(colour, picture, 0, 0);
    std::ranges::copy(synthetic_picture(1, 41, 37, 2).values, picture.plane(3).begin());
    const Enlarger enlarger =
        for_any_picture({.run = [](const Image& luma) { return enlarge(luma, nearest(3)); },
                         .side = 10,
                         .concurrent = true});
    const Image whole = enlarger.run(picture);
    CHECK(psnr(enlarge_in_pieces(picture, enlarger), whole) == INFINITY);

    Samples samples(4, whole.width, whole.height);
    paste(whole, samples, 0, 0);
    const bool same = enlarge_in_pieces<Samples>(picture, enlarger).values == samples.values;
    CHECK(same);
}

TEST_CASE("SSIM follows its definition") {
    // A checkerboard has the same mean and variance in every window, to within 1e-7.
    const auto board = [](float mean, float swing) {
        Image image(1, 16, 13);
        for (int y = 0; y < image.height; ++y)
            for (int x = 0; x < image.width; ++x)
                image.at(0, y, x) = mean + ((x + y) % 2 == 0 ? swing : -swing);
        return image;
    };
    const double luminance = (2 * 0.5 * 0.3 + 1e-4) / (0.5 * 0.5 + 0.3 * 0.3 + 1e-4);
    const double structure = (2 * 0.2 * -0.1 + 9e-4) / (0.2 * 0.2 + 0.1 * 0.1 + 9e-4);
    CHECK(std::abs(ssim(board(0.5F, 0.2F), board(0.3F, -0.1F)) - luminance * structure) < 1e-5);
}

TEST_CASE("each halving has the taps of its widened filter") {
    // A bright column on grey, so that negative taps show.
    const auto taps_of = [](Halving halving) {
        std::vector<int> steps;
        for (int column = 10; column < 16; ++column) {
            Image picture(1, 24, 4);
            std::ranges::fill(picture.values, 55.0F / 255);
            for (int y = 0; y < picture.height; ++y)
                picture.at(0, y, column) = 1;
            steps.push_back(
                static_cast<int>(std::lround(halve(picture, halving).at(0, 1, 5) * 255)) - 55);
        }
        return steps;
    };
    // 200 times the weights at 1/4, 1/4, 3/4, 5/4, 7/4 and 9/4 of a new pixel.
    CHECK(taps_of(Halving::box) == std::vector{100, 100, 0, 0, 0, 0});
    CHECK(taps_of(Halving::bicubic) == std::vector{87, 87, 23, -7, -2, 0});
    CHECK(taps_of(Halving::lanczos) == std::vector{89, 89, 27, -13, -7, 3});
}

TEST_CASE("a sample scores any factor, and not the edges") {
    const QualitySample sample(synthetic_picture(1, 49, 41, 1));
    REQUIRE(sample.halved(1).width == 24);
    Image framed = sample.original();
    framed.at(0, 7, 20) += 0.5F;
    CHECK(sample.score(framed).psnr == 100);
    framed.at(0, 8, 20) += 0.1F;
    CHECK(std::abs(sample.score(framed).psnr - (20 + 10 * std::log10(32 * 24))) < 1e-3);

    const Image doubled = sample.restore(enlarge(sample.halved(1), lanczos3(2)));
    for (const int factor : {1, 3, 4})
        CHECK(psnr(sample.restore(enlarge(sample.halved(1), lanczos3(factor))), doubled) > 42);
    CHECK_REFUSED(QualitySample(Image(1, 27, 100)), "at least 28x28");
}

TEST_CASE("Lanczos3 scores what other tools measure on the test pictures") {
    NEEDS_SHARED();
    double sum = 0;
    const auto pictures = read_pictures(test::shared_dir() / "pictures/test");
    for (const Image& picture : pictures) {
        const QualitySample sample(picture);
        sum += sample.score(sample.restore(enlarge(sample.halved(1), lanczos3(2)))).psnr;
    }
    CHECK(std::abs(sum / pictures.size() - 32.74) < 0.01);
}
