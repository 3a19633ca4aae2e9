#include "install/block.h"

#include "core/ascii.h"
#include "core/error.h"
#include "core/text.h"
#include "install/config_text.h"
#include "install/lines.h"
#include "system/mishaps.h"

#include <algorithm>
#include <array>

namespace upshade {
namespace {

constexpr int newest_format = 2;
constexpr std::string_view block_start = "# >>> upshade, format ";
constexpr std::string_view block_end = "# <<< upshade";
/// What with_block had to add besides the block, as the first line records it.
constexpr std::string_view added_file = ", new file";
constexpr std::string_view added_line_break = ", new line";

std::string_view ending_of(std::string_view line) {
    return line.ends_with("\r\n") ? "\r\n" : "\n";
}

/// The block's first line has one for each of our lines, which tells them from the user's.
std::string line_mark(std::string_view line) {
    return " " + checksum(line).substr(0, 6);
}

bool may_undo_ours(std::string_view line) {
    return std::ranges::any_of(read_options(line), [](const ConfigOption& option) {
        return option.name.starts_with("glsl-shader") || option.name.starts_with("scripts") ||
               option.name == "profile" || option.name == "include";
    });
}

/// The end of the part before the profiles, or of a later [default] part that could undo our line.
std::size_t place_among_options(const std::vector<std::string_view>& lines) {
    std::size_t place = 0;
    bool outside_profiles = true;
    bool must_follow = true;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (const auto profile = profile_in(lines[index])) {
            if (must_follow) {
                // The comments right above a header belong to it.
                place = index;
                while (place > 0 && trimmed(lines[place - 1]).starts_with('#'))
                    --place;
            }
            outside_profiles = profile->empty();
            must_follow = false;
        } else if (outside_profiles && may_undo_ours(lines[index])) {
            must_follow = true;
        }
    }
    return must_follow ? lines.size() : place;
}

int format_in(std::string_view first_line, std::size_t number) {
    const std::string_view rest = first_line.substr(block_start.size());
    const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
    const int format = parse_number<int>(digits).value_or(0);
    if (format < 1 || format > newest_format)
        fail("line {}: expected upshade's block in format {} or older, found format '{}'; use a "
             "newer upshade, or delete the block",
             number, newest_format, digits);
    return format;
}

/// The shader that the line loads or toggles, if it is exactly as format 1 had it.
std::string shader_in_format_1(std::string_view line) {
    const std::string path = '"' + reference_to("");
    const auto at = line.find(path);
    if (at == line.npos)
        return "";
    const std::string_view before = line.substr(0, at);
    const std::string_view command = before.substr(std::min(before.find(' '), before.size()));
    if (before != "glsl-shaders-append=" && command != " change-list glsl-shaders toggle " &&
        command != " raw change-list glsl-shaders toggle ")
        return "";
    const std::string_view rest = line.substr(at + path.size());
    const std::string_view name = rest.substr(0, rest.size() - 1);
    const bool has_mode = std::ranges::any_of(
        std::array{"-fp32", "-fp16", "-dp4a", "-matrix", "-matrix-int8"},
        [&](const char* mode) { return rest.ends_with(fmt::format("{}.glsl\"", mode)); });
    return has_mode && file_name_from(name) == name ? std::string(name) : "";
}

/// Format 1 has no marks, and at most a comment and then one line.
bool claim_in_format_1(std::string_view line, Unpicked& block) {
    if (!block.format_1_shader.empty())
        return false;
    if (line.starts_with(block_comment))
        return block.ours.empty();
    block.format_1_shader = shader_in_format_1(line);
    return !block.format_1_shader.empty();
}

bool claim(std::string_view line, std::string& marks) {
    const std::string mark = line_mark(line);
    const auto at = marks.find(mark);
    if (at != marks.npos)
        marks.erase(at, mark.size());
    return at != marks.npos;
}

[[noreturn]] void refuse_utf16() {
    fail("the file is UTF-16, which mpv cannot read; save it as UTF-8");
}

bool hides_block_in_utf16(std::string text) {
    return std::erase(text, '\0') > 0 && text.find(block_start) != text.npos;
}

} // namespace

std::string reference_to(std::string_view name) {
    return fmt::format("~~/{}/{}", shader_folder, name);
}

Unpicked unpick(const FileText& text) {
    if (!text)
        return {};
    if (text->find(block_start) == text->npos && hides_block_in_utf16(*text))
        refuse_utf16();
    const auto lines = lines_of(*text);
    Unpicked block{std::string(mark_of(*text))};
    std::string& rest = *block.rest;
    std::size_t opened_at = 0;
    std::string header;
    std::string_view added_ending;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const std::string_view line = trimmed(lines[index]);
        if (opened_at == 0 && line.starts_with(block_start)) {
            opened_at = index + 1;
            block.format = format_in(line, opened_at);
            header = line;
            added_ending = line.find(added_line_break) != line.npos ? ending_of(lines[index]) : "";
        } else if (line == block_end) {
            if (std::exchange(opened_at, 0) == 0)
                fail("line {}: upshade's block has lost its first line, '{}...'; put it back, or "
                     "delete the rest of the block",
                     index + 1, block_start);
        } else if (opened_at != 0 &&
                   (block.format == 1 ? claim_in_format_1(line, block) : claim(line, header))) {
            block.ours.emplace_back(line);
        } else {
            if (opened_at != 0 && !line.empty())
                block.theirs.emplace_back(line);
            rest += lines[index];
            added_ending = "";
        }
    }
    if (opened_at != 0)
        fail("line {}: upshade's block has lost its last line, '{}'; put it back, or delete the "
             "block",
             opened_at, block_end);
    if (rest.ends_with(added_ending))
        rest.resize(rest.size() - added_ending.size());
    if (rest.empty() && header.find(added_file) != header.npos)
        block.rest.reset();
    return block;
}

std::string with_block(const FileText& text, ConfigKind kind,
                       const std::vector<std::string>& lines) {
    const FileText original = unpick(text).rest;
    std::string result = original.value_or("");
    if (is_utf16(result))
        refuse_utf16();

    const auto own = lines_of(result);
    const std::size_t place = kind == ConfigKind::options ? place_among_options(own) : own.size();
    const std::string_view ending = ending_of(own.empty() ? "" : own.front());
    const bool breaks_line = place > 0 && !own[place - 1].ends_with('\n');

    std::string marks;
    std::string body;
    for (const std::string& line : lines) {
        marks += line_mark(trimmed(line));
        body.append(line).append(ending);
    }
    const std::string block = fmt::format(
        "{}{}{}{}{}, lines{}; `upshade uninstall` removes this block{}{}{}{}",
        breaks_line ? ending : "", block_start, newest_format, original ? "" : added_file,
        breaks_line ? added_line_break : "", marks, ending, body, block_end, ending);
    return result.insert(place < own.size() ? own[place].data() - result.data() : result.size(),
                         block);
}

} // namespace upshade
