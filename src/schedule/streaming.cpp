#include "schedule/streaming.h"

#include "schedule/rings.h"
#include "schedule/stream_cost.h"

#include <algorithm>

namespace upshade {
namespace {

/// A pixel's work is a task of the kernel that a tile would have for it.
std::shared_ptr<const Task> pixel_task(const Problem& problem, const Stage& stage,
                                       Workgroup strip) {
    const auto kernel = std::ranges::find_if(kernels(), [&](const Kernel* candidate) {
        return candidate->access == stage.access &&
               candidate->takes(problem.machine, problem.program[stage.step]);
    });
    return (*kernel)->offer({problem, **kernel, stage.step, strip, false}).front();
}

class Streamer {
public:
    Streamer(const Problem& problem, const Layout& layout, const Overrides& overrides)
        : problem_(problem), overrides_(overrides), layout_(with_rings(problem, layout)) {}

    std::optional<Pass> best() {
        for (const int columns : {1, 2, 3, 4, 5, 6, 8, 9, 10, 12}) {
            const int width = columns * machine_.shape.m;
            const Tile strip{
                {{width, 1}}, layout_.computed_halo, layout_.held_halo, layout_.stride, 0, 0, 0,
                true};
            if (overrides_.strip.value_or(width) != width || strip.kept().width < 1 ||
                strip.shared_bytes() > machine_.shared_bytes)
                continue;
            for (int parts = 1; parts <= std::min(columns, 4); ++parts)
                for (int last_parts = parts; last_parts <= std::min(columns, 4); ++last_parts)
                    if (columns % parts == 0 && columns % last_parts == 0)
                        for (const int channels : {16, 32})
                            try_teams(strip, parts, last_parts,
                                      overrides_.channels.value_or(channels));
        }
        if (best_)
            save_pairs_if_free(*best_);
        return best_;
    }

private:
    /// A deeper ring can cost a workgroup, or part a team's text from its neighbours', which
    /// loses more than it gains where all subgroups are teams.
    void save_pairs_if_free(Pass& pass) const {
        Pass paired = pass;
        paired.layout = with_pairs_saved(problem_, layout_);
        paired.tile.stride = paired.layout.stride;
        paired.stream->saves_pairs = true;
        const bool has_spare_subgroups =
            pass.stream->teams() * machine_.subgroup < pass.tile.workgroup.threads;
        if (paired.tile.shared_bytes() <= machine_.shared_bytes &&
            (has_spare_subgroups || count_roles(paired) == count_roles(pass)) &&
            resident_streams(paired, machine_.gpu) == resident_streams(pass, machine_.gpu))
            pass = std::move(paired);
    }

    /// The last convolution is often the lightest, so it is cut apart from the others.
    void try_teams(Tile strip, int parts, int last_parts, int channels) {
        if (overrides_.parts.value_or(parts) != parts ||
            overrides_.last_parts.value_or(last_parts) != last_parts)
            return;
        Pass pass{layout_, strip, {}, head_, {}, Stream{{parts, last_parts, channels}}};
        const Stage* last = nullptr;
        for (const Stage& stage : layout_.stages)
            last = stage.access == Access::tile ? &stage : last;
        for (const Stage& stage : layout_.stages) {
            if (stage.access != Access::tile) {
                pass.tasks.push_back(pixel_task(problem_, stage, strip.workgroup));
                continue;
            }
            const auto task =
                std::make_shared<StreamTask>(problem_, stage.step, strip.workgroup,
                                             &stage == last ? last_parts : parts, channels);
            pass.tasks.push_back(pass.stream->convolutions.emplace_back(task));
            pass.tile.constant_cells += task->constant_cells();
        }
        const int teams = pass.stream->teams();
        // Each team's weights pass through shared memory, at least a matrix at a time.
        for (const HeldMatrices& weights : pass.stream->held(&StreamTask::held_weights))
            pass.tile.staging_cells +=
                std::max(0, teams * weights.bytes / cell_bytes - pass.tile.cells());
        const int registers = held_registers(pass) + machine_.gpu.fewest_spare_registers;
        if (pass.tile.shared_bytes() > machine_.shared_bytes ||
            registers > machine_.gpu.most_stream_registers)
            return;

        const int most_threads =
            std::min(machine_.target.most_threads, machine_.gpu.registers / registers);
        const int step = overrides_.threads ? 1 : machine_.gpu.schedulers;
        for (int subgroups = divide_up(teams, step) * step;
             subgroups * machine_.subgroup <= most_threads; subgroups += step) {
            const int threads = pass.tile.workgroup.threads = subgroups * machine_.subgroup;
            if (overrides_.threads.value_or(threads) == threads)
                for (const int rounds : {8, 4, 2})
                    try_chores(pass, overrides_.rounds.value_or(rounds));
            if (!overrides_.threads && subgroups >= teams + 3 * step)
                break;
        }
    }

    /// A thread of the head writes about `rounds` pixels in a tick, and one that copies moves
    /// that many cells.
    std::vector<Chore> chores_of(const Tile& strip, int rounds) const {
        std::vector<Chore> chores;
        const auto add = [&](Chore::Kind kind, StepId step, int threads) {
            const int cells = problem_.cells_of(step);
            const bool divides = (kind == Chore::Kind::fill || kind == Chore::Kind::save) &&
                                 step != source_step && cells % rounds == 0 &&
                                 problem_.program[step].planes() == 2 * cells;
            const int parts = divides ? cells / rounds : 1;
            chores.push_back({kind, step, 0, parts * divide_up(threads, machine_.subgroup), parts});
        };
        const auto width_of = [&](StepId step) {
            return strip.region(layout_.residents.at(step).halo).width;
        };
        for (const Stage& stage : layout_.stages) {
            for (const StepId fill : stage.fills)
                add(Chore::Kind::fill, fill, width_of(fill));
            if (stage.access != Access::tile)
                add(Chore::Kind::compute, stage.step, width_of(stage.step));
        }
        for (const StepId saved : layout_.saved)
            add(Chore::Kind::save, saved, strip.kept().width);
        const int phases = problem_.program.shuffle() * problem_.program.shuffle();
        if (head_)
            add(Chore::Kind::head, problem_.program.last(),
                phases * divide_up(strip.kept().width, rounds));
        return chores;
    }

    /// Chores are dealt out from the last subgroup back, where there are no teams or light ones.
    void try_chores(Pass& pass, int rounds) {
        Stream& stream = *pass.stream;
        const int subgroups = pass.tile.workgroup.threads / machine_.subgroup;
        int free = subgroups;
        for (Chore& chore : stream.chores = chores_of(pass.tile, rounds)) {
            if (chore.subgroups > subgroups)
                return;
            chore.first_subgroup = free =
                (free < chore.subgroups ? subgroups : free) - chore.subgroups;
            // More cells than this would take the registers that the products need.
            chore.fetches_ahead = chore.kind == Chore::Kind::fill && free < stream.teams() &&
                                  problem_.cells_of(chore.step) / chore.parts <= 4;
        }
        stream.choices.rounds = rounds;
        stream.rows = overrides_.segment.value_or(machine_.gpu.stream_rows);
        stream.most_workgroups = machine_.cores > 0
                                     ? machine_.cores * resident_streams(pass, machine_.gpu)
                                     : machine_.gpu.stream_workgroups;
        pass.cost = pass.cost_on(machine_.gpu);
        if (!best_ || pass.cost.total() < best_->cost.total())
            best_ = pass;
    }

    const Problem& problem_;
    const Machine& machine_ = problem_.machine;
    const Overrides& overrides_;
    const Layout layout_;
    const std::optional<BaseMethod> head_ =
        head_after(problem_.program, layout_.stages.back().step);
    std::optional<Pass> best_;
};

} // namespace

std::optional<Pass> fit_stream(const Problem& problem, const Layout& layout,
                               const Overrides& overrides) {
    // A filtered base is added in place, between two barriers.
    const bool filters =
        head_after(problem.program, layout.stages.back().step) == BaseMethod::filtered;
    if (!uses_matrices(problem.machine.math) || problem.machine.gpu.most_stream_registers == 0 ||
        filters || !paddings_agree(problem, layout) ||
        std::ranges::count(layout.stages, Access::tile, &Stage::access) == 0)
        return std::nullopt;
    return Streamer(problem, layout, overrides).best();
}

} // namespace upshade
