#include "read/published/interpreter.h"

#include "core/text.h"

#include <algorithm>
#include <array>
#include <utility>

namespace upshade::published {

void Interpreter::global() {
    const std::size_t start = position();
    const std::optional<Type> result = accept("void") ? std::nullopt : std::optional(type());
    const std::string_view name = word();
    if (accept("("))
        return declare_routine(name, result);
    go_to(start);
    declaration();
    expect(";");
}

const Interpreter::Subroutine* Interpreter::routine_named(std::string_view name) const {
    const auto found = routines_.find(name);
    return found == routines_.end() ? nullptr : &found->second;
}

void Interpreter::declare_routine(std::string_view name, std::optional<Type> result) {
    Subroutine routine{result};
    accept("void");
    while (!accept(")")) {
        if (!routine.parameters.empty())
            expect(",");
        const Type declared = type();
        const std::string_view parameter = word();
        routine.parameters.emplace_back(with_lengths(declared), parameter);
    }
    expect("{");
    routine.body = position();
    skip_to_closing("{", "}");
    if (!routines_.emplace(name, std::move(routine)).second)
        fail("{} is declared twice", quote(name));
}

bool Interpreter::at_qualifier() const {
    constexpr std::array qualifiers{"const", "in", "highp", "mediump", "lowp"};
    return std::ranges::count(qualifiers, peek().text) > 0;
}

Type Interpreter::type() {
    while (at_qualifier())
        take();
    const std::optional<Type> found = type_named(peek().text);
    if (!found)
        unexpected("a type");
    take();
    return with_lengths(*found);
}

void Interpreter::declaration() {
    const Type common = type();
    do {
        const std::string_view name = word();
        Type declared = with_lengths(common);
        if (!accept("=")) {
            if (declared.lengths[0] == open_length)
                unexpected("the array's values");
            declare(name, charged(Value::undefined(declared)));
            continue;
        }
        Value value = accept("{") ? constructed(declared, list("}")) : expression();
        if (declared.lengths[0] == open_length)
            declared.lengths[0] = value.type.lengths[0];
        declare(name, convert(declared, std::move(value)));
    } while (accept(","));
}

void Interpreter::declare(std::string_view name, Value value) {
    if (is_reserved(name) || !scopes_.back().emplace(name, std::move(value)).second)
        fail("{} is declared twice", quote(name));
}

Value Interpreter::invoke(const Subroutine& routine, std::vector<Value> arguments) {
    if (arguments.size() != routine.parameters.size())
        fail("a function takes {} arguments, not {}", routine.parameters.size(), arguments.size());
    const std::size_t outer = std::exchange(first_local_, scopes_.size());
    ++calls_;
    scopes_.emplace_back();
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const auto& [declared, name] = routine.parameters[i];
        declare(name, convert(declared, std::move(arguments[i])));
    }
    go_to(routine.body);
    statements();
    std::optional<Value> result = std::exchange(returned_, std::nullopt);
    if (result.has_value() != routine.result.has_value())
        fail("a function does not return what it declares");
    scopes_.pop_back();
    --calls_;
    first_local_ = outer;
    return result ? convert(*routine.result, *std::move(result)) : Value::undefined({});
}

void Interpreter::enter(const Subroutine& routine) {
    go_to(routine.body);
    calls_ = 1;
    scopes_.resize(1);
    scopes_.emplace_back();
}

Interpreter::Flow Interpreter::statements() {
    while (!accept("}"))
        if (const Flow flow = statement(); flow != Flow::next)
            return flow;
    return Flow::next;
}

Interpreter::Flow Interpreter::scoped(Flow (Interpreter::*body)()) {
    scopes_.emplace_back();
    const Flow flow = nested([&] { return (this->*body)(); });
    scopes_.pop_back();
    return flow;
}

Interpreter::Flow Interpreter::statement() {
    if (accept("{"))
        return scoped(&Interpreter::statements);
    if (accept("for"))
        return scoped(&Interpreter::loop);
    if (accept("if"))
        return scoped(&Interpreter::branch);
    if (accept("break"))
        return Flow::broken;
    if (accept("continue"))
        return Flow::continued;
    if (accept("return")) {
        if (peek().text != ";")
            returned_ = expression();
        expect(";");
        return Flow::returned;
    }
    if (at_qualifier() || type_named(peek().text))
        declaration();
    else if (peek().text != ";" && !host_statement())
        assignment();
    expect(";");
    return Flow::next;
}

void Interpreter::skip_statement() {
    if (accept("{"))
        return skip_to_closing("{", "}");
    const bool is_branch = accept("if");
    if (!is_branch && !accept("for"))
        return skip_to_closing("", ";");
    expect("(");
    skip_to_closing("(", ")");
    nested([&] {
        skip_statement();
        if (is_branch && accept("else"))
            skip_statement();
        return 0;
    });
}

Interpreter::Flow Interpreter::branch() {
    expect("(");
    const Value condition = expression();
    expect(")");
    const bool taken = peek().text == "break" ? ends_loop_if(condition) : is_true(condition);
    if (!taken) {
        skip_statement();
        return accept("else") ? statement() : Flow::next;
    }
    const Flow flow = statement();
    if (flow == Flow::next && accept("else"))
        skip_statement();
    return flow;
}

Interpreter::Flow Interpreter::loop() {
    expect("(");
    statement();
    const std::size_t test = position();
    skip_to_closing("", ";");
    const std::size_t step = position();
    skip_to_closing("(", ")");
    const std::size_t body = position();
    skip_statement();
    const std::size_t end = position();
    for (go_to(test); ends_loop_if(expression()); go_to(test)) {
        expect(";");
        go_to(body);
        const Flow flow = scoped(&Interpreter::statement);
        if (flow == Flow::returned)
            return flow;
        if (flow == Flow::broken)
            break;
        go_to(step);
        assignment();
        expect(")");
    }
    go_to(end);
    return Flow::next;
}

void Interpreter::assignment() {
    const bool is_prefix = peek().text == "++" || peek().text == "--";
    const std::string_view prefix = is_prefix ? take().text : "";
    const std::string_view name = word();
    Value* whole = local(name);
    if (!whole)
        fail("{} is not understood here", quote(name));
    assign(narrowed(Reference(*whole)), prefix);
}

void Interpreter::assign(const Reference& target, std::string_view operation) {
    constexpr std::array operations{"=", "+=", "-=", "*=", "/=", "++", "--"};
    if (operation.empty()) {
        if (std::ranges::count(operations, peek().text) == 0)
            unexpected("an assignment");
        operation = take().text;
    }
    Value value = operation.ends_with('=') ? expression() : Value::of({1}, Base::integer);
    if (operation != "=") {
        Value old{target.type};
        for (int i = 0; i < target.type.size(); ++i)
            old.items.push_back(std::exchange(target[i], {}));
        const bool grows = operation[0] == '+' || operation[0] == '-';
        spend(grows ? value.copy_cost() * old.items.size() / value.items.size()
                    : old.copy_cost() + value.copy_cost());
        value = combine(operation.substr(0, 1), std::move(old), std::move(value));
    }
    value = convert(target.type, std::move(value));
    for (int i = 0; i < target.type.size(); ++i)
        target[i] = std::move(value.items[i]);
}

Value* Interpreter::local(std::string_view name) {
    for (std::size_t level = scopes_.size(); level-- > first_local_;)
        if (const auto found = scopes_[level].find(name); found != scopes_[level].end())
            return &found->second;
    return nullptr;
}

Value* Interpreter::variable(std::string_view name) {
    if (Value* found = local(name))
        return found;
    const auto found = scopes_.front().find(name);
    return found == scopes_.front().end() ? nullptr : &found->second;
}

Value Interpreter::called(std::string_view name) {
    std::vector<Value> arguments = list();
    const Subroutine* routine = routine_named(name);
    if (!routine)
        return call_undeclared(name, std::move(arguments));
    const std::size_t resume = position();
    Value result = nested([&] { return invoke(*routine, std::move(arguments)); });
    go_to(resume);
    return result;
}

} // namespace upshade::published
