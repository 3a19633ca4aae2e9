#include "base/error.h"
#include "cli/commands.h"

namespace upshade {

int run_bench(const Arguments&) {
    fail_missing("bench is not written yet");
}

} // namespace upshade
