#include "install/loading.h"

#include "core/embedded.h"
#include "core/text.h"
#include "install/chain.h"
#include "install/conditions.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace upshade {

std::span<const EmbeddedFile> player_scripts();

namespace {

using nlohmann::json;

json facts_about(const Chain& chain, const InstalledShader& ours) {
    const hook::UserShader& shader = chain.shader(reference_to(ours.file));
    json passes = json::array();
    for (const hook::Pass& pass : shader.passes)
        passes.push_back(pass.description);
    return {{"model", ours.model},
            {"stage", stage_of(shader)},
            {"zoom", ours.zoom ? *ours.zoom : least_zoom(shader).value_or(0)},
            {"passes", passes}};
}

/// The script reads no file, because not every Lua can open any path on Windows.
std::string script_for(const Configuration& configuration, const Installation& installation,
                       const Chain& chain) {
    json facts{{"status_key", status_key},
               {"at_front", chain.starts_at_front()},
               {"their_list", configuration.shaders()},
               {"stand_ins", json::object()},
               {"enlarged_stages", json::object()}};
    for (const InstalledShader& ours : installation.shaders)
        facts["shaders"][reference_to(ours.file)] = facts_about(chain, ours);
    for (const Choice& choice : installation.choices) {
        json entries = json::array();
        for (const std::string& file : choice.files)
            entries.push_back(reference_to(file));
        facts["choices"].push_back(
            {{"label", choice.label}, {"entries", entries}, {"most_pixels", choice.most_pixels}});
    }
    for (const auto& [entry, file] : installation.stand_ins)
        facts["stand_ins"][entry] = reference_to(file);
    for (const std::string& entry : all_entries(configuration))
        if (!chain.shader(entry).passes.empty())
            facts["enlarged_stages"][entry] = chain.enlarged_stage(entry);

    // JSON has no control characters, and escapes the rest of a string as Lua does.
    const json text = facts.dump(-1, ' ', false, json::error_handler_t::replace);
    constexpr std::string_view hole = "\"@installed@\"";
    std::string script(player_scripts().front().content);
    return script.replace(script.find(hole), hole.size(), text.dump());
}

std::vector<std::string> list_changes(const Configuration& configuration,
                                      const Installation& installation, const Chain& chain) {
    std::vector<std::string> lines;
    ShaderList ours = chain.starting_entries();
    for (const std::string& entry :
         std::set(configuration.shaders().begin(), configuration.shaders().end()))
        if (installation.stand_ins.contains(entry) || std::ranges::count(ours, entry) > 0)
            lines.push_back(option_line("glsl-shaders-remove", entry));
    const bool at_front = chain.starts_at_front();
    if (at_front)
        std::ranges::reverse(ours);
    for (const std::string& entry : ours)
        lines.push_back(option_line(at_front ? "glsl-shaders-pre" : "glsl-shaders-append", entry));
    if (std::ranges::count(configuration.scripts(), reference_to(script_file)) == 0)
        lines.push_back(option_line("scripts-append", reference_to(script_file)));
    return lines;
}

/// Without Lua the key still toggles the first choice. The script overrules that at once.
std::string binding_for(const Installation& installation) {
    std::string line = installation.key;
    // `raw` keeps mpv from expanding a $ in a name.
    for (const std::string& file : installation.choices.front().files)
        line +=
            fmt::format(" no-osd raw change-list glsl-shaders toggle \"{}\";", reference_to(file));
    return line + " show-text \"Shaders: ${glsl-shaders}\"; script-message upshade-next";
}

} // namespace

Loading loading_for(const Configuration& configuration, const Installation& installation) {
    const Chain chain(configuration, installation);
    Loading loading{.options = list_changes(configuration, installation, chain)};
    for (int depth = configuration.deepest_change(); depth > 0; --depth) {
        const std::string name = fmt::format("include-{}.conf", depth);
        loading.files[name] = fmt::format(
            "# mpv applies an included file after the including one, and this after yours.\n{}\n",
            fmt::join(loading.options, "\n"));
        loading.options = {option_line("include", reference_to(name))};
    }
    loading.options.insert(
        loading.options.begin(),
        fmt::format("{}{}", block_comment, single_line(installation.shaders.front().basis)));
    if (!installation.key.empty())
        loading.bindings = {binding_for(installation)};
    for (const InstalledShader& ours : installation.shaders)
        loading.files[ours.file] = ours.text;
    loading.files[script_file] = script_for(configuration, installation, chain);
    return loading;
}

} // namespace upshade
