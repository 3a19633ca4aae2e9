#include "cli/install_messages.h"
#include "hook/walk.h"
#include "install/advice.h"
#include "install/choices.h"
#include "support/installing.h"
#include "support/testing.h"
#include "tune/conditions.h"

using namespace upshade;
using namespace upshade::tune;

namespace {

/// The cost is that of 1080p, and grows with the pixels.
TimedModel timed(const std::string& name, FrameCost cost,
                 const std::string& text = test::their_doubler()) {
    return {name, "//!DESC " + name + "\n" + text, [=](hook::Size video) {
                const double factor = video.width * video.height / (1920.0 * 1080);
                return FrameCost{cost.ms * factor, cost.bytes * factor};
            }};
}

Installation installed_by_size(const std::vector<TimedModel>& models,
                               hook::Size screen = {3840, 2160}) {
    Installation installation;
    SizeMeasurements sizes{
        {.models = models, .choices = choose_by_size(models, budget_for(25, 2000), screen)}};
    for (const TimedModel& model : models)
        sizes.shaders.push_back({model.name + ".glsl"});
    add_choice_by_size(installation, sizes);
    return installation;
}

/// The initials of the models that mpv would run, going by the files alone.
std::string running(const Installation& installation, hook::Size video,
                    hook::Size window = {3840, 2160}) {
    std::string all;
    for (const InstalledShader& shader : installation.shaders)
        all += shader.text;
    const hook::UserShader chain = hook::parse(all);
    std::string initials;
    for (const hook::Run& run : hook::walk(chain, {video, window}).runs)
        initials += chain.passes[run.pass].description.front();
    return initials;
}

std::vector<std::string> for_common_videos(const Installation& installation) {
    std::vector<std::string> all;
    all.reserve(common_videos.size());
    for (const hook::Size video : common_videos)
        all.push_back(running(installation, video));
    return all;
}

using Models = std::vector<std::string>;

} // namespace

TEST_CASE("each size gets the best models that fit half a frame together") {
    // There are 20 ms.
    const Installation chosen =
        installed_by_size({timed("large", {30}), timed("small", {12}), timed("tiny", {3})});
    CHECK(for_common_videos(chosen) == Models{"ls", "lt", "s", "t"});
    CHECK(chosen.sizes.rows.front().models == Models{"large", "small"});
    CHECK(running(chosen, {720, 576}) == "ls");
    CHECK(running(chosen, {320, 180}) == "ls");
    CHECK(running(chosen, {1920, 800}) == "s");
    CHECK(running(chosen, {1920, 1088}) == "s");
    CHECK(running(chosen, {1280, 720}, {2560, 1440}) == "l");
    CHECK(running(chosen, {1920, 1080}, {1920, 1080}).empty());
    CHECK(running(chosen, {3840, 2160}, {7680, 4320}).empty());
}

TEST_CASE("a small screen calls for one enlargement, and memory counts as time does") {
    CHECK(for_common_videos(installed_by_size({timed("large", {1, 1.5e9}), timed("tiny", {1})},
                                              {1920, 1080})) == Models{"l", "l", "t", "t"});
}

TEST_CASE("a size that nothing fits is left alone") {
    const Installation chosen = installed_by_size({timed("tiny", {40})});
    CHECK(for_common_videos(chosen) == Models{"t", "t", "", ""});
    CHECK(chosen.shaders.size() == 1);
}

TEST_CASE("the option --fps refuses models that it cannot keep apart") {
    CHECK_REFUSED(installed_by_size({timed("a", {}), timed("b", {}, test::their_colour_doubler())}),
                  "a and b differ");
    CHECK_REFUSED(installed_by_size({timed("a", {}, test::their_inverter())}), "a does not");
}

TEST_CASE("a shader's conditions come to a zoom, and can be narrowed where it has none") {
    CHECK(least_zoom(hook::parse(test::their_network())) == 1.2);
    for (const auto& [when, zoom] :
         {std::pair{"OUTPUT.w LUMA.w 1.3 * > OUTPUT.h LUMA.h 1.5 * > *", 1.5},
          {"LUMA.w OUTPUT.w / 0.8 <", 1.25},
          {"OUTPUT.w LUMA.w / 2.4 > OUTPUT.w LUMA.w / 3.4 < *", 2.4},
          {"OUTPUT.w LUMA.w > OUTPUT.h LUMA.h / 2 > +", 1},
          {"LUMA.w 1000 <", 0},
          {"OUTPUT.w LUMA.w > !", 0}})
        CHECK(
            least_zoom(hook::parse(std::string("//!WHEN ") + when + "\n" + test::their_inverter()))
                .value_or(0) == zoom);
    CHECK(least_zoom(hook::parse(limited_to(test::their_network(), {100, 200}))) == 1.2);
    const std::string always = without_conditions(test::their_network());
    CHECK(!least_zoom(hook::parse(always)));
    const hook::UserShader limited = hook::parse(limited_to(always, {100, 200}));
    for (const auto& [width, passes] : {std::pair{10, 0}, {11, 2}, {20, 2}, {21, 0}})
        CHECK(std::ssize(hook::walk(limited, {{width, 10}, {1, 1}}).runs) == passes);
}

TEST_CASE("a model that takes over half a frame of 1080p gets a warning") {
    const auto warning_for = [](DeviceKind kind, double ms, std::int64_t bytes = 0) {
        const PreparedModel model{.shader = {.model = "m", .text = test::their_doubler()},
                                  .benchmark =
                                      Benchmark{.median_ms = ms, .intermediate_bytes = bytes}};
        const auto found = frames_dropped_by(model, {.kind = kind, .memory_mib = 1000});
        return found ? message_for(*found) : "";
    };
    CHECK(warning_for(DeviceKind::discrete, 20).empty());
    CHECK_CONTAINS(warning_for(DeviceKind::discrete, 22), "m may make 1080p video stutter");
    CHECK_CONTAINS(warning_for(DeviceKind::discrete, 1, 2'000'000'000), "2066 MB");
    // Its benchmark has a hundredth of the pixels.
    CHECK_CONTAINS(warning_for(DeviceKind::software, 1), "will make 1080p video stutter");
}
