#include "install/loading.h"

#include "core/embedded.h"
#include "install/chain.h"
#include "install/keys.h"
#include "tune/conditions.h"
#include "tune/strength.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace upshade {

std::span<const EmbeddedFile> player_scripts();

namespace {

using nlohmann::json;

/// As `digest_of` in script/stand_ins.lua. Lua has only doubles, in which this is exact.
std::uint64_t digest_of(std::string_view text) {
    std::uint64_t digest = 0;
    for (const unsigned char byte : text)
        if (byte != '\r')
            digest = (digest * 65599 + byte + 1) % 68719476731;
    return digest;
}

json facts_about(const Chain& chain, const InstalledShader& ours) {
    const hook::UserShader& shader = chain.shader(reference_to(ours.file));
    json facts{{"model", ours.model},
               {"stage", tune::stage_of(shader)},
               {"zoom", tune::least_zoom(shader).value_or(0)},
               {"strength", tune::strength_of(ours.text)},
               {"passes", json::array()}};
    const std::string network = tune::without_strength(ours.text);
    // The last is the network's own, by which the script knows that it has run.
    if (const auto blending = tune::blending_for(network)) {
        facts["passes"].push_back(tune::blend_description);
        facts["blending"] = {{"save", blending->save},
                             {"last_pass", blending->last_pass},
                             {"pass", blending->pass},
                             {"mark", blending->mark}};
    }
    for (const hook::Pass& pass : shader.passes)
        if (pass.description != tune::blend_description)
            facts["passes"].push_back(pass.description);
    return facts;
}

void add_stand_ins(json& facts, const Installation& installation) {
    facts["stand_ins"] = json::object();
    // Each original gets its own spelling of the file, by which the script finds the way back.
    std::map<std::string, std::string> detours;
    for (const StandIn& stand_in : installation.stand_ins) {
        const std::string entry = reference_to(detours[stand_in.file] + stand_in.file);
        detours[stand_in.file] += "./";
        const json shader = facts["shaders"][reference_to(stand_in.file)];
        facts["shaders"][entry] = shader;
        json options = json::object();
        for (const auto& [key, value] : stand_in.options)
            options[key] = value ? json(*value) : json(false);
        facts["stand_ins"][stand_in.entry] = {
            {"entry", entry}, {"digest", digest_of(stand_in.original)}, {"options", options}};
    }
}

/// The entry that the script reports on: the first, unless that is a chroma model beside another.
json main_entry(const Chain& chain, const Choice& choice) {
    const ShaderList entries = entries_of(choice);
    const auto other = std::ranges::find_if(entries, [&](const std::string& entry) {
        return chain.facts().ours.at(entry) != "CHROMA";
    });
    return entries.empty() ? json(false) : json(other == entries.end() ? entries.front() : *other);
}

json facts_for_script(const Configuration& configuration, const Installation& installation,
                      const Chain& chain) {
    const PlayerKeys& keys = installation.player_keys;
    json facts{{"keys",
                {{"status", keys.status},
                 {"split", keys.split},
                 {"weaker", keys.weaker},
                 {"stronger", keys.stronger}}},
               {"next_key", installation.key},
               {"at_front", chain.starts_at_front()},
               {"had_shaders", !configuration.shaders().empty()},
               {"ordering", {{"ours", chain.facts().ours}, {"theirs", json::object()}}}};
    for (const auto& [entry, use] : chain.facts().theirs)
        facts["ordering"]["theirs"][entry] = {{"enlarges", use.enlarges}, {"reads", use.reads}};
    for (const InstalledShader& ours : installation.shaders)
        facts["shaders"][reference_to(ours.file)] = facts_about(chain, ours);
    for (const Choice& choice : installation.choices)
        facts["choices"].push_back({{"label", choice.label},
                                    {"entries", entries_of(choice)},
                                    {"main", main_entry(chain, choice)},
                                    {"most_pixels", choice.most_pixels}});
    add_stand_ins(facts, installation);
    return facts;
}

/// The modules of script/ and the facts in one file, since mpv's Lua cannot load another from every
/// path on Windows.
std::string script_with(const json& facts) {
    std::string script = "-- Written by `upshade install`.\n";
    const auto add_module = [&](std::string_view name, std::string_view text) {
        script +=
            fmt::format("\npackage.preload[\"upshade.{}\"] = function()\n{}end\n", name, text);
    };
    // JSON has no control characters, and escapes the rest of a string as Lua does.
    const json text = facts.dump(-1, ' ', false, json::error_handler_t::replace);
    add_module("installed",
               fmt::format("return (require(\"mp.utils\").parse_json({}))\n", text.dump()));
    for (const auto& [name, content] : player_scripts())
        add_module(name.substr(0, name.rfind('.')), content);
    return script + "\nrequire \"upshade.main\"\n";
}

/// No stand-in is among them: only the script can tell when its original would run.
std::vector<std::string> list_changes(const Configuration& configuration,
                                      const Installation& installation, const Chain& chain) {
    std::vector<std::string> lines;
    ShaderList ours = entries_of(installation.choices.front());
    for (const std::string& entry : ours)
        if (std::ranges::count(configuration.shaders(), entry) > 0)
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

} // namespace

PlayerKeys free_player_keys(const Configuration& configuration, const std::string& own_key) {
    const auto is_free = [&](const std::string& key) {
        return !is_same_key(key, own_key) &&
               std::ranges::none_of(configuration.bindings(), [&](const Binding& binding) {
                   return is_same_key(binding.key, key);
               });
    };
    PlayerKeys keys;
    for (std::string* key : {&keys.status, &keys.split, &keys.weaker, &keys.stronger}) {
        const std::vector candidates{*key, fmt::format("Alt+{:c}", key->back() - 'a' + 'A'),
                                     "Ctrl+" + *key};
        const auto found = std::ranges::find_if(candidates, is_free);
        *key = found == candidates.end() ? "" : *found;
    }
    return keys;
}

Loading loading_for(const Configuration& configuration, const Installation& installation) {
    if (installation.choices.empty())
        return {};
    const Chain chain(configuration, installation);
    Loading loading{.options = list_changes(configuration, installation, chain)};
    for (const InstalledShader& ours : installation.shaders)
        loading.files.emplace_back(ours.file, ours.text);
    loading.files.emplace_back(script_file,
                               script_with(facts_for_script(configuration, installation, chain)));
    std::ranges::copy(installation.vulkan_lines, std::back_inserter(loading.options));
    const int deepest =
        std::max(configuration.deepest_change(),
                 installation.vulkan_lines.empty() ? 0 : configuration.deepest_choice_of_api());
    for (int depth = deepest; depth > 0; --depth) {
        const std::string name = fmt::format("include-{}.conf", depth);
        loading.files.emplace_back(
            name, fmt::format("# mpv applies an included file after the including one, and this "
                              "after yours.\n{}\n",
                              fmt::join(loading.options, "\n")));
        loading.options = {option_line("include", reference_to(name))};
    }
    if (!installation.key.empty())
        loading.bindings = {key_line(installation.key, installation.choices.front().files)};
    return loading;
}

} // namespace upshade
