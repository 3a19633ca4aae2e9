#include "check/magpie/check.h"
#include "check/magpie/sizes.h"
#include "support/shell.h"
#include "support/testing.h"

#include <algorithm>

using namespace upshade;

namespace {

const std::string sound_effect = R"(// Sharpens. /* is no comment here.
//!MAGPIE EFFECT
//!VERSION 4
//!USE MulAdd
//!CAPABILITY FP16
#include "only for editors.hlsli"
//!PARAMETER
//!DEFAULT 1.0f
//!MIN 0
//!MAX 2
//!STEP 0.1
float gain;
//!TEXTURE
//!WIDTH INPUT_WIDTH * 2
//!HEIGHT INPUT_HEIGHT * 2
Texture2D OUTPUT;
//!TEXTURE
//!width OUTPUT_WIDTH / 2
//!HEIGHT INPUT_HEIGHT
//!FORMAT R16G16_FLOAT
Texture2D edges;
//!SAMPLER
//!FILTER linear
SamplerState smooth;
//!COMMON
static const float2 texel = GetInputPt(); /* A comment
of two lines. */
//!PASS 2
//!IN INPUT, edges
//!OUT OUTPUT
//!STYLE PS
MF4 Pass2(float2 at) { return INPUT.SampleLevel(smooth, at + texel, 0) + gain * edges.SampleLevel(smooth, at, 0).x; }
//!PASS 1
//!IN INPUT
//!OUT edges
//!BLOCK_SIZE 8
//!NUM_THREADS 64
groupshared MF4 tile[2048];
void Pass1(uint2 start, uint3 thread) {
    tile[thread.x] = INPUT[start + Rmp8x8(thread.x)];
    edges[start] = MulAdd(tile[MP_BLOCK_WIDTH].xy, MF2x2(1, 2, 3, 4), MF2(0, 0));
}
)";

std::string edited(std::string text, const std::string& old, const std::string& with) {
    REQUIRE(text.find(old) != text.npos);
    return text.replace(text.find(old), old.size(), with);
}

std::string findings_in(const std::string& text,
                        const std::map<std::string, std::string>& files = {}) {
    const auto beside = [&](const std::string& name) {
        return files.contains(name) ? FileText(files.at(name)) : std::nullopt;
    };
    std::string all;
    for (const Diagnostic& found : magpie::check_effect(text, beside))
        all += fmt::format("{} {} {}: {}\n", found.line,
                           found.severity == Severity::error ? "error" : "warning",
                           to_string(found.rule), found.message);
    return all;
}

/// 2x1 texels of R32_FLOAT, under the header of Direct3D 9.
std::string old_dds() {
    std::string bytes = "DDS " + std::string(124 + 8, '\0');
    for (const auto& [at, value] : {std::pair{4, 124}, {12, 1}, {16, 2}, {76, 32}, {84, 114}})
        bytes[at] = static_cast<char>(value);
    return bytes;
}

} // namespace

TEST_CASE("a sound effect passes, with either kind of line end") {
    CHECK(findings_in(sound_effect).empty());
    std::string for_windows;
    for (const char c : sound_effect)
        for_windows += c == '\n' ? "\r\n" : std::string(1, c);
    CHECK(findings_in(for_windows).empty());
}

TEST_CASE("each fault of an effect gets one finding, on its line") {
    const auto [old, with, expected] = GENERATE(table<std::string, std::string, std::string>({
        {"// Sh", "\xEF\xBB\xBF// Sh",
         "1 error syntax: Magpie reads no file that starts with a byte"},
        {"// Sh", "int a; // Sh", "1 error syntax: expected //!MAGPIE EFFECT first"},
        {"VERSION 4", "VERSION 5\n//!SCALE_FACTOR 2", "3 error syntax: VERSION: expected 4"},
        {"//!VERSION 4\n", "", "2 error syntax: the block lacks VERSION"},
        {"USE MulAdd", "USE MulAdd, Magic", "4 warning syntax: Magpie ignores 'Magic'"},
        {"//!USE MulAdd", "", "41 error hlsl: 'MulAdd'"},
        {"#include", "#define", "6 error syntax: the header may hold one #include"},
        {"MAX 2", "MAX 0.5", "8 error syntax: DEFAULT lies outside"},
        {"MIN 0", "MIN low", "9 error syntax: MIN: expected a number"},
        {"MAX 2", "MIN 2", "10 error syntax: MIN is given twice"},
        {"STEP 0.1", "STEPS 0.1", "11 error syntax: PARAMETER has no directive 'STEPS'"},
        {"float gain;", "float gain = 1;", "12 error syntax: expected only 'float NAME;' or 'int"},
        {"SamplerState smooth", "SamplerState gain", "22 error syntax: 'gain' is declared twice"},
        {"INPUT_WIDTH * 2", "OUTPUT_WIDTH", "14 error expression: 'OUTPUT_WIDTH' is not known"},
        {"WIDTH / 2", "WIDTH / (2", "18 error expression: expected ')'"},
        {"WIDTH / 2", "WIDTH * 5", "17 warning texture-size: 'edges' would be 19200x1080"},
        {"WIDTH / 2", "WIDTH / 0", "17 error texture-size: 'edges' would be infx360"},
        {"//!HEIGHT INPUT_HEIGHT\n", "", "17 error syntax: the block lacks HEIGHT"},
        {"R16G16_FLOAT", "R16G16_UINT", "20 error texture-format: Magpie has no format"},
        {"FILTER linear", "FILTER cubic", "23 error syntax: FILTER: expected POINT or LINEAR"},
        {"//!COMMON", "//!Common", "25 error syntax: 'Common' has to be in capitals"},
        {"GetInputPt", "GetInput", "26 error hlsl: 'GetInput'"},
        {"lines. */", "lines.", "26 error syntax: the comment is never closed"},
        {"PASS 2", "PASS 3", "28 error syntax: PASS 3: there is no pass 2"},
        {"INPUT, edges", "INPUT, edge", "29 error missing-bind: there is no texture 'edge'"},
        {"INPUT, edges", "edges, edges", "29 error double-bind"},
        {"INPUT, edges", "OUTPUT", "29 error syntax: OUTPUT cannot be read"},
        {"OUT edges", "OUT edges, OUTPUT", "35 error syntax: the last pass has to write OUTPUT"},
        {"OUT edges", "OUT a,b,c,d,e,f,g,h,i", "35 error too-many-names: expected at most 8"},
        {"STYLE PS", "STYLE PS\n//!BLOCK_SIZE 8", "31 error syntax: STYLE PS takes no BLOCK_SIZE"},
        {"BLOCK_SIZE 8", "BLOCK_SIZE 8, 0", "36 error syntax: BLOCK_SIZE: expected up to 2"},
        {"THREADS 64", "THREADS 64, 17", "37 error threads"},
        {"tile[2048]", "tile[2049]", "33 error shared-memory: the pass needs 32784 bytes"},
        {"void Pass1", "void Pass", "33 error hlsl: 'Pass1'"},
        {"    tile[", "#ifdef MP_FP16\n#error no\n#endif\ntile[",
         "41 error hlsl: '#error' : no, with FP16 on"},
        {"    tile[", "float2x3 m = 1; m = m * m; tile[", "40 warning hlsl: glslang stops here"},
    }));
    const std::string found = findings_in(edited(sound_effect, old, with));
    INFO(with << " gives " << found);
    CHECK(found.starts_with(expected));
    CHECK(std::ranges::count(found, '\n') == 1);
}

TEST_CASE("the files beside an effect are checked too") {
    const std::string text =
        edited(sound_effect, "//!COMMON\n",
               "//!TEXTURE\n//!SOURCE a.dds\n//!FORMAT R32_FLOAT\nTexture2D a;\n//!COMMON\n"
               "#include \"a.hlsli\"\n");
    const std::string guarded = "#ifndef A\n#define A\n#include \"a.hlsli\"\n#endif\n";
    const auto with = [&](const std::string& dds, const std::string& included) {
        return findings_in(text, {{"a.dds", dds}, {"a.hlsli", included}});
    };
    CHECK(with(old_dds(), guarded).empty());
    CHECK_CONTAINS(findings_in(text), "26 error unreadable: SOURCE: 'a.dds' is not beside");
    CHECK_CONTAINS(findings_in(text), "30 error hlsl: '#error' : cannot include");
    CHECK_CONTAINS(with(old_dds(), "\n\nfloat f() { return g; }"), "30 error hlsl: 'g'");
    CHECK_CONTAINS(with("PNG", guarded), "is not a DDS texture");
    CHECK_CONTAINS(with(old_dds().substr(0, 135), guarded), "7 bytes of texels; expected 8");
    CHECK_CONTAINS(with(old_dds().replace(84, 1, 1, 113), guarded),
                   "FORMAT says R32_FLOAT, but the file has R16G16B16A16_FLOAT");
}

TEST_CASE("code that would overwhelm glslang is refused") {
    std::string sum;
    for (int i = 0; i < 5000; ++i)
        sum += "gain + ";
    CHECK_CONTAINS(findings_in(edited(sound_effect, "gain *", sum)), "32 error syntax: the expr");

    std::map<std::string, std::string> files;
    for (int i = 0; i < 40; ++i)
        files[std::to_string(i)] = fmt::format("#include \"{0}\"\n#include \"{0}\"\n", i + 1);
    CHECK_CONTAINS(findings_in(sound_effect + "#include \"0\"\n", files), "over 2 MiB of code");
}

TEST_CASE("sizes are evaluated with muParser's precedence") {
    const auto size = [](const char* text) { return magpie::evaluate_size({1, text}, {{"W", 7}}); };
    CHECK(size("W - 2 - 1 * 3") == 2);
    CHECK(size("-2 ^ 2 + 2 ^ 3 ^ 2") == 508);
    CHECK(size("rint((W + 0.5) / 2) * 3") == 12);
    CHECK(size("W >= 7 && W != 8 ? max(W, 9, 2) : 1") == 9);
}

TEST_CASE("validate finds the effects in a folder, and leaves other HLSL alone") {
    const test::TempDir dir;
    write_files({{dir / "all/deep/sound.hlsl", sound_effect + "#include \"..\\empty.hlsli\"\n"},
                 {dir / "all/empty.hlsli", ""},
                 {dir / "all/broken.hlsl", edited(sound_effect, "THREADS 64", "THREADS 2000")},
                 {dir / "all/game.hlsl", "float4 main() : SV_Target { return 1; }\n"}});
    const test::Outcome outcome = test::run_upshade({"validate", "all"}, dir.path());
    CHECK(outcome.status == 1);
    CHECK_CONTAINS(outcome.out, "broken.hlsl:37: error: expected at most 1024 threads");
    CHECK_CONTAINS(outcome.out, "2 files: 1 error, 0 warnings");
    CHECK(test::run_upshade({"validate", "all", "--ignore", "threads"}, dir.path()).status == 0);
    CHECK_CONTAINS(test::run_upshade({"validate", "all/game.hlsl"}, dir.path()).out,
                   "game.hlsl:1: error: expected //!MAGPIE EFFECT first");
}
