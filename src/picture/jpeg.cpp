#include "base/error.h"
#include "picture/codecs.h"

#include <cstdio>
#include <memory>

// Each of these needs what stands before it.
#include <jpeglib.h>

#include <jerror.h>

namespace upshade {
namespace {

/// Exif's orientation, 1 to 8, from an APP1 segment; 1 is upright.
unsigned orientation_in(std::string_view segment) {
    constexpr std::string_view signature("Exif\0\0", 6);
    constexpr unsigned orientation_tag = 0x112;
    constexpr std::size_t entry_bytes = 12;
    if (!segment.starts_with(signature))
        return 1;
    const std::string_view tiff = segment.substr(signature.size());
    const auto number = [&](std::size_t at, std::size_t bytes) {
        unsigned value = 0;
        for (std::size_t i = 0; i < bytes && at + bytes <= tiff.size(); ++i)
            value = value << 8 |
                    static_cast<unsigned char>(tiff[at + (tiff[0] == 'M' ? i : bytes - 1 - i)]);
        return value;
    };
    const std::size_t directory = number(4, 4);
    for (std::size_t i = 0; i < number(directory, 2); ++i)
        if (const std::size_t entry = directory + 2 + i * entry_bytes;
            number(entry, 2) == orientation_tag)
            return number(entry + 8, 2);
    return 1;
}

/// A camera stores its sensor's rows and says how to turn them; the PNG that we write cannot.
Image upright(Image stored, unsigned orientation) {
    if (orientation < 2 || orientation > 8)
        return stored;
    const bool transposed = orientation >= 5;
    const bool right_to_left = orientation == 2 || orientation == 3 || orientation >= 7;
    const bool bottom_up =
        orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    Image shown(stored.channels, transposed ? stored.height : stored.width,
                transposed ? stored.width : stored.height);
    for (int c = 0; c < stored.channels; ++c)
        for (int y = 0; y < stored.height; ++y)
            for (int x = 0; x < stored.width; ++x)
                (transposed ? shown.at(c, x, y) : shown.at(c, y, x)) =
                    stored.at(c, bottom_up ? stored.height - 1 - y : y,
                              right_to_left ? stored.width - 1 - x : x);
    return shown;
}

class JpegReader {
public:
    JpegReader() {
        jpeg_.err = jpeg_std_error(&errors_);
        jpeg_.client_data = this;
        errors_.error_exit = on_error;
        errors_.emit_message = on_message;
    }
    ~JpegReader() { jpeg_destroy_decompress(&jpeg_); }
    JpegReader(const JpegReader&) = delete;
    JpegReader& operator=(const JpegReader&) = delete;

    Image read(std::string_view file) {
        call([&] {
            jpeg_create_decompress(&jpeg_);
            jpeg_mem_src(&jpeg_, reinterpret_cast<const unsigned char*>(file.data()), file.size());
            jpeg_save_markers(&jpeg_, JPEG_APP0 + 1, 0xFFFF);
            jpeg_read_header(&jpeg_, TRUE);
        });
        check_picture_size(jpeg_.image_width, jpeg_.image_height);
        if (jpeg_.out_color_space != JCS_GRAYSCALE && jpeg_.out_color_space != JCS_RGB)
            fail("expected a grey or RGB JPEG, found {} channels (CMYK?); convert it to RGB",
                 jpeg_.num_components);
        const auto* exif = jpeg_.marker_list;
        const unsigned orientation =
            exif ? orientation_in({reinterpret_cast<const char*>(exif->data), exif->data_length})
                 : 1;

        const std::size_t stride = std::size_t{jpeg_.image_width} * jpeg_.num_components;
        const auto samples = std::make_unique_for_overwrite<JSAMPLE[]>(stride * jpeg_.image_height);
        call([&] {
            jpeg_start_decompress(&jpeg_);
            while (jpeg_.output_scanline < jpeg_.output_height) {
                JSAMPROW row = &samples[jpeg_.output_scanline * stride];
                jpeg_read_scanlines(&jpeg_, &row, 1);
            }
        });
        return upright(from_samples(samples.get(), 1, jpeg_.num_components, jpeg_.image_width,
                                    jpeg_.image_height),
                       orientation);
    }

private:
    template <typename Calls>
    void call(const Calls& calls) {
        if (!completes(on_error_, calls))
            fail("the JPEG is damaged: {}",
                 errors_.msg_code == JWRN_JPEG_EOF ? "the file is truncated" : error_);
    }

    static void on_error(j_common_ptr jpeg) {
        auto& reader = *static_cast<JpegReader*>(jpeg->client_data);
        jpeg->err->format_message(jpeg, reader.error_);
        std::longjmp(reader.on_error_, 1);
    }

    /// libjpeg only warns about lost data, and paints the rest grey.
    static void on_message(j_common_ptr jpeg, int /*level*/) {
        const int code = jpeg->err->msg_code;
        if (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE ||
            code == JWRN_MUST_RESYNC)
            on_error(jpeg);
    }

    jpeg_decompress_struct jpeg_{};
    jpeg_error_mgr errors_{};
    std::jmp_buf on_error_{};
    char error_[JMSG_LENGTH_MAX]{};
};

} // namespace

Image decode_jpeg(std::string_view file) {
    return JpegReader().read(file);
}

} // namespace upshade
