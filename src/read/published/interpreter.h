#pragma once

// Executes the GLSL that convolutions are written in: constants, a shared tile that all threads
// fill in loops, one barrier, and then straight-line arithmetic that ends in imageStore.

#include "read/published/textures.h"
#include "read/published/tokens.h"

#include <cstdint>
#include <map>
#include <string>

namespace upshade::published {

struct Program {
    std::vector<Token> tokens;
    /// By the names that the pass binds.
    std::map<std::string, Texture, std::less<>> textures;
    hook::Size threads;
    Texture output;
};

/// What one thread stores, by texel. `budget` counts down the steps that may still be taken.
/// Errors name the line.
std::map<Point, Value> run_thread(const Program& program, Point group, Point thread,
                                  std::int64_t& budget);

} // namespace upshade::published
