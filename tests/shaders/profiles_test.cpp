#include "shaders/running.h"
#include "support/networks.h"

using namespace upshade;

TEST_CASE("each maker's profile runs as on the CPU") {
    const auto [gpu, math] =
        GENERATE(std::pair{&nvidia_profile(), Math::fp16}, std::pair{&amd_profile(), Math::fp16},
                 std::pair{&amd_profile(), Math::matrix}, std::pair{&intel_profile(), Math::matrix},
                 std::pair{&intel_profile(), Math::matrix_int8});
    NEEDS_MODE(math);
    INFO(gpu->name);
    CompileOptions options = test::options_for(math, {{"tile", "16x8"}, {"threads", "64"}});
    options.gpu = gpu;
    const Network network = test::random_chain(1, {.widths = {18, 8}, .padding = Padding::zero});
    test::check_against_cpu(network, options);
    if (gpu->has_only_wide_sums) {
        const std::string text = compile_for_mpv(network, options).text;
        CHECK(text.find("HalfSums(", text.rfind("void hook()")) == text.npos);
    }
}

TEST_CASE("subgroups that repack their results beside idle ones give no NaN") {
    NEEDS_MODE(Math::matrix);
    // 12 of its 16 subgroups have work.
    CompileOptions options = test::options_for(Math::matrix, {{"tile", "8x2"}, {"threads", "128"}});
    options.gpu = &intel_profile();
    test::check_against_cpu(
        test::random_chain(1, {.colour = Colour::rgb, .widths = {8}, .kernel = 1, .scale = 4}),
        options);
}
