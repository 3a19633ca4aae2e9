#pragma once

#include "read/published/evaluator.h"

#include <deque>
#include <optional>
#include <unordered_map>

namespace upshade::published {

/// Executes GLSL's declarations and statements: constants, arrays, functions, and loops and
/// branches that are the same for all pixels. It goes back in the tokens to repeat a loop or to
/// call a function.
class Interpreter : public Evaluator {
public:
    using Evaluator::Evaluator;

protected:
    using Scope = std::unordered_map<std::string_view, Value>;

    struct Subroutine {
        /// None for void.
        std::optional<Type> result;
        std::vector<std::pair<Type, std::string_view>> parameters;
        /// The position after its opening brace.
        std::size_t body = 0;
    };

    /// How a statement ends. After any but the first, the position is not that of its end.
    enum class Flow { next, continued, broken, returned };

    /// Executes the next statement, up to its semicolon, if it writes to what is not a variable.
    virtual bool host_statement() = 0;
    virtual bool is_reserved(std::string_view name) const = 0;
    virtual bool ends_loop_if(const Value& condition) const = 0;
    virtual Value call_undeclared(std::string_view name, std::vector<Value> arguments) = 0;
    Value called(std::string_view name) override;

    /// Reads one declaration outside any function.
    void global();
    const Scope& globals() const { return scopes_.front(); }
    /// Null if there is none.
    const Subroutine* routine_named(std::string_view name) const;
    Type type();

    Value invoke(const Subroutine& routine, std::vector<Value> arguments);
    /// Starts afresh in a function without parameters, to go through it statement by statement.
    void enter(const Subroutine& routine);
    bool in_outermost_call() const { return calls_ == 1; }
    Flow statement();
    /// Up to and with the closing brace.
    Flow statements();

private:
    void declare_routine(std::string_view name, std::optional<Type> result);
    bool at_qualifier() const;
    void declaration();
    void declare(std::string_view name, Value value);

    Flow scoped(Flow (Interpreter::*body)());
    void skip_statement();
    Flow branch();
    Flow loop();
    void assignment();
    /// Reads the rest of an assignment, and its operator unless `operation` is that.
    void assign(const Reference& target, std::string_view operation);

    Value* local(std::string_view name);
    Value* variable(std::string_view name) override;

    /// The first holds the globals.
    std::deque<Scope> scopes_{1};
    /// The outermost scope of the function that runs.
    std::size_t first_local_ = 1;
    /// The functions that run.
    int calls_ = 0;
    std::unordered_map<std::string_view, Subroutine> routines_;
    std::optional<Value> returned_;
};

} // namespace upshade::published
