#include "tune/trials.h"

#include "core/error.h"
#include "gpu/frames.h"
#include "gpu/gpu.h"
#include "hook/walk.h"
#include "tune/conditions.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <bit>
#include <iostream>
#include <thread>

namespace upshade::tune {
namespace {

using nlohmann::json;

/// Drivers and their layers may print around an answer, so this marks it.
constexpr std::string_view answer_mark = "upshade answers ";

/// JSON has no NaN, so values travel as their bits.
json packed(const Image& picture) {
    std::vector<std::uint32_t> bits(picture.values.size());
    std::ranges::transform(picture.values, bits.begin(),
                           [](float value) { return std::bit_cast<std::uint32_t>(value); });
    return {{"channels", picture.channels},
            {"width", picture.width},
            {"height", picture.height},
            {"bits", bits}};
}

Image unpacked(const json& message) {
    Image picture(message.at("channels"), message.at("width"), message.at("height"));
    const json& bits = message.at("bits");
    for (std::size_t i = 0; i < picture.values.size(); ++i)
        picture.values[i] = std::bit_cast<float>(bits.at(i).get<std::uint32_t>());
    return picture;
}

void reply(const json& message) {
    std::cout << answer_mark << message.dump() << '\n' << std::flush;
}

json timing_of(GpuShader& shader, const json& video) {
    const TimingSpans spans{video.at("warm") ? 100 : TimingSpans{}.warm_up_ms, 100};
    const std::array frames{worst_frame(video.at("width"), video.at("height")),
                            typical_frame(video.at("width"), video.at("height"))};
    const Timing timing = shader.time(frames, spans);
    return {{"median_ms", timing.frame.median},
            {"typical_ms", timing.others_ms.front()},
            {"intermediate_bytes", timing.intermediate_bytes}};
}

} // namespace

void serve_trial() {
    use_driver_caches(true);
    std::unique_ptr<Gpu> gpu;
    std::unique_ptr<GpuShader> shader;
    for (std::string line; std::getline(std::cin, line);) {
        const json job = json::parse(line);
        if (!gpu)
            gpu = open_gpu(job.at("device").dump());
        if (job.contains("shader")) {
            shader = gpu->load(job["shader"].get<std::string>());
            reply(packed(shader->run(unpacked(job.at("picture")))));
        } else {
            reply(timing_of(*shader, job));
        }
    }
}

TrialProcess::TrialProcess(const DeviceInfo& device, std::string_view shader, const Image& picture)
    : child_(own_executable(), {std::string(trial_argument)}), device_index_(device.index) {
    start(shader, picture);
}

void TrialProcess::start(std::string_view shader, const Image& picture) {
    // Children have a window of twice the video's size.
    const bool runs = !hook::walk(hook::parse(shader), {{100, 100}, {200, 200}}).runs.empty();
    const json job{{"device", device_index_},
                   {"shader", runs ? std::string(shader) : without_conditions(shader)},
                   {"picture", packed(picture)}};
    child_.send(job.dump(-1, ' ', false, json::error_handler_t::replace), patience);
}

std::string TrialProcess::answer(Deadline deadline) {
    // One that is done by the deadline still needs a moment to be read.
    constexpr std::chrono::milliseconds least{1000};
    const auto left =
        std::chrono::ceil<std::chrono::milliseconds>(deadline - Deadline::clock::now());
    while (const auto line = child_.receive(std::max(left, least)))
        if (const std::size_t at = line->find(answer_mark); at != line->npos)
            return line->substr(at + answer_mark.size());
    fail("{}", failure_of(child_.result()));
}

Image TrialProcess::result(Deadline deadline) {
    return unpacked(json::parse(answer(deadline)));
}

Benchmark TrialProcess::time(hook::Size video, bool warm) {
    child_.send(json{{"width", video.width}, {"height", video.height}, {"warm", warm}}.dump(),
                patience);
    const json timing = json::parse(answer(Deadline::clock::now() + patience));
    return {.median_ms = timing.at("median_ms"),
            .intermediate_bytes = timing.at("intermediate_bytes"),
            .typical_ms = timing.at("typical_ms")};
}

std::size_t TrialRunner::at_once() const {
    constexpr int most = 16;
    constexpr int mib_for_each = 512;
    const auto cores = static_cast<int>(std::thread::hardware_concurrency());
    return std::clamp(std::min(cores, device_.memory_mib / mib_for_each), 1, most);
}

TrialRunner::~TrialRunner() {
    // So that they end side by side.
    for (const auto& child : children_)
        child->hang_up();
}

void TrialRunner::run_batch(std::span<Trial> trials, Deadline deadline,
                            const std::function<void(std::size_t)>& finished) {
    for (std::size_t i = 0; i < trials.size(); ++i)
        if (i < children_.size())
            children_[i]->start(trials[i].shader, trials[i].picture);
        else
            children_.push_back(
                std::make_unique<TrialProcess>(device_, trials[i].shader, trials[i].picture));
    const auto attempt = [&](std::size_t i, const std::function<void(TrialProcess&)>& work) {
        try {
            if (children_[i])
                work(*children_[i]);
        } catch (const Error& error) {
            trials[i].benchmark.failure = error.what();
            children_[i].reset();
        }
        return children_[i] != nullptr;
    };
    for (std::size_t i = 0; i < trials.size(); ++i)
        attempt(i, [&](TrialProcess& child) { trials[i].result = child.result(deadline); });
    bool warm = false;
    for (std::size_t i = 0; i < trials.size(); ++i) {
        warm = attempt(i, [&](TrialProcess& child) {
            trials[i].benchmark = child.time(benchmark_size(device_), warm);
        });
        finished(i);
    }
    std::erase(children_, nullptr);
}

void TrialRunner::run(std::span<Trial> trials, std::optional<Deadline> deadline,
                      const std::function<void(std::size_t)>& finished) {
    const std::size_t most = at_once();
    for (std::size_t first = 0; first < trials.size(); first += most)
        run_batch(trials.subspan(first, std::min(most, trials.size() - first)),
                  deadline.value_or(Deadline::clock::now() + patience),
                  [&](std::size_t index) { finished(first + index); });
}

} // namespace upshade::tune
