#include "emit/definitions.h"

#include "base/text.h"
#include "base/version.h"
#include "emit/body.h"
#include "emit/kernels.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace upshade {
namespace {

std::string converted_channel(const std::array<float, 4>& row, std::string_view value) {
    const auto factors = std::span(row).first<3>();
    if (row[3] == 0 && std::ranges::count(factors, 0.0F) == 2)
        return fmt::format("{}.{}", value,
                           "rgb"[std::ranges::find(factors, 1.0F) - factors.begin()]);
    const std::string product =
        fmt::format("dot({}.rgb, {})", value, vector_literal("float3", factors));
    return row[3] == 0 ? product : fmt::format("{} + {}", product, literal(row[3]));
}

std::string converted(const ColourMatrix& matrix, std::string_view value) {
    return fmt::format("float3({}, {}, {})", converted_channel(matrix[0], value),
                       converted_channel(matrix[1], value), converted_channel(matrix[2], value));
}

} // namespace

std::string or_unknown(const std::string& text) {
    return text.empty() ? "unknown" : text;
}

Holes pass_holes(const Plan& plan, int index, bool reads_rgb) {
    const Pass& pass = plan.passes[index];
    const bool luma = plan.colour == Colour::luma;
    const std::string from = !luma       ? converted(from_rgb(plan.colour), "rgb")
                             : reads_rgb ? converted_channel(from_rgb(Colour::ycbcr)[0], "rgb")
                                         : "rgb.r";
    Holes holes;
    holes.set("body", pass_body(plan, pass))
        .set("threads", pass.threads)
        .set("kept_width", pass.kept().width)
        .set("kept_height", pass.kept().height)
        .set("tile_width", pass.computed.grown(pass.apron).width)
        .set("tile_height", pass.computed.grown(pass.apron).height)
        .set("tile_length", pass.shared_cells() * cell_bytes / tile_unit_bytes(plan))
        .set("border", pass.margin + pass.apron)
        .set("pitch", pass.pitch())
        .set("stride", pass.stride)
        .set("source_words", pass.source_words)
        .set("int8_steps", 2 * int8_limit)
        .set("float_rounder", (3 << 22) - int8_limit)
        .set("half_rounder", (3 << 9) - int8_limit)
        .set("scale", plan.head.scale)
        .set("pixel_type", luma ? "float" : "float3")
        .set("from_rgb", from)
        .set("to_rgb", converted(to_rgb(plan.colour), "value"));
    return holes;
}

std::vector<std::string> pass_sections(const Plan& plan, const Pass& pass) {
    bool float_products = false;
    bool int8_products = false;
    bool reads_source = &pass == &plan.passes.back();
    for (const Task& task : pass.tasks) {
        const Step& step = plan.program[task.step];
        reads_source |= std::ranges::count(step.inputs, source_step) > 0;
        if (task.kernel == Kernel::literal || task.kernel == Kernel::looped)
            (step.convolution()->int8() ? int8_products : float_products) = true;
    }
    const std::string number = plan.math == Math::fp32 ? "fp32" : "fp16";
    std::vector<std::string> sections{number, "common", "tile"};
    const auto add_if = [&](bool needed, const std::string& section) {
        if (needed)
            sections.push_back(section);
    };
    add_if(pass.source_words > 0, "source_tile");
    add_if(reads_source, "source");
    add_if(pass.constant_cells > 0, "table");
    add_if(float_products, "float_products");
    add_if(float_products && pass.constant_cells > 0, number + "_block");
    add_if(int8_products, "int8_products");
    add_if(uses_int8(plan.math), "bytes");
    sections.emplace_back(&pass != &plan.passes.back()  ? "write_planes"
                          : plan.colour == Colour::luma ? "write_luma"
                                                        : "write_rgb");
    return sections;
}

std::string header_comment(const Plan& plan, const Metadata& metadata,
                           std::string_view more_options) {
    std::string options = fmt::format("--math {}", to_string(plan.math));
    if (uses_matrices(plan.math))
        options +=
            fmt::format(" --matrix-shape {} --subgroup {}", to_string(plan.shape), plan.subgroup);
    options += fmt::format(" --shared-memory {} {}", plan.shared_limit / 1024, more_options);
    for (const auto& [key, value] : plan.tuning)
        options += fmt::format(" --tune {}={}", key, value);

    std::string text =
        fmt::format("// Model: {} ({}x, {})\n// Author: {}\n// Licence: {}\n// "
                    "Compiled by upshade {} with {}\n",
                    comment_text(or_unknown(metadata.name)), plan.head.scale,
                    to_string(plan.colour), comment_text(or_unknown(metadata.author)),
                    comment_text(or_unknown(metadata.licence)), version(), comment_text(options));
    if (!metadata.notice.empty()) {
        text += "//\n";
        for (const auto line : split(metadata.notice, '\n')) {
            const std::string comment = comment_text(line);
            text += comment.empty() ? "//\n" : "// " + comment + "\n";
        }
    }
    return text;
}

} // namespace upshade
