#include "base/error.h"
#include "cli/commands.h"

namespace upshade {

int run_devices(const Arguments&) {
    fail_missing("devices is not written yet");
}

} // namespace upshade
