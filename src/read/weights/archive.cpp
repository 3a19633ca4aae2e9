#include "read/weights/archive.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"
#include "read/tensor.h"

#include <zip.h>

namespace upshade {
namespace {

/// On opening, libzip unpacks the whole directory into many times its size.
void require_small_directory(std::string_view bytes) {
    constexpr std::uint32_t entry_signature = 0x504B0102;
    constexpr std::size_t fixed_part = 46;
    std::uint32_t last_four = 0;
    std::size_t size = 0;
    for (std::size_t at = 0; at + fixed_part < bytes.size(); ++at) {
        last_four = last_four << 8 | static_cast<unsigned char>(bytes[at]);
        if (last_four != entry_signature)
            continue;
        const auto entry = bytes.substr(at - 3, fixed_part);
        // The lengths of the entry's name, extra fields and comment.
        size += fixed_part + little_endian(entry.substr(28, 2)) +
                little_endian(entry.substr(30, 2)) + little_endian(entry.substr(32, 2));
        if (size > limits::zip_directory_bytes)
            fail("the zip file's directory is larger than the limit of {} MiB",
                 limits::zip_directory_bytes >> 20);
    }
}

zip_t* open_zip(std::string_view bytes) {
    require_small_directory(bytes);
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, &error);
    zip_t* opened = source ? zip_open_from_source(source, ZIP_RDONLY, &error) : nullptr;
    const std::string reason = zip_error_strerror(&error);
    zip_error_fini(&error);
    if (!opened) {
        zip_source_free(source);
        fail("the zip file is truncated or damaged ({}); download or save it again", reason);
    }
    return opened;
}

} // namespace

Archive::Archive(std::string_view bytes)
    : zip_(open_zip(bytes), zip_discard), held_bytes_(bytes.size()) {
    std::uint64_t room = limits::inflated_bytes;
    const zip_int64_t count = zip_get_num_entries(zip_.get(), 0);
    for (zip_int64_t index = 0; index < count; ++index) {
        zip_stat_t stat;
        if (zip_stat_index(zip_.get(), index, ZIP_FL_ENC_RAW, &stat) != 0)
            fail("the zip file is damaged ({})", zip_strerror(zip_.get()));
        if (stat.size > room)
            fail("the zip file inflates to more than the limit of {} MiB",
                 limits::inflated_bytes >> 20);
        room -= stat.size;
        // PyTorch can be told to leave its checksums at zero.
        entries_[stat.name] = {stat.index, stat.size, stat.crc != 0};
    }
}

std::optional<std::string> Archive::folder_of(std::string_view file_name) const {
    std::optional<std::string> outermost;
    for (const auto& [name, entry] : entries_) {
        const std::size_t length = name.rfind('/') + 1;
        if (name.substr(length) == file_name && (!outermost || length < outermost->size()))
            outermost = name.substr(0, length);
    }
    return outermost;
}

std::string_view Archive::read(const std::string& name) {
    const auto found = entries_.find(name);
    if (found == entries_.end())
        fail("{} is missing from the zip file", quote(name));
    Entry& entry = found->second;
    if (entry.content)
        return *entry.content;
    held_bytes_ += entry.size;
    if (held_bytes_ > limits::inflated_bytes)
        fail("with {} inflated, the zip file takes more than the limit of {} MiB", quote(name),
             limits::inflated_bytes >> 20);

    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
        zip_fopen_index(zip_.get(), entry.index, 0), zip_fclose);
    if (!file)
        fail("cannot open {} in the zip file: {}", quote(name), zip_strerror(zip_.get()));
    std::string content(entry.size, '\0');
    // Only a read past the end makes libzip compare the checksum.
    char beyond = 0;
    if (zip_fread(file.get(), content.data(), content.size()) != std::ssize(content) ||
        (entry.has_checksum && zip_fread(file.get(), &beyond, 1) != 0))
        fail("{} in the zip file is damaged: it does not match its size and checksum; download "
             "or save it again",
             quote(name));
    return entry.content.emplace(std::move(content));
}

void Archive::forget(const std::string& name) {
    Entry& entry = entries_.at(name);
    held_bytes_ -= entry.size;
    entry.content.reset();
}

} // namespace upshade
