#pragma once

// A picture has 1 (grey), 2 (grey, alpha), 3 (RGB) or 4 (RGBA) channels. Values are the file's own,
// scaled to 0..1 with no gamma or profile applied, because that is what networks are trained on.

#include "core/progress.h"
#include "picture/chroma.h"
#include "picture/samples.h"
#include "picture/signatures.h"
#include "picture/tags.h"

#include <filesystem>
#include <vector>

namespace upshade {

/// PNG, JPEG or WebP, recognised by content and turned upright. Errors name the file. With
/// `restore`, it has to be a 4:2:0 JPEG.
TaggedPicture read_tagged_picture(const std::filesystem::path& path,
                                  const ChromaRestorer& restore = nullptr);
Image read_picture(const std::filesystem::path& path);

/// The format that a name's ending stands for, if it is one of ours.
std::optional<PictureFormat> format_named(const std::filesystem::path& path);
/// What the name asks for; PNG if it does not say. A format that upshade cannot write is bad usage.
PictureFormat format_for(const std::filesystem::path& path);

/// The tags that say the same of a picture with `channels` in this format. Colours that the format
/// cannot describe are an Error.
Tags tags_for(PictureFormat format, Tags tags, int channels);

/// A file's bytes, with tags from tags_for.
std::string encode_picture(PictureFormat format, Samples picture, const Tags& tags);
std::string encode_floats(const Image& picture);

/// As 8-bit sRGB, in the format that the name asks for.
void write_picture(const std::filesystem::path& path, const Image& picture);

/// By its content, or else by its name, so that a damaged one is reported and not left out.
bool is_picture(const std::filesystem::path& path);
/// The same, or named like a kind of picture that upshade does not read.
bool is_any_picture(const std::filesystem::path& path);

/// The pictures directly in a folder, sorted by name. It is an error if there are none.
std::vector<std::filesystem::path>
list_pictures(const std::filesystem::path& folder,
              bool (*counts)(const std::filesystem::path&) = is_picture);

/// For each of `pictures`, the one in the folder with its name, or else with its stem. It is an
/// error if there is none, or more than one.
std::vector<std::filesystem::path> find_partners(const std::vector<std::filesystem::path>& pictures,
                                                 const std::filesystem::path& folder);

/// The pictures that list_pictures finds, or `most` of them at even steps.
std::vector<Image> read_pictures(const std::filesystem::path& folder,
                                 const Progress& progress = ignore_progress,
                                 std::size_t most = SIZE_MAX);

} // namespace upshade
