#include "picture/picture_file.h"
#include "picture/their_files.h"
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

TEST_CASE("upscale names the way on for a video, and for a missing GPU") {
    const TempDir dir;
    write_file(dir / "film.mkv", "\x1A\x45\xDF\xA3");
    CHECK_CONTAINS(run_upshade({"upscale", "tiny", "film.mkv", "big.mkv"}, dir.path()).err,
                   "docs/ffmpeg.md");

    write_picture(dir / "in.png", noise(1, 8, 8, 1));
    const Outcome outcome = run({"env", "VK_ICD_FILENAMES=none", "VK_DRIVER_FILES=none",
                                 program().string(), "upscale", "tiny", "in.png", "out.png"},
                                dir.path());
    CHECK(outcome.status == 3);
    CHECK_CONTAINS(outcome.err, "--cpu");
}

TEST_CASE("upscale says which operand is missing, before any work") {
    const TempDir dir;
    write_picture(dir / "in.png", noise(1, 8, 8, 1));
    std::filesystem::create_directory(dir / "folder");
    // Without a GPU, a command that got as far as its work would exit with 3.
    const auto refused = [&](std::vector<std::string> words, int status, const char* message) {
        words.insert(words.begin(), {"env", "VK_ICD_FILENAMES=none", "VK_DRIVER_FILES=none",
                                     program().string(), "upscale"});
        const Outcome outcome = run(words, dir.path());
        CHECK_CONTAINS(outcome.err, message);
        CHECK(outcome.status == status);
    };
    refused({"in.png", "out.png"}, 2, "the model is missing");
    refused({"in.png", "-o", "folder"}, 2, "the model is missing");
    refused({"folder", "-o", "out"}, 2, "the model is missing");
    refused({"tiny"}, 2, "IN is missing");
    refused({"tiny", "in.png"}, 2, "OUT is missing");
    refused({"tiny", "in.png", "a.png", "b.png"}, 2, "-o DIR is missing");
    refused({"tiny", "in.png", "a.png", "-o", "b.png"}, 2, "several pictures need a folder");
    refused({"tiny", "in.png", "folder"}, 1, "-o folder writes into it");
    refused({"tiny", "in.png", "new/"}, 1, "-o new/ writes into it");
    refused({"tiny", "in.png", "absent/out.png"}, 1, "there is no folder absent");
    refused({"tiny", "folder", "out.png"}, 1, "with -o DIR");
}

TEST_CASE("upscale -o takes pictures and folders, and goes on past bad files") {
    const TempDir dir;
    const auto page = [](unsigned seed) { return noise(3, 10 + seed, 9, seed); };
    write_files({{dir / "pages/1.png", png_of(page(1))},
                 {dir / "pages/2.png", png_of(page(2)).substr(0, 90)},
                 {dir / "pages/3.JPG", jpeg_of(page(3))},
                 {dir / "pages/4.gif", "GIF89a"},
                 {dir / "pages/5.webp", webp_of(page(5))},
                 {dir / "pages/notes.txt", "no picture"},
                 {dir / "empty/notes.txt", "no picture"},
                 {dir / "cover", png_of(page(6))}});
    const Outcome outcome = run_upshade({"upscale", "tiny", "pages", "empty", "gone.png", "cover",
                                         "./pages/1.png", "-o", "new/large", "--cpu"},
                                        dir.path());
    CHECK(outcome.status == 1);
    for (const char* part : {"2.png: the PNG is damaged", "4.gif: expected", "empty: expected",
                             "gone.png: cannot read", "4 of 8 failed"})
        CHECK_CONTAINS(outcome.err, part);

    CHECK(std::distance(std::filesystem::directory_iterator(dir / "new/large"), {}) == 4);
    for (const auto& [input, name] : Chunks{{"pages/1.png", "1.png"},
                                            {"pages/3.JPG", "3.JPG"},
                                            {"pages/5.webp", "5.webp"},
                                            {"cover", "cover.png"}}) {
        REQUIRE(run_upshade({"upscale", "tiny", input, "-o", name, "--cpu"}, dir.path()).status ==
                0);
        CHECK(read_file(dir / "new/large" / name) == read_file(dir / name));
        CHECK(read_picture(dir / name).height == 18);
    }
}
