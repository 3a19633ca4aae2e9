#include "targets/definitions.h"

#include "core/text.h"
#include "core/version.h"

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

std::string blocks_for(const Intake& intake, const std::string& pixels) {
    const std::string blocks =
        intake.unshuffle == 1
            ? pixels
            : fmt::format("({} + {}) / {}", pixels, intake.unshuffle - 1, intake.unshuffle);
    return plus(blocks, 2 * intake.margin);
}

Holes program_holes(const Program& program, bool reads_rgb) {
    const Colour colour = program.colour;
    const bool luma = colour == Colour::luma;
    const std::string from = !luma       ? converted(from_rgb(colour), "rgb")
                             : reads_rgb ? converted_channel(from_rgb(Colour::ycbcr)[0], "rgb")
                                         : "rgb.r";
    Holes holes;
    holes.set("scale", program.head.scale)
        .set("unshuffle", program.intake.unshuffle)
        .set("margin", program.intake.margin)
        .set("colours", channel_count(colour))
        .set("pixel_type", luma ? "float" : "float3")
        .set("from_rgb", from)
        .set("to_rgb", converted(to_rgb(colour), "value"));
    return holes;
}

Holes pass_holes(const Plan& plan, int index, const Code& body, bool reads_rgb) {
    const Tile& tile = plan.passes[index].tile;
    const Intake& intake = plan.program().intake;
    const bool skips_margin = plan.passes[index].head && intake.margin > 0;
    Holes holes = program_holes(plan.program(), reads_rgb);
    holes.set("body", body.text())
        .set("threads", tile.workgroup.threads)
        .set("kept_width", tile.kept().width)
        .set("kept_height", tile.kept().height)
        .set("tile_width", tile.held().width)
        .set("tile_height", tile.held().height)
        .set("tile_length", tile.cells() * cell_bytes / plan.machine().element_bytes())
        .set("halo", tile.held_halo)
        .set("pitch", tile.pitch())
        .set("stride", tile.stride)
        .set("source_words", tile.source_words)
        .set("int8_steps", 2 * int8_limit)
        .set("float_rounder", (3 << 22) - int8_limit)
        .set("half_rounder", (3 << 9) - int8_limit)
        .set("past_margin", skips_margin ? fmt::format(" + {}", intake.margin) : "");
    return holes;
}

std::string header_comment(const Plan& plan, const Origin& origin, std::string_view more_options) {
    const Machine& machine = plan.machine();
    const Metadata& metadata = origin.metadata;
    std::string options = fmt::format("--math {}", to_string(machine.math));
    if (machine.math != Math::fragment)
        options += fmt::format(" --gpu {}", machine.gpu.name);
    if (uses_matrices(machine.math))
        options += fmt::format(" --matrix-shape {} --subgroup {}", to_string(machine.shape),
                               machine.subgroup);
    if (machine.math != Math::fragment)
        options += fmt::format(" --shared-memory {}", machine.shared_bytes / 1024);
    options += fmt::format(" {}", more_options);
    Tuning tuning = origin.tuning;
    if (machine.cores > 0 &&
        std::ranges::any_of(plan.passes, [](const Pass& pass) { return pass.stream.has_value(); }))
        tuning.emplace("cores", std::to_string(machine.cores));
    for (const auto& [key, value] : tuning)
        options += fmt::format(" --tune {}={}", key, value);

    std::string text =
        fmt::format("// Model: {} ({}x, {})\n// Author: {}\n// Licence: {}\n// "
                    "Compiled by upshade {} with {}\n",
                    comment_text(or_unknown(metadata.name)), plan.program().head.scale,
                    to_string(plan.program().colour), comment_text(or_unknown(metadata.author)),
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
