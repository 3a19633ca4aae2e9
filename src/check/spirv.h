#pragma once

// Facts about a SPIR-V module that glslang has made.

#include <set>
#include <span>

namespace upshade {

using Spirv = std::span<const unsigned>;

/// All `shared` variables, without padding. Nested arrays can pass any integer's range.
struct SharedUse {
    double bytes = 0;
    /// With 32 bits for each narrower value, as Direct3D 11 stores them.
    double widened_bytes = 0;
};

SharedUse shared_memory_in(Spirv spirv);

/// By their numbers in the specification.
std::set<unsigned> capabilities_of(Spirv spirv);

/// The runs of instructions between branches.
std::size_t blocks_in(Spirv spirv);

} // namespace upshade
