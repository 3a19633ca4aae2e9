// `install --mine` without a GPU. tests/players holds its result against a real mpv.

#include "support/installing.h"
#include "support/testing.h"

#include <nlohmann/json.hpp>

#include <set>

using namespace upshade;
using namespace upshade::test;

namespace {

std::string network_called(const std::string& title) {
    return "// " + title + "\n" + their_network();
}

std::set<std::string> replaced_in(const Home& home) {
    std::set<std::string> entries;
    const auto status = nlohmann::json::parse(home.output_of("status", {"--json"}));
    for (const auto& shader : status.at("shaders"))
        entries.insert(shader.at("stands_in_for").get<std::string>());
    return entries;
}

} // namespace

TEST_CASE("the option --mine finds the networks of options, includes, profiles, keys and menus") {
    Files files{
        {"mpv.conf", "glsl-shader=~~/option.glsl\ninclude=~~/more.conf\n"
                     "[hd]\nglsl-shaders=~~/profile.glsl\n[sd]\ninclude=~~/sd.conf\n"},
        {"more.conf", "glsl-shaders-append=~~/include.glsl\n"},
        {"sd.conf", "include=~~/sd.conf\nglsl-shaders=~~/later.glsl\n"},
        {"input.conf",
         "k change-list glsl-shaders toggle ~~/key.glsl\n"
         "# change-list glsl-shaders toggle ~~/menu.glsl #! Video > Net\n"
         "c script-message cycle-commands \"change-list glsl-shaders pre '~~/script.glsl'\"\n"
         "#k change-list glsl-shaders toggle ~~/unused.glsl\n"},
        {"unused.glsl", network_called("unused")}};
    std::set<std::string> entries;
    for (const std::string name :
         {"option", "include", "profile", "later", "key", "menu", "script"}) {
        files[name + ".glsl"] = network_called(name);
        entries.insert("~~/" + name + ".glsl");
    }
    const Home home(files);
    CHECK_CONTAINS(row_in(home.output_of("install", {"--mine"}), "menu.glsl"), "replaced");
    CHECK(replaced_in(home) == entries);
    CHECK(home.read("mpv.conf").find("-fp16.glsl") == std::string::npos);
    CHECK_CONTAINS(home.output_of("install", {"--mine"}), "Already installed");
    home.output_of("uninstall");
    CHECK(files_in(home.folder) == home.original);
}

TEST_CASE("the option --mine says why each other shader stays, and goes on") {
    const Home home(
        {{"mpv.conf",
          "glsl-shaders=~~/a/net.glsl:~~/b/net.glsl:~~/plain.glsl:~~/cut.glsl:"
          "~~/gone.glsl:~~/page.glsl:~~/held.glsl\n[p]\nglsl-shaders-remove=~~/held.glsl"},
         {"a/net.glsl", network_called("a")},
         {"b/net.glsl", network_called("b")},
         {"held.glsl", network_called("held")},
         {"plain.glsl", their_inverter()},
         {"cut.glsl", their_network().substr(0, 700)},
         {"page.glsl", "<!DOCTYPE html>"}});
    const std::string said = home.output_of("install", {"--mine"});
    CHECK(replaced_in(home) == std::set<std::string>{"~~/a/net.glsl", "~~/b/net.glsl"});
    for (const char* name : {"plain.glsl", "cut.glsl"})
        CHECK(row_in(said, name) == "stays: not a neural network that upshade knows");
    for (const char* name : {"gone.glsl", "page.glsl"})
        CHECK(row_in(said, name) == "stays: the file is missing, or is not a shader");
    CHECK_CONTAINS(row_in(said, "held.glsl"), "stays: the profile [p]");

    CHECK_CONTAINS(
        row_in(home.output_of("install", {"--mine", "--math=dp4a", "--min-psnr=200"}), "net.glsl"),
        "stays: upshade could not make a working copy");
    CHECK(files_in(home.folder) == home.original);
}

TEST_CASE("the option --mine adds no model, and takes nothing that would change the picture") {
    const Home home(
        {{"mpv.conf", "glsl-shaders=~~/plain.glsl\n"}, {"plain.glsl", their_inverter()}});
    CHECK_CONTAINS(home.output_of("install", {"--mine"}), "Nothing was changed");
    for (const char* other : {"small", "--fps=24", "--when=always", "--padding=zero"})
        CHECK(home.run("install", {"--mine", other}).status == 2);
    CHECK(files_in(home.folder) == home.original);
}
