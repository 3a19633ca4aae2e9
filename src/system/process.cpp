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

} // namespace

/// One run of a program, in an event loop of its own.
class ChildProcess {
public:
    ChildProcess() {
        if (const int error = uv_loop_init(&loop_))
            fail("cannot start another program: {}", uv_strerror(error));
        loop_.data = this;
        uv_timer_init(&loop_, &timer_);
        for (uv_pipe_t& pipe : pipes_)
            uv_pipe_init(&loop_, &pipe, 0);
    }
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess() {
        uv_walk(&loop_, [](uv_handle_t* handle, void*) { close(handle); }, nullptr);
        uv_run(&loop_, UV_RUN_DEFAULT);
        uv_loop_close(&loop_);
    }

    void open(const fs::path& program, std::vector<std::string> words) {
        words.insert(words.begin(), program.string());
        start(words);
        collect(pipes_[1], result_.out);
        collect(pipes_[2], result_.err);
    }

    /// Once the last has been written.
    void write(std::string text) {
#ifdef SIGPIPE
        // A child may end without reading.
        std::signal(SIGPIPE, SIG_IGN);
#endif
        input_ = std::move(text);
        const uv_buf_t bytes = uv_buf_init(input_.data(), input_.size());
        const auto on_written = [](uv_write_t* write, int) {
            owner(write->handle).writing_ = false;
        };
        writing_ = !input_.empty() &&
                   !uv_is_closing(reinterpret_cast<uv_handle_t*>(pipes_.data())) &&
                   uv_write(&write_, stream_of(pipes_[0]), &bytes, 1, on_written) == 0;
    }
    bool is_writing() const { return writing_; }
    void close_input() { close(pipes_.data()); }

    /// It is killed after so long, if it is waited for then.
    void limit_time(std::chrono::milliseconds limit) {
        uv_update_time(&loop_);
        uv_timer_start(&timer_, on_time_limit, limit.count(), 0);
        // The timer alone does not keep the loop running.
        uv_unref(reinterpret_cast<uv_handle_t*>(&timer_));
    }

    /// Or until it has ended.
    template <typename Condition>
    void wait_until(const Condition& holds) {
        while (!holds() && uv_run(&loop_, UV_RUN_ONCE) != 0) {
        }
    }
    void wait() { uv_run(&loop_, UV_RUN_DEFAULT); }

    ProcessResult& result() { return result_; }

private:
    template <typename Handle>
    static ChildProcess& owner(Handle* handle) {
        return *static_cast<ChildProcess*>(handle->loop->data);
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
        ChildProcess& child = owner(timer);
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
    std::string input_;
    bool writing_ = false;
    /// Input, output and error.
    std::array<uv_pipe_t, 3> pipes_{};
    std::array<char, 16384> buffer_{};
    ProcessResult result_;
};

namespace {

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
    ChildProcess child;
    child.open(program, arguments);
    if (options.time_limit)
        child.limit_time(*options.time_limit);
    child.write(options.input);
    child.wait_until([&] { return !child.is_writing(); });
    child.close_input();
    child.wait();
    return child.result();
}

Coprocess::Coprocess(const fs::path& program, const std::vector<std::string>& arguments)
    : child_(std::make_unique<ChildProcess>()) {
    child_->open(program, arguments);
}

Coprocess::~Coprocess() {
    hang_up();
    child_->limit_time(std::chrono::seconds(10));
    child_->wait();
}

void Coprocess::send(std::string_view line, std::chrono::milliseconds time_limit) {
    ChildProcess& child = *child_;
    child.limit_time(time_limit);
    child.write(std::string(line) + '\n');
    child.wait_until([&] { return !child.is_writing(); });
}

std::optional<std::string> Coprocess::receive(std::chrono::milliseconds time_limit) {
    ChildProcess& child = *child_;
    std::string& out = child.result().out;
    child.limit_time(time_limit);
    child.wait_until([&] { return out.find('\n') != out.npos; });
    const std::size_t end = out.find('\n');
    if (end == out.npos)
        return std::nullopt;
    std::string line = out.substr(0, end);
    out.erase(0, end + 1);
    return line;
}

void Coprocess::hang_up() {
    child_->close_input();
}

const ProcessResult& Coprocess::result() const {
    return child_->result();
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
