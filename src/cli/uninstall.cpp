#include "base/error.h"
#include "cli/commands.h"

namespace upshade {

int run_uninstall(const Arguments&) {
    fail_missing("uninstall is not written yet");
}

} // namespace upshade
