#include "gpu/placebo/textures.h"

#include "core/error.h"
#include "core/half.h"

#include <cmath>
#include <limits>

namespace upshade::placebo {
namespace {

constexpr int filterable = PL_FMT_CAP_SAMPLEABLE | PL_FMT_CAP_LINEAR;
constexpr int output_texel_bytes = 8;

pl_fmt find_format(pl_gpu gpu, int components, int bits, int capabilities) {
    return pl_find_fmt(gpu, bits == 8 ? PL_FMT_UNORM : PL_FMT_FLOAT, components, bits, bits,
                       static_cast<pl_fmt_caps>(capabilities));
}

template <typename Convert>
bool upload_as(pl_gpu gpu, pl_tex texture, const Image& picture, Convert convert) {
    const int components = texture->params.format->num_components;
    std::vector texels(picture.area() * components, convert(1.0F));
    for (int c = 0; c < picture.channels; ++c) {
        const auto plane = picture.plane(c);
        for (std::size_t i = 0; i < plane.size(); ++i)
            texels[i * components + c] = convert(plane[i]);
    }
    pl_tex_transfer_params transfer{};
    transfer.tex = texture;
    transfer.ptr = texels.data();
    return pl_tex_upload(gpu, &transfer);
}

} // namespace

Textures::~Textures() {
    for (pl_tex& texture : inputs_)
        pl_tex_destroy(gpu_, &texture);
    for (pl_tex& texture : outputs_)
        pl_tex_destroy(gpu_, &texture);
    pl_gpu_finish(gpu_);
}

bool Textures::fits(int width, int height) const {
    const auto longest = static_cast<int>(gpu_->limits.max_tex_2d_dim);
    const bool allowed = width >= 1 && height >= 1 && width <= longest && height <= longest;
    if (!allowed)
        log_.add_error(fmt::format("a texture would be {}x{}, and this GPU takes 1 to {} a side",
                                   width, height, longest));
    return allowed;
}

pl_tex Textures::upload(const Image& picture) {
    const int components = picture.channels < 3 ? picture.channels : 4;
    const int bits = purpose_ == Purpose::checking ? 32 : components < 4 ? 8 : 16;
    pl_tex_params params{};
    params.w = picture.width;
    params.h = picture.height;
    params.format = find_format(gpu_, components, bits, filterable);
    // Vulkan promises filtering only up to half floats.
    if (params.format == nullptr)
        params.format = find_format(gpu_, components, 16, filterable);
    params.sampleable = params.host_writable = true;
    pl_tex texture =
        inputs_.emplace_back(fits(params.w, params.h) ? pl_tex_create(gpu_, &params) : nullptr);
    log_.check(texture != nullptr, "making the input texture");

    const auto to_byte = [](float value) {
        return static_cast<std::uint8_t>(std::lround(value * 255));
    };
    const int depth = params.format->host_bits[0];
    log_.check(depth == 8    ? upload_as(gpu_, texture, picture, to_byte)
               : depth == 16 ? upload_as(gpu_, texture, picture, to_half)
                             : upload_as(gpu_, texture, picture, [](float value) { return value; }),
               "uploading the picture");
    return texture;
}

Image Textures::download(pl_tex output, int channels) const {
    Image picture(channels, output->params.w, output->params.h);
    std::vector<std::uint16_t> texels(picture.area() * 4);
    pl_tex_transfer_params transfer{};
    transfer.tex = output;
    transfer.ptr = texels.data();
    log_.check(pl_tex_download(gpu_, &transfer), "reading the result");
    for (int c = 0; c < channels; ++c) {
        const auto plane = picture.plane(c);
        for (std::size_t i = 0; i < plane.size(); ++i)
            plane[i] = from_half(texels[i * 4 + c]);
    }
    return picture;
}

pl_tex Textures::next_output(int width, int height) {
    pl_tex_params params{};
    params.w = width;
    params.h = height;
    params.format =
        find_format(gpu_, 4, 16, filterable | PL_FMT_CAP_RENDERABLE | PL_FMT_CAP_STORABLE);
    params.sampleable = params.renderable = params.storable = params.host_readable = true;
    params.blit_dst = purpose_ == Purpose::checking;
    if (used_ == outputs_.size())
        outputs_.emplace_back();
    pl_tex& texture = outputs_[used_++];
    if (params.format == nullptr || !fits(width, height) ||
        !pl_tex_recreate(gpu_, &texture, &params))
        return nullptr;
    if (purpose_ == Purpose::checking) {
        constexpr float nan = std::numeric_limits<float>::quiet_NaN();
        constexpr float unwritten[]{nan, nan, nan, nan};
        pl_tex_clear(gpu_, texture, unwritten);
    }
    return texture;
}

std::int64_t Textures::output_bytes_except(pl_tex result) const {
    std::int64_t bytes = 0;
    for (pl_tex texture : outputs_)
        if (texture != result)
            bytes += std::int64_t{output_texel_bytes} * texture->params.w * texture->params.h;
    return bytes;
}

} // namespace upshade::placebo
