// Model: small (2x, luma)
// Author: the upshade authors
// Licence: MIT
// Compiled by upshade 0.1.0 with --math dp4a --gpu any --shared-memory 32 --when 1.3
//
// Trained on pages of Pepper&Carrot by David Revoy (CC BY 4.0), the GB82 image set (CC0) and generated drawings. Training: models/train.py teacher --pictures DIR --steps 19001 --hold-out 4 --drawings 300 && models/train.py small --pictures DIR --steps 100793 --hold-out 4 --drawings 300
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

//!DESC small dp4a: pass 1 of 5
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
			sum0 = fma(real4(0.30273438, 0.00390625, -0.0234375, -0.16992188), x, sum0);
			sum1 = fma(real4(-1.125, 0.06347656, -1.34375, -0.107421875), x, sum1);
			sum2 = fma(real4(-2.1835938, 0.57421875, 0.017578125, 0.04296875), x, sum2);
			sum3 = fma(real4(2.2578125, -0.12695312, -0.05859375, 0.16601562), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 1])));
			sum0 = fma(real4(-0.171875, -0.0078125, 0.35742188, 0.1796875), x, sum0);
			sum1 = fma(real4(-0.21484375, 0.7988281, 1.3164062, -1.0058594), x, sum1);
			sum2 = fma(real4(2.1992188, -0.32617188, -0.26757812, -2.0820312), x, sum2);
			sum3 = fma(real4(-2.1367188, -0.09375, -0.29882812, 0.0703125), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 2])));
			sum0 = fma(real4(0.05859375, 0.015625, -0.28320312, 0.90234375), x, sum0);
			sum1 = fma(real4(0.08984375, -0.17382812, 0.009765625, -0.36914062), x, sum1);
			sum2 = fma(real4(-0.0078125, -0.4296875, -0.033203125, 0.0625), x, sum2);
			sum3 = fma(real4(-0.11328125, 0.033203125, 0.6748047, 0.001953125), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 20])));
			sum0 = fma(real4(-1.4863281, 0.0078125, -0.099609375, -0.009765625), x, sum0);
			sum1 = fma(real4(0.029296875, -0.9033203, 0.15429688, 0.6933594), x, sum1);
			sum2 = fma(real4(-0.01171875, -0.09375, 0.017578125, -0.07421875), x, sum2);
			sum3 = fma(real4(-2.25, -0.49414062, 0.0703125, -1.7519531), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 21])));
			sum0 = fma(real4(0.83203125, -0.03125, 1.2910156, 0.7011719), x, sum0);
			sum1 = fma(real4(1.2910156, 0.671875, -0.044921875, 1.4101562), x, sum1);
			sum2 = fma(real4(-0.015625, 1.15625, 1.9707031, 2.0625), x, sum2);
			sum3 = fma(real4(2.1328125, 1.7480469, -0.96875, 0.33398438), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 22])));
			sum0 = fma(real4(0.16796875, -2.1875, -1.09375, -1.7519531), x, sum0);
			sum1 = fma(real4(0.5019531, 0.28027344, -0.033203125, -0.17773438), x, sum1);
			sum2 = fma(real4(0.015625, -0.8203125, -0.33789062, 0.15234375), x, sum2);
			sum3 = fma(real4(0.1015625, -0.9316406, -0.22167969, 0.009765625), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 40])));
			sum0 = fma(real4(0.35351562, -0.01171875, 0.13867188, -0.04296875), x, sum0);
			sum1 = fma(real4(0.0703125, -0.3310547, 0.0078125, -0.67578125), x, sum1);
			sum2 = fma(real4(0.015625, -0.5449219, 0.029296875, -0.07421875), x, sum2);
			sum3 = fma(real4(-0.0390625, -0.21875, 0.89160156, 0.9238281), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 41])));
			sum0 = fma(real4(-0.017578125, 0.03515625, -0.17578125, 0.0859375), x, sum0);
			sum1 = fma(real4(0.27148438, -0.3095703, -0.052734375, 0.2578125), x, sum1);
			sum2 = fma(real4(-0.0078125, -0.6425781, -1.1308594, 0.00390625), x, sum2);
			sum3 = fma(real4(0.02734375, -0.015625, 0.025390625, 0.23046875), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 42])));
			sum0 = fma(real4(-0.0390625, 2.1757812, -0.111328125, 0.10546875), x, sum0);
			sum1 = fma(real4(-0.9140625, -0.09667969, -0.013671875, -0.025390625), x, sum1);
			sum2 = fma(real4(-0.00390625, 1.1269531, -0.265625, -0.09375), x, sum2);
			sum3 = fma(real4(0.01953125, 0.099609375, -0.11425781, 0.015625), x, sum3);
			sum0 = sum0 + real4(-0.11810303, 0.0, -0.007873535, -0.007873535);
			sum0 = clamp(sum0, real4(0.0), real4(1.0));
			sum1 = sum1 + real4(-0.007873535, -0.007873535, 0.09448242, -0.007873535);
			sum1 = clamp(sum1, real4(0.0), real4(1.0));
			sum2 = sum2 + real4(0.0, 0.01574707, 0.03149414, 0.055114746);
			sum2 = clamp(sum2, real4(0.0), real4(1.0));
			sum3 = sum3 + real4(-0.007873535, 0.023620605, 0.0, -0.023620605);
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
				w = uvec4(0x30fd2eddu, 0x1bf28becu, 0xe115d318u, 0x0b1618d8u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xf700e9eeu, 0xb51194f1u, 0xfcfecc10u, 0xf4ffbff1u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xe40cf8cfu, 0xe8c205eeu, 0x1ef42af1u, 0x14071409u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x2c181b23u, 0x20ec410du, 0x10169505u, 0x000f0ff6u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xe9ecff30u, 0xf10ceff4u, 0x0b1505f9u, 0x06f60b11u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xfdf20709u, 0xe5191efcu, 0x0707ff04u, 0x2a0b07fau);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x1dfc30feu, 0x020d16c3u, 0xf1f5fc01u, 0x0600f912u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xc6e81951u, 0xe61c03fbu, 0xeb09e71au, 0xf8f6fa04u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xf733d1f8u, 0x0afbf3fbu, 0x06fc03f5u, 0xfefdeafeu);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x06020709u, 0xf44504fau, 0xfef5feffu, 0xec0a080cu);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x12ebb7f4u, 0x15b71affu, 0xff09ff07u, 0xdae106f7u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xf1083ee8u, 0xf435eeecu, 0xfc22f6f9u, 0x0218fc0bu);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xff11d60fu, 0xf203fa05u, 0x1501fcfcu, 0x1602ff09u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x0bfff2feu, 0x14f31604u, 0xfefa0007u, 0x19fd0102u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x1e10c909u, 0x0be43ef8u, 0xf8fb0403u, 0xf90f1e02u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xe5d4cde1u, 0xfceab8e6u, 0xfa19f40bu, 0x100afb04u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x0b6e4ff8u, 0x49fe01f4u, 0x19e7baffu, 0xeae6f608u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xe301cd18u, 0xf406f502u, 0xf7d7980cu, 0xc733b514u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0x3e266810u, 0xbeb31b1bu, 0xd8ef4af7u, 0xdafefe02u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xffea3be3u, 0x90460d0bu, 0x03e206f4u, 0x02fb1ff4u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xb003fd41u, 0xfefc050au, 0x11effbf7u, 0xef04fd01u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xfa05140eu, 0x0ee90c08u, 0x00fa0302u, 0x0f1f1ef8u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0xb0f017f7u, 0xff29ffc6u, 0xfb070a0au, 0x14ff16f3u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x07f3cf34u, 0xd4f2f142u, 0x0a0607fbu, 0x03fe09fau);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0xfa38f0ffu, 0x10e5fb06u, 0xebe004ffu, 0x121805fdu);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x10080801u, 0xbdffe6feu, 0xfeff0101u, 0x4c20ebf7u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x1bfa0ae1u, 0xe2e326e7u, 0x08060206u, 0xf916f0fau);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x1840b2e6u, 0x0514eefau, 0xec30ed00u, 0x0bc10104u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xf7e72a24u, 0xff10ef01u, 0xfc010001u, 0x10fc0a05u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x0214f1ffu, 0x0508090bu, 0xfe06fa04u, 0xfc1e110fu);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x05f93bfcu, 0x040d2bf4u, 0x04f9ee02u, 0xffea1403u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x09f62ffcu, 0x05fc77eau, 0xfb2e3310u, 0xfe1dfe03u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x11fe1be3u, 0xbc452ee2u, 0xda2207fcu, 0x0f1409ffu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xfa00f908u, 0xfd18f0f8u, 0xf103fe09u, 0x03bae409u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x17cd03e7u, 0x43182517u, 0x22ed0e02u, 0xfe130909u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x3e56edd5u, 0xf91f1707u, 0x1402e4ffu, 0x180c07fcu);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xc2ef3524u, 0x02150c01u, 0xf80cf8f0u, 0x03f60203u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x01e4f9feu, 0x11e6fc0bu, 0xf40801ffu, 0x00eff4f4u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0xf611ee05u, 0x1af8d5c9u, 0x0bf6120bu, 0x06040fedu);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xd3f30729u, 0xebf20222u, 0x051de805u, 0xfaecf504u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0xeb11e7dbu, 0x120100eau, 0x10f80604u, 0xf9f501feu);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x07f708feu, 0xfd050affu, 0x02fc0ffcu, 0xd01410f6u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x0aef0ed5u, 0x36d91af9u, 0xf815f901u, 0x0500f4e6u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x15eaf40au, 0xf2fcffdbu, 0x1022f0f9u, 0x08090405u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x07eaf1f2u, 0x09160205u, 0xf9000df8u, 0x04fd0802u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xfdfd0503u, 0x0908f60du, 0xfdfef701u, 0xf904fd01u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x150230e9u, 0xeb1c00f9u, 0x030bf804u, 0xfd03fff2u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x07efee20u, 0x04ff070au, 0x000b2b0fu, 0x010bfa12u);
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
				w = uvec4(0xf335c9c8u, 0xe6d2ed10u, 0xfc093503u, 0x0b0ec9e3u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x100f05e0u, 0xddf989ceu, 0x00ea0b0au, 0xff0e1adeu);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xfdfecce4u, 0xfcd1db1cu, 0xfa1fe8ffu, 0x0c230c14u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x1aff0307u, 0xf6041a35u, 0x07cd052eu, 0x0005fc04u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xc7d1aa34u, 0x1bf410fbu, 0xfff5e907u, 0x06df03ffu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xf6e8fdfeu, 0xccf7cff5u, 0x010ef0fcu, 0xfb290b06u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x030fdae4u, 0x4b0b1cc6u, 0x00010305u, 0x0e15e604u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x0beefb2au, 0xc402fb30u, 0x1dff1af4u, 0xf8f402fcu);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xe911f804u, 0xf5d6f805u, 0xfee4070du, 0xf304110cu);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x02011607u, 0x298f240du, 0x0be00dffu, 0xfe050deeu);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xd5eaf6fdu, 0xdaee1a0bu, 0x0411f703u, 0xfca4e8fau);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xece9d2ebu, 0x0a371c01u, 0x17dd051du, 0x0b0a0411u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x29890203u, 0xcf14f801u, 0x1e0c06fcu, 0xe5e6ddf8u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xe7f9f3fau, 0xe2de39e4u, 0x00070804u, 0xe1141408u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x28e503f4u, 0x7726fce6u, 0x02ff000bu, 0xebef011au);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x95d153feu, 0xa9c408dcu, 0x2204301bu, 0xedf6f9fcu);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x0f3dbd30u, 0xc2141212u, 0xfd773b19u, 0x25d3ec20u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xffe00ce7u, 0x13142f12u, 0xf81af204u, 0xf9180a58u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0x19dddbd7u, 0xe9d2ded5u, 0x21f4f1edu, 0x12ed09d1u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x2e14d10bu, 0x15f2ecd6u, 0xe034fbfeu, 0x05fcfcfeu);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xd7000943u, 0x3c11470au, 0x1ce215ffu, 0x0330070fu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x122aed12u, 0x25042c00u, 0x12f4070du, 0xf2d4e711u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x072ca240u, 0x6aea49c3u, 0x080621fau, 0xede11709u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xdc072ad5u, 0xb919e21cu, 0x04f51cd3u, 0x02022111u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0xf6cf96f1u, 0x1ad533e2u, 0xf93d1517u, 0xd40208f7u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x0bfc14f9u, 0x6802f918u, 0x0cf90207u, 0x294822fbu);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xa30d890cu, 0xd31cedd9u, 0x1e7702fbu, 0x3c0d1577u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x08cb030du, 0xd813eae0u, 0x42e9f7d5u, 0xfffcfdfcu);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x06ac011cu, 0x1500fefcu, 0x1afb2e0cu, 0xf0fa34f5u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xdc033805u, 0x03c7f9e3u, 0x17071d04u, 0x6cf7961eu);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xe62643f0u, 0x10132ffeu, 0xfc1a1c07u, 0xfcf1ff05u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x0d92c048u, 0x0ee5dcaau, 0xde092939u, 0x7706ff12u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x3eb608f3u, 0x1cf904f5u, 0xf72107e2u, 0x03f3fcf1u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xe608050bu, 0x130af400u, 0x05f4fb02u, 0xce030623u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xfd04f32cu, 0xf5f0e40bu, 0x300dfe1bu, 0xfef10905u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x00e50ce9u, 0x13050310u, 0xdae007f7u, 0x0cf90105u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x11eac33bu, 0x0906e414u, 0xf3def9fbu, 0x09e0faf8u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xef77fc0eu, 0x09c61709u, 0xf21bf205u, 0xe1feda1du);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x2ba209e3u, 0x382e0db4u, 0x0406f80eu, 0xfff9ecfdu);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xf9e8f32du, 0x1fc71305u, 0xd9e6d3ebu, 0xffe70d01u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x1205d825u, 0x02040589u, 0x3a0dfc02u, 0x24090417u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x19ff01f8u, 0x0ffd1511u, 0x000410cfu, 0xe2060689u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xab0a0260u, 0xd1341b0du, 0xc2f7061au, 0xfd2102abu);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xe91be70cu, 0xe1f3081eu, 0x03fde943u, 0xf9fbfc25u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x09d418e3u, 0xfbf8f920u, 0x0404fe01u, 0x09f7ecfau);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x04092906u, 0xf904dd0bu, 0x080605f9u, 0xd71031f6u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x0cfb00feu, 0x2300df0cu, 0xf208041du, 0x00fae1eeu);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x2ba6f81du, 0x0ef0140cu, 0xe8114917u, 0xf3020020u);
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
				w = uvec4(0xf5fd0a14u, 0x090e04feu, 0x0f08fbf1u, 0xf8fa05dfu);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x07000104u, 0x01090913u, 0x040700fcu, 0x1608f90cu);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xf8f9fcfeu, 0xeed90511u, 0xfd030304u, 0xf9020400u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xf9ff15eeu, 0x06fe0efau, 0x02dfee67u, 0x020201feu);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xfbf3d025u, 0xf807fef9u, 0xf0010cf7u, 0xf9f60904u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x02010600u, 0x01ebe906u, 0x01f70000u, 0xf6ef0913u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x16182f0au, 0x13e603f6u, 0x01f4f002u, 0xfb1cd101u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xd9e1cc0bu, 0x00070108u, 0x022bdfe2u, 0x06fe0001u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xf7eacc07u, 0x0bf8fff8u, 0x1c0b1507u, 0x1208f9edu);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0xf910fefau, 0xdd0f1109u, 0x03f50a06u, 0x020d12fdu);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x0ed809e8u, 0xf4ec0513u, 0x0207fe0du, 0xfa11f8fau);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x0513e823u, 0x0ff5f006u, 0xf92b2701u, 0x03020202u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x18d113e7u, 0x0df1e900u, 0x3fffee03u, 0x1311f0feu);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x00f3f7feu, 0x51f9f2d8u, 0x2301f807u, 0xc3f1e2fbu);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x1e2a00fcu, 0xe5210cf6u, 0xe102f9f9u, 0x34fe020au);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x77e40e0eu, 0x430216f8u, 0x4ff70007u, 0xf902fafcu);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xe525feb6u, 0xfb0a0721u, 0x0cfefb10u, 0xf2ee0de5u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xfb06fdf2u, 0xfc1011f6u, 0x07fcfe14u, 0x09f105f5u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0x2a0203d0u, 0xdf26ffd4u, 0x000105efu, 0xff1405fbu);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xfb060de4u, 0x0b00fcc6u, 0xf402ee66u, 0x02030400u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xcf01f004u, 0x051fde0cu, 0x10f5fc14u, 0x1077ec05u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xedfc120du, 0x1bdae30eu, 0xfffdfdf6u, 0xf71206ebu);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x0ae23dcdu, 0x003e46d4u, 0x0714160fu, 0xf8e6da16u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xd2f6ea29u, 0xe0191113u, 0x1d37f9e6u, 0x03020100u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x44ddf0c8u, 0x2afc0810u, 0xe5fb0f08u, 0x20f7fac4u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x0001fe00u, 0xf1f1e728u, 0xfd030e07u, 0xfded0207u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x54e00ad6u, 0x30e720e7u, 0x04effcf3u, 0xeff7f91bu);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0xf508d004u, 0xf3de12c8u, 0xe32219b0u, 0x00fdfd01u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x13d936d8u, 0x2018feffu, 0xc30d0d0du, 0xe7031091u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x2a07f2fbu, 0xd9fef393u, 0x770d02f7u, 0x1901f9e1u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xa2dd2e1fu, 0xfb1ddaecu, 0xb4fcfd13u, 0x0e07f200u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xe2013514u, 0xeafee70du, 0x7716eae9u, 0xf301fa01u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x21d00204u, 0x0a01ffecu, 0x000308f5u, 0xec0cfeeeu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xf907fe09u, 0xf70206e6u, 0x0f080207u, 0xf708fef5u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x2ec4ffffu, 0x000ffb04u, 0x0af50005u, 0xf400ff00u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0xde2c07f7u, 0xff11fd14u, 0x0bfe0df5u, 0x03fc01fdu);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x1aeded07u, 0x0b2110fau, 0xf8fdfb00u, 0xe5fdff0cu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x00f814fdu, 0xeb14060eu, 0x081209fau, 0x024b0306u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0xffcaefecu, 0x15df29d7u, 0x06c91400u, 0xf43502f5u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xe4fed41du, 0xfcda0b02u, 0xff14fd02u, 0xfff702ffu);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x30f4f853u, 0xf009f5d7u, 0xf20dfdf1u, 0x1b080cbfu);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x01f40aefu, 0xd705fe0au, 0x0204069du, 0x16fb11dau);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x39200059u, 0xec090f06u, 0x0af5f82du, 0x0ff6feebu);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x22f0f517u, 0x2beb0c2fu, 0x0a06fe9eu, 0x0305fe0du);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x06e41053u, 0xd100e809u, 0xf00aee0cu, 0x07fa0ff7u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xfd030af0u, 0x221deafdu, 0x04fdf006u, 0x1d0a16ceu);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xd810354au, 0xb0212e19u, 0xf4f90e24u, 0xe60412e3u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x20ebd1e1u, 0xd1060007u, 0x31fafdefu, 0xfefd0109u);
				sum0_3 = mac8(sum0_3, w, x2_3);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(2.3310855e-05, 2.5327661e-05, 1.7028106e-05, 4.33903e-05);
			float4 constant1_0 = float4(-1.0130849, -0.06101601, 0.90273666, -1.2036022);
			float4 constant0_1 = float4(3.3335215e-05, 3.083857e-05, 6.347363e-05, 3.8192924e-05);
			float4 constant1_1 = float4(0.5307001, -1.3768038, 0.3567298, 0.28866613);
			float4 constant0_2 = float4(2.3438319e-05, 1.971012e-05, 1.5827625e-05, 3.1377727e-05);
			float4 constant1_2 = float4(-0.27663308, 0.04000313, 0.8857693, -0.24155508);
			float4 constant0_3 = float4(2.1085023e-05, 3.49654e-05, 2.0525033e-05, 2.0911306e-05);
			float4 constant1_3 = float4(-0.5685995, -0.8179247, 1.5097457, 0.88080066);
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

//!DESC small dp4a: pass 2 of 5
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
				w = uvec4(0xf8010bfeu, 0x160224f2u, 0xe1470f0au, 0x05f70c05u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x29dbf0fdu, 0x0909f4f3u, 0x0f1413e9u, 0xfff3ee12u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x00f728fau, 0x080ce9fdu, 0xff020100u, 0xfbefb5f1u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x25fff80bu, 0x15acd0ffu, 0x320ae7dau, 0x0100fffcu);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x0cfdf50au, 0x20eaf9fbu, 0xf812ea2eu, 0x05f60d07u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x060220f4u, 0xf61b08fbu, 0xdeca29bcu, 0xf81e0509u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x13c80725u, 0x15fcf328u, 0x0201fe01u, 0xf313f5e0u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xf7381af8u, 0x11567702u, 0xf7cf27dau, 0xfdff01ffu);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xfa0b0701u, 0x09f6f5f2u, 0x0a081421u, 0x0303e607u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x062fbe08u, 0x13f8f905u, 0x02d25501u, 0x06efff02u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xf509e4f0u, 0x003efa05u, 0xff03f8ffu, 0x091fe9e5u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x0cc8bedau, 0x21e228f1u, 0x0bfdf0f2u, 0x02090003u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xf306fffau, 0x0e120df8u, 0xe8fbea0fu, 0x09150104u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x122ffe04u, 0xfc110bf6u, 0x05fff497u, 0xf1fc1004u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xf00527e9u, 0xe00c02fbu, 0xff0201feu, 0x35fd19e6u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xfb0bdf23u, 0xab3e1501u, 0xfa2d33e3u, 0xfe00fffeu);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x011e0810u, 0x2acf050du, 0xdec40100u, 0x0ae60102u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xfd8914f8u, 0xfdefef01u, 0x6117e3d9u, 0x01efedf4u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xf61dd6f5u, 0xc396fafdu, 0x02fb00ffu, 0xe30ab70cu);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x01bbf3deu, 0xf9fbcfbfu, 0x38e8f802u, 0x04e908fdu);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xfd02f908u, 0x1a14e9e1u, 0xfa071602u, 0x03061f07u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x0c1d14f6u, 0xec1904fau, 0xe93d47feu, 0xfd321f14u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x0fbce909u, 0x0d00f6d4u, 0x0003fb03u, 0xfb25e90cu);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x07c1bfdau, 0xd9371fe2u, 0xfcf10a21u, 0x0601050au);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x02f8fbffu, 0xfaff39e0u, 0xedcd2819u, 0xf3e303fdu);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x08db150bu, 0x17f307fdu, 0x2c55123cu, 0xfcf71b0du);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xfffe0b07u, 0xfb41e106u, 0x00ff00ffu, 0x3a551becu);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x0cab0df3u, 0x3847051au, 0x27eefb1au, 0x01f1fd07u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x01fcfafbu, 0x2eec0203u, 0xeb19e0f3u, 0xf600f90eu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x15f30f34u, 0x05f70ff6u, 0x071dbcbau, 0xf409f80cu);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xf61dfde4u, 0x070304ecu, 0xfc030102u, 0x41d3e0f0u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xe24e2113u, 0x10eb1deau, 0x16f5dc05u, 0xfa090606u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xf9fdfb05u, 0x3be81bfdu, 0xf212f90bu, 0x08ea12f9u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x41bf01d4u, 0x0bedf304u, 0xf2d2ebf5u, 0x0702dff1u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xeb12161bu, 0xe3f2f50bu, 0xfffc0302u, 0xeb29fa06u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x77f302d2u, 0x0753ca11u, 0xfc380207u, 0xfdfefbfeu);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x08fcf40du, 0x0c091105u, 0x0a200bf7u, 0x06f51f01u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xdee63dd6u, 0xfc1904ffu, 0xf60f48e6u, 0xfa0c0afdu);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x1ae9eef3u, 0xeb07ec10u, 0x04fffcfeu, 0x1af8f90fu);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x040ec61eu, 0xff3450fdu, 0xf9f7f405u, 0x04fd0004u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0xf8f809f9u, 0xefdb06ecu, 0x10fa040au, 0xfd0cfb01u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x26fb0a1au, 0x1412f516u, 0xeddbf52eu, 0x09f0fd07u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xe929f5e8u, 0x28fbf306u, 0xff01ff03u, 0xf344d9f0u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x1519e60fu, 0x3eacc327u, 0xfefeee0fu, 0xfb0cf706u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x04ff05f6u, 0xf0e7f803u, 0x0d1bfdf3u, 0xf205050bu);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x1bfb3223u, 0x150612edu, 0xfbfac0bfu, 0xf22110f6u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x0de317d6u, 0xfe1a00f8u, 0xfd0103feu, 0x13ed05f8u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x052221ffu, 0x1154e8fbu, 0x000618f6u, 0xfcfff706u);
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
				w = uvec4(0xfb0cf4feu, 0x110f0e03u, 0x0447f6eeu, 0xfe1a1208u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x3922062fu, 0x09f5eaf6u, 0x1d08f3f6u, 0x012adb04u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xdc3c2504u, 0xe11429fdu, 0x01f4f6fcu, 0xefd2f4d7u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x3b072effu, 0x0c1106b6u, 0xf1ef0efdu, 0x03fdfafeu);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x0705ffffu, 0x14fd01e9u, 0xebfa1c16u, 0x0eec0a0au);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x0d12fde8u, 0xe521fef9u, 0xba1903ccu, 0xed16ff1fu);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x08c0ed1bu, 0x00d0f118u, 0x010301ffu, 0xf00b0a0eu);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xfad302aeu, 0x023e0744u, 0x01d91ffau, 0x01030301u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xf63002ffu, 0xfb390407u, 0xedf6f51au, 0x00fded09u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x2cf1d7f8u, 0x13d6fb06u, 0xf869e43du, 0x11b31607u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x09cc3ee6u, 0x0eee0c08u, 0x0307ff00u, 0x24c7fbe5u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x17f0e0d9u, 0x3bfbef04u, 0x2ebd05f5u, 0x03fbf902u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x030ef108u, 0xeb1aed1cu, 0x3eeefb06u, 0x08000515u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xf906f92du, 0x1b100c06u, 0x10ff8ecau, 0xf101fdfcu);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x220705f3u, 0x21f60df0u, 0x01fefe00u, 0x53e33ae9u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x30f738f7u, 0x1ffb0417u, 0x060f25ffu, 0x090104ffu);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x02032af6u, 0x24b85f12u, 0xfc772e12u, 0x0af71215u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x130d1524u, 0x212f15f1u, 0x4e11051fu, 0x260b1d05u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xfac4c8dcu, 0x03c289d8u, 0xff4408fdu, 0x120189e4u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xf9bceb05u, 0x5805c1ebu, 0x2ae9bce5u, 0xf90b08f8u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xf5db17feu, 0x23faea89u, 0xf1111a1eu, 0x0ffc1804u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x173730f8u, 0xde421e39u, 0xb4edf8b1u, 0xfb232cdcu);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x08b1fef7u, 0x01ee3330u, 0x0a05fc13u, 0xd3cefbf5u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xd8bcef18u, 0xf4d3ab01u, 0x17b3f1f8u, 0x09fff401u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x0e89fd04u, 0xfcc227ecu, 0xf8c1262eu, 0xe589f509u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0xdc1d8b0du, 0x1bdf0d0du, 0xce04da37u, 0x15141d08u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xeebdf506u, 0x005236feu, 0x0677f90du, 0x6567f50du);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0xdad840dbu, 0x30c9c3f1u, 0xf3d2f90eu, 0x0bfcff07u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x23f301ffu, 0xdd080800u, 0x941e03dfu, 0xeb14000au);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xe0f6ed12u, 0x09f1f508u, 0xff1389a1u, 0xed11f9ecu);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x7716c620u, 0x19f2ea29u, 0xf8090605u, 0x13d624eau);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x3511ea1du, 0x92f63d28u, 0x1cb8e5f3u, 0x77fb0909u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x12ba1afeu, 0x49c73912u, 0xef31081eu, 0x0b201efdu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x14deea06u, 0x15bd0c07u, 0xe3d72906u, 0xf313f1f7u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x0c3009f8u, 0x0fa0ffedu, 0xf704f400u, 0xeb44e3f3u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x510debf3u, 0x24f5e9c9u, 0x09e1ebebu, 0xfd02fff1u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x12181019u, 0x0f240bceu, 0xfafd3d21u, 0x0a0707fbu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xc5263a0cu, 0xe33804fcu, 0xcf0de5f2u, 0xf4d3e0e8u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x05f21befu, 0x12040c2fu, 0x01fffb00u, 0x021d0d0bu);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x26f206ebu, 0xfcefdc12u, 0x00152309u, 0xfffcfe00u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x0fe616f4u, 0xfaf036eau, 0xddccf225u, 0xe4f81009u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x08e11aeeu, 0x11e90711u, 0x1b22fc25u, 0xf8dff71du);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x150a0f00u, 0x0545bc0eu, 0x0003f908u, 0x663a05eeu);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xd9331f18u, 0x2755da24u, 0x2d0df72fu, 0x0ffffe0cu);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x1bf916e1u, 0x903a11f7u, 0xf8ecebfau, 0xd9110915u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xe7442822u, 0x0813f404u, 0xde3410a3u, 0x3400200du);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xfddcf703u, 0x08e0ed19u, 0xf903f804u, 0x1fc612e3u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xf520ff25u, 0x1506f419u, 0x27e5f123u, 0x0b06ff0au);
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
				w = uvec4(0x010f0df8u, 0x05061cd5u, 0x020ff8f8u, 0xf6fe0b04u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x05fc10f7u, 0x02f600f1u, 0x0c11e5feu, 0xfaedeaf7u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xf1112e0eu, 0xf714fc0bu, 0x0203f9fdu, 0x0711c906u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x200a0d03u, 0x0d19d5eeu, 0x36fa34e4u, 0x02fd0002u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xf10a0011u, 0x1d07f4e7u, 0xe7050722u, 0x11fbf60au);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xf3daed97u, 0xec13030fu, 0xcb07000cu, 0xf6131808u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x23e2f308u, 0x070216fcu, 0x010001fcu, 0x0a210df7u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x03f810a7u, 0x030a3be6u, 0xa51138eau, 0xfd000000u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xfbf6f8fcu, 0xe32cf803u, 0x19bded14u, 0xf21cef0cu);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x16df1304u, 0x0df9010fu, 0x0cdfe827u, 0x0bfdf714u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xbc3edbeau, 0xf416f005u, 0x03f5fd00u, 0x30a92cd4u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xf10934e4u, 0x1ec11315u, 0xf2161bfcu, 0x04f90101u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x1cfc0700u, 0x1efc0007u, 0xf5f418efu, 0xfaf7f90au);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x35f01518u, 0xee040cfeu, 0xd20d9fd5u, 0xdf0c03fcu);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x1e020fe7u, 0xfc05f406u, 0x110106ffu, 0x40feffe0u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xfed51c0fu, 0xcf2dee0au, 0x89262ad1u, 0xff0200fdu);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x01f51cfdu, 0x21fdf307u, 0x02dbd9f1u, 0x02070711u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xef38f535u, 0x0f190207u, 0x3016d6f8u, 0x17f9080eu);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xf5de121du, 0xf6ff27e7u, 0xfbf8fcf2u, 0xe1f5e5e0u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x1d1203dau, 0x4c2b090bu, 0x420115fdu, 0xfe03fe03u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xe4131211u, 0x1c0cefc9u, 0xdefe2015u, 0x09150501u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x07140cc9u, 0xfe211cedu, 0xbeef23bbu, 0xf22d1801u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0xef21fbf7u, 0x0f03f308u, 0x0cfff6f6u, 0xfbecdeb4u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xf90ccc06u, 0xe0de24f9u, 0xf031f6f2u, 0xff000300u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x10dc21fcu, 0xf31bfde9u, 0x17290e15u, 0xe7e2e406u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x1fa0e6f5u, 0x1ffbff03u, 0x12d21e1fu, 0x270d0f0fu);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xdc2ee1d8u, 0xde3bf5f6u, 0x0c0f010bu, 0x4313e60bu);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0xf312d20fu, 0x40f5e012u, 0x1613fe32u, 0x05fefe03u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x1ef50bfbu, 0x720524fbu, 0xe1ed2500u, 0x270b0509u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xbcf742fbu, 0x89fa0ff5u, 0x33fdbba7u, 0x89f100ffu);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x161ffee9u, 0x5bf1171cu, 0xe5f5040du, 0xbbd3dd16u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xe91a0220u, 0xa7deffd7u, 0xea190ef8u, 0xfefffeffu);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x08141b34u, 0x1c16fdfcu, 0xf5ec09f4u, 0x0001ff01u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x13f00406u, 0x09e1e925u, 0xfe10d514u, 0x05e7f208u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xf500ecf2u, 0x27da16deu, 0xf80000f0u, 0xe12b0addu);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x03f700f5u, 0x35f6ecc5u, 0x0cedf204u, 0xfc020001u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x0ff80814u, 0xf102fcf2u, 0xfdf8271bu, 0xf7fdf8f7u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xdc0f1a25u, 0xed1b0f0fu, 0xaf14260cu, 0xf41d0e0eu);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x06f7eadfu, 0x2406f60du, 0xfffdfefdu, 0x1a07d5f2u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xf602c4e9u, 0xe9fe0f36u, 0x091c1816u, 0xfb000100u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0xd0e91deau, 0xf813faf3u, 0x1307f31eu, 0xe2f50809u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0xc32e0501u, 0x30f31509u, 0x03fc0406u, 0x131ff211u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xbffd26dcu, 0x071415ffu, 0x1107f20fu, 0x36020714u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xf12507efu, 0x5e0bd93au, 0xfbeefde7u, 0x0100fd02u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x9519f6f1u, 0xf90d070bu, 0xecfaea11u, 0xfd05040bu);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xebf02825u, 0xd71607eeu, 0x040610bcu, 0xfe0e07f2u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x32d1fafcu, 0x30120821u, 0x1701fb08u, 0x21ebdf07u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x3ae7dd0cu, 0x6d00f1deu, 0xfd1409deu, 0x08fffffeu);
				sum0_3 = mac8(sum0_3, w, x2_3);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(3.0288824e-05, 1.6786598e-05, 1.7348704e-05, 3.238331e-05);
			float4 constant1_0 = float4(0.5611117, 0.80123776, 0.82840174, 0.8606754);
			float4 constant0_1 = float4(1.5452651e-05, 2.568816e-05, 1.6364664e-05, 2.9875717e-05);
			float4 constant1_1 = float4(0.94126076, 1.3044415, -1.8778099, 1.0234678);
			float4 constant0_2 = float4(1.8395947e-05, 1.1229434e-05, 2.0250338e-05, 1.3242003e-05);
			float4 constant1_2 = float4(-0.95115274, 0.43138343, 0.4771742, -0.3332975);
			float4 constant0_3 = float4(1.8175622e-05, 1.4780736e-05, 3.327025e-05, 2.796307e-05);
			float4 constant1_3 = float4(-0.4357875, 1.0218161, 0.39514023, 0.6043032);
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

//!DESC small dp4a: pass 3 of 5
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
				w = uvec4(0x0b00e701u, 0x08090ef4u, 0xee03d8d3u, 0xfc06fb03u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xfefdf30bu, 0xf7fd04f4u, 0x09f71315u, 0xeefcf9fau);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xead1e3f5u, 0xfef3f7fcu, 0xfb02fe0au, 0x19e8e003u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xdfe80819u, 0x110af9edu, 0x0a09e6fcu, 0x02faef03u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xfe0debfdu, 0xddf7e21du, 0xce230a16u, 0xfcf412ffu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xfb0cfd0eu, 0x0a1bebf8u, 0x03ff0313u, 0x0807f70cu);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x37dcc918u, 0xfa07fb03u, 0x030efa05u, 0xfcf7ef18u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x12fe0320u, 0xf3dc0304u, 0xf8f7e5fau, 0x0500fafeu);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x02290a0fu, 0x0fd4e9fdu, 0xe83ff62du, 0x00d802ffu);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0xfbee02fbu, 0xfff82204u, 0x0d05ceeeu, 0x0dd41201u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xf277d015u, 0x072fe70eu, 0x0a03feffu, 0xf60e151du);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x01d90df8u, 0x09fbf015u, 0x08520707u, 0xf700050fu);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x00080702u, 0x0fd904fau, 0xe6132229u, 0x1700f6fbu);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xf7040203u, 0x02d10b11u, 0x12f408feu, 0xf7fb0301u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x06fc2b1cu, 0xdcfaf902u, 0x07fe0506u, 0xe3f7141du);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xfaeb0716u, 0xff0806fcu, 0xfd1b0ff6u, 0xfefc00fdu);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xeef4e40du, 0x2df91c21u, 0xadfa1502u, 0x0e001ffdu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xf60414e7u, 0xff261304u, 0xec121d12u, 0xfa0002f6u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xe6b8f81du, 0x02dad202u, 0xedf6260au, 0xed15fefcu);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xee24561cu, 0x1408d5dfu, 0xe3f5e9ffu, 0xf9f8e512u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x050ad700u, 0xf0eb03f1u, 0x07033008u, 0x130004fdu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x16f1e3ffu, 0xbe03b3efu, 0x0fce97fdu, 0x1bfe0e0au);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0xe3eed713u, 0xebfe33fbu, 0x02f7fa02u, 0x14e2dbddu);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x08e10607u, 0x000b08ffu, 0x01fded00u, 0xfd00f008u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0xf2770915u, 0xf805fee3u, 0xdcfaf10fu, 0x0e8a11e7u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x004fe90bu, 0x18c5ddf5u, 0x1e9ee9e8u, 0x000af006u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x2bbd2ae9u, 0xf62ed035u, 0x15e905f7u, 0x3ed7e722u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x26c0ebdau, 0xef0f0323u, 0xec77fd19u, 0x06310611u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xeceb0810u, 0x0abd15dfu, 0xedfc0ae1u, 0x1e140912u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x062e0207u, 0x03c6fdfdu, 0x1fdc05e3u, 0xf20aebf2u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x0efcf54du, 0xfafdf8f8u, 0x0e091605u, 0x0f030a2au);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x1c261109u, 0xf4e7f911u, 0xe8ed0ef6u, 0xedf6f8f9u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xe9fd0606u, 0xff24e0cfu, 0x23fcfc1au, 0xf30dfbefu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x05dcfb07u, 0x292613f4u, 0x3cfc0bf4u, 0x14fa0308u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xe82c18ceu, 0x19e32326u, 0x1c09eceeu, 0xe31224c4u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0xea16fdf3u, 0xf8151800u, 0xf7fe010au, 0xfdf0ff0au);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x0b090701u, 0xdfdbfc17u, 0x08fbec12u, 0xfb000ef7u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x0408c4e0u, 0x00f7dad4u, 0xffe627e2u, 0x04f91000u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x16ccfc0cu, 0x0210fa13u, 0xfdf80ae9u, 0x08e50a18u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xf9c90807u, 0xfffef604u, 0x0208fa0bu, 0x0b00f70au);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x0733ff0eu, 0xec29ef18u, 0x01ec0105u, 0xe5ae2409u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x00d808f4u, 0x01f2f405u, 0xf418f6e7u, 0x11d90bf5u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xe0eddcfau, 0x2dd0fbf4u, 0xfbdef4fcu, 0xe8ef091fu);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x05cd03f9u, 0x0528fd08u, 0x0b37f208u, 0x0f21f901u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xf8fa0107u, 0xfa900ff2u, 0xe5fd0413u, 0xf6ee04f9u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x10001116u, 0xf7dff8f6u, 0x0fac30feu, 0x081e05ffu);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x0de4e2e2u, 0x040e0302u, 0x080af30au, 0x0d460ddau);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x1817e6f1u, 0x01ef0bf3u, 0x00fd0bfeu, 0x020bf903u);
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
				w = uvec4(0xf9f533e0u, 0x05d2ba1du, 0xfb01f5fdu, 0xf1d7e9ecu);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x020bf615u, 0xeffafe05u, 0x53fedbfcu, 0x0313f507u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x1fe605f8u, 0x0d05170eu, 0xf6e3fc02u, 0xe007fc21u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x1bdfab43u, 0xcefb11f5u, 0x020c15f2u, 0xfa0400feu);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x0f0328f3u, 0x2dc8e0dcu, 0xf10689c1u, 0xfe111408u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xdaea01fau, 0x040d0e00u, 0xed010eecu, 0xe5f11906u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xd9e4ebcdu, 0x08fb04fdu, 0x200002f3u, 0xdee8e7f9u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xb9c8f7e4u, 0x25ea18f7u, 0xf20ad3e3u, 0x07fc1bffu);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xf0d20bf3u, 0xc25bd810u, 0x15b107fdu, 0x0016d92fu);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0xfbe5ef02u, 0xecff08f6u, 0xcf641223u, 0x0ee704fau);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xab341af4u, 0x010b24f7u, 0x03290005u, 0x0b13adeau);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xfaf6e4f2u, 0xf63b0306u, 0xd4e208f4u, 0xf6f10606u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x1503fcf7u, 0xdb0022eeu, 0x43ed3108u, 0x23fef6fbu);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x07f013fbu, 0xfbf00707u, 0x0b0a42e6u, 0xfbf117f3u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xeee81d11u, 0xcf08fe08u, 0x00fcfd10u, 0x3cd32814u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xcadd0ad6u, 0x201d0c20u, 0x35f114fau, 0x230afcfeu);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x21ff2810u, 0xa710a624u, 0xa702f6beu, 0x24f2dd10u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xedf4f6ebu, 0xdee1dfefu, 0xd6e89ee6u, 0xf8150409u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xedcfee0fu, 0x10072a11u, 0xcbddcbebu, 0x8916ce38u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xbdf7bc1fu, 0xe2e9b9beu, 0xfc07020au, 0xfa01040bu);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x05faefeeu, 0x0febf1f6u, 0xeab110e6u, 0xe801e9efu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x1819030cu, 0x05d410f9u, 0xef2c89cfu, 0x37007734u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x04263537u, 0xc71d0c15u, 0xe1fcff00u, 0xceecc9e0u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x1bff9e19u, 0xd1ed8906u, 0xebe1e2d9u, 0x0b010201u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0xdf900bd6u, 0xea7721ffu, 0x1b440fcbu, 0x1977e6f4u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0xf377120fu, 0xcb771efeu, 0xe3c731f7u, 0xf877f61cu);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x2d1b15fdu, 0x331c47f5u, 0xf777fa10u, 0xf2f132e6u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0xf0772a4eu, 0xece21cccu, 0xee9021d1u, 0xfa77450au);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x1ffef302u, 0x50102708u, 0xd1060405u, 0x0501fd01u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xf8220e2bu, 0x4be600feu, 0xf60e04e5u, 0xdd05fbfdu);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x3a10c202u, 0x3511fa13u, 0xf2ee110eu, 0xfff6302au);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xf71d1420u, 0x09e718dbu, 0x05fd05e0u, 0x400ef8f6u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x0202fdf8u, 0x25e712ebu, 0x0c360b21u, 0xffe81523u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xdecb03fcu, 0xeafa0bffu, 0xd93c09f0u, 0xef05effdu);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xfc1a16f8u, 0xf839ff1cu, 0x13da0224u, 0xe00f1cd4u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0xdacfd0f3u, 0x2ef80b27u, 0xfc21fdefu, 0x04fdf6f3u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xf9fe15fau, 0x10d136f7u, 0x1a20e9f5u, 0x0f05e608u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x1701c1e9u, 0xf016eaf3u, 0xd82e2b0fu, 0x1208f521u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x07dcf1eau, 0xf319f815u, 0x1f04fa08u, 0x17e232f3u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x1ec21c18u, 0xfcd6f805u, 0xfff30c03u, 0xfcf414f8u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0xf703f9f7u, 0x12d213aeu, 0x2bd906f4u, 0x054b25f2u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x1cac15d4u, 0x16dd2ff3u, 0x0df46301u, 0x02eb0313u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xffeafbefu, 0xf1d53431u, 0x19d9faeeu, 0xf5c906a5u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x0d75db05u, 0x0ad90adbu, 0xf910effcu, 0x05f4f3fbu);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x1ff9efffu, 0x44f4e503u, 0x00ee1002u, 0xfdf40dfcu);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x0a09eaf5u, 0x14f6e600u, 0x1c2af0e4u, 0x0530fe00u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xdad1ff2eu, 0x771e0ff9u, 0xf0140411u, 0x13e61bf3u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x05faff02u, 0x0deb000cu, 0x10f4fef0u, 0x1509f200u);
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
				w = uvec4(0x0100f203u, 0x1cf0ddf4u, 0x22f618f3u, 0x0708101bu);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x1307fef5u, 0x04080bf8u, 0xd707e2ffu, 0xfe050bfdu);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xf9f904f9u, 0xf5f8f8fcu, 0xe4f2f80du, 0x1ee832f0u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x27cfd211u, 0x21f3080bu, 0x00fbf202u, 0x06fd07fau);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xf5050413u, 0xdfe81506u, 0xe4ee1cc5u, 0xf9001a10u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xf7f916f6u, 0x03f80af9u, 0xc80d2517u, 0x08ff00ffu);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xecee24f3u, 0xfb05ff00u, 0xff020310u, 0x09ebf2d5u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xfbcef5e8u, 0xfef304e8u, 0xfdff01fau, 0xfe05fffeu);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x11fdf006u, 0xf00c02fcu, 0xf9f3d900u, 0x180e0b06u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x00f904feu, 0x0eefe000u, 0xe6dde7f9u, 0xf3fd14fau);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xfbf223e9u, 0xfa0002fcu, 0xfc0d0c00u, 0xb35c0bfdu);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xf21940f2u, 0xd61ade0fu, 0xfe05e804u, 0x02f0fbfeu);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xe8fef210u, 0x5f152708u, 0x47f02ccfu, 0x2311f026u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xf7fd0de7u, 0xfb040af8u, 0x5812360cu, 0x24090be3u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xf7ef2422u, 0xecf700f6u, 0x0a04010cu, 0x222044a6u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x76d31deeu, 0x241413edu, 0x0dfe09fbu, 0x2303ffffu);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x10f7ec02u, 0x240b00ffu, 0xecf52504u, 0x030c1b18u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xf606010fu, 0xf70ffb19u, 0x2512d7ddu, 0xf40eeb13u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xfc090614u, 0xfe0103f9u, 0xe0eb11f3u, 0xf306f013u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xe6c703ecu, 0x0a0c081du, 0x08fdf4f6u, 0xfc08f802u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x0d061007u, 0x1ae704eeu, 0xe207f3f8u, 0xdd1e181cu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x05fdee0du, 0xec13fd0bu, 0x00ed25e9u, 0x16fd0006u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x01edfe0bu, 0x0ef7fff4u, 0x07e81dffu, 0xf4df0627u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xd8cd2b0au, 0x09fef60cu, 0x00f61cf5u, 0x060dfb07u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x2403f80au, 0xf1f6e0ddu, 0xdb1e1002u, 0x222e0612u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0xed13f31au, 0x0007f121u, 0xf51ef3feu, 0xf825f80cu);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x0dfcebf6u, 0x000105fau, 0x063723ebu, 0x020401e1u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x1a6df7ddu, 0xe7f6f0f6u, 0x010e04fdu, 0xf8f90005u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x1a02f81cu, 0xb5efeddeu, 0xe6fcfcf4u, 0x931404f3u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xe412151cu, 0xd0170bf7u, 0x94cae1bfu, 0xd2050c10u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x0011e912u, 0xd1fdf5feu, 0xb8070100u, 0xda2ae7f9u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xf407f2e4u, 0xe506ff18u, 0xfdfcf3e1u, 0xbb08fc0bu);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x12f107efu, 0x0cf2f81du, 0x06f8f917u, 0x0410f602u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xfc0311fau, 0x070adb08u, 0x1af80cf3u, 0xf31100fbu);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xfb22f715u, 0x02f7f7f7u, 0xf805f906u, 0xf2f12811u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0xecddeefdu, 0x03fa060du, 0x19f5fbfbu, 0x05fb0501u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xfc0009f6u, 0x10f7edfdu, 0xf82e0406u, 0xfd0c0605u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x02da0202u, 0x00111001u, 0x14ac07fdu, 0x05f7fe10u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0xf8f7f90au, 0xfafe0efbu, 0x0c14f906u, 0x06e810eau);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x0ddbf813u, 0x0218fe00u, 0xf81303f8u, 0xfc0205fcu);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x04faec00u, 0xec0a0f01u, 0xea22f9fbu, 0xfe152119u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0xfffe14f3u, 0xe80f0b04u, 0xfcee1bf5u, 0x07e6f8f8u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xf8f50503u, 0xfb0001fau, 0x1af302f7u, 0xea1211deu);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xf9000beeu, 0xfd170007u, 0xf907f2f9u, 0x07fff7feu);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xf0f3fc13u, 0xd71024e0u, 0xfd301eedu, 0xfd140502u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xfb0702fdu, 0xe8dd06e0u, 0xe1d734fdu, 0x1d07f6fau);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x04f0f410u, 0x0bf80afeu, 0x161109f7u, 0xe2440ff3u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x13fff821u, 0xf009efe3u, 0x00fb0505u, 0x0002f7ffu);
				sum0_3 = mac8(sum0_3, w, x2_3);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(2.2933058e-05, 1.5414873e-05, 1.9707648e-05, 1.3516348e-05);
			float4 constant1_0 = float4(0.30251458, -1.0639551, -0.6362505, 0.98481226);
			float4 constant0_1 = float4(2.0996753e-05, 1.7277736e-05, 1.8868725e-05, 1.744898e-05);
			float4 constant1_1 = float4(-0.25746652, -0.91195685, -1.2789253, 1.0248369);
			float4 constant0_2 = float4(1.7061295e-05, 1.4146601e-05, 2.6174353e-05, 3.5295532e-05);
			float4 constant1_2 = float4(-0.63160825, 0.9409574, 0.32539976, -1.4357148);
			float4 constant0_3 = float4(1.2573619e-05, 2.5224208e-05, 2.343161e-05, 1.951063e-05);
			float4 constant1_3 = float4(-0.5773052, -0.85836256, -0.86304855, 0.63813835);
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

//!DESC small dp4a: pass 4 of 5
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
				w = uvec4(0xe90c1002u, 0x1dfaf4fau, 0x0200f006u, 0x08fe0a02u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xee0f0f17u, 0x14fced11u, 0xa34228d4u, 0x0ef9f40eu);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x2017160fu, 0xf5010200u, 0x12f0edf8u, 0xd921ec3au);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xd607f10du, 0xe100161bu, 0x1c00f80bu, 0x0ff6f7fdu);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xdae31507u, 0xfd090f06u, 0xf1280002u, 0xf6fff606u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x0eeef0e1u, 0x3932d8c9u, 0xe3be051cu, 0xfd0c010cu);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x0ded1119u, 0x06010705u, 0x12381729u, 0xa6184402u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xdcd8f613u, 0xff00fcfbu, 0x2828fee5u, 0x080a0902u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x0512ff04u, 0x01f8080au, 0xfe05f706u, 0x0306fefcu);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x001cef09u, 0x1401d5ffu, 0x2df6f820u, 0xeefcff05u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x1107fb10u, 0x0307fc02u, 0x07e8f906u, 0xfb3eaff7u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xf1fde017u, 0x090ffcfau, 0x1be6f7ffu, 0xf8fe0d00u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xf6f70ee1u, 0xf2fff504u, 0x080bf90au, 0xf3fef8f8u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xe0f51adfu, 0x12f70419u, 0xeffb09b0u, 0xf402fdffu);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xd0e6f0e8u, 0xf5020700u, 0xf30e13ffu, 0x1fd6efeau);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x06ebf7fbu, 0xfdedfff3u, 0xfafeba20u, 0xfafcf801u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x200eff0cu, 0x17efe100u, 0x000affeau, 0x08e80705u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x3bf605f6u, 0xfe016bebu, 0xec0810ffu, 0x0df4f2ffu);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0x08c5f301u, 0xd9f10e18u, 0xc1141717u, 0xd65effaeu);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xe83bcdf2u, 0x1709f5eau, 0x08ff2112u, 0x0f0a0207u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x261a04edu, 0x07ebfdf8u, 0x01eefff7u, 0xfbfc0804u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xfde91102u, 0xd0040709u, 0x0a1f5224u, 0x03150213u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0xcd1bfb34u, 0x0711e0eeu, 0xabc20228u, 0x8eb05a6eu);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xb0d7f93cu, 0xfbfc020fu, 0xeafbf30eu, 0x1206f5fau);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x13f0f4fcu, 0xfa011c01u, 0x06f8000du, 0x07f3fe05u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x0a0f0afcu, 0x13dc0b11u, 0x1abdf02fu, 0xf5fdfa03u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x18e9e9fbu, 0xef161aeeu, 0x062410efu, 0x249e1007u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x2ec6110bu, 0x2208fa03u, 0x14ef0915u, 0xfc0b0efcu);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xfcf7f009u, 0xe521ea17u, 0x09031605u, 0x09fef9efu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x2eeee703u, 0x08e430d7u, 0x13c415a1u, 0xf7000bfeu);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x522eb33eu, 0x2bf8f5edu, 0xf5d625f7u, 0x02f5f6e4u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x12d9681bu, 0xf6fffcffu, 0xec01f7f2u, 0xf7030c1au);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xf1fb0103u, 0x0aec00f3u, 0x040000ffu, 0x0901e4f3u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xec0a1d09u, 0xd92331f4u, 0x0609ed0eu, 0x0fe5ecefu);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xfc3bfb15u, 0xdaf7e60cu, 0x0c110700u, 0x0a0ef64au);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0xed1beb11u, 0xf808150au, 0x0c050e0fu, 0x07fd1007u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xfefa0006u, 0x0316fe0fu, 0x0a061715u, 0xf706fd0bu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x10e501f7u, 0xccedf41eu, 0x02e9f107u, 0x1a26f100u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x06ea1a0au, 0x0ee315feu, 0x050502fdu, 0x400ffde0u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x280407ddu, 0x090f06f3u, 0xf60df206u, 0x0af113ecu);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0xfff90503u, 0x0cf30100u, 0x1ae3f810u, 0xf6fe0017u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x1415fc0eu, 0x22f009e5u, 0x21f7fc02u, 0xf308fcfbu);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x01def940u, 0x17e0f3fbu, 0x1001fd00u, 0xf6faf301u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xed08fd00u, 0xe8030007u, 0x0e00fe00u, 0x050209e8u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xfff7fa02u, 0xf221f1f4u, 0xfafffe02u, 0x02f40102u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xe7fc000du, 0xe505fb04u, 0x0405e615u, 0x061af917u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xb3bf1e11u, 0xec300310u, 0xf4ecf7f3u, 0xf6b802f5u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xfbd91df5u, 0xfffc0dfdu, 0x00fb02f9u, 0x030d0a07u);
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
				w = uvec4(0xf7fb03fbu, 0xe60c0a03u, 0xfa091128u, 0x1cfc0509u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x1afff0feu, 0xcd042df3u, 0x34f4d499u, 0xef0ffef4u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xe11bde18u, 0xfa00fdfdu, 0xf1f90ff8u, 0xf1fc0fcbu);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xcdf5dd2au, 0x09001f13u, 0xe0cce826u, 0xfbf80b0fu);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x09002019u, 0x11fcf3c2u, 0xfcf01eeeu, 0x020e08fdu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xe0100df7u, 0xbbfaf93du, 0x0c455217u, 0x080208feu);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xef2424afu, 0x04fefcf9u, 0xf11fee0eu, 0x1dc21a3eu);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xb9ff2dffu, 0xfbf5f72bu, 0x9a77752au, 0x01fcd7e0u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xf5f7cef5u, 0x020cde02u, 0xe9300c0cu, 0x0e03f2f5u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x070cedfdu, 0xc7171c17u, 0xf4e9d6d7u, 0x19000808u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xf217bc0au, 0xfb010a03u, 0x0a0120fbu, 0x05d11909u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xc14277e3u, 0x0b05f501u, 0x92fad5f3u, 0xe6060cf4u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x3df8fa09u, 0x09061cfdu, 0x94e61deau, 0xf4f8eafeu);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xcbea1ae4u, 0xcbe7390au, 0x5c08bd02u, 0xfd030cfbu);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x01e0ffe6u, 0x03fdff04u, 0xecfbfe08u, 0x371d0ffeu);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x40f029e9u, 0x02ed00e3u, 0xbb321320u, 0x0601faffu);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xce140210u, 0xd9f90e89u, 0x26081ff0u, 0x7714c419u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x06b2560bu, 0xd9db624eu, 0x2660d92bu, 0xf50b0c04u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xedbdfdf1u, 0xebf0d7feu, 0xf728e040u, 0xf53b0161u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xf0f81308u, 0x0314fae7u, 0xfdeb3809u, 0x5c0650e7u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x89f33744u, 0xe2135938u, 0x001cd4cfu, 0x220b2401u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x0ad6c647u, 0xc94ffdc6u, 0xdc33a6abu, 0xe6010bfdu);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x07d8b11bu, 0x0c0f3423u, 0x89fc0023u, 0xbeee7700u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xd55cfc14u, 0x89fd0c3fu, 0xd71c2dfau, 0x06062e05u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x0102101au, 0xeff2e305u, 0x1e1f0412u, 0x13de1808u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x1ffaf52du, 0xef061489u, 0x1325eb1fu, 0x17f01519u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x2f201977u, 0x00f077fcu, 0xc664e1d6u, 0x1928adfeu);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x12030e53u, 0x0de61cf2u, 0xeeeb0f15u, 0xfe3b39f5u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xf2fce706u, 0x483a21dfu, 0x3211db0au, 0x580beb25u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x77ef0b12u, 0x3331e769u, 0x445eca5bu, 0xe2fd00f1u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x2dd938fdu, 0x14fd050cu, 0xf9bc55d9u, 0x4eb6df12u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xf016f441u, 0xfc15ed3fu, 0xd01ef5e3u, 0x77fdfff9u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x0721f10bu, 0x0e36fef3u, 0xe1f2fdfcu, 0xf6022001u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xf72cfb13u, 0x09dc14ecu, 0xccf5e8ddu, 0xe939ffe5u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x1a272bf3u, 0xe02a151eu, 0x0c3120e0u, 0xf839faceu);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x0e0ee2fcu, 0xf9020114u, 0x10fbf906u, 0x03e8e90bu);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x09e802f8u, 0x02fb0df8u, 0xd8f40a24u, 0x0b020cfcu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x02f4f9d4u, 0x2507e4f2u, 0xe74e062au, 0x89024236u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0xff15de2fu, 0x0600e603u, 0x03edfcfeu, 0xbceffc39u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xfa13f8f7u, 0xf9f80303u, 0xfe170204u, 0x03fa05fdu);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x01faf6f3u, 0x0404f908u, 0x29ef0f33u, 0x10eaf8f8u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x023b03c5u, 0xd7ecfdf4u, 0xfe001f1eu, 0x1ebd130bu);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x12f41864u, 0x0e081b3fu, 0xfa0104e3u, 0x09de1902u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xe4f8ffbcu, 0xe5fbffe2u, 0xddf7fdf2u, 0xed0600fbu);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x17cf13edu, 0x272afbf6u, 0xe1efe70au, 0xdef825f0u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x1dbe0f0eu, 0xf7e464e0u, 0xcf45cbe8u, 0xc00451f4u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xec22f8fdu, 0x26f01b07u, 0x0220eefeu, 0x0a34cf03u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x0d1c29e2u, 0xeec81cf2u, 0xf9f900ecu, 0xf006f000u);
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
				w = uvec4(0x0a01ff13u, 0x05fd0305u, 0xe8e5d91bu, 0xf8fef606u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xfefa0c00u, 0x06f32606u, 0x05f9c01bu, 0x01fe0303u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xf80416fbu, 0x0500fb01u, 0x04010010u, 0x0613051fu);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xf6f9f6f1u, 0x02fa19f4u, 0xfff5e3feu, 0xe9f5f1fdu);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x06ff1af8u, 0xf302f80eu, 0xea34ee48u, 0xfa0317e1u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x00ff0fceu, 0x34efb9c6u, 0x13f029c0u, 0xfa0d03fbu);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x0afa03efu, 0x02fdfeffu, 0x0221fa1au, 0x131326d1u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x14e6b80cu, 0xffffd92au, 0x15feb726u, 0x0a0c101eu);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x08fa1209u, 0xf804f507u, 0xf2059aebu, 0xf4fcd9feu);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0xe3fcd3dbu, 0x0cebf9dcu, 0x2804bc49u, 0xfd06f6fau);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xec01d9edu, 0x03fe0701u, 0x16040b0cu, 0xf6fae30au);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x200a64ffu, 0x060710f7u, 0x18030f09u, 0x110112fcu);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xe5f1f905u, 0x05f5df01u, 0x2002fb0au, 0x07fef016u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x1bfaf901u, 0x33ee19fbu, 0xebe9fff9u, 0x0cfbfefdu);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x0cfd04f9u, 0x02fffdffu, 0xeef4feebu, 0xf8d2f90cu);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x21032102u, 0x050800e5u, 0x301c3ffeu, 0x0f0408feu);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x0609f6feu, 0xfa031110u, 0xf80add15u, 0x0a0ad90au);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xebf8f40cu, 0x0616e0e6u, 0xf0ec89edu, 0xf1ff0c05u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xf4f7f80au, 0x090604fdu, 0xf50af7e6u, 0xf6fde2e6u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xf702aee3u, 0xf2110812u, 0xfc1deafcu, 0xfc12130fu);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x13f11403u, 0x13140fd2u, 0x0cd62b9cu, 0x0af7d71fu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x0607fa14u, 0xf00dc845u, 0xe308064du, 0x0414f905u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0xff1bff00u, 0xfdfffdf6u, 0xfcfae60cu, 0x01f1160eu);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xf6e2ed07u, 0xc30f022cu, 0x070cf116u, 0x030409fbu);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x1504faf2u, 0x0206f603u, 0x1b0fff65u, 0xfc00f431u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x0c071b19u, 0x0aff0618u, 0x12e853ebu, 0xfd09eaeeu);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x20f7110eu, 0xf8040d09u, 0xfc12f1beu, 0x2bfd37efu);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x1bfdf63du, 0x1617fef3u, 0x17fafde7u, 0x1dfae9e5u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x16fc22e8u, 0xf4e7da08u, 0x2aac4e09u, 0x1b0e32feu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xecfcf002u, 0x112f17ddu, 0xed5a29fau, 0x2702f402u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xfddfe414u, 0xfcfdfefdu, 0x20131ff4u, 0xda3720f1u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x511037eeu, 0x0cedde01u, 0x232120fcu, 0xcf0602fcu);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xf81a12f0u, 0xf2e31b15u, 0x07e814f6u, 0xff270801u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x04f0030cu, 0x06f729fdu, 0x3301cae8u, 0x02fa17f2u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x0c0ce3f8u, 0x03fb03fau, 0x00fe0207u, 0xfb0bea08u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x011003f0u, 0x0726e704u, 0xfdfefa05u, 0xe6f30208u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xebff1003u, 0x0400f4fcu, 0x141fd31fu, 0xf8faecffu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xf5f519ebu, 0xfd04d705u, 0x0fcc1400u, 0x23fa0806u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x01fc0503u, 0xf7fd05fau, 0x0508f213u, 0x0cea22ddu);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x10ffe9ecu, 0x250df8dbu, 0x08f10d06u, 0x09090709u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x09f5fd03u, 0x0e0506ecu, 0x03f2fe77u, 0x05041410u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x1b010c08u, 0x0b0dfe01u, 0x2ae5ecfcu, 0x00fc0012u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x0607f31eu, 0xfefffffcu, 0x10e90e1du, 0x17fff3eeu);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x090804e0u, 0xea0ef3dfu, 0x1f01f803u, 0xfb00f21du);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x1018e5ffu, 0xeaf5eb06u, 0xe407f3fau, 0x21111505u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x00ffec0eu, 0x1f0efbfeu, 0x2f3b14ddu, 0x2c2a17eeu);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xf9081af0u, 0x02f9f301u, 0x0df2060fu, 0x22e524f5u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x181216f4u, 0x06fe29f2u, 0xfef60ff7u, 0xd7f40809u);
				sum0_3 = mac8(sum0_3, w, x2_3);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(2.6252033e-05, 3.066733e-05, 2.1685617e-05, 1.4575243e-05);
			float4 constant1_0 = float4(0.36814022, 0.15554425, 0.7840613, 0.75162935);
			float4 constant0_1 = float4(1.703552e-05, 1.1951487e-05, 1.7008333e-05, 3.558365e-05);
			float4 constant1_1 = float4(0.1741891, 0.25505477, 0.36137962, 1.2013456);
			float4 constant0_2 = float4(2.01144e-05, 1.5109809e-05, 2.6130923e-05, 1.3464799e-05);
			float4 constant1_2 = float4(0.7425499, 0.6112106, 0.2994781, 0.3121994);
			float4 constant0_3 = float4(1.1963139e-05, 3.4207686e-05, 2.1926066e-05, 1.2370597e-05);
			float4 constant1_3 = float4(0.39953917, 0.10743385, 0.6796851, 0.66389847);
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

//!DESC small dp4a: pass 5 of 5
//!HOOK LUMA
//!BIND LUMA
//!BIND up811c9dc5_pass4
//!COMPUTE 32 32 128 1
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

// A workgroup keeps 16x16 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 18x18 pixels, whose border spoils as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared uvec4 tile[342];
#define cell(i) tile[i]
#define cell_word(i, word) tile[i][word]
void set_cell(int i, uvec4 value) { tile[i] = value; }
int cell_at(ivec2 offset) { return (offset.x + 1) * 19 + (offset.y + 1) * 1; }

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
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(16, 16);

	// layers[10]: 3x3 convolution, 16 to 4 channels, in int8
	// Load layers[8] into the tile.
	UNROLLED for (int n = 0; n < 3; n++) {
		int i = min(thread + n * 128, 323);
		int square = i >> 2;
		ivec2 offset = ivec2(remainder(square, 9), quotient(square, 9)) * 2 + (ivec2(i, i >> 1) & ivec2(1)) - 1;
		ivec2 pixel = origin + offset;
		ivec2 nearest = clamp(pixel, ivec2(0), size - 1);
		set_cell(cell_at(offset), uvec4(plane_to_bytes(read_3(2 * 0, nearest, size)), plane_to_bytes(read_3(2 * 0 + 1, nearest, size))));
	}
	{
		// A thread computes 1x2 pixels of 4 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = (thread >> 4);
		int group = (team >> 3);
		ivec2 offset = ivec2((thread & 15), (team & 7) * 2);
		int corner = cell_at(offset - 1);
		ivec4 sum0_0 = ivec4(0);
		ivec4 sum1_0 = ivec4(0);
		barrier();
		if (thread < 128) {
			{
				// Column 0 of the kernel, over input channels 0 to 15.
				int top = corner;
				uvec4 in0 = cell(top);
				uvec4 in1 = cell(top + 1);
				uvec4 in2 = cell(top + 2);
				uvec4 in3 = cell(top + 3);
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
				w = uvec4(0x08fef1f3u, 0x010007f4u, 0xfb05fb06u, 0xfb010811u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				w = uvec4(0x1e1000fcu, 0xf3f704fau, 0x0a0101feu, 0xf4fb0101u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				w = uvec4(0x01ee03fdu, 0xfefaf8fdu, 0x06100002u, 0xf80afd01u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				sum1_0 = mac8(sum1_0, w, x1_2);
				w = uvec4(0xf9011f04u, 0x01fc0d01u, 0x0301ea00u, 0x07feec01u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				sum1_0 = mac8(sum1_0, w, x1_3);
				w = uvec4(0x2262fa32u, 0xf11b09efu, 0x14b3f7f7u, 0xefe005f6u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				w = uvec4(0xfafd1dfdu, 0x02f7f1f9u, 0x031505f7u, 0x01f4f9f6u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				w = uvec4(0xfa1dfcf8u, 0xfc00ff05u, 0x09f1fefdu, 0xfdf9fa09u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				sum1_0 = mac8(sum1_0, w, x2_2);
				w = uvec4(0x01febc02u, 0xfe02f3fau, 0xff063409u, 0xfbff1301u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				sum1_0 = mac8(sum1_0, w, x2_3);
				w = uvec4(0xf7e9fe00u, 0xfdf10106u, 0x0701f9f7u, 0x031a06fbu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				w = uvec4(0xfefdfc03u, 0x0203fffdu, 0x05f71305u, 0x02fff7ffu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				w = uvec4(0xffff01fau, 0x040101fdu, 0xfc00000cu, 0x02040100u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				sum1_0 = mac8(sum1_0, w, x3_2);
				w = uvec4(0xfc11f508u, 0x03f9fc00u, 0xfd080e08u, 0xfdfa02fbu);
				sum0_0 = mac8(sum0_0, w, x2_3);
				sum1_0 = mac8(sum1_0, w, x3_3);
			}
			{
				// Column 1 of the kernel, over input channels 0 to 15.
				int top = corner + 19;
				uvec4 in0 = cell(top);
				uvec4 in1 = cell(top + 1);
				uvec4 in2 = cell(top + 2);
				uvec4 in3 = cell(top + 3);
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
				w = uvec4(0x15f61e2bu, 0x20eaeb02u, 0xf00f03f0u, 0xf312fbf4u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				w = uvec4(0x6ce91621u, 0x94040e07u, 0x2fff02edu, 0xc305f0efu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				w = uvec4(0xfd15ebdau, 0xfbfa15ffu, 0x09fde910u, 0x0908020du);
				sum0_0 = mac8(sum0_0, w, x0_2);
				sum1_0 = mac8(sum1_0, w, x1_2);
				w = uvec4(0xf2f4f60bu, 0xeb050f0bu, 0xfcfa03ffu, 0xfa09f707u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				sum1_0 = mac8(sum1_0, w, x1_3);
				w = uvec4(0x2df82d89u, 0x4346d52du, 0x36004b49u, 0x77cbc2aeu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				w = uvec4(0x0acd9ce5u, 0xf54e22feu, 0x3ac9d542u, 0xc4265418u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				w = uvec4(0x0c58f8fbu, 0x2851f907u, 0xa789ed27u, 0x1ca70cddu);
				sum0_0 = mac8(sum0_0, w, x1_2);
				sum1_0 = mac8(sum1_0, w, x2_2);
				w = uvec4(0x61c7beb4u, 0x4f2f9104u, 0x4ffd470cu, 0x32036913u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				sum1_0 = mac8(sum1_0, w, x2_3);
				w = uvec4(0xf00f05fdu, 0xfc05f9ebu, 0x09f607f1u, 0x09d8ee40u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				w = uvec4(0x0af70f02u, 0xf8fefa06u, 0x0aebe9f0u, 0xec30ed00u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				w = uvec4(0xf5f40311u, 0xf0fe0505u, 0x330c0ce6u, 0xeb020800u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				sum1_0 = mac8(sum1_0, w, x3_2);
				w = uvec4(0xf5d10610u, 0xf322fb14u, 0xf497faccu, 0x03580f07u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				sum1_0 = mac8(sum1_0, w, x3_3);
			}
			{
				// Column 2 of the kernel, over input channels 0 to 15.
				int top = corner + 38;
				uvec4 in0 = cell(top);
				uvec4 in1 = cell(top + 1);
				uvec4 in2 = cell(top + 2);
				uvec4 in3 = cell(top + 3);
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
				w = uvec4(0x0001f2ffu, 0xf70b0cf7u, 0x00fcfb0au, 0xf5fe0504u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				w = uvec4(0xfa0308ffu, 0x05feda1bu, 0xfb0002f7u, 0x080512f2u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				w = uvec4(0xf501c310u, 0x2010a1e6u, 0xf9fad9f5u, 0xf1f8c1fau);
				sum0_0 = mac8(sum0_0, w, x0_2);
				sum1_0 = mac8(sum1_0, w, x1_2);
				w = uvec4(0xebfd0401u, 0xf10cfc04u, 0x00ff0102u, 0xff0206fbu);
				sum0_0 = mac8(sum0_0, w, x0_3);
				sum1_0 = mac8(sum1_0, w, x1_3);
				w = uvec4(0xf80af3f5u, 0xfafc091eu, 0x0200f7e3u, 0xf8fd0429u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				w = uvec4(0xff0f1bfbu, 0x00ed0cf0u, 0xfd0926ffu, 0x04f5ad2au);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				w = uvec4(0x3210f7c9u, 0x8927fbbau, 0x31fce126u, 0x1ccac96au);
				sum0_0 = mac8(sum0_0, w, x1_2);
				sum1_0 = mac8(sum1_0, w, x2_2);
				w = uvec4(0xe7f8fa0au, 0xff0ef8ccu, 0xdcff010fu, 0xfbfe0f0bu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				sum1_0 = mac8(sum1_0, w, x2_3);
				w = uvec4(0xfe05fb15u, 0x00060409u, 0xf9fbf306u, 0xffff0fd3u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				w = uvec4(0x030bf904u, 0xfef902feu, 0x0316fbfcu, 0xfbe324eeu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				w = uvec4(0x0af4fffbu, 0x1cebff05u, 0xdd09040bu, 0xfb1007fdu);
				sum0_0 = mac8(sum0_0, w, x2_2);
				sum1_0 = mac8(sum1_0, w, x3_2);
				w = uvec4(0xffe70412u, 0xf3160a0bu, 0xf5defe04u, 0xe73af4d0u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				sum1_0 = mac8(sum1_0, w, x3_3);
			}
		}
		barrier();
		if (thread < 128) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(5.0918015e-06, 5.5317428e-06, 5.3198933e-06, 4.887014e-06);
			float4 constant1_0 = float4(-0.018716807, -0.01607337, -0.004261991, -0.010206919);
			int top = cell_at(offset) + group * 1;
			float4 y0_0 = float4(sum0_0);
			y0_0 = y0_0 * constant0_0 + constant1_0;
			set_cell(top, uvec4(narrow(real4(y0_0)), uvec2(0u)));
			float4 y1_0 = float4(sum1_0);
			y1_0 = y1_0 * constant0_0 + constant1_0;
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
		ivec2 first = ivec2((place & 15), (place >> 4));
		ivec2 end = min(size - origin, ivec2(16, 16));
		if (place < 32) {
			ROLLED for (int m = 0; m < 1; m++) {
				UNROLLED for (int n = 0; n < 8; n++) {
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
		ivec2 end = min(size - origin, ivec2(16, 16));
		if (place < 32) {
			ROLLED for (int m = 0; m < 1; m++) {
				ROLLED for (int n = 0; n < 8; n++) {
					ivec2 offset = min(first + ivec2(m * 16, n * 2), end - 1);
					ivec2 pixel = origin + offset;
					float value = float(half_at(cell_at(offset), phase)) + source_between(float2(pixel) + (float2(within) + 0.5) * 0.5);
					if (first.x + m * 16 < end.x && first.y + n * 2 < end.y) { write_packed(pixel * 2 + within, size, value); }
				}
			}
		}
	}
}
