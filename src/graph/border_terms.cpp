#include "graph/border_terms.h"

#include "core/limits.h"

#include <algorithm>
#include <ranges>

namespace upshade {
namespace {

/// To the sums of all outputs at one pixel.
void add_term(std::vector<float>& sums, const BorderTerm& term, const Image& input, Padding padding,
              int x, int y) {
    for (const BorderTerm::Tap& tap : term.taps) {
        const int column = std::clamp(x + tap.x, 0, input.width - 1);
        const int row = std::clamp(y + tap.y, 0, input.height - 1);
        if (padding == Padding::zero && (column != x + tap.x || row != y + tap.y))
            continue;
        for (int i = 0; i < input.channels; ++i)
            for (std::size_t o = 0; o < sums.size(); ++o)
                sums[o] += tap.weights[i * sums.size() + o] * input.at(i, row, column);
    }
}

} // namespace

int place_of(const Distances& distances, int depth) {
    int place = 0;
    for (const int distance : std::views::reverse(distances))
        place = place * (depth + 1) + std::min(distance, depth);
    return place;
}

int place_count(int depth) {
    return place_of({depth, depth, depth, depth}, depth) + 1;
}

Distances distances_of(int place, int depth) {
    Distances distances{};
    for (int& distance : distances) {
        distance = place % (depth + 1) == depth ? limits::picture_side : place % (depth + 1);
        place /= depth + 1;
    }
    return distances;
}

bool has_reader_with_border_terms(const Graph& graph, NodeId id) {
    return std::ranges::any_of(graph, [&](const Node& node) {
        return node.conv() && node.conv()->border_depth > 0 && node.inputs[0] == id;
    });
}

void add_border_terms(Image& sums, const Image& input, const Conv& conv) {
    std::vector<float> added;
    for (int y = 0; conv.border_depth > 0 && y < input.height; ++y)
        for (int x = 0; x < input.width; ++x) {
            const Distances distances{x, y, input.width - 1 - x, input.height - 1 - y};
            if (std::ranges::min(distances) >= conv.border_depth)
                continue;
            const BorderTerm& term = conv.border_terms[place_of(distances, conv.border_depth)];
            added = term.bias;
            add_term(added, term, input, conv.padding, x, y);
            for (int o = 0; o < conv.outputs; ++o)
                sums.at(o, y, x) += added[o];
        }
}

} // namespace upshade
