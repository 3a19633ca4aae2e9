#pragma once

#include "emit/dialect.h"

#include <functional>

namespace upshade::emit {

/// The statements of a shader function. Declarations return their variable.
class Code {
public:
    using Body = std::function<void()>;
    using LoopBody = std::function<void(const Expr& counter)>;
    enum class Unroll { any, never, always };

    explicit Code(const Dialect& dialect) : dialect_(dialect) {}

    /// A value that does not change.
    Expr let(const std::string& name, const Expr& value);
    Expr var(const std::string& name, const Expr& first_value);
    Expr var(const std::string& name, Type type);

    void set(const Expr& variable, const Expr& value) { assign(variable, "=", value); }
    void add(const Expr& variable, const Expr& value) { assign(variable, "+=", value); }
    void divide(const Expr& variable, const Expr& value) { assign(variable, "/=", value); }
    void increment(const Expr& variable) { add_line(print(variable) + "++;"); }
    /// Calls a function that has no result.
    void run(const Expr& call) { add_line(print(call) + ';'); }
    /// A statement that the dialect has a section for.
    void statement(std::string_view section, const std::vector<Expr>& operands = {});
    void barrier() { statement("barrier"); }
    void leave() { add_line("return;"); }
    void next_iteration() { add_line("continue;"); }

    void block(const Body& body) { braces("", body); }
    void when(const Expr& condition, const Body& body);
    /// These follow a `when`.
    void otherwise(const Expr& condition, const Body& body);
    void otherwise(const Body& body) { braces("else ", body); }
    /// A loop that is not unrolled.
    void repeat(const Expr& condition, const Body& body);
    /// Counts from 0 to `count` - 1.
    void loop(const std::string& name, const Expr& count, Unroll unroll, const LoopBody& body);

    /// Puts a few short statements on one line.
    void one_line(const Body& body);
    /// A short `when`, on one line.
    void guarded(const Expr& condition, const Body& body);
    /// A comment after a blank line.
    void heading(std::string_view text);
    void comment(std::string_view text);

    /// Notes that the pass needs this section of the dialect. Expressions note theirs.
    void use(std::string_view section);
    bool uses(std::string_view section) const;

    const Dialect& dialect() const { return dialect_; }
    const std::string& text() const { return text_; }
    const std::vector<std::string>& used() const { return used_; }

private:
    std::string print(const Expr& expression);
    void note_sections(const Expr& expression);
    Expr declare(std::string_view section, const std::string& name, const Expr& value);
    void assign(const Expr& variable, std::string_view sign, const Expr& value);
    void add_line(std::string_view text);
    void braces(std::string_view opening, const Body& body);

    const Dialect& dialect_;
    int depth_ = 1;
    std::string text_;
    std::vector<std::string> used_;
};

/// Someone else's text, made safe for a comment or a directive's argument.
std::string comment_text(std::string_view text);
/// The same as a comment, with its line's end.
std::string comment_line(std::string_view text);

} // namespace upshade::emit
