#include "targets/definitions.h"

#include "core/text.h"
#include "core/version.h"

#include <algorithm>

namespace upshade {
std::string or_unknown(const std::string& text) {
    return text.empty() ? "unknown" : text;
}

emit::Holes picture_holes(const Problem& problem, const emit::Dialect& dialect, bool reads_rgb) {
    using namespace codegen;
    const InputStage& input = problem.input();
    const Expr texel = named(float4, "rgb");
    const Expr colours = input.colour != Colour::luma ? converted(from_rgb(input.colour), texel)
                         : reads_rgb                  ? converted(from_rgb(Colour::ycbcr)[0], texel)
                                                      : texel.swizzle("r");
    Holes holes;
    holes.set("scale", problem.output().scale)
        .set("unshuffle", input.unshuffle)
        .set("margin", input.margin)
        .set("colours", channel_count(input.colour))
        .set("range", dialect.fill(input.clips ? "clipped" : "unclipped"))
        .set("pixel_type", colours.type.name)
        .set("from_rgb", dialect.print(colours))
        .set("to_rgb", dialect.print(converted(to_rgb(input.colour), named(float3, "value"))));
    return holes;
}

emit::Holes compute_holes(const Plan& plan, const Pass& pass, const emit::Code& body,
                          bool reads_rgb) {
    using namespace emit;
    const Size kept = pass.block();
    // The last pass leaves out what the input stage added.
    const int margin = pass.writes_output ? plan.problem.input().margin : 0;
    const Expr origin = plus(int2(given::workgroup) * int2(kept.width, kept.height), margin);

    Holes holes = picture_holes(plan.problem, body.dialect(), reads_rgb);
    holes.set("body", body.text())
        .set("threads", pass.threads())
        .set("origin", body.dialect().print(origin));
    if (pass.detail())
        return holes.set("shared_cells", pass.detail()->shared_bytes / cell_bytes);
    const ComputePass& compute = *pass.compute();
    const Layout& layout = compute.layout;
    holes.set("kept_width", kept.width)
        .set("kept_height", kept.height)
        .set("tile_width", kept.grown(layout.held_halo).width)
        .set("tile_height", kept.grown(layout.held_halo).height)
        .set("tile_length", compute.memory.cells() * cell_bytes / plan.machine().element_bytes())
        .set("halo", layout.held_halo)
        .set("pitch", compute.memory.pitch)
        .set("stride", layout.stride)
        .set("source_words", compute.memory.source_words)
        .set("int8_steps", 2 * int8_limit)
        .set("float_rounder", (3 << 22) - int8_limit)
        .set("half_rounder", (3 << 9) - int8_limit);
    return holes;
}

Size grid_of(const Plan& plan, const Pass& pass) {
    const int scale = plan.problem.output().scale;
    return pass.writes_output ? Size{scale, scale} : pass.grid;
}

Size texels_of_workgroup(const Plan& plan, const Pass& pass) {
    if (const DetailPass* detail = pass.detail())
        return {detail->workgroup.width, detail->workgroup.height * detail->rows_each()};
    const Size grid = grid_of(plan, pass);
    const int block = pass.writes_output ? plan.problem.input().unshuffle : 1;
    return {pass.block().width * grid.width * block, pass.block().height * grid.height * block};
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
    options += fmt::format("{} {}", origin.skip ? "" : " --skip off", more_options);
    Tuning tuning = origin.tuning;
    if (machine.cores > 0 && std::ranges::any_of(plan.passes, &Pass::stream))
        tuning.emplace("cores", std::to_string(machine.cores));
    for (const auto& [key, value] : tuning)
        options += fmt::format(" --tune {}={}", key, value);

    using emit::comment_line;
    using emit::comment_text;
    std::string text =
        comment_line(fmt::format("Model: {} ({}x, {})", comment_text(or_unknown(metadata.name)),
                                 plan.problem.output().scale,
                                 to_string(plan.problem.input().colour))) +
        comment_line("Author: " + or_unknown(metadata.author)) +
        comment_line("Licence: " + or_unknown(metadata.licence)) +
        comment_line(fmt::format("Compiled by upshade {} with {}", version(), options));
    if (plan.problem.blend())
        text += comment_line("The network runs only near detail. A filter enlarges calm areas.");
    if (!metadata.notice.empty()) {
        text += comment_line("");
        for (const auto line : split(metadata.notice, '\n'))
            text += comment_line(line);
    }
    return text;
}

} // namespace upshade
