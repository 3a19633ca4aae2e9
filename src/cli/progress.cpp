#include "cli/progress.h"

#include "cli/console.h"
#include "core/text.h"

#include <fmt/format.h>

#include <chrono>
#include <condition_variable>
#include <cstdio>
#include <future>
#include <mutex>

namespace upshade {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

class ProgressLine {
public:
    ~ProgressLine() {
        const std::scoped_lock lock(mutex_);
        exiting_ = true;
        wake_.notify_one();
    }

    void show(std::string_view task, double done) {
        if (done >= 1)
            return clear();
        const std::scoped_lock lock(mutex_);
        // A line that wraps cannot be overwritten.
        task_ = fmt::format("{:.70}", single_line(task));
        done_ = done;
        if (live_ && done == 0)
            write();
        else
            write_if_due();
        // If the system refuses the thread, lines are written only when a task reports.
        if (!timer_.valid())
            timer_ = std::async(std::launch::async | std::launch::deferred, [this] { tick(); });
    }

    void clear() {
        const std::scoped_lock lock(mutex_);
        task_.clear();
        overwrite("");
    }

private:
    /// Shows a task that has announced itself and cannot report until it ends.
    void tick() {
        std::unique_lock lock(mutex_);
        while (!wake_.wait_for(lock, 100ms, [&] { return exiting_; }))
            write_if_due();
    }

    void write_if_due() {
        // A log gets a new task soon, and fewer lines of one that goes on.
        const auto interval = live_ ? 100ms : task_ != shown_task_ ? 2000ms : 5000ms;
        if (!task_.empty() && Clock::now() - last_shown_ >= interval)
            write();
    }

    void write() {
        last_shown_ = Clock::now();
        shown_task_ = task_;
        const std::string line =
            task_ + (done_ > 0 ? fmt::format(": {}%", static_cast<int>(done_ * 100)) : "...");
        if (live_)
            overwrite(line);
        else
            write_text(stderr, line + '\n');
        // Windows buffers it where it is redirected.
        std::fflush(stderr);
    }

    void overwrite(const std::string& line) {
        if (line != live_line_)
            write_text(stderr, '\r' + std::string(character_count(live_line_), ' ') + '\r' + line);
        live_line_ = line;
    }

    std::mutex mutex_;
    std::condition_variable wake_;
    const bool live_ = is_console(stderr);
    /// Empty between tasks.
    std::string task_;
    double done_ = 0;
    std::string shown_task_;
    Clock::time_point last_shown_ = Clock::now();
    std::string live_line_;
    bool exiting_ = false;
    /// The last member, since its destructor waits for the thread that uses the others.
    std::future<void> timer_;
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
