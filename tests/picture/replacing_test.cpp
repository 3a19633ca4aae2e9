#include "picture/picture_file.h"
#include "picture/their_files.h"
#include "support/shell.h"
#include "support/testing.h"
#include "system/files.h"

using namespace upshade;
using namespace upshade::test;

namespace {

/// A folder with two of the user's pictures.
struct Pages {
    Pages() {
        write_files({{dir / "pages/1.png", first},
                     {dir / "pages/2.png", second},
                     {dir / "k.json", R"({"kernel": [[1]]})"}});
    }

    Outcome upscale(std::vector<std::string> words) const {
        words.insert(words.begin(), {"upscale", "k.json", "--cpu"});
        return run_upshade(words, dir.path());
    }

    TempDir dir;
    std::string first = png_of(noise(3, 32, 32, 1));
    std::string second = png_of(noise(3, 30, 30, 2));
};

} // namespace

TEST_CASE("upscale replaces a file of the user's only with --force") {
    const Pages pages;
    const Image picture = noise(3, 8, 8, 3);
    for (const auto& [name, content] : Chunks{{"pages/2.png", pages.second},
                                              {"a.jpg", jpeg_of(picture)},
                                              {"a.webp", webp_of(picture)},
                                              {"picture.f32", pages.second},
                                              {"scan", "II*"}}) {
        INFO(name);
        write_file(pages.dir / name, content);
        const Outcome outcome = pages.upscale({"pages/1.png", name});
        CHECK(outcome.status == 2);
        CHECK_CONTAINS(outcome.err, "--force");
        CHECK(read_file(pages.dir / name) == content);
        CHECK(pages.upscale({"pages/1.png", name, "--force"}).status == 0);
        CHECK(read_file(pages.dir / name) != content);
    }
}

TEST_CASE("upscale replaces empty files and its own results, until someone edits them") {
    const Pages pages;
    const std::string name = GENERATE("out.png", "out.jpg", "out.webp", "out.f32");
    write_file(pages.dir / name, "");
    REQUIRE(pages.upscale({"pages/1.png", name}).status == 0);
    std::string result = read_file(pages.dir / name);
    REQUIRE(pages.upscale({"pages/2.png", name}).status == 0);
    CHECK(read_file(pages.dir / name) != result);

    // As by an editor that keeps the file's comments.
    ++result[result.size() / 2];
    write_file(pages.dir / name, result);
    CHECK(pages.upscale({"pages/2.png", name}).status == (name == "out.f32" ? 0 : 2));
}

TEST_CASE("even --force replaces neither the model nor an input, under any name") {
    const Pages pages;
    std::filesystem::create_directory(pages.dir / "links");
    std::filesystem::create_hard_link(pages.dir / "pages/1.png", pages.dir / "links/2.png");
    for (std::vector<std::string> words : {std::vector<std::string>{"pages/1.png", "k.json"},
                                           {"pages/1.png", "./pages/1.png"},
                                           {"pages/1.png", "links/2.png"},
                                           {"pages", "-o", "pages/."},
                                           {"pages", "-o", "links"}}) {
        words.emplace_back("--force");
        const Outcome outcome = pages.upscale(words);
        CHECK(outcome.status == 2);
        CHECK_CONTAINS(outcome.err, "the output would replace");
    }
    CHECK(read_file(pages.dir / "pages/1.png") == pages.first);
    CHECK(read_file(pages.dir / "pages/2.png") == pages.second);
    CHECK(!std::filesystem::exists(pages.dir / "links/1.png"));
}

TEST_CASE("two pictures never become one file") {
    const Pages pages;
    write_files({{pages.dir / "more/1.png", pages.second}});
    const Outcome namesakes = pages.upscale({"pages", "more", "-o", "out", "--force"});
    CHECK(namesakes.status == 2);
    CHECK_CONTAINS(namesakes.err, "pages/1.png and more/1.png would both become out/1.png");
    CHECK(!std::filesystem::exists(pages.dir / "out"));

    // Like two names that differ in case, on Windows.
    std::filesystem::create_directory(pages.dir / "out");
    std::filesystem::create_symlink("1.png", pages.dir / "out/2.png");
    const Outcome linked = pages.upscale({"pages", "-o", "out", "--force"});
    CHECK(linked.status == 1);
    CHECK_CONTAINS(linked.err, "would replace the result of pages/");
}

TEST_CASE("a picture of the user's among the results costs only that result") {
    const Pages pages;
    write_files({{pages.dir / "out/1.png", pages.second}});
    const Outcome outcome = pages.upscale({"pages", "-o", "out"});
    CHECK(outcome.status == 1);
    CHECK_CONTAINS(outcome.err, "out/1.png: this file exists");
    CHECK(read_file(pages.dir / "out/1.png") == pages.second);
    CHECK(read_picture(pages.dir / "out/2.png") == read_picture(pages.dir / "pages/2.png"));
}

TEST_CASE("quality's sheet replaces an earlier sheet, and no picture of the user's") {
    const Pages pages;
    const auto status_with = [&](const char* sheet) {
        return run_upshade({"quality", "k.json", "--cpu", "--pictures", "pages", "--sheet", sheet},
                           pages.dir.path())
            .status;
    };
    CHECK(status_with("pages/2.png") == 2);
    CHECK(read_file(pages.dir / "pages/2.png") == pages.second);
    CHECK(status_with("sheet.png") == 0);
    CHECK(status_with("sheet.png") == 0);
}
