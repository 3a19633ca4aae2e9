// Model: tiny-chroma (1x, chroma)
// Author: the upshade authors
// Licence: MIT
// Compiled by upshade 0.3.0 with --math fp16 --gpu any --shared-memory 32 --when always
//
// Trained on generated drawings and on: Pepper&Carrot by David Revoy (CC BY 4.0); photographs by Aitzol Berasategi, Trevor "Freespace", Abhishek Mudgal and Jakub Mede (CC BY 4.0) and Clemens Engelhardt (CC0); art by Deji, Mugenjohncel and the Ren'Py authors (MIT) and by Asmo Arael for GDQuest (MIT); Budgie backgrounds, libjxl test data and the GB82 image set (CC0); the Open Clip Art Library (public domain). Training: models/train.py tiny-chroma:batch=8 --pictures DIR --hold-out 12 --drawings 300 --steps 68921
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

//!DESC tiny-chroma fp16: pass 1 of 2
//!HOOK CHROMA
//!BIND CHROMA
//!BIND LUMA
//!SAVE up811c9dc5_pass1
//!COMPUTE 28 14 256 1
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

// A workgroup keeps 14x14 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 18x18 pixels, whose border goes stale as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared uvec4 tile[666];
// The casts cost nothing. Without them, Direct3D compiles a load for each use, which is slow.
#define cell(i) uvec4(ivec4(tile[i]))
#define cell_word(i, word) tile[i][word]
void set_cell(int i, uvec4 value) { tile[i] = value; }
int cell_at(ivec2 offset) { return (offset.x + 2) * 37 + (offset.y + 2) * 2; }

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
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(14, 14);

	// layers[0]: 3x3 convolution, 12 to 8 channels, in fp16
	// Load input into the tile.
	UNROLLED for (int n = 0; n < 2; n++) {
		int i = min(thread + n * 256, 323);
		int square = i >> 2;
		ivec2 offset = ivec2(remainder(square, 9), quotient(square, 9)) * 2 + (ivec2(i, i >> 1) & ivec2(1)) - 2;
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
					w = real4x4(-0.03677368, -0.057525635, -0.20410156, 0.04284668, -0.0690918, -0.026107788, 0.1116333, 0.23486328, 0.11090088, -0.29077148, 0.057434082, -0.0501709, -0.13720703, -0.11383057, -0.07952881, -0.05960083);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(-0.05316162, 0.055145264, -0.018005371, 0.17565918, -0.007980347, 0.041748047, 0.12451172, -0.036834717, -0.01537323, -0.01235199, -0.004272461, -0.2084961, -0.13623047, 0.14013672, 0.15527344, -0.05783081);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(-0.2644043, 0.28222656, -0.23486328, -0.084106445, 0.19213867, 0.5800781, 0.021865845, 0.4038086, 0.16589355, -0.06402588, -3.540516e-05, -0.328125, -0.035614014, -0.2536621, 0.08239746, 0.005458832);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(-0.088134766, -0.13769531, -0.054260254, 1.1650391, 0.041656494, -0.58984375, -0.16687012, 0.0038757324, -0.42700195, 0.06665039, 0.049926758, 2.2734375, 0.005844116, -3.4199219, -0.20751953, 0.08325195);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(-0.039245605, 0.06713867, 0.038848877, 0.01751709, -0.04623413, -0.09954834, 0.023910522, -0.15771484, -0.08166504, -0.15905762, -0.080078125, 0.04498291, 0.031311035, 0.077941895, 0.022262573, -0.36572266);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(0.33032227, 0.01146698, -0.03942871, -0.021911621, 0.04925537, -0.1348877, 0.058929443, 0.03866577, -0.0041236877, -0.03302002, 0.045806885, 0.021957397, 0.01512146, -0.034576416, 0.09472656, -0.010894775);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(-0.48266602, -2.5507812, 0.5756836, 0.52685547, 1.578125, 0.8154297, -0.22937012, -2.234375, 0.42895508, 0.6357422, -0.06384277, 0.2763672, -1.1152344, -0.43359375, 0.00055360794, 0.27612305);
					part0_0 = mac2(part0_0, w[0], w[2], x0_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_1);
					w = real4x4(0.34350586, 1.4462891, -0.77246094, 2.1269531, -1.3623047, -0.29077148, -0.18530273, 0.6508789, 0.17150879, -2.9921875, 0.6660156, -0.79833984, 2.046875, 0.9824219, -0.32543945, -0.72216797);
					part0_1 = mac2(part0_1, w[0], w[2], x0_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_1);
					w = real4x4(-0.09857178, 0.4255371, -1.015625, 0.11047363, 0.41967773, -0.91503906, -0.05621338, -0.58447266, 0.47509766, 0.8432617, 1.6757812, -0.7988281, -1.1054688, 0.07739258, 0.14208984, -0.5986328);
					part0_0 = mac2(part0_0, w[0], w[2], x1_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_1);
					w = real4x4(-1.5849609, -0.06640625, 0.4555664, 3.125, 0.48901367, -1.4863281, -2.9863281, -0.3371582, 2.3457031, -0.22497559, -0.6713867, 4.1054688, -0.44384766, -0.9941406, -1.6542969, 1.5986328);
					part0_1 = mac2(part0_1, w[0], w[2], x1_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_1);
					w = real4x4(0.10308838, -1.2177734, -0.21972656, 0.3088379, 1.28125, -0.9589844, -0.46704102, 0.5, -0.44604492, -0.203125, 0.8676758, 0.90234375, -0.023757935, 1.625, -0.05670166, -0.39282227);
					part0_0 = mac2(part0_0, w[0], w[2], x2_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_1);
					w = real4x4(2.1992188, 0.27612305, -0.109069824, -2.1191406, 0.38208008, -4.2734375, 0.80322266, 0.99853516, -1.5712891, -0.7373047, 0.3190918, 3.5449219, -0.08648682, 2.2011719, -0.74072266, -1.6835938);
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
					w = real4x4(0.17248535, -0.10748291, -0.20788574, 0.021438599, 0.06506348, -0.0993042, -0.17944336, 0.04360962, 0.30029297, -0.023071289, 0.08911133, -0.012283325, -0.6279297, -0.025039673, 0.06719971, 0.06237793);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(0.15197754, 0.03390503, 0.018417358, 0.043792725, -0.08880615, -0.109680176, -0.31591797, 0.08734131, -0.11907959, -0.056274414, -0.01638794, 0.06451416, 0.25097656, 0.122558594, 0.10498047, 0.008010864);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(3.0019531, 0.34179688, 1.0898438, 1.1269531, 0.6586914, 0.27001953, -0.91796875, 1.7421875, -2.1796875, 0.47753906, 0.031158447, 1.7128906, -0.26831055, -0.49316406, -1.4453125, -0.5527344);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(0.81152344, -2.2167969, 0.24536133, -0.24609375, -0.86083984, 0.1026001, -1.0820312, 0.043548584, 0.9628906, 2.5566406, -0.30908203, -0.16662598, 0.6357422, -0.4243164, -2.0429688, 0.10418701);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(-0.8935547, 0.2861328, 0.14526367, -0.09527588, -0.11199951, -0.30859375, -0.028564453, -0.3581543, -0.056365967, -0.15966797, -1.2587891, -0.2211914, 0.15783691, 0.084106445, -0.0018157959, -0.89160156);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(2.296875, 0.15002441, -0.092163086, -0.10229492, -0.16271973, 0.74365234, -0.01953125, 0.079956055, -0.059631348, 0.012702942, -0.046691895, 0.38452148, -0.009597778, 0.062072754, -0.039245605, 0.013435364);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(-0.8334961, -2.2441406, 1.3388672, -0.62646484, 3.0644531, 0.6850586, 1.1914062, -2.4628906, 1.6533203, -1.1123047, 1.4042969, -0.15100098, -0.63378906, -1.8808594, -0.49121094, -1.5380859);
					part0_0 = mac2(part0_0, w[0], w[2], x0_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_1);
					w = real4x4(0.23156738, 1.2109375, -2.0097656, 3.2792969, -1.5917969, 0.11462402, -2.3183594, -0.921875, 0.77783203, -0.8198242, 1.3085938, 0.12646484, 2.6191406, -2.2734375, -0.13830566, -0.36376953);
					part0_1 = mac2(part0_1, w[0], w[2], x0_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_1);
					w = real4x4(0.0024204254, 1.2568359, 0.2644043, 0.8745117, -0.42895508, 1.1953125, -1.0703125, 1.3652344, -0.84765625, 0.12854004, 0.36621094, 0.35839844, 0.030151367, 2.3496094, -0.22924805, 1.0244141);
					part0_0 = mac2(part0_0, w[0], w[2], x1_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_1);
					w = real4x4(-1.234375, -2.9433594, 0.8051758, -3.3339844, 0.5126953, 2.6542969, -2.0117188, 3.4257812, 1.0302734, -1.7324219, -0.5908203, -3.34375, -1.0429688, 2.0175781, 0.12756348, 4.7265625);
					part0_1 = mac2(part0_1, w[0], w[2], x1_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_1);
					w = real4x4(-0.71777344, -1.0810547, 0.8544922, -0.91064453, 0.006374359, 0.7055664, 0.020736694, -1.4199219, -1.0048828, 0.016708374, -0.703125, 0.3803711, 0.32861328, 0.6069336, -0.059326172, -1.2421875);
					part0_0 = mac2(part0_0, w[0], w[2], x2_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_1);
					w = real4x4(2.9277344, -1.0556641, 0.14367676, -0.5390625, 1.5253906, -4.6484375, 0.87597656, 0.32202148, -1.3535156, 0.2602539, -0.27075195, 4.5234375, 0.03262329, 1.5380859, -1.9697266, -1.5683594);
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
					w = real4x4(0.0016222, -0.0049591064, -0.051330566, -0.02279663, 0.13647461, -0.041778564, -0.1340332, -0.005344391, -0.040802002, -0.3256836, 0.20593262, 0.05999756, -0.8198242, 0.09863281, -0.030715942, -0.022247314);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(0.20581055, 0.083862305, -0.10583496, -0.034332275, -0.1184082, 0.033569336, 0.027999878, 0.10205078, 0.019195557, -0.09161377, 0.040222168, -0.038085938, 0.07965088, -0.059631348, 0.033843994, -0.055633545);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(-0.01878357, -1.0898438, 0.5175781, 0.01878357, 1.9433594, -0.14672852, -0.3215332, 0.08538818, 0.15026855, -2.7617188, 0.20544434, 0.13659668, 2.8359375, 0.2397461, 0.038482666, 0.21582031);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(-0.054626465, 0.18591309, -0.0031738281, -0.016220093, -1.3027344, -0.018981934, -0.077819824, 0.07281494, -0.27392578, -0.063964844, -0.18139648, 0.09838867, 1.0839844, -0.20605469, 0.015213013, -0.0121536255);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(0.14123535, -0.16540527, -0.0927124, 0.052215576, -0.16821289, -0.12841797, 0.111206055, 0.19958496, -0.0073127747, -0.10626221, -0.66796875, 0.04095459, 0.122802734, -0.040252686, 0.19873047, -0.16345215);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(-0.029708862, -0.05731201, -0.0005917549, -0.15710449, 0.03201294, 0.16577148, 0.064941406, 0.02961731, -0.039764404, 0.08917236, 0.08758545, 0.070495605, -0.08380127, -0.02772522, -0.035949707, -0.109436035);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(0.12597656, -0.027770996, 0.8261719, 0.49780273, 1.2724609, -0.3359375, 0.8208008, 0.12536621, 0.10522461, -0.53808594, 0.7866211, -0.042755127, -0.38330078, 0.34033203, -0.17163086, -0.30029297);
					part0_0 = mac2(part0_0, w[0], w[2], x0_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_1);
					w = real4x4(0.08337402, 1.2207031, 1.4912109, 0.17907715, -0.86865234, -0.11694336, -0.1262207, 0.30810547, 0.8730469, -1.4482422, 0.031280518, -0.37426758, -0.016723633, 0.2553711, -0.7236328, -0.2993164);
					part0_1 = mac2(part0_1, w[0], w[2], x0_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_1);
					w = real4x4(-0.3815918, 1.6123047, -1.234375, -0.32055664, -0.2401123, -0.0836792, 0.23742676, -0.2939453, -1.1748047, -1.4091797, 0.5415039, -0.56347656, 0.1538086, 0.20153809, -0.8232422, -0.3178711);
					part0_0 = mac2(part0_0, w[0], w[2], x1_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_1);
					w = real4x4(-1.6865234, 0.6298828, -4.984375, -0.7216797, 2.78125, -0.49121094, 0.80029297, 0.40234375, -0.1887207, -0.29638672, -3.8261719, 0.054779053, 2.3007812, 0.88183594, 1.3125, -0.66503906);
					part0_1 = mac2(part0_1, w[0], w[2], x1_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_1);
					w = real4x4(-0.8803711, -0.2824707, 1.5546875, -0.3232422, 1.2382812, -0.021224976, 0.3474121, -1.0537109, 0.5576172, 0.36499023, 0.8959961, 0.72802734, -0.06072998, -0.5571289, -0.3330078, 0.4326172);
					part0_0 = mac2(part0_0, w[0], w[2], x2_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_1);
					w = real4x4(1.8798828, -0.48608398, -0.75341797, -0.23095703, 0.23059082, -1.2519531, -0.27001953, -0.52783203, -0.79052734, 0.72216797, 2.8242188, 1.4521484, -0.4711914, 0.72509766, -1.5253906, 0.59814453);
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
					w = real4x4(0.16040039, -0.578125, 0.43652344, 0.38793945, 0.20861816, 0.22033691, -0.066833496, 1.1767578, -0.4868164, 0.34326172, 0.3623047, -0.7973633, 0.37548828, 0.10638428, 0.12408447, -1.2851562);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(-0.2010498, -0.29711914, -0.6010742, -2.1367188, 0.81591797, -0.5493164, 0.34472656, 3.5078125, -0.37353516, 0.6826172, -0.13769531, 0.7788086, -1.3232422, 1.0410156, -0.05834961, -0.6621094);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(-0.15771484, -0.7080078, 0.37817383, 0.3828125, -0.9277344, 0.72021484, -0.5620117, 0.15979004, 0.6411133, -1.0439453, -1.046875, 0.92529297, 1.5898438, -0.5078125, -0.011459351, 0.11541748);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(1.3720703, 0.9423828, 2.1855469, 1.5244141, 0.7871094, -2.7871094, -0.84472656, -0.8930664, 1.4130859, 0.47558594, -1.5400391, 1.3681641, -1.6542969, -2.2167969, 0.28857422, -1.7871094);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(0.50146484, -0.037963867, -0.32983398, 0.5996094, -0.65771484, -1.2470703, -0.4008789, 0.9711914, -0.74902344, -0.99902344, -0.27783203, -0.9316406, 0.76171875, 0.82666016, 0.64990234, 0.67041016);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(-0.6298828, -1.4023438, -1.5019531, -0.54052734, 0.6308594, 0.9316406, 0.5673828, 0.75341797, 1.1679688, 1.4658203, -0.3786621, -1.3886719, -0.111694336, -2.4609375, 0.18981934, 2.2480469);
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
					w = real4x4(-0.10626221, -0.35913086, -1.546875, -0.3215332, 0.6669922, -0.44091797, -0.12902832, 2.8945312, -0.2854004, 0.4350586, 0.35791016, -0.38671875, -0.3371582, -0.31469727, 0.8071289, -0.8901367);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(0.9213867, -0.37670898, 3.1835938, -1.1962891, 1.2851562, -0.4025879, 1.0244141, 0.51904297, -0.7705078, 0.12438965, -1.9921875, 0.3161621, -2.8945312, 1.4970703, -0.13122559, 0.8847656);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(0.67529297, -0.8222656, -0.5805664, 0.44384766, 0.28222656, 0.73046875, 0.2956543, -1.0292969, -1.40625, 0.34594727, 0.63183594, -0.0015602112, 1.6259766, 1.0976562, -1.0664062, -1.3828125);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(-0.034820557, 5.0117188, -0.34350586, 0.34765625, 0.24829102, -0.69628906, -0.7128906, -7.8007812, 1.3271484, 5.5195312, -2.1582031, 1.3691406, 0.85253906, 0.125, -1.0107422, -8.375);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(0.19396973, 1.203125, -0.13952637, -0.50634766, -1.0761719, 0.9296875, 0.04525757, -1.2275391, -0.30639648, -1.6279297, -0.73339844, -0.49316406, 1.828125, 0.63134766, 0.36157227, 1.4375);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(0.42504883, -0.7260742, -2.0390625, 0.3371582, -1.4892578, 1.1416016, 0.1171875, 0.11993408, 1.1162109, -1.6230469, 2.1992188, -1.1298828, 0.81689453, -0.4404297, 0.8881836, 0.6040039);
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
					w = real4x4(0.36767578, 0.54052734, -0.8178711, 0.4453125, 0.028747559, -0.18432617, 0.4038086, -0.1842041, 0.14746094, -0.091430664, 0.30517578, 0.34155273, -0.18371582, 0.3005371, -0.24633789, -0.17883301);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(-0.53515625, -1.3779297, -4.3828125, -0.40307617, -0.058624268, -0.06842041, -0.09448242, -0.3190918, 0.3071289, 1.5566406, 0.28759766, 0.09454346, 1.5566406, 0.6201172, 0.29956055, 1.0292969);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(0.19238281, -1.5712891, 0.6044922, 0.7597656, 0.6582031, -0.6010742, 0.4255371, -0.7089844, -1.2861328, 0.3293457, 1.671875, -1.21875, 0.17810059, 0.03366089, -0.40405273, -0.12286377);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(-0.48779297, -0.55859375, 9.765625, 0.3017578, -5.8164062, -0.36206055, 0.49145508, -0.2692871, -0.15319824, 0.44848633, 10.5546875, 0.5205078, -6.2695312, -0.03881836, -0.7861328, -0.1640625);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(-0.49560547, 0.6591797, 1.1269531, 0.17114258, -1.2392578, 0.4711914, 0.17004395, -0.38134766, 0.081726074, -0.31103516, -0.6591797, -0.13989258, 0.5126953, -0.45239258, -0.056121826, 0.22509766);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(-0.28051758, 0.5107422, 0.4387207, 0.35375977, 2.5273438, 0.8173828, -0.121276855, 1.2539062, -0.32421875, -1.0810547, -3.2363281, -1.0810547, 0.80322266, -0.40942383, 0.11199951, -0.9477539);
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
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			real4 constant0_0 = real4(0.001625061, 0.0058250427, -0.005580902, 0.00041747093);
			real4 constant0_1 = real4(0.006126404, 0.010360718, -0.006996155, -0.003396988);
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

	// layers[2]: 3x3 convolution, 8 to 8 channels, in fp16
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
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(0.07659912, -0.109191895, 0.29638672, -0.12609863, 0.050476074, 0.024520874, 0.00025701523, 0.0287323, 0.17504883, 0.33618164, 0.018920898, 0.1116333, 0.12841797, 0.064331055, 0.10021973, 0.032348633);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(0.028915405, -0.3552246, 0.3461914, 0.028778076, 0.061340332, 0.06085205, -0.068847656, 0.050872803, -0.33251953, 0.1003418, 0.038024902, 0.017044067, 0.019119263, 0.11340332, -0.02229309, -0.031982422);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					w = real4x4(-0.043273926, -0.14904785, -0.09753418, 0.27978516, -0.07434082, -0.09399414, -0.31811523, -0.25708008, -0.32739258, -0.3869629, 0.04324341, 0.3713379, -0.14050293, -0.4338379, 0.037384033, -0.49487305);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(0.12878418, -0.024658203, 0.3125, 0.085632324, -0.14453125, 0.16479492, -0.07086182, -0.095214844, 0.19506836, 0.0758667, 0.0029582977, -0.14147949, -0.06628418, -0.5136719, -0.0071983337, 0.7841797);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					w = real4x4(-0.21264648, -0.26098633, 0.09637451, 0.060272217, -0.13879395, -0.0069351196, 0.3310547, -0.0062408447, 0.0847168, 0.105163574, -0.11279297, -0.26245117, 0.2467041, -0.12573242, -0.09576416, 0.084350586);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					w = real4x4(-0.027389526, 0.1751709, -0.08117676, -0.0046043396, -0.035064697, 0.30541992, 0.049621582, -0.0037059784, -0.08856201, 0.26660156, -0.04046631, -0.05230713, 0.21643066, -0.076538086, -0.00667572, 0.1796875);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(0.057434082, 0.06384277, -0.10491943, 0.09576416, -0.020187378, -0.0061683655, 0.14135742, 0.064331055, -0.32202148, 0.053588867, 0.066711426, 0.09210205, 0.08477783, -0.03967285, 0.034179688, 0.029342651);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					w = real4x4(-0.11407471, 0.22753906, 0.004432678, -0.032684326, -0.11999512, 0.08062744, 0.011741638, -0.047698975, -0.053009033, 0.2758789, -0.15734863, -0.02999878, 0.055511475, -0.14855957, 0.061431885, -0.16052246);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					w = real4x4(-0.072021484, 0.26171875, 0.17504883, 0.011764526, 0.17810059, 0.17175293, 0.1048584, 0.026153564, 0.44555664, 0.05731201, -0.052520752, -0.03567505, 0.046417236, -0.20080566, -0.010604858, 0.07849121);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					w = real4x4(0.011016846, 0.27685547, -0.41357422, 0.02658081, 0.12841797, 0.6586914, -0.16235352, -0.040100098, 0.4243164, 0.028549194, -0.020019531, -0.044891357, 0.061584473, -0.01878357, 0.06518555, -0.2006836);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					w = real4x4(0.008781433, 0.052520752, -0.124694824, 0.01727295, -0.012489319, -0.15209961, -0.05142212, 0.03024292, -0.27001953, 0.021453857, -0.02003479, -0.015525818, 0.11791992, -0.034820557, -0.00087213516, -0.0647583);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					w = real4x4(-0.03552246, 0.089538574, -0.018829346, -0.05911255, 0.010818481, -0.10845947, -0.0039482117, 0.034362793, -0.05026245, -0.18237305, -0.008613586, -0.078430176, -0.049591064, -0.12512207, -0.08856201, -0.082336426);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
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
					w = real4x4(-0.006198883, 0.27270508, 0.064331055, -0.26831055, -0.44750977, -0.09350586, -0.25561523, 0.02381897, 0.11273193, -0.09484863, -0.06719971, -0.038360596, -0.2980957, 0.22131348, -0.22851562, -0.15112305);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(0.078063965, -0.34350586, 0.06945801, 0.25146484, -0.33666992, -0.075805664, -0.25195312, 0.005558014, -0.21765137, 0.35913086, -0.06317139, -0.34643555, -0.3857422, -0.013435364, 0.0927124, 0.12310791);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					w = real4x4(0.61376953, 0.81396484, 0.5761719, 2.0390625, -0.26904297, -0.1282959, -0.16259766, -0.91308594, -0.041778564, -0.3503418, -0.36279297, -0.09173584, 0.33935547, -0.3737793, -0.062683105, -0.15490723);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(0.6484375, -0.0058403015, -0.7783203, -0.43139648, 0.10211182, -0.19116211, -0.19702148, 1.0927734, 0.80126953, -0.20629883, 1.2519531, 0.21044922, -0.32983398, 0.23205566, -0.40649414, 0.37109375);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					w = real4x4(-0.06414795, -0.10723877, 0.17089844, 0.15515137, -0.047546387, -0.15930176, 0.123535156, 0.22009277, 0.26098633, -0.06008911, -0.29541016, -0.14587402, 0.010650635, 0.124572754, -0.2697754, -0.00037574768);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					w = real4x4(-0.095703125, 0.1439209, -0.057281494, 0.22021484, -0.56591797, 0.0904541, -0.101379395, -0.18688965, 0.015640259, 0.1817627, 0.025299072, -0.07714844, 0.34692383, 0.56689453, 0.10736084, -0.02229309);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(-0.3203125, 0.002943039, 0.04776001, -0.08270264, 0.06149292, 0.07989502, -0.17944336, 0.03994751, 0.10089111, -0.09106445, 0.30639648, -0.044158936, -0.10546875, -0.043304443, 0.007686615, 0.03845215);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					w = real4x4(-0.08538818, 0.25170898, 0.14575195, -0.019836426, 0.44726562, -0.031951904, -0.08666992, 0.048706055, -0.05960083, 0.30737305, 0.0058174133, -0.22888184, 0.12866211, -0.07965088, -0.028915405, 0.083984375);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					w = real4x4(-0.45410156, -0.05630493, -0.114990234, -0.09313965, 0.24963379, -0.08770752, 0.42407227, 0.47973633, -0.046691895, 0.5800781, 0.18725586, 0.43164062, 0.0062294006, 0.6381836, -0.13696289, -0.074523926);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					w = real4x4(1.1474609, 0.45874023, 2.0195312, 0.10083008, 0.35229492, -0.13720703, 0.5078125, 0.12011719, -0.08148193, 0.051879883, 0.06567383, 0.7758789, 0.1451416, 1.1835938, 0.09802246, 1.9824219);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					w = real4x4(0.08081055, 0.16223145, -0.04360962, -0.24707031, 0.008682251, -0.21813965, -0.24768066, 0.17712402, -0.13879395, -0.18640137, 0.051330566, -0.10089111, 0.2253418, -0.14892578, 0.06744385, -0.1385498);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					w = real4x4(0.0748291, 0.20507812, -0.050872803, -0.08105469, 0.03286743, -0.09753418, 0.027801514, -0.06463623, 0.06518555, -0.022018433, -0.033081055, -0.080566406, -0.014930725, 0.091796875, -0.0129776, 0.09698486);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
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
					w = real4x4(-0.03086853, 0.05807495, -0.12017822, 0.054870605, -0.3491211, 0.07489014, 0.4416504, 0.11956787, -0.048919678, 0.119262695, 0.031021118, 0.015701294, -0.1640625, 0.013130188, 0.22058105, -0.029724121);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(-0.037841797, -0.21557617, 0.41503906, 0.019973755, 0.022964478, -0.07574463, -0.13208008, -0.30444336, -0.059173584, 0.32373047, -0.10870361, -0.048309326, 0.08135986, -0.053131104, 0.051757812, 0.015052795);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					w = real4x4(0.0519104, 0.20092773, -0.15856934, 0.005710602, -0.46289062, 0.053863525, 0.13171387, -0.016693115, -0.26733398, -0.02609253, 0.048797607, 0.02015686, 0.3161621, -0.16577148, 0.046569824, -0.022537231);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(0.056518555, 0.11828613, 0.117370605, -0.14855957, -0.20031738, -0.08392334, -0.12841797, 0.3942871, -0.1184082, 0.29174805, 1.0341797, 0.026977539, 0.15148926, 0.003107071, -0.29248047, 0.04498291);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					w = real4x4(-0.042785645, -0.028625488, -0.05822754, 0.27416992, 0.023529053, -0.03552246, 0.15466309, 0.061553955, -0.10119629, 0.016494751, -0.09832764, 0.0069351196, 0.20385742, 0.18054199, -0.12420654, -0.03817749);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					w = real4x4(-0.12445068, 0.06384277, -0.037475586, 0.059509277, -0.16687012, 0.013694763, 0.17346191, 0.16760254, 0.017440796, -0.07873535, 0.06549072, 0.017196655, 0.04034424, -0.11883545, 0.14758301, -0.05935669);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(0.29956055, 0.20568848, 0.043670654, 0.03274536, -0.14343262, -0.0027275085, -0.13842773, -0.12646484, -0.05441284, -0.19519043, 0.3383789, -0.07458496, 0.18933105, -0.04336548, -0.10418701, 0.08843994);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					w = real4x4(-0.20092773, -0.08013916, -0.09039307, 0.032104492, 0.49926758, -0.016189575, -0.028289795, 0.025024414, -0.05255127, -0.14538574, 0.14453125, -0.035491943, -0.10559082, 0.06915283, 0.38916016, -0.07519531);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					w = real4x4(0.15307617, 0.020385742, 0.06561279, -0.89453125, -0.27319336, 0.02218628, -0.11419678, 0.45825195, 0.17980957, 0.4453125, 0.38208008, -0.19689941, -0.070739746, 0.06933594, 0.054107666, -0.0076408386);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					w = real4x4(-0.17602539, -0.07720947, -0.03564453, 0.037353516, 0.12866211, 0.0657959, -0.11444092, 0.1821289, 0.002817154, 0.06286621, 0.3491211, 0.016067505, -0.09057617, -0.1772461, -0.06896973, -0.03591919);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					w = real4x4(0.1484375, 0.041900635, 0.105895996, -0.12408447, 0.05444336, -0.030853271, -0.026763916, -0.16809082, -0.01864624, -0.15698242, -0.08026123, -0.10760498, 0.051635742, 0.04849243, 0.103271484, 0.07598877);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					w = real4x4(-0.038085938, 0.085876465, 0.070739746, -0.0041160583, -0.16186523, -0.024642944, 0.009788513, -0.124694824, -0.049621582, -0.033599854, -0.0035305023, -0.10522461, -0.000113904476, -0.35595703, -0.02130127, -0.055023193);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
				}
			}
			sum0_0 += crossed0_0.yxwz;
			sum0_1 += crossed0_1.yxwz;
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			real4 constant0_0 = real4(0.078186035, 0.18347168, 0.38378906, 0.23132324);
			real4 constant0_1 = real4(0.58740234, 0.7919922, 0.59521484, 0.02394104);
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
		int i = thread + n * 256;
		if (i < 196) {
			int square = i >> 2;
			ivec2 offset = ivec2(remainder(square, 7), quotient(square, 7)) * 2 + (ivec2(i, i >> 1) & ivec2(1));
			ivec2 pixel = origin + offset;
			if (inside(pixel)) {
				uvec4 out0 = cell(cell_at(offset));
				write_plane(0, pixel, size, out0.xy);
				write_plane(1, pixel, size, out0.zw);
			}
		}
	}
}

//!DESC tiny-chroma fp16: pass 2 of 2
//!HOOK CHROMA
//!BIND CHROMA
//!BIND LUMA
//!BIND up811c9dc5_pass1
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
uvec2 read_0(int plane, ivec2 pixel, ivec2 size) {
	vec4 v = texelFetch(up811c9dc5_pass1_raw, pixel + size * ivec2(plane % 2, plane / 2), 0);
	return narrow(real4(v));
}

void hook() {
	int thread = int(gl_LocalInvocationIndex);
	ivec2 size = (imageSize(out_image) / ivec2(1, 1) + 1) / 2;
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(14, 14);

	// gates: 3x3 convolution, 8 to 8 channels, in fp16
	// Load layers[2] into the tile.
	UNROLLED for (int n = 0; n < 2; n++) {
		int i = min(thread + n * 256, 323);
		int square = i >> 2;
		ivec2 offset = ivec2(remainder(square, 9), quotient(square, 9)) * 2 + (ivec2(i, i >> 1) & ivec2(1)) - 2;
		ivec2 pixel = origin + offset;
		ivec2 nearest = clamp(pixel, ivec2(0), size - 1);
		set_cell(cell_at(offset), uvec4(read_0(2 * 0, nearest, size), read_0(2 * 0 + 1, nearest, size)));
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
					uvec4 in1 = cell(top + 3);
					uvec4 in2 = cell(top + 6);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(0.094055176, -0.12756348, 0.054138184, -0.061309814, 0.070007324, -0.03591919, -0.07232666, 0.039642334, -0.09326172, 0.06121826, -0.059509277, 0.010215759, -0.051483154, -0.09790039, 0.08093262, -0.09991455);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(-0.0022563934, 0.10827637, 0.0030536652, 0.07489014, 0.0030727386, 0.114868164, -0.0064582825, -0.09527588, -0.1451416, -0.13171387, -0.1138916, -0.050964355, -0.1315918, -0.16418457, 0.0892334, 0.08862305);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					w = real4x4(0.048583984, -0.25219727, -0.044708252, 0.048431396, 0.13293457, 0.008613586, -0.15588379, -0.06713867, -0.11663818, -0.028701782, 0.09118652, 0.011566162, -0.02583313, 0.031799316, 0.0690918, -0.2421875);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(-0.03262329, -0.28833008, 0.12988281, -0.019363403, -0.031158447, -0.28125, -0.11682129, 0.015853882, 0.08770752, 0.005680084, 0.04360962, 0.19177246, 0.08514404, -0.012535095, -0.0463562, -0.27124023);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					w = real4x4(0.053009033, -0.13757324, -0.03265381, -0.022323608, 0.02960205, 0.05065918, -0.020263672, -0.0058517456, -0.016113281, -0.0075035095, 0.06665039, -0.06732178, 0.03970337, -0.02671814, 0.10430908, -0.13842773);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					w = real4x4(0.19006348, -0.30688477, 0.09692383, 0.008003235, 0.18701172, -0.3720703, -0.05960083, -0.0023937225, 0.14892578, 0.021850586, 0.0892334, 0.059692383, 0.11236572, 0.05343628, -0.055664062, -0.1161499);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(-0.027114868, 0.072509766, 0.060760498, -0.0056991577, -0.041503906, 0.07543945, 0.09820557, 0.0904541, 0.12512207, 0.09100342, -0.024551392, 0.0491333, 0.29638672, 0.060577393, -0.012039185, 0.0032081604);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					w = real4x4(-0.079589844, -0.0154953, 0.04208374, -0.04510498, -0.07312012, -0.008010864, -0.038330078, 0.08312988, -0.047088623, 0.21813965, -0.00674057, 0.019073486, -0.025680542, 0.25610352, -0.015281677, -0.017562866);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					w = real4x4(0.009025574, 0.03756714, -0.09008789, -0.059631348, -0.059539795, 0.12347412, 0.58984375, 0.24743652, 0.5966797, 0.25512695, -0.023513794, 0.10827637, -0.018692017, -0.12072754, -0.022613525, 0.0010976791);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					w = real4x4(0.14770508, 0.19006348, 0.7871094, -0.16491699, 0.16210938, 0.26367188, -0.6352539, 0.24865723, 0.87060547, 0.4946289, -0.052825928, -0.051757812, 0.7548828, 0.5966797, 0.023513794, 0.08288574);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					w = real4x4(-0.02583313, -0.059265137, 0.42504883, 0.034301758, -0.013130188, 0.07989502, 0.2442627, 0.10809326, 0.13061523, 0.10546875, -0.02935791, 0.13415527, 0.15527344, -0.05014038, -0.062683105, 0.06036377);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					w = real4x4(-0.05065918, 0.081726074, -0.014144897, -0.06591797, -0.028961182, 0.05847168, 0.0047073364, 0.074279785, 0.23937988, 0.15344238, -0.037200928, -0.02293396, 0.23364258, 0.13208008, 0.020507812, 0.044433594);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
				}
				{
					// Column 1 of the kernel, over input channels 0 to 7.
					int top = corner + 55;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 3);
					uvec4 in2 = cell(top + 6);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(0.013977051, -0.15893555, -0.17700195, -0.058807373, 0.19616699, -0.111816406, -0.09631348, -0.06298828, 0.028320312, 0.11785889, 0.07086182, -0.083984375, -0.45703125, -0.20507812, 0.01651001, -0.08105469);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(0.109558105, 0.010803223, -0.13000488, 0.14672852, 0.11407471, 0.01159668, 0.10003662, -0.23425293, -0.36450195, -0.15368652, -0.15356445, -0.08666992, -0.30786133, -0.19213867, 0.08795166, 0.13586426);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					w = real4x4(0.15930176, -0.19787598, 0.16931152, 0.47973633, 0.2685547, -0.30273438, -0.77685547, -0.37280273, -0.8178711, -0.35473633, 0.14440918, -0.2322998, 0.0713501, 0.42382812, 0.18188477, -0.16674805);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(0.5522461, -0.17492676, -0.48242188, 0.014266968, 0.45922852, -0.23217773, 0.34765625, -0.019042969, -0.6669922, -0.036132812, 0.32592773, 0.36572266, -0.5805664, -0.05908203, -0.26879883, -0.5253906);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					w = real4x4(0.02192688, -0.19250488, -0.5307617, -0.17858887, 0.14770508, -0.07861328, -0.050964355, 0.07727051, -0.00434494, -0.09295654, 0.26049805, -0.18774414, -0.19396973, -0.017288208, 0.17370605, -0.34692383);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					w = real4x4(0.18469238, -0.30322266, -0.020721436, 0.058746338, 0.24328613, -0.39916992, 0.026977539, -0.07086182, -0.15759277, -0.15258789, 0.30126953, 0.27807617, -0.18579102, -0.18652344, -0.2244873, -0.4494629);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(-0.017608643, 0.1809082, 0.31884766, 0.099121094, -0.16186523, 0.084350586, 0.1965332, 0.072143555, 0.47192383, 0.19055176, -0.24206543, 0.049591064, 0.86865234, 0.27148438, 0.079956055, 0.076293945);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					w = real4x4(-0.22265625, 0.06762695, 0.13342285, -0.2644043, -0.23693848, 0.06695557, -0.097229004, 0.4165039, -0.05355835, 0.32006836, -0.049713135, -0.061553955, -0.07373047, 0.38964844, 0.0070114136, 0.07519531);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					w = real4x4(0.22021484, 0.117614746, 1.1083984, 0.25805664, -0.34204102, 0.1472168, 1.9140625, 0.44873047, 1.6367188, 0.4519043, -0.30444336, 0.1505127, 1.09375, 0.22570801, 0.11505127, 0.13256836);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					w = real4x4(0.7026367, 0.7241211, 1.6738281, -0.7265625, 0.58740234, 0.85058594, -1.1484375, 1.0849609, 1.3154297, 0.43554688, 0.03817749, -0.38989258, 1.1806641, 0.5102539, -0.018051147, 0.5644531);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					w = real4x4(-0.013572693, 0.12176514, 1.0380859, 0.26611328, -0.09899902, 0.028182983, 0.5883789, 0.21105957, 0.16320801, 0.15197754, 0.052490234, 0.027038574, 0.22802734, 0.10131836, -0.17285156, 0.24902344);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					w = real4x4(-0.10284424, 0.07775879, 0.029296875, -0.16320801, -0.084106445, 0.048736572, 0.03201294, 0.20715332, 0.115600586, 0.12573242, -0.045806885, -0.046417236, 0.0881958, 0.1071167, 0.01637268, 0.072753906);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
				}
				{
					// Column 2 of the kernel, over input channels 0 to 7.
					int top = corner + 110;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 3);
					uvec4 in2 = cell(top + 6);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(0.14526367, -0.07775879, -0.0049476624, -0.089538574, 0.0068969727, 0.07104492, -0.07348633, -0.02180481, -0.011795044, -0.06939697, -0.045532227, 0.011474609, -0.14135742, -0.14941406, -0.015167236, -0.03213501);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(0.011566162, -0.01550293, -0.17541504, 0.14074707, 0.04244995, 0.000120043755, 0.13085938, -0.2076416, -0.13867188, 0.00712204, -0.0925293, -0.014152527, -0.11383057, -0.004283905, 0.045013428, 0.037719727);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					w = real4x4(-0.074279785, 0.1821289, 0.21008301, -0.0052833557, 0.6660156, -0.24377441, -0.13647461, -0.19726562, -0.15600586, -0.17956543, 0.64160156, -0.18005371, 0.19396973, -0.05053711, 0.016586304, 0.25756836);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(0.07476807, -0.017242432, -0.21984863, 0.08258057, 0.029571533, -0.029800415, 0.12420654, -0.0970459, 0.07092285, -0.061645508, 0.4675293, 0.1574707, 0.068115234, -0.07232666, -0.30932617, -0.24499512);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					w = real4x4(0.12548828, -0.07110596, -0.10369873, -0.14282227, 0.02784729, -0.032470703, -0.046173096, -0.12524414, -0.039733887, -0.083984375, 0.018966675, -0.008270264, -0.019561768, -0.06896973, 0.35546875, -0.19836426);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					w = real4x4(-0.016677856, -0.034088135, -0.09991455, 0.047943115, 0.028182983, -0.05899048, 0.083984375, -0.08703613, 0.030593872, -0.006958008, 0.11126709, 0.12683105, 0.044403076, 0.023239136, -0.119506836, -0.24353027);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(0.0076560974, 0.18273926, 0.0793457, 0.046325684, -0.026519775, 0.13134766, -0.07922363, -0.012573242, 0.15905762, 0.090270996, 0.031311035, 0.019622803, -0.05154419, 0.035614014, -0.121154785, 0.12817383);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					w = real4x4(-0.12561035, -0.03881836, 0.027862549, -0.109375, -0.14794922, -0.01184082, 0.0015392303, 0.1619873, -0.118652344, 0.06750488, -0.033966064, -0.05923462, -0.11206055, 0.06640625, 0.033843994, 0.109069824);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					w = real4x4(-0.25634766, 0.19311523, 0.47583008, 0.19641113, 0.47509766, 0.018661499, -0.38085938, -0.11694336, -0.3330078, -0.07305908, 0.43408203, 0.05960083, 0.5253906, 0.17797852, -0.18432617, 0.24584961);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					w = real4x4(0.28149414, 0.019973755, 0.7006836, -0.075805664, 0.2849121, 0.04397583, -0.49609375, 0.119018555, -0.16381836, -0.016967773, 0.2861328, -0.32202148, -0.09039307, 0.020248413, -0.19128418, 0.48461914);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					w = real4x4(0.009979248, 0.05899048, 0.03387451, 0.05545044, 0.05633545, 0.039001465, 0.2824707, 0.051849365, 0.03717041, -0.026672363, -0.09338379, 0.10852051, 0.09802246, 0.06945801, 0.1875, 0.03845215);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					w = real4x4(0.014129639, -0.012199402, -0.023254395, -0.037139893, -0.004299164, -0.008308411, 0.027114868, 0.07348633, 0.033691406, -0.02268982, -0.08074951, 0.02583313, 0.01713562, -0.008651733, 0.0519104, -0.03152466);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
				}
			}
			sum0_0 += crossed0_0.yxwz;
			sum0_1 += crossed0_1.yxwz;
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			real4 constant0_0 = real4(-1.8486328, -2.1503906, -2.2324219, -2.15625);
			real4 constant0_1 = real4(-1.9794922, -1.7519531, -2.4511719, 1.7314453);
			int top = cell_at(offset) + group * 1;
			real4 y0_0 = real4(sum0_0);
			y0_0 = y0_0 + constant0_0;
			real4 y0_1 = real4(sum0_1);
			y0_1 = y0_1 + constant0_1;
			set_cell(top, uvec4(narrow(real_for_half(y0_0)), narrow(real_for_half(y0_1))));
		}
	}

	// differences: 1x1 convolution, 12 to 8 channels, in fp16
	barrier();
	// Load input into the tile.
	UNROLLED for (int n = 0; n < 1; n++) {
		int i = min(thread + n * 256, 255);
		int square = i >> 2;
		ivec2 offset = ivec2(square & 7, square >> 3) * 2 + (ivec2(i, i >> 1) & ivec2(1)) - 1;
		ivec2 pixel = origin + offset;
		ivec2 nearest = clamp(pixel, ivec2(0), size - 1);
		set_cell(cell_at(offset) + 1, uvec4(source_plane(2 * 0, nearest), source_plane(2 * 0 + 1, nearest)));
		set_cell(cell_at(offset) + 2, uvec4(source_plane(2 * 1, nearest), uvec2(0u)));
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
					int top = corner + 1;
					uvec4 in0 = cell(top);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x0_1 = widen(in0.zw);
					w = real4x4(16.0, 5.9604645e-08, 16.0, 5.9604645e-08, 5.9604645e-08, -16.0, 5.9604645e-08, -16.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					w = real4x4(16.0, 5.9604645e-08, 0.0, 0.0, 0.0, 0.0, 5.9604645e-08, -16.0, -16.0, 5.9604645e-08, 0.0, 0.0, 0.0, 0.0, 5.9604645e-08, 16.0);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
				}
				{
					// Column 0 of the kernel, over input channels 8 to 11.
					int top = corner + 2;
					uvec4 in0 = cell(top);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					w = real4x4(5.9604645e-08, -16.0, 5.9604645e-08, -16.0, 16.0, 5.9604645e-08, 16.0, 5.9604645e-08, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(0.0, 0.0, 5.9604645e-08, -16.0, 16.0, 5.9604645e-08, 0.0, 0.0, 0.0, 0.0, 5.9604645e-08, 16.0, -16.0, 5.9604645e-08, 0.0, 0.0);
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

	// layers[6]: elementwise on 8 channels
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
			uvec4 in1_0 = cell(cell_at(offset) + 1);
			float4 v1_0 = float4(widen(in1_0.xy));
			float4 v2_0 = v0_0 * v1_0;
			float4 v0_1 = float4(widen(in0_0.zw));
			float4 v1_1 = float4(widen(in1_0.zw));
			float4 v2_1 = v0_1 * v1_1;
			set_cell(cell_at(offset), uvec4(narrow(real4(float_for_half(v2_0))), narrow(real4(float_for_half(v2_1)))));
		}
	}

	// layers[7]: 3x3 convolution, 8 to 8 channels, in fp16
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
					uvec4 in1 = cell(top + 3);
					uvec4 in2 = cell(top + 6);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(0.004535675, 0.00021994114, 0.0062408447, -0.0005364418, 0.0047836304, -0.0006585121, 0.0047683716, -0.0004682541, 0.003868103, -0.00011742115, 0.0034065247, -8.738041e-05, 0.003124237, 0.00036931038, 0.003255844, -0.00030636787);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(3.0398369e-05, 0.0017843246, -0.00032806396, 0.010696411, -0.00022184849, 0.0025691986, -0.00019431114, 0.009811401, -0.00044894218, 0.013786316, -0.000166893, 0.0033092499, -0.00021255016, 0.010787964, -0.00014567375, 0.003917694);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					w = real4x4(-0.0075531006, 0.0001333952, -0.020584106, 7.855892e-05, -0.004840851, -0.0008559227, -0.024246216, 0.00032424927, -0.019226074, 0.0006275177, -0.01007843, 0.00019037724, -0.027252197, 2.5331974e-05, -0.0053977966, -0.00033903122);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(0.00047969818, -0.028839111, -0.000790596, -0.004940033, 0.00091934204, -0.021957397, -0.00011920929, -0.010620117, -0.0010662079, -0.006401062, 0.00022482872, -0.024246216, 0.00032758713, -0.0088272095, 0.00017035007, -0.020690918);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					w = real4x4(0.009925842, -0.00034689903, 0.0019817352, 8.678436e-05, 0.015037537, 9.697676e-05, -0.00031614304, 4.285574e-05, 0.0029239655, -0.00047683716, 0.013557434, 0.00024282932, 0.0035896301, -0.00011861324, 0.0158844, -0.00046348572);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					w = real4x4(0.00037407875, 0.006679535, -0.00025439262, 0.005332947, -0.00063180923, 0.0065841675, 0.00023186207, 0.004901886, -2.4795532e-05, 0.0038490295, 0.0007200241, 0.0006508827, -0.00014591217, 0.0023097992, 0.00022792816, 0.004173279);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(-0.0073661804, -0.00021910667, 0.0031356812, 0.0002670288, -0.014465332, 0.00012350082, 0.0050735474, 0.0005044937, 0.010139465, 8.070469e-05, -0.005340576, 0.00041532516, 0.021331787, -8.5771084e-05, -0.007408142, 0.00052690506);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					w = real4x4(-4.5776367e-05, -0.01626587, -0.00042629242, -0.009262085, 0.0003771782, -0.008255005, -0.00038647652, -0.0048942566, -0.00015819073, -0.029129028, 0.000436306, -0.009971619, -0.00036501884, -0.0140686035, 0.0006341934, -0.006526947);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					w = real4x4(0.0032138824, -0.0007982254, -0.01651001, -0.0012674332, 0.0105896, -7.1287155e-05, 0.012023926, 0.0004544258, -0.011268616, -0.0013122559, 0.011833191, -0.0003745556, -0.021606445, -0.000385046, -0.0038890839, 0.00047683716);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					w = real4x4(-0.00028777122, 0.013320923, -6.1035156e-05, -0.013641357, -0.00047683716, 0.0030612946, 0.0007648468, 0.022491455, 0.00034451485, 0.025466919, 0.00019693375, -0.0013837814, 0.0005784035, 0.010543823, -0.00043010712, 0.012924194);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					w = real4x4(0.008216858, -0.0002065897, 0.015274048, -0.00035595894, 0.01083374, -0.00015687943, -0.007881165, -0.0006546974, -0.0076179504, 0.0004646778, -0.006336212, 0.00032806396, -0.008720398, -0.00028252602, 0.006389618, -0.00044322014);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					w = real4x4(-0.00013017654, 0.009765625, 0.00039243698, 0.010185242, -9.918213e-05, 0.008163452, 0.0002567768, -0.020019531, 0.0002772808, 0.010673523, -0.0004618168, 0.008003235, -5.042553e-05, 0.009307861, 0.0002603531, -0.0055999756);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
				}
				{
					// Column 1 of the kernel, over input channels 0 to 7.
					int top = corner + 55;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 3);
					uvec4 in2 = cell(top + 6);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(-0.0013685226, 0.00018811226, -0.007965088, -0.00030517578, -0.0027275085, 0.00020229816, 0.0044670105, -0.00020182133, -0.009132385, -0.00020039082, -0.0027561188, -0.000374794, 0.011940002, 0.00029301643, 0.0016613007, 0.00040888786);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(0.00037813187, 0.0016622543, -1.2278557e-05, -0.004753113, -0.00014579296, -0.0032291412, 2.9861927e-05, -0.0060577393, -0.00024986267, -0.010787964, -9.328127e-05, -0.003276825, 0.00074481964, -0.0038928986, -5.853176e-05, -0.0014133453);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					w = real4x4(0.023147583, 0.00097465515, 0.010383606, -0.00049877167, -0.03439331, -0.0005540848, 0.024154663, 0.001991272, 0.0076446533, -0.0014772415, 0.023101807, 0.0015420914, 0.02331543, 0.0012025833, -0.027313232, -0.00020694733);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(0.000626564, 0.028396606, -0.00038075447, -0.02822876, -0.001786232, 0.0065994263, 0.001241684, 0.023498535, -0.00039339066, -0.029891968, 0.0015668869, 0.02357483, 0.00051021576, 0.021087646, -0.0008163452, 0.009162903);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					w = real4x4(-0.0067634583, 0.00017225742, -0.005718231, -0.00044441223, -0.007896423, 6.836653e-05, 0.00440979, 6.0737133e-05, -0.0021839142, 0.00031018257, -0.0058670044, -0.00011140108, -0.0016794205, 0.00014305115, -0.01828003, -0.00077342987);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					w = real4x4(0.0004515648, 0.0066604614, 7.2717667e-06, -0.006965637, 0.00021922588, -0.00831604, 1.3291836e-05, -0.0016069412, 0.00047588348, 0.0007343292, 0.00021922588, 0.016113281, 0.00016009808, -0.0019311905, -0.00081825256, -0.012840271);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(-0.025039673, -0.0009460449, -0.00010210276, 0.0006494522, -0.015014648, -0.0006389618, 0.0017662048, 0.0010442734, -0.00028538704, -0.0017261505, 0.009986877, 0.0007176399, -0.01335907, -0.0010881424, 0.0024547577, 0.0009822845);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					w = real4x4(-0.00043606758, -0.016082764, -0.0007724762, 0.0017061234, -0.00070905685, -0.027572632, -0.00025629997, 0.0033607483, 0.0009646416, 0.0181427, 0.0009908676, 0.0070877075, 0.0008716583, 0.0015516281, 0.00036001205, 0.012313843);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					w = real4x4(0.038726807, 4.3272972e-05, -0.011787415, 0.0017213821, 0.015182495, 0.00035977364, -0.045074463, 0.00018882751, -0.00093078613, 0.00036144257, -0.013031006, -0.00043582916, 0.01953125, 0.00036001205, 0.003709793, -0.0007777214);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					w = real4x4(0.0008773804, 0.005405426, -0.00057697296, 0.056884766, 0.00033545494, 0.04034424, -0.00052928925, 0.02180481, -0.00077295303, -0.034423828, -0.00030946732, -0.00071048737, 0.000108003616, 0.00050640106, -0.00034427643, -0.01210022);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					w = real4x4(-0.008544922, 0.00061416626, 0.029403687, -0.0013074875, -0.004333496, -0.00052785873, 0.05130005, -0.0021915436, 0.0038604736, 0.00075149536, -0.01210022, -0.0017232895, 0.0012922287, 0.00043320656, -0.016479492, -0.0018014908);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					w = real4x4(0.0002822876, -9.769201e-05, 0.00056552887, -0.07287598, 0.00035643578, -0.007369995, 0.0007157326, -0.040252686, -0.0007920265, 0.0021629333, -0.000872612, -0.022888184, -0.0003144741, -0.002073288, -0.0012187958, -0.012077332);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
				}
				{
					// Column 2 of the kernel, over input channels 0 to 7.
					int top = corner + 110;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 3);
					uvec4 in2 = cell(top + 6);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(-0.0025024414, -6.943941e-05, -0.002981186, 0.00034499168, -0.00024962425, -0.00016617775, -0.008392334, 4.6908855e-05, -0.0019054413, -0.0004386902, -0.0005469322, 0.00029468536, -0.011894226, -0.00065135956, -0.0028648376, 8.070469e-05);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(-0.00039696693, -0.0032100677, 0.00035381317, -0.0059661865, -6.067753e-05, -0.0006146431, -0.0002194643, -0.003200531, 0.00018811226, -0.0040283203, -1.5497208e-06, -0.0013055801, -0.00034284592, -0.005756378, 0.00028419495, -0.0008301735);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					w = real4x4(0.00083065033, 1.8298626e-05, 0.007247925, -6.890297e-05, 0.029525757, 0.0004620552, 0.0048599243, -0.0010299683, 0.0058555603, 0.00016105175, 0.0015697479, -0.000541687, 0.005142212, -0.0004968643, 0.026901245, -0.00025057793);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(-0.00046753883, 0.002450943, 5.2571297e-05, 0.027236938, -8.523464e-06, 0.0059432983, -2.1219254e-05, 0.0010108948, 0.00016212463, 0.028045654, -0.0008392334, 0.0049743652, -0.00010275841, 0.0004963875, 0.00023496151, 0.0055160522);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					w = real4x4(-0.0035877228, 3.451109e-05, -0.00097608566, 9.185076e-05, -0.0052261353, 0.000108897686, -0.0052719116, -7.456541e-05, -0.0011739731, 0.00024914742, -0.0066566467, -1.7881393e-07, -0.0022773743, 6.836653e-05, -0.00013661385, 0.00057172775);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					w = real4x4(5.7816505e-06, -0.009864807, -0.000115692616, 0.0015802383, 0.00043654442, -0.0019235611, 6.0915947e-05, -0.0031967163, -0.00021386147, -0.0015144348, -0.0001603365, -0.01411438, 2.2292137e-05, -0.00026631355, -0.00024533272, -0.001534462);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(0.004638672, -0.0002758503, -0.004196167, -0.00021910667, -0.0012712479, -2.861023e-06, -0.0056114197, -0.00032830238, -0.0039787292, 0.00014948845, 0.0023002625, 0.000108122826, 0.0010557175, 0.00040984154, 0.009315491, 0.00040102005);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					w = real4x4(-0.00017535686, -0.003004074, 0.00019800663, 0.0065307617, -0.00047183037, 0.0039024353, -8.445978e-05, 0.004032135, -0.00013625622, -0.0011148453, 0.00035858154, 0.008628845, 8.803606e-05, 0.004711151, 0.0002503395, 0.0032901764);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					w = real4x4(-0.0038204193, 0.0008111, -0.00258255, -0.00047516823, 0.012260437, 0.00030827522, 0.004009247, 0.00012719631, -0.00033426285, 0.0005788803, 0.012611389, 0.00037765503, -0.010787964, 0.0005531311, 0.010101318, 0.00050115585);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					w = real4x4(0.00020730495, 0.018463135, 0.00022947788, -0.0025348663, 0.00015616417, -0.0065574646, 0.00018274784, 0.0011873245, -0.00013768673, 0.019851685, 0.00011610985, 0.011924744, -0.00040721893, -0.0007510185, -0.00018513203, 0.013023376);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					w = real4x4(-0.0048332214, 0.00051927567, 0.0065841675, -0.0008468628, -0.010345459, 0.0007762909, 0.004753113, 0.00010609627, 0.00459671, 0.00022387505, -0.021102905, -0.00075769424, 0.0068092346, 0.00042366982, -0.026733398, -0.00032877922);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					w = real4x4(0.00018274784, -0.010482788, 0.00016260147, -0.0033683777, 0.00019454956, -0.0023956299, 0.00051259995, -0.009475708, -0.00014972687, -0.008155823, -6.5386295e-05, -0.024551392, -0.00028657913, -0.0042419434, -0.00061941147, -0.024276733);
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
