#pragma once

#include "core/progress.h"
#include "graph/colour.h"
#include "graph/operations.h"

#include <cstdint>
#include <optional>
#include <string>

namespace upshade {

/// What a model file does not say, or says wrongly.
struct ReadOptions {
    std::optional<std::string> name;
    std::optional<std::string> author;
    std::optional<std::string> licence;
    std::optional<Padding> padding;
    std::optional<Colour> colour;
    /// What the model takes for white: 1 or 255.
    std::optional<int> range;
    /// Used only where the file cannot say which activation it has.
    std::optional<std::string> activation;
    Progress progress = ignore_progress;
};

/// The colour that the options ask for, which must have `channels` channels; otherwise luma for
/// one channel and `usual` for three.
Colour choose_colour(std::int64_t channels, const ReadOptions& options, Colour usual = Colour::rgb);

/// From relu, clip (to 0..1), leaky-relu (of slope 0.1) or leaky-relu:SLOPE.
Operation parse_activation(std::string_view text);

} // namespace upshade
