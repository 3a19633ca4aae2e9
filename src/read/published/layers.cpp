#include "read/published/layers.h"

#include "base/error.h"
#include "read/convolutions.h"
#include "read/published/textures.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace upshade::published {
namespace {

/// Only rounding, in sums and in the sampler's coordinates.
constexpr double tolerance = 1e-6;

struct Tap {
    int output = 0;
    int input = 0;
    Point offset;

    auto operator<=>(const Tap&) const = default;
};
using Taps = std::map<Tap, double>;

/// A trace as: bias + a convolution of each texture + gain * activation(argument).
struct Parts {
    std::vector<float> bias;
    std::map<int, Taps> taps;
    /// Null if there is none.
    const Activated* activation = nullptr;
    std::vector<float> gains;
    Trace argument;
};

bool same_function(const Activated* a, const Activated* b) {
    if (!a || !b)
        return a == b;
    if (!a->clip || !b->clip)
        return !a->clip && !b->clip;
    return a->clip->low == b->clip->low && a->clip->high == b->clip->high;
}

Parts parts_of(const Trace& trace) {
    Parts parts{.argument = {trace.pixel}};
    for (int output = 0; output < std::ssize(trace.channels); ++output) {
        const Scalar& channel = trace.channels[output];
        if (channel.varies)
            fail("the pass stores a position or a size, which no convolution does");
        parts.bias.push_back(static_cast<float>(channel.constant));
        for (const Term& term : channel.terms) {
            if (term.texture) {
                const Point offset{term.pixel.x - trace.pixel.x, term.pixel.y - trace.pixel.y};
                parts.taps[*term.texture][{output, term.channel, offset}] += term.weight;
                continue;
            }
            if (!term.activated)
                fail("the pass stores a value that was never assigned, or a missing component");
            if (std::ssize(parts.gains) != output ||
                (output > 0 && !same_function(parts.activation, term.activated.get())))
                fail("the pass does not give all of its channels one and the same activation");
            parts.activation = term.activated.get();
            parts.gains.push_back(static_cast<float>(term.weight));
            parts.argument.channels.push_back(term.activated->argument);
        }
    }
    if (parts.activation && parts.gains.size() != parts.bias.size())
        fail("the pass does not give all of its channels one and the same activation");
    return parts;
}

/// Whether `found` is what the convolution `inside` reads at `pixel` with this padding.
bool agree(const Taps& inside, Padding padding, Point pixel, Taps found) {
    for (const auto& [tap, weight] : inside) {
        const Point offset{std::clamp(tap.offset.x, -pixel.x, traced_picture.width - 1 - pixel.x),
                           std::clamp(tap.offset.y, -pixel.y, traced_picture.height - 1 - pixel.y)};
        if (offset == tap.offset || padding == Padding::edge)
            found[{tap.output, tap.input, offset}] -= weight;
    }
    return std::ranges::all_of(found, [](auto& tap) { return std::abs(tap.second) < tolerance; });
}

[[noreturn]] void refuse_uneven() {
    fail("the pass is not one convolution for all pixels, with zeros or repeated edges around "
         "them");
}

Padding padding_of(int texture, const std::vector<Trace>& traces, std::vector<Parts>& parts) {
    for (const Padding padding : {Padding::edge, Padding::zero}) {
        bool fits = true;
        for (std::size_t i = 1; fits && i < traces.size(); ++i)
            fits = agree(parts[0].taps[texture], padding, traces[i].pixel, parts[i].taps[texture]);
        if (fits)
            return padding;
    }
    refuse_uneven();
}

Conv conv_of(const Taps& taps, int outputs, int inputs, Padding padding) {
    int radius = 0;
    for (const auto& [tap, weight] : taps)
        radius = std::max({radius, std::abs(tap.offset.x), std::abs(tap.offset.y)});
    Conv conv = blank_conv(outputs, inputs, 2 * radius + 1);
    conv.padding = padding;
    for (const auto& [tap, weight] : taps)
        conv.weight(tap.output, tap.input, radius + tap.offset.y, radius + tap.offset.x) =
            static_cast<float>(weight);
    return conv;
}

bool same_weights(const Conv& a, const Conv& b) {
    return a.outputs == b.outputs && a.inputs == b.inputs && a.padding == b.padding &&
           std::ranges::equal(a.weights, b.weights,
                              [](float x, float y) { return std::abs(x - y) < tolerance; });
}

bool all_equal(const std::vector<float>& values, float value) {
    return std::ranges::count(values, value) == std::ssize(values);
}

/// A convolution of a sum of nodes.
struct Branch {
    Conv conv;
    std::vector<NodeId> inputs;
};

} // namespace

LayerFinder::LayerFinder(Colour colour, std::optional<Padding> padding)
    : builder_(colour), padding_(padding) {}

void LayerFinder::add_pass(const std::string& name, const std::vector<Trace>& traces) {
    nodes_.push_back(lower(name, traces, false));
}

void LayerFinder::add_output(const std::vector<Trace>& traces, int scale) {
    head_.scale = scale;
    nodes_.push_back(lower("output", traces, true));
}

Network LayerFinder::finish(Metadata metadata) && {
    return std::move(builder_).finish(nodes_.back(), std::move(head_), std::move(metadata));
}

NodeId LayerFinder::lower(const std::string& name, const std::vector<Trace>& traces,
                          bool may_be_head) {
    std::vector<Parts> parts;
    std::vector<Trace> arguments;
    for (const Trace& trace : traces) {
        Parts& found = parts.emplace_back(parts_of(trace));
        arguments.push_back(std::move(found.argument));
        if (found.bias != parts[0].bias || found.gains != parts[0].gains ||
            !same_function(found.activation, parts[0].activation) ||
            !std::ranges::all_of(found.taps,
                                 [&](auto& t) { return parts[0].taps.contains(t.first); }))
            refuse_uneven();
    }
    const Parts& inside = parts.front();
    const int outputs = static_cast<int>(inside.bias.size());
    std::vector<float> bias = inside.bias;

    static const Activated unit_clip{Clip{0, 1}};
    if (may_be_head && same_function(inside.activation, &unit_clip) && inside.taps.empty() &&
        all_equal(bias, 0) && all_equal(inside.gains, 1)) {
        head_.clamp = true;
        return lower(name, arguments, true);
    }

    std::vector<Branch> branches;
    for (const auto& [texture, taps] : inside.taps) {
        read_.insert(texture);
        const NodeId input = nodes_[texture];
        Conv conv =
            conv_of(taps, outputs, builder_.channels(input), padding_of(texture, traces, parts));
        const auto twin = std::ranges::find_if(
            branches, [&](const Branch& branch) { return same_weights(branch.conv, conv); });
        if (may_be_head && texture == 0 && (inside.activation || inside.taps.size() > 1) &&
            same_weights(conv, resampling_conv(bilinear(head_.scale), conv.inputs)))
            head_.base = bilinear(head_.scale);
        else if (twin != branches.end())
            twin->inputs.push_back(input);
        else
            branches.push_back({std::move(conv), {input}});
    }

    const auto sum_of = [&](const std::vector<NodeId>& addends) {
        NodeId sum = addends.front();
        for (std::size_t i = 1; i < addends.size(); ++i)
            sum = builder_.add(name, Add{}, {sum, addends[i]});
        return sum;
    };
    std::vector<NodeId> addends;
    for (auto& [conv, inputs] : branches) {
        addends.push_back(sum_of(inputs));
        if (all_equal(bias, 0) && same_weights(conv, resampling_conv(nearest(1), conv.inputs)))
            continue;
        conv.bias = std::exchange(bias, std::vector<float>(outputs));
        conv.padding = padding_.value_or(conv.padding);
        addends.back() = builder_.add(name, std::move(conv), {addends.back()});
    }
    if (inside.activation) {
        const std::optional<Clip>& clip = inside.activation->clip;
        NodeId node = builder_.add(name, clip ? Operation{*clip} : Operation{Tanh{}},
                                   {lower(name, arguments, false)});
        if (!all_equal(inside.gains, 1) || !all_equal(bias, 0))
            node = builder_.add(name, Affine{inside.gains, bias}, {node});
        addends.push_back(node);
    }
    if (addends.empty())
        fail("the pass stores nothing that depends on the picture");
    return sum_of(addends);
}

} // namespace upshade::published
