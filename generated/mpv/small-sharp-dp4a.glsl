// Model: small-sharp (2x, luma)
// Author: the upshade authors
// Licence: MIT
// Compiled by upshade 0.2.0 with --math dp4a --gpu any --shared-memory 32 --when 1.3
//
// Trained on generated drawings and on: Pepper&Carrot by David Revoy (CC BY 4.0); photographs by Aitzol Berasategi, Trevor "Freespace", Abhishek Mudgal and Jakub Mede (CC BY 4.0) and Clemens Engelhardt (CC0); art by Deji, Mugenjohncel and the Ren'Py authors (MIT) and by Asmo Arael for GDQuest (MIT); Budgie backgrounds, libjxl test data and the GB82 image set (CC0); the Open Clip Art Library (public domain). Training: models/train.py small-sharp --pictures DIR --hold-out 4 --drawings 300 --steps 100000
//
// Needs mpv with gpu-api=vulkan, and a GPU with integer dot products.
// It does nothing on Android and spoils the picture in IINA: there, take the fragment file.
// Anywhere else, take the fp16 file.

// mpv on OpenGL ES lacks this format and so reads no further: the passes would crash it.
//!TEXTURE up811c9dc5_table
//!SIZE 1 1
//!FORMAT rgba32f
//!FILTER NEAREST
00000000000000000000000000000000

//!DESC small-sharp dp4a: pass 1 of 5
//!HOOK LUMA
//!BIND LUMA
//!SAVE up811c9dc5_pass1
//!COMPUTE 32 16 256 1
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

// A workgroup keeps 16x16 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 18x18 pixels, whose border spoils as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared uvec4 tile[342];
#define cell(i) tile[i]
#define cell_word(i, word) tile[i][word]
void set_cell(int i, uvec4 value) { tile[i] = value; }
int cell_at(ivec2 offset) { return (offset.x + 1) * 19 + (offset.y + 1) * 1; }

shared uint source_tile[400];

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

// This spelling of the dot product also compiles with older glslang.
#extension GL_EXT_spirv_intrinsics : require
spirv_instruction(extensions = ["SPV_KHR_integer_dot_product"], capabilities = [6019, 6018], id = 4450)
int dot_bytes(uint a, uint b, spirv_literal int format);
#define mac8(sum, w, v) (sum + ivec4(dot_bytes(v, w.x, 0), dot_bytes(v, w.y, 0), dot_bytes(v, w.z, 0), dot_bytes(v, w.w, 0)))

// From 0..1. An offset of 1.5 * 2^23 leaves the rounded value in the low bits.
uint to_bytes(vec4 v) {
	uvec4 bits = floatBitsToUint(v * 238.0 + 12582793.0);
	return (bits.x & 255u) | (bits.y & 255u) << 8 | (bits.z & 255u) << 16 | bits.w << 24;
}
// Textures keep only normal halves intact, so each pair of bytes travels as one.
uvec2 flip_negatives(uvec2 words) { return words ^ (words >> 15 & 0x00010001u) * 0x7F00u; }
uvec2 bytes_to_plane(uvec2 words) { return flip_negatives(words) + 0x04000400u; }
uvec2 plane_to_bytes(uvec2 words) { return flip_negatives(words - 0x04000400u); }

void write_plane(int plane, ivec2 pixel, ivec2 size, uvec2 words) {
	imageStore(out_image, pixel + size * ivec2(plane % 2, plane / 2), vec4(widen(words)));
}

void hook() {
	int thread = int(gl_LocalInvocationIndex);
	ivec2 size = imageSize(out_image) / ivec2(2, 1);
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(16, 16);

	// layers[0]: 3x3 convolution, 1 to 16 channels, in fp16
	// Load the picture.
	UNROLLED for (int n = 0; n < 2; n++) {
		int i = min(thread + n * 256, 399);
		ivec2 offset = ivec2(remainder(i, 20), quotient(i, 20)) - 2;
		ivec2 pixel = origin + offset;
		float value = source(clamp(pixel, ivec2(0), size - 1));
		source_tile[i] = narrow(real4(float4(value))).x;
	}
	barrier();
	// A thread computes a pixel: sumN holds channels 4N to 4N + 3.
	for (int n = 0; n < 2; n++) {
		int i = thread + n * 256;
		if (i < 324) {
			ivec2 offset = ivec2(remainder(i, 18), quotient(i, 18)) - 1;
			ivec2 pixel = origin + offset;
			int corner = (offset.y + 1) * 20 + offset.x + 1;
			real4 x;
			real4 sum0 = real4(0.0);
			real4 sum1 = real4(0.0);
			real4 sum2 = real4(0.0);
			real4 sum3 = real4(0.0);
			x = real4(widen(uvec2(source_tile[corner])));
			sum0 = fma(real4(-0.068359375, 0.001953125, 0.01953125, -0.044921875), x, sum0);
			sum1 = fma(real4(0.017578125, 0.17285156, 0.38964844, 0.28710938), x, sum1);
			sum2 = fma(real4(0.048828125, 0.013671875, -0.4609375, 0.296875), x, sum2);
			sum3 = fma(real4(-0.23046875, 0.21289062, -0.140625, -0.00390625), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 1])));
			sum0 = fma(real4(-0.34570312, 0.001953125, 0.009765625, -0.078125), x, sum0);
			sum1 = fma(real4(-0.08203125, -0.1328125, -0.4345703, 0.234375), x, sum1);
			sum2 = fma(real4(-0.18261719, 0.001953125, -0.28125, -0.8408203), x, sum2);
			sum3 = fma(real4(0.8417969, 0.7548828, 0.9785156, -0.19921875), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 2])));
			sum0 = fma(real4(-0.076171875, -0.0078125, 0.0078125, 1.0878906), x, sum0);
			sum1 = fma(real4(0.052734375, -0.20117188, -0.3310547, -0.045898438), x, sum1);
			sum2 = fma(real4(0.15625, -1.5273438, 0.060546875, -0.056640625), x, sum2);
			sum3 = fma(real4(-0.7011719, -0.28222656, -0.1640625, 0.00390625), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 20])));
			sum0 = fma(real4(-0.24804688, -0.033203125, -0.03125, 0.048828125), x, sum0);
			sum1 = fma(real4(-0.00390625, -0.2685547, 0.29785156, 0.20800781), x, sum1);
			sum2 = fma(real4(0.47851562, -0.013671875, 1.1367188, -0.75), x, sum2);
			sum3 = fma(real4(0.28515625, -0.08691406, 0.4296875, 0.12695312), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 21])));
			sum0 = fma(real4(1.3769531, 0.099609375, 1.4394531, -0.86328125), x, sum0);
			sum1 = fma(real4(1.7148438, -0.7832031, 0.54296875, -0.76464844), x, sum1);
			sum2 = fma(real4(-0.9404297, -0.033203125, 0.0234375, 0.026367188), x, sum2);
			sum3 = fma(real4(-1.0644531, 0.03125, -1.2753906, -0.27734375), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 22])));
			sum0 = fma(real4(-0.30078125, 0.013671875, -0.013671875, -0.048828125), x, sum0);
			sum1 = fma(real4(-1.703125, 0.9550781, -0.57421875, -0.19433594), x, sum1);
			sum2 = fma(real4(-0.10644531, 1.5175781, -0.037109375, 0.88183594), x, sum2);
			sum3 = fma(real4(0.9863281, -0.29296875, 0.18945312, -0.14257812), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 40])));
			sum0 = fma(real4(-0.00390625, -0.00390625, 0.001953125, 0.009765625), x, sum0);
			sum1 = fma(real4(0.01953125, -0.08203125, -0.33398438, -0.036132812), x, sum1);
			sum2 = fma(real4(0.16210938, 0.001953125, -0.48828125, -0.053710938), x, sum2);
			sum3 = fma(real4(-0.13085938, -0.14453125, -0.05859375, -0.4296875), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 41])));
			sum0 = fma(real4(-0.29101562, -1.4160156, -1.4414062, 0.0078125), x, sum0);
			sum1 = fma(real4(-0.037109375, 0.7294922, 0.18261719, -0.1796875), x, sum1);
			sum2 = fma(real4(0.41210938, 0.029296875, 0.07421875, 0.82714844), x, sum2);
			sum3 = fma(real4(0.40820312, -0.18847656, 0.0546875, 1.3242188), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 42])));
			sum0 = fma(real4(-0.04296875, 1.34375, 0.0078125, -0.119140625), x, sum0);
			sum1 = fma(real4(0.021484375, -0.38964844, 0.2607422, 0.49121094), x, sum1);
			sum2 = fma(real4(-0.028320312, 0.009765625, -0.02734375, -0.3310547), x, sum2);
			sum3 = fma(real4(-0.39453125, -0.00390625, -0.013671875, -0.40234375), x, sum3);
			sum0 = sum0 + real4(-0.16809082, -0.0041999817, -0.0041999817, 0.02520752);
			sum0 = clamp(sum0, real4(0.0), real4(1.0));
			sum1 = sum1 + real4(0.0, 0.06304932, -0.01260376, -0.008399963);
			sum1 = clamp(sum1, real4(0.0), real4(1.0));
			sum2 = sum2 + real4(0.03781128, 0.0, 0.016799927, -0.008399963);
			sum2 = clamp(sum2, real4(0.0), real4(1.0));
			sum3 = sum3 + real4(-0.0041999817, -0.016799927, 0.05041504, 0.01260376);
			sum3 = clamp(sum3, real4(0.0), real4(1.0));
			set_cell(cell_at(offset), uvec4(to_bytes(float4(sum0)), to_bytes(float4(sum1)), to_bytes(float4(sum2)), to_bytes(float4(sum3))));
		}
	}

	// layers[2]: 3x3 convolution, 16 to 16 channels, in int8
	// Outside the picture, its input repeats the edge.
	if (!inside(origin - 1) || !inside(origin + ivec2(16, 16))) {
		barrier();
		for (int n = 0; n < 2; n++) {
			int i = thread + n * 256;
			if (i < 324) {
				ivec2 offset = ivec2(remainder(i, 18), quotient(i, 18)) - 1;
				ivec2 pixel = origin + offset;
				if (!inside(pixel)) {
					int nearest = cell_at(clamp(pixel, ivec2(0), size - 1) - origin);
					set_cell(cell_at(offset), cell(nearest));
				}
			}
		}
	}
	{
		// A thread computes 1x1 pixels of 16 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = (thread >> 4);
		int group = (team >> 4);
		ivec2 offset = ivec2((thread & 15), (team & 15) * 1);
		int corner = cell_at(offset - 1);
		ivec4 sum0_0 = ivec4(0);
		ivec4 sum0_1 = ivec4(0);
		ivec4 sum0_2 = ivec4(0);
		ivec4 sum0_3 = ivec4(0);
		barrier();
		if (thread < 256) {
			{
				// Column 0 of the kernel, over input channels 0 to 15.
				int top = corner;
				uvec4 in0 = cell(top);
				uvec4 in1 = cell(top + 1);
				uvec4 in2 = cell(top + 2);
				uvec4 w;
				uint x0_0 = in0.x;
				uint x0_1 = in0.y;
				uint x0_2 = in0.z;
				uint x0_3 = in0.w;
				uint x1_0 = in1.x;
				uint x1_1 = in1.y;
				uint x1_2 = in1.z;
				uint x1_3 = in1.w;
				uint x2_0 = in2.x;
				uint x2_1 = in2.y;
				uint x2_2 = in2.z;
				uint x2_3 = in2.w;
				w = uvec4(0xe018e503u, 0x09eefcf2u, 0x090a24e4u, 0xfb6302fau);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xf4fe020du, 0xf0fa3dd5u, 0xf7fa0ffdu, 0xf31df01du);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x02e2af26u, 0xf6ccd414u, 0x02fffef5u, 0x070e3afau);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x09f1e9fcu, 0xe6f058feu, 0xf3f3d609u, 0x0cf54b10u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x010606c9u, 0x0004f207u, 0x18fffe02u, 0x2914f809u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x02000fffu, 0x1e02ca00u, 0x1908dd00u, 0x4cf7171au);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xe60b0d02u, 0xf10b1ce8u, 0xf000fcfau, 0x0207ff22u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xfbfd0606u, 0xf924b1e7u, 0xe712ec89u, 0x0b020af1u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x0c06b308u, 0x07fe020au, 0x0911060au, 0x1217f8f0u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0xfc03f402u, 0x1cfb03e6u, 0x120509e1u, 0x1f131b16u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x00f1e60au, 0xf312f2ebu, 0x01f9f40eu, 0x15ff100cu);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x03001918u, 0x1ef3d61au, 0x22fccc01u, 0x04060401u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xe3ff00f9u, 0x10f20e0fu, 0xe912e71cu, 0x10fdeb1bu);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x0a04fef4u, 0xc8f6e1f8u, 0x02fc08fau, 0x06ccfd1eu);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x06fc220au, 0xdeff0805u, 0x1209fbf3u, 0x11f305f7u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xee02fff9u, 0xf6e0ec1eu, 0xd40502efu, 0x1508ec1du);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xf410f8edu, 0xf0f30efbu, 0x0003ecdeu, 0x280dd8e4u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xf0eceb14u, 0xf41017beu, 0xed100424u, 0x1a06ef22u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0x4de2170du, 0x0ed6ec02u, 0xfafa0bfeu, 0x3307f403u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x0909f5f3u, 0xfd576f05u, 0x00f2fef4u, 0xef07df12u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x110af128u, 0x0afd00f0u, 0x16ecacf4u, 0x0cfbc458u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xfd0603e9u, 0x2addeb36u, 0x0115ede1u, 0x29c7de46u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x17fd2034u, 0x0a2a1ce9u, 0xfafc16f3u, 0xe910320au);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xf603fb09u, 0x030255dfu, 0x071015fau, 0x1ef4cadbu);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x08030305u, 0x0201e006u, 0x200b48c6u, 0x31fffcf2u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x0209e810u, 0x09fa47ffu, 0x2016fc15u, 0x1afe27ccu);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xffebc00bu, 0x000e2f0bu, 0xfc07d60fu, 0x12fe7726u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x0301ebf5u, 0xe62ed01fu, 0xf9f8b2eau, 0xfcf6e8e9u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x02eb1319u, 0x0c01f411u, 0x04d1f041u, 0xe3b20b02u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xf8020dceu, 0x0938f2f9u, 0x25fe0e2eu, 0xd1eec92cu);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xf90c14f3u, 0xea090f26u, 0x00080af3u, 0xdefc1bdau);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xf4fe0b0au, 0x2522fc52u, 0xf8142a0fu, 0xf5de1a04u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x06000408u, 0x03fd03f5u, 0x00f30ae5u, 0x0708fec6u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x1907000eu, 0xdc06f524u, 0x3afc0ceeu, 0xc2ecf33bu);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x06f90624u, 0x77f50231u, 0x1a0af7f9u, 0x2a0400fdu);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x05fc0313u, 0x89e304c6u, 0x2304fef8u, 0xacef0a27u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x0bf4f809u, 0x0cfaf701u, 0x07ee161fu, 0xf515f53bu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xed020811u, 0x09d606ffu, 0xda080c28u, 0x20bff4fau);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0xf30007f4u, 0xfa04f6e1u, 0x02fff4fcu, 0x020ce626u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x04f8020bu, 0xead9f11fu, 0xf608f604u, 0xf6e60f45u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x0b10feffu, 0x0a0203ffu, 0xf912d112u, 0x1a08fcf4u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x07f8d1fbu, 0x020836f6u, 0xfb17da0eu, 0x1efe02dfu);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xfbee2009u, 0x00f6ca0bu, 0x0a02de03u, 0x15f910f8u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xfafe3a01u, 0x1630ef19u, 0x0908e203u, 0x0af3f7ecu);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xfff9f91bu, 0x0b02f10fu, 0x1de7d904u, 0xff1afcebu);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xff1b04f9u, 0x121bfeefu, 0x0a1ae9ecu, 0xfa510608u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x0b24060bu, 0xfefc111au, 0xff04fcedu, 0xf0f21401u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xffdffe0fu, 0x21ea1eefu, 0xfe030a11u, 0x0d4221feu);
				sum0_3 = mac8(sum0_3, w, x2_3);
			}
			{
				// Column 1 of the kernel, over input channels 0 to 15.
				int top = corner + 19;
				uvec4 in0 = cell(top);
				uvec4 in1 = cell(top + 1);
				uvec4 in2 = cell(top + 2);
				uvec4 w;
				uint x0_0 = in0.x;
				uint x0_1 = in0.y;
				uint x0_2 = in0.z;
				uint x0_3 = in0.w;
				uint x1_0 = in1.x;
				uint x1_1 = in1.y;
				uint x1_2 = in1.z;
				uint x1_3 = in1.w;
				uint x2_0 = in2.x;
				uint x2_1 = in2.y;
				uint x2_2 = in2.z;
				uint x2_3 = in2.w;
				w = uvec4(0xdf89f848u, 0x1123eafau, 0x08d9c8f9u, 0xfc2c3ecau);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xf4d2da17u, 0x07192104u, 0x0f2aee16u, 0xfaf1f903u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xfb0226d0u, 0x032e2ff6u, 0xffd01a00u, 0xf6c421e1u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x053f7701u, 0xfd39cff7u, 0xfecfccedu, 0xfe32d50fu);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xe9080fa6u, 0xfc0518ffu, 0x1c0cfd01u, 0x370ddd1au);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x120cfcfau, 0x1009fd0eu, 0xfa19f00au, 0x28ebfb11u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x01151fffu, 0xff00efecu, 0x06040b12u, 0x0a000706u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x030007ffu, 0x33fdee01u, 0x460cefe0u, 0xf903170eu);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xe7fbff4fu, 0x0a05f81au, 0x13060110u, 0x173efd02u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x000e0a0du, 0x2707f927u, 0xf1fa13b6u, 0x1301e1beu);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x0e28f0d1u, 0x100ef8e5u, 0x04fafd09u, 0xfa07f7dcu);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xf8e301f9u, 0xf11509c0u, 0x06010110u, 0xeef20e28u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x080d22d7u, 0x02fb0a2du, 0xf304f30du, 0xe7f8f91au);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x0ef9020eu, 0x89041702u, 0x12f90c26u, 0xaadb15e3u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x4a0209f4u, 0xe510fc1fu, 0x7706fff5u, 0x25eefde9u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x15f401e4u, 0x140a1005u, 0x080fe4e7u, 0x080619eeu);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x03de0a10u, 0x11111101u, 0x2577ee30u, 0x632affe9u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xe0f3d31cu, 0x190af9cbu, 0x27d617e7u, 0xff50cd89u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xf4893bccu, 0xd8d9d3dbu, 0xf4ecfa2eu, 0xf7f90132u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xfcea041du, 0x2ed629e7u, 0x0e05ecffu, 0xfb0c5aeeu);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x0af6f7f7u, 0x27fae7cbu, 0x092a0536u, 0xecfb02feu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x1de706deu, 0xd3df1834u, 0xaf74edacu, 0x5fd3ea5cu);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x00f11deau, 0x31e0f61cu, 0x180feffau, 0xba162517u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xfb2318c1u, 0x922ac400u, 0x13da0723u, 0xa41e2fe2u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x1ce5e4f9u, 0x070c01e9u, 0x353f1417u, 0x3105ef2cu);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0xf2ef27d7u, 0xc50025cau, 0xd80ffa42u, 0x1dde19f0u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x091de53eu, 0x0cf8f410u, 0x0d12f709u, 0x39d5d9d0u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x2af3f1feu, 0xc14a13ceu, 0x00031709u, 0xf410f851u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xe9fc1005u, 0x09fdd6f9u, 0x132bf14du, 0x0977fe28u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x1b0e0207u, 0xf1d5ede5u, 0x12c9cc23u, 0x0d19d8eeu);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xe9230107u, 0x1eedeb0eu, 0x1efffef8u, 0xe4f632f7u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xf60b1910u, 0x069501f6u, 0x14371afcu, 0x77f6fcecu);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x13fff511u, 0xfd0801e9u, 0xf30908d2u, 0xdf090ba5u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x04fe0609u, 0xd90bf323u, 0x47fd0607u, 0xe91ae803u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xbeee0827u, 0xfc0000eau, 0xedff04e9u, 0x100108fau);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x190508fau, 0x5e04fb0au, 0x0003fc04u, 0xc01ffbe4u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x0bfa09efu, 0xfd2d07f2u, 0xe9011edau, 0x080f1310u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xef23141cu, 0x44ed18e8u, 0xda4610efu, 0x55d0f726u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x2b0efcbau, 0x0b0fffffu, 0xfa04e614u, 0xee29f70fu);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xe40dffecu, 0xf1fbccfeu, 0x0af50512u, 0x06e622e5u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0xf5f5f5f6u, 0x0f0ea8f8u, 0xf73d14d5u, 0x0d1a09fdu);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0xf9db15f6u, 0xee0c03dbu, 0xef14f5f0u, 0x210b24fau);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xfc00d8f9u, 0x00edfa04u, 0x0ef3f508u, 0x25df1613u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x0eff14f7u, 0xde47e20bu, 0x05fc080au, 0xc21ed4b2u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x06f50f1au, 0xfff6030eu, 0xee912929u, 0xfab6f0dfu);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x0403ffe4u, 0x19ddd205u, 0xff28eed3u, 0xeaeec22cu);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x030d36e6u, 0x1c48fd13u, 0xfe28ee05u, 0xe0331dcdu);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xe0ef2600u, 0x43649d53u, 0x0303e316u, 0x3af094d1u);
				sum0_3 = mac8(sum0_3, w, x2_3);
			}
			{
				// Column 2 of the kernel, over input channels 0 to 15.
				int top = corner + 38;
				uvec4 in0 = cell(top);
				uvec4 in1 = cell(top + 1);
				uvec4 in2 = cell(top + 2);
				uvec4 w;
				uint x0_0 = in0.x;
				uint x0_1 = in0.y;
				uint x0_2 = in0.z;
				uint x0_3 = in0.w;
				uint x1_0 = in1.x;
				uint x1_1 = in1.y;
				uint x1_2 = in1.z;
				uint x1_3 = in1.w;
				uint x2_0 = in2.x;
				uint x2_1 = in2.y;
				uint x2_2 = in2.z;
				uint x2_3 = in2.w;
				w = uvec4(0xff16fcf7u, 0x088992f5u, 0xf8eff3f1u, 0xfc09d7d2u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x0d23d4f8u, 0xfef0cc19u, 0xfd1416dcu, 0xe7c3d116u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xfce1fc03u, 0xff09f121u, 0x04fbfcf4u, 0xf51906d1u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xfe0d00f2u, 0x0a0722f2u, 0x02dafa05u, 0xfef4fef9u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x070c11f0u, 0xe6fd0ef8u, 0xe31509f1u, 0x050b0005u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x43deed03u, 0x2ae70a0eu, 0xf7f3e51du, 0x07e504fbu);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xe0ffff07u, 0x15faf5fcu, 0x0109fe02u, 0xdd1f15fcu);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xdf120ff9u, 0xf3f417f7u, 0x0010fbfbu, 0x06f9f902u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xfc21021fu, 0xedfc03e6u, 0x08e902e6u, 0x0f0003d8u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x191000f9u, 0x19cff5f2u, 0xfffdfb28u, 0x1bf602fbu);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xfc220324u, 0x010d0036u, 0x03e8ffe2u, 0xf5d11010u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xfade0706u, 0xfa57faf8u, 0x054df7e3u, 0xfece06fau);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xff1817f9u, 0x610af5fcu, 0xc5f90bf7u, 0xdd0204fau);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x1808f12au, 0x1af4eb14u, 0x24132b27u, 0x112909dbu);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x0a3af3f5u, 0x0ef70712u, 0x04f9f10au, 0xf621f6cbu);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xe91402e4u, 0x071b0314u, 0x01fdf916u, 0x0dfcf3f8u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x010b04feu, 0xe80df120u, 0x0d00100eu, 0x020409e9u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xfed7fed9u, 0xf9ed1f10u, 0x12d3070eu, 0x05eef4dbu);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xf2e60d41u, 0x09ec06f7u, 0x040b05efu, 0xe7e4f90eu);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x06fa0202u, 0x0516fef7u, 0x0101fcfeu, 0x052a190du);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xf8090102u, 0x4c2513cdu, 0x1121e80fu, 0xfc20fe09u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x23010cfbu, 0x24f61f21u, 0x89ddddd4u, 0x20e00b0fu);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0xe9f90cfau, 0x10fc0704u, 0xff0c0b00u, 0xf6fc2206u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x0fff0314u, 0x040132dcu, 0x0005f403u, 0x27f7e7edu);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x16fa000fu, 0xf4d2f9f8u, 0x0f150afbu, 0x10ef1134u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0xfa1f0077u, 0x06aa020du, 0x99110757u, 0x1e9cedf4u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x06bdfc44u, 0x05e7fef5u, 0x012500f9u, 0xf4f91127u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0xff0505f0u, 0xd7040df1u, 0x0dfbff16u, 0x03ed063du);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xedfc0afcu, 0x0118f4e6u, 0xd8f90509u, 0xdced05ffu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x15e92733u, 0xc6d8eb07u, 0xf317f9d1u, 0x0af231fau);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xf64700eeu, 0x27f2f517u, 0x090a1c08u, 0xf93b1abcu);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xf92415e5u, 0x1ad317e1u, 0x0702191au, 0x1a001b0cu);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x01f8020bu, 0x1a01f8e8u, 0x11fb020eu, 0x140f0604u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x11060c1cu, 0x0df4f4efu, 0x10fffcf6u, 0x17fbfee2u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x17fc0416u, 0x05faff23u, 0x0204ffe7u, 0xfb0c0214u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x0400ff15u, 0xe8eeeff9u, 0x0bff08f0u, 0xffdfe900u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xfd01ee01u, 0x211214f5u, 0xf8faff00u, 0xfcf80205u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xfb0b18efu, 0x10ecc2f7u, 0x951e1feeu, 0x3eb9f50cu);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0xfae8eefbu, 0x020fe9ecu, 0x03011000u, 0x05f80419u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xfff2f90cu, 0xf31cf90eu, 0x000301ffu, 0x0013e6fau);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x041d0712u, 0xed01ecffu, 0x0b13fa31u, 0xfcdafddfu);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x0004efffu, 0x0f18f712u, 0xc5d20925u, 0x1dd0f1dcu);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x031ef609u, 0x0fffeffeu, 0xfddffeeeu, 0x13bfff17u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x12f5fc35u, 0xe8e01b0du, 0x0a08f8fcu, 0x02750a12u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x0704ff13u, 0xf7e01406u, 0xf2d8f100u, 0x04e208e9u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xed0010f7u, 0x04211b05u, 0xdeece2beu, 0xf6b7f603u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xf1245503u, 0x071af304u, 0x04f000efu, 0xe703f9cfu);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xe9e9e4f6u, 0x09c820edu, 0x0bf3f416u, 0xece7f402u);
				sum0_3 = mac8(sum0_3, w, x2_3);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(2.8451734e-05, 2.3813293e-05, 1.5082975e-05, 1.1950075e-05);
			float4 constant1_0 = float4(0.11135197, -0.4441445, 0.83714265, 0.621046);
			float4 constant0_1 = float4(2.4154722e-05, 2.0359792e-05, 2.0646848e-05, 1.5565993e-05);
			float4 constant1_1 = float4(0.6860826, -0.5003474, -0.35026258, -0.42250457);
			float4 constant0_2 = float4(1.6130218e-05, 3.168597e-05, 2.7721911e-05, 1.5861875e-05);
			float4 constant1_2 = float4(0.71235776, 1.0357132, 0.20365818, 0.7102366);
			float4 constant0_3 = float4(1.8763507e-05, 1.2105431e-05, 2.8937224e-05, 2.1540145e-05);
			float4 constant1_3 = float4(0.5746657, 0.320564, -0.19090448, 0.2523779);
			int top = cell_at(offset) + group * 1;
			float4 y0_0 = float4(sum0_0);
			y0_0 = y0_0 * constant0_0 + constant1_0;
			y0_0 = clamp(y0_0, float4(0.0), float4(1.0));
			float4 y0_1 = float4(sum0_1);
			y0_1 = y0_1 * constant0_1 + constant1_1;
			y0_1 = clamp(y0_1, float4(0.0), float4(1.0));
			float4 y0_2 = float4(sum0_2);
			y0_2 = y0_2 * constant0_2 + constant1_2;
			y0_2 = clamp(y0_2, float4(0.0), float4(1.0));
			float4 y0_3 = float4(sum0_3);
			y0_3 = y0_3 * constant0_3 + constant1_3;
			y0_3 = clamp(y0_3, float4(0.0), float4(1.0));
			set_cell(top, uvec4(to_bytes(float4(y0_0)), to_bytes(float4(y0_1)), to_bytes(float4(y0_2)), to_bytes(float4(y0_3))));
		}
	}

	// Saved for a later pass
	barrier();
	for (int n = 0; n < 1; n++) {
		int i = thread + n * 256;
		if (i < 256) {
			int square = i >> 2;
			ivec2 offset = ivec2((square & 7), (square >> 3)) * 2 + (ivec2(i, i >> 1) & ivec2(1));
			ivec2 pixel = origin + offset;
			if (inside(pixel)) {
				uvec4 out0 = cell(cell_at(offset));
				write_plane(0, pixel, size, bytes_to_plane(out0.xy));
				write_plane(1, pixel, size, bytes_to_plane(out0.zw));
			}
		}
	}
}

//!DESC small-sharp dp4a: pass 2 of 5
//!HOOK LUMA
//!BIND up811c9dc5_pass1
//!SAVE up811c9dc5_pass2
//!COMPUTE 32 16 256 1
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

// A workgroup keeps 16x16 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 18x18 pixels, whose border spoils as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared uvec4 tile[342];
#define cell(i) tile[i]
#define cell_word(i, word) tile[i][word]
void set_cell(int i, uvec4 value) { tile[i] = value; }
int cell_at(ivec2 offset) { return (offset.x + 1) * 19 + (offset.y + 1) * 1; }

// This spelling of the dot product also compiles with older glslang.
#extension GL_EXT_spirv_intrinsics : require
spirv_instruction(extensions = ["SPV_KHR_integer_dot_product"], capabilities = [6019, 6018], id = 4450)
int dot_bytes(uint a, uint b, spirv_literal int format);
#define mac8(sum, w, v) (sum + ivec4(dot_bytes(v, w.x, 0), dot_bytes(v, w.y, 0), dot_bytes(v, w.z, 0), dot_bytes(v, w.w, 0)))

// From 0..1. An offset of 1.5 * 2^23 leaves the rounded value in the low bits.
uint to_bytes(vec4 v) {
	uvec4 bits = floatBitsToUint(v * 238.0 + 12582793.0);
	return (bits.x & 255u) | (bits.y & 255u) << 8 | (bits.z & 255u) << 16 | bits.w << 24;
}
// Textures keep only normal halves intact, so each pair of bytes travels as one.
uvec2 flip_negatives(uvec2 words) { return words ^ (words >> 15 & 0x00010001u) * 0x7F00u; }
uvec2 bytes_to_plane(uvec2 words) { return flip_negatives(words) + 0x04000400u; }
uvec2 plane_to_bytes(uvec2 words) { return flip_negatives(words - 0x04000400u); }

void write_plane(int plane, ivec2 pixel, ivec2 size, uvec2 words) {
	imageStore(out_image, pixel + size * ivec2(plane % 2, plane / 2), vec4(widen(words)));
}
uvec2 read_0(int plane, ivec2 pixel, ivec2 size) {
	vec4 v = texelFetch(up811c9dc5_pass1_raw, pixel + size * ivec2(plane % 2, plane / 2), 0);
	return narrow(real4(v));
}

void hook() {
	int thread = int(gl_LocalInvocationIndex);
	ivec2 size = imageSize(out_image) / ivec2(2, 1);
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(16, 16);

	// layers[4]: 3x3 convolution, 16 to 16 channels, in int8
	// Load layers[2] into the tile.
	UNROLLED for (int n = 0; n < 2; n++) {
		int i = min(thread + n * 256, 323);
		int square = i >> 2;
		ivec2 offset = ivec2(remainder(square, 9), quotient(square, 9)) * 2 + (ivec2(i, i >> 1) & ivec2(1)) - 1;
		ivec2 pixel = origin + offset;
		ivec2 nearest = clamp(pixel, ivec2(0), size - 1);
		set_cell(cell_at(offset), uvec4(plane_to_bytes(read_0(2 * 0, nearest, size)), plane_to_bytes(read_0(2 * 0 + 1, nearest, size))));
	}
	{
		// A thread computes 1x1 pixels of 16 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = (thread >> 4);
		int group = (team >> 4);
		ivec2 offset = ivec2((thread & 15), (team & 15) * 1);
		int corner = cell_at(offset - 1);
		ivec4 sum0_0 = ivec4(0);
		ivec4 sum0_1 = ivec4(0);
		ivec4 sum0_2 = ivec4(0);
		ivec4 sum0_3 = ivec4(0);
		barrier();
		if (thread < 256) {
			{
				// Column 0 of the kernel, over input channels 0 to 15.
				int top = corner;
				uvec4 in0 = cell(top);
				uvec4 in1 = cell(top + 1);
				uvec4 in2 = cell(top + 2);
				uvec4 w;
				uint x0_0 = in0.x;
				uint x0_1 = in0.y;
				uint x0_2 = in0.z;
				uint x0_3 = in0.w;
				uint x1_0 = in1.x;
				uint x1_1 = in1.y;
				uint x1_2 = in1.z;
				uint x1_3 = in1.w;
				uint x2_0 = in2.x;
				uint x2_1 = in2.y;
				uint x2_2 = in2.z;
				uint x2_3 = in2.w;
				w = uvec4(0x0100f411u, 0x051715eeu, 0x23f9fcdbu, 0xee240f29u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x0afefef2u, 0x020adff7u, 0x03e1fc0eu, 0x101e0c2cu);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x0af7010cu, 0x262266ebu, 0x020c0dfeu, 0xfe1110dau);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x04f70dfeu, 0x05f1ec23u, 0xeb051613u, 0xfc14aef9u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x0afaff03u, 0xecf4031cu, 0xc804bf0au, 0x1600fee4u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xfc05f300u, 0xe0eb0012u, 0x070afbe7u, 0x1814f8fdu);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xf8f9f8e9u, 0xf6bbdd0fu, 0x060aff20u, 0xebea0015u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x040502fcu, 0xebfd32fdu, 0x0910f8ffu, 0xf2f7061bu);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x02fb14ebu, 0xf7f9fe13u, 0xf7faf7f4u, 0xeb0ff507u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x0506f4eeu, 0x11f00e0au, 0x00151af2u, 0xf3e2ed23u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x0602f4f6u, 0xb50d5e05u, 0xfc02ed09u, 0x14f4fcfau);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xff10fdf7u, 0x011d10efu, 0xfdfcff09u, 0x00fb1228u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x13e8f202u, 0x08181af9u, 0x0ff5fce8u, 0xf003120bu);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x0401fa05u, 0x0efd0408u, 0x17e3eef2u, 0xc6080925u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xf8eff804u, 0x039d32ddu, 0xf6140807u, 0xd32bfe05u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x0600fa02u, 0x13d52a1au, 0xf5ef0404u, 0x0c1227ebu);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xf6f5492au, 0x051e19d8u, 0x10fddfeeu, 0xd61c8911u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xfc09daeau, 0x31fec6e6u, 0x04ef3c2du, 0x01051116u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xf40cd7f1u, 0xf6524214u, 0xf40b4804u, 0x37160fe9u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xfeff02fcu, 0x179c2bd1u, 0xdf1ddb08u, 0xe70abd1fu);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x0d0edaefu, 0x00f90109u, 0xdc01ccf5u, 0xf01027e9u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xf401ed13u, 0x0be8edbfu, 0x140408e4u, 0x10ef2c00u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x000b00fau, 0x2bc7eff6u, 0x0008f31eu, 0xe6f62c1eu);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xfafdf90eu, 0xd2e1f9c1u, 0xe201162au, 0xe4ee381fu);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0xfaf2f62au, 0x09ef0302u, 0xee01f4e3u, 0x24e5fc4eu);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x09faef11u, 0xcf0421e0u, 0x0108fcd6u, 0x02161129u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xfb03f419u, 0xf7182a38u, 0x19e8fb08u, 0x081cf0dfu);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x0907fa03u, 0x21c12cd0u, 0x02fbf732u, 0x11112a18u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x24fbf603u, 0xf53b0e06u, 0x17fa2002u, 0xfa4004fau);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x061d0c13u, 0x14e80af6u, 0x17e5eff8u, 0xe50318fau);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xfc07f919u, 0x1dd42ad7u, 0xf20b0506u, 0xd5fd01f9u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x030e0901u, 0x03e71f0du, 0x11d4fcf7u, 0x140dfdd7u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xdbed0f36u, 0xf30b2effu, 0xf91d19f1u, 0xf2df0517u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x0ef803ebu, 0xeb28d81au, 0xf9d40730u, 0xed19e523u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x0ef71af7u, 0xe5182717u, 0xf804fa08u, 0x19fde9ceu);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x04f403f7u, 0x100705eau, 0x050aec2du, 0x31fd00f1u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x1118e8efu, 0x0bf10646u, 0xeefb05ddu, 0x04010134u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xf8fbfa08u, 0x1c0503e2u, 0x0517f1d7u, 0x18e11900u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0xfdf9f319u, 0x1caf25dfu, 0xfe0502f6u, 0xf6cb1b56u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xfeff0201u, 0xcf0405dbu, 0xf3f8fbe4u, 0xdf0d0be8u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x2cd60d0fu, 0xf7e50af7u, 0xf7ff0ef1u, 0xef0b1dfbu);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x0603fff8u, 0x03ff0a1eu, 0xfd03020bu, 0xed0b03f7u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x0dfbfffeu, 0xc235262eu, 0xfd12f4fau, 0xe62e29e1u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x001101f5u, 0xece8082du, 0xf20002f4u, 0xe9f100d3u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x0e32e6f6u, 0xe41a0e11u, 0xfcdf27f0u, 0xfc56f40eu);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x00130409u, 0x0c890bdbu, 0x0209eeffu, 0xe6fc2105u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xfd05fd0fu, 0x28fe2aeau, 0xfa28fef7u, 0xe72e23f3u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x000601fcu, 0x0e8909e0u, 0x0602f618u, 0x170cf907u);
				sum0_3 = mac8(sum0_3, w, x2_3);
			}
			{
				// Column 1 of the kernel, over input channels 0 to 15.
				int top = corner + 19;
				uvec4 in0 = cell(top);
				uvec4 in1 = cell(top + 1);
				uvec4 in2 = cell(top + 2);
				uvec4 w;
				uint x0_0 = in0.x;
				uint x0_1 = in0.y;
				uint x0_2 = in0.z;
				uint x0_3 = in0.w;
				uint x1_0 = in1.x;
				uint x1_1 = in1.y;
				uint x1_2 = in1.z;
				uint x1_3 = in1.w;
				uint x2_0 = in2.x;
				uint x2_1 = in2.y;
				uint x2_2 = in2.z;
				uint x2_3 = in2.w;
				w = uvec4(0x1a100e24u, 0xea171c00u, 0xfa0507e1u, 0x03f71c12u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xe8f417ffu, 0xfe1b0705u, 0xecfe101bu, 0xd7e4011bu);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xdd05dbf5u, 0x031317f9u, 0x03021a02u, 0x0806fcd0u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xf8f71e02u, 0x021bee25u, 0x0fbc7211u, 0x11f735d8u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x0109ece4u, 0xfae80b02u, 0xf901afffu, 0xf70a060eu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xf0fe170bu, 0x0dfafa18u, 0x090ed3fdu, 0x3e120715u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xe7fc21fbu, 0x03ccda2fu, 0x0613f61eu, 0xf2f9f136u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xf6020a01u, 0xf703f20du, 0x2dfaf006u, 0xef06ca0eu);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xde171cf7u, 0xe404151du, 0xfc071dfcu, 0xf218e1efu);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x21f4e903u, 0xf2e01e18u, 0x0cfe1210u, 0xff23f3e0u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x09defb24u, 0xce0c6a0du, 0xf31be2ffu, 0x12e507fdu);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x0800f100u, 0xd7fc19f8u, 0xbf590d0cu, 0xffe00a08u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x2ae015fcu, 0xfa182b00u, 0xf21f34f5u, 0x1ff9ddedu);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x14f4f513u, 0xfb111d03u, 0x34f409efu, 0xcf0fd528u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x1ce3e1eau, 0xf6bb0fedu, 0xfc43fa24u, 0xc83235feu);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x0efff916u, 0x0befe211u, 0x221cf6d8u, 0x142f1b05u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x0bf20577u, 0xe20764fdu, 0x8956c8f5u, 0x50d5380du);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xd4770ffeu, 0xd6fe071bu, 0xd32bc53cu, 0x1aac770cu);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0x5a06d0b8u, 0xf408c613u, 0xab172b23u, 0x96192ae7u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x32e00814u, 0x100ee4dcu, 0x0de4222au, 0x0df18916u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x0418f4cau, 0xf1f946e9u, 0xc808db07u, 0xcbfefecfu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xfaee1b21u, 0x19de49f5u, 0x02200523u, 0x1bfa08aeu);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0xe6f0ee1au, 0xebd31affu, 0x100e070cu, 0xc5dd503au);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x03fb1f0fu, 0x31fddd17u, 0xf506ffcdu, 0xf7ed0615u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0xae00051cu, 0xf91d0ffdu, 0x3804f90eu, 0x09b90009u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x44f80806u, 0x01fa4f07u, 0x776228f6u, 0xb7da0f37u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xc1cefc0bu, 0x3e1771efu, 0x0077fde2u, 0x44efe4deu);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0xe9120d0bu, 0x0efe220eu, 0xf0ed0110u, 0x0fc4f28eu);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x2c3cf14fu, 0xeb06240au, 0x01ef1eceu, 0xfa051221u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xff1413e3u, 0xf5e406dau, 0x38fecff7u, 0xcbfa2000u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x022d0877u, 0x0d010e0cu, 0xfc1f0b08u, 0xed05e3d8u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xff020777u, 0x04e61ce0u, 0x20771317u, 0x159f1dd3u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xd9e9f13cu, 0xebc77021u, 0x260d0fefu, 0xddf72026u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xf6fb0a0eu, 0x2013e0e2u, 0x37f6cacbu, 0x330d07e6u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xf610faf4u, 0xe203232bu, 0xfb080510u, 0x2cebaedbu);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x05fbf8ffu, 0x1a05fdc2u, 0xe8f9ea11u, 0xc90cffe5u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xfc0ef0ddu, 0xea1f142au, 0x9c02ebe4u, 0x430be907u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x0ffff706u, 0xeff3f2d8u, 0xf010fe12u, 0x11ebf32bu);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x0c05f2f6u, 0xedb911c2u, 0xedff0e07u, 0x0ef50042u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x0301fa01u, 0xeff910f3u, 0x14e4f609u, 0x2feef824u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x02f8fcfdu, 0xfa1b17ecu, 0xe0f8eee5u, 0xfb27f6ddu);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0xf41001dfu, 0x11ee19fcu, 0x00e8f147u, 0x031cfaf4u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xece6001cu, 0xb9232410u, 0x0bf8eff2u, 0x37f31d93u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x0816fae6u, 0x13f92c1cu, 0x0fe32ff4u, 0x1a0830f8u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x1951d8f9u, 0x893eedccu, 0x19b91330u, 0xf1b707fcu);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xf8dcfe28u, 0x11d80ffcu, 0x1a51f0ddu, 0xeffa32f1u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xf1e510fbu, 0x18150e04u, 0x0a24f5fcu, 0xd98942cfu);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xfcf0fb16u, 0x1cfaf2f1u, 0x00fb0feau, 0x03ca0700u);
				sum0_3 = mac8(sum0_3, w, x2_3);
			}
			{
				// Column 2 of the kernel, over input channels 0 to 15.
				int top = corner + 38;
				uvec4 in0 = cell(top);
				uvec4 in1 = cell(top + 1);
				uvec4 in2 = cell(top + 2);
				uvec4 w;
				uint x0_0 = in0.x;
				uint x0_1 = in0.y;
				uint x0_2 = in0.z;
				uint x0_3 = in0.w;
				uint x1_0 = in1.x;
				uint x1_1 = in1.y;
				uint x1_2 = in1.z;
				uint x1_3 = in1.w;
				uint x2_0 = in2.x;
				uint x2_1 = in2.y;
				uint x2_2 = in2.z;
				uint x2_3 = in2.w;
				w = uvec4(0x0825f323u, 0x0eff1a09u, 0x0ef018efu, 0x1c312103u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x0313f8f4u, 0x130c110eu, 0x2ee7f030u, 0xda4fe710u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x1a18f4f6u, 0x07f00ddau, 0xe6ef11f4u, 0x1ad820d4u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xf107feffu, 0xf4e2051cu, 0x16da1e47u, 0xddcdf9f1u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x080203fau, 0x02fd0309u, 0xff04ede6u, 0xf0eaf50cu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xf5080d02u, 0xfd0000f9u, 0x000dfaefu, 0x1df6ec19u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x0208f7f3u, 0xd7af0519u, 0x04f91008u, 0x070015efu);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xf60410ffu, 0xef0b1002u, 0xf11004f1u, 0x0b14e9e1u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xe9041c0au, 0xf8f3061bu, 0x131d2bf6u, 0xcbf0f902u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0xedfffe05u, 0x010817fdu, 0x1d160cf8u, 0xd9e6fa00u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xf2f9f40fu, 0xd9156524u, 0xfd10f204u, 0x1414f7e6u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xf20b05fcu, 0x19060bfeu, 0x0d0a1324u, 0x460bfc1cu);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x19f0fa05u, 0xf32012f4u, 0xf6092ae3u, 0xf3e2e6ffu);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x12f6f503u, 0xf41b18f8u, 0x06ea0efeu, 0xc82ab805u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x060007eau, 0x16db1df1u, 0x092df400u, 0xf32619f2u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x10f7f80au, 0x0a040201u, 0xfdfef7ebu, 0xfe364104u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xffe6fe31u, 0x0e060e12u, 0x0d082b0au, 0xf1e9c8f6u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x1a15f1deu, 0xfd000523u, 0x4200e757u, 0xc6e6c946u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0x21130cdcu, 0x0ed7eadbu, 0xe3081ffbu, 0x24ee39c2u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x0b0ce8eeu, 0xebf8183bu, 0xee021427u, 0x21f82013u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x040600ffu, 0xf3eff92au, 0xb30deef7u, 0x0e14e61eu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x0e02f1feu, 0xfe081507u, 0xfff40100u, 0x3f25ef21u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x04eef909u, 0xe4de1f13u, 0xfb0c0708u, 0xd9e93309u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x0a00f3f5u, 0xeff415f6u, 0xf60617f4u, 0xc30a2aeau);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x1eef1c08u, 0xf7ebfeffu, 0xe80309f6u, 0x2804e212u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x02f4fa14u, 0xf70a2efdu, 0x10ecfd1du, 0x2314de41u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xefe4f82au, 0xc71739f3u, 0xf604e6f1u, 0xe8eb05d9u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x05fbfe0bu, 0xfd0816f8u, 0xebdb2025u, 0xeb10ff02u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x1df4ebecu, 0x041017feu, 0xf2ed3306u, 0x09ffd7fau);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xfaf001e4u, 0xfeb606f4u, 0x26fd1ee3u, 0xe917e00au);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xfbf410f1u, 0x0df60b03u, 0x032cff11u, 0xe2053ef2u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xfef103fau, 0xfbf41709u, 0x0b170013u, 0xfbeaf6e6u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xdcf4f025u, 0xc4e20c23u, 0xea0504fdu, 0xfbfb05e4u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x0a0eeae2u, 0x0713fb10u, 0x0ccff744u, 0x16ef0a11u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x1909fee2u, 0xeb060805u, 0x05ff0327u, 0x160139dbu);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0xf60af0f0u, 0xf207ff1au, 0x0e08f829u, 0xf9181df8u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x0a0bf4eau, 0x201fe014u, 0xd3f6eaeeu, 0xfd0200fcu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xf6020205u, 0xfd0a11f1u, 0xf915f4f2u, 0x180d1c02u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x0a05fa15u, 0xc689faf5u, 0x00f60bffu, 0xeded2512u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xf5000500u, 0xfd000606u, 0x09f1ef0cu, 0xe0f3f8fcu);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x21ec0107u, 0xef3d0ef0u, 0xf9fff10eu, 0xff170d07u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x04fef611u, 0x0503070eu, 0x1cf1f702u, 0xe527e7ffu);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x0cec0428u, 0xa9fc2c0fu, 0xf708f1edu, 0xd7231bd2u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xff04f6ffu, 0xffee050eu, 0xfaed1af9u, 0xe70712e5u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x1028e60fu, 0xbe2afc12u, 0x0bfeeb08u, 0x0500140au);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xf7f403fcu, 0x0bf7ff07u, 0x02e8e3f8u, 0xf31e1411u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x0618fae6u, 0x1f0629e1u, 0x0007fbf8u, 0xe4c72421u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xf8ee020bu, 0x02ecfdfau, 0xe5ee0e03u, 0xf2ce2927u);
				sum0_3 = mac8(sum0_3, w, x2_3);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(1.84249e-05, 2.0938494e-05, 1.7893512e-05, 2.5315656e-05);
			float4 constant1_0 = float4(1.3933514, 1.9387372, -1.6717551, 0.3932506);
			float4 constant0_1 = float4(1.5193136e-05, 2.176859e-05, 1.11965965e-05, 1.6857566e-05);
			float4 constant1_1 = float4(0.2437324, 0.10932241, 0.8571398, 1.0397954);
			float4 constant0_2 = float4(1.9657864e-05, 1.5900361e-05, 2.9565357e-05, 1.294718e-05);
			float4 constant1_2 = float4(-0.45744798, 0.4851789, 2.1749544, -0.3353973);
			float4 constant0_3 = float4(2.4560766e-05, 2.2097665e-05, 2.2212767e-05, 1.8988772e-05);
			float4 constant1_3 = float4(0.5639748, -0.3176547, 1.5834955, -0.38053682);
			int top = cell_at(offset) + group * 1;
			float4 y0_0 = float4(sum0_0);
			y0_0 = y0_0 * constant0_0 + constant1_0;
			y0_0 = clamp(y0_0, float4(0.0), float4(1.0));
			float4 y0_1 = float4(sum0_1);
			y0_1 = y0_1 * constant0_1 + constant1_1;
			y0_1 = clamp(y0_1, float4(0.0), float4(1.0));
			float4 y0_2 = float4(sum0_2);
			y0_2 = y0_2 * constant0_2 + constant1_2;
			y0_2 = clamp(y0_2, float4(0.0), float4(1.0));
			float4 y0_3 = float4(sum0_3);
			y0_3 = y0_3 * constant0_3 + constant1_3;
			y0_3 = clamp(y0_3, float4(0.0), float4(1.0));
			set_cell(top, uvec4(to_bytes(float4(y0_0)), to_bytes(float4(y0_1)), to_bytes(float4(y0_2)), to_bytes(float4(y0_3))));
		}
	}

	// Saved for a later pass
	barrier();
	for (int n = 0; n < 1; n++) {
		int i = thread + n * 256;
		if (i < 256) {
			int square = i >> 2;
			ivec2 offset = ivec2((square & 7), (square >> 3)) * 2 + (ivec2(i, i >> 1) & ivec2(1));
			ivec2 pixel = origin + offset;
			if (inside(pixel)) {
				uvec4 out0 = cell(cell_at(offset));
				write_plane(0, pixel, size, bytes_to_plane(out0.xy));
				write_plane(1, pixel, size, bytes_to_plane(out0.zw));
			}
		}
	}
}

//!DESC small-sharp dp4a: pass 3 of 5
//!HOOK LUMA
//!BIND up811c9dc5_pass2
//!SAVE up811c9dc5_pass3
//!COMPUTE 32 16 256 1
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

// A workgroup keeps 16x16 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 18x18 pixels, whose border spoils as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared uvec4 tile[342];
#define cell(i) tile[i]
#define cell_word(i, word) tile[i][word]
void set_cell(int i, uvec4 value) { tile[i] = value; }
int cell_at(ivec2 offset) { return (offset.x + 1) * 19 + (offset.y + 1) * 1; }

// This spelling of the dot product also compiles with older glslang.
#extension GL_EXT_spirv_intrinsics : require
spirv_instruction(extensions = ["SPV_KHR_integer_dot_product"], capabilities = [6019, 6018], id = 4450)
int dot_bytes(uint a, uint b, spirv_literal int format);
#define mac8(sum, w, v) (sum + ivec4(dot_bytes(v, w.x, 0), dot_bytes(v, w.y, 0), dot_bytes(v, w.z, 0), dot_bytes(v, w.w, 0)))

// From 0..1. An offset of 1.5 * 2^23 leaves the rounded value in the low bits.
uint to_bytes(vec4 v) {
	uvec4 bits = floatBitsToUint(v * 238.0 + 12582793.0);
	return (bits.x & 255u) | (bits.y & 255u) << 8 | (bits.z & 255u) << 16 | bits.w << 24;
}
// Textures keep only normal halves intact, so each pair of bytes travels as one.
uvec2 flip_negatives(uvec2 words) { return words ^ (words >> 15 & 0x00010001u) * 0x7F00u; }
uvec2 bytes_to_plane(uvec2 words) { return flip_negatives(words) + 0x04000400u; }
uvec2 plane_to_bytes(uvec2 words) { return flip_negatives(words - 0x04000400u); }

void write_plane(int plane, ivec2 pixel, ivec2 size, uvec2 words) {
	imageStore(out_image, pixel + size * ivec2(plane % 2, plane / 2), vec4(widen(words)));
}
uvec2 read_1(int plane, ivec2 pixel, ivec2 size) {
	vec4 v = texelFetch(up811c9dc5_pass2_raw, pixel + size * ivec2(plane % 2, plane / 2), 0);
	return narrow(real4(v));
}

void hook() {
	int thread = int(gl_LocalInvocationIndex);
	ivec2 size = imageSize(out_image) / ivec2(2, 1);
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(16, 16);

	// layers[6]: 3x3 convolution, 16 to 16 channels, in int8
	// Load layers[4] into the tile.
	UNROLLED for (int n = 0; n < 2; n++) {
		int i = min(thread + n * 256, 323);
		int square = i >> 2;
		ivec2 offset = ivec2(remainder(square, 9), quotient(square, 9)) * 2 + (ivec2(i, i >> 1) & ivec2(1)) - 1;
		ivec2 pixel = origin + offset;
		ivec2 nearest = clamp(pixel, ivec2(0), size - 1);
		set_cell(cell_at(offset), uvec4(plane_to_bytes(read_1(2 * 0, nearest, size)), plane_to_bytes(read_1(2 * 0 + 1, nearest, size))));
	}
	{
		// A thread computes 1x1 pixels of 16 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = (thread >> 4);
		int group = (team >> 4);
		ivec2 offset = ivec2((thread & 15), (team & 15) * 1);
		int corner = cell_at(offset - 1);
		ivec4 sum0_0 = ivec4(0);
		ivec4 sum0_1 = ivec4(0);
		ivec4 sum0_2 = ivec4(0);
		ivec4 sum0_3 = ivec4(0);
		barrier();
		if (thread < 256) {
			{
				// Column 0 of the kernel, over input channels 0 to 15.
				int top = corner;
				uvec4 in0 = cell(top);
				uvec4 in1 = cell(top + 1);
				uvec4 in2 = cell(top + 2);
				uvec4 w;
				uint x0_0 = in0.x;
				uint x0_1 = in0.y;
				uint x0_2 = in0.z;
				uint x0_3 = in0.w;
				uint x1_0 = in1.x;
				uint x1_1 = in1.y;
				uint x1_2 = in1.z;
				uint x1_3 = in1.w;
				uint x2_0 = in2.x;
				uint x2_1 = in2.y;
				uint x2_2 = in2.z;
				uint x2_3 = in2.w;
				w = uvec4(0x04117704u, 0x154ba3d2u, 0x2ace890du, 0x1c1505f7u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xecdd2b0au, 0x1ac3e505u, 0x18c9270au, 0x0ee8e007u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xe6333ef9u, 0xf822d807u, 0x29c14a28u, 0x0fe9e908u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xfacfa70du, 0x050cecdau, 0x13372904u, 0x15d012f4u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xf70cf508u, 0x2ff02905u, 0xeced121du, 0x0e0900feu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xfde1090eu, 0xeee41004u, 0xfce40819u, 0x0100fb01u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x1918fd0du, 0x09fdfaefu, 0xd2f1f8f7u, 0xfef405f4u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xf104030bu, 0x110511dau, 0xf9e6d815u, 0xf92813edu);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xf5fddbeeu, 0xfd290efdu, 0xe90e06f2u, 0xf0f9dd0eu);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x1e0bfd03u, 0x3913e1e9u, 0x1001e41eu, 0xf9f8200fu);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xd60ac017u, 0x0d080b13u, 0x1af9d9fau, 0xfaff1405u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x01f2ed06u, 0x0f4d77cau, 0x05deeb13u, 0xfff8ddf8u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xcf38fd09u, 0x14feeb0au, 0x1133020eu, 0x2213edffu);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x00000613u, 0x0af5071bu, 0x0a1410edu, 0x08fafaf1u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xe629efc3u, 0x0003f9dbu, 0xee011608u, 0x0df9f901u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xfd1101fcu, 0x0408d035u, 0xf70501fbu, 0x0ef60afbu);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x22faae09u, 0x0bad3df3u, 0x2c2322f5u, 0x09392ac5u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x0803130eu, 0x23d0e824u, 0x2cd8151du, 0xfc0adef4u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xd31937edu, 0xfde61c05u, 0x20023e6du, 0x000be4e6u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xff02d906u, 0x2c0af8e4u, 0x17c8eaeeu, 0x1ff836f6u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x18ec1af6u, 0xe8242b43u, 0xce17fbe3u, 0xede51103u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x09d7e3e8u, 0x11e8fed7u, 0x05ede714u, 0x0322050eu);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0xd308193bu, 0xeb130c15u, 0x23f0e80bu, 0x02190c1bu);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x081211f8u, 0xd9dc0603u, 0x0918fc04u, 0xfef0f2edu);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0xfbf82515u, 0x0ee6c41bu, 0x0005d4e9u, 0xe82ed7afu);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x1a091117u, 0x33f73708u, 0x09c6070bu, 0x03fdd728u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xd428ccedu, 0x0f17000bu, 0x25c60324u, 0xfe00fa16u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0xfb0c07f9u, 0xc62446f4u, 0xec0de0bfu, 0xed12c904u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x340904f2u, 0xfcf80e0fu, 0xfad007d8u, 0xcaf8cf27u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x12011b12u, 0x3ace3017u, 0x21012fdau, 0x09f5f9fcu);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xc254d6ceu, 0xf10df9e4u, 0x2c3528f1u, 0x05f1f710u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x0028f8f5u, 0xcb2be402u, 0x0b1c092cu, 0x1e0007d8u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x0a1f0223u, 0x1d002115u, 0x2620091du, 0xdde913fcu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x02120505u, 0x1121fa05u, 0x21554d3eu, 0xf5f5f00bu);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xfaf2211cu, 0x0614fc03u, 0x2a3deb34u, 0xf4f5f501u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0xfaf9f3fau, 0x291313c0u, 0x49081b06u, 0xfc14e9fcu);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xf2d9fc06u, 0x16d7f2f8u, 0xece7f302u, 0xd011021bu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x1202fcf7u, 0x0ff9f7f3u, 0x30dfb2fau, 0xf4f60d1bu);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0xfe0a0125u, 0xfe0001efu, 0x41e6e6e2u, 0xf7f61524u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xec021614u, 0xee151306u, 0x021312dfu, 0x1016fde1u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x3103b722u, 0xe7f5020eu, 0x07f6cf19u, 0xbff72319u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x0ff9fd1cu, 0x2000d4f5u, 0x16d5e0bau, 0xf7fef5f9u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xe3f3ee0fu, 0x05f8e115u, 0x18cce60du, 0xf602edf8u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x030bfc07u, 0x10fb7427u, 0xff0c05d3u, 0x15f2d201u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x18dc1114u, 0x1ce9f70au, 0x0cf505e0u, 0x074cff01u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x0ef80602u, 0x12c70b1fu, 0x06ccec1au, 0xf40cf4ffu);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xff38f5e2u, 0x09eafdf3u, 0x12141fe7u, 0xf30af001u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xfc10f9fau, 0x0516fbcau, 0xeaf3f4e7u, 0x1af413fau);
				sum0_3 = mac8(sum0_3, w, x2_3);
			}
			{
				// Column 1 of the kernel, over input channels 0 to 15.
				int top = corner + 19;
				uvec4 in0 = cell(top);
				uvec4 in1 = cell(top + 1);
				uvec4 in2 = cell(top + 2);
				uvec4 w;
				uint x0_0 = in0.x;
				uint x0_1 = in0.y;
				uint x0_2 = in0.z;
				uint x0_3 = in0.w;
				uint x1_0 = in1.x;
				uint x1_1 = in1.y;
				uint x1_2 = in1.z;
				uint x1_3 = in1.w;
				uint x2_0 = in2.x;
				uint x2_1 = in2.y;
				uint x2_2 = in2.z;
				uint x2_3 = in2.w;
				w = uvec4(0x08e74802u, 0x1f97d7e8u, 0x17ddaefau, 0x15008903u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xef17e702u, 0x04fc99feu, 0x27b0e4d7u, 0x09040d02u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xe60fce06u, 0x10ebfbe9u, 0xfe59e501u, 0x0a0612ffu);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xfd05f30eu, 0x4a0ef601u, 0x1f46cde5u, 0x0a0854e5u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xfce0ce16u, 0xeb1e30f7u, 0x18eef319u, 0xfea90c19u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x0ee0f21cu, 0xf90af910u, 0xe1ea0e20u, 0x0808030eu);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x00f2deedu, 0xf72f07f3u, 0x27dfd120u, 0x09fe0400u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x09f0e60cu, 0xd00233b0u, 0x39ff02e7u, 0x070af308u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xfbd6deedu, 0x1af2f72bu, 0xb4c8fcfeu, 0xef1721e3u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0xfb070b0cu, 0xf6db24ffu, 0xf1ecf402u, 0xeefc01feu);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x2a15ba13u, 0x1b01f612u, 0xe9d623e3u, 0xe7fb0cfbu);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xc4cdbfefu, 0x333b480eu, 0xd9362fecu, 0xe505f017u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xbc2e1117u, 0x41cceebeu, 0xdb4b4a12u, 0x62f42135u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x01fff81au, 0xe71d16fcu, 0xf5271515u, 0x160a0006u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xfbe80104u, 0x1916f4edu, 0xf619f216u, 0x1509f714u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xdd400f2fu, 0x16d912f3u, 0x21d2ccecu, 0x0c0c04ecu);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x0620dc0cu, 0x1eef6215u, 0xfc421d33u, 0x3accc2dfu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xf0f9f0afu, 0xef06e4b6u, 0xf8f619cbu, 0x070809dau);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xf1ecf177u, 0xf2f9e090u, 0xdc36c2b4u, 0x0efc19d5u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x00d8f7cdu, 0x42d6e0f0u, 0x29d3a220u, 0xf63c48f9u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xdf081503u, 0x1793100fu, 0xdcdcd42cu, 0x1b11d5b5u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x08501c77u, 0xd677341au, 0xd97012e4u, 0xfc171289u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x2db1dafeu, 0x0d77272fu, 0xdc31f2dau, 0xfc3a0e77u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x002d22dau, 0xe0daeaebu, 0xacebff5au, 0xfd23e6fdu);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0xd620c901u, 0x0dbc2728u, 0x2f00004cu, 0x2cc7111fu);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x08f1eff2u, 0xe0f8f3d8u, 0xf518d8feu, 0xf1fe1240u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x27bbfc35u, 0x08fe533bu, 0x3c49f7afu, 0xfe1bfc0eu);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x1ed40920u, 0xfaba43f9u, 0xe4c8a719u, 0x0677cf2du);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x37dee2cdu, 0x1fd0095du, 0x18ba2dbdu, 0x63e31f76u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xebe5dd0du, 0x13f9cbe9u, 0x0307ededu, 0x041a0376u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xe2c7fe47u, 0x1cdb16f3u, 0xbaa8cdf0u, 0x0a0b07d1u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x25d41077u, 0x2d00451eu, 0xba77e4f5u, 0xe5f5d092u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x28b5f6e5u, 0xd8ed150eu, 0x15da13dcu, 0x3b4bfbf8u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x06ee0fe0u, 0x18f4f7e1u, 0x3ec52e2eu, 0xeef9fa0du);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xf4effdf9u, 0x0c09090bu, 0xf2d4dbecu, 0xf1fafc09u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0xf1f3ffffu, 0x41d426f6u, 0x3bec3e01u, 0xf6020735u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xf8fa05e7u, 0xa33bc9eau, 0xe31f0200u, 0xd705cacbu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x00eb1320u, 0x0d0729f1u, 0x36d5c021u, 0xfcf4060cu);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0xe80af924u, 0x0ce2faf2u, 0xc1191229u, 0xfbf5f903u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xec0e0f10u, 0xf5e10418u, 0x49c73548u, 0x0c00fcfdu);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x1bca174eu, 0xcf38f494u, 0xf210c10bu, 0xf120bfc6u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x1c0c1c3eu, 0x08f7290cu, 0x138907d5u, 0xf010f0f7u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xf315df09u, 0x2f100e0bu, 0xf3fbd701u, 0xf00c02eeu);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xf71be6e0u, 0x2fe87611u, 0x01fa2058u, 0x01d7ba08u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x36ec07f1u, 0xd477b2dfu, 0xd340d9edu, 0x1ab0e0f6u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x0002effeu, 0x20f203eeu, 0x04ffcf0cu, 0xfc1a0afdu);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xdfede309u, 0x0ff3e817u, 0xe9cabee6u, 0xfd1108f7u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xef09ff02u, 0x07051de5u, 0x31a41109u, 0x1904fedau);
				sum0_3 = mac8(sum0_3, w, x2_3);
			}
			{
				// Column 2 of the kernel, over input channels 0 to 15.
				int top = corner + 38;
				uvec4 in0 = cell(top);
				uvec4 in1 = cell(top + 1);
				uvec4 in2 = cell(top + 2);
				uvec4 w;
				uint x0_0 = in0.x;
				uint x0_1 = in0.y;
				uint x0_2 = in0.z;
				uint x0_3 = in0.w;
				uint x1_0 = in1.x;
				uint x1_1 = in1.y;
				uint x1_2 = in1.z;
				uint x1_3 = in1.w;
				uint x2_0 = in2.x;
				uint x2_1 = in2.y;
				uint x2_2 = in2.z;
				uint x2_3 = in2.w;
				w = uvec4(0xe83406f0u, 0xedc103f2u, 0x0a24fd0bu, 0x07e21ac1u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xf5fe1dfdu, 0xf4467516u, 0x132d03e3u, 0x070b17fbu);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xfddd0102u, 0x060513eeu, 0x33c995e7u, 0x070d0cf4u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xf7f909fcu, 0x35f626fbu, 0x38ddd8e0u, 0x1819f214u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x1102d102u, 0xef110605u, 0xf5e2100cu, 0xca3527beu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xfdedecffu, 0x23e6e108u, 0xece12b24u, 0xfa0802f0u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xe4ff19feu, 0x020ff9f4u, 0xda3e3bd3u, 0xf7050ef0u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xf5f414ffu, 0x12220fdeu, 0xfb1536d1u, 0x00fef6efu);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xeee5b2ebu, 0xf6f11d05u, 0xf420bf0au, 0x13190017u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x060e0303u, 0xb506cf1eu, 0xcaf7f01bu, 0x0f0af206u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x00fa14eau, 0xfeeee80au, 0x4e060ff0u, 0x0c11ee00u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xfafeeaf0u, 0x1c2865e6u, 0x3e42f419u, 0x391df800u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xf43b452du, 0x01ecf2ffu, 0x0f16fdfdu, 0x3832f1e4u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xf8ecf2fbu, 0xe221fbdeu, 0x12030002u, 0x0800faf2u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x01f40b08u, 0xed0fd8edu, 0x241501f8u, 0x0dfbf4fau);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x06f71118u, 0x0d31e908u, 0x33e6addbu, 0x10fe20f9u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xf4df07f7u, 0xde0c131bu, 0x0cef0502u, 0x063813cbu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xf5fb03ccu, 0x01f63f01u, 0x3a0107d0u, 0x03f10923u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xe5eee6f5u, 0x070bfcf1u, 0x35c3f889u, 0x04f20a20u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x05dbf1f9u, 0x1d0721fcu, 0x38c421b4u, 0xf528185du);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xf8061901u, 0xf91fdae6u, 0xf1faf9fdu, 0x4e2817dcu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xf51fee05u, 0x26b5d822u, 0xe10f1ee8u, 0x05ff01e9u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0xe04012deu, 0x03f5fe02u, 0x25e528d4u, 0x01fc01ecu);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xdf102608u, 0xdbdcde2bu, 0x46d6fbdeu, 0x17e0dafcu);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x06fe18ecu, 0x1e1913dau, 0x05060fe7u, 0xd4fcdecdu);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0xeef9fafeu, 0xcacbf2eau, 0x140e0a02u, 0x270aff0au);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x0c0fcaf6u, 0x01e80306u, 0xecc5ffd1u, 0x220bfc06u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x0712d001u, 0xf8a269e5u, 0x94a527f5u, 0x25fa0337u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xfd2aadebu, 0x1cfff104u, 0x01f91715u, 0x24065602u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x050c35efu, 0x983af727u, 0x08062beau, 0x110322fbu);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x3005ef05u, 0xf81c1110u, 0x1e495143u, 0x110316fdu);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x190aedefu, 0xd040e902u, 0xa0243648u, 0xf7fd0ae7u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xf2f2f5e9u, 0xe92215fbu, 0x24211af5u, 0x5fcff4bau);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xff2102e1u, 0x0d080c12u, 0x33091d0cu, 0xfe120810u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xf116fef8u, 0xfddbfa03u, 0x2fac09deu, 0x01110708u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0xee18091au, 0x25e424b9u, 0x5b96e9e6u, 0x0dfd0a07u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xef09fefeu, 0x2f05dcc5u, 0xe3062906u, 0x24de2ee4u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x1306e1f9u, 0xf306ec2du, 0xf4f8030eu, 0x10f8f904u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x21ff25d0u, 0xf504faffu, 0x22ed13eeu, 0x0df5ff11u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x05000cfcu, 0x0cf40415u, 0xbaec5c5bu, 0x1afed716u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x05f8d604u, 0x03da0dd0u, 0xf906d10fu, 0x02f132edu);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x0efa0a15u, 0xce05001fu, 0xfdf9e2fdu, 0xf6fdeffeu);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x13110702u, 0xfef8e003u, 0x27144ccdu, 0xf8fdebf7u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x0509effeu, 0x27e1651du, 0xf71ac725u, 0x15e2f110u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x00031afdu, 0xd8014226u, 0xf911e8e9u, 0x0f394b13u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x01071dfbu, 0x0b3ef3d9u, 0x1b02f206u, 0xed00090au);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x08f23b0cu, 0x0a05e2f5u, 0x1c33130cu, 0xed060103u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x03f9200eu, 0xf31e12d5u, 0x0420b692u, 0xf40cfc12u);
				sum0_3 = mac8(sum0_3, w, x2_3);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(1.920945e-05, 1.4941389e-05, 2.058965e-05, 1.4392699e-05);
			float4 constant1_0 = float4(-0.3443073, -0.21869157, -0.41160074, 0.34746376);
			float4 constant0_1 = float4(2.0309302e-05, 1.5667327e-05, 2.004696e-05, 1.4551586e-05);
			float4 constant1_1 = float4(0.7052424, -0.068808004, 0.1634159, 0.7167674);
			float4 constant0_2 = float4(1.7727914e-05, 1.9531108e-05, 1.5430054e-05, 1.742497e-05);
			float4 constant1_2 = float4(-0.52611023, 0.4068819, 0.04450471, 0.60477346);
			float4 constant0_3 = float4(2.146706e-05, 1.9935385e-05, 1.405833e-05, 1.8989478e-05);
			float4 constant1_3 = float4(-0.4867578, 2.519539, -0.33465588, 0.84764004);
			int top = cell_at(offset) + group * 1;
			float4 y0_0 = float4(sum0_0);
			y0_0 = y0_0 * constant0_0 + constant1_0;
			y0_0 = clamp(y0_0, float4(0.0), float4(1.0));
			float4 y0_1 = float4(sum0_1);
			y0_1 = y0_1 * constant0_1 + constant1_1;
			y0_1 = clamp(y0_1, float4(0.0), float4(1.0));
			float4 y0_2 = float4(sum0_2);
			y0_2 = y0_2 * constant0_2 + constant1_2;
			y0_2 = clamp(y0_2, float4(0.0), float4(1.0));
			float4 y0_3 = float4(sum0_3);
			y0_3 = y0_3 * constant0_3 + constant1_3;
			y0_3 = clamp(y0_3, float4(0.0), float4(1.0));
			set_cell(top, uvec4(to_bytes(float4(y0_0)), to_bytes(float4(y0_1)), to_bytes(float4(y0_2)), to_bytes(float4(y0_3))));
		}
	}

	// Saved for a later pass
	barrier();
	for (int n = 0; n < 1; n++) {
		int i = thread + n * 256;
		if (i < 256) {
			int square = i >> 2;
			ivec2 offset = ivec2((square & 7), (square >> 3)) * 2 + (ivec2(i, i >> 1) & ivec2(1));
			ivec2 pixel = origin + offset;
			if (inside(pixel)) {
				uvec4 out0 = cell(cell_at(offset));
				write_plane(0, pixel, size, bytes_to_plane(out0.xy));
				write_plane(1, pixel, size, bytes_to_plane(out0.zw));
			}
		}
	}
}

//!DESC small-sharp dp4a: pass 4 of 5
//!HOOK LUMA
//!BIND up811c9dc5_pass3
//!SAVE up811c9dc5_pass4
//!COMPUTE 32 16 256 1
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

// A workgroup keeps 16x16 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 18x18 pixels, whose border spoils as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared uvec4 tile[342];
#define cell(i) tile[i]
#define cell_word(i, word) tile[i][word]
void set_cell(int i, uvec4 value) { tile[i] = value; }
int cell_at(ivec2 offset) { return (offset.x + 1) * 19 + (offset.y + 1) * 1; }

// This spelling of the dot product also compiles with older glslang.
#extension GL_EXT_spirv_intrinsics : require
spirv_instruction(extensions = ["SPV_KHR_integer_dot_product"], capabilities = [6019, 6018], id = 4450)
int dot_bytes(uint a, uint b, spirv_literal int format);
#define mac8(sum, w, v) (sum + ivec4(dot_bytes(v, w.x, 0), dot_bytes(v, w.y, 0), dot_bytes(v, w.z, 0), dot_bytes(v, w.w, 0)))

// From 0..1. An offset of 1.5 * 2^23 leaves the rounded value in the low bits.
uint to_bytes(vec4 v) {
	uvec4 bits = floatBitsToUint(v * 238.0 + 12582793.0);
	return (bits.x & 255u) | (bits.y & 255u) << 8 | (bits.z & 255u) << 16 | bits.w << 24;
}
// Textures keep only normal halves intact, so each pair of bytes travels as one.
uvec2 flip_negatives(uvec2 words) { return words ^ (words >> 15 & 0x00010001u) * 0x7F00u; }
uvec2 bytes_to_plane(uvec2 words) { return flip_negatives(words) + 0x04000400u; }
uvec2 plane_to_bytes(uvec2 words) { return flip_negatives(words - 0x04000400u); }

void write_plane(int plane, ivec2 pixel, ivec2 size, uvec2 words) {
	imageStore(out_image, pixel + size * ivec2(plane % 2, plane / 2), vec4(widen(words)));
}
uvec2 read_2(int plane, ivec2 pixel, ivec2 size) {
	vec4 v = texelFetch(up811c9dc5_pass3_raw, pixel + size * ivec2(plane % 2, plane / 2), 0);
	return narrow(real4(v));
}

void hook() {
	int thread = int(gl_LocalInvocationIndex);
	ivec2 size = imageSize(out_image) / ivec2(2, 1);
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(16, 16);

	// layers[8]: 3x3 convolution, 16 to 16 channels, in int8
	// Load layers[6] into the tile.
	UNROLLED for (int n = 0; n < 2; n++) {
		int i = min(thread + n * 256, 323);
		int square = i >> 2;
		ivec2 offset = ivec2(remainder(square, 9), quotient(square, 9)) * 2 + (ivec2(i, i >> 1) & ivec2(1)) - 1;
		ivec2 pixel = origin + offset;
		ivec2 nearest = clamp(pixel, ivec2(0), size - 1);
		set_cell(cell_at(offset), uvec4(plane_to_bytes(read_2(2 * 0, nearest, size)), plane_to_bytes(read_2(2 * 0 + 1, nearest, size))));
	}
	{
		// A thread computes 1x1 pixels of 16 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = (thread >> 4);
		int group = (team >> 4);
		ivec2 offset = ivec2((thread & 15), (team & 15) * 1);
		int corner = cell_at(offset - 1);
		ivec4 sum0_0 = ivec4(0);
		ivec4 sum0_1 = ivec4(0);
		ivec4 sum0_2 = ivec4(0);
		ivec4 sum0_3 = ivec4(0);
		barrier();
		if (thread < 256) {
			{
				// Column 0 of the kernel, over input channels 0 to 15.
				int top = corner;
				uvec4 in0 = cell(top);
				uvec4 in1 = cell(top + 1);
				uvec4 in2 = cell(top + 2);
				uvec4 w;
				uint x0_0 = in0.x;
				uint x0_1 = in0.y;
				uint x0_2 = in0.z;
				uint x0_3 = in0.w;
				uint x1_0 = in1.x;
				uint x1_1 = in1.y;
				uint x1_2 = in1.z;
				uint x1_3 = in1.w;
				uint x2_0 = in2.x;
				uint x2_1 = in2.y;
				uint x2_2 = in2.z;
				uint x2_3 = in2.w;
				w = uvec4(0x0f061c00u, 0x061de81cu, 0x03fe0305u, 0x1edbe0e2u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x46eee9edu, 0xe4ef03f7u, 0xe8f2f80du, 0x0b0ffdfeu);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xfc090212u, 0xfd110012u, 0x25011cfcu, 0x0704fe02u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x1ddb031bu, 0xe429ece9u, 0x0efef9eeu, 0xed070915u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xdffa0117u, 0x0e060108u, 0xf8030201u, 0x1c09f4f7u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x14fd13dau, 0xc5180c15u, 0xf6f709ffu, 0x0dfc0412u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xf4ec03feu, 0xe60ed6e2u, 0xe300fdebu, 0xfe02fd05u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xf615fc00u, 0xe2fe18f3u, 0x0208f909u, 0xee0bfa02u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xe725eae8u, 0xd8f4111eu, 0x03090500u, 0xf6270c06u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x09ecf20fu, 0x010f04feu, 0x0aea020cu, 0xdb070900u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xf6e60809u, 0xee4a1208u, 0xf3210cfbu, 0x0105fcfeu);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x111e1c05u, 0x1dea35ffu, 0x050bf602u, 0xf9000af7u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xf2023112u, 0xe51233e7u, 0x0102ee0bu, 0xf02d37dfu);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xf30130d3u, 0x36cf2223u, 0xe9562d06u, 0x05f00110u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x0ff6c00eu, 0xf0c32e10u, 0xfeec2d01u, 0x01fefc01u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x04e6eaf3u, 0xf00a150bu, 0xed06edf5u, 0xfb0f0e23u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xe715e123u, 0xd71f0715u, 0xfd06f9ffu, 0xd13916eeu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x040eeb17u, 0xdafbe9e4u, 0x0b030deeu, 0x03e7fafau);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xf7080515u, 0x33d92ee2u, 0x1a051ef1u, 0xfaff0911u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xdbeff406u, 0x52fbf4f4u, 0x05fbfe09u, 0x0614031au);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x23b709e3u, 0xe019f203u, 0xfc0706f9u, 0xd3f0ea68u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x27db5ae7u, 0x04042fe5u, 0xd80618e9u, 0x24fb0614u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0xed2ad815u, 0xcd2fa409u, 0xd9f60407u, 0x04010411u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xc2000341u, 0x270315dfu, 0x29fa0617u, 0xf41cc222u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0xf3b00f31u, 0x2de3edeau, 0x07080d04u, 0xc75b27c0u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x0c03fc41u, 0x31042bf1u, 0xe3edfe0du, 0xf1eff204u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xf51ef1d6u, 0xee4b04e5u, 0xf72900ecu, 0xfdfd1304u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x4a11771cu, 0x8bddf0f1u, 0xf7f3030du, 0xef20ded5u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x0a6018edu, 0x18bf8ff2u, 0xfb09ee13u, 0xddd0313bu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x020a21b5u, 0x24f5f93cu, 0x0a6631f7u, 0x02f63009u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xf00fea24u, 0xd7e02f4eu, 0x01022c0bu, 0x17f90e08u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x0ae1f5b7u, 0x11ff1172u, 0x12dd11fbu, 0x03f89d1du);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x09c01ad1u, 0xfc39f717u, 0x01fc01feu, 0x3bddf9e1u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x0bdc0909u, 0xffed01dcu, 0x010c1be3u, 0xf600fe07u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x11120906u, 0x0107150au, 0x100ff50eu, 0xfb0b02e8u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x0b24141fu, 0xdfd2f2f0u, 0xedf20403u, 0x1302ff06u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xec3e0f1au, 0x021607edu, 0x010cfefau, 0xf233ed02u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x230fe212u, 0x0d150aebu, 0xf115e917u, 0x10f6fa08u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x0513ed05u, 0xe80b0df8u, 0xdfe524e7u, 0xf302f7ffu);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x24f2ff01u, 0xe3fbf506u, 0x0bfe0501u, 0x0e0d0409u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0xebf8f9fcu, 0x0209f409u, 0x0d0508ffu, 0xde1340c7u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x1d06f2ebu, 0x050d1df2u, 0x03fee8feu, 0xfbfaf702u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xf918e2ebu, 0xde30f102u, 0xfe331114u, 0x10000a01u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x0efe0501u, 0x0afc0ffdu, 0x05fd0c04u, 0xfe18f4fcu);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xfb4d03d9u, 0x0528dd04u, 0x01fce80au, 0xe63d2e25u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xffe931cfu, 0x060fe704u, 0xffefe0f0u, 0xfc03f6fbu);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xff03b20au, 0xd6061317u, 0x02f13705u, 0x0702fe09u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x07e8fc0cu, 0x02091705u, 0x04ecff03u, 0xfb20d903u);
				sum0_3 = mac8(sum0_3, w, x2_3);
			}
			{
				// Column 1 of the kernel, over input channels 0 to 15.
				int top = corner + 19;
				uvec4 in0 = cell(top);
				uvec4 in1 = cell(top + 1);
				uvec4 in2 = cell(top + 2);
				uvec4 w;
				uint x0_0 = in0.x;
				uint x0_1 = in0.y;
				uint x0_2 = in0.z;
				uint x0_3 = in0.w;
				uint x1_0 = in1.x;
				uint x1_1 = in1.y;
				uint x1_2 = in1.z;
				uint x1_3 = in1.w;
				uint x2_0 = in2.x;
				uint x2_1 = in2.y;
				uint x2_2 = in2.z;
				uint x2_3 = in2.w;
				w = uvec4(0xf51bdebau, 0xc855f94au, 0xfe010112u, 0xf4fef3edu);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x51fd063cu, 0xeb8937d5u, 0xc9d8dd26u, 0x0820091du);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x160e2837u, 0x0ef829f9u, 0xf2fbf90du, 0x0705050eu);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x051af7eeu, 0xed210fe3u, 0xfafcf7f1u, 0x33eaf2dbu);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x30160fe0u, 0xe4ecea22u, 0xfb0302fau, 0x081e0503u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xbc0424edu, 0x6b1c1301u, 0x10f8f2eau, 0x330ce235u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xd0f2ff07u, 0xeaf838f0u, 0x0f0f13f0u, 0xff01020bu);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x000f09fbu, 0xdf00f307u, 0x070cf900u, 0xec1519f0u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x07ea1130u, 0xf8ee1103u, 0x01050402u, 0x08f01a03u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x261512c5u, 0xd2cf1200u, 0xe9fb1c06u, 0xe002f703u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x0d11ddf6u, 0x07c7fd1du, 0x1711f201u, 0xf301fc00u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xf5f32e00u, 0xe9f33df1u, 0xf40c0b0au, 0xfd081b0eu);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xf76c4ad1u, 0xfdeb3006u, 0xfafdf90fu, 0x021633d9u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x09be050du, 0xdc081925u, 0x0b324907u, 0x0b02030bu);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x1ced1520u, 0xfe273ee8u, 0x0508fb0cu, 0x01f7fe00u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x01f6daf5u, 0x10f529eau, 0x06f9f4e5u, 0xe2372326u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xe1e63047u, 0x0c1a3b77u, 0xec0408fau, 0x4cc5dc77u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x46ba14adu, 0xf94bf9fbu, 0x2a14c489u, 0x09211d24u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0x1fff9ec9u, 0x2206defbu, 0xbdd9f400u, 0xed190a0du);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x025b1619u, 0xfc2903c7u, 0xfe09273eu, 0x0328fcf9u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x9cc1f04au, 0x189c3ec0u, 0x7706faffu, 0xa6db1409u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xe55cbc70u, 0x5c0f25bfu, 0xf9280c19u, 0x77fa072au);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x541d208eu, 0x1ab544d6u, 0x5a29d727u, 0xfff90416u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x2c07fc29u, 0xd5e6f205u, 0x89f5f937u, 0x77091cadu);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x1616f996u, 0x2affe4f4u, 0xd20f19ffu, 0x669cdb15u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x0c301789u, 0xd6ef57ecu, 0x4ae80dbfu, 0xc207ed07u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xa1f27728u, 0xfbcf5b77u, 0xfa540d15u, 0x1dec05fau);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x12dd2c09u, 0x1bcf3d15u, 0x77fbe202u, 0xa9ed5823u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xb8602677u, 0x9bcfcf0du, 0xecfceef6u, 0xea2034ffu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xced30643u, 0xe6ec271cu, 0xfe3a18e5u, 0x240114ffu);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xba0e3f02u, 0x0fc82eddu, 0x89db0913u, 0xf4fe0316u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x0b151613u, 0x15ee77e3u, 0x0801182eu, 0xf2a9041cu);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xdca9f3c2u, 0xffd8c3f0u, 0x071cfffdu, 0xfc1cdfd4u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x35200618u, 0xfeb4dfe2u, 0xe4292f22u, 0xfe0607f7u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x121e2efdu, 0xffe91b12u, 0xc7dd3cddu, 0x0218fb0du);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x02eb1202u, 0xf7210005u, 0xff010afau, 0x1dd7f3e9u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x314ef8e0u, 0x2628dcfdu, 0x08000002u, 0xef14f30au);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xd90deae8u, 0xc6f9f5ddu, 0x28cbfd23u, 0x0afef7fau);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x221a1307u, 0xf7f01306u, 0x0430032au, 0x9d0904edu);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x2a140523u, 0xfcdef5f8u, 0x0dfefb1eu, 0x092607fbu);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x03b20b16u, 0x3212f5eau, 0x0efb0604u, 0x29bd2e09u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0xbc1b1406u, 0x44004af4u, 0xd306cd1cu, 0xfcfc1001u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x1f0a24ffu, 0x0c0bfc0eu, 0xe734e8d0u, 0x77fd1bfeu);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xe6fa02f5u, 0x0dee2bf0u, 0x0ef2f3f6u, 0x030c1bfeu);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x41e322b2u, 0x220fede7u, 0xfafdf3fbu, 0x1701f7ceu);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xf8011347u, 0x1b023913u, 0xf2e80f07u, 0x03fdee02u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xf5f1160du, 0xfaeb1fdeu, 0xb8fcf5f8u, 0xf300f20eu);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xfb02fcfcu, 0xf8fa0708u, 0xf3fcfd07u, 0xff1c0de6u);
				sum0_3 = mac8(sum0_3, w, x2_3);
			}
			{
				// Column 2 of the kernel, over input channels 0 to 15.
				int top = corner + 38;
				uvec4 in0 = cell(top);
				uvec4 in1 = cell(top + 1);
				uvec4 in2 = cell(top + 2);
				uvec4 w;
				uint x0_0 = in0.x;
				uint x0_1 = in0.y;
				uint x0_2 = in0.z;
				uint x0_3 = in0.w;
				uint x1_0 = in1.x;
				uint x1_1 = in1.y;
				uint x1_2 = in1.z;
				uint x1_3 = in1.w;
				uint x2_0 = in2.x;
				uint x2_1 = in2.y;
				uint x2_2 = in2.z;
				uint x2_3 = in2.w;
				w = uvec4(0x092d0af9u, 0x0120f916u, 0xfffb01fbu, 0x0305fc09u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xdebdfaebu, 0x03bb0edfu, 0x08e11421u, 0x0113ff04u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xfae70918u, 0x040e08f9u, 0xf40c06ffu, 0x0300fc05u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xf311f906u, 0xf30bfc0bu, 0x05010304u, 0xec00df4eu);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xf1fa0402u, 0xf9ef1600u, 0xfffc00ffu, 0x00020407u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x311eda19u, 0x74f30113u, 0xddd31ff4u, 0xbcfb1714u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x02f61af8u, 0x20051513u, 0xf50b0e04u, 0xfe04ff06u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x0df9ff0au, 0x02ecf309u, 0x080c0208u, 0x08f9fbf5u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x0004fdf3u, 0xf110f4ebu, 0x06fffc02u, 0xe4100c00u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0xe50f12f9u, 0xc5c7f506u, 0xfb00ffdfu, 0x4f05d909u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x34f8daf7u, 0xff2bf00eu, 0xedf10a11u, 0x05fffc04u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xebf71e03u, 0xe8f713fbu, 0x0504f608u, 0x12f91a01u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x09163af7u, 0x180c3402u, 0xfbfdfb02u, 0x06e9faeeu);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xdf0a20f4u, 0xd904071bu, 0xff0c411du, 0xe4e0f422u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xf700d119u, 0xf1f8f8f5u, 0x050b19f6u, 0xfafff5feu);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x09f403ecu, 0x0cf33bf9u, 0xf9f7ecefu, 0xe10dce11u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x1ec2ca37u, 0x0722e132u, 0x0101fc0au, 0xe7ec1a17u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x48dbce18u, 0x1aa9f00cu, 0xe7f5f9b7u, 0xf1f1fa0bu);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xd100e520u, 0xebf11ef0u, 0x2412fffau, 0xf60c04fau);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xf2ea0c0au, 0xf7cf0006u, 0xf3f707ffu, 0xe2f320ebu);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x13d32ef8u, 0x3a02eff5u, 0xf9fd06fdu, 0x3206e027u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x0dda33e5u, 0x29130000u, 0x6d1cf410u, 0x2e1a0c10u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x1d37cffcu, 0x040c171cu, 0xd0f623dfu, 0xec00ff0du);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x0b020c06u, 0x05f4f204u, 0x07f90217u, 0x7603de1cu);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0xd7f212f8u, 0x3e03ed1cu, 0x09010400u, 0xe833f009u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x1df6e4f4u, 0x1bc500f9u, 0xfa0f0df6u, 0xf0ee00eeu);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x0f2228efu, 0x0c11dd31u, 0xf7d3fbffu, 0x0a08fa06u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0xe0040e05u, 0xe8fdfff9u, 0x0108f707u, 0x3f35e1ebu);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x0a1b3c00u, 0xd8fcd5fau, 0xfc04ff02u, 0xeceae50cu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x241a210eu, 0xb80ad635u, 0x021838dcu, 0x0613f300u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xc1fffc11u, 0xe50c0dcfu, 0x360e0afbu, 0x00fb0d09u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x03fb040bu, 0xfdeb3211u, 0xfe031508u, 0xbbf289f5u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xd8b434ddu, 0xf71329fdu, 0xfffdfefeu, 0xe2130de3u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x20ddf501u, 0xff1ee3ebu, 0x081219f0u, 0x00fcffffu);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x043e0ff9u, 0xe7f50ff0u, 0x09eee90eu, 0x06edfe07u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x0823fcfau, 0x10f8f702u, 0x0a14030bu, 0xfbcff9eeu);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x5004020du, 0x02200d0bu, 0x04040102u, 0x2607e31cu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xe3141ed3u, 0xca08fe19u, 0x15f70803u, 0xe112040au);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x40f2f91au, 0x06190d14u, 0x1af910eeu, 0xff06fd0eu);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x060302feu, 0xe7ff0001u, 0x01ff02fbu, 0x0124fa05u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x3d2bc723u, 0xf20409f1u, 0x04020004u, 0xf323ddffu);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x28e8f100u, 0x4dee05f3u, 0xd90ff32bu, 0x02faf7fcu);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x2309f603u, 0xfe05ee02u, 0x03f902d6u, 0xfd04f000u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xedfe05fcu, 0xfdfef2fbu, 0xf8fe02feu, 0x0df410fau);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xdd0d0ed1u, 0x10f5fcf0u, 0xfefff7f9u, 0xeffe11f2u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x1a012cefu, 0xebfaf817u, 0xf012e7d4u, 0xfc05f906u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xf6039eceu, 0x000503ffu, 0x18fa1610u, 0x02011502u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x0008effdu, 0xfbfc1412u, 0xfb06f104u, 0x0d03f5e5u);
				sum0_3 = mac8(sum0_3, w, x2_3);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(1.9291012e-05, 2.528176e-05, 3.7712733e-05, 2.3261426e-05);
			float4 constant1_0 = float4(0.5901748, 0.50202, 0.4444723, 0.8283896);
			float4 constant0_1 = float4(2.2477932e-05, 1.041805e-05, 2.5423347e-05, 1.7581033e-05);
			float4 constant1_1 = float4(0.8747736, -0.036640167, 0.72183913, 0.8607136);
			float4 constant0_2 = float4(2.316256e-05, 2.5954738e-05, 3.4281125e-05, 2.5165244e-05);
			float4 constant1_2 = float4(0.5312169, 1.492734, 1.1640216, 0.9311142);
			float4 constant0_3 = float4(1.3282961e-05, 1.6871338e-05, 2.3253304e-05, 2.0549043e-05);
			float4 constant1_3 = float4(0.9845824, 0.51219237, 0.58466566, 0.13389906);
			int top = cell_at(offset) + group * 1;
			float4 y0_0 = float4(sum0_0);
			y0_0 = y0_0 * constant0_0 + constant1_0;
			y0_0 = clamp(y0_0, float4(0.0), float4(1.0));
			float4 y0_1 = float4(sum0_1);
			y0_1 = y0_1 * constant0_1 + constant1_1;
			y0_1 = clamp(y0_1, float4(0.0), float4(1.0));
			float4 y0_2 = float4(sum0_2);
			y0_2 = y0_2 * constant0_2 + constant1_2;
			y0_2 = clamp(y0_2, float4(0.0), float4(1.0));
			float4 y0_3 = float4(sum0_3);
			y0_3 = y0_3 * constant0_3 + constant1_3;
			y0_3 = clamp(y0_3, float4(0.0), float4(1.0));
			set_cell(top, uvec4(to_bytes(float4(y0_0)), to_bytes(float4(y0_1)), to_bytes(float4(y0_2)), to_bytes(float4(y0_3))));
		}
	}

	// Saved for a later pass
	barrier();
	for (int n = 0; n < 1; n++) {
		int i = thread + n * 256;
		if (i < 256) {
			int square = i >> 2;
			ivec2 offset = ivec2((square & 7), (square >> 3)) * 2 + (ivec2(i, i >> 1) & ivec2(1));
			ivec2 pixel = origin + offset;
			if (inside(pixel)) {
				uvec4 out0 = cell(cell_at(offset));
				write_plane(0, pixel, size, bytes_to_plane(out0.xy));
				write_plane(1, pixel, size, bytes_to_plane(out0.zw));
			}
		}
	}
}

//!DESC small-sharp dp4a: pass 5 of 5
//!HOOK LUMA
//!BIND LUMA
//!BIND up811c9dc5_pass4
//!COMPUTE 32 48 128 1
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

// A workgroup keeps 16x24 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 18x26 pixels, whose border spoils as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared uvec4 tile[486];
#define cell(i) tile[i]
#define cell_word(i, word) tile[i][word]
void set_cell(int i, uvec4 value) { tile[i] = value; }
int cell_at(ivec2 offset) { return (offset.x + 1) * 27 + (offset.y + 1) * 1; }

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

// This spelling of the dot product also compiles with older glslang.
#extension GL_EXT_spirv_intrinsics : require
spirv_instruction(extensions = ["SPV_KHR_integer_dot_product"], capabilities = [6019, 6018], id = 4450)
int dot_bytes(uint a, uint b, spirv_literal int format);
#define mac8(sum, w, v) (sum + ivec4(dot_bytes(v, w.x, 0), dot_bytes(v, w.y, 0), dot_bytes(v, w.z, 0), dot_bytes(v, w.w, 0)))

// From 0..1. An offset of 1.5 * 2^23 leaves the rounded value in the low bits.
uint to_bytes(vec4 v) {
	uvec4 bits = floatBitsToUint(v * 238.0 + 12582793.0);
	return (bits.x & 255u) | (bits.y & 255u) << 8 | (bits.z & 255u) << 16 | bits.w << 24;
}
// Textures keep only normal halves intact, so each pair of bytes travels as one.
uvec2 flip_negatives(uvec2 words) { return words ^ (words >> 15 & 0x00010001u) * 0x7F00u; }
uvec2 bytes_to_plane(uvec2 words) { return flip_negatives(words) + 0x04000400u; }
uvec2 plane_to_bytes(uvec2 words) { return flip_negatives(words - 0x04000400u); }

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
uvec2 read_3(int plane, ivec2 pixel, ivec2 size) {
	vec4 v = texelFetch(up811c9dc5_pass4_raw, pixel + size * ivec2(plane % 2, plane / 2), 0);
	return narrow(real4(v));
}

void hook() {
	int thread = int(gl_LocalInvocationIndex);
	ivec2 size = imageSize(out_image) / ivec2(2, 2);
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(16, 24);

	// layers[10]: 3x3 convolution, 16 to 4 channels, in int8
	// Load layers[8] into the tile.
	UNROLLED for (int n = 0; n < 4; n++) {
		int i = min(thread + n * 128, 467);
		int square = i >> 2;
		ivec2 offset = ivec2(remainder(square, 9), quotient(square, 9)) * 2 + (ivec2(i, i >> 1) & ivec2(1)) - 1;
		ivec2 pixel = origin + offset;
		ivec2 nearest = clamp(pixel, ivec2(0), size - 1);
		set_cell(cell_at(offset), uvec4(plane_to_bytes(read_3(2 * 0, nearest, size)), plane_to_bytes(read_3(2 * 0 + 1, nearest, size))));
	}
	{
		// A thread computes 1x3 pixels of 4 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = (thread >> 4);
		int group = (team >> 3);
		ivec2 offset = ivec2((thread & 15), (team & 7) * 3);
		int corner = cell_at(offset - 1);
		ivec4 sum0_0 = ivec4(0);
		ivec4 sum1_0 = ivec4(0);
		ivec4 sum2_0 = ivec4(0);
		barrier();
		if (thread < 128) {
			{
				// Column 0 of the kernel, over input channels 0 to 15.
				int top = corner;
				uvec4 in0 = cell(top);
				uvec4 in1 = cell(top + 1);
				uvec4 in2 = cell(top + 2);
				uvec4 in3 = cell(top + 3);
				uvec4 in4 = cell(top + 4);
				uvec4 w;
				uint x0_0 = in0.x;
				uint x0_1 = in0.y;
				uint x0_2 = in0.z;
				uint x0_3 = in0.w;
				uint x1_0 = in1.x;
				uint x1_1 = in1.y;
				uint x1_2 = in1.z;
				uint x1_3 = in1.w;
				uint x2_0 = in2.x;
				uint x2_1 = in2.y;
				uint x2_2 = in2.z;
				uint x2_3 = in2.w;
				uint x3_0 = in3.x;
				uint x3_1 = in3.y;
				uint x3_2 = in3.z;
				uint x3_3 = in3.w;
				uint x4_0 = in4.x;
				uint x4_1 = in4.y;
				uint x4_2 = in4.z;
				uint x4_3 = in4.w;
				w = uvec4(0xfe1608c4u, 0x08fdf900u, 0xff05fc0eu, 0x02020117u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				sum2_0 = mac8(sum2_0, w, x2_0);
				w = uvec4(0xe6000e1du, 0xf7090df5u, 0x0b09f8feu, 0x08fefbfdu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				sum2_0 = mac8(sum2_0, w, x2_1);
				w = uvec4(0x020a0406u, 0xf5e80713u, 0x08fbf9feu, 0xfbfcfe06u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				sum1_0 = mac8(sum1_0, w, x1_2);
				sum2_0 = mac8(sum2_0, w, x2_2);
				w = uvec4(0x030ff6fau, 0xfefdf4f8u, 0xf9f3fb00u, 0xfc04fafbu);
				sum0_0 = mac8(sum0_0, w, x0_3);
				sum1_0 = mac8(sum1_0, w, x1_3);
				sum2_0 = mac8(sum2_0, w, x2_3);
				w = uvec4(0xfa2c0005u, 0x0aec0bf0u, 0xfd1bf112u, 0x0eedfcf4u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				sum2_0 = mac8(sum2_0, w, x3_0);
				w = uvec4(0x1e3ab8ffu, 0x2b030bcfu, 0xf2cb092du, 0x0cf50fdfu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				sum2_0 = mac8(sum2_0, w, x3_1);
				w = uvec4(0xf90cfd22u, 0x0cef0b1au, 0xfb160cd5u, 0x01e00711u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				sum1_0 = mac8(sum1_0, w, x2_2);
				sum2_0 = mac8(sum2_0, w, x3_2);
				w = uvec4(0xb10ddfdbu, 0x16e5ebfdu, 0x2313f3e9u, 0x21ecf400u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				sum1_0 = mac8(sum1_0, w, x2_3);
				sum2_0 = mac8(sum2_0, w, x3_3);
				w = uvec4(0x0606eb06u, 0x0007f704u, 0xff0f14f7u, 0x0103fc03u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				sum2_0 = mac8(sum2_0, w, x4_0);
				w = uvec4(0x32ee06ffu, 0x28fb0c11u, 0x2114dceau, 0x27ff16feu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				sum2_0 = mac8(sum2_0, w, x4_1);
				w = uvec4(0xfffcfcf2u, 0xfe0205fbu, 0xf5fdf504u, 0xfa020f05u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				sum1_0 = mac8(sum1_0, w, x3_2);
				sum2_0 = mac8(sum2_0, w, x4_2);
				w = uvec4(0x19f6fefdu, 0x0c01f901u, 0x010efcf8u, 0x0901f4fdu);
				sum0_0 = mac8(sum0_0, w, x2_3);
				sum1_0 = mac8(sum1_0, w, x3_3);
				sum2_0 = mac8(sum2_0, w, x4_3);
			}
			{
				// Column 1 of the kernel, over input channels 0 to 15.
				int top = corner + 27;
				uvec4 in0 = cell(top);
				uvec4 in1 = cell(top + 1);
				uvec4 in2 = cell(top + 2);
				uvec4 in3 = cell(top + 3);
				uvec4 in4 = cell(top + 4);
				uvec4 w;
				uint x0_0 = in0.x;
				uint x0_1 = in0.y;
				uint x0_2 = in0.z;
				uint x0_3 = in0.w;
				uint x1_0 = in1.x;
				uint x1_1 = in1.y;
				uint x1_2 = in1.z;
				uint x1_3 = in1.w;
				uint x2_0 = in2.x;
				uint x2_1 = in2.y;
				uint x2_2 = in2.z;
				uint x2_3 = in2.w;
				uint x3_0 = in3.x;
				uint x3_1 = in3.y;
				uint x3_2 = in3.z;
				uint x3_3 = in3.w;
				uint x4_0 = in4.x;
				uint x4_1 = in4.y;
				uint x4_2 = in4.z;
				uint x4_3 = in4.w;
				w = uvec4(0x2a0a0d2bu, 0xf1f72be4u, 0xf103e7eeu, 0xf203e3e1u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				sum2_0 = mac8(sum2_0, w, x2_0);
				w = uvec4(0xf1fa02fau, 0xf2ec11eau, 0xf80ffe0bu, 0x0913f704u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				sum2_0 = mac8(sum2_0, w, x2_1);
				w = uvec4(0x529b0b0du, 0x2362ef00u, 0x48ec0a0cu, 0x2421040bu);
				sum0_0 = mac8(sum0_0, w, x0_2);
				sum1_0 = mac8(sum1_0, w, x1_2);
				sum2_0 = mac8(sum2_0, w, x2_2);
				w = uvec4(0xff190ce7u, 0xfc2b07f0u, 0xfae604f9u, 0xf6dd02fcu);
				sum0_0 = mac8(sum0_0, w, x0_3);
				sum1_0 = mac8(sum1_0, w, x1_3);
				sum2_0 = mac8(sum2_0, w, x2_3);
				w = uvec4(0xf598918fu, 0xe7d8a7cdu, 0x2c895028u, 0xe8af2a77u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				sum2_0 = mac8(sum2_0, w, x3_0);
				w = uvec4(0xd3320ec3u, 0xf071b15du, 0xf7f113d2u, 0xe7bb1817u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				sum2_0 = mac8(sum2_0, w, x3_1);
				w = uvec4(0xcbe37736u, 0xd80fa727u, 0xf2b52503u, 0xf545c19eu);
				sum0_0 = mac8(sum0_0, w, x1_2);
				sum1_0 = mac8(sum1_0, w, x2_2);
				sum2_0 = mac8(sum2_0, w, x3_2);
				w = uvec4(0x0a012302u, 0x89111bdbu, 0x1e230a02u, 0x11561ee0u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				sum1_0 = mac8(sum1_0, w, x2_3);
				sum2_0 = mac8(sum2_0, w, x3_3);
				w = uvec4(0x0bfd2116u, 0x08f20718u, 0xfa1ced06u, 0xff0923e4u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				sum2_0 = mac8(sum2_0, w, x4_0);
				w = uvec4(0x07141c03u, 0x19f507f4u, 0xe8d40ffbu, 0x04f5c224u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				sum2_0 = mac8(sum2_0, w, x4_1);
				w = uvec4(0xf9f801f3u, 0xf806f6efu, 0xde013305u, 0xde04d809u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				sum1_0 = mac8(sum1_0, w, x3_2);
				sum2_0 = mac8(sum2_0, w, x4_2);
				w = uvec4(0x13ef0b0du, 0x11e0170cu, 0x090815f9u, 0xfaf91dfbu);
				sum0_0 = mac8(sum0_0, w, x2_3);
				sum1_0 = mac8(sum1_0, w, x3_3);
				sum2_0 = mac8(sum2_0, w, x4_3);
			}
			{
				// Column 2 of the kernel, over input channels 0 to 15.
				int top = corner + 54;
				uvec4 in0 = cell(top);
				uvec4 in1 = cell(top + 1);
				uvec4 in2 = cell(top + 2);
				uvec4 in3 = cell(top + 3);
				uvec4 in4 = cell(top + 4);
				uvec4 w;
				uint x0_0 = in0.x;
				uint x0_1 = in0.y;
				uint x0_2 = in0.z;
				uint x0_3 = in0.w;
				uint x1_0 = in1.x;
				uint x1_1 = in1.y;
				uint x1_2 = in1.z;
				uint x1_3 = in1.w;
				uint x2_0 = in2.x;
				uint x2_1 = in2.y;
				uint x2_2 = in2.z;
				uint x2_3 = in2.w;
				uint x3_0 = in3.x;
				uint x3_1 = in3.y;
				uint x3_2 = in3.z;
				uint x3_3 = in3.w;
				uint x4_0 = in4.x;
				uint x4_1 = in4.y;
				uint x4_2 = in4.z;
				uint x4_3 = in4.w;
				w = uvec4(0xee0001f7u, 0x1d27f100u, 0xfc0403ffu, 0xf405fdfdu);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				sum2_0 = mac8(sum2_0, w, x2_0);
				w = uvec4(0xfa0203feu, 0xee07f506u, 0x00fa02feu, 0xfb0604fbu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				sum2_0 = mac8(sum2_0, w, x2_1);
				w = uvec4(0xee16f9fbu, 0x2700fd00u, 0xf80a02ffu, 0x33fa00feu);
				sum0_0 = mac8(sum0_0, w, x0_2);
				sum1_0 = mac8(sum1_0, w, x1_2);
				sum2_0 = mac8(sum2_0, w, x2_2);
				w = uvec4(0xfbf81702u, 0x04fd1bf3u, 0x000507f4u, 0x030209eau);
				sum0_0 = mac8(sum0_0, w, x0_3);
				sum1_0 = mac8(sum1_0, w, x1_3);
				sum2_0 = mac8(sum2_0, w, x2_3);
				w = uvec4(0xf0020309u, 0xef16eae5u, 0xf6010012u, 0x2b122bf9u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				sum2_0 = mac8(sum2_0, w, x3_0);
				w = uvec4(0x0a0a0319u, 0xe5030ae8u, 0xfbfb0507u, 0xe3faf70du);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				sum2_0 = mac8(sum2_0, w, x3_1);
				w = uvec4(0x0ef2edfdu, 0xe91af406u, 0xfa01f4f6u, 0xf61802fdu);
				sum0_0 = mac8(sum0_0, w, x1_2);
				sum1_0 = mac8(sum1_0, w, x2_2);
				sum2_0 = mac8(sum2_0, w, x3_2);
				w = uvec4(0xf2e5b151u, 0x0c05b14cu, 0xf8edee17u, 0x0decd313u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				sum1_0 = mac8(sum1_0, w, x2_3);
				sum2_0 = mac8(sum2_0, w, x3_3);
				w = uvec4(0x08ff0df3u, 0x0c141df7u, 0xfc09fb01u, 0xf12ee212u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				sum2_0 = mac8(sum2_0, w, x4_0);
				w = uvec4(0xfd00fd03u, 0xeb0e0c00u, 0x0500fd0cu, 0xeaf110e6u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				sum2_0 = mac8(sum2_0, w, x4_1);
				w = uvec4(0xf5040302u, 0xfcfdfbf5u, 0xfdfefc00u, 0xec03f0fdu);
				sum0_0 = mac8(sum0_0, w, x2_2);
				sum1_0 = mac8(sum1_0, w, x3_2);
				sum2_0 = mac8(sum2_0, w, x4_2);
				w = uvec4(0x01f625f9u, 0x08f41a01u, 0xfef8061bu, 0x08091328u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				sum1_0 = mac8(sum1_0, w, x3_3);
				sum2_0 = mac8(sum2_0, w, x4_3);
			}
		}
		barrier();
		if (thread < 128) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(3.5749595e-06, 3.730316e-06, 5.1546504e-06, 4.138832e-06);
			float4 constant1_0 = float4(-0.020298649, -0.018770874, 0.015103201, 0.017623369);
			int top = cell_at(offset) + group * 1;
			float4 y0_0 = float4(sum0_0);
			y0_0 = y0_0 * constant0_0 + constant1_0;
			set_cell(top, uvec4(narrow(real4(y0_0)), uvec2(0u)));
			float4 y1_0 = float4(sum1_0);
			y1_0 = y1_0 * constant0_0 + constant1_0;
			set_cell(top + 1, uvec4(narrow(real4(y1_0)), uvec2(0u)));
			float4 y2_0 = float4(sum2_0);
			y2_0 = y2_0 * constant0_0 + constant1_0;
			set_cell(top + 2, uvec4(narrow(real4(y2_0)), uvec2(0u)));
		}
	}

	// Pixel shuffle: a thread writes one phase of some pixels
	barrier();
	bool rare = is_packed();
	if (!rare) {
		int phase = (thread & 3);
		int place = (thread >> 2);
		ivec2 within = ivec2((phase & 1), (phase >> 1));
		ivec2 first = ivec2((place & 15), (place >> 4));
		ivec2 end = min(size - origin, ivec2(16, 24));
		if (place < 32) {
			ROLLED for (int m = 0; m < 1; m++) {
				UNROLLED for (int n = 0; n < 12; n++) {
					ivec2 offset = min(first + ivec2(m * 16, n * 2), end - 1);
					ivec2 pixel = origin + offset;
					float value = float(half_at(cell_at(offset), phase)) + source_between(float2(pixel) + (float2(within) + 0.5) * 0.5);
					if (first.x + m * 16 < end.x && first.y + n * 2 < end.y) { write_pixel(pixel * 2 + within, value); }
				}
			}
		}
	}
	if (rare) {
		int phase = (thread & 3);
		int place = (thread >> 2);
		ivec2 within = ivec2((phase & 1), (phase >> 1));
		ivec2 first = ivec2((place & 15), (place >> 4));
		ivec2 end = min(size - origin, ivec2(16, 24));
		if (place < 32) {
			ROLLED for (int m = 0; m < 1; m++) {
				ROLLED for (int n = 0; n < 12; n++) {
					ivec2 offset = min(first + ivec2(m * 16, n * 2), end - 1);
					ivec2 pixel = origin + offset;
					float value = float(half_at(cell_at(offset), phase)) + source_between(float2(pixel) + (float2(within) + 0.5) * 0.5);
					if (first.x + m * 16 < end.x && first.y + n * 2 < end.y) { write_packed(pixel * 2 + within, size, value); }
				}
			}
		}
	}
}
