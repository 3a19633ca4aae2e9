// Model: small-rgb (2x, rgb)
// Author: the upshade authors
// Licence: MIT
// Compiled by upshade 0.2.0 with --math dp4a --gpu any --shared-memory 32 --when 1.3
//
// Trained on generated drawings and on: Pepper&Carrot by David Revoy (CC BY 4.0); photographs by Aitzol Berasategi, Trevor "Freespace", Abhishek Mudgal and Jakub Mede (CC BY 4.0) and Clemens Engelhardt (CC0); art by Deji, Mugenjohncel and the Ren'Py authors (MIT) and by Asmo Arael for GDQuest (MIT); Budgie backgrounds, libjxl test data and the GB82 image set (CC0); the Open Clip Art Library (public domain). Training: models/train.py small-rgb --pictures DIR --hold-out 4 --drawings 300 --steps 80000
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
			sum0 = fma(real4(-0.016601562, 0.04296875, 0.025390625, -0.08203125), x, sum0);
			sum1 = fma(real4(-0.029296875, 0.04638672, 0.026855469, 0.024902344), x, sum1);
			sum2 = fma(real4(-0.01171875, -0.015625, -0.0068359375, 0.21435547), x, sum2);
			sum3 = fma(real4(0.111328125, -0.09765625, -0.14160156, 0.076660156), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 400])));
			sum0 = fma(real4(0.0087890625, 0.03515625, -0.001953125, -0.22460938), x, sum0);
			sum1 = fma(real4(0.016601562, 0.06201172, 0.021484375, 0.080078125), x, sum1);
			sum2 = fma(real4(0.0, 0.0078125, 0.0009765625, 0.18066406), x, sum2);
			sum3 = fma(real4(-0.10546875, -0.064453125, -0.0546875, 0.048339844), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 800])));
			sum0 = fma(real4(-0.036132812, -0.09765625, 0.0, -0.15625), x, sum0);
			sum1 = fma(real4(0.0048828125, 0.07128906, 0.026855469, 0.018554688), x, sum1);
			sum2 = fma(real4(0.001953125, -0.00390625, 0.0087890625, 0.11669922), x, sum2);
			sum3 = fma(real4(0.001953125, 0.0703125, -0.0625, 0.0546875), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 1])));
			sum0 = fma(real4(-0.26464844, 0.61328125, -0.060546875, 0.08154297), x, sum0);
			sum1 = fma(real4(0.021484375, -0.29736328, -0.084472656, -0.49902344), x, sum1);
			sum2 = fma(real4(1.2460938, 0.025390625, 0.0068359375, 0.23095703), x, sum2);
			sum3 = fma(real4(0.0546875, -0.14453125, 0.6328125, 0.09863281), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 401])));
			sum0 = fma(real4(-0.2783203, 0.21875, 0.01171875, 0.17626953), x, sum0);
			sum1 = fma(real4(-0.03515625, -0.2841797, -0.057617188, -0.45214844), x, sum1);
			sum2 = fma(real4(1.0039062, -0.033203125, -0.0087890625, 0.33203125), x, sum2);
			sum3 = fma(real4(-0.234375, 0.005859375, 0.38183594, -0.049316406), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 801])));
			sum0 = fma(real4(-0.22070312, -0.921875, 0.005859375, 0.0390625), x, sum0);
			sum1 = fma(real4(0.0, -0.24365234, -0.053222656, -0.42041016), x, sum1);
			sum2 = fma(real4(0.9160156, 0.01171875, -0.00390625, 0.1381836), x, sum2);
			sum3 = fma(real4(0.19726562, 0.18359375, 0.27929688, 0.14697266), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 2])));
			sum0 = fma(real4(0.0126953125, 0.15625, -0.00390625, 0.009277344), x, sum0);
			sum1 = fma(real4(-0.0126953125, 0.11279297, 0.026367188, 0.28564453), x, sum1);
			sum2 = fma(real4(-0.017578125, -0.001953125, -0.0078125, -0.025390625), x, sum2);
			sum3 = fma(real4(0.07421875, -0.15820312, -0.4560547, -0.33984375), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 402])));
			sum0 = fma(real4(-0.0087890625, 0.140625, 0.015625, 0.018066406), x, sum0);
			sum1 = fma(real4(0.015625, 0.1328125, 0.005859375, 0.30615234), x, sum1);
			sum2 = fma(real4(0.015625, 0.009765625, 0.0078125, -0.06933594), x, sum2);
			sum3 = fma(real4(-0.1484375, -0.080078125, -0.38183594, -0.2397461), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 802])));
			sum0 = fma(real4(0.0, -0.3046875, -0.013671875, 0.022460938), x, sum0);
			sum1 = fma(real4(0.001953125, 0.15673828, 0.0390625, 0.2421875), x, sum1);
			sum2 = fma(real4(0.0078125, -0.00390625, 0.0009765625, 0.03466797), x, sum2);
			sum3 = fma(real4(-0.041015625, 0.0703125, -0.24121094, -0.40478516), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 20])));
			sum0 = fma(real4(-0.20996094, -0.12890625, -0.048828125, 0.09326172), x, sum0);
			sum1 = fma(real4(0.0126953125, -0.033691406, 0.3515625, -0.036621094), x, sum1);
			sum2 = fma(real4(0.029296875, -0.005859375, 0.0146484375, -0.421875), x, sum2);
			sum3 = fma(real4(0.109375, -0.1015625, 0.15039062, -0.056640625), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 420])));
			sum0 = fma(real4(-0.21679688, -0.02734375, 0.017578125, 0.13720703), x, sum0);
			sum1 = fma(real4(-0.0048828125, -0.013183594, 0.36279297, -0.07519531), x, sum1);
			sum2 = fma(real4(-0.009765625, 0.013671875, -0.00390625, -0.45361328), x, sum2);
			sum3 = fma(real4(-0.28320312, 0.13671875, -0.009765625, 0.19140625), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 820])));
			sum0 = fma(real4(-0.11328125, 0.1796875, -0.021484375, -0.0063476562), x, sum0);
			sum1 = fma(real4(-0.0068359375, -0.016113281, 0.22265625, -0.04345703), x, sum1);
			sum2 = fma(real4(0.001953125, 0.0078125, -0.005859375, -0.25732422), x, sum2);
			sum3 = fma(real4(0.15234375, 0.20117188, 0.06542969, -0.04296875), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 21])));
			sum0 = fma(real4(0.66796875, -1.3554688, 1.1074219, 0.22753906), x, sum0);
			sum1 = fma(real4(-0.029296875, -0.118652344, -0.45996094, 0.10253906), x, sum1);
			sum2 = fma(real4(-1.2597656, -0.8457031, -0.5058594, -0.015136719), x, sum2);
			sum3 = fma(real4(-0.6308594, 0.9140625, -0.70214844, 0.29589844), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 421])));
			sum0 = fma(real4(0.6796875, -0.55859375, 0.6796875, 0.36767578), x, sum0);
			sum1 = fma(real4(-0.0078125, -0.13476562, -0.42236328, 0.049316406), x, sum1);
			sum2 = fma(real4(-0.98828125, -1.0898438, -0.37109375, 0.0048828125), x, sum2);
			sum3 = fma(real4(1.3945312, -0.005859375, -0.5292969, 0.28515625), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 821])));
			sum0 = fma(real4(0.6035156, 2.0859375, 0.45117188, 0.38867188), x, sum0);
			sum1 = fma(real4(0.02734375, -0.17333984, -0.29492188, 0.08935547), x, sum1);
			sum2 = fma(real4(-0.92578125, -0.8613281, -0.35351562, -0.07763672), x, sum2);
			sum3 = fma(real4(-0.625, -1.1289062, -0.30273438, 0.41308594), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 22])));
			sum0 = fma(real4(-0.0009765625, 0.7109375, -1.0625, -0.043945312), x, sum0);
			sum1 = fma(real4(0.5966797, 0.21875, -0.017089844, 0.07373047), x, sum1);
			sum2 = fma(real4(0.01953125, 0.8339844, 0.026367188, 0.005859375), x, sum2);
			sum3 = fma(real4(0.033203125, -0.099609375, 0.59375, 0.049316406), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 422])));
			sum0 = fma(real4(0.0146484375, 0.21484375, -0.6875, -0.15136719), x, sum0);
			sum1 = fma(real4(0.4873047, 0.20410156, 0.036621094, 0.11035156), x, sum1);
			sum2 = fma(real4(-0.021484375, 1.109375, -0.025390625, 0.064941406), x, sum2);
			sum3 = fma(real4(-0.25, 0.03125, 0.5859375, -0.17089844), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 822])));
			sum0 = fma(real4(-0.0068359375, -1.0, -0.43554688, -0.027832031), x, sum0);
			sum1 = fma(real4(0.40039062, 0.16845703, -0.023925781, 0.08496094), x, sum1);
			sum2 = fma(real4(0.001953125, 0.8457031, 0.0048828125, 0.0234375), x, sum2);
			sum3 = fma(real4(0.16992188, 0.22070312, 0.28125, 0.049804688), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 40])));
			sum0 = fma(real4(0.052734375, 0.00390625, 0.015625, -0.026855469), x, sum0);
			sum1 = fma(real4(0.0087890625, 0.018066406, 0.07910156, -0.005859375), x, sum1);
			sum2 = fma(real4(-0.009765625, -0.001953125, -0.009765625, 0.030273438), x, sum2);
			sum3 = fma(real4(0.08984375, -0.087890625, 0.030273438, -0.16259766), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 440])));
			sum0 = fma(real4(0.022460938, -0.01953125, -0.0078125, 0.041015625), x, sum0);
			sum1 = fma(real4(-0.0234375, -0.049316406, -0.017578125, 0.020019531), x, sum1);
			sum2 = fma(real4(0.005859375, -0.013671875, 0.009765625, 0.03466797), x, sum2);
			sum3 = fma(real4(-0.041015625, -0.091796875, 0.001953125, -0.36083984), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 840])));
			sum0 = fma(real4(-0.05078125, 0.0234375, 0.013671875, 0.07128906), x, sum0);
			sum1 = fma(real4(0.0009765625, 0.0078125, 0.055664062, 0.0625), x, sum1);
			sum2 = fma(real4(-0.0078125, 0.0, -0.00390625, 0.052246094), x, sum2);
			sum3 = fma(real4(0.04296875, 0.125, -0.029296875, -0.28173828), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 41])));
			sum0 = fma(real4(-0.19628906, -0.125, 0.001953125, 0.008300781), x, sum0);
			sum1 = fma(real4(0.020507812, 0.03173828, 0.075683594, 0.03955078), x, sum1);
			sum2 = fma(real4(0.015625, 0.009765625, 0.49316406, -0.06201172), x, sum2);
			sum3 = fma(real4(0.056640625, -0.1171875, 0.10253906, -0.049804688), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 441])));
			sum0 = fma(real4(-0.18945312, -0.046875, 0.0, -0.080078125), x, sum0);
			sum1 = fma(real4(0.03515625, 0.09765625, 0.125, 0.0034179688), x, sum1);
			sum2 = fma(real4(-0.01171875, 0.021484375, 0.38476562, -0.1171875), x, sum2);
			sum3 = fma(real4(-0.25390625, 0.095703125, 0.1796875, 0.25830078), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 841])));
			sum0 = fma(real4(-0.17578125, 0.1484375, -0.00390625, 0.001953125), x, sum0);
			sum1 = fma(real4(-0.0107421875, 0.0087890625, 0.03564453, -0.029785156), x, sum1);
			sum2 = fma(real4(0.0078125, -0.005859375, 0.3564453, -0.021484375), x, sum2);
			sum3 = fma(real4(0.076171875, 0.203125, 0.09082031, 0.021972656), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 42])));
			sum0 = fma(real4(-0.044921875, 0.08203125, 0.025390625, -0.26708984), x, sum0);
			sum1 = fma(real4(-0.5888672, 0.021972656, 0.001953125, 0.015136719), x, sum1);
			sum2 = fma(real4(-0.01171875, 0.001953125, -0.0107421875, 0.04296875), x, sum2);
			sum3 = fma(real4(0.1015625, -0.107421875, -0.20996094, 0.088378906), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 442])));
			sum0 = fma(real4(-0.032226562, 0.04296875, -0.02734375, -0.2841797), x, sum0);
			sum1 = fma(real4(-0.48339844, -0.015136719, -0.05419922, -0.041992188), x, sum1);
			sum2 = fma(real4(0.005859375, -0.025390625, 0.005859375, 0.022949219), x, sum2);
			sum3 = fma(real4(-0.078125, -0.02734375, -0.17382812, 0.037597656), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 842])));
			sum0 = fma(real4(0.0, -0.11328125, 0.00390625, -0.3330078), x, sum0);
			sum1 = fma(real4(-0.41796875, 0.020019531, -0.0078125, -0.00390625), x, sum1);
			sum2 = fma(real4(-0.00390625, 0.009765625, -0.00390625, -0.0087890625), x, sum2);
			sum3 = fma(real4(0.025390625, 0.0546875, -0.08105469, 0.04296875), x, sum3);
			sum0 = sum0 + real4(0.01260376, 0.0, -0.0041999817, -0.0041999817);
			sum0 = clamp(sum0, real4(0.0), real4(1.0));
			sum1 = sum1 + real4(-0.4663086, 0.06304932, -0.05883789, -0.088256836);
			sum1 = clamp(sum1, real4(0.0), real4(1.0));
			sum2 = sum2 + real4(-0.0041999817, 0.0, 0.0, 0.021011353);
			sum2 = clamp(sum2, real4(0.0), real4(1.0));
			sum3 = sum3 + real4(0.37402344, 0.41601562, -0.01260376, 0.0);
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
				w = uvec4(0x0b000500u, 0xebed0910u, 0x0efa09fdu, 0xfafcfaf8u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x05890500u, 0xfa020603u, 0x0b1809ebu, 0xf1ddf7eau);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xf9fd0402u, 0x000402fcu, 0x40070ed9u, 0x0f0d00f4u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x120e00f1u, 0x030500fbu, 0x1bfc0cf8u, 0x020102f9u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x0902ff25u, 0x030104fau, 0x15db0cdeu, 0xf906f39au);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xf9020fd1u, 0x2705e403u, 0xf30d0f29u, 0x1912da8au);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x070502ebu, 0x030102d6u, 0x0b10f6b1u, 0x0e07fc3cu);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x05000604u, 0x0202ffbeu, 0xd5fe43c9u, 0x050203b1u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x03fa0301u, 0xf1080102u, 0x0ed10efdu, 0xfbddfd01u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0xfceff704u, 0x0c1be801u, 0x000ff004u, 0x0d37fdfbu);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x00ea01fdu, 0x02030702u, 0xf6cbf208u, 0xf9242407u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x07e80b0bu, 0xfe030501u, 0x06e30808u, 0x02050703u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x05120605u, 0x07fff8fbu, 0x00020e04u, 0xe9f7fc00u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xf5f106fdu, 0xfc190609u, 0xee0301ffu, 0xe001e304u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xf70c0903u, 0xff00fffcu, 0xe5ebeb13u, 0xf3f60b00u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xebebfdfbu, 0xfefef600u, 0xfefb08fdu, 0xffff0106u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x0fd7fa04u, 0x07121804u, 0xce1ed1eau, 0x0ff2e611u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x11ebeffdu, 0x04f40207u, 0x1ff4ff07u, 0xf2be10f4u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0x0be4f6f9u, 0x020d00feu, 0x26da10ddu, 0x2437f00cu);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x28e3f90eu, 0x040a01fcu, 0x021bf40eu, 0x081100fcu);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xee09f9a2u, 0x1601fb39u, 0x3d07a989u, 0x06fc0458u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x1a01e0f5u, 0x150815ebu, 0xeb0512f3u, 0xeaed1ab9u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0xee0c0b0bu, 0xfbfa1111u, 0x1f002a1du, 0xd2ea1eeeu);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xfb02192du, 0xfafd0a17u, 0xf9073e10u, 0xfcfd1225u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x000c0605u, 0xfc1206fcu, 0x05eb0afau, 0x1207070cu);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x0a00fc01u, 0x080febfeu, 0x0affdc08u, 0x1ce3fad5u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x0be8a0ffu, 0x04050202u, 0x0bdb011cu, 0x180c0efeu);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x0aaaf104u, 0x03070202u, 0x02cefaf5u, 0x04060203u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x000ef9fcu, 0x00191808u, 0xfae7dafcu, 0xff0df4fbu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xf508eef9u, 0x00fd0408u, 0xf414fefeu, 0x0b5120f4u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xf6ff02fdu, 0x020316f3u, 0xd415ff08u, 0xfe0ffbfeu);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x09f401fdu, 0x0103f5dfu, 0x0d08fb03u, 0x0203fc3bu);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xffe60906u, 0x0507eff9u, 0xfbecece7u, 0x08091516u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xf9f3060bu, 0x1701fefdu, 0x030d0112u, 0xf50b07e5u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x07fa0001u, 0x00fefffeu, 0x11e8e851u, 0x0cf403fbu);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x101a0403u, 0x0000fdfeu, 0x22170204u, 0x00fefffeu);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x0a07f708u, 0x0e051103u, 0x0a03d60cu, 0xee11ed14u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x0b03f8fdu, 0x0bfdf2d7u, 0xfe001205u, 0x0514cd04u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x1600fbf8u, 0x02010c03u, 0xe3c909e2u, 0xfc0c0fffu);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x2106fc14u, 0x00010c03u, 0x2408e9ffu, 0x00011503u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x060102f9u, 0x00fe02f7u, 0x16130802u, 0x16fafaf3u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x050300f9u, 0x01fbf6fcu, 0x1008010au, 0x05fef1fcu);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x0809f5f6u, 0xfeff01ffu, 0xfcf00b14u, 0x0bfb01f3u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xfff30406u, 0xfc00ffffu, 0xf80305f7u, 0xfdfc01ffu);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x091002fdu, 0x0a16faffu, 0xfdc9f2f8u, 0x06141f02u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xff0c0400u, 0x05140803u, 0x0315fdffu, 0x00eafc01u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x0a0c0104u, 0xff0106f5u, 0xd7250ee6u, 0x00161309u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xee0a0902u, 0xfffffc0bu, 0x080f0202u, 0xff020509u);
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
				w = uvec4(0x08ff0304u, 0xc5daddfeu, 0x2df40cd0u, 0x1901fe04u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x0505fb07u, 0x03a60e0cu, 0x2ef6f803u, 0x1b0cdd1au);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x0d0801f5u, 0x0e0c02ffu, 0x200ed825u, 0x332f0305u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x18fb05f2u, 0x0d0e02ffu, 0x3c0d03e2u, 0x15100002u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x15f5f2e3u, 0x011fd92cu, 0xf5192fd3u, 0xee121b33u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x1774c639u, 0x321913ffu, 0xdef621f7u, 0xe9392de6u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x01061206u, 0x0202051cu, 0xf8d81bc2u, 0xf91d2b1bu);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x0bebfcf8u, 0x0103011bu, 0x21e5e526u, 0x0203011bu);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xfaf408fcu, 0x03ecedcfu, 0xf329060du, 0xf17704f9u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x03bbbfd6u, 0xf61c0403u, 0xf489f000u, 0x03eee50fu);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x198906f6u, 0x01400000u, 0x143ffc09u, 0xf4f800f9u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xf5fffe03u, 0x015ffe00u, 0x0a89f7f9u, 0x0077fd00u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xfe130802u, 0xfe01e0fbu, 0x08050af7u, 0xf505faf3u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xfdeafb01u, 0xf615fd06u, 0xf4010f03u, 0xf51ad907u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x0911fcf8u, 0x060113f4u, 0xe30ad5f8u, 0x0102faf7u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xf1f409feu, 0x0600fad5u, 0x1df708feu, 0x0701e940u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x22f3ec0cu, 0xe1f2118fu, 0x451a04f7u, 0x3d032210u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xfc0ff609u, 0x23b8ff2du, 0x19cfe91du, 0xf13b3b6cu);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xdab60910u, 0x03000aefu, 0x3df2052cu, 0x00eb4489u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x02fb0d28u, 0x06ff09f2u, 0xebf904b3u, 0x0cff0eedu);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x07fbf4e3u, 0x18f2e500u, 0xc6ff0a1cu, 0xe6f29d16u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x151c37fau, 0xeee17722u, 0x31f31106u, 0x01f9efd3u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0xdd431603u, 0x06f00a0au, 0x1236bfdfu, 0x25c11a25u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x080610f1u, 0x06f403fcu, 0x00ccfc06u, 0x0beb0300u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0xe7b489d7u, 0x0b08160du, 0xf7e7ecfbu, 0x0aa6e3dbu);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0xe8e7f6e9u, 0x440eeff9u, 0xd008f409u, 0x0e45d6fbu);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x321bf3f3u, 0x0efa08f2u, 0xf8340bd4u, 0x292c1e37u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0xfd99ebe3u, 0x0af209e6u, 0xf9f412f0u, 0x0ae70adfu);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xf70cfff5u, 0x0aeaf4fdu, 0xdc060802u, 0x1c241603u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x0123f3feu, 0xdf4cfff7u, 0xf90beaf6u, 0x1f772611u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x0f07050au, 0x08000d77u, 0xc50d28e6u, 0x1e082dfeu);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xfcfafe07u, 0x08fe77c2u, 0xeecafb08u, 0x0b0396bdu);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x03ecdbf9u, 0xf71914f9u, 0xf7e92f01u, 0x171b1015u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xff001104u, 0x010f021eu, 0x09fb0508u, 0xfdd8d0f6u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x05eff4eeu, 0xfd0107ffu, 0x18f8f801u, 0xec0d0f1bu);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x05f909feu, 0xfe010401u, 0xf9f0f906u, 0xff0005ffu);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x3d0701fcu, 0xd1e10af7u, 0xe822e7fau, 0x41fa5d18u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xfd1109fbu, 0x17e74208u, 0x15f600f9u, 0xdceee1deu);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x2511f102u, 0xfbfff6fdu, 0x89bc07cfu, 0x132138fbu);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x0cd41bfcu, 0xf9fff700u, 0xe9dc4600u, 0xf3fbf2feu);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x1afde6b7u, 0x060cfc1du, 0x1eefd2ccu, 0xf5f8fa29u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x07fefd00u, 0x190af9f7u, 0xd8fa02bbu, 0x3319ebecu);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x0efa0c9bu, 0x04060206u, 0xe9fc080bu, 0xf60506feu);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xe01f0606u, 0x01080109u, 0x150d06f5u, 0x030d010fu);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xfc2ff202u, 0x00fc0e09u, 0x0e122e05u, 0x05fc19fau);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xf90c07fbu, 0x07e70205u, 0xf421fefdu, 0x061df3e5u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x0916f9fbu, 0x02ff3bfeu, 0xcf2d1804u, 0xf8fa01ffu);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xf50207feu, 0x01fee1eau, 0x031200feu, 0x0301fc1au);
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
				w = uvec4(0x0003ff08u, 0xdc0415f4u, 0x2febfc10u, 0xf8ff09e9u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x0f000af9u, 0xfeff0c07u, 0x000a18eau, 0x3fe1f639u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x0ffc0200u, 0x060400fau, 0x36071837u, 0x1a0601dfu);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x0a0a0722u, 0x0606fffbu, 0xea0505e8u, 0x070602f5u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x02f609ffu, 0x0477faf6u, 0x011b081au, 0xfa2d0b15u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x101df206u, 0x0f36e512u, 0x03e1ff06u, 0xfdff17eeu);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x05f20f06u, 0x03f3fe07u, 0xfff4ffe9u, 0x0ca70722u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x071404f9u, 0x01f9fb05u, 0xf0e72de3u, 0x05f8fc05u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x0e1c0001u, 0x3894ece6u, 0xdcf9fc01u, 0x119a00fbu);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x0af0fffcu, 0x3a91ebf0u, 0x1006f9fau, 0x1fa9edf7u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x0a12fe02u, 0x02f7ff01u, 0xea14f8f7u, 0x0c2e03ffu);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x092208fau, 0xfff8fe01u, 0xd83c040bu, 0xfffcfd02u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xfe1102fdu, 0x01f21108u, 0xf71401fcu, 0x0fef0804u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xfd080a03u, 0x15ef18ffu, 0xfaff1807u, 0x0710fff1u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x050e0001u, 0x0102fcf1u, 0xd90a35f6u, 0x08fdf8f7u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xf3070606u, 0x0100fdffu, 0x0310030au, 0x0201080fu);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x0ef50c0cu, 0xf30ce528u, 0xfcfb0229u, 0x100edcfdu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x13fafbf0u, 0x1debfc03u, 0x01fcf3fdu, 0x19e81cfbu);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xf10105e4u, 0xfb01fffdu, 0x3cfe082eu, 0xf7ffdc1cu);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xff02ed14u, 0xfdffffffu, 0x0f0bf3cau, 0xfffffffeu);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xeb14f7fcu, 0x151b3002u, 0x23e30b1au, 0xf4240b11u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x10cbf304u, 0xf5463112u, 0x03db1105u, 0x4b93ef0fu);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0xf6fbfd11u, 0x030d0000u, 0x2c08d1e6u, 0xed27fcfeu);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xdd14f7feu, 0x0111ffffu, 0xd2fd0314u, 0x05170301u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x33d701deu, 0x21ddf20eu, 0x0b5a03f5u, 0xff13022du);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0xdc130e25u, 0xcdcfed06u, 0xe01a04fcu, 0xe6fd08f8u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x11e9f9fcu, 0x01fc0509u, 0x0836f6d7u, 0x19ef1504u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x891403ebu, 0xfc0b0607u, 0x03b307dbu, 0xf8060906u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xf6f60f01u, 0x10f3ecf8u, 0x0f270906u, 0x0c05d8f8u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xf71307fau, 0x1adc0efbu, 0xe5f8fc04u, 0x0e3a0d0cu);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x0810fefeu, 0x00ff29fcu, 0xe31027feu, 0x0303cff5u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xf607eefau, 0xffffdcebu, 0xe6f9f2feu, 0x00fff120u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x02fefcebu, 0xf901fe19u, 0x04f8ee02u, 0x05021aedu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xfd01ff04u, 0xfdfa0313u, 0x000102f2u, 0xf705f23du);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x0708ffeeu, 0xfc00fffeu, 0x17d4f9c9u, 0xfa06fbffu);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x0dfb05ebu, 0xfe00feffu, 0x06fb06f1u, 0xfd01fdffu);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x22f3fffdu, 0xf4eae5ffu, 0xd81e1904u, 0xf020fa04u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xd40b1dfeu, 0x2cc0d004u, 0x010cf203u, 0xa2224601u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x12191403u, 0xf4080602u, 0xfdfb1810u, 0xc2f4060au);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xff1a1902u, 0xf3080402u, 0x212cdc07u, 0xef0d0703u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x5e07f7f5u, 0xff02fe03u, 0x07040112u, 0xfd0908fau);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0xfb04fc04u, 0xef100600u, 0x0910fffdu, 0xf2e7e7fcu);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x24fdfd0bu, 0x01000206u, 0xa20913eau, 0x10060315u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x07f800f9u, 0x00ff01feu, 0x09040208u, 0x01ff0101u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x10000402u, 0x08fdf4fcu, 0x0716e1fcu, 0x02050702u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x0411f8ffu, 0xf60707fcu, 0xfd0ffdffu, 0x12140805u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xfc020205u, 0xfdfcf8f9u, 0xccefe70cu, 0xfcf3f0f8u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xfb05fd04u, 0xfdfaf3fcu, 0x120d0304u, 0xfbf90209u);
				sum0_3 = mac8(sum0_3, w, x2_3);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(2.9878542e-05, 2.8797049e-05, 2.4993291e-05, 1.3001907e-05);
			float4 constant1_0 = float4(-0.63416076, -0.2032464, -0.19617772, 0.85857576);
			float4 constant0_1 = float4(3.064438e-05, 1.8062638e-05, 2.8395594e-05, 1.6781301e-05);
			float4 constant1_1 = float4(-0.39719868, 0.9092814, -0.31868666, -0.09180839);
			float4 constant0_2 = float4(2.3580962e-05, 3.0276111e-05, 2.0525033e-05, 1.2102253e-05);
			float4 constant1_2 = float4(-0.11375263, 1.1246386, -0.8103572, 1.0887223);
			float4 constant0_3 = float4(2.4674813e-05, 2.7849022e-05, 2.1511194e-05, 2.2077185e-05);
			float4 constant1_3 = float4(-0.15657653, 0.6224132, -0.56469107, 0.9465256);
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
				w = uvec4(0xf51f1e2fu, 0xdf2500d3u, 0x0503ee25u, 0xe7f01e15u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x0107e9ecu, 0x12f7db09u, 0xf3fa1707u, 0x0c0b0e05u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x1421fce5u, 0x0a151afcu, 0xfb1324cau, 0x1206e9d7u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xca080b1cu, 0x0404f8fbu, 0x0504f9ffu, 0xfe02fefeu);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x0cedfc12u, 0xe5e916ccu, 0x1232040cu, 0x1206fa14u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xdf0025e7u, 0xf8060014u, 0x0a0ce10au, 0x07061deeu);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x26d624ceu, 0x06070022u, 0xd9e8f225u, 0xed0513f6u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x260ef118u, 0xfcfd01fdu, 0xfdfe04fdu, 0x01ff00fcu);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xffeffafau, 0x1a0beffeu, 0x13f10705u, 0xfefbfc23u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x230eefe2u, 0x0f23dffau, 0xd6080df9u, 0xebf5ff1au);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x02ddfe35u, 0xfaf504dfu, 0xfd0ef3fbu, 0xf5090014u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xd7050ae5u, 0x020307f9u, 0x0404f8fau, 0xfeffff01u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xfcfd040cu, 0xeb22f00au, 0x09130ad7u, 0xf90af91cu);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xed03f41eu, 0xfe03031au, 0xf82a0610u, 0xff2806e6u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xf40efbf6u, 0x040708fdu, 0xebeff541u, 0xf4f2f206u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xffda0716u, 0xff01feffu, 0x06020201u, 0x000207feu);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xcefe241du, 0x0b2bc7bfu, 0x22ff25f5u, 0x1007ef19u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x0516f0fau, 0x09fecffeu, 0x01f4e90eu, 0x110eedcbu);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xe10f2f9cu, 0xd7fb0120u, 0x1426d8d8u, 0xf01ae2d2u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xe314de17u, 0x0001fcfdu, 0x0103fcfcu, 0x0601fd01u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xfe0522e6u, 0xdeee2189u, 0x320fc7fau, 0xfcfe2dceu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xeae11c05u, 0xf102fa1cu, 0x0aeffa1fu, 0x11ebe1dfu);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x480bd8a7u, 0x240d072bu, 0x1cdf5afcu, 0x03030e1du);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x0fe9e502u, 0x01fdfd05u, 0x01fefe01u, 0x00fe02ffu);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0xf9040d0au, 0x35f8ee04u, 0xed0906d0u, 0x17f4010du);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x33faf203u, 0x1334e1ecu, 0x1d080c06u, 0x0eff0306u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xdbdf0421u, 0xf0020aeeu, 0x540cebf8u, 0x08fdf61fu);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x2c0c0b34u, 0x09040df6u, 0x030500fau, 0x0300e6fau);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xfc040014u, 0xec17f8f8u, 0x04f1fd0bu, 0xfd03fd15u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xfe0ef7eeu, 0x1102e31cu, 0x0e2b0ff1u, 0x02210af2u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x09f90abdu, 0x0b050d05u, 0xe628eeffu, 0x0131fe0au);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x0b150901u, 0xe902f4fbu, 0x0b03f3fau, 0x070316ffu);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xfe132526u, 0x1411030eu, 0x00f8c9bcu, 0x1413f6fau);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x0606f0f8u, 0xfefdd9f0u, 0x2812faf8u, 0x15f5fdecu);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xd4f5ff28u, 0x0403f61bu, 0xf721e943u, 0xff08d2eeu);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x3307effcu, 0x01fd03f9u, 0xfeff00feu, 0x050100fau);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x01e92a28u, 0xf8fe0db3u, 0x1cf9f653u, 0x12fa29f5u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xedf224f9u, 0xf400000cu, 0x33db1cc1u, 0x0cf7fef6u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x08201edfu, 0xf1ffeb1eu, 0x1b002ceeu, 0x0ffff4b8u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x38e70bc5u, 0x0001fa02u, 0x0003ff01u, 0x0300feffu);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0xf9fef8fcu, 0xeefa0104u, 0x1d1f0012u, 0x2009f603u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x0df903e6u, 0x191ce3edu, 0xfafbf30eu, 0x0d08fd08u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xdab01e21u, 0x07fd0727u, 0x320105d8u, 0x0b0c0018u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x08f5f60du, 0xfdff07ffu, 0x09fefeffu, 0x020102fdu);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xf701f209u, 0x011104f4u, 0x05f6f71au, 0xfff9f0f4u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xfbfb06fcu, 0x0500f70du, 0xf83cf4cdu, 0xfcfcfaf7u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x10ce1200u, 0x00030408u, 0x00fc0417u, 0x03f20b03u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xefeff4d6u, 0x0802feffu, 0xfd01fa00u, 0xfa0007fcu);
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
				w = uvec4(0x0212050du, 0xf4fcdf28u, 0x25fdd504u, 0x1013fce5u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x12fff0a8u, 0x11f2c6f7u, 0x89263ffau, 0xf0ea1077u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x44e713ecu, 0xde0f19b3u, 0xda2b1f20u, 0x06f0fddau);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x011e53a1u, 0x0cfeff05u, 0x1000fe02u, 0x03020005u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x02f7001bu, 0x19b7f10au, 0x18eefc25u, 0x0d200008u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xdeb50df5u, 0xef02fc17u, 0xf3150e44u, 0xbd00171fu);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x26c5ccaeu, 0x030a2520u, 0x1d061319u, 0x010a0a11u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xd6f40d14u, 0xfdfbff02u, 0xfaf7fe01u, 0x00ff0003u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xfc01100eu, 0xdff208f9u, 0x091efde5u, 0xf401201cu);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0xe0fb07aeu, 0x0432e0f5u, 0x111f1653u, 0x15baedb9u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xdab7feb0u, 0x03d0fb1bu, 0xfd05e62bu, 0xfd03f813u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x1708fb28u, 0xfc001af4u, 0x01ffffefu, 0x09fee2feu);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x0d110cdfu, 0x130a0f04u, 0xfdfbfb25u, 0x0f0f01f3u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x15f412ecu, 0x1808e519u, 0x042111fcu, 0xef18f807u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x070307f0u, 0xfae3f9e0u, 0xecf2fee9u, 0xf3e2f30fu);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xebb3fd0cu, 0xf0fffb02u, 0x08fefcffu, 0x030112ffu);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x480bdf4du, 0xedffe72cu, 0xea19f98fu, 0x77e6f039u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x07192921u, 0x06ffa70fu, 0xdedcf972u, 0xf706e9c6u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xdaf7fda8u, 0xf312fce6u, 0xfbe9ddd5u, 0xe9faf5efu);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xbe02cb56u, 0x130704f5u, 0x1a0702f9u, 0x180201fbu);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x0b3eff3cu, 0x1cddfd02u, 0xd889f113u, 0xe3dbeb2bu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xe1ec3221u, 0xf2ff0914u, 0xdcf8fb43u, 0x33be139au);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x1f044efdu, 0x0bf6e6c9u, 0xf9890430u, 0xebd90dd5u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x17e1f2c6u, 0x050001f9u, 0x08fdfef6u, 0xfffafcfeu);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x89e5f175u, 0xecf418bbu, 0xfb0204a2u, 0xfee9f3a6u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x07091d89u, 0x074c42e6u, 0x96e733deu, 0x361724e9u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x411eeda8u, 0x05cd17c6u, 0xb3131398u, 0x62fbdda4u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0xb0f13c9fu, 0xd505f0ffu, 0xd60677fcu, 0xe3fff7f8u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xecebf44eu, 0x1f0a1bdau, 0x044bf6f0u, 0xe8001f03u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x241412f3u, 0x89090e27u, 0x4b2f3f2eu, 0x191223f4u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xe134e115u, 0x21e924f7u, 0x1de215ffu, 0xe7d8e6f5u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x4feb3f51u, 0x0e0077feu, 0xf4fff7fbu, 0x77ffe2fdu);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xf3ff3721u, 0xfc09f9dcu, 0x170ab8d8u, 0x2b1a00e9u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xf9f9f9ceu, 0xf404be02u, 0x18f1f992u, 0xfa05251fu);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x0c08e8bcu, 0x0304082eu, 0x04fbbd0du, 0x09f2c405u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x23e10094u, 0xfcff0003u, 0xfefffd02u, 0x0503ff00u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xe8080165u, 0x1602f81au, 0x15d2ead8u, 0x29f0e6e4u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xf2db0cf3u, 0xf703030cu, 0x0cfafc16u, 0x0cf812e4u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x370a0395u, 0x0506f3ddu, 0xf1f715d2u, 0x17eef989u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x1f10f71au, 0x02ff00fcu, 0x01fffffau, 0x08fdfdf9u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0xe6f10508u, 0x1211f9f4u, 0x1322d04au, 0x5c1dd9eeu);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x0703f008u, 0x102fd1fau, 0xef0ceaf7u, 0xf2eb05e7u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x16d9f829u, 0xfdea05d9u, 0xf902f4ccu, 0x250b0eedu);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xfaf4eb16u, 0xfc000d01u, 0xfd00f101u, 0xfa01fbffu);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x021afcf5u, 0xfb24f7dbu, 0xda50e3c6u, 0xe6f6ddf2u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xf81befddu, 0x3504db1au, 0xeefcf7f2u, 0x06fa0207u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xf62502f0u, 0xf9ea0511u, 0x10e8fe06u, 0x21e31ef3u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xf2d00002u, 0xec00ff01u, 0x2700df01u, 0xfdff0dfeu);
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
				w = uvec4(0xf6091128u, 0x09fd1bf0u, 0xf40011a9u, 0x03f6f1e9u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xe700e475u, 0x06f7d9f3u, 0xd9fa07d4u, 0xfed51200u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xe4052ef8u, 0x0300ff0cu, 0xf81cee3cu, 0xf2fd05d9u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x9fe81389u, 0x04010103u, 0xfc01fe02u, 0x0000feffu);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x08e60a04u, 0xf839ff19u, 0xfcff08f6u, 0x07ed0302u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xdbc107f2u, 0xf000f704u, 0xbb57253cu, 0x052dec21u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xfbff0210u, 0xfadc00f1u, 0xf1de1019u, 0x0e300df8u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xef291a0bu, 0xfe050003u, 0xfc0100ffu, 0x0103ff01u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xf7f5fdfdu, 0x00f7010bu, 0xfa1f0102u, 0x090000f2u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0xed160cdeu, 0xfd1deff9u, 0xf8d5ff03u, 0xee100b1bu);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xf504061fu, 0xfdd30affu, 0xf2feedf1u, 0xf5120005u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xf7c00200u, 0xfbff0600u, 0x0a03f9fbu, 0xfffffaffu);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x08feff0fu, 0xf90d03f6u, 0x07e7fe05u, 0x0503f4e7u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x15060aedu, 0x08040706u, 0xfe1500b6u, 0xfcfd0811u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x08ff0932u, 0x03f70affu, 0xff190500u, 0x03040409u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xffcb0723u, 0x04fdf503u, 0xeffbfa03u, 0xfbfe0900u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xfc110a15u, 0x07fb10ecu, 0xf2150bc5u, 0xfe10fdecu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x2914e92eu, 0x02fcbf05u, 0xd9d8d54bu, 0xf5d801b5u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xf5e5f40eu, 0x1c1b0a89u, 0xf9f9c908u, 0xeff2e532u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xe9e4d534u, 0x0efd0204u, 0x0aff00feu, 0x09000102u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x0f140423u, 0xfb070312u, 0xe530fdefu, 0xd5e0000bu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x02e10300u, 0xf90007feu, 0xfc3f0ffeu, 0xf10b1115u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x31d8f9e0u, 0x00e50af9u, 0x22faf300u, 0x31dcf3deu);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x200ff7c8u, 0x060000ffu, 0x0600fefbu, 0x02fd00feu);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0xffe20015u, 0xfefef502u, 0xd818ea1du, 0x0e2bf5bcu);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x1eea04c9u, 0xfb2bd7f5u, 0xcbd440c3u, 0xfdfd0704u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xf29d1cf0u, 0x030de705u, 0x0f2a03b9u, 0x010912e4u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0xc0cf3c8bu, 0xfbfd0f02u, 0xfdfef5fdu, 0xfc00f1f9u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xfc050826u, 0xf105f6fcu, 0xfb1df60fu, 0xdfe3e716u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x120c05e1u, 0x3308e312u, 0x54304625u, 0x130cfdf6u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x0e110ee8u, 0xd934e0d5u, 0x1eef0f11u, 0x10040cf8u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x4aa93f35u, 0xea0104fdu, 0x21feebfbu, 0x02fe1300u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x0014230fu, 0xfffef703u, 0x00eadb48u, 0x1a06f6fbu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x08fa05feu, 0xf300d414u, 0x0306f605u, 0xf3ef01f3u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x3c030a89u, 0x0b01191au, 0xef0afd1cu, 0x0cf7e6cfu);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x030cf911u, 0x02fe01ffu, 0x03fdfc03u, 0x07ff0100u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xf8e90f28u, 0x0bfaff03u, 0xec1729f0u, 0x1001f5d4u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xf8f3f5f7u, 0xff061304u, 0x1701f416u, 0xed0fec06u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x44d9def0u, 0x0609fbf0u, 0xf4090f10u, 0x1b060fecu);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x1dffe608u, 0x0301ff02u, 0x02000001u, 0x0500fdfcu);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0xd707fb01u, 0xfcfc0001u, 0xeeff100au, 0x1af8f3dau);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x1411fbf5u, 0x011ef5ffu, 0x0a120822u, 0xeefa0306u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x1fecdf38u, 0x0ef5ffe2u, 0x1c1206e4u, 0x230f06feu);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x06fb011fu, 0x03010203u, 0x0003fb02u, 0x03fffefeu);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xef15ef07u, 0xfe1303f7u, 0x14011516u, 0xf8e8f1ecu);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xf911f8eeu, 0xff07130cu, 0x160714fbu, 0x04e40508u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xd4f2f0ecu, 0x021905feu, 0x05fa080eu, 0x14ff12f6u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x07e8060fu, 0x0102fb01u, 0x04010500u, 0xf7ff05fdu);
				sum0_3 = mac8(sum0_3, w, x2_3);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(2.0270109e-05, 2.2958831e-05, 1.8508228e-05, 1.3640986e-05);
			float4 constant1_0 = float4(2.4655602, -0.9369754, -0.3335573, 0.2430763);
			float4 constant0_1 = float4(1.7000566e-05, 1.7326109e-05, 1.3454912e-05, 2.137773e-05);
			float4 constant1_1 = float4(-1.0487318, 0.09704965, 0.73293036, -0.48313794);
			float4 constant0_2 = float4(1.4414237e-05, 2.5056846e-05, 1.5900361e-05, 1.7117789e-05);
			float4 constant1_2 = float4(-1.3444233, -0.6768771, -0.034420386, -0.95166856);
			float4 constant0_3 = float4(1.281442e-05, 2.7202881e-05, 2.5975567e-05, 2.9302311e-05);
			float4 constant1_3 = float4(-0.9337922, 0.42206573, 0.26782453, 0.3759339);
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
				w = uvec4(0x161610dcu, 0x3bb1e70du, 0xfa060004u, 0x130703f3u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xfff1fd0eu, 0xe01016f6u, 0x151718ffu, 0x09fbfeffu);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x03e3fa00u, 0xa0def51du, 0x01030303u, 0xfd070804u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x19e7ff1cu, 0x0400ff04u, 0xf6feff17u, 0x1ef900fbu);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xfd10f3f3u, 0x02e4fbfeu, 0xfe010201u, 0x01f4fffau);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xf50603ecu, 0x02180f01u, 0xe462f1f2u, 0x07f4f908u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x07f8f8fcu, 0x1c1e150fu, 0xffff0cfdu, 0xfdfc1ef6u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x251106fbu, 0xfefd07ffu, 0xf0e2f6f4u, 0x02f2fbfbu);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x041508ddu, 0xec18022au, 0xfc00fffeu, 0x0df9fa05u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0xf81702f6u, 0x05f606dbu, 0x14f923d6u, 0x0115010cu);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xf6fc0e16u, 0xa61e251au, 0x03010003u, 0x0a00060eu);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x090b0bd6u, 0x07040006u, 0x231d040cu, 0x1802ff1cu);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x051511e4u, 0x1c090213u, 0xf900f701u, 0x0a041308u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x000001feu, 0xf3e0f1fcu, 0xf802fea7u, 0x02f60107u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x1203f7feu, 0xc5aeca03u, 0x09f60001u, 0x1ce20cffu);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x00ebededu, 0xfdfc06ffu, 0xf4edf213u, 0x1a130004u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xcb5a37cbu, 0x03e3f9d6u, 0x06f8fd01u, 0x200605fdu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xa82501ebu, 0x5804053du, 0x0b220ab5u, 0x11fafafeu);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xf7db02ffu, 0x0ae61e29u, 0xff060402u, 0xfe01fd0eu);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x3501ecd0u, 0xf8050202u, 0x27f4f037u, 0xfc1b0cfdu);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xcde90199u, 0x0e28ebf4u, 0xfffbe10bu, 0xfffaf1e9u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x08220a16u, 0x05bef70bu, 0xda21f915u, 0xe502f3c9u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x0dfbea05u, 0x32effb26u, 0x0002fef8u, 0xfc04e2feu);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xf1e0e708u, 0xff04fefcu, 0x01f9f3f3u, 0xff1539d6u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x4b2832abu, 0xe3034724u, 0xf8fdfb01u, 0x0c070d07u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0xc9fd30cbu, 0x2805faefu, 0xd7e917b8u, 0x2b141efbu);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xe3f5162bu, 0xf3fbda2au, 0x000205ffu, 0x1305070au);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x07d6015du, 0xfe0303feu, 0xfc27ef4bu, 0x190c1705u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xf5fb043au, 0xfe0ff3f1u, 0xf3170704u, 0x0a08f9f6u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xeaeaedd0u, 0x0b06f72fu, 0xebe7e5a8u, 0xfe08fd25u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x270cce03u, 0x130907acu, 0x020af9ffu, 0x00f3fef6u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xedece227u, 0xfffe06ffu, 0x03fbf4c4u, 0xf7ed07f5u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x0820fe1du, 0x09e11bf9u, 0xfdfe02feu, 0x080c1afeu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xf4140f00u, 0xf6fdfcfau, 0x102b212bu, 0x1a08ef08u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x02e90b05u, 0x0deeebe8u, 0x02fffe01u, 0xfd0807ffu);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x2613f920u, 0xfffcfc02u, 0xfdeceeedu, 0x0f0b0709u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xf8e9ee33u, 0x0fd40eeau, 0x050b1ff8u, 0xf2ff05e6u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xf7b908fcu, 0xd8cbfbc8u, 0xd0b5f4f1u, 0xf41b080bu);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x1302f502u, 0x0400ffd7u, 0x00faf302u, 0xf2040bffu);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xd111ecf3u, 0x04fcfd04u, 0xf139f3eeu, 0xf0eac705u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0xdf15f0e7u, 0xed1343eeu, 0xfe0203fcu, 0xfdfa160cu);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0xfc0805ecu, 0xf83528b4u, 0xea001fe3u, 0xf4fb0215u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xf9f31924u, 0xf3301c08u, 0x0004fe00u, 0x05f20303u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xfe131640u, 0xfe040002u, 0x100c11fau, 0xff03fe08u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xe8ebecdcu, 0xefdfed17u, 0x02f20b00u, 0x0af8eefau);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x02e8f731u, 0xecfcf13bu, 0x0b05fe3du, 0xf9f6efefu);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x0a03f109u, 0xf7e3ef27u, 0xf9020402u, 0x0302fdfeu);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xfd03f636u, 0xfcfcfc01u, 0x050401b4u, 0xd70cf8fcu);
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
				w = uvec4(0xcb412904u, 0x30cc0e32u, 0x0a07feffu, 0xecf60010u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x0b0df3f3u, 0x06e9f42eu, 0xb90820bdu, 0x1beff8f9u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xfcd3f708u, 0xffe6081eu, 0xf4020308u, 0x0dfefff2u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x00bde846u, 0x0b0a0602u, 0x061b19e1u, 0xfeff120au);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xf60bf70fu, 0x11f2d706u, 0xfbfd0c00u, 0x090ff502u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xf2fcf10eu, 0x021af1e5u, 0xe7c5e003u, 0x12eefbf6u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x0bfaecffu, 0xfd2f0ecdu, 0x01fff501u, 0x05fde8f4u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x043b0ac9u, 0xfcf7fd04u, 0xe956e706u, 0x0901f706u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x1e40d4afu, 0xe5e4123fu, 0x04fdff0au, 0xf205ffe5u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x16ef10f1u, 0x230431d4u, 0x434a06e6u, 0xf712e7f1u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xeffa1825u, 0xeefb3107u, 0xfe03ff03u, 0x2bf3051cu);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x2d031010u, 0x0bf9fc0bu, 0xe8e442f8u, 0xfbf8ffe9u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xeef407fcu, 0x1b1e161fu, 0x0cfe1804u, 0xddf9ddf6u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xfef60103u, 0xf7fbfaebu, 0xe5f6f92fu, 0x0c050319u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x2522c0ffu, 0xfb0405e1u, 0xfe0dfd00u, 0x110416f8u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xfcf8fcbdu, 0x14051004u, 0x030004bbu, 0xf8ef11f9u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x2b65555du, 0x02a63432u, 0x04010403u, 0x70291235u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x77f90e1du, 0x1e173789u, 0x101ccd89u, 0x01ddc389u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0x17c80407u, 0x61f4da77u, 0x0602fe06u, 0x334528d8u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x341c3e90u, 0x0dfafffdu, 0xeb5005b9u, 0x00030613u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x0f43fe36u, 0x2a19dde7u, 0xfafd1af5u, 0xfee4543du);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xef13fcd3u, 0xe8c2ed0au, 0x110bcc5au, 0xe02de4e8u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x1d00af04u, 0xfdee0ed1u, 0x0103fdf9u, 0xe709dfddu);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xe590d250u, 0x0207e8efu, 0xff4dd9d0u, 0x12fecc1au);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0xa619cdb0u, 0xc72d4c3du, 0xe7f803f3u, 0x33d5d629u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x6309fa45u, 0x0fe1d3eau, 0x133c05fcu, 0x29153e02u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xe1f02e3fu, 0xd9bf0c2fu, 0xf7110604u, 0x77cffd2au);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x13b4d61cu, 0xeb160afdu, 0x08c64dddu, 0x2614f32fu);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x38313fa7u, 0x6f657701u, 0x77faf3feu, 0x0c137714u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x484040c4u, 0x13151131u, 0xf2f8e8fdu, 0xf1fcf5d7u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xa5cf7705u, 0x292d0eeau, 0xf977fa00u, 0x103a1705u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xe6dcd377u, 0xfcf07701u, 0x4c535789u, 0x770ce118u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x04143df2u, 0x17b211d3u, 0x0c020d03u, 0x2807ec00u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x22270110u, 0x19caa8bdu, 0x12efeedbu, 0xf4242222u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xfbda0d05u, 0xef1810fcu, 0x0501ff04u, 0x0b0cfe0du);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0xee0ebbc8u, 0x01fe0104u, 0x042d3e14u, 0xfffddcffu);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x3abceacau, 0x0f04f6fdu, 0xfefed6f3u, 0x210faef3u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xd129f1d4u, 0xd9eaf3ddu, 0x0c46e612u, 0xc104fb10u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x1b00f902u, 0x0111f3dcu, 0xfafb1008u, 0xff0913e5u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xa00ee6cfu, 0xf5f91805u, 0xc5ade6ecu, 0x0c043f1au);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0xec4945cau, 0xde3c2df8u, 0x05fc0003u, 0xed1a0b16u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x040405fcu, 0xec471edcu, 0xd83ffc1au, 0x0ed6e630u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xf8f01a2au, 0xf33d1ae8u, 0xfb0203fcu, 0xfa0c001eu);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xf91c16f3u, 0xfefc02fau, 0xe30838eau, 0xea120802u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xf4ebe52fu, 0xd7f2d0eau, 0xf512fb0eu, 0xba38ddf7u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x001500c3u, 0xf508f21eu, 0xf1f3ed8au, 0x070b0c14u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x1909db07u, 0xeff3f101u, 0x04f6fbffu, 0xef2afbf9u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x2025283cu, 0x11dd0001u, 0x0905092du, 0x0bbef7e5u);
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
				w = uvec4(0x0b12f20fu, 0xe9e50ef6u, 0x01050201u, 0x02f7f2feu);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xde270bfdu, 0x28eefc29u, 0x064bf714u, 0x02edeb11u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xffeaf705u, 0xf8e13afdu, 0x0001fe03u, 0x050a29f6u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xcde8260cu, 0x00030301u, 0xddec1022u, 0x09fbfa00u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x18e1f9feu, 0xf8dd0b09u, 0xff00ef05u, 0xfcff0cf7u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x031be8fau, 0x070d04dcu, 0x022901e4u, 0x0804ff03u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x06fefefcu, 0xf3fa0005u, 0x00000002u, 0x0201fbf9u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xf50b08fcu, 0x02ffff03u, 0x03fdf4f9u, 0xfffd1bfau);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xf4f101eau, 0x09eef7e9u, 0xff00fcfeu, 0xf4f9050fu);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x061202e6u, 0x001e05fbu, 0xd5fa0df2u, 0xe7f80208u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xf5f31614u, 0x0513f6fau, 0x0101ff00u, 0x0bf2fdeeu);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xe3020611u, 0x030000ffu, 0xff1a03ebu, 0xfdfeff03u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xf4feec24u, 0x0301000cu, 0xfcfbfffdu, 0x05fff80cu);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x01090dd3u, 0x160c0eeau, 0x00f7fae2u, 0xff00f8ffu);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x010bfb04u, 0x03fb0603u, 0x0b080afcu, 0x13000cfau);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xf5f703fcu, 0x0a0302fcu, 0x07070cf5u, 0x04f71405u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xf7bf890du, 0xe3b430dau, 0x06031005u, 0x170afafcu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xc7110adcu, 0xd1f4e5d9u, 0x1a13dc22u, 0xf4f21ce7u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xf1df0608u, 0xecfffed1u, 0xfb00f904u, 0xe40641deu);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x272ab633u, 0xf6fd0105u, 0xdfca3c91u, 0xfbfbe6fcu);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xf5e00a07u, 0xfdcd032fu, 0xfd000a02u, 0x00fdbffbu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xf3f2e91au, 0xf2f9f6fcu, 0x0ff7f0dfu, 0xec08f1fbu);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x13fff400u, 0x05fcff0eu, 0x01000000u, 0x0d0c2801u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x151bf5e9u, 0xffff1001u, 0xe0c3e321u, 0x00fcf1f9u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x1b0dd9f9u, 0xf60cf724u, 0xfb00fdf9u, 0xfcf6fcf9u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x010ef0dau, 0x130cf6d7u, 0x01012bcdu, 0x08270002u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xf4f11c20u, 0x020cf300u, 0x00020208u, 0x0c1cfe22u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0xf80bed16u, 0xfd010007u, 0xf643dbddu, 0xfef80211u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xf1fbe60fu, 0xeedeec2au, 0x0bfc0a02u, 0xf50bedeeu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xeff1fffau, 0xebfcf80bu, 0x030bfe10u, 0xf9fc03f6u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x220bd506u, 0xff090510u, 0xf3050003u, 0x04e0eff8u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x1c0c09f2u, 0x02f30107u, 0xdff6f036u, 0xf0eff0ffu);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xec050824u, 0xe2fdff27u, 0x02fd0203u, 0xfaff2c10u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xed0e1ce3u, 0xed0d1519u, 0xe7101823u, 0xe90ce208u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x01ea0c00u, 0x120432feu, 0xfd02f7fcu, 0xec04350cu);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0xdde2fdd5u, 0x0501f0fdu, 0xfefb420bu, 0xf703fe01u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xf52d0714u, 0x000fe524u, 0x03fd0afeu, 0xf2003dfeu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xee11f21bu, 0xdf03ff1bu, 0x04f807d4u, 0xe70205fdu);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x13ffff01u, 0x0013ed1au, 0x0201fb01u, 0xf410c9f3u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xe008f5f3u, 0x01fef100u, 0xe711f42bu, 0xf702fd02u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0xe2e7e70eu, 0xe719ff18u, 0xfeff0007u, 0xe7fafd04u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0xea1e0402u, 0x03fcfee9u, 0x0d0622dfu, 0xf5f2021cu);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xfef60d13u, 0x040b070du, 0x010601fdu, 0x01f70c0bu);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xf82e0914u, 0x0303fffbu, 0xf71afb13u, 0xf9ff02fcu);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x01ff08d9u, 0xfc18fde7u, 0x0bf2ff04u, 0x10d80802u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xfc01fee0u, 0x03060a00u, 0x0e020c05u, 0x08040702u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x1502ec07u, 0xf4fcf9fbu, 0xf90d00fdu, 0xe844f8f6u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xf7050402u, 0xf9070700u, 0xfef5f8ebu, 0x0af8f6ffu);
				sum0_3 = mac8(sum0_3, w, x2_3);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(1.2078949e-05, 1.312019e-05, 3.310183e-05, 1.7629052e-05);
			float4 constant1_0 = float4(0.08816224, 0.29527196, 0.5811985, 0.85418403);
			float4 constant0_1 = float4(2.2761107e-05, 2.387261e-05, 2.3342278e-05, 3.3939694e-05);
			float4 constant1_1 = float4(-0.3054, -1.1846321, -0.64245266, -0.53772616);
			float4 constant0_2 = float4(1.8014618e-05, 2.3411838e-05, 3.264812e-05, 2.5761246e-05);
			float4 constant1_2 = float4(0.1583933, 0.55296063, 0.7203099, 1.4409037);
			float4 constant0_3 = float4(1.891639e-05, 3.0890827e-05, 2.1727281e-05, 2.5020481e-05);
			float4 constant1_3 = float4(-0.2186691, 0.6171574, -0.4602195, 0.9157449);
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
				w = uvec4(0xfd03f901u, 0x1af815e2u, 0x00010000u, 0xcde0ff1fu);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x2a2000f1u, 0xfaf8fb02u, 0x080010e8u, 0xd8fee0ffu);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xf7fe07fdu, 0xff01f8eeu, 0xf8f6fe04u, 0xf308fdf0u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x16f510e6u, 0xf700fc07u, 0xecfe0ee6u, 0xfbff0001u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xfbff0501u, 0xe910d5f0u, 0x0606fe03u, 0xfddfffe0u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x0bfc04fbu, 0xf90007feu, 0x0f0602ffu, 0xbd0d1511u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x0d0a00eau, 0xf4faf1f9u, 0xf7000900u, 0xf3faf2fbu);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xee0c0115u, 0xf4ff0bffu, 0x0e0801ffu, 0xff0701ffu);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xeef60001u, 0x091a0604u, 0x0601fe05u, 0x090d0012u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x8ad2f314u, 0xe0fffd04u, 0xdfff08e9u, 0xf5110510u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xf20e08fau, 0xf20e102au, 0x040fff04u, 0xf8120ef1u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x2b130102u, 0x07fb01fdu, 0xee170b19u, 0x0a0300ffu);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x06020705u, 0x0ca4f8fbu, 0x020300f8u, 0x0127fe19u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xff0beaf6u, 0x0002fe0du, 0xf2230df5u, 0x030d1430u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xfff31108u, 0x00ec13f7u, 0xfd06000bu, 0x06e907f8u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x14ae00f4u, 0x05030a0cu, 0xfd23fef4u, 0x02f806fdu);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xd6f1020eu, 0x0d04ebf1u, 0x0f00fcf6u, 0xd6cb2e36u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xbb0f1e12u, 0xaccb071cu, 0xdc1806edu, 0x28fe26eeu);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xdff0f809u, 0xeee403f2u, 0x0fed01ffu, 0xd7f608f1u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x0e0ce5fau, 0x0119fefdu, 0xf7ca08ebu, 0x14fcfaf4u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xf9fd00feu, 0x0724173cu, 0xef01e8ecu, 0x15c658eau);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x0eff00deu, 0xf6fafbf8u, 0x1005013bu, 0x62ef0e13u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x0c08341cu, 0x01fd22eau, 0x01fcf903u, 0xfffe23e7u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x0614241bu, 0x01f7fc09u, 0x1004023cu, 0x0c06f9f1u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x21f503f1u, 0x17070cf9u, 0x06090204u, 0xe1baf7fcu);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x31d3ffbfu, 0x493208f0u, 0x2608fc1bu, 0xf6f0e9ecu);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xf00af40au, 0xdb090702u, 0xf7f9fffeu, 0xe3200814u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0xeefafb01u, 0xf907000au, 0x2b15fde8u, 0x010cff00u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x0cff1108u, 0x16c21802u, 0x05e70007u, 0xf977d7f5u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xf80a2c06u, 0xfc02fa0eu, 0x1612fc14u, 0xf22ad417u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x0211fe1au, 0xebee1dffu, 0xf3f610ffu, 0x00f1f1fdu);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x06f70703u, 0x0bf5e3ffu, 0xf8132015u, 0x05f7f807u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xf7f0060bu, 0x0103fdf5u, 0x0e02f0f9u, 0x0cf410dfu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x08021503u, 0x07c30a14u, 0xe60bf406u, 0xde0c0028u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x08f606fdu, 0xd50603f7u, 0xfb0cfc04u, 0xd10606f3u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0xfcfc07feu, 0x0106f803u, 0xe40efd05u, 0x0406f502u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xfffdfef8u, 0x0001080fu, 0x100e070du, 0xffcbf718u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x11f3dff8u, 0xfffcfef8u, 0xea32db05u, 0x111727f7u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x0d04ed04u, 0xf0ec0b06u, 0x02010301u, 0xefeb0405u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x00fff802u, 0x02010106u, 0xef2eda02u, 0xfd07030cu);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0xf4ff051cu, 0x0201fc01u, 0xfd06fbfau, 0xf209fef4u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0xef080106u, 0xe3fd091cu, 0x0e020508u, 0x01eef2ffu);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xf6f506fau, 0x13120f06u, 0x07f80103u, 0x19351019u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x030202ffu, 0x0a16fdffu, 0x0d030603u, 0xfbfefc02u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x0d02ddffu, 0x02f901feu, 0x04fe02f7u, 0x0af1fb19u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xfdfad6f6u, 0x0704d2fcu, 0xf2ee1af7u, 0xfdd30c08u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xff19f0f9u, 0x01cf2ffeu, 0x04ff0affu, 0x01cc0effu);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x00f9ff02u, 0xf6fefeffu, 0xf6ed08f9u, 0xfffe01ffu);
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
				w = uvec4(0xdcddfc04u, 0x14e8f11cu, 0xfcfe0202u, 0xfc11f502u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xe6a1f7f8u, 0xe9f6fdffu, 0x0911d701u, 0xd8ec271bu);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xfff9120eu, 0x0fe1d4fau, 0x08f7fe06u, 0xf71ed4fau);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xd1dafed1u, 0xe00cfc08u, 0x361bd201u, 0xf906f9f2u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xf5070c03u, 0xeed068e3u, 0xf9fd04fcu, 0xe8221300u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x280ef408u, 0xfe0d0f01u, 0x0004f003u, 0xdc0c46e1u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xf5032ff1u, 0xc10bf7edu, 0xec001300u, 0xc009f6ebu);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x45cadee6u, 0xe4001500u, 0x0002ee06u, 0xf3fbe915u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xfcf402feu, 0x77b6a2f5u, 0xfefa07feu, 0xf9fdf702u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x140c06dfu, 0xe70ffd00u, 0x0c0d0517u, 0xf6edf109u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xfee4f4ecu, 0xe7fc03ffu, 0xf7f3fefeu, 0xe6fd0425u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x77d293fau, 0xf3060008u, 0x050902eeu, 0xf40107fbu);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x1200190bu, 0xdc389d45u, 0xf912fbffu, 0xec12fc18u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x45f972e7u, 0x0f04f808u, 0x1d1bfb08u, 0xefe4ef14u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xeff7e428u, 0xfd0d1a17u, 0xef030b0eu, 0x160cee1bu);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xef56d889u, 0x0703e812u, 0xef1e040au, 0xf7180020u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xdb7721f9u, 0xcd1d1d9eu, 0xfcfd130du, 0x5c3f1292u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x3a1af601u, 0x3ad834efu, 0x1500131cu, 0x3647b5cdu);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0x2920d90bu, 0x2a3bf7acu, 0xf0210410u, 0x56f4f0abu);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xfb251006u, 0x0a220a18u, 0x4add0e1eu, 0xe0e93513u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x1508f3fau, 0xb6eabb0cu, 0x16f11150u, 0x1845bd24u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xec251408u, 0x1f15eaf4u, 0x460f2f89u, 0x77f82116u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0xea07730bu, 0x5432096cu, 0x0afbf2f4u, 0x4b300d6bu);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xf00b1a1bu, 0x0af9f9efu, 0x4a0c3189u, 0xfcdb1a34u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x0de7030du, 0x51d08befu, 0x3ff0e5fbu, 0x3d1312fbu);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x3777fb48u, 0x22540108u, 0x0220bcdfu, 0x0f3b27e8u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x0c23bbedu, 0x1e41fcb5u, 0xf977000cu, 0x2e42002du);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x10e2eaf8u, 0xffee04f8u, 0xf028bc15u, 0x71f0e1fau);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x2affe8e2u, 0x0a642ee3u, 0xef0ae007u, 0x224b2936u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x1bfe2014u, 0x89024fdbu, 0x5e1f11ffu, 0x1aff45d1u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x39fb3f77u, 0x3213f1c1u, 0xf90df2feu, 0xf6123ac4u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xf5fd1223u, 0xff0f7702u, 0x292422ffu, 0x03f6f7b7u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x321becf8u, 0xfa00fc0fu, 0xde012af2u, 0xe5fe16c7u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xf4dafa13u, 0x6122e4fdu, 0x14e207feu, 0xe1cd28d8u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xf9f418e2u, 0xc720f203u, 0xeb090b06u, 0x0dd9ef06u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x04fdfbf6u, 0xf2e50706u, 0x0bff0501u, 0x0512fcfdu);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xec1a1910u, 0x05f90b02u, 0xd2e5e10bu, 0x1462d929u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x0c0eedffu, 0xe42b2112u, 0x0506e1e7u, 0x2aeef307u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x04eac800u, 0x15773cdeu, 0x03f9f3f9u, 0x10773cdeu);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x02f4fefeu, 0x00f5f0fbu, 0x050bdfe6u, 0x05030ffdu);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0xf12afce6u, 0xfbf912fbu, 0x46e5ffedu, 0xeccef9f6u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0xfcda00f6u, 0xe3e7fee8u, 0xfd01f203u, 0xeafdb2d8u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xeafa0f08u, 0x2c3ddd45u, 0x04f5fefdu, 0x190cdcb4u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xfb0000fbu, 0x0416ff0du, 0xf702f206u, 0xfded06ffu);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x24f8ff10u, 0xfbf80001u, 0x0ef11ffeu, 0xe915eed4u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xec0dcef0u, 0x43f23f14u, 0x101a11ffu, 0x0b22ff17u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xed10e6f2u, 0x4c431116u, 0x0308fdfdu, 0x18426712u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x040affffu, 0xe30703fcu, 0x1c1bf301u, 0x01fc090du);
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
				w = uvec4(0xfaf50afcu, 0x000320c5u, 0x07060501u, 0xfbeb1ad0u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x0b1bf309u, 0xedef0100u, 0x010710e7u, 0xeafb2efdu);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xf60211e1u, 0x01e711fcu, 0xfdf40efau, 0xfbe617fdu);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xfef3e8ffu, 0x01ee11f8u, 0xfcf815eau, 0x0e040dfdu);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xff0508feu, 0xe3290a26u, 0x20f9f6fau, 0xfa15fffeu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x0702f9fcu, 0x01050efeu, 0x081b160au, 0xea122c14u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x160c171du, 0xe90b0c2au, 0xfc0b0ffeu, 0xe70b0d29u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x1e12e209u, 0xfc0b1002u, 0x07181808u, 0x080019e1u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xfb0302ffu, 0xf80accf7u, 0xfd0b00feu, 0xf5fa0001u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x060302ffu, 0xf3f602f8u, 0xfafef510u, 0xf2ecee02u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xf4f6e404u, 0xf9eefb16u, 0xfef7fffeu, 0xf7e5fbf6u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x0211e3fdu, 0xfdfd00fdu, 0xfceff4fdu, 0x09feed00u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xf401f7fau, 0xfbe60232u, 0x020f09f8u, 0xff03f2f2u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xf0000709u, 0x080013feu, 0xf602e5f0u, 0xe607e60du);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xf50fea11u, 0x13f3e7f0u, 0x02faf7fbu, 0x14eff0f2u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x1ce61219u, 0xfafcf0f7u, 0x02fffdf1u, 0xfeeef0e7u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xe300e803u, 0xf6e7dd37u, 0x17ebf789u, 0x07fe0ed6u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x1b271cf5u, 0xfa11e303u, 0xfff5f1e9u, 0x1f09e422u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0x0ffb220eu, 0xfb1b0225u, 0xf807f902u, 0x3eccff27u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xfef60408u, 0x02e7fc03u, 0xeefeefe8u, 0xf3ddaf89u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x04fcec05u, 0x2006f8f5u, 0xc82c36ffu, 0x1220e41au);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xee092105u, 0x06fde707u, 0xf621041du, 0x0e09f90cu);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x0bfd1cfdu, 0x033328b3u, 0x010b0105u, 0xfa322bb6u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xf4ff0108u, 0xfe0f0501u, 0xf41f041cu, 0x5144bd2fu);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x06320405u, 0x00fcff00u, 0x32e597f9u, 0xf50ef709u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0xf6f6f7f3u, 0x19de0710u, 0xf8000ff8u, 0xf8fa0b03u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xf6facaefu, 0xfa38ff25u, 0xfdf105ffu, 0xfe1402d8u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x00f5f101u, 0xfc020707u, 0x01f11014u, 0x1f00d903u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x0306f002u, 0x23e51307u, 0xfb9ac850u, 0xf7e2f6dau);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xebfcf303u, 0xf5074402u, 0xf302f909u, 0x1704ff23u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x0b150b32u, 0x4303bc36u, 0x17fefff7u, 0xee023331u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x070701fcu, 0x01ff00f4u, 0x0e020405u, 0x2cbb0ae6u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x061915fdu, 0x0101fbfdu, 0xf1fac7f8u, 0x19032100u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x04f1e3eeu, 0x141117f9u, 0xfe03ed06u, 0x04faf7eeu);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xf808e312u, 0xfadc2ce0u, 0xfdfcf906u, 0xefde27e3u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x0002fd04u, 0xfff4f808u, 0xf807ee05u, 0xff050c1du);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xfaf80efdu, 0xfc0cfb0cu, 0x0d43ee29u, 0x05e616c8u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x0604fc06u, 0xfcfb1700u, 0x071d090bu, 0x09fb13fcu);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x0b090d11u, 0x1011d3feu, 0xfe06fb00u, 0x1513d501u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x01080203u, 0x0005faffu, 0x0819080bu, 0xe809170bu);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x0511f800u, 0x0601fb06u, 0x12e7cc02u, 0x09e8ed03u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0xf7df1500u, 0xfb04fcffu, 0xf808f318u, 0xef06f9f4u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xf8f70b0du, 0xec22b7c0u, 0x00fe0805u, 0xea05ba32u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x0201ff02u, 0xfffe06fdu, 0xfdfff002u, 0x04efccfdu);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xee030009u, 0x030404feu, 0x2bf621dbu, 0x0726000fu);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x1dfc01f8u, 0xe605f00au, 0xedcdf600u, 0x0ffcfe0bu);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xf3eff5e9u, 0x18e51327u, 0x0b01f9fau, 0x2de41220u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xfefd01fbu, 0x090109fdu, 0xf6cefbffu, 0xfb0e0511u);
				sum0_3 = mac8(sum0_3, w, x2_3);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(2.0728763e-05, 1.6484713e-05, 2.0589296e-05, 2.2468399e-05);
			float4 constant1_0 = float4(0.6787013, -0.22751753, -0.2585503, 0.81269836);
			float4 constant0_1 = float4(1.724843e-05, 1.4018432e-05, 3.011334e-05, 2.7823247e-05);
			float4 constant1_1 = float4(0.5768127, 0.7924987, 0.91172314, 1.1890476);
			float4 constant0_2 = float4(3.49135e-05, 1.7742037e-05, 3.7712733e-05, 1.7821481e-05);
			float4 constant1_2 = float4(1.5186682, 0.6058675, 0.6565968, 0.5845648);
			float4 constant0_3 = float4(2.5050138e-05, 3.4584424e-05, 3.0347788e-05, 2.5666268e-05);
			float4 constant1_3 = float4(-0.36854234, 0.69883, 0.94541645, -0.21798344);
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
				w = uvec4(0x1303ff20u, 0xfc0903ffu, 0x0000fd07u, 0xf900ff00u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x0e00fc1fu, 0xfc0b0009u, 0x01fefe0bu, 0xfc000002u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x1705002du, 0xfd090300u, 0xfe01fc12u, 0xf9fffffau);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x000023f4u, 0x02010500u, 0xfe0010f8u, 0x0001fbffu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x00011eedu, 0x03fb01fdu, 0xff030df8u, 0xffff0001u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x00fd1cf0u, 0x010601ffu, 0xfffd00fbu, 0xfffefd01u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x0ffbe0f8u, 0xf8fc0bfbu, 0xf4fc0a05u, 0x02fd0a04u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0xe9f20cfau, 0x0a01fbfcu, 0xf7fd0305u, 0x0b06fe04u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xebfd02f7u, 0x0305fefcu, 0x13fbeb05u, 0x02fc0904u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x07fff201u, 0x05000201u, 0xf901f900u, 0xfcff0101u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x06fcf702u, 0x0604fb01u, 0xf8fdf700u, 0xfc00f800u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x0402f000u, 0x04f9fc01u, 0xf904f801u, 0xfc000402u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xef1409f2u, 0xf91cfdf4u, 0x1b890211u, 0xfa28fffau);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xf51707fdu, 0xfd22ff11u, 0x12890311u, 0xf7260010u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xed120af1u, 0xf71cfeefu, 0x1f890117u, 0xfb2afefdu);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x04040c11u, 0xfcfb0a01u, 0x010516fcu, 0xfffe09ffu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x0309ee16u, 0xfdfaeefdu, 0xff040901u, 0x01f9f8fdu);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x05eeff12u, 0xfd100903u, 0xfeef18fdu, 0xff0e09ffu);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xfadd081du, 0xe1ef2801u, 0x2dedbbe7u, 0xf0f905f8u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0xf8f50018u, 0x0ef6f6feu, 0xebf207ebu, 0x07f7f5fbu);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x0deaf61eu, 0x2209eaffu, 0xc1f623e9u, 0xff0cf6f9u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x89f7f900u, 0x2c050301u, 0x1bf8f402u, 0x1b04ff01u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x89f4e7feu, 0x2d07f900u, 0x1af8ef02u, 0x1b08fc01u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x890eedfdu, 0x2ff2eb00u, 0x190cf002u, 0x1af4f001u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x04f9fe04u, 0x01faf905u, 0xf30314fcu, 0x02050200u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x00f601ffu, 0x00f9fcfeu, 0xf8050effu, 0x0509ff06u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x05f9fe00u, 0x03fbf9f8u, 0xf10017f4u, 0x010601f4u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x0002f6f5u, 0x01fdf9ffu, 0xfc02fc0bu, 0x01fb0204u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x000101fdu, 0x00ff01fau, 0xfd04f40bu, 0x00fbf8fbu);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x00fbfbfau, 0x000306feu, 0xfef9fd07u, 0x02080700u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x10fcedfau, 0x0bfbf2feu, 0xf2eb0f01u, 0xf6f40f04u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0xfdfb04fcu, 0xfffd01feu, 0xf9f70000u, 0x05fbfc02u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xeff70cfbu, 0xf2f80affu, 0x12eef100u, 0x0efdf803u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x05fffd0du, 0x0203feffu, 0x04fdfa05u, 0x000301f7u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x0400000fu, 0x0202fdfeu, 0x03fdf509u, 0x0005fcf8u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x0306030fu, 0x00fd0000u, 0x0508f604u, 0x01f7f8f8u);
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
				w = uvec4(0xe5fe03feu, 0x0807fa36u, 0x0502010eu, 0xfdfafd1fu);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xe1ff043au, 0x0302f842u, 0x0a04011cu, 0x02fafd1eu);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xe3fe0421u, 0x0e09fb4du, 0x030000fbu, 0xfdfbfc12u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xfb1c2cebu, 0xf70642e7u, 0x03f215f5u, 0x04f31ef3u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xfcf128f9u, 0xf70334e5u, 0x05fc04f4u, 0x05030eefu);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xfbed0ef3u, 0xfae836e6u, 0x01172ff6u, 0x040a2df3u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xeefb14f7u, 0x32f8d6fbu, 0xecf01104u, 0xf4f3fe08u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x130ef6f9u, 0xf8fb16fau, 0x08f2f105u, 0xf3f0fa06u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x0618fcf6u, 0xe20627f8u, 0x0b05f306u, 0x06ffed09u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xfde31201u, 0xfdf4f300u, 0x020ff7ffu, 0x060befffu);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xff07fa01u, 0xfcf5ee01u, 0x0105f100u, 0x04fcf100u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xfc12fb02u, 0xfc13e500u, 0x00e8e7ffu, 0x05f3e300u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xf7f50cebu, 0x1c06f6e2u, 0xcffafdeeu, 0x240d0707u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x00f90aeeu, 0x2608f3e0u, 0xc8faff26u, 0x1c090a0du);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xf4f50c38u, 0x1a06f739u, 0xcdfbfe4au, 0x29110855u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xd0e2202au, 0xe7e72d34u, 0x3c173300u, 0x170c3303u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xd30605f4u, 0xe9050a31u, 0x38f33112u, 0x13052b17u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0xcb5ee12du, 0xe3d7da39u, 0x4513d206u, 0x1ac7f50bu);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xd2021f19u, 0xffedf743u, 0xee1312ddu, 0x5602c4d6u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x0247eb1bu, 0xe835ff43u, 0x1258fcdeu, 0xff2e24d8u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x1c12da1du, 0x01f4f44bu, 0x0638f8d7u, 0xce0c49d2u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x01443bfeu, 0x13f31c09u, 0xf6fb5900u, 0x05e021fbu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x002702feu, 0x13d9e008u, 0xf7190f01u, 0x05e6f2fbu);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x00c92a00u, 0x15011306u, 0xf5033804u, 0x052415fcu);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xfdff190cu, 0xfffd1511u, 0x04fe40f4u, 0xfe0189f7u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xfafe1bf8u, 0xf8fa17f9u, 0x09043de2u, 0x010189ecu);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xfe0019f3u, 0xffff13f3u, 0x04fd4112u, 0xfcff8908u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x0908f004u, 0x0704e9fcu, 0xf8fc0523u, 0xf8faff1fu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x06f906ffu, 0x05030b0fu, 0xfbfefde8u, 0xfc080217u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x0bfb04f7u, 0x08f707f8u, 0xf31feb23u, 0xf6f1f017u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x0800fa09u, 0x1604ef04u, 0xe6f213f3u, 0xeef009f6u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x03f1030au, 0x01f30709u, 0x02fcf4f1u, 0xf6fef9f6u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xf4f70d07u, 0xf0ed1203u, 0x10edebf5u, 0x0ee4e8f6u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x02f5f127u, 0xfffcea89u, 0x0115ef1bu, 0x05feec14u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x0203fd2au, 0x00fbf989u, 0xff17ef19u, 0x06f2e914u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x0103fe2au, 0x000a0689u, 0x01f1fb1du, 0x07070013u);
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
				w = uvec4(0x0200fd04u, 0xfeff03ebu, 0xff010008u, 0x01ff03fbu);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x0301fff8u, 0xfa02050du, 0x0200fff6u, 0x04ff01fcu);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x0400fef3u, 0xfcfe03f1u, 0x020102f6u, 0x01fe02f4u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x0306f5f9u, 0xfe1cf9efu, 0xfef0f700u, 0xfff4fffdu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x020502fdu, 0xfdf20e01u, 0xfe07f7fcu, 0x01fff7fbu);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x04f1f8f7u, 0xfbe9e2f4u, 0x01110201u, 0xfe1501feu);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x0b06f302u, 0xe7070dfbu, 0x0d02f202u, 0xfbfc0701u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0xfafa0400u, 0x0504f6fdu, 0xfa000201u, 0x01fcff02u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xf4f60902u, 0x0c08e8fcu, 0xf4fb0b01u, 0x0701fe01u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x01f9f500u, 0xffdf0600u, 0xff12fc00u, 0x000ffe00u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x00fb01ffu, 0x020204ffu, 0xfefd0301u, 0x0004fe01u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x001003ffu, 0x00130900u, 0xfff3feffu, 0x00eef8feu);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x0901ff03u, 0xf4ff0302u, 0x0c00fa01u, 0xf5fd02fbu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x0901ffeau, 0xf802ffe3u, 0x0a00fbefu, 0xefff0206u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0x080101ffu, 0xf2ff0404u, 0x0bfffbf0u, 0xf4fb03f5u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xfefcf5fau, 0xe3eaf112u, 0xff0be7ecu, 0x1c10f1eeu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x000901f5u, 0xe501f9dau, 0xff050b02u, 0x19f21900u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x00ec0503u, 0xe33f011bu, 0xfddcfff0u, 0x1d04edf1u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x0a06f9fdu, 0xf20a1100u, 0x0e09f103u, 0xe80e0cfeu);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0xfaf404fcu, 0x070efc01u, 0xf9f20502u, 0x0414f9ffu);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xfbe707fcu, 0x0eedf900u, 0xf4e90a04u, 0x0803eaffu);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x02fce800u, 0xfc2bfdffu, 0x03ebe600u, 0x00f30efdu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x00f2faffu, 0xfb1a0000u, 0x02eff800u, 0x030905feu);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x010bfffeu, 0xfcd411ffu, 0x031902feu, 0x010119ffu);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x0301ff02u, 0x00ff01fdu, 0x0201f701u, 0xffff07f7u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x0100ff01u, 0xfffffefdu, 0x0101f9fbu, 0x020206f0u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x020100f9u, 0x000000feu, 0x0201f802u, 0x00ff060cu);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x02fdfdfbu, 0x05040504u, 0xfc040005u, 0xf9020611u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x01060406u, 0x02f903feu, 0xfe0c03feu, 0xfafdf8e2u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x020405f8u, 0x06fafdf9u, 0xfef7fe02u, 0xf90bf418u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x01fffcfeu, 0xfdfa01ffu, 0x0501fc02u, 0xf8fe0701u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0xff02ff00u, 0x01fb00ffu, 0xfeff0102u, 0x04fdfd00u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xfa0001fdu, 0xfc0601feu, 0xfef80101u, 0x05fbfc02u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x000601f9u, 0x01f50005u, 0x0000f901u, 0x0203fbfdu);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x00fcfbf9u, 0x01fefe06u, 0xfffafb01u, 0x000bfffcu);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x000002f9u, 0x00fff704u, 0x000e0001u, 0x01f8fafeu);
				sum0_2 = mac8(sum0_2, w, x2_3);
			}
		}
		barrier();
		if (thread < 128) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(9.049503e-06, 8.327096e-06, 8.505403e-06, 9.348917e-06);
			float4 constant1_0 = float4(-0.033672184, -0.009134311, -0.024937712, -0.021558322);
			float4 constant0_1 = float4(8.901561e-06, 8.044983e-06, 8.587671e-06, 9.548408e-06);
			float4 constant1_1 = float4(-0.031591855, -0.0075215884, -0.026424874, -0.017042788);
			float4 constant0_2 = float4(8.319682e-06, 7.672834e-06, 7.779112e-06, 8.681944e-06);
			float4 constant1_2 = float4(-0.03193965, -0.0068902895, -0.024940427, -0.01867513);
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
