#pragma once

// As much of GLSL as the checks need to know before glslang reads it.

#include <functional>
#include <optional>
#include <string_view>

namespace upshade {

/// Visits the words, numbers and single other characters outside comments, line breaks included.
void for_each_token(std::string_view code, const std::function<void(std::string_view)>& visit);

bool is_identifier(std::string_view token);

/// Whether there is more than white space and comments.
bool has_code(std::string_view text);

/// With its macros expanded. glslang recurses over an expression, so an endless one crashes it.
constexpr int most_expression_tokens = 8'000;

/// The line, from 0, of the first expression that is longer than that.
std::optional<int> find_overlong_expression(std::string_view code);

} // namespace upshade
