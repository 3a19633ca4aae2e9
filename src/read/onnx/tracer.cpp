#include "read/onnx/tracer.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"
#include "read/onnx/convolution.h"
#include "read/onnx/lowering.h"
#include "read/onnx/rearranging.h"

#include <algorithm>
#include <list>
#include <unordered_set>

namespace upshade::onnx {

void require_known_operators(const Graph& graph) {
    std::unordered_set<std::string_view> pictures{graph.input};
    const auto is_picture = [&](const std::string& name) { return pictures.contains(name); };
    for (const GraphNode& node : graph.nodes) {
        if (node.type == "Shape" || std::ranges::none_of(node.inputs, is_picture) ||
            (node.type == "CastLike" && !is_picture(node.inputs.front())))
            continue;
        if (node.type != "Identity")
            in_context(node.description(), [&] { require_known_operator(node.type); });
        pictures.insert(node.outputs.begin(), node.outputs.end());
    }
}

Tracer::Tracer(const Graph& graph, const ReadOptions& options, const Features& picture,
               bool channels_last)
    : graph_(graph), padding_(options.padding),
      white_(static_cast<float>(options.range.value_or(1))), block_(picture.layout.column),
      colours_(picture.shape[1]), layers_(choose_colour(colours_, options), picture),
      values_(graph.initializers.begin(), graph.initializers.end()) {
    values_[graph.input] = channels_last ? transposed(picture, {0, 2, 3, 1}) : picture;
}

int Tracer::trace() {
    for (const GraphNode& node : graph_.nodes)
        if (const auto block = in_context(node.description(), [&] { return follow(node); });
            block != block_)
            return static_cast<int>(block);
    return static_cast<int>(block_);
}

Network Tracer::finish() && {
    const Features picture =
        in_context(graph_.nodes.empty() ? "the graph" : graph_.nodes.back().description(),
                   [&] { return output(); });
    return std::move(layers_).finish(picture, white_, graph_.metadata);
}

const Value& Tracer::value_of(const std::string& name) const {
    const auto found = values_.find(name);
    if (found == values_.end())
        fail("it needs {}, which nothing in the graph makes", quote(name));
    return found->second;
}

std::int64_t Tracer::follow(const GraphNode& node) {
    Call call{.node = node, .opset = graph_.opset, .padding = padding_};
    bool reads_picture = false;
    bool reads_size = false;
    for (const std::string& name : node.inputs) {
        const Value* value = call.inputs.emplace_back(name.empty() ? nullptr : &value_of(name));
        const auto* constant = std::get_if<Constant>(value);
        reads_picture |= value && !constant;
        reads_size |= constant && (*constant)->follows_size;
    }
    if (node.type == "Identity") {
        values_[node.outputs.front()] = call.value(0);
        return block_;
    }
    if (node.type.starts_with("Cast")) {
        // A cast leaves the margin of a Pad for the next node.
        values_[node.outputs.front()] =
            call.is_constant(0) ? Value(fold(call, reads_size)) : lower(call, layers_);
        return block_;
    }
    std::list<Value> extended;
    for (const Value*& input : call.inputs)
        if (const auto* features = std::get_if<Features>(input);
            features && features->margin && !takes_over_margin(call))
            input = &extended.emplace_back(extend(*features));
    if (!reads_picture || node.type == "Shape") {
        values_[node.outputs.front()] = fold(call, reads_size);
        return block_;
    }

    reads_size_ |= reads_size || node.type == "Slice";
    reads_remainder_ |= reads_size && (block_ == 1 || node.type == "Pad");
    const std::int64_t block = block_ * blocks_needed(call);
    if (block > limits::scale)
        fail("it cuts the picture into blocks of {0}x{0}; upshade reads a pixel unshuffle of up "
             "to {1}x{1}",
             block, limits::scale);
    const std::size_t outputs = node.type == "Split" ? node.outputs.size() : 1;
    for (; block == block_ && call.output < outputs; ++call.output)
        if (!node.outputs[call.output].empty())
            values_[node.outputs[call.output]] = lower(call, layers_);
    return block;
}

Constant Tracer::fold(const Call& call, bool reads_size) {
    Constant constant = folder_.fold(call);
    if (!constant && reads_size)
        fail("it computes with the picture's size in a way that upshade cannot follow; export "
             "the model with a fixed input size, and its constants folded");
    if (!constant)
        fail("upshade cannot evaluate this operator on constants; fold them when exporting");
    return constant;
}

Features Tracer::extend(const Features& padded) {
    const bool of_picture = padded.margin->border == Border::zero
                                ? padded.node == NetworkBuilder::input
                                : layers_.is_input_in_other_units(padded.node);
    if (!of_picture)
        fail("it follows a Pad of features, which upshade reads only before a Conv that uses "
             "it up");
    return layers_.borders.extended(padded);
}

Features Tracer::output() const {
    const auto* features = std::get_if<Features>(&value_of(graph_.output));
    if (!features || features->margin)
        fail("the output is a constant or padded; expected the enlarged picture");
    Features picture = features->shape.size() == 4 && !shuffle_of(*features)
                           ? transposed(*features, {0, 3, 1, 2})
                           : *features;
    const std::optional<Shuffle> shuffle = shuffle_of(picture);
    if (!shuffle)
        fail("the output is not a pixel shuffle of the picture");
    if (shuffle->scale % block_ != 0)
        fail("the output is {}/{} of the input's size; expected a whole multiple", shuffle->scale,
             block_);
    if (shuffle->channels != colours_)
        fail("the output has {} channels; expected {}, as the input", shuffle->channels, colours_);
    layers_.borders.require_whole(picture, shuffle->scale / static_cast<int>(block_));
    return picture;
}

} // namespace upshade::onnx
