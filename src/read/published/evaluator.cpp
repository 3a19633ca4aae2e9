#include "read/published/evaluator.h"

#include "core/text.h"
#include "read/published/builtins.h"

namespace upshade::published {
namespace {

constexpr int product_precedence = 6;

/// 0 for what is no binary operator.
int precedence_of(std::string_view text) {
    if (text == "*" || text == "/" || text == "%")
        return product_precedence;
    if (text == "+" || text == "-")
        return 5;
    if (text == "<" || text == ">" || text == "<=" || text == ">=")
        return 4;
    if (text == "==" || text == "!=")
        return 3;
    return text == "&&" ? 2 : text == "||" ? 1 : 0;
}

} // namespace

Value Evaluator::expression() {
    return nested([&] {
        Value value = binary(1);
        if (!accept("?"))
            return value;
        const bool first = is_true(value);
        Value chosen = expression();
        expect(":");
        Value other = expression();
        const Base base = std::max(chosen.type.base, other.type.base);
        return cast(std::move(first ? chosen : other), base);
    });
}

Value Evaluator::binary(int lowest) {
    Value left = unary();
    for (int precedence = 0; (precedence = precedence_of(peek().text)) >= lowest;) {
        const std::string_view operation = take().text;
        const std::size_t size = left.items.size();
        Value right = binary(precedence + 1);
        const bool spreads = size != right.items.size();
        left = combine(operation, std::move(left), std::move(right));
        // A long sum is not copied as it grows.
        if (precedence == product_precedence || spreads)
            spend(left.copy_cost());
    }
    return left;
}

Value Evaluator::unary() {
    if (accept("+"))
        return nested([&] { return unary(); });
    if (accept("-"))
        return charged(
            combine("-", Value::of({0}, Base::integer), nested([&] { return unary(); })));
    if (accept("!"))
        return combine("==", nested([&] { return unary(); }), Value::of({0}, Base::boolean));
    if (Value* found = peek().kind == Token::Kind::word ? variable(peek().text) : nullptr) {
        take();
        return copy_of(narrowed(Reference(*found)));
    }
    Value value = primary();
    if (peek().text == "." || peek().text == "[")
        return copy_of(narrowed(Reference(value)));
    return value;
}

Value Evaluator::primary() {
    if (peek().kind == Token::Kind::number) {
        const Token& token = take();
        return Value::of({token.number}, token.base);
    }
    if (accept("(")) {
        Value value = expression();
        expect(")");
        return value;
    }
    const std::string_view name = word();
    if (const std::optional<Type> type = type_named(name)) {
        const Type made = with_lengths(*type);
        expect("(");
        return constructed(made, list());
    }
    return charged(accept("(") ? called(name) : named(name));
}

Value* Evaluator::variable(std::string_view) {
    return nullptr;
}

Value Evaluator::named(std::string_view name) {
    fail("{} is not a variable that is understood here", quote(name));
}

Value Evaluator::called(std::string_view name) {
    return call_builtin(name, list());
}

std::vector<Value> Evaluator::list(std::string_view closing) {
    std::vector<Value> values;
    while (!accept(closing)) {
        values.push_back(expression());
        if (peek().text != closing)
            expect(",");
    }
    return values;
}

Reference Evaluator::narrowed(Reference place) {
    while (peek().text == "." || peek().text == "[") {
        if (take().text == ".") {
            std::vector<int> picked = components(word(), place.type);
            for (int& index : picked)
                index = place.swizzle.empty() ? index : place.swizzle[index];
            place.type.rows = static_cast<int>(picked.size());
            place.swizzle = std::move(picked);
            continue;
        }
        const Scalar index = subscript();
        if (index.gradient)
            fail("it picks a value by the position or a size, which no convolution does");
        const int at = checked(index.whole(), place.type.count());
        place.type = place.type.element();
        place.items = {&place[at * place.type.size()], std::size_t(place.type.size())};
        place.swizzle.clear();
    }
    return place;
}

Value Evaluator::copy_of(const Reference& place) {
    Value value{place.type};
    value.items.reserve(place.type.size());
    for (int i = 0; i < place.type.size(); ++i)
        value.items.push_back(place[i]);
    return charged(std::move(value));
}

Type Evaluator::with_lengths(Type type) {
    std::int64_t count = 1;
    for (std::size_t axis = 0; accept("["); ++axis) {
        if (axis == type.lengths.size() || type.lengths[axis] != 0)
            fail("this array of arrays is not understood");
        if (axis == 0 && accept("]")) {
            type.lengths[0] = open_length;
            continue;
        }
        count *= type.lengths[axis] = subscript().whole();
        if (count < 1 || count > limits::traced_elements)
            fail("an array has {} elements; expected 1 to {}", count, limits::traced_elements);
    }
    return type;
}

Value Evaluator::constructed(Type type, std::vector<Value> arguments) {
    if (type.lengths[0] == open_length) {
        const std::int64_t count = std::ssize(arguments) * std::max(type.lengths[1], 1);
        if (count < 1 || count > limits::traced_elements)
            fail("an array has {} elements; expected 1 to {}", count, limits::traced_elements);
        type.lengths[0] = static_cast<int>(arguments.size());
    }
    return charged(construct(type, std::move(arguments)));
}

Scalar Evaluator::subscript() {
    Scalar index = convert({Base::integer}, expression()).scalar();
    expect("]");
    return index;
}

int Evaluator::checked(int index, int count) {
    if (index < 0 || index >= count)
        fail("index {} is outside an array of {}", index, count);
    return index;
}

bool Evaluator::is_true(const Value& condition) {
    if (condition.scalar().gradient)
        fail("it decides by the position or a size, which no convolution does");
    return condition.scalar().number() != 0;
}

} // namespace upshade::published
