#include "compile/compile.h"
#include "hook/walk.h"
#include "read/model.h"
#include "support/installing.h"
#include "support/testing.h"
#include "tune/sizes.h"

#include <nlohmann/json.hpp>

using namespace upshade;
using namespace upshade::test;

namespace {

constexpr const char* their_chroma_scaler = R"(//!HOOK CHROMA
//!BIND HOOKED
//!WIDTH LUMA.w
//!HEIGHT LUMA.h
//!WHEN CHROMA.w LUMA.w <
vec4 hook() { return HOOKED_texOff(0); }
)";

} // namespace

TEST_CASE("a chroma model is installed beside each other model, and ahead of it") {
    const Home home;
    const std::string a = home.add("a.json", gain_model(1));
    CHECK_CONTAINS(home.output_of("install", {a, "tiny-chroma", "--math=fp16"}),
                   "Installed the model a with tiny-chroma.");
    const std::string options = home.read("mpv.conf");
    CHECK(options.find("tiny-chroma-fp16.glsl") < options.find("a-fp16.glsl"));
    CHECK(options.find("a-fp16.glsl") != std::string::npos);

    home.output_of("install", {a, "tiny-chroma", home.add("b.json", gain_model(0.5)), "--key=F8"});
    CHECK(nlohmann::json::parse(home.output_of("status", {"--json"})).at("choices") ==
          nlohmann::json{"a with tiny-chroma", "b with tiny-chroma"});
    CHECK_CONTAINS(home.run("install", {a, "tiny-chroma", "small-chroma"}).err, "only one chroma");
    CHECK_CONTAINS(home.run("install", {"tiny-chroma", "--fps=24"}).err, "name one such as small");
}

TEST_CASE("a chroma model goes ahead of the user's chroma shader, and says that this stops") {
    const Home home(
        {{"mpv.conf", "glsl-shaders=~~/theirs.glsl\n"}, {"theirs.glsl", their_chroma_scaler}});
    CHECK_CONTAINS(home.output_of("install", {"tiny-chroma"}), "theirs.glsl");
    CHECK_CONTAINS(home.read("mpv.conf"), "glsl-shaders-pre=");
}

TEST_CASE("chroma models get the time that each size of video leaves") {
    const std::string shader = compile_for_mpv(load_model("tiny-chroma"), {}).text;
    const auto taking = [&](double ms) {
        return tune::TimedModel{"", shader, [=](hook::Size) { return tune::FrameCost{ms}; }};
    };
    const std::vector models{taking(3), taking(1)};
    std::vector<tune::SizeChoice> spent;
    for (const double ms : {7.0, 8.5, 9.5})
        spent.push_back({tune::common_videos.at(spent.size()), {0}, {ms}});
    const auto chosen = tune::choose_chroma(models, {10}, spent);
    const auto copies = tune::shaders_for(models, chosen);

    const auto running = [&](hook::Size video) {
        std::vector<std::size_t> found;
        for (const tune::SizedShader& copy : copies) {
            const hook::Walk walk = hook::walk(hook::parse(copy.text), {video, {3840, 2160}});
            CHECK(walk.problems.empty());
            // Three passes only look at the sizes.
            if (walk.runs.size() > 3)
                found.push_back(copy.model);
        }
        return found;
    };
    CHECK(running({854, 480}) == std::vector<std::size_t>{0});
    CHECK(running({1280, 720}) == std::vector<std::size_t>{1});
    CHECK(running({1920, 1080}).empty());
}
