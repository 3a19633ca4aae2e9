// Model: small-rgb (2x, rgb)
// Author: the upshade authors
// Licence: MIT
// Compiled by upshade 0.1.0 with --math dp4a --gpu any --shared-memory 32 --when 1.3
//
// Trained on pages of Pepper&Carrot by David Revoy (CC BY 4.0), the GB82 image set (CC0) and generated drawings. Training: models/train.py small-rgb --pictures DIR --steps 100793 --hold-out 4 --drawings 300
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

//!DESC small-rgb dp4a: pass 1 of 5
//!HOOK MAIN
//!BIND MAIN
//!SAVE up811c9dc5_pass1
//!COMPUTE 32 16 256 1
//!WIDTH MAIN.w 2 *
//!HEIGHT MAIN.h 1 *
//!COMPONENTS 4
//!WHEN OUTPUT.w MAIN.w / 1.3 > OUTPUT.h MAIN.h / 1.3 > *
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

shared uint source_tile[1200];

// The plane may be stored rotated or flipped.
vec4 sample_source(vec2 at) { return MAIN_tex(MAIN_map(vec2(-0.5)) + MAIN_rot * at * MAIN_pt); }
float3 source_at(vec2 at) {
	vec4 rgb = sample_source(at);
	return float3(rgb.r, rgb.g, rgb.b);
}
float3 source(ivec2 pixel) { return source_at(vec2(pixel) + 0.5); }
// Bilinear by hand: some texture units filter 8-bit video with 8-bit precision.
float3 source_between(vec2 at) {
	vec2 texel = MAIN_map(vec2(-0.5)) * MAIN_size + MAIN_rot * at - 0.5;
	vec2 corner = (floor(texel) + 1.0) * MAIN_pt, f = texel - floor(texel);
	vec4 weights = vec4(1.0 - f.x, f.x, f.x, 1.0 - f.x) * vec4(f.y, f.y, 1.0 - f.y, 1.0 - f.y);
	vec3 rgb = MAIN_mul * vec3(dot(weights, textureGather(MAIN_raw, corner, 0)),
		dot(weights, textureGather(MAIN_raw, corner, 1)), dot(weights, textureGather(MAIN_raw, corner, 2)));
	return float3(rgb.r, rgb.g, rgb.b);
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

	// layers[0]: 3x3 convolution, 3 to 16 channels, in fp16
	// Load the picture.
	UNROLLED for (int n = 0; n < 2; n++) {
		int i = min(thread + n * 256, 399);
		ivec2 offset = ivec2(remainder(i, 20), quotient(i, 20)) - 2;
		ivec2 pixel = origin + offset;
		float3 value = source(clamp(pixel, ivec2(0), size - 1));
		source_tile[i] = narrow(real4(float4(value.r))).x;
		source_tile[i + 400] = narrow(real4(float4(value.g))).x;
		source_tile[i + 800] = narrow(real4(float4(value.b))).x;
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
			sum0 = fma(real4(-0.39453125, -0.125, -0.033203125, -0.017089844), x, sum0);
			sum1 = fma(real4(-0.020507812, 0.5058594, -0.3095703, -0.3310547), x, sum1);
			sum2 = fma(real4(0.13964844, -0.0126953125, 0.001953125, 0.3671875), x, sum2);
			sum3 = fma(real4(-0.005859375, -0.0048828125, -0.024414062, 0.00390625), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 400])));
			sum0 = fma(real4(0.0078125, -0.03125, 0.018554688, 0.026855469), x, sum0);
			sum1 = fma(real4(-0.01171875, -0.0546875, -0.25585938, -0.51660156), x, sum1);
			sum2 = fma(real4(0.16699219, 0.07421875, -0.0234375, -0.02734375), x, sum2);
			sum3 = fma(real4(0.0029296875, -0.032226562, 0.009765625, -0.020507812), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 800])));
			sum0 = fma(real4(0.37109375, -0.05078125, 0.049804688, -0.01953125), x, sum0);
			sum1 = fma(real4(0.051757812, -0.51171875, -0.0390625, -0.4501953), x, sum1);
			sum2 = fma(real4(0.10644531, 0.0107421875, 0.013671875, -0.33203125), x, sum2);
			sum3 = fma(real4(0.016601562, -0.009765625, -0.00390625, -0.041992188), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 1])));
			sum0 = fma(real4(-1.015625, -0.21484375, 0.0390625, 0.17480469), x, sum0);
			sum1 = fma(real4(-0.026367188, -0.9316406, -0.0048828125, -0.0078125), x, sum1);
			sum2 = fma(real4(-0.13769531, -0.18554688, -0.6123047, 1.0039062), x, sum2);
			sum3 = fma(real4(0.62890625, -0.4453125, 0.07324219, 0.40820312), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 401])));
			sum0 = fma(real4(0.1015625, 0.60546875, -0.083984375, 0.22558594), x, sum0);
			sum1 = fma(real4(0.072265625, 0.091796875, -0.07910156, -0.060546875), x, sum1);
			sum2 = fma(real4(-0.13769531, -0.14257812, -0.7294922, -0.09765625), x, sum2);
			sum3 = fma(real4(0.7578125, -0.5029297, -0.045898438, 0.6171875), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 801])));
			sum0 = fma(real4(0.984375, -0.24609375, -0.14355469, 0.22802734), x, sum0);
			sum1 = fma(real4(0.0009765625, 0.8730469, -0.3486328, -0.09277344), x, sum1);
			sum2 = fma(real4(-0.17675781, -0.07421875, -0.5830078, -0.9609375), x, sum2);
			sum3 = fma(real4(0.58984375, -0.359375, -0.0146484375, 0.39746094), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 2])));
			sum0 = fma(real4(-0.05078125, 0.03125, -0.08203125, -0.021484375), x, sum0);
			sum1 = fma(real4(0.033203125, -0.7675781, 0.5341797, 0.22753906), x, sum1);
			sum2 = fma(real4(-0.05078125, -0.037109375, 0.0126953125, 0.03125), x, sum2);
			sum3 = fma(real4(-0.028320312, 0.025390625, -0.018554688, 0.0146484375), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 402])));
			sum0 = fma(real4(-0.00390625, 0.1328125, -0.45898438, 0.009765625), x, sum0);
			sum1 = fma(real4(-0.053710938, 0.0625, 0.45898438, 0.31054688), x, sum1);
			sum2 = fma(real4(0.0029296875, 0.044921875, -0.020507812, 0.01953125), x, sum2);
			sum3 = fma(real4(0.01953125, -0.01953125, 0.038085938, -0.06542969), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 802])));
			sum0 = fma(real4(0.0546875, -0.171875, -0.4501953, -0.0107421875), x, sum0);
			sum1 = fma(real4(0.0, 0.734375, 0.33984375, 0.28515625), x, sum1);
			sum2 = fma(real4(0.06689453, -0.026367188, 0.0107421875, -0.0546875), x, sum2);
			sum3 = fma(real4(0.024414062, -0.021484375, 0.01171875, -0.045898438), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 20])));
			sum0 = fma(real4(-1.0976562, -0.21484375, -0.06738281, -0.08496094), x, sum0);
			sum1 = fma(real4(-0.018554688, 0.0390625, 0.0859375, 0.09765625), x, sum1);
			sum2 = fma(real4(0.021484375, -0.15234375, -0.02734375, 0.9921875), x, sum2);
			sum3 = fma(real4(0.030273438, 0.022460938, 0.0, 0.029296875), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 420])));
			sum0 = fma(real4(0.203125, 0.49609375, 0.10449219, -0.14257812), x, sum0);
			sum1 = fma(real4(-0.0078125, -0.00390625, 0.14746094, 0.05078125), x, sum1);
			sum2 = fma(real4(-0.04345703, -0.20410156, 0.0048828125, -0.1953125), x, sum2);
			sum3 = fma(real4(-0.0126953125, 0.09863281, 0.005859375, 0.018554688), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 820])));
			sum0 = fma(real4(0.9765625, -0.18359375, 0.19335938, -0.10595703), x, sum0);
			sum1 = fma(real4(-0.028320312, -0.015625, 0.095703125, -0.08984375), x, sum1);
			sum2 = fma(real4(-0.04638672, -0.21386719, -0.001953125, -0.86328125), x, sum2);
			sum3 = fma(real4(-0.01953125, 0.041015625, 0.03515625, 0.06542969), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 21])));
			sum0 = fma(real4(2.3789062, 0.98828125, 0.111328125, -0.2705078), x, sum0);
			sum1 = fma(real4(0.8310547, 1.7636719, -0.4736328, 0.14941406), x, sum1);
			sum2 = fma(real4(-0.34375, 0.89746094, 0.62890625, -2.2265625), x, sum2);
			sum3 = fma(real4(-0.63183594, 0.42871094, -0.86328125, -0.4736328), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 421])));
			sum0 = fma(real4(-0.30078125, -2.2070312, 0.64746094, -0.35839844), x, sum0);
			sum1 = fma(real4(0.6591797, -0.15820312, -0.27148438, 0.3359375), x, sum1);
			sum2 = fma(real4(-0.32617188, 0.41308594, 0.78125, 0.296875), x, sum2);
			sum3 = fma(real4(-0.74121094, 0.44140625, -0.65527344, -0.63378906), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 821])));
			sum0 = fma(real4(-2.1992188, 1.3203125, 0.58691406, -0.23730469), x, sum0);
			sum1 = fma(real4(0.5136719, -1.671875, 0.0390625, 0.40039062), x, sum1);
			sum2 = fma(real4(-0.23388672, 0.5966797, 0.5527344, 2.0351562), x, sum2);
			sum3 = fma(real4(-0.61328125, 0.36621094, -0.5449219, -0.35839844), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 22])));
			sum0 = fma(real4(0.2265625, -0.01953125, 0.0625, 0.25), x, sum0);
			sum1 = fma(real4(-0.81933594, -0.703125, -0.041015625, -0.044921875), x, sum1);
			sum2 = fma(real4(0.25048828, -0.34277344, 0.009765625, -0.16015625), x, sum2);
			sum3 = fma(real4(0.0029296875, -0.016601562, 0.8642578, 0.025390625), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 422])));
			sum0 = fma(real4(-0.01171875, 0.30078125, -0.1171875, 0.26953125), x, sum0);
			sum1 = fma(real4(-0.6542969, 0.087890625, -0.11816406, 0.08691406), x, sum1);
			sum2 = fma(real4(0.20751953, -0.17675781, -0.015625, 0.00390625), x, sum2);
			sum3 = fma(real4(-0.015625, 0.0029296875, 0.6582031, 0.021484375), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 822])));
			sum0 = fma(real4(-0.21484375, -0.2265625, -0.16992188, 0.23486328), x, sum0);
			sum1 = fma(real4(-0.5214844, 0.62109375, -0.21386719, 0.12207031), x, sum1);
			sum2 = fma(real4(0.1875, -0.16894531, -0.01171875, 0.1640625), x, sum2);
			sum3 = fma(real4(0.0029296875, -0.00390625, 0.5029297, -0.026367188), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 40])));
			sum0 = fma(real4(0.02734375, -0.02734375, 0.072265625, -0.0024414062), x, sum0);
			sum1 = fma(real4(0.02734375, -0.5546875, 0.35546875, 0.2548828), x, sum1);
			sum2 = fma(real4(-0.057128906, -0.08496094, 0.017578125, -0.02734375), x, sum2);
			sum3 = fma(real4(-0.0068359375, 0.0078125, 0.0087890625, 0.0009765625), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 440])));
			sum0 = fma(real4(0.0390625, 0.17578125, -0.24023438, 0.064453125), x, sum0);
			sum1 = fma(real4(-0.001953125, 0.052734375, 0.24609375, 0.2734375), x, sum1);
			sum2 = fma(real4(-0.021972656, 0.11816406, 0.0126953125, -0.03515625), x, sum2);
			sum3 = fma(real4(0.0, -0.036132812, -0.0068359375, 0.032226562), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 840])));
			sum0 = fma(real4(-0.0625, -0.234375, -0.24023438, 0.010253906), x, sum0);
			sum1 = fma(real4(-0.001953125, 0.5332031, 0.15136719, 0.24316406), x, sum1);
			sum2 = fma(real4(0.0029296875, 0.017578125, 0.001953125, 0.04296875), x, sum2);
			sum3 = fma(real4(-0.0029296875, -0.017578125, -0.021484375, -0.025390625), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 41])));
			sum0 = fma(real4(0.0546875, -0.29296875, -0.14941406, -0.0043945312), x, sum0);
			sum1 = fma(real4(-0.0234375, 0.38476562, 0.049804688, -0.06347656), x, sum1);
			sum2 = fma(real4(0.08984375, -0.033203125, -0.0048828125, -0.0546875), x, sum2);
			sum3 = fma(real4(-0.00390625, -0.021484375, -0.005859375, -0.022460938), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 441])));
			sum0 = fma(real4(-0.0390625, 0.3203125, 0.115234375, -0.091796875), x, sum0);
			sum1 = fma(real4(0.046875, -0.099609375, 0.10839844, 0.06347656), x, sum1);
			sum2 = fma(real4(-0.064453125, -0.14355469, -0.0390625, 0.05078125), x, sum2);
			sum3 = fma(real4(0.0078125, 0.049804688, -0.047851562, -0.0048828125), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 841])));
			sum0 = fma(real4(-0.0234375, -0.09375, 0.17285156, -0.060058594), x, sum0);
			sum1 = fma(real4(-0.016601562, -0.25195312, 0.119140625, 0.12109375), x, sum1);
			sum2 = fma(real4(-0.05126953, -0.18261719, 0.0068359375, 0.01953125), x, sum2);
			sum3 = fma(real4(0.01171875, 0.037109375, 0.057617188, 0.053710938), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 42])));
			sum0 = fma(real4(-0.12890625, -0.125, 0.046875, -0.023925781), x, sum0);
			sum1 = fma(real4(0.016601562, 0.26367188, -0.19628906, -0.28222656), x, sum1);
			sum2 = fma(real4(0.087890625, -0.048828125, -0.026367188, 0.07421875), x, sum2);
			sum3 = fma(real4(0.0146484375, 0.00390625, -0.034179688, 0.013671875), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 442])));
			sum0 = fma(real4(0.00390625, 0.20703125, 0.0146484375, -0.0034179688), x, sum0);
			sum1 = fma(real4(-0.048828125, 0.021484375, -0.23632812, -0.5439453), x, sum1);
			sum2 = fma(real4(0.2163086, 0.016601562, 0.029296875, -0.015625), x, sum2);
			sum3 = fma(real4(-0.018554688, -0.001953125, 0.043945312, 0.03515625), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 842])));
			sum0 = fma(real4(0.11328125, -0.11328125, 0.0009765625, -0.03955078), x, sum0);
			sum1 = fma(real4(0.001953125, -0.31054688, -0.14355469, -0.5390625), x, sum1);
			sum2 = fma(real4(0.14453125, 0.041015625, 0.0107421875, -0.05078125), x, sum2);
			sum3 = fma(real4(-0.009765625, -0.032226562, -0.022460938, -0.018554688), x, sum3);
			sum0 = sum0 + real4(0.0, 0.3623047, -0.007873535, 0.07873535);
			sum0 = clamp(sum0, real4(0.0), real4(1.0));
			sum1 = sum1 + real4(0.0, -0.007873535, -0.007873535, 0.0);
			sum1 = clamp(sum1, real4(0.0), real4(1.0));
			sum2 = sum2 + real4(0.0, 0.11810303, -0.007873535, -0.007873535);
			sum2 = clamp(sum2, real4(0.0), real4(1.0));
			sum3 = sum3 + real4(0.0, 0.06298828, -0.007873535, 0.04724121);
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
				w = uvec4(0xfccefc16u, 0x07100300u, 0xfb23fc0au, 0xf6e90410u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xe7fff206u, 0x1830fd09u, 0x2a1201f9u, 0xfb0cfd02u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xf9130201u, 0x0105fdf8u, 0xf0f8f903u, 0x030805fcu);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x010601f8u, 0xedf5f906u, 0xf30b0200u, 0xe3140204u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x2ccee405u, 0xf90a1118u, 0xc42c08a7u, 0x0f0a150eu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x0407fbfcu, 0x07eaf9b0u, 0xf40c0ad6u, 0x01fe01b8u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x00030110u, 0x19eb0303u, 0x0005faf8u, 0xfd050af8u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xfb070d00u, 0x07fafb06u, 0x03090903u, 0xff0b0621u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x0308e137u, 0xea1accfcu, 0x27cd12b1u, 0xfa04ff09u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x00032710u, 0xf8ec320fu, 0x052f0f0cu, 0xfb001108u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xf41cd3edu, 0x000a081fu, 0x02021a04u, 0xf80fdf00u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xf908d903u, 0x08eb070eu, 0xfff6060fu, 0x03e4f809u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xe3ec1717u, 0xed00f116u, 0xd53c3f1fu, 0x32fbfeddu);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x1c3500e9u, 0x10ddec00u, 0xeef7c0ffu, 0xff09ff0du);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xfa09f606u, 0x05fff007u, 0x2f10faefu, 0xf316fb0eu);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xfb10fa0fu, 0x1af909ebu, 0x05f60304u, 0x1ded2200u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xe0abee11u, 0xfe19f80cu, 0x295a02f7u, 0xe40efcffu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xe2310104u, 0x890101ebu, 0x8c3afc0bu, 0x02120107u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xf62900d5u, 0xc6fbfa06u, 0x180e06fcu, 0x0413fd10u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x0511040du, 0x160201fdu, 0xfa010202u, 0xfc11fcf9u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x1edbc34au, 0x0d000feeu, 0xc522fae7u, 0xfc0326fcu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x0bf4fc8du, 0x12f9120eu, 0x010cefb8u, 0x02000289u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x07ff0117u, 0x12e3e0cdu, 0xfa040bf8u, 0x07fe0c08u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x0503100eu, 0x02fefdf8u, 0xfefdfeecu, 0x081200f5u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x04d619ffu, 0x05e4141cu, 0xe9cbe28du, 0x070413f5u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0xfcccfeccu, 0xf134f5e0u, 0x02ec3123u, 0xfeea0407u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x39e4fd04u, 0x10dd0505u, 0xfd28e9e8u, 0xfbe0050au);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0xfde6020eu, 0xfcefe9f7u, 0xfffe0cf2u, 0xfd1c09e9u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x07ee451du, 0x0d190510u, 0x2cf1e5f2u, 0x26fefcf5u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x372937d8u, 0xd138282eu, 0x08db0235u, 0x22032de8u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x15f7000fu, 0x08cc100bu, 0x2bfec4e6u, 0x0efd0412u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x0af7ff10u, 0x12fafacdu, 0xf10ff418u, 0xea04f10bu);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xcfda010au, 0x0b07f8f8u, 0xd631f7fbu, 0x450b0bfeu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xeee6f307u, 0x01f6f60du, 0xf5fbf6fdu, 0xf105fef8u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x0116e904u, 0x069c0509u, 0xfe08fe06u, 0x05022904u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x030804efu, 0x1c07fe03u, 0xeafeff00u, 0x1704fb02u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x21bae0feu, 0x0e0306ffu, 0xdb2f3a01u, 0x1104010au);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xfd00f719u, 0xfbfff5f4u, 0xebfffc1du, 0x00050bfdu);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x16fbfdf8u, 0x0be5e0cbu, 0x02ff02feu, 0x0bff06f9u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x0b0007fau, 0x06fb00fcu, 0xf60cff0bu, 0xf60f0f0du);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x09eb1d27u, 0xfa0efd0du, 0xfc2f0ff1u, 0x1216f203u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0xfba004deu, 0x070d1134u, 0xf9e9fe09u, 0x02f00bfau);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xf20e0af5u, 0xf414ef18u, 0x05250010u, 0xf0040002u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x0808fd05u, 0x04f4ff02u, 0x04f91416u, 0x0bd70b16u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xe1121915u, 0xcc0dfe14u, 0xdc2cf80eu, 0xf2f000f5u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x09f26022u, 0x070ef71au, 0x4fbcf6ddu, 0x0207fa0eu);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xcf1c0b18u, 0xeb2326f5u, 0x1003e0f7u, 0xdb110713u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xe1120508u, 0x09f908edu, 0x17f607fdu, 0xf9f5100du);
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
				w = uvec4(0x1201fbf0u, 0xe00406ecu, 0x0518fddeu, 0xd20f0205u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x0e06fbfbu, 0x260f0703u, 0xddf3fbf5u, 0x0e060202u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xe6060502u, 0x05f7fe03u, 0x04240001u, 0xef05f503u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xef030dfbu, 0x0f04ff01u, 0x0c1103fdu, 0x14000305u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x24a409ddu, 0x031cfe13u, 0xc2421220u, 0xf83b18d9u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xf121050fu, 0x0af00ddbu, 0xf913f5eau, 0xff0c0f20u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xff21fd16u, 0x0b09ff35u, 0xef0f09f2u, 0x0115fc10u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x04130525u, 0xff04fd0au, 0x0d0806e0u, 0x01190306u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x15e81744u, 0x1025d6c5u, 0xdf15f989u, 0x1a0a0437u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x10055a3bu, 0x0ae20900u, 0xf11921e2u, 0x0decdb1cu);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xfa1dd2d5u, 0x0221eb13u, 0x00f105fau, 0xfa1cdeddu);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xfd2eedd0u, 0xfef3051du, 0xff1a0fffu, 0x06f306f3u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x18030fcfu, 0xba24b438u, 0xf33ef402u, 0x34aaeacdu);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x0a2de700u, 0xc6ec24ffu, 0xd009ee3eu, 0x10c018eau);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xcd23c436u, 0xfac8e507u, 0xdb0a220bu, 0xd416d322u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xc704d613u, 0x14ec14fdu, 0x021bdff3u, 0x05f60fedu);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x4dbaf810u, 0x14307730u, 0xfc5109cbu, 0x5f570321u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xf010f6dbu, 0xefeb0702u, 0x44f6fe0cu, 0xfaeeffe5u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0x061e7269u, 0x12bee50eu, 0xd5f005f1u, 0x0f1d0cb2u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x0920893du, 0xf4f6fffbu, 0xff060507u, 0x36e5fb21u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x1eb9c738u, 0x0b031326u, 0xba2869a2u, 0x25c3b3b5u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x011919ffu, 0x12ebfb1cu, 0xe82c1acdu, 0x0315f011u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0xfe1717dfu, 0x20e8c9e2u, 0xfafefff3u, 0x020908e4u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x06091500u, 0xf90ef606u, 0x0209f2d6u, 0xf707f7a0u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0xffd20854u, 0x007207edu, 0x10360b92u, 0xcfa5fe17u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x04d877e5u, 0x01d7d1b4u, 0x2b183723u, 0xdec3e7fau);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xbe29b916u, 0x17237054u, 0xf70ce416u, 0x7715e20cu);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0xde1decffu, 0x09e2ed26u, 0xfd15f0d3u, 0x12d15718u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x3ae5a9fbu, 0x22eccac1u, 0xd0534dc9u, 0xe589089du);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x29fce4f7u, 0x5112e4fcu, 0xe1fad351u, 0x0699f78au);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x1c41bc18u, 0x168908f8u, 0x89fc5911u, 0x1f2ad60eu);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x1512db12u, 0xbaf37708u, 0xde0bd220u, 0x7102d3deu);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xe1a7f11cu, 0xf4fb340cu, 0x1434f3fdu, 0x452afff8u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x241507fcu, 0xfadafafeu, 0x2bebeef2u, 0xeaf70207u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x040fcf01u, 0xece10016u, 0xf8050603u, 0x00fefa14u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0xfd050a06u, 0x10020202u, 0x13effdfeu, 0x17fcf0f7u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x2ac0cc2au, 0x01fb0004u, 0xe01e1300u, 0xfe1b27ebu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xf6f20312u, 0x0f0eff10u, 0xf806e4cdu, 0xfe06f9f8u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x0001fbf5u, 0x0fe5f619u, 0x01080211u, 0x01fdfc00u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x03f9fd08u, 0x03050200u, 0xfd0916feu, 0x00140afau);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x08461d34u, 0x0206ea0au, 0xfbaa0ca3u, 0x0821fd18u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x0bf310f7u, 0xfd0d1116u, 0xef5c3af2u, 0xfdad1610u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x2277f11bu, 0x13fceb14u, 0x0adb0b19u, 0xf427f207u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x0a15f308u, 0xfef7f604u, 0xfff53718u, 0x00b92b17u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x34c8a6d3u, 0xe803c658u, 0x39092607u, 0xe2f903e8u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x3bc4e1dfu, 0x13fae7e5u, 0xe5edf789u, 0xf9090d16u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xfb04bbd8u, 0x49e2da0bu, 0xe0f20e28u, 0xf100d115u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xeffad728u, 0x15f701f7u, 0x1ff700f8u, 0x3afb77d7u);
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
				w = uvec4(0xe0dafe27u, 0xf4030702u, 0xed1dfc17u, 0x511a17cau);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xe9f6fa07u, 0x05060004u, 0xd41100fcu, 0xfa0e02fau);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xe9060d04u, 0x07f9fd07u, 0x0cfafbfcu, 0xf0050412u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xfa03eceau, 0xfffcfd05u, 0x1703fe03u, 0x110dfafdu);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x33c8dc0eu, 0x0404f916u, 0xd129f7f8u, 0x160118e9u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x11f1f51du, 0x0701f9f2u, 0xf20f06e8u, 0x0c080210u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x0400f613u, 0x0efffafcu, 0xf5090101u, 0x0302f709u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x0302fc0au, 0x0903f905u, 0x080604f5u, 0xf912ffffu);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x0b28fc2fu, 0xfe21dc1au, 0xe705f7d4u, 0x0519f40fu);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0xf7021c16u, 0x04f3172au, 0xed0215d8u, 0xfb00fafcu);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x032be20bu, 0x02210a1bu, 0xfcec2005u, 0xef1be60au);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x140ce60au, 0x031b0ffdu, 0x0ded1718u, 0xf1e6f636u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xf714d21fu, 0xd7fbfc1au, 0x040deffdu, 0x20e116afu);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xe1fee622u, 0x1af1f2feu, 0xd820f525u, 0x05fbfcfcu);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xde01ee0fu, 0xf3f4ef0du, 0x1300e7edu, 0xe503fb0fu);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xe804f81cu, 0x1cf9e4f4u, 0x28f410e2u, 0x1fe32af0u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xfefdfa21u, 0xf90a1204u, 0x2ceef2e4u, 0x0452f993u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xf2ee002du, 0x2c10fa01u, 0xe2090904u, 0xfa010402u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xea040302u, 0x10fef708u, 0x070c0200u, 0xf307f10du);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xf70011feu, 0xfaff0104u, 0x2a07f405u, 0x3a0ffad0u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x22adf7ffu, 0x03080f01u, 0x994429e8u, 0xea26f0e5u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x0cfdeb0bu, 0x0408ff08u, 0xff040409u, 0x090903fbu);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x030a0403u, 0x1aece7d7u, 0xf5f105f2u, 0x01050604u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xff080902u, 0x010406f4u, 0xfbfefed3u, 0x05171805u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x28d3ed47u, 0x0ad40a1au, 0xfd1d1fefu, 0xa191e828u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x0209d5ddu, 0x04fd04fau, 0x030ccc25u, 0x080603e4u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x11f20326u, 0x04f82426u, 0xfef9eff4u, 0x02ee0214u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x0ae0fc1cu, 0x0023f613u, 0x0fe24811u, 0xe5af1ff7u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xc6ea77f4u, 0x08f41f12u, 0x2207b10cu, 0x42f6f1bbu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x301e15deu, 0xfdf2faeeu, 0x0e0bd70du, 0x040909f3u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xf9f81119u, 0xf3f70c13u, 0x5706c2acu, 0x06f7100au);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x0afd041cu, 0xfc02e607u, 0xd7c63dc7u, 0xf3e52d16u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xf4cdf720u, 0xfbfc02fau, 0xe62b05d5u, 0xe7ef030du);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xeeed02eeu, 0x020cff07u, 0xe913f807u, 0x1b040004u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xf60df101u, 0xf707f615u, 0x0902fe00u, 0xfa020ff6u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0xfefefff2u, 0x0301fffeu, 0x2706f4f7u, 0x06f9fff3u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x21cfe40au, 0xff090604u, 0xcf260414u, 0x0411fef7u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xfb1108f0u, 0x07fbf9f7u, 0x00fe08fcu, 0x0b0500fau);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x000e0500u, 0x17e508f0u, 0x01fd040au, 0x00070300u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x00070502u, 0xff050206u, 0x0101f7eau, 0x010302f9u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x0a28081fu, 0xfa1901f8u, 0xea08fcd2u, 0xf207241au);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0xee3d0407u, 0x05071316u, 0x0bf41002u, 0x07040807u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xf6fffd06u, 0x0b222319u, 0xfceffe0bu, 0x000201fau);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x02100002u, 0x0014fd03u, 0xf0893fe9u, 0xf7e607e7u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x1ee619d5u, 0xf901ebfcu, 0x0f0db4ebu, 0x3c07de9fu);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xbcfb12f9u, 0xf50408f7u, 0xfc070b2fu, 0xef01fe04u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xf500f40fu, 0x26efe4e4u, 0x2af20ae7u, 0xf902ee11u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xfcfdecffu, 0x22fce9f4u, 0x5bf835a6u, 0x10163ac7u);
				sum0_3 = mac8(sum0_3, w, x2_3);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(1.9971048e-05, 1.643175e-05, 2.3221173e-05, 2.3870138e-05);
			float4 constant1_0 = float4(-0.46469995, 1.0013772, -0.73655957, -0.6428107);
			float4 constant0_1 = float4(1.8888497e-05, 2.819928e-05, 1.9261353e-05, 4.261705e-05);
			float4 constant1_1 = float4(0.3748048, 0.21703844, -0.14086498, -1.9458427);
			float4 constant0_2 = float4(1.422322e-05, 2.4301253e-05, 5.2422147e-05, 2.6452582e-05);
			float4 constant1_2 = float4(0.8478227, -0.13843988, -0.33223313, 0.9182436);
			float4 constant0_3 = float4(2.2917522e-05, 4.232399e-05, 3.2097665e-05, 2.299767e-05);
			float4 constant1_3 = float4(0.84371996, 0.4740399, 0.09750146, 0.98049474);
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

//!DESC small-rgb dp4a: pass 2 of 5
//!HOOK MAIN
//!BIND up811c9dc5_pass1
//!SAVE up811c9dc5_pass2
//!COMPUTE 32 16 256 1
//!WIDTH MAIN.w 2 *
//!HEIGHT MAIN.h 1 *
//!COMPONENTS 4
//!WHEN OUTPUT.w MAIN.w / 1.3 > OUTPUT.h MAIN.h / 1.3 > *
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
				w = uvec4(0x1105fe0bu, 0x05fe000au, 0xe00afdfdu, 0x2106dbd6u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xb5d600ebu, 0x06181ff6u, 0xfb071707u, 0xe8ebf8f3u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x06fff403u, 0x2705f7fbu, 0x0813f6d0u, 0x03fe030au);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x00080919u, 0x18fef2c3u, 0xdaf301ffu, 0x03fcf600u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xfe03fe05u, 0xfd00ffffu, 0x050a1e0cu, 0xa7020e0au);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x16c4080cu, 0x3f4120b0u, 0x1c0510eeu, 0x0011010cu);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xfefe0001u, 0xeef2fa12u, 0x1ed20904u, 0xfb010000u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xf302f8f5u, 0x4501e3d5u, 0x1dfeff08u, 0xe3fd0007u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xf4fc09f5u, 0x050501efu, 0x1927f507u, 0x17ce0726u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x2b23ed13u, 0x0715eae0u, 0x03ef0bf4u, 0xf7ff0206u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x0a010104u, 0xf2f5021du, 0x0405180cu, 0xfa0500f8u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xf9f8e9d9u, 0xefd13d1au, 0xfa0af700u, 0x020cf5f2u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x0c0c0002u, 0xf80afb00u, 0xeafbfcf5u, 0x08c50707u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x1c13ff19u, 0xcf420e00u, 0xfee4feffu, 0x17d203f9u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xfd03ff02u, 0x021ffc02u, 0x19edff07u, 0xf60afa07u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xf30f00feu, 0x3c9009fdu, 0x0b130712u, 0xe218ef1eu);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x150506f6u, 0xfbfc01feu, 0xbe21def3u, 0xb606fe23u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xb3ffd921u, 0xf8cf02ecu, 0x06052003u, 0xbff5f316u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0x04fff801u, 0x3a09ed25u, 0xcf1214edu, 0xfffd00fcu);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xe6ef09e9u, 0xaae7fb21u, 0x04f212ffu, 0x07fe1732u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x0a0cfd09u, 0x07fe02ffu, 0xa31d0409u, 0x280c4131u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xfebbfe25u, 0x3e2d0bbeu, 0x311e02edu, 0xe00f0b09u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x01070004u, 0x1d34f319u, 0x10f7fe26u, 0x06fc0505u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x15eafdfcu, 0xbe192065u, 0x0fea0cffu, 0x1602051du);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0xf20207ebu, 0x01fb0102u, 0x1502bb19u, 0xf4f81ef0u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x233bdc10u, 0xe5fd37e4u, 0xee0003deu, 0x1416f30eu);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xf4000409u, 0xf6111013u, 0x01fa14f1u, 0x0af80302u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0xefe029f7u, 0x221bc015u, 0xeef80ce8u, 0x01f505f7u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x01f1f800u, 0x01100e11u, 0x4889fe0eu, 0x0ad119cfu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xff1f0703u, 0x174b0bf0u, 0x09041408u, 0xe9f7f50du);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xfeff0111u, 0xf946dcd9u, 0x0fb50bf6u, 0x03030e03u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x08891905u, 0xea8aeffcu, 0x18def7f8u, 0x04621613u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x0f020802u, 0x01010bfbu, 0xef080238u, 0xf8f71eeeu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xfd02ec01u, 0xe0f710f1u, 0x10fefcd2u, 0x0007ff1eu);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x030004fdu, 0x3c130104u, 0xf2f903d5u, 0x030001f9u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0xe9df19f8u, 0xf11af1dau, 0xfdeaffceu, 0x1c0ef2e6u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xf2fe01feu, 0x0c01fef3u, 0x1ff4f0f5u, 0x441e10ecu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x10dc0714u, 0x2cfb191eu, 0x3a2303e6u, 0xe40f060bu);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0xfdff02ffu, 0xfe1afb10u, 0x1606faeau, 0x0dfdffefu);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x28ed0314u, 0xd62d3ad5u, 0xfce80cfdu, 0x3c1af8e5u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x03f500feu, 0xfc030303u, 0xef07e6e5u, 0x1c01c8f9u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0xf63dea0du, 0x04edea03u, 0xeb224403u, 0x060cf9f6u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x03fc0101u, 0x05edeaf6u, 0x01041800u, 0xfb0203fau);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x1606f704u, 0xf1fe25efu, 0x09fffc0au, 0xf80bfe11u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x04ffeefcu, 0xfdfff7f7u, 0xfbfd04edu, 0x02e4101cu);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x06ec1cf5u, 0x1ef3eb19u, 0x1108e306u, 0x13f103f3u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xfa02fc01u, 0xfdede010u, 0xf21ff00au, 0xfd00fb13u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x39e8f112u, 0xcf560bf7u, 0xfbe6fe0cu, 0xf4f9fbf9u);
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
				w = uvec4(0x0ff4edfcu, 0x04fc09f9u, 0x36f826ebu, 0x032e0322u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xf8003306u, 0x2f04f704u, 0xe4f11601u, 0xf3e9fc12u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x04fb03fcu, 0x1dfdf5f7u, 0x1802f1f8u, 0xfffb04fau);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x05eb1c0cu, 0x03ff9e08u, 0x18f90409u, 0x020401f2u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x0aff00fbu, 0x0b01f903u, 0x544ad7ecu, 0xf200212cu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x0cd2d6f2u, 0x3d17db11u, 0x121ef509u, 0x89cb14f2u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x02fffcfeu, 0xeeee0dfau, 0xb1ef1d01u, 0x0808f500u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x3132e00eu, 0xa3e1122au, 0x371effe8u, 0xfc04fb03u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x1504f4f2u, 0x0b01fcfbu, 0xf2ffecdeu, 0xf6cfd1d6u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x0e0bf6cdu, 0xda0911d1u, 0xff26e9e0u, 0x1c25e026u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xf902fbffu, 0xfb05f022u, 0x010d130bu, 0x1102f8feu);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xf60114f2u, 0xf6f5ff3cu, 0xfa00ebf6u, 0x1dfcfef6u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x09fffe06u, 0xf3fc040bu, 0xe6ed26f5u, 0x11edffe9u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xf4bcff05u, 0x89e226edu, 0xfd09fa02u, 0xd349170bu);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x07020201u, 0x44f1f9bfu, 0x03fee601u, 0xf5040407u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xd1fa010du, 0x25dcd2f3u, 0xe3fb1908u, 0xf7ef06ffu);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xe103dc0cu, 0xf4fe7702u, 0xead7f3d6u, 0x01d25404u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x23d74c3au, 0x97ffad08u, 0x23f8c1f1u, 0xccd31df3u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xf4fffa05u, 0x0d1b771bu, 0xebdb18dbu, 0xf2fcea05u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xffe106feu, 0xdec46ae0u, 0x1cede7d9u, 0x2903e909u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xe114071au, 0xeb0c0903u, 0xb5d93e40u, 0xda201789u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xcfa1dd36u, 0xf9cfff62u, 0xbe46d105u, 0x311c06f6u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0xf50e0203u, 0x1721fa34u, 0xd6eb1ef9u, 0xe60f0ffeu);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xc3e90ef2u, 0x9b4f17fdu, 0x89dd11f0u, 0x1f181be2u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0xfd1805f9u, 0xe401fcf1u, 0x2ee9c30eu, 0xfbd3d4b8u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0xfc1ff589u, 0xe8fa0c0cu, 0xff2bc617u, 0xfd240ff3u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xf90dfc77u, 0x5c3620aau, 0x0631b9feu, 0x7701faebu);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x15f8e72au, 0x1401d6efu, 0x09f6cd19u, 0xdff9fd0du);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xf7ecec77u, 0x010401ffu, 0xcc1910fcu, 0x8e2905fau);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xe8f21318u, 0x0029efe9u, 0xfc12edf0u, 0xd7da1df4u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x05fcf9e0u, 0xf307db99u, 0x89e91e0bu, 0x0d08fbf1u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xb0f9e31du, 0x96267700u, 0x025e0910u, 0x332bec77u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x0308fa10u, 0x0cfefb03u, 0xe012eaebu, 0xe61cfcd8u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xf7f7ca05u, 0xf0fdfcf5u, 0xfffbea25u, 0x1401f80du);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x00fffc09u, 0x2c0f0f1au, 0xf817ff08u, 0x08ff0504u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0xeaedfd00u, 0xe6f7f602u, 0x23f91806u, 0x3505f3fau);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xf506fe19u, 0xfefc0705u, 0x9132d7fcu, 0xc21315cfu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x2ad9c835u, 0x16e1f605u, 0xecc5f7f6u, 0x3a1501deu);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0xfb010407u, 0x4a14040au, 0xf2fe0a0cu, 0xf8fd0405u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xbc11e505u, 0x0d4511e1u, 0xe20725fcu, 0x45fa12e1u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0xff02fafau, 0x04fb0607u, 0x03f6f90bu, 0xf6f221e6u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x1543f305u, 0x1005f82eu, 0xeeea0e28u, 0xf415e8d3u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xfe00fe02u, 0xf2fde6ecu, 0xf30007f6u, 0x05f90410u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x08d91324u, 0xe60011d4u, 0x0812ed0eu, 0xffec060eu);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xfc01f5f9u, 0xfd05030du, 0x2e0fbbfcu, 0xde27f111u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x360e1019u, 0x0ce40606u, 0x050c1ae4u, 0x29f2bb00u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xfd050708u, 0x13f0ff04u, 0xf00535fcu, 0xfd0609f3u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x2d04f00bu, 0x000cda0eu, 0xf41bf906u, 0x09f427fdu);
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
				w = uvec4(0x12080501u, 0x0c0103fdu, 0x1305eab2u, 0x02040be6u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xf5f90803u, 0x1406f7e1u, 0x04eafbb7u, 0xf9f9f919u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x0700fb00u, 0x0cfeee1cu, 0x161afe09u, 0x0b0103fau);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x01eef4f3u, 0x1804ec18u, 0x0afbdb00u, 0xfff6120du);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xf6eeff0au, 0x02000305u, 0x1f03f9f4u, 0x2a44f31eu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x192209feu, 0x031509f5u, 0x03df040eu, 0xfcfefcf0u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xfcfafc02u, 0x04e5edf5u, 0x1005edf0u, 0x00000008u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x02011620u, 0xc613e113u, 0x282ff107u, 0x160ff9fau);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x02080a08u, 0x01ff01f7u, 0xf2041bf9u, 0xefe329ecu);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0xfc10ed14u, 0x0110d3feu, 0x0f170718u, 0x010e0d08u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x01010206u, 0xfdfdf54fu, 0x01fae108u, 0xf7ff0202u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x01faf6ffu, 0xedfed510u, 0xf0f647feu, 0xfde9ed05u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x0103f3f7u, 0xff0800fdu, 0x0a0df3ffu, 0xd3dc0c01u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xdcf2fb08u, 0xe21e0505u, 0xfd142017u, 0xec050cf6u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xfe03fe04u, 0xf9fef920u, 0xf5f5fe0bu, 0xfd05feffu);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x02ef1b01u, 0xfe2deef8u, 0x13bc01e2u, 0xfc001505u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xf8eb1c0bu, 0x01f50c01u, 0x221b1e23u, 0x07efe103u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xf7f7fce8u, 0xfef306beu, 0xddf81004u, 0x110b0922u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xfdf7fc01u, 0xf1e9110au, 0xf9fadee8u, 0xfef6f801u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x09f2d5e8u, 0xf1e2290bu, 0x0c19f40fu, 0x060918f3u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x1600ee0fu, 0x0603f6feu, 0x15f3e50fu, 0x8f2c40dbu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xe729bdfcu, 0xf8060001u, 0xb0e11407u, 0x310ce5e9u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x0805fb07u, 0x1a381a22u, 0xf7092212u, 0x0003f701u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xdefb170fu, 0x18f51f0fu, 0x092f040cu, 0xec251bf7u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x070808f3u, 0x0502f9fbu, 0xed0a27e8u, 0xf4f3b70cu);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0xf817ec01u, 0x0b01f703u, 0xf4f7f2deu, 0xf8f9f7f5u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xff030009u, 0xf60d0c29u, 0xf6f5f50au, 0x0004fc08u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x03eeed1eu, 0xfe1417f4u, 0xf41215f9u, 0xf7fdf3d8u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x17f314f9u, 0xfdfd12f9u, 0xebf1eee0u, 0x374fcf0fu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x34100bf3u, 0x1f1e1403u, 0xf8f729e9u, 0x0e05fe05u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x02fb0704u, 0x1905fdf7u, 0x1c040cf1u, 0xfcfc0f04u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x1e05fdf1u, 0xbbc32000u, 0xcd0ec1f6u, 0xe718fdfeu);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xfc0016f7u, 0xfeff0a03u, 0xf3051bedu, 0xf22402ffu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x04f8f6f3u, 0xf7fbf60eu, 0xe1dd0aedu, 0x22f8f9f4u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xfbff0500u, 0x0f0fe5f5u, 0x0e0112e7u, 0xfdfe0304u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x08daf30au, 0x0af8dcddu, 0x05fefcf7u, 0x0c09fb09u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xf90205ffu, 0xfc07fdf8u, 0x07f5f9e2u, 0x23ee08fdu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x0cfcc927u, 0xf2f70c08u, 0x1a01f71au, 0x1dfedcf2u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0xf90202feu, 0x13df0e03u, 0x010c0317u, 0xf806fefbu);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xf5ce0702u, 0xf9ef01ecu, 0x21150405u, 0x10f506f8u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x000bf9feu, 0x0203fbfeu, 0x26230a0du, 0xe8fd2c19u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x0e17281fu, 0x06031410u, 0x12271818u, 0xf3ff1cf1u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x0205fdf8u, 0xfc09090fu, 0x0106f504u, 0x0503f9f6u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xeef6110bu, 0xff002403u, 0xfcfa0c03u, 0xf8f5080cu);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x0dfef7fdu, 0xfdff0204u, 0x2c01eb28u, 0xdaf741f0u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xf10ff8fdu, 0xf6ff0805u, 0x170c8909u, 0x1df3f9feu);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xff000108u, 0xfa101313u, 0x040b0bfeu, 0xfcfd000eu);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x0cf01bf7u, 0x0b1309feu, 0xf4f80cfau, 0xec031dfau);
				sum0_3 = mac8(sum0_3, w, x2_3);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(2.8299202e-05, 2.80584e-05, 1.6067368e-05, 1.8819293e-05);
			float4 constant1_0 = float4(0.8126365, 0.64678115, -0.6125083, -0.80749345);
			float4 constant0_1 = float4(1.4291717e-05, 1.8654406e-05, 3.0537743e-05, 2.2577855e-05);
			float4 constant1_1 = float4(-0.13277614, 0.19827807, -0.19740547, -0.34068984);
			float4 constant0_2 = float4(2.9534991e-05, 1.1835676e-05, 2.2375187e-05, 2.7054588e-05);
			float4 constant1_2 = float4(0.56162393, 1.4531944, -0.5903586, 0.4977985);
			float4 constant0_3 = float4(2.076054e-05, 1.5283173e-05, 3.1828265e-05, 1.7922112e-05);
			float4 constant1_3 = float4(-1.1462879, -0.89361626, 0.031194745, 1.4560103);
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

//!DESC small-rgb dp4a: pass 3 of 5
//!HOOK MAIN
//!BIND up811c9dc5_pass2
//!SAVE up811c9dc5_pass3
//!COMPUTE 32 16 256 1
//!WIDTH MAIN.w 2 *
//!HEIGHT MAIN.h 1 *
//!COMPONENTS 4
//!WHEN OUTPUT.w MAIN.w / 1.3 > OUTPUT.h MAIN.h / 1.3 > *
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
				w = uvec4(0x3a02f415u, 0xfe070907u, 0x0950dcd6u, 0x05bef914u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x10fde917u, 0xfb0ffdfau, 0x15190200u, 0xe5d60012u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xfb04fcfau, 0xea0feeedu, 0x064c2b1cu, 0xfa090004u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x26171619u, 0xdbf208f6u, 0x05fa092cu, 0x09f3d61au);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xed0d2018u, 0x04f80605u, 0x991b0febu, 0x06150020u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x0f063af9u, 0xffef0cfeu, 0x01fb200du, 0x0405edf9u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xfefb0300u, 0xfffcfcf8u, 0xb3100bf4u, 0x03f60902u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xf8002a08u, 0xf5fd16fcu, 0xeb1c18f9u, 0x002d1901u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xf9081413u, 0xfffe0003u, 0x3f4f4abcu, 0x04111f09u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x04f1121fu, 0x00fc0108u, 0x071af60cu, 0xf5def8e6u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xfbfd0400u, 0x01fdff00u, 0x8931c5f7u, 0xfffc05fcu);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xf6d90cfcu, 0x03f0fbf0u, 0xf6f5fd08u, 0x033a0e2bu);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xf10401f5u, 0xfcfe0100u, 0xaaf0f3d3u, 0x02fdee0cu);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xf315fe06u, 0xfd0109fdu, 0xecf002ecu, 0x0c0df2e9u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x00020400u, 0x0c070f0cu, 0xf1f801cau, 0xfefd0201u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xf1fc04e8u, 0x07f70406u, 0xdde3faf0u, 0xe20bbb14u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x0c1902e2u, 0x04f3030bu, 0xd93efe0fu, 0xf3ea0402u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xdd0bd606u, 0xffedf719u, 0xd321faf2u, 0x20c40328u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xfefffefeu, 0xf806edeeu, 0xe432eff0u, 0x04edfe12u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xed3712f6u, 0x06d4e218u, 0x12e8f42fu, 0xeb130002u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x150d06eeu, 0xfd06fbfeu, 0xed070decu, 0x10e301e3u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xb220211cu, 0x0203f700u, 0xfd0828f4u, 0x29ef102au);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x05fbff02u, 0xf1ff0905u, 0xef0414f3u, 0xff0af600u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xfef426e6u, 0x010a3624u, 0x242f4c43u, 0xc2560038u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0xfe00f2f6u, 0xfa0c0702u, 0xfb4c1a29u, 0x06effd0cu);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x04edd413u, 0x11140317u, 0xf7edf7e8u, 0x110cff08u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xfe050c07u, 0x0e0f0c1eu, 0x283b0b0fu, 0xfd150b05u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0xd7b100deu, 0x1a1bf339u, 0xedfa1515u, 0xe0fc0fe1u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x190bf6edu, 0x09f5fe0au, 0x1eedeef8u, 0xf7e6f425u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xd3f0fc19u, 0x03ece818u, 0x1bf30bd2u, 0xf2fdc00bu);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xf9f9f70au, 0xf9fbff1au, 0x05e912e2u, 0x03eff511u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x0f0c01ccu, 0x07eb14e4u, 0xe1e4e5efu, 0xe0e016e4u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x0ff6f4f5u, 0xfcfaf4feu, 0xe9100af7u, 0x04ddf621u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xd14fd610u, 0x01020e09u, 0x0bfafaf1u, 0x10f3e913u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x03fef8f9u, 0x0c090c00u, 0xee0affeau, 0xfef9f603u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x0807062du, 0x3de2ece3u, 0xdef3efeeu, 0xde24dbf2u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xdc1f0601u, 0x01fff901u, 0xf62ef6f3u, 0x02113a16u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xfdf9371fu, 0xfdfaf1ffu, 0x1a02faf8u, 0xfe081cf8u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0xfa00fb00u, 0xe006f902u, 0xf31aecf1u, 0xfe00f301u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x260b3cfbu, 0x0221ecfau, 0xda152510u, 0xe3361509u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x05f904f4u, 0x07030305u, 0xe610f1ecu, 0xfbdd0c24u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0xc5d03b13u, 0xf9fbfe09u, 0xeeff0ceau, 0xfded0e29u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x03fe0603u, 0x0004fd08u, 0x041402efu, 0x04ffff03u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xefe72906u, 0xead52613u, 0xf7fa030bu, 0xe40222fau);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x13fe12e2u, 0x0700fb00u, 0x16ddddffu, 0xf6f83bf5u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xf01f0ee4u, 0x050000fbu, 0x0c1bcb00u, 0xeff927fbu);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xfcfe03fdu, 0xf8fb16eeu, 0x0de7f3f7u, 0x0a02fefdu);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x0f08fef1u, 0x13e6121bu, 0x0cd0150eu, 0x1edd35eeu);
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
				w = uvec4(0x3bda22f0u, 0x06fe0a09u, 0xe063d6d8u, 0x25893c12u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x19faf6f2u, 0x0701f4f6u, 0x10fa1601u, 0x1acad212u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x0001fbf8u, 0xf117dfe9u, 0xf04dedf0u, 0x08fd020au);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xfe1df709u, 0xf11c1afdu, 0x0af2fffdu, 0xcd0c22eau);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xc41619f0u, 0xfdf503ffu, 0xe6bff9fcu, 0x02f0d4ebu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x0b36e918u, 0xf8f70804u, 0xf002240au, 0x23fee2edu);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xff000204u, 0x0409fc11u, 0xf4cbf011u, 0xfbf40600u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xed1d1107u, 0x140719f3u, 0x1ce32601u, 0xccd9d01bu);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x0724f6ffu, 0x040e04eeu, 0xdc3cdf58u, 0x3206eaedu);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0xefc0f7e4u, 0x111c0510u, 0x0330031cu, 0xf5a50609u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x080f11ffu, 0x041e130cu, 0x1b33ef0du, 0xfa1400feu);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xfa18fd03u, 0x1eba14f5u, 0x0fcd040du, 0x0610d9e8u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xf2dfe4c5u, 0xeefbf002u, 0x0112021bu, 0xdff0eae3u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xf816ff0eu, 0xeaf7f109u, 0xec0903e0u, 0xf60adf0du);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xfefbff0eu, 0x0aeb0d2au, 0x09130703u, 0xf3faef05u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xe7f5e6f1u, 0xfa112808u, 0xf038f30cu, 0xe43f0ad2u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x24190023u, 0xfc1877e6u, 0xf9742decu, 0x5c5fee31u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x39b54cbau, 0x0104f277u, 0x3d15b809u, 0x25cc27ecu);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0x09f4f6f0u, 0x1bbc3be3u, 0xf555492bu, 0xfb15cbf6u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x11ebc2f1u, 0x29c4cde3u, 0xed34ce12u, 0xfc4cda09u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x620b23ffu, 0x03fc0304u, 0x0bdcadecu, 0x2def5a1cu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x655be213u, 0xeefe0205u, 0xfb1602e5u, 0xeff87708u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0xed01fe04u, 0xc10e101au, 0x09e1cbf9u, 0x03fbf900u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x3923e041u, 0xdd00d689u, 0x17d989d9u, 0x1cec8903u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x6210892fu, 0xd8fe1309u, 0x6965f7bfu, 0xd7d1f2cbu);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0xf523049cu, 0xd513b0c7u, 0x3610c15au, 0x8cb456b2u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xfb1ff477u, 0x3e7758a1u, 0xfe56c4d9u, 0x77f510fcu);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x0a51de3bu, 0xe958b3e7u, 0xe8bcdf04u, 0x3735c149u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xe0f0d0ffu, 0xd50a110fu, 0x001bce38u, 0x93275d36u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x12d9f977u, 0x45071c0bu, 0x18f70fefu, 0xb6f2daffu);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xfefd0bfeu, 0xf4f842f9u, 0x360fdf28u, 0xe3080a0bu);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xefd4d05eu, 0xacf722ebu, 0xac3523e1u, 0x171129edu);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xf124de09u, 0x03eefe00u, 0xd90811edu, 0x059bfbdeu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x04e119c8u, 0x04ea0b05u, 0xc62700f1u, 0x0bbdff0fu);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xfdfdfd00u, 0xfbfc1d13u, 0xe9fffadeu, 0x00f1fbfau);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0xe8dce8fau, 0x16164920u, 0x0718f517u, 0xdc23ea24u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xb7ffebf6u, 0xfd081000u, 0xfdfbf4dcu, 0xfd1bfc9eu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x0e18ab13u, 0x070b0bffu, 0xed1adc41u, 0x13093011u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x0404fd02u, 0x0108fa0cu, 0x09f1f0f1u, 0x090606fdu);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xc61e891eu, 0x50eebc26u, 0x34e8d32cu, 0x2109c506u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0xd4e329fau, 0xfd0dfbf3u, 0xd618e0e2u, 0x2611cef2u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x1d2f95d4u, 0x0e0aebf5u, 0xb8f141edu, 0x380bd015u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xffff0102u, 0x2701f703u, 0x1b1ffed4u, 0x030600fau);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xf910bd03u, 0x2cace111u, 0x12f1fb1cu, 0xed120f1bu);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x0108f2f5u, 0xfaf5f805u, 0x18f789e2u, 0x23ea70d8u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xf2ec13fdu, 0xfbf1fb0du, 0xf0e88915u, 0x01e633fbu);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xfcfbfe07u, 0x17faec0bu, 0xfe01abe6u, 0xf6f5f906u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xd2db2619u, 0xe7f0c718u, 0xf20ed8ecu, 0xdd24cc17u);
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
				w = uvec4(0x0809f902u, 0x02fd02ffu, 0xd418f50eu, 0xfecb2c22u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x11fe0313u, 0xff0917e9u, 0x000206fbu, 0xf6c5fa07u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xfd06fc02u, 0xfa1af8f4u, 0xde13f904u, 0x02fa07feu);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x03fff8f7u, 0x2606ed0cu, 0x120cfbf9u, 0xff08ee06u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xde0312fbu, 0xfa00fd02u, 0xe0e90c08u, 0xe40608e4u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x12f321f3u, 0xfafe0802u, 0xf20e14feu, 0x11fef019u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xfbfe06feu, 0xfef50cfbu, 0xeaf0010du, 0xf9020205u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x02f22c0au, 0xe6fd1805u, 0x1105ed11u, 0xeb130602u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xf000f81du, 0x0c0002f3u, 0xff1aff20u, 0xfb0a17e9u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x00e80701u, 0xdc03f938u, 0x0a1ffbeeu, 0xfef80f0au);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xfc00fdf9u, 0xf500f60du, 0xff12fb19u, 0x0c06ffedu);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x06d1161au, 0xe6e01223u, 0x0301ea0du, 0x09ff0f14u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xfff004e1u, 0xfa01fe02u, 0xf41c0002u, 0xd3df0feau);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x051f09e2u, 0x06020505u, 0x0b030007u, 0xe8fef205u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x08010601u, 0x0bfe080cu, 0xef1a01ffu, 0x01020002u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x143003f5u, 0x061cf80cu, 0x00011906u, 0x0304060du);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x192a2f0cu, 0x03000704u, 0x031310ecu, 0x262ed910u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xed20c128u, 0x010210f1u, 0xfe12fbfeu, 0x18f90208u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0x000207fcu, 0xf609f7f9u, 0x0108faedu, 0x02fe0dfeu);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xe1ed09fcu, 0x23d028efu, 0x09de13eau, 0xe9e90af9u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x1c0414e3u, 0x0203fc07u, 0xebfee7f5u, 0xebd530c5u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x13fa0910u, 0x0405eb0fu, 0xf50ceb08u, 0x11f71f08u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x0100f908u, 0x03000818u, 0xecfaf500u, 0x0504f108u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x2c11f111u, 0x1e141bdfu, 0xf622ed0du, 0xd51c05f7u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x0f090addu, 0x190dfbf2u, 0xdf0ecd22u, 0x13c2db25u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0xbfbe2a2cu, 0x040ef917u, 0x15330efbu, 0x00cbe315u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x07fffffeu, 0xf7f8ef0du, 0x1514e7e2u, 0x130bf706u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0xe8e4ebdeu, 0xf833ea02u, 0x141f0304u, 0xff0e13cfu);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xf31f0d40u, 0x1af80702u, 0x0a0311f7u, 0x08331923u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xe21306cbu, 0x16f80a01u, 0x0ef80efbu, 0xff03f203u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x0a020202u, 0x14040205u, 0xfc0612f4u, 0x19f90002u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xe61211dau, 0xff014b1fu, 0x1d02ed0eu, 0xf7f9cc31u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x32d4e0feu, 0xfc0002f5u, 0x0efe00ffu, 0x1eed0203u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x0b162302u, 0xfafd0b00u, 0xed1bfcefu, 0x22ee250fu);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xfefd04feu, 0x0bfb1806u, 0x0df8e7eeu, 0xf70001fcu);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0xf40217feu, 0xdc070104u, 0x04e5f10du, 0x0cfbe200u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xd72b28a7u, 0xfffefe0cu, 0xef061c0bu, 0x490d23f2u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x24060b23u, 0xfcfff709u, 0xfe0bfa0eu, 0x54fa001bu);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0xfefff9fdu, 0xf3f901efu, 0xf7fc1218u, 0xfdfffe09u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x21e9e331u, 0xfe22f2f2u, 0xf70413f1u, 0xf805faf9u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0xdb0b24eau, 0x02030afeu, 0xccf0f911u, 0xf0ed290bu);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x18dd1132u, 0xfc0702fbu, 0xf61efef4u, 0x19030312u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x0505fffau, 0x0ffaeeeau, 0x11fe1afcu, 0xfd0505fbu);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x1ad4151cu, 0xdfee2dfbu, 0xed0c20f6u, 0xfb1effeau);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xfff529deu, 0x0602f8ffu, 0x18040beeu, 0x1ffbe908u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x23fafc07u, 0x1503f4fcu, 0xf60900f4u, 0x190300f9u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x0800fc00u, 0x12fdf4fcu, 0x030706f7u, 0x0802f600u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x2a28d7e7u, 0x1b02f90eu, 0xfbfd0710u, 0x040e24e8u);
				sum0_3 = mac8(sum0_3, w, x2_3);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(2.5675803e-05, 2.3845068e-05, 1.44463675e-05, 1.4043501e-05);
			float4 constant1_0 = float4(0.477807, 0.61030984, -0.20192765, 0.22587356);
			float4 constant0_1 = float4(2.0475602e-05, 1.9572772e-05, 2.1097381e-05, 1.5755244e-05);
			float4 constant1_1 = float4(0.79932404, 0.6168668, 0.4578563, -0.29483825);
			float4 constant0_2 = float4(3.0276111e-05, 1.4233812e-05, 1.9375047e-05, 2.4674813e-05);
			float4 constant1_2 = float4(0.5633671, 0.7893386, -0.1054187, 0.44828504);
			float4 constant0_3 = float4(1.862545e-05, 1.6292282e-05, 1.9693878e-05, 1.6285221e-05);
			float4 constant1_3 = float4(0.097734354, 0.12168653, -0.028231286, 0.08931336);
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

//!DESC small-rgb dp4a: pass 4 of 5
//!HOOK MAIN
//!BIND up811c9dc5_pass3
//!SAVE up811c9dc5_pass4
//!COMPUTE 32 16 256 1
//!WIDTH MAIN.w 2 *
//!HEIGHT MAIN.h 1 *
//!COMPONENTS 4
//!WHEN OUTPUT.w MAIN.w / 1.3 > OUTPUT.h MAIN.h / 1.3 > *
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
				w = uvec4(0x10010afbu, 0x0b0009f8u, 0xf6fcf514u, 0x02fbd1f9u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x1008de00u, 0x09fe12edu, 0xd001fd0eu, 0x17f50515u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x0e01df04u, 0x3601ef20u, 0x06fbfd27u, 0x06ff08f5u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x070306efu, 0x33f5f108u, 0x0afaf9feu, 0xdf0307e6u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xfd03ff08u, 0xfd031600u, 0x01fcf9feu, 0x05131113u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x0af2f2f9u, 0xfdfa22fdu, 0x08f3f0f3u, 0xfc010d0cu);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x0cedf4fbu, 0xfef3f80au, 0xedfcff36u, 0x02fe26fbu);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xf505fbf5u, 0x010ef90bu, 0x0619df0au, 0xf5dc0406u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xef04fd0du, 0xf8fcf5eeu, 0x0b040122u, 0xfbfc0be0u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0xfafd0709u, 0xe202ec00u, 0xf108e9d9u, 0xe806e00fu);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xf1ff0d13u, 0xfc04ed08u, 0x170a063cu, 0xee00ee00u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x0cfcf5e9u, 0xf9ff0f10u, 0x00fef40du, 0x04ffeaebu);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x04fdfb0eu, 0x01fd0803u, 0x02fa09fcu, 0xfbf2e90au);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xe401fb08u, 0x0204fb05u, 0x1c0720eau, 0x0700cf08u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xe701fb02u, 0x04fceb00u, 0x15ce1218u, 0x05010cfdu);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xfb06faf8u, 0x07f9e701u, 0xf5ecf211u, 0x1b170c14u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xfafa0208u, 0xfe070717u, 0x0d06091fu, 0x26fbc6fbu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x01effbfcu, 0x03071102u, 0xf9e9fdd3u, 0xd600e3beu);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0x010ef1fau, 0x3f04181au, 0x2bfc3b77u, 0x15100925u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xf2fc0d16u, 0x16fd28eeu, 0x39fcd3f7u, 0x0b06dc56u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x0900d7fcu, 0x06ff02fdu, 0xfd07d7feu, 0xe31df817u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xfdfeed06u, 0x070afffdu, 0x17090af6u, 0xf5f8dc16u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0xfeffe807u, 0x180a05e6u, 0x0800230eu, 0x010afefbu);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xeef304e3u, 0x1c0b02f2u, 0x031fbd06u, 0x0904000fu);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x27042305u, 0x00fdffecu, 0x08f00a1fu, 0xea0af908u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0xff0ae1f9u, 0x03f309eeu, 0x19f6f509u, 0x33102401u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x0defebecu, 0x00ff24f2u, 0x27e51c0eu, 0x0ae902ffu);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0xeff809deu, 0x12ffd6d7u, 0xf90ff93cu, 0xebfde515u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xfdee130au, 0x000106fcu, 0xf612f9f5u, 0xe5dfdefcu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xecd9110au, 0x05000cffu, 0x50e0fe2du, 0xfccf1c22u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xe6d41b0du, 0x10f60befu, 0x121dfa00u, 0x020bf9f2u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xf62312f6u, 0xfce623f3u, 0xc5ebe3f2u, 0x01dff8f6u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xfbf5f512u, 0xfafb0c08u, 0xfefefcf7u, 0x11f8ed0au);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x05fee9f8u, 0x02fc0208u, 0x10fdf4f8u, 0x02f90b1au);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x01fffdf5u, 0xdf00ebd9u, 0xe80aeed4u, 0xf80109fdu);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x0a0717f0u, 0x0909f7feu, 0x0404eaf7u, 0x1ff82468u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x16ff03f1u, 0x000001fau, 0x02fff4fau, 0xc914ee27u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x0301f6feu, 0x080706f7u, 0xfe13f0f5u, 0x0f040dedu);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x070411f8u, 0xf60ff11bu, 0x0b09fe04u, 0xff01f3feu);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x250203d5u, 0xe613fb0cu, 0xdf0fbc2cu, 0xf603fcf9u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0xff07fc04u, 0xf700fd02u, 0xf3020a09u, 0xf903e5f1u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x0afc04f3u, 0xfafefdf8u, 0x0a040f0fu, 0xecf9fa02u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xe8f5eef0u, 0xf9f8daf5u, 0x0307f507u, 0x02f90008u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xdef6e9dcu, 0xf7fc02fbu, 0x0f14c2f4u, 0x0df62300u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x02060404u, 0x05000200u, 0xf9050cf8u, 0xf0c3fceau);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x060201ffu, 0x07fe04f7u, 0xdfd7f9feu, 0x030cfcfcu);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x020804f8u, 0x02fd2b10u, 0xf8061511u, 0x040007feu);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x1f06fad5u, 0x041cf000u, 0xdca01605u, 0x08ffd6efu);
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
				w = uvec4(0xf7f80ff4u, 0xfafcfc0au, 0x1d0907f5u, 0xea0113f8u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x221913f5u, 0xf8f2fe12u, 0x210eeae7u, 0x171830ddu);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x20d815fcu, 0x0900ed0bu, 0x27ec09fcu, 0x0cfffbfbu);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xe90f03fcu, 0xe5f20cc3u, 0xe10725f9u, 0xea02e75bu);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x0b04f60bu, 0x0103f903u, 0xf102060du, 0xe20003eau);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x0ff20de6u, 0x0210e70au, 0xd0080540u, 0xddf7f811u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x12e90fe6u, 0xeaeef6fau, 0x0f0bf749u, 0xfd0bf307u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xec0b04fdu, 0x14fa0803u, 0xeff2ecfbu, 0xf7bff321u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xf3020e00u, 0x1f0220d4u, 0xe0f4ce49u, 0x0401fec8u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x14ebe7feu, 0x220915e1u, 0x1c04d513u, 0xfbebaa42u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x1526d9eeu, 0xfa01e010u, 0xee011612u, 0x14ff0be0u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xfafdf9f7u, 0xf2f70df9u, 0x0107da1fu, 0x05f712f3u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x06fb0310u, 0xfd0706f7u, 0x04f5effeu, 0x190cf308u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xf402362du, 0x01f30403u, 0x02f6c813u, 0x18dcd90du);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xf6f73e35u, 0x0bfd1cf0u, 0x1de92133u, 0x01ff01ffu);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xf7fa0307u, 0x0df859e5u, 0x1405fd02u, 0x0a3111f8u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xd3ffd233u, 0xfa1e7703u, 0xf01efde8u, 0xf3147719u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x1419770au, 0xfc35cb11u, 0x0819111eu, 0x0e6e140bu);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0x1406770du, 0x62f243fau, 0x211a5208u, 0xfb50cffeu);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x52ebe704u, 0x090c0120u, 0x1c18120cu, 0x7525bc30u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x01095328u, 0x0bf9e904u, 0x2af04fb6u, 0xdfedc6bbu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x01f40607u, 0x01fd77f8u, 0xa15dd93fu, 0x0d32fd56u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x06f2dd06u, 0x89bd1810u, 0xa8fafefcu, 0x0af5dcd4u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x00de0044u, 0x892b100du, 0x05bf2d95u, 0x89bce906u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0xc302dee7u, 0xd7e212eau, 0xe3f91bc9u, 0xf3160d1du);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x1400d82bu, 0xf0d8f2ebu, 0xb9100fd9u, 0xc4892f1au);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x5717f308u, 0x13f513e6u, 0xce1828a6u, 0x77b8ec12u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x4422e22cu, 0x1304d508u, 0x2115eeffu, 0xf20ca62au);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xdda1ef3cu, 0xf7f8f9ffu, 0x1d771faau, 0xf71f2d03u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xf700263bu, 0xec0a0902u, 0x4589f657u, 0xc9af0d30u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xf7092c42u, 0x19c7f42eu, 0xcbedd13bu, 0x0b2b04e8u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x22d90800u, 0xe8c86c0du, 0xed1b6128u, 0x1bcec320u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xefc00ef9u, 0xf9cc07fdu, 0xf5d1eef9u, 0xfb073822u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xff2ffbfau, 0xf0e70d0bu, 0xeefe4fffu, 0xf8c62620u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xfcbaf4ffu, 0x19f4e0e1u, 0xf2f1f8e9u, 0xfad0f4f5u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0xe31c14fau, 0x30f9f430u, 0x1712451cu, 0x030a6715u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xe9e9e806u, 0xfafaff05u, 0xfb07051cu, 0xec0431fbu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x12fff4f1u, 0xf7fd0005u, 0xd3ef2d4cu, 0xe1edc7f4u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x11fbfdf4u, 0x0d2cf504u, 0x042303f8u, 0xfd07090eu);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xdbf9352du, 0xe302f314u, 0x03f0681cu, 0xdeec0b09u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x1f3ff90cu, 0x0c37f101u, 0x1b20edfdu, 0x1ef323f4u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0xf9d1f1f1u, 0x051efb01u, 0x34f0f2f7u, 0x19520108u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xfe3af9ebu, 0xefedfffau, 0x0ef119fbu, 0x113302fcu);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x23080345u, 0xf0e908efu, 0x53f000c7u, 0x0f00ffd5u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xe8ffe61au, 0x0a0800f9u, 0x1cf6fbffu, 0x5e421438u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x08020902u, 0xf0f80115u, 0x59d20706u, 0xcb02f920u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x03000904u, 0x110bf8e9u, 0xeb1a1314u, 0x04f90602u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xe5c04a3fu, 0x2013e5f0u, 0x7734386eu, 0xe1fef300u);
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
				w = uvec4(0xea0e0c07u, 0x050106fdu, 0x010a03fbu, 0xfb06fc03u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x1a111bfcu, 0x12fdf6fdu, 0x11f80000u, 0x2c10fd05u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x1bfc0700u, 0x1408fb0eu, 0xea080711u, 0xff10ffffu);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xf4ff0402u, 0x34fff30au, 0xf908f801u, 0xe114040cu);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x090305cbu, 0xf7fcfef6u, 0x0afc0d15u, 0xfa09ff11u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xfde3ed0eu, 0xf8f80c02u, 0xff1af10au, 0xdefc05fbu);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x01d5cc0cu, 0x09f20219u, 0x19030fe4u, 0x0501f905u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x0101fc06u, 0x0bf4f41fu, 0xf80cf518u, 0x2cec0e2eu);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xe4ec0a14u, 0xfe00f8feu, 0xf1f7ed20u, 0xfcfbf808u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0xe3fcca2au, 0x0506f3f4u, 0xe0031702u, 0xfff506e1u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x0d0dea22u, 0xf4fff303u, 0xfaeff214u, 0x06f100f2u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xfdfefd02u, 0xfc07f7efu, 0xf301ee2eu, 0x2205eb06u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xfa1a0ee7u, 0xfb09f6ffu, 0x070907f4u, 0x041eec01u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x06f40c07u, 0xfb03f302u, 0x1dfa010au, 0x020dec03u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x0ef01108u, 0x14051719u, 0xf2020adbu, 0xfe0106fau);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x020002f6u, 0x03e90814u, 0x0b19faf8u, 0xf9090218u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x410fcdeau, 0x12ef03fau, 0x0cd2fdfau, 0xf7f3ef0bu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x0cd20805u, 0xf5d5fe00u, 0xfcf1f8fau, 0x0c9f0306u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0x07201b08u, 0x1c08fe10u, 0x0afaec05u, 0x0adff707u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x0df203f5u, 0x04ebf402u, 0x15fdcaf5u, 0x1f11e029u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xedf2194eu, 0xff01f809u, 0xe805f8e4u, 0xf2f008fdu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xebeffef0u, 0x0f0407eau, 0x18d20c07u, 0x16fdf703u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0xe8ec2dedu, 0xeee2fd04u, 0x16e00bffu, 0xf9fef901u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xdde0f82eu, 0xe4390b1du, 0xf0de3919u, 0xbdebdcd5u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x4ef81f89u, 0x000f0303u, 0xf41809ecu, 0xfd05e9e5u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x2f16fbe3u, 0xec1ee334u, 0x13f6f022u, 0x196208fdu);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xe8c8dc0bu, 0x010e0b0du, 0x0c14d128u, 0x1b211ddbu);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x09040116u, 0x0df6fa09u, 0xf1dcd2fbu, 0xb40614e6u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xd799d711u, 0x12fefa03u, 0x2825f108u, 0x1f1df6f2u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xeffe0d0au, 0x031d09f2u, 0xefd008e9u, 0xcff905f2u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xf0051509u, 0xf8eb13f9u, 0xefe907d3u, 0x0b090104u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x0a340213u, 0x2a0a41c3u, 0x32fc0ff3u, 0x21f5e934u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x0d04deecu, 0xffe80602u, 0xffea0b00u, 0xfe0b420fu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xff0cf8feu, 0x00e7fd07u, 0x0403e7fbu, 0x00f3f80bu);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xfdfaf400u, 0x00ed02e7u, 0xf710fbf0u, 0x00f90001u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0xddf01e17u, 0x0916f917u, 0xfc21fc01u, 0xe8f70e27u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x0b0e1cf4u, 0x01fe02f1u, 0x07f80ef5u, 0xda02d601u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x04ff05f8u, 0xfef9fe0eu, 0x1211ee18u, 0x0208f510u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x0701f4feu, 0x0138fc06u, 0x020afa18u, 0x00fa0400u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xf6e61722u, 0x01cbf4f7u, 0xecfd24fau, 0x012a1433u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x12fa1becu, 0xff130afeu, 0x021f1002u, 0xfa14e932u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0xfeff01f9u, 0xff1dfc01u, 0xf00de0f2u, 0x0c0902f3u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xf90dfb01u, 0xf6eff6eau, 0x0afce6ebu, 0x0d060100u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x261df916u, 0xf8feeffcu, 0x0e19e2fau, 0x07fb1918u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x2b160be0u, 0xff1504ffu, 0xf3230303u, 0x5efc0107u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xfdfa0105u, 0x0ef20305u, 0x63fb17d8u, 0x1fe90bfau);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x08ec0606u, 0x11050702u, 0x19e8f5f2u, 0xfe080104u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x77f301f9u, 0xd8f61923u, 0x49fa110bu, 0x21fe36d6u);
				sum0_3 = mac8(sum0_3, w, x2_3);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(1.722442e-05, 2.2748747e-05, 1.9008898e-05, 1.9171317e-05);
			float4 constant1_0 = float4(0.32240438, 0.5685978, 0.7271509, 0.40842807);
			float4 constant0_1 = float4(3.256091e-05, 2.3574608e-05, 1.618071e-05, 1.5983336e-05);
			float4 constant1_1 = float4(0.41456032, 0.5969618, 0.34725767, 0.44966805);
			float4 constant0_2 = float4(2.8853543e-05, 2.5514442e-05, 1.6670434e-05, 1.8850718e-05);
			float4 constant1_2 = float4(0.39246216, 0.5301676, 0.8880318, 0.703833);
			float4 constant0_3 = float4(1.6244616e-05, 2.0695572e-05, 1.624744e-05, 1.6006286e-05);
			float4 constant1_3 = float4(0.5762626, 0.63864905, 0.88422996, 0.5608063);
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

//!DESC small-rgb dp4a: pass 5 of 5
//!HOOK MAIN
//!BIND MAIN
//!BIND up811c9dc5_pass4
//!COMPUTE 16 32 128 1
//!WIDTH MAIN.w 2 *
//!HEIGHT MAIN.h 2 *
//!COMPONENTS 4
//!WHEN OUTPUT.w MAIN.w / 1.3 > OUTPUT.h MAIN.h / 1.3 > *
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

// A workgroup keeps 8x16 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 10x18 pixels, whose border spoils as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared uvec4 tile[370];
#define cell(i) tile[i]
#define cell_word(i, word) tile[i][word]
void set_cell(int i, uvec4 value) { tile[i] = value; }
int cell_at(ivec2 offset) { return (offset.x + 1) * 37 + (offset.y + 1) * 2; }

// Whatever a picture has done to the network, no NaN or infinity leaves it: nothing above 8192 does.
float half_at(int i, int channel) {
	uint bits = cell_word(i + (channel >> 3), channel >> 1 & 3) >> (channel & 1) * 16;
	return unpackHalf2x16((bits & 0x8000u) | min(bits & 0x7FFFu, 0x7000u)).x;
}

// The plane may be stored rotated or flipped.
vec4 sample_source(vec2 at) { return MAIN_tex(MAIN_map(vec2(-0.5)) + MAIN_rot * at * MAIN_pt); }
float3 source_at(vec2 at) {
	vec4 rgb = sample_source(at);
	return float3(rgb.r, rgb.g, rgb.b);
}
float3 source(ivec2 pixel) { return source_at(vec2(pixel) + 0.5); }
// Bilinear by hand: some texture units filter 8-bit video with 8-bit precision.
float3 source_between(vec2 at) {
	vec2 texel = MAIN_map(vec2(-0.5)) * MAIN_size + MAIN_rot * at - 0.5;
	vec2 corner = (floor(texel) + 1.0) * MAIN_pt, f = texel - floor(texel);
	vec4 weights = vec4(1.0 - f.x, f.x, f.x, 1.0 - f.x) * vec4(f.y, f.y, 1.0 - f.y, 1.0 - f.y);
	vec3 rgb = MAIN_mul * vec3(dot(weights, textureGather(MAIN_raw, corner, 0)),
		dot(weights, textureGather(MAIN_raw, corner, 1)), dot(weights, textureGather(MAIN_raw, corner, 2)));
	return float3(rgb.r, rgb.g, rgb.b);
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

void write_pixel(ivec2 at, vec3 value) {
	imageStore(out_image, at, vec4(float3(value.r, value.g, value.b), sample_source((vec2(at) + 0.5) / 2.0).a));
}
uvec2 read_3(int plane, ivec2 pixel, ivec2 size) {
	vec4 v = texelFetch(up811c9dc5_pass4_raw, pixel + size * ivec2(plane % 2, plane / 2), 0);
	return narrow(real4(v));
}

void hook() {
	int thread = int(gl_LocalInvocationIndex);
	ivec2 size = imageSize(out_image) / ivec2(2, 2);
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(8, 16);

	// layers[10]: 3x3 convolution, 16 to 12 channels, in int8
	// Load layers[8] into the tile.
	UNROLLED for (int n = 0; n < 2; n++) {
		int i = min(thread + n * 128, 179);
		int square = i >> 2;
		ivec2 offset = ivec2(remainder(square, 5), quotient(square, 5)) * 2 + (ivec2(i, i >> 1) & ivec2(1)) - 1;
		ivec2 pixel = origin + offset;
		ivec2 nearest = clamp(pixel, ivec2(0), size - 1);
		set_cell(cell_at(offset), uvec4(plane_to_bytes(read_3(2 * 0, nearest, size)), plane_to_bytes(read_3(2 * 0 + 1, nearest, size))));
	}
	{
		// A thread computes 1x1 pixels of 12 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = (thread >> 3);
		int group = (team >> 4);
		ivec2 offset = ivec2((thread & 7), (team & 15) * 1);
		int corner = cell_at(offset - 1);
		ivec4 sum0_0 = ivec4(0);
		ivec4 sum0_1 = ivec4(0);
		ivec4 sum0_2 = ivec4(0);
		barrier();
		if (thread < 128) {
			{
				// Column 0 of the kernel, over input channels 0 to 15.
				int top = corner;
				uvec4 in0 = cell(top);
				uvec4 in1 = cell(top + 2);
				uvec4 in2 = cell(top + 4);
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
				w = uvec4(0x2402e8ecu, 0x040ffff5u, 0xfe02f402u, 0xe90f0e0eu);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xc6f3e1e8u, 0xfb09fbf9u, 0x08fff005u, 0x070d030du);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x26f2e5e8u, 0x0106fff9u, 0xfbfef106u, 0xeb09080cu);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xfae20ffdu, 0x040a0a04u, 0xfc060403u, 0x0308fe04u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x01e0f608u, 0x010afb00u, 0x0007f700u, 0x0103f6fdu);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x04e3fc00u, 0x000b00fbu, 0x000bf902u, 0xfc07f301u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xf0fe03fcu, 0xf904fafeu, 0xfdff0102u, 0xfcff0403u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x1102fd09u, 0x0806f802u, 0x0eff0201u, 0x080109feu);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x0804fdfbu, 0x0205fa04u, 0x04000401u, 0xff000901u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xc8e90ae6u, 0xf1fa0a11u, 0x2e03fc0bu, 0x140af407u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xb43f00dfu, 0xeff70715u, 0x2ff4fc05u, 0x13e4fa06u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xc7e40ddfu, 0xeffe0b14u, 0x3408f901u, 0x110ff208u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xe902f61bu, 0xeaeee609u, 0x1e0e02f5u, 0x01fce0d4u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x160ce654u, 0x24f9e633u, 0xd10bf915u, 0x08fde507u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xdffafe35u, 0xf3f5f129u, 0x1bfafef7u, 0x04f7ebf6u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xfd0ad12fu, 0x0313e7edu, 0x06d0f3e5u, 0x13210ed6u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xe80cb1e3u, 0xf90bde06u, 0x02dadc0eu, 0x061cfb13u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0xe10fb5edu, 0xfc0ce70au, 0x04d1d414u, 0x091c0813u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x24fc11ecu, 0x1f04030cu, 0x01f5e40fu, 0x0702041bu);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x3eee22e3u, 0x2afc06feu, 0x20f8e00au, 0x1900fb12u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x2df01a2cu, 0x23fe08ecu, 0x2bfbd9e1u, 0x1603fce1u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x1c0aa904u, 0xf10be617u, 0xf5e855d7u, 0x11fe2919u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x28f19205u, 0xede3e914u, 0xf7354bdfu, 0x0a001e14u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x24119700u, 0xee09dc12u, 0xf5df64d9u, 0x0af82d1bu);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x0305f6fbu, 0x07fef70cu, 0xf702e30cu, 0x00f3f028u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xf3f401f0u, 0xf9fbfcfcu, 0x0ef0ea08u, 0x08f2f515u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x01f505f5u, 0x05f801fbu, 0xf2e4f00eu, 0x04eaf918u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x0ffbf3fbu, 0xf5faf4e9u, 0x160fde40u, 0xeff8dbf6u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x0e000409u, 0x04ff0a07u, 0x040aede8u, 0xf8f7f6fbu);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x01fe1109u, 0x05fb100cu, 0xe811ede1u, 0xf2f3f600u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x10fbf706u, 0x04fefa11u, 0x350112dcu, 0x2102f803u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x12fcf209u, 0x0c03fc09u, 0x23f914edu, 0x1800fbf9u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x04fcfafbu, 0x0dffffeau, 0x0ff80c45u, 0x15fff6f7u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x08010ef7u, 0x06fd07ffu, 0xf80600feu, 0x06fde408u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x0b0b0ff6u, 0x060004ffu, 0xf7f906feu, 0x02f3eb09u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x06ff0ef9u, 0x02fb0502u, 0xfe0a0900u, 0x04fce90au);
				sum0_2 = mac8(sum0_2, w, x2_3);
			}
			{
				// Column 1 of the kernel, over input channels 0 to 15.
				int top = corner + 37;
				uvec4 in0 = cell(top);
				uvec4 in1 = cell(top + 2);
				uvec4 in2 = cell(top + 4);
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
				w = uvec4(0xe00c1b18u, 0x340a0804u, 0xeaf3edfbu, 0xfbeae0f1u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xf915ea0cu, 0xe004f2fau, 0x19fadefdu, 0x17ecdffbu);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xd7fffdfbu, 0x41fdf8f1u, 0xdff3edfbu, 0x02f1ebfeu);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x1509fff7u, 0xf321fe03u, 0xfddf02fdu, 0xf00efe0du);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x0a0f0101u, 0xfb20f103u, 0xf7df03fbu, 0xf806f800u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x0a13fc08u, 0xfe14e8f9u, 0xfae50701u, 0xfb05fefau);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xecfcf30du, 0xefe513edu, 0xf70d0202u, 0x0208fff7u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0xe3f8f107u, 0x01ed0afeu, 0x000905feu, 0x0d05fd02u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xe104f7fau, 0x00f40ffcu, 0xfc0902fcu, 0x0604fc0bu);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x1bee0a29u, 0xd6fa0fa3u, 0xfe0cfa16u, 0x330bf500u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x2adb0c2eu, 0xd8620cb4u, 0xf9e4fa0eu, 0x28fef506u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x1ef50b29u, 0xd8f012b3u, 0xfb14f60du, 0x2a02f3ffu);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xf1ee571eu, 0x0a415ed3u, 0xeb005b11u, 0x647173e2u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x0c093a25u, 0x135a37e4u, 0xea170e03u, 0xda7723e6u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xeed477fdu, 0x033172ccu, 0xece93bdcu, 0x625445bdu);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xf232e0f3u, 0xee89e76bu, 0x386be5dau, 0xfdb9d3ffu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xf74c20fcu, 0xdc89fadcu, 0x326d0909u, 0xfacedc02u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x133ff1fbu, 0xcf89c5d1u, 0x4277d623u, 0xfab49d09u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x894458fdu, 0xd20055cau, 0x89fab929u, 0xc0d68a02u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x96707700u, 0xd9fb5be6u, 0x8903b60fu, 0xd9e29afbu);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xeb4f5df7u, 0x00f45767u, 0xa50db0dcu, 0x03e999f6u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x330fff20u, 0x650d930du, 0xb7f0051fu, 0x89f75694u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x41d2011cu, 0x6cfd9a12u, 0xb4e4021cu, 0x9a6744b9u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x3713f90bu, 0x6d13910cu, 0x9feb0c28u, 0x89f056c1u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xff02e30au, 0x0800f101u, 0xf8f6fc22u, 0xfbff0ffcu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xfbeefb0bu, 0x01e60d09u, 0x03e8171eu, 0x13e12a08u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xfef2fc06u, 0x0ced0b10u, 0xf8d13e1au, 0xf9d54812u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x0e09f9c7u, 0x2310e7f0u, 0xe2fdfadeu, 0x19dff16cu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xf6031713u, 0xfd0af509u, 0xcdfe2907u, 0xe1d80ee6u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0xfb072928u, 0xeb070c08u, 0xd1034304u, 0xb5de18ceu);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x15f0fc30u, 0x2af0f006u, 0xf824e509u, 0x2bf82ab5u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x04e6fc13u, 0x0bebec03u, 0x042fe908u, 0x06f921ebu);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xf0f302cau, 0xe8f5f6edu, 0x0c30e3e0u, 0xe7f71c56u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xefffe9fdu, 0xfe04f0f5u, 0x1402170bu, 0x000a35fdu);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xe701dc00u, 0xf90cecf8u, 0x14f31408u, 0xfffc35fcu);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xe8fee104u, 0xf6fdf0fcu, 0x15021506u, 0x05083bfcu);
				sum0_2 = mac8(sum0_2, w, x2_3);
			}
			{
				// Column 2 of the kernel, over input channels 0 to 15.
				int top = corner + 74;
				uvec4 in0 = cell(top);
				uvec4 in1 = cell(top + 2);
				uvec4 in2 = cell(top + 4);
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
				w = uvec4(0x0505fa00u, 0xf207160du, 0x0400faffu, 0xf903f804u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xf4fdfbf9u, 0x1003fe02u, 0xf801fcfcu, 0x0908ef00u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x0b09f002u, 0xed06fcffu, 0x0605f9fdu, 0xf508f6feu);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xf81b0a03u, 0x0fd5fefdu, 0xfb080401u, 0xfd040600u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x021efeffu, 0x0bd7f701u, 0x0406fe00u, 0x000503fcu);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xff1401fbu, 0x08df0000u, 0x0005fb02u, 0xfe0b04fdu);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x0af600fbu, 0x0000ef00u, 0xfafd0700u, 0xee010cfdu);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0xfdf7fdfdu, 0xeb00f103u, 0xfc010700u, 0xf4040d01u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xfef50004u, 0xe200f2ffu, 0x09fe06ffu, 0xfc000803u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xff00fff1u, 0x0d080017u, 0x0401fef7u, 0xfbfd0212u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x001d02f7u, 0x14eefb12u, 0xff0cfefbu, 0xf5e6ff0bu);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xfffc02f9u, 0x14090012u, 0x0101fef9u, 0xff000109u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x09fdf9feu, 0xf004ff0au, 0x0708f8feu, 0xebee2e17u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x00fa02fbu, 0xff13f406u, 0xfb0203fdu, 0x07f50b0cu);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0x090ee807u, 0xea0ffdf7u, 0x1214e60bu, 0xecf00200u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xfeec0b15u, 0xd33106f8u, 0xf6031505u, 0x0fd30debu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x0fe1f502u, 0xe7321006u, 0xfd0005feu, 0x0cd70f04u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x06e9f700u, 0xff3305f1u, 0xf5fe0703u, 0x11dc0406u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x0af3effdu, 0xe73212f0u, 0x23f50405u, 0xf9fdfc09u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0xf4e8eeffu, 0xf6351b03u, 0x08ef02ffu, 0xdbf6f905u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xe8eef511u, 0x0d2f17f9u, 0xf1f10305u, 0xd2fff5f0u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0xf8fff5fdu, 0xf9fd0b06u, 0x0efd03f7u, 0xf7120508u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xf709f402u, 0xf7e20801u, 0x121007ffu, 0xfef30206u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xf7ffee01u, 0xf903fef9u, 0x13f30b03u, 0xfa0a0908u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x04ef0504u, 0x01e50009u, 0x05ec0d03u, 0xfafcf50eu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x02f9fd03u, 0xfeeefe05u, 0x01f40601u, 0xff08f404u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x0205f404u, 0xfffdf4ffu, 0x0305f30bu, 0xfd14f0ffu);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x02f10c08u, 0x01f81bf4u, 0xfaf30e13u, 0xd22c17f1u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x05f10afbu, 0xfefc1903u, 0x01f0fefeu, 0xe229120bu);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x04f3fd02u, 0x04fc110au, 0x01ebfafdu, 0xf82315fcu);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x09f20effu, 0x16e61a0eu, 0x0ff4fdf9u, 0x121bcdfdu);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0xfbf20efbu, 0x07e41903u, 0xfcfafcfdu, 0x1822db07u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xe9fb0e04u, 0xf7ea1cf4u, 0xe2fbfc0eu, 0x141adaf2u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xfc000200u, 0xec01fffdu, 0x020201fau, 0x11f8fc04u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xfa040301u, 0xef04fefeu, 0x030504ffu, 0x14f6fc00u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xfffe0305u, 0xf504fdffu, 0xfe000502u, 0x1200fcfbu);
				sum0_2 = mac8(sum0_2, w, x2_3);
			}
		}
		barrier();
		if (thread < 128) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(5.3809763e-06, 4.6500954e-06, 5.387685e-06, 3.881082e-06);
			float4 constant1_0 = float4(0.03130554, -0.008543689, 0.018587265, -0.02124899);
			float4 constant0_1 = float4(4.498976e-06, 5.010946e-06, 5.9215454e-06, 4.9996474e-06);
			float4 constant1_1 = float4(0.032658055, -0.004977195, 0.012317017, -0.025072826);
			float4 constant0_2 = float4(5.098157e-06, 4.7217713e-06, 4.91632e-06, 4.4774383e-06);
			float4 constant1_2 = float4(0.036142834, -0.007680228, 0.018864833, -0.023162305);
			int top = cell_at(offset) + group * 2;
			float4 y0_0 = float4(sum0_0);
			y0_0 = y0_0 * constant0_0 + constant1_0;
			float4 y0_1 = float4(sum0_1);
			y0_1 = y0_1 * constant0_1 + constant1_1;
			float4 y0_2 = float4(sum0_2);
			y0_2 = y0_2 * constant0_2 + constant1_2;
			set_cell(top, uvec4(narrow(real4(y0_0)), narrow(real4(y0_1))));
			set_cell(top + 1, uvec4(narrow(real4(y0_2)), uvec2(0u)));
		}
	}

	// Pixel shuffle: a thread writes one phase of some pixels
	barrier();
	int phase = (thread & 3);
	int place = (thread >> 2);
	ivec2 within = ivec2((phase & 1), (phase >> 1));
	ivec2 first = ivec2((place & 7), (place >> 3));
	ivec2 end = min(size - origin, ivec2(8, 16));
	if (place < 32) {
		ROLLED for (int m = 0; m < 1; m++) {
			UNROLLED for (int n = 0; n < 4; n++) {
				ivec2 offset = min(first + ivec2(m * 8, n * 4), end - 1);
				ivec2 pixel = origin + offset;
				float3 value = float3(half_at(cell_at(offset), phase), half_at(cell_at(offset), phase + 4), half_at(cell_at(offset), phase + 8)) + source_between(float2(pixel) + (float2(within) + 0.5) * 0.5);
				if (first.x + m * 8 < end.x && first.y + n * 4 < end.y) { write_pixel(pixel * 2 + within, value); }
			}
		}
	}
}
