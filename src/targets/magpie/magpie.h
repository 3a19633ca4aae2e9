#pragma once

#include "targets/definitions.h"

#include <map>
#include <string>

namespace upshade {

/// A Magpie effect's files by name: NAME.hlsl, a scaling mode that uses it, and the weight table if
/// there is one. Its slider starts at `strength`.
std::map<std::string, std::string> print_magpie(const Plan& plan, const Origin& origin,
                                                const std::string& name, double strength);

} // namespace upshade
