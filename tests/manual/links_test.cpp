#include "core/ascii.h"
#include "core/text.h"
#include "pages.h"
#include "support/shell.h"
#include "support/testing.h"

#include <set>

namespace upshade::test {
namespace {

namespace fs = std::filesystem;

/// As GitHub makes them of the headings.
std::set<std::string> anchors_of(const Page& page) {
    const std::regex punctuation(R"([^\w -])");
    std::set<std::string> anchors;
    for (const std::string& heading : matches_in(page.prose, std::regex("^#+ (.*)"))) {
        std::string anchor = std::regex_replace(lower_case(heading), punctuation, "");
        std::ranges::replace(anchor, ' ', '-');
        anchors.insert(anchor);
    }
    return anchors;
}

/// Each is a path from the root of the checkout, and an anchor or nothing.
std::vector<std::pair<fs::path, std::string>> local_links_of(const Page& page) {
    std::vector<std::pair<fs::path, std::string>> links;
    for (const std::string& link : matches_in(page.prose, std::regex(R"(\]\(([^)]*)\))"))) {
        if (link.starts_with("https://") || link == "../../releases/latest")
            continue;
        const auto parts = split(link, '#');
        const fs::path file = parts[0].empty() ? page.path : page.path.parent_path() / parts[0];
        links.emplace_back(file.lexically_normal(), parts.size() > 1 ? parts[1] : "");
    }
    return links;
}

} // namespace

TEST_CASE("every link leads to a file, and to a heading in it") {
    for (const Page& page : all_pages())
        for (const auto& [file, anchor] : local_links_of(page)) {
            INFO(page.path << " links to " << file << '#' << anchor);
            REQUIRE(fs::exists(source_dir() / file));
            if (!anchor.empty())
                CHECK(anchors_of(read_page(file)).contains(anchor));
        }
}

TEST_CASE("the README links to every page") {
    std::set<fs::path> linked{"README.md"};
    for (const auto& link : local_links_of(read_page("README.md")))
        linked.insert(link.first);
    for (const Page& page : all_pages()) {
        INFO(page.path);
        CHECK(linked.contains(page.path));
    }
}

TEST_CASE("the source files that the manual names exist") {
    const std::regex path(R"((?:^|[` ])([a-z]+/[\w/]+\.(?:cpp|h|py|sh|csv))\b)");
    int count = 0;
    for (const Page& page : all_pages())
        for (const auto& lines : {page.prose, page.commands})
            for (const std::string& file : matches_in(lines, path)) {
                INFO(page.path << " names " << file);
                CHECK((fs::exists(source_dir() / file) || fs::exists(source_dir() / "src" / file)));
                ++count;
            }
    CHECK(count > 0);
}

TEST_CASE("the manual shows every option of every command") {
    const std::regex option("(--[a-z][a-z-]*)");
    std::set<std::string> shown;
    for (const Page& page : all_pages())
        for (const auto& lines : {page.prose, page.commands})
            if (page.path != "CHANGELOG.md")
                for (const std::string& name : matches_in(lines, option))
                    shown.insert(name);

    const std::vector<std::string> commands =
        matches_in({run_upshade({"--help"}).out}, std::regex("\n  ([a-z]+)  "));
    REQUIRE_FALSE(commands.empty());
    for (const std::string& command : commands)
        for (const std::string& name : matches_in({run_upshade({command, "--help"}).out}, option)) {
            INFO("upshade " << command << ' ' << name);
            CHECK(shown.contains(name));
        }
}

} // namespace upshade::test
