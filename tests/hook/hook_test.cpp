#include "hook/user_shader.h"
#include "hook/walk.h"
#include "support/testing.h"

#include <regex>

using namespace upshade::hook;

namespace {

const std::string every_block = R"(// A licence.
//!PARAM strength
//!DESC How much
//!TYPE DYNAMIC float
//!MINIMUM 0
//!MAXIMUM 2
1.5

//!PARAM mode
//!TYPE ENUM DEFINE
SOFT
SHARP

//!DESC features
//!HOOK LUMA
//!BIND HOOKED
//!BIND TABLE
//!SAVE FEATURES
//!WIDTH LUMA.w 3 *
//!WHEN OUTPUT.width LUMA.w / strength >
//!COMPONENTS 4
//!COMPUTE 24 8 8 8
void hook() {}

//!HOOK LUMA
//!BIND FEATURES
//!WIDTH LUMA.w 2 *
//!HEIGHT FEATURES.h SHARP 1 + *
//!OFFSET -0.5 0.25
vec4 hook() { return vec4(0); }

//!TEXTURE TABLE
//!SIZE 2 1
//!FORMAT r8
//!FILTER NEAREST
41fF

//!BUFFER STATE
//!VAR vec2 points[3]
//!STORAGE
)";

} // namespace

TEST_CASE("every kind of block is read, with its lines, however the file was saved") {
    const std::string text = GENERATE(
        every_block, "\xEF\xBB\xBF" + std::regex_replace(every_block, std::regex("\n"), "\r\n"));
    const UserShader shader = parse(text);

    REQUIRE(shader.passes.size() == 2);
    const Pass& first = shader.passes[0];
    CHECK(first.line == 14);
    CHECK(first.description == "features");
    CHECK(first.binds.at(1).text == "TABLE");
    CHECK(first.binds.at(1).line == 17);
    CHECK(first.result_name("LUMA") == "FEATURES");
    CHECK(first.compute->block == Size{24, 8});
    CHECK(first.compute->threads == Size{8, 8});
    CHECK(first.body_line == 23);
    CHECK(first.body.starts_with("void hook() {}"));
    CHECK(shader.passes[1].offset_x == -0.5F);
    CHECK(shader.texture("TABLE")->bytes == "A\xFF");
    CHECK(shader.buffer("STATE")->variables.at(0).count == 3);
    CHECK(shader.value("strength") == 1.5);
    CHECK(shader.value("SHARP") == 1);
}

TEST_CASE("a walk gives the passes that run and their sizes") {
    const UserShader shader = parse(every_block);
    const Walk enlarged = walk(shader, {{100, 50}, {200, 100}});
    REQUIRE(enlarged.runs.size() == 2);
    CHECK(enlarged.runs[0].output == Size{300, 50});
    CHECK(enlarged.result == Size{200, 100});

    // The second pass has no WHEN, but what it binds is missing.
    CHECK(walk(shader, {{100, 50}, {150, 75}}).runs.empty());
    CHECK(walk(shader, {{100, 50}, {200, 100}, Source::rgb}).runs.empty());
}

TEST_CASE("what no host accepts is refused at its line") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"void main() {}", "line 1: expected an mpv user shader"},
        {"\n<!DOCTYPE html><td>//!HOOK LUMA</td>", "found an HTML page"},
        {"version https://git-lfs.github.com/spec/v1\n", "found a Git LFS pointer"},
        {"//!HOOK LUMA\n//!BLIND LUMA\n", "line 2: unknown directive '//!BLIND LUMA'"},
        {"//!HOOK LUMA\nint a;\n// see //!BIND X\n", "line 3: //! inside a comment"},
        {"//!HOOK LUMA\n/*\n//!HOOK MAIN\n*/", "line 3: //! inside a comment"},
        {"//!HOOK LUMA\nint a;\n//! Documents b.\n", "line 3: unknown directive"},
        {"//!HOOK LUMA\n//!WIDTH LUMA.w -1 *\n", "line 2: WIDTH: the operator '-1'"},
        {"//!HOOK LUMA\n//!WHEN 1 2\n", "found 2 values"},
        {"//!HOOK LUMA\n//!COMPUTE 8 8 8\n", "two or four"},
        {"//!HOOK LUMA\n//!COMPUTE 8 0\n", "positive"},
        {"//!HOOK LUMA\n//!COMPONENTS 5\n", "found '5'"},
        {"//!HOOK LUMA\n//!OFFSET 1\n", "two numbers or ALIGN"},
        {"//!HOOK LUMA\n//!SIZE 1\n", "SIZE does not belong in a pass"},
        {"//!TEXTURE T\n//!FORMAT r8\nabc\n", "line 3: expected pairs of hexadecimal"},
        {"//!BUFFER B\n//!VAR float a[0]\n", "line 2: VAR"},
        {"//!PARAM p\n1\n", "expected a TYPE"},
        {"//!PARAM p\n//!TYPE vec2\n1\n", "line 2: TYPE"},
        {"//!PARAM p\n//!TYPE int\n//!MAXIMUM 3\n4\n", "found 4"},
    }));
    CHECK_REFUSED(parse(text), message);
}

TEST_CASE("an endless header is cut short") {
    std::string text;
    for (int line = 0; line < 60'000; ++line)
        text += "//!DESC\n";
    CHECK_REFUSED(parse(text), "too many //! lines");
}
