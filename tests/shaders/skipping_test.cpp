#include "graph/cpu_enlarger.h"
#include "read/model.h"
#include "shaders/running.h"
#include "support/pictures.h"
#include "support/sketch.h"

using namespace upshade;

namespace {

/// Random weights that a filter can stand in for where the picture is calm: nothing reaches its
/// clips, and it adds little to the base. Its first two layers fold.
Network gentle_network(Colour colour, Padding padding) {
    test::Sketch graph(colour, padding);
    NodeId node = graph.conv(0, 16);
    for (int layer = 0; layer < 3; ++layer)
        node = graph.op(Clip{-30, 30}, {graph.conv(node, 8)});
    return graph.finish(graph.op(Affine{{0.1F}}, {node}), channel_count(colour), {2, bilinear(2)});
}

CompileOptions skipping_options(Math math, Tuning tuning) {
    tuning["skip"] = "always";
    return test::with_few_matrices(math, std::move(tuning));
}

} // namespace

// Textures start as NaN, so a tile that is left out although a pixel needs it shows.
TEST_CASE("a shader that skips calm areas blends as the CPU does") {
    const auto [math, schedule] =
        GENERATE(std::pair{Math::fp16, ""}, std::pair{Math::fp32, ""}, std::pair{Math::dp4a, ""},
                 std::pair{Math::fragment, ""}, std::pair{Math::matrix, "tile"},
                 std::pair{Math::matrix, "stream"});
    NEEDS_MODE(math);
    Tuning tuning{{"fuse", "2"}, {"kernel", "looped"}, {"tile", "8x8"}, {"threads", "32"}};
    if (*schedule)
        tuning = {{"fuse", "2"}, {"schedule", schedule}};
    test::check_against_cpu(gentle_network(Colour::luma, Padding::edge),
                            skipping_options(math, tuning));
}

TEST_CASE("skipping works in colour, with folded layers, and up to a zero-padded border") {
    const Math math = GENERATE(Math::fp16, Math::fragment);
    NEEDS_MODE(math);
    test::check_against_cpu(gentle_network(Colour::rgb, Padding::zero),
                            skipping_options(math, {{"tile", "8x8"}, {"threads", "64"}}));
}

TEST_CASE("what is skipped does not depend on the tiles") {
    NEEDS_MODE(Math::fp32);
    const Network network = load_model("tiny");
    const Image picture = test::partly_calm_picture(1, 150, 110, 2);
    const auto enlarged = [&](const Tuning& tuning) {
        return test::gpu()
            ->load(compile_for_mpv(network, skipping_options(Math::fp32, tuning)).text)
            ->run(picture);
    };
    const Image result = enlarged({{"fuse", "1"}, {"tile", "8x8"}, {"kernel", "looped"}});
    CHECK(result == enlarged({{"fuse", "3"}, {"tile", "16x14"}, {"kernel", "looped"}}));
    const Image whole = evaluate(network, picture);
    CHECK(psnr(result, whole) >= 64);
    // Rounding alone gives 75 dB and more.
    CHECK(psnr(result, whole) < 72);
}
