#include "cli/install_messages.h"
#include "install/keys.h"
#include "install/player.h"
#include "install/profile_condition.h"
#include "support/testing.h"
#include "system/files.h"

using namespace upshade;
using namespace upshade::test;
namespace fs = std::filesystem;

namespace {

/// The problems that this mpv.conf has with a luma model, and then its details.
std::vector<std::string> said_about(const std::string& text) {
    const TempDir dir;
    write_file(dir / "mpv.conf", text);
    const finding::Findings found = harmful_settings({{dir.path()}, {}}, true);
    std::vector<std::string> messages = messages_for(found.problems);
    for (const std::string& note : messages_for(found.details))
        messages.push_back("Note: " + note);
    return messages;
}

} // namespace

TEST_CASE("keys are checked before they reach input.conf") {
    for (const char* key : {"u", "é", "+", "-", "Ctrl+Shift+F8", "ctrl++", "KP_ENTER", "g-u"})
        CHECK(key_name(key) == key);
    CHECK(key_name("#") == "SHARP");
    for (const char* key :
         {"u quit", "u\nq", "control+u", "ctrl+", "banana", "F25", " ", "kpfoo", "mbtn20", "0xz"})
        CHECK_REFUSED(key_name(key), "expected a key");
    CHECK(is_same_key("ALT+ctrl+u", "Ctrl+Alt+u"));
    for (const auto& [first, second] : {std::pair{"ctrl+shift+u", "Ctrl+U"},
                                        {"shift+1", "1"},
                                        {"Shift+SPACE", "space"},
                                        {"0x41", "A"},
                                        {"MOUSE_BTN3", "wheel_up"},
                                        {"g-shift+a", "g-A"}})
        CHECK(is_same_key(first, second));
    CHECK(!is_same_key("U", "u"));
    CHECK(!is_same_key("shift+F8", "F8"));
}

TEST_CASE("the configuration folder is found as mpv finds it") {
    const TempDir dir;
    Surroundings around{.home = dir.path(), .appdata = dir / "Roaming", .program = dir / "bin/mpv"};
    const auto found = [&] {
        return find_config_folder("", around).path.lexically_relative(dir.path());
    };
    const auto after_making = [&](const char* folder) {
        fs::create_directories(dir / folder);
        return found();
    };
    CHECK(found() == ".config/mpv");
    CHECK(after_making(".var/app/io.mpv.Mpv") == ".var/app/io.mpv.Mpv/config/mpv");
    CHECK(after_making(".mpv") == ".mpv");
    CHECK(after_making(".config/mpv") == ".config/mpv");
    around.xdg_config_home = dir / "xdg";
    CHECK(after_making("xdg/mpv") == "xdg/mpv");
    around.windows = true;
    CHECK(found() == "Roaming/mpv");
    CHECK(after_making("bin/portable_config") == "bin/portable_config");
    around.mpv_home = "~/chosen";
    CHECK(found() == "chosen");
    CHECK(find_config_folder("given", around).path == "given");
    CHECK_REFUSED(find_config_folder("", {}), "--config-dir");
}

TEST_CASE("a player that is built on mpv gets the shader where mpv itself is not in use") {
    const TempDir dir;
    Surroundings around{.home = dir.path(), .appdata = dir / "Roaming"};
    const auto after_making = [&](const char* folder) {
        fs::create_directories(dir / folder);
        return find_config_folder("", around).path.lexically_relative(dir.path());
    };
    CHECK(after_making(".config/jellyfin-mpv-shim") == ".config/jellyfin-mpv-shim");
    around.windows = true;
    CHECK(after_making("Roaming/mpv.net") == "Roaming/mpv.net");
    around.mpvnet_program = dir / "net/mpvnet.exe";
    CHECK(after_making("net/portable_config") == "net/portable_config");
    around.mpvnet_home = dir / "chosen";
    CHECK(after_making("chosen") == "chosen");
    CHECK(find_config_folder("", around).front_end == "mpv.net");
    write_files({{dir / "Roaming/mpv/mpv.conf", ""}});
    CHECK(after_making("chosen") == "Roaming/mpv");
}

TEST_CASE("the player's settings follow includes and applied profiles only") {
    const TempDir dir;
    write_files({{dir / "mpv.conf",
                  "\xEF\xBB\xBF--vo = 'gpu-next,gpu' # new\r\ninclude=\"~~/more.conf\"\r\n"
                  "[games]\r\ngpu-api=opengl\r\nglsl-shaders=x\r\n"},
                 {dir / "more.conf",
                  "profile=mine\ninclude=~~/more.conf\n[mine]\ngpu-context=%5%x11vk\n"}});
    const PlayerSetup player = examine_player({{dir.path()}, {}});
    CHECK(player.vo == "gpu-next");
    CHECK(player.api == "vulkan");
    CHECK(!player.version);

    CHECK(parse_mpv_version("mpv 0.35.1 Copyright") == MpvVersion{0, 35});
    CHECK(parse_mpv_version("mpv v0.41.0-12-gabc") == MpvVersion{0, 41});
    CHECK(!parse_mpv_version("mpv git-2024"));
}

TEST_CASE("an option without a value is a flag that is on, or a list that is empty") {
    const TempDir dir;
    write_file(dir / "mpv.conf", "vo=\ngpu-api=\ngpu-dumb-mode\n");
    const PlayerSetup player = examine_player({{dir.path()}, {}});
    CHECK(player.vo.empty());
    CHECK(player.api.empty());
    CHECK_CONTAINS(said_about("gpu-dumb-mode").at(0), "gpu-dumb-mode=yes");
    CHECK(said_about("gpu-dumb-mode\nno-gpu-dumb-mode").empty());
}

TEST_CASE("a line that mpv cannot parse does nothing") {
    CHECK(read_options("vo=\"xv\nvo xv\nvo='xv' x\nvo=%9%xv\nvo=%1%xv\nv.o=xv\n").empty());
    CHECK(read_options("[a] b\nvo=%2%xv # c").at(0).profile.empty());
}

TEST_CASE("entries are taken out of the list as each version of mpv does it") {
    const TempDir dir;
    const auto list_in = [&](const std::string& version, const std::string& line) {
        write_files({{dir / "mpv.conf", "glsl-shaders=a:b:c:b\n" + line},
                     {dir / "mpv", "#!/bin/sh\necho mpv " + version}});
        fs::permissions(dir / "mpv", fs::perms::owner_all);
        return Configuration({dir.path()}, {.program = dir / "mpv"}).shaders();
    };
    CHECK(list_in("0.35.1", "glsl-shaders-del=0:2") == ShaderList{"b", "b"});
    CHECK(list_in("0.35.1", "glsl-shaders-del=a").size() == 4);
    CHECK(list_in("0.38.0", "glsl-shaders-del=0:a").size() == 4);
    CHECK(list_in("0.41.0", "glsl-shaders-del=a:b") == ShaderList{"c"});
    CHECK(list_in("0.35.1", "glsl-shaders-remove=b") == ShaderList{"a", "c", "b"});
    CHECK(list_in("0.41.0", "glsl-shaders-toggle=b") == ShaderList{"a", "c"});
}

TEST_CASE("a profile's condition is decided by the video's size where that is enough") {
    const auto holds = [](const char* condition) {
        return condition_holds(condition, {1280, 720});
    };
    for (const char* condition : {"height == 720", "p.width>=1280 and p['video-params/h'] < 1080",
                                  "not (width * height > 1e6)", "(height or 0) <= 720",
                                  "get(\"height\", 0) - 20 ~= 720", "fullscreen or height < 721"}) {
        INFO(condition);
        CHECK(holds(condition) == true);
    }
    for (const char* condition : {"height == 2160", "path:find('a) or (b') and width / height > 2",
                                  "height and height > 720"}) {
        INFO(condition);
        CHECK(holds(condition) == false);
    }
    for (const char* condition : {"", "fullscreen and height < 1080", "display_height > 1",
                                  "(height > 720", "height % 2 == 1", "path == 'height'"}) {
        INFO(condition);
        CHECK(!holds(condition).has_value());
    }
}

TEST_CASE("an included file comes after all of the including one") {
    const TempDir dir;
    write_files({{dir / "mpv.conf", "include=~~/a.conf\ngpu-api=opengl\nglsl-shader=first\n"},
                 {dir / "a.conf", "include=~~/b.conf\nglsl-shaders-append=second\n"},
                 {dir / "b.conf", "gpu-api=vulkan\nglsl-shaders-pre=x:y\\:z\n"}});
    const Configuration configuration({dir.path()}, {});
    CHECK(configuration.first("gpu-api") == "vulkan");
    CHECK(configuration.shaders() == ShaderList{"x", "y:z", "first", "second"});
    CHECK(configuration.deepest_change() == 2);
}

TEST_CASE("the lists of profiles and keys are read, with the system's separator") {
    const TempDir dir;
    write_files({{dir / "mpv.conf", "glsl-shaders=\"C:\\a;b\"\n[more]\nglsl-shaders-append=c\n"
                                    "[less]\nprofile=more\nglsl-shaders-remove=b\n[idle]\nmute\n"},
                 {dir / "input.conf",
                  "# x set glsl-shaders z\n"
                  "CTRL+1 no-osd change-list glsl-shaders set \"d;e\\\\f\"; show-text \"#1\" # x\n"
                  "t show-text 'a;b' ; change-list glsl-shaders toggle b\n"
                  "c cycle-values glsl-shaders a 'b;d' ''\n"
                  "#  change-list glsl-shaders toggle m  #! Shaders > M\n"
                  "#x change-list glsl-shaders toggle n #! Switched off\n"}});
    const Configuration configuration({dir.path()}, {.windows = true});
    using Lists = std::multimap<std::string, ShaderList>;
    Lists lists;
    for (const LaterChange& later : configuration.later_changes())
        lists.emplace(later.trigger.name, configuration.changed(configuration.shaders(), later));
    CHECK(lists == Lists{{"idle", {"C:\\a", "b"}},
                         {"Shaders > M", {"C:\\a", "b", "m"}},
                         {"less", {"C:\\a", "c"}},
                         {"more", {"C:\\a", "b", "c"}},
                         {"CTRL+1", {"d", "e\\f"}},
                         {"t", {"C:\\a"}},
                         {"c", {"a"}},
                         {"c", {"b", "d"}}});
}

TEST_CASE("settings under which a shader fails get a warning") {
    for (const std::string line : {"fbo-format=rgb16f", "fbo-format=rgb32f", "fbo-format=rgba16",
                                   "vo=xv", "libplacebo-opts=force_low_bit_depth_fbos=yes"})
        CHECK(said_about(line).at(0).starts_with(line));
    for (const char* text :
         {"fbo-format=rgba16hf", "vo=gpu-next\nfbo-format=rgb16f", "hwdec=dxva2-copy", "hwdec=auto",
          "libplacebo-opts=force_low_bit_depth_fbos=yes\nlibplacebo-opts-clr",
          "vo=gpu-next\n[a]\nfbo-format=rgba8"})
        CHECK(said_about(text).empty());
    CHECK_CONTAINS(said_about("libplacebo-opts-add=a=1,force_low_bit_depth_fbos=on").at(0),
                   "spoils");
    CHECK(said_about("[uhd]\nprofile-cond=height > 1080\nprofile=low\n[low]\nfbo-format=rgba8")
              .at(1)
              .starts_with("fbo-format=rgba8 in the profile [uhd] spoils"));
    CHECK(said_about("[radio]\nvo=null").at(0).starts_with("Note: vo=null in the profile [radio]"));
    for (const std::string decoder : {"mediacodec", "dxva2", "vdpau"})
        CHECK_CONTAINS(said_about("hwdec=nvdec," + decoder).at(0),
                       "write hwdec=" + decoder + "-copy");
    CHECK_CONTAINS(said_about("\xFF\xFEv").at(0), "UTF-16");
}

TEST_CASE("a player without compute shaders is known by its settings and its system") {
    const TempDir dir;
    write_file(dir / "mpv", "#!/bin/sh\necho '  d3d11 D\n  angle A\n  win W'\n");
    fs::permissions(dir / "mpv", fs::perms::owner_all);
    const auto cause = [&](const std::string& text, const Surroundings& around = {}) {
        write_file(dir / "mpv.conf", text);
        return examine_player({{dir.path()}, around}).without_compute;
    };
    for (const std::string line : {"gpu-context=angle", "vo=libmpv", "opengl-es=yes"})
        CHECK(cause(line) == line);
    CHECK(cause("gpu-api=opengl").empty());
    CHECK(cause("opengl-es=yes\ngpu-api=vulkan").empty());
    CHECK(cause("", {.macos = true}) == "OpenGL on macOS");
    CHECK(cause("gpu-context=macvk", {.macos = true}).empty());
    const Surroundings windows{.program = dir / "mpv", .windows = true};
    CHECK_CONTAINS(cause("gpu-api=opengl", windows), "ANGLE");
    CHECK(cause("gpu-context=win", windows).empty());
    CHECK(cause("", windows).empty());
}

TEST_CASE("mpv is asked what it prefers, and which GPU has a UUID") {
    const TempDir dir;
    const auto examine = [&](const std::string& version, const char* text, bool windows = false) {
        write_files(
            {{dir / "mpv.conf", text},
             {dir / "mpv", "#!/bin/sh\necho 'mpv v" + version +
                               "'\necho '  x11vk  X11'\n"
                               "echo \"  'Second GPU' (GPU 1, UUID 0a-1-2-3-4, Driver x)\"\n"}});
        fs::permissions(dir / "mpv", fs::perms::owner_all);
        return examine_player({{dir.path()}, {.program = dir / "mpv", .windows = windows}});
    };
    CHECK(examine("0.40.0", "").prefers_vulkan);
    CHECK(!examine("0.39.0", "").prefers_vulkan);
    CHECK(!examine("0.41.0", "", true).prefers_vulkan);
    CHECK(examine("0.41.0", "vulkan-device=0A-1-2-3-4").device == "Second GPU");
    CHECK(examine("0.41.0", "vulkan-device='A (B, C)'").device == "A (B, C)");
    CHECK(examine("0.41.0", "vulkan-device=A\nd3d11-adapter=B", true).device == "B");
}
