#include "install/block.h"

#include "core/ascii.h"
#include "core/error.h"
#include "core/text.h"
#include "install/config_text.h"
#include "install/lines.h"
#include "system/mishaps.h"

#include <algorithm>
#include <array>
#include <set>
#include <span>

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
    return checksum(line).substr(0, 6);
}

/// The line as we would spell it. One that has a comment of the user's stays as it is.
std::string respelt(std::string_view line) {
    std::string ours(line);
    if (const auto options = read_options(line); !options.empty())
        ours = option_line(options.front().name, options.front().value);
    else if (const auto bindings = read_bindings(line); !bindings.empty())
        ours = binding_line(bindings.front());
    return std::ranges::count(ours, '#') == std::ranges::count(line, '#') ? ours
                                                                          : std::string(line);
}

bool may_undo_ours(std::string_view line) {
    return std::ranges::any_of(read_options(line), [](const ConfigOption& option) {
        return option.name.starts_with("glsl-shader") || option.name.starts_with("scripts") ||
               option.name == "profile" || option.name == "include" || chooses_api(option.name);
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

/// Whether the line loads or toggles a shader as format 1 did.
bool is_line_of_format_1(std::string_view line) {
    const std::string path = '"' + reference_to("");
    const auto at = line.find(path);
    if (at == line.npos)
        return false;
    const std::string_view before = line.substr(0, at);
    const std::string_view command = before.substr(std::min(before.find(' '), before.size()));
    if (before != "glsl-shaders-append=" && command != " change-list glsl-shaders toggle " &&
        command != " raw change-list glsl-shaders toggle ")
        return false;
    const std::string_view rest = line.substr(at + path.size());
    const std::string_view name = rest.substr(0, rest.size() - 1);
    const bool has_mode = std::ranges::any_of(
        std::array{"-fp32", "-fp16", "-dp4a", "-matrix", "-matrix-int8"},
        [&](const char* mode) { return rest.ends_with(fmt::format("{}.glsl\"", mode)); });
    return has_mode && file_name_from(name) == name;
}

struct BlockLine {
    enum class Owner { user, us, first_marker, last_marker };

    std::string_view text;
    std::string spelling;
    bool in_profile = false;
    /// Between a first and a last marker.
    bool in_block = false;
    Owner owner = Owner::user;
};
using Owner = BlockLine::Owner;

std::vector<BlockLine> block_lines_of(std::string_view text) {
    std::vector<BlockLine> lines;
    std::optional<std::size_t> opened;
    bool in_profile = false;
    for (const std::string_view whole : lines_of(text)) {
        const std::string_view line = trimmed(whole);
        if (const auto profile = profile_in(line))
            in_profile = !profile->empty();
        lines.push_back({whole, respelt(line), in_profile});
        if (line.starts_with(block_start)) {
            lines.back().owner = Owner::first_marker;
            opened = lines.size();
        } else if (line == block_end) {
            lines.back().owner = Owner::last_marker;
            for (std::size_t index = opened.value_or(lines.size()); index < lines.size(); ++index)
                lines[index].in_block = true;
            opened.reset();
        }
    }
    return lines;
}

/// Format 1 has no marks, and at most a comment and then one line.
void claim_in_format_1(std::vector<BlockLine>& lines, std::size_t first) {
    if (first < lines.size() && lines[first].spelling.starts_with(block_comment))
        lines[first].owner = Owner::us;
    for (BlockLine& line : std::span(lines).subspan(first)) {
        if (line.owner == Owner::last_marker || (line.in_profile && !line.in_block))
            return;
        if (is_line_of_format_1(line.spelling)) {
            line.owner = Owner::us;
            return;
        }
    }
}

/// Each mark claims one line: in the block if it is there, or else outside profiles. So few digits
/// could fit a line of the user's by chance, so that one has to be about shaders.
void claim_by_marks(std::vector<BlockLine>& lines, std::multiset<std::string> marks) {
    const auto claim = [&](const auto& could_be_ours) {
        const std::size_t unclaimed = marks.size();
        for (BlockLine& line : lines)
            if (line.owner == Owner::user && could_be_ours(line))
                if (const auto mark = marks.find(line_mark(line.spelling)); mark != marks.end()) {
                    marks.erase(mark);
                    line.owner = Owner::us;
                }
        return marks.size() < unclaimed;
    };
    claim([](const BlockLine& line) { return line.in_block; });
    const bool scattered = claim([](const BlockLine& line) {
        return !line.in_profile && (line.spelling.find("upshade") != std::string::npos ||
                                    line.spelling.starts_with("glsl-shaders-remove="));
    });
    // The user may well write gpu-api=vulkan, so it is ours only where the block has come apart.
    if (scattered)
        claim([](const BlockLine& line) {
            return !line.in_profile && chooses_api(split(line.spelling, '=').front());
        });
}

/// Gives the block's format.
int claim_lines(std::vector<BlockLine>& lines, const std::vector<std::string>& recorded) {
    int format = 0;
    std::multiset<std::string> marks;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (lines[index].owner != Owner::first_marker)
            continue;
        const std::string_view marker = trimmed(lines[index].text);
        format = format_in(marker, index + 1);
        if (format == 1)
            claim_in_format_1(lines, index + 1);
        for (const std::string_view word : split(split(marker, ';').front(), ' '))
            marks.emplace(word);
    }
    if (format == 0)
        for (const std::string& line : recorded)
            marks.insert(line_mark(respelt(line)));
    claim_by_marks(lines, marks);
    return format;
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

std::string key_line(const std::string& key, const std::vector<std::string>& files) {
    Binding binding{key};
    // `raw` keeps mpv from expanding a $ in a name.
    for (const std::string& file : files)
        binding.commands.push_back(
            {"no-osd", "raw", "change-list", "glsl-shaders", "toggle", reference_to(file)});
    binding.commands.push_back({"show-text", "Shaders: ${glsl-shaders}"});
    binding.commands.push_back({"script-message", "upshade-next"});
    return binding_line(binding);
}

FoundBlock find_block(const FileText& text, const std::vector<std::string>& recorded) {
    if (!text)
        return {};
    if (text->find(block_start) == text->npos && hides_block_in_utf16(*text))
        refuse_utf16();
    std::vector<BlockLine> lines = block_lines_of(*text);
    FoundBlock block{std::string(mark_of(*text)), claim_lines(lines, recorded)};
    std::string& rest = *block.rest;
    std::string_view marker;
    std::string_view added_ending;
    for (const BlockLine& line : lines)
        if (line.owner == Owner::first_marker) {
            marker = line.text;
            added_ending = marker.find(added_line_break) != marker.npos ? ending_of(marker) : "";
        } else if (line.owner == Owner::us) {
            block.ours.push_back(line.spelling);
        } else if (line.owner == Owner::user) {
            if (line.in_block && !line.spelling.empty())
                block.theirs.emplace_back(trimmed(line.text));
            rest += line.text;
            added_ending = "";
        }
    if (rest.ends_with(added_ending))
        rest.resize(rest.size() - added_ending.size());
    if (rest.empty() && marker.find(added_file) != marker.npos)
        block.rest.reset();
    return block;
}

std::string with_block(const FileText& text, ConfigKind kind, const std::vector<std::string>& lines,
                       std::optional<std::size_t> last_line_read) {
    std::string result = text.value_or("");
    if (is_utf16(result))
        refuse_utf16();

    const auto own = lines_of(result);
    const std::size_t usable = std::min(own.size() + 1, last_line_read.value_or(SIZE_MAX)) - 1;
    const std::size_t place = kind == ConfigKind::options
                                  ? place_among_options({own.begin(), own.begin() + usable})
                                  : own.size();
    const std::string_view ending = ending_of(own.empty() ? "" : own.front());
    const bool breaks_line = place > 0 && !own[place - 1].ends_with('\n');

    std::string marks;
    std::string body;
    for (const std::string& line : lines) {
        marks += " " + line_mark(respelt(line));
        body.append(line).append(ending);
    }
    const std::string block =
        fmt::format("{}{}{}{}{}, lines{}; `upshade uninstall` removes this block{}{}{}{}",
                    breaks_line ? ending : "", block_start, newest_format, text ? "" : added_file,
                    breaks_line ? added_line_break : "", marks, ending, body, block_end, ending);
    return result.insert(place < own.size() ? own[place].data() - result.data() : result.size(),
                         block);
}

} // namespace upshade
