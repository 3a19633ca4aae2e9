#include "support/players.h"

#include "core/error.h"
#include "graph/colour.h"
#include "picture/picture_file.h"
#include "support/places.h"
#include "system/files.h"
#include "system/process.h"

#include <cmath>
#include <csignal>

namespace upshade::test {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

constexpr std::string_view screenshot_script = R"(
mp.register_event("playback-restart", function()
    mp.add_timeout(0.1, function()
        mp.commandv("screenshot-to-file", mp.get_opt("shot"), "window")
        mp.command("quit")
    end)
end)
)";

void append(Words& words, const Words& more) {
    words.insert(words.end(), more.begin(), more.end());
}

/// Both of its streams. A distribution's player takes that distribution's Vulkan drivers, because
/// those of a conda environment need newer libraries than it has loaded.
std::string run_player(const Words& command) {
    Words words{"-u", "VK_ICD_FILENAMES", "-u", "VK_DRIVER_FILES", "-u", "WAYLAND_DISPLAY"};
    // Software drivers would optimise for far longer than one small frame takes.
    words.emplace_back("GALLIVM_PERF=nopt");
    append(words, command);
    ProcessResult result = run_process("env", words);
    // Now and then Debian 12's lavapipe uses freed memory after mpv's screenshot, with or without a
    // shader. A crash that a shader causes comes again.
    if (result.status == 128 + SIGSEGV || result.status == 128 + SIGABRT)
        result = run_process("env", words);
    if (!result.succeeded())
        fail("the player ended with status {}: {}{}", result.status, result.out, result.err);
    return result.out + result.err;
}

/// Variables with which Mesa offers no more than this version of OpenGL.
Words imitating(const std::string& version) {
    if (version.empty())
        return {};
    const std::string number = version.substr(version.size() - 3);
    if (version.starts_with("ES"))
        return {"MESA_GLES_VERSION_OVERRIDE=" + number};
    return {"MESA_GL_VERSION_OVERRIDE=" + number, "MESA_EXTENSION_OVERRIDE=-GL_ARB_compute_shader",
            fmt::format("MESA_GLSL_VERSION_OVERRIDE={}{}0", number.front(), number.back())};
}

/// Before 0.40, mpv takes a software device only by name.
const std::string& vulkan_device() {
    static const std::string name = [] {
        const std::string list = run_player({"mpv", "--no-config", "--vulkan-device=help"});
        const std::size_t start = list.find('\'') + 1;
        return list.substr(start, list.find('\'', start) - start);
    }();
    return name;
}

std::string y4m(const Image& luma, int bits) {
    std::string file = fmt::format("YUV4MPEG2 W{} H{} F25:1 Ip A1:1 C{} XCOLORRANGE=FULL\nFRAME\n",
                                   luma.width, luma.height, bits == 8 ? "420jpeg" : "420p10");
    const auto put = [&](long sample) {
        for (int shift = 0; shift < bits; shift += 8)
            file += static_cast<char>(sample >> shift);
    };
    for (const float value : luma.values)
        put(std::lround(value * ((1 << bits) - 1)));
    for (std::size_t i = 0; i < luma.area() / 2; ++i)
        put(1 << (bits - 1));
    return file;
}

struct Job {
    const Playback& playback;
    fs::path folder;
    fs::path video;
    fs::path shot;
    long width = 0;
    long height = 0;
};

Words mpv_options(const Job& job) {
    const Playback& playback = job.playback;
    write_file(job.folder / "shot.lua", screenshot_script);
    Words words{playback.config_dir ? "--config-dir=" + playback.config_dir->string()
                                    : "--no-config",
                fmt::format("--geometry={}x{}", job.width, job.height),
                fmt::format("--video-rotate={}", playback.rotation),
                "--script=" + (job.folder / "shot.lua").string(),
                "--script-opts=shot=" + job.shot.string()};
    for (const fs::path& shader : playback.shaders)
        words.push_back("--glsl-shaders-append=" + shader.string());
    append(words, playback.options);
    words.push_back(job.video.string());
    return words;
}

Words ffmpeg_command(const Job& job) {
    std::string filters = fmt::format("hwupload,libplacebo=w={}:h={}:upscaler=bilinear:sigmoid=0:"
                                      "disable_linear=1:dithering=none:format=rgba64le:"
                                      "colorspace=gbr:range=pc",
                                      job.width, job.height);
    if (job.playback.shaders.size() > 1)
        throw std::logic_error("ffmpeg takes one shader");
    for (const fs::path& shader : job.playback.shaders)
        filters += ":custom_shader_path=" + shader.string();
    if (job.playback.picture.channels > 1 && job.playback.file.empty())
        filters.insert(0, "format=rgba,");
    return {"timeout",
            "120",
            "ffmpeg",
            "-loglevel",
            "error",
            "-init_hw_device",
            "vulkan",
            "-i",
            job.video.string(),
            "-frames:v",
            "1",
            "-update",
            "1",
            "-vf",
            filters + ",hwdownload,format=rgba64le",
            job.shot.string()};
}

} // namespace

std::vector<Player> all_players() {
    return {{"gpu", "vulkan"},
            {"gpu", "opengl"},
            {"gpu-next", "vulkan"},
            {"gpu-next", "opengl"},
            {"ffmpeg", "vulkan"}};
}

bool have_players() {
    return find_program("mpv") && find_program("ffmpeg") && find_program("xvfb-run");
}

fs::path write_video(const fs::path& stem, const Image& picture, int bits) {
    fs::path path = fs::path(stem) += picture.channels == 1 ? ".y4m" : ".png";
    if (picture.channels == 1)
        write_file(path, y4m(picture, bits));
    else
        write_picture(path, picture);
    return path;
}

std::string run_mpv(const Player& player, const Words& arguments) {
    Words words = imitating(player.version);
    append(words, {"xvfb-run", "--auto-servernum", "timeout", "120", "mpv"});
    if (player.version.starts_with("ES"))
        words.emplace_back("--opengl-es=yes");
    append(words, {"--vo=" + player.output, "--gpu-sw=yes", "--msg-level=all=error", "--no-audio",
                   "--no-osc", "--osd-level=0", "--pause", "--no-border",
                   "--screenshot-high-bit-depth=yes"});
    append(words,
           {"--scale=bilinear", "--cscale=bilinear", "--dscale=bilinear", "--dither-depth=no",
            "--deband=no", "--sigmoid-upscaling=no", "--linear-upscaling=no"});
    if (player.api == "vulkan")
        append(words,
               {"--gpu-api=vulkan", "--gpu-context=x11vk", "--vulkan-device=" + vulkan_device()});
    else if (player.api == "opengl")
        append(words, {"--gpu-api=opengl", "--gpu-context=x11egl"});
    append(words, arguments);
    return run_player(words);
}

Image play(const Player& player, const Playback& playback) {
    const Image& picture = playback.picture;
    const TempDir folder;
    Job job{playback,
            folder.path(),
            playback.file.empty() ? write_video(folder / "in", picture, playback.bits)
                                  : playback.file,
            folder / "shot.png",
            std::lround(picture.width * playback.zoom),
            std::lround(picture.height * playback.zoom)};
    if (playback.rotation % 180 != 0)
        std::swap(job.width, job.height);

    const std::string log = player.output == "ffmpeg" ? run_player(ffmpeg_command(job))
                                                      : run_mpv(player, mpv_options(job));
    if (!log.empty())
        fail("the player logged an error: {}", log);
    return with_channels(read_picture(job.shot), std::min(picture.channels, 3));
}

Image turned(const Image& image, int turns) {
    if (turns == 0)
        return image;
    Image result(image.channels, image.height, image.width);
    for (int c = 0; c < image.channels; ++c)
        for (int y = 0; y < image.height; ++y)
            for (int x = 0; x < image.width; ++x)
                result.at(c, x, image.height - 1 - y) = image.at(c, y, x);
    return turned(result, turns - 1);
}

} // namespace upshade::test
