// The matrix kernel. A matrix of pixels has M neighbours in x as its rows and K channels as its
// columns. A subgroup computes several rows of the tile, so each matrix of weights is used once a
// row and each matrix of pixels once a row of the kernel. Which lane holds which element is never
// assumed: elements meet only elements of matrices of the same type.

#include "emit/elementwise.h"
#include "emit/kernels.h"
#include "plan/weights.h"

#include <fmt/ranges.h>

namespace upshade {
namespace {

class MatrixKernel {
public:
    MatrixKernel(PassWriter& writer, const Task& task)
        : writer_(writer), code_(writer.code), plan_(writer.plan), pass_(writer.pass), task_(task),
          work_(*writer.step(task).convolution()), kernel_(work_.conv.kernel),
          across_(task.group_channels / plan_.shape.n),
          per_cell_(cell_bytes / tile_unit_bytes(plan_)),
          unit_(plan_.shape_for(work_.int8() ? Form::int8 : Form::half).k * (work_.int8() ? 1 : 2) /
                tile_unit_bytes(plan_)) {}

    void write() {
        const int columns = pass_.computed.width / plan_.shape.m;
        const std::string working = fmt::format("team < {}", task_.bands * task_.groups);
        code_.comment(fmt::format(
            "A subgroup computes {}x{} pixels of {} channels: sumR_N is matrix N of row R.",
            plan_.shape.m, task_.rows, task_.group_channels));
        code_.let("int", "subgroup", "int(gl_SubgroupID)");
        code_.let("int", "team", "{}", quotient("subgroup", columns));
        code_.let("int", "group", "{}", quotient("team", task_.bands));
        code_.let("ivec2", "offset", "{}",
                  plus(fmt::format("ivec2({} * {}, {} * {})", remainder("subgroup", columns),
                                   plan_.shape.m, remainder("team", task_.bands), task_.rows),
                       -pass_.margin));
        code_.let("int", "corner", "cell_at({})", plus("offset", -(kernel_ / 2)));
        const char* sums = work_.int8() ? "IntSums" : task_.float_sums ? "FloatSums" : "HalfSums";
        for (int row = 0; row < task_.rows; ++row)
            for (int out = 0; out < across_; ++out)
                code_.var(sums, name("sum", row, out), fmt::format("{}(0)", sums));

        if (task_.from_lanes) {
            code_.barrier();
            code_.when(working, [&] {
                for (const Run& run : task_.runs)
                    code_.loop("turn", run.units * kernel_, Code::Unroll::never,
                               [&] { write_turn(run); });
            });
            code_.barrier();
        } else {
            for (const Run& run : task_.runs)
                writer_.staged_loop(task_, run, working, [&] { write_turn(run); });
        }
        code_.when(working, [&] { store_results(); });
    }

private:
    static std::string name(std::string_view stem, int row, int out) {
        return fmt::format("{}{}_{}", stem, row, out);
    }

    /// Matrices address the tile in its own elements.
    std::string elements(const std::string& cells) const {
        return per_cell_ == 1 ? cells : fmt::format("({}) * {}", cells, per_cell_);
    }

    void load_weights(const Run& run) {
        const char* type = work_.int8() ? "ByteWeights" : "HalfWeights";
        const int all_across = across_ * task_.groups;
        if (task_.from_lanes)
            code_.let("int", "first", "{} + turn * {} + group * {}", run.weights_at,
                      kernel_ * all_across, across_);
        else
            code_.let("int", "first", "{} + group * {}", elements("weights"), across_ * unit_);
        for (int dy = 0; dy < kernel_; ++dy)
            for (int out = 0; out < across_; ++out) {
                const int matrix = dy * all_across + out;
                if (task_.from_lanes) {
                    code_.let(type, name("w", dy, out), "lane_weights({})", plus("first", matrix));
                    continue;
                }
                code_.var(type, name("w", dy, out));
                code_.line("coopMatLoad({}, tile, {}, {}, gl_CooperativeMatrixLayoutColumnMajor);",
                           name("w", dy, out), plus("first", matrix * unit_),
                           run.turn_cells / plan_.shape.n * per_cell_);
            }
    }

    void write_turn(const Run& run) {
        code_.comment(describe_turn(run));
        load_weights(run);
        code_.let("int", "top", "{} + {} * {}",
                  elements(fmt::format("{} + {} * {}", plus("corner", writer_.slot(run.input)),
                                       remainder("turn", kernel_), pass_.pitch())),
                  quotient("turn", kernel_), unit_);
        code_.var(work_.int8() ? "BytePixels" : "HalfPixels", "x");
        for (int y = 0; y < task_.rows + kernel_ - 1; ++y) {
            code_.line("coopMatLoad(x, tile, {}, {}, gl_CooperativeMatrixLayoutRowMajor);",
                       plus("top", y * pass_.stride * per_cell_), pass_.pitch() * per_cell_);
            for (int row = std::max(y - kernel_ + 1, 0); row <= std::min(y, task_.rows - 1); ++row)
                for (int out = 0; out < across_; ++out)
                    code_.line("{0} = coopMatMulAdd(x, {1}, {0});", name("sum", row, out),
                               name("w", y - row, out));
        }
    }

    void store_results() {
        code_.comment("Bias and activation, and back into the tile.");
        const bool floats = work_.int8() || task_.float_sums;
        const char* matrix = floats ? "FloatSums" : "HalfSums";
        const ValueType type{floats ? "float" : "float16_t", "float"};
        const int n = plan_.shape.n;
        const int vectors = static_cast<int>(channel_vectors(work_).size());
        code_.var("FloatSums", "repeated");
        for (int out = 0; out < across_; ++out)
            for (int vector = 0; vector < vectors; ++vector) {
                const int cell = pass_.tile_cells() + task_.constants_at +
                                 (vector * task_.groups * across_ + out) * n / 4;
                // A stride of 0 repeats the channels' constants in every row.
                code_.line(
                    "coopMatLoad(repeated, tile, {}, 0, gl_CooperativeMatrixLayoutRowMajor);",
                    elements(fmt::format("{} + group * {}", cell, across_ * n / 4)));
                code_.let(matrix, name("constant", vector, out), "{}(repeated)", matrix);
            }

        const int merged = result_matrices(writer_.step(task_).form);
        code_.let("int", "top", "{} + group * {}",
                  plus("cell_at(offset)", writer_.slot(task_.step)),
                  plan_.cells_of(task_.step) / task_.groups);
        for (int row = 0; row < task_.rows; ++row)
            for (int out = 0; out < across_; ++out) {
                const std::string y = name("y", row, out);
                code_.let(matrix, y, "{}({})", matrix, name("sum", row, out));
                int vector = 0;
                const auto next = [&](const auto&) {
                    return name("constant", vector++, out) + "[e]";
                };
                code_.line("UNROLLED for (int e = 0; e < {}.length(); e++) {{ {} }}", y,
                           fmt::join(finish_sum(work_, type, y + "[e]", next), " "));
                if ((out + 1) % merged != 0)
                    continue;
                const std::string result =
                    merged == 1 ? fmt::format("HalfSums({})", y)
                                : fmt::format("merge_bytes(HalfSums({}), HalfSums({}))",
                                              name("y", row, out - 1), y);
                code_.line("coopMatStore({}, tile, {}, {}, gl_CooperativeMatrixLayoutRowMajor);",
                           result, elements(plus("top", row * pass_.stride + out / merged * n / 8)),
                           pass_.pitch() * per_cell_);
            }
    }

    PassWriter& writer_;
    Code& code_;
    const Plan& plan_;
    const Pass& pass_;
    const Task& task_;
    const Convolution& work_;
    int kernel_;
    /// Matrices of sums in one row of the tile.
    int across_;
    /// Elements of the tile in a cell, and in K channels.
    int per_cell_;
    int unit_;
};

} // namespace

int tile_unit_bytes(const Plan& plan) {
    return plan.math == Math::matrix_int8 ? std::min(plan.shape.k, cell_bytes) : cell_bytes;
}

void write_matrices(PassWriter& writer, const Task& task) {
    writer.code.block([&] { MatrixKernel(writer, task).write(); });
}

} // namespace upshade
