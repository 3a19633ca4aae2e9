#include "cli/command_line.h"
#include "cli/console.h"
#include "cli/output.h"
#include "core/error.h"

#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <new>

namespace {

/// Unwinding is not safe: glslang would keep a lock, for which its other threads wait for ever.
[[noreturn]] void run_out_of_memory() {
    // Threads that come second wait here for the end.
    static std::mutex first;
    first.lock();
    std::fputs("upshade: out of memory\n", stderr);
    std::fflush(stderr);
    std::_Exit(static_cast<int>(upshade::Failure::bad_input));
}

int report(const char* message, upshade::Failure failure) {
    upshade::print_note(message);
    return static_cast<int>(failure);
}

} // namespace

int main(int count, char** values) {
    using namespace upshade;
    prepare_console();
    std::set_new_handler(run_out_of_memory);
    try {
        if (explain_if_clicked(count, values))
            return 0;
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
