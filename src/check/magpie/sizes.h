#pragma once

// The expressions of WIDTH and HEIGHT, which Magpie hands to muParser.

#include "check/magpie/blocks.h"

#include <map>

namespace upshade::magpie {

using Names = std::map<std::string, double, std::less<>>;

/// Before rounding. Throws a Fault if the expression cannot be read.
double evaluate_size(const Line& expression, const Names& names);

} // namespace upshade::magpie
