#include "pages.h"

#include "core/ascii.h"
#include "core/text.h"
#include "support/places.h"
#include "system/files.h"

#include <optional>
#include <set>

namespace upshade::test {

Page read_page(const std::filesystem::path& path) {
    Page page{path};
    std::optional<std::string_view> language;
    const std::string text = read_file(source_dir() / path);
    for (const std::string_view whole : split(text, '\n')) {
        const std::string_view line = trimmed(whole);
        if (line.starts_with("```"))
            language = language ? std::nullopt : std::optional(line.substr(3));
        else if (!language)
            page.prose.emplace_back(line);
        else if (language == "sh")
            page.commands.emplace_back(trimmed(line.substr(0, line.find(" # "))));
    }
    return page;
}

std::vector<Page> all_pages() {
    std::set<std::filesystem::path> paths{"README.md", "CHANGELOG.md"};
    for (const auto& file : std::filesystem::directory_iterator(source_dir() / "docs"))
        if (file.path().extension() == ".md")
            paths.insert("docs" / file.path().filename());
    std::vector<Page> pages;
    pages.reserve(paths.size());
    for (const std::filesystem::path& path : paths)
        pages.push_back(read_page(path));
    return pages;
}

std::vector<std::string> matches_in(const std::vector<std::string>& lines,
                                    const std::regex& pattern) {
    std::vector<std::string> found;
    for (const std::string& line : lines)
        found.insert(found.end(), std::sregex_token_iterator(line.begin(), line.end(), pattern, 1),
                     std::sregex_token_iterator());
    return found;
}

} // namespace upshade::test
