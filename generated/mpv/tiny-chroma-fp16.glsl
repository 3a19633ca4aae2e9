// Model: tiny-chroma (1x, chroma)
// Author: the upshade authors
// Licence: MIT
// Compiled by upshade 0.3.0 with --math fp16 --gpu any --shared-memory 32 --when always
//
// Trained on generated drawings and on: Pepper&Carrot by David Revoy (CC BY 4.0); photographs by Aitzol Berasategi, Trevor "Freespace", Abhishek Mudgal and Jakub Mede (CC BY 4.0) and Clemens Engelhardt (CC0); art by Deji, Mugenjohncel and the Ren'Py authors (MIT) and by Asmo Arael for GDQuest (MIT); Budgie backgrounds, libjxl test data and the GB82 image set (CC0); the Open Clip Art Library (public domain). Training: models/train.py tiny-chroma --pictures DIR --hold-out 0 --drawings 300 --steps 27065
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

//!DESC tiny-chroma fp16: noting sizes
//!HOOK LUMA
//!BIND LUMA
//!SAVE upshade_luma_width
//!HEIGHT 1
// Keeps luma's width, which a later shader may enlarge.
vec4 hook() { return vec4(0.0); }

//!DESC tiny-chroma fp16: checking sizes
//!HOOK CHROMA
//!BIND LUMA
//!SAVE up811c9dc5_runs
//!WIDTH CHROMA.w upshade_luma_width.w < CHROMA.h LUMA.h < * CHROMA.w CHROMA.h * NATIVE_CROPPED.w NATIVE_CROPPED.h * - ! ! * 1 +
//!HEIGHT 1
// Two texels wide if the passes below are to run.
vec4 hook() { return vec4(0.0); }

//!DESC tiny-chroma fp16: doubling chroma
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

//!DESC tiny-chroma fp16: pass 1 of 3
//!HOOK CHROMA
//!BIND CHROMA
//!BIND LUMA
//!SAVE up811c9dc5_pass1
//!COMPUTE 16 16 128 1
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

// A workgroup keeps 8x16 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 10x18 pixels, whose border goes stale as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared uvec4 tile[370];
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
	imageStore(out_image, pixel + size * ivec2(plane % 2, plane / 2), vec4(widen(words)));
}

void hook() {
	int thread = int(gl_LocalInvocationIndex);
	ivec2 size = imageSize(out_image) / ivec2(2, 1);
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(8, 16);

	// layers[0]: 3x3 convolution, 12 to 8 channels, in fp16
	// Load input into the tile.
	UNROLLED for (int n = 0; n < 2; n++) {
		int i = min(thread + n * 128, 179);
		int square = i >> 2;
		ivec2 offset = ivec2(remainder(square, 5), quotient(square, 5)) * 2 + (ivec2(i, i >> 1) & ivec2(1)) - 1;
		ivec2 pixel = origin + offset;
		ivec2 nearest = clamp(pixel, ivec2(0), size - 1);
		set_cell(cell_at(offset), uvec4(source_plane(2 * 0, nearest), source_plane(2 * 0 + 1, nearest)));
		set_cell(cell_at(offset) + 1, uvec4(source_plane(2 * 1, nearest), uvec2(0u)));
	}
	{
		// A thread computes 1x1 pixels of 8 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = thread >> 3;
		int group = team >> 4;
		ivec2 offset = ivec2(thread & 7, (team & 15) * 1);
		int corner = cell_at(offset - 1);
		real4 sum0_0 = real4(0);
		real4 sum0_1 = real4(0);
		{
			real4 crossed0_0 = real4(0);
			real4 crossed0_1 = real4(0);
			barrier();
			if (thread < 128) {
				{
					// Column 0 of the kernel, over input channels 0 to 7.
					int top = corner;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4 part0_0 = real4(0);
					real4 part0_1 = real4(0);
					real4 crossed_part0_0 = real4(0);
					real4 crossed_part0_1 = real4(0);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(-0.017120361, 2.5214844, 1.7441406, -0.37109375, -0.5263672, 0.020751953, 0.12597656, -3.9824219, 0.12976074, -0.2619629, -0.29638672, 0.5605469, 1.4746094, -3.1308594, 0.22473145, -3.2402344);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(0.17810059, -0.30688477, -0.6689453, 0.5776367, -0.69433594, -0.48779297, -0.40820312, 2.7753906, 0.5410156, -0.4597168, -0.19030762, -0.32250977, -0.35839844, 0.59521484, 0.65283203, 0.0680542);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(-0.31860352, -5.0039062, 1.4101562, -0.60791016, -1.1865234, 6.7617188, -0.7758789, 1.4765625, 0.8076172, -4.2890625, 1.3222656, -0.6088867, -3.6308594, 6.1992188, -0.24365234, -6.4492188);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(0.15209961, 0.22790527, 1.3652344, -0.6303711, 0.38012695, -0.6723633, 0.8574219, -2.71875, -0.8955078, 1.5458984, -0.5986328, 0.080444336, 0.72558594, -0.6230469, 0.53027344, -0.10064697);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(-0.78564453, 1.7929688, -0.1796875, -0.064453125, 2.6367188, -3.765625, 0.06222534, 0.7524414, 0.1661377, -0.6113281, 0.29077148, -0.22839355, 0.02217102, 0.3955078, 0.02760315, 3.3652344);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(0.28979492, 0.50683594, 0.0155181885, 0.37670898, -1.2783203, 1.2587891, -0.42016602, -0.2692871, -0.13098145, -0.122802734, 0.19433594, -0.09674072, -0.13659668, -0.3173828, 0.4560547, -0.6669922);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(-0.43066406, 7.2890625, -2.7089844, 1.4931641, -3.1015625, -0.19592285, -0.73828125, 5.8789062, 1.1025391, -8.09375, -0.5986328, 1.3173828, 2.8789062, -0.4260254, -0.5493164, 0.37548828);
					part0_0 = mac2(part0_0, w[0], w[2], x0_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_1);
					w = real4x4(1.1396484, -2.96875, -3.4941406, 1.9970703, 1.7539062, -2.8457031, -0.7944336, 3.828125, -0.18444824, -2.0761719, 3.3496094, -0.14672852, 0.64404297, 1.6357422, -0.011253357, -3.6054688);
					part0_1 = mac2(part0_1, w[0], w[2], x0_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_1);
					w = real4x4(-1.2421875, -6.0429688, -1.2158203, -3.0507812, 3.1386719, 1.8496094, 1.3583984, -0.31176758, 0.2915039, 0.014816284, -1.1552734, -2.5644531, 0.22351074, 0.49658203, 1.2041016, 3.7851562);
					part0_0 = mac2(part0_0, w[0], w[2], x1_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_1);
					w = real4x4(-1.2568359, 2.0332031, -0.049987793, -0.059448242, -0.68310547, 2.4941406, 0.10144043, 0.5263672, -0.42236328, 2.9453125, -0.19726562, -0.016464233, -1.2998047, -0.54833984, -0.055603027, 0.10614014);
					part0_1 = mac2(part0_1, w[0], w[2], x1_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_1);
					w = real4x4(0.26708984, 4.953125, -0.77441406, -0.31640625, -2.6601562, -1.2412109, 0.21496582, 1.484375, 0.22949219, -3.1054688, 1.4462891, 0.45043945, 1.5615234, -0.18444824, -0.16491699, -1.7246094);
					part0_0 = mac2(part0_0, w[0], w[2], x2_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_1);
					w = real4x4(1.9755859, 0.8378906, -0.40454102, -0.76953125, -1.0107422, -3.59375, 0.33764648, -0.3857422, -1.1240234, 1.0410156, 1.0898438, 0.8095703, -0.18310547, 2.0214844, -0.3894043, -0.34960938);
					part0_1 = mac2(part0_1, w[0], w[2], x2_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_1);
					sum0_0 += real4(part0_0);
					crossed0_0 += crossed_part0_0;
					sum0_1 += real4(part0_1);
					crossed0_1 += crossed_part0_1;
				}
				{
					// Column 1 of the kernel, over input channels 0 to 7.
					int top = corner + 37;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4 part0_0 = real4(0);
					real4 part0_1 = real4(0);
					real4 crossed_part0_0 = real4(0);
					real4 crossed_part0_1 = real4(0);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(-0.54833984, 1.6162109, -11.828125, 0.0033226013, 4.9023438, 0.26098633, 0.41235352, -8.046875, 1.3662109, 0.120788574, -2.3105469, 0.34423828, 7.2460938, 3.9160156, 1.1367188, -4.6914062);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(-2.9335938, -0.1583252, 12.125, -0.39404297, -0.92626953, 0.06994629, 0.7792969, 2.8574219, -11.9453125, -0.79296875, 3.2011719, -0.37841797, -0.4333496, -2.3808594, -0.1459961, -0.5258789);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(10.90625, 1.8212891, 0.99121094, 0.9946289, -7.5195312, -2.0292969, -1.0810547, 2.4765625, 9.453125, 5.5898438, -8.9765625, -0.80566406, -12.5703125, -4.3945312, -0.7836914, -1.4873047);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(-2.2363281, 1.2421875, -5.9765625, -0.09667969, 1.1474609, 1.0478516, 0.5522461, 0.15844727, 3.3496094, 0.32348633, 0.14501953, -0.10498047, 0.027770996, -0.86328125, -0.41381836, 0.072509766);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(-5.078125, -1.7978516, 5.6679688, -0.0008740425, -1.6933594, 1.9267578, 0.1796875, 1.8525391, -5.1015625, 1.2958984, 9.671875, -0.5371094, 2.9101562, -0.30444336, 0.26489258, 3.0195312);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(10.2109375, -0.26660156, -1.4736328, -0.14416504, 1.0449219, 2.4648438, 0.32641602, -0.0491333, 0.6464844, -0.3395996, -10.4921875, 0.65185547, 0.39892578, 0.17614746, -0.90722656, -4.125);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(1.2705078, 3.6914062, -5.1953125, 1.8916016, -5.2460938, -2.1933594, -1.5722656, 3.3027344, 1.0458984, 6.0507812, 3.1601562, 1.7021484, -0.52441406, -6.359375, -1.7314453, -6.3046875);
					part0_0 = mac2(part0_0, w[0], w[2], x0_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_1);
					w = real4x4(1.4765625, -1.6240234, -0.14916992, 1.9580078, 2.4199219, -0.119262695, -2.0996094, 10.953125, 0.6308594, -2.3554688, 0.51123047, 0.14819336, 1.8632812, -6.6328125, 0.26635742, -0.16186523);
					part0_1 = mac2(part0_1, w[0], w[2], x0_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_1);
					w = real4x4(-5.4335938, -10.984375, 0.984375, -2.7460938, 8.515625, 8.8203125, 2.5859375, -1.1386719, -2.4199219, -10.203125, 0.2788086, -2.9980469, 6.9375, 8.421875, 2.9941406, -3.5527344);
					part0_0 = mac2(part0_0, w[0], w[2], x1_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_1);
					w = real4x4(-2.4746094, 2.3300781, 0.0001950264, -1.3535156, -2.0976562, 0.95996094, 0.9433594, -5.1914062, -1.9746094, 3.5117188, 0.75927734, -0.58251953, -3.2167969, 3.4824219, -0.003353119, 1.1542969);
					part0_1 = mac2(part0_1, w[0], w[2], x1_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_1);
					w = real4x4(5.9140625, 9.4140625, 0.56152344, -0.7192383, -7.5898438, -5.8554688, 0.31860352, -1.3896484, -0.42041016, -1.53125, -1.7988281, 1.5927734, 1.734375, 1.09375, -0.5966797, 4.2929688);
					part0_0 = mac2(part0_0, w[0], w[2], x2_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_1);
					w = real4x4(2.8984375, 1.9316406, -0.13647461, 0.53808594, -1.71875, 0.49145508, 0.18139648, 0.29711914, -0.29760742, 0.44921875, -0.79833984, -0.7558594, -0.49243164, -0.6430664, -0.2290039, -6.6875);
					part0_1 = mac2(part0_1, w[0], w[2], x2_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_1);
					sum0_0 += real4(part0_0);
					crossed0_0 += crossed_part0_0;
					sum0_1 += real4(part0_1);
					crossed0_1 += crossed_part0_1;
				}
				{
					// Column 2 of the kernel, over input channels 0 to 7.
					int top = corner + 74;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4 part0_0 = real4(0);
					real4 part0_1 = real4(0);
					real4 crossed_part0_0 = real4(0);
					real4 crossed_part0_1 = real4(0);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(1.6210938, -2.8085938, 3.7734375, -0.26831055, -5.3007812, 0.70166016, 0.3334961, 3.0039062, 0.0769043, -2.5371094, 2.8183594, 0.140625, -3.6972656, 1.84375, -0.92626953, 0.7192383);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(0.73095703, 1.1123047, -2.1972656, 0.6381836, 0.65966797, 0.15234375, -2.2460938, -0.030853271, 2.4863281, -0.038970947, -0.21032715, -1.1240234, 1.0625, -0.80810547, 0.36328125, -0.20727539);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(-11.4453125, 3.453125, 1.0039062, 1.5175781, 10.4296875, -4.7304688, -0.30273438, -0.4946289, -8.328125, 8.4453125, 5.3164062, 0.28881836, 6.9335938, -6.6015625, 1.2695312, 2.4492188);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(0.61621094, -0.2939453, 4.21875, -0.22302246, -1.3496094, 0.16418457, -0.41186523, -0.39770508, -0.04977417, -1.1953125, 2.03125, -0.5185547, 0.31884766, 0.21228027, 0.19152832, 1.5058594);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(1.2861328, -3.3085938, -0.37426758, 0.111694336, 0.37817383, 3.4960938, -0.8520508, -0.33666992, 4.9726562, -1.9150391, -1.3544922, -0.30395508, -4.9335938, 0.28051758, 0.7631836, 0.9277344);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(-0.3630371, 0.07897949, 0.013381958, 0.46191406, -1.3222656, -0.51904297, 1.5898438, 0.3786621, -0.35302734, -0.25268555, -0.17199707, -0.15625, -0.07824707, 0.24230957, 0.0579834, -0.055511475);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(1.6923828, 1.2910156, -0.73876953, -0.35839844, -1.6318359, -0.99609375, -0.62158203, 1.4306641, 0.33398438, -0.22058105, 3.1757812, 0.31567383, -2.8164062, 1.0478516, -1.0166016, -1.0361328);
					part0_0 = mac2(part0_0, w[0], w[2], x0_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_1);
					w = real4x4(-1.0478516, -0.3720703, -7.703125, -0.26660156, 0.9165039, 0.9296875, -0.5942383, 0.8769531, 4.0351562, 0.3774414, 1.8964844, 0.23022461, 0.8979492, -0.71533203, -0.5024414, -0.9038086);
					part0_1 = mac2(part0_1, w[0], w[2], x0_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_1);
					w = real4x4(-3.2265625, -0.52978516, 0.8256836, 0.06958008, 4.6171875, 0.9658203, 1.6455078, 0.75341797, -4.8046875, 0.020065308, 0.18286133, -0.061035156, 5.5234375, -1.4384766, 1.4189453, -0.21801758);
					part0_0 = mac2(part0_0, w[0], w[2], x1_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_1);
					w = real4x4(0.58447266, -0.045928955, 3.5585938, 0.053222656, -0.78515625, -0.4165039, 0.6479492, -0.3474121, -0.9628906, -0.06121826, -2.140625, 0.08129883, -1.8574219, 0.8388672, 0.27514648, -0.027053833);
					part0_1 = mac2(part0_1, w[0], w[2], x1_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_1);
					w = real4x4(2.15625, 0.5185547, -1.2402344, -0.27661133, -4.2695312, -0.08770752, 0.77685547, 2.2246094, -0.12475586, -0.9194336, -0.038757324, 0.3635254, 1.0947266, 0.072387695, -1.6318359, -2.9980469);
					part0_0 = mac2(part0_0, w[0], w[2], x2_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_1);
					w = real4x4(0.32128906, 0.25854492, 0.2175293, 0.19848633, -1.1611328, -0.9326172, -0.4399414, -0.34960938, -0.9277344, -0.32714844, 4.0117188, -0.30273438, 0.12939453, 1.2011719, 0.6064453, -0.056732178);
					part0_1 = mac2(part0_1, w[0], w[2], x2_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_1);
					sum0_0 += real4(part0_0);
					crossed0_0 += crossed_part0_0;
					sum0_1 += real4(part0_1);
					crossed0_1 += crossed_part0_1;
				}
				{
					// Column 0 of the kernel, over input channels 8 to 11.
					int top = corner + 1;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4 part0_0 = real4(0);
					real4 part0_1 = real4(0);
					real4 crossed_part0_0 = real4(0);
					real4 crossed_part0_1 = real4(0);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(1.7080078, 3.3066406, 0.2861328, 0.82666016, -0.7470703, -2.3652344, -0.17883301, -0.9589844, -1.7021484, -3.6328125, -2.4238281, 0.8198242, 0.8574219, 1.1425781, -0.50634766, 4.59375);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(-0.1104126, -1.3466797, -0.2770996, 0.87939453, 0.65966797, -0.64501953, -0.07574463, 0.5390625, 1.2646484, -0.8305664, 0.2487793, -0.0012512207, 0.27197266, -1.1386719, -0.2475586, -0.26733398);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(0.40356445, -1.4951172, 0.22802734, -1.8144531, -0.44555664, 1.2626953, 1.0869141, 1.8398438, -1.3349609, -0.69921875, -1.6298828, -1.5029297, 1.4951172, 0.9511719, 0.4350586, 3.0605469);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(-0.39404297, 0.71191406, -0.37695312, 0.11193848, -0.29296875, 1.1230469, -0.01676941, -1.1240234, -0.3474121, 1.5458984, 0.30981445, 0.24267578, -0.74365234, 0.8208008, 0.08959961, -1.2587891);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(2.1464844, 2.9667969, -2.4023438, -0.22216797, -1.2382812, -2.7324219, 0.14904785, 4.0859375, -0.94091797, -1.9277344, 1.4746094, 0.2536621, 0.49609375, 0.9003906, -0.15808105, -3.7089844);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(-0.27514648, 0.46435547, 0.28100586, -0.48876953, -0.07672119, -1.4677734, 0.44628906, -0.6308594, 0.60253906, 0.12731934, -0.6352539, 0.58935547, -0.13867188, 0.42504883, -0.65234375, 2.109375);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					sum0_0 += real4(part0_0);
					crossed0_0 += crossed_part0_0;
					sum0_1 += real4(part0_1);
					crossed0_1 += crossed_part0_1;
				}
				{
					// Column 1 of the kernel, over input channels 8 to 11.
					int top = corner + 38;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4 part0_0 = real4(0);
					real4 part0_1 = real4(0);
					real4 crossed_part0_0 = real4(0);
					real4 crossed_part0_1 = real4(0);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(0.8198242, 2.1992188, -4.4023438, 0.7504883, -2.9667969, 0.052124023, -0.5493164, 6.546875, 3.2636719, 3.4589844, 1.3925781, 1.1152344, 0.6010742, -1.4697266, -1.1142578, -5.5625);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(0.2849121, -0.80615234, -0.73583984, 0.9794922, 1.1943359, 0.77734375, -1.2607422, 1.1328125, -1.3105469, -1.0927734, 0.5385742, -0.13244629, 0.55126953, -3.9316406, 0.4399414, -1.5380859);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(-1.8271484, -5.9570312, -0.26049805, -1.3955078, 2.7402344, 4.7617188, 1.5253906, -3.5390625, -3.1054688, -3.1699219, 0.66748047, -1.5791016, 2.8339844, 1.8271484, 1.2587891, -1.5087891);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(0.12475586, 1.1464844, 0.39819336, -0.9477539, -0.7783203, -0.09991455, 0.22680664, 0.95996094, 1.1269531, 1.8964844, -0.41601562, -0.035614014, -1.5517578, 1.4150391, -0.009033203, 0.8833008);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(0.21264648, 2.6542969, -1.9570312, -0.35742188, -3.4238281, -3.1503906, 0.06713867, 0.11999512, 0.36523438, -0.9736328, 1.7197266, 0.81396484, 1.4033203, -1.3242188, -0.2685547, 1.6367188);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(2.8320312, 0.8027344, 0.7338867, 0.9008789, -0.8911133, 2.3242188, -0.2475586, -1.0419922, -1.0351562, 0.9008789, -0.070251465, -0.56103516, -0.4128418, -0.24499512, 0.08868408, -2.6308594);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					sum0_0 += real4(part0_0);
					crossed0_0 += crossed_part0_0;
					sum0_1 += real4(part0_1);
					crossed0_1 += crossed_part0_1;
				}
				{
					// Column 2 of the kernel, over input channels 8 to 11.
					int top = corner + 75;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4 part0_0 = real4(0);
					real4 part0_1 = real4(0);
					real4 crossed_part0_0 = real4(0);
					real4 crossed_part0_1 = real4(0);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(0.08666992, 1.3261719, -2.4296875, -0.34838867, -1.0654297, 0.2364502, -0.4091797, 0.92578125, 1.1171875, -1.4101562, 2.1835938, 0.13452148, -1.3037109, 0.1484375, -0.5083008, -0.625);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(0.24133301, -0.0703125, -1.3085938, -0.4025879, 0.4819336, -1.0380859, -0.16748047, -0.0692749, 1.5078125, -0.1184082, 0.49804688, 0.19824219, 0.88623047, 0.94140625, -0.2565918, 0.42163086);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(-1.4433594, 0.9091797, 1.5869141, 0.107666016, 1.7246094, -0.35595703, 0.64941406, 0.23950195, -0.6269531, 0.80615234, -0.041992188, 0.025726318, 1.0869141, -1.0966797, 1.1601562, 0.78125);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(-0.84472656, 0.16137695, 0.6508789, -0.022201538, -0.80810547, -0.048583984, 0.29418945, 1.0839844, -0.97265625, 0.18908691, 0.7260742, 0.14367676, -1.0351562, -0.92529297, 0.16564941, -0.6694336);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(0.98535156, -2.1679688, -0.95458984, 0.10736084, 1.7382812, 1.0205078, 0.24560547, 1.3818359, 0.23876953, 1.6103516, -0.30541992, -0.02128601, -1.5898438, -0.1751709, -0.5996094, -2.0449219);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(-2.5371094, -0.6591797, -0.28833008, 0.14160156, -0.3154297, 1.0253906, -0.69677734, 1.171875, 1.34375, 0.52246094, 1.6933594, -0.10241699, -0.54589844, -0.8120117, 0.3857422, -1.0410156);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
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
		if (thread < 128) {
			// Bias and activation, and back into the tile.
			real4 constant0_0 = real4(-0.0055351257, 0.23693848, 0.47387695, -0.0008363724);
			real4 constant0_1 = real4(-0.0014886856, 0.010307312, 0.0006942749, -0.0003604889);
			int top = cell_at(offset) + group * 1;
			real4 y0_0 = real4(sum0_0);
			y0_0 = y0_0 + constant0_0;
			y0_0 = clamp(y0_0, real4(0.0), real4(1.0));
			real4 y0_1 = real4(sum0_1);
			y0_1 = y0_1 + constant0_1;
			y0_1 = clamp(y0_1, real4(0.0), real4(1.0));
			set_cell(top, uvec4(narrow(real_for_half(y0_0)), narrow(real_for_half(y0_1))));
		}
	}

	// Saved for a later pass
	barrier();
	for (int n = 0; n < 1; n++) {
		int i = thread + n * 128;
		if (i < 128) {
			int square = i >> 2;
			ivec2 offset = ivec2(square & 3, square >> 2) * 2 + (ivec2(i, i >> 1) & ivec2(1));
			ivec2 pixel = origin + offset;
			if (inside(pixel)) {
				uvec4 out0 = cell(cell_at(offset));
				write_plane(0, pixel, size, out0.xy);
				write_plane(1, pixel, size, out0.zw);
			}
		}
	}
}

//!DESC tiny-chroma fp16: pass 2 of 3
//!HOOK CHROMA
//!BIND up811c9dc5_pass1
//!SAVE up811c9dc5_pass2
//!COMPUTE 14 30 256 1
//!WIDTH CHROMA.w 1 + 1 * 2 / 0.45 -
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

// A workgroup keeps 14x30 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 18x34 pixels, whose border goes stale as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared uvec4 tile[630];
// The casts cost nothing. Without them, Direct3D compiles a load for each use, which is slow.
#define cell(i) uvec4(ivec4(tile[i]))
#define cell_word(i, word) tile[i][word]
void set_cell(int i, uvec4 value) { tile[i] = value; }
int cell_at(ivec2 offset) { return (offset.x + 2) * 35 + (offset.y + 2) * 1; }

// Column d of w weighs input (output ^ d): a broadcast would halve the rate on some GPUs.
#define mac(sum, w, v, swapped) fma(w[3], swapped.zwxy, fma(w[2], v.zwxy, fma(w[1], swapped, fma(w[0], v, sum))))
// With two sums, the odd columns go into a second one, whose pairs of outputs are swapped.
#define mac2(sum, a, b, v) fma(b, v.zwxy, fma(a, v, sum))

void write_plane(int plane, ivec2 pixel, ivec2 size, uvec2 words) {
	imageStore(out_image, pixel + size * ivec2(plane % 1, plane / 1), vec4(widen(words)));
}
uvec2 read_0(int plane, ivec2 pixel, ivec2 size) {
	vec4 v = texelFetch(up811c9dc5_pass1_raw, pixel + size * ivec2(plane % 2, plane / 2), 0);
	return narrow(real4(v));
}

void hook() {
	int thread = int(gl_LocalInvocationIndex);
	ivec2 size = imageSize(out_image) / ivec2(1, 1);
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(14, 30);

	// layers[2]: 3x3 convolution, 8 to 8 channels, in fp16
	// Load layers[0] into the tile.
	UNROLLED for (int n = 0; n < 3; n++) {
		int i = min(thread + n * 256, 611);
		int square = i >> 2;
		ivec2 offset = ivec2(remainder(square, 9), quotient(square, 9)) * 2 + (ivec2(i, i >> 1) & ivec2(1)) - 2;
		ivec2 pixel = origin + offset;
		ivec2 nearest = clamp(pixel, ivec2(0), size - 1);
		set_cell(cell_at(offset), uvec4(read_0(2 * 0, nearest, size), read_0(2 * 0 + 1, nearest, size)));
	}
	{
		// A thread computes 1x2 pixels of 8 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = thread >> 4;
		int group = team >> 4;
		ivec2 offset = ivec2(thread & 15, (team & 15) * 2) - 1;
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
			if (thread < 256) {
				{
					// Column 0 of the kernel, over input channels 0 to 7.
					int top = corner;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 1);
					uvec4 in2 = cell(top + 2);
					uvec4 in3 = cell(top + 3);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 x3_0 = widen(in3.xy);
					w = real4x4(-0.13195801, 0.052215576, -0.030273438, 0.2614746, 0.0107421875, -0.025375366, -0.0181427, -0.027709961, 0.023376465, -0.014556885, -0.066833496, -0.11663818, 0.031829834, -0.04083252, 0.105407715, -0.17614746);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(-0.093566895, -0.024429321, 0.050323486, -0.017074585, 0.016098022, -0.035461426, -0.054718018, -0.1282959, 0.07287598, 0.06793213, -0.020339966, 0.0022144318, 0.011009216, -0.08996582, 0.040924072, -0.042633057);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_0);
					w = real4x4(-0.03213501, -0.013572693, 0.052215576, -0.012329102, 0.008407593, 0.0026779175, 0.03036499, -0.171875, 0.028762817, 0.10961914, 0.003894806, -0.07476807, 0.041656494, -0.1875, 0.07965088, -0.04901123);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(0.1965332, 0.047546387, 0.06121826, -0.033966064, 0.042419434, 0.08062744, -0.0051460266, -0.14294434, 0.032714844, -0.058135986, -0.053710938, 0.045715332, 0.06506348, -0.0061531067, -0.0074005127, 0.023864746);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_0);
					w = real4x4(-0.021774292, 0.03765869, -0.055786133, 0.24780273, -0.016693115, 0.09454346, -0.010299683, -0.1940918, 0.009925842, 0.03878784, -0.13122559, 0.020111084, -0.0045814514, -0.053344727, 0.09295654, -0.029556274);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					w = real4x4(-0.13269043, 0.014801025, 0.041046143, -0.12176514, 0.06488037, -0.12011719, -0.022140503, 0.027450562, 0.03564453, 0.01889038, -0.02633667, -0.092041016, -0.0056762695, -0.0703125, 0.026855469, -0.056365967);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x3_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x3_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 x3_1 = widen(in3.zw);
					w = real4x4(0.024383545, 0.012748718, -0.022628784, 0.13562012, 0.03717041, -0.13049316, 0.049041748, -0.17980957, 0.05871582, 0.06222534, -0.054229736, -0.015396118, 0.034576416, -0.06173706, 0.1282959, -0.066101074);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(-0.0736084, -0.20959473, -0.06359863, -0.044647217, 0.008636475, -0.13891602, -0.00056648254, -0.074279785, -0.055114746, 0.0068511963, -0.056854248, 0.015625, 0.10925293, -0.09094238, 0.044128418, -0.062286377);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_1);
					w = real4x4(-0.0051651, 0.09692383, -0.07299805, -0.14135742, 0.035339355, -0.12249756, 0.19226074, -0.04940796, -0.006641388, 0.13879395, -0.16955566, -0.021697998, 0.018234253, -0.0993042, 0.12646484, -0.080444336);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(0.036071777, -0.048461914, 0.037902832, -0.107299805, 0.11273193, -0.44360352, 0.085510254, -0.07800293, -0.034606934, -0.03302002, 0.039764404, 0.031921387, 0.046447754, -0.08996582, 0.041259766, -0.057922363);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_1);
					w = real4x4(0.038360596, 0.0960083, -0.077697754, 0.3618164, 0.010566711, -0.12390137, 0.08996582, -0.23510742, -0.029312134, 0.09082031, -0.17858887, 0.33325195, 0.040893555, -0.071777344, 0.19067383, -0.19091797);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
					w = real4x4(0.04156494, -0.052734375, 0.006465912, -0.08331299, -0.04373169, 0.017440796, 0.033294678, -0.03475952, 0.0026569366, -0.046539307, -0.04650879, 0.01864624, 0.068481445, -0.17321777, -0.14758301, -0.09753418);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x3_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x3_1);
				}
				{
					// Column 1 of the kernel, over input channels 0 to 7.
					int top = corner + 35;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 1);
					uvec4 in2 = cell(top + 2);
					uvec4 in3 = cell(top + 3);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 x3_0 = widen(in3.xy);
					w = real4x4(-0.12335205, -0.033477783, -0.0859375, 0.29418945, 0.024551392, 0.05218506, -0.024124146, -0.24328613, -0.07397461, 0.10229492, -0.043823242, 0.17199707, -0.033935547, -0.20019531, 0.012611389, 0.048034668);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(0.14916992, 0.11450195, 0.001821518, -0.03189087, -0.14746094, 0.06573486, 0.05618286, -0.031463623, 0.03302002, 0.10437012, 0.023803711, -0.07922363, -0.03378296, 0.09124756, 0.13110352, -0.06542969);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_0);
					w = real4x4(0.53271484, 0.96191406, 0.78125, 0.48486328, -0.07928467, -0.2800293, 0.8979492, 0.017745972, -0.041381836, -0.008171082, -0.089538574, 0.06878662, -0.05508423, -0.16418457, 0.015579224, -0.015304565);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(1.7607422, -0.19116211, -0.051940918, -0.12573242, 0.20935059, 0.48120117, 0.15600586, -0.0345459, 0.3305664, -0.1340332, -0.028869629, 0.19189453, -0.10406494, 0.7207031, -0.23876953, 0.30200195);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_0);
					w = real4x4(-0.033569336, -0.055999756, -0.012931824, 0.36889648, 0.03967285, 0.13439941, -0.03778076, -0.13330078, -0.059661865, 0.069885254, -0.049682617, 0.031982422, 0.032104492, -0.27416992, 0.12072754, -0.061462402);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					w = real4x4(0.12866211, 0.04928589, 0.08203125, -0.09039307, 0.032440186, 0.008079529, 0.1282959, -0.19458008, -0.081726074, -0.013046265, 0.01625061, -0.10424805, 0.03503418, 0.1071167, 0.06750488, -0.06915283);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x3_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x3_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 x3_1 = widen(in3.zw);
					w = real4x4(-0.011009216, 0.1048584, -0.10900879, 0.29516602, 0.055908203, -0.28686523, 0.14611816, -0.3527832, -0.15612793, 0.13122559, -0.16308594, 0.3623047, 0.052490234, -0.11706543, -0.101135254, -0.29125977);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(0.051239014, -0.10870361, -0.041870117, -0.10015869, 0.2927246, 0.047454834, 0.041503906, -0.07519531, 0.035339355, -0.020874023, -0.05456543, -0.012054443, -0.14038086, 0.3972168, -0.014152527, 0.023483276);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_1);
					w = real4x4(-0.03579712, -0.05569458, -0.06585693, 0.32617188, -0.030578613, -0.1217041, -0.0836792, -0.057403564, 0.04953003, -0.09411621, 0.039611816, 0.32250977, 0.17590332, -0.14904785, -0.1751709, -0.082092285);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(2.1464844, 0.5126953, 0.5336914, 0.04650879, 0.10235596, 0.4543457, 0.012313843, -0.19226074, 1.4316406, 0.13708496, 0.09057617, -0.10961914, 0.026168823, 0.7871094, 0.17492676, -0.23937988);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_1);
					w = real4x4(0.10205078, 0.08483887, -0.07562256, 0.053619385, 0.07098389, -0.36987305, 0.10144043, -0.22717285, -0.015213013, 0.072753906, -0.06640625, 0.32958984, 0.060821533, -0.11682129, 0.10437012, -0.19665527);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
					w = real4x4(0.2775879, -0.35620117, -0.024291992, -0.041625977, 0.13452148, 0.07159424, -0.047821045, -0.10839844, 0.015838623, 0.05307007, -0.049713135, -0.10290527, -0.05947876, 0.122558594, 0.014442444, -0.25805664);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x3_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x3_1);
				}
				{
					// Column 2 of the kernel, over input channels 0 to 7.
					int top = corner + 70;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 1);
					uvec4 in2 = cell(top + 2);
					uvec4 in3 = cell(top + 3);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 x3_0 = widen(in3.xy);
					w = real4x4(-0.006225586, 0.015716553, -0.0055236816, 0.22595215, 0.011909485, -0.04800415, -0.013877869, -0.2705078, 0.03729248, 0.04916382, -0.047576904, -0.014411926, -0.047912598, -0.06976318, 0.085632324, -0.052520752);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(-0.03137207, 0.04425049, -0.0024604797, -0.089904785, 0.020126343, -0.047454834, 0.021087646, -0.043395996, 0.017578125, -0.15722656, -0.15185547, -0.01348114, -0.011108398, -0.014083862, -0.043151855, -0.013069153);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_0);
					w = real4x4(0.068847656, 0.08782959, 0.03845215, -0.17333984, -0.0012617111, 0.047210693, 0.11004639, -0.18054199, 0.0015830994, -0.022506714, 0.0065841675, 0.103027344, -0.040496826, -0.18347168, 0.06933594, 0.010276794);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(0.19152832, -0.020095825, -0.09326172, -0.22753906, 0.20483398, -0.013679504, 0.07598877, -0.21740723, -0.016647339, -0.0034160614, -0.01574707, -0.0357666, -0.1574707, -0.14733887, -0.051239014, 0.06149292);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_0);
					w = real4x4(-0.032409668, -0.01524353, -0.049743652, 0.23791504, 0.068847656, -0.07159424, -0.06341553, -0.06677246, 0.061279297, 0.09875488, -0.00793457, 0.028945923, -0.056488037, -0.03286743, 0.054229736, -0.021911621);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					w = real4x4(-0.079711914, 0.0032405853, -0.066589355, -0.26391602, -0.024917603, -0.09301758, -0.07611084, -0.10772705, -0.021713257, -0.02166748, 0.023529053, 0.060791016, -0.068237305, 0.048034668, -0.02204895, 0.0016822815);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x3_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x3_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 x3_1 = widen(in3.zw);
					w = real4x4(-0.11590576, 0.03213501, -0.04498291, 0.11932373, 0.029876709, -0.18945312, 0.10229492, 0.035217285, -0.025985718, 0.018051147, -0.064086914, 0.12023926, -0.01965332, -0.018417358, 0.09802246, -0.3173828);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(-0.16027832, 0.005168915, -0.101623535, -0.16625977, -0.09539795, -0.027938843, -0.011756897, -0.08111572, -0.060821533, -0.012832642, -0.06341553, -0.079956055, 0.19726562, -0.15197754, 0.038360596, -0.026031494);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_1);
					w = real4x4(0.017913818, 0.089416504, -0.11010742, 0.21435547, -0.05923462, -0.13000488, 0.10064697, -0.19946289, 0.08148193, 0.04547119, -0.08148193, 0.14428711, 0.067871094, -0.12207031, 0.16748047, -0.113464355);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(0.63916016, -0.0635376, -0.021591187, -0.0026931763, 0.024154663, -0.30444336, -0.09118652, 0.006454468, 0.69628906, 0.016784668, -0.10015869, -0.19177246, 0.11694336, -0.16320801, 0.03390503, -0.05923462);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_1);
					w = real4x4(-0.056488037, 0.08917236, -0.039855957, 0.17944336, 0.048461914, -0.05291748, 0.029846191, -0.052612305, -0.044555664, 0.1595459, -0.078308105, 0.17199707, -0.01763916, -0.060699463, 0.006122589, -0.10620117);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
					w = real4x4(-0.14453125, 0.04360962, -0.09094238, -0.08294678, -0.0071868896, 0.04638672, -0.09661865, -0.051208496, 0.035614014, 0.0007915497, -0.101867676, -0.14111328, 0.107421875, -0.14086914, -0.10284424, -0.11193848);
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
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			real4 constant0_0 = real4(0.5058594, 0.04547119, 0.34960938, -0.13146973);
			real4 constant0_1 = real4(-0.11468506, 0.19812012, 0.42993164, 0.3894043);
			int top = cell_at(offset) + group * 1;
			real4 y0_0 = real4(sum0_0);
			y0_0 = y0_0 + constant0_0;
			y0_0 = clamp(y0_0, real4(0.0), real4(1.0));
			real4 y0_1 = real4(sum0_1);
			y0_1 = y0_1 + constant0_1;
			y0_1 = clamp(y0_1, real4(0.0), real4(1.0));
			set_cell(top, uvec4(narrow(real_for_half(y0_0)), narrow(real_for_half(y0_1))));
			real4 y1_0 = real4(sum1_0);
			y1_0 = y1_0 + constant0_0;
			y1_0 = clamp(y1_0, real4(0.0), real4(1.0));
			real4 y1_1 = real4(sum1_1);
			y1_1 = y1_1 + constant0_1;
			y1_1 = clamp(y1_1, real4(0.0), real4(1.0));
			set_cell(top + 1, uvec4(narrow(real_for_half(y1_0)), narrow(real_for_half(y1_1))));
		}
	}

	// gates: 3x3 convolution, 8 to 4 channels, in fp16
	// Outside the picture, its input repeats the edge.
	if (!inside(origin - 1) || !inside(origin + ivec2(14, 30))) {
		barrier();
		for (int n = 0; n < 2; n++) {
			int i = thread + n * 256;
			if (i < 512) {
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
		// A thread computes 1x2 pixels of 4 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = thread >> 4;
		int group = team >> 4;
		ivec2 offset = ivec2(thread & 15, (team & 15) * 2) - 1;
		int corner = cell_at(offset - 1);
		float4 sum0_0 = float4(0);
		float4 sum1_0 = float4(0);
		barrier();
		if (thread < 256) {
			{
				// Column 0 of the kernel, over input channels 0 to 7.
				int top = corner;
				uvec4 in0 = cell(top);
				uvec4 in1 = cell(top + 1);
				uvec4 in2 = cell(top + 2);
				uvec4 in3 = cell(top + 3);
				real4 part0_0 = real4(0);
				real4 part1_0 = real4(0);
				real4x4 w;
				real4 x0_0 = widen(in0.xy);
				real4 swapped0_0 = widen_swapped(in0.xy);
				real4 x1_0 = widen(in1.xy);
				real4 swapped1_0 = widen_swapped(in1.xy);
				real4 x2_0 = widen(in2.xy);
				real4 swapped2_0 = widen_swapped(in2.xy);
				real4 x3_0 = widen(in3.xy);
				real4 swapped3_0 = widen_swapped(in3.xy);
				w = real4x4(0.21520996, -0.04699707, -0.07043457, -0.029403687, 0.08190918, -0.14233398, -0.03894043, -0.084228516, -0.050933838, 0.025161743, -0.031036377, 0.046844482, -0.10864258, 0.03778076, -0.037628174, 0.018493652);
				part0_0 = mac(part0_0, w, x0_0, swapped0_0);
				part1_0 = mac(part1_0, w, x1_0, swapped1_0);
				w = real4x4(-0.22998047, 0.09753418, -0.18115234, -0.07299805, -0.07720947, 0.29663086, -0.0098724365, 0.033935547, 0.12902832, -0.15820312, -0.013244629, -0.0134887695, 0.031219482, -0.08514404, 0.008483887, 0.051513672);
				part0_0 = mac(part0_0, w, x1_0, swapped1_0);
				part1_0 = mac(part1_0, w, x2_0, swapped2_0);
				w = real4x4(0.059906006, -0.06762695, 0.3005371, -0.03564453, 0.028549194, -0.15917969, 0.1697998, -0.093688965, -0.0016021729, -0.010520935, 0.02218628, 0.015464783, 0.0047302246, 0.016571045, -0.019866943, -0.038208008);
				part0_0 = mac(part0_0, w, x2_0, swapped2_0);
				part1_0 = mac(part1_0, w, x3_0, swapped3_0);
				real4 x0_1 = widen(in0.zw);
				real4 swapped0_1 = widen_swapped(in0.zw);
				real4 x1_1 = widen(in1.zw);
				real4 swapped1_1 = widen_swapped(in1.zw);
				real4 x2_1 = widen(in2.zw);
				real4 swapped2_1 = widen_swapped(in2.zw);
				real4 x3_1 = widen(in3.zw);
				real4 swapped3_1 = widen_swapped(in3.zw);
				w = real4x4(0.12719727, -0.0071525574, 0.025161743, -0.045532227, -0.022109985, -0.08618164, -0.054382324, -0.018188477, -0.038726807, 0.017822266, -0.14001465, -0.00844574, -0.023117065, 0.00856781, -0.024841309, 0.31762695);
				part0_0 = mac(part0_0, w, x0_1, swapped0_1);
				part1_0 = mac(part1_0, w, x1_1, swapped1_1);
				w = real4x4(0.055114746, -0.10394287, -0.039031982, 0.012252808, 0.10369873, 0.1328125, 0.07537842, -0.0064735413, 0.043395996, 0.02760315, -0.15808105, 0.068237305, -0.018127441, -0.068359375, -0.041229248, 0.40966797);
				part0_0 = mac(part0_0, w, x1_1, swapped1_1);
				part1_0 = mac(part1_0, w, x2_1, swapped2_1);
				w = real4x4(-0.06652832, 0.054504395, 0.0736084, 0.061523438, -0.017471313, 0.13842773, -0.0049591064, -0.039733887, -0.024902344, 0.02470398, -0.12371826, 0.067871094, -0.020065308, 0.036895752, -0.084228516, 0.28149414);
				part0_0 = mac(part0_0, w, x2_1, swapped2_1);
				part1_0 = mac(part1_0, w, x3_1, swapped3_1);
				sum0_0 += float4(part0_0);
				sum1_0 += float4(part1_0);
			}
			{
				// Column 1 of the kernel, over input channels 0 to 7.
				int top = corner + 35;
				uvec4 in0 = cell(top);
				uvec4 in1 = cell(top + 1);
				uvec4 in2 = cell(top + 2);
				uvec4 in3 = cell(top + 3);
				real4 part0_0 = real4(0);
				real4 part1_0 = real4(0);
				real4x4 w;
				real4 x0_0 = widen(in0.xy);
				real4 swapped0_0 = widen_swapped(in0.xy);
				real4 x1_0 = widen(in1.xy);
				real4 swapped1_0 = widen_swapped(in1.xy);
				real4 x2_0 = widen(in2.xy);
				real4 swapped2_0 = widen_swapped(in2.xy);
				real4 x3_0 = widen(in3.xy);
				real4 swapped3_0 = widen_swapped(in3.xy);
				w = real4x4(-0.55029297, -0.11090088, 0.068847656, -0.107543945, 0.29541016, 0.28393555, 0.04714966, 0.026687622, 0.3330078, 0.02709961, 0.005054474, -0.014854431, 0.11987305, -0.04650879, 0.021087646, 0.037719727);
				part0_0 = mac(part0_0, w, x0_0, swapped0_0);
				part1_0 = mac(part1_0, w, x1_0, swapped1_0);
				w = real4x4(1.0332031, 0.64941406, 1.9111328, -0.13989258, -0.61035156, -1.1035156, 1.6757812, 0.011512756, -0.46533203, 0.69921875, -0.18786621, -0.066223145, -0.5751953, 0.88623047, -0.16662598, 0.07574463);
				part0_0 = mac(part0_0, w, x1_0, swapped1_0);
				part1_0 = mac(part1_0, w, x2_0, swapped2_0);
				w = real4x4(-0.22729492, -0.4165039, -0.6791992, -0.042419434, 0.13562012, 0.73779297, -0.46411133, -0.03173828, -0.45996094, 0.101257324, 0.030563354, 0.0036029816, -0.2722168, 0.2890625, 0.08935547, -0.0011663437);
				part0_0 = mac(part0_0, w, x2_0, swapped2_0);
				part1_0 = mac(part1_0, w, x3_0, swapped3_0);
				real4 x0_1 = widen(in0.zw);
				real4 swapped0_1 = widen_swapped(in0.zw);
				real4 x1_1 = widen(in1.zw);
				real4 swapped1_1 = widen_swapped(in1.zw);
				real4 x2_1 = widen(in2.zw);
				real4 swapped2_1 = widen_swapped(in2.zw);
				real4 x3_1 = widen(in3.zw);
				real4 swapped3_1 = widen_swapped(in3.zw);
				w = real4x4(0.3840332, 0.009010315, 0.041168213, 0.041656494, -0.03729248, -0.06072998, 0.101135254, 0.06555176, 0.35351562, -0.103027344, -0.21044922, 0.02519226, 0.26416016, -0.13684082, 0.02444458, 0.5341797);
				part0_0 = mac(part0_0, w, x0_1, swapped0_1);
				part1_0 = mac(part1_0, w, x1_1, swapped1_1);
				w = real4x4(0.61621094, -0.1661377, -0.27416992, 0.13378906, 0.22851562, 0.15075684, 0.02078247, 0.17578125, -0.40551758, 0.5209961, -0.72314453, 0.074157715, -0.43725586, 0.5649414, -0.06750488, 1.7490234);
				part0_0 = mac(part0_0, w, x1_1, swapped1_1);
				part1_0 = mac(part1_0, w, x2_1, swapped2_1);
				w = real4x4(-0.059753418, 0.20581055, -0.0793457, 0.091796875, -0.068115234, 0.62890625, -0.07324219, 0.050048828, 0.015686035, -0.29760742, -0.20275879, 0.109802246, 0.1015625, -0.16711426, 0.037109375, 0.5727539);
				part0_0 = mac(part0_0, w, x2_1, swapped2_1);
				part1_0 = mac(part1_0, w, x3_1, swapped3_1);
				sum0_0 += float4(part0_0);
				sum1_0 += float4(part1_0);
			}
			{
				// Column 2 of the kernel, over input channels 0 to 7.
				int top = corner + 70;
				uvec4 in0 = cell(top);
				uvec4 in1 = cell(top + 1);
				uvec4 in2 = cell(top + 2);
				uvec4 in3 = cell(top + 3);
				real4 part0_0 = real4(0);
				real4 part1_0 = real4(0);
				real4x4 w;
				real4 x0_0 = widen(in0.xy);
				real4 swapped0_0 = widen_swapped(in0.xy);
				real4 x1_0 = widen(in1.xy);
				real4 swapped1_0 = widen_swapped(in1.xy);
				real4 x2_0 = widen(in2.xy);
				real4 swapped2_0 = widen_swapped(in2.xy);
				real4 x3_0 = widen(in3.xy);
				real4 swapped3_0 = widen_swapped(in3.xy);
				w = real4x4(-0.10296631, 0.02861023, -0.036224365, 0.06768799, -0.010124207, 0.0619812, -0.049041748, -0.12756348, -0.32739258, 0.1907959, 0.03591919, 0.013793945, -0.31811523, 0.1204834, -0.0036582947, -0.03237915);
				part0_0 = mac(part0_0, w, x0_0, swapped0_0);
				part1_0 = mac(part1_0, w, x1_0, swapped1_0);
				w = real4x4(0.056152344, 0.007171631, 0.121032715, -0.14660645, 0.037078857, -0.06488037, 0.17480469, -0.13049316, 0.27856445, -0.53759766, -0.001502037, 0.00048589706, 0.23522949, -0.52734375, -0.0072669983, 0.03842163);
				part0_0 = mac(part0_0, w, x1_0, swapped1_0);
				part1_0 = mac(part1_0, w, x2_0, swapped2_0);
				w = real4x4(-0.0713501, 0.101745605, 0.29589844, -0.046173096, -0.06555176, 0.08972168, 0.20349121, 0.03604126, 0.14758301, -0.10656738, -0.014671326, 0.027328491, 0.1508789, -0.13842773, -0.039245605, -0.050109863);
				part0_0 = mac(part0_0, w, x2_0, swapped2_0);
				part1_0 = mac(part1_0, w, x3_0, swapped3_0);
				real4 x0_1 = widen(in0.zw);
				real4 swapped0_1 = widen_swapped(in0.zw);
				real4 x1_1 = widen(in1.zw);
				real4 swapped1_1 = widen_swapped(in1.zw);
				real4 x2_1 = widen(in2.zw);
				real4 swapped2_1 = widen_swapped(in2.zw);
				real4 x3_1 = widen(in3.zw);
				real4 swapped3_1 = widen_swapped(in3.zw);
				w = real4x4(0.2746582, 0.0058403015, -0.0395813, 0.038024902, -0.0073890686, -0.1295166, -0.13110352, -0.028076172, 0.028396606, -0.12695312, -0.14257812, 0.045654297, 0.2265625, -0.019744873, -0.052764893, 0.35083008);
				part0_0 = mac(part0_0, w, x0_1, swapped0_1);
				part1_0 = mac(part1_0, w, x1_1, swapped1_1);
				w = real4x4(0.14916992, -0.0046310425, -0.007675171, 0.16137695, 0.0020771027, 0.18286133, -0.04901123, 0.08337402, -0.047698975, 0.27929688, -0.35107422, 0.09552002, -0.1282959, 0.06161499, -0.022918701, 0.6508789);
				part0_0 = mac(part0_0, w, x1_1, swapped1_1);
				part1_0 = mac(part1_0, w, x2_1, swapped2_1);
				w = real4x4(-0.09893799, 0.007255554, 0.05908203, 0.10046387, -0.006504059, 0.27978516, -0.027008057, -0.06573486, 0.02027893, -0.04937744, -0.13464355, 0.12548828, 0.009536743, -0.043945312, -0.063964844, 0.3215332);
				part0_0 = mac(part0_0, w, x2_1, swapped2_1);
				part1_0 = mac(part1_0, w, x3_1, swapped3_1);
				sum0_0 += float4(part0_0);
				sum1_0 += float4(part1_0);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(-0.2963, -1.3897, 0.23182, -3.6877);
			int top = cell_at(offset) + group * 1;
			float4 y0_0 = float4(sum0_0);
			y0_0 = y0_0 + constant0_0;
			set_cell(top, uvec4(narrow(real4(float_for_half(y0_0))), uvec2(0u)));
			float4 y1_0 = float4(sum1_0);
			y1_0 = y1_0 + constant0_0;
			set_cell(top + 1, uvec4(narrow(real4(float_for_half(y1_0))), uvec2(0u)));
		}
	}

	// Saved for a later pass
	barrier();
	for (int n = 0; n < 2; n++) {
		int i = thread + n * 256;
		if (i < 420) {
			int square = i >> 2;
			ivec2 offset = ivec2(remainder(square, 7), quotient(square, 7)) * 2 + (ivec2(i, i >> 1) & ivec2(1));
			ivec2 pixel = origin + offset;
			if (inside(pixel)) {
				uvec4 out0 = cell(cell_at(offset));
				write_plane(0, pixel, size, out0.xy);
			}
		}
	}
}

//!DESC tiny-chroma fp16: pass 3 of 3
//!HOOK CHROMA
//!BIND CHROMA
//!BIND LUMA
//!BIND up811c9dc5_pass2
//!COMPUTE 28 28 256 1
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

// A workgroup keeps 14x14 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 18x18 pixels, whose border goes stale as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared uvec4 tile[990];
// The casts cost nothing. Without them, Direct3D compiles a load for each use, which is slow.
#define cell(i) uvec4(ivec4(tile[i]))
#define cell_word(i, word) tile[i][word]
void set_cell(int i, uvec4 value) { tile[i] = value; }
int cell_at(ivec2 offset) { return (offset.x + 2) * 55 + (offset.y + 2) * 3; }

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
uvec2 read_1(int plane, ivec2 pixel, ivec2 size) {
	vec4 v = texelFetch(up811c9dc5_pass2_raw, pixel + size * ivec2(plane % 1, plane / 1), 0);
	return narrow(real4(v));
}

void hook() {
	int thread = int(gl_LocalInvocationIndex);
	ivec2 size = (imageSize(out_image) / ivec2(1, 1) + 1) / 2;
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(14, 14);

	// differences: 1x1 convolution, 12 to 8 channels, in fp16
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
		// A thread computes 1x1 pixels of 8 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = thread >> 4;
		int group = team >> 4;
		ivec2 offset = ivec2(thread & 15, (team & 15) * 1) - 1;
		int corner = cell_at(offset);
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
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x0_1 = widen(in0.zw);
					w = real4x4(16.0, 5.9604645e-08, -16.0, -16.0, 5.9604645e-08, -16.0, 0.0, 0.0, 5.9604645e-08, -16.0, 16.0, 16.0, 16.0, 5.9604645e-08, 0.0, 0.0);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
				}
				{
					// Column 0 of the kernel, over input channels 8 to 11.
					int top = corner + 1;
					uvec4 in0 = cell(top);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					w = real4x4(16.0, 5.9604645e-08, -16.0, -16.0, 5.9604645e-08, -16.0, 0.0, 0.0, 5.9604645e-08, -16.0, 16.0, 16.0, 16.0, 5.9604645e-08, 0.0, 0.0);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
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
			int top = cell_at(offset) + 2 + group * 1;
			real4 y0_0 = real4(sum0_0);
			y0_0 = y0_0 + constant0_0;
			real4 y0_1 = real4(sum0_1);
			y0_1 = y0_1 + constant0_1;
			set_cell(top, uvec4(narrow(real_for_half(y0_0)), narrow(real_for_half(y0_1))));
		}
	}

	// input[0:4]: 1x1 convolution, 12 to 4 channels, in fp16
	{
		// A thread computes 1x1 pixels of 4 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = thread >> 4;
		int group = team >> 4;
		ivec2 offset = ivec2(thread & 15, (team & 15) * 1) - 1;
		int corner = cell_at(offset);
		float4 sum0_0 = float4(0);
		barrier();
		if (thread < 256) {
			{
				// Column 0 of the kernel, over input channels 0 to 7.
				int top = corner;
				uvec4 in0 = cell(top);
				real4 part0_0 = real4(0);
				real4x4 w;
				real4 x0_0 = widen(in0.xy);
				real4 swapped0_0 = widen_swapped(in0.xy);
				w = real4x4(1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0);
				part0_0 = mac(part0_0, w, x0_0, swapped0_0);
				real4 x0_1 = widen(in0.zw);
				real4 swapped0_1 = widen_swapped(in0.zw);
				sum0_0 += float4(part0_0);
			}
			{
				// Column 0 of the kernel, over input channels 8 to 11.
				int top = corner + 1;
				uvec4 in0 = cell(top);
				real4 part0_0 = real4(0);
				real4x4 w;
				real4 x0_0 = widen(in0.xy);
				real4 swapped0_0 = widen_swapped(in0.xy);
				sum0_0 += float4(part0_0);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(0.0, 0.0, 0.0, 0.0);
			int top = cell_at(offset) + group * 1;
			float4 y0_0 = float4(sum0_0);
			y0_0 = y0_0 + constant0_0;
			set_cell(top, uvec4(narrow(real4(float_for_half(y0_0))), uvec2(0u)));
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
					uvec4 in1 = cell(top + 3);
					uvec4 in2 = cell(top + 6);
					real4 part0_0 = real4(0);
					real4 crossed_part0_0 = real4(0);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(0.37402344, -0.36938477, 0.12756348, -0.30908203, 0.1373291, -1.0068359, 0.63964844, -1.1826172, -0.09698486, -1.5517578, -0.15026855, 0.21606445, 0.38305664, -2.0390625, -0.4909668, 0.4152832);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(0.90527344, -1.8515625, 1.0126953, -1.7363281, 1.2744141, -1.5244141, 1.2675781, -1.4296875, 0.31420898, -1.8867188, 0.34472656, -1.9599609, 1.1201172, -3.1367188, 1.1494141, -3.3691406);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(0.043121338, -0.33251953, 0.32299805, -0.39111328, 0.5698242, -1.1757812, 0.0012626648, -0.984375, -0.077941895, 0.21166992, -0.25976562, -1.5751953, -0.5571289, 0.31445312, 0.31958008, -1.9492188);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					sum0_0 += real4(part0_0);
					crossed0_0 += crossed_part0_0;
				}
				{
					// Column 1 of the kernel, over input channels 0 to 3.
					int top = corner + 55;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 3);
					uvec4 in2 = cell(top + 6);
					real4 part0_0 = real4(0);
					real4 crossed_part0_0 = real4(0);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(-0.9741211, -0.14807129, -1.3193359, -0.6455078, -0.7910156, -0.7675781, -0.83935547, -0.7319336, -1.5361328, -0.13110352, 1.0888672, 0.96240234, -2.5644531, -2.4140625, 0.3334961, 0.4711914);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(20.765625, 23.0, 20.75, 23.0625, -1.5302734, -1.7099609, -1.5078125, -1.8193359, -3.2890625, -1.1171875, -3.3554688, -1.2011719, -3.09375, -3.3164062, -3.3652344, -3.1328125);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(-1.3662109, -0.578125, -0.9472656, -0.07489014, -0.9160156, -0.71191406, -0.7133789, -0.8027344, 1.1220703, 0.9951172, -1.5234375, -0.09875488, 0.36132812, 0.43041992, -2.4667969, -2.4941406);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					sum0_0 += real4(part0_0);
					crossed0_0 += crossed_part0_0;
				}
				{
					// Column 2 of the kernel, over input channels 0 to 3.
					int top = corner + 110;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 3);
					uvec4 in2 = cell(top + 6);
					real4 part0_0 = real4(0);
					real4 crossed_part0_0 = real4(0);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(0.21875, -0.20019531, 0.27026367, -0.24182129, -0.5600586, 0.10015869, -1.1513672, 0.30419922, -0.91308594, -1.0205078, 0.28222656, 0.11303711, -1.9765625, 0.19213867, 0.58691406, -0.48828125);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(-0.016998291, -0.61621094, 0.10864258, -0.515625, -1.2431641, 0.73779297, -1.28125, 0.76171875, -0.24023438, -0.9589844, -0.33325195, -1.0263672, -3.3652344, 0.3894043, -3.0839844, 0.49731445);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(0.22973633, -0.18029785, 0.2524414, -0.05355835, -1.2373047, 0.3635254, -0.6513672, 0.1628418, 0.2927246, 0.21252441, -0.96484375, -1.03125, 0.5205078, -0.48754883, -2.2460938, 0.066833496);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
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

	// copy: 1x1 convolution, 8 to 8 channels, in fp16
	barrier();
	// Load gates into the tile.
	UNROLLED for (int n = 0; n < 1; n++) {
		int i = min(thread + n * 256, 255);
		int square = i >> 2;
		ivec2 offset = ivec2(square & 7, square >> 3) * 2 + (ivec2(i, i >> 1) & ivec2(1)) - 1;
		ivec2 pixel = origin + offset;
		ivec2 nearest = clamp(pixel, ivec2(0), size - 1);
		set_cell(cell_at(offset) + 1, uvec4(read_1(2 * 0, nearest, size), uvec2(0u)));
	}
	{
		// A thread computes 1x1 pixels of 8 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = thread >> 4;
		int group = team >> 4;
		ivec2 offset = ivec2(thread & 15, (team & 15) * 1) - 1;
		int corner = cell_at(offset);
		real4 sum0_0 = real4(0);
		real4 sum0_1 = real4(0);
		{
			real4 crossed0_0 = real4(0);
			real4 crossed0_1 = real4(0);
			barrier();
			if (thread < 256) {
				{
					// Column 0 of the kernel, over input channels 0 to 3.
					int top = corner + 1;
					uvec4 in0 = cell(top);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					w = real4x4(1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
				}
				{
					// Column 0 of the kernel, over input channels 4 to 7.
					int top = corner + 1;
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
		if (thread < 256) {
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

	// products: elementwise on 8 channels
	barrier();
	for (int n = 0; n < 1; n++) {
		int i = thread + n * 256;
		if (i < 256) {
			int square = i >> 2;
			ivec2 offset = ivec2(square & 7, square >> 3) * 2 + (ivec2(i, i >> 1) & ivec2(1)) - 1;
			ivec2 pixel = origin + offset;
			ivec2 nearest = clamp(pixel, ivec2(0), size - 1);
			uvec4 in0_0 = cell(cell_at(offset) + 1);
			float4 v0_0 = float4(widen(in0_0.xy));
			uvec4 in1_0 = cell(cell_at(offset) + 2);
			float4 v1_0 = float4(widen(in1_0.xy));
			float4 v2_0 = v0_0 * v1_0;
			float4 v0_1 = float4(widen(in0_0.zw));
			float4 v1_1 = float4(widen(in1_0.zw));
			float4 v2_1 = v0_1 * v1_1;
			set_cell(cell_at(offset) + 1, uvec4(narrow(real4(float_for_half(v2_0))), narrow(real4(float_for_half(v2_1)))));
		}
	}

	// coefficients: 3x3 convolution, 8 to 8 channels, in fp16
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
					int top = corner + 1;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 3);
					uvec4 in2 = cell(top + 6);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(0.0031089783, 0.0019130707, -0.00026082993, -0.0074005127, 0.0031032562, 0.016525269, -0.012825012, -0.00033688545, 0.0029640198, -0.0064315796, -0.0026874542, -0.014877319, -0.0017576218, 0.003955841, -0.007904053, -0.0024089813);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(-0.045288086, 0.0016365051, 0.0013074875, -0.0040283203, 0.002603531, -0.03942871, -0.019485474, -0.0010690689, -0.00067043304, 0.00025057793, 0.0011835098, -0.0084991455, 0.0005774498, -0.00010597706, 0.008758545, -0.0004413128);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(0.018554688, 0.0024490356, -0.0012130737, -0.007873535, 0.0018873215, 0.003982544, -0.012458801, -0.00095939636, -0.0022716522, 0.0079574585, 0.0025863647, 0.007171631, 0.0026187897, -0.0036678314, 0.01751709, 0.0018291473);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(0.0031089783, 0.0019130707, -0.00026082993, -0.0074005127, 0.0031032562, 0.016525269, -0.012825012, -0.00033688545, 0.0029640198, -0.0064315796, -0.0026874542, -0.014877319, -0.0017576218, 0.003955841, -0.007904053, -0.0024089813);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					w = real4x4(-0.045288086, 0.0016365051, 0.0013074875, -0.0040283203, 0.002603531, -0.03942871, -0.019485474, -0.0010690689, -0.00067043304, 0.00025057793, 0.0011835098, -0.0084991455, 0.0005774498, -0.00010597706, 0.008758545, -0.0004413128);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					w = real4x4(0.018554688, 0.0024490356, -0.0012130737, -0.007873535, 0.0018873215, 0.003982544, -0.012458801, -0.00095939636, -0.0022716522, 0.0079574585, 0.0025863647, 0.007171631, 0.0026187897, -0.0036678314, 0.01751709, 0.0018291473);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
				}
				{
					// Column 1 of the kernel, over input channels 0 to 7.
					int top = corner + 56;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 3);
					uvec4 in2 = cell(top + 6);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(-0.0027980804, -0.0049858093, 0.0016908646, -0.0062408447, -0.0031585693, -0.0075531006, -0.016403198, -0.012588501, 0.0015382767, 0.005558014, 0.0015478134, -0.022399902, -0.00017356873, -0.017745972, -0.011154175, 0.0019273758);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(0.019989014, 0.00819397, -2.5212765e-05, -0.011161804, 0.0084991455, 0.0140686035, -0.025177002, 0.028076172, -0.0015687943, -0.0007991791, -0.00141716, -0.012519836, -0.0014944077, -0.0011005402, 0.014434814, -0.0003259182);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(-0.0053863525, -0.0016641617, -0.00020003319, -0.0056648254, -0.005050659, 9.3996525e-05, -0.016418457, -0.013542175, 0.0009889603, -0.0069503784, -0.00094127655, 0.009422302, -0.00025701523, 0.019607544, 0.025009155, -0.0010681152);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(-0.0027980804, -0.0049858093, 0.0016908646, -0.0062408447, -0.0031585693, -0.0075531006, -0.016403198, -0.012588501, 0.0015382767, 0.005558014, 0.0015478134, -0.022399902, -0.00017356873, -0.017745972, -0.011154175, 0.0019273758);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					w = real4x4(0.019989014, 0.00819397, -2.5212765e-05, -0.011161804, 0.0084991455, 0.0140686035, -0.025177002, 0.028076172, -0.0015687943, -0.0007991791, -0.00141716, -0.012519836, -0.0014944077, -0.0011005402, 0.014434814, -0.0003259182);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					w = real4x4(-0.0053863525, -0.0016641617, -0.00020003319, -0.0056648254, -0.005050659, 9.3996525e-05, -0.016418457, -0.013542175, 0.0009889603, -0.0069503784, -0.00094127655, 0.009422302, -0.00025701523, 0.019607544, 0.025009155, -0.0010681152);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
				}
				{
					// Column 2 of the kernel, over input channels 0 to 7.
					int top = corner + 111;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 3);
					uvec4 in2 = cell(top + 6);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(-0.0029239655, 0.0059127808, -0.0002872944, -0.0026855469, 0.0013542175, -0.00869751, -0.010192871, 0.0028762817, -0.0035877228, -0.00015306473, -0.0002501011, -0.01424408, 0.00013661385, 0.0034484863, -0.0072631836, 0.00010830164);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(0.02178955, -0.015991211, 0.0015954971, -0.010902405, -0.017578125, 0.020004272, -0.017547607, -0.0072784424, -0.00087690353, 0.00041103363, -0.00015056133, -0.0075531006, 0.0011091232, -0.00033688545, 0.009025574, -0.00010281801);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(-0.010177612, -0.00020098686, -0.0017747879, -0.0029678345, 0.006088257, -0.001033783, -0.009941101, 0.002664566, 0.0057907104, 0.00027823448, 0.00046801567, 0.005924225, -0.00038075447, -0.0033035278, 0.01574707, -2.95043e-05);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(-0.0029239655, 0.0059127808, -0.0002872944, -0.0026855469, 0.0013542175, -0.00869751, -0.010192871, 0.0028762817, -0.0035877228, -0.00015306473, -0.0002501011, -0.01424408, 0.00013661385, 0.0034484863, -0.0072631836, 0.00010830164);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					w = real4x4(0.02178955, -0.015991211, 0.0015954971, -0.010902405, -0.017578125, 0.020004272, -0.017547607, -0.0072784424, -0.00087690353, 0.00041103363, -0.00015056133, -0.0075531006, 0.0011091232, -0.00033688545, 0.009025574, -0.00010281801);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					w = real4x4(-0.010177612, -0.00020098686, -0.0017747879, -0.0029678345, 0.006088257, -0.001033783, -0.009941101, 0.002664566, 0.0057907104, 0.00027823448, 0.00046801567, 0.005924225, -0.00038075447, -0.0033035278, 0.01574707, -2.95043e-05);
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
			int top = cell_at(offset) + 1 + group * 1;
			real4 y0_0 = real4(sum0_0);
			y0_0 = y0_0 + constant0_0;
			real4 y0_1 = real4(sum0_1);
			y0_1 = y0_1 + constant0_1;
			set_cell(top, uvec4(narrow(real_for_half(y0_0)), narrow(real_for_half(y0_1))));
		}
	}

	// shapes: 1x1 convolution, 8 to 8 channels, in fp16
	{
		// A thread computes 1x1 pixels of 8 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = thread >> 4;
		int group = team >> 4;
		ivec2 offset = ivec2(thread & 15, (team & 15) * 1) - 1;
		int corner = cell_at(offset);
		real4 sum0_0 = real4(0);
		real4 sum0_1 = real4(0);
		{
			real4 crossed0_0 = real4(0);
			real4 crossed0_1 = real4(0);
			barrier();
			if (thread < 256) {
				{
					// Column 0 of the kernel, over input channels 0 to 7.
					int top = corner + 1;
					uvec4 in0 = cell(top);
					real4 part0_0 = real4(0);
					real4 part0_1 = real4(0);
					real4 crossed_part0_0 = real4(0);
					real4 crossed_part0_1 = real4(0);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					w = real4x4(0.5, -0.5, -0.5, 5.9604645e-08, 0.5, 0.5, -0.5, 5.9604645e-08, 0.5, 5.9604645e-08, 0.5, -0.5, 0.5, 5.9604645e-08, 0.5, 0.5);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					real4 x0_1 = widen(in0.zw);
					w = real4x4(0.5, -0.5, -0.5, 5.9604645e-08, 0.5, 0.5, -0.5, 5.9604645e-08, 0.5, 5.9604645e-08, 0.5, -0.5, 0.5, 5.9604645e-08, 0.5, 0.5);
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
		if (thread < 256) {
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

	// slopes: 1x1 convolution, 8 to 8 channels, in fp16
	{
		// A thread computes 1x1 pixels of 8 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = thread >> 4;
		int group = team >> 4;
		ivec2 offset = ivec2(thread & 15, (team & 15) * 1) - 1;
		int corner = cell_at(offset);
		real4 sum0_0 = real4(0);
		real4 sum0_1 = real4(0);
		{
			real4 crossed0_0 = real4(0);
			real4 crossed0_1 = real4(0);
			barrier();
			if (thread < 256) {
				{
					// Column 0 of the kernel, over input channels 0 to 7.
					int top = corner + 1;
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
		if (thread < 256) {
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

	// copy: 1x1 convolution, 8 to 8 channels, in fp16
	{
		// A thread computes 1x1 pixels of 8 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = thread >> 4;
		int group = team >> 4;
		ivec2 offset = ivec2(thread & 15, (team & 15) * 1) - 1;
		int corner = cell_at(offset);
		real4 sum0_0 = real4(0);
		real4 sum0_1 = real4(0);
		{
			real4 crossed0_0 = real4(0);
			real4 crossed0_1 = real4(0);
			barrier();
			if (thread < 256) {
				{
					// Column 0 of the kernel, over input channels 0 to 3.
					int top = corner;
					uvec4 in0 = cell(top);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					w = real4x4(1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
				}
				{
					// Column 0 of the kernel, over input channels 4 to 7.
					int top = corner;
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

	// layers[15]: elementwise on 8 channels
	barrier();
	for (int n = 0; n < 1; n++) {
		int i = thread + n * 256;
		if (i < 196) {
			int square = i >> 2;
			ivec2 offset = ivec2(remainder(square, 7), quotient(square, 7)) * 2 + (ivec2(i, i >> 1) & ivec2(1));
			ivec2 pixel = origin + offset;
			ivec2 nearest = clamp(pixel, ivec2(0), size - 1);
			uvec4 in0_0 = cell(cell_at(offset) + 1);
			float4 v0_0 = float4(widen(in0_0.xy));
			uvec4 in1_0 = cell(cell_at(offset));
			float4 v1_0 = float4(widen(in1_0.xy));
			uvec4 in2_0 = cell(cell_at(offset) + 2);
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
	ivec2 first = ivec2(remainder(place, 14), quotient(place, 14));
	ivec2 end = min(size - origin, ivec2(14, 14));
	if (place < 56) {
		ROLLED for (int m = 0; m < 1; m++) {
			UNROLLED for (int n = 0; n < 4; n++) {
				ivec2 wanted = first + ivec2(m * 14, n * 4);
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
