#pragma once

#include "machine/math.h"

#include <span>
#include <string_view>
#include <vector>

namespace upshade {

/// What things cost on one kind of GPU, and what its compiler gets wrong. Cycles are those of one
/// core (an SM or a CU). tools/fit refits the measured figures.
struct GpuProfile {
    /// For --gpu, and for people.
    std::string_view name;
    std::string_view maker;
    /// The maker's number on the PCI bus.
    unsigned vendor_id;

    // Matrix units, unless a device or an option says otherwise.
    int subgroup;
    MatrixShape half_matrix;
    MatrixShape int8_matrix;
    /// Smaller ones that all of the maker's GPUs have, and that waste less on narrow layers.
    std::vector<MatrixShape> other_half_matrices;
    std::vector<MatrixShape> other_int8_matrices;
    /// They add at least this many products before they round a sum to fp16.
    int products_per_rounding;

    // From the data sheet, for one core.
    double instructions_per_cycle;
    double half_macs_per_cycle;
    double shared_bytes_per_cycle;
    int shared_bytes;
    int registers;
    int threads;
    int schedulers;

    // What is worth trying.
    std::vector<int> workgroup_sizes;
    int most_matrix_threads;
    /// For a thread. Beyond them its sums spill to memory.
    int most_registers;

    // Measured: the time of a product, where the data sheet's is 1.
    double literal_half_mac;
    double literal_int8_mac;
    double looped_half_mac;
    double looped_int8_mac;
    /// Of an instruction that swaps, rectifies or gathers, where a product's is 1.
    double side_instruction;
    double stem_mac;
    // Measured: cycles to load one cell.
    double tile_cell_cycles;
    double texture_cell_cycles;
    double weight_cell_cycles;
    // Measured: instructions beside the products.
    double stem_channel_instructions;
    double stem_pixel_instructions;
    double step_thread_instructions;
    /// For each channel of each output pixel.
    double output_instructions;
    /// Unrolled code beyond this is fetched again by each workgroup, at `fetch_factor` of the
    /// products' time for each instruction and thread.
    double cached_instructions;
    double fetch_factor;
    // Measured: matrix units, by the kind of sum.
    double half_sum_weight_bytes_per_cycle;
    double float_sum_weight_bytes_per_cycle;
    double int8_weight_bytes_per_cycle;
    double half_results_per_cycle;
    double wide_results_per_cycle;
    double rectified_inputs_per_cycle;
    /// The slowing of products with a K of 8.
    double shallow_matrix_factor;
    // Measured: the time to load a byte of a matrix, where shared memory's rate is 1.
    double pixel_matrix_load;
    double lane_matrix_load;
    // Measured: cycles for each pixel.
    double plane_read_cycles;
    double plane_write_cycles;
    /// Submitting a pass, and the GPU draining between two.
    double pass_cycles;
    /// The two passes that look for detail, together: for any picture, and for each of its colours.
    double detail_cycles;
    double detail_colour_cycles;
    /// And for each further size of tile that they flag.
    double tiling_cycles;
    /// What a thread of the last pass waits for each of its pixels in a calm tile.
    double calm_tile_wait;
    /// The share of the wait for memory that dot products leave to be seen.
    double dot_product_exposure;
    // Measured: few workgroups cannot hide each other's barriers, nor few threads latency.
    double barrier_wait;
    double memory_wait;
    double latency_threads;
    /// The slowing of products of staged matrices in a thread whose registers are squeezed.
    double staged_squeeze_factor;
    int small_workgroup_threads;
    double small_workgroup_factor;

    // Streamed passes, which a GPU gets only if it has registers for them.
    int most_stream_registers;
    /// Beside the matrices that a team holds: what it needs, and what the compiler takes if it may.
    int fewest_spare_registers;
    int usual_spare_registers;
    /// A workgroup is started for this many rows of a strip. Where the number of cores is unknown,
    /// this many of them get work.
    int stream_rows;
    int stream_workgroups;
    // Measured: one scheduler's matrix unit, by the kind of sum.
    double stream_load_cycles;
    double stream_shallow_factor;
    double stream_int8_bytes_per_cycle;
    double stream_half_bytes_per_cycle;
    double stream_float_bytes_per_cycle;
    double stream_half_results_per_cycle;
    double stream_float_results_per_cycle;
    double stream_int8_results_per_cycle;
    /// The slowing of those by an activation with a value for each channel.
    double stream_slope_factor;
    // Measured: instructions for any pixel job, for a plane or for an output pixel.
    double stream_job_instructions;
    double stream_loading_instructions;
    double stream_output_instructions;
    double stream_colour_factor;
    // Measured: the cycles that one subgroup takes, and that it takes from its scheduler's others.
    double stream_lone_team_factor;
    double stream_job_wait;
    /// For a job that loads its texels early, while a team computes.
    double stream_ahead_wait;
    /// For a job that stores a result.
    double stream_storing_wait;
    /// For a stem's border terms, which the outer strips add in every row.
    double stream_border_wait;
    double stream_lone_instruction;
    double stream_shared_instruction;
    /// The exponents of the count of workgroups that share a wait, and of the norm that joins those
    /// times.
    double stream_hiding;
    double stream_overlap;
    // Measured: the cycles to fetch each instruction that the cache does not hold.
    double stream_cached_instructions;
    double stream_fetch_cycles;
    // Measured: what a tick, a plane and a workgroup's rows cost beyond that.
    double stream_barrier_cycles;
    double stream_team_cycles;
    double stream_subgroup_cycles;
    double stream_plane_cycles;
    double stream_ramp_factor;
    double stream_start_ticks;
    /// Measured: a compiler wants this many spare registers, and some for the pixels that it loads
    /// early. Each that a thread lacks slows it.
    double stream_spare_registers;
    double stream_operand_share;
    double stream_spill_factor;

    // Chosen: what the measurements leave out.
    /// For cards with less bandwidth than the one measured: a tie goes to the plan that moves less.
    double plane_move_cycles;
    /// A stream for any number of cores starts more strips, which small videos feel most. It
    /// counts once for each workgroup that a core holds.
    double unknown_cores_factor;
    /// A loop of this many instructions counts double, for the time that it takes to compile.
    double slow_loop_instructions;
    /// A step is given its kernel before its pass is known. The pass is taken to have this many
    /// times the step's unrolled code, and to run half as fast for this many registers.
    double likely_unrolled_steps;
    double halving_registers;

    /// The largest layer that may be unrolled, with its weights in the text.
    int most_literal_weights;
    /// In fp16, layers of up to so many weights take Winograd's products.
    int most_winograd_weights;
    /// And those of up to so many have two sums for each output.
    int most_two_sum_weights;

    /// Its texture units round a position to the nearest step, where others may cut it off.
    bool filters_exactly;
    /// Under Vulkan it converts a float to the nearest half, where others may cut it off.
    bool converts_exactly;

    /// Past any of these a compiler spills, or a core holds too few threads. A pass goes there only
    /// if nothing else fits. Zero is no limit.
    struct SoftLimits {
        int registers = 0;
        int threads = 0;
        int shared_bytes_per_thread = 0;
        /// So many weights in the text, as halves, would take all those registers.
        int half_literals = 0;
        /// Fetching the next stage's weights early would take registers that it cannot spare.
        bool holds_no_weights_ahead = false;

        bool operator==(const SoftLimits&) const = default;
    };
    SoftLimits soft_limits;
    /// They take the place of `soft_limits` in those modes.
    SoftLimits dp4a_soft_limits;
    SoftLimits matrix_soft_limits;

    // Workarounds. Zero or false is a GPU that needs none.
    /// A thread that needs fewer than `squeezable_registers` is given no more than `squeezed`.
    int squeezable_registers;
    int squeezed_registers;
    /// Above this much shared memory a core runs two workgroups, even where three would fit. Up to
    /// `underused_shared_bytes` that is slower still, as are quick matrices with fp16 sums.
    int two_workgroups_shared_bytes;
    int underused_shared_bytes;
    double underused_factor;
    double half_matrix_wait_factor;
    /// The compiler takes a pair of halves apart to skip a multiplication by a literal 0 or 1,
    /// which costs far more than it saves.
    bool splits_trivial_pairs;
    /// fp16 matrices load faster from a texture, lane by lane, than through shared memory.
    bool prefers_lane_table;
    /// A product is slow if it has to swap a pair of halves, so they are swapped beforehand.
    bool swaps_halves_slowly;
    /// Microsoft's compiler starts all the loads of a block before its first product. A repeated
    /// condition ends the block there, and other compilers drop it.
    bool needs_short_blocks;
    /// Its matrices of results are never of halves.
    bool has_only_wide_sums;

    bool squeezes(int wanted) const {
        return wanted > squeezed_registers && wanted < squeezable_registers;
    }
    bool operator==(const GpuProfile&) const = default;
};

/// Bad on none of the others.
const GpuProfile& any_profile();
const GpuProfile& nvidia_profile();
const GpuProfile& amd_profile();
const GpuProfile& intel_profile();

std::span<const GpuProfile* const> profiles();
/// `any` for a maker that has no profile.
const GpuProfile& profile_of_vendor(unsigned vendor_id);

} // namespace upshade
