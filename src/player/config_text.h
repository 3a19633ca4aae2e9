#pragma once

// The text of mpv.conf and input.conf: reading options, and our block in them. Nothing here touches
// a file.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace upshade {

struct ConfigOption {
    /// Empty outside profiles.
    std::string profile;
    std::string name;
    std::string value;
};

/// The options of an mpv.conf, in order.
std::vector<ConfigOption> read_options(std::string_view text);

/// The folder for our shader, below mpv's. Each line of our block that is not a comment names it.
constexpr std::string_view shader_folder = "upshade-shader";

/// A file's bytes, or nothing if there is no file.
using FileText = std::optional<std::string>;

enum class ConfigKind { options, bindings };

/// The text with `lines` as its one block. Among options the block stands outside all profiles, and
/// after the user's own list of shaders. Comments in `lines` start with block_comment.
std::string with_block(const FileText& text, ConfigKind kind,
                       const std::vector<std::string>& lines);

/// Undoes with_block, byte for byte, and keeps whatever the user has written since, even inside the
/// block. Throws an Error if the block is damaged or of a newer format.
FileText without_block(const FileText& text);

/// Our lines inside the block.
std::vector<std::string> block_lines(std::string_view text);

constexpr std::string_view block_comment = "# upshade: ";

} // namespace upshade
