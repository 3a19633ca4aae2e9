// Networks whose numbers do not suit fp16 or int8, run on pictures that the compiler has not seen.

#include "gpu/accuracy.h"
#include "graph/synthetic.h"
#include "picture/picture_file.h"
#include "read/model.h"
#include "shaders/running.h"
#include "support/networks.h"

#include <algorithm>
#include <array>
#include <cmath>

using namespace upshade;

namespace {

template <typename Shade>
Image drawn(Shade shade) {
    Image picture(1, 29, 18);
    for (int y = 0; y < picture.height; ++y)
        for (int x = 0; x < picture.width; ++x)
            picture.at(0, y, x) = static_cast<float>(shade(x, y));
    return picture;
}

std::vector<Image> hard_pictures() {
    return {drawn([](int x, int) { return x % 2; }),
            drawn([](int x, int y) { return (x + y) % 2; }),
            drawn([](int x, int y) { return x % 2 == 0 && y % 2 == 0; }),
            drawn([](int x, int y) { return (x * x + 3 * y * y + x * y) % 7 < 3; }),
            drawn([](int x, int y) { return (x / 9 + y / 5) % 2; })};
}

/// Holds the shader to the promise, and to the figure that export prints.
void check_promise(const Network& network, Math math, const std::vector<Image>& hard,
                   const Tuning& tuning = {}) {
    INFO("--math " << to_string(math));
    const MpvShader compiled = compile_for_mpv(network, test::with_few_matrices(math, tuning));
    const auto shader = test::gpu()->load(compiled.text);
    const Accuracy ordinary =
        Reference(network, {synthetic_picture(1, 61, 43, 5)}).accuracy_of(*shader);
    CHECK(ordinary.psnr >= required_psnr(math));
    CHECK(ordinary.worst_pixel <= (uses_int8(math) ? 16 : 8));
    const double hardest = Reference(network, hard).accuracy_of(*shader).hard_psnr;
    CHECK(hardest >= (uses_int8(math) ? 42 : 55));
    CHECK(hardest >= compiled.precision.accuracy.lowest_psnr() - 3);
}

/// Two layers around feature maps that are `gain` times their usual size and ride on `offset`.
Network with_features(float gain, float offset, Padding padding, const Operation& activation) {
    std::mt19937 random(1);
    NetworkBuilder builder(Colour::luma);
    Conv first = test::random_conv(random, 1, 4, 3, padding);
    Conv last = test::random_conv(random, 4, 4, 3, padding);
    for (float& weight : first.weights)
        weight *= gain;
    for (float& bias : first.bias)
        bias = bias * gain + offset;
    for (std::size_t i = 0; i < last.weights.size(); ++i) {
        last.weights[i] *= 0.3F / gain;
        last.bias[i / 36] -= last.weights[i] * offset;
    }
    const NodeId features =
        builder.add("activation", activation, {builder.add("first", first, {0})});
    const NodeId result = builder.add("last", last, {features});
    return std::move(builder).finish(result, {2, bilinear(2)});
}

const Tuning small_tiles{{"tile", "16x8"}, {"threads", "64"}};

} // namespace

TEST_CASE("feature maps that are huge, faint or on an offset are mended") {
    const Math math = GENERATE(Math::fp32, Math::fp16, Math::dp4a, Math::matrix);
    NEEDS_MODE(math);
    const auto [gain, offset, padding, activation] =
        GENERATE(std::tuple{1e6F, 0.0F, Padding::zero, Operation(Clip{0, 7e5F})},
                 std::tuple{1e-7F, 0.0F, Padding::edge, Operation(Prelu{{0.2F}})},
                 std::tuple{1.0F, 300.0F, Padding::zero, Operation(Clip{})});
    INFO("gain " << gain << ", offset " << offset);
    check_promise(with_features(gain, offset, padding, activation), math, hard_pictures(),
                  small_tiles);
}

TEST_CASE("a gate on values up to 255 does not overflow, and nothing makes a NaN") {
    const Math math = GENERATE(Math::fp16, Math::matrix_int8);
    NEEDS_MODE(math);
    std::mt19937 random(1);
    NetworkBuilder builder(Colour::luma);
    const auto conv = [&](NodeId input) {
        return builder.add("conv",
                           test::random_conv(random, builder.channels(input), 4, 3, Padding::zero),
                           {input});
    };
    const NodeId scaled = builder.add("scaled", Affine{{255}}, {0});
    const NodeId left = conv(scaled);
    const NodeId gate = builder.add("gate", Multiply{}, {left, conv(scaled)});
    const NodeId last = builder.add("back", Affine{{1e-6F}}, {conv(gate)});
    const Network network = std::move(builder).finish(last, {2, bilinear(2)});
    check_promise(network, math, hard_pictures(), small_tiles);

    // Far beyond any video, and beyond the room that the feature maps were given.
    const Image wild = drawn([](int x, int y) { return (x * y % 3 - 1) * 200; });
    const auto shader = test::gpu()->load(
        compile_for_mpv(network, test::with_few_matrices(math, small_tiles)).text);
    CHECK(std::ranges::all_of(shader->run(wild).values, [](float v) { return std::isfinite(v); }));
}

TEST_CASE("a network that explodes on stripes is held to the other pictures, and stays finite") {
    const Math math = GENERATE(Math::fp32, Math::fp16, Math::dp4a, Math::matrix);
    NEEDS_MODE(math);
    std::mt19937 random(1);
    NetworkBuilder builder(Colour::luma);
    // Only upright stripes of one pixel wake it.
    Conv detector{1, 1, 5, Padding::edge, std::vector<float>(25), {-17.3F}};
    for (int i = 0; i < 25; ++i)
        detector.weights[i] = std::array{1, -2, 2, -2, 1}[i % 5];
    const NodeId woken = builder.add("relu", Clip{}, {builder.add("detector", detector, {0})});
    const NodeId twins =
        builder.add("twins", Conv{2, 1, 1, Padding::edge, {1e5F, 1e5F + 0.1F}}, {woken});
    const NodeId burst =
        builder.add("burst", Conv{4, 2, 1, Padding::edge, {1, 0, 1, -1, -1, 1, 0, 1}}, {twins});
    const NodeId detail =
        builder.add("detail", test::random_conv(random, 1, 4, 3, Padding::edge), {0});
    const NodeId sum = builder.add("sum", Add{}, {burst, detail});
    const Network network = std::move(builder).finish(sum, {2, bilinear(2)});

    const std::vector<Image> hard = hard_pictures();
    Tuning unfolded = small_tiles;
    unfolded["arrangement"] = "1";
    check_promise(network, math, {hard.begin() + 1, hard.end()}, unfolded);
    const MpvShader compiled = compile_for_mpv(network, test::with_few_matrices(math, unfolded));
    CHECK_CONTAINS(to_string(compiled.precision), "on which the network itself is unstable");
    // The upright stripes, at each of their grey levels.
    CHECK(compiled.precision.unstable_pictures <= 14);
    CHECK(compiled.precision.unstable_psnr < 55);
    const Image stripes = test::gpu()->load(compiled.text)->run(hard.front());
    CHECK(std::ranges::all_of(stripes.values, [](float v) { return std::isfinite(v); }));
}

TEST_CASE("int8 has room for what only stripes and checkerboards wake") {
    NEEDS_MODE(Math::dp4a);
    std::mt19937 random(1);
    NetworkBuilder builder(Colour::luma);
    Conv finest{4, 1, 3, Padding::edge, std::vector<float>(36)};
    for (int i = 0; i < 36; ++i)
        finest.weights[i] = (i / 9 + (i < 18 ? i % 9 : i % 3)) % 2 == 0 ? 1 : -1;
    const NodeId features = builder.add("relu", Clip{}, {builder.add("finest", finest, {0})});
    const NodeId mixed =
        builder.add("mixed", test::random_conv(random, 4, 4, 1, Padding::edge), {features});
    const NodeId last = builder.add("weaken", Affine{{0.1F}}, {mixed});
    const Network network = std::move(builder).finish(last, {2, bilinear(2)});
    CHECK(Compiler(network)
              .compile(Target::mpv, {Math::dp4a}, Compiler::Stage::lower)
              ->checked->numerics.int8.size() == 1);
    check_promise(network, Math::dp4a, hard_pictures(), small_tiles);
}

TEST_CASE("trained models keep the promise on text and stripes") {
    const auto [model, math] = GENERATE(std::pair{"cunny-recovered/fast-DS.pickle", Math::dp4a},
                                        std::pair{"onnx/acnet_hdn0.onnx", Math::dp4a},
                                        std::pair{"onnx/arnet_b4_le.onnx", Math::fp16});
    NEEDS_SHARED();
    NEEDS_MODE(math);
    INFO(model);
    std::vector<Image> pictures = hard_pictures();
    for (const char* name : {"text.png", "stripes.png", "extremes.png"})
        pictures.push_back(read_picture(test::shared_dir() / "cases/precision" / name));
    check_promise(load_model((test::shared_dir() / "models" / model).string()), math, pictures,
                  {{"kernel", "looped"}});
}

TEST_CASE("level stripes keep the promise at any grey levels, and either way up") {
    const auto [network, math, winograd] =
        GENERATE(std::tuple{&test::sensitive_to_stripes, Math::fp16, "off"},
                 std::tuple{&test::sensitive_to_stripes, Math::dp4a, "off"},
                 std::tuple{&test::sensitive_to_rare_patterns, Math::fp16, "on"});
    NEEDS_MODE(math);
    INFO(to_string(math) << ", Winograd " << winograd);
    std::vector<Image> pictures;
    for (int inset = 0; inset < 6; ++inset)
        for (const int phase : {0, 1})
            pictures.push_back(
                drawn([&](int, int y) { return (y % 2 == phase ? inset : 255 - inset) / 255.0; }));
    check_promise(
        network(), math, pictures,
        {{"winograd", winograd}, {"kernel", "looped"}, {"tile", "16x8"}, {"threads", "64"}});
}
