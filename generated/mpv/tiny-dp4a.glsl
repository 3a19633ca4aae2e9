// Model: tiny (2x, luma)
// Author: the upshade authors
// Licence: MIT
// Compiled by upshade 0.1.0 with --math dp4a --gpu any --shared-memory 32 --when 1.3
//
// Trained on pages of Pepper&Carrot by David Revoy (CC BY 4.0), the GB82 image set (CC0) and generated drawings. Training: models/train.py teacher --pictures DIR --steps 19001 --hold-out 4 --drawings 300 && models/train.py tiny --pictures DIR --steps 100793 --hold-out 4 --drawings 300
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

//!DESC tiny dp4a: pass 1 of 2
//!HOOK LUMA
//!BIND LUMA
//!SAVE up811c9dc5_pass1
//!COMPUTE 30 22 256 1
//!WIDTH LUMA.w 1 *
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

// A workgroup keeps 30x22 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 34x26 pixels, whose border spoils as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared uvec4 tile[918];
#define cell(i) tile[i]
#define cell_word(i, word) tile[i][word]
void set_cell(int i, uvec4 value) { tile[i] = value; }
int cell_at(ivec2 offset) { return (offset.x + 2) * 27 + (offset.y + 2) * 1; }

shared uint source_tile[1008];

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
	imageStore(out_image, pixel + size * ivec2(plane % 1, plane / 1), vec4(widen(words)));
}

void hook() {
	int thread = int(gl_LocalInvocationIndex);
	ivec2 size = imageSize(out_image) / ivec2(1, 1);
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(30, 22);

	// layers[0]: 3x3 convolution, 1 to 8 channels, in fp16
	// Load the picture.
	UNROLLED for (int n = 0; n < 4; n++) {
		int i = min(thread + n * 256, 1007);
		ivec2 offset = ivec2(remainder(i, 36), quotient(i, 36)) - 3;
		ivec2 pixel = origin + offset;
		float value = source(clamp(pixel, ivec2(0), size - 1));
		source_tile[i] = narrow(real4(float4(value))).x;
	}
	barrier();
	// A thread computes a pixel: sumN holds channels 4N to 4N + 3.
	for (int n = 0; n < 4; n++) {
		int i = thread + n * 256;
		if (i < 884) {
			ivec2 offset = ivec2(remainder(i, 34), quotient(i, 34)) - 2;
			ivec2 pixel = origin + offset;
			int corner = (offset.y + 2) * 36 + offset.x + 2;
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
			x = real4(widen(uvec2(source_tile[corner + 36])));
			sum0 = fma(real4(0.00390625, -0.01171875, 0.029296875, -1.4492188), x, sum0);
			sum1 = fma(real4(0.87890625, 1.2011719, -0.2734375, -0.59375), x, sum1);
			x = real4(widen(uvec2(source_tile[corner + 37])));
			sum0 = fma(real4(-0.01171875, 2.1914062, -0.041015625, 0.6171875), x, sum0);
			sum1 = fma(real4(0.703125, -1.3613281, 1.3808594, -0.91796875), x, sum1);
			x = real4(widen(uvec2(source_tile[corner + 38])));
			sum0 = fma(real4(0.009765625, -0.01953125, 0.021484375, 0.6875), x, sum0);
			sum1 = fma(real4(-0.119140625, -0.09765625, -0.005859375, 0.044921875), x, sum1);
			x = real4(widen(uvec2(source_tile[corner + 72])));
			sum0 = fma(real4(0.0, 0.02734375, -0.015625, 0.0546875), x, sum0);
			sum1 = fma(real4(-0.072265625, -0.24804688, -0.69921875, 0.01171875), x, sum1);
			x = real4(widen(uvec2(source_tile[corner + 73])));
			sum0 = fma(real4(0.013671875, -0.015625, 0.0078125, 0.9941406), x, sum0);
			sum1 = fma(real4(-0.078125, 0.083984375, 0.23046875, 0.10546875), x, sum1);
			x = real4(widen(uvec2(source_tile[corner + 74])));
			sum0 = fma(real4(-0.005859375, 0.0078125, 0.00390625, -1.1738281), x, sum0);
			sum1 = fma(real4(0.0234375, 0.12109375, 0.23046875, -0.078125), x, sum1);
			sum0 = sum0 + real4(0.0, 0.0, -0.007873535, 0.0);
			sum0 = clamp(sum0, real4(0.0), real4(1.0));
			sum1 = sum1 + real4(0.04724121, 0.07086182, 0.0, 0.007873535);
			sum1 = clamp(sum1, real4(0.0), real4(1.0));
			set_cell(cell_at(offset), uvec4(to_bytes(float4(sum0)), to_bytes(float4(sum1)), 0u, 0u));
		}
	}

	// layers[2]: 3x3 convolution, 8 to 8 channels, in int8
	// Outside the picture, its input repeats the edge.
	if (!inside(origin - 2) || !inside(origin + ivec2(31, 23))) {
		barrier();
		for (int n = 0; n < 4; n++) {
			int i = thread + n * 256;
			if (i < 884) {
				ivec2 offset = ivec2(remainder(i, 34), quotient(i, 34)) - 2;
				ivec2 pixel = origin + offset;
				if (!inside(pixel)) {
					int nearest = cell_at(clamp(pixel, ivec2(0), size - 1) - origin);
					set_cell(cell_at(offset), cell(nearest));
				}
			}
		}
	}
	{
		// A thread computes 1x3 pixels of 8 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = (thread >> 5);
		int group = (team >> 3);
		ivec2 offset = ivec2((thread & 31), (team & 7) * 3) - 1;
		int corner = cell_at(offset - 1);
		ivec4 sum0_0 = ivec4(0);
		ivec4 sum0_1 = ivec4(0);
		ivec4 sum1_0 = ivec4(0);
		ivec4 sum1_1 = ivec4(0);
		ivec4 sum2_0 = ivec4(0);
		ivec4 sum2_1 = ivec4(0);
		barrier();
		if (thread < 256) {
			{
				// Column 0 of the kernel, over input channels 0 to 7.
				int top = corner;
				uvec4 in0 = cell(top);
				uvec4 in1 = cell(top + 1);
				uvec4 in2 = cell(top + 2);
				uvec4 in3 = cell(top + 3);
				uvec4 in4 = cell(top + 4);
				uvec4 w;
				uint x0_0 = in0.x;
				uint x0_1 = in0.y;
				uint x1_0 = in1.x;
				uint x1_1 = in1.y;
				uint x2_0 = in2.x;
				uint x2_1 = in2.y;
				uint x3_0 = in3.x;
				uint x3_1 = in3.y;
				uint x4_0 = in4.x;
				uint x4_1 = in4.y;
				w = uvec4(0x0b08fef2u, 0x2b0f1804u, 0x12100605u, 0xf512fcfbu);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				sum2_0 = mac8(sum2_0, w, x2_0);
				w = uvec4(0x180d1e11u, 0x05ff0106u, 0x1310f30fu, 0x04fc02ebu);
				sum0_1 = mac8(sum0_1, w, x0_0);
				sum1_1 = mac8(sum1_1, w, x1_0);
				sum2_1 = mac8(sum2_1, w, x2_0);
				w = uvec4(0x000bef0fu, 0x1ecf1200u, 0xfad20503u, 0x160a14ffu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				sum2_0 = mac8(sum2_0, w, x2_1);
				w = uvec4(0xf7dc10ecu, 0x0306f5ffu, 0x0906ff18u, 0xe3c2f507u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				sum1_1 = mac8(sum1_1, w, x1_1);
				sum2_1 = mac8(sum2_1, w, x2_1);
				w = uvec4(0x06fe04f4u, 0x05f71b5du, 0x0bed0fd0u, 0xfaf6d2f4u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				sum2_0 = mac8(sum2_0, w, x3_0);
				w = uvec4(0x15f44bfdu, 0x0c08f6f1u, 0x08ff4653u, 0x0c04eb42u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				sum1_1 = mac8(sum1_1, w, x2_0);
				sum2_1 = mac8(sum2_1, w, x3_0);
				w = uvec4(0x0a0a1befu, 0x110620feu, 0x16fb0322u, 0x350bf824u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				sum2_0 = mac8(sum2_0, w, x3_1);
				w = uvec4(0xd1f8f810u, 0x0eeb06fau, 0xedf8080eu, 0xf7d9de17u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				sum1_1 = mac8(sum1_1, w, x2_1);
				sum2_1 = mac8(sum2_1, w, x3_1);
				w = uvec4(0x03fdb289u, 0xdc0b1b92u, 0x051ffd26u, 0x09e8dacfu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				sum2_0 = mac8(sum2_0, w, x4_0);
				w = uvec4(0x04300913u, 0xfcf6f977u, 0xfef11d89u, 0x1324ff03u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				sum1_1 = mac8(sum1_1, w, x3_0);
				sum2_1 = mac8(sum2_1, w, x4_0);
				w = uvec4(0x01fbf716u, 0xf8ebf9cfu, 0xfe0202ffu, 0x18f8fa0fu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				sum2_0 = mac8(sum2_0, w, x4_1);
				w = uvec4(0xf40409f0u, 0x2402050cu, 0x0df700eau, 0x20f118d7u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				sum1_1 = mac8(sum1_1, w, x3_1);
				sum2_1 = mac8(sum2_1, w, x4_1);
			}
			{
				// Column 1 of the kernel, over input channels 0 to 7.
				int top = corner + 27;
				uvec4 in0 = cell(top);
				uvec4 in1 = cell(top + 1);
				uvec4 in2 = cell(top + 2);
				uvec4 in3 = cell(top + 3);
				uvec4 in4 = cell(top + 4);
				uvec4 w;
				uint x0_0 = in0.x;
				uint x0_1 = in0.y;
				uint x1_0 = in1.x;
				uint x1_1 = in1.y;
				uint x2_0 = in2.x;
				uint x2_1 = in2.y;
				uint x3_0 = in3.x;
				uint x3_1 = in3.y;
				uint x4_0 = in4.x;
				uint x4_1 = in4.y;
				w = uvec4(0x1707faecu, 0xf5f52c02u, 0x19f01ffdu, 0x0d15d109u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				sum2_0 = mac8(sum2_0, w, x2_0);
				w = uvec4(0xfbed15f8u, 0x0605130du, 0x000ddf0fu, 0x160234eau);
				sum0_1 = mac8(sum0_1, w, x0_0);
				sum1_1 = mac8(sum1_1, w, x1_0);
				sum2_1 = mac8(sum2_1, w, x2_0);
				w = uvec4(0x0c130ef4u, 0x10d0d1d7u, 0x12f8f707u, 0xebf5fe44u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				sum2_0 = mac8(sum2_0, w, x2_1);
				w = uvec4(0x07d924e4u, 0xfe04f7f7u, 0x1a0fb616u, 0x22b3f9eeu);
				sum0_1 = mac8(sum0_1, w, x0_1);
				sum1_1 = mac8(sum1_1, w, x1_1);
				sum2_1 = mac8(sum2_1, w, x2_1);
				w = uvec4(0x01fa001eu, 0xdb294227u, 0x12772534u, 0x1fd41bd1u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				sum2_0 = mac8(sum2_0, w, x3_0);
				w = uvec4(0x07f80be6u, 0x190f240au, 0x0729f648u, 0xfeda1701u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				sum1_1 = mac8(sum1_1, w, x2_0);
				sum2_1 = mac8(sum2_1, w, x3_0);
				w = uvec4(0xe6fde317u, 0xb7cf5cdeu, 0x3e0408e5u, 0xd8ce3f89u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				sum2_0 = mac8(sum2_0, w, x3_1);
				w = uvec4(0xe8f75477u, 0x1400200cu, 0xcde51df5u, 0x5fdd14deu);
				sum0_1 = mac8(sum0_1, w, x1_1);
				sum1_1 = mac8(sum1_1, w, x2_1);
				sum2_1 = mac8(sum2_1, w, x3_1);
				w = uvec4(0x0ec1b002u, 0xea430a2fu, 0x0827030cu, 0x0cee050au);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				sum2_0 = mac8(sum2_0, w, x4_0);
				w = uvec4(0x014c1a52u, 0x09cb1e1fu, 0x0ffc1acfu, 0xf815fa9eu);
				sum0_1 = mac8(sum0_1, w, x2_0);
				sum1_1 = mac8(sum1_1, w, x3_0);
				sum2_1 = mac8(sum2_1, w, x4_0);
				w = uvec4(0xfc022123u, 0xe8e405d2u, 0xe006f60du, 0xdbf30c39u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				sum2_0 = mac8(sum2_0, w, x4_1);
				w = uvec4(0xf702ec23u, 0x0700ffeeu, 0x1af51fb0u, 0xf9f724eeu);
				sum0_1 = mac8(sum0_1, w, x2_1);
				sum1_1 = mac8(sum1_1, w, x3_1);
				sum2_1 = mac8(sum2_1, w, x4_1);
			}
			{
				// Column 2 of the kernel, over input channels 0 to 7.
				int top = corner + 54;
				uvec4 in0 = cell(top);
				uvec4 in1 = cell(top + 1);
				uvec4 in2 = cell(top + 2);
				uvec4 in3 = cell(top + 3);
				uvec4 in4 = cell(top + 4);
				uvec4 w;
				uint x0_0 = in0.x;
				uint x0_1 = in0.y;
				uint x1_0 = in1.x;
				uint x1_1 = in1.y;
				uint x2_0 = in2.x;
				uint x2_1 = in2.y;
				uint x3_0 = in3.x;
				uint x3_1 = in3.y;
				uint x4_0 = in4.x;
				uint x4_1 = in4.y;
				w = uvec4(0x0c120404u, 0xf5071f12u, 0x09f9fe01u, 0x11f8ea07u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				sum2_0 = mac8(sum2_0, w, x2_0);
				w = uvec4(0x16fa0bf5u, 0xf9fb0004u, 0xef09e507u, 0x0902100au);
				sum0_1 = mac8(sum0_1, w, x0_0);
				sum1_1 = mac8(sum1_1, w, x1_0);
				sum2_1 = mac8(sum2_1, w, x2_0);
				w = uvec4(0xf70905fdu, 0xfaf1bcfdu, 0x0b08ebf9u, 0xfffd0043u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				sum2_0 = mac8(sum2_0, w, x2_1);
				w = uvec4(0x1e060a10u, 0x0104f7edu, 0xfd01b61au, 0xe7da7713u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				sum1_1 = mac8(sum1_1, w, x1_1);
				sum2_1 = mac8(sum2_1, w, x2_1);
				w = uvec4(0x01d80401u, 0xe425f1f4u, 0xfcbfddebu, 0x0b16fd01u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				sum2_0 = mac8(sum2_0, w, x3_0);
				w = uvec4(0x0b071107u, 0x07daedeeu, 0x000be206u, 0xecf41600u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				sum1_1 = mac8(sum1_1, w, x2_0);
				sum2_1 = mac8(sum2_1, w, x3_0);
				w = uvec4(0x16f7d9f4u, 0xd100f13au, 0x2d26ecf5u, 0xef051003u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				sum2_0 = mac8(sum2_0, w, x3_1);
				w = uvec4(0x1621e0ebu, 0x210cf1fcu, 0xcff32321u, 0xf1d950dfu);
				sum0_1 = mac8(sum0_1, w, x1_1);
				sum1_1 = mac8(sum1_1, w, x2_1);
				sum2_1 = mac8(sum2_1, w, x3_1);
				w = uvec4(0x05e7f803u, 0xf389f505u, 0xfc24fa05u, 0x03fd09eeu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				sum2_0 = mac8(sum2_0, w, x4_0);
				w = uvec4(0xf9b2f5f4u, 0xfb20f405u, 0x0908f5feu, 0xf5471ff2u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				sum1_1 = mac8(sum1_1, w, x3_0);
				sum2_1 = mac8(sum2_1, w, x4_0);
				w = uvec4(0xf2050429u, 0x33f10606u, 0xf809f60bu, 0x120b02f9u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				sum2_0 = mac8(sum2_0, w, x4_1);
				w = uvec4(0x4116f5cau, 0x0a1ee2f8u, 0x04f9fc13u, 0xa7e0f91du);
				sum0_1 = mac8(sum0_1, w, x2_1);
				sum1_1 = mac8(sum1_1, w, x3_1);
				sum2_1 = mac8(sum2_1, w, x4_1);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(6.0415932e-05, 2.6751997e-05, 1.876033e-05, 3.1159172e-05);
			float4 constant1_0 = float4(-1.5006087, -0.4251873, 0.9921393, -0.12335077);
			float4 constant0_1 = float4(1.4286775e-05, 2.4354918e-05, 2.8959821e-05, 2.7875858e-05);
			float4 constant1_1 = float4(0.8855418, 0.90117586, 0.11712624, -0.2723895);
			int top = cell_at(offset) + group * 1;
			float4 y0_0 = float4(sum0_0);
			y0_0 = y0_0 * constant0_0 + constant1_0;
			y0_0 = clamp(y0_0, float4(0.0), float4(1.0));
			float4 y0_1 = float4(sum0_1);
			y0_1 = y0_1 * constant0_1 + constant1_1;
			y0_1 = clamp(y0_1, float4(0.0), float4(1.0));
			set_cell(top, uvec4(to_bytes(float4(y0_0)), to_bytes(float4(y0_1)), 0u, 0u));
			float4 y1_0 = float4(sum1_0);
			y1_0 = y1_0 * constant0_0 + constant1_0;
			y1_0 = clamp(y1_0, float4(0.0), float4(1.0));
			float4 y1_1 = float4(sum1_1);
			y1_1 = y1_1 * constant0_1 + constant1_1;
			y1_1 = clamp(y1_1, float4(0.0), float4(1.0));
			set_cell(top + 1, uvec4(to_bytes(float4(y1_0)), to_bytes(float4(y1_1)), 0u, 0u));
			float4 y2_0 = float4(sum2_0);
			y2_0 = y2_0 * constant0_0 + constant1_0;
			y2_0 = clamp(y2_0, float4(0.0), float4(1.0));
			float4 y2_1 = float4(sum2_1);
			y2_1 = y2_1 * constant0_1 + constant1_1;
			y2_1 = clamp(y2_1, float4(0.0), float4(1.0));
			set_cell(top + 2, uvec4(to_bytes(float4(y2_0)), to_bytes(float4(y2_1)), 0u, 0u));
		}
	}

	// layers[4]: 3x3 convolution, 8 to 8 channels, in int8
	// Outside the picture, its input repeats the edge.
	if (!inside(origin - 1) || !inside(origin + ivec2(30, 22))) {
		barrier();
		for (int n = 0; n < 3; n++) {
			int i = thread + n * 256;
			if (i < 768) {
				ivec2 offset = ivec2((i & 31), (i >> 5)) - 1;
				ivec2 pixel = origin + offset;
				if (!inside(pixel)) {
					int nearest = cell_at(clamp(pixel, ivec2(0), size - 1) - origin);
					set_cell(cell_at(offset), cell(nearest));
				}
			}
		}
	}
	{
		// A thread computes 1x3 pixels of 8 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = (thread >> 5);
		int group = (team >> 3);
		ivec2 offset = ivec2((thread & 31), (team & 7) * 3) - 1;
		int corner = cell_at(offset - 1);
		ivec4 sum0_0 = ivec4(0);
		ivec4 sum0_1 = ivec4(0);
		ivec4 sum1_0 = ivec4(0);
		ivec4 sum1_1 = ivec4(0);
		ivec4 sum2_0 = ivec4(0);
		ivec4 sum2_1 = ivec4(0);
		barrier();
		if (thread < 256) {
			{
				// Column 0 of the kernel, over input channels 0 to 7.
				int top = corner;
				uvec4 in0 = cell(top);
				uvec4 in1 = cell(top + 1);
				uvec4 in2 = cell(top + 2);
				uvec4 in3 = cell(top + 3);
				uvec4 in4 = cell(top + 4);
				uvec4 w;
				uint x0_0 = in0.x;
				uint x0_1 = in0.y;
				uint x1_0 = in1.x;
				uint x1_1 = in1.y;
				uint x2_0 = in2.x;
				uint x2_1 = in2.y;
				uint x3_0 = in3.x;
				uint x3_1 = in3.y;
				uint x4_0 = in4.x;
				uint x4_1 = in4.y;
				w = uvec4(0xebf9141du, 0x0600f905u, 0x0ed62807u, 0x08fe010du);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				sum2_0 = mac8(sum2_0, w, x2_0);
				w = uvec4(0xfffc05e7u, 0xd029e80cu, 0xf0030b0bu, 0xf7fff41bu);
				sum0_1 = mac8(sum0_1, w, x0_0);
				sum1_1 = mac8(sum1_1, w, x1_0);
				sum2_1 = mac8(sum2_1, w, x2_0);
				w = uvec4(0x08f7f800u, 0x0e03ecf6u, 0x02e9c509u, 0x04050d0au);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				sum2_0 = mac8(sum2_0, w, x2_1);
				w = uvec4(0x07fdff0fu, 0xb81640c2u, 0xe40015f2u, 0x0702f008u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				sum1_1 = mac8(sum1_1, w, x1_1);
				sum2_1 = mac8(sum2_1, w, x2_1);
				w = uvec4(0x1cbd0c0au, 0x07fce50du, 0x3fd1f2ccu, 0xfa12ff0du);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				sum2_0 = mac8(sum2_0, w, x3_0);
				w = uvec4(0x1206fee1u, 0xee06081du, 0xf1fb19f1u, 0x0aeb0b2fu);
				sum0_1 = mac8(sum0_1, w, x1_0);
				sum1_1 = mac8(sum1_1, w, x2_0);
				sum2_1 = mac8(sum2_1, w, x3_0);
				w = uvec4(0x18f9ce53u, 0xf70b0705u, 0x102814d7u, 0x0a1404efu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				sum2_0 = mac8(sum2_0, w, x3_1);
				w = uvec4(0xf7fd1800u, 0x89d70203u, 0xfbfd07f1u, 0xe3f90213u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				sum1_1 = mac8(sum1_1, w, x2_1);
				sum2_1 = mac8(sum2_1, w, x3_1);
				w = uvec4(0x0606071au, 0xfc0805feu, 0xfdf11535u, 0x00fcfef2u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				sum2_0 = mac8(sum2_0, w, x4_0);
				w = uvec4(0x0019ec0cu, 0xf3f12731u, 0xf5000100u, 0xf406071cu);
				sum0_1 = mac8(sum0_1, w, x2_0);
				sum1_1 = mac8(sum1_1, w, x3_0);
				sum2_1 = mac8(sum2_1, w, x4_0);
				w = uvec4(0x2d08e409u, 0x02ff0febu, 0x10182fe9u, 0xf7f6f316u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				sum2_0 = mac8(sum2_0, w, x4_1);
				w = uvec4(0x051c13fcu, 0x03e2fc02u, 0xf71102f1u, 0xfc13f012u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				sum1_1 = mac8(sum1_1, w, x3_1);
				sum2_1 = mac8(sum2_1, w, x4_1);
			}
			{
				// Column 1 of the kernel, over input channels 0 to 7.
				int top = corner + 27;
				uvec4 in0 = cell(top);
				uvec4 in1 = cell(top + 1);
				uvec4 in2 = cell(top + 2);
				uvec4 in3 = cell(top + 3);
				uvec4 in4 = cell(top + 4);
				uvec4 w;
				uint x0_0 = in0.x;
				uint x0_1 = in0.y;
				uint x1_0 = in1.x;
				uint x1_1 = in1.y;
				uint x2_0 = in2.x;
				uint x2_1 = in2.y;
				uint x3_0 = in3.x;
				uint x3_1 = in3.y;
				uint x4_0 = in4.x;
				uint x4_1 = in4.y;
				w = uvec4(0xf8f2f8ecu, 0xf8070129u, 0x3abd14c0u, 0x0607f9fdu);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				sum2_0 = mac8(sum2_0, w, x2_0);
				w = uvec4(0xf2d402fau, 0x144cc59fu, 0x141600dfu, 0xfdf6d8e4u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				sum1_1 = mac8(sum1_1, w, x1_0);
				sum2_1 = mac8(sum2_1, w, x2_0);
				w = uvec4(0x06f7f201u, 0x0700f50du, 0xfd017708u, 0xecf50103u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				sum2_0 = mac8(sum2_0, w, x2_1);
				w = uvec4(0x282ae8eeu, 0xe409223eu, 0xfaf502f2u, 0x10fcff26u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				sum1_1 = mac8(sum1_1, w, x1_1);
				sum2_1 = mac8(sum2_1, w, x2_1);
				w = uvec4(0x0de5173du, 0x01ec1f1bu, 0xb757e2bbu, 0xff3bf912u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				sum2_0 = mac8(sum2_0, w, x3_0);
				w = uvec4(0x02eb1ed5u, 0x27b90105u, 0xf1e8d6e2u, 0x23181dd6u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				sum1_1 = mac8(sum1_1, w, x2_0);
				sum2_1 = mac8(sum2_1, w, x3_0);
				w = uvec4(0xcbe4c7a6u, 0x09039637u, 0xc0228d28u, 0x01ef5bd1u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				sum2_0 = mac8(sum2_0, w, x3_1);
				w = uvec4(0x15291858u, 0x5dfff50fu, 0xfb1cf335u, 0xc8cdf7edu);
				sum0_1 = mac8(sum0_1, w, x1_1);
				sum1_1 = mac8(sum1_1, w, x2_1);
				sum2_1 = mac8(sum2_1, w, x3_1);
				w = uvec4(0xfd4dfe09u, 0xfa77f511u, 0xeb33173au, 0xf889fd14u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				sum2_0 = mac8(sum2_0, w, x4_0);
				w = uvec4(0x13c811f2u, 0x1115d90du, 0xeb620a09u, 0x22e00923u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				sum1_1 = mac8(sum1_1, w, x3_0);
				sum2_1 = mac8(sum2_1, w, x4_0);
				w = uvec4(0xef020fbau, 0x0a19fcefu, 0x5022d6f6u, 0xfaedee27u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				sum2_0 = mac8(sum2_0, w, x4_1);
				w = uvec4(0x1b13e875u, 0xb6d000d4u, 0xf00530d0u, 0xeeddf9f9u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				sum1_1 = mac8(sum1_1, w, x3_1);
				sum2_1 = mac8(sum2_1, w, x4_1);
			}
			{
				// Column 2 of the kernel, over input channels 0 to 7.
				int top = corner + 54;
				uvec4 in0 = cell(top);
				uvec4 in1 = cell(top + 1);
				uvec4 in2 = cell(top + 2);
				uvec4 in3 = cell(top + 3);
				uvec4 in4 = cell(top + 4);
				uvec4 w;
				uint x0_0 = in0.x;
				uint x0_1 = in0.y;
				uint x1_0 = in1.x;
				uint x1_1 = in1.y;
				uint x2_0 = in2.x;
				uint x2_1 = in2.y;
				uint x3_0 = in3.x;
				uint x3_1 = in3.y;
				uint x4_0 = in4.x;
				uint x4_1 = in4.y;
				w = uvec4(0xfbd8cf01u, 0x09090722u, 0x29ce1ab9u, 0x0903f904u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				sum2_0 = mac8(sum2_0, w, x2_0);
				w = uvec4(0xfb0203f9u, 0xe107e9ceu, 0xfbfbfaf9u, 0xe7dcd5f1u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				sum1_1 = mac8(sum1_1, w, x1_0);
				sum2_1 = mac8(sum2_1, w, x2_0);
				w = uvec4(0xfb323a08u, 0xf300f1f1u, 0x3b0721ceu, 0xfa001214u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				sum2_0 = mac8(sum2_0, w, x2_1);
				w = uvec4(0x0af8271eu, 0xdc21d11au, 0x060be300u, 0xfb364312u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				sum1_1 = mac8(sum1_1, w, x1_1);
				sum2_1 = mac8(sum2_1, w, x2_1);
				w = uvec4(0x0c1bc9c4u, 0x09db204eu, 0xd825f6e1u, 0x101f0322u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				sum2_0 = mac8(sum2_0, w, x3_0);
				w = uvec4(0xd33402f4u, 0xd6e1deecu, 0xe6dee3c6u, 0x1636c4c3u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				sum1_1 = mac8(sum1_1, w, x2_0);
				sum2_1 = mac8(sum2_1, w, x3_0);
				w = uvec4(0x092e6177u, 0xfbdf2114u, 0x0428904cu, 0x0514ddcfu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				sum2_0 = mac8(sum2_0, w, x3_1);
				w = uvec4(0x14c88d9cu, 0xe1193077u, 0xf5285577u, 0xf41f1cf4u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				sum1_1 = mac8(sum1_1, w, x2_1);
				sum2_1 = mac8(sum2_1, w, x3_1);
				w = uvec4(0xe303f0f5u, 0x1598131eu, 0xfbe4061cu, 0x0934f60bu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				sum2_0 = mac8(sum2_0, w, x4_0);
				w = uvec4(0xe477faf6u, 0xfccffb15u, 0xf2d1f9eeu, 0x0777e1f8u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				sum1_1 = mac8(sum1_1, w, x3_0);
				sum2_1 = mac8(sum2_1, w, x4_0);
				w = uvec4(0xfb191a00u, 0xfff732d4u, 0x20ffeb01u, 0xfefbd41bu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				sum2_0 = mac8(sum2_0, w, x4_1);
				w = uvec4(0x0c0ae75cu, 0xd80f16e3u, 0x00193621u, 0xfb1bf0ceu);
				sum0_1 = mac8(sum0_1, w, x2_1);
				sum1_1 = mac8(sum1_1, w, x3_1);
				sum2_1 = mac8(sum2_1, w, x4_1);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(1.9374338e-05, 2.3400184e-05, 2.602606e-05, 2.4186145e-05);
			float4 constant1_0 = float4(0.2416469, 0.7534859, 0.30677, 0.33585507);
			float4 constant0_1 = float4(1.4376811e-05, 2.2265025e-05, 1.831509e-05, 2.9413886e-05);
			float4 constant1_1 = float4(0.37422353, -1.0909092, 0.0026313215, -0.16970253);
			int top = cell_at(offset) + group * 1;
			float4 y0_0 = float4(sum0_0);
			y0_0 = y0_0 * constant0_0 + constant1_0;
			y0_0 = clamp(y0_0, float4(0.0), float4(1.0));
			float4 y0_1 = float4(sum0_1);
			y0_1 = y0_1 * constant0_1 + constant1_1;
			y0_1 = clamp(y0_1, float4(0.0), float4(1.0));
			set_cell(top, uvec4(to_bytes(float4(y0_0)), to_bytes(float4(y0_1)), 0u, 0u));
			float4 y1_0 = float4(sum1_0);
			y1_0 = y1_0 * constant0_0 + constant1_0;
			y1_0 = clamp(y1_0, float4(0.0), float4(1.0));
			float4 y1_1 = float4(sum1_1);
			y1_1 = y1_1 * constant0_1 + constant1_1;
			y1_1 = clamp(y1_1, float4(0.0), float4(1.0));
			set_cell(top + 1, uvec4(to_bytes(float4(y1_0)), to_bytes(float4(y1_1)), 0u, 0u));
			float4 y2_0 = float4(sum2_0);
			y2_0 = y2_0 * constant0_0 + constant1_0;
			y2_0 = clamp(y2_0, float4(0.0), float4(1.0));
			float4 y2_1 = float4(sum2_1);
			y2_1 = y2_1 * constant0_1 + constant1_1;
			y2_1 = clamp(y2_1, float4(0.0), float4(1.0));
			set_cell(top + 2, uvec4(to_bytes(float4(y2_0)), to_bytes(float4(y2_1)), 0u, 0u));
		}
	}

	// Saved for a later pass
	barrier();
	for (int n = 0; n < 3; n++) {
		int i = thread + n * 256;
		if (i < 660) {
			int square = i >> 2;
			ivec2 offset = ivec2(remainder(square, 15), quotient(square, 15)) * 2 + (ivec2(i, i >> 1) & ivec2(1));
			ivec2 pixel = origin + offset;
			if (inside(pixel)) {
				uvec4 out0 = cell(cell_at(offset));
				write_plane(0, pixel, size, bytes_to_plane(out0.xy));
			}
		}
	}
}

//!DESC tiny dp4a: pass 2 of 2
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
uvec2 read_0(int plane, ivec2 pixel, ivec2 size) {
	vec4 v = texelFetch(up811c9dc5_pass1_raw, pixel + size * ivec2(plane % 1, plane / 1), 0);
	return narrow(real4(v));
}

void hook() {
	int thread = int(gl_LocalInvocationIndex);
	ivec2 size = imageSize(out_image) / ivec2(2, 2);
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(14, 30);

	// layers[6]: 3x3 convolution, 8 to 8 channels, in int8
	// Load layers[4] into the tile.
	UNROLLED for (int n = 0; n < 3; n++) {
		int i = min(thread + n * 256, 611);
		int square = i >> 2;
		ivec2 offset = ivec2(remainder(square, 9), quotient(square, 9)) * 2 + (ivec2(i, i >> 1) & ivec2(1)) - 2;
		ivec2 pixel = origin + offset;
		ivec2 nearest = clamp(pixel, ivec2(0), size - 1);
		set_cell(cell_at(offset), uvec4(plane_to_bytes(read_0(2 * 0, nearest, size)), uvec2(0u)));
	}
	{
		// A thread computes 1x2 pixels of 8 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = (thread >> 4);
		int group = (team >> 4);
		ivec2 offset = ivec2((thread & 15), (team & 15) * 2) - 1;
		int corner = cell_at(offset - 1);
		ivec4 sum0_0 = ivec4(0);
		ivec4 sum0_1 = ivec4(0);
		ivec4 sum1_0 = ivec4(0);
		ivec4 sum1_1 = ivec4(0);
		barrier();
		if (thread < 256) {
			{
				// Column 0 of the kernel, over input channels 0 to 7.
				int top = corner;
				uvec4 in0 = cell(top);
				uvec4 in1 = cell(top + 1);
				uvec4 in2 = cell(top + 2);
				uvec4 in3 = cell(top + 3);
				uvec4 w;
				uint x0_0 = in0.x;
				uint x0_1 = in0.y;
				uint x1_0 = in1.x;
				uint x1_1 = in1.y;
				uint x2_0 = in2.x;
				uint x2_1 = in2.y;
				uint x3_0 = in3.x;
				uint x3_1 = in3.y;
				w = uvec4(0xfc08012du, 0x03020103u, 0x02fe0806u, 0x07e43d00u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				w = uvec4(0xf500fa01u, 0x070015e2u, 0x1419fe38u, 0xf4f3140bu);
				sum0_1 = mac8(sum0_1, w, x0_0);
				sum1_1 = mac8(sum1_1, w, x1_0);
				w = uvec4(0xfb08f32du, 0x0a0cfd00u, 0x3ee61ff7u, 0x06f409f6u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				w = uvec4(0x00f7fdf4u, 0xf0e8e904u, 0xeb10f2d6u, 0xf4e00b14u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				sum1_1 = mac8(sum1_1, w, x1_1);
				w = uvec4(0x012df7ffu, 0x0501fff1u, 0xec0de0efu, 0xf0edde33u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				w = uvec4(0xfbf701fcu, 0x110d1244u, 0x03090ffbu, 0xf105012bu);
				sum0_1 = mac8(sum0_1, w, x1_0);
				sum1_1 = mac8(sum1_1, w, x2_0);
				w = uvec4(0x2a171bdeu, 0x09f00801u, 0x1f312d24u, 0x4d083a26u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				w = uvec4(0xf70efdeeu, 0xea17c8deu, 0xfc0ffcf7u, 0x09e5081bu);
				sum0_1 = mac8(sum0_1, w, x1_1);
				sum1_1 = mac8(sum1_1, w, x2_1);
				w = uvec4(0x1324f0f1u, 0xfcfbfef2u, 0xd9c80e13u, 0xb6fb1717u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				w = uvec4(0xfffdf906u, 0x1b2ee948u, 0xfe0b000cu, 0x0ff2f4f8u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				sum1_1 = mac8(sum1_1, w, x3_0);
				w = uvec4(0xf328170bu, 0x0e060402u, 0x29eaf9fdu, 0x07dd1936u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				w = uvec4(0x02fd0501u, 0xef13ca12u, 0x13f80a04u, 0x16e803fcu);
				sum0_1 = mac8(sum0_1, w, x2_1);
				sum1_1 = mac8(sum1_1, w, x3_1);
			}
			{
				// Column 1 of the kernel, over input channels 0 to 7.
				int top = corner + 35;
				uvec4 in0 = cell(top);
				uvec4 in1 = cell(top + 1);
				uvec4 in2 = cell(top + 2);
				uvec4 in3 = cell(top + 3);
				uvec4 w;
				uint x0_0 = in0.x;
				uint x0_1 = in0.y;
				uint x1_0 = in1.x;
				uint x1_1 = in1.y;
				uint x2_0 = in2.x;
				uint x2_1 = in2.y;
				uint x3_0 = in3.x;
				uint x3_1 = in3.y;
				w = uvec4(0x1a161bf8u, 0xf90b06ffu, 0xe9ffe5fdu, 0xea0c43ceu);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				w = uvec4(0x00fffbfbu, 0xe506ef36u, 0x021b153au, 0xfce90ae9u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				sum1_1 = mac8(sum1_1, w, x1_0);
				w = uvec4(0xcde6e1ffu, 0xfef10310u, 0xbcf71607u, 0xfc06f5bdu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				w = uvec4(0x04f307edu, 0xf639f439u, 0xe9a607feu, 0x0ef512e1u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				sum1_1 = mac8(sum1_1, w, x1_1);
				w = uvec4(0xe34a3cfeu, 0xcb167731u, 0x77678f2eu, 0xc01d8a4du);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				w = uvec4(0x77f001f9u, 0x8f320ef1u, 0xfa31f377u, 0x2aed21a2u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				sum1_1 = mac8(sum1_1, w, x2_0);
				w = uvec4(0xf989f4b7u, 0xf75d03dfu, 0x311ed9f7u, 0x1ca2386fu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				w = uvec4(0x06ddff62u, 0x4fbcf694u, 0xceeec7fdu, 0x2c7702f5u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				sum1_1 = mac8(sum1_1, w, x2_1);
				w = uvec4(0x3d36fb1cu, 0x0301f2f8u, 0xbdd9191bu, 0x2312c3d8u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				w = uvec4(0x0d0ef8ffu, 0x6377af0fu, 0x0324fa1eu, 0xe4de02deu);
				sum0_1 = mac8(sum0_1, w, x2_0);
				sum1_1 = mac8(sum1_1, w, x3_0);
				w = uvec4(0xe525d5ebu, 0x02eefc01u, 0x00c42a2du, 0x1f1c77e6u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				w = uvec4(0x080f01fau, 0x054604e7u, 0xfff6e60fu, 0x320e4a15u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				sum1_1 = mac8(sum1_1, w, x3_1);
			}
			{
				// Column 2 of the kernel, over input channels 0 to 7.
				int top = corner + 70;
				uvec4 in0 = cell(top);
				uvec4 in1 = cell(top + 1);
				uvec4 in2 = cell(top + 2);
				uvec4 in3 = cell(top + 3);
				uvec4 w;
				uint x0_0 = in0.x;
				uint x0_1 = in0.y;
				uint x1_0 = in1.x;
				uint x1_1 = in1.y;
				uint x2_0 = in2.x;
				uint x2_1 = in2.y;
				uint x3_0 = in3.x;
				uint x3_1 = in3.y;
				w = uvec4(0x1532020du, 0xf80303f7u, 0xfbde2025u, 0xf0ce162bu);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				w = uvec4(0x01fbf800u, 0x28fd01f7u, 0x03001afeu, 0xf4f81bfeu);
				sum0_1 = mac8(sum0_1, w, x0_0);
				sum1_1 = mac8(sum1_1, w, x1_0);
				w = uvec4(0xd906eb30u, 0xff0201feu, 0x0cc0fbc9u, 0xfc9404dcu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				w = uvec4(0x01f901fdu, 0xe20adc09u, 0xfaf3fb08u, 0x05ebffe3u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				sum1_1 = mac8(sum1_1, w, x1_1);
				w = uvec4(0x27ebdd39u, 0xfbf9f308u, 0x14e10dffu, 0xe59f51e7u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				w = uvec4(0xfb0602fcu, 0x4f4ab26cu, 0xf7f61922u, 0xe20ff514u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				sum1_1 = mac8(sum1_1, w, x2_0);
				w = uvec4(0xf5c61a2au, 0xff01fdf2u, 0x14eb2ee6u, 0x44eb3cbfu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				w = uvec4(0x0902fc0cu, 0xe5c9ba14u, 0xf3db0112u, 0xfecd191bu);
				sum0_1 = mac8(sum0_1, w, x1_1);
				sum1_1 = mac8(sum1_1, w, x2_1);
				w = uvec4(0x2e3a070cu, 0x02090400u, 0xe5dc2301u, 0x3027f6e2u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				w = uvec4(0xfa08f702u, 0xd7fb2504u, 0x0a15010cu, 0x0100fb13u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				sum1_1 = mac8(sum1_1, w, x3_0);
				w = uvec4(0xf2efe6c7u, 0x00fff900u, 0x00f13023u, 0xee1b46f8u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				w = uvec4(0x01fa00fcu, 0xf8dce3e3u, 0x0cf7f9f4u, 0x04e118f7u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				sum1_1 = mac8(sum1_1, w, x3_1);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(2.0100277e-05, 2.0080857e-05, 2.045477e-05, 1.5481604e-05);
			float4 constant1_0 = float4(0.7532901, 0.32429308, 0.37444583, 0.3773547);
			float4 constant0_1 = float4(2.2713439e-05, 1.6683498e-05, 3.5491845e-05, 3.0241512e-05);
			float4 constant1_1 = float4(0.23193695, 0.22195436, 0.8943334, 0.36056092);
			int top = cell_at(offset) + group * 1;
			float4 y0_0 = float4(sum0_0);
			y0_0 = y0_0 * constant0_0 + constant1_0;
			y0_0 = clamp(y0_0, float4(0.0), float4(1.0));
			float4 y0_1 = float4(sum0_1);
			y0_1 = y0_1 * constant0_1 + constant1_1;
			y0_1 = clamp(y0_1, float4(0.0), float4(1.0));
			set_cell(top, uvec4(to_bytes(float4(y0_0)), to_bytes(float4(y0_1)), 0u, 0u));
			float4 y1_0 = float4(sum1_0);
			y1_0 = y1_0 * constant0_0 + constant1_0;
			y1_0 = clamp(y1_0, float4(0.0), float4(1.0));
			float4 y1_1 = float4(sum1_1);
			y1_1 = y1_1 * constant0_1 + constant1_1;
			y1_1 = clamp(y1_1, float4(0.0), float4(1.0));
			set_cell(top + 1, uvec4(to_bytes(float4(y1_0)), to_bytes(float4(y1_1)), 0u, 0u));
		}
	}

	// layers[8]: 3x3 convolution, 8 to 8 channels, in int8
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
		ivec4 sum0_0 = ivec4(0);
		ivec4 sum0_1 = ivec4(0);
		ivec4 sum1_0 = ivec4(0);
		ivec4 sum1_1 = ivec4(0);
		barrier();
		if (thread < 256) {
			{
				// Column 0 of the kernel, over input channels 0 to 7.
				int top = corner;
				uvec4 in0 = cell(top);
				uvec4 in1 = cell(top + 1);
				uvec4 in2 = cell(top + 2);
				uvec4 in3 = cell(top + 3);
				uvec4 w;
				uint x0_0 = in0.x;
				uint x0_1 = in0.y;
				uint x1_0 = in1.x;
				uint x1_1 = in1.y;
				uint x2_0 = in2.x;
				uint x2_1 = in2.y;
				uint x3_0 = in3.x;
				uint x3_1 = in3.y;
				w = uvec4(0x09e80807u, 0xfaffff01u, 0x08f015f2u, 0xde030ceeu);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				w = uvec4(0xf3010fe7u, 0x00000eeeu, 0x15ec0104u, 0x1ae30b02u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				sum1_1 = mac8(sum1_1, w, x1_0);
				w = uvec4(0x0c130b0eu, 0x0200fe00u, 0x12160219u, 0xfe07eb00u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				w = uvec4(0xf815f905u, 0x050af1fcu, 0x040af606u, 0x00140f13u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				sum1_1 = mac8(sum1_1, w, x1_1);
				w = uvec4(0xd9fcf2fcu, 0xfb030cfeu, 0xc22215dcu, 0x190005ffu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				w = uvec4(0x001707f7u, 0x051316fcu, 0xe0f7f5f4u, 0xcf2620aau);
				sum0_1 = mac8(sum0_1, w, x1_0);
				sum1_1 = mac8(sum1_1, w, x2_0);
				w = uvec4(0xfbe1390au, 0x0101fcf9u, 0xdfed4b3bu, 0xef0ef402u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				w = uvec4(0xe5fdf1f8u, 0xe6111efbu, 0x06f8250cu, 0xd4f300f8u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				sum1_1 = mac8(sum1_1, w, x2_1);
				w = uvec4(0xf5f7fd01u, 0xfc0201ffu, 0xd5082cecu, 0xed0d0f01u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				w = uvec4(0xfdfb0e11u, 0xe1fe12f0u, 0xe304090bu, 0xe6201f1eu);
				sum0_1 = mac8(sum0_1, w, x2_0);
				sum1_1 = mac8(sum1_1, w, x3_0);
				w = uvec4(0x04e7f10au, 0xfeff0505u, 0xe3d62312u, 0xf4ff0702u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				w = uvec4(0xfd0afbfau, 0xf5f2fc0bu, 0xfde40a07u, 0xfc08fff8u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				sum1_1 = mac8(sum1_1, w, x3_1);
			}
			{
				// Column 1 of the kernel, over input channels 0 to 7.
				int top = corner + 35;
				uvec4 in0 = cell(top);
				uvec4 in1 = cell(top + 1);
				uvec4 in2 = cell(top + 2);
				uvec4 in3 = cell(top + 3);
				uvec4 w;
				uint x0_0 = in0.x;
				uint x0_1 = in0.y;
				uint x1_0 = in1.x;
				uint x1_1 = in1.y;
				uint x2_0 = in2.x;
				uint x2_1 = in2.y;
				uint x3_0 = in3.x;
				uint x3_1 = in3.y;
				w = uvec4(0x051838a3u, 0x04f905feu, 0xfff111ccu, 0xfeef0aefu);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				w = uvec4(0x3bcd0aecu, 0x1ff820e2u, 0x1ef20eeeu, 0x05eb0eefu);
				sum0_1 = mac8(sum0_1, w, x0_0);
				sum1_1 = mac8(sum1_1, w, x1_0);
				w = uvec4(0x1223eee1u, 0x0701fbfdu, 0xf6152b2au, 0x2012d608u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				w = uvec4(0x1e193b38u, 0x1b151cffu, 0xe6111004u, 0xf402271au);
				sum0_1 = mac8(sum0_1, w, x0_1);
				sum1_1 = mac8(sum1_1, w, x1_1);
				w = uvec4(0x720d72e6u, 0xf90277f9u, 0x7758c8dfu, 0x2de1b2f7u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				w = uvec4(0x8938bdcdu, 0x44a24107u, 0x0a124989u, 0x05443ce6u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				sum1_1 = mac8(sum1_1, w, x2_0);
				w = uvec4(0xb0f2609fu, 0x04fc0a9au, 0xe4e30847u, 0x24da775eu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				w = uvec4(0x38af234au, 0x15896de0u, 0x0b0f09b4u, 0x67f677deu);
				sum0_1 = mac8(sum0_1, w, x1_1);
				sum1_1 = mac8(sum1_1, w, x2_1);
				w = uvec4(0xe02c0cf5u, 0x05110e03u, 0x305d3347u, 0xecff19eau);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				w = uvec4(0x0efc0b12u, 0xf93a1b21u, 0x15353720u, 0x11d93a2eu);
				sum0_1 = mac8(sum0_1, w, x2_0);
				sum1_1 = mac8(sum1_1, w, x3_0);
				w = uvec4(0xf10aed0cu, 0xfafa09f7u, 0xdaeef2f8u, 0xf3d81513u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				w = uvec4(0xecf413efu, 0xfdfde806u, 0xd5f30bf7u, 0xee9104f9u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				sum1_1 = mac8(sum1_1, w, x3_1);
			}
			{
				// Column 2 of the kernel, over input channels 0 to 7.
				int top = corner + 70;
				uvec4 in0 = cell(top);
				uvec4 in1 = cell(top + 1);
				uvec4 in2 = cell(top + 2);
				uvec4 in3 = cell(top + 3);
				uvec4 w;
				uint x0_0 = in0.x;
				uint x0_1 = in0.y;
				uint x1_0 = in1.x;
				uint x1_1 = in1.y;
				uint x2_0 = in2.x;
				uint x2_1 = in2.y;
				uint x3_0 = in3.x;
				uint x3_1 = in3.y;
				w = uvec4(0x10f8140eu, 0xfc050201u, 0xe4f0080cu, 0xe50d06f8u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				w = uvec4(0xcf010301u, 0xe8fb010bu, 0xfaf8fe0cu, 0xf1f5fc04u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				sum1_1 = mac8(sum1_1, w, x1_0);
				w = uvec4(0xd6151413u, 0xfe000006u, 0xfe081612u, 0xf51cfd0fu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				w = uvec4(0xf8031a1bu, 0xe909f60cu, 0xd9040011u, 0xfe02fe04u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				sum1_1 = mac8(sum1_1, w, x1_1);
				w = uvec4(0x24d23e44u, 0xf9070305u, 0xcffb112cu, 0x07e10a1du);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				w = uvec4(0x0d24131eu, 0x09090e13u, 0x08143218u, 0xe3fb1317u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				sum1_1 = mac8(sum1_1, w, x2_0);
				w = uvec4(0x1e891ceeu, 0x05fe03ffu, 0x10c900efu, 0xf8dcf412u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				w = uvec4(0xf1eaf40fu, 0xf4eff307u, 0x1cd52fffu, 0xf6e1f40au);
				sum0_1 = mac8(sum0_1, w, x1_1);
				sum1_1 = mac8(sum1_1, w, x2_1);
				w = uvec4(0xf018070fu, 0xfc0003feu, 0xe3effe03u, 0x0932181du);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				w = uvec4(0x080d0b13u, 0xf4070108u, 0x03ee1522u, 0xfc21040bu);
				sum0_1 = mac8(sum0_1, w, x2_0);
				sum1_1 = mac8(sum1_1, w, x3_0);
				w = uvec4(0xf80cef03u, 0x010300fcu, 0x04fdf307u, 0xece70616u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				w = uvec4(0xf7edfd07u, 0xf5fdf505u, 0xfae5e8f7u, 0xec10f10bu);
				sum0_1 = mac8(sum0_1, w, x2_1);
				sum1_1 = mac8(sum1_1, w, x3_1);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(2.1968788e-05, 1.9876421e-05, 1.4968929e-05, 2.5242569e-05);
			float4 constant1_0 = float4(0.5711283, 0.55816174, 0.64171267, 0.43128172);
			float4 constant0_1 = float4(2.4823812e-05, 2.866182e-05, 3.1485775e-05, 2.297013e-05);
			float4 constant1_1 = float4(0.42077407, 0.6274078, 0.5094276, 0.66520274);
			int top = cell_at(offset) + group * 1;
			float4 y0_0 = float4(sum0_0);
			y0_0 = y0_0 * constant0_0 + constant1_0;
			y0_0 = clamp(y0_0, float4(0.0), float4(1.0));
			float4 y0_1 = float4(sum0_1);
			y0_1 = y0_1 * constant0_1 + constant1_1;
			y0_1 = clamp(y0_1, float4(0.0), float4(1.0));
			set_cell(top, uvec4(to_bytes(float4(y0_0)), to_bytes(float4(y0_1)), 0u, 0u));
			float4 y1_0 = float4(sum1_0);
			y1_0 = y1_0 * constant0_0 + constant1_0;
			y1_0 = clamp(y1_0, float4(0.0), float4(1.0));
			float4 y1_1 = float4(sum1_1);
			y1_1 = y1_1 * constant0_1 + constant1_1;
			y1_1 = clamp(y1_1, float4(0.0), float4(1.0));
			set_cell(top + 1, uvec4(to_bytes(float4(y1_0)), to_bytes(float4(y1_1)), 0u, 0u));
		}
	}

	// layers[10]: 1x1 convolution, 8 to 4 channels, in int8
	{
		// A thread computes 1x2 pixels of 4 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = (thread >> 4);
		int group = (team >> 4);
		ivec2 offset = ivec2((thread & 15), (team & 15) * 2) - 1;
		int corner = cell_at(offset);
		ivec4 sum0_0 = ivec4(0);
		ivec4 sum1_0 = ivec4(0);
		barrier();
		if (thread < 256) {
			{
				// Column 0 of the kernel, over input channels 0 to 7.
				int top = corner;
				uvec4 in0 = cell(top);
				uvec4 in1 = cell(top + 1);
				uvec4 w;
				uint x0_0 = in0.x;
				uint x0_1 = in0.y;
				uint x1_0 = in1.x;
				uint x1_1 = in1.y;
				w = uvec4(0x2c9867fcu, 0x17295977u, 0xeaa364d7u, 0x893b76ddu);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				w = uvec4(0xdcd777f9u, 0xe6e0e589u, 0x77f8e426u, 0xdb74e213u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(7.607161e-06, 7.234659e-06, 8.202458e-06, 6.5916956e-06);
			float4 constant1_0 = float4(-0.009367339, -0.0042031445, -0.016485982, -0.0044165254);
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
