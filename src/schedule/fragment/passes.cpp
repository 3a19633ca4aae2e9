#include "schedule/fragment/passes.h"

#include "core/error.h"
#include "kernels/border_table.h"
#include "schedule/detail.h"
#include "schedule/storage.h"

#include <bit>
#include <cmath>
#include <set>

namespace upshade {
namespace {

using Job = FragmentPass::Job;

/// More than this in one pass take compilers minutes. It admits 64 channels under 3x3 kernels.
constexpr std::size_t most_fragment_literals = 48 << 10;

/// The grid with the shortest longer side for 16:9 video, since phones have small textures.
Size squarest_grid(int planes) {
    const auto rank = [](Size grid) {
        return std::pair(std::max(16 * grid.width, 9 * grid.height), grid.area());
    };
    Size best{1, planes};
    for (int across = 2; across <= planes; ++across)
        best = std::ranges::min(best, Size{across, divide_up(planes, across)}, {}, rank);
    return best;
}

std::set<NodeId> earlier_results(const Problem& problem, const std::vector<NodeId>& steps) {
    std::set<NodeId> results;
    for (const NodeId id : steps)
        results.insert(problem[id].inputs.begin(), problem[id].inputs.end());
    results.erase(steps.front());
    return results;
}

std::vector<Pass> cut_into_passes(const Problem& problem) {
    const std::vector<NodeId> last_use = problem.graph.last_uses();
    std::vector<Pass> passes;
    const auto start = [&](Job job) {
        Pass& pass = passes.emplace_back();
        pass.schedule.emplace<FragmentPass>().job = job;
        pass.writes_output = job == Job::output;
        pass.ends_because = pass.writes_output ? "" : "a fragment makes one texel";
    };
    start(Job::picture);
    if (!problem.input().is_plain())
        start(Job::input);
    for (NodeId id = 1; id <= problem.last_step(); ++id) {
        // A fragment has only its own plane of the convolution.
        const auto* formula = std::get_if<Formula>(&problem[id].operation);
        const bool joins =
            (formula ? !formula->mixes_channels() : problem[id].is<Blend>()) &&
            problem[id - 1].conv() && last_use[id - 1] == id &&
            std::ssize(earlier_results(problem, {id - 1, id})) <= problem.machine.target.most_reads;
        if (!joins)
            start(Job::steps);
        passes.back().steps.push_back(id);
        passes.back().size = problem.own_size(id);
    }
    start(Job::output);
    return passes;
}

void assign_fragment_storage(Plan& plan) {
    const Problem& problem = plan.problem;
    Storage& storage = plan.storage;
    double planes = 0;
    for (int index = 0; index + 1 < std::ssize(plan.passes); ++index) {
        Pass& pass = plan.passes[index];
        if (pass.detail())
            continue;
        const Job job = pass.fragment()->job;
        if (job == Job::steps)
            for (const NodeId input : earlier_results(problem, pass.steps))
                pass.reads.push_back(storage.stored.at(input).pass);
        const NodeId result = job == Job::steps ? pass.steps.back() : Graph::picture;
        storage.stored[result] = {index, 0};
        pass.grid = squarest_grid(job == Job::picture ? 1 : problem.planes_of(result));
        planes += job == Job::picture ? 1 : pass.grid.area() * area_of(pass, problem.input());
        admit_texture(storage, pass, problem.input());
    }
    plan.passes.back().reads = {storage.stored.at(problem.last_step()).pass};
    storage.bytes_per_pixel = static_cast<int>(std::ceil(planes * plane_bytes));
}

void append_floats(std::string& bytes, std::span<const float> values) {
    for (const float value : values)
        for (int byte = 0; byte < 4; ++byte)
            bytes += static_cast<char>(std::bit_cast<std::uint32_t>(value) >> 8 * byte);
}

void append_weights(std::string& bytes, const Problem& problem, NodeId id) {
    const auto append = [&](const TapWeights::Quad& quad) { append_floats(bytes, quad); };
    const int window = problem[id].conv()->kernel;
    for (int plane = 0; plane < problem.planes_of(id); ++plane)
        for (int tap = 0; tap < window * window; ++tap) {
            TapWeights weights = tap_weights(problem, id, plane, tap);
            append(weights.outside);
            for (auto& quads : weights.inputs) {
                quads.resize(quads_of(static_cast<int>(quads.size())) * std::size_t{4});
                std::ranges::for_each(quads, append);
            }
        }
}

void pack_fragment_table(Plan& plan, const Overrides& overrides) {
    std::string& bytes = plan.table.bytes;
    const auto end = [&] { return static_cast<int>(bytes.size() / sizeof(TapWeights::Quad)); };
    for (Pass& pass : plan.passes) {
        const Conv* conv = pass.steps.empty() ? nullptr : plan.problem[pass.steps.front()].conv();
        if (!conv)
            continue;
        auto& fragment = std::get<FragmentPass>(pass.schedule);
        if (overrides.kernel ? overrides.kernel != Kernel::literal
                             : conv->weights.size() > most_fragment_literals) {
            fragment.first_quad = end();
            append_weights(bytes, plan.problem, pass.steps.front());
        }
        fragment.border_terms = end();
        append_floats(bytes, BorderTable{*conv, quads_of(conv->outputs)}.values());
    }
    constexpr std::size_t row_bytes = fragment_table_width * sizeof(float);
    bytes.resize((bytes.size() + row_bytes - 1) / row_bytes * row_bytes);
}

} // namespace

std::string describe_fragment_pass(const Problem& problem, const Pass& pass) {
    if (pass.detail())
        return std::string(describe(*pass.detail()));
    const auto [job, first_quad, border_terms] = *pass.fragment();
    if (job != Job::steps)
        return job == Job::picture ? "the picture, upright"
               : job == Job::input ? "the picture, as the network takes it"
                                   : "pixel shuffle";
    std::string step = problem.describe(pass.steps.front());
    if (!problem[pass.steps.front()].conv())
        return step;
    return fmt::format("{}, {} kernel{}", step, first_quad ? "looped" : "literal",
                       pass.steps.size() > 1 ? ", and " + problem[pass.steps.back()].name : "");
}

TapWeights tap_weights(const Problem& problem, NodeId id, int plane, int tap) {
    const Conv& conv = *problem[id].conv();
    TapWeights weights;
    int channel = 0;
    for (const NodeId input : problem[id].inputs) {
        const std::vector<float>& zero = problem[input].zero_point;
        auto& quads = weights.inputs.emplace_back(problem[input].channels);
        for (std::size_t c = 0; c < quads.size(); ++c, ++channel)
            for (int out = 4 * plane; out < std::min(4 * plane + 4, conv.outputs); ++out) {
                quads[c][out % 4] =
                    conv.dense_weight(out, channel, tap / conv.kernel, tap % conv.kernel);
                weights.outside[out % 4] += zero.empty() ? 0 : zero[c] * quads[c][out % 4];
            }
    }
    return weights;
}

void schedule_fragments(Plan& plan, const Overrides& overrides) {
    plan.passes = cut_into_passes(plan.problem);
    add_detail_passes(plan);
    assign_fragment_storage(plan);
    pack_fragment_table(plan, overrides);
}

} // namespace upshade
