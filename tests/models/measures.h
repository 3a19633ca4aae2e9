#pragma once

#include "network/network.h"

#include <filesystem>

namespace upshade::test {

/// The largest change that the network makes to a flat picture of any level, in 8-bit steps.
float flat_error(const Network& network);

/// As `upshade quality` scores a folder, but on the CPU.
double mean_psnr(const Network& network, const std::filesystem::path& folder);

} // namespace upshade::test
