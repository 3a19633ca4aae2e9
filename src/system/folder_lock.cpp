#include "system/folder_lock.h"

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace upshade {

#ifdef _WIN32

/// Windows cannot lock a folder, so one mutex stands for all of them.
FolderLock::FolderLock(const std::filesystem::path& /*folder*/)
    : handle_(reinterpret_cast<std::intptr_t>(CreateMutexW(nullptr, FALSE, L"upshade-folder"))) {
    WaitForSingleObject(reinterpret_cast<HANDLE>(handle_), INFINITE);
}

FolderLock::~FolderLock() {
    ReleaseMutex(reinterpret_cast<HANDLE>(handle_));
    CloseHandle(reinterpret_cast<HANDLE>(handle_));
}

#else

FolderLock::FolderLock(const std::filesystem::path& folder)
    : handle_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
    if (handle_ >= 0)
        flock(handle_, LOCK_EX);
}

FolderLock::~FolderLock() {
    if (handle_ >= 0)
        close(handle_);
}

#endif

} // namespace upshade
