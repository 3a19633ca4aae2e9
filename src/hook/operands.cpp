#include "hook/operands.h"

#include "core/error.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace upshade::hook {

void refuse(const Directive& directive, std::string_view expected) {
    fail("{}: expected {}, found {}", directive.keyword, expected, quote(directive.operand));
}

void refuse_keyword(const Directive& directive, std::string_view block) {
    if (directive.keyword.empty())
        fail("unknown directive {}", quote(fmt::format("//!{}", directive.operand)));
    fail("{} does not belong in {}; a block's first directive gives its kind, and a blank line "
         "ends its directives",
         directive.keyword, block);
}

Name name_in(const Directive& directive) {
    if (words(directive.operand).size() != 1)
        refuse(directive, "one name");
    return {std::string(directive.operand), directive.line};
}

Name choice_in(const Directive& directive, const std::vector<std::string_view>& choices) {
    if (std::ranges::find(choices, directive.operand) == choices.end())
        refuse(directive, fmt::format("{}", fmt::join(choices, " or ")));
    return name_in(directive);
}

std::vector<int> extents_in(const Directive& directive, std::initializer_list<std::size_t> counts,
                            std::string_view expected) {
    auto extents = numbers_in<int>(directive.operand);
    if (std::ranges::find(counts, extents.size()) == counts.end() || std::ranges::min(extents) < 1)
        refuse(directive, expected);
    return extents;
}

Expression expression_in(const Directive& directive) {
    return in_context(directive.keyword,
                      [&] { return parse_expression(directive.operand, directive.line); });
}

} // namespace upshade::hook
