#include "base/error.h"
#include "cli/command_line.h"

#include <cstdio>

int main(int count, char** values) {
    try {
        return upshade::run_command_line(count, values);
    } catch (const upshade::Error& error) {
        std::fprintf(stderr, "upshade: %s\n", error.what());
        return static_cast<int>(error.failure());
    } catch (const std::exception& error) {
        std::fprintf(stderr, "upshade: %s\n", error.what());
        return static_cast<int>(upshade::Failure::bad_input);
    }
}
