// Model: tiny (2x, luma)
// Author: the upshade authors
// Licence: MIT
// Compiled by upshade 0.1.0 with --math fp16 --gpu any --shared-memory 32 --when 1.3
//
// Trained on pages of Pepper&Carrot by David Revoy (CC BY 4.0), the GB82 image set (CC0) and generated drawings. Training: models/train.py teacher --pictures DIR --steps 19001 --hold-out 4 --drawings 300 && models/train.py tiny --pictures DIR --steps 100793 --hold-out 4 --drawings 300
//
// Needs mpv on Vulkan, Direct3D 11 or OpenGL 4.3, with any GPU.
// It does nothing on Android and spoils the picture in IINA: there, take the fragment file.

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
#else
#define real4 vec4
#define real4x4 mat4
#define widen(words) vec4(unpackHalf2x16((words).x), unpackHalf2x16((words).y))
#define widen_swapped(words) widen(words).yxwz
uvec2 narrow(real4 v) { return uvec2(packHalf2x16(v.xy), packHalf2x16(v.zw)); }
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
#define inside(pixel) (all(greaterThanEqual(pixel, ivec2(0))) && all(lessThan(pixel, size)))
// Signed / and % take a dozen instructions. These are exact for the small counts within a tile.
#define quotient(i, n) ((i) * ((1 << 22) / (n) + 1) >> 22)
#define remainder(i, n) ((i) - quotient(i, n) * (n))

// A workgroup keeps 14x30 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 18x34 pixels, whose border spoils as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared uvec4 tile[630];
#define cell(i) tile[i]
#define cell_word(i, word) tile[i][word]
void set_cell(int i, uvec4 value) { tile[i] = value; }
int cell_at(ivec2 offset) { return (offset.x + 2) * 35 + (offset.y + 2) * 1; }

shared uint source_tile[720];

// The plane may be stored rotated or flipped.
vec4 sample_source(vec2 at) { return LUMA_tex(LUMA_map(vec2(-0.5)) + LUMA_rot * at * LUMA_pt); }
float source_at(vec2 at) {
	vec4 rgb = sample_source(at);
	return rgb.r;
}
float source(ivec2 pixel) { return source_at(vec2(pixel) + 0.5); }
// Bilinear by hand: some texture units filter 8-bit video with 8-bit precision.
float source_between(vec2 at) {
	vec2 texel = LUMA_map(vec2(-0.5)) * LUMA_size + LUMA_rot * at - 0.5;
	vec2 corner = (floor(texel) + 1.0) * LUMA_pt, f = texel - floor(texel);
	vec4 weights = vec4(1.0 - f.x, f.x, f.x, 1.0 - f.x) * vec4(f.y, f.y, 1.0 - f.y, 1.0 - f.y);
	vec3 rgb = LUMA_mul * vec3(dot(weights, textureGather(LUMA_raw, corner, 0)),
		dot(weights, textureGather(LUMA_raw, corner, 1)), dot(weights, textureGather(LUMA_raw, corner, 2)));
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
		source_tile[i] = narrow(real4(float4(value))).x;
	}
	barrier();
	// A thread computes a pixel: sumN holds channels 4N to 4N + 3.
	for (int n = 0; n < 3; n++) {
		int i = thread + n * 256;
		if (i < 612) {
			ivec2 offset = ivec2(remainder(i, 18), quotient(i, 18)) - 2;
			ivec2 pixel = origin + offset;
			int corner = (offset.y + 2) * 20 + offset.x + 2;
			real4 x;
			real4 sum0 = real4(0.0);
			real4 sum1 = real4(0.0);
			x = real4(widen(uvec2(source_tile[corner])));
			sum0 = fma(real4(0.0078125, -0.01953125, -1.4492188, 1.3886719), x, sum0);
			sum1 = fma(real4(-0.2421875, 0.19921875, 0.51953125, -0.04296875), x, sum1);
			x = real4(widen(uvec2(source_tile[corner + 1])));
			sum0 = fma(real4(1.6308594, -2.1875, 1.46875, -1.3046875), x, sum0);
			sum1 = fma(real4(-1.2753906, 0.17773438, -0.62890625, 1.6171875), x, sum1);
			x = real4(widen(uvec2(source_tile[corner + 2])));
			sum0 = fma(real4(-1.6484375, 0.02734375, -0.025390625, 0.18554688), x, sum0);
			sum1 = fma(real4(0.18164062, -0.076171875, -0.75390625, -0.14648438), x, sum1);
			x = real4(widen(uvec2(source_tile[corner + 20])));
			sum0 = fma(real4(0.00390625, -0.01171875, 0.029296875, -1.4492188), x, sum0);
			sum1 = fma(real4(0.87890625, 1.2011719, -0.2734375, -0.59375), x, sum1);
			x = real4(widen(uvec2(source_tile[corner + 21])));
			sum0 = fma(real4(-0.01171875, 2.1914062, -0.041015625, 0.6171875), x, sum0);
			sum1 = fma(real4(0.703125, -1.3613281, 1.3808594, -0.91796875), x, sum1);
			x = real4(widen(uvec2(source_tile[corner + 22])));
			sum0 = fma(real4(0.009765625, -0.01953125, 0.021484375, 0.6875), x, sum0);
			sum1 = fma(real4(-0.119140625, -0.09765625, -0.005859375, 0.044921875), x, sum1);
			x = real4(widen(uvec2(source_tile[corner + 40])));
			sum0 = fma(real4(0.0, 0.02734375, -0.015625, 0.0546875), x, sum0);
			sum1 = fma(real4(-0.072265625, -0.24804688, -0.69921875, 0.01171875), x, sum1);
			x = real4(widen(uvec2(source_tile[corner + 41])));
			sum0 = fma(real4(0.013671875, -0.015625, 0.0078125, 0.9941406), x, sum0);
			sum1 = fma(real4(-0.078125, 0.083984375, 0.23046875, 0.10546875), x, sum1);
			x = real4(widen(uvec2(source_tile[corner + 42])));
			sum0 = fma(real4(-0.005859375, 0.0078125, 0.00390625, -1.1738281), x, sum0);
			sum1 = fma(real4(0.0234375, 0.12109375, 0.23046875, -0.078125), x, sum1);
			sum0 = sum0 + real4(0.0, 0.0, -0.007873535, 0.0);
			sum0 = clamp(sum0, real4(0.0), real4(1.0));
			sum1 = sum1 + real4(0.04724121, 0.07086182, 0.0, 0.007873535);
			sum1 = clamp(sum1, real4(0.0), real4(1.0));
			set_cell(cell_at(offset), uvec4(narrow(real4(sum0)), narrow(real4(sum1))));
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
		int team = (thread >> 4);
		int group = (team >> 4);
		ivec2 offset = ivec2((thread & 15), (team & 15) * 2) - 1;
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
					w = real4x4(-0.20129395, 0.15283203, 0.07141113, -0.081604004, 0.025466919, -0.028762817, 0.13354492, 0.0803833, 0.11505127, 0.27368164, 0.022323608, -0.029663086, 0.09552002, 0.15820312, -0.037078857, 0.026794434);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(0.057800293, 0.00579834, 0.11029053, 0.026535034, 0.03479004, 0.101989746, -0.026535034, 0.13098145, 0.044189453, 0.02897644, 0.103393555, 0.013267517, -0.00579834, 0.081604004, -0.13928223, -0.08959961);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_0);
					w = real4x4(-0.17260742, 0.171875, -0.08483887, -0.04449463, 0.59228516, 0.057525635, -0.074157715, 0.049102783, -0.028762817, 0.031829834, -0.21435547, -0.34106445, -0.05731201, 0.08630371, -0.08898926, 0.06695557);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(-0.0102005005, -0.05795288, -0.006893158, 0.079589844, -0.0869751, 0.25512695, 0.026535034, 0.055145264, -0.040802002, 0.06958008, 0.5722656, -0.13928223, 0.04638672, 0.07141113, 0.43798828, 0.48242188);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_0);
					w = real4x4(-1.7109375, 0.171875, 0.13842773, 0.06677246, -0.7001953, -1.1220703, -0.17797852, 0.022323608, -0.043151855, -0.22924805, 0.16967773, -0.28173828, 0.070007324, 0.043151855, -0.36328125, -0.013397217);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					w = real4x4(0.064575195, -0.04058838, -0.103393555, 0.12609863, 0.6899414, 0.03060913, 0.2388916, -0.013786316, 0.16320801, -0.02319336, -0.8203125, -0.0066337585, -0.05795288, 0.01360321, 0.019897461, 0.1998291);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x3_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x3_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 x3_1 = widen(in3.zw);
					w = real4x4(0.21569824, 0.11462402, -0.20544434, 0.16320801, 5.9604645e-08, -0.24450684, 0.074157715, -0.026794434, 0.15820312, 0.19104004, 0.013397217, 0.14831543, -0.31201172, 5.9604645e-08, -0.0074157715, 0.022323608);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(-0.067993164, -0.06378174, 0.04135132, -0.19238281, -0.00579834, 0.05441284, -0.41137695, 0.062042236, -0.12243652, 0.01739502, 0.16540527, -0.07299805, 0.03479004, -0.03060913, 0.046447754, -0.006893158);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_1);
					w = real4x4(-0.24450684, 0.20373535, -0.022323608, 0.3930664, -0.0127334595, 0.3881836, 0.081604004, 0.09820557, 0.14379883, 0.10821533, 0.15185547, -0.059326172, 0.038208008, 0.14379883, 0.26708984, 0.013397217);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(0.05441284, 0.03479004, -0.055145264, -0.0597229, -0.03479004, -0.02720642, -0.25878906, -0.13098145, -0.02720642, 0.08117676, 0.09649658, -0.22558594, -0.1217041, -0.15979004, 0.15258789, 0.055145264);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_1);
					w = real4x4(0.31640625, -0.044555664, 0.008926392, 0.17797852, -0.31201172, -0.12939453, -0.059326172, -0.008926392, -0.071899414, -0.050933838, -0.004463196, -0.04449463, -0.13366699, 0.014381409, 0.11126709, 0.008926392);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
					w = real4x4(-0.05441284, 0.02897644, -0.062042236, 0.21228027, 0.06958008, 0.03060913, -0.099487305, 0.08959961, 0.01360321, 0.20861816, -0.15161133, 0.15917969, 0.01159668, -0.040802002, -0.27197266, 5.9604645e-08);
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
					w = real4x4(-0.28759766, 0.2800293, -0.07141113, 0.09643555, 0.0127334595, -0.08630371, 0.15576172, 0.1116333, 0.10064697, -0.070007324, -0.013397217, -0.3486328, -0.070007324, 0.33081055, 0.06677246, 0.13842773);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(-0.02720642, 0.11010742, 0.08959961, 0.1459961, 0.07537842, 0.07141113, 0.013267517, 5.9604645e-08, -0.064575195, 0.03479004, 0.103393555, 0.3449707, 0.02897644, -0.016998291, -0.1459961, -0.22741699);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_0);
					w = real4x4(0.43139648, 0.42016602, 0.53125, 0.2298584, 0.24829102, 5.9604645e-08, -0.32641602, 0.0803833, -0.08630371, -0.2355957, 0.23217773, 0.20019531, 0.26098633, 0.014381409, -0.3486328, 0.16516113);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(-0.088378906, 0.20861816, 0.2824707, -0.013267517, 0.05795288, 0.03741455, -0.25219727, 0.04824829, -0.02720642, 0.14489746, 0.4963379, 0.15258789, 0.0869751, 0.023803711, 0.0066337585, -0.06890869);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_0);
					w = real4x4(0.028762817, 0.06365967, 0.17407227, 0.08898926, 0.2993164, -1.1503906, -0.13354492, 0.035705566, -0.9057617, -0.14001465, 0.053588867, 0.037078857, 0.42651367, 0.20129395, 0.074157715, 0.013397217);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					w = real4x4(0.2788086, 0.1739502, -0.027572632, -0.05307007, 0.1796875, 0.088378906, 0.13928223, 0.103393555, 0.25830078, 0.05215454, -0.33764648, -0.039794922, -0.3071289, 0.0034008026, -0.6503906, 0.17919922);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x3_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x3_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 x3_1 = widen(in3.zw);
					w = real4x4(-0.17260742, -0.2993164, -0.035705566, -0.15576172, -0.26098633, 0.20129395, -0.081604004, 0.0803833, 0.27319336, 0.101867676, 0.03125, -0.014831543, -0.30566406, 0.17260742, 0.50439453, -0.04019165);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(-0.095214844, -0.05215454, 0.103393555, 0.22558594, -0.05215454, 0.12243652, -0.5107422, 0.17919922, -0.13256836, -0.01159668, 0.15161133, -0.046447754, 0.02319336, 0.023803711, -0.1194458, -0.5102539);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_1);
					w = real4x4(0.33081055, 0.5859375, 0.017852783, -0.29663086, -0.21643066, -0.4169922, -0.3708496, 0.27685547, -0.043151855, -0.46484375, -0.12054443, 0.46728516, -0.31201172, -0.3737793, -0.8823242, 0.035705566);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(0.40454102, 0.18554688, -0.18615723, 0.6303711, 0.06958008, 0.28564453, -0.23217773, -0.3515625, -0.03060913, 0.11590576, -0.075805664, 0.13269043, 5.9604645e-08, -0.081604004, -0.22558594, 0.1998291);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_1);
					w = real4x4(0.50341797, 0.031829834, 0.026794434, -0.27441406, -0.29296875, 0.47460938, -0.09643555, -0.14282227, 0.028762817, -0.15283203, 0.058044434, 0.08898926, -0.17822266, -0.057525635, 0.42260742, -0.044647217);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
					w = real4x4(0.119018555, -0.00579834, -0.075805664, -0.046447754, -0.10437012, -0.067993164, -0.0597229, 0.17919922, 0.006801605, 0.04058838, -0.55126953, 0.2388916, 5.9604645e-08, -0.03060913, -0.1194458, 0.21362305);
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
					w = real4x4(0.057525635, 0.1973877, -0.03125, 0.12609863, 0.11462402, 0.057525635, -0.059326172, 0.04019165, 0.25878906, -0.070007324, 0.004463196, -0.16320801, 0.044555664, 0.17260742, 0.0519104, -0.008926392);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(-0.03741455, 5.9604645e-08, 0.062042236, 0.0597229, 0.02319336, 0.03741455, 0.013267517, -0.1171875, -0.020401001, -0.04058838, 0.04824829, 0.10614014, -0.02897644, 0.0748291, 0.066345215, -0.18615723);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_0);
					w = real4x4(0.014381409, -0.09552002, -0.2902832, 0.081604004, -0.076416016, 0.057525635, 0.16320801, -0.017852783, -0.5751953, -0.17822266, -0.09375, -0.022247314, 0.2355957, 0.014381409, 0.0074157715, -0.15625);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(0.023803711, -0.11010742, 0.075805664, -0.13269043, -0.10437012, 0.057800293, -0.079589844, 5.9604645e-08, 0.023803711, 0.04058838, 0.04135132, 0.1459961, -0.22021484, 0.03741455, 5.9604645e-08, -0.20678711);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_0);
					w = real4x4(0.043151855, -0.070007324, 0.1607666, 0.022247314, 0.031829834, -0.11505127, -0.022247314, -0.017852783, -0.359375, -0.08276367, 0.022323608, 0.06677246, -0.7578125, 0.071899414, -0.13354492, -0.026794434);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					w = real4x4(-0.040802002, -0.06958008, 0.055145264, -0.07299805, 0.02897644, -0.03741455, 0.47094727, 0.062042236, -0.26513672, -0.02897644, -0.013786316, 0.20568848, 0.18554688, -0.023803711, -0.09289551, -0.075805664);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x3_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x3_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 x3_1 = widen(in3.zw);
					w = real4x4(-0.043151855, -0.43286133, 0.035705566, -0.0074157715, -0.019104004, 0.071899414, -0.022247314, 0.049102783, 0.12939453, -0.038208008, -0.03125, 5.9604645e-08, -0.09552002, -0.12939453, 0.49682617, -0.09375);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(0.05441284, -0.05215454, 0.006893158, -0.16589355, -0.11010742, 0.033996582, -0.25219727, -0.02067566, 0.020401001, 0.00579834, 0.17919922, 0.7895508, 0.02319336, 0.101989746, 0.12609863, -0.5102539);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_1);
					w = real4x4(-0.17260742, -0.09552002, 0.16967773, -0.12609863, 0.36938477, -0.56103516, 0.037078857, 0.20092773, -0.12939453, -0.2993164, -0.049102783, 0.118652344, 5.9604645e-08, 0.31640625, 0.022247314, -0.08929443);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(-0.07141113, -0.0869751, -0.08959961, -0.099487305, -0.02319336, -0.10882568, -0.25878906, -0.33764648, 0.11218262, 0.19128418, 0.22741699, 0.5307617, 0.06958008, 0.0748291, -0.21899414, 0.24121094);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_1);
					w = real4x4(0.58935547, 0.038208008, 0.04019165, 0.13354492, 0.038208008, 0.057525635, 0.081604004, -0.035705566, 0.071899414, 0.32470703, 0.049102783, 0.014831543, -0.09552002, -0.20129395, -0.0519104, -0.044647217);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
					w = real4x4(-0.18359375, -0.1739502, -0.04824829, -0.59033203, -0.04638672, -0.03741455, -0.21228027, 0.027572632, 0.0748291, 0.05795288, 0.13098145, -0.046447754, 0.1739502, 0.22106934, 0.19238281, -0.027572632);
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
			real4 constant0_0 = real4(-0.026763916, 0.020507812, 0.11029053, -0.04547119);
			real4 constant0_1 = real4(0.066101074, 0.089660645, 0.034423828, -0.08996582);
			int top = cell_at(offset) + group * 1;
			real4 y0_0 = real4(sum0_0);
			y0_0 = y0_0 + constant0_0;
			y0_0 = clamp(y0_0, real4(0.0), real4(1.0));
			real4 y0_1 = real4(sum0_1);
			y0_1 = y0_1 + constant0_1;
			y0_1 = clamp(y0_1, real4(0.0), real4(1.0));
			set_cell(top, uvec4(narrow(real4(y0_0)), narrow(real4(y0_1))));
			real4 y1_0 = real4(sum1_0);
			y1_0 = y1_0 + constant0_0;
			y1_0 = clamp(y1_0, real4(0.0), real4(1.0));
			real4 y1_1 = real4(sum1_1);
			y1_1 = y1_1 + constant0_1;
			y1_1 = clamp(y1_1, real4(0.0), real4(1.0));
			set_cell(top + 1, uvec4(narrow(real4(y1_0)), narrow(real4(y1_1))));
		}
	}

	// layers[4]: 3x3 convolution, 8 to 8 channels, in fp16
	// Outside the picture, its input repeats the edge.
	if (!inside(origin - 1) || !inside(origin + ivec2(14, 30))) {
		barrier();
		for (int n = 0; n < 2; n++) {
			int i = thread + n * 256;
			if (i < 512) {
				ivec2 offset = ivec2((i & 15), (i >> 4)) - 1;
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
		int team = (thread >> 4);
		int group = (team >> 4);
		ivec2 offset = ivec2((thread & 15), (team & 15) * 2) - 1;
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
					w = real4x4(0.13366699, -0.038970947, -0.2602539, 0.046051025, 0.02784729, 0.09222412, -0.011512756, 0.08673096, -0.032287598, 0.033416748, 0.04336548, 0.005756378, 5.9604645e-08, -0.09686279, 0.0748291, 0.24780273);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(-0.08557129, -0.12719727, 0.013076782, -0.06298828, 0.06359863, 0.017105103, -0.0069999695, -0.06976318, -0.013687134, -0.25439453, 0.047943115, -0.083984375, 0.21728516, -0.0034217834, 0.18896484, 0.047943115);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_0);
					w = real4x4(0.04611206, -0.15039062, -0.29101562, -0.0345459, 0.072387695, 0.05532837, 0.103637695, 0.39013672, -0.3088379, 0.038970947, -0.32202148, -0.005756378, -0.022277832, 0.12915039, 0.0748291, -0.08673096);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(-0.1060791, 0.042388916, -0.02178955, 0.070007324, 0.15368652, -0.006843567, -0.14697266, -0.06536865, 0.020523071, -0.09539795, -0.06536865, 0.07702637, 0.031799316, 0.061584473, 0.32910156, 0.10900879);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_0);
					w = real4x4(0.11987305, 0.02784729, -0.09289551, 5.9604645e-08, -0.011138916, 0.032287598, -0.023025513, -0.018585205, 0.027664185, -0.022277832, 0.32836914, -0.011512756, 0.044555664, 0.027664185, -0.080566406, 0.13012695);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					w = real4x4(0.041046143, 0.20666504, 5.9604645e-08, -0.083984375, 0.25976562, -0.06842041, 0.041992188, -0.047943115, 0.08557129, -0.06890869, 5.9604645e-08, 0.04901123, -0.07946777, 5.9604645e-08, 0.19604492, 0.004360199);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x3_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x3_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 x3_1 = widen(in3.zw);
					w = real4x4(5.9604645e-08, -0.11138916, -0.14245605, 0.023025513, -0.05569458, -0.036895752, 0.028778076, 0.012390137, -0.041503906, 0.077941895, 0.055755615, 0.0748291, 0.016708374, 0.036895752, 0.057556152, -0.36547852);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(0.051330566, 0.33911133, 5.9604645e-08, 0.04901123, -0.32861328, -0.0034217834, 0.013999939, -0.12207031, -0.010261536, -0.3815918, -0.061035156, -0.11199951, 0.11657715, 0.023956299, 0.055999756, 0.091552734);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_1);
					w = real4x4(0.3828125, 0.038970947, 0.24780273, 0.057556152, 0.02784729, -0.23059082, 0.115112305, 0.099121094, -0.032287598, -0.050109863, -0.25390625, 0.023025513, 0.06124878, 0.11065674, -0.097839355, 0.12390137);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(5.9604645e-08, 0.010597229, -0.013076782, -0.20300293, 0.015899658, 0.082092285, -0.04901123, -0.02178955, -0.010261536, -0.6303711, -0.06536865, 0.013999939, -0.21728516, -0.030792236, 0.13305664, 0.030517578);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_1);
					w = real4x4(0.041503906, 0.08355713, 0.14868164, -0.051818848, -0.11694336, -0.12915039, -0.057556152, 0.099121094, 0.036895752, 0.011138916, -0.14245605, -0.0748291, -0.005569458, 0.20751953, 0.12658691, 0.29101562);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
					w = real4x4(-0.013687134, -0.021194458, 0.07409668, -0.027999878, 0.010597229, 0.06500244, 0.13305664, -0.039245605, 0.095825195, 0.015899658, -0.06536865, -0.11199951, -0.15893555, 0.017105103, 0.12597656, 0.008720398);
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
					w = real4x4(-0.09222412, 0.005569458, -0.41503906, 0.0345459, 0.22839355, -0.036895752, 0.040283203, 0.359375, -0.064575195, -0.044555664, -0.39648438, -0.040283203, 0.038970947, -0.036895752, -0.01727295, 0.12390137);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(-0.020523071, -0.31274414, 0.09588623, -0.020996094, -0.51416016, 0.006843567, -0.070007324, 0.0871582, -0.1505127, 0.10595703, -0.14379883, -0.2800293, 0.40283203, -0.047912598, -0.19604492, 5.9604645e-08);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_0);
					w = real4x4(0.28125, 0.17260742, 0.5390625, -0.005756378, 0.15039062, 0.1060791, 0.3395996, -0.45214844, -0.12451172, 0.005569458, -0.42749023, -0.040283203, -0.11138916, 0.059936523, 0.103637695, -0.18579102);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(-0.14709473, 0.0052986145, -0.10461426, 0.24499512, 0.026489258, 0.10266113, 0.16796875, -0.06536865, -0.07183838, 0.20666504, -0.1307373, 0.20300293, -0.3762207, 0.006843567, -0.2939453, -0.18310547);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_0);
					w = real4x4(0.041503906, -0.06124878, 0.31591797, -0.046051025, 0.09466553, -0.009223938, -0.6850586, -0.13012695, 0.35498047, -0.033416748, 0.359375, -0.01727295, 0.66259766, -0.013832092, 0.115112305, 0.14245605);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					w = real4x4(-0.047912598, -0.20666504, 0.4272461, 0.23803711, 0.06890869, 0.058166504, -0.22399902, -0.091552734, -0.19165039, 0.09008789, 0.039245605, 0.06298828, 0.11126709, 0.06500244, 0.24499512, 0.0435791);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x3_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x3_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 x3_1 = widen(in3.zw);
					w = real4x4(0.004611969, -0.06124878, 0.0061950684, -0.115112305, 0.072387695, -0.064575195, -0.06329346, -0.018585205, -0.041503906, 0.038970947, 0.049560547, 0.005756378, 5.9604645e-08, 0.027664185, 0.01727295, 0.7373047);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(-0.061584473, 0.18017578, -0.047943115, 0.11199951, 0.32861328, -0.082092285, -0.027999878, -0.026153564, 0.14367676, -0.14831543, -0.061035156, -0.0069999695, 0.047698975, 0.13684082, 0.26611328, 0.008720398);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_1);
					w = real4x4(-0.41503906, -0.59033203, 0.21057129, 0.005756378, 0.30639648, -0.26293945, -0.097839355, -0.39648438, -0.12915039, 0.050109863, 0.24780273, 0.5239258, 0.016708374, -0.24438477, -0.2705078, -0.71240234);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(0.3010254, -0.058288574, 0.12207031, -0.39208984, 0.07946777, 0.082092285, -0.3569336, -0.02178955, 0.14025879, 0.49291992, 0.2310791, -0.06298828, -0.0052986145, 0.07183838, -0.13305664, -0.056671143);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_1);
					w = real4x4(-0.3227539, -0.022277832, 0.21057129, -0.0345459, -0.09466553, 0.06915283, -0.109375, 0.49560547, 0.009223938, 0.05569458, -0.061950684, -0.103637695, 0.13928223, -0.07836914, 0.2244873, -0.2602539);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
					w = real4x4(0.40039062, 5.9604645e-08, 0.02178955, -0.12597656, -0.2331543, -0.082092285, -0.24499512, -0.06976318, 0.06500244, -0.39208984, -0.20922852, -0.04901123, -0.25439453, 0.09240723, -0.04901123, 0.20922852);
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
					w = real4x4(0.004611969, 0.038970947, -0.30981445, 0.051818848, 0.18933105, -0.22595215, 0.01727295, 0.25390625, -0.18444824, 0.050109863, -0.43969727, -0.040283203, 0.050109863, -0.02305603, 0.023025513, 0.16101074);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(-0.023956299, -0.12188721, -0.02178955, -0.17504883, -0.26489258, 0.010261536, -0.25195312, -0.02178955, 0.006843567, -0.16430664, -0.030517578, -0.3010254, 0.037078857, -0.017105103, -0.10498047, -0.026153564);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_0);
					w = real4x4(-0.27661133, 0.17822266, 0.22912598, 0.09210205, 0.43432617, -0.2536621, 0.1784668, -0.24780273, 0.12451172, 0.050109863, -0.1920166, 0.01727295, -0.20605469, 0.05532837, 0.19567871, -0.061950684);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(-0.041046143, -0.18017578, -0.14819336, 0.15405273, -0.10595703, 0.006843567, 0.3779297, -0.113342285, 0.17797852, -0.22253418, -0.2529297, -0.41992188, -0.16430664, -0.15393066, -0.42700195, -0.12646484);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_0);
					w = real4x4(-0.050720215, 0.10583496, -0.17346191, 0.051818848, 0.16711426, -0.073791504, 0.2993164, -0.030975342, 0.013832092, 0.11694336, 0.17346191, -0.057556152, -0.57910156, -0.13366699, 0.06329346, 0.03717041);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					w = real4x4(-0.034210205, -0.026489258, -0.20483398, 0.04901123, 0.11126709, -0.020523071, 0.8330078, -0.061035156, 0.40722656, -0.021194458, -0.07849121, -0.21704102, -0.25976562, -0.095825195, -0.055999756, -0.030517578);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x3_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x3_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 x3_1 = widen(in3.zw);
					w = real4x4(0.036895752, -0.08355713, 0.04336548, -0.0345459, -0.08355713, 0.26733398, 5.9604645e-08, 0.36547852, 0.23059082, -0.072387695, -0.30981445, 0.103637695, 5.9604645e-08, -0.02305603, 0.115112305, 0.20446777);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(0.10266113, -0.24902344, 0.047943115, -0.035003662, 0.13781738, 0.13342285, 0.3779297, 0.026153564, -0.027374268, -0.1907959, 5.9604645e-08, 0.46899414, 0.17492676, 0.034210205, 0.12597656, -0.12646484);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_1);
					w = real4x4(0.5488281, 0.18383789, 0.24780273, 0.028778076, 0.11138916, 0.44726562, 0.115112305, 0.024780273, 0.2121582, -0.02784729, 0.47070312, -0.20141602, -0.18383789, 0.041503906, -0.28198242, -0.69384766);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(-0.34204102, 0.25439453, 0.1743164, -0.083984375, 0.6303711, -0.3935547, 0.21704102, -0.047943115, -0.19165039, -0.16430664, 0.5185547, 0.19604492, 0.13244629, 0.06842041, -0.083984375, 0.37060547);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_1);
					w = real4x4(5.9604645e-08, 0.27856445, -0.0061950684, -0.011512756, -0.24499512, 0.11987305, -0.028778076, 0.19824219, 0.11529541, -0.005569458, 0.0061950684, -0.25317383, -0.050109863, -0.02305603, 0.15539551, -0.13012695);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
					w = real4x4(0.31469727, 0.11657715, 0.10900879, -0.035003662, -0.15368652, -0.08557129, 0.18896484, 5.9604645e-08, 0.034210205, -0.21191406, 0.14379883, -0.11199951, 0.07946777, 0.041046143, -0.35009766, 0.23535156);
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
			real4 constant0_0 = real4(-0.02810669, 0.046203613, 0.06210327, -0.026794434);
			real4 constant0_1 = real4(-0.070617676, -0.0602417, -0.08673096, -0.13464355);
			int top = cell_at(offset) + group * 1;
			real4 y0_0 = real4(sum0_0);
			y0_0 = y0_0 + constant0_0;
			y0_0 = clamp(y0_0, real4(0.0), real4(1.0));
			real4 y0_1 = real4(sum0_1);
			y0_1 = y0_1 + constant0_1;
			y0_1 = clamp(y0_1, real4(0.0), real4(1.0));
			set_cell(top, uvec4(narrow(real4(y0_0)), narrow(real4(y0_1))));
			real4 y1_0 = real4(sum1_0);
			y1_0 = y1_0 + constant0_0;
			y1_0 = clamp(y1_0, real4(0.0), real4(1.0));
			real4 y1_1 = real4(sum1_1);
			y1_1 = y1_1 + constant0_1;
			y1_1 = clamp(y1_1, real4(0.0), real4(1.0));
			set_cell(top + 1, uvec4(narrow(real4(y1_0)), narrow(real4(y1_1))));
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
#else
#define real4 vec4
#define real4x4 mat4
#define widen(words) vec4(unpackHalf2x16((words).x), unpackHalf2x16((words).y))
#define widen_swapped(words) widen(words).yxwz
uvec2 narrow(real4 v) { return uvec2(packHalf2x16(v.xy), packHalf2x16(v.zw)); }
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
#define inside(pixel) (all(greaterThanEqual(pixel, ivec2(0))) && all(lessThan(pixel, size)))
// Signed / and % take a dozen instructions. These are exact for the small counts within a tile.
#define quotient(i, n) ((i) * ((1 << 22) / (n) + 1) >> 22)
#define remainder(i, n) ((i) - quotient(i, n) * (n))

// A workgroup keeps 14x30 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 18x34 pixels, whose border spoils as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared uvec4 tile[630];
#define cell(i) tile[i]
#define cell_word(i, word) tile[i][word]
void set_cell(int i, uvec4 value) { tile[i] = value; }
int cell_at(ivec2 offset) { return (offset.x + 2) * 35 + (offset.y + 2) * 1; }

// Whatever a picture has done to the network, no NaN or infinity leaves it: nothing above 8192 does.
float half_at(int i, int channel) {
	uint bits = cell_word(i + (channel >> 3), channel >> 1 & 3) >> (channel & 1) * 16;
	return unpackHalf2x16((bits & 0x8000u) | min(bits & 0x7FFFu, 0x7000u)).x;
}

// The plane may be stored rotated or flipped.
vec4 sample_source(vec2 at) { return LUMA_tex(LUMA_map(vec2(-0.5)) + LUMA_rot * at * LUMA_pt); }
float source_at(vec2 at) {
	vec4 rgb = sample_source(at);
	return rgb.r;
}
float source(ivec2 pixel) { return source_at(vec2(pixel) + 0.5); }
// Bilinear by hand: some texture units filter 8-bit video with 8-bit precision.
float source_between(vec2 at) {
	vec2 texel = LUMA_map(vec2(-0.5)) * LUMA_size + LUMA_rot * at - 0.5;
	vec2 corner = (floor(texel) + 1.0) * LUMA_pt, f = texel - floor(texel);
	vec4 weights = vec4(1.0 - f.x, f.x, f.x, 1.0 - f.x) * vec4(f.y, f.y, 1.0 - f.y, 1.0 - f.y);
	vec3 rgb = LUMA_mul * vec3(dot(weights, textureGather(LUMA_raw, corner, 0)),
		dot(weights, textureGather(LUMA_raw, corner, 1)), dot(weights, textureGather(LUMA_raw, corner, 2)));
	return rgb.r;
}

// Column d of w weighs input (output ^ d): a broadcast would halve the rate on some GPUs.
#define mac(sum, w, v, swapped) fma(w[3], swapped.zwxy, fma(w[2], v.zwxy, fma(w[1], swapped, fma(w[0], v, sum))))
// With two sums, the odd columns go into a second one, whose pairs of outputs are swapped.
#define mac2(sum, a, b, v) fma(b, v.zwxy, fma(a, v, sum))

void write_pixel(ivec2 at, float value) { imageStore(out_image, at, vec4(value, 0.0, 0.0, 1.0)); }

// Packed 4:4:4 video has all its channels in this plane, in an order that a shader cannot learn. The
// network then enlarges the first, and Catmull-Rom the others.
bool is_packed() { return sample_source(vec2(0.5)).gb != vec2(0.0); }
float catmull_rom(float x) { return x < 1.0 ? (1.5 * x - 2.5) * x * x + 1.0 : ((2.5 - 0.5 * x) * x - 4.0) * x + 2.0; }
void write_packed(ivec2 at, ivec2 size, float value) {
	vec2 centre = (vec2(at) + 0.5) / 2.0 - 0.5;
	vec4 sum = vec4(0.0);
	// Unrolled, this would take registers from the usual case. Only an unknown count prevents that.
	ROLLED for (float i = 0.0; i < 4.0 * min(float(size.x), 1.0); i += 0.25) {
		vec2 tap = floor(centre) + vec2(4.0 * fract(i), floor(i)) - 1.0, away = abs(tap - centre);
		sum += catmull_rom(away.x) * catmull_rom(away.y) * sample_source(clamp(tap, vec2(0.0), vec2(size - 1)) + 0.5);
	}
	imageStore(out_image, at, vec4(value, sum.gba));
}
uvec2 read_0(int plane, ivec2 pixel, ivec2 size) {
	vec4 v = texelFetch(up811c9dc5_pass1_raw, pixel + size * ivec2(plane % 2, plane / 2), 0);
	return narrow(real4(v));
}

void hook() {
	int thread = int(gl_LocalInvocationIndex);
	ivec2 size = imageSize(out_image) / ivec2(2, 2);
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(14, 30);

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
		int team = (thread >> 4);
		int group = (team >> 4);
		ivec2 offset = ivec2((thread & 15), (team & 15) * 2) - 1;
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
					w = real4x4(0.21533203, 0.0047798157, -0.009735107, 0.025787354, 0.014335632, 0.0047836304, -0.103149414, 0.009735107, 0.038269043, 0.014335632, 0.029205322, 0.22473145, 0.009559631, -0.019134521, 5.9604645e-08, 0.03894043);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(0.005405426, 0.08337402, 0.21118164, -0.086364746, -0.119140625, -0.032440186, -0.093566895, 0.16894531, 5.9604645e-08, 0.027801514, 0.47314453, 0.1439209, 5.9604645e-08, -0.05947876, 0.0791626, -0.01689148);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_0);
					w = real4x4(-0.0047836304, -0.0047798157, 0.06329346, -0.05895996, -0.07171631, -0.043060303, -0.070007324, -0.097351074, 0.21533203, 0.023895264, -0.08276367, -0.12524414, 0.0047798157, 0.0047836304, 0.18786621, -0.15576172);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(-0.021621704, 0.07147217, 0.076049805, -0.10797119, 0.27001953, 0.005405426, 0.035980225, 0.025344849, -0.04864502, 0.06750488, -0.042236328, 0.0071983337, 0.051605225, -0.027023315, 0.3095703, 0.12670898);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_0);
					w = real4x4(-0.071777344, -0.009559631, -0.27270508, -0.27270508, -0.06689453, -0.076538086, -0.018417358, -0.18981934, 0.17224121, -0.019119263, 0.09246826, 0.0847168, -0.023895264, 0.09088135, 0.0847168, 0.06817627);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					w = real4x4(0.032440186, -0.091308594, 0.09289551, 0.10797119, 0.28588867, -0.037841797, -0.10076904, -0.01689148, -0.016220093, 0.10723877, 0.101379395, -0.086364746, 0.18261719, -0.005405426, -0.05758667, 5.9604645e-08);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x3_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x3_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 x3_1 = widen(in3.zw);
					w = real4x4(0.21533203, -0.014335632, -0.12658691, 0.022109985, 5.9604645e-08, -0.062194824, -0.04421997, 0.3017578, 0.038269043, 0.047790527, -0.043823242, 0.033172607, 0.05734253, -0.023925781, -0.036834717, 0.1508789);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(-0.06488037, -0.091308594, 0.13513184, -0.086364746, 0.0158844, -0.016220093, -0.23034668, -0.17736816, -0.04864502, -0.0635376, -0.35473633, 0.0791626, -0.09527588, 5.9604645e-08, 0.1439209, -0.11828613);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_1);
					w = real4x4(-0.16259766, 0.038238525, 0.23852539, 0.2836914, 0.0047798157, 0.12915039, 0.02947998, 0.1508789, 0.11004639, 0.042999268, 0.17529297, 0.21374512, -0.07647705, 0.20092773, 0.14001465, 0.21911621);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(-0.09729004, -0.22241211, 0.12670898, 0.0647583, -0.13500977, -0.016220093, -0.19433594, -0.03378296, 0.075683594, -0.08734131, -0.076049805, 0.05758667, 0.091308594, -0.04864502, 0.19433594, -0.03378296);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_1);
					w = real4x4(0.052612305, 0.019119263, -0.1071167, 0.025787354, 0.009559631, 0.11004639, -0.12890625, 0.19958496, 0.19140625, 0.06689453, -0.014602661, 0.09210205, 0.028671265, -0.062194824, 0.19897461, -0.034088135);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
					w = real4x4(0.005405426, -0.21447754, -0.06756592, 0.1583252, 0.07147217, 0.027023315, -0.17272949, 0.16052246, -0.016220093, -0.06750488, 0.03378296, 0.021591187, 0.07543945, 0.010810852, -0.028793335, 0.084472656);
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
					w = real4x4(-0.038269043, 0.028671265, -0.0048675537, -0.08105469, -0.0047798157, 0.12915039, 0.04421997, -0.11199951, 0.10522461, -0.033447266, -0.014602661, 0.24682617, 0.052581787, 0.12438965, -0.1842041, -0.13146973);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(-0.027023315, -0.06750488, 0.22802734, -0.028793335, 0.21447754, -0.027023315, -0.16552734, 0.01689148, -0.005405426, -0.10723877, 0.48999023, 0.07196045, 0.02381897, 5.9604645e-08, -0.16552734, 0.17736816);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_0);
					w = real4x4(-0.009567261, 0.56884766, 0.50146484, -0.23583984, 0.23413086, 0.28710938, 0.10687256, 0.57910156, 0.3540039, -0.25341797, 0.22399902, -0.43481445, 0.105163574, -0.13867188, 0.2836914, -0.55029297);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(-0.037841797, 0.055603027, 0.41381836, 0.3022461, -0.059570312, 0.005405426, -0.13671875, -0.050689697, -0.08648682, -0.44873047, 1.0048828, 0.23754883, 0.19848633, 0.6430664, -0.6767578, -0.109802246);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_0);
					w = real4x4(0.13391113, -0.06689453, -0.18981934, 0.12890625, -0.038238525, -0.023925781, 0.066345215, -0.32617188, 0.25830078, 0.014335632, 0.13146973, -0.22473145, 0.0047798157, 0.29174805, -0.14733887, 0.1217041);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					w = real4x4(-0.005405426, -0.3215332, 0.30419922, -0.20153809, 0.059570312, -0.04324341, -0.24475098, 0.025344849, 0.075683594, 0.3930664, 0.25341797, 0.0143966675, 0.4724121, 0.070251465, -0.24475098, -0.050689697);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x3_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x3_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 x3_1 = widen(in3.zw);
					w = real4x4(-0.0047836304, 0.014335632, -0.043823242, -0.01473999, 0.07647705, -0.14831543, 0.022109985, -0.3310547, -0.12438965, -0.009559631, 0.034088135, -0.040527344, -0.07171631, -0.24401855, -0.24682617, 0.1071167);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(-0.10272217, -0.04763794, -0.7602539, 0.10076904, 0.22631836, 0.037841797, -0.0791626, -0.19433594, -0.070251465, -0.03970337, -0.01689148, 0.1295166, 0.22631836, 0.021621704, -0.22314453, 0.059143066);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_1);
					w = real4x4(-0.3491211, 0.014335632, 0.1459961, 0.103149414, -0.15771484, -0.057403564, -0.34643555, 0.23852539, -0.56933594, -0.042999268, -0.043823242, 0.20629883, 0.44458008, -0.033477783, 0.40893555, -0.18981934);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(0.52978516, -0.03970337, -0.15209961, 0.3166504, -0.42895508, -0.005405426, 0.8564453, -0.42236328, -0.18920898, 0.3137207, -0.025344849, 0.0143966675, -0.27001953, 0.032440186, -0.0791626, -0.4814453);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_1);
					w = real4x4(-0.10046387, -0.019119263, -0.2919922, 0.11419678, 0.0047798157, -0.20568848, 0.103149414, 5.9604645e-08, 0.17700195, 0.009559631, 0.21911621, 0.43847656, -0.085998535, -0.12915039, -0.095825195, 0.20446777);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
					w = real4x4(-0.032440186, 0.0158844, -0.084472656, 0.35986328, -0.099243164, 0.005405426, 0.10076904, -0.00844574, 0.08111572, 0.019851685, 0.12670898, 0.53271484, 0.27783203, 0.04324341, 0.15112305, -0.21960449);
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
					w = real4x4(0.062194824, 0.014335632, -0.16552734, -0.05895996, -0.042999268, 0.009567261, -0.1842041, -0.024337769, 0.23913574, -0.038238525, 0.18017578, 0.08105469, 0.014335632, 0.10046387, 0.15844727, 0.15576172);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(5.9604645e-08, 0.0039711, 5.9604645e-08, -0.086364746, -0.035736084, -0.04324341, -0.05758667, 0.025344849, -0.027023315, 0.15881348, -0.01689148, 0.19433594, -0.011909485, 0.005405426, -0.0143966675, 0.21960449);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_0);
					w = real4x4(0.27270508, -0.06213379, -0.1508789, -0.099487305, 0.038238525, -0.16748047, -0.35742188, 0.097351074, -0.10046387, -0.023895264, -0.0048675537, 0.29833984, -0.033447266, 0.18652344, -0.09210205, 0.06329346);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(-0.021621704, -0.30981445, -0.084472656, -0.21594238, 0.42895508, 0.010810852, 0.10797119, -0.076049805, 0.032440186, 0.3137207, 0.28710938, -0.0791626, 0.2939453, -0.027023315, 0.1439209, 0.21118164);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_0);
					w = real4x4(0.057403564, 0.019119263, -0.17529297, 0.17687988, 5.9604645e-08, 0.033477783, 0.14367676, -0.13146973, 0.2775879, 0.009559631, 0.0048675537, -0.036834717, 0.042999268, 0.22009277, -0.11053467, 0.17041016);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					w = real4x4(0.010810852, 0.14697266, 0.17736816, 0.0071983337, 0.0158844, -0.04864502, 5.9604645e-08, 0.084472656, 0.04324341, -0.1628418, 0.101379395, -0.035980225, -0.019851685, -0.032440186, 0.13671875, 0.00844574);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x3_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x3_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 x3_1 = widen(in3.zw);
					w = real4x4(0.22961426, 0.0047798157, -0.31152344, -0.01473999, -0.009559631, -0.10046387, -0.39794922, 0.058410645, 0.028701782, -0.0047798157, -0.26782227, 0.01473999, 0.009559631, -0.18652344, -0.13269043, -0.024337769);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(-0.016220093, -0.14294434, -0.109802246, 0.035980225, 0.035736084, 0.005405426, -0.15112305, -0.050689697, -0.037841797, -0.119140625, 0.06756592, -0.0071983337, 0.03970337, 0.005405426, -0.20874023, -0.042236328);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_1);
					w = real4x4(0.20092773, -0.014335632, -0.10223389, 0.25048828, -0.06689453, 0.12438965, -0.07739258, 0.097351074, -0.2775879, -0.0047798157, -0.12658691, 0.22106934, 0.0047798157, -0.052612305, -0.23950195, 0.22399902);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(0.06488037, -0.27783203, -0.3125, -0.0143966675, 0.07940674, -0.021621704, -0.3671875, -0.109802246, 0.010810852, -0.10723877, 0.15209961, 0.17993164, -0.21838379, 0.04864502, 0.19433594, 0.00844574);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_1);
					w = real4x4(-0.27270508, -0.033447266, -0.07299805, -0.066345215, 5.9604645e-08, -0.12438965, 0.099487305, 5.9604645e-08, -0.08129883, 5.9604645e-08, 0.17041016, 0.2578125, -0.0047798157, -0.06695557, -0.02947998, 0.23364258);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
					w = real4x4(-0.021621704, -0.11517334, -0.076049805, 0.028793335, -0.11517334, 5.9604645e-08, -0.22314453, 0.101379395, -0.032440186, -0.0317688, -0.101379395, 0.17272949, -0.14294434, 0.005405426, -0.0647583, -0.059143066);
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
			real4 constant0_0 = real4(-0.026473999, -0.029373169, -0.015014648, -0.029800415);
			real4 constant0_1 = real4(0.015701294, -0.022247314, -0.009498596, -0.02810669);
			int top = cell_at(offset) + group * 1;
			real4 y0_0 = real4(sum0_0);
			y0_0 = y0_0 + constant0_0;
			y0_0 = clamp(y0_0, real4(0.0), real4(1.0));
			real4 y0_1 = real4(sum0_1);
			y0_1 = y0_1 + constant0_1;
			y0_1 = clamp(y0_1, real4(0.0), real4(1.0));
			set_cell(top, uvec4(narrow(real4(y0_0)), narrow(real4(y0_1))));
			real4 y1_0 = real4(sum1_0);
			y1_0 = y1_0 + constant0_0;
			y1_0 = clamp(y1_0, real4(0.0), real4(1.0));
			real4 y1_1 = real4(sum1_1);
			y1_1 = y1_1 + constant0_1;
			y1_1 = clamp(y1_1, real4(0.0), real4(1.0));
			set_cell(top + 1, uvec4(narrow(real4(y1_0)), narrow(real4(y1_1))));
		}
	}

	// layers[8]: 3x3 convolution, 8 to 8 channels, in fp16
	// Outside the picture, its input repeats the edge.
	if (!inside(origin - 1) || !inside(origin + ivec2(14, 30))) {
		barrier();
		for (int n = 0; n < 2; n++) {
			int i = thread + n * 256;
			if (i < 512) {
				ivec2 offset = ivec2((i & 15), (i >> 4)) - 1;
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
		int team = (thread >> 4);
		int group = (team >> 4);
		ivec2 offset = ivec2((thread & 15), (team & 15) * 2) - 1;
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
					w = real4x4(0.036590576, -0.0047302246, -0.057006836, -0.20422363, 0.0047302246, 0.0418396, 0.01802063, 0.028503418, -0.12548828, -0.028381348, -0.049865723, 0.07208252, -0.0047302246, 0.047058105, -0.1081543, 0.0748291);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(-0.14770508, 0.09552002, -0.14990234, 0.14208984, -0.122802734, 0.08862305, -0.15856934, 0.15734863, 0.005908966, 5.9604645e-08, 0.029968262, 0.060150146, 5.9604645e-08, -0.07678223, 0.010932922, 0.0074920654);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_0);
					w = real4x4(-0.0209198, 0.056762695, 0.121154785, 0.15014648, -0.009460449, -0.07318115, 5.9604645e-08, -0.2208252, -0.0209198, -0.023651123, -0.1282959, 0.030044556, 0.014190674, -0.20397949, -0.006008148, 0.0748291);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(-0.05316162, 0.15002441, -0.06744385, -0.26782227, -0.027282715, 0.04135132, 0.20776367, -0.2397461, 0.13586426, 0.034118652, -0.089904785, 0.17492676, 0.12963867, 5.9604645e-08, -0.47021484, -0.082458496);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_0);
					w = real4x4(0.00522995, 0.0047302246, 0.028503418, -0.11413574, -0.0047302246, -0.015686035, 0.078125, -0.15319824, -0.047058105, -0.018920898, -0.07122803, 0.09008789, 0.009460449, -0.057525635, 0.006008148, 0.15673828);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					w = real4x4(0.10046387, 0.122802734, 0.029968262, -0.14208984, -0.10913086, 0.08270264, 0.17492676, -0.21728516, -0.029541016, -0.21142578, 0.082458496, 0.1694336, -0.013641357, -0.017730713, 0.1640625, 0.06744385);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x3_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x3_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 x3_1 = widen(in3.zw);
					w = real4x4(0.07318115, -0.009460449, 0.07836914, -0.012016296, 5.9604645e-08, 0.057525635, 0.042053223, 0.06414795, 0.099365234, 0.009460449, 0.08905029, -0.1262207, 5.9604645e-08, 0.06274414, 5.9604645e-08, 0.0071258545);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(0.029541016, -0.10229492, 0.07495117, 5.9604645e-08, -0.027282715, -0.04135132, 0.109313965, 0.029968262, 0.12408447, 0.034118652, 0.044952393, 0.08203125, 0.068237305, -0.04727173, 0.103881836, -0.07495117);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_1);
					w = real4x4(0.05227661, -0.018920898, -0.06768799, -0.10211182, -0.033111572, 0.2980957, 0.084106445, -0.11755371, -0.16210938, 0.0047302246, 0.21020508, -0.07208252, 0.0047302246, -0.026138306, 0.012016296, 0.26708984);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(-0.04727173, 0.20458984, -0.059936523, -0.24060059, -0.034118652, -0.08862305, -0.07104492, 0.044952393, -0.017730713, -0.17736816, 0.089904785, 5.9604645e-08, 0.1159668, -0.1595459, -0.04373169, 0.27734375);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_1);
					w = real4x4(0.05227661, 0.023651123, -0.1496582, -0.07208252, 0.023651123, -0.078430176, -0.006008148, -0.10333252, -0.1307373, -0.009460449, 0.06414795, 0.042053223, -0.0047302246, 0.0209198, 0.012016296, 0.124694824);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
					w = real4x4(-0.035461426, -0.027282715, -0.20983887, -0.021865845, 0.07501221, -0.029541016, 0.04373169, -0.022476196, 0.05908203, -0.07501221, 0.052459717, -0.005466461, -0.09552002, -0.017730713, -0.04373169, 0.07495117);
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
					w = real4x4(-0.48632812, 0.023651123, -0.05343628, -0.012016296, -0.009460449, 0.2927246, -0.10211182, -0.0035629272, 0.12548828, 0.018920898, -0.18530273, 0.06008911, -0.033111572, 0.026138306, -0.10211182, 0.060577393);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(-0.11816406, 0.21826172, -0.10491943, 0.027328491, -0.20458984, 0.05908203, -0.11480713, 0.22485352, -0.30126953, 0.21142578, -0.1348877, 0.076538086, -0.05456543, 0.3486328, -0.09295654, 0.10491943);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_0);
					w = real4x4(-0.13598633, 0.5629883, 0.31347656, 0.27026367, -0.033111572, 0.5961914, -0.1862793, 0.42382812, 0.067993164, -0.033111572, -0.11755371, -0.46850586, 0.009460449, 0.5961914, -0.05407715, -0.19946289);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(-0.30126953, 0.44335938, 0.1348877, 0.027328491, 0.04776001, -0.39575195, 0.37182617, 0.07495117, 0.33081055, 0.4638672, -0.89160156, 0.328125, -0.6411133, -0.703125, -0.14208984, 0.546875);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_0);
					w = real4x4(-0.057525635, 0.066223145, 0.33129883, -0.12017822, 0.014190674, 0.06274414, -0.006008148, 0.17102051, 0.23010254, 0.023651123, 0.2529297, 0.15014648, 0.080444336, -0.1673584, -0.13220215, 0.18164062);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					w = real4x4(0.10632324, 0.1842041, 0.3972168, 0.09295654, 0.22509766, 0.06500244, -0.21325684, 0.15734863, -0.023635864, -0.04776001, 0.2397461, 0.31713867, 0.39575195, 0.08270264, 0.25146484, 0.41210938);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x3_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x3_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 x3_1 = widen(in3.zw);
					w = real4x4(-0.16210938, -0.023651123, 0.0748291, 0.19226074, -0.014190674, -0.09411621, 0.1081543, -0.035614014, 0.1829834, 0.033111572, 0.1496582, -0.2524414, 0.0047302246, 0.09411621, 0.048065186, 0.15319824);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(0.33081055, 0.19104004, 0.1274414, -0.06561279, -0.0068206787, 0.3486328, 0.010932922, -0.19482422, 0.14770508, 0.1842041, 0.029968262, 0.21325684, 0.14331055, 0.1772461, 0.14208984, 0.11987305);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_1);
					w = real4x4(-0.5073242, 0.047302246, -0.10333252, 0.2163086, -0.48242188, 0.5019531, -0.22827148, -0.099731445, -0.07318115, 0.018920898, 0.2529297, 0.71484375, -0.018920898, -0.4182129, 0.5649414, 0.028503418);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(0.43725586, 0.74365234, 0.11242676, 0.5629883, -0.21826172, 0.20678711, -0.054656982, 0.082458496, -0.47851562, 0.14331055, -0.56933594, 0.6503906, -0.81152344, 0.33081055, -0.18591309, 0.06744385);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_1);
					w = real4x4(0.06274414, 0.04257202, -0.06414795, -0.078125, -0.04257202, -0.099365234, -0.24035645, -0.13537598, 0.05227661, -0.028381348, -0.028503418, 0.1262207, -0.028381348, -0.078430176, 0.11413574, -0.049865723);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
					w = real4x4(-0.10046387, -0.16369629, -0.09741211, -0.09838867, 0.040924072, 0.11224365, -0.6069336, -0.32226562, -0.07092285, -0.020462036, -0.06744385, 0.021865845, -0.020462036, -0.11816406, -0.038269043, 0.082458496);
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
					w = real4x4(0.07318115, 0.009460449, -0.057006836, -0.16223145, 0.0047302246, 0.10455322, 0.078125, -0.099731445, -0.0418396, -0.018920898, 0.042755127, 0.03604126, 0.023651123, 0.0836792, -0.048065186, 0.028503418);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(0.005908966, 0.0068206787, -0.059936523, -0.08203125, 0.07501221, 0.017730713, -0.060150146, -0.044952393, 0.005908966, -0.16369629, 0.089904785, -0.021865845, -0.034118652, -0.28955078, 0.021865845, -0.014984131);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_0);
					w = real4x4(0.35546875, 0.014190674, -0.017807007, 0.042053223, 0.023651123, 0.32421875, -0.1862793, -0.17456055, -0.24047852, -0.033111572, 0.15673828, 0.06008911, 0.033111572, 0.18823242, 0.17419434, 0.060577393);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(0.1772461, 0.09552002, 0.14990234, -0.15856934, 0.12963867, 0.11224365, -0.027328491, 0.059936523, 0.21264648, 0.061401367, 0.17980957, 0.103881836, 0.061401367, 0.07678223, 0.12573242, 0.37475586);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_0);
					w = real4x4(0.078430176, 0.014190674, -0.060577393, 0.05407715, -0.009460449, 0.036590576, 0.30029297, -0.10333252, 0.12548828, -0.018920898, 0.010688782, 0.14416504, 5.9604645e-08, -0.0836792, 0.17419434, -0.0071258545);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					w = real4x4(0.11224365, 0.0068206787, -0.1348877, -0.021865845, 0.05456543, 0.06500244, 0.18041992, 0.022476196, 0.07678223, -0.081848145, 0.2548828, 0.021865845, 0.04776001, 0.04727173, 0.060150146, 0.15734863);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					sum1_1 = mac2(sum1_1, w[0], w[2], x3_0); crossed1_1 = mac2(crossed1_1, w[1], w[3], x3_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 x3_1 = widen(in3.zw);
					w = real4x4(0.099365234, 5.9604645e-08, 0.028503418, -0.066101074, 0.028381348, 0.10455322, 0.16821289, -0.0071258545, 0.109802246, -0.009460449, 0.06414795, -0.01802063, 5.9604645e-08, -0.21960449, 0.09008789, 0.07836914);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(0.1595459, -0.068237305, 0.029968262, -0.010932922, 0.081848145, 0.15356445, 0.010932922, -0.29223633, 0.017730713, -0.15686035, 0.1274414, -0.010932922, 0.061401367, -0.04727173, 0.021865845, 5.9604645e-08);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x1_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x1_1);
					w = real4x4(-0.09411621, 0.014190674, -0.19592285, -0.048065186, -0.0047302246, 0.1463623, -0.2163086, 0.057006836, -0.6220703, 0.023651123, -0.060577393, -0.07208252, -0.009460449, 0.15686035, 0.1081543, 5.9604645e-08);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(0.08862305, -0.08868408, -0.32226562, -0.054656982, 0.04776001, -0.07092285, -0.1694336, 0.20983887, -0.13000488, -0.081848145, -0.0074920654, -0.06561279, -0.1159668, -0.08862305, 0.054656982, 0.35229492);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					sum1_1 = mac2(sum1_1, w[0], w[2], x2_1); crossed1_1 = mac2(crossed1_1, w[1], w[3], x2_1);
					w = real4x4(0.015686035, 5.9604645e-08, -0.010688782, -0.12017822, -0.018920898, -0.08886719, -0.15014648, 0.014251709, 0.06274414, 0.0047302246, 0.024932861, 0.03604126, 0.014190674, -0.0418396, 0.13220215, -0.046325684);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
					w = real4x4(0.04135132, -0.07501221, -0.20227051, -0.109313965, 0.034118652, -0.017730713, 0.08746338, -0.044952393, -0.11224365, -0.07501221, -0.06744385, -0.08203125, -0.020462036, -0.05316162, 0.060150146, -0.17980957);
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
			real4 constant0_0 = real4(0.0064430237, 0.42333984, -0.015586853, -0.02230835);
			real4 constant0_1 = real4(-0.025283813, -0.00017142296, -0.00013816357, -0.0017576218);
			int top = cell_at(offset) + group * 1;
			real4 y0_0 = real4(sum0_0);
			y0_0 = y0_0 + constant0_0;
			y0_0 = clamp(y0_0, real4(0.0), real4(1.0));
			real4 y0_1 = real4(sum0_1);
			y0_1 = y0_1 + constant0_1;
			y0_1 = clamp(y0_1, real4(0.0), real4(1.0));
			set_cell(top, uvec4(narrow(real4(y0_0)), narrow(real4(y0_1))));
			real4 y1_0 = real4(sum1_0);
			y1_0 = y1_0 + constant0_0;
			y1_0 = clamp(y1_0, real4(0.0), real4(1.0));
			real4 y1_1 = real4(sum1_1);
			y1_1 = y1_1 + constant0_1;
			y1_1 = clamp(y1_1, real4(0.0), real4(1.0));
			set_cell(top + 1, uvec4(narrow(real4(y1_0)), narrow(real4(y1_1))));
		}
	}

	// layers[10]: 1x1 convolution, 8 to 4 channels, in fp16
	{
		// A thread computes 1x2 pixels of 4 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = (thread >> 4);
		int group = (team >> 4);
		ivec2 offset = ivec2((thread & 15), (team & 15) * 2) - 1;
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
					w = real4x4(-0.0072402954, 0.15319824, -0.18151855, -0.18664551, 0.20495605, 0.18652344, 0.09259033, -0.042938232, -0.18835449, 0.039611816, -0.08001709, 0.18518066, 0.070617676, 0.07965088, -0.054901123, 0.19519043);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					w = real4x4(-0.012672424, -0.04647827, -0.015617371, -0.058044434, -0.20495605, 0.2154541, 0.18200684, 0.2322998, -0.07421875, -0.044769287, 0.074157715, -0.047058105, -0.05508423, -0.06518555, 0.029800415, -0.054656982);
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
			real4 constant0_0 = real4(-0.07635498, -0.06274414, -0.079956055, -0.075805664);
			int top = cell_at(offset) + group * 1;
			real4 y0_0 = real4(sum0_0);
			y0_0 = y0_0 + constant0_0;
			set_cell(top, uvec4(narrow(real4(y0_0)), uvec2(0u)));
			real4 y1_0 = real4(sum1_0);
			y1_0 = y1_0 + constant0_0;
			set_cell(top + 1, uvec4(narrow(real4(y1_0)), uvec2(0u)));
		}
	}

	// Pixel shuffle: a thread writes one phase of some pixels
	barrier();
	bool rare = is_packed();
	if (!rare) {
		int phase = (thread & 3);
		int place = (thread >> 2);
		ivec2 within = ivec2((phase & 1), (phase >> 1));
		ivec2 first = ivec2(remainder(place, 14), quotient(place, 14));
		ivec2 end = min(size - origin, ivec2(14, 30));
		if (place < 56) {
			ROLLED for (int m = 0; m < 1; m++) {
				UNROLLED for (int n = 0; n < 8; n++) {
					ivec2 offset = min(first + ivec2(m * 14, n * 4), end - 1);
					ivec2 pixel = origin + offset;
					float value = float(half_at(cell_at(offset), phase)) + source_between(float2(pixel) + (float2(within) + 0.5) * 0.5);
					if (first.x + m * 14 < end.x && first.y + n * 4 < end.y) { write_pixel(pixel * 2 + within, value); }
				}
			}
		}
	}
	if (rare) {
		int phase = (thread & 3);
		int place = (thread >> 2);
		ivec2 within = ivec2((phase & 1), (phase >> 1));
		ivec2 first = ivec2(remainder(place, 14), quotient(place, 14));
		ivec2 end = min(size - origin, ivec2(14, 30));
		if (place < 56) {
			ROLLED for (int m = 0; m < 1; m++) {
				ROLLED for (int n = 0; n < 8; n++) {
					ivec2 offset = min(first + ivec2(m * 14, n * 4), end - 1);
					ivec2 pixel = origin + offset;
					float value = float(half_at(cell_at(offset), phase)) + source_between(float2(pixel) + (float2(within) + 0.5) * 0.5);
					if (first.x + m * 14 < end.x && first.y + n * 4 < end.y) { write_packed(pixel * 2 + within, size, value); }
				}
			}
		}
	}
}
