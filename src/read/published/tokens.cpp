#include "read/published/tokens.h"

#include "base/ascii.h"
#include "base/error.h"
#include "base/limits.h"
#include "base/text.h"

#include <algorithm>
#include <map>
#include <optional>
#include <span>

namespace upshade::published {
namespace {

using Tokens = std::span<const Token>;

constexpr std::string_view half_extension = "GL_EXT_shader_explicit_arithmetic_types_float16";

Token word(std::string_view rest, int line) {
    std::string_view text(rest.begin(), std::ranges::find_if_not(rest, is_word_character));
    return {Token::Kind::word, line, text};
}

Token number(std::string_view rest, int line) {
    std::size_t size = 1;
    while (size < rest.size() &&
           (is_word_character(rest[size]) || rest[size] == '.' ||
            ((rest[size] == '-' || rest[size] == '+') && (rest[size - 1] | ' ') == 'e')))
        ++size;
    const std::string_view text = rest.substr(0, size);
    const bool real = text.find_first_of(".eE") != std::string_view::npos;
    const std::string_view digits = text.substr(0, size - (text.back() == (real ? 'f' : 'u')));
    const std::optional<double> value = parse_number<double>(digits);
    const bool octal = !real && digits.size() > 1 && digits.front() == '0';
    if (!value || octal)
        fail("line {}: {} is not a decimal number", line, quote(text));
    return {real ? Token::Kind::real : Token::Kind::integer, line, text, *value};
}

Token symbol(std::string_view rest, int line) {
    const bool pair = rest.size() > 1 && std::string_view("+-*/<>=!").find(rest[0]) != rest.npos &&
                      (rest[1] == '=' || rest[1] == rest[0]);
    return {Token::Kind::symbol, line, rest.substr(0, pair ? 2 : 1)};
}

std::vector<Token> scan(std::string_view rest, int line) {
    std::vector<Token> tokens;
    while (!rest.empty()) {
        std::size_t size = 1;
        if (rest.starts_with("//")) {
            size = std::min(rest.find('\n'), rest.size());
            if (trimmed(rest.substr(0, size)).ends_with('\\'))
                fail("line {}: a comment is continued on the next line", line);
        } else if (rest.starts_with("/*")) {
            size = rest.find("*/", 2);
            if (size == std::string_view::npos)
                fail("line {}: a comment is not closed", line);
            size += 2;
        } else if (white_space.find(rest[0]) == std::string_view::npos) {
            if (tokens.size() == limits::traced_tokens)
                fail("line {}: the pass has more than {} tokens", line, limits::traced_tokens);
            const bool digits = is_digit(rest[rest[0] == '.' && rest.size() > 1 ? 1 : 0]);
            const auto read = digits ? number : is_word_character(rest[0]) ? word : symbol;
            size = tokens.emplace_back(read(rest, line)).text.size();
        }
        line += static_cast<int>(std::ranges::count(rest.substr(0, size), '\n'));
        rest.remove_prefix(size);
    }
    return tokens;
}

void forget_precision(Token& token) {
    if (token.text == "float16_t")
        token.text = "float";
    else if (token.text.starts_with("f16vec") || token.text.starts_with("f16mat"))
        token.text.remove_prefix(3);
}

bool same_text(Tokens a, Tokens b) {
    return std::ranges::equal(a, b, {}, &Token::text, &Token::text);
}

/// Splits the bracketed list that `rest` starts with at its commas, and moves past it.
std::vector<Tokens> take_list(Tokens& rest) {
    std::vector<Tokens> items;
    int depth = 0;
    for (std::size_t i = 0, start = 1; i < rest.size(); ++i) {
        const std::string_view text = rest[i].text;
        depth += (text == "(") - (text == ")");
        if (depth == 0 || (depth == 1 && text == ",")) {
            items.push_back(rest.subspan(start, i - start));
            start = i + 1;
        }
        if (depth == 0) {
            rest = rest.subspan(i + 1);
            return items;
        }
    }
    fail("line {}: a bracket is not closed", rest.front().line);
}

class Preprocessor {
public:
    std::vector<Token> run(Tokens rest) && {
        while (!rest.empty()) {
            const int line = rest.front().line;
            const auto end =
                rest.front().text == "#"
                    ? std::ranges::find_if(rest, [&](auto& t) { return t.line > line; })
                    : std::ranges::find(rest, "#", &Token::text);
            const Tokens run(rest.begin(), end);
            if (run.front().text == "#")
                in_context(fmt::format("line {}", line), [&] { obey(run.subspan(1)); });
            else if (branch_)
                fail("line {}: this code depends on the GPU; expected only #define here", line);
            else
                expand(run, 0);
            rest = {end, rest.end()};
        }
        if (branch_)
            fail("line {}: #ifdef has no #endif", branch_->line);
        return std::move(result_);
    }

private:
    struct Macro {
        std::optional<std::vector<std::string_view>> parameters;
        Tokens body;
    };

    /// Inside the choice between half and full precision, whose two sides must define the same.
    struct Branch {
        int line = 0;
        bool is_second = false;
        std::vector<Token> first, second;
    };

    void obey(Tokens directive) {
        const auto text = [&](std::size_t i) {
            return i < directive.size() ? directive[i].text : "";
        };
        if (text(0) == "extension" && text(1) == half_extension)
            return;
        if (text(0) == "define" && directive.size() > 1) {
            define(directive.subspan(1));
        } else if (text(0) == "ifdef" && text(1) == half_extension && !branch_) {
            branch_ = Branch{directive.front().line};
        } else if (text(0) == "else" && branch_ && !branch_->is_second) {
            branch_->is_second = true;
        } else if (text(0) == "endif" && branch_) {
            if (!same_text(branch_->first, branch_->second))
                fail("the two sides of this #ifdef differ in more than precision");
            branch_.reset();
        } else {
            fail("{} is not understood", quote(fmt::format("#{} {}", text(0), text(1))));
        }
    }

    void define(Tokens definition) {
        if (branch_) {
            auto& side = branch_->is_second ? branch_->second : branch_->first;
            side.insert(side.end(), definition.begin(), definition.end());
        }
        const std::string_view name = definition.front().text;
        Macro macro{.body = definition.subspan(1)};
        if (!macro.body.empty() && macro.body.front().text == "(" &&
            macro.body.front().text.data() == name.data() + name.size()) {
            macro.parameters.emplace();
            for (const Tokens parameter : take_list(macro.body)) {
                if (parameter.size() != 1 || macro.parameters->size() == limits::nesting)
                    fail("the parameters of {} are not understood", quote(name));
                macro.parameters->push_back(parameter.front().text);
            }
        }
        macros_[name] = std::move(macro);
    }

    void expand(Tokens rest, int depth) {
        while (!rest.empty()) {
            const Token token = rest.front();
            rest = rest.subspan(1);
            const auto found =
                token.kind == Token::Kind::word ? macros_.find(token.text) : macros_.end();
            if (found == macros_.end() ||
                (found->second.parameters && (rest.empty() || rest.front().text != "("))) {
                result_.push_back(token);
                continue;
            }
            if (depth == limits::nesting)
                fail("line {}: macros nest more than {} deep", token.line, limits::nesting);
            const Macro& macro = found->second;
            expand(substituted(macro, macro.parameters ? take_list(rest) : std::vector<Tokens>(),
                               token.line),
                   depth + 1);
        }
    }

    std::vector<Token> substituted(const Macro& macro, const std::vector<Tokens>& arguments,
                                   int line) {
        const auto parameters = macro.parameters.value_or(std::vector<std::string_view>());
        if (arguments.size() != parameters.size())
            fail("line {}: a macro takes {} arguments, not {}", line, parameters.size(),
                 arguments.size());
        std::vector<Token> tokens;
        for (const Token& token : macro.body) {
            const auto parameter = std::ranges::find(parameters, token.text);
            const Tokens piece = parameter == parameters.end()
                                     ? Tokens(&token, 1)
                                     : arguments[parameter - parameters.begin()];
            expanded_ += piece.size() + 1;
            if (expanded_ > limits::traced_tokens)
                fail("line {}: macros expand to more than {} tokens", line, limits::traced_tokens);
            tokens.insert(tokens.end(), piece.begin(), piece.end());
        }
        for (Token& token : tokens)
            token.line = line;
        return tokens;
    }

    std::map<std::string_view, Macro> macros_;
    std::optional<Branch> branch_;
    std::vector<Token> result_;
    std::size_t expanded_ = 0;
};

} // namespace

std::vector<Token> tokens_of(std::string_view body, int first_line) {
    std::vector<Token> scanned = scan(body, first_line);
    std::ranges::for_each(scanned, forget_precision);
    std::vector<Token> tokens = Preprocessor().run(scanned);
    tokens.push_back({.line = scanned.empty() ? first_line : scanned.back().line});
    return tokens;
}

} // namespace upshade::published
