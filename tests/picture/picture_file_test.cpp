#include "picture/picture_file.h"

#include "graph/colour.h"
#include "graph/synthetic.h"
#include "picture/their_files.h"
#include "support/testing.h"
#include "system/files.h"

#include <cmath>
#include <cstring>

using namespace upshade;
using namespace upshade::test;
using namespace std::string_literals;

namespace {

/// Under a misleading name, since only the content counts.
Image read_bytes(const std::string& file) {
    const test::TempDir folder;
    write_file(folder / "picture.GIF", file);
    return read_picture(folder / "picture.GIF");
}

/// The bottom row of each channel, from 0 to 255.
std::vector<float> samples_of(const Png& png) {
    const Image picture = read_bytes(file_of(png));
    std::vector<float> samples = crop(picture, 0, 1, 2, 1).values;
    for (float& sample : samples)
        sample *= 255;
    return samples;
}

using Levels = std::vector<float>;

} // namespace

TEST_CASE("every kind of PNG gives the values that it holds") {
    CHECK(samples_of({PNG_COLOR_TYPE_GRAY, 8, {51, 102}}) == Levels{51, 102});
    CHECK(samples_of({PNG_COLOR_TYPE_GRAY, 1, {0b0100'0000}}) == Levels{0, 255});
    CHECK(samples_of({PNG_COLOR_TYPE_GRAY, 16, {51, 51, 102, 102}}) == Levels{51, 102});
    CHECK(read_bytes(file_of({PNG_COLOR_TYPE_GRAY, 16, {1, 2, 0, 0}})).values[0] == 258 / 65535.0F);
    CHECK(samples_of({PNG_COLOR_TYPE_GA, 8, {51, 0, 102, 204}}) == Levels{51, 102, 0, 204});
    CHECK(samples_of({PNG_COLOR_TYPE_RGB, 8, {1, 2, 4, 8, 16, 32}, {}, {}, PNG_INTERLACE_ADAM7}) ==
          Levels{1, 8, 2, 16, 4, 32});

    const std::vector<png_color> colours{{1, 2, 4}, {8, 16, 32}};
    const std::vector<png_color> greys{{51, 51, 51}, {102, 102, 102}};
    CHECK(samples_of({PNG_COLOR_TYPE_PALETTE, 4, {0x10}, colours}) == Levels{8, 1, 16, 2, 32, 4});
    CHECK(samples_of({PNG_COLOR_TYPE_PALETTE, 8, {0, 1}, colours, {64}}) ==
          Levels{1, 8, 2, 16, 4, 32, 64, 255});
    CHECK(samples_of({PNG_COLOR_TYPE_PALETTE, 8, {1, 0}, greys}) == Levels{102, 51});
    CHECK(samples_of({PNG_COLOR_TYPE_PALETTE, 8, {1, 0}, greys, {64}}) == Levels{102, 51, 255, 64});
}

TEST_CASE("a written PNG reads back, rounded and clamped") {
    const test::TempDir folder;
    Image picture(GENERATE(1, 2, 3, 4), 5, 3);
    for (std::size_t i = 0; i < picture.values.size(); ++i)
        picture.values[i] = static_cast<float>(i * 4) / 255;
    Image rough = picture;
    rough.values[0] = -3;
    rough.values[1] -= 0.4F / 255;
    rough.values[2] = 7;
    picture.values[2] = 1;
    write_picture(folder / "a.png", rough);
    CHECK(read_picture(folder / "a.png").values == picture.values);

    write_picture(folder / "a.F32", rough);
    const std::string floats = read_file(folder / "a.F32");
    REQUIRE(floats.size() == rough.values.size() * 4);
    CHECK(std::memcmp(floats.data(), rough.values.data(), floats.size()) == 0);
}

TEST_CASE("JPEG and WebP give the values that they hold") {
    const Image picture = synthetic_picture(GENERATE(1, 3), 37, 22, 1);
    CHECK(psnr(read_bytes(jpeg_of(picture)), picture) > 45);
    const Image coloured = with_channels(picture, 3);
    CHECK(psnr(read_bytes(webp_of(coloured, {}, false)), coloured) > 90);
    CHECK(psnr(with_channels(read_bytes(webp_of(coloured, {}, true)), 1),
               with_channels(picture, 1)) > 40);
}

TEST_CASE("a written WebP is lossless, with its alpha") {
    const TempDir folder;
    Image picture(GENERATE(1, 2, 3, 4), 5, 3);
    for (std::size_t i = 0; i < picture.values.size(); ++i)
        picture.values[i] = static_cast<float>(i * 53 % 256) / 255;
    write_picture(folder / "a.WebP", picture);
    const Image read = read_picture(folder / "a.WebP");
    REQUIRE(read.channels == (picture.channels % 2 == 0 ? 4 : 3));
    for (int c = 0; c < read.channels; ++c)
        CHECK(std::ranges::equal(read.plane(c), picture.plane(picture.channels >= 3 ? c : c / 3)));
    CHECK_REFUSED(write_picture(folder / "b.webp", Image(1, 16384, 1)), "at most 16383");
}

TEST_CASE("an animation is refused, unless it has one frame") {
    const std::string still = file_of({PNG_COLOR_TYPE_GRAY, 8, {1, 2}});
    CHECK_REFUSED(read_bytes(with_chunks(still, {{"acTL", big_endian({2, 0})}})), "is animated");
    CHECK(read_bytes(with_chunks(still, {{"acTL", big_endian({1, 0})}})) == read_bytes(still));
    CHECK_REFUSED(read_bytes(animated_webp()), "is animated");
}

TEST_CASE("a damaged or foreign picture is refused by name") {
    const std::string png = file_of({PNG_COLOR_TYPE_GRAY, 8, {1, 2}});
    for (std::size_t size = 8; size < png.size(); size += 5)
        CHECK_REFUSED(read_bytes(png.substr(0, size)),
                      "picture.GIF: the PNG is damaged: the file is truncated");
    const std::string jpeg = jpeg_of(synthetic_picture(3, 37, 22, 1));
    for (const std::size_t size : {std::size_t{30}, jpeg.size() / 2, jpeg.size() - 20})
        CHECK_REFUSED(read_bytes(jpeg.substr(0, size)), "truncated");
    const std::string webp = webp_of(synthetic_picture(3, 37, 22, 1), {}, GENERATE(true, false));
    for (const std::size_t size : {std::size_t{12}, webp.size() / 2, webp.size() - 2})
        CHECK_REFUSED(read_bytes(webp.substr(0, size)), "the WebP is damaged or truncated");
    CHECK_REFUSED(read_bytes(jpeg_of(Image(4, 8, 8))), "CMYK");
    CHECK_REFUSED(read_bytes(""), "found an empty file");
    CHECK_REFUSED(read_bytes("version https://git-lfs.github.com/spec/v1\n"), "Git LFS");
    CHECK_REFUSED(read_bytes(file_of({.width = 16385})), "the picture is 16385x2; the limits");
    CHECK_REFUSED(read_bytes(file_of({.width = 16000, .height = 16000})), "the limits");
}

TEST_CASE("a picture named .jpg is a JPEG, on white where it is transparent") {
    const test::TempDir folder;
    const int colours = GENERATE(1, 3);
    const Image opaque = synthetic_picture(colours, 37, 22, 1);
    Image clear(colours + 1, 37, 22);
    paste(opaque, clear, 0, 0);
    Image on_white = opaque;
    for (std::size_t i = 0; i < opaque.area(); ++i) {
        const float alpha = clear.plane(colours)[i] = static_cast<float>(i % 37) / 36;
        for (int c = 0; c < colours; ++c)
            on_white.plane(c)[i] = std::lerp(1.0F, opaque.plane(c)[i], alpha);
    }
    write_picture(folder / "a.JPG", opaque);
    write_picture(folder / "b.jpeg", clear);
    CHECK(read_file(folder / "a.JPG").starts_with("\xFF\xD8\xFF"));
    CHECK(psnr(read_picture(folder / "a.JPG"), opaque) > 38);
    CHECK(psnr(read_picture(folder / "b.jpeg"), on_white) > 38);

    CHECK_REFUSED(write_picture(folder / "c.jpg", Image(1, 65536, 1)), "at most 65500");
    CHECK_REFUSED(write_picture(folder / "c.Avif", opaque), "c.Avif: upshade cannot write");
}

TEST_CASE("a video is known by its start, however large it is") {
    std::string packets(1000, '\0');
    for (std::size_t at = 4; at < packets.size(); at += 192)
        packets[at] = 'G';
    for (const std::string& start : {"\x1A\x45\xDF\xA3"s, "\0\0\0\x20"s + "ftypisom",
                                     "RIFF\0\0\0\0AVI "s, "YUV4MPEG2 W2"s, packets}) {
        const test::TempDir folder;
        write_file(folder / "film", start);
        std::filesystem::resize_file(folder / "film", limits::file_bytes + 1);
        CHECK_REFUSED(read_picture(folder / "film"), "found a video; docs/ffmpeg.md");
    }
    CHECK_REFUSED(read_bytes("\0\0\0\x20"s + "ftypavif"), "found AVIF");
}

TEST_CASE("a folder's pictures are found by content, in order") {
    const test::TempDir folder;
    write_file(folder / "notes.txt", "not a picture");
    write_file(folder / "._b.png", "nor this");
    CHECK_REFUSED(read_pictures(folder.path()), "found none");
    CHECK_REFUSED(read_pictures(folder / "absent"), "absent: expected a folder");

    write_picture(folder / "b", Image(1, 2, 2));
    write_picture(folder / "a.PNG", Image(3, 4, 4));
    const std::vector<Image> pictures = read_pictures(folder.path());
    REQUIRE(pictures.size() == 2);
    CHECK(pictures[0].width == 4);

    write_file(folder / "c.jpg", "<html>");
    CHECK_REFUSED(read_pictures(folder.path()),
                  "c.jpg: expected a PNG, JPEG or WebP picture, found an HTML page");
    write_picture(folder / "d.png", Image(1, 5, 5));
    write_picture(folder / "e.png", Image(1, 6, 6));
    write_picture(folder / "f.png", Image(1, 7, 7));
    CHECK(read_pictures(folder.path(), ignore_progress, 2).at(1).width == 5);
}
