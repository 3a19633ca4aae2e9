#include "kernels/convolution.h"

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
    const Step& step = request.problem.program[request.step];
    const int channels = request.problem.cells_of(request.step) * channels_per_cell(step.form);
    const int teams = request.workgroup.threads / team_threads;
    const int height = request.workgroup.computed.height;
    const int rows_at_once = step.convolution()->winograd ? 2 : 1;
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

ConvolutionTask::ConvolutionTask(const Request& request, Split how, int depth, bool shorter_end)
    : Task(request), work(*step.convolution()), window(work.conv.kernel), split(how),
      number(work.int8        ? Number::int8
             : machine.halves ? Number::half
                              : Number::single) {
    int first = 0;
    for (std::size_t i = 0; i < step.inputs.size(); ++i) {
        const StepId input = step.inputs[i];
        const int sign = work.sign_of(i);
        const int channels = problem.program[input].channels;
        const int end = first + channels;
        const int padded =
            shorter_end ? quads_of(channels) * 4 : divide_up(channels, depth) * depth;
        const int whole = padded / depth;
        if (whole > 0)
            loops.push_back({input, 0, whole * window, depth, first, end, sign});
        if (padded % depth > 0)
            loops.push_back(
                {input, whole, window, padded % depth, first + whole * depth, end, sign});
        first = end;
    }
    if (work.winograd)
        loops = with_winograd(loops);
}

std::string ConvolutionTask::describe() const {
    return fmt::format("{}, {}", Task::describe(), describe_teams());
}

std::string ConvolutionTask::describe_teams() const {
    return fmt::format("{} rows x {} channels at a time", split.rows, split.group_channels);
}

float ConvolutionTask::weight(const Loop& loop, int turn, int row, int input, int output) const {
    const int channel = loop.first_channel + turn / window * loop.depth + input;
    if (channel >= loop.end_channel || output >= work.conv.outputs)
        return 0;
    return loop.terms ? loop.terms->at(row).weight(work.conv, output, channel, turn % window)
                      : work.conv.weight(output, channel, row, turn % window);
}

double ConvolutionTask::idle_factor() const {
    return std::sqrt(static_cast<double>(workgroup.threads) / (split.teams() * split.team_threads));
}

int ConvolutionTask::constant_cells() const {
    return static_cast<int>(work.channel_vectors().size()) * cells_for(split.channels());
}

std::vector<Cell> ConvolutionTask::pack_constants() const {
    Packer packer;
    for (const auto* values : work.channel_vectors())
        for (int position = 0; position < split.channels(); ++position) {
            const int channel = channel_at(position);
            packer.add(channel < std::ssize(*values) ? (*values)[channel] : 0, constant_number());
        }
    return packer.cells;
}

int ConvolutionTask::constant_at(const Tile& tile, Placement placement, int vector) const {
    return tile.first_constant() + placement.constants + vector * cells_for(split.channels());
}

int ConvolutionTask::vector_index(const std::vector<float>& values) const {
    const auto vectors = work.channel_vectors();
    return static_cast<int>(std::ranges::find(vectors, &values) - vectors.begin());
}

int ConvolutionTask::staged_turns(const Loop& loop) const {
    // Staging more at a time saves few barriers and crowds out the tile.
    constexpr int budget_cells = 320;
    int turns = std::clamp(budget_cells / turn_cells(loop), 1, loop.turns);
    while (loop.turns % turns != 0)
        --turns;
    return turns;
}

int ConvolutionTask::staged_cells() const {
    int most = 0;
    for (const Loop& loop : loops)
        most = std::max(most, turn_cells(loop) * staged_turns(loop));
    return most;
}

void ConvolutionTask::staged_loop(TileWriter& writer, Placement placement, const Loop& loop,
                                  std::string_view working, const Code::Body& body) const {
    Code& code = writer.code;
    const int staging = writer.tile.first_staging_cell();
    const auto share = [&](int n) { return plus("thread", n * workgroup.threads); };
    int first = placement.weights;
    for (const Loop& earlier : std::span(loops.data(), &loop))
        first += earlier.turns * turn_cells(earlier);
    const int turns = staged_turns(loop);
    const int stages = loop.turns / turns;
    const int cells = turn_cells(loop) * turns;
    const int each = divide_up(cells, workgroup.threads);
    const auto fetch = [&](int n, const std::string& from) {
        const std::string i = (n + 1) * workgroup.threads > cells
                                  ? fmt::format("min({}, {})", share(n), cells - 1)
                                  : share(n);
        return fmt::format("{}({} + {})", work.int8 ? "table_bytes" : "table_cell", from, i);
    };
    const bool early = !machine.gpu.comfort.holds_no_weights_ahead;
    const auto stage = [&] {
        for (int n = 0; n < each; ++n)
            code.line("if ({} < {}) {{ set_cell({} + {}, {}); }}", share(n), cells, staging,
                      share(n),
                      early ? fmt::format("next{}", n)
                            : fetch(n, fmt::format("{} + stage * {}", first, cells)));
        code.barrier();
        // The next weights are on their way while these are used.
        const auto next = fmt::format("{} + min(stage + 1, {}) * {}", first, stages - 1, cells);
        for (int n = 0; early && stages > 1 && n < each; ++n)
            code.line("next{} = {};", n, fetch(n, next));
        code.when(working, [&] {
            code.loop("part", turns, Code::Unroll::never, [&] {
                code.let("int", "turn", "stage * {} + part", turns);
                code.let("int", "weights", "{} + part * {}", staging, turn_cells(loop));
                body();
            });
        });
        code.barrier();
    };
    code.comment("The weights pass from the table through shared memory, a stage at a time.");
    code.block([&] {
        for (int n = 0; early && n < each; ++n)
            code.var("uvec4", fmt::format("next{}", n), fetch(n, std::to_string(first)));
        code.loop("stage", stages, Code::Unroll::never, stage);
    });
}

void ConvolutionTask::describe_turn(Code& code, const Loop& loop) {
    code.comment(
        fmt::format("A turn is one column of the kernel, over {} input channels.", loop.depth));
}

} // namespace upshade
