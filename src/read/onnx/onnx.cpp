#include "read/onnx/onnx.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/text.h"
#include "read/onnx/folding.h"
#include "read/onnx/lowering.h"

#include <algorithm>
#include <unordered_map>

namespace upshade {
namespace onnx {
namespace {

/// Where the file leaves the size open, shapes are worked out for this one. Two large primes, so
/// that no size in the graph matches by chance.
constexpr Extent sample_extent{1009, 1013};

const Integers channels_last_to_first{0, 3, 1, 2};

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

Features input_of(const Graph& graph) {
    const Shape& declared = graph.input_shape;
    const bool channels_last = !is_colour_count(declared[1]) && is_colour_count(declared[3]);
    const Shape shape = channels_last ? permuted(declared, channels_last_to_first) : declared;
    const std::int64_t channels = shape[1] == 0 ? channels_of_first_conv(graph) : shape[1];
    if (!is_colour_count(channels))
        fail("the input {} has {} channels; expected 1 (luma) or 3 (colour)", quote(graph.input),
             channels);
    if (std::max(shape[2], shape[3]) > limits::picture_side)
        fail("the input {} is {}x{}; expected at most {} a side", quote(graph.input), shape[3],
             shape[2], limits::picture_side);
    // Along an axis of one pixel, nothing could be told about an arrangement.
    const Extent extent{shape[2] > 1 ? shape[2] : sample_extent.rows,
                        shape[3] > 1 ? shape[3] : sample_extent.columns};
    const Features picture = as_picture(NetworkBuilder::input, channels, 1, extent);
    return channels_last ? transposed(picture, {0, 2, 3, 1}) : picture;
}

/// Follows the graph from its input to its output.
class Tracer {
public:
    Tracer(const Graph& graph, const Features& input, const ReadOptions& options)
        : graph_(graph), padding_(options.padding),
          draft_(choose_colour(std::ssize(input.placement.channels), options)),
          values_(graph.initializers.begin(), graph.initializers.end()) {
        values_[graph.input] = input;
    }

    Network trace() && {
        for (const GraphNode& node : graph_.nodes)
            values_[node.output] = in_context(node.description(), [&] { return evaluate(node); });
        const auto [node, scale] =
            in_context(graph_.nodes.empty() ? "the graph" : graph_.nodes.back().description(),
                       [&] { return output(); });
        return std::move(draft_).finish(node, scale, graph_.metadata);
    }

private:
    const Value& value_of(const std::string& name) const {
        const auto found = values_.find(name);
        if (found == values_.end())
            fail("it needs {}, which nothing in the graph makes", quote(name));
        return found->second;
    }

    Value evaluate(const GraphNode& node) {
        Call call{node, graph_.opset};
        bool reads_picture = false;
        for (const std::string& name : node.inputs) {
            const Value* value = call.inputs.emplace_back(name.empty() ? nullptr : &value_of(name));
            reads_picture = reads_picture || std::get_if<Features>(value) != nullptr;
        }
        if (node.type == "Identity" || (node.type == "CastLike" && !call.is_constant(1)))
            return call.value(0);
        if (!reads_picture || node.type == "Shape") {
            if (Constant constant = folder_.fold(call))
                return constant;
            fail("upshade cannot evaluate this operator on constants; fold them when exporting");
        }
        if (std::optional<Features> features = lower(call, draft_, padding_))
            return std::move(*features);
        fail("upshade cannot compile this operator; it reads convolutions, ReLU and its variants, "
             "Clip, Sigmoid, Tanh, Add, Sub, Mul, Concat, pixel shuffles and Resize of the input");
    }

    /// The node to shuffle, and by how much.
    std::pair<NodeId, int> output() {
        const auto* features = std::get_if<Features>(&value_of(graph_.output));
        if (!features || features->margin)
            fail("the output is a constant or padded; expected the enlarged picture");
        std::optional<Shuffle> shuffle = shuffle_of(*features);
        if (!shuffle && features->shape.size() == 4)
            shuffle = shuffle_of(transposed(*features, channels_last_to_first));
        if (!shuffle)
            fail("the output, of shape {}, is not a pixel shuffle of the picture",
                 to_string(features->shape));
        if (const int expected = draft_.channels(NetworkBuilder::input);
            shuffle->channels != expected)
            fail("the output has {} channels; expected {}, as the input", shuffle->channels,
                 expected);
        return {draft_.select(features->node, shuffle->order), shuffle->scale};
    }

    const Graph& graph_;
    std::optional<Padding> padding_;
    Draft draft_;
    ConstantFolder folder_;
    std::unordered_map<std::string, Value> values_;
};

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
    return onnx::Tracer(graph, onnx::input_of(graph), options).trace();
}

} // namespace upshade
