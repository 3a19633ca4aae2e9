#include "compile/compile.h"

#include "base/error.h"
#include "check/dawn.h"
#include "check/user_shader.h"
#include "emit/mpv.h"
#include "emit/webgpu.h"

namespace upshade {

MpvShader compile_for_mpv(const Network& network, const CompileOptions& options) {
    if (uses_matrices(options.math) && !can_validate_matrices())
        fail_missing("this build's glslang is too old to validate --math {}; build upshade against "
                     "glslang 13 or later",
                     to_string(options.math));
    const Plan plan = make_plan(network, Target::mpv, options, options.progress);
    MpvShader shader{print_mpv(plan, network.metadata, options.when), plan.int8};

    const CheckOptions promised{needs_vulkan(plan.math) ? hosts::vulkan
                                                        : hosts::vulkan | hosts::opengl,
                                plan.shared_limit / 1024};
    for (const Diagnostic& found : check_user_shader(shader.text, promised))
        if (found.severity == Severity::error)
            fail("the {} shader fails validation at its line {}: {}", to_string(plan.math),
                 found.line, found.message);
    return shader;
}

WebGpuFolder compile_for_webgpu(const Network& network, const CompileOptions& options) {
    const Plan plan = make_plan(network, Target::webgpu, options, options.progress);
    WebGpuFolder folder{print_webgpu(plan, network.metadata, network.reach()), plan.int8};

    std::vector<std::string> names;
    std::vector<std::string> sources;
    for (const auto& [name, text] : folder.files)
        if (name.ends_with(".wgsl")) {
            names.push_back(name);
            sources.push_back(text);
        }
    const auto messages = check_wgsl(sources);
    folder.checked = messages.has_value();
    for (const WgslMessage& found : messages.value_or(std::vector<WgslMessage>{}))
        if (found.error)
            fail("the {} shader fails validation at {}:{}: {}", to_string(plan.math),
                 names.at(found.source), found.line, found.message);
    return folder;
}

} // namespace upshade
