#include "fuzz/targets.h"

#include "check/user_shader.h"
#include "compile/compile.h"
#include "core/error.h"
#include "fuzz/seeds.h"
#include "graph/cpu_enlarger.h"
#include "hook/walk.h"
#include "install/block.h"
#include "install/config_text.h"
#include "picture/exif_tags.h"
#include "read/model.h"
#include "read/onnx/onnx.h"
#include "read/published/published.h"
#include "targets/mpv/mpv.h"

#include <array>
#include <stdexcept>

namespace upshade::test {
namespace {

/// Whatever a reader accepts must run.
void run_if_small(const Network& network) {
    if (network.macs_per_pixel() < 10'000)
        evaluate(network, Image(channel_count(network.colour()), 2, 1));
}

void parse_model(std::string_view bytes) {
    run_if_small(read_model(bytes, {}));
}

void parse_onnx(std::string_view bytes) {
    run_if_small(read_onnx(bytes, {}, {}));
}

void parse_published_shader(std::string_view text) {
    run_if_small(read_published_shader(text, {}));
}

void parse_user_shader(std::string_view text) {
    hook::walk(hook::parse(text), {.video = {64, 48}, .window = {128, 96}});
}

void validate_user_shader(std::string_view text) {
    check_user_shader(text);
}

void edit_mpv_conf(std::string_view text) {
    read_options(text);
    read_bindings(text);
    const FileText clean = find_block(std::string(text)).rest;
    const std::string line = "glsl-shaders-append=~~/upshade-shader/tiny.glsl";
    for (const ConfigKind kind : {ConfigKind::options, ConfigKind::bindings}) {
        const FileText restored = find_block(with_block(clean, kind, {line})).rest;
        if (clean == text && restored != text)
            throw std::logic_error("uninstalling does not undo installing");
    }
}

void parse_exif(std::string_view segment) {
    with_exif({Image(1, 3, 2)}, segment);
}

/// No parser, but where a stranger's numbers end up.
void plan_and_print(std::string_view bytes) {
    const Network network = read_model(bytes, {});
    if (network.macs_per_pixel() > 1000)
        return;
    CompileOptions options{.math = all_math[bytes.size() % all_math.size()], .min_psnr = 0};
    if (options.math != Math::fragment)
        options.tuning = {{"tile", "16x16"}, {"threads", "64"}};
    if (uses_matrices(options.math) && !can_validate_matrices())
        return;
    const std::string text = print_mpv(Compiler(network).plan(Target::mpv, options),
                                       {network.metadata, options.tuning}, {});
    for (const Diagnostic& found : check_user_shader(text, {hosts::vulkan, 48}))
        throw std::logic_error("our own shader is invalid: " + found.message);
}

constexpr std::array targets{
    FuzzTarget{"pickle", parse_model, pickle_seeds},
    FuzzTarget{"torch", parse_model, torch_seeds},
    FuzzTarget{"safetensors", parse_model, safetensors_seeds},
    FuzzTarget{"json", parse_model, json_seeds},
    FuzzTarget{"onnx", parse_onnx, onnx_seeds},
    FuzzTarget{"published-shader", parse_published_shader, published_shader_seeds},
    FuzzTarget{"user-shader", parse_user_shader, user_shader_seeds},
    FuzzTarget{"validate", validate_user_shader, user_shader_seeds},
    FuzzTarget{"mpv-conf", edit_mpv_conf, mpv_conf_seeds},
    FuzzTarget{"exif", parse_exif, exif_seeds},
    FuzzTarget{"plan", plan_and_print, plan_seeds}};

} // namespace

std::span<const FuzzTarget> fuzz_targets() {
    return targets;
}

bool is_accepted(const FuzzTarget& target, std::string_view bytes) {
    try {
        target.parse(bytes);
        return true;
    } catch (const Error&) {
        return false;
    }
}

} // namespace upshade::test
