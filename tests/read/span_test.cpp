#include "graph/convolve.h"
#include "graph/cpu_enlarger.h"
#include "graph/synthetic.h"
#include "read/convolutions.h"
#include "read/reading.h"
#include "support/testing.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

using namespace upshade;
using namespace upshade::test;

namespace {

template <typename Function>
Image pointwise(Image a, const Image& b, Function function) {
    std::ranges::transform(a.values, b.values, a.values.begin(), function);
    return a;
}

/// SPAN as it is trained, branch by branch, up to its pixel shuffle.
Image trained_span(const NamedTensors& list, const Image& picture) {
    const std::map<std::string, Tensor> tensors(list.begin(), list.end());
    const auto conv = [&](const std::string& name, const Image& x) {
        return convolve(x, conv_from(tensors.at(name + ".weight"),
                                     tensors.at(name + ".bias").values, Padding::zero));
    };
    const auto branches = [&](const std::string& name, const Image& x) {
        Image chain = pad(x, 1, Padding::zero);
        for (const char* part : {".conv.0", ".conv.1", ".conv.2"})
            chain = conv(name + part, chain);
        return pointwise(crop(chain, 1, 1, x.width, x.height), conv(name + ".sk", x), std::plus{});
    };
    const auto silu = [](const Image& x) {
        return pointwise(x, x, [](float v, float) { return v / (1 + std::exp(-v)); });
    };
    std::vector<Image> stages{branches("conv_1", picture)};
    Image inner;
    for (int block = 1; block <= 6; ++block) {
        const std::string name = fmt::format("block_{}.", block);
        inner = silu(branches(name + "c1_r", stages.back()));
        const Image third = branches(name + "c3_r", silu(branches(name + "c2_r", inner)));
        stages.push_back(pointwise(third, stages.back(), [](float v, float x) {
            return (v + x) * (1 / (1 + std::exp(-v)) - 0.5F);
        }));
    }
    Image joined(4 * inner.channels, picture.width, picture.height);
    auto end = joined.values.begin();
    for (const Image& part : {stages[0], branches("conv_2", stages[6]), stages[1], inner})
        end = std::ranges::copy(part.values, end).out;
    return conv("upsampler.0", conv("conv_cat", joined));
}

NamedTensors without_norm(NamedTensors tensors) {
    tensors.emplace_back("no_norm", Tensor{{1}, {0}});
    return tensors;
}

} // namespace

TEST_CASE("SPAN is folded from the branches that it was trained with") {
    const bool normalised = GENERATE(false, true);
    NamedTensors tensors = span_tensors(2, 1);
    // Keeps the activations near 1.
    for (auto& [name, tensor] : tensors)
        for (float& value : tensor.values)
            value *= normalised && (name == "conv_1.sk.weight" || name == "conv_1.conv.0.weight")
                         ? 0x1p-7F
                     : name.ends_with("conv.1.weight") ? 0.25F
                                                       : 1;
    const Image picture = synthetic_picture(3, 9, 7, 1);
    Image seen = picture;
    for (int c = 0; normalised && c < 3; ++c)
        for (float& value : seen.plane(c))
            value = (value - std::array{0.4488F, 0.4371F, 0.4040F}[c]) * 255;
    const Image expected = trained_span(tensors, seen);

    const NamedTensors saved = normalised ? tensors : without_norm(tensors);
    for (const auto& file : {torch_file(prefixed("params_ema.", saved)), safetensors_file(saved)})
        CHECK(largest_difference(evaluate(read_bytes(file), picture).values, expected.values) <
              1e-4);
}

TEST_CASE("SPAN's scale comes from its last layer") {
    const int scale = GENERATE(2, 3, 4);
    CHECK(read_bytes(torch_file(span_tensors(2, scale))).output_stage().scale == scale);
}

TEST_CASE("a SPAN network that was saved folded is read as it is") {
    NamedTensors tensors = span_tensors();
    std::erase_if(tensors, [](const auto& entry) {
        return entry.first.find(".sk.") != std::string::npos ||
               entry.first.find(".conv.") != std::string::npos;
    });
    CHECK(holds(read_bytes(torch_file(without_norm(tensors))), tensors));
}

TEST_CASE("a broken SPAN network, or a relative, is refused with the cause") {
    CHECK_REFUSED(read_bytes(torch_file(without(span_tensors(), "block_4.c2_r.conv.1"))),
                  "tensor 'block_4.c2_r.conv.1.weight' is missing");
    const auto with = [](const std::string& name, const Shape& shape) {
        NamedTensors tensors = without(span_tensors(), name);
        tensors.emplace_back(name, random_tensor(shape, 1));
        return read_bytes(torch_file(tensors));
    };
    CHECK_REFUSED(with("block_7.c1_r.sk.weight", {2, 2, 1, 1}), "is no part of a SPAN network");
    CHECK_REFUSED(with("conv_2.conv.1.weight", {4, 3, 3, 3}),
                  "layer 'conv_2.conv.1': expected a 3x3 kernel over 4 channels and 4 biases");
    CHECK_REFUSED(with("conv_2.sk.bias", {3}), "and 2 biases, found 1x1 over 2 and 3");
}

TEST_CASE("SPAN-F is read, with its first layer in groups") {
    NamedTensors tensors{{"conv_near.weight", random_tensor({12, 1, 3, 3}, 1)},
                         {"conv_cat.weight", random_tensor({2, 16, 1, 1}, 2)},
                         {"conv_2.eval_conv.weight", random_tensor({12, 2, 3, 3}, 3)}};
    for (int layer = 0; layer < 15; ++layer)
        tensors.emplace_back(
            fmt::format("block_{}.c{}_r.eval_conv.weight", layer / 3 + 1, layer % 3 + 1),
            random_tensor({2, layer == 0 ? 3 : 2, 3, 3}, layer));
    const Network network = read_bytes(torch_file(tensors));
    CHECK(network.output_stage().scale == 2);
    CHECK(operations_of<Sigmoid>(network).size() == 5 * 2 + 4);
    const Conv grouped = operations_of<Conv>(network).front();
    CHECK(grouped.weight(5, 1, 0, 2) == tensors[0].second.values[5 * 9 + 2]);
    CHECK(grouped.weight(5, 0, 0, 2) == 0);
}
