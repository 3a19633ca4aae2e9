#include "schedule/fusion.h"

#include "core/error.h"
#include "core/text.h"
#include "schedule/storage.h"
#include "schedule/stream/search.h"
#include "schedule/tile/search.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace upshade {
namespace {

class Fuser {
public:
    Fuser(const Problem& problem, const Overrides& overrides)
        : problem_(problem), overrides_(overrides), last_use_(problem.graph.last_uses()),
          tiles_(problem, overrides) {}

    Result<Pass> pass_of(NodeId first, NodeId last) {
        const TargetLimits& target = problem_.machine.target;
        std::set<NodeId> earlier;
        int convolutions = 0;
        for (NodeId id = first; id <= last; ++id) {
            if (problem_[id].size != problem_[first].size)
                return refusal("their sizes differ");
            if (problem_[id].is<Gather>() && problem_[id].inputs[0] >= first)
                return refusal("{} needs all of its input first", quote(problem_[id].name));
            convolutions += problem_[id].conv() && !problem_.is_filter(id);
            for (const NodeId input : problem_[id].inputs)
                if (input != Graph::picture && input < first)
                    earlier.insert(input);
        }
        if (overrides_.fuse && convolutions > *overrides_.fuse)
            return refusal("--tune fuse allows no more");
        // Beside those, it may read what the passes that look for detail found.
        const auto reads = std::ssize(earlier) + (!problem_.blend()              ? 0
                                                  : last == problem_.last_step() ? 2
                                                                                 : 1);
        if (reads > target.most_reads)
            return refusal("it would read {} earlier results, and a pass can bind {}", reads,
                           target.most_reads);
        if (problem_.has_products(Number::single, first, last) &&
            problem_.has_products(Number::half, first, last))
            return refusal("one has products in fp32, and one in fp16");

        const Layout layout =
            lay_out(problem_, first, last, usual_access(problem_, first), last_use_);
        if (target.results_in_textures && first < last && layout.planes > most_planes_at_4k)
            return refusal("its texture would be too large for 4K video");
        std::optional<Pass> streamed;
        if (overrides_.stream.value_or(true))
            streamed = best_stream(problem_, layout, overrides_);
        if (overrides_.stream == true &&
            std::ranges::any_of(layout.entries, [&](const Layout::Entry& entry) {
                return entry.access == Access::shared && !problem_[entry.step].is_grouped();
            })) {
            if (streamed)
                return with_steps(*std::move(streamed));
            return refusal("it cannot be streamed as --tune asks");
        }
        std::optional<Pass> best = tiles_.best(layout);
        // The precision check counts on a stem's own kernel.
        if (first == last && !(best && problem_[first].is_stem())) {
            auto direct = tiles_.best(lay_out(problem_, first, last, Access::textures, last_use_));
            if (direct && (!best || direct->cost.weighted() < best->cost.weighted()))
                best = std::move(direct);
        }
        if (streamed && (!best || streamed->cost.weighted() < best->cost.weighted()))
            best = std::move(streamed);
        if (best)
            return with_steps(*std::move(best));
        return refusal("no tile{} fits the registers and {} KiB of shared memory{}",
                       overrides_.narrows_tiles() ? " that --tune allows" : "",
                       problem_.machine.shared_bytes / 1024,
                       target.most_shared_kib == 0 ? "; raise --shared-memory if the GPU has more"
                                                   : "");
    }

    std::string boundary(const Pass& pass, const Pass& next) {
        const Result<Pass> joined = pass_of(pass.steps.front(), next.steps.back());
        if (!joined)
            return joined.reason().what();
        return fmt::format("together they would cost {:.1f} cycles a pixel, not {:.1f}",
                           joined->cost.weighted(), pass.cost.weighted() + next.cost.weighted());
    }

private:
    /// From a cost for each of the pass's own pixels. Starting it takes as long at any size.
    Cost for_input_pixel(const Cost& own, Extent size) const {
        const double share = usual_pixels(size) / usual_pixels(problem_[Graph::picture].size);
        const double start = problem_.machine.gpu.pass_cycles;
        return {own.work * share, std::max(own.traffic - start, 0.0) * share + start};
    }

    Pass with_steps(Pass pass) const {
        for (const Task& task : pass.compute()->tasks)
            pass.steps.push_back(task.step);
        pass.writes_output = pass.steps.back() == problem_.last_step();
        pass.size = problem_.own_size(pass.steps.back());
        if (pass.size)
            pass.cost = for_input_pixel(pass.cost, *pass.size);
        return pass;
    }

    const Problem& problem_;
    const Overrides& overrides_;
    std::vector<NodeId> last_use_;
    TileSearch tiles_;
};

/// Each size of tile needs flags of its own, so passes take the commonest if that costs them less.
void share_tile_size(const Problem& problem, Overrides overrides, std::vector<Pass>& passes) {
    const auto sharing = [&](const Pass& pass) {
        return pass.tile() ? std::ranges::count(passes, pass.block(), &Pass::block) : 0;
    };
    const Pass& commonest = *std::ranges::max_element(passes, {}, sharing);
    if (overrides.tile || sharing(commonest) < 2)
        return;
    const Size kept = commonest.block();
    for (Pass& pass : passes) {
        if (!pass.tile() || pass.block() == kept)
            continue;
        overrides.tile = kept.grown(pass.tile()->layout.computed_halo);
        Result<Pass> same = best_pass(problem, overrides, pass.steps.front(), pass.steps.back());
        if (same && same->tile() &&
            same->cost.weighted() < pass.cost.weighted() + problem.machine.gpu.tiling_cycles)
            pass = *std::move(same);
    }
}

} // namespace

Result<Pass> best_pass(const Problem& problem, const Overrides& overrides, NodeId first,
                       NodeId last) {
    return Fuser(problem, overrides).pass_of(first, last);
}

Result<std::vector<Pass>> fuse(const Problem& problem, const Overrides& overrides) {
    Fuser fuser(problem, overrides);
    const double cost_of_a_pass = overrides.fuse ? 1e6 : 0;
    const int count = problem.last_step() + 1;
    // The cheapest way to compute everything up to each step, and its last pass.
    std::vector<double> total(count);
    std::vector<std::optional<Pass>> ending(count);
    for (NodeId last = 1; last < count; ++last) {
        // The filter runs only where the blend needs it, so the two share a pass.
        if (problem.is_filter(last)) {
            total[last] = INFINITY;
            continue;
        }
        std::string obstacle;
        for (NodeId first = last; first >= std::max(1, last - most_steps + 1); --first) {
            Result<Pass> pass = fuser.pass_of(first, last);
            if (!pass) {
                obstacle = first == last ? pass.reason().what() : obstacle;
                continue;
            }
            const double cost = total[first - 1] + pass->cost.weighted() + cost_of_a_pass;
            if (!ending[last] || cost < total[last]) {
                total[last] = cost;
                ending[last] = *std::move(pass);
            }
        }
        if (!ending[last] || std::isinf(total[last]))
            return refusal("layer {} does not fit a pass: {}", quote(problem[last].name), obstacle);
    }

    std::vector<Pass> passes;
    for (NodeId last = count - 1; last > 0; last = passes.back().steps.front() - 1)
        passes.push_back(*std::move(ending[last]));
    std::ranges::reverse(passes);
    if (problem.blend())
        share_tile_size(problem, overrides, passes);
    for (std::size_t i = 0; i + 1 < passes.size(); ++i)
        passes[i].ends_because = fuser.boundary(passes[i], passes[i + 1]);
    return passes;
}

} // namespace upshade
