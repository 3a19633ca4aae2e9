#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace upshade {

struct ProcessOptions {
    /// The child's standard input.
    std::string input;
    /// After this long the child is killed.
    std::optional<std::chrono::milliseconds> time_limit;
};

struct ProcessResult {
    enum class End { exited, crashed, timed_out };

    End end = End::exited;
    /// The exit status, or the signal or exception code of a crash.
    int status = 0;
    std::string out;
    std::string err;

    bool succeeded() const { return end == End::exited && status == 0; }
};

/// Runs a program, with no shell between, and waits for it. A bare name is looked up on PATH.
/// A program that cannot be started is Failure::missing.
ProcessResult run_process(const std::filesystem::path& program,
                          const std::vector<std::string>& arguments,
                          const ProcessOptions& options = {});

/// Looks on PATH. `name` has no .exe.
std::optional<std::filesystem::path> find_program(std::string_view name);

std::filesystem::path own_executable();

/// Sets an environment variable, for this process and its children, unless the user has.
void set_default_variable(const char* name, const char* value);

/// A function of a shared library, which then stays loaded. Null if either is missing.
void* library_function(const char* library, const char* name);

} // namespace upshade
