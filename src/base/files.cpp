#include "base/files.h"

#include "base/error.h"
#include "base/limits.h"

#include <fstream>

namespace upshade {

namespace fs = std::filesystem;

std::string read_file(const fs::path& path) {
    std::error_code error;
    const auto size = fs::file_size(path, error);
    if (error)
        fail("{}: cannot read it: {}", path.string(), error.message());
    if (size > limits::file_bytes)
        fail("{}: the file has {} MiB; the limit is {} MiB", path.string(), size >> 20,
             limits::file_bytes >> 20);
    std::string content(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(content.data(), size))
        fail("{}: cannot read it: {}", path.string(), std::generic_category().message(errno));
    return content;
}

void write_file(const fs::path& path, std::string_view content) {
    const fs::path target = fs::weakly_canonical(path);
    const fs::path temporary = fs::path(target) += ".partial";
    std::ofstream out(temporary, std::ios::binary);
    out << content;
    out.close();
    std::error_code error(out ? 0 : errno, std::generic_category());
    if (!error)
        fs::rename(temporary, target, error);
    if (error) {
        std::error_code ignored;
        fs::remove(temporary, ignored);
        fail("{}: cannot write it: {}", path.string(), error.message());
    }
}

} // namespace upshade
