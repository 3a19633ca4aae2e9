#include "picture/exif.h"

namespace upshade {

unsigned exif_orientation(std::string_view segment) {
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

} // namespace upshade
