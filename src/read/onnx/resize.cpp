#include "read/onnx/resize.h"

#include "core/error.h"
#include "core/limits.h"

#include <fmt/ranges.h>

#include <cmath>

namespace upshade::onnx {
namespace {

/// Opset 10 has no region of interest and no choice of coordinates or rounding.
bool is_first_version(const Call& call) {
    return call.opset < 11;
}

int scale_of(const Call& call) {
    const Shape shape = call.apparent_shape(0);
    const bool by_size = call.has(3) && !call.constant(3).values.empty();
    const Numbers& given = call.constant(by_size ? 3 : is_first_version(call) ? 1 : 2);
    const Integers axes = call.integers("axes", {0, 1, 2, 3});
    if (given.values.size() != axes.size())
        fail("expected {} scales or sizes, found {}", axes.size(), given.values.size());
    std::vector<float> scales(shape.size(), 1);
    for (std::size_t i = 0; i < axes.size(); ++i) {
        const std::size_t axis = axis_index(axes[i], shape.size());
        scales[axis] =
            static_cast<float>(given.values[i] / static_cast<double>(by_size ? shape[axis] : 1));
    }
    if (call.word("keep_aspect_ratio_policy", "stretch") == "stretch" || axes.size() == 2)
        for (int scale = 1; scale <= limits::scale; ++scale)
            if (const auto s = static_cast<float>(scale); scales == std::vector<float>{1, 1, s, s})
                return scale;
    fail("it scales the axes by {}; expected height and width by one whole number up to {}",
         fmt::join(scales, ", "), limits::scale);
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

} // namespace

Resampler resampler_of(const Call& call) {
    const int scale = scale_of(call);
    const std::string mode = call.word("mode", "nearest");
    const std::string coordinates = call.word("coordinate_transformation_mode",
                                              is_first_version(call) ? "asymmetric" : "half_pixel");
    const std::string rounding =
        call.word("nearest_mode", is_first_version(call) ? "floor" : "round_prefer_floor");
    if (scale == 1 && !coordinates.starts_with("tf_"))
        return nearest(1);
    if (scale > 1 && coordinates == "tf_half_pixel_for_nn" && mode == "nearest")
        return nearest_from(0.5, scale, rounding);

    const bool centred = coordinates == "half_pixel" || coordinates == "pytorch_half_pixel" ||
                         coordinates == "half_pixel_symmetric";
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

} // namespace upshade::onnx
