#include "machine/profile.h"

namespace upshade {

const GpuProfile& any_profile() {
    // The only costs that were measured, within the limits of the other makers' compilers.
    static const GpuProfile profile = [] {
        GpuProfile gpu = nvidia_profile();
        gpu.name = "any";
        gpu.maker = "";
        gpu.vendor_id = 0;
        gpu.other_half_matrices = gpu.other_int8_matrices = {};
        gpu.products_per_rounding = 4;
        gpu.soft_limits = {// Intel's 128, of which a half takes a whole one.
                           .registers = 104,
                           // Beyond it Microsoft's compiler runs short of registers.
                           .threads = 256,
                           // Three waves on each SIMD of Polaris share 64 KiB.
                           .shared_bytes_per_thread = 85,
                           // It admits one layer of 16 channels, which loops would slow by half on
                           // NVIDIA.
                           .half_literals = 6600};
        gpu.dp4a_soft_limits = gpu.soft_limits;
        // So Intel's compiler keeps 16 lanes, which costs the others less than a tenth.
        gpu.dp4a_soft_limits.registers = 76;
        gpu.dp4a_soft_limits.holds_no_weights_ahead = true;
        // More would strain Intel's registers, and take Microsoft's compiler four times as long.
        gpu.most_literal_weights = 3200;
        // Pairs of rows take more registers than those limits leave.
        gpu.most_winograd_weights = 0;
        gpu.filters_exactly = gpu.converts_exactly = false;
        gpu.needs_short_blocks = true;
        return gpu;
    }();
    return profile;
}

} // namespace upshade
