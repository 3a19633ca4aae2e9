#include "graph/convolve.h"

#include "core/half.h"

#include <algorithm>
#include <array>
#include <functional>

#if defined(__x86_64__) && defined(__linux__)
#define WITH_WIDE_VECTORS [[gnu::target_clones("avx2", "default")]]
#else
#define WITH_WIDE_VECTORS
#endif

namespace upshade {
namespace {

// A block of sums this size stays in vector registers.
constexpr int block_outputs = 4;
constexpr int block_pixels = 16;
using Block = float[block_outputs][block_pixels];

template <bool Halves>
[[gnu::always_inline]] inline void add_block_as(const float* pixels, const std::size_t* taps,
                                                std::size_t count, const float* weights,
                                                Block& result) {
    Block sums = {};
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t tap = taps[i];
        // Without either of these, Clang keeps the sums in memory.
#pragma GCC unroll block_outputs
        for (int o = 0; o < block_outputs; ++o)
#pragma omp simd simdlen(block_pixels)
            for (int x = 0; x < block_pixels; ++x) {
                const float sum = sums[o][x] + weights[o] * pixels[tap + x];
                sums[o][x] = Halves ? with_half_precision(sum) : sum;
            }
        weights += block_outputs;
    }
    for (int o = 0; o < block_outputs; ++o)
        for (int x = 0; x < block_pixels; ++x)
            result[o][x] += sums[o][x];
}

// Clang fails to emit library templates that only a cloned function calls, so this calls none.
WITH_WIDE_VECTORS
void add_block(const Convolving& how, const float* pixels, const std::size_t* taps,
               std::size_t count, const float* weights, Block& result) {
    const std::size_t terms = how.half_terms > 0    ? how.half_terms
                              : how.float_terms > 0 ? how.float_terms
                                                    : count;
    for (std::size_t first = 0; first < count; first += terms) {
        const std::size_t some = first + terms < count ? terms : count - first;
        if (how.half_terms > 0)
            add_block_as<true>(pixels, taps + first, some, weights + first * block_outputs, result);
        else
            add_block_as<false>(pixels, taps + first, some, weights + first * block_outputs,
                                result);
        for (int o = 0; how.half_total && o < block_outputs; ++o)
            for (float& sum : result[o])
                sum = with_half_precision(sum);
    }
}

struct Tap {
    int input, y, x;
};

std::vector<Tap> taps_of(const Conv& conv, const Convolving& how) {
    std::vector<Tap> taps;
    for (int i = 0; i < conv.inputs; ++i)
        for (int y = 0; y < conv.kernel; ++y)
            for (int x = 0; x < conv.kernel; ++x)
                taps.push_back({i, y, x});
    if (how.inputs_by_column > 0)
        std::ranges::stable_sort(taps, {}, [&](Tap tap) {
            return std::array{tap.input / how.inputs_by_column, tap.x, tap.y};
        });
    if (how.two_sums)
        std::ranges::stable_partition(taps, [](Tap tap) { return tap.input % 2 == 0; });
    return taps;
}

} // namespace

Image pad(const Image& image, int margin, Padding padding, std::span<const float> zeros) {
    Image padded(image.channels, image.width + 2 * margin, image.height + 2 * margin);
    for (int c = 0; c < std::ssize(zeros); ++c)
        std::ranges::fill(padded.plane(c), zeros[c]);
    for (int c = 0; c < image.channels; ++c)
        for (int y = 0; y < padded.height; ++y) {
            const int inside = std::clamp(y - margin, 0, image.height - 1);
            if (padding == Padding::zero && inside != y - margin)
                continue;
            const float* from = &image.at(c, inside, 0);
            float* row = &padded.at(c, y, 0);
            std::copy_n(from, image.width, row + margin);
            if (padding == Padding::edge) {
                std::fill_n(row, margin, from[0]);
                std::fill_n(row + margin + image.width, margin, from[image.width - 1]);
            }
        }
    return padded;
}

Image convolve(const Image& image, const Conv& conv, const Convolving& how) {
    Image padded = pad(image, conv.kernel / 2, conv.padding, how.zeros);
    // The last block of the last row reads past the end.
    padded.values.resize(padded.values.size() + block_pixels);

    const std::vector<Tap> order = taps_of(conv, how);
    std::vector<std::size_t> taps(order.size());
    std::ranges::transform(order, taps.begin(), [&](Tap tap) {
        return &padded.at(tap.input, tap.y, tap.x) - padded.values.data();
    });

    const std::size_t per_block = taps.size() * block_outputs;
    std::vector<float> weights((conv.outputs + block_outputs - 1) / block_outputs * per_block);
    for (int o = 0; o < conv.outputs; ++o)
        for (std::size_t t = 0; t < taps.size(); ++t)
            weights[o / block_outputs * per_block + t * block_outputs + o % block_outputs] =
                conv.weight(o, order[t].input, order[t].y, order[t].x);

    const std::size_t some =
        how.two_sums ? (conv.inputs + 1) / 2 * conv.kernel * conv.kernel : taps.size();
    Image result(conv.outputs, image.width, image.height);
    for (int y = 0; y < image.height; ++y)
        for (int left = 0; left < image.width; left += block_pixels)
            for (int first = 0; first < conv.outputs; first += block_outputs) {
                Block block = {};
                const float* pixels = &padded.at(0, y, left);
                const float* own = &weights[first * taps.size()];
                add_block(how, pixels, taps.data(), some, own, block);
                if (some < taps.size()) {
                    Block odd = {};
                    add_block(how, pixels, &taps[some], taps.size() - some,
                              own + some * block_outputs, odd);
                    for (int o = 0; o < block_outputs; ++o)
                        std::ranges::transform(block[o], odd[o], block[o], std::plus());
                }
                for (int o = first; o < std::min(first + block_outputs, conv.outputs); ++o)
                    std::transform(block[o - first],
                                   block[o - first] + std::min(block_pixels, image.width - left),
                                   &result.at(o, y, left),
                                   [bias = conv.bias[o]](float sum) { return sum + bias; });
            }
    return result;
}

} // namespace upshade
