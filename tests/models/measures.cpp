#include "measures.h"

#include "graph/convolve.h"
#include "graph/cpu_enlarger.h"
#include "picture/picture_file.h"
#include "support/shell.h"
#include "support/testing.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace upshade::test {
namespace {

/// By the taps `side`, 1 - 2 `side`, `side` along each axis.
Image blurred(const Image& picture, float side) {
    const int channels = picture.channels;
    const std::array taps{side, 1 - 2 * side, side};
    Conv blur{channels, channels, 3, Padding::edge, {}, std::vector<float>(channels)};
    for (int output = 0; output < channels; ++output)
        for (int input = 0; input < channels; ++input)
            for (const float down : taps)
                for (const float across : taps)
                    blur.weights.push_back(output == input ? down * across : 0);
    return convolve(picture, blur);
}

} // namespace

float flat_error(const Network& network) {
    float worst = 0;
    for (int level = 0; level < 256; ++level) {
        Image flat(channel_count(network.colour()), 2, 2);
        for (int c = 0; c < flat.channels; ++c)
            std::ranges::fill(flat.plane(c), static_cast<float>((level + 85 * c) % 256) / 255);
        const Image enlarged = evaluate(network, flat);
        const Image own = channels_of(flat, flat.channels - enlarged.channels, enlarged.channels);
        for (int c = 0; c < own.channels; ++c)
            for (const float value : enlarged.plane(c))
                worst = std::max(worst, std::abs(value - own.at(c, 0, 0)));
    }
    return worst * 255;
}

QualitySample box_half(const Image& picture) {
    return QualitySample(picture);
}

QualitySample bicubic_half(const Image& picture) {
    return QualitySample(picture, Halving::bicubic);
}

QualitySample half_of_soft_truth(const Image& picture) {
    return QualitySample(blurred(picture, 0.2F));
}

QualitySample blurred_half(const Image& picture) {
    QualitySample sample(picture);
    sample.start_from(halve(blurred(sample.original(), 0.125F), Halving::box));
    return sample;
}

QualitySample x264_half(const Image& picture) {
    QualitySample sample = bicubic_half(picture);
    const TempDir folder;
    write_picture(folder / "half.png", sample.halved(1));
    // 4:4:4 takes odd sizes.
    const std::string there_and_back = "ffmpeg -i half.png -c:v libx264 -crf 23 -pix_fmt yuv444p "
                                       "half.mkv && ffmpeg -i half.mkv -pix_fmt gray decoded.png";
    REQUIRE(run({"sh", "-c", there_and_back}, folder.path()).status == 0);
    sample.start_from(read_picture(folder / "decoded.png"));
    return sample;
}

QualitySample subsampled_bicubic(const Image& picture) {
    return QualitySample(picture, Halving::bicubic, true);
}

double mean_psnr(const Network& network, const std::filesystem::path& folder,
                 const Degradation& degrade) {
    const std::vector<Image> pictures = read_pictures(folder);
    double sum = 0;
    for (const Image& picture : pictures) {
        const QualitySample sample = degrade(picture);
        const auto& planes = sample.planes();
        const int channels = channel_count(network.colour());
        sum += sample
                   .score(planes ? in_rgb(planes->luma, restore_chroma(*planes, network))
                                 : sample.restore(evaluate(network, sample.halved(channels))))
                   .psnr;
    }
    return sum / static_cast<double>(pictures.size());
}

} // namespace upshade::test
