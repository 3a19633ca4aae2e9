#include "compile/compile.h"
#include "gpu/gpu.h"
#include "graph/cpu_enlarger.h"
#include "graph/synthetic.h"
#include "hook/user_shader.h"
#include "published/edits.h"
#include "published/fragments.h"
#include "read/model.h"
#include "support/testing.h"
#include "system/files.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <regex>

namespace upshade::test {
namespace {

/// Null without a Vulkan device.
Gpu* gpu() {
    static std::unique_ptr<Gpu> device;
    if (!device)
        error_of([] { device = open_gpu(); });
    return device.get();
}

/// lavapipe truncates what a pass stores to fp16, which darkens a deep shader by half a level.
std::string rounding_to_nearest(const std::string& shader) {
    return std::regex_replace(shader, std::regex("vec4 hook"), R"(vec4 unrounded();
vec4 hook() { return uintBitsToFloat(floatBitsToUint(unrounded()) + 0x1000u & 0xFFFFE000u); }
vec4 unrounded)");
}

/// In dB, between the shader and the network that is read from it. Most of the picture is
/// near a border.
double likeness(const std::string& shader) {
    const Network network = read(shader);
    const Image picture = synthetic_picture(channel_count(network.colour()), 19, 14, 1);
    return psnr(gpu()->load(rounding_to_nearest(shader))->run(picture), evaluate(network, picture));
}

/// Each node's operation and channels.
std::string outline(const Network& network) {
    std::vector<std::string> nodes;
    const std::vector<Node> layers = network.layers();
    for (const Node& node : std::span(layers).subspan(1))
        nodes.push_back(fmt::format("{}{}", operation_name(node.operation), node.channels));
    const OutputStage& head = network.output_stage();
    return fmt::format("{}; {}{}", fmt::join(nodes, " "), head.base ? head.base->name : "no base",
                       head.clamp ? ", clamped" : "");
}

/// The stage and the condition of each pass of the compiled network, which must all be the same.
std::string compiled_hook_point(const Network& network, const CompileOptions& options = {}) {
    const std::string text = compile_for_mpv(network, options).text;
    const auto first = [&](std::string_view start) {
        const std::size_t at = text.find(start);
        return at == text.npos ? "" : text.substr(at, text.find('\n', at) - at);
    };
    const hook::UserShader shader = hook::parse(text);
    for (const hook::Pass& pass : shader.passes) {
        CHECK(pass.hooks[0].text == shader.passes[0].hooks[0].text);
        CHECK(pass.when.has_value() == shader.passes[0].when.has_value());
    }
    return first("//!HOOK") + first("//!WHEN");
}

} // namespace

TEST_CASE("a network that is read from fragment passes gives what they give", "[gpu]") {
    NEEDS(gpu(), "a Vulkan device");
    const std::string dense = dense_shader(1, 1);
    for (const std::string& shader :
         {dense, dense_shader(2, 2), lanczos_shader(2), lanczos_shader(3), lanczos_shader(4),
          edited(lanczos_shader(2), "1\n1\n", "1\n0\n"), looped_shader(),
          edited(dense, "return sum;", "return abs(sum) - min(sum.yxwz, 0.1);"),
          edited(dense, "return sum;", "sum.xy = tanh(sum.zw); sum.w = 0.5; return sum;"),
          edited(dense, "return sum;",
                 "sum.xy = max(sum.xy, 0.0) * mat2(1, 2 > 1 ? -1 : 5, 0.5, 0); return sum;"),
          edited(dense, "max(layer0_0_texOff(vec2(-1, -1))", "max(0.1 - layer0_0_texOff(-1)"),
          edited(dense, "vec2(1, 1)", "vec2(0.25, 1.5)"),
          edited(dense, "sum + MAIN_tex(MAIN_pos)", "mix(sum, MAIN_tex(MAIN_pos).bgra, 0.7)")}) {
        INFO(shader);
        CHECK(likeness(shader) > 60);
    }
}

TEST_CASE("published fragment shaders are read as what they compute", "[gpu]") {
    NEEDS_SHARED();
    NEEDS(gpu(), "a Vulkan device");
    for (const char* name :
         {"models/shaders/Anime4K_Restore_CNN_M.glsl",
          "models/shaders/Anime4K_Upscale_CNN_x2_M.glsl", "models/shaders/FSRCNNX_x2_8_0_4_1.glsl",
          "models/shaders/acnet_hdn2.glsl", "cases/models/fragment_cnn.glsl"}) {
        INFO(name);
        CHECK(likeness(read_file(shared_dir() / name)) > 60);
    }
}

TEST_CASE("passes are gathered into whole layers, with no work added") {
    CHECK(outline(read(dense_shader(2, 1))) ==
          "conv8 relu8 concat16 conv8 relu8 concat16 conv8 relu8 concat48 conv3; nearest");
    CHECK(outline(read(dense_shader(1, 2))) ==
          "conv4 relu4 concat8 conv4 relu4 concat8 conv4 relu4 concat24 conv4 conv12; bilinear");
    CHECK(outline(read(lanczos_shader(3))) == "conv4 conv4 prelu4 conv9; lanczos3");
    CHECK(outline(read(looped_shader())) == "conv4 conv4 prelu4 conv4 add4; no base, clamped");
}

TEST_CASE("a compiled shader runs where and when its original does") {
    const Network dense = read(dense_shader(1, 2));
    CHECK(compiled_hook_point(dense) == "//!HOOK MAIN//!WHEN OUTPUT.w MAIN.w / 1.2 >");
    CHECK(compiled_hook_point(dense, {.when = std::nullopt}) == "//!HOOK MAIN");
    CHECK(compiled_hook_point(dense, {.when = 1.5, .when_given = true}) ==
          "//!HOOK MAIN//!WHEN OUTPUT.w MAIN.w / 1.5 > OUTPUT.h MAIN.h / 1.5 > *");
    CHECK(compiled_hook_point(read(lanczos_shader(2))) == "//!HOOK LUMA");
    CHECK(read(looped_shader()).metadata.hook_point->condition == "OUTPUT.h LUMA.h >");
    const Network native = read("//!HOOK NATIVE\n//!BIND HOOKED\n//!WHEN HOOKED.h 720 <\n"
                                "vec4 hook() { return HOOKED_texOff(1) * 0.5; }");
    CHECK(compiled_hook_point(native) == "//!HOOK NATIVE//!WHEN HOOKED.h 720 <");
}

TEST_CASE("a model file can say where and when it runs") {
    const auto with = [](const std::string& mpv) {
        return read_model(R"({"format": "upshade-model", "version": 2, "colour": "rgb", "scale": 1,
            "layers": [{"op": "tanh"}], "mpv": )" +
                              mpv + "}",
                          {});
    };
    CHECK(compiled_hook_point(with(R"({"stage": "NATIVE", "when": "NATIVE.height  720 <"})")) ==
          "//!HOOK NATIVE//!WHEN NATIVE.h 720 <");
    CHECK_REFUSED(with(R"({"stage": "LUMA"})"), "cannot run at LUMA");
    CHECK_REFUSED(with(R"({"stage": "MAIN\n//!SAVE x"})"), "expected the stage");
    CHECK_REFUSED(with(R"({"stage": "MAIN", "when": "//!SAVE.w"})"), "the condition reads");
}

TEST_CASE("parameters are read at their defaults, and the notice says so") {
    CHECK(read(lanczos_shader(2)).metadata.notice ==
          "Read with the parameter DEEP fixed at its default, 1.");
    CHECK(read(lanczos_shader(2)).macs_per_pixel() >
          read(edited(lanczos_shader(2), "1\n1\n", "1\n0\n")).macs_per_pixel());
}

TEST_CASE("a fragment pass that is no convolution is refused with its line") {
    const std::string dense = dense_shader(1, 2);
    const auto before_return = [](const std::string& code, const std::string& message) {
        return Edit{"return sum;", code + " return sum;", message};
    };
    check_refusals(
        dense,
        {before_return("if (sum.x > 0.0) sum.y = 0.0;", "a value from the picture"),
         before_return("if (MAIN_pos.x < 0.5) sum.y = 0.0;", "decides by the position"),
         before_return("sum *= MAIN_size.x > 1e5 ? 2.0 : 1.0;", "decides by the position"),
         before_return("sum *= fract(MAIN_pos.x * MAIN_size.x / 64.0);", "more than a pixel"),
         before_return("sum *= fract(MAIN_size.x / 64.0);", "more than a pixel"),
         before_return("sum *= fract(sin(MAIN_pos.x));", "decides by the position"),
         before_return("sum.x = sum[int(min(MAIN_pos.x * 2.0, 0.0))];", "picks a value by"),
         before_return("sum += MAIN_tex(MAIN_pos).a;", "the picture's alpha"),
         before_return("sum += MAIN_tex(MAIN_pos + 1.0 / 1920.0).x;", "not one convolution"),
         before_return("sum += MAIN_tex(1.0 - MAIN_pos).x;", "not one convolution"),
         before_return("sum += 1e300 * 1e300;", "not a finite number"),
         before_return("while (true) {}", "'while' is not understood"),
         before_return("\n#ifdef MAIN_gather\n#endif\n", "the GPU or the player decides"),
         before_return("\n#if __VERSION__ > 400\n#endif\n", "the GPU or the player decides"),
         before_return("\n#if 1\n", "has no #endif"),
         {"return sum;", "", "does not return"},
         {"vec4 hook", "void hook", "expected 'vec4 hook()'"},
         {"//!HOOK MAIN\n", "", "no HOOK"},
         {"1.200 >", "1.3 >", "another WHEN"},
         {"WHEN OUTPUT.w", "WHEN last.w", "the condition reads 'last'"}});
    CHECK_REFUSED(read(edited(edited(looped_shader(), "SAVE LUMA", "SAVE b") + R"(//!HOOK LUMA
//!BIND b
vec4 hook() { return b_texOff(1); })",
                              "b_texOff(1)", "b_texOff(0.75)")),
                  "not one convolution");
    const std::string sometimes = "//!HOOK LUMA\n//!BIND LUMA\n//!SAVE a\nvec4 hook() {}\n"
                                  "//!HOOK LUMA\n//!BIND a\n//!SAVE a\n//!WHEN 0\nvec4 hook() {}\n"
                                  "//!HOOK LUMA\n//!BIND a\nvec4 hook() {}\n";
    CHECK_REFUSED(read(sometimes), "line 10: this pass runs even where");
}

TEST_CASE("hostile fragment passes are refused") {
    const auto before_hook = [](const std::string& code, const std::string& message) {
        return Edit{"vec4 hook() {", code + "\nvec4 hook() {", message};
    };
    std::string doubling = "float f0() { return 1.0; }\n";
    for (int i = 1; i < 25; ++i)
        doubling += fmt::format("float f{}() {{ return f{}() + f{}(); }}\n", i, i - 1, i - 1);
    check_refusals(
        edited(dense_shader(1, 1), "vec4 hook() {", "vec4 hook() { float x = 0.0;"),
        {before_hook("float f() { return f(); } float y = f();", "nest more than 64"),
         before_hook(doubling + "float y = f24();", "far more steps"),
         before_hook("float big[1000][1000];", "an array has"),
         before_hook("mat4 big[65536]; mat4 a[] = big, b[] = big, c[] = big;", "far more steps"),
         {"return sum;", repeated("{", 100) + repeated("}", 100), "nest more than 64"},
         {"return sum;", repeated("if (x > 1.0) ", 100) + ";", "nest more than 64"},
         {"return sum;", "x = " + repeated("- ", 100) + "1.0;", "nest more than 64"},
         {"return sum;", "for (int i = 0; i < 1; i *= 2);", "far more steps"},
         {"return sum;", "for (int i = 0; i < 99; i++) sum = min(sum, 0.0);", "4 activations"},
         {"return sum;", "return sum + MAIN_texOff(1000).x;", "the kernel is 2001 wide"}});
}

} // namespace upshade::test
