#include "graph/cpu_enlarger.h"
#include "graph/synthetic.h"
#include "published/edits.h"
#include "published/layouts.h"
#include "read/published/notice.h"
#include "read/published/published.h"
#include "support/testing.h"

#include <fmt/format.h>

#include <algorithm>

namespace upshade::test {
namespace {

/// In dB, borders included.
double likeness(const Network& a, const Network& b) {
    const Image picture = synthetic_picture(channel_count(a.colour()), 19, 14, 1);
    return psnr(evaluate(a, picture), evaluate(b, picture));
}

void check_read_back(const Published& published) {
    const Network network = read(published.text);
    CHECK(likeness(network, published.network) > 120);
    // It costs no more than the original, either.
    CHECK(network.macs_per_pixel() == published.network.macs_per_pixel());
    CHECK(network.layers().size() == published.network.layers().size());
    CHECK(network.output_stage().base.has_value() ==
          published.network.output_stage().base.has_value());
    CHECK(network.output_stage().clamp == published.network.output_stage().clamp);
}

} // namespace

TEST_CASE("networks are read back from CuNNy's layouts") {
    const bool early = GENERATE(false, true);
    check_read_back(in_cunny_layout(1, {.widths = {4, 12, 16, 24, 32}, .early = early}));
    check_read_back(in_cunny_layout(2, {.colour = Colour::rgb, .early = early}));
    check_read_back(in_cunny_layout(3, {.kernel = 1, .early = early}));
    check_read_back(in_cunny_layout(4, {.widths = {8}, .kernel = 5, .early = early}));
}

TEST_CASE("networks are read back from ArtCNN's layout") {
    check_read_back(in_artcnn_layout(5, GENERATE(4, 8, 16, 32)));
}

TEST_CASE("the padding of a published shader can be overridden") {
    const Network network = read(in_cunny_layout(1).text, {.padding = Padding::zero});
    CHECK(std::get<Conv>(network.layers()[1].operation).padding == Padding::zero);
}

TEST_CASE("the OFFSET of a shader's last pass is kept") {
    std::string text = in_cunny_layout(1).text;
    text.insert(text.rfind("//!HOOK"), "//!OFFSET -0.5 0.25\n");
    const HookPoint point = read(text).metadata.hook_point.value();
    CHECK(std::pair(point.offset_x, point.offset_y) == std::pair(-0.5F, 0.25F));
}

TEST_CASE("a shader's header gives the notice, the author and the licence") {
    const std::string passes = in_cunny_layout(1).text;
    const Metadata mit = read("// MIT License\n\n// Copyright (c) 2024-2025 A Studio, A Lab\n"
                              "/* ------ */\n" +
                              passes)
                             .metadata;
    CHECK(mit.notice == "MIT License\n\nCopyright (c) 2024-2025 A Studio, A Lab");
    CHECK(mit.author == "A Studio, A Lab");
    CHECK(mit.licence == "MIT");
    CHECK(read("// under the GNU Lesser General Public\n// License, version 3.0 or any later "
               "version\n" +
               passes)
              .metadata.licence == "LGPL-3.0-or-later");
    CHECK(read("// SPDX-License-Identifier: CC0-1.0\n" + passes).metadata.licence == "CC0-1.0");
    const Metadata bare = read(passes).metadata;
    CHECK((bare.notice + bare.author + bare.licence).empty());
}

TEST_CASE("a header with further terms is not reduced to the licence that we know") {
    const std::string mit = "// MIT License\n// Copyright (c) 2024 A Studio\n";
    const auto [terms, author] = GENERATE(
        std::pair{"// Trained by A. Lab and distributed under CC BY-NC 4.0.\n", "A. Lab"},
        std::pair{"/* Weights by lab42, for non-commercial projects */\n", "lab42"},
        std::pair{"// The weights are under the Studio Model Licence.\n", "see the notice"},
        std::pair{"// Weights: research use only\n", "see the notice"},
        std::pair{"// SPDX-License-Identifier: CC-BY-NC-4.0\n", "see the notice"},
        std::pair{"// GNU Lesser General Public License, version 3\n", "see the notice"});
    for (const std::string& header : {terms + mit, mit + terms}) {
        INFO(header);
        const Metadata metadata = published::metadata_of(header);
        CHECK(metadata.licence == "see the notice");
        CHECK(metadata.author == author);
    }
    const std::string tag = "// SPDX-License-Identifier: ";
    CHECK(published::metadata_of(tag + "CC-BY-NC-4.0\n" + tag + "MIT").licence == "see the notice");
    CHECK(published::metadata_of(tag + "MIT\n" + mit).licence == "MIT");
}

TEST_CASE("line ends, a byte-order mark and comments change nothing") {
    const Published published = in_cunny_layout(1);
    std::string text = "\xEF\xBB\xBF";
    for (const char c : "// Copyright 2024 A Studio\n// MIT License\n" + published.text)
        text += c == '\n' ? "\r\n" : c == ';' ? " /* ; */;" : std::string(1, c);
    const Network network = read(edited(text, "barrier", "// r0 = -r0;\r\nbarrier"));
    CHECK(likeness(network, published.network) > 120);
    CHECK(network.metadata.notice == "Copyright 2024 A Studio\nMIT License");
}

TEST_CASE("an edit that leaves a network shows in the network") {
    const Published published = in_cunny_layout(1);
    const auto [from, to] = GENERATE(
        std::pair{"r0 = clamp", "r0 *= 0.5; r0 = clamp"},
        std::pair{"r0 = clamp(r0, V4(0.0), V4(1.0))", "r0 = tanh(r0)"},
        std::pair{"r1 = clamp(r1, V4(0.0), V4(1.0));", ""},
        std::pair{"r0 = clamp", "r0 += V4(0.1); r0 = clamp"},
        std::pair{"[local.y + 0][local.x + 0]", "[local.y + 0][local.x + 1]"},
        std::pair{"load0(x - 1, y - 1)", "load0(x - 2, y - 1)"},
        std::pair{"V4(g0.w, g1.w", "V4(g1.w, g0.w"}, std::pair{"r0.x + LUMA", "r0.y + LUMA"},
        std::pair{"pitch).r", "pitch).r * 0.5"}, std::pair{"vec2(0.0, 0.0) * pitch", "pitch"});
    INFO(to);
    CHECK(likeness(read(edited(published.text, from, to)), published.network) < 55);
}

TEST_CASE("an edit that is no network is refused with a line") {
    const std::string cunny = in_cunny_layout(1).text;
    check_refusals(
        cunny,
        {{"r0 = clamp(r0, V4(0.0), V4(1.0))", "r0 = exp(r0)", "'exp' is not understood"},
         {"r0 = clamp", "r0 *= r1; r0 = clamp", "multiplies two values"},
         {"r0 = clamp", "r0 *= F(pos.x); r0 = clamp", "mixes a position"},
         {"r0 = clamp", "if (pos.x > 9) r0 = r1; r0 = clamp", "decides by the position"},
         {"r0 = clamp", "r0 += V4(random); r0 = clamp", "'random' is not a variable"},
         {"r0 = clamp", "V4 blank; r0 += blank; r0 = clamp", "never assigned"},
         {"r0 = clamp", "return; r0 = clamp", "exactly its own texels"},
         {"barrier();", "", "read before the barrier"},
         {"y < 10;", "y < 8;", "not filled"},
         {"x += 8", "x += 7", "twice in one place"},
         {"ivec2(8, 8) + local", "ivec2(8, 7) + local", "exactly its own texels"},
         {"corner + ivec2(1, 0)", "corner + ivec2(2, 0)", "exactly its own texels"},
         {"corner + ivec2(1, 0)", "corner", "exactly its own texels"},
         {"_size) - ivec2(1)", "_size) - ivec2(2)", "not one convolution for all pixels"},
         {"ivec2(0), last)", "ivec2(1), last)", "not one convolution for all pixels"},
         {"ivec2(0), last)", "ivec2(0), ivec2(4095))", "not one convolution for all pixels"},
         {"0)).r)", "0)).g)", "a missing component"},
         {"#\tdefine F float\n", "#\tdefine F int\n", "differ in more than precision"},
         {"#endif\n", "const int one = 1;\n#endif\n", "depends on the GPU"},
         {"void hook", "#pragma debug\nvoid hook", "'#pragma debug'"},
         {"//!SAVE", "//!OFFSET 0.5 0.5\n//!SAVE", "an OFFSET"},
         {"1.3 >", "1.4 >", "another WHEN"},
         {"HOOK LUMA", "HOOK CHROMA", "expected every pass to hook CHROMA"},
         {"HOOK LUMA", "HOOK ALPHA", "expected the stage LUMA, CHROMA, NATIVE or MAIN"},
         {"//!COMPUTE 16 8 8 8\n", "", "'shared'"},
         {"COMPUTE 16 8", "COMPUTE 32 8", "each thread to cover one pixel"},
         {"WIDTH LUMA.w", "WIDTH OUTPUT.w", "'OUTPUT' is neither"},
         {"LUMA.w 2 *", "LUMA.w 1.5 *", "1 to 16 times the size"},
         {"void hook", "#define D SPV_KHR_integer_dot_product\nvoid hook", "its fp16 twin"}});

    const std::size_t second_pass = cunny.find("//!DESC", 10);
    CHECK_REFUSED(read(cunny + cunny), "the last pass, and no other");
    CHECK_REFUSED(read(cunny.substr(0, second_pass)), "the last pass, and no other");
    CHECK_REFUSED(read(cunny.substr(0, second_pass) + cunny), "nothing uses what this pass saves");
    CHECK_REFUSED(read(cunny.substr(0, cunny.size() - 40)), "the pass ends too early");
    CHECK_REFUSED(read(cunny + "void hook() {}"), "'hook' is declared twice");

    const auto line = std::ranges::count(cunny.substr(0, cunny.rfind("barrier")), '\n') + 1;
    CHECK_REFUSED(read(std::string(cunny).insert(cunny.rfind("barrier"), "discard;")),
                  fmt::format("line {}: ", line));

    check_refusals(in_cunny_layout(1, {.colour = Colour::rgb}).text,
                   {{".rgb, 1.0", ".rgb, 0.5", "an alpha of 1"}});
    check_refusals(in_artcnn_layout(1).text,
                   {{"radius) * ivec2(1, 1)", "radius) * ivec2(2, 1)", "not one convolution"},
                    {"clamp(colour, 0.0, 1.0)", "sqrt(colour)", "'sqrt'"}});
}

TEST_CASE("hostile shaders are refused") {
    check_refusals(
        in_cunny_layout(1).text,
        {{"barrier", "for (int i = 0; i < 1; i += 0) {} barrier", "far more steps"},
         {"r0 = clamp", repeated("r0 += r0;", 64) + "r0 = clamp", "far more steps"},
         {"r0 = clamp", "r0 = " + repeated("(", 1000), "nest more than 64"},
         {"r0 = clamp", "r0 = " + repeated("(", 100'000), "the expression is too long"},
         {"r0 = clamp", repeated("r0 = tanh(r0);", 5) + "r0 = clamp", "more than 4 activations"},
         {"void hook", "#define again again\nagain void hook", "nest more than 64"},
         {"void hook", "#define D(a) a a a a\n" + repeated("D(", 20) + "1" + repeated(")", 20),
          "the expression is too long"},
         {"void hook", "#define D(a) a a a a\n" + repeated("D(D(D(D(D(1)))));", 1000),
          "macros expand to more"},
         {"void hook", repeated(";", 1'100'000), "more than 1048576 tokens"},
         {"tile[1][10][10]", "tile[1][100000][100000]", "a shared array has"},
         {"[local.x + 0]", "[local.x - 1]", "index -1 is outside"},
         {"load0(x - 1", "load0(x - 100", "the kernel is 201 wide"}});
}

} // namespace upshade::test
