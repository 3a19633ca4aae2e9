// Model: tiny (2x, luma)
// Author: the upshade authors
// Licence: MIT
// Compiled by upshade 0.3.0 with --math fp16 --gpu any --shared-memory 32 --when 1.3
//
// Trained on generated drawings and on: Pepper&Carrot by David Revoy (CC BY 4.0); photographs by Aitzol Berasategi, Trevor "Freespace", Abhishek Mudgal and Jakub Mede (CC BY 4.0) and Clemens Engelhardt (CC0); art by Deji, Mugenjohncel and the Ren'Py authors (MIT) and by Asmo Arael for GDQuest (MIT); Budgie backgrounds, libjxl test data and the GB82 image set (CC0); the Open Clip Art Library (public domain). Training: models/train.py teacher --pictures DIR --hold-out 4 --drawings 300 --steps 30000 && models/train.py tiny --pictures DIR --hold-out 4 --drawings 300 --steps 100000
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

//!DESC tiny fp16: pass 1 of 2
//!HOOK LUMA
//!BIND LUMA
//!SAVE up811c9dc5_pass1
//!COMPUTE 28 30 256 1
//!WIDTH LUMA.w 2 *
//!HEIGHT LUMA.h 1 *
//!COMPONENTS 4
//!WHEN OUTPUT.w LUMA.w / 1.3 > OUTPUT.h LUMA.h / 1.3 > *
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

shared uint source_tile[720];

#define in_range(v) (v)
// The plane may be stored rotated or flipped.
#define source_origin LUMA_map(vec2(-0.5))
vec4 sample_source(vec2 at) { return LUMA_tex(source_origin + LUMA_rot * at * LUMA_pt); }
float source_at(vec2 at) {
	vec4 rgb = in_range(sample_source(at));
	return rgb.r;
}
float source(ivec2 pixel) { return source_at(vec2(pixel) + 0.5); }
// Bilinear by hand: some texture units filter 8-bit video with 8-bit precision.
float source_between(vec2 at) {
	vec2 texel = source_origin * LUMA_size + LUMA_rot * at - 0.5;
	vec2 corner = (floor(texel) + 1.0) * LUMA_pt, f = texel - floor(texel);
	vec4 weights = vec4(1.0 - f.x, f.x, f.x, 1.0 - f.x) * vec4(f.y, f.y, 1.0 - f.y, 1.0 - f.y);
	vec3 rgb = vec3(dot(weights, in_range(LUMA_mul * textureGather(LUMA_raw, corner, 0))),
		dot(weights, in_range(LUMA_mul * textureGather(LUMA_raw, corner, 1))),
		dot(weights, in_range(LUMA_mul * textureGather(LUMA_raw, corner, 2))));
	return rgb.r;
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
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(14, 30);

	// layers[0]: 3x3 convolution, 1 to 8 channels, in fp16
	// Load the picture.
	UNROLLED for (int n = 0; n < 3; n++) {
		int i = min(thread + n * 256, 719);
		ivec2 offset = ivec2(remainder(i, 20), quotient(i, 20)) - 3;
		ivec2 pixel = origin + offset;
		float value = source(clamp(pixel, ivec2(0), size - 1));
		source_tile[i] = narrow(real4(float_for_half(float4(value)))).x;
	}
	barrier();
	// A thread computes a pixel: sumN holds channels 4N to 4N + 3.
	for (int n = 0; n < 3; n++) {
		int i = thread + n * 256;
		if (i < 612) {
			ivec2 offset = ivec2(remainder(i, 18), quotient(i, 18)) - 2;
			ivec2 pixel = origin + offset;
			int corner = (offset.y + 2) * 20 + offset.x + 2;
			float4 x;
			float4 sum0 = float4(0.0);
			float4 sum1 = float4(0.0);
			x = float4(widen(uvec2(source_tile[corner])));
			sum0 = fma(float4(-0.18945, -1.2656, 0.017578, 0.070312), x, sum0);
			sum1 = fma(float4(-0.015625, -0.55273, 0.34863, 0.28027), x, sum1);
			x = float4(widen(uvec2(source_tile[corner + 1])));
			sum0 = fma(float4(0.31641, 0.037109, -0.095703, 0.078125), x, sum0);
			sum1 = fma(float4(-0.042969, -0.17578, -0.92969, 0.34375), x, sum1);
			x = float4(widen(uvec2(source_tile[corner + 2])));
			sum0 = fma(float4(0.125, -0.0019531, -0.0058594, 0.0019531), x, sum0);
			sum1 = fma(float4(0.037109, 0.22168, -0.44336, -0.13965), x, sum1);
			x = float4(widen(uvec2(source_tile[corner + 20])));
			sum0 = fma(float4(-0.16406, 1.3691, -0.042969, -1.3066), x, sum0);
			sum1 = fma(float4(-0.10742, -0.64746, 0.27148, 0.6709), x, sum1);
			x = float4(widen(uvec2(source_tile[corner + 21])));
			sum0 = fma(float4(-1.1152, -0.070312, 1.416, 1.3105), x, sum0);
			sum1 = fma(float4(1.4746, 0.77637, 0.62305, -0.88477), x, sum1);
			x = float4(widen(uvec2(source_tile[corner + 22])));
			sum0 = fma(float4(0.38281, 0.011719, -0.027344, -0.076172), x, sum0);
			sum1 = fma(float4(-1.3086, 0.24414, -0.091797, 0.036133), x, sum1);
			x = float4(widen(uvec2(source_tile[corner + 40])));
			sum0 = fma(float4(0.86914, -0.066406, -0.025391, -0.0019531), x, sum0);
			sum1 = fma(float4(0.046875, 0.32324, -0.073242, -0.21094), x, sum1);
			x = float4(widen(uvec2(source_tile[corner + 41])));
			sum0 = fma(float4(-0.14453, 0.0039062, -1.3203, -0.10156), x, sum0);
			sum1 = fma(float4(-0.14062, 0.022461, 0.10645, -0.47461), x, sum1);
			x = float4(widen(uvec2(source_tile[corner + 42])));
			sum0 = fma(float4(-0.080078, -0.017578, 0.083984, 0.025391), x, sum0);
			sum1 = fma(float4(0.056641, -0.21191, 0.18848, 0.37891), x, sum1);
			sum0 = sum0 + float4(0.016807, 0.02521, 0.021008, 0.016807);
			sum0 = clamp(sum0, float4(0.0), float4(1.0));
			sum1 = sum1 + float4(0.042017, 0.037815, 0.0, 0.02521);
			sum1 = clamp(sum1, float4(0.0), float4(1.0));
			set_cell(cell_at(offset), uvec4(narrow(real4(float_for_half(sum0))), narrow(real4(float_for_half(sum1)))));
		}
	}

	// layers[2]: 3x3 convolution, 8 to 8 channels, in fp16
	// Outside the picture, its input repeats the edge.
	if (!inside(origin - 2) || !inside(origin + ivec2(15, 31))) {
		barrier();
		for (int n = 0; n < 3; n++) {
			int i = thread + n * 256;
			if (i < 612) {
				ivec2 offset = ivec2(remainder(i, 18), quotient(i, 18)) - 2;
				ivec2 pixel = origin + offset;
				if (!inside(pixel)) {
					int nearest = cell_at(clamp(pixel, ivec2(0), size - 1) - origin);
					set_cell(cell_at(offset), cell(nearest));
				}
			}
		}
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
					w = real4x4(0.2770996, -0.026672363, -0.24487305, 5.9604645e-08, 0.11114502, 0.0030441284, -0.1463623, -0.0181427, 0.28320312, -0.03555298, -0.0362854, 0.038513184, 0.12451172, 0.10961914, 0.015403748, 5.9604645e-08);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(-0.028198242, 0.0052871704, -0.056884766, 5.9604645e-08, -0.0052871704, 5.9604645e-08, -0.02230835, -0.06021118, 0.04699707, 0.0052871704, -0.03010559, 5.9604645e-08, -0.12683105, -0.056396484, 0.02973938, 0.053527832);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_0);
					w = real4x4(0.23132324, -0.008895874, -0.18139648, -0.12322998, 0.01777649, -0.015220642, 0.023101807, -0.06347656, -0.07611084, -0.040008545, 0.0362854, 5.9604645e-08, 0.15112305, 0.103515625, 0.06161499, -0.0181427);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(0.04699707, -0.047576904, 0.0970459, -0.01486969, -0.0052871704, 0.028198242, 0.05947876, -0.1973877, 5.9604645e-08, 0.052856445, 0.06021118, -0.02230835, 0.06341553, -0.04699707, -0.01486969, 0.023422241);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_0);
					w = real4x4(-0.009132385, -0.03112793, 0.0725708, -0.007701874, -0.004447937, -0.13391113, 0.06161499, 0.00907135, 0.06390381, 0.022232056, 0.00907135, -0.06161499, -0.008895874, -0.045654297, 0.038513184, -0.06347656);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					w = real4x4(-0.009399414, 0.010574341, 0.006690979, 5.9604645e-08, 0.026428223, -0.04699707, 5.9604645e-08, 0.020080566, 0.018798828, 0.026428223, -0.053527832, 0.02973938, -0.010574341, 0.009399414, 0.007434845, -0.070251465);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x3_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x3_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 x3_1 = widen(in3.zw);
					w = real4x4(-0.18261719, -0.07556152, 0.00907135, 0.05392456, 0.04446411, -0.04260254, 5.9604645e-08, -0.00907135, 0.12176514, 0.10668945, 0.1541748, 5.9604645e-08, -0.022232056, -0.18261719, -0.030807495, 0.02720642);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(-0.07519531, 0.021148682, -0.04348755, 0.01486969, 0.08459473, 5.9604645e-08, -0.02973938, 0.13720703, -0.028198242, 5.9604645e-08, -0.0033454895, 0.01486969, 0.021148682, 0.018798828, 0.11151123, 0.0033454895);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_1);
					w = real4x4(0.16748047, 0.057800293, -0.0181427, 5.9604645e-08, 0.040008545, -0.21008301, -0.10784912, 0.06347656, 0.21008301, 0.053344727, 0.20861816, 0.07702637, -0.11114502, 0.0030441284, -0.38500977, 0.0362854);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(0.028198242, -0.037017822, 0.006690979, 5.9604645e-08, -0.2220459, 0.11279297, -0.007434845, 0.033447266, 0.037597656, 0.068725586, 0.39819336, 0.01486969, 0.08984375, -0.009399414, -0.09667969, 0.23754883);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_1);
					w = real4x4(0.02130127, 0.022232056, 0.10882568, 0.007701874, -0.066711426, -0.16748047, 0.18481445, -0.00907135, -0.02130127, -0.013336182, -0.11791992, 0.10784912, -0.057800293, -0.103515625, -0.15405273, 0.099731445);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
					w = real4x4(0.009399414, -0.058166504, 0.0970459, -0.02230835, 0.052856445, 0.028198242, 0.02230835, -0.040161133, 5.9604645e-08, 0.037017822, 0.12042236, 0.007434845, 0.052856445, -0.018798828, -0.02230835, 0.1472168);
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
					w = real4x4(0.30444336, 0.09338379, 0.38085938, -0.06161499, 0.16003418, -0.0791626, -0.05392456, -0.24487305, 0.25561523, 0.07556152, -0.06347656, 0.06933594, 0.21789551, 0.34692383, 5.9604645e-08, 0.0362854);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(-0.056396484, 0.0052871704, 0.12042236, -0.03717041, 0.042297363, -0.009399414, 0.8847656, -0.18395996, -0.103393555, 0.11102295, -0.10369873, 0.02230835, -0.19030762, 5.9604645e-08, 0.12634277, 0.080322266);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_0);
					w = real4x4(0.3623047, 0.17333984, 1.0791016, 0.9165039, 0.03112793, -0.08520508, 0.05392456, 5.9604645e-08, 0.054779053, -0.16455078, -0.00907135, -0.038513184, -0.040008545, 0.2709961, 0.22338867, 0.2902832);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(0.018798828, 0.026428223, -0.33129883, 0.03717041, -0.010574341, -0.07519531, -0.03717041, -0.21081543, -0.1973877, 0.5390625, 0.1439209, 0.01486969, -0.037017822, -0.09399414, 0.02973938, 0.06021118);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_0);
					w = real4x4(-0.05783081, -0.053344727, -0.0362854, 0.10015869, -0.03555298, 0.18566895, -0.038513184, 0.13598633, -0.009132385, -0.097839355, -0.02720642, -0.21569824, -0.04446411, -0.024353027, -0.030807495, 0.19042969);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					w = real4x4(0.009399414, -0.037017822, -0.020080566, -0.03717041, 0.010574341, -0.0657959, 5.9604645e-08, -0.2644043, 0.009399414, -0.047576904, -0.0736084, -0.0446167, -0.015853882, 0.028198242, -0.007434845, -0.3647461);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x3_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x3_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 x3_1 = widen(in3.zw);
					w = real4x4(-0.10046387, -0.15563965, 0.0181427, 0.10015869, -0.29345703, -0.234375, 0.030807495, 0.19042969, 0.10656738, 0.07116699, 0.0362854, -0.06161499, -0.13781738, -0.17041016, 0.06933594, -0.0181427);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(-0.15039062, -0.0052871704, -0.0033454895, -0.08178711, -0.11633301, 0.037597656, -0.05206299, 0.22753906, 5.9604645e-08, 0.11633301, 0.06689453, -0.0446167, -0.015853882, 0.028198242, 0.01486969, -0.03010559);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_1);
					w = real4x4(-0.124816895, 0.16894531, -0.06347656, -0.27734375, 0.46240234, -0.21911621, 0.015403748, -0.12695312, 0.26171875, -0.17333984, 0.00907135, 0.06161499, -0.26220703, -0.30737305, 0.10015869, 0.28100586);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(1.1181641, 0.058166504, 0.093688965, 0.02230835, -0.06341553, -0.0657959, 0.2529297, 0.13378906, -0.0657959, 0.010574341, 0.070251465, -0.007434845, 0.074035645, 0.14099121, 0.06689453, 0.2878418);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_1);
					w = real4x4(0.030441284, 0.026672363, -0.1451416, 0.0847168, -0.12890625, -0.14916992, -0.015403748, -0.081604004, 0.103515625, 0.08892822, -0.02720642, -0.10015869, 0.13342285, -0.12176514, -0.046203613, 0.24487305);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
					w = real4x4(-0.0657959, -0.037017822, 0.06021118, 0.01486969, 0.015853882, 0.018798828, 0.05947876, 0.083618164, -0.009399414, 5.9604645e-08, -0.010040283, 0.007434845, -0.0052871704, 0.009399414, -0.05947876, 0.083618164);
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
					w = real4x4(0.10656738, 0.18676758, 0.081604004, -0.10015869, -0.057800293, -0.054779053, 0.1463623, -0.0725708, -0.015220642, 0.12890625, 5.9604645e-08, -0.023101807, -0.16894531, 0.082214355, 0.023101807, -0.13598633);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(-0.037597656, 0.0052871704, 0.0368042, 0.03717041, 0.031707764, 0.018798828, 0.07434082, -0.056884766, -0.028198242, 0.16918945, -0.04348755, -0.01486969, -0.06341553, 0.009399414, 0.15612793, 0.07696533);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_0);
					w = real4x4(0.07305908, 0.48901367, 0.04534912, -0.09240723, -0.14221191, -0.13391113, 0.023101807, -0.00907135, -0.045654297, -0.5292969, 5.9604645e-08, 0.27734375, -0.01777649, 0.15527344, 0.11553955, -0.23571777);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(0.2631836, 0.62890625, 0.0736084, -0.22302246, -0.068725586, 0.09399414, 0.08178711, -0.06021118, 0.11279297, -0.031707764, -0.026763916, -0.6020508, -0.010574341, -0.4230957, 0.0446167, -0.053527832);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_0);
					w = real4x4(-0.02130127, 0.07556152, -0.05441284, 0.046203613, -0.013336182, -0.091308594, 0.015403748, 0.10882568, -0.02130127, -0.06225586, 5.9604645e-08, -0.10015869, 0.048919678, 0.07611084, 0.007701874, -0.39892578);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					w = real4x4(0.009399414, 0.047576904, 0.013381958, -0.007434845, 0.0052871704, 0.028198242, 5.9604645e-08, -0.1237793, -0.028198242, -0.031707764, -0.046844482, 0.09667969, 0.015853882, 0.11279297, 0.007434845, 0.1739502);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x3_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x3_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 x3_1 = widen(in3.zw);
					w = real4x4(-0.054779053, -0.066711426, -0.00907135, 0.07702637, -0.066711426, -0.027389526, 0.015403748, 0.02720642, 0.04260254, -0.04446411, 0.00907135, 5.9604645e-08, 0.026672363, -0.027389526, 0.023101807, 0.06347656);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(-0.009399414, -0.026428223, -0.010040283, -0.09667969, 0.026428223, 5.9604645e-08, 0.02230835, 0.080322266, 5.9604645e-08, -0.010574341, 5.9604645e-08, -0.05206299, -0.0052871704, 0.08459473, 5.9604645e-08, 0.083618164);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_1);
					w = real4x4(-0.006088257, 0.06225586, 0.0362854, -0.0847168, 0.057800293, -0.15527344, -0.015403748, 0.04534912, 0.01826477, -0.14221191, -0.0362854, 0.07702637, 0.12890625, -0.045654297, -0.038513184, -0.0362854);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(0.009399414, 0.08459473, -0.06359863, -0.02973938, -0.010574341, -0.1315918, 0.02973938, 0.1472168, 0.018798828, 0.037017822, 0.0869751, 0.14868164, 0.10571289, -0.028198242, 5.9604645e-08, 0.0970459);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_1);
					w = real4x4(-0.009132385, 0.12451172, 0.06347656, 0.06161499, -0.08001709, -0.12780762, 0.015403748, -0.00907135, 0.051757812, 0.13342285, 0.0362854, 5.9604645e-08, -0.08001709, -0.070007324, 0.007701874, -0.04534912);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
					w = real4x4(0.018798828, -0.0052871704, -0.020080566, 5.9604645e-08, -0.0052871704, -0.056396484, 0.03717041, -0.006690979, -0.0657959, 0.015853882, 0.0033454895, 5.9604645e-08, -0.037017822, 0.028198242, -0.01486969, 0.12042236);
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
			real4 constant0_0 = real4(0.035125732, -0.024398804, -0.016220093, 0.009750366);
			real4 constant0_1 = real4(-0.03302002, -0.002073288, -0.049194336, -0.0098724365);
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

	// layers[4]: 3x3 convolution, 8 to 8 channels, in fp16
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
					w = real4x4(5.9604645e-08, 0.3972168, 0.27075195, -0.12536621, -0.06298828, -0.029006958, 0.19970703, -0.024612427, -0.1385498, 0.092041016, 0.092285156, -0.083618164, -0.27612305, -0.0032234192, 5.9604645e-08, 0.030761719);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(-0.010826111, -0.005458832, 0.08880615, -0.016326904, -0.0491333, 0.08117676, 0.0925293, 0.09564209, -0.064941406, 0.043670654, 5.9604645e-08, 0.05984497, -0.07092285, 0.016235352, -0.13598633, 0.09564209);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_0);
					w = real4x4(-0.025787354, 0.092041016, 0.14147949, -0.09753418, -0.082336426, -0.12573242, -0.15332031, -0.0061531067, 0.16760254, -0.058135986, 0.049224854, -0.2322998, 0.32470703, -0.08703613, -0.018585205, -0.030761719);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(-0.048706055, -0.0982666, -0.34155273, -0.16320801, 0.043670654, 0.08117676, -0.097961426, 0.109313965, 0.07574463, -0.081848145, 0.020492554, -0.048980713, 0.09277344, -0.08660889, -0.15783691, -0.034179688);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_0);
					w = real4x4(0.064453125, -0.11627197, -0.06768799, 0.083618164, -0.0048446655, -0.11602783, -0.14868164, 0.06768799, 0.04510498, 0.009689331, 0.018463135, 0.10217285, 0.06781006, 0.019332886, 0.051086426, 0.15991211);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					w = real4x4(0.0054130554, -0.081848145, -0.047821045, -0.03265381, 0.07092285, 0.021652222, 0.038085938, -0.034179688, 0.048706055, -0.06549072, 5.9604645e-08, 0.076171875, 0.01637268, 0.0054130554, -0.021774292, 0.31445312);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x3_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x3_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 x3_1 = widen(in3.zw);
					w = real4x4(0.041900635, -0.14538574, 0.030761719, -0.0046463013, 0.28100586, 0.054779053, -0.009292603, -0.14758301, -0.012893677, 0.15991211, -0.13537598, 0.07897949, -0.03390503, 0.07733154, 0.06500244, -0.036895752);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(-0.021652222, 0.010917664, -0.047821045, 0.13061523, 0.005458832, -0.08660889, -0.08709717, 0.006832123, -0.070373535, 0.076416016, -0.07519531, -0.010887146, -0.05456543, -0.0054130554, 0.3100586, -0.10247803);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_1);
					w = real4x4(0.24169922, 0.058135986, -0.086120605, -0.06500244, -0.0048446655, 0.11602783, 0.12536621, -0.1661377, -0.012893677, 0.17919922, 0.5415039, 0.22290039, 5.9604645e-08, 0.19335938, 0.2322998, -0.10455322);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(-0.33007812, 0.03274536, -0.068359375, 0.11968994, -0.21826172, 0.11364746, 0.097961426, 0.068359375, 0.016235352, 0.10913086, 0.020492554, 0.32641602, -0.10913086, -0.08117676, 0.17419434, -0.07519531);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_1);
					w = real4x4(-0.025787354, -0.13085938, 0.049224854, 0.1161499, -0.19384766, -0.02255249, 0.06500244, -0.049224854, -0.029006958, -0.36328125, 0.06768799, -0.09753418, 0.029067993, -0.1739502, 0.19042969, -0.11071777);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
					w = real4x4(-0.0054130554, 0.10369873, 0.006832123, 0.20129395, -0.043670654, -0.07574463, 0.05984497, 0.36889648, -0.021652222, 0.0491333, 0.18444824, 0.005443573, -0.07092285, -0.07574463, -0.010887146, 0.08880615);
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
					w = real4x4(-0.12890625, -0.12109375, 0.043060303, -0.009292603, -0.19384766, 0.0064430237, 0.13928223, -0.030761719, 0.1418457, -0.12109375, 0.049224854, -0.13928223, -0.25683594, -0.04510498, 0.088256836, 0.024612427);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(0.07574463, -0.010917664, 0.027328491, -0.16870117, -0.06549072, -0.021652222, -0.13598633, 0.027328491, -0.037872314, 0.16918945, 0.068359375, 0.097961426, -0.30029297, -0.15698242, -0.26660156, -0.06149292);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_0);
					w = real4x4(0.23840332, 0.26635742, 0.7319336, 0.5527344, 0.08721924, -0.1385498, 0.3112793, -0.23986816, -0.11279297, 0.16955566, -0.1661377, -0.21362305, -0.092041016, -0.035461426, 0.046447754, 0.15991211);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(-0.021652222, 0.2019043, -0.06149292, 0.010887146, 0.23474121, -0.1352539, -0.11968994, -0.43725586, -0.027053833, -0.20739746, -0.06149292, -0.28833008, 0.20739746, 0.31933594, -0.05441284, 0.041015625);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_0);
					w = real4x4(0.0032234192, 0.024230957, -0.15991211, 0.09289551, 0.014533997, 0.080566406, 0.060394287, -0.055358887, 0.03866577, -0.07751465, -0.12915039, 0.2692871, -0.03390503, -0.058013916, -0.25073242, 0.0061531067);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					w = real4x4(0.059509277, -0.47485352, -0.08203125, -0.12512207, 0.043670654, 0.12988281, -0.010887146, -0.06149292, 0.11364746, -0.03274536, 0.006832123, 0.03265381, 0.076416016, -0.09197998, -0.25585938, -0.12298584);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x3_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x3_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 x3_1 = widen(in3.zw);
					w = real4x4(0.12573242, 0.35839844, -0.0061531067, -0.1161499, 0.36328125, 0.016113281, -0.171875, -0.061523438, -0.07092285, 0.57666016, -0.11071777, 0.10217285, -0.16955566, 0.025787354, -0.25073242, 0.086120605);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(0.14611816, 0.060028076, -0.027328491, 0.35375977, -0.09277344, 0.07574463, 0.021774292, -0.09564209, 0.10821533, 0.15283203, -0.047821045, 0.05441284, -0.18554688, 0.059509277, 0.038085938, 5.9604645e-08);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_1);
					w = real4x4(-0.24816895, 0.5185547, -0.56591797, 0.111450195, 0.03390503, 0.06121826, -0.33447266, 0.22143555, -0.054779053, 0.092041016, 0.5229492, -0.32983398, -0.44580078, 0.34155273, 0.13464355, 0.13537598);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(0.64404297, 0.64941406, 0.6357422, 0.37548828, -0.29467773, 0.21643066, -0.47338867, 0.054656982, -0.10821533, -0.34936523, 0.041015625, 0.64746094, 0.2836914, 0.016235352, 0.22314453, 0.047821045);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_1);
					w = real4x4(-0.012893677, -0.111450195, -0.12915039, -0.12536621, -0.14050293, 0.025787354, -0.09289551, 0.25219727, 0.109558105, -0.28588867, 0.14758301, -0.21826172, 0.50878906, 0.009666443, 0.041809082, -0.19689941);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
					w = real4x4(-0.11907959, 0.05456543, -0.18444824, 0.076171875, -0.03274536, 0.31396484, 0.19042969, -0.013664246, 0.037872314, -0.23474121, -0.047821045, 0.15783691, 0.08734131, 0.35180664, 0.043548584, 0.8129883);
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
					w = real4x4(-0.048339844, 0.024230957, -0.061523438, 0.041809082, -0.32470703, 0.12243652, -0.07897949, 0.06768799, 0.07733154, -0.009689331, 0.0061531067, 0.16723633, 0.024230957, 0.041900635, 0.1161499, -0.06768799);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(-0.027053833, 0.060028076, 5.9604645e-08, 0.081604004, -0.05456543, -0.021652222, 0.13598633, -0.10247803, -0.059509277, -0.005458832, 0.09564209, 0.11425781, 0.07092285, -0.09741211, -0.52246094, -0.15039062);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_0);
					w = real4x4(0.0032234192, -0.11627197, -0.29541016, 0.18579102, -0.029067993, 0.058013916, -0.15795898, -0.11071777, 0.08703613, 0.0048446655, -0.21533203, 0.041809082, 0.07751465, 0.38354492, -0.21826172, 0.036895752);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(-0.010826111, -0.06549072, 0.07519531, 0.076171875, 0.5620117, 0.010826111, -0.02720642, 0.047821045, 0.10821533, -0.1583252, 0.21862793, -0.15783691, -0.12548828, -0.09741211, -0.2993164, -0.12988281);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_0);
					w = real4x4(0.22875977, -0.024230957, -0.0061531067, -0.023223877, 0.17919922, 0.13208008, -0.03717041, -0.28295898, -0.019332886, 0.009689331, 0.10455322, 0.07434082, -0.038757324, 0.019332886, 0.083618164, 0.1538086);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					w = real4x4(5.9604645e-08, 0.09277344, 0.068359375, -0.05441284, 0.25097656, -0.08660889, -0.043548584, 0.1776123, 0.016235352, 0.038208008, -0.068359375, -0.05984497, 0.06549072, 0.037872314, -0.13061523, -0.21862793);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x3_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x3_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 x3_1 = widen(in3.zw);
					w = real4x4(-0.04510498, 0.024230957, 0.061523438, -0.088256836, -0.0048446655, -0.09020996, 0.16259766, -0.012306213, -0.1418457, 0.11627197, -0.043060303, -0.23693848, -0.25683594, -0.054779053, -0.046447754, 0.024612427);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(0.054107666, -0.14733887, 0.013664246, 0.11425781, -0.038208008, 0.15148926, -0.021774292, 5.9604645e-08, -0.032470703, -0.06549072, 0.034179688, -0.103393555, 0.2019043, 0.064941406, -0.05441284, 0.13671875);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_1);
					w = real4x4(-0.041900635, 0.014533997, -0.06768799, -0.055725098, 0.019378662, -0.09020996, -0.16723633, 0.073791504, 0.08380127, 0.07751465, 0.030761719, 0.055725098, 0.0048446655, -0.10632324, 0.013931274, 0.25830078);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(0.070373535, -0.06549072, 0.041015625, -0.038085938, -0.010917664, 0.059509277, -0.20129395, -0.10247803, -0.28149414, -0.08734131, -0.08880615, 0.005443573, 0.38208008, 0.070373535, 0.05441284, 0.06149292);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_1);
					w = real4x4(-0.02255249, -0.082336426, -0.030761719, -0.041809082, -0.009689331, 0.064453125, 0.09289551, 0.20910645, 0.048339844, -0.058135986, -0.024612427, 0.083618164, 0.06781006, -0.1739502, 0.046447754, 0.30151367);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
					w = real4x4(0.016235352, -0.13098145, 0.109313965, 0.076171875, -0.021835327, -0.059509277, -0.016326904, -0.068359375, 0.2705078, 0.17468262, 0.041015625, 0.076171875, -0.021835327, -0.11907959, -0.02720642, -0.10247803);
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
			real4 constant0_0 = real4(-0.010314941, -0.0053901672, -0.0032043457, -0.009277344);
			real4 constant0_1 = real4(0.0029830933, 0.002588272, 0.0063552856, -0.01260376);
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
				write_plane(1, pixel, size, out0.zw);
			}
		}
	}
}

//!DESC tiny fp16: pass 2 of 2
//!HOOK LUMA
//!BIND LUMA
//!BIND up811c9dc5_pass1
//!COMPUTE 28 60 256 1
//!WIDTH LUMA.w 2 *
//!HEIGHT LUMA.h 2 *
//!WHEN OUTPUT.w LUMA.w / 1.3 > OUTPUT.h LUMA.h / 1.3 > *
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

// Whatever a picture has done to the network, no NaN or infinity leaves it: nothing above 8192 does.
float half_at(int i, int channel) {
	uint bits = cell_word(i + (channel >> 3), channel >> 1 & 3) >> (channel & 1) * 16;
	return unpackHalf2x16((bits & 0x8000u) | min(bits & 0x7FFFu, 0x7000u)).x;
}

#define in_range(v) (v)
// The plane may be stored rotated or flipped.
#define source_origin LUMA_map(vec2(-0.5))
vec4 sample_source(vec2 at) { return LUMA_tex(source_origin + LUMA_rot * at * LUMA_pt); }
float source_at(vec2 at) {
	vec4 rgb = in_range(sample_source(at));
	return rgb.r;
}
float source(ivec2 pixel) { return source_at(vec2(pixel) + 0.5); }
// Bilinear by hand: some texture units filter 8-bit video with 8-bit precision.
float source_between(vec2 at) {
	vec2 texel = source_origin * LUMA_size + LUMA_rot * at - 0.5;
	vec2 corner = (floor(texel) + 1.0) * LUMA_pt, f = texel - floor(texel);
	vec4 weights = vec4(1.0 - f.x, f.x, f.x, 1.0 - f.x) * vec4(f.y, f.y, 1.0 - f.y, 1.0 - f.y);
	vec3 rgb = vec3(dot(weights, in_range(LUMA_mul * textureGather(LUMA_raw, corner, 0))),
		dot(weights, in_range(LUMA_mul * textureGather(LUMA_raw, corner, 1))),
		dot(weights, in_range(LUMA_mul * textureGather(LUMA_raw, corner, 2))));
	return rgb.r;
}

// Column d of w weighs input (output ^ d): a broadcast would halve the rate on some GPUs.
#define mac(sum, w, v, swapped) fma(w[3], swapped.zwxy, fma(w[2], v.zwxy, fma(w[1], swapped, fma(w[0], v, sum))))
// With two sums, the odd columns go into a second one, whose pairs of outputs are swapped.
#define mac2(sum, a, b, v) fma(b, v.zwxy, fma(a, v, sum))

#define store_result(at, value) imageStore(out_image, at, nearest_half(value))
#define centre_of(at) ((vec2(at) + 0.5) / 2.0)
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

#define write_pixel(at, value) store_result(at, vec4(value, 0.0, 0.0, 1.0))
// The plane may hold more: alpha beside grey, or all of packed 4:4:4 video, in an order that a shader
// cannot learn. The network then enlarges the first channel.
float other_channels_at(vec2 at) { return dot(abs(sample_source(at).gb), vec2(1.0)); }
vec4 careful_result(ivec2 at, ivec2 size, float value, bool invalid) {
	Surroundings around = surroundings_of(at, size);
	float first = invalid ? around.catmull_rom.r : value;
	if (around.high.b > 0.0)
		return vec4(first, around.catmull_rom.gba);
	float visible = around.covered.y > 0.0 ? around.covered.x / around.covered.y : first;
	return vec4(mix(first, visible, at_edge(around.low.g, around.high.g)), around.covered.y, 0.0, around.catmull_rom.a);
}
#define write_carefully(at, size, value, invalid) store_result(at, careful_result(at, size, value, invalid))
uvec2 read_0(int plane, ivec2 pixel, ivec2 size) {
	vec4 v = texelFetch(up811c9dc5_pass1_raw, pixel + size * ivec2(plane % 2, plane / 2), 0);
	return narrow(real4(v));
}

void hook() {
	int thread = int(gl_LocalInvocationIndex);
	ivec2 size = imageSize(out_image) / ivec2(2, 2);
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(14, 30);

	// Has the picture other channels here? Each fetch blends 2x2 pixels.
	if (thread == 0) { set_cell(0, uvec4(0u)); }
	float others = 0.0;
	{
		ivec2 first = origin * 1 + 0;
		int count = ((30 * 1 + 1) / 2 + 1) * 8;
		int i = thread;
		ROLLED while (i < count) {
			int square0 = min(i, count - 1);
			others += other_channels_at(clamp(float2(first + ivec2(square0 % 8, square0 / 8) * 2), float2(0.5), float2(size) - 0.5));
			i += 256;
		}
	}
	barrier();
	if (others > 0.0) { set_cell(0, uvec4(1u)); }
	barrier();
	bool has_others = cell(0).x > 0u;
	barrier();

	// layers[6]: 3x3 convolution, 8 to 8 channels, in fp16
	// Load layers[4] into the tile.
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
					w = real4x4(-0.10748291, 0.27246094, -0.07714844, 0.1875, -0.234375, -0.028289795, 0.234375, 0.017150879, -0.05657959, 0.25073242, -0.008575439, 0.1607666, 0.3269043, -0.06222534, -0.32128906, 0.008575439);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(0.006061554, 0.30566406, -0.23010254, -0.08416748, -0.08557129, 0.04244995, 0.10217285, -0.14099121, -0.036376953, 0.055023193, 5.9604645e-08, -0.1862793, 0.20178223, 0.006061554, -0.090148926, -0.14099121);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_0);
					w = real4x4(0.08483887, 0.22888184, -0.034301758, 0.2878418, 0.14172363, 0.05090332, 0.15405273, 0.034301758, -0.005657196, 0.25073242, 0.27001953, 0.06695557, 0.49047852, 0.039611816, -0.68310547, 0.012863159);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(0.20007324, 0.1161499, -0.28198242, 0.04208374, 0.17736816, 0.066711426, 0.24047852, -0.23742676, 0.012130737, 0.15893555, 0.40063477, 0.1743164, 0.03668213, 0.07879639, -0.25854492, -0.09649658);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_0);
					w = real4x4(0.028289795, 0.17443848, 0.085754395, 0.29467773, -0.11993408, -0.011314392, 0.12054443, 0.06427002, -0.039611816, 0.12536621, 0.17150879, 0.040161133, 0.032714844, -0.13012695, 5.9604645e-08, -0.012863159);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					w = real4x4(-0.018188477, 0.055023193, -0.06677246, 0.10217285, 5.9604645e-08, -0.04849243, 5.9604645e-08, -0.19299316, -0.024246216, -0.15893555, 0.09649658, -0.054107666, 5.9604645e-08, -0.04244995, -0.22839355, -0.014846802);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x3_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x3_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 x3_1 = widen(in3.zw);
					w = real4x4(-0.04525757, -0.16894531, 0.07287598, -0.09375, -0.45776367, -0.005657196, 0.32128906, 0.012863159, 0.005657196, -0.14172363, 0.04714966, -0.11383057, 0.234375, 0.028289795, -0.14733887, -0.030014038);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(-0.05456543, -0.15893555, -0.14099121, 0.078125, -0.4645996, 5.9604645e-08, 0.018035889, -0.014846802, 0.030319214, -0.12841797, 5.9604645e-08, 0.15625, 0.12841797, 0.036376953, -0.14428711, 0.09649658);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_1);
					w = real4x4(0.05090332, -0.1907959, 0.14147949, -0.34155273, 0.0054512024, -0.06222534, 0.2142334, 0.030014038, -0.14709473, -0.12536621, -0.17578125, 0.10046387, -0.21252441, -0.028289795, -0.3347168, -0.12432861);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(-0.018188477, 0.1161499, -0.296875, -0.15026855, 0.10394287, -0.072753906, 0.078125, 0.13354492, -0.09094238, -0.097839355, 0.15588379, 0.036071777, -0.22009277, -0.024246216, -0.24645996, 0.06677246);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_1);
					w = real4x4(-0.033935547, -0.010902405, 0.13293457, -0.38842773, 0.027252197, 0.039611816, -0.12719727, -0.030014038, -0.096191406, 0.010902405, -0.03857422, 0.17407227, 0.098083496, 0.07354736, -0.0066947937, 5.9604645e-08);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
					w = real4x4(0.006061554, 0.018341064, -0.15588379, -0.04208374, 0.042785645, 0.0848999, 0.078125, 0.22265625, -0.036376953, -0.1895752, -0.05935669, 0.1862793, 0.0061149597, 0.018188477, 0.006011963, -0.20043945);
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
					w = real4x4(-0.067871094, -0.04360962, -0.09857178, 0.10046387, -0.22351074, 0.04525757, -0.11383057, -0.06427002, 0.022628784, 0.3161621, 0.107177734, 0.10046387, 0.17980957, 0.039611816, -0.046875, -0.10290527);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(-0.0848999, 0.43408203, -0.17810059, -0.024047852, 0.07946777, 0.030319214, -0.16223145, -0.103881836, -0.07879639, 0.19567871, 0.05935669, -0.030059814, 0.5439453, 0.04244995, -0.030059814, -0.2746582);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_0);
					w = real4x4(0.67333984, 0.6484375, 0.12854004, 0.796875, -0.44140625, -0.14147949, -0.13391113, 0.055725098, 0.12445068, 0.4741211, 0.37304688, 0.060272217, 0.07086182, 0.21496582, 0.36157227, 0.051452637);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(0.030319214, -0.72753906, 0.57128906, 0.06011963, -0.47680664, 0.006061554, 0.38476562, -0.022262573, 0.35766602, 0.07946777, 0.103881836, 0.078125, 0.16503906, 0.24255371, 0.1862793, 0.40063477);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_0);
					w = real4x4(-0.11315918, -0.13085938, -0.025726318, 0.54248047, -0.15808105, 0.11315918, -0.20092773, -0.12854004, 0.039611816, -0.39233398, 0.2614746, 0.26123047, -0.032714844, 0.011314392, 0.1875, 0.030014038);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					w = real4x4(0.04849243, 0.44018555, 0.21520996, 0.1743164, 0.20788574, 0.07879639, 0.012023926, 0.07421875, -0.012130737, -0.08557129, -0.1484375, -0.04208374, -0.08557129, 0.006061554, -0.15625, -0.28198242);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x3_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x3_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 x3_1 = widen(in3.zw);
					w = real4x4(-0.13574219, 0.14172363, -0.017150879, 0.0803833, 0.22888184, -0.033935547, 0.08703613, 0.03857422, 0.19799805, 0.06542969, 0.025726318, -0.13391113, 0.16345215, 0.028289795, -0.06695557, 0.085754395);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(0.0848999, -0.36694336, 5.9604645e-08, -0.030059814, -0.37304688, -0.030319214, -0.3605957, 0.18554688, 0.14550781, -0.3852539, 0.19299316, 0.1262207, 0.2322998, -0.060638428, -0.06011963, 0.21520996);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_1);
					w = real4x4(5.9604645e-08, 0.23986816, 0.0814209, 0.25439453, -0.25073242, -0.005657196, -0.033477783, -0.16723633, 0.48657227, -0.35424805, -0.15429688, -0.34814453, -0.35424805, -0.016967773, 0.0803833, -0.085754395);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(0.7216797, 0.6665039, 0.4453125, 0.33666992, 0.0061149597, 0.3515625, -0.234375, -0.26708984, -0.04849243, 0.28125, -0.8833008, -0.10217285, 0.08557129, 0.18188477, 0.048095703, -0.4453125);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_1);
					w = real4x4(0.04525757, 0.234375, 0.23144531, 0.10046387, 0.15258789, 0.07354736, 0.08703613, 0.5102539, -0.067871094, 0.21801758, 0.017150879, -0.5024414, 0.11444092, -0.033935547, -0.10046387, -0.2529297);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
					w = real4x4(0.024246216, -0.21398926, 0.103881836, 0.048095703, 0.097839355, -0.10913086, 0.08416748, -0.20043945, -0.006061554, -0.4584961, 0.17810059, 0.036071777, -0.12841797, 0.006061554, 0.2705078, 0.45263672);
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
					w = real4x4(0.005657196, 0.11993408, -0.012863159, 0.1875, 0.076293945, 0.039611816, 0.1607666, -0.0814209, 0.07354736, -0.04360962, 0.030014038, -0.033477783, 0.10357666, 0.033935547, -0.040161133, 0.008575439);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(5.9604645e-08, -0.1161499, 0.037109375, 0.2705078, -0.11004639, -0.030319214, 0.048095703, -0.13354492, -0.05456543, -0.30566406, 0.037109375, -0.048095703, 0.12841797, -0.006061554, -0.012023926, 0.05935669);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_0);
					w = real4x4(-0.13012695, 0.24523926, 0.04714966, -0.013389587, 0.16345215, 0.033935547, 0.12054443, 0.017150879, 0.16967773, 0.11444092, -0.030014038, -0.19421387, -0.26708984, 0.07922363, -0.26782227, -0.042877197);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(-0.030319214, 0.18347168, 0.23010254, 0.2524414, 0.030578613, 0.006061554, 0.71533203, 0.38598633, 0.006061554, 0.27514648, 0.14099121, 0.51708984, 0.07946777, -0.072753906, -0.19836426, 0.05935669);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_0);
					w = real4x4(-0.13012695, 0.12536621, -0.017150879, -0.28125, 0.038146973, 0.028289795, 0.1607666, -0.021438599, -0.005657196, -0.34887695, -0.055725098, -0.53564453, -0.10357666, 0.13012695, -0.013389587, -0.03857422);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					w = real4x4(0.036376953, 0.33618164, 0.14099121, 0.24645996, 0.15283203, -0.10308838, 0.012023926, 0.25976562, -0.04244995, -0.08557129, -0.28955078, 0.1743164, -0.018341064, 0.10913086, -0.38476562, 0.47485352);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x3_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x3_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 x3_1 = widen(in3.zw);
					w = real4x4(-0.028289795, -0.09265137, 0.030014038, -0.040161133, -0.05996704, 0.016967773, 0.12719727, 0.042877197, -0.011314392, 0.06542969, 0.025726318, 0.033477783, -0.081726074, -0.011314392, -0.026779175, -0.0042877197);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(0.04849243, 0.28125, 0.1262207, 0.22839355, -0.11004639, 5.9604645e-08, 0.24047852, 0.029678345, -0.060638428, -0.21398926, -0.022262573, 0.012023926, -0.15893555, -0.072753906, 0.066101074, -0.103881836);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_1);
					w = real4x4(-0.14147949, -0.234375, -0.017150879, -0.020080566, 0.22351074, 5.9604645e-08, 0.20751953, 0.021438599, 5.9604645e-08, -0.25073242, -0.008575439, 0.12719727, -0.3269043, 0.14709473, -0.25439453, -0.034301758);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(-0.07879639, -0.061157227, -0.051940918, -0.48095703, -0.06726074, 5.9604645e-08, 0.4567871, -0.09649658, 0.060638428, 0.024459839, 0.09649658, -0.51708984, 0.08557129, 0.066711426, -0.5888672, -0.103881836);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_1);
					w = real4x4(-0.011314392, 0.09265137, 0.017150879, -0.328125, -0.076293945, 0.04525757, -0.026779175, -0.15856934, 0.05090332, 0.34326172, 0.068603516, 0.39501953, -0.0054512024, 0.022628784, -0.046875, 0.034301758);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
					w = real4x4(-0.018188477, -0.097839355, 0.22265625, -0.090148926, 0.07946777, -0.066711426, 0.10217285, 0.3190918, -0.04849243, -0.45239258, -0.15588379, -0.14428711, -0.06726074, 0.07879639, 0.10821533, 0.06677246);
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
			real4 constant0_0 = real4(-0.012565613, -0.037719727, 0.010955811, -0.024856567);
			real4 constant0_1 = real4(-0.018753052, -0.020263672, -0.023529053, -0.03225708);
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

	// layers[8]: 3x3 convolution, 8 to 8 channels, in fp16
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
					w = real4x4(-0.12017822, -0.09429932, -0.028717041, -0.03338623, 0.29077148, -0.1907959, -0.016693115, -0.114868164, -0.113098145, 0.2043457, 0.03829956, 5.9604645e-08, 0.055023193, -0.17663574, -0.008346558, -0.00957489);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(0.15576172, -0.056365967, 0.07348633, -0.34814453, 0.09869385, -0.070129395, 5.9604645e-08, 0.0066833496, -0.031158447, 0.1973877, 0.020050049, -0.022109985, 5.9604645e-08, -0.32714844, -0.03869629, 5.9604645e-08);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_0);
					w = real4x4(-0.16967773, -0.12573242, 5.9604645e-08, -0.016693115, 0.11004639, 0.014137268, 0.025039673, -0.095703125, 0.028274536, -0.06286621, -0.2010498, 0.012519836, 0.02357483, -0.09185791, 0.004173279, -0.03829956);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(-0.07788086, -0.2607422, 0.053466797, -0.049743652, 0.28881836, -0.062316895, 0.011054993, 0.23388672, -0.04675293, -0.007045746, 0.07348633, 0.08288574, 0.09161377, -0.25708008, -0.049743652, -0.053466797);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_0);
					w = real4x4(-0.049468994, 0.007858276, -0.03829956, -0.029220581, -0.055023193, 0.049468994, -0.016693115, -0.114868164, -0.007068634, 0.055023193, -0.28710938, 5.9604645e-08, -0.031433105, -0.06359863, -0.029220581, 5.9604645e-08);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					w = real4x4(0.062316895, 0.09161377, -0.033416748, -0.1270752, 0.16918945, 0.21032715, 0.0055274963, -0.14697266, 0.031158447, 0.042297363, -0.080200195, 0.033172607, -0.042297363, -0.17138672, -0.016586304, -0.093566895);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x3_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x3_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 x3_1 = widen(in3.zw);
					w = real4x4(0.10601807, 0.18078613, 0.0, 0.0, 0.16503906, 0.042419434, -0.016693115, -0.01914978, 0.035339355, 0.1965332, -0.057434082, -0.025039673, 0.04714966, 0.46655273, -0.029220581, 0.086120605);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(-0.015579224, -0.16918945, -0.13366699, 0.07183838, 0.028182983, -0.13244629, 0.08288574, 0.20043945, -0.062316895, 0.21142578, -0.040100098, 0.12158203, 0.13391113, 0.19470215, -0.055267334, 0.060150146);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_1);
					w = real4x4(-0.049468994, -0.09429932, 0.22973633, -0.16687012, 0.015716553, 0.31811523, 0.029220581, 0.66064453, -0.007068634, 0.8251953, 0.01914978, -0.03756714, -0.11791992, -0.056549072, 0.045898438, 0.047851562);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(-0.101257324, 0.14099121, -0.18041992, 0.28735352, 0.14794922, 0.24145508, 0.049743652, 0.35424805, 0.11682129, 0.51464844, -0.033416748, 0.15478516, -0.27490234, 0.09350586, -0.11608887, -0.12695312);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_1);
					w = real4x4(-0.021209717, 0.09429932, -0.01914978, 0.008346558, -0.03930664, -0.10601807, 0.03338623, -0.057434082, 0.06359863, -0.04714966, -0.01914978, -0.016693115, -0.031433105, -0.007068634, -0.012519836, -0.12445068);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
					w = real4x4(-0.109069824, 0.11273193, 0.020050049, -0.11608887, -0.056365967, 0.007789612, -0.03869629, 0.053466797, 5.9604645e-08, 0.29589844, 0.0066833496, -0.14367676, 0.007045746, 0.13244629, 0.011054993, -0.080200195);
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
					w = real4x4(-0.1907959, -0.11004639, -0.028717041, 0.008346558, 0.23583984, -0.049468994, -0.016693115, 0.047851562, 0.8408203, -0.25146484, 0.047851562, 5.9604645e-08, -0.9355469, 0.4946289, 0.03756714, -0.086120605);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(0.062316895, 0.056365967, -0.14038086, 0.51953125, -0.049346924, -0.03894043, -0.027633667, -0.31396484, -0.20251465, 0.07751465, -0.0066833496, -0.23217773, -0.27490234, 0.3894043, 0.35375977, -0.24719238);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_0);
					w = real4x4(0.7207031, 0.36938477, 1.1386719, 0.18774414, -0.14929199, -0.10601807, -0.004173279, 0.5932617, -0.042419434, -0.031433105, 0.5073242, -0.10430908, 0.25952148, 0.16967773, -0.31298828, 0.057434082);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(0.031158447, -0.38061523, -0.093566895, 0.34814453, -0.021148682, -0.9267578, 0.16577148, -0.6816406, 0.14025879, -0.33129883, 0.7285156, -0.28735352, -0.8388672, 0.58447266, -0.41455078, -0.08685303);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_0);
					w = real4x4(5.9604645e-08, 0.015716553, -0.23925781, 0.083496094, -0.16503906, 0.27563477, -0.012519836, 0.2010498, -0.007068634, 0.03930664, -0.17224121, 0.07513428, -0.055023193, 0.21203613, -0.045898438, 0.047851562);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					w = real4x4(-0.070129395, 0.51464844, 0.066833496, -0.03869629, 0.23962402, 0.33496094, -0.11053467, -0.15368652, -0.14025879, 0.028182983, 0.12030029, -0.03869629, 0.09161377, 0.14794922, -0.18237305, 0.093566895);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x3_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x3_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 x3_1 = widen(in3.zw);
					w = real4x4(0.16967773, -0.015716553, -0.095703125, 0.025039673, 0.015716553, 0.13427734, 0.016693115, -0.1340332, -0.24731445, 0.031433105, 0.086120605, -0.012519836, -0.007858276, 0.16259766, 0.004173279, 0.17224121);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(-0.007789612, -0.16210938, 0.053466797, 0.14367676, -0.12683105, -0.21813965, -0.26538086, 0.26049805, 0.062316895, -0.021148682, 0.2939453, 0.24316406, -0.06341553, 0.26489258, 0.30395508, 0.080200195);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_1);
					w = real4x4(-0.15551758, 0.03930664, -0.54541016, -0.054260254, 0.69189453, 0.3322754, -0.27539062, 0.24890137, -0.45947266, -0.02357483, -0.21057129, 0.091796875, 0.1965332, -0.08483887, 0.49658203, -0.25854492);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(0.5917969, 0.6411133, -0.44091797, 0.65234375, 0.7260742, 0.6464844, 0.04421997, -0.18041992, -0.7246094, 0.056365967, -0.43432617, -0.28735352, 0.049346924, 0.7402344, 0.5859375, 0.79541016);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_1);
					w = real4x4(-0.06359863, 0.25146484, -0.047851562, 0.121032715, -0.015716553, -0.2614746, 0.045898438, 0.03829956, 0.014137268, -0.070739746, 0.0670166, -0.029220581, -0.007858276, 0.07775879, 0.058441162, 0.6508789);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
					w = real4x4(-0.04675293, -0.16918945, 0.040100098, -0.11608887, 0.021148682, 0.070129395, -0.055267334, -0.10021973, 0.03894043, -0.22546387, 0.013366699, 0.32617188, -0.049346924, -0.11682129, -0.066345215, -0.47436523);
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
					w = real4x4(-0.056549072, -0.015716553, -0.057434082, -0.012519836, -0.031433105, 0.021209717, -0.050079346, -0.047851562, 0.06359863, 0.23583984, -0.047851562, 0.020874023, -0.04714966, -0.22619629, 0.008346558, 5.9604645e-08);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(-0.031158447, 0.007045746, 0.56152344, -0.105041504, -0.028182983, 0.109069824, -0.65771484, 0.17370605, -0.03894043, -0.07751465, -0.12695312, 0.016586304, 0.11273193, 0.14794922, 0.20446777, 5.9604645e-08);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_0);
					w = real4x4(0.07067871, 0.055023193, 0.00957489, -0.20446777, -0.06286621, 0.27563477, -0.22949219, -0.4116211, -0.14135742, 0.26733398, 0.095703125, 0.03338623, 0.11791992, -0.30395508, 0.091796875, 0.086120605);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(0.24926758, 0.049346924, -0.07348633, -0.07739258, -0.19030762, 0.25708008, 0.27075195, 0.54785156, -0.58447266, 0.4650879, 0.020050049, 0.57470703, 0.09869385, -0.17919922, 0.2763672, 0.24719238);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_0);
					w = real4x4(0.07067871, 0.24365234, 0.0670166, -0.1418457, -0.04714966, -0.08483887, 0.050079346, -0.0670166, 0.08483887, 0.17297363, -0.028717041, -0.0960083, -0.09429932, -0.06359863, 0.03756714, 0.19140625);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					w = real4x4(0.4362793, 0.17614746, 0.0066833496, 0.17138672, 5.9604645e-08, 0.7011719, -0.03869629, -0.0066833496, 0.062316895, 0.21850586, 0.013366699, 0.26538086, -0.07751465, 0.19470215, -0.049743652, 0.30078125);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x3_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x3_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 x3_1 = widen(in3.zw);
					w = real4x4(-0.014137268, -0.007858276, 0.00957489, 0.041748047, -0.06286621, -0.028274536, 0.012519836, -0.00957489, -0.028274536, 0.015716553, -0.01914978, -0.008346558, -0.015716553, 0.042419434, -0.025039673, -0.114868164);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(-0.09350586, -0.014091492, -0.093566895, -0.060791016, 0.014091492, -0.062316895, -0.027633667, 0.080200195, -0.023376465, -0.021148682, 0.060150146, -0.15478516, 0.09869385, -0.03894043, -0.066345215, 0.020050049);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_1);
					w = real4x4(0.042419434, 0.06286621, -0.028717041, -0.004173279, -0.04714966, 0.10601807, 0.008346558, -0.047851562, 5.9604645e-08, 0.06286621, 0.01914978, 0.029220581, 0.031433105, -0.113098145, -0.008346558, -0.00957489);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(0.17919922, -0.09869385, -0.080200195, -0.022109985, -0.049346924, 0.08569336, -0.1270752, -0.093566895, -0.13244629, 0.042297363, 0.18713379, 0.21008301, -0.11981201, -0.04675293, 0.11608887, 0.040100098);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_1);
					w = real4x4(-0.007068634, 0.13366699, 5.9604645e-08, -0.012519836, 5.9604645e-08, -0.09185791, -0.020874023, -0.028717041, -0.035339355, 5.9604645e-08, 0.028717041, -0.10852051, -0.015716553, 5.9604645e-08, -0.008346558, -0.01914978);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
					w = real4x4(5.9604645e-08, 0.19030762, 0.020050049, 5.9604645e-08, 0.035247803, 0.19470215, 0.011054993, -0.013366699, -0.08569336, 0.021148682, -0.020050049, 0.21008301, 0.06341553, 0.015579224, 0.033172607, 0.053466797);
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
			real4 constant0_0 = real4(-0.024490356, 0.007686615, -0.026443481, 0.5673828);
			real4 constant0_1 = real4(0.0010108948, 0.0056915283, -0.019683838, -0.0019931793);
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

	// layers[10]: 1x1 convolution, 8 to 4 channels, in fp16
	{
		// A thread computes 1x2 pixels of 4 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = thread >> 4;
		int group = team >> 4;
		ivec2 offset = ivec2(thread & 15, (team & 15) * 2) - 1;
		int corner = cell_at(offset);
		real4 sum0_0 = real4(0);
		real4 sum1_0 = real4(0);
		{
			real4 crossed0_0 = real4(0);
			real4 crossed1_0 = real4(0);
			barrier();
			if (thread < 256) {
				{
					// Column 0 of the kernel, over input channels 0 to 7.
					int top = corner;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 1);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					w = real4x4(-0.20483398, -0.010192871, -0.1854248, 0.33203125, -0.0084991455, 0.20129395, -0.011161804, 0.061798096, 0.034423828, 0.0713501, 0.0016260147, -0.033477783, 0.032287598, 0.07397461, 0.053009033, -0.0016260147);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					w = real4x4(-0.06713867, -0.025497437, 0.040649414, -0.053009033, -0.040771484, -0.018936157, 5.9604645e-08, -0.022766113, 0.04647827, 0.20227051, -0.037384033, -0.05581665, -0.1665039, -0.013763428, 0.13671875, 0.19348145);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
				}
			}
			sum0_0 += crossed0_0.yxwz;
			sum1_0 += crossed1_0.yxwz;
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			real4 constant0_0 = real4(-0.041656494, -0.04019165, -0.03479004, -0.18688965);
			int top = cell_at(offset) + group * 1;
			real4 y0_0 = real4(sum0_0);
			y0_0 = y0_0 + constant0_0;
			set_cell(top, uvec4(narrow(real_for_half(y0_0)), uvec2(0u)));
			real4 y1_0 = real4(sum1_0);
			y1_0 = y1_0 + constant0_0;
			set_cell(top + 1, uvec4(narrow(real_for_half(y1_0)), uvec2(0u)));
		}
	}

	// Pixel shuffle: a thread writes one phase of some pixels
	barrier();
	int phase = thread & 3;
	int place = thread >> 2;
	ivec2 within = ivec2(phase & 1, phase >> 1);
	ivec2 first = ivec2(remainder(place, 14), quotient(place, 14));
	ivec2 end = min(size - origin, ivec2(14, 30));
	if (place < 56) {
		if (has_others) {
			ROLLED for (int m = 0; m < 1; m++) {
				ROLLED for (int n = 0; n < 8; n++) {
					ivec2 wanted = first + ivec2(m * 14, n * 4);
					ivec2 offset = min(wanted, end - 1);
					ivec2 block = origin + offset;
					ivec2 at = block * 2 + within;
					float value = float(half_at(cell_at(offset), phase));
					value += source_between(float2(block) + (float2(within) + 0.5) * 0.5);
					if (wanted.x < end.x && wanted.y < end.y) { write_carefully(at, size, value, false); }
				}
			}
		}
		else {
			ROLLED for (int m = 0; m < 1; m++) {
				UNROLLED for (int n = 0; n < 8; n++) {
					ivec2 wanted = first + ivec2(m * 14, n * 4);
					ivec2 offset = min(wanted, end - 1);
					ivec2 block = origin + offset;
					ivec2 at = block * 2 + within;
					float value = float(half_at(cell_at(offset), phase));
					value += source_between(float2(block) + (float2(within) + 0.5) * 0.5);
					if (wanted.x < end.x && wanted.y < end.y) { write_pixel(at, value); }
				}
			}
		}
	}
}
