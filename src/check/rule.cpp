#include "check/rule.h"

#include "core/ascii.h"
#include "core/error.h"
#include "core/text.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace upshade {
namespace {

/// In the order of Rule.
constexpr auto rule_names = std::to_array<std::string_view>({
    "bind-slots",        "components",    "compute",        "cross-file",
    "data-length",       "double-bind",   "empty-pass",     "expression",
    "expression-length", "extension",     "fixed-stage",    "glsl",
    "gpu-next-only",     "hlsl",          "hook",           "missing-bind",
    "missing-plane",     "shared-memory", "syntax",         "texture-format",
    "texture-size",      "threads",       "too-many-names", "unchecked",
    "unreadable",        "vulkan-macro",  "wgsl",           "when-mismatch",
});
static_assert(rule_names.size() == static_cast<std::size_t>(Rule::when_mismatch) + 1);

} // namespace

std::string_view to_string(Rule rule) {
    return rule_names.at(static_cast<std::size_t>(rule));
}

std::set<Rule> parse_rules(std::string_view text) {
    std::set<Rule> rules;
    for (const std::string_view name : split(text, ',')) {
        const auto found = std::ranges::find(rule_names, trimmed(name));
        if (found == rule_names.end())
            fail_usage("expected a rule ({}); found {}", fmt::join(rule_names, ", "), quote(name));
        rules.insert(static_cast<Rule>(found - rule_names.begin()));
    }
    return rules;
}

} // namespace upshade
