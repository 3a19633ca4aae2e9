The passes of --math fragment, in what GLSL ES 3.00 and GLSL 3.30 have in common. Its sections are as
those of mpv.glsl, which spells the statements and has what the output stages share.

//# picture_pass
//!DESC ${description}
//!HOOK ${hooked}
${bindings}
//!SAVE ${picture}
//!COMPONENTS 4
${when}
precision highp float;
precision highp int;
#define float3 vec3
${rounding}
${range}
${sampling}

vec4 hook() {
	vec4 rgb = in_range(this_pixel());
	return nearest_half(vec4(vec3(${from_rgb}), 1.0));
}

//# one_plane
#define this_pixel() ${hooked}_tex(${hooked}_pos)

//# two_planes
${luma_ratio}
vec4 this_pixel() {
	// LUMA_pos spreads this pass over all of luma.
	vec2 spread = abs(LUMA_rot * LUMA_size) / abs(CHROMA_rot * CHROMA_size);
	float luma = LUMA_tex(LUMA_pos + LUMA_rot * (gl_FragCoord.xy * (luma_ratio() - spread)) * LUMA_pt).r;
	return vec4(luma, CHROMA_tex(CHROMA_pos).rg, 1.0);
}

//# pass
//!DESC ${description}
//!HOOK ${hooked}
${bindings}
${save}
//!WIDTH ${width}
//!HEIGHT ${height}
${components}
${offset}
${when}
${definitions}

vec4 hook() {
	ivec2 size = ${size};
${place}
	vec4 result = vec4(0.0);
${body}
	return nearest_half(result);
}

//# place
	// The planes, of four channels each, lie ${across} to a row.
	ivec2 place = ivec2(gl_FragCoord.xy / vec2(size));
	ivec2 pixel = ivec2(gl_FragCoord.xy) - place * size;
	int plane = place.y * ${across} + place.x;

//# only_place
	ivec2 pixel = ivec2(gl_FragCoord.xy);
	const int plane = 0;

//# table_texture
//!TEXTURE ${table}
//!SIZE ${table_width} ${table_height}
//!FORMAT rgba8
//!FILTER NEAREST
${hex}

//# common
precision highp float;
precision highp int;
#define ROLLED
#define UNROLLED
#define float2 vec2
#define float3 vec3
#define float4 vec4
${rounding}
#define fma(a, b, c) ((a) * (b) + (c))
#define nearest(pixel) clamp(pixel, ivec2(0), size - 1)
// shaderc can fold equal() of constants wrongly.
#define one_hot(i) max(1.0 - abs(vec4(0.0, 1.0, 2.0, 3.0) - float(i)), 0.0)

//# read_planes
#define read_${number}(plane, pixel) texelFetch(${texture}_raw, pixel + ${size} * ivec2((plane) % ${across}, (plane) / ${across}), 0)

//# table
// A texel holds the bytes of one float.
float table_float(int i) {
	vec4 texel = texelFetch(${table}, ivec2(i % ${table_width}, i / ${table_width}), 0);
	uvec4 bytes = uvec4(texel * 255.0 + 0.5);
	return uintBitsToFloat(bytes.r | bytes.g << 8 | bytes.b << 16 | bytes.a << 24);
}
vec4 table_quad(int i) { return vec4(table_float(4 * i), table_float(4 * i + 1), table_float(4 * i + 2), table_float(4 * i + 3)); }
mat4 table_block(int i) { return mat4(table_quad(i), table_quad(i + 1), table_quad(i + 2), table_quad(i + 3)); }

//# picture_size
ivec2 picture_size() { return textureSize(${picture}_raw, 0); }
bool in_picture(ivec2 at) { return at == clamp(at, ivec2(0), picture_size() - 1); }

//# source
vec4 nearest_texel(ivec2 at) { return texelFetch(${picture}_raw, clamp(at, ivec2(0), picture_size() - 1), 0); }
${pixel_type} source(ivec2 at) { return ${pixel_type}(texelFetch(${picture}_raw, at, 0)); }

//# input
${border}
float unshuffled(int channel, ivec2 pixel) {
	const int side = ${unshuffle};
	vec3 colours = vec3(extended_source((pixel - ${margin}) * side + ivec2(channel, channel / side) % side));
	return dot(one_hot(channel / (side * side)).rgb, colours);
}

//# output
// Whatever a picture has done to the network, no NaN or infinity leaves it: nothing above 8192 does.
float finite(float value) {
	uint bits = floatBitsToUint(value);
	return uintBitsToFloat((bits & 0x80000000u) | min(bits & 0x7FFFFFFFu, 0x46000000u));
}
#define by_phase(values) vec2(dot(phase_x, values), dot(phase_y, values))
#define nearest_source(at) ${pixel_type}(nearest_texel(at))
vec2 has_tap(ivec2 at) { return vec2(equal(at, clamp(at, ivec2(0), picture_size() - 1))); }

//# store_result
#define store_result(at, value) result = value
// The picture as the host has it.
#define sample_source(at) ${hooked}_tex(${hooked}_pos + ${hooked}_rot * ((at) - gl_FragCoord.xy / ${scale}.0) * ${hooked}_pt)
