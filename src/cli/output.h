#pragma once

// Results go to standard output, and notes to standard error.

#include <nlohmann/json_fwd.hpp>

#include <string_view>

namespace upshade {

/// Keeps its fields in the order in which they were added.
using Json = nlohmann::ordered_json;

/// Writes the text as it is, at once. A closed pipe or a full disk is an Error.
void print(std::string_view text);
void print_json(const Json& value);

/// One line on standard error, after "upshade: ".
void print_note(std::string_view message);

} // namespace upshade
