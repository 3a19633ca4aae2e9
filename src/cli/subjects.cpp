#include "cli/subjects.h"

#include "cli/compile_options.h"
#include "core/error.h"
#include "hook/walk.h"
#include "system/files.h"
#include "targets/mpv/mpv.h"

#include <nlohmann/json.hpp>

namespace upshade {
namespace {

std::optional<std::string> read_shader(const std::filesystem::path& path) {
    std::error_code ignored;
    if (std::filesystem::is_regular_file(path, ignored))
        if (std::string text = read_file(path); is_user_shader(text))
            return text;
    return std::nullopt;
}

} // namespace

Reach Subject::reach() const {
    if (!network)
        return {.whole_picture = shader.find(whole_picture_note) != std::string::npos};
    const Graph& graph = network->graph();
    return graph.changes_size() ? Reach{.whole_picture = true} : Reach{graph.reach()};
}

bool Subject::makes_chroma() const {
    std::vector<hook::Problem> ignored;
    return network ? network->colour() == Colour::chroma
                   : hook::makes_chroma(hook::parse(shader, ignored));
}

std::string Subject::variant() const {
    std::string text(on_cpu() ? "CPU" : network ? to_string(math) : "as is");
    for (const auto& [key, value] : tuning)
        text += fmt::format(" {}={}", key, value);
    return text;
}

std::vector<Subject> read_subjects(const Arguments& arguments) {
    std::vector<Subject> subjects;
    for (const std::string& operand : arguments.operands) {
        if (arguments.cpu) {
            const auto network = std::make_shared<Network>(load_model(operand, arguments.read));
            subjects.push_back({operand, network->metadata.name, "", network});
            continue;
        }
        const auto shader = read_shader(operand);
        if (shader)
            subjects.push_back({operand, std::filesystem::path(operand).stem().string(), *shader});
        if (shader && arguments.math.empty())
            continue;
        std::shared_ptr<const Network> network;
        try {
            network = std::make_shared<Network>(load_model(operand, arguments.read));
        } catch (const Error&) {
            // With other operands, --math may be meant for those.
            if (shader && arguments.operands.size() > 1)
                continue;
            throw;
        }
        const auto compiler = std::make_shared<Compiler>(*network);
        for (const Math math : math_modes(arguments))
            for (const Tuning& tuning : arguments.tunings)
                subjects.push_back(
                    {operand, network->metadata.name, "", network, math, tuning, compiler});
    }
    return subjects;
}

std::unique_ptr<Gpu> open_gpu_for(const Subject& subject, const Arguments& arguments) {
    try {
        return open_gpu(arguments.device);
    } catch (const Error& error) {
        fail_missing("{}; --cpu runs a model{} without a GPU", error.what(),
                     subject.network ? "" : ", but not a shader as it is,");
    }
}

std::unique_ptr<GpuShader> load_subject(Gpu& gpu, const Subject& subject,
                                        const Arguments& arguments) {
    if (!subject.network)
        return gpu.load(subject.shader);
    CompileOptions options = compile_options(arguments, subject.math, subject.tuning);
    options.when.reset();
    fit_to_device(options, gpu.info());
    if (arguments.subgroup && *arguments.subgroup != options.subgroup)
        fail_missing("{} has subgroups of {} lanes, not {}", gpu.info().name, options.subgroup,
                     *arguments.subgroup);
    return gpu.load(subject.compiler->for_mpv(options).text);
}

Json to_json(const Subject& subject) {
    return {{"source", subject.operand.empty() ? Json() : Json(subject.operand)},
            {"name", subject.name},
            {"math", subject.compiler ? Json(to_string(subject.math)) : Json()}};
}

} // namespace upshade
