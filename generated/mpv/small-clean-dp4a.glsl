// Model: small-clean (2x, luma)
// Author: the upshade authors
// Licence: MIT
// Compiled by upshade 0.1.0 with --math dp4a --gpu any --shared-memory 32 --when 1.3
//
// Trained on pages of Pepper&Carrot by David Revoy (CC BY 4.0), the GB82 image set (CC0) and generated drawings. Training: models/train.py small-clean --pictures DIR --steps 100793 --hold-out 4 --drawings 300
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
			sum0 = fma(real4(-0.22265625, 0.095703125, 0.12695312, -0.03515625), x, sum0);
			sum1 = fma(real4(0.39648438, -0.265625, -0.14453125, 0.052734375), x, sum1);
			sum2 = fma(real4(-0.07421875, 0.02734375, -0.390625, -0.11328125), x, sum2);
			sum3 = fma(real4(-0.08984375, 0.1953125, 0.107421875, -0.18164062), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 1])));
			sum0 = fma(real4(0.0625, -0.25390625, 0.65625, 0.96972656), x, sum0);
			sum1 = fma(real4(-0.48828125, 1.8535156, -0.123046875, 0.03125), x, sum1);
			sum2 = fma(real4(0.38867188, 0.75390625, -0.296875, -2.0078125), x, sum2);
			sum3 = fma(real4(-0.375, 0.4609375, 0.18359375, 0.044921875), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 2])));
			sum0 = fma(real4(0.15234375, -0.37890625, 0.1328125, 0.25585938), x, sum0);
			sum1 = fma(real4(-0.7109375, 0.41992188, -0.08203125, -0.23046875), x, sum1);
			sum2 = fma(real4(0.17773438, 0.08203125, 0.0390625, -0.2890625), x, sum2);
			sum3 = fma(real4(0.28515625, -0.4453125, 0.16015625, -0.005859375), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 20])));
			sum0 = fma(real4(-1.890625, -0.21484375, 0.609375, -0.1171875), x, sum0);
			sum1 = fma(real4(0.10546875, -0.49023438, -0.53515625, 0.04296875), x, sum1);
			sum2 = fma(real4(-1.203125, 0.2109375, -0.35546875, 0.05859375), x, sum2);
			sum3 = fma(real4(-0.4921875, 0.45117188, 0.48632812, -1.2441406), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 21])));
			sum0 = fma(real4(0.29101562, -0.005859375, 1.2441406, -0.74121094), x, sum0);
			sum1 = fma(real4(1.546875, -0.13671875, 1.6015625, 1.1992188), x, sum1);
			sum2 = fma(real4(-0.13085938, -0.07421875, 2.2109375, 1.8671875), x, sum2);
			sum3 = fma(real4(-0.71484375, 0.8769531, -1.7246094, 0.4453125), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 22])));
			sum0 = fma(real4(1.6152344, 0.15039062, -0.52734375, 0.25195312), x, sum0);
			sum1 = fma(real4(-0.40820312, 0.01953125, 0.03515625, -1.2246094), x, sum1);
			sum2 = fma(real4(0.5332031, 0.17773438, -0.5859375, 0.21875), x, sum2);
			sum3 = fma(real4(1.2675781, -1.109375, 0.091796875, -0.0234375), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 40])));
			sum0 = fma(real4(-0.45898438, -0.5234375, -0.23828125, -0.17871094), x, sum0);
			sum1 = fma(real4(-0.9375, -0.1171875, -0.22265625, 0.1484375), x, sum1);
			sum2 = fma(real4(0.021484375, -0.25195312, 0.17578125, 0.0390625), x, sum2);
			sum3 = fma(real4(-0.095703125, -0.26953125, 0.24804688, 0.18945312), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 41])));
			sum0 = fma(real4(0.3671875, -0.091796875, -0.44921875, 0.099609375), x, sum0);
			sum1 = fma(real4(0.00390625, -1.0371094, -0.36328125, 0.04296875), x, sum1);
			sum2 = fma(real4(0.20703125, -1.2226562, -0.29296875, 0.15234375), x, sum2);
			sum3 = fma(real4(0.91015625, -1.1777344, 0.40625, 0.5605469), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 42])));
			sum0 = fma(real4(0.083984375, 1.2226562, -1.5546875, -0.5048828), x, sum0);
			sum1 = fma(real4(0.4921875, -0.24609375, -0.16601562, -0.0625), x, sum1);
			sum2 = fma(real4(0.080078125, 0.296875, -0.50390625, 0.07421875), x, sum2);
			sum3 = fma(real4(-0.6953125, 1.0175781, 0.041015625, 0.21484375), x, sum3);
			sum0 = sum0 + real4(0.0, -0.023620605, 0.03149414, 0.06298828);
			sum0 = clamp(sum0, real4(0.0), real4(1.0));
			sum1 = sum1 + real4(0.01574707, 0.0, 0.039367676, 0.0);
			sum1 = clamp(sum1, real4(0.0), real4(1.0));
			sum2 = sum2 + real4(-0.06298828, -0.007873535, 0.0, 0.0);
			sum2 = clamp(sum2, real4(0.0), real4(1.0));
			sum3 = sum3 + real4(0.06298828, 0.01574707, 0.039367676, 0.0);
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
				w = uvec4(0xf91de006u, 0x11dfe8f6u, 0x0afe05feu, 0x1f25bddbu);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xdac21de7u, 0x17e591fau, 0xf3eb77f5u, 0x1e0012fau);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x1305c7f0u, 0x1313fc10u, 0xf5e95b01u, 0xdae1b10au);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x052df906u, 0x13eddb0bu, 0xd4d71211u, 0xdbeee205u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xf4ddf6fbu, 0x07f0ddf0u, 0xe62feff0u, 0xa428d215u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x2ce71a01u, 0xb60dda2bu, 0xed19ffd8u, 0x0c1f0801u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xeb17100eu, 0xf8db0305u, 0x180209fbu, 0x20c6effcu);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x0500df9eu, 0xffbffae7u, 0x02001708u, 0x24b82109u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x1be0f513u, 0xfe16ff0fu, 0x01f63318u, 0xff241877u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x29f3ff3bu, 0x0230fe21u, 0x0e17ff0au, 0x0ffed60cu);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x04f1cce9u, 0x0afaf1d9u, 0x00f702edu, 0xfa0a3ae7u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x13270ee6u, 0x0aeaf0c8u, 0x00f81ae2u, 0x060ae0f6u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x07170213u, 0xf6f01c01u, 0xd0fb05ffu, 0xd211ea22u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xf3252c0du, 0xebe3fbf6u, 0xca33cd32u, 0xfd0f25f0u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x22f51b10u, 0x2a211b09u, 0xe3040f06u, 0x3bfa03fbu);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x11d928aau, 0x3c080de0u, 0xf2f9fbf8u, 0x3b191afau);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xfa1e4a0eu, 0x0afb141cu, 0x0a29d5edu, 0x0c0f31e8u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xfbf23cdfu, 0x44ec0f1au, 0xceff47d4u, 0x0a01e5fcu);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xd2eedd24u, 0xdb15dcffu, 0xfe130de5u, 0xf8e1b8f9u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xfe170713u, 0x1300eb18u, 0xd6fdcee1u, 0x45fff5ffu);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x1e003300u, 0x13161b00u, 0xe409efefu, 0x1b44fbecu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xc1121829u, 0x4ce037ddu, 0xb9fd1418u, 0xfe12ec0eu);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x20e4181du, 0xacf8f422u, 0xa1f5fa12u, 0x3fe717f4u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xccd5deb8u, 0x3333dc18u, 0xf2f81e1au, 0x26d9f90du);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x06e0df17u, 0x1ff5e2d9u, 0xe812fe18u, 0x3ad3f20fu);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x1aeeed09u, 0x03ec29cdu, 0xc914f713u, 0x03feebf8u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x2204143bu, 0x20f7493fu, 0xff39f617u, 0x1ad9051bu);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x0d513ad6u, 0xfe354024u, 0x1206d108u, 0x19f70613u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xd813ca17u, 0xfd0b1209u, 0x0ad70ef1u, 0xf3221be4u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x2a0aee08u, 0xf5360621u, 0x0937df16u, 0x090a1efau);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xecf809ffu, 0xf00538dcu, 0xecf7e603u, 0x18c50affu);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x2e122a1bu, 0x02fa0006u, 0x33d61ef9u, 0x11f90cf8u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xdbfd01eau, 0x11e7f607u, 0xe9f6ea0eu, 0xb9e51bd7u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x0cf4e210u, 0xb8040cebu, 0x10f8f5f1u, 0x1feef20eu);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xf4e1e4f9u, 0xf5febf1au, 0xf3eef3f7u, 0xf304110cu);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0xf50f210bu, 0x1e111f00u, 0xef11042au, 0x00080109u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xfb211001u, 0x02e80714u, 0x16f80803u, 0xe841e1fbu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xe8efd8f1u, 0xb4ff1007u, 0xd31224ffu, 0x27def904u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x29060904u, 0xa1f9dae5u, 0x25fbeb15u, 0xba151c0bu);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xb31ee6b4u, 0xefeccbfdu, 0x31c1070au, 0x10d1fe0eu);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0xe3eaf8e7u, 0xe5090e08u, 0xf807f00bu, 0x1af4080bu);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0xff082ffau, 0xf7f8b91cu, 0x0ffad3cau, 0x0df81e0cu);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x1fcfef0cu, 0xf604e113u, 0xfc072403u, 0x0b0cd90au);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xf9282bedu, 0xd3332d08u, 0x1aff15e1u, 0x0f181b1fu);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x03f7f601u, 0xee240c08u, 0xfa0a1c09u, 0xf6f6e74au);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xd506f3f0u, 0xe0ba0e06u, 0x2dd41b05u, 0x0027fdf7u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x20200df1u, 0xb8edfde5u, 0xf3f502f9u, 0x000bfb02u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xe5cc111au, 0xd709f210u, 0x0f4b0df6u, 0xff06f7f7u);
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
				w = uvec4(0xcdea1400u, 0x33f904fau, 0xf7040af3u, 0xd40e0d07u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x150de527u, 0x1516ebefu, 0x1ef9dcd5u, 0xfc10e3f8u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xede6fa25u, 0x0801f814u, 0x2d12f9f5u, 0xc415b301u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xd51710f9u, 0xed0d011bu, 0x17e22206u, 0x25002800u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x040d06e5u, 0x1e25e3feu, 0x23e712efu, 0x0aa6e516u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x4e1ee91du, 0x0e333912u, 0x030ae721u, 0x0c082016u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xb8181c27u, 0x27ed20eau, 0x09e2ebf1u, 0x0d9d1b05u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xf0d7fa8eu, 0xc5332ae1u, 0x23fbe4fbu, 0x0c1d2701u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x11bff904u, 0x06fd31e1u, 0xfed7cd11u, 0x272616deu);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x06d2f7ddu, 0x23f4b3fau, 0xf5070e1cu, 0xf509dee9u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x15ee0eb9u, 0x0ed6d9b9u, 0xe30ae5f7u, 0x30001cf4u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x2931e7fau, 0x1228f19fu, 0xede227f0u, 0xfac2c9e7u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xfcf629d0u, 0xc5df00e2u, 0x0718ebf3u, 0x4218f9d9u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x02ee02d2u, 0x5e37fdf0u, 0x09701321u, 0x2ee31ce4u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x40eae9ffu, 0xf5180c29u, 0xe5fe26e6u, 0x7743c83eu);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xcb335fd1u, 0xe2ef202cu, 0x0810fa1eu, 0xfb330634u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x1ee6de38u, 0xee27ea11u, 0xd2210d06u, 0xa0f0fa09u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x89bedc1cu, 0x3629eb09u, 0xf52a44fbu, 0xc8e1f311u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0x30ec06deu, 0x2df81505u, 0xf5fa1c07u, 0x060be70au);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xda0d07fdu, 0x0a02e0ebu, 0x2b0a0c15u, 0x272fd6feu);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x0e200431u, 0xc51b0308u, 0x241b16f8u, 0xd11f1016u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x22e30627u, 0xec6558f7u, 0xfc35fa21u, 0x77df06e7u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0xf6ebebfeu, 0xf00c14f9u, 0xf55d181cu, 0xfb46fd17u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xc0080db8u, 0xe5f519c8u, 0xe2c1fc12u, 0xf0032cccu);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0xcbf7282cu, 0x1a2e0d77u, 0x02e577f8u, 0x000d063cu);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0xfafa0111u, 0x3baebd12u, 0x8f27a29eu, 0x16eb2701u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x03c82326u, 0xddd84f17u, 0xf977db1bu, 0x58d21626u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x1e24e409u, 0xec0de126u, 0xf3193b04u, 0xf71bd413u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xfdecb000u, 0x1f2513fbu, 0xdee5fc01u, 0xe93cc9f1u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x162805ddu, 0xd3c709eeu, 0xdce2ebfdu, 0x28d6f614u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x0b2de345u, 0x4601e701u, 0xf2c926bau, 0x1fe5006eu);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x65890b34u, 0x3f8923e6u, 0x1877040fu, 0x6789fce6u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xd1d4240cu, 0xfe0e07efu, 0x020d14fau, 0x6cfbf724u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x1e0507f1u, 0xf3012908u, 0xf6f4f7efu, 0x311defe6u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x3d33212bu, 0x0ceb70dbu, 0xd9e3ede8u, 0x3b24173au);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x060d27f9u, 0xf7f1231cu, 0xc2fb03f7u, 0xc6f302e9u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x703407e4u, 0x0b02d1f6u, 0x3de7dc11u, 0xdf40ed1au);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xde2adff2u, 0xeeafec29u, 0xe811070au, 0xbd0af4f2u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0xed08fb21u, 0x5e0316ecu, 0x36ed1014u, 0x1127d00fu);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xf3190fc5u, 0x00c306f2u, 0x1ffad829u, 0x0811fafeu);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0xfbcb2ad9u, 0xf9ed1fbcu, 0xffff420bu, 0xc41736fcu);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0xc7d5fa14u, 0xfb0c7729u, 0xe907d216u, 0x40ea002cu);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xd7175e10u, 0xbae31315u, 0xfd19f50eu, 0xf0ea30e3u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xfd05dcf8u, 0xfb2ff6cfu, 0xf1110a07u, 0x2bf80c26u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xf0daf01au, 0x2e13f0e4u, 0x16f9eb06u, 0xb913fd19u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xd8fcfee1u, 0xe238e21eu, 0x0b030021u, 0xefdc0cd0u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xfc29fbf8u, 0xc1ead5e3u, 0x10f116efu, 0x1935f3f3u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xf8e11a15u, 0xef340a07u, 0x05fcfbe1u, 0x03b3e427u);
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
				w = uvec4(0x11fdf40fu, 0xfe0613f3u, 0x0000f9feu, 0x040c02f5u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x19fef7ffu, 0xe103f22cu, 0x02f2e010u, 0xf800f909u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xf605d910u, 0xe9f835f6u, 0xf402f80au, 0xcf031309u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xcb0d090fu, 0xe30c2fcfu, 0x1ef5e4ebu, 0x0cfd2ffdu);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x13351e04u, 0x08261918u, 0xfde000ffu, 0x193009f4u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x39e12b17u, 0x2ff41430u, 0xc7e20029u, 0x04ff18f3u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x89d9d6f8u, 0x09b42bfdu, 0x0f2a2904u, 0x30aaf7fdu);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x17f024c0u, 0xe4f611efu, 0xdac8c406u, 0x08f2e8feu);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x00e4f7fau, 0xf80df60du, 0x05f9e311u, 0xf7ce12eeu);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x24e0eaecu, 0xffeb2907u, 0xff22e817u, 0xf606eef3u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xbf242efbu, 0x0de8c201u, 0x1b12d6ddu, 0x1eca2ae3u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x0503d3dbu, 0x1005db4fu, 0xff0e38ffu, 0xedfef6feu);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x342116f2u, 0xf30ef403u, 0x10090cf1u, 0xb117f903u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x221a0218u, 0xb52dae04u, 0x1a2422f9u, 0x0bf111feu);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xcc12fcdau, 0x2a25f713u, 0x1513091fu, 0x263ff7feu);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x163120e2u, 0xfa300b06u, 0x0be1ff03u, 0x1807f911u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x1beffff8u, 0x2ad91fedu, 0x1e0f1202u, 0x1609caffu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x4afac7bfu, 0x1ee40ffau, 0x0a13fd02u, 0xfd02dc41u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xdc010209u, 0x4d0be9f1u, 0x0ff50811u, 0xfc15f6e3u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x2c0d17f9u, 0xd7eb2303u, 0x1eef2dcfu, 0x01e91cfau);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x2f2406f9u, 0x0ef4d0e7u, 0x0a020400u, 0xebe8feeeu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x1bdfda0au, 0xfe593a13u, 0x0910f419u, 0x07eb03ecu);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0xfb141c0au, 0xd1b9142bu, 0x272e0914u, 0xde9cfffdu);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xf0f600cdu, 0xedc93503u, 0x040fed08u, 0x022629f5u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0xe8e81991u, 0xf809e310u, 0xffe515d7u, 0xcdeb1e0eu);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0xeee8302au, 0xc9dabdf1u, 0xcc081e2fu, 0xfa18f3c1u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xd2f1060fu, 0xfe183e11u, 0x151002e3u, 0x17f3082du);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0xe409fb00u, 0xf428e3d2u, 0x01e50e58u, 0x00ffb5b4u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x50b8e934u, 0x36c5ea1cu, 0xf9120505u, 0x09301fecu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x40fdf4edu, 0xf013f5e5u, 0x1efbf50cu, 0xfbfffbe2u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x0fcd010au, 0x35ed1ebau, 0xcf10fa24u, 0xea3702d1u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x0fe616f3u, 0x291f0007u, 0xc0e911f8u, 0xe2db09f1u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xf4f2fb1cu, 0x170205feu, 0xf70801feu, 0xe7ed0f02u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xf2e7f615u, 0x01fd03f3u, 0xee1f121au, 0x11130503u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x09dd0903u, 0xc4edf5fdu, 0x150bf906u, 0xf7071102u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x00f30c11u, 0x21f5ececu, 0x02fef2f0u, 0x02e90be7u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x3d3cef13u, 0xf4ecef09u, 0xf5fa0a04u, 0x2602dde3u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x03d51ee5u, 0x0725fb08u, 0xf3fa10f7u, 0xdb9e14f9u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x09230301u, 0xec56061au, 0x0ff8f70du, 0x1b05fee9u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xe806feccu, 0x0704e201u, 0x01180e08u, 0xf428150eu);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x41ef77aau, 0xf12420f9u, 0x18ee0ed7u, 0xddf110f6u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0xe133f856u, 0xd9010d00u, 0x0ce7fad8u, 0xcc06d737u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xf3fbd008u, 0x2b2ee212u, 0x1cfc2f0bu, 0xfff7e121u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xfa15d1ffu, 0xfb1a1101u, 0x08fdfe1cu, 0xf516f6ecu);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xf829df51u, 0xda160bf6u, 0xf310ff01u, 0x0a07f41fu);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xe620fefcu, 0xddef04f8u, 0x27f82009u, 0x182d03d1u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xc20ff9eeu, 0xae89fb38u, 0xd21111feu, 0xce02ffebu);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x0be70ef6u, 0xf40605efu, 0xe1e10ee4u, 0x2db5f012u);
				sum0_3 = mac8(sum0_3, w, x2_3);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(2.1927477e-05, 3.560483e-05, 2.2870208e-05, 2.4839701e-05);
			float4 constant1_0 = float4(0.8600789, 1.0431893, 0.26543868, 0.42015594);
			float4 constant0_1 = float4(3.0295532e-05, 1.6807076e-05, 3.5463603e-05, 3.104442e-05);
			float4 constant1_1 = float4(-0.04809822, 0.24628903, 0.69428587, 0.04400214);
			float4 constant0_2 = float4(2.7862792e-05, 1.9813928e-05, 1.318657e-05, 1.31205425e-05);
			float4 constant1_2 = float4(-0.03168936, -0.2434009, 0.6975234, 0.52806544);
			float4 constant0_3 = float4(3.3573197e-05, 2.9447074e-05, 3.4629975e-05, 2.0343552e-05);
			float4 constant1_3 = float4(-1.4412689, 0.06523782, 0.5422263, 0.2374388);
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
				w = uvec4(0x08f52307u, 0x0bf60cf1u, 0xf603209du, 0x0a2104ddu);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x55f1f0b1u, 0x0724eaf6u, 0x10eb08e7u, 0xfaedf411u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x00120914u, 0xcfd6c544u, 0xfcfcfe01u, 0xfffcf5f8u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x021ee021u, 0x08e6f20eu, 0xde26e7feu, 0x010910fbu);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xfb1212beu, 0xf9080c17u, 0xda13f826u, 0x1810f506u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x05a2e70du, 0x3100f70eu, 0xe108f31fu, 0x22091bfdu);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xff01ebe8u, 0xe6cb012au, 0xf502ff07u, 0x12000805u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xd3f705ddu, 0xf60016f5u, 0x4bf70603u, 0xe4fffafcu);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xc8b73ed1u, 0x4b1ef406u, 0x44440e07u, 0x00f41015u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0xd1f9ace0u, 0xb0f4f425u, 0xd313f425u, 0x29e8dbb9u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x21d21de9u, 0x4ecfdd0bu, 0x01edf902u, 0xf73de210u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x10cb18eeu, 0xc759f303u, 0x1af2060cu, 0x060ff512u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xe928ff23u, 0x42ececfeu, 0x3ef3e501u, 0x0dfd0d0fu);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x44c944f2u, 0x151a060du, 0xfbe4d7feu, 0xf6310bf9u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x1c11edebu, 0xeeefea1fu, 0xfcfb0101u, 0xf81308feu);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x0704f811u, 0x22f82605u, 0xf3f704f8u, 0x03e008fau);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x073235f9u, 0xd908f8c0u, 0xed0efb05u, 0x04300a22u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xb934e2f4u, 0xed2ef813u, 0xffa1ecd2u, 0x0ed1f413u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xf9feec0fu, 0xeae6c1f7u, 0xfdf70bfdu, 0xf6dc0208u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x14efc50au, 0x1b271729u, 0xf9040005u, 0x071f1304u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xdd3d1802u, 0xe6011de7u, 0x22fe0208u, 0x0505f9fbu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x0fe8fb16u, 0x3620f206u, 0xf51711f2u, 0x27ee19d4u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x10012de5u, 0xfeca19d8u, 0x040509feu, 0xf702ebf9u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x0c0df5a4u, 0x1108fbf7u, 0x300b00f9u, 0xf103e313u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x899018fcu, 0xed8a1fb9u, 0xb006f916u, 0xe415f6f8u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0xbfe10c3bu, 0xefe5f119u, 0xda0d30f9u, 0x3df2fac1u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xb510f4e2u, 0xe8302311u, 0x0b09040bu, 0x17371e0du);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0xe4f5fbf6u, 0x89f5ee22u, 0x0724e6dbu, 0xf8fbff1eu);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xdb1921dbu, 0x3501e7fdu, 0x2913e3eeu, 0x02e72ce9u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x30e419ccu, 0x130f2e07u, 0xc5efc516u, 0x012200ecu);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xa9060807u, 0xfd1cae12u, 0xfefdfc01u, 0x2ff8e4eau);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xb31f1b28u, 0x0cf411c4u, 0x270916f7u, 0x15ff06f2u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xfdc035ffu, 0x24bde505u, 0x161a1607u, 0xffe5f2e6u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x410d000eu, 0xef3c0b08u, 0x3232e7fcu, 0x2ab0df26u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xe0cd0825u, 0x97de894au, 0xfd020207u, 0xfc1d01fdu);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x8d13b730u, 0xef1512c0u, 0x16f9f212u, 0xee241ef2u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x1a22eee6u, 0x1bcbf6d2u, 0xeb15e503u, 0xf5edf5fdu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xe8e5d3e5u, 0xe800f833u, 0xd412ea0cu, 0x1ef52ab4u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x05fe0a10u, 0x270fe819u, 0xfb0102ffu, 0xf2eaf311u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x16ddf0f8u, 0xcff0eb25u, 0x0111e8fcu, 0xde01e105u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x013010dfu, 0xfe2a05e9u, 0xfeec0b07u, 0xe911f3f9u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x37f9f7dau, 0x04f6f52cu, 0x08f2c119u, 0x190b21c1u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x211c0900u, 0x051ed817u, 0xf5f2f9feu, 0xedd1ff01u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x20ed05d7u, 0xe842ff35u, 0xff1b00e6u, 0x15f50806u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xe31d19feu, 0x1af9b305u, 0x23fceffeu, 0xf9fc190du);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xc4ce37ccu, 0x32fb1af2u, 0x23f5e304u, 0xd22ffafbu);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xf5093af8u, 0xd609c3e4u, 0xfcfcfa05u, 0x0607f1f9u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xe1043607u, 0x39e52c17u, 0xec0a3408u, 0xfcf304f9u);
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
				w = uvec4(0x0ee10a25u, 0xfc4734d9u, 0xf22d02e6u, 0x06040816u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xdf70fa03u, 0x14defeedu, 0xfb1b15a9u, 0xdc01023au);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x03eb06d5u, 0xf018c1e4u, 0x04f909f8u, 0xfbe6ea16u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x273cb6eau, 0x11b5f531u, 0xea0110e9u, 0x01ecfeffu);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x2cfbf9d7u, 0x020b11f0u, 0x05fbecc8u, 0x050df60fu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xe7f904efu, 0xd913c422u, 0xc601b505u, 0x0a071ae7u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xfffa04e5u, 0xf8d1f7f2u, 0xf7fff80bu, 0x06ea1a0bu);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xa7e8bef4u, 0x37fa25b9u, 0x060a5505u, 0xe6000a0eu);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xf4d700c8u, 0xe42bc519u, 0x9df2f300u, 0x0e29eefeu);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x1cba1304u, 0xf4ed39ffu, 0xf80cfc0fu, 0xe218e4f0u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xef2e19fau, 0x04e3561au, 0x1308ff0du, 0xe0eae107u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xf0f0f018u, 0xf6fb06c7u, 0xa5c31200u, 0x0cfe1808u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x241f14efu, 0x0dff0b1du, 0x42e0edfdu, 0x0f0c1fffu);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x27b425eeu, 0x0e0315e8u, 0x18d3deedu, 0xe1210400u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x12300b13u, 0x0bf4c1d1u, 0xffff0401u, 0xf31608f1u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x4714090eu, 0xcb0a02fdu, 0xde1c19dbu, 0x29e4fa00u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xf9ac50e8u, 0xe7cb12e4u, 0xdf45bcddu, 0x1689f741u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xfdda034bu, 0x1608d4e2u, 0xd7f513e2u, 0xcb150704u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xc6f0e235u, 0x1b2afba3u, 0x0a14fcedu, 0x0e1eecf0u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xf963c4b3u, 0x3e511719u, 0x3db51110u, 0x15f2fcf1u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xee182c16u, 0x22f5039eu, 0xfcbe0b0eu, 0x07f9e7eeu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x2f28dafau, 0xeef83126u, 0x0322de16u, 0x19f243cfu);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x252e1ac8u, 0x030fb1f2u, 0x0006fef9u, 0x03f6d900u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x0514e8b9u, 0x50f7db1au, 0x19e8da89u, 0x110a0420u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0xa79d20e2u, 0xe88915efu, 0x0177db32u, 0x11030ae6u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x27cd05ffu, 0x892f1005u, 0xf077f800u, 0xe81ce908u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x0293e204u, 0xcfd140bbu, 0x33770000u, 0x74e917e7u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0xe189f621u, 0x2268f714u, 0xd0d8eeffu, 0x262f2d0eu);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xfd381219u, 0x023b50bau, 0xc0d3ebdfu, 0x6510090au);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xe80cfcadu, 0xfdf816f0u, 0xad001de4u, 0xcffb2b16u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xe510d610u, 0x2cf3cca2u, 0x0bfd00fdu, 0x02e9f4f8u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x12abfa05u, 0xcbf45d2du, 0x1741e428u, 0x77f8db14u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xfaa40a22u, 0x06e7f510u, 0xd814ebf9u, 0x25e2eff0u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xfc170bc0u, 0xcfd51ffcu, 0x1c40f105u, 0x083cf80eu);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x0405ebedu, 0x3533b019u, 0xff0804fcu, 0xf125e401u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0xcbf1fed0u, 0x4b4e14e5u, 0x0712f00bu, 0xf02505fbu);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x280ffaf8u, 0x21f40ec7u, 0xf0e2e10du, 0x0112e01cu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x10c3c827u, 0xfd001af8u, 0x121530fau, 0x391418c0u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0xfd25c910u, 0x240cf017u, 0x00010d07u, 0xf1f2ff07u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xf7ed0909u, 0xc5d9a80fu, 0xf20ef111u, 0xf7f1fd1au);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x39eb19ddu, 0x0906f90eu, 0x121deb1du, 0xec000118u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x08fe2512u, 0x1f2eff12u, 0xf8eddb13u, 0xf389f5edu);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x2edc0d03u, 0xf1cc1010u, 0xf605fd05u, 0xfe3af915u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x4c5cf3dau, 0x16f1061au, 0x0912fcdfu, 0x0014f903u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x0e2b1de3u, 0x0ce7dc0cu, 0x00d3c02cu, 0x0ee81208u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x23a613beu, 0x4718fdefu, 0xf5f91404u, 0xb9233ae8u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x3ae016f5u, 0x340bf3aau, 0xfdfc0504u, 0x050adff1u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x14b70e27u, 0x3afbceebu, 0x04e60ed8u, 0x1ef6f514u);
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
				w = uvec4(0x11ef1428u, 0x191112f6u, 0xeb0a14e0u, 0x0808f5f8u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xf7cc13d9u, 0x20e5fcadu, 0xf51ee207u, 0x00eede15u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x22fab6feu, 0x070ebe31u, 0xff090500u, 0xfc001af3u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x221bbdf4u, 0xf10aeb10u, 0xfd182715u, 0xfce00b05u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x210807c4u, 0x1b14ebe3u, 0xff160435u, 0xec040c0eu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xdef92d0cu, 0xc90cc91eu, 0xec07fd31u, 0x2d0005dcu);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x12eae3fcu, 0x47fb2ceeu, 0xf9fefc0cu, 0xef061100u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x13f4ef2eu, 0xd71bd8dbu, 0x0d11ebebu, 0x01fbfcfau);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x18bf07cau, 0xe53af121u, 0x26f91d24u, 0x0bf91f07u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x0a4dc02fu, 0x19e5cf1fu, 0xcf29d630u, 0xcdec14c6u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x07d01fe4u, 0x49016901u, 0xf302fd03u, 0xf429fe0fu);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x37e44c31u, 0x113bb504u, 0x41fb0efeu, 0xfe21dcfdu);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xfe3d2c06u, 0x2b05ffdau, 0x120fecf7u, 0x03f5fa0cu);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x24f20cd9u, 0x2cedfcebu, 0x3bec0ffcu, 0xf32ffbeeu);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xe71e0cd7u, 0x9206fd17u, 0x0aeffe02u, 0x2308f3e0u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xefef3c33u, 0x191336f2u, 0xfc0d11fdu, 0xfdf609fcu);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x0a0c1823u, 0xd6f5170fu, 0xd5330106u, 0x0bf1e3edu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x08260ae7u, 0xdf48f7c4u, 0x9015080cu, 0x0521fd04u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xcf17eff5u, 0xddbec10au, 0x010402f8u, 0x0ffd0103u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xfde19adcu, 0xe0100d09u, 0x55daf723u, 0xf3130a18u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x151c2defu, 0x01f50707u, 0xeed2e80du, 0xe5ff0008u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xdfe4b018u, 0xc0fbf521u, 0x0100d730u, 0x03070af8u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x020336e7u, 0x2b094901u, 0x0200f10cu, 0xfc0526e7u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xfd08f2f1u, 0xf403002cu, 0x18022ff5u, 0x0dffe2fdu);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0xfee7fed2u, 0xfc0a180du, 0xe641fc27u, 0xf4dd0cf7u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x0af11e10u, 0xccc40c14u, 0xe5370bffu, 0xd1dd08dfu);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x770017ecu, 0x4fc00af8u, 0xfd020300u, 0x8911140fu);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x7274cd1du, 0x23160537u, 0x24050c08u, 0x2af1fb0bu);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xf82807e3u, 0x20da0dffu, 0x09cfd103u, 0x08f8f91fu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xd7caf5deu, 0xcee826f0u, 0x09f511dfu, 0x08f12703u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xe5e129ddu, 0x3c3dbdfcu, 0x01070403u, 0xed0bcc03u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x10d0603cu, 0xdc1c0da0u, 0x1b1b21edu, 0x1c0df5f1u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x16c4231eu, 0x14f02600u, 0xe90414f5u, 0xf92bf9c2u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xee5928fcu, 0x052702f6u, 0xfd23041eu, 0x40aeed04u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x08aafbf3u, 0xaef88f32u, 0x02fbff02u, 0xfbf215e3u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x08ad9e07u, 0xac4c1ee4u, 0xe7cc0bf5u, 0xed1b0a13u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x260621d3u, 0xe3fef417u, 0xe7fac30eu, 0x0e00e418u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xaafcf82du, 0xe904f221u, 0xfb1ce201u, 0x0e1617dau);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x05f12df1u, 0x3b0648eau, 0x01fa04ffu, 0xf8f2f1f7u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x0422100bu, 0xd002f9fdu, 0xfd0714ecu, 0x07edfafbu);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x16f610ebu, 0x35eff707u, 0xec321b1cu, 0xefc128fcu);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0xf5088924u, 0xd401fe2eu, 0x620dec25u, 0xfb350defu);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xb925030au, 0xe8f4d306u, 0xfc0803feu, 0xf1170207u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x02a3e012u, 0xcb17bc4bu, 0xf0151201u, 0x14f701f7u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xcb232a06u, 0xebb9ca0fu, 0x16f2ea0du, 0xc3e10cf4u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x18bb241du, 0x1011fc04u, 0x1018fcf6u, 0x483e1bf9u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xd101fe02u, 0xa216a422u, 0x0300f60fu, 0x0b080b01u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x32ca44f8u, 0xf9dbce3bu, 0x06f321fau, 0xd7f2f5f4u);
				sum0_3 = mac8(sum0_3, w, x2_3);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(1.629758e-05, 1.8236355e-05, 1.8513172e-05, 2.0764777e-05);
			float4 constant1_0 = float4(0.23451298, -0.7981763, -0.3057343, 0.14455771);
			float4 constant0_1 = float4(2.8924866e-05, 1.920168e-05, 1.9836876e-05, 1.9584422e-05);
			float4 constant1_1 = float4(-2.6591942, 0.31682998, -0.5088928, -0.15034771);
			float4 constant0_2 = float4(2.4127536e-05, 1.4770851e-05, 2.0934964e-05, 2.0514088e-05);
			float4 constant1_2 = float4(-1.0185314, -1.6596085, 0.57064426, -0.24479575);
			float4 constant0_3 = float4(1.4466846e-05, 1.00342495e-05, 1.1171882e-05, 1.6490361e-05);
			float4 constant1_3 = float4(-0.94412214, 0.55334085, 0.40466517, 0.7263485);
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
				w = uvec4(0x04fdfb01u, 0x00f3f7f7u, 0xebfbf206u, 0x0801f6ffu);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xfefb1405u, 0xe703141au, 0x000002feu, 0xe2fd0510u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xec0ffa30u, 0xf90c0212u, 0xf20af2ffu, 0xe4021113u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x1212e50fu, 0x030a353du, 0xe010ee0au, 0x070512dbu);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xfe0d060cu, 0xfafbf917u, 0xf7161940u, 0xde0d090eu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xe2fb0cf3u, 0x241a200cu, 0xf30c0905u, 0xf6fcf3f7u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xdd10ddc8u, 0x16ebecd7u, 0xf7f9f7f4u, 0xe7f51489u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xe7ff03a7u, 0xf6071d22u, 0xedf1f223u, 0xf8fd10f1u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x02fbf807u, 0xdef1f3fau, 0xf4d1d2fbu, 0x000df0e3u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x1409f4f0u, 0x1b25e01du, 0xfbfdfd01u, 0xff00effcu);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xe7a40cf8u, 0x1105fc08u, 0x1b06ed1bu, 0xeaf5c8fbu);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xfc10e2ebu, 0x061fe7e9u, 0x25c20309u, 0xfc12fc06u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xee030401u, 0x1205fdfau, 0x471ad8f7u, 0x0e0decdfu);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xfafa0deau, 0xfb0bf9f4u, 0x1efdf4f5u, 0x00000c01u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xa60612e0u, 0xdef704ecu, 0xf512ffe8u, 0x031504cdu);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xd1e5f6ddu, 0x3b00f6f9u, 0xe7090100u, 0x1cfce8f2u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xfef60d00u, 0xfa090ffeu, 0x17f0e3eau, 0x01ef05e7u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xcf08e500u, 0xde01f2e3u, 0x0beffafau, 0xe9100a06u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0x054b5605u, 0x05f50316u, 0x01ffedfcu, 0x0409ec1eu);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xd4002301u, 0xe717b202u, 0xfb26f21du, 0x0714c602u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xf6fe01dfu, 0xfe0313dfu, 0xfe10fe93u, 0xe709141du);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x06f4fc03u, 0x08c2e613u, 0xf6131708u, 0xf9031a0cu);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0xf6fbc6bfu, 0x0ef903c6u, 0x03f9e8feu, 0x1af8f721u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xf6cbda19u, 0x0101fa0du, 0x03140a32u, 0xffef0bfau);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0xf60efc15u, 0xfd040de3u, 0xc0f8faf4u, 0xe9e1f4f0u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0xf6eaed0du, 0xc0dfe8efu, 0xf507f6fau, 0xe23fff12u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x02a8f9f7u, 0x1111f209u, 0x1d10fe16u, 0x1a23e707u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0xf8c2f412u, 0x0ad1ccc6u, 0x53cb14f6u, 0x1c010621u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xe4ff1ff3u, 0x1402f101u, 0xf5e61902u, 0x14fbf601u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xfe090dcfu, 0xfbfc07f1u, 0x0602fff7u, 0x0c020423u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xf83101d2u, 0xe2dbf7fau, 0x0b11f3e2u, 0x161425f6u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xd70b010bu, 0xd7bf11e2u, 0x152bfa0bu, 0x080fede6u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x06020102u, 0x070b09f8u, 0x0ae5e210u, 0x000706f0u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xf0fe1d03u, 0x250ef614u, 0x08f6ffffu, 0xec041503u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x1a100f05u, 0xf1fd000bu, 0x0a00f701u, 0xe8f1ea14u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x090b2c03u, 0xf214f122u, 0x04150c08u, 0xe20213ffu);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x0702f6f3u, 0x03070d15u, 0x010bf253u, 0xe2011710u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xf8f0ef32u, 0x2525fe00u, 0xf4070d19u, 0x0b0bd4edu);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0xf5f2e789u, 0x10fcf1d4u, 0x01fb050cu, 0xf111f72au);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xfde6d8e5u, 0x070a151bu, 0x0b0005f9u, 0xf5f6e5d3u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x03f3ff0bu, 0x17db0303u, 0x05040ef4u, 0x21e4f0f1u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x2deaf11cu, 0x2312eae0u, 0x01effaf6u, 0xdf11fbf4u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xecfe02fdu, 0xf2f7f007u, 0x1ee600fbu, 0x00f503efu);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xeb34f410u, 0x24c7200cu, 0xf6ef0bfeu, 0x070efd2cu);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xf80208f8u, 0x13fafb19u, 0x223716dfu, 0xf9021d06u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xf00210f4u, 0xbce5f3c5u, 0xf60102f4u, 0x151d1d1au);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xeae60ad9u, 0x0fe3eee2u, 0xf70701f5u, 0x071e17d6u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x18262a05u, 0x3ff4f3d7u, 0x09fdea00u, 0xea2303d6u);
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
				w = uvec4(0xe3efe903u, 0x10ec0df6u, 0xf916f9e3u, 0x12090f01u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x1a0208eau, 0x4903ef27u, 0x10fe0806u, 0xf50a040fu);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x0200ecf1u, 0x090b0514u, 0xec03f7f1u, 0xda2d0ceau);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xf60c2516u, 0x001bfe04u, 0xf81b07e6u, 0xe2fe0b0cu);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x0af3031au, 0x0e082423u, 0x020af789u, 0xeb0422fau);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x071a0036u, 0xb9e0eadeu, 0xfb1103f0u, 0x0ae101adu);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x10bd2f5au, 0xf9f80209u, 0xd8f3dafcu, 0xfbdcf9a6u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xd7e5f6deu, 0xead611aeu, 0xfe0404ffu, 0xdcf0fb25u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x0116f0fcu, 0xe0f40af9u, 0x1722c3fcu, 0x0ce6f105u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0xf5f31400u, 0xe6eacf10u, 0x0d11fdfbu, 0xea26f206u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xff13f702u, 0x0d37fe09u, 0x2a12ea0cu, 0xe9a1d40au);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xc4ebe902u, 0xf91cc508u, 0xefbaf2e5u, 0xe4fff303u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x1d141706u, 0x16f2dffeu, 0xd923fde3u, 0x0d0cfc09u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x20f1f60bu, 0xd9d51fbfu, 0xfdfbf7fau, 0x0215150cu);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x47dded06u, 0xe1fa18e5u, 0xe1390cf8u, 0xbefce2deu);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x04e8f509u, 0xfb0105e6u, 0x4809fa12u, 0x0cecd8f7u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xe0f90e11u, 0xea0716efu, 0xfe16d7a9u, 0x2ee90a11u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x1a0308eau, 0xe522c9dfu, 0xfcf70c02u, 0xb42be9c1u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0x0de7f0f0u, 0xfe090b00u, 0x07fc1ff3u, 0x32f10abdu);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x12ed25dcu, 0xc7db16fau, 0x11d00e1cu, 0x3714d017u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xf1e5edf9u, 0x242d0ff4u, 0x06e609f1u, 0x040a1577u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x19ed2844u, 0x00e008feu, 0xf9081529u, 0x06e1feebu);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x2ec0db07u, 0xf504f714u, 0x02fcec0fu, 0x17c9c103u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x0aeee904u, 0x0c09d964u, 0x1efd0404u, 0x0e041cd9u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0xdb89f7f5u, 0xc55af4dbu, 0x1df2f6ffu, 0x0aed13f8u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0xd777f6f3u, 0x09dbcafeu, 0x017705fbu, 0xfc16f20du);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xd416d002u, 0x191bf40bu, 0xfd77fc1cu, 0x480dec36u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x1097031eu, 0xaab0effbu, 0x27e7f8f9u, 0x2a5d0ef3u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x060d0213u, 0x04fa1104u, 0xd7affeebu, 0x2ef30af7u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x3d0023fbu, 0xd6caf3d3u, 0xf1e61a02u, 0xb2ee0de6u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xfa911be5u, 0xd7ca12ffu, 0x1dc409f0u, 0x47b100fcu);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x62f8471bu, 0x0bf93eeau, 0x1877edffu, 0x540b0c43u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x06f6f511u, 0x07fa0300u, 0x09160115u, 0x07d70effu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x08eef7f9u, 0x12f0efc8u, 0x10f409fbu, 0x05df2aebu);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x22f5f908u, 0xf306f404u, 0xf807040fu, 0x031c19cfu);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0xf9e36606u, 0xff1924ddu, 0xe314f802u, 0x020ccbf8u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x00f2e80eu, 0xf103fd1cu, 0x0f03ac0eu, 0xf0fc0d0cu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xf2f80348u, 0xe8d0f01du, 0xfa0a111du, 0x05fde4eeu);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x1df3f245u, 0x1606f7edu, 0xfb0cdf02u, 0x0b1dd904u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xfae1e5e7u, 0x23ede1d7u, 0x09f5fbc4u, 0xfc02e1d8u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x0001f800u, 0x14220200u, 0x1e0911fdu, 0xdff7f006u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0xffc8ec10u, 0xe5f1f731u, 0xf2fffbfbu, 0x2189f307u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xf209e536u, 0xfcf5e50eu, 0x1b06fc0bu, 0xe110fa2cu);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xd250f728u, 0xf4f6bb0cu, 0xf4edf0f7u, 0xc8deff34u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x070a1a02u, 0xed02e8fdu, 0x030b0f05u, 0xfbf024f0u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x1500fbfau, 0x36d6c6c4u, 0xfbe504fau, 0xfc20e0e9u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x3cd2f3ecu, 0x27d2ececu, 0x061705fau, 0xddcb01e9u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x01b042e4u, 0x35c1e8f5u, 0x2ff7e1fdu, 0x19b922d5u);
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
				w = uvec4(0x02fdeef4u, 0x2606f31au, 0x12d90ee1u, 0x240a30e8u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x0be9171fu, 0x00f61a03u, 0xfef80de2u, 0x02fbf3f6u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xf0f81c15u, 0x1bfcf623u, 0xfb17f1ecu, 0xff2d3921u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x1d141f08u, 0xf6111e26u, 0xfd14f4f7u, 0x19242907u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x0af705ddu, 0x0b110bbbu, 0xe50d0630u, 0xd710ecf6u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xe918e6deu, 0x361d07e8u, 0xe5100425u, 0x0efa0aadu);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xfe0ef80bu, 0x19f10902u, 0x05e9f9e4u, 0xf6fa22c3u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x0ce40608u, 0xf717196bu, 0x15efeeeau, 0x1911fae6u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x0c0ef504u, 0x051118ebu, 0x10f303fdu, 0x01f8e7f7u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x00d4f501u, 0x13e9dff7u, 0xfe06ea01u, 0xf5080306u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x0bfa0ef9u, 0xfef703f3u, 0xf0acee02u, 0xd2080ff9u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xeaee0704u, 0x120004e2u, 0xf7fa06feu, 0xfe1bfd0fu);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xfe190b03u, 0xdddf0c11u, 0x3e222bffu, 0xfc13fa01u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xd6e408f7u, 0x19121f07u, 0xec04fbfbu, 0x1519090au);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x0c0a14f2u, 0xe50722fcu, 0x11190cf9u, 0x1c0df9f1u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xf804300bu, 0x2a160ceau, 0x00ecf9fdu, 0xe2fde4e5u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x0bed0ff2u, 0xfe09160fu, 0xff0c1deau, 0x1ad2d5ecu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xd513ebd1u, 0xeaeec8d9u, 0xfdec09f9u, 0x150632f6u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xf6ececf6u, 0x10da143au, 0xf7da08b0u, 0x08da2cd6u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x03bef2c6u, 0xdceef1d5u, 0xfdeff9e1u, 0x1104cf9fu);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x06f603ebu, 0x0b000fedu, 0x10eb0911u, 0xf7ff1718u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x0efa0305u, 0x25ff100du, 0xea09f73au, 0x1206faf1u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x0b0a2010u, 0xf13d1e1fu, 0x01f7d706u, 0x01e90f25u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x15d7f243u, 0x0ed513f7u, 0x05f6f5b0u, 0x05f5f7d6u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x0c26ffffu, 0xe0890adfu, 0xdcc8e701u, 0x376bfd13u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x04f11405u, 0xddc124f8u, 0x0d0df704u, 0xee03f510u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x120ee2f3u, 0x0389ffecu, 0x1919f816u, 0x12ddd90au);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x0b77ec05u, 0x0a1eeed5u, 0x06040703u, 0x02c90817u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x07090305u, 0x10e40116u, 0xef2e2df6u, 0x20dc09ebu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x17fffce7u, 0x77f209b3u, 0xe5f904f8u, 0x1d1a0e04u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x0321f4f2u, 0xb72ceedfu, 0x0a3fe5f8u, 0x0f181cf3u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x3929fe07u, 0x0426f7e7u, 0x160107feu, 0x361b37d5u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xfef1fb07u, 0xf0120504u, 0xffb3f70eu, 0xe1e422bfu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xd7f017e4u, 0x13d207f9u, 0xfd0608fbu, 0xebf30ff5u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xe2ce1313u, 0x02cbf821u, 0xf504020du, 0x0fdc013bu);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x10cf29fcu, 0x13f5021eu, 0xeeff0600u, 0xd2f62ce7u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x02f70dfcu, 0xf917ef02u, 0xfafce64au, 0xe4161ec1u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xfafe1134u, 0x4d2dfc1au, 0xf808122bu, 0xfbf4fdfcu);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0xfb0c2500u, 0x10d41bf7u, 0xfff6f620u, 0xf218f80au);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x111af441u, 0x0e021677u, 0x08edfeceu, 0x0dcf24e3u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x0808f5fdu, 0xdf040700u, 0xe8f6ed0eu, 0xd8f7f3feu);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x05f8f712u, 0x0b0dd609u, 0xfef0f3f8u, 0xd7f3e3fdu);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x10f4ee0eu, 0x2506fff5u, 0x23fff904u, 0xef05de10u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xf0e0e2e5u, 0xe8d4feefu, 0x02010d08u, 0x0b77f729u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x0209f9fdu, 0xf8f70efeu, 0x16f23ef6u, 0xb4b817fdu);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xdaf706fcu, 0xdefbc722u, 0xf7fc11fau, 0x15181bf4u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xf207fd05u, 0x1312d3f8u, 0x0f1d18fbu, 0xf0fa27f6u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xfc20e708u, 0x11d04006u, 0x200beff8u, 0x21c914e1u);
				sum0_3 = mac8(sum0_3, w, x2_3);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(2.7954948e-05, 2.3423841e-05, 2.4204151e-05, 1.9448487e-05);
			float4 constant1_0 = float4(-0.48383966, 0.04574587, -0.97274035, -0.16313693);
			float4 constant0_1 = float4(2.1345599e-05, 2.8640987e-05, 3.2897748e-05, 1.635619e-05);
			float4 constant1_1 = float4(-0.035169918, -3.347793, 0.7037853, -0.5708667);
			float4 constant0_2 = float4(1.970094e-05, 2.3123015e-05, 1.5058612e-05, 2.2239603e-05);
			float4 constant1_2 = float4(-1.3667991, -0.96899736, 0.00857775, -1.2224455);
			float4 constant0_3 = float4(1.1367136e-05, 2.5735826e-05, 1.8904388e-05, 1.2827838e-05);
			float4 constant1_3 = float4(-0.16830684, -0.5821952, -0.03683569, -0.08768738);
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
				w = uvec4(0x02f2effau, 0xf71ef617u, 0x06ecf717u, 0xf30b0803u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xe10d0301u, 0xf517fdfcu, 0xdb06ebf4u, 0x11f4f502u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xa51ed407u, 0xeb06fdfbu, 0xf601fc09u, 0xc9f71917u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xf00bff02u, 0xd705070eu, 0xee2004d1u, 0x030f0202u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xf812d019u, 0xfd08e30eu, 0xf9ff2508u, 0xf6f5b80cu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xebf04303u, 0xeb10e1fcu, 0xea0a771cu, 0x0404fef0u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xfab8212bu, 0xec0ef915u, 0x030b4c1au, 0xffff42f2u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xf410b0fcu, 0xf8051900u, 0x41fd18d5u, 0xf70cf8ffu);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x13fe16feu, 0x14fe990fu, 0x09fefcf0u, 0x0005ecfau);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0xf7fd17e8u, 0xf6dd0215u, 0x09110d15u, 0xeb0903f7u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xe312b6fcu, 0x13fd100eu, 0x0bfff607u, 0xf019c5f6u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x0a22ff06u, 0x09f400fcu, 0xfaaffaf4u, 0x131400ffu);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xd7fb071du, 0x0003250eu, 0x0df112fau, 0x0afe18ffu);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xdffa0e1eu, 0x04fd1601u, 0xe4f9f0deu, 0x04ffd8f9u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xaa1617e3u, 0xc7f7111eu, 0xf8fd0107u, 0x0700f612u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x10fb0908u, 0x01fe1b17u, 0xde0b06cfu, 0xeb04050bu);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xf11e06f1u, 0xb4e00c06u, 0xa6151804u, 0xd80133fcu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xad2e081bu, 0xf0f90bf7u, 0xc804ed0du, 0xd4fc0b1bu);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xc3f3ad15u, 0xb413f501u, 0xc31aee0bu, 0x01fef71cu);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xd6fbdf08u, 0xbcfb0806u, 0xca26f600u, 0x06fdf1fbu);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xe6fa34d9u, 0x0f141e21u, 0x0619ebe8u, 0x080fdb04u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xe2c33edeu, 0xfe0c110fu, 0xf30ad1f2u, 0xda26b309u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0xec9efb5cu, 0xfbf4d229u, 0xf0f6ede7u, 0x010104ffu);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xfb0afc09u, 0x011dfe01u, 0x23fde907u, 0xfafcf211u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x07ead217u, 0xefecf6fcu, 0xfd028924u, 0xf7eb200au);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0xe6bdcce9u, 0x0606bcfeu, 0x231db819u, 0x022fc51cu);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x0e67fba8u, 0x09ee8921u, 0x0cfd9309u, 0x032c0205u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x1c23b3f7u, 0xfeefc60fu, 0x1436a526u, 0x1202c608u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xeaf71a09u, 0xfcf70f0cu, 0xfdfd1b16u, 0x18071710u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xdaf328efu, 0x0e011508u, 0x1703f3f7u, 0xf2ee2745u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x071d2de6u, 0xfd021dffu, 0xf00909e0u, 0x0b150f10u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xe106081du, 0xeef91711u, 0x0e3603e5u, 0xef020307u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xf815e81du, 0x03fafa04u, 0xf1f8f80fu, 0x0d062104u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x180edf3eu, 0x040e1afdu, 0x2ae6f8ffu, 0xa305f011u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x2315f6e1u, 0x0d0bf80du, 0xfafee2f2u, 0x0bf3fdffu);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x1f05eaf2u, 0x0a01f309u, 0x060ff3fbu, 0x1010edfeu);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x020ba608u, 0x040503efu, 0x091c1d13u, 0x03fbeeebu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x13fe24d8u, 0xf809c8f5u, 0xf9000202u, 0x150e46f6u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x010a1affu, 0xfa14eafeu, 0xf50bc41eu, 0x0905faeeu);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xfffc8909u, 0x05040e00u, 0x2402d001u, 0xf80104feu);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x0e1ba5ffu, 0xf4f603ffu, 0x0efa0bf6u, 0xf5d209feu);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x074b8ed5u, 0xede90ffeu, 0x0a2302f0u, 0xcc62dc05u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xe518f3d0u, 0xfa07fffbu, 0xfe2a050au, 0xeaf2f1dfu);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x04ecf3f7u, 0xff0402fcu, 0xe11a16f7u, 0xf5ff1304u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xed0e210eu, 0x10f90510u, 0xf0080413u, 0x13041006u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x0c071f13u, 0xf0001f04u, 0xe9f906f2u, 0xe7fa0e02u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xf9da08f3u, 0xfbfe0a00u, 0xf4f110fau, 0x10eff3fau);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xf9ed0908u, 0x02fe0004u, 0xfafaec1bu, 0x05f60506u);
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
				w = uvec4(0xfc0a0a18u, 0xa20e3ff4u, 0xf90c0debu, 0x010a0209u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xff1b0719u, 0xfbef0019u, 0xe3f9ef12u, 0x080ef520u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xf327e6b7u, 0xf6180c20u, 0xf8eaf9f4u, 0xbd0e192du);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xde1ef40du, 0xc71513ccu, 0x03fa2322u, 0xec13f90du);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xf7f75fe9u, 0xe02575e3u, 0xea0e39feu, 0xc4113d08u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x010b8907u, 0x0a09e9d6u, 0x180d3d09u, 0xebe0e8f9u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x48304e1au, 0xf5f342ebu, 0xf01122feu, 0x51fd46bcu);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xd5185809u, 0xff181d06u, 0x23e4e4e1u, 0xf30e0cf4u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xe90bfbf9u, 0x021ce322u, 0x0ef10a00u, 0x0509f309u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x1d0afb1fu, 0x1011e716u, 0x0312e603u, 0x01e9fde5u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x24420017u, 0xec17fcebu, 0xfdfe00f9u, 0xeae00016u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xd0ec15fau, 0x24fe0322u, 0xd80f0310u, 0xf9fb0cf3u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xf3f709f3u, 0xc4053140u, 0xe8001508u, 0xf90b1811u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xf4011a04u, 0x1b103600u, 0x3aff0af7u, 0x06f7f6ddu);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x46e640f8u, 0xf40418fbu, 0x15ff0ef6u, 0xb7e802b8u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xdcf50912u, 0xa7031d0cu, 0x0214e3a6u, 0x0bf304f7u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xef0b0539u, 0xc614d12fu, 0xd115f5f1u, 0x3825f5c7u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x0be4fae7u, 0xa2d81c5fu, 0x03e9ef6du, 0xde23170cu);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xf389ee24u, 0xfcc6f904u, 0x0213ef0au, 0xff27cf2cu);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xa0271504u, 0xea09cf36u, 0x27f4ffdfu, 0xb2ecfc0bu);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xe9e214bfu, 0x0eed2de6u, 0x17a3f2a5u, 0x228910e1u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x1d082d1au, 0xbb2025dau, 0x090507c0u, 0x3b0c3e2au);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x00b737ffu, 0xfa8d00c6u, 0x138923bbu, 0x06c2fe2bu);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xc1042a16u, 0x1e89f2f2u, 0xfbc61ac3u, 0xf20ded12u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0xb0e5e800u, 0xe1391a02u, 0x160d033bu, 0x0536051bu);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x15f104f9u, 0x0b2b0402u, 0xc739fff0u, 0xe303012au);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x09ec073du, 0x0003f914u, 0xe638ef15u, 0xfb7723fau);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x02ff1aeau, 0x19f70bfeu, 0xd89d280du, 0x042e891au);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x01003117u, 0xdcfe2216u, 0xb6ef1fe7u, 0x310d1feeu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x1d1a1f34u, 0x2cff175cu, 0xd82d28d5u, 0xeb0021edu);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x05031de5u, 0x10062020u, 0x07032203u, 0xf906192bu);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x290920edu, 0x15fb1433u, 0x053c1977u, 0x0f0214ffu);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x25eef417u, 0x0f28ec08u, 0x0f02d90au, 0x170d03ecu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x07f9fcd3u, 0x09102b16u, 0xfd18cfddu, 0x0022f735u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x1810fa07u, 0x1313f313u, 0xffdfe613u, 0x031bf6fbu);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0xfe07d62cu, 0x1101fff8u, 0x2bf4f606u, 0x02f9ec15u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x0fdb1bc0u, 0x12f869f9u, 0xf7dccd12u, 0xff040300u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x1efcc1e2u, 0x15e638e9u, 0x010f680au, 0x01890fd6u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x0af8c7ffu, 0x09043fe3u, 0xf0f75e06u, 0x0707cd04u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xf7304eebu, 0xffffd4f1u, 0xe3f124efu, 0x0a141c03u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x265d022au, 0xda220cdbu, 0x1bfa08edu, 0xfae802f6u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x082e1234u, 0xe9ece803u, 0xdc2a05e2u, 0x39cf1401u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xf3200826u, 0xd9171011u, 0x20e60507u, 0xe7fafb16u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xbf54e027u, 0xf8010504u, 0xec2317e9u, 0xdaeee90au);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xfefe0307u, 0x060f1cfcu, 0x0fed1d08u, 0x020c19eau);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xfbbd11e0u, 0x162a150bu, 0xebd3fbf5u, 0xf5fd19fcu);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x0232fdffu, 0x01f905fbu, 0xfd140705u, 0xf7f71dfdu);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x02080f03u, 0x0bf814f3u, 0xfa36fff8u, 0x0102fd01u);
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
				w = uvec4(0x0301fe0fu, 0xe2171209u, 0xfff20202u, 0x110503f1u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x0805fa01u, 0x0016ffe2u, 0xf7fdf7f2u, 0x0afef903u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xfe10f013u, 0x0b16ff06u, 0x04fe0003u, 0x1edf07f7u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x1afff301u, 0x05100e1bu, 0x0af00f0cu, 0xf113f907u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x010acdffu, 0x51071c01u, 0x1b1f3deau, 0x1e1439a7u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xf30bfbf0u, 0xe01a8ec4u, 0xdc3af9eau, 0x02f9a3ffu);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x1321e416u, 0xfa18f102u, 0x040a45ecu, 0x12b83422u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xf1fcc118u, 0x0cf905fcu, 0x37e0f415u, 0xe80bec22u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x0bfefde9u, 0x150401f7u, 0x02fc0204u, 0x05f8fee5u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x06f7ff14u, 0xfbf7f5d3u, 0x17e40b08u, 0x00020104u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x00f1fcfbu, 0x12f7fdf5u, 0x03f800edu, 0xc516f529u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x300106f0u, 0xf812fe04u, 0x0a1604ffu, 0x1a01051au);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xec06f9efu, 0xfafc27deu, 0x0afb0a12u, 0x02fd1209u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xfcfeecf8u, 0xe90f19f8u, 0x0ee50bf5u, 0xf705fdfdu);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xfce91fceu, 0xf70d08fcu, 0xfffe0efdu, 0xfd001648u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xfb0110d7u, 0x11f41304u, 0xf2fa0e22u, 0xd5061fd9u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x0416f7f9u, 0x1a89da1bu, 0x101e0116u, 0x1d03f9e9u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xff0ef911u, 0x0704fa89u, 0x06f9ead2u, 0x0aea00f1u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xf9fcf616u, 0xfe01f402u, 0x0603f7f8u, 0x25dff505u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xf8a7e904u, 0x07bafbf1u, 0x2c0b12e0u, 0xe806f0d9u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x23194c06u, 0xdac4b3bdu, 0xeec9dae8u, 0x33f90e19u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x06ff3ff2u, 0x18f1d116u, 0x0ac4e321u, 0x291d22fbu);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x211ab50cu, 0x0f010c23u, 0x170de70fu, 0x0cd3e7e6u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x41d12207u, 0xf6d2f916u, 0xfaed6002u, 0x199201f4u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x16e0fc2fu, 0x34a702f3u, 0xf41b0104u, 0x170103e2u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x07fcf5fdu, 0x06d40018u, 0x331409e8u, 0xf307f7f6u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x0aee02f0u, 0x11e8000au, 0x14fc04e0u, 0x3a20f9f2u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x15e5fbd7u, 0x13000010u, 0x11fbf90au, 0x02ce101cu);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x160f12f7u, 0x0cb6083cu, 0x11eb18f2u, 0x11f71cc8u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x07f4f3f3u, 0x2f15f373u, 0x02c01ed8u, 0x190f3511u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x05e607f1u, 0x06e20ee9u, 0x09df18d1u, 0x0d16fe12u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x000a1ef9u, 0xfedb01ffu, 0x0229250du, 0x15002ffbu);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x09f8f41au, 0x0beffc08u, 0x01f304fbu, 0x00f212fbu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x00fefb00u, 0x13e1fd19u, 0xf8eff3ffu, 0x0f0706fcu);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x0a05fe06u, 0x0201fa04u, 0xfd00fb03u, 0xf105ff10u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x05def106u, 0xfe0df60cu, 0x0d17090fu, 0x1209fb07u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x02fe8dffu, 0x0106cbefu, 0xff0eff0bu, 0x10fdf6efu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xea06cfedu, 0x14d6d7edu, 0xf705d8f0u, 0x11e9b5d7u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x07f61bf7u, 0x0002f7f1u, 0x0208d010u, 0xf40e4fdfu);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x03e9c709u, 0xfc0812f3u, 0xfef6f51du, 0x03fce9e9u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x0c01039cu, 0x0ef6fbceu, 0x0df8080eu, 0xfc0003c0u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x14fcfcd6u, 0x075207cdu, 0x2a12123du, 0xf920fe06u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xee13fbeeu, 0xfe040aadu, 0x130507e5u, 0xe6f20e15u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x2e1a01bau, 0xf20a09f3u, 0xfc120ac1u, 0x1529072bu);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xff8902edu, 0x09f7fae4u, 0xf4eefdfcu, 0x0dde1507u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xfbd8fe0du, 0x10cb0cb9u, 0x083707f3u, 0xfffc1213u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x0afafdefu, 0x06cf0705u, 0xfd060900u, 0x03f6fd03u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xffe00dd4u, 0xfdf7fafeu, 0x02e41100u, 0x05cb18d9u);
				sum0_3 = mac8(sum0_3, w, x2_3);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(2.4823108e-05, 1.388073e-05, 2.6599817e-05, 2.249841e-05);
			float4 constant1_0 = float4(-0.64814085, -0.08670266, -0.31164205, 0.64555866);
			float4 constant0_1 = float4(2.0562109e-05, 1.6348422e-05, 1.7404493e-05, 1.895982e-05);
			float4 constant1_1 = float4(-0.43501502, -0.0047023115, -0.06476737, 0.033053853);
			float4 constant0_2 = float4(1.2798884e-05, 3.3649816e-05, 2.6871337e-05, 1.9920206e-05);
			float4 constant1_2 = float4(-0.10804491, -0.65712285, -0.40594575, 0.6874758);
			float4 constant0_3 = float4(1.6923595e-05, 2.67467e-05, 1.676259e-05, 2.7225833e-05);
			float4 constant1_3 = float4(-0.6513184, -0.21889788, 0.49141955, -0.55080307);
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
				w = uvec4(0xf91dfc0au, 0xf7060407u, 0xf9fcfcebu, 0xfafefffeu);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				w = uvec4(0x0de82101u, 0x01f3050au, 0x0300ff01u, 0xfc05fc05u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				w = uvec4(0xfb03f406u, 0x0001fa00u, 0x000305ffu, 0x01ff0000u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				sum1_0 = mac8(sum1_0, w, x1_2);
				w = uvec4(0x1f08f61du, 0x0201f613u, 0x010200fdu, 0xf900ff06u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				sum1_0 = mac8(sum1_0, w, x1_3);
				w = uvec4(0xff049101u, 0xfa0afd01u, 0x04d8eb03u, 0xff0016fdu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				w = uvec4(0x00410405u, 0x03fb0004u, 0x17ef2afau, 0x06fc0cfcu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				w = uvec4(0xfd10f2ffu, 0x0bfff3fcu, 0x09070804u, 0x08f706feu);
				sum0_0 = mac8(sum0_0, w, x1_2);
				sum1_0 = mac8(sum1_0, w, x2_2);
				w = uvec4(0x0d00f8bcu, 0xa1fcf915u, 0x760632c2u, 0xec00f8f6u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				sum1_0 = mac8(sum1_0, w, x2_3);
				w = uvec4(0xf6ff0800u, 0xf9030102u, 0xf505e5fdu, 0xf503fffcu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				w = uvec4(0x03f2fd02u, 0x02f5fdfdu, 0x020ef905u, 0x05ebf901u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				w = uvec4(0xfd0106ffu, 0x0700fe01u, 0xdcf5060au, 0x09fd0006u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				sum1_0 = mac8(sum1_0, w, x3_2);
				w = uvec4(0x0c07fefdu, 0xfe030504u, 0xfd03f2fbu, 0xf201020bu);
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
				w = uvec4(0xff010005u, 0x03f8fa5du, 0xfe0801fau, 0xfe0104fau);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				w = uvec4(0xf71afe5du, 0xd8001df0u, 0xe5fdfd18u, 0xe8fd05eeu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				w = uvec4(0x07f6e302u, 0xffebff06u, 0x020af5fdu, 0x00020bfeu);
				sum0_0 = mac8(sum0_0, w, x0_2);
				sum1_0 = mac8(sum1_0, w, x1_2);
				w = uvec4(0x02f90cedu, 0xe1070b48u, 0x03f8fcf1u, 0xf8fef505u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				sum1_0 = mac8(sum1_0, w, x1_3);
				w = uvec4(0x27600b09u, 0x282606ffu, 0x1df608b5u, 0x2189fcfdu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				w = uvec4(0xfad6f4fdu, 0xf4f2fe05u, 0x0f16fa1du, 0x06c416f4u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				w = uvec4(0x090b89cbu, 0xf877fd0eu, 0x0d8914fau, 0x0b006109u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				sum1_0 = mac8(sum1_0, w, x2_2);
				w = uvec4(0xffd7050du, 0x07ef95fdu, 0x04f1f9ffu, 0x0cff183au);
				sum0_0 = mac8(sum0_0, w, x1_3);
				sum1_0 = mac8(sum1_0, w, x2_3);
				w = uvec4(0x0009fdfbu, 0xfcfd1c04u, 0x05fb14f8u, 0x04fd3507u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				w = uvec4(0x00f8ff07u, 0xfcf4fefau, 0x01fffa0bu, 0xfc24fefeu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				w = uvec4(0x0ff6f91fu, 0xfefd0809u, 0x0209ef2bu, 0xcf0c0526u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				sum1_0 = mac8(sum1_0, w, x3_2);
				w = uvec4(0x0400ed02u, 0x0106fc0au, 0xfff137fcu, 0xfafb0cfcu);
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
				w = uvec4(0xfaff0010u, 0xf802ff04u, 0xfcfeff01u, 0xf90104fcu);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				w = uvec4(0x01fb0006u, 0x20f8fcf6u, 0xfefefff8u, 0xfffefc00u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				w = uvec4(0xfe05f805u, 0x0224f705u, 0x00fd0002u, 0x000601feu);
				sum0_0 = mac8(sum0_0, w, x0_2);
				sum1_0 = mac8(sum1_0, w, x1_2);
				w = uvec4(0x0204fbffu, 0x02fb08ffu, 0x020304feu, 0x02fffefeu);
				sum0_0 = mac8(sum0_0, w, x0_3);
				sum1_0 = mac8(sum1_0, w, x1_3);
				w = uvec4(0x0305fe02u, 0x090ff71bu, 0x01f203f6u, 0x04fcfdf3u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				w = uvec4(0xfefdff11u, 0x0005fbdeu, 0x07fd0101u, 0x1b09ffbbu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				w = uvec4(0x0009f8f6u, 0x00fbeca1u, 0xff050c12u, 0x02f01207u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				sum1_0 = mac8(sum1_0, w, x2_2);
				w = uvec4(0xff02f501u, 0xfdef0800u, 0x0204ff01u, 0x00fb1000u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				sum1_0 = mac8(sum1_0, w, x2_3);
				w = uvec4(0xfdff04fcu, 0xfe03fe01u, 0xfef90603u, 0xfff60303u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				w = uvec4(0x0102ffffu, 0x04fdfef2u, 0x03fcfe09u, 0x04fdfafeu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				w = uvec4(0xff000401u, 0x07fc0503u, 0xfb0700efu, 0x02010ddau);
				sum0_0 = mac8(sum0_0, w, x2_2);
				sum1_0 = mac8(sum1_0, w, x3_2);
				w = uvec4(0x0305ff00u, 0x0102f109u, 0x020100feu, 0x01fafc01u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				sum1_0 = mac8(sum1_0, w, x3_3);
			}
		}
		barrier();
		if (thread < 128) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(7.2939765e-06, 7.1308527e-06, 8.034391e-06, 8.361698e-06);
			float4 constant1_0 = float4(0.023080155, 0.024287853, -0.009026422, -0.0053512906);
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
