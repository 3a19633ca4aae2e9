#include "picture/exif_tags.h"

#include "picture/codecs.h"

#include <libexif/exif-data.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <memory>
#include <utility>

namespace upshade {
namespace {

enum ResolutionUnit { no_unit = 1, inch, centimetre };

class Exif {
public:
    Exif() = default;
    explicit Exif(std::string_view bytes) {
        const std::string prefixed =
            std::string(bytes.starts_with(exif_prefix) ? "" : exif_prefix).append(bytes);
        // Or libexif would make up the tags that are missing, such as 72 pixels to the inch.
        exif_data_unset_option(data_.get(), EXIF_DATA_OPTION_FOLLOW_SPECIFICATION);
        exif_data_load_data(data_.get(), bytes_of(prefixed), prefixed.size());
    }

    /// 0 if it is missing.
    double number(ExifTag tag) const {
        const ExifEntry* entry = exif_content_get_entry(data_->ifd[EXIF_IFD_0], tag);
        if (entry == nullptr || entry->size < exif_format_get_size(entry->format))
            return 0;
        if (entry->format == EXIF_FORMAT_SHORT)
            return exif_get_short(entry->data, order());
        if (entry->format == EXIF_FORMAT_LONG)
            return exif_get_long(entry->data, order());
        if (entry->format != EXIF_FORMAT_RATIONAL)
            return 0;
        const auto [above, below] = exif_get_rational(entry->data, order());
        return below == 0 ? 0 : static_cast<double>(above) / below;
    }

    void set_number(ExifTag tag, double value) {
        ExifEntry* entry = exif_entry_new();
        exif_content_add_entry(data_->ifd[EXIF_IFD_0], entry);
        exif_entry_initialize(entry, tag);
        const ExifLong below = value < 1e6 ? 100 : 1;
        const auto above = static_cast<ExifLong>(std::round(std::min(value * below, 4e9)));
        if (entry->format == EXIF_FORMAT_RATIONAL)
            exif_set_rational(entry->data, order(), {above, below});
        else
            exif_set_short(entry->data, order(), static_cast<ExifShort>(value));
        exif_entry_unref(entry);
    }

    /// A camera that is set to Adobe RGB says so in this way, and adds no profile.
    bool is_adobe_rgb() const {
        const ExifEntry* entry = exif_content_get_entry(data_->ifd[EXIF_IFD_INTEROPERABILITY],
                                                        EXIF_TAG_INTEROPERABILITY_INDEX);
        return entry != nullptr && as_text(entry->data, entry->size).starts_with("R03");
    }

    std::string bytes() const {
        unsigned char* saved = nullptr;
        unsigned size = 0;
        exif_data_save_data(data_.get(), &saved, &size);
        const std::unique_ptr<unsigned char, void (*)(void*)> owner(saved, std::free);
        return std::string(as_text(saved, size).substr(exif_prefix.size()));
    }

private:
    ExifByteOrder order() const { return exif_data_get_byte_order(data_.get()); }

    std::unique_ptr<ExifData, void (*)(ExifData*)> data_{exif_data_new(), exif_data_unref};
};

/// `orientation` is from 1, which is upright, to 8.
Image upright(const Image& stored, int orientation) {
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

} // namespace

TaggedPicture with_exif(TaggedPicture stored, std::string_view exif) {
    if (exif.empty())
        return stored;
    const Exif read(exif);
    Tags& tags = stored.tags;
    if (!tags.density) {
        const double unit = read.number(EXIF_TAG_RESOLUTION_UNIT);
        const double factor = unit == double{centimetre} ? 2.54 : 1;
        tags.density = Density{read.number(EXIF_TAG_X_RESOLUTION) * factor,
                               read.number(EXIF_TAG_Y_RESOLUTION) * factor, unit != double{no_unit}}
                           .if_telling();
    }
    if (read.is_adobe_rgb() && tags.profile.empty() && tags.chunks.empty() && !tags.gamma) {
        tags.gamma = 256.0 / 563;
        tags.chromaticities = {0.3127, 0.329, 0.64, 0.33, 0.21, 0.71, 0.15, 0.06};
    }
    const double orientation = read.number(EXIF_TAG_ORIENTATION);
    if (orientation < 2 || orientation > 8)
        return stored;
    stored.image = upright(stored.image, static_cast<int>(orientation));
    if (orientation >= 5 && tags.density)
        std::swap(tags.density->x, tags.density->y);
    return stored;
}

std::string exif_of(const Density& density) {
    Exif exif;
    exif.set_number(EXIF_TAG_X_RESOLUTION, density.x);
    exif.set_number(EXIF_TAG_Y_RESOLUTION, density.y);
    exif.set_number(EXIF_TAG_RESOLUTION_UNIT, density.per_inch ? inch : no_unit);
    return exif.bytes();
}

} // namespace upshade
