#include "system/process.h"

#include "core/error.h"
#include "core/text.h"

#include <uv.h>

#include <array>
#include <csignal>
#include <cstdlib>

namespace upshade {
namespace {

namespace fs = std::filesystem;
using End = ProcessResult::End;

#ifdef _WIN32
constexpr char path_separator = ';';
constexpr std::string_view program_extension = ".exe";
#else
constexpr char path_separator = ':';
constexpr std::string_view program_extension;
#endif

/// Windows has no signals: an exception's code becomes the exit status.
constexpr std::int64_t first_exception_code = 0xC000'0000;

uv_stream_t* stream_of(uv_pipe_t& pipe) {
    return reinterpret_cast<uv_stream_t*>(&pipe);
}

/// One run of a program, in an event loop of its own.
class Child {
public:
    Child() {
        if (const int error = uv_loop_init(&loop_))
            fail("cannot start another program: {}", uv_strerror(error));
        loop_.data = this;
        uv_timer_init(&loop_, &timer_);
        for (uv_pipe_t& pipe : pipes_)
            uv_pipe_init(&loop_, &pipe, 0);
    }
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child() {
        uv_walk(&loop_, [](uv_handle_t* handle, void*) { close(handle); }, nullptr);
        uv_run(&loop_, UV_RUN_DEFAULT);
        uv_loop_close(&loop_);
    }

    ProcessResult run(std::vector<std::string> words, const ProcessOptions& options) {
        start(words);
        feed(options.input);
        collect(pipes_[1], result_.out);
        collect(pipes_[2], result_.err);
        if (options.time_limit)
            uv_timer_start(&timer_, on_time_limit, options.time_limit->count(), 0);
        // The timer alone does not keep the loop running.
        uv_unref(reinterpret_cast<uv_handle_t*>(&timer_));
        uv_run(&loop_, UV_RUN_DEFAULT);
        return result_;
    }

private:
    template <typename Handle>
    static Child& owner(Handle* handle) {
        return *static_cast<Child*>(handle->loop->data);
    }

    static void close(void* any) {
        if (auto* handle = static_cast<uv_handle_t*>(any); !uv_is_closing(handle))
            uv_close(handle, nullptr);
    }

    void start(std::vector<std::string>& words) {
        std::vector<char*> pointers(words.size() + 1);
        for (std::size_t i = 0; i < words.size(); ++i)
            pointers[i] = words[i].data();
        std::array<uv_stdio_container_t, 3> streams{};
        for (std::size_t i = 0; i < streams.size(); ++i) {
            const int direction = i == 0 ? UV_READABLE_PIPE : UV_WRITABLE_PIPE;
            // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): they are flags.
            streams[i].flags = static_cast<uv_stdio_flags>(UV_CREATE_PIPE | direction);
            streams[i].data.stream = stream_of(pipes_[i]);
        }
        const uv_process_options_t options{.exit_cb = on_exit,
                                           .file = pointers[0],
                                           .args = pointers.data(),
                                           .stdio_count = streams.size(),
                                           .stdio = streams.data()};
        if (const int error = uv_spawn(&loop_, &process_, &options))
            fail_missing("cannot start {}: {}", words[0], uv_strerror(error));
    }

    void feed(const std::string& input) {
#ifdef SIGPIPE
        // A child may end without reading.
        std::signal(SIGPIPE, SIG_IGN);
#endif
        const uv_buf_t bytes = uv_buf_init(const_cast<char*>(input.data()), input.size());
        const auto on_written = [](uv_write_t* write, int) { close(write->handle); };
        if (input.empty() || uv_write(&write_, stream_of(pipes_[0]), &bytes, 1, on_written) != 0)
            close(pipes_.data());
    }

    static void collect(uv_pipe_t& pipe, std::string& text) {
        pipe.data = &text;
        uv_read_start(
            stream_of(pipe),
            [](uv_handle_t* handle, std::size_t, uv_buf_t* room) {
                auto& buffer = owner(handle).buffer_;
                *room = uv_buf_init(buffer.data(), buffer.size());
            },
            [](uv_stream_t* stream, ssize_t count, const uv_buf_t* bytes) {
                if (count < 0)
                    close(stream);
                else
                    static_cast<std::string*>(stream->data)->append(bytes->base, count);
            });
    }

    static void on_exit(uv_process_t* process, std::int64_t status, int signal) {
        ProcessResult& result = owner(process).result_;
        result.status = signal != 0 ? signal : static_cast<int>(status);
        if (result.end != End::timed_out && (signal != 0 || status >= first_exception_code))
            result.end = End::crashed;
        close(process);
    }

    static void on_time_limit(uv_timer_t* timer) {
        Child& child = owner(timer);
        if (uv_is_active(reinterpret_cast<uv_handle_t*>(&child.process_))) {
            child.result_.end = End::timed_out;
            uv_process_kill(&child.process_, SIGKILL);
        }
        // The child's own children may hold the other ends open.
        for (uv_pipe_t& pipe : child.pipes_)
            close(&pipe);
    }

    uv_loop_t loop_{};
    uv_process_t process_{};
    uv_timer_t timer_{};
    uv_write_t write_{};
    /// Input, output and error.
    std::array<uv_pipe_t, 3> pipes_{};
    std::array<char, 16384> buffer_{};
    ProcessResult result_;
};

bool is_program(const fs::path& path) {
    constexpr int may_execute = 1;
    uv_fs_t request;
    const int error = uv_fs_access(nullptr, &request, path.string().c_str(), may_execute, nullptr);
    uv_fs_req_cleanup(&request);
    std::error_code ignored;
    return error == 0 && fs::is_regular_file(path, ignored);
}

} // namespace

ProcessResult run_process(const fs::path& program, const std::vector<std::string>& arguments,
                          const ProcessOptions& options) {
    std::vector<std::string> words{program.string()};
    words.insert(words.end(), arguments.begin(), arguments.end());
    return Child().run(std::move(words), options);
}

std::optional<fs::path> find_program(std::string_view name) {
    const char* folders = std::getenv("PATH");
    for (const std::string_view folder : split(folders ? folders : "", path_separator)) {
        fs::path path = (fs::path(folder) / name) += program_extension;
        if (!folder.empty() && is_program(path))
            return path;
    }
    return std::nullopt;
}

fs::path own_executable() {
    std::string path(32768, '\0');
    std::size_t size = path.size();
    if (const int error = uv_exepath(path.data(), &size))
        fail("cannot find upshade's own file: {}", uv_strerror(error));
    return path.substr(0, size);
}

void set_default_variable(const char* name, const char* value) {
    // On Windows, getenv does not see what is set here.
    char first = 0;
    std::size_t size = 1;
    if (uv_os_getenv(name, &first, &size) == UV_ENOENT)
        uv_os_setenv(name, value);
}

void* library_function(const char* library, const char* name) {
    uv_lib_t loaded;
    void* function = nullptr;
    if (uv_dlopen(library, &loaded) != 0 || uv_dlsym(&loaded, name, &function) != 0)
        uv_dlclose(&loaded);
    return function;
}

} // namespace upshade
