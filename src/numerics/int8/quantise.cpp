#include "numerics/int8/quantise.h"

#include "core/parallel.h"
#include "graph/convolve.h"
#include "graph/evaluate.h"
#include "numerics/int8/bounds.h"
#include "numerics/int8/calibration.h"
#include "numerics/int8/rounding.h"
#include "numerics/sample_pictures.h"

#include <algorithm>

namespace upshade {
namespace {

/// What the float network feeds into each convolution.
std::map<NodeId, std::vector<Image>> sample_inputs(const Network& network,
                                                   const std::vector<Image>& pictures,
                                                   const Progress& progress) {
    std::map<NodeId, std::vector<Image>> inputs;
    for (NodeId id = 0; id < std::ssize(network.nodes()); ++id)
        inputs[id].resize(pictures.size());
    parallel_for(
        static_cast<int>(pictures.size()),
        [&](int i) {
            evaluate_with(network, pictures[i], [&](NodeId id, const Conv& conv, const Image& x) {
                inputs.at(id)[i] = x;
                return convolve(x, conv);
            });
        },
        "running the model on calibration pictures", progress);
    return inputs;
}

Int8Layers from_stored_ranges(const Network& network) {
    const auto bounds = value_bounds(network);
    Int8Layers layers;
    for (NodeId id = 0; id < std::ssize(network.nodes()); ++id) {
        const Node& node = network.nodes()[id];
        const auto* conv = std::get_if<Conv>(&node.operation);
        if (!conv || conv->input_ranges.empty())
            continue;
        std::vector<Clip> ranges;
        ranges.reserve(conv->input_ranges.size());
        for (const float range : conv->input_ranges)
            ranges.push_back({bounds[node.inputs[0]].low < 0 ? -range : 0, range});
        layers[id] = round_to_nearest(*conv, ranges);
    }
    return layers;
}

Int8Layers calibrate(const Network& network, const std::vector<Image>& users_pictures,
                     const Progress& progress) {
    const int channels = channel_count(network.colour());
    auto [pictures, hard] = sample_pictures(Purpose::calibration, users_pictures, channels);
    std::ranges::move(hard, std::back_inserter(pictures));
    // The rest only widen the ranges: they are much alike, and would sway the rounding.
    const std::size_t varied = pictures.size();
    std::ranges::move(finest_pictures(Purpose::calibration, channels),
                      std::back_inserter(pictures));
    const auto inputs = sample_inputs(network, pictures, progress);
    const auto bounds = value_bounds(network);
    Int8Layers layers;
    for (NodeId id = 0; id < std::ssize(network.nodes()); ++id) {
        const Node& node = network.nodes()[id];
        // Fewer inputs do not fill a dot product, and the picture itself needs more than 8 bits.
        if (const auto* conv = std::get_if<Conv>(&node.operation);
            conv && conv->inputs >= 4 && node.inputs[0] != NetworkBuilder::input)
            layers[id] = {};
    }
    const auto round_layer = [&](int i) {
        auto& [id, layer] = *std::next(layers.begin(), i);
        const Node& node = network.nodes()[id];
        layer = round_compensated(std::get<Conv>(node.operation),
                                  channel_ranges(inputs.at(id), bounds[node.inputs[0]]),
                                  std::span(inputs.at(id)).first(varied));
    };
    parallel_for(static_cast<int>(layers.size()), round_layer, "calibrating int8", progress);
    return layers;
}

} // namespace

Int8Layers quantise(const Network& network, const std::vector<Image>& pictures,
                    const Progress& progress) {
    Int8Layers stored = pictures.empty() ? from_stored_ranges(network) : Int8Layers();
    return stored.empty() ? calibrate(network, pictures, progress) : stored;
}

} // namespace upshade
