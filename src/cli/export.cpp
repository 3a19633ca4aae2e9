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

bool names_one_file(const std::string& output) {
    const std::string name = lower_case(output);
    return name == "-" || name.ends_with(".glsl") || name.ends_with(".hook");
}

std::vector<ExportJob> jobs_for(const Arguments& arguments,
                                const std::vector<std::string>& operands,
                                const std::vector<Network>& networks) {
    std::vector<ExportJob> jobs;
    std::set<std::string> taken;
    const std::string maker = arguments.gpu && arguments.gpu != &any_profile()
                                  ? fmt::format("-{}", arguments.gpu->name)
                                  : "";
    for (std::size_t i = 0; i < operands.size(); ++i)
        for (const Math math : math_modes(arguments)) {
            fs::path path = arguments.output;
            if (!names_one_file(arguments.output))
                path /= fmt::format("{}-{}{}{}", file_name_from(networks[i].metadata.name),
                                    to_string(math), maker,
                                    arguments.target == Target::mpv ? ".glsl" : "");
            // Windows and macOS do not tell case apart.
            if (!taken.insert(lower_case(path.string())).second)
                fail_usage("two outputs would be named {}; export them one by one with --name",
                           path.string());
            std::error_code missing;
            if (fs::equivalent(path, operands[i], missing))
                fail_usage("{}: the output would replace the model", path.string());
            jobs.push_back({operands[i], &networks[i], math, path});
        }
    return jobs;
}

} // namespace

int run_export(const Arguments& arguments) {
    std::vector<std::string> operands = arguments.operands;
    if (operands.empty())
        operands.emplace_back(default_model);
    if (arguments.target != Target::mpv && arguments.strength.value_or(1) != 1)
        fail_usage("--strength is only for --target mpv");
    if (names_one_file(arguments.output)) {
        if (arguments.target == Target::webgpu)
            fail_usage("-o {}: WebGPU output is a folder", arguments.output);
        if (const std::size_t count = operands.size() * math_modes(arguments).size(); count > 1)
            fail_usage("-o {} takes one shader, not {}; give a folder", arguments.output, count);
    }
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
        const CompileOptions options = compile_options(arguments, job.math);
        in_context(job.operand, [&] {
            if (arguments.target == Target::mpv) {
                MpvShader shader = compiler.for_mpv(options);
                files[job.path] = tune::with_strength(shader.text, arguments.strength.value_or(1));
                precision = shader.precision;
                if (const double gigabytes = 1e-9 * shader.bytes_per_pixel * usual_frame.area();
                    gigabytes > 1.5)
                    print_note(
                        fmt::format("warning: {} needs {:.1f} GB of video memory at 1920x1080",
                                    single_line(job.path.string()), gigabytes));
                return;
            }
            WebGpuFolder folder = compiler.for_webgpu(options);
            for (auto& [name, content] : folder.files)
                files[job.path / name] = std::move(content);
            precision = folder.precision;
            checked = checked && folder.checked;
        });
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
