#pragma once

// A program on the CPU, with the rounding, ranges and storage of its shaders. Where GPUs differ, it
// takes the worse: denormals are lost, for one.

#include "graph/image.h"
#include "numerics/program.h"

#include <functional>
#include <map>

namespace upshade {

/// Modes that round alike.
enum class Arithmetic { fp32, fp16, fp16_matrices };

class Simulation {
public:
    /// Only the steps before `rounded_steps` are rounded, which is how an error is traced to its
    /// step. The program must outlive this.
    Simulation(const Program& program, Arithmetic arithmetic, int rounded_steps);

    using Observer = std::function<void(StepId step, const Image& result)>;

    /// From the first step's values to the last's.
    Image run(Image input, const Observer& observer = {}) const;

private:
    bool has_half_products(StepId id) const;
    Image convolution(StepId id, const std::vector<Image>& values) const;
    Image formula(StepId id, const std::vector<Image>& values) const;

    const Program& program_;
    Arithmetic arithmetic_;
    int rounded_steps_;
    /// With the weights that the shader has, and no bias.
    std::map<StepId, Conv> products_;
};

} // namespace upshade
