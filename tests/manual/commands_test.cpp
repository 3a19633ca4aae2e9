// The commands in the manual's `sh` blocks, as they are printed there. Each page has its own
// folder.

#include "graph/synthetic.h"
#include "pages.h"
#include "picture/picture_file.h"
#include "support/shell.h"
#include "support/testing.h"
#include "system/files.h"

#include <algorithm>
#include <array>

namespace upshade::test {
namespace {

/// A command that starts like one of these is not run here.
constexpr std::array not_run{
    // They build, test or install upshade itself. tests/packages unpacks the archive.
    "./dev ", ".ci/run", "cmake ", "export PATH=", "mkdir -p ~/.local ",
    // They measure for minutes.
    "python3 tools/benchmarks/", "build/tools/fit/",
    // tests/models, tests/ffmpeg and tests/players run these.
    "python3 models/train.py ", "ffmpeg -init_hw_device ", "mpv "};

/// mpv's folder is always the test's. A software driver would take minutes to time what `install`
/// tries, so that sees no GPU. Shaders are compiled once for all the other commands.
constexpr std::string_view shell_functions = R"(
    program=$1
    export MESA_SHADER_CACHE_DISABLE=false MESA_SHADER_CACHE_DIR="$2"
    upshade() {
        case $1 in
        install | status | uninstall)
            env -u VK_ADD_DRIVER_FILES VK_DRIVER_FILES=none VK_ICD_FILENAMES=none \
                "$program" "$@" --config-dir "$PWD/mpv" ;;
        *) "$program" "$@" ;;
        esac
    }
)";

/// upshade goes by a file's content, so this serves under any model's name.
constexpr std::string_view any_model = R"({
    "format": "upshade-model", "version": 1, "colour": "luma", "scale": 2, "base": "bilinear",
    "layers": [{"op": "conv", "weight": [[[[0.1]]], [[[0.2]]], [[[-0.1]]], [[[0.05]]]]}]})";

/// A network of two passes, which upshade does in one.
constexpr std::string_view published_shader = R"(//!HOOK LUMA
//!BIND LUMA
//!SAVE FEATURES
//!COMPONENTS 4
vec4 hook() { return max(vec4(0.5, 0.25, 0.5, 0.25) * LUMA_texOff(vec2(1, 0)).x - 0.1, 0.0); }

//!HOOK LUMA
//!BIND FEATURES
vec4 hook() { return vec4(dot(FEATURES_texOff(vec2(-1, 0)), vec4(0.5)), 0, 0, 1); }
)";

/// The files that the commands take a reader to have.
void write_readers_files(const TempDir& folder) {
    const std::string shader(published_shader);
    write_files({{folder / "model.onnx", std::string(any_model)},
                 {folder / "mine.json", std::string(any_model)},
                 {folder / "FSRCNNX_x2_8-0-4-1.glsl", shader},
                 {folder / "shaders/sharp.glsl", shader},
                 {folder / "mpv/mpv.conf", "glsl-shaders=~~/../FSRCNNX_x2_8-0-4-1.glsl\n"}});
    for (const char* name : {"pages", "photos", "other-photos", "frames"})
        make_folder(folder / name);
    for (const char* name :
         {"in.png", "animation.png", "pages/1.png", "photos/1.png", "other-photos/1.png"})
        write_picture(folder / name, synthetic_picture(3, 32, 32, 1));
    REQUIRE(
        run({"sh", "-c", "ffmpeg -i in.png -pix_fmt yuvj420p cover.jpg"}, folder.path()).status ==
        0);
}

bool runs_here(const std::string& command) {
    return std::ranges::none_of(not_run,
                                [&](const char* start) { return command.starts_with(start); });
}

void check_commands_of(const Page& page, const TempDir& cache) {
    const TempDir folder;
    write_readers_files(folder);
    if (page.path == "docs/ffmpeg.md")
        REQUIRE(run({"sh", "-c", "ffmpeg -loop 1 -r 1 -t 100 -i in.png video.mkv"}, folder.path())
                    .status == 0);
    for (const std::string& command : page.commands) {
        if (!runs_here(command))
            continue;
        const Outcome outcome = run({"sh", "-c", std::string(shell_functions) + command, "sh",
                                     program().string(), cache.path().string()},
                                    folder.path());
        INFO(page.path << ": " << command << '\n' << outcome.out << outcome.err);
        const bool needs_gpu = command.starts_with("upshade install --fps ");
        CHECK(outcome.status == (needs_gpu ? 3 : 0));
    }
}

} // namespace

TEST_CASE("the manual's commands run") {
    NEEDS(on_path("ffmpeg") && run_upshade({"devices"}).status == 0, "ffmpeg and a Vulkan device");
    NEEDS(run_upshade({"export", "tiny", "--math", "matrix", "-o", "-"}).status == 0,
          "a glslang that knows cooperative matrices");
    const TempDir cache;
    std::ptrdiff_t count = 0;
    for (const Page& page : all_pages()) {
        check_commands_of(page, cache);
        count += std::ranges::count_if(page.commands, runs_here);
    }
    CHECK(count > 0);
}

} // namespace upshade::test
