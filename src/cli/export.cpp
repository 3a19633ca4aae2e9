#include "base/error.h"
#include "cli/commands.h"

namespace upshade {

int run_export(const Arguments&) {
    fail_missing("export is not written yet");
}

} // namespace upshade
