#pragma once

// A directive's operand as a value. Anything else is an Error that says what was expected.

#include "core/text.h"
#include "hook/blocks.h"

namespace upshade::hook {

[[noreturn]] void refuse(const Directive& directive, std::string_view expected);
/// For a directive that has no place in this kind of block.
[[noreturn]] void refuse_keyword(const Directive& directive, std::string_view block);

Name name_in(const Directive& directive);
Name choice_in(const Directive& directive, const std::vector<std::string_view>& choices);
/// Positive integers, as many as one of `counts`.
std::vector<int> extents_in(const Directive& directive, std::initializer_list<std::size_t> counts,
                            std::string_view expected);
Expression expression_in(const Directive& directive);

/// Empty unless every word is a number.
template <typename Number>
std::vector<Number> numbers_in(std::string_view text) {
    std::vector<Number> numbers;
    for (const std::string_view word : words(text)) {
        const auto number = parse_number<Number>(word.substr(word.starts_with('+') ? 1 : 0));
        if (!number)
            return {};
        numbers.push_back(*number);
    }
    return numbers;
}

} // namespace upshade::hook
