#include "picture/picture_file.h"

#include "core/ascii.h"
#include "core/error.h"
#include "core/text.h"
#include "picture/codecs.h"
#include "picture/signatures.h"
#include "system/files.h"
#include "system/mishaps.h"

#include <algorithm>
#include <array>
#include <bit>
#include <fstream>
#include <map>

namespace upshade {
namespace {

namespace fs = std::filesystem;

constexpr auto jpeg_extensions =
    std::to_array<std::string_view>({".jpg", ".jpeg", ".jpe", ".jfif"});
constexpr auto foreign_extensions = std::to_array<std::string_view>(
    {".avi", ".avif", ".bmp", ".dds", ".exr",  ".gif",  ".heic", ".heif", ".ico",
     ".jp2", ".jxl",  ".mkv", ".mov", ".mp4",  ".pdf",  ".pgm",  ".ppm",  ".psd",
     ".qoi", ".svg",  ".tga", ".tif", ".tiff", ".webm", ".webp", ".y4m"});

std::string lower_case_extension(const fs::path& path) {
    return lower_case(path.extension().string());
}

bool ends_in_one_of(const fs::path& path, std::span<const std::string_view> extensions) {
    return std::ranges::find(extensions, lower_case_extension(path)) != extensions.end();
}

/// Nothing for what cannot be read, or might never answer.
std::string start_of(const fs::path& path) {
    if (std::error_code unreadable; !fs::is_regular_file(path, unreadable))
        return "";
    std::string start(signature_bytes, '\0');
    std::ifstream file(path, std::ios::binary);
    start.resize(file.read(start.data(), std::ssize(start)).gcount());
    return start;
}

/// A file that is only named like a picture counts too, so that it is reported and not left out.
bool is_picture(const fs::path& path) {
    if (lower_case_extension(path) == ".png" || ends_in_one_of(path, jpeg_extensions))
        return true;
    const std::string start = start_of(path);
    return is_png(start) || is_jpeg(start);
}

[[noreturn]] void refuse(const fs::path& path, std::string_view found) {
    fail("{}: expected a PNG or JPEG picture, found {}", path.string(), found);
}

} // namespace

Image read_picture(const fs::path& path) {
    // Before the whole is read, because a video would be refused for its size alone.
    if (const auto found = foreign_media(start_of(path)))
        refuse(path, *found);
    const std::string file = read_file(path);
    if (!is_png(file) && !is_jpeg(file))
        refuse(path, failed_download(file).value_or("something else; convert it to PNG"));
    return in_context(path.string(),
                      [&] { return is_png(file) ? decode_png(file) : decode_jpeg(file); });
}

PictureFormat format_for(const fs::path& path) {
    if (ends_in_one_of(path, foreign_extensions))
        fail_usage("{}: upshade cannot write this format; end the name in .png, .jpg or .f32",
                   path.string());
    if (ends_in_one_of(path, jpeg_extensions))
        return PictureFormat::jpeg;
    return lower_case_extension(path) == ".f32" ? PictureFormat::floats : PictureFormat::png;
}

void write_picture(const fs::path& path, const Image& picture) {
    static_assert(std::endian::native == std::endian::little);
    if (format_for(path) == PictureFormat::floats)
        return write_file(path, {reinterpret_cast<const char*>(picture.values.data()),
                                 picture.values.size() * sizeof(float)});
    Samples samples(picture.channels, picture.width, picture.height);
    paste(picture, samples, 0, 0);
    write_picture(path, samples);
}

void write_picture(const fs::path& path, const Samples& picture) {
    const auto encode = format_for(path) == PictureFormat::jpeg ? encode_jpeg : encode_png;
    write_file(path, in_context(path.string(), [&] { return encode(picture); }));
}

std::vector<fs::path> list_pictures(const fs::path& folder) {
    std::error_code error;
    const fs::directory_iterator entries(folder, error);
    if (error)
        fail("{}: expected a folder of pictures: {}", folder.string(), error.message());
    std::vector<fs::path> paths;
    for (const fs::directory_entry& entry : entries) {
        // Such as the ._name.png that macOS leaves beside a picture.
        const bool hidden = entry.path().filename().string().starts_with('.');
        if (!hidden && entry.is_regular_file(error) && is_picture(entry.path()))
            paths.push_back(entry.path());
    }
    if (paths.empty())
        fail("{}: expected PNG or JPEG pictures in this folder, found none", folder.string());
    std::ranges::sort(paths);
    return paths;
}

std::vector<fs::path> find_partners(const std::vector<fs::path>& pictures, const fs::path& folder) {
    std::multimap<fs::path, fs::path> by_stem;
    for (const fs::path& path : list_pictures(folder))
        by_stem.emplace(path.stem(), path);
    std::vector<fs::path> partners;
    for (const fs::path& picture : pictures) {
        const auto [first, end] = by_stem.equal_range(picture.stem());
        if (first == end)
            fail("{}: expected a picture named {} in {}, found none", picture.string(),
                 quote(picture.stem().string()), folder.string());
        const auto namesake = std::find_if(first, end, [&](const auto& entry) {
            return entry.second.filename() == picture.filename();
        });
        if (namesake == end && std::next(first) != end)
            fail("{}: its partner could be {} or {}", picture.string(), first->second.string(),
                 std::next(first)->second.string());
        partners.push_back((namesake == end ? first : namesake)->second);
    }
    return partners;
}

std::vector<Image> read_pictures(const fs::path& folder, const Progress& progress,
                                 std::size_t most) {
    const std::vector<fs::path> paths = list_pictures(folder);
    std::vector<Image> pictures(std::min(paths.size(), most));
    for (std::size_t i = 0; i < pictures.size(); ++i) {
        pictures[i] = read_picture(paths[i * paths.size() / pictures.size()]);
        progress("reading pictures", static_cast<double>(i + 1) / pictures.size());
    }
    return pictures;
}

} // namespace upshade
