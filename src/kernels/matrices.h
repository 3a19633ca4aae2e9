#pragma once

// What the kernels for matrix units share. A matrix of pixels has M neighbours in x as its rows and
// K channels as its columns. Which lane holds which element is never assumed: elements meet only
// elements of matrices of the same type.

#include "kernels/convolution.h"
#include "kernels/wide_results.h"

namespace upshade {

class MatrixUnitTask : public ConvolutionTask {
protected:
    MatrixUnitTask(const Request& request, Split how);

    /// Merged result matrices interleave.
    int channel_at(int position) const override;
    /// Appends the K weights that make the output in this position.
    void pack_column(Packer& packer, const Loop& loop, int turn, int row, int position) const;
    /// Matrices address shared memory in its own elements.
    std::string elements(const std::string& cells) const;

    int rectified_turns() const;
    bool is_shallow() const { return !work.int8 && shape.k <= 8; }

    /// Sets `x` to the matrix of pixels at `first`, rectified as the loop wants it.
    void load_pixels(TileWriter& writer, const Loop& loop, const std::string& first) const;
    /// Loads the group's constants. `first` gives the cell of those that lie this far into one of
    /// the channel vectors.
    void load_constants(Code& code,
                        const std::function<std::string(int vector, int cell)>& first) const;
    /// Finishes one row of sums, and stores it from the cell `top` + `offset` on.
    void store_row(TileWriter& writer, int row, std::string_view top, int offset) const;

    const MatrixShape shape = machine.shape_for(step.input_form());
    const bool repacks = machine.gpu.has_only_wide_sums;
    const WideResults wide_results{*this, split.group_channels};
    /// A matrix has no turn's sum of its own.
    const bool wide_sums = work.int8 || work.float_sums || work.by_turns || repacks;
    const char* const pixels_type = work.int8 ? "BytePixels" : "HalfPixels";
    const char* const weights_type = work.int8 ? "ByteWeights" : "HalfWeights";
    const char* const sums_type = work.int8 ? "IntSums" : wide_sums ? "FloatSums" : "HalfSums";
    /// Matrices of sums for one group's channels.
    const int across = split.group_channels / shape.n;
    const int depth_bytes = shape.k * static_cast<int>(number);
    /// Elements of shared memory in a cell, and in K channels.
    const int per_cell = cell_bytes / machine.element_bytes();
    const int depth_elements = depth_bytes / machine.element_bytes();
};

} // namespace upshade
