#include "support/testing.h"

#include "core/error.h"

#include <cstdlib>

namespace upshade::test {

bool in_ci() {
    const char* value = std::getenv("CI");
    return value != nullptr && std::string_view(value) == "true";
}

std::string error_of(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

} // namespace upshade::test
