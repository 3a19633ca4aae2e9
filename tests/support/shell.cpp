#include "support/shell.h"

#include "support/places.h"
#include "system/files.h"

#include <cstdlib>

namespace upshade::test {
namespace {

std::string quoted(const std::string& word) {
    std::string text = "'";
    for (const char c : word)
        text += c == '\'' ? std::string("'\\''") : std::string(1, c);
    return text + "'";
}

} // namespace

Outcome run(const std::vector<std::string>& command, const std::filesystem::path& folder) {
    const TempDir captured;
    std::string line = "(cd " + quoted(folder.string()) + " &&";
    for (const std::string& word : command)
        line += " " + quoted(word);
    line += ") </dev/null >" + quoted((captured / "out").string()) + " 2>" +
            quoted((captured / "err").string());
    const int status = std::system(line.c_str()); // NOLINT(bugprone-command-processor)
    return {WEXITSTATUS(status), read_file(captured / "out"), read_file(captured / "err")};
}

Outcome run_upshade(std::vector<std::string> arguments, const std::filesystem::path& folder) {
    arguments.insert(arguments.begin(), program().string());
    return run(arguments, folder);
}

bool on_path(const std::string& name) {
    return run({"command", "-v", name}).status == 0;
}

} // namespace upshade::test
