#pragma once

#include "hook/expression.h"

namespace upshade::published {

/// A number plus multiples of the picture's width and height.
struct LinearSize {
    double constant = 0;
    double width = 0;
    double height = 0;
};

/// The value of a WIDTH or a HEIGHT for pictures of every size, or an Error if it has no such form.
/// `look_up` gives that of each width, height and parameter.
LinearSize linear_size(const hook::Expression& expression,
                       const std::function<LinearSize(const hook::Term&)>& look_up);

} // namespace upshade::published
