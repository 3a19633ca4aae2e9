#include "published/layouts.h"

#include "support/networks.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace upshade::test {
namespace {

using fmt::arg;

/// A saved texture, with the groups of four channels of one pixel in a block of texels.
struct Packed {
    std::string name;
    int groups = 1;

    int down() const { return groups % 2 == 0 && groups > 2 ? 2 : 1; }
    int across() const { return groups / down(); }
    bool is_square_blocks() const { return groups % 4 == 0; }
    std::string block() const { return fmt::format("ivec2({}, {})", across(), down()); }
    std::string place(int group) const {
        return is_square_blocks()
                   ? fmt::format("ivec2({}, {})", group / 4 * 2 + group % 2, group / 2 % 2)
                   : fmt::format("ivec2({}, {})", group % across(), group / across());
    }
};

std::string heading(const std::string& stage, const std::vector<std::string>& binds,
                    const Packed& saved, int threads, int share_across, int share_down) {
    std::string text = fmt::format("\n//!DESC {}\n//!HOOK {}\n//!COMPUTE {} {} {} {}\n", saved.name,
                                   stage, threads * share_across, 8 * share_down, threads, 8);
    for (const std::string& name : binds)
        text += fmt::format("//!BIND {}\n", name);
    if (saved.name != stage)
        text += fmt::format("//!SAVE {}\n", saved.name);
    return text + fmt::format(R"(//!WIDTH {0}.w {1} *
//!HEIGHT {0}.h {2} *
//!COMPONENTS 4
//!WHEN OUTPUT.w {0}.w / 1.3 >
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : enable
#ifdef GL_EXT_shader_explicit_arithmetic_types_float16
#	define V4 f16vec4
#	define M4 f16mat4
#	define M3x4 f16mat3x4
#	define V3 f16vec3
#	define F float16_t
#else
#	define V4 vec4
#	define M4 mat4
#	define M3x4 mat3x4
#	define V3 vec3
#	define F float
#endif
)",
                              stage, saved.across(), saved.down());
}

std::string input_type(const Conv& conv) {
    return conv.inputs == 1 ? "F" : conv.inputs == 3 ? "V3" : "V4";
}

/// Declares r0, r1, ... as the convolution of the shared array `tile` around `local`.
std::string sums(const Conv& conv) {
    const int lanes = std::min(conv.inputs, 4);
    const char* factor = lanes == 1 ? "V4" : lanes == 3 ? "M3x4" : "M4";
    std::string text;
    for (int out = 0; out < conv.outputs; out += 4) {
        text += fmt::format("V4 r{} = V4({});\n", out / 4,
                            fmt::join(&conv.bias[out], &conv.bias[out] + 4, ", "));
        for (int in = 0; in < conv.inputs; in += 4) {
            for (int tap = 0; tap < conv.kernel * conv.kernel; ++tap) {
                const int y = tap / conv.kernel;
                const int x = tap % conv.kernel;
                std::vector<float> weights(std::size_t{4} * lanes);
                for (int i = 0; i < 4 * lanes; ++i)
                    weights[i] = conv.weight(out + i % 4, in + i / 4, y, x);
                text += fmt::format("r{} += {}({}) * tile[{}][local.y + {}][local.x + {}];\n",
                                    out / 4, factor, fmt::join(weights, ", "), in / 4, y, x);
            }
        }
    }
    return text;
}

std::string cunny_loads(const Conv& conv, const Packed& input) {
    std::string text;
    const int radius = conv.kernel / 2;
    for (int group = 0; group < input.groups; ++group) {
        if (!input.is_square_blocks()) {
            text += fmt::format("tile[{0}][ty][tx] = load{0}(x - {1}, y - {1});\n", group, radius);
            continue;
        }
        if (group % 4 == 0) {
            text +=
                fmt::format("p = vec2(clamp(pos + ivec2(x - {0}, y - {0}), ivec2(0), last) * {1} "
                            "+ {2} + ivec2(1, 1)) * {3}_pt;\n",
                            radius, input.block(), input.place(group), input.name);
            for (int lane = 0; lane < 4; ++lane)
                text +=
                    fmt::format("V4 g{} = V4({}_gather(p, {}));\n", group + lane, input.name, lane);
        }
        const int first = group / 4 * 4;
        text += fmt::format("tile[{0}][ty][tx] = V4(g{1}.{5}, g{2}.{5}, g{3}.{5}, g{4}.{5});\n",
                            group, first, first + 1, first + 2, first + 3, "wzxy"[group % 4]);
    }
    return text;
}

/// Up to the stores.
std::string cunny_pass(const Conv& conv, const std::string& stage, const Packed& input,
                       const Packed& saved, bool early) {
    std::string text = heading(stage, {input.name, stage}, saved, 8, saved.across(), saved.down());
    for (int group = 0; group < input.groups; ++group) {
        const std::string texel = fmt::format("clamp(pos + ivec2(x, y), ivec2(0), last) * {} + {}",
                                              input.block(), input.place(group));
        text += fmt::format(
            "#define load{}(x, y) {}({}{})\n", group, input_type(conv),
            early ? fmt::format("{0}_tex((vec2({1}) + vec2(0.5)) * {0}_pt)", input.name, texel)
                  : fmt::format("({0}_mul * texelFetch({0}_raw, {1}, 0))", input.name, texel),
            conv.inputs == 1   ? ".r"
            : conv.inputs == 3 ? ".rgb"
                               : "");
    }
    return text + fmt::format(R"(shared {type} tile[{groups}][{side}][{side}];
void hook() {{
ivec2 local = ivec2(gl_LocalInvocationID.xy);
ivec2 pos = ivec2(gl_WorkGroupID.xy) * ivec2(8, 8) + local;
ivec2 corner = pos * {block};
ivec2 last = ivec2({stage}_size) - ivec2(1);
for (int y = 0; y < {side}; y += 8) {{
int ty = local.y + y;
if (ty >= {side}) break;
for (int x = 0; x < {side}; x += 8) {{
int tx = local.x + x;
if (tx >= {side}) break;
vec2 p;
{loads}}}
}}
barrier();
{sums})",
                              arg("type", input_type(conv)), arg("groups", input.groups),
                              arg("side", 7 + conv.kernel), arg("block", saved.block()),
                              arg("stage", stage), arg("loads", cunny_loads(conv, input)),
                              arg("sums", sums(conv)));
}

std::string cunny_shuffle(const std::string& stage, int colours, bool early) {
    std::string text;
    for (int c = 0; early && c < colours; ++c)
        text += fmt::format("r{0} = tanh(r{0});\n", c);
    text += fmt::format("vec2 pitch = 0.5 * {}_pt;\n"
                        "vec2 centre = (vec2(corner) + vec2(0.5)) * pitch;\n",
                        stage);
    for (int phase = 0; phase < 4; ++phase) {
        const std::string base =
            fmt::format("{}_tex(centre + vec2({}.0, {}.0) * pitch)", stage, phase % 2, phase / 2);
        const char lane = "xyzw"[phase];
        text += fmt::format(
            "imageStore(out_image, corner + ivec2({}, {}), vec4({}, 1.0));\n", phase % 2, phase / 2,
            colours == 1 ? fmt::format("r0.{} + {}.r, 0.0, 0.0", lane, base)
                         : fmt::format("vec3(r0.{0}, r1.{0}, r2.{0}) + {1}.rgb", lane, base));
    }
    return text + "}\n";
}

std::string artcnn_pass(const Conv& conv, const std::vector<Packed>& inputs, const Packed& saved,
                        bool relu) {
    std::vector<std::string> names(inputs.size());
    std::ranges::transform(inputs, names.begin(), &Packed::name);
    const Packed& input = inputs.front();
    std::string loads;
    for (int group = 0; group < input.groups; ++group) {
        std::vector<std::string> fetches(names.size());
        std::ranges::transform(names, fetches.begin(), [&](const std::string& name) {
            return fmt::format("{0}_mul * texelFetch({0}_raw, from + {1}, 0){2}", name,
                               input.place(group), conv.inputs == 1 ? ".x" : "");
        });
        loads += fmt::format("tile[{}][y][x] = {}({});\n", group, input_type(conv),
                             fmt::join(fetches, " + "));
    }
    std::string stores;
    for (int group = 0; group < saved.groups; ++group)
        stores +=
            fmt::format("imageStore(out_image, to + {}, {});\n", saved.place(group),
                        relu ? fmt::format("max(r{}, V4(0.0))", group) : fmt::format("r{}", group));
    return heading("LUMA", names, saved, 12, saved.across(), saved.down()) +
           fmt::format(R"(const ivec2 window = ivec2(3, 3);
const ivec2 radius = window / 2;
const ivec2 threads = ivec2(gl_WorkGroupSize);
const ivec2 side = threads + window - 1;
shared {type} tile[{groups}][side.y][side.x];
void hook() {{
const uvec2 local = gl_LocalInvocationID.xy;
ivec2 origin = ivec2(gl_WorkGroupID) * threads;
for (uint y = local.y; y < side.y; y += threads.y) {{
for (uint x = local.x; x < side.x; x += threads.x) {{
const ivec2 from = (origin + ivec2(x,y) - radius) * {from};
{loads}}}
}}
barrier();
{sums}const ivec2 to = ivec2(gl_GlobalInvocationID) * {to};
{stores}}}
)",
                       arg("type", input_type(conv)), arg("groups", input.groups),
                       arg("from", input.block()), arg("loads", loads), arg("sums", sums(conv)),
                       arg("to", saved.block()), arg("stores", stores));
}

} // namespace

Published in_cunny_layout(unsigned seed, const CunnyLayout& layout) {
    std::mt19937 random(seed);
    const std::string stage = layout.colour == Colour::luma ? "LUMA" : "MAIN";
    NetworkBuilder builder(layout.colour);
    NodeId node = NetworkBuilder::input;
    const auto add_conv = [&](int outputs) {
        const Conv conv =
            random_conv(random, builder.channels(node), outputs, layout.kernel, Padding::edge);
        node = builder.add("conv", conv, {node});
        return conv;
    };

    std::string text;
    Packed input{stage};
    for (const int width : layout.widths) {
        const Packed saved{fmt::format("layer{}", node), width / 4};
        text += cunny_pass(add_conv(width), stage, input, saved, layout.early);
        node = builder.add("clip", layout.early ? Clip{} : Clip{0, 1}, {node});
        for (int group = 0; group < saved.groups; ++group)
            text += fmt::format(
                "r{0} = {1}(r{0}, V4(0.0){2});\nimageStore(out_image, corner + {3}, vec4(r{0}));\n",
                group, layout.early ? "max" : "clamp", layout.early ? "" : ", V4(1.0)",
                saved.place(group));
        text += "}\n";
        input = saved;
    }
    const int colours = channel_count(layout.colour);
    text += cunny_pass(add_conv(4 * colours), stage, input, {stage, 4}, layout.early) +
            cunny_shuffle(stage, colours, layout.early);
    if (layout.early)
        node = builder.add("tanh", Tanh{}, {node});
    return {std::move(builder).finish(node, {.base = bilinear(2)}), text};
}

Published in_artcnn_layout(unsigned seed, int width) {
    std::mt19937 random(seed);
    NetworkBuilder builder(Colour::luma);
    std::string text;
    const auto add_pass = [&](NodeId input, const std::vector<Packed>& inputs, const Packed& saved,
                              bool relu) {
        const Conv conv =
            random_conv(random, builder.channels(input), 4 * saved.groups, 3, Padding::zero);
        text += artcnn_pass(conv, inputs, saved, relu);
        const NodeId node = builder.add(saved.name, conv, {input});
        return relu ? builder.add(saved.name, Clip{}, {node}) : node;
    };
    const Packed head{"head", width / 4};
    const Packed body{"body", width / 4};
    const Packed tail{"tail", width / 4};
    const NodeId first = add_pass(NetworkBuilder::input, {{"LUMA"}}, head, false);
    const NodeId third = add_pass(add_pass(first, {head}, body, true), {body}, tail, false);
    const NodeId last =
        add_pass(builder.add("skip", Add{}, {first, third}), {tail, head}, {"blocks"}, false);
    text += heading("LUMA", {"blocks"}, {"LUMA", 4}, 12, 1, 1) + R"(void hook() {
vec4 colour = vec4(0.0, 0.0, 0.0, 1.0);
vec2 within = fract(blocks_pos * blocks_size);
ivec2 phase = ivec2(within * vec2(2.0));
colour.x = blocks_tex((vec2(0.5) - within) * blocks_pt + blocks_pos)[phase.y * 2 + phase.x];
imageStore(out_image, ivec2(gl_GlobalInvocationID), clamp(colour, 0.0, 1.0));
}
)";
    return {std::move(builder).finish(last, {.clamp = true}), text};
}

} // namespace upshade::test
