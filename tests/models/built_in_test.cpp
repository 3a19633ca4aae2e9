#include "measures.h"
#include "read/model.h"
#include "support/testing.h"

namespace upshade::test {

TEST_CASE("built-in models keep to their cost") {
    CHECK(load_model("tiny").macs() <= 2'600);
    CHECK(load_model("small").macs() <= 10'000);
    CHECK(load_model("small-clean").macs() <= 10'000);
    CHECK(load_model("large").macs() <= 40'000);
}

TEST_CASE("built-in models leave flat pictures flat") {
    const std::string name = GENERATE("tiny", "small", "large", "small-rgb", "small-clean");
    INFO(name);
    CHECK(flat_error(load_model(name)) < 0.01);
}

TEST_CASE("built-in models record their pictures and their command") {
    const std::string name = GENERATE("tiny", "small", "large", "small-rgb", "small-clean");
    CHECK_CONTAINS(load_model(name).metadata.notice, "David Revoy (CC BY 4.0)");
    CHECK_CONTAINS(load_model(name).metadata.notice, "models/train.py " + name + " ");
}

TEST_CASE("built-in models reach their quality") {
    NEEDS_SHARED();
    const auto pictures = shared_dir() / "pictures/test";
    CHECK(mean_psnr(load_model("tiny"), pictures) >= 34.8);
    CHECK(mean_psnr(load_model("small"), pictures) >= 35.6);
    CHECK(mean_psnr(load_model("small-rgb"), pictures) >= 35.6);
    CHECK(mean_psnr(load_model("large"), pictures) >= 36.1);
}

} // namespace upshade::test
