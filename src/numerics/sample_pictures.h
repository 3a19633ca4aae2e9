#pragma once

// The pictures that int8 is calibrated on, and those that precision is judged on.

#include "graph/graph.h"
#include "graph/image.h"

#include <vector>

namespace upshade {

/// The most of the user's pictures that are looked at.
constexpr int most_user_pictures = 12;

/// No picture serves both.
enum class Purpose { calibration, test };

/// Small and of a fixed number, so that any folder takes the same time.
struct SamplePictures {
    /// Like video: synthetic ones, or busy crops of the user's.
    std::vector<Image> ordinary;
    /// What subtitles and screen recordings bring, and video's overshoot.
    std::vector<Image> hard;
};

SamplePictures sample_pictures(Purpose purpose, const std::vector<Image>& users, int channels);

/// Stripes and checkerboards of one pixel, at many grey levels. They hold so few
/// different values that rounding errors do not average out, and one level more can cost 10 dB.
std::vector<Image> finest_pictures(Purpose purpose, int channels);

/// Random patterns of up to 4x4 pixels, repeated. On a few of them a network may magnify errors
/// ten times as much as on any other picture.
std::vector<Image> random_patterns(int count, int channels);

/// What a graph takes in place of these pictures. For a chroma network they are subsampled.
std::vector<Image> inputs_for(const Graph& graph, std::vector<Image> pictures);

} // namespace upshade
