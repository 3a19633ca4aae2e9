#include "numerics/flatten.h"

#include "core/error.h"
#include "core/limits.h"
#include "machine/cells.h"

namespace upshade {
namespace {

class Flattener {
public:
    Flattener(const Network& network, const Int8Layers& int8, int most_inputs) {
        for (NodeId id = 0; id < std::ssize(network.nodes()); ++id) {
            const Node& node = network.nodes()[id];
            std::vector<NodeId> parts;
            if (is<Concat>(node)) {
                for (const NodeId input : node.inputs)
                    parts.insert(parts.end(), parts_[input].begin(), parts_[input].end());
                while (std::ssize(parts) > most_inputs)
                    join_narrowest(parts);
            } else {
                FlatNode flat{node};
                flat.origin = id;
                if (is<Conv>(node)) {
                    flat.inputs = parts_[node.inputs[0]];
                    if (int8.contains(id))
                        quantise_inputs(flat, int8.at(id));
                } else {
                    for (NodeId& input : flat.inputs)
                        input = joined(input);
                }
                parts = {add(std::move(flat))};
            }
            parts_.push_back(std::move(parts));
        }
        // The head reads a step's result, so a network that only copies needs one too.
        const NodeId result = joined(static_cast<NodeId>(parts_.size()) - 1);
        if (result == 0 || result != std::ssize(nodes_) - 1)
            copy_of(parts_.back());
    }

    std::vector<FlatNode> nodes() && { return std::move(nodes_); }

private:
    NodeId add(FlatNode node) {
        nodes_.push_back(std::move(node));
        return static_cast<NodeId>(nodes_.size()) - 1;
    }

    NodeId copy_of(const std::vector<NodeId>& parts) {
        int channels = 0;
        for (const NodeId part : parts)
            channels += nodes_[part].channels;
        copied_weights_ += std::size_t{1} * channels * channels;
        if (copied_weights_ > limits::weights)
            fail("joining the network's concats would take more than {} weights", limits::weights);
        Conv identity{channels,
                      channels,
                      1,
                      Padding::edge,
                      std::vector<float>(channels * channels),
                      std::vector<float>(channels)};
        for (int c = 0; c < channels; ++c)
            identity.weight(c, c, 0, 0) = 1;
        return add({{"copy", std::move(identity), parts, channels}});
    }

    void join_narrowest(std::vector<NodeId>& parts) {
        const auto width = [&](auto pair) {
            return nodes_[pair[0]].channels + nodes_[pair[1]].channels;
        };
        auto best = parts.begin();
        for (auto pair = parts.begin(); pair + 1 != parts.end(); ++pair)
            if (width(pair) < width(best))
                best = pair;
        best[0] = copy_of({best[0], best[1]});
        parts.erase(best + 1);
    }

    NodeId joined(NodeId original) {
        if (parts_[original].size() > 1)
            parts_[original] = {copy_of(parts_[original])};
        return parts_[original].front();
    }

    void quantise_inputs(FlatNode& node, const Int8Conv& int8) {
        int first = 0;
        for (NodeId& input : node.inputs) {
            const int channels = nodes_[input].channels;
            const std::string name = nodes_[input].name;
            const std::vector zero_point(int8.zero_point.begin() + first,
                                         int8.zero_point.begin() + first + channels);
            Affine to_unit{{}, {}};
            for (int c = 0; c < channels; ++c) {
                to_unit.scale.push_back(1 / (int8.input_step[first + c] * 2 * int8_limit));
                to_unit.offset.push_back((zero_point[c] + int8_limit) / (2 * int8_limit));
            }
            input = add({{name, to_unit, {input}, channels}});
            input = add({{name, Clip{0, 1}, {input}, channels}, {}, zero_point});
            first += channels;
        }
        Conv conv = int8.conv;
        const int taps = conv.kernel * conv.kernel;
        for (int o = 0; o < conv.outputs; ++o) {
            double at_zero = 0;
            for (int i = 0; i < conv.inputs * taps; ++i)
                at_zero += conv.weights[o * conv.inputs * taps + i] * int8.zero_point[i / taps];
            conv.bias[o] -= static_cast<float>(at_zero * int8.sum_scale[o]);
        }
        node.operation = std::move(conv);
        node.sum_scale = int8.sum_scale;
    }

    std::vector<FlatNode> nodes_;
    /// For each of the network's nodes, the flat nodes that hold its channels.
    std::vector<std::vector<NodeId>> parts_;
    std::size_t copied_weights_ = 0;
};

} // namespace

std::vector<FlatNode> flatten(const Network& network, const Int8Layers& int8, int most_inputs) {
    return Flattener(network, int8, most_inputs).nodes();
}

} // namespace upshade
