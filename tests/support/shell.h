#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace upshade::test {

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;
};

/// Runs a program in `folder` and waits for it.
Outcome run(const std::vector<std::string>& command, const std::filesystem::path& folder = ".");
Outcome run_upshade(std::vector<std::string> arguments, const std::filesystem::path& folder = ".");

bool on_path(const std::string& name);

} // namespace upshade::test
