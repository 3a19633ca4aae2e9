#include "graph/cpu_enlarger.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/parallel.h"
#include "graph/convolve.h"
#include "graph/evaluate.h"

#include <algorithm>
#include <cmath>

namespace upshade {
namespace {

/// The most that the feature maps of one evaluation take at a time.
std::size_t peak_bytes(const Graph& graph, const Image& picture) {
    const std::vector<NodeId> last_use = graph.last_uses();
    std::vector<std::size_t> released(graph.size());
    std::size_t held = 0;
    std::size_t peak = 0;
    for (NodeId id = 0; id < graph.size(); ++id) {
        const Node& node = graph[id];
        const std::size_t bytes = sizeof(float) * node.channels * node.size.of(picture.width) *
                                  node.size.of(picture.height);
        held += bytes;
        peak = std::max(peak, held);
        released[last_use[id]] += bytes;
        held -= released[id];
    }
    return peak;
}

Image convolve_in_bands(const Image& image, const Conv& conv) {
    const int reach = conv.kernel / 2;
    const int rows = 16 * (reach + 1);
    Image result(conv.outputs, image.width, image.height);
    parallel_for((image.height + rows - 1) / rows, [&](int band) {
        const int first = band * rows;
        const int end = std::min(first + rows, image.height);
        const int top = std::max(first - reach, 0);
        const int bottom = std::min(end + reach, image.height);
        const Image part = convolve(crop(image, 0, top, image.width, bottom - top), conv);
        paste(crop(part, 0, first - top, image.width, end - first), result, 0, first);
    });
    return result;
}

/// Layer by layer, with the cores sharing each convolution.
Image evaluate_whole(const Graph& graph, const Image& picture) {
    if (const std::size_t bytes = peak_bytes(graph, picture); bytes > limits::whole_picture_bytes)
        fail("the model needs the whole picture at once, and at {}x{} that takes {} GiB of memory; "
             "the limit is {} GiB, so use a smaller picture",
             picture.width, picture.height, (bytes >> 30) + 1, limits::whole_picture_bytes >> 30);
    return evaluate_graph(graph, picture, [&](const Evaluation& so_far, NodeId id) {
        const Node& node = graph[id];
        return node.conv() ? convolve_in_bands(so_far.values[node.inputs[0]], *node.conv())
                           : evaluate_node(so_far, id);
    });
}

} // namespace

Enlarger cpu_enlarger(const Network& network) {
    const Graph& graph = network.graph();
    const int channels = channel_count(network.colour());
    if (graph.changes_size())
        return {.run = [&graph](const Image& picture) { return evaluate_whole(graph, picture); },
                .channels = channels,
                .side = limits::picture_side};
    const int widest = std::ranges::max_element(graph, {}, &Node::channels)->channels;
    // Wide networks get smaller pieces, to keep their feature maps near 16 MB.
    const int side = std::min(256, static_cast<int>(2048 / std::sqrt(widest)));
    // Overlap stays a bounded share of the work however deep the network is.
    return {.run = [&graph](const Image& piece) { return evaluate_graph(graph, piece); },
            .channels = channels,
            .side = std::max(side, 8 * graph.reach()),
            .overlap = graph.reach(),
            .concurrent = true};
}

Image evaluate(const Network& network, const Image& picture, const Progress& progress) {
    return enlarge_in_pieces(picture, cpu_enlarger(network), progress);
}

} // namespace upshade
