#include "codegen/filters.h"

#include <algorithm>

namespace upshade::codegen {
namespace {

/// One phase of the shuffle along an axis. `inside` has a factor for each tap, if the filter
/// renormalises.
Expr filtered(const Resampler& base, int phase, std::span<const Expr> values,
              std::span<const Expr> inside) {
    std::vector<Expr> terms;
    std::vector<Expr> weights;
    int tap = phase / base.scale();
    for (const float weight : base.taps[phase % base.scale()]) {
        if (weight != 0) {
            weights.push_back(base.renormalise ? weight * inside[tap] : weight);
            terms.push_back(weights.back() * values[tap]);
        }
        ++tap;
    }
    return base.renormalise ? sum_of(terms) / sum_of(weights) : sum_of(terms);
}

/// Declares the base for each phase of a pixel: first the rows near it are enlarged in x.
std::vector<Expr> enlarged_phases(PassWriter& writer, const Resampler& base, const Expr& position) {
    Code& code = writer.code;
    const Picture& picture = writer.picture;
    const int side = writer.problem.shuffle();
    const int taps = 2 * base.radius() + picture.stage.unshuffle;
    const Expr corner = code.let(
        "corner", plus(position, -picture.stage.margin) * picture.stage.unshuffle - base.radius());
    const Expr last = code.let("last", picture.size() - 1);
    std::array<std::vector<Expr>, 2> inside;
    for (int tap = 0; base.renormalise && tap < taps; ++tap)
        for (const int axis : {0, 1}) {
            const char* lane = axis == 0 ? "x" : "y";
            const Expr at = corner.swizzle(lane) + tap;
            inside.at(axis).push_back(code.let(fmt::format("has_{}{}", lane, tap),
                                               float1(at >= 0 && at <= last.swizzle(lane))));
        }

    std::vector<std::vector<Expr>> across(side);
    for (int y = 0; y < taps; ++y) {
        std::vector<Expr> row;
        row.reserve(taps);
        for (int x = 0; x < taps; ++x)
            row.push_back(
                code.let(fmt::format("near{}_{}", y, x),
                         picture.made(picture.at(fn::clamp(corner + int2(x, y), int2(0), last)))));
        for (int phase = 0; phase < side; ++phase)
            across[phase].push_back(code.let(fmt::format("across{}_{}", phase, y),
                                             filtered(base, phase, row, inside[0])));
    }
    std::vector<Expr> phases;
    phases.reserve(side * side);
    for (int phase = 0; phase < side * side; ++phase)
        phases.push_back(code.let(fmt::format("base{}", phase),
                                  filtered(base, phase / side, across[phase % side], inside[1])));
    return phases;
}

/// A resampler's taps without the zeros at their ends, as vectors with one value for each phase.
struct ShortTaps {
    std::array<float, 4> first{};
    std::vector<std::array<float, 4>> weights;
};

ShortTaps shortened_taps(const Resampler& base) {
    ShortTaps taps;
    for (int phase = 0; phase < base.scale(); ++phase) {
        const std::vector<float>& all = base.taps[phase];
        const auto first = std::ranges::find_if(all, [](float weight) { return weight != 0; });
        taps.first[phase] = static_cast<float>(first - all.begin() - base.radius());
        for (auto tap = first; tap != all.end(); ++tap)
            if (const std::size_t index = tap - first; *tap != 0) {
                taps.weights.resize(std::max(taps.weights.size(), index + 1));
                taps.weights[index][phase] = *tap;
            }
    }
    return taps;
}

} // namespace

void add_base_in_tile(PassWriter& writer, const Pixel& pixel) {
    const Problem& problem = writer.problem;
    const std::vector<Expr> phases =
        enlarged_phases(writer, *problem.output().base, pixel.position);
    const int channels = problem[problem.last_step()].channels;
    const Expr address = writer.address(problem.last_step(), pixel.offset);
    std::vector<Expr> quads;
    for (int quad = 0; quad < quads_of(channels); ++quad) {
        std::vector<Expr> parts(4, 0.0F);
        for (int c = 4 * quad; c < std::min(4 * quad + 4, channels); ++c) {
            const Expr& base = phases[c % phases.size()];
            parts[c % 4] = base.type == float1
                               ? base
                               : base.swizzle(std::string_view("rgb").substr(c / phases.size(), 1));
        }
        quads.push_back(float4(widened(fn::cell(plus(address, quad / 2)), quad)) +
                        float4.of(parts));
    }
    writer.store_quads(Number::half, address, divide_up(channels, channels_per_cell(Number::half)),
                       quads);
}

void add_base_per_pixel(Code& code, const Picture& picture, const Resampler& base, const Expr& at,
                        const Expr& value) {
    const ShortTaps taps = shortened_taps(base);
    code.heading(fmt::format("Add the picture, enlarged by {}.", base.name));
    const Expr under = code.let("under", at / base.scale());
    // by_phase reads these two.
    code.let("phase_x", fn::one_hot(at.x() - under.x() * base.scale()));
    code.let("phase_y", fn::one_hot(at.y() - under.y() * base.scale()));
    const Expr corner = code.let("corner", under + int2(fn::by_phase(literal(float4, taps.first))));

    std::vector<Expr> weights;
    for (int tap = 0; tap < std::ssize(taps.weights); ++tap) {
        const Expr weight = fn::by_phase(literal(float4, taps.weights[tap]));
        weights.push_back(code.var(fmt::format("weight{}", tap),
                                   base.renormalise ? weight * fn::has_tap(corner + tap) : weight));
    }
    if (base.renormalise) {
        const Expr total = code.let("total", sum_of(weights));
        for (const Expr& weight : weights)
            code.divide(weight, total);
    }
    const Function nearest_source{"nearest_source", &picture.type()};
    for (int y = 0; y < std::ssize(weights); ++y)
        for (int x = 0; x < std::ssize(weights); ++x)
            code.add(value, weights[x].x() * weights[y].y() *
                                picture.made(nearest_source(corner + int2(x, y))));
}

} // namespace upshade::codegen
