#include "check/files.h"

#include "base/files.h"

#include <algorithm>
#include <cctype>

namespace upshade {
namespace {

namespace fs = std::filesystem;

std::string extension_of(const fs::path& path) {
    std::string extension = path.extension().string();
    std::ranges::transform(extension, extension.begin(),
                           [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
    return extension;
}

std::vector<fs::path> shaders_in(const fs::path& folder) {
    std::vector<fs::path> found;
    try {
        for (const auto& entry : fs::recursive_directory_iterator(folder)) {
            const std::string extension = extension_of(entry.path());
            if ((extension == ".glsl" || extension == ".hook" || extension == ".wgsl") &&
                !entry.is_directory())
                found.push_back(entry.path());
        }
    } catch (const fs::filesystem_error& error) {
        fail("cannot list all of the folder: {}", error.code().message());
    }
    if (found.empty())
        fail("found no .glsl, .hook or .wgsl file in the folder");
    std::ranges::sort(found);
    return found;
}

FileReport failure(const fs::path& path, const Error& error) {
    std::string message = error.what();
    if (const std::string named = path.string() + ": "; message.starts_with(named))
        message.erase(0, named.size());
    return {path, {{0, Severity::error, message}}, error.failure() != Failure::missing};
}

FileReport check_file(const fs::path& path, const CheckOptions& options) {
    try {
        return {path, check_user_shader(read_file(path), options)};
    } catch (const Error& error) {
        return failure(path, error);
    }
}

} // namespace

std::vector<FileReport> check_files(const std::vector<fs::path>& paths, const CheckOptions& options,
                                    const Progress& progress) {
    std::vector<FileReport> reports;
    std::vector<fs::path> files;
    for (const fs::path& path : paths) {
        try {
            std::error_code unreadable;
            std::ranges::move(fs::is_directory(path, unreadable) ? shaders_in(path)
                                                                 : std::vector{path},
                              std::back_inserter(files));
        } catch (const Error& error) {
            reports.push_back(failure(path, error));
        }
    }
    for (std::size_t index = 0; index < files.size(); ++index) {
        reports.push_back(check_file(files[index], options));
        progress("validating", static_cast<double>(index + 1) / static_cast<double>(files.size()));
    }
    return reports;
}

} // namespace upshade
