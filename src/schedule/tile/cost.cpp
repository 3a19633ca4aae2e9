#include "schedule/tile/cost.h"

#include "schedule/detail.h"
#include "schedule/output.h"

#include <algorithm>

namespace upshade {
namespace {

int resident_tiles(const GpuProfile& gpu, const TilePass& tile, const TaskCost& all) {
    // What the driver keeps of each workgroup's shared memory.
    constexpr int reserved_bytes = 256;
    const int registers = gpu.squeezes(all.registers) ? gpu.squeezed_registers : all.registers;
    return resident_workgroups(gpu, tile, registers, reserved_bytes);
}

double waiting_factor(const GpuProfile& gpu, const TilePass& tile, const TaskCost& all) {
    const int threads = tile.threads;
    const int workgroups = resident_tiles(gpu, tile, all);
    double factor = threads < gpu.small_workgroup_threads ? gpu.small_workgroup_factor : 1;
    if (allows_only_two(gpu, tile))
        factor *= (tile.memory.bytes() < gpu.underused_shared_bytes ? gpu.underused_factor : 1) *
                  (all.half_matrices ? gpu.half_matrix_wait_factor : 1);
    if (all.staged_matrices && gpu.squeezes(all.registers))
        factor *= gpu.staged_squeeze_factor;
    return factor *
           (1 + gpu.barrier_wait / workgroups + gpu.latency_threads / (workgroups * threads));
}

/// It grows with the excess, so that of plans that all pass a limit the nearest wins.
double excess_penalty(int value, int limit) {
    return limit > 0 && value > limit ? 4.0 * value / limit : 1;
}

double excess_penalty(const GpuProfile& gpu, const TaskCost& task) {
    const auto& most = gpu.soft_limits;
    const int for_literals =
        most.half_literals > 0 ? task.half_literals * most.registers / most.half_literals : 0;
    return excess_penalty(task.registers + for_literals, most.registers);
}

double excess_penalty(const GpuProfile& gpu, const TilePass& tile) {
    const int threads = tile.threads;
    return excess_penalty(threads, gpu.soft_limits.threads) *
           excess_penalty(tile.memory.bytes(), gpu.soft_limits.shared_bytes_per_thread * threads);
}

/// A small feature map needs small tiles, to give every core of a large GPU some.
double idle_cores_factor(const Problem& problem, const Layout& layout, Size kept) {
    constexpr double wanted_workgroups = 256;
    if (!problem.own_size(layout.last()))
        return 1;
    const Extent size = problem[layout.last()].size;
    const int workgroups = divide_up(size.of(usual_frame.width), kept.width) *
                           divide_up(size.of(usual_frame.height), kept.height);
    return std::max<double>(workgroups, wanted_workgroups) * kept.area() / usual_pixels(size);
}

} // namespace

double output_cycles(const Problem& problem, const Layout& layout, const GpuProfile& gpu) {
    if (layout.last() != problem.last_step())
        return 0;
    const int scale = problem.shuffle();
    double instructions = gpu.output_instructions * scale * scale;
    if (base_method(problem) == BaseMethod::filter_in_tile) {
        const int taps = 2 * problem.output().base->radius() + problem.input().unshuffle;
        instructions += taps * scale * (taps + scale);
    }
    return instructions * result_channels(problem.input().colour) / gpu.instructions_per_cycle;
}

Cost tile_cost(const Problem& problem, const TilePass& tile, std::span<const TaskCost> tasks,
               double output, const GpuProfile& gpu) {
    const Layout& layout = tile.layout;
    const Size kept = tile.kept();
    const int computed = tile.computed.area();
    const auto area_of = [&](NodeId step) {
        return kept.grown(layout.residents.at(step).halo).area();
    };
    double cycles = output * kept.area();
    double calm_cycles = output;
    double read = 0;
    TaskCost all;
    for (std::size_t i = 0; i < tasks.size(); ++i) {
        const auto& [step, access, loads] = layout.entries[i];
        // Neither runs in a tile that is all detail.
        if (step > problem.last_layer()) {
            calm_cycles += tasks[i].cycles;
            continue;
        }
        const bool by_pixel = access == Access::pixel || access == Access::picture;
        cycles += tasks[i].cycles * (by_pixel ? area_of(step) : computed) +
                  gpu.step_thread_instructions * tile.threads / gpu.instructions_per_cycle;
        all.registers = std::max(all.registers, tasks[i].registers);
        all.instructions += tasks[i].instructions;
        all.half_matrices |= tasks[i].half_matrices;
        all.staged_matrices |= tasks[i].staged_matrices;
        all.half_literals += tasks[i].half_literals;
        all.fetch_cycles += tasks[i].fetch_cycles;
        for (const NodeId input : problem[step].inputs)
            if (input != Graph::picture && !layout.holds(input, step))
                read += problem.planes_of(input) * area_of(step) *
                        (usual_pixels(problem[input].size) / usual_pixels(problem[step].size));
        for (const NodeId loaded : loads)
            read += problem.planes_of(loaded) * area_of(loaded);
    }
    cycles +=
        std::max(0.0, all.instructions - gpu.cached_instructions) * all.fetch_cycles * computed;
    read /= kept.area();
    if (layout.first() > problem.last_layer())
        read = problem.planes_of(problem.last_layer());
    const int written = layout.planes > 0 ? layout.planes : problem.shuffle() * problem.shuffle();
    const double waiting = waiting_factor(gpu, tile, all);
    const double exposed =
        (problem.machine.math == Math::dp4a ? gpu.dot_product_exposure : waiting) *
        (1 + gpu.memory_wait / resident_tiles(gpu, tile, all));
    const auto traffic = [&](double planes_read) {
        return (planes_read * gpu.plane_read_cycles + written * gpu.plane_write_cycles) * exposed +
               (planes_read + written) * gpu.plane_move_cycles;
    };
    const double excess = excess_penalty(gpu, all) * excess_penalty(gpu, tile) *
                          idle_cores_factor(problem, layout, kept);
    Cost cost{cycles / kept.area() * waiting * excess, traffic(read) + gpu.pass_cycles,
              busy_share(problem, layout, kept)};
    if (layout.last() == problem.last_step())
        cost.calm = calm_cycles * waiting * excess + traffic(0) +
                    gpu.calm_tile_wait * divide_up(kept.area(), tile.threads) /
                        resident_tiles(gpu, tile, all) / kept.area();
    return cost;
}

double likely_cost(const GpuProfile& gpu, const TaskCost& task) {
    return (task.cycles + gpu.likely_unrolled_steps * task.instructions * task.fetch_cycles) *
           (1 + task.registers / gpu.halving_registers) * excess_penalty(gpu, task);
}

} // namespace upshade
