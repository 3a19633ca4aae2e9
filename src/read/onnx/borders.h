#pragma once

// A graph may pad the picture once, lose that margin layer by layer or crop it, and fill the last
// blocks of an unshuffle. A Network instead runs every layer on the picture with its whole margin.
// The two agree wherever the graph has a value, as long as the layers that pad for themselves do so
// at the edge of that margin.

#include "graph/operations.h"
#include "read/onnx/features.h"

#include <map>
#include <string>

namespace upshade::onnx {

class Borders {
public:
    /// `picture` is the input as batch, channels, height and width.
    explicit Borders(Features picture) : picture_(std::move(picture)) {}

    /// Whether it has the size and the blocks of the input.
    bool spans_picture(const Features& features) const;

    /// Adds the margin that a Pad left on the input, or on a function of its single values.
    Features extended(Features features);

    /// Notes that a node looks beyond `region`.
    void pads_at(const Region& region, const std::string& node) { padded_.emplace(region, node); }

    /// Refuses an output that is not the whole picture, `scale` times.
    void require_whole(const Features& output, int scale) const;

    /// Refuses a node that pads elsewhere than at the margin's edge.
    InputStage input_stage() const;

private:
    Features picture_;
    std::optional<Padding> border_;
    std::int64_t margin_ = 0;
    std::map<Region, std::string> padded_;
};

/// The output's height (axis 0) or width is `more` pixels off `scale` times the input's.
[[noreturn]] void refuse_output_side(int axis, std::int64_t scale, std::int64_t more);

/// Without `before` and `after` of the rows (axis 2) or columns (axis 3) of a picture.
Features cropped(const Features& features, std::size_t axis, std::int64_t before,
                 std::int64_t after);

} // namespace upshade::onnx
