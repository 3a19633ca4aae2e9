// What install and status say about a configuration.

#include "core/text.h"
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
    CHECK_CONTAINS(output_of_install(home, {"--verbose"}),
                   "double.glsl stops running for 480p, 720p video on a 1080p screen "
                   "and 1080p, 1440p video on a 2160p screen.");
    CHECK_CONTAINS(home.read("mpv.conf"), "glsl-shaders-pre=");
    const std::string said = home.output_of("install", {"small-rgb", "--verbose"});
    CHECK_CONTAINS(said, "Warning: upshade's model cannot run where your double.glsl has enlarged");
    CHECK_CONTAINS(said, "double.glsl enlarges the picture first, so small-rgb does not run");
}

TEST_CASE("install says which shaders of profiles and keys stop or get more pixels") {
    const Home home(with_shaders(
        {{"mpv.conf", "include=~~/more.conf\n[hd]\nglsl-shaders-append=~~/net.glsl\n"},
         {"more.conf", "glsl-shaders=\"~~/clean.glsl:~~/restore.glsl\"\n"},
         {"input.conf", "CTRL+1 no-osd change-list glsl-shaders set \"~~/upscale.glsl\"\n"
                        "CTRL+0 no-osd change-list glsl-shaders clr \"\"\n"}}));
    const Outcome said = home.run("install", {home.add("ours.json", gain_model(1)), "--verbose"});
    for (const char* part :
         {"restore.glsl runs on 4 times the pixels", "upscale.glsl stops running",
          "screen, with the key CTRL+1.", "screen, with the profile [hd].",
          "the key CTRL+0 switches all shaders off", "upshade can speed up your own net.glsl"})
        CHECK_CONTAINS(said.out, part);
    CHECK(said.out.find("clean.glsl") == std::string::npos);
}

TEST_CASE("install suggests --mine for the user's networks, which can also be named") {
    const Home home(with_shaders({{"mpv.conf", "glsl-shaders=~~/net.glsl\n"},
                                  {"input.conf", "c cycle-values glsl-shaders ~~/my/2.glsl ''\n"},
                                  {"my/2.glsl", "// Another\n" + their_network()}}));
    CHECK_CONTAINS(output_of_install(home), R"(run: upshade install --mine --config-dir ")");
    const Outcome said = home.run("install", {"2.glsl", "~~/net.glsl"});
    for (const char* name : {"2.glsl", "net.glsl"})
        CHECK(row_in(said.out, name) == "replaced, but not timed");
    CHECK(said.out.find("can speed up") == std::string::npos);

    home.edit("net.glsl", "0.75", "0.5");
    home.edit("input.conf", "2.glsl", "net.glsl");
    const Outcome status = home.run("status");
    CHECK_CONTAINS(status.out, "net.glsl has changed, so its faster copy");
    CHECK_CONTAINS(status.out, "2.glsl is no longer in your settings");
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
         {"mpv.conf", "# first", "glsl-shader=~~/double.glsl", "now comes before upshade's"},
         {"mpv.conf", "# first", "vo=xv", "vo=xv"},
         {"mpv.conf", "# first", "gpu-context=angle", "needs compute shaders"},
         {"input.conf", "# <<< upshade", "# <<< upshade\nu quit", "key u no longer switches"},
         {"upshade-shader/installed.json", "\"gpu\": \"", "\"gpu\": \"Old GPU",
          "installed for Old GPU"},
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
    CHECK_CONTAINS(home.output_of("status"), "in working order");
    CHECK(output_of_install(home).find("kept") == std::string::npos);
    save();
    CHECK(home.output_of("uninstall").find("kept") == std::string::npos);
    CHECK(files_in(home.folder) == Files{{"mpv.conf", "hwdec=auto\nvolume=80\nvolume=80\n"}});
}

TEST_CASE("a profile's shaders get warnings only for the sizes that its condition admits") {
    const Home home(with_shaders({{"mpv.conf", "[uhd]\nprofile-cond=height == 2160\n"
                                               "glsl-shaders-append=~~/upscale.glsl\n"
                                               "[hd]\nprofile-cond=height > 700 and height < 800\n"
                                               "glsl-shaders-append=~~/restore.glsl\n"}}));
    const std::string said = output_of_install(home, {"--verbose"});
    CHECK(said.find("upscale.glsl") == std::string::npos);
    CHECK_CONTAINS(said, "restore.glsl runs on 4 times the pixels for 720p video on a 1080p screen "
                         "and 720p video on a 2160p screen, with the profile [hd].");
}

TEST_CASE("install and status name a listed shader that is missing, and a decoder that gives RGB") {
    const Home home(with_shaders(
        {{"mpv.conf", "hwdec=dxva2\nglsl-shaders=\"~~/clean.glsl;~~/net.glsl:~~/clean.glsl\"\n"},
         {"input.conf", "g change-list glsl-shaders toggle ~~/gone.glsl\n"}}));
    for (const std::string& said : {output_of_install(home), home.output_of("status")}) {
        CHECK_CONTAINS(said, "list ~~/clean.glsl;~~/net.glsl and ~~/gone.glsl, which mpv will not "
                             "find; on this system, put a colon");
        CHECK_CONTAINS(said, "write hwdec=dxva2-copy");
        CHECK(said.find("in working order") == std::string::npos);
    }
    home.edit("mpv.conf", "dxva2", "dxva2-copy");
    CHECK_CONTAINS(home.output_of("status"), "in working order");
}

TEST_CASE("beside many shaders, install fits a small terminal and gives its verdict first") {
    Files files{{"mpv.conf", "glsl-shaders=~~/net.glsl:~~/restore.glsl\n"}};
    for (char name = 'a'; name <= 't'; ++name) {
        const std::string file = name + std::string(".glsl");
        files[file] = "// " + file + "\n" + their_doubler();
        files["input.conf"] += name + (" change-list glsl-shaders set ~~/" + file + "\n");
    }
    const Home home(with_shaders(files));
    const auto rows_of = [](std::string_view text) {
        std::size_t rows = 0;
        for (const std::string_view line : split(text, '\n'))
            rows += line.size() / 80 + 1;
        return rows;
    };
    const std::string said = output_of_install(home);
    CHECK(said.starts_with("Installed the model ours.\nupshade can speed up your own net.glsl."));
    CHECK_CONTAINS(said, "take the place of your a.glsl, b.glsl and 19 more; to switch");
    CHECK(said.find("Warning") == said.rfind("Warning"));
    CHECK_CONTAINS(said, "To undo it, run: upshade uninstall --config-dir");
    CHECK(rows_of(said) <= 24);
    CHECK(rows_of(home.output_of("status")) <= 24);
    CHECK_CONTAINS(home.output_of("status", {"--verbose"}), "t.glsl stops running");
    CHECK_CONTAINS(home.output_of("status", {"--json"}), "t.glsl stops running");

    const std::string mine = home.output_of("install", {"--mine"});
    CHECK(mine.starts_with("Installed a faster copy of your net.glsl."));
    CHECK_CONTAINS(mine, "21 more (see --verbose)");
    CHECK(rows_of(mine) <= 24);
    CHECK_CONTAINS(row_in(home.output_of("install", {"--mine", "--verbose"}), "t.glsl"), "stays");
}
