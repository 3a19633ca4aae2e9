#include "cli/install_models.h"

#include "check/user_shader.h"
#include "cli/compile_options.h"
#include "cli/install_plans.h"
#include "cli/option_values.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/table.h"
#include "core/ascii.h"
#include "core/error.h"
#include "core/text.h"
#include "install/chain.h"
#include "install/conditions.h"
#include "install/lines.h"
#include "system/files.h"

#include <algorithm>

namespace upshade {
namespace {

namespace fs = std::filesystem;

/// What a child needs to read and compile the model as we do.
std::vector<std::string> model_arguments(const Arguments& arguments, const std::string& model) {
    std::vector<std::string> words;
    const auto add = [&](std::string_view option, const auto& value) {
        words.push_back(fmt::format("--{}={}", option, value));
    };
    if (arguments.read.padding)
        add("padding", to_string(*arguments.read.padding));
    if (arguments.read.colour)
        add("colour", to_string(*arguments.read.colour));
    if (arguments.read.activation)
        add("activation", *arguments.read.activation);
    if (arguments.gpu)
        add("gpu", arguments.gpu->name);
    if (arguments.shape)
        add("matrix-shape", to_string(*arguments.shape));
    if (arguments.subgroup)
        add("subgroup", *arguments.subgroup);
    if (arguments.shared_kib)
        add("shared-memory", *arguments.shared_kib);
    if (!arguments.calibrate.empty())
        add("calibrate", arguments.calibrate);
    if (arguments.min_psnr)
        add("min-psnr", *arguments.min_psnr);
    for (const auto& [key, value] : arguments.tunings.front())
        add("tune", fmt::format("{}={}", key, value));
    words.push_back(model.starts_with('-') ? "./" + model : model);
    return words;
}

void print_candidates(const std::vector<Candidate>& candidates) {
    using enum Table::Align;
    Table table({{"math"}, {"median ms", right}, {"PSNR dB", right}, {"result"}});
    for (const Candidate& candidate : candidates) {
        const std::string math(to_string(candidate.math));
        if (candidate.is_correct())
            table.add(
                {math, fmt::format("{:.3f}", candidate.trial->median_ms),
                 candidate.trial->psnr_db ? fmt::format("{:.1f}", *candidate.trial->psnr_db) : "-",
                 candidate.obstacle.empty() ? "correct" : "correct, but " + candidate.obstacle});
        else
            table.add(
                {math, "-", "-",
                 candidate.trial ? "failed: " + candidate.trial->failure : candidate.obstacle});
    }
    print("\n");
    table.print();
}

/// What follows `start` on a line of the comment at a shader's top.
std::optional<std::string_view> header_line(std::string_view shader, std::string_view start) {
    for (const auto line :
         split(without_byte_order_mark(shader.substr(0, shader.find("//!"))), '\n'))
        if (line.starts_with(start))
            return trimmed(line.substr(start.size()));
    return std::nullopt;
}

/// The options that an upshade shader was compiled with. Nothing for any other text.
std::optional<CompileOptions> options_in_header(std::string_view shader) {
    const auto line = header_line(shader, "// Compiled by upshade ");
    if (!line)
        return std::nullopt;
    const auto words = split(*line, ' ');
    CompileOptions options;
    try {
        for (std::size_t i = 1; i < words.size(); ++i) {
            const std::string value(words[i]);
            if (words[i - 1] == "--math")
                options.math = math_values(value, false).front();
            else if (words[i - 1] == "--gpu")
                options.gpu = &profile_value(value);
            else if (words[i - 1] == "--matrix-shape")
                options.shape = shape_value(value);
            else if (words[i - 1] == "--subgroup")
                options.subgroup = subgroup_value(value);
        }
    } catch (const Error& error) {
        fail("its header is damaged, or from a newer upshade: {}", error.what());
    }
    return options;
}

void check_ready_made(const std::string& shader, Math math, const Arguments& arguments) {
    if (arguments.when_given || (!arguments.math.empty() && arguments.math.front() != math))
        fail_usage("a ready-made shader is installed as it is; for another --math or --when, name "
                   "its model");
    const CheckOptions lenient{hosts::vulkan, /*shared_kib=*/256};
    for (const Diagnostic& found : check_user_shader(shader, lenient))
        if (found.severity == Severity::error)
            fail("line {}: {}; download or export it again", found.line, found.message);
    if (stage_of(hook::parse(shader)).empty())
        fail("no pass changes the picture, so it is cut short; download or export it again");
}

TrialResult try_ready_made(const std::string& shader, const DeviceInfo& device) {
    CompileOptions options = *options_in_header(shader);
    const int subgroup = options.subgroup;
    fit_to_device(options, device);
    if (options.subgroup != subgroup)
        fail_missing("it is for subgroups of {} lanes, and {} has {}; install its model instead",
                     subgroup, device.name, options.subgroup);
    return try_shader(device, shader);
}

/// On Windows mpv splits a list of files at a semicolon.
std::string listable(std::string name) {
    std::ranges::replace(name, ';', '_');
    return file_name_from(name);
}

std::string shader_in(const fs::path& path) {
    std::error_code unreadable;
    if (fs::is_regular_file(path, unreadable))
        if (std::string text = read_file(path); is_user_shader(text))
            return text;
    return "";
}

} // namespace

std::string path_among_listed(const std::string& operand, const Configuration& configuration) {
    std::error_code missing;
    std::set<fs::path> paths;
    for (const std::string& entry : all_entries(configuration))
        if (operand == entry || operand == name_of_entry(entry))
            paths.insert(fs::weakly_canonical(configuration.resolve(entry), missing));
    if (paths.empty() || fs::exists(operand, missing))
        return operand;
    if (paths.size() > 1)
        fail_usage("{} could be {} or {}; give its path", quote(operand), paths.begin()->string(),
                   paths.rbegin()->string());
    return paths.begin()->string();
}

Offer read_offer(const std::string& operand, const Arguments& arguments) {
    Offer offer{.operand = operand, .original = shader_in(operand)};
    const auto compiled = in_context(operand, [&] { return options_in_header(offer.original); });
    if (!compiled) {
        offer.network = load_model(operand, arguments.read);
        offer.shader.model = single_line(offer.network->metadata.name);
        return offer;
    }
    in_context(operand, [&] { check_ready_made(offer.original, compiled->math, arguments); });
    const std::string stem = fs::path(operand).stem().string();
    const std::string_view title = header_line(offer.original, "// Model: ").value_or(stem);
    offer.shader = {.file = listable(stem) + ".glsl",
                    .model = single_line(title.substr(0, title.rfind(" ("))),
                    .math = std::string(to_string(compiled->math)),
                    .text = offer.original};
    return offer;
}

void find_among_listed(Offer& offer, const Configuration& configuration) {
    for (const std::string& entry : all_entries(configuration))
        if (!offer.original.empty() && !entry.starts_with(reference_to("")) &&
            checksum(shader_in(configuration.resolve(entry))) == checksum(offer.original))
            offer.stands_in_for.push_back(entry);
}

void prepare(Offer& offer, Situation situation, Arguments arguments) {
    // Every profile gets its turn among the plans, and another maker's could mislead the choice of
    // a mode.
    const bool races = !arguments.quick && arguments.tunings.front().empty();
    if (races && situation.device)
        arguments.gpu = nullptr;
    if (offer.network)
        situation.model = fmt::format("{} multiply-adds a pixel", offer.network->macs_per_pixel());
    else
        situation.wanted = parse_math(offer.shader.math);
    const auto candidates = try_candidates(situation, [&](Math math) {
        show_progress(fmt::format("trying {} in {}", offer.shader.model, to_string(math)), 0);
        return offer.network
                   ? run_trial(*situation.device, math, model_arguments(arguments, offer.operand))
                   : try_ready_made(offer.original, *situation.device);
    });
    if (situation.device)
        print_candidates(candidates);
    const Selection selection = select_mode(situation, candidates);
    print(fmt::format("\nChoice: {}, {}.\n", to_string(selection.math),
                      offer.network ? selection.reason : "as the shader is"));
    offer.advice = selection.advice;
    offer.shader.basis = selection.basis;
    for (const Candidate& candidate : candidates)
        if (candidate.math == selection.math && candidate.is_correct())
            offer.trial = candidate.trial;
    if (!offer.network)
        return;

    CompileOptions options = compile_options(arguments, selection.math);
    if (situation.device && can_run(*situation.device, selection.math))
        fit_to_device(options, *situation.device);
    offer.shader.math = to_string(selection.math);
    offer.shader.file =
        fmt::format("{}-{}.glsl", listable(offer.network->metadata.name), offer.shader.math);
    Compiler compiler(*offer.network);
    offer.shader.text = compiler.for_mpv(options).text;
    // Fragment shaders have one plan, and --tune has named one.
    if (offer.trial && races && selection.math != Math::fragment)
        choose_plan(offer, compiler, options, situation);
}

std::set<std::string> compilable_among_listed(const Configuration& configuration) {
    std::set<std::string> names;
    for (const std::string& entry : all_entries(configuration))
        try {
            const std::string shader = shader_in(configuration.resolve(entry));
            // A network has a pass for each layer.
            if (!options_in_header(shader) && hook::parse(shader).passes.size() > 1) {
                show_progress("reading " + name_of_entry(entry), 0);
                read_model(shader, configuration.resolve(entry));
                names.insert(name_of_entry(entry));
            }
        } catch (const Error&) {
            continue;
        }
    return names;
}

} // namespace upshade
