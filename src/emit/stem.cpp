#include "emit/elementwise.h"
#include "emit/kernels.h"

#include <algorithm>

namespace upshade {
namespace {

void load_source_tile(PassWriter& writer, const Conv& conv, int reach) {
    Code& code = writer.code;
    code.comment("Load the picture.");
    writer.each_pixel_unguarded(reach, PassWriter::Order::rows, [&] {
        const char* type = conv.inputs == 1 ? "float" : "float3";
        code.var(type, "value", fmt::format("source({})", clamped("pixel")));
        if (conv.padding == Padding::zero)
            code.line("if (!inside(pixel)) {{ value = {}(0.0); }}", type);
        // Both halves of a word hold the value, so that products need no broadcast.
        for (int c = 0; c < conv.inputs; ++c)
            code.line("source_tile[{}] = narrow(real4(float4(value{}))).x;",
                      plus("i", c * writer.pass.source_words / conv.inputs),
                      conv.inputs == 1 ? "" : std::string{'.', "rgb"[c]});
    });
    code.barrier();
}

/// Adds one row of the kernel to the variables named `sum` and a quad's number.
void add_row(PassWriter& writer, const Conv& conv, int row, int width, std::string_view sum) {
    const int area = writer.pass.source_words / conv.inputs;
    for (int column = 0; column < conv.kernel; ++column)
        for (int input = 0; input < conv.inputs; ++input) {
            writer.code.line("x = widen(uvec2(source_tile[{}]));",
                             plus("corner", input * area + row * width + column));
            for (int quad = 0; quad < quads_of(conv.outputs); ++quad) {
                std::array<float, 4> weights{};
                for (int o = 4 * quad; o < std::min(4 * quad + 4, conv.outputs); ++o)
                    weights[o % 4] = conv.weight(o, input, row, column);
                if (weights != std::array<float, 4>{})
                    writer.code.line("{0}{1} = fma({2}, x, {0}{1});", sum, quad,
                                     vector_literal("real4", weights, writer.halves()));
            }
        }
}

} // namespace

void write_stem(PassWriter& writer, const Task& task) {
    Code& code = writer.code;
    const Step& step = writer.step(task);
    const Convolution& work = *step.convolution();
    const int reach = writer.pass.residents.at(task.step).reach;
    const int radius = work.conv.kernel / 2;
    const int width = writer.pass.kept().grown(reach + radius).width;
    const ValueType type = task.float_sums ? float4 : real4;
    load_source_tile(writer, work.conv, reach + radius);

    code.comment("A thread computes a pixel: sumN holds channels 4N to 4N + 3.");
    writer.each_pixel(reach, PassWriter::Order::rows, [&] {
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
