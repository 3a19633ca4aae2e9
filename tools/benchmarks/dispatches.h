#pragma once

// The compute passes that a test host or a timer runs, as dispatches.py writes them: one item a
// line.
//
//   texture FORMAT WIDTH HEIGHT FILE    its first texels, row by row
//   sampler IS_LINEAR WRAPS
//   constants FILE
//   pass FILE GROUPS_X GROUPS_Y COUNT INPUT... COUNT OUTPUT...    textures, by their place from 0
//
// The result is the last pass's first output.

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace dispatches {

inline std::string read_file(const std::filesystem::path& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file)
        throw std::runtime_error("cannot read " + path.string());
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

struct Texture {
    /// By the host's own numbers.
    int format = 0;
    unsigned width = 0;
    unsigned height = 0;
    std::string texels;

    unsigned row_bytes() const { return static_cast<unsigned>(texels.size() / height); }
};

struct Sampler {
    bool is_linear = false;
    bool wraps = false;
};

struct Pass {
    std::string code;
    unsigned across = 0;
    unsigned down = 0;
    std::vector<unsigned> inputs;
    std::vector<unsigned> outputs;
};

struct Job {
    explicit Job(const std::filesystem::path& path) {
        std::istringstream words(read_file(path));
        const auto next = [&](auto value) {
            if (!(words >> value))
                throw std::runtime_error("cannot understand " + path.string());
            return value;
        };
        const auto file = [&] { return read_file(path.parent_path() / next(std::string())); };
        const auto list = [&] {
            std::vector<unsigned> indices(next(0U));
            for (unsigned& index : indices)
                index = next(0U);
            return indices;
        };
        for (std::string kind; words >> kind;)
            if (kind == "texture")
                textures.push_back({next(0), next(0U), next(0U), file()});
            else if (kind == "sampler")
                samplers.push_back({next(false), next(false)});
            else if (kind == "constants")
                constants = file();
            else
                passes.push_back({file(), next(0U), next(0U), list(), list()});
    }

    unsigned result() const { return passes.back().outputs.front(); }
    bool writes(unsigned texture) const {
        return std::ranges::any_of(passes, [&](const Pass& pass) {
            return std::ranges::count(pass.outputs, texture) > 0;
        });
    }

    std::vector<Texture> textures;
    std::vector<Sampler> samplers;
    std::string constants;
    std::vector<Pass> passes;
};

} // namespace dispatches
