#pragma once

// The nodes around a network's layers, and the two stages that sum them up.

#include "graph/graph.h"

namespace upshade {

/// Makes the stages of the graph's Input and Output into ordinary nodes.
Graph expand_stages(Graph graph);

/// The reverse. The layers are then all that lies between the first node and the last.
Graph fuse_stages(Graph graph);

/// Of a graph with fused stages.
const InputStage& input_stage(const Graph& graph);
const OutputStage& output_stage(const Graph& graph);

} // namespace upshade
