#pragma once

#include "core/result.h"
#include "schedule/output.h"
#include "schedule/overrides.h"
#include "schedule/pass.h"

namespace upshade {

/// A feature map between passes: some of the planes of one pass's result.
struct Stored {
    int pass = 0;
    int first_plane = 0;
};

/// Where results lie between passes.
struct Storage {
    std::map<NodeId, Stored> stored;
    /// The planes of each buffer.
    std::vector<int> buffers;
    /// Set if the textures would be too large for 4K video. Larger sources skip the shader.
    std::optional<Size> largest_source;
    /// Of video memory, for each input pixel.
    int bytes_per_pixel = 0;
};

/// A small first pass that saves matrices of halves lane by lane, so that later passes fill their
/// matrices from a texture without knowing which lane holds which element.
struct LanePass {
    /// Matrices lie one below the other, this many to a column of the texture.
    static constexpr int rows = 4096;

    int first_cell = 0;
    int matrices = 0;
    int matrix_cells = 0;
    /// Some GPUs hold each element in up to four lanes.
    int matrix_texels = 0;
    /// In cycles for a pixel.
    double cost = 0;

    Size texture() const {
        return {matrix_texels * divide_up(matrices, rows), std::min(matrices, rows)};
    }
};

/// The weights and constants that are not in the text.
struct WeightTable {
    /// The cells in one row of its texture.
    static constexpr int width = 1024;

    /// As the target has them travel.
    std::string bytes;
    std::optional<LanePass> lanes;

    Size texture() const {
        const int cells = static_cast<int>(bytes.size()) / cell_bytes;
        return {std::min(cells, width), divide_up(cells, width)};
    }
};

/// What has to be rounded before it is stored as a half. Direct3D's conversion cuts off, as does
/// Mesa's for AMD, and that bias adds up over the layers.
struct Rounding {
    bool floats = true;
    /// Direct3D may compute in fp32 what a shader declares as halves.
    bool halves = true;
};

/// Every decision about a shader, as plain data.
struct Plan {
    Problem problem;
    BaseMethod base = BaseMethod::none;
    Rounding rounding;
    std::vector<Pass> passes;
    Storage storage;
    WeightTable table;

    const Machine& machine() const { return problem.machine; }
    /// The two detail passes, where the problem has a blend. Fragments first copy the picture.
    int shares_pass() const { return machine().math == Math::fragment ? 1 : 0; }
    int flags_pass() const { return shares_pass() + 1; }
};

/// Or why the graph does not fit the machine.
Result<Plan> schedule(Problem problem, const Overrides& overrides);

} // namespace upshade
