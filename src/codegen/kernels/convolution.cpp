#include "codegen/kernels/convolution.h"

#include <algorithm>

namespace upshade::codegen {

void ConvolutionWriter::declare_zeros(Type type, std::string_view stem, int parts) const {
    for (int row = 0; row < split.rows; ++row)
        for (int part = 0; part < parts; ++part)
            code.var(variable(type, stem, row, part).text, type(0));
}

int ConvolutionWriter::first_constant(int vector) const {
    return writer.memory.first_constant() + task.offsets.constants +
           vector * task.cells_for(split.channels());
}

int ConvolutionWriter::vector_index(const std::vector<float>& values) const {
    const auto vectors = conv.channel_vectors();
    return static_cast<int>(std::ranges::find(vectors, &values) - vectors.begin());
}

void ConvolutionWriter::staged_loop(const Loop& loop, const Expr& working,
                                    const Iteration& body) const {
    const int staging = writer.memory.first_staging_cell();
    int first = task.offsets.weights;
    for (const Loop& earlier : std::span(task.loops.data(), &loop))
        first += earlier.iterations * earlier.weight_cells;
    const int stages = loop.iterations / loop.staged_iterations;
    const int cells = loop.weight_cells * loop.staged_iterations;
    const int each = divide_up(cells, writer.threads);

    // A thread's n-th cell of a stage, counted from `from`.
    const auto share = [&](const Expr& from, int n) { return plus(from, n * writer.threads); };
    const auto fetch = [&](int n, const Expr& from) {
        const bool spare_threads = (n + 1) * writer.threads > cells;
        return (arithmetic.int8() ? fn::table_bytes : fn::table_cell)(
            spare_threads ? from + fn::min(share(given::thread, n), cells - 1)
                          : share(from + given::thread, n));
    };
    std::vector<Expr> next;
    const auto write_stage = [&](const Expr& stage) {
        for (int n = 0; n < each; ++n)
            code.guarded(share(given::thread, n) < cells, [&] {
                code.run(fn::set_cell(share(staging + given::thread, n),
                                      task.prefetches ? next[n] : fetch(n, first + stage * cells)));
            });
        code.barrier();
        for (int n = 0; task.prefetches && stages > 1 && n < each; ++n)
            code.set(next[n], fetch(n, first + fn::min(stage + 1, stages - 1) * cells));
        code.when(working, [&] {
            code.loop("part", loop.staged_iterations, Code::Unroll::never, [&](const Expr& part) {
                const Expr iteration = code.let("iteration", stage * loop.staged_iterations + part);
                body(iteration, code.let("weights", staging + part * loop.weight_cells));
            });
        });
        code.barrier();
    };
    code.comment("The weights pass from the table through shared memory, a stage at a time.");
    code.block([&] {
        for (int n = 0; task.prefetches && n < each; ++n)
            next.push_back(code.var(fmt::format("next{}", n), fetch(n, first)));
        code.loop("stage", stages, Code::Unroll::never, write_stage);
    });
}

void ConvolutionWriter::describe_iteration(const Loop& loop) const {
    code.comment(fmt::format("An iteration is one column of the kernel, over {} input channels.",
                             loop.depth));
}

} // namespace upshade::codegen
