#include "emit/code.h"

#include "core/half.h"
#include "core/text.h"

#include <algorithm>
#include <array>
#include <bit>

namespace upshade {

void Code::add_line(std::string_view text) {
    text_.append(depth_, '\t').append(text) += '\n';
}

void Code::use(std::string_view section) {
    if (std::ranges::count(used_, section) == 0)
        used_.emplace_back(section);
}

void Code::heading(std::string_view text) {
    text_ += '\n';
    comment(text);
}

void Code::comment(std::string_view text) {
    line("// {}", comment_text(text));
}

void Code::braces(std::string_view opening, const Body& body) {
    line("{}{{", opening);
    ++depth_;
    body();
    --depth_;
    add_line("}");
}

void Code::block(const Body& body) {
    braces("", body);
}

void Code::when(std::string_view condition, const Body& body) {
    braces(fmt::format("if ({}) ", condition), body);
}

void Code::otherwise(std::string_view condition, const Body& body) {
    braces(condition.empty() ? "else " : fmt::format("else if ({}) ", condition), body);
}

void Code::repeat(std::string_view condition, const Body& body) {
    braces(spelt("while", condition) + " ", body);
}

void Code::loop(std::string_view name, int count, Unroll unroll, const Body& body) {
    constexpr std::array sections{"loop", "rolled_loop", "unrolled_loop"};
    braces(spelt(sections.at(static_cast<std::size_t>(unroll)), name, count) + " ", body);
}

std::string comment_text(std::string_view text) {
    std::string line = single_line(text);
    // mpv starts a new block at "//!" anywhere, and a backslash would join the next line.
    for (auto at = line.find("//!"); at != line.npos; at = line.find("//!", at))
        line.insert(at + 2, " ");
    line.erase(line.find_last_not_of(' ') + 1);
    if (line.ends_with('\\'))
        line += '.';
    return line;
}

std::string literal(float value) {
    std::string text = fmt::format("{}", value);
    return text.find_first_of(".e") == text.npos ? text + ".0" : text;
}

std::string vector_literal(std::string_view type, std::span<const float> values, bool halves) {
    std::string text = std::string(type) + "(";
    for (const float value : values)
        text +=
            (text.back() == '(' ? "" : ", ") + literal(halves ? from_half(to_half(value)) : value);
    return text + ")";
}

std::string plus(std::string_view expression, int offset) {
    if (offset == 0)
        return std::string(expression);
    return fmt::format("{} {} {}", expression, offset < 0 ? '-' : '+', std::abs(offset));
}

std::string quotient(std::string_view dividend, int divisor) {
    if (divisor == 1)
        return std::string(dividend);
    if (std::has_single_bit(static_cast<unsigned>(divisor)))
        return fmt::format("({} >> {})", dividend,
                           std::countr_zero(static_cast<unsigned>(divisor)));
    return fmt::format("quotient({}, {})", dividend, divisor);
}

std::string remainder(std::string_view dividend, int divisor) {
    if (std::has_single_bit(static_cast<unsigned>(divisor)))
        return fmt::format("({} & {})", dividend, divisor - 1);
    return fmt::format("remainder({}, {})", dividend, divisor);
}

} // namespace upshade
