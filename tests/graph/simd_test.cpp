#include "core/half.h"
#include "core/vector_math.h"
#include "graph/convolve.h"
#include "graph/synthetic.h"
#include "support/networks.h"
#include "support/testing.h"

#include <hwy/targets.h>

#include <algorithm>
#include <cmath>
#include <numeric>

using namespace upshade;

namespace {

/// As on each older processor that this one can stand in for.
void on_each_instruction_set(const std::function<void()>& check) {
    const std::int64_t supported = hwy::SupportedTargets();
    for (const std::int64_t best : {HWY_AVX3, HWY_AVX2, HWY_SSSE3, HWY_NEON, HWY_EMU128}) {
        INFO(hwy::TargetName(best));
        // Better targets have lower bits.
        hwy::SetSupportedTargetsForTest(supported & -best);
        check();
    }
    hwy::SetSupportedTargetsForTest(0);
}

/// Window by window, one product at a time.
Image convolved_in_order(const Image& image, const Conv& conv, bool halves) {
    const Image padded = pad(image, 1, conv.padding);
    Image result(conv.outputs, image.width, image.height);
    for (int o = 0; o < conv.outputs; ++o)
        for (int pixel = 0; pixel < image.width * image.height; ++pixel) {
            const auto [y, x] = std::div(pixel, image.width);
            float sum = 0;
            for (int tap = 0; tap < conv.inputs * 9; ++tap) {
                sum += conv.weight(o, tap / 9, tap / 3 % 3, tap % 3) *
                       padded.at(tap / 9, y + tap / 3 % 3, x + tap % 3);
                sum = halves ? with_half_precision(sum) : sum;
            }
            result.at(o, y, x) = sum + conv.bias[o];
        }
    return result;
}

} // namespace

TEST_CASE("every instruction set convolves to the same bits") {
    const int width = GENERATE(1, 15, 16, 37);
    const bool halves = GENERATE(false, true);
    std::mt19937 random(width);
    Conv conv = test::random_conv(random, 3, 5, 3, Padding::edge);
    Image image = synthetic_picture(3, width, 5, 1);
    if (halves) {
        round_to_halves(conv.weights);
        round_to_halves(image.values);
    }
    const Image expected = convolved_in_order(image, conv, halves);
    on_each_instruction_set([&] {
        const bool same = convolve(image, conv, {.half_terms = halves ? 27 : 0}) == expected;
        CHECK(same);
    });
}

TEST_CASE("every instruction set gives the sigmoid of the nearest exponential") {
    std::vector<float> inputs{-INFINITY, INFINITY, -1e30F, 1e30F};
    for (int i = -1200; i <= 1200; ++i)
        inputs.push_back(static_cast<float>(i) / 10);
    std::vector<float> expected = inputs;
    for (float& value : expected)
        value = 1 / (1 + (value < -88.75F ? INFINITY : static_cast<float>(std::exp(-1.0 * value))));
    on_each_instruction_set([&] {
        std::vector<float> values = inputs;
        apply_sigmoid(values);
        CHECK(values == expected);
        values.assign(40, NAN);
        apply_sigmoid(values);
        CHECK(std::ranges::all_of(values, [](float value) { return std::isnan(value); }));
    });
}

TEST_CASE("every instruction set finds a range, and a NaN in it") {
    on_each_instruction_set([] {
        std::vector<float> values(50, 2);
        CHECK(range_with_zero(values) == std::pair(0.0F, 2.0F));
        values[7] = -3;
        values[49] = -4;
        CHECK(range_with_zero(values) == std::pair(-4.0F, 2.0F));
        values[20] = -NAN;
        CHECK(range_with_zero(values) == std::pair(-4.0F, INFINITY));
    });
}

TEST_CASE("every instruction set adds dot products") {
    std::mt19937 random(1);
    std::vector<std::int16_t> rows(6 * dot_product_length);
    std::ranges::generate(rows, [&] { return static_cast<int>(random() % 477) - 238; });
    on_each_instruction_set([&] {
        std::vector sums(6, std::vector<double>(6, 1));
        add_dot_products(rows.data(), sums);
        const auto row = [&](std::size_t i) { return rows.data() + i * dot_product_length; };
        for (std::size_t i = 0; i < sums.size(); ++i)
            for (std::size_t j = 0; j <= i; ++j)
                CHECK(sums[i][j] == std::inner_product(row(i), row(i + 1), row(j), 1));
    });
}
