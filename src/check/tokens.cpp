#include "check/tokens.h"

#include "base/ascii.h"
#include "base/limits.h"

#include <algorithm>
#include <unordered_map>
#include <vector>

namespace upshade {
namespace {

class Macros {
public:
    void define(std::string_view name, std::vector<std::string_view> tokens) {
        macros_[name] = {std::move(tokens)};
    }

    /// How many tokens it becomes, not counting what its arguments add.
    double length_of(std::string_view token, int depth = 0) {
        const auto found = macros_.find(token);
        if (found == macros_.end() || depth > limits::nesting)
            return 1;
        Macro& macro = found->second;
        if (macro.length == 0) {
            // Inside itself, a macro is a plain word.
            macro.length = 1;
            double length = 1;
            for (const std::string_view part : macro.tokens)
                length += length_of(part, depth + 1);
            macro.length = length;
        }
        return macro.length;
    }

private:
    struct Macro {
        std::vector<std::string_view> tokens;
        double length = 0;
    };

    std::unordered_map<std::string_view, Macro> macros_;
};

} // namespace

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

std::optional<int> find_overlong_expression(std::string_view code) {
    Macros macros;
    std::vector<std::string_view> directive;
    double length = 0;
    std::optional<int> line;
    for_each_token(code, [&](std::string_view token) {
        if (token == "\n") {
            if (directive.size() > 2 && directive[1] == "define")
                macros.define(directive[2], {directive.begin() + 3, directive.end()});
            directive.clear();
        } else if (token == "#" || !directive.empty()) {
            directive.push_back(token);
        } else {
            length = token == ";" || token == "," ? 0 : length + macros.length_of(token);
            if (!line && length > most_expression_tokens)
                line = static_cast<int>(
                    std::ranges::count(code.substr(0, token.data() - code.data()), '\n'));
        }
    });
    return line;
}

} // namespace upshade
