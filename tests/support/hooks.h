#pragma once

#include <string>

namespace upshade::test {

/// A user shader of one fragment pass that repeats each pixel of `stage` twice in both directions.
/// `value` is GLSL for the result, in which `pixel` is the one to repeat.
inline std::string doubling_shader(const std::string& stage, const std::string& value = "pixel",
                                   const std::string& directives = "") {
    return "//!DESC doubling\n//!HOOK " + stage + "\n//!BIND HOOKED\n" + directives +
           "//!WIDTH HOOKED.w 2 *\n//!HEIGHT HOOKED.h 2 *\n"
           "vec4 hook() {\n"
           "    vec4 pixel = HOOKED_tex((floor(HOOKED_pos * HOOKED_size) + 0.5) * HOOKED_pt);\n"
           "    return " +
           value + ";\n}\n";
}

} // namespace upshade::test
