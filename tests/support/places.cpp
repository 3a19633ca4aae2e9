#include "support/places.h"

#include <random>
#include <string>

namespace upshade::test {

namespace fs = std::filesystem;

fs::path source_dir() {
    return UPSHADE_SOURCE_DIR;
}

fs::path shared_dir() {
    return source_dir().parent_path() / "shared";
}

fs::path program() {
    return UPSHADE_PROGRAM;
}

TempDir::TempDir()
    : path_(fs::temp_directory_path() / ("upshade-" + std::to_string(std::random_device{}()))) {
    fs::create_directory(path_);
}

TempDir::~TempDir() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

} // namespace upshade::test
