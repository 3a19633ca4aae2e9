#pragma once

#include "gpu/placebo/context.h"

namespace upshade::placebo {

/// The textures of one frame. As in the players, each pass gets one of its own, in half floats,
/// and the next frame reuses them in the same order.
class Textures {
public:
    /// `checking` loses nothing of the input and fills outputs with NaN first. `timing` does just
    /// what a player does: 8-bit luma, half-float RGB, and no filling.
    enum class Purpose { checking, timing };

    Textures(pl_gpu gpu, Log& log, Purpose purpose) : gpu_(gpu), log_(log), purpose_(purpose) {}
    ~Textures();
    Textures(const Textures&) = delete;
    Textures& operator=(const Textures&) = delete;

    /// From luma, RGB or RGBA.
    pl_tex upload(const Image& picture);
    Image download(pl_tex output, int channels) const;

    void start_frame() { used_ = 0; }
    /// Null, with the reason in the log, if it cannot be made.
    pl_tex next_output(int width, int height);
    std::int64_t output_bytes_except(pl_tex result) const;

private:
    bool fits(int width, int height) const;

    pl_gpu gpu_;
    Log& log_;
    Purpose purpose_;
    std::vector<pl_tex> inputs_;
    std::vector<pl_tex> outputs_;
    std::size_t used_ = 0;
};

} // namespace upshade::placebo
