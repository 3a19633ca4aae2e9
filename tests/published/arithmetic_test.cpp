// GLSL's numbers, and what depends on the picture's size.

#include "graph/cpu_enlarger.h"
#include "published/edits.h"
#include "support/testing.h"

namespace upshade::test {
namespace {

std::string pass_with(const std::string& result, const std::string& directives = "") {
    return "//!HOOK LUMA\n//!BIND HOOKED\n" + directives + "vec4 hook() { return " + result + "; }";
}

/// The value of an expression, as a weight.
float weight_of(const std::string& expression, const std::string& before = "") {
    Image white(1, 1, 1);
    white.values = {1};
    const std::string pass = pass_with("HOOKED_texOff(0) * float(" + expression + ")");
    return evaluate(read(before + pass), white).values[0];
}

} // namespace

TEST_CASE("integers wrap and convert as in GLSL") {
    CHECK(weight_of("1u - 2u > 0u ? 1.0 : 0.5") == 1);
    CHECK(weight_of("-1 < 1u") == 0);
    CHECK(weight_of("int(3u - 5u)") == -2);
    CHECK(weight_of("uint(-8) / 1073741824u") == 3);
    CHECK(weight_of("(0u - 1u) % 10u") == 5);
    CHECK(weight_of("min(-1, 7u)") == 7);
    CHECK(weight_of("(1 > 0 ? -1 : 1u) / 2147483648u") == 1);
    CHECK(weight_of("65536 * 65536 + 3") == 3);
    CHECK(weight_of("2147483647 + 1 < 0") == 1);
    CHECK(weight_of("-7 / 2") == -3);
    CHECK(weight_of("int(-2.5)") == -2);
    CHECK(weight_of("n - 2 > 0", "//!PARAM n\n//!TYPE uint\n1\n") == 1);
}

TEST_CASE("numbers on which GPUs differ are refused") {
    CHECK_REFUSED(weight_of("-7 % 2"), "leaves undefined");
    CHECK_REFUSED(weight_of("uint(-1.5)"), "cannot hold it");
    CHECK_REFUSED(weight_of("int(3e9)"), "cannot hold it");
    CHECK_REFUSED(weight_of("0.1 + 0.2 > 0.3"), "rounding decides");
    CHECK_REFUSED(weight_of("floor(2.99999999)"), "rounding decides");
}

TEST_CASE("a pass that treats some sizes or places differently is refused") {
    const std::string size = "HOOKED_size.x";
    const std::string x = "(HOOKED_pos.x * HOOKED_size.x)";
    for (const std::string& offset :
         {"min(" + size + " / 1920.0, 1.0)", "float(int(" + size + ") % 64 == 0)",
          "float(" + size + " == 1920.0)", "floor(1000.0 / " + size + ")",
          "mix(0.0, 1.0, " + size + " < 8.0)", "float(int(" + x + ") == 100)",
          "clamp(abs(" + size + " - 1920.0), 0.0, 1.0)"}) {
        INFO(offset);
        CHECK_REFUSED(read(pass_with("HOOKED_texOff(" + offset + ")")), "a size");
    }
    CHECK_REFUSED(weight_of("int(HOOKED_size.x) % 64 == 0 ? 2.0 : 1.0"), "a size");
}

TEST_CASE("WIDTH and HEIGHT must be the same multiple for every picture") {
    const auto scale_with = [](const std::string& width) {
        return read(pass_with("HOOKED_tex(HOOKED_pos)",
                              "//!WIDTH " + width + "\n//!HEIGHT HOOKED.h 2 *\n"))
            .output_stage()
            .scale;
    };
    for (const char* width : {"HOOKED.w LUMA.w +", "HOOKED.w 3 / 6 *", "2 1 > 1 + HOOKED.w *",
                              "LUMA.h HOOKED.h / 2 * HOOKED.w *"})
        CHECK(scale_with(width) == 2);
    for (const char* width : {"HOOKED.w 1000 > 1 + HOOKED.w *", "HOOKED.w 2 % 1 + HOOKED.w *",
                              "HOOKED.w ! ! 2 * HOOKED.w *"})
        CHECK_REFUSED(scale_with(width), "line 3: this size is not the same multiple");
    for (const char* width : {"32762", "HOOKED.h 2 *", "HOOKED.w 2 * 1 +"})
        CHECK_REFUSED(scale_with(width), "line 3: expected 1 to 16 times");
}

} // namespace upshade::test
