#include "cli/commands.h"
#include "cli/install_messages.h"
#include "cli/install_report.h"
#include "cli/install_summary.h"
#include "cli/output.h"
#include "cli/table.h"
#include "core/text.h"
#include "install/health.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace upshade {
namespace {

Json or_null(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

Json to_json(const Equipment& equipment) {
    return {{"gpu", or_null(equipment.gpu)},
            {"driver", or_null(equipment.driver)},
            {"mpv", or_null(equipment.mpv)},
            {"gpu_api", or_null(equipment.api)}};
}

std::string stands_in_for(const Installation& installation, const InstalledShader& shader) {
    for (const StandIn& stand_in : installation.stand_ins)
        if (stand_in.file == shader.file)
            return stand_in.entry;
    return "";
}

std::vector<std::string> labels_of(const Installation& installation) {
    std::vector<std::string> labels;
    labels.reserve(installation.choices.size());
    for (const Choice& choice : installation.choices)
        labels.push_back(choice.label);
    return labels;
}

Json to_json(const Installation& installation) {
    Json shaders = Json::array();
    for (const InstalledShader& shader : installation.shaders)
        shaders.push_back({{"file", shader.file},
                           {"model", shader.model},
                           {"math", to_string(shader.math)},
                           {"stands_in_for", or_null(stands_in_for(installation, shader))}});
    Json sizes = Json::array();
    for (const auto& [height, models] : installation.sizes.rows)
        sizes.push_back({{"video", fmt::format("{}p", height)}, {"models", models}});
    return {{"shaders", shaders},
            {"sizes", sizes},
            {"key", or_null(installation.key)},
            {"vulkan", !installation.vulkan_lines.empty()},
            {"choices", labels_of(installation)},
            {"made_for", to_json(installation.made_for)}};
}

void print_installation(const Installation& installation) {
    print("\n");
    Table shaders({{"model"}, {"mode"}, {"file"}});
    for (const InstalledShader& shader : installation.shaders) {
        const std::string entry = stands_in_for(installation, shader);
        shaders.add({shader.model, std::string(to_string(shader.math)),
                     shader.file + (entry.empty() ? "" : ", in place of " + name_of_entry(entry))});
    }
    shaders.print();
    if (const SizeTable& table = installation.sizes; !table.rows.empty()) {
        print(fmt::format("\nFor {}:\n\n", describe_budget(table.fps, table.screen)));
        Table sizes({{"video"}, {"model"}});
        for (const auto& [height, models] : table.rows)
            sizes.add({fmt::format("{}p", height), describe_models(models)});
        sizes.print();
    }
    if (!installation.vulkan_lines.empty())
        print("\nupshade has switched mpv to Vulkan.\n");
    print("\nKeys in mpv:\n");
    print_keys(installation);
}

} // namespace

int run_status(const Arguments& arguments) {
    const Surroundings around = current_surroundings();
    const Configuration configuration(find_config_folder(arguments.config_dir, around), around);
    const Record& record = configuration.record();
    // Our block may choose the graphics API.
    const Situation situation =
        examine({configuration.folder(), around, Configuration::Block::included});
    finding::Findings health = health_of(configuration, situation);
    const bool installed = record.format != 0;
    const bool holds = installed && health.problems.empty();
    if (arguments.json || arguments.verbose)
        finding::append(health.notes, health.details);
    if (arguments.json) {
        Json report{{"folder", configuration.folder().path.string()},
                    {"installed", installed},
                    {"holds", holds}};
        report.update(to_json(record.installation));
        report.update({{"found", to_json(equipment_of(situation))},
                       {"problems", messages_for(health.problems)},
                       {"notes", messages_for(health.notes)}});
        print_json(report);
        return 0;
    }
    print(!installed ? "Nothing is installed.\n"
          : holds    ? "upshade is installed and in working order.\n"
                     : "upshade is installed, but needs your attention.\n");
    print_findings("Problem", health.problems);
    print_findings("Note", health.notes);
    print("\n");
    print_situation(configuration.folder(), situation);
    if (!record.installation.shaders.empty())
        print_installation(record.installation);
    return 0;
}

} // namespace upshade
