#include "graph/convolve.h"
#include "graph/cpu_enlarger.h"
#include "graph/evaluate.h"
#include "graph/reshape.h"
#include "graph/rewrites/rewrites.h"
#include "graph/synthetic.h"
#include "support/networks.h"
#include "support/testing.h"

#include <algorithm>
#include <cmath>
#include <numeric>

using namespace upshade;

namespace {

double sum_of_products(const Image& image, const Conv& conv, int output, int y, int x) {
    double sum = conv.bias[output];
    for (int i = 0; i < conv.inputs; ++i)
        for (int dy = 0; dy < conv.kernel; ++dy)
            for (int dx = 0; dx < conv.kernel; ++dx) {
                const int row = y + dy - conv.kernel / 2;
                const int column = x + dx - conv.kernel / 2;
                const int near_row = std::clamp(row, 0, image.height - 1);
                const int near_column = std::clamp(column, 0, image.width - 1);
                if (conv.padding == Padding::edge || (row == near_row && column == near_column))
                    sum += conv.weight(output, i, dy, dx) * image.at(i, near_row, near_column);
            }
    return sum;
}

} // namespace

TEST_CASE("convolution equals its definition") {
    const int kernel = GENERATE(1, 3, 7);
    const int width = GENERATE(1, 16, 19);
    const Padding padding = GENERATE(Padding::zero, Padding::edge);
    std::mt19937 random(kernel * width);
    const Conv conv = test::random_conv(random, 3, 5, kernel, padding);
    const Image image = synthetic_picture(3, width, 5, 1);
    const Image result = convolve(image, conv);
    double worst = 0;
    for (int o = 0; o < conv.outputs; ++o)
        for (int y = 0; y < image.height; ++y)
            for (int x = 0; x < width; ++x)
                worst = std::max(
                    worst, std::abs(result.at(o, y, x) - sum_of_products(image, conv, o, y, x)));
    CHECK(worst < 1e-5);
}

TEST_CASE("a picture evaluated in pieces equals the whole") {
    const Network network = test::random_chain(1, {.kernel = 5, .padding = Padding::zero});
    const Image picture = synthetic_picture(1, 300, 270, 2);
    const Image whole = evaluate_graph(network.graph(), picture);
    const bool same = evaluate(network, picture).values == whole.values;
    CHECK(same);
}

TEST_CASE("resamplers give known values") {
    Image line(1, 2, 1);
    line.values = {0, 1};
    const auto first_row = [&](const Resampler& resampler) {
        return crop(enlarge(line, resampler), 0, 0, 4, 1).values;
    };
    CHECK(first_row(nearest(2)) == std::vector<float>{0, 0, 1, 1});
    CHECK(first_row(bilinear(2)) == std::vector<float>{0, 0.25F, 0.75F, 1});
    CHECK(first_row(bilinear(2, Alignment::first_pixel)) == std::vector<float>{0, 0.5F, 1, 1});
    CHECK(first_row(bicubic(2, -0.5F))[1] == 0.203125F);
    // Only the taps at 0.25 and 0.75 are inside: 0.27019 / (0.89007 + 0.27019).
    CHECK(std::abs(first_row(lanczos3(2))[1] - 0.23287F) < 1e-5);
}

TEST_CASE("the builder refuses what is not a network") {
    std::mt19937 random(1);
    NetworkBuilder builder(Colour::luma);
    Conv conv = test::random_conv(random, 1, 3, 3, Padding::zero);
    const NodeId first = builder.add("first", conv, {NetworkBuilder::input});
    CHECK_REFUSED(builder.add("second", conv, {first}),
                  "layer 'second': its weights take 1 input channels, but 3 arrive");
    CHECK_REFUSED(builder.add("sum", Add{}, {first, 0}), "3 and 1 channels");
    CHECK_REFUSED(builder.add("act", Prelu{{1, 2}}, {first}), "one slope for each of 3 channels");
    CHECK_REFUSED(builder.add("even", test::random_conv(random, 1, 1, 2, Padding::zero), {0}),
                  "the kernel is 2x2");
    conv.weights[4] = NAN;
    CHECK_REFUSED(builder.add("bad", conv, {0}), "layer 'bad': weight 4 is NaN");
    CHECK_REFUSED(std::move(builder).finish(first, {}),
                  "has 3 channels; a 2x luma network needs 4");
}

TEST_CASE("layers without weights cannot make a network arbitrarily costly") {
    std::mt19937 random(1);
    NetworkBuilder builder(Colour::luma);
    NodeId last = builder.add("wide", test::random_conv(random, 1, 1024, 1, Padding::zero), {0});
    for (int layers = 1; layers < 64; ++layers)
        last = builder.add("tanh", Tanh{}, {last});
    CHECK_REFUSED(builder.add("tanh", Tanh{}, {last}), "more than 65536 channels in all");
}

TEST_CASE("slices give their channels, and no weight is used twice") {
    std::mt19937 random(1);
    const Conv stem = test::random_conv(random, 3, 8, 3, Padding::edge);
    const Conv inner = test::random_conv(random, 8, 8, 3, Padding::zero);
    const Conv last = test::random_conv(random, 17, 3, 3, Padding::zero);
    const Prelu prelu{test::random_values(random, 8, -1, 1)};
    // `take` is a slice, or a convolution that copies the same channels.
    const auto network = [&](bool by_copying) {
        NetworkBuilder builder(Colour::rgb);
        const auto take = [&](NodeId node, int first, int count) {
            std::vector<int> channels(count);
            std::iota(channels.begin(), channels.end(), first);
            return by_copying
                       ? builder.add("take", copying_conv(channels, builder.channels(node)), {node})
                       : builder.add("take", Slice{first, count}, {node});
        };
        const NodeId x = builder.add("prelu", prelu, {builder.add("stem", stem, {0})});
        const NodeId sum = builder.add("sum", Add{}, {x, builder.add("inner", inner, {x})});
        const NodeId gated = builder.add("gated", Multiply{}, {take(sum, 0, 4), take(sum, 4, 4)});
        const NodeId both = builder.add("both", Concat{}, {gated, x, 0});
        const NodeId across = take(take(builder.add("tanh", Tanh{}, {both}), 1, 12), 2, 4);
        const NodeId all = builder.add("all", Concat{}, {sum, gated, across, take(0, 1, 1)});
        const NodeId result = builder.add("last", last, {all});
        return std::move(builder).finish(result, {.scale = 1});
    };
    const Image picture = synthetic_picture(3, 9, 7, 1);
    const Image copied = evaluate(network(true), picture);
    const Graph resolved = simplify(network(false).graph());
    const bool same =
        evaluate(network(false), picture) == copied && evaluate_graph(resolved, picture) == copied;
    CHECK(same);
    CHECK(std::ranges::none_of(resolved, &Node::is<Slice>));
    // But for the copy of the picture's green.
    CHECK(resolved.macs() == 9 * (3 * 8 + 8 * 8 + 17 * 3) + 3);

    NetworkBuilder builder(Colour::rgb);
    CHECK_REFUSED(builder.add("part", Slice{2, 2}, {0}), "2 channels from channel 2 on, but 3");
}

TEST_CASE("a picture is extended to whole blocks and a margin, and unshuffled") {
    Image line(1, 3, 1);
    line.values = {1, 2, 3};
    const auto middle_row = [&](Padding border) {
        return crop(extended(line, {1, 3, border}), 0, 3, 9, 1).values;
    };
    CHECK(middle_row(Padding::reflect) == std::vector<float>{2, 3, 2, 1, 2, 3, 2, 1, 2});
    CHECK(middle_row(Padding::edge) == std::vector<float>{1, 1, 1, 1, 2, 3, 3, 3, 3});
    CHECK(middle_row(Padding::zero) == std::vector<float>{0, 0, 0, 1, 2, 3, 0, 0, 0});
    CHECK(unshuffled(extended(line, {2, 0, Padding::reflect}), 2).values ==
          std::vector<float>{1, 3, 2, 2, 1, 3, 2, 2});
    CHECK(unshuffled(extended(line, {2, 0, Padding::zero}), 2).values ==
          std::vector<float>{1, 3, 2, 0, 0, 0, 0, 0});
}

TEST_CASE("pieces of any size keep to the blocks of an unshuffle") {
    const InputStage input_stage =
        GENERATE(InputStage{2, 0}, InputStage{3, 1}, InputStage{4, 0}, InputStage{1, 2});
    const Network network =
        test::random_chain(1, {.widths = {4}, .scale = 1, .input_stage = input_stage});
    const Image picture = synthetic_picture(1, 59, 47, 2);
    Enlarger enlarger = cpu_enlarger(network);
    const Image whole = enlarger.run(picture);
    enlarger.side = 23;
    const bool same = enlarge_in_pieces(picture, enlarger).values == whole.values;
    CHECK(same);
}
