#include "hook/blocks.h"

#include "core/ascii.h"
#include "core/limits.h"
#include "core/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace upshade::hook {
namespace {

constexpr std::string_view marker = "//!";

/// As in the hosts, a keyword needs no space after it.
Directive read_directive(std::string_view text, int line) {
    for (const std::string_view keyword :
         {"HOOK",       "BIND",    "SAVE",    "DESC", "OFFSET",  "WIDTH",  "HEIGHT", "WHEN",
          "COMPONENTS", "COMPUTE", "TEXTURE", "SIZE", "FORMAT",  "FILTER", "BORDER", "STORAGE",
          "BUFFER",     "VAR",     "PARAM",   "TYPE", "MINIMUM", "MAXIMUM"})
        if (text.starts_with(keyword))
            return {keyword, trimmed(text.substr(keyword.size())), line};
    return {{}, trimmed(text), line};
}

class Splitter {
public:
    Splitter(std::string_view text, std::vector<Problem>& problems)
        : rest_(text), problems_(problems) {}

    std::vector<Block> split() {
        std::vector<Block> blocks;
        read_body();
        while (!rest_.empty()) {
            Block& block = blocks.emplace_back();
            while (trimmed(current_line()).starts_with(marker)) {
                const std::string_view line = current_line();
                block.directives.push_back(
                    read_directive(trimmed(line).substr(marker.size()), line_));
                advance(line.size() + 1);
                count_marker();
            }
            block.body_line = line_;
            const std::string_view kind = block.directives.front().keyword;
            block.body = kind == "TEXTURE" || kind == "BUFFER" ? read_data() : read_body();
        }
        return gave_up_ ? std::vector<Block>() : blocks;
    }

private:
    enum class Within { code, line_comment, block_comment };

    std::string_view current_line() const { return rest_.substr(0, rest_.find('\n')); }

    void advance(std::size_t count) {
        const std::string_view passed = rest_.substr(0, count);
        line_ += static_cast<int>(std::ranges::count(passed, '\n'));
        rest_.remove_prefix(passed.size());
    }

    /// Past a limit, nothing else of the file is reported.
    void give_up(int line, std::string reason) {
        problems_ = {{line, std::move(reason)}};
        gave_up_ = true;
        rest_.remove_prefix(rest_.size());
    }

    void count_marker() {
        if (++markers_ > limits::directives)
            give_up(line_, fmt::format("too many //! lines; the limit is {}", limits::directives));
    }

    bool take(std::string_view text) {
        const bool found = rest_.starts_with(text);
        if (found)
            advance(text.size());
        return found;
    }

    /// At a marker: whether a block starts here. If not, that is reported.
    bool starts_block(Within within) {
        const Directive first = read_directive(current_line().substr(marker.size()), line_);
        if (within == Within::code && !first.keyword.empty())
            return true;
        const char* advice = "every //! ends the text before it and starts a directive";
        problems_.push_back(
            {line_, within == Within::code
                        ? fmt::format("unknown directive {}; even as a comment, {}",
                                      quote(trimmed(current_line())), advice)
                        : fmt::format("//! inside a comment; even there, {}", advice)});
        return false;
    }

    std::string_view read_data() {
        const std::string_view data = rest_.substr(0, rest_.find(marker));
        advance(data.size());
        return data;
    }

    std::string_view read_body() {
        const std::string_view start = rest_;
        const int first_line = line_;
        Within within = Within::code;
        while (!rest_.empty()) {
            if (start.size() - rest_.size() > limits::pass_bytes) {
                give_up(first_line, fmt::format("the code is longer than the limit of {} MiB",
                                                limits::pass_bytes >> 20));
                return {};
            }
            if (rest_.starts_with(marker)) {
                if (starts_block(within))
                    break;
                // One report a line is enough, but the line may still close a comment.
                const std::string_view line = current_line();
                if (within == Within::block_comment && line.find("*/") != line.npos)
                    within = Within::code;
                advance(line.size());
                count_marker();
            } else if (within == Within::code && rest_.starts_with("//")) {
                within = Within::line_comment;
                advance(1);
            } else if (within == Within::code && take("/*")) {
                within = Within::block_comment;
            } else if (within != Within::code &&
                       take(within == Within::line_comment ? "\n" : "*/")) {
                within = Within::code;
            } else {
                advance(1);
            }
        }
        return start.substr(0, start.size() - rest_.size());
    }

    std::string_view rest_;
    std::vector<Problem>& problems_;
    int line_ = 1;
    int markers_ = 0;
    bool gave_up_ = false;
};

} // namespace

std::vector<Block> split_blocks(std::string_view text, std::vector<Problem>& problems) {
    return Splitter(text, problems).split();
}

std::vector<std::string_view> words(std::string_view text) {
    std::vector<std::string_view> found;
    for (const std::string_view piece : split(text, ' '))
        if (!trimmed(piece).empty())
            found.push_back(trimmed(piece));
    return found;
}

} // namespace upshade::hook
