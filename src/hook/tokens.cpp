#include "hook/tokens.h"

#include "core/ascii.h"

#include <algorithm>

namespace upshade::hook {
namespace {

/// A backslash continues it.
std::size_t line_length(std::string_view code) {
    std::size_t end = code.find('\n');
    while (end != code.npos &&
           (code.substr(0, end).ends_with('\\') || code.substr(0, end).ends_with("\\\r")))
        end = code.find('\n', end + 1);
    return end;
}

std::size_t token_length(std::string_view code) {
    std::size_t length = 1;
    const auto next_is = [&](std::string_view any) {
        return length < code.size() && any.find(code[length]) != any.npos;
    };
    if (is_number(code)) {
        while (length < code.size() && (is_word_character(code[length]) || next_is(".") ||
                                        (next_is("+-") && (code[length - 1] | ' ') == 'e')))
            ++length;
    } else if (is_word_character(code[0])) {
        length = std::ranges::find_if_not(code, is_word_character) - code.begin();
    } else if (std::string_view("+-*/%<>=!&|").find(code[0]) != code.npos &&
               (next_is("=") || (code[0] != '!' && next_is(code.substr(0, 1))))) {
        length = 2;
    }
    return length;
}

} // namespace

void for_each_token(std::string_view code, const std::function<void(std::string_view)>& visit) {
    while (!code.empty()) {
        std::size_t length = 1;
        if (code.starts_with("//")) {
            length = line_length(code);
        } else if (code.starts_with("/*")) {
            length = std::min(code.find("*/", 2), code.size()) + 2;
        } else if (code.starts_with("\\\n") || code.starts_with("\\\r\n")) {
            length = code.find('\n') + 1;
        } else if (code[0] == '\n' || white_space.find(code[0]) == white_space.npos) {
            length = token_length(code);
            visit(code.substr(0, length));
        }
        code.remove_prefix(std::min(length, code.size()));
    }
}

void for_each_token(std::string_view code, const std::function<void(std::string_view)>& visit,
                    const std::function<void(Tokens)>& visit_directive) {
    std::vector<std::string_view> directive;
    const auto end_line = [&] {
        if (directive.size() > 1)
            visit_directive(Tokens(directive).subspan(1));
        directive.clear();
    };
    for_each_token(code, [&](std::string_view token) {
        if (token == "\n")
            end_line();
        else if (token == "#" || !directive.empty())
            directive.push_back(token);
        else
            visit(token);
    });
    end_line();
}

bool is_identifier(std::string_view token) {
    return is_word_character(token[0]) && !is_digit(token[0]);
}

bool is_number(std::string_view token) {
    return is_digit(token[token[0] == '.' && token.size() > 1 ? 1 : 0]);
}

Macro::Macro(Tokens definition) {
    const std::string_view name = definition.front();
    auto rest = definition.begin() + 1;
    takes_arguments =
        rest != definition.end() && *rest == "(" && rest->data() == name.data() + name.size();
    for (bool open = takes_arguments; open && rest != definition.end(); open = *rest++ != ")")
        if (is_identifier(*rest))
            parameters.push_back(*rest);
    body.assign(rest, definition.end());
}

bool has_code(std::string_view text) {
    bool found = false;
    for_each_token(text, [&](std::string_view token) { found |= token != "\n"; });
    return found;
}

Identifiers::Identifiers(std::string_view code) : pastes_tokens_(code.find("##") != code.npos) {
    for_each_token(code, [&](std::string_view token) {
        if (is_identifier(token))
            all_.insert(token);
    });
}

bool Identifiers::any_holds(std::initializer_list<std::string_view> parts) const {
    return std::ranges::any_of(all_, [&](std::string_view name) {
        return std::ranges::any_of(parts, [&](auto part) { return name.find(part) != name.npos; });
    });
}

} // namespace upshade::hook
