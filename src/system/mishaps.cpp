#include "system/mishaps.h"

#include "core/ascii.h"

#include <array>

namespace upshade {
namespace {

bool is_html(std::string_view text) {
    const std::string start = lower_case(text.substr(0, 1024));
    return start.starts_with('<') &&
           std::ranges::any_of(std::array{"<!doctype html", "<html", "<head", "<body"},
                               [&](const char* tag) { return start.find(tag) != start.npos; });
}

} // namespace

std::optional<std::string_view> failed_download(std::string_view bytes) {
    const std::string_view text = trimmed(without_byte_order_mark(bytes));
    if (text.empty())
        return "an empty file";
    if (text.starts_with("version https://git-lfs"))
        return "a Git LFS pointer; run `git lfs pull`, or download the raw file";
    if (is_html(text))
        return "an HTML page; download the raw file rather than the page that shows it";
    return std::nullopt;
}

bool is_utf16(std::string_view text) {
    return text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF");
}

} // namespace upshade
