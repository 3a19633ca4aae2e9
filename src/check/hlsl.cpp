#include "check/hlsl.h"

#include "core/limits.h"
#include "core/parallel.h"

#include <fmt/format.h>

#include <array>

#ifdef UPSHADE_HAS_SPIRV_CROSS
#include <spirv_hlsl.hpp>
#endif

namespace upshade {
namespace {

/// SPIRV-Cross does not know some of these, and then fails later with words of no use.
constexpr auto lacking = std::to_array<std::pair<unsigned, std::string_view>>({
    {6022, "cooperative matrices"},
    {5357, "cooperative matrices"},
    {6019, "integer dot products"},
    {61, "subgroups"},
    {39, "8-bit integers"},
    {11, "64-bit integers"},
});

#ifdef UPSHADE_HAS_SPIRV_CROSS

constexpr bool has_spirv_cross = true;

std::optional<std::string> translation_error(Spirv spirv) {
    const std::size_t blocks = blocks_in(spirv);
    if (blocks > limits::translated_blocks)
        return fmt::format("the pass has {} blocks between branches; the limit is {}", blocks,
                           limits::translated_blocks);
    // SPIRV-Cross recurses from each block to the next.
    constexpr std::size_t stack_for_a_block = 16 << 10;
    try {
        run_with_stack(limits::mebibyte + blocks * stack_for_a_block, [&] {
            spirv_cross::CompilerHLSL compiler(spirv.data(), spirv.size());
            compiler.set_hlsl_options({.shader_model = 50});
            compiler.remap_num_workgroups_builtin();
            compiler.compile();
        });
    } catch (const spirv_cross::CompilerError& error) {
        return error.what();
    }
    return std::nullopt;
}

#else

constexpr bool has_spirv_cross = false;

std::optional<std::string> translation_error(Spirv /*spirv*/) {
    return std::nullopt;
}

#endif

} // namespace

bool can_translate_to_hlsl() {
    return has_spirv_cross;
}

std::optional<std::string> hlsl_obstacle(Spirv spirv) {
    const std::set<unsigned> needed = capabilities_of(spirv);
    for (const auto& [capability, name] : lacking)
        if (needed.contains(capability))
            return fmt::format("it has no {}", name);
    return translation_error(spirv);
}

} // namespace upshade
