#include "check/diagnostic.h"

#include "base/text.h"

#include <map>

namespace upshade {

std::vector<Diagnostic> Findings::merged() const {
    std::map<std::pair<int, std::string_view>, Diagnostic> by_place;
    for (const Diagnostic& found : all_) {
        Diagnostic& entry = by_place.try_emplace({found.line, found.message}, found).first->second;
        entry.hosts |= found.hosts;
        entry.severity = std::max(entry.severity, found.severity);
    }
    std::vector<Diagnostic> diagnostics;
    diagnostics.reserve(by_place.size());
    for (const auto& [place, entry] : by_place)
        diagnostics.push_back(
            {entry.line, entry.severity, single_line(entry.message), entry.hosts});
    return diagnostics;
}

} // namespace upshade
