#include "install/plans.h"

#include "core/error.h"
#include "read/model.h"
#include "schedule/plan.h"
#include "support/testing.h"

#include <algorithm>

using namespace upshade;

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
struct Meeting {
    std::vector<Lap> run(const std::string& kept = "") {
        std::vector<CompileOptions> rivals;
        rivals.reserve(times.size());
        for (const auto& [number, ms] : times)
            rivals.push_back({.gpu = &any_profile(), .tuning = {{"n", number}}});
        const Racetrack track{
            [](const CompileOptions& options) {
                const std::string number = options.tuning.at("n");
                if (number == "refused")
                    fail("does not fit");
                return "// " + number + "\n//!" + number.front();
            },
            [&](std::string_view shader) {
                const double ms = times.at({shader.back()});
                return TrialResult{.median_ms = ms, .failure = ms == 0 ? "crashed" : ""};
            },
            [&](std::string_view shader) {
                compared += shader.back();
                return TrialResult{.psnr_db = 70, .failure = shader.back() == wrong ? "wrong" : ""};
            },
            deadline};
        compared.clear();
        return race({"first", "//!0", {.median_ms = 10, .psnr_db = 70}}, rivals, kept, track);
    }

    /// The numbers of the plans that took the lead.
    std::string leaders(const std::string& kept = "") {
        std::string numbers;
        for (const Lap& lap : run(kept))
            if (lap.took_the_lead())
                numbers += lap.shader.back();
        return numbers;
    }

    std::map<std::string, double> times{{"1", 9.9}, {"2", 8}, {"3", 0}, {"4", 9}, {"5", 7}};
    char wrong = 0;
    Deadline deadline = Deadline::max();
    std::string compared;
};

} // namespace

TEST_CASE_METHOD(Meeting, "a plan wins if it is clearly faster and matches the CPU") {
    CHECK(leaders() == "025");
    CHECK(compared == "25");
    wrong = '2';
    CHECK(leaders() == "045");
    wrong = '5';
    CHECK(leaders() == "02");
}

TEST_CASE_METHOD(Meeting, "no plan is timed twice, nor after the deadline") {
    times = {{"0 again", 1}, {"1", 5}, {"1 again", 1}, {"refused", 1}};
    CHECK(run().size() == 2);
    deadline = Deadline::min();
    CHECK(run().size() == 1);
}

TEST_CASE_METHOD(Meeting, "last time's plan stays while it is correct") {
    CHECK(run("first").size() == 1);
    CHECK(leaders("--gpu any --tune n=1") == "01");
    wrong = '1';
    CHECK(leaders("--gpu any --tune n=1") == "025");
}

TEST_CASE("the rivals start with the device's own profile and one that needs few registers") {
    const Network network = load_model("large");
    Compiler compiler(network);
    const DeviceInfo device = card_of(nvidia_profile());
    CompileOptions asked{.gpu = &amd_profile()};
    fit_to_device(asked, device);
    const auto rivals = rival_plans(compiler, asked, device, Deadline::max());
    REQUIRE(rivals.size() >= 4);
    CHECK(name_of_plan(rivals[0]) == "--gpu nvidia");
    CHECK(std::ranges::count(rivals, "--gpu nvidia --tune winograd=off", name_of_plan) == 1);

    const auto registers = [&](const CompileOptions& options) {
        int most = 0;
        const Plan plan = compiler.plan(Target::mpv, options);
        for (const Pass& pass : plan.passes)
            for (const Task& task : pass.compute()->tasks)
                most = std::max(
                    most, cost_of(plan.problem, task, pass.compute()->threads, nvidia_profile())
                              .registers);
        return most;
    };
    CHECK(registers(rivals[1]) < registers(rivals[0]));
}

TEST_CASE("no rival needs matrices that the device lacks") {
    const Network network = load_model("tiny");
    Compiler compiler(network);
    const DeviceInfo device = card_of(intel_profile());
    CompileOptions asked{Math::matrix};
    fit_to_device(asked, device);
    const auto rivals = rival_plans(compiler, asked, device, Deadline::max());
    REQUIRE(!rivals.empty());
    for (const CompileOptions& rival : rivals)
        CHECK(rival.gpu == &intel_profile());
}

TEST_CASE("install compiles for the cores that its trials had") {
    const std::string listed = R"({"devices": [{"index": 0, "name": "", "driver": "",
        "kind": "discrete", "vendor_id": 4318, "cores": 24, "video_memory_mib": 8000,
        "shared_memory_kib": 48, "subgroup_size": 32, "fp16": true, "dot_product": true,
        "matrix_shapes": []}]})";
    CompileOptions options;
    fit_to_device(options, read_devices({.out = listed}).at(0));
    CHECK(options.cores == 24);
}
