#include "schedule/table.h"

#include "kernels/border_table.h"
#include "kernels/packer.h"

namespace upshade {
namespace {

/// A texture of floats need not keep denormals or NaNs, so no word may look like one. table_cell
/// and table_bytes in the dialect undo this.
std::uint32_t as_normal_float(std::uint32_t word, bool holds_bytes) {
    if (holds_bytes)
        word ^= (word >> 31) * 0x7F000000U;
    return word + 0x00800000U;
}

} // namespace

void pack_table(Plan& plan) {
    using Part = PackedWeights::Part;
    const Machine& machine = plan.machine();
    WeightTable& table = plan.table;
    std::vector<Cell> cells;
    const auto end = [&] { return static_cast<int>(cells.size()); };

    std::vector<std::pair<Task*, PackedWeights>> packed;
    for (Pass& any : plan.passes) {
        if (any.detail())
            continue;
        ComputePass& pass = *any.compute();
        pass.first_constant = end();
        for (Task& task : pass.tasks) {
            const auto& [_, its] = packed.emplace_back(&task, pack(plan.problem, task));
            task.offsets.constants = end() - pass.first_constant;
            cells.insert(cells.end(), its.constants.begin(), its.constants.end());
        }
    }
    for (const auto& [task, _] : packed)
        if (const Conv* conv = plan.problem[task->step].conv()) {
            task->offsets.border_terms = end();
            Packer packer;
            for (const float value : BorderTable{*conv, task->quads(*conv)}.values())
                packer.add(value, Number::single);
            cells.insert(cells.end(), packer.cells.begin(), packer.cells.end());
        }
    std::map<Part, int> starts;
    for (const Part part : {Part::floats, Part::lanes, Part::bytes}) {
        starts[part] = end();
        for (const auto& [task, its] : packed)
            if (its.part == part) {
                task->offsets.weights = end() - (part == Part::lanes ? starts[part] : 0);
                cells.insert(cells.end(), its.weights.begin(), its.weights.end());
            }
    }
    if (const int lane_cells = starts[Part::bytes] - starts[Part::lanes]; lane_cells > 0) {
        const int elements = machine.shape_for(Number::half).k * machine.shape.n;
        const int each = elements / channels_per_cell(Number::half);
        table.lanes = {starts[Part::lanes], lane_cells / each, each, elements,
                       machine.gpu.pass_cycles};
    }

    if (machine.target.table_in_texture && end() > WeightTable::width)
        cells.resize(divide_up(end(), WeightTable::width) * WeightTable::width);
    // A buffer cannot be empty.
    if (!machine.target.table_in_texture && cells.empty())
        cells.emplace_back();
    for (int i = 0; i < end(); ++i)
        for (std::uint32_t word : cells[i]) {
            if (machine.target.table_in_texture)
                word = as_normal_float(word, i >= starts[Part::bytes]);
            for (int byte = 0; byte < 4; ++byte)
                table.bytes += static_cast<char>(word >> 8 * byte);
        }
}

} // namespace upshade
