#include "base/text.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "player/config_folder.h"
#include "player/installation.h"

#include <fmt/format.h>

namespace upshade {

int run_uninstall(const Arguments& arguments) {
    const auto folder = find_config_folder(arguments.config_dir, current_surroundings()).path;
    const auto changes = changes_to_uninstall(folder);
    apply_changes(changes);
    if (changes.empty())
        print(fmt::format("Nothing is installed in {}\n", single_line(folder.string())));
    for (const Change& change : changes)
        print(fmt::format("{} {}\n", change.after ? "Restored" : "Removed",
                          single_line(change.path.string())));
    return 0;
}

} // namespace upshade
