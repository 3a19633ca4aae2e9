#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>

namespace upshade {

/// Decides which files a command's pictures may replace. A refusal is bad usage.
class OutputGuard {
public:
    /// With `force`, anything may be replaced but what is protected.
    explicit OutputGuard(bool force) : force_(force) {}

    /// Under any of its names. `role` completes "the output would replace".
    void protect(const std::filesystem::path& file, std::string role);
    void check_unprotected(const std::filesystem::path& output) const;

    /// Lets pass a new name, a device, an empty file, floats, and a picture that is still as
    /// upshade wrote it.
    void check_replaceable(const std::filesystem::path& output) const;

private:
    /// The size and time, which all names of a file share and few other files do.
    using Key = std::pair<std::uintmax_t, std::filesystem::file_time_type>;
    static Key key_of(const std::filesystem::path& file);

    bool force_;
    std::multimap<Key, std::pair<std::filesystem::path, std::string>> protected_;
};

} // namespace upshade
