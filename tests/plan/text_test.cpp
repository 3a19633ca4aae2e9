#include "check/user_shader.h"
#include "compile/compile.h"
#include "core/ascii.h"
#include "core/text.h"
#include "support/networks.h"
#include "support/testing.h"

using namespace upshade;

namespace {

int count_of(std::string_view text, std::string_view part) {
    int count = 0;
    for (auto at = text.find(part); at != text.npos; at = text.find(part, at + 1))
        ++count;
    return count;
}

} // namespace

TEST_CASE("a model's text stays text in a shader") {
    Network network = test::random_chain(1);
    const std::string plain = compile_for_mpv(network, {}).text;
    const std::string hostile = "a\n//!HOOK MAIN\r///!BIND x */ ${body} \xff\\";
    network.metadata = {hostile, hostile, hostile, hostile};
    const std::string text = compile_for_mpv(network, {}).text;
    CHECK(count_of(text, "//!") == count_of(plain, "//!"));
    CHECK(count_of(text, "\\\n") == 0);
    CHECK(count_of(text, "void hook()") == 1);
    for (const auto line : split(std::string_view(text).substr(0, text.find("\n\n")), '\n'))
        CHECK(line.starts_with("//"));
}

TEST_CASE("layers' names stay in comments, in GLSL and in WGSL") {
    const std::string hostile = "a\n//!HOOK MAIN\u2028\u0085\u009B\r*/ </script> LEAK\\";
    std::mt19937 random(1);
    NetworkBuilder builder(Colour::luma);
    const NodeId first =
        builder.add(hostile, test::random_conv(random, 1, 4, 3, Padding::edge), {0});
    const NodeId last =
        builder.add(hostile, test::random_conv(random, 4, 4, 3, Padding::edge), {first});
    const Network network =
        std::move(builder).finish(last, {}, {hostile, hostile, hostile, hostile});
    CompileOptions options;
    options.tuning = {{"fuse", "1"}, {"arrangement", "1"}};
    const std::string text = compile_for_mpv(network, options).text +
                             Compiler(network).for_webgpu(options).files.at("pass-2.wgsl");
    CHECK(count_of(text, "LEAK") > 10);
    for (const auto line : split(text, '\n'))
        if (count_of(line, "LEAK") > 0)
            CHECK(trimmed(line).starts_with("//"));
    CHECK(count_of(text, "//!HOOK") == 2);
    for (const char* forbidden : {"\\\n", "\r", "\u2028", "\u0085", "\u009B"})
        CHECK(count_of(text, forbidden) == 0);
}

TEST_CASE("the header names the model, its terms and the options") {
    Network network = test::random_chain(1);
    network.metadata = {"sample", "", "CC0-1.0", "first line\nsecond line"};
    CompileOptions options;
    options.when = 1.5;
    const std::string text = compile_for_mpv(network, options).text;
    CHECK_CONTAINS(text.substr(0, 300), "// Model: sample (2x, luma)\n// Author: unknown\n"
                                        "// Licence: CC0-1.0\n// Compiled by upshade ");
    CHECK_CONTAINS(text.substr(0, 300), "--when 1.5\n//\n// first line\n// second line\n");
    CHECK(count_of(text, "//!WHEN OUTPUT.w LUMA.w / 1.5 >") == count_of(text, "//!HOOK"));
}

TEST_CASE("a 1x model runs whatever the window's size") {
    CHECK(count_of(compile_for_mpv(test::random_chain(1, {.scale = 1}), {}).text, "//!WHEN") == 0);
}

TEST_CASE("glslang accepts each vendor's matrix shapes") {
    NEEDS(can_validate_matrices(), "a glslang that knows cooperative matrices");
    CompileOptions options;
    std::tie(options.math, options.shape, options.subgroup) =
        GENERATE(std::tuple{Math::matrix, MatrixShape{16, 16, 16}, 32},
                 std::tuple{Math::matrix, MatrixShape{16, 16, 16}, 64},
                 std::tuple{Math::matrix, MatrixShape{16, 8, 16}, 32},
                 std::tuple{Math::matrix, MatrixShape{8, 8, 16}, 8},
                 std::tuple{Math::matrix, MatrixShape{8, 16, 16}, 16},
                 std::tuple{Math::matrix_int8, MatrixShape{16, 16, 32}, 32},
                 std::tuple{Math::matrix_int8, MatrixShape{16, 16, 16}, 64},
                 std::tuple{Math::matrix_int8, MatrixShape{8, 8, 32}, 8});
    options.min_psnr = 0;
    const auto shader = compile_for_mpv(test::random_chain(1, {Colour::rgb, {32, 32}}), options);
    CHECK(count_of(shader.text, "coopMatMulAdd") > 0);
}

TEST_CASE("a network too wide for 4K textures skips such video") {
    CompileOptions options;
    options.tuning = {{"fuse", "1"}};
    const auto shader =
        compile_for_mpv(test::random_chain(1, {.widths = {128}, .kernel = 1}), options);
    CHECK_CONTAINS(shader.text.substr(0, 400), "Skips video larger than 3840x2048");
    CHECK(count_of(shader.text, "> * LUMA.w 3841 < LUMA.h 2049 < * *\n") == 2);
}

TEST_CASE("a literal zero shares no pair of halves with a weight where the GPU minds") {
    std::mt19937 random(1);
    NetworkBuilder builder(Colour::luma);
    const NodeId first =
        builder.add("first", test::random_conv(random, 1, 4, 1, Padding::edge), {0});
    Conv sparse = test::random_conv(random, 4, 4, 1, Padding::edge);
    sparse.weight(0, 0, 0, 0) = sparse.weight(2, 2, 0, 0) = sparse.weight(3, 3, 0, 0) = 0;
    sparse.weight(1, 1, 0, 0) = 0.5F;
    const NodeId last = builder.add("sparse", sparse, {first});
    const Network network = std::move(builder).finish(last, {});
    const auto text = [&](Math math, const GpuProfile& gpu) {
        return compile_for_mpv(network, {.math = math,
                                         .gpu = &gpu,
                                         .tuning = {{"kernel", "literal"}, {"arrangement", "1"}}})
            .text;
    };
    GpuProfile tolerant = nvidia_profile();
    tolerant.splits_trivial_pairs = false;
    CHECK_CONTAINS(text(Math::fp16, nvidia_profile()), "real4x4(5.9604645e-08, 0.5, 0.0, 0.0,");
    CHECK_CONTAINS(text(Math::fp16, tolerant), "real4x4(0.0, 0.5, 0.0, 0.0,");
    CHECK_CONTAINS(text(Math::fp32, nvidia_profile()), "real4x4(0.0, 0.5, 0.0, 0.0,");
}
