#include "emit/elementwise.h"
#include "emit/kernels.h"

#include <algorithm>

namespace upshade {
namespace {

void load_source_tile(PassWriter& writer, const Conv& conv, int reach) {
    Code& code = writer.code;
    writer.each_pixel_unguarded(reach, [&] {
        code.var("uvec4", "words", writer.outside_cell(source_step, 0, clamped("pixel")));
        if (conv.padding == Padding::zero)
            code.line("if (!inside(pixel)) {{ words = uvec4(0u); }}");
        code.line("source_tile[i] = words.x;");
        if (conv.inputs > 2)
            code.line("source_tile[i + {}] = words.y;", writer.pass.source_words / 2);
    });
    code.barrier();
}

/// Adds one row of the kernel to the variables named `sum` and a quad's number.
void add_row(PassWriter& writer, const Conv& conv, int row, int width, std::string_view sum) {
    for (int column = 0; column < conv.kernel; ++column) {
        writer.code.line("x = {};",
                         source_tile_pixel(writer, plus("corner", row * width + column)));
        for (int input = 0; input < conv.inputs; ++input)
            for (int quad = 0; quad < quads_of(conv.outputs); ++quad) {
                std::array<float, 4> weights{};
                for (int o = 4 * quad; o < std::min(4 * quad + 4, conv.outputs); ++o)
                    weights[o % 4] = conv.weight(o, input, row, column);
                if (weights != std::array<float, 4>{})
                    writer.code.line("{0}{1} = fma({2}, x.{3}, {0}{1});", sum, quad,
                                     vector_literal("real4", weights, writer.halves()),
                                     std::string(4, "xyz"[input]));
            }
    }
}

} // namespace

std::string source_tile_pixel(const PassWriter& writer, std::string_view index) {
    if (writer.plan.colour == Colour::luma)
        return fmt::format("widen(uvec2(source_tile[{}], 0u))", index);
    return fmt::format("widen(uvec2(source_tile[{0}], source_tile[{0} + {1}]))", index,
                       writer.pass.source_words / 2);
}

void write_stem(PassWriter& writer, const Task& task) {
    Code& code = writer.code;
    const Step& step = writer.step(task);
    const Convolution& work = *step.convolution();
    const int reach = writer.pass.residents.at(task.step).reach;
    const int radius = work.conv.kernel / 2;
    const int width = writer.pass.kept().grown(reach + radius).width;
    const ValueType type = task.float_sums ? float4 : real4;
    load_source_tile(writer, work.conv, reach + radius);

    writer.each_pixel(reach, [&] {
        code.let("int", "corner", "(offset.y + {0}) * {1} + offset.x + {0}", reach, width);
        code.var("real4", "x");
        std::vector<std::string> sums;
        for (int quad = 0; quad < quads_of(step.channels); ++quad)
            code.var(type.name, sums.emplace_back(fmt::format("sum{}", quad)),
                     fmt::format("{}(0.0)", type.name));
        for (int row = 0; row < work.conv.kernel; ++row) {
            if (!task.float_sums) {
                add_row(writer, work.conv, row, width, "sum");
                continue;
            }
            code.block([&] {
                for (int quad = 0; quad < std::ssize(sums); ++quad)
                    code.var("real4", fmt::format("part{}", quad), "real4(0.0)");
                add_row(writer, work.conv, row, width, "part");
                for (int quad = 0; quad < std::ssize(sums); ++quad)
                    code.line("sum{0} += float4(part{0});", quad);
            });
        }
        for (int quad = 0; quad < std::ssize(sums); ++quad)
            for (const auto& line :
                 finish_sum(work, type, sums[quad], literal_constants(type, quad, writer.halves())))
                code.line("{}", line);
        writer.store_quads(step.form, plus("cell_at(offset)", writer.slot(task.step)),
                           writer.plan.cells_of(task.step), sums);
    });
}

} // namespace upshade
