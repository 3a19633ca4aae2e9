#include "check/magpie/formats.h"

#include "check/magpie/blocks.h"
#include "core/limits.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace upshade::magpie {
namespace {

constexpr auto all_formats = std::to_array<Format>({
    {"R32G32B32A32_FLOAT", 2, 16, "float4"},
    {"R32G32_FLOAT", 16, 8, "float2"},
    {"R32_FLOAT", 41, 4, "float"},
    {"R16G16B16A16_FLOAT", 10, 8, "MF4"},
    {"R16G16B16A16_UNORM", 11, 8, "MF4"},
    {"R16G16B16A16_SNORM", 13, 8, "MF4"},
    {"R16G16_FLOAT", 34, 4, "MF2"},
    {"R16G16_UNORM", 35, 4, "MF2"},
    {"R16G16_SNORM", 37, 4, "MF2"},
    {"R16_FLOAT", 54, 2, "MF"},
    {"R16_UNORM", 56, 2, "MF"},
    {"R16_SNORM", 58, 2, "MF"},
    {"R8G8B8A8_UNORM", 28, 4, "MF4"},
    {"R8G8B8A8_SNORM", 31, 4, "MF4"},
    {"R8G8_UNORM", 49, 2, "MF2"},
    {"R8G8_SNORM", 51, 2, "MF2"},
    {"R8_UNORM", 61, 1, "MF"},
    {"R8_SNORM", 63, 1, "MF"},
    {"R10G10B10A2_UNORM", 24, 4, "MF4"},
    {"R11G11B10_FLOAT", 26, 4, "MF3"},
});

/// Direct3D 9's numbers for the formats of floats, from 111 on, as DXGI's.
constexpr std::array<unsigned, 6> old_float_formats{54, 34, 10, 41, 16, 2};

} // namespace

const Format* find_format(std::string_view name) {
    const auto found = std::ranges::find(all_formats, name, &Format::name);
    return found == all_formats.end() ? nullptr : &*found;
}

void check_dds(std::string_view bytes, const Format* format, int line) {
    const auto word = [&](std::size_t at) {
        std::uint32_t value = 0;
        for (int byte = 0; byte < 4; ++byte)
            value |= std::uint32_t{static_cast<unsigned char>(bytes[at + byte])} << 8 * byte;
        return value;
    };
    const bool extended = bytes.size() >= 88 && bytes.substr(84, 4) == "DX10";
    const std::size_t header_bytes = extended ? 148 : 128;
    if (bytes.size() < header_bytes || !bytes.starts_with("DDS ") || word(4) != 124 ||
        word(76) != 32)
        refuse(Rule::unreadable, line, "SOURCE: the file is not a DDS texture");
    const std::uint32_t width = word(16);
    const std::uint32_t height = word(12);
    if (std::min(width, height) == 0 || std::max(width, height) > limits::texture_side)
        refuse(Rule::texture_size, line, "SOURCE: the file is {}x{}; expected sides from 1 to {}",
               width, height, limits::texture_side);
    if (!format)
        return;
    // An old header may give bit masks in place of a number, and those are taken on trust.
    const std::uint32_t old = word(84) - 111;
    const unsigned dxgi = extended                         ? word(128)
                          : old < old_float_formats.size() ? old_float_formats.at(old)
                                                           : format->dxgi;
    if (dxgi != format->dxgi) {
        const auto its = std::ranges::find(all_formats, dxgi, &Format::dxgi);
        refuse(Rule::texture_format, line, "SOURCE: FORMAT says {}, but the file has {}",
               format->name, its == all_formats.end() ? "another format" : its->name);
    }
    const std::uint64_t needed = std::uint64_t{width} * height * format->texel_bytes;
    if (bytes.size() - header_bytes < needed)
        refuse(Rule::data_length, line, "SOURCE: the file has {} bytes of texels; expected {}",
               bytes.size() - header_bytes, needed);
}

} // namespace upshade::magpie
