#include "fuzz/seeds.h"

#include "install/block.h"
#include "machine/math.h"
#include "onnx/text_models.h"
#include "picture/exif_tags.h"
#include "read/file_writers.h"
#include "support/hooks.h"

namespace upshade::test {
namespace {

std::vector<std::string> samples_ending_in(std::string_view extension) {
    std::vector<std::string> files;
    for (auto& [name, bytes] : sample_model_files())
        if (name.ends_with(extension))
            files.push_back(std::move(bytes));
    return files;
}

} // namespace

std::vector<std::string> pickle_seeds() {
    return samples_ending_in(".pickle");
}

std::vector<std::string> torch_seeds() {
    return samples_ending_in(".pth");
}

std::vector<std::string> safetensors_seeds() {
    std::vector<std::string> seeds = samples_ending_in(".safetensors");
    seeds.push_back(safetensors_file(span_tensors(1, 1), Element::f16));
    return seeds;
}

std::vector<std::string> json_seeds() {
    return samples_ending_in(".json");
}

std::vector<std::string> onnx_seeds() {
    const std::string with_resize = R"(
        scales = Constant <value_floats = [1.0,1.0,2.0,2.0]> ()
        pads = Constant <value_ints = [0,0,1,1,0,0,1,1]> ()
        padded = Pad <mode = "edge"> (x, pads)
        c = Conv <group = 1, dilations = [1,1]> (padded, w4x1x3)
        gate = Sigmoid (x)
        gated = Mul (c, gate)
        s = DepthToSpace <blocksize = 2, mode = "DCR"> (gated)
        r = Resize <mode = "cubic", cubic_coeff_a = -0.5> (x, scales, scales)
        y = Add (s, r))";
    const std::string with_shapes = R"(
        start = Constant <value_ints = [2]> ()
        end = Constant <value_ints = [4]> ()
        blocks = Constant <value_ints = [1,1,2,2]> ()
        single = Constant <value_ints = [1,1]> ()
        shape = Shape (x)
        size = Slice (shape, start, end)
        doubled = Mul (size, start)
        cut_shape = Concat <axis = 0> (blocks, size)
        whole_shape = Concat <axis = 0> (single, doubled)
        joined = Concat <axis = 1> (x, x, x, x)
        cut = Reshape (joined, cut_shape)
        moved = Transpose <perm = [0,1,4,2,5,3]> (cut)
        s = Reshape (moved, whole_shape)
        y = ConvTranspose <strides = [2,2], pads = [1,1,0,0]> (s, w1x1x3))";
    const std::string with_unshuffle = R"(
        two = Constant <value_ints = [2]> ()
        none = Constant <value_ints = [0,0]> ()
        axes = Constant <value_ints = [2,3]> ()
        size = Shape <start = 2> (x)
        odd = Mod (size, two)
        pads = Concat <axis = 0> (none, odd)
        even = Pad <mode = "reflect"> (x, pads, , axes)
        blocks = SpaceToDepth <blocksize = 2> (even)
        a, b = Split <axis = 1> (blocks)
        gate = Mish (b)
        gated = Mul (a, gate)
        counts = Constant <value_ints = [1,2,1,1]> ()
        twice = Tile (gated, counts)
        s = DepthToSpace <blocksize = 2> (twice)
        y = Slice (s, none, size, axes))";
    const std::string with_margin = R"(
        pads = Constant <value_ints = [0,0,2,2,0,0,2,2]> ()
        padded = Pad <mode = "reflect"> (x, pads)
        c = Conv (padded, w1x1x3)
        y = ConvTranspose <strides = [2,2], pads = [2,2,3,3]> (c, w1x1x3))";
    return {model_of(with_resize).SerializeAsString(), model_of(with_unshuffle).SerializeAsString(),
            model_of(with_margin).SerializeAsString(),
            model_of(with_shapes, "float[1,1,5,7]").SerializeAsString()};
}

// Workgroups of one or two threads: those of real shaders take a hundred times as long to read.
std::vector<std::string> published_shader_seeds() {
    const std::string features = R"(// Copyright (c) 2024 A Studio
// MIT License

//!HOOK LUMA
//!COMPUTE 2 1 2 1
//!BIND LUMA
//!SAVE features
//!COMPONENTS 4
#ifdef GL_EXT_shader_explicit_arithmetic_types_float16
#define V4 f16vec4
#else
#define V4 vec4
#endif
#define load(x) texelFetch(LUMA_raw, clamp(pos + ivec2(x, 0), ivec2(0), last), 0).r
const int side = 6 / 2;
shared float tile[side];
void hook() {
    ivec2 pos = ivec2(gl_GlobalInvocationID), last = ivec2(LUMA_size) - 1;
    int local = int(gl_LocalInvocationID.x);
    for (int x = 0; x < side; x += 2) {
        if (local + x >= side) break;
        tile[local + x] = LUMA_mul * load(x - 1);
    }
    barrier();
    V4 sum = mat2x4(1, 2, 3, 4, -.5, 1e-2, 0, 1) * vec2(tile[local], tile[local + 1]);
    imageStore(out_image, pos, max(sum - 0.25, V4(0.0)));
}

)";
    return {features + R"(//!HOOK LUMA
//!COMPUTE 1 1
//!BIND features
//!BIND HOOKED
void hook() {
    vec4 sum = features_gather(features_pos + 0.5 * features_pt, 1); /* four texels */
    sum.x *= 2.0;
    imageStore(out_image, ivec2(gl_WorkGroupID.xy), tanh(sum) + HOOKED_tex(HOOKED_pos).rrrr);
})",
            features + R"(//!HOOK LUMA
//!COMPUTE 2 2
//!BIND features
//!WIDTH LUMA.w 2 *
//!HEIGHT LUMA.h 2 *
void hook() {
    ivec2 texel = ivec2(gl_GlobalInvocationID);
    vec2 within = fract(features_pos * features_size);
    float value = features_tex((0.5 - within) * features_pt + features_pos)[int(within.x * 2.0)];
    imageStore(out_image, texel, clamp(vec4(value), 0.0, 1.0));
})",
            R"(//!PARAM LEAK
//!TYPE DEFINE
1

//!HOOK MAIN
//!BIND MAIN
//!SAVE sums
//!COMPONENTS 4
//!WHEN OUTPUT.w MAIN.w / 1.2 > LEAK *
const float gains[] = float[](0.5, -2e-1, 1);
vec4 leaky(in vec4 v) { return max(v, v * 0.2); }
vec4 hook() {
    vec4 sum = vec4(0.1);
    for (int i = 0; i < 3; i++) {
        if (i % 2 == 1) continue;
        sum.zyx += gains[i] * MAIN_texOff(vec2(i - 1, i > 0 ? 1 : 0)).rgb;
    }
#if defined(LEAK) && LEAK == 1
    return leaky(sum);
#else
    return sum;
#endif
}

//!HOOK MAIN
//!BIND sums
//!BIND HOOKED
//!WIDTH sums.w 2 *
//!HEIGHT sums.h 2 *
vec4 hook() {
    vec2 within = fract(sums_pos * sums_size);
    vec4 v = sums_tex(sums_pos + (0.5 - within) * sums_pt);
    mat2 pair = mat2(max(v.xy, 0.0), max(-v.zw, 0.0));
    return pair[int(within.x * 2.0)][int(within.y * 2.0)] + HOOKED_tex(HOOKED_pos);
})"};
}

std::vector<std::string> user_shader_seeds() {
    const std::string resources = R"(//!PARAM gain
//!TYPE float
//!MINIMUM 0
//!MAXIMUM 2
1.0

//!TEXTURE TABLE
//!SIZE 2 1
//!FORMAT rgba8
//!FILTER LINEAR
//!BORDER CLAMP
00010203fcfdfeff

//!BUFFER SETTINGS
//!VAR vec2 shift
0000000000000000

)";
    return {doubling_shader("LUMA", "pixel", "//!OFFSET -0.5 0.5\n//!WHEN OUTPUT.w LUMA.w >\n"),
            resources + doubling_shader("MAIN", "pixel * gain", "//!BIND TABLE\n"),
            published_shader_seeds().front()};
}

std::vector<std::string> mpv_conf_seeds() {
    const std::string options =
        "\xEF\xBB\xBFvo=gpu-next # mine\r\n--no-border\r\ntitle=%3%a#b\r\n"
        "glsl-shaders=\"~~/a.glsl\"\r\n\r\n# films\r\n[film]\r\nscale='box'";
    return {options, "CTRL+1 cycle pause\n# x quit\n",
            with_block(options, ConfigKind::options,
                       {"glsl-shaders-append=~~/upshade-shader/small.glsl"})};
}

std::vector<std::string> exif_seeds() {
    using namespace std::string_literals;
    return {"Exif\0\0MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0\6\0\0"s,
            "Exif\0\0II*\0\x08\0\0\0\1\0\x12\1\3\0\1\0\0\0\7\0\0\0"s, exif_of({300, 150})};
}

// The length of a file picks its math mode.
std::vector<std::string> plan_seeds() {
    std::vector<std::string> seeds{R"({"format": "upshade-model", "version": 1, "author": "a",
"colour": "luma", "scale": 2, "base": "lanczos3", "clamp": true, "layers": [
{"op": "conv", "name": "a", "weight": [[[[1, -2, 1]]], [[[0, 0.5, 1e-3]]]], "bias": [0.1, 2e1]},
{"op": "prelu", "slopes": [0.1, 0.2]},
{"op": "affine", "name": "b", "scale": 1e0, "offset": -0.5},
{"op": "multiply", "name": "c", "inputs": ["a", "b"]},
{"op": "concat", "inputs": ["b", "c"]},
{"op": "clip", "min": -1e0, "max": 6e0},
{"op": "conv", "input_ranges": 6e0, "weight": {"shape": [4, 4, 1, 1],
 "data": [1, 0, 0, 0, 0, 1e-1, 0, 0, 0, 0, 1e1, 0, 0.5, 0.5, 0.5, 0.5]}},
{"op": "tanh"}]})"};
    while (seeds.size() < 5)
        seeds.push_back(seeds.back() + ' ');
    seeds.push_back(samples_ending_in("version-2.json").front());
    // It is rearranged, in one way for the portable kernels and in another for matrices.
    std::string dense = R"({"format": "upshade-model", "version": 1, "colour": "luma", "scale": 1,
"layers": [{"op": "conv", "name": "a", "weight": [[[[1, -2, 1]]]]}, {"op": "relu", "name": "A"},
{"op": "concat", "inputs": ["a", "A"]}, {"op": "conv", "name": "b", "weight": [[[[1]], [[-2e0]]]]},
{"op": "relu", "name": "B"}, {"op": "concat", "inputs": ["B", "b"]},
{"op": "conv", "name": "c", "weight": [[[[0.5]], [[1e-1]]]]},
{"op": "concat", "inputs": ["a", "A", "b", "B", "c"]},
{"op": "conv", "weight": {"shape": [1, 5, 1, 1], "data": [0.1, 0.2, -0.1, 3e-1, 0.2]}}]})";
    for (const Math math : {Math::fp16, Math::matrix}) {
        while (all_math[dense.size() % all_math.size()] != math)
            dense += ' ';
        seeds.push_back(dense);
    }
    return seeds;
}

} // namespace upshade::test
