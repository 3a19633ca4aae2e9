// Model: small-chroma (1x, chroma)
// Author: the upshade authors
// Licence: MIT
// Compiled by upshade 0.3.0 with --math fp16 --gpu any --shared-memory 32 --when always
//
// Trained on generated drawings and on: Pepper&Carrot by David Revoy (CC BY 4.0); photographs by Aitzol Berasategi, Trevor "Freespace", Abhishek Mudgal and Jakub Mede (CC BY 4.0) and Clemens Engelhardt (CC0); art by Deji, Mugenjohncel and the Ren'Py authors (MIT) and by Asmo Arael for GDQuest (MIT); Budgie backgrounds, libjxl test data and the GB82 image set (CC0); the Open Clip Art Library (public domain). Training: models/train.py small-chroma:batch=8 --pictures DIR --hold-out 12 --drawings 300 --steps 68921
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

//!DESC small-chroma fp16: pass 1 of 4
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
					w = real4x4(0.31469727, 0.07159424, -0.11999512, -0.118652344, 0.01134491, -0.1348877, 0.22399902, 0.1361084, -0.027145386, 0.15002441, -0.03564453, -0.20507812, -0.124572754, -0.39111328, 0.13330078, -0.1295166);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(0.39819336, 0.8671875, 0.13720703, -0.08087158, -0.3059082, -0.22802734, -0.06652832, 0.25219727, -0.30493164, 0.023071289, 0.024520874, -0.015357971, 0.18652344, 0.11273193, 0.052825928, -0.13354492);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(-0.034820557, 0.09588623, 0.0847168, -0.03515625, -0.17956543, 0.05718994, 0.018920898, 0.2619629, 0.03253174, -0.14379883, -0.019729614, 0.019592285, 0.07861328, 0.18078613, 0.09899902, -0.21325684);
					part0_2 = mac2(part0_2, w[0], w[2], x0_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_0);
					w = real4x4(-0.3227539, 0.22607422, -0.09741211, 0.00073719025, -0.113708496, 0.37353516, 0.08441162, 0.36767578, -0.10870361, -0.3618164, -0.011054993, 0.10076904, 0.20690918, -0.13842773, -0.12084961, -0.16577148);
					part0_3 = mac2(part0_3, w[0], w[2], x0_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_0);
					w = real4x4(0.2446289, -0.23205566, 0.18249512, 0.22473145, 0.10131836, 0.48242188, -0.0038051605, 0.4790039, -0.06112671, 0.07763672, -0.12384033, 0.016708374, -0.0069618225, 0.21655273, -0.063964844, -0.35327148);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(-0.068847656, -1.2099609, 0.2602539, 0.001619339, 0.87841797, 0.28515625, -0.10272217, -0.73583984, 0.22949219, -1.7509766, -0.15686035, -0.02532959, -0.33862305, 0.58154297, 0.022369385, -0.18225098);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(0.07409668, -0.06390381, 0.17382812, 0.09918213, 0.050872803, -0.0155181885, -0.17785645, 0.2800293, -0.11779785, 0.046142578, 0.017547607, -0.012176514, -0.06915283, -0.56640625, 0.10491943, -0.4519043);
					part0_2 = mac2(part0_2, w[0], w[2], x1_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_0);
					w = real4x4(0.57373047, 0.12573242, -0.17736816, -0.37353516, -0.1763916, -0.26000977, -0.044128418, 0.2175293, 0.07043457, 0.3701172, 0.12200928, -0.14001465, -0.09118652, 0.2915039, 0.19226074, -0.25610352);
					part0_3 = mac2(part0_3, w[0], w[2], x1_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_0);
					w = real4x4(0.16088867, 0.0077934265, 0.13635254, 0.046905518, -0.05444336, 0.030563354, -0.03274536, -0.26708984, 0.035705566, -0.027511597, -0.2758789, -0.017593384, 0.0033130646, -0.038360596, -0.13769531, 1.7177734);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(-0.1373291, -0.76660156, 0.046051025, 0.072387695, 0.0597229, 0.31274414, -0.030426025, -0.10974121, -0.18237305, 0.30395508, 0.043670654, -0.06695557, -0.04711914, -0.1809082, 0.10870361, -0.046661377);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					w = real4x4(0.0029335022, -0.00020122528, 0.006160736, -0.04248047, -0.16210938, 0.20935059, 0.018447876, 0.0859375, 0.094055176, 0.034729004, -0.26098633, 0.055877686, 0.14990234, 0.20617676, -0.026687622, 0.20141602);
					part0_2 = mac2(part0_2, w[0], w[2], x2_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_0);
					w = real4x4(-0.46118164, -0.14916992, -0.11987305, 0.27416992, 0.0335083, 0.5083008, -0.14733887, -0.1574707, 0.06585693, -0.20568848, 0.15759277, -0.27978516, -0.052825928, -0.24829102, 0.065979004, 0.12817383);
					part0_3 = mac2(part0_3, w[0], w[2], x2_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(0.7558594, -6.34375, 0.23937988, 4.8007812, 5.7773438, -1.5605469, -1.5185547, -1.6630859, -0.8388672, 5.546875, 0.4650879, -0.5126953, -6.1601562, 2.7148438, -0.48413086, 0.15808105);
					part0_0 = mac2(part0_0, w[0], w[2], x0_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_1);
					w = real4x4(-1.0429688, 0.78125, -1.1152344, -4.4648438, -0.5805664, 0.8779297, 1.3925781, 1.4716797, 0.64697266, 1.3212891, -0.081604004, 4.7695312, -0.26538086, -0.36572266, -1.6621094, 0.7133789);
					part0_1 = mac2(part0_1, w[0], w[2], x0_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_1);
					w = real4x4(1.0722656, 5.2070312, 0.69921875, 0.056671143, -8.8359375, -0.3786621, 4.265625, -1.9990234, -0.6323242, 34.75, -0.91552734, 4.671875, -11.375, -0.82128906, -5.8203125, 1.8417969);
					part0_2 = mac2(part0_2, w[0], w[2], x0_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_1);
					w = real4x4(0.1459961, 0.84228516, 0.46655273, 1.0283203, -1.5361328, 0.10333252, -0.40063477, -1.9111328, 0.9658203, -1.2783203, -0.4152832, -0.37963867, 1.9443359, -3.2929688, 0.08227539, 1.3701172);
					part0_3 = mac2(part0_3, w[0], w[2], x0_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_1);
					w = real4x4(-0.004749298, 1.0449219, 0.37890625, -3.3105469, -0.035705566, -2.1660156, 2.1757812, -1.9873047, 1.6474609, -1.6835938, 1.4980469, -2.3671875, 2.0097656, -1.6113281, 0.52490234, -0.8515625);
					part0_0 = mac2(part0_0, w[0], w[2], x1_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_1);
					w = real4x4(0.37695312, -0.6455078, 0.56591797, 3.6601562, 0.515625, -0.27319336, -0.56103516, -1.3125, -0.32226562, 0.9140625, 0.35302734, -0.36865234, -0.56103516, -0.61816406, -1.0361328, -0.52197266);
					part0_1 = mac2(part0_1, w[0], w[2], x1_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_1);
					w = real4x4(0.5317383, -15.5859375, -1.4931641, -1.9160156, 10.703125, -0.36669922, -0.79785156, 2.0664062, 0.02015686, -34.21875, -0.013160706, -0.6411133, 12.9921875, -0.08569336, 0.7055664, 2.0058594);
					part0_2 = mac2(part0_2, w[0], w[2], x1_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_1);
					w = real4x4(1.6435547, 1.5039062, -1.0556641, -1.3339844, -0.9003906, 0.39404297, 0.75146484, 1.4433594, -3.1191406, 2.2167969, -0.027160645, -1.3847656, -1.0507812, 1.7236328, 0.5810547, 1.6962891);
					part0_3 = mac2(part0_3, w[0], w[2], x1_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_1);
					w = real4x4(0.48486328, -5.15625, 1.0605469, -2.2871094, 1.1621094, 0.38623047, 1.1679688, -0.75146484, -1.1435547, 2.7441406, -1.4492188, 3.78125, -0.25927734, 0.62841797, -2.0273438, 2.4667969);
					part0_0 = mac2(part0_0, w[0], w[2], x2_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_1);
					w = real4x4(0.5180664, -1.203125, -1.0058594, -0.43798828, 0.1697998, -0.089660645, -0.8066406, 1.7783203, -0.40234375, 0.5341797, 0.2709961, 3.65625, -0.19055176, 0.11627197, -1.2275391, -0.41455078);
					part0_1 = mac2(part0_1, w[0], w[2], x2_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_1);
					w = real4x4(-0.58496094, -14.59375, -0.09106445, 0.359375, 8.3671875, 1.203125, 0.085998535, 1.0800781, 1.3759766, 12.625, -0.6621094, -1.2919922, -5.125, -2.5898438, 0.8540039, 0.052246094);
					part0_2 = mac2(part0_2, w[0], w[2], x2_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_1);
					w = real4x4(0.16027832, -6.703125, 1.2919922, 1.6054688, 3.1933594, 1.2050781, -1.2333984, -2.2675781, 0.9248047, 2.1660156, -0.73046875, 0.3479004, -1.4052734, -2.3085938, -0.17004395, 0.4711914);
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
					w = real4x4(-0.11651611, -0.06317139, -0.37109375, -0.06173706, 0.06994629, 0.21740723, -0.28393555, 0.1315918, 2.7753906, -0.0413208, -2.7304688, 0.0158844, -0.15893555, 3.7324219, 0.13378906, -0.875);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(-0.29833984, 0.9199219, 0.40014648, -0.0440979, 0.9667969, 0.41333008, 0.11328125, 1.3095703, 0.05987549, -0.4284668, 0.0036697388, 0.11816406, -1.1044922, -0.077941895, -0.06921387, -0.48608398);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(0.034240723, -0.028549194, -1.8808594, 0.123535156, 0.045043945, 0.45703125, -0.13708496, -3.9804688, -0.04837036, -0.11462402, 0.42993164, -0.015068054, 0.18591309, 0.25976562, -0.056427002, -0.21264648);
					part0_2 = mac2(part0_2, w[0], w[2], x0_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_0);
					w = real4x4(-0.17370605, -0.089538574, 0.39501953, -0.54589844, -0.22216797, -0.41333008, -0.7480469, 0.23986816, -0.30004883, 0.013801575, -0.11206055, 0.05444336, 0.5361328, 0.10479736, -0.041778564, -0.0569458);
					part0_3 = mac2(part0_3, w[0], w[2], x0_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_0);
					w = real4x4(-2.3847656, 0.078125, -0.8417969, -5.3476562, 0.08392334, -4.625, -0.8725586, -0.40185547, -0.019332886, -0.09039307, 0.36669922, -0.8046875, 0.15808105, -0.05065918, 0.34204102, -0.015945435);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(4.1875, -0.39135742, -4.0234375, -0.1583252, -0.13122559, -3.0390625, 0.04940796, 2.6289062, 4.109375, 0.10864258, -3.6230469, -0.109558105, 0.35058594, -4.3164062, 0.15527344, 3.9863281);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(-1.2783203, -0.018081665, -0.17944336, 0.109558105, -0.0284729, -5.4960938, -0.22692871, -0.6381836, 1.7636719, -0.19702148, 2.1582031, -0.08642578, 0.22387695, 3.7871094, 0.20031738, 4.9492188);
					part0_2 = mac2(part0_2, w[0], w[2], x1_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_0);
					w = real4x4(2.6621094, 8.046875, -1.0576172, -3.9648438, -0.07598877, 2.125, 0.61572266, 3.3378906, 1.9316406, -0.62402344, -0.7636719, 0.13122559, -1.0263672, 1.8769531, 2.2910156, -0.34985352);
					part0_3 = mac2(part0_3, w[0], w[2], x1_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_0);
					w = real4x4(-0.2322998, 0.0960083, 2.6660156, 0.38500977, -0.1628418, 0.19006348, -0.14672852, -0.09320068, 0.26171875, -0.045959473, -0.6821289, -3.0292969, 0.058685303, -0.23547363, 0.017730713, 0.7470703);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(0.1204834, -0.22033691, -0.14221191, -0.076538086, -0.1986084, -1.0898438, 0.15856934, 0.17211914, 0.049621582, 0.34350586, -0.22729492, 0.10070801, -0.75, 0.4411621, -0.1239624, 0.15283203);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					w = real4x4(-0.10900879, 0.14611816, -0.009269714, -0.008262634, -0.25805664, 0.71875, -0.033325195, 0.027679443, -0.23034668, 0.13061523, 0.12780762, 0.04852295, 0.011924744, -0.30322266, 0.06561279, -0.21276855);
					part0_2 = mac2(part0_2, w[0], w[2], x2_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_0);
					w = real4x4(-0.0049819946, 0.5932617, 0.24841309, 0.19335938, 0.39746094, 0.9423828, 0.13391113, -0.16931152, -0.06732178, -0.072753906, -0.50878906, -0.7597656, 0.22155762, 0.35107422, 0.64404297, 0.5625);
					part0_3 = mac2(part0_3, w[0], w[2], x2_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(1.4736328, -3.7226562, -1.7460938, 3.2871094, 4.3828125, -1.921875, -3.8046875, 4.9140625, -1.6152344, 10.3828125, 1.6513672, -1.8710938, -3.0371094, 2.8925781, 0.7841797, -4.7382812);
					part0_0 = mac2(part0_0, w[0], w[2], x0_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_1);
					w = real4x4(-0.7836914, 0.70166016, -1.4814453, 5.0351562, -1.2529297, 1.2089844, 9.921875, 2.8242188, 1.0048828, -0.052215576, 0.68359375, 6.6914062, 0.91845703, -2.1953125, -6.9140625, -2.0898438);
					part0_1 = mac2(part0_1, w[0], w[2], x0_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_1);
					w = real4x4(0.105895996, -30.046875, 1.4199219, -15.203125, 10.578125, -1.0097656, -8.140625, -2.3222656, 0.9902344, 19.28125, -2.8203125, 0.32714844, -10.15625, 1.3193359, 0.1529541, 3.6816406);
					part0_2 = mac2(part0_2, w[0], w[2], x0_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_1);
					w = real4x4(0.30541992, 0.8354492, 0.13781738, -2.3085938, -0.77978516, -0.4399414, 0.19494629, -0.5957031, 2.984375, -0.41357422, -0.3330078, 1.9589844, 0.49047852, -4.9648438, -0.921875, 0.24230957);
					part0_3 = mac2(part0_3, w[0], w[2], x0_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_1);
					w = real4x4(0.3671875, 3.65625, 0.9267578, -0.9589844, -1.7431641, -0.9194336, 1.3232422, -0.0826416, 2.0097656, 2.3222656, 1.0683594, 0.33764648, 0.40039062, -1.2421875, 1.3896484, 0.6479492);
					part0_0 = mac2(part0_0, w[0], w[2], x1_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_1);
					w = real4x4(-0.08843994, -1.3232422, -0.32495117, -9.1875, -1.4941406, 1.2685547, -6.2929688, 0.62939453, -0.25, 0.6645508, -0.46118164, -7.375, -0.99902344, 1.9697266, -3.7363281, 0.60546875);
					part0_1 = mac2(part0_1, w[0], w[2], x1_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_1);
					w = real4x4(-1.5830078, 22.765625, -3.7285156, 7.4882812, -18.21875, 0.08050537, 5.5273438, 3.9746094, 0.3635254, 29.265625, -1.6074219, 5.0859375, -13.28125, 0.5957031, 4.09375, 3.8515625);
					part0_2 = mac2(part0_2, w[0], w[2], x1_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_1);
					w = real4x4(-1.0048828, 1.2324219, -0.56347656, -0.41992188, -0.1895752, 4.2148438, 0.86816406, 1.1503906, -3.234375, -1.4179688, -0.8569336, 0.024337769, -1.1435547, 6.0976562, 1.5371094, 0.31420898);
					part0_3 = mac2(part0_3, w[0], w[2], x1_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_1);
					w = real4x4(-2.9433594, -1.6123047, 2.1074219, -0.4560547, 2.7734375, 4.15625, 1.4121094, 0.3701172, 1.3964844, -2.0800781, -4.3828125, 2.0917969, -0.44189453, -2.78125, -2.4941406, 1.5302734);
					part0_0 = mac2(part0_0, w[0], w[2], x2_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_1);
					w = real4x4(-0.89208984, 3.0507812, -0.2775879, 2.2792969, 2.0722656, 0.89501953, -2.6152344, -0.7783203, -1.6152344, -0.62841797, -0.39697266, 2.1386719, -1.6748047, 3.2441406, 2.546875, 1.6591797);
					part0_1 = mac2(part0_1, w[0], w[2], x2_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_1);
					w = real4x4(0.54003906, 47.84375, -2.4140625, -0.15283203, 7.9023438, -1.3701172, 1.0800781, 3.7695312, -0.48388672, 0.1496582, 1.8310547, -1.7421875, -17.8125, 2.6171875, -2.7128906, -3.2226562);
					part0_2 = mac2(part0_2, w[0], w[2], x2_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_1);
					w = real4x4(-1.6025391, -2.5976562, 2.65625, -0.6020508, 4.4726562, 0.016403198, 0.5678711, -2.0683594, 2.6777344, -0.76708984, -0.44750977, -0.90625, 0.0496521, -2.4003906, -0.59765625, -1.1513672);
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
					w = real4x4(-0.28320312, 0.0113220215, -0.29052734, -0.059570312, -0.012672424, -0.013320923, 0.07696533, 0.086364746, 0.6713867, 0.091430664, 0.42944336, -0.025772095, -0.140625, 0.2824707, 0.017959595, -0.014564514);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(-0.3876953, 0.42529297, 0.875, 0.12573242, -0.023376465, 0.078186035, -0.14453125, 0.08502197, 0.56591797, 0.2310791, 0.18139648, -0.0541687, 0.59814453, -0.2364502, -0.0051116943, -0.13757324);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(-0.33520508, -0.14929199, -2.2109375, -0.08520508, 0.10107422, -0.1385498, 0.17651367, -0.04031372, -0.99853516, 0.19091797, 0.11151123, 0.103393555, -0.060150146, 0.609375, -0.08227539, -0.064331055);
					part0_2 = mac2(part0_2, w[0], w[2], x0_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_0);
					w = real4x4(0.5258789, 0.328125, 0.6191406, 0.04849243, -0.16882324, 0.21984863, -0.78564453, 0.05319214, -0.48291016, -0.2331543, 0.06774902, 0.14025879, -0.28222656, -0.29638672, 0.05670166, -0.00079107285);
					part0_3 = mac2(part0_3, w[0], w[2], x0_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_0);
					w = real4x4(-0.59814453, -0.11035156, 1.15625, 0.34887695, 0.12408447, -0.625, 5.8671875, 0.070739746, 0.6152344, 0.034301758, -0.15234375, -0.02168274, -0.05517578, -0.27905273, 0.60302734, -0.1083374);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(-1.2148438, 0.76708984, -0.77490234, 0.019714355, -0.12011719, 0.6923828, 0.21850586, 0.13439941, 0.09283447, 1.0107422, -0.040222168, 0.07476807, -0.296875, -0.9609375, -0.19702148, -0.16906738);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(-3.5917969, -0.13549805, 0.6191406, -0.061187744, 0.14074707, -0.6064453, -0.029190063, 0.06842041, 5.7539062, 0.07232666, 0.57373047, 0.11376953, -0.20666504, 0.19555664, -0.2084961, -0.0011768341);
					part0_2 = mac2(part0_2, w[0], w[2], x1_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_0);
					w = real4x4(-4.125, 1.0908203, 0.35473633, -0.34643555, 4.8203125, -0.28173828, 0.3864746, 0.044403076, -3.5410156, -0.81396484, -2.4785156, 0.24682617, -11.2890625, -1.1484375, 1.8984375, 0.27490234);
					part0_3 = mac2(part0_3, w[0], w[2], x1_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_0);
					w = real4x4(0.011940002, 0.06359863, -0.65283203, -0.014602661, -0.051483154, -0.04574585, -0.1595459, -0.25170898, -0.009025574, -0.095458984, 0.47387695, -0.016952515, 0.18151855, -0.07208252, 2.9707031, 0.0073051453);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(0.35595703, -0.33007812, -0.06463623, 0.090148926, 0.71533203, -0.049713135, -0.09100342, 0.08392334, -0.42895508, 0.1887207, 0.46166992, -0.08087158, -0.5317383, 0.1138916, 0.060516357, -0.18444824);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					w = real4x4(-0.875, -0.021820068, 0.2836914, -0.01007843, 0.06149292, 0.031158447, -0.013832092, -0.06274414, 0.61376953, 0.009849548, -0.11706543, -0.01777649, 0.060943604, -0.33569336, 0.008728027, 0.09307861);
					part0_2 = mac2(part0_2, w[0], w[2], x2_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_0);
					w = real4x4(-0.33154297, 0.4194336, -0.20043945, 0.25878906, -1.2832031, 0.118896484, -0.49389648, 0.3178711, -0.4868164, -0.03543091, -0.39453125, -0.13720703, -0.068481445, 0.44873047, 1.109375, -0.43066406);
					part0_3 = mac2(part0_3, w[0], w[2], x2_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(0.62841797, -2.7070312, -2.28125, 0.75439453, 5.6445312, -0.15393066, -1.2412109, -0.6347656, -0.421875, 1.3203125, 1.9033203, -0.7915039, -8.421875, -0.50927734, 0.78271484, 0.27563477);
					part0_0 = mac2(part0_0, w[0], w[2], x0_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_1);
					w = real4x4(-1.0263672, -1.1972656, -2.5292969, -3.1367188, 0.5175781, 0.47265625, -0.28833008, 0.7792969, 3.6269531, 0.70654297, 1.4814453, 3.5664062, 0.00052547455, -0.8886719, -5.3203125, -0.7265625);
					part0_1 = mac2(part0_1, w[0], w[2], x0_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_1);
					w = real4x4(0.11480713, 1.9580078, 0.082092285, 2.3242188, 12.2421875, 1.1298828, 7.2617188, 0.19458008, -0.56884766, 3.0878906, -1.4462891, -0.85791016, -15.4453125, -1.8476562, -2.0273438, 0.21716309);
					part0_2 = mac2(part0_2, w[0], w[2], x0_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_1);
					w = real4x4(0.26538086, -0.58691406, 0.6020508, 0.7246094, -0.14660645, 0.8178711, -0.05392456, -0.6455078, 3.4140625, 1.0683594, -0.14331055, -0.8149414, 0.30078125, -0.9824219, 0.42773438, 0.24121094);
					part0_3 = mac2(part0_3, w[0], w[2], x0_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_1);
					w = real4x4(-0.03878784, 2.0390625, -0.14831543, -1.5322266, -7.7734375, 1.203125, 0.84765625, -0.2524414, 0.22473145, -0.50341797, -0.26000977, 0.10412598, -2.7265625, -0.61376953, 0.015060425, 0.5444336);
					part0_0 = mac2(part0_0, w[0], w[2], x1_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_1);
					w = real4x4(-3.1328125, -0.088012695, -1.6123047, 0.7792969, 0.43017578, -0.3552246, 5.9609375, -0.8413086, -0.7114258, 0.5629883, 1.8056641, -0.6015625, -1.2246094, 1.6875, 6.765625, 0.2076416);
					part0_1 = mac2(part0_1, w[0], w[2], x1_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_1);
					w = real4x4(-0.3371582, -5.5664062, -1.9287109, -0.21936035, -1.8496094, 0.50927734, -3.4863281, 0.41333008, 0.7114258, -0.6074219, -0.74853516, -1.7734375, -13.15625, 0.20495605, 1.6748047, -1.2509766);
					part0_2 = mac2(part0_2, w[0], w[2], x1_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_1);
					w = real4x4(-2.9140625, -1.4736328, -0.3720703, 0.17041016, 0.9375, -0.8925781, 0.65625, 0.3046875, -3.8359375, 1.0703125, -0.76220703, -0.16918945, -0.9526367, 1.6572266, -0.3100586, 0.47583008);
					part0_3 = mac2(part0_3, w[0], w[2], x1_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_1);
					w = real4x4(-0.5131836, -1.7480469, -0.30249023, -0.13952637, 5.0078125, -0.92041016, -0.39648438, -0.34643555, 0.14196777, -0.16845703, -0.068237305, 1.1484375, 0.105041504, 0.80615234, -0.5366211, -0.2607422);
					part0_0 = mac2(part0_0, w[0], w[2], x2_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_1);
					w = real4x4(-0.95703125, 1.9033203, 0.47998047, 0.5131836, -1.8984375, -1.0136719, -1.3222656, 0.2866211, -1.0185547, -1.5078125, -0.8984375, -0.1508789, 1.0224609, 0.12890625, -2.1757812, 0.27368164);
					part0_1 = mac2(part0_1, w[0], w[2], x2_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_1);
					w = real4x4(0.24035645, 2.6777344, -0.8774414, -0.25195312, -28.875, -0.28808594, 1.0761719, -0.84472656, -1.0390625, -1.6835938, 0.014083862, 1.5722656, 4.03125, 0.26123047, -1.6289062, 1.1923828);
					part0_2 = mac2(part0_2, w[0], w[2], x2_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_1);
					w = real4x4(0.98535156, 0.88671875, 0.15478516, -0.43408203, 0.14086914, -0.9042969, 0.3864746, 0.6743164, 0.6694336, -1.3369141, 1.4257812, 0.45458984, 1.3271484, 0.5205078, 0.07141113, -0.7705078);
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
					w = real4x4(0.12878418, -0.7788086, 1.1132812, -2.7011719, 1.6582031, -0.04940796, 1.703125, -2.1875, -0.0056419373, -3.4335938, -0.84472656, 1.4521484, -0.121398926, -0.44799805, -0.8388672, 1.4521484);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(-1.3798828, 0.7036133, 0.5776367, -4.765625, 0.08074951, 1.1513672, 5.0234375, -0.8911133, 1.4638672, -0.61621094, -1.0673828, 6.9492188, 0.4519043, -1.3623047, -5.5, 1.6552734);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(-1.0761719, 16.171875, 0.054016113, 6.6054688, -18.09375, 1.9140625, -3.8769531, -0.3894043, 1.09375, -29.40625, -0.66308594, -6.6992188, 37.625, -0.90527344, 4.375, 1.5361328);
					part0_2 = mac2(part0_2, w[0], w[2], x0_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_0);
					w = real4x4(-0.7734375, -1.4423828, -0.80029297, 0.92285156, 0.77441406, 0.82470703, -1.3466797, 0.8125, 0.10192871, 2.6621094, 0.2512207, -0.47851562, -2.2558594, 0.95703125, 0.9091797, -0.37597656);
					part0_3 = mac2(part0_3, w[0], w[2], x0_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_0);
					w = real4x4(1.1845703, 3.2519531, -0.32592773, 1.2021484, -1.3798828, -1.5830078, 0.56933594, 1.5244141, -0.0791626, 3.1914062, -1.1181641, -0.3852539, -1.1689453, 0.44702148, -0.75439453, 1.6074219);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(0.09942627, -2.0625, -1.5039062, 0.2631836, -0.5234375, -0.21008301, -1.0986328, 1.3632812, 0.14892578, 0.8798828, 1.8955078, -1.7763672, 0.52001953, 0.45361328, 0.7504883, -2.4882812);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(-1.3291016, -26.28125, 0.9667969, -2.9394531, 1.2314453, 1.1865234, 2.6210938, -0.7050781, 0.48120117, 7.2304688, -0.7319336, -1.9296875, -11.90625, -0.1116333, 0.009262085, 0.7607422);
					part0_2 = mac2(part0_2, w[0], w[2], x1_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_0);
					w = real4x4(0.95166016, -1.4746094, -0.34448242, -0.24487305, 1.9931641, -0.9692383, 1.3339844, 0.23144531, -0.4038086, -0.07067871, 0.6020508, 1.4863281, -1.2949219, -2.0175781, -1.0800781, -0.5024414);
					part0_3 = mac2(part0_3, w[0], w[2], x1_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_0);
					w = real4x4(-1.6816406, 1.2578125, 0.6801758, 1.4013672, 0.3515625, 2.5664062, -0.7080078, -0.6879883, 0.2932129, 0.43408203, -0.29125977, -1.3886719, -1.1904297, 0.3371582, 0.41308594, -0.7910156);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(-1.7558594, -1.1035156, 1.4277344, 0.16674805, 0.6328125, 1.6757812, -0.019378662, -3.1777344, -0.08905029, 1.7607422, -0.2939453, -1.3544922, -1.0175781, 0.984375, 0.9223633, 1.6855469);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					w = real4x4(-0.035064697, 41.40625, -0.5810547, -1.5205078, -5.953125, -0.12609863, 1.0332031, 0.83154297, -0.72753906, 2.9335938, 1.3837891, 0.13122559, -8.59375, 1.1210938, -0.64404297, -2.8359375);
					part0_2 = mac2(part0_2, w[0], w[2], x2_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_0);
					w = real4x4(0.12866211, 2.3789062, 1.1425781, 1.6826172, -0.5708008, 1.703125, -0.31079102, -1.5927734, -0.27197266, 0.8100586, -1.2763672, -3.7792969, -0.52978516, 0.41992188, 0.98828125, 1.5527344);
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
					w = real4x4(0.41577148, 1.1474609, 1.0888672, 0.29882812, -2.2050781, -0.1772461, 1.7880859, -1.7978516, -0.41601562, 8.5390625, -1.0673828, 0.05709839, 9.265625, 1.5019531, -0.54833984, 2.2382812);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(-0.2454834, 0.8198242, 0.037261963, -15.8984375, 0.12390137, 1.6835938, -1.4921875, 0.5048828, -0.6196289, 1.6826172, -0.5517578, 3.2988281, -2.4589844, -1.0693359, -3.6894531, 0.026535034);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(-1.3134766, 2.2734375, -0.30541992, 5.859375, 3.6582031, 0.6044922, -6.2109375, 0.24145508, 0.7607422, 37.3125, -1.4003906, -5.4023438, -29.0, -1.5019531, 6.0039062, 0.9658203);
					part0_2 = mac2(part0_2, w[0], w[2], x0_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_0);
					w = real4x4(1.2197266, 2.7011719, -0.11340332, -2.0703125, -0.26342773, -2.6699219, 1.2617188, -0.9682617, -4.078125, -0.59521484, 1.2548828, 0.29663086, -1.578125, 4.40625, -0.62109375, -1.4755859);
					part0_3 = mac2(part0_3, w[0], w[2], x0_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_0);
					w = real4x4(-1.0136719, -7.3867188, -1.3007812, 0.95947266, -4.6289062, 0.8930664, 0.2680664, 1.9384766, 1.2958984, -6.640625, -1.7431641, -0.7602539, -7.4296875, -1.125, -1.7880859, 3.171875);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(0.6274414, -1.4667969, 0.5576172, 7.0820312, 3.1367188, 0.36132812, 3.390625, -0.21142578, -0.027908325, -1.0566406, -0.5449219, 2.390625, 0.2619629, 0.78759766, 3.6484375, 0.8691406);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(-0.921875, 21.921875, 0.11029053, 0.8696289, 6.734375, 1.7890625, 3.3398438, -0.52001953, -0.5649414, -8.9921875, 1.2744141, 6.0039062, 13.2109375, 1.6005859, 1.5712891, -1.9814453);
					part0_2 = mac2(part0_2, w[0], w[2], x1_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_0);
					w = real4x4(1.2382812, 0.4819336, -0.4099121, 0.16491699, 1.0244141, 2.2597656, -0.08081055, 0.6928711, 1.3369141, -0.24023438, -0.21081543, -2.2460938, -0.77001953, -1.2636719, 0.30004883, 1.2304688);
					part0_3 = mac2(part0_3, w[0], w[2], x1_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_0);
					w = real4x4(-0.6723633, 2.2128906, -0.2355957, -2.4335938, 2.4296875, -1.0576172, -0.17443848, 1.3310547, -0.59277344, 2.0625, 2.5039062, -0.80615234, -2.3046875, -0.07910156, 1.3623047, -5.25);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(-1.8984375, 0.4284668, 1.8085938, -1.9384766, -1.6044922, 1.5703125, 2.0449219, -0.109069824, 2.234375, -0.49609375, -0.5209961, -1.1796875, 0.26123047, -4.7109375, -2.7324219, -2.0136719);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					w = real4x4(2.1015625, -45.0625, 0.5151367, -1.7597656, -7.3789062, -4.625, 2.203125, -1.7822266, -1.7060547, -36.96875, 0.67333984, -1.1533203, 20.609375, 2.6621094, -1.0673828, 1.8623047);
					part0_2 = mac2(part0_2, w[0], w[2], x2_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_0);
					w = real4x4(-1.3085938, 6.3632812, -0.7109375, 0.017593384, -3.7441406, -0.69384766, -0.5722656, 3.2285156, 0.16589355, -3.3886719, 0.093444824, 3.0761719, 1.1796875, 0.7685547, -0.32763672, -1.5683594);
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
					w = real4x4(0.4350586, 2.0117188, -0.19116211, -1.1425781, -0.7919922, 0.107543945, 0.48242188, -0.9477539, -0.5444336, -2.2167969, -1.2568359, 0.20141602, -3.0371094, -0.7246094, -0.13134766, 1.1933594);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(-1.4316406, 1.15625, 0.99609375, -1.0771484, -1.78125, 0.14074707, 11.4765625, -0.46118164, 0.14831543, -2.0878906, -0.52197266, 1.296875, 1.9619141, -0.1595459, -4.2890625, 0.6899414);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(-0.19030762, 7.1914062, -0.49804688, 3.6367188, -11.015625, -0.23120117, -8.03125, 0.5029297, -0.20422363, -11.3203125, -0.30493164, -3.7421875, -4.1328125, 0.37329102, 6.09375, -0.09020996);
					part0_2 = mac2(part0_2, w[0], w[2], x0_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_0);
					w = real4x4(2.4023438, 1.0224609, -0.09637451, -0.42749023, -1.3242188, -1.5439453, 1.3203125, 0.96875, -3.2519531, -0.70166016, 0.72314453, -0.22644043, 0.5048828, 2.2753906, 0.30004883, -0.2944336);
					part0_3 = mac2(part0_3, w[0], w[2], x0_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_0);
					w = real4x4(-0.06347656, -0.3310547, -0.6567383, -1.5810547, 5.4179688, -0.2163086, 1.4453125, -0.9121094, -0.63916016, 0.37524414, -0.98046875, 1.890625, 3.4453125, 0.45458984, -0.71728516, 0.50341797);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(0.5151367, 0.5239258, 1.3623047, 0.46533203, 0.12286377, 1.765625, -2.0019531, 0.9814453, -1.0117188, 0.4946289, -1.2539062, -0.70654297, 0.26123047, -1.3515625, -0.3947754, -1.4423828);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(0.65771484, -0.29736328, 1.5839844, -0.6040039, -8.0703125, -0.44140625, -3.0253906, -0.7548828, -2.2910156, 4.2265625, 0.5385742, 0.6225586, 1.8271484, 0.8364258, -4.9609375, -0.33251953);
					part0_2 = mac2(part0_2, w[0], w[2], x1_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_0);
					w = real4x4(-1.4541016, -0.4020996, -0.7338867, -1.1777344, -0.7192383, -0.9008789, 0.5019531, 0.034118652, -0.13720703, 0.5239258, -0.15734863, 0.9301758, 0.93115234, 0.13195801, 0.4152832, -0.57128906);
					part0_3 = mac2(part0_3, w[0], w[2], x1_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_0);
					w = real4x4(2.0253906, 0.6723633, 0.72216797, -1.3769531, -1.390625, -0.40014648, 2.5820312, -1.3037109, -1.1162109, -0.36083984, 0.56591797, 1.7705078, -0.92333984, 0.5996094, -1.6123047, 2.2539062);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(-0.89208984, 0.69628906, 0.1451416, -0.23291016, -1.1513672, 0.035003662, 1.96875, -0.56884766, 2.2519531, -0.95654297, 0.50927734, 1.3330078, 1.4257812, 0.11779785, -2.3242188, 0.5307617);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					w = real4x4(2.7851562, 1.1240234, 1.1201172, 0.029830933, 14.5625, -0.72509766, 0.29370117, 0.041900635, -1.3818359, -0.9370117, -1.609375, -0.97558594, 22.1875, 0.44262695, 3.2382812, 0.5205078);
					part0_2 = mac2(part0_2, w[0], w[2], x2_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_0);
					w = real4x4(2.6582031, -0.26416016, -1.9462891, -0.79541016, -3.1894531, -1.5136719, 0.24169922, -0.034820557, -2.0761719, -0.064453125, 1.3310547, 1.578125, 1.5351562, 1.3779297, -1.9394531, 0.033691406);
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
			real4 constant0_0 = real4(0.015701294, 0.003856659, -0.00856781, 0.008529663);
			real4 constant0_1 = real4(0.1850586, -0.017837524, -0.0009493828, 0.003616333);
			real4 constant0_2 = real4(0.007896423, -0.0051498413, 0.010055542, -0.0024108887);
			real4 constant0_3 = real4(0.25317383, 0.011993408, 0.071777344, 0.0390625);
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

//!DESC small-chroma fp16: pass 2 of 4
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
					w = real4x4(-0.15808105, 0.05319214, 0.008872986, -0.07330322, -0.028518677, -0.02067566, -0.0082092285, -0.08746338, -0.14941406, 0.034362793, 0.055358887, -0.06585693, 0.011146545, -0.07922363, -0.010444641, -0.030822754);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(0.04309082, -0.058044434, 0.011375427, -0.0015945435, -0.02999878, -0.040161133, -0.09039307, 0.15075684, 0.050598145, 0.06304932, -0.040039062, 0.07824707, 0.06506348, -0.07495117, -0.004501343, 0.23876953);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					w = real4x4(-0.035491943, -0.043060303, 0.01625061, 0.095214844, -0.04699707, -0.0076293945, -0.05529785, -0.033447266, 0.046020508, -0.013679504, 0.05038452, 0.17480469, -0.0435791, 0.018554688, 0.0021858215, 0.018035889);
					sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
					w = real4x4(0.07281494, -0.10217285, -0.021377563, 0.017837524, 0.021087646, -0.015594482, -8.1419945e-05, -0.10827637, 0.020431519, 0.06451416, 0.017288208, 0.0016412735, 0.08605957, -0.03338623, 0.0031719208, 0.02204895);
					sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
					w = real4x4(0.081848145, 0.008003235, 0.040405273, -0.05407715, 0.0075187683, -0.010879517, 0.0063705444, -0.029418945, -0.21484375, 0.111328125, 0.019363403, -0.04547119, -0.032409668, -0.21057129, 0.0770874, -0.018630981);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(-0.09857178, -0.04901123, -0.043945312, 0.23828125, -0.07299805, 0.0036029816, -0.27661133, 0.7114258, -0.048858643, 0.028747559, -0.12420654, -0.105285645, -0.027740479, -0.2512207, -0.3100586, 0.13061523);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					w = real4x4(0.0050354004, -0.07470703, -0.03503418, 0.1829834, -0.16809082, -0.15795898, 0.03604126, 0.16821289, -0.009719849, 0.00052309036, -0.049743652, 0.2902832, -0.027908325, -0.030288696, 0.026062012, 0.13256836);
					sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
					w = real4x4(0.0018959045, -0.06335449, -0.015640259, -0.1842041, 0.03668213, -0.01084137, 0.0040397644, -0.08392334, -0.01184845, 0.17089844, 0.01625061, 0.008880615, 0.036468506, -0.1081543, -0.0014686584, -0.051818848);
					sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
					w = real4x4(-0.047454834, 0.017684937, -0.04888916, -0.09008789, 0.0005669594, 0.00077295303, -0.006881714, -0.029129028, 0.03173828, 0.020004272, 0.042236328, -0.0793457, 0.0063056946, -0.14196777, 0.0715332, -0.0602417);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					w = real4x4(-0.016677856, -0.06677246, -0.020645142, -0.009117126, -0.007537842, 0.0016517639, -0.12817383, 0.08898926, 0.03857422, 0.10095215, 0.26611328, -0.1472168, 0.03665161, 0.010543823, -0.12817383, -0.16638184);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					w = real4x4(0.016189575, -0.18615723, -0.047302246, 0.00050115585, -0.0435791, -0.17041016, 0.03366089, 0.01663208, 0.04446411, -0.05001831, -0.016998291, 0.027770996, -0.070251465, 0.00843811, -0.1505127, 0.10406494);
					sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
					w = real4x4(0.0635376, -0.022628784, -0.020248413, -0.09429932, 0.088378906, -0.05645752, 0.002998352, -0.012794495, -0.017089844, 0.11779785, 0.015594482, -0.047210693, 0.011985779, -0.04269409, 0.022583008, -0.0090408325);
					sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(-0.008712769, 0.025909424, -0.005584717, -0.016525269, -0.002439499, -0.14538574, -0.043670654, -0.009918213, -0.05834961, 0.043304443, 0.025787354, 0.020874023, -0.035491943, -0.024337769, -0.009651184, 0.024734497);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					w = real4x4(-0.043762207, 0.00932312, -0.002696991, 0.07232666, 0.032073975, 0.0051116943, 0.019165039, 0.16552734, 0.009475708, 0.010169983, -0.006122589, -0.13635254, -0.032287598, -0.01663208, 0.053253174, -0.05532837);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					w = real4x4(0.010032654, 0.006111145, 0.024124146, 0.14318848, 0.05404663, 0.023284912, 0.03717041, 0.077941895, 0.038482666, -0.10003662, -0.026779175, -0.05517578, 0.059814453, -0.07556152, -0.0019521713, -0.023406982);
					sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
					w = real4x4(-0.002866745, 0.08190918, -0.024169922, 0.024795532, 0.05291748, -0.021865845, -0.057281494, 0.0034923553, 0.051879883, -0.07080078, 0.009971619, -0.0181427, -0.010520935, -0.019485474, 0.084228516, -0.036346436);
					sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
					w = real4x4(-0.091430664, -0.012466431, 0.025741577, -0.01360321, -0.06561279, 0.059906006, 0.057403564, -0.0062294006, -0.23510742, 0.07891846, -0.023880005, 0.031311035, -0.033996582, -0.014060974, -0.020263672, 0.03265381);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					w = real4x4(-0.09436035, 0.04776001, 0.3635254, -0.099365234, 0.064331055, -0.040039062, 0.17016602, 0.080078125, 0.18896484, -0.042236328, 0.040618896, -0.32592773, 0.028015137, -0.02609253, -0.0025234222, -0.1697998);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					w = real4x4(-0.024673462, -0.1616211, 0.14331055, 0.1751709, 0.05331421, -0.011428833, -0.05795288, 0.109436035, -0.0045700073, 0.09094238, 0.01285553, -0.08514404, 0.057861328, -0.08630371, -0.05545044, -0.14733887);
					sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
					w = real4x4(-0.042785645, 0.07110596, 0.039855957, 0.039245605, 0.056671143, 0.08453369, -0.016403198, 0.023254395, 0.013328552, -0.034423828, 0.0657959, 0.0006709099, -0.18676758, -0.007507324, 0.017425537, 0.00818634);
					sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
					w = real4x4(-0.13757324, -0.04135132, -0.004261017, -0.06011963, 0.005443573, 0.05996704, 0.022262573, -0.052368164, -0.44311523, 0.022827148, 0.047821045, 0.02961731, 0.034698486, 0.010719299, 0.0025177002, -0.03793335);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					w = real4x4(-0.07196045, 0.04675293, 0.05630493, -0.14196777, 0.072753906, 0.0027332306, 0.119384766, -0.140625, -0.077819824, -0.060760498, -0.031097412, -0.45336914, -0.03652954, 0.016464233, 0.041992188, 0.02973938);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
					w = real4x4(0.008636475, -0.047454834, 0.04748535, 0.08581543, -0.08148193, 0.028121948, 0.07696533, 0.11975098, -0.0009384155, -0.13598633, 0.046569824, 0.036834717, -0.015388489, -0.14416504, 0.050689697, -0.06008911);
					sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
					w = real4x4(-0.05050659, 0.044921875, -0.012641907, -0.07470703, 0.112854004, 0.0003554821, 0.0057678223, -0.020462036, 0.01134491, 0.03237915, 0.093933105, -0.007095337, -0.121032715, -0.036224365, -0.103515625, -0.052368164);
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
					w = real4x4(-0.29833984, 0.05709839, -0.02116394, 0.011985779, -0.008628845, 0.09716797, -0.09112549, 0.12719727, -0.25878906, 0.23095703, 0.050994873, 0.032684326, 0.015426636, 0.15698242, 0.052612305, -0.05331421);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(-0.048919678, 0.055664062, 0.005077362, -0.40942383, -0.0579834, 0.008743286, -0.066101074, 0.21887207, -0.0836792, 0.20214844, -0.001162529, -0.050750732, 0.06896973, -0.068359375, 0.11553955, -0.18383789);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					w = real4x4(-0.14892578, -0.2841797, -0.14367676, 0.08288574, 0.04345703, -0.013092041, 0.046295166, -0.14697266, 0.057128906, -0.0152282715, 0.026245117, -0.0067596436, 0.09057617, 0.033721924, -0.000813961, 0.061187744);
					sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
					w = real4x4(0.037200928, 0.07836914, -0.04434204, -0.1538086, -0.0099105835, -0.021850586, -0.111572266, -0.024017334, -0.0063667297, 0.08331299, 0.0029315948, -0.013534546, -0.018188477, -0.21386719, 0.097961426, 0.028915405);
					sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
					w = real4x4(0.43920898, 0.06378174, 0.058746338, 0.23156738, 0.19165039, -0.06021118, 0.019363403, 0.08166504, -0.34204102, -0.14733887, 0.11785889, 0.05441284, -0.1003418, 0.08135986, 0.118652344, -0.06689453);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(-0.12988281, 0.054718018, -0.029220581, -0.55126953, 0.16821289, -0.057281494, 0.25512695, 0.484375, -0.45458984, 0.21728516, -0.014022827, 0.21386719, 0.07409668, 0.123046875, -0.59716797, 1.3486328);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					w = real4x4(0.24121094, 0.21081543, 0.10046387, 0.0068855286, -0.116760254, 0.28393555, -0.10217285, -0.37402344, -0.14990234, 0.015472412, 0.30297852, 0.5493164, -0.18395996, 0.13269043, 0.16882324, 0.1920166);
					sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
					w = real4x4(-0.2927246, 0.011062622, -0.07739258, 0.01448822, -0.028381348, 0.07952881, 0.043762207, -0.11651611, 0.018249512, -0.066589355, -0.062408447, 0.006351471, -0.046295166, 0.072021484, -0.16784668, -0.02658081);
					sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
					w = real4x4(-0.29174805, 0.011650085, -0.039398193, -0.011817932, 0.035858154, -0.15893555, 0.09075928, 0.0030784607, -0.08355713, -0.0073776245, -0.007003784, -0.047698975, 0.032562256, 0.066711426, -0.1628418, -0.011474609);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					w = real4x4(-0.15539551, 0.047027588, -0.05987549, -0.21203613, -0.05731201, 0.0034294128, 0.12561035, -0.023727417, -0.08911133, 0.04324341, 0.21411133, -0.09753418, 0.013679504, -0.026809692, -0.22924805, 0.45483398);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					w = real4x4(-0.06976318, -0.047302246, 0.024978638, 0.024291992, -0.08239746, 1.203125, 0.17663574, -0.008460999, -0.062805176, -0.031188965, -0.19311523, -0.3720703, -0.04019165, 0.040008545, -0.14453125, -0.5444336);
					sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
					w = real4x4(0.06188965, 0.08911133, 0.05645752, 0.012634277, 0.21984863, -0.066833496, -0.045013428, -0.014564514, -0.0826416, 0.066833496, -0.111694336, -0.024734497, 0.09222412, -0.04333496, 0.13903809, -0.02444458);
					sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(-0.12164307, 0.084350586, -0.0947876, 0.030380249, -0.047180176, -0.07696533, -0.012580872, -0.07446289, 0.0362854, 0.030761719, 0.08325195, 0.05770874, -0.036865234, 0.037475586, -0.3203125, 0.009681702);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					w = real4x4(-0.076416016, -0.05609131, 0.11077881, -0.09289551, 0.1517334, -0.0637207, -0.26586914, -0.12548828, -0.0102005005, 0.026855469, 0.06573486, -0.2084961, -0.0021381378, -0.047698975, -0.056610107, -0.07366943);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					w = real4x4(0.016998291, 0.060424805, 0.038146973, -0.0869751, 0.011978149, 0.012420654, 0.22155762, 0.00019359589, 0.07513428, -0.14233398, -0.0069236755, -0.065979004, -0.013252258, 0.006137848, 0.10809326, -0.08093262);
					sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
					w = real4x4(-0.06768799, -0.012275696, 0.004573822, -0.03994751, 0.028747559, -0.04019165, 0.00032901764, -0.03164673, -0.036499023, 0.0791626, -0.060424805, 0.003025055, -0.03363037, -0.0151901245, -0.07489014, -0.025512695);
					sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
					w = real4x4(0.10028076, 0.09539795, -0.0904541, 0.010498047, -0.036346436, -0.73095703, -0.04864502, -0.093444824, 0.4267578, 0.026138306, -0.27514648, -0.044769287, 0.07507324, -0.11639404, -0.20324707, -0.030471802);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					w = real4x4(0.28295898, 0.3166504, 0.82910156, 0.17944336, -0.46020508, -0.11187744, -0.117126465, 1.3818359, -0.08105469, 0.017623901, 0.16394043, 0.36938477, 0.23266602, -0.026321411, -0.045440674, 0.0007648468);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					w = real4x4(0.07220459, -0.15100098, 0.015113831, 0.70410156, -0.008415222, -0.16479492, 0.5576172, 0.19714355, 0.3552246, -0.1184082, -0.0138549805, -0.21508789, 0.07342529, 0.16662598, 0.1751709, 0.14221191);
					sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
					w = real4x4(-0.12683105, -0.0070495605, 0.1965332, -0.018630981, -0.1303711, -0.13635254, 0.2697754, -0.06652832, -0.3178711, -0.015411377, -0.47631836, -0.18701172, 0.034454346, 0.026168823, -0.47583008, -0.039794922);
					sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
					w = real4x4(-0.0803833, -0.047424316, 0.034240723, -0.07281494, 0.082458496, -0.18249512, -0.026977539, -0.046173096, -0.041900635, 0.0033569336, -0.1640625, 0.022155762, 0.063964844, -0.2133789, -0.0001565218, -0.107666016);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					w = real4x4(-0.050994873, 0.02268982, 0.081604004, -0.10235596, -0.05407715, 0.043548584, -0.22729492, 0.46923828, -0.02772522, 0.015563965, -0.019241333, 0.20739746, 0.02432251, -0.046813965, -0.008430481, -0.19555664);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
					w = real4x4(0.005443573, -0.012428284, -0.1116333, -0.37060547, -0.031555176, -0.04876709, -0.009338379, -0.52978516, 0.049804688, -0.083496094, 0.0047683716, 0.17578125, 0.023452759, 1.1494141, 0.122802734, 0.040222168);
					sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
					w = real4x4(-0.052215576, 0.20568848, 0.066345215, -0.030166626, -0.25390625, 0.06707764, -0.027542114, -0.029342651, -0.14440918, 0.039611816, -0.09710693, -0.01902771, 0.26000977, -0.026763916, 0.043701172, -0.05529785);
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
					w = real4x4(-0.2841797, 0.046020508, 0.010932922, 0.0362854, -0.049804688, 0.014419556, 0.014945984, -0.042175293, -0.10357666, -0.011230469, -0.044433594, -0.037902832, -0.049072266, -0.04196167, 0.048065186, 0.06896973);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(-0.0043525696, 0.040985107, -0.06011963, 0.022750854, 0.018707275, 0.036712646, -0.2919922, 0.04928589, 0.027572632, -0.002204895, -0.0020484924, -0.0107803345, -0.0056266785, 0.024856567, 0.046020508, 0.04800415);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					w = real4x4(-0.09490967, -0.08502197, -0.07397461, -0.099121094, -0.032928467, 0.066467285, -0.013427734, -0.036834717, 0.03567505, -0.024261475, 0.07635498, -0.10205078, 0.06201172, 0.0051460266, 0.06793213, 0.0041046143);
					sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
					w = real4x4(-0.032348633, 0.043273926, -0.00491333, -0.053527832, -0.07531738, -0.04034424, -0.011528015, 0.009033203, 0.020645142, -0.012321472, 0.013954163, -0.04650879, 0.007873535, -0.0076904297, 0.0039863586, -0.0013237);
					sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
					w = real4x4(-0.15222168, -0.020339966, -0.089538574, -0.07873535, 0.24206543, 0.117248535, -0.050201416, 0.030517578, -0.091308594, 0.13806152, -0.18847656, -0.004310608, 0.24401855, -0.030517578, -0.07019043, 0.019348145);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(0.05847168, 0.011543274, -0.10864258, 0.0881958, -0.03881836, 0.014205933, 0.057739258, 0.01940918, -0.017044067, -0.050689697, -0.12225342, 0.062927246, -0.0041275024, -0.015388489, -0.19714355, -0.0715332);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					w = real4x4(0.040618896, 0.020004272, -0.017211914, -0.016586304, -0.052642822, -0.20739746, 0.105163574, 0.083862305, -0.10424805, 0.011260986, -0.025054932, 0.107421875, -0.11529541, -0.028366089, -0.028366089, 0.062927246);
					sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
					w = real4x4(0.036132812, -0.019180298, -0.014320374, -0.06652832, -0.06915283, -0.007820129, 0.017623901, 0.005458832, -0.12463379, 0.038909912, -0.021530151, -0.02482605, 0.07788086, 0.009437561, 0.023590088, -0.050109863);
					sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
					w = real4x4(-0.10571289, -0.13464355, -0.107177734, -0.03845215, 0.24743652, 0.0574646, -0.083984375, -0.042907715, -0.039611816, -0.036102295, 0.09851074, 0.020370483, 0.0060157776, -0.08972168, -0.032989502, 0.024032593);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					w = real4x4(-0.005886078, 0.059051514, -0.03866577, 0.020202637, -0.027740479, 0.0025596619, -0.00093078613, -0.0154800415, 0.012168884, 0.012107849, 0.10412598, -0.21936035, -0.011543274, 0.016601562, 0.089782715, -0.24584961);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					w = real4x4(0.039794922, -0.15124512, 0.03704834, -0.024230957, 0.026550293, 0.4177246, 0.08465576, 0.0026512146, -0.06762695, -0.016616821, 0.041656494, -0.076049805, -0.033813477, 0.016693115, 0.00762558, -0.36889648);
					sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
					w = real4x4(-0.117248535, 0.008148193, -0.04031372, -0.0012149811, -0.032684326, 0.046142578, -0.12573242, 0.006839752, 0.00844574, -0.027557373, 0.034576416, -0.003856659, 0.064208984, -0.0075645447, 0.00035881996, -0.051757812);
					sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(-0.04660034, -0.0496521, 0.09515381, -0.078063965, 0.047027588, -0.068725586, -0.05810547, 0.055847168, -0.009460449, 0.06762695, -0.21789551, 0.017074585, 0.019104004, -0.012901306, 0.06890869, -0.11621094);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					w = real4x4(0.03363037, 0.0031318665, -0.11315918, -0.05618286, 0.0008997917, -0.062408447, -0.1665039, 0.12030029, 0.04269409, 0.033111572, -0.08917236, -0.26660156, 0.053222656, 0.014060974, -0.06304932, 0.14318848);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					w = real4x4(0.036468506, 0.013618469, 0.009559631, -0.033203125, 0.058258057, 0.15795898, -0.0022296906, 0.006336212, 0.08868408, -0.12426758, -0.028244019, 0.10247803, 0.074035645, 0.048797607, -0.097473145, -0.014526367);
					sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
					w = real4x4(-0.004886627, 0.009536743, -0.002122879, -0.038269043, 0.04486084, 0.00026869774, 0.02458191, -0.009094238, 0.016937256, -0.01687622, -0.064086914, 0.0059776306, 0.0058898926, -0.023345947, -0.08081055, -0.034240723);
					sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
					w = real4x4(-0.0096206665, 0.03262329, -0.04336548, 0.06781006, -0.05316162, -0.06781006, -0.09283447, 0.018875122, 0.10614014, 0.0076293945, -0.22229004, -0.09655762, -0.045288086, 0.0552063, 0.023712158, 0.016418457);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					w = real4x4(-0.099853516, -0.0015773773, 0.16345215, 0.056488037, 0.011314392, 0.046539307, -0.05822754, -0.08514404, -0.025619507, 0.053253174, 0.10809326, 0.20861816, -0.06390381, 0.035339355, -0.018157959, 0.11279297);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					w = real4x4(0.030181885, -0.06402588, 0.00856781, 0.070251465, 0.008041382, -0.14050293, -0.10021973, 0.07727051, 0.07507324, 0.03265381, -0.02609253, 0.061279297, 0.006439209, -0.12683105, -0.043884277, -0.04067993);
					sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
					w = real4x4(0.0008883476, -0.02319336, -0.09777832, 0.0003118515, 0.111450195, 0.0023403168, 0.02192688, 0.030700684, 0.0059051514, 0.058746338, -0.009742737, -0.007587433, 0.012420654, -0.027435303, -0.09851074, -0.04901123);
					sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
					w = real4x4(-0.044433594, 0.087646484, -0.023757935, 0.07110596, 0.021972656, -0.09075928, 0.06329346, 0.059661865, 0.049591064, -0.09692383, 0.011169434, -0.037506104, 0.10882568, 0.086242676, -0.072265625, -0.19445801);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					w = real4x4(0.06793213, 0.0018110275, 0.02027893, -0.22766113, 0.034057617, -0.06726074, -0.12445068, -0.2878418, 0.0034561157, 0.11975098, -0.038848877, -0.058135986, 0.034942627, 0.061828613, -0.017028809, 0.055999756);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
					w = real4x4(-0.0016345978, -0.054260254, -0.11468506, -0.11975098, 0.04421997, -0.09655762, -0.06121826, -0.41577148, 0.15026855, -0.030258179, -0.015319824, 0.06365967, 0.11151123, 0.44458008, -0.017303467, -0.026611328);
					sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
					w = real4x4(-0.016220093, -0.05709839, 0.007461548, 0.024658203, 0.028366089, 0.03390503, 0.03387451, -0.039123535, -0.053741455, 0.041534424, 0.011436462, -0.040863037, 0.014518738, 0.0023670197, -0.086120605, 0.010391235);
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
					w = real4x4(0.19213867, -0.05380249, 0.0067977905, -0.049957275, 0.03692627, 0.04043579, 0.10205078, -0.0413208, -0.078063965, 0.0012283325, -0.00017869473, 0.050323486, 0.006980896, 0.02166748, 0.0541687, 0.00472641);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(-0.022247314, -0.052703857, -0.03302002, 0.17822266, -0.014289856, 0.02116394, -0.066589355, 0.24951172, -0.03164673, 0.016021729, -0.0053710938, 0.040924072, -0.08355713, -0.06903076, 0.030593872, -0.004306793);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					w = real4x4(-0.03656006, -0.025741577, 0.060394287, 0.20227051, -0.07873535, -0.14868164, -0.034851074, 0.09667969, -0.012374878, -0.17102051, 0.0048561096, -0.009391785, 0.04272461, -0.060791016, -0.033569336, 0.10491943);
					sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
					w = real4x4(0.014724731, -0.06185913, 0.08135986, 0.025802612, 0.07092285, 0.019302368, 0.058441162, -0.0018520355, -0.011390686, -0.030960083, -0.025177002, 0.025634766, -0.0317688, -0.04977417, -0.0048217773, 0.0625);
					sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
					w = real4x4(-0.064819336, -0.030014038, -0.0015954971, -0.01739502, 0.018432617, 0.03967285, 0.022354126, 0.01802063, 0.22302246, 0.06439209, -0.0670166, 0.0256958, 0.052001953, -0.10083008, -0.061431885, 0.059020996);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(-0.05999756, -0.022567749, -0.04144287, -0.09460449, 0.09106445, 0.02305603, -0.32739258, 0.04360962, -0.11584473, -0.051208496, 0.39916992, 0.106933594, -0.007255554, -0.056274414, -0.019042969, -0.014030457);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					w = real4x4(0.08404541, -0.13562012, -0.009971619, 0.25219727, 0.21850586, -0.15246582, 0.0026721954, 0.056732178, 0.04876709, -0.10467529, -0.049926758, -0.111206055, -0.19519043, -0.17358398, 0.17419434, 0.088012695);
					sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
					w = real4x4(-0.07299805, -0.048095703, -0.007972717, 0.011703491, -0.044128418, 0.017440796, -0.10449219, 0.007507324, 0.05053711, -0.020080566, -0.095458984, 0.013725281, 0.04534912, -0.05718994, -0.17370605, 0.047821045);
					sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
					w = real4x4(-0.14074707, 0.011146545, 0.067871094, -0.082092285, -0.019515991, 0.050476074, 0.019805908, -0.09210205, -0.14074707, 0.021438599, -0.033416748, 0.0385437, -0.0657959, 0.033599854, -0.059783936, 0.050201416);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					w = real4x4(0.08081055, -0.017715454, 0.5048828, -0.15209961, 0.07165527, 0.015731812, -0.053863525, -0.122558594, -0.045318604, -0.05239868, -0.11413574, 0.06359863, 0.09777832, -0.026687622, 0.07092285, -0.02810669);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					w = real4x4(0.05441284, 0.021118164, -0.11218262, 0.103881836, 0.09790039, -0.08520508, -0.17980957, 0.15148926, 0.07977295, -0.13745117, -0.049682617, -0.08654785, 0.0076522827, -0.15759277, -0.15026855, 0.04156494);
					sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
					w = real4x4(0.00031781197, -0.05807495, 0.074523926, -0.070251465, 0.12524414, -0.0063438416, 0.107421875, -0.03164673, 0.015899658, 0.017852783, -0.0016956329, 0.0014438629, -0.11907959, -0.07745361, 0.044555664, 0.04244995);
					sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(-0.022613525, 0.009864807, 0.0859375, -0.038879395, 0.0060195923, 0.07336426, 0.016342163, 0.0524292, 0.2175293, -0.041900635, -0.05218506, -0.064208984, 0.086242676, -0.03640747, -0.053131104, -0.007160187);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					w = real4x4(0.015838623, 0.0017175674, -0.03173828, 0.091918945, 0.06951904, -0.02357483, 0.015419006, -0.10357666, 0.0042495728, -0.10656738, -0.04272461, 0.042541504, 0.031463623, 0.12548828, -0.025619507, 0.060791016);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					w = real4x4(0.039093018, -0.11785889, 0.095947266, -0.044189453, 0.041778564, -0.011619568, 0.03665161, 0.12939453, -0.033691406, -0.06744385, -0.04449463, -0.050720215, -0.027130127, -0.06652832, 0.06365967, 0.037017822);
					sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
					w = real4x4(-0.022262573, -0.020507812, 0.044921875, 0.074645996, -0.038146973, -0.03955078, -0.031677246, 0.07067871, -0.12335205, -0.06335449, -0.028152466, -0.0418396, -0.016967773, 0.02078247, -0.057647705, 0.012741089);
					sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
					w = real4x4(-0.117004395, -0.018951416, 0.037994385, -0.066223145, 0.02267456, -0.26000977, 0.07366943, -0.074523926, -0.22937012, -0.01008606, -0.014205933, -0.08673096, 0.005924225, -0.030929565, 0.049072266, -0.051757812);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					w = real4x4(-0.047973633, 0.061431885, 0.017059326, 0.27075195, 0.11352539, 0.35766602, 0.39111328, -0.08709717, -0.12030029, -0.021316528, 0.13891602, 0.10961914, 0.035186768, 0.1282959, -0.012268066, 0.42504883);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					w = real4x4(-0.044799805, 0.13806152, 0.12683105, 0.010108948, -0.011528015, 0.03237915, -0.14001465, 0.1895752, 0.06921387, 0.029052734, 0.013969421, 0.12322998, 0.061309814, -0.0065956116, 0.024337769, 0.028823853);
					sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
					w = real4x4(-0.02279663, 0.018127441, -0.05029297, -0.007911682, -0.2487793, 0.09661865, 0.003364563, -0.08660889, -0.043792725, 0.22155762, -0.040740967, 0.0814209, -0.10772705, 0.084228516, -0.11029053, -0.051086426);
					sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
					w = real4x4(-0.048919678, 0.022491455, -0.042022705, 0.035247803, -0.019317627, -0.15856934, 0.01689148, 0.04119873, 0.08087158, -0.017303467, -0.011260986, 0.03555298, 0.01386261, -0.08691406, 0.014556885, 0.038879395);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					w = real4x4(0.06768799, 0.009567261, -0.09613037, 0.16906738, 0.01966858, 0.024978638, 0.1586914, -0.11126709, 0.07287598, -0.03338623, 0.103271484, 0.13903809, -0.00087451935, -0.0014781952, -0.015319824, -0.045776367);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
					w = real4x4(0.0077590942, -0.034729004, 0.12054443, -0.14611816, -0.014503479, 0.026870728, 0.03677368, 0.044830322, -0.06359863, 0.04156494, 0.023925781, -0.07702637, -0.040008545, -0.031555176, 0.010612488, 0.006832123);
					sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
					w = real4x4(0.034240723, 0.06341553, -0.008987427, -0.025543213, 0.099975586, -0.06112671, -0.01979065, 0.066101074, 0.05795288, -0.2097168, -0.084106445, -0.0056915283, 0.1973877, 0.066467285, 0.054718018, -0.023223877);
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
					w = real4x4(0.20495605, -0.06488037, 0.09069824, 0.036315918, -0.0040893555, 0.075927734, -0.05831909, -0.081604004, -0.28222656, -0.014083862, -0.052978516, 0.07354736, 0.03604126, 0.04748535, 0.027862549, 0.037902832);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(0.057678223, -0.04849243, 0.09832764, -0.09277344, -0.09515381, 0.07324219, 0.11199951, -0.21166992, 0.04071045, 0.0104599, 0.19689941, 0.0501709, 0.052520752, 0.0340271, 0.36328125, -0.09655762);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					w = real4x4(-0.14575195, 0.34179688, 0.11932373, -0.0064735413, -0.07006836, -0.1204834, 0.023223877, 0.043823242, -0.04385376, 0.049987793, 0.010551453, -0.025009155, -0.023330688, -0.010612488, 0.0340271, 0.08959961);
					sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
					w = real4x4(0.027236938, -0.111206055, 0.03274536, 0.0009851456, -0.05255127, 0.06274414, 0.0052719116, -0.02810669, -0.06542969, 0.030258179, -0.05706787, 0.044403076, -0.049468994, 0.061523438, 0.009727478, 0.04748535);
					sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
					w = real4x4(-0.005794525, -0.0048561096, -0.18847656, -0.024841309, -0.39501953, 0.12322998, -0.21679688, -0.066223145, 0.3334961, 0.051086426, 0.21655273, 0.06414795, -0.06744385, -0.06915283, -0.2265625, 0.089416504);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(0.010803223, -0.025650024, 0.20751953, 0.17541504, 0.009719849, 0.004890442, -0.5126953, 1.4316406, -0.19311523, 0.06060791, 0.5566406, 0.031951904, 0.026123047, -0.0076141357, -0.4050293, -0.20007324);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					w = real4x4(0.23242188, 0.61376953, 0.39868164, 0.63720703, 0.08215332, -0.2109375, 0.13500977, 0.20080566, 0.27856445, 0.18432617, -0.07019043, -0.17468262, -0.11035156, 0.24682617, 0.026016235, 0.01626587);
					sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
					w = real4x4(-0.10223389, -0.12939453, 0.042175293, -0.00061511993, 0.030838013, 0.083984375, 0.2376709, -0.036743164, 0.16845703, -0.05368042, 0.03881836, 0.06088257, -0.10809326, 0.072509766, -0.23596191, 0.090270996);
					sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
					w = real4x4(0.033477783, -0.027404785, 0.08544922, -0.055145264, -0.041656494, 0.05178833, 0.09655762, 0.014923096, -0.30664062, 0.019500732, -0.072509766, 0.018310547, 0.18591309, -0.20458984, -0.036499023, 0.06286621);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					w = real4x4(0.049102783, -0.018539429, 0.2746582, -0.11785889, -0.101501465, 0.056243896, -0.23706055, 0.4987793, -0.030349731, 0.053955078, -0.12561035, 0.097229004, 0.13244629, -0.007987976, -0.11065674, -0.051849365);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					w = real4x4(0.1373291, 0.16809082, -0.14648438, -0.44091797, 0.055267334, -0.052246094, -0.099243164, -0.56933594, -0.039245605, -0.21643066, -0.018707275, -0.14086914, 0.13684082, 1.3300781, -0.0524292, 0.002166748);
					sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
					w = real4x4(0.06829834, -0.07501221, -0.05432129, -0.033721924, 0.0037708282, 0.08215332, -0.08258057, -0.020492554, -0.000101447105, 0.058258057, -0.014907837, 0.03652954, -0.06274414, -0.045715332, 0.0791626, 0.04373169);
					sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(0.02128601, -0.051116943, -0.18371582, -0.0090789795, 0.04699707, 0.19482422, 0.09338379, 0.113098145, 0.124938965, 0.029937744, -0.051757812, -0.036712646, -0.022033691, 0.30517578, 0.056762695, 0.025817871);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					w = real4x4(0.06072998, 0.046813965, 0.003320694, 0.34326172, -0.006298065, 0.0026378632, 0.26733398, -0.059539795, -0.030273438, 0.08862305, -0.04257202, 0.28637695, -0.06842041, -0.02986145, -0.13793945, 0.1182251);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					w = real4x4(0.061279297, -0.01360321, -0.032989502, 0.19799805, 0.014038086, -0.057525635, -0.054901123, 0.02178955, -0.2993164, -0.01638794, -0.10687256, 0.08441162, -0.017623901, -0.2939453, -0.04296875, -0.06112671);
					sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
					w = real4x4(0.10046387, 0.03552246, 0.008300781, 0.005584717, 0.1920166, 0.004261017, 0.038330078, 0.06854248, 0.03866577, 0.07867432, -0.017150879, 0.01260376, 0.032440186, -0.04928589, 0.13000488, 0.003370285);
					sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
					w = real4x4(0.07501221, 0.06451416, 0.107055664, 0.3310547, -0.12359619, 0.007411957, -0.5595703, 0.15710449, -0.009101868, -0.01966858, -0.46923828, 0.14355469, -0.47631836, 0.077941895, -0.6826172, -0.3125);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					w = real4x4(-0.077819824, -0.0019140244, -0.5698242, -0.34643555, -0.11230469, 0.07989502, -0.4177246, -0.34375, -0.08123779, -0.3791504, 0.1694336, -0.5341797, 0.60058594, 0.20703125, -0.19555664, 0.265625);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					w = real4x4(0.06298828, 0.099365234, -0.37939453, 0.07446289, -0.022857666, 0.12756348, -0.009918213, -0.19543457, 0.015060425, 0.15429688, -0.13427734, -0.027359009, 0.08392334, 0.31958008, -0.02658081, -0.16687012);
					sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
					w = real4x4(0.5136719, 0.071777344, 0.4567871, 0.015792847, 0.11364746, 0.1751709, 0.24353027, -0.49145508, 0.40161133, -0.19934082, -0.62353516, 0.027023315, 0.3786621, -0.2619629, -0.5942383, -0.113220215);
					sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
					w = real4x4(-0.029891968, -0.04257202, 0.0395813, 0.0024528503, 0.13464355, 0.05267334, -0.08129883, 0.12036133, 0.16027832, -0.05545044, -0.074035645, 0.019378662, 0.03845215, 0.17016602, 0.03302002, 0.059661865);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					w = real4x4(-0.058929443, 0.023895264, -0.07098389, -0.17675781, 0.1038208, 0.01663208, -0.047851562, -0.1026001, 0.011421204, 0.03466797, 0.021728516, -0.1895752, -0.039764404, 0.111206055, -0.07373047, -0.0947876);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
					w = real4x4(-0.0045547485, -0.020980835, 0.031982422, -0.08239746, -0.01878357, 0.055999756, -0.012138367, -0.08666992, -0.056549072, 0.08294678, -0.07299805, -0.0073165894, -0.07867432, -0.05557251, 0.034301758, -0.015563965);
					sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
					w = real4x4(-0.02204895, 0.16296387, -0.07122803, -0.021636963, -0.1315918, -0.030273438, 0.07293701, 0.040039062, 0.027404785, -0.09869385, 0.005886078, -0.11804199, -0.0881958, 0.037200928, -0.015266418, 0.07434082);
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
					w = real4x4(0.021606445, -0.0647583, -0.03778076, -0.053253174, 0.04397583, 0.08166504, -0.035064697, 0.08282471, -0.17578125, 0.054718018, -0.027267456, 0.044403076, 0.025848389, 0.032989502, -0.0012292862, 0.07946777);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(-0.05142212, -0.10583496, -0.03866577, -0.019073486, -0.02709961, 0.042755127, -0.03375244, 0.12030029, -0.00111866, 0.035247803, 0.012321472, 0.11016846, -0.0017414093, -0.0018606186, -0.05831909, -0.022705078);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					w = real4x4(0.00554657, 0.090148926, 0.06903076, -0.046905518, 0.026901245, -0.12878418, 0.064941406, 0.08746338, -0.026550293, -0.17980957, 0.024978638, -0.056396484, -0.059631348, 0.01751709, 0.03552246, 0.15930176);
					sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
					w = real4x4(-0.02998352, -0.015731812, 0.004501343, -0.016479492, 0.038604736, 0.091918945, 0.003458023, -0.0003039837, -0.005268097, 0.051971436, 0.0064735413, 0.08087158, -0.05722046, -0.052490234, -0.016693115, 0.06298828);
					sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
					w = real4x4(-0.13293457, 0.07208252, 0.067993164, 0.018051147, -0.15808105, 0.013122559, -0.023742676, 0.0057258606, -0.07531738, 0.08557129, -0.047576904, -0.015060425, 0.121398926, 0.061798096, 0.010520935, 0.090026855);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(-0.006290436, -0.097473145, 0.066345215, 0.018920898, -0.004753113, 0.020111084, -0.30737305, -0.16638184, -0.056610107, 0.015975952, 0.027053833, 0.04171753, 0.0814209, 0.014122009, -0.092041016, -0.12841797);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					w = real4x4(-0.016204834, -0.0022354126, -0.0015325546, 0.04196167, 0.042510986, -0.16833496, 0.041107178, -0.02192688, 0.050811768, -0.040924072, 0.027313232, -0.16381836, -0.048675537, -0.21862793, -0.0095825195, 0.07647705);
					sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
					w = real4x4(-0.007259369, -0.105529785, -0.010154724, -0.047698975, -0.04284668, 0.070129395, 0.04534912, -0.008018494, -0.10028076, 0.04260254, 0.020904541, 0.05795288, -0.031677246, -0.010620117, -0.062805176, 0.0413208);
					sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
					w = real4x4(-0.11303711, -0.04916382, 0.012771606, 0.081970215, 0.008361816, 0.083740234, -0.09265137, 0.043304443, -0.19299316, -0.14404297, 0.05895996, 0.017227173, 0.20874023, 0.08294678, 0.047027588, 0.09625244);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					w = real4x4(0.028717041, -0.088378906, 0.2142334, -0.23498535, -0.012542725, -0.030029297, 0.07928467, -0.21948242, -0.08892822, 0.08947754, -0.026473999, 0.099121094, -0.056549072, -0.010139465, -0.034118652, 0.009208679);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					w = real4x4(0.047973633, 0.026260376, 0.021697998, -0.006401062, -0.008110046, -0.10058594, -0.037322998, -0.34521484, 0.025619507, -0.068603516, -0.018127441, -0.12939453, -0.011375427, 0.36987305, -0.036071777, 0.023269653);
					sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
					w = real4x4(0.009063721, 0.013175964, 0.031463623, -0.003955841, -0.005996704, 0.07220459, -0.042053223, -0.03366089, -0.03225708, 0.018798828, -0.0045280457, 0.07489014, -0.04940796, -0.017471313, -0.004989624, 0.07409668);
					sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(-0.00073099136, 0.03036499, 0.08648682, 0.15673828, 0.024383545, -0.008270264, -0.09259033, -0.0703125, -0.071899414, -0.002500534, 0.06463623, -0.013053894, -0.0362854, -0.002111435, 0.028915405, -0.0045700073);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					w = real4x4(-0.037872314, 0.036102295, -0.068481445, -0.023605347, 0.047088623, 0.018554688, -0.007019043, -0.09295654, 0.062927246, -0.022918701, 0.045440674, 0.00038981438, 0.028152466, -0.014274597, -0.040374756, 0.052642822);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					w = real4x4(0.025756836, -0.03591919, -0.0032806396, -0.16088867, 0.03668213, -0.036834717, -0.16210938, 0.018936157, -0.03479004, 0.007160187, -0.025970459, -0.0016126633, -0.018249512, -0.022201538, 0.023040771, 0.0057411194);
					sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
					w = real4x4(-0.011482239, 0.015090942, -0.018188477, 0.071899414, -0.006061554, 0.002216339, 0.055786133, 0.025360107, -0.007419586, -0.02128601, 0.00907135, 0.023986816, -0.051635742, 0.016662598, 0.009048462, 0.049468994);
					sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
					w = real4x4(-0.0026187897, -0.030395508, -0.072631836, 0.13098145, 0.031433105, -0.04324341, -0.086242676, 0.1763916, 0.093933105, 0.15234375, 0.15466309, -0.036621094, -0.080444336, -0.024246216, 0.05392456, -0.055877686);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					w = real4x4(0.007675171, -0.00041866302, -0.10656738, 0.10992432, 0.0035629272, -0.005493164, 0.030380249, -0.17224121, 0.0032310486, 0.06506348, -0.014373779, -0.015235901, -0.00077962875, 0.04296875, 0.15588379, 0.049346924);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					w = real4x4(-0.028213501, -0.041870117, 0.09790039, -0.18103027, -0.0037345886, 0.010040283, -0.08135986, 0.03253174, 0.02204895, 0.008460999, 0.028381348, -0.023834229, 0.027709961, -0.018920898, 0.018341064, 0.019439697);
					sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
					w = real4x4(-0.10772705, 0.0025787354, -0.044708252, -0.009147644, 0.026367188, 0.008178711, 0.04031372, 0.064575195, 0.003288269, -0.024978638, -0.060058594, -0.0026474, 0.001162529, -0.04333496, -0.07751465, 0.015365601);
					sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
					w = real4x4(-0.011932373, -0.043060303, 0.109802246, -0.10675049, -0.009384155, -0.07531738, -0.0037555695, 0.015525818, 0.10241699, -0.11236572, -0.05441284, -0.0033435822, -0.048553467, 0.18518066, 0.04034424, 0.021484375);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					w = real4x4(-0.0004491806, -0.0030288696, 0.08282471, 0.1116333, -0.022064209, 0.015083313, 0.119628906, 0.05239868, 0.019104004, -0.090026855, -0.007270813, -0.005382538, 0.008872986, -0.01838684, -0.009681702, 0.035827637);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
					w = real4x4(-0.023269653, -0.059936523, 0.012168884, -0.033172607, 0.029693604, 0.0022506714, -0.02684021, 0.004798889, -0.0927124, 0.025909424, -0.0008893013, -0.04776001, -0.0013093948, 0.023406982, 0.02659607, -0.023880005);
					sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
					w = real4x4(-0.0022354126, 0.01927185, 0.11639404, -0.000623703, -0.07556152, 0.021469116, 0.03164673, -0.015930176, 0.06726074, 0.08508301, -0.016738892, 0.034698486, -0.08068848, 0.024032593, 0.06585693, 0.02204895);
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
			real4 constant0_0 = real4(0.16247559, 0.80029297, 0.28857422, 0.26245117);
			real4 constant0_1 = real4(0.06402588, 0.79785156, 0.4152832, 0.15637207);
			real4 constant0_2 = real4(0.68896484, 0.029327393, 0.35253906, 0.7104492);
			real4 constant0_3 = real4(-0.011993408, 0.8930664, 0.30493164, 0.31323242);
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

//!DESC small-chroma fp16: pass 3 of 4
//!HOOK CHROMA
//!BIND CHROMA
//!BIND LUMA
//!BIND up811c9dc5_pass2
//!SAVE up811c9dc5_pass3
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
shared uvec4 tile[1314];
// The casts cost nothing. Without them, Direct3D compiles a load for each use, which is slow.
#define cell(i) uvec4(ivec4(tile[i]))
#define cell_word(i, word) tile[i][word]
void set_cell(int i, uvec4 value) { tile[i] = value; }
int cell_at(ivec2 offset) { return (offset.x + 1) * 73 + (offset.y + 1) * 4; }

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
uvec2 read_1(int plane, ivec2 pixel, ivec2 size) {
	vec4 v = texelFetch(up811c9dc5_pass2_raw, pixel + size * ivec2(plane % 4, plane / 4), 0);
	return narrow(real4(v));
}

void hook() {
	int thread = int(gl_LocalInvocationIndex);
	ivec2 size = imageSize(out_image) / ivec2(4, 1);
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(16, 16);

	// gates: 3x3 convolution, 16 to 16 channels, in fp16
	// Load layers[2] into the tile.
	UNROLLED for (int n = 0; n < 2; n++) {
		int i = min(thread + n * 256, 323);
		int square = i >> 2;
		ivec2 offset = ivec2(remainder(square, 9), quotient(square, 9)) * 2 + (ivec2(i, i >> 1) & ivec2(1)) - 1;
		ivec2 pixel = origin + offset;
		ivec2 nearest = clamp(pixel, ivec2(0), size - 1);
		set_cell(cell_at(offset), uvec4(read_1(2 * 0, nearest, size), read_1(2 * 0 + 1, nearest, size)));
		set_cell(cell_at(offset) + 1, uvec4(read_1(2 * 1, nearest, size), read_1(2 * 1 + 1, nearest, size)));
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
					uvec4 in1 = cell(top + 4);
					uvec4 in2 = cell(top + 8);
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
					w = real4x4(-0.31103516, -0.15576172, 0.1182251, 0.067871094, 0.066467285, -0.15209961, 0.09289551, -0.09063721, -0.075927734, 0.2421875, 0.07763672, -0.060394287, -0.22644043, 0.33129883, 0.117492676, -0.018615723);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(-0.35913086, -0.26782227, -0.051330566, 0.017166138, -0.32739258, -0.24841309, 0.022140503, 0.00025081635, -0.0011281967, -0.004432678, -0.0026493073, 0.12225342, -0.0113220215, -0.0023479462, -0.045959473, -0.15136719);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(-0.12573242, 0.18945312, -0.17736816, -0.016586304, 0.08862305, -0.18054199, -0.18005371, 0.01953125, 0.10626221, -0.15075684, -0.038848877, 0.0947876, -0.08868408, 0.12817383, 0.02571106, 0.09649658);
					part0_2 = mac2(part0_2, w[0], w[2], x0_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_0);
					w = real4x4(0.10308838, 0.14428711, -0.02217102, 0.1907959, 0.26831055, -0.14001465, -0.103271484, 0.1427002, -0.18969727, -0.3659668, 0.09863281, -0.04321289, 0.078552246, 0.20922852, -0.031707764, -0.079711914);
					part0_3 = mac2(part0_3, w[0], w[2], x0_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_0);
					w = real4x4(0.035217285, -0.22875977, 0.50146484, -0.14001465, 0.10241699, -0.03363037, 0.30981445, -0.45410156, -0.34423828, 0.4169922, -0.06274414, 0.037475586, -0.21862793, 0.4621582, 0.019424438, 0.24133301);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(-0.34545898, -1.2226562, 0.14172363, 0.22961426, -0.31762695, -1.2099609, -0.10229492, -0.28637695, -0.10803223, 0.02017212, 0.44580078, -0.27514648, -0.07861328, 0.09918213, -0.46923828, 0.27563477);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(-0.0012102127, 0.12658691, -0.4272461, -0.044647217, 0.0023593903, -0.140625, -0.3642578, 0.017440796, -0.0925293, -0.32128906, -0.024383545, -0.20349121, 0.081604004, 0.28393555, 0.09857178, -0.24243164);
					part0_2 = mac2(part0_2, w[0], w[2], x1_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_0);
					w = real4x4(0.14697266, -0.078552246, -0.1340332, 0.47802734, -0.098083496, -0.21508789, -0.45922852, 0.19226074, -0.20129395, -0.5175781, 0.19726562, -0.24963379, 0.41870117, 0.3803711, 0.16333008, -0.120910645);
					part0_3 = mac2(part0_3, w[0], w[2], x1_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_0);
					w = real4x4(0.0836792, -0.038848877, 0.23596191, -0.23168945, 0.20605469, 0.07611084, 0.20361328, -0.41918945, -0.08795166, 0.12365723, -0.23474121, -0.011131287, -0.10028076, 0.1763916, -0.107299805, 0.0076789856);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(0.72265625, -0.1574707, -0.014587402, 0.0847168, 0.8544922, -0.11846924, -0.0050315857, -0.10748291, 0.035858154, -0.015960693, -0.36645508, -0.09313965, 0.028121948, 0.0057296753, 0.3713379, 0.08093262);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					w = real4x4(0.16308594, 0.0055007935, -0.16247559, 0.12249756, -0.23132324, -0.021469116, -0.12976074, 0.18591309, -0.089416504, -0.1430664, 0.14074707, -0.04437256, 0.10760498, 0.11755371, 0.22705078, -0.079956055);
					part0_2 = mac2(part0_2, w[0], w[2], x2_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_0);
					w = real4x4(0.17077637, -0.13269043, 0.034240723, 0.37329102, -0.07128906, -0.037902832, -0.14440918, 0.10510254, -0.09527588, -0.19726562, 0.15881348, 0.005542755, 0.08050537, 0.13354492, 0.15222168, 0.03253174);
					part0_3 = mac2(part0_3, w[0], w[2], x2_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(-0.035461426, -0.14794922, -0.02696228, 0.23840332, -0.054595947, 0.17016602, 0.0018825531, 0.20288086, -0.088012695, 0.10284424, 0.10406494, 0.032409668, 0.19116211, -0.076416016, 0.11138916, -0.020141602);
					part0_0 = mac2(part0_0, w[0], w[2], x0_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_1);
					w = real4x4(-0.058624268, -0.09820557, 0.21118164, -0.15148926, -0.07647705, -0.093322754, -0.1743164, 0.12512207, -0.050933838, -0.24060059, -0.0947876, 0.02734375, -0.009033203, -0.2097168, 0.06365967, -0.012748718);
					part0_1 = mac2(part0_1, w[0], w[2], x0_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_1);
					w = real4x4(0.0670166, -0.093566895, 0.08959961, -0.30615234, -0.072631836, 0.068359375, 0.08459473, -0.22436523, -0.06298828, -0.023956299, -0.15893555, -0.0836792, 0.05429077, 0.056396484, -0.17163086, -0.056396484);
					part0_2 = mac2(part0_2, w[0], w[2], x0_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_1);
					w = real4x4(-0.08099365, -0.19885254, 0.04837036, -0.06359863, 0.05255127, -0.11413574, 0.02053833, 0.06378174, 0.20349121, 0.15258789, 0.016921997, 0.0064201355, 0.120666504, 0.020690918, -0.0758667, 0.029251099);
					part0_3 = mac2(part0_3, w[0], w[2], x0_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_1);
					w = real4x4(-0.19958496, -0.14477539, 0.029571533, 0.28198242, -0.030197144, 0.18737793, 0.2836914, 0.33569336, 0.005443573, 0.051818848, 0.19909668, -0.12561035, 0.021820068, -0.58447266, 0.12194824, -0.0927124);
					part0_0 = mac2(part0_0, w[0], w[2], x1_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_1);
					w = real4x4(-0.01828003, -0.078308105, -0.3449707, 0.7036133, 0.011802673, 0.008613586, 0.30786133, -0.8222656, 0.69873047, -0.8955078, 0.07501221, 0.100097656, 0.66845703, -0.6586914, -0.062438965, -0.13989258);
					part0_1 = mac2(part0_1, w[0], w[2], x1_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_1);
					w = real4x4(-0.109436035, 0.046905518, -0.0003633499, -0.11230469, 0.11584473, -0.008979797, -0.012489319, -0.06738281, 0.13415527, 0.17053223, -0.16027832, -0.1463623, -0.12768555, -0.18518066, -0.13452148, -0.07800293);
					part0_2 = mac2(part0_2, w[0], w[2], x1_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_1);
					w = real4x4(-0.07019043, -0.24865723, 0.37109375, -0.16638184, 0.27246094, -0.1227417, 0.28295898, 0.044555664, -0.0057907104, 0.7128906, -0.05154419, -0.074157715, 0.006679535, 0.052734375, -0.12207031, -0.13415527);
					part0_3 = mac2(part0_3, w[0], w[2], x1_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_1);
					w = real4x4(-0.024108887, -0.048858643, 0.3137207, 0.19909668, 0.0061035156, 0.10333252, 0.1977539, 0.1274414, -0.27612305, 0.24609375, 0.034820557, -0.15625, -0.118774414, -0.019821167, 0.064208984, -0.1373291);
					part0_0 = mac2(part0_0, w[0], w[2], x2_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_1);
					w = real4x4(-0.026519775, -0.25073242, 0.17004395, -0.08862305, -0.060058594, -0.21728516, -0.12420654, 0.0067367554, -0.109191895, -0.71191406, 0.07836914, -0.057922363, -0.14294434, -0.7895508, -0.057250977, 0.029403687);
					part0_1 = mac2(part0_1, w[0], w[2], x2_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_1);
					w = real4x4(-0.040863037, -0.040008545, -0.17028809, -0.26782227, 0.040039062, 0.03125, -0.109680176, -0.27905273, -0.28833008, -0.12237549, -0.030044556, -0.020584106, 0.31933594, 0.066101074, -0.06567383, -0.017944336);
					part0_2 = mac2(part0_2, w[0], w[2], x2_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_1);
					w = real4x4(-0.008300781, -0.16320801, 0.026626587, 0.051605225, 0.031341553, -0.050109863, -0.12097168, 0.17480469, -0.1270752, 0.060424805, -0.014732361, 0.041015625, 0.2626953, 0.1665039, -0.016647339, -0.10046387);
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
					int top = corner + 73;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 4);
					uvec4 in2 = cell(top + 8);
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
					w = real4x4(0.01763916, -0.21594238, 0.32885742, -0.00299263, -0.117370605, 0.048187256, 0.23474121, -0.006504059, -0.25439453, 0.20776367, 0.5024414, -0.07366943, -0.38330078, 0.021347046, 0.2232666, -0.072631836);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(0.032989502, -0.018493652, -0.06500244, -0.05114746, -0.054016113, -0.03543091, 0.05593872, 0.066833496, -0.04284668, 0.04437256, -0.4020996, 0.23962402, -0.043701172, 0.03250122, 0.28320312, -0.25317383);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(0.20141602, -0.06518555, -0.4116211, -0.041412354, -0.06335449, 0.018356323, -0.3996582, -0.033935547, 0.17822266, 0.12109375, -0.01309967, 0.07434082, -0.19372559, -0.091674805, -0.08312988, 0.13452148);
					part0_2 = mac2(part0_2, w[0], w[2], x0_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_0);
					w = real4x4(-0.083862305, -0.11584473, -0.029266357, -0.06604004, -0.20861816, -0.24902344, -0.22595215, -0.0362854, -0.36621094, 0.115356445, -0.16503906, 0.0042419434, 0.23608398, 0.20043945, -0.5073242, -0.06549072);
					part0_3 = mac2(part0_3, w[0], w[2], x0_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_0);
					w = real4x4(0.734375, -0.22595215, 1.4931641, -0.17834473, 0.6875, -0.10284424, 0.9941406, -0.48046875, -0.9555664, 1.2285156, -0.11791992, 0.11218262, -0.46362305, 0.4584961, -0.39575195, 0.28857422);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(0.22924805, -0.25073242, -0.09185791, 0.08203125, 0.5151367, -0.19946289, 0.0993042, -0.15979004, -0.3371582, -0.08898926, 2.5566406, 0.06994629, -0.3515625, -0.03378296, -2.3535156, -0.13391113);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(0.039733887, -0.2722168, -1.1689453, 0.09661865, -0.11657715, 0.21911621, -1.0419922, 0.10473633, 0.049102783, -0.17553711, 1.0390625, 0.08905029, -0.04562378, 0.2043457, 1.0546875, 0.12536621);
					part0_2 = mac2(part0_2, w[0], w[2], x1_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_0);
					w = real4x4(0.4970703, 0.10467529, -0.08544922, 0.35351562, -0.7338867, -0.2536621, -1.0654297, 0.033996582, -0.3815918, -0.27441406, -0.2553711, -0.34692383, 1.1591797, 1.1699219, -0.05053711, -0.17895508);
					part0_3 = mac2(part0_3, w[0], w[2], x1_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_0);
					w = real4x4(0.29516602, -0.079956055, 0.58984375, -0.34204102, 0.52441406, -0.113342285, 0.32104492, -0.6699219, -0.32055664, 0.36816406, -0.33789062, 0.15563965, -0.26391602, 0.2475586, -0.14587402, 0.28051758);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(1.4833984, -0.09906006, 0.24157715, 0.1508789, 1.4599609, -0.12194824, -0.1998291, -0.20056152, -0.1381836, 0.21081543, -0.9824219, -0.06896973, -0.1451416, 0.24267578, 0.9345703, 0.08654785);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					w = real4x4(0.55078125, -0.004787445, -0.01234436, 0.25512695, -0.59228516, -0.02468872, 0.035247803, 0.2788086, -0.27539062, -0.22363281, 0.5004883, -0.037017822, 0.28027344, 0.2109375, 0.30688477, -0.07873535);
					part0_2 = mac2(part0_2, w[0], w[2], x2_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_0);
					w = real4x4(0.56591797, 0.11126709, -0.12390137, 0.59814453, -0.23339844, -0.097473145, -0.51171875, 0.18200684, -0.25268555, -0.22399902, -0.13098145, -0.16271973, 0.33154297, 0.32592773, 0.05053711, -0.016433716);
					part0_3 = mac2(part0_3, w[0], w[2], x2_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(0.0064086914, -0.20275879, 0.15100098, -1.0947266, -0.19946289, 0.49975586, 0.26000977, -0.359375, -0.42773438, -0.42944336, 0.117614746, -0.18798828, 0.2590332, -0.828125, 0.04296875, -0.07946777);
					part0_0 = mac2(part0_0, w[0], w[2], x0_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_1);
					w = real4x4(0.11431885, 0.14257812, -0.049713135, -0.32373047, 0.15063477, 0.13427734, 0.050201416, 0.48901367, 0.045440674, 0.5649414, 0.12335205, -0.034606934, 0.08111572, 0.4230957, -0.12805176, 0.030197144);
					part0_1 = mac2(part0_1, w[0], w[2], x0_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_1);
					w = real4x4(0.18774414, -0.12310791, 0.015205383, 1.8007812, -0.20410156, 0.1484375, 0.0848999, 1.6494141, 0.13452148, 0.7495117, -0.2244873, -0.20568848, -0.14428711, -0.71777344, -0.19177246, -0.18310547);
					part0_2 = mac2(part0_2, w[0], w[2], x0_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_1);
					w = real4x4(-0.14794922, -0.65722656, 0.20336914, -0.49609375, 0.013923645, -0.16516113, 0.10882568, -1.046875, 0.25561523, 0.96777344, -0.07879639, -0.07006836, 0.48583984, -0.34350586, -0.17077637, -0.1227417);
					part0_3 = mac2(part0_3, w[0], w[2], x0_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_1);
					w = real4x4(-0.37231445, 0.2709961, 0.6870117, -1.1279297, -0.33520508, 0.54003906, 0.5488281, -0.2854004, -1.7646484, -0.35888672, 0.2861328, -1.2929688, 1.0449219, -1.3652344, 0.09942627, -0.9213867);
					part0_0 = mac2(part0_0, w[0], w[2], x1_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_1);
					w = real4x4(1.3847656, 0.22509766, 1.1728516, 2.0429688, 1.3554688, 0.15698242, -0.765625, -1.7851562, 0.390625, 0.31201172, -0.14916992, -0.05203247, 0.6088867, 0.43969727, 0.19396973, 0.049041748);
					part0_1 = mac2(part0_1, w[0], w[2], x1_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_1);
					w = real4x4(-0.10992432, -0.0052452087, -0.07598877, 1.9306641, 0.1607666, 0.009819031, 0.15405273, 2.0175781, -1.390625, 2.0585938, 0.08770752, 0.20666504, 1.4638672, -1.9921875, 0.08178711, 0.18786621);
					part0_2 = mac2(part0_2, w[0], w[2], x1_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_1);
					w = real4x4(-0.32885742, -0.63623047, 0.40820312, -0.87353516, 0.4482422, 0.26538086, -0.120666504, -1.3769531, 1.0117188, 1.4140625, -0.1706543, -0.1274414, 2.109375, -0.27490234, -0.37719727, -0.90234375);
					part0_3 = mac2(part0_3, w[0], w[2], x1_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_1);
					w = real4x4(-0.0970459, 0.13720703, 0.18847656, -0.106933594, -0.18554688, 0.22644043, 0.46826172, 0.09667969, -0.2401123, 0.35009766, 0.27856445, -0.44335938, 0.55371094, -0.14526367, 0.0023708344, -0.52685547);
					part0_0 = mac2(part0_0, w[0], w[2], x2_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_1);
					w = real4x4(0.14990234, -0.081726074, 0.09887695, -0.37402344, 0.17980957, -0.08099365, -0.052581787, 0.26367188, 0.30444336, -0.32299805, 0.072021484, 0.10266113, 0.3894043, -0.35864258, -0.044281006, -0.11584473);
					part0_1 = mac2(part0_1, w[0], w[2], x2_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_1);
					w = real4x4(-0.12524414, -0.19250488, 0.03338623, 0.7211914, 0.15393066, 0.14953613, 0.08807373, 0.7705078, -0.016174316, -0.23498535, 0.08465576, 0.087402344, -0.022705078, 0.25268555, 0.111816406, 0.08062744);
					part0_2 = mac2(part0_2, w[0], w[2], x2_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_1);
					w = real4x4(-0.1887207, -0.25268555, 0.4897461, -0.22888184, 0.08856201, 0.09466553, 0.33984375, -0.17163086, 0.49389648, 0.25170898, -0.24731445, 0.25952148, 0.33642578, 0.3815918, -0.3696289, -0.08093262);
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
					int top = corner + 146;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 4);
					uvec4 in2 = cell(top + 8);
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
					w = real4x4(-0.22302246, -0.11260986, 0.13415527, -0.019485474, -0.39331055, 0.11254883, 0.13830566, -0.015853882, -0.13830566, 0.05041504, -0.18457031, -0.009712219, -0.007888794, -0.08648682, -0.32836914, -0.019317627);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(-0.73876953, -0.07543945, -0.04611206, 0.034240723, -0.8388672, -0.0637207, 0.06726074, -0.040039062, -0.0014295578, 0.14001465, 0.21105957, -0.01474762, 0.014724731, 0.10437012, -0.33984375, 0.016845703);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(-0.10626221, -0.049072266, -0.0869751, 0.05609131, 0.03665161, 0.026748657, -0.06390381, 0.028778076, 0.013435364, 0.04257202, -0.8378906, 0.008140564, -0.034820557, -0.015289307, -0.79541016, 0.06341553);
					part0_2 = mac2(part0_2, w[0], w[2], x0_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_0);
					w = real4x4(-0.48461914, -0.15319824, 0.062286377, 0.019012451, 0.1595459, -0.10546875, -0.0546875, 0.006465912, -0.018341064, 0.13537598, -0.105163574, 0.0019464493, 0.1697998, 0.062561035, 0.3005371, -0.019378662);
					part0_3 = mac2(part0_3, w[0], w[2], x0_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_0);
					w = real4x4(-0.47802734, -0.12646484, 0.23596191, -0.06378174, -0.39013672, 0.08532715, 0.25219727, -0.15124512, -0.3317871, 0.23205566, -0.5107422, -0.107421875, -0.017578125, 0.0018501282, -0.5805664, -0.041168213);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(-0.5859375, -0.06036377, 0.19140625, -0.13232422, -0.37036133, -0.024307251, -0.1463623, 0.16455078, -0.093444824, 0.010864258, 1.5654297, 0.047332764, -0.10736084, -0.037017822, -1.4892578, -0.05319214);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(-0.028030396, -0.042266846, -0.20739746, 0.19592285, 0.02998352, 0.05230713, -0.16638184, 0.14819336, -0.23876953, 0.046203613, -0.4716797, 0.020874023, 0.26416016, -0.06994629, -0.25830078, 0.027114868);
					part0_2 = mac2(part0_2, w[0], w[2], x1_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_0);
					w = real4x4(-0.32910156, -0.07373047, 0.0793457, 0.1763916, 0.4970703, -0.07287598, -0.09509277, 0.054351807, -0.016143799, 0.009529114, -0.17114258, -0.061035156, 0.45166016, 0.1472168, 0.26049805, -0.107788086);
					part0_3 = mac2(part0_3, w[0], w[2], x1_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_0);
					w = real4x4(-0.18884277, -0.019088745, -0.01776123, 0.06591797, -0.20422363, 0.01007843, 0.033599854, -0.026763916, -0.036987305, 0.12286377, -0.101623535, -0.06311035, 0.032165527, -0.022903442, 0.066589355, -0.039398193);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(0.3557129, 0.027175903, 0.04031372, 0.034118652, 0.49291992, 0.054870605, -0.008338928, -0.03982544, 0.020126343, 0.05770874, -0.38427734, 0.027435303, 0.0284729, 0.04324341, 0.46728516, -0.035858154);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					w = real4x4(0.0073242188, -0.04751587, 0.04953003, -0.0057754517, -0.002325058, 0.04244995, 0.10681152, -0.060760498, -0.02645874, -0.04095459, -0.18884277, 0.0491333, 0.013839722, 0.031829834, -0.14318848, 0.021881104);
					part0_2 = mac2(part0_2, w[0], w[2], x2_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_0);
					w = real4x4(-0.16796875, -0.012756348, 0.04663086, 0.16381836, 0.27539062, 0.0037403107, 0.044891357, 0.12902832, 0.010940552, 0.0061149597, 0.2088623, -0.046966553, 0.06390381, 0.14013672, 0.11212158, -0.060760498);
					part0_3 = mac2(part0_3, w[0], w[2], x2_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(0.039398193, -0.049987793, 0.18188477, 0.3737793, -0.24475098, 0.17175293, 0.22436523, 0.28564453, -0.17834473, -0.16821289, 0.078063965, -0.1472168, 0.50146484, -0.07745361, 0.059417725, -0.21508789);
					part0_0 = mac2(part0_0, w[0], w[2], x0_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_1);
					w = real4x4(-0.09802246, -0.13574219, 0.09680176, 0.05770874, -0.11968994, -0.12719727, -0.1463623, 0.030395508, -0.18566895, -0.05368042, 0.18408203, -0.039489746, -0.19726562, -0.08654785, -0.2006836, 0.008270264);
					part0_1 = mac2(part0_1, w[0], w[2], x0_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_1);
					w = real4x4(0.113098145, 0.13269043, -0.27124023, -0.40039062, -0.12890625, -0.11529541, -0.23400879, -0.37548828, 0.10308838, -0.027252197, -0.2006836, -0.09295654, -0.1418457, 0.113464355, -0.21789551, -0.06744385);
					part0_2 = mac2(part0_2, w[0], w[2], x0_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_1);
					w = real4x4(-0.2397461, -0.23010254, 0.10675049, 0.07659912, -0.13269043, -0.03591919, -0.044799805, 0.28710938, 0.50341797, 0.014328003, 0.00566864, 0.123413086, 0.32543945, -0.17553711, -0.04598999, -0.036010742);
					part0_3 = mac2(part0_3, w[0], w[2], x0_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_1);
					w = real4x4(-0.17114258, -0.014434814, -0.03918457, -0.05230713, -0.47509766, 0.21508789, 0.46118164, 0.0011520386, -0.1850586, -0.31811523, 0.20263672, -0.4519043, 0.35131836, 0.29760742, -0.023864746, -0.5800781);
					part0_0 = mac2(part0_0, w[0], w[2], x1_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_1);
					w = real4x4(0.10058594, -0.08984375, -0.025161743, 0.83740234, 0.13378906, -0.07635498, 0.05670166, -0.9848633, 0.20703125, 0.012008667, 0.00762558, 0.15576172, 0.26635742, 0.14831543, 0.06427002, -0.1574707);
					part0_1 = mac2(part0_1, w[0], w[2], x1_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_1);
					w = real4x4(-0.19335938, -0.05557251, -0.59814453, -0.09851074, 0.22106934, 0.06652832, -0.5620117, -0.05029297, -0.16516113, 0.1439209, -0.096069336, -0.08691406, 0.18041992, -0.17150879, -0.0625, -0.08343506);
					part0_2 = mac2(part0_2, w[0], w[2], x1_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_1);
					w = real4x4(-0.45776367, -0.21105957, 0.73046875, 0.066589355, 0.12005615, -0.008964539, 0.59521484, -0.023895264, 0.31591797, -0.45263672, -0.19812012, 0.2800293, 0.30395508, -0.32641602, -0.265625, -0.1138916);
					part0_3 = mac2(part0_3, w[0], w[2], x1_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_1);
					w = real4x4(0.032470703, -0.08074951, -0.18457031, -0.054260254, -0.13024902, 0.08538818, -0.07019043, -0.07537842, -0.076416016, -0.08123779, 0.025985718, -0.14038086, 0.0076942444, 0.20178223, -0.14428711, -0.20898438);
					part0_0 = mac2(part0_0, w[0], w[2], x2_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_1);
					w = real4x4(-0.0848999, -0.08441162, -0.11694336, -0.02519226, -0.06726074, -0.002166748, 0.0892334, 0.005455017, -0.11364746, -0.24841309, 0.015281677, 0.09539795, -0.1763916, -0.29956055, -0.012039185, -0.12536621);
					part0_1 = mac2(part0_1, w[0], w[2], x2_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_1);
					w = real4x4(-0.058898926, -0.12585449, -0.33251953, 0.087524414, 0.047790527, 0.09680176, -0.36547852, 0.11279297, -0.10870361, -0.15332031, 0.13647461, -0.023880005, 0.13806152, 0.17028809, 0.17749023, -0.008987427);
					part0_2 = mac2(part0_2, w[0], w[2], x2_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_1);
					w = real4x4(-0.12402344, -0.13464355, 0.06817627, 0.017868042, -0.07879639, -0.06652832, 0.14257812, -0.07519531, 0.022918701, -0.20458984, -0.2322998, 0.10772705, 0.11022949, -0.07159424, -0.1965332, -0.040771484);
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
					// Column 0 of the kernel, over input channels 8 to 15.
					int top = corner + 1;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 4);
					uvec4 in2 = cell(top + 8);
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
					w = real4x4(0.14648438, 0.38134766, -0.058135986, -0.19763184, 0.12854004, -0.059020996, 0.00043416023, -0.12756348, 0.18322754, -0.01625061, -0.1541748, 0.29467773, -0.080566406, 0.11602783, -0.15319824, -0.018585205);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(0.33618164, 0.1928711, -0.083740234, 0.014328003, 0.30444336, 0.19848633, 0.08093262, -0.014549255, 0.05770874, 0.0051651, -0.034851074, -0.16296387, 0.057678223, 0.029876709, 0.030075073, 0.23925781);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(0.018798828, 0.04736328, -0.12042236, 0.25830078, -0.020095825, -0.043029785, -0.17053223, 0.23144531, 0.023635864, 0.0635376, 0.22497559, 0.18920898, -0.03427124, -0.03201294, 0.22668457, 0.33447266);
					part0_2 = mac2(part0_2, w[0], w[2], x0_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_0);
					w = real4x4(0.15563965, 0.22631836, -0.019638062, 0.034484863, -0.119262695, 0.40795898, 0.010986328, -0.10046387, -0.080078125, -0.1352539, -0.091918945, 0.20483398, -0.23608398, -0.013076782, 0.02319336, 0.28344727);
					part0_3 = mac2(part0_3, w[0], w[2], x0_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_0);
					w = real4x4(0.15063477, 0.27026367, -0.26220703, -0.27001953, 0.012283325, -0.20117188, -0.2932129, -0.21411133, 0.14733887, 0.057525635, -0.20690918, 0.41137695, 0.038146973, -0.032287598, -0.103149414, 0.15637207);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(0.31445312, 0.48217773, -0.008880615, -0.030578613, 0.36450195, 0.5361328, 0.0032634735, 0.041778564, -0.14233398, 0.11175537, -0.012634277, 0.19665527, -0.14013672, 0.085876465, 0.0579834, -0.28198242);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(-0.07849121, -0.117248535, 0.22717285, 0.44555664, 0.1439209, 0.15661621, 0.25878906, 0.42895508, 0.051116943, 0.03050232, 0.13305664, 0.027069092, -0.054992676, -0.02468872, 0.17077637, 0.115478516);
					part0_2 = mac2(part0_2, w[0], w[2], x1_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_0);
					w = real4x4(0.030532837, 0.36206055, -0.15637207, 0.002298355, -0.17382812, 0.31591797, 0.08178711, -0.18981934, -0.010375977, 0.07470703, 0.049682617, 0.09637451, -0.1665039, 0.026641846, 0.14294434, 0.3425293);
					part0_3 = mac2(part0_3, w[0], w[2], x1_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_0);
					w = real4x4(-0.031051636, 0.17077637, -0.17810059, 0.03010559, 0.1038208, -0.15551758, -0.17858887, -0.042816162, 0.05557251, 0.018615723, -0.24230957, 0.49194336, 0.058135986, -0.08874512, -0.24169922, 0.2770996);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(0.3071289, -0.0146102905, -0.008346558, -0.03479004, 0.31958008, -0.15270996, -0.0030841827, 0.048950195, 0.09265137, 0.09753418, 0.056427002, -0.09484863, 0.09173584, 0.08898926, -0.053222656, 0.16796875);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					w = real4x4(-0.1307373, 0.12194824, 0.2467041, 0.07745361, 0.16088867, -0.1463623, 0.24401855, 0.082214355, 0.0076446533, 0.10095215, 0.3330078, 0.06939697, -0.019454956, -0.09295654, 0.32983398, -0.115356445);
					part0_2 = mac2(part0_2, w[0], w[2], x2_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_0);
					w = real4x4(0.075927734, 0.1149292, -0.09320068, 0.047180176, 0.069885254, 0.11816406, 0.07501221, 0.047546387, 0.03100586, 0.13378906, -0.120788574, 0.23461914, -0.055389404, 0.019058228, 0.06384277, 0.4729004);
					part0_3 = mac2(part0_3, w[0], w[2], x2_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(0.109069824, 0.0049705505, 0.018966675, -0.060699463, -0.010215759, -0.03845215, -0.053344727, -0.10101318, -0.14331055, 0.1361084, 0.016418457, 0.060943604, -0.024887085, 0.05368042, 0.10986328, 0.080200195);
					part0_0 = mac2(part0_0, w[0], w[2], x0_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_1);
					w = real4x4(-0.05871582, 0.06994629, 0.05609131, 0.069885254, -0.1361084, 0.028900146, -0.040100098, -0.0791626, -0.044708252, -0.038848877, -0.18798828, -0.040374756, -0.056915283, -0.001294136, 0.15905762, 0.022598267);
					part0_1 = mac2(part0_1, w[0], w[2], x0_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_1);
					w = real4x4(0.105529785, -0.05014038, 0.037506104, -0.07775879, -0.13928223, 0.051818848, 0.06304932, -0.039733887, -0.111083984, 0.09075928, -0.12536621, -0.0552063, 0.09820557, -0.08343506, -0.16247559, -0.071777344);
					part0_2 = mac2(part0_2, w[0], w[2], x0_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_1);
					w = real4x4(0.002336502, 0.07122803, -0.06585693, 0.04937744, -0.11035156, 0.00504303, -0.07702637, 0.01096344, -0.009811401, -0.0028419495, 0.07183838, -0.037200928, 0.17578125, 0.12976074, 0.03262329, 0.031799316);
					part0_3 = mac2(part0_3, w[0], w[2], x0_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_1);
					w = real4x4(0.13208008, -0.059417725, 0.014083862, -0.16125488, -0.10321045, -0.008796692, 0.049926758, -0.24707031, -0.10241699, 0.023452759, 0.05697632, 0.26342773, 0.010559082, 0.1138916, 0.11138916, 0.19689941);
					part0_0 = mac2(part0_0, w[0], w[2], x1_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_1);
					w = real4x4(-0.32421875, 0.06933594, 0.0051078796, -0.1418457, -0.35986328, 0.08331299, 0.011871338, 0.16784668, -0.042663574, -0.35913086, -0.11578369, 0.09643555, -0.08642578, -0.36914062, 0.06677246, -0.10845947);
					part0_1 = mac2(part0_1, w[0], w[2], x1_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_1);
					w = real4x4(0.14379883, -0.11090088, 0.33789062, -0.23095703, -0.16442871, 0.10650635, 0.3059082, -0.27783203, -0.0041007996, 0.10369873, -0.16430664, -0.21105957, -0.022323608, -0.105895996, -0.22216797, -0.2142334);
					part0_2 = mac2(part0_2, w[0], w[2], x1_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_1);
					w = real4x4(-0.08734131, 0.045288086, -0.011421204, 0.15405273, -0.19970703, -0.047729492, -0.0357666, 0.018981934, 0.030899048, -0.11016846, 0.05532837, -0.056915283, 0.13891602, 0.0284729, -0.010559082, 0.14233398);
					part0_3 = mac2(part0_3, w[0], w[2], x1_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_1);
					w = real4x4(0.1237793, -0.059509277, 0.11798096, -0.18103027, -0.03262329, -0.015487671, 0.08654785, -0.22583008, -0.014083862, 0.011077881, 0.023986816, 0.1508789, 0.07537842, 0.032836914, 0.032928467, 0.14099121);
					part0_0 = mac2(part0_0, w[0], w[2], x2_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_1);
					w = real4x4(-0.09851074, -0.0055236816, -0.03274536, -0.008110046, -0.10601807, -0.026290894, 0.018722534, 0.0064201355, -0.022705078, 0.06555176, -0.1048584, 0.026809692, 0.01108551, 0.075927734, 0.05090332, -0.024841309);
					part0_1 = mac2(part0_1, w[0], w[2], x2_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_1);
					w = real4x4(0.14379883, 0.0030727386, 0.11602783, 0.049224854, -0.1430664, 0.006099701, 0.12573242, 0.037597656, 0.093566895, 0.037628174, -0.082214355, -0.12597656, -0.11462402, -0.019042969, -0.04977417, -0.11376953);
					part0_2 = mac2(part0_2, w[0], w[2], x2_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_1);
					w = real4x4(-0.03353882, 0.03744507, 0.04107666, 0.062438965, -0.18469238, -0.050598145, -0.05709839, -0.10687256, 0.112976074, -0.015426636, 0.053649902, -0.04916382, 0.022842407, 0.0032596588, 0.084350586, 0.0574646);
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
					// Column 1 of the kernel, over input channels 8 to 15.
					int top = corner + 74;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 4);
					uvec4 in2 = cell(top + 8);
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
					w = real4x4(-0.48364258, 0.30786133, -0.025146484, -0.19787598, 0.8310547, 0.02407837, -0.12084961, -0.13684082, -0.015655518, 0.11657715, -0.08544922, 0.12005615, -0.17346191, 0.046173096, 0.42138672, 0.006542206);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(0.44433594, 0.20690918, -0.041656494, -0.41674805, 0.4440918, 0.12042236, 0.03842163, 0.4621582, -0.0949707, 0.088256836, -0.17944336, -0.45263672, -0.09088135, 0.04724121, 0.19140625, 0.5263672);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(-0.17919922, 0.0345459, -0.043060303, 0.37573242, 0.1640625, 0.037719727, -0.062164307, 0.3310547, -0.12451172, 0.24291992, 0.28955078, 0.24475098, 0.14770508, -0.23486328, 0.3190918, 0.24365234);
					part0_2 = mac2(part0_2, w[0], w[2], x0_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_0);
					w = real4x4(0.75683594, 0.21118164, -0.12585449, 0.031234741, 0.79052734, 0.24133301, -0.10131836, -0.092285156, -0.17053223, -0.05380249, 0.60839844, 0.040893555, -0.0056381226, 0.11004639, 0.58691406, 0.16870117);
					part0_3 = mac2(part0_3, w[0], w[2], x0_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_0);
					w = real4x4(-0.4416504, 0.3959961, -0.5332031, -0.38134766, 0.7949219, -0.060150146, -0.8066406, -0.60009766, -0.16516113, 0.30371094, 0.29541016, 0.30786133, 0.04397583, 0.52441406, 1.0576172, 0.08929443);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(-0.0056495667, 0.89941406, 0.96240234, 0.55810547, 0.19714355, 0.84277344, -0.8120117, -0.5966797, 0.055633545, 1.5673828, 2.0917969, 0.50146484, 0.13928223, 1.5810547, -1.8896484, -0.60546875);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(0.122680664, -0.019439697, 1.1416016, 1.3769531, -0.051086426, 0.09680176, 1.0703125, 1.4697266, -0.5307617, -0.43969727, -0.19567871, 0.26464844, 0.55029297, 0.43554688, 0.0010795593, 0.24255371);
					part0_2 = mac2(part0_2, w[0], w[2], x1_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_0);
					w = real4x4(0.7241211, 0.20361328, -0.5961914, 0.4038086, 0.7558594, 0.2746582, -0.054382324, 0.04888916, -0.03643799, -0.6225586, 1.1542969, 0.19555664, 0.20715332, 0.3466797, 0.6958008, 0.04171753);
					part0_3 = mac2(part0_3, w[0], w[2], x1_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_0);
					w = real4x4(0.059173584, 0.09466553, -0.18261719, 0.17663574, 0.05834961, -0.07434082, -0.090148926, 0.27270508, 0.20458984, 0.020401001, 0.066223145, 0.25268555, 0.047973633, 0.093444824, 0.36254883, 0.008361816);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(0.6357422, -0.24975586, -0.23242188, 0.01739502, 0.6323242, -0.28295898, 0.20947266, -0.04714966, 0.3647461, 0.08746338, -0.375, -0.16577148, 0.35742188, 0.10369873, 0.39868164, 0.2055664);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					w = real4x4(0.06524658, 0.103759766, 0.39624023, -0.013244629, -0.08746338, -0.15649414, 0.34033203, 0.0446167, 0.17858887, 0.042816162, -0.006931305, 0.14160156, -0.18762207, -0.006126404, -0.0023479462, 0.19177246);
					part0_2 = mac2(part0_2, w[0], w[2], x2_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_0);
					w = real4x4(0.020187378, 0.057525635, -0.00674057, -0.19213867, -0.074523926, 0.16833496, 0.12322998, -0.0017900467, 0.030960083, -0.113464355, 0.42578125, 0.19616699, -0.2199707, 0.051879883, 0.31469727, 0.38500977);
					part0_3 = mac2(part0_3, w[0], w[2], x2_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(-0.058807373, -0.41235352, 0.2454834, -0.09814453, -0.11975098, -0.47631836, 0.14465332, -0.4543457, -0.57470703, 0.78125, 0.23840332, 0.4248047, -0.1685791, 0.5, 0.13562012, 0.6015625);
					part0_0 = mac2(part0_0, w[0], w[2], x0_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_1);
					w = real4x4(-0.17956543, 0.070373535, -0.22851562, -0.0054855347, -0.19030762, 0.050811768, 0.23132324, 0.0025253296, -0.06100464, -0.046325684, -0.14782715, -0.020431519, -0.117126465, -0.04751587, 0.13269043, -0.008056641);
					part0_1 = mac2(part0_1, w[0], w[2], x0_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_1);
					w = real4x4(0.14624023, -0.2265625, 0.17456055, 0.107177734, -0.17822266, 0.20593262, 0.18725586, 0.06878662, -0.03982544, 0.04788208, -0.17712402, -0.5649414, 0.012680054, -0.0513916, -0.18164062, -0.640625);
					part0_2 = mac2(part0_2, w[0], w[2], x0_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_1);
					w = real4x4(-0.10998535, 0.54052734, -0.07421875, 0.55078125, 0.11004639, -0.3515625, -0.2536621, 0.28759766, -0.10614014, -0.48046875, -0.07409668, -0.3918457, 0.6855469, 0.69140625, -0.25561523, 0.0029830933);
					part0_3 = mac2(part0_3, w[0], w[2], x0_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_1);
					w = real4x4(-0.48632812, -0.23718262, 1.0615234, -0.6298828, 0.62353516, -0.24938965, 0.95214844, -1.7529297, -0.45629883, 0.91748047, 0.69628906, 0.56640625, -0.6098633, 0.68896484, 0.39135742, 0.79052734);
					part0_0 = mac2(part0_0, w[0], w[2], x1_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_1);
					w = real4x4(-0.50146484, 0.4248047, 0.10845947, -0.10253906, -0.49072266, 0.45117188, -0.08856201, 0.1529541, -0.19311523, 0.08691406, 0.063964844, 0.23046875, -0.24511719, 0.036010742, -0.09442139, -0.27270508);
					part0_1 = mac2(part0_1, w[0], w[2], x1_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_1);
					w = real4x4(0.089782715, -0.060180664, 0.50927734, 0.24731445, -0.10473633, 0.11328125, 0.5029297, 0.2854004, -0.054840088, 0.18908691, -0.39868164, -0.21020508, 0.008514404, -0.15991211, -0.31567383, -0.1694336);
					part0_2 = mac2(part0_2, w[0], w[2], x1_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_1);
					w = real4x4(0.67089844, 0.3642578, 0.38452148, 1.7744141, 0.77246094, -0.1763916, -0.4423828, 0.7607422, -0.5546875, -0.6640625, -0.21557617, -0.5908203, 0.4091797, 0.7832031, -0.6459961, -0.06124878);
					part0_3 = mac2(part0_3, w[0], w[2], x1_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_1);
					w = real4x4(-0.033325195, -0.06011963, 0.41845703, -0.40844727, 0.21228027, -0.071777344, 0.24023438, -0.76660156, 0.00333786, 0.24719238, -0.036865234, 0.27270508, -0.082336426, 0.01689148, 0.19995117, 0.27612305);
					part0_0 = mac2(part0_0, w[0], w[2], x2_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_1);
					w = real4x4(0.08453369, -0.063964844, -0.003921509, -0.09838867, 0.05203247, -0.10455322, 0.016921997, 0.1373291, -0.024597168, -0.086120605, -0.08135986, -0.023086548, 0.027862549, -0.09954834, 0.08929443, 0.00705719);
					part0_1 = mac2(part0_1, w[0], w[2], x2_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_1);
					w = real4x4(0.044891357, 0.071899414, 0.1607666, -0.059143066, -0.0385437, -0.04940796, 0.18933105, -0.06677246, 0.025344849, 0.07269287, -0.052520752, -0.12420654, -0.055664062, -0.09899902, -0.004383087, -0.114990234);
					part0_2 = mac2(part0_2, w[0], w[2], x2_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_1);
					w = real4x4(0.15319824, 0.10797119, -0.06945801, 0.68603516, 0.10021973, -0.056640625, -0.34155273, 0.15515137, -0.085998535, 0.012214661, 0.27905273, -0.13171387, -0.03302002, 0.19091797, 0.23364258, 0.08154297);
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
					// Column 2 of the kernel, over input channels 8 to 15.
					int top = corner + 147;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 4);
					uvec4 in2 = cell(top + 8);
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
					w = real4x4(-0.0836792, 0.4560547, 0.02973938, -0.038146973, 0.07293701, -0.28515625, 0.031188965, -0.047180176, -0.0042304993, 0.0022888184, 0.10369873, 0.39013672, -0.03201294, -0.07305908, 0.025787354, 0.32739258);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(-0.040405273, 0.26464844, -0.10424805, -0.24035645, -0.08154297, 0.19824219, 0.12902832, 0.26513672, 0.046936035, 0.04977417, -0.0009355545, -0.31689453, 0.015609741, 0.010299683, -0.004169464, 0.4104004);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(-0.020065308, -0.08105469, 0.04046631, 0.21813965, 0.03213501, 0.117370605, -0.009239197, 0.19006348, 0.04208374, 0.107910156, -0.19812012, 0.14538574, -0.055358887, -0.08660889, -0.18945312, 0.075683594);
					part0_2 = mac2(part0_2, w[0], w[2], x0_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_0);
					w = real4x4(0.070251465, 0.32421875, -0.003955841, 0.074035645, 0.13000488, 0.36767578, -0.03656006, 0.023834229, -0.04598999, 0.088256836, -0.05657959, 0.078430176, 0.030517578, -0.0030956268, -0.1381836, 0.24328613);
					part0_3 = mac2(part0_3, w[0], w[2], x0_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_0);
					w = real4x4(-0.027709961, 0.38549805, -0.005420685, 0.06707764, 0.14575195, -0.011741638, -0.05618286, 0.032928467, 0.076171875, 0.1508789, 0.1340332, 0.26782227, -0.16088867, 0.21777344, 0.05886841, 0.20507812);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(0.06762695, 0.5439453, 0.026519775, 0.28833008, 0.030654907, 0.5078125, -0.017364502, -0.24938965, 0.07989502, 0.12988281, -0.039520264, 0.21813965, 0.0670166, 0.11425781, 0.042236328, -0.31958008);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(0.11999512, 0.095458984, 0.26049805, 0.0925293, -0.093688965, 0.024673462, 0.26538086, 0.113220215, 0.05331421, -0.28588867, -0.14111328, 0.21704102, -0.069885254, 0.25830078, -0.116882324, 0.18615723);
					part0_2 = mac2(part0_2, w[0], w[2], x1_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_0);
					w = real4x4(0.13769531, 0.048950195, -0.08795166, 0.0048217773, 0.044281006, 0.43530273, -0.061798096, 0.059661865, -0.17443848, -0.26367188, 0.0098724365, 0.1796875, -0.09869385, 0.18737793, -0.08508301, 0.37817383);
					part0_3 = mac2(part0_3, w[0], w[2], x1_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_0);
					w = real4x4(-0.093322754, 0.34448242, 0.11022949, -0.05328369, 0.11242676, 0.12451172, 0.036071777, -0.08721924, 0.06878662, 0.024612427, 0.06585693, 0.23059082, -0.005012512, -0.1126709, 0.038482666, -0.04724121);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(-0.022216797, 0.14099121, -0.0569458, -0.006187439, -0.025787354, 0.15759277, 0.05807495, 0.003660202, 0.068725586, -0.07940674, 0.061645508, 0.064208984, 0.06982422, -0.058563232, -0.048736572, -0.04324341);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					w = real4x4(-0.07067871, -0.124694824, 0.1895752, -0.15686035, 0.06695557, 0.097351074, 0.16296387, -0.18029785, 0.09094238, 0.1505127, 0.043792725, 0.08935547, -0.118652344, -0.09893799, 0.05731201, 0.20922852);
					part0_2 = mac2(part0_2, w[0], w[2], x2_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_0);
					w = real4x4(0.08325195, -0.08270264, -0.11767578, 0.11114502, 0.11907959, 0.2265625, -0.15490723, 0.06347656, -0.0076026917, 0.1381836, 0.0011959076, 0.25048828, -0.10455322, 0.025466919, 0.00497818, 0.26049805);
					part0_3 = mac2(part0_3, w[0], w[2], x2_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(0.0513916, -0.024475098, 0.10095215, -0.005027771, 0.054351807, -0.18969727, 0.07470703, -0.07232666, 0.06744385, 0.19970703, -0.15661621, 0.14892578, -0.15515137, 0.03729248, -0.016555786, 0.21728516);
					part0_0 = mac2(part0_0, w[0], w[2], x0_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_1);
					w = real4x4(0.010673523, 0.003929138, -0.24157715, -0.04119873, -0.074645996, -0.030410767, 0.1998291, 0.08734131, 0.006072998, -0.031982422, -0.091674805, -0.12408447, -0.07775879, 0.0067367554, 0.08331299, 0.09454346);
					part0_1 = mac2(part0_1, w[0], w[2], x0_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_1);
					w = real4x4(-0.05596924, -0.14135742, 0.0072898865, 0.041534424, 0.07470703, 0.12866211, -0.04840088, 0.058441162, 0.18884277, 0.049804688, 0.09051514, -0.1352539, -0.21154785, -0.078125, 0.042907715, -0.16015625);
					part0_2 = mac2(part0_2, w[0], w[2], x0_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_1);
					w = real4x4(0.057739258, 0.20141602, -0.06488037, 0.038116455, 0.008491516, -0.033203125, -0.13049316, 0.05392456, -0.15234375, 0.040618896, 0.07623291, -0.12426758, -0.07867432, 0.21728516, 0.14233398, 0.017211914);
					part0_3 = mac2(part0_3, w[0], w[2], x0_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_1);
					w = real4x4(-0.24890137, -0.26245117, 0.2915039, -0.06616211, 0.18127441, -0.26953125, 0.15710449, -0.26513672, 0.04168701, 0.3203125, -0.14465332, 0.19921875, -0.27661133, 0.20605469, 0.024749756, 0.49145508);
					part0_0 = mac2(part0_0, w[0], w[2], x1_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_1);
					w = real4x4(-0.12359619, 0.06726074, -0.11883545, -0.040618896, -0.10650635, 0.046905518, 0.08746338, 0.06286621, -0.045135498, -0.011512756, 0.011146545, 0.020843506, -0.08050537, -0.018875122, -0.0035743713, 0.004135132);
					part0_1 = mac2(part0_1, w[0], w[2], x1_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_1);
					w = real4x4(-0.021362305, 0.10449219, 0.13061523, 0.11077881, -0.008377075, -0.13671875, 0.08013916, 0.13964844, 0.15039062, 0.07312012, -0.0982666, 0.07318115, -0.16662598, -0.094055176, -0.048614502, 0.1430664);
					part0_2 = mac2(part0_2, w[0], w[2], x1_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_1);
					w = real4x4(0.17687988, 0.2746582, -0.12011719, 0.18786621, 0.40307617, -0.25, -0.29711914, 0.08947754, -0.23522949, -0.16308594, 0.10131836, -0.46166992, -0.08416748, 0.3005371, 0.1348877, -0.19726562);
					part0_3 = mac2(part0_3, w[0], w[2], x1_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_1);
					w = real4x4(0.017364502, 0.0017080307, 0.15588379, -0.10992432, -0.013084412, -0.11517334, 0.010009766, -0.31103516, 0.05480957, 0.17199707, 0.051696777, 0.1541748, -0.13671875, 0.08874512, 0.16125488, 0.21923828);
					part0_0 = mac2(part0_0, w[0], w[2], x2_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_1);
					w = real4x4(-0.022964478, -0.051086426, -0.008956909, 0.0029449463, -0.053100586, -0.09057617, 0.014122009, -0.003276825, 0.02960205, -0.021820068, -0.020706177, -0.065979004, 0.029251099, -0.02973938, 0.015823364, 0.08734131);
					part0_1 = mac2(part0_1, w[0], w[2], x2_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_1);
					w = real4x4(0.0317688, 0.080200195, -0.023239136, 0.057159424, -0.0496521, -0.08111572, -0.020324707, 0.017364502, 0.056030273, -0.034576416, 0.054260254, -0.015159607, -0.044006348, 0.024139404, 0.08917236, -0.009185791);
					part0_2 = mac2(part0_2, w[0], w[2], x2_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_1);
					w = real4x4(-0.03125, 0.13830566, -0.14099121, 0.28881836, -0.030700684, -0.010566711, -0.25512695, 0.119140625, -0.11425781, -0.07092285, 0.087890625, -0.1529541, -0.09136963, 0.12359619, 0.042022705, -0.009002686);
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
			}
			sum0_0 += crossed0_0.yxwz;
			sum0_1 += crossed0_1.yxwz;
			sum0_2 += crossed0_2.yxwz;
			sum0_3 += crossed0_3.yxwz;
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			real4 constant0_0 = real4(1.8398438, -2.2851562, -1.0683594, -1.7060547);
			real4 constant0_1 = real4(-2.7851562, -2.9941406, -1.4228516, 1.0957031);
			real4 constant0_2 = real4(0.37963867, -0.44506836, -0.67529297, -1.0566406);
			real4 constant0_3 = real4(-2.3222656, -2.5253906, -1.4970703, -0.42626953);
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

	// differences: 1x1 convolution, 12 to 16 channels, in fp16
	barrier();
	// Load input into the tile.
	UNROLLED for (int n = 0; n < 1; n++) {
		int i = min(thread + n * 256, 255);
		int square = i >> 2;
		ivec2 offset = ivec2(square & 7, square >> 3) * 2 + (ivec2(i, i >> 1) & ivec2(1));
		ivec2 pixel = origin + offset;
		ivec2 nearest = clamp(pixel, ivec2(0), size - 1);
		set_cell(cell_at(offset) + 2, uvec4(source_plane(2 * 0, nearest), source_plane(2 * 0 + 1, nearest)));
		set_cell(cell_at(offset) + 3, uvec4(source_plane(2 * 1, nearest), uvec2(0u)));
	}
	{
		// A thread computes 1x1 pixels of 16 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = thread >> 4;
		int group = team >> 4;
		ivec2 offset = ivec2(thread & 15, (team & 15) * 1);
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
					int top = corner + 2;
					uvec4 in0 = cell(top);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x0_1 = widen(in0.zw);
					w = real4x4(16.0, 5.9604645e-08, 16.0, 5.9604645e-08, 5.9604645e-08, -16.0, 5.9604645e-08, -16.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					w = real4x4(16.0, 5.9604645e-08, 0.0, 0.0, 0.0, 0.0, 5.9604645e-08, -16.0, -16.0, 5.9604645e-08, 0.0, 0.0, 0.0, 0.0, 5.9604645e-08, 16.0);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					w = real4x4(16.0, 5.9604645e-08, -16.0, 5.9604645e-08, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 5.9604645e-08, -16.0, 5.9604645e-08, 16.0);
					sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
					w = real4x4(16.0, 5.9604645e-08, 16.0, 5.9604645e-08, 5.9604645e-08, -16.0, 5.9604645e-08, -16.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0);
					sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
				}
				{
					// Column 0 of the kernel, over input channels 8 to 11.
					int top = corner + 3;
					uvec4 in0 = cell(top);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					w = real4x4(5.9604645e-08, -16.0, 5.9604645e-08, -16.0, 16.0, 5.9604645e-08, 16.0, 5.9604645e-08, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(0.0, 0.0, 5.9604645e-08, -16.0, 16.0, 5.9604645e-08, 0.0, 0.0, 0.0, 0.0, 5.9604645e-08, 16.0, -16.0, 5.9604645e-08, 0.0, 0.0);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					w = real4x4(0.0, 0.0, 0.0, 0.0, 16.0, 5.9604645e-08, -16.0, 5.9604645e-08, 5.9604645e-08, -16.0, 5.9604645e-08, 16.0, 0.0, 0.0, 0.0, 0.0);
					sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
					w = real4x4(5.9604645e-08, -16.0, 5.9604645e-08, -16.0, 16.0, 5.9604645e-08, 16.0, 5.9604645e-08, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0);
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

	// layers[6]: elementwise on 16 channels
	barrier();
	for (int n = 0; n < 1; n++) {
		int i = thread + n * 256;
		if (i < 256) {
			int square = i >> 2;
			ivec2 offset = ivec2(square & 7, square >> 3) * 2 + (ivec2(i, i >> 1) & ivec2(1));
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

//!DESC small-chroma fp16: pass 4 of 4
//!HOOK CHROMA
//!BIND CHROMA
//!BIND LUMA
//!BIND up811c9dc5_pass3
//!COMPUTE 32 32 256 1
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

// A workgroup keeps 16x16 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 18x18 pixels, whose border goes stale as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared uvec4 tile[666];
// The casts cost nothing. Without them, Direct3D compiles a load for each use, which is slow.
#define cell(i) uvec4(ivec4(tile[i]))
#define cell_word(i, word) tile[i][word]
void set_cell(int i, uvec4 value) { tile[i] = value; }
int cell_at(ivec2 offset) { return (offset.x + 1) * 37 + (offset.y + 1) * 2; }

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
uvec2 read_2(int plane, ivec2 pixel, ivec2 size) {
	vec4 v = texelFetch(up811c9dc5_pass3_raw, pixel + size * ivec2(plane % 4, plane / 4), 0);
	return narrow(real4(v));
}

void hook() {
	int thread = int(gl_LocalInvocationIndex);
	ivec2 size = (imageSize(out_image) / ivec2(1, 1) + 1) / 2;
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(16, 16);

	// layers[7]: 3x3 convolution, 16 to 8 channels, in fp16
	// Load layers[6] into the tile.
	UNROLLED for (int n = 0; n < 2; n++) {
		int i = min(thread + n * 256, 323);
		int square = i >> 2;
		ivec2 offset = ivec2(remainder(square, 9), quotient(square, 9)) * 2 + (ivec2(i, i >> 1) & ivec2(1)) - 1;
		ivec2 pixel = origin + offset;
		ivec2 nearest = clamp(pixel, ivec2(0), size - 1);
		set_cell(cell_at(offset), uvec4(read_2(2 * 0, nearest, size), read_2(2 * 0 + 1, nearest, size)));
		set_cell(cell_at(offset) + 1, uvec4(read_2(2 * 1, nearest, size), read_2(2 * 1 + 1, nearest, size)));
	}
	{
		// A thread computes 1x1 pixels of 8 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = thread >> 4;
		int group = team >> 4;
		ivec2 offset = ivec2(thread & 15, (team & 15) * 1);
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
					w = real4x4(-0.017028809, 7.802248e-05, -0.0027637482, -0.00024330616, 0.0037708282, -0.00015068054, 0.0056991577, -0.00051403046, -0.025772095, -0.0001899004, -0.0032730103, -0.0002169609, 0.012031555, 0.0004246235, 0.00082302094, 0.00012731552);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(0.00028324127, -0.0030918121, -5.310774e-05, 0.007587433, 0.00035119057, -0.008216858, 0.00046873093, 0.0036640167, 5.00679e-05, 0.012802124, -7.098913e-05, -0.00061511993, 0.00025057793, -0.009208679, 0.00054359436, -0.0007967949);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					w = real4x4(-0.010971069, 0.0005545616, -0.01928711, 0.0006213188, 0.03289795, -0.0009880066, 0.022354126, 0.00057411194, -0.0036392212, 0.0006084442, -0.00308609, 0.0006990433, 0.019454956, -2.503395e-06, 0.02609253, -0.00087594986);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(-0.0001553297, 0.0018987656, -0.00047898293, 0.01512146, 4.9233437e-05, -0.037261963, 0.0006198883, -0.016525269, -0.00037932396, 0.014923096, -0.0004284382, -0.0029144287, 0.0005145073, -0.002811432, 7.6532364e-05, -0.017333984);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					w = real4x4(0.016571045, 0.00074005127, -0.009498596, -4.798174e-05, 0.009674072, 0.00044608116, 0.0023899078, -0.00027608871, 0.0061416626, 0.00019836426, -0.020095825, 0.0005493164, 0.0017538071, 9.5784664e-05, 0.013763428, -0.0001924038);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					w = real4x4(0.00030517578, 0.014389038, 3.951788e-05, 0.0032901764, 0.00072193146, 0.013046265, 0.0001835823, -0.0014486313, 0.00036144257, -0.0013980865, 0.0001424551, 0.015098572, 0.00047135353, 0.0016889572, 0.0003874302, -0.015220642);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(0.0020008087, -0.0001411438, -0.003791809, -0.00084400177, 0.0030822754, 0.00031208992, -0.00058603287, -0.0006337166, 0.00014936924, -5.942583e-05, -0.0020275116, 8.5532665e-05, 0.0001155138, -8.332729e-05, 0.00042653084, 4.2438507e-05);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					w = real4x4(0.00041484833, 0.0026435852, 0.00036382675, 0.0006198883, 0.00012373924, 0.0021324158, 0.0004992485, 0.004611969, 8.696318e-05, 0.0006418228, 5.1140785e-05, -0.0004608631, 0.00028276443, 0.0009889603, 8.660555e-05, -0.0026626587);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					w = real4x4(0.0018062592, 0.00031161308, 8.2314014e-05, -0.00034284592, 0.00762558, 0.00022363663, -0.0002565384, -0.0005478859, -0.005695343, 1.0788441e-05, -0.0021266937, 9.405613e-05, 0.0026073456, 0.00031757355, 0.005657196, 0.0004172325);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					w = real4x4(-0.00020170212, 0.0069770813, 0.00034976006, -0.00060224533, -2.3543835e-05, 0.0027713776, 0.00016987324, -0.0013523102, -0.00028824806, -0.0032367706, 0.00017154217, 0.005554199, -7.331371e-05, 0.006137848, 1.7046928e-05, -0.002073288);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					w = real4x4(-0.0021419525, -0.00021874905, 0.022460938, 0.0002360344, -0.0017633438, -0.00021517277, -0.00015056133, -0.00029873848, -0.015525818, 0.0002963543, 0.0031356812, -0.00022542477, -0.010734558, 0.0007405281, 0.0008621216, -0.00029301643);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					w = real4x4(-0.00023722649, -0.0027942657, 0.00044322014, -0.00031590462, -0.00032281876, -0.003665924, -0.00020039082, -0.024093628, -0.00059366226, 0.011009216, -0.00022685528, 1.0848045e-05, -0.0005440712, 0.017654419, -0.0002465248, 0.004585266);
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
					w = real4x4(-0.0070152283, -0.0001538992, 0.0074539185, -0.00023138523, -0.021347046, -8.958578e-05, 0.0044441223, 0.00043153763, -0.012886047, -0.0009446144, 5.7935715e-05, -0.0008058548, -0.04244995, 0.00018656254, 0.0015802383, 0.0002629757);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(-0.0006747246, 0.0015850067, 0.00032949448, -0.00063467026, -0.00064611435, -0.008270264, -0.00035762787, 0.0009765625, -0.00043725967, -0.041107178, 0.00016391277, -0.0025043488, -0.00033259392, -0.006427765, -0.0003540516, 0.0031375885);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					w = real4x4(-6.0856342e-05, 0.00069093704, 0.002281189, -0.0011768341, -0.025802612, 0.00010663271, -0.015174866, 0.0013122559, 0.025848389, -0.000813961, 0.010383606, 0.0015821457, 0.025863647, 0.0009255409, 0.00055503845, -0.0004992485);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(0.001625061, 0.0020980835, 1.5676022e-05, -0.034423828, -0.00023281574, 0.0018615723, -0.0001540184, 0.02885437, 0.00094509125, 0.0047683716, 0.0011024475, 0.037841797, 0.000192523, 0.03704834, -0.00088739395, 0.00258255);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					w = real4x4(0.028167725, -0.00032663345, -0.0030288696, -0.00033593178, 0.025756836, -0.00018501282, -0.00919342, -0.00032687187, 0.0026626587, 4.082918e-05, -0.002418518, -0.00057935715, 0.004299164, 0.00013530254, -0.037750244, -6.514788e-05);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					w = real4x4(1.0430813e-05, 0.016067505, -0.00022804737, -0.0029411316, -0.00047922134, 0.0036239624, -0.0002913475, -0.0018787384, -0.0002065897, 0.0026016235, -4.4703484e-05, -0.017501831, -0.0005121231, 0.00027275085, -0.0002439022, -0.012451172);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(-0.009674072, 0.00018382072, 0.0013885498, -7.176399e-05, -0.011817932, 0.00012922287, -0.0032978058, 0.00025701523, -0.002439499, 0.00041413307, 0.010139465, -1.2695789e-05, -0.0019321442, 0.0007367134, 0.006454468, -0.00019657612);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					w = real4x4(8.34465e-06, -0.011352539, -0.00017404556, 0.004016876, 0.0003118515, -0.008346558, 0.0002501011, -0.0013523102, -0.000667572, 0.0019102097, -0.00051641464, 0.005428314, -0.00033426285, 0.0017175674, -0.00024163723, 0.008934021);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					w = real4x4(0.031921387, -0.0005393028, -0.0029029846, -0.00047063828, 0.0030345917, 0.00021767616, -0.0055618286, -0.00015890598, 0.0057907104, 0.0011730194, -0.028640747, -0.0005335808, -0.011268616, 0.00078868866, -0.03729248, -0.0005555153);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					w = real4x4(0.00058603287, 0.004272461, -0.00011360645, 0.0024757385, -0.00028848648, 0.030288696, -4.9829483e-05, 0.00051498413, -0.00034165382, 0.013595581, -0.0005993843, -0.036010742, -0.00062704086, -0.0031929016, -0.0004863739, -0.027130127);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					w = real4x4(-0.010261536, -0.00011140108, 0.026123047, -0.00038862228, -0.0058784485, -0.0001347065, 0.04562378, 8.106232e-06, -0.017211914, 0.00045466423, 0.013053894, -1.2218952e-05, -0.015991211, 9.727478e-05, 0.010063171, 8.177757e-05);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					w = real4x4(-0.00018298626, -0.00724411, 5.4955482e-05, -0.04849243, -6.0021877e-05, -0.011741638, 0.00055122375, -0.027740479, -0.00018715858, 0.018814087, -0.00014090538, 0.013519287, -0.00021731853, 0.019897461, 3.0577183e-05, 0.014541626);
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
					w = real4x4(0.00072050095, 0.00028204918, -0.0014476776, 0.00032258034, -0.0087890625, 0.00037050247, -0.0014247894, 0.00056028366, -0.0013666153, -0.0001809597, -0.0001282692, 0.00036144257, -0.0033874512, 0.00023949146, -0.0019626617, -5.38826e-05);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(0.00048303604, -0.005329132, 0.00037407875, -0.007484436, 0.00033950806, 0.0020217896, 0.00015032291, -0.0015821457, 0.00027513504, -0.010070801, 0.00042915344, 0.00020515919, -7.2717667e-06, -0.004547119, 0.0004696846, -0.000119924545);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					w = real4x4(0.0017547607, 0.00017035007, 0.004219055, -0.0007171631, -0.016921997, -0.0009455681, -0.0024147034, -0.0003170967, 0.0040283203, -0.00060653687, 0.0037002563, 1.1205673e-05, 0.00033926964, 0.00016605854, -0.020523071, -7.70092e-05);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(-0.00022172928, 0.0014390945, 9.047985e-05, 0.0031280518, -0.00045275688, 0.0033626556, 0.00029683113, 0.00042629242, -0.00034356117, 0.0039596558, 0.00023972988, -0.0031986237, 9.971857e-05, 0.0034065247, -0.00015282631, 0.004722595);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					w = real4x4(0.0032749176, 0.00085401535, 4.887581e-06, -0.0004761219, 0.014816284, 7.843971e-05, -0.0029659271, 7.8856945e-05, -0.00033545494, 4.208088e-05, 0.0028705597, 0.000395298, 0.0013313293, -0.00014698505, 0.0037250519, -0.00036668777);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					w = real4x4(-0.000116467476, 0.0016498566, 8.922815e-05, -0.0034770966, 0.0001745224, -0.0013198853, -0.00012290478, 0.00047373772, 0.00016224384, 0.0006046295, 0.00031590462, -0.0006508827, 9.793043e-05, 0.0005393028, 0.000223279, -0.00074863434);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(0.0011978149, 0.00045728683, -0.0005607605, -9.894371e-06, 0.0024375916, 0.00023126602, 0.0009264946, -0.000279665, -0.001991272, -0.00024485588, 0.0006990433, -0.0002605915, -0.0019035339, -0.00046253204, 0.0021438599, 0.00011253357);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					w = real4x4(0.00070238113, 0.0033168793, 0.00016880035, -0.00071144104, 0.00041985512, 0.0010490417, -0.00019228458, 0.00035429, 0.0004901886, 0.0020446777, 0.0003402233, 0.0023269653, -6.4730644e-05, 0.0022563934, -0.00011634827, 0.0009508133);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					w = real4x4(-0.004234314, 0.00014483929, -0.0017223358, -0.00018179417, 0.018981934, -0.00036883354, 0.0012464523, -0.00011688471, -0.005142212, 0.0002808571, -0.0039100647, -4.029274e-05, 0.0032920837, 0.00037193298, -0.00274086, -0.00018382072);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					w = real4x4(-0.00036120415, 0.018585205, 5.4359436e-05, -0.0023765564, 0.0003080368, -0.0037288666, 0.00025820732, 0.00073337555, -0.00041866302, -0.0028362274, -0.00020325184, -0.0021953583, -4.005432e-05, 0.004512787, -0.0003244877, -0.0037822723);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					w = real4x4(-7.2300434e-05, 0.00021123886, -0.0028877258, 0.0001912117, -0.0048179626, 0.00013649464, -0.002122879, 0.0005583763, 0.0018701553, -0.00093507767, -0.00072336197, -4.1127205e-06, -0.005844116, -0.0007967949, 0.004398346, 1.859665e-05);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					w = real4x4(2.3245811e-05, -0.0061950684, -0.00049495697, 0.0028495789, 0.00015974045, -0.0010852814, -0.00023782253, 0.004085541, 0.00034999847, 0.00630188, -0.0001193285, 0.0050811768, 0.00046372414, -0.0025577545, -0.0001603365, -0.0005941391);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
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
					w = real4x4(0.0129470825, 0.0005097389, 0.00374794, -0.00019431114, -0.0063552856, 1.41859055e-05, -8.46386e-06, -0.00021195412, 0.006515503, -7.021427e-05, -0.0020198822, 3.916025e-05, -0.004497528, 5.364418e-05, -0.0031261444, -0.00045013428);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(-0.00014042854, 0.0068244934, -0.000351429, -0.00014340878, -3.7550926e-05, -0.011627197, -0.00042438507, 0.0041007996, -0.00021028519, -0.0049057007, 0.00011456013, 0.0029735565, -0.00024437904, 0.007080078, -0.000313282, 0.0020046234);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					w = real4x4(-0.0002553463, 0.0003671646, -0.0018615723, 3.3974648e-06, -0.012245178, 2.9981136e-05, -0.0132369995, 0.00010329485, -0.0017995834, -0.00011873245, 0.0023498535, 0.0004761219, -0.008392334, -9.9003315e-05, -0.011421204, -0.00020551682);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(0.00017273426, 0.00983429, 0.00023019314, -0.01374054, -6.902218e-05, 0.0003106594, 0.0002629757, -0.002002716, 3.6358833e-05, -0.008621216, 0.0007171631, 0.01083374, 0.00012278557, -0.0027008057, -3.3974648e-06, -0.0018901825);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					w = real4x4(-0.020187378, 0.00029468536, 0.0018720627, -3.0457973e-05, -0.013671875, 0.00012528896, 0.0005273819, 0.0001219511, 0.0018167496, -0.00013101101, 0.012535095, 0.00026130676, 0.0013561249, -6.020069e-05, -0.008163452, -8.183718e-05);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					w = real4x4(-0.00010114908, 0.010055542, -2.8014183e-05, 0.0010070801, -0.0006117821, 0.016189575, -3.08156e-05, 0.001791954, -0.000166893, 0.0015802383, 8.738041e-05, 0.0060195923, -0.00011181831, 0.0021362305, -0.00024437904, -0.008728027);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(-0.006511688, -0.0002837181, 0.008964539, -0.00048398972, -0.004180908, -0.00033569336, 0.0067100525, -0.00011563301, 0.015823364, -0.0007619858, 0.00030303, -9.763241e-05, 0.0053863525, 0.00034475327, -0.0007529259, 0.00012385845);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					w = real4x4(-0.00056791306, -0.0038337708, 1.8298626e-05, 3.4451485e-05, -1.50203705e-05, 0.013076782, -0.00039482117, 0.008781433, 0.00068473816, -0.005794525, -0.00016522408, -0.00025248528, -0.00052547455, 0.029159546, -0.00011110306, 0.002828598);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					w = real4x4(-0.035980225, -0.00047326088, -0.003063202, -0.0006341934, -0.002576828, 0.00018763542, -0.0036010742, 0.0013790131, 0.0006737709, -0.0004529953, -0.018692017, -0.0001000762, 0.0015954971, 0.0010566711, -0.006477356, 0.0006098747);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					w = real4x4(-0.00075006485, -0.025650024, 0.0011701584, -0.018035889, 0.0009331703, 0.009651184, -0.0004143715, 0.011192322, 0.0010385513, -0.011306763, -0.0007996559, -0.020889282, 7.867813e-05, 0.0067367554, 0.0010137558, 0.0023269653);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					w = real4x4(0.012641907, -0.00041913986, 0.0074882507, -0.00036501884, 0.013931274, -0.00022768974, 0.003408432, -3.7252903e-05, -0.003019333, -0.0006275177, -0.012565613, -0.00052165985, -0.0027160645, -0.00062179565, 0.012771606, -0.00021588802);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					w = real4x4(-0.00019681454, -0.0066337585, 0.00018179417, -0.0008659363, 0.00035333633, -0.011039734, -0.00023829937, 0.012397766, -0.00019550323, -0.0040893555, -0.00036668777, -0.0115737915, -0.00035262108, -0.0064735413, 0.00060510635, 0.014297485);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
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
					w = real4x4(0.011039734, -0.00060749054, -0.0028419495, -0.00022220612, 0.026809692, -0.0003836155, 0.0011701584, -9.447336e-05, 0.0051612854, 0.00015246868, 0.0035648346, -0.00028848648, 0.0178833, 1.8894672e-05, -0.00089502335, 0.00015461445);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(0.0006313324, -0.026809692, 0.00021004677, 0.0012731552, 0.0004041195, -0.011528015, 5.4895878e-05, -0.0038661957, 0.00023758411, 0.019699097, -0.00068187714, 0.0004067421, 5.1558018e-05, 0.00497818, -5.4895878e-05, -0.0034160614);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					w = real4x4(0.0026512146, -0.00031375885, -0.005077362, 0.00040531158, 0.023788452, 0.00048398972, 0.018493652, -0.00028395653, -0.020462036, 0.0001784563, -0.0025730133, -0.00033164024, 0.0010156631, -0.00027894974, 0.010360718, 0.00049495697);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(-0.0012369156, -0.020568848, -0.0003232956, 0.02041626, -4.1902065e-05, -0.003452301, 0.00021803379, -0.0046844482, -0.0005283356, -0.00037407875, -0.00064611435, -0.010147095, -3.4570694e-05, -0.02218628, 0.00066280365, 0.003627777);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					w = real4x4(-0.021453857, -0.0003156662, 0.00020599365, 0.0002605915, -0.023025513, 5.3822994e-05, 0.0023155212, 0.00014007092, 0.009315491, 0.00016891956, 0.008178711, -0.0003402233, 0.0053215027, 0.00012123585, 0.036193848, 0.00021517277);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					w = real4x4(-0.0004439354, 0.01940918, 0.00024747849, 0.0019721985, 0.00044989586, 0.018859863, 4.5776367e-05, 0.00046157837, 0.00029325485, 0.005970001, -0.00035595894, -0.028442383, 0.00010842085, 0.010314941, 0.00029444695, -0.0063819885);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(-0.008842468, 0.00071287155, -0.008964539, 9.75132e-05, 0.0022335052, 0.00024604797, -0.004600525, -0.0003068447, 0.0056114197, -0.00013458729, 0.0025997162, 0.00037503242, -0.012565613, -7.1525574e-07, -0.003194809, 9.703636e-05);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					w = real4x4(0.00010406971, 0.01828003, -0.000243783, -0.00623703, -7.581711e-05, 0.0063591003, -0.0003798008, -0.0104599, 5.477667e-05, 0.020645142, 0.00055885315, -0.000834465, -0.00038576126, 0.013389587, -0.00026273727, 0.00016713142);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					w = real4x4(0.0049209595, 0.0005326271, 0.042785645, -0.0012216568, 0.0067253113, -0.0009007454, -0.037139893, 0.00085926056, 0.027786255, -0.00059604645, 0.0028018951, 0.00039339066, -0.022735596, 0.0004093647, 0.037353516, -0.0014848709);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					w = real4x4(-2.2411346e-05, 0.022064209, 0.0010061264, -0.01637268, 0.00096559525, -0.000746727, -0.0012302399, 0.024871826, 0.0005927086, -0.032287598, -0.00028419495, 0.0008611679, -0.001326561, 0.00024962425, 0.0009713173, -0.00969696);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					w = real4x4(-0.00035643578, 0.0001308918, -0.0005135536, 0.00095796585, 0.012397766, -9.655952e-06, 0.0045776367, -9.5784664e-05, -0.0028686523, 0.000787735, -0.013687134, 0.00072574615, -0.0003118515, -3.516674e-06, -0.01399231, 0.00045967102);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					w = real4x4(0.00016784668, -0.019226074, 0.00015890598, 0.009880066, -0.00016307831, -0.021347046, 6.15716e-05, 0.0020751953, -2.0086765e-05, -0.0034770966, -0.00031137466, 0.028167725, 0.000110030174, -0.002817154, -3.2901764e-05, 0.0005097389);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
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
					w = real4x4(0.0002770424, 5.2034855e-05, 0.0012359619, -4.23193e-06, 0.0024204254, 0.0002565384, 0.000702858, -0.00019705296, 0.0025367737, 0.00023400784, 0.0007624626, -3.9100647e-05, 0.00044703484, 0.00012767315, 0.0059890747, 0.00015997887);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(-2.3126602e-05, -0.0026493073, -0.00024747849, 0.00057697296, -6.41346e-05, -0.0006656647, -1.8894672e-05, 0.0013589859, -0.00020420551, -0.00016367435, -0.00016796589, -0.005218506, 7.081032e-05, 0.0025749207, -0.00024580956, -0.0009918213);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					w = real4x4(-0.0025043488, 0.00072336197, 0.0005450249, 7.271767e-05, -0.01083374, 0.00018322468, -0.012573242, 0.0005450249, -0.0010242462, 0.00015366077, -0.005138397, 0.00019979477, -0.016494751, 0.00038576126, -0.005153656, -1.591444e-05);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(0.00040507317, 0.00868988, 0.00028204918, -0.01361084, -0.00041222572, 0.002702713, -2.7418137e-06, 0.0005874634, 0.00035262108, -0.01763916, 0.00013947487, 0.0060043335, 0.00010472536, -0.0010175705, -0.000477314, 0.005241394);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					w = real4x4(-0.00187397, -0.00011605024, 0.0018339157, -2.4318695e-05, -0.0075416565, -0.00032162666, 0.00039720535, -9.423494e-05, 0.0018396378, -0.00024867058, -0.0010871887, 0.0005340576, 0.005531311, -0.00014555454, -0.008987427, 0.00026607513);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					w = real4x4(0.00020825863, 0.006038666, 7.879734e-05, 0.0008530617, 2.6345253e-05, 0.00053215027, 0.00030207634, 0.0021762848, -0.00012111664, 0.006072998, -0.0005016327, 0.00868988, -6.610155e-05, 0.0019569397, -0.00074481964, 0.0014772415);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(0.0009384155, -0.00029921532, -0.00070381165, -0.00022614002, -0.00349617, -0.00044870377, -0.010269165, 0.00010675192, -0.006046295, -0.0005021095, -0.00052404404, -0.0004389286, -0.012397766, 0.00012099743, 0.0003311634, -0.00023436546);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					w = real4x4(9.214878e-05, 0.007965088, 0.0007519722, -0.005542755, -0.0001296997, -0.00047564507, -6.467104e-05, 0.00033783913, 0.00057697296, -0.0047569275, -3.4093857e-05, 0.001958847, -9.918213e-05, -0.0037631989, 0.00010699034, -0.00010871887);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					w = real4x4(0.003753662, 0.0003581047, -0.003162384, -0.00047135353, 0.005634308, 0.00018036366, 0.0059013367, 0.0005555153, 0.0025043488, -0.00059747696, 0.004459381, 8.660555e-05, 0.0074310303, 0.0009803772, 0.0016746521, -8.171797e-05);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					w = real4x4(-0.00092840195, 0.012184143, -1.7881393e-06, 0.0048065186, 0.00012421608, -0.0011396408, -0.00064992905, -0.005584717, 0.0004963875, 0.0038223267, -0.00025725365, 0.0149383545, -0.0009803772, -0.0010261536, 5.6147575e-05, -0.0021133423);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					w = real4x4(-0.002023697, -0.00039672852, 0.0007882118, -0.00029587746, -0.00083208084, -9.894371e-06, -0.00043272972, 7.009506e-05, 0.000702858, -0.0003478527, -0.0014305115, 0.00039339066, 0.0005760193, -0.00015854836, -0.0024223328, 5.9902668e-05);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					w = real4x4(0.00039458275, -0.0101623535, -3.874302e-05, 0.0007996559, 0.00069379807, -0.0023860931, -0.0004005432, 0.00085163116, -0.00038647652, -0.00062417984, -9.715557e-06, -0.003850937, -0.00020992756, 0.0012979507, 0.0003130436, -0.0027179718);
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
	ivec2 first = ivec2(place & 15, place >> 4);
	ivec2 end = min(size - origin, ivec2(16, 16));
	if (place < 64) {
		ROLLED for (int m = 0; m < 1; m++) {
			UNROLLED for (int n = 0; n < 4; n++) {
				ivec2 wanted = first + ivec2(m * 16, n * 4);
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
