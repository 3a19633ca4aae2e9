// Model: small-clean (2x, luma)
// Author: the upshade authors
// Licence: MIT
// Compiled by upshade 0.2.0 with --math dp4a --gpu any --shared-memory 32 --when 1.3
//
// Trained on generated drawings and on: Pepper&Carrot by David Revoy (CC BY 4.0); photographs by Aitzol Berasategi, Trevor "Freespace", Abhishek Mudgal and Jakub Mede (CC BY 4.0) and Clemens Engelhardt (CC0); art by Deji, Mugenjohncel and the Ren'Py authors (MIT) and by Asmo Arael for GDQuest (MIT); Budgie backgrounds, libjxl test data and the GB82 image set (CC0); the Open Clip Art Library (public domain). Training: models/train.py small-clean --pictures DIR --hold-out 4 --drawings 300 --steps 100000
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

//!DESC small-clean dp4a: pass 1 of 5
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
			sum0 = fma(real4(0.11328125, -0.04296875, 0.033203125, -0.21679688), x, sum0);
			sum1 = fma(real4(0.03125, -0.029296875, 0.31835938, 0.85546875), x, sum1);
			sum2 = fma(real4(0.19335938, -0.046875, -0.6191406, 0.4921875), x, sum2);
			sum3 = fma(real4(-0.28515625, -0.6464844, -0.25683594, -0.119140625), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 1])));
			sum0 = fma(real4(0.02734375, 0.037109375, 0.025390625, -0.86328125), x, sum0);
			sum1 = fma(real4(-0.013671875, -0.71191406, 0.4814453, 0.4609375), x, sum1);
			sum2 = fma(real4(0.21289062, -0.109375, -0.09765625, -1.0292969), x, sum2);
			sum3 = fma(real4(0.54296875, 1.5371094, 0.7167969, -0.8652344), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 2])));
			sum0 = fma(real4(-0.0078125, -0.099609375, 0.025390625, 1.8515625), x, sum0);
			sum1 = fma(real4(-0.01953125, -0.16796875, -0.953125, -0.09375), x, sum1);
			sum2 = fma(real4(0.09375, -2.015625, -0.19335938, -0.103515625), x, sum2);
			sum3 = fma(real4(-0.30664062, -0.40820312, 0.02734375, 0.18261719), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 20])));
			sum0 = fma(real4(-1.2402344, -0.013671875, 1.2128906, 0.0546875), x, sum0);
			sum1 = fma(real4(0.0234375, 0.06542969, 0.20898438, 0.33203125), x, sum1);
			sum2 = fma(real4(0.296875, 0.02734375, 1.2949219, -1.0761719), x, sum2);
			sum3 = fma(real4(0.8066406, 0.005859375, -0.3515625, 0.95214844), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 21])));
			sum0 = fma(real4(0.61328125, 0.15820312, 0.04296875, -0.34179688), x, sum0);
			sum1 = fma(real4(1.9355469, 0.3232422, 0.13183594, -1.140625), x, sum1);
			sum2 = fma(real4(-1.3710938, 0.0625, 0.13867188, -0.1953125), x, sum2);
			sum3 = fma(real4(-1.4316406, -0.29296875, -0.9902344, -0.3388672), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 22])));
			sum0 = fma(real4(0.24804688, 0.6953125, -0.060546875, -0.4921875), x, sum0);
			sum1 = fma(real4(-1.9277344, 0.6191406, -0.24707031, -0.15820312), x, sum1);
			sum2 = fma(real4(0.21679688, 1.953125, 0.087890625, 1.1621094), x, sum2);
			sum3 = fma(real4(0.8378906, -0.1953125, 0.5654297, -0.38085938), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 40])));
			sum0 = fma(real4(0.0703125, -0.00390625, -1.2636719, -0.07421875), x, sum0);
			sum1 = fma(real4(0.001953125, -0.19140625, -0.09667969, -0.041015625), x, sum1);
			sum2 = fma(real4(0.02734375, 0.02734375, -0.49804688, 0.044921875), x, sum2);
			sum3 = fma(real4(-0.6660156, -0.09765625, 0.77441406, 0.0126953125), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 41])));
			sum0 = fma(real4(0.08203125, -1.4199219, -0.033203125, 0.091796875), x, sum0);
			sum1 = fma(real4(0.025390625, 0.4716797, -0.020507812, -0.30664062), x, sum1);
			sum2 = fma(real4(0.30859375, 0.0390625, -0.025390625, 1.1113281), x, sum2);
			sum3 = fma(real4(1.1445312, 0.056640625, -0.33984375, 0.49902344), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 42])));
			sum0 = fma(real4(0.09375, 0.6894531, 0.017578125, -0.009765625), x, sum0);
			sum1 = fma(real4(-0.056640625, -0.37890625, 0.17675781, 0.091796875), x, sum1);
			sum2 = fma(real4(0.021484375, 0.0625, -0.087890625, -0.40625), x, sum2);
			sum3 = fma(real4(-0.6425781, 0.041015625, -0.14550781, 0.057617188), x, sum3);
			sum0 = sum0 + real4(-0.09240723, 0.01260376, 0.0041999817, 0.0);
			sum0 = clamp(sum0, real4(0.0), real4(1.0));
			sum1 = sum1 + real4(-0.0041999817, 0.11767578, -0.046203613, 0.0);
			sum1 = clamp(sum1, real4(0.0), real4(1.0));
			sum2 = sum2 + real4(0.15124512, 0.0, 0.01260376, -0.0041999817);
			sum2 = clamp(sum2, real4(0.0), real4(1.0));
			sum3 = sum3 + real4(-0.008399963, 0.05041504, -0.01260376, 0.0041999817);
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
				w = uvec4(0xf012890cu, 0x04f5f0fbu, 0x0905e014u, 0x1d193a0bu);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x0dfceb09u, 0xf2ea1ff0u, 0xcbf6893fu, 0xba030902u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xf5ea0d0eu, 0x03f8edebu, 0xe9fb1004u, 0xe00bda20u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xeff7ee09u, 0x10f9f4e7u, 0x0a242ee6u, 0xb29aef32u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xf31669d6u, 0x070b0d1cu, 0xe51a11a6u, 0x0a0720edu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x070d0701u, 0x0402e41au, 0x00312ffcu, 0xe52c32f0u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x1cf33203u, 0x0de2efcfu, 0xea1527deu, 0xd22f33beu);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x060f131du, 0xfcd70532u, 0x1e0bfb0cu, 0xfe59b31fu);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xebef9ce6u, 0x0009f5fcu, 0xfedde306u, 0xfdda11e2u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x0003f6efu, 0x16fbfd0bu, 0xdf09e9b9u, 0x23fbd1f5u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x130809efu, 0x0d100becu, 0xeae7f6eau, 0xe9f5df17u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xef0fd904u, 0xeaee1422u, 0x20f709e2u, 0x0f1234c5u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x07f806f5u, 0x04080105u, 0x1019ffd5u, 0x131af8f7u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x0af6fbeau, 0x06fc1af7u, 0xfdce07deu, 0xe6f51a53u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xe31b0407u, 0xecf101eeu, 0x060b0a0eu, 0xabc3e7f0u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xf0ec0306u, 0xeb19fce0u, 0x2b3e1d3bu, 0xd13e38e2u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x470529fdu, 0xf3f1fdffu, 0x260501ecu, 0x0e031821u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x03f80e02u, 0x15f1f6e3u, 0xed0c073eu, 0x0413f905u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xdefdf1f2u, 0x1c05d401u, 0xfd070309u, 0xfffde6e5u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x09e70707u, 0x04f6eff7u, 0xfef6e53au, 0x121c6417u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x1e11ef3au, 0x06ea040eu, 0x0b2ef42bu, 0xf5194464u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x07f22506u, 0x25e3061au, 0x03d4e1e6u, 0x07c313b8u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x0809fafbu, 0xef1cf9f9u, 0xfc1c0389u, 0xf4160e1cu);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xfcf9ce04u, 0xf7e5e9d3u, 0x15f1fefdu, 0x12e14207u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x24ebe41fu, 0xfa0b10fdu, 0x08f8d103u, 0xfdd8d4d9u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x0b040feau, 0x13191d02u, 0xe1fcc705u, 0xfef4f318u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x3af7fe1au, 0x0ffdeff6u, 0xe404103eu, 0x0acb0a2fu);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x0c1cfcecu, 0x1121e914u, 0x030415d5u, 0xce6715e9u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x462cc91cu, 0x0809000eu, 0x092f04ecu, 0xf723f1fcu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x16f7fb18u, 0xeceffd1bu, 0x071ba2f0u, 0x0dfc0b19u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xfb00f61au, 0x04ef15f3u, 0xe6faf9e0u, 0x12d8ffd7u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x0610e60cu, 0xdd050cfau, 0xfff6214bu, 0x21deedd8u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x06fa06feu, 0x09f40d03u, 0x050d1121u, 0xc8050ceeu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xee06fff6u, 0xc9eb010bu, 0x160cd20fu, 0xabfdeefcu);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xd301f5f2u, 0x0c04fb08u, 0x43fc06efu, 0xee0dec05u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0xfaf0030du, 0x230bfd0fu, 0x0be7f7e4u, 0x2f073027u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x0bfaebecu, 0x19cef306u, 0x11cef41cu, 0x0dd4e70cu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x1dd4ef14u, 0x05f7daf4u, 0xf102f2ebu, 0xf34909c3u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x0213e306u, 0xe813f50bu, 0xe56917ebu, 0xec021320u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xfbea0ef9u, 0xf62a0cf0u, 0x05594ac2u, 0xfd09d2e4u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x0b0c12f9u, 0x07fe08e9u, 0x17ef0fdbu, 0x16fa35d6u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x1105d6f9u, 0x19190213u, 0xecf1c1d3u, 0x19fc34feu);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x070912fau, 0xfde5f6f7u, 0xf6ffe6f1u, 0xfae8f931u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xfb1df706u, 0xeeeceafcu, 0xee15f40du, 0xf3a50014u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xf416f517u, 0xf50d0c15u, 0xf40af81du, 0x07e7a413u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xfeecf2f1u, 0x04f1030bu, 0xfe09c10du, 0xf8f7dc14u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xf5e80505u, 0x1ffeef00u, 0xf7000deau, 0x01d9ddeau);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xeb161cf9u, 0x05f613fdu, 0xf1dff2e1u, 0x24e5baabu);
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
				w = uvec4(0xd664b5c5u, 0x03f500ffu, 0xdf2304beu, 0x0df92f33u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x08020202u, 0xe9218929u, 0xda092b41u, 0xee5edd09u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xf6ff0c02u, 0xf51ed1dbu, 0xead5ec25u, 0xfbbf0a28u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x03ee14f1u, 0x010ff6e0u, 0x051931edu, 0x6be94ae7u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xe71e04a6u, 0x0206041cu, 0x0539fe96u, 0xf719eb07u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x0a18f7f4u, 0xf10aedf6u, 0xeb22f4ffu, 0xc845fec9u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xff1cedfdu, 0x1ae309ddu, 0xda132f0au, 0xe5060900u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x0cf3400cu, 0x0401020cu, 0xec200ff9u, 0xebcffed9u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xded8f167u, 0x17f604e8u, 0xd017e42bu, 0x02f81a16u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x140203e7u, 0x2912f312u, 0xf1c91bedu, 0x1232d9c7u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x0f0504dcu, 0x0f052434u, 0xe803f40cu, 0x0323f00du);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x01f1efd0u, 0x07070b15u, 0x28f501d1u, 0x24ecf919u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x4e33e3c5u, 0xff080217u, 0xceebc202u, 0xe3e6c6f8u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x0dfcee0du, 0xf2e8260cu, 0x3c13ffa8u, 0x2c6b2f1fu);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xd8daf8eau, 0x09ff1417u, 0x0e1e2617u, 0xa808e02cu);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xf32e0011u, 0x05050803u, 0xe8431f40u, 0x480cdaecu);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xe6ea1912u, 0x02e62efeu, 0x2337011cu, 0x1d320cdcu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x10fc0329u, 0x2201f60fu, 0xf806d4dfu, 0xf326db42u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0x2bf802ddu, 0x0117dcecu, 0x00f5eb2bu, 0x0f0205eau);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x03cf30f8u, 0x33e9fae1u, 0x013226e9u, 0x1821d01du);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x0ede1f3au, 0xfd03e0d8u, 0x33a7db39u, 0xf92f352au);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x0a19f42du, 0xe4e076fcu, 0x0faeeb1du, 0x3625c41bu);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x10d41efcu, 0xf60507edu, 0xbaf21f27u, 0x14edfee3u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x040510e4u, 0xed05dbb6u, 0x1526fbb1u, 0xce0fea2eu);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0xee021ad4u, 0x1a07f8efu, 0x0be7d9f0u, 0x3ffffb23u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x1905f9f0u, 0x1de9dd05u, 0xf6244e4du, 0xfe0cfa55u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x2904f877u, 0x13ed2614u, 0xf84eef2au, 0x7713f9bfu);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x130ff677u, 0x0412f1ffu, 0x58d5f507u, 0xd524ea02u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x061cf20eu, 0x050b040cu, 0x23022ff7u, 0x2e25c8f9u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x06fcf6fdu, 0xfdf0eff6u, 0x3afe2a15u, 0x712a0043u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xe2b50900u, 0x1cfdf600u, 0xdc290717u, 0xf0d005ffu);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x16fff04cu, 0x0d2432f1u, 0x2135230fu, 0x64badd21u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xf7f602f5u, 0xf5f00406u, 0x27110d0eu, 0x77f2100au);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x02f60aecu, 0x3903f909u, 0xc7ffef08u, 0x330eff07u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xf20101ebu, 0x01f3171fu, 0xf50c0e14u, 0x220e1309u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0xe5020ff8u, 0xf604fa33u, 0x08d9d44eu, 0xe839cd03u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x24ee02fdu, 0xfb0b0cd9u, 0xf5c5e20au, 0x0bf1dffbu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x05140f07u, 0xfe1afeefu, 0x25100803u, 0x1789efddu);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x1b19fbe7u, 0x183602e0u, 0x10acfa1eu, 0x0817ebeeu);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x1225fbf0u, 0xed17ff0au, 0x9f0b77c2u, 0xcde24013u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x0310010cu, 0x10068900u, 0x19f3faebu, 0x2716fcfau);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x14fbfbf7u, 0x192cec0au, 0xf52602f7u, 0x0e5cff1eu);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x0bfdf6fau, 0x040ad91au, 0xf8111b26u, 0x28f3e5edu);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x0dfff021u, 0xf2deecfcu, 0xad2cfcf8u, 0xf8c90e0cu);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x08180835u, 0x04110c0du, 0x0b051623u, 0x14159af7u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xe0fb77eeu, 0x02ef15feu, 0xfb316d0fu, 0x0f04d901u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xdc0ff21au, 0xf0f8df18u, 0xf617eb12u, 0x09f4ea0eu);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x11060004u, 0xfeee25f6u, 0x251a04bau, 0xeee8d20du);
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
				w = uvec4(0xffafe95au, 0x04f7d7e7u, 0xf01cf019u, 0xfefff809u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xf5e6e806u, 0x0004f721u, 0x26d4cb16u, 0xfc45fcfcu);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x0612e314u, 0x0352dc51u, 0x0689e5eeu, 0xf2f7eff6u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x000af002u, 0xfa77f7d4u, 0x0afd59d1u, 0xce2bd3e8u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x1b0510e8u, 0x07f1dc03u, 0x01f02be2u, 0xfb04e30eu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x0204dffeu, 0x0a000efau, 0x37180439u, 0xed0211deu);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x1107ef1au, 0xf8e9c1f8u, 0x000611f4u, 0x033bf302u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xfd0a1e04u, 0xf60d11f9u, 0xf4ead3f1u, 0xf61f15c1u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xe31bfffau, 0x000d0befu, 0xe5dcea15u, 0xebd20811u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0xf0170719u, 0x0df0f302u, 0xe6f20b0eu, 0xe171f716u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x0cc30305u, 0x04001532u, 0xfd07f9fcu, 0x07f60c0eu);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xfe06fe0du, 0x09e9f70fu, 0x04270d05u, 0xe2e9131du);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x1613e6dau, 0xe717fcf0u, 0x0a20fdf2u, 0xf2e1f5f8u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x01e4e2dau, 0xfb190a14u, 0x29e53816u, 0xe7010920u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xe1f7f30cu, 0xdfff1af5u, 0x0d171d17u, 0xe316db05u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x0412feffu, 0x01150b0eu, 0xdf1decffu, 0xdcd6e8e2u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x12bb0545u, 0xf3e9f2f4u, 0xe36ae089u, 0x11fcffd2u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x0b53ef13u, 0xf70401bbu, 0x45162ad2u, 0x181fedf6u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xf3c8fcfbu, 0xed0704bdu, 0x1003052eu, 0x0b1af8e6u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x0af30617u, 0xf72f0118u, 0xcfe50245u, 0x3dedeceeu);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xade3f826u, 0xe50d15d5u, 0x0b322ae6u, 0x05ea10ffu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x0b00e30fu, 0xf8fe1f03u, 0xfdeb3e55u, 0x3d27e2f2u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x2ed3f716u, 0xba3617e4u, 0xe30e2010u, 0x2bf92119u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x00fa0209u, 0x08091300u, 0xbd3c11ddu, 0x50febd3eu);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x002a0801u, 0xeac70a0bu, 0x0be7f301u, 0x0eeb0008u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x04f80219u, 0x13d509ecu, 0x14d80b1fu, 0xf4150cc8u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x28cbfec4u, 0x066aff17u, 0xfa63fc12u, 0x15d8060eu);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x07fcf5ebu, 0xf9bef726u, 0xdb281417u, 0xe6a7e606u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x10f01a05u, 0x1342d104u, 0xf6ed05f6u, 0xe6e2d8d0u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x03e3ecddu, 0x0ed02706u, 0x0b41f703u, 0xf8d01409u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xe0e6cdf2u, 0x3024d90eu, 0x0239161bu, 0x321deb36u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x050ffc29u, 0x0cfc1906u, 0x19e3e4b6u, 0x04052a98u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x020ff4e7u, 0xccf9eb10u, 0x23f70416u, 0x07ec040cu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x13f4f203u, 0x050f12e5u, 0xd32df016u, 0x20d9f441u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xf705070au, 0xf9dd0c2eu, 0x04fe07e8u, 0xfd0c14fau);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0xf10402d7u, 0xff2300fdu, 0xd7e7d038u, 0xcfba3c05u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xf3e2eafcu, 0x01392bf0u, 0xf508fff8u, 0xe904f006u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x00f40507u, 0x2809fdfbu, 0xdf1e11f2u, 0x21f7d808u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x16db080au, 0x0408f505u, 0xd911f6f9u, 0x37fce20du);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x0a1011f8u, 0x16f31afcu, 0xce010f11u, 0xece1e307u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0xfd230923u, 0xe3ffe608u, 0x09290800u, 0xf736190du);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0xf60afe21u, 0x2924fa17u, 0xf7030717u, 0xf63d0b15u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x1113f729u, 0x0735ef4du, 0x0e290206u, 0x3144141fu);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x02fb03f4u, 0x06e1f7e8u, 0xd4e4015fu, 0xfe3a33f1u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x1bfbe1f9u, 0xe8fe6af0u, 0x11282c11u, 0x38e7f800u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x06f9ead5u, 0xedce0bfbu, 0x4222b503u, 0x00f9f61eu);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xe5f4e201u, 0xfeeb7716u, 0x0012e313u, 0x0af9fd03u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xe5fcfa0fu, 0xfe050902u, 0xf3b11abeu, 0xf977b1dcu);
				sum0_3 = mac8(sum0_3, w, x2_3);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(1.6250266e-05, 2.4918087e-05, 1.7774522e-05, 1.441459e-05);
			float4 constant1_0 = float4(0.2659028, -0.50374365, 0.14244895, 0.5274305);
			float4 constant0_1 = float4(1.7135091e-05, 1.811454e-05, 1.3925925e-05, 1.219123e-05);
			float4 constant1_1 = float4(0.20140472, 0.46732143, 0.37222022, 1.2972391);
			float4 constant0_2 = float4(2.3310855e-05, 1.6851212e-05, 1.6463528e-05, 2.1129159e-05);
			float4 constant1_2 = float4(-0.85427946, 0.63139945, 0.7728034, -0.13674223);
			float4 constant0_3 = float4(2.1368194e-05, 2.472848e-05, 1.3755738e-05, 1.6401385e-05);
			float4 constant1_3 = float4(0.8012722, 0.18486848, 0.62249285, -0.6641851);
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

//!DESC small-clean dp4a: pass 2 of 5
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
				w = uvec4(0xe7030d14u, 0xd0bf0de4u, 0x06ff2c0cu, 0x5601e9f8u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xf1f7e7f1u, 0x021be9e6u, 0x00e5fe0du, 0x0ae634eeu);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x029ec22fu, 0x161838fau, 0x020e1e01u, 0xe70ad604u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x0a0dabf8u, 0xf0f5e928u, 0xf00509fcu, 0xf705a0f1u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xf4fff2fdu, 0xfdea1a0cu, 0xf3080501u, 0xf5eafd39u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xfafb0becu, 0xf91420fbu, 0x00e8fbecu, 0x13f61345u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xef8fc414u, 0x0c11e1b8u, 0xf20c03f2u, 0x05130cfcu);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xf603f60eu, 0x36dbdcceu, 0x021715f5u, 0x1c0ee908u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x04110cfeu, 0xb8f6f0b1u, 0xf2032431u, 0xf5dcddf6u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x10e215fdu, 0x01f614e4u, 0xfe2cfb23u, 0x1c3712f5u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x27b3cf26u, 0xedede3fbu, 0xfb19fe11u, 0x00fbfff6u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xf0c900d0u, 0x0e0a0ef0u, 0x0a22f2e1u, 0x100b2fd9u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xffe817eeu, 0xc0e7ee39u, 0x03120ad8u, 0xfef10fe3u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x081afa2bu, 0x0e39e611u, 0xf9eb06f7u, 0x092df908u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xf9cc37d0u, 0xfef9e113u, 0x011cf5f4u, 0x071de7f2u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xfdf70a02u, 0xf102201bu, 0x0417e80du, 0x0103042fu);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xf1e92925u, 0xf4074118u, 0xf42c17fcu, 0x77f02b02u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x27fad700u, 0xfd0d94f3u, 0xca05e0dau, 0xf2fee2dcu);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xa9d18b05u, 0xd7e6130bu, 0xf0243afbu, 0xea1d8ff5u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x2bfbf817u, 0x4dcacd08u, 0xeb03b1fau, 0x02d8c014u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x00e7fdf8u, 0x0af61912u, 0x0858e74bu, 0xffe92d2fu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xf5f7ede2u, 0x0806f801u, 0x17280553u, 0xf61a2f45u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x14042d1au, 0x1af31760u, 0xfc0d02dbu, 0x121716e4u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x06f4ea53u, 0x2fefc0d9u, 0x071f27ffu, 0xf605323cu);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x05142c22u, 0xa605fe16u, 0x06f413edu, 0x192af9f6u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0xfef1db27u, 0xeff11c06u, 0xeeef02c9u, 0x20bbe8e0u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x01ebdccfu, 0xe7e64700u, 0x090e1fe9u, 0x0328060eu);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x0710000fu, 0x09de2f1bu, 0xf20528f8u, 0xf80989d4u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xf8f518fdu, 0xb21b0006u, 0xee0afe00u, 0x0cdf15bdu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xf21cfd16u, 0x0721ec33u, 0x0b1c03f1u, 0x0b0cd9c8u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xf4fb3734u, 0x0a05da89u, 0xfe0c0409u, 0x0025def0u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x07f91a03u, 0xf6191d1fu, 0x0420f619u, 0x0cedfd09u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xefe6181eu, 0xec1c77feu, 0xf62ad720u, 0x2ddcbcf7u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xe92802e0u, 0x051e0ee4u, 0x05f1e606u, 0x13c39defu);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xddab1a3cu, 0x29d010c4u, 0xf7151202u, 0xc40377f0u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x13e7d1ecu, 0x09f2e4d4u, 0x0b133ffdu, 0x11fc0b0au);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x0202f0fau, 0x0ae01dfeu, 0xf823d8f1u, 0xfbcf181bu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xdf0efde9u, 0xf0e905e5u, 0xf6240bfau, 0xcecc22e0u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x4de61b40u, 0x3d02dbe7u, 0xfa0413e9u, 0x2442f806u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x231be341u, 0x1425e9eeu, 0xf8121bfeu, 0xe80f0400u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x1703f5feu, 0xc50b1c2au, 0x1107dcf2u, 0x04f2e1dfu);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x081cf0efu, 0xf2fe0221u, 0xf9ff0734u, 0x14b24455u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x2849fadcu, 0xd80834f3u, 0x00f5e303u, 0x041624e2u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x08072ea5u, 0x0629f813u, 0xecef17d1u, 0x09e6cbd9u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xfdf60beeu, 0xccd1d91fu, 0x0114ebe0u, 0xfbbf2adfu);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x101df504u, 0xff2ee711u, 0x030ffd2au, 0xecfff915u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x09f91942u, 0x09ef34f3u, 0x0419ebfdu, 0xfbfff3eau);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xfef71907u, 0x080944f1u, 0xfa1cd71bu, 0xf6fcf9fcu);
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
				w = uvec4(0xf6ed121du, 0xe2f2e7f6u, 0xf7fef00du, 0x23041100u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x1103e904u, 0x1afa01f2u, 0xc20914f1u, 0xa2fd28c2u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xe5c9b133u, 0x3ae505f4u, 0xeaf121feu, 0xfdf9e9f8u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x3cfb2803u, 0xbef3ee1cu, 0xe4042afau, 0x2afc1f13u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xf6d4e7ecu, 0x0eec31e4u, 0xfa18040au, 0x252e7002u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x2015ede3u, 0xfe21f8e6u, 0xf3f51f71u, 0x08dd3467u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xf7c1f339u, 0x480a08beu, 0xf30a0effu, 0x110507ffu);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x1814e1f4u, 0xce09124cu, 0xe30201e5u, 0x121893dau);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xfdf7ec35u, 0x120c0ecbu, 0x13fc080fu, 0xf7dcf9d9u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x032506e6u, 0x070ffaf7u, 0x12e608feu, 0x2b934e16u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x0ad5e62au, 0xfb2bfd08u, 0x000c19feu, 0x00eb0fefu);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xf707f7e6u, 0x0f040fdeu, 0x0ce71717u, 0xeee61403u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xfa222055u, 0xc10f0f28u, 0xf11e33dau, 0x05dfdbfbu);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x00f4e857u, 0x0908dd07u, 0xfcb71ddeu, 0xf309b30eu);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x0ed43719u, 0xfbcef0e6u, 0x09030400u, 0x0d120108u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x01f91719u, 0xf8f2ebe4u, 0x121af3f5u, 0x1310f11eu);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xe6ffed77u, 0x44081b44u, 0xe8562afau, 0x70cde044u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xac0f0cf3u, 0x081723c4u, 0x05f3dee6u, 0x2c0dd3d7u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0x11bbd8ebu, 0xe2ed04dfu, 0xdb162b32u, 0x33fffa03u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x77dfd108u, 0x0c272eb0u, 0x31072789u, 0x02ccf501u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xe0e7fff4u, 0x1c28350au, 0x4c31dab6u, 0x02e1111au);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xf1db0377u, 0xd83266f8u, 0x17261b77u, 0x62ba771cu);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x4998910eu, 0x26014922u, 0xe5180d13u, 0xed1224d8u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x0fc0e7d3u, 0x4fc128b4u, 0x131cecbfu, 0xe0aaeac4u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x23142f17u, 0xf24235f2u, 0x16890c0fu, 0xb5402cfdu);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0xded9afdeu, 0x0f2b29e9u, 0x04b01409u, 0xe5f81bf8u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xe69fe56bu, 0xf8133cc1u, 0x0277022bu, 0x15bef8ecu);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0xedbca49bu, 0xece22489u, 0xf9df0840u, 0xf3cedccfu);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x0010d6f3u, 0xb2ec030bu, 0xf316e63cu, 0x023d0c00u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xe8edfafbu, 0xf71e0d14u, 0x1ea3dbd4u, 0x0191ee62u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x242f186au, 0x0dbc18c4u, 0xfd11e524u, 0x042103fbu);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xfa281752u, 0x01b74ee2u, 0x172b1a1bu, 0x11ddcfbbu);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xf4c4fb14u, 0x0dfe631fu, 0x0d25e115u, 0x10c79fa9u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xf3d1ec07u, 0x1e2c1a0bu, 0x37fc3fcdu, 0xf4022a95u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x11346c02u, 0xf4f908e5u, 0xea170b2cu, 0xf30000f7u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x40d4a6b8u, 0x0fd0cbb4u, 0x1e1a130du, 0xf5d438c0u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x07f4f3f2u, 0x091ed9d1u, 0xd712d707u, 0x21d8b331u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x170a0ef6u, 0xfef40130u, 0x09372102u, 0xc8c0370cu);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x11fec21cu, 0x50022ff3u, 0x030eeae8u, 0xcb1af0dau);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xe7d9c836u, 0x0fee0ed9u, 0x011ef618u, 0x5920f52cu);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x1d0b1a10u, 0x00f2241eu, 0x17f4ece6u, 0xfd5eb4f7u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0xf63ae60du, 0x07f1ccd5u, 0xd6f4ff25u, 0xc5f01203u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x0404a130u, 0xf6ed480cu, 0x22e201e8u, 0x22f2e50du);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x0c390ff5u, 0xf231d113u, 0xf51e3402u, 0xc03406a2u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xfa0305e2u, 0xd3e6f41au, 0x0705ddd7u, 0xf30034aeu);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x030217e9u, 0xfeeef903u, 0x04e74637u, 0x0c0cf9f1u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xf80a2e2du, 0x05000bfbu, 0x040decf1u, 0xf6f517fau);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xfdd312feu, 0x1eef292cu, 0x00052319u, 0x0a0727bdu);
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
				w = uvec4(0x1eed2f08u, 0xf0e114e8u, 0x1b09c204u, 0x12fbcf23u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xecfe1705u, 0xfe1bfa0bu, 0xf10625fbu, 0xfef6ebc7u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x41c6f02au, 0xfbfe2cffu, 0xe80cecfdu, 0xf60b0dfbu);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xe007e108u, 0x14f20d06u, 0xba13d9dcu, 0x0b041a17u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xe4c40b19u, 0x20dc0cf7u, 0xf80be8f4u, 0xef1b3df0u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x34eff5f8u, 0xf125f2f3u, 0x090508ceu, 0x170f2503u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xa7a1d003u, 0xfdff0418u, 0x110af8f6u, 0x040d0203u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x25180d1fu, 0xf81b2af5u, 0xf3161820u, 0x2000d220u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x014cf30au, 0xd93015ebu, 0x0e03dc05u, 0xdebf260eu);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x0f21190fu, 0x09d2ecefu, 0x032b0ff9u, 0x02c3da41u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x0b4e22fcu, 0x08fa02f4u, 0x05f9fbfdu, 0x03fc0dffu);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xfde3fbd3u, 0x17eae1a4u, 0x13ce07cau, 0x08fc2008u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xf90341e7u, 0xb5d3dd40u, 0xf9421001u, 0x0710011au);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xf6f6e80du, 0xfe1fc705u, 0x02db0741u, 0xffe3d8eau);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x0fd25df6u, 0x00edec05u, 0xfc2ef21cu, 0x11f9f717u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xfb14ea12u, 0xf3cd0c1fu, 0x0145d521u, 0xede005ecu);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x21e7fd36u, 0x1aff90dau, 0xf708da02u, 0x06dbc62bu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x040c5212u, 0x0518e0e8u, 0x160e0cf0u, 0x23e7b903u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0x05a3070au, 0x0f13fd01u, 0xd821d1f6u, 0xfb1a14feu);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x3e27c5feu, 0x12f4c545u, 0x025a90ccu, 0x273e4301u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xd8e1f70du, 0xd7fcf0ecu, 0x140dc4eau, 0x27e0f32au);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xfe1d46f9u, 0x89f7e7d1u, 0x232331f5u, 0xb7d32326u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x02481cf6u, 0xec0006d2u, 0xf50bc008u, 0x021002f0u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xeaee2421u, 0xc0dce4fbu, 0xd9f8c5fdu, 0x592d55d5u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0xec2601fcu, 0xddf91523u, 0x1f1bd028u, 0xd6e93028u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0xe4191c15u, 0xf21bee25u, 0xedeb260eu, 0xaa392633u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xef891401u, 0xf212ffeeu, 0x280af80fu, 0xf9d00c00u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0xee3004d3u, 0xca1cecbdu, 0x13fb03fdu, 0xd907f807u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xfa003ef8u, 0xc4030605u, 0xef1f07d3u, 0xfc25dbf5u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xf4ddeeeau, 0x0723ddf6u, 0x08cb11feu, 0x0e1a12e5u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x10fb3a53u, 0x0af0ecfcu, 0x0203dc1cu, 0x03efdf0eu);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x023614deu, 0xfe16f2f6u, 0xfb32fc0au, 0x0fe2ec10u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xfed1ee22u, 0x0c121c2eu, 0x0223acf4u, 0xf8da0d56u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xff080734u, 0xfa08cd0eu, 0x0114d9d9u, 0x0ad8f00au);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xdfdf2418u, 0xef1304eeu, 0xd727f9f5u, 0xe52017f6u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x15edd20au, 0x14d6daefu, 0x011a0bb0u, 0x01dd4229u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xf8ecf4f4u, 0x1c1be1fcu, 0xd70bf30eu, 0x1b1a0908u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xef060ff5u, 0xb317e01bu, 0x1409230cu, 0x1ff30c24u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0xf0feec00u, 0x03ef0a09u, 0xfc0102eeu, 0xee04fff9u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xcee6f915u, 0xe3e7f51eu, 0x13f900fbu, 0x15f8feffu);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x0e150003u, 0x01033bf0u, 0x2bfdde10u, 0x08051c09u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0xf6fa07e6u, 0x141be719u, 0xd1ec1714u, 0xe0ff1f2fu);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x32c748d3u, 0xf0fc250cu, 0x1df3f70cu, 0xfffc00f4u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xe3f9fbf2u, 0xdb0a1805u, 0x0510eb14u, 0xe41211e3u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xfe040be2u, 0xb0cec6fdu, 0x0b0f08e9u, 0xef08f4fcu);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x0125e808u, 0x04f20d02u, 0xf6f7011bu, 0xf9e8f3f9u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x0ed6d470u, 0x10fef1fbu, 0x020df2f3u, 0xfaffd10du);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xf6050716u, 0x0bfe1817u, 0xf2e7051cu, 0x0ddbf80fu);
				sum0_3 = mac8(sum0_3, w, x2_3);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(1.808135e-05, 1.5597769e-05, 1.886802e-05, 9.983758e-06);
			float4 constant1_0 = float4(0.727293, -0.63020635, 0.44758865, 0.1375198);
			float4 constant0_1 = float4(2.0531037e-05, 1.7461338e-05, 1.0012712e-05, 1.10094625e-05);
			float4 constant1_1 = float4(0.13368051, 0.023154302, 0.47514772, -0.4100859);
			float4 constant0_2 = float4(1.021185e-05, 1.1920769e-05, 2.6031354e-05, 2.0955442e-05);
			float4 constant1_2 = float4(-0.26451972, -0.04191196, 1.4064045, -0.07871976);
			float4 constant0_3 = float4(1.0478428e-05, 1.26601235e-05, 1.3602147e-05, 1.35573055e-05);
			float4 constant1_3 = float4(-0.42114866, -0.8462584, 0.6061381, -0.63210833);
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

//!DESC small-clean dp4a: pass 3 of 5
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
				w = uvec4(0x0222c800u, 0x250dd00cu, 0x27211e25u, 0xfdfb00f8u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x0f12d3fdu, 0x0d070709u, 0xf7fdce0eu, 0xe4fd2a05u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xe10d150cu, 0x0bedf618u, 0x020cd017u, 0x2d1ae2feu);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xd2c3e737u, 0xe6dfd317u, 0xfd04e51du, 0xe7e55ffau);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xc906dbe3u, 0x11050d03u, 0xc11b962cu, 0x01e3ea04u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xfc0bf8ffu, 0xf80a2018u, 0x0b09e90bu, 0xfd1f0619u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xdb23fc07u, 0x0816ed27u, 0xcd29dd1du, 0xe10e0803u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x32321315u, 0x1e25cc0bu, 0xe32cb61cu, 0x0cf4f812u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xec00fd20u, 0x1bf2f602u, 0x01f0f9e8u, 0xf5f3f00au);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x26f91cc6u, 0x0b02fcc6u, 0xeb18f3f5u, 0x2b2808d1u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x0835fd22u, 0x13f105c6u, 0x27fc0ee6u, 0xf3eef3cdu);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xfffd0e08u, 0xde19f1ffu, 0xfe0c01edu, 0xe91efe11u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xb800be16u, 0xc2f6ead7u, 0x1e5510d3u, 0xf40e0207u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xd2e70ec6u, 0xe21f00fbu, 0xf40d0530u, 0x232600ebu);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x031c1300u, 0x31f41004u, 0x032501d5u, 0xfb170af6u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x063e0c38u, 0xf522f433u, 0x31570128u, 0xfcf5f206u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x080bc052u, 0x0c2d1608u, 0xcceac81bu, 0x1d1c05f6u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xe0e744dau, 0xe8ed1a26u, 0xf8ebd101u, 0xede31504u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0x22fa0d3eu, 0xf1dc1cecu, 0x18fc1e2cu, 0x12d9390cu);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x18d70be0u, 0xe4f03d10u, 0x160f2715u, 0x222177ffu);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x2d1301ecu, 0xae49b11cu, 0x06dcf511u, 0xf611fdf9u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xd0042522u, 0x151ae32cu, 0x0f19fd0cu, 0x0a1dda22u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x0af8d02du, 0xf72f3300u, 0xf228f733u, 0x0de4c717u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xe9461e3eu, 0xf33ac825u, 0xde06b004u, 0xda11da0au);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x39d5f6d5u, 0x2cd2f6d3u, 0x33fe150fu, 0x16e2fbf4u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x14fc1d56u, 0x11dff5deu, 0xf00f07d9u, 0x20230ef1u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x1ed5e607u, 0xf6270cb8u, 0x212708f3u, 0x124e1804u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x07e504c3u, 0x13ed1ddeu, 0x1abdf6d4u, 0xf5d3e8ecu);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x66f0c243u, 0x0731e6e4u, 0x290900cau, 0xc7200bf2u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x2b02e3dcu, 0xf83e0c16u, 0xc0051201u, 0x11ffdeddu);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xf666ddd2u, 0xefc83911u, 0x4429f4e3u, 0x1e28d6e6u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xd9d637d4u, 0xe93234f7u, 0x20510ed8u, 0x0252070bu);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x37e0154bu, 0x27e8ef3eu, 0x3d1ed022u, 0x05fefa00u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x1212c00au, 0x0de727e2u, 0xe4ec13f3u, 0xd2e9c4fcu);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xeffde83eu, 0xe7faf0f2u, 0xd8e8032cu, 0x492420c4u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x0df13117u, 0x0ffff2f2u, 0xfbf3df27u, 0xd0f04904u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xf31ff5d9u, 0x10f21220u, 0xebf31befu, 0xdc2726ffu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x0608f70du, 0xfc042e1au, 0x040e1012u, 0x15fbee27u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x17dfe503u, 0x08e7f305u, 0x17fae728u, 0xbb2b2b28u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xef100e1du, 0xee05191au, 0xfe13f3feu, 0x0af8d223u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0xf1e30b29u, 0x19e91147u, 0xf7f9fb1cu, 0xd4feeaecu);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x2001f6e8u, 0x15ee03fau, 0x13090612u, 0x211a1c01u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x0bd5f260u, 0x05030a07u, 0x2b031e5fu, 0x00df2fcbu);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x13eb2d3au, 0x10e21a06u, 0x00f2f636u, 0x1fd307f0u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xe0003ad2u, 0xf21705ceu, 0xf60de4d8u, 0x02e01109u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x15f114d7u, 0x041d0407u, 0xfc0afb0eu, 0x0913eb04u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xfb1525f9u, 0x1cfade1cu, 0xfe2cea09u, 0xb32819d2u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x190b20e3u, 0xfe12f5e4u, 0xfc2e2bedu, 0x243513b9u);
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
				w = uvec4(0xece6d724u, 0xe6140c09u, 0xf5fee312u, 0x2b2a15f9u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x0202ab15u, 0xfefb070eu, 0xeadef40cu, 0xbcb90a08u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x4f06d300u, 0x24fb080cu, 0x02ecef0eu, 0x1d2a00f9u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xe3f9e317u, 0x12d8e519u, 0xe9d50d0au, 0xf9014cfeu);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x32bc01f5u, 0xc946ccffu, 0xd0f8e71bu, 0xfeffeff9u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xd62d2f0bu, 0xeefd13f8u, 0x0e0cef14u, 0x26045cf9u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xbe2ea057u, 0xd009efedu, 0xeefef1f4u, 0xe1fffbf6u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xc92cea4bu, 0xf4109d26u, 0x06050c09u, 0x0ad612ffu);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xead3d7f0u, 0xecc829ccu, 0xbbd717c2u, 0x05f5e201u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0xd2fa13a0u, 0xf8e0d9d7u, 0x0e15f4ebu, 0x177714deu);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x590c2508u, 0xea89def1u, 0x150af9a0u, 0x1df8fdcbu);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x5baaf10du, 0xfd2f1ec2u, 0xa727f1cbu, 0x1f0ce5f6u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xbf30f4e2u, 0xc84105f6u, 0x0f5731bau, 0x0711f5e2u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xa339372fu, 0xe821f805u, 0x01ffe0fcu, 0xf4fd2505u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x0416f3e5u, 0x162c0123u, 0xf6214bd9u, 0xe109f5e2u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x12f4edfeu, 0x2231c8d9u, 0x3329fdf8u, 0xdfe2f40au);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xe4ddb342u, 0xf5d80b11u, 0x02340100u, 0x6c6e221cu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xf7e831efu, 0x54ea0a13u, 0x3a0bdcf2u, 0x048fe1efu);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0x22154511u, 0xf40d1beeu, 0x0591fbfbu, 0x6dddf8d5u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xe62bf220u, 0xfb1ade01u, 0x20ffebecu, 0x2aee1a00u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xc9c677f7u, 0xd0cd15f8u, 0xdd9eb6bcu, 0xc06010e9u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xd8e2e777u, 0xaff14425u, 0xcb77f30bu, 0xff160c1eu);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x0f3da72au, 0x00020c43u, 0xdd5c134du, 0xd7131b1cu);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x0c52f725u, 0xfe54dcc7u, 0xdeefe1c8u, 0xf62c1100u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x2bbeee18u, 0x189d89c5u, 0x4cd741f2u, 0x3da910f7u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0xf801e52du, 0x29f2f8e6u, 0x00e438e6u, 0xe86dec0eu);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x2eded930u, 0x210354f2u, 0x2f53efbbu, 0x63f1eaccu);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x1b8dcde6u, 0x1389e1d9u, 0xf6c18911u, 0x1ee8e8f0u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xd616db56u, 0x1206da1au, 0x770d1027u, 0xee77f6c2u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xec220fefu, 0x4119f600u, 0xf102fddfu, 0xeb18152cu);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x4db6d24eu, 0x380535b6u, 0x14f62f89u, 0x1c14e5cbu);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xe23de777u, 0xee35022eu, 0x026512f3u, 0x3f0ee3f0u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x34f7e464u, 0x29d20b94u, 0x05eaaed4u, 0x03dede16u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xded0ace7u, 0x14f1d989u, 0xf30119a5u, 0xc5d9dab7u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x081bcb26u, 0x06fd0fa7u, 0xd3cb08afu, 0x34f547b9u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0xcfccc4f1u, 0x18eb04fau, 0xd60bd68eu, 0x16fb6826u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xe804f9d2u, 0xfa372828u, 0x1a53f505u, 0x064c150au);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xf51de414u, 0xe22d2b2au, 0xfae4ed09u, 0x06ff0b2du);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x0c1eea1bu, 0x1bfbe62bu, 0x060ae22du, 0x2377e404u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xd8e40a2du, 0xbdff390eu, 0xe8fcf803u, 0xece2ef0eu);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0xf205c518u, 0xd5110b00u, 0xf119b608u, 0xda03c717u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0xe60df2deu, 0xdc04e1fdu, 0x0fd1133bu, 0x29250befu);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x05f1191bu, 0x0a170644u, 0x44340202u, 0x2109c72bu);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x1bbae65du, 0xf3eff0dcu, 0x0be40917u, 0x06c819f4u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xc80613e7u, 0xc80f1ba9u, 0xd9a46acau, 0xa6033b10u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xdc1a2e17u, 0x03164f93u, 0x1006bd07u, 0x2802db29u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xf64621edu, 0x3508fcfau, 0xfc15e61cu, 0x2d05fbb4u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x152b0d1au, 0xefebedc7u, 0x2a46ebf3u, 0x4927f9f4u);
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
				w = uvec4(0x2711a817u, 0x29de221bu, 0x1802a1f8u, 0x00f10700u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xd2080d0fu, 0x1ff6e700u, 0x11f2f00cu, 0xfe97020du);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x1b03fa0bu, 0xe101f0fdu, 0x16f3df00u, 0x21f1f7feu);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x1dbd8c20u, 0x2108d303u, 0x08f30dffu, 0x040655f7u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xdbf8071du, 0xfe111444u, 0xea0a160cu, 0xfd150605u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xc917f711u, 0x15f60f21u, 0x0d0b1822u, 0xec1b2651u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x0932d82fu, 0xf0ed1bffu, 0xe7050e01u, 0x101c220fu);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xf8cff859u, 0xf738f412u, 0xf4feeeebu, 0x07f5eb12u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x9ad90a33u, 0x8c070a1au, 0xc5056f3fu, 0xe90ae506u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x00f956b9u, 0xdb01f8e2u, 0xc404ff06u, 0x4e354ef7u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xecdbfe12u, 0xeee3cef3u, 0x12f4b400u, 0x05fee5dcu);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x94eec939u, 0x96e574f6u, 0xa613442du, 0x3907f4ffu);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xf716def2u, 0xed2fd4e7u, 0x57e4d427u, 0x0dfa0914u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xc8030816u, 0x011dedf6u, 0xf4150112u, 0x263df9f2u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xebe3cf0bu, 0x040c05e3u, 0xca140325u, 0xf21a001au);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x2559fcc9u, 0x1dfaf3f5u, 0x0ccfea63u, 0x0bfa0b07u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x2511ba10u, 0x31ac020cu, 0x02f833f8u, 0x02d8d3e4u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x0fc944efu, 0x230904fdu, 0x031507f7u, 0xf2bae5dbu);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xd802beb7u, 0x15f50e19u, 0x18eadb08u, 0x1203f5f3u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x16c7e8efu, 0x0007e315u, 0x15cdedd7u, 0xe0005206u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xd6260a01u, 0xe6f20b3cu, 0xc3c60756u, 0xf1200a10u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xe2bcf04fu, 0x05e51006u, 0xeff818f9u, 0xf913e443u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0xe8cc13c5u, 0xddf31ef4u, 0xce142017u, 0xe9f400f5u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x8a421136u, 0xe4d302edu, 0xf4280c20u, 0xe003eef0u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0xea0c5a33u, 0x12276635u, 0xcc00e1f9u, 0xda251a10u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x45051d45u, 0xeffaed1bu, 0xf6e1e9f8u, 0xd65c4115u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xea89cf1cu, 0x21da24fcu, 0xfa0e33e9u, 0x31e7fae6u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0xc521b32au, 0x20cd3bfeu, 0xb219fc0fu, 0x1d1b12feu);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x250afd03u, 0x2cf99dedu, 0x613921adu, 0x29f7ce1au);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xddedaa27u, 0xfa10ea1fu, 0xd814fae6u, 0x20e4d916u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xc509c720u, 0xfaf02a02u, 0x0812ea0fu, 0xc4f71b54u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x33f905d1u, 0xf92101e9u, 0x48fadee5u, 0xecf7f627u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x2f0be42du, 0xfef003ccu, 0x1ee3bffeu, 0xe80038fbu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xfeebe2d7u, 0x18edf1e7u, 0x1febf617u, 0xcfdcc5e9u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x282b3065u, 0x14f81909u, 0xfff1e9dau, 0x1510f1c6u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x1eeddc38u, 0xfcc60f10u, 0xfee40ad0u, 0xdcd35403u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x18d6f602u, 0x24f9ec07u, 0x00d2f721u, 0xf5f2fefau);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xe1e1c415u, 0x03ff1bf5u, 0xdcf30a13u, 0x0403ff29u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0xea17e8dbu, 0xebec0219u, 0xe4dff421u, 0xe60b1ef8u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x0bf00216u, 0xedff1d04u, 0xe9d1f10bu, 0xecfff814u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0xe504f62au, 0xed14e824u, 0xed02d63eu, 0xf308e60eu);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x240ecdedu, 0xdcfedfeau, 0xfbf324ffu, 0x340b1d02u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xf6e5d5feu, 0x11fbf30fu, 0x1af11f21u, 0x1feef0cfu);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xdf031738u, 0xeffe2b1eu, 0xf3fb0e1du, 0xfef4f4eau);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x102612e3u, 0x14311d0fu, 0x10173f02u, 0x101c18f5u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xee32ac03u, 0x0708eefdu, 0xf706e0edu, 0x113100e5u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xcf0fb0e2u, 0xfbf7fefau, 0xfe0fcf16u, 0xfb18f2e4u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x1e2e0f99u, 0xfc010cf2u, 0x32350b0eu, 0x1405edd7u);
				sum0_3 = mac8(sum0_3, w, x2_3);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(9.453076e-06, 1.2600806e-05, 1.2264318e-05, 1.5613305e-05);
			float4 constant1_0 = float4(-0.29706708, -0.36209914, -0.17598304, 0.47598228);
			float4 constant0_1 = float4(1.7862088e-05, 1.3221525e-05, 2.1757645e-05, 1.22258325e-05);
			float4 constant1_1 = float4(-1.1604729, 0.13718665, -0.7025396, 0.97115153);
			float4 constant0_2 = float4(9.688935e-06, 1.499541e-05, 1.4248994e-05, 1.1765413e-05);
			float4 constant1_2 = float4(0.26623368, 0.3573618, 0.46742627, 0.2819713);
			float4 constant0_3 = float4(9.933621e-06, 1.1115741e-05, 1.2951064e-05, 2.2742744e-05);
			float4 constant1_3 = float4(0.26790145, -0.3513238, -0.38720885, 1.5091747);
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

//!DESC small-clean dp4a: pass 4 of 5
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
				w = uvec4(0xf21cf70du, 0xed12e606u, 0x09202011u, 0x0a060802u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xdfe5f8f8u, 0x010c0bf1u, 0x150a1c15u, 0x10f309ffu);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xfc00ff00u, 0xe52608ffu, 0xeef5fcf7u, 0x0dff08fdu);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xfa071104u, 0x1b052ef7u, 0x10090afau, 0x00ff0703u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xd62111a5u, 0x071c20e1u, 0xebf8ee31u, 0x0cf3e9ebu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xf51056ebu, 0x0805e50cu, 0x16d9c330u, 0xfbf8f708u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xfc02ffffu, 0x11050677u, 0xf20a08ffu, 0xfbe90109u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xf501ff77u, 0xf2e9eff9u, 0xf4030a00u, 0x01fcff5fu);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xf8fd15fdu, 0xf6161108u, 0xfb2c0d10u, 0x160afb03u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0xe42f0918u, 0x2610ffe3u, 0x1b19f6feu, 0x190ff2fbu);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x0301fcf9u, 0x141b0e0bu, 0xff14f5f8u, 0x0503f2f1u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x0411fff6u, 0xe8f500d8u, 0xe70211efu, 0x04040001u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xce020d0cu, 0x47bc01e8u, 0xde1ce9d8u, 0xe5f80d08u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x1bd4ece1u, 0x05ec30f8u, 0x07040a20u, 0xf61cfb03u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x0a0506ffu, 0x44f60516u, 0x241e1e0du, 0x290af806u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x0a080402u, 0xfa10d8e0u, 0x311ff7f7u, 0xeffffdfcu);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xffff1309u, 0xe11c1af8u, 0x3929efecu, 0xdfe212f6u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xf8cdec09u, 0xd10d1001u, 0x0c21ff19u, 0xfef702fcu);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0x01010201u, 0x06d03e1eu, 0xfc0800fau, 0xfa03f8f6u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xff060d07u, 0x1811e8e9u, 0x090420fau, 0xf90f160au);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x890afe22u, 0xe80b0c17u, 0xcc03fb77u, 0xfdf102dfu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xe13b02cau, 0xcafe132bu, 0xd503f838u, 0x03f5fee6u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0xfcfb00e5u, 0xd6bab345u, 0xfbf1f6cdu, 0xf2f7db31u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xd200011eu, 0xfe09fa19u, 0xf30c0326u, 0xef02fe3au);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0xfd2ffe28u, 0xfefaffecu, 0x1cebfb3bu, 0x12020330u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0xea0f21ebu, 0x153004cbu, 0x041f013eu, 0x0e22df19u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x0004fa02u, 0x1512d9bcu, 0x0c31f9eau, 0x07f7ff12u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x0118f3fdu, 0x0e0ed529u, 0xfaea09dbu, 0x0419fae2u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xe3f61308u, 0xace91228u, 0xecaffad3u, 0xff0ae201u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x31f614f9u, 0xbb34fb4du, 0xfa20db0bu, 0xd62d0debu);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xed080304u, 0x295c9d61u, 0x1ee62de6u, 0x0de5f807u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xd4060b0bu, 0xfe1910fcu, 0xf3e819f2u, 0xd50c1313u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xfc0500feu, 0xf50404fau, 0x03f02c0cu, 0xe40e09feu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xf6ef14e9u, 0x001b00fbu, 0x15fbfc2cu, 0xf917faeeu);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x00000300u, 0xf63c17f2u, 0xf236f20eu, 0xf7f3dee3u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x01010403u, 0x06feeef9u, 0x0cc5fe01u, 0x01021602u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xfe0401d6u, 0x171504e2u, 0xec0004f9u, 0xb9f3ea27u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xf42b1a56u, 0xe3000140u, 0xc811ed2du, 0x1e02133bu);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x01fffedcu, 0xb1ae044fu, 0xc6170db7u, 0x1113f81du);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xfe04fd11u, 0x1cfc070cu, 0xf9ed061cu, 0xbf03f877u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0xff07fb00u, 0xfd0bfe11u, 0x150d143eu, 0x0a170dd5u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0xf623f310u, 0x0503eefau, 0x182a0a28u, 0x0300df03u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xff030003u, 0x0517e20cu, 0x041ae9f8u, 0x0b0dfccfu);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xfd11fb08u, 0x0903fe2cu, 0xfe120d18u, 0xfa2cee11u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xf402fa03u, 0x9c020c09u, 0xe3fe0809u, 0xf503ed14u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x1ee8f820u, 0xbfe70f0cu, 0xf61216edu, 0xe8082004u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xf8fe01fcu, 0x2b08db67u, 0x37fb341cu, 0x060bd921u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xce0c02fcu, 0xd90b01e5u, 0x05d4e80cu, 0xcc1908fau);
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
				w = uvec4(0xebe22319u, 0xee0377f0u, 0x28b8c831u, 0xda18fcedu);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xef0d62d8u, 0xd90d190cu, 0x37320f05u, 0x1203ff0du);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xfb09fd0bu, 0x13d3edf1u, 0xfdd9dd11u, 0xfe0a1befu);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x00f2f614u, 0x4223dbf2u, 0x0411100au, 0x03fe0303u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x0a12dd12u, 0xf0d12bf1u, 0x0622e6fdu, 0xf8f5ef0eu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x04c8fc30u, 0x10fdfa0au, 0x0406ba03u, 0xf2f0f70eu);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xf50a05d1u, 0x263ff3a0u, 0xec40fef3u, 0xffeaff53u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x0428e5aeu, 0x03251f1fu, 0xf0f8530du, 0x0504fd96u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xd8f0081du, 0xee1cd914u, 0xb4000014u, 0xf32c17fdu);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0xb81dd424u, 0x16240b12u, 0x2027feddu, 0x0a2402fcu);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xfc0b0900u, 0xe1081100u, 0xe71013f7u, 0x161e0705u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xf9fb120bu, 0xc5010e1eu, 0x8912180bu, 0xfcfb0205u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xe6270d13u, 0x39ffcf03u, 0xfd201ae1u, 0x0ef723e6u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x3720ff31u, 0xb3ff29f2u, 0x1df1fc11u, 0x1f061102u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xf209fd07u, 0x45f7e81fu, 0x272dd7fcu, 0x11090de3u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xfa07f805u, 0xfcbee9eeu, 0x050bddceu, 0x05f90207u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xff241607u, 0xef1a38e3u, 0xb749da10u, 0x77f0ec0eu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xede73926u, 0x5ffbf6f0u, 0xf6e2d1e5u, 0x13143a0du);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xf21d0710u, 0xe041b2afu, 0x133c77feu, 0xfc431ae7u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xe440231au, 0x12dff389u, 0xf9da0bebu, 0xdb22f224u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xfde2123eu, 0xc02202edu, 0xfaacec3du, 0x07fb303au);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xd933ef68u, 0xfe293605u, 0xc6169efeu, 0xfd01e118u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x8926fac3u, 0xf17261dbu, 0xffc503deu, 0xddfb18efu);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xbd0cf1b0u, 0xf9050f0du, 0xe5133a06u, 0xf057cb92u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0xfd1d2627u, 0xf308dc40u, 0xc6a8ab09u, 0x1f30560du);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0xe127fd3bu, 0x03d63817u, 0x08d1262fu, 0x0000d189u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xfb0b1c0cu, 0x1fe058e0u, 0x2016cfd4u, 0x4b0008d5u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0xf59f3233u, 0x02fa1921u, 0xe4110a2eu, 0xec992a20u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xd70be814u, 0xa0024de9u, 0x48093511u, 0x09b0d1d9u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x1277ef13u, 0xf521c194u, 0x321a47ffu, 0x0938dbf9u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xd2e71d0fu, 0x3ddf0e21u, 0x5ee33eddu, 0x04b2f9dbu);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xb5f42b31u, 0xe20914ecu, 0x1249e1e6u, 0xa320181du);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xfc00ff00u, 0x02e514f8u, 0xdeeee22fu, 0x23e6cff6u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x0e111fe0u, 0x0f35e9e6u, 0x031705c0u, 0xf710f7f9u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x00fe0802u, 0x0aa2dea2u, 0xc80bcdceu, 0x2b04143fu);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0xf9ff0408u, 0x0322fde3u, 0xfff9021bu, 0xff1c351eu);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xfdfeff3du, 0xf6f50447u, 0x13fd3240u, 0xee180f0bu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xc1240d4bu, 0xfcfd120au, 0xd9ff3023u, 0x1b121b22u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0xdb0004c0u, 0x213d44dbu, 0xd439c711u, 0xd6074503u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xfbf901cbu, 0x11fc0fe8u, 0x0eeb17e1u, 0xb8e90219u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0xfffe0006u, 0xf62af80bu, 0x24f25567u, 0x0701d133u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0xfc2bd923u, 0x0f27af0eu, 0x0e151c3cu, 0xf808e818u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xff22f11cu, 0x00126acfu, 0x06f90e1eu, 0x182b080du);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xfe17031eu, 0x1207fe10u, 0xfaf7e922u, 0xfc1b3e40u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xf0060f08u, 0xcd19ec23u, 0x0c0d02c9u, 0xfd0c14ccu);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x3f2af0fbu, 0x892f1704u, 0xf2e3fd2fu, 0xf90725d3u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xe60cfc0bu, 0x1b03163fu, 0xf86d6bd0u, 0xf82f9bcbu);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xcff8fd11u, 0xdf09fcedu, 0xfd0321ffu, 0xcad30035u);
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
				w = uvec4(0xfefbfa06u, 0xf517fc03u, 0x2110031au, 0xf2fa030au);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xe01d1ee2u, 0xf7d3fd00u, 0x1ef7f420u, 0x2b002f05u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xfaf00c0bu, 0x10111701u, 0x0624d2fdu, 0x09f11e02u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xfefd1102u, 0x16f4ff15u, 0xf4cd0524u, 0x01000bfcu);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x010003d6u, 0x0d24e045u, 0x03061de6u, 0x130b04f8u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x231b07f9u, 0x0313f920u, 0x09f60cfau, 0xf5e5fb0au);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x051feb20u, 0x05040413u, 0x09220807u, 0x0bf1fe15u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x030701c1u, 0x0d0c181bu, 0x0f044ed9u, 0x000303b3u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xfef70e00u, 0xee1c0df7u, 0xc9fded00u, 0xfa08f609u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x3b10f2edu, 0x08fef2fdu, 0x0a0a00fbu, 0x06f8f3feu);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xe515140au, 0xf31b0ce8u, 0xde1313f8u, 0x05fbee1cu);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xdc0b1504u, 0xeb15fef1u, 0xee0bf40au, 0xf60400feu);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x0f0407feu, 0x50df0610u, 0xfee40500u, 0xd9f6eaeau);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xffc8141fu, 0x130d0802u, 0xebfb08f0u, 0xeae2e6f8u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x2803020au, 0x1708fafdu, 0x0bdf0cf5u, 0xde15f2fbu);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x2e01070au, 0xf9050af3u, 0xc90ff5e3u, 0xe802fe02u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x030500f2u, 0x073253e6u, 0xe5160b14u, 0x0b1500efu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xfcd722dcu, 0xf203d7e9u, 0x01bb0f1au, 0x5ccf9ed5u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xf2193418u, 0x19b93618u, 0x01082c4cu, 0xdef61c37u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xfef80e0bu, 0x0bfdfdefu, 0x0d2c00b6u, 0xf8d72314u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x030b0046u, 0xfee52814u, 0x09d36105u, 0x06030aecu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x0f19c6d4u, 0x0c172defu, 0x02fd2038u, 0xef1f3135u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0xf8cf020du, 0xd2e905eeu, 0x0be2eb05u, 0xed1b092bu);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x02e80be9u, 0x08051cfau, 0xfb0a3be4u, 0x04f605a9u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x0106fffeu, 0xee0eda0fu, 0xe239e73bu, 0x03fffe07u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0xe4e451dcu, 0xe90523ffu, 0x891915efu, 0xce3432f5u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xf5e4fd30u, 0xa92e030eu, 0x3102edcfu, 0x230af52bu);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0xfb19f416u, 0x07030507u, 0xfc140320u, 0xd60c2010u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xfcf60403u, 0xbfe9dcf2u, 0x4ad5f103u, 0xf2e7d91fu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x40d03342u, 0xf4091848u, 0x0217f1ecu, 0xf6ee12e1u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xb42c0f1cu, 0x7411bedbu, 0x2bf82beau, 0xee03dae4u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xe819fdf7u, 0xf6030801u, 0x1718e7fbu, 0x40120bffu);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xff04fe04u, 0xe8e605e5u, 0x071ddcf9u, 0xfa210efdu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x0d0504f5u, 0xfc020cb9u, 0xf105f700u, 0x1837ecefu);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xfb0cfeffu, 0x10effa1au, 0xf3d90ab7u, 0x13fad789u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x010c01f2u, 0x0402f5ebu, 0x14f205d6u, 0x0b1dfeedu);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x01020103u, 0xfbf7e419u, 0x131738c5u, 0x14f2f9fbu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xf822f80fu, 0x1ff20d34u, 0xf3f3f30bu, 0x03173251u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x07fe0237u, 0xd5e1f8e0u, 0x01fffecau, 0x24ee37c4u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xfe0708fcu, 0x0bf813ffu, 0x08fd09d5u, 0xff0f0f77u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0xfe0300ffu, 0xf61fe618u, 0x082b1e13u, 0x151d280bu);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x05471ff7u, 0x28fe0e0du, 0x2421fc17u, 0x161dbd03u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xfa101a0du, 0xe727cf0eu, 0x0f24330au, 0x1a010532u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xf90b110bu, 0x0a060a06u, 0xea04f214u, 0xf2280a17u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xf701fbfeu, 0xdf273d14u, 0xd82100e2u, 0x0909fbf1u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x21d3c7e9u, 0x01eb1c25u, 0xe71c07feu, 0x38fd25c1u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xdd06fe13u, 0x2b2af01cu, 0x28e9fd2eu, 0xee013c08u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x080a0210u, 0xe9050f03u, 0x021509e7u, 0xf212f80au);
				sum0_3 = mac8(sum0_3, w, x2_3);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(3.5088626e-05, 2.4316787e-05, 1.0575524e-05, 1.8896266e-05);
			float4 constant1_0 = float4(0.98521376, 0.6798653, 0.7129117, 0.28041023);
			float4 constant0_1 = float4(2.188299e-05, 1.6895348e-05, 1.2632229e-05, 1.6468117e-05);
			float4 constant1_1 = float4(2.541992, 0.90403324, 1.0562196, 0.8473413);
			float4 constant0_2 = float4(3.362439e-05, 1.5370737e-05, 2.01144e-05, 1.4166726e-05);
			float4 constant1_2 = float4(0.25477245, 1.3136822, 1.1527781, 0.5195629);
			float4 constant0_3 = float4(2.9434716e-05, 2.5582587e-05, 1.8839419e-05, 2.3222585e-05);
			float4 constant1_3 = float4(0.40743086, 0.14478162, 0.18468063, 0.95524657);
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

//!DESC small-clean dp4a: pass 5 of 5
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
				w = uvec4(0x030202ffu, 0xfe05fc01u, 0xfc04f800u, 0x0002fd01u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				sum2_0 = mac8(sum2_0, w, x2_0);
				w = uvec4(0xfef5f907u, 0xfe01fc06u, 0xfc040007u, 0xfdfd00fdu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				sum2_0 = mac8(sum2_0, w, x2_1);
				w = uvec4(0x0909f104u, 0xf7ff0500u, 0x03fbfef4u, 0xf70102fdu);
				sum0_0 = mac8(sum0_0, w, x0_2);
				sum1_0 = mac8(sum1_0, w, x1_2);
				sum2_0 = mac8(sum2_0, w, x2_2);
				w = uvec4(0x1701fe05u, 0x0402fe00u, 0xfefefeffu, 0x0200ff00u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				sum1_0 = mac8(sum1_0, w, x1_3);
				sum2_0 = mac8(sum2_0, w, x2_3);
				w = uvec4(0x0302c904u, 0xf806fbf9u, 0x04041401u, 0xf60c1bffu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				sum2_0 = mac8(sum2_0, w, x3_0);
				w = uvec4(0x20faf705u, 0x0e06fff5u, 0x0aeff7e5u, 0x0505fefau);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				sum2_0 = mac8(sum2_0, w, x3_1);
				w = uvec4(0xfaf40089u, 0xfe030610u, 0x0d0af511u, 0x0203091bu);
				sum0_0 = mac8(sum0_0, w, x1_2);
				sum1_0 = mac8(sum1_0, w, x2_2);
				sum2_0 = mac8(sum2_0, w, x3_2);
				w = uvec4(0x2b17fb01u, 0x02fefefcu, 0x040cfe1au, 0x0400fefbu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				sum1_0 = mac8(sum1_0, w, x2_3);
				sum2_0 = mac8(sum2_0, w, x3_3);
				w = uvec4(0xf7001d01u, 0xfbff01fbu, 0xfc01ff03u, 0xfb01f1f3u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				sum2_0 = mac8(sum2_0, w, x4_0);
				w = uvec4(0xf7fffe01u, 0xfffe01fau, 0x0afdf615u, 0x0902fdf8u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				sum2_0 = mac8(sum2_0, w, x4_1);
				w = uvec4(0xfe0500fau, 0xfd01fffeu, 0xf8fc0304u, 0xfb00021cu);
				sum0_0 = mac8(sum0_0, w, x2_2);
				sum1_0 = mac8(sum1_0, w, x3_2);
				sum2_0 = mac8(sum2_0, w, x4_2);
				w = uvec4(0xfc01fefeu, 0x010000ffu, 0x000cfb17u, 0xfcfffefeu);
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
				w = uvec4(0x10fd02f8u, 0x09ff0cfeu, 0xf90bfe00u, 0xf80aff00u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				sum2_0 = mac8(sum2_0, w, x2_0);
				w = uvec4(0xf9f4f7fbu, 0xfdee0002u, 0xfd070402u, 0xfd08050bu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				sum2_0 = mac8(sum2_0, w, x2_1);
				w = uvec4(0xff0b18f7u, 0x1412f502u, 0x05ee04ffu, 0x0aee04ffu);
				sum0_0 = mac8(sum0_0, w, x0_2);
				sum1_0 = mac8(sum1_0, w, x1_2);
				sum2_0 = mac8(sum2_0, w, x2_2);
				w = uvec4(0x1efbfa03u, 0x0ffefdfeu, 0xfdfd00ffu, 0xfffdfff4u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				sum1_0 = mac8(sum1_0, w, x1_3);
				sum2_0 = mac8(sum2_0, w, x2_3);
				w = uvec4(0x06d80a07u, 0x09efeb17u, 0x14e007ffu, 0x12f004feu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				sum2_0 = mac8(sum2_0, w, x3_0);
				w = uvec4(0xf70124f6u, 0x0af91f24u, 0xf6f113f4u, 0x01e01cfbu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				sum2_0 = mac8(sum2_0, w, x3_1);
				w = uvec4(0xf3ed05fdu, 0xf4e3e60bu, 0xfb1e27fau, 0x071ae31au);
				sum0_0 = mac8(sum0_0, w, x1_2);
				sum1_0 = mac8(sum1_0, w, x2_2);
				sum2_0 = mac8(sum2_0, w, x3_2);
				w = uvec4(0x1cfe0116u, 0x1319fe89u, 0x12f5f21au, 0x8905f90cu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				sum1_0 = mac8(sum1_0, w, x2_3);
				sum2_0 = mac8(sum2_0, w, x3_3);
				w = uvec4(0xfa08e40bu, 0xf7050d18u, 0x04f50789u, 0x01fa250bu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				sum2_0 = mac8(sum2_0, w, x4_0);
				w = uvec4(0x020afcf1u, 0xfc0afefeu, 0xfd06fee3u, 0x0406fd13u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				sum2_0 = mac8(sum2_0, w, x4_1);
				w = uvec4(0x01080503u, 0x01080406u, 0xf1f9fffdu, 0xf6f8ff10u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				sum1_0 = mac8(sum1_0, w, x3_2);
				sum2_0 = mac8(sum2_0, w, x4_2);
				w = uvec4(0xf8fa1204u, 0xf3fdfe00u, 0x02031c1bu, 0xfd13ff08u);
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
				w = uvec4(0xff08fd02u, 0x0802fefeu, 0x0201ff00u, 0x0004fd01u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				sum2_0 = mac8(sum2_0, w, x2_0);
				w = uvec4(0xfe050203u, 0xfb02f5fdu, 0xfefe0204u, 0xff020004u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				sum2_0 = mac8(sum2_0, w, x2_1);
				w = uvec4(0x03fef400u, 0x02fffa00u, 0x020303ffu, 0x06fefe01u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				sum1_0 = mac8(sum1_0, w, x1_2);
				sum2_0 = mac8(sum2_0, w, x2_2);
				w = uvec4(0xff05fd01u, 0x0302fb00u, 0xff010003u, 0xfc00ff01u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				sum1_0 = mac8(sum1_0, w, x1_3);
				sum2_0 = mac8(sum2_0, w, x2_3);
				w = uvec4(0xf90bfa02u, 0x00f5f414u, 0xf90e0400u, 0x08f80503u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				sum2_0 = mac8(sum2_0, w, x3_0);
				w = uvec4(0xff0b0410u, 0xfa07fbfau, 0xfe0b0202u, 0xf704f2f2u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				sum2_0 = mac8(sum2_0, w, x3_1);
				w = uvec4(0x0500f400u, 0x03fd0dfdu, 0x05fdec00u, 0x04040efeu);
				sum0_0 = mac8(sum0_0, w, x1_2);
				sum1_0 = mac8(sum1_0, w, x2_2);
				sum2_0 = mac8(sum2_0, w, x3_2);
				w = uvec4(0xfcf5fef6u, 0x03f10003u, 0xf300fcfeu, 0xfefaf6ffu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				sum1_0 = mac8(sum1_0, w, x2_3);
				sum2_0 = mac8(sum2_0, w, x3_3);
				w = uvec4(0x00fe0600u, 0xff02f911u, 0x00020704u, 0x01fdf50bu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				sum2_0 = mac8(sum2_0, w, x4_0);
				w = uvec4(0xfe03fd07u, 0xfe04f906u, 0x0106fe0du, 0xfc04f600u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				sum2_0 = mac8(sum2_0, w, x4_1);
				w = uvec4(0x0000ff00u, 0x0001fe02u, 0x00fe0101u, 0xfafc02ffu);
				sum0_0 = mac8(sum0_0, w, x2_2);
				sum1_0 = mac8(sum1_0, w, x3_2);
				sum2_0 = mac8(sum2_0, w, x4_2);
				w = uvec4(0x01fdfffdu, 0xfdfc10feu, 0xfbf50000u, 0xfff61a07u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				sum1_0 = mac8(sum1_0, w, x3_3);
				sum2_0 = mac8(sum2_0, w, x4_3);
			}
		}
		barrier();
		if (thread < 128) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(7.995199e-06, 9.121532e-06, 8.33557e-06, 8.711955e-06);
			float4 constant1_0 = float4(-0.024689157, -0.018863328, 0.022305988, 0.023957875);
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
