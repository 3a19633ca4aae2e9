#include "cli/install_messages.h"
#include "install/changes.h"
#include "install/lines.h"
#include "support/installing.h"
#include "support/testing.h"
#include "system/files.h"

#include <future>

using namespace upshade;
using namespace upshade::test;
namespace fs = std::filesystem;

namespace {

/// Gives what was kept.
std::string change_to(const Home& home, const Installation& installation) {
    std::string kept;
    for (const finding::Any& found : change_folder({home.folder}, {}, installation).kept)
        kept += message_for(found) + '\n';
    return kept;
}

Installation installation_with(const std::string& file) {
    return {.shaders = {{file, "a", Math::fp16, their_doubler()}},
            .choices = {{"a", {file}}},
            .key = "F8"};
}

std::string install(const Home& home, const std::string& file = "a.glsl") {
    return change_to(home, installation_with(file));
}

std::string uninstall(const Home& home) {
    return change_to(home, {});
}

Files written_by_release(const std::string& state, const std::string& release = "block-format-1") {
    Files files = files_in(source_dir() / "tests/install" / release / state);
    files.erase(std::string(shader_folder));
    return files;
}

ShaderList loaded_by_mpv(const Home& home) {
    return Configuration({home.folder}, {}, Configuration::Block::included).shaders();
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
    CHECK_REFUSED(install(home), "upshade-shader");
    CHECK(files_in(home.folder) == home.original);
}

TEST_CASE("the user's shader in our folder, and its line in our block, outlive uninstall") {
    const Home home(Files{{"upshade-shader/mine.glsl", "mine"}});
    install(home);
    const std::string line = "glsl-shaders-append=\"~~/upshade-shader/mine.glsl\"\n";
    home.edit("mpv.conf", "# <<<", line + "# <<<");
    CHECK_CONTAINS(uninstall(home), "kept your line");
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
    CHECK_CONTAINS(uninstall(home), "upshade.lua, which upshade may not have written");
    fs::remove(home.folder / "upshade-shader/upshade.lua");
    CHECK(files_in(home.folder) == home.original);

    install(home);
    home.edit("upshade-shader/installed.json", "\"format\": 3", "\"format\": 4");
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
    for (const char* part : {"little  fp16", "F8            switches it off", "in working order"})
        CHECK_CONTAINS(status.out, part);
    std::string said;
    if (GENERATE(true, false)) {
        said = home.output_of("install", {home.add("little.json", gain_model(1)), "--key", "F8"});
        CHECK(read_record(home.folder).format == 3);
        CHECK(loaded_by_mpv(home).size() == 1);
    }
    said += home.output_of("uninstall");
    CHECK(files_in(home.folder) == written_by_release("before"));
    const auto copy = said.find("a copy in ") + 10;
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

TEST_CASE("the record of 0.2.0 is read whole") {
    const auto installation_in = [](const char* name) {
        return read_record(source_dir() / "tests/install/block-format-2" / name / "after")
            .installation;
    };
    const Installation first = installation_in("stand-in");
    REQUIRE(first.stand_ins.size() == 1);
    CHECK(first.stand_ins[0].entry == "~~/net.glsl");
    CHECK(first.stand_ins[0].file == "net-fp16.glsl");
    CHECK(first.stand_ins[0].checksum == "e8037b6f1a131683");
    CHECK(first.key == "F8");
    const TuningResult& tuned = first.shaders.at(0).tuned;
    CHECK(tuned.macs_per_pixel == 4);
    CHECK(tuned.modes_compared == 2);
    CHECK(tuned.plan == tune::PlanOptions{"any"});

    const SizeTable sizes = installation_in("sizes").sizes;
    CHECK(sizes.fps == 0.001);
    CHECK(sizes.screen == hook::Size{1920, 1080});
    CHECK(sizes.rows.at(1).height == 720);
    CHECK(sizes.rows.at(1).models == std::vector<std::string>{"little"});
}

TEST_CASE("a record of format 3 without the later fields is read whole") {
    const Record record = read_record(source_dir() / "tests/install/block-format-2/record-3/after");
    CHECK(record.format == 3);
    CHECK(record.installation.key == "F8");
    CHECK(record.installation.stand_ins.at(0).entry == "~~/net.glsl");
    CHECK(record.installation.shaders.at(0).tuned.macs_per_pixel == 4);
    CHECK(record.installation.shaders.at(0).tuned.timings.checksum.empty());
}

TEST_CASE("what earlier versions installed is upgraded and removed whole") {
    const std::string release =
        std::string("block-format-2/") + GENERATE("stand-in", "sizes", "record-3");
    const Home home(written_by_release("after", release));
    const ShaderList theirs = Configuration({home.folder}, {}).shaders();
    CHECK(theirs.size() == (release.ends_with("sizes") ? 0 : 1));
    if (GENERATE(true, false)) {
        CHECK(install(home).empty());
        CHECK(loaded_by_mpv(home).size() == theirs.size() + 1);
        CHECK(std::ranges::count(loaded_by_mpv(home), "~~/upshade-shader/a.glsl") == 1);
    }
    CHECK(uninstall(home).empty());
    CHECK(files_in(home.folder) == written_by_release("before", release));
}

TEST_CASE("a file that has lost its comments and quotes is installed over and given back") {
    const bool old = GENERATE(true, false);
    const Home home(written_by_release(old ? "after" : "before", "block-format-2/stand-in"));
    if (!old)
        install(home);
    for (const char* name : {"mpv.conf", "input.conf"}) {
        std::string rewritten;
        const std::string text = home.read(name);
        for (const std::string_view line : lines_of(text))
            rewritten += line.starts_with('#') ? "" : line;
        if (name == std::string("mpv.conf"))
            std::erase(rewritten, '"');
        write_file(home.folder / name, rewritten);
    }
    if (GENERATE(true, false)) {
        install(home, "b.glsl");
        CHECK(loaded_by_mpv(home) == ShaderList{"~~/upshade-shader/b.glsl", "~~/net.glsl"});
    }
    CHECK(uninstall(home).empty());
    CHECK(home.read("mpv.conf") ==
          "volume=70\r\nglsl-shaders=~~/net.glsl\r\n\r\n[big]\r\nfullscreen");
    CHECK(home.read("input.conf") == "m cycle mute\n");
    CHECK(!fs::exists(home.folder / shader_folder));
}

TEST_CASE("after a kill at any step mpv finds all that it is told of, and the next run tidies") {
    const Installation wanted = GENERATE(installation_with("b.glsl"), Installation{});
    for (std::size_t done = 0, count = 1; done < count; ++done) {
        INFO(done);
        const Home home(Files{{"mpv.conf", "include=~~/more\n"}, {"more", "glsl-shaders-clr\n"}});
        install(home);
        std::vector<FileChange> steps = steps_of(changes_towards({{home.folder}, {}}, wanted));
        count = steps.size();
        steps.resize(done);
        change_files(steps);
        for (const char* folder : {".", "upshade-shader"})
            write_file(home.folder / folder / ".upshade-0123456789abcdef", "left behind");

        const Configuration whole({home.folder}, {}, Configuration::Block::included);
        for (const ConfigOption& option : whole.options())
            CHECK((!option.value.starts_with("~~/") || fs::exists(whole.resolve(option.value))));
        if (done % 2 == 0)
            CHECK(install(home, "c.glsl").empty());
        CHECK(uninstall(home).empty());
        CHECK(files_in(home.folder) == home.original);
    }
}

TEST_CASE("an edit during the commit is kept, and nothing else changes") {
    const Home home(Files{{"mpv.conf", "mute=yes\n"}});
    const Changes changes = changes_towards({{home.folder}, {}}, installation_with("a.glsl"));
    CHECK(changes.files.back().path.filename() == "mpv.conf");
    home.edit("mpv.conf", "yes", "no");
    CHECK_REFUSED(apply_changes(changes), "mpv.conf: another program has just changed it");
    CHECK(files_in(home.folder) == Files{{"mpv.conf", "mute=no\n"}});
}

TEST_CASE("several installs at once leave one whole installation") {
    const Home home;
    fs::remove(home.folder);
    std::vector<std::future<Outcome>> runs;
    for (const std::string name : {"a.json", "b.json", "c.json", "d.json"})
        runs.push_back(std::async(std::launch::async, [&, model = home.add(name, gain_model(1))] {
            return home.run("install", {model});
        }));
    for (auto& run : runs)
        CHECK(run.get().err.find("upshade: ") == std::string::npos);
    CHECK(loaded_by_mpv(home).size() == 1);
    CHECK(files_in(home.folder / shader_folder).size() == 3);
    CHECK(uninstall(home).empty());
    CHECK(files_in(home.folder).empty());
}
