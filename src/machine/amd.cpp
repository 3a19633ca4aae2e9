#include "machine/profile.h"

namespace upshade {

const GpuProfile& amd_profile() {
    // From the instructions that Mesa's compiler makes. No card was timed.
    static const GpuProfile profile = [] {
        GpuProfile gpu = any_profile();
        gpu.name = "amd";
        gpu.maker = "AMD";
        gpu.vendor_id = 0x1002;
        gpu.subgroup = 64;
        gpu.int8_matrix = {16, 16, 16};
        gpu.workgroup_sizes = {64, 128, 256, 512};
        // A product can hold a literal.
        gpu.soft_limits.half_literals = 0;
        // Neither Polaris nor Direct3D 11 has dot products.
        gpu.dp4a_soft_limits = {};
        // Mesa takes far more than the estimate, and spills beyond 256.
        gpu.matrix_soft_limits.registers = 120;
        // Larger layers load their weights, and each load would serve half as many products.
        gpu.most_winograd_weights = 2304;
        gpu.squeezable_registers = 0;
        gpu.two_workgroups_shared_bytes = 0;
        gpu.splits_trivial_pairs = false;
        gpu.prefers_lane_table = false;
        gpu.swaps_halves_slowly = false;
        // Streams have never run on these.
        gpu.most_stream_registers = 0;
        return gpu;
    }();
    return profile;
}

} // namespace upshade
