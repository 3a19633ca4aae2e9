#include "base/error.h"
#include "picture/codecs.h"
#include "picture/exif.h"

#include <cstdio>
#include <memory>

// Each of these needs what stands before it.
#include <jpeglib.h>

#include <jerror.h>

namespace upshade {
namespace {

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
            exif ? exif_orientation({reinterpret_cast<const char*>(exif->data), exif->data_length})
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
