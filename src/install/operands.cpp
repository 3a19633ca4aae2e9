#include "install/operands.h"

#include "check/user_shader.h"
#include "core/ascii.h"
#include "core/error.h"
#include "core/text.h"
#include "tune/conditions.h"
#include "tune/tuner.h"

#include <algorithm>

namespace upshade {
namespace {

namespace fs = std::filesystem;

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

} // namespace

ModelOperands read_operands(const std::vector<std::string>& operands, const ReadOptions& options,
                            const Configuration& configuration, bool as_stand_ins) {
    using Why = finding::OriginalStays::Why;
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
            fail_usage("{}: a stand-in does exactly what your shader does, so {} does not apply; "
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
        model.stand_ins = std::move(plan.stand_ins);
        std::ranges::move(plan.refused, std::back_inserter(found.left_out));
        if (!is_listed || !model.stand_ins.empty())
            found.models.push_back(std::move(model));
    }
    return found;
}

std::set<std::string> compilable_shaders(const Configuration& configuration,
                                         const Progress& progress) {
    std::set<std::string> names;
    for (const std::string& entry : configuration.all_entries())
        try {
            const std::string shader = shader_in(configuration.resolve(entry));
            // A network has a pass for each layer.
            if (!compiled_line(shader) && hook::parse(shader).passes.size() > 1) {
                progress("reading " + name_of_entry(entry), 0);
                read_model(shader, configuration.resolve(entry));
                names.insert(name_of_entry(entry));
            }
        } catch (const Error&) {
            continue;
        }
    return names;
}

} // namespace upshade
