#include "read/beside.h"

#include "core/error.h"
#include "core/text.h"
#include "system/files.h"
#include "system/mishaps.h"

#include <algorithm>

namespace upshade {

namespace fs = std::filesystem;

std::string read_beside(const fs::path& model, std::string_view name, std::size_t most_bytes) {
    const std::string shown = quote(name);
    if (model.empty())
        fail("it needs {}, but is not in a folder", shown);
    if (name.size() > limits::name_bytes || name.find('\0') != name.npos)
        fail("{} is not a file name", shown);
    const fs::path relative = std::u8string(name.begin(), name.end());
    // Refused before the disk is asked, so that errors tell nothing of what lies outside.
    if (relative.has_root_path() || std::count(relative.begin(), relative.end(), "..") > 0)
        fail("{} is outside the model's folder; keep the weights beside the model", shown);

    std::error_code error;
    const fs::path folder = fs::canonical(fs::absolute(model).parent_path(), error);
    const fs::path file = error ? fs::path() : fs::canonical(folder / relative, error);
    if (error)
        fail("cannot read its weights {} beside it: {}", shown, error.message());
    if (std::mismatch(folder.begin(), folder.end(), file.begin(), file.end()).first != folder.end())
        fail("{} is a link that leads outside the model's folder; copy the weights there", shown);
    std::string bytes = read_file(file, most_bytes);
    if (const auto found = failed_download(bytes))
        fail("{}: expected weights, found {}", shown, *found);
    return bytes;
}

} // namespace upshade
