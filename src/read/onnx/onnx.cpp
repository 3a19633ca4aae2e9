#include "read/onnx/onnx.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"
#include "read/onnx/tracer.h"

#include <algorithm>

namespace upshade {
namespace onnx {
namespace {

/// Where the file leaves the size open, shapes are worked out for this one, and for a few pixels
/// more. Any unshuffle divides it, and its large prime factors keep sizes from matching by chance.
constexpr std::array<std::int64_t, 2> sample_sides{48 * 23, 48 * 29};

bool is_colour_count(std::int64_t channels) {
    return channels == 1 || channels == 3;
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
struct Trial {
    /// The picture is seen as the pixel shuffle, by this much, of the network's input.
    int block = 1;
    /// Added to the sides that the file leaves open.
    int excess = 0;
};

/// As batch, channels, height and width.
Features picture_of(const Graph& graph, Trial trial) {
    const Shape shape =
        has_channels_last(graph) ? permuted(graph.input_shape, {0, 3, 1, 2}) : graph.input_shape;
    const std::int64_t channels = shape[1] == 0 ? channels_of_first_conv(graph) : shape[1];
    if (!is_colour_count(channels))
        fail("the input {} has {} channels; expected 1 (luma) or 3 (colour)", quote(graph.input),
             channels);
    if (std::max(shape[2], shape[3]) > limits::picture_side)
        fail("the input {} is {}x{}; expected at most {} a side", quote(graph.input), shape[3],
             shape[2], limits::picture_side);
    Extent extent;
    Shape overhang(4);
    for (const int axis : {0, 1}) {
        // Along an axis of one pixel, nothing could be told about an arrangement.
        const std::int64_t side =
            shape[2 + axis] > trial.block ? shape[2 + axis] : sample_sides[axis] + trial.excess;
        extent.sides[axis] = (side + trial.block - 1) / trial.block;
        overhang[2 + axis] = extent.sides[axis] * trial.block - side;
    }
    Features picture = as_picture(NetworkBuilder::input, channels, trial.block, extent);
    picture.overhang = overhang;
    return picture;
}

/// Traces the graph for each remainder that a picture's size can leave, if that matters to it.
Network network_of(const Graph& graph, const ReadOptions& options) {
    std::optional<Network> network;
    for (Trial trial;;) {
        Tracer tracer(graph, options, picture_of(graph, trial), has_channels_last(graph));
        if (const int block = tracer.trace(); block != trial.block) {
            trial = {block, 0};
            network.reset();
            continue;
        }
        const bool is_last =
            !tracer.depends_on_size() || trial.excess + 1 >= std::max(trial.block, 2);
        const int margin = network ? network->intake().margin : -1;
        network = std::move(tracer).finish();
        if (margin >= 0 && margin != network->intake().margin)
            fail("the graph pads the picture by more or less, depending on its size; upshade reads "
                 "that only where it fills the last blocks of a pixel unshuffle");
        if (is_last)
            return std::move(*network);
        ++trial.excess;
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
