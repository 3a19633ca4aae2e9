// Expressions as text. Operators are spelt alike in all dialects.

#include "emit/dialect.h"

#include <fmt/ranges.h>

namespace upshade::emit {
namespace {

/// From the loosest to the tightest.
enum class Precedence { select, logical, bitwise, comparison, sum, product, prefix, primary };

Precedence precedence_of(const Expr& expression) {
    using enum Precedence;
    const std::string& sign = expression.text;
    if (expression.kind == Expr::Kind::select)
        return select;
    if (expression.kind == Expr::Kind::prefix)
        return prefix;
    if (expression.kind != Expr::Kind::infix)
        return primary;
    if (sign == "&&" || sign == "||")
        return logical;
    if (sign == "&" || sign == "|" || sign == "<<" || sign == ">>")
        return bitwise;
    if (sign == "+" || sign == "-")
        return sum;
    return sign == "*" || sign == "/" || sign == "%" ? product : comparison;
}

bool needs_parentheses(const Expr& parent, const Expr& operand) {
    using Kind = Expr::Kind;
    const bool first = &operand == &parent.operands.front();
    const Precedence outer = precedence_of(parent);
    const Precedence inner = precedence_of(operand);
    if (parent.kind == Kind::call || parent.kind == Kind::spelt ||
        (parent.kind == Kind::index && !first))
        return false;
    if (parent.kind != Kind::infix)
        return inner <= outer && inner != Precedence::primary;
    // WGSL gives bitwise operators no precedence, nor && any over ||.
    if (outer == Precedence::bitwise)
        return inner < Precedence::prefix;
    if (inner == Precedence::bitwise)
        return true;
    if (inner == Precedence::logical && outer == inner)
        return operand.text != parent.text;
    return inner < outer || (inner == outer && !first);
}

} // namespace

std::string Dialect::print(const Expr& expression) const {
    std::vector<std::string> parts;
    parts.reserve(expression.operands.size());
    for (const Expr& operand : expression.operands)
        parts.push_back(needs_parentheses(expression, operand) ? '(' + print(operand) + ')'
                                                               : print(operand));
    const std::string& text = expression.text;
    switch (expression.kind) {
        using enum Expr::Kind;
    case atom:
        break;
    case prefix:
        return text + parts[0];
    case infix:
        return fmt::format("{} {} {}", parts[0], text, parts[1]);
    case swizzle:
        return parts[0] + '.' + text;
    case index:
        return fmt::format("{}[{}]", parts[0], parts[1]);
    case call:
        return fmt::format("{}({})", text, fmt::join(parts, ", "));
    case spelt:
    case select:
        return spell(text, parts);
    }
    return text;
}

} // namespace upshade::emit
