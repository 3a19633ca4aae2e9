#pragma once

// Where our shaders go in mpv's list. script/ordering.lua does the same while mpv runs, and
// tests/install/ordering.json holds both to the same results.

#include <map>
#include <set>
#include <string>
#include <vector>

namespace upshade {

/// What decides whether ours has to come before a shader of the user's.
struct StageUse {
    /// The stage whose picture it enlarges, or nothing.
    std::string enlarges;
    /// The stages whose pictures it uses while it works on another. On vo=gpu-next it gets those as
    /// they were at its place in the list, and on vo=gpu as the whole list left them.
    std::set<std::string> reads;
};

struct OrderingFacts {
    /// The stage of each of our entries.
    std::map<std::string, std::string> ours;
    /// Each entry of the user's that install saw.
    std::map<std::string, StageUse> theirs;
};

/// The list with `choice` as our only entries. They go ahead of the first shader that enlarges or
/// reads a stage of theirs. If the list has entries of ours already, they go no later than those.
/// If not, they also go ahead of a shader that install did not see.
std::vector<std::string> ordered(const OrderingFacts& facts, const std::vector<std::string>& list,
                                 const std::vector<std::string>& choice);

} // namespace upshade
