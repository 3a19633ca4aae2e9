#include "read/published/layers.h"

#include "core/error.h"
#include "core/limits.h"
#include "read/convolutions.h"

#include <cmath>
#include <utility>

namespace upshade::published {
namespace {

/// A node as a convolution reads it.
struct Source {
    NodeId node = 0;
    Padding padding = Padding::edge;

    auto operator<=>(const Source&) const = default;
};

/// With the radius within which each is read.
using Sources = std::map<Source, int>;

/// A convolution of a sum of nodes.
struct Branch {
    Conv conv;
    std::vector<NodeId> inputs;
};

bool same_shape(const Conv& a, const Conv& b) {
    return a.kernel == b.kernel && a.padding == b.padding;
}

/// The factor of each channel, if the convolution does nothing but scale them.
std::optional<std::vector<float>> diagonal_of(const Conv& conv) {
    if (conv.kernel != 1 || conv.inputs != conv.outputs)
        return std::nullopt;
    std::vector<float> diagonal;
    for (int output = 0; output < conv.outputs; ++output) {
        diagonal.push_back(conv.weight(output, output, 0, 0));
        for (int input = 0; input < conv.inputs; ++input)
            if (input != output && conv.weight(output, input, 0, 0) != 0)
                return std::nullopt;
    }
    return diagonal;
}

/// One convolution of all the inputs of `parts`, end to end.
Conv side_by_side(const std::vector<const Conv*>& parts) {
    Conv joined{parts[0]->outputs, 0, parts[0]->kernel, parts[0]->padding};
    for (int output = 0; output < joined.outputs; ++output) {
        for (const Conv* part : parts) {
            const std::ptrdiff_t row = std::ssize(part->weights) / joined.outputs;
            const auto start = part->weights.begin() + output * row;
            joined.weights.insert(joined.weights.end(), start, start + row);
            joined.inputs += output == 0 ? part->inputs : 0;
        }
    }
    return joined;
}

bool all_equal(const std::vector<float>& values, float value) {
    return std::ranges::count(values, value) == std::ssize(values);
}

/// The channels that the sums depend on, by their distance from the picture.
std::map<int, std::vector<ChannelId>> levels_of(const Channels& channels,
                                                const std::vector<Sum>& sums) {
    const auto visit_sources = [&](ChannelId id, const auto& visit) {
        if (const auto* activation = channels.as<Activation>(id))
            visit(activation->source);
        else if (const auto* sum = channels.as<Sum>(id))
            for (const auto& [tap, weight] : sum->taps)
                visit(tap.channel);
    };
    std::vector<bool> needed(channels.count());
    for (const Sum& sum : sums)
        for (const auto& [tap, weight] : sum.taps)
            needed[tap.channel] = true;
    for (ChannelId id = channels.count() - 1; id >= 0; --id)
        if (needed[id])
            visit_sources(id, [&](ChannelId source) { needed[source] = true; });

    std::vector<int> level(channels.count());
    std::map<int, std::vector<ChannelId>> levels;
    for (ChannelId id = 0; id < channels.count(); ++id) {
        visit_sources(
            id, [&](ChannelId source) { level[id] = std::max(level[id], level[source] + 1); });
        if (needed[id] && !channels.as<Input>(id))
            levels[level[id]].push_back(id);
    }
    return levels;
}

class LayerFinder {
public:
    LayerFinder(const Channels& channels, Colour colour, std::optional<Padding> padding)
        : channels_(channels), builder_(InputStage{.colour = colour}), padding_(padding),
          places_(channels.count()) {
        // A shader that hooks CHROMA has no luma.
        const int unread = channel_count(colour) - result_channels(colour);
        for (ChannelId id = 0; id < result_channels(colour); ++id)
            places_[id] = {NetworkBuilder::input, unread + id};
    }

    /// None of these channels reads another of them.
    void add_level(const std::vector<ChannelId>& level) {
        std::map<Sources, std::vector<ChannelId>> sums;
        std::map<std::pair<NodeId, Function>, std::vector<ChannelId>> activations;
        for (const ChannelId id : level) {
            if (const auto* activation = channels_.as<Activation>(id))
                activations[{places_[activation->source].node, activation->function}].push_back(id);
            else
                sums[sources_of({channels_.as<Sum>(id)})].push_back(id);
        }
        for (const auto& [key, ids] : activations)
            for_pass(*channels_[ids[0]].origin, [&] { add_activations(ids); });
        for (const auto& [key, ids] : sums)
            for_pass(*channels_[ids[0]].origin, [&] { add_sums(ids); });
    }

    Network finish(const Ending& ending, const hook::Name& last_pass, Metadata metadata) && {
        std::vector<const Sum*> sums(ending.sums.size());
        std::ranges::transform(ending.sums, sums.begin(), [](const Sum& sum) { return &sum; });
        NodeId result = 0;
        for_pass(last_pass, [&] { result = layer_of(sums); });
        return std::move(builder_).finish(result, ending.head, std::move(metadata));
    }

private:
    struct Place {
        NodeId node = 0;
        int index = 0;
    };

    template <typename Work>
    void for_pass(const hook::Name& origin, Work work) {
        name_ = origin.text;
        in_context(fmt::format("line {}", origin.line), work);
    }

    /// The function goes over the whole of their sources' layer.
    void add_activations(const std::vector<ChannelId>& ids) {
        const Activation& first = *channels_.as<Activation>(ids[0]);
        const NodeId input = places_[first.source].node;
        std::vector<float> slopes(builder_.channels(input));
        for (const ChannelId id : ids) {
            const Activation& activation = *channels_.as<Activation>(id);
            places_[id].index = places_[activation.source].index;
            slopes[places_[id].index] = static_cast<float>(activation.slope);
        }
        Operation operation = Tanh{};
        if (first.function.kind == Function::Kind::clip)
            operation = Clip{first.function.low, first.function.high};
        else if (first.function.kind == Function::Kind::rectifier)
            operation = all_equal(slopes, 0) ? Operation(Clip{}) : Prelu{slopes};
        const NodeId node = builder_.add(name_, std::move(operation), {input});
        for (const ChannelId id : ids)
            places_[id].node = node;
    }

    void add_sums(const std::vector<ChannelId>& ids) {
        std::vector<const Sum*> sums(ids.size());
        std::ranges::transform(ids, sums.begin(),
                               [&](ChannelId id) { return channels_.as<Sum>(id); });
        const NodeId node = layer_of(sums);
        for (int index = 0; index < std::ssize(ids); ++index)
            places_[ids[index]] = {node, index};
    }

    Sources sources_of(const std::vector<const Sum*>& sums) const {
        Sources sources;
        for (const Sum* sum : sums) {
            for (const auto& [tap, weight] : sum->taps) {
                int& radius = sources[{places_[tap.channel].node, tap.padding}];
                radius = std::max({radius, std::abs(tap.offset.x), std::abs(tap.offset.y)});
            }
        }
        // Constants too must come from somewhere.
        return sources.empty() ? Sources{{Source{}, 0}} : sources;
    }

    /// One for each source, but that sources with the same weights are added first.
    std::vector<Branch> branches_of(const std::vector<const Sum*>& sums) {
        std::map<Source, Conv> convs;
        for (const auto& [source, radius] : sources_of(sums)) {
            Conv conv =
                blank_conv(std::ssize(sums), builder_.channels(source.node), 2 * radius + 1);
            conv.padding = padding_.value_or(radius == 0 ? Padding::edge : source.padding);
            weight_count_ += conv.weights.size();
            if (weight_count_ > 2 * limits::weights || convs.size() == limits::channels)
                fail("the network has more than {} weights, or joins more than {} layers",
                     limits::weights, limits::channels);
            convs.emplace(source, std::move(conv));
        }
        for (int output = 0; output < std::ssize(sums); ++output) {
            for (const auto& [tap, weight] : sums[output]->taps) {
                const auto [node, index] = places_[tap.channel];
                Conv& conv = convs.at({node, tap.padding});
                conv.weight(output, index, conv.kernel / 2 + tap.offset.y,
                            conv.kernel / 2 + tap.offset.x) += static_cast<float>(weight);
            }
        }
        std::vector<Branch> branches;
        for (auto& entry : convs) {
            const auto twin = std::ranges::find_if(branches, [&](const Branch& branch) {
                return same_shape(branch.conv, entry.second) &&
                       branch.conv.weights == entry.second.weights;
            });
            if (twin == branches.end())
                branches.push_back({std::move(entry.second), {entry.first.node}});
            else
                twin->inputs.push_back(entry.first.node);
        }
        return branches;
    }

    NodeId sum_of(const std::vector<NodeId>& addends) {
        NodeId sum = addends.front();
        for (std::size_t i = 1; i < addends.size(); ++i)
            sum = builder_.add(name_, Add{}, {sum, addends[i]});
        return sum;
    }

    /// Branches of one shape become one convolution of a concat, and skips are added to that.
    NodeId layer_of(const std::vector<const Sum*>& sums) {
        std::vector<float> bias(sums.size());
        std::ranges::transform(sums, bias.begin(),
                               [](const Sum* sum) { return static_cast<float>(sum->bias); });
        const auto take_bias = [&] { return std::exchange(bias, std::vector<float>(bias.size())); };

        const std::vector<Branch> branches = branches_of(sums);
        std::map<std::pair<int, Padding>, std::vector<const Branch*>> by_shape;
        std::vector<std::pair<const Branch*, std::vector<float>>> skips;
        for (const Branch& branch : branches) {
            if (auto diagonal = diagonal_of(branch.conv))
                skips.emplace_back(&branch, *std::move(diagonal));
            else
                by_shape[{branch.conv.kernel, branch.conv.padding}].push_back(&branch);
        }
        std::vector<NodeId> addends;
        for (const auto& [shape, alike] : by_shape) {
            std::vector<const Conv*> parts;
            std::vector<NodeId> inputs;
            for (const Branch* branch : alike) {
                parts.push_back(&branch->conv);
                inputs.push_back(sum_of(branch->inputs));
            }
            Conv conv = side_by_side(parts);
            conv.bias = take_bias();
            const NodeId input =
                inputs.size() == 1 ? inputs[0] : builder_.add(name_, Concat{}, inputs);
            addends.push_back(builder_.add(name_, std::move(conv), {input}));
        }
        for (const auto& [branch, scale] : skips) {
            addends.push_back(sum_of(branch->inputs));
            if (!all_equal(scale, 1) || !all_equal(bias, 0))
                addends.back() = builder_.add(name_, Affine{scale, take_bias()}, {addends.back()});
        }
        return sum_of(addends);
    }

    const Channels& channels_;
    /// It does not clip the picture, since the shader does not.
    NetworkBuilder builder_;
    std::optional<Padding> padding_;
    /// By channel.
    std::vector<Place> places_;
    /// For the nodes that are being added.
    std::string name_;
    /// Those of skips and twins too, which the builder never sees.
    std::size_t weight_count_ = 0;
};

} // namespace

Network network_of(const Channels& channels, const Ending& ending, const hook::Name& last_pass,
                   Colour colour, std::optional<Padding> padding, Metadata metadata) {
    LayerFinder finder(channels, colour, padding);
    for (const auto& [level, ids] : levels_of(channels, ending.sums))
        finder.add_level(ids);
    return std::move(finder).finish(ending, last_pass, std::move(metadata));
}

} // namespace upshade::published
