#include "check/diagnostic.h"

#include "base/text.h"

#include <map>

namespace upshade {

std::vector<Diagnostic> Findings::merged() const {
    std::map<std::pair<int, std::string_view>, Hosts> broken;
    for (const Diagnostic& found : all_)
        broken[{found.line, found.message}] |= found.hosts;
    std::vector<Diagnostic> diagnostics;
    diagnostics.reserve(broken.size());
    for (const auto& [place, set] : broken)
        diagnostics.push_back({place.first, Severity::error, single_line(place.second), set});
    return diagnostics;
}

} // namespace upshade
