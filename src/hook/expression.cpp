#include "hook/expression.h"

#include "core/ascii.h"
#include "core/error.h"
#include "core/text.h"
#include "hook/blocks.h"

#include <charconv>
#include <cmath>

namespace upshade::hook {
namespace {

Term parse_term(std::string_view word) {
    using Kind = Term::Kind;
    if (const auto dot = word.rfind('.'); dot != word.npos) {
        const std::string_view side = word.substr(dot + 1);
        if (side == "w" || side == "width")
            return {Kind::width, std::string(word.substr(0, dot))};
        if (side == "h" || side == "height")
            return {Kind::height, std::string(word.substr(0, dot))};
    }
    // The hosts look no further than an operator's first character, or a number's last digit.
    if (std::string_view("+-*/%!><=").find(word[0]) != word.npos)
        return {Kind::operation, std::string(1, word[0])};
    if (!is_digit(word[0]))
        return {Kind::parameter, std::string(word)};
    Term term;
    if (std::from_chars(word.data(), word.data() + word.size(), term.number).ec != std::errc{})
        fail("the number {} is out of range", quote(word));
    return term;
}

float result_of(char operation, float left, float right) {
    switch (operation) {
    case '+':
        return left + right;
    case '-':
        return left - right;
    case '*':
        return left * right;
    case '/':
        return left / right;
    case '%':
        return std::fmod(left, right);
    case '>':
        return left > right ? 1 : 0;
    case '<':
        return left < right ? 1 : 0;
    default:
        return left == right ? 1 : 0;
    }
}

} // namespace

Expression parse_expression(std::string_view text, int line) {
    Expression expression{.line = line};
    int depth = 0;
    for (const std::string_view word : words(text)) {
        const Term& term = expression.terms.emplace_back(parse_term(word));
        const int operands = term.kind != Term::Kind::operation ? 0 : term.name == "!" ? 1 : 2;
        if (depth < operands)
            fail("the operator {} lacks an operand; operators follow their operands, and numbers "
                 "start with a digit",
                 quote(word));
        depth += 1 - operands;
    }
    if (depth != 1)
        fail("expected an expression that leaves one value, found {} values; operators follow "
             "their operands, and numbers start with a digit",
             depth);
    return expression;
}

float operate(char operation, float left, float right) {
    const float result = result_of(operation, left, right);
    if (!std::isfinite(result))
        fail("the expression divides by zero or overflows");
    return result;
}

float evaluate(const Expression& expression, const std::function<float(const Term&)>& look_up) {
    return fold<float>(expression, look_up, operate);
}

} // namespace upshade::hook
