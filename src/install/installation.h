#pragma once

// What install puts into mpv, and the record of it that status and uninstall read.

#include "install/block.h"
#include "machine/math.h"
#include "tune/candidates.h"

#include <cstdint>
#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace upshade {

/// What the GPU made of a shader. It holds while the shader, the GPU and its driver stay the same.
struct Timings {
    /// Of the shader and its original, if it has one. Empty if they were not timed.
    std::string checksum;
    tune::Benchmark shader;
    tune::Benchmark original;
    /// For --fps, by the video's height.
    std::map<int, double> ms_by_height;
};

/// How a shader was chosen. While this and the GPU stay the same, the choice does too, so that
/// noise in the timing cannot make a second install differ from the first.
struct TuningResult {
    /// Tells the model from others of its name.
    std::int64_t macs_per_pixel = 0;
    /// 0 unless its mode was the fastest of so many.
    int modes_compared = 0;
    /// It has no profile unless plans were timed.
    tune::PlanOptions plan;
    /// As in ModeSelection.
    double gain_on_vulkan = 1;
    Timings timings;
};

struct InstalledShader {
    /// Its name in our folder.
    std::string file;
    std::string model;
    Math math = Math::fp16;
    /// Not in the record.
    std::string text;
    TuningResult tuned;
};

/// One of the states that the key steps through, before "off".
struct Choice {
    std::string label;
    /// In the order in which mpv lists them. None if the stand-ins are all that it has.
    std::vector<std::string> files;
    /// The largest video that it has a model for, or 0 for any.
    std::int64_t most_pixels = 0;
};

/// A shader of ours that our script puts in the place of one of the user's, in every choice.
struct StandIn {
    std::string entry;
    std::string file;
    /// Of the shader that it was compiled from.
    std::string checksum;
    /// These two are not in the record. The options are each key of glsl-shader-opts that would
    /// reach the original, with the value that it had, if any.
    std::string original;
    std::map<std::string, std::optional<std::string>> options;
};

/// Each is empty if it was not known.
struct Equipment {
    std::string gpu;
    std::string driver;
    std::string mpv;
    std::string api;

    bool operator==(const Equipment&) const = default;
};

struct ModelsForSize {
    int height = 0;
    std::vector<std::string> models;
};

/// From --fps and --screen. It has no rows without those.
struct SizeTable {
    double fps = 0;
    hook::Size screen;
    std::vector<ModelsForSize> rows;
};

/// Our script binds these. Each is empty if none was free.
struct PlayerKeys {
    std::string status = "Alt+u";
    std::string split = "Alt+i";
    std::string weaker = "Alt+j";
    std::string stronger = "Alt+k";
};

struct Installation {
    std::vector<InstalledShader> shaders;
    /// mpv starts with the first. None if nothing is installed.
    std::vector<Choice> choices;
    std::vector<StandIn> stand_ins;
    /// Empty for none.
    std::string key;
    Equipment made_for;
    SizeTable sizes;
    /// Those that were timed and lost, so that a second install need not time them again.
    std::vector<InstalledShader> passed_over;
    /// The lines of mpv.conf that switch mpv to Vulkan. None if its API is left alone.
    std::vector<std::string> vulkan_lines;
    PlayerKeys player_keys;
};

constexpr int newest_record_format = 3;

struct Record {
    Installation installation;
    /// 0 if nothing is installed.
    int format = 0;
    /// By name, for each file that install wrote into our folder. Format 1 has empty ones.
    std::map<std::string, std::string> checksums;
    /// The file that has the key, as the configuration spelt it.
    std::string bindings_file;
    /// The lines of our blocks, for when the blocks no longer say which they are.
    std::vector<std::string> lines;
};

constexpr const char* record_file = "installed.json";
constexpr const char* script_file = "upshade.lua";

std::string to_text(const Record& record);

/// What the folder has now, from any release. Throws an Error if it cannot be edited safely.
Record read_record(const std::filesystem::path& folder);

} // namespace upshade
