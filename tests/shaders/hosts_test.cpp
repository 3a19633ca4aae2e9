// What hosts and drivers do differently, imitated by changing the shader's text.

#include "graph/evaluate.h"
#include "graph/synthetic.h"
#include "shaders/running.h"
#include "support/networks.h"

#include <regex>

using namespace upshade;

TEST_CASE("matrix shaders are right where VULKAN is not defined") {
    const Math math = GENERATE(Math::matrix, Math::matrix_int8);
    NEEDS_MODE(math);
    const Network network = test::random_chain(1);
    const std::string text =
        compile_for_mpv(network, test::options_for(math, {{"tile", "16x8"}, {"threads", "64"}}))
            .text;
    const Image picture = synthetic_picture(1, 37, 29, 1);
    const auto shader = test::gpu()->load(std::regex_replace(text, std::regex("VULKAN"), "UNSET"));
    CHECK(psnr(shader->run(picture), evaluate(network, picture)) >= required_psnr(math));
}

TEST_CASE("other subgroups in any one pass give a plain picture") {
    const Tuning tiles{{"fuse", "1"}, {"tile", "16x4"}, {"threads", "64"}};
    const Tuning streams{{"fuse", "1"}, {"schedule", "stream"}};
    // There are three layers, and tiles in fp16 have a pass for the lane table.
    const auto [math, colour, tuning, expected_passes] =
        GENERATE_COPY(std::tuple{Math::matrix, Colour::luma, tiles, 4},
                      std::tuple{Math::matrix_int8, Colour::rgb, tiles, 3},
                      std::tuple{Math::matrix, Colour::luma, streams, 3});
    NEEDS_MODE(math);
    const Network network = test::random_chain(1, {colour});
    CompileOptions options = test::options_for(math, tuning);
    if (tuning == streams)
        options.stream.width = 16;
    const std::string text = compile_for_mpv(network, options).text;
    const Image picture = synthetic_picture(channel_count(colour), 37, 29, 1);
    const Image plain = enlarge(picture, nearest(2));
    CHECK(psnr(test::gpu()->load(text)->run(picture), plain) < 35);

    constexpr std::string_view size = "gl_SubgroupSize";
    int passes = 0;
    for (auto at = text.find(size); at != text.npos; at = text.find(size, at + 1), ++passes) {
        INFO("pass " << passes);
        const auto shader = test::gpu()->load(std::string(text).insert(at, "2u * "));
        CHECK(psnr(shader->run(picture), plain) >= 60);
    }
    CHECK(passes == expected_passes);
}

TEST_CASE("a GPU that truncates its fragments' results loses nothing by it") {
    NEEDS_MODE(Math::fragment);
    const Network network = test::random_chain(1, {.widths = {8, 8, 8}});
    const std::string text = compile_for_mpv(network, test::options_for(Math::fragment)).text;
    const Image picture = synthetic_picture(1, 37, 29, 1);
    const auto score = [&](const std::string& stored) {
        const std::string changed = std::regex_replace(
            text, std::regex(R"(return (nearest_half)(\(.*\));)"),
            "return uintBitsToFloat(floatBitsToUint(" + stored + ") & 0xFFFFE000u);");
        return psnr(test::gpu()->load(changed)->run(picture), evaluate(network, picture));
    };
    CHECK(score("$1$2") >= 70);
    CHECK(score("$1$2") > score("$2") + 3);
}
