#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace upshade {

/// The text's byte-order mark, if it has one.
std::string_view mark_of(std::string_view text);

/// The lines after the mark, each with its ending.
std::vector<std::string_view> lines_of(std::string_view text);

/// 16 hexadecimal digits that tell an edited text from the original, whatever its line endings.
std::string checksum(std::string_view text);

/// The change as one hunk of a unified diff.
std::string diff_hunk(std::string_view before, std::string_view after);

} // namespace upshade
