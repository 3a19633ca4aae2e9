#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace upshade::test {

/// One of our parsers.
struct FuzzTarget {
    std::string_view name;
    /// It may throw an Error. Any other exception is a bug.
    void (*parse)(std::string_view bytes);
    /// Valid files.
    std::vector<std::string> (*seeds)();
};

std::span<const FuzzTarget> fuzz_targets();

/// False if the parser refuses the bytes.
bool is_accepted(const FuzzTarget& target, std::string_view bytes);

} // namespace upshade::test
