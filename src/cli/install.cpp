#include "cli/commands.h"
#include "cli/install_models.h"
#include "cli/install_remarks.h"
#include "cli/install_report.h"
#include "cli/install_sizes.h"
#include "cli/output.h"
#include "core/ascii.h"
#include "core/error.h"
#include "core/text.h"
#include "install/chain.h"
#include "install/changes.h"
#include "install/conditions.h"
#include "install/health.h"
#include "install/keys.h"
#include "install/ladder.h"
#include "install/lines.h"
#include "install/loading.h"

#include <algorithm>

namespace upshade {
namespace {

bool chooses_by_size(const Arguments& arguments) {
    return arguments.fps || arguments.screen;
}

std::vector<Offer> read_offers(const Arguments& arguments, const Configuration& configuration) {
    std::vector<std::string> operands = arguments.operands;
    if (operands.empty() && chooses_by_size(arguments))
        operands = {"tiny", "small", "large"};
    else if (operands.empty())
        operands.emplace_back(default_model);
    std::vector<Offer> offers;
    for (const std::string& operand : operands) {
        offers.push_back(read_offer(path_among_listed(operand, configuration), arguments));
        if (!chooses_by_size(arguments))
            find_among_listed(offers.back(), configuration);
    }
    const auto added = std::ranges::count_if(
        offers, [](const Offer& offer) { return offer.stands_in_for.empty(); });
    if (added > 1 && arguments.key.empty() && !chooses_by_size(arguments))
        fail_usage("several models need --key to step through them, or --fps to choose by size");
    return offers;
}

void prepare_all(std::vector<Offer>& offers, Situation situation, const Installation& earlier,
                 const Arguments& arguments) {
    if (!arguments.math.empty())
        situation.wanted = arguments.math.front();
    std::set<std::string> files;
    for (Offer& offer : offers) {
        const auto last_time =
            std::ranges::find(earlier.shaders, offer.shader.model, &InstalledShader::model);
        situation.earlier = last_time == earlier.shaders.end() ? InstalledShader{} : *last_time;
        std::string heading = "\nModel:  " + offer.shader.model;
        if (situation.device) {
            const hook::Size size = trial_size(*situation.device);
            heading += fmt::format(", timed at {}x{}", size.width, size.height);
        }
        print(heading + '\n');
        in_context(offer.operand, [&] { prepare(offer, situation, arguments); });
        // Windows and macOS do not tell case apart.
        if (!files.insert(lower_case(offer.shader.file)).second)
            fail_usage("two shaders would be named {}; rename one of the models",
                       offer.shader.file);
    }
}

/// All stand-ins together are one choice, and are on in the others too.
void add_choices(Installation& installation, const std::vector<Offer>& offers) {
    std::optional<std::size_t> stand_ins;
    for (const Offer& offer : offers) {
        const InstalledShader& shader = offer.shader;
        installation.shaders.push_back(shader);
        for (const std::string& entry : offer.stands_in_for) {
            installation.stand_ins[entry] = shader.file;
            installation.originals[entry] = checksum(offer.original);
        }
        // One model can be there in several modes.
        const bool ambiguous = std::ranges::count(offers, shader.model, [](const Offer& other) {
                                   return other.shader.model;
                               }) > 1;
        const std::string label = ambiguous ? shader.model + " " + shader.math : shader.model;
        if (offer.stands_in_for.empty()) {
            installation.choices.push_back({label, {shader.file}});
        } else if (stand_ins) {
            installation.choices[*stand_ins].label = "your networks, compiled";
        } else {
            stand_ins = installation.choices.size();
            installation.choices.push_back({label});
        }
    }
}

void write_installation(const Configuration& configuration, const Installation& installation,
                        bool dry_run) {
    const Changes changes = changes_to_install(configuration, installation);
    if (dry_run) {
        print(fmt::format("\n{}Dry run: nothing was changed.\n\n", describe_changes(changes)));
        print_remarks("Without --dry-run", changes.kept);
        return;
    }
    apply_changes(changes);
    for (const InstalledShader& shader : installation.shaders)
        print(fmt::format(
            "{} {}\n", changes.files.empty() ? "Already installed:" : "Installed",
            single_line((configuration.folder().path / shader_folder / shader.file).string())));
    print_remarks("Note", changes.kept);
}

void print_conditions(const std::vector<Offer>& offers) {
    std::vector<std::string> conditions;
    for (const Offer& offer : offers) {
        const hook::UserShader shader = hook::parse(offer.shader.text);
        const auto zoom = least_zoom(shader);
        conditions.push_back(
            zoom
                ? fmt::format("when the window is over {:g} times the video's size (--when)", *zoom)
                : "always, whatever the window's size");
        if (stage_of(shader) == "LUMA")
            conditions.back() += ".\nAs a luma model it skips RGB sources, such as PNG pictures";
    }
    if (std::set(conditions.begin(), conditions.end()).size() == 1)
        return print(fmt::format("It runs {}.\n", conditions.front()));
    for (std::size_t index = 0; index < offers.size(); ++index)
        print(fmt::format("{} runs {}.\n", offers[index].shader.model, conditions[index]));
}

void print_use(const Installation& installation, const std::vector<Offer>& offers) {
    for (const Offer& offer : offers)
        for (const std::string& entry : offer.stands_in_for)
            print(fmt::format("{} stands in for {} wherever that is listed, until you uninstall.\n",
                              offer.shader.file, name_of_entry(entry)));
    print_conditions(offers);
    print(fmt::format(
        "To see that it runs, restart mpv, play a small video full screen and press {}.\n"
        "Shift+I and then 2 lists its passes.\n",
        status_key));
    if (installation.key.empty())
        return;
    std::string labels;
    for (const Choice& choice : installation.choices)
        labels += choice.label + ", ";
    print(installation.choices.size() == 1
              ? fmt::format("{} switches it off and on.\n", installation.key)
              : fmt::format("{} steps through {}and off.\n", installation.key, labels));
}

} // namespace

int run_install(const Arguments& arguments) {
    Installation installation;
    if (!arguments.key.empty())
        installation.key = in_context("--key", [&] { return key_name(arguments.key); });
    const Surroundings around = current_surroundings();
    const Configuration configuration(find_config_folder(arguments.config_dir, around), around);
    const Installation earlier = read_record(configuration.folder().path).installation;
    std::vector<Offer> offers = read_offers(arguments, configuration);

    const Examination examination = examine(configuration, arguments.device);
    const Situation& situation = examination.situation;
    print_examination(configuration.folder(), examination);
    if (chooses_by_size(arguments) && !situation.device)
        fail_missing("--fps needs a GPU to measure; name one model instead");
    installation.made_for = equipment_of(situation);
    prepare_all(offers, situation, earlier, arguments);

    std::vector<hook::Size> screens(common_screens.begin(), common_screens.end());
    if (arguments.screen)
        screens = {{arguments.screen->first, arguments.screen->second}};
    if (chooses_by_size(arguments))
        choose_by_size(installation, offers, *situation.device, arguments.fps.value_or(24),
                       screens.back());
    if (!chooses_by_size(arguments) || (arguments.operands.size() > 1 && !arguments.key.empty()))
        add_choices(installation, offers);

    Remarks remarks;
    remarks.on_player(situation.player);
    remarks.on_offers(offers, chooses_by_size(arguments) ? std::nullopt : situation.device);
    remarks.on_earlier(earlier, installation);
    remarks.on_keys(configuration, installation);
    remarks.on_their_shaders(configuration, installation, screens, arguments);
    if (arguments.config_dir.empty())
        remarks.on_other_players(configuration);

    write_installation(configuration, installation, arguments.dry_run);
    print_use(installation, offers);
    print_remarks("Note", remarks.notes);
    print_remarks("Warning", remarks.warnings);
    return 0;
}

} // namespace upshade
