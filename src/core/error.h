#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace upshade {

/// The values are the program's exit status.
enum class Failure { bad_input = 1, bad_usage = 2, missing = 3 };

/// A failure that the user can act on. Our own bugs are std::logic_error.
class Error : public std::runtime_error {
public:
    Error(Failure failure, const std::string& message)
        : std::runtime_error(message), failure_(failure) {}

    Failure failure() const { return failure_; }

private:
    Failure failure_;
};

template <typename... Args>
[[noreturn]] void fail(fmt::format_string<Args...> format, Args&&... args) {
    throw Error(Failure::bad_input, fmt::format(format, std::forward<Args>(args)...));
}

template <typename... Args>
[[noreturn]] void fail_usage(fmt::format_string<Args...> format, Args&&... args) {
    throw Error(Failure::bad_usage, fmt::format(format, std::forward<Args>(args)...));
}

template <typename... Args>
[[noreturn]] void fail_missing(fmt::format_string<Args...> format, Args&&... args) {
    throw Error(Failure::missing, fmt::format(format, std::forward<Args>(args)...));
}

/// Runs `work`, and puts "context: " before the message of any Error that it throws.
template <typename Work>
decltype(auto) in_context(std::string_view context, Work&& work) {
    try {
        return std::forward<Work>(work)();
    } catch (const Error& error) {
        throw Error(error.failure(), fmt::format("{}: {}", context, error.what()));
    }
}

} // namespace upshade
