#pragma once

// Questions to the user's mpv. None of them applies the user's configuration.

#include "install/config_folder.h"
#include "system/process.h"

#include <compare>
#include <string_view>

namespace upshade {

struct MpvVersion {
    int major = 0;
    int minor = 0;

    auto operator<=>(const MpvVersion&) const = default;
};

/// From what `mpv --version` prints.
std::optional<MpvVersion> parse_mpv_version(std::string_view text);
std::string to_string(MpvVersion version);

class MpvProgram {
public:
    /// The mpv that reads this folder. It may be missing.
    MpvProgram(const ConfigFolder& folder, const Surroundings& around);

    /// What it prints for these options, or nothing if it cannot be run.
    std::string ask(const std::vector<std::string>& options) const;

    std::optional<MpvVersion> version() const;

    /// Plays a few frames in a small window. Gives what went wrong, or nothing.
    std::optional<std::string> failure_to_draw(std::vector<std::string> options) const;

    /// mpv gives up on a file of options at its 17th error. If it would, the number of lines that
    /// it has read by then.
    std::optional<std::size_t> lines_read_of(std::string_view text) const;

private:
    /// Nothing if it cannot be run.
    std::optional<ProcessResult> run(const std::vector<std::string>& options,
                                     std::string input = "") const;

    /// Empty if there is no mpv to ask.
    std::vector<std::string> command_;
    mutable std::optional<std::string> version_text_;
};

} // namespace upshade
