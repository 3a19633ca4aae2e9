#pragma once

// PARAM blocks.

#include "hook/blocks.h"

namespace upshade::hook {

/// A PARAM's directives. Its numbers can be read only once its type is known.
struct ParameterHeader {
    Parameter parameter;
    bool is_enum = false;
    std::string_view minimum;
    std::string_view maximum;
};

void apply(const Directive& directive, ParameterHeader& header);

/// Completes the parameter from the text after its directives.
void read_value(std::string_view body, ParameterHeader& header);

} // namespace upshade::hook
