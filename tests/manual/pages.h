#pragma once

#include <filesystem>
#include <regex>
#include <string>
#include <vector>

namespace upshade::test {

struct Page {
    /// From the root of the checkout.
    std::filesystem::path path;
    /// Its lines outside code blocks.
    std::vector<std::string> prose;
    /// The lines of its `sh` blocks, without their comments.
    std::vector<std::string> commands;
};

Page read_page(const std::filesystem::path& path);

/// The README, the changelog and all of docs/.
std::vector<Page> all_pages();

/// The first group of each match.
std::vector<std::string> matches_in(const std::vector<std::string>& lines,
                                    const std::regex& pattern);

} // namespace upshade::test
