#include "picture/signatures.h"

#include <algorithm>
#include <array>
#include <fstream>

namespace upshade {
namespace {

struct Signature {
    std::size_t offset;
    std::string_view bytes;
    std::string_view meaning;
};

constexpr std::string_view video =
    "a video; docs/ffmpeg.md shows how to enlarge a frame of it, or all of it";
constexpr std::string_view heif = "HEIF; convert it to PNG";

/// The first match counts: AVIF and HEIF are pictures in MP4's container.
constexpr auto signatures = std::to_array<Signature>({
    {0, "GIF8", "GIF; convert it to PNG"},
    {4, "ftypavif", "AVIF; convert it to PNG"},
    {4, "ftyphei", heif},
    {4, "ftypmif1", heif},
    {4, "ftyp", video},
    {4, "moov", video},
    {0, "\x1A\x45\xDF\xA3", video}, // Matroska and WebM
    {8, "AVI ", video},
    {0, "\x30\x26\xB2\x75", video}, // Windows Media
    {0, {"\0\0\1\xBA", 4}, video},  // MPEG programme stream
    {0, "FLV\1", video},
    {0, "OggS", video},
    {0, "YUV4MPEG2", video},
});

bool holds(std::string_view start, std::size_t offset, std::string_view bytes) {
    return start.substr(std::min(offset, start.size())).starts_with(bytes);
}

/// It has no signature but the byte that starts each packet. Blu-ray puts four bytes before that.
bool is_transport_stream(std::string_view start) {
    return std::ranges::any_of(std::array<std::size_t, 2>{0, 4}, [&](std::size_t prefix) {
        return std::ranges::all_of(std::array{0, 1, 2, 3}, [&](int packet) {
            return holds(start, prefix + packet * (prefix + 188), "G");
        });
    });
}

} // namespace

std::string start_of(const std::filesystem::path& path) {
    if (std::error_code unreadable; !std::filesystem::is_regular_file(path, unreadable))
        return "";
    std::string start(1024, '\0');
    std::ifstream file(path, std::ios::binary);
    start.resize(file.read(start.data(), std::ssize(start)).gcount());
    return start;
}

std::optional<PictureFormat> picture_format_of(std::string_view start) {
    if (start.starts_with("\x89PNG"))
        return PictureFormat::png;
    if (start.starts_with("\xFF\xD8\xFF"))
        return PictureFormat::jpeg;
    if (start.starts_with("RIFF") && holds(start, 8, "WEBP"))
        return PictureFormat::webp;
    return std::nullopt;
}

std::optional<std::string_view> foreign_media(std::string_view start) {
    if (picture_format_of(start))
        return std::nullopt;
    for (const Signature& signature : signatures)
        if (holds(start, signature.offset, signature.bytes))
            return signature.meaning;
    return is_transport_stream(start) ? std::optional(video) : std::nullopt;
}

} // namespace upshade
