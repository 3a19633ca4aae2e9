#include "install/selection.h"
#include "support/testing.h"

#include <map>

using namespace upshade;

namespace {

struct FakeMachine {
    Situation situation{.player = {.version = MpvVersion{0, 41}, .api = "vulkan"},
                        .device = DeviceInfo{.name = "A GPU",
                                             .kind = DeviceKind::discrete,
                                             .fp16 = true,
                                             .dot_product = true,
                                             .matrices = {{{}, "f16", "f32"}, {{}, "f16", "f16"}}}};
    std::map<Math, tune::Benchmark> results{{Math::fp32, {8, 90}},
                                            {Math::fp16, {4, 70}},
                                            {Math::dp4a, {2, 50}},
                                            {Math::matrix, {1, 70}}};

    std::optional<Math> wanted;
    InstalledShader earlier;

    ModeSelection select() const {
        std::vector<ModeResult> modes = modes_to_benchmark(situation, wanted);
        for (ModeResult& mode : modes)
            if (mode.candidate)
                mode.candidate->benchmark = results.at(mode.math);
        return select_mode(situation, wanted, modes, &earlier);
    }
};

} // namespace

TEST_CASE_METHOD(FakeMachine, "the fastest correct mode wins") {
    CHECK(select().math == Math::matrix);
    CHECK(select().gain_on_vulkan == 1);
    results[Math::matrix].failure = "crashed";
    CHECK(select().math == Math::dp4a);
    for (auto& [math, result] : results)
        result.failure = "wrong pixels";
    CHECK_REFUSED(select(), "wrong pixels");
}

TEST_CASE_METHOD(FakeMachine, "an older or unknown mpv is not offered matrices") {
    results.erase(Math::matrix);
    situation.player.version =
        GENERATE(std::optional(MpvVersion{0, 40}), std::optional<MpvVersion>());
    CHECK(select().math == Math::dp4a);
}

TEST_CASE_METHOD(FakeMachine, "a faster mode on another API is advice, not a change") {
    situation.player.api = GENERATE("opengl", "d3d11", "");
    CHECK(select().math == Math::fp16);
    CHECK(select().gain_on_vulkan == 4);
}

TEST_CASE_METHOD(FakeMachine, "an mpv that prefers Vulkan takes it only on hardware") {
    situation.player.api = "";
    situation.player.prefers_vulkan = true;
    CHECK(select().math == Math::matrix);
    situation.device->kind = DeviceKind::software;
    CHECK(select().math == Math::fp16);
}

TEST_CASE_METHOD(FakeMachine, "a player without compute shaders gets the fragment mode") {
    situation.player.without_compute = "vo=libmpv";
    results = {{Math::fragment, {9, 70}}};
    CHECK(select().math == Math::fragment);
    CHECK(select().gain_on_vulkan == 1);
    results[Math::fragment].failure = "crashed";
    CHECK(select().reason == ModeSelection::Reason::none_succeeded);
    situation.device.reset();
    CHECK(select().math == Math::fragment);
    wanted = Math::fp16;
    CHECK(select().obstructed.value().obstacle == Obstacle::no_compute_shaders);
}

TEST_CASE_METHOD(FakeMachine,
                 "a second install keeps the first's mode, unless something has changed") {
    earlier = {.math = select().math, .tuned = {.modes_compared = select().modes_compared}};
    results[Math::dp4a].median_ms = 0.9;
    CHECK(select().math == Math::matrix);
    results[Math::fp32].failure = "crashed";
    CHECK(select().math == Math::dp4a);
}

TEST_CASE_METHOD(FakeMachine, "the option --math is obeyed unless it is known to fail") {
    wanted = Math::dp4a;
    CHECK(select().math == Math::dp4a);
    situation.player.api = "";
    CHECK(select().obstructed.value().obstacle == Obstacle::not_vulkan);
    results[Math::dp4a].failure = "crashed";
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

TEST_CASE_METHOD(FakeMachine, "on Vulkan, fp16 is only for a GPU that is known to have halves") {
    situation.device->fp16 = false;
    CHECK(select().math == Math::fp32);
    CHECK(obstacle_to_installed(situation, Math::fp16) == Obstacle::gpu_lacks_it);
    situation.player.api = "d3d11";
    CHECK(obstacle_to_installed(situation, Math::fp16) == Obstacle::none);
    results[Math::fp32].failure = "crashed";
    CHECK(select().math == Math::fp32);
    situation.device.reset();
    CHECK(select().math == Math::fp16);
    situation.player.api = GENERATE("vulkan", "");
    situation.player.prefers_vulkan = true;
    CHECK(select().math == Math::fp32);
}

TEST_CASE_METHOD(FakeMachine, "mpv is switched to Vulkan only for a clear gain") {
    situation.needs_switch = true;
    CHECK(select().math == Math::matrix);
    results[Math::fp16].median_ms = 1.03;
    CHECK(select().math == Math::fp16);
}
