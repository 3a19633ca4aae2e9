#include "base/process.h"

#include "base/error.h"
#include "base/text.h"

#include <array>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <thread>

#ifdef _WIN32
#define NOMINMAX
#include <io.h>
#include <windows.h>
#else
#include <csignal>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
extern char** environ;
#endif
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

namespace upshade {
namespace {

namespace fs = std::filesystem;
using End = ProcessResult::End;

/// One of a child's standard streams. Unlike a pipe, a nameless file needs nobody to drain it.
class Stream {
public:
    explicit Stream(std::string_view content = "") {
        if (!file_ || std::fwrite(content.data(), 1, content.size(), get()) != content.size() ||
            std::fseek(get(), 0, SEEK_SET) != 0)
            fail("cannot write a temporary file: {}", std::generic_category().message(errno));
    }

    std::FILE* get() const { return file_.get(); }

    std::string content() const {
        std::fseek(get(), 0, SEEK_END);
        std::string text(std::ftell(get()), '\0');
        std::fseek(get(), 0, SEEK_SET);
        text.resize(std::fread(text.data(), 1, text.size(), get()));
        return text;
    }

private:
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{std::tmpfile(), std::fclose};
};

/// Input, output and error.
using Streams = std::array<Stream, 3>;

[[noreturn]] void fail_to_start(const fs::path& program, int code) {
    fail_missing("cannot start {}: {}", program.string(), std::system_category().message(code));
}

#ifdef _WIN32

constexpr char path_separator = ';';
constexpr std::string_view program_extension = ".exe";

/// The inverse of the C runtime's splitting: backslashes are special only before a quote.
std::string command_word(std::string_view word) {
    std::string text = "\"";
    std::size_t backslashes = 0;
    for (const char c : word) {
        if (c == '"')
            text.append(backslashes + 1, '\\');
        backslashes = c == '\\' ? backslashes + 1 : 0;
        text += c;
    }
    return text.append(backslashes, '\\') + '"';
}

class Child {
public:
    Child(const fs::path& program, const std::vector<std::string>& arguments,
          const Streams& streams) {
        std::string line = command_word(program.string());
        for (const std::string& argument : arguments)
            line += ' ' + command_word(argument);
        STARTUPINFOA startup{.cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES};
        startup.hStdInput = inheritable(streams[0]);
        startup.hStdOutput = inheritable(streams[1]);
        startup.hStdError = inheritable(streams[2]);
        if (!CreateProcessA(nullptr, line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr,
                            &startup, &process_))
            fail_to_start(program, static_cast<int>(GetLastError()));
    }
    ~Child() {
        CloseHandle(process_.hThread);
        CloseHandle(process_.hProcess);
    }

    std::optional<ProcessResult> ending(bool wait) const {
        if (WaitForSingleObject(process_.hProcess, wait ? INFINITE : 0) == WAIT_TIMEOUT)
            return std::nullopt;
        DWORD status = 0;
        GetExitCodeProcess(process_.hProcess, &status);
        const bool exception = (status & ERROR_SEVERITY_ERROR) == ERROR_SEVERITY_ERROR;
        return ProcessResult{exception ? End::crashed : End::exited, static_cast<int>(status)};
    }

    void kill() const { TerminateProcess(process_.hProcess, 1); }

private:
    static HANDLE inheritable(const Stream& stream) {
        const auto handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream.get())));
        SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
        return handle;
    }

    PROCESS_INFORMATION process_{};
};

bool is_executable(const fs::path& /*path*/) {
    return true;
}

#else

constexpr char path_separator = ':';
constexpr std::string_view program_extension;

class Child {
public:
    Child(const fs::path& program, std::vector<std::string> arguments, const Streams& streams) {
        arguments.insert(arguments.begin(), program.string());
        std::vector<char*> words(arguments.size() + 1);
        for (std::size_t i = 0; i < arguments.size(); ++i)
            words[i] = arguments[i].data();
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        for (int descriptor = 0; descriptor < std::ssize(streams); ++descriptor)
            posix_spawn_file_actions_adddup2(&actions, fileno(streams[descriptor].get()),
                                             descriptor);
        const int error = posix_spawnp(&id_, words[0], &actions, nullptr, words.data(), environ);
        posix_spawn_file_actions_destroy(&actions);
        if (error != 0)
            fail_to_start(program, error);
    }

    std::optional<ProcessResult> ending(bool wait) const {
        int status = 0;
        const pid_t ended = waitpid(id_, &status, wait ? 0 : WNOHANG);
        if (ended == 0 || (ended < 0 && errno == EINTR))
            return std::nullopt;
        if (ended < 0)
            fail("cannot wait for a child process: {}", std::generic_category().message(errno));
        return WIFSIGNALED(status) ? ProcessResult{End::crashed, WTERMSIG(status)}
                                   : ProcessResult{End::exited, WEXITSTATUS(status)};
    }

    void kill() const { ::kill(id_, SIGKILL); }

private:
    pid_t id_ = 0;
};

bool is_executable(const fs::path& path) {
    return access(path.c_str(), X_OK) == 0;
}

#endif

} // namespace

ProcessResult run_process(const fs::path& program, const std::vector<std::string>& arguments,
                          const ProcessOptions& options) {
    const Streams streams{Stream(options.input), Stream(), Stream()};
    const Child child(program, arguments, streams);
    const auto start = std::chrono::steady_clock::now();
    bool killed = false;
    std::optional<ProcessResult> result;
    while (!(result = child.ending(killed || !options.time_limit))) {
        killed =
            options.time_limit && std::chrono::steady_clock::now() - start > *options.time_limit;
        if (killed)
            child.kill();
        else
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return {killed ? End::timed_out : result->end, result->status, streams[1].content(),
            streams[2].content()};
}

std::optional<fs::path> find_program(std::string_view name) {
    const char* folders = std::getenv("PATH");
    for (const std::string_view folder : split(folders ? folders : "", path_separator)) {
        fs::path path = (fs::path(folder) / name) += program_extension;
        std::error_code ignored;
        if (!folder.empty() && fs::is_regular_file(path, ignored) && is_executable(path))
            return path;
    }
    return std::nullopt;
}

void set_default_variable(const char* name, const char* value) {
#ifdef _WIN32
    if (std::getenv(name) == nullptr)
        _putenv_s(name, value);
#else
    setenv(name, value, /*overwrite=*/0);
#endif
}

fs::path own_executable() {
#if defined(_WIN32)
    std::wstring path(32768, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
    return path;
#elif defined(__APPLE__)
    std::array<char, 4096> path{};
    std::uint32_t size = path.size();
    _NSGetExecutablePath(path.data(), &size);
    return fs::canonical(path.data());
#else
    return fs::read_symlink("/proc/self/exe");
#endif
}

} // namespace upshade
