#include "read/onnx/resize.h"

#include "core/error.h"
#include "core/limits.h"
#include "read/onnx/sizes.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace upshade::onnx {
namespace {

/// Opsets 9 and 10 have no region of interest and no choice of coordinates or rounding.
bool is_first_version(const Call& call) {
    return call.opset < 11;
}

bool is_by_size(const Call& call) {
    return call.has(3) && !call.constant(3).values.empty();
}

/// The scales or the sizes, of the rows and of the columns.
std::array<double, 2> asked_of(const Call& call) {
    const Shape shape = call.apparent_shape(0);
    const bool by_size = is_by_size(call);
    const Numbers& given = call.constant(by_size ? 3 : is_first_version(call) ? 1 : 2);
    const Integers axes = call.integers("axes", {0, 1, 2, 3});
    if (given.values.size() != axes.size())
        fail("expected {} scales or sizes, found {}", axes.size(), given.values.size());
    const std::vector<double> unchanged = by_size ? std::vector<double>(shape.begin(), shape.end())
                                                  : std::vector<double>(shape.size(), 1);
    std::vector<double> asked = unchanged;
    for (std::size_t i = 0; i < axes.size(); ++i)
        asked[axis_index(axes[i], shape.size())] = given.values[i];
    if (asked[0] != unchanged[0] || asked[1] != unchanged[1] ||
        !(std::min(asked[2], asked[3]) > 0 && std::max(asked[2], asked[3]) < 1e6))
        fail("it asks for {}; expected only the height and the width to change",
             fmt::join(asked, ", "));
    return {asked[2], asked[3]};
}

/// So many pixels become so many, if that is the same for both axes and one of the two is 1.
std::optional<std::pair<int, int>> whole_ratio(const Call& call) {
    std::array<double, 2> scales = asked_of(call);
    for (const int axis : {0, 1})
        scales[axis] /=
            static_cast<double>(is_by_size(call) ? call.apparent_shape(0)[2 + axis] : 1);
    for (int factor = 1; factor <= limits::reduction; ++factor)
        for (const auto& [from, to] : {std::pair(1, factor), std::pair(factor, 1)})
            if (std::ranges::all_of(scales, [exact = static_cast<float>(to) /
                                                     static_cast<float>(from)](double scale) {
                    return static_cast<float>(scale) == exact;
                }))
                return std::pair(from, to);
    return std::nullopt;
}

std::string coordinates_of(const Call& call) {
    return call.word("coordinate_transformation_mode",
                     is_first_version(call) ? "asymmetric" : "half_pixel");
}

std::string rounding_of(const Call& call) {
    return call.word("nearest_mode", is_first_version(call) ? "floor" : "round_prefer_floor");
}

bool is_centred(std::string_view coordinates) {
    return coordinates == "half_pixel" || coordinates == "pytorch_half_pixel" ||
           coordinates == "half_pixel_symmetric";
}

/// `position` is in input pixels, from the centre of the one that the output pixel lies in.
int nearest_offset(double position, std::string_view rounding) {
    if (rounding == "floor")
        return static_cast<int>(std::floor(position));
    if (rounding == "ceil")
        return static_cast<int>(std::ceil(position));
    if (rounding == "round_prefer_floor")
        return static_cast<int>(std::ceil(position - 0.5));
    if (rounding == "round_prefer_ceil")
        return static_cast<int>(std::floor(position + 0.5));
    fail("its nearest_mode '{}' is unknown", rounding);
}

/// Phase 0 lies `first` output pixels from the centre of its input pixel.
Resampler nearest_from(double first, int scale, std::string_view rounding) {
    Resampler shifted{"shifted nearest"};
    bool moved = false;
    for (int phase = 0; phase < scale; ++phase) {
        const int offset = nearest_offset((first + phase) / scale, rounding);
        shifted.taps.emplace_back(3)[1 + offset] = 1;
        moved = moved || offset != 0;
    }
    return moved ? shifted : nearest(scale);
}

/// For a whole factor.
Resampler resampler_of(const Call& call, int scale) {
    const std::string mode = call.word("mode", "nearest");
    const std::string coordinates = coordinates_of(call);
    const std::string rounding = rounding_of(call);
    if (scale == 1 && !coordinates.starts_with("tf_"))
        return nearest(1);
    if (scale > 1 && coordinates == "tf_half_pixel_for_nn" && mode == "nearest")
        return nearest_from(0.5, scale, rounding);

    const bool centred = is_centred(coordinates);
    if (!centred && coordinates != "asymmetric")
        fail("its coordinate_transformation_mode is '{}'; expected half_pixel or asymmetric, which "
             "treat all pixels alike (align_corners=False in PyTorch)",
             coordinates);
    const Alignment alignment = centred ? Alignment::centred : Alignment::first_pixel;
    if (mode == "nearest")
        return nearest_from(centred ? 0.5 - 0.5 * scale : 0, scale, rounding);
    if (mode == "linear")
        return bilinear(scale, alignment);
    if (mode != "cubic")
        fail("its mode is '{}'; expected nearest, linear or cubic", mode);
    const float sharpness = call.number("cubic_coeff_a", -0.75F);
    if (!(std::abs(sharpness) <= 2))
        fail("its cubic_coeff_a is {}; expected -2 to 2", sharpness);
    Resampler cubic = bicubic(scale, sharpness, alignment);
    cubic.renormalise = call.integer("exclude_outside", 0) != 0;
    return cubic;
}

/// Without its ratio.
Interpolate interpolation_of(const Call& call) {
    using enum Interpolate::Filter;
    const std::string mode = call.word("mode", "nearest");
    if (mode != "nearest" && mode != "linear")
        fail("its mode is '{}'; expected nearest or linear, or cubic to enlarge by a whole factor",
             mode);
    const std::string coordinates = coordinates_of(call);
    const std::string rounding = rounding_of(call);
    if (coordinates == "tf_half_pixel_for_nn" && mode == "nearest" && rounding == "floor")
        return {half_up};
    if (!is_centred(coordinates) && coordinates != "asymmetric" && coordinates != "align_corners")
        fail("its coordinate_transformation_mode is '{}'; expected half_pixel, asymmetric or "
             "align_corners",
             coordinates);
    const Interpolate::Filter nearest = nearest_offset(0.25, rounding) > 0   ? ceil
                                        : nearest_offset(0.5, rounding) > 0  ? half_up
                                        : nearest_offset(0.75, rounding) > 0 ? half_down
                                                                             : floor;
    return {mode == "linear" ? bilinear : nearest,
            is_centred(coordinates)       ? Interpolate::Align::edges
            : coordinates == "asymmetric" ? Interpolate::Align::first
                                          : Interpolate::Align::corners};
}

Extent size_given(const Call& call, const Layers& layers) {
    const auto sides = [](const Call& any) {
        const auto [rows, columns] = asked_of(any);
        return Sides{std::llround(rows), std::llround(columns)};
    };
    if (call.for_larger_picture)
        return size_asked(call, layers, sides);
    // A graph for one size does not say where its numbers came from.
    const std::optional<Extent> known = known_size(layers, 0, sides(call)[0]);
    if (known && layers.sides_of(*known) == sides(call))
        return *known;
    const auto ratio = whole_ratio(call);
    if (!ratio)
        fail("it makes a size that no earlier layer has; export the model with an open input size");
    return size_of(call.features(0), layers).times(ratio->second).divided(ratio->first);
}

} // namespace

Features resize(const Call& call, Layers& layers) {
    const Features& features = call.features(0);
    require_picture(features);
    if (call.word("keep_aspect_ratio_policy", "stretch") != "stretch" &&
        (call.integers("axes").size() != 2 || layers.has_own_sizes()))
        fail("it keeps the aspect ratio by itself; expected the policy 'stretch'");
    const auto [from, to] = whole_ratio(call).value_or(std::pair(0, 0));
    std::optional<Extent> size;
    if (is_by_size(call) && layers.has_own_sizes())
        size = size_given(call, layers);

    const bool enlarges_wholly = from == 1 && to <= limits::scale &&
                                 coordinates_of(call) != "align_corners" &&
                                 (!size || size == size_of(features, layers).times(to));
    const bool of_picture = layers.is_input_in_other_units(features.node);
    if (enlarges_wholly && (to == 1 || of_picture || call.word("mode", "") == "cubic")) {
        const Resampler resampler = resampler_of(call, to);
        if (to == 1)
            return features;
        return layers.resize(call.node.name,
                             of_picture ? features : at_own_size(call.node.name, features, layers),
                             resampler);
    }

    layers.require_own_sizes();
    Interpolate how = interpolation_of(call);
    if (!size && from == 0)
        fail("it scales by {}; expected one whole number, or one over it, for height and width",
             fmt::join(asked_of(call), " and "));
    const Extent input = size_of(features, layers);
    if (!size) {
        how.from = from;
        how.to = to;
    }
    const Extent result = size ? *size : input.times(to).divided(from);
    if (result.area() < input.area() && (call.integer("antialias", 0) != 0 ||
                                         (!size && coordinates_of(call) == "half_pixel_symmetric")))
        fail("it reduces with antialias or half_pixel_symmetric; export it without");
    return gather(call.node.name, features, how, result, layers);
}

} // namespace upshade::onnx
