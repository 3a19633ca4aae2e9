#include "graph/cpu_enlarger.h"
#include "graph/synthetic.h"
#include "read/convolutions.h"
#include "read/reading.h"
#include "support/testing.h"
#include "system/files.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

using namespace upshade;
using namespace upshade::test;
namespace fs = std::filesystem;

namespace {

const std::string luma_1x = R"("colour": "luma", "scale": 1)";
const std::string relu = R"({"op": "relu"})";

/// What the layers make of a picture of one pixel.
float applied(const std::string& layers, float value, int version = 1) {
    Image pixel(1, 1, 1);
    pixel.values = {value};
    return evaluate(read_bytes(model_json(luma_1x, layers, version)), pixel).values.at(0);
}

} // namespace

TEST_CASE("a kernel filters each colour channel, unflipped, and repeats the edge") {
    const int rows = GENERATE(1, 3, 5);
    const int columns = GENERATE(1, 3, 7);
    const Tensor kernel = random_tensor({rows, columns}, 1);
    std::vector<std::vector<float>> lists;
    for (auto row = kernel.values.begin(); row != kernel.values.end(); row += columns)
        lists.emplace_back(row, row + columns);
    const Image picture = synthetic_picture(3, 17, 12, 1);
    Image expected(3, picture.width, picture.height);
    for (int c = 0; c < 3; ++c)
        for (int y = 0; y < picture.height; ++y)
            for (int x = 0; x < picture.width; ++x)
                for (int i = 0; i < rows * columns; ++i)
                    expected.at(c, y, x) +=
                        kernel.values[i] *
                        picture.at(c, std::clamp(y + i / columns - rows / 2, 0, picture.height - 1),
                                   std::clamp(x + i % columns - columns / 2, 0, picture.width - 1));
    const Network network = read_bytes(fmt::format(R"({{"kernel": {}}})", lists));
    CHECK(largest_difference(evaluate(network, picture).values, expected.values) < 1e-5);
}

TEST_CASE("a kernel takes the options for colour and padding") {
    const Network network =
        read_bytes(R"({"kernel": [[2]]})", {.padding = Padding::zero, .colour = Colour::luma});
    CHECK(operations_of<Conv>(network).at(0).weights == std::vector{2.0F});
    CHECK(operations_of<Conv>(network).at(0).padding == Padding::zero);
}

TEST_CASE("a malformed kernel is refused with the cause") {
    CHECK_REFUSED(read_bytes(R"({"kernel": []})"), "expected a list of rows");
    CHECK_REFUSED(read_bytes(R"({"kernel": [1, 2, 1]})"), "row 1: expected a list of numbers");
    CHECK_REFUSED(read_bytes(R"({"kernel": [[1, 2], [3, 4]]})"), "the kernel is 2x2");
    CHECK_REFUSED(read_bytes(R"({"kernel": [[1], [2, 3], [4]]})"), "row 2: expected as many");
    CHECK_REFUSED(read_bytes(R"({"kernel": [["1"]]})"), "expected a number, found '1'");
    CHECK_REFUSED(read_bytes(R"({"kernel": [[1e39]]})"), "expected a finite number");
    CHECK_REFUSED(read_bytes(R"({"kernel": [[NaN]]})"), "not valid JSON: parse error at line 1");
    CHECK_REFUSED(read_bytes(R"({"kernel": [[1]], "divisor": 2})"), "unknown key 'divisor'");
    CHECK_REFUSED(read_bytes(R"({"weights": 1})"), "this JSON is not a model");
    CHECK_REFUSED(read_bytes(R"({"name": "anime4k/cnn-2x-s", "layers": {"conv2d_tf": {}}})"),
                  "these are weights for WebSR");
}

TEST_CASE("a whole number may be written with a point") {
    const auto with_scale = [](const std::string& scale) {
        return read_bytes(R"({"format": "upshade-model", "version": 1.0, "colour": "luma",
            "layers": [{"op": "conv", "weight": {"shape": [4.0, 1, 1, 1], "data": [1, 2, 3, 4]}}],
            "scale": )" + scale +
                          "}");
    };
    CHECK(with_scale("2.0").output_stage().scale == 2);
    CHECK_REFUSED(with_scale("2.5"), "expected a whole number");
}

TEST_CASE("JSON with a repeated key is refused by name") {
    CHECK_REFUSED(read_bytes(R"({"kernel": [[1]], "k\u0065rnel": [[2]]})"),
                  "the key 'kernel' appears twice");
    CHECK_REFUSED(read_bytes(model_json(luma_1x, R"({"op": "clip", "min": 0, "min": 1})")),
                  "the key 'min' appears twice");
    CHECK_REFUSED(read_bytes(R"({"name": "a", "layers": [{"name": "b"}], "name": "c"})"),
                  "the key 'name' appears twice");
    CHECK(applied(R"({"op": "clip", "min": 1}, {"op": "clip", "min": 2})", 0) == 2);
}

TEST_CASE("a comment in JSON is named, wherever it is") {
    const std::string comment = GENERATE("// sharpen {\r\n", "/* sharpen\n */", "# \"sharp\n");
    const std::string file = R"({"kernel": [[1]], "notice": "https://example.org/#a"})";
    CHECK(read_bytes(file).metadata.notice == "https://example.org/#a");
    CHECK_REFUSED(read_bytes(comment + comment + file), "line 1 has a comment");
    CHECK_REFUSED(read_bytes("\xEF\xBB\xBF\n" + comment + file), "line 2 has a comment");
    CHECK_REFUSED(read_bytes("{\n\n" + comment + file.substr(1)), "line 3 has a comment");
    CHECK_REFUSED(read_bytes(file + comment), "line 1 has a comment");
}

TEST_CASE("Framecast's manifest is read with the floats beside it") {
    const TempDir folder;
    const auto tensors = framecast_tensors();
    const auto files = framecast_files(tensors);
    const auto load = [&] { return load_model((folder / "rt_sr.json").string()); };
    write_file(folder / "rt_sr.json", files.manifest);
    CHECK_REFUSED(load(), "cannot read its weights 'rt_sr.bin'");
    write_file(folder / "rt_sr.bin", files.floats.substr(0, files.floats.size() - 1));
    CHECK_REFUSED(load(), "tensor 'c4.bias': in 'rt_sr.bin': shape [12]");

    write_file(folder / "rt_sr.bin", files.floats);
    CHECK_REFUSED(load_model((folder / "rt_sr.bin").string()), "name 'rt_sr.json'");
    const Network network = load();
    CHECK(holds(network, tensors));
    CHECK(network.colour() == Colour::bgr);
    CHECK(network.output_stage().clamp);
    CHECK(network.output_stage().base->taps == bilinear(2).taps);
    std::vector<Padding> paddings;
    for (const Conv& conv : operations_of<Conv>(network))
        paddings.push_back(conv.padding);
    CHECK(paddings == std::vector{Padding::edge, Padding::zero, Padding::zero, Padding::zero});
}

TEST_CASE("each op of a model file computes what it says") {
    CHECK(applied(relu, -2) == 0);
    CHECK(applied(R"({"op": "clip", "min": -1, "max": 1})", 2) == 1);
    CHECK(applied(R"({"op": "clip", "max": 1})", -2) == -2);
    CHECK(applied(R"({"op": "leaky_relu", "slope": 0.25})", -2) == -0.5F);
    CHECK(applied(R"({"op": "prelu", "slopes": [0.5]})", -2) == -1);
    CHECK(applied(R"({"op": "affine", "scale": 3, "offset": [1]})", 2) == 7);
    CHECK(applied(R"({"op": "sigmoid"})", 0) == 0.5F);
    CHECK(applied(R"({"op": "tanh"})", 2) == std::tanh(2.0F));
    const std::string five = R"({"op": "affine", "name": "a", "offset": 3}, )";
    CHECK(applied(five + R"({"op": "add", "inputs": ["a", "input"]})", 2) == 7);
    CHECK(applied(five + R"({"op": "multiply", "inputs": ["a", "input"]})", 2) == 10);
    CHECK(applied(five + R"({"op": "concat", "inputs": ["a", "input"]},
                            {"op": "conv", "weight": [[[[10]], [[1]]]], "bias": [100]})",
                  2) == 152);
}

TEST_CASE("the ops of version 2 compute what PyTorch does, and need that version") {
    const std::vector<std::pair<std::string, float>> at_minus_two{
        {"silu", -0.2384058F},      {"mish", -0.2525015F},    {"gelu", -0.0455003F},
        {"gelu_tanh", -0.0454023F}, {"softplus", 0.1269280F}, {"erf", -0.9953223F}};
    for (const auto& entry : at_minus_two) {
        const std::string layer = R"({"op": ")" + entry.first + "\"}";
        INFO(layer);
        CHECK(std::abs(applied(layer, -2, 2) - entry.second) < 1e-6);
        CHECK_REFUSED(applied(layer, -2), R"(' needs "version": 2)");
    }
    CHECK(applied(R"({"op": "conv", "weight": [[[[1]]], [[[2]]], [[[3]]]]},
                     {"op": "slice", "first": 1, "count": 1})",
                  5, 2) == 10);
}

TEST_CASE("a model file of version 2 states its input stage and any base") {
    const auto read = [](const std::string& keys, int version = 2) {
        return read_bytes(model_json(luma_1x + ", " + keys, relu, version));
    };
    const InputStage input_stage =
        read(R"("unshuffle": 3, "margin": 7, "border": "edge")").input_stage();
    CHECK(std::tuple(input_stage.unshuffle, input_stage.margin, input_stage.border) ==
          std::tuple(3, 7, Padding::edge));
    const Network filtered = read(R"("base": {"taps": [[1, 2, 3]], "renormalise": true})");
    CHECK(filtered.output_stage().base->taps == std::vector<std::vector<float>>{{1, 2, 3}});
    CHECK(filtered.output_stage().base->renormalise);

    CHECK_REFUSED(read(R"("margin": 7)", 1), R"("margin" needs "version": 2)");
    CHECK_REFUSED(read(R"("margin": 65)"), R"("margin": expected 0 to 64, found 65)");
    CHECK_REFUSED(read(R"("base": {"taps": [[1, 2]]})"), "1 lists of an odd length up to 7");
    CHECK_REFUSED(read(R"("base": {"taps": [[1, 0, 1]], "renormalise": true})"),
                  "cannot be renormalised");
    CHECK_REFUSED(
        read_bytes(model_json(R"("colour": "luma", "scale": 4, "unshuffle": 2)", relu, 2)),
        "needs a pixel shuffle of 8; the limit is 4");
}

TEST_CASE("a model file that the first release wrote keeps its meaning") {
    const Network network =
        load_model((source_dir() / "tests/read/model-format-1/model.json").string());
    Image picture(1, 2, 1);
    picture.values = {0, 1};
    // As that release computed it.
    CHECK(largest_difference(evaluate(network, picture).values,
                             {-0.090069F, 0.370177F, 0.665999F, 0.990996F, -0.129510F, 0.255257F,
                              0.684220F, 1.092247F}) < 1e-5);
    CHECK(network.metadata.notice == "Random weights.");
    CHECK(operations_of<Conv>(network).back().input_ranges == std::vector(4, 1.0F));
}

TEST_CASE("a model file states its head, credit, padding and int8 ranges") {
    const std::string conv =
        R"({"op": "conv", "weight": )" + inline_tensor(random_tensor({3, 3, 3, 3}, 1));
    const std::string last =
        R"({"op": "conv", "weight": )" + inline_tensor(random_tensor({27, 3, 1, 1}, 2));
    const std::string file = model_json(
        R"("author": "A", "licence": "L", "notice": "N\nM", "colour": "ycbcr", "scale": 3,
           "base": "lanczos3", "clamp": true, "padding": "edge")",
        conv + R"(, "input_ranges": [1, 2, 3]}, )" + last + R"(, "padding": "zero"})");
    const Network network = read_bytes(file);
    CHECK(network.colour() == Colour::ycbcr);
    CHECK(network.output_stage().base->taps == lanczos3(3).taps);
    CHECK(network.output_stage().clamp);
    CHECK(network.metadata.author + network.metadata.licence + network.metadata.notice == "ALN\nM");
    const auto convs = operations_of<Conv>(network);
    CHECK(convs[0].input_ranges == std::vector<float>{1, 2, 3});
    CHECK(convs[0].padding == Padding::edge);
    CHECK(convs[1].padding == Padding::zero);

    const Network overridden = read_bytes(file, {.padding = Padding::edge, .colour = Colour::bgr});
    CHECK(operations_of<Conv>(overridden)[1].padding == Padding::edge);
    CHECK(overridden.colour() == Colour::bgr);
    CHECK_REFUSED(read_bytes(file, {.colour = Colour::luma}),
                  "--colour luma means 1 channel, but the network takes 3");
}

TEST_CASE("a transposed convolution equals its definition") {
    const int stride = GENERATE(1, 2, 3, 4);
    const int kernel = GENERATE(4, 5, 9);
    const int top = GENERATE(0, 1, 4);
    const auto axis = [&](int size, int before) {
        const int rest = size - before - stride;
        return TransposedAxis{before, std::max(rest, 0), std::max(-rest, 0)};
    };
    const Tensor weight = random_tensor({3, 3, kernel, kernel - 2}, 1);
    const std::vector<float> bias{1, 2, 3};
    NetworkBuilder builder(Colour::rgb);
    const NodeId result = builder.add(
        "up", conv_from_transposed(weight, bias, stride, axis(kernel, top), axis(kernel - 2, 1)),
        {0});
    const Image picture = synthetic_picture(3, 7, 6, 1);
    const Network network = std::move(builder).finish(result, {stride});
    CHECK(largest_difference(evaluate(network, picture).values,
                             scatter(picture, weight, bias, stride, top, 1).values) < 1e-5);
}

TEST_CASE("after a transposed convolution, values for each channel apply to the large picture") {
    const Tensor weight = random_tensor({3, 3, 4, 4}, 1);
    const std::string up =
        R"({"op": "conv_transpose", "name": "up", "stride": 2, "crop": 1, "weight": )" +
        inline_tensor(weight) + "}, ";
    const auto read = [&](const std::string& next, char scale = '2') {
        return read_bytes(
            model_json(std::string(R"("colour": "rgb", "scale": )") + scale, up + next));
    };
    const Image picture = synthetic_picture(3, 7, 6, 1);
    CHECK(largest_difference(
              evaluate(read(R"({"op": "affine", "offset": [1, 2, 3]})"), picture).values,
              scatter(picture, weight, {1, 2, 3}, 2, 1, 1).values) < 1e-5);
    CHECK_REFUSED(read(R"({"op": "conv"})"), R"(transposed convolution needs "version": 3)");
    CHECK_REFUSED(read(R"({"op": "add", "inputs": ["up", "input"]})"),
                  "are 2 and 1 times the picture's size");
    CHECK_REFUSED(read(relu, '3'), R"(has stride 2, but "scale" is 3)");
    CHECK_REFUSED(conv_from_transposed(weight, {}, 2, {}, {}), "2 times the input +2 pixels");
}

TEST_CASE("a malformed model file is refused with the place and the cause") {
    const auto keys = [](const std::string& text) { return read_bytes(model_json(text, relu)); };
    const auto layers = [](const std::string& text) {
        return read_bytes(model_json(luma_1x, text));
    };
    CHECK_REFUSED(read_bytes(R"({"format": "upshade-model", "version": 4, "new": 1})"),
                  "is of version 4, and this upshade reads up to version 3");
    CHECK_REFUSED(read_bytes(R"({"format": "other"})"), "expected 'upshade-model', found 'other'");
    CHECK_REFUSED(keys(R"("scale": 1)"), R"("colour" is missing)");
    CHECK_REFUSED(keys(R"("colour": "luma", "scale": 5)"), R"("scale": expected 1 to 4, found 5)");
    CHECK_REFUSED(keys(R"("colour": "luma", "scale": 2)"), "a 2x luma network needs 4");
    CHECK_REFUSED(keys(luma_1x + R"(, "license": "MIT")"), "unknown key 'license'");
    CHECK_REFUSED(keys(luma_1x + R"(, "base": "cubic")"), "bilinear or lanczos3, found 'cubic'");
    CHECK_REFUSED(layers(""), "a list of one layer or more");
    CHECK_REFUSED(layers(relu + R"(, {"op": "selu"})"), "layers[1]: unknown op 'selu'");
    CHECK_REFUSED(layers(R"({"op": "relu", "max": 6})"), "layers[0]: unknown key 'max'");
    CHECK_REFUSED(layers(R"({"op": "prelu"})"), R"("slopes" is missing)");
    CHECK_REFUSED(layers(R"({"op": "relu", "name": "input"})"), "'input' is already in use");
    CHECK_REFUSED(layers(R"({"op": "relu", "name": "a", "inputs": ["a"]})"), "an earlier layer");
    CHECK_REFUSED(layers(R"({"op": "conv", "weight": "w"})"), R"(names no "weights" file)");
    CHECK_REFUSED(layers(R"({"op": "conv", "weight": [[1], [1, 2]]})"), "expected a list of 1");
    CHECK_REFUSED(layers(R"({"op": "conv", "weight": [1]})"), "expected four axes");
    CHECK_REFUSED(layers(R"({"op": "conv", "weight": {"shape": [1, 1, 3, 3], "data": [1]}})"),
                  R"("weight": shape [1, 1, 3, 3] takes 9 values, found 1)");
}

TEST_CASE("a model file reads weights from its own folder and nowhere else") {
    const TempDir root;
    const fs::path folder = root / "model";
    fs::create_directories(folder / "below");
    const NamedTensors tensors{{"up.weight", random_tensor({1, 1, 3, 3}, 1)},
                               {"up.bias", random_tensor({1}, 2)}};
    write_file(folder / "w.pth", torch_file(prefixed("params.module.", tensors)));
    write_file(folder / "below/w.safetensors", safetensors_file(tensors));
    write_file(folder / "lfs.pth", "version https://git-lfs.github.com/spec/v1\n");
    write_file(root / "model-2.pth", torch_file(tensors));
    fs::create_symlink("w.pth", folder / "inside.pth");
    fs::create_symlink("../model-2.pth", folder / "outside.pth");
    fs::create_directory_symlink("..", folder / "up");
    const auto load = [&](const std::string& weights, const std::string& bias = "up.bias") {
        write_file(folder / "m.json",
                   model_json(luma_1x + R"(, "weights": ")" + weights + '"',
                              R"({"op": "conv", "weight": "up.weight", "bias": ")" + bias + "\"}"));
        return load_model((folder / "m.json").string());
    };
    for (const char* name : {"w.pth", "./w.pth", "below/w.safetensors", "inside.pth"})
        CHECK(holds(load(name), tensors));
    for (const std::string& name :
         std::vector<std::string>{"../model-2.pth", "outside.pth", "up/model-2.pth",
                                  (root / "model-2.pth").generic_string()})
        CHECK_REFUSED(load(name), "outside the model's folder");
    CHECK_REFUSED(load("w.pth\\u0000x"), "is not a file name");
    CHECK_REFUSED(load("lfs.pth"), "'lfs.pth': expected weights, found a Git LFS pointer");
    CHECK_REFUSED(load("w.pth", "b"), "tensor 'b' is missing; the file holds 'params.up.bias'");
}
