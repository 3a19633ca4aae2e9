#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct zip;

namespace upshade {

/// A zip file in memory, whose bytes must outlive this. One that would inflate to more than
/// limits::inflated_bytes is refused before anything is inflated.
class Archive {
public:
    explicit Archive(std::string_view bytes);

    /// The folder, with its slash, of the outermost entry called `file_name`.
    std::optional<std::string> folder_of(std::string_view file_name) const;
    bool has(const std::string& name) const { return entries_.contains(name); }
    /// Valid until the entry is forgotten.
    std::string_view read(const std::string& name);
    /// Frees an entry that was read.
    void forget(const std::string& name);
    /// The file, and the entries that are inflated now.
    std::size_t held_bytes() const { return held_bytes_; }

private:
    struct Entry {
        std::uint64_t index = 0;
        std::uint64_t size = 0;
        bool has_checksum = false;
        std::optional<std::string> content;
    };

    std::unique_ptr<zip, void (*)(zip*)> zip_;
    std::map<std::string, Entry> entries_;
    std::size_t held_bytes_;
};

} // namespace upshade
