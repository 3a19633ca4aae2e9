#include "compile/validation.h"

#include "check/dawn.h"
#include "check/magpie/check.h"
#include "check/user_shader.h"
#include "core/error.h"

namespace upshade {
namespace {

Hosts promised_hosts(Math math, int shared_kib) {
    if (math == Math::fragment)
        return hosts::all;
    if (needs_vulkan(math))
        return hosts::vulkan;
    return hosts::vulkan | hosts::opengl |
           (shared_kib <= d3d11_shared_kib ? hosts::d3d11 : Hosts());
}

} // namespace

void require_validator(Math math) {
    if (uses_matrices(math) && !can_validate_matrices())
        fail_missing("this build's glslang is too old to validate --math {}; build upshade against "
                     "glslang 13 or later",
                     to_string(math));
}

void validate_mpv(const std::string& text, const Machine& machine) {
    const int shared_kib = machine.shared_bytes / 1024;
    const CheckOptions promised{promised_hosts(machine.math, shared_kib), shared_kib};
    for (const Diagnostic& found : check_user_shader(text, promised))
        if (found.severity == Severity::error)
            fail("the {} shader fails validation at its line {}: {}", to_string(machine.math),
                 found.line, found.message);
}

void validate_magpie(const std::map<std::string, std::string>& files, const Machine& machine) {
    const auto beside = [&](const std::string& name) {
        return files.contains(name) ? FileText(files.at(name)) : std::nullopt;
    };
    for (const auto& [name, text] : files)
        if (name.ends_with(".hlsl"))
            for (const Diagnostic& found : magpie::check_effect(text, beside))
                // Any warning about HLSL means that a pass went unchecked.
                if (found.severity == Severity::error || found.rule == Rule::hlsl)
                    fail("the {} effect fails validation at its line {}: {}",
                         to_string(machine.math), found.line, found.message);
}

bool validate_webgpu(const std::map<std::string, std::string>& files, const Machine& machine) {
    std::vector<std::string> names;
    std::vector<std::string> sources;
    for (const auto& [name, text] : files)
        if (name.ends_with(".wgsl")) {
            names.push_back(name);
            sources.push_back(text);
        }
    const auto messages = check_wgsl(sources);
    for (const WgslMessage& found : messages.value_or(std::vector<WgslMessage>{}))
        if (found.error)
            fail("the {} shader fails validation at {}:{}: {}", to_string(machine.math),
                 names.at(found.source), found.line, found.message);
    return messages.has_value();
}

} // namespace upshade
