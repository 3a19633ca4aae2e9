#include "read/model_layers.h"

#include "core/limits.h"
#include "core/text.h"
#include "read/activations.h"
#include "read/model_gathers.h"
#include "read/resizing.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <limits>

namespace upshade {
namespace {

/// With the version of the file that they came with.
const std::map<std::string_view, std::pair<decltype(&add_silu), int>> activations{
    {"silu", {add_silu, 2}},
    {"mish", {add_mish, 2}},
    {"gelu", {add_gelu, 2}},
    {"gelu_tanh", {add_tanh_gelu, 2}},
    {"hard_sigmoid", {add_hard_sigmoid, 3}},
    {"hard_swish", {add_hard_swish, 3}}};

const std::map<std::string_view, std::pair<Operation, int>> plain_operations{
    {"relu", {Clip{}, 1}},         {"sigmoid", {Sigmoid{}, 1}},   {"tanh", {Tanh{}, 1}},
    {"add", {Add{}, 1}},           {"multiply", {Multiply{}, 1}}, {"concat", {Concat{}, 1}},
    {"softplus", {Softplus{}, 2}}, {"erf", {Erf{}, 2}},           {"sqrt", {Sqrt{}, 3}},
    {"divide", {Divide{}, 3}}};

/// Turns the list of layers into nodes.
class LayerReader {
public:
    LayerReader(const LayerSettings& settings, std::optional<StateDict> weights)
        : settings_(settings), builder_(input_stage_of(settings)), weights_(std::move(weights)) {}

    void add(const Json& description, std::size_t index) {
        name_ = fmt::format("layers[{}]", index);
        const Step step = in_context(std::string(name_), [&] {
            JsonObject layer(description);
            name_ = layer.get_or("name", json_text, std::string(name_));
            if (named_.contains(name_))
                fail("the name {} is already in use", quote(name_));
            Step read = read_step(layer);
            layer.refuse_unknown_keys();
            return read;
        });
        named_[name_] = last_ = {step.add(), step.scale};
    }

    Network finish(OutputStage head, Metadata metadata) && {
        const int unshuffle = settings_.input_stage.unshuffle;
        const int factor = head.scale * unshuffle;
        const Extent size = builder_.size(NetworkBuilder::input);
        if (builder_.size(last_.node) != size)
            last_ = {at_input_size(last_, factor)};
        if (last_.scale != 1 && last_.scale != factor)
            fail("the transposed convolution has stride {}, but \"scale\"{} is {}", last_.scale,
                 unshuffle > 1 ? " times \"unshuffle\"" : "", factor);
        return std::move(builder_).finish(last_.node, std::move(head), std::move(metadata));
    }

private:
    /// After a transposed convolution, a result is `scale` times the size of the input, and its
    /// node holds the channels that the head will shuffle.
    struct Result {
        NodeId node = NetworkBuilder::input;
        int scale = 1;
    };

    /// A layer that is read. The builder's errors name it by themselves, so it is added later.
    struct Step {
        std::function<NodeId()> add;
        int scale = 1;
    };

    static InputStage input_stage_of(const LayerSettings& settings) {
        InputStage stage = settings.input_stage;
        stage.colour = settings.colour;
        stage.clips = works_on_rgb(settings.colour);
        return stage;
    }

    Step step_of(Operation operation, std::vector<NodeId> inputs, int scale = 1) {
        return {[this, operation = std::move(operation), inputs = std::move(inputs)] {
                    return builder_.add(name_, operation, inputs);
                },
                scale};
    }

    void require(int version, std::string_view what) const {
        require_version(version, settings_.version, what);
    }

    Extent size_of(Result result) const { return builder_.size(result.node).times(result.scale); }

    /// The node with the result's own pixels.
    NodeId shuffled(Result result) {
        if (result.scale == 1)
            return result.node;
        require(3, "a layer that takes the pixels of a transposed convolution");
        return builder_.add(name_, Gather{Shuffle{result.scale}, size_of(result)}, {result.node});
    }

    /// The last layer has the input's size, or `factor` times that.
    NodeId at_input_size(Result last, int factor) {
        const Extent size = builder_.size(NetworkBuilder::input);
        const NodeId node = shuffled(last);
        if (builder_.size(node).area() == size.area())
            return add_fitted(builder_, name_, node, size);
        if (builder_.size(node).area() != size.times(factor).area())
            fail("the last layer {} has neither the input's size nor the output's", quote(name_));
        return builder_.add(name_, Gather{Unfold{{factor, factor}, Padding::edge}, size}, {node});
    }

    /// Gives them one size.
    std::vector<Result> fitted(std::vector<Result> inputs) {
        const auto is_like_first = [&](Result other) {
            return other.scale == inputs[0].scale && size_of(other) == size_of(inputs[0]);
        };
        if (std::ranges::all_of(inputs, is_like_first))
            return inputs;
        for (const Result& input : inputs)
            if (size_of(input).area() != size_of(inputs[0]).area() || size_of(input).is_fixed())
                fail("its inputs are {:g} and {:g} times the picture's size; expected the same",
                     std::sqrt(size_of(inputs[0]).area()), std::sqrt(size_of(input).area()));
        std::vector<NodeId> nodes(inputs.size());
        std::ranges::transform(inputs, nodes.begin(),
                               [&](Result input) { return shuffled(input); });
        const Extent size = builder_.size(nodes[leading_size(builder_, nodes)]);
        std::ranges::transform(nodes, inputs.begin(), [&](NodeId node) {
            return Result{add_fitted(builder_, name_, node, size)};
        });
        return inputs;
    }

    Step read_step(JsonObject& layer) {
        const auto inputs = fitted(layer.get_or(
            "inputs", [&](const Json& names) { return results_named(names); }, std::vector{last_}));
        const std::string op = layer.get("op", json_text);
        if (std::optional<Step> step = read_layer_of_one_input(op, layer, inputs.front())) {
            if (inputs.size() != 1)
                fail("{} cannot take {} inputs", op, inputs.size());
            return *std::move(step);
        }
        std::vector<NodeId> nodes(inputs.size());
        std::ranges::transform(inputs, nodes.begin(), &Result::node);
        const int scale = inputs.front().scale;
        return step_of(read_elementwise(op, layer, scale), nodes, scale);
    }

    std::optional<Step> read_layer_of_one_input(const std::string& op, JsonObject& layer,
                                                Result input) {
        if (op == "conv")
            return read_conv(layer, shuffled(input));
        if (op == "conv_transpose") {
            const int stride = layer.get("stride", read_scale);
            return step_of(completed(read_transposed(layer, stride), layer), {shuffled(input)},
                           stride);
        }
        if (const auto found = activations.find(op); found != activations.end()) {
            require(found->second.second, quote(op));
            return Step{[=, this] { return found->second.first(builder_, name_, input.node); },
                        input.scale};
        }
        std::optional<Step> step = read_newer_layer(op, layer, input);
        if (step)
            require(3, quote(op));
        return step;
    }

    std::optional<Step> read_newer_layer(const std::string& op, JsonObject& layer, Result input) {
        if (op == "elu") {
            const float alpha = layer.get_or("alpha", json_number, 1.0F);
            return Step{[=, this] { return add_elu(builder_, name_, input.node, alpha); },
                        input.scale};
        }
        if (op == "layer_norm" || op == "rms_norm") {
            const auto add_norm = op == "rms_norm" ? add_rms_norm : add_layer_norm;
            const float epsilon = layer.get_or("epsilon", json_number, 1e-5F);
            return Step{
                [=, this, x = shuffled(input)] { return add_norm(builder_, name_, x, epsilon); }};
        }
        if (op == "channel_sum")
            return step_of(ChannelSum{}, {shuffled(input)});
        if (op == "broadcast")
            return step_of(Broadcast{layer.get("channels", json_within(1, limits::channels))},
                           {shuffled(input)});
        const auto size_named = [&](const Json& name) {
            return size_of(results_named(Json::array({name})).front());
        };
        if (const std::optional<Gather> gather = read_gather(op, layer, size_of(input), size_named))
            return step_of(*gather, {shuffled(input)});
        return std::nullopt;
    }

    std::vector<Result> results_named(const Json& names) const {
        if (!names.is_array() || names.empty())
            refuse_json(names, "a list of layer names");
        std::vector<Result> results;
        for (const Json& name : names) {
            const auto found = named_.find(json_text(name));
            if (found == named_.end())
                refuse_json(name, "the name of an earlier layer, or 'input'");
            results.push_back(found->second);
        }
        return results;
    }

    Conv completed(Conv conv, JsonObject& layer) {
        conv.padding = settings_.forced_padding.value_or(conv.padding);
        conv.input_ranges = list(layer, "input_ranges");
        return conv;
    }

    Step read_conv(JsonObject& layer, NodeId x) {
        for (const char* key : {"groups", "stride", "pad"})
            if (layer.find(key))
                require(3, fmt::format("\"{}\"", key));
        Tensor weight = layer.get("weight", [&](const Json& value) { return tensor(value); });
        const Padding padding = read_conv_padding(layer, settings_.version, settings_.padding);
        const int groups = layer.get_or("groups", json_within(1, limits::channels), 1);
        if (!layer.find("stride") && !layer.find("pad"))
            return {[=, this,
                     conv = completed(conv_from(weight, list(layer, "bias"), padding, groups),
                                      layer)] { return add_conv(builder_, name_, x, conv); }};

        const auto side = static_cast<int>(stored_conv(weight, groups).rows.kernel);
        const Window window = read_window(layer, side, 1, side / 2);
        if (std::min(window.before, window.after) < 0)
            fail("a convolution's \"pad\" cannot be negative");
        return {[=, this, weight = std::move(weight), bias = list(layer, "bias")] {
            ResizingConv conv{stored_conv(weight, groups),
                              bias,
                              settings_.forced_padding.value_or(padding),
                              {window.after, window.after},
                              window.same};
            for (KernelAxis* axis : {&conv.stored.rows, &conv.stored.columns})
                *axis = {axis->kernel, 1, window.stride, window.before};
            return in_context(name_, [&] { return add_resizing_conv(builder_, name_, x, conv); });
        }};
    }

    Conv read_transposed(JsonObject& layer, int stride) {
        const Tensor weight = layer.get("weight", [&](const Json& value) { return tensor(value); });
        const auto crop = layer.get_or("crop", json_integer, std::int64_t{0});
        const TransposedAxis axis{crop, crop,
                                  layer.get_or("output_padding", json_integer, std::int64_t{0})};
        return conv_from_transposed(weight, list(layer, "bias"), stride, axis, axis);
    }

    Operation read_elementwise(const std::string& op, JsonObject& layer, int scale) {
        constexpr float infinity = std::numeric_limits<float>::infinity();
        const auto per_channel = [&](const std::string& key, float fallback) {
            const auto values = list(layer, key);
            return values.size() > 1 ? before_shuffle(values, scale)
                                     : std::vector{values.empty() ? fallback : values.front()};
        };
        if (const auto found = plain_operations.find(op); found != plain_operations.end()) {
            require(found->second.second, quote(op));
            return found->second.first;
        }
        if (op == "clip")
            return Clip{layer.get_or("min", json_number, -infinity),
                        layer.get_or("max", json_number, infinity)};
        if (op == "leaky_relu")
            return Prelu{{layer.get("slope", json_number)}};
        if (op == "prelu") {
            layer.at("slopes");
            return Prelu{per_channel("slopes", 0)};
        }
        if (op == "affine")
            return Affine{per_channel("scale", 1), per_channel("offset", 0)};
        if (op != "slice")
            fail("unknown op {}; docs/models.md lists those of a model file", quote(op));
        require(2, quote(op));
        return Slice{layer.get("first", json_within(0, limits::channels)) * scale * scale,
                     layer.get("count", json_within(1, limits::channels)) * scale * scale};
    }

    Tensor tensor(const Json& value) {
        if (!value.is_string())
            return json_tensor(value);
        const std::string name = json_text(value);
        if (!weights_)
            fail("it names the tensor {}, but the model names no \"weights\" file", quote(name));
        // The first name settles the prefix, so that two copies of the weights are never mixed.
        focused_ = focused_ || weights_->focus_on(name);
        return weights_->take(name);
    }

    /// Empty if the key is absent.
    std::vector<float> list(JsonObject& layer, const std::string& key) {
        return layer.get_or(
            key, [&](const Json& value) { return as_list(tensor(value)); }, std::vector<float>{});
    }

    LayerSettings settings_;
    NetworkBuilder builder_;
    std::optional<StateDict> weights_;
    bool focused_ = false;
    std::map<std::string, Result> named_{{"input", Result{}}};
    Result last_;
    /// Of the layer that is being read.
    std::string name_;
};

} // namespace

void require_version(int least, int version, std::string_view what) {
    if (version < least)
        fail("{} needs \"version\": {}", what, least);
}

int read_scale(const Json& value) {
    return json_within(1, limits::scale)(value);
}

Padding read_padding(const Json& value) {
    const auto padding = parse_padding(json_text(value));
    if (!padding)
        refuse_json(value, "edge, zero or reflect");
    return *padding;
}

Padding read_conv_padding(JsonObject& object, int version, Padding otherwise) {
    const Padding padding = object.get_or("padding", read_padding, otherwise);
    if (padding == Padding::reflect)
        require_version(3, version, "the padding 'reflect'");
    return padding;
}

Network read_layers(const Json& layers, const LayerSettings& settings,
                    std::optional<StateDict> weights, OutputStage head, Metadata metadata) {
    LayerReader reader(settings, std::move(weights));
    for (std::size_t index = 0; index < layers.size(); ++index)
        reader.add(layers[index], index);
    return std::move(reader).finish(std::move(head), std::move(metadata));
}

} // namespace upshade
