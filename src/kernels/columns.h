#pragma once

// The portable kernels. A thread computes a column of pixels for a group of channels, so each block
// of weights that it fetches is used once a row, and each input once a row of the window.

#include "kernels/convolution.h"
#include "kernels/elementwise.h"

#include <ranges>

namespace upshade {

class ColumnTask : public ConvolutionTask {
public:
    ColumnTask(const Request& request, Split how);

    void write(TileWriter& writer, Placement placement) const override;

    template <typename Kind>
    static Tasks offer(const Request& request) {
        const Step& result = request.problem.program[request.step];
        Tasks tasks;
        for (Split how :
             splits(request, request.workgroup.computed.width, channels_per_cell(result.form))) {
            if (how.groups == 1)
                how.group_channels = quads_of(result.channels) * 4;
            tasks.push_back(std::make_shared<Kind>(request, how));
        }
        return tasks;
    }

protected:
    /// A quad of inputs is multiplied by a 4x4 block. In int8, element 4 * o + i weighs input i in
    /// output o; in floats, element 4 * d + o weighs input o ^ d, so that none has to be broadcast.
    /// With two sums, an odd d has its pairs of outputs swapped instead, to stay with the inputs.
    using Block = std::array<float, 16>;
    Block block(const Loop& loop, int turn, int row, int input_quad, int output_quad) const;

    /// For one pixel.
    double macs() const;
    /// Of the blocks, the share that is multiplied.
    virtual double filled_share() const { return 1; }
    double products(const GpuProfile& gpu) const;
    double side_instructions(const GpuProfile& gpu) const;
    /// For one thread.
    double instructions() const;
    /// `mac` is the time of a product; `cell_cycles` that of loading a cell of input.
    TaskCost column_cost(const GpuProfile& gpu, double mac, double cell_cycles,
                         int registers) const;
    int turn_cells(const Loop& /*loop*/) const override { return 0; }

    /// Some of the loops that fill the sums, from the barrier before them on.
    virtual void write_loops(TileWriter& writer, Placement placement,
                             std::span<const Loop> some) const = 0;
    /// Whether they end in a barrier, after which results may replace the inputs.
    virtual bool ends_in_barrier() const = 0;
    /// Four channels of one of the convolution's channel vectors.
    virtual std::string constant(const TileWriter& writer, Placement placement, ValueType type,
                                 int vector, int quad) const = 0;
    /// The sums are this many times too large.
    virtual float gain() const { return 1; }

    /// The condition that a thread has pixels to compute.
    std::string working() const;
    /// Of the rows that a thread's own see, those that the loop reads.
    std::ranges::iota_view<int, int> input_rows(const Loop& loop) const;
    /// Loads their cells, from address `top` down, as `in0` and on.
    void load_column(TileWriter& writer, const Loop& loop) const;
    /// Adds their products with the blocks for each row of the window, input quad and output quad.
    /// A block without text is left out.
    void multiply(Code& code, const Loop& loop, bool loads_weights,
                  const std::function<std::string(int row, int in, int out)>& block_at) const;

    const int quads = split.group_channels / 4;

private:
    /// Splits the loaded cells into the quads that are multiplied.
    void unpack_column(Code& code, const Loop& loop, int first_quad, int end_quad) const;
    void unpack_pairs(Code& code, const Loop& loop, int first_quad, int end_quad) const;
    void declare_sums(Code& code, std::string_view stem, std::string_view type) const;
    void gather_sums(TileWriter& writer, Placement placement) const;
    void store_results(TileWriter& writer, Placement placement) const;
};

} // namespace upshade
