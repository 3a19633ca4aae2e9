// tools/benchmarks/figures.py, which makes the manual's table of frame times.

#include "graph/synthetic.h"
#include "picture/picture_file.h"
#include "support/hooks.h"
#include "support/shell.h"
#include "support/testing.h"
#include "system/files.h"

#include <regex>

namespace upshade::test {

TEST_CASE("the figures compare with the fastest published shader that is right") {
    NEEDS(run({"python3", "-c", "import numpy, PIL"}).status == 0, "python3 with numpy and Pillow");
    NEEDS(run_upshade({"devices"}).status == 0, "a Vulkan device");
    const TempDir folder;
    write_files({{folder / "peers/Nearest/model.json", R"({
                      "format": "upshade-model", "version": 1, "colour": "luma", "scale": 2,
                      "layers": [{"op": "conv", "weight": [[[[1]]], [[[1]]], [[[1]]], [[[1]]]]}]})"},
                 {folder / "peers/Nearest/black.glsl", doubling_shader("LUMA", "vec4(0)")},
                 {folder / "peers/Nearest/right.glsl", doubling_shader("LUMA")},
                 {folder / "chroma/theirs.glsl", doubling_shader("CHROMA")}});
    make_folder(folder / "frames");
    write_picture(folder / "frames/1.png", synthetic_picture(3, 40, 30, 1));

    const Outcome outcome = run({"env", "UPSHADE=" + program().string(), "python3", "-B",
                                 (source_dir() / "tools/benchmarks/figures.py").string(), ".",
                                 "--size", "32x24", "--built-in"},
                                folder.path());
    INFO(outcome.out << outcome.err);
    CHECK(outcome.status == 1);
    CHECK_CONTAINS(outcome.out, "black.glsl: FAILED: expected at least 40 dB");
    const std::string table = read_file(folder / "speed.md");
    INFO(table);
    const std::regex row(
        R"(\| Nearest \| [\d.]+ / [\d.]+ \(right\) \| [\d.]+ / [\d.]+ \| [\d.]+x)");
    CHECK(std::regex_search(table, row));
    CHECK(std::regex_search(table, std::regex(R"(\| theirs \| [\d.]+ \|\n\| tiny-chroma \| \d)")));
    CHECK(table.find("failed") == table.npos);
    CHECK_CONTAINS(read_file(folder / "speed.svg"), ">Nearest</text>");
}

} // namespace upshade::test
