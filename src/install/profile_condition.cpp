#include "install/profile_condition.h"

#include "core/ascii.h"
#include "core/text.h"

#include <algorithm>
#include <array>

namespace upshade {
namespace {

/// As much as is known of a value. Every number counts as true.
struct LuaValue {
    std::optional<bool> truth;
    std::optional<double> number;
};

LuaValue number_value(std::optional<double> number) {
    return number ? LuaValue{true, number} : LuaValue{};
}

LuaValue operated(const LuaValue& left, std::string_view operation, const LuaValue& right) {
    if (operation == "and" || operation == "or") {
        const bool decisive = operation == "or";
        if (left.truth)
            return left.truth == decisive ? left : right;
        return right.truth == decisive ? LuaValue{decisive} : LuaValue{};
    }
    if (!left.number || !right.number)
        return {};
    const double a = *left.number;
    const double b = *right.number;
    switch (operation.front()) {
    case '+':
        return number_value(a + b);
    case '-':
        return number_value(a - b);
    case '*':
        return number_value(a * b);
    case '/':
        return b == 0 ? LuaValue{} : number_value(a / b);
    case '~':
        return {a != b};
    default:
        return {(a == b && operation.ends_with('=')) || (a < b && operation.starts_with('<')) ||
                (a > b && operation.starts_with('>'))};
    }
}

class ConditionReader {
public:
    ConditionReader(std::string_view text, hook::Size video) : rest_(text), video_(video) {}

    std::optional<bool> read() {
        const LuaValue value = expression(1);
        return understood_ && trimmed(rest_).empty() ? value.truth : std::nullopt;
    }

private:
    bool take(std::string_view token) {
        rest_ = trimmed(rest_);
        const bool found = rest_.starts_with(token) &&
                           !(is_word_character(token.back()) && rest_.size() > token.size() &&
                             is_word_character(rest_[token.size()]));
        rest_.remove_prefix(found ? token.size() : 0);
        return found;
    }

    /// Its operators bind at least this tightly.
    LuaValue expression(int least) {
        static constexpr auto operators =
            std::to_array<std::pair<std::string_view, int>>({{"or", 1},
                                                             {"and", 2},
                                                             {"<=", 3},
                                                             {">=", 3},
                                                             {"==", 3},
                                                             {"~=", 3},
                                                             {"<", 3},
                                                             {">", 3},
                                                             {"+", 4},
                                                             {"-", 4},
                                                             {"*", 5},
                                                             {"/", 5}});
        for (LuaValue value = operand();;) {
            const auto next = std::ranges::find_if(operators, [&](const auto& candidate) {
                return candidate.second >= least && take(candidate.first);
            });
            if (next == operators.end())
                return value;
            value = operated(value, next->first, expression(next->second + 1));
        }
    }

    LuaValue operand() {
        if (take("not")) {
            const LuaValue value = operand();
            return value.truth ? LuaValue{!*value.truth} : LuaValue{};
        }
        if (!take("("))
            return meaning_of(take_term());
        const LuaValue value = expression(1);
        understood_ &= take(")");
        return value;
    }

    /// A number, a string, or a name with its fields and calls. It comes without spaces and quotes.
    std::string take_term() {
        std::string term;
        int depth = 0;
        for (char quote = 0; !rest_.empty(); rest_.remove_prefix(1)) {
            const char c = rest_.front();
            if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
                quote = quote == 0 ? c : '\0';
                continue;
            }
            if (quote == 0 && (c == '(' || c == '['))
                ++depth;
            else if (quote == 0 && depth > 0 && (c == ')' || c == ']'))
                --depth;
            else if (quote == 0 && depth == 0 && !is_word_character(c) && c != '.' && c != ':')
                break;
            if (c != ' ')
                term += c == '_' ? '-' : c;
        }
        return term;
    }

    LuaValue meaning_of(const std::string& term) const {
        for (const auto& [property, value] : {std::pair<std::string, int>{"width", video_.width},
                                              {"height", video_.height},
                                              {"video-params/w", video_.width},
                                              {"video-params/h", video_.height}})
            if (term == property || term == "p." + property || term == "p[" + property + "]" ||
                term == "get(" + property + ")" || term.starts_with("get(" + property + ","))
                return number_value(value);
        return number_value(term.empty() || !is_digit(term[0]) ? std::nullopt
                                                               : parse_number<double>(term));
    }

    std::string_view rest_;
    hook::Size video_;
    bool understood_ = true;
};

} // namespace

std::optional<bool> condition_holds(std::string_view condition, hook::Size video) {
    // This bounds the depth of its brackets too.
    constexpr std::size_t longest = 2000;
    return condition.size() > longest ? std::nullopt : ConditionReader(condition, video).read();
}

} // namespace upshade
