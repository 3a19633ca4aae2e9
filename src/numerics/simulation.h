#pragma once

// A lowered graph on the CPU, with the rounding, ranges and storage of its shaders. Where GPUs
// differ, it takes the worse: denormals are lost, for one.

#include "graph/evaluate.h"

#include <functional>
#include <map>

namespace upshade {

class Simulation {
public:
    /// Only the nodes before `rounded_nodes` are rounded, which is how an error is traced to its
    /// step. The graph must outlive this.
    Simulation(const Graph& steps, int rounded_nodes);
    explicit Simulation(const Graph& steps) : Simulation(steps, steps.size()) {}

    /// Sees the input and each step's result, as they are stored.
    using Observer = std::function<void(const Image& result)>;

    /// Enlarges the picture.
    Image run(const Image& picture, const Observer& observer = {}) const;

private:
    bool has_half_products(NodeId id) const;
    Image convolution(const Evaluation& so_far, NodeId id) const;

    const Graph& steps_;
    int rounded_nodes_;
    /// With the weights that the shader has, and no bias.
    std::map<NodeId, Conv> products_;
};

} // namespace upshade
