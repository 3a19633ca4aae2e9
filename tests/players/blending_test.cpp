// The strength and the split picture, by the pixels that a real mpv shows.

#include "graph/cpu_enlarger.h"
#include "watcher.h"

#include "compile/compile.h"
#include "support/networks.h"
#include "system/files.h"
#include "tune/strength.h"

using namespace upshade;
using namespace upshade::test;

namespace {

Image catmull_rom(const Image& picture) {
    return enlarge(picture, bicubic(2, -0.5));
}

Image at_strength(float strength, Image result, const Image& picture = video()) {
    const Image base = catmull_rom(picture);
    for (std::size_t i = 0; i < result.values.size(); ++i)
        result.values[i] = strength * result.values[i] + (1 - strength) * base.values[i];
    return result;
}

/// Below the labels, and beside the line in the middle.
bool shows_split(const View& view, const Image& left, const Image& right) {
    const int half = left.width / 2;
    const auto side_shows = [&](int x, const Image& expected) {
        const auto part = [&](const Image& whole) {
            return crop(whole, x, 36, half - 2, whole.height - 36);
        };
        return shows({part(view.picture)}, part(expected));
    };
    return side_shows(0, left) && side_shows(half + 2, right);
}

Image turned_right(const Image& picture) {
    Image turned(1, picture.height, picture.width);
    for (int y = 0; y < picture.height; ++y)
        for (int x = 0; x < picture.width; ++x)
            turned.at(0, x, picture.height - 1 - y) = picture.at(0, y, x);
    return turned;
}

Player either_output() {
    return GENERATE(Player{"gpu", "opengl"}, Player{"gpu-next", "vulkan"});
}

} // namespace

TEST_CASE("keys change the strength and split the picture, and leave nothing behind") {
    NEEDS_MPV();
    Watcher home({});
    home.output_of("install", {home.a, home.b, "--key", "F8"});
    home.viewing.player = either_output();
    home.viewing.commands = {"keypress F8",
                             "keypress Alt+j; keypress Alt+j",
                             "keypress Alt+i",
                             "keypress F8",
                             "keypress F8",
                             "keypress Alt+i",
                             "keypress Alt+k; keypress Alt+k",
                             "keypress Alt+k"};
    const auto views = watch(home.viewing);
    const Image a = through(gain_a, video());
    const Image b = through(gain_b, video());
    CHECK_CONTAINS(views[0].status, "Alt+i side by side, Alt+j weaker, Alt+k stronger, F8 next");
    CHECK(shows(views[2], at_strength(0.8, b)));
    CHECK_CONTAINS(views[2].said, "strength 0.9");
    CHECK_CONTAINS(views[2].status, "b, strength 0.8: ");
    CHECK(shows_split(views[3], at_strength(0.8, b), catmull_rom(video())));
    CHECK(views[4].shaders.empty());
    CHECK(shows_split(views[5], at_strength(0.8, a), catmull_rom(video())));
    CHECK(shows(views[6], at_strength(0.8, a)));
    // At 1 and unsplit, mpv has the installed file and nothing else.
    CHECK(views[7].shaders == "a-fp16.glsl ");
    CHECK(shows(views[7], a));
    CHECK(shows(views[8], at_strength(1.1, a)));
    REQUIRE(views[8].paths.size() == 1);
    CHECK(!std::filesystem::exists(views[8].paths[0]));
    home.check_uninstall();
}

TEST_CASE("an installed strength needs no script, and the keys go on from it") {
    NEEDS_MPV();
    Watcher home({});
    CHECK_CONTAINS(home.output_of("install", {home.b, "--strength=0.9"}), "strength is 0.9");
    const Image full = through(gain_b, video());
    if (GENERATE(true, false)) {
        home.viewing.commands = {"keypress Alt+k", "keypress Alt+j; keypress Alt+j"};
    } else {
        home.edit("upshade-shader/upshade.lua", "local", "this is not Lua");
        home.viewing.scripted = false;
    }
    const auto views = watch(home.viewing);
    const std::array strengths{0.9F, 1.0F, 0.8F};
    for (std::size_t index = 0; index < views.size(); ++index)
        CHECK(shows(views[index], at_strength(strengths.at(index), full)));
}

TEST_CASE("a stand-in is split too, and still obeys its original's key") {
    NEEDS_MPV();
    Watcher home(
        {{"mpv.conf", "glsl-shaders=~~/invert.glsl:~~/net.glsl\ninput-default-bindings=no\n"},
         {"input.conf",
          "t change-list glsl-shaders toggle ~~/net.glsl\nALT+i set contrast -50\n"}});
    CHECK_CONTAINS(home.output_of("install", {"--mine"}), "Alt+I         compares");
    home.viewing.commands = {"keypress Alt+I", "keypress t", "keypress t", "keypress Alt+i"};
    const auto views = watch(home.viewing);
    const Image right = catmull_rom(inverted(video()));
    CHECK_CONTAINS(views[0].status, "Alt+I side by side");
    CHECK(shows_split(views[1], views[0].picture, right));
    CHECK(views[2].shaders == "invert.glsl ");
    CHECK(shows_split(views[3], views[0].picture, right));
    // The user's key has done its own work.
    CHECK(views[4].shaders == views[3].shaders);
    CHECK(!shows(views[4], views[3].picture));
}

TEST_CASE("the model stays on the left of a rotated video") {
    NEEDS_MPV();
    Watcher home({});
    home.output_of("install", {home.b});
    home.viewing.player = either_output();
    home.viewing.videos = {video(48, 48)};
    home.viewing.width = 96;
    home.viewing.commands = {"keypress Alt+i", "set video-rotate 90", "keypress Alt+i"};
    const auto views = watch(home.viewing);
    CHECK(shows_split(views[2], views[3].picture, turned_right(catmull_rom(video(48, 48)))));
    CHECK(!shows(views[2], views[3].picture));
}

TEST_CASE("each side of the split has a label, until the split ends") {
    NEEDS_MPV();
    Watcher home({});
    home.output_of("install", {home.a});
    home.viewing.player = either_output();
    home.viewing.videos = {Image(1, 64, 48)};
    home.viewing.commands = {"keypress Alt+i", "keypress Alt+i"};
    const auto views = watch(home.viewing);
    const auto brightest = [](const View& view, int left, int width) {
        return std::ranges::max(crop(view.picture, left, 0, width, 96).values);
    };
    for (const auto& [left, width] : {std::pair{0, 62}, {63, 2}, {66, 62}})
        CHECK(brightest(views[1], left, width) > 0.3);
    CHECK(brightest(views[2], 0, 128) < 0.01);
}

TEST_CASE("a shader that cannot be copied keeps playing, and the key says so") {
    NEEDS_MPV();
    Watcher home({});
    home.output_of("install", {home.a});
    home.edit("upshade-shader/a-fp16.glsl", "pass 1 of 1", "my own words");
    home.viewing.commands = {"keypress Alt+j"};
    const auto views = watch(home.viewing);
    CHECK_CONTAINS(views[1].said, "could not change the picture: the shader has been edited");
    CHECK(shows(views[1], through(gain_a, video())));
}

TEST_CASE("every host runs an exported strength, for luma and for colour") {
    NEEDS_MPV();
    const bool luma = GENERATE(true, false);
    const Network network =
        random_chain(1, {.colour = luma ? Colour::luma : Colour::rgb, .widths = {4}});
    const Image picture = synthetic_picture(luma ? 1 : 3, 64, 48, 1);
    const Image expected = at_strength(0.5, evaluate(network, picture), picture);
    const TempDir folder;
    for (const Player& player : {Player{"gpu", "vulkan"}, Player{"gpu-next", "opengl"},
                                 Player{"ffmpeg"}, Player{"gpu", "opengl", "ES 3.0"}}) {
        INFO(player.output << ' ' << player.api << ' ' << player.version);
        const CompileOptions options{player.version.empty() ? Math::fp16 : Math::fragment};
        write_file(folder / "half.glsl",
                   tune::with_strength(compile_for_mpv(network, options).text, 0.5));
        // The second copy finds the window too small, and has to leave the picture alone.
        const std::vector shaders(player.output == "ffmpeg" ? 1 : 2, folder / "half.glsl");
        CHECK(psnr(play(player, {.picture = picture, .shaders = shaders}), expected) > 54);
    }
}
