#pragma once

// Every rewrite of the graph, in three groups. rewrites.cpp lists them in their order.

#include "graph/graph.h"

#include <map>
#include <set>

namespace upshade {

/// The rewrites that pay on every GPU. The result has fused stages, and is still in floats.
Graph simplify(Graph graph);

/// Which linear layers are multiplied out. Each choice includes those before it.
enum class Folding {
    none,
    /// Those that need no border terms. Channels that nothing reads go too.
    plain,
    /// Also those that become stems with border terms.
    stems,
    all
};

/// Another way to compute a network, which pays on some GPUs.
struct Arrangement {
    Folding folding = Folding::none;

    // The rest is for dense networks. See dense.cpp.

    /// Layers join a running sum this many at a time. Zero is no running sum.
    int running_sums = 0;
    bool mirrored_pairs = false;
    /// A layer carries the running sum while both fit this many channels.
    int carried_channels = 0;

    bool operator==(const Arrangement&) const = default;
};

/// Nothing if some part of the arrangement finds nothing to change.
std::optional<Graph> rearrange(Graph graph, const Arrangement& arrangement);

/// Convolutions, by their nodes before `lower`.
using LayerSet = std::set<NodeId>;

/// A convolution in whole numbers:
///
///     q = clamp(round(x / input_step + zero_point), -int8_limit, int8_limit)
///     y = sum(weight * (q - zero_point)) * sum_scale + bias
struct Int8Conv {
    Conv conv;
    std::vector<float> input_step;
    std::vector<float> zero_point;
    std::vector<float> sum_scale;
};
using Int8Layers = std::map<NodeId, Int8Conv>;

/// What a channel was seen to hold.
struct ChannelStatistics {
    float low = 0;
    float high = 0;
    /// The median value, and the median distance from it.
    float centre = 0;
    float spread = 0;
};
/// By node and channel.
using Statistics = std::vector<std::vector<ChannelStatistics>>;

enum class Rescaling {
    /// Keeps feature maps, sums and weights well clear of overflow.
    large,
    /// Also lifts faint ones, and takes away offsets that they ride on.
    all
};

/// What a machine's kernels can do.
struct KernelLimits {
    /// The feature maps that one step may read.
    int most_inputs = 0;
    /// Whether they obey Conv::signs.
    bool signed_inputs = false;
    /// In fp16, layers of up to so many weights take Winograd's products, or two sums.
    int most_winograd_weights = 0;
    int most_two_sum_weights = 0;
    /// As in Arithmetic.
    int products_per_rounding = 0;

    bool operator==(const KernelLimits&) const = default;
};

/// How a network is left out where the picture is calm.
struct Skipping {
    Blend blend;
    /// Of the picture. It takes the place of the layers.
    Conv filter;
};

/// What the precision check chooses.
struct Numerics {
    /// Of the products that are not in int8.
    Number floats = Number::single;
    /// These have fp16 products, whatever `floats` is.
    LayerSet half_products;
    /// Layers that are in neither have plain sums.
    LayerSet blocked_sums;
    LayerSet fp32_sums;
    Int8Layers int8;
    /// Of the steps that all the other choices give. Without any, nothing is rescaled.
    Statistics statistics;
    Rescaling rescaling = Rescaling::large;
    bool balanced_weights = false;
    bool saturates = false;
    std::optional<Skipping> skipping;

    Number floats_of(const Node& layer) const {
        return half_products.contains(layer.origin) ? Number::half : floats;
    }
};

/// What suits a schedule. Neither changes any value.
struct Shaping {
    bool shares_residual = false;
    bool cuts_wide_layers = false;
};

/// The graph as shaders run it. Each node between the Input and the Output is then a *step*: a
/// Conv with its activation, a Formula or a Blend. The Output reads the last step.
Graph lower(Graph graph, const KernelLimits& kernels, const Numerics& numerics = {},
            const Shaping& shaping = {});

} // namespace upshade
