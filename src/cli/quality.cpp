#include "base/error.h"
#include "cli/commands.h"

namespace upshade {

int run_quality(const Arguments&) {
    fail_missing("quality is not written yet");
}

} // namespace upshade
