#include "fit/fit.h"

#include <fmt/format.h>

#include <cmath>

namespace upshade::fit {
namespace {

struct Figure {
    std::string_view name;
    double GpuProfile::* value;
};

#define FIGURE(name)                                                                               \
    Figure {                                                                                       \
        #name, &GpuProfile::name                                                                   \
    }
constexpr std::array figures{FIGURE(literal_half_mac),
                             FIGURE(literal_int8_mac),
                             FIGURE(looped_half_mac),
                             FIGURE(looped_int8_mac),
                             FIGURE(side_instruction),
                             FIGURE(stem_mac),
                             FIGURE(tile_cell_cycles),
                             FIGURE(weight_cell_cycles),
                             FIGURE(stem_channel_instructions),
                             FIGURE(stem_pixel_instructions),
                             FIGURE(step_thread_instructions),
                             FIGURE(output_instructions),
                             FIGURE(cached_instructions),
                             FIGURE(fetch_factor),
                             FIGURE(half_sum_weight_bytes_per_cycle),
                             FIGURE(float_sum_weight_bytes_per_cycle),
                             FIGURE(int8_weight_bytes_per_cycle),
                             FIGURE(half_results_per_cycle),
                             FIGURE(wide_results_per_cycle),
                             FIGURE(rectified_inputs_per_cycle),
                             FIGURE(shallow_matrix_factor),
                             FIGURE(pixel_matrix_load),
                             FIGURE(lane_matrix_load),
                             FIGURE(plane_read_cycles),
                             FIGURE(plane_write_cycles),
                             FIGURE(pass_cycles),
                             FIGURE(dot_product_exposure),
                             FIGURE(barrier_wait),
                             FIGURE(memory_wait),
                             FIGURE(staged_squeeze_factor),
                             FIGURE(latency_threads),
                             FIGURE(small_workgroup_factor),
                             FIGURE(underused_factor),
                             FIGURE(half_matrix_wait_factor),
                             FIGURE(stream_load_cycles),
                             FIGURE(stream_shallow_factor),
                             FIGURE(stream_int8_bytes_per_cycle),
                             FIGURE(stream_half_bytes_per_cycle),
                             FIGURE(stream_float_bytes_per_cycle),
                             FIGURE(stream_half_results_per_cycle),
                             FIGURE(stream_float_results_per_cycle),
                             FIGURE(stream_int8_results_per_cycle),
                             FIGURE(stream_slope_factor),
                             FIGURE(stream_loading_instructions),
                             FIGURE(stream_output_instructions),
                             FIGURE(stream_colour_factor),
                             FIGURE(stream_hiding),
                             FIGURE(stream_lone_team_factor),
                             FIGURE(stream_job_wait),
                             FIGURE(stream_job_instructions),
                             FIGURE(stream_team_cycles),
                             FIGURE(stream_ahead_wait),
                             FIGURE(stream_storing_wait),
                             FIGURE(stream_lone_instruction),
                             FIGURE(stream_shared_instruction),
                             FIGURE(stream_overlap),
                             FIGURE(stream_cached_instructions),
                             FIGURE(stream_fetch_cycles),
                             FIGURE(stream_barrier_cycles),
                             FIGURE(stream_subgroup_cycles),
                             FIGURE(stream_plane_cycles),
                             FIGURE(stream_ramp_factor),
                             FIGURE(stream_start_ticks),
                             FIGURE(stream_spare_registers),
                             FIGURE(stream_operand_share),
                             FIGURE(stream_spill_factor)};

} // namespace

GpuProfile disturbed(GpuProfile profile, std::mt19937& random) {
    std::lognormal_distribution<double> factor(0, 0.3);
    for (const Figure& figure : figures)
        profile.*figure.value *= factor(random);
    return profile;
}

GpuProfile refit(GpuProfile profile, const std::vector<Measurement>& passes,
                 std::string_view prefix) {
    const GpuProfile start = profile;
    // A weak pull holds the figures that the measurements say little about.
    const auto loss = [&](const GpuProfile& candidate) {
        double drift = 0;
        for (const Figure& figure : figures)
            drift += std::pow(std::log(candidate.*figure.value / start.*figure.value), 2);
        const auto [typical, within, regret] = errors_of(candidate, passes);
        return 0.2 * typical * typical + 0.8 * within * within + 0.1 * regret + 1e-4 * drift;
    };
    // The model has steps in it, so this searches along each figure and takes no gradient.
    double least = loss(profile);
    for (const double step : {1.4, 1.2, 1.2, 1.1, 1.1, 1.05, 1.05, 1.02})
        for (const Figure& figure : figures)
            for (const double factor : {step, 1 / step})
                for (GpuProfile trial = profile; figure.name.starts_with(prefix); profile = trial) {
                    trial.*figure.value *= factor;
                    const double reached = loss(trial);
                    if (!(reached < least))
                        break;
                    least = reached;
                }
    return profile;
}

std::string measured_figures(const GpuProfile& profile) {
    std::string text;
    for (const Figure& figure : figures)
        text += fmt::format(".{} = {:.4g},\n", figure.name, profile.*figure.value);
    return text;
}

} // namespace upshade::fit
