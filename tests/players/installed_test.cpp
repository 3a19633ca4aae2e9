// What install sets up, judged by the pixels that a real mpv shows after key presses.

#include "viewing.h"

#include "compile/compile.h"
#include "graph/evaluate.h"
#include "graph/resampler.h"
#include "graph/synthetic.h"
#include "install/changes.h"
#include "install/ladder.h"
#include "read/model.h"
#include "support/installing.h"
#include "support/testing.h"
#include "system/files.h"

#define NEEDS_MPV() NEEDS(have_players(), "mpv and xvfb-run")

using namespace upshade;
using namespace upshade::test;

namespace {

constexpr double gain_a = 0.9;
constexpr double gain_b = 0.7;

Image video(int width = 64, int height = 48) {
    return synthetic_picture(1, width, height, 3);
}

Image through(double gain, const Image& picture) {
    return evaluate(read_model(gain_model(gain), {}), picture);
}

Image plain(const Image& picture) {
    return enlarge(picture, bilinear(2));
}

Image halved(Image picture) {
    for (float& value : picture.values)
        value /= 2;
    return picture;
}

/// The models and shaders here are under 30 dB from one another.
bool shows(const View& view, const Image& expected) {
    UNSCOPED_INFO(view.shaders << "/ " << view.status << " / " << psnr(view.picture, expected));
    return psnr(view.picture, expected) > 48;
}

struct Watcher : Home {
    explicit Watcher(Files files) : Home(with_shaders(std::move(files))) {}

    static Files with_shaders(Files files) {
        files.insert({{"double.glsl", their_doubler()},
                      {"invert.glsl", their_inverter()},
                      {"after.glsl", their_inverter()},
                      {"net.glsl", their_network()}});
        return files;
    }

    void check_uninstall() const {
        output_of("uninstall");
        CHECK(files_in(folder) == original);
    }

    std::string a = add("a.json", gain_model(gain_a));
    std::string b = add("b.json", gain_model(gain_b));
    Viewing viewing{.config_dir = folder, .videos = {video()}};
};

} // namespace

TEST_CASE("the key steps through models and off, wherever profiles and other keys leave the list") {
    NEEDS_MPV();
    Watcher home(
        {{"mpv.conf", "glsl-shaders=\"~~/invert.glsl:~~/double.glsl\"\ninput-conf=~~/keys\n"
                      "[more]\nglsl-shaders-append=~~/net.glsl\n"},
         {"keys", "1 no-osd change-list glsl-shaders set \"~~/double.glsl\"\n"
                  "0 no-osd change-list glsl-shaders clr \"\"\n"}});
    home.output_of("install", {home.a, home.b, "--key", "F8"});
    home.viewing.player = GENERATE(Player{"gpu", "opengl"}, Player{"gpu-next", "vulkan"});
    home.viewing.commands = {"keypress F8", "keypress F8", "apply-profile more", "keypress F8",
                             "keypress 1",  "keypress 0",  "keypress F8"};
    const auto views = watch(home.viewing);
    const Image cleaned = inverted(video());
    CHECK(shows(views[0], through(gain_a, cleaned)));
    CHECK(shows(views[1], through(gain_b, cleaned)));
    CHECK(views[1].said.starts_with("b"));
    CHECK(shows(views[2], halved(plain(cleaned))));
    CHECK(views[2].status == "off");
    CHECK(views[3].shaders == "invert.glsl double.glsl net.glsl ");
    CHECK(shows(views[4], through(gain_a, cleaned)));
    CHECK(shows(views[5], through(gain_a, video())));
    CHECK(shows(views[6], plain(video())));
    CHECK_CONTAINS(views[6].status, "emptied");
    CHECK(shows(views[7], through(gain_a, video())));
    home.check_uninstall();
}

TEST_CASE("the player says that the shader runs, or why not") {
    NEEDS_MPV();
    Watcher home(Files{{"mpv.conf", "# first\n"}});
    home.output_of("install", {home.a});
    home.viewing.player = {"gpu-next", "vulkan"};
    home.viewing.videos = {video(), video(128, 96), synthetic_picture(3, 64, 48, 1), video()};
    home.viewing.commands = {"playlist-next", "playlist-next",
                             "change-list glsl-shaders pre ~~/double.glsl", "playlist-next"};
    const auto views = watch(home.viewing);
    CHECK(shows(views[0], through(gain_a, video())));
    CHECK_CONTAINS(views[0].status, "running a, ");
    CHECK(shows(views[1], video(128, 96)));
    CHECK_CONTAINS(views[1].status, "window is too small");
    CHECK_CONTAINS(views[2].status, "RGB source");
    CHECK(shows(views[4], halved(plain(video()))));
    CHECK_CONTAINS(views[4].status, "double.glsl");
}

TEST_CASE("a zoomed video is as large as the part of it that shows") {
    NEEDS_MPV();
    Watcher home({});
    home.output_of("install", {home.a});
    home.viewing.videos = {video(128, 96)};
    home.viewing.options = {"--video-zoom=1"};
    CHECK_CONTAINS(watch(home.viewing)[0].status, "too small: 1.00 times");
}

TEST_CASE("a stand-in has the place of the user's shader, and obeys that one's key") {
    NEEDS_MPV();
    Watcher home({{"mpv.conf", "glsl-shaders=\"~~/invert.glsl:~~/net.glsl:~~/after.glsl\"\n"},
                  {"input.conf", "t change-list glsl-shaders toggle ~~/net.glsl\n"}});
    const std::string theirs = (home.folder / "net.glsl").string();
    CHECK_CONTAINS(home.output_of("install", {theirs, "--key", "F8"}), "over 1.2 times");
    home.viewing.commands = {"keypress F8", "keypress F8", "keypress t", "keypress t"};
    const auto views = watch(home.viewing);
    const Image expected = inverted(evaluate(load_model(theirs), inverted(video())));
    CHECK(views[0].shaders == "invert.glsl net-fp16.glsl after.glsl ");
    CHECK(shows(views[0], expected));
    CHECK(views[1].shaders == "invert.glsl net.glsl after.glsl ");
    CHECK(shows(views[1], expected));
    CHECK(views[2].shaders == views[0].shaders);
    CHECK(shows(views[3], plain(video())));
    CHECK(views[4].shaders == "invert.glsl after.glsl net-fp16.glsl ");
    home.check_uninstall();
}

TEST_CASE("a key that steps through whole lists keeps its place, and ours stays on") {
    NEEDS_MPV();
    Watcher home(
        {{"mpv.conf", "input-default-bindings=no\n"},
         {"input.conf", "n cycle-values glsl-shaders ~~/invert.glsl ~~/double.glsl '' #\n"}});
    home.output_of("install", {home.a});
    home.viewing.commands = {"keypress n", "keypress n", "keypress n"};
    const auto views = watch(home.viewing);
    CHECK(shows(views[1], through(gain_a, inverted(video()))));
    CHECK(views[2].shaders == "a-fp16.glsl double.glsl ");
    CHECK(views[3].shaders == "a-fp16.glsl ");
    CHECK_CONTAINS(views[3].status, "running a");
}

TEST_CASE("a conditional profile has ours in its list, and is still undone for the next file") {
    NEEDS_MPV();
    const std::string change = GENERATE("glsl-shaders", "glsl-shaders-append");
    Watcher home(Files{{"mpv.conf", "[low]\nprofile-cond=get('height', 99) < 48\n"
                                    "profile-restore=copy-equal\n" +
                                        change + "=~~/invert.glsl\n"}});
    home.output_of("install", {home.a, home.b, "--key", "F8"});
    home.viewing.videos = {video(64, 40), video(64, 40), video()};
    home.viewing.commands = {"keypress F8", "playlist-next", "playlist-next"};
    const auto views = watch(home.viewing);
    CHECK_CONTAINS(views[0].shaders, "a-fp16.glsl");
    for (const char* name : {"b-fp16.glsl", "invert.glsl"})
        CHECK_CONTAINS(views[2].shaders, name);
    CHECK(shows(views[3], through(gain_b, video())));
}

TEST_CASE("nothing is lost of what several profiles add at the start of a file") {
    NEEDS_MPV();
    std::string profiles;
    for (const std::string name : {"c", "d", "e", "f"})
        profiles += "[" + name + "]\nprofile-cond=get('height', 99) < 48\n" +
                    "glsl-shaders-append=~~/invert.glsl\n";
    Watcher home(Files{{"mpv.conf", profiles}});
    home.output_of("install", {home.a, home.b, "--key", "F8"});
    home.viewing.videos = {video()};
    home.viewing.videos.resize(7, video(64, 40));
    home.viewing.commands = {"keypress F8"};
    home.viewing.commands.resize(7, "playlist-next");
    const auto views = watch(home.viewing);
    std::string listed = "b-fp16.glsl ";
    for (const View& view : std::span(views).subspan(2)) {
        listed += "invert.glsl invert.glsl invert.glsl invert.glsl ";
        CHECK(view.shaders == listed);
    }
}

TEST_CASE("without its script the shader still runs, after includes and ahead of a doubler") {
    NEEDS_MPV();
    Watcher home({{"mpv.conf", "include=\"~~/outer.conf\"\n"},
                  {"outer.conf", "include=\"~~/inner.conf\"\n"},
                  {"inner.conf", "glsl-shaders=~~/double.glsl\n"}});
    home.output_of("install", {home.a, "--key", "F8"});
    home.edit("upshade-shader/upshade.lua", "local", "this is not Lua");
    home.viewing.scripted = false;
    home.viewing.commands = {"keypress F8"};
    const auto views = watch(home.viewing);
    CHECK(shows(views[0], through(gain_a, video())));
    CHECK(shows(views[1], halved(plain(video()))));
}

TEST_CASE("a player without compute shaders gets a shader that it runs") {
    NEEDS_MPV();
    Watcher home(Files{{"mpv.conf", "gpu-api=opengl\nopengl-es=yes\n"}});
    CHECK_CONTAINS(home.output_of("install", {home.a}),
                   "Warning: opengl-es=yes has no compute shaders");
    CHECK_CONTAINS(home.output_of("status"), "still holds");
    home.viewing.player.version = "ES 3.0";
    const View view = watch(home.viewing)[0];
    CHECK(shows(view, through(gain_a, video())));
    CHECK_CONTAINS(view.status, "running a");
}

TEST_CASE("a broken shader is taken out, and the key passes over it") {
    NEEDS_MPV();
    Watcher home({});
    home.output_of("install", {home.a, home.b, "--key", "F8"});
    home.edit("upshade-shader/a-fp16.glsl", "void hook() {", "void hook() { undeclared;");
    home.viewing.commands = {"keypress F8"};
    const auto views = watch(home.viewing);
    CHECK(shows(views[0], plain(video())));
    CHECK_CONTAINS(views[0].status, "could not compile");
    CHECK(shows(views[1], through(gain_b, video())));
}

TEST_CASE("the script respects a list from the command line, and our line commented out") {
    NEEDS_MPV();
    Watcher home({});
    home.output_of("install", {home.a});
    if (GENERATE(true, false))
        home.viewing.options = {"--glsl-shaders=~~/after.glsl"};
    else
        home.edit("mpv.conf", "glsl-shaders-append", "glsl-shader=~~/after.glsl #");
    CHECK(shows(watch(home.viewing)[0], plain(inverted(video()))));
}

TEST_CASE("each size of video gets the models that --fps chose for it") {
    NEEDS_MPV();
    Watcher home({});
    const auto contender = [](const std::string& name, double gain, double ms_a_pixel) {
        const std::string text =
            compile_for_mpv(read_model(gain_model(gain), {}, {.name = name}), {}).text;
        return Contender{{name + ".glsl", name, "fp16", "", text}, [=](hook::Size size) {
                             return FrameCost{ms_a_pixel * size.width * size.height};
                         }};
    };
    // The sizes are small ones and the times made up, because a software driver has to draw them.
    const std::vector contenders{contender("a", gain_a, 1), contender("b", gain_b, 0.1)};
    const std::vector<hook::Size> sizes{{32, 24}, {64, 48}};
    Installation installation;
    add_ladder(installation, contenders, climb(contenders, {2000}, {128, 96}, sizes));
    apply_changes(changes_to_install({{home.folder}, {}}, installation));

    home.viewing.player = GENERATE(Player{"gpu", "opengl"}, Player{"gpu-next", "vulkan"});
    home.viewing.videos = {video(32, 24), video(), video(80, 60)};
    home.viewing.commands = {"playlist-next", "playlist-next"};
    const auto views = watch(home.viewing);
    CHECK(shows(views[0], through(gain_b, through(gain_a, video(32, 24)))));
    CHECK_CONTAINS(views[0].status, "running a and then b");
    CHECK(shows(views[1], through(gain_b, video())));
    CHECK_CONTAINS(views[2].status, "no model is fast enough");
    home.check_uninstall();
}
