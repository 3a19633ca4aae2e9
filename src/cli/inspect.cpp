#include "base/error.h"
#include "cli/commands.h"

namespace upshade {

int run_inspect(const Arguments&) {
    fail_missing("inspect is not written yet");
}

} // namespace upshade
