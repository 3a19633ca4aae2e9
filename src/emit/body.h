#pragma once

#include "plan/plan.h"

#include <string>

namespace upshade {

/// The statements of a pass's entry point.
std::string pass_body(const Plan& plan, const Pass& pass);

} // namespace upshade
