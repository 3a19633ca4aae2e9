#pragma once

// The reverse Polish expressions of WIDTH, HEIGHT and WHEN.

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace upshade::hook {

struct Term {
    enum class Kind { number, width, height, parameter, operation };

    Kind kind = Kind::number;
    /// The image, the parameter or the operator.
    std::string name;
    float number = 0;
};

/// Its terms leave exactly one value.
struct Expression {
    std::vector<Term> terms;
    int line = 0;
};

Expression parse_expression(std::string_view text, int line);

/// A binary operator's result. Throws an Error if it is not finite.
float operate(char operation, float left, float right);

/// Evaluates with any kind of `Number`. `binary` stands for `operate`.
template <typename Number, typename LookUp, typename Binary>
Number fold(const Expression& expression, const LookUp& look_up, const Binary& binary) {
    std::vector<Number> stack;
    for (const Term& term : expression.terms) {
        if (term.kind == Term::Kind::number) {
            stack.push_back(Number{term.number});
        } else if (term.kind != Term::Kind::operation) {
            stack.push_back(look_up(term));
        } else if (term.name == "!") {
            stack.back() = binary('=', stack.back(), Number{});
        } else {
            const Number right = stack.back();
            stack.pop_back();
            stack.back() = binary(term.name[0], stack.back(), right);
        }
    }
    return stack.back();
}

/// `look_up` gives the value of each width, height and parameter. Throws an Error if a step is not
/// finite.
float evaluate(const Expression& expression, const std::function<float(const Term&)>& look_up);

} // namespace upshade::hook
