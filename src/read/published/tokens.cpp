#include "read/published/tokens.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"
#include "hook/tokens.h"
#include "read/published/evaluator.h"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

namespace upshade::published {
namespace {

using hook::Tokens;

constexpr std::string_view half_extension = "GL_EXT_shader_explicit_arithmetic_types_float16";

std::string_view without_precision(std::string_view word) {
    if (word.starts_with("f16vec") || word.starts_with("f16mat"))
        return word.substr(3);
    return word == "float16_t" ? "float" : word;
}

Token classified(std::string_view text, int line) {
    if (!hook::is_number(text))
        return {hook::is_identifier(text) ? Token::Kind::word : Token::Kind::symbol, line,
                without_precision(text)};
    const bool real = text.find_first_of(".eE") != std::string_view::npos;
    const std::string_view digits = text.substr(0, text.find_last_not_of(real ? "fFhH" : "uU") + 1);
    const std::optional<double> value = parse_number<double>(digits);
    const bool octal = !real && digits.size() > 1 && digits.front() == '0';
    if (!value || octal)
        fail("{} is not a decimal number", quote(text));
    const Base base = real ? Base::real : digits == text ? Base::integer : Base::unsigned_integer;
    if (!real && *value >= (base == Base::integer ? 0x1p31 : 0x1p32))
        fail("{} is too large for its type", quote(text));
    return {Token::Kind::number, line, text, *value, base};
}

/// Whether the GPU's driver or the player may define the macro.
bool may_be_hosts(std::string_view name) {
    constexpr std::array starts{"GL_", "__", "VULKAN", "PL_"};
    constexpr std::array ends{"_raw", "_pos", "_size", "_pt",     "_mul",   "_rot",
                              "_off", "_map", "_tex",  "_texOff", "_gather"};
    return std::ranges::any_of(starts, [&](auto start) { return name.starts_with(start); }) ||
           std::ranges::any_of(ends, [&](auto end) { return name.ends_with(end); });
}

/// Splits the bracketed list that `rest` starts with at its commas, and moves past it.
std::vector<Tokens> take_list(Tokens& rest) {
    std::vector<Tokens> items;
    int depth = 0;
    for (std::size_t i = 0, start = 1; i < rest.size(); ++i) {
        depth += (rest[i] == "(") - (rest[i] == ")");
        if (depth == 0 || (depth == 1 && rest[i] == ",")) {
            if (depth > 0 || i > 1)
                items.push_back(rest.subspan(start, i - start));
            start = i + 1;
        }
        if (depth == 0) {
            rest = rest.subspan(i + 1);
            return items;
        }
    }
    fail("a bracket is not closed");
}

class Preprocessor {
public:
    Preprocessor(const hook::Pass& pass, const Parameters& parameters, Budget& budget)
        : unread_(pass.body), line_(pass.body_line), parameters_(parameters), budget_(budget) {}

    int line() const { return line_; }

    std::vector<Token> run() {
        hook::for_each_token(
            unread_, [&](std::string_view token) { gather(token); },
            [&](Tokens directive) {
                flush();
                move_to(directive.front());
                obey(directive);
            });
        flush();
        if (branch_ || !choices_.empty())
            fail("an #if has no #endif");
        result_.push_back({.line = line_});
        return std::move(result_);
    }

private:
    /// Inside the choice between half and full precision, whose two sides must define the same.
    struct Branch {
        bool is_second = false;
        std::vector<std::string_view> first, second;
    };

    /// An open #if: before, in or after the part that it chooses.
    enum class Choice { open, taken, closed };

    bool skips() const { return !choices_.empty() && choices_.back() != Choice::taken; }

    void move_to(std::string_view token) {
        const std::string_view passed = unread_.substr(0, token.data() - unread_.data());
        line_ += static_cast<int>(std::ranges::count(passed, '\n'));
        unread_.remove_prefix(passed.size());
    }

    void gather(std::string_view token) {
        if (skips())
            return;
        if (branch_ || result_.size() + code_.size() >= limits::traced_tokens) {
            move_to(token);
            if (branch_)
                fail("this code depends on the GPU; expected only #define here");
            fail("the pass has more than {} tokens", limits::traced_tokens);
        }
        code_.push_back(token);
    }

    void flush() {
        expand(code_, 0);
        code_.clear();
    }

    void obey(Tokens directive) {
        const std::string_view keyword = directive[0];
        const std::string_view name = directive.size() > 1 ? directive[1] : "";
        if (!branch_ && !skips() && keyword == "ifdef" && name == half_extension) {
            branch_ = Branch{false};
        } else if (branch_ && keyword == "else" && !branch_->is_second) {
            branch_->is_second = true;
        } else if (branch_ && keyword == "endif") {
            if (branch_->first != branch_->second)
                fail("the two sides of this #ifdef differ in more than precision");
            branch_.reset();
        } else if ((!branch_ && choose(directive)) || skips() ||
                   (keyword == "extension" && name == half_extension)) {
            return;
        } else if (keyword == "define" && !name.empty()) {
            define(directive.subspan(1));
        } else if (keyword == "undef" && !branch_) {
            macros_.erase(name);
        } else {
            fail("{} is not understood", quote(fmt::format("#{} {}", keyword, name)));
        }
    }

    /// False if the directive is no part of an #if.
    bool choose(Tokens directive) {
        const std::string_view keyword = directive[0];
        if (keyword == "if" || keyword == "ifdef" || keyword == "ifndef")
            choices_.push_back(skips() ? Choice::closed : Choice::open);
        else if (choices_.empty() || (keyword != "elif" && keyword != "else" && keyword != "endif"))
            return false;
        if (keyword == "endif")
            choices_.pop_back();
        else if (choices_.back() != Choice::open)
            choices_.back() = Choice::closed;
        else if (keyword == "else" || holds(keyword, directive.subspan(1)))
            choices_.back() = Choice::taken;
        return true;
    }

    bool is_defined(std::string_view name) const {
        if (macros_.contains(name) || parameters_.contains(name))
            return true;
        if (may_be_hosts(name))
            fail("this code depends on {}, which the GPU or the player decides", quote(name));
        return false;
    }

    bool holds(std::string_view keyword, Tokens condition) {
        if (keyword.ends_with("def") && !condition.empty())
            return is_defined(condition[0]) == (keyword == "ifdef");
        std::vector<std::string_view> resolved;
        for (std::size_t i = 0; i < condition.size(); ++i) {
            if (condition[i] != "defined" || i + 1 == condition.size()) {
                resolved.push_back(condition[i]);
                continue;
            }
            ++i;
            if (condition[i] == "(" && i + 1 < condition.size())
                resolved.push_back(condition[i++]);
            resolved.emplace_back(is_defined(condition[i]) ? "1" : "0");
        }
        std::vector<Token> tokens = std::exchange(result_, {});
        expand(resolved, 1);
        std::swap(tokens, result_);
        for (Token& token : tokens)
            if (token.kind == Token::Kind::word && !is_defined(token.text))
                token = {Token::Kind::number};
        tokens.emplace_back();
        Evaluator evaluator(tokens, budget_);
        const double value = evaluator.expression().scalar().number();
        if (evaluator.peek().kind != Token::Kind::end)
            evaluator.unexpected("the end of the condition");
        return value != 0;
    }

    void define(Tokens definition) {
        if (branch_)
            std::ranges::transform(
                definition,
                std::back_inserter(branch_->is_second ? branch_->second : branch_->first),
                without_precision);
        hook::Macro macro(definition);
        if (macro.parameters.size() > limits::nesting)
            fail("a macro has more than {} parameters", limits::nesting);
        macros_.insert_or_assign(definition.front(), std::move(macro));
    }

    void expand(Tokens rest, int depth) {
        while (!rest.empty()) {
            const std::string_view token = rest.front();
            rest = rest.subspan(1);
            if (depth == 0)
                move_to(token);
            const auto found = macros_.find(token);
            if (found == macros_.end() ||
                (found->second.takes_arguments && (rest.empty() || rest.front() != "("))) {
                const auto parameter = parameters_.find(token);
                result_.push_back(parameter == parameters_.end() ? classified(token, line_)
                                                                 : parameter->second);
                result_.back().line = line_;
                continue;
            }
            if (depth == limits::nesting)
                fail("macros nest more than {} deep", limits::nesting);
            const hook::Macro& macro = found->second;
            expand(
                substituted(macro, macro.takes_arguments ? take_list(rest) : std::vector<Tokens>()),
                depth + 1);
        }
    }

    std::vector<std::string_view> substituted(const hook::Macro& macro,
                                              const std::vector<Tokens>& arguments) {
        const auto& parameters = macro.parameters;
        if (arguments.size() != parameters.size())
            fail("a macro takes {} arguments, not {}", parameters.size(), arguments.size());
        std::vector<std::string_view> tokens;
        for (const std::string_view& token : macro.body) {
            const auto parameter = std::ranges::find(parameters, token);
            const Tokens piece = parameter == parameters.end()
                                     ? Tokens(&token, 1)
                                     : arguments[parameter - parameters.begin()];
            budget_.spend(piece.size() + 1);
            expanded_ += piece.size() + 1;
            if (expanded_ > limits::traced_tokens)
                fail("macros expand to more than {} tokens", limits::traced_tokens);
            tokens.insert(tokens.end(), piece.begin(), piece.end());
        }
        return tokens;
    }

    /// From the token that `line_` is that of.
    std::string_view unread_;
    int line_;
    const Parameters& parameters_;
    Budget& budget_;
    /// What has come since the last directive.
    std::vector<std::string_view> code_;
    std::map<std::string_view, hook::Macro> macros_;
    std::vector<Choice> choices_;
    std::optional<Branch> branch_;
    std::vector<Token> result_;
    std::size_t expanded_ = 0;
};

} // namespace

Parameters parameters_of(const hook::UserShader& shader) {
    Parameters parameters;
    for (const hook::Parameter& parameter : shader.parameters) {
        parameters[parameter.name.text] = {Token::Kind::number, 0, parameter.name.text,
                                           parameter.value,
                                           type_named(parameter.type).value_or(Type{}).base};
        double number = 0;
        for (const std::string& choice : parameter.choices)
            parameters[choice] = {Token::Kind::number, 0, choice, number++};
    }
    return parameters;
}

std::vector<Token> tokens_of(const hook::Pass& pass, const Parameters& parameters, Budget& budget) {
    Preprocessor preprocessor(pass, parameters, budget);
    try {
        return preprocessor.run();
    } catch (const Error& error) {
        fail("line {}: {}", preprocessor.line(), error.what());
    }
}

} // namespace upshade::published
