#include "check/rules.h"
#include "core/limits.h"
#include "hook/tokens.h"
#include "hook/walk.h"

#include <algorithm>
#include <set>

namespace upshade {
namespace {

void check_counts(const hook::Pass& pass, Findings& findings) {
    constexpr std::size_t most_names = 16;
    for (const auto& [names, keyword] : {std::pair{&pass.hooks, "HOOK"}, {&pass.binds, "BIND"}})
        if (names->size() > most_names)
            findings.add(Rule::too_many_names, (*names)[most_names].line, hosts::all,
                         "too many {} lines: expected at most {} in a pass, found {}", keyword,
                         most_names, names->size());

    const std::size_t slots = most_binds_on_d3d11(pass.compute.has_value());
    if (pass.binds.size() > slots && pass.binds.size() <= most_names)
        findings.add(Rule::bind_slots, pass.binds[slots].line, hosts::gpu_next & hosts::d3d11,
                     "over {} BIND lines push the pass's uniforms past Direct3D 11's 14 slots, "
                     "with libplacebo after 7.360",
                     slots);

    constexpr std::size_t most_terms = 32;
    for (const auto* expression : {&pass.width, &pass.height, &pass.when})
        if (*expression && (*expression)->terms.size() > most_terms)
            findings.add(Rule::expression_length, (*expression)->line, hosts::all,
                         "expected at most {} terms in an expression, found {}", most_terms,
                         (*expression)->terms.size());
}

/// For a pass whose result takes the place of `stage`.
void check_replacement(const hook::Pass& pass, const hook::Stage& stage, Findings& findings) {
    if (pass.components > stage.components)
        findings.add(Rule::components, pass.components_line, hosts::gpu,
                     "COMPONENTS {} on a pass that replaces {} can abort --vo=gpu; use "
                     "COMPONENTS {}",
                     pass.components, stage.name, stage.components);
    // libplacebo looks only at the outcome, and there is nothing to align this late.
    const bool shifts = pass.offset_x != 0 || pass.offset_y != 0;
    if (!stage.resizable && (shifts || pass.aligned))
        findings.add(Rule::fixed_stage, pass.offset_line, shifts ? hosts::all : hosts::gpu,
                     "a pass cannot move {}; leave out the OFFSET, or hook MAIN", stage.name);
}

void check_hooks(const hook::Pass& pass, Findings& findings) {
    if (pass.hooks.empty())
        findings.add(Rule::hook, pass.line, hosts::all,
                     "the pass has no HOOK, so it never runs; a blank line or a comment ends the "
                     "directives before it");
    const bool runs = std::ranges::any_of(pass.hooks, hook::find_stage, &hook::Name::text);
    for (const hook::Name& name : pass.hooks) {
        if (!runs)
            findings.add(Rule::hook, name.line, hosts::all,
                         "HOOK {}: no such stage, so the pass never runs; expected one such as "
                         "LUMA, CHROMA, MAIN or OUTPUT",
                         name.text);
        if (name.text == "PREOUTPUT" && pass.hooks.size() == 1)
            findings.add(Rule::gpu_next_only, name.line, hosts::gpu,
                         "HOOK PREOUTPUT needs --vo=gpu-next");
        const auto* stage = hook::find_stage(name.text);
        if (stage && pass.result_name(name.text) == name.text)
            check_replacement(pass, *stage, findings);
    }
}

void check_double_binds(const hook::UserShader& shader, const hook::Pass& pass,
                        Findings& findings) {
    std::set<std::string_view> bound;
    for (const hook::Name& bind : pass.binds) {
        if (shader.texture(bind.text) || shader.buffer(bind.text))
            continue;
        std::set<std::string_view> images{bind.text};
        if (bind.text == "HOOKED")
            for (const hook::Name& stage : pass.hooks)
                images.insert(stage.text);
        if (std::ranges::any_of(images, [&](auto image) { return bound.contains(image); }))
            findings.add(Rule::double_bind, bind.line, hosts::all,
                         "BIND {}: the image is bound already, so its macros are redefined",
                         bind.text);
        bound.merge(images);
    }
}

void check_compute(const hook::Compute& compute, bool first, Findings& findings) {
    const auto [width, height] = compute.threads;
    if (width > limits::workgroup_threads / height)
        findings.add(Rule::threads, compute.line, hosts::all,
                     "COMPUTE: expected at most {} threads, found {}x{}", limits::workgroup_threads,
                     width, height);
    if (first)
        findings.add(Rule::compute, compute.line, hosts::without_compute,
                     "mpv runs no COMPUTE pass on OpenGL ES, nor on macOS's OpenGL 4.1");
}

} // namespace

void check_passes(const hook::UserShader& shader, Findings& findings) {
    int compute_passes = 0;
    for (const hook::Pass& pass : shader.passes) {
        if (!pass.intact)
            continue;
        if (!hook::has_code(pass.body))
            findings.add(Rule::empty_pass, pass.line, hosts::all,
                         "the pass has no code; a blank line or a comment ends its directives");
        check_counts(pass, findings);
        check_hooks(pass, findings);
        check_double_binds(shader, pass, findings);
        if (pass.compute)
            check_compute(*pass.compute, ++compute_passes == 1, findings);
    }
}

} // namespace upshade
