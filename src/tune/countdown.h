#pragma once

// Progress through many steps of different lengths, with an estimate of the time that is left.

#include "core/progress.h"

#include <chrono>
#include <mutex>
#include <string>

namespace upshade::tune {

/// Such as "about 20 s left". Empty while too little is `done`, from 0 to 1, to tell.
std::string time_left(std::chrono::duration<double> elapsed, double done);

/// Work is counted in any one unit. Several threads may report.
class Countdown {
public:
    explicit Countdown(Progress progress) : progress_(std::move(progress)) {}

    /// Work that turns out to be needless is taken back with a negative amount.
    void expect(double work);
    void start(std::string_view task);
    void finish(double work);

private:
    void report() const;

    Progress progress_;
    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
    std::mutex mutex_;
    std::string task_;
    double expected_ = 0;
    double finished_ = 0;
};

} // namespace upshade::tune
