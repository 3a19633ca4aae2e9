#include "tune/candidates.h"

#include <algorithm>

namespace upshade::tune {

std::string_view code_of(std::string_view shader) {
    return shader.substr(std::min(shader.find("//!"), shader.size()));
}

const Candidate& winner_of(const std::vector<Candidate>& candidates) {
    const Candidate* best = &candidates.front();
    for (const Candidate& next : candidates)
        if (next.benchmark.succeeded() && next.benchmark.is_faster_than(best->benchmark))
            best = &next;
    return *best;
}

} // namespace upshade::tune
