#include "graph/cpu_enlarger.h"
#include "graph/synthetic.h"
#include "read/range.h"
#include "read/reading.h"
#include "support/testing.h"
#include "system/files.h"

#include <fmt/format.h>

using namespace upshade;
using namespace upshade::test;

namespace {

/// Doubles a luma picture. Its hidden layer works on the difference from mid-grey, which is
/// `grey`, and adds a little of that.
std::string model_around(double grey, const std::string& activation = R"("op": "relu")") {
    return fmt::format(R"({{"format": "upshade-model", "version": 2, "colour": "luma", "scale": 2,
        "base": "bilinear", "margin": 1, "layers": [
        {{"op": "conv", "weight": [[[[-1]]]], "bias": [{}]}}, {{{}}},
        {{"op": "conv", "weight": [[[[0.01]]], [[[0.02]]], [[[0.03]]], [[[0.04]]]]}}]}})",
                       grey, activation);
}

Network loaded(const std::string& bytes, const ReadOptions& options = {}) {
    const TempDir dir;
    write_file(dir / "model", bytes);
    return load_model((dir / "model").string(), options);
}

} // namespace

TEST_CASE("a model that takes 255 for white gives what its twin for 1 gives") {
    const Image picture = synthetic_picture(1, 12, 9, 1);
    CHECK(largest_difference(evaluate(loaded(model_around(127.5), {.range = 255}), picture).values,
                             evaluate(loaded(model_around(0.5)), picture).values) < 1e-6);
}

TEST_CASE("without --range such a model is refused, and no other") {
    CHECK_REFUSED(loaded(model_around(127.5)), "add --range 255");
    CHECK(loaded(model_around(127.5), {.range = 1}).layers().size() == 4);
    // No range mends this one.
    CHECK_FALSE(needs_range_255(read_bytes(model_around(1e6))));
    // 255 would only mute this one.
    CHECK_FALSE(
        needs_range_255(read_bytes(model_around(127.5, R"("op": "clip", "min": 0, "max": 12)"))));
    CHECK_FALSE(needs_range_255(read_bytes(R"({"format": "upshade-model", "version": 1,
        "colour": "luma", "scale": 1, "layers": [{"op": "affine", "offset": [0.3]}]})")));
}

TEST_CASE("a trained model is known by beating a plain resize, even where the damage is slight") {
    const Network trained = load_model("tiny");
    CHECK_FALSE(needs_range_255(trained));

    // The same for 0..255, with a last bias of an eighth of a level.
    const Network wide = with_range(trained, 1.0F / 255);
    NetworkBuilder builder(wide.colour());
    NodeId last = NetworkBuilder::input;
    const std::vector<Node> layers = wide.layers();
    for (const Node& node : std::span(layers).subspan(1))
        last = builder.add(node.name, node.operation, node.inputs);
    last = builder.add("bias", Affine{.offset = {0.12F}}, {last});
    const Network biased = std::move(builder).finish(last, wide.output_stage());
    CHECK(needs_range_255(biased));
}

TEST_CASE("a shader has no other range") {
    CHECK_REFUSED(read_bytes("//!HOOK LUMA\n//!BIND LUMA\nvec4 hook() { return LUMA_texOff(1); }",
                             {.range = 255}),
                  "does not apply to a shader");
}
