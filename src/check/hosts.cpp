#include "check/hosts.h"

#include "base/error.h"
#include "base/text.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace upshade {
namespace {

constexpr std::array<std::string_view, Hosts().size()> names{
    "gpu-vulkan",      "gpu-opengl",      "gpu-opengl-es",
    "gpu-next-vulkan", "gpu-next-opengl", "gpu-next-opengl-es"};

constexpr auto groups = std::to_array<std::pair<std::string_view, Hosts>>({
    {"gpu", hosts::gpu},
    {"gpu-next", hosts::gpu_next},
    {"vulkan", hosts::vulkan},
    {"opengl", hosts::opengl},
    {"opengl-es", hosts::opengl_es},
});

Hosts parse_name(std::string_view name) {
    if (const auto host = std::ranges::find(names, name); host != names.end())
        return Hosts().set(host - names.begin());
    for (const auto& [group, members] : groups)
        if (group == name)
            return members;
    fail_usage("expected {}, or a group (gpu, gpu-next, vulkan, opengl, opengl-es); found {}",
               fmt::join(names, ", "), quote(name));
}

} // namespace

Hosts parse_hosts(std::string_view text) {
    Hosts set;
    for (const std::string_view name : split(text, ','))
        set |= parse_name(name);
    return set;
}

std::vector<std::string_view> host_names(Hosts set) {
    std::vector<std::string_view> found;
    for (std::size_t host = 0; host < set.size(); ++host)
        if (set[host])
            found.push_back(names[host]);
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
