#include "check/glslang.h"
#include "check/rules.h"
#include "check/wrap.h"
#include "core/error.h"
#include "core/parallel.h"
#include "hook/tokens.h"
#include "hook/walk.h"

#include <algorithm>
#include <atomic>
#include <set>

namespace upshade {
namespace {

/// A pass as some hosts would hand it to their compiler.
struct Variant {
    const hook::Pass* pass = nullptr;
    Hosts hosts;
    WrappedPass wrapped;
    GlslangResult result;
};

/// Those that get as far as compiling the pass. The others have a finding of their own.
Hosts compilers_of(const hook::UserShader& shader, const hook::Pass& pass) {
    const bool binds_storage = std::ranges::any_of(pass.binds, [&](const hook::Name& bind) {
        const auto* texture = shader.texture(bind.text);
        return shader.buffer(bind.text) || (texture && texture->storage_line != 0);
    });
    return pass.compute ? ~hosts::without_compute : binds_storage ? ~hosts::opengl_4_1 : hosts::all;
}

/// Hosts that wrap the pass alike share a variant.
std::vector<Variant> variants_of(const hook::UserShader& shader, const hook::Pass& pass,
                                 Hosts judged) {
    const Wrapper wrapper(shader, pass);
    std::vector<Variant> variants;
    std::set<std::string_view> stages;
    for (const hook::Name& stage : pass.hooks)
        if (hook::find_stage(stage.text))
            stages.insert(stage.text);
    for (const Hosts host : each_host(judged & compilers_of(shader, pass))) {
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

/// Again, without the VULKAN macro, those that run on Vulkan and could tell. One that fails with it
/// has its finding already.
std::vector<Variant> without_vulkan_macro(const std::vector<Variant>& compiled) {
    std::vector<Variant> variants;
    for (const Variant& variant : compiled) {
        if (!overlap(variant.hosts, hosts::vulkan) || variant.result.error ||
            !hook::Identifiers(variant.pass->body).may_include("VULKAN"))
            continue;
        variants.push_back({variant.pass, variant.hosts & hosts::vulkan, variant.wrapped});
        variants.back().wrapped.source.defines_vulkan = false;
    }
    return variants;
}

void compile_all(std::vector<Variant>& variants) {
    std::atomic<std::size_t> next = 0;
    parallel_for(compilations_at_once, [&](int) {
        for (auto index = next++; index < variants.size(); index = next++)
            variants[index].result = compile_glsl(variants[index].wrapped.source,
                                                  overlap(variants[index].hosts, hosts::d3d11));
    });
}

void report_messages(const Variant& variant, Findings& findings) {
    const hook::Pass& pass = *variant.pass;
    const auto line_of = [&](const GlslMessage& message) {
        return variant.wrapped.file_line(message.line).value_or(pass.line);
    };

    const GlslangResult& result = variant.result;
    const auto misplaced =
        std::ranges::find_if(result.warnings, marks_misplaced_extension, &GlslMessage::text);
    // Without its extension, the rest of the pass may fail for no reason of its own.
    if (misplaced != result.warnings.end())
        findings.add(
            Rule::extension, line_of(*misplaced), variant.hosts,
            "#extension comes after the host's declarations, which Mesa's OpenGL rejects; {}",
            result.error ? "the pass needs Vulkan"
                         : "put it inside #if defined(VULKAN) || defined(GL_EXT_spirv_intrinsics)");
    else if (result.error && !variant.wrapped.source.defines_vulkan)
        findings.add(Occurs::rarely, Rule::vulkan_macro, line_of(*result.error), variant.hosts,
                     "a libplacebo built with glslang alone does not define VULKAN (test for "
                     "GL_EXT_spirv_intrinsics too), and then: " +
                         result.error->text);
    else if (result.error)
        findings.add(Rule::glsl, line_of(*result.error), variant.hosts, "{}", result.error->text);
    else if (result.hlsl_obstacle)
        findings.add(Rule::hlsl, pass.line, variant.hosts & hosts::d3d11,
                     "no translation to Direct3D 11's shader model 5.0: {}", *result.hlsl_obstacle);
}

void report_shared_memory(const Variant& variant, const CheckOptions& options, Findings& findings) {
    if (!variant.pass->compute)
        return;
    const bool usual = variant.wrapped.source.defines_vulkan;
    const auto check = [&](Hosts judged, double bytes, int kib, std::string_view remark) {
        if (bytes > kib * 1024)
            findings.add(
                usual ? Occurs::always : Occurs::rarely, Rule::shared_memory,
                variant.pass->compute->line, variant.hosts & judged,
                fmt::format(
                    "the pass needs {:.0f} bytes of shared memory{}; expected at most {} KiB",
                    bytes, remark, kib));
    };
    const SharedUse& memory = variant.result.shared_memory;
    const int vulkan_kib = options.shared_kib.value_or(48);
    if (memory.bytes > vulkan_kib * 1024 && memory.widened_bytes > d3d11_shared_kib * 1024)
        return check(hosts::all, memory.bytes, vulkan_kib, "");
    check(hosts::vulkan, memory.bytes, vulkan_kib, "");
    check(hosts::opengl, memory.bytes, options.shared_kib.value_or(32), "");
    check(hosts::d3d11, memory.widened_bytes, d3d11_shared_kib,
          memory.widened_bytes > memory.bytes ? ", since 16-bit values take 32 bits there" : "");
}

} // namespace

double shared_bytes_of(const hook::UserShader& shader, const hook::Pass& pass) {
    double most = 0;
    if (pass.compute)
        for (const Variant& variant : variants_of(shader, pass, hosts::vulkan & hosts::gpu_next))
            most = std::max(most, compile_glsl(variant.wrapped.source, false).shared_memory.bytes);
    return most;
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
    std::vector<Variant> again = without_vulkan_macro(variants);
    compile_all(again);
    std::ranges::move(again, std::back_inserter(variants));
    for (const Variant& variant : variants) {
        report_messages(variant, findings);
        report_shared_memory(variant, options, findings);
    }
}

} // namespace upshade
