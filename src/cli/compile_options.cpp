#include "cli/compile_options.h"

#include "cli/progress.h"
#include "numerics/sample_pictures.h"
#include "picture/picture_file.h"

namespace upshade {

std::vector<Math> math_modes(const Arguments& arguments) {
    return arguments.math.empty() ? std::vector{CompileOptions{}.math} : arguments.math;
}

CompileOptions compile_options(const Arguments& arguments, Math math, const Tuning& tuning) {
    CompileOptions options;
    options.math = math;
    options.shape = arguments.shape;
    options.gpu = arguments.gpu;
    if (arguments.gpu && !arguments.shape && uses_matrices(math))
        options.other_shapes = uses_int8(math) ? arguments.gpu->other_int8_matrices
                                               : arguments.gpu->other_half_matrices;
    options.subgroup =
        arguments.subgroup.value_or(arguments.gpu ? arguments.gpu->subgroup : options.subgroup);
    options.shared_kib = arguments.shared_kib;
    options.min_psnr = arguments.min_psnr;
    options.skip = arguments.skip;
    options.tuning = tuning;
    options.when = arguments.when;
    options.when_given = arguments.when_given;
    options.progress = show_progress;
    if (uses_int8(math) && !arguments.calibrate.empty())
        options.calibration = read_pictures(arguments.calibrate, show_progress, most_user_pictures);
    return options;
}

} // namespace upshade
