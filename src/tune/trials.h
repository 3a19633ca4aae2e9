#pragma once

// A trial runs one shader in a child process. Starting and compiling take most of its time, so
// children do that side by side. Then they are timed one at a time, while the others wait.
// A child goes on to further trials until one fails, since opening the GPU can take over a second.

#include "tune/benchmark.h"

#include <functional>
#include <memory>
#include <span>

namespace upshade::tune {

/// The only argument of such a child.
constexpr std::string_view trial_argument = "--serve-trial";

/// The child's side, on standard input and output. It ends when its parent hangs up or is killed.
void serve_trial();

/// The parent's side.
class TrialProcess {
public:
    /// The child starts on the picture at once.
    TrialProcess(const DeviceInfo& device, std::string_view shader, const Image& picture);

    /// Goes on to another shader, unless the last one has failed.
    void start(std::string_view shader, const Image& picture);
    /// Waits for the shader's result, before `time`. Both throw an Error if the shader fails.
    Image result(Deadline deadline);
    /// A GPU that has only just been busy is `warm`, and needs little time to reach its full clock.
    Benchmark time(hook::Size video, bool warm);

    void hang_up() { child_.hang_up(); }

private:
    std::string answer(Deadline deadline);

    Coprocess child_;
    int device_index_;
};

struct Trial {
    std::string_view shader;
    Image picture;

    /// These are filled in. The benchmark has no PSNR yet.
    Image result;
    Benchmark benchmark;
};

class TrialRunner {
public:
    /// The device must outlive it.
    explicit TrialRunner(const DeviceInfo& device) : device_(device) {}
    ~TrialRunner();
    TrialRunner(const TrialRunner&) = delete;
    TrialRunner& operator=(const TrialRunner&) = delete;

    /// How many children the processor and the video memory have room for.
    std::size_t at_once() const;

    /// A shader that has not compiled by the deadline fails. `finished` hears each trial's index.
    void run(std::span<Trial> trials, std::optional<Deadline> deadline,
             const std::function<void(std::size_t)>& finished);

private:
    void run_batch(std::span<Trial> trials, Deadline deadline,
                   const std::function<void(std::size_t)>& finished);

    const DeviceInfo& device_;
    std::vector<std::unique_ptr<TrialProcess>> children_;
};

} // namespace upshade::tune
