#include "plan/half_precision.h"

#include "base/error.h"
#include "base/half.h"
#include "base/parallel.h"
#include "base/text.h"
#include "network/convolve.h"
#include "network/evaluate.h"
#include "network/synthetic.h"
#include "plan/weights.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace upshade {
namespace {

/// The first value beyond `limit`, NaN included.
std::optional<float> beyond(const std::vector<float>& values, float limit) {
    for (const float value : values)
        if (!(std::abs(value) <= limit))
            return value;
    return std::nullopt;
}

} // namespace

void check_weight_range(const Program& program, Math math) {
    // The weight table adds one to each float's exponent.
    constexpr float largest_float = 0x1p126F;
    for (const Step& step : program) {
        const Convolution* work = step.convolution();
        if (!work)
            continue;
        const bool halves = math != Math::fp32 && !work->int8();
        auto vectors = channel_vectors(*work);
        vectors.push_back(work->conv.weights);
        for (const auto& values : vectors)
            if (const auto value = beyond(values, halves ? largest_half : largest_float))
                fail("layer {}: a weight or bias of {} is beyond {}", quote(step.name), *value,
                     halves ? "fp16, which ends at 65504; use --math fp32" : "fp32");
    }
}

void check_activation_range(const Network& network) {
    const Image picture = synthetic_picture(channel_count(network.colour()), 32, 32, 1);
    const auto check = [](const Image& image, std::string_view what) {
        if (const auto value = beyond(image.values, largest_half))
            fail("{} reaches {} on a trial picture; shaders store feature maps in fp16, which "
                 "ends at 65504",
                 what, *value);
    };
    check(evaluate_with(network, picture,
                        [&](NodeId id, const Conv& conv, const Image& input) {
                            check(input, fmt::format("the input of layer {}",
                                                     quote(network.nodes()[id].name)));
                            return convolve(input, conv);
                        }),
          "the output");
}

bool tolerates_half_sums(const Network& network) {
    constexpr double spare_db = 4;
    std::array<double, 2> accuracy{};
    parallel_for(accuracy.size(), [&](int seed) {
        const Image picture = synthetic_picture(channel_count(network.colour()), 48, 32, seed);
        const auto result = [&](Sums sums) {
            return evaluate_with(network, picture, [&](NodeId, Conv conv, const Image& input) {
                for (float& weight : conv.weights)
                    weight = sums == Sums::half ? from_half(to_half(weight)) : weight;
                return convolve(input, conv, sums);
            });
        };
        accuracy[seed] = psnr(result(Sums::half), result(Sums::single));
    });
    return std::ranges::min(accuracy) >= required_psnr(Math::fp16) + spare_db;
}

} // namespace upshade
