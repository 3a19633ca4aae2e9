// Chroma models in real players, which differ in what they hand a CHROMA pass.

#include "watcher.h"

#include "compile/compile.h"
#include "graph/cpu_enlarger.h"
#include "picture/chroma.h"
#include "support/networks.h"
#include "system/files.h"
#include "tune/conditions.h"
#include "tune/strength.h"

#include <cmath>

using namespace upshade;
using namespace upshade::test;

namespace {

/// The players' colour matrices differ from ours by up to half a level, and one rounds to 8 bits.
constexpr double same_colours = 50;

struct Coding {
    int bits = 8;
    bool limited = true;
    /// mpv converts the video to this format, if it is not empty.
    std::string format;
};

Image mapped(Image image, float factor, float from, float to) {
    for (float& value : image.values)
        value = (value - from / 255) * factor + to / 255;
    return image;
}

Image in_levels(Image image) {
    for (float& value : image.values)
        value = std::round(value * 255) / 255;
    return image;
}

std::string y4m(const Image& luma, const Image& chroma, std::string_view layout,
                const Coding& coding) {
    std::string file =
        fmt::format("YUV4MPEG2 W{} H{} F25:1 Ip A1:1 C{} XCOLORRANGE={}\nFRAME\n", luma.width,
                    luma.height, layout, coding.limited ? "LIMITED" : "FULL");
    for (const Image* planes : {&luma, &chroma})
        for (const float value : planes->values)
            for (int shift = 0; shift < coding.bits; shift += 8)
                file += static_cast<char>(std::lround(value * 255) << (coding.bits - 8) >> shift);
    return file;
}

/// A colourful 4:2:0 video, a random chroma network of two passes, and what that should show.
struct Scene {
    explicit Scene(Math math = Math::fp16, int scale = 1, int width = 70, int height = 46)
        : picture(synthetic_picture(3, width, height, 1)),
          network(random_chain(1, {.colour = Colour::chroma, .widths = {4}, .scale = scale})) {
        CompileOptions options{math};
        if (math != Math::fragment)
            options.tuning = {{"fuse", "1"}};
        write_file(shader, compile_for_mpv(network, options).text);
    }

    Subsampled planes() const {
        Subsampled all = subsampled(picture);
        all.siting = siting;
        if (!coding.limited)
            return all;
        return {in_levels(mapped(all.luma, 219 / 255.0F, 0, 16)),
                in_levels(mapped(all.chroma, 224 / 255.0F, 128, 128)), siting};
    }

    Image in_colour(const Image& luma, const Image& chroma) const {
        return coding.limited ? in_rgb(mapped(luma, 255 / 219.0F, 16, 0),
                                       mapped(chroma, 255 / 224.0F, 128, 128))
                              : in_rgb(luma, chroma);
    }

    Image expected() const { return in_colour(planes().luma, restore_chroma(planes(), network)); }

    Playback playback() const {
        const bool left = siting == Siting::left;
        const char* layout = coding.bits > 8 ? "420p10" : left ? "420mpeg2" : "420jpeg";
        write_file(folder / "in.y4m", y4m(planes().luma, planes().chroma, layout, coding));
        return {.picture = picture,
                .shaders = {shader},
                .zoom = 1,
                .options = {fmt::format("--vf=format={}:chroma-location={}",
                                        coding.format.empty() ? "fmt=no" : coding.format,
                                        left ? "mpeg2/4/h264" : "mpeg1/jpeg")},
                .file = folder / "in.y4m"};
    }

    Image picture;
    Network network;
    Siting siting = Siting::left;
    Coding coding;
    TempDir folder;
    std::filesystem::path shader = folder / "chroma.glsl";
};

double psnr_in(const Player& player, const Playback& playback, const Image& expected) {
    const Image shown = play(player, playback);
    REQUIRE(shown.width == expected.width);
    REQUIRE(shown.height == expected.height);
    return psnr(shown, expected);
}

Player each_output() {
    return GENERATE(Player{"gpu", "opengl"}, Player{"gpu-next", "vulkan"});
}

/// Repeats each pixel of luma, so that the means of its blocks are the video's own.
constexpr std::string_view repeating_doubler = R"(//!HOOK LUMA
//!BIND HOOKED
//!WIDTH HOOKED.w 2 *
//!HEIGHT HOOKED.h 2 *
vec4 hook() { return HOOKED_tex((floor(HOOKED_pos * HOOKED_size) + 0.5) * HOOKED_pt); }
)";

} // namespace

TEST_CASE("a chroma shader follows the video's siting in every player") {
    NEEDS_MPV();
    Scene scene;
    const Image left = scene.expected();
    for (const Player& player : all_players()) {
        INFO(player.output << " on " << player.api);
        CHECK(psnr_in(player, scene.playback(), left) >= same_colours);
    }
    scene.siting = Siting::centre;
    CHECK(psnr(scene.expected(), left) < 42);
    for (const Player& player : {Player{"gpu", "opengl"}, Player{"gpu-next"}})
        CHECK(psnr_in(player, scene.playback(), scene.expected()) >= same_colours);
}

TEST_CASE("a chroma shader takes every layout, depth and range") {
    NEEDS_MPV();
    const Player player = each_output();
    Scene scene;
    for (const Coding& coding : {Coding{8, false, "nv12"}, Coding{10}, Coding{10, true, "p010"}}) {
        INFO(player.output << ", " << coding.bits << " bits " << coding.format);
        scene.coding = coding;
        CHECK(psnr_in(player, scene.playback(), scene.expected()) >= same_colours);
    }
}

TEST_CASE("a chroma shader is exact at odd sizes, cropped and rotated") {
    NEEDS_MPV();
    const Player player = each_output();
    const Math math = GENERATE(Math::fp16, Math::fragment);
    INFO(player.output << " " << to_string(math));
    const Scene odd(math, 1, 71, 45);
    CHECK(psnr_in(player, odd.playback(), odd.expected()) >= same_colours);

    const Scene even(math, 1, 80, 48);
    Playback cropped = even.playback();
    cropped.picture = crop(even.picture, 0, 0, 60, 36);
    cropped.options.emplace_back("--video-unscaled=yes");
    CHECK(psnr_in(player, cropped, crop(even.expected(), 10, 6, 60, 36)) >= same_colours);

    // vo=gpu turns the picture before the network sees it, and gpu-next after.
    Playback rotated = even.playback();
    rotated.rotation = 90;
    const Subsampled planes = even.planes();
    const Image expected =
        player.output == "gpu"
            ? even.in_colour(turned(planes.luma, 1),
                             evaluate(even.network, turned(chroma_input(planes, 1), 1)))
            : turned(even.expected(), 1);
    CHECK(psnr_in(player, rotated, expected) >= same_colours);
}

TEST_CASE("a chroma shader works before and after a doubler") {
    NEEDS_MPV();
    const Player player = each_output();
    const Scene scene;
    write_file(scene.folder / "doubler.glsl", repeating_doubler);
    const Image expected =
        scene.in_colour(enlarge(scene.planes().luma, nearest(2)),
                        enlarge(restore_chroma(scene.planes(), scene.network), bilinear(2)));
    for (const bool first : {true, false}) {
        INFO(player.output << (first ? ", before" : ", after"));
        Playback playback = scene.playback();
        playback.zoom = 2;
        playback.shaders.insert(playback.shaders.begin() + first, scene.folder / "doubler.glsl");
        CHECK(psnr_in(player, playback, expected) >= same_colours);
    }
}

TEST_CASE("a chroma shader for one size of video goes by the size before a doubler") {
    NEEDS_MPV();
    const Player player = each_output();
    const Scene scene;
    write_file(scene.folder / "doubler.glsl", repeating_doubler);
    const std::string shader = read_file(scene.shader);
    Playback playback = scene.playback();
    playback.zoom = 2;
    playback.shaders.push_back(scene.folder / "doubler.glsl");
    const Image always = play(player, playback);
    write_file(scene.shader, tune::limited_to(shader, {3000, 4000}));
    CHECK(psnr(play(player, playback), always) >= screenshot_psnr);
    write_file(scene.shader, tune::limited_to(shader, {4000, 20000}));
    CHECK(psnr(play(player, playback), always) < 30);
}

TEST_CASE("a network that doubles chroma leaves its siting to the player") {
    NEEDS_MPV();
    Scene scene(Math::fp16, 2);
    scene.siting = Siting::centre;
    CHECK(psnr_in(each_output(), scene.playback(), scene.expected()) >= same_colours);
}

TEST_CASE("a chroma shader with less strength keeps the siting") {
    NEEDS_MPV();
    const Scene scene;
    write_file(scene.shader, tune::with_strength(read_file(scene.shader), 0.3));
    const Subsampled planes = scene.planes();
    const Image chroma = tune::with_strength(restore_chroma(planes, scene.network), planes, 1, 0.3);
    CHECK(psnr_in(each_output(), scene.playback(), scene.in_colour(planes.luma, chroma)) >=
          same_colours);
}

TEST_CASE("a chroma shader leaves 4:4:4, 4:2:2, grey and RGB alone, also with a doubler") {
    NEEDS_MPV();
    const Player player = each_output();
    const Scene scene;
    write_file(scene.folder / "doubler.glsl", repeating_doubler);
    write_file(scene.folder / "idle.glsl",
               "//!HOOK CHROMA\n//!SAVE unused\nvec4 hook() { return vec4(0.0); }\n");
    for (const auto& [format, doubled] :
         {std::pair{"yuv444p", true}, {"yuv422p", false}, {"gray", false}, {"rgb24", false}}) {
        INFO(player.output << " " << format);
        // Any hook changes the rounding of vo=gpu.
        Playback playback{.picture = scene.picture,
                          .shaders = {scene.folder / "idle.glsl"},
                          .options = {fmt::format("--vf=format={}", format)}};
        if (doubled)
            playback.shaders.push_back(scene.folder / "doubler.glsl");
        const Image plain = play(player, playback);
        playback.shaders.front() = scene.shader;
        CHECK(psnr(play(player, playback), plain) >= screenshot_psnr);
    }
}

TEST_CASE("an installed chroma model runs beside a luma model, and the player says so") {
    NEEDS_MPV();
    Watcher home(Files{{"mpv.conf", "# first\n"}});
    home.output_of("install", {home.a, "tiny-chroma", "--math=fp16"});
    home.viewing.player = {"gpu-next", "vulkan"};
    home.viewing.videos = {video(), video(128, 96)};
    home.viewing.commands = {"keypress Alt+j", "keypress Alt+k", "playlist-next"};
    const auto views = watch(home.viewing);
    CHECK(shows(views[0], through(gain_a, video())));
    CHECK_CONTAINS(views[0].status, "running a and then tiny-chroma");
    CHECK_CONTAINS(views[1].status, "running a and then tiny-chroma");
    CHECK_CONTAINS(views[3].status, "window is too small");
    CHECK_CONTAINS(views[3].status, "only tiny-chroma runs");
    home.check_uninstall();
}
