#include "graph/conv_algebra.h"

#include "graph/border_terms.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace upshade {
namespace {

/// What a convolution does at one place, in doubles.
class Stencil {
public:
    explicit Stencil(const ConvShape& of)
        : shape(of), bias(of.outputs),
          weights_(std::size_t{1} * of.kernel * of.kernel * of.inputs * of.outputs) {}

    /// With its border term for that place.
    Stencil(const Conv& conv, const Distances& place, int kernel)
        : Stencil({conv.outputs, conv.inputs, kernel, conv.padding}) {
        const int own = conv.kernel / 2;
        std::ranges::copy(conv.bias, bias.begin());
        for (int y = -own; y <= own; ++y)
            for (int x = -own; x <= own; ++x)
                for (int i = 0; i < conv.inputs * conv.outputs; ++i)
                    tap(x, y)[i] =
                        conv.weight(i % conv.outputs, i / conv.outputs, y + own, x + own);
        if (conv.border_depth == 0)
            return;
        const BorderTerm& term = conv.border_terms[place_of(place, conv.border_depth)];
        std::ranges::transform(bias, term.bias, bias.begin(), std::plus{});
        for (const auto& [x, y, weights] : term.taps)
            std::ranges::transform(tap(x, y), weights, tap(x, y).begin(), std::plus{});
    }

    /// Indexed by input and output.
    std::span<double> tap(int x, int y) {
        const std::size_t size = std::size_t{1} * shape.inputs * shape.outputs;
        return std::span(weights_).subspan(((y + radius) * shape.kernel + x + radius) * size, size);
    }

    void each_tap(const std::function<void(int x, int y)>& work) const {
        for (int y = -radius; y <= radius; ++y)
            for (int x = -radius; x <= radius; ++x)
                work(x, y);
    }

    /// Taps outside the picture go, or join the tap that they repeat.
    void confine(const Distances& place) {
        each_tap([&](int x, int y) {
            const auto inside =
                tap(std::clamp(x, -place[0], place[2]), std::clamp(y, -place[1], place[3]));
            if (inside.data() == tap(x, y).data())
                return;
            if (shape.padding == Padding::edge)
                std::ranges::transform(inside, tap(x, y), inside.begin(), std::plus{});
            std::ranges::fill(tap(x, y), 0);
        });
    }

    ConvShape shape;
    int radius = shape.kernel / 2;
    std::vector<double> bias;

private:
    std::vector<double> weights_;
};

/// Adds `outer` times `inner` to `sum`. All are indexed by input and output.
void add_product(std::span<double> sum, std::span<const double> outer,
                 std::span<const double> inner, int outputs) {
    const std::size_t between = outer.size() / outputs;
    for (std::size_t i = 0; i < inner.size(); ++i)
        for (int o = 0; inner[i] != 0 && o < outputs; ++o)
            sum[i / between * outputs + o] += inner[i] * outer[i % between * outputs + o];
}

/// `wanted` less `given`. What is no more than the rounding of doubles counts as zero.
std::vector<float> difference(std::span<const double> wanted, std::span<const double> given) {
    std::vector<float> result(wanted.size());
    std::ranges::transform(wanted, given, result.begin(), [](double a, double b) {
        return std::abs(a - b) <= 1e-12 * std::abs(a) ? 0 : static_cast<float>(a - b);
    });
    return result;
}

BorderTerm term_for(Stencil wanted, Stencil given, const Distances& place) {
    wanted.confine(place);
    given.confine(place);
    BorderTerm term{.bias = difference(wanted.bias, given.bias)};
    wanted.each_tap([&](int x, int y) {
        std::vector<float> weights = difference(wanted.tap(x, y), given.tap(x, y));
        if (std::ranges::any_of(weights, std::identity{}))
            term.taps.push_back({x, y, std::move(weights)});
    });
    return term;
}

/// The convolution that has these stencils.
Conv tabulated(const ConvShape& shape, const std::function<Stencil(const Distances&)>& stencil_at) {
    Stencil inside = stencil_at(distances_of(0, 0));
    Conv conv{shape.outputs,
              shape.inputs,
              shape.kernel,
              shape.padding,
              std::vector<float>(inside.tap(0, 0).size() * shape.kernel * shape.kernel),
              {inside.bias.begin(), inside.bias.end()}};
    inside.each_tap([&](int x, int y) {
        for (int i = 0; i < shape.inputs * shape.outputs; ++i)
            conv.weight(i % shape.outputs, i / shape.outputs, y + inside.radius,
                        x + inside.radius) = static_cast<float>(inside.tap(x, y)[i]);
    });
    conv.border_depth = shape.border_depth;
    for (int i = 0; shape.border_depth > 0 && i < place_count(shape.border_depth); ++i) {
        const Distances place = distances_of(i, shape.border_depth);
        conv.border_terms.push_back(term_for(stencil_at(place), inside, place));
    }
    return conv;
}

} // namespace

ConvShape shape_of(const Conv& conv) {
    return {conv.outputs, conv.inputs,       conv.kernel,
            conv.padding, conv.border_depth, std::ranges::any_of(conv.bias, std::identity{})};
}

ConvShape composed(const ConvShape& outer, const ConvShape& inner) {
    // Such a layer makes of padding the padding of its result.
    const bool keeps_padding = inner.kernel == 1 && inner.border_depth == 0 &&
                               (outer.padding == Padding::edge || !inner.has_bias);
    return {outer.outputs,
            inner.inputs,
            outer.kernel + inner.kernel - 1,
            inner.kernel == 1 ? outer.padding : inner.padding,
            std::max(outer.border_depth, keeps_padding ? 0 : outer.kernel / 2 + inner.border_depth),
            outer.has_bias || inner.has_bias};
}

Conv composed(const Conv& outer, const Conv& inner) {
    const ConvShape shape = composed(shape_of(outer), shape_of(inner));
    return tabulated(shape, [&](const Distances& place) {
        Stencil second(outer, place, outer.kernel);
        second.confine(place);
        Stencil both(shape);
        both.bias = second.bias;
        second.each_tap([&](int x, int y) {
            const Distances there{place[0] + x, place[1] + y, place[2] - x, place[3] - y};
            if (std::ranges::min(there) < 0)
                return;
            Stencil first(inner, there, inner.kernel);
            add_product(both.bias, second.tap(x, y), first.bias, shape.outputs);
            first.each_tap([&](int u, int v) {
                add_product(both.tap(x + u, y + v), second.tap(x, y), first.tap(u, v),
                            shape.outputs);
            });
        });
        return both;
    });
}

bool paddings_fit(const ConvShape& a, const ConvShape& b) {
    return a.padding == b.padding || a.kernel == 1 || b.kernel == 1;
}

ConvShape summed(const ConvShape& a, const ConvShape& b) {
    return {a.outputs,
            a.inputs,
            std::max(a.kernel, b.kernel),
            a.kernel == 1 ? b.padding : a.padding,
            std::max(a.border_depth, b.border_depth),
            a.has_bias || b.has_bias};
}

Conv summed(const Conv& a, const Conv& b) {
    const ConvShape shape = summed(shape_of(a), shape_of(b));
    return tabulated(shape, [&](const Distances& place) {
        Stencil sum(a, place, shape.kernel);
        Stencil other(b, place, shape.kernel);
        sum.shape.padding = shape.padding;
        std::ranges::transform(sum.bias, other.bias, sum.bias.begin(), std::plus{});
        sum.each_tap([&](int x, int y) {
            std::ranges::transform(sum.tap(x, y), other.tap(x, y), sum.tap(x, y).begin(),
                                   std::plus{});
        });
        return sum;
    });
}

} // namespace upshade
