#include "core/error.h"
#include "picture/codecs.h"

#include <png.h>

#include <algorithm>
#include <memory>

namespace upshade {
namespace {

/// libpng's simplified reader is no use here: it converts gamma and premultiplies 16-bit alpha.
class PngReader {
public:
    explicit PngReader(std::string_view file) : rest_(file) {
        png_set_read_fn(png_, this, read_bytes);
        png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
        // Text and profiles may be compressed, and are not worth inflating.
        png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    }
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;

    Image read() {
        call([&] { png_read_info(png_, info_); });
        const png_uint_32 width = png_get_image_width(png_, info_);
        const png_uint_32 height = png_get_image_height(png_, info_);
        check_picture_size(width, height);
        call([&] {
            png_set_expand(png_);
            if (has_grey_palette())
                png_set_rgb_to_gray_fixed(png_, PNG_ERROR_ACTION_NONE, -1, -1);
            png_set_interlace_handling(png_);
            png_read_update_info(png_, info_);
        });

        const std::size_t stride = png_get_rowbytes(png_, info_);
        const auto samples = std::make_unique_for_overwrite<png_byte[]>(stride * height);
        std::vector<png_bytep> rows(height);
        for (std::size_t y = 0; y < height; ++y)
            rows[y] = &samples[y * stride];
        call([&] {
            png_read_image(png_, rows.data());
            png_read_end(png_, nullptr);
        });
        return from_samples(samples.get(), png_get_bit_depth(png_, info_) / 8,
                            png_get_channels(png_, info_), width, height);
    }

private:
    template <typename Calls>
    void call(const Calls& calls) {
        if (!completes(png_jmpbuf(png_), calls))
            fail("the PNG is damaged: {}", error_);
    }

    bool has_grey_palette() const {
        png_colorp palette = nullptr;
        int count = 0;
        png_get_PLTE(png_, info_, &palette, &count);
        return png_get_color_type(png_, info_) == PNG_COLOR_TYPE_PALETTE &&
               std::all_of(palette, palette + count,
                           [](png_color c) { return c.red == c.green && c.red == c.blue; });
    }

    static void read_bytes(png_structp png, png_bytep bytes, std::size_t count) {
        std::string_view& rest = static_cast<PngReader*>(png_get_io_ptr(png))->rest_;
        if (count > rest.size())
            png_error(png, "the file is truncated");
        std::copy_n(rest.begin(), count, bytes);
        rest.remove_prefix(count);
    }

    static void on_error(png_structp png, png_const_charp message) {
        static_cast<PngReader*>(png_get_error_ptr(png))->error_ = message;
        png_longjmp(png, 1);
    }

    std::string_view rest_;
    std::string error_;
    png_structp png_ = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error,
                                              [](png_structp, png_const_charp) {});
    png_infop info_ = png_create_info_struct(png_);
};

} // namespace

Image decode_png(std::string_view file) {
    return PngReader(file).read();
}

std::string encode_png(const Samples& picture) {
    // Past this, good compression takes longer than the enlargement did.
    constexpr std::size_t many_samples = std::size_t{32} << 20;
    constexpr png_uint_32 formats[]{PNG_FORMAT_GRAY, PNG_FORMAT_GA, PNG_FORMAT_RGB,
                                    PNG_FORMAT_RGBA};
    png_image header{};
    header.version = PNG_IMAGE_VERSION;
    header.width = picture.width;
    header.height = picture.height;
    header.format = formats[picture.channels - 1];
    header.flags = picture.values.size() > many_samples ? PNG_IMAGE_FLAG_FAST : 0;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(header);
    const auto file = std::make_unique_for_overwrite<char[]>(size);
    if (png_image_write_to_memory(&header, file.get(), &size, 0, picture.values.data(), 0,
                                  nullptr) == 0)
        fail("cannot encode the PNG: {}", header.message);
    return {file.get(), size};
}

} // namespace upshade
