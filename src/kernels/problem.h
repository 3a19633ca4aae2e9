#pragma once

#include "graph/stages.h"
#include "machine/machine.h"

namespace upshade {

/// Of a feature map, for the usual frame.
inline double usual_pixels(Extent size) {
    return static_cast<double>(size.of(usual_frame.width)) * size.of(usual_frame.height);
}

/// What is to be computed, and on what.
struct Problem {
    /// The graph comes from `lower`.
    Problem(Graph lowered, Machine on);

    Graph graph;
    Machine machine;

    const Node& operator[](NodeId id) const { return graph[id]; }
    /// Steps are numbered from 1.
    NodeId last_step() const { return graph.size() - 2; }
    /// Where calm areas are skipped, the last two steps are the filter and this.
    const Blend* blend() const { return std::get_if<Blend>(&graph[last_step()].operation); }
    /// The last step that is the network's own.
    NodeId last_layer() const { return last_step() - (blend() ? 2 : 0); }
    bool is_filter(NodeId step) const { return blend() && step == last_layer() + 1; }
    const InputStage& input() const { return input_stage(graph); }
    const OutputStage& output() const { return output_stage(graph); }
    /// A step's size, unless it is that of the layers' input.
    std::optional<Extent> own_size(NodeId step) const {
        const Extent size = graph[step].size;
        return size == graph[Graph::picture].size ? std::nullopt : std::optional(size);
    }
    /// The side of the output's pixel shuffle.
    int shuffle() const { return output().scale * input().unshuffle; }

    /// How far from a pixel that the network has a share of a step's result is needed.
    int reach_of(NodeId step) const { return reaches_[step]; }
    /// The cells that a step's result takes in shared memory. Matrices need whole blocks.
    int cells_of(NodeId step) const;
    /// The planes that it takes between passes.
    int planes_of(NodeId step) const;
    /// The arithmetic that a step runs in: int8, fp16 or fp32.
    std::string_view arithmetic_of(NodeId step) const;
    /// Whether one of these steps needs a pass that multiplies in this type. Light ones suit any.
    bool has_products(Number type, NodeId first, NodeId last) const;
    /// For people: a step's name, and what it computes.
    std::string describe(NodeId step) const;

private:
    /// For each step, whether a convolution reads it.
    std::vector<bool> convolved_;
    std::vector<int> reaches_;
};

} // namespace upshade
