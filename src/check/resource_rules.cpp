#include "check/formats.h"
#include "check/rules.h"
#include "core/limits.h"
#include "core/text.h"
#include "hook/tokens.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace upshade {
namespace {

void check_format(const hook::Texture& texture, const TextureFormat& format, Findings& findings) {
    const hook::Name& name = texture.format;
    findings.add(Rule::texture_format, name.line, ~format.hosts, "the format {} is not available",
                 name.text);
    if (!format.sampler_prefix.empty() && texture.filter.text != "NEAREST")
        findings.add(Rule::texture_format, name.line,
                     texture.filter.text.empty() ? hosts::gpu : hosts::all,
                     "an integer texture cannot be filtered; add FILTER NEAREST");

    double expected = format.texel_bytes;
    for (const int extent : texture.size)
        expected *= extent;
    const bool starts_blank = texture.storage_line != 0 && texture.bytes.empty();
    if (!starts_blank && static_cast<double>(texture.bytes.size()) != expected)
        findings.add(Rule::data_length, texture.data_line, hosts::all,
                     "TEXTURE {}: expected {:.0f} bytes of data ({} a texel), found {}",
                     texture.name.text, expected, format.texel_bytes, texture.bytes.size());
}

void check_texture(const hook::Texture& texture, Findings& findings) {
    const int line = texture.name.line;
    if (texture.format.text.empty())
        findings.add(Rule::texture_format, line, hosts::all, "TEXTURE {}: expected a FORMAT",
                     texture.name.text);
    else if (const auto format = find_format(texture.format.text))
        check_format(texture, *format, findings);
    else
        findings.add(Rule::texture_format, texture.format.line, hosts::all,
                     "unknown FORMAT {}; expected a name such as r8, rgba8, rgba16f or rgba32f",
                     quote(texture.format.text));

    if (std::ranges::max(texture.size) > limits::texture_side)
        findings.add(Rule::texture_size, line, hosts::all,
                     "TEXTURE {}: expected at most {} texels a side, found {}", texture.name.text,
                     limits::texture_side, std::ranges::max(texture.size));
    if (texture.storage_line != 0)
        findings.add(Rule::gpu_next_only, texture.storage_line, hosts::gpu,
                     "STORAGE needs --vo=gpu-next");
    if (texture.border.text == "MIRROR")
        findings.add(Rule::gpu_next_only, texture.border.line, hosts::gpu,
                     "BORDER MIRROR needs --vo=gpu-next");
    if (texture.data_has_spaces)
        findings.add(Rule::gpu_next_only, texture.data_line, hosts::gpu,
                     "--vo=gpu needs a texture's data on one line, without spaces");
}

struct Shape {
    int rows = 1;
    int columns = 1;
};

std::optional<Shape> shape_of(std::string_view type) {
    if (type == "float" || type == "int" || type == "uint")
        return Shape{};
    for (int rows = 2; rows <= 4; ++rows) {
        for (const char* prefix : {"", "i", "u"})
            if (type == fmt::format("{}vec{}", prefix, rows))
                return Shape{rows, 1};
        for (int columns = 2; columns <= 4; ++columns)
            if (type == (rows == columns ? fmt::format("mat{}", rows)
                                         : fmt::format("mat{}x{}", columns, rows)))
                return Shape{rows, columns};
    }
    return std::nullopt;
}

/// Where the variable ends if it is placed after `offset`: std430 for storage, otherwise std140.
double end_of(Shape shape, int count, bool storage, double offset) {
    const bool repeats = shape.columns > 1 || count > 1;
    const int alignment = shape.rows == 3 || (repeats && !storage) ? 16 : 4 * shape.rows;
    const double stride = repeats ? alignment : 4 * shape.rows;
    return std::ceil(offset / alignment) * alignment + stride * shape.columns * count;
}

void check_buffer(const hook::Buffer& buffer, Findings& findings) {
    findings.add(Rule::gpu_next_only, buffer.name.line, hosts::gpu, "BUFFER needs --vo=gpu-next");
    double expected = 0;
    for (const hook::Variable& variable : buffer.variables) {
        const auto shape = shape_of(variable.type);
        if (!shape) {
            findings.add(Rule::syntax, variable.line, hosts::all,
                         "VAR: expected a 32-bit scalar, vector or matrix type, found {}",
                         quote(variable.type));
            return;
        }
        expected = end_of(*shape, variable.count, buffer.storage, expected);
    }
    const bool starts_blank = buffer.storage && buffer.bytes.empty();
    if (!starts_blank && static_cast<double>(buffer.bytes.size()) != expected)
        findings.add(Rule::data_length, buffer.name.line, hosts::all,
                     "BUFFER {}: expected {:.0f} bytes of data, found {}", buffer.name.text,
                     expected, buffer.bytes.size());
}

/// What no version of --vo=gpu takes, or nothing.
std::string_view beyond_gpu(const hook::Parameter& parameter, std::size_t index) {
    constexpr std::size_t most = 16;
    return parameter.kind == hook::Parameter::Kind::dynamic    ? "a DYNAMIC PARAM"
           : parameter.kind == hook::Parameter::Kind::constant ? "a CONSTANT PARAM"
           : parameter.type == "uint"                          ? "a PARAM of type uint"
           : index == most                                     ? "a 17th PARAM"
                                                               : "";
}

/// An mpv without PARAM keeps the blocks before the first. They run if they have their own value
/// for each parameter that they use.
bool runs_without_parameters(const hook::UserShader& shader) {
    const int first = shader.parameters.front().name.line;
    const auto reads_parameter = [](const std::optional<hook::Expression>& expression) {
        return expression && std::ranges::count(expression->terms, hook::Term::Kind::parameter,
                                                &hook::Term::kind) > 0;
    };
    const auto runs = [&](const hook::Pass& pass) {
        std::set<std::string_view> defined;
        bool needs = false;
        const auto use = [&](std::string_view token) {
            needs = needs || (shader.value(token) && !defined.contains(token));
        };
        hook::for_each_token(pass.body, use, [&](hook::Tokens directive) {
            if (directive.size() > 1 && directive[0] == "define")
                defined.insert(directive[1]);
            if (directive[0] != "ifdef" && directive[0] != "ifndef")
                std::ranges::for_each(directive, use);
        });
        return pass.line < first && !needs && !reads_parameter(pass.when) &&
               !reads_parameter(pass.width) && !reads_parameter(pass.height);
    };
    return std::ranges::all_of(shader.textures,
                               [&](const hook::Texture& t) { return t.name.line < first; }) &&
           std::ranges::all_of(shader.passes, runs);
}

void check_parameters(const hook::UserShader& shader, Findings& findings) {
    bool newer_mpv_takes_all = !shader.parameters.empty();
    for (std::size_t index = 0; index < shader.parameters.size(); ++index) {
        const hook::Parameter& parameter = shader.parameters[index];
        if (const std::string_view what = beyond_gpu(parameter, index); !what.empty()) {
            newer_mpv_takes_all = false;
            findings.add(Rule::gpu_next_only, parameter.name.line, hosts::gpu,
                         "{} needs --vo=gpu-next in every version of mpv; after 0.41, --vo=gpu "
                         "takes up to 16 of plain float, int, DEFINE or ENUM",
                         what);
        }
    }
    if (!newer_mpv_takes_all)
        return;
    const bool runs = runs_without_parameters(shader);
    findings.add(runs ? Occurs::maybe : Occurs::always, Rule::gpu_next_only,
                 shader.parameters.front().name.line, hosts::gpu,
                 fmt::format("--vo=gpu takes this PARAM only in versions of mpv after 0.41; up to "
                             "0.41 {}",
                             runs ? "it logs an error, and runs the passes without it"
                                  : "the shader needs --vo=gpu-next"));
}

} // namespace

void check_resources(const hook::UserShader& shader, Findings& findings) {
    for (const hook::Texture& texture : shader.textures)
        if (texture.intact)
            check_texture(texture, findings);
    for (const hook::Buffer& buffer : shader.buffers)
        if (buffer.intact)
            check_buffer(buffer, findings);
    check_parameters(shader, findings);
}

} // namespace upshade
