#include "schedule/fusion.h"

#include "core/error.h"
#include "core/text.h"
#include "schedule/storage.h"
#include "schedule/streaming.h"

#include <algorithm>
#include <set>

namespace upshade {
namespace {

class Fuser {
public:
    Fuser(const Problem& problem, const Overrides& overrides)
        : problem_(problem), overrides_(overrides), last_use_(problem.program.last_uses()),
          tiler_(problem, overrides) {}

    std::variant<Pass, std::string> pass_of(StepId first, StepId last) {
        const Program& program = problem_.program;
        const TargetLimits& target = problem_.machine.target;
        std::set<StepId> earlier;
        int convolutions = 0;
        for (StepId id = first; id <= last; ++id) {
            convolutions += program[id].convolution() != nullptr;
            for (const StepId input : program[id].inputs)
                if (input != source_step && input < first)
                    earlier.insert(input);
        }
        if (overrides_.fuse && convolutions > *overrides_.fuse)
            return "--tune fuse allows no more";
        if (std::ssize(earlier) > target.most_reads)
            return fmt::format("it would read {} earlier results, and a pass can bind {}",
                               earlier.size(), target.most_reads);

        const Layout layout =
            lay_out(problem_, first, last, usual_access(problem_, first, true), last_use_);
        if (target.textures && first < last && layout.planes > most_planes_at_4k)
            return "its texture would be too large for 4K video";
        std::optional<Pass> streamed;
        if (overrides_.stream.value_or(true))
            streamed = fit_stream(problem_, layout, overrides_);
        if (overrides_.stream == true &&
            std::ranges::count(layout.stages, Access::tile, &Stage::access) > 0) {
            if (streamed)
                return *std::move(streamed);
            return "it cannot be streamed as --tune asks";
        }
        std::optional<Pass> best = tiler_.fit(layout);
        // The proof of precision counts on a stem's own kernel.
        if (first == last && !(best && program[first].is_stem())) {
            auto direct = tiler_.fit(lay_out(problem_, first, last, Access::textures, last_use_));
            if (direct && (!best || direct->cost.total() < best->cost.total()))
                best = std::move(direct);
        }
        if (streamed && (!best || streamed->cost.total() < best->cost.total()))
            best = std::move(streamed);
        if (best)
            return *std::move(best);
        return fmt::format(
            "no tile{} fits the registers and {} KiB of shared memory{}",
            overrides_.narrows_tiles() ? " that --tune allows" : "",
            problem_.machine.shared_bytes / 1024,
            target.most_shared_kib == 0 ? "; raise --shared-memory if the GPU has more" : "");
    }

    std::string boundary(const Pass& pass, const Pass& next) {
        const auto joined = pass_of(pass.tasks.front()->id, next.tasks.back()->id);
        if (const auto* reason = std::get_if<std::string>(&joined))
            return *reason;
        return fmt::format("together they would cost {:.1f} cycles a pixel, not {:.1f}",
                           std::get<Pass>(joined).cost.total(),
                           pass.cost.total() + next.cost.total());
    }

private:
    const Problem& problem_;
    const Overrides& overrides_;
    std::vector<StepId> last_use_;
    Tiler tiler_;
};

} // namespace

std::variant<Pass, std::string> best_pass(const Problem& problem, const Overrides& overrides,
                                          StepId first, StepId last) {
    return Fuser(problem, overrides).pass_of(first, last);
}

Fusion fuse(const Problem& problem, const Overrides& overrides) {
    Fuser fuser(problem, overrides);
    const double cost_of_a_pass = overrides.fuse ? 1e6 : 0;
    const int count = problem.program.last() + 1;
    // The cheapest way to compute everything up to each step, and its last pass.
    std::vector<double> total(count);
    std::vector<std::optional<Pass>> ending(count);
    for (StepId last = 1; last < count; ++last) {
        std::string obstacle;
        for (StepId first = last; first >= std::max(1, last - most_steps + 1); --first) {
            auto result = fuser.pass_of(first, last);
            if (first == last && std::holds_alternative<std::string>(result))
                obstacle = std::get<std::string>(result);
            auto* pass = std::get_if<Pass>(&result);
            if (!pass)
                continue;
            const double cost = total[first - 1] + pass->cost.total() + cost_of_a_pass;
            if (!ending[last] || cost < total[last]) {
                total[last] = cost;
                ending[last] = std::move(*pass);
            }
        }
        if (!ending[last])
            fail("layer {} does not fit a pass: {}", quote(problem.program[last].name), obstacle);
    }

    Fusion fusion;
    std::vector<Pass>& passes = fusion.passes;
    for (StepId last = count - 1; last > 0; last = passes.back().tasks.front()->id - 1)
        passes.push_back(*std::move(ending[last]));
    std::ranges::reverse(passes);
    for (std::size_t i = 0; i + 1 < passes.size(); ++i)
        fusion.boundaries.push_back(fuser.boundary(passes[i], passes[i + 1]));
    return fusion;
}

} // namespace upshade
