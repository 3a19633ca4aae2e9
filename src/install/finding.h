#pragma once

// What install, status and uninstall have to tell. cli/install_messages.cpp puts it into words.

#include "machine/math.h"
#include "tune/sizes.h"

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <variant>
#include <vector>

namespace upshade {

/// What makes mpv change an option.
struct Trigger {
    enum class Kind { start, profile, key, menu };

    Kind kind = Kind::start;
    std::string name;

    bool operator==(const Trigger&) const = default;
};

/// What keeps the user's mpv from running a mode.
enum class Obstacle { none, no_compute_shaders, gpu_lacks_it, old_mpv, not_vulkan };

} // namespace upshade

namespace upshade::finding {

// The configuration and the player.

struct Utf16File {
    std::filesystem::path path;
};
/// mpv stops reading the file at this line.
struct TooManyErrors {
    std::filesystem::path path;
    std::string line;
};
struct HarmfulSetting {
    enum class Harm { no_shaders, coarse_textures, rgb_frames };

    Harm harm = Harm::no_shaders;
    std::string name;
    std::string value;
    Trigger trigger;
};
struct NoComputeShaders {
    /// Such as "vo=libmpv".
    std::string cause;
};
struct UnknownGpu {
    std::string named;
    std::string taken;
};
struct MissingShaders {
    std::vector<std::string> entries;
    /// Whether one of them is several entries, joined as on Windows.
    bool has_semicolons = false;
};
struct OtherPlayer {
    std::string name;
    std::filesystem::path folder;
};

// The models.

struct ModeObstructed {
    std::string model;
    Math math = Math::fp16;
    Obstacle obstacle = Obstacle::none;
};
/// How many times as fast the models would be.
struct FasterOnVulkan {
    double least = 1;
    double most = 1;
};
/// At 1080p and 24 frames a second.
struct DropsFrames {
    std::string model;
    tune::FrameCost cost;
    tune::FrameCost budget;
};
/// A shader of the user's that gets no stand-in.
struct OriginalStays {
    enum class Why {
        unreadable,
        no_network,
        not_compiled,
        differs,
        compiled_already,
        slower,
        untimed,
        fails_here,
        parameter,
        removed_by_profile,
        cycled_by_menu,
        shares_texture
    };

    std::string name;
    Why why = Why::slower;
    /// The reader's, the compiler's or the driver's error, the parameter, the profile, the menu's
    /// entry or the other shader.
    std::string detail;
};
/// The shader has a PARAM, which the user's mpv refuses.
struct ParametersUnsupported {
    std::string name;
};

// --vulkan.

struct VulkanFails {
    std::string reason;
};
struct VulkanNeedless {
    /// If not, it would be no faster.
    bool in_use = false;
};
struct LostOnVulkan {
    /// Each as NAME=VALUE.
    std::set<std::string> settings;
};
/// It chooses another graphics API later.
struct LeavesVulkan {
    Trigger trigger;
};
struct VulkanDropped {};

// What an installation does to what was there.

struct ReplacesModels {
    std::set<std::string> models;
};
struct KeyDropped {
    std::string key;
};
struct KeyHidesBinding {
    std::string key;
};
struct NoFreeKey {
    /// Of our script's message, such as "split".
    std::string name;
};
struct EffectOnShader {
    enum class Kind { stops, gets_more_pixels, displaces_ours };

    Kind kind = Kind::stops;
    std::string name;
    /// The choice of ours that it keeps from running.
    std::string displaced;
    /// How many times its pixels it gets.
    std::set<long> factors;
    /// The heights of video, by the screen's height.
    std::map<int, std::set<int>> videos;
    std::vector<Trigger> triggers;
};
/// All the effects of one kind.
struct EffectsInShort {
    EffectOnShader::Kind kind = EffectOnShader::Kind::stops;
    std::set<std::string> names;
};
struct ListEmptied {
    Trigger trigger;
};
/// Something that is not replaced or removed, because it is the user's or may be.
struct Kept {
    enum class What { line, unknown_file, edited_file, named_file, moved_file, copy_of_file };

    What what = What::line;
    std::filesystem::path path;
    /// The line, or the name that the file had.
    std::string text;
};

// What has changed since install.

struct FileMissing {
    std::string name;
};
struct FileEdited {
    std::string name;
};
struct EquipmentChanged {
    enum class Part { gpu, driver, mpv };

    Part part = Part::gpu;
    std::string then;
    std::string now;
};
struct ModeUnusable {
    Math math = Math::fp16;
    Obstacle obstacle = Obstacle::none;
};
struct StandInOutdated {
    std::string name;
    /// If it is, it has changed.
    bool still_listed = false;
};
struct NotLoaded {
    std::string name;
};
struct OutOfOrder {};
struct EarlierRelease {};
struct KeyUnbound {
    std::string key;
    std::filesystem::path path;
};
struct RecordLost {};

using Any = std::variant<Utf16File, TooManyErrors, HarmfulSetting, NoComputeShaders, UnknownGpu,
                         MissingShaders, OtherPlayer, ModeObstructed, FasterOnVulkan, DropsFrames,
                         ParametersUnsupported, VulkanFails, VulkanNeedless, LostOnVulkan,
                         LeavesVulkan, VulkanDropped, ReplacesModels, KeyDropped, KeyHidesBinding,
                         NoFreeKey, EffectOnShader, EffectsInShort, ListEmptied, Kept, FileMissing,
                         FileEdited, EquipmentChanged, ModeUnusable, StandInOutdated, NotLoaded,
                         OutOfOrder, EarlierRelease, KeyUnbound, RecordLost>;

struct Findings {
    /// Worth knowing.
    std::vector<Any> notes;
    /// For --verbose.
    std::vector<Any> details;
    /// Things that do not work as the user would expect.
    std::vector<Any> problems;
};

inline void append(std::vector<Any>& findings, const std::vector<Any>& more) {
    findings.insert(findings.end(), more.begin(), more.end());
}

inline void append(Findings& findings, const Findings& more) {
    append(findings.notes, more.notes);
    append(findings.details, more.details);
    append(findings.problems, more.problems);
}

} // namespace upshade::finding
