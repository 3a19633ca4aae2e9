// The portable kernel. A thread computes a column of pixels for a group of channels, so each block
// of weights that it fetches is used once a row, and each input once a row of the kernel.

#include "emit/elementwise.h"
#include "emit/kernels.h"
#include "plan/weights.h"

namespace upshade {
namespace {

class ColumnKernel {
public:
    ColumnKernel(PassWriter& writer, const Task& task)
        : writer_(writer), code_(writer.code), pass_(writer.pass), task_(task),
          work_(*writer.step(task).convolution()), kernel_(work_.conv.kernel),
          quads_(task.group_channels / 4) {}

    void write() {
        const int width = pass_.computed.width;
        const std::string working = fmt::format("thread < {}", width * task_.bands * task_.groups);
        code_.comment(fmt::format("A thread computes 1x{} pixels of {} channels: sumR_N holds "
                                  "channels 4N to 4N + 3 of row R.",
                                  task_.rows, task_.group_channels));
        code_.let("int", "team", "{}", quotient("thread", width));
        code_.let("int", "group", "{}", quotient("team", task_.bands));
        code_.let("ivec2", "offset", "{}",
                  plus(fmt::format("ivec2({}, {} * {})", remainder("thread", width),
                                   remainder("team", task_.bands), task_.rows),
                       -pass_.margin));
        if (!task_.untiled)
            code_.let("int", "corner", "cell_at({})", plus("offset", -(kernel_ / 2)));
        declare_sums("sum", work_.int8() ? "ivec4" : task_.float_sums ? "float4" : "real4");

        if (task_.kernel == Kernel::literal) {
            code_.barrier();
            code_.when(working, [&] {
                for (const Run& run : task_.runs)
                    for (int turn = 0; turn < run.units * kernel_; ++turn)
                        code_.block([&] { write_turn(run, turn); });
            });
            code_.barrier();
        } else {
            for (const Run& run : task_.runs)
                writer_.staged_loop(task_, run, working, [&] { write_turn(run, std::nullopt); });
        }
        code_.when(working, [&] { store_results(); });
    }

private:
    static std::string name(std::string_view stem, int row, int quad) {
        return fmt::format("{}{}_{}", stem, row, quad);
    }

    void declare_sums(std::string_view stem, std::string_view type) {
        for (int row = 0; row < task_.rows; ++row)
            for (int quad = 0; quad < quads_; ++quad)
                code_.var(type, name(stem, row, quad), fmt::format("{}(0)", type));
    }

    /// Loads the cells that the thread's rows see in this turn, as `in0` and on.
    void load_window(const Run& run, std::optional<int> turn) {
        const int rows = task_.rows + kernel_ - 1;
        if (task_.untiled)
            return load_window_from_texture(run, rows);
        const int slot = writer_.slot(run.input) + run.first_cell;
        if (turn)
            code_.let("int", "top", "{}",
                      plus("corner", *turn % kernel_ * pass_.pitch() + *turn / kernel_ + slot));
        else
            code_.let("int", "top", "{} + {} * {} + {}", plus("corner", slot),
                      remainder("turn", kernel_), pass_.pitch(), quotient("turn", kernel_));
        for (int row = 0; row < rows; ++row)
            code_.let("uvec4", fmt::format("in{}", row), "cell({})",
                      plus("top", row * pass_.stride));
    }

    void load_window_from_texture(const Run& run, int rows) {
        const bool zero_padded = work_.conv.padding == Padding::zero && kernel_ > 1;
        const int plane_channels = channels_per_cell(writer_.plan.program[run.input].form) / 2;
        code_.let("int", "unit", "{}", plus(quotient("turn", kernel_), run.first_cell));
        code_.let("ivec2", "top", "origin + offset + ivec2({}, 0) - {}", remainder("turn", kernel_),
                  kernel_ / 2);
        if (zero_padded)
            code_.var("uvec4", "zero", "uvec4(0u)");
        for (int unit = run.first_cell; unit < run.first_cell + run.units; ++unit)
            if (zero_padded && work_.int8())
                code_.line("if (unit == {}) {{ zero = {}; }}", unit,
                           writer_.zero_cell(run.input, unit));
        for (int row = 0; row < rows; ++row) {
            const std::string pixel = fmt::format("top + ivec2(0, {})", row);
            code_.var("uvec4", fmt::format("in{}", row),
                      writer_.outside_cell(run.input, "unit",
                                           divide_up(run.unit_channels, plane_channels),
                                           clamped(pixel)));
            if (zero_padded)
                code_.line("if (!inside({})) {{ in{} = zero; }}", pixel, row);
        }
    }

    void declare_quad(int row, int in) {
        const std::string words = fmt::format("in{}.{}", row, in == 0 ? "xy" : "zw");
        code_.let("real4", name("x", row, in), "widen({})", words);
        code_.let("real4", name("swapped", row, in), "widen_swapped({})", words);
    }

    std::string block(const Run& run, std::optional<int> turn, int row, int in, int out) const {
        if (turn) {
            const Block weights = weight_block(writer_.plan, task_, run, *turn, row, in, out);
            return work_.int8() ? cell_literal(int8_cell(weights))
                                : vector_literal("real4x4", weights, writer_.halves());
        }
        const int index = (row * run.unit_channels / 4 + in) * quads_ + out;
        return fmt::format("{}({})", work_.int8() ? "cell" : "block_at",
                           plus("blocks", index * block_cells(writer_.plan, work_)));
    }

    /// A turn known here has its weights in the text; otherwise it is the loop's `turn`.
    void write_turn(const Run& run, std::optional<int> turn) {
        const int input_quads = run.unit_channels / 4;
        if (turn) {
            const int first = run.first_channel + *turn / kernel_ * run.unit_channels;
            code_.comment(fmt::format("Column {} of the kernel, over input channels {} to {}.",
                                      *turn % kernel_, first,
                                      std::min(first + run.unit_channels, run.end_channel) - 1));
        } else {
            code_.comment(describe_turn(run));
        }
        load_window(run, turn);
        for (int row = 0; row < task_.rows + kernel_ - 1; ++row)
            for (int in = 0; in < input_quads; ++in)
                if (work_.int8())
                    code_.let("uint", name("x", row, in), "in{}.{}", row, "xyzw"[in]);
                else
                    declare_quad(row, in);
        if (!turn)
            code_.let("int", "blocks", "weights + group * {}", run.turn_cells / task_.groups);
        const std::string_view sum = task_.float_sums ? "part" : "sum";
        if (task_.float_sums)
            declare_sums(sum, "real4");

        code_.var(work_.int8() ? "uvec4" : "real4x4", "w");
        for (int dy = 0; dy < kernel_; ++dy)
            for (int in = 0; in < input_quads; ++in)
                for (int out = 0; out < quads_; ++out) {
                    code_.line("w = {};", block(run, turn, dy, in, out));
                    for (int row = 0; row < task_.rows; ++row)
                        if (work_.int8())
                            code_.line("{0} = mac8({0}, w, {1});", name(sum, row, out),
                                       name("x", row + dy, in));
                        else
                            code_.line("{0} = mac({0}, w, {1}, {2});", name(sum, row, out),
                                       name("x", row + dy, in), name("swapped", row + dy, in));
                }

        for (int row = 0; task_.float_sums && row < task_.rows; ++row)
            for (int quad = 0; quad < quads_; ++quad)
                code_.line("{} += float4({});", name("sum", row, quad), name(sum, row, quad));
    }

    void store_results() {
        code_.comment("Bias and activation, and back into the tile.");
        const ValueType type = work_.int8() || task_.float_sums ? float4 : real4;
        const int vectors = static_cast<int>(channel_vectors(work_).size());
        for (int quad = 0; quad < quads_; ++quad) {
            const Constants literals = literal_constants(type, quad, writer_.halves());
            for (int vector = 0; vector < vectors; ++vector) {
                const int cell =
                    pass_.tile_cells() + task_.constants_at + vector * task_.groups * quads_ + quad;
                code_.let(
                    type.name, name("constant", vector, quad), "{}",
                    task_.kernel == Kernel::literal
                        ? literals(channel_vectors(work_)[vector])
                        : fmt::format("{}(constant_at({} + group * {}))", type.name, cell, quads_));
            }
        }
        const std::string gain =
            task_.weight_gain == 1
                ? ""
                : fmt::format(" * {}({})", type.name, literal(1 / task_.weight_gain));
        const int cells = writer_.plan.cells_of(task_.step) / task_.groups;
        code_.let("int", "top", "{} + group * {}",
                  plus("cell_at(offset)", writer_.slot(task_.step)), cells);
        for (int row = 0; row < task_.rows; ++row) {
            std::vector<std::string> values;
            for (int quad = 0; quad < quads_; ++quad) {
                code_.var(type.name, values.emplace_back(name("y", row, quad)),
                          fmt::format("{}({}){}", type.name, name("sum", row, quad), gain));
                int vector = 0;
                const auto next = [&](const auto&) { return name("constant", vector++, quad); };
                for (const auto& line : finish_sum(work_, type, values.back(), next))
                    code_.line("{}", line);
            }
            writer_.store_quads(writer_.step(task_).form, plus("top", row * pass_.stride), cells,
                                values);
        }
    }

    PassWriter& writer_;
    Code& code_;
    const Pass& pass_;
    const Task& task_;
    const Convolution& work_;
    int kernel_;
    int quads_;
};

} // namespace

void write_columns(PassWriter& writer, const Task& task) {
    writer.code.block([&] { ColumnKernel(writer, task).write(); });
}

} // namespace upshade
