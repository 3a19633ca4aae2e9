#pragma once

#include <map>
#include <optional>
#include <string>

namespace upshade {

/// Overrides of the planner's choices, by key, as --tune gives them.
using Tuning = std::map<std::string, std::string, std::less<>>;

/// How a streamed pass shares out its work. The planner chooses what is not given.
struct StreamShape {
    /// The pixels that are computed in each row.
    std::optional<int> width;
    /// The subgroups across that width: for the last convolution, and for each other.
    std::optional<int> last_parts;
    std::optional<int> parts;
    /// The most output channels of one subgroup.
    std::optional<int> channels;
    /// The pixels that a thread of the output stage writes in a row, or the cells that one copies.
    std::optional<int> items;

    bool operator==(const StreamShape&) const = default;
};

} // namespace upshade
