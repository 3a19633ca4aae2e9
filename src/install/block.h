#pragma once

// Our block of lines in mpv.conf and input.conf. Nothing here touches a file.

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

constexpr std::string_view block_comment = "# upshade: ";

/// A file's bytes, or nothing if there is no file.
using FileText = std::optional<std::string>;

enum class ConfigKind { options, bindings };

/// The text with `lines` as its one block. Among options the block stands outside all profiles, and
/// after the user's own lists of shaders and scripts.
std::string with_block(const FileText& text, ConfigKind kind,
                       const std::vector<std::string>& lines);

struct Unpicked {
    /// The text before with_block, byte for byte, with whatever the user has written since.
    FileText rest;
    /// 0 if there is no block.
    int format = 0;
    /// The block's lines that are as we wrote them.
    std::vector<std::string> ours;
    /// Those that the user has added or changed. They stay in `rest`.
    std::vector<std::string> theirs;
    /// Format 1 names its one file nowhere else.
    std::string format_1_shader;
};

/// Throws an Error if the block is damaged or of a newer format.
Unpicked unpick(const FileText& text);

} // namespace upshade
