#include "cli/commands.h"
#include "cli/progress.h"
#include "cli/subjects.h"
#include "core/error.h"
#include "gpu/enlarger.h"
#include "graph/cpu_enlarger.h"
#include "picture/batch.h"
#include "picture/picture_file.h"
#include "tune/strength.h"

namespace upshade {
namespace {

constexpr std::string_view upscale_forms = "MODEL IN OUT, or MODEL IN... -o DIR";

std::vector<PictureJob> jobs_from(const Arguments& arguments, const FailureSink& failed) {
    const std::string& model = arguments.operands.front();
    const std::vector<std::string>& files = arguments.files;
    const std::string& output = arguments.output;
    std::error_code missing;
    if (is_picture(model) || (files.empty() && std::filesystem::is_directory(model, missing)))
        fail_usage("the model is missing before {}; expected {}, where MODEL may be {}", model,
                   upscale_forms, default_model);
    if (files.empty())
        fail_usage("IN is missing; expected {}", upscale_forms);
    if (output.empty() && files.size() != 2)
        fail_usage("{} is missing; expected {}", files.size() == 1 ? "OUT" : "-o DIR",
                   upscale_forms);
    if ((output.empty() ? files.back() : output) == "-")
        fail_usage("OUT: expected a file; pictures do not go to standard output");
    if (output.empty())
        return {job_to_file(files.front(), files.back())};
    if (!format_named(output) || std::filesystem::is_directory(output, missing))
        return jobs_to_folder(files, output, failed);
    if (files.size() > 1)
        fail_usage("{}: several pictures need a folder, and this is a picture's name", output);
    return {job_to_file(files.front(), output)};
}

Enlarger with_strength(Enlarger enlarger, double strength) {
    enlarger.run = [strength, run = enlarger.run](const Image& piece) {
        return tune::with_strength(run(piece), piece, strength);
    };
    enlarger.overlap = std::max(enlarger.overlap, tune::plain_reach);
    return enlarger;
}

/// The work is done as a picture is decoded, and its size stays. Without a shader it is the CPU's.
void restore_chroma_only(BatchHooks& hooks, const Subject& subject, GpuShader* shader,
                         double strength) {
    hooks.restore_chroma = [&subject, shader, strength](const Subsampled& planes) {
        const int scale = subject.network ? subject.network->output_stage().scale : 1;
        return tune::with_strength(shader != nullptr ? shader->restore_chroma(planes)
                                                     : restore_chroma(planes, *subject.network),
                                   planes, scale, strength);
    };
    hooks.enlarger_for = [](const Image& picture) {
        return Enlarger{.run = [](const Image& piece) { return piece; },
                        .channels = picture.channels,
                        .side = std::max(picture.width, picture.height)};
    };
}

} // namespace

int run_upscale(const Arguments& arguments) {
    std::size_t failures = 0;
    Failure last_failure = Failure::bad_input;
    const auto failed = [&](const Error& error) {
        print_note(error.what());
        last_failure = error.failure();
        ++failures;
    };
    const std::vector<PictureJob> jobs = jobs_from(arguments, failed);
    const Subject subject = read_subjects(arguments).back();
    if (subject.network)
        tune::check_takes_strength(*subject.network, arguments.strength.value_or(1));
    OutputGuard guard(arguments.force);
    guard.protect(subject.operand, "the model");

    // Not before a picture needs them, so that a mistake shows without the wait for compiling.
    std::unique_ptr<Gpu> gpu;
    std::unique_ptr<GpuShader> shader;
    const auto load_shader = [&] {
        if (shader || subject.on_cpu())
            return;
        gpu = open_gpu_for(subject, arguments);
        shader =
            in_context(subject.operand, [&] { return load_subject(*gpu, subject, arguments); });
    };
    const auto enlarger_for = [&](const Image& picture) {
        if (subject.on_cpu())
            return with_strength(cpu_enlarger(*subject.network), arguments.strength.value_or(1));
        load_shader();
        Enlarger enlarger = gpu_enlarger(*shader, subject.reach(), picture);
        enlarger.run = [&, run = enlarger.run](const Image& piece) {
            return in_context(subject.operand, [&] { return run(piece); });
        };
        return with_strength(enlarger, arguments.strength.value_or(1));
    };
    BatchHooks hooks{enlarger_for, failed, print_note, show_progress};
    if (subject.makes_chroma()) {
        load_shader();
        restore_chroma_only(hooks, subject, shader.get(), arguments.strength.value_or(1));
    }
    const std::size_t written = enlarge_files(jobs, std::move(guard), hooks);
    if (failures == 0)
        return 0;
    if (written + failures == 1)
        return static_cast<int>(last_failure);
    fail("{} of {} failed; {} written", failures, written + failures, written);
}

} // namespace upshade
