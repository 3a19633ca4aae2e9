#include "cli/output.h"

#include "base/error.h"
#include "base/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <mutex>
#include <utility>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace upshade {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

std::size_t characters(std::string_view utf8) {
    return std::ranges::count_if(utf8, [](unsigned char byte) { return (byte & 0xC0) != 0x80; });
}

class ProgressLine {
public:
    void show(std::string_view task, double done) {
        if (done >= 1)
            return clear();
        const std::scoped_lock lock(mutex_);
        // A report of 0 comes before a step that cannot tell how long it takes.
        const bool starting = live_ && done == 0;
        if (!starting && Clock::now() - last_shown_ < (live_ ? 100ms : 5000ms))
            return;
        last_shown_ = Clock::now();
        // A line that wraps cannot be overwritten.
        const std::string line =
            fmt::format("{:.70}", single_line(task)) +
            (done > 0 ? fmt::format(": {}%", static_cast<int>(done * 100)) : "...");
        if (live_)
            overwrite(line);
        else
            std::fputs((line + '\n').c_str(), stderr);
    }

    void clear() {
        const std::scoped_lock lock(mutex_);
        if (width_ > 0)
            overwrite("");
    }

private:
    void overwrite(const std::string& line) {
        std::fputs(('\r' + std::string(width_, ' ') + '\r' + line).c_str(), stderr);
        width_ = characters(line);
    }

    std::mutex mutex_;
    const bool live_ = isatty(fileno(stderr)) != 0;
    Clock::time_point last_shown_ = Clock::now();
    std::size_t width_ = 0;
};

ProgressLine progress_line;

} // namespace

void print(std::string_view text) {
    clear_progress();
    std::fwrite(text.data(), 1, text.size(), stdout);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        fail("cannot write to standard output: {}", std::generic_category().message(errno));
}

void print_json(const Json& value) {
    print(value.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
}

void print_note(std::string_view message) {
    clear_progress();
    std::fputs(fmt::format("upshade: {}\n", message).c_str(), stderr);
}

void show_progress(std::string_view task, double done) {
    progress_line.show(task, done);
}

void clear_progress() {
    progress_line.clear();
}

Table::Table(std::vector<Column> columns) : columns_(std::move(columns)) {
    std::vector<std::string> titles(columns_.size());
    std::ranges::transform(columns_, titles.begin(), &Column::title);
    add(std::move(titles));
}

void Table::add(std::vector<std::string> cells) {
    for (std::size_t i = 0; i < cells.size(); ++i) {
        cells[i] = single_line(cells[i]);
        if (i + 1 < cells.size() || cells.size() == columns_.size())
            columns_.at(i).width = std::max(columns_.at(i).width, characters(cells[i]));
    }
    waiting_.push_back(std::move(cells));
}

void Table::print() {
    for (const auto& cells : std::exchange(waiting_, {})) {
        std::string line;
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const std::size_t width = columns_[i].width;
            const std::string gap(width - std::min(width, characters(cells[i])), ' ');
            line += (columns_[i].align == Align::left ? cells[i] + gap : gap + cells[i]) + "  ";
        }
        line.erase(line.find_last_not_of(' ') + 1);
        upshade::print(line + '\n');
    }
}

} // namespace upshade
