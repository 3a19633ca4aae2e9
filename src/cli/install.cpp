#include "base/error.h"
#include "cli/commands.h"

namespace upshade {

int run_install(const Arguments&) {
    fail_missing("install is not written yet");
}

} // namespace upshade
