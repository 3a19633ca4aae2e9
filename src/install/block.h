#pragma once

// Our block of lines in mpv.conf and input.conf. Nothing here touches a file.

#include "system/files.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace upshade {

/// The folder for our files, below mpv's.
constexpr std::string_view shader_folder = "upshade-shader";

/// One of those files, as the configuration names it. ~~/ is mpv's name for its folder, so that the
/// folder can move.
std::string reference_to(std::string_view name);

/// The line of input.conf for --key. Without Lua it still toggles these files of ours, and our
/// script overrules that at once.
std::string key_line(const std::string& key, const std::vector<std::string>& files);

/// Earlier releases began the block with such a comment.
constexpr std::string_view block_comment = "# upshade: ";

enum class ConfigKind { options, bindings };

/// The text, which has no block, with `lines` as one. Among options the block stands outside all
/// profiles, after the user's own lists of shaders and scripts, and before the line at which mpv
/// stops reading, if there is one.
std::string with_block(const FileText& text, ConfigKind kind, const std::vector<std::string>& lines,
                       std::optional<std::size_t> last_line_read = {});

struct FoundBlock {
    /// The text before with_block, byte for byte, with whatever the user has written since.
    FileText rest;
    /// 0 if the block's first line is not there.
    int format = 0;
    /// Our lines, as we spelt them.
    std::vector<std::string> ours;
    /// Those that the user has added to the block or changed. They stay in `rest`.
    std::vector<std::string> theirs;
};

/// Our lines are known by their meaning, so another program may have respelt or moved them, and may
/// have dropped the comments around them. If the first of those is gone, `recorded` says which
/// lines are ours. Throws an Error if the block is of a newer format.
FoundBlock find_block(const FileText& text, const std::vector<std::string>& recorded = {});

} // namespace upshade
