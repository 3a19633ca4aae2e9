#include "graph/sums_of_products.h"

#include "core/half.h"
#include "core/simd.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "graph/sums_of_products.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace upshade::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<float, most_lanes> floats;
using Vector = hn::Vec<decltype(floats)>;
constexpr int lanes = hn::MaxLanes(floats);

// A block of accumulators this size stays in registers. AVX-512 has twice as many as the others.
constexpr int block_outputs = 4;
constexpr int block_vectors = HWY_TARGET == HWY_AVX3 ? 4 : 2;
using Block = Vector[block_outputs][block_vectors];

struct Operands {
    const float* weights[block_outputs];
    const float* windows[block_vectors];
};

template <typename Function>
HWY_INLINE void for_block(const Function& function) {
#pragma GCC unroll block_outputs
    for (int o = 0; o < block_outputs; ++o)
#pragma GCC unroll block_vectors
        for (int v = 0; v < block_vectors; ++v)
            function(o, v);
}

/// As with_half_precision. F16C's conversions would round the ends of the range differently, and
/// processors without them would be slow to give the same bits.
HWY_INLINE Vector rounded(Vector value) {
    const Vector scaled = hn::Mul(value, hn::Set(floats, half_splitter));
    return hn::Sub(scaled, hn::Sub(scaled, value));
}

template <bool Halves>
HWY_INLINE void add_products(const Operands& from, std::span<const Tap> taps, Block& totals) {
    Block sums;
    for_block([&](int o, int v) HWY_ATTR { sums[o][v] = hn::Zero(floats); });
    for (const Tap tap : taps)
        for_block([&](int o, int v) HWY_ATTR {
            const Vector weight = hn::Set(floats, from.weights[o][tap.weight]);
            const Vector value = hn::LoadU(floats, from.windows[v] + tap.value);
            // A product of two halves is exact.
            sums[o][v] = Halves ? rounded(hn::MulAdd(weight, value, sums[o][v]))
                                : hn::Add(sums[o][v], hn::Mul(weight, value));
        });
    for_block([&](int o, int v) HWY_ATTR { totals[o][v] = hn::Add(totals[o][v], sums[o][v]); });
}

HWY_NOINLINE void accumulate(const Operands& from, std::span<const Tap> taps, const Convolving& how,
                             Block& totals) {
    const std::size_t terms = how.half_terms > 0    ? how.half_terms
                              : how.float_terms > 0 ? how.float_terms
                                                    : taps.size();
    for_block([&](int o, int v) HWY_ATTR { totals[o][v] = hn::Zero(floats); });
    for (std::size_t first = 0; first < taps.size(); first += terms) {
        const auto some = taps.subspan(first, std::min(terms, taps.size() - first));
        if (how.half_terms > 0)
            add_products<true>(from, some, totals);
        else
            add_products<false>(from, some, totals);
        if (how.half_total)
            for_block([&](int o, int v) HWY_ATTR { totals[o][v] = rounded(totals[o][v]); });
    }
}

HWY_INLINE void store(Vector vector, float* to, int room) {
    if (room >= lanes)
        return hn::StoreU(vector, floats, to);
    float all[lanes];
    hn::StoreU(vector, floats, all);
    std::copy_n(all, room, to);
}

} // namespace

void sum_blocks(const Image& padded, const Conv& conv, std::span<const std::vector<Tap>> sums,
                const Convolving& how, Image& result) {
    const std::size_t terms = conv.weights.size() / conv.outputs;
    // A block runs on into the next rows, so that narrow pictures fill it too. One that passes the
    // last vector or the last output repeats it.
    const int per_row = (result.width + lanes - 1) / lanes;
    const int vectors = per_row * result.height;
    for (int first_vector = 0; first_vector < vectors; first_vector += block_vectors) {
        Operands from{};
        int x[block_vectors];
        int y[block_vectors];
        for (int v = 0; v < block_vectors; ++v) {
            const int index = std::min(first_vector + v, vectors - 1);
            x[v] = index % per_row * lanes;
            y[v] = index / per_row;
            from.windows[v] = &padded.at(0, y[v], x[v]);
        }
        for (int first = 0; first < conv.outputs; first += block_outputs) {
            const auto output = [&](int o) { return std::min(first + o, conv.outputs - 1); };
            for (int o = 0; o < block_outputs; ++o)
                from.weights[o] = &conv.weights[output(o) * terms];
            Block totals;
            accumulate(from, sums.front(), how, totals);
            for (const std::vector<Tap>& taps : sums.subspan(1)) {
                Block more;
                accumulate(from, taps, how, more);
                for_block([&](int o, int v)
                              HWY_ATTR { totals[o][v] = hn::Add(totals[o][v], more[o][v]); });
            }
            for_block([&](int o, int v) HWY_ATTR {
                store(hn::Add(totals[o][v], hn::Set(floats, conv.bias[output(o)])),
                      &result.at(output(o), y[v], x[v]), result.width - x[v]);
            });
        }
    }
}

} // namespace upshade::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace upshade {

HWY_EXPORT(sum_blocks);

void sums_of_products(const Image& padded, const Conv& conv, std::span<const std::vector<Tap>> sums,
                      const Convolving& how, Image& result) {
    HWY_DYNAMIC_DISPATCH(sum_blocks)(padded, conv, sums, how, result);
}

} // namespace upshade
#endif
