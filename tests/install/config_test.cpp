#include "install/keys.h"
#include "install/player.h"
#include "support/testing.h"
#include "system/files.h"

using namespace upshade;
using namespace upshade::test;
namespace fs = std::filesystem;

TEST_CASE("keys are checked before they reach input.conf") {
    for (const char* key : {"u", "é", "+", "-", "Ctrl+Shift+F8", "ctrl++", "KP_ENTER", "g-u"})
        CHECK(key_name(key) == key);
    CHECK(key_name("#") == "SHARP");
    for (const char* key : {"u quit", "u\nq", "control+u", "ctrl+", "banana", "F25", " "})
        CHECK_REFUSED(key_name(key), "expected a key");
    CHECK(is_same_key("ALT+ctrl+u", "Ctrl+Alt+u"));
    CHECK(!is_same_key("U", "u"));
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
    const Player player = examine_player({{dir.path()}, {}});
    CHECK(player.vo == "gpu-next");
    CHECK(player.api == "vulkan");
    CHECK(!player.version);
    CHECK(player.warnings.empty());

    CHECK(parse_mpv_version("mpv 0.35.1 Copyright") == MpvVersion{0, 35});
    CHECK(parse_mpv_version("mpv v0.41.0-12-gabc") == MpvVersion{0, 41});
    CHECK(!parse_mpv_version("mpv git-2024"));
}

TEST_CASE("an option without a value is a flag that is on, or a list that is empty") {
    const TempDir dir;
    write_file(dir / "mpv.conf", "vo=\ngpu-api=\ngpu-dumb-mode\n");
    const Player player = examine_player({{dir.path()}, {}});
    CHECK(player.vo.empty());
    CHECK(player.api.empty());
    REQUIRE(player.warnings.size() == 1);
    CHECK_CONTAINS(player.warnings[0], "gpu-dumb-mode=yes");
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
                  "c cycle-values glsl-shaders a 'b;d' ''\n"}});
    const Configuration configuration({dir.path()}, {.windows = true});
    using Lists = std::multimap<std::string, ShaderList>;
    Lists lists;
    for (const OtherList& list : configuration.other_lists())
        lists.emplace(list.origin, list.entries);
    CHECK(lists == Lists{{"the profile [less]", {"C:\\a", "c"}},
                         {"the profile [more]", {"C:\\a", "b", "c"}},
                         {"the key CTRL+1", {"d", "e\\f"}},
                         {"the key t", {"C:\\a"}},
                         {"the key c", {"a"}},
                         {"the key c", {"b", "d"}}});
}

TEST_CASE("settings under which a shader fails get a warning") {
    const TempDir dir;
    const auto warnings_for = [&](const std::string& text) {
        write_file(dir / "mpv.conf", text);
        return examine_player({{dir.path()}, {}}).warnings;
    };
    for (const std::string line :
         {"fbo-format=rgb16f", "fbo-format=rgb32f", "fbo-format=rgba16", "vo=xv"})
        CHECK_CONTAINS(warnings_for(line).at(0), line);
    for (const char* text : {"fbo-format=rgba16hf", "vo=gpu-next\nfbo-format=rgb16f"})
        CHECK(warnings_for(text).empty());
    CHECK_CONTAINS(warnings_for("\xFF\xFEv").at(0), "UTF-16");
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
