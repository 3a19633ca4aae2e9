#include "read/beside.h"

#include "base/error.h"
#include "base/files.h"
#include "read/quote.h"

#include <algorithm>

namespace upshade {

namespace fs = std::filesystem;

std::string read_beside(const fs::path& model, const fs::path& name) {
    const std::string shown = quote(name.string());
    if (model.empty())
        fail("it needs {}, but is not in a folder", shown);
    // Refused before the disk is asked, so that errors tell nothing of what lies outside.
    if (name.has_root_path() || std::count(name.begin(), name.end(), "..") > 0)
        fail("{} is outside the model's folder; keep the weights beside the model", shown);
    if (name.string().find('\0') != std::string::npos)
        fail("{} is not a file name", shown);

    std::error_code error;
    const fs::path folder = fs::canonical(fs::absolute(model).parent_path(), error);
    const fs::path file = error ? fs::path() : fs::canonical(folder / name, error);
    if (error)
        fail("cannot read its weights {} beside it: {}", shown, error.message());
    if (std::mismatch(folder.begin(), folder.end(), file.begin(), file.end()).first != folder.end())
        fail("{} is a link that leads outside the model's folder; copy the weights there", shown);
    return read_file(file);
}

} // namespace upshade
