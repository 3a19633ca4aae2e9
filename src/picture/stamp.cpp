#include "picture/stamp.h"

#include "picture/codecs.h"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>

namespace upshade {
namespace {

constexpr std::string_view stamp_label = blank_stamp.substr(0, blank_stamp.find('=') + 1);

std::string stamp_for(std::string_view file, std::size_t start) {
    const std::string_view rest =
        file.substr(std::min(start + blank_stamp.size() + 4, file.size()));
    return fmt::format("{}{:08x}", stamp_label,
                       crc32_z(crc32_z(0, bytes_of(file), start), bytes_of(rest), rest.size()));
}

} // namespace

std::size_t fill_stamp(std::string& file) {
    const std::size_t start = file.find(blank_stamp);
    file.replace(start, blank_stamp.size(), stamp_for(file, start));
    return start + blank_stamp.size();
}

bool has_valid_stamp(std::string_view file) {
    const std::size_t start = file.find(stamp_label);
    return start != file.npos && file.substr(start).starts_with(stamp_for(file, start));
}

} // namespace upshade
