#include "read/onnx/onnx.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"
#include "read/onnx/tracer.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace upshade {
namespace onnx {
namespace {

/// Where the file leaves the size open, shapes are worked out for these. Any unshuffle divides
/// them, and their prime factors keep sizes from matching by chance.
constexpr Sides usual_sides{48 * 23, 48 * 29};
constexpr Sides small_sides{48 * 3, 48 * 5};
constexpr Sides large_sides{48 * 347, 48 * 349};
/// A U-Net may need sides that it can halve six times.
constexpr Sides halving_sides{192 * 7, 192 * 11};
constexpr Sides large_halving_sides{192 * 79, 192 * 83};

bool is_colour_count(std::int64_t channels) {
    return channels >= 1 && channels <= 3;
}

/// For an input that leaves even its channels open.
std::int64_t channels_of_first_conv(const Graph& graph) {
    for (const GraphNode& node : graph.nodes) {
        if (node.type != "Conv" || node.inputs.size() < 2)
            continue;
        const auto weights = graph.initializers.find(node.inputs[1]);
        if (weights != graph.initializers.end() && weights->second->shape.size() == 4)
            return weights->second->shape[1];
    }
    return 0;
}

bool has_channels_last(const Graph& graph) {
    return !is_colour_count(graph.input_shape[1]) && is_colour_count(graph.input_shape[3]);
}

/// What the graph is traced with.
struct TraceSize {
    /// The picture is seen as the pixel shuffle, by this much, of the network's input.
    int block = 1;
    /// For the sides that the file leaves open: `sides` plus `excess`.
    int excess = 0;
    Sides sides = usual_sides;
};

/// As batch, channels, height and width.
Features picture_of(const Graph& graph, TraceSize size) {
    const Shape shape =
        has_channels_last(graph) ? permuted(graph.input_shape, {0, 3, 1, 2}) : graph.input_shape;
    const std::int64_t channels = shape[1] == 0 ? channels_of_first_conv(graph) : shape[1];
    if (!is_colour_count(channels))
        fail("the input {} has {} channels; expected 1 (luma), 2 (chroma) or 3 (colour)",
             quote(graph.input), channels);
    if (std::max(shape[2], shape[3]) > limits::picture_side)
        fail("the input {} is {}x{}; expected at most {} a side", quote(graph.input), shape[3],
             shape[2], limits::picture_side);
    Region region;
    Shape overhang(4);
    for (const int axis : {0, 1}) {
        // Along an axis of one pixel, nothing could be told about an arrangement.
        const std::int64_t side =
            shape[2 + axis] > size.block ? shape[2 + axis] : size.sides[axis] + size.excess;
        region.sides[axis] = (side + size.block - 1) / size.block;
        overhang[2 + axis] = region.sides[axis] * size.block - side;
    }
    Features picture = as_picture(NetworkBuilder::input, channels, size.block, region);
    picture.overhang = overhang;
    picture.type = graph.input_type;
    return picture;
}

void require_same_network(const Network& a, const Network& b) {
    if (a.input_stage().margin != b.input_stage().margin)
        fail("the graph pads the picture by more or less, depending on its size; upshade reads "
             "that only where it fills the last blocks of a pixel unshuffle");
    // The border shows only at the sizes that need padding.
    using std::views::drop;
    if (a.output_stage().scale != b.output_stage().scale ||
        !std::ranges::equal(drop(a.layers(), 1), drop(b.layers(), 1)))
        fail("the graph computes something else for pictures of another size, and a shader "
             "treats every size alike");
}

/// A graph that reads the picture's size must come to one network for each remainder that a size
/// can leave, and for the smallest and the largest pictures.
Network at_one_size(const Graph& graph, const ReadOptions& options) {
    bool reads_size = false;
    bool reads_remainder = false;
    const auto traced = [&](TraceSize& size) {
        for (;;) {
            Tracer tracer(graph, options, picture_of(graph, size), has_channels_last(graph),
                          Sizes::one);
            if (const int block = tracer.trace(); block != std::exchange(size.block, block))
                continue;
            reads_size = tracer.reads_size();
            reads_remainder = tracer.reads_remainder();
            return std::move(tracer).finish();
        }
    };
    TraceSize usual;
    Network network = traced(usual);
    // The last of these is kept, since only a size with a remainder shows what fills the blocks.
    for (usual.excess = 1; reads_remainder && usual.excess < std::max(usual.block, 2);
         ++usual.excess) {
        Network next = traced(usual);
        require_same_network(network, next);
        network = std::move(next);
    }
    if (reads_size)
        for (TraceSize size : {TraceSize{usual.block, usual.block, small_sides},
                               TraceSize{usual.block, 0, large_sides}})
            require_same_network(
                network, in_context("for pictures of some sizes", [&] { return traced(size); }));
    return network;
}

/// Sizes that the graph works out are tried for every remainder as they are met.
Network with_own_sizes(const Graph& graph, const ReadOptions& options) {
    bool reads_size = false;
    const auto traced = [&](Sides sides) {
        Tracer tracer(graph, options, picture_of(graph, {.sides = sides}), has_channels_last(graph),
                      Sizes::own);
        tracer.trace();
        reads_size = tracer.reads_size();
        return std::move(tracer).finish();
    };
    Network network = traced(halving_sides);
    if (reads_size)
        require_same_network(network, in_context("for pictures of some sizes",
                                                 [&] { return traced(large_halving_sides); }));
    return network;
}

Network network_of(const Graph& graph, const ReadOptions& options) {
    // A graph can show that it needs several sizes at any node, or only at its end. The second way
    // reads all that the first does, so its errors are the ones to report.
    try {
        return at_one_size(graph, options);
    } catch (const Error&) {
        return with_own_sizes(graph, options);
    }
}

} // namespace
} // namespace onnx

bool looks_like_onnx(std::string_view bytes) {
    // The tag of ir_version, a small number, and the tag of one of ModelProto's next seven fields.
    constexpr std::string_view later_tags = "\x12\x1a\x22\x28\x32\x3a\x42";
    return bytes.size() >= 3 && bytes[0] == '\x08' && bytes[1] >= 1 && bytes[1] < 32 &&
           later_tags.find(bytes[2]) != std::string_view::npos;
}

Network read_onnx(std::string_view bytes, const std::filesystem::path& path,
                  const ReadOptions& options) {
    const onnx::Graph graph = onnx::parse_graph(bytes, path);
    onnx::require_known_operators(graph);
    return onnx::network_of(graph, options);
}

} // namespace upshade
