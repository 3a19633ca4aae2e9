#pragma once

// What install puts into mpv, and the record of it that status and uninstall read.

#include "install/block.h"

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace upshade {

struct InstalledShader {
    /// Its name in our folder.
    std::string file;
    std::string model;
    std::string math;
    /// One line on how the mode was chosen.
    std::string basis;
    /// These two are not in the record. The zoom is given where the text's conditions hide it.
    std::string text;
    std::optional<double> zoom;
    /// The plan that the GPU chose, and for what. Empty if none were timed.
    std::string plan;
};

/// One of the states that the key steps through, before "off".
struct Choice {
    std::string label;
    /// In the order in which mpv lists them. None if the stand-ins are all that it has.
    std::vector<std::string> files;
    /// The largest video that it has a model for, or 0 for any.
    std::int64_t most_pixels = 0;
};

/// Each is empty if it was not known.
struct Equipment {
    std::string gpu;
    std::string driver;
    std::string mpv;
    std::string api;
};

struct Installation {
    std::vector<InstalledShader> shaders;
    /// mpv starts with the first. None if nothing is installed.
    std::vector<Choice> choices;
    /// The file that takes the place of an entry of the user's, in every choice.
    std::map<std::string, std::string> stand_ins;
    /// By entry, the checksum of the shader that its stand-in was compiled from.
    std::map<std::string, std::string> originals;
    /// Empty for none.
    std::string key;
    Equipment made_for;
    /// From --fps and --screen: what was asked for, and the models for each size of video.
    std::string budget;
    std::vector<std::pair<std::string, std::vector<std::string>>> sizes;
};

struct Record {
    Installation installation;
    /// That of the block; 0 if nothing is installed.
    int format = 0;
    /// By name, for each file that install wrote into our folder. Format 1 has empty ones.
    std::map<std::string, std::string> checksums;
    /// The file that has the key, as the configuration spelt it.
    std::string bindings_file;
};

constexpr const char* record_file = "installed.json";

std::string to_text(const Record& record);

/// What the folder has now. Throws an Error if it cannot be edited safely.
Record read_record(const std::filesystem::path& folder);

} // namespace upshade
