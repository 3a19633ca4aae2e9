#include "graph/gather.h"

#include "core/error.h"

#include <algorithm>

namespace upshade {
namespace {

/// The lengths of one axis.
struct Axis {
    int from = 0;
    int to = 0;
};

/// The run of pixels that one pixel of the result is made from.
struct Run {
    int first = 0;
    std::vector<float> weights;
};

int window_start(const Window& window, Axis axis, int at) {
    const int needed = std::max((axis.to - 1) * window.stride + window.side - axis.from, 0);
    return at * window.stride - (window.same == Window::Same::no      ? window.before
                                 : window.same == Window::Same::upper ? needed / 2
                                                                      : (needed + 1) / 2);
}

Run run_of(const Pool& pool, Axis axis, int at) {
    const auto [from, to] = axis;
    const int start = pool.window ? window_start(*pool.window, axis, at) : at * from / to;
    const int end = pool.window ? start + pool.window->side : ((at + 1) * from + to - 1) / to;
    Run run{std::clamp(start, 0, from - 1)};
    int count = std::clamp(end, run.first + 1, from) - run.first;
    run.weights.resize(count);
    if (pool.kind == Pool::Kind::padded_mean)
        count = std::max(std::min(end, from + pool.window->after) - start, 1);
    for (int i = run.first; float& weight : run.weights) {
        const int covered = std::min((i + 1) * to, (at + 1) * from) - std::max(i * to, at * from);
        weight = pool.kind == Pool::Kind::area
                     ? static_cast<float>(covered) / static_cast<float>(from)
                     : 1 / static_cast<float>(count);
        ++i;
    }
    return run;
}

Run run_of(const Interpolate& how, Axis axis, int at) {
    using enum Interpolate::Filter;
    const int corners = how.align == Interpolate::Align::corners ? 1 : 0;
    const int from = (how.from > 0 && !corners ? how.from : axis.from) - corners;
    const int to = std::max((how.to > 0 && !corners ? how.to : axis.to) - corners, 1);
    // The position in the input, in steps of 1 / (2 * to).
    const int steps =
        std::max(2 * at * from + (how.align == Interpolate::Align::edges ? from - to : 0), 0);
    const int rounding = how.filter == ceil        ? 2 * to - 1
                         : how.filter == half_down ? to - 1
                         : how.filter == half_up   ? to
                                                   : 0;
    const int first = std::min((steps + rounding) / (2 * to), axis.from - 1);
    if (how.filter != bilinear || first == axis.from - 1)
        return {first, {1}};
    const float share = static_cast<float>(steps - first * 2 * to) / static_cast<float>(2 * to);
    return {first, {1 - share, share}};
}

/// Filters each row, and makes it a column.
template <typename Method>
Image filtered_and_turned(const Image& image, const Method& method, int length, bool takes_max) {
    std::vector<Run> runs(length);
    for (int at = 0; at < length; ++at)
        runs[at] = run_of(method, {image.width, length}, at);
    Image result(image.channels, image.height, length);
    for (int c = 0; c < image.channels; ++c)
        for (int y = 0; y < image.height; ++y)
            for (int at = 0; at < length; ++at) {
                const float* value = &image.at(c, y, runs[at].first);
                double total = takes_max ? *value : 0;
                for (const double weight : runs[at].weights)
                    total =
                        takes_max ? std::max<double>(total, *value++) : total + weight * *value++;
                result.at(c, at, y) = static_cast<float>(total);
            }
    return result;
}

template <typename Method>
Image filtered(const Image& image, const Method& method, int width, int height, bool takes_max) {
    return filtered_and_turned(filtered_and_turned(image, method, width, takes_max), method, height,
                               takes_max);
}

Image unfolded(const Image& image, const Unfold& unfold, int width, int height) {
    const int side = unfold.window.side;
    const auto sources = [&](Axis axis, int tap) {
        std::vector<std::optional<int>> positions(axis.to);
        for (int at = 0; at < axis.to; ++at)
            positions[at] = padded_position(window_start(unfold.window, axis, at) + tap, axis.from,
                                            unfold.padding);
        return positions;
    };
    Image result(image.channels * side * side, width, height);
    for (int c = 0; c < result.channels; ++c) {
        const auto rows = sources({image.height, height}, c / side % side);
        const auto columns = sources({image.width, width}, c % side);
        for (int y = 0; y < height; ++y)
            for (int x = 0; rows[y] && x < width; ++x)
                if (const std::optional<int> column = columns[x])
                    result.at(c, y, x) = image.at(c / (side * side), *rows[y], *column);
    }
    return result;
}

Image shuffled_to(const Image& image, int factor, int width, int height) {
    Image result(image.channels / (factor * factor), width, height);
    for (int c = 0; c < result.channels; ++c)
        for (int y = 0; y < height; ++y)
            for (int x = 0; x < width; ++x) {
                const int row = std::min(y, image.height * factor - 1);
                const int column = std::min(x, image.width * factor - 1);
                result.at(c, y, x) =
                    image.at((c * factor + row % factor) * factor + column % factor, row / factor,
                             column / factor);
            }
    return result;
}

} // namespace

int gathered_channels(const Gather& gather, int channels) {
    if (const auto* unfold = std::get_if<Unfold>(&gather.method))
        return channels * unfold->window.side * unfold->window.side;
    const auto* shuffle = std::get_if<Shuffle>(&gather.method);
    if (shuffle && channels % (shuffle->factor * shuffle->factor) != 0)
        fail("{0} channels do not fill blocks of {1}x{1}", channels, shuffle->factor);
    return shuffle ? channels / (shuffle->factor * shuffle->factor) : channels;
}

Image gathered(const Image& image, const Gather::Method& method, int width, int height) {
    return std::visit(
        Overloaded{
            [&](const Shuffle& how) { return shuffled_to(image, how.factor, width, height); },
            [&](const Unfold& how) { return unfolded(image, how, width, height); },
            [&](const Pool& how) {
                return filtered(image, how, width, height, how.kind == Pool::Kind::max);
            },
            [&](const Interpolate& how) { return filtered(image, how, width, height, false); }},
        method);
}

} // namespace upshade
