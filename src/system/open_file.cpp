#include "system/open_file.h"

#include <algorithm>

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>
#else
#include <cerrno>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace upshade {

namespace fs = std::filesystem;

#ifdef _WIN32

namespace {

void check(bool succeeded) {
    if (!succeeded)
        throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
}

HANDLE native(std::intptr_t handle) {
    return reinterpret_cast<HANDLE>(handle);
}

/// A count has 32 bits.
DWORD portion(std::size_t size) {
    return static_cast<DWORD>(std::min<std::size_t>(size, 1 << 24));
}

std::size_t read_some(std::intptr_t handle, char* bytes, std::size_t size) {
    DWORD count = 0;
    check(ReadFile(native(handle), bytes, portion(size), &count, nullptr));
    return count;
}

std::size_t write_some(std::intptr_t handle, std::string_view bytes) {
    DWORD count = 0;
    check(WriteFile(native(handle), bytes.data(), portion(bytes.size()), &count, nullptr));
    return count;
}

} // namespace

OpenFile::OpenFile(const fs::path& path, Mode mode) {
    const bool reads = mode == Mode::read;
    // While we write, nobody else may.
    const DWORD others = FILE_SHARE_READ | (reads ? FILE_SHARE_WRITE | FILE_SHARE_DELETE : 0);
    const HANDLE handle = CreateFileW(path.c_str(), reads ? GENERIC_READ : GENERIC_WRITE, others,
                                      nullptr, mode == Mode::create ? CREATE_NEW : OPEN_EXISTING,
                                      FILE_ATTRIBUTE_NORMAL, nullptr);
    check(handle != INVALID_HANDLE_VALUE);
    handle_ = reinterpret_cast<std::intptr_t>(handle);
}

OpenFile::~OpenFile() {
    CloseHandle(native(handle_));
}

std::size_t OpenFile::size() const {
    LARGE_INTEGER bytes{};
    check(GetFileSizeEx(native(handle_), &bytes));
    return bytes.QuadPart;
}

void OpenFile::fill(std::string_view content) const {
    check(SetFilePointerEx(native(handle_), {}, nullptr, FILE_BEGIN));
    write(content);
    check(SetEndOfFile(native(handle_)));
    check(FlushFileBuffers(native(handle_)) || GetLastError() == ERROR_INVALID_FUNCTION);
}

/// A rename drops the access list, attributes and streams, and replaces a symlink, which MinGW's
/// library does not recognise.
bool OpenFile::stand_in_for(const OpenFile& /*old*/) const {
    return false;
}

void rename_file(const fs::path& from, const fs::path& to) {
    check(MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING));
}

/// A new file inherits its folder's access list.
void give_to_owner_of_folder(const fs::path& /*path*/) {}

std::string describe(const std::error_code& error) {
    for (const int code : {ERROR_SHARING_VIOLATION, ERROR_LOCK_VIOLATION, ERROR_USER_MAPPED_FILE})
        if (error == std::error_code(code, std::system_category()))
            return "another program holds it open; close that one and try again";
    return error.message();
}

#else

namespace {

void check(bool succeeded) {
    if (!succeeded)
        throw std::system_error(errno, std::generic_category());
}

std::size_t read_some(std::intptr_t handle, char* bytes, std::size_t size) {
    const ssize_t count = ::read(handle, bytes, size);
    check(count >= 0);
    return count;
}

std::size_t write_some(std::intptr_t handle, std::string_view bytes) {
    const ssize_t count = ::write(handle, bytes.data(), bytes.size());
    check(count >= 0);
    return count;
}

} // namespace

OpenFile::OpenFile(const fs::path& path, Mode mode)
    : handle_(open(path.c_str(),
                   O_CLOEXEC | (mode == Mode::read ? O_RDONLY : O_WRONLY) |
                       (mode == Mode::create ? O_CREAT | O_EXCL : 0),
                   0666)) {
    check(handle_ >= 0);
}

OpenFile::~OpenFile() {
    close(handle_);
}

std::size_t OpenFile::size() const {
    struct stat status{};
    check(fstat(handle_, &status) == 0);
    return status.st_size;
}

void OpenFile::fill(std::string_view content) const {
    check(lseek(handle_, 0, SEEK_SET) == 0);
    write(content);
    check(ftruncate(handle_, std::ssize(content)) == 0);
    // Some file systems cannot sync at all.
    check(fsync(handle_) == 0 || errno == EINVAL);
}

bool OpenFile::stand_in_for(const OpenFile& old) const {
    struct stat status{};
    check(fstat(old.handle_, &status) == 0);
    const bool same_owner = fchown(handle_, status.st_uid, status.st_gid) == 0;
    const bool same_mode = fchmod(handle_, status.st_mode & 07777) == 0;
    return same_owner && same_mode && status.st_nlink == 1;
}

void rename_file(const fs::path& from, const fs::path& to) {
    check(::rename(from.c_str(), to.c_str()) == 0);
}

void give_to_owner_of_folder(const fs::path& path) {
    struct stat folder{};
    if (geteuid() != 0 || stat((path.parent_path() / ".").c_str(), &folder) != 0)
        return;
    // Not every file system has owners, and the file is of use without.
    [[maybe_unused]] const int result = lchown(path.c_str(), folder.st_uid, folder.st_gid);
}

std::string describe(const std::error_code& error) {
    return error.message();
}

#endif

std::string OpenFile::read(std::size_t size) const {
    std::string content(size, '\0');
    for (std::size_t done = 0; done < content.size();) {
        const std::size_t count = read_some(handle_, &content[done], size - done);
        if (count == 0)
            content.resize(done);
        done += count;
    }
    return content;
}

void OpenFile::write(std::string_view content) const {
    while (!content.empty())
        content.remove_prefix(write_some(handle_, content));
}

} // namespace upshade
