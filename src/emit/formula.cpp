#include "emit/elementwise.h"
#include "emit/kernels.h"

namespace upshade {

void write_formula(PassWriter& writer, const Task& task) {
    Code& code = writer.code;
    const Step& step = writer.step(task);
    const auto& nodes = std::get<Formula>(step.work).nodes;
    const int inputs = static_cast<int>(step.inputs.size());
    const auto value = [](int operand, int quad) { return fmt::format("v{}_{}", operand, quad); };

    code.barrier();
    writer.each_pixel(writer.pass.residents.at(task.step).reach, PassWriter::Order::squares, [&] {
        code.let("int", "here", "cell_at(offset)");
        code.let("ivec2", "nearest", "{}", clamped("pixel"));
        std::vector<std::string> results;
        for (int quad = 0; quad < quads_of(step.channels); ++quad) {
            for (int operand = 0; operand < inputs; ++operand) {
                const StepId input = step.inputs[operand];
                const std::string words = fmt::format("in{}_{}", operand, quad / 2);
                if (quad % 2 == 0)
                    code.let(
                        "uvec4", words, "{}",
                        writer.pass.holds(input, task.step)
                            ? fmt::format("cell({})", plus("here", writer.slot(input) + quad / 2))
                            : writer.outside_cell(input, quad / 2, "nearest"));
                code.let("float4", value(operand, quad), "float4({})", widened(words, quad));
            }
            int operand = inputs;
            for (const Node& node : nodes)
                code.let("float4", value(operand++, quad), "{}",
                         apply(node.operation, float4, value(node.inputs.front(), quad),
                               value(node.inputs.back(), quad),
                               literal_constants(float4, quad, false)));
            results.push_back(value(operand - 1, quad));
        }
        // Everything is read before anything is written, because the result may replace an input.
        writer.store_quads(step.form, plus("here", writer.slot(task.step)),
                           writer.plan.cells_of(task.step), results);
    });
}

} // namespace upshade
