#include "graph/cpu_enlarger.h"
#include "graph/synthetic.h"
#include "schedule/plan.h"
#include "shaders/running.h"
#include "support/dense_network.h"
#include "support/sketch.h"

using namespace upshade;
using test::check_against_cpu;
using test::random_chain;

namespace {

/// Narrow strips and short segments put many of their boundaries into a small picture.
CompileOptions streamed(Math math, Tuning tuning = {}, const StreamShape& shape = {}) {
    static const GpuProfile short_segments = [] {
        GpuProfile gpu = nvidia_profile();
        gpu.stream_rows = 7;
        return gpu;
    }();
    tuning.insert({{"schedule", "stream"}, {"fuse", "8"}});
    CompileOptions options = test::options_for(math, tuning);
    options.gpu = &short_segments;
    options.stream = shape;
    options.stream.width = 2 * options.shape->m;
    return options;
}

constexpr StreamShape in_halves{.last_parts = 2, .parts = 2};

} // namespace

TEST_CASE("streams are exact at the borders for both paddings") {
    const Math math = GENERATE(Math::matrix, Math::matrix_int8);
    NEEDS_MODE(math);
    const Padding padding = GENERATE(Padding::edge, Padding::zero);
    check_against_cpu(random_chain(1, {.widths = {8, 8, 8}, .padding = padding}), streamed(math));
}

TEST_CASE("a workgroup's rows may lie in several strips") {
    NEEDS_MODE(Math::matrix);
    check_against_cpu(random_chain(2, {.widths = {8, 6}}),
                      streamed(Math::matrix, {{"cores", "1"}}));
}

TEST_CASE("streams hand feature maps from pass to pass") {
    const Math math = GENERATE(Math::matrix, Math::matrix_int8);
    NEEDS_MODE(math);
    const Network network = random_chain(2, {.widths = {12, 5, 10}, .padding = Padding::zero});
    const CompileOptions options = streamed(math, {{"fuse", "2"}, {"sums", "fp32"}});
    REQUIRE(Compiler(network).plan(Target::mpv, options).passes[0].stream()->stores_pairs);
    check_against_cpu(network, options);
}

TEST_CASE(
    "a stream that is short of memory and of subgroups saves single rows, and fetches ahead") {
    NEEDS_MODE(Math::matrix);
    const Network network = random_chain(2, {.widths = {16, 16, 16}});
    CompileOptions options = streamed(Math::matrix, {{"fuse", "2"}},
                                      {.last_parts = 2, .parts = 2, .channels = 8, .items = 2});
    options.tuning["threads"] = std::to_string(6 * options.subgroup);
    const auto passes = [&] { return Compiler(network).plan(Target::mpv, options).passes; };
    while (passes()[0].stream()->stores_pairs)
        options.shared_kib = *options.shared_kib - 1;
    REQUIRE(passes()[1].stream()->jobs[0].prefetches);
    check_against_cpu(network, options);
}

TEST_CASE("streams rectify what they read") {
    NEEDS_MODE(Math::matrix);
    const Network network = test::dense_network(
        {.padding = GENERATE(Padding::edge, Padding::zero), .colour = Colour::rgb});
    const CompileOptions options = streamed(Math::matrix, {{"arrangement", "1"}}, in_halves);
    CHECK_CONTAINS(compile_for_mpv(network, options).text, "max(-x[e]");
    check_against_cpu(network, options);
}

TEST_CASE("streams take any odd window") {
    NEEDS_MODE(Math::matrix);
    const auto [window, padding] = GENERATE(
        std::pair{1, Padding::edge}, std::pair{5, Padding::edge}, std::pair{5, Padding::zero});
    check_against_cpu(
        random_chain(window, {.widths = {6, 4}, .kernel = window, .padding = padding}),
        streamed(Math::matrix, {}, in_halves));
}

TEST_CASE("streams take skips, gates and concats") {
    NEEDS_MODE(Math::matrix);
    check_against_cpu(test::gated_network(),
                      streamed(Math::matrix, {{"fuse", GENERATE("2", "8")}}, in_halves));
}

TEST_CASE("streams take every scale and input stage") {
    NEEDS_MODE(Math::matrix);
    const auto [colour, scale, input_stage] = GENERATE(
        std::tuple{Colour::luma, 1, InputStage{}}, std::tuple{Colour::rgb, 3, InputStage{}},
        std::tuple{Colour::luma, 4, InputStage{.margin = 2, .border = Padding::reflect}},
        std::tuple{Colour::luma, 2, InputStage{.unshuffle = 2}});
    check_against_cpu(
        random_chain(6,
                     {.colour = colour, .widths = {6}, .scale = scale, .input_stage = input_stage}),
        streamed(Math::matrix, {}, in_halves));
}

TEST_CASE("a stream's loop for pictures with other channels gives the network's first channel") {
    NEEDS_MODE(Math::matrix);
    const Network network = random_chain(7);
    std::string text = compile_for_mpv(network, streamed(Math::matrix)).text;
    constexpr std::string_view detection = "if (others > 0.0)";
    REQUIRE(text.find(detection) != text.npos);
    text.replace(text.find(detection), detection.size(), "if (others >= 0.0)");
    const Image picture = synthetic_picture(1, 37, 29, 1);
    CHECK(psnr(test::gpu()->load(text)->run(picture), evaluate(network, picture)) >= 60);
}
