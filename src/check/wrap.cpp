#include "check/wrap.h"

#include "check/prelude.h"
#include "core/ascii.h"
#include "core/text.h"
#include "hook/tokens.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace upshade {
namespace {

constexpr std::string_view unknown_extension = "UPSHADE_misplaced_extension";

/// glslang defines the macro of every extension that it knows, and Mesa few of these vendors'.
std::string without_vendor_macros(std::string_view line) {
    std::string text(line);
    hook::for_each_token(line, [&](std::string_view name) {
        for (const char* vendor : {"GL_EXT_", "GL_KHR_", "GL_NV_", "GL_AMD_"})
            if (name.starts_with(vendor))
                text.replace(name.data() - line.data(), 2, "NO");
    });
    return text;
}

/// GLSL 4.10 has no line continuation, but drivers do. The breaks move to the end of the whole.
std::string with_lines_joined(std::string_view body) {
    std::string text;
    std::size_t breaks = 0;
    for (std::string_view line : split(body, '\n')) {
        line.remove_suffix(line.ends_with('\r') ? 1 : 0);
        const bool continued = line.ends_with('\\');
        text += line.substr(0, line.size() - (continued ? 1 : 0));
        ++breaks;
        if (!continued)
            text.append(std::exchange(breaks, 0), '\n');
    }
    return text;
}

/// The body, line for line, such that glslang judges it as the API's drivers would. Without #line,
/// messages keep to the file's own lines.
std::string adapted(std::string_view body, bool vulkan) {
    std::string text;
    for (const std::string_view line : split(body, '\n')) {
        const std::string_view code = trimmed(line);
        const std::string_view directive = code.starts_with('#') ? trimmed(code.substr(1)) : "";
        const std::string_view comment =
            line.substr(std::min(line.find_first_of("/*"), line.size()));
        if (directive.starts_with("line"))
            text += comment;
        else if (!vulkan && directive.starts_with("extension"))
            text += fmt::format("#extension {} : warn {}", unknown_extension, comment);
        else if (!vulkan && (directive.starts_with("if") || directive.starts_with("elif")))
            text += without_vendor_macros(line);
        else
            text += line;
        text += '\n';
    }
    return text;
}

} // namespace

Wrapper::Wrapper(const hook::UserShader& shader, const hook::Pass& pass)
    : shader_(shader), pass_(pass), names_(pass.body),
      depends_on_api_(names_.any_holds({"VULKAN", "GL_", "__VERSION__", "extension", "uniform",
                                        "layout", "subgroup", "Subgroup"}) ||
                      may_need_constant_gain(names_)) {}

WrappedPass Wrapper::wrap(Hosts host, std::string_view stage) const {
    if (overlap(host, hosts::opengl) && !depends_on_api_)
        host = hosts::vulkan & (overlap(host, hosts::gpu) ? hosts::gpu : hosts::gpu_next);
    const bool vulkan = overlap(host, hosts::through_spirv);
    const auto lines_in = [](std::string_view text) {
        return static_cast<int>(std::ranges::count(text, '\n')) + 1;
    };

    const std::string prelude = prelude_for(shader_, pass_, names_, host, stage);
    const std::string body =
        overlap(host, hosts::opengl_4_1) ? with_lines_joined(pass_.body) : pass_.body;
    const std::string text =
        fmt::format("{}{}void main() {{ {}hook(); }}\n", prelude, adapted(body, vulkan),
                    pass_.compute ? "" : "out_color = ");
    return {{text, vulkan, pass_.compute.has_value()},
            lines_in(prelude),
            pass_.body_line,
            lines_in(pass_.body.substr(0, pass_.body.size() - 1))};
}

std::optional<int> WrappedPass::file_line(int line) const {
    if (line < source_line || line >= source_line + body_lines)
        return std::nullopt;
    return line - source_line + body_line;
}

bool marks_misplaced_extension(std::string_view warning) {
    return warning.find(unknown_extension) != warning.npos;
}

} // namespace upshade
