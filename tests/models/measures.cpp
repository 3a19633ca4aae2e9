#include "measures.h"

#include "network/evaluate.h"
#include "picture/picture_file.h"
#include "picture/quality.h"

#include <algorithm>
#include <cmath>

namespace upshade::test {

float flat_error(const Network& network) {
    float worst = 0;
    for (int level = 0; level < 256; ++level) {
        Image flat(channel_count(network.colour()), 2, 2);
        for (int c = 0; c < flat.channels; ++c)
            std::ranges::fill(flat.plane(c), static_cast<float>((level + 85 * c) % 256) / 255);
        const Image enlarged = evaluate(network, flat);
        for (int c = 0; c < flat.channels; ++c)
            for (const float value : enlarged.plane(c))
                worst = std::max(worst, std::abs(value - flat.at(c, 0, 0)));
    }
    return worst * 255;
}

double mean_psnr(const Network& network, const std::filesystem::path& folder) {
    const std::vector<Image> pictures = read_pictures(folder);
    double sum = 0;
    for (const Image& picture : pictures) {
        const QualitySample sample(picture);
        const Image enlarged = evaluate(network, sample.halved(channel_count(network.colour())));
        sum += sample.score(sample.restore(enlarged)).psnr;
    }
    return sum / static_cast<double>(pictures.size());
}

} // namespace upshade::test
