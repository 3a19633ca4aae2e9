#include "numerics/sample_pictures.h"

#include "graph/colour.h"
#include "graph/stages.h"
#include "graph/synthetic.h"
#include "picture/chroma.h"

#include <algorithm>
#include <array>
#include <functional>
#include <random>

namespace upshade {
namespace {

constexpr int ordinary_side = 48;

double detail(const Image& patch) {
    double sum = 0;
    for (std::size_t i = 1; i < patch.values.size(); ++i)
        sum += std::abs(patch.values[i] - patch.values[i - 1]);
    return sum;
}

/// The busiest of a few random crops: flat ones would tell nothing.
Image busy_crop(const Image& picture, std::mt19937& random) {
    const int width = std::min(ordinary_side, picture.width);
    const int height = std::min(ordinary_side, picture.height);
    std::vector<Image> crops;
    while (crops.size() < 6) {
        const int left = static_cast<int>(random() % (picture.width - width + 1));
        const int top = static_cast<int>(random() % (picture.height - height + 1));
        crops.push_back(crop(picture, left, top, width, height));
    }
    return *std::ranges::max_element(crops, {}, detail);
}

/// The share of ink at a pixel.
using Pattern = std::function<float(int x, int y)>;

/// One bit for each place, which looks random.
unsigned bits_at(unsigned seed, int x, int y) {
    unsigned value = seed + 0x9E3779B9U * x + 0x85EBCA6BU * y;
    for (const unsigned factor : {0x7FEB352DU, 0x846CA68BU})
        value = (value ^ value >> 15) * factor;
    return value ^ value >> 16;
}

/// Rows of letters, each some of three upright, three level and two slanting strokes. `thirds` is
/// a stroke's width in thirds of a pixel, so at 3 they are sharp and otherwise smoothed.
Pattern text(unsigned seed, int thirds) {
    return [=](int x, int y) {
        float ink = 0;
        for (int sample = 0; sample < 9; ++sample) {
            const int across = (3 * x + sample % 3) / thirds;
            const int down = (3 * y + sample / 3) / thirds;
            const int u = across % 6;
            const int v = down % 9;
            const unsigned strokes = (u % 2 == 0 ? 1U << u / 2 : 0) |
                                     (v % 3 == 0 ? 8U << v / 3 : 0) | (u == v * 5 / 7 ? 64 : 0) |
                                     (4 - u == v * 5 / 7 ? 128 : 0);
            const unsigned letter = bits_at(seed, across / 6, down / 9);
            ink += u < 5 && v < 7 && (strokes & letter & (letter >> 8 | 0x1D)) != 0 ? 1 : 0;
        }
        return ink / 9;
    };
}

std::vector<Pattern> patterns(unsigned seed) {
    const auto stripes = [](int dx, int dy, int period) -> Pattern {
        return [=](int x, int y) { return (dx * x + dy * y) % period < period / 2; };
    };
    const auto blocks = [=](int side, unsigned one_in) -> Pattern {
        return [=](int x, int y) { return bits_at(seed, x / side, y / side) % one_in == 0; };
    };
    return {stripes(1, 0, 2),
            stripes(0, 1, 2),
            stripes(1, 1, 2),
            text(seed, 3),
            text(seed + 1, 4),
            stripes(1, 0, 3),
            stripes(0, 1, 3),
            stripes(1, 0, 4),
            stripes(0, 1, 4),
            stripes(1, 1, 4),
            stripes(1, 2, 3),
            [](int x, int y) { return (x / 2 + y / 2) % 2; },
            [](int x, int y) { return x % 4 == 0 || y % 4 == 0; },
            text(seed + 2, 5),
            blocks(1, 2),
            blocks(1, 9),
            blocks(2, 2),
            blocks(7, 2)};
}

/// Kinds that calibration has none of, to show how it does on those.
std::vector<Pattern> unforeseen_patterns() {
    return {[](int x, int y) { return x % 2 == 0 && y % 2 == 0; },
            [](int x, int y) { return (x / 3 + y / 3) % 2; },
            [](int x, int y) { return (x + 4 * y) % 5 < 2; },
            // Rings that grow ever finer.
            [](int x, int y) { return std::abs((x * x + y * y) % 128 - 64) / 64.0F; }};
}

using Ink = std::array<float, 3>;

Image painted(const Pattern& pattern, Ink paper, Ink ink, bool testing, int channels) {
    const int shift = testing ? 3 : 0;
    Image picture(3, 32, testing ? 19 : 20);
    for (int y = 0; y < picture.height; ++y)
        for (int x = 0; x < picture.width; ++x) {
            const float share = pattern(x + shift, y + shift);
            for (int c = 0; c < 3; ++c)
                picture.at(c, y, x) = paper[c] + share * (ink[c] - paper[c]);
        }
    return with_channels(picture, channels);
}

std::vector<Image> hard_pictures(Purpose purpose, int channels) {
    const bool testing = purpose == Purpose::test;
    const auto grey = [](float level) { return Ink{level, level, level}; };
    // The corners of the colour cube, by their bits.
    const auto corner = [](int bits) {
        return Ink{1.0F * (bits & 1), 1.0F * (bits >> 1 & 1), 1.0F * (bits >> 2 & 1)};
    };
    std::vector<Image> pictures;
    const auto add = [&](const Pattern& pattern, Ink paper, Ink ink) {
        pictures.push_back(painted(pattern, paper, ink, testing, channels));
    };
    const std::vector<Pattern> all = patterns(testing ? 2000 : 1000);
    // The commonest come first. Calibration has each of the others on white and on black.
    constexpr int commonest = 5;
    for (int i = 0; i < std::ssize(all); ++i) {
        add(all[i], grey(i % 2), grey(1 - i % 2));
        if (!testing && i >= 3)
            add(all[i], grey(1 - i % 2), grey(i % 2));
        // A pattern repeats its rounding errors, so other levels give quite other results.
        if (testing && i < commonest)
            add(all[i], grey((i % 2 ? 16 : 235) / 255.0F), grey((i % 2 ? 235 : 16) / 255.0F));
        if (channels > 1 && (i < commonest || i + 2 >= std::ssize(all))) {
            const int colour = (i + testing) % 6 + 1;
            add(all[i], corner(colour), corner(7 - colour));
            add(all[i], corner(i % 2 * 7), corner(colour % 6 + 1));
        }
    }
    add(all.back(), grey(-0.08F), grey(1.08F));
    if (testing)
        for (const Pattern& pattern : unforeseen_patterns())
            add(pattern, grey(0), grey(1));
    return pictures;
}

} // namespace

SamplePictures sample_pictures(Purpose purpose, const std::vector<Image>& users, int channels) {
    const bool testing = purpose == Purpose::test;
    SamplePictures pictures{{}, hard_pictures(purpose, channels)};
    std::mt19937 random(testing ? 2 : 1);
    const int count = testing ? 4 : users.empty() ? 6 : most_user_pictures;
    for (int i = 0; i < count; ++i)
        pictures.ordinary.push_back(
            users.empty() || (testing && i % 2 == 0)
                ? synthetic_picture(channels, ordinary_side, ordinary_side,
                                    (testing ? 2000 : 1000) + i)
                : with_channels(busy_crop(users[i * users.size() / count], random), channels));
    return pictures;
}

std::vector<Image> finest_pictures(Purpose purpose, int channels) {
    const bool testing = purpose == Purpose::test;
    std::vector<Image> pictures;
    for (const auto& [dx, dy] : {std::pair{1, 0}, {0, 1}, {1, 1}})
        for (int i = 0; i < 12; ++i) {
            const int dark = testing ? 2 * i : 1 + i / 4 * 12;
            const int light = 255 - (testing ? 5 * i % 23 : i / 2 % 2 * 20);
            const std::array levels{dark / 255.0F, light / 255.0F};
            Image picture(1, 16, 16);
            for (int y = 0; y < picture.height; ++y)
                for (int x = 0; x < picture.width; ++x)
                    picture.at(0, y, x) = levels[(dx * x + dy * y + i) % 2];
            pictures.push_back(with_channels(picture, channels));
        }
    return pictures;
}

std::vector<Image> random_patterns(int count, int channels) {
    std::mt19937 random(3);
    std::vector<Image> pictures;
    while (std::ssize(pictures) < count) {
        const auto width = static_cast<int>(1 + random() % 4);
        const auto height = static_cast<int>(1 + random() % 4);
        const unsigned all = (1U << width * height) - 1;
        const unsigned bits = random() & all;
        if (width * height < 3 || bits == 0 || bits == all)
            continue;
        const std::array levels{static_cast<float>(random() % 41) / 255,
                                static_cast<float>(255 - random() % 41) / 255};
        Image picture(1, 16, 16);
        for (int y = 0; y < picture.height; ++y)
            for (int x = 0; x < picture.width; ++x)
                picture.at(0, y, x) = levels[bits >> (y % height * width + x % width) & 1];
        pictures.push_back(with_channels(picture, channels));
    }
    return pictures;
}

std::vector<Image> inputs_for(const Graph& graph, std::vector<Image> pictures) {
    if (input_stage(graph).colour == Colour::chroma)
        for (Image& picture : pictures)
            picture = chroma_input(subsampled(picture), output_stage(graph).scale);
    return pictures;
}

} // namespace upshade
