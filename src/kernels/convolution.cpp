#include "kernels/convolution.h"

#include "kernels/packer.h"

#include <algorithm>
#include <cmath>

namespace upshade {
namespace {

std::vector<Loop> with_winograd(const std::vector<Loop>& plain) {
    std::vector<Loop> loops;
    for (const WinogradTerms* terms : {&inner_terms, &outer_terms})
        for (const Loop& loop : plain)
            loops.emplace_back(loop).terms = terms;
    return loops;
}

} // namespace

std::vector<Split> splits(const Request& request, int team_threads, int block) {
    const Node& step = request.problem[request.step];
    const int channels = request.problem.cells_of(request.step) * channels_per_cell(step.storage);
    const int teams = request.workgroup.threads / team_threads;
    const int height = request.workgroup.computed.height;
    const int rows_at_once = step.conv()->arithmetic.winograd ? 2 : 1;
    if (height % rows_at_once != 0)
        return {};
    std::vector<Split> result;
    for (int groups = 1; groups <= std::min(channels / block, teams); ++groups) {
        if (channels / block % groups != 0)
            continue;
        int parts = std::min(teams / groups, height / rows_at_once);
        while (height / rows_at_once % parts != 0)
            --parts;
        result.push_back({height / parts, parts, groups, channels / groups, team_threads});
    }
    return result;
}

Task convolution_task(const Request& request, Split split, int depth, bool shorter_end) {
    const Node& step = request.problem[request.step];
    const Conv& conv = *step.conv();
    Task task{.kernel = request.kernel,
              .step = request.step,
              .window = conv.kernel,
              .split = split,
              .prefetches = !request.problem.machine.gpu.soft_limits.holds_no_weights_ahead};
    task.constant_cells =
        static_cast<int>(conv.channel_vectors().size()) * task.cells_for(split.channels());
    int first = 0;
    for (std::size_t i = 0; i < step.inputs.size(); ++i) {
        const NodeId input = step.inputs[i];
        const int sign = conv.sign_of(i);
        const int channels = request.problem[input].channels;
        const int end = first + channels;
        const int padded =
            shorter_end ? quads_of(channels) * 4 : divide_up(channels, depth) * depth;
        const int whole = padded / depth;
        if (whole > 0)
            task.loops.push_back({input, 0, whole * conv.kernel, depth, first, end, sign});
        if (padded % depth > 0)
            task.loops.push_back(
                {input, whole, conv.kernel, padded % depth, first + whole * depth, end, sign});
        first = end;
    }
    if (conv.arithmetic.winograd)
        task.loops = with_winograd(task.loops);
    return task;
}

void stage_weights(Task& task, const std::function<int(const Loop&)>& cells) {
    // Staging more at a time saves few barriers and crowds out the tile.
    constexpr int budget_cells = 320;
    for (Loop& loop : task.loops) {
        loop.weight_cells = cells(loop);
        loop.staged_iterations = std::clamp(budget_cells / loop.weight_cells, 1, loop.iterations);
        while (loop.iterations % loop.staged_iterations != 0)
            --loop.staged_iterations;
        task.staging_cells =
            std::max(task.staging_cells, loop.weight_cells * loop.staged_iterations);
    }
}

int weight_rows(const Task& task) {
    return task.loops.front().terms ? 2 : task.window;
}

float weight_at(const Conv& conv, const Loop& loop, int iteration, int row, int input, int output) {
    const int channel = loop.first_channel + iteration / conv.kernel * loop.depth + input;
    const int column = iteration % conv.kernel;
    if (channel >= loop.end_channel || output >= conv.outputs)
        return 0;
    return loop.terms ? loop.terms->at(row).weight(conv, output, channel, column)
                      : conv.weight(output, channel, row, column);
}

int channel_at(const Problem& problem, const Task& task, int position) {
    const int n = task.matrices.shape.n;
    const bool merges = task.matrices.across > 0 && !task.matrices.repacks &&
                        problem[task.step].storage == Number::int8;
    return merges ? position / (2 * n) * 2 * n + position % n * 2 + position / n % 2 : position;
}

std::vector<Cell> pack_constants(const Problem& problem, const Task& task) {
    const Conv& conv = *problem[task.step].conv();
    // Where the shader converts them to halves, it may truncate.
    const bool halves = conv.arithmetic.products == Number::half && !conv.arithmetic.fp32_sums();
    Packer packer;
    for (const auto* values : conv.channel_vectors())
        for (int position = 0; position < task.split.channels(); ++position) {
            const int channel = channel_at(problem, task, position);
            const float value = channel < std::ssize(*values) ? (*values)[channel] : 0;
            packer.add(halves ? from_half(to_half(value)) : value, task.constants);
        }
    return packer.cells;
}

double idle_factor(const Task& task, int threads) {
    return std::sqrt(static_cast<double>(threads) / (task.split.teams() * task.split.team_threads));
}

} // namespace upshade
