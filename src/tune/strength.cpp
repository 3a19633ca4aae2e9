#include "tune/strength.h"

#include "check/user_shader.h"
#include "core/ascii.h"
#include "core/embedded.h"
#include "core/error.h"
#include "core/text.h"
#include "graph/resampler.h"
#include "hook/user_shader.h"

#include <fmt/format.h>

#include <stdexcept>

namespace upshade {
std::span<const EmbeddedFile> blend_sources();
} // namespace upshade

namespace upshade::tune {
namespace {

constexpr std::string_view save_line = "//!SAVE upshade_result\n";
constexpr std::string_view blend_mark = "\n//!DESC upshade: strength\n";
static_assert(blend_mark.find(blend_description) != blend_mark.npos);

std::string filled(std::string text, std::string_view hole, std::string_view value) {
    for (std::size_t at = text.find(hole); at != text.npos; at = text.find(hole, at + value.size()))
        text.replace(at, hole.size(), value);
    return text;
}

Image blended_with(const Image& plain, Image result, double strength) {
    for (std::size_t i = 0; i < result.values.size(); ++i)
        result.values[i] =
            plain.values[i] + static_cast<float>(strength) * (result.values[i] - plain.values[i]);
    return result;
}

} // namespace

void check_takes_strength(const Network& network, double strength) {
    const auto& point = network.metadata.hook_point;
    if (strength != 1 && point && point->has_offset())
        fail_usage("--strength cannot be used with {}, which shifts the picture by an OFFSET",
                   quote(network.metadata.name));
}

std::optional<Blending> blending_for(std::string_view shader) {
    std::vector<hook::Problem> problems;
    const hook::UserShader parsed = hook::parse(shader, problems);
    if (!problems.empty() || parsed.passes.empty())
        return std::nullopt;
    const hook::Pass& last = parsed.passes.back();
    if (last.save || last.offset_x != 0 || last.offset_y != 0)
        return std::nullopt;
    const auto lines = split(shader, '\n');
    const std::string& stage = last.hooks.front().text;
    // The network's result is only saved, so the new pass still sees the picture, and its size and
    // condition mean what they did.
    std::string pass =
        fmt::format("{}//!HOOK {}\n//!BIND HOOKED\n//!BIND upshade_result\n", blend_mark, stage);
    for (const auto* expression : {&last.width, &last.height, &last.when})
        if (*expression)
            pass += fmt::format("{}\n", trimmed(lines.at((*expression)->line - 1)));
    if (last.components > 0)
        pass += fmt::format("//!COMPONENTS {}\n", last.components);
    // As in the network's last pass, the shift that an old libplacebo makes again is rounded away.
    if (last.aligned)
        pass += "//!OFFSET ALIGN\n";
    pass += filled(std::string(blend_sources().front().content), "${snap}",
                   last.aligned ? "round" : "");
    pass = filled(pass, "${colours}", stage == "LUMA" ? "r" : stage == "CHROMA" ? "rg" : "rgb");
    return Blending{std::string(save_line), std::string(trimmed(lines.at(last.line - 1))), pass,
                    std::string(blend_mark)};
}

std::string with_strength(std::string_view shader, double strength) {
    std::string text(shader);
    if (strength == 1)
        return text;
    const Blending blending = blending_for(shader).value();
    text.insert(text.rfind(blending.last_pass), blending.save);
    text += filled(filled(blending.pass, "${strength}", fmt::format("{:.6f}", strength)), "${side}",
                   "0.0");
    // The compiler has held the other passes to their own limits.
    for (const Diagnostic& found : check_user_shader(text, {hosts::vulkan, /*shared_kib=*/256}))
        if (found.severity == Severity::error)
            throw std::logic_error("the pass for --strength is not valid: " + found.message);
    return text;
}

std::string without_strength(std::string_view shader) {
    return filled(std::string(shader.substr(0, shader.find(blend_mark))), save_line, "");
}

double strength_of(std::string_view shader) {
    constexpr std::string_view name = "strength = ";
    const std::size_t at = shader.find(name, shader.find(blend_mark));
    if (at == shader.npos)
        return 1;
    return parse_number<double>(split(shader.substr(at + name.size()), ';').front()).value_or(1);
}

Image with_strength(Image result, const Image& picture, double strength) {
    if (strength == 1)
        return result;
    const Image plain = enlarge(picture, bicubic(scale_between(picture, result), -0.5));
    return blended_with(plain, std::move(result), strength);
}

Image with_strength(Image chroma, const Subsampled& planes, int scale, double strength) {
    if (strength == 1)
        return chroma;
    const Image plain =
        enlarge(channels_of(chroma_input(planes, scale), 1, 2), bicubic(scale, -0.5));
    return blended_with(on_luma_grid(plain, planes, scale), std::move(chroma), strength);
}

} // namespace upshade::tune
