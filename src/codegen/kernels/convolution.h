#pragma once

// What the code of the kernels in kernels/convolution.h shares.

#include "codegen/elementwise.h"
#include "codegen/writer.h"

namespace upshade::codegen {

class ConvolutionWriter {
public:
    ConvolutionWriter(PassWriter& pass_writer, const Task& of_task)
        : writer(pass_writer), task(of_task) {}

protected:
    /// The variable for one row and one part of its channels.
    static Expr variable(Type type, std::string_view stem, int row, int part) {
        return named(type, fmt::format("{}{}_{}", stem, row, part));
    }
    /// Declares such variables, at zero, for all of a team's rows.
    void declare_zeros(Type type, std::string_view stem, int parts) const;

    /// The cell of shared memory where one of the convolution's channel vectors starts.
    int first_constant(int vector) const;
    /// Which of them this is.
    int vector_index(const std::vector<float>& values) const;
    int vector_count() const { return static_cast<int>(conv.channel_vectors().size()); }

    /// Gets the iteration's number, and the cell where its weights start.
    using Iteration = std::function<void(const Expr& iteration, const Expr& weights)>;
    /// A loop whose weights pass through shared memory. Only threads for which `working` holds run
    /// the body. It ends in a barrier.
    void staged_loop(const Loop& loop, const Expr& working, const Iteration& body) const;
    void describe_iteration(const Loop& loop) const;

    PassWriter& writer;
    const Task& task;
    Code& code = writer.code;
    const Problem& problem = writer.problem;
    const Node& step = problem[task.step];
    const Conv& conv = *step.conv();
    const Arithmetic& arithmetic = conv.arithmetic;
    const bool halves = arithmetic.products == Number::half;
    const Split& split = task.split;
    const int window = task.window;
    /// The cells from a pixel to its neighbours in x and in y.
    const int pitch = writer.memory.pitch;
    const int stride = writer.compute.layout.stride;
    /// Of the result, for one group of channels.
    const int group_cells = problem.cells_of(task.step) / split.groups;
};

} // namespace upshade::codegen
