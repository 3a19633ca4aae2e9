#include "picture/jobs.h"

#include "picture/picture_file.h"

#include <map>

namespace upshade {

namespace fs = std::filesystem;

PictureJob job_to_file(const fs::path& input, const fs::path& output) {
    std::error_code missing;
    if (fs::is_directory(output, missing) || !output.has_filename())
        fail("{0}: expected a file's name, found a folder; -o {0} writes into it", output.string());
    if (fs::is_directory(input, missing))
        fail("{}: expected a picture, found a folder; with -o DIR its pictures are enlarged",
             input.string());
    if (output.has_parent_path() && !fs::is_directory(output.parent_path(), missing))
        fail("{}: cannot write it: there is no folder {}", output.string(),
             output.parent_path().string());
    return {input, output};
}

std::vector<PictureJob> jobs_to_folder(const std::vector<std::string>& inputs,
                                       const fs::path& folder, const FailureSink& failed) {
    std::error_code missing;
    if (fs::exists(folder, missing) && !fs::is_directory(folder, missing))
        fail("{}: expected a folder for the results, found a file", folder.string());
    std::vector<PictureJob> jobs;
    std::map<fs::path, fs::path> input_of;
    for (const fs::path operand : inputs) {
        std::vector pictures{operand};
        try {
            // A page in a format that we cannot read must be named, and not just be missing.
            if (fs::is_directory(operand, missing))
                pictures = list_pictures(operand, is_any_picture);
        } catch (const Error& error) {
            failed(error);
            continue;
        }
        for (const fs::path& input : pictures) {
            fs::path output = folder / input.filename();
            if (format_named(input).value_or(PictureFormat::floats) == PictureFormat::floats)
                output += ".png";
            const auto [earlier, is_new] = input_of.emplace(output, input);
            if (is_new)
                jobs.push_back({input, output});
            else if (!fs::equivalent(earlier->second, input, missing))
                fail_usage("{} and {} would both become {}; give each its own -o",
                           earlier->second.string(), input.string(), output.string());
        }
    }
    return jobs;
}

} // namespace upshade
