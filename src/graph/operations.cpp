#include "graph/operations.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <stdexcept>

namespace upshade {
namespace {

constexpr std::array<std::string_view, 3> padding_names{"zero", "edge", "reflect"};

/// Of values that come `each` to a channel. An empty list stays empty.
std::vector<float> picked(const std::vector<float>& values, const std::vector<int>& channels,
                          int each = 1) {
    std::vector<float> result;
    for (const int c : channels)
        if (!values.empty())
            result.insert(result.end(), values.begin() + c * each, values.begin() + (c + 1) * each);
    return result;
}

template <typename Variant>
Variant with_picked_constants(Variant operation, const std::vector<int>& channels) {
    if (auto* prelu = std::get_if<Prelu>(&operation))
        *prelu = {picked(prelu->slopes, channels)};
    if (auto* affine = std::get_if<Affine>(&operation))
        *affine = {picked(affine->scale, channels), picked(affine->offset, channels)};
    return operation;
}

} // namespace

std::string_view to_string(Padding padding) {
    return padding_names.at(static_cast<std::size_t>(padding));
}

std::optional<Padding> parse_padding(std::string_view name) {
    const auto found = std::ranges::find(padding_names, name);
    if (found == padding_names.end())
        return std::nullopt;
    return static_cast<Padding>(found - padding_names.begin());
}

std::optional<int> padded_position(int position, int length, Padding padding) {
    if (padding == Padding::reflect) {
        const int period = std::max(2 * length - 2, 1);
        const int within = std::abs(position) % period;
        return std::min(within, period - within);
    }
    const int nearest = std::clamp(position, 0, length - 1);
    return padding == Padding::edge || nearest == position ? std::optional(nearest) : std::nullopt;
}

bool Formula::mixes_channels() const {
    return std::ranges::any_of(terms, [](const Term& term) {
        return std::holds_alternative<ChannelSum>(term.operation) ||
               std::holds_alternative<Broadcast>(term.operation);
    });
}

Extent Window::places(Extent input, bool rounds_up) const {
    if (same != Same::no)
        return input.plus(stride - 1).divided(stride);
    const int spare = before + after - side + stride;
    // No window starts in the padding after the map.
    return input.plus(rounds_up ? std::min(spare, before) + stride - 1 : spare).divided(stride);
}

float Conv::dense_weight(int output, int input, int y, int x) const {
    const int within = input - first_input(output);
    return output < outputs && within >= 0 && within < group_inputs() ? weight(output, within, y, x)
                                                                      : 0;
}

void Conv::scale_sums(int output, float factor) {
    for (float& value : std::span(&weight(output, 0, 0, 0), weights.size() / outputs))
        value *= factor;
    for (BorderTerm& term : border_terms) {
        term.bias[output] *= factor;
        for (BorderTerm::Tap& tap : term.taps)
            for (int input = 0; input < inputs; ++input)
                tap.weights[input * outputs + output] *= factor;
    }
}

void Conv::scale_input(int input, float factor) {
    const int readers = outputs / groups;
    for (int i = 0; i < readers; ++i)
        for (float& value :
             std::span(&weight(input / group_inputs() * readers + i, input % group_inputs(), 0, 0),
                       kernel * kernel))
            value *= factor;
    for (BorderTerm& term : border_terms)
        for (BorderTerm::Tap& tap : term.taps)
            for (float& value : std::span(tap.weights).subspan(input * outputs, outputs))
                value *= factor;
}

std::vector<const std::vector<float>*> Conv::channel_vectors() const {
    std::vector<const std::vector<float>*> vectors;
    if (!sum_scale.empty())
        vectors.push_back(&sum_scale);
    vectors.push_back(&bias);
    for (const Elementwise& operation : activation) {
        if (const auto* prelu = std::get_if<Prelu>(&operation))
            vectors.push_back(&prelu->slopes);
        if (const auto* affine = std::get_if<Affine>(&operation))
            vectors.insert(vectors.end(), {&affine->scale, &affine->offset});
    }
    return vectors;
}

std::string_view operation_name(const Operation& operation) {
    constexpr std::array<std::string_view, std::variant_size_v<Operation>> names{
        "input",       "conv",      "clip",    "prelu",     "affine",  "sigmoid",  "tanh",
        "softplus",    "erf",       "sqrt",    "elu",       "add",     "multiply", "divide",
        "channel_sum", "broadcast", "concat",  "slice",     "formula", "blend",    "convert",
        "extend",      "crop",      "shuffle", "unshuffle", "resize",  "gather",   "output"};
    constexpr std::array<std::string_view, std::variant_size_v<Gather::Method>> gathers{
        "shuffle", "unfold", "pool", "resize"};
    if (const auto* gather = std::get_if<Gather>(&operation))
        return gathers[gather->method.index()];
    const auto* clip = std::get_if<Clip>(&operation);
    return clip && clip->is_relu() ? "relu" : names[operation.index()];
}

std::optional<Elementwise> as_elementwise(const Operation& operation) {
    return std::visit(
        []<typename Kind>(const Kind& kind) -> std::optional<Elementwise> {
            if constexpr (std::is_constructible_v<Elementwise, Kind>)
                return kind;
            return std::nullopt;
        },
        operation);
}

bool is_per_channel(const Operation& operation) {
    return !std::holds_alternative<ChannelSum>(operation) &&
           !std::holds_alternative<Broadcast>(operation) && as_elementwise(operation);
}

bool can_pick_channels(const Operation& operation) {
    const auto* conv = std::get_if<Conv>(&operation);
    return conv ? conv->groups == 1 : is_per_channel(operation);
}

int channels_after(const Elementwise& operation, int channels) {
    const auto* broadcast = std::get_if<Broadcast>(&operation);
    return broadcast                                       ? broadcast->channels
           : std::holds_alternative<ChannelSum>(operation) ? 1
                                                           : channels;
}

Conv copying_conv(const std::vector<int>& channels, int inputs) {
    Conv conv{.outputs = static_cast<int>(channels.size()),
              .inputs = inputs,
              .weights = std::vector<float>(channels.size() * inputs)};
    for (int c = 0; c < conv.outputs; ++c)
        conv.weight(c, channels[c], 0, 0) = 1;
    return conv;
}

Operation for_channels(const Operation& operation, const std::vector<int>& channels) {
    const auto* whole = std::get_if<Conv>(&operation);
    if (!whole)
        return with_picked_constants(operation, channels);
    if (whole->border_depth > 0 || whole->groups > 1)
        throw std::logic_error("a convolution with border terms or groups cannot be cut");
    Conv conv{.outputs = static_cast<int>(channels.size()),
              .inputs = whole->inputs,
              .kernel = whole->kernel,
              .padding = whole->padding,
              .weights =
                  picked(whole->weights, channels, whole->inputs * whole->kernel * whole->kernel),
              .bias = picked(whole->bias, channels),
              .input_ranges = whole->input_ranges,
              .signs = whole->signs,
              .sum_scale = picked(whole->sum_scale, channels),
              .arithmetic = whole->arithmetic};
    for (const Elementwise& part : whole->activation)
        conv.activation.push_back(with_picked_constants(part, channels));
    return conv;
}

Operation for_channels(const Operation& operation, int first, int count) {
    std::vector<int> channels(count);
    std::iota(channels.begin(), channels.end(), first);
    return for_channels(operation, channels);
}

} // namespace upshade
