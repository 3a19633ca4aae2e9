#include "install/keys.h"

#include "core/ascii.h"
#include "core/error.h"
#include "core/text.h"

#include <algorithm>
#include <array>
#include <optional>

namespace upshade {
namespace {

bool is_named_key(const std::string& name) {
    constexpr auto names = std::to_array<std::string_view>(
        {"space",     "sharp",    "enter",     "tab",       "bs",     "del",    "ins",
         "home",      "end",      "pgup",      "pgdwn",     "esc",    "print",  "right",
         "left",      "down",     "up",        "power",     "menu",   "play",   "pause",
         "playpause", "stop",     "forward",   "rewind",    "next",   "prev",   "mute",
         "homepage",  "www",      "mail",      "favorites", "search", "sleep",  "cancel",
         "record",    "playonly", "pauseonly", "tools",     "zoomin", "zoomout"});
    constexpr auto families =
        std::to_array<std::string_view>({"kp", "mbtn", "mouse_btn", "wheel_", "gamepad_", "tablet_",
                                         "volume_", "channel_", "go_", "0x"});
    constexpr int function_keys = 24;
    const int number = name.starts_with('f') ? parse_number<int>(name.substr(1)).value_or(0) : 0;
    return (number >= 1 && number <= function_keys) || std::ranges::count(names, name) > 0 ||
           std::ranges::any_of(families, [&](auto family) { return name.starts_with(family); });
}

/// Modifiers and key names in one case and order, or nothing if the text is no key.
std::optional<std::string> canonical(std::string_view text) {
    constexpr auto modifiers = std::to_array<std::string_view>({"shift", "ctrl", "alt", "meta"});
    unsigned held = 0;
    for (auto plus = text.find('+', 1); plus != text.npos; plus = text.find('+', 1)) {
        const auto modifier = std::ranges::find(modifiers, lower_case(text.substr(0, plus)));
        if (modifier == modifiers.end())
            return std::nullopt;
        held |= 1U << (modifier - modifiers.begin());
        text.remove_prefix(plus + 1);
    }
    if (character_count(text) == 1)
        return fmt::format("{} {}", held, text);
    if (is_named_key(lower_case(text)))
        return fmt::format("{} {}", held, lower_case(text));
    return std::nullopt;
}

} // namespace

std::string key_name(std::string_view text) {
    if (text == "#")
        return "SHARP";
    // A sequence of keys is joined by hyphens.
    const auto is_key = [](std::string_view part) { return canonical(part).has_value(); };
    if (single_line(text) != text || text.find(' ') != text.npos || text.starts_with('#') ||
        !(is_key(text) || std::ranges::all_of(split(text, '-'), is_key)))
        fail_usage("expected a key as input.conf names it, such as u, ctrl+u or F8; found {}",
                   quote(text));
    return std::string(text);
}

bool is_same_key(std::string_view first, std::string_view second) {
    return first == second || (canonical(first) && canonical(first) == canonical(second));
}

} // namespace upshade
