#pragma once

// Every picture that upshade writes has a stamp with a checksum of the rest of the file. A name
// alone would not do: editors keep such text, and a retouched result is the user's own work.

#include <string>
#include <string_view>

namespace upshade {

/// What an encoder puts into its file.
constexpr std::string_view blank_stamp = "upshade crc32=00000000";

/// Puts the checksum into the blank stamp, and returns where that ends. The next four bytes are
/// left out of it, because PNG has a checksum of its own there.
std::size_t fill_stamp(std::string& file);

bool has_valid_stamp(std::string_view file);

} // namespace upshade
