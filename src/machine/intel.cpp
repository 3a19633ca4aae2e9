#include "machine/profile.h"

namespace upshade {

const GpuProfile& intel_profile() {
    // From the instructions that Mesa's compiler makes. No card was timed.
    static const GpuProfile profile = [] {
        GpuProfile gpu = any_profile();
        gpu.name = "intel";
        gpu.maker = "Intel";
        gpu.vendor_id = 0x8086;
        gpu.half_matrix = {8, 8, 16};
        gpu.int8_matrix = {8, 8, 32};
        // With no more, an instruction serves 16 threads instead of 8.
        gpu.soft_limits.registers = 76;
        // A product cannot hold a literal, and equal literals share a register from first to last.
        gpu.soft_limits.half_literals = 3300;
        gpu.soft_limits.holds_no_weights_ahead = true;
        gpu.dp4a_soft_limits = gpu.soft_limits;
        // A half takes a whole register.
        gpu.most_two_sum_weights = 0;
        gpu.splits_trivial_pairs = false;
        gpu.prefers_lane_table = false;
        gpu.swaps_halves_slowly = false;
        gpu.has_only_wide_sums = true;
        // Matrices take 32 threads at once, which leaves each a quarter of the registers.
        gpu.matrix_soft_limits.registers = 46;
        gpu.matrix_soft_limits.holds_no_weights_ahead = true;
        // Streams have never run on these.
        gpu.most_stream_registers = 0;
        return gpu;
    }();
    return profile;
}

} // namespace upshade
