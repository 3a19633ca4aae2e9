// Model: tiny (2x, luma)
// Author: the upshade authors
// Licence: MIT
// Compiled by upshade 0.2.0 with --math dp4a --gpu any --shared-memory 32 --when 1.3
//
// Trained on generated drawings and on: Pepper&Carrot by David Revoy (CC BY 4.0); photographs by Aitzol Berasategi, Trevor "Freespace", Abhishek Mudgal and Jakub Mede (CC BY 4.0) and Clemens Engelhardt (CC0); art by Deji, Mugenjohncel and the Ren'Py authors (MIT) and by Asmo Arael for GDQuest (MIT); Budgie backgrounds, libjxl test data and the GB82 image set (CC0); the Open Clip Art Library (public domain). Training: models/train.py teacher --pictures DIR --hold-out 4 --drawings 300 --steps 30000 && models/train.py tiny --pictures DIR --hold-out 4 --drawings 300 --steps 100000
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
//!COMPUTE 14 30 256 1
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
			sum0 = fma(real4(-0.18945312, -1.265625, 0.017578125, 0.0703125), x, sum0);
			sum1 = fma(real4(-0.015625, -0.5527344, 0.3486328, 0.28027344), x, sum1);
			x = real4(widen(uvec2(source_tile[corner + 1])));
			sum0 = fma(real4(0.31640625, 0.037109375, -0.095703125, 0.078125), x, sum0);
			sum1 = fma(real4(-0.04296875, -0.17578125, -0.9296875, 0.34375), x, sum1);
			x = real4(widen(uvec2(source_tile[corner + 2])));
			sum0 = fma(real4(0.125, -0.001953125, -0.005859375, 0.001953125), x, sum0);
			sum1 = fma(real4(0.037109375, 0.22167969, -0.44335938, -0.13964844), x, sum1);
			x = real4(widen(uvec2(source_tile[corner + 20])));
			sum0 = fma(real4(-0.1640625, 1.3691406, -0.04296875, -1.3066406), x, sum0);
			sum1 = fma(real4(-0.107421875, -0.64746094, 0.27148438, 0.67089844), x, sum1);
			x = real4(widen(uvec2(source_tile[corner + 21])));
			sum0 = fma(real4(-1.1152344, -0.0703125, 1.4160156, 1.3105469), x, sum0);
			sum1 = fma(real4(1.4746094, 0.7763672, 0.6230469, -0.8847656), x, sum1);
			x = real4(widen(uvec2(source_tile[corner + 22])));
			sum0 = fma(real4(0.3828125, 0.01171875, -0.02734375, -0.076171875), x, sum0);
			sum1 = fma(real4(-1.3085938, 0.24414062, -0.091796875, 0.036132812), x, sum1);
			x = real4(widen(uvec2(source_tile[corner + 40])));
			sum0 = fma(real4(0.8691406, -0.06640625, -0.025390625, -0.001953125), x, sum0);
			sum1 = fma(real4(0.046875, 0.3232422, -0.07324219, -0.2109375), x, sum1);
			x = real4(widen(uvec2(source_tile[corner + 41])));
			sum0 = fma(real4(-0.14453125, 0.00390625, -1.3203125, -0.1015625), x, sum0);
			sum1 = fma(real4(-0.140625, 0.022460938, 0.10644531, -0.47460938), x, sum1);
			x = real4(widen(uvec2(source_tile[corner + 42])));
			sum0 = fma(real4(-0.080078125, -0.017578125, 0.083984375, 0.025390625), x, sum0);
			sum1 = fma(real4(0.056640625, -0.21191406, 0.18847656, 0.37890625), x, sum1);
			sum0 = sum0 + real4(0.016799927, 0.02520752, 0.021011353, 0.016799927);
			sum0 = clamp(sum0, real4(0.0), real4(1.0));
			sum1 = sum1 + real4(0.042022705, 0.03781128, 0.0, 0.02520752);
			sum1 = clamp(sum1, real4(0.0), real4(1.0));
			set_cell(cell_at(offset), uvec4(to_bytes(float4(sum0)), to_bytes(float4(sum1)), 0u, 0u));
		}
	}

	// layers[2]: 3x3 convolution, 8 to 8 channels, in int8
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
				w = uvec4(0x245d015bu, 0xf81cfa19u, 0xfee500fcu, 0x00ed0502u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				w = uvec4(0xfa0500fdu, 0x01e801ffu, 0xeeef10f7u, 0x00fd0004u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				sum1_1 = mac8(sum1_1, w, x1_0);
				w = uvec4(0xc428f2c4u, 0x18fbef0au, 0xff010311u, 0x070000fcu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				w = uvec4(0x02fd00f8u, 0x00040410u, 0x29f301ffu, 0x02fc020fu);
				sum0_1 = mac8(sum0_1, w, x0_1);
				sum1_1 = mac8(sum1_1, w, x1_1);
				w = uvec4(0x22e7fb4cu, 0xf722fe04u, 0xf9ecfe04u, 0xf0030008u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				w = uvec4(0xfb000305u, 0x0a0cf7ffu, 0xc51d0712u, 0xfe08fdfeu);
				sum0_1 = mac8(sum0_1, w, x1_0);
				sum1_1 = mac8(sum1_1, w, x2_0);
				w = uvec4(0x0145bb37u, 0x0ce70d09u, 0x07fe0417u, 0x00f20aceu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				w = uvec4(0xff040c03u, 0x0d11f9d6u, 0x0a024777u, 0x00ff02f3u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				sum1_1 = mac8(sum1_1, w, x2_1);
				w = uvec4(0xf115d4fdu, 0x05fef9ffu, 0x0108f901u, 0xff08f805u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				w = uvec4(0x0102fbffu, 0x05fe0205u, 0x0602ebf0u, 0x00000401u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				sum1_1 = mac8(sum1_1, w, x3_0);
				w = uvec4(0xdef9c907u, 0xfdf305f1u, 0xff0c0bf3u, 0x01180eecu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				w = uvec4(0xfe000301u, 0x070af50au, 0xf41d2c24u, 0xfd0301fdu);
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
				w = uvec4(0x7254e664u, 0x11311524u, 0xe52a04f9u, 0xf8f90900u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				w = uvec4(0x00f5fffau, 0x15dc0108u, 0xc92418e1u, 0xfb770311u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				sum1_1 = mac8(sum1_1, w, x1_0);
				w = uvec4(0xc823b3dfu, 0x10e1ddbeu, 0x1502fe04u, 0x0d04f809u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				w = uvec4(0x030004f0u, 0x16fdffeau, 0x44fff714u, 0xf5f9fa02u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				sum1_1 = mac8(sum1_1, w, x1_1);
				w = uvec4(0x5912e477u, 0xdbf72707u, 0x007720ffu, 0x7707fb1du);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				w = uvec4(0xf6ebf802u, 0x66f905feu, 0xc19d122bu, 0x05fb0204u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				sum1_1 = mac8(sum1_1, w, x2_0);
				w = uvec4(0x9b56b8d7u, 0xd9c52668u, 0xf2f91f01u, 0xdc02080du);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				w = uvec4(0x0ff9f977u, 0x020e0bf4u, 0x281c5615u, 0x0322ff09u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				sum1_1 = mac8(sum1_1, w, x2_1);
				w = uvec4(0xf8fd3dedu, 0xeaf6f4f8u, 0x0ffc15fdu, 0x0dfbe4fcu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				w = uvec4(0x0301f901u, 0xf7fdf902u, 0xb1fa93eau, 0xfb00faffu);
				sum0_1 = mac8(sum0_1, w, x2_0);
				sum1_1 = mac8(sum1_1, w, x3_0);
				w = uvec4(0xd822cf0au, 0x141e06e3u, 0xf7f01bfdu, 0x0bfef3fau);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				w = uvec4(0x01ff02f9u, 0x00fff903u, 0x191219fdu, 0x020801f8u);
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
				w = uvec4(0x1bfbee23u, 0x1dda2af3u, 0xf809f100u, 0xf313fd03u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				w = uvec4(0x01fd02fcu, 0x20f40106u, 0xef0b17f3u, 0x050afe15u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				sum1_1 = mac8(sum1_1, w, x1_0);
				w = uvec4(0xf70ef7eeu, 0xf606f1f1u, 0x03ff0701u, 0x0a020003u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				w = uvec4(0x090000ffu, 0xfefffb05u, 0x18fd1900u, 0xf303f900u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				sum1_1 = mac8(sum1_1, w, x1_1);
				w = uvec4(0x33f1d418u, 0x89fc6ee0u, 0xff05e600u, 0xf403240fu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				w = uvec4(0xd30c0a1cu, 0xfafe77f3u, 0xee16f0f8u, 0xe20baf06u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				sum1_1 = mac8(sum1_1, w, x2_0);
				w = uvec4(0xf106cdfeu, 0xe01d0e0du, 0x0504fcfcu, 0xf5fe0afbu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				w = uvec4(0xfd02f201u, 0x071410feu, 0x2ced1d1au, 0xfc041400u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				sum1_1 = mac8(sum1_1, w, x2_1);
				w = uvec4(0x19f9e2f9u, 0xf20b11fdu, 0x0cfad400u, 0x0602f301u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				w = uvec4(0x0cfd0301u, 0xfa030901u, 0xdb0434f2u, 0xff000d01u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				sum1_1 = mac8(sum1_1, w, x3_0);
				w = uvec4(0xe911d6fdu, 0x1eee1ceeu, 0xff07fb04u, 0x08020001u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				w = uvec4(0x03f9fa02u, 0x03f9ffffu, 0xfefa2401u, 0x000500feu);
				sum0_1 = mac8(sum0_1, w, x2_1);
				sum1_1 = mac8(sum1_1, w, x3_1);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(1.2790058e-05, 1.8680885e-05, 3.8101127e-05, 3.2362124e-05);
			float4 constant1_0 = float4(0.3867009, 0.15344502, 0.77269894, 0.518096);
			float4 constant0_1 = float4(3.94958e-05, 2.2212767e-05, 1.4057625e-05, 3.1241794e-05);
			float4 constant1_1 = float4(0.23018101, 0.69840544, 0.5931692, 0.43997818);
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

	// layers[4]: 3x3 convolution, 8 to 8 channels, in int8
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
				w = uvec4(0xffd5f700u, 0x13c752f3u, 0xfc2c050fu, 0xe52bee00u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				w = uvec4(0x03f40ffeu, 0x08f3fff7u, 0x0e0d0e00u, 0xfd110be7u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				sum1_1 = mac8(sum1_1, w, x1_0);
				w = uvec4(0x18fc110du, 0x21f9e23au, 0xe805faeau, 0xfffe110eu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				w = uvec4(0xfff3f0fcu, 0x0ef60201u, 0x01f9f1f5u, 0x18f0fe39u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				sum1_1 = mac8(sum1_1, w, x1_1);
				w = uvec4(0xe534d9f8u, 0xf44313efu, 0xff17fb08u, 0xebdfcefcu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				w = uvec4(0xf00e0ff7u, 0xf111ee08u, 0x10cefb03u, 0xe2eef7e3u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				sum1_1 = mac8(sum1_1, w, x2_0);
				w = uvec4(0x3cfc244bu, 0x25000cffu, 0xe5f2ef58u, 0xf21b3032u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				w = uvec4(0xf10315c3u, 0x14ec06d8u, 0x0af6f503u, 0x16123c20u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				sum1_1 = mac8(sum1_1, w, x2_1);
				w = uvec4(0x060edc14u, 0x020ee8ffu, 0x0bf51a03u, 0x12e0160bu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				w = uvec4(0x01090401u, 0xf403f10du, 0xfbf92e00u, 0xfa070efcu);
				sum0_1 = mac8(sum0_1, w, x2_0);
				sum1_1 = mac8(sum1_1, w, x3_0);
				w = uvec4(0xcaf7f9f8u, 0xb506e5d8u, 0xf808ee0bu, 0x190eeb29u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				w = uvec4(0xf2fcf2ffu, 0x09f313f8u, 0x36010d1bu, 0x250b01feu);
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
				w = uvec4(0xf22c02d8u, 0xe7cbe7d8u, 0xfb070408u, 0xfe1ee213u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				w = uvec4(0xe3f9fc0eu, 0x1fc9fef4u, 0x0404f70au, 0xe1e712cfu);
				sum0_1 = mac8(sum0_1, w, x0_0);
				sum1_1 = mac8(sum1_1, w, x1_0);
				w = uvec4(0x08ea0527u, 0x77dd4a4bu, 0xf6ff0eeeu, 0xe7db16cau);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				w = uvec4(0x0b140e1bu, 0x1cde0befu, 0xf2fc00f9u, 0x41040a07u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				sum1_1 = mac8(sum1_1, w, x1_1);
				w = uvec4(0xf5ddd54au, 0x23ed3712u, 0xd9771ae5u, 0x7743d20au);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				w = uvec4(0x3bfbe7fcu, 0xda26252bu, 0xc0f706f7u, 0x02eacbf6u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				sum1_1 = mac8(sum1_1, w, x2_0);
				w = uvec4(0x6aef13b3u, 0x13a46b07u, 0x24a41655u, 0x18b8b91du);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				w = uvec4(0x03ec2877u, 0xc03477cau, 0x085d0706u, 0x45a97729u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				sum1_1 = mac8(sum1_1, w, x2_1);
				w = uvec4(0xee0c1901u, 0xf0f90503u, 0xf7e601ebu, 0x140d3acau);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				w = uvec4(0xef15180bu, 0xfa0ea908u, 0xf7f4ee01u, 0xe9fe06d1u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				sum1_1 = mac8(sum1_1, w, x3_0);
				w = uvec4(0x032208fcu, 0xc569e9e3u, 0x29ebe018u, 0xe5ecd109u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				w = uvec4(0x41073aeau, 0xd5100afau, 0xfee577f9u, 0x0e231d08u);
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
				w = uvec4(0x0d1826f1u, 0xfe0505bdu, 0x0bf6f501u, 0x09ef2419u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				w = uvec4(0xeef5fcfbu, 0xff0d0bf6u, 0xf100ea0eu, 0x0f1915a0u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				sum1_1 = mac8(sum1_1, w, x1_0);
				w = uvec4(0xefd4e4f2u, 0x18cb05ffu, 0xfe0a04f9u, 0xed23cdf6u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				w = uvec4(0x0cfa1c0au, 0xf425e5f9u, 0x00021405u, 0x15fcedf6u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				sum1_1 = mac8(sum1_1, w, x1_1);
				w = uvec4(0x771b1201u, 0x0110e8fau, 0xeed006ddu, 0x28de09d1u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				w = uvec4(0xee1402feu, 0xe3e9f467u, 0x070bed20u, 0x0efbe3c9u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				sum1_1 = mac8(sum1_1, w, x2_0);
				w = uvec4(0xdf1ae4f3u, 0x10010304u, 0x0cf52a05u, 0xf4dc0c03u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				w = uvec4(0x0dcc0b0du, 0xf046f4feu, 0xf10609f3u, 0xf9db010au);
				sum0_1 = mac8(sum0_1, w, x1_1);
				sum1_1 = mac8(sum1_1, w, x2_1);
				w = uvec4(0x06fa2947u, 0x02f8fb25u, 0xd2ff1911u, 0xfbf81012u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				w = uvec4(0x0703f000u, 0x070c112eu, 0x1a0ae0f6u, 0xf6f8f5e8u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				sum1_1 = mac8(sum1_1, w, x3_0);
				w = uvec4(0xca0f14f9u, 0xf40eeffeu, 0x22fb31fcu, 0xf714120au);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				w = uvec4(0xea32f503u, 0x20fce8fcu, 0xf610f106u, 0x0efd0efbu);
				sum0_1 = mac8(sum0_1, w, x2_1);
				sum1_1 = mac8(sum1_1, w, x3_1);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(1.3539652e-05, 2.035591e-05, 2.5848107e-05, 1.9515574e-05);
			float4 constant1_0 = float4(0.5165555, 0.4306329, 0.5935242, 0.095230095);
			float4 constant0_1 = float4(2.2736389e-05, 2.2931998e-05, 2.8711956e-05, 2.286456e-05);
			float4 constant1_1 = float4(0.7362088, 0.27547967, 0.60086536, 0.14248532);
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
				w = uvec4(0xf5f6fbedu, 0x2e3c32d5u, 0x04ee02feu, 0x1c2318d0u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				w = uvec4(0x01fa0701u, 0x092132f2u, 0xede1ed00u, 0xf211e1f1u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				sum1_1 = mac8(sum1_1, w, x1_0);
				w = uvec4(0x0501fff8u, 0xe62be1acu, 0x0311f90bu, 0xf230efeau);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				w = uvec4(0x060500f7u, 0xeb15e6b4u, 0xfeed0d00u, 0x0d031ae8u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				sum1_1 = mac8(sum1_1, w, x1_1);
				w = uvec4(0x07ff090fu, 0x2e5a2a1au, 0x08f8033fu, 0x2b170a9au);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				w = uvec4(0x0d020b21u, 0x1a06131du, 0xe0daf336u, 0x07281dd5u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				sum1_1 = mac8(sum1_1, w, x2_0);
				w = uvec4(0xfbe6f509u, 0xe9d9dd01u, 0x0721e3d7u, 0xcd200fceu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				w = uvec4(0xfcf1f4fdu, 0xf0dc1311u, 0x12d80915u, 0xe70d06d7u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				sum1_1 = mac8(sum1_1, w, x2_1);
				w = uvec4(0xe9f9fe05u, 0x170620eau, 0x0f14fd28u, 0x2c120600u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				w = uvec4(0xf9fcf8fdu, 0xe6000900u, 0xe6f7fe0du, 0x1100f7dau);
				sum0_1 = mac8(sum0_1, w, x2_0);
				sum1_1 = mac8(sum1_1, w, x3_0);
				w = uvec4(0x0def07fau, 0x0212fe05u, 0xf91f00f7u, 0xc6ed1affu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				w = uvec4(0x03fa0e01u, 0xe1010307u, 0x1eebe5f8u, 0xf90d1f01u);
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
				w = uvec4(0x070408f4u, 0x3a21f8d7u, 0xf1e9e819u, 0x0fef0ff9u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				w = uvec4(0x07f305f2u, 0x2059470du, 0xf2e8db08u, 0xfce5fbfbu);
				sum0_1 = mac8(sum0_1, w, x0_0);
				sum1_1 = mac8(sum1_1, w, x1_0);
				w = uvec4(0x0523fae8u, 0x0c1e1a2au, 0x09fc1406u, 0x0c0decf6u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				w = uvec4(0xf618fb0eu, 0xc126c4c3u, 0x19001d1au, 0xfbc415f6u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				sum1_1 = mac8(sum1_1, w, x1_1);
				w = uvec4(0x2616e777u, 0x570d77afu, 0x0d1e0c57u, 0x77ec0936u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				w = uvec4(0x283b0105u, 0x0d1b89b2u, 0xfd4d360eu, 0x0a400d1fu);
				sum0_1 = mac8(sum0_1, w, x1_0);
				sum1_1 = mac8(sum1_1, w, x2_0);
				w = uvec4(0xfd56ff00u, 0xbfbf2cd2u, 0xd913ecdcu, 0x26fbcc0cu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				w = uvec4(0x1ef83a77u, 0x2e0e6d01u, 0xdc3cc489u, 0x38d9ef08u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				sum1_1 = mac8(sum1_1, w, x2_1);
				w = uvec4(0x020714ecu, 0xb8fae8e3u, 0xe2fa073du, 0x51e2271cu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				w = uvec4(0x01fe0d08u, 0xf2f24822u, 0x0a1ddaecu, 0x1d02f9e6u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				sum1_1 = mac8(sum1_1, w, x3_0);
				w = uvec4(0xfaf40d08u, 0x28152b1cu, 0x7736c504u, 0x0f0db5f1u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				w = uvec4(0x01ffee04u, 0xb5ebdd10u, 0xe50e3d18u, 0x080e062du);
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
				w = uvec4(0x060d0701u, 0xf813160eu, 0xedfd0207u, 0x1c18fbfau);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				w = uvec4(0xfff7fb00u, 0xce15edeeu, 0xee050805u, 0x2d08f8feu);
				sum0_1 = mac8(sum0_1, w, x0_0);
				sum1_1 = mac8(sum1_1, w, x1_0);
				w = uvec4(0xfefe03fbu, 0x0cf1eff5u, 0x0a07ff06u, 0xfa1305fcu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				w = uvec4(0xf4f60008u, 0xdde62eeeu, 0x0411f2fdu, 0x2628020bu);
				sum0_1 = mac8(sum0_1, w, x0_1);
				sum1_1 = mac8(sum1_1, w, x1_1);
				w = uvec4(0x0e1e06e9u, 0x15cf2d1eu, 0x040bf6f9u, 0xfe12e3d8u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				w = uvec4(0xf40101fbu, 0x2d0d1e05u, 0x341f0813u, 0x2a7756dfu);
				sum0_1 = mac8(sum0_1, w, x1_0);
				sum1_1 = mac8(sum1_1, w, x2_0);
				w = uvec4(0x1a0000e7u, 0xd2c4d529u, 0x05fcf8feu, 0xfd1f13dau);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				w = uvec4(0x0b0a00f3u, 0x040ef6f5u, 0xf3f9f20du, 0xb04caa9eu);
				sum0_1 = mac8(sum0_1, w, x1_1);
				sum1_1 = mac8(sum1_1, w, x2_1);
				w = uvec4(0x17ff05e9u, 0xc0ed1707u, 0xfbfcf7f3u, 0xd618b0feu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				w = uvec4(0x12f9ef06u, 0xf2fd3719u, 0x231340d9u, 0x29021dc0u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				sum1_1 = mac8(sum1_1, w, x3_0);
				w = uvec4(0x040908feu, 0x3fff11f2u, 0xdb040810u, 0xcffc3bf9u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				w = uvec4(0x0df8f5fdu, 0xb6f5f00du, 0x2b1e09ebu, 0xf111e812u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				sum1_1 = mac8(sum1_1, w, x3_1);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(2.3769157e-05, 2.290022e-05, 1.8011087e-05, 2.8134666e-05);
			float4 constant1_0 = float4(0.7115406, 0.8098032, 0.65609217, 0.28315434);
			float4 constant0_1 = float4(2.5475958e-05, 2.5690277e-05, 3.118212e-05, 2.5254927e-05);
			float4 constant1_1 = float4(0.8695222, -0.008037428, 0.4885468, 0.67401105);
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
				w = uvec4(0xe7f0e5efu, 0x1a07f425u, 0xf4fdff04u, 0xf8fc00feu);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				w = uvec4(0xd6fcf714u, 0x1c00f80eu, 0x010b0003u, 0xc100fcf9u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				sum1_1 = mac8(sum1_1, w, x1_0);
				w = uvec4(0x4205060fu, 0x19061715u, 0xfe0009fau, 0x00fcfaf9u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				w = uvec4(0x19f8effeu, 0x1e13e804u, 0x1eec09fau, 0x0d0f16f6u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				sum1_1 = mac8(sum1_1, w, x1_1);
				w = uvec4(0xf30402e8u, 0xf803f00eu, 0xf600fcebu, 0xfc060301u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				w = uvec4(0xdffaf8f6u, 0xff0ddb29u, 0x2308f80bu, 0xf7020ff7u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				sum1_1 = mac8(sum1_1, w, x2_0);
				w = uvec4(0xf8ff2df9u, 0x69f1f402u, 0x45180502u, 0xd807f70bu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				w = uvec4(0x0c0f1ff3u, 0x49d91415u, 0x35e5edfbu, 0x34091cebu);
				sum0_1 = mac8(sum0_1, w, x1_1);
				sum1_1 = mac8(sum1_1, w, x2_1);
				w = uvec4(0xf7ff07f9u, 0x07fc01f9u, 0xf4fc00e2u, 0xf9fc00f9u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				w = uvec4(0xea041b08u, 0x06fa0d18u, 0xeafbf2f4u, 0xe90106fdu);
				sum0_1 = mac8(sum0_1, w, x2_0);
				sum1_1 = mac8(sum1_1, w, x3_0);
				w = uvec4(0xff09f1fdu, 0xfafc0cfbu, 0xfafef3feu, 0x0208fcfdu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				w = uvec4(0x110001f2u, 0x2a0110f8u, 0x0803f401u, 0xebf9e602u);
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
				w = uvec4(0x4677f9e5u, 0xe089f21eu, 0x05fdf705u, 0x02fc0009u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				w = uvec4(0x32e6fb08u, 0x0bd908f9u, 0xd1ebdbffu, 0x5efbd640u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				sum1_1 = mac8(sum1_1, w, x1_0);
				w = uvec4(0x17dd1318u, 0x04fffe02u, 0xf2f61209u, 0x0604fd01u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				w = uvec4(0x2208e4ffu, 0xfdf7e9eeu, 0x27080c2cu, 0x1ad02c37u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				sum1_1 = mac8(sum1_1, w, x1_1);
				w = uvec4(0x18faf166u, 0xfc212fedu, 0x3e770635u, 0x2dffe7b5u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				w = uvec4(0x4b128904u, 0xd189cafdu, 0x9af2f36du, 0x3f1eccb5u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				sum1_1 = mac8(sum1_1, w, x2_0);
				w = uvec4(0xf4bf2feau, 0xfd190558u, 0x1ac7e5eau, 0xf3be1677u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				w = uvec4(0x5fa3534cu, 0x08075b67u, 0xe5be77bfu, 0x7608cc6au);
				sum0_1 = mac8(sum0_1, w, x1_1);
				sum1_1 = mac8(sum1_1, w, x2_1);
				w = uvec4(0x1eff2700u, 0x05f902ebu, 0x15e705eeu, 0x14fd12f5u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				w = uvec4(0x13ee2bf7u, 0x040d4922u, 0xe90a0e12u, 0xf9ecf9dfu);
				sum0_1 = mac8(sum0_1, w, x2_0);
				sum1_1 = mac8(sum1_1, w, x3_0);
				w = uvec4(0x0b02dbf7u, 0xf7ff20feu, 0x04fb4407u, 0x1d0bf90eu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				w = uvec4(0xf10509fau, 0xe0f9e803u, 0xf106b902u, 0xebf63bf4u);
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
				w = uvec4(0xe00903f8u, 0x1efafefcu, 0xfbfa00fbu, 0xfdf40502u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				w = uvec4(0x13fb0efcu, 0xf51001fcu, 0x1a5400edu, 0xed890325u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				sum1_1 = mac8(sum1_1, w, x1_0);
				w = uvec4(0x06fcfcfeu, 0x02fefff8u, 0xff01f4feu, 0x0a03fefau);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				w = uvec4(0xfbfdf8f4u, 0xfd0efe02u, 0x0cf20309u, 0xf5fbe4f4u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				sum1_1 = mac8(sum1_1, w, x1_1);
				w = uvec4(0xd5ec270au, 0x220f07f8u, 0xd501090au, 0xcfc90816u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				w = uvec4(0xe9b52120u, 0x420e07e5u, 0x52f52503u, 0xf2316832u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				sum1_1 = mac8(sum1_1, w, x2_0);
				w = uvec4(0xf0000f06u, 0x080408fau, 0xfbfdff02u, 0xff0207feu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				w = uvec4(0xfaef0b17u, 0x06eff2f9u, 0xf2f4061cu, 0xfce92615u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				sum1_1 = mac8(sum1_1, w, x2_1);
				w = uvec4(0xf70cf40au, 0x16f41ffau, 0xf90714fdu, 0xde0ce909u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				w = uvec4(0x19085a38u, 0x1ff51900u, 0xff012d02u, 0x1ff930f7u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				sum1_1 = mac8(sum1_1, w, x3_0);
				w = uvec4(0x00fbf3ffu, 0x00fe1100u, 0xfd00fe03u, 0xfdfbe6feu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				w = uvec4(0x02f51900u, 0x03091b05u, 0xfe0308fdu, 0x00022606u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				sum1_1 = mac8(sum1_1, w, x3_1);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(2.9695644e-05, 3.3027685e-05, 4.021609e-05, 1.753478e-05);
			float4 constant1_0 = float4(0.6822733, 1.4225942, 0.72970295, 0.31301007);
			float4 constant0_1 = float4(3.2730033e-05, 2.9610905e-05, 2.8076409e-05, 2.322435e-05);
			float4 constant1_1 = float4(1.3564268, 1.210796, 0.5650112, 1.1615231);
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
				w = uvec4(0x2b147589u, 0x2a13fafbu, 0x268eff01u, 0x77fcf413u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				w = uvec4(0xf81bf5d9u, 0x779ef1e8u, 0xf21977e9u, 0xed00ec31u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(7.230775e-06, 7.1400323e-06, 6.8321447e-06, 1.1724102e-05);
			float4 constant1_0 = float4(-0.015849132, -0.012994755, -0.0095852185, -0.0027878135);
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
