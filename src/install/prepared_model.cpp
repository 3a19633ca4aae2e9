#include "install/prepared_model.h"

#include "core/error.h"
#include "core/parallel.h"
#include "install/model_search.h"
#include "tune/countdown.h"
#include "tune/trials.h"

#include <algorithm>
#include <atomic>
#include <deque>

namespace upshade {
namespace {

using Attempt = ModelSearch::Attempt;

/// A compilation has threads of its own and may take a gigabyte, so only a few run at once.
void for_each_compilation(std::size_t count, const std::function<void(std::size_t)>& work) {
    constexpr std::size_t most = 8;
    std::atomic<std::size_t> next = 0;
    parallel_for(static_cast<int>(std::min(count, most)), [&](int /*thread*/) {
        for (std::size_t index = next++; index < count; index = next++)
            work(index);
    });
}

/// For the countdown: roughly how long one compilation takes.
double work_of(const ModelSearch& search) {
    const auto& network = search.operand().network;
    return 1 + (network ? static_cast<double>(network->macs_per_pixel()) / 20'000 : 0);
}

/// A trial includes the driver's own compilation.
constexpr int trial_factor = 3;
constexpr int attempt_factor = 1 + trial_factor;
constexpr int usual_plans = 6;

class Preparation {
public:
    Preparation(const std::vector<ModelOperand>& operands, const InstallRequest& request,
                const Situation& situation, const Installation& earlier, tune::TrialRunner* runner)
        : request_(request), runner_(runner), countdown_(request.progress) {
        for (const ModelOperand& operand : operands)
            searches_.emplace_back(operand, request, situation, earlier);
    }

    std::vector<PreparedModel> run() {
        compare_modes();
        compare_plans();
        compare_originals();
        for_each_search([](ModelSearch& search) { search.finish(); });
        std::vector<PreparedModel> models;
        models.reserve(searches_.size());
        for (ModelSearch& search : searches_)
            models.push_back(std::move(search.prepared()));
        return models;
    }

private:
    /// Of those that have not failed.
    void for_each_search(const std::function<void(ModelSearch&)>& work) {
        for (ModelSearch& search : searches_)
            try {
                if (!search.prepared().refusal)
                    work(search);
            } catch (const Error& error) {
                const ModelOperand& operand = search.operand();
                if (!request_.mine || error.failure() != Failure::bad_input)
                    throw Error(error.failure(), fmt::format("{}: {}", operand.path, error.what()));
                search.prepared().refusal = {name_of_entry(operand.stand_ins.front().entry),
                                             finding::OriginalStays::Why::not_compiled,
                                             error.what()};
            }
    }

    void expect(std::span<const Attempt> attempts) {
        for (const Attempt& attempt : attempts)
            countdown_.expect(attempt_factor * work_of(*attempt.search));
    }

    /// Adds those that then need a trial to `ready`.
    void compile(std::span<const Attempt> attempts, std::vector<const Attempt*>& ready) {
        countdown_.start("making shaders");
        for_each_compilation(attempts.size(), [&](std::size_t index) {
            attempts[index].search->compile(attempts[index]);
            countdown_.finish(work_of(*attempts[index].search));
        });
        for (const Attempt& attempt : attempts)
            if (attempt.search->needs_trial(attempt))
                ready.push_back(&attempt);
            else
                countdown_.expect(-trial_factor * work_of(*attempt.search));
    }

    void try_out(const std::vector<const Attempt*>& ready, std::optional<tune::Deadline> deadline) {
        std::vector<tune::Trial> trials;
        trials.reserve(ready.size());
        for (const Attempt* attempt : ready)
            trials.push_back({attempt->candidate->shader, attempt->search->picture()});
        countdown_.start("trying them on your GPU");
        runner_->run(trials, deadline, [&](std::size_t index) {
            countdown_.finish(trial_factor * work_of(*ready[index]->search));
        });
        for (std::size_t index = 0; index < trials.size(); ++index) {
            const Attempt& attempt = *ready[index];
            attempt.candidate->result = std::move(trials[index].result);
            attempt.candidate->benchmark = trials[index].benchmark;
            attempt.search->judge(attempt);
        }
    }

    void benchmark(std::span<const Attempt> attempts) {
        if (attempts.empty())
            return;
        std::vector<const Attempt*> ready;
        compile(attempts, ready);
        try_out(ready, std::nullopt);
    }

    void compare_modes() {
        std::vector<Attempt> attempts;
        const auto add_modes = [&](ModelSearch& search) {
            const std::vector<Attempt> modes = search.modes();
            expect(modes);
            std::ranges::copy(modes, std::back_inserter(attempts));
        };
        for_each_search([&](ModelSearch& search) {
            add_modes(search);
            guessed_work_ +=
                search.may_need_plans() ? attempt_factor * usual_plans * work_of(search) : 0;
            countdown_.expect(search.operand().stand_ins.empty() ? 0
                                                                 : trial_factor * work_of(search));
        });
        countdown_.expect(guessed_work_);
        benchmark(std::exchange(attempts, {}));
        for_each_search([&](ModelSearch& search) {
            if (search.starts_afresh())
                add_modes(search);
        });
        benchmark(attempts);
        for_each_search([](ModelSearch& search) { search.choose_mode(); });
    }

    /// Each model's likeliest plan, then each one's second, and so on.
    std::vector<Attempt> plans_in_turns() {
        std::vector<ModelSearch*> open;
        for_each_search([&](ModelSearch& search) {
            if (search.needs_plans())
                open.push_back(&search);
        });
        std::vector<std::vector<Attempt>> plans(open.size());
        for_each_compilation(open.size(),
                             [&](std::size_t index) { plans[index] = open[index]->plans(); });
        std::multimap<std::size_t, Attempt> by_turn;
        for (const std::vector<Attempt>& own : plans)
            for (std::size_t turn = 0; turn < own.size(); ++turn)
                by_turn.emplace(turn, own[turn]);
        std::vector<Attempt> attempts;
        attempts.reserve(by_turn.size());
        for (auto& [turn, attempt] : by_turn)
            attempts.push_back(std::move(attempt));
        return attempts;
    }

    void compare_plans() {
        using namespace std::chrono_literals;
        const tune::Deadline deadline =
            tune::Deadline::clock::now() + 40s + 10s * std::ssize(searches_);
        countdown_.start("looking for faster shaders");
        const std::vector<Attempt> attempts = plans_in_turns();
        expect(attempts);
        countdown_.expect(-guessed_work_);
        std::span<const Attempt> left = attempts;
        while (!left.empty() && tune::Deadline::clock::now() < deadline) {
            // Plans often come to the same code, and a full batch takes little longer than one
            // trial.
            std::vector<const Attempt*> ready;
            while (!left.empty() && ready.size() < runner_->at_once()) {
                const std::size_t count = std::min(left.size(), runner_->at_once() - ready.size());
                compile(left.first(count), ready);
                left = left.subspan(count);
            }
            try_out(ready, deadline);
        }
        for (const Attempt& attempt : left)
            countdown_.expect(-attempt_factor * work_of(*attempt.search));
        for_each_search([](ModelSearch& search) { search.choose_plan(); });
    }

    void compare_originals() {
        std::vector<ModelSearch*> open;
        std::vector<tune::Trial> trials;
        for_each_search([&](ModelSearch& search) {
            if (search.needs_original()) {
                open.push_back(&search);
                trials.push_back({search.operand().shader, search.picture()});
            }
        });
        if (open.empty())
            return;
        countdown_.start("comparing with your own shaders");
        runner_->run(trials, std::nullopt, [&](std::size_t index) {
            countdown_.finish(trial_factor * work_of(*open[index]));
        });
        for (std::size_t index = 0; index < open.size(); ++index)
            open[index]->judge_original(trials[index].result, trials[index].benchmark);
    }

    const InstallRequest& request_;
    /// Without a GPU there are no attempts.
    tune::TrialRunner* runner_;
    tune::Countdown countdown_;
    /// For the plans, until it is known how many there are.
    double guessed_work_ = 0;
    std::deque<ModelSearch> searches_;
};

} // namespace

std::vector<PreparedModel> prepare_models(const std::vector<ModelOperand>& operands,
                                          const InstallRequest& request, const Situation& situation,
                                          const Installation& earlier, tune::TrialRunner* runner) {
    return Preparation(operands, request, situation, earlier, runner).run();
}

} // namespace upshade
