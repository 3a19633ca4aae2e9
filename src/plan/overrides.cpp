#include "plan/overrides.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/text.h"

namespace upshade {
namespace {

constexpr int longest_side = 96;

int count(std::string_view text, int most = limits::workgroup_threads) {
    const int value = parse_number<int>(text).value_or(0);
    if (value < 1 || value > most)
        fail_usage("expected a number from 1 to {}, found {}", most, quote(text));
    return value;
}

bool either(std::string_view text, std::string_view yes, std::string_view no) {
    if (text != yes && text != no)
        fail_usage("expected {} or {}, found {}", yes, no, quote(text));
    return text == yes;
}

void set(Overrides& overrides, std::string_view key, std::string_view value) {
    if (key == "fuse") {
        overrides.fuse = count(value);
    } else if (key == "tile") {
        const auto sides = split(value, 'x');
        if (sides.size() != 2)
            fail_usage("expected WxH, found {}", quote(value));
        overrides.tile = {count(sides[0], longest_side), count(sides[1], longest_side)};
    } else if (key == "threads") {
        overrides.threads = count(value);
        // The pixel shuffle gives each phase a thread.
        if (constexpr int fewest = limits::scale * limits::scale; *overrides.threads < fewest)
            fail_usage("expected at least {}, found {}", fewest, *overrides.threads);
    } else if (key == "rows") {
        overrides.rows = count(value);
    } else if (key == "kernel") {
        overrides.kernel = either(value, "literal", "looped") ? Kernel::literal : Kernel::looped;
    } else if (key == "sums") {
        overrides.float_sums = either(value, "fp32", "fp16");
    } else {
        fail_usage("no such key; there are fuse, tile, threads, rows, kernel and sums");
    }
}

} // namespace

Overrides parse_overrides(const Tuning& tuning) {
    Overrides overrides;
    for (const auto& setting : tuning)
        in_context("--tune " + single_line(setting.first),
                   [&] { set(overrides, setting.first, setting.second); });
    return overrides;
}

} // namespace upshade
