#include "player/config_text.h"

#include "base/ascii.h"
#include "base/error.h"
#include "base/mishaps.h"
#include "base/text.h"
#include "player/lines.h"

#include <algorithm>

namespace upshade {
namespace {

constexpr int format_version = 1;
constexpr std::string_view block_start = "# >>> upshade, format ";
constexpr std::string_view block_end = "# <<< upshade";
/// What with_block had to add besides the block, as the first line records it.
constexpr std::string_view added_file = ", new file";
constexpr std::string_view added_line_break = ", new line";

std::string_view ending_of(std::string_view line) {
    return line.ends_with("\r\n") ? "\r\n" : "\n";
}

/// The profile that the line opens: empty for [default], nothing if the line is no header.
std::optional<std::string_view> profile_in(std::string_view line) {
    line = trimmed(line);
    const auto close = line.find(']');
    if (!line.starts_with('[') || close == line.npos)
        return std::nullopt;
    const std::string_view name = line.substr(1, close - 1);
    return name == "default" ? "" : name;
}

std::string_view value_in(std::string_view text) {
    if (text.starts_with('"') || text.starts_with('\''))
        return split(text.substr(1), text[0]).front();
    if (const auto close = text.find('%', 1); text.starts_with('%') && close != text.npos)
        return text.substr(close + 1,
                           parse_number<std::size_t>(text.substr(1, close - 1)).value_or(0));
    return trimmed(split(text, '#').front());
}

std::optional<ConfigOption> option_in(std::string_view line) {
    line = trimmed(line);
    line.remove_prefix(line.starts_with("--") ? 2 : 0);
    const std::string_view name = line.substr(0, line.find_first_of("=# \t"));
    if (name.empty() || name.starts_with('['))
        return std::nullopt;
    const std::string_view rest = trimmed(line.substr(name.size()));
    return ConfigOption{
        {},
        std::string(name),
        std::string(rest.starts_with('=') ? value_in(trimmed(rest.substr(1))) : "")};
}

bool may_set_shaders(std::string_view line) {
    const auto option = option_in(line);
    return option && (option->name.starts_with("glsl-shader") || option->name == "profile" ||
                      option->name == "include");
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
        } else if (outside_profiles && may_set_shaders(lines[index])) {
            must_follow = true;
        }
    }
    return must_follow ? lines.size() : place;
}

struct Unpicked {
    std::string rest;
    std::vector<std::string> ours;
    bool file_was_added = false;
};

void check_format(std::string_view first_line, std::size_t number) {
    const std::string_view rest = first_line.substr(block_start.size());
    const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
    if (parse_number<int>(digits) != format_version)
        fail("line {}: expected upshade's block in format {}, found format '{}'; use a newer "
             "upshade, or delete the block",
             number, format_version, digits);
}

Unpicked unpick(std::string_view text) {
    const auto lines = lines_of(text);
    Unpicked result{std::string(mark_of(text))};
    std::size_t opened_at = 0;
    std::string_view added_ending;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const std::string_view line = trimmed(lines[index]);
        if (opened_at == 0 && line.starts_with(block_start)) {
            opened_at = index + 1;
            check_format(line, opened_at);
            result.file_was_added = line.find(added_file) != line.npos;
            added_ending = line.find(added_line_break) != line.npos ? ending_of(lines[index]) : "";
        } else if (opened_at != 0 && line == block_end) {
            opened_at = 0;
        } else if (opened_at != 0 &&
                   (line.starts_with(block_comment) || line.find(shader_folder) != line.npos)) {
            result.ours.emplace_back(line);
        } else {
            result.rest += lines[index];
            added_ending = "";
        }
    }
    if (opened_at != 0)
        fail("line {}: upshade's block has lost its last line, '{}'; put it back, or delete the "
             "block",
             opened_at, block_end);
    if (result.rest.ends_with(added_ending))
        result.rest.resize(result.rest.size() - added_ending.size());
    return result;
}

} // namespace

std::vector<ConfigOption> read_options(std::string_view text) {
    std::vector<ConfigOption> options;
    std::string_view profile;
    for (const std::string_view line : lines_of(text)) {
        profile = profile_in(line).value_or(profile);
        if (auto option = option_in(line)) {
            option->profile = profile;
            options.push_back(std::move(*option));
        }
    }
    return options;
}

std::string with_block(const FileText& text, ConfigKind kind,
                       const std::vector<std::string>& lines) {
    const FileText original = without_block(text);
    std::string result = original.value_or("");
    if (is_utf16(result))
        fail("the file is UTF-16, which mpv cannot read; save it as UTF-8");

    const auto own = lines_of(result);
    const std::size_t place = kind == ConfigKind::options ? place_among_options(own) : own.size();
    const std::string_view ending = ending_of(own.empty() ? "" : own.front());
    const bool breaks_line = place > 0 && !own[place - 1].ends_with('\n');

    std::string block =
        fmt::format("{}{}{}{}{}; `upshade uninstall` removes this block{}",
                    breaks_line ? ending : "", block_start, format_version,
                    original ? "" : added_file, breaks_line ? added_line_break : "", ending);
    for (const std::string& line : lines)
        block.append(line).append(ending);
    block.append(block_end).append(ending);
    return result.insert(place < own.size() ? own[place].data() - result.data() : result.size(),
                         block);
}

FileText without_block(const FileText& text) {
    if (!text)
        return std::nullopt;
    Unpicked parts = unpick(*text);
    if (parts.file_was_added && parts.rest.empty())
        return std::nullopt;
    return std::move(parts.rest);
}

std::vector<std::string> block_lines(std::string_view text) {
    return unpick(text).ours;
}

} // namespace upshade
