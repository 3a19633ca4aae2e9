#pragma once

// A MagpieFX file as plain data.

#include "check/diagnostic.h"
#include "check/magpie/blocks.h"
#include "check/magpie/formats.h"

#include <array>
#include <optional>

namespace upshade::magpie {

struct Parameter {
    std::string type;
    std::string name;
};

struct Texture {
    std::string name;
    int line = 0;
    /// Null where only its file tells.
    const Format* format = nullptr;
    /// The expressions for its width and height.
    std::optional<std::array<Line, 2>> size;
    std::optional<Line> source;
};

struct Pass {
    int number = 0;
    int line = 0;
    /// Indices into the textures.
    std::vector<int> inputs;
    std::vector<int> outputs;
    /// Its function gives the colours for one position.
    bool per_pixel = false;
    std::array<int, 2> block{16, 16};
    std::array<int, 3> threads{64, 1, 1};
    int threads_line = 0;
    std::vector<Line> code;
};

struct Effect {
    /// The first two textures, declared or not.
    static constexpr int input = 0;
    static constexpr int output = 1;

    bool may_use_fp16 = false;
    bool uses_mul_add = false;
    bool counts_frames = false;
    std::vector<Parameter> parameters;
    std::vector<Texture> textures;
    std::vector<Line> samplers;
    std::vector<Line> common;
    /// In the order in which they run.
    std::vector<Pass> passes;
};

/// Nothing if Magpie would refuse the text. `found` then gets the first fault of each block.
std::optional<Effect> parse_effect(std::string_view text, std::vector<Diagnostic>& found);

} // namespace upshade::magpie
