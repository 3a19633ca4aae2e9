#include "tune/tuner.h"

#include "graph/cpu_enlarger.h"
#include "read/model.h"
#include "schedule/plan.h"
#include "support/testing.h"
#include "tune/countdown.h"

#include <algorithm>
#include <cmath>

using namespace upshade;
using namespace upshade::tune;

namespace {

DeviceInfo card_of(const GpuProfile& maker) {
    const MatrixShape shape = maker.half_matrix;
    return {.shared_kib = 48,
            .subgroup = 32,
            .fp16 = true,
            .matrices = {{shape, "f16", "f32"}, {shape, "f16", "f16"}},
            .vendor_id = maker.vendor_id,
            .cores = 24};
}

} // namespace

TEST_CASE("a plan wins if it is correct, and clearly faster than the best before it") {
    const auto winner = [](const std::vector<Benchmark>& benchmarks) {
        std::vector<Candidate> candidates(benchmarks.size());
        for (std::size_t index = 0; index < benchmarks.size(); ++index)
            candidates[index].benchmark = benchmarks[index];
        return &winner_of(candidates) - candidates.data();
    };
    CHECK(winner({{10}, {9.9}}) == 0);
    CHECK(winner({{10}, {9.9}, {8}, {9}, {7.9}}) == 2);
    CHECK(winner({{10}, {9}, {5, 20, "wrong"}, {0, {}, "crashed"}}) == 1);
}

TEST_CASE("a candidate fails unless its result is the CPU's") {
    const Network network = load_model("tiny");
    Tuner tuner(network, std::nullopt);
    const auto failure_with = [&](const Image& result) {
        Candidate candidate{.result = result};
        tuner.judge(candidate, 60);
        return candidate.benchmark.failure;
    };
    Image result = evaluate(network, tuner.picture());
    CHECK(failure_with(result).empty());
    result.values[1000] = NAN;
    CHECK_CONTAINS(failure_with(result), "dB against the CPU");
    CHECK_CONTAINS(failure_with(tuner.picture()), "another size");
}

TEST_CASE("the time left follows from the share that is done") {
    using namespace std::chrono_literals;
    CHECK(time_left(1s, 0.01).empty());
    CHECK(time_left(6s, 0.25) == "about 20 s left");
    CHECK(time_left(60s, 0.25) == "about 3 min left");

    std::vector<std::pair<std::string, double>> heard;
    Countdown countdown(
        [&](std::string_view task, double done) { heard.emplace_back(task, done); });
    countdown.expect(8);
    countdown.start("working");
    countdown.expect(-4);
    countdown.finish(1);
    REQUIRE(heard.size() == 2);
    CHECK(heard[0] == std::pair<std::string, double>{"working", 0});
    CHECK(heard[1].first.starts_with("working (about "));
    CHECK(heard[1].second == 0.25);
}

TEST_CASE("the other plans start with one that needs few registers, and end with other makers'") {
    const Network network = load_model("small");
    const DeviceInfo device = card_of(nvidia_profile());
    const auto plans = Tuner(network, device).other_plans({});
    REQUIRE(plans.size() >= 4);
    CHECK(std::ranges::count(plans, PlanOptions{"nvidia", {{"winograd", "off"}}}) == 1);
    CHECK(std::ranges::count(plans, PlanOptions{"amd"}) == 1);

    Compiler compiler(network);
    const auto registers = [&](const Tuning& tuning) {
        CompileOptions options{.skip = false, .tuning = tuning};
        fit_to_device(options, device);
        int most = 0;
        const Plan plan = compiler.plan(Target::mpv, options);
        for (const Pass& pass : plan.passes)
            for (const Task& task : pass.compute()->tasks)
                most = std::max(
                    most, cost_of(plan.problem, task, pass.compute()->threads, nvidia_profile())
                              .registers);
        return most;
    };
    CHECK(registers(plans[0].tuning) < registers({}));
}

TEST_CASE("no other plan needs matrices that the device lacks") {
    const Network network = load_model("tiny");
    const auto plans = Tuner(network, card_of(intel_profile())).other_plans({Math::matrix});
    REQUIRE(!plans.empty());
    for (const PlanOptions& plan : plans)
        CHECK(plan.profile == "intel");
}

TEST_CASE("install compiles for the cores that its benchmarks had") {
    const std::string listed = R"({"devices": [{"index": 0, "name": "", "driver": "",
        "kind": "discrete", "vendor_id": 4318, "cores": 24, "video_memory_mib": 8000,
        "shared_memory_kib": 48, "subgroup_size": 32, "fp16": true, "dot_product": true,
        "matrix_shapes": []}]})";
    CompileOptions options;
    fit_to_device(options, read_devices({.out = listed}).at(0));
    CHECK(options.cores == 24);
}

TEST_CASE("a child that crashes, hangs or fails gives its reason") {
    using End = ProcessResult::End;
    CHECK_CONTAINS(failure_of({End::crashed, 11}), "crashed");
    CHECK_CONTAINS(failure_of({End::timed_out}), "did not finish");
    CHECK(failure_of({End::exited, 1, "", "driver chatter\nupshade: no memory\n"}) == "no memory");
}
