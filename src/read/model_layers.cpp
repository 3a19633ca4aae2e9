#include "read/model_layers.h"

#include "core/limits.h"
#include "core/text.h"
#include "read/activations.h"
#include "read/convolutions.h"

#include <nlohmann/json.hpp>

#include <limits>

namespace upshade {
namespace {

const std::map<std::string_view, decltype(&add_silu)> activations{
    {"silu", add_silu}, {"mish", add_mish}, {"gelu", add_gelu}, {"gelu_tanh", add_tanh_gelu}};

/// Turns the list of layers into nodes.
class LayerReader {
public:
    LayerReader(const LayerSettings& settings, std::optional<StateDict> weights)
        : settings_(settings), builder_(settings.colour, settings.input_stage.unshuffle),
          weights_(std::move(weights)) {
        builder_.extend_picture(settings.input_stage.margin, settings.input_stage.border);
    }

    void add(const Json& description, std::size_t index) {
        std::string name = fmt::format("layers[{}]", index);
        auto [operation, activation, inputs, scale] = in_context(std::string(name), [&] {
            JsonObject layer(description);
            name = layer.get_or("name", json_text, std::string(name));
            if (named_.contains(name))
                fail("the name {} is already in use", quote(name));
            Step step = read_step(layer);
            layer.refuse_unknown_keys();
            return step;
        });
        last_ = {activation ? activation(builder_, name, inputs.front())
                            : builder_.add(name, std::move(operation), std::move(inputs)),
                 scale};
        named_[name] = last_;
    }

    Network finish(OutputStage head, Metadata metadata) && {
        const int unshuffle = settings_.input_stage.unshuffle;
        if (last_.scale != 1 && last_.scale != head.scale * unshuffle)
            fail("the transposed convolution has stride {}, but \"scale\"{} is {}", last_.scale,
                 unshuffle > 1 ? " times \"unshuffle\"" : "", head.scale * unshuffle);
        return std::move(builder_).finish(last_.node, std::move(head), std::move(metadata));
    }

private:
    /// After a transposed convolution, a result is `scale` times the size of the input, and its
    /// node holds the channels that the head will shuffle.
    struct Result {
        NodeId node = NetworkBuilder::input;
        int scale = 1;
    };

    struct Step {
        Operation operation;
        /// In place of the operation, if it takes several.
        decltype(&add_silu) activation = nullptr;
        std::vector<NodeId> inputs;
        int scale = 1;
    };

    Step read_step(JsonObject& layer) {
        const auto inputs = layer.get_or(
            "inputs", [&](const Json& names) { return results_named(names); }, std::vector{last_});
        Step step{.scale = inputs.front().scale};
        for (const Result& input : inputs) {
            if (input.scale != step.scale)
                fail("its inputs are enlarged {}x and {}x; expected the same", step.scale,
                     input.scale);
            step.inputs.push_back(input.node);
        }
        const std::string op = layer.get("op", json_text);
        if (const auto found = activations.find(op); found != activations.end()) {
            require_version_2(settings_.version, quote(op));
            if (inputs.size() != 1)
                fail("{} cannot take {} inputs", op, inputs.size());
            step.activation = found->second;
            return step;
        }
        if (op != "conv" && op != "conv_transpose") {
            step.operation = read_elementwise(op, layer, step.scale);
            return step;
        }
        if (step.scale != 1)
            fail("a convolution cannot follow a transposed one, which must enlarge last");
        if (op == "conv_transpose")
            step.scale = layer.get("stride", read_scale);
        Conv conv = op == "conv" ? read_conv(layer) : read_transposed(layer, step.scale);
        conv.padding = settings_.forced_padding.value_or(conv.padding);
        conv.input_ranges = list(layer, "input_ranges");
        step.operation = std::move(conv);
        return step;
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

    Conv read_conv(JsonObject& layer) {
        const Tensor weight = layer.get("weight", [&](const Json& value) { return tensor(value); });
        const Padding padding = layer.get_or("padding", read_padding, settings_.padding);
        return conv_from(weight, list(layer, "bias"), padding);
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
        if (op == "relu")
            return Clip{};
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
        if (op == "sigmoid")
            return Sigmoid{};
        if (op == "tanh")
            return Tanh{};
        if (op == "add")
            return Add{};
        if (op == "multiply")
            return Multiply{};
        if (op == "concat")
            return Concat{};
        if (op != "softplus" && op != "erf" && op != "slice")
            fail("unknown op {}; expected conv, conv_transpose, relu, leaky_relu, prelu, clip, "
                 "sigmoid, tanh, silu, mish, gelu, gelu_tanh, softplus, erf, affine, add, "
                 "multiply, concat or slice",
                 quote(op));
        require_version_2(settings_.version, quote(op));
        if (op != "slice")
            return op == "erf" ? Operation{Erf{}} : Operation{Softplus{}};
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
};

} // namespace

void require_version_2(int version, std::string_view what) {
    if (version < 2)
        fail("{} needs \"version\": 2", what);
}

int read_scale(const Json& value) {
    return json_within(1, limits::scale)(value);
}

Padding read_padding(const Json& value) {
    const auto padding = parse_padding(json_text(value));
    if (!padding)
        refuse_json(value, "edge or zero");
    return *padding;
}

Network read_layers(const Json& layers, const LayerSettings& settings,
                    std::optional<StateDict> weights, OutputStage head, Metadata metadata) {
    LayerReader reader(settings, std::move(weights));
    for (std::size_t index = 0; index < layers.size(); ++index)
        reader.add(layers[index], index);
    return std::move(reader).finish(std::move(head), std::move(metadata));
}

} // namespace upshade
