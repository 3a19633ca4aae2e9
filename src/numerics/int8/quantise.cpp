#include "numerics/int8/quantise.h"

#include "core/parallel.h"
#include "graph/evaluate.h"
#include "graph/stages.h"
#include "numerics/int8/bounds.h"
#include "numerics/int8/calibration.h"
#include "numerics/int8/rounding.h"
#include "numerics/sample_pictures.h"

#include <algorithm>

namespace upshade {
namespace {

/// What the float network feeds into each convolution.
std::map<NodeId, std::vector<Image>>
sample_inputs(const Graph& graph, const std::vector<Image>& pictures, const Progress& progress) {
    std::map<NodeId, std::vector<Image>> inputs;
    for (NodeId id = 0; id < graph.size(); ++id)
        inputs[id].resize(pictures.size());
    parallel_for(
        static_cast<int>(pictures.size()),
        [&](int i) {
            evaluate_graph(graph, pictures[i], [&](const Evaluation& so_far, NodeId id) {
                if (graph[id].conv())
                    inputs.at(id)[i] = so_far.values[graph[id].inputs[0]];
                return evaluate_node(so_far, id);
            });
        },
        "running the model on calibration pictures", progress);
    return inputs;
}

Int8Layers from_stored_ranges(const Graph& graph) {
    const auto bounds = value_bounds(graph);
    Int8Layers layers;
    for (NodeId id = 0; id < graph.size(); ++id) {
        const Node& node = graph[id];
        const auto* conv = std::get_if<Conv>(&node.operation);
        if (!conv || conv->input_ranges.empty() || conv->groups > 1)
            continue;
        std::vector<Clip> ranges;
        ranges.reserve(conv->input_ranges.size());
        for (const float range : conv->input_ranges)
            ranges.push_back({bounds[node.inputs[0]].low < 0 ? -range : 0, range});
        layers[id] = round_to_nearest(*conv, ranges);
    }
    return layers;
}

Int8Layers calibrate(const Graph& graph, const std::vector<Image>& users_pictures,
                     const Progress& progress) {
    const int channels = channel_count(input_stage(graph).colour);
    auto [pictures, hard] = sample_pictures(Purpose::calibration, users_pictures, channels);
    std::ranges::move(hard, std::back_inserter(pictures));
    // The rest only widen the ranges: they are much alike, and would sway the rounding.
    const std::size_t varied = pictures.size();
    std::ranges::move(finest_pictures(Purpose::calibration, channels),
                      std::back_inserter(pictures));
    const auto inputs = sample_inputs(graph, inputs_for(graph, std::move(pictures)), progress);
    const auto bounds = value_bounds(graph);
    Int8Layers layers;
    for (NodeId id = 0; id < graph.size(); ++id) {
        const Node& node = graph[id];
        // Fewer inputs do not fill a dot product, and the picture itself needs more than 8 bits.
        // Border terms are in floats. Groups and small maps are too little work to gain.
        if (const auto* conv = std::get_if<Conv>(&node.operation);
            conv && conv->inputs >= 4 && node.inputs[0] != Graph::picture &&
            conv->border_depth == 0 && conv->groups == 1 && !node.size.is_fixed())
            layers[id] = {};
    }
    const auto round_layer = [&](int i) {
        auto& [id, layer] = *std::next(layers.begin(), i);
        const Node& node = graph[id];
        layer = round_compensated(std::get<Conv>(node.operation),
                                  channel_ranges(inputs.at(id), bounds[node.inputs[0]]),
                                  std::span(inputs.at(id)).first(varied));
    };
    parallel_for(static_cast<int>(layers.size()), round_layer, "calibrating int8", progress);
    return layers;
}

} // namespace

Int8Layers quantise(const Graph& graph, const std::vector<Image>& pictures,
                    const Progress& progress) {
    Int8Layers stored = pictures.empty() ? from_stored_ranges(graph) : Int8Layers();
    return stored.empty() ? calibrate(graph, pictures, progress) : stored;
}

} // namespace upshade
