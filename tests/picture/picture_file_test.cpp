#include "picture/picture_file.h"

#include "graph/synthetic.h"
#include "support/testing.h"
#include "system/files.h"

#include <cmath>
#include <cstdio>
#include <cstring>

#include <jpeglib.h>
#include <png.h>

using namespace upshade;
using namespace std::string_literals;

namespace {

struct Png {
    int colour_type = PNG_COLOR_TYPE_GRAY;
    int depth = 8;
    /// Of both rows, packed as in the file. Without any, the file ends after its header.
    std::vector<png_byte> row;
    std::vector<png_color> palette;
    std::vector<png_byte> palette_alpha;
    int interlace = PNG_INTERLACE_NONE;
    png_uint_32 width = 2;
    png_uint_32 height = 2;
};

/// With a gamma of 1, which a reader that converted would show.
std::string file_of(Png png) {
    std::string file;
    png_structp writer = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(writer);
    png_set_write_fn(
        writer, &file,
        [](png_structp self, png_bytep bytes, std::size_t count) {
            static_cast<std::string*>(png_get_io_ptr(self))->append(bytes, bytes + count);
        },
        [](png_structp) {});
    png_set_IHDR(writer, info, png.width, png.height, png.depth, png.colour_type, png.interlace, 0,
                 0);
    png_set_gAMA(writer, info, 1);
    if (!png.palette.empty())
        png_set_PLTE(writer, info, png.palette.data(), png.palette.size());
    if (!png.palette_alpha.empty())
        png_set_tRNS(writer, info, png.palette_alpha.data(), png.palette_alpha.size(), nullptr);
    png_write_info(writer, info);
    if (png.row.empty()) {
        file += "\0\0\0\0IDAT"s;
    } else {
        std::vector rows(png.height, png.row.data());
        png_write_image(writer, rows.data());
        png_write_end(writer, info);
    }
    png_destroy_write_struct(&writer, &info);
    return file;
}

std::string jpeg_of(const Image& picture, const std::string& exif = "") {
    jpeg_compress_struct jpeg{};
    jpeg_error_mgr errors{};
    jpeg.err = jpeg_std_error(&errors);
    jpeg_create_compress(&jpeg);
    std::vector<unsigned char> buffer(1 << 20);
    unsigned char* bytes = buffer.data();
    unsigned long size = buffer.size();
    jpeg_mem_dest(&jpeg, &bytes, &size);
    jpeg.image_width = picture.width;
    jpeg.image_height = picture.height;
    jpeg.input_components = picture.channels;
    jpeg.in_color_space = picture.channels == 1   ? JCS_GRAYSCALE
                          : picture.channels == 3 ? JCS_RGB
                                                  : JCS_CMYK;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, 100, TRUE);
    jpeg.comp_info[0].h_samp_factor = jpeg.comp_info[0].v_samp_factor = 1;
    jpeg_start_compress(&jpeg, TRUE);
    if (!exif.empty())
        jpeg_write_marker(&jpeg, JPEG_APP0 + 1, reinterpret_cast<const JOCTET*>(exif.data()),
                          exif.size());
    for (int y = 0; y < picture.height; ++y) {
        std::vector<JSAMPLE> row;
        for (int x = 0; x < picture.width; ++x)
            for (int c = 0; c < picture.channels; ++c)
                row.push_back(std::lround(picture.at(c, y, x) * 255));
        JSAMPROW start = row.data();
        jpeg_write_scanlines(&jpeg, &start, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    return {bytes, bytes + size};
}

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

TEST_CASE("JPEG is read, and turned as Exif says") {
    const Image picture = synthetic_picture(GENERATE(1, 3), 37, 22, 1);
    const Image plain = read_bytes(jpeg_of(picture));
    CHECK(psnr(plain, picture) > 45);

    const auto turned = [&](char orientation) {
        return read_bytes(
            jpeg_of(picture, "Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0"s +
                                 orientation + "\0\0\0"s));
    };
    const float top_left = plain.at(0, 0, 1);
    CHECK(turned(3).at(0, 21, 35) == top_left);
    CHECK(turned(6).at(0, 1, 21) == top_left);
    CHECK(turned(8).at(0, 35, 0) == top_left);
    CHECK(turned(6).width == 22);
    CHECK(read_bytes(jpeg_of(picture, "Exif\0\0MM\0*\xFF\xFF\xFF\xF0"s)).values == plain.values);
}

TEST_CASE("a damaged or foreign picture is refused by name") {
    const std::string png = file_of({PNG_COLOR_TYPE_GRAY, 8, {1, 2}});
    for (std::size_t size = 8; size < png.size(); size += 5)
        CHECK_REFUSED(read_bytes(png.substr(0, size)),
                      "picture.GIF: the PNG is damaged: the file is truncated");
    const std::string jpeg = jpeg_of(synthetic_picture(3, 37, 22, 1));
    for (const std::size_t size : {std::size_t{30}, jpeg.size() / 2, jpeg.size() - 20})
        CHECK_REFUSED(read_bytes(jpeg.substr(0, size)), "truncated");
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

    CHECK_REFUSED(write_picture(folder / "c.jpg", Samples(1, 65536, 1)), "at most 65500");
    CHECK_REFUSED(write_picture(folder / "c.WebP", opaque), "c.WebP: upshade cannot write");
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
        CHECK_REFUSED(read_picture(folder / "film"), "found a video; docs/mpv.md");
    }
    CHECK_REFUSED(read_bytes("\0\0\0\x20"s + "ftypavif"), "found AVIF");
    CHECK_REFUSED(read_bytes("RIFF\0\0\0\0WEBP"s), "found WebP");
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
                  "c.jpg: expected a PNG or JPEG picture, found an HTML page");
    write_picture(folder / "d.png", Image(1, 5, 5));
    write_picture(folder / "e.png", Image(1, 6, 6));
    write_picture(folder / "f.png", Image(1, 7, 7));
    CHECK(read_pictures(folder.path(), ignore_progress, 2).at(1).width == 5);
}
