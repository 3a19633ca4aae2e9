#include "core/error.h"
#include "core/limits.h"
#include "graph/rewrites/each.h"

#include <numeric>

namespace upshade {
namespace {

class ConcatInliner {
public:
    ConcatInliner(Graph old, int most_inputs) {
        for (Node& node : old) {
            std::vector<NodeId> parts;
            if (node.is<Concat>()) {
                for (const NodeId input : node.inputs)
                    parts.insert(parts.end(), parts_[input].begin(), parts_[input].end());
                while (std::ssize(parts) > most_inputs)
                    join_narrowest(parts);
            } else {
                node.inputs = inputs_for(node);
                parts = {graph.add(std::move(node))};
            }
            parts_.push_back(std::move(parts));
        }
    }

    Graph graph;

private:
    std::vector<NodeId> inputs_for(const Node& node) {
        if (node.is<Conv>() && !node.is_grouped())
            return parts_[node.inputs[0]];
        std::vector<NodeId> inputs = node.inputs;
        for (NodeId& input : inputs)
            input = joined(input);
        // The Output reads the last step, so a network that only copies needs one too.
        if (node.is<Output>() && (inputs[0] == Graph::picture || inputs[0] != graph.size() - 1))
            return {copy_of(inputs)};
        return inputs;
    }

    NodeId copy_of(const std::vector<NodeId>& parts) {
        int channels = 0;
        for (const NodeId part : parts)
            channels += graph[part].channels;
        copied_weights_ += std::size_t{1} * channels * channels;
        if (copied_weights_ > limits::weights)
            fail("joining the network's concats would take more than {} weights", limits::weights);
        std::vector<int> all(channels);
        std::iota(all.begin(), all.end(), 0);
        Conv copy = copying_conv(all, channels);
        copy.padding = Padding::edge;
        return graph.add("copy", std::move(copy), parts);
    }

    void join_narrowest(std::vector<NodeId>& parts) {
        const auto width = [&](auto pair) {
            return graph[pair[0]].channels + graph[pair[1]].channels;
        };
        auto best = parts.begin();
        for (auto pair = parts.begin(); pair + 1 != parts.end(); ++pair)
            if (width(pair) < width(best))
                best = pair;
        best[0] = copy_of({best[0], best[1]});
        parts.erase(best + 1);
    }

    NodeId joined(NodeId old) {
        if (parts_[old].size() > 1)
            parts_[old] = {copy_of(parts_[old])};
        return parts_[old].front();
    }

    /// For each old node, the new ones that hold its channels.
    std::vector<std::vector<NodeId>> parts_;
    std::size_t copied_weights_ = 0;
};

} // namespace

Graph inline_concats(Graph graph, int most_inputs) {
    return ConcatInliner(std::move(graph), most_inputs).graph;
}

} // namespace upshade
