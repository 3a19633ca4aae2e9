#include "cli/console.h"

#ifdef _WIN32

#include "cli/output.h"
#include "core/version.h"

#include <fmt/format.h>

#include <filesystem>
#include <string>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#ifdef __MINGW32__
/// Windows' shells leave `*.glsl` for the program to expand.
int _dowildcard = -1;
#endif

namespace upshade {
namespace {

constexpr const char* explanation = R"(upshade {}

upshade makes video sharper in the player mpv. You give it commands in a terminal:

  1. In Explorer, open the folder that holds upshade.exe.
  2. Click the address bar, type  cmd  and press Enter.
  3. Type one of these, and press Enter:

       upshade install      puts the fastest shader for your graphics card into mpv
       upshade uninstall    takes it out again
       upshade --help       lists everything else

Nothing has been changed. Press Enter to close this window.
)";

HANDLE handle_of(std::FILE* stream) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

/// No shell shares it, and nothing is redirected.
bool has_own_window() {
    DWORD process = 0;
    return GetConsoleProcessList(&process, 1) == 1 && is_console(stdin) && is_console(stdout);
}

} // namespace

void prepare_console() {
    // A shader on standard output has the same bytes as one in a file.
    _setmode(_fileno(stdout), _O_BINARY);
}

bool is_console(std::FILE* stream) {
    // isatty holds for NUL too.
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode) != 0;
}

void write_text(std::FILE* stream, std::string_view text) {
    if (!is_console(stream)) {
        std::fwrite(text.data(), 1, text.size(), stream);
        return;
    }
    // Bytes would go through the console's code page, and the C runtime may split a character.
    const int size = static_cast<int>(text.size());
    std::wstring wide(text.size(), L'\0');
    const int length = MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size);
    DWORD written = 0;
    std::fflush(stream);
    WriteConsoleW(handle_of(stream), wide.data(), length, &written, nullptr);
}

bool explain_if_clicked(int count, char** values) {
    // A script's command must never wait, and none starts with a path.
    const bool has_command = count > 1 && !std::filesystem::path(values[1]).is_absolute();
    if (has_command || !has_own_window())
        return false;
    print(fmt::format(explanation, version()));
    std::getchar();
    return true;
}

} // namespace upshade

#else

#include <csignal>

#include <unistd.h>

namespace upshade {

void prepare_console() {
    // A closed pipe or a file size limit then fails the write, which cleans up and says so.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

bool is_console(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

void write_text(std::FILE* stream, std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stream);
}

bool explain_if_clicked(int /*count*/, char** /*values*/) {
    return false;
}

} // namespace upshade

#endif
