#include "plan/fusion.h"

#include "base/error.h"
#include "base/text.h"
#include "plan/pass_layout.h"
#include "plan/storage.h"
#include "plan/tiling.h"

#include <algorithm>
#include <set>

namespace upshade {
namespace {

class Fuser {
public:
    Fuser(const Plan& plan, const Overrides& overrides)
        : plan_(plan), overrides_(overrides), last_use_(last_uses(plan.program)),
          tiler_(plan, overrides) {}

    /// The best pass of these steps, or what prevents any.
    std::variant<Pass, std::string> pass_of(StepId first, StepId last) {
        std::set<StepId> earlier;
        int convolutions = 0;
        for (StepId id = first; id <= last; ++id) {
            convolutions += plan_.program[id].convolution() != nullptr;
            for (const StepId input : plan_.program[id].inputs)
                if (input != source_step && input < first)
                    earlier.insert(input);
        }
        if (overrides_.fuse && convolutions > *overrides_.fuse)
            return "--tune fuse allows no more";
        if (std::ssize(earlier) > most_reads(plan_.target))
            return fmt::format("it would read {} earlier results, and a pass can bind {}",
                               earlier.size(), most_reads(plan_.target));

        const Pass layout = lay_out(plan_, first, last, false, last_use_);
        if (plan_.target == Target::mpv && first < last && layout.planes > most_planes_at_4k)
            return "its texture would be too large for 4K video";
        std::optional<Pass> best = tiler_.fit(layout);
        if (first == last && plan_.program[first].convolution() && !overrides_.tile) {
            auto untiled = tiler_.fit(lay_out(plan_, first, last, true, last_use_));
            if (untiled && (!best || untiled->cost() < best->cost()))
                best = std::move(untiled);
        }
        if (best)
            return *std::move(best);
        return fmt::format(
            "no tile{} fits the registers and {} KiB of shared memory{}",
            overrides_.tile || overrides_.threads ? " that --tune allows" : "",
            plan_.shared_limit / 1024,
            plan_.target == Target::mpv ? "; raise --shared-memory if the GPU has more" : "");
    }

    void explain_boundary(Pass& pass, const Pass& next) {
        const auto joined = pass_of(pass.tasks.front().step, next.tasks.back().step);
        if (const auto* reason = std::get_if<std::string>(&joined))
            pass.boundary = *reason;
        else
            pass.boundary =
                fmt::format("together they would cost {:.1f} cycles a pixel, not {:.1f}",
                            std::get<Pass>(joined).cost(), pass.cost() + next.cost());
    }

private:
    const Plan& plan_;
    const Overrides& overrides_;
    std::vector<StepId> last_use_;
    Tiler tiler_;
};

} // namespace

std::vector<Pass> fuse(const Plan& plan, const Overrides& overrides) {
    Fuser fuser(plan, overrides);
    const double cost_of_a_pass = overrides.fuse ? 1e6 : 0;
    const int count = static_cast<int>(plan.program.size());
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
            const double cost = total[first - 1] + pass->cost() + cost_of_a_pass;
            if (!ending[last] || cost < total[last]) {
                total[last] = cost;
                ending[last] = std::move(*pass);
            }
        }
        if (!ending[last])
            fail("layer {} does not fit a pass: {}", quote(plan.program[last].name), obstacle);
    }

    std::vector<Pass> passes;
    for (StepId last = count - 1; last > 0; last = passes.back().tasks.front().step - 1)
        passes.push_back(*std::move(ending[last]));
    std::ranges::reverse(passes);
    for (std::size_t i = 0; i + 1 < passes.size(); ++i)
        fuser.explain_boundary(passes[i], passes[i + 1]);
    return passes;
}

} // namespace upshade
