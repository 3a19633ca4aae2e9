#include "measures.h"
#include "read/model.h"
#include "support/shell.h"
#include "support/testing.h"

#include <catch2/generators/catch_generators_range.hpp>

namespace upshade::test {
namespace {

double quality(const std::string& model, const Degradation& degrade) {
    return mean_psnr(load_model(model), shared_dir() / "pictures/test", degrade);
}

} // namespace

TEST_CASE("built-in models keep to their cost") {
    CHECK(load_model("tiny").macs_per_pixel() <= 2'600);
    CHECK(load_model("small").macs_per_pixel() <= 10'000);
    CHECK(load_model("small-clean").macs_per_pixel() <= 10'000);
    CHECK(load_model("small-sharp").macs_per_pixel() <= 10'000);
    CHECK(load_model("large").macs_per_pixel() <= 40'000);
    CHECK(load_model("large-clean").macs_per_pixel() <= 40'000);
    CHECK(load_model("tiny-chroma").macs_per_pixel() <= 700);
    CHECK(load_model("small-chroma").macs_per_pixel() <= 2'000);
}

TEST_CASE("built-in models leave flat pictures flat") {
    const std::string name = GENERATE(from_range(built_in_models()));
    INFO(name);
    CHECK(flat_error(load_model(name)) < 0.01);
}

TEST_CASE("built-in models record their pictures and their command") {
    const std::string name = GENERATE(from_range(built_in_models()));
    CHECK_CONTAINS(load_model(name).metadata.notice, "David Revoy (CC BY 4.0)");
    CHECK_CONTAINS(load_model(name).metadata.notice, "models/train.py " + name + " ");
}

TEST_CASE("the faithful models reach their quality, on sharp pictures and on soft ones") {
    NEEDS_SHARED();
    const auto [name, sharp, soft] =
        GENERATE(std::tuple{"tiny", 35.1, 41.8}, std::tuple{"small", 35.75, 42.7},
                 std::tuple{"large", 36.15, 43.3}, std::tuple{"small-rgb", 35.7, 42.3});
    INFO(name);
    CHECK(quality(name, box_half) >= sharp);
    CHECK(quality(name, half_of_soft_truth) >= soft);
}

TEST_CASE("the clean models reach their quality, with compression and without") {
    NEEDS_SHARED();
    NEEDS(on_path("ffmpeg"), "ffmpeg");
    const auto [name, clean, compressed] =
        GENERATE(std::tuple{"small-clean", 35.75, 31.45}, std::tuple{"large-clean", 36.25, 31.7});
    INFO(name);
    CHECK(quality(name, bicubic_half) >= clean);
    CHECK(quality(name, x264_half) >= compressed);
}

TEST_CASE("the chroma models reach their quality") {
    NEEDS_SHARED();
    CHECK(quality("tiny-chroma", subsampled_bicubic) >= 49.5);
    CHECK(quality("small-chroma", subsampled_bicubic) >= 50.3);
}

TEST_CASE("small-sharp restores what a blur took") {
    NEEDS_SHARED();
    CHECK(quality("small-sharp", blurred_half) >= 35.7);
}

} // namespace upshade::test
