#include "numerics/skipping.h"

#include "core/parallel.h"
#include "graph/convolve.h"
#include "graph/detail.h"
#include "graph/evaluate.h"
#include "graph/stages.h"
#include "numerics/accuracy.h"
#include "numerics/calm_filter.h"
#include "numerics/faint_pictures.h"

#include <algorithm>
#include <cmath>

namespace upshade {
namespace {

/// In levels of 255. Higher ones free little more of a frame and leave no margin, and under the
/// last, dither alone counts as detail.
constexpr std::array skip_thresholds{1.6F, 1.4F, 1.2F, 1.0F, 0.8F};
/// Of faint pictures. The calm parts of real frames are mostly like the first third.
constexpr std::array faint_contrasts{0.3F, 0.6F, 1.0F, 1.5F, 2.2F, 3.2F};

// What is promised for skipping's own error on real frames: the mean, each frame, and each pixel.
constexpr double promised_mean_psnr = 64;
constexpr double promised_lowest_psnr = 60;
constexpr double promised_worst_pixel = 4;
/// A faint picture is calm all over, and a real frame is not. So it may do this much worse.
constexpr double faint_allowance = 1;
/// A picture that is left to the network has no error, and must not make up for the others.
constexpr double best_counted_psnr = 72;

/// Zero padding draws an edge of its own around a calm picture. It ends where it changes no pixel
/// by this many levels.
constexpr float faded_border = 0.5F;

/// What the network does inside a picture, it then does up to the border of a small one.
Graph with_edges_repeated(Graph graph) {
    for (Node& node : graph)
        if (Conv* conv = node.conv())
            conv->padding = Padding::edge;
    return graph;
}

Response response_to(const Graph& graph, const Image& picture) {
    Response response;
    response.output = evaluate_graph(graph, picture, [&](const Evaluation& so_far, NodeId id) {
        Image value = evaluate_node(so_far, id);
        if (id == Graph::picture)
            response.picture = value;
        if (graph[id].is<Output>())
            response.layers = so_far.values[graph[id].inputs[0]];
        return value;
    });
    return response;
}

/// Runs only the output stage.
Image output_from(const Graph& graph, const Image& picture, const Image& layers) {
    const NodeId last = graph.nodes().back().inputs[0];
    return evaluate_graph(graph, picture, [&](const Evaluation& so_far, NodeId id) {
        return graph[id].is<Output>() ? evaluate_node(so_far, id) : id == last ? layers : Image();
    });
}

/// Some pictures, and what the network makes of them.
struct Samples {
    Samples(const Graph& of_graph, std::vector<Image> its_pictures, const Progress& progress)
        : graph(of_graph), pictures(std::move(its_pictures)), responses(pictures.size()) {
        parallel_for(
            static_cast<int>(pictures.size()),
            [&](int i) { responses[i] = response_to(graph, pictures[i]); },
            "running the model on faint pictures", progress);
    }

    /// One for each picture.
    std::vector<SkippingError> errors_of(const Skipping& skipping) const {
        std::vector<SkippingError> errors(pictures.size());
        parallel_for(static_cast<int>(pictures.size()), [&](int i) {
            const auto& [picture, layers, expected] = responses[i];
            const Image result = output_from(graph, pictures[i],
                                             blended(layers, convolve(picture, skipping.filter),
                                                     network_shares(picture, skipping.blend)));
            errors[i] = {skipping.blend.threshold,
                         std::min(psnr(result, expected), best_counted_psnr),
                         worst_pixel(result, expected)};
        });
        return errors;
    }

    const Graph& graph;
    std::vector<Image> pictures;
    std::vector<Response> responses;
};

/// Their mean PSNR and their worst pixel.
SkippingError summed_up(std::span<const SkippingError> errors) {
    SkippingError all{errors.front().threshold};
    for (const SkippingError& error : errors) {
        all.psnr += error.psnr / static_cast<double>(errors.size());
        all.worst_pixel = std::max(all.worst_pixel, error.worst_pixel);
    }
    return all;
}

/// How far into a flat picture the network's padding shows.
int border_of(const Graph& graph, const Graph& unpadded) {
    const int side = 2 * graph.reach() + 1;
    const int scale = output_stage(graph).scale;
    int border = 0;
    for (const float level : {0.07F, 0.3F, 0.6F, 0.92F}) {
        Image flat(graph[Graph::picture].channels, side, side);
        std::ranges::fill(flat.values, level);
        const Image padded = evaluate_graph(graph, flat);
        const Image inside = evaluate_graph(unpadded, crop(flat, 0, 0, 1, 1));
        for (int y = 0; y < side; ++y)
            for (int x = 0; x < side; ++x)
                if (worst_pixel(crop(padded, x * scale, y * scale, scale, scale), inside) >
                    faded_border)
                    border = std::max(border, 1 + std::min({x, y, side - 1 - x, side - 1 - y}));
    }
    return border;
}

} // namespace

std::string to_string(const Result<SkippingError>& skipping) {
    if (!skipping)
        return fmt::format("runs the network everywhere, since {}", skipping.reason().what());
    return fmt::format("skips calm areas, with a threshold of {:g}: {:.1f} dB against the network "
                       "on faint pictures, worst pixel {:.0f} of 255",
                       skipping->threshold, skipping->psnr, std::ceil(skipping->worst_pixel));
}

bool leaves_room_for_skipping(double psnr, double required, double stricter) {
    return mean_square(psnr) + mean_square(promised_mean_psnr + stricter) <= mean_square(required);
}

Result<CheckedSkipping> choose_skipping(const Graph& graph, double stricter,
                                        const Progress& progress) {
    if (!input_stage(graph).is_plain())
        return refusal("it unshuffles or extends the picture");
    const Error unlike = refusal("no filter comes near enough to what it does in calm areas");
    const Graph unpadded = with_edges_repeated(graph);
    const int channels = graph[Graph::picture].channels;
    const Samples flat(unpadded, flat_pictures(channels), progress);
    const Samples faint(unpadded, faint_pictures(channels, faint_contrasts), progress);
    Skipping skipping{{skip_thresholds.front()}, fit_calm_filter(flat.responses, faint.responses)};
    if (std::ranges::min(flat.errors_of(skipping), {}, &SkippingError::psnr).psnr <
        promised_lowest_psnr + stricter)
        return unlike;

    const Samples edges(unpadded, edges_on_faint_pictures(channels), progress);
    for (const float threshold : skip_thresholds) {
        skipping.blend.threshold = threshold;
        const std::vector<SkippingError> errors = faint.errors_of(skipping);
        const SkippingError faintest = summed_up(std::span(errors).first(errors.size() / 3));
        SkippingError error = summed_up(errors);
        error.worst_pixel =
            std::max(error.worst_pixel, summed_up(edges.errors_of(skipping)).worst_pixel);
        if (std::min(error.psnr, faintest.psnr) >=
                promised_mean_psnr - faint_allowance + stricter &&
            error.worst_pixel <= promised_worst_pixel * std::pow(10, -stricter / 20)) {
            skipping.blend.border = border_of(graph, unpadded);
            return CheckedSkipping{std::move(skipping), error};
        }
    }
    return unlike;
}

} // namespace upshade
