#include "base/error.h"
#include "cli/commands.h"
#include "cli/progress.h"
#include "cli/subjects.h"
#include "gpu/enlarger.h"
#include "network/evaluate.h"
#include "picture/picture_file.h"
#include "picture/recombine.h"

namespace upshade {
namespace {

template <typename Canvas>
void upscale_as(const Image& picture, const Enlarger& enlarger, const Arguments& arguments) {
    const Canvas result = in_context(arguments.operands.front(), [&] {
        return enlarge_in_pieces<Canvas>(picture, for_any_picture(enlarger), show_progress);
    });
    show_progress("writing", 0);
    write_picture(arguments.output, result);
}

void upscale(const Image& picture, const Enlarger& enlarger, const Arguments& arguments) {
    if (names_floats(arguments.output))
        upscale_as<Image>(picture, enlarger, arguments);
    else
        upscale_as<Samples>(picture, enlarger, arguments);
}

} // namespace

int run_upscale(const Arguments& arguments) {
    if (arguments.output == "-")
        fail_usage("OUT: expected a file; pictures do not go to standard output");
    if (arguments.cpu) {
        const Network network = load_model(arguments.operands.front(), arguments.read);
        upscale(read_picture(arguments.input), cpu_enlarger(network), arguments);
        return 0;
    }
    const Subject subject = read_subjects(arguments).back();
    const Image picture = read_picture(arguments.input);
    const auto gpu = open_gpu(arguments.device);
    const auto shader =
        in_context(subject.operand, [&] { return load_subject(*gpu, subject, arguments); });
    upscale(picture, gpu_enlarger(*shader, subject.reach(), picture), arguments);
    return 0;
}

} // namespace upshade
