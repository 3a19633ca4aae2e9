#include "gpu/accuracy.h"

#include "core/error.h"
#include "graph/cpu_enlarger.h"
#include "graph/synthetic.h"
#include "picture/scores.h"

namespace upshade {

Image check_picture(const Network& network) {
    // Prime sides end in a part of a tile. The seed is one that calibration does not use.
    return synthetic_picture(channel_count(network.colour()), 157, 101, 9973);
}

Image expected_result(const Network& network, const Image& picture, const Progress& progress) {
    return network.colour() == Colour::chroma
               ? restore_chroma(subsampled(picture), network, progress)
               : evaluate(network, picture, progress);
}

Reference::Reference(const Network& network, const std::vector<Image>& pictures,
                     const Progress& progress) {
    const int channels = channel_count(network.colour());
    for (const Image& picture : pictures)
        inputs_.push_back(with_channels(picture, channels));
    if (pictures.empty())
        inputs_.push_back(check_picture(network));
    for (const Image& input : inputs_)
        expected_.push_back(expected_result(network, input, [&](std::string_view, double done) {
            progress("evaluating on the CPU", (expected_.size() + done) / inputs_.size());
        }));
}

Accuracy Reference::accuracy_of(GpuShader& shader) const {
    Accuracy accuracy;
    for (std::size_t i = 0; i < inputs_.size(); ++i) {
        const Image result = shader.run(inputs_[i]);
        const Image& expected = expected_[i];
        if (result.width != expected.width || result.height != expected.height)
            fail("expected a result of {}x{}, found {}x{}", expected.width, expected.height,
                 result.width, result.height);
        const double decibels = finite_psnr(result, expected);
        accuracy.psnr += decibels / inputs_.size();
        accuracy.hard_psnr = i == 0 ? decibels : std::min(accuracy.hard_psnr, decibels);
        accuracy.hard_worst_pixel = accuracy.worst_pixel =
            std::max<double>(accuracy.worst_pixel, worst_pixel(result, expected));
    }
    return accuracy;
}

} // namespace upshade
