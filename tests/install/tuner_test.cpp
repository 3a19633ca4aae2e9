#include "tune/tuner.h"

#include "core/error.h"
#include "read/model.h"
#include "schedule/plan.h"
#include "support/testing.h"

#include <algorithm>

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

/// Shaders are their plans' numbers, and the GPU is a table.
struct FakeSearch {
    std::vector<Candidate> run(const std::string& kept = "") {
        std::vector<PlanOptions> others;
        others.reserve(times.size());
        for (const auto& [number, ms] : times)
            others.push_back({number});
        const SearchSteps steps{
            [](const PlanOptions& plan) {
                if (plan.profile == "refused")
                    fail("does not fit");
                return "// " + plan.profile + "\n//!" + plan.profile.front();
            },
            [&](std::string_view shader) {
                const double ms = times.at({shader.back()});
                return Benchmark{.median_ms = ms, .failure = ms == 0 ? "crashed" : ""};
            },
            [&](std::string_view shader) {
                compared += shader.back();
                return Benchmark{.psnr_db = 70, .failure = shader.back() == wrong ? "wrong" : ""};
            },
            deadline};
        compared.clear();
        return search_plans({Math::fp16, {"first"}, "//!0", {.median_ms = 10, .psnr_db = 70}},
                            others, PlanOptions{kept}, steps);
    }

    /// The numbers of the plans that were the best so far.
    std::string leaders(const std::string& kept = "") {
        std::string numbers;
        for (const Candidate& candidate : run(kept))
            if (candidate.is_verified())
                numbers += candidate.shader.back();
        return numbers;
    }

    std::map<std::string, double> times{{"1", 9.9}, {"2", 8}, {"3", 0}, {"4", 9}, {"5", 7}};
    char wrong = 0;
    Deadline deadline = Deadline::max();
    std::string compared;
};

} // namespace

TEST_CASE_METHOD(FakeSearch, "a plan wins if it is clearly faster and matches the CPU") {
    CHECK(leaders() == "025");
    CHECK(compared == "25");
    wrong = '2';
    CHECK(leaders() == "045");
    wrong = '5';
    CHECK(leaders() == "02");
}

TEST_CASE_METHOD(FakeSearch, "no plan is timed twice, nor after the deadline") {
    times = {{"0 again", 1}, {"1", 5}, {"1 again", 1}, {"refused", 1}};
    CHECK(run().size() == 2);
    deadline = Deadline::min();
    CHECK(run().size() == 1);
}

TEST_CASE_METHOD(FakeSearch, "last time's plan stays while it is correct") {
    CHECK(run("first").size() == 1);
    CHECK(leaders("1") == "01");
    wrong = '1';
    CHECK(leaders("1") == "025");
}

TEST_CASE("the other plans start with one that needs few registers, and end with other makers'") {
    const Network network = load_model("large");
    const DeviceInfo device = card_of(nvidia_profile());
    const auto plans = Tuner(network, device).other_plans({}, Deadline::max());
    REQUIRE(plans.size() >= 4);
    CHECK(std::ranges::count(plans, PlanOptions{"nvidia", {{"winograd", "off"}}}) == 1);
    CHECK(std::ranges::count(plans, PlanOptions{"amd"}) == 1);

    Compiler compiler(network);
    const auto registers = [&](const Tuning& tuning) {
        CompileOptions options{.tuning = tuning};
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
    const auto plans =
        Tuner(network, card_of(intel_profile())).other_plans({Math::matrix}, Deadline::max());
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

TEST_CASE("a child that crashes, hangs or fails costs its own benchmark") {
    using End = ProcessResult::End;
    const std::string good = R"({"results": [{"median_ms": 2, "psnr_db": 70, "error": null}]})";
    CHECK(read_benchmark({End::exited, 0, "driver chatter\n" + good}).median_ms == 2);
    CHECK_CONTAINS(read_benchmark({End::crashed, 11, good}).failure, "crashed");
    CHECK_CONTAINS(read_benchmark({End::timed_out}).failure, "did not finish");
    CHECK(read_benchmark({End::exited, 1, "", "upshade: no memory\n"}).failure == "no memory");
    CHECK(read_benchmark({End::exited, 1, R"({"results": [{"error": "9 dB"}]})"}).failure ==
          "9 dB");
}
