#include "check/magpie/blocks.h"

#include "core/ascii.h"
#include "core/limits.h"

#include <algorithm>
#include <array>

namespace upshade::magpie {
namespace {

/// Far more than the passes of any effect have.
constexpr std::size_t most_lines = 1 << 20;

std::optional<Directive> directive_in(const Line& line) {
    std::string_view text = trimmed(line.text);
    if (!text.starts_with("//!"))
        return std::nullopt;
    text = trimmed(text.substr(3));
    const std::size_t length = std::ranges::find_if_not(text, is_word_character) - text.begin();
    if (length == 0 || is_digit(text.front()))
        refuse(Rule::syntax, line.number, "expected a directive after //!, found {}", quote(text));
    return Directive{line.number, std::string(text.substr(0, length)),
                     std::string(trimmed(text.substr(length)))};
}

bool opens_block(const Directive& directive) {
    constexpr std::array kinds{"parameter", "texture", "sampler", "common", "pass"};
    return std::ranges::count(kinds, lower_case(directive.name)) > 0;
}

} // namespace

std::vector<Line> lines_of(std::string_view text) {
    std::vector<Line> lines;
    Line line{1};
    int number = 1;
    const auto end_line = [&] {
        // A blank line ends a macro whose last line has a backslash.
        if (!trimmed(line.text).empty() || (!lines.empty() && lines.back().text.ends_with('\\')))
            lines.push_back(std::move(line));
        if (lines.size() > most_lines)
            refuse(Rule::syntax, 0, "the file has over {} lines", most_lines);
        line = {++number};
    };
    while (!text.empty()) {
        std::size_t length = 1;
        if (text.starts_with("//") && !text.starts_with("//!")) {
            length = std::min(text.find('\n'), text.size());
        } else if (text.starts_with("/*")) {
            const std::size_t end = text.find("*/", 2);
            if (end == text.npos)
                refuse(Rule::syntax, number, "the comment is never closed");
            length = end + 2;
            number += static_cast<int>(std::ranges::count(text.substr(0, length), '\n'));
            if (trimmed(line.text).empty())
                line = {number};
        } else if (text.front() == '\n') {
            end_line();
        } else if (!text.starts_with("\r\n")) {
            line.text += text.front();
        }
        text.remove_prefix(length);
    }
    end_line();
    return lines;
}

std::vector<Block> blocks_of(std::string_view text) {
    if (text.starts_with(byte_order_mark))
        refuse(Rule::syntax, 1, "Magpie reads no file that starts with a byte-order mark");
    std::vector<Block> blocks;
    int directives = 0;
    for (Line& line : lines_of(text)) {
        const std::optional<Directive> directive = directive_in(line);
        if (blocks.empty() &&
            !(directive && directive->name == "MAGPIE" && directive->value == "EFFECT"))
            refuse(Rule::syntax, line.number, "expected //!MAGPIE EFFECT first, found {}",
                   quote(trimmed(line.text)));
        if (directive && ++directives > limits::directives)
            refuse(Rule::syntax, line.number, "the file has over {} directives",
                   limits::directives);
        if (directive && (blocks.empty() || opens_block(*directive)))
            blocks.push_back({*directive});
        else if (directive && blocks.back().code.empty())
            blocks.back().directives.push_back(*directive);
        else
            blocks.back().code.push_back(std::move(line));
    }
    if (blocks.empty())
        refuse(Rule::syntax, 0, "expected //!MAGPIE EFFECT, found nothing but comments");
    return blocks;
}

} // namespace upshade::magpie
