#include "targets/magpie/dds.h"

#include <array>

namespace upshade {

std::string dds_of(const WeightTable& table) {
    constexpr int caps_size_pitch_and_format = 0x100F;
    constexpr int has_four_cc = 4;
    constexpr int dx10 = 0x30315844;
    constexpr int is_texture = 0x1000;
    constexpr int r32g32b32a32_float = 2;
    constexpr int texture_2d = 3;
    const auto [width, height] = table.texture();

    std::string bytes = "DDS ";
    const auto add = [&](const auto& words) {
        for (const int word : words)
            for (int byte = 0; byte < 4; ++byte)
                bytes += static_cast<char>(word >> 8 * byte);
    };
    // DDS_HEADER, with DDS_PIXELFORMAT in its middle, and then DDS_HEADER_DXT10.
    add(std::array<int, 18>{124, caps_size_pitch_and_format, height, width, width * cell_bytes, 0,
                            1});
    add(std::array<int, 8>{32, has_four_cc, dx10});
    add(std::array<int, 5>{is_texture});
    add(std::array<int, 5>{r32g32b32a32_float, texture_2d, 0, 1});
    return bytes + table.bytes;
}

} // namespace upshade
