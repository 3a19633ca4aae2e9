#include "graph/rewrites/rewrites.h"

#include "graph/rewrites/each.h"
#include "graph/stages.h"

#include <algorithm>

namespace upshade {

namespace {

/// Nothing if it folds no more than the choice before it.
std::optional<Graph> fold(Graph graph, Folding folding) {
    bool changed = false;
    const auto take = [&](std::optional<Graph> rewritten) {
        changed |= rewritten.has_value();
        if (rewritten)
            graph = *std::move(rewritten);
    };
    take(without_unread_channels(graph));
    take(with_linear_layers_folded(graph, Folding::plain));
    for (const Folding further : {Folding::stems, Folding::all})
        if (further <= folding) {
            changed = false;
            take(with_linear_layers_folded(graph, further));
        }
    return changed ? std::optional(std::move(graph)) : std::nullopt;
}

} // namespace

Graph simplify(Graph graph) {
    graph = fuse_stages(std::move(graph));
    graph = stage_global_pools(std::move(graph));
    return resolve_slices(std::move(graph));
}

std::optional<Graph> rearrange(Graph graph, const Arrangement& arrangement) {
    std::optional<Graph> result = std::move(graph);
    if (arrangement.folding != Folding::none)
        result = fold(*std::move(result), arrangement.folding);
    // The rewrites of dense networks know only one size, and no groups.
    if (result && arrangement != Arrangement{arrangement.folding} &&
        (result->changes_size() || std::ranges::any_of(*result, &Node::is_grouped)))
        return std::nullopt;
    if (result && arrangement.running_sums > 0)
        result = with_running_sums(*result, arrangement.running_sums);
    if (result && arrangement.mirrored_pairs)
        result = with_mirrored_pairs(*result);
    if (result && arrangement.carried_channels > 0)
        result = with_carried_sums(*result, arrangement.carried_channels);
    return result;
}

Graph lower(Graph graph, const KernelLimits& kernels, const Numerics& numerics,
            const Shaping& shaping) {
    for (NodeId id = 0; id < graph.size(); ++id)
        graph[id].origin = id;
    graph = inline_concats(std::move(graph), kernels.most_inputs);
    // Before the fusion, so that a quantiser joins the activation that it follows.
    graph = quantise_layers(std::move(graph), numerics.int8);
    graph = fuse_elementwise(std::move(graph), kernels.most_inputs);

    if (!numerics.statistics.empty())
        rescale(graph, numerics);
    // After the rescaling, which may insist on fp32 sums.
    set_arithmetic(graph, kernels, numerics);
    if (kernels.signed_inputs)
        graph = rectify_when_read(std::move(graph));
    // After every other change of a weight.
    if (numerics.balanced_weights)
        balance_weights(graph);
    if (numerics.saturates)
        saturate(graph);

    if (shaping.shares_residual)
        graph = share_residual(std::move(graph));
    if (shaping.cuts_wide_layers)
        graph = cut_wide_layers(std::move(graph), kernels.most_inputs);
    if (numerics.skipping)
        graph = skip_calm_areas(std::move(graph), *numerics.skipping);
    return graph;
}

} // namespace upshade
