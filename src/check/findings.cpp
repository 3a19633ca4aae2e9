#include "check/findings.h"

#include "core/text.h"

namespace upshade {

void Findings::add(Occurs occurs, Rule rule, int line, Hosts broken, std::string_view message) {
    if (broken.none())
        return;
    Finding& finding =
        all_.try_emplace({line, single_line(message)}, Finding{rule, occurs}).first->second;
    finding.occurs = std::max(finding.occurs, occurs);
    finding.broken |= broken;
}

bool Findings::any_at(int line) const {
    const auto next = all_.lower_bound({line, ""});
    return next != all_.end() && next->first.first == line;
}

std::vector<Diagnostic> Findings::judge(std::optional<Hosts> named,
                                        const std::set<Rule>& ignored) const {
    Hosts lost;
    for (const auto& [place, finding] : all_)
        if (finding.occurs == Occurs::always && !ignored.contains(finding.rule))
            lost |= finding.broken;

    // With no host named, a fault is a warning while some host still runs the shader. Once none
    // does, the errors are the faults that break the most tolerant host.
    const auto is_error = [&](const Finding& finding) {
        if (named)
            return finding.occurs != Occurs::maybe;
        return finding.occurs == Occurs::always && lost.all() &&
               overlap(finding.broken, hosts::gpu_next & hosts::vulkan);
    };
    std::vector<Diagnostic> diagnostics;
    for (const auto& [place, finding] : all_) {
        const Hosts broken = finding.broken & named.value_or(hosts::all);
        if (broken.any() && !ignored.contains(finding.rule))
            diagnostics.push_back({finding.rule, place.first,
                                   is_error(finding) ? Severity::error : Severity::warning,
                                   place.second, broken});
    }
    return diagnostics;
}

} // namespace upshade
