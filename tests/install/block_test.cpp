#include "install/block.h"
#include "install/config_text.h"
#include "install/lines.h"
#include "support/testing.h"

#include <random>

using namespace upshade;

namespace {

const std::string our_line = "glsl-shaders-append=\"~~/upshade-shader/a.glsl\"";

std::string installed(const FileText& text) {
    return with_block(find_block(text).rest, ConfigKind::options, {our_line});
}

FileText without_block(const FileText& text) {
    return find_block(text).rest;
}

/// Whether ours is the last word on shaders outside profiles.
bool applies_to_every_file(std::string_view text) {
    bool applies = false;
    for (const ConfigOption& option : read_options(text))
        if (option.profile.empty() && option.name.starts_with("glsl-shaders"))
            applies = option.value == "~~/upshade-shader/a.glsl";
    return applies;
}

} // namespace

TEST_CASE("any mpv.conf takes the block once, outside profiles, and gives its bytes back") {
    const std::vector<std::string> pieces{"vo=gpu",  "glsl-shaders=a:b",
                                          "[anime]", " [default] # back",
                                          "# note",  "\r",
                                          "\n",      "\n",
                                          "\r\n",    "\r\n",
                                          "\xFF",    "# <<< mine"};
    std::mt19937 random(7);
    for (int round = 0; round < 3000; ++round) {
        std::string text = round % 3 == 0 ? "\xEF\xBB\xBF" : "";
        for (int count = round % 14; count > 0; --count)
            text += pieces[random() % pieces.size()];
        const std::string once = installed(text);
        INFO(once);
        REQUIRE(applies_to_every_file(once));
        REQUIRE(mark_of(once) == mark_of(text));
        REQUIRE(installed(once) == once);
        REQUIRE(without_block(once) == text);
    }
    CHECK(without_block(installed(std::nullopt)) == std::nullopt);
}

TEST_CASE("the block takes the file's line endings, and leaves a profile its comment") {
    CHECK(installed("vo=gpu\r\n\r\n# For cartoons\r\n[anime]\r\n") ==
          "vo=gpu\r\n\r\n# >>> upshade, format 2, lines f8348b; `upshade uninstall` removes this "
          "block\r\n" +
              our_line + "\r\n# <<< upshade\r\n# For cartoons\r\n[anime]\r\n");
}

TEST_CASE("what the user writes after installing is kept") {
    CHECK(without_block(installed("vo=gpu") + "mute=yes\n") == "vo=gpu\nmute=yes\n");
    std::string text = installed(std::nullopt);
    text.insert(text.find(our_line), "mute=yes\n");
    CHECK(without_block(text) == "mute=yes\n");
    CHECK(applies_to_every_file(installed(text + "glsl-shaders=later\n")));
}

TEST_CASE("only the lines that install wrote are ours, in either format") {
    const std::string format_1 =
        "# >>> upshade, format 1; ...\n# upshade: fp16, as asked\n"
        "glsl-shaders-append=\"~~/upshade-shader/a-fp16.glsl\"\n# <<< upshade\n";
    for (const std::string& block : {installed(""), format_1}) {
        const auto with = [&](const char* place, const std::string& addition) {
            return std::string(block).insert(block.rfind(place), addition);
        };
        const std::string mine = "glsl-shaders-append=\"~~/upshade-shader/mine.glsl\"\n";
        for (const char* place : {"glsl-shaders-append", "# <<<"})
            CHECK(without_block(with(place, mine)) == mine);
        CHECK(without_block(with("# <<<", "# upshade: my note\n")) == "# upshade: my note\n");
        const FoundBlock joined = find_block(with("\"\n# <<<", ":~~/mine-fp16.glsl"));
        REQUIRE(joined.theirs.size() == 1);
        CHECK(joined.rest == joined.theirs[0] + "\n");
    }
}

TEST_CASE("our lines are known by their meaning, however another program writes the file") {
    const std::string script = "scripts-append=\"~~/upshade-shader/upshade.lua\"";
    const std::string first =
        std::string(lines_of(with_block("", ConfigKind::options, {our_line, script})).front());
    const std::string loose = "glsl-shaders-append = ~~/upshade-shader/a.glsl\r\n";
    const std::string other = "  --scripts-append='~~/upshade-shader/upshade.lua'\n";
    const std::string last = "# <<< upshade\n";
    const std::string mine = "volume=80\n";
    const std::string profile = "[hd]\n" + our_line + "\n";
    const std::vector texts{first + loose + other + last + mine, first + loose + other + mine,
                            other + mine + first + loose, loose + other + last + mine,
                            loose + mine + other};
    for (const std::string& text : texts) {
        INFO(text);
        const FoundBlock found = find_block(text + profile, {our_line, script});
        CHECK(found.rest == mine + profile);
        CHECK(found.ours.size() == 2);
        CHECK(found.theirs.empty());
    }
    CHECK(without_block(first + loose + other + mine) == mine);
    CHECK(without_block(loose + first + loose + other + last) == loose);
    CHECK(without_block(first + our_line + " # mine\n" + last) == our_line + " # mine\n");
    CHECK(without_block("# >>> upshade, format 1\n" + mine +
                        "glsl-shaders-append = ~~/upshade-shader/a-fp16.glsl\n") == mine);

    std::string keys = with_block("", ConfigKind::bindings, {key_line("F8", {"a b.glsl"})});
    keys.replace(keys.find("F8 "), 3, "F8 \t  ");
    keys.replace(keys.rfind("; "), 2, " ;");
    CHECK(without_block(keys) == "");
}

TEST_CASE("a file that cannot be edited safely is refused") {
    CHECK_REFUSED(installed("a\n# >>> upshade, format 3\n# <<< upshade\n"), "line 2");
    CHECK_REFUSED(find_block("# >>> upshade, format 3\n# <<< upshade\n"), "newer upshade");
    CHECK_REFUSED(installed("\xFF\xFEv"), "UTF-16");
    std::string wide = "\xFF\xFE";
    for (const char c : installed(""))
        wide += {c, '\0'};
    CHECK_REFUSED(find_block(wide), "UTF-16");
}

TEST_CASE("a diff shows the changed lines among their neighbours") {
    CHECK(diff_hunk("1\n2\n3\n4\n5\n", "1\n2\n3\n4\nnew\n5\n") ==
          "@@ -2,4 +2,5 @@\n 2\n 3\n 4\n+new\n 5\n");
    CHECK(diff_hunk("", "a\n") == "@@ -0,0 +1,1 @@\n+a\n");
}
