#include "check/glslang.h"

#include "check/hlsl.h"
#include "core/ascii.h"
#include "core/error.h"
#include "core/text.h"

#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>

namespace upshade {
namespace {

/// From what follows the severity in a line such as "ERROR: 0:12: 'x' : undeclared identifier".
GlslMessage read_message(std::string_view text) {
    const auto fields = split(text, ':');
    const auto line = fields.size() > 2 ? parse_number<int>(fields[1]) : std::nullopt;
    if (line)
        text = trimmed(text.substr(fields[0].size() + fields[1].size() + 2));
    constexpr std::string_view no_token = "'' :";
    if (text.starts_with(no_token))
        text.remove_prefix(no_token.size());
    // Only some dialects spell out the default precision, and their messages should be alike.
    std::string message(trimmed(text));
    constexpr std::string_view precision = " highp";
    for (auto at = message.find(precision); at != message.npos; at = message.find(precision, at))
        message.erase(at, precision.size());
    return {line.value_or(0), message};
}

void read_log(std::string_view log, GlslangResult& result) {
    constexpr std::string_view error = "ERROR: ";
    constexpr std::string_view warning = "WARNING: ";
    for (const std::string_view line : split(log, '\n')) {
        if (line.starts_with(warning))
            result.warnings.push_back(read_message(line.substr(warning.size())));
        else if (line.starts_with(error) && !result.error)
            result.error = read_message(line.substr(error.size()));
    }
}

GlslangResult failed(std::string_view log, GlslangResult result) {
    read_log(log, result);
    if (!result.error)
        result.error = {0, std::string(trimmed(log))};
    return result;
}

void start_glslang() {
    [[maybe_unused]] static const bool started = glslang::InitializeProcess();
}

/// The oldest that the hosts use.
void target_vulkan(glslang::TShader& shader) {
    shader.setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_2);
    shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_5);
}

GlslangResult parse_and_link(glslang::TShader& shader, const std::string& source,
                             EShMessages messages, bool to_hlsl) {
    const char* text = source.data();
    const int length = static_cast<int>(source.size());
    shader.setStringsWithLengths(&text, &length, 1);

    GlslangResult result;
    if (!shader.parse(GetDefaultResources(), 0, false, messages))
        return failed(shader.getInfoLog(), result);
    read_log(shader.getInfoLog(), result);
    glslang::TProgram program;
    program.addShader(&shader);
    if (!program.link(messages))
        return failed(program.getInfoLog(), result);

    const EShLanguage stage = shader.getStage();
    if (to_hlsl || (stage == EShLangCompute && source.find("shared") != source.npos)) {
        std::vector<unsigned> spirv;
        spv::SpvBuildLogger unread;
        glslang::GlslangToSpv(*program.getIntermediate(stage), spirv, &unread);
        result.shared_memory = shared_memory_in(spirv);
        if (to_hlsl)
            result.hlsl_obstacle = hlsl_obstacle(spirv);
    }
    return result;
}

GlslangResult parse_hlsl(const std::string& text) {
    start_glslang();
    glslang::TShader shader(EShLangCompute);
    shader.setEnvInput(glslang::EShSourceHlsl, EShLangCompute, glslang::EShClientVulkan, 100);
    shader.setEntryPoint("main");
    target_vulkan(shader);
    // It would drop a function that only a global's initialiser calls, and then crash.
    const auto messages = static_cast<EShMessages>(EShMsgReadHlsl | EShMsgKeepUncalled);
    return parse_and_link(shader, text, messages, false);
}

} // namespace

GlslangResult compile_glsl(const GlslSource& source, bool to_hlsl) {
    start_glslang();
    const EShLanguage stage = source.compute ? EShLangCompute : EShLangFragment;
    glslang::TShader shader(stage);
    if (source.vulkan) {
        if (source.defines_vulkan)
            shader.setEnvInput(glslang::EShSourceGlsl, stage, glslang::EShClientVulkan, 100);
        target_vulkan(shader);
    }
    return parse_and_link(shader, source.text, EShMsgDefault, to_hlsl);
}

GlslangResult compile_hlsl(const std::string& text) {
    static const bool knows_hlsl = !parse_hlsl("[numthreads(1, 1, 1)] void main() {}").error;
    if (!knows_hlsl)
        fail_missing("this build's glslang cannot check HLSL; build upshade against one that has "
                     "ENABLE_HLSL on");
    return parse_hlsl(text);
}

int glslang_version() {
    return glslang::GetVersion().major;
}

} // namespace upshade
