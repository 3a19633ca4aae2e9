#include "graph/synthetic.h"
#include "picture/picture_file.h"
#include "support/shell.h"
#include "support/testing.h"
#include "system/files.h"

#include <cmath>

using namespace upshade;
using namespace upshade::test;

TEST_CASE("a yellow disc on transparent black has no dark outline") {
    const TempDir dir;
    Image disc(4, 32, 32);
    for (int y = 0; y < 32; ++y)
        for (int x = 0; x < 32; ++x)
            if (std::hypot(x - 15.5, y - 15.5) < 10)
                disc.at(0, y, x) = disc.at(1, y, x) = disc.at(3, y, x) = 1;
    write_picture(dir / "in.png", disc);
    const std::string model = GENERATE("tiny", "small-rgb");
    REQUIRE(run_upshade({"upscale", model, "in.png", "out.png", "--cpu"}, dir.path()).status == 0);

    // On white, neither yellow nor the ground lacks any red.
    const Image result = read_picture(dir / "out.png");
    float darkest = 0;
    for (std::size_t i = 0; i < result.area(); ++i)
        darkest = std::max(darkest, (1 - result.plane(0)[i]) * result.plane(3)[i]);
    CHECK(darkest * 255 < 3);
    CHECK(result.at(3, 32, 32) == 1);
    CHECK(result.at(3, 0, 0) == 0);

    const Outcome flat = run_upshade({"upscale", model, "in.png", "out.jpg", "--cpu"}, dir.path());
    CHECK_CONTAINS(flat.err, "JPEG has no transparency");
    CHECK(read_picture(dir / "out.jpg").at(2, 0, 0) == 1);
}

TEST_CASE("upscale replaces neither its model nor its input, under any name") {
    const TempDir dir;
    const std::string model = read_file(source_dir() / "models/tiny.json");
    write_file(dir / "k.json", model);
    write_picture(dir / "in.png", synthetic_picture(1, 8, 8, 1));
    const std::string picture = read_file(dir / "in.png");
    std::filesystem::create_hard_link(dir / "in.png", dir / "link.png");

    for (const char* output : {"k.json", "./in.png", "link.png"}) {
        const Outcome outcome = run_upshade({"upscale", "k.json", "in.png", output}, dir.path());
        CHECK(outcome.status == 2);
        CHECK_CONTAINS(outcome.err, "the output would replace");
    }
    CHECK(read_file(dir / "k.json") == model);
    CHECK(read_file(dir / "in.png") == picture);
}

TEST_CASE("upscale names the way on for a video, and for a missing GPU") {
    const TempDir dir;
    write_file(dir / "film.mkv", "\x1A\x45\xDF\xA3");
    CHECK_CONTAINS(run_upshade({"upscale", "tiny", "film.mkv", "big.mkv"}, dir.path()).err,
                   "docs/mpv.md");

    write_picture(dir / "in.png", synthetic_picture(1, 8, 8, 1));
    const Outcome outcome = run({"env", "VK_ICD_FILENAMES=none", "VK_DRIVER_FILES=none",
                                 program().string(), "upscale", "tiny", "in.png", "out.png"},
                                dir.path());
    CHECK(outcome.status == 3);
    CHECK_CONTAINS(outcome.err, "--cpu");
}
