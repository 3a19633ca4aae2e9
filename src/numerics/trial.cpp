#include "numerics/trial.h"

#include "core/parallel.h"
#include "graph/evaluate.h"
#include "machine/math.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <random>

namespace upshade {
namespace {

/// Stands for no error at all.
constexpr double best_psnr = 120;

float median(std::vector<float> values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

/// Whether the network's result lies far outside 0..1, or changes by more than float shaders may
/// when the picture does by an eighth of a level, which is about what mpv's textures round away.
bool is_unstable(const Network& network, Image picture, const Image& result) {
    std::mt19937 random(1);
    for (float& value : picture.values)
        value *= 1 + (static_cast<float>(random()) * 0x1p-31F - 1) * 0x1p-11F;
    return std::ranges::any_of(result.values, [](float v) { return !(std::abs(v - 0.5F) <= 1); }) ||
           psnr(evaluate_with(network, picture), result) < required_psnr(Math::fp16);
}

} // namespace

Trial::Trial(const Network& network, const std::vector<Image>& users_pictures) : network_(network) {
    const int channels = channel_count(network.colour());
    const auto [ordinary, hard] = trial_pictures(Purpose::proof, users_pictures, channels);
    const std::vector<Image> finest = finest_pictures(Purpose::proof, channels);
    for (const auto& [kind, pictures] :
         {std::pair{Kind::ordinary, &ordinary}, {Kind::hard, &hard}, {Kind::finest, &finest}})
        for (const Image& picture : *pictures)
            cases_.push_back({kind, picture});
    parallel_for(static_cast<int>(cases_.size()),
                 [&](int i) { cases_[i].expected = evaluate_with(network, cases_[i].picture); });
}

int Trial::count(Kind kind) const {
    return static_cast<int>(std::ranges::count(cases_, kind, &Case::kind));
}

Image Trial::run(const Simulation& simulation, const Case& one,
                 const Simulation::Observer& observer) const {
    return evaluate_around(network_, one.picture,
                           [&](Image input) { return simulation.run(std::move(input), observer); });
}

std::pair<double, double> Trial::score(const Simulation& simulation, const Case& one) const {
    Image result = run(simulation, one);
    // It goes into a texture of halves, and some GPUs truncate.
    for (float& value : result.values)
        value = std::bit_cast<float>(std::bit_cast<std::uint32_t>(value) & ~0x1FFFU);
    return {std::min(psnr(result, one.expected), best_psnr), worst_pixel(result, one.expected)};
}

Verdict Trial::judge(const Simulation& simulation) const {
    using Score = std::pair<double, double>;
    std::vector<Score> results(cases_.size());
    parallel_for(static_cast<int>(results.size()),
                 [&](int i) { results[i] = score(simulation, cases_[i]); });
    Accuracy accuracy{.hard_psnr = best_psnr, .rare_psnr = best_psnr};
    double hard_error = 0;
    for (std::size_t i = 0; i < results.size(); ++i) {
        const auto [decibels, worst] = results[i];
        if (cases_[i].kind == Kind::rare) {
            accuracy.rare_psnr = std::min(accuracy.rare_psnr, decibels);
            continue;
        }
        accuracy.hard_worst_pixel = std::max(accuracy.hard_worst_pixel, worst);
        if (cases_[i].kind == Kind::ordinary) {
            accuracy.psnr += decibels / count(Kind::ordinary);
            accuracy.worst_pixel = accuracy.hard_worst_pixel;
        } else {
            double& lowest =
                cases_[i].kind == Kind::hard ? accuracy.hard_psnr : accuracy.finest_psnr;
            lowest = std::min(lowest, decibels);
            hard_error += std::pow(10, -decibels / 10) / (count(Kind::hard) + count(Kind::finest));
        }
    }
    accuracy.typical_hard_psnr = -10 * std::log10(hard_error);
    std::vector<int> telling(results.size());
    std::iota(telling.begin(), telling.end(), 0);
    std::ranges::stable_sort(telling, {}, [&](int i) { return results[i].first; });
    // The worst by PSNR, then the one with the worst pixel, and an ordinary one.
    telling.resize(std::min<std::size_t>(telling.size(), 7));
    telling.push_back(
        static_cast<int>(std::ranges::max_element(results, {}, &Score::second) - results.begin()));
    telling.push_back(count(Kind::ordinary) - 1);
    return {accuracy, telling};
}

void Trial::add_rare_patterns(const Simulation& simulation) {
    constexpr int kept = 12;
    // Large networks get fewer, so that the search takes seconds.
    const auto count =
        static_cast<int>(std::clamp(2e7 / static_cast<double>(network_.macs() + 1), 48.0, 400.0));
    std::vector<Case> tried;
    for (Image& picture : random_patterns(count, channel_count(network_.colour())))
        tried.push_back({Kind::rare, std::move(picture)});
    std::vector<std::pair<double, int>> scores(count);
    parallel_for(count, [&](int i) {
        tried[i].expected = evaluate_with(network_, tried[i].picture);
        scores[i] = {score(simulation, tried[i]).first, i};
    });
    std::ranges::sort(scores);
    for (const auto& [decibels, i] : std::span(scores).first(kept))
        if (!is_unstable(network_, tried[i].picture, tried[i].expected))
            cases_.push_back(std::move(tried[i]));
}

int Trial::leave_out_unstable(const Simulation& simulation, const Accuracy& bar) {
    std::vector<char> unstable(cases_.size());
    parallel_for(static_cast<int>(cases_.size()), [&](int i) {
        const Case& one = cases_[i];
        if (one.kind == Kind::ordinary || one.kind == Kind::rare)
            return;
        const auto [decibels, worst] = score(simulation, one);
        const bool reaches =
            decibels >= (one.kind == Kind::hard ? bar.hard_psnr : bar.finest_psnr) &&
            worst <= bar.hard_worst_pixel;
        unstable[i] = !reaches && is_unstable(network_, one.picture, one.expected);
    });
    for (auto i = std::ssize(unstable) - 1; i >= 0; --i)
        if (unstable[i])
            cases_.erase(cases_.begin() + i);
    return static_cast<int>(unstable.size() - cases_.size());
}

double Trial::quick_error(const Simulation& simulation, const std::vector<int>& pictures) const {
    std::vector<double> errors(pictures.size());
    parallel_for(static_cast<int>(errors.size()), [&](int i) {
        const Case& one = cases_[pictures[i]];
        errors[i] = std::pow(10, -psnr(run(simulation, one), one.expected) / 10);
    });
    return std::accumulate(errors.begin(), errors.end(), 0.0) / static_cast<double>(errors.size());
}

Survey Trial::survey(const Program& program) const {
    const Simulation exact(program, Arithmetic::fp32, 0);
    // The finest pictures are all much alike, and would outvote the others.
    std::vector<Survey> seen(count(Kind::ordinary) + count(Kind::hard));
    parallel_for(static_cast<int>(seen.size()), [&](int i) {
        run(exact, cases_[i], [&](StepId, const Image& map) {
            auto& channels = seen[i].emplace_back();
            for (int c = 0; c < map.channels; ++c) {
                Values found;
                for (const float value : map.plane(c)) {
                    found.low = std::min(found.low, value);
                    found.high = std::isnan(value) ? INFINITY : std::max(found.high, value);
                }
                // Borders can lie far from the rest.
                const float middle = map.at(c, map.height / 2, map.width / 2);
                found.centre = std::isfinite(middle) ? middle : 0;
                channels.push_back(found);
            }
        });
    });
    Survey survey = seen.front();
    for (std::size_t step = 0; step < survey.size(); ++step)
        for (std::size_t c = 0; c < survey[step].size(); ++c) {
            Values& all = survey[step][c];
            std::vector<float> middles;
            for (const Survey& one : seen) {
                all.low = std::min(all.low, one[step][c].low);
                all.high = std::max(all.high, one[step][c].high);
                middles.push_back(one[step][c].centre);
            }
            all.centre = median(middles);
            for (float& middle : middles)
                middle = std::abs(middle - all.centre);
            all.spread = median(middles);
        }
    return survey;
}

} // namespace upshade
