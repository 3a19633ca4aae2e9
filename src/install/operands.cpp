#include "install/operands.h"

#include "check/user_shader.h"
#include "core/ascii.h"
#include "core/error.h"
#include "core/parallel.h"
#include "core/text.h"
#include "hook/walk.h"
#include "install/lines.h"
#include "tune/conditions.h"
#include "tune/tuner.h"

#include <algorithm>

namespace upshade {
namespace {

namespace fs = std::filesystem;
using Why = finding::OriginalStays::Why;

/// What follows `start` on a line of the comment at a shader's top.
std::optional<std::string_view> header_line(std::string_view shader, std::string_view start) {
    for (const auto line :
         split(without_byte_order_mark(shader.substr(0, shader.find("//!"))), '\n'))
        if (line.starts_with(start))
            return trimmed(line.substr(start.size()));
    return std::nullopt;
}

std::optional<std::string_view> compiled_line(std::string_view shader) {
    return header_line(shader, "// Compiled by upshade ");
}

/// Those that decide which GPUs can run the shader.
CompileOptions options_in(std::string_view line) {
    const auto words = split(line, ' ');
    CompileOptions options;
    for (std::size_t i = 1; i < words.size(); ++i) {
        const auto known = [&](auto value) {
            if (!value)
                fail("its header is damaged, or from a newer upshade: found {} {}", words[i - 1],
                     quote(words[i]));
            return value;
        };
        const auto number = [&](std::string_view text) { return *known(parse_number<int>(text)); };
        const auto sides = split(words[i], 'x');
        if (words[i - 1] == "--math")
            options.math = *known(parse_math(words[i]));
        else if (words[i - 1] == "--gpu")
            options.gpu = known(tune::profile_named(words[i]));
        else if (words[i - 1] == "--matrix-shape" && known(sides.size() == 3))
            options.shape = {number(sides[0]), number(sides[1]), number(sides[2])};
        else if (words[i - 1] == "--subgroup")
            options.subgroup = number(words[i]);
    }
    return options;
}

void read_ready_made(ModelOperand& model, std::string_view header) {
    model.compiled_with = options_in(header);
    const CheckOptions lenient{hosts::vulkan, /*shared_kib=*/256};
    for (const Diagnostic& found : check_user_shader(model.shader, lenient))
        if (found.severity == Severity::error)
            fail("line {}: {}; download or export it again", found.line, found.message);
    if (tune::stage_of(hook::parse(model.shader)).empty())
        fail("no pass changes the picture, so it is cut short; download or export it again");
    const std::string stem = fs::path(model.path).stem().string();
    const std::string_view title = header_line(model.shader, "// Model: ").value_or(stem);
    model.name = single_line(title.substr(0, title.rfind(" (")));
}

/// An operand that names none of the user's shaders comes back as it is.
std::string path_among_listed(const std::string& operand, const Configuration& configuration) {
    std::error_code missing;
    std::set<fs::path> paths;
    for (const std::string& entry : configuration.all_entries())
        if (operand == entry || operand == name_of_entry(entry))
            paths.insert(fs::weakly_canonical(configuration.resolve(entry), missing));
    if (paths.empty() || fs::exists(operand, missing))
        return operand;
    if (paths.size() > 1)
        fail_usage("{} could be {} or {}; give its path", quote(operand), paths.begin()->string(),
                   paths.rbegin()->string());
    return paths.begin()->string();
}

/// `entry` stands for every entry that has the same text.
ModelOperands read_own_shader(const std::string& entry, const std::string& shader,
                              const Configuration& configuration, ReadOptions options) {
    const auto stays = [&](Why why, const std::string& detail = "") {
        return ModelOperands{.left_out = {{name_of_entry(entry), why, detail}}};
    };
    if (shader.empty())
        return stays(Why::unreadable);
    if (compiled_line(shader) || entry.starts_with(reference_to("")))
        return stays(Why::compiled_already);
    ModelOperand model{configuration.resolve(entry).string()};
    StandInPlan plan;
    try {
        if (hook::parse(shader).passes.size() < 2)
            return stays(Why::no_network, "a network has a pass for each layer");
        plan = plan_stand_ins(shader, configuration);
        options.progress = ignore_progress;
        model.network = read_model(plan.source, model.path, options);
    } catch (const Error& error) {
        return stays(Why::no_network, error.what());
    }
    model.name = single_line(model.network->metadata.name);
    model.shader = std::move(plan.source);
    model.stand_ins = std::move(plan.stand_ins);
    ModelOperands found{.left_out = std::move(plan.refused)};
    if (!model.stand_ins.empty())
        found.models.push_back(std::move(model));
    return found;
}

/// Shaders in different folders may have one name, and ours are all in one folder.
void number_namesakes(std::vector<ModelOperand>& models) {
    std::set<std::string> taken;
    for (ModelOperand& model : models) {
        const std::string name = model.name;
        for (int number = 2; !taken.insert(lower_case(file_name_from(model.name))).second; ++number)
            model.network->metadata.name = model.name = fmt::format("{}-{}", number, name);
    }
}

} // namespace

bool ModelOperand::adds_chroma() const {
    return stand_ins.empty() && (network ? network->colour() == Colour::chroma
                                         : hook::makes_chroma(hook::parse(shader)));
}

ModelOperands read_operands(const std::vector<std::string>& operands, const ReadOptions& options,
                            const Configuration& configuration, bool as_stand_ins) {
    ModelOperands found;
    std::size_t unreadable = 0;
    for (const std::string& operand : operands) {
        ModelOperand model{path_among_listed(operand, configuration)};
        model.shader = shader_in(model.path);
        StandInPlan plan = as_stand_ins && !model.shader.empty()
                               ? plan_stand_ins(model.shader, configuration)
                               : StandInPlan{model.shader};
        const bool is_listed = !plan.stand_ins.empty() || !plan.refused.empty();
        const auto header = compiled_line(model.shader);
        if (header && is_listed) {
            found.left_out.push_back({name_of_entry(model.path), Why::compiled_already});
            continue;
        }
        if (is_listed && (options.padding || options.colour))
            fail_usage(
                "{}: a faster copy does exactly what your shader does, so {} does not apply; "
                "for a changed copy, use `upshade export`",
                name_of_entry(model.path), options.padding ? "--padding" : "--colour");
        if (header)
            in_context(model.path, [&] { read_ready_made(model, *header); });
        else if (model.shader.empty())
            model.network = load_model(model.path, options);
        else
            try {
                model.network = read_model(plan.source, model.path, options);
            } catch (const Error& error) {
                if (++unreadable == operands.size() || error.failure() != Failure::bad_input)
                    throw Error(error.failure(), fmt::format("{}: {}", model.path, error.what()));
                found.left_out.push_back(
                    {name_of_entry(model.path), Why::no_network, error.what()});
                continue;
            }
        if (model.network)
            model.name = single_line(model.network->metadata.name);
        model.shader = std::move(plan.source);
        model.stand_ins = std::move(plan.stand_ins);
        std::ranges::move(plan.refused, std::back_inserter(found.left_out));
        if (!is_listed || !model.stand_ins.empty())
            found.models.push_back(std::move(model));
    }
    return found;
}

ModelOperands read_own_shaders(const Configuration& configuration, const ReadOptions& options) {
    std::vector<std::pair<std::string, std::string>> shaders;
    std::set<std::string> seen;
    for (const std::string& entry : configuration.all_entries())
        if (std::string text = shader_in(configuration.resolve(entry));
            text.empty() || seen.insert(checksum(text)).second)
            shaders.emplace_back(entry, std::move(text));
    std::vector<ModelOperands> each(shaders.size());
    parallel_for(
        static_cast<int>(shaders.size()),
        [&](int index) {
            const auto& [entry, text] = shaders[index];
            each[index] = read_own_shader(entry, text, configuration, options);
        },
        "reading your shaders", options.progress);
    ModelOperands found;
    for (ModelOperands& one : each) {
        std::ranges::move(one.models, std::back_inserter(found.models));
        std::ranges::move(one.left_out, std::back_inserter(found.left_out));
    }
    number_namesakes(found.models);
    return found;
}

} // namespace upshade
