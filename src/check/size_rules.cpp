#include "check/rules.h"
#include "core/limits.h"
#include "hook/walk.h"

namespace upshade {
namespace {

constexpr hook::Size video{3840, 2160};

void check_run(const hook::Pass& pass, const hook::Run& run, hook::Size window,
               Findings& findings) {
    const auto check_side = [&](const std::optional<hook::Expression>& expression, int texels,
                                int hooked, std::string_view side) {
        if (!expression)
            return;
        if (texels < 1 || texels > limits::texture_side)
            findings.add(
                window.width > video.width ? Occurs::rarely : Occurs::always, Rule::texture_size,
                expression->line, hosts::all,
                fmt::format("the texture is {} texels {} for a 3840x2160 video; expected 1 to {}",
                            texels, side, limits::texture_side));
        const std::string_view stage = run.stage->name;
        if (!run.stage->resizable && pass.result_name(stage) == stage && texels != hooked)
            findings.add(Rule::fixed_stage, expression->line, hosts::all,
                         "a pass cannot resize {}; SAVE it under another name, or hook MAIN",
                         stage);
    };
    check_side(pass.width, run.output.width, run.hooked.width, "wide");
    check_side(pass.height, run.output.height, run.hooked.height, "high");
}

/// An expression that cannot be evaluated. --vo=gpu only skips its pass.
void report(const hook::Problem& problem, hook::Source source, Findings& findings) {
    if (findings.any_at(problem.line))
        return;
    if (source == hook::Source::yuv)
        findings.add(Rule::expression, problem.line, hosts::gpu_next, "{}", problem.message);
    else
        findings.add(
            Occurs::maybe, Rule::missing_plane, problem.line, hosts::all,
            fmt::format("with an RGB source {}; mpv logs errors, and gpu-next disables the file",
                        problem.message));
}

} // namespace

void check_sizes(const hook::UserShader& shader, Findings& findings) {
    for (const hook::Source source : {hook::Source::yuv, hook::Source::rgb})
        for (const hook::Size window : {hook::Size{1920, 1080}, video, hook::Size{7680, 4320}}) {
            const hook::Walk walk = hook::walk(shader, {video, window, source});
            for (const hook::Run& run : walk.runs)
                check_run(shader.passes[run.pass], run, window, findings);
            for (const hook::Problem& problem : walk.problems)
                report(problem, source, findings);
        }
}

} // namespace upshade
