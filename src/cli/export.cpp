#include "cli/compile_options.h"
#include "cli/output.h"
#include "core/ascii.h"
#include "core/error.h"
#include "core/text.h"
#include "system/files.h"
#include "tune/strength.h"

#include <algorithm>
#include <set>

namespace upshade {
namespace {

namespace fs = std::filesystem;

struct ExportJob {
    std::string operand;
    const Network* network = nullptr;
    Math math = Math::fp16;
    fs::path path;
};

bool names_user_shader(const std::string& output) {
    const std::string name = lower_case(output);
    return name == "-" || name.ends_with(".glsl") || name.ends_with(".hook");
}

bool names_one_file(const Arguments& arguments) {
    return arguments.target == Target::magpie ? lower_case(arguments.output).ends_with(".hlsl")
                                              : names_user_shader(arguments.output);
}

void refuse_misfits(const Arguments& arguments, std::size_t count) {
    if (arguments.target == Target::webgpu && arguments.strength.value_or(1) != 1)
        fail_usage("--strength is only for --target mpv and magpie");
    if (arguments.target == Target::magpie && arguments.when_given)
        fail_usage("--when is not for Magpie, which always runs an effect");
    if (arguments.target != Target::mpv && names_user_shader(arguments.output))
        fail_usage("-o {}: {}", arguments.output,
                   arguments.target == Target::webgpu
                       ? "WebGPU output is a folder"
                       : "a Magpie effect is several files; give a folder or a .hlsl file");
    if (names_one_file(arguments) && count > 1)
        fail_usage("-o {} takes one shader, not {}; give a folder", arguments.output, count);
}

std::string output_name(const Arguments& arguments, const Network& network, Math math) {
    const bool effect = arguments.target == Target::magpie;
    std::string name = file_name_from(network.metadata.name);
    // An effect in fp16 suits every GPU, and Magpie shows its name.
    if (!effect || math != Math::fp16)
        name += fmt::format("-{}", to_string(math));
    if (arguments.gpu && arguments.gpu != &any_profile())
        name += fmt::format("-{}", arguments.gpu->name);
    return name + (effect ? ".hlsl" : arguments.target == Target::mpv ? ".glsl" : "");
}

void refuse_replacing(const fs::path& path, const std::string& model) {
    std::error_code missing;
    if (fs::equivalent(path, model, missing))
        fail_usage("{}: the output would replace the model", path.string());
}

void warn_of_memory(const fs::path& path, int bytes_per_pixel) {
    if (const double gigabytes = 1e-9 * bytes_per_pixel * usual_frame.area(); gigabytes > 1.5)
        print_note(fmt::format("warning: {} needs {:.1f} GB of video memory at 1920x1080",
                               single_line(path.string()), gigabytes));
}

/// Adds the job's output to `files`.
Compilation compile_job(const Arguments& arguments, const ExportJob& job, Compiler& compiler,
                        std::map<fs::path, std::string>& files) {
    CompileOptions options = compile_options(arguments, job.math);
    options.effect_name = job.path.stem().string();
    options.strength = arguments.strength.value_or(1);
    Compilation compiled = *compiler.compile(arguments.target, options, Compiler::Stage::validate);
    for (auto& [name, content] : compiled.files) {
        if (arguments.target == Target::mpv) {
            files[job.path] = tune::with_strength(content, options.strength);
            continue;
        }
        const fs::path path = arguments.target == Target::webgpu ? job.path / name
                              : name.ends_with(".hlsl")          ? job.path
                                                                 : job.path.parent_path() / name;
        refuse_replacing(path, job.operand);
        if (!files.try_emplace(path, std::move(content)).second)
            fail_usage("two outputs would be named {}; export them one by one with --name",
                       path.string());
    }
    if (arguments.target != Target::webgpu)
        warn_of_memory(job.path, compiled.plan.storage.bytes_per_pixel);
    return compiled;
}

std::vector<ExportJob> jobs_for(const Arguments& arguments,
                                const std::vector<std::string>& operands,
                                const std::vector<Network>& networks) {
    std::vector<ExportJob> jobs;
    std::set<std::string> taken;
    for (std::size_t i = 0; i < operands.size(); ++i)
        for (const Math math : math_modes(arguments)) {
            fs::path path = arguments.output;
            if (!names_one_file(arguments))
                path /= output_name(arguments, networks[i], math);
            // Windows and macOS do not tell case apart.
            if (!taken.insert(lower_case(path.string())).second)
                fail_usage("two outputs would be named {}; export them one by one with --name",
                           path.string());
            refuse_replacing(path, operands[i]);
            jobs.push_back({operands[i], &networks[i], math, path});
        }
    return jobs;
}

} // namespace

int run_export(const Arguments& arguments) {
    std::vector<std::string> operands = arguments.operands;
    if (operands.empty())
        operands.emplace_back(default_model);
    refuse_misfits(arguments, operands.size() * math_modes(arguments).size());
    std::vector<Network> networks;
    networks.reserve(operands.size());
    for (const std::string& operand : operands)
        tune::check_takes_strength(networks.emplace_back(load_model(operand, arguments.read)),
                                   arguments.strength.value_or(1));

    // Nothing is written until everything has compiled.
    std::map<fs::path, std::string> files;
    std::string results;
    std::vector<std::string> notes;
    Precision precision;
    bool checked = true;
    std::map<const Network*, Compiler> compilers;
    for (const ExportJob& job : jobs_for(arguments, operands, networks)) {
        Compiler& compiler = compilers.try_emplace(job.network, *job.network).first->second;
        const Compilation compiled =
            in_context(job.operand, [&] { return compile_job(arguments, job, compiler, files); });
        precision = compiled.precision;
        checked = checked && compiled.validated;
        // Scripts take a float mode's line for its path, so its figures go beside the results.
        const std::string name = single_line(job.path.string());
        const std::string summary = to_string(precision);
        const bool int8 = uses_int8(job.math);
        results += int8 ? fmt::format("{} ({})\n", name, summary) : name + "\n";
        if (!int8)
            notes.push_back(fmt::format("{}: {}", name, summary));
        notes.push_back(fmt::format("{}: {}", name, to_string(precision.skipping)));
    }

    if (arguments.output == "-") {
        print(files.begin()->second);
        print_note(to_string(precision));
        print_note(to_string(precision.skipping));
        return 0;
    }
    write_files(files);
    print(results);
    std::ranges::for_each(notes, print_note);
    if (!checked)
        print_note("the WGSL went unchecked, because Dawn was not found (npm install webgpu)");
    return 0;
}

} // namespace upshade
