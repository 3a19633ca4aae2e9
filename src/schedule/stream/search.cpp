#include "schedule/stream/search.h"

#include "schedule/output.h"
#include "schedule/stream/cost.h"
#include "schedule/stream/rings.h"

#include <algorithm>

namespace upshade {
namespace {

/// A pixel's work is a task of the kernel that a tile would have for it.
Task pixel_task(const Problem& problem, const Layout::Entry& entry) {
    return {entry.access == Access::picture    ? Kernel::stem
            : problem[entry.step].is<Gather>() ? Kernel::gather
                                               : Kernel::formula,
            entry.step};
}

bool suits_a_team(const Conv& conv) {
    return conv.border_depth == 0 && conv.groups == 1 &&
           (conv.padding != Padding::reflect || conv.kernel == 1);
}

class StreamSearch {
public:
    StreamSearch(const Problem& problem, const Layout& layout, const Overrides& overrides)
        : problem_(problem), overrides_(overrides), bare_(with_rings(problem, layout)) {}

    std::optional<Pass> best() {
        const StreamShape& wanted = overrides_.stream_shape;
        for (const int columns : {1, 2, 3, 4, 5, 6, 8, 9, 10, 12}) {
            const int width = columns * machine_.shape.m;
            bare_.shape.width = width;
            bare_.memory =
                SharedMemory::holding({bare_.width(layout_.held_halo), 1}, layout_.stride);
            if (wanted.width.value_or(width) != width || bare_.width() < 1 ||
                bare_.memory.bytes() > machine_.shared_bytes)
                continue;
            for (int parts = 1; parts <= std::min(columns, 4); ++parts)
                for (int last_parts = parts; last_parts <= std::min(columns, 4); ++last_parts)
                    if (columns % parts == 0 && wanted.parts.value_or(parts) == parts &&
                        columns % last_parts == 0 &&
                        wanted.last_parts.value_or(last_parts) == last_parts)
                        for (const int channels : {16, 32})
                            try_teams(
                                {width, last_parts, parts, wanted.channels.value_or(channels)});
        }
        if (best_)
            store_pairs_if_free(std::get<StreamPass>(best_->schedule));
        return best_;
    }

private:
    /// A deeper ring can cost a workgroup, or part a team's text from its neighbours', which
    /// loses more than it gains where all subgroups are teams.
    void store_pairs_if_free(StreamPass& pass) const {
        StreamPass paired = with_pairs_stored(problem_, pass);
        const bool has_spare_subgroups = pass.teams() * machine_.subgroup < pass.threads;
        if (paired.memory.bytes() <= machine_.shared_bytes &&
            (has_spare_subgroups ||
             count_branches(problem_, paired) == count_branches(problem_, pass)) &&
            resident_streams(problem_, paired, gpu_) == resident_streams(problem_, pass, gpu_))
            pass = std::move(paired);
    }

    /// The last convolution is often the lightest, so it is cut apart from the others.
    StreamPass with_tasks(const StreamShape& shape) const {
        StreamPass pass = bare_;
        pass.shape = shape;
        NodeId last = 0;
        for (const Layout::Entry& entry : layout_.entries)
            last = entry.access == Access::shared ? entry.step : last;
        for (const Layout::Entry& entry : layout_.entries) {
            const int parts = entry.step == last ? *shape.last_parts : *shape.parts;
            pass.tasks.push_back(
                entry.access == Access::shared
                    ? stream_task(problem_, entry.step, *shape.width, parts, *shape.channels)
                    : pixel_task(problem_, entry));
            pass.memory.constant_cells += pass.tasks.back().constant_cells;
        }
        // Each team's weights pass through shared memory, at least a matrix at a time.
        for (const HeldMatrices& weights : held_matrices(problem_, pass, held_weights))
            pass.memory.staging_cells +=
                std::max(0, pass.teams() * weights.bytes / cell_bytes - pass.memory.cells());
        return pass;
    }

    void try_teams(const StreamShape& shape) {
        StreamPass pass = with_tasks(shape);
        const int registers = held_registers(problem_, pass) + gpu_.fewest_spare_registers;
        if (pass.memory.bytes() > machine_.shared_bytes || registers > gpu_.most_stream_registers)
            return;
        const int teams = pass.teams();
        const int most_threads = std::min(machine_.target.most_threads, gpu_.registers / registers);
        const int step = overrides_.threads ? 1 : gpu_.schedulers;
        for (int subgroups = divide_up(teams, step) * step;
             subgroups * machine_.subgroup <= most_threads; subgroups += step) {
            pass.threads = subgroups * machine_.subgroup;
            if (overrides_.threads.value_or(pass.threads) == pass.threads)
                for (const int items : {8, 4, 2})
                    try_jobs(pass, overrides_.stream_shape.items.value_or(items));
            if (!overrides_.threads && subgroups >= teams + 3 * step)
                break;
        }
    }

    std::vector<PixelJob> jobs_of(const StreamPass& pass, int items) const {
        using enum PixelJob::Kind;
        std::vector<PixelJob> jobs;
        const auto add = [&](PixelJob::Kind kind, NodeId step, int threads) {
            const int cells = problem_.cells_of(step);
            const bool divides = (kind == load || kind == store) && step != Graph::picture &&
                                 cells % items == 0 && problem_.planes_of(step) == 2 * cells;
            const int parts = divides ? cells / items : 1;
            jobs.push_back({kind, step, 0, parts * divide_up(threads, machine_.subgroup), parts});
        };
        const auto width_of = [&](NodeId id) { return pass.width(layout_.residents.at(id).halo); };
        for (const Layout::Entry& entry : layout_.entries) {
            for (const NodeId loaded : entry.loads)
                add(load, loaded, width_of(loaded));
            if (entry.access != Access::shared)
                add(compute, entry.step, width_of(entry.step));
        }
        for (const NodeId stored : layout_.stored)
            add(store, stored, pass.width());
        if (layout_.last() == problem_.last_step())
            add(output, layout_.last(),
                problem_.shuffle() * problem_.shuffle() * divide_up(pass.width(), items));
        return jobs;
    }

    /// Jobs are dealt out from the last subgroup back, where there are no teams or light ones.
    void try_jobs(StreamPass& pass, int items) {
        const int subgroups = pass.threads / machine_.subgroup;
        int free = subgroups;
        for (PixelJob& job : pass.jobs = jobs_of(pass, items)) {
            if (job.subgroups > subgroups)
                return;
            job.first_subgroup = free = (free < job.subgroups ? subgroups : free) - job.subgroups;
            // More cells than this would take the registers that the products need.
            job.prefetches = job.kind == PixelJob::Kind::load && free < pass.teams() &&
                             problem_.cells_of(job.step) / job.parts <= 4;
        }
        pass.shape.items = items;
        pass.rows = gpu_.stream_rows;
        pass.tapers = machine_.cores == 0;
        pass.most_workgroups = pass.tapers
                                   ? gpu_.stream_workgroups
                                   : machine_.cores * resident_streams(problem_, pass, gpu_);
        const Cost cost = stream_cost(problem_, pass, gpu_);
        if (!best_ || cost.weighted() < best_->cost.weighted())
            best_ = Pass{.schedule = pass, .cost = cost};
    }

    const Problem& problem_;
    const Machine& machine_ = problem_.machine;
    const GpuProfile& gpu_ = machine_.gpu;
    const Overrides& overrides_;
    /// Without tasks, at the width that is being tried.
    StreamPass bare_;
    const Layout& layout_ = bare_.layout;
    std::optional<Pass> best_;
};

} // namespace

std::optional<Pass> best_stream(const Problem& problem, const Layout& layout,
                                const Overrides& overrides) {
    if (!uses_matrices(problem.machine.math) || problem.machine.gpu.most_stream_registers == 0 ||
        !paddings_agree(problem, layout) ||
        std::ranges::count(layout.entries, Access::shared, &Layout::Entry::access) == 0)
        return std::nullopt;
    // A stream leaves calm rows out, and the filter has to run there.
    if (layout.last() > problem.last_layer() ||
        std::ranges::any_of(layout.entries, [&](const Layout::Entry& entry) {
            return entry.access == Access::shared && !suits_a_team(*problem[entry.step].conv());
        }))
        return std::nullopt;
    // Its estimate counts on many rows for each core.
    if (problem[layout.last()].size.area() * 16 < problem[Graph::picture].size.area())
        return std::nullopt;
    // That base is added in place, between two barriers.
    if (layout.last() == problem.last_step() && base_method(problem) == BaseMethod::filter_in_tile)
        return std::nullopt;
    return StreamSearch(problem, layout, overrides).best();
}

} // namespace upshade
