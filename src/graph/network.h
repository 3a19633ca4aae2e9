#pragma once

// A Network is a graph of operations that all run at one size, an intake that feeds it the picture
// and a head that makes the result:
//
//     output = clamp(crop(pixel_shuffle(last node)) + base(picture))
//
// With s = scale * unshuffle, channel (c * s + dy) * s + dx of the last node becomes pixel (dy, dx)
// of channel c. The crop removes what the intake added.
// Only NetworkBuilder makes one, so a Network that exists is valid.

#include "graph/colour.h"
#include "graph/intake.h"
#include "graph/operations.h"
#include "graph/resampler.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace upshade {

using NodeId = int;

struct Node {
    std::string name;
    Operation operation;
    std::vector<NodeId> inputs;
    int channels = 0;
};

/// For each node, whether `result` depends on it.
std::vector<bool> needed_for(const std::vector<Node>& nodes, NodeId result);

struct Head {
    int scale = 2;
    std::optional<Resampler> base;
    /// To 0..1, in the network's colour space.
    bool clamp = false;
};

/// Where and when mpv runs the shader that a network was read from. See read/hook_point.h.
struct HookPoint {
    std::string stage;
    /// The operand of WHEN. Empty means always.
    std::string condition;
};

/// Text from the model file or the user, so it may hold anything. Empty means unknown.
struct Metadata {
    std::string name;
    std::string author;
    std::string licence;
    /// Lines that must travel with the weights, such as a published shader's licence header.
    std::string notice;
    std::optional<HookPoint> hook_point;
};

class Network {
public:
    Metadata metadata;

    /// The Input first and the result last; a node follows its inputs, and none is unused.
    const std::vector<Node>& nodes() const { return nodes_; }
    Colour colour() const { return colour_; }
    const Intake& intake() const { return intake_; }
    const Head& head() const { return head_; }

    /// Multiply-accumulates for each of the intake's blocks, and for each pixel of the picture.
    std::int64_t macs() const;
    std::int64_t macs_per_pixel() const;
    /// How many pixels of the picture away, at most, an output pixel looks.
    int reach() const;

private:
    friend class NetworkBuilder;
    Network() = default;

    std::vector<Node> nodes_;
    Colour colour_ = Colour::luma;
    Intake intake_;
    Head head_;
};

/// Checks each node as it is added, and throws an Error that names it.
class NetworkBuilder {
public:
    static constexpr NodeId input = 0;

    explicit NetworkBuilder(Colour colour, int unshuffle = 1);

    /// See Intake.
    void extend_picture(int margin, Border border);

    NodeId add(const std::string& name, Operation operation, std::vector<NodeId> inputs);
    /// Valid until the next node is added.
    const std::vector<Node>& nodes() const { return network_.nodes_; }
    const Node& node(NodeId id) const { return nodes().at(id); }
    int channels(NodeId id) const { return node(id).channels; }

    /// Drops the nodes that `result` does not depend on, and resolves slices.
    Network finish(NodeId result, Head head, Metadata metadata = {}) &&;

private:
    Network network_;
    std::size_t weight_count_ = 0;
    int channel_count_ = 0;
};

} // namespace upshade
