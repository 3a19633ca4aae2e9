#include "check/magpie/wrap.h"

#include "core/ascii.h"
#include "core/limits.h"
#include "hook/expansion.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace upshade::magpie {
namespace {

std::string macros_for(const Pass& pass, bool fp16) {
    const char* scalar = fp16 ? "min16float" : "float";
    std::string text = fmt::format("#define MF {}\n", scalar);
    for (int rows = 1; rows <= 4; ++rows) {
        text += fmt::format("#define MF{1} {0}{1}\n", scalar, rows);
        for (int columns = 1; columns <= 4; ++columns)
            text += fmt::format("#define MF{1}x{2} {0}{1}x{2}\n", scalar, rows, columns);
    }
    text += fmt::format("#define MP_BLOCK_WIDTH {}\n#define MP_BLOCK_HEIGHT {}\n", pass.block[0],
                        pass.block[1]);
    for (int axis = 0; axis < 3; ++axis)
        text += fmt::format("#define MP_NUM_THREADS_{} {}\n", "XYZ"[axis], pass.threads.at(axis));
    return text + (fp16 ? "#define MP_FP16\n" : "") +
           (pass.per_pixel ? "#define MP_PS_STYLE\n" : "");
}

std::string_view texel_type(const Texture& texture) {
    return texture.format ? texture.format->texel_type : "float4";
}

std::string declarations_for(const Effect& effect, const Pass& pass) {
    std::string text = "uint2 Rmp8x8(uint thread) { return thread; }\n";
    for (const char* size : {"GetInputSize", "GetOutputSize"})
        text += fmt::format("uint2 {}() {{ return 1; }}\n", size);
    for (const char* ratio : {"GetInputPt", "GetOutputPt", "GetScale"})
        text += fmt::format("float2 {}() {{ return 1; }}\n", ratio);
    for (int rows = 2; effect.uses_mul_add && rows <= 4; ++rows)
        for (int columns = 2; columns <= 4; ++columns)
            text += fmt::format("MF{1} MulAdd(MF{0} v, MF{0}x{1} m, MF{1} sum) {{ return sum; }}\n",
                                rows, columns);
    // glslang takes the function before a global's initialiser for the caller of what that calls.
    text += "void end_of_supplied_functions() {}\n";
    if (effect.counts_frames)
        text += "uniform uint __frameCount;\n";
    for (const auto& [type, name] : effect.parameters)
        text += fmt::format("uniform {} {};\n", type, name);
    for (const Line& sampler : effect.samplers)
        text += fmt::format("SamplerState {};\n", sampler.text);
    const auto declare = [&](const char* kind, const Texture& texture) {
        text += fmt::format("{}<{}> {};\n", kind, texel_type(texture), texture.name);
    };
    for (const int index : pass.inputs)
        declare("Texture2D", effect.textures[index]);
    for (const int index : pass.outputs)
        declare("RWTexture2D", effect.textures[index]);
    return text;
}

std::string entry_point(const Effect& effect, const Pass& pass) {
    std::string colours;
    std::string arguments = pass.per_pixel ? "float2(group.xy)" : "group.xy, thread";
    if (pass.per_pixel && pass.outputs.size() == 1)
        colours = fmt::format("{} colour = ", texel_type(effect.textures[pass.outputs.front()]));
    else if (pass.per_pixel)
        for (const int index : pass.outputs) {
            colours += fmt::format("{} colour{}; ", texel_type(effect.textures[index]), index);
            arguments += fmt::format(", colour{}", index);
        }
    return fmt::format("[numthreads(1, 1, 1)] void main(uint3 group : SV_GroupID, uint3 thread : "
                       "SV_GroupThreadID) {{ {}Pass{}({}); }}",
                       colours, pass.number, arguments);
}

std::optional<std::string> included_by(std::string_view line) {
    for (const std::string_view word : {"#", "include"}) {
        line = trimmed(line);
        if (!line.starts_with(word))
            return std::nullopt;
        line.remove_prefix(word.size());
    }
    line = trimmed(line);
    return line.size() > 2 ? std::optional(std::string(line.substr(1, line.size() - 2)))
                           : std::nullopt;
}

class PassText {
public:
    PassText(const Pass& pass, const FilesBeside& beside) : pass_(pass), beside_(beside) {}

    void add(std::string_view text, int line) {
        wrapped.text.append(text) += '\n';
        wrapped.file_lines.insert(wrapped.file_lines.end(), std::ranges::count(text, '\n') + 1,
                                  line);
        spend(text.size() + 1);
    }

    void add_code(const std::string& text, int line) {
        const std::optional<std::string> name = included_by(text);
        if (!name)
            return add(text, line);
        // A file within itself has a guard, and then adds nothing.
        if (std::ranges::count(open_, *name) > 0)
            return;
        const FileText content = open_.size() < limits::nesting ? beside_(*name) : std::nullopt;
        // It may stand in a branch of an #if that is not taken.
        if (!content)
            return add("#error cannot include \"" + single_line(*name) + '"', line);
        const std::size_t spent_before = spent_;
        open_.push_back(*name);
        for (const Line& included : lines_of(without_byte_order_mark(*content)))
            add_code(included.text, line);
        open_.pop_back();
        // Comments take time to read too.
        spend(content->size() - std::min(content->size(), spent_ - spent_before));
    }

    WrappedPass wrapped;

private:
    void spend(std::size_t bytes) {
        spent_ += bytes;
        if (spent_ > limits::pass_bytes)
            refuse(Rule::syntax, pass_.line, "the pass has over {} MiB of code",
                   limits::pass_bytes / limits::mebibyte);
    }

    const Pass& pass_;
    const FilesBeside& beside_;
    std::vector<std::string> open_;
    std::size_t spent_ = 0;
};

} // namespace

WrappedPass wrap_pass(const Effect& effect, const Pass& pass, bool fp16,
                      const FilesBeside& beside) {
    PassText text(pass, beside);
    text.add(macros_for(pass, fp16) + declarations_for(effect, pass), pass.line);
    for (const auto* code : {&effect.common, &pass.code})
        for (const Line& line : *code)
            text.add_code(line.text, line.number);
    text.add(entry_point(effect, pass), pass.line);
    if (const std::optional<int> line = hook::find_overlong_expression(text.wrapped.text))
        refuse(Rule::syntax, text.wrapped.file_lines.at(*line),
               "the expression may grow to over {} tokens", limits::expression_tokens);
    return std::move(text.wrapped);
}

} // namespace upshade::magpie
