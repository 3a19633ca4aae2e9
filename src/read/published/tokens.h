#pragma once

#include "hook/user_shader.h"
#include "read/published/budget.h"
#include "read/published/values.h"

#include <map>
#include <string_view>
#include <vector>

namespace upshade::published {

struct Token {
    enum class Kind { word, number, symbol, end };

    Kind kind = Kind::end;
    int line = 0;
    std::string_view text;
    double number = 0;
    Base base = Base::integer;
};

/// The numbers that a shader's parameters, and their choices, stand for by default.
using Parameters = std::map<std::string_view, Token>;

Parameters parameters_of(const hook::UserShader& shader);

/// A pass's GLSL with its macros expanded and its half-precision types named as their 32-bit twins.
/// The last token is the end. They point into the pass.
std::vector<Token> tokens_of(const hook::Pass& pass, const Parameters& parameters, Budget& budget);

} // namespace upshade::published
