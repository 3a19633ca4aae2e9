#include "cli/output.h"

#include "cli/console.h"
#include "cli/progress.h"
#include "core/error.h"
#include "core/text.h"

#include <nlohmann/json.hpp>

#include <cstdio>

namespace upshade {

void print(std::string_view text) {
    clear_progress();
    write_text(stdout, text);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        fail("cannot write to standard output: {}", std::generic_category().message(errno));
}

void print_json(const Json& value) {
    print(value.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
}

void print_note(std::string_view message) {
    clear_progress();
    write_text(stderr, fmt::format("upshade: {}\n", single_line(message)));
    // Windows buffers it where it is redirected.
    std::fflush(stderr);
}

} // namespace upshade
