#include "cli/progress.h"

#include "cli/console.h"
#include "core/text.h"

#include <fmt/format.h>

#include <chrono>
#include <cstdio>
#include <mutex>

namespace upshade {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

class ProgressLine {
public:
    void show(std::string_view task, double done) {
        if (done >= 1)
            return clear();
        const std::scoped_lock lock(mutex_);
        // A report of 0 comes before a step that cannot tell how long it takes.
        const bool starting = live_ && done == 0;
        if (!starting && Clock::now() - last_shown_ < (live_ ? 100ms : 5000ms))
            return;
        last_shown_ = Clock::now();
        // A line that wraps cannot be overwritten.
        const std::string line =
            fmt::format("{:.70}", single_line(task)) +
            (done > 0 ? fmt::format(": {}%", static_cast<int>(done * 100)) : "...");
        if (live_)
            overwrite(line);
        else
            write_text(stderr, line + '\n');
    }

    void clear() {
        const std::scoped_lock lock(mutex_);
        if (width_ > 0)
            overwrite("");
    }

private:
    void overwrite(const std::string& line) {
        write_text(stderr, '\r' + std::string(width_, ' ') + '\r' + line);
        width_ = character_count(line);
    }

    std::mutex mutex_;
    const bool live_ = is_console(stderr);
    Clock::time_point last_shown_ = Clock::now();
    std::size_t width_ = 0;
};

ProgressLine progress_line;

} // namespace

void show_progress(std::string_view task, double done) {
    progress_line.show(task, done);
}

void clear_progress() {
    progress_line.clear();
}

} // namespace upshade
