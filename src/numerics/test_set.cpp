#include "numerics/test_set.h"

#include "core/parallel.h"
#include "graph/stages.h"
#include "machine/math.h"
#include "numerics/sample_pictures.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <bit>
#include <cmath>
#include <mutex>
#include <random>

namespace upshade::numerics {
namespace {

/// Stands for no error at all.
constexpr Score perfect{.psnr = 120};

Score score_of(Image result, const Image& expected) {
    const double unrounded = mean_square(psnr(result, expected));
    // It goes into a texture of halves, and some GPUs truncate.
    for (float& value : result.values)
        value = std::bit_cast<float>(std::bit_cast<std::uint32_t>(value) & ~0x1FFFU);
    return {std::min(psnr(result, expected), perfect.psnr), worst_pixel(result, expected),
            unrounded};
}

/// Whether the network's result lies far outside 0..1, or changes by more than float shaders may
/// when the picture does by an eighth of a level, which is about what mpv's textures round away.
bool is_unstable(const Graph& graph, Image picture, const Image& result) {
    std::mt19937 random(1);
    for (float& value : picture.values)
        value *= 1 + (static_cast<float>(random()) * 0x1p-31F - 1) * 0x1p-11F;
    return std::ranges::any_of(result.values, [](float v) { return !(std::abs(v - 0.5F) <= 1); }) ||
           psnr(evaluate_graph(graph, picture), result) < required_psnr(Math::fp16);
}

} // namespace

TestSet::TestSet(const Graph& graph, const std::vector<Image>& users_pictures,
                 const Progress& progress)
    : graph_(graph), progress_(progress) {
    const int channels = channel_count(input_stage(graph).colour);
    const auto [ordinary, hard] = sample_pictures(Purpose::test, users_pictures, channels);
    const std::vector<Image> finest = finest_pictures(Purpose::test, channels);
    for (const auto& [kind, inputs] :
         {std::pair{Kind::ordinary, &ordinary}, {Kind::hard, &hard}, {Kind::finest, &finest}})
        std::ranges::copy(load(kind, *inputs), std::back_inserter(members_));
}

std::vector<PictureId> TestSet::load(Kind kind, std::vector<Image> inputs) {
    std::vector<PictureId> added;
    for (Image& input : inputs_for(graph_, std::move(inputs))) {
        added.push_back(static_cast<PictureId>(pictures_.size()));
        pictures_.push_back({kind, std::move(input)});
    }
    for_each("running the model on test pictures", added, [&](PictureId id) {
        pictures_[id].expected = evaluate_graph(graph_, pictures_[id].input);
        return true;
    });
    return added;
}

std::vector<PictureId> TestSet::members_of(std::initializer_list<Kind> kinds) const {
    std::vector<PictureId> found;
    std::ranges::copy_if(members_, std::back_inserter(found), [&](PictureId id) {
        return std::ranges::count(kinds, pictures_[id].kind) > 0;
    });
    return found;
}

void TestSet::for_each(std::string_view task, const std::vector<PictureId>& pictures,
                       const std::function<bool(PictureId)>& work) const {
    std::atomic<bool> wanted = true;
    parallel_for(
        static_cast<int>(pictures.size()),
        [&](int i) {
            if (wanted && !work(pictures[i]))
                wanted = false;
        },
        task, progress_);
}

Accuracy TestSet::at_best(const Scores& scores) const {
    const auto ordinary = static_cast<double>(members_of({Kind::ordinary}).size());
    const auto hard = static_cast<double>(members_of({Kind::hard, Kind::finest}).size());
    Accuracy accuracy{.hard_psnr = perfect.psnr, .rare_psnr = perfect.psnr};
    double hard_error = 0;
    for (const PictureId id : members_) {
        const Kind kind = pictures_[id].kind;
        const Score& score = scores.contains(id) ? scores.at(id) : perfect;
        if (kind == Kind::rare) {
            accuracy.rare_psnr = std::min(accuracy.rare_psnr, score.psnr);
            continue;
        }
        accuracy.hard_worst_pixel = std::max(accuracy.hard_worst_pixel, score.worst_pixel);
        if (kind == Kind::ordinary) {
            accuracy.psnr += score.psnr / ordinary;
            accuracy.worst_pixel = accuracy.hard_worst_pixel;
        } else {
            double& lowest = kind == Kind::hard ? accuracy.hard_psnr : accuracy.finest_psnr;
            lowest = std::min(lowest, score.psnr);
            hard_error += mean_square(score.psnr) / hard;
        }
    }
    accuracy.typical_hard_psnr = -10 * std::log10(hard_error);
    return accuracy;
}

bool TestSet::is_complete(const Scores& scores) const {
    return std::ranges::all_of(members_, [&](PictureId id) { return scores.contains(id); });
}

void TestSet::add_scores(const Simulation& simulation, Scores& scores,
                         std::vector<PictureId> pictures, const Decided& decided) {
    std::erase_if(pictures, [&](PictureId id) { return scores.contains(id); });
    // A picture that one candidate did badly on is the likeliest to rule out the next, and an
    // ordinary one the least likely.
    std::ranges::sort(pictures, {}, [&](PictureId id) {
        return std::tuple(pictures_[id].last_psnr, pictures_[id].kind == Kind::ordinary, id);
    });
    pictures.erase(std::ranges::unique(pictures).begin(), pictures.end());
    std::mutex mutex;
    for_each(fmt::format("checking precision, round {}", ++simulations_), pictures,
             [&](PictureId id) {
                 const Score score =
                     score_of(simulation.run(pictures_[id].input), pictures_[id].expected);
                 const std::scoped_lock lock(mutex);
                 scores[id] = score;
                 pictures_[id].last_psnr = score.psnr;
                 return !decided || !decided(at_best(scores));
             });
}

void TestSet::score(const Simulation& simulation, Scores& scores, const Decided& decided) {
    add_scores(simulation, scores, members_, decided);
}

void TestSet::score(const Simulation& simulation, Scores& scores, std::vector<PictureId> pictures) {
    add_scores(simulation, scores, std::move(pictures), {});
}

std::vector<PictureId> TestSet::decisive_pictures(const Scores& scores) const {
    // The worst by PSNR, then the one with the worst pixel, and an ordinary one.
    std::vector<PictureId> decisive = members_;
    std::ranges::stable_sort(decisive, {}, [&](PictureId id) { return scores.at(id).psnr; });
    decisive.resize(std::min<std::size_t>(decisive.size(), 7));
    decisive.push_back(
        std::ranges::max(members_, {}, [&](PictureId id) { return scores.at(id).worst_pixel; }));
    decisive.push_back(members_of({Kind::ordinary}).back());
    return decisive;
}

Statistics TestSet::statistics(const Graph& steps, std::map<PictureId, Statistics>& known) const {
    std::vector<const Statistics*> all;
    std::vector<PictureId> missing;
    // The finest pictures are all much alike, and would outvote the others.
    for (const PictureId id : members_of({Kind::ordinary, Kind::hard})) {
        if (!known.contains(id))
            missing.push_back(id);
        all.push_back(&known[id]);
    }
    const Simulation exact(steps, 0);
    for_each("measuring the layers' ranges", missing, [&](PictureId id) {
        exact.run(pictures_[id].input,
                  [&](const Image& map) { known.at(id).push_back(channel_statistics(map)); });
        return true;
    });
    return combined(all);
}

std::vector<PictureId> TestSet::unstable_among(const std::vector<PictureId>& pictures) {
    for_each("checking the model's stability", pictures, [&](PictureId id) {
        if (Picture& picture = pictures_[id]; !picture.unstable.has_value())
            picture.unstable = is_unstable(graph_, picture.input, picture.expected);
        return true;
    });
    std::vector<PictureId> unstable = pictures;
    std::erase_if(unstable, [&](PictureId id) { return !*pictures_[id].unstable; });
    return unstable;
}

void TestSet::add_rare_patterns(const Simulation& simulation, Scores& scores) {
    if (random_patterns_.empty()) {
        // Large networks get fewer, so that the search stays short.
        const double macs = static_cast<double>(graph_.macs()) / graph_[Graph::picture].size.area();
        const auto count = static_cast<int>(std::clamp(2e7 / (macs + 1), 48.0, 400.0));
        random_patterns_ =
            load(Kind::rare, random_patterns(count, channel_count(input_stage(graph_).colour)));
    }
    score(simulation, scores, random_patterns_);
    std::vector<PictureId> worst = random_patterns_;
    std::ranges::stable_sort(worst, {}, [&](PictureId id) { return scores.at(id).psnr; });
    constexpr int kept = 12;
    worst.resize(kept);
    const std::vector<PictureId> unstable = unstable_among(worst);
    std::ranges::copy_if(worst, std::back_inserter(members_),
                         [&](PictureId id) { return std::ranges::count(unstable, id) == 0; });
}

int TestSet::remove_unstable(const Scores& scores, const Accuracy& goal) {
    std::vector<PictureId> missed = members_of({Kind::hard, Kind::finest});
    std::erase_if(missed, [&](PictureId id) {
        const double least = pictures_[id].kind == Kind::hard ? goal.hard_psnr : goal.finest_psnr;
        return scores.at(id).psnr >= least && scores.at(id).worst_pixel <= goal.hard_worst_pixel;
    });
    const std::vector<PictureId> unstable = unstable_among(missed);
    return static_cast<int>(std::erase_if(
        members_, [&](PictureId id) { return std::ranges::count(unstable, id) > 0; }));
}

} // namespace upshade::numerics
