#include "graph/cpu_enlarger.h"
#include "graph/synthetic.h"
#include "read/model.h"
#include "support/installing.h"
#include "support/players.h"
#include "support/shell.h"
#include "support/testing.h"
#include "system/files.h"

using namespace upshade;
using namespace upshade::test;
namespace fs = std::filesystem;

namespace {

/// Its own shader inverts the picture, so the pixels tell whether that still runs, and first.
void make_busy(const fs::path& folder) {
    write_files(
        {{folder / "mpv.conf", "\xEF\xBB\xBF# Mine\r\nvolume=70 # quiet\r\n"
                               "glsl-shaders=\"~~/shaders/invert.glsl\"\r\n\r\n# Radio\r\n"
                               "[protocol.http]\r\nforce-window=immediate\r\n[big]\r\nfullscreen"},
         {folder / "input.conf", "# Mine\r\nF8 cycle mute"},
         {folder / "shaders/invert.glsl",
          "//!HOOK LUMA\n//!BIND HOOKED\nvec4 hook() { return 1.0 - HOOKED_texOff(0); }\n"}});
}

/// A software driver takes a minute to compile a real model in every mode.
std::string write_little_model(const fs::path& path) {
    write_file(path, R"({"format": "upshade-model", "version": 1, "colour": "luma", "scale": 2,
      "layers": [
        {"op": "conv", "weight": [[[[0.5, 0.5, 0]]], [[[0, 0.25, 0.75]]]], "padding": "edge"},
        {"op": "relu"},
        {"op": "conv", "weight": [[[[1]], [[0]]], [[[0]], [[1]]], [[[0.5]], [[0.5]]], [[[1]], [[0]]]]}
      ]})");
    return path.string();
}

/// The players round to their own formats, which costs an fp16 shader more than its arithmetic.
constexpr double applied_db = 50;
/// A bilinear enlargement is below this.
constexpr double skipped_db = 40;

} // namespace

TEST_CASE("mpv applies what is installed into an empty folder", "[gpu]") {
    NEEDS(have_players() && run_upshade({"devices"}).status == 0, "mpv, Xvfb and a Vulkan device");
    const TempDir dir;
    const std::string folder = (dir / "new/mpv").string();
    const std::string model = write_little_model(dir / "little.json");
    const Outcome outcome = run_upshade({"install", model, "--verbose", "--config-dir", folder});
    INFO(outcome.out << outcome.err);
    REQUIRE(outcome.status == 0);
    for (const char* part :
         {"fp32", "correct", "Choice: ", "1.3 times", "RGB files", "ms for a frame", "Alt+u"})
        CHECK_CONTAINS(outcome.out, part);
    CHECK(outcome.out.find("failed") == std::string::npos);

    const Image picture = synthetic_picture(1, 64, 48, 1);
    const Image shown = play({"gpu", "opengl"}, {.picture = picture, .config_dir = folder});
    CHECK(psnr(shown, evaluate(load_model(model), picture)) > applied_db);

    REQUIRE(run_upshade({"uninstall", "--config-dir", folder}).status == 0);
    CHECK(files_in(folder).empty());
}

TEST_CASE("mpv applies what is installed into a busy folder, and the key switches it off") {
    NEEDS(have_players(), "mpv and Xvfb");
    const TempDir dir;
    const fs::path folder = dir / "my mpv, #1: é";
    make_busy(folder);
    const Outcome outcome = run_without_gpu({"install", "tiny", "--name", "ü #2, ${a}: 5%\n[x]",
                                             "--key", "F8", "--config-dir", folder.string()});
    REQUIRE(outcome.status == 0);
    CHECK_CONTAINS(outcome.out, "F8 no longer does what you had set it to");

    Playback playback{.picture = synthetic_picture(1, 64, 48, 2), .config_dir = folder};
    const Image expected = evaluate(load_model("tiny"), inverted(playback.picture));
    CHECK(psnr(play({}, playback), expected) > applied_db);

    write_file(dir / "press.lua", "mp.command('keypress F8')");
    playback.options = {"--script=" + (dir / "press.lua").string()};
    const double switched_off = psnr(play({}, playback), expected);
    CHECK(switched_off < skipped_db);
    // Still inverted.
    CHECK(switched_off > 20);
}

TEST_CASE("installs replace each other, and uninstall gives back the original bytes") {
    const TempDir dir;
    make_busy(dir.path());
    const Files original = files_in(dir.path());
    const auto install = [&](std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), {"install", "--config-dir", dir.path().string()});
        return run_without_gpu(arguments);
    };

    CHECK_CONTAINS(install({"--dry-run"}).out, "\n+glsl-shaders-append=");
    CHECK(install({"no-such-model"}).status == 1);
    CHECK(install({"--key", "u quit"}).status == 2);
    CHECK(install({"tiny", "small"}).status == 2);
    CHECK(install({"--fps", "0"}).status == 2);
    CHECK(install({"--fps", "24"}).status == 3);
    CHECK(install({"--device", "0"}).status == 3);
    CHECK(files_in(dir.path()) == original);

    CHECK_CONTAINS(install({"--verbose"}).out, "with any GPU, because there is no GPU");
    const Files once = files_in(dir.path());
    CHECK(once.contains("upshade-shader/small-fp16.glsl"));
    CHECK_CONTAINS(install({}).out, "Already installed");
    const Outcome second = install({"tiny", "--key", "u", "--when", "always"});
    CHECK_CONTAINS(second.out, "runs in any window");
    CHECK_CONTAINS(second.out, "this replaces small");
    CHECK(!files_in(dir.path()).contains("upshade-shader/small-fp16.glsl"));
    install({});
    CHECK(files_in(dir.path()) == once);

    const std::string home = "MPV_HOME=" + dir.path().string();
    CHECK(run({"env", home, program().string(), "uninstall"}).status == 0);
    CHECK(files_in(dir.path()) == original);
    CHECK_CONTAINS(run({"env", home, program().string(), "uninstall"}).out, "Nothing is installed");
}
