#include "emit/body.h"

#include "emit/kernels.h"

#include <algorithm>
#include <set>

namespace upshade {
namespace {

void fill(PassWriter& writer, StepId id) {
    writer.code.comment(fmt::format("Load {} into the tile.", writer.plan.program[id].name));
    writer.each_pixel_unguarded(
        writer.pass.residents.at(id).reach, PassWriter::Order::squares, [&] {
            writer.code.let("ivec2", "nearest", "{}", clamped("pixel"));
            for (int cell = 0; cell < writer.plan.cells_of(id); ++cell)
                writer.code.line("set_cell({}, {});",
                                 plus("cell_at(offset)", writer.slot(id) + cell),
                                 writer.outside_cell(id, cell, "nearest"));
        });
}

/// What a step computes outside the picture is not what padding means, so workgroups at the border
/// replace it before a convolution looks.
void pad(PassWriter& writer, const Task& task) {
    Code& code = writer.code;
    const Conv& conv = writer.step(task).convolution()->conv;
    std::set<StepId> inputs(writer.step(task).inputs.begin(), writer.step(task).inputs.end());
    for (const StepId filled : task.fills)
        if (conv.padding == Padding::edge)
            inputs.erase(filled);
    if (conv.kernel == 1 || inputs.empty())
        return;
    const int reach = writer.pass.residents.at(task.step).reach + conv.kernel / 2;
    const Size kept = writer.pass.kept();
    const auto replace = [&] {
        code.let("int", "nearest", "cell_at({} - origin)", clamped("pixel"));
        for (const StepId id : inputs)
            for (int cell = 0; cell < writer.plan.cells_of(id); ++cell)
                code.line("set_cell({}, {});", plus("cell_at(offset)", writer.slot(id) + cell),
                          conv.padding == Padding::zero
                              ? writer.zero_cell(id, cell)
                              : fmt::format("cell({})", plus("nearest", writer.slot(id) + cell)));
    };
    code.comment(conv.padding == Padding::zero
                     ? "Outside the picture, its input is zero."
                     : "Outside the picture, its input repeats the edge.");
    code.when(fmt::format("!inside(origin - {}) || !inside(origin + ivec2({}, {}))", reach,
                          kept.width - 1 + reach, kept.height - 1 + reach),
              [&] {
                  code.barrier();
                  writer.each_pixel(reach, PassWriter::Order::rows,
                                    [&] { code.when("!inside(pixel)", replace); });
              });
}

void save(PassWriter& writer, StepId id, const Stored& stored) {
    Code& code = writer.code;
    const bool bytes = writer.plan.program[id].form == Form::int8;
    code.barrier();
    writer.each_pixel(0, PassWriter::Order::squares, [&] {
        code.when("inside(pixel)", [&] {
            for (int plane = 0; plane < stored.planes; ++plane) {
                const std::string cell = fmt::format("out{}", plane / 2);
                if (plane % 2 == 0)
                    code.let("uvec4", cell, "cell({})",
                             plus("cell_at(offset)", writer.slot(id) + plane / 2));
                const std::string words = cell + (plane % 2 == 0 ? ".xy" : ".zw");
                code.line("write_plane({}, pixel, size, {});", stored.first_plane + plane,
                          bytes ? "bytes_to_plane(" + words + ")" : words);
            }
        });
    });
}

std::string describe(const Plan& plan, StepId id) {
    const Step& step = plan.program[id];
    const Convolution* work = step.convolution();
    if (!work)
        return fmt::format("{}: elementwise on {} channels", step.name, step.channels);
    return fmt::format("{0}: {1}x{1} convolution, {2} to {3} channels, in {4}", step.name,
                       work->conv.kernel, work->conv.inputs, step.channels, plan.arithmetic_of(id));
}

void write_task(PassWriter& writer, const Task& task) {
    writer.code.heading(describe(writer.plan, task.step));
    if (task.kernel == Kernel::stem)
        return write_stem(writer, task);
    if (task.kernel == Kernel::formula)
        return write_formula(writer, task);
    if (!task.fills.empty() && &task != &writer.pass.tasks.front())
        writer.code.barrier();
    for (const StepId id : task.fills)
        fill(writer, id);
    if (!task.untiled)
        pad(writer, task);
    (task.kernel == Kernel::matrix ? write_matrices : write_columns)(writer, task);
}

} // namespace

std::string pass_body(const Plan& plan, const Pass& pass) {
    PassWriter writer{plan, pass};
    if (pass.constant_cells > 0) {
        writer.code.heading("Biases and other per-channel constants");
        writer.each_item(pass.constant_cells, [&] {
            writer.code.line("set_cell({} + i, table_cell({}));", pass.tile_cells(),
                             plus("i", pass.constants_from));
        });
    }
    for (const Task& task : pass.tasks) {
        write_task(writer, task);
        if (const auto stored = plan.stored.find(task.step); stored != plan.stored.end()) {
            writer.code.heading("Saved for a later pass");
            save(writer, task.step, stored->second);
        }
    }
    if (&pass == &plan.passes.back()) {
        writer.code.heading("Pixel shuffle: a thread writes one phase of some pixels");
        write_head(writer);
    }
    return writer.code.text();
}

} // namespace upshade
