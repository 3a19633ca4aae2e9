#include "schedule/pass.h"

#include "schedule/stream/cost.h"
#include "schedule/tile/cost.h"

#include <algorithm>

namespace upshade {

std::vector<const Task*> StreamPass::convolutions() const {
    std::vector<const Task*> streamed;
    for (const Task& task : tasks)
        if (task.kernel == Kernel::stream)
            streamed.push_back(&task);
    return streamed;
}

int StreamPass::teams() const {
    int count = 0;
    for (const Task& task : tasks)
        count += task.kernel == Kernel::stream ? task.split.teams() : 0;
    return count;
}

const ComputePass* Pass::compute() const {
    return tile() ? static_cast<const ComputePass*>(tile()) : stream();
}

ComputePass* Pass::compute() {
    ComputePass* tiled = std::get_if<TilePass>(&schedule);
    return tiled ? tiled : std::get_if<StreamPass>(&schedule);
}

Size Pass::block() const {
    if (stream())
        return {stream()->width(), stream()->rows};
    if (const DetailPass* small = detail())
        return {small->pixels.width * small->workgroup.width,
                small->pixels.height * small->workgroup.height};
    return tile() ? tile()->kept() : Size{1, 1};
}

double total_cost(std::span<const Pass> passes) {
    double total = 0;
    for (const Pass& pass : passes)
        total += pass.cost.total();
    return total;
}

Cost cost_on(const GpuProfile& gpu, const Problem& problem, const Pass& pass) {
    if (pass.stream())
        return stream_cost(problem, *pass.stream(), gpu);
    const TilePass& tile = std::get<TilePass>(pass.schedule);
    std::vector<TaskCost> costs(tile.tasks.size());
    std::ranges::transform(tile.tasks, costs.begin(), [&](const Task& task) {
        return cost_of(problem, task, tile.threads, gpu);
    });
    return tile_cost(problem, tile, costs, output_cycles(problem, tile.layout, gpu), gpu);
}

bool allows_only_two(const GpuProfile& gpu, const ComputePass& pass) {
    return gpu.two_workgroups_shared_bytes > 0 &&
           pass.memory.bytes() > gpu.two_workgroups_shared_bytes;
}

int resident_workgroups(const GpuProfile& gpu, const ComputePass& pass, int registers,
                        int reserved_bytes) {
    const int fitting =
        std::min({gpu.shared_bytes / (pass.memory.bytes() + reserved_bytes),
                  gpu.registers / (registers * pass.threads), gpu.threads / pass.threads});
    return std::clamp(fitting, 1, allows_only_two(gpu, pass) ? 2 : gpu.threads);
}

} // namespace upshade
