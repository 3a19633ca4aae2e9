#include "check/hosts.h"

#include "core/ascii.h"
#include "core/error.h"
#include "core/text.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace upshade {
namespace {

constexpr std::array<std::string_view, Hosts().size()> all_host_names{
    "gpu-vulkan",         "gpu-opengl", "gpu-opengl-es",  "gpu-next-vulkan", "gpu-next-opengl",
    "gpu-next-opengl-es", "gpu-d3d11",  "gpu-next-d3d11", "gpu-opengl-4.1"};

/// A group never gains a member, or a job that passed could fail for a host that it never named.
constexpr auto groups = std::to_array<std::pair<std::string_view, Hosts>>({
    {"gpu", Hosts{0b000'111}},
    {"gpu-next", Hosts{0b111'000}},
    {"vulkan", hosts::vulkan},
    {"opengl", hosts::opengl},
    {"opengl-es", hosts::opengl_es},
    {"d3d11", hosts::d3d11},
    {"opengl-4.1", hosts::opengl_4_1},
});

Hosts parse_name(std::string_view name) {
    if (const auto host = std::ranges::find(all_host_names, name); host != all_host_names.end())
        return Hosts().set(host - all_host_names.begin());
    std::vector<std::string_view> group_names;
    for (const auto& [group, members] : groups) {
        if (group == name)
            return members;
        group_names.push_back(group);
    }
    fail_usage("expected {}, or a group ({}); found {}", fmt::join(all_host_names, ", "),
               fmt::join(group_names, ", "), quote(name));
}

} // namespace

Hosts parse_hosts(std::string_view text) {
    Hosts set;
    for (const std::string_view name : split(text, ','))
        set |= parse_name(trimmed(name));
    return set;
}

std::vector<std::string_view> host_names(Hosts set) {
    std::vector<std::string_view> found;
    for (std::size_t host = 0; host < set.size(); ++host)
        if (set[host])
            found.push_back(all_host_names[host]);
    return found;
}

std::vector<Hosts> each_host(Hosts set) {
    std::vector<Hosts> found;
    for (std::size_t host = 0; host < set.size(); ++host)
        if (set[host])
            found.push_back(Hosts().set(host));
    return found;
}

} // namespace upshade
