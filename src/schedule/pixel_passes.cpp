#include "schedule/pixel_passes.h"

#include "core/error.h"
#include "schedule/plan.h"

#include <bit>
#include <set>

namespace upshade {
namespace {

using Job = PixelPass::Job;

/// More than this in one pass take compilers minutes. It admits 64 channels under 3x3 kernels.
constexpr std::size_t most_literal_weights = 48 << 10;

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

std::set<StepId> earlier_results(const Program& program, const std::vector<StepId>& steps) {
    std::set<StepId> results;
    for (const StepId id : steps)
        results.insert(program[id].inputs.begin(), program[id].inputs.end());
    results.erase(steps.front());
    return results;
}

std::vector<PixelPass> cut_into_passes(const Problem& problem) {
    const Program& program = problem.program;
    const std::vector<StepId> last_use = program.last_uses();
    std::vector<PixelPass> passes{{Job::picture}};
    if (!program.intake.is_plain())
        passes.push_back({Job::intake});
    for (StepId id = 1; id <= program.last(); ++id) {
        const bool joins =
            !program[id].convolution() && program[id - 1].convolution() && last_use[id - 1] == id &&
            std::ssize(earlier_results(program, {id - 1, id})) <= problem.machine.target.most_reads;
        if (!joins)
            passes.emplace_back();
        passes.back().steps.push_back(id);
    }
    passes.push_back({Job::head});
    return passes;
}

Storage pixel_storage(const Program& program, const std::vector<PixelPass>& passes) {
    Storage storage;
    const int block = program.intake.unshuffle * program.intake.unshuffle;
    int block_bytes = 0;
    for (const PixelPass& pass : passes) {
        const int index = static_cast<int>(storage.links.size());
        Storage::Link& link = storage.links.emplace_back();
        for (const StepId input : pass.job == Job::steps  ? earlier_results(program, pass.steps)
                                  : pass.job == Job::head ? std::set{program.last()}
                                                          : std::set<StepId>{})
            link.reads.push_back(storage.stored.at(input).pass);
        if (pass.job == Job::head)
            break;
        const StepId result = pass.steps.empty() ? source_step : pass.steps.back();
        storage.stored[result] = {index, 0};
        link.grid = squarest_grid(pass.job == Job::picture ? 1 : program[result].planes());
        block_bytes += (pass.job == Job::picture ? block : link.grid.area()) * plane_bytes;
        storage.admit(link.grid, program.intake);
    }
    storage.bytes_per_pixel = divide_up(block_bytes, block);
    return storage;
}

void append_weights(std::string& bytes, const Program& program, StepId id) {
    const auto append = [&](const TapWeights::Quad& quad) {
        for (const float value : quad)
            for (int byte = 0; byte < 4; ++byte)
                bytes += static_cast<char>(std::bit_cast<std::uint32_t>(value) >> 8 * byte);
    };
    const int window = program[id].convolution()->conv.kernel;
    for (int plane = 0; plane < program[id].planes(); ++plane)
        for (int tap = 0; tap < window * window; ++tap) {
            TapWeights weights = tap_weights(program, id, plane, tap);
            append(weights.outside);
            for (auto& quads : weights.inputs) {
                quads.resize(quads_of(static_cast<int>(quads.size())) * std::size_t{4});
                std::ranges::for_each(quads, append);
            }
        }
}

WeightTable pixel_table(const Program& program, const Overrides& overrides,
                        std::vector<PixelPass>& passes) {
    WeightTable table;
    for (PixelPass& pass : passes) {
        const Convolution* work =
            pass.steps.empty() ? nullptr : program[pass.steps.front()].convolution();
        if (work && (overrides.kernel ? overrides.kernel->name != "literal"
                                      : work->conv.weights.size() > most_literal_weights)) {
            pass.first_quad = static_cast<int>(table.bytes.size() / sizeof(TapWeights::Quad));
            append_weights(table.bytes, program, pass.steps.front());
        }
    }
    constexpr std::size_t row_bytes = pixel_table_width * sizeof(float);
    table.bytes.resize((table.bytes.size() + row_bytes - 1) / row_bytes * row_bytes);
    return table;
}

} // namespace

std::string PixelPass::describe(const Program& program) const {
    if (job != Job::steps)
        return job == Job::picture  ? "the picture, upright"
               : job == Job::intake ? "the picture, as the network takes it"
                                    : "pixel shuffle";
    const Step& step = program[steps.front()];
    if (!step.convolution())
        return step.describe();
    return fmt::format("{}, {} kernel{}", step.describe(), first_quad ? "looped" : "literal",
                       steps.size() > 1 ? ", and " + program[steps.back()].name : "");
}

TapWeights tap_weights(const Program& program, StepId id, int plane, int tap) {
    const Conv& conv = program[id].convolution()->conv;
    TapWeights weights;
    int channel = 0;
    for (const StepId input : program[id].inputs) {
        const std::vector<float>& zero = program[input].zero_point;
        auto& quads = weights.inputs.emplace_back(program[input].channels);
        for (std::size_t c = 0; c < quads.size(); ++c, ++channel)
            for (int out = 4 * plane; out < std::min(4 * plane + 4, conv.outputs); ++out) {
                quads[c][out % 4] = conv.weight(out, channel, tap / conv.kernel, tap % conv.kernel);
                weights.outside[out % 4] += zero.empty() ? 0 : zero[c] * quads[c][out % 4];
            }
    }
    return weights;
}

Plan schedule_pixels(std::shared_ptr<const Problem> problem, const Overrides& overrides) {
    if (overrides.fuse || overrides.tile || overrides.threads || overrides.rows ||
        overrides.stream || overrides.winograd)
        fail_usage("--tune: --math fragment has no tiles, and takes only the key kernel");
    Plan plan{std::move(problem)};
    plan.pixel_passes = cut_into_passes(*plan.problem);
    plan.storage = pixel_storage(plan.program(), plan.pixel_passes);
    plan.table = pixel_table(plan.program(), overrides, plan.pixel_passes);
    return plan;
}

} // namespace upshade
