// The reader against onnxruntime.

#include "graph/cpu_enlarger.h"
#include "picture/picture_file.h"
#include "read/model.h"
#include "read/onnx/onnx.h"
#include "support/random_graphs.h"
#include "system/files.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstring>

namespace upshade::test {
namespace {

std::vector<float> read_floats(const std::filesystem::path& path) {
    const std::string bytes = read_file(path);
    std::vector<float> values(bytes.size() / sizeof(float));
    std::memcpy(values.data(), bytes.data(), values.size() * sizeof(float));
    return values;
}

/// Relative to the expected value, where that is beyond 1.
double largest_error(const Image& found, const std::vector<float>& expected) {
    REQUIRE(found.values.size() == expected.size());
    double largest = 0;
    for (std::size_t i = 0; i < expected.size(); ++i) {
        const double error =
            std::abs(found.values[i] - expected[i]) / std::max(std::abs(expected[i]), 1.0F);
        largest = std::isnan(error) ? INFINITY : std::max(largest, error);
    }
    return largest;
}

/// Against what reference.py wrote.
double error_at(const Network& network, const std::filesystem::path& stem, int width, int height) {
    Image picture(channel_count(network.colour()), width, height);
    picture.values = read_floats(stem.string() + ".in");
    return largest_error(evaluate(network, picture), read_floats(stem.string() + ".out"));
}

} // namespace

TEST_CASE("published ONNX models give their expected results") {
    NEEDS_SHARED();
    const std::string name = GENERATE("4x16-NVL.onnx", "4xSPANkendata_fp32.onnx",
                                      "ArtCNN_C4F32.onnx", "acnet_hdn0.onnx", "arnet_b4_le.onnx");
    INFO(name);
    const std::string bytes = read_file(shared_dir() / "models/onnx" / name);
    CHECK(looks_like_onnx(bytes));
    const Network network = read_onnx(bytes, {}, {});
    const auto expected = shared_dir() / "expected";
    const Image picture = read_picture(
        expected / (network.colour() == Colour::luma ? "input-luma.png" : "input-rgb.png"));
    const bool computed_in_half = name == "4x16-NVL.onnx";
    CHECK(largest_error(evaluate(network, picture), read_floats(expected / (name + ".f32"))) <
          (computed_in_half ? 5e-3 : 1e-4));
}

TEST_CASE("graphs as PyTorch exports them give PyTorch's results") {
    NEEDS_SHARED();
    const std::string name =
        GENERATE("unshuffle", "unshuffle_padded", "upconv_reflect", "crelu", "chunk",
                 "repeat_anchor", "act_mish", "act_gelu", "clamped_input");
    INFO(name);
    const auto folder = shared_dir() / "cases/models";
    const Network network = read_onnx(read_file(folder / (name + ".onnx")), {}, {});
    CHECK(largest_error(evaluate(network, read_picture(folder / "rgb.png")),
                        read_floats(folder / (name + ".f32"))) < 1e-4);
}

TEST_CASE("SPAN-F, and a model that takes 255 for white, give PyTorch's results") {
    NEEDS_SHARED();
    const auto folder = shared_dir() / "cases/reading";
    const auto error = [&](std::filesystem::path name, const ReadOptions& options) {
        const Network network = load_model((folder / name).string(), options);
        return largest_error(evaluate(network, read_picture(folder / "in.png")),
                             read_floats(folder / name.replace_extension(".f32")));
    };
    CHECK(error("spanf_keys.pth", {}) < 1e-4);
    CHECK(error("range255_rgb.onnx", {.range = 255}) < 1e-4);
    CHECK_REFUSED(error("range255_rgb.onnx", {}), "add --range 255");
}

TEST_CASE("pools, strides, norms and groups as PyTorch exports them agree with onnxruntime") {
    NEEDS_SHARED();
    const std::string name =
        GENERATE("batchnorm", "depthwise", "hardswish", "layernorm", "pooled_gate", "reflect_pad",
                 "rlfn_esa", "squeeze_excite", "unet");
    INFO(name);
    const std::string model = (shared_dir() / "cases/shapes" / (name + ".onnx")).string();
    const Network network = load_model(model);
    // That U-Net is valid only where it can halve the picture.
    const int step = name == "unet" ? 4 : 1;
    const TempDir folder;
    std::vector<std::string> arguments{model, folder.path().string()};
    const auto sides = [step](int i) { return std::pair{40 + i * step, 64 - i * step}; };
    for (int i = 0; i < 8; ++i)
        arguments.push_back(fmt::format("{}x{}", sides(i).first, sides(i).second));
    run_onnx_script("reference.py", arguments);
    for (int i = 0; i < 8; ++i)
        CHECK(error_at(network, folder / arguments[2 + i], sides(i).first, sides(i).second) < 5e-5);
}

TEST_CASE("chroma models agree with onnxruntime, with luma and without") {
    NEEDS_SHARED();
    const auto [name, planes] =
        GENERATE(std::pair{"chroma_2to2.onnx", 2}, std::pair{"chroma_3to2.onnx", 3});
    INFO(name);
    const std::string model = (shared_dir() / "cases/shapes" / name).string();
    const Network network = load_model(model);
    CHECK(network.colour() == Colour::chroma);
    const TempDir folder;
    run_onnx_script("reference.py", {model, folder.path().string(), "13x9"});
    // A model without luma gets the last two of Y, U and V.
    Image picture(3, 13, 9);
    const std::vector<float> input = read_floats(folder / "13x9.in");
    REQUIRE(input.size() == planes * picture.area());
    std::ranges::copy_backward(input, picture.values.end());
    CHECK(largest_error(evaluate(network, picture), read_floats(folder / "13x9.out")) < 5e-5);
}

TEST_CASE("a depthwise layer counts only its own products") {
    NEEDS_SHARED();
    CHECK(load_model((shared_dir() / "cases/shapes/depthwise.onnx").string()).graph().macs() ==
          5088);
}

TEST_CASE("random graphs agree with onnxruntime") {
    constexpr int count = 600;
    const TempDir folder;
    write_random_graphs("random_graphs.py", folder, count);

    for (int seed = 0; seed < count; ++seed) {
        INFO("seed " << seed);
        const std::string stem = (folder / std::to_string(seed)).string();
        const std::string refusal = error_of([&] {
            const Network network = read_onnx(read_file(stem + ".onnx"), {}, {});
            Image picture(channel_count(network.colour()), 13, 9);
            picture.values = read_floats(stem + ".in");
            CHECK(largest_error(evaluate(network, picture), read_floats(stem + ".out")) < 1e-4);
        });
        INFO(refusal);
        CHECK(refusal.empty());
    }
}

TEST_CASE("random graphs that change their size agree with onnxruntime, at odd sizes too") {
    constexpr int count = 400;
    const TempDir folder;
    write_random_graphs("random_sizes.py", folder, count);

    int compared = 0;
    for (int seed = 0; seed < count; ++seed) {
        INFO("seed " << seed);
        const std::string refusal = error_of([&] {
            const Network network =
                read_onnx(read_file(folder / fmt::format("{}.onnx", seed)), {}, {});
            for (const auto& [width, height] : {std::pair{48, 72}, {49, 50}, {51, 59}, {53, 47}}) {
                const std::string stem =
                    (folder / fmt::format("{}-{}x{}", seed, width, height)).string();
                if (!std::filesystem::exists(stem + ".in"))
                    continue;
                INFO(stem);
                CHECK(error_at(network, stem, width, height) < 5e-5);
                ++compared;
            }
        });
        INFO(refusal);
        CHECK(refusal.empty());
    }
    CHECK(compared > 3 * count);
}

} // namespace upshade::test
