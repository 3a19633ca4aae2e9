#pragma once

// The text of mpv.conf and input.conf, as mpv reads it. Nothing here touches a file.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace upshade {

struct ConfigOption {
    /// Empty outside profiles.
    std::string profile;
    std::string name;
    std::string value;
};

/// The options of an mpv.conf, in order, without the lines that mpv cannot parse. `no-NAME` comes
/// as NAME=no.
std::vector<ConfigOption> read_options(std::string_view text);

/// A flag without a value is on.
inline bool is_yes(std::string_view value) {
    return value.empty() || value == "yes";
}

/// Whether the option has a say in the graphics API that mpv draws with.
inline bool chooses_api(std::string_view name) {
    return name.starts_with("gpu-api") || name.starts_with("gpu-context") ||
           name == "vulkan-device";
}

/// The profile that the line opens: empty for [default], nothing if the line is no header.
std::optional<std::string_view> profile_in(std::string_view line);

/// A line of mpv.conf, with whatever quoting the value needs.
std::string option_line(std::string_view name, std::string_view value);

struct Binding {
    /// Empty for an entry of a menu that has no key.
    std::string key;
    /// Each as its words, without quotes.
    std::vector<std::vector<std::string>> commands;
    /// The entry's title, if the line is also one of uosc's or mpv.net's menu.
    std::string menu;
};

/// The bindings of an input.conf, in order.
std::vector<Binding> read_bindings(std::string_view text);

/// The commands of a binding that has this text after its key.
std::vector<std::vector<std::string>> read_commands(std::string_view text);

/// A line of input.conf. Paths and words with spaces are quoted, and may hold no quote themselves.
std::string binding_line(const Binding& binding);

} // namespace upshade
