#include "graph/evaluate.h"

#include "core/vector_math.h"
#include "graph/convolve.h"
#include "graph/detail.h"
#include "graph/gather.h"
#include "graph/reshape.h"
#include "graph/stages.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace upshade {
namespace {

/// `function` gets a value and, of each vector of `constants`, that of the value's channel.
template <typename Function, typename... Vectors>
Image map_values(Image image, Function function, const Vectors&... constants) {
    for (int c = 0; c < image.channels; ++c)
        [&](auto... constant) {
            for (float& value : image.plane(c))
                value = function(value, constant...);
        }(constants[c]...);
    return image;
}

template <typename Function>
Image combine(Image a, const Image& b, Function function) {
    std::ranges::transform(a.values, b.values, a.values.begin(), function);
    return a;
}

Image converted_image(Image image, const Convert& how) {
    if (how.clips)
        image = evaluate_elementwise(Clip{0, 1}, std::move(image), {});
    if (how.from == how.to || !works_on_rgb(how.from) || !works_on_rgb(how.to))
        return image;
    return convert(how.from == Colour::rgb ? from_rgb(how.to) : to_rgb(how.from), std::move(image));
}

Image in_layer_colours(const InputStage& stage, const Image& picture) {
    if (picture.channels != channel_count(stage.colour))
        throw std::logic_error("the picture's channels do not match the network");
    return converted_image(picture, {Colour::rgb, stage.colour, stage.clips});
}

Image evaluate_input(const InputStage& stage, const Image& picture) {
    Image image = in_layer_colours(stage, picture);
    if (stage.is_plain())
        return image;
    return unshuffled(extended(image, {stage.unshuffle, stage.margin, stage.border}),
                      stage.unshuffle);
}

/// `size` is that of the image.
Image cropped(const Image& image, Extent size, const Image& picture) {
    const int margin = size.add / (2 * size.block) * size.scale;
    const int scale = size.scale / size.block;
    return crop(image, margin, margin, picture.width * scale, picture.height * scale);
}

Image evaluate_output(const OutputStage& stage, bool shared, const InputStage& input,
                      const Image& layers, const Image& picture) {
    const int shuffle = stage.scale * input.unshuffle;
    Image result = cropped(shuffled(layers, shuffle),
                           Extent::of_blocks(input.unshuffle, input.margin, shuffle), picture);
    if (shared)
        result = with_channels(result, picture.channels);
    if (stage.base) {
        const Image planes = channels_of(in_layer_colours(input, picture),
                                         picture.channels - result.channels, result.channels);
        result = evaluate_elementwise(Add{}, std::move(result), enlarge(planes, *stage.base));
    }
    if (stage.clamp)
        result = evaluate_elementwise(Clip{0, 1}, std::move(result), {});
    return converted_image(std::move(result), {input.colour, Colour::rgb});
}

Image evaluate_conv(const Evaluation& so_far, const Node& node) {
    const Conv& conv = *node.conv();
    const std::optional<Image> joined = joined_inputs(so_far, node);
    const Image& input = joined ? *joined : so_far.values[node.inputs[0]];
    const Convolving how{.zeros = zero_points(so_far.graph, node)};
    if (conv.sum_scale.empty() && conv.activation.empty())
        return convolve(input, conv, how);
    Conv products = conv;
    std::ranges::fill(products.bias, 0);
    Image result = convolve(input, products, how);
    for (const Elementwise& operation : epilogue_of(conv))
        result = evaluate_elementwise(operation, std::move(result), {});
    return result;
}

Image evaluate_formula(const Evaluation& so_far, const Node& node) {
    const auto& terms = std::get<Formula>(node.operation).terms;
    std::vector<Image> results;
    const auto operand = [&](int index) -> const Image& {
        const auto inputs = std::ssize(node.inputs);
        return index < inputs ? so_far.values[node.inputs[index]] : results[index - inputs];
    };
    results.reserve(terms.size());
    for (const auto& [operation, operands] : terms)
        results.push_back(
            evaluate_elementwise(operation, operand(operands.front()), operand(operands.back())));
    return std::move(results.back());
}

Image channel_sum(const Image& image) {
    Image sum(1, image.width, image.height);
    for (int c = 0; c < image.channels; ++c)
        std::ranges::transform(sum.values, image.plane(c), sum.values.begin(), std::plus{});
    return sum;
}

Image compute_node(const Evaluation& so_far, const Node& node) {
    const Graph& graph = so_far.graph;
    if (const auto* input = std::get_if<Input>(&node.operation))
        return evaluate_input(input->stage, so_far.inputs.at(node.name));
    const Image& picture = so_far.inputs.at(graph[Graph::picture].name);
    const Image& x = so_far.values[node.inputs.front()];
    return std::visit(
        Overloaded{[&](const Conv&) { return evaluate_conv(so_far, node); },
                   [&](const Formula&) { return evaluate_formula(so_far, node); },
                   [&](const Blend& blend) {
                       return blended(x, so_far.values[node.inputs[1]],
                                      network_shares(so_far.values[node.inputs[2]], blend));
                   },
                   [&](const Concat&) { return joined_inputs(so_far, node).value_or(x); },
                   [&](const Slice& slice) { return channels_of(x, slice.first, slice.count); },
                   [&](const Gather& gather) {
                       return gathered(x, gather.method, gather.size.of(picture.width),
                                       gather.size.of(picture.height));
                   },
                   [&](const Convert& colours) { return converted_image(x, colours); },
                   [&](const Extend& extend) { return extended(x, extend); },
                   [&](const Crop&) { return cropped(x, graph[node.inputs[0]].size, picture); },
                   [&](const Shuffle& shuffle) { return shuffled(x, shuffle.factor); },
                   [&](const Unshuffle& unshuffle) { return unshuffled(x, unshuffle.factor); },
                   [&](const Resize& resize) { return enlarge(x, resize.resampler); },
                   [&](const Output& output) {
                       return output.stage ? evaluate_output(*output.stage, output.shared,
                                                             input_stage(graph), x, picture)
                                           : x;
                   },
                   [&](const auto&) {
                       return evaluate_elementwise(as_elementwise(node.operation).value(), x,
                                                   so_far.values[node.inputs.back()]);
                   }},
        node.operation);
}

} // namespace

Image evaluate_elementwise(const Elementwise& operation, Image x, const Image& y) {
    return std::visit(
        Overloaded{[&](const Clip& clip) {
                       return map_values(std::move(x), [=](float v) {
                           return std::clamp(v, clip.low, clip.high);
                       });
                   },
                   [&](const Prelu& prelu) {
                       return map_values(
                           std::move(x), [](float v, float slope) { return v < 0 ? v * slope : v; },
                           prelu.slopes);
                   },
                   [&](const Affine& affine) {
                       return map_values(
                           std::move(x),
                           [](float v, float scale, float offset) { return v * scale + offset; },
                           affine.scale, affine.offset);
                   },
                   [&](const Sigmoid&) {
                       apply_sigmoid(x.values);
                       return std::move(x);
                   },
                   [&](const Tanh&) {
                       return map_values(std::move(x), [](float v) { return std::tanh(v); });
                   },
                   [&](const Softplus&) {
                       return map_values(std::move(x), [](float v) {
                           return std::max(v, 0.0F) + std::log1p(std::exp(-std::abs(v)));
                       });
                   },
                   [&](const Erf&) {
                       return map_values(std::move(x), [](float v) { return std::erf(v); });
                   },
                   [&](const Sqrt&) {
                       return map_values(std::move(x),
                                         [](float v) { return std::sqrt(std::max(v, 0.0F)); });
                   },
                   [&](const Elu&) {
                       return map_values(std::move(x),
                                         [](float v) { return v < 0 ? std::expm1(v) : v; });
                   },
                   [&](const ChannelSum&) { return channel_sum(x); },
                   [&](const Broadcast& broadcast) {
                       Image all(0, x.width, x.height);
                       for (; all.channels < broadcast.channels; ++all.channels)
                           all.values.insert(all.values.end(), x.values.begin(), x.values.end());
                       return all;
                   },
                   [&](const Divide&) { return combine(std::move(x), y, std::divides{}); },
                   [&](const Add&) { return combine(std::move(x), y, std::plus{}); },
                   [&](const Multiply&) { return combine(std::move(x), y, std::multiplies{}); }},
        operation);
}

std::optional<Image> joined_inputs(const Evaluation& so_far, const Node& node) {
    const auto sign_of = [&](std::size_t i) { return node.conv() ? node.conv()->sign_of(i) : 0; };
    if (node.inputs.size() == 1 && sign_of(0) == 0)
        return std::nullopt;
    Image joined(0, so_far.values[node.inputs[0]].width, so_far.values[node.inputs[0]].height);
    for (std::size_t i = 0; i < node.inputs.size(); ++i) {
        const Image& map = so_far.values[node.inputs[i]];
        joined.channels += map.channels;
        const auto added =
            joined.values.insert(joined.values.end(), map.values.begin(), map.values.end());
        if (const auto sign = static_cast<float>(sign_of(i)); sign != 0)
            for (float& value : std::span(added, map.values.size()))
                value = std::max(sign * value, 0.0F);
    }
    return joined;
}

std::vector<float> zero_points(const Graph& graph, const Node& node) {
    std::vector<float> all;
    for (const NodeId input : node.inputs) {
        std::vector<float> own = graph[input].zero_point;
        own.resize(graph[input].channels);
        all.insert(all.end(), own.begin(), own.end());
    }
    return all;
}

std::vector<Elementwise> epilogue_of(const Conv& conv) {
    Affine first{conv.sum_scale, conv.bias};
    first.scale.resize(conv.outputs, 1);
    std::vector<Elementwise> epilogue{first};
    epilogue.insert(epilogue.end(), conv.activation.begin(), conv.activation.end());
    return epilogue;
}

Image as_stored(const Node& node, Image value) {
    if (node.storage != Number::int8)
        return value;
    return map_values(std::move(value), [](float v) { return v * 2 * int8_limit - int8_limit; });
}

Image evaluate_node(const Evaluation& so_far, NodeId id) {
    return as_stored(so_far.graph[id], compute_node(so_far, so_far.graph[id]));
}

NamedImages evaluate_graph(const Graph& graph, const NamedImages& inputs,
                           const NodeEvaluator& evaluator) {
    const std::vector<NodeId> last_use = graph.last_uses();
    Evaluation so_far{graph, inputs};
    NamedImages outputs;
    for (NodeId id = 0; id < graph.size(); ++id) {
        so_far.values.push_back(evaluator(so_far, id));
        if (graph[id].is<Output>())
            outputs[graph[id].name] = std::move(so_far.values.back());
        for (const NodeId used : graph[id].inputs)
            if (last_use[used] == id)
                so_far.values[used] = {};
    }
    return outputs;
}

Image evaluate_graph(const Graph& graph, const Image& picture, const NodeEvaluator& evaluator) {
    NamedImages inputs;
    inputs[graph[Graph::picture].name] = picture;
    return std::move(evaluate_graph(graph, inputs, evaluator).at(graph.nodes().back().name));
}

} // namespace upshade
