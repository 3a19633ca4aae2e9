#pragma once

#include "read/onnx/call.h"
#include "read/onnx/folding.h"
#include "read/onnx/layers.h"
#include "read/options.h"

#include <list>
#include <unordered_map>

namespace upshade::onnx {

/// Before tracing, which often would trip first over a mere helper of the layer that is to blame.
void require_known_operators(const Graph& graph);

/// Follows the graph from its input to its output, for a picture of one size.
class Tracer {
public:
    /// `picture` is arranged as batch, channels, height and width, whatever the graph takes.
    Tracer(const Graph& graph, const ReadOptions& options, Features picture, bool channels_last,
           Sizes sizes);

    /// Returns the block that the graph has to be traced with. If that is another, it stops early.
    int trace();

    /// Whether a picture of another size could be treated differently.
    bool reads_size() const { return reads_size_; }
    /// Whether that goes for sizes that are no multiple of the block. A graph that unshuffles
    /// without padding has no result for those.
    bool reads_remainder() const { return reads_remainder_; }

    Network finish() &&;

private:
    const Value& value_of(const std::string& name) const;
    /// Returns as `trace` does.
    std::int64_t follow(const GraphNode& node);
    Constant fold(const Call& call, bool reads_size);
    /// As batch, channels, height and width.
    Features output();

    /// What the nodes that work out sizes come to for a larger picture.
    struct Probe {
        std::size_t folded = 0;
        std::unordered_map<std::string, Value> values;
    };
    /// The call stays valid until the same excess is asked for again.
    Call for_larger_picture(Call call, int excess);
    Call with_values_of(Probe& probe, Call call, int excess);

    const Graph& graph_;
    std::optional<Padding> padding_;
    float white_;
    std::int64_t block_;
    std::int64_t colours_;
    std::optional<Colour> stated_colour_;
    Layers layers_;
    ConstantFolder folder_;
    std::unordered_map<std::string, Value> values_;
    /// Inputs that had to be padded or unshuffled for the node that reads them.
    std::list<Value> adapted_;
    /// Of the constants that follow the picture's size.
    std::vector<Call> size_calls_;
    std::map<int, Probe> probes_;
    bool reads_size_ = false;
    bool reads_remainder_ = false;
};

} // namespace upshade::onnx
