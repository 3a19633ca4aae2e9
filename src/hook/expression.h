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

/// `look_up` gives the value of each width, height and parameter. Throws an Error if a step is not
/// finite.
float evaluate(const Expression& expression, const std::function<float(const Term&)>& look_up);

} // namespace upshade::hook
