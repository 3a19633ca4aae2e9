#pragma once

// The system's own calls on a file. The C runtime of Windows cannot create a file exclusively
// through fopen, and reports a file that is in use as one without permission.
// Everything here throws std::system_error.

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

namespace upshade {

class OpenFile {
public:
    /// `create` fails if the file exists, and the others if it does not.
    enum class Mode { read, write, create };

    OpenFile(const std::filesystem::path& path, Mode mode);
    ~OpenFile();
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;

    /// Asked by name, Windows' C runtime gives 0 for a file behind a symlink.
    std::size_t size() const;
    /// At most `size` bytes.
    std::string read(std::size_t size) const;
    void write(std::string_view content) const;
    /// Makes `content` all that the file holds, and waits for the disk: some file systems admit
    /// only then that they are full.
    void fill(std::string_view content) const;

    /// Gives this file the owner and permissions of `old`. False if renaming it over `old` would
    /// still lose something, such as another name for the same file.
    bool stand_in_for(const OpenFile& old) const;

private:
    std::intptr_t handle_;
};

/// Replaces `to` if it exists.
void rename_file(const std::filesystem::path& from, const std::filesystem::path& to);

/// What root makes in a user's folder goes to that user, who could not change it otherwise.
void give_to_owner_of_folder(const std::filesystem::path& path);

/// The cause, in words for the user.
std::string describe(const std::error_code& error);

} // namespace upshade
