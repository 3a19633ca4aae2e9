#include "check/hlsl.h"
#include "check/user_shader.h"
#include "core/limits.h"
#include "support/testing.h"

#include <fmt/format.h>

using namespace upshade;

namespace {

const std::string header = "//!HOOK LUMA\n//!BIND HOOKED\n";
const std::string fragment = "vec4 hook() { return HOOKED_texOff(0); }\n";
const std::string compute = "void hook() { imageStore(out_image, ivec2(0), HOOKED_texOff(0)); }\n";
const std::string plain = header + fragment;
const Hosts desktop = hosts::vulkan | hosts::opengl;

std::string repeated(int count, std::string_view format) {
    std::string text;
    for (int index = 0; index < count; ++index)
        text += fmt::format(fmt::runtime(format), index);
    return text;
}

std::string with_shared(std::string_view declaration) {
    return fmt::format("{}//!COMPUTE 8 8\n{}\n{}", header, declaration, compute);
}

/// The hooked image is one of them.
std::string with_binds(int count, const std::string& rest) {
    return header + repeated(count - 1, "//!BIND T{}\n") + rest +
           repeated(count - 1, "//!TEXTURE T{}\n//!FORMAT r8\n00\n");
}

std::string listed(const std::vector<Diagnostic>& diagnostics) {
    std::string text;
    for (const Diagnostic& found : diagnostics)
        text += fmt::format("{}: {} {}\n", found.line, found.message, found.hosts.to_string());
    return text;
}

struct Fault {
    Rule rule;
    std::string text;
    int line;
    std::string message;
    Hosts broken = hosts::all;
};

std::vector<Fault> faults() {
    const std::string texture = plain + "//!TEXTURE T\n//!SIZE 2 1\n";
    const std::string on_main = "//!HOOK MAIN\n//!BIND HOOKED\n";
    const std::string on_output = "//!HOOK OUTPUT\n//!BIND HOOKED\n";
    const Hosts gpu_opengl = hosts::gpu & ~hosts::through_spirv;
    const Hosts gpu_d3d11 = hosts::gpu & hosts::d3d11;
    return {
        {Rule::glsl, header + "\r\nvec4 hook() {\r\n return nothing; }", 5,
         "'nothing' : undeclared"},
        {Rule::glsl, header + "#line 90\nvec4 hook() { return nothing; }", 4, "'nothing'"},
        {Rule::glsl, header + "#define A \\\r\n 1\nvec4 hook() { return nothing * A; }", 5,
         "'nothing'"},
        {Rule::glsl, plain + header + "vec4 hook() { return CHROMA_tex(vec2(0)); }", 6,
         "CHROMA_tex"},
        {Rule::glsl, header + "vec4 crook() { return vec4(0); }", 1, "'hook'"},
        {Rule::glsl, header + "vec4 f();\nvec4 hook() { return f(); }", 1,
         "No function definition"},
        {Rule::glsl, header + "float random;\n" + fragment, 3, "redefinition"},
        {Rule::syntax, plain + "// Never write //! here.\n", 4, "inside a comment"},
        {Rule::extension,
         header + "#extension GL_EXT_control_flow_attributes : enable\n" + fragment, 3,
         "#extension", ~hosts::through_spirv},
        {Rule::glsl, header + "#ifdef VULKAN\n#error Vulkan\n#endif\n" + fragment, 4, "Vulkan",
         hosts::through_spirv},
        {Rule::glsl,
         header + "#ifndef GL_EXT_shader_16bit_storage\nint a = b;\n#endif\n" + fragment, 4, "'b'",
         ~hosts::through_spirv},
        {Rule::glsl, header + "vec4 hook() { return vec4(1.0 * 2); }", 3, "operand",
         hosts::opengl_es},
        {Rule::glsl, header + "vec4 hook() { return vec4(packHalf2x16(vec2(0))); }", 3,
         "packHalf2x16", hosts::opengl_4_1},
        {Rule::glsl, header + "vec4 hook() { return linearize(vec4(0)); }", 3, "linearize",
         hosts::gpu},
        {Rule::glsl, header + "vec4 hook() { return vec4(LUT_POS(0.5, 4.0)); }", 3, "LUT_POS",
         hosts::gpu_next},
        {Rule::glsl, header + "float texture0;\n" + fragment, 3, "redefinition", hosts::gpu},
        {Rule::glsl, header + "const mat2 turn = HOOKED_rot;\n" + fragment, 3, "constant",
         hosts::gpu},
        {Rule::glsl, header + "const float gain = 2.0 * HOOKED_mul;\n" + fragment, 3, "constant",
         hosts::gpu_next & hosts::vulkan},
        {Rule::missing_bind, header + "//!BIND EDGES\n" + fragment, 3,
         "BIND EDGES: nothing saves it"},
        {Rule::missing_bind, header + "//!BIND A\n" + fragment + header + "//!SAVE A\n" + fragment,
         3, "nothing saves"},
        {Rule::missing_bind, header + "//!BIND MAIN\n" + fragment, 3, "nothing saves"},
        {Rule::double_bind, header + "//!BIND LUMA\n" + fragment, 3, "bound already"},
        {Rule::too_many_names, with_binds(17, fragment), 18, "too many BIND"},
        {Rule::bind_slots, with_binds(14, fragment), 15, "14 slots",
         hosts::gpu_next & hosts::d3d11},
        {Rule::too_many_names, header + repeated(16, "//!HOOK X{}\n") + fragment, 18,
         "too many HOOK"},
        {Rule::hook, "//!HOOK LUNA\nvec4 hook() { return vec4(0); }", 1, "no such stage"},
        {Rule::hook, "//!BIND HOOKED\n" + fragment, 1, "no HOOK"},
        {Rule::empty_pass, header + "\n" + plain, 1, "no code"},
        {Rule::gpu_next_only, "//!HOOK PREOUTPUT\n//!BIND HOOKED\n" + fragment, 1, "PREOUTPUT",
         hosts::gpu},
        {Rule::components, header + "//!COMPONENTS 4\n" + fragment, 3, "COMPONENTS 4", hosts::gpu},
        {Rule::texture_size, header + "//!WIDTH LUMA.w 5 *\n" + fragment, 3, "19200 texels wide"},
        {Rule::texture_size, header + "//!HEIGHT LUMA.h 8 *\n" + fragment, 3, "17280 texels high"},
        {Rule::fixed_stage, "//!HOOK SCALED\n//!BIND HOOKED\n//!WIDTH 8\n" + fragment, 3,
         "cannot resize SCALED"},
        {Rule::fixed_stage, on_output + "//!OFFSET 0 -0.5\n" + fragment, 3, "cannot move OUTPUT"},
        {Rule::fixed_stage, on_main + "//!HOOK LINEAR\n//!OFFSET ALIGN\n" + fragment, 4,
         "cannot move LINEAR", hosts::gpu},
        {Rule::expression, header + "//!WIDTH LUNA.w\n" + fragment, 3, "'LUNA'"},
        {Rule::expression, header + "//!WHEN sharp\n" + fragment, 3, "'sharp'"},
        {Rule::expression_length, header + "//!WHEN 1" + repeated(16, " {} +") + "\n" + fragment, 3,
         "33"},
        {Rule::expression,
         header + "//!SAVE A\n//!WHEN OUTPUT.w LUMA.w >\n" + fragment + header + "//!WIDTH A.w\n" +
             fragment,
         8, "size of 'A'", hosts::gpu_next},
        {Rule::compute, with_shared(""), 3, "OpenGL ES", hosts::opengl_es | hosts::opengl_4_1},
        {Rule::texture_format, texture + "0000\n", 4, "expected a FORMAT"},
        {Rule::texture_format, texture + "//!FORMAT r9\n0000\n", 6, "unknown FORMAT"},
        {Rule::data_length, texture + "//!FORMAT rgba8\n00000000\n", 7, "expected 8 bytes"},
        {Rule::texture_format, texture + "//!FORMAT r16hf\n00000000\n", 6, "r16hf", gpu_opengl},
        {Rule::texture_format, texture + "//!FORMAT r16f\n0000000000000000\n", 6, "r16f",
         gpu_d3d11},
        {Rule::gpu_next_only, texture + "//!FORMAT r8\n00\n00\n", 7, "one line", hosts::gpu},
        {Rule::gpu_next_only, texture + "//!FORMAT r8\n//!BORDER MIRROR\n0000\n", 7, "MIRROR",
         hosts::gpu},
        {Rule::gpu_next_only, texture + "//!FORMAT r8\n//!STORAGE\n", 7, "STORAGE", hosts::gpu},
        {Rule::gpu_next_only,
         header + "//!BIND B\n" + fragment + "//!BUFFER B\n//!VAR vec2 a\n//!STORAGE\n", 5,
         "BUFFER", hosts::gpu},
        {Rule::gpu_next_only,
         "//!PARAM p\n//!TYPE float\n1\n" + header + "vec4 hook() { return vec4(p); }", 1,
         "only in versions of mpv after 0.41; up to 0.41 the shader needs", hosts::gpu},
        {Rule::gpu_next_only, "//!PARAM p\n//!TYPE DYNAMIC float\n1\n" + plain, 1,
         "a DYNAMIC PARAM needs --vo=gpu-next in every version", hosts::gpu},
        {Rule::gpu_next_only, "//!PARAM p\n//!TYPE uint\n1\n" + plain, 1, "type uint", hosts::gpu},
        {Rule::gpu_next_only, repeated(17, "//!PARAM p{}\n//!TYPE int\n1\n") + plain, 49, "17th",
         hosts::gpu},
    };
}

} // namespace

TEST_CASE("a last PARAM that the passes can do without breaks no host") {
    const auto found = [](const std::string& fallback) {
        const auto all = check_user_shader(
            header + fallback + "vec4 hook() { return vec4(p); }\n//!PARAM p\n//!TYPE DEFINE\n1\n",
            {.hosts = hosts::gpu & hosts::vulkan});
        REQUIRE(all.size() == 1);
        return all.front();
    };
    const Diagnostic spared = found("#ifndef p\n#define p 1\n#endif\n");
    CHECK(spared.severity == Severity::warning);
    CHECK_CONTAINS(spared.message, "up to 0.41 it logs an error");
    CHECK(found("").severity == Severity::error);
}

TEST_CASE("each fault is found at its line, for the hosts that it breaks") {
    for (const Fault& fault : faults()) {
        const auto found = check_user_shader(fault.text);
        INFO(fault.text << "\n" << listed(found));
        CHECK(found.size() == 1);
        REQUIRE(!found.empty());
        CHECK(found[0].line == fault.line);
        CHECK(found[0].rule == fault.rule);
        CHECK_CONTAINS(found[0].message, fault.message);
        CHECK(found[0].hosts == fault.broken);
        CHECK(found[0].severity == (fault.broken.all() ? Severity::error : Severity::warning));

        CHECK(check_user_shader(fault.text, {fault.broken}).at(0).severity == Severity::error);
        CHECK(check_user_shader(fault.text, {~fault.broken}).empty());
        CHECK(check_user_shader(fault.text, {.ignored = {fault.rule}}).empty());
    }
}

TEST_CASE("sound shaders pass") {
    const std::vector<std::string> sound{
        plain,
        header + "const float gain = HOOKED_mul;\n" + fragment,
        with_binds(13, fragment),
        header + "//!WHEN 1 !" + repeated(15, " {} +") + "\n" + fragment,
        header + "//!OFFSET 0.5 0.5\n" + fragment,
        "//!HOOK OUTPUT\n//!BIND HOOKED\n//!SAVE A\n//!OFFSET 1 1\n" + fragment};
    for (const std::string& text : sound) {
        INFO(text);
        CHECK(listed(check_user_shader(text)).empty());
    }

    const std::string guard = GENERATE("VULKAN", "GL_EXT_shader_explicit_arithmetic_types_float16");
    const std::string half = with_shared("#ifdef " + guard + R"(
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
shared f16vec4 tile[4096];
#else
shared vec4 tile[2048];
#endif)");
    CHECK(listed(check_user_shader(half, {desktop})).empty());

    const std::string resources = R"(//!PARAM mode
//!TYPE ENUM CONSTANT int
SOFT
SHARP
//!HOOK MAIN
//!BIND HOOKED
//!BIND STATE
//!BIND TABLE
//!WHEN mode SOFT =
vec4 hook() { return MAIN_tex(points[mode + SHARP]) + TABLE_tex(0.5) * gain; }
//!BUFFER STATE
//!VAR float gain
//!VAR vec2 points[2]
//!STORAGE
000000000000000000000000000000000000000000000000
//!TEXTURE TABLE
//!SIZE 2
//!FORMAT r8
00 ff
)";
    CHECK(listed(check_user_shader(resources, {hosts::gpu_next & desktop})).empty());
}

TEST_CASE("shared memory is measured from the compiled shader") {
    const auto check = [](std::string_view declaration, const CheckOptions& options) {
        return listed(check_user_shader(with_shared(declaration), options));
    };
    const char* forty = "#define N 16\nstruct S { mat2 m; uvec4 u; }; shared S s[N * 5][N];";
    CHECK_CONTAINS(check(forty, {hosts::opengl}), "40960 bytes of shared memory");
    CHECK(check(forty, {hosts::vulkan}).empty());
    CHECK_CONTAINS(check(forty, {hosts::vulkan, 32}), "at most 32 KiB");
    CHECK_CONTAINS(check("shared float a[8192], b[4097];", {hosts::vulkan}), "49156 bytes");
    CHECK_CONTAINS(check("#ifndef VULKAN\nshared vec4 a[2049];\n#endif", {desktop}), "32784 bytes");

    CHECK_CONTAINS(check(forty, {hosts::d3d11, 48}), "at most 32 KiB");
    CHECK(check("shared vec4 a[2048];", {hosts::d3d11}).empty());
    const char* halves = "#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require\n"
                         "shared f16vec4 a[2049];";
    CHECK(check(halves, {hosts::vulkan, 32}).empty());
    CHECK_CONTAINS(check(halves, {hosts::d3d11}), "32784 bytes");
}

TEST_CASE("limits that share a line with another finding") {
    CHECK_CONTAINS(listed(check_user_shader(header + "//!COMPUTE 64 32\n" + compute)), "1024");
    CHECK_CONTAINS(listed(check_user_shader(plain + "//!BUFFER B\n//!VAR float a[2]\n00\n")),
                   "expected 32 bytes");
    CHECK(check_user_shader(with_binds(12, "//!COMPUTE 8 8\n" + compute), {hosts::d3d11}).empty());
    CHECK_CONTAINS(listed(check_user_shader(with_binds(13, "//!COMPUTE 8 8\n" + compute))),
                   "14 slots");
}

TEST_CASE("faults that together leave no host are an error") {
    const auto found = check_user_shader(header + "//!COMPONENTS 4\nvec4 hook() { return "
                                                  "vec4(LUT_POS(0.5, 4.0)); }");
    REQUIRE(found.size() == 2);
    CHECK(found[0].severity == Severity::warning);
    CHECK(found[1].severity == Severity::error);
}

TEST_CASE("a texture that overflows only in a window beyond 4K is a warning") {
    const std::string text = header + "//!WHEN OUTPUT.w LUMA.w >\n//!WIDTH LUMA.w 8 *\n" + fragment;
    CHECK(check_user_shader(text).at(0).severity == Severity::warning);
    CHECK(check_user_shader(text, {hosts::vulkan}).at(0).severity == Severity::error);
}

TEST_CASE("on Vulkan a pass is compiled with and without the VULKAN macro") {
    const auto halves_if = [](const std::string& condition) {
        return header + "#if " + condition +
               "\n#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require\n#endif\n"
               "vec4 hook() { return vec4(f16vec4(HOOKED_texOff(0))); }";
    };
    const auto found = check_user_shader(halves_if("defined(VULKAN)"), {hosts::through_spirv});
    REQUIRE(found.size() == 1);
    CHECK(found[0].rule == Rule::vulkan_macro);
    CHECK(found[0].line == 6);
    CHECK(found[0].hosts == hosts::vulkan);
    CHECK(found[0].severity == Severity::error);
    for (const Diagnostic& unnamed : check_user_shader(halves_if("defined(VULKAN)")))
        CHECK(unnamed.severity == Severity::warning);
    CHECK(check_user_shader(halves_if("defined(VULKAN) || defined(GL_EXT_spirv_intrinsics)"),
                            {hosts::vulkan})
              .empty());
    CHECK_CONTAINS(
        listed(check_user_shader(with_shared("#ifndef VULKAN\nshared vec4 a[4096];\n#endif"),
                                 {hosts::vulkan})),
        "65536 bytes");
}

TEST_CASE("what shader model 5.0 lacks breaks Direct3D 11 alone") {
    const auto obstacle = [](const std::string& code) {
        const auto found = check_user_shader(header + code, {hosts::through_spirv});
        INFO(listed(found));
        REQUIRE(found.size() == 1);
        CHECK(found[0].rule == Rule::hlsl);
        CHECK(found[0].hosts == hosts::d3d11);
        return found[0].message;
    };
    CHECK_CONTAINS(obstacle("#extension GL_KHR_shader_subgroup_arithmetic : require\n"
                            "vec4 hook() { return subgroupAdd(HOOKED_texOff(0)); }"),
                   "no subgroups");
    CHECK_CONTAINS(obstacle(R"(#extension GL_EXT_spirv_intrinsics : require
spirv_instruction(extensions = ["SPV_KHR_integer_dot_product"], capabilities = [6019, 6018], id = 4450)
int packed_dot(int a, int b, spirv_literal int format);
vec4 hook() { return vec4(packed_dot(frame, frame, 0)); })"),
                   "no integer dot products");

    NEEDS(can_translate_to_hlsl(), "SPIRV-Cross");
    CHECK_CONTAINS(obstacle("vec4 hook() { return gl_PointCoord.xyxy; }"), "Unsupported builtin");
}

TEST_CASE("a long row of branches is translated, or refused, without exhausting the stack") {
    NEEDS(can_translate_to_hlsl(), "SPIRV-Cross");
    const auto check = [](int branches) {
        return listed(check_user_shader(header + "vec4 hook() { float x = random;\n" +
                                            repeated(branches, "if (x > 0.5) x *= x;\n") +
                                            "return vec4(x); }",
                                        {hosts::d3d11}));
    };
    CHECK(check(2000).empty());
    CHECK_CONTAINS(check(4100), "the limit is 8192");
}

TEST_CASE("the size of a plane that some sources lack is a warning on any host") {
    const auto check = [](const std::string& stage, const std::string& when) {
        const std::string saver = header + "//!SAVE EDGES\n" + fragment;
        return check_user_shader(saver + "//!HOOK " + stage + "\n//!BIND HOOKED\n//!WHEN " + when +
                                     "\n" + fragment,
                                 {hosts::vulkan});
    };
    for (const char* when : {"LUMA.w", "EDGES.h", "CHROMA.w"}) {
        const auto found = check("MAIN", when);
        REQUIRE(found.size() == 1);
        CHECK(found[0].rule == Rule::missing_plane);
        CHECK(found[0].severity == Severity::warning);
        CHECK_CONTAINS(found[0].message, "an RGB source");
    }
    CHECK(check("CHROMA", "LUMA.w").empty());
    CHECK(check("MAIN", "NATIVE.w").empty());
}

TEST_CASE("a pass that can run without the pass that saves its input is a warning") {
    const auto pass = [](const std::string& directive, const std::string& when) {
        return header + directive + (when.empty() ? "" : "\n//!WHEN " + when) + "\n" + fragment;
    };
    const auto can_lose = [&](const std::string& savers, const std::string& when) {
        const auto found = check_user_shader(savers + pass("//!BIND A", when), {hosts::vulkan});
        return found.size() == 1 && found[0].rule == Rule::when_mismatch &&
               found[0].severity == Severity::warning;
    };
    const std::string wide = "OUTPUT.w LUMA.w / 1.3 >";
    const std::string high = "OUTPUT.h LUMA.h / 1.3 >";
    const std::string saver = pass("//!SAVE A", wide);
    const std::vector<std::string> looser{"", high, "OUTPUT.w LUMA.w / 1.2 >", wide + " !",
                                          wide + " " + high + " +"};
    for (const std::string& when : looser)
        CHECK(can_lose(saver, when));
    const std::vector<std::string> as_strict{wide, high + " " + wide + " *",
                                             "OUTPUT.w  HOOKED.width / 1.300 >",
                                             "OUTPUT.w LUMA.w / 2 ="};
    for (const std::string& when : as_strict)
        CHECK(!can_lose(saver, when));
    CHECK(!can_lose(pass("//!SAVE A", ""), wide));
    CHECK(can_lose(saver + saver, ""));
    CHECK(!can_lose(saver + pass("//!SAVE A", wide + " !"), ""));
}

TEST_CASE("only --vo=gpu takes an image or a texture from another file") {
    CheckOptions options;
    options.companions.add(hook::parse("//!HOOK MAIN\n//!BIND HOOKED\n//!SAVE KEPT\n" + fragment +
                                       "//!TEXTURE TABLE\n//!FORMAT r8\n00\n"));
    const std::string on_main = "//!HOOK MAIN\n//!BIND HOOKED\n";
    for (const char* use : {"//!BIND KEPT\nvec4 hook() { return KEPT_texOff(0); }",
                            "//!WIDTH KEPT.w\nvec4 hook() { return vec4(0); }",
                            "//!BIND TABLE\nvec4 hook() { return texture(TABLE, vec2(0)); }"}) {
        const auto found = check_user_shader(on_main + use, options);
        INFO(listed(found));
        REQUIRE(found.size() == 1);
        CHECK(found[0].rule == Rule::cross_file);
        CHECK(found[0].hosts == hosts::gpu_next);
    }
    const std::string binds = "//!BIND KEPT\n" + fragment;
    const std::vector<std::string> too_early{header + binds, on_main + "//!SAVE KEPT\n" + binds};
    for (const std::string& text : too_early)
        CHECK(check_user_shader(text, options).at(0).rule == Rule::missing_bind);
}

TEST_CASE("cooperative matrices are validated, or the lack of a validator is named") {
    const std::string text = with_shared(R"(#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> sums;)");
    if (can_validate_matrices())
        CHECK(listed(check_user_shader(text, {hosts::vulkan})).empty());
    else
        CHECK_REFUSED(check_user_shader(text), "cannot validate cooperative matrices");
}

TEST_CASE("an expression that would exhaust glslang is refused") {
    std::string macros = "#define A0 a +\n";
    for (int level = 0; level < 40; ++level)
        macros += fmt::format("#define A{0} A{1} A{1}\n", level + 1, level);
    const auto check = [&](const std::string& terms) {
        return listed(check_user_shader(header + macros + "vec4 a;\nvec4 hook() { return " + terms +
                                        " a; }"));
    };
    CHECK(check("A10").empty());
    CHECK_CONTAINS(check("A40"), "45: the expression is too long");
    CHECK_CONTAINS(check(repeated(300'000, "a +")), "too long");
    CHECK_CONTAINS(check("\n#if A40 1\n#endif\n"), "46: the expression is too long");
    CHECK_CONTAINS(check("\n#if 0\n#define A40 a +\n#endif\nA40"), "too long");
}

TEST_CASE("commas end an expression only between arguments") {
    const auto check = [](const std::string& statement) {
        return listed(check_user_shader(header + "vec4 hook() { float x = 1.0; " + statement +
                                            "; return vec4(x); }",
                                        {hosts::vulkan}));
    };
    CHECK(check("float a[] = float[](" + repeated(10'000, "1.0, ") + "x)").empty());
    CHECK(check("x = x" + repeated(500, " + max(x, x)")).empty());
    CHECK(check("vec2 a[] = {" + repeated(3000, "{{1.0, x}}, ") + "{x, x}}").empty());
    for (const std::string& statement :
         {"x = x" + repeated(20'000, " + max(x, x)"), "x = (" + repeated(20'000, "x, ") + "x)",
          repeated(20'000, "x = 1.0, ") + "x"})
        CHECK_CONTAINS(check(statement), "the expression is too long");
}

TEST_CASE("macros that multiply their arguments are refused before they are expanded") {
    const std::string macros = "#define TWICE(x) (x + x)\n#define FOUR(x) TWICE(TWICE(x))\n"
                               "#define ALIAS FOUR\nvec4 a;\n";
    const auto nested = [&](int depth, const std::string& name) {
        return listed(check_user_shader(header + macros + "vec4 hook() { return " +
                                        repeated(depth, name + "(") + "a" + repeated(depth, ")") +
                                        "; }"));
    };
    CHECK(nested(6, "TWICE").empty());
    CHECK(nested(3, "FOUR").empty());
    for (const char* name : {"TWICE", "FOUR", "ALIAS"})
        CHECK_CONTAINS(nested(40, name), "the expression is too long");
}

TEST_CASE("a shader past a limit is refused unread") {
    CHECK_CONTAINS(
        listed(check_user_shader("//!HOOK LUMA\n//!WHEN 1" + repeated(300, " 1 +") + "\n")),
        "2: the directive is longer than the limit");
    CHECK_CONTAINS(
        listed(check_user_shader("//!PARAM p\n//!TYPE ENUM int\n" + repeated(1024, "a\n"))),
        "1: too many textures, buffers");
    CHECK_CONTAINS(listed(check_user_shader(header + std::string(limits::pass_bytes + 2, ';'))),
                   "the code is longer than the limit of 2 MiB");
}
