#include "schedule/tile/search.h"

#include "schedule/tile/cost.h"

#include <algorithm>

namespace upshade {
namespace {

std::vector<Workgroup> candidate_workgroups(const Machine& machine, const Overrides& overrides) {
    std::vector<Size> tiles;
    for (const int width : {8, 16, 32, 64})
        for (int height = 1; height <= 64; height += height < 4 ? 1 : 2)
            tiles.push_back({width, height});
    if (overrides.tile)
        tiles = {*overrides.tile};

    const bool matrices = uses_matrices(machine.math);
    std::vector<int> sizes = machine.gpu.workgroup_sizes;
    std::erase_if(sizes,
                  [&](int size) { return matrices && size > machine.gpu.most_matrix_threads; });
    if (overrides.threads)
        sizes = {*overrides.threads};

    std::vector<Workgroup> workgroups;
    for (const Size tile : tiles)
        for (const int threads : sizes)
            if (threads <= machine.target.most_threads &&
                (!matrices || threads % machine.subgroup == 0))
                workgroups.push_back({tile, threads});
    return workgroups;
}

} // namespace

TileSearch::TileSearch(const Problem& problem, const Overrides& overrides)
    : problem_(problem), overrides_(overrides),
      workgroups_(candidate_workgroups(problem.machine, overrides)) {}

TileSearch::Choice TileSearch::choose(const Layout::Entry& entry, Workgroup workgroup) const {
    const GpuProfile& gpu = problem_.machine.gpu;
    Choice best;
    for (const Kernel kernel : tile_kernels) {
        const KernelRules& rules = rules_of(kernel);
        if (rules.access != entry.access || !overrides_.allows(kernel) ||
            !rules.takes(problem_.machine, problem_[entry.step]))
            continue;
        for (Task& task : rules.candidates(
                 {problem_, kernel, entry.step, workgroup, kernel == overrides_.kernel})) {
            const TaskCost cost = cost_of(problem_, task, workgroup.threads, gpu);
            if (cost.registers <= gpu.most_registers && overrides_.allows(task) &&
                (!best.task || likely_cost(gpu, cost) < likely_cost(gpu, best.cost)))
                best = {std::move(task), cost};
        }
    }
    return best;
}

bool TileSearch::fit(TilePass& pass, std::span<Choices* const> choices,
                     std::size_t workgroup) const {
    const Layout& layout = pass.layout;
    SharedMemory& memory = pass.memory;
    pass.computed = workgroups_[workgroup].computed;
    pass.threads = workgroups_[workgroup].threads;
    memory = SharedMemory::holding(pass.region(layout.held_halo), layout.stride);
    const auto fits = [&] { return memory.bytes() <= problem_.machine.shared_bytes; };
    if (std::min(pass.kept().width, pass.kept().height) < 1 || !fits())
        return false;

    for (std::size_t i = 0; i < choices.size(); ++i) {
        const Layout::Entry& entry = layout.entries[i];
        std::optional<Choice>& choice = (*choices[i])[workgroup];
        if (!choice)
            choice = choose(entry, workgroups_[workgroup]);
        if (!choice->task)
            return false;
        memory.constant_cells += choice->task->constant_cells;
        memory.staging_cells = std::max(memory.staging_cells, choice->task->staging_cells);
        if (entry.access == Access::picture) {
            const Conv& stem = *problem_[entry.step].conv();
            const int halo = layout.residents.at(entry.step).halo + stem.kernel / 2;
            memory.source_words =
                std::max(memory.source_words, pass.region(halo).area() * stem.inputs);
        }
    }
    return fits();
}

std::optional<Pass> TileSearch::best(const Layout& layout) {
    const GpuProfile& gpu = problem_.machine.gpu;
    // Passes are tried from the first step to the last, so earlier choices will not be asked for.
    choices_.erase(choices_.begin(), choices_.lower_bound({layout.last() - most_steps, {}}));
    std::vector<Choices*> choices;
    choices.reserve(layout.entries.size());
    for (const Layout::Entry& entry : layout.entries)
        choices.push_back(
            &choices_.try_emplace({entry.step, entry.access}, workgroups_.size()).first->second);

    const double output = output_cycles(problem_, layout, gpu);
    TilePass pass{{layout}};
    std::optional<std::pair<Cost, std::size_t>> best;
    std::vector<TaskCost> costs(choices.size());
    for (std::size_t index = 0; index < workgroups_.size(); ++index) {
        if (!fit(pass, choices, index))
            continue;
        for (std::size_t i = 0; i < costs.size(); ++i)
            costs[i] = (*choices[i])[index]->cost;
        const Cost cost = tile_cost(problem_, pass, costs, output, gpu);
        if (!best || cost.weighted() < best->first.weighted())
            best = {cost, index};
    }
    if (!best)
        return std::nullopt;

    fit(pass, choices, best->second);
    for (const Choices* of_step : choices)
        pass.tasks.push_back(*(*of_step)[best->second]->task);
    return Pass{.schedule = std::move(pass), .cost = best->first};
}

} // namespace upshade
