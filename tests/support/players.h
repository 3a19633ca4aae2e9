#pragma once

// Real players, which exit with 0 even when a shader fails. Only their pixels and logs tell.

#include "graph/image.h"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace upshade::test {

struct Player {
    /// gpu or gpu-next for mpv, or ffmpeg for its libplacebo filter.
    std::string output = "gpu-next";
    /// vulkan or opengl, or empty to leave it to mpv.conf.
    std::string api = "vulkan";
    /// On OpenGL, one without compute shaders that Mesa imitates, such as "4.1" or "ES 3.0".
    std::string version;
};

/// mpv's two outputs on both APIs, and ffmpeg.
std::vector<Player> all_players();

/// Whether mpv, ffmpeg and xvfb-run are installed.
bool have_players();

struct Playback {
    /// The video: luma becomes full-range 4:2:0 without colour and needs even sides. Or RGB(A).
    Image picture;
    std::vector<std::filesystem::path> shaders;
    /// The window's size over the video's.
    double zoom = 2;
    /// Of luma: 8 or 10.
    int bits = 8;
    /// mpv only: clockwise degrees, a configuration folder to read, and further options.
    int rotation = 0;
    std::optional<std::filesystem::path> config_dir;
    std::vector<std::string> options;
    /// A file to play in the picture's place, which then gives only the size and the channels.
    std::filesystem::path file;
};

/// As Playback's picture says. Gives the file's whole name.
std::filesystem::path write_video(const std::filesystem::path& stem, const Image& picture,
                                  int bits = 8);

/// Starts mpv paused, with bilinear scalers, and waits for it. Gives the errors that it logs.
std::string run_mpv(const Player& player, const std::vector<std::string>& arguments);

/// What is left of a float shader's 60 dB when --vo=gpu has rounded its screenshot to 8 bits.
constexpr double screenshot_psnr = 56.4;

/// What the window shows, as luma or RGB. Whatever scaling the shaders leave is bilinear.
/// Throws an Error if the player logs one.
Image play(const Player& player, const Playback& playback);

/// A quarter turn clockwise, `turns` times.
Image turned(const Image& image, int turns);

} // namespace upshade::test
