#pragma once

#include "hook/user_shader.h"
#include "read/published/values.h"

namespace upshade::published {

/// The picture that passes are traced on: about the largest there is, and no multiple of a tile.
constexpr hook::Size traced_picture{16381, 16369};

/// A feature map in a texture. Each pixel of the picture is a block of texels, whose components
/// count as the channels, row by row.
struct Texture {
    /// 0 is the picture itself, and the rest follow the passes that make them.
    int index = 0;
    hook::Size block{1, 1};
    int components = 4;

    hook::Size size() const {
        return {traced_picture.width * block.width, traced_picture.height * block.height};
    }
    int channels() const { return block.width * block.height * components; }

    /// As texelFetch, which gives zeros outside.
    Value fetch(const Value& texel) const;
    /// As a bilinear sampler that repeats edges.
    Value sample(const Value& position) const;
    /// As textureGather.
    Value gather(const Value& position, int component) const;
};

} // namespace upshade::published
