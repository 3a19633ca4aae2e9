// What install sets up, judged by the pixels that a real mpv shows after key presses.

#include "watcher.h"

#include "compile/compile.h"
#include "install/changes.h"
#include "install/choices.h"
#include "system/files.h"
#include "system/process.h"

using namespace upshade;
using namespace upshade::test;

namespace {

Image halved(Image picture) {
    for (float& value : picture.values)
        value /= 2;
    return picture;
}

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
    CHECK_CONTAINS(views[6].status, "all shaders are switched off");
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
    CHECK_CONTAINS(views[0].status, "running a");
    CHECK(shows(views[1], video(128, 96)));
    CHECK_CONTAINS(views[1].status, "window is too small");
    CHECK_CONTAINS(views[2].status, "RGB files");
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
    CHECK_CONTAINS(home.output_of("install", {home.a}), "with opengl-es=yes, mpv can run only");
    CHECK_CONTAINS(home.output_of("status"), "in working order");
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
    CHECK_CONTAINS(views[0].status, "could not load");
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
    SizeMeasurements sizes;
    const auto add_model = [&](const std::string& name, double gain, double ms_a_pixel) {
        const Network network = read_model(gain_model(gain), {}, {.name = name});
        sizes.shaders.push_back({name + ".glsl", name});
        sizes.models.push_back({name, compile_for_mpv(network, {}).text, [=](hook::Size size) {
                                    return tune::FrameCost{ms_a_pixel * size.width * size.height};
                                }});
    };
    // The sizes are small ones and the times made up, because a software driver has to draw them.
    add_model("a", gain_a, 1);
    add_model("b", gain_b, 0.1);
    const std::vector<hook::Size> videos{{32, 24}, {64, 48}};
    sizes.choices = tune::choose_by_size(sizes.models, {2000}, {128, 96}, videos);
    Installation installation;
    add_choice_by_size(installation, sizes);
    change_folder({home.folder}, {}, installation);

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

TEST_CASE("a chroma shader that is guided by luma gets the enlarged luma on both outputs") {
    NEEDS_MPV();
    // Red if its luma is over three times as wide as chroma, and otherwise blue.
    Watcher home({{"mpv.conf", "glsl-shader=~~/guided.glsl\n"},
                  {"guided.glsl", "//!HOOK CHROMA\n//!BIND HOOKED\n//!BIND LUMA\nvec4 hook() {\n"
                                  "float red = LUMA_size.x > 3.0 * HOOKED_size.x ? 0.7 : 0.3;\n"
                                  "return vec4(1.0 - red, red, 0.0, 1.0);\n}\n"}});
    home.output_of("install", {home.a, "--key", "F8"});
    home.viewing.player = GENERATE(Player{"gpu", "opengl"}, Player{"gpu-next", "vulkan"});
    home.viewing.commands = {"keypress F8", "keypress F8"};
    const auto views = watch(home.viewing);
    CHECK(views[0].redness > 0.3);
    CHECK(views[1].redness < -0.3);
    CHECK(views[2].redness > 0.3);
}

TEST_CASE("ours loads from a file that mpv stops reading, and the cause is named") {
    NEEDS_MPV();
    std::string options;
    for (int number = 1; number <= 17; ++number)
        options += "option-of-another-version-" + std::to_string(number) + "=yes\n";
    Watcher home(Files{{"mpv.conf", options + "glsl-shaders=~~/double.glsl\n"}});
    CHECK_CONTAINS(home.output_of("install", {home.a}),
                   "stops reading at 'option-of-another-version-17");
    CHECK(shows(watch(home.viewing)[0], through(gain_a, video())));
    CHECK_CONTAINS(home.output_of("status"), "in working order");
    home.edit("mpv.conf", "option", "one-more\noption");
    CHECK_CONTAINS(home.output_of("status"), "Problem: mpv does not load a-fp16.glsl");
}

TEST_CASE("the script orders shaders as install does") {
    NEEDS(find_program("mpv"), "mpv");
    const Outcome outcome = run({"timeout", "60", "mpv", "--no-config", "--idle", "--vo=null",
                                 "--script=tests/install/ordering_test.lua"},
                                source_dir());
    INFO(outcome.out << outcome.err);
    CHECK(outcome.status == 0);
    CHECK_CONTAINS(outcome.out, " cases passed");
}

TEST_CASE("the option --vulkan switches an mpv that draws with it, and no other") {
    NEEDS_MPV();
    Watcher home({{"mpv.conf", "include=~~/video.conf\n"},
                  {"video.conf", "gpu-api=opengl\ngpu-context=x11egl\nopengl-pbo=yes\n"}});
    // upshade and mpv both take the distribution's driver.
    const auto with = [&](std::vector<std::string> command, const std::vector<std::string>& words) {
        command.insert(command.begin(), {"env", "-u", "VK_ICD_FILENAMES", "-u", "VK_DRIVER_FILES",
                                         "-u", "WAYLAND_DISPLAY", "-u", "DISPLAY"});
        command.push_back(program().string());
        command.insert(command.end(), words.begin(), words.end());
        command.push_back("--config-dir=" + home.folder.string());
        const Outcome outcome = run(command);
        return outcome.out + outcome.err;
    };
    const std::vector<std::string> screen{"xvfb-run", "--auto-servernum"};
    const std::string model = home.add("wide.json", gain_model(gain_a, 8));
    CHECK_CONTAINS(with({}, {"install", model, "--vulkan", "--math=fp32", "--quick"}),
                   "Warning: mpv was not switched to Vulkan");
    CHECK_CONTAINS(with(screen, {"install", model, "--vulkan", "--math=fp32", "--quick"}),
                   "would be no faster");
    CHECK(home.read("mpv.conf").find("include-1.conf") == std::string::npos);

    const std::string said = with(screen, {"install", model, "--vulkan", "--math=dp4a", "--quick"});
    CHECK_CONTAINS(said, "mpv now draws with Vulkan");
    CHECK_CONTAINS(said, "mpv cannot use your opengl-pbo=yes");
    CHECK_CONTAINS(with({}, {"status"}), "in working order");
    // OpenGL cannot compile this mode.
    home.viewing.player = {"gpu", ""};
    const View view = watch(home.viewing)[0];
    CHECK_CONTAINS(view.status, "running wide");
    CHECK(psnr(view.picture, through(gain_a, video())) > 45);
    home.check_uninstall();
}
