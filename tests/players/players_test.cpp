#include "support/players.h"

#include "compile/compile.h"
#include "graph/cpu_enlarger.h"
#include "graph/synthetic.h"
#include "read/model.h"
#include "support/hooks.h"
#include "support/networks.h"
#include "support/pictures.h"
#include "support/sketch.h"
#include "support/testing.h"
#include "system/files.h"

#include <cmath>

#define NEEDS_PLAYERS() NEEDS(test::have_players(), "mpv, ffmpeg and xvfb-run")

using namespace upshade;
using test::play;
using test::Playback;
using test::Player;
using test::turned;

namespace {

const Player gpu{"gpu"};
const Player gpu_next{"gpu-next"};

const Player android{"gpu", "opengl", "ES 3.0"};
const Player macos{"gpu", "opengl", "4.1"};
const CompileOptions fragment{Math::fragment};

/// Software drivers take long to compile anything wider.
const test::ChainShape narrow{.widths = {4, 4}};

/// A random network, and its shader in a file.
struct Exported {
    explicit Exported(const test::ChainShape& shape = narrow, const CompileOptions& options = {})
        : network(test::random_chain(1, shape)), text(compile_for_mpv(network, options).text) {
        write_file(path, text);
    }

    Network network;
    std::string text;
    test::TempDir folder;
    std::filesystem::path path = folder / "shader.glsl";
};

/// It leaves flat areas as they are, as a trained network does.
Network sharpener(Colour colour) {
    const int colours = channel_count(colour);
    NetworkBuilder builder(colour);
    Conv conv{4 * colours, colours, 3, Padding::edge, std::vector<float>(36 * colours * colours)};
    for (int output = 0; output < conv.outputs; ++output)
        for (int tap = 0; tap < 9; ++tap)
            conv.weight(output, output / 4, tap / 3, tap % 3) = tap == 4 ? 0.8F : -0.1F;
    const NodeId last = builder.add("sharpen", conv, {0});
    return std::move(builder).finish(last, {2, bilinear(2)});
}

/// Its sides are no multiple of any tile's.
Image test_video(int channels = 1) {
    return synthetic_picture(channels, 70, 46, 1);
}

void check_shows(const Player& player, const Playback& playback, const Image& expected,
                 double least = test::screenshot_psnr) {
    INFO(player.output << " on " << player.api << " " << player.version);
    const Image shown = play(player, playback);
    REQUIRE(shown.width == expected.width);
    REQUIRE(shown.height == expected.height);
    CHECK(psnr(shown, expected) >= least);
}

} // namespace

TEST_CASE("a player without the shader is far from the network, and a broken shader is noticed") {
    NEEDS_PLAYERS();
    CHECK(psnr(play(gpu_next, {test_video()}),
               evaluate(test::random_chain(1, narrow), test_video())) < 35);
    const test::TempDir folder;
    write_file(folder / "broken.glsl", test::doubling_shader("LUMA", "undeclared"));
    for (const Player& player : {gpu_next, Player{"ffmpeg"}})
        CHECK_REFUSED(play(player, {test_video(), {folder / "broken.glsl"}}), "undeclared");
}

TEST_CASE("one fp16 file works in every player") {
    NEEDS_PLAYERS();
    const Exported shader;
    for (const Player& player : test::all_players())
        check_shows(player, {test_video(), {shader.path}}, evaluate(shader.network, test_video()));
}

TEST_CASE("fp16 computes in halves on Vulkan, however the player's libplacebo was built") {
    NEEDS_PLAYERS();
    const Exported shader;
    std::string probing = shader.text;
    probing.insert(probing.find("void hook()"), "real4 only_halves(f16vec4 v) { return v; }\n");
    write_file(shader.path, probing);
    for (const Player& player : {gpu, gpu_next, Player{"ffmpeg"}})
        check_shows(player, {test_video(), {shader.path}}, evaluate(shader.network, test_video()));
}

TEST_CASE("packed 4:4:4 video keeps its colours, and is enlarged") {
    NEEDS_PLAYERS();
    // The network is given this format's alpha, which it leaves flat.
    const test::TempDir folder;
    const Math math = GENERATE(Math::fp16, Math::fragment);
    write_file(folder / "shader.glsl", compile_for_mpv(sharpener(Colour::luma), {math}).text);
    const Playback packed{.picture = test_video(3),
                          .shaders = {folder / "shader.glsl"},
                          .options = {"--vf=format=ayuv64"}};
    for (const Player& player : {gpu, gpu_next})
        check_shows(player, packed, enlarge(test_video(3), bicubic(2, -0.5F)), 45);
}

TEST_CASE("several passes with a texture of weights work in every player") {
    NEEDS_PLAYERS();
    CompileOptions options;
    options.tuning = {{"fuse", "1"}, {"kernel", "looped"}};
    const Exported shader({.widths = {16, 16, 16}}, options);
    REQUIRE(shader.text.find("//!TEXTURE") != std::string::npos);
    REQUIRE(shader.text.find("//!SAVE") != std::string::npos);
    for (const Player& player : test::all_players())
        check_shows(player, {test_video(), {shader.path}}, evaluate(shader.network, test_video()));
}

TEST_CASE("rotated and flipped video is enlarged right") {
    NEEDS_PLAYERS();
    CompileOptions options;
    options.tuning = {{"fuse", "2"}};
    const Exported shader(narrow, options);
    // gpu turns the video before the hooks, and gpu-next after them.
    for (const int turns : {1, 2, 3})
        check_shows(gpu,
                    {.picture = test_video(), .shaders = {shader.path}, .rotation = 90 * turns},
                    evaluate(shader.network, turned(test_video(), turns)));
    check_shows(gpu_next, {.picture = test_video(), .shaders = {shader.path}, .rotation = 90},
                turned(evaluate(shader.network, test_video()), 1));

    const Image upright = test_video();
    Image flipped = upright;
    for (int y = 0; y < flipped.height; ++y)
        std::copy_n(&upright.at(0, y, 0), flipped.width, &flipped.at(0, flipped.height - 1 - y, 0));
    check_shows(gpu, {.picture = upright, .shaders = {shader.path}, .options = {"--vf=vflip"}},
                evaluate(shader.network, flipped));
}

TEST_CASE("a shader that skips calm areas finds the detail in every player, and in turned video") {
    NEEDS_PLAYERS();
    const Network network = load_model("tiny");
    Image video = test::partly_calm_picture(1, 126, 70, 1);
    paste(synthetic_picture(1, 30, 20, 1), video, 85, 42);
    const test::TempDir folder;
    const auto exported = [&](Math math, const Tuning& tuning) {
        auto path = folder / fmt::format("{}.glsl", to_string(math));
        write_file(path, compile_for_mpv(network, {.math = math, .tuning = tuning}).text);
        return path;
    };
    const auto compute = exported(Math::fp16, {{"skip", "always"}, {"kernel", "looped"}});
    const auto fragments = exported(Math::fragment, {{"skip", "always"}});
    const Image expected = evaluate(network, video);
    // The filter alone would be far off.
    REQUIRE(psnr(enlarge(video, bicubic(2, -0.5F)), expected) < 52);

    for (const Player& player : {Player{"gpu", "opengl"}, Player{"ffmpeg"}})
        check_shows(player, {video, {compute}}, expected);
    for (const Player& player : {android, macos})
        check_shows(player, {video, {fragments}}, expected);
    const Playback turned_video{.picture = video, .shaders = {compute}, .rotation = 90};
    check_shows(gpu, turned_video, evaluate(network, turned(video, 1)));
    check_shows(gpu_next, turned_video, turned(expected, 1));
}

TEST_CASE("an unshuffled network finds the picture's size and its last blocks in every player") {
    NEEDS_PLAYERS();
    CompileOptions options;
    options.tuning = {{"fuse", "1"}};
    // Blocks of 4 divide neither side.
    const Exported shader({.widths = {4}, .scale = 1, .input_stage = {4, 1}}, options);
    Playback playback{.picture = test_video(), .shaders = {shader.path}, .zoom = 1};
    for (const Player& player : {gpu_next, Player{"gpu", "opengl"}})
        check_shows(player, playback, evaluate(shader.network, test_video()));
    playback.rotation = 90;
    check_shows(gpu, playback, evaluate(shader.network, turned(test_video(), 1)));
}

TEST_CASE("a network that pools and takes a mean of the whole picture works in every player") {
    NEEDS_PLAYERS();
    const Math math = GENERATE(Math::fp16, Math::fragment);
    const Network network = test::pooling_network();
    const test::TempDir folder;
    write_file(folder / "shader.glsl", compile_for_mpv(network, {math}).text);
    Playback playback{test_video(), {folder / "shader.glsl"}};
    for (const Player& player : test::all_players())
        check_shows(player, playback, evaluate(network, test_video()));
    playback.rotation = 90;
    check_shows(gpu, playback, evaluate(network, turned(test_video(), 1)));
}

TEST_CASE("a network that was read from a shader keeps its OFFSET") {
    NEEDS_PLAYERS();
    NEEDS_SHARED();
    const auto original = test::shared_dir() / "cases/reading/offset_cnn.glsl";
    const Network network = load_model(original.string());
    const test::TempDir folder;
    write_file(folder / "shader.glsl",
               compile_for_mpv(network, {GENERATE(Math::fp16, Math::fragment)}).text);
    std::string unshifted = read_file(original);
    write_file(folder / "unshifted.glsl", unshifted.replace(unshifted.find("//!OFFSET"), 3, "// "));
    // A player may ignore an OFFSET unless it resizes the picture with a filter.
    // With Lanczos, --vo=gpu in mpv 0.35 reads uninitialised weights, and at times draws black.
    const auto with = [](const std::filesystem::path& shader) {
        return Playback{.picture = test_video(),
                        .shaders = {shader},
                        .zoom = 3,
                        .options = {"--scale=catmull_rom"}};
    };
    for (const Player& player : {gpu, gpu_next}) {
        const Image shown = play(player, with(original));
        CHECK(psnr(shown, play(player, with(folder / "unshifted.glsl"))) < 40);
        check_shows(player, with(folder / "shader.glsl"), shown);
    }
}

TEST_CASE("10-bit video is scaled before the network sees it") {
    NEEDS_PLAYERS();
    const Exported shader;
    Image picture = test_video();
    for (float& value : picture.values)
        value = std::round(value * 1023) / 1023;
    for (const Player& player : {gpu, gpu_next})
        check_shows(player, {.picture = picture, .shaders = {shader.path}, .bits = 10},
                    evaluate(shader.network, picture));
}

TEST_CASE("an RGB model enlarges colour and keeps alpha") {
    NEEDS_PLAYERS();
    const Exported shader({Colour::rgb, {4}});
    for (const Player& player : {gpu, gpu_next})
        check_shows(player, {test_video(3), {shader.path}},
                    evaluate(shader.network, test_video(3)));

    // A slope comes out of any enlarging filter alike.
    Image picture = test_video(3);
    picture.channels = 4;
    for (int y = 0; y < picture.height; ++y)
        for (int x = 0; x < picture.width; ++x)
            picture.values.push_back(static_cast<float>(60 + x + 2 * y) / 255);
    Image alpha(1, picture.width, picture.height);
    std::ranges::copy(picture.plane(3), alpha.values.begin());
    const auto reveal = shader.folder / "reveal.glsl";
    write_file(reveal, "//!HOOK MAIN\n//!BIND HOOKED\n"
                       "vec4 hook() { return vec4(HOOKED_tex(HOOKED_pos).aaa, 1.0); }\n");
    for (const Player& player : {gpu, gpu_next})
        check_shows(player, {picture, {shader.path, reveal}},
                    with_channels(enlarge(alpha, bilinear(2)), 3), 50);
}

TEST_CASE("a white disc on a transparent ground gets no outline, and does not vanish") {
    NEEDS_PLAYERS();
    // Grey with alpha is one plane, which a luma model is given. Its first texel is transparent.
    const auto [colour, channels] = GENERATE(std::pair{Colour::rgb, 4}, std::pair{Colour::luma, 2});
    const Math math = GENERATE(Math::fp16, Math::fragment);
    const Network network = sharpener(colour);
    INFO(to_string(colour) << " " << to_string(math));
    const test::TempDir folder;
    write_file(folder / "shader.glsl", compile_for_mpv(network, {math}).text);

    Image disc(channels, 40, 30);
    for (int y = 0; y < disc.height; ++y)
        for (int x = 0; x < disc.width; ++x) {
            const float alpha = std::clamp(10.5F - std::hypot(x - 20.0F, y - 15.0F), 0.0F, 1.0F);
            for (int c = 0; c < channels; ++c)
                disc.at(c, y, x) = c == channels - 1 ? alpha : std::ceil(alpha);
        }
    const auto over = [&](const char* background) {
        return play(gpu, {.picture = disc,
                          .shaders = {folder / "shader.glsl"},
                          .options = {"--alpha=blend", std::string("--background=") + background}});
    };
    CHECK(std::ranges::min(over("1/1/1").values) > 1 - 3.0F / 255);
    const Image on_black = over("0/0/0");
    CHECK(on_black.at(0, 30, 40) > 0.99F);
    CHECK(on_black.at(0, 2, 2) < 0.01F);
}

TEST_CASE("an RGB model sees video's colours clipped to 0..1") {
    NEEDS_PLAYERS();
    const Network network = sharpener(Colour::rgb);
    const test::TempDir folder;
    write_file(folder / "shader.glsl", compile_for_mpv(network, {}).text);
    // As far out of range as white text on red is in 4:2:0 video.
    write_file(folder / "stretch.glsl",
               "//!HOOK MAIN\n//!BIND HOOKED\n"
               "vec4 hook() { return vec4(HOOKED_tex(HOOKED_pos).rgb * 2.0 - 0.25, 1.0); }\n");
    Image clipped = test_video(3);
    for (float& value : clipped.values)
        value = std::clamp(value * 2 - 0.25F, 0.0F, 1.0F);
    for (const Player& player : {gpu, gpu_next})
        check_shows(player, {test_video(3), {folder / "stretch.glsl", folder / "shader.glsl"}},
                    evaluate(network, clipped));
}

TEST_CASE("a file listed twice gives 4x, and runs once in a 2x window") {
    NEEDS_PLAYERS();
    const Exported shader;
    const Image once = evaluate(shader.network, test_video());
    for (const Player& player : {gpu, gpu_next}) {
        check_shows(player, {test_video(), {shader.path, shader.path}, 4},
                    evaluate(shader.network, once));
        check_shows(player, {test_video(), {shader.path, shader.path}, 2}, once);
    }
}

TEST_CASE("the option --when decides from which zoom on the shader runs") {
    NEEDS_PLAYERS();
    CompileOptions options;
    options.when = 2.5;
    const Exported late(narrow, options);
    const Exported usual;
    options.when.reset();
    const Exported always(narrow, options);
    check_shows(gpu_next, {test_video(), {late.path}}, enlarge(test_video(), bilinear(2)), 50);
    check_shows(gpu, {test_video(), {usual.path}, 1}, test_video());
    CHECK(psnr(play(gpu, {test_video(), {always.path}, 1}), test_video()) < 35);
}

TEST_CASE("dp4a works in the players on Vulkan") {
    NEEDS_PLAYERS();
    CompileOptions options;
    options.math = Math::dp4a;
    const Exported shader(narrow, options);
    for (const Player& player : {gpu, gpu_next, Player{"ffmpeg"}})
        check_shows(player, {test_video(), {shader.path}}, evaluate(shader.network, test_video()),
                    required_psnr(Math::dp4a));
}

TEST_CASE("one fragment file works in every player, with or without compute shaders") {
    NEEDS_PLAYERS();
    const Exported shader({.widths = {12, 4}}, fragment);
    std::vector<Player> players = test::all_players();
    players.insert(players.end(), {android, macos, {"gpu", "opengl", "3.3"}});
    for (const Player& player : players)
        check_shows(player, {test_video(), {shader.path}}, evaluate(shader.network, test_video()));
}

TEST_CASE("a fragment shader with a table, a margin and colours works without compute shaders") {
    NEEDS_PLAYERS();
    CompileOptions options = fragment;
    options.tuning = {{"kernel", "looped"}};
    const Exported shader(
        {.colour = Colour::rgb, .widths = {6}, .padding = Padding::zero, .input_stage = {2, 1}},
        options);
    REQUIRE(shader.text.find("//!TEXTURE") != std::string::npos);
    for (const Player& player : {android, macos})
        check_shows(player, {test_video(3), {shader.path}},
                    evaluate(shader.network, test_video(3)));
}

TEST_CASE("a fragment shader is right on rotated, cropped and 10-bit video") {
    NEEDS_PLAYERS();
    const Exported shader(narrow, {.math = Math::fragment, .when = std::nullopt});
    for (const int turns : {1, 2})
        check_shows(turns == 1 ? android : macos,
                    {.picture = test_video(), .shaders = {shader.path}, .rotation = 90 * turns},
                    evaluate(shader.network, turned(test_video(), turns)));
    check_shows(gpu_next, {.picture = test_video(), .shaders = {shader.path}, .rotation = 90},
                turned(evaluate(shader.network, test_video()), 1));

    // A window half as wide as the picture shows its middle.
    const Playback cropped{.picture = synthetic_picture(1, 72, 46, 1),
                           .shaders = {shader.path},
                           .options = {"--geometry=72x92", "--panscan=1"}};
    for (const Player& player : {android, gpu_next})
        check_shows(player, cropped,
                    crop(evaluate(shader.network, cropped.picture), 36, 0, 72, 92));

    Image picture = test_video();
    for (float& value : picture.values)
        value = std::round(value * 1023) / 1023;
    for (const Player& player : {android, macos})
        check_shows(player, {.picture = picture, .shaders = {shader.path}, .bits = 10},
                    evaluate(shader.network, picture));
}

TEST_CASE("a compute shader leaves the video alone on OpenGL ES") {
    NEEDS_PLAYERS();
    const Exported shader;
    REQUIRE(Compiler(shader.network).plan(Target::mpv, {}).table.bytes.empty());
    const Playback playback{
        .picture = test_video(), .shaders = {shader.path}, .options = {"--msg-level=all=fatal"}};
    check_shows(android, playback, enlarge(test_video(), bilinear(2)), 50);
}
