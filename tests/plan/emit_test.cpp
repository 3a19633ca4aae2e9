#include "core/half.h"
#include "core/text.h"
#include "emit/code.h"
#include "emit/library.h"
#include "support/testing.h"

#include <cmath>

namespace upshade::emit {

TEST_CASE("literals give back their values") {
    int changed = 0;
    for (int bits = 0; bits < 0x7C00; ++bits)
        for (const float value : {from_half(bits), -std::nextafter(from_half(bits), 1e6F)})
            changed +=
                static_cast<float>(parse_number<double>(Expr(value).text).value_or(NAN)) != value;
    CHECK(changed == 0);
}

TEST_CASE("expressions have the parentheses that every dialect needs") {
    const Dialect glsl("mpv.glsl");
    const Expr a = named(int1, "a");
    const Expr b = named(int1, "b");
    CHECK(glsl.print(a * b + a - b) == "a * b + a - b");
    CHECK(glsl.print(a - (b - a) * (a / b)) == "a - (b - a) * (a / b)");
    CHECK(glsl.print(a - (b + a)) == "a - (b + a)");
    CHECK(glsl.print(-(-a)) == "-(-a)");
    CHECK(glsl.print((int2(a, b) + 1).x()) == "(ivec2(a, b) + 1).x");
    // WGSL refuses these without.
    CHECK(glsl.print(((a + b) >> 2) + (a & b)) == "((a + b) >> 2) + (a & b)");
    CHECK(glsl.print((a < b && b < 3) || a == 0) == "(a < b && b < 3) || a == 0");
}

TEST_CASE("each dialect spells a choice and a declaration in its own way") {
    const auto text_in = [](const char* file) {
        const Dialect dialect(file);
        Code code(dialect);
        const Expr a = code.let("a", 1);
        code.var("b", select(a < 2, int2(a), int2(0)) * 3);
        return code.text();
    };
    CHECK(text_in("mpv.glsl") == "\tint a = 1;\n\tivec2 b = (a < 2 ? ivec2(a) : ivec2(0)) * 3;\n");
    CHECK(text_in("webgpu.wgsl") ==
          "\tlet a = 1;\n\tvar b: ivec2 = (select(ivec2(0), ivec2(a), a < 2)) * 3;\n");
}

TEST_CASE("mixed types and missing statements are bugs, and a call notes its section") {
    const Dialect wgsl("webgpu.wgsl");
    Code code(wgsl);
    CHECK_THROWS_AS(named(int1, "a") + 0.5F, std::logic_error);
    CHECK_THROWS_AS(code.set(named(real4, "a"), float4(0.0F)), std::logic_error);
    CHECK_THROWS_AS(code.statement("add_product", {0, 1, 2}), std::logic_error);
    CHECK_FALSE(code.uses("table"));
    code.let("a", fn::table_cell(0).x());
    CHECK(code.uses("table"));
}

} // namespace upshade::emit
