// Linear layers, multiplied out wherever that takes fewer products.

#include "core/limits.h"
#include "graph/border_terms.h"
#include "graph/conv_algebra.h"
#include "graph/rewrites/each.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <numeric>

namespace upshade {
namespace {

/// Wider windows leave a tile little but halo.
constexpr int widest_folded_window = 9;
/// Border terms grow with the fourth power of their depth. This many weights, counted as if no tap
/// were zero, keep them to about a megabyte of shader.
constexpr std::int64_t most_border_weights = 1 << 20;
/// Sums and concats that one fold looks through, one within the other.
constexpr int most_nested_nodes = 4;
/// What a step costs beside its products, in products for each channel.
constexpr int step_products = 16;

/// A convolution of `source`. Its weights are worked out only if the fold is made.
struct Summand {
    NodeId source = 0;
    ConvShape shape;
    /// Empty if the summand is the source as it is.
    std::function<Conv()> make;

    Conv conv() const {
        std::vector<int> all(shape.inputs);
        std::iota(all.begin(), all.end(), 0);
        Conv conv = make ? make() : copying_conv(all, shape.inputs);
        conv.bias.resize(conv.outputs);
        return conv;
    }
};
using Summands = std::vector<Summand>;

/// A 1x1 convolution that moves channels to `first` and on, of `outputs` in all.
Conv placing_conv(int inputs, int first, int outputs) {
    Conv conv{outputs,
              inputs,
              1,
              Padding::zero,
              std::vector<float>(std::size_t{1} * outputs * inputs),
              std::vector<float>(outputs)};
    for (int c = 0; c < inputs; ++c)
        conv.weight(first + c, c, 0, 0) = 1;
    return conv;
}

Conv affine_conv(const Affine& affine) {
    const auto channels = static_cast<int>(affine.scale.size());
    Conv conv = placing_conv(channels, 0, channels);
    for (int c = 0; c < channels; ++c)
        conv.scale_sums(c, affine.scale[c]);
    conv.bias = affine.offset;
    return conv;
}

/// A convolution of a sum is the sum of convolutions, of which only the first has the bias.
Summands convolved(const ConvShape& shape, const std::function<Conv()>& outer, Summands summands) {
    for (Summand& summand : summands) {
        const bool first = &summand == &summands.front();
        ConvShape its = shape;
        its.has_bias &= first;
        summand = {summand.source, composed(its, summand.shape), [=, inner = summand] {
                       Conv conv = outer();
                       if (!first) {
                           std::ranges::fill(conv.bias, 0);
                           for (BorderTerm& term : conv.border_terms)
                               std::ranges::fill(term.bias, 0);
                       }
                       return inner.make ? composed(conv, inner.conv()) : conv;
                   }};
    }
    return summands;
}

/// With one summand for each source, as far as paddings allow. The picture's comes last, so that
/// nothing has to hold it for long.
Summands gathered(const Summands& summands) {
    Summands result;
    for (const Summand& summand : summands) {
        const auto same = std::ranges::find_if(result, [&](const Summand& other) {
            return other.source == summand.source && paddings_fit(other.shape, summand.shape);
        });
        if (same == result.end())
            result.push_back(summand);
        else
            *same = {summand.source, summed(same->shape, summand.shape),
                     [a = *same, b = summand] { return summed(a.conv(), b.conv()); }};
    }
    std::ranges::stable_sort(result, {},
                             [](const Summand& s) { return s.source == Graph::picture; });
    return result;
}

class Folder {
public:
    Folder(Graph graph, Folding folding) : rebuilder_(std::move(graph)), folding_(folding) {}

    std::optional<Graph> run() && {
        std::vector<int> old_readers(rebuilder_.old.size());
        for (const Node& node : rebuilder_.old)
            for (const NodeId input : node.inputs)
                ++old_readers[input];
        bool changed = false;
        for (NodeId id = 0; id < rebuilder_.old.size(); ++id) {
            rebuilder_.keep(id);
            readers_.push_back(old_readers[id]);
            while (const std::optional<NodeId> folded = fold(rebuilder_.made[id])) {
                rebuilder_.made[id] = *folded;
                changed = true;
            }
        }
        return changed ? std::optional(without_unused(std::move(graph_))) : std::nullopt;
    }

private:
    /// The convolutions that a fold takes in.
    using Taken = std::set<NodeId>;
    /// By node, a change in its number of readers.
    using Changes = std::map<NodeId, int>;

    /// One that comes with its own int8 ranges has to stay as it is. The algebra knows neither
    /// groups nor reflection.
    bool can_take(NodeId id) const {
        const Conv* conv = graph_[id].conv();
        return conv && conv->input_ranges.empty() && conv->groups == 1 &&
               conv->padding != Padding::reflect;
    }

    /// The convolutions whose results reach the node unchanged but for sums and factors.
    Taken convolutions_behind(NodeId id, int depth = 0) const {
        Taken found;
        for (const NodeId input : graph_[id].inputs) {
            const Node& node = graph_[input];
            if (can_take(input))
                found.insert(input);
            else if ((node.is<Add>() || node.is<Concat>() || node.is<Affine>()) &&
                     readers_[input] == 1 && depth < most_nested_nodes)
                found.merge(convolutions_behind(input, depth + 1));
        }
        return found;
    }

    /// An input of a node at `depth`.
    Summands opened(NodeId id, const Taken& taken, int depth) const {
        const Node& node = graph_[id];
        if (taken.contains(id))
            return {{node.inputs[0], shape_of(*node.conv()),
                     [this, id] { return *graph_[id].conv(); }}};
        const auto is_taken = [&](NodeId behind) { return taken.contains(behind); };
        if ((node.is<Add>() || node.is<Concat>() || node.is<Affine>()) && readers_[id] == 1 &&
            depth < most_nested_nodes &&
            std::ranges::any_of(convolutions_behind(id, depth + 1), is_taken))
            return summands_of(id, taken, depth + 1);
        return {{id, {node.channels, node.channels}}};
    }

    Summands summands_of(NodeId id, const Taken& taken, int depth) const {
        const Node& node = graph_[id];
        Summands all;
        int first = 0;
        for (const NodeId input : node.inputs) {
            const int inputs = graph_[input].channels;
            Summands some = opened(input, taken, depth);
            if (node.is<Concat>())
                some = convolved({node.channels, inputs},
                                 std::bind_front(placing_conv, inputs, first, node.channels), some);
            all.insert(all.end(), some.begin(), some.end());
            first += inputs;
        }
        all = gathered(all);
        if (const auto* affine = std::get_if<Affine>(&node.operation))
            return convolved({.outputs = first,
                              .inputs = first,
                              .has_bias = std::ranges::any_of(affine->offset, std::identity{})},
                             std::bind_front(affine_conv, *affine), all);
        if (node.conv())
            return convolved(
                shape_of(*node.conv()), [this, id] { return *graph_[id].conv(); }, all);
        return all;
    }

    bool is_allowed(const Summand& summand) const {
        const ConvShape& shape = summand.shape;
        const std::int64_t weights =
            std::int64_t{1} * shape.outputs * shape.inputs * shape.kernel * shape.kernel;
        if (!summand.make)
            return true;
        if (shape.kernel > widest_folded_window || weights > std::int64_t{limits::tensor_values})
            return false;
        if (shape.border_depth == 0)
            return true;
        const bool is_stem = summand.source == Graph::picture && fits_a_stem(shape.inputs, weights);
        return folding_ >= (is_stem ? Folding::stems : Folding::all) &&
               !graph_[summand.source].is<Concat>() &&
               weights * place_count(shape.border_depth) <= most_border_weights;
    }

    /// Kernels multiply whole quads of channels, but for the picture's.
    static std::int64_t products_of(const ConvShape& shape, NodeId source) {
        const auto padded = [](std::int64_t channels) { return (channels + 3) / 4 * 4; };
        const std::int64_t inputs = source == Graph::picture ? shape.inputs : padded(shape.inputs);
        return padded(shape.outputs) * (inputs * shape.kernel * shape.kernel + step_products);
    }

    /// Takes one reader from the node, and returns the products that then go unused.
    std::int64_t release(NodeId id, Changes& changes) const {
        const Node& node = graph_[id];
        if (readers_[id] + --changes[id] > 0)
            return 0;
        std::int64_t products = node.conv() ? products_of(shape_of(*node.conv()), node.inputs[0])
                                : node.is<Add>() ? node.channels * step_products
                                                 : 0;
        for (const NodeId input : node.inputs)
            products += release(input, changes);
        return products;
    }

    /// In products, if the summands take the node's place.
    std::int64_t saving(NodeId id, const Summands& summands, Changes& changes) const {
        std::int64_t products = (std::ssize(summands) - 1) * graph_[id].channels * step_products;
        for (const Summand& summand : summands) {
            ++changes[summand.source];
            products += summand.make ? products_of(summand.shape, summand.source) : 0;
        }
        changes[id] = 1 - readers_[id];
        return release(id, changes) - products;
    }

    NodeId add(const std::string& name, Operation operation, std::vector<NodeId> inputs) {
        readers_.push_back(1);
        return graph_.add(name, std::move(operation), std::move(inputs));
    }

    NodeId replace(NodeId id, const Summands& summands, const Changes& changes) {
        const std::string name = graph_[id].name;
        const int readers = readers_[id];
        std::optional<NodeId> sum;
        for (const Summand& summand : summands) {
            const NodeId made =
                !summand.make
                    ? summand.source
                    : add(sum ? fmt::format("{} of {}", name, graph_[summand.source].name) : name,
                          summand.conv(), {summand.source});
            sum = sum ? add(name, Add{}, {*sum, made}) : made;
        }
        for (const auto& [node, change] : changes)
            readers_[node] += change;
        readers_[*sum] = readers;
        return *sum;
    }

    /// The node that takes this one's place, if any fold saves products.
    std::optional<NodeId> fold(NodeId id) {
        if (!can_take(id) && !graph_[id].is<Add>())
            return std::nullopt;
        // All at once, or any one of them.
        std::vector choices{convolutions_behind(id)};
        for (const NodeId one : Taken(choices.front()))
            choices.push_back({one});

        std::int64_t most = 0;
        Summands best;
        Changes best_changes;
        for (const Taken& taken : choices) {
            Summands summands = summands_of(id, taken, 0);
            Changes changes;
            if (const std::int64_t saved = saving(id, summands, changes);
                saved > most &&
                std::ranges::all_of(summands, [&](const Summand& s) { return is_allowed(s); })) {
                most = saved;
                best = std::move(summands);
                best_changes = std::move(changes);
            }
        }
        return best.empty() ? std::nullopt : std::optional(replace(id, best, best_changes));
    }

    Rebuilder rebuilder_;
    Graph& graph_ = rebuilder_.graph;
    Folding folding_;
    /// For each new node, counting the old ones that are yet to be moved over.
    std::vector<int> readers_;
};

} // namespace

std::optional<Graph> with_linear_layers_folded(const Graph& graph, Folding folding) {
    return Folder(graph, folding).run();
}

} // namespace upshade
