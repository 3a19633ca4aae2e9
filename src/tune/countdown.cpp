#include "tune/countdown.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace upshade::tune {

std::string time_left(std::chrono::duration<double> elapsed, double done) {
    if (done < 0.05)
        return "";
    const double seconds = elapsed.count() * (1 - done) / done;
    return seconds > 90
               ? fmt::format("about {:.0f} min left", seconds / 60)
               : fmt::format("about {:.0f} s left", 5 * std::max(1.0, std::ceil(seconds / 5)));
}

void Countdown::expect(double work) {
    const std::scoped_lock lock(mutex_);
    expected_ += work;
}

void Countdown::start(std::string_view task) {
    const std::scoped_lock lock(mutex_);
    task_ = task;
    report();
}

void Countdown::finish(double work) {
    const std::scoped_lock lock(mutex_);
    finished_ += work;
    report();
}

void Countdown::report() const {
    // 1 would end the task.
    const double done = expected_ > 0 ? std::min(finished_ / expected_, 0.99) : 0;
    const std::string left = time_left(std::chrono::steady_clock::now() - started_, done);
    progress_(left.empty() ? task_ : fmt::format("{} ({})", task_, left), done);
}

} // namespace upshade::tune
