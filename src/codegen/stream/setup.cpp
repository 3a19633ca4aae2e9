// What a streamed pass does once, before its first tick.

#include "codegen/stream/strip.h"
#include "codegen/transfers.h"
#include "schedule/stream/cost.h"

namespace upshade::codegen {
namespace {

void assign_teams(StripWriter& writer) {
    using namespace strip;
    Code& code = writer.code;
    code.heading("Each subgroup computes some pixels and channels of one layer");
    code.let(team.text, given::subgroup_index);
    code.let(lane.text, given::lane_index);
    const std::vector variables{lag,       halo,         radius,      highest_row,
                                edge_tick, first_weight, last_weight, constants,
                                from,      column,       to};
    for (const Expr& variable : variables)
        code.var(variable.text, variable.text == edge_tick.text ? -1024 : 0);

    int first = 0;
    for (const Task* task : writer.stream.convolutions()) {
        const bool repeats = repeats_edge(writer.problem, *task);
        code.comment(describe_step(writer.problem, task->step));
        code.when(team >= first && team < first + task->split.teams(), [&] {
            const Expr member = code.let("member", plus(team, -first));
            code.set(lag, writer.stream.rings.at(task->step).lag);
            code.set(halo, writer.halo(task->step));
            code.set(radius, task->window / 2);
            code.set(highest_row, -(task->window / 2) * (repeats ? 1 : 2));
            if (repeats)
                code.set(edge_tick, lag - radius);
            write_addresses(writer, *task, member);
        });
        first += task->split.teams();
    }
    pin_in_registers(writer, variables);
}

void load_held_weights(StripWriter& writer, const HeldMatrices& weights) {
    using namespace strip;
    Code& code = writer.code;
    const Machine& machine = writer.problem.machine;
    const int teams = writer.stream.teams();
    const int cells = weights.bytes / cell_bytes;
    const int batch = std::min(writer.memory.cells() / (teams * cells), weights.count);
    const int elements = weights.bytes / machine.element_bytes();
    const Function& table =
        weights.kind == HeldMatrices::Kind::byte_weights ? fn::table_bytes : fn::table_cell;
    const auto fetch = [&](int first, int count) {
        const int lanes = machine.subgroup;
        code.loop("n", divide_up(count * cells, lanes), Code::Unroll::always, [&](const Expr& n) {
            const Expr i = code.let("i", fn::min(lane + n * lanes, count * cells - 1));
            code.run(
                fn::set_cell(team * (batch * cells) + i,
                             table(fn::min(plus(first_weight + i, first * cells), last_weight))));
        });
    };

    code.heading("Its weights pass through shared memory into registers, where they stay");
    for (int first = 0; first < weights.count; first += batch) {
        const int count = std::min(batch, weights.count - first);
        code.when(team < teams, [&] { fetch(first, count); });
        code.barrier();
        for (int i = 0; i < count; ++i) {
            const Expr matrix = held_matrix(weights.kind, first + i);
            code.var(matrix.text, matrix.type);
            code.statement("load_columns",
                           {matrix,
                            plus(fn::min(team, teams - 1) * (batch * elements), i * elements),
                            elements / machine.shape.n});
        }
        code.barrier();
    }
}

} // namespace

Expr held_matrix(HeldMatrices::Kind kind, int index) {
    constexpr std::array types{half_weights, byte_weights, half_sums, float_sums, int_sums};
    const Type type = types.at(static_cast<std::size_t>(kind));
    return named(type, fmt::format("{}{}{}", static_cast<char>(std::tolower(type.name[0])),
                                   type.name.substr(1), index));
}

void pin_in_registers(StripWriter& writer, std::vector<Expr> variables) {
    Code& code = writer.code;
    const int count = static_cast<int>(variables.size());
    const int cells = divide_up(count, 4);
    variables.resize(4 * cells, 0);
    code.comment(
        "Through shared memory, so that the compiler keeps these and does not derive them.");
    const Expr note = code.let("note", fn::min(strip::team, writer.stream.teams()) * cells);
    for (int cell = 0; cell < cells; ++cell)
        code.guarded(strip::lane == 0, [&] {
            const auto first = variables.begin() + 4 * cell;
            code.run(fn::set_cell(plus(note, cell), uint4.of({first, first + 4})));
        });
    code.barrier();
    for (int i = 0; i < count; ++i)
        code.set(
            variables[i],
            int1(fn::cell(plus(note, i / 4)).swizzle(std::string_view("xyzw").substr(i % 4, 1))));
    code.barrier();
}

void set_up_teams(StripWriter& writer) {
    assign_teams(writer);
    for (const HeldMatrices& weights : held_matrices(writer.problem, writer.stream, held_weights))
        load_held_weights(writer, weights);
    for (const HeldMatrices& sums : held_matrices(writer.problem, writer.stream, held_sums))
        for (int i = 0; i < sums.count; ++i) {
            const Expr matrix = held_matrix(sums.kind, i);
            writer.code.var(matrix.text, matrix.type(0));
        }
}

} // namespace upshade::codegen
