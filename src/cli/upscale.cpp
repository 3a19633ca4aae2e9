#include "base/error.h"
#include "cli/commands.h"

namespace upshade {

int run_upscale(const Arguments&) {
    fail_missing("upscale is not written yet");
}

} // namespace upshade
