#include "install/model_search.h"

#include "core/error.h"
#include "core/text.h"
#include "graph/synthetic.h"
#include "install/lines.h"
#include "tune/strength.h"

#include <algorithm>

namespace upshade {
namespace {

/// On Windows mpv splits a list of files at a semicolon.
std::string listable(std::string name) {
    std::ranges::replace(name, ';', '_');
    return file_name_from(name);
}

void check_ready_made(const ModelOperand& model, const InstallRequest& request) {
    const Math math = model.compiled_with.math;
    if (request.math.value_or(math) != math || request.options_for(math).when_given ||
        request.strength != 1)
        fail_usage("a ready-made shader is installed as it is; for another --math, --when or "
                   "--strength, name its model");
}

void check_subgroups(CompileOptions options, const DeviceInfo& device) {
    const int lanes = options.subgroup;
    fit_to_device(options, device);
    if (options.subgroup != lanes)
        fail_missing("it is for subgroups of {} lanes, and {} has {}; install its model instead",
                     lanes, device.name, options.subgroup);
}

} // namespace

ModelSearch::ModelSearch(const ModelOperand& operand, const InstallRequest& request,
                         const Situation& situation, const Installation& earlier)
    : operand_(operand), request_(request), situation_(situation),
      equipment_then_(earlier.made_for) {
    prepared_.shader.model = operand.name;
    prepared_.stand_ins = operand.stand_ins;
    prepared_.is_ready_made = !operand.network;
    prepared_.adds_chroma = operand.adds_chroma();
    if (!operand.network)
        return;
    const double strength = operand.stand_ins.empty() ? request.strength : 1;
    tune::check_takes_strength(*operand.network, strength);
    tuner_.emplace(*operand.network, situation.device, strength);
    const std::int64_t macs = prepared_.shader.tuned.macs_per_pixel =
        operand.network->macs_per_pixel();
    for (const auto* shaders : {&earlier.passed_over, &earlier.shaders})
        for (const InstalledShader& shader : *shaders)
            if (earlier_ == nullptr && shader.model == operand.name &&
                shader.tuned.macs_per_pixel == macs &&
                equipment_then_.gpu == equipment_of(situation).gpu)
                earlier_ = &shader;
}

const Image& ModelSearch::picture() const {
    static const Image for_ready_made = synthetic_picture(3, 96, 64, 1);
    return tuner_ ? tuner_->picture() : for_ready_made;
}

CompileOptions ModelSearch::options_for(Math math) const {
    CompileOptions options = request_.options_for(math);
    options.progress = ignore_progress;
    // Every profile gets its turn among the plans, and another maker's could mislead the choice of
    // a mode.
    if (request_.compares_plans && situation_.device)
        options.gpu = nullptr;
    // --when is for the other models: a stand-in keeps its original's condition.
    if (!operand_.stand_ins.empty())
        options.when_given = false;
    return keeps_plan(math) ? tune::with_plan(options, earlier_->tuned.plan) : options;
}

bool ModelSearch::keeps_mode() const {
    return earlier_ != nullptr && !request_.math && earlier_->tuned.modes_compared > 0 &&
           equipment_then_ == equipment_of(situation_) &&
           std::ranges::any_of(modes_to_benchmark(situation_, std::nullopt),
                               [&](const ModeResult& mode) {
                                   return mode.math == earlier_->math && mode.is_usable();
                               });
}

bool ModelSearch::keeps_plan(Math math) const {
    return earlier_ != nullptr && earlier_->math == math && request_.compares_plans &&
           situation_.device && !earlier_->tuned.plan.profile.empty();
}

std::string ModelSearch::checksum_with(std::string_view shader) const {
    return checksum(operand_.shader + std::string(shader));
}

const Timings* ModelSearch::timings_of(std::string_view shader) const {
    const bool holds =
        earlier_ != nullptr && equipment_then_.driver == equipment_of(situation_).driver &&
        earlier_->tuned.timings.checksum == checksum_with(shader) &&
        (operand_.stand_ins.empty() || earlier_->tuned.timings.original.median_ms > 0);
    return holds ? &earlier_->tuned.timings : nullptr;
}

std::vector<ModelSearch::Attempt> ModelSearch::modes() {
    if (!tuner_)
        check_ready_made(operand_, request_);
    prepared_.modes =
        modes_to_benchmark(situation_, tuner_ ? request_.math : operand_.compiled_with.math);
    if (!tuner_ && situation_.device)
        check_subgroups(operand_.compiled_with, *situation_.device);
    if (keeps_mode())
        std::erase_if(prepared_.modes,
                      [&](const ModeResult& mode) { return mode.math != earlier_->math; });
    std::vector<Attempt> attempts;
    for (ModeResult& mode : prepared_.modes)
        if (mode.candidate)
            attempts.push_back({this, &*mode.candidate, options_for(mode.math)});
    return attempts;
}

bool ModelSearch::starts_afresh() {
    const bool failed = std::ranges::any_of(prepared_.modes, [&](const ModeResult& mode) {
        return mode.candidate && !mode.is_correct() && (keeps_mode() || keeps_plan(mode.math));
    });
    if (failed)
        earlier_ = nullptr;
    return failed;
}

void ModelSearch::choose_mode() {
    ModeSelection& selection = prepared_.selection;
    if (keeps_mode())
        selection = {earlier_->math, ModeSelection::Reason::fastest_last_time,
                     earlier_->tuned.modes_compared, std::nullopt, earlier_->tuned.gain_on_vulkan};
    else
        selection = select_mode(situation_, tuner_ ? request_.math : operand_.compiled_with.math,
                                prepared_.modes, earlier_);
    InstalledShader& shader = prepared_.shader;
    shader.math = selection.math;
    shader.tuned.modes_compared = selection.modes_compared;
    shader.tuned.gain_on_vulkan = selection.gain_on_vulkan;
    shader.file = tuner_ ? fmt::format("{}-{}.glsl", listable(operand_.network->metadata.name),
                                       to_string(shader.math))
                         : listable(std::filesystem::path(operand_.path).stem().string()) + ".glsl";
    for (const ModeResult& mode : prepared_.modes)
        if (mode.math == shader.math && mode.is_correct())
            best_ = &*mode.candidate;
    if (best_ == nullptr) {
        CompileOptions options = options_for(shader.math);
        options.progress = request_.progress;
        shader.text = tuner_ ? tuner_->compile(options).shader : operand_.shader;
        return;
    }
    // Fragment shaders have one plan.
    if (!tuner_ || !request_.compares_plans || shader.math == Math::fragment)
        return;
    prepared_.plans = {*best_};
    prepared_.plan_was_kept = keeps_plan(shader.math);
    if (!prepared_.plan_was_kept)
        options_to_vary_ = options_for(shader.math);
}

bool ModelSearch::may_need_plans() const {
    return tuner_ && request_.compares_plans &&
           (earlier_ == nullptr || !keeps_plan(earlier_->math));
}

bool ModelSearch::needs_plans() const {
    return options_to_vary_.has_value();
}

std::vector<ModelSearch::Attempt> ModelSearch::plans() {
    const std::vector<tune::PlanOptions> others = tuner_->other_plans(*options_to_vary_);
    codes_timed_.emplace(tune::code_of(best_->shader));
    prepared_.plans.resize(1 + others.size());
    std::vector<Attempt> attempts;
    attempts.reserve(others.size());
    for (std::size_t index = 0; index < others.size(); ++index)
        attempts.push_back(
            {this, &prepared_.plans[1 + index], tune::with_plan(*options_to_vary_, others[index])});
    return attempts;
}

void ModelSearch::choose_plan() {
    // These were not reached in time, repeat another, or do not suit the network.
    std::erase_if(prepared_.plans, [](const tune::Candidate& plan) { return plan.shader.empty(); });
    if (!prepared_.plans.empty()) {
        best_ = &tune::winner_of(prepared_.plans);
        prepared_.shader.tuned.plan = best_->plan;
    }
    if (best_ == nullptr)
        return;
    prepared_.shader.text = best_->shader;
    prepared_.benchmark = best_->benchmark;
    if (const Timings* known = timings_of(best_->shader)) {
        prepared_.shader.tuned.timings = *known;
        if (!operand_.stand_ins.empty())
            prepared_.original = known->original;
    }
}

bool ModelSearch::needs_original() const {
    return !operand_.stand_ins.empty() && best_ != nullptr && !prepared_.original;
}

void ModelSearch::judge_original(const Image& result, tune::Benchmark benchmark) {
    benchmark.psnr_db = tune::psnr_between(result, best_->result);
    prepared_.original = std::move(benchmark);
}

void ModelSearch::finish() {
    InstalledShader& shader = prepared_.shader;
    if (tuner_ && prepared_.benchmark) {
        Timings& timings = shader.tuned.timings;
        timings.checksum = checksum_with(shader.text);
        timings.shader = *prepared_.benchmark;
        if (prepared_.original && prepared_.original->succeeded())
            timings.original = *prepared_.original;
    }
    if (prepared_.stand_ins.empty())
        return;
    for (StandIn& stand_in : prepared_.stand_ins)
        stand_in.file = shader.file;
    prepared_.refusal = prepared_.original
                            ? compare_times(*prepared_.original, *prepared_.benchmark)
                            : compare_passes(operand_.shader, shader.text);
    if (prepared_.refusal)
        prepared_.refusal->name = name_of_entry(prepared_.stand_ins.front().entry);
}

void ModelSearch::compile(const Attempt& attempt) {
    try {
        if (tuner_)
            *attempt.candidate = tuner_->compile(attempt.options);
        else
            attempt.candidate->shader = operand_.shader;
    } catch (const Error& error) {
        attempt.candidate->benchmark.failure = error.what();
    }
}

bool ModelSearch::needs_trial(const Attempt& attempt) {
    tune::Candidate& candidate = *attempt.candidate;
    if (!candidate.benchmark.succeeded())
        return false;
    if (needs_plans() && !codes_timed_.emplace(tune::code_of(candidate.shader)).second) {
        candidate.shader.clear();
        return false;
    }
    const Timings* known = timings_of(candidate.shader);
    if (known != nullptr)
        candidate.benchmark = known->shader;
    return known == nullptr;
}

void ModelSearch::judge(const Attempt& attempt) {
    tune::Candidate& candidate = *attempt.candidate;
    if (tuner_)
        tuner_->judge(candidate, required_psnr(candidate.math, attempt.options.min_psnr));
    else if (candidate.benchmark.succeeded() && !tune::resembles(candidate.result, picture()))
        candidate.benchmark.failure = "its result does not look like the picture";
}

} // namespace upshade
