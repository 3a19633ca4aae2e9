#include "schedule/detail.h"

#include <cmath>

namespace upshade {
namespace {

/// This far from detail little of a picture is left, and finding it takes ever longer.
constexpr int longest_flagged_reach = 32;
/// Of a plan's time, what skipping may add to it on a picture that is all detail.
constexpr double most_added_time = 0.06;
/// Fragments have no estimate of their time. With fewer products than this they gain little.
constexpr int fewest_fragment_macs = 4000;
/// Width and height together. What smaller tiles skip more, their many workgroups lose again.
constexpr int smallest_gaining_sides = 22;
/// Fragments have no tiles, but GPUs run them in blocks of about this size.
constexpr Size fragment_block{8, 8};

int reach_of(const Problem& problem, const Layout& layout) {
    int reach = 0;
    for (const NodeId stored : layout.stored)
        reach = std::max(reach, problem.reach_of(stored));
    return reach;
}

/// A thread works out the contrasts of one texel's pixels, and needs its neighbours' too. The
/// picture under them just fits WebGPU's shared memory.
DetailPass shares_pass() {
    constexpr Size threads{16, 14};
    constexpr int side = DetailPass::share_side;
    return {.pixels = {side, side},
            .workgroup = threads.grown(-DetailPass::texels_seen / 2),
            .threads = threads.area(),
            .shared_bytes = (threads.width + 1) * (threads.height + 1) * side * cell_bytes};
}

DetailPass flags_pass(std::vector<DetailPass::Tiling> tilings) {
    DetailPass pass{std::move(tilings)};
    pass.pixels = pass.tilings.front().tile;
    for (const auto& [tile, reach] : pass.tilings) {
        pass.pixels = {std::min(pass.pixels.width, tile.width),
                       std::min(pass.pixels.height, tile.height)};
        const int across = divide_up(tile.width, DetailPass::share_side) +
                           2 * divide_up(reach, DetailPass::share_side);
        // More would take too many registers.
        pass.fetches = std::clamp(across, pass.fetches, 8);
    }
    pass.threads = 64;
    pass.workgroup = {std::max(pass.threads / pass.rows_each(), 1), 1};
    return pass;
}

/// Passes with tiles of one size share their flags.
void give_tiling(const Problem& problem, Pass& pass, std::vector<DetailPass::Tiling>& tilings) {
    if (pass.steps.empty() || (pass.fragment() && pass.steps.back() > problem.last_layer()))
        return;
    pass.reach = pass.compute() ? reach_of(problem, pass.compute()->layout)
                                : problem.reach_of(pass.steps.back());
    if (pass.reach > longest_flagged_reach)
        return;
    const Size tile = pass.fragment() ? fragment_block
                      : pass.stream() ? Size{pass.stream()->width(), stream_tile_rows}
                                      : pass.block();
    auto same = std::ranges::find(tilings, tile, &DetailPass::Tiling::tile);
    if (same == tilings.end())
        same = tilings.insert(same, {tile});
    same->reach = std::max(same->reach, pass.reach);
    pass.tiling = static_cast<int>(same - tilings.begin());
}

double detail_cycles(const Plan& plan) {
    const GpuProfile& gpu = plan.machine().gpu;
    return gpu.detail_cycles + gpu.detail_colour_cycles * plan.problem[Graph::picture].channels;
}

} // namespace

double busy_share(const Problem& problem, const Layout& layout, Size tile) {
    if (!problem.blend())
        return 1;
    // Fitted to frames of anime: a third of 8x8 tiles, and half of 32x32 ones.
    const int sides = std::max(tile.width + tile.height, smallest_gaining_sides);
    return std::min(0.068 * std::sqrt(sides + 4 * reach_of(problem, layout)), 1.0);
}

void add_detail_passes(Plan& plan) {
    const Problem& problem = plan.problem;
    if (!problem.blend())
        return;
    std::vector<DetailPass::Tiling> tilings;
    for (Pass& pass : plan.passes) {
        give_tiling(problem, pass, tilings);
        if (pass.tiling)
            pass.reads.push_back(plan.flags_pass());
        if (!pass.steps.empty() && pass.steps.back() == problem.last_step())
            pass.reads.push_back(plan.shares_pass());
    }
    const Pass common{.cost = {detail_cycles(plan) / 2},
                      .ends_because = "later passes need all of its result",
                      .grid = {1, 1}};
    const auto added = plan.passes.insert(plan.passes.begin() + plan.shares_pass(), 2, common);
    added[0].schedule = shares_pass();
    added[1].schedule = flags_pass(std::move(tilings));
    added[1].reads = {plan.shares_pass()};
}

bool could_gain_by_skipping(const Plan& plan) {
    if (plan.machine().math == Math::fragment)
        return plan.problem.graph.macs() >= fewest_fragment_macs;
    return detail_cycles(plan) <= most_added_time * total_cost(plan.passes);
}

bool gains_by_skipping(const Plan& plan, const Plan& skipping) {
    if (plan.machine().math == Math::fragment)
        return true;
    // The two plans' estimates differ by more than this, so only the added passes are counted.
    const Pass& last = skipping.passes.back();
    const bool only_blends = last.steps.front() > skipping.problem.last_layer();
    return detail_cycles(plan) + (only_blends ? last.cost.traffic : 0) <=
           most_added_time * total_cost(plan.passes);
}

std::string_view describe(const DetailPass& pass) {
    return pass.tilings.empty() ? "looks for detail" : "flags the tiles that are near detail";
}

} // namespace upshade
