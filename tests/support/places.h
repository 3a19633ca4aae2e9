#pragma once

#include <filesystem>

namespace upshade::test {

std::filesystem::path source_dir();
/// Other people's models and pictures, beside the checkout.
std::filesystem::path shared_dir();
/// The upshade binary.
std::filesystem::path program();

/// An empty folder that is removed with this object.
class TempDir {
public:
    TempDir();
    ~TempDir();
    TempDir(const TempDir&) = delete;
    TempDir& operator=(const TempDir&) = delete;

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::filesystem::path& name) const {
        return path_ / name;
    }

private:
    std::filesystem::path path_;
};

} // namespace upshade::test
