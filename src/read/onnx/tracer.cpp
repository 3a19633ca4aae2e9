#include "read/onnx/tracer.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"
#include "read/onnx/convolution.h"
#include "read/onnx/lowering.h"
#include "read/onnx/rearranging.h"
#include "read/onnx/sizes.h"

#include <algorithm>
#include <ranges>
#include <unordered_set>
#include <utility>

namespace upshade::onnx {
namespace {

/// Without the traced sides, which mean nothing to the user.
[[noreturn]] void refuse_size(Extent size, int axis, std::int64_t input, std::int64_t output) {
    if (size.is_fixed() || size.scale % size.block != 0)
        fail("the output is {} of the input's size; expected a whole multiple",
             size.is_fixed() ? "independent" : fmt::format("{}/{}", size.scale, size.block));
    const int scale = size.scale / size.block;
    refuse_output_side(axis, scale, output - scale * input);
}

} // namespace

void require_known_operators(const Graph& graph) {
    std::unordered_set<std::string_view> pictures{graph.input};
    const auto is_picture = [&](const std::string& name) { return pictures.contains(name); };
    for (const GraphNode& node : graph.nodes) {
        if (node.type == "Shape" || std::ranges::none_of(node.inputs, is_picture) ||
            (node.type == "CastLike" && !is_picture(node.inputs.front())))
            continue;
        if (node.type != "Identity")
            in_context(node.description(), [&] {
                require_known_operator(node.type,
                                       node.inputs.size() > 1 && is_picture(node.inputs[1]));
            });
        pictures.insert(node.outputs.begin(), node.outputs.end());
    }
}

Tracer::Tracer(const Graph& graph, const ReadOptions& options, Features picture, bool channels_last,
               Sizes sizes)
    : graph_(graph), padding_(options.padding),
      white_(static_cast<float>(options.range.value_or(1))), block_(picture.layout.column),
      colours_(picture.shape[1]), stated_colour_(options.colour),
      layers_(choose_colour(colours_, options), picture, sizes),
      values_(graph.initializers.begin(), graph.initializers.end()) {
    picture.node = layers_.input();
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
        if (reads_size)
            size_calls_.push_back(call);
        return block_;
    }
    if (node.type.starts_with("Cast")) {
        // A cast leaves the margin of a Pad for the next node.
        values_[node.outputs.front()] =
            call.is_constant(0) ? Value(fold(call, reads_size)) : lower(call, layers_);
        return block_;
    }
    for (const Value*& input : call.inputs) {
        const auto* features = std::get_if<Features>(input);
        if (features && features->half_crop && node.type != "Slice")
            fail("it follows a crop of only the height or the width; expected the same of both");
        if (features && features->margin && !takes_over_margin(call, layers_))
            input = &adapted_.emplace_back(with_margin(node.name, *features, layers_));
    }
    if (!reads_picture || node.type == "Shape") {
        values_[node.outputs.front()] = fold(call, reads_size);
        return block_;
    }

    reads_size_ |= reads_size || node.type == "Slice";
    reads_remainder_ |= reads_size && (block_ == 1 || node.type == "Pad");
    std::int64_t block = block_ * blocks_needed(call);
    if (block > limits::scale && !(layers_.has_own_sizes() && block <= limits::unshuffle))
        fail("it cuts the picture into blocks of {0}x{0}; upshade reads a pixel unshuffle of up "
             "to {1}x{1}",
             block, limits::unshuffle);
    if (layers_.has_own_sizes() && block > 1)
        call.inputs[0] = &adapted_.emplace_back(unshuffled(
            node.name, call.features(0), static_cast<int>(std::exchange(block, 1)), layers_));
    if (reads_size || std::ranges::count(graph_.input_shape | std::views::drop(1), 0) > 0)
        call.for_larger_picture = [this, call](int excess) {
            return for_larger_picture(call, excess);
        };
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
    if (!constant->follows_size)
        return constant;
    size_calls_.push_back(call);
    return constant;
}

Call Tracer::with_values_of(Probe& probe, Call call, int excess) {
    for (std::size_t index = 0; index < call.inputs.size(); ++index) {
        const std::string& name = call.node.inputs[index];
        if (const auto* features = std::get_if<Features>(call.inputs[index])) {
            const auto shape = shape_with_sides(
                *features, layers_.sides_of(layers_.builder.size(features->node), excess));
            if (!shape)
                fail("its size comes from a reshaped tensor, which upshade cannot follow");
            probe.values[name] =
                Features{.shape = *shape, .overhang = features->overhang, .type = features->type};
        }
        if (const auto found = probe.values.find(name); found != probe.values.end())
            call.inputs[index] = &found->second;
    }
    return call;
}

Call Tracer::for_larger_picture(Call call, int excess) {
    Probe& probe = probes_[excess];
    for (; probe.folded < size_calls_.size(); ++probe.folded) {
        const Call earlier = with_values_of(probe, size_calls_[probe.folded], excess);
        probe.values[earlier.node.outputs.front()] =
            earlier.node.type == "Identity" ? earlier.value(0) : Value(folder_.fold(earlier));
    }
    return with_values_of(probe, std::move(call), excess);
}

Features Tracer::output() {
    const auto* features = std::get_if<Features>(&value_of(graph_.output));
    if (!features || features->margin || features->half_crop)
        fail("the output is a constant, padded, or cropped on one axis; expected the enlarged "
             "picture");
    Features picture = features->shape.size() == 4 && !shuffle_of(*features)
                           ? transposed(*features, {0, 3, 1, 2})
                           : *features;
    const std::optional<Shuffle> shuffle = shuffle_of(picture);
    if (!shuffle)
        fail("the output is not a pixel shuffle of the picture");
    if (shuffle->scale % block_ != 0)
        fail("the output is {}/{} of the input's size; expected a whole multiple", shuffle->scale,
             block_);
    const bool makes_chroma =
        stated_colour_ ? stated_colour_ == Colour::chroma : colours_ == 3 && shuffle->channels == 2;
    if (shuffle->channels != (makes_chroma ? 2 : colours_))
        fail("the output has {} channels; expected {}", shuffle->channels,
             makes_chroma ? "2 of a chroma model" : fmt::format("{}, as the input", colours_));
    if (!layers_.has_own_sizes()) {
        layers_.borders.require_whole(picture, shuffle->scale / static_cast<int>(block_));
        return picture;
    }
    const Sides sides = layers_.picture_sides();
    const std::int64_t scale = picture.shape[2] / sides[0];
    for (const int axis : {0, 1})
        if (picture.shape[2 + axis] != scale * sides[axis])
            refuse_size(size_of(picture, layers_), axis, sides[axis], picture.shape[2 + axis]);
    require_scale(scale);
    return rebased("output", picture, {}, static_cast<int>(scale), layers_);
}

} // namespace upshade::onnx
