#include "plan/overrides.h"

#include "base/error.h"
#include "base/text.h"

namespace upshade {
namespace {

int count(std::string_view text) {
    const int value = parse_number<int>(text).value_or(0);
    if (value < 1 || value > 1024)
        fail_usage("expected a number from 1 to 1024, found '{}'", single_line(text));
    return value;
}

bool either(std::string_view text, std::string_view yes, std::string_view no) {
    if (text != yes && text != no)
        fail_usage("expected {} or {}, found '{}'", yes, no, single_line(text));
    return text == yes;
}

void set(Overrides& overrides, std::string_view key, std::string_view value) {
    if (key == "fuse") {
        overrides.fuse = count(value);
    } else if (key == "tile") {
        const auto sides = split(value, 'x');
        if (sides.size() != 2)
            fail_usage("expected WxH, found '{}'", single_line(value));
        overrides.tile = {count(sides[0]), count(sides[1])};
    } else if (key == "threads") {
        overrides.threads = count(value);
    } else if (key == "rows") {
        overrides.rows = count(value);
    } else if (key == "kernel") {
        overrides.kernel = either(value, "literal", "looped") ? Kernel::literal : Kernel::looped;
    } else if (key == "sums") {
        overrides.float_sums = either(value, "fp32", "fp16");
    } else if (key == "weights") {
        overrides.from_lanes = either(value, "lanes", "staged");
    } else if (key == "stage") {
        overrides.stage = count(value);
    } else if (!key.starts_with("x")) {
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
