// What hosts and drivers do differently, imitated by changing the shader's text.

#include "emit/dialect.h"
#include "graph/cpu_enlarger.h"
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

TEST_CASE("other subgroups in any one pass give Catmull-Rom") {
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
    const Image plain = enlarge(picture, bicubic(2, -0.5F));
    CHECK(psnr(test::gpu()->load(text)->run(picture), plain) < 40);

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

TEST_CASE("a GPU that truncates when it converts to half loses nothing by it") {
    // On many GPUs Direct3D computes those in fp32 too.
    const bool declared_as_halves = GENERATE(false, true);
    NEEDS_MODE(Math::fp32);
    // Each layer passes the picture on, and with it the bias of the one before.
    NetworkBuilder builder(Colour::luma);
    NodeId last = NetworkBuilder::input;
    for (const float gain : {1.1F, 0.9F, 1.2F, 0.8F, 1.3F, 0.75F})
        last = builder.add("gain", Conv{1, 1, 1, Padding::edge, {gain}}, {last});
    const Network network = std::move(builder).finish(last, {1});
    std::string text =
        compile_for_mpv(network, test::options_for(Math::fp32, {{"arrangement", "1"}})).text;
    const auto replace = [&](const char* pattern, const std::string& with) {
        const std::string changed = std::regex_replace(text, std::regex(pattern), with);
        REQUIRE(changed != text);
        text = changed;
    };
    const Image picture = synthetic_picture(1, 37, 29, 1);
    const Image expected = evaluate(network, picture);
    const auto score = [&] { return psnr(test::gpu()->load(text)->run(picture), expected); };
    const double rounding = score();

    if (declared_as_halves)
        replace("#define real_for_half.*", emit::Dialect("mpv.glsl").fill("rounded_halves"));
    replace(R"(packHalf2x16\((v\.\w\w)\))",
            "packHalf2x16(uintBitsToFloat(floatBitsToUint($1) & 0xFFFFE000u))");
    CHECK(score() > rounding - 0.1);
    replace(R"(narrow\(real_for_half\()", "narrow((");
    CHECK(score() < rounding - 3);
}

TEST_CASE("colours outside 0..1 are clipped before a network sees them, in every schedule") {
    const Math math = GENERATE(Math::fp16, Math::matrix, Math::fragment);
    NEEDS_MODE(math);
    const Network network = test::random_chain(1, {Colour::rgb, {4}});
    Image picture = synthetic_picture(3, 37, 29, 1);
    for (float& value : picture.values)
        value = 2.5F * value - 0.6F;
    const Image expected = evaluate(network, evaluate_elementwise(Clip{0, 1}, picture, {}));
    const bool same_on_the_cpu = evaluate(network, picture) == expected;
    CHECK(same_on_the_cpu);

    CompileOptions options = test::options_for(math);
    // Its texture units would blend the base before it could be clipped.
    if (math == Math::fp16)
        options.gpu = &nvidia_profile();
    CHECK(psnr(test::gpu()->load(compile_for_mpv(network, options).text)->run(picture), expected) >=
          60);
}

TEST_CASE("one transparent pixel is found wherever it lies, whatever the schedule") {
    const auto [math, schedule] =
        GENERATE(std::pair{Math::fp16, "tile"}, std::pair{Math::matrix, "stream"},
                 std::pair{Math::fragment, ""});
    NEEDS_MODE(math);
    const Network network = test::random_chain(1, {Colour::rgb, {4}});
    CompileOptions options = test::options_for(math, {{"schedule", schedule}});
    if (math == Math::fp16)
        options.tuning.insert({{"tile", "8x8"}, {"threads", "32"}});
    if (math == Math::matrix)
        options.stream.width = options.shape->m;
    const auto shader = test::gpu()->load(compile_for_mpv(network, options).text);

    const Image colours = synthetic_picture(3, 19, 17, 1);
    const Image sharp = evaluate(network, colours);
    const Image plain = enlarge(colours, bilinear(2));
    for (int at = 0; at < colours.height; ++at) {
        Image picture = colours;
        picture.channels = 4;
        picture.values.resize(4 * picture.area(), 1);
        picture.at(3, at, at + 2) = 0;
        // Output pixels that have it among their 4x4.
        const auto is_near = [&](int output, int pixel) {
            return std::abs(output - 2 * pixel - 0.5) < 4;
        };
        const Image result = shader->run(picture);
        float worst = 0;
        for (int y = 0; y < result.height; ++y)
            for (int x = 0; x < result.width; ++x) {
                const Image& expected = is_near(y, at) && is_near(x, at + 2) ? plain : sharp;
                worst = std::max(worst, std::abs(result.at(1, y, x) - expected.at(1, y, x)));
            }
        INFO(to_string(math) << " at " << at);
        CHECK(worst < 0.006F);
    }
}
