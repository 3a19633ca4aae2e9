#include "picture/picture_file.h"

#include "core/ascii.h"
#include "core/error.h"
#include "core/text.h"
#include "picture/codecs.h"
#include "picture/profile.h"
#include "system/files.h"
#include "system/mishaps.h"

#include <algorithm>
#include <array>
#include <bit>
#include <map>

namespace upshade {
namespace {

namespace fs = std::filesystem;

constexpr auto foreign_pictures = std::to_array<std::string_view>(
    {".avif", ".bmp", ".dds", ".exr", ".gif", ".heic", ".heif", ".ico", ".jp2", ".jxl", ".pgm",
     ".ppm", ".psd", ".qoi", ".svg", ".tga", ".tif", ".tiff"});
constexpr auto other_media =
    std::to_array<std::string_view>({".avi", ".mkv", ".mov", ".mp4", ".pdf", ".webm", ".y4m"});

std::string lower_case_extension(const fs::path& path) {
    return lower_case(path.extension().string());
}

bool ends_in_one_of(const fs::path& path, std::span<const std::string_view> extensions) {
    return std::ranges::find(extensions, lower_case_extension(path)) != extensions.end();
}

[[noreturn]] void refuse(const fs::path& path, std::string_view found) {
    fail("{}: expected a PNG, JPEG or WebP picture, found {}", path.string(), found);
}

} // namespace

TaggedPicture read_tagged_picture(const fs::path& path, const ChromaRestorer& restore) {
    // Before the whole is read, because a video would be refused for its size alone.
    if (const auto found = foreign_media(start_of(path)))
        refuse(path, *found);
    const std::string file = read_file(path);
    const auto format = picture_format_of(file);
    if (!format)
        refuse(path, failed_download(file).value_or("something else; convert it to PNG"));
    const auto decode = format == PictureFormat::png    ? decode_png
                        : format == PictureFormat::jpeg ? decode_jpeg
                                                        : decode_webp;
    return in_context(path.string(), [&] {
        if (restore && format != PictureFormat::jpeg)
            refuse_for_chroma("this is no JPEG");
        return restore ? decode_jpeg_restoring(file, restore) : decode(file);
    });
}

Image read_picture(const fs::path& path) {
    return read_tagged_picture(path).image;
}

std::optional<PictureFormat> format_named(const fs::path& path) {
    using enum PictureFormat;
    static const std::map<std::string, PictureFormat> formats{
        {".png", png},   {".jpg", jpeg},  {".jpeg", jpeg}, {".jpe", jpeg},
        {".jfif", jpeg}, {".webp", webp}, {".f32", floats}};
    const auto found = formats.find(lower_case_extension(path));
    return found == formats.end() ? std::nullopt : std::optional(found->second);
}

PictureFormat format_for(const fs::path& path) {
    if (ends_in_one_of(path, foreign_pictures) || ends_in_one_of(path, other_media))
        fail_usage(
            "{}: upshade cannot write this format; end the name in .png, .jpg, .webp or .f32",
            path.string());
    return format_named(path).value_or(PictureFormat::png);
}

Tags tags_for(PictureFormat format, Tags tags, int channels) {
    if (format == PictureFormat::floats)
        return {};
    const bool coloured = channels >= 3 || format == PictureFormat::webp;
    tags.profile = fitting_profile(tags.profile, coloured);
    if (format == PictureFormat::png)
        return tags;
    return {.profile = tags.profile.empty() ? profile_from(tags, coloured) : tags.profile,
            .density = tags.density};
}

std::string encode_picture(PictureFormat format, Samples picture, const Tags& tags) {
    if (format == PictureFormat::webp || is_rgb_profile(tags.profile))
        picture = in_colour(std::move(picture));
    const auto encode = format == PictureFormat::png    ? encode_png
                        : format == PictureFormat::jpeg ? encode_jpeg
                                                        : encode_webp;
    return encode(picture, tags);
}

std::string encode_floats(const Image& picture) {
    static_assert(std::endian::native == std::endian::little);
    return {reinterpret_cast<const char*>(picture.values.data()),
            picture.values.size() * sizeof(float)};
}

void write_picture(const fs::path& path, const Image& picture) {
    const PictureFormat format = format_for(path);
    if (format == PictureFormat::floats)
        return write_file(path, encode_floats(picture));
    Samples samples(picture.channels, picture.width, picture.height);
    paste(picture, samples, 0, 0);
    const Tags srgb{.chunks = {{"sRGB", std::string(1, '\0')}}};
    write_file(path, in_context(path.string(),
                                [&] { return encode_picture(format, std::move(samples), srgb); }));
}

bool is_picture(const fs::path& path) {
    return format_named(path).value_or(PictureFormat::floats) != PictureFormat::floats ||
           picture_format_of(start_of(path));
}

bool is_any_picture(const fs::path& path) {
    return ends_in_one_of(path, foreign_pictures) || is_picture(path);
}

std::vector<fs::path> list_pictures(const fs::path& folder, bool (*counts)(const fs::path&)) {
    std::error_code error;
    const fs::directory_iterator entries(folder, error);
    if (error)
        fail("{}: expected a folder of pictures: {}", folder.string(), error.message());
    std::vector<fs::path> paths;
    for (const fs::directory_entry& entry : entries) {
        // Such as the ._name.png that macOS leaves beside a picture.
        const bool hidden = entry.path().filename().string().starts_with('.');
        if (!hidden && entry.is_regular_file(error) && counts(entry.path()))
            paths.push_back(entry.path());
    }
    if (paths.empty())
        fail("{}: expected PNG, JPEG or WebP pictures in this folder, found none", folder.string());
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
