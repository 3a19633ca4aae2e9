#include "core/error.h"
#include "picture/codecs.h"
#include "picture/exif_tags.h"
#include "picture/stamp.h"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <memory>

// Each of these needs what stands before it.
#include <jpeglib.h>

#include <jerror.h>

namespace upshade {
namespace {

constexpr int exif_marker = JPEG_APP0 + 1;
constexpr int profile_marker = JPEG_APP0 + 2;

using MallocBytes = std::unique_ptr<unsigned char, void (*)(void*)>;

/// Turns what libjpeg reports into an Error. TurboJPEG would do that for us, but it gives no access
/// to Exif or comments, and before version 3 none to profiles or density.
class JpegErrors {
public:
    template <typename Codec>
    JpegErrors(Codec& jpeg, std::string_view context) : context_(context) {
        jpeg.err = jpeg_std_error(&errors_);
        jpeg.client_data = this;
        errors_.error_exit = on_error;
        errors_.emit_message = on_message;
    }
    JpegErrors(const JpegErrors&) = delete;
    JpegErrors& operator=(const JpegErrors&) = delete;

    template <typename Calls>
    void guard(const Calls& calls) {
        if (!completes(on_error_, calls))
            fail("{}: {}", context_,
                 errors_.msg_code == JWRN_JPEG_EOF ? "the file is truncated" : error_);
    }

private:
    static void on_error(j_common_ptr jpeg) {
        auto& self = *static_cast<JpegErrors*>(jpeg->client_data);
        jpeg->err->format_message(jpeg, self.error_);
        std::longjmp(self.on_error_, 1);
    }

    /// libjpeg only warns about lost data, and paints the rest grey.
    static void on_message(j_common_ptr jpeg, int /*level*/) {
        const int code = jpeg->err->msg_code;
        if (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE ||
            code == JWRN_MUST_RESYNC)
            on_error(jpeg);
    }

    std::string_view context_;
    jpeg_error_mgr errors_{};
    std::jmp_buf on_error_{};
    char error_[JMSG_LENGTH_MAX]{};
};

class JpegReader {
public:
    JpegReader() = default;
    ~JpegReader() { jpeg_destroy_decompress(&jpeg_); }
    JpegReader(const JpegReader&) = delete;
    JpegReader& operator=(const JpegReader&) = delete;

    /// With `restore`, the picture has to be 4:2:0.
    TaggedPicture read(std::string_view file, const ChromaRestorer& restore) {
        errors_.guard([&] {
            jpeg_create_decompress(&jpeg_);
            jpeg_mem_src(&jpeg_, bytes_of(file), file.size());
            for (const int marker : {exif_marker, profile_marker})
                jpeg_save_markers(&jpeg_, marker, 0xFFFF);
            jpeg_read_header(&jpeg_, TRUE);
        });
        check_picture_size(jpeg_.image_width, jpeg_.image_height);
        if (jpeg_.out_color_space != JCS_GRAYSCALE && jpeg_.out_color_space != JCS_RGB)
            fail("expected a grey or RGB JPEG, found {} channels (CMYK?); convert it to RGB",
                 jpeg_.num_components);
        if (restore)
            ask_for_planes();

        const std::size_t stride = std::size_t{jpeg_.image_width} * jpeg_.num_components;
        const auto samples = std::make_unique_for_overwrite<JSAMPLE[]>(stride * jpeg_.image_height);
        errors_.guard([&] {
            jpeg_start_decompress(&jpeg_);
            while (jpeg_.output_scanline < jpeg_.output_height) {
                JSAMPROW row = &samples[jpeg_.output_scanline * stride];
                jpeg_read_scanlines(&jpeg_, &row, 1);
            }
        });
        Image image = from_samples(samples.get(), 1, jpeg_.num_components, jpeg_.image_width,
                                   jpeg_.image_height);
        if (restore) {
            const Subsampled planes{channels_of(image, 0, 1),
                                    halve(channels_of(image, 1, 2), Halving::box), Siting::centre};
            image = in_rgb(planes.luma, restore(planes));
        }
        return with_exif({std::move(image), {.profile = profile(), .density = density()}}, exif());
    }

private:
    /// Y, U and V then come as they are stored, with each chroma sample repeated.
    void ask_for_planes() {
        const auto is_halved = [&](int plane) {
            return 2 * jpeg_.comp_info[plane].h_samp_factor == jpeg_.comp_info[0].h_samp_factor &&
                   2 * jpeg_.comp_info[plane].v_samp_factor == jpeg_.comp_info[0].v_samp_factor;
        };
        if (jpeg_.jpeg_color_space != JCS_YCbCr || !is_halved(1) || !is_halved(2))
            refuse_for_chroma("this JPEG does not");
        jpeg_.out_color_space = JCS_YCbCr;
        jpeg_.do_fancy_upsampling = FALSE;
    }

    /// XMP has the same marker, and may come first.
    std::string_view exif() const {
        for (const auto* marker = jpeg_.marker_list; marker != nullptr; marker = marker->next)
            if (const auto data = as_text(marker->data, marker->data_length);
                marker->marker == exif_marker && data.starts_with(exif_prefix))
                return data;
        return {};
    }

    std::string profile() {
        JOCTET* bytes = nullptr;
        unsigned size = 0;
        errors_.guard([&] { jpeg_read_icc_profile(&jpeg_, &bytes, &size); });
        const MallocBytes owner(bytes, std::free);
        return std::string(as_text(bytes, size));
    }

    /// The unit is none, the inch or the centimetre.
    std::optional<Density> density() const {
        const double factor = jpeg_.density_unit == 2 ? 2.54 : 1;
        return Density{jpeg_.X_density * factor, jpeg_.Y_density * factor, jpeg_.density_unit != 0}
            .if_telling();
    }

    jpeg_decompress_struct jpeg_{};
    JpegErrors errors_{jpeg_, "the JPEG is damaged"};
};

/// Row `y` without its alpha, as it looks on white.
void flatten_row(const Samples& picture, std::size_t y, std::span<JSAMPLE> row) {
    const int colours = static_cast<int>(row.size()) / picture.width;
    const std::uint8_t* pixel = &picture.values[y * picture.width * picture.channels];
    for (int x = 0; x < picture.width; ++x, pixel += picture.channels) {
        const int alpha = colours < picture.channels ? pixel[colours] : 255;
        for (int c = 0; c < colours; ++c)
            row[x * colours + c] = 255 - ((255 - pixel[c]) * alpha + 127) / 255;
    }
}

class JpegWriter {
public:
    JpegWriter() = default;
    ~JpegWriter() { jpeg_destroy_compress(&jpeg_); }
    JpegWriter(const JpegWriter&) = delete;
    JpegWriter& operator=(const JpegWriter&) = delete;

    std::string write(const Samples& picture, const Tags& tags) {
        constexpr int quality = 95;
        const int colours = picture.colours();
        std::vector<JSAMPLE> row(std::size_t{1} * picture.width * colours);
        unsigned char* bytes = nullptr;
        unsigned long size = 0;
        errors_.guard([&] {
            jpeg_create_compress(&jpeg_);
            jpeg_mem_dest(&jpeg_, &bytes, &size);
            jpeg_.image_width = picture.width;
            jpeg_.image_height = picture.height;
            jpeg_.input_components = colours;
            jpeg_.in_color_space = colours == 3 ? JCS_RGB : JCS_GRAYSCALE;
            jpeg_set_defaults(&jpeg_);
            jpeg_set_quality(&jpeg_, quality, TRUE);
            // Chroma at half the size, the default, would undo its enlargement.
            jpeg_.comp_info[0].h_samp_factor = jpeg_.comp_info[0].v_samp_factor = 1;
            if (tags.density)
                set_density(*tags.density);
            jpeg_start_compress(&jpeg_, TRUE);
            jpeg_write_marker(&jpeg_, JPEG_COM, bytes_of(blank_stamp), blank_stamp.size());
            if (!tags.profile.empty())
                jpeg_write_icc_profile(&jpeg_, bytes_of(tags.profile), tags.profile.size());
            for (JSAMPROW start = row.data(); jpeg_.next_scanline < jpeg_.image_height;) {
                flatten_row(picture, jpeg_.next_scanline, row);
                jpeg_write_scanlines(&jpeg_, &start, 1);
            }
            jpeg_finish_compress(&jpeg_);
        });
        const MallocBytes owner(bytes, std::free);
        std::string file(as_text(bytes, size));
        fill_stamp(file);
        return file;
    }

private:
    void set_density(const Density& density) {
        if (std::min(density.x, density.y) < 1 || std::max(density.x, density.y) > UINT16_MAX)
            return;
        jpeg_.density_unit = density.per_inch ? 1 : 0;
        jpeg_.X_density = std::lround(density.x);
        jpeg_.Y_density = std::lround(density.y);
    }

    jpeg_compress_struct jpeg_{};
    JpegErrors errors_{jpeg_, "cannot encode the JPEG"};
};

} // namespace

TaggedPicture decode_jpeg(std::string_view file) {
    return JpegReader().read(file, nullptr);
}

TaggedPicture decode_jpeg_restoring(std::string_view file, const ChromaRestorer& restore) {
    return JpegReader().read(file, restore);
}

void refuse_for_chroma(std::string_view why) {
    fail("a chroma model needs a JPEG that keeps its colour at half the width and height (4:2:0), "
         "and {}; to enlarge the picture, take a model such as small",
         why);
}

std::string encode_jpeg(const Samples& picture, const Tags& tags) {
    // libjpeg would say so too, but only once it holds a buffer that nobody could free.
    if (std::max(picture.width, picture.height) > JPEG_MAX_DIMENSION)
        fail("a JPEG has at most {} pixels a side, not {}x{}; write a PNG", JPEG_MAX_DIMENSION,
             picture.width, picture.height);
    return JpegWriter().write(picture, tags);
}

} // namespace upshade
