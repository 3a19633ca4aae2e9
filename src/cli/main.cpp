#include "base/error.h"
#include "cli/command_line.h"
#include "cli/output.h"

#include <csignal>
#include <cstdio>
#include <new>

#ifdef _WIN32
#define NOMINMAX
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#endif

namespace {

void prepare_output() {
#ifdef _WIN32
    // upshade.manifest makes arguments and paths UTF-8; the console has a setting of its own.
    SetConsoleOutputCP(CP_UTF8);
    // A shader on standard output has the same bytes as one in a file.
    _setmode(_fileno(stdout), _O_BINARY);
#else
    // A closed pipe or a file size limit then fails the write, which cleans up and says so.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

int report(const char* message, upshade::Failure failure) {
    upshade::print_note(message);
    return static_cast<int>(failure);
}

} // namespace

int main(int count, char** values) {
    using namespace upshade;
    prepare_output();
    try {
        const int status = run_command_line(count, values);
        // Fails if anything written so far, such as --help, did not arrive.
        print("");
        return status;
    } catch (const Error& error) {
        return report(error.what(), error.failure());
    } catch (const std::bad_alloc&) {
        return report("out of memory", Failure::bad_input);
    } catch (const std::exception& error) {
        return report(error.what(), Failure::bad_input);
    }
}
