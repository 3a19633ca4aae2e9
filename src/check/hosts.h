#pragma once

#include <bitset>
#include <string>
#include <string_view>
#include <vector>

namespace upshade {

/// A set of the places where a user shader runs: mpv's two outputs on three graphics APIs.
using Hosts = std::bitset<6>;

namespace hosts {

constexpr Hosts all{0b111'111};
constexpr Hosts gpu{0b000'111};
constexpr Hosts gpu_next{0b111'000};
constexpr Hosts vulkan{0b001'001};
constexpr Hosts opengl{0b010'010};
constexpr Hosts opengl_es{0b100'100};

} // namespace hosts

/// A comma-separated list of hosts and groups of them. Anything else is bad usage.
Hosts parse_hosts(std::string_view text);

std::vector<std::string_view> host_names(Hosts set);

/// Each host of the set, alone.
std::vector<Hosts> each_host(Hosts set);

inline bool overlap(Hosts first, Hosts second) {
    return (first & second).any();
}

} // namespace upshade
