#pragma once

#include <cstdint>
#include <filesystem>

namespace upshade {

/// Waits until no other upshade holds the folder, and holds it until destroyed or killed. It leaves
/// no file. Where the folder is missing or its file system has no locks, it holds nothing.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

private:
    std::intptr_t handle_;
};

} // namespace upshade
