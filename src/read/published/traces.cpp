#include "read/published/traces.h"

#include "read/published/textures.h"

#include <cmath>
#include <set>

namespace upshade::published {
namespace {

/// About the largest picture there is, and no multiple of a tile.
constexpr hook::Size traced_picture{16381, 16369};

/// Only rounding, in sums and in the sampler's coordinates.
constexpr double tolerance = 1e-6;

/// Evaluates traces and channels with noise in place of what earlier passes stored. Two that agree
/// on noise are the same function, provided that no activation hides its argument.
class Fingerprints {
public:
    /// Channels from `first_new` on are those of the pass.
    Fingerprints(const Channels& channels, ChannelId first_new, Budget& budget)
        : channels_(channels), first_new_(first_new), budget_(budget) {}

    /// Adds to `zero_padded` the channels that it reads outside the picture.
    std::vector<double> of(const std::vector<Scalar>& trace, std::set<ChannelId>& zero_padded) {
        std::map<const Activated*, double> known;
        const auto value_of = [&](const Scalar& scalar, const auto& self) -> double {
            double sum = scalar.constant;
            for (const Term& term : scalar.terms) {
                if (const Activated* activated = term.activated.get()) {
                    if (!known.contains(activated))
                        known[activated] =
                            leaky(activated->function, self(activated->argument, self));
                    sum += term.weight * known[activated];
                } else if (term.pixel == Sampler::outside) {
                    zero_padded.insert(term.channel);
                } else {
                    sum += term.weight * of(term.channel, {{}, term.pixel});
                }
            }
            return sum;
        };
        std::vector<double> values(trace.size());
        std::ranges::transform(trace, values.begin(),
                               [&](const Scalar& scalar) { return value_of(scalar, value_of); });
        return values;
    }

    double of(ChannelId id, const Probe& probe) const {
        if (const auto* activation = id < 0 ? nullptr : channels_.as<Activation>(id)) {
            const double x = of(activation->source, probe);
            return std::lerp(leaky(activation->function, x), x, activation->slope);
        }
        if (id < first_new_)
            return noise(id, probe.pixel);
        const Sum& sum = *channels_.as<Sum>(id);
        budget_.spend(sum.taps.size());
        double value = sum.bias;
        for (const auto& [tap, weight] : sum.taps) {
            const Point wanted{probe.pixel.x + tap.offset.x, probe.pixel.y + tap.offset.y};
            const Point nearest{std::clamp(wanted.x, 0, probe.picture.width - 1),
                                std::clamp(wanted.y, 0, probe.picture.height - 1)};
            if (wanted == nearest || tap.padding == Padding::edge)
                value += weight * of(tap.channel, {probe.picture, nearest});
        }
        return value;
    }

private:
    static double noise(ChannelId id, Point pixel) {
        std::uint64_t bits = 0;
        for (const int part : {id, pixel.x, pixel.y, 0}) {
            bits = (bits + static_cast<std::uint32_t>(part) + 1) * 0x9E3779B97F4A7C15U;
            bits ^= bits >> 29;
        }
        return static_cast<double>(bits >> 11) * 0x1p-52 - 1;
    }

    /// In place of the function, one that is nowhere flat. The rectifier's keeps the two laws that
    /// Lowering relies on: f(ax) = a f(x) for a > 0, and f(-x) = f(x) - x.
    static double leaky(const Function& function, double x) {
        if (function.kind == Function::Kind::rectifier)
            return x / 2 + std::abs(x) / 5;
        const bool is_clip = function.kind == Function::Kind::clip;
        return x / 3 +
               (is_clip ? std::clamp<double>(x, function.low, function.high) : std::tanh(x));
    }

    const Channels& channels_;
    ChannelId first_new_;
    Budget& budget_;
};

/// The factor by which `b` gives `a`, if there is one.
std::optional<double> ratio_of(const Sum& a, const Sum& b) {
    if (a == Sum{})
        return 0;
    if (!std::ranges::equal(a.taps, b.taps, [](auto& x, auto& y) { return x.first == y.first; }))
        return std::nullopt;
    std::vector<std::pair<double, double>> pairs{{a.bias, b.bias}};
    for (std::size_t i = 0; i < a.taps.size(); ++i)
        pairs.emplace_back(a.taps[i].second, b.taps[i].second);
    const auto [of_a, of_b] =
        std::ranges::max(pairs, {}, [](const auto& pair) { return std::abs(pair.second); });
    const double ratio = of_b == 0 ? 0 : of_a / of_b;
    const double slack = 1e-9 * std::abs(of_a);
    for (const auto& [x, y] : pairs)
        if (std::abs(x - ratio * y) > slack)
            return std::nullopt;
    return ratio;
}

/// Turns the trace of one pixel into channels.
class Lowering {
public:
    Lowering(Channels& channels, const hook::Name& origin, Point pixel,
             const std::set<ChannelId>& zero_padded, Budget& budget)
        : channels_(channels), origin_(origin), pixel_(pixel), zero_padded_(zero_padded),
          budget_(budget) {}

    ChannelId lower(const Scalar& scalar) {
        Sum sum = sum_of(scalar);
        return is_copy(sum) ? sum.taps[0].first.channel : channels_.add(std::move(sum), origin_);
    }

private:
    /// gain * max(argument, 0)
    struct ReluTerm {
        double gain;
        const Sum* argument;
    };

    static bool is_copy(const Sum& sum) {
        return sum.bias == 0 && sum.taps.size() == 1 && sum.taps[0].second == 1 &&
               sum.taps[0].first.offset == Point{};
    }

    Sum sum_of(const Scalar& scalar) {
        if (scalar.gradient)
            fail("the pass stores a position or a size, which no convolution does");
        Sum sum{scalar.constant};
        std::vector<ReluTerm> relus;
        for (const Term& term : scalar.terms) {
            if (term.activated)
                add_activated(*term.activated, term.weight, sum, relus);
            else if (term.channel >= 0)
                sum.taps.emplace_back(tap_of(term), term.weight);
            else if (term.weight != 0)
                fail("the pass stores {}", term.channel == alpha_channel
                                               ? "a value that depends on the picture's alpha"
                                               : "a value that was never assigned, or a missing "
                                                 "component");
        }
        sum.merge_taps();
        if (relus.size() == 1)
            if (const auto rectified = as_rectifier(sum, relus[0]))
                return Sum::of({*rectified});
        for (const auto& [gain, argument] : relus)
            sum.taps.emplace_back(applied({}, *argument), gain);
        sum.merge_taps();
        if (!std::isfinite(sum.bias) ||
            !std::ranges::all_of(sum.taps, [](auto& tap) { return std::isfinite(tap.second); }))
            fail("a weight is not a finite number");
        return sum;
    }

    Tap tap_of(const Term& term) const {
        return {term.channel,
                {term.pixel.x - pixel_.x, term.pixel.y - pixel_.y},
                zero_padded_.contains(term.channel) ? Padding::zero : Padding::edge};
    }

    /// max(-x, 0) becomes max(x, 0) - x, so that a pair of the two needs one activation of one sum.
    void add_activated(const Activated& activated, double weight, Sum& sum,
                       std::vector<ReluTerm>& relus) {
        if (!arguments_.contains(&activated))
            arguments_.emplace(&activated, sum_of(activated.argument));
        const Sum& argument = arguments_.at(&activated);
        budget_.spend(argument.taps.size());
        if (activated.function.kind != Function::Kind::rectifier) {
            sum.taps.emplace_back(applied(activated.function, argument), weight);
        } else if (argument.bias == 0 && argument.taps.size() == 1) {
            const auto& [tap, factor] = argument.taps[0];
            sum.taps.emplace_back(applied({}, Sum::of(tap)), weight * std::abs(factor));
            if (factor < 0)
                sum.add(argument, weight);
        } else if (const auto ratio =
                       relus.empty() ? std::nullopt : ratio_of(argument, *relus.back().argument)) {
            relus.back().gain += weight * std::abs(*ratio);
            if (*ratio < 0)
                sum.add(argument, weight);
        } else {
            relus.push_back({weight, &argument});
        }
    }

    /// The channel for `straight` + `relu`, if that is a ReLU or a PReLU.
    std::optional<ChannelId> as_rectifier(const Sum& straight, const ReluTerm& relu) {
        const std::optional<double> below = ratio_of(straight, *relu.argument);
        const double above = below.value_or(0) + relu.gain;
        if (!below || !(above > tolerance) || !std::isfinite(above))
            return std::nullopt;
        Sum scaled;
        scaled.add(*relu.argument, above);
        const ChannelId source = channels_.add(std::move(scaled), origin_);
        return channels_.add(Activation{source, {}, *below / above}, origin_);
    }

    /// A function of one neighbour's values is a channel that is read at that neighbour.
    Tap applied(const Function& function, Sum argument) {
        Tap where = argument.taps.empty() ? Tap{} : argument.taps[0].first;
        if (std::ranges::all_of(argument.taps,
                                [&](auto& tap) { return tap.first.offset == where.offset; }))
            for (auto& tap : argument.taps)
                tap.first.offset = {};
        else
            where = {};
        if (!is_copy(argument) && !sums_.contains(argument))
            sums_.emplace(argument, channels_.add(argument, origin_));
        const ChannelId source =
            is_copy(argument) ? argument.taps[0].first.channel : sums_.at(argument);
        where.channel = channels_.add(Activation{source, function}, origin_);
        return where;
    }

    Channels& channels_;
    const hook::Name& origin_;
    Point pixel_;
    const std::set<ChannelId>& zero_padded_;
    Budget& budget_;
    std::map<const Activated*, Sum> arguments_;
    std::map<Sum, ChannelId> sums_;
};

} // namespace

std::vector<ChannelId> add_pass(Channels& channels, const hook::Name& origin, hook::Size threads,
                                const Tracer& trace, Budget& budget) {
    const auto group_start = [&](int near) {
        return Point{near / threads.width * threads.width, near / threads.height * threads.height};
    };
    // The first thread of a workgroup; the last of another, in another picture; and two corners,
    // of a tiny picture and of a huge one.
    const Probe inside{traced_picture, group_start(3'000)};
    const std::array others{
        Probe{{12'008, 12'006}, {group_start(11'000).x - 1, group_start(11'000).y - 1}},
        Probe{{7, 5}, {0, 0}},
        Probe{traced_picture, {traced_picture.width - 1, traced_picture.height - 1}}};

    Fingerprints fingerprints(channels, channels.count(), budget);
    std::set<ChannelId> zero_padded;
    std::array<std::vector<double>, others.size()> expected;
    std::ranges::transform(others, expected.begin(), [&](const Probe& probe) {
        return fingerprints.of(trace(probe), zero_padded);
    });
    const std::vector<Scalar> values = trace(inside);

    return in_context(fmt::format("line {}", origin.line), [&] {
        budget.begin_pixel();
        Lowering lowering(channels, origin, inside.pixel, zero_padded, budget);
        std::vector<ChannelId> made;
        for (const Scalar& value : values) {
            const ChannelId id = lowering.lower(value);
            for (std::size_t i = 0; i < others.size(); ++i)
                if (const double wanted = expected[i][made.size()];
                    !(std::abs(fingerprints.of(id, others[i]) - wanted) <
                      tolerance * (1 + std::abs(wanted))))
                    fail("the pass is not one convolution for all pixels, with zeros or repeated "
                         "edges around them");
            made.push_back(id);
        }
        return made;
    });
}

} // namespace upshade::published
