#include "picture/their_files.h"

#include "picture/codecs.h"

#include <webp/encode.h>
#include <webp/mux.h>
#include <zlib.h>

#include <cstdio>
#include <random>

#include <jpeglib.h>

namespace upshade::test {
namespace {

using namespace std::string_literals;

Samples samples_from(const Image& picture) {
    Samples samples(picture.channels, picture.width, picture.height);
    paste(picture, samples, 0, 0);
    return samples;
}

std::string assembled(WebPMux* muxer) {
    WebPData data{};
    WebPMuxAssemble(muxer, &data);
    std::string file(as_text(data.bytes, data.size));
    WebPDataClear(&data);
    WebPMuxDelete(muxer);
    return file;
}

} // namespace

Image noise(int channels, int width, int height, unsigned seed) {
    std::mt19937 random(seed);
    Image picture(channels, width, height);
    for (float& value : picture.values)
        value = static_cast<float>(random() % 256) / 255;
    return picture;
}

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

std::string jpeg_of(const Image& picture, const Segments& segments, int dpi, int subsampling) {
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
    jpeg.comp_info[0].h_samp_factor = jpeg.comp_info[0].v_samp_factor = subsampling;
    if (dpi > 0) {
        jpeg.density_unit = 1;
        jpeg.X_density = jpeg.Y_density = dpi;
    }
    jpeg_start_compress(&jpeg, TRUE);
    for (const auto& [number, content] : segments)
        jpeg_write_marker(&jpeg, JPEG_APP0 + number, bytes_of(content), content.size());
    Samples samples = samples_from(picture);
    for (int y = 0; y < picture.height; ++y) {
        JSAMPROW row = &samples.values[y * samples.row_bytes()];
        jpeg_write_scanlines(&jpeg, &row, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    return {bytes, bytes + size};
}

std::string png_of(const Image& picture) {
    png_image header{.version = PNG_IMAGE_VERSION};
    header.width = picture.width;
    header.height = picture.height;
    header.format = picture.channels == 1 ? PNG_FORMAT_GRAY : PNG_FORMAT_RGB;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(header);
    std::string file(size, '\0');
    png_image_write_to_memory(&header, file.data(), &size, 0, samples_from(picture).values.data(),
                              0, nullptr);
    file.resize(size);
    // This writer always adds that chunk, which has 13 bytes in all.
    return file.erase(file.find("sRGB") - 4, 13);
}

std::string with_chunks(std::string png, const Chunks& chunks, bool first) {
    std::string bytes;
    for (const auto& [name, content] : chunks) {
        const std::string named = name + content;
        bytes +=
            big_endian({static_cast<std::uint32_t>(content.size())}) + named +
            big_endian({static_cast<std::uint32_t>(crc32_z(0, bytes_of(named), named.size()))});
    }
    return png.insert(first ? 33 : png.size() - 12, bytes);
}

std::string profile_chunk(const std::string& profile) {
    std::vector<Bytef> packed(compressBound(profile.size()));
    uLongf size = packed.size();
    compress(packed.data(), &size, bytes_of(profile), profile.size());
    return "theirs\0\0"s.append(as_text(packed.data(), size));
}

std::string big_endian(const std::vector<std::uint32_t>& numbers) {
    std::string bytes;
    for (const std::uint32_t number : numbers)
        for (const int shift : {24, 16, 8, 0})
            bytes += static_cast<char>(number >> shift);
    return bytes;
}

std::string webp_of(const Image& picture, const Chunks& chunks, bool lossy) {
    const Samples rgb = samples_from(picture);
    std::uint8_t* bytes = nullptr;
    const std::size_t size =
        lossy ? WebPEncodeRGB(rgb.values.data(), rgb.width, rgb.height, 3 * rgb.width, 100, &bytes)
              : WebPEncodeLosslessRGB(rgb.values.data(), rgb.width, rgb.height, 3 * rgb.width,
                                      &bytes);
    const WebPData pixels{bytes, size};
    WebPMux* muxer = WebPMuxCreate(&pixels, 1);
    WebPFree(bytes);
    for (const auto& [name, content] : chunks) {
        const WebPData chunk{bytes_of(content), content.size()};
        WebPMuxSetChunk(muxer, name.c_str(), &chunk, 1);
    }
    return assembled(muxer);
}

std::string animated_webp() {
    const std::string still = webp_of(Image(3, 4, 4));
    WebPMux* muxer = WebPMuxNew();
    const WebPMuxFrameInfo frame{
        .bitstream = {bytes_of(still), still.size()}, .duration = 40, .id = WEBP_CHUNK_ANMF};
    WebPMuxPushFrame(muxer, &frame, 1);
    WebPMuxPushFrame(muxer, &frame, 1);
    const WebPMuxAnimParams loop{};
    WebPMuxSetAnimationParams(muxer, &loop);
    return assembled(muxer);
}

} // namespace upshade::test
