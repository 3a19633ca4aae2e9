// In a real mpv, a stand-in runs only where, when and how its unchanged original would.

#include "graph/cpu_enlarger.h"
#include "watcher.h"

#include "system/files.h"

using namespace upshade;
using namespace upshade::test;

namespace {

Image through_theirs(const std::string& factor = "0.75") {
    std::string text = their_network();
    return evaluate(read_model(text.replace(text.find("0.75"), 4, factor), {}), video());
}

} // namespace

TEST_CASE("a stand-in has the place of the user's shader, and obeys that one's key") {
    NEEDS_MPV();
    Watcher home({{"mpv.conf", "glsl-shaders=\"~~/invert.glsl:~~/net.glsl:~~/after.glsl\"\n"},
                  {"input.conf", "t change-list glsl-shaders toggle ~~/net.glsl\n"}});
    const std::string theirs = (home.folder / "net.glsl").string();
    CHECK_CONTAINS(home.output_of("install", {theirs, "--key", "F8"}),
                   "faster copy of your net.glsl");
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

TEST_CASE("a stand-in does not outlast its original's line, an edit of it, or our script") {
    NEEDS_MPV();
    Watcher home(Files{{"mpv.conf", "glsl-shaders=~~/net.glsl\n"}});
    home.output_of("install", {"net.glsl"});
    SECTION("the line is deleted") {
        home.edit("mpv.conf", "glsl-shaders=~~/net.glsl\n", "");
        CHECK(shows(watch(home.viewing)[0], plain(video())));
    }
    SECTION("the original is edited, and keeps its size and time") {
        const auto time = last_write_time(home.folder / "net.glsl");
        home.edit("net.glsl", "0.75", "0.45");
        last_write_time(home.folder / "net.glsl", time);
        const View view = watch(home.viewing)[0];
        CHECK(shows(view, through_theirs("0.45")));
        CHECK_CONTAINS(view.status,
                       "net.glsl runs, and not its faster copy, because it has changed");
    }
    SECTION("the stand-in does not compile") {
        home.edit("upshade-shader/net-fp16.glsl", "void hook() {", "void hook() { undeclared;");
        home.viewing.player = GENERATE(Player{"gpu", "opengl"}, Player{"gpu-next", "vulkan"});
        home.viewing.commands = {"ignore"};
        const View view = watch(home.viewing)[1];
        CHECK(view.shaders == "net.glsl ");
        // After one has failed, libplacebo 4 runs no shader at all.
        CHECK((shows(view, through_theirs()) ||
               (home.viewing.player.output == "gpu-next" && shows(view, plain(video())))));
    }
    SECTION("the script does not run") {
        home.edit("upshade-shader/upshade.lua", "local", "this is not Lua");
        home.viewing.scripted = false;
        const View view = watch(home.viewing)[0];
        CHECK(view.shaders == "net.glsl ");
        CHECK(shows(view, through_theirs()));
    }
}

TEST_CASE("menus, scripts and profiles act on a stand-in as on its original") {
    NEEDS_MPV();
    Watcher home(
        {{"mpv.conf", "glsl-shaders=~~/after.glsl\n[coarse]\nfbo-format=rgba16\n"
                      "[net]\nprofile-restore=copy-equal\nglsl-shaders=~~/net.glsl\n"},
         {"input.conf", "# change-list glsl-shaders toggle ~~/net.glsl #! Shaders > Net\n"}});
    home.output_of("install", {"net.glsl"});
    const std::string change = "change-list glsl-shaders ";
    const std::string toggle = change + "toggle ~~/net.glsl";
    const std::string append = change + "append ~~/net.glsl";
    const std::string remove = change + "remove ~~/net.glsl";
    const std::string ours = "after.glsl net-fp16.glsl ";
    const std::vector<std::pair<std::string, std::string>> steps{
        {toggle, ours},
        {toggle, "after.glsl "},
        {append, ours},
        {toggle + "; " + toggle, ours},
        {remove + "; " + append, ours},
        {remove, "after.glsl "},
        {"apply-profile net", "net-fp16.glsl "},
        {"apply-profile net restore", "after.glsl "},
        {append + "; " + append, ours + "net-fp16.glsl "},
        {"apply-profile coarse", "after.glsl net.glsl net.glsl "}};
    for (const auto& [command, list] : steps)
        home.viewing.commands.push_back(command);
    const auto views = watch(home.viewing);
    for (std::size_t index = 0; index < steps.size(); ++index) {
        INFO(index);
        CHECK(views[index + 1].shaders == steps[index].second);
    }
    CHECK(shows(views[2], plain(inverted(video()))));
    CHECK(shows(views[7], through_theirs()));
}

TEST_CASE("a stand-in has the user's value of a parameter, and gives way when that changes") {
    NEEDS_MPV();
    Watcher home({{"mpv.conf", "glsl-shaders=~~/net.glsl\nglsl-shader-opts=level=0.45\n"
                               "[soft]\nglsl-shader-opts-append=net/level=0.2\n"},
                  {"input.conf", "k change-list glsl-shader-opts set level=0.45,other/level=1\n"},
                  {"net.glsl", their_network_with_parameter()}});
    home.output_of("install", {"net.glsl"});
    SECTION("where mpv takes no parameters, the original would not run") {
        CHECK(watch(home.viewing)[0].shaders == "net.glsl ");
    }
    SECTION("where it does") {
        // Debian 12's mpv is too old for them, so the script is told otherwise.
        home.edit("upshade-shader/upshade.lua", "mp.get_property(\"mpv-version\")",
                  "(\"mpv 0.41\")");
        home.viewing.player = {"gpu-next", "vulkan"};
        home.viewing.commands = {"apply-profile soft", "keypress k", "set glsl-shader-opts ''"};
        const auto views = watch(home.viewing);
        CHECK(shows(views[0], through_theirs("0.45")));
        CHECK(views[1].shaders == "net.glsl ");
        CHECK_CONTAINS(views[1].status, "glsl-shader-opts has changed");
        CHECK(shows(views[2], through_theirs("0.45")));
        CHECK(views[3].shaders == "net.glsl ");
    }
}

TEST_CASE("after --mine, each key and profile shows the picture that it showed before") {
    NEEDS_MPV();
    const auto network_with = [](const char* factor) {
        std::string text = their_network();
        return text.replace(text.find("0.75"), 4, factor);
    };
    Watcher home({{"mpv.conf", "include=~~/more.conf\n[film]\nprofile-restore=copy\n"
                               "glsl-shaders=~~/invert.glsl:~~/film.glsl\n"},
                  {"more.conf", "glsl-shaders=~~/net.glsl\n"},
                  {"input.conf", "p apply-profile film\nP apply-profile film restore\n"
                                 "1 change-list glsl-shaders set ~~/key.glsl\n"
                                 "0 change-list glsl-shaders clr ''\n"
                                 "# change-list glsl-shaders toggle ~~/menu.glsl #! Net\n"},
                  {"film.glsl", network_with("0.95")},
                  {"key.glsl", network_with("0.55")},
                  {"menu.glsl", network_with("0.35")}});
    home.viewing.player = GENERATE(Player{"gpu", "opengl"}, Player{"gpu-next", "vulkan"});
    const std::string menu = "change-list glsl-shaders toggle ~~/menu.glsl";
    home.viewing.commands = {"keypress p", "keypress P", "keypress 1", "keypress 0", menu, menu};
    home.viewing.scripted = false;
    const auto before = watch(home.viewing);
    home.output_of("install", {"--mine"});
    home.viewing.scripted = true;
    const auto after = watch(home.viewing);
    const std::vector<std::string> lists{"net-fp16.glsl ",
                                         "invert.glsl film-fp16.glsl ",
                                         "net-fp16.glsl ",
                                         "key-fp16.glsl ",
                                         "",
                                         "menu-fp16.glsl ",
                                         ""};
    for (std::size_t index = 0; index < lists.size(); ++index) {
        CHECK(after[index].shaders == lists[index]);
        CHECK(shows(after[index], before[index].picture));
        CHECK((index == 0 || !shows(after[index], before[index - 1].picture)));
    }
    home.check_uninstall();
}
