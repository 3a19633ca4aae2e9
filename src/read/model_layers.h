#pragma once

// The "layers" of a model file, and the values that they share with its other keys.

#include "graph/network.h"
#include "read/json.h"
#include "read/weights/state_dict.h"

namespace upshade {

struct LayerSettings {
    int version = 1;
    Colour colour = Colour::luma;
    InputStage input_stage;
    /// Of a convolution that states none, and of all.
    Padding padding = Padding::zero;
    std::optional<Padding> forced_padding;
};

Network read_layers(const Json& layers, const LayerSettings& settings,
                    std::optional<StateDict> weights, OutputStage head, Metadata metadata);

int read_scale(const Json& value);
Padding read_padding(const Json& value);

/// So that a file which says version 1 opens in the release that knows no other.
void require_version_2(int version, std::string_view what);

} // namespace upshade
