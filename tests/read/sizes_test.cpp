// Version 3 of the model file. The expected values are PyTorch's.

#include "graph/cpu_enlarger.h"
#include "graph/evaluate.h"
#include "read/reading.h"
#include "support/testing.h"

#include <numeric>

using namespace upshade;
using namespace upshade::test;

namespace {

/// The layers, and then a resize that gives the network the size that it needs.
Network network_with(const std::string& layers, int version = 3) {
    return read_bytes(model_json(
        R"("colour": "luma", "scale": 1)",
        layers +
            R"(, {"op": "channel_sum"}, {"op": "resize", "filter": "nearest", "size": "input"})",
        version));
}

/// Of the layer named "it", for a picture that counts from 0 along its rows.
std::vector<float> values_of(const std::string& layers, int width, int height) {
    Image picture(1, width, height);
    std::iota(picture.values.begin(), picture.values.end(), 0.0F);
    const Network network = network_with(layers);
    std::vector<float> values;
    evaluate_graph(network.graph(), picture, [&](const Evaluation& so_far, NodeId id) {
        Image result = evaluate_node(so_far, id);
        if (network.graph()[id].name == "it")
            values = result.values;
        return result;
    });
    return values;
}

void check_gives(const std::string& layers, int width, int height,
                 const std::vector<float>& expected) {
    INFO(layers);
    CHECK(largest_difference(values_of(layers, width, height), expected) < 1e-5);
}

} // namespace

TEST_CASE("a model file pools") {
    const auto pool = [](const std::string& keys) {
        return R"({"op": "pool", "name": "it", )" + keys + "}";
    };
    check_gives(pool(R"("kind": "max", "window": 2)"), 5, 3, {6, 8});
    check_gives(pool(R"("kind": "max", "window": 2, "ceil": true)"), 5, 3, {6, 8, 9, 11, 13, 14});
    check_gives(pool(R"("kind": "mean", "window": 3, "stride": 2, "pad": 1)"), 3, 2, {2, 3});
    check_gives(pool(R"("kind": "padded_mean", "window": 3, "stride": 2, "pad": 1)"), 3, 2,
                {8 / 9.0F, 12 / 9.0F});
    check_gives(pool(R"("kind": "mean", "size": 1)"), 5, 3, {7});
    check_gives(pool(R"("kind": "max", "size": {"divide": 2})"), 5, 3, {12, 14});
}

TEST_CASE("a model file resizes, pads and shuffles") {
    check_gives(R"({"op": "resize", "name": "it", "filter": "bilinear", "enlarge": 2})", 2, 1,
                {0, 0.25F, 0.75F, 1, 0, 0.25F, 0.75F, 1});
    check_gives(
        R"({"op": "resize", "name": "it", "filter": "bilinear", "align": "corners", "size": 3})", 2,
        2, {0, 0.5F, 1, 1, 1.5F, 2, 2, 2.5F, 3});
    check_gives(R"({"op": "resize", "name": "it", "filter": "nearest", "reduce": 2})", 5, 2,
                {0, 2});
    check_gives(R"({"op": "pad", "name": "it", "pad": [1, 0], "padding": "reflect"})", 2, 2,
                {3, 2, 3, 1, 0, 1, 3, 2, 3});
    check_gives(R"({"op": "unshuffle", "name": "it", "factor": 2})", 4, 2,
                {0, 2, 1, 3, 4, 6, 5, 7});
    check_gives(R"({"op": "unshuffle", "factor": 2}, {"op": "shuffle", "name": "it", "factor": 2})",
                3, 2, {0, 1, 2, 1, 3, 4, 5, 4});
    check_gives(R"({"op": "unfold", "name": "it", "window": 2})", 3, 2, {0, 1, 1, 2, 3, 4, 4, 5});
}

TEST_CASE("a model file convolves with strides, groups and reflection, and after enlarging") {
    const std::string corners =
        R"({"op": "conv", "name": "it", "weight": [[[[100, 0, 0], [0, 0, 0], [0, 0, 1]]]], )";
    check_gives(corners + R"("stride": 2})", 3, 3, {4, 0, 0, 400});
    check_gives(corners + R"("pad": 0})", 4, 3, {10, 111});
    check_gives(corners + R"("padding": "reflect"})", 2, 2, {303, 202, 101, 0});
    check_gives(R"({"op": "conv", "weight": [[[[1]]], [[[2]]]], "bias": [1, 1]},
                   {"op": "conv", "name": "it", "groups": 2, "weight": [[[[3]]], [[[5]]]]})",
                2, 1, {3, 6, 5, 15});
    check_gives(R"({"op": "conv_transpose", "weight": [[[[1, 2], [3, 4]]]], "stride": 2},
                   {"op": "conv", "name": "it", "weight": [[[[0, 0, 1]]]]})",
                2, 1, {0, 1, 2, 0, 0, 3, 4, 0});
}

TEST_CASE("a model file works across channels") {
    const std::string pair =
        R"({"op": "conv", "name": "pair", "weight": [[[[0]]], [[[0]]]], "bias": [-1, 7]}, )";
    check_gives(pair + R"({"op": "layer_norm", "name": "it", "epsilon": 9})", 1, 1, {-0.8F, 0.8F});
    check_gives(pair + R"({"op": "rms_norm", "name": "it", "epsilon": 0})", 1, 1, {-0.2F, 1.4F});
    check_gives(
        pair +
            R"({"op": "channel_sum"}, {"op": "sqrt"}, {"op": "broadcast", "name": "root", "channels": 2},
                          {"op": "divide", "name": "it", "inputs": ["pair", "root"]})",
        1, 1, {-0.4082483F, 2.857738F});
    check_gives(pair + R"({"op": "elu", "name": "it", "alpha": 2})", 1, 1, {-1.2642411F, 7});
    check_gives(pair + R"({"op": "hard_sigmoid", "name": "it"})", 1, 1, {1 / 3.0F, 1});
    check_gives(pair + R"({"op": "hard_swish", "name": "it"})", 1, 1, {-1 / 3.0F, 7});
}

TEST_CASE("a model file with wrong sizes is refused with the layer and the cause") {
    const std::string halved = R"({"op": "pool", "name": "small", "kind": "max", "window": 2})";
    CHECK_REFUSED(network_with(halved, 2), R"('pool' needs "version": 3)");
    CHECK_REFUSED(network_with(halved + R"(, {"op": "add", "inputs": ["input", "small"]})"),
                  "layers[1]: its inputs are 1 and 0.5 times the picture's size");
    CHECK_REFUSED(read_bytes(model_json(R"("colour": "luma", "scale": 1)", halved, 3)),
                  "the last layer 'small' has neither the input's size nor the output's");
    CHECK_REFUSED(network_with(R"({"op": "pool", "kind": "max"})"), R"("size" is missing)");
    CHECK_REFUSED(network_with(R"({"op": "shuffle", "factor": 2})"),
                  "1 channels do not fill blocks of 2x2");
}

TEST_CASE("the limits cover sizes") {
    const std::string eighth = R"({"op": "pool", "kind": "max", "window": 8})";
    CHECK_REFUSED(network_with(eighth + "," + eighth + "," + eighth),
                  "1/512 of the picture's size");
    CHECK_REFUSED(network_with(R"({"op": "resize", "filter": "nearest", "enlarge": 5})"),
                  "5/1 of the picture's size");
    CHECK_REFUSED(network_with(R"({"op": "pool", "kind": "max", "window": 65})"),
                  "expected 1 to 64");
    CHECK_REFUSED(network_with(R"({"op": "pool", "kind": "max", "size": 129})"),
                  "expected 1 to 128");
    CHECK_REFUSED(network_with(R"({"op": "unfold", "window": 33})"), "1024");
    const Network wide = network_with(
        R"({"op": "broadcast", "channels": 1024}, {"op": "resize", "filter": "nearest", "enlarge": 4})");
    CHECK_REFUSED(evaluate(wide, Image(1, 1000, 1000)), "needs the whole picture at once");
}

TEST_CASE("a mean of the whole picture is the same for every part of a large one") {
    Image picture(1, 1100, 700);
    std::fill_n(picture.values.begin(), picture.values.size() / 4, 1.0F);
    const Image result =
        evaluate(network_with(R"({"op": "pool", "kind": "mean", "size": 1})"), picture);
    CHECK(largest_difference(result.values, std::vector(picture.values.size(), 0.25F)) < 1e-6);
}
