#include "check/formats.h"
#include "check/rules.h"
#include "core/limits.h"
#include "core/text.h"

#include <algorithm>
#include <cmath>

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

} // namespace

void check_resources(const hook::UserShader& shader, Findings& findings) {
    for (const hook::Texture& texture : shader.textures)
        if (texture.intact)
            check_texture(texture, findings);
    for (const hook::Buffer& buffer : shader.buffers)
        if (buffer.intact)
            check_buffer(buffer, findings);
    if (!shader.parameters.empty())
        findings.add(Rule::gpu_next_only, shader.parameters.front().name.line, hosts::gpu,
                     "PARAM needs --vo=gpu-next, up to mpv 0.41 at least");
}

} // namespace upshade
