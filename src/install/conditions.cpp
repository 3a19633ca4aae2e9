#include "install/conditions.h"

#include "core/ascii.h"
#include "hook/walk.h"
#include "install/lines.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace upshade {
namespace {

/// Of a square video: large enough to tell zooms apart.
constexpr int side = 1000;
constexpr int largest_window = 101 * side;

hook::Walk walk_in(const hook::UserShader& shader, int window) {
    return hook::walk(shader, {{side, side}, {window, window}});
}

bool changes_picture(const hook::UserShader& shader, int window) {
    return std::ranges::any_of(walk_in(shader, window).runs, [&](const hook::Run& run) {
        return shader.passes[run.pass].result_name(run.stage->name) == run.stage->name;
    });
}

std::vector<std::string> copy_lines(std::string_view text) {
    const auto lines = lines_of(text);
    return {lines.begin(), lines.end()};
}

} // namespace

std::string stage_of(const hook::UserShader& shader) {
    for (const hook::Pass& pass : shader.passes)
        for (const hook::Name& stage : pass.hooks)
            if (pass.result_name(stage.text) == stage.text)
                return stage.text;
    return "";
}

int scale_of(const hook::UserShader& shader) {
    return walk_in(shader, largest_window).result.width / side;
}

std::optional<double> least_zoom(const hook::UserShader& shader) {
    int idle = 1;
    int running = largest_window;
    if (changes_picture(shader, idle) || !changes_picture(shader, running))
        return std::nullopt;
    while (running - idle > 1) {
        const int middle = (idle + running) / 2;
        (changes_picture(shader, middle) ? running : idle) = middle;
    }
    // A float's rounding can move the edge by one pixel.
    return std::round(idle * 100.0 / side) / 100;
}

std::string limited_to(std::string_view shader, AreaRange range) {
    const hook::UserShader parsed = hook::parse(shader);
    const std::string area = fmt::format("{0}.w {0}.h *", stage_of(parsed));
    std::string test = fmt::format("{} {} <", area, range.most + 1);
    if (range.above > 0)
        test += fmt::format(" {} {} > *", area, range.above);
    std::vector<std::string> lines = copy_lines(shader);
    for (const hook::Pass& pass : parsed.passes)
        if (pass.when) {
            std::string& line = lines.at(pass.when->line - 1);
            line = fmt::format("{} {} *\n", trimmed(line), test);
        } else {
            lines.at(pass.line - 1) += fmt::format("//!WHEN {}\n", test);
        }
    return fmt::format("{}", fmt::join(lines, ""));
}

std::string without_conditions(std::string_view shader) {
    std::vector<std::string> lines = copy_lines(shader);
    for (const hook::Pass& pass : hook::parse(shader).passes)
        if (pass.when)
            lines.at(pass.when->line - 1).clear();
    return fmt::format("{}", fmt::join(lines, ""));
}

} // namespace upshade
