#include "install/configuration.h"

#include "core/ascii.h"
#include "core/error.h"
#include "core/text.h"
#include "install/lines.h"
#include "system/mishaps.h"

#include <algorithm>
#include <ranges>

namespace upshade {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view shader_option = "glsl-shaders";

bool is_file(const fs::path& path) {
    std::error_code unreadable;
    return fs::is_regular_file(path, unreadable);
}

/// A backslash keeps a separator within its entry.
ShaderList entries_in(std::string_view value, const Surroundings& around) {
    const char separator = around.windows ? ';' : ':';
    ShaderList entries;
    for (const std::string_view piece : split(value, separator))
        if (!entries.empty() && entries.back().ends_with('\\'))
            entries.back().replace(entries.back().size() - 1, 1, separator + std::string(piece));
        else if (!piece.empty())
            entries.emplace_back(piece);
    return entries;
}

/// What a key's command does to an option, as mpv.conf would say it. Prefixes such as no-osd may
/// come first.
std::optional<ConfigOption> option_in(const std::vector<std::string>& command) {
    for (std::size_t i = 0; i + 1 < command.size(); ++i) {
        const auto word = [&](std::size_t offset) {
            return i + offset < command.size() ? command[i + offset] : "";
        };
        if (word(0) == "change-list")
            return ConfigOption{"", word(1) + "-" + word(2), word(3)};
        if (word(0) == "set")
            return ConfigOption{"", word(1), word(2)};
    }
    return std::nullopt;
}

/// Each value that the command gives an option in turn.
std::vector<ConfigOption> cycled_values(const std::vector<std::string>& command) {
    const auto verb = std::ranges::find(command, "cycle-values");
    const auto word = std::find_if(verb, command.end(), [](const std::string& each) {
        return each != "cycle-values" && each != "!reverse";
    });
    if (word == command.end())
        return {};
    std::vector<ConfigOption> options;
    for (auto value = word + 1; value != command.end(); ++value)
        if (!value->empty())
            options.push_back({"", *word, *value});
    return options;
}

/// What the option does to the list of this name, such as "append". Empty if it is another option.
std::string_view action_on(std::string_view name, const ConfigOption& option) {
    if (option.name == name)
        return "set";
    if (option.name + 's' == name)
        return "append";
    const bool has_action = option.name.starts_with(name) && option.name[name.size()] == '-';
    return has_action ? std::string_view(option.name).substr(name.size() + 1) : "";
}

} // namespace

std::string name_of_entry(const std::string& entry) {
    return single_line(entry.substr(entry.find_last_of("/\\") + 1));
}

KeyValues key_values(const std::vector<ConfigOption>& options, std::string_view name) {
    KeyValues pairs;
    for (const ConfigOption& option : options) {
        const std::string_view action = action_on(name, option);
        if (action == "set" || action == "clr")
            pairs.clear();
        if (action.empty() || action == "clr" || option.value.empty())
            continue;
        const bool single = action == "append" || action == "remove";
        for (const std::string_view item : split(option.value, single ? '\n' : ',')) {
            const std::string_view key = split(item, '=').front();
            std::erase_if(pairs, [&](const auto& pair) { return pair.first == key; });
            if (action != "remove" && action != "del" && key != item)
                pairs.emplace_back(key, item.substr(key.size() + 1));
        }
    }
    return pairs;
}

Configuration::Configuration(ConfigFolder folder, Surroundings around, Block block)
    : folder_(std::move(folder)), around_(std::move(around)), block_(block), mpv_(folder_, around_),
      record_(read_record(folder_.path)) {
    std::vector<fs::path> folders = folder_.beneath;
    folders.push_back(folder_.path);
    for (const fs::path& place : folders)
        for (const char* name : {"config", "mpv.conf"}) {
            load(place / name, 0);
            for (; !queue_.empty(); queue_.pop_front())
                apply(queue_.front().option, queue_.front().depth);
        }
    for (const auto& [name, options] : profiles_)
        if (!applied_.contains(name))
            add_profile(name);
    read_keys();
}

std::string Configuration::value(const std::string& name) const {
    const auto last =
        std::ranges::find(options_.rbegin(), options_.rend(), name, &ConfigOption::name);
    return last == options_.rend() ? "" : last->value;
}

std::string Configuration::first(const std::string& name) const {
    const std::string choice = single_line(split(value(name), ',').front());
    return choice == "auto" ? "" : choice;
}

bool Configuration::is_on(const std::string& flag) const {
    return std::ranges::count(options_, flag, &ConfigOption::name) > 0 && is_yes(value(flag));
}

ShaderList Configuration::changed(ShaderList list, const LaterChange& later) const {
    for (const ConfigOption& option : later.options)
        change(list, shader_option, option);
    return list;
}

std::set<std::string> Configuration::all_entries() const {
    std::set entries(shaders_.begin(), shaders_.end());
    for (const LaterChange& later : later_changes_)
        std::ranges::move(changed(shaders_, later), std::inserter(entries, entries.end()));
    return entries;
}

fs::path Configuration::resolve(const std::string& path) const {
    // Through single_line, since Windows has no path for bytes that are not UTF-8.
    const auto slash = path.find('/');
    if (!path.starts_with("~~") || slash == path.npos)
        return expand_home(single_line(path), around_);
    const std::string place = path.substr(2, slash - 2);
    const fs::path rest = single_line(path.substr(slash + 1));
    if (place == "exe_dir" && around_.program)
        return around_.program->parent_path() / rest;
    if (place != "home" && !is_file(folder_.path / rest))
        for (const fs::path& other : std::views::reverse(folder_.beneath))
            if (is_file(other / rest))
                return other / rest;
    return folder_.path / rest;
}

std::string Configuration::read(const fs::path& path, bool may_have_our_lines) {
    if (!is_file(path))
        return "";
    std::string text = read_file(path);
    if (is_utf16(text))
        findings_.problems.emplace_back(finding::Utf16File{path});
    const FileText rest = in_context(path.string(), [&] {
        return find_block(text, may_have_our_lines ? record_.lines : std::vector<std::string>{})
            .rest;
    });
    return block_ == Block::included ? text : rest.value_or("");
}

/// Each file and profile is followed only once, which also ends loops.
void Configuration::load(const fs::path& path, int depth) {
    if (!is_file(path) || !loaded_.insert(fs::canonical(path)).second)
        return;
    const bool is_main = path == folder_.path / "mpv.conf";
    std::string text = read(path, is_main);
    if (const auto count = is_utf16(text) ? std::nullopt : mpv_.lines_read_of(text)) {
        const std::string_view last = lines_of(text).at(*count - 1);
        findings_.notes.emplace_back(finding::TooManyErrors{path, std::string(trimmed(last))});
        text.resize(last.data() - text.data());
        if (is_main)
            lines_read_ = count;
    }
    for (ConfigOption& option : read_options(text))
        if (option.profile.empty())
            queue_.push_back({std::move(option), depth});
        else
            profiles_[option.profile].push_back(option);
}

void Configuration::apply(const ConfigOption& option, int depth) {
    std::vector<ConfigOption> options;
    follow_profiles(option, applied_, options);
    for (const ConfigOption& each : options) {
        options_.push_back(each);
        if (each.name == "include")
            load(resolve(each.value), depth + 1);
        else if (chooses_api(each.name))
            deepest_choice_of_api_ = std::max(deepest_choice_of_api_, depth);
        else if (change(shaders_, shader_option, each) || change(scripts_, "scripts", each))
            deepest_change_ = std::max(deepest_change_, depth);
    }
}

/// Adds the option to `options`, or those of the profiles that it names.
void Configuration::follow_profiles(const ConfigOption& option, std::set<std::string>& followed,
                                    std::vector<ConfigOption>& options) const {
    if (option.name != "profile")
        return options.push_back(option);
    constexpr std::size_t most_profiles = 1000;
    for (const std::string_view name : split(option.value, ',')) {
        const auto profile = profiles_.find(std::string(name));
        if (profile != profiles_.end() && followed.size() < most_profiles &&
            followed.insert(profile->first).second)
            for (const ConfigOption& inner : profile->second)
                follow_profiles(inner, followed, options);
    }
}

void Configuration::add_profile(const std::string& name) {
    LaterChange later{{Trigger::Kind::profile, single_line(name)}};
    std::set<std::string> followed{name};
    for (const ConfigOption& option : profiles_.at(name))
        if (option.name == "profile-cond")
            later.condition = option.value;
        else
            follow_profiles(option, followed, later.options);
    std::set<fs::path> included;
    for (std::size_t index = 0; index < later.options.size(); ++index)
        if (const fs::path path = resolve(later.options[index].value);
            later.options[index].name == "include" && is_file(path) &&
            included.insert(fs::canonical(path)).second)
            for (const ConfigOption& option : read_options(read(path, false)))
                if (option.profile.empty())
                    follow_profiles(option, followed, later.options);
    later_changes_.push_back(std::move(later));
}

void Configuration::read_keys() {
    // mpv falls back to input.conf if the named file is missing. A relative name is anywhere.
    if (const fs::path named = resolve(value("input-conf"));
        is_file(named) && (named.has_root_directory() || value("input-conf").starts_with('~')))
        bindings_file_ = value("input-conf");
    bindings_ = read_bindings(read(resolve(bindings_file_), true));
    for (const Binding& binding : bindings_)
        add_binding(binding);
}

void Configuration::add_binding(const Binding& binding) {
    const Trigger menu{Trigger::Kind::menu, binding.menu};
    LaterChange later{binding.key.empty() ? menu
                                          : Trigger{Trigger::Kind::key, single_line(binding.key)}};
    for (const auto& command : binding.commands) {
        for (const ConfigOption& option : cycled_values(command))
            later_changes_.push_back(
                {binding.menu.empty() ? later.trigger : menu, "", {option}, true});
        if (const auto option = option_in(command))
            later.options.push_back(*option);
        // A script such as cycle-commands takes whole commands as its arguments.
        if (std::ranges::count(command, "script-message") +
                std::ranges::count(command, "script-message-to") >
            0)
            for (const std::string& word : command)
                if (word.find(" glsl-shaders ") != word.npos)
                    add_binding({binding.key, read_commands(word), binding.menu});
    }
    if (!later.options.empty())
        later_changes_.push_back(std::move(later));
}

/// Whether the option is one of those that change the list of this name.
bool Configuration::change(ShaderList& list, std::string_view name,
                           const ConfigOption& option) const {
    const std::string_view action = action_on(name, option);
    const ShaderList entries = entries_in(option.value, around_);
    if (action == "set" || action == "clr")
        list = action == "set" ? entries : ShaderList{};
    else if (action == "add" || action == "pre")
        list.insert(action == "add" ? list.end() : list.begin(), entries.begin(), entries.end());
    else if (action == "del")
        delete_from(list, entries);
    else if (action == "remove" ||
             (action == "toggle" && std::ranges::count(list, option.value) > 0))
        remove(list, option.value);
    else if ((action == "append" || action == "toggle") && !option.value.empty())
        list.push_back(option.value);
    else
        return false;
    return true;
}

/// Before 0.37, mpv removes only the first of several.
void Configuration::remove(ShaderList& list, const std::string& entry) const {
    if (std::ranges::count(list, entry) > 1 &&
        mpv_.version().value_or(MpvVersion{1}) < MpvVersion{0, 37})
        list.erase(std::ranges::find(list, entry));
    else
        std::erase(list, entry);
}

/// Up to 0.36 `-del` takes positions, from 0.40 it takes entries, and between those it is an error.
void Configuration::delete_from(ShaderList& list, const ShaderList& named) const {
    const auto version = mpv_.version();
    const bool by_position = !version || version < MpvVersion{0, 37};
    const bool by_entry = !version || version >= MpvVersion{0, 40};
    for (std::size_t index = list.size(); index-- > 0;)
        if ((by_position && std::ranges::count(named, std::to_string(index)) > 0) ||
            (by_entry && std::ranges::count(named, list[index]) > 0))
            list.erase(list.begin() + index);
}

} // namespace upshade
