// Model: small-chroma (1x, chroma)
// Author: the upshade authors
// Licence: MIT
// Compiled by upshade 0.3.0 with --math fp16 --gpu any --shared-memory 32 --when always
//
// Trained on generated drawings and on: Pepper&Carrot by David Revoy (CC BY 4.0); photographs by Aitzol Berasategi, Trevor "Freespace", Abhishek Mudgal and Jakub Mede (CC BY 4.0) and Clemens Engelhardt (CC0); art by Deji, Mugenjohncel and the Ren'Py authors (MIT) and by Asmo Arael for GDQuest (MIT); Budgie backgrounds, libjxl test data and the GB82 image set (CC0); the Open Clip Art Library (public domain). Training: models/train.py small-chroma --pictures DIR --hold-out 0 --drawings 300 --steps 27065
//
// Needs mpv on Vulkan, Direct3D 11 or OpenGL 4.3.
// On Vulkan, GPUs without 16-bit floats (such as GTX 900 and RX 500) need the fp32 file.
// It does nothing on Android and ruins the picture in IINA: there, take the fragment file.

// mpv on OpenGL ES lacks this format and so reads no further: the passes would crash it.
//!TEXTURE up811c9dc5_table
//!SIZE 1 1
//!FORMAT rgba32f
//!FILTER NEAREST
00000000000000000000000000000000

//!DESC small-chroma fp16: noting sizes
//!HOOK LUMA
//!BIND LUMA
//!SAVE upshade_luma_width
//!HEIGHT 1
// Keeps luma's width, which a later shader may enlarge.
vec4 hook() { return vec4(0.0); }

//!DESC small-chroma fp16: checking sizes
//!HOOK CHROMA
//!BIND LUMA
//!SAVE up811c9dc5_runs
//!WIDTH CHROMA.w upshade_luma_width.w < CHROMA.h LUMA.h < * CHROMA.w CHROMA.h * NATIVE_CROPPED.w NATIVE_CROPPED.h * - ! ! * 1 +
//!HEIGHT 1
// Two texels wide if the passes below are to run.
vec4 hook() { return vec4(0.0); }

//!DESC small-chroma fp16: doubling chroma
//!HOOK CHROMA
//!BIND HOOKED
//!BIND LUMA
//!COMPUTE 32 8
//!WIDTH CHROMA.w 2 * CHROMA.w 2 * LUMA.w > CHROMA.h 2 * LUMA.h > + 0.01 * +
//!HEIGHT CHROMA.h 2 *
//!OFFSET ALIGN
//!WHEN up811c9dc5_runs.w 1 >
// vo=gpu moves chroma onto luma's grid only in a pass that replaces it, and only under the name HOOKED.
// Where chroma overhangs an odd side, it would squeeze it in, unless the width is off by a fraction.
precision highp float;
precision highp int;
// GPUs may cut off what a float has beyond a half's precision, and that adds up over the layers.
#define nearest_half(v) uintBitsToFloat((floatBitsToUint(v) + 0x1000u) & 0xFFFFE000u)
// By hand: some texture units filter 8-bit video with 8-bit precision. This form keeps equal values exact.
#define between(a, b, f) ((a) + (f) * ((b) - (a)))
vec4 doubled() {
	vec2 at = HOOKED_pos * HOOKED_size - 0.5, f = at - floor(at);
	vec2 low = (floor(at) + 0.5) * HOOKED_pt, high = low + HOOKED_pt;
	vec2 above = between(HOOKED_tex(low).rg, HOOKED_tex(vec2(high.x, low.y)).rg, f.x);
	vec2 below = between(HOOKED_tex(vec2(low.x, high.y)).rg, HOOKED_tex(high).rg, f.x);
	return nearest_half(vec4(between(above, below, f.y), 0.0, 1.0));
}
void hook() { imageStore(out_image, ivec2(gl_GlobalInvocationID), doubled()); }

//!DESC small-chroma fp16: pass 1 of 5
//!HOOK CHROMA
//!BIND CHROMA
//!BIND LUMA
//!SAVE up811c9dc5_pass1
//!COMPUTE 64 16 256 1
//!WIDTH CHROMA.w 1 + 4 * 2 / 0.45 -
//!HEIGHT CHROMA.h 1 + 1 * 2 / 0.45 -
//!COMPONENTS 4
//!WHEN up811c9dc5_runs.w 1 >
// Mesa's OpenGL refuses an extension line here, so OpenGL computes in fp32. A libplacebo that is
// built with glslang alone does not define VULKAN.
#if (defined(VULKAN) || defined(GL_EXT_spirv_intrinsics)) && defined(GL_EXT_shader_explicit_arithmetic_types_float16)
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : enable
#define real4 f16vec4
#define real4x4 f16mat4
#define widen(words) f16vec4(unpackFloat2x16((words).x), unpackFloat2x16((words).y))
#define widen_swapped(words) widen(words >> 16 | words << 16)
uvec2 narrow(real4 v) { return uvec2(packFloat2x16(v.xy), packFloat2x16(v.zw)); }
// Direct3D may compute these halves in fp32. Adding what narrow cuts off makes it round.
real4 real_for_half(real4 v) { return v + (v - widen(narrow(v))); }
#else
#define real4 vec4
#define real4x4 mat4
#define widen(words) vec4(unpackHalf2x16((words).x), unpackHalf2x16((words).y))
#define widen_swapped(words) widen(words).yxwz
uvec2 narrow(real4 v) { return uvec2(packHalf2x16(v.xy), packHalf2x16(v.zw)); }
#define real_for_half(v) nearest_half(v)
#endif

#if defined(VULKAN) || defined(GL_EXT_spirv_intrinsics)
#extension GL_EXT_control_flow_attributes : enable
#define ROLLED [[dont_unroll]]
#define UNROLLED [[unroll]]
#else
#define ROLLED
#define UNROLLED
#endif
#define float2 vec2
#define float3 vec3
#define float4 vec4
// GPUs may cut off what a float has beyond a half's precision, and that adds up over the layers.
#define nearest_half(v) uintBitsToFloat((floatBitsToUint(v) + 0x1000u) & 0xFFFFE000u)
#define float_for_half(v) nearest_half(v)
#define inside(pixel) (all(greaterThanEqual(pixel, ivec2(0))) && all(lessThan(pixel, size)))
// Signed / and % take a dozen instructions. These are exact for the small counts within a tile.
#define quotient(i, n) ((i) * ((1 << 22) / (n) + 1) >> 22)
#define remainder(i, n) ((i) - quotient(i, n) * (n))

// A workgroup keeps 16x16 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 18x18 pixels, whose border goes stale as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared uvec4 tile[666];
// The casts cost nothing. Without them, Direct3D compiles a load for each use, which is slow.
#define cell(i) uvec4(ivec4(tile[i]))
#define cell_word(i, word) tile[i][word]
void set_cell(int i, uvec4 value) { tile[i] = value; }
int cell_at(ivec2 offset) { return (offset.x + 1) * 37 + (offset.y + 1) * 2; }

#define in_range(v) (v)
// Luma's pixels for each of chroma's. Another shader may have enlarged luma, and chroma overhangs an odd side.
vec2 luma_ratio() {
	vec2 luma = abs(LUMA_rot * LUMA_size), chroma = abs(CHROMA_rot * CHROMA_size);
	vec2 whole = max(floor(luma / chroma + 0.5), 1.0);
	return mix(luma / chroma, whole, step(abs(whole * chroma - luma), whole));
}
// The planes may be stored rotated or flipped. Rounding undoes a second shift by OFFSET ALIGN.
#define source_origin (round(CHROMA_map(vec2(-0.5)) * CHROMA_size) * CHROMA_pt)
vec4 sample_source(vec2 at) {
	float luma = LUMA_tex(LUMA_map(vec2(-0.5)) + LUMA_rot * (at * luma_ratio()) * LUMA_pt).r;
	return vec4(luma, CHROMA_tex(source_origin + CHROMA_rot * at * CHROMA_pt).rg, 1.0);
}
float3 source_at(vec2 at) {
	vec4 rgb = in_range(sample_source(at));
	return float3(rgb.r, rgb.g, rgb.b);
}
float3 source(ivec2 pixel) { return source_at(vec2(pixel) + 0.5); }
// Bilinear by hand: some texture units filter 8-bit video with 8-bit precision.
float3 source_between(vec2 at) {
	vec2 texel = source_origin * CHROMA_size + CHROMA_rot * at - 0.5;
	vec2 corner = (floor(texel) + 1.0) * CHROMA_pt, f = texel - floor(texel);
	vec4 weights = vec4(1.0 - f.x, f.x, f.x, 1.0 - f.x) * vec4(f.y, f.y, 1.0 - f.y, 1.0 - f.y);
	vec3 rgb = vec3(dot(weights, in_range(CHROMA_mul * textureGather(CHROMA_raw, corner, 0))),
		dot(weights, in_range(CHROMA_mul * textureGather(CHROMA_raw, corner, 1))),
		dot(weights, in_range(CHROMA_mul * textureGather(CHROMA_raw, corner, 2))));
	return vec3(0.0, rgb.rg);
}

ivec2 picture_size() { return ivec2(abs(CHROMA_rot * CHROMA_size) + 0.5); }
bool in_picture(ivec2 at) { return all(greaterThanEqual(at, ivec2(0))) && all(lessThan(at, picture_size())); }

float3 extended_source(ivec2 at) { return source(clamp(at, ivec2(0), picture_size() - 1)); }

// A pixel of the network is a block of 2x2 in the picture, which has a margin of 0 blocks.
float source_channel(int channel, ivec2 pixel) {
	int colour = channel / (2 * 2);
	ivec2 at = (pixel - 0) * 2 + ivec2(channel, channel / 2) % 2;
	return colour < 3 ? vec3(extended_source(at))[min(colour, 2)] : 0.0;
}
uvec2 source_plane(int plane, ivec2 pixel) {
	return narrow(real4(float_for_half(vec4(source_channel(4 * plane, pixel), source_channel(4 * plane + 1, pixel),
		source_channel(4 * plane + 2, pixel), source_channel(4 * plane + 3, pixel)))));
}

// Column d of w weighs input (output ^ d): a broadcast would halve the rate on some GPUs.
#define mac(sum, w, v, swapped) fma(w[3], swapped.zwxy, fma(w[2], v.zwxy, fma(w[1], swapped, fma(w[0], v, sum))))
// With two sums, the odd columns go into a second one, whose pairs of outputs are swapped.
#define mac2(sum, a, b, v) fma(b, v.zwxy, fma(a, v, sum))

void write_plane(int plane, ivec2 pixel, ivec2 size, uvec2 words) {
	imageStore(out_image, pixel + size * ivec2(plane % 4, plane / 4), vec4(widen(words)));
}

void hook() {
	int thread = int(gl_LocalInvocationIndex);
	ivec2 size = imageSize(out_image) / ivec2(4, 1);
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(16, 16);

	// layers[0]: 3x3 convolution, 12 to 16 channels, in fp16
	// Load input into the tile.
	UNROLLED for (int n = 0; n < 2; n++) {
		int i = min(thread + n * 256, 323);
		int square = i >> 2;
		ivec2 offset = ivec2(remainder(square, 9), quotient(square, 9)) * 2 + (ivec2(i, i >> 1) & ivec2(1)) - 1;
		ivec2 pixel = origin + offset;
		ivec2 nearest = clamp(pixel, ivec2(0), size - 1);
		set_cell(cell_at(offset), uvec4(source_plane(2 * 0, nearest), source_plane(2 * 0 + 1, nearest)));
		set_cell(cell_at(offset) + 1, uvec4(source_plane(2 * 1, nearest), uvec2(0u)));
	}
	{
		// A thread computes 1x1 pixels of 16 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = thread >> 4;
		int group = team >> 4;
		ivec2 offset = ivec2(thread & 15, (team & 15) * 1);
		int corner = cell_at(offset - 1);
		real4 sum0_0 = real4(0);
		real4 sum0_1 = real4(0);
		real4 sum0_2 = real4(0);
		real4 sum0_3 = real4(0);
		{
			real4 crossed0_0 = real4(0);
			real4 crossed0_1 = real4(0);
			real4 crossed0_2 = real4(0);
			real4 crossed0_3 = real4(0);
			barrier();
			if (thread < 256) {
				{
					// Column 0 of the kernel, over input channels 0 to 7.
					int top = corner;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4 part0_0 = real4(0);
					real4 part0_1 = real4(0);
					real4 part0_2 = real4(0);
					real4 part0_3 = real4(0);
					real4 crossed_part0_0 = real4(0);
					real4 crossed_part0_1 = real4(0);
					real4 crossed_part0_2 = real4(0);
					real4 crossed_part0_3 = real4(0);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(0.37060547, 1.0605469, 0.19445801, 0.24377441, 0.3178711, -0.1307373, -0.049743652, 0.5996094, -0.2142334, 0.85253906, -0.025863647, -0.12585449, 1.3632812, 0.16699219, 0.05935669, 0.12902832);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(0.75390625, 0.19116211, 1.5566406, -4.6054688, 0.5786133, -0.33496094, -2.0195312, 1.7412109, -0.62939453, -1.3505859, -1.0341797, -5.6875, 0.2944336, 0.22741699, 0.8129883, 4.015625);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(0.8310547, 0.75097656, -0.10827637, 5.28125, -0.1149292, -1.9443359, 0.84716797, 0.3190918, 0.7319336, -0.87939453, 0.09729004, 3.4121094, 0.58251953, 2.3867188, -0.045806885, -0.14318848);
					part0_2 = mac2(part0_2, w[0], w[2], x0_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_0);
					w = real4x4(0.09844971, 0.30078125, -0.10192871, 1.5761719, -1.4160156, -0.07446289, -0.6152344, -0.5444336, -0.6064453, 0.8823242, 0.11602783, -0.69677734, -1.1425781, 0.7285156, 0.16992188, 0.45263672);
					part0_3 = mac2(part0_3, w[0], w[2], x0_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_0);
					w = real4x4(-0.18640137, 0.5961914, 1.0449219, 0.073913574, -0.9165039, 0.41577148, -0.24133301, 0.5366211, -0.28125, -0.4609375, 1.09375, -0.11151123, -0.035369873, 0.112854004, 0.13317871, 0.024871826);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(0.23583984, -0.17504883, 0.59472656, 5.9296875, -0.01940918, -3.6386719, -0.38378906, -5.2304688, -0.5288086, 0.19238281, -2.1953125, 4.4296875, -0.44360352, -4.4179688, 2.28125, -4.9882812);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(2.6738281, 0.4140625, -0.19641113, -4.4296875, -0.74902344, 3.8359375, 0.67285156, 0.3659668, 1.2392578, -0.49487305, 0.035339355, 2.796875, -0.56884766, 3.2597656, -2.9863281, -0.20007324);
					part0_2 = mac2(part0_2, w[0], w[2], x1_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_0);
					w = real4x4(0.060424805, 0.19482422, 0.3864746, 1.1328125, -2.6503906, -1.1025391, 0.97558594, -2.8417969, -0.7441406, -1.796875, -0.15258789, -0.2548828, -0.1817627, 0.57421875, 2.4589844, -1.2148438);
					part0_3 = mac2(part0_3, w[0], w[2], x1_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_0);
					w = real4x4(-0.11352539, 0.50341797, 0.3479004, 0.081970215, -0.115600586, -0.7495117, -0.015670776, -0.43969727, -1.0625, -0.546875, 0.42822266, 0.014320374, -0.60595703, 0.21655273, 0.13342285, -0.6196289);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(0.6196289, -0.4543457, 0.82958984, 0.07940674, 0.47753906, 0.49658203, -0.0390625, 1.0625, -1.7382812, 0.52197266, 0.4416504, -0.28466797, 0.20141602, 0.5073242, -0.6538086, 0.6538086);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					w = real4x4(-0.82421875, 0.3461914, 0.028625488, -1.3242188, -0.09411621, 0.2770996, -0.1953125, 0.0418396, -0.6796875, -0.07659912, 0.01965332, -2.3066406, 0.053710938, 0.13330078, -0.6689453, -0.0501709);
					part0_2 = mac2(part0_2, w[0], w[2], x2_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_0);
					w = real4x4(0.6274414, -2.1347656, 0.093566895, 0.14099121, -0.4658203, 0.72998047, 0.30200195, -0.0927124, 0.44262695, 0.70410156, -0.4453125, 0.8857422, -0.60302734, 0.20422363, 0.35742188, -0.9404297);
					part0_3 = mac2(part0_3, w[0], w[2], x2_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(0.15759277, 0.11236572, 0.13146973, 6.3476562, 0.050628662, 0.3857422, -0.64990234, -0.1940918, -0.012763977, -0.043823242, -0.082092285, -4.6796875, -0.33007812, -0.14807129, 0.34106445, -0.32836914);
					part0_0 = mac2(part0_0, w[0], w[2], x0_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_1);
					w = real4x4(-5.703125, 1.0703125, 1.7705078, 3.3886719, -0.94970703, 6.375, -0.55566406, -3.2597656, 7.2890625, -1.9257812, -1.4072266, -0.88964844, 1.7871094, -8.3671875, 0.67285156, 2.2421875);
					part0_1 = mac2(part0_1, w[0], w[2], x0_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_1);
					w = real4x4(-0.76220703, -0.06518555, -0.95947266, -0.04071045, -0.5019531, 1.125, -0.97802734, -5.328125, 1.3925781, 0.98779297, 1.4550781, -2.4707031, 0.29736328, -0.83496094, 0.3959961, 2.6757812);
					part0_2 = mac2(part0_2, w[0], w[2], x0_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_1);
					w = real4x4(0.7050781, -0.9243164, -0.3527832, -3.6699219, 0.8647461, -1.0019531, 2.6464844, 1.828125, -1.8203125, 0.8041992, -0.42382812, 0.8647461, -1.1054688, 2.6953125, -1.0097656, 0.6923828);
					part0_3 = mac2(part0_3, w[0], w[2], x0_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_1);
					w = real4x4(-0.8666992, 0.234375, -2.1191406, 1.1337891, 0.6933594, 0.27734375, 1.2353516, 0.45239258, -0.3100586, 0.0178833, 1.5292969, -0.4934082, -0.49438477, 1.7705078, -2.2988281, 0.5629883);
					part0_0 = mac2(part0_0, w[0], w[2], x1_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_1);
					w = real4x4(-4.09375, -3.2363281, -0.61816406, 0.73828125, 0.80859375, 4.1328125, 2.2089844, -2.8554688, 1.4267578, -1.1025391, 0.091308594, -3.3828125, 0.2475586, -0.8466797, -1.5751953, 1.8339844);
					part0_1 = mac2(part0_1, w[0], w[2], x1_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_1);
					w = real4x4(-1.9335938, -0.90234375, -0.81347656, -3.4667969, 0.45092773, 1.3251953, -4.1992188, -0.39135742, 0.61083984, 1.9951172, 1.7353516, 3.6074219, 0.29956055, 0.37402344, 3.6347656, 0.4255371);
					part0_2 = mac2(part0_2, w[0], w[2], x1_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_1);
					w = real4x4(1.1259766, 0.19445801, 0.83740234, 3.6503906, 0.032592773, -1.4941406, -1.7099609, -2.03125, 0.5234375, -0.09613037, -0.11975098, 1.6757812, -0.62597656, -1.2539062, -0.50927734, -0.24645996);
					part0_3 = mac2(part0_3, w[0], w[2], x1_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_1);
					w = real4x4(0.6586914, 0.5620117, -0.51708984, 0.78027344, -0.13720703, -1.6328125, -1.640625, 0.9013672, 0.84375, -1.0371094, 1.3183594, -5.3476562, 0.5253906, -1.2470703, 3.0253906, -1.1621094);
					part0_0 = mac2(part0_0, w[0], w[2], x2_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_1);
					w = real4x4(-1.1259766, 0.4567871, -0.31274414, 3.0351562, 0.5605469, 1.4755859, -2.0371094, 1.0244141, 1.703125, 2.8984375, -0.39013672, -3.3242188, -1.7919922, -2.9199219, 1.4072266, 1.5205078);
					part0_1 = mac2(part0_1, w[0], w[2], x2_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_1);
					w = real4x4(0.56591797, 2.2128906, 1.5087891, -1.9990234, -2.0878906, -1.7539062, 1.2275391, -0.9873047, -0.43652344, -2.3847656, -3.0253906, 1.1601562, 1.9521484, 0.95654297, 1.2597656, 5.3867188);
					part0_2 = mac2(part0_2, w[0], w[2], x2_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_1);
					w = real4x4(-1.3769531, 0.015434265, -0.31274414, 0.4560547, 0.11053467, 2.1582031, -0.40454102, 0.17150879, -0.11798096, -0.5800781, 0.29956055, -2.5097656, 0.24450684, 0.38110352, 1.3544922, -0.5883789);
					part0_3 = mac2(part0_3, w[0], w[2], x2_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_1);
					sum0_0 += real4(part0_0);
					crossed0_0 += crossed_part0_0;
					sum0_1 += real4(part0_1);
					crossed0_1 += crossed_part0_1;
					sum0_2 += real4(part0_2);
					crossed0_2 += crossed_part0_2;
					sum0_3 += real4(part0_3);
					crossed0_3 += crossed_part0_3;
				}
				{
					// Column 1 of the kernel, over input channels 0 to 7.
					int top = corner + 37;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4 part0_0 = real4(0);
					real4 part0_1 = real4(0);
					real4 part0_2 = real4(0);
					real4 part0_3 = real4(0);
					real4 crossed_part0_0 = real4(0);
					real4 crossed_part0_1 = real4(0);
					real4 crossed_part0_2 = real4(0);
					real4 crossed_part0_3 = real4(0);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(-0.38452148, -0.8203125, 3.5800781, -0.078125, 1.7333984, -0.99365234, -0.0028858185, -0.096191406, -0.60546875, 1.0234375, 3.3652344, -0.16589355, 0.4819336, 0.52685547, 0.07885742, 1.9931641);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(-0.65234375, 0.39990234, 3.2304688, -0.8520508, -0.3701172, -0.63378906, -3.1386719, -0.15893555, -1.0009766, -0.38134766, 5.9023438, 0.6582031, 0.5605469, -2.2753906, -7.9726562, -0.6669922);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(-6.9726562, 0.47460938, -0.18115234, 5.1367188, -1.8769531, -0.9921875, 9.2734375, 0.26611328, -5.25, -1.65625, 0.11846924, 4.7226562, -5.1132812, -0.39819336, 5.2695312, -0.39013672);
					part0_2 = mac2(part0_2, w[0], w[2], x0_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_0);
					w = real4x4(-0.09008789, -0.57714844, 1.0136719, -3.5371094, 1.9726562, -0.08569336, -2.1015625, 0.012336731, -0.5600586, 1.9824219, 0.54248047, 0.41430664, 3.4355469, 0.2142334, -0.032989502, -0.8535156);
					part0_3 = mac2(part0_3, w[0], w[2], x0_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_0);
					w = real4x4(-0.19030762, 0.8066406, -5.5546875, -0.3408203, 1.1845703, 0.35668945, 0.16052246, -1.9677734, 1.0107422, -1.1816406, -0.05883789, 0.4050293, 1.0585938, -2.1054688, -0.32983398, -1.3037109);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(-10.828125, -0.17468262, -10.1015625, -0.8808594, -0.91845703, -2.0097656, 7.921875, 3.5859375, -6.0195312, -0.39282227, -4.6015625, 1.0087891, -0.75439453, 2.1308594, 3.6738281, -1.4697266);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(1.8398438, 0.51464844, -0.3227539, -2.5742188, 0.20336914, -4.3710938, -7.0820312, 0.15673828, 5.1679688, 1.8212891, 0.42163086, 2.3632812, 6.6015625, -4.5, 4.8984375, -0.43823242);
					part0_2 = mac2(part0_2, w[0], w[2], x1_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_0);
					w = real4x4(1.0244141, 2.6953125, -1.78125, -2.4960938, 0.8408203, 0.50634766, -2.4296875, 3.8652344, 1.2519531, -0.30615234, -1.4580078, -6.8671875, -2.0605469, 0.91015625, -1.796875, 2.3476562);
					part0_3 = mac2(part0_3, w[0], w[2], x1_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_0);
					w = real4x4(-0.10974121, 0.73828125, 0.09509277, -0.027999878, -2.2597656, 1.8242188, -0.0008225441, -0.12695312, 0.3059082, -0.31689453, -0.6538086, 0.23449707, -0.011291504, 0.3059082, -0.14245605, -0.10772705);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(5.4492188, 0.22949219, 1.5927734, 0.031433105, 0.36157227, 2.3515625, -0.14501953, -0.88623047, 1.6542969, -0.06976318, 1.6181641, 0.18969727, 0.85058594, 3.9003906, 0.65625, -2.7480469);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					w = real4x4(5.8320312, -0.2331543, -0.15197754, -1.4414062, 0.072387695, 2.1738281, -4.6015625, 0.12371826, 0.19958496, -0.12219238, 0.23156738, -2.5292969, 0.26464844, 0.49853516, -3.3828125, 0.0070381165);
					part0_2 = mac2(part0_2, w[0], w[2], x2_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_0);
					w = real4x4(-1.5322266, -2.203125, 0.14013672, 1.9248047, -1.0771484, -0.8417969, -0.16149902, -0.24890137, -0.021713257, -0.61279297, 0.30273438, 2.6269531, -1.0615234, -0.5263672, 3.3789062, 1.0078125);
					part0_3 = mac2(part0_3, w[0], w[2], x2_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(-0.8823242, -0.88134766, -0.62939453, -4.8984375, 0.7211914, -0.39501953, -1.6328125, 4.2851562, 1.5146484, 0.8642578, 0.67529297, 4.296875, -0.8496094, -0.44580078, 2.9570312, -1.5058594);
					part0_0 = mac2(part0_0, w[0], w[2], x0_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_1);
					w = real4x4(-3.2929688, -1.1269531, -2.0976562, -6.6484375, 0.079833984, 0.38964844, 4.0585938, 4.4882812, 4.3710938, -0.9111328, 0.061279297, 2.1542969, 1.5332031, 1.8808594, -1.2988281, 0.011985779);
					part0_1 = mac2(part0_1, w[0], w[2], x0_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_1);
					w = real4x4(1.1386719, 0.8642578, 3.1699219, 4.0820312, -0.13757324, -1.9375, -1.9716797, 6.9648438, 0.015670776, -8.9609375, -2.5449219, -0.19104004, -3.0136719, 0.61572266, 1.6240234, -3.84375);
					part0_2 = mac2(part0_2, w[0], w[2], x0_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_1);
					w = real4x4(0.6879883, 3.0273438, -1.8359375, 0.25585938, -1.8066406, 0.43969727, 1.6337891, 2.4941406, -2.0039062, -2.0371094, -0.31445312, -2.6113281, 1.6337891, 0.44750977, 0.15673828, -0.2614746);
					part0_3 = mac2(part0_3, w[0], w[2], x0_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_1);
					w = real4x4(-0.33374023, -1.7421875, -0.4489746, -10.6171875, 0.6923828, -1.3486328, 4.4960938, -2.7207031, -1.7246094, 1.6318359, 0.6269531, -15.1953125, -0.8022461, 2.5195312, -0.69384766, -1.2783203);
					part0_0 = mac2(part0_0, w[0], w[2], x1_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_1);
					w = real4x4(-1.859375, -3.7539062, 3.6679688, -1.7392578, 4.0703125, -3.9257812, -0.50097656, -4.9570312, 2.3945312, -3.1777344, 2.1484375, 4.3242188, 1.7246094, -0.40283203, -1.3769531, -5.7773438);
					part0_1 = mac2(part0_1, w[0], w[2], x1_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_1);
					w = real4x4(-1.1337891, 4.96875, -3.984375, 3.6328125, 1.1152344, 2.3320312, -0.052246094, 6.1367188, -2.8398438, 8.0703125, -0.15136719, 1.1113281, -0.24047852, 0.5776367, -1.7685547, 10.390625);
					part0_2 = mac2(part0_2, w[0], w[2], x1_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_1);
					w = real4x4(-0.44970703, -0.53466797, 1.1083984, -0.4741211, 0.15856934, 1.8535156, -2.53125, 0.6328125, 0.47558594, 0.5629883, -0.27905273, 0.024215698, -0.3671875, 0.27416992, -0.49291992, -0.5175781);
					part0_3 = mac2(part0_3, w[0], w[2], x1_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_1);
					w = real4x4(0.8876953, -1.1650391, 0.066467285, 1.9375, 0.81103516, -0.3701172, -0.7080078, -1.0439453, -0.4638672, 0.050048828, 0.35473633, -0.7753906, 0.033569336, 1.1181641, 4.1210938, 0.9296875);
					part0_0 = mac2(part0_0, w[0], w[2], x2_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_1);
					w = real4x4(-2.7617188, 3.7109375, 0.21936035, 1.6660156, -2.1972656, 2.390625, -2.6210938, -1.6855469, 3.0253906, 1.4511719, -2.9726562, -1.0292969, -1.9306641, -2.2890625, 2.3535156, 5.0195312);
					part0_1 = mac2(part0_1, w[0], w[2], x2_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_1);
					w = real4x4(2.1445312, 0.058258057, 0.27197266, -1.1318359, -2.4570312, -1.4794922, 1.6894531, -0.7548828, -1.1601562, 0.9707031, -2.3964844, -3.6601562, 0.38867188, 1.5371094, 1.3857422, -1.0);
					part0_2 = mac2(part0_2, w[0], w[2], x2_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_1);
					w = real4x4(0.13964844, 0.34106445, 0.35424805, -2.2832031, -0.7163086, -1.4892578, 0.9003906, -0.7373047, -0.46044922, 0.45239258, -0.40625, 1.2460938, 0.453125, 0.24279785, 1.2275391, 1.6289062);
					part0_3 = mac2(part0_3, w[0], w[2], x2_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_1);
					sum0_0 += real4(part0_0);
					crossed0_0 += crossed_part0_0;
					sum0_1 += real4(part0_1);
					crossed0_1 += crossed_part0_1;
					sum0_2 += real4(part0_2);
					crossed0_2 += crossed_part0_2;
					sum0_3 += real4(part0_3);
					crossed0_3 += crossed_part0_3;
				}
				{
					// Column 2 of the kernel, over input channels 0 to 7.
					int top = corner + 74;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4 part0_0 = real4(0);
					real4 part0_1 = real4(0);
					real4 part0_2 = real4(0);
					real4 part0_3 = real4(0);
					real4 crossed_part0_0 = real4(0);
					real4 crossed_part0_1 = real4(0);
					real4 crossed_part0_2 = real4(0);
					real4 crossed_part0_3 = real4(0);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(0.060791016, -0.91308594, -0.35473633, 0.14672852, -1.1650391, -0.27392578, -0.045837402, -0.28222656, -0.5932617, -1.1503906, -0.18444824, -0.028747559, -1.5703125, 0.70703125, 0.0118637085, 0.17053223);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(-3.5390625, 0.10058594, -0.7451172, 8.0, 0.10839844, -0.8286133, 2.59375, -5.6328125, -0.35913086, -0.09509277, -6.4140625, 3.3242188, 0.21472168, -3.3632812, 8.96875, -2.3164062);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(0.75927734, 0.03289795, -0.12927246, -3.8417969, -0.07336426, -0.48706055, -3.2871094, 0.107055664, 0.6098633, 0.08496094, 0.2277832, -2.0175781, 0.3154297, -0.036895752, -3.9707031, -0.12573242);
					part0_2 = mac2(part0_2, w[0], w[2], x0_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_0);
					w = real4x4(-0.10638428, 0.035003662, 0.14013672, 0.44189453, 0.15673828, -0.37036133, 1.1875, -0.31030273, -0.03366089, 0.12084961, 0.1472168, 0.20214844, 0.5800781, 0.06890869, 0.11895752, 0.23217773);
					part0_3 = mac2(part0_3, w[0], w[2], x0_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_0);
					w = real4x4(-0.81103516, 0.8828125, -1.1318359, 0.106933594, -1.7128906, 0.05307007, 0.14953613, 0.08325195, 0.18664551, -0.001663208, -0.8671875, -0.1451416, 0.6015625, -0.17016602, 0.02204895, -0.36547852);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(5.1757812, 0.73339844, 7.6015625, -4.4023438, 0.4501953, 4.1054688, -8.1875, 4.09375, 8.015625, 0.6381836, 5.6914062, -7.6054688, 0.0071640015, 3.3066406, -3.0546875, 8.203125);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(-3.8789062, 0.026260376, -0.09490967, 0.13220215, -0.07977295, -0.080322266, 3.1699219, 0.08270264, -3.0058594, -0.27246094, 0.54052734, 0.7651367, -0.059692383, 0.011657715, -3.4980469, -0.43530273);
					part0_2 = mac2(part0_2, w[0], w[2], x1_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_0);
					w = real4x4(1.2421875, 1.3496094, 0.16833496, -0.4729004, 1.2294922, -0.5942383, 0.3227539, -0.18359375, -0.6152344, -0.26879883, -0.060424805, 1.0361328, 2.1640625, 0.67529297, -0.08312988, 0.11413574);
					part0_3 = mac2(part0_3, w[0], w[2], x1_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_0);
					w = real4x4(1.2216797, -0.065979004, 0.006706238, -0.014404297, 0.26831055, -0.38476562, -0.011047363, 0.16662598, 0.016036987, 0.4501953, 0.30517578, -0.048431396, -0.07305908, 1.5019531, -0.12939453, -0.024459839);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(0.8041992, -0.6333008, -0.14758301, 0.097595215, -0.081726074, 2.0546875, -0.13476562, -2.4296875, 0.66015625, -0.1895752, 0.013244629, 0.85839844, -0.60791016, 0.34887695, -1.4677734, -0.6616211);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					w = real4x4(0.5004883, 0.22680664, -0.0031852722, 0.4416504, -0.18688965, -0.35668945, 1.8876953, -0.028442383, 0.3149414, -0.046936035, -0.19555664, 0.9213867, -0.08770752, 0.50097656, -1.8085938, 0.0035915375);
					part0_2 = mac2(part0_2, w[0], w[2], x2_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_0);
					w = real4x4(-0.4033203, -0.5024414, 0.06329346, -0.10021973, 0.3713379, -0.72802734, 0.42504883, 0.052978516, -0.03741455, 0.44726562, 0.09063721, 1.1796875, -0.40234375, -0.28515625, 0.38720703, -0.059570312);
					part0_3 = mac2(part0_3, w[0], w[2], x2_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(0.6591797, -1.1435547, -3.9707031, 0.004917145, 0.89990234, -0.8535156, -0.30664062, 1.3398438, 0.35009766, 0.9638672, 2.4511719, 0.56591797, -0.34814453, 1.0087891, -3.109375, -1.4335938);
					part0_0 = mac2(part0_0, w[0], w[2], x0_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_1);
					w = real4x4(-3.3066406, -0.21582031, -0.3166504, -1.7568359, 1.1259766, 2.0371094, 0.72802734, -0.4658203, 2.8769531, -0.3720703, -1.765625, 0.9560547, -0.097351074, -1.2880859, -0.42358398, 0.8984375);
					part0_1 = mac2(part0_1, w[0], w[2], x0_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_1);
					w = real4x4(0.6386719, -0.5541992, 2.6269531, 2.453125, 0.052703857, -0.5708008, -3.7695312, -1.4931641, -0.45043945, 0.5229492, 1.8886719, -0.9716797, 3.2792969, 0.9277344, 0.34179688, 1.1005859);
					part0_2 = mac2(part0_2, w[0], w[2], x0_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_1);
					w = real4x4(-0.6376953, 1.2558594, -1.6777344, 1.0380859, -2.5058594, 0.7524414, -1.5722656, 0.4699707, 0.06707764, -0.15527344, 0.05090332, -1.1347656, 1.8085938, -0.7451172, 3.109375, 0.024642944);
					part0_3 = mac2(part0_3, w[0], w[2], x0_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_1);
					w = real4x4(0.19116211, 0.028289795, 1.0878906, -3.25, -0.51464844, -0.9584961, 11.28125, -1.1904297, -0.30273438, -0.37768555, 0.9682617, 1.65625, 1.09375, 0.6152344, 15.3359375, 0.32250977);
					part0_0 = mac2(part0_0, w[0], w[2], x1_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_1);
					w = real4x4(-1.265625, 0.65527344, 4.2460938, -1.7949219, 1.9013672, -1.8076172, -2.203125, 2.4921875, 2.3261719, 0.23864746, 1.5673828, 2.0449219, 1.4169922, 3.0566406, 2.4453125, -1.3623047);
					part0_1 = mac2(part0_1, w[0], w[2], x1_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_1);
					w = real4x4(-0.77783203, 0.63671875, -9.7109375, -0.21740723, -2.40625, 0.10089111, -0.62402344, 3.3339844, 0.94921875, -1.0029297, -12.71875, -0.81640625, -4.515625, -1.4550781, -1.0214844, -2.4140625);
					part0_2 = mac2(part0_2, w[0], w[2], x1_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_1);
					w = real4x4(-0.9814453, -2.03125, -0.4645996, -0.59765625, 0.92822266, 0.47509766, 0.8833008, 0.8876953, -0.60791016, 2.7089844, 0.5620117, -0.8051758, -1.6132812, -0.035247803, 0.36523438, -0.9140625);
					part0_3 = mac2(part0_3, w[0], w[2], x1_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_1);
					w = real4x4(-0.88378906, -0.22045898, 0.77783203, 1.4550781, -0.42114258, -0.15795898, -1.4033203, -0.33496094, 0.070129395, -0.046295166, -0.78808594, 0.3959961, 0.56884766, 0.30981445, -3.6660156, 0.9663086);
					part0_0 = mac2(part0_0, w[0], w[2], x2_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_1);
					w = real4x4(-1.2021484, -0.85253906, 0.90625, 0.109375, -1.4013672, -2.9804688, -1.3066406, 0.036956787, 0.2331543, 0.44433594, -2.8847656, 0.58740234, -1.1386719, 2.0546875, 1.5859375, -1.1181641);
					part0_1 = mac2(part0_1, w[0], w[2], x2_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_1);
					w = real4x4(-0.27392578, 0.49487305, -0.29370117, -2.0585938, 0.012062073, 1.0996094, 2.9121094, -0.81933594, -0.56347656, -0.34692383, 4.8046875, 1.6523438, -0.052886963, -0.06402588, -0.76123047, -0.2446289);
					part0_2 = mac2(part0_2, w[0], w[2], x2_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_1);
					w = real4x4(1.1708984, -0.10284424, 0.2980957, -0.2626953, 0.20117188, 0.6298828, 1.7578125, 0.36083984, -0.2376709, -0.5800781, -0.83496094, 0.27368164, -0.016189575, -0.5317383, -0.94140625, -0.38305664);
					part0_3 = mac2(part0_3, w[0], w[2], x2_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_1);
					sum0_0 += real4(part0_0);
					crossed0_0 += crossed_part0_0;
					sum0_1 += real4(part0_1);
					crossed0_1 += crossed_part0_1;
					sum0_2 += real4(part0_2);
					crossed0_2 += crossed_part0_2;
					sum0_3 += real4(part0_3);
					crossed0_3 += crossed_part0_3;
				}
				{
					// Column 0 of the kernel, over input channels 8 to 11.
					int top = corner + 1;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4 part0_0 = real4(0);
					real4 part0_1 = real4(0);
					real4 part0_2 = real4(0);
					real4 part0_3 = real4(0);
					real4 crossed_part0_0 = real4(0);
					real4 crossed_part0_1 = real4(0);
					real4 crossed_part0_2 = real4(0);
					real4 crossed_part0_3 = real4(0);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(0.7685547, -0.6557617, -1.0507812, -4.3710938, 0.5498047, -0.9770508, -1.0732422, 1.3818359, -0.3857422, -0.46362305, 0.7993164, -4.0, 0.059417725, -0.16638184, 3.7050781, -0.859375);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(-0.74658203, 0.38427734, -0.2775879, -1.1982422, 0.05307007, 0.24560547, 0.5493164, 0.15344238, -1.6113281, -1.4707031, -0.27441406, 1.3173828, 0.5229492, 0.4296875, -0.5463867, 0.109375);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(-0.16479492, 1.0488281, 0.05895996, 7.6757812, -1.5048828, 1.3222656, -1.6826172, 2.4082031, 0.047790527, -0.16210938, -1.8232422, -4.9726562, 1.8662109, -0.5888672, 1.6923828, 2.8359375);
					part0_2 = mac2(part0_2, w[0], w[2], x0_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_0);
					w = real4x4(-0.47851562, -0.72802734, 0.35668945, -1.7910156, 0.7084961, 0.55322266, 0.26708984, -0.1694336, 0.15136719, 2.4960938, -0.51660156, -0.033355713, -1.1806641, 0.17211914, 0.024932861, 0.2861328);
					part0_3 = mac2(part0_3, w[0], w[2], x0_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_0);
					w = real4x4(0.46484375, -0.6923828, -0.013671875, 3.9902344, 0.48486328, 1.0566406, -0.21472168, 0.23022461, -1.0439453, 2.1210938, 0.35864258, 4.0976562, -1.46875, 0.17480469, -1.7333984, 1.2841797);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(0.6010742, -1.4726562, -0.24023438, 1.6650391, 0.5048828, 6.0273438, 2.8886719, -3.1191406, -0.88427734, -0.79296875, 0.113342285, -1.2695312, 0.49145508, -5.5546875, -1.9365234, 1.6972656);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(0.2175293, -3.0761719, 0.1340332, 4.28125, -0.12243652, -0.053588867, -1.265625, -2.2480469, -1.1054688, -1.7402344, 1.5195312, -6.609375, -0.26000977, 1.4121094, 1.0283203, -2.4316406);
					part0_2 = mac2(part0_2, w[0], w[2], x1_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_0);
					w = real4x4(0.062347412, -1.3544922, -0.41967773, -1.2919922, 0.14086914, -0.6791992, -0.29248047, -1.9482422, 0.5371094, 0.16784668, 0.044006348, 3.140625, 0.46899414, 0.021606445, -0.20617676, 0.8720703);
					part0_3 = mac2(part0_3, w[0], w[2], x1_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_0);
					w = real4x4(0.3552246, -2.3515625, 0.08111572, 1.2851562, 0.92529297, -0.57958984, -1.4667969, 0.19384766, 0.74316406, 1.1240234, 0.005378723, -3.6542969, -0.38208008, -0.66259766, 1.6484375, -0.07922363);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(-1.4267578, 0.8833008, -1.1396484, -1.4658203, -0.35424805, 5.9453125, 0.6640625, 1.6982422, 0.83203125, 1.0771484, 0.5463867, 0.64208984, -0.57177734, -2.5859375, -1.4726562, 1.15625);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					w = real4x4(1.4902344, -1.3408203, 1.9384766, -2.3125, 1.2509766, -2.7382812, 2.4589844, -1.5644531, -0.81152344, 1.6865234, -2.0097656, -0.7504883, -1.2929688, 1.3505859, -0.89453125, 3.171875);
					part0_2 = mac2(part0_2, w[0], w[2], x2_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_0);
					w = real4x4(-0.7705078, 1.4521484, 0.6660156, 1.6083984, -1.1621094, 0.52197266, -1.1083984, -0.84472656, 0.15856934, -1.0410156, 0.08544922, -0.60546875, 0.8881836, 0.15234375, 0.9946289, 1.2753906);
					part0_3 = mac2(part0_3, w[0], w[2], x2_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_0);
					sum0_0 += real4(part0_0);
					crossed0_0 += crossed_part0_0;
					sum0_1 += real4(part0_1);
					crossed0_1 += crossed_part0_1;
					sum0_2 += real4(part0_2);
					crossed0_2 += crossed_part0_2;
					sum0_3 += real4(part0_3);
					crossed0_3 += crossed_part0_3;
				}
				{
					// Column 1 of the kernel, over input channels 8 to 11.
					int top = corner + 38;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4 part0_0 = real4(0);
					real4 part0_1 = real4(0);
					real4 part0_2 = real4(0);
					real4 part0_3 = real4(0);
					real4 crossed_part0_0 = real4(0);
					real4 crossed_part0_1 = real4(0);
					real4 crossed_part0_2 = real4(0);
					real4 crossed_part0_3 = real4(0);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(-0.15441895, 0.07757568, 0.7138672, 4.5625, 0.055358887, 0.15966797, 6.8164062, 4.4414062, 0.8364258, -1.1425781, 0.64697266, -0.046081543, 1.3398438, 0.06161499, 1.8046875, -0.12298584);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(1.0996094, -1.3837891, -4.5703125, -4.7578125, 0.34594727, -1.6767578, 4.109375, 5.5351562, -4.65625, -0.27124023, 1.8388672, 0.38085938, 1.1503906, 2.921875, -1.4833984, -1.7392578);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(-2.3535156, -1.0292969, -4.6445312, 0.11138916, 0.31518555, 2.0136719, -0.7055664, -0.31713867, 3.6054688, -5.8710938, -2.7949219, 1.2880859, -1.6210938, -2.5175781, 0.9326172, 1.1650391);
					part0_2 = mac2(part0_2, w[0], w[2], x0_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_0);
					w = real4x4(-0.028320312, 1.2558594, -1.7675781, 1.8994141, -0.578125, 0.35766602, -0.13098145, 0.70166016, -0.7368164, -1.2246094, 0.91064453, -2.5507812, -0.8725586, 0.54248047, 0.6435547, -0.60595703);
					part0_3 = mac2(part0_3, w[0], w[2], x0_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_0);
					w = real4x4(-0.37890625, -1.4814453, 0.59716797, -11.703125, -0.5209961, -0.55078125, -2.4765625, -4.3945312, -0.9760742, 0.8330078, -2.1523438, -12.328125, -0.12188721, 0.95947266, -3.6738281, -1.1679688);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(4.1210938, -2.3007812, 1.9755859, 3.9941406, 1.9716797, 3.7285156, -0.9663086, -7.6835938, -3.9785156, -1.7714844, 2.6464844, -0.66845703, 1.2724609, -4.7578125, -1.3183594, -1.3408203);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(-1.9716797, 1.4238281, 0.8388672, 0.29882812, 2.109375, 0.8833008, 3.9472656, 9.3671875, -2.1660156, 6.609375, 2.8613281, 0.59814453, 1.3710938, 4.2578125, -3.1777344, 11.59375);
					part0_2 = mac2(part0_2, w[0], w[2], x1_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_0);
					w = real4x4(-0.48608398, -0.4880371, -0.21496582, 0.18847656, -0.093566895, 0.88183594, -1.4003906, 0.04525757, 0.3154297, -0.5058594, 1.9648438, 2.2265625, 1.7509766, -0.056030273, -1.0839844, -1.0537109);
					part0_3 = mac2(part0_3, w[0], w[2], x1_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_0);
					w = real4x4(1.0439453, -1.5195312, -0.50878906, 3.6582031, 2.1269531, -0.4248047, -2.5039062, -0.18225098, -0.9604492, 1.4453125, -0.105285645, -0.10723877, -2.0507812, 0.97753906, 5.7382812, 0.6850586);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(-1.8720703, 3.0332031, -0.42993164, -0.07141113, -2.5683594, 4.3007812, 1.8076172, -1.2626953, 2.8183594, 0.1352539, -2.2402344, 0.3623047, 0.009513855, -3.03125, -1.515625, 5.3671875);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					w = real4x4(2.5683594, -1.6396484, 2.5078125, 1.8037109, 0.7158203, -3.8144531, -0.89404297, -2.7714844, -0.8310547, -0.8720703, -4.5742188, -4.140625, -0.19250488, 0.5800781, 1.2871094, -0.62841797);
					part0_2 = mac2(part0_2, w[0], w[2], x2_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_0);
					w = real4x4(0.20275879, 1.734375, -0.27978516, -2.5214844, -1.1972656, -0.8691406, 0.24926758, 1.0205078, 0.15637207, 0.38452148, -0.2607422, 3.09375, -0.09197998, -0.10455322, -0.9375, -0.052703857);
					part0_3 = mac2(part0_3, w[0], w[2], x2_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_0);
					sum0_0 += real4(part0_0);
					crossed0_0 += crossed_part0_0;
					sum0_1 += real4(part0_1);
					crossed0_1 += crossed_part0_1;
					sum0_2 += real4(part0_2);
					crossed0_2 += crossed_part0_2;
					sum0_3 += real4(part0_3);
					crossed0_3 += crossed_part0_3;
				}
				{
					// Column 2 of the kernel, over input channels 8 to 11.
					int top = corner + 75;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4 part0_0 = real4(0);
					real4 part0_1 = real4(0);
					real4 part0_2 = real4(0);
					real4 part0_3 = real4(0);
					real4 crossed_part0_0 = real4(0);
					real4 crossed_part0_1 = real4(0);
					real4 crossed_part0_2 = real4(0);
					real4 crossed_part0_3 = real4(0);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(0.25610352, 0.2524414, -2.4765625, -6.4726562, 0.45898438, 0.5732422, 11.2578125, -1.1464844, -0.08319092, 0.76660156, 0.69189453, 5.15625, 0.4519043, -0.38256836, -6.8398438, -0.08416748);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(-1.7460938, -0.1060791, -1.1318359, -0.25512695, 0.62890625, 0.49731445, 1.8242188, -1.3613281, 1.2480469, -0.15771484, -0.68115234, -0.6220703, -0.13842773, -2.1738281, 0.13098145, 0.6953125);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(-1.2001953, -0.5966797, -10.8515625, -0.011772156, 1.0449219, 0.19641113, 0.26000977, 5.3476562, 0.8051758, 1.0087891, 5.0703125, 0.19372559, 1.578125, 0.8730469, -1.2607422, -3.9824219);
					part0_2 = mac2(part0_2, w[0], w[2], x0_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_0);
					w = real4x4(-0.24304199, -0.08666992, 0.60058594, 0.27270508, -0.36083984, -0.10900879, -2.1933594, -0.035217285, -0.25097656, 0.04537964, -0.23913574, -1.1845703, 0.49853516, 0.5078125, 3.2011719, -0.009521484);
					part0_3 = mac2(part0_3, w[0], w[2], x0_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_0);
					w = real4x4(-0.25805664, -1.7998047, 0.70996094, 2.1269531, 1.0205078, -0.53125, 1.7109375, -1.3154297, 0.21374512, 0.7861328, 0.096069336, 0.01802063, 0.28979492, 0.71191406, 6.578125, 1.9121094);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(-1.3115234, 1.5507812, 3.4003906, -0.86035156, 1.1806641, 3.5273438, -2.3476562, -0.035614014, 0.40771484, -1.3935547, 1.5185547, 1.6367188, 0.9370117, -1.6162109, 0.35668945, 1.0566406);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(0.9428711, -1.0908203, -1.1865234, 0.07519531, 0.7441406, -2.1914062, 0.69873047, -1.5039062, -1.9179688, 0.44506836, -7.9257812, -0.6225586, -0.8598633, 1.0136719, -0.7495117, -0.98535156);
					part0_2 = mac2(part0_2, w[0], w[2], x1_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_0);
					w = real4x4(-0.5551758, 0.122924805, 0.42700195, -1.03125, -0.88183594, -0.69873047, -0.58251953, 0.0927124, -0.19628906, 0.23205566, -0.33032227, 1.5439453, 0.6669922, 0.5234375, -1.1464844, 0.27124023);
					part0_3 = mac2(part0_3, w[0], w[2], x1_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_0);
					w = real4x4(0.06982422, 0.50634766, 0.07800293, 0.8066406, -0.47265625, -0.8432617, -2.7871094, -0.1940918, -0.28833008, -0.6772461, 0.5332031, -1.3232422, 0.12609863, 0.22070312, 1.8134766, 0.41381836);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(-0.8613281, -0.049926758, 0.7998047, 0.69921875, -1.15625, -0.99609375, -0.5605469, -0.3408203, 0.68115234, 0.5888672, -2.9824219, -0.55371094, -0.76171875, 2.0546875, 0.8413086, 0.54248047);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					w = real4x4(0.89404297, 0.32958984, 1.7763672, 0.1071167, -1.171875, 0.08068848, -0.40649414, -0.5024414, 0.061187744, -0.10089111, -0.6357422, 0.28955078, 0.9975586, -0.19006348, 1.4287109, 0.7866211);
					part0_2 = mac2(part0_2, w[0], w[2], x2_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_0);
					w = real4x4(0.42797852, -0.32983398, -0.5336914, -0.045684814, -0.7910156, 0.07836914, 1.7705078, -0.17871094, 0.015823364, 0.0022773743, -0.1081543, 0.03805542, -0.047973633, -0.07824707, -1.0253906, -0.05126953);
					part0_3 = mac2(part0_3, w[0], w[2], x2_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_0);
					sum0_0 += real4(part0_0);
					crossed0_0 += crossed_part0_0;
					sum0_1 += real4(part0_1);
					crossed0_1 += crossed_part0_1;
					sum0_2 += real4(part0_2);
					crossed0_2 += crossed_part0_2;
					sum0_3 += real4(part0_3);
					crossed0_3 += crossed_part0_3;
				}
			}
			sum0_0 += crossed0_0.yxwz;
			sum0_1 += crossed0_1.yxwz;
			sum0_2 += crossed0_2.yxwz;
			sum0_3 += crossed0_3.yxwz;
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			real4 constant0_0 = real4(-0.003993988, 0.010192871, 0.0018529892, -0.0035686493);
			real4 constant0_1 = real4(0.39038086, -0.013153076, 0.026138306, -0.002796173);
			real4 constant0_2 = real4(0.003004074, -0.0011672974, -0.009895325, 0.42041016);
			real4 constant0_3 = real4(0.014930725, 0.002696991, 0.00094890594, 0.009643555);
			int top = cell_at(offset) + group * 2;
			real4 y0_0 = real4(sum0_0);
			y0_0 = y0_0 + constant0_0;
			y0_0 = clamp(y0_0, real4(0.0), real4(1.0));
			real4 y0_1 = real4(sum0_1);
			y0_1 = y0_1 + constant0_1;
			y0_1 = clamp(y0_1, real4(0.0), real4(1.0));
			real4 y0_2 = real4(sum0_2);
			y0_2 = y0_2 + constant0_2;
			y0_2 = clamp(y0_2, real4(0.0), real4(1.0));
			real4 y0_3 = real4(sum0_3);
			y0_3 = y0_3 + constant0_3;
			y0_3 = clamp(y0_3, real4(0.0), real4(1.0));
			set_cell(top, uvec4(narrow(real_for_half(y0_0)), narrow(real_for_half(y0_1))));
			set_cell(top + 1, uvec4(narrow(real_for_half(y0_2)), narrow(real_for_half(y0_3))));
		}
	}

	// Saved for a later pass
	barrier();
	for (int n = 0; n < 1; n++) {
		int i = thread + n * 256;
		if (i < 256) {
			int square = i >> 2;
			ivec2 offset = ivec2(square & 7, square >> 3) * 2 + (ivec2(i, i >> 1) & ivec2(1));
			ivec2 pixel = origin + offset;
			if (inside(pixel)) {
				uvec4 out0 = cell(cell_at(offset));
				write_plane(0, pixel, size, out0.xy);
				write_plane(1, pixel, size, out0.zw);
				uvec4 out1 = cell(cell_at(offset) + 1);
				write_plane(2, pixel, size, out1.xy);
				write_plane(3, pixel, size, out1.zw);
			}
		}
	}
}

//!DESC small-chroma fp16: pass 2 of 5
//!HOOK CHROMA
//!BIND up811c9dc5_pass1
//!SAVE up811c9dc5_pass2
//!COMPUTE 64 16 256 1
//!WIDTH CHROMA.w 1 + 4 * 2 / 0.45 -
//!HEIGHT CHROMA.h 1 + 1 * 2 / 0.45 -
//!COMPONENTS 4
//!WHEN up811c9dc5_runs.w 1 >
// Mesa's OpenGL refuses an extension line here, so OpenGL computes in fp32. A libplacebo that is
// built with glslang alone does not define VULKAN.
#if (defined(VULKAN) || defined(GL_EXT_spirv_intrinsics)) && defined(GL_EXT_shader_explicit_arithmetic_types_float16)
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : enable
#define real4 f16vec4
#define real4x4 f16mat4
#define widen(words) f16vec4(unpackFloat2x16((words).x), unpackFloat2x16((words).y))
#define widen_swapped(words) widen(words >> 16 | words << 16)
uvec2 narrow(real4 v) { return uvec2(packFloat2x16(v.xy), packFloat2x16(v.zw)); }
// Direct3D may compute these halves in fp32. Adding what narrow cuts off makes it round.
real4 real_for_half(real4 v) { return v + (v - widen(narrow(v))); }
#else
#define real4 vec4
#define real4x4 mat4
#define widen(words) vec4(unpackHalf2x16((words).x), unpackHalf2x16((words).y))
#define widen_swapped(words) widen(words).yxwz
uvec2 narrow(real4 v) { return uvec2(packHalf2x16(v.xy), packHalf2x16(v.zw)); }
#define real_for_half(v) nearest_half(v)
#endif

#if defined(VULKAN) || defined(GL_EXT_spirv_intrinsics)
#extension GL_EXT_control_flow_attributes : enable
#define ROLLED [[dont_unroll]]
#define UNROLLED [[unroll]]
#else
#define ROLLED
#define UNROLLED
#endif
#define float2 vec2
#define float3 vec3
#define float4 vec4
// GPUs may cut off what a float has beyond a half's precision, and that adds up over the layers.
#define nearest_half(v) uintBitsToFloat((floatBitsToUint(v) + 0x1000u) & 0xFFFFE000u)
#define float_for_half(v) nearest_half(v)
#define inside(pixel) (all(greaterThanEqual(pixel, ivec2(0))) && all(lessThan(pixel, size)))
// Signed / and % take a dozen instructions. These are exact for the small counts within a tile.
#define quotient(i, n) ((i) * ((1 << 22) / (n) + 1) >> 22)
#define remainder(i, n) ((i) - quotient(i, n) * (n))

// A workgroup keeps 16x16 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 18x18 pixels, whose border goes stale as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared uvec4 tile[666];
// The casts cost nothing. Without them, Direct3D compiles a load for each use, which is slow.
#define cell(i) uvec4(ivec4(tile[i]))
#define cell_word(i, word) tile[i][word]
void set_cell(int i, uvec4 value) { tile[i] = value; }
int cell_at(ivec2 offset) { return (offset.x + 1) * 37 + (offset.y + 1) * 2; }

// Column d of w weighs input (output ^ d): a broadcast would halve the rate on some GPUs.
#define mac(sum, w, v, swapped) fma(w[3], swapped.zwxy, fma(w[2], v.zwxy, fma(w[1], swapped, fma(w[0], v, sum))))
// With two sums, the odd columns go into a second one, whose pairs of outputs are swapped.
#define mac2(sum, a, b, v) fma(b, v.zwxy, fma(a, v, sum))

void write_plane(int plane, ivec2 pixel, ivec2 size, uvec2 words) {
	imageStore(out_image, pixel + size * ivec2(plane % 4, plane / 4), vec4(widen(words)));
}
uvec2 read_0(int plane, ivec2 pixel, ivec2 size) {
	vec4 v = texelFetch(up811c9dc5_pass1_raw, pixel + size * ivec2(plane % 4, plane / 4), 0);
	return narrow(real4(v));
}

void hook() {
	int thread = int(gl_LocalInvocationIndex);
	ivec2 size = imageSize(out_image) / ivec2(4, 1);
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(16, 16);

	// layers[2]: 3x3 convolution, 16 to 16 channels, in fp16
	// Load layers[0] into the tile.
	UNROLLED for (int n = 0; n < 2; n++) {
		int i = min(thread + n * 256, 323);
		int square = i >> 2;
		ivec2 offset = ivec2(remainder(square, 9), quotient(square, 9)) * 2 + (ivec2(i, i >> 1) & ivec2(1)) - 1;
		ivec2 pixel = origin + offset;
		ivec2 nearest = clamp(pixel, ivec2(0), size - 1);
		set_cell(cell_at(offset), uvec4(read_0(2 * 0, nearest, size), read_0(2 * 0 + 1, nearest, size)));
		set_cell(cell_at(offset) + 1, uvec4(read_0(2 * 1, nearest, size), read_0(2 * 1 + 1, nearest, size)));
	}
	{
		// A thread computes 1x1 pixels of 16 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = thread >> 4;
		int group = team >> 4;
		ivec2 offset = ivec2(thread & 15, (team & 15) * 1);
		int corner = cell_at(offset - 1);
		real4 sum0_0 = real4(0);
		real4 sum0_1 = real4(0);
		real4 sum0_2 = real4(0);
		real4 sum0_3 = real4(0);
		{
			real4 crossed0_0 = real4(0);
			real4 crossed0_1 = real4(0);
			real4 crossed0_2 = real4(0);
			real4 crossed0_3 = real4(0);
			barrier();
			if (thread < 256) {
				{
					// Column 0 of the kernel, over input channels 0 to 7.
					int top = corner;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(-0.15771484, 0.017196655, 0.0010786057, 0.040802002, -0.14587402, -0.0725708, -0.08117676, -0.014427185, -0.28344727, 0.06341553, -0.074279785, 0.0104599, -0.0385437, 0.16723633, -0.2878418, -0.07623291);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(-0.048583984, -0.26293945, -0.059631348, 0.095947266, -0.054382324, -0.025161743, -0.0027503967, -0.08062744, -0.015388489, 0.11065674, 0.10992432, -0.020446777, -0.11029053, 0.12963867, -0.087524414, 0.057281494);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					w = real4x4(-0.096191406, -0.008895874, -0.010429382, 0.045837402, -0.12597656, -0.0044403076, -0.0049934387, -0.18920898, -0.06500244, -0.08306885, 0.017166138, -0.034851074, 0.058166504, -0.066711426, 0.10345459, 0.019180298);
					sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
					w = real4x4(0.15686035, -0.059631348, 0.013061523, 0.035064697, 0.10852051, -0.09716797, -0.13635254, -0.00018560886, -0.087402344, 0.0001078248, -0.10699463, -0.07727051, -0.0035095215, 0.14758301, 0.026412964, 0.005844116);
					sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
					w = real4x4(0.13366699, -0.002128601, 0.122680664, 0.035461426, -0.19226074, -0.064819336, 0.08758545, 0.40625, -0.14916992, 0.1126709, -0.19299316, 0.043182373, 0.042663574, 0.043762207, 0.058288574, -0.32983398);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(0.007621765, 0.088134766, -0.004055023, 0.10455322, -0.22741699, -0.08288574, -0.09875488, -0.09295654, 0.04559326, -0.06222534, -0.013641357, -0.02720642, -0.06112671, 0.095336914, -0.017578125, 0.06378174);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					w = real4x4(-0.081848145, 0.0019512177, -0.017105103, -0.16442871, -0.041534424, 0.06549072, 0.014343262, -0.06561279, -0.015113831, -0.070007324, 0.023803711, 0.26708984, 0.057861328, -0.05822754, 0.16845703, -0.016082764);
					sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
					w = real4x4(-0.12237549, 0.059814453, 0.15026855, 0.40600586, -0.017333984, 0.076171875, -0.03186035, 0.032470703, -0.032592773, -0.14575195, 0.058654785, 0.057250977, -0.095581055, 0.1239624, -0.0050201416, -0.041259766);
					sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
					w = real4x4(-0.18518066, 0.038208008, 0.35302734, -0.09814453, 0.08392334, -0.25634766, 0.011543274, 0.03086853, -0.04724121, 0.0038547516, 0.12854004, 0.047058105, -0.06112671, -0.23852539, -0.13720703, -0.011528015);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					w = real4x4(-0.0927124, -0.050628662, -0.029205322, -0.113342285, -0.19274902, 0.07458496, -0.030532837, -0.1282959, -0.0960083, 0.03265381, 0.036193848, -0.08459473, -0.06335449, 0.08654785, 0.10681152, 0.18835449);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					w = real4x4(-0.0061302185, -0.05053711, -0.019638062, -0.081848145, 0.06652832, 0.0362854, 0.09185791, -0.14880371, -0.04623413, -0.16699219, -0.010536194, 0.06359863, -0.022354126, -0.03604126, 0.06970215, -0.06951904);
					sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
					w = real4x4(-0.07043457, -0.037139893, -0.06951904, 0.113220215, 0.0030822754, 0.120910645, -0.12841797, 0.029708862, -0.016738892, -0.17773438, 0.10296631, 0.014434814, 0.044799805, 0.13012695, -0.03250122, -0.039733887);
					sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(-0.039398193, -0.111450195, 0.061706543, 0.07055664, 0.008964539, -0.2244873, 0.005657196, -0.032440186, 0.0010213852, 0.012130737, 0.010505676, 0.06896973, -0.06695557, -0.15490723, 0.013183594, -0.33618164);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					w = real4x4(0.0061531067, -0.28271484, 0.049682617, -0.034210205, 0.13244629, -0.16223145, -0.020553589, 0.053375244, 0.0027065277, -0.024505615, -0.055847168, -0.017807007, 0.001115799, -0.046295166, 0.040527344, 0.21105957);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					w = real4x4(0.0335083, -0.06060791, -0.022918701, 0.009941101, -0.003944397, 0.06854248, 0.09246826, -0.020111084, 0.038726807, 0.003786087, -0.018753052, 0.057739258, -0.07434082, -0.0027942657, 0.17163086, 0.008956909);
					sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
					w = real4x4(-0.045166016, -0.171875, -0.02609253, -0.04876709, 0.0045166016, 0.2277832, -0.11730957, -0.017959595, -0.13537598, -0.0362854, 0.010131836, -0.22131348, -0.023544312, -0.03326416, 0.037719727, 0.0032844543);
					sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
					w = real4x4(-0.65185547, -0.21179199, 0.26293945, 0.036834717, -0.031799316, -0.0043640137, 0.011299133, 0.14013672, -0.10913086, 0.09320068, 0.06323242, -0.018707275, -0.060028076, -0.013458252, 0.080078125, -0.38208008);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					w = real4x4(-0.0048942566, 0.35205078, 0.055877686, -0.006324768, 0.14904785, 0.018844604, -0.105163574, 0.026397705, -0.023376465, 0.07910156, 0.03744507, 0.04788208, -0.2211914, -0.0019741058, -0.085510254, 0.18774414);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					w = real4x4(-0.00969696, -0.050628662, 0.012611389, -0.0013999939, 0.025634766, 0.052001953, 0.05441284, 0.033721924, 0.03253174, -0.09289551, -0.016021729, -0.1116333, 0.045715332, -0.0121536255, 0.047729492, 0.017181396);
					sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
					w = real4x4(-0.02154541, 0.088134766, 0.07739258, 0.0031318665, -0.17492676, -0.04272461, -0.09539795, -0.045806885, 0.34350586, 0.027435303, -0.023620605, -0.009819031, -0.08795166, -0.14111328, -0.012619019, -0.07611084);
					sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
					w = real4x4(-0.1463623, -0.038970947, 0.042907715, 0.12561035, -0.1138916, 0.1262207, -0.078186035, 0.05154419, -0.062072754, 0.0690918, 0.048095703, -0.0071640015, -0.003068924, -0.07684326, -0.00868988, -0.1998291);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					w = real4x4(0.024169922, -0.22290039, 0.040222168, -0.03326416, 0.28979492, 0.1237793, 0.005996704, 0.08441162, -0.04397583, -0.34033203, -0.016815186, 0.14099121, 0.036987305, -0.1427002, -0.060668945, 0.06161499);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
					w = real4x4(-0.024215698, -0.19970703, 0.01033783, 0.15612793, 0.0340271, -0.02885437, -0.057739258, -0.016784668, 0.043304443, 0.0029792786, 0.02420044, -0.04135132, 0.04031372, -0.013206482, 0.034362793, -0.03753662);
					sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
					w = real4x4(-0.040496826, -0.030227661, 0.035064697, -0.005218506, 0.006717682, -0.00014567375, -0.027877808, 0.06378174, -0.111450195, -0.031433105, 0.08258057, -0.036499023, 0.03869629, 0.068115234, -0.070373535, -0.05770874);
					sum0_3 = mac2(sum0_3, w[0], w[2], x2_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_1);
				}
				{
					// Column 1 of the kernel, over input channels 0 to 7.
					int top = corner + 37;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(-0.19897461, -0.051818848, 0.08282471, -0.0032615662, 0.016967773, -0.06921387, -0.047424316, 0.03543091, -0.12243652, -0.024139404, 0.16027832, -0.006412506, 0.12017822, -0.11895752, 0.041412354, -0.08087158);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(-0.15283203, -0.048095703, 0.018829346, 0.008682251, -0.0149002075, -0.07720947, -0.078308105, 0.042999268, -0.017745972, -0.24389648, 0.1628418, 0.0001283884, 0.054260254, 0.1541748, 0.15344238, 0.051757812);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					w = real4x4(-0.12988281, -0.10089111, -0.07550049, -0.42749023, 0.04208374, 0.030670166, 0.1541748, 0.19665527, -0.015945435, -0.105285645, -0.25219727, 0.17443848, 0.02293396, -0.009216309, 0.035705566, -0.025604248);
					sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
					w = real4x4(0.053649902, -0.021606445, -0.046844482, 0.03543091, -0.2541504, 0.10681152, 0.053497314, 0.21691895, 0.013465881, -0.059783936, -0.09552002, 0.05303955, 0.05404663, -0.059539795, 0.029663086, -0.20300293);
					sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
					w = real4x4(0.4428711, -0.026641846, 1.1171875, 0.24279785, -0.06604004, -0.23156738, 0.08660889, 1.0361328, 0.035583496, 0.08203125, -0.44604492, 0.008743286, 0.20910645, -0.09942627, -0.13977051, 1.0117188);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(-0.120910645, -0.44213867, 0.06304932, -0.19177246, -0.0017490387, 0.04058838, 0.16931152, 0.037506104, -0.18615723, 0.14050293, 0.2310791, -0.0013380051, 0.1459961, -0.41259766, -0.038970947, 0.07897949);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					w = real4x4(-0.010192871, -0.21252441, 0.06842041, 0.34155273, 0.06161499, -0.024749756, 0.0690918, 1.1640625, 0.00289917, 0.15124512, -0.02619934, -0.27172852, 0.16442871, 0.044311523, 0.21020508, 0.13134766);
					sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
					w = real4x4(-0.01776123, 0.00308609, -0.094055176, -0.75878906, -0.019073486, 0.08746338, -0.18688965, 0.15307617, -0.058532715, -0.10168457, -0.078186035, -0.10333252, 0.050201416, 0.029693604, -0.171875, -0.18713379);
					sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
					w = real4x4(-0.11212158, 0.03161621, 0.6503906, 0.13464355, 0.11553955, -0.18530273, 0.060638428, 0.98095703, -0.21789551, -0.1965332, -0.15100098, -0.29638672, -0.072753906, 0.13891602, 0.09729004, -0.042999268);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					w = real4x4(-0.049102783, -0.21594238, 0.021621704, 0.038970947, -0.1776123, -0.05496216, 0.051330566, 0.039489746, -0.047729492, 0.101135254, 0.038482666, 0.28320312, -0.14819336, -0.22314453, -0.0063552856, 0.050354004);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					w = real4x4(-0.07763672, 0.11010742, -0.03729248, 0.083496094, -0.028579712, 0.05493164, -0.006919861, -0.0647583, -0.15246582, -0.01675415, -0.08123779, 0.24975586, -0.12915039, 0.15771484, 0.072265625, 0.17590332);
					sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
					w = real4x4(0.01940918, -0.027938843, -0.0063209534, 0.042297363, 0.045959473, 0.06628418, -0.08081055, -0.10760498, -0.05331421, 0.20629883, -0.07891846, -0.033172607, 0.031433105, 0.08544922, 0.08770752, -0.024047852);
					sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(-0.08538818, -0.30517578, 0.06384277, -0.0024032593, -0.08416748, 0.20141602, -0.04296875, -0.04989624, -0.08984375, 0.00040078163, 0.009941101, -0.0074882507, -0.08300781, -0.06976318, -0.024505615, -0.5683594);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					w = real4x4(-0.02758789, 0.062286377, 0.029586792, -0.012672424, -0.23718262, 0.0019569397, 0.07318115, 0.05682373, -0.07714844, -0.20080566, 0.02268982, 0.037353516, -0.08581543, -0.029785156, 0.019760132, 0.21582031);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					w = real4x4(-0.06774902, -0.115356445, 0.027999878, 0.12310791, 0.0914917, -0.07122803, 0.10083008, 0.02267456, -0.027023315, -0.006580353, -0.011604309, 0.0635376, 0.090148926, 0.0019273758, -0.06890869, -0.089416504);
					sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
					w = real4x4(-0.016052246, -0.107299805, -0.09686279, -0.034118652, 0.08282471, 0.09643555, -0.02720642, -0.04449463, -0.012573242, -0.035705566, 0.012199402, -0.008415222, 0.056365967, 0.028839111, -0.1239624, -0.14086914);
					sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
					w = real4x4(-0.16967773, -0.31103516, 0.74560547, -0.16906738, -0.000910759, -0.1381836, 0.12054443, 0.7397461, 0.1071167, -0.18945312, 0.022720337, -0.10772705, 0.075683594, -0.32910156, 0.005996704, -0.12188721);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					w = real4x4(0.8569336, 0.09033203, 1.0810547, 0.29760742, -0.08111572, -0.07232666, -0.10455322, -0.28173828, 0.058502197, -0.07171631, 0.064575195, 0.1550293, -0.08782959, -0.06970215, -0.12213135, 0.2854004);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					w = real4x4(-0.00756073, -0.19763184, 0.026763916, 0.062683105, 0.020950317, -0.07537842, 0.09124756, 0.04168701, -0.10247803, 0.059753418, 0.05230713, 0.31640625, -0.17285156, -0.014251709, -0.2052002, 0.15405273);
					sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
					w = real4x4(0.014915466, -0.023452759, -0.070617676, -0.074401855, 0.056396484, 0.14953613, -0.05142212, -0.05227661, 0.0690918, -0.03378296, -0.07055664, -0.039215088, 0.06750488, 0.0927124, -0.020935059, -0.19116211);
					sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
					w = real4x4(0.13122559, -0.05053711, 0.05380249, 0.012908936, 0.05722046, -0.3269043, -0.074401855, 0.3137207, -0.15197754, 0.06188965, -0.035827637, 0.08880615, -0.026168823, -0.04232788, -0.026885986, -0.15270996);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					w = real4x4(-0.022979736, -0.02079773, -0.1430664, -0.1529541, -0.085998535, -0.13061523, 0.17248535, 0.31396484, -0.18273926, -0.03253174, 0.001909256, 0.13952637, -0.32128906, -0.039154053, -0.044281006, 0.22949219);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
					w = real4x4(-0.07922363, -0.1295166, 0.04638672, 0.1060791, -0.06137085, -0.16589355, 0.077697754, 0.03189087, -0.015289307, -0.03137207, -0.01361084, 0.20361328, -0.05822754, -0.048980713, 0.124694824, -0.027893066);
					sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
					w = real4x4(0.030792236, -0.090270996, -0.101379395, -0.15246582, -0.050872803, 0.092163086, 0.050201416, -0.11517334, -0.044921875, -0.0073051453, -0.0848999, -0.18493652, -0.06903076, 0.06719971, -0.025970459, -0.06842041);
					sum0_3 = mac2(sum0_3, w[0], w[2], x2_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_1);
				}
				{
					// Column 2 of the kernel, over input channels 0 to 7.
					int top = corner + 74;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(-0.088134766, -0.0033283234, -0.072265625, -0.12670898, 0.01953125, -0.03112793, 0.02180481, -0.1328125, -0.0005879402, -0.060424805, 0.16552734, -0.07714844, 0.023132324, 0.18054199, -0.059051514, -0.15820312);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(-0.14074707, -0.091796875, 0.056884766, 0.027435303, -0.046966553, 0.0057296753, -0.080200195, -0.10650635, -0.093444824, 0.077697754, 0.016113281, -0.025909424, -0.2163086, 0.04269409, 0.12854004, 0.02041626);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					w = real4x4(-0.060333252, 0.07373047, -0.03086853, 0.07800293, -0.017425537, -0.011962891, 0.06994629, -0.021331787, -0.11468506, 0.09399414, -0.09741211, 0.06915283, 0.042755127, -0.11730957, 0.12646484, -0.043792725);
					sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
					w = real4x4(-0.08416748, -0.058288574, -0.1920166, -0.078125, -0.07006836, 0.0073242188, -0.027359009, 0.1628418, 0.036895752, 0.2644043, 0.025314331, -0.080078125, -0.123413086, -0.0050735474, -0.051879883, -0.074401855);
					sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
					w = real4x4(-0.2409668, -0.0692749, 0.3881836, -0.2064209, 0.010047913, -0.20507812, -0.14953613, -0.0256958, -0.28051758, 0.095703125, -0.2232666, 0.125, 0.059020996, 0.12011719, -0.2175293, -0.1071167);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(-0.123168945, -0.2154541, -0.0019311905, 0.031036377, -0.026016235, 0.13696289, -0.0054626465, -0.047454834, -0.09979248, 0.10845947, 0.10864258, 0.022537231, -0.015701294, 0.15905762, -0.107543945, 0.07965088);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					w = real4x4(-0.04336548, -0.033966064, 0.20629883, -0.11975098, -0.03842163, 0.06719971, 0.036376953, 0.2734375, 0.024398804, 0.09741211, -0.064086914, -0.066345215, 0.0058288574, -0.18029785, 0.06964111, 0.062438965);
					sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
					w = real4x4(0.11035156, -0.027404785, 0.09350586, 0.20092773, 0.01663208, 0.068237305, -0.11645508, -0.14257812, 0.02053833, 0.10461426, 0.017593384, -0.03173828, 0.12225342, 0.08013916, -0.04336548, -0.009529114);
					sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
					w = real4x4(-0.041137695, -0.012779236, -0.10687256, 0.10650635, 0.017349243, 0.11639404, 0.076049805, -0.13574219, 0.0061416626, -0.17053223, -0.23181152, -0.11071777, -0.010673523, 0.14990234, 0.14074707, -0.028457642);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					w = real4x4(-0.029190063, 0.03274536, 0.08203125, 0.04348755, -0.22607422, -0.016616821, -0.09503174, -0.049316406, -0.05480957, 0.05706787, 0.113708496, 0.010444641, -0.10021973, 0.18383789, -0.061553955, 0.043060303);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					w = real4x4(-0.07751465, -0.06225586, -0.097229004, -0.077819824, -0.05142212, 0.017196655, 0.08831787, -0.05822754, -0.019470215, -0.0049743652, -0.101379395, 0.12780762, 0.02949524, 0.28564453, 0.064941406, -0.046142578);
					sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
					w = real4x4(0.040893555, 0.11639404, -0.054534912, 0.09100342, -0.09436035, -0.18115234, -0.024673462, -0.013366699, -0.02508545, 0.10321045, 0.011375427, -0.13000488, -0.020706177, -0.009902954, -0.123535156, 0.12017822);
					sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(0.018966675, -0.080322266, -0.080444336, -0.00029444695, 0.07757568, -0.045043945, 0.046203613, -0.06762695, -0.036956787, 0.06604004, -0.021850586, -0.053009033, -0.021942139, -0.07531738, 0.002325058, -0.30004883);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					w = real4x4(0.038604736, 0.15368652, 0.040771484, -0.08581543, -0.28100586, -0.042663574, -0.0055770874, 0.08428955, -0.058044434, -0.012435913, -0.03945923, 0.04837036, 0.0129852295, -0.057403564, -0.06707764, 0.18103027);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					w = real4x4(-0.0036697388, -0.12475586, -0.023086548, 0.04006958, -0.049072266, -0.014541626, 0.040283203, -0.031311035, -0.009552002, -0.0037956238, 0.02645874, 0.1550293, 0.038879395, 0.04095459, -0.06695557, -0.1270752);
					sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
					w = real4x4(-0.03074646, -0.014167786, 0.058380127, -0.1071167, 0.105651855, 0.069885254, 0.006793976, -0.054107666, -0.03933716, -0.056274414, -0.024383545, -0.01689148, -0.0970459, -0.10015869, -0.040802002, -0.18103027);
					sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
					w = real4x4(0.04324341, -0.076293945, -0.09637451, -0.051940918, 0.06793213, 0.015396118, -0.026657104, 0.080444336, -0.06097412, 0.01663208, 0.04736328, -0.111206055, 0.020401001, 0.036010742, 0.014541626, -0.05444336);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					w = real4x4(-0.015403748, -0.37548828, 0.01335907, 0.020385742, 0.0121154785, 0.022506714, -0.06958008, 0.03543091, -0.10595703, -0.17456055, 0.015541077, 0.17480469, 0.11187744, 0.016174316, 0.009628296, 0.16064453);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					w = real4x4(-0.009170532, -0.06536865, 0.019241333, 0.005115509, -0.028137207, -0.2421875, 0.025360107, 0.033203125, 0.033416748, 0.04537964, 0.004737854, -0.03378296, 0.021530151, 0.052856445, 0.025665283, 0.0049552917);
					sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
					w = real4x4(-0.06402588, -0.13867188, -0.017684937, -0.09112549, 0.024917603, 0.19799805, -0.043548584, 0.055999756, -0.04006958, -0.059753418, -0.17077637, -0.19421387, 0.015586853, 0.015670776, 0.12414551, 0.052734375);
					sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
					w = real4x4(0.04949951, -0.085876465, 0.03466797, 0.061340332, -0.030136108, -0.15844727, -0.00090646744, -0.024993896, -0.059814453, -0.018157959, -0.011726379, 0.105895996, -0.017120361, -0.072021484, -0.030838013, -0.265625);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					w = real4x4(0.0068244934, -0.06951904, 0.0030269623, -0.08911133, -0.004371643, -0.12597656, 0.039398193, 0.018554688, -0.012802124, -0.015930176, -0.08380127, 0.15307617, -0.11187744, -0.0056991577, 0.0063934326, 0.1706543);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
					w = real4x4(-0.06829834, -0.1538086, -0.021316528, 0.082458496, -0.0018205643, 0.037963867, 0.11004639, -0.021820068, -0.05734253, -0.038085938, 0.004737854, 0.06945801, -0.0368042, 0.11254883, -0.011024475, -0.0158844);
					sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
					w = real4x4(0.055603027, -0.19580078, -0.0065078735, 0.03488159, 0.050994873, 0.022644043, -0.04888916, -0.089660645, -0.007118225, 0.048858643, -0.046051025, -0.049316406, 0.0058174133, -0.09375, -0.025390625, -0.018447876);
					sum0_3 = mac2(sum0_3, w[0], w[2], x2_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_1);
				}
				{
					// Column 0 of the kernel, over input channels 8 to 15.
					int top = corner + 1;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(-0.018798828, 0.08905029, -0.101379395, 0.04925537, -0.0096588135, 0.007980347, 0.0013599396, 0.004146576, 0.17797852, -0.008956909, 0.11553955, 0.043518066, -0.0066719055, -0.064819336, 0.06439209, -0.26757812);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(-0.031982422, -0.13330078, -0.06512451, 0.043304443, -0.24133301, 0.010215759, 0.11755371, -0.043670654, 0.21105957, 0.11077881, -0.0020999908, -0.050201416, -0.043640137, -0.014656067, 0.0070762634, 0.01979065);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					w = real4x4(-0.011665344, -0.07531738, -0.107421875, -0.0009717941, 0.00015771389, -0.026611328, 0.009384155, -0.02029419, -0.033813477, 0.041229248, -0.004917145, -0.030883789, -0.21911621, -0.0022888184, -0.10644531, -0.042663574);
					sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
					w = real4x4(-0.06896973, -0.09576416, -0.022857666, 0.042419434, -0.033325195, -0.055358887, 0.10296631, -0.0012083054, 0.15063477, -0.015090942, -0.025161743, -0.034057617, 0.046325684, -0.005088806, -0.034301758, 0.021835327);
					sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
					w = real4x4(-0.13134766, 0.03125, 0.2692871, -0.045074463, 0.07348633, -0.020233154, 0.123168945, -0.014190674, 0.04714966, 0.05441284, -0.028869629, 0.10882568, 0.2277832, 0.17858887, 0.043426514, -0.0053901672);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(-0.028259277, -0.1282959, -0.032440186, -0.019470215, -0.08190918, 0.011962891, 0.07220459, 0.028152466, 0.0826416, -0.018051147, -0.00699234, 0.09857178, -0.0068359375, -0.06585693, 0.009017944, -0.027740479);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					w = real4x4(-0.044311523, 0.013748169, -0.15979004, 0.084106445, 0.015312195, -0.0013484955, -0.018585205, -0.000910759, -0.07281494, -0.03555298, -0.033203125, 0.036590576, 0.08874512, 0.022125244, 0.082214355, -0.048461914);
					sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
					w = real4x4(-0.07537842, -0.07574463, 0.21484375, 0.04510498, -0.008964539, -0.057739258, 0.19042969, 0.04559326, 0.07775879, -0.023590088, -0.0016088486, 0.0041236877, -0.3791504, 0.04876709, -0.038879395, 0.06021118);
					sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
					w = real4x4(0.08959961, 0.06530762, 0.17712402, -0.042877197, 0.061706543, -0.021820068, -0.12719727, 0.026245117, -0.19958496, 0.03878784, -0.050994873, -0.072143555, 0.011390686, 0.107788086, 0.015342712, -0.09838867);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					w = real4x4(0.008155823, 0.08935547, -0.051116943, 0.053619385, -0.25341797, -0.08312988, -0.06896973, -0.025131226, 0.010368347, 0.05532837, -0.041046143, -0.11413574, -0.09375, -0.016830444, 0.022476196, -0.027755737);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					w = real4x4(0.09411621, -0.10119629, -0.16479492, -0.023498535, -0.048461914, 0.072021484, -0.03326416, 0.0016107559, -0.007545471, 0.026565552, 0.021881104, 0.031097412, -0.097473145, 0.0038280487, 0.020339966, -0.06298828);
					sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
					w = real4x4(-0.0020637512, 0.039093018, -0.026824951, 0.12426758, -0.07574463, -0.048461914, 0.13195801, -0.08227539, 0.19506836, 0.016662598, -0.016830444, -0.0058059692, -0.05709839, -0.018951416, -0.025512695, -0.07171631);
					sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(-0.17041016, 0.017807007, 0.04714966, 0.010848999, -0.07196045, -0.054901123, -0.068847656, 0.013442993, 0.07354736, -0.04837036, -0.23181152, -0.03656006, 0.07470703, -0.027359009, -0.12072754, -0.033447266);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					w = real4x4(-0.111816406, -0.06060791, -0.08087158, -0.0074920654, 0.019226074, -0.03717041, -0.052520752, 0.057739258, -0.022705078, 0.049438477, 0.059539795, 0.08642578, -0.11743164, -0.008956909, -0.042785645, 0.011474609);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					w = real4x4(-0.0413208, 0.07128906, -0.0124435425, 0.18640137, 0.099975586, -0.011543274, 0.066223145, -0.0050811768, 0.07775879, 0.09033203, -0.005836487, 0.32495117, 0.033172607, -0.015701294, 0.10760498, 0.008804321);
					sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
					w = real4x4(0.16601562, -0.049560547, 0.006816864, 0.051849365, -0.009963989, 0.006916046, 0.037353516, 0.029586792, 0.027679443, -0.030822754, 0.079711914, -0.018951416, -0.07409668, 0.021362305, -0.013801575, -0.021835327);
					sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
					w = real4x4(-0.005882263, 0.029022217, 0.035186768, 0.1538086, -0.022232056, -0.15917969, 0.0038986206, -0.16748047, 0.13757324, -0.16003418, -0.43701172, 0.033172607, 0.046661377, 0.068359375, -0.044891357, -0.05633545);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					w = real4x4(-0.078186035, -0.13891602, 0.04208374, -0.05340576, 0.26879883, -0.038391113, -0.025512695, -0.067993164, 0.081970215, -0.0036315918, 0.11425781, -0.004131317, 0.08477783, 0.14196777, 0.034576416, -0.04989624);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					w = real4x4(-0.0579834, 0.06951904, -0.025238037, 0.18066406, -0.047790527, 0.024154663, 0.040893555, 0.03543091, -0.046722412, 0.08068848, 0.010665894, 0.05606079, -0.15612793, 0.068847656, 0.12939453, 0.009803772);
					sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
					w = real4x4(-0.029159546, 0.07714844, 0.015449524, 0.0053138733, 0.11437988, -0.025009155, 0.09063721, 0.15039062, -0.012763977, 0.09857178, -0.006187439, 0.003921509, -0.076293945, -0.0075950623, 0.00018048286, 0.016220093);
					sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
					w = real4x4(0.05130005, 0.01586914, -0.057281494, -0.036132812, 0.14416504, -0.059570312, 0.109558105, -0.010154724, 0.15478516, 0.00048661232, -0.31420898, 0.03933716, -0.06414795, -0.023620605, -0.099243164, -0.06512451);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					w = real4x4(-0.020309448, -0.08129883, -0.012039185, -0.0022411346, -0.19226074, 0.011726379, 0.019973755, -0.14343262, 0.04537964, -0.0758667, 0.08087158, -0.028167725, -0.122924805, 0.007926941, -0.13464355, -0.037597656);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
					w = real4x4(0.04446411, -0.046295166, -0.006275177, 0.27075195, -0.033935547, 0.049468994, 0.074157715, -0.049713135, -0.11706543, -0.017623901, -0.038482666, -0.00037169456, -0.13024902, 0.007873535, 0.03050232, -0.024963379);
					sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
					w = real4x4(0.007911682, -0.050354004, -0.0025196075, -0.109191895, -0.04824829, -0.00592041, 0.05429077, -0.0053367615, -0.045532227, 0.043762207, -0.118896484, 0.012283325, -0.039276123, -0.045654297, 0.02381897, -0.06384277);
					sum0_3 = mac2(sum0_3, w[0], w[2], x2_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_1);
				}
				{
					// Column 1 of the kernel, over input channels 8 to 15.
					int top = corner + 38;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(-0.17102051, -0.0690918, 0.122924805, 0.097717285, 0.05319214, 0.11407471, -0.021087646, -0.031951904, -0.15100098, 0.018005371, -0.03353882, 0.019180298, 0.064819336, -0.008148193, -0.006450653, 0.059448242);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(-0.1048584, 0.20581055, 0.05166626, 0.029830933, -0.0519104, 0.02885437, 0.050476074, -0.012680054, 0.031433105, 0.038269043, 0.06829834, 0.14257812, -0.16271973, -0.018676758, 0.07244873, 0.034729004);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					w = real4x4(0.09246826, 0.008102417, 0.12609863, -0.088378906, -0.010620117, -0.008148193, -0.32080078, 0.008598328, 0.027435303, -0.043060303, -0.022109985, 0.07647705, 0.048675537, -0.0040893555, 0.18774414, 0.04699707);
					sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
					w = real4x4(-0.011329651, -0.14355469, 0.20471191, 0.074035645, -0.021469116, 0.06890869, -0.06756592, -0.030639648, 0.05041504, -0.023452759, -0.08868408, -0.05429077, -0.17602539, -0.0069122314, -0.012413025, -0.023635864);
					sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
					w = real4x4(-0.0970459, 0.06085205, 1.1757812, 0.1373291, 0.07543945, 0.034240723, 0.07409668, 0.20446777, -0.22473145, 0.0067329407, 0.76123047, -0.25024414, 0.09069824, 0.2800293, -0.06756592, 1.8144531);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(0.012145996, 0.013969421, 0.09576416, 0.15991211, -0.062042236, -0.039764404, -0.13806152, -0.009407043, -0.39208984, 0.107055664, 0.042541504, -0.19091797, 0.019744873, 0.010032654, 0.072265625, 0.044891357);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					w = real4x4(0.13134766, 0.26513672, 1.5371094, 1.1318359, 0.07824707, 0.076293945, 0.18493652, 0.035247803, 0.058044434, -0.046936035, 0.050079346, 0.04196167, 0.008460999, -0.023925781, -0.14916992, 0.24084473);
					sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
					w = real4x4(0.10192871, -0.1763916, -0.17687988, -0.07366943, 0.0023841858, 0.13806152, -0.4194336, 0.045318604, 0.06536865, 0.011993408, -0.060546875, -0.12670898, 0.052581787, -0.061187744, -0.03186035, -0.0042877197);
					sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
					w = real4x4(-0.06011963, -0.111328125, 0.9580078, -0.03540039, 0.12756348, -0.22583008, 0.16113281, -0.0012779236, 0.2130127, -0.07867432, -0.09869385, 0.08691406, -0.3059082, -0.31884766, 0.055023193, 0.578125);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					w = real4x4(-0.05807495, -0.13330078, 0.028442383, 0.040802002, 0.02128601, -0.09210205, 0.028213501, -0.0005674362, -0.15405273, 0.05078125, 0.00907135, -0.11437988, 0.22094727, -0.09246826, -0.07366943, 0.03250122);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					w = real4x4(-0.11468506, -0.14196777, -0.09210205, 0.015151978, -0.064086914, -0.06286621, 0.07055664, 0.01966858, 0.14416504, 0.09790039, -0.01612854, 0.055999756, -0.16052246, 0.08874512, -0.020339966, -0.05581665);
					sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
					w = real4x4(0.019958496, 0.040405273, 0.027313232, -0.066101074, 0.021972656, 0.060913086, 0.12347412, 0.06414795, 0.034088135, -0.07684326, -0.10632324, -0.024993896, 0.08453369, -0.04373169, -0.014579773, -0.0692749);
					sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(-0.19360352, -0.04788208, 0.6713867, -0.10632324, 0.1895752, -0.014312744, 0.081604004, 0.10021973, -0.045074463, -0.0045166016, 0.53515625, -0.028396606, -0.24523926, 0.118774414, -0.30664062, -0.0009975433);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					w = real4x4(-0.08215332, -0.06585693, 0.055877686, -0.009788513, -0.14196777, -0.044952393, 0.12121582, -0.022872925, -0.061798096, -0.17370605, 0.17956543, 0.038848877, -0.07513428, 0.05996704, 0.14685059, 0.06298828);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					w = real4x4(-0.054534912, 0.04714966, 0.17248535, 0.14160156, -0.17089844, -0.01828003, 0.057037354, 0.087524414, -0.029434204, 0.0032444, 0.22021484, 0.18933105, -0.016616821, -0.019500732, 0.14245605, 0.026611328);
					sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
					w = real4x4(0.15979004, -0.01576233, -0.101867676, -0.040527344, -0.17944336, -0.09881592, -0.1394043, -0.021606445, 0.1809082, -0.05883789, -0.045043945, -0.036346436, -0.06982422, 0.07531738, 0.0048713684, -0.054351807);
					sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
					w = real4x4(-0.21435547, -0.15429688, 1.2207031, -0.20739746, -0.2397461, -0.21472168, 0.09472656, 0.91064453, -0.05722046, 0.03640747, 0.17016602, 0.29858398, -0.06665039, -0.059631348, -0.0048828125, 1.1513672);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					w = real4x4(-0.034484863, -0.119018555, -0.03466797, 0.0259552, -0.20544434, -0.034576416, -0.16564941, 0.0035514832, -0.09503174, 0.02116394, 0.17163086, 0.044769287, 0.25756836, -0.041900635, 0.09686279, 0.06359863);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					w = real4x4(-0.33398438, -0.029525757, 0.21386719, -0.028442383, -0.14819336, 0.044891357, -0.21057129, 0.08428955, -0.003042221, -0.11364746, -0.04534912, -0.007621765, -0.04449463, 0.12207031, 0.046417236, 0.009757996);
					sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
					w = real4x4(0.3154297, -0.0006804466, 0.11828613, 0.45922852, -0.27001953, 0.08782959, -0.045440674, -0.095214844, 0.31567383, 0.12939453, -0.103759766, -0.10644531, -0.15783691, 0.027404785, -0.19812012, 0.061706543);
					sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
					w = real4x4(-0.22094727, -0.0209198, -0.068725586, 0.04763794, -0.03338623, -0.21179199, -0.09991455, 0.19995117, -0.13891602, -0.03488159, -0.20751953, -0.003250122, 0.2130127, -0.13464355, -0.13793945, -0.025131226);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					w = real4x4(-0.0062828064, -0.40551758, 0.10772705, 0.09020996, -0.06506348, -0.008804321, 0.0031356812, 0.0035438538, 0.015777588, -0.017318726, 0.0791626, -0.028503418, 0.03378296, 0.008720398, -0.0017795563, 0.039520264);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
					w = real4x4(0.1451416, -0.058044434, 0.029388428, 0.045654297, -0.106933594, 0.1194458, 0.005378723, 0.014846802, -0.09814453, -0.076660156, 0.004180908, 0.048431396, -0.22692871, -0.34887695, 0.20812988, -0.08081055);
					sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
					w = real4x4(-0.084106445, -0.16540527, -0.047821045, 0.003534317, -0.0011672974, -0.010597229, -0.09613037, -0.13134766, 0.05795288, -0.004600525, -0.0017442703, -0.122924805, -0.061798096, 0.037078857, 0.03289795, 0.026138306);
					sum0_3 = mac2(sum0_3, w[0], w[2], x2_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_1);
				}
				{
					// Column 2 of the kernel, over input channels 8 to 15.
					int top = corner + 75;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(0.06866455, 0.059753418, -0.12054443, -0.06524658, 0.020568848, -0.076049805, -0.0982666, 0.042877197, 0.12219238, -0.0021133423, -0.0031490326, -0.089904785, -0.030914307, -0.17541504, 0.07678223, -0.22460938);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(0.11053467, -0.072387695, -0.11590576, 0.0063552856, -0.025161743, -0.1217041, -0.014457703, 0.011192322, 0.08898926, 0.113708496, 0.022094727, -0.0715332, 0.08520508, -0.03149414, -0.039733887, -0.0035762787);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					w = real4x4(0.032348633, -0.028900146, -0.066589355, -0.06365967, -0.043701172, -0.09448242, 0.07879639, -0.0054016113, -0.17541504, -0.00030851364, 0.0031433105, 0.03527832, 0.027664185, -0.018173218, 0.033233643, 0.04574585);
					sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
					w = real4x4(-0.07397461, -0.026733398, 0.12719727, 0.08337402, -0.05621338, -0.13989258, 0.06951904, 0.0051612854, -0.048217773, 0.04660034, 0.02003479, -0.046020508, 0.22192383, 0.025970459, -0.14819336, 0.009246826);
					sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
					w = real4x4(-0.15002441, 0.06939697, -0.009384155, 0.10479736, -0.057403564, -0.064575195, -0.10369873, -0.0034561157, 0.124694824, -0.018173218, 0.46557617, 0.03842163, 0.017913818, 0.11102295, -0.066467285, 0.50927734);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(-0.004234314, -0.015563965, -0.06149292, 0.037231445, -0.25805664, -0.1348877, 0.0011377335, 0.021774292, 0.13122559, -0.009002686, -0.056793213, -0.060638428, -0.08728027, 0.022872925, 0.23730469, -0.014305115);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					w = real4x4(0.10656738, 0.117126465, 0.19641113, -0.018875122, 0.10064697, -0.0129776, -0.09692383, 0.032043457, -0.16235352, 0.010040283, 0.08087158, 0.06738281, 0.072753906, -0.09680176, 0.19677734, 0.37768555);
					sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
					w = real4x4(-0.015075684, 0.08947754, 0.05206299, -0.09741211, -0.103515625, 0.02949524, -0.034240723, 0.18798828, 0.0152282715, 0.07531738, 0.06896973, -0.14147949, 0.14575195, 0.020187378, -0.13623047, 0.03555298);
					sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
					w = real4x4(-0.3088379, -0.0748291, -0.23425293, 0.099853516, -0.068359375, -0.0647583, 0.076660156, -0.05130005, 0.13085938, 0.026168823, 0.12670898, 0.07373047, -0.07849121, 0.09631348, 0.04257202, 0.041137695);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					w = real4x4(-0.11315918, 0.024597168, -0.01386261, 0.041046143, 0.06793213, -0.10662842, 0.10467529, 0.024002075, 0.19116211, -0.26733398, 0.041900635, 0.14855957, 0.012649536, 0.05596924, 0.078430176, 0.092041016);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					w = real4x4(0.15258789, -0.07684326, -0.058532715, -0.121520996, 0.013702393, 0.25634766, -0.046844482, 0.0023384094, 0.30932617, -0.07080078, -0.00071525574, -0.08270264, 0.1149292, -0.14782715, 0.22546387, -0.057434082);
					sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
					w = real4x4(-0.051086426, 0.05819702, -0.11364746, -0.18188477, -0.07165527, 0.06542969, 0.013931274, 0.09234619, 0.037506104, -0.0044174194, 0.039489746, -0.09503174, 0.09350586, -0.01777649, -0.0814209, -0.123535156);
					sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(-0.32983398, 0.08459473, 0.17114258, -0.053466797, -0.019256592, -0.16723633, 0.030715942, -0.066467285, 0.028503418, -0.0871582, -0.015930176, -0.06958008, 0.039733887, -0.09637451, -0.03326416, -0.04321289);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					w = real4x4(-0.10430908, -0.09753418, -0.09490967, -0.06188965, 0.0070228577, 0.037597656, -0.048187256, -0.046691895, -0.040985107, -0.075805664, 0.14245605, 0.0035552979, -0.2854004, -0.002664566, 0.045837402, -0.0029315948);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					w = real4x4(-0.07232666, 0.076293945, 0.22302246, 0.13293457, -0.15734863, 0.040039062, 0.0435791, 0.04156494, 0.18078613, 0.08843994, 0.04714966, -0.0635376, -0.07550049, -0.03253174, 0.07775879, -0.022644043);
					sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
					w = real4x4(0.06964111, -0.022598267, -0.026168823, 0.06060791, -0.27612305, -0.04031372, -0.061767578, 0.012519836, -0.03378296, -0.0770874, -0.12420654, 0.098083496, 0.1619873, 0.019470215, 0.12536621, -0.023101807);
					sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
					w = real4x4(-0.33520508, -0.010505676, 0.18310547, 0.006374359, -0.008171082, -0.12573242, -0.10064697, 0.35473633, 0.16809082, -0.11315918, -0.119628906, 0.09716797, -0.025466919, 0.04434204, -0.061187744, 0.30688477);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					w = real4x4(-0.20874023, 0.061950684, -0.078430176, 0.1060791, -0.3232422, -0.18603516, 0.22045898, 0.0031166077, 0.05227661, 0.07122803, 0.13366699, 0.06311035, -0.13330078, -0.013175964, -0.057556152, -0.023376465);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					w = real4x4(-0.09289551, 0.030792236, 0.24475098, 0.044158936, -0.034118652, 0.047027588, -0.08343506, 0.18444824, 0.051849365, 0.09625244, -0.119506836, 0.3239746, 0.20275879, 0.13623047, 0.1385498, 0.12164307);
					sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
					w = real4x4(0.00031352043, 0.26220703, 0.11505127, 0.0048179626, 0.0055732727, -0.02180481, -0.011016846, 0.18652344, -0.020370483, -0.018707275, 0.048950195, -0.08190918, 0.25683594, -0.048706055, -0.1237793, -0.0073394775);
					sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
					w = real4x4(0.08685303, 0.03857422, 0.041748047, 0.0033740997, 0.030807495, -0.0032920837, 0.06677246, -0.008018494, 0.12683105, 0.085510254, -0.27319336, 0.03375244, 0.036224365, 0.09576416, -0.107421875, 0.23168945);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					w = real4x4(-0.0063476562, -0.19140625, 0.08239746, -0.0051116943, 0.105407715, -0.02999878, -0.03805542, 0.016311646, -0.055358887, -0.14831543, -0.008796692, 0.03186035, 0.25219727, -0.016113281, 0.003686905, 0.026245117);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
					w = real4x4(-0.13427734, -0.027297974, 0.048736572, 0.014335632, -0.055908203, -0.06048584, -0.03692627, -0.035614014, -0.15722656, 0.0026607513, -0.0947876, 0.15490723, 0.07232666, 0.25024414, 0.078063965, -0.050689697);
					sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
					w = real4x4(0.072387695, -0.049224854, -0.107666016, -0.04055786, 0.103149414, 0.006839752, 0.038635254, 0.07122803, 0.033172607, -0.061676025, -0.09008789, -0.030639648, 0.06964111, -0.048950195, 0.11627197, -0.16381836);
					sum0_3 = mac2(sum0_3, w[0], w[2], x2_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_1);
				}
			}
			sum0_0 += crossed0_0.yxwz;
			sum0_1 += crossed0_1.yxwz;
			sum0_2 += crossed0_2.yxwz;
			sum0_3 += crossed0_3.yxwz;
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			real4 constant0_0 = real4(0.9116211, 0.15563965, -0.012390137, 0.1348877);
			real4 constant0_1 = real4(0.25976562, 0.64990234, 0.02558899, 0.28833008);
			real4 constant0_2 = real4(0.23547363, 0.26513672, 0.39526367, -0.049865723);
			real4 constant0_3 = real4(0.34692383, 0.25512695, 0.18811035, 0.38842773);
			int top = cell_at(offset) + group * 2;
			real4 y0_0 = real4(sum0_0);
			y0_0 = y0_0 + constant0_0;
			y0_0 = clamp(y0_0, real4(0.0), real4(1.0));
			real4 y0_1 = real4(sum0_1);
			y0_1 = y0_1 + constant0_1;
			y0_1 = clamp(y0_1, real4(0.0), real4(1.0));
			real4 y0_2 = real4(sum0_2);
			y0_2 = y0_2 + constant0_2;
			y0_2 = clamp(y0_2, real4(0.0), real4(1.0));
			real4 y0_3 = real4(sum0_3);
			y0_3 = y0_3 + constant0_3;
			y0_3 = clamp(y0_3, real4(0.0), real4(1.0));
			set_cell(top, uvec4(narrow(real_for_half(y0_0)), narrow(real_for_half(y0_1))));
			set_cell(top + 1, uvec4(narrow(real_for_half(y0_2)), narrow(real_for_half(y0_3))));
		}
	}

	// Saved for a later pass
	barrier();
	for (int n = 0; n < 1; n++) {
		int i = thread + n * 256;
		if (i < 256) {
			int square = i >> 2;
			ivec2 offset = ivec2(square & 7, square >> 3) * 2 + (ivec2(i, i >> 1) & ivec2(1));
			ivec2 pixel = origin + offset;
			if (inside(pixel)) {
				uvec4 out0 = cell(cell_at(offset));
				write_plane(0, pixel, size, out0.xy);
				write_plane(1, pixel, size, out0.zw);
				uvec4 out1 = cell(cell_at(offset) + 1);
				write_plane(2, pixel, size, out1.xy);
				write_plane(3, pixel, size, out1.zw);
			}
		}
	}
}

//!DESC small-chroma fp16: pass 3 of 5
//!HOOK CHROMA
//!BIND up811c9dc5_pass2
//!SAVE up811c9dc5_pass3
//!COMPUTE 32 16 128 1
//!WIDTH CHROMA.w 1 + 2 * 2 / 0.45 -
//!HEIGHT CHROMA.h 1 + 1 * 2 / 0.45 -
//!COMPONENTS 4
//!WHEN up811c9dc5_runs.w 1 >
// Mesa's OpenGL refuses an extension line here, so OpenGL computes in fp32. A libplacebo that is
// built with glslang alone does not define VULKAN.
#if (defined(VULKAN) || defined(GL_EXT_spirv_intrinsics)) && defined(GL_EXT_shader_explicit_arithmetic_types_float16)
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : enable
#define real4 f16vec4
#define real4x4 f16mat4
#define widen(words) f16vec4(unpackFloat2x16((words).x), unpackFloat2x16((words).y))
#define widen_swapped(words) widen(words >> 16 | words << 16)
uvec2 narrow(real4 v) { return uvec2(packFloat2x16(v.xy), packFloat2x16(v.zw)); }
// Direct3D may compute these halves in fp32. Adding what narrow cuts off makes it round.
real4 real_for_half(real4 v) { return v + (v - widen(narrow(v))); }
#else
#define real4 vec4
#define real4x4 mat4
#define widen(words) vec4(unpackHalf2x16((words).x), unpackHalf2x16((words).y))
#define widen_swapped(words) widen(words).yxwz
uvec2 narrow(real4 v) { return uvec2(packHalf2x16(v.xy), packHalf2x16(v.zw)); }
#define real_for_half(v) nearest_half(v)
#endif

#if defined(VULKAN) || defined(GL_EXT_spirv_intrinsics)
#extension GL_EXT_control_flow_attributes : enable
#define ROLLED [[dont_unroll]]
#define UNROLLED [[unroll]]
#else
#define ROLLED
#define UNROLLED
#endif
#define float2 vec2
#define float3 vec3
#define float4 vec4
// GPUs may cut off what a float has beyond a half's precision, and that adds up over the layers.
#define nearest_half(v) uintBitsToFloat((floatBitsToUint(v) + 0x1000u) & 0xFFFFE000u)
#define float_for_half(v) nearest_half(v)
#define inside(pixel) (all(greaterThanEqual(pixel, ivec2(0))) && all(lessThan(pixel, size)))
// Signed / and % take a dozen instructions. These are exact for the small counts within a tile.
#define quotient(i, n) ((i) * ((1 << 22) / (n) + 1) >> 22)
#define remainder(i, n) ((i) - quotient(i, n) * (n))

// A workgroup keeps 16x16 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 18x18 pixels, whose border goes stale as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared uvec4 tile[666];
// The casts cost nothing. Without them, Direct3D compiles a load for each use, which is slow.
#define cell(i) uvec4(ivec4(tile[i]))
#define cell_word(i, word) tile[i][word]
void set_cell(int i, uvec4 value) { tile[i] = value; }
int cell_at(ivec2 offset) { return (offset.x + 1) * 37 + (offset.y + 1) * 2; }

// Column d of w weighs input (output ^ d): a broadcast would halve the rate on some GPUs.
#define mac(sum, w, v, swapped) fma(w[3], swapped.zwxy, fma(w[2], v.zwxy, fma(w[1], swapped, fma(w[0], v, sum))))
// With two sums, the odd columns go into a second one, whose pairs of outputs are swapped.
#define mac2(sum, a, b, v) fma(b, v.zwxy, fma(a, v, sum))

void write_plane(int plane, ivec2 pixel, ivec2 size, uvec2 words) {
	imageStore(out_image, pixel + size * ivec2(plane % 2, plane / 2), vec4(widen(words)));
}
uvec2 read_1(int plane, ivec2 pixel, ivec2 size) {
	vec4 v = texelFetch(up811c9dc5_pass2_raw, pixel + size * ivec2(plane % 4, plane / 4), 0);
	return narrow(real4(v));
}

void hook() {
	int thread = int(gl_LocalInvocationIndex);
	ivec2 size = imageSize(out_image) / ivec2(2, 1);
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(16, 16);

	// gates: 3x3 convolution, 16 to 8 channels, in fp16
	// Load layers[2] into the tile.
	UNROLLED for (int n = 0; n < 3; n++) {
		int i = min(thread + n * 128, 323);
		int square = i >> 2;
		ivec2 offset = ivec2(remainder(square, 9), quotient(square, 9)) * 2 + (ivec2(i, i >> 1) & ivec2(1)) - 1;
		ivec2 pixel = origin + offset;
		ivec2 nearest = clamp(pixel, ivec2(0), size - 1);
		set_cell(cell_at(offset), uvec4(read_1(2 * 0, nearest, size), read_1(2 * 0 + 1, nearest, size)));
		set_cell(cell_at(offset) + 1, uvec4(read_1(2 * 1, nearest, size), read_1(2 * 1 + 1, nearest, size)));
	}
	{
		// A thread computes 1x2 pixels of 8 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = thread >> 4;
		int group = team >> 3;
		ivec2 offset = ivec2(thread & 15, (team & 7) * 2);
		int corner = cell_at(offset - 1);
		real4 sum0_0 = real4(0);
		real4 sum0_1 = real4(0);
		real4 sum1_0 = real4(0);
		real4 sum1_1 = real4(0);
		{
			real4 crossed0_0 = real4(0);
			real4 crossed0_1 = real4(0);
			real4 crossed1_0 = real4(0);
			real4 crossed1_1 = real4(0);
			barrier();
			if (thread < 128) {
				{
					// Column 0 of the kernel, over input channels 0 to 7.
					int top = corner;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					uvec4 in3 = cell(top + 6);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 x3_0 = widen(in3.xy);
					w = real4x4(0.1274414, -0.013114929, 0.06756592, -0.015617371, 0.031707764, 0.0015211105, -0.013412476, -0.039886475, -0.033325195, 0.111206055, 0.051330566, 0.06994629, 0.0017614365, -0.07659912, 0.39624023, 0.17004395);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(-0.04031372, -0.012687683, -0.0032634735, 0.058563232, 0.017364502, -0.023986816, 0.009681702, -0.03338623, -0.11151123, 0.07720947, 0.03793335, -0.0033893585, 0.0690918, -0.024505615, -0.16345215, 0.10015869);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_0);
					w = real4x4(-0.05731201, 0.12524414, 0.18432617, 0.024627686, 0.08807373, 0.020217896, -0.21228027, 0.14245605, 0.054138184, -0.0070648193, 0.018417358, -0.03164673, 0.32226562, 0.076538086, 0.1763916, -0.0008583069);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(-0.035888672, -0.015640259, -0.021026611, -0.101867676, 0.07904053, -0.105041504, -0.1973877, 0.08343506, -0.25219727, 0.074157715, 0.006980896, -0.028945923, 0.14025879, 0.0736084, 0.15270996, 0.07763672);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_0);
					w = real4x4(0.056915283, 0.20471191, 0.15612793, 0.09295654, -0.008102417, -0.028182983, 0.011009216, 0.09197998, -0.014305115, 0.057800293, 0.1817627, 0.009635925, 0.16357422, -0.031280518, -0.27319336, 0.075927734);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					w = real4x4(0.057922363, 0.075805664, -0.029022217, 0.089782715, 0.047576904, -0.06384277, 0.020492554, 0.046417236, -0.09008789, 0.037353516, 0.09124756, 0.01751709, 0.14001465, 0.025756836, -0.029907227, 0.018463135);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x3_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x3_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 x3_1 = widen(in3.zw);
					w = real4x4(-0.026809692, -0.20349121, -0.03656006, 0.04019165, -0.029541016, -0.4724121, -0.080444336, -0.09967041, -0.01878357, -0.11425781, -0.07952881, -0.25756836, -0.050811768, 0.0635376, -0.045684814, 0.17150879);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(0.03173828, -0.08477783, 0.012382507, -0.022659302, -0.0065460205, 0.01878357, 0.017868042, -0.057037354, 0.040161133, -0.019302368, -0.031433105, 0.34057617, -0.0440979, 0.04437256, 0.03225708, -0.14855957);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_1);
					w = real4x4(-0.056671143, 0.07989502, -0.04647827, -0.0871582, -0.049987793, 0.94873047, 0.0042152405, -0.12432861, -0.022918701, -0.0670166, 0.042297363, 0.02268982, -0.056915283, -0.11755371, -0.10723877, -0.011253357);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(0.0715332, 0.105895996, -0.008590698, 0.1508789, -0.06567383, -0.036621094, 0.020812988, -0.12182617, 0.04019165, -0.01751709, 0.03466797, -1.0644531, -0.034423828, 0.05230713, 0.04284668, 0.29956055);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_1);
					w = real4x4(0.0072631836, -0.093688965, 0.02444458, -0.02154541, 0.1083374, -0.3642578, 0.08856201, -0.085876465, 0.0178833, -0.0736084, -0.14733887, 0.5751953, -0.09436035, 0.051513672, 0.022033691, -0.0039405823);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
					w = real4x4(-0.043670654, 0.02571106, 0.01146698, -0.11395264, 0.038269043, -0.011459351, -0.015914917, 0.0061912537, 0.032409668, -0.038909912, -0.011375427, 1.0263672, -0.044708252, 0.057647705, -0.068481445, -0.09454346);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x3_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x3_1);
				}
				{
					// Column 1 of the kernel, over input channels 0 to 7.
					int top = corner + 37;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					uvec4 in3 = cell(top + 6);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 x3_0 = widen(in3.xy);
					w = real4x4(-0.21679688, -0.099609375, 0.06427002, -0.006462097, -0.04244995, -0.17687988, 0.024993896, -0.006717682, -0.19372559, 0.16992188, 0.22241211, -0.15161133, 0.27319336, -0.09460449, -0.29174805, 0.11248779);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(-0.0058135986, -0.08459473, 0.58447266, 0.04928589, -0.03390503, -0.0053634644, 0.0592041, -0.015182495, 0.0008468628, 0.17041016, 0.024505615, 0.13623047, 0.25097656, -0.00024330616, 0.12683105, 0.01864624);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_0);
					w = real4x4(1.2431641, 0.046325684, 3.5976562, 0.51123047, 0.12731934, 0.20507812, 2.3632812, 0.17248535, -1.7734375, 0.12792969, -0.31396484, -0.1619873, -0.4873047, 0.2454834, 1.8505859, 0.08050537);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(-0.12487793, -0.21081543, 2.0039062, -0.25268555, 0.09838867, -0.29638672, 0.7939453, 0.15270996, 0.9291992, 0.31103516, 0.43945312, -0.3527832, -0.79248047, 0.070129395, -1.0859375, 0.076293945);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_0);
					w = real4x4(-0.46948242, 0.43945312, 0.123291016, -0.012191772, 0.0024967194, -0.041381836, 0.06286621, 0.07269287, 0.04284668, -0.1439209, -0.099121094, -0.09838867, 0.36376953, -0.064941406, 0.033843994, -0.1842041);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					w = real4x4(-0.04437256, 0.08258057, 0.34155273, 0.2866211, 0.1661377, -0.21704102, -0.453125, 0.023330688, -0.18041992, 0.105773926, -0.20031738, 0.070129395, 0.22167969, 0.047943115, 1.4208984, -0.059814453);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x3_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x3_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 x3_1 = widen(in3.zw);
					w = real4x4(-0.53271484, -0.01713562, -0.04324341, -0.050872803, -0.066345215, -0.22619629, -0.0826416, -0.034423828, -0.62597656, 0.022628784, -0.111450195, -0.47753906, -0.032440186, 0.23693848, 0.050445557, 0.029418945);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(0.10205078, -0.029022217, -0.20739746, -0.12915039, -0.037506104, -0.054107666, 0.38549805, 0.032989502, -0.02029419, -0.0036296844, -0.20458984, 0.6645508, -0.020828247, 0.051696777, 0.30810547, -0.077941895);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_1);
					w = real4x4(0.7011719, 0.18200684, 0.057128906, 0.33203125, 0.021820068, -0.34423828, 0.0463562, -0.051940918, 1.1376953, -0.0597229, -0.109680176, 0.10998535, 0.095214844, -0.35498047, -0.55566406, -0.058685303);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(0.13085938, 0.21069336, 0.43798828, 0.5214844, -0.09057617, -0.13500977, -1.4609375, -0.1817627, -0.024139404, -0.011070251, 0.20617676, 0.39086914, -0.006866455, 0.12756348, -1.1484375, -0.13024902);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_1);
					w = real4x4(-0.082214355, 0.025131226, -0.06072998, -0.015304565, -0.041809082, -0.24523926, -0.020629883, -0.047332764, -0.28076172, -0.14501953, 0.0056762695, 0.14489746, 0.050445557, 0.09399414, -0.03616333, -0.026153564);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
					w = real4x4(0.017547607, 0.09698486, -0.12243652, -0.2536621, -0.062561035, -0.03616333, 0.99365234, 0.0050811768, -0.04067993, -0.018478394, -0.10333252, 0.1965332, 0.011520386, 0.07147217, 0.43310547, -0.13012695);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x3_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x3_1);
				}
				{
					// Column 2 of the kernel, over input channels 0 to 7.
					int top = corner + 74;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					uvec4 in3 = cell(top + 6);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 x3_0 = widen(in3.xy);
					w = real4x4(0.29174805, -0.05319214, -0.1105957, 0.03302002, 0.054656982, -0.088012695, -0.12261963, -0.013748169, 0.09832764, 0.11694336, -0.004863739, 0.08892822, 0.18811035, -0.03652954, 0.09399414, -0.0044021606);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(0.039733887, -0.011657715, 0.0309906, 0.006187439, -0.017929077, -0.008102417, -0.112854004, -0.010848999, -0.18688965, 0.114990234, 0.16467285, 0.05267334, 0.18237305, 0.03086853, -0.051116943, -0.018707275);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_0);
					w = real4x4(-0.81591797, -0.28686523, 0.19677734, -0.036010742, -0.18249512, 0.1026001, 0.092163086, 0.12176514, 0.11755371, -0.040283203, -0.2019043, -0.033447266, -0.671875, 0.049468994, 2.4609375, 0.16345215);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(-0.052001953, -0.22033691, -0.025177002, -0.047576904, -0.024993896, -0.17224121, -0.011421204, 0.054473877, -0.13769531, 0.09942627, -0.2890625, -0.14587402, 0.024368286, 0.09991455, 1.2441406, 0.09136963);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_0);
					w = real4x4(0.099609375, 0.15771484, 0.034606934, 0.014862061, -0.0006465912, -0.040924072, -0.024871826, 0.06524658, 0.035003662, -0.19543457, 0.12225342, -0.08911133, 0.07800293, -0.0088272095, -0.31054688, 0.021484375);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					w = real4x4(0.017074585, -0.07098389, 0.03262329, 0.072021484, -0.018463135, -0.10247803, -0.06616211, -0.00724411, -0.11407471, 0.050476074, 0.08880615, 0.040100098, 0.22949219, 0.068603516, -0.52001953, 0.06210327);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x3_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x3_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 x3_1 = widen(in3.zw);
					w = real4x4(0.09173584, 0.024932861, 0.01701355, 0.0035552979, -0.024902344, 0.85009766, 0.04711914, -0.054260254, 0.010955811, 0.074035645, -0.06085205, -0.12054443, -0.0076141357, 0.03555298, 0.04373169, 0.16992188);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(0.0579834, -0.015792847, 0.0075798035, -0.020523071, 0.012565613, -0.0043525696, -0.013031006, -0.015991211, -0.022445679, 0.062805176, 0.030181885, -0.88427734, -0.025039673, 0.06072998, -0.06750488, 0.49902344);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_1);
					w = real4x4(-0.04336548, 0.19689941, -0.016418457, -0.049591064, -0.044708252, -0.64990234, -0.11657715, -0.0066719055, -0.1352539, -0.064575195, -0.036315918, -0.0025043488, 0.036987305, -0.08135986, -0.23474121, 0.053527832);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(0.047943115, 0.19934082, -0.08831787, 0.11779785, -0.032836914, -0.07727051, 0.0925293, -0.079589844, -0.044830322, 0.0068740845, -0.03982544, 0.9243164, -0.011222839, 0.03201294, 0.115356445, -0.1315918);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_1);
					w = real4x4(0.053649902, 0.046081543, 0.023757935, 0.072265625, 0.015380859, 0.6147461, -0.062042236, -0.061035156, 0.04650879, 0.0026874542, -0.08569336, 0.5991211, 0.027145386, 0.022705078, 0.011077881, -0.044769287);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
					w = real4x4(-0.049621582, 0.059295654, 0.047546387, -0.08026123, -0.011238098, -0.049957275, -0.13964844, -0.019485474, -0.019226074, 0.006931305, -0.057037354, -1.0810547, -0.012588501, -0.018173218, -0.06793213, 0.28125);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x3_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x3_1);
				}
				{
					// Column 0 of the kernel, over input channels 8 to 15.
					int top = corner + 1;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					uvec4 in3 = cell(top + 6);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 x3_0 = widen(in3.xy);
					w = real4x4(-0.10217285, -0.10180664, 0.08660889, -0.070739746, 0.27001953, 0.066833496, -0.003068924, -0.11401367, 0.0287323, -0.052001953, -0.16906738, -0.021362305, -0.12365723, -0.21838379, -0.058502197, 0.003982544);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(-0.022018433, -0.07543945, 0.056915283, 0.20727539, 0.2548828, -0.014320374, 0.013832092, -0.06048584, -0.0128479, -0.08300781, -0.14990234, -0.07244873, -0.08728027, 0.006877899, 0.02456665, 0.0440979);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_0);
					w = real4x4(0.0982666, -0.057617188, 0.37768555, -0.39624023, -0.019180298, 0.015197754, -0.06304932, -0.13269043, -0.06378174, 0.07550049, 0.06628418, 0.039276123, 0.47705078, 0.17004395, 0.14343262, -0.0131073);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(0.1550293, -0.11035156, -0.034729004, -0.3322754, 0.2166748, -0.08929443, -0.0069999695, 0.04751587, -0.3630371, -0.05960083, 0.047607422, 0.019577026, 0.19384766, 0.0073890686, -0.14941406, -0.017333984);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_0);
					w = real4x4(-0.036132812, -0.039978027, 0.24707031, 0.25219727, -0.10058594, 0.0037460327, -0.0043182373, -0.12231445, 0.010383606, 0.12805176, 0.06274414, -0.10699463, 0.37426758, -0.10614014, 0.12512207, -0.10076904);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					w = real4x4(0.10736084, -0.049713135, -0.018997192, 0.1953125, 0.042907715, -0.0904541, -0.121398926, -0.028167725, -0.087524414, -0.014060974, 0.040618896, -0.00970459, 0.22216797, 0.007545471, 0.14074707, -0.08190918);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x3_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x3_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 x3_1 = widen(in3.zw);
					w = real4x4(0.076416016, 0.03967285, -0.22351074, 0.019012451, 0.04660034, -0.04196167, -0.54052734, -0.13464355, 0.005908966, -0.025161743, -0.008483887, -0.02381897, 0.04901123, -0.2529297, -0.011253357, -0.074401855);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(0.017196655, 0.04220581, -0.00894928, 0.12475586, -0.041778564, 0.010505676, 0.037109375, -0.05303955, -0.022109985, -0.08135986, 0.024505615, 0.022323608, 0.02822876, 0.030822754, -0.057434082, -0.075683594);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_1);
					w = real4x4(-0.08532715, -0.034851074, -0.13378906, -0.57128906, 0.10821533, 0.041625977, 0.29125977, -0.0070648193, -0.1541748, 0.072631836, -0.07879639, 0.06402588, 0.036499023, 0.21704102, -0.013938904, -0.10626221);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(0.0395813, -0.021392822, -0.014633179, -0.47558594, -0.030456543, 0.04901123, 0.14660645, 0.03741455, -0.045837402, -0.09289551, -0.041656494, -0.08947754, -0.023910522, 0.031219482, 0.13146973, -0.03857422);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_1);
					w = real4x4(-0.013221741, -0.0027446747, -0.025527954, 0.3918457, 0.022155762, 0.012535095, 0.051849365, -0.2241211, 0.008369446, 0.20593262, -0.061584473, -0.22424316, 0.1907959, 0.03845215, 0.051330566, -0.16638184);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
					w = real4x4(0.060943604, -0.04244995, -0.036895752, 0.013847351, -0.030075073, -0.052215576, -0.14477539, 0.0181427, -0.11187744, -0.0053710938, -0.0001295805, -0.0033569336, -0.0029888153, 0.014793396, -0.012916565, -0.0390625);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x3_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x3_1);
				}
				{
					// Column 1 of the kernel, over input channels 8 to 15.
					int top = corner + 38;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					uvec4 in3 = cell(top + 6);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 x3_0 = widen(in3.xy);
					w = real4x4(0.005290985, -0.25219727, 0.007835388, -0.30078125, 0.12683105, 0.08734131, -0.054901123, -0.033477783, 0.087524414, -0.14770508, -0.15454102, 0.22998047, 0.015975952, 0.5566406, 0.10583496, 0.17077637);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(0.07147217, -0.17248535, 0.08526611, -0.29174805, 0.1973877, 0.037750244, -0.054748535, 0.23168945, -0.17480469, -0.18005371, -0.025878906, 0.03781128, 0.032470703, 0.095703125, 0.0033798218, 0.034332275);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_0);
					w = real4x4(0.026153564, -0.25561523, 0.2734375, 2.6972656, -0.17919922, -0.25708008, -0.42260742, -0.5888672, 0.12780762, 0.23693848, 0.21179199, -0.34155273, 0.107788086, -0.15478516, 0.09661865, 0.35131836);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(0.24987793, -0.35717773, 0.042144775, 0.8125, 0.24182129, -0.014091492, -0.09265137, -0.22839355, -0.7314453, -0.0211792, 0.15283203, 0.30371094, 0.3798828, -0.10821533, 0.07318115, -0.04837036);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_0);
					w = real4x4(-0.022094727, 0.2668457, 0.12524414, -0.51464844, -0.18847656, 0.12298584, 0.09674072, -0.017868042, 0.07159424, -0.03793335, -0.0770874, -0.13598633, -0.15393066, -0.39624023, 0.020874023, -0.18249512);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					w = real4x4(0.1026001, -0.041870117, 0.12927246, 0.70996094, 0.049743652, -0.15222168, -0.06274414, -0.20507812, -0.11236572, -0.02178955, 0.054260254, -0.33374023, 0.40795898, -0.015213013, 0.10522461, -0.12017822);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x3_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x3_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 x3_1 = widen(in3.zw);
					w = real4x4(-0.11871338, 0.033691406, -0.2668457, -0.6088867, -0.005115509, 0.022384644, 0.5419922, -0.27612305, -0.03765869, 0.0003437996, -0.06793213, -0.0758667, -0.050445557, 0.22033691, -0.11352539, -0.21118164);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(-0.016571045, 0.062408447, -0.09643555, -0.13891602, -0.030776978, 0.046539307, 0.0053482056, -0.035461426, 0.018859863, -0.07507324, -0.1274414, 0.0051231384, -0.093566895, 0.031051636, 0.05532837, -0.061523438);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_1);
					w = real4x4(-0.040100098, -0.46704102, -0.19763184, -0.24487305, 0.11248779, -0.08630371, 0.008201599, -0.085510254, 0.016326904, -0.05441284, -0.08654785, 0.12890625, -0.23205566, -0.35375977, -0.056396484, -0.077819824);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(0.011222839, -0.13745117, 0.01651001, 0.52246094, -0.026519775, 0.29223633, -0.048919678, -0.1274414, 0.01586914, -0.14770508, -0.03970337, 0.15844727, -0.31274414, 0.13391113, -0.1385498, 0.022766113);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_1);
					w = real4x4(0.008354187, -0.17102051, -0.17980957, 0.8964844, -0.008255005, 0.050842285, -0.54248047, -0.08648682, -0.0064964294, 0.018447876, -0.09869385, 0.036224365, 0.14489746, 0.002981186, -0.04989624, -0.22558594);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
					w = real4x4(0.056884766, -0.090026855, -0.11633301, -0.16174316, -0.04550171, 0.026168823, -0.046081543, -0.050872803, -0.19152832, -0.020568848, -0.012359619, -0.08917236, -0.13623047, 0.12512207, -0.09490967, -0.0011978149);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x3_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x3_1);
				}
				{
					// Column 2 of the kernel, over input channels 8 to 15.
					int top = corner + 75;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					uvec4 in3 = cell(top + 6);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 x3_0 = widen(in3.xy);
					w = real4x4(0.008232117, -0.02607727, 0.15625, -0.22485352, -0.09411621, 0.027374268, 0.027862549, -0.12121582, 0.083740234, -0.16918945, -0.013130188, 0.12927246, -0.121398926, -0.38354492, -0.026489258, 0.0692749);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(0.06591797, -0.054779053, 0.15881348, 0.20593262, 0.06561279, 0.010757446, -0.028671265, -0.16296387, -0.0107040405, -0.085876465, 0.06286621, -0.06549072, -0.06536865, 0.07141113, 0.02330017, 0.004562378);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_0);
					w = real4x4(-0.01928711, -0.093566895, 0.1673584, 1.8417969, -0.04321289, 0.18005371, 0.010620117, -0.091308594, -0.039916992, -0.10797119, -0.0067329407, -0.022949219, -0.05886841, 0.14147949, 0.119506836, 0.12805176);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(0.12817383, -0.19934082, 0.10369873, -0.5830078, 0.09436035, -0.097351074, 0.12731934, 0.022567749, -0.0064086914, -0.08843994, 0.087768555, -0.12670898, -0.0769043, 0.030685425, 0.05419922, 0.014167786);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_0);
					w = real4x4(0.02319336, 0.28588867, 0.17028809, 0.2602539, -0.13134766, -0.11419678, 0.036132812, -0.06451416, -0.0037727356, 0.10784912, -0.024429321, -0.035461426, -0.23742676, 0.35498047, 0.030685425, -0.16064453);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					w = real4x4(0.040100098, 0.0026683807, 0.17919922, -0.59472656, 0.009994507, -0.13806152, 0.06311035, 0.06359863, 0.12548828, -0.013885498, 0.044921875, 0.18054199, -0.08074951, -0.04324341, -0.0025558472, -0.08135986);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x3_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x3_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 x3_1 = widen(in3.zw);
					w = real4x4(-0.18017578, 0.07092285, 0.0039482117, 0.31323242, -0.060180664, 0.022644043, -0.38330078, -0.12866211, -0.11242676, 0.045776367, -0.13171387, -0.07476807, -0.17871094, 0.05569458, 0.050323486, -0.17443848);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(-0.018585205, 0.097351074, 0.04348755, 0.040130615, -0.04147339, 0.064086914, 0.042053223, -0.06689453, 0.036193848, 0.028640747, -0.17272949, -0.0026607513, -0.11627197, 0.044830322, 0.093933105, 0.010604858);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_1);
					w = real4x4(0.35546875, -0.35791016, -0.13830566, -0.40966797, -0.19274902, -0.06347656, 0.30151367, -0.17480469, 0.22717285, -0.04309082, -0.10809326, 0.21643066, -0.26757812, -0.1237793, 0.020767212, -0.09094238);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(0.03842163, -0.07141113, 0.08312988, 0.18530273, -0.09918213, 0.120910645, -0.28833008, -0.1784668, -0.018508911, -0.031799316, 0.095825195, 0.14648438, -0.23034668, 0.029663086, -0.39672852, -0.018859863);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_1);
					w = real4x4(-0.093566895, -0.05041504, -0.027267456, -0.038482666, -0.17944336, 0.0029888153, 0.17358398, -0.060516357, -0.01939392, 0.024993896, -0.061767578, -0.032348633, 0.06958008, -0.049713135, -0.018127441, -0.103393555);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
					w = real4x4(0.04562378, -0.044952393, 0.037963867, -0.018341064, -0.06976318, 0.024963379, 0.13098145, -0.11138916, -0.09539795, -0.015625, -0.06982422, -0.036712646, -0.10180664, 0.023956299, 0.34228516, 0.017089844);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x3_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x3_1);
				}
			}
			sum0_0 += crossed0_0.yxwz;
			sum0_1 += crossed0_1.yxwz;
			sum1_0 += crossed1_0.yxwz;
			sum1_1 += crossed1_1.yxwz;
		}
		barrier();
		if (thread < 128) {
			// Bias and activation, and back into the tile.
			real4 constant0_0 = real4(1.4052734, 0.17663574, -2.6230469, -5.109375);
			real4 constant0_1 = real4(0.7158203, -0.40673828, -2.09375, 0.011566162);
			int top = cell_at(offset) + group * 1;
			real4 y0_0 = real4(sum0_0);
			y0_0 = y0_0 + constant0_0;
			real4 y0_1 = real4(sum0_1);
			y0_1 = y0_1 + constant0_1;
			set_cell(top, uvec4(narrow(real_for_half(y0_0)), narrow(real_for_half(y0_1))));
			real4 y1_0 = real4(sum1_0);
			y1_0 = y1_0 + constant0_0;
			real4 y1_1 = real4(sum1_1);
			y1_1 = y1_1 + constant0_1;
			set_cell(top + 2, uvec4(narrow(real_for_half(y1_0)), narrow(real_for_half(y1_1))));
		}
	}

	// Saved for a later pass
	barrier();
	for (int n = 0; n < 2; n++) {
		int i = thread + n * 128;
		if (i < 256) {
			int square = i >> 2;
			ivec2 offset = ivec2(square & 7, square >> 3) * 2 + (ivec2(i, i >> 1) & ivec2(1));
			ivec2 pixel = origin + offset;
			if (inside(pixel)) {
				uvec4 out0 = cell(cell_at(offset));
				write_plane(0, pixel, size, out0.xy);
				write_plane(1, pixel, size, out0.zw);
			}
		}
	}
}

//!DESC small-chroma fp16: pass 4 of 5
//!HOOK CHROMA
//!BIND CHROMA
//!BIND LUMA
//!BIND up811c9dc5_pass3
//!SAVE up811c9dc5_pass4
//!COMPUTE 42 14 256 1
//!WIDTH CHROMA.w 1 + 3 * 2 / 0.45 -
//!HEIGHT CHROMA.h 1 + 1 * 2 / 0.45 -
//!COMPONENTS 4
//!WHEN up811c9dc5_runs.w 1 >
// Mesa's OpenGL refuses an extension line here, so OpenGL computes in fp32. A libplacebo that is
// built with glslang alone does not define VULKAN.
#if (defined(VULKAN) || defined(GL_EXT_spirv_intrinsics)) && defined(GL_EXT_shader_explicit_arithmetic_types_float16)
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : enable
#define real4 f16vec4
#define real4x4 f16mat4
#define widen(words) f16vec4(unpackFloat2x16((words).x), unpackFloat2x16((words).y))
#define widen_swapped(words) widen(words >> 16 | words << 16)
uvec2 narrow(real4 v) { return uvec2(packFloat2x16(v.xy), packFloat2x16(v.zw)); }
// Direct3D may compute these halves in fp32. Adding what narrow cuts off makes it round.
real4 real_for_half(real4 v) { return v + (v - widen(narrow(v))); }
#else
#define real4 vec4
#define real4x4 mat4
#define widen(words) vec4(unpackHalf2x16((words).x), unpackHalf2x16((words).y))
#define widen_swapped(words) widen(words).yxwz
uvec2 narrow(real4 v) { return uvec2(packHalf2x16(v.xy), packHalf2x16(v.zw)); }
#define real_for_half(v) nearest_half(v)
#endif

#if defined(VULKAN) || defined(GL_EXT_spirv_intrinsics)
#extension GL_EXT_control_flow_attributes : enable
#define ROLLED [[dont_unroll]]
#define UNROLLED [[unroll]]
#else
#define ROLLED
#define UNROLLED
#endif
#define float2 vec2
#define float3 vec3
#define float4 vec4
// GPUs may cut off what a float has beyond a half's precision, and that adds up over the layers.
#define nearest_half(v) uintBitsToFloat((floatBitsToUint(v) + 0x1000u) & 0xFFFFE000u)
#define float_for_half(v) nearest_half(v)
#define inside(pixel) (all(greaterThanEqual(pixel, ivec2(0))) && all(lessThan(pixel, size)))
// Signed / and % take a dozen instructions. These are exact for the small counts within a tile.
#define quotient(i, n) ((i) * ((1 << 22) / (n) + 1) >> 22)
#define remainder(i, n) ((i) - quotient(i, n) * (n))

// A workgroup keeps 14x14 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 18x18 pixels, whose border goes stale as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared uvec4 tile[1314];
// The casts cost nothing. Without them, Direct3D compiles a load for each use, which is slow.
#define cell(i) uvec4(ivec4(tile[i]))
#define cell_word(i, word) tile[i][word]
void set_cell(int i, uvec4 value) { tile[i] = value; }
int cell_at(ivec2 offset) { return (offset.x + 2) * 73 + (offset.y + 2) * 4; }

#define in_range(v) (v)
// Luma's pixels for each of chroma's. Another shader may have enlarged luma, and chroma overhangs an odd side.
vec2 luma_ratio() {
	vec2 luma = abs(LUMA_rot * LUMA_size), chroma = abs(CHROMA_rot * CHROMA_size);
	vec2 whole = max(floor(luma / chroma + 0.5), 1.0);
	return mix(luma / chroma, whole, step(abs(whole * chroma - luma), whole));
}
// The planes may be stored rotated or flipped. Rounding undoes a second shift by OFFSET ALIGN.
#define source_origin (round(CHROMA_map(vec2(-0.5)) * CHROMA_size) * CHROMA_pt)
vec4 sample_source(vec2 at) {
	float luma = LUMA_tex(LUMA_map(vec2(-0.5)) + LUMA_rot * (at * luma_ratio()) * LUMA_pt).r;
	return vec4(luma, CHROMA_tex(source_origin + CHROMA_rot * at * CHROMA_pt).rg, 1.0);
}
float3 source_at(vec2 at) {
	vec4 rgb = in_range(sample_source(at));
	return float3(rgb.r, rgb.g, rgb.b);
}
float3 source(ivec2 pixel) { return source_at(vec2(pixel) + 0.5); }
// Bilinear by hand: some texture units filter 8-bit video with 8-bit precision.
float3 source_between(vec2 at) {
	vec2 texel = source_origin * CHROMA_size + CHROMA_rot * at - 0.5;
	vec2 corner = (floor(texel) + 1.0) * CHROMA_pt, f = texel - floor(texel);
	vec4 weights = vec4(1.0 - f.x, f.x, f.x, 1.0 - f.x) * vec4(f.y, f.y, 1.0 - f.y, 1.0 - f.y);
	vec3 rgb = vec3(dot(weights, in_range(CHROMA_mul * textureGather(CHROMA_raw, corner, 0))),
		dot(weights, in_range(CHROMA_mul * textureGather(CHROMA_raw, corner, 1))),
		dot(weights, in_range(CHROMA_mul * textureGather(CHROMA_raw, corner, 2))));
	return vec3(0.0, rgb.rg);
}

ivec2 picture_size() { return ivec2(abs(CHROMA_rot * CHROMA_size) + 0.5); }
bool in_picture(ivec2 at) { return all(greaterThanEqual(at, ivec2(0))) && all(lessThan(at, picture_size())); }

float3 extended_source(ivec2 at) { return source(clamp(at, ivec2(0), picture_size() - 1)); }

// A pixel of the network is a block of 2x2 in the picture, which has a margin of 0 blocks.
float source_channel(int channel, ivec2 pixel) {
	int colour = channel / (2 * 2);
	ivec2 at = (pixel - 0) * 2 + ivec2(channel, channel / 2) % 2;
	return colour < 3 ? vec3(extended_source(at))[min(colour, 2)] : 0.0;
}
uvec2 source_plane(int plane, ivec2 pixel) {
	return narrow(real4(float_for_half(vec4(source_channel(4 * plane, pixel), source_channel(4 * plane + 1, pixel),
		source_channel(4 * plane + 2, pixel), source_channel(4 * plane + 3, pixel)))));
}

// Column d of w weighs input (output ^ d): a broadcast would halve the rate on some GPUs.
#define mac(sum, w, v, swapped) fma(w[3], swapped.zwxy, fma(w[2], v.zwxy, fma(w[1], swapped, fma(w[0], v, sum))))
// With two sums, the odd columns go into a second one, whose pairs of outputs are swapped.
#define mac2(sum, a, b, v) fma(b, v.zwxy, fma(a, v, sum))

void write_plane(int plane, ivec2 pixel, ivec2 size, uvec2 words) {
	imageStore(out_image, pixel + size * ivec2(plane % 3, plane / 3), vec4(widen(words)));
}
uvec2 read_2(int plane, ivec2 pixel, ivec2 size) {
	vec4 v = texelFetch(up811c9dc5_pass3_raw, pixel + size * ivec2(plane % 2, plane / 2), 0);
	return narrow(real4(v));
}

void hook() {
	int thread = int(gl_LocalInvocationIndex);
	ivec2 size = imageSize(out_image) / ivec2(3, 1);
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(14, 14);

	// differences: 1x1 convolution, 12 to 16 channels, in fp16
	// Load input into the tile.
	UNROLLED for (int n = 0; n < 1; n++) {
		int i = min(thread + n * 256, 255);
		int square = i >> 2;
		ivec2 offset = ivec2(square & 7, square >> 3) * 2 + (ivec2(i, i >> 1) & ivec2(1)) - 1;
		ivec2 pixel = origin + offset;
		ivec2 nearest = clamp(pixel, ivec2(0), size - 1);
		set_cell(cell_at(offset), uvec4(source_plane(2 * 0, nearest), source_plane(2 * 0 + 1, nearest)));
		set_cell(cell_at(offset) + 1, uvec4(source_plane(2 * 1, nearest), uvec2(0u)));
	}
	{
		// A thread computes 1x1 pixels of 16 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = thread >> 4;
		int group = team >> 4;
		ivec2 offset = ivec2(thread & 15, (team & 15) * 1) - 1;
		int corner = cell_at(offset);
		real4 sum0_0 = real4(0);
		real4 sum0_1 = real4(0);
		real4 sum0_2 = real4(0);
		real4 sum0_3 = real4(0);
		{
			real4 crossed0_0 = real4(0);
			real4 crossed0_1 = real4(0);
			real4 crossed0_2 = real4(0);
			real4 crossed0_3 = real4(0);
			barrier();
			if (thread < 256) {
				{
					// Column 0 of the kernel, over input channels 0 to 7.
					int top = corner;
					uvec4 in0 = cell(top);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x0_1 = widen(in0.zw);
					w = real4x4(16.0, 5.9604645e-08, -16.0, -16.0, 5.9604645e-08, -16.0, 0.0, 0.0, 5.9604645e-08, -16.0, 16.0, 16.0, 16.0, 5.9604645e-08, 0.0, 0.0);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					w = real4x4(16.0, 16.0, 5.9604645e-08, -16.0, 0.0, 0.0, 16.0, 5.9604645e-08, 0.0, 0.0, 16.0, 5.9604645e-08, -16.0, -16.0, 5.9604645e-08, -16.0);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
				}
				{
					// Column 0 of the kernel, over input channels 8 to 11.
					int top = corner + 1;
					uvec4 in0 = cell(top);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					w = real4x4(16.0, 5.9604645e-08, -16.0, -16.0, 5.9604645e-08, -16.0, 0.0, 0.0, 5.9604645e-08, -16.0, 16.0, 16.0, 16.0, 5.9604645e-08, 0.0, 0.0);
					sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
					w = real4x4(16.0, 16.0, 5.9604645e-08, -16.0, 0.0, 0.0, 16.0, 5.9604645e-08, 0.0, 0.0, 16.0, 5.9604645e-08, -16.0, -16.0, 5.9604645e-08, -16.0);
					sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
				}
			}
			sum0_0 += crossed0_0.yxwz;
			sum0_1 += crossed0_1.yxwz;
			sum0_2 += crossed0_2.yxwz;
			sum0_3 += crossed0_3.yxwz;
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			real4 constant0_0 = real4(0.0, 0.0, 0.0, 0.0);
			real4 constant0_1 = real4(0.0, 0.0, 0.0, 0.0);
			real4 constant0_2 = real4(0.0, 0.0, 0.0, 0.0);
			real4 constant0_3 = real4(0.0, 0.0, 0.0, 0.0);
			int top = cell_at(offset) + 2 + group * 2;
			real4 y0_0 = real4(sum0_0);
			y0_0 = y0_0 + constant0_0;
			real4 y0_1 = real4(sum0_1);
			y0_1 = y0_1 + constant0_1;
			real4 y0_2 = real4(sum0_2);
			y0_2 = y0_2 + constant0_2;
			real4 y0_3 = real4(sum0_3);
			y0_3 = y0_3 + constant0_3;
			set_cell(top, uvec4(narrow(real_for_half(y0_0)), narrow(real_for_half(y0_1))));
			set_cell(top + 1, uvec4(narrow(real_for_half(y0_2)), narrow(real_for_half(y0_3))));
		}
	}

	// input[0:4]: 1x1 convolution, 12 to 4 channels, in fp16
	{
		// A thread computes 1x1 pixels of 4 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = thread >> 4;
		int group = team >> 4;
		ivec2 offset = ivec2(thread & 15, (team & 15) * 1) - 1;
		int corner = cell_at(offset);
		real4 sum0_0 = real4(0);
		{
			real4 crossed0_0 = real4(0);
			barrier();
			if (thread < 256) {
				{
					// Column 0 of the kernel, over input channels 0 to 7.
					int top = corner;
					uvec4 in0 = cell(top);
					real4 part0_0 = real4(0);
					real4 crossed_part0_0 = real4(0);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					w = real4x4(1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					real4 x0_1 = widen(in0.zw);
					sum0_0 += real4(part0_0);
					crossed0_0 += crossed_part0_0;
				}
				{
					// Column 0 of the kernel, over input channels 8 to 11.
					int top = corner + 1;
					uvec4 in0 = cell(top);
					real4 part0_0 = real4(0);
					real4 crossed_part0_0 = real4(0);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					sum0_0 += real4(part0_0);
					crossed0_0 += crossed_part0_0;
				}
			}
			sum0_0 += crossed0_0.yxwz;
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			real4 constant0_0 = real4(0.0, 0.0, 0.0, 0.0);
			int top = cell_at(offset) + group * 1;
			real4 y0_0 = real4(sum0_0);
			y0_0 = y0_0 + constant0_0;
			set_cell(top, uvec4(narrow(real_for_half(y0_0)), uvec2(0u)));
		}
	}

	// detail: 3x3 convolution, 4 to 4 channels, in fp16
	// Outside the picture, its input repeats the edge.
	if (!inside(origin - 1) || !inside(origin + ivec2(14, 14))) {
		barrier();
		for (int n = 0; n < 1; n++) {
			int i = thread + n * 256;
			if (i < 256) {
				ivec2 offset = ivec2(i & 15, i >> 4) - 1;
				ivec2 pixel = origin + offset;
				if (!inside(pixel)) {
					int nearest = cell_at(clamp(pixel, ivec2(0), size - 1) - origin);
					set_cell(cell_at(offset), cell(nearest));
				}
			}
		}
	}
	{
		// A thread computes 1x1 pixels of 4 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = thread >> 4;
		int group = team >> 4;
		ivec2 offset = ivec2(thread & 15, (team & 15) * 1) - 1;
		int corner = cell_at(offset - 1);
		real4 sum0_0 = real4(0);
		{
			real4 crossed0_0 = real4(0);
			barrier();
			if (thread < 256) {
				{
					// Column 0 of the kernel, over input channels 0 to 3.
					int top = corner;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 4);
					uvec4 in2 = cell(top + 8);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(0.1171875, -0.08618164, 0.043304443, -0.024536133, 0.094177246, -0.48706055, 0.48754883, -0.76464844, 0.10925293, -0.77490234, -0.07495117, 0.21911621, 0.4128418, -1.4707031, -0.34375, 0.41381836);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(0.7421875, -0.9526367, 0.77197266, -0.94433594, 0.80566406, -1.6337891, 0.79345703, -1.5791016, 0.04547119, -1.0722656, 0.08831787, -0.96435547, 0.5332031, -2.9121094, 0.5175781, -3.0371094);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(0.06347656, -0.041107178, 0.13977051, -0.05706787, 0.4489746, -0.65966797, 0.06726074, -0.48535156, -0.07733154, 0.2915039, 0.020980835, -0.85302734, -0.36499023, 0.4658203, 0.39208984, -1.2392578);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
				}
				{
					// Column 1 of the kernel, over input channels 0 to 3.
					int top = corner + 73;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 4);
					uvec4 in2 = cell(top + 8);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(-0.6074219, -0.17834473, -0.79345703, -0.6845703, -0.5776367, -0.68896484, -0.59716797, -0.296875, -1.4638672, -0.7529297, 0.9448242, 0.65185547, -2.46875, -2.1972656, 0.29785156, 0.35351562);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(17.828125, 19.03125, 17.6875, 19.234375, -2.0078125, -2.3125, -1.9833984, -2.1289062, -3.2792969, -2.0175781, -3.328125, -2.0507812, -2.6582031, -2.9355469, -2.9589844, -2.7714844);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(-0.8339844, -0.5805664, -0.5517578, -0.27563477, -0.58740234, -0.30151367, -0.3479004, -0.8227539, 0.92089844, 0.7138672, -1.3759766, -0.7026367, 0.37182617, 0.35986328, -2.3066406, -2.4003906);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
				}
				{
					// Column 2 of the kernel, over input channels 0 to 3.
					int top = corner + 146;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 4);
					uvec4 in2 = cell(top + 8);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(0.24414062, -0.042053223, 0.31860352, 0.1953125, -0.35083008, 0.18591309, -0.56103516, 0.15576172, -0.40234375, -0.18359375, 0.15136719, 0.3713379, -1.2998047, 0.23095703, 0.39990234, -0.26367188);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(0.21765137, -0.3701172, 0.1661377, -0.26171875, -1.4912109, 0.40478516, -1.5859375, 0.5053711, -0.18200684, -0.7763672, -0.13867188, -0.8066406, -3.2851562, 0.15283203, -2.9921875, 0.17602539);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(0.16918945, 0.16210938, 0.11828613, -0.08648682, -0.6616211, 0.2397461, -0.56933594, 0.2331543, 0.21276855, 0.28857422, -0.36791992, -0.30981445, 0.42773438, -0.26464844, -1.359375, 0.1315918);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
				}
			}
			sum0_0 += crossed0_0.yxwz;
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			real4 constant0_0 = real4(0.0, 0.0, 0.0, 0.0);
			int top = cell_at(offset) + group * 1;
			real4 y0_0 = real4(sum0_0);
			y0_0 = y0_0 + constant0_0;
			set_cell(top, uvec4(narrow(real_for_half(y0_0)), uvec2(0u)));
		}
	}

	// Saved for a later pass
	barrier();
	for (int n = 0; n < 1; n++) {
		int i = thread + n * 256;
		if (i < 196) {
			int square = i >> 2;
			ivec2 offset = ivec2(remainder(square, 7), quotient(square, 7)) * 2 + (ivec2(i, i >> 1) & ivec2(1));
			ivec2 pixel = origin + offset;
			if (inside(pixel)) {
				uvec4 out0 = cell(cell_at(offset));
				write_plane(0, pixel, size, out0.xy);
			}
		}
	}

	// copy: 1x1 convolution, 16 to 16 channels, in fp16
	barrier();
	// Load gates into the tile.
	UNROLLED for (int n = 0; n < 1; n++) {
		int i = min(thread + n * 256, 255);
		int square = i >> 2;
		ivec2 offset = ivec2(square & 7, square >> 3) * 2 + (ivec2(i, i >> 1) & ivec2(1)) - 1;
		ivec2 pixel = origin + offset;
		ivec2 nearest = clamp(pixel, ivec2(0), size - 1);
		set_cell(cell_at(offset), uvec4(read_2(2 * 0, nearest, size), read_2(2 * 0 + 1, nearest, size)));
	}
	{
		// A thread computes 1x1 pixels of 16 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = thread >> 4;
		int group = team >> 4;
		ivec2 offset = ivec2(thread & 15, (team & 15) * 1) - 1;
		int corner = cell_at(offset);
		real4 sum0_0 = real4(0);
		real4 sum0_1 = real4(0);
		real4 sum0_2 = real4(0);
		real4 sum0_3 = real4(0);
		{
			real4 crossed0_0 = real4(0);
			real4 crossed0_1 = real4(0);
			real4 crossed0_2 = real4(0);
			real4 crossed0_3 = real4(0);
			barrier();
			if (thread < 256) {
				{
					// Column 0 of the kernel, over input channels 0 to 7.
					int top = corner;
					uvec4 in0 = cell(top);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					w = real4x4(1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					real4 x0_1 = widen(in0.zw);
					w = real4x4(1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
				}
				{
					// Column 0 of the kernel, over input channels 8 to 15.
					int top = corner;
					uvec4 in0 = cell(top);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					w = real4x4(1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0);
					sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
					real4 x0_1 = widen(in0.zw);
					w = real4x4(1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0);
					sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
				}
			}
			sum0_0 += crossed0_0.yxwz;
			sum0_1 += crossed0_1.yxwz;
			sum0_2 += crossed0_2.yxwz;
			sum0_3 += crossed0_3.yxwz;
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			real4 constant0_0 = real4(0.0, 0.0, 0.0, 0.0);
			real4 constant0_1 = real4(0.0, 0.0, 0.0, 0.0);
			real4 constant0_2 = real4(0.0, 0.0, 0.0, 0.0);
			real4 constant0_3 = real4(0.0, 0.0, 0.0, 0.0);
			int top = cell_at(offset) + group * 2;
			real4 y0_0 = real4(sum0_0);
			y0_0 = y0_0 + constant0_0;
			real4 y0_1 = real4(sum0_1);
			y0_1 = y0_1 + constant0_1;
			real4 y0_2 = real4(sum0_2);
			y0_2 = y0_2 + constant0_2;
			real4 y0_3 = real4(sum0_3);
			y0_3 = y0_3 + constant0_3;
			set_cell(top, uvec4(narrow(real_for_half(y0_0)), narrow(real_for_half(y0_1))));
			set_cell(top + 1, uvec4(narrow(real_for_half(y0_2)), narrow(real_for_half(y0_3))));
		}
	}

	// products: elementwise on 16 channels
	barrier();
	for (int n = 0; n < 1; n++) {
		int i = thread + n * 256;
		if (i < 256) {
			int square = i >> 2;
			ivec2 offset = ivec2(square & 7, square >> 3) * 2 + (ivec2(i, i >> 1) & ivec2(1)) - 1;
			ivec2 pixel = origin + offset;
			ivec2 nearest = clamp(pixel, ivec2(0), size - 1);
			uvec4 in0_0 = cell(cell_at(offset));
			float4 v0_0 = float4(widen(in0_0.xy));
			uvec4 in1_0 = cell(cell_at(offset) + 2);
			float4 v1_0 = float4(widen(in1_0.xy));
			float4 v2_0 = v0_0 * v1_0;
			float4 v0_1 = float4(widen(in0_0.zw));
			float4 v1_1 = float4(widen(in1_0.zw));
			float4 v2_1 = v0_1 * v1_1;
			uvec4 in0_1 = cell(cell_at(offset) + 1);
			float4 v0_2 = float4(widen(in0_1.xy));
			uvec4 in1_1 = cell(cell_at(offset) + 3);
			float4 v1_2 = float4(widen(in1_1.xy));
			float4 v2_2 = v0_2 * v1_2;
			float4 v0_3 = float4(widen(in0_1.zw));
			float4 v1_3 = float4(widen(in1_1.zw));
			float4 v2_3 = v0_3 * v1_3;
			set_cell(cell_at(offset), uvec4(narrow(real4(float_for_half(v2_0))), narrow(real4(float_for_half(v2_1)))));
			set_cell(cell_at(offset) + 1, uvec4(narrow(real4(float_for_half(v2_2))), narrow(real4(float_for_half(v2_3)))));
		}
	}

	// coefficients: 3x3 convolution, 16 to 8 channels, in fp16
	// Outside the picture, its input repeats the edge.
	if (!inside(origin - 1) || !inside(origin + ivec2(14, 14))) {
		barrier();
		for (int n = 0; n < 1; n++) {
			int i = thread + n * 256;
			if (i < 256) {
				ivec2 offset = ivec2(i & 15, i >> 4) - 1;
				ivec2 pixel = origin + offset;
				if (!inside(pixel)) {
					int nearest = cell_at(clamp(pixel, ivec2(0), size - 1) - origin);
					set_cell(cell_at(offset), cell(nearest));
					set_cell(cell_at(offset) + 1, cell(nearest + 1));
				}
			}
		}
	}
	{
		// A thread computes 1x1 pixels of 8 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = thread >> 4;
		int group = team >> 4;
		ivec2 offset = ivec2(thread & 15, (team & 15) * 1) - 1;
		int corner = cell_at(offset - 1);
		real4 sum0_0 = real4(0);
		real4 sum0_1 = real4(0);
		{
			real4 crossed0_0 = real4(0);
			real4 crossed0_1 = real4(0);
			barrier();
			if (thread < 256) {
				{
					// Column 0 of the kernel, over input channels 0 to 7.
					int top = corner;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 4);
					uvec4 in2 = cell(top + 8);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(-0.0031547546, -0.0037059784, 0.00015711784, 0.005241394, -0.0024681091, 0.0031528473, -0.0010385513, -0.0006990433, -0.006511688, -0.0005764961, 0.00015890598, 0.0014295578, -0.0053863525, -0.0022201538, 0.011146545, -0.0008049011);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(0.012489319, 0.0034923553, 0.00083875656, 0.006969452, 0.013069153, 0.012924194, -0.0042037964, 0.0007829666, 0.0020389557, 0.00015997887, 0.0013523102, -0.0015382767, -0.0017700195, -0.00032877922, -0.006122589, 0.00111866);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(-0.000121831894, -0.00223732, -2.849102e-05, 0.0058059692, -0.0019245148, -0.0032596588, -0.0020370483, -5.966425e-05, 0.004119873, 0.0012722015, -0.0011177063, -0.003528595, 0.0035419464, 0.0009803772, -0.021484375, -0.00047397614);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(-0.010757446, -0.0044937134, -0.0030670166, 0.015258789, -0.0034980774, -0.000100553036, -0.00082683563, -0.0009698868, 0.009849548, -0.0035305023, -0.003967285, 5.9962273e-05, 0.0056762695, -8.696318e-05, -0.0028419495, -0.001294136);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					w = real4x4(0.017745972, 0.012420654, -0.0017938614, 0.010818481, 0.013092041, 0.015235901, -0.0037975311, 8.326769e-05, -0.032714844, 0.00806427, 0.00422287, -0.0012578964, -0.00085163116, 0.0005283356, -0.0038833618, -0.0009946823);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					w = real4x4(-0.0025787354, -0.0021839142, 0.0047798157, -0.0071487427, -0.004096985, -0.013786316, -0.0005517006, 0.0005173683, 0.0030326843, 0.0009036064, -0.0006480217, -0.0015506744, 0.0023937225, 0.00051259995, -0.003019333, 0.0022277832);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
				}
				{
					// Column 1 of the kernel, over input channels 0 to 7.
					int top = corner + 73;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 4);
					uvec4 in2 = cell(top + 8);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(-0.0012960434, 0.0060577393, -0.008857727, 0.0061454773, 0.00074005127, -0.014678955, -0.0017900467, -0.0005660057, -0.00995636, 0.0004863739, 0.0006489754, 0.0013017654, 0.003353119, -0.00036120415, 0.014839172, -0.009475708);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(-0.0005493164, -0.004924774, 0.016616821, 0.01058197, -0.010169983, -0.009284973, -0.002456665, 0.0010385513, -0.004299164, 0.00042796135, -8.523464e-06, -0.0019435883, 0.000828743, 0.0012454987, -0.01184082, 0.005504608);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(0.0011739731, 0.0034751892, -0.0079422, 0.00667572, 0.002281189, -0.007797241, -0.0018539429, -0.0007343292, 0.012466431, -0.00048613548, -0.0010652542, -0.003583908, -7.021427e-05, 0.0020008087, -0.02810669, 0.0038547516);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(-0.0052337646, 0.005722046, -0.0009880066, 0.02078247, -0.00019025803, -0.012428284, -0.0022201538, -0.00018298626, 0.0048294067, 0.0018720627, 0.0028820038, -1.1742115e-05, -0.0030403137, 0.00023782253, -0.0031738281, -0.011672974);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					w = real4x4(0.004421234, -0.021774292, 0.0014400482, 0.012527466, -0.01889038, 0.0024490356, -0.0044822693, 0.0006365776, -0.004535675, -0.0063552856, -0.012687683, -0.0020484924, 0.0034561157, -0.0023498535, -0.00566864, 0.020614624);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					w = real4x4(-0.01550293, -0.0014848709, -0.0005893707, -0.009429932, 0.0035305023, 0.0021953583, 0.00028252602, -0.0005335808, 0.005836487, -0.0009522438, 0.00983429, -0.0013389587, -0.004497528, 0.00073194504, -0.0029010773, -0.009780884);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
				}
				{
					// Column 2 of the kernel, over input channels 0 to 7.
					int top = corner + 146;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 4);
					uvec4 in2 = cell(top + 8);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(-0.0007543564, -0.0013341904, -0.0029830933, 0.0042762756, 0.0012168884, 0.004184723, -0.0020103455, -0.00037908554, 0.00083971024, 0.00038695335, -1.6868114e-05, 0.00063085556, 0.0024738312, -0.00068712234, 0.009681702, 0.0014753342);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(-0.0032081604, -0.002325058, 0.0030269623, 0.0061569214, -0.0036830902, 0.011520386, -0.000603199, 0.00018799305, 0.00016057491, -0.00063943863, -0.0006222725, -0.00057697296, 0.0010652542, 0.00011301041, -0.006351471, -0.0011520386);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(-0.0035514832, 0.0017261505, -0.003353119, 0.0044784546, 0.0019721985, 0.001376152, -0.0008788109, -1.4901161e-05, 0.0011701584, -0.000834465, 0.000477314, -0.0021648407, -0.004020691, -0.00044560432, -0.018661499, -0.0002477169);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(-0.0026817322, -0.0032615662, 0.001115799, 0.013328552, 0.0057296753, 0.008117676, -0.0015077591, 0.00036597252, -0.0016593933, 0.002521515, 0.0024547577, -0.000579834, -5.1498413e-05, -0.0010280609, -0.0017547607, 0.0014257431);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					w = real4x4(0.0059547424, 0.008369446, 0.00081443787, 0.008598328, 0.0048828125, -0.00041103363, -0.0034065247, -0.00013160706, 0.014343262, -0.0033302307, -0.0014266968, -0.0003671646, -0.005367279, 0.0026187897, -0.0026397705, 0.000344038);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					w = real4x4(0.006504059, 0.006187439, -0.001996994, -0.0060539246, -0.00044488907, -0.0031375885, 0.0007710457, -0.0001360178, -0.0012454987, 0.00054836273, -0.0007071495, -0.0009918213, 0.00028300285, -0.0016708374, -0.0017690659, -0.0018110275);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
				}
				{
					// Column 0 of the kernel, over input channels 8 to 15.
					int top = corner + 1;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 4);
					uvec4 in2 = cell(top + 8);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(-0.0031547546, -0.0037059784, 0.00015711784, 0.005241394, -0.0024681091, 0.0031528473, -0.0010385513, -0.0006990433, -0.006511688, -0.0005764961, 0.00015890598, 0.0014295578, -0.0053863525, -0.0022201538, 0.011146545, -0.0008049011);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					w = real4x4(0.012489319, 0.0034923553, 0.00083875656, 0.006969452, 0.013069153, 0.012924194, -0.0042037964, 0.0007829666, 0.0020389557, 0.00015997887, 0.0013523102, -0.0015382767, -0.0017700195, -0.00032877922, -0.006122589, 0.00111866);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					w = real4x4(-0.000121831894, -0.00223732, -2.849102e-05, 0.0058059692, -0.0019245148, -0.0032596588, -0.0020370483, -5.966425e-05, 0.004119873, 0.0012722015, -0.0011177063, -0.003528595, 0.0035419464, 0.0009803772, -0.021484375, -0.00047397614);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(-0.010757446, -0.0044937134, -0.0030670166, 0.015258789, -0.0034980774, -0.000100553036, -0.00082683563, -0.0009698868, 0.009849548, -0.0035305023, -0.003967285, 5.9962273e-05, 0.0056762695, -8.696318e-05, -0.0028419495, -0.001294136);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					w = real4x4(0.017745972, 0.012420654, -0.0017938614, 0.010818481, 0.013092041, 0.015235901, -0.0037975311, 8.326769e-05, -0.032714844, 0.00806427, 0.00422287, -0.0012578964, -0.00085163116, 0.0005283356, -0.0038833618, -0.0009946823);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					w = real4x4(-0.0025787354, -0.0021839142, 0.0047798157, -0.0071487427, -0.004096985, -0.013786316, -0.0005517006, 0.0005173683, 0.0030326843, 0.0009036064, -0.0006480217, -0.0015506744, 0.0023937225, 0.00051259995, -0.003019333, 0.0022277832);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
				}
				{
					// Column 1 of the kernel, over input channels 8 to 15.
					int top = corner + 74;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 4);
					uvec4 in2 = cell(top + 8);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(-0.0012960434, 0.0060577393, -0.008857727, 0.0061454773, 0.00074005127, -0.014678955, -0.0017900467, -0.0005660057, -0.00995636, 0.0004863739, 0.0006489754, 0.0013017654, 0.003353119, -0.00036120415, 0.014839172, -0.009475708);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					w = real4x4(-0.0005493164, -0.004924774, 0.016616821, 0.01058197, -0.010169983, -0.009284973, -0.002456665, 0.0010385513, -0.004299164, 0.00042796135, -8.523464e-06, -0.0019435883, 0.000828743, 0.0012454987, -0.01184082, 0.005504608);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					w = real4x4(0.0011739731, 0.0034751892, -0.0079422, 0.00667572, 0.002281189, -0.007797241, -0.0018539429, -0.0007343292, 0.012466431, -0.00048613548, -0.0010652542, -0.003583908, -7.021427e-05, 0.0020008087, -0.02810669, 0.0038547516);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(-0.0052337646, 0.005722046, -0.0009880066, 0.02078247, -0.00019025803, -0.012428284, -0.0022201538, -0.00018298626, 0.0048294067, 0.0018720627, 0.0028820038, -1.1742115e-05, -0.0030403137, 0.00023782253, -0.0031738281, -0.011672974);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					w = real4x4(0.004421234, -0.021774292, 0.0014400482, 0.012527466, -0.01889038, 0.0024490356, -0.0044822693, 0.0006365776, -0.004535675, -0.0063552856, -0.012687683, -0.0020484924, 0.0034561157, -0.0023498535, -0.00566864, 0.020614624);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					w = real4x4(-0.01550293, -0.0014848709, -0.0005893707, -0.009429932, 0.0035305023, 0.0021953583, 0.00028252602, -0.0005335808, 0.005836487, -0.0009522438, 0.00983429, -0.0013389587, -0.004497528, 0.00073194504, -0.0029010773, -0.009780884);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
				}
				{
					// Column 2 of the kernel, over input channels 8 to 15.
					int top = corner + 147;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 4);
					uvec4 in2 = cell(top + 8);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(-0.0007543564, -0.0013341904, -0.0029830933, 0.0042762756, 0.0012168884, 0.004184723, -0.0020103455, -0.00037908554, 0.00083971024, 0.00038695335, -1.6868114e-05, 0.00063085556, 0.0024738312, -0.00068712234, 0.009681702, 0.0014753342);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					w = real4x4(-0.0032081604, -0.002325058, 0.0030269623, 0.0061569214, -0.0036830902, 0.011520386, -0.000603199, 0.00018799305, 0.00016057491, -0.00063943863, -0.0006222725, -0.00057697296, 0.0010652542, 0.00011301041, -0.006351471, -0.0011520386);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					w = real4x4(-0.0035514832, 0.0017261505, -0.003353119, 0.0044784546, 0.0019721985, 0.001376152, -0.0008788109, -1.4901161e-05, 0.0011701584, -0.000834465, 0.000477314, -0.0021648407, -0.004020691, -0.00044560432, -0.018661499, -0.0002477169);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(-0.0026817322, -0.0032615662, 0.001115799, 0.013328552, 0.0057296753, 0.008117676, -0.0015077591, 0.00036597252, -0.0016593933, 0.002521515, 0.0024547577, -0.000579834, -5.1498413e-05, -0.0010280609, -0.0017547607, 0.0014257431);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					w = real4x4(0.0059547424, 0.008369446, 0.00081443787, 0.008598328, 0.0048828125, -0.00041103363, -0.0034065247, -0.00013160706, 0.014343262, -0.0033302307, -0.0014266968, -0.0003671646, -0.005367279, 0.0026187897, -0.0026397705, 0.000344038);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					w = real4x4(0.006504059, 0.006187439, -0.001996994, -0.0060539246, -0.00044488907, -0.0031375885, 0.0007710457, -0.0001360178, -0.0012454987, 0.00054836273, -0.0007071495, -0.0009918213, 0.00028300285, -0.0016708374, -0.0017690659, -0.0018110275);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
				}
			}
			sum0_0 += crossed0_0.yxwz;
			sum0_1 += crossed0_1.yxwz;
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			real4 constant0_0 = real4(0.0, 0.0, 0.0, 0.0);
			real4 constant0_1 = real4(0.0, 0.0, 0.0, 0.0);
			int top = cell_at(offset) + group * 1;
			real4 y0_0 = real4(sum0_0);
			y0_0 = y0_0 + constant0_0;
			real4 y0_1 = real4(sum0_1);
			y0_1 = y0_1 + constant0_1;
			set_cell(top, uvec4(narrow(real_for_half(y0_0)), narrow(real_for_half(y0_1))));
		}
	}

	// Saved for a later pass
	barrier();
	for (int n = 0; n < 1; n++) {
		int i = thread + n * 256;
		if (i < 196) {
			int square = i >> 2;
			ivec2 offset = ivec2(remainder(square, 7), quotient(square, 7)) * 2 + (ivec2(i, i >> 1) & ivec2(1));
			ivec2 pixel = origin + offset;
			if (inside(pixel)) {
				uvec4 out0 = cell(cell_at(offset));
				write_plane(1, pixel, size, out0.xy);
				write_plane(2, pixel, size, out0.zw);
			}
		}
	}
}

//!DESC small-chroma fp16: pass 5 of 5
//!HOOK CHROMA
//!BIND CHROMA
//!BIND LUMA
//!BIND up811c9dc5_pass4
//!COMPUTE 16 8 32 1
//!WIDTH CHROMA.w 1 *
//!HEIGHT CHROMA.h 1 *
//!OFFSET ALIGN
//!WHEN up811c9dc5_runs.w 1 >
// Mesa's OpenGL refuses an extension line here, so OpenGL computes in fp32. A libplacebo that is
// built with glslang alone does not define VULKAN.
#if (defined(VULKAN) || defined(GL_EXT_spirv_intrinsics)) && defined(GL_EXT_shader_explicit_arithmetic_types_float16)
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : enable
#define real4 f16vec4
#define real4x4 f16mat4
#define widen(words) f16vec4(unpackFloat2x16((words).x), unpackFloat2x16((words).y))
#define widen_swapped(words) widen(words >> 16 | words << 16)
uvec2 narrow(real4 v) { return uvec2(packFloat2x16(v.xy), packFloat2x16(v.zw)); }
// Direct3D may compute these halves in fp32. Adding what narrow cuts off makes it round.
real4 real_for_half(real4 v) { return v + (v - widen(narrow(v))); }
#else
#define real4 vec4
#define real4x4 mat4
#define widen(words) vec4(unpackHalf2x16((words).x), unpackHalf2x16((words).y))
#define widen_swapped(words) widen(words).yxwz
uvec2 narrow(real4 v) { return uvec2(packHalf2x16(v.xy), packHalf2x16(v.zw)); }
#define real_for_half(v) nearest_half(v)
#endif

#if defined(VULKAN) || defined(GL_EXT_spirv_intrinsics)
#extension GL_EXT_control_flow_attributes : enable
#define ROLLED [[dont_unroll]]
#define UNROLLED [[unroll]]
#else
#define ROLLED
#define UNROLLED
#endif
#define float2 vec2
#define float3 vec3
#define float4 vec4
// GPUs may cut off what a float has beyond a half's precision, and that adds up over the layers.
#define nearest_half(v) uintBitsToFloat((floatBitsToUint(v) + 0x1000u) & 0xFFFFE000u)
#define float_for_half(v) nearest_half(v)
#define inside(pixel) (all(greaterThanEqual(pixel, ivec2(0))) && all(lessThan(pixel, size)))
// Signed / and % take a dozen instructions. These are exact for the small counts within a tile.
#define quotient(i, n) ((i) * ((1 << 22) / (n) + 1) >> 22)
#define remainder(i, n) ((i) - quotient(i, n) * (n))

// A workgroup keeps 8x4 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 8x4 pixels, whose border goes stale as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared uvec4 tile[104];
// The casts cost nothing. Without them, Direct3D compiles a load for each use, which is slow.
#define cell(i) uvec4(ivec4(tile[i]))
#define cell_word(i, word) tile[i][word]
void set_cell(int i, uvec4 value) { tile[i] = value; }
int cell_at(ivec2 offset) { return (offset.x + 0) * 13 + (offset.y + 0) * 3; }

// Whatever a picture has done to the network, no NaN or infinity leaves it: nothing above 8192 does.
float half_at(int i, int channel) {
	uint bits = cell_word(i + (channel >> 3), channel >> 1 & 3) >> (channel & 1) * 16;
	return unpackHalf2x16((bits & 0x8000u) | min(bits & 0x7FFFu, 0x7000u)).x;
}

#define in_range(v) (v)
// Luma's pixels for each of chroma's. Another shader may have enlarged luma, and chroma overhangs an odd side.
vec2 luma_ratio() {
	vec2 luma = abs(LUMA_rot * LUMA_size), chroma = abs(CHROMA_rot * CHROMA_size);
	vec2 whole = max(floor(luma / chroma + 0.5), 1.0);
	return mix(luma / chroma, whole, step(abs(whole * chroma - luma), whole));
}
// The planes may be stored rotated or flipped. Rounding undoes a second shift by OFFSET ALIGN.
#define source_origin (round(CHROMA_map(vec2(-0.5)) * CHROMA_size) * CHROMA_pt)
vec4 sample_source(vec2 at) {
	float luma = LUMA_tex(LUMA_map(vec2(-0.5)) + LUMA_rot * (at * luma_ratio()) * LUMA_pt).r;
	return vec4(luma, CHROMA_tex(source_origin + CHROMA_rot * at * CHROMA_pt).rg, 1.0);
}
float3 source_at(vec2 at) {
	vec4 rgb = in_range(sample_source(at));
	return float3(rgb.r, rgb.g, rgb.b);
}
float3 source(ivec2 pixel) { return source_at(vec2(pixel) + 0.5); }
// Bilinear by hand: some texture units filter 8-bit video with 8-bit precision.
float3 source_between(vec2 at) {
	vec2 texel = source_origin * CHROMA_size + CHROMA_rot * at - 0.5;
	vec2 corner = (floor(texel) + 1.0) * CHROMA_pt, f = texel - floor(texel);
	vec4 weights = vec4(1.0 - f.x, f.x, f.x, 1.0 - f.x) * vec4(f.y, f.y, 1.0 - f.y, 1.0 - f.y);
	vec3 rgb = vec3(dot(weights, in_range(CHROMA_mul * textureGather(CHROMA_raw, corner, 0))),
		dot(weights, in_range(CHROMA_mul * textureGather(CHROMA_raw, corner, 1))),
		dot(weights, in_range(CHROMA_mul * textureGather(CHROMA_raw, corner, 2))));
	return vec3(0.0, rgb.rg);
}

ivec2 picture_size() { return ivec2(abs(CHROMA_rot * CHROMA_size) + 0.5); }
bool in_picture(ivec2 at) { return all(greaterThanEqual(at, ivec2(0))) && all(lessThan(at, picture_size())); }

float3 extended_source(ivec2 at) { return source(clamp(at, ivec2(0), picture_size() - 1)); }

// A pixel of the network is a block of 2x2 in the picture, which has a margin of 0 blocks.
float source_channel(int channel, ivec2 pixel) {
	int colour = channel / (2 * 2);
	ivec2 at = (pixel - 0) * 2 + ivec2(channel, channel / 2) % 2;
	return colour < 3 ? vec3(extended_source(at))[min(colour, 2)] : 0.0;
}
uvec2 source_plane(int plane, ivec2 pixel) {
	return narrow(real4(float_for_half(vec4(source_channel(4 * plane, pixel), source_channel(4 * plane + 1, pixel),
		source_channel(4 * plane + 2, pixel), source_channel(4 * plane + 3, pixel)))));
}

// Column d of w weighs input (output ^ d): a broadcast would halve the rate on some GPUs.
#define mac(sum, w, v, swapped) fma(w[3], swapped.zwxy, fma(w[2], v.zwxy, fma(w[1], swapped, fma(w[0], v, sum))))
// With two sums, the odd columns go into a second one, whose pairs of outputs are swapped.
#define mac2(sum, a, b, v) fma(b, v.zwxy, fma(a, v, sum))

#define store_result(at, value) imageStore(out_image, at, nearest_half(value))
#define centre_of(at) ((vec2(at) + 0.5) / 1.0)
// Of the 4x4 pixels around an output pixel.
struct Surroundings { vec4 catmull_rom, low, high; vec2 covered; };
Surroundings surroundings_of(ivec2 at, ivec2 size) {
	vec2 centre = centre_of(at) - 0.5;
	Surroundings around = Surroundings(vec4(0.0), vec4(1.0), vec4(0.0), vec2(0.0));
	// Unrolled, this would take registers from the usual case. Only an unknown count prevents that.
	ROLLED for (float i = 0.0; i < 4.0 * min(float(size.x), 1.0); i += 0.25) {
		vec2 tap = floor(centre) + vec2(4.0 * fract(i), floor(i)) - 1.0, x = abs(tap - centre), near = max(1.0 - x, 0.0);
		vec2 cubic = mix((1.5 * x - 2.5) * x * x + 1.0, ((2.5 - 0.5 * x) * x - 4.0) * x + 2.0, step(1.0, x));
		vec4 texel = sample_source(clamp(tap, vec2(0.0), vec2(size - 1)) + 0.5);
		around.catmull_rom += cubic.x * cubic.y * texel;
		around.low = min(around.low, texel);
		around.high = max(around.high, texel);
		around.covered += near.x * near.y * texel.g * vec2(texel.r, 1.0);
	}
	return around;
}
// The network would sharpen the colour at a transparent edge but not the alpha, which draws an
// outline. So there both are enlarged plainly.
#define at_edge(low, high) smoothstep(0.04, 0.2, high - low)

#define write_pixel(at, value) store_result(at, vec4(value, 0.0, 1.0))
#define write_carefully(at, size, value, invalid) write_pixel(at, invalid ? surroundings_of(at, size).catmull_rom.gb : value)
uvec2 read_3(int plane, ivec2 pixel, ivec2 size) {
	vec4 v = texelFetch(up811c9dc5_pass4_raw, pixel + size * ivec2(plane % 3, plane / 3), 0);
	return narrow(real4(v));
}

void hook() {
	int thread = int(gl_LocalInvocationIndex);
	ivec2 size = (imageSize(out_image) / ivec2(1, 1) + 1) / 2;
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(8, 4);

	// shapes: 1x1 convolution, 8 to 8 channels, in fp16
	// Load coefficients into the tile.
	UNROLLED for (int n = 0; n < 1; n++) {
		int i = min(thread + n * 32, 31);
		int square = i >> 2;
		ivec2 offset = ivec2(square & 3, square >> 2) * 2 + (ivec2(i, i >> 1) & ivec2(1));
		ivec2 pixel = origin + offset;
		ivec2 nearest = clamp(pixel, ivec2(0), size - 1);
		set_cell(cell_at(offset), uvec4(read_3(2 * 0 + 1, nearest, size), read_3(2 * 0 + 1 + 1, nearest, size)));
	}
	{
		// A thread computes 1x1 pixels of 8 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = thread >> 3;
		int group = team >> 2;
		ivec2 offset = ivec2(thread & 7, (team & 3) * 1);
		int corner = cell_at(offset);
		real4 sum0_0 = real4(0);
		real4 sum0_1 = real4(0);
		{
			real4 crossed0_0 = real4(0);
			real4 crossed0_1 = real4(0);
			barrier();
			if (thread < 32) {
				{
					// Column 0 of the kernel, over input channels 0 to 7.
					int top = corner;
					uvec4 in0 = cell(top);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					w = real4x4(0.5, -0.5, -0.5, 5.9604645e-08, 0.5, 0.5, -0.5, 5.9604645e-08, 0.5, 5.9604645e-08, 0.5, -0.5, 0.5, 5.9604645e-08, 0.5, 0.5);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					real4 x0_1 = widen(in0.zw);
					w = real4x4(0.5, -0.5, -0.5, 5.9604645e-08, 0.5, 0.5, -0.5, 5.9604645e-08, 0.5, 5.9604645e-08, 0.5, -0.5, 0.5, 5.9604645e-08, 0.5, 0.5);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
				}
			}
			sum0_0 += crossed0_0.yxwz;
			sum0_1 += crossed0_1.yxwz;
		}
		barrier();
		if (thread < 32) {
			// Bias and activation, and back into the tile.
			real4 constant0_0 = real4(0.0, 0.0, 0.0, 0.0);
			real4 constant0_1 = real4(0.0, 0.0, 0.0, 0.0);
			int top = cell_at(offset) + 1 + group * 1;
			real4 y0_0 = real4(sum0_0);
			y0_0 = y0_0 + constant0_0;
			real4 y0_1 = real4(sum0_1);
			y0_1 = y0_1 + constant0_1;
			set_cell(top, uvec4(narrow(real_for_half(y0_0)), narrow(real_for_half(y0_1))));
		}
	}

	// slopes: 1x1 convolution, 8 to 8 channels, in fp16
	{
		// A thread computes 1x1 pixels of 8 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = thread >> 3;
		int group = team >> 2;
		ivec2 offset = ivec2(thread & 7, (team & 3) * 1);
		int corner = cell_at(offset);
		real4 sum0_0 = real4(0);
		real4 sum0_1 = real4(0);
		{
			real4 crossed0_0 = real4(0);
			real4 crossed0_1 = real4(0);
			barrier();
			if (thread < 32) {
				{
					// Column 0 of the kernel, over input channels 0 to 7.
					int top = corner;
					uvec4 in0 = cell(top);
					real4 part0_0 = real4(0);
					real4 part0_1 = real4(0);
					real4 crossed_part0_0 = real4(0);
					real4 crossed_part0_1 = real4(0);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					w = real4x4(0.0, 0.0, 5.9604645e-08, 1.0, 0.0, 0.0, 5.9604645e-08, 1.0, 5.9604645e-08, 1.0, 0.0, 0.0, 5.9604645e-08, 1.0, 0.0, 0.0);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					real4 x0_1 = widen(in0.zw);
					w = real4x4(0.0, 0.0, 5.9604645e-08, 1.0, 0.0, 0.0, 5.9604645e-08, 1.0, 5.9604645e-08, 1.0, 0.0, 0.0, 5.9604645e-08, 1.0, 0.0, 0.0);
					part0_1 = mac2(part0_1, w[0], w[2], x0_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_1);
					sum0_0 += real4(part0_0);
					crossed0_0 += crossed_part0_0;
					sum0_1 += real4(part0_1);
					crossed0_1 += crossed_part0_1;
				}
			}
			sum0_0 += crossed0_0.yxwz;
			sum0_1 += crossed0_1.yxwz;
		}
		barrier();
		if (thread < 32) {
			// Bias and activation, and back into the tile.
			real4 constant0_0 = real4(0.0, 0.0, 0.0, 0.0);
			real4 constant0_1 = real4(0.0, 0.0, 0.0, 0.0);
			int top = cell_at(offset) + group * 1;
			real4 y0_0 = real4(sum0_0);
			y0_0 = y0_0 + constant0_0;
			real4 y0_1 = real4(sum0_1);
			y0_1 = y0_1 + constant0_1;
			set_cell(top, uvec4(narrow(real_for_half(y0_0)), narrow(real_for_half(y0_1))));
		}
	}

	// copy: 1x1 convolution, 8 to 8 channels, in fp16
	barrier();
	// Load detail into the tile.
	UNROLLED for (int n = 0; n < 1; n++) {
		int i = min(thread + n * 32, 31);
		int square = i >> 2;
		ivec2 offset = ivec2(square & 3, square >> 2) * 2 + (ivec2(i, i >> 1) & ivec2(1));
		ivec2 pixel = origin + offset;
		ivec2 nearest = clamp(pixel, ivec2(0), size - 1);
		set_cell(cell_at(offset) + 2, uvec4(read_3(2 * 0, nearest, size), uvec2(0u)));
	}
	{
		// A thread computes 1x1 pixels of 8 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = thread >> 3;
		int group = team >> 2;
		ivec2 offset = ivec2(thread & 7, (team & 3) * 1);
		int corner = cell_at(offset);
		real4 sum0_0 = real4(0);
		real4 sum0_1 = real4(0);
		{
			real4 crossed0_0 = real4(0);
			real4 crossed0_1 = real4(0);
			barrier();
			if (thread < 32) {
				{
					// Column 0 of the kernel, over input channels 0 to 3.
					int top = corner + 2;
					uvec4 in0 = cell(top);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					w = real4x4(1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
				}
				{
					// Column 0 of the kernel, over input channels 4 to 7.
					int top = corner + 2;
					uvec4 in0 = cell(top);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					w = real4x4(1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
				}
			}
			sum0_0 += crossed0_0.yxwz;
			sum0_1 += crossed0_1.yxwz;
		}
		barrier();
		if (thread < 32) {
			// Bias and activation, and back into the tile.
			real4 constant0_0 = real4(0.0, 0.0, 0.0, 0.0);
			real4 constant0_1 = real4(0.0, 0.0, 0.0, 0.0);
			int top = cell_at(offset) + 2 + group * 1;
			real4 y0_0 = real4(sum0_0);
			y0_0 = y0_0 + constant0_0;
			real4 y0_1 = real4(sum0_1);
			y0_1 = y0_1 + constant0_1;
			set_cell(top, uvec4(narrow(real_for_half(y0_0)), narrow(real_for_half(y0_1))));
		}
	}

	// layers[15]: elementwise on 8 channels
	barrier();
	for (int n = 0; n < 1; n++) {
		int i = thread + n * 32;
		if (i < 32) {
			int square = i >> 2;
			ivec2 offset = ivec2(square & 3, square >> 2) * 2 + (ivec2(i, i >> 1) & ivec2(1));
			ivec2 pixel = origin + offset;
			ivec2 nearest = clamp(pixel, ivec2(0), size - 1);
			uvec4 in0_0 = cell(cell_at(offset));
			float4 v0_0 = float4(widen(in0_0.xy));
			uvec4 in1_0 = cell(cell_at(offset) + 2);
			float4 v1_0 = float4(widen(in1_0.xy));
			uvec4 in2_0 = cell(cell_at(offset) + 1);
			float4 v2_0 = float4(widen(in2_0.xy));
			float4 v3_0 = v0_0 * v1_0;
			float4 v4_0 = v2_0 + v3_0;
			float4 v0_1 = float4(widen(in0_0.zw));
			float4 v1_1 = float4(widen(in1_0.zw));
			float4 v2_1 = float4(widen(in2_0.zw));
			float4 v3_1 = v0_1 * v1_1;
			float4 v4_1 = v2_1 + v3_1;
			set_cell(cell_at(offset), uvec4(narrow(real4(float_for_half(v4_0))), narrow(real4(float_for_half(v4_1)))));
		}
	}

	// Pixel shuffle: a thread writes one phase of some pixels
	barrier();
	int phase = thread & 3;
	int place = thread >> 2;
	ivec2 within = ivec2(phase & 1, phase >> 1);
	ivec2 first = ivec2(place & 7, place >> 3);
	ivec2 end = min(size - origin, ivec2(8, 4));
	if (place < 8) {
		ROLLED for (int m = 0; m < 1; m++) {
			UNROLLED for (int n = 0; n < 4; n++) {
				ivec2 wanted = first + ivec2(m * 8, n * 1);
				ivec2 offset = min(wanted, end - 1);
				ivec2 block = origin + offset;
				ivec2 at = block * 2 + within;
				float2 value = float2(half_at(cell_at(offset), phase), half_at(cell_at(offset), phase + 4));
				value += source(at / 1).gb;
				if (wanted.x < end.x && wanted.y < end.y && in_picture(at / 1)) { write_pixel(at, value); }
			}
		}
	}
}
