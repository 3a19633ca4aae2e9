#include "cli/commands.h"
#include "cli/install_messages.h"
#include "cli/output.h"
#include "core/text.h"
#include "install/changes.h"

#include <fmt/format.h>

namespace upshade {

int run_uninstall(const Arguments& arguments) {
    const Surroundings around = current_surroundings();
    const ConfigFolder folder = find_config_folder(arguments.config_dir, around);
    const Changes changes = change_folder(folder, around, {});
    if (changes.files.empty())
        print(fmt::format("Nothing is installed in {}\n", single_line(folder.path.string())));
    for (const Change& change : changes.files)
        if (change.before)
            print(fmt::format("{} {}\n", change.after ? "Restored" : "Removed",
                              single_line(change.path.string())));
    print_findings("Note", changes.kept);
    return 0;
}

} // namespace upshade
