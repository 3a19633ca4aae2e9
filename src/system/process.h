#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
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

class ChildProcess;

/// A program that runs beside this one, and answers lines until its input ends.
class Coprocess {
public:
    /// As for run_process.
    Coprocess(const std::filesystem::path& program, const std::vector<std::string>& arguments);
    /// Hangs up and waits for it. One that does not end soon is killed.
    ~Coprocess();
    Coprocess(const Coprocess&) = delete;
    Coprocess& operator=(const Coprocess&) = delete;

    /// These two kill it once the time is over.
    void send(std::string_view line, std::chrono::milliseconds time_limit);
    /// Its next line. Nothing if it has ended, and `result` then says how.
    std::optional<std::string> receive(std::chrono::milliseconds time_limit);

    /// Ends its input, and does not wait.
    void hang_up();
    const ProcessResult& result() const;

private:
    std::unique_ptr<ChildProcess> child_;
};

/// Looks on PATH. `name` has no .exe.
std::optional<std::filesystem::path> find_program(std::string_view name);

std::filesystem::path own_executable();

/// Sets an environment variable, for this process and its children, unless the user has.
void set_default_variable(const char* name, const char* value);

/// A function of a shared library, which then stays loaded. Null if either is missing.
void* library_function(const char* library, const char* name);

} // namespace upshade
