#include "tune/conditions.h"

#include "core/ascii.h"
#include "core/text.h"
#include "hook/walk.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace upshade::tune {
namespace {

/// A part of a WHEN, in terms of the zoom. A number is factor * zoom^power, and a test holds only
/// above `least`. What is neither has no factor and no limit.
struct ZoomTerm {
    std::optional<double> factor;
    int power = 0;
    double least = 0;
};

ZoomTerm greater_than(const ZoomTerm& left, const ZoomTerm& right) {
    const bool grows = left.factor > 0 && right.factor > 0 && left.power - right.power == 1;
    return {.least = grows ? *right.factor / *left.factor : 0};
}

ZoomTerm combined(const ZoomTerm& left, const ZoomTerm& right, char operation) {
    const bool numbers = left.factor && right.factor;
    switch (operation) {
    case '>':
        return greater_than(left, right);
    case '<':
        return greater_than(right, left);
    case '+':
        return {.least = std::min(left.least, right.least)};
    case '*':
        return numbers ? ZoomTerm{*left.factor * *right.factor, left.power + right.power}
                       : ZoomTerm{.least = std::max(left.least, right.least)};
    case '/':
        return numbers ? ZoomTerm{*left.factor / *right.factor, left.power - right.power}
                       : ZoomTerm{};
    default:
        return {};
    }
}

double least_zoom_in(const hook::Expression& when) {
    using Kind = hook::Term::Kind;
    std::vector<ZoomTerm> stack;
    for (const hook::Term& term : when.terms)
        if (term.kind == Kind::number) {
            stack.push_back({term.number});
        } else if (term.kind == Kind::parameter) {
            stack.emplace_back();
        } else if (term.kind != Kind::operation) {
            stack.push_back({1, term.name == "OUTPUT" ? 1 : 0});
        } else if (term.name == "!") {
            stack.back() = {};
        } else {
            const ZoomTerm right = stack.back();
            stack.pop_back();
            stack.back() = combined(stack.back(), right, term.name.front());
        }
    return stack.back().least;
}

/// The first pass that replaces a picture, and that picture's stage.
std::pair<const hook::Pass*, std::string> first_replacement(const hook::UserShader& shader) {
    // A network at a later stage may have chroma doubled for it.
    const bool chroma_counts = hook::makes_chroma(shader);
    for (const hook::Pass& pass : shader.passes)
        for (const hook::Name& stage : pass.hooks)
            if (pass.result_name(stage.text) == stage.text &&
                (chroma_counts || stage.text != "CHROMA"))
                return {&pass, stage.text};
    return {};
}

std::vector<std::string> copy_lines(std::string_view text) {
    const auto lines = split(text, '\n');
    return {lines.begin(), lines.end()};
}

} // namespace

std::string stage_of(const hook::UserShader& shader) {
    return first_replacement(shader).second;
}

int scale_of(hook::UserShader shader) {
    for (hook::Pass& pass : shader.passes)
        pass.when.reset();
    constexpr hook::Size video{1200, 1200};
    return hook::walk(shader, {video, video}).result.width / video.width;
}

std::optional<double> least_zoom(const hook::UserShader& shader) {
    const hook::Pass* pass = first_replacement(shader).first;
    const double zoom = pass != nullptr && pass->when ? least_zoom_in(*pass->when) : 0;
    // The expression's numbers are floats.
    return zoom > 0 ? std::optional(std::round(zoom * 1e4) / 1e4) : std::nullopt;
}

std::string limited_to(std::string_view shader, AreaRange range) {
    const hook::UserShader parsed = hook::parse(shader);
    const std::string stage = stage_of(parsed);
    const bool chroma = stage == "CHROMA";
    const std::string area = fmt::format("{0}.w {0}.h *{1}", stage, chroma ? " 4 *" : "");
    std::string test = fmt::format("{} {} <", area, range.most + 1);
    if (range.above > 0)
        test += fmt::format(" {} {} > *", area, range.above);
    // Chroma's size changes from pass to pass, so a texture's width keeps the answer.
    std::string first_pass;
    if (chroma)
        first_pass = fmt::format("//!DESC upshade: checking the video's size\n//!HOOK CHROMA\n"
                                 "//!SAVE upshade_in_range\n//!WIDTH {} 1 +\n//!HEIGHT 1\n"
                                 "vec4 hook() {{ return vec4(0.0); }}\n\n",
                                 std::exchange(test, "upshade_in_range.w 1 >"));
    std::vector<std::string> lines = copy_lines(shader);
    for (const hook::Pass& pass : parsed.passes) {
        if (pass.hooks.front().text != stage)
            continue;
        if (pass.when) {
            std::string& line = lines.at(pass.when->line - 1);
            line = fmt::format("{} {} *", trimmed(line), test);
        } else if (!chroma || !pass.save) {
            // The other passes' conditions read what such a chroma pass saves.
            lines.at(pass.line - 1) += "\n//!WHEN " + test;
        }
    }
    lines.at(parsed.passes.front().line - 1).insert(0, first_pass);
    return fmt::format("{}", fmt::join(lines, "\n"));
}

std::string without_conditions(std::string_view shader) {
    std::vector<std::string> lines = copy_lines(shader);
    for (const hook::Pass& pass : hook::parse(shader).passes)
        if (pass.when)
            lines.at(pass.when->line - 1) = "//!WHEN 1";
    return fmt::format("{}", fmt::join(lines, "\n"));
}

} // namespace upshade::tune
