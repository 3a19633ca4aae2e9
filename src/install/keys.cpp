#include "install/keys.h"

#include "core/ascii.h"
#include "core/error.h"
#include "core/text.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>

namespace upshade {
namespace {

constexpr unsigned shift_key = 1;

/// mpv's names, in lower case, but for the numbered ones.
constexpr std::string_view key_names =
    "ideographic_space enter tab bs del ins home end pgup pgdwn esc print right left down up "
    "kp_del kp_dec kp_ins kp_home kp_end kp_pgup kp_pgdwn kp_right kp_begin kp_left kp_down kp_up "
    "kp_enter kp_add kp_subtract kp_multiply kp_divide mbtn_left mbtn_mid mbtn_right wheel_up "
    "wheel_down wheel_left wheel_right mbtn_back mbtn_forward mbtn_left_dbl mbtn_mid_dbl "
    "mbtn_right_dbl tablet_tool_tip gamepad_action_down gamepad_action_right gamepad_action_left "
    "gamepad_action_up gamepad_back gamepad_menu gamepad_start gamepad_left_shoulder "
    "gamepad_right_shoulder gamepad_left_trigger gamepad_right_trigger gamepad_left_stick "
    "gamepad_right_stick gamepad_dpad_up gamepad_dpad_down gamepad_dpad_left gamepad_dpad_right "
    "gamepad_left_stick_up gamepad_left_stick_down gamepad_left_stick_left "
    "gamepad_left_stick_right gamepad_right_stick_up gamepad_right_stick_down "
    "gamepad_right_stick_left gamepad_right_stick_right power menu play pause playpause stop "
    "forward rewind next prev volume_up volume_down mute homepage www mail favorites search sleep "
    "cancel record channel_up channel_down playonly pauseonly go_back go_forward tools zoomin "
    "zoomout close_win mouse_move mouse_leave mouse_enter unmapped any_unicode";

/// Each name, with the character or the name that is the same key.
const std::map<std::string, std::string>& named_keys() {
    static const auto keys = [] {
        std::map<std::string, std::string> all{{"space", " "}, {"sharp", "#"}};
        for (const std::string_view name : split(key_names, ' '))
            all.emplace(name, name);
        for (const auto& [family, first, last] : {std::tuple{"f", 1, 24},
                                                  {"kp", 0, 9},
                                                  {"mbtn", 9, 19},
                                                  {"tablet_tool_stylus_btn", 1, 3}})
            for (int number = first; number <= last; ++number)
                all[family + std::to_string(number)] = family + std::to_string(number);
        // What remains are older names.
        for (const std::string name : {"pause", "stop", "prev", "next"})
            all["xf86_" + name] = name;
        for (const std::string side : {"up", "down", "left", "right"})
            all["axis_" + side] = "wheel_" + side;
        const auto buttons = split("mbtn_left mbtn_mid mbtn_right wheel_up wheel_down wheel_left "
                                   "wheel_right mbtn_back mbtn_forward",
                                   ' ');
        for (std::size_t number = 0; number < 20; ++number) {
            const std::string name = fmt::format("mouse_btn{}", number);
            all[name] = number < buttons.size() ? std::string(buttons[number])
                                                : fmt::format("mbtn{}", number);
            if (number < 3)
                all[name + "_dbl"] = all[name] + "_dbl";
        }
        return all;
    }();
    return keys;
}

/// A character or a name, however the text spells it.
std::optional<std::string> key_without_modifiers(std::string_view text) {
    if (character_count(text) == 1)
        return std::string(text);
    if (text.starts_with("0x")) {
        int code = 0;
        if (std::from_chars(text.data() + 2, text.data() + text.size(), code, 16).ec != std::errc{})
            return std::nullopt;
        return code >= ' ' && code <= '~' ? std::string(1, static_cast<char>(code))
                                          : fmt::format("{:#x}", code);
    }
    const auto found = named_keys().find(lower_case(text));
    return found == named_keys().end() ? std::nullopt : std::optional(found->second);
}

/// The modifiers and the key in one spelling, or nothing if the text is no key.
std::optional<std::string> canonical_key(std::string_view text) {
    constexpr auto modifiers = std::to_array<std::string_view>({"shift", "ctrl", "alt", "meta"});
    unsigned held = 0;
    for (auto plus = text.find('+', 1); plus != text.npos; plus = text.find('+', 1)) {
        const auto modifier = std::ranges::find(modifiers, lower_case(text.substr(0, plus)));
        if (modifier == modifiers.end())
            return std::nullopt;
        held |= 1U << (modifier - modifiers.begin());
        text.remove_prefix(plus + 1);
    }
    auto key = key_without_modifiers(text);
    if (!key)
        return std::nullopt;
    // With a character, Shift only makes a letter a capital.
    if (character_count(*key) == 1) {
        if (char& c = key->front(); (held & shift_key) != 0 && c >= 'a' && c <= 'z')
            c += 'A' - 'a';
        held &= ~shift_key;
    }
    return fmt::format("{} {}", held, *key);
}

/// A sequence of keys is joined by hyphens.
std::optional<std::string> canonical(std::string_view text) {
    if (auto key = canonical_key(text))
        return key;
    std::string sequence;
    for (const std::string_view part : split(text, '-')) {
        const auto key = canonical_key(part);
        if (!key)
            return std::nullopt;
        sequence += *key + '\n';
    }
    return sequence;
}

} // namespace

std::string key_name(std::string_view text) {
    if (text == "#")
        return "SHARP";
    if (single_line(text) != text || text.find(' ') != text.npos || text.starts_with('#') ||
        !canonical(text))
        fail_usage("expected a key as input.conf names it, such as u, ctrl+u or F8; found {}",
                   quote(text));
    return std::string(text);
}

bool is_same_key(std::string_view first, std::string_view second) {
    return first == second || (canonical(first) && canonical(first) == canonical(second));
}

} // namespace upshade
