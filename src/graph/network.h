#pragma once

// A Network is a graph that enlarges one picture, with what its file says about it. Only
// NetworkBuilder makes one, so a Network that exists is valid and within the limits.

#include "graph/graph.h"

namespace upshade {

/// Where and when mpv runs the shader that a network was read from. See read/hook_point.h.
struct HookPoint {
    std::string stage;
    /// The operand of WHEN. Empty means always.
    std::string condition;
    /// The operands of its last pass's OFFSET.
    float offset_x = 0;
    float offset_y = 0;
    /// The WHEN of a first pass that doubles CHROMA, if it has such a pass. Empty means always.
    std::optional<std::string> doubles_chroma;

    bool has_offset() const { return offset_x != 0 || offset_y != 0; }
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

    /// From the picture to its enlargement, with no unused node.
    const Graph& graph() const { return graph_; }

    // The graph as a model file describes it.
    const InputStage& input_stage() const { return input_stage_; }
    const OutputStage& output_stage() const { return head_; }
    Colour colour() const { return input_stage_.colour; }
    /// A copy of the nodes between those two stages, after one for their input.
    std::vector<Node> layers() const;

    std::int64_t macs_per_pixel() const { return graph_.macs(); }

private:
    friend class NetworkBuilder;
    Network() = default;

    Graph graph_;
    InputStage input_stage_;
    OutputStage head_;
};

/// Takes a network's layers from a reader. It checks each as it is added, and throws an Error that
/// names it.
class NetworkBuilder {
public:
    /// The picture, in the layers' colour space and unshuffled.
    static constexpr NodeId input = Graph::picture;

    /// A colour picture is clipped.
    explicit NetworkBuilder(Colour colour, int unshuffle = 1);
    explicit NetworkBuilder(const InputStage& input_stage);

    /// As in Extend.
    void extend_picture(int margin, Padding border);
    /// For a file that shows only at its end that its three channels are Y, U and V.
    void make_chroma();

    NodeId add(const std::string& name, Operation operation, std::vector<NodeId> inputs);
    /// Valid until the next node is added.
    const std::vector<Node>& nodes() const { return graph_.nodes(); }
    const Node& node(NodeId id) const { return graph_[id]; }
    int channels(NodeId id) const { return node(id).channels; }
    Extent size(NodeId id) const { return node(id).size; }

    /// With s = scale * unshuffle, `result` has s * s channels for each colour, as Shuffle takes
    /// them. Nodes that it does not depend on are dropped.
    Network finish(NodeId result, OutputStage head, Metadata metadata = {}) &&;

private:
    void check_limits(const Operation& operation, const std::vector<NodeId>& inputs) const;

    Graph graph_;
    InputStage input_stage_;
    std::size_t weight_count_ = 0;
    int channel_count_ = 0;
};

} // namespace upshade
