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
/// The key "padding".
Padding read_conv_padding(JsonObject& object, int version, Padding otherwise);

/// So that a file opens in the release that knows no later version than it says.
void require_version(int least, int version, std::string_view what);

} // namespace upshade
