#include "emit/code.h"

#include "core/ascii.h"
#include "core/text.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace upshade::emit {

void Code::note_sections(const Expr& expression) {
    if (!expression.section.empty())
        use(expression.section);
    for (const Expr& operand : expression.operands)
        note_sections(operand);
}

std::string Code::print(const Expr& expression) {
    note_sections(expression);
    return dialect_.print(expression);
}

void Code::add_line(std::string_view text) {
    text_.append(depth_, '\t').append(text) += '\n';
}

void Code::use(std::string_view section) {
    if (!uses(section))
        used_.emplace_back(section);
}

bool Code::uses(std::string_view section) const {
    return std::ranges::count(used_, section) > 0;
}

void Code::statement(std::string_view section, const std::vector<Expr>& operands) {
    add_line(print({Expr::Kind::spelt, nothing, std::string(section), operands}));
}

Expr Code::declare(std::string_view section, const std::string& name, const Expr& value) {
    const std::array parts{std::string(value.type.name), name, print(value)};
    add_line(dialect_.spell(section, parts));
    return named(value.type, name);
}

Expr Code::let(const std::string& name, const Expr& value) {
    return declare("let", name, value);
}

Expr Code::var(const std::string& name, const Expr& first_value) {
    return declare("var", name, first_value);
}

Expr Code::var(const std::string& name, Type type) {
    return declare("unset_var", name, named(type, name));
}

void Code::assign(const Expr& variable, std::string_view sign, const Expr& value) {
    if (variable.type != value.type)
        throw std::logic_error(
            fmt::format("{} is assigned to {}", value.type.name, variable.type.name));
    add_line(fmt::format("{} {} {};", print(variable), sign, print(value)));
}

void Code::braces(std::string_view opening, const Body& body) {
    add_line(std::string(opening) + '{');
    ++depth_;
    body();
    --depth_;
    add_line("}");
}

void Code::when(const Expr& condition, const Body& body) {
    braces(fmt::format("if ({}) ", print(condition)), body);
}

void Code::otherwise(const Expr& condition, const Body& body) {
    braces(fmt::format("else if ({}) ", print(condition)), body);
}

void Code::repeat(const Expr& condition, const Body& body) {
    braces(print({Expr::Kind::spelt, nothing, "while", {condition}}) + ' ', body);
}

void Code::loop(const std::string& name, const Expr& count, Unroll unroll, const LoopBody& body) {
    constexpr std::array sections{"loop", "rolled_loop", "unrolled_loop"};
    const Expr counter = named(int1, name);
    const char* section = sections.at(static_cast<std::size_t>(unroll));
    const Body whole = [&] {
        braces(print({Expr::Kind::spelt, nothing, section, {counter, count}}) + ' ',
               [&] { body(counter); });
    };
    dialect_.has("counter_outlives_loop") ? block(whole) : whole();
}

void Code::one_line(const Body& body) {
    std::string lines = std::exchange(text_, {});
    body();
    std::swap(lines, text_);
    std::vector<std::string_view> statements;
    for (const std::string_view line : split(trimmed(lines), '\n'))
        statements.push_back(trimmed(line));
    add_line(fmt::to_string(fmt::join(statements, " ")));
}

void Code::guarded(const Expr& condition, const Body& body) {
    one_line([&] { when(condition, body); });
}

void Code::heading(std::string_view text) {
    text_ += '\n';
    comment(text);
}

void Code::comment(std::string_view text) {
    text_.append(depth_, '\t') += comment_line(text);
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

std::string comment_line(std::string_view text) {
    const std::string safe = comment_text(text);
    return safe.empty() ? "//\n" : "// " + safe + '\n';
}

} // namespace upshade::emit
