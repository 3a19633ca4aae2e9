#include "cli/commands.h"
#include "cli/progress.h"
#include "cli/subjects.h"
#include "core/error.h"
#include "gpu/enlarger.h"
#include "graph/evaluate.h"
#include "picture/picture_file.h"
#include "picture/recombine.h"
#include "picture/transparency.h"

#include <algorithm>

namespace upshade {
namespace {

void refuse_to_replace(const std::string& output, const std::string& input, std::string_view what) {
    std::error_code missing;
    if (std::filesystem::equivalent(output, input, missing))
        fail_usage("{}: the output would replace the {}", output, what);
}

struct Job {
    Image picture;
    PictureFormat format;
};

/// The input comes first, so that someone with a video hears about that and not about OUT's name.
Job read_job(const Arguments& arguments) {
    return {without_hidden_colour(read_picture(arguments.input)), format_for(arguments.output)};
}

bool has_transparency(const Image& picture) {
    return picture.channels % 2 == 0 && std::ranges::min(picture.plane(picture.channels - 1)) < 1;
}

template <typename Canvas>
void upscale_as(const Image& picture, const Enlarger& enlarger, const Arguments& arguments) {
    const Canvas result = in_context(arguments.operands.front(), [&] {
        return enlarge_in_pieces<Canvas>(picture, for_any_picture(enlarger), show_progress);
    });
    show_progress("writing", 0);
    write_picture(arguments.output, result);
}

void upscale(const Job& job, const Enlarger& enlarger, const Arguments& arguments) {
    if (job.format == PictureFormat::floats)
        upscale_as<Image>(job.picture, enlarger, arguments);
    else
        upscale_as<Samples>(job.picture, enlarger, arguments);
    if (job.format == PictureFormat::jpeg && has_transparency(job.picture))
        print_note("JPEG has no transparency, so the picture is on white; a PNG would keep it");
}

} // namespace

int run_upscale(const Arguments& arguments) {
    if (arguments.output == "-")
        fail_usage("OUT: expected a file; pictures do not go to standard output");
    refuse_to_replace(arguments.output, arguments.operands.front(), "model");
    refuse_to_replace(arguments.output, arguments.input, "input");
    const Subject subject = read_subjects(arguments).back();
    const Job job = read_job(arguments);
    if (subject.on_cpu()) {
        upscale(job, cpu_enlarger(*subject.network), arguments);
        return 0;
    }
    const auto gpu = open_gpu_for(subject, arguments);
    const auto shader =
        in_context(subject.operand, [&] { return load_subject(*gpu, subject, arguments); });
    upscale(job, gpu_enlarger(*shader, subject.reach(), job.picture), arguments);
    return 0;
}

} // namespace upshade
