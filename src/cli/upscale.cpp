#include "gpu/upscale.h"

#include "base/error.h"
#include "cli/commands.h"
#include "cli/subjects.h"
#include "network/evaluate.h"
#include "picture/picture_file.h"
#include "picture/recombine.h"

namespace upshade {
namespace {

Image on_cpu(const Arguments& arguments) {
    const Network network = load_model(arguments.operands.front(), arguments.read);
    const Image picture = read_picture(arguments.input);
    const int channels = channel_count(network.colour());
    return recombine(picture, evaluate(network, with_channels(picture, channels), show_progress));
}

Image on_gpu(const Arguments& arguments) {
    const Subject subject = read_subjects(arguments).back();
    const Image picture = read_picture(arguments.input);
    const auto gpu = open_gpu(arguments.device);
    return in_context(subject.operand, [&] {
        return upscale(*load_subject(*gpu, subject, arguments), picture, subject.reach(),
                       show_progress);
    });
}

} // namespace

int run_upscale(const Arguments& arguments) {
    const Image result = arguments.cpu ? on_cpu(arguments) : on_gpu(arguments);
    show_progress("writing", 0);
    write_picture(arguments.output, result);
    return 0;
}

} // namespace upshade
