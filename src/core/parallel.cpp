#include "core/parallel.h"

#include <uv.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

namespace upshade {

void parallel_for(int count, const std::function<void(int)>& work) {
    std::atomic<int> next = 0;
    const auto drain = [&] {
        for (int index = next++; index < count; index = next++)
            work(index);
    };
    const int threads = std::min(count, static_cast<int>(std::thread::hardware_concurrency()));
    std::vector<std::future<void>> others;
    // A thread that the system refuses is deferred, and finds the work done.
    for (int i = 1; i < threads; ++i)
        others.push_back(std::async(std::launch::async | std::launch::deferred, drain));
    drain();
    for (auto& other : others)
        other.get();
}

void parallel_for(int count, const std::function<void(int)>& work, std::string_view task,
                  const Progress& progress) {
    std::mutex mutex;
    int done = 0;
    progress(task, count > 0 ? 0 : 1);
    parallel_for(count, [&](int index) {
        work(index);
        const std::scoped_lock lock(mutex);
        progress(task, static_cast<double>(++done) / count);
    });
}

void run_with_stack(std::size_t bytes, const std::function<void()>& work) {
    std::packaged_task<void()> task(work);
    std::future<void> outcome = task.get_future();
    const uv_thread_options_t options{UV_THREAD_HAS_STACK_SIZE, bytes};
    const auto run = [](void* own) { (*static_cast<decltype(task)*>(own))(); };
    uv_thread_t thread{};
    if (uv_thread_create_ex(&thread, &options, run, &task) != 0)
        throw std::bad_alloc();
    uv_thread_join(&thread);
    outcome.get();
}

} // namespace upshade
