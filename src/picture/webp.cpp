#include "core/error.h"
#include "picture/codecs.h"
#include "picture/exif_tags.h"
#include "picture/stamp.h"

#include <webp/decode.h>
#include <webp/demux.h>
#include <webp/encode.h>
#include <webp/mux.h>

#include <algorithm>
#include <memory>

namespace upshade {
namespace {

/// Empty if there is none. It points into the file.
std::string_view webp_chunk(const WebPDemuxer& demuxer, const char* name) {
    WebPChunkIterator found{};
    WebPDemuxGetChunk(&demuxer, name, 1, &found);
    const std::string_view content = as_text(found.chunk.bytes, found.chunk.size);
    WebPDemuxReleaseChunkIterator(&found);
    return content;
}

void require_encoded(bool succeeded) {
    if (!succeeded)
        fail("cannot encode the WebP; write a PNG");
}

std::string compress_losslessly(const Samples& picture) {
    // Of 0 to 9. Higher levels take several times as long, and gain a few percent.
    constexpr int effort = 1;
    WebPConfig config;
    WebPPicture source;
    require_encoded(WebPConfigInit(&config) && WebPConfigLosslessPreset(&config, effort) &&
                    WebPPictureInit(&source));
    const std::unique_ptr<WebPPicture, void (*)(WebPPicture*)> owner(&source, WebPPictureFree);
    // Or the colour of transparent pixels would be changed, which shows when a viewer scales them.
    config.exact = 1;
    std::string file;
    source.use_argb = 1;
    source.width = picture.width;
    source.height = picture.height;
    source.custom_ptr = &file;
    source.writer = [](const std::uint8_t* bytes, std::size_t size, const WebPPicture* self) {
        static_cast<std::string*>(self->custom_ptr)->append(as_text(bytes, size));
        return 1;
    };
    const auto take = picture.channels == 4 ? WebPPictureImportRGBA : WebPPictureImportRGB;
    require_encoded(take(&source, picture.values.data(), static_cast<int>(picture.row_bytes())) &&
                    WebPEncode(&config, &source));
    return file;
}

} // namespace

TaggedPicture decode_webp(std::string_view file) {
    const WebPData data{bytes_of(file), file.size()};
    WebPDemuxState state = WEBP_DEMUX_PARSE_ERROR;
    const std::unique_ptr<WebPDemuxer, void (*)(WebPDemuxer*)> demuxer(
        WebPDemuxPartial(&data, &state), WebPDemuxDelete);
    WebPBitstreamFeatures features;
    if (state != WEBP_DEMUX_DONE ||
        WebPGetFeatures(data.bytes, data.size, &features) != VP8_STATUS_OK)
        fail("the WebP is damaged or truncated");
    if (features.has_animation != 0)
        refuse_animation();
    check_picture_size(features.width, features.height);

    Samples samples(features.has_alpha != 0 ? 4 : 3, features.width, features.height);
    const auto decode = samples.channels == 4 ? WebPDecodeRGBAInto : WebPDecodeRGBInto;
    if (decode(data.bytes, data.size, samples.values.data(), samples.values.size(),
               static_cast<int>(samples.row_bytes())) == nullptr)
        fail("the WebP is damaged: its pixels cannot be decoded");
    return with_exif(
        {from_samples(samples.values.data(), 1, samples.channels, samples.width, samples.height),
         {.profile = std::string(webp_chunk(*demuxer, "ICCP"))}},
        webp_chunk(*demuxer, "EXIF"));
}

std::string encode_webp(const Samples& picture, const Tags& tags) {
    if (std::max(picture.width, picture.height) > WEBP_MAX_DIMENSION)
        fail("a WebP has at most {} pixels a side, not {}x{}; write a PNG", WEBP_MAX_DIMENSION,
             picture.width, picture.height);
    const std::string pixels = compress_losslessly(picture);
    WebPData data{bytes_of(pixels), pixels.size()};
    const std::unique_ptr<WebPMux, void (*)(WebPMux*)> muxer(WebPMuxCreate(&data, 0),
                                                             WebPMuxDelete);
    const auto add = [&](const char* name, std::string_view content) {
        const WebPData chunk{bytes_of(content), content.size()};
        require_encoded(content.empty() ||
                        WebPMuxSetChunk(muxer.get(), name, &chunk, 1) == WEBP_MUX_OK);
    };
    add("ICCP", tags.profile);
    add("EXIF", tags.density ? exif_of(*tags.density) : "");
    add("upsh", blank_stamp);
    require_encoded(WebPMuxAssemble(muxer.get(), &data) == WEBP_MUX_OK);
    const std::unique_ptr<WebPData, void (*)(WebPData*)> owner(&data, WebPDataClear);
    std::string file(as_text(data.bytes, data.size));
    fill_stamp(file);
    return file;
}

} // namespace upshade
