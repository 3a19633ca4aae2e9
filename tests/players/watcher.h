#pragma once

// A configuration folder with some shaders of the user's, to install into and then watch.

#include "viewing.h"

#include "graph/cpu_enlarger.h"
#include "graph/resampler.h"
#include "graph/synthetic.h"
#include "read/model.h"
#include "support/installing.h"
#include "support/testing.h"

#define NEEDS_MPV() NEEDS(have_players(), "mpv and xvfb-run")

namespace upshade::test {

constexpr double gain_a = 0.9;
constexpr double gain_b = 0.7;

inline Image video(int width = 64, int height = 48) {
    return synthetic_picture(1, width, height, 3);
}

inline Image through(double gain, const Image& picture) {
    return evaluate(read_model(gain_model(gain), {}), picture);
}

inline Image plain(const Image& picture) {
    return enlarge(picture, bilinear(2));
}

/// The models and shaders here are under 30 dB from one another.
inline bool shows(const View& view, const Image& expected) {
    UNSCOPED_INFO(view.shaders << "/ " << view.status << " / " << psnr(view.picture, expected));
    return psnr(view.picture, expected) > 48;
}

struct Watcher : Home {
    explicit Watcher(Files files) : Home(with_shaders(std::move(files))) {}

    static Files with_shaders(Files files) {
        files.insert({{"double.glsl", their_doubler()},
                      {"invert.glsl", their_inverter()},
                      {"after.glsl", their_inverter()},
                      {"net.glsl", their_network()}});
        return files;
    }

    void check_uninstall() const {
        output_of("uninstall");
        CHECK(files_in(folder) == original);
    }

    std::string a = add("a.json", gain_model(gain_a));
    std::string b = add("b.json", gain_model(gain_b));
    Viewing viewing{.config_dir = folder, .videos = {video()}};
};

} // namespace upshade::test
