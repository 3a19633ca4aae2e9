#pragma once

#include "targets/definitions.h"

#include <map>
#include <string>

namespace upshade {

/// A WebGPU folder's files by name.
std::map<std::string, std::string> print_webgpu(const Plan& plan, const Origin& origin);

} // namespace upshade
