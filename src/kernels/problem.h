#pragma once

#include "graph/stages.h"
#include "machine/machine.h"

namespace upshade {

/// What is to be computed, and on what.
struct Problem {
    /// The graph comes from `lower`.
    Problem(Graph lowered, Machine on);

    Graph graph;
    Machine machine;
    /// Whether shaders multiply floats as halves.
    bool halves;

    const Node& operator[](NodeId id) const { return graph[id]; }
    /// Steps are numbered from 1.
    NodeId last_step() const { return graph.size() - 2; }
    const InputStage& input() const { return input_stage(graph); }
    const OutputStage& output() const { return output_stage(graph); }
    /// The side of the output's pixel shuffle.
    int shuffle() const { return output().scale * input().unshuffle; }

    /// The cells that a step's result takes in shared memory. Matrices need whole blocks.
    int cells_of(NodeId step) const;
    /// The planes that it takes between passes.
    int planes_of(NodeId step) const;
    /// The arithmetic that a step runs in: int8, fp16 or fp32.
    std::string_view arithmetic_of(NodeId step) const;
    /// For people: a step's name, and what it computes.
    std::string describe(NodeId step) const;
};

} // namespace upshade
