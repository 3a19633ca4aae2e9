#pragma once

// The decisions on one model's way to its shader. Compiling and timing are left to prepare_models,
// which does them for many models at once.

#include "install/prepared_model.h"
#include "tune/tuner.h"

namespace upshade {

/// All that it is given must outlive it.
class ModelSearch {
public:
    ModelSearch(const ModelOperand& operand, const InstallRequest& request,
                const Situation& situation, const Installation& earlier);

    /// A candidate that is still to be compiled and run. It points into this search.
    struct Attempt {
        ModelSearch* search = nullptr;
        tune::Candidate* candidate = nullptr;
        CompileOptions options;
    };

    const ModelOperand& operand() const { return operand_; }
    PreparedModel& prepared() { return prepared_; }
    const Image& picture() const;

    bool may_need_plans() const;

    /// The stages, in their order. Last time's mode is the only one while nothing has changed.
    std::vector<Attempt> modes();
    /// If last time's choice has failed, forgets it. `modes` then gives them all.
    bool starts_afresh();
    void choose_mode();
    bool needs_plans() const;
    /// The likeliest first. These and `compile` may run beside those of other searches.
    std::vector<Attempt> plans();
    void choose_plan();
    /// Whether the user's shader has to be run, for judge_original.
    bool needs_original() const;
    void judge_original(const Image& result, tune::Benchmark benchmark);
    void finish();

    /// A failure is noted in the candidate.
    void compile(const Attempt& attempt);
    /// False if it has failed, repeats another plan, or has its benchmark from last time.
    bool needs_trial(const Attempt& attempt);
    void judge(const Attempt& attempt);

private:
    CompileOptions options_for(Math math) const;
    bool keeps_mode() const;
    bool keeps_plan(Math math) const;
    std::string checksum_with(std::string_view shader) const;
    const Timings* timings_of(std::string_view shader) const;

    const ModelOperand& operand_;
    const InstallRequest& request_;
    const Situation& situation_;
    /// What was chosen for this model on this GPU, or null.
    const InstalledShader* earlier_ = nullptr;
    Equipment equipment_then_;
    /// Nothing for a ready-made shader.
    std::optional<tune::Tuner> tuner_;
    PreparedModel prepared_;
    /// Null unless it ran and was correct.
    const tune::Candidate* best_ = nullptr;
    /// The options of the chosen mode, if other plans are to be timed.
    std::optional<CompileOptions> options_to_vary_;
    std::set<std::string, std::less<>> codes_timed_;
};

} // namespace upshade
