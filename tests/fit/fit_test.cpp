#include "fit/fit.h"
#include "support/testing.h"
#include "system/files.h"

#include <fmt/format.h>

#include <cmath>

using namespace upshade;

TEST_CASE(
    "the committed measurements still fit the planner, and a fit finds another GPU's figures") {
    const std::string csv = read_file(test::source_dir() / "tools/fit/h100.csv");
    auto [passes, outdated, without_model] =
        fit::read_measurements(csv.substr(0, csv.find('\n', 15'000)));
    REQUIRE(passes.size() > 100);
    CHECK(outdated < std::ssize(passes) / 10);
    CHECK(fit::errors_of(nvidia_profile(), passes).typical < 0.2);

    // The times that a GPU with slow dot products and slow memory would give.
    GpuProfile other = nvidia_profile();
    other.looped_int8_mac *= 2;
    other.plane_read_cycles *= 3;
    other.plane_move_cycles = 0;
    passes.erase(passes.begin() + 100, passes.end());
    for (fit::Measurement& measured : passes)
        measured.ms = cost_on(other, *measured.problem, measured.pass).total() / 70;
    const GpuProfile fitted = fit::refit(nvidia_profile(), passes);
    CHECK(fit::errors_of(nvidia_profile(), passes).typical > 0.1);
    CHECK(fit::errors_of(fitted, passes).typical < 0.04);
    CHECK(fitted.looped_int8_mac / fitted.looped_half_mac >
          1.6 * nvidia_profile().looped_int8_mac / nvidia_profile().looped_half_mac);
}

TEST_CASE("regret is what the estimates' choice loses against the fastest measured plan") {
    const std::string csv = read_file(test::source_dir() / "tools/fit/h100.csv");
    const auto row = [](std::string_view threads, std::string_view tasks, std::string_view ms) {
        return fmt::format("\nnvidia,fp32,16x16x16,32,32,chain,1,8,1,kernel=literal threads={} "
                           "tile=16x16,1,2,{},{}",
                           threads, tasks, ms);
    };
    const auto regret = [&](std::string_view usual_ms, std::string_view poor_ms) {
        const auto rows = fit::read_measurements(csv.substr(0, csv.find('\n')) +
                                                 row("256", "stem:0 literal:1", usual_ms) +
                                                 row("32", "stem:0 literal:8", poor_ms));
        REQUIRE(rows.passes.size() == 2);
        return fit::errors_of(nvidia_profile(), rows.passes).regret;
    };
    CHECK(regret("1", "2") < 0.001);
    CHECK(std::abs(regret("2", "1") - std::log(2)) < 0.001);
}

TEST_CASE("a damaged file of measurements is refused with its line") {
    const std::string csv = read_file(test::source_dir() / "tools/fit/h100.csv");
    CHECK_REFUSED(fit::read_measurements(csv.substr(0, csv.find('\n')) + "\nfp16,1\n"), "line 2: ");
    CHECK_REFUSED(fit::read_measurements(""), "expected the heading");
}
