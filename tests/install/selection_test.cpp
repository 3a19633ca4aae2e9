#include "install/selection.h"
#include "support/testing.h"

#include <map>

using namespace upshade;

namespace {

struct Machine {
    Situation situation{.player = {.version = MpvVersion{0, 41}, .api = "vulkan"},
                        .device = DeviceInfo{.name = "A GPU",
                                             .kind = DeviceKind::discrete,
                                             .fp16 = true,
                                             .dot_product = true,
                                             .matrices = {{{}, "f16", "f32"}, {{}, "f16", "f16"}}}};
    std::map<Math, TrialResult> trials{{Math::fp32, {8, 90}},
                                       {Math::fp16, {4, 70}},
                                       {Math::dp4a, {2, 50}},
                                       {Math::matrix, {1, 70}}};

    Selection select() const {
        return select_mode(situation,
                           try_candidates(situation, [&](Math math) { return trials.at(math); }));
    }
};

} // namespace

TEST_CASE_METHOD(Machine, "the fastest correct mode wins") {
    CHECK(select().math == Math::matrix);
    CHECK(select().advice.empty());
    trials[Math::matrix].failure = "crashed";
    CHECK(select().math == Math::dp4a);
    for (auto& [math, trial] : trials)
        trial.failure = "wrong pixels";
    CHECK_REFUSED(select(), "wrong pixels");
}

TEST_CASE_METHOD(Machine, "an older or unknown mpv is not offered matrices") {
    trials.erase(Math::matrix);
    situation.player.version =
        GENERATE(std::optional(MpvVersion{0, 40}), std::optional<MpvVersion>());
    CHECK(select().math == Math::dp4a);
}

TEST_CASE_METHOD(Machine, "a faster mode on another API is advice, not a change") {
    situation.player.api = GENERATE("opengl", "d3d11", "");
    CHECK(select().math == Math::fp16);
    CHECK_CONTAINS(select().advice.at(0), "matrix would be 4.00 times as fast");
}

TEST_CASE_METHOD(Machine, "an mpv that prefers Vulkan takes it only on hardware") {
    situation.player.api = "";
    situation.player.prefers_vulkan = true;
    CHECK(select().math == Math::matrix);
    situation.device->kind = DeviceKind::software;
    CHECK(select().math == Math::fp16);
}

TEST_CASE_METHOD(Machine, "a player without compute shaders gets the fragment mode") {
    situation.player.without_compute = "vo=libmpv";
    trials = {{Math::fragment, {9, 70}}};
    CHECK(select().math == Math::fragment);
    CHECK(select().advice.empty());
    trials[Math::fragment].failure = "crashed";
    CHECK_CONTAINS(select().reason, "no trial succeeded");
    situation.device.reset();
    CHECK(select().math == Math::fragment);
    situation.wanted = Math::fp16;
    CHECK_CONTAINS(select().advice.at(0), "needs compute shaders");
}

TEST_CASE_METHOD(Machine, "a second install keeps the first's mode, unless something has changed") {
    situation.earlier.basis = select().basis;
    trials[Math::dp4a].median_ms = 0.9;
    CHECK(select().math == Math::matrix);
    CHECK(select().basis == situation.earlier.basis);
    situation.device->name = "Another GPU";
    CHECK(select().math == Math::dp4a);
}

TEST_CASE_METHOD(Machine, "the option --math is obeyed unless it is known to fail") {
    situation.wanted = Math::dp4a;
    CHECK(select().math == Math::dp4a);
    situation.player.api = "";
    CHECK_CONTAINS(select().advice.at(0), "needs gpu-api=vulkan");
    trials[Math::dp4a].failure = "crashed";
    CHECK_REFUSED(select(), "crashed");
    situation.player.api = "opengl";
    CHECK_REFUSED(select(), "mpv.conf chooses opengl");
}

TEST_CASE("the GPU is the one that mpv's configuration names") {
    using enum DeviceKind;
    const std::vector<DeviceInfo> devices{{.index = 0, .name = "Small", .kind = integrated},
                                          {.index = 1, .name = "Big Ti", .kind = discrete},
                                          {.index = 2, .name = "Big", .kind = discrete}};
    for (const auto& [name, index] : {std::pair{"", 1}, {"Big", 2}, {"sma", 0}, {"Absent", 1}})
        CHECK(device_of_mpv(devices, name).index == index);
}

TEST_CASE("a trial of a shader's network has that shader's own time too") {
    const auto trial_of = [](const std::string& first) {
        return read_trial(
            {ProcessResult::End::exited, 0,
             R"({"results": [)" + first + R"({"median_ms": 2, "psnr_db": 70, "error": null}]})"});
    };
    CHECK(trial_of(R"({"median_ms": 5, "error": null},)").original_ms == 5);
    CHECK(!trial_of(R"({"error": "it does not compile"},)").original_ms);
    CHECK(!trial_of("").original_ms);
}

TEST_CASE("a child that crashes, hangs or fails costs its own trial") {
    using End = ProcessResult::End;
    const std::string good = R"({"results": [{"median_ms": 2, "psnr_db": 70, "error": null}]})";
    CHECK(read_trial({End::exited, 0, "driver chatter\n" + good}).median_ms == 2);
    CHECK_CONTAINS(read_trial({End::crashed, 11, good}).failure, "crashed");
    CHECK_CONTAINS(read_trial({End::timed_out}).failure, "did not finish");
    CHECK(read_trial({End::exited, 1, "", "upshade: no memory\n"}).failure == "no memory");
    CHECK(read_trial({End::exited, 1, R"({"results": [{"error": "9 dB"}]})"}).failure == "9 dB");
}
