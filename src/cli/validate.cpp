#include "base/error.h"
#include "cli/commands.h"

namespace upshade {

int run_validate(const Arguments&) {
    fail_missing("validate is not written yet");
}

} // namespace upshade
