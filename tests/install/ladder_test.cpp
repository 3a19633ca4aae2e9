#include "hook/walk.h"
#include "install/conditions.h"
#include "install/ladder.h"
#include "support/installing.h"
#include "support/testing.h"

using namespace upshade;

namespace {

/// The cost is that of 1080p, and grows with the pixels.
Contender contender(const std::string& name, FrameCost cost,
                    const std::string& text = test::their_doubler()) {
    return {{name + ".glsl", name, "fp16", "", "//!DESC " + name + "\n" + text},
            [=](hook::Size video) {
                const double factor = video.width * video.height / (1920.0 * 1080);
                return FrameCost{cost.ms * factor, cost.bytes * factor};
            }};
}

Installation ladder_of(const std::vector<Contender>& contenders, hook::Size screen = {3840, 2160}) {
    Installation installation;
    add_ladder(installation, contenders, climb(contenders, budget_for(25, 2000), screen));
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
    const Installation ladder =
        ladder_of({contender("large", {30}), contender("small", {12}), contender("tiny", {3})});
    CHECK(for_common_videos(ladder) == Models{"ls", "lt", "s", "t"});
    CHECK(ladder.sizes.front().second == Models{"large", "small"});
    CHECK(running(ladder, {720, 576}) == "ls");
    CHECK(running(ladder, {320, 180}) == "ls");
    CHECK(running(ladder, {1920, 800}) == "s");
    CHECK(running(ladder, {1920, 1088}) == "s");
    CHECK(running(ladder, {1280, 720}, {2560, 1440}) == "l");
    CHECK(running(ladder, {1920, 1080}, {1920, 1080}).empty());
    CHECK(running(ladder, {3840, 2160}, {7680, 4320}).empty());
}

TEST_CASE("a small screen calls for one enlargement, and memory counts as time does") {
    CHECK(for_common_videos(ladder_of({contender("large", {1, 1.5e9}), contender("tiny", {1})},
                                      {1920, 1080})) == Models{"l", "l", "t", "t"});
}

TEST_CASE("a size that nothing fits is left alone") {
    const Installation ladder = ladder_of({contender("tiny", {40})});
    CHECK(for_common_videos(ladder) == Models{"t", "t", "", ""});
    CHECK(ladder.shaders.size() == 1);
}

TEST_CASE("the option --fps refuses models that it cannot keep apart") {
    CHECK_REFUSED(ladder_of({contender("a", {}), contender("b", {}, test::their_colour_doubler())}),
                  "a and b differ");
    CHECK_REFUSED(ladder_of({contender("a", {}, test::their_inverter())}), "a does not");
}

TEST_CASE("a shader's conditions come to a zoom, and can be narrowed where it has none") {
    CHECK(least_zoom(hook::parse(test::their_network())) == 1.2);
    const std::string always = without_conditions(test::their_network());
    CHECK(!least_zoom(hook::parse(always)));
    const hook::UserShader limited = hook::parse(limited_to(always, {100, 200}));
    for (const auto& [width, passes] : {std::pair{10, 0}, {11, 2}, {20, 2}, {21, 0}})
        CHECK(std::ssize(hook::walk(limited, {{width, 10}, {1, 1}}).runs) == passes);
}
