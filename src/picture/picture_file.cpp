#include "picture/picture_file.h"

#include "base/ascii.h"
#include "base/error.h"
#include "base/files.h"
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
    if (file.empty())
        return "an empty file";
    if (file.starts_with("version https://git-lfs"))
        return "a Git LFS pointer; run `git lfs pull`";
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

void write_picture(const fs::path& path, const Image& picture) {
    static_assert(std::endian::native == std::endian::little);
    if (lower_case_extension(path) == ".f32")
        write_file(path, {reinterpret_cast<const char*>(picture.values.data()),
                          picture.values.size() * sizeof(float)});
    else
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

std::vector<Image> read_pictures(const fs::path& folder, const Progress& progress) {
    const std::vector<fs::path> paths = list_pictures(folder);
    std::vector<Image> pictures;
    for (const fs::path& path : paths) {
        pictures.push_back(read_picture(path));
        progress("reading pictures", static_cast<double>(pictures.size()) / paths.size());
    }
    return pictures;
}

} // namespace upshade
