#pragma once

// Which picture is enlarged to which file.

#include "core/error.h"

#include <filesystem>
#include <functional>
#include <vector>

namespace upshade {

struct PictureJob {
    std::filesystem::path input;
    std::filesystem::path output;
};

/// Hears of a bad file, after which the work goes on.
using FailureSink = std::function<void(const Error&)>;

/// Fails if no file can have the name `output`.
PictureJob job_to_file(const std::filesystem::path& input, const std::filesystem::path& output);

/// A job for each of `inputs`, or for each picture directly in one that is a folder. A result has
/// its picture's name, with .png added if that names no format. Two of one name are bad usage.
std::vector<PictureJob> jobs_to_folder(const std::vector<std::string>& inputs,
                                       const std::filesystem::path& folder,
                                       const FailureSink& failed);

} // namespace upshade
