#include "check/expansion.h"

#include "base/limits.h"
#include "check/tokens.h"

#include <algorithm>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

namespace upshade {
namespace {

using Tokens = std::vector<std::string_view>;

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
    void define(std::span<const std::string_view> tokens) {
        auto body = tokens.begin() + 1;
        if (body != tokens.end() && *body == "(" &&
            body->data() == tokens[0].data() + tokens[0].size())
            body = std::find(body, tokens.end(), ")");
        macros_[tokens[0]].unmeasured.push_back({{tokens.begin() + 1, body}, {body, tokens.end()}});
    }

    Growth growth_of(std::string_view token, int depth = 0) {
        const auto found = macros_.find(token);
        if (found == macros_.end())
            return {};
        if (depth > limits::nesting)
            return {.length = limits::expression_tokens};
        Growth& most = found->second.most;
        // Taken out first, so that inside itself a macro is a plain word.
        for (const Definition& definition : std::exchange(found->second.unmeasured, {})) {
            const Growth growth = measure(definition, depth + 1);
            most = {std::max(most.length, growth.length), std::max(most.copies, growth.copies)};
        }
        return most;
    }

private:
    struct Definition {
        Tokens parameters;
        Tokens body;
    };

    struct Macro {
        Growth most;
        std::vector<Definition> unmeasured;
    };

    Growth measure(const Definition& definition, int depth) {
        std::unordered_map<std::string_view, double> uses;
        for (const std::string_view name : definition.parameters)
            if (is_identifier(name))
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

    std::unordered_map<std::string_view, Macro> macros_;
};

} // namespace

std::optional<int> find_overlong_expression(std::string_view code) {
    Macros macros;
    Copies copies;
    Tokens directive;
    double length = 0;
    std::optional<int> line;
    const auto count = [&](std::string_view token) {
        const Growth growth = macros.growth_of(token);
        const double added = copies.next(token, growth) * growth.length;
        length = token == ";" || token == "," ? 0 : length + added;
        if (!line && length > limits::expression_tokens)
            line = static_cast<int>(std::count(code.data(), token.data(), '\n'));
    };
    for_each_token(code, [&](std::string_view token) {
        if (token == "\n") {
            if (directive.size() > 2 && directive[1] == "define") {
                macros.define(std::span(directive).subspan(2));
            } else if (directive.size() > 2 && (directive[1] == "if" || directive[1] == "elif")) {
                std::ranges::for_each(directive, count);
                length = 0;
            }
            directive.clear();
        } else if (token == "#" || !directive.empty()) {
            directive.push_back(token);
        } else {
            count(token);
        }
    });
    return line;
}

} // namespace upshade
