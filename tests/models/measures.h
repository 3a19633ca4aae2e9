#pragma once

#include "graph/network.h"
#include "picture/quality.h"

#include <filesystem>
#include <functional>

namespace upshade::test {

/// The largest change that the network makes to a flat picture of any level, in 8-bit steps.
float flat_error(const Network& network);

/// Makes a picture into a half and the truth to hold its enlargement against.
using Degradation = std::function<QualitySample(const Image& picture)>;

QualitySample box_half(const Image& picture);
QualitySample bicubic_half(const Image& picture);
/// The truth is soft too, as 1080p anime is.
QualitySample half_of_soft_truth(const Image& picture);
/// The truth is sharper than what was halved.
QualitySample blurred_half(const Image& picture);
/// One frame at CRF 23. Needs ffmpeg.
QualitySample x264_half(const Image& picture);
/// Only chroma is halved.
QualitySample subsampled_bicubic(const Image& picture);

/// As `upshade quality --cpu` scores a folder.
double mean_psnr(const Network& network, const std::filesystem::path& folder,
                 const Degradation& degrade = box_half);

} // namespace upshade::test
