#include "picture/output_guard.h"

#include "core/error.h"
#include "picture/picture_file.h"
#include "picture/stamp.h"
#include "system/files.h"

namespace upshade {

namespace fs = std::filesystem;

OutputGuard::Key OutputGuard::key_of(const fs::path& file) {
    std::error_code missing;
    return {fs::file_size(file, missing), fs::last_write_time(file, missing)};
}

void OutputGuard::protect(const fs::path& file, std::string role) {
    if (std::error_code missing; fs::is_regular_file(file, missing))
        protected_.emplace(key_of(file), std::pair(file, std::move(role)));
}

void OutputGuard::check_unprotected(const fs::path& output) const {
    std::error_code missing;
    for (auto [entry, end] = protected_.equal_range(key_of(output)); entry != end; ++entry)
        if (const auto& [file, role] = entry->second; fs::equivalent(output, file, missing))
            fail_usage("{}: the output would replace {}", output.string(), role);
}

void OutputGuard::check_replaceable(const fs::path& output) const {
    std::error_code missing;
    if (force_ || !fs::is_regular_file(output, missing) || fs::is_empty(output, missing))
        return;
    if (picture_format_of(start_of(output)) ? has_valid_stamp(read_file(output, SIZE_MAX))
                                            : format_named(output) == PictureFormat::floats)
        return;
    fail_usage("{}: this file exists, and is not as upshade wrote it; choose another name, or "
               "replace it with --force",
               output.string());
}

} // namespace upshade
