#include "hook/expansion.h"

#include "core/limits.h"
#include "hook/tokens.h"

#include <algorithm>
#include <array>
#include <unordered_map>
#include <utility>
#include <vector>

namespace upshade::hook {
namespace {

/// What a use of a macro becomes at most: `length` tokens, and `copies` of each argument.
struct Growth {
    double length = 1;
    double copies = 1;
};

/// Follows brackets, to know how many copies the macros around a token make of it.
class Copies {
public:
    /// For the next token.
    double next(std::string_view token, Growth growth) {
        if (token == "(")
            open_.push_back(open_.back() * of_last_token_);
        else if (token == ")" && open_.size() > 1)
            open_.pop_back();
        of_last_token_ = growth.copies;
        return open_.back();
    }

private:
    std::vector<double> open_{1};
    double of_last_token_ = 1;
};

class Macros {
public:
    /// From the tokens after #define. Any branch of an #if may be taken, so all definitions count.
    void define(Tokens tokens) { macros_[tokens[0]].unmeasured.emplace_back(tokens); }

    Growth growth_of(std::string_view token, int depth = 0) {
        const auto found = macros_.find(token);
        if (found == macros_.end())
            return {};
        if (depth > limits::nesting)
            return {.length = limits::expression_tokens};
        Growth& most = found->second.most;
        // Taken out first, so that inside itself a macro is a plain word.
        for (const Macro& definition : std::exchange(found->second.unmeasured, {})) {
            const Growth growth = measure(definition, depth + 1);
            most = {std::max(most.length, growth.length), std::max(most.copies, growth.copies)};
        }
        return most;
    }

private:
    struct Definitions {
        Growth most;
        std::vector<Macro> unmeasured;
    };

    Growth measure(const Macro& definition, int depth) {
        std::unordered_map<std::string_view, double> uses;
        for (const std::string_view name : definition.parameters)
            uses[name] = 0;
        Growth total;
        Copies copies;
        for (const std::string_view token : definition.body) {
            const Growth growth = growth_of(token, depth);
            const double count = copies.next(token, growth);
            total.length += count * growth.length;
            // One that ends in another macro's name passes its arguments on to that.
            total.copies =
                std::max(total.copies, uses.contains(token) ? uses[token] += count : growth.copies);
        }
        return total;
    }

    std::unordered_map<std::string_view, Definitions> macros_;
};

/// The length of the expression so far. Of a call's arguments or an initialiser's items, which lie
/// side by side in a syntax tree, only the longest counts.
class Length {
public:
    double after(std::string_view token, double added) {
        const bool in_list = !open_.empty() && open_.back().is_list;
        if (token == "(" || token == "{") {
            open_.push_back({token == "(" ? follows_callee() : last_ == "=" || in_list, length_});
        } else if ((token == ")" || token == "}") && !open_.empty()) {
            length_ = std::max(length_, open_.back().longest);
            open_.pop_back();
        } else if (token == "," && in_list) {
            open_.back().longest = std::max(open_.back().longest, length_);
            length_ = open_.back().before;
        }
        last_ = token;
        length_ = token == ";" ? 0 : length_ + added;
        return length_;
    }

private:
    struct Bracket {
        bool is_list = false;
        double before = 0;
        double longest = 0;
    };

    bool follows_callee() const {
        constexpr std::array keywords{"return", "if", "else",   "for",
                                      "while",  "do", "switch", "case"};
        return last_ == "]" || (is_identifier(last_) && std::ranges::count(keywords, last_) == 0);
    }

    std::vector<Bracket> open_;
    std::string_view last_ = ";";
    double length_ = 0;
};

} // namespace

std::optional<int> find_overlong_expression(std::string_view code) {
    Macros macros;
    Copies copies;
    Length statement;
    std::optional<int> line;
    const auto count = [&](std::string_view token, Length& length) {
        const Growth growth = macros.growth_of(token);
        if (!line && length.after(token, copies.next(token, growth) * growth.length) >
                         limits::expression_tokens)
            line = static_cast<int>(
                std::ranges::count(code.substr(0, token.data() - code.data()), '\n'));
    };
    for_each_token(
        code, [&](std::string_view token) { count(token, statement); },
        [&](Tokens directive) {
            Length condition;
            if (directive.size() > 1 && directive[0] == "define")
                macros.define(directive.subspan(1));
            else if (directive[0] == "if" || directive[0] == "elif")
                for (const std::string_view part : directive)
                    count(part, condition);
        });
    return line;
}

} // namespace upshade::hook
