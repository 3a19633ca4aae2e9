#pragma once

// What earlier releases installed, as a Record of today. It keeps its format's number.

#include "install/installation.h"

#include <nlohmann/json_fwd.hpp>

namespace upshade {

/// Format 1 has no installed.json, but its lines say most of it.
Record record_of_format_1(const FoundBlock& options, const FoundBlock& bindings);

/// Gives the content of an installed.json today's fields. Throws what the JSON library throws.
void upgrade_format_2(nlohmann::json& record);

} // namespace upshade
