#include "check/user_shader.h"

#include "base/parallel.h"
#include "check/glslang.h"
#include "check/rules.h"
#include "check/wrap.h"
#include "hook/tokens.h"

#include <algorithm>
#include <atomic>
#include <set>

namespace upshade {
namespace {

/// Each compilation holds a pass's whole syntax tree, so memory grows with their number.
constexpr int compilations_at_once = 4;

/// A pass as some hosts would hand it to their compiler.
struct Variant {
    const hook::Pass* pass = nullptr;
    Hosts hosts;
    WrappedPass wrapped;
    Compilation result;
};

/// Hosts that wrap the pass alike share a variant.
std::vector<Variant> variants_of(const hook::UserShader& shader, const hook::Pass& pass,
                                 Hosts judged) {
    const Wrapper wrapper(shader, pass);
    std::vector<Variant> variants;
    std::set<std::string_view> stages;
    for (const hook::Name& stage : pass.hooks)
        if (hook::find_stage(stage.text))
            stages.insert(stage.text);
    for (const Hosts host : each_host(pass.compute ? judged & ~hosts::opengl_es : judged)) {
        for (const std::string_view stage : stages) {
            WrappedPass wrapped = wrapper.wrap(host, stage);
            const auto same = std::ranges::find(variants, wrapped, &Variant::wrapped);
            if (same == variants.end())
                variants.push_back({&pass, host, std::move(wrapped)});
            else
                same->hosts |= host;
        }
    }
    return variants;
}

void compile_all(std::vector<Variant>& variants) {
    std::atomic<std::size_t> next = 0;
    parallel_for(compilations_at_once, [&](int) {
        for (auto index = next++; index < variants.size(); index = next++)
            variants[index].result = compile_glsl(variants[index].wrapped.source);
    });
}

void report(const Variant& variant, const CheckOptions& options, Findings& findings) {
    const hook::Pass& pass = *variant.pass;
    const auto line_of = [&](const GlslMessage& message) {
        return variant.wrapped.file_line(message.line).value_or(pass.line);
    };

    const Compilation& result = variant.result;
    const auto misplaced =
        std::ranges::find_if(result.warnings, marks_misplaced_extension, &GlslMessage::text);
    // Without its extension, the rest of the pass may fail for no reason of its own.
    if (misplaced != result.warnings.end())
        findings.add(
            line_of(*misplaced), variant.hosts,
            "#extension comes after the host's declarations, which Mesa's OpenGL rejects; {}",
            result.error ? "the pass needs Vulkan" : "put it inside #ifdef VULKAN");
    else if (result.error)
        findings.add(line_of(*result.error), variant.hosts, "{}", result.error->text);

    constexpr int vulkan_kib = 48;
    constexpr int opengl_kib = 32;
    const double kib = result.shared_bytes / 1024;
    const int least = options.shared_kib.value_or(opengl_kib);
    const int most = options.shared_kib.value_or(vulkan_kib);
    if (pass.compute && kib > least)
        findings.add(pass.compute->line, kib > most ? variant.hosts : variant.hosts & hosts::opengl,
                     "the pass needs {:.0f} bytes of shared memory; expected at most {} KiB",
                     result.shared_bytes, kib > most ? most : least);
}

void check_code(const hook::UserShader& shader, const CheckOptions& options, Findings& findings) {
    std::vector<Variant> variants;
    for (const hook::Pass& pass : shader.passes) {
        if (!pass.intact || !hook::has_code(pass.body))
            continue;
        if (!can_validate_matrices() &&
            pass.body.find("GL_KHR_cooperative_matrix") != pass.body.npos)
            fail_missing("this build's glslang ({}) cannot validate cooperative matrices; build "
                         "upshade with glslang 13 or later",
                         glslang_version());
        std::ranges::move(variants_of(shader, pass, options.hosts.value_or(hosts::all)),
                          std::back_inserter(variants));
    }
    compile_all(variants);
    for (const Variant& variant : variants)
        report(variant, options, findings);
}

/// A fault is a warning while some host still runs the shader. Once none does, the errors are the
/// faults that break the most tolerant host.
void soften(std::vector<Diagnostic>& diagnostics) {
    Hosts broken;
    for (const Diagnostic& diagnostic : diagnostics)
        if (diagnostic.severity == Severity::error)
            broken |= diagnostic.hosts;
    for (Diagnostic& diagnostic : diagnostics)
        if (!broken.all() || !overlap(diagnostic.hosts, hosts::gpu_next & hosts::vulkan))
            diagnostic.severity = Severity::warning;
}

} // namespace

std::vector<Diagnostic> check_user_shader(std::string_view text, const CheckOptions& options) {
    std::vector<hook::Problem> problems;
    const hook::UserShader shader = hook::parse(text, problems);

    Findings findings;
    for (const hook::Problem& problem : problems)
        findings.add(problem.line, hosts::all, "{}", problem.message);
    check_resources(shader, findings);
    check_passes(shader, findings);
    if (problems.empty())
        check_sizes(shader, findings);
    check_code(shader, options, findings);

    std::vector<Diagnostic> diagnostics = findings.merged();
    for (Diagnostic& diagnostic : diagnostics)
        diagnostic.hosts &= options.hosts.value_or(hosts::all);
    std::erase_if(diagnostics, [](const Diagnostic& found) { return found.hosts.none(); });
    if (options.hosts)
        for (Diagnostic& diagnostic : diagnostics)
            diagnostic.severity = Severity::error;
    else
        soften(diagnostics);
    return diagnostics;
}

bool can_validate_matrices() {
    return glslang_version() >= 13;
}

} // namespace upshade
