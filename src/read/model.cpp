#include "read/model.h"

#include "base/error.h"

namespace upshade {

Network load_model(const std::string& model, const ReadOptions&) {
    fail("{}: no reader is written yet", model);
}

std::vector<std::string> built_in_models() {
    return {};
}

} // namespace upshade
