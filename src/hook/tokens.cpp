#include "hook/tokens.h"

#include "base/ascii.h"

#include <algorithm>

namespace upshade::hook {

void for_each_token(std::string_view code, const std::function<void(std::string_view)>& visit) {
    while (!code.empty()) {
        std::size_t length = 1;
        if (code.starts_with("//")) {
            length = code.find('\n');
        } else if (code.starts_with("/*")) {
            length = std::min(code.find("*/", 2), code.size()) + 2;
        } else if (code.starts_with("\\\n") || code.starts_with("\\\r\n")) {
            length = code.find('\n') + 1;
        } else if (code[0] != ' ' && code[0] != '\t' && code[0] != '\r') {
            if (is_word_character(code[0]))
                length = std::ranges::find_if_not(code, is_word_character) - code.begin();
            visit(code.substr(0, length));
        }
        code.remove_prefix(std::min(length, code.size()));
    }
}

bool is_identifier(std::string_view token) {
    return is_word_character(token[0]) && !is_digit(token[0]);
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
