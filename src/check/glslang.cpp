#include "check/glslang.h"

#include "base/ascii.h"
#include "base/text.h"

#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>

#include <span>
#include <unordered_map>

namespace upshade {
namespace {

double shared_bytes_in(std::span<const unsigned> spirv) {
    enum Opcode : unsigned {
        type_bool = 20,
        type_int = 21,
        type_float = 22,
        type_vector = 23,
        type_matrix = 24,
        type_array = 28,
        type_struct = 30,
        type_pointer = 32,
        constant = 43,
        spec_constant = 50,
        variable = 59,
    };
    constexpr std::size_t header_words = 5;
    constexpr unsigned workgroup_storage = 4;

    // A type's bytes or a constant's value, by id. A pointer counts as what it points to.
    std::unordered_map<unsigned, double> amount;
    double total = 0;
    for (std::size_t at = header_words; at < spirv.size(); at += spirv[at] >> 16) {
        const auto operand = spirv.subspan(at + 1, (spirv[at] >> 16) - 1);
        switch (spirv[at] & 0xFFFF) {
        case type_bool:
            amount[operand[0]] = 4;
            break;
        case type_int:
        case type_float:
            amount[operand[0]] = operand[1] / 8.0;
            break;
        case type_vector:
        case type_matrix:
            amount[operand[0]] = amount[operand[1]] * operand[2];
            break;
        case type_array:
            amount[operand[0]] = amount[operand[1]] * amount[operand[2]];
            break;
        case type_struct:
            for (const unsigned member : operand.subspan(1))
                amount[operand[0]] += amount[member];
            break;
        case type_pointer:
            amount[operand[0]] = amount[operand[2]];
            break;
        case constant:
        case spec_constant:
            amount[operand[1]] = operand[2];
            break;
        case variable:
            total += operand[2] == workgroup_storage ? amount[operand[0]] : 0;
            break;
        default:
            break;
        }
    }
    return total;
}

/// From what follows the severity in a line such as "ERROR: 0:12: 'x' : undeclared identifier".
GlslMessage read_message(std::string_view text) {
    const auto fields = split(text, ':');
    const auto line = fields.size() > 2 ? parse_number<int>(fields[1]) : std::nullopt;
    if (line)
        text = trimmed(text.substr(fields[0].size() + fields[1].size() + 2));
    constexpr std::string_view no_token = "'' :";
    if (text.starts_with(no_token))
        text.remove_prefix(no_token.size());
    return {line.value_or(0), std::string(trimmed(text))};
}

void read_log(std::string_view log, Compilation& result) {
    constexpr std::string_view error = "ERROR: ";
    constexpr std::string_view warning = "WARNING: ";
    for (const std::string_view line : split(log, '\n')) {
        if (line.starts_with(warning))
            result.warnings.push_back(read_message(line.substr(warning.size())));
        else if (line.starts_with(error) && !result.error)
            result.error = read_message(line.substr(error.size()));
    }
}

Compilation failed(std::string_view log, Compilation result) {
    read_log(log, result);
    if (!result.error)
        result.error = {0, std::string(trimmed(log))};
    return result;
}

} // namespace

Compilation compile_glsl(const GlslSource& source) {
    [[maybe_unused]] static const bool started = glslang::InitializeProcess();

    const EShLanguage stage = source.compute ? EShLangCompute : EShLangFragment;
    const char* text = source.text.data();
    const int length = static_cast<int>(source.text.size());
    glslang::TShader shader(stage);
    shader.setStringsWithLengths(&text, &length, 1);
    if (source.vulkan) {
        // The oldest target that the hosts use.
        shader.setEnvInput(glslang::EShSourceGlsl, stage, glslang::EShClientVulkan, 100);
        shader.setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_2);
        shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_5);
    }

    Compilation result;
    if (!shader.parse(GetDefaultResources(), 0, false, EShMsgDefault))
        return failed(shader.getInfoLog(), result);
    read_log(shader.getInfoLog(), result);
    glslang::TProgram program;
    program.addShader(&shader);
    if (!program.link(EShMsgDefault))
        return failed(program.getInfoLog(), result);

    if (source.compute && source.text.find("shared") != source.text.npos) {
        std::vector<unsigned> spirv;
        spv::SpvBuildLogger unread;
        glslang::GlslangToSpv(*program.getIntermediate(stage), spirv, &unread);
        result.shared_bytes = shared_bytes_in(spirv);
    }
    return result;
}

int glslang_version() {
    return glslang::GetVersion().major;
}

} // namespace upshade
