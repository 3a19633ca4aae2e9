// The command of docs/ffmpeg.md, as it is printed there.

#include "core/text.h"
#include "graph/cpu_enlarger.h"
#include "graph/resampler.h"
#include "graph/synthetic.h"
#include "picture/picture_file.h"
#include "read/model.h"
#include "support/shell.h"
#include "support/testing.h"
#include "system/files.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cstdlib>

using namespace upshade;
using namespace upshade::test;
using nlohmann::json;

namespace {

std::string manuals_command() {
    const std::string page = read_file(source_dir() / "docs/ffmpeg.md");
    for (const std::string_view line : split(page, '\n'))
        if (line.starts_with("ffmpeg ") && line.ends_with("big.mkv"))
            return std::string(line);
    throw std::logic_error("the manual has no such command");
}

Outcome in_shell(const std::string& line, const TempDir& dir) {
    Outcome outcome = run({"sh", "-c", line}, dir.path());
    INFO(line << '\n' << outcome.err);
    REQUIRE(outcome.status == 0);
    return outcome;
}

/// With two audio tracks, two of subtitles and a font.
void make_video(const TempDir& dir, const std::string& format_and_tags) {
    write_picture(dir / "frame.png", synthetic_picture(3, 96, 64, 1));
    write_file(dir / "text.srt", "1\n00:00:00,000 --> 00:00:00,100\nHello\n");
    write_file(dir / "font.ttf", "a font");
    in_shell("ffmpeg -loop 1 -t 0.12 -i frame.png -f lavfi -i sine=d=0.12 -i text.srt "
             "-map 0 -map 1 -map 1 -map 2 -map 2 -c:a:0 flac -c:a:1 ac3 -c:s:0 srt -c:s:1 ass "
             "-metadata:s:a:1 language=jpn -attach font.ttf "
             "-metadata:s:t:0 mimetype=font/ttf "
             "-vf setsar=32/27 -c:v libx264 -crf 1 " +
                 format_and_tags + " video.mkv",
             dir);
}

json tracks_of(const std::string& file, const TempDir& dir) {
    return json::parse(in_shell("ffprobe -of json -count_packets -show_entries "
                                "stream=codec_name,pix_fmt,color_range,color_space,color_transfer,"
                                "color_primaries,sample_aspect_ratio,nb_read_packets:"
                                "stream_tags=language,filename " +
                                    file,
                                dir)
                           .out)
        .at("streams");
}

/// Of the first frame, as it is coded.
Image plane_of(const std::string& file, char plane, const TempDir& dir) {
    in_shell(fmt::format("ffmpeg -y -i {} -map 0:v:0 -frames:v 1 -vf "
                         "extractplanes={},setrange=full -update 1 plane.png",
                         file, plane),
             dir);
    return read_picture(dir / "plane.png");
}

/// `environment` chooses the ffmpeg.
void check_command(const std::string& environment) {
    const TempDir dir;
    make_video(dir, GENERATE(as<std::string>(),
                             "-pix_fmt yuv420p10le -color_range tv -colorspace bt2020nc "
                             "-color_primaries bt2020 -color_trc smpte2084",
                             "-pix_fmt yuv420p -color_range tv -colorspace bt470bg "
                             "-color_primaries bt470bg -color_trc bt709"));
    // A software driver takes long to compile the real one.
    std::filesystem::copy(source_dir() / "generated/mpv/tiny-fp16.glsl", dir / "small-fp16.glsl");
    in_shell(environment + " " + manuals_command(), dir);

    const json tracks = tracks_of("video.mkv", dir);
    CHECK(tracks.size() == 6);
    CHECK(tracks_of("big.mkv", dir) == tracks);

    // ffmpeg succeeds even where the shader does not run.
    const Image luma = plane_of("video.mkv", 'y', dir);
    const Image result = plane_of("big.mkv", 'y', dir);
    const double from_network = psnr(result, evaluate(load_model("tiny"), luma));
    CHECK(from_network > 38);
    CHECK(from_network > psnr(result, enlarge(luma, lanczos3(2))) + 2);
    for (const char chroma : {'u', 'v'})
        CHECK(psnr(plane_of("big.mkv", chroma, dir),
                   enlarge(plane_of("video.mkv", chroma, dir), lanczos3(2))) > 35);
}

} // namespace

TEST_CASE("the system's ffmpeg enlarges a video, and keeps its tracks, depth and colour tags") {
    NEEDS(on_path("ffmpeg"), "ffmpeg");
    // It cannot load a conda environment's Vulkan driver.
    check_command("env -u VK_ICD_FILENAMES -u VK_DRIVER_FILES");
}

TEST_CASE("conda-forge's ffmpeg does the same with the same command") {
    const char* prefix = std::getenv("UPSHADE_FFMPEG_ENV");
    NEEDS(on_path("ffmpeg") && prefix != nullptr &&
              std::filesystem::exists(std::filesystem::path(prefix) / "bin/ffmpeg"),
          "the system's ffmpeg and conda-forge's");
    check_command(R"(PATH="$UPSHADE_FFMPEG_ENV/bin")");
}
