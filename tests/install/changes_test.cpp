#include "install/changes.h"
#include "support/installing.h"
#include "support/testing.h"
#include "system/files.h"

using namespace upshade;
using namespace upshade::test;
namespace fs = std::filesystem;

namespace {

/// Gives what was kept.
std::string apply(const Changes& changes) {
    apply_changes(changes);
    std::string kept;
    for (const std::string& note : changes.kept)
        kept += note + '\n';
    return kept;
}

std::string install(const Home& home, const std::string& file = "a.glsl",
                    const std::string& text = their_doubler()) {
    return apply(changes_to_install(
        {{home.folder}, {}},
        {.shaders = {{file, "a", "fp16", "why", text}}, .choices = {{"a", {file}}}, .key = "F8"}));
}

std::string uninstall(const Home& home) {
    return apply(changes_to_uninstall({{home.folder}, {}}));
}

Files written_by_release(const char* state) {
    Files files = files_in(source_dir() / "tests/install/block-format-1" / state);
    files.erase(std::string(shader_folder));
    return files;
}

} // namespace

TEST_CASE("links and permissions survive, and uninstalling leaves nothing of ours") {
    const Home home(Files{{"other.glsl", "theirs"}});
    const fs::path real = home.add("dotfile", "mute=yes");
    constexpr auto private_file = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(real, private_file);
    fs::create_symlink("../dotfile", home.folder / "mpv.conf");

    CHECK(install(home).empty());
    CHECK(install(home, "b, #2.glsl").empty());
    CHECK(read_record(home.folder).installation.key == "F8");
    CHECK(home.read("upshade-shader/b, #2.glsl") == their_doubler());
    CHECK(!fs::exists(home.folder / "upshade-shader/a.glsl"));

    CHECK(uninstall(home).empty());
    CHECK(fs::is_symlink(home.folder / "mpv.conf"));
    CHECK(fs::status(real).permissions() == private_file);
    CHECK(files_in(home.folder) == Files{{"mpv.conf", "mute=yes"}, {"other.glsl", "theirs"}});
}

TEST_CASE("an install that cannot finish changes nothing") {
    const Home home({{"mpv.conf", "mute=yes\n"}, {"upshade-shader", "a file in the way"}});
    CHECK_REFUSED(install(home), "a.glsl");
    CHECK(files_in(home.folder) == home.original);
}

TEST_CASE("the user's shader in our folder, and its line in our block, outlive uninstall") {
    const Home home(Files{{"upshade-shader/mine.glsl", "mine"}});
    install(home);
    const std::string line = "glsl-shaders-append=\"~~/upshade-shader/mine.glsl\"\n";
    home.edit("mpv.conf", "# <<<", line + "# <<<");
    CHECK_CONTAINS(uninstall(home), "Kept your line");
    CHECK(files_in(home.folder) ==
          Files{{"mpv.conf", line}, {"upshade-shader", ""}, {"upshade-shader/mine.glsl", "mine"}});
}

TEST_CASE("a shader joined onto our line stays, and so does ours, listed once") {
    const Home home;
    install(home);
    home.edit("mpv.conf", "-append=\"~~/upshade-shader/a.glsl", "=\"~~/upshade-shader/a.glsl:mine");
    if (GENERATE(true, false))
        CHECK_CONTAINS(uninstall(home), "a.glsl, which a line of yours names");
    else
        CHECK_CONTAINS(install(home), "a.glsl:mine\"' in " + (home.folder / "mpv.conf").string());
    CHECK(home.read("upshade-shader/a.glsl") == their_doubler());
    const Configuration whole({home.folder}, {}, Configuration::Block::included);
    CHECK(std::multiset(whole.shaders().begin(), whole.shaders().end()) ==
          std::multiset<std::string>{"~~/upshade-shader/a.glsl", "mine"});
}

TEST_CASE("an edited file of ours is kept, and the message says where") {
    const Home home;
    for (const char* aside : {"a.edited.glsl", "a.edited-2.glsl"}) {
        install(home);
        write_file(home.folder / "upshade-shader/a.glsl", aside);
        CHECK_CONTAINS(install(home), (home.folder / shader_folder / aside).string());
        CHECK(read_file(home.folder / shader_folder / aside) == aside);
    }
    write_file(home.folder / "upshade-shader/a.glsl", "third");
    CHECK_CONTAINS(GENERATE(true, false) ? uninstall(home) : install(home, "b.glsl"),
                   "a.glsl, which you have edited");
    uninstall(home);
    CHECK(home.read("upshade-shader/a.glsl") == "third");
    CHECK(files_in(home.folder / shader_folder).size() == 3);
}

TEST_CASE("a file is removed only if the record shows that install wrote it") {
    const Home home({{"upshade-shader/a.glsl", their_doubler()}, {"mine.glsl", ""}});
    install(home);
    home.edit("upshade-shader/installed.json", "\"upshade.lua\"", "\"../mine.glsl\"");
    CHECK_CONTAINS(uninstall(home), "upshade.lua, which install is not known to have written");
    fs::remove(home.folder / "upshade-shader/upshade.lua");
    CHECK(files_in(home.folder) == home.original);

    install(home);
    home.edit("upshade-shader/installed.json", "\"format\": 2", "\"format\": 3");
    CHECK_REFUSED(uninstall(home), "newer upshade");
    fs::remove_all(home.folder / shader_folder);
    uninstall(home);
    CHECK(files_in(home.folder) == Files{{"mine.glsl", ""}});
}

TEST_CASE("the key goes into the file that input-conf names, and follows a change") {
    const Home home(
        {{"mpv.conf", "input-conf=~~/keys.conf\n"}, {"keys.conf", "q quit\n"}, {"more.conf", ""}});
    install(home);
    CHECK_CONTAINS(home.read("keys.conf"), "F8");
    CHECK(!fs::exists(home.folder / "input.conf"));
    home.edit("mpv.conf", "keys.conf", "more.conf");
    install(home);
    CHECK(home.read("keys.conf") == "q quit\n");
    // mpv falls back to input.conf, which a new file of the missing name would hide.
    home.edit("mpv.conf", "more.conf", "absent.conf");
    install(home);
    CHECK_CONTAINS(home.read("input.conf"), "F8");
    home.edit("mpv.conf", "absent.conf", "keys.conf");
    uninstall(home);
    CHECK(files_in(home.folder) == home.original);
}

TEST_CASE("what the first release installed is read, upgraded and removed") {
    const Home home(written_by_release("after"));
    const Outcome status = home.run("status");
    for (const char* part : {"little  fp16", "F8 steps through little", "still holds"})
        CHECK_CONTAINS(status.out, part);
    std::string said;
    if (GENERATE(true, false)) {
        said = home.output_of("install", {home.add("little.json", gain_model(1)), "--key", "F8"});
        CHECK(read_record(home.folder).format == 2);
        CHECK(Configuration({home.folder}, {}, Configuration::Block::included).shaders().size() ==
              1);
    }
    said += home.output_of("uninstall");
    CHECK(files_in(home.folder) == written_by_release("before"));
    const auto copy = said.find("the copy in ") + 12;
    CHECK(read_file(said.substr(copy, said.find(".\n", copy) - copy)) ==
          home.original.at("upshade-shader/little-fp16.glsl"));
}

TEST_CASE("a shader of the first release stays if it shows an edit") {
    const Home home(written_by_release("after"));
    const fs::path shader = home.folder / "upshade-shader/little-fp16.glsl";
    if (GENERATE(true, false))
        write_file(shader, read_file(shader) + "// mine\n");
    else
        fs::last_write_time(shader, fs::last_write_time(shader) + std::chrono::minutes(1));
    CHECK_CONTAINS(uninstall(home), "which you have edited");
    CHECK(fs::exists(shader));
}
