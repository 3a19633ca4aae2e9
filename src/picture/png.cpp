// libpng's simplified reader and writer are no use here: they convert gamma, premultiply 16-bit
// alpha, and know no tags.

#include "core/error.h"
#include "picture/codecs.h"
#include "picture/exif_tags.h"
#include "picture/stamp.h"

#include <png.h>
#include <zlib.h>

#include <algorithm>
#include <cmath>
#include <memory>

namespace upshade {
namespace {

constexpr double metres_per_inch = 0.0254;

/// Turns what libpng reports into an Error.
class PngErrors {
public:
    explicit PngErrors(std::string_view context) : context_(context) {}

    template <typename Calls>
    void guard(png_structp png, const Calls& calls) {
        if (!completes(png_jmpbuf(png), calls))
            fail("{}: {}", context_, error_);
    }

    static void on_error(png_structp png, png_const_charp message) {
        static_cast<PngErrors*>(png_get_error_ptr(png))->error_ = message;
        png_longjmp(png, 1);
    }

    static void on_warning(png_structp /*png*/, png_const_charp /*message*/) {}

private:
    std::string_view context_;
    std::string error_;
};

class PngReader {
public:
    explicit PngReader(std::string_view file) : rest_(file) {
        png_set_read_fn(png_, this, read_bytes);
        png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
        png_set_option(png_, PNG_SKIP_sRGB_CHECK_PROFILE, PNG_OPTION_ON);
        // Text may be compressed, and is not worth inflating.
        png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
        handle(PNG_HANDLE_CHUNK_AS_DEFAULT, {"iCCP", "gAMA", "cHRM", "pHYs", "eXIf"});
        // These come as they are. Older versions of libpng know only sRGB, and let it undo iCCP.
        handle(PNG_HANDLE_CHUNK_ALWAYS, {"sRGB", "cICP", "mDCV", "cLLI", "acTL"});
    }
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;

    TaggedPicture read() {
        errors_.guard(png_, [&] { png_read_info(png_, info_); });
        const png_uint_32 width = png_get_image_width(png_, info_);
        const png_uint_32 height = png_get_image_height(png_, info_);
        check_picture_size(width, height);
        Tags tags = read_tags();
        // It starts with the number of frames.
        if (const auto animation = tags.chunks.extract("acTL"))
            if (!animation.mapped().starts_with(std::string_view("\0\0\0\1", 4)))
                refuse_animation();
        const bool grey_palette = has_grey_palette();
        errors_.guard(png_, [&] {
            png_set_expand(png_);
            png_set_interlace_handling(png_);
            png_read_update_info(png_, info_);
        });

        const std::size_t stride = png_get_rowbytes(png_, info_);
        const auto samples = std::make_unique_for_overwrite<png_byte[]>(stride * height);
        std::vector<png_bytep> rows(height);
        for (std::size_t y = 0; y < height; ++y)
            rows[y] = &samples[y * stride];
        errors_.guard(png_, [&] {
            png_read_image(png_, rows.data());
            png_read_end(png_, info_);
        });
        tags.depth = png_get_bit_depth(png_, info_);
        Image image = from_samples(samples.get(), tags.depth / 8, png_get_channels(png_, info_),
                                   width, height);
        if (grey_palette) {
            image.values.erase(image.values.begin(), image.values.begin() + 2 * image.area());
            image.channels -= 2;
        }
        return with_exif({std::move(image), std::move(tags)}, exif());
    }

private:
    void handle(int how, std::initializer_list<std::string_view> chunks) {
        for (const std::string_view name : chunks)
            png_set_keep_unknown_chunks(png_, how, bytes_of(name), 1);
    }

    Tags read_tags() const {
        Tags tags;
        png_charp name = nullptr;
        int method = 0;
        png_bytep profile = nullptr;
        if (png_uint_32 size = 0; png_get_iCCP(png_, info_, &name, &method, &profile, &size) != 0)
            tags.profile = as_text(profile, size);
        if (double gamma = 0; png_get_gAMA(png_, info_, &gamma) != 0 && gamma > 0)
            tags.gamma = gamma;
        if (Chromaticities c{}; png_get_cHRM(png_, info_, c.data(), &c[1], &c[2], &c[3], &c[4],
                                             &c[5], &c[6], &c[7]) != 0)
            tags.chromaticities = c;
        png_uint_32 x = 0;
        png_uint_32 y = 0;
        int unit = PNG_RESOLUTION_UNKNOWN;
        png_get_pHYs(png_, info_, &x, &y, &unit);
        const double factor = unit == PNG_RESOLUTION_METER ? metres_per_inch : 1;
        tags.density = Density{x * factor, y * factor, unit == PNG_RESOLUTION_METER}.if_telling();
        png_unknown_chunkp chunks = nullptr;
        const int count = png_get_unknown_chunks(png_, info_, &chunks);
        for (const png_unknown_chunk& chunk : std::span(chunks, count))
            tags.chunks.emplace(as_text(chunk.name, 4), as_text(chunk.data, chunk.size));
        return tags;
    }

    /// It may follow the pixels.
    std::string_view exif() const {
        png_uint_32 size = 0;
        png_bytep bytes = nullptr;
        png_get_eXIf_1(png_, info_, &size, &bytes);
        return as_text(bytes, size);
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

    std::string_view rest_;
    PngErrors errors_{"the PNG is damaged"};
    png_structp png_ = png_create_read_struct(PNG_LIBPNG_VER_STRING, &errors_, PngErrors::on_error,
                                              PngErrors::on_warning);
    png_infop info_ = png_create_info_struct(png_);
};

/// libpng insists on a true length, from version 4 a multiple of four. JPEG readers do not.
std::string with_true_length(std::string profile) {
    if (profile.empty() || (png_get_uint_32(bytes_of(profile)) == profile.size() && profile[8] < 4))
        return profile;
    profile.resize((profile.size() + 3) / 4 * 4);
    png_save_uint_32(reinterpret_cast<png_bytep>(profile.data()), profile.size());
    return profile;
}

class PngWriter {
public:
    PngWriter() {
        png_set_write_fn(png_, &file_, write_bytes, [](png_structp) {});
        // libpng would refuse a flawed sRGB profile that countless pictures have.
        png_set_option(png_, PNG_SKIP_sRGB_CHECK_PROFILE, PNG_OPTION_ON);
    }
    ~PngWriter() { png_destroy_write_struct(&png_, &info_); }
    PngWriter(const PngWriter&) = delete;
    PngWriter& operator=(const PngWriter&) = delete;

    std::string write(const Samples& picture, const Tags& tags) {
        // Past this, good compression takes longer than the enlargement did.
        constexpr std::size_t many_bytes = std::size_t{32} << 20;
        constexpr int types[]{PNG_COLOR_TYPE_GRAY, PNG_COLOR_TYPE_GA, PNG_COLOR_TYPE_RGB,
                              PNG_COLOR_TYPE_RGBA};
        const std::string software = std::string("Software", 9) + std::string(blank_stamp);
        errors_.guard(png_, [&] {
            png_set_IHDR(png_, info_, picture.width, picture.height, picture.depth,
                         types[picture.channels - 1], PNG_INTERLACE_NONE, 0, 0);
            // zlib's usual 6 takes nearly three times as long on photos and paintings, to gain 3%.
            png_set_compression_level(png_, 4);
            if (picture.values.size() > many_bytes) {
                png_set_filter(png_, 0, PNG_NO_FILTERS);
                png_set_compression_level(png_, 3);
            }
            set_tags(tags);
            png_write_info(png_, info_);
            write_chunk("tEXt", software);
            for (const auto& [name, content] : tags.chunks)
                write_chunk(name, content);
            for (int y = 0; y < picture.height; ++y)
                png_write_row(png_, &picture.values[y * picture.row_bytes()]);
            png_write_end(png_, nullptr);
        });
        // The chunk's own checksum, of its name and content, follows the stamp.
        auto* const end = reinterpret_cast<png_bytep>(&file_[fill_stamp(file_)]);
        const std::size_t size = 4 + software.size();
        png_save_uint_32(end, crc32_z(0, end - size, size));
        return std::move(file_);
    }

private:
    void set_tags(const Tags& tags) {
        if (!tags.profile.empty())
            png_set_iCCP(png_, info_, "ICC profile", 0, bytes_of(tags.profile),
                         tags.profile.size());
        if (tags.gamma)
            png_set_gAMA(png_, info_, *tags.gamma);
        if (tags.chromaticities) {
            const Chromaticities& c = *tags.chromaticities;
            png_set_cHRM(png_, info_, c[0], c[1], c[2], c[3], c[4], c[5], c[6], c[7]);
        }
        if (tags.density) {
            const auto [x, y, per_inch] = *tags.density;
            const double factor = per_inch ? metres_per_inch : 1;
            if (std::max(x, y) / factor <= PNG_UINT_31_MAX)
                png_set_pHYs(png_, info_, std::lround(x / factor), std::lround(y / factor),
                             per_inch ? PNG_RESOLUTION_METER : PNG_RESOLUTION_UNKNOWN);
        }
    }

    void write_chunk(std::string_view name, std::string_view content) {
        png_write_chunk(png_, bytes_of(name), bytes_of(content), content.size());
    }

    static void write_bytes(png_structp png, png_bytep bytes, std::size_t count) {
        static_cast<std::string*>(png_get_io_ptr(png))->append(as_text(bytes, count));
    }

    std::string file_;
    PngErrors errors_{"cannot encode the PNG"};
    png_structp png_ = png_create_write_struct(PNG_LIBPNG_VER_STRING, &errors_, PngErrors::on_error,
                                               PngErrors::on_warning);
    png_infop info_ = png_create_info_struct(png_);
};

} // namespace

TaggedPicture decode_png(std::string_view file) {
    return PngReader(file).read();
}

std::string encode_png(const Samples& picture, const Tags& tags) {
    Tags acceptable = tags;
    acceptable.profile = with_true_length(tags.profile);
    return PngWriter().write(picture, acceptable);
}

} // namespace upshade
