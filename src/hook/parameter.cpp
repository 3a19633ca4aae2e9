#include "hook/parameter.h"

#include "core/ascii.h"
#include "core/error.h"
#include "core/limits.h"
#include "hook/operands.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace upshade::hook {
namespace {

void apply_type(const Directive& directive, ParameterHeader& header) {
    auto rest = words(directive.operand);
    const auto take = [&](std::string_view word) {
        const bool found = !rest.empty() && rest.front() == word;
        if (found)
            rest.erase(rest.begin());
        return found;
    };
    Parameter& parameter = header.parameter;
    header.is_enum = take("ENUM");
    if (take("DEFINE")) {
        parameter.kind = Parameter::Kind::define;
        parameter.type = "int";
    } else {
        if (take("DYNAMIC"))
            parameter.kind = Parameter::Kind::dynamic;
        else if (take("CONSTANT"))
            parameter.kind = Parameter::Kind::constant;
        for (const char* type : {"float", "int", "uint"})
            if (parameter.type.empty() && take(type))
                parameter.type = type;
    }
    if (parameter.type.empty() || !rest.empty())
        refuse(directive, "[ENUM] DEFINE, or [ENUM] [DYNAMIC or CONSTANT] float, int or uint");
    if (header.is_enum && parameter.type != "int")
        refuse(directive, "int or DEFINE after ENUM");
}

} // namespace

void apply(const Directive& directive, ParameterHeader& header) {
    if (directive.keyword == "PARAM")
        header.parameter.name = name_in(directive);
    else if (directive.keyword == "TYPE")
        apply_type(directive, header);
    else if (directive.keyword == "MINIMUM")
        header.minimum = directive.operand;
    else if (directive.keyword == "MAXIMUM")
        header.maximum = directive.operand;
    else if (directive.keyword != "DESC")
        refuse_keyword(directive, "a PARAM");
}

void read_value(std::string_view body, ParameterHeader& header) {
    Parameter& parameter = header.parameter;
    if (parameter.type.empty())
        fail("PARAM: expected a TYPE");
    if (body.empty())
        fail("PARAM: expected its initial value after the directives");
    if (header.is_enum) {
        if (std::ranges::count(body, '\n') >= static_cast<int>(limits::resources))
            fail("PARAM: too many choices; the limit is {} lines", limits::resources);
        for (const std::string_view line : split(body, '\n'))
            if (!trimmed(line).empty())
                parameter.choices.emplace_back(trimmed(line));
        return;
    }
    // libplacebo stops at the end of a number, so it takes 0.8 as the integer 0, and a comment on a
    // later line.
    const auto number = [&](std::string_view text, std::string_view role) {
        const auto found = numbers_in<double>(text.substr(0, text.find('\n')));
        if (found.size() != 1 || !std::isfinite(found[0]) ||
            (parameter.type == "uint" && found[0] < 0))
            fail("PARAM: expected one {} as its {}, found {}", parameter.type, role, quote(text));
        return parameter.type == "float" ? found[0] : std::trunc(found[0]);
    };
    constexpr double endless = std::numeric_limits<double>::infinity();
    const double low = header.minimum.empty() ? -endless : number(header.minimum, "MINIMUM");
    const double high = header.maximum.empty() ? endless : number(header.maximum, "MAXIMUM");
    parameter.value = number(body, "initial value");
    if (parameter.value < low || parameter.value > high)
        fail("PARAM: expected an initial value from {} to {}, found {}", low, high,
             parameter.value);
}

} // namespace upshade::hook
