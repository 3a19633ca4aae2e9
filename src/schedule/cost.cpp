#include "schedule/cost.h"

#include <algorithm>

namespace upshade {
namespace {

bool allows_only_two(const GpuProfile& gpu, const Tile& tile) {
    return gpu.two_workgroups_shared_bytes > 0 &&
           tile.shared_bytes() > gpu.two_workgroups_shared_bytes;
}

int resident_tiles(const GpuProfile& gpu, const Tile& tile, const TaskCost& all) {
    // What the driver keeps of each workgroup's shared memory.
    constexpr int reserved_bytes = 256;
    const int registers = gpu.squeezes(all.registers) ? gpu.squeezed_registers : all.registers;
    return resident_workgroups(gpu, tile, registers, reserved_bytes);
}

double waiting_factor(const GpuProfile& gpu, const Tile& tile, const TaskCost& all) {
    const int threads = tile.workgroup.threads;
    const int workgroups = resident_tiles(gpu, tile, all);
    double factor = threads < gpu.small_workgroup_threads ? gpu.small_workgroup_factor : 1;
    if (allows_only_two(gpu, tile))
        factor *= (tile.shared_bytes() < gpu.underused_shared_bytes ? gpu.underused_factor : 1) *
                  (all.half_matrices ? gpu.half_matrix_wait_factor : 1);
    if (all.staged_matrices && gpu.squeezes(all.registers))
        factor *= gpu.staged_squeeze_factor;
    return factor *
           (1 + gpu.barrier_wait / workgroups + gpu.latency_threads / (workgroups * threads));
}

/// It grows with the excess, so that of plans that all pass a limit the nearest wins.
double discomfort(int value, int limit) {
    return limit > 0 && value > limit ? 4.0 * value / limit : 1;
}

double discomfort(const GpuProfile& gpu, const TaskCost& task) {
    const auto& most = gpu.comfort;
    const int for_literals =
        most.half_literals > 0 ? task.half_literals * most.registers / most.half_literals : 0;
    return discomfort(task.registers + for_literals, most.registers);
}

double discomfort(const GpuProfile& gpu, const Tile& tile) {
    const int threads = tile.workgroup.threads;
    return discomfort(threads, gpu.comfort.threads) *
           discomfort(tile.shared_bytes(), gpu.comfort.shared_bytes_per_thread * threads);
}

} // namespace

int resident_workgroups(const GpuProfile& gpu, const Tile& tile, int registers,
                        int reserved_bytes) {
    const int threads = tile.workgroup.threads;
    const int fitting = std::min({gpu.shared_bytes / (tile.shared_bytes() + reserved_bytes),
                                  gpu.registers / (registers * threads), gpu.threads / threads});
    return std::clamp(fitting, 1, allows_only_two(gpu, tile) ? 2 : gpu.threads);
}

Cost pass_cost(const Problem& problem, const GpuProfile& gpu, const Layout& layout,
               const Tile& tile, std::span<const TaskCost> tasks, double head) {
    const Program& program = problem.program;
    const Size kept = tile.kept();
    const int computed = tile.workgroup.computed.area();
    const auto area_of = [&](StepId step) {
        return kept.grown(layout.residents.at(step).halo).area();
    };
    double cycles = head * kept.area();
    double read = 0;
    TaskCost all;
    for (std::size_t i = 0; i < tasks.size(); ++i) {
        const auto& [step, access, fills] = layout.stages[i];
        const bool by_pixel = access == Access::pixel || access == Access::picture;
        cycles +=
            tasks[i].cycles * (by_pixel ? area_of(step) : computed) +
            gpu.step_thread_instructions * tile.workgroup.threads / gpu.instructions_per_cycle;
        all.registers = std::max(all.registers, tasks[i].registers);
        all.instructions += tasks[i].instructions;
        all.half_matrices |= tasks[i].half_matrices;
        all.staged_matrices |= tasks[i].staged_matrices;
        all.half_literals += tasks[i].half_literals;
        all.fetch_cycles += tasks[i].fetch_cycles;
        for (const StepId input : program[step].inputs)
            if (input != source_step && !holds(layout.residents, input, step))
                read += program[input].planes() * area_of(step);
        for (const StepId fill : fills)
            read += program[fill].planes() * area_of(fill);
    }
    cycles +=
        std::max(0.0, all.instructions - gpu.cached_instructions) * all.fetch_cycles * computed;
    read /= kept.area();
    const int written = layout.planes > 0 ? layout.planes : program.shuffle() * program.shuffle();
    const double waiting = waiting_factor(gpu, tile, all);
    const double exposed =
        (problem.machine.math == Math::dp4a ? gpu.dot_product_exposure : waiting) *
        (1 + gpu.memory_wait / resident_tiles(gpu, tile, all));
    return {cycles / kept.area() * waiting * discomfort(gpu, all) * discomfort(gpu, tile),
            (read * gpu.plane_read_cycles + written * gpu.plane_write_cycles) * exposed +
                (read + written) * gpu.plane_move_cycles + gpu.pass_cycles};
}

double likely_cost(const GpuProfile& gpu, const TaskCost& task) {
    return (task.cycles + gpu.likely_unrolled_steps * task.instructions * task.fetch_cycles) *
           (1 + task.registers / gpu.halving_registers) * discomfort(gpu, task);
}

} // namespace upshade
