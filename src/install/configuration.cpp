#include "install/configuration.h"

#include "core/error.h"
#include "core/text.h"
#include "system/files.h"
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

/// The values that the command gives glsl-shaders in turn.
std::vector<std::string> cycled_values(const std::vector<std::string>& command) {
    const auto option = std::ranges::find(command, shader_option);
    if (option == command.end() || std::ranges::count(command, "cycle-values") == 0)
        return {};
    return {option + 1, command.end()};
}

} // namespace

FileText text_of(const fs::path& path) {
    std::error_code unreadable;
    if (fs::status(path, unreadable).type() == fs::file_type::not_found)
        return std::nullopt;
    return read_file(path);
}

Configuration::Configuration(ConfigFolder folder, Surroundings around, Block block)
    : folder_(std::move(folder)), around_(std::move(around)), block_(block) {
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
            add_other_list(fmt::format("the profile [{}]", single_line(name)),
                           after_profiles(name, shaders_));
    read_keys();
}

std::string Configuration::value(const std::string& name) const {
    const auto found = values_.find(name);
    return found == values_.end() ? "" : found->second;
}

std::string Configuration::first(const std::string& name) const {
    const std::string choice = single_line(split(value(name), ',').front());
    return choice == "auto" ? "" : choice;
}

/// A flag without a value is on, whereas a list without one is empty.
bool Configuration::is_on(const std::string& flag) const {
    return values_.contains(flag) && (value(flag).empty() || value(flag) == "yes");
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

std::string Configuration::read(const fs::path& path) {
    if (!is_file(path))
        return "";
    std::string text = read_file(path);
    const FileText rest = in_context(path.string(), [&] { return unpick(text).rest; });
    if (is_utf16(text))
        problems_.push_back(fmt::format("{} is UTF-16, which mpv cannot read; save it as UTF-8",
                                        single_line(path.string())));
    return block_ == Block::included ? text : rest.value_or("");
}

/// Each file and profile is followed only once, which also ends loops.
void Configuration::load(const fs::path& path, int depth) {
    if (!is_file(path) || !loaded_.insert(fs::canonical(path)).second)
        return;
    for (ConfigOption& option : read_options(read(path)))
        if (option.profile.empty())
            queue_.push_back({std::move(option), depth});
        else
            profiles_[option.profile].push_back(option);
}

void Configuration::apply(const ConfigOption& option, int depth) {
    std::vector<ConfigOption> options;
    follow_profiles(option, applied_, options);
    for (const ConfigOption& each : options)
        if (each.name == "include")
            load(resolve(each.value), depth + 1);
        else if (change(shaders_, shader_option, each) || change(scripts_, "scripts", each))
            deepest_change_ = std::max(deepest_change_, depth);
        else
            values_[each.name] = each.value;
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

ShaderList Configuration::after_profiles(const std::string& names, ShaderList list) const {
    std::set<std::string> followed;
    std::vector<ConfigOption> options;
    follow_profiles({"", "profile", names}, followed, options);
    for (const ConfigOption& option : options)
        change(list, shader_option, option);
    return list;
}

void Configuration::read_keys() {
    // mpv falls back to input.conf if the named file is missing. A relative name is anywhere.
    if (const fs::path named = resolve(value("input-conf"));
        is_file(named) && (named.has_root_directory() || value("input-conf").starts_with('~')))
        bindings_file_ = value("input-conf");
    bindings_ = read_bindings(read(resolve(bindings_file_)));
    for (const Binding& binding : bindings_)
        add_lists_of(binding);
}

void Configuration::add_lists_of(const Binding& binding) {
    const std::string origin = "the key " + single_line(binding.key);
    ShaderList list = shaders_;
    bool replaces = false;
    for (const auto& command : binding.commands) {
        for (const std::string& value : cycled_values(command))
            if (!value.empty())
                add_other_list(origin, entries_in(value, around_));
        if (const auto option = option_in(command); option && change(list, shader_option, *option))
            replaces |= !option->name.ends_with("-toggle") && !option->name.ends_with("-remove");
    }
    // Taking out the last of the user's shaders leaves ours in.
    if (replaces || !list.empty())
        add_other_list(origin, list);
}

void Configuration::add_other_list(std::string origin, ShaderList entries) {
    if (entries != shaders_)
        other_lists_.push_back({std::move(origin), std::move(entries)});
}

/// Whether the option is one of those that change the list of this name.
bool Configuration::change(ShaderList& list, std::string_view name,
                           const ConfigOption& option) const {
    const auto is = [&](std::string_view action) {
        return option.name == fmt::format("{}-{}", name, action);
    };
    const ShaderList entries = entries_in(option.value, around_);
    if (option.name == name || is("set"))
        list = entries;
    else if (is("clr"))
        list.clear();
    else if (is("add") || is("pre"))
        list.insert(is("add") ? list.end() : list.begin(), entries.begin(), entries.end());
    else if (is("remove") || (is("toggle") && std::ranges::count(list, option.value) > 0))
        std::erase(list, option.value);
    else if (is("append") || is("toggle") || option.name + 's' == name)
        list.push_back(option.value);
    else
        return false;
    return true;
}

} // namespace upshade
