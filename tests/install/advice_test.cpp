// What install and status say about a configuration.

#include "support/installing.h"
#include "support/testing.h"
#include "system/files.h"

#include <nlohmann/json.hpp>

using namespace upshade;
using namespace upshade::test;

namespace {

Files with_shaders(Files files) {
    files.insert({{"double.glsl", their_doubler()},
                  {"upscale.glsl", their_colour_doubler()},
                  {"restore.glsl", their_inverter("MAIN")},
                  {"clean.glsl", their_inverter()},
                  {"net.glsl", their_network()}});
    return files;
}

std::string output_of_install(const Home& home, std::vector<std::string> more = {}) {
    more.push_back(home.add("ours.json", gain_model(1)));
    return home.output_of("install", more);
}

} // namespace

TEST_CASE("ours goes ahead of another doubler, and install says what that stops") {
    const Home home(with_shaders({{"mpv.conf", "glsl-shaders=~~/double.glsl\n"}}));
    // 480p on 4K leaves it a second doubling.
    CHECK_CONTAINS(output_of_install(home),
                   "double.glsl stops running for 480p, 720p video on a 1080p screen "
                   "and 1080p, 1440p video on a 2160p screen.");
    CHECK_CONTAINS(home.read("mpv.conf"), "glsl-shaders-pre=");
    CHECK_CONTAINS(home.output_of("install", {"small-rgb"}),
                   "double.glsl enlarges the picture first, so small-rgb does not run");
}

TEST_CASE("install says which shaders of profiles and keys stop or get more pixels") {
    const Home home(with_shaders(
        {{"mpv.conf", "include=~~/more.conf\n[hd]\nglsl-shaders-append=~~/net.glsl\n"},
         {"more.conf", "glsl-shaders=\"~~/clean.glsl:~~/restore.glsl\"\n"},
         {"input.conf", "CTRL+1 no-osd change-list glsl-shaders set \"~~/upscale.glsl\"\n"
                        "CTRL+0 no-osd change-list glsl-shaders clr \"\"\n"}}));
    const Outcome said = home.run("install", {home.add("ours.json", gain_model(1))});
    for (const char* part :
         {"restore.glsl runs on 4 times the pixels", "upscale.glsl stops running",
          "screen, with the key CTRL+1.", "screen, with the profile [hd].",
          "the key CTRL+0 empties the list", "upshade can compile your net.glsl"})
        CHECK_CONTAINS(said.out, part);
    CHECK(said.out.find("clean.glsl") == std::string::npos);
}

TEST_CASE("install suggests --mine for the user's networks, which can also be named") {
    const Home home(with_shaders({{"mpv.conf", "glsl-shaders=~~/net.glsl\n"},
                                  {"input.conf", "c cycle-values glsl-shaders ~~/my/2.glsl ''\n"},
                                  {"my/2.glsl", "// Another\n" + their_network()}}));
    CHECK_CONTAINS(output_of_install(home), R"(`upshade install --mine --config-dir ")");
    const Outcome said = home.run("install", {"2.glsl", "~~/net.glsl"});
    for (const char* name : {"2.glsl", "net.glsl"})
        CHECK(row_in(said.out, name) == "replaced, but not timed");
    CHECK(said.out.find("can compile") == std::string::npos);

    home.edit("net.glsl", "0.75", "0.5");
    home.edit("input.conf", "2.glsl", "net.glsl");
    const Outcome status = home.run("status");
    CHECK_CONTAINS(status.out, "net.glsl has a stand-in, but has changed");
    CHECK_CONTAINS(status.out, "2.glsl has a stand-in, but is no longer listed");
    CHECK_CONTAINS(home.run("install", {"net.glsl"}).err, "give its path");
}

TEST_CASE("status tells what is installed, and what has come to defeat it") {
    const Home home(with_shaders({{"mpv.conf", "# first\n"}}));
    const auto status = [&] { return nlohmann::json::parse(home.output_of("status", {"--json"})); };
    CHECK(status().at("installed") == false);
    CHECK_CONTAINS(home.output_of("status"), "Nothing is installed");

    output_of_install(home, {"--key", "u"});
    const auto fresh = status();
    CHECK(fresh.at("holds") == true);
    CHECK(fresh.at("shaders").at(0).at("model") == "ours");
    CHECK(fresh.at("key") == "u");

    const std::vector<std::array<std::string, 4>> edits(
        {{"mpv.conf", "# <<< upshade", "# <<< upshade\nglsl-shaders=x",
          "does not load ours-fp16.glsl"},
         {"mpv.conf", "# first", "glsl-shader=~~/double.glsl", "now comes before ours"},
         {"mpv.conf", "# first", "vo=xv", "vo=xv"},
         {"mpv.conf", "# first", "gpu-context=angle", "needs compute shaders"},
         {"input.conf", "# <<< upshade", "# <<< upshade\nu quit", "key u is no longer bound"},
         {"upshade-shader/installed.json", "\"gpu\": \"", "\"gpu\": \"Old GPU", "tried on Old GPU"},
         {"upshade-shader/installed.json", "\"math\": \"fp16", "\"math\": \"dp4a",
          "needs gpu-api=vulkan"}});
    for (const auto& [file, from, to, problem] : edits) {
        const std::string before = home.read(file);
        home.edit(file, from, to);
        const auto later = status();
        CHECK(later.at("holds") == false);
        CHECK_CONTAINS(later.at("problems").dump(), problem);
        write_file(home.folder / file, before);
    }
}

TEST_CASE("every command copes with a block that mpv.net's editor has saved") {
    const Home home(Files{{"mpv.conf", "hwdec=auto\n"}});
    output_of_install(home);
    const auto save = [&] {
        home.edit("mpv.conf", "# <<< upshade\n", "volume=80\n");
        std::string text = home.read("mpv.conf");
        std::erase(text, '"');
        write_file(home.folder / "mpv.conf", text);
    };
    save();
    CHECK_CONTAINS(home.output_of("status"), "still holds");
    CHECK(output_of_install(home).find("Kept") == std::string::npos);
    save();
    CHECK(home.output_of("uninstall").find("Kept") == std::string::npos);
    CHECK(files_in(home.folder) == Files{{"mpv.conf", "hwdec=auto\nvolume=80\nvolume=80\n"}});
}

TEST_CASE("a profile's shaders get warnings only for the sizes that its condition admits") {
    const Home home(with_shaders({{"mpv.conf", "[uhd]\nprofile-cond=height == 2160\n"
                                               "glsl-shaders-append=~~/upscale.glsl\n"
                                               "[hd]\nprofile-cond=height > 700 and height < 800\n"
                                               "glsl-shaders-append=~~/restore.glsl\n"}}));
    const std::string said = output_of_install(home);
    CHECK(said.find("upscale.glsl") == std::string::npos);
    CHECK_CONTAINS(said, "restore.glsl runs on 4 times the pixels for 720p video on a 1080p screen "
                         "and 720p video on a 2160p screen, with the profile [hd].");
}

TEST_CASE("install and status name a listed shader that is missing, and a decoder that gives RGB") {
    const Home home(with_shaders(
        {{"mpv.conf", "hwdec=dxva2\nglsl-shaders=\"~~/clean.glsl;~~/net.glsl:~~/clean.glsl\"\n"},
         {"input.conf", "g change-list glsl-shaders toggle ~~/gone.glsl\n"}}));
    for (const std::string& said : {output_of_install(home), home.output_of("status")}) {
        CHECK_CONTAINS(said, "~~/gone.glsl, which does not exist.");
        CHECK_CONTAINS(said, "net.glsl, which does not exist; on this system a colon");
        CHECK(said.find("clean.glsl, which") == std::string::npos);
        CHECK_CONTAINS(said, "write hwdec=dxva2-copy");
        CHECK(said.find("still holds") == std::string::npos);
    }
    home.edit("mpv.conf", "dxva2", "dxva2-copy");
    CHECK_CONTAINS(home.output_of("status"), "still holds");
}
