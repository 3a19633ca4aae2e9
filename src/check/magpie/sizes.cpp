#include "check/magpie/sizes.h"

#include "core/ascii.h"
#include "core/limits.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>

namespace upshade::magpie {
namespace {

struct Operator {
    std::string_view sign;
    int precedence;
    double (*apply)(double, double);
};

constexpr int of_powers = 6;

// clang-format off
/// A sign comes before those that it starts with.
constexpr auto operators = std::to_array<Operator>({
    {"||", 1, [](double a, double b) -> double { return a != 0 || b != 0; }},
    {"&&", 2, [](double a, double b) -> double { return a != 0 && b != 0; }},
    {"<=", 3, [](double a, double b) -> double { return a <= b; }},
    {">=", 3, [](double a, double b) -> double { return a >= b; }},
    {"==", 3, [](double a, double b) -> double { return a == b; }},
    {"!=", 3, [](double a, double b) -> double { return a != b; }},
    {"<", 3, [](double a, double b) -> double { return a < b; }},
    {">", 3, [](double a, double b) -> double { return a > b; }},
    {"+", 4, [](double a, double b) { return a + b; }},
    {"-", 4, [](double a, double b) { return a - b; }},
    {"*", 5, [](double a, double b) { return a * b; }},
    {"/", 5, [](double a, double b) { return a / b; }},
    {"^", of_powers, [](double a, double b) { return std::pow(a, b); }},
});
// clang-format on

std::optional<double> called(std::string_view name, const std::vector<double>& values) {
    const double sum = std::accumulate(values.begin(), values.end(), 0.0);
    const double x = values.front();
    Names results{{"min", std::ranges::min(values)},
                  {"max", std::ranges::max(values)},
                  {"sum", sum},
                  {"avg", sum / static_cast<double>(values.size())}};
    if (values.size() == 1)
        results.insert(
            {{"rint", std::floor(x + 0.5)}, {"abs", std::abs(x)},     {"sign", (x > 0) - (x < 0)},
             {"sqrt", std::sqrt(x)},        {"exp", std::exp(x)},     {"ln", std::log(x)},
             {"log", std::log(x)},          {"log2", std::log2(x)},   {"log10", std::log10(x)},
             {"sin", std::sin(x)},          {"cos", std::cos(x)},     {"tan", std::tan(x)},
             {"asin", std::asin(x)},        {"acos", std::acos(x)},   {"atan", std::atan(x)},
             {"sinh", std::sinh(x)},        {"cosh", std::cosh(x)},   {"tanh", std::tanh(x)},
             {"asinh", std::asinh(x)},      {"acosh", std::acosh(x)}, {"atanh", std::atanh(x)}});
    const auto found = results.find(name);
    return found == results.end() ? std::nullopt : std::optional(found->second);
}

class SizeReader {
public:
    SizeReader(const Line& expression, Names names)
        : line_(expression.number), text_(expression.text), names_(std::move(names)) {
        // This bounds the recursion too.
        if (text_.size() > limits::operand_bytes)
            refuse(Rule::expression_length, line_, "the expression is over {} bytes long",
                   limits::operand_bytes);
        std::erase_if(text_, [](char c) { return white_space.find(c) != white_space.npos; });
        rest_ = text_;
        names_.insert({{"_pi", std::numbers::pi}, {"_e", std::numbers::e}});
    }

    double whole() {
        const double value = choice();
        if (!rest_.empty())
            unexpected("an operator");
        return value;
    }

private:
    [[noreturn]] void unexpected(std::string_view expected) const {
        refuse(Rule::expression, line_, "expected {}, found {}", expected,
               rest_.empty() ? "the end of the line" : quote(rest_));
    }

    bool take(std::string_view sign) {
        const bool is_next = rest_.starts_with(sign);
        rest_.remove_prefix(is_next ? sign.size() : 0);
        return is_next;
    }

    void expect(std::string_view sign) {
        if (!take(sign))
            unexpected(quote(sign));
    }

    double choice() {
        const double condition = operation(1);
        if (!take("?"))
            return condition;
        const double if_true = choice();
        expect(":");
        const double if_false = choice();
        return condition != 0 ? if_true : if_false;
    }

    double operation(int loosest) {
        double value = operand();
        while (true) {
            const auto next = std::ranges::find_if(
                operators, [&](const Operator& each) { return rest_.starts_with(each.sign); });
            if (next == operators.end() || next->precedence < loosest)
                return value;
            take(next->sign);
            value = next->apply(value, operation(std::min(next->precedence + 1, of_powers)));
        }
    }

    double operand() {
        if (take("-"))
            return -operation(of_powers);
        if (take("+"))
            return operation(of_powers);
        if (take("(")) {
            const double value = choice();
            expect(")");
            return value;
        }
        if (!rest_.empty() && is_word_character(rest_.front()) && !is_digit(rest_.front()))
            return named();
        double value = 0;
        const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
        if (error != std::errc{})
            unexpected("a number or a name");
        rest_.remove_prefix(end - rest_.data());
        return value;
    }

    double named() {
        const std::string_view name(rest_.begin(),
                                    std::ranges::find_if_not(rest_, is_word_character));
        take(name);
        if (!take("(")) {
            if (!names_.contains(name))
                refuse(Rule::expression, line_, "{} is not known here", quote(name));
            return names_.find(name)->second;
        }
        std::vector<double> values{choice()};
        while (take(","))
            values.push_back(choice());
        expect(")");
        const std::optional<double> result = called(name, values);
        if (!result)
            refuse(Rule::expression, line_, "there is no function {} that takes these values",
                   quote(name));
        return *result;
    }

    int line_;
    std::string text_;
    std::string_view rest_;
    Names names_;
};

} // namespace

double evaluate_size(const Line& expression, const Names& names) {
    return SizeReader(expression, names).whole();
}

} // namespace upshade::magpie
