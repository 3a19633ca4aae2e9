#pragma once

// One sitting at a real mpv with a configuration folder: commands, and what each leaves on screen.

#include "graph/image.h"
#include "support/players.h"

namespace upshade::test {

struct View {
    Image picture;
    /// What our script said by itself since the last view, and then when it was asked.
    std::string said;
    std::string status;
    /// The names of the files in glsl-shaders, each followed by a space.
    std::string shaders;
    /// The mean of red less blue.
    double redness = 0;
    /// The whole entries.
    std::vector<std::string> paths;
};

struct Viewing {
    std::filesystem::path config_dir;
    int width = 128;
    int height = 96;
    /// Grey or RGB. mpv starts with the first, and `playlist-next` goes on.
    std::vector<Image> videos;
    std::vector<std::string> commands;
    Player player{"gpu", "opengl"};
    std::vector<std::string> options;
    /// Whether our script can be expected to answer.
    bool scripted = true;
};

/// The view at the start, and one after each command.
std::vector<View> watch(const Viewing& viewing);

} // namespace upshade::test
