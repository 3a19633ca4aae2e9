#include "read/onnx/borders.h"

#include "core/error.h"
#include "core/limits.h"

#include <algorithm>

namespace upshade::onnx {
namespace {

/// The same channels of the same node, over another region.
Features reframed(const Features& features, const Shuffle& shuffle, const Region& region) {
    Features result = as_picture(features.node, shuffle.channels, shuffle.scale, region);
    const Integers places = result.layout.channels;
    for (std::size_t c = 0; c < places.size(); ++c)
        result.layout.channels[shuffle.order[c]] = places[c];
    return result;
}

} // namespace

bool Borders::spans_picture(const Features& features) const {
    return features.region == picture_.region && features.shape == picture_.shape &&
           features.overhang == picture_.overhang;
}

Features Borders::extended(Features features) {
    Margin margin = *std::exchange(features.margin, std::nullopt);
    if (!spans_picture(features) || border_.value_or(margin.border) != margin.border)
        fail("it follows a second Pad, or one after an unshuffle or a crop; upshade pads the input "
             "picture once");
    border_ = margin.border;
    const Shuffle shuffle = require_picture(features);
    auto& [top, left, bottom, right] = margin.widths;
    bottom -= features.overhang[2];
    right -= features.overhang[3];
    for (std::int64_t& width : margin.widths) {
        if (width < 0 || width % shuffle.scale != 0)
            fail("the Pad before it does not add whole blocks of {0}x{0} pixels to the picture, "
                 "after filling the last ones",
                 shuffle.scale);
        width /= shuffle.scale;
        if (width > limits::margin)
            fail("the Pad before it adds more than the limit of {} pixels to a side",
                 limits::margin * shuffle.scale);
        margin_ = std::max(margin_, width);
    }
    return reframed(features, shuffle, features.region.grown(0, top, bottom).grown(1, left, right));
}

void Borders::require_whole(const Features& output, int scale) const {
    for (const int axis : {0, 1}) {
        const std::int64_t filling = picture_.overhang[2 + axis] * scale;
        const std::int64_t more = (output.region.sides[axis] - picture_.region.sides[axis]) *
                                      picture_.layout.column * scale +
                                  filling - output.overhang[2 + axis];
        // A graph may leave it to its caller to crop the filling of the last blocks.
        if (more != 0 && more != filling)
            refuse_output_side(axis, scale, more);
    }
    if (output.region != picture_.region)
        fail("the output is shifted against the input; expected the same margin on every side");
}

InputStage Borders::input_stage() const {
    const Region whole = picture_.region.grown(0, margin_, margin_).grown(1, margin_, margin_);
    for (const auto& [region, node] : padded_)
        if (region != whole)
            fail("{}: it pads, in a graph that also pads or crops the picture; upshade reads that "
                 "only at the edge of a Pad that adds the same to every side, or that fills the "
                 "blocks of an unshuffle",
                 node);
    return {static_cast<int>(picture_.layout.column), static_cast<int>(margin_),
            border_.value_or(Padding::reflect)};
}

void refuse_output_side(int axis, std::int64_t scale, std::int64_t more) {
    fail("the output's {} is {} times the input's {:+} pixels; expected a Pad of the input that "
         "adds as much as the layers lose or crop",
         axis == 0 ? "height" : "width", scale, more);
}

Features cropped(const Features& features, std::size_t axis, std::int64_t before,
                 std::int64_t after) {
    const Shuffle shuffle = require_picture(features);
    if (before % shuffle.scale != 0)
        fail("it crops {} pixels from the {}; expected a multiple of {}", before,
             axis == 2 ? "top" : "left", shuffle.scale);
    after += features.overhang[axis];
    Features result =
        reframed(features, shuffle,
                 features.region.grown(axis - 2, -before / shuffle.scale, -after / shuffle.scale));
    result.overhang = features.overhang;
    result.overhang[axis] = after % shuffle.scale;
    return result;
}

} // namespace upshade::onnx
