#include "core/version.h"

namespace upshade {

std::string_view version() {
    return UPSHADE_VERSION;
}

} // namespace upshade
