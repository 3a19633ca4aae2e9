#include "picture/picture_file.h"

#include "base/ascii.h"
#include "base/error.h"
#include "base/files.h"
#include "base/mishaps.h"
#include "picture/codecs.h"

#include <algorithm>
#include <bit>
#include <fstream>

namespace upshade {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view png_signature = "\x89PNG";
constexpr std::string_view jpeg_signature = "\xFF\xD8\xFF";

std::string lower_case_extension(const fs::path& path) {
    return lower_case(path.extension().string());
}

/// A file that is only named like a picture counts too, so that it is reported and not left out.
bool is_picture(const fs::path& path) {
    const std::string extension = lower_case_extension(path);
    if (extension == ".png" || extension == ".jpg" || extension == ".jpeg")
        return true;
    std::string start(png_signature.size(), '\0');
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    return start == png_signature || start.starts_with(jpeg_signature);
}

std::string_view describe_content(std::string_view file) {
    if (const auto found = failed_download(file))
        return *found;
    if (file.starts_with("RIFF"))
        return "WebP; convert it to PNG";
    return "something else; convert it to PNG";
}

} // namespace

Image read_picture(const fs::path& path) {
    const std::string file = read_file(path);
    return in_context(path.string(), [&] {
        if (file.starts_with(png_signature))
            return decode_png(file);
        if (file.starts_with(jpeg_signature))
            return decode_jpeg(file);
        fail("expected a PNG or JPEG picture, found {}", describe_content(file));
    });
}

bool names_floats(const fs::path& path) {
    return lower_case_extension(path) == ".f32";
}

void write_picture(const fs::path& path, const Image& picture) {
    static_assert(std::endian::native == std::endian::little);
    if (names_floats(path))
        return write_file(path, {reinterpret_cast<const char*>(picture.values.data()),
                                 picture.values.size() * sizeof(float)});
    Samples samples(picture.channels, picture.width, picture.height);
    paste(picture, samples, 0, 0);
    write_picture(path, samples);
}

void write_picture(const fs::path& path, const Samples& picture) {
    write_file(path, in_context(path.string(), [&] { return encode_png(picture); }));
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
