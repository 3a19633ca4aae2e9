// Model: small (2x, luma)
// Author: the upshade authors
// Licence: MIT
// Compiled by upshade 0.3.0 with --math dp4a --gpu any --shared-memory 32 --when 1.3
//
// Trained on generated drawings and on: Pepper&Carrot by David Revoy (CC BY 4.0); photographs by Aitzol Berasategi, Trevor "Freespace", Abhishek Mudgal and Jakub Mede (CC BY 4.0) and Clemens Engelhardt (CC0); art by Deji, Mugenjohncel and the Ren'Py authors (MIT) and by Asmo Arael for GDQuest (MIT); Budgie backgrounds, libjxl test data and the GB82 image set (CC0); the Open Clip Art Library (public domain). Training: models/train.py teacher --pictures DIR --hold-out 4 --drawings 300 --steps 30000 && models/train.py small --pictures DIR --hold-out 4 --drawings 300 --steps 124526
//
// Needs mpv with gpu-api=vulkan, and a GPU with integer dot products and 16-bit floats.
// Anywhere else, take the fp16 file.
// It does nothing on Android and ruins the picture in IINA: there, take the fragment file.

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
#define real_for_half(v) (v)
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

// A workgroup keeps 16x16 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 18x18 pixels, whose border goes stale as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared uvec4 tile[342];
// The casts cost nothing. Without them, Direct3D compiles a load for each use, which is slow.
#define cell(i) uvec4(ivec4(tile[i]))
#define cell_word(i, word) tile[i][word]
void set_cell(int i, uvec4 value) { tile[i] = value; }
int cell_at(ivec2 offset) { return (offset.x + 1) * 19 + (offset.y + 1) * 1; }

shared uint source_tile[400];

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
		source_tile[i] = narrow(real4(float_for_half(float4(value)))).x;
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
			sum0 = fma(real4(0.080078125, -0.01953125, -0.09375, -0.01171875), x, sum0);
			sum1 = fma(real4(0.015625, 0.5214844, 0.56152344, 0.8144531), x, sum1);
			sum2 = fma(real4(-0.013671875, 0.0078125, 0.08203125, -0.31835938), x, sum2);
			sum3 = fma(real4(-0.07714844, 0.39257812, 0.01171875, 0.12207031), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 1])));
			sum0 = fma(real4(-0.18554688, 0.051757812, -0.39453125, -0.984375), x, sum0);
			sum1 = fma(real4(-0.01171875, -0.42089844, -0.43945312, -0.06738281), x, sum1);
			sum2 = fma(real4(-0.017578125, -2.0117188, -0.8671875, -0.68066406), x, sum2);
			sum3 = fma(real4(0.6982422, 0.4345703, 1.0449219, -0.91015625), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 2])));
			sum0 = fma(real4(-0.048828125, -0.08105469, -0.125, 1.484375), x, sum0);
			sum1 = fma(real4(0.0, -0.10449219, -0.5527344, -0.35546875), x, sum1);
			sum2 = fma(real4(0.037109375, 0.00390625, 0.048828125, 0.13183594), x, sum2);
			sum3 = fma(real4(-0.14355469, -0.37402344, -0.044921875, 0.08203125), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 20])));
			sum0 = fma(real4(-0.5078125, 0.040039062, 0.3515625, 0.00390625), x, sum0);
			sum1 = fma(real4(-0.015625, -0.43945312, 0.46191406, 0.049804688), x, sum1);
			sum2 = fma(real4(0.7832031, -0.01953125, -0.087890625, -0.17382812), x, sum2);
			sum3 = fma(real4(0.7236328, -0.54296875, 0.0, -0.051757812), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 21])));
			sum0 = fma(real4(1.1445312, -0.42773438, 1.2324219, 0.025390625), x, sum0);
			sum1 = fma(real4(2.0039062, -0.31347656, 0.40039062, -0.5283203), x, sum1);
			sum2 = fma(real4(-1.2167969, 2.0234375, 1.4335938, 0.49414062), x, sum2);
			sum3 = fma(real4(-0.25585938, 0.45703125, -1.4375, 0.7128906), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 22])));
			sum0 = fma(real4(-0.16015625, 0.3935547, 0.115234375, -0.515625), x, sum0);
			sum1 = fma(real4(-1.9921875, 0.7519531, -0.38867188, -0.12207031), x, sum1);
			sum2 = fma(real4(-0.03515625, -0.01171875, -0.53515625, 0.4794922), x, sum2);
			sum3 = fma(real4(-0.3798828, 0.3857422, 0.41992188, 0.015625), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 40])));
			sum0 = fma(real4(0.078125, 0.0390625, -0.31054688, 0.0), x, sum0);
			sum1 = fma(real4(0.0078125, -0.072265625, -0.5986328, -0.4345703), x, sum1);
			sum2 = fma(real4(0.087890625, 0.015625, 0.00390625, 0.06542969), x, sum2);
			sum3 = fma(real4(-0.06542969, -0.60058594, -0.013671875, -0.0390625), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 41])));
			sum0 = fma(real4(-0.3984375, -0.81933594, -0.7050781, -0.0078125), x, sum0);
			sum1 = fma(real4(-0.00390625, 0.734375, 0.17382812, -0.09375), x, sum1);
			sum2 = fma(real4(0.36328125, -0.015625, -0.15234375, 0.09375), x, sum2);
			sum3 = fma(real4(-0.5703125, -0.41992188, 0.025390625, 0.12402344), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 42])));
			sum0 = fma(real4(-0.001953125, 0.8232422, -0.0703125, 0.005859375), x, sum0);
			sum1 = fma(real4(-0.00390625, -0.65722656, 0.38183594, 0.7373047), x, sum1);
			sum2 = fma(real4(0.01171875, 0.0078125, 0.07421875, -0.091796875), x, sum2);
			sum3 = fma(real4(0.0703125, 0.26757812, -0.005859375, -0.055664062), x, sum3);
			sum0 = sum0 + real4(-0.16381836, 0.029418945, 0.0, -0.0041999817);
			sum0 = clamp(sum0, real4(0.0), real4(1.0));
			sum1 = sum1 + real4(0.0, -0.008399963, -0.01260376, 0.0);
			sum1 = clamp(sum1, real4(0.0), real4(1.0));
			sum2 = sum2 + real4(0.016799927, 0.0, 0.042022705, 0.01260376);
			sum2 = clamp(sum2, real4(0.0), real4(1.0));
			sum3 = sum3 + real4(0.0041999817, -0.008399963, 0.0, -0.05041504);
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
		int team = thread >> 4;
		int group = team >> 4;
		ivec2 offset = ivec2(thread & 15, (team & 15) * 1);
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
				w = uvec4(0xf30d0914u, 0x00f3fef5u, 0xedf8e610u, 0x2c09b5d5u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x01ff0608u, 0x0000f3f5u, 0xebedc1b6u, 0xed24ef40u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x071ae605u, 0xf8fd17eeu, 0xfbe4fc02u, 0x191b68f9u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xef0b8905u, 0xf40b89feu, 0xed001bf4u, 0x07fafae1u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x070107d2u, 0x01060906u, 0x0603eefau, 0xf9ed191au);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x03fd0210u, 0xf8010e08u, 0xd63911ecu, 0x2ad40b0cu);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xf7061902u, 0xfb11f9fau, 0xfe1109feu, 0x00fd04ecu);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x16ea02f2u, 0x2be804eau, 0x05faf3e4u, 0xfffb0af0u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xef070509u, 0x14f70111u, 0xfb0008e7u, 0x13f4cfeau);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x08fcf502u, 0x0900f8feu, 0xf706f910u, 0x31d408deu);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x03030009u, 0x05f80603u, 0x1afdfef6u, 0xf20c1513u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x2525ebdeu, 0x0ee0fceeu, 0xeb22050eu, 0x03f704f3u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xeaf2f705u, 0xfc070001u, 0xfbeafe1au, 0x433a19f2u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x1702ff04u, 0x0b0203fcu, 0x010b10f4u, 0x1007ea25u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xf00703feu, 0x03fefffcu, 0x13f20c09u, 0xc107f8ecu);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x1fe9f811u, 0x49e9f11cu, 0xeaeaf7f5u, 0x02ef09eeu);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x0b05e6f0u, 0x010008e7u, 0xf2eebe36u, 0xee25e4e4u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x16090ffau, 0xf2f80610u, 0xd4f80a22u, 0x0feac7d5u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xfc0410fcu, 0xda061ff8u, 0xbfdd2a1au, 0xf41d00f2u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xf5e3ea11u, 0x1ceee9ebu, 0x16070a03u, 0xd9d31df6u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xfa050514u, 0x05e8fa06u, 0x0adf30d8u, 0x3212fafau);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x02fcfa0au, 0x00ff0eeeu, 0xb82df193u, 0x30dc0cf9u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0xff0005e9u, 0xff0104f4u, 0xf51bf4e7u, 0xfd1218f4u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xfffef6fbu, 0x2de5f514u, 0xfcfd0927u, 0xf620f326u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x21e500feu, 0xfd2100ffu, 0x15bffffdu, 0x08e90103u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x0504fa11u, 0xf60d0605u, 0xe030f71cu, 0x052ef30fu);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xe8f60afcu, 0x1af911f7u, 0xf1201116u, 0x31eedb1au);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x0047c5e2u, 0x1100fcf7u, 0x1c1507eau, 0x0fe5e1f4u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xe41105f5u, 0xf7000a0eu, 0x34cbf0ebu, 0xd7d900ffu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xff03fc02u, 0xfbf2fe02u, 0x0dec05dcu, 0xfeccd729u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xec03fafeu, 0x06d00203u, 0x11890cf2u, 0x15771509u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x0d1bfbe4u, 0x08cce61eu, 0xe1001104u, 0x5bfa1b10u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xfe080014u, 0x210d07eau, 0x2ff9291au, 0xd30405efu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x42f8fe07u, 0x18f8f700u, 0x38050ce8u, 0xfefd0710u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xf9fa010bu, 0xfd030008u, 0x090df107u, 0x710918d1u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x9d010a10u, 0x5cd50b17u, 0x08150210u, 0xf02a051fu);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x09fb0b0eu, 0x06fa1201u, 0x0ef63041u, 0xf303e8f9u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x02fe0610u, 0xff08fffau, 0xe6152806u, 0x23c21808u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x05fc0801u, 0xf90001e9u, 0xfe0a01f5u, 0x16fae30bu);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x03090a0au, 0x1cda2a24u, 0x17f817fau, 0xfdf007e0u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0xfd17eb07u, 0x0a070009u, 0xda22a71bu, 0xfcf9e712u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0xf3f2fc05u, 0xf8fdfffdu, 0x12141d17u, 0x3119eebfu);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xf7f90202u, 0xf90f0600u, 0x0fe90ff6u, 0x1e2cfe03u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xf218e701u, 0x300af7fbu, 0xf13dfe0cu, 0xd0fdf30cu);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x1b06fc09u, 0x0106fefcu, 0xfb57001au, 0x32e8faf5u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x0b14020cu, 0x0ff901ffu, 0xaafc0ce9u, 0xc9220c1cu);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x0b01030bu, 0xfcf30800u, 0x0de90201u, 0xf2bbf2ffu);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xfe11f3f7u, 0xd914fc10u, 0xee07f10au, 0x5d29f119u);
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
				w = uvec4(0xe8c6f409u, 0xe4042dfbu, 0xf9fc0f04u, 0x19e6e898u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x0df424eau, 0x0906fff4u, 0x05f18d04u, 0xe5c6bacbu);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xfee1181cu, 0xf4f9ebfau, 0x0aea574au, 0x044c0b57u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xf7dd0a02u, 0xece1da08u, 0xf22428efu, 0xfac515e2u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x05fc0191u, 0xfafd0317u, 0xf8ee0402u, 0xdf0af2adu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xfe0ffc04u, 0xfffc0efdu, 0xc628ce1eu, 0x20e701fau);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x010c0f00u, 0xf80afe05u, 0xf70c0f00u, 0x15ef22f4u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xfa010401u, 0x1a04fadbu, 0x1f1a08a7u, 0x0e0b2918u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x44418951u, 0xfe040914u, 0x0813f30au, 0xd5d56429u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0xffec0edeu, 0xf30c0401u, 0x0703d932u, 0x155abfeeu);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xfe1cf9feu, 0x01dc0745u, 0x0df8fe77u, 0x0113ed35u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x0913f706u, 0x02000703u, 0x1132c6deu, 0x02e3456fu);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x271003f2u, 0xf2f0f207u, 0x130a0bfeu, 0xb1edd804u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xed06fdfbu, 0xfcfdff08u, 0x49113ed5u, 0x47d8cd47u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xe9f90b01u, 0x0f050c04u, 0xfb13faf2u, 0xed00010eu);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x112005f1u, 0x05ecf437u, 0x17090318u, 0xb5d113e8u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xc8f70bccu, 0xf9c30cddu, 0xfe77dd11u, 0x39fa2912u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xf3211ff5u, 0xf0231708u, 0x13ee9e2bu, 0x2d891ff0u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0x1113fb1eu, 0x0f11ebf0u, 0x072dfb1bu, 0x142bd9f8u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xfa22021au, 0xfa0c0ce9u, 0xe501dc3cu, 0x1ba5f620u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x08f719f6u, 0x12f000b8u, 0x040901d0u, 0xf6061332u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xf40a1427u, 0x08ff0489u, 0x8968e6dfu, 0x2e955113u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0xf81214d3u, 0x01f81ff6u, 0x07f2ffeeu, 0x0417ffe3u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xfa0b08e3u, 0x37b72317u, 0xf3e72ce8u, 0xe6e6b412u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0xfc1df915u, 0x050a0fe4u, 0xf30bdac4u, 0x60cf2bfdu);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x073706bcu, 0x0de409feu, 0x0415f12bu, 0x56c1d015u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xd614c977u, 0x21770a03u, 0x1948e0d4u, 0x2ae2ff08u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0xfd1d1064u, 0x54ca07abu, 0xd1b2dcd0u, 0xfffeeec5u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x05b7fef0u, 0x0405f5f4u, 0xf6281106u, 0xf8fc25eeu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x22de0b13u, 0xfbeffc08u, 0xcf2438b6u, 0xc750c145u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x1d29010du, 0xcf2201e4u, 0xdfcf2f04u, 0xfcc9000bu);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xf9f8f23cu, 0xf2e5fa17u, 0x7477e31bu, 0xe70bfc06u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x14060518u, 0x3c0505f4u, 0x03151de3u, 0xd2f412dfu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xda0705e2u, 0xcc0205f8u, 0x030306f2u, 0x111efdf2u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xdbfcff08u, 0x0a010821u, 0xbaeae90du, 0xfb0b05fcu);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0xef080a10u, 0xb613ececu, 0x03fa0727u, 0xdff0e2f4u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x00f40cedu, 0x010504fau, 0xed05181fu, 0x0ceae4c7u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x0f00f612u, 0xf31704fcu, 0xba3c0a0eu, 0x26bd03dcu);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0xfa0fec11u, 0xfc0115f8u, 0x0a03f307u, 0x00e9f00bu);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xf60a11fbu, 0x2dd70ff2u, 0x0ee41ef1u, 0x0df62601u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x0c0904edu, 0x16e60f06u, 0xfce9f315u, 0xc9121700u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0xf8e40905u, 0x2713cd05u, 0xd7cfd109u, 0x6af3dac0u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xeffbd60fu, 0xe6fdfc20u, 0x2200af0fu, 0x1ce115fau);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x0418f7f4u, 0x28efd4b5u, 0xf31912e3u, 0x46480713u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xf20507eeu, 0xd2330d04u, 0xeefa0710u, 0x06f0fd26u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xfc1bf90eu, 0x1fdc06ffu, 0x662a18f6u, 0x3afbdd28u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x22d5f50cu, 0x0701f216u, 0x48e3f9f1u, 0xcd1c0b08u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x1b0d08f4u, 0x3f1bf71fu, 0xfbf7fb06u, 0x89110fdeu);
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
				w = uvec4(0xf8e7f325u, 0xf6ea17c4u, 0xf8dfeff4u, 0xf3378902u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xfb23fc0fu, 0x04040eefu, 0x1111f0d5u, 0xecb6e7f3u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x04f8ea0fu, 0x01f609f7u, 0x09f21af4u, 0x0508fc1cu);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xfffeef0fu, 0x0405f2dfu, 0x01e53316u, 0x02cee6edu);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xf70302f9u, 0xfd051309u, 0xfd05f3fbu, 0x120ef0d7u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x06fdfc04u, 0x07000600u, 0xdd17220au, 0x22ea1704u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xfe000702u, 0x03050803u, 0x14091b00u, 0x0700fff9u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x03fe0b00u, 0x17e300ecu, 0xef05f7fcu, 0x0a0a2100u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x0e13e84cu, 0xf9fcf1c9u, 0x020afef6u, 0xe766bcbcu);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x07ee012au, 0xf7fb0409u, 0x0afa15e9u, 0x312116c3u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x05fb03f3u, 0x0201f502u, 0x02ff0204u, 0xfd26f806u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x03fb09f2u, 0x090d0edbu, 0x07f50613u, 0xf4fcf8cbu);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x220b1006u, 0x2324eee0u, 0x0502f401u, 0x36b8d94fu);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xfaf8020cu, 0x0afc09ffu, 0xd90332f6u, 0xc4e4d21eu);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xed0905feu, 0x1206f8edu, 0xfff60303u, 0x01f90108u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xfd11fdfbu, 0xd800d921u, 0xea2121ceu, 0x27070ffcu);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x0809ff07u, 0xcb3f060bu, 0x0006e8fau, 0x46282f28u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x160d09e3u, 0x001cfd0fu, 0xfd09041cu, 0xf8c5ff06u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0x03fd1c2cu, 0xff0106e9u, 0x00fcf9e0u, 0xfa11ed2cu);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xfe160100u, 0x07dc0b05u, 0xd8e5e7fbu, 0xfbbc14d7u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x00000d02u, 0x150afcb9u, 0xf900f7fdu, 0x07fb4942u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xfe10f60du, 0x0b040405u, 0xba33eadeu, 0x0dde1ff8u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0xf9fc0204u, 0xfe0709fdu, 0x1c030fffu, 0x01fdf4f4u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xf9f906feu, 0x32e92f03u, 0xec3ccce3u, 0xe117e713u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0xfcef0c29u, 0xe957bbd1u, 0x02fff61fu, 0x2dc1df4cu);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x0ce11977u, 0xf6f0fa45u, 0xcff70a05u, 0x021cfff6u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x0a0a0203u, 0x0505f3f4u, 0xfdf8ff32u, 0x0910e61eu);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0xfa0d0f12u, 0x11fd182fu, 0xf130b4bbu, 0x07f5ddf6u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xcf06f51bu, 0x08ccbe06u, 0xf828fb06u, 0x08ede5dbu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xf9e30819u, 0xf811feffu, 0x152513f4u, 0x0ff5c24bu);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xf90718eeu, 0x0ff208f6u, 0x05f9120bu, 0x09fef6f3u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xfe04f812u, 0xdefdbf1fu, 0x1da01814u, 0x65defedbu);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x04ff050du, 0xc60cf404u, 0x101405f1u, 0x350dfefeu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x180b00dbu, 0xf50302fcu, 0x09f10fc2u, 0xf9f90840u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xff02001eu, 0xf5f80818u, 0xf4f5fef1u, 0x01f9021cu);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x0c0a0507u, 0xdbeefad0u, 0xf2fdfb04u, 0x10eefa22u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xfc0709fdu, 0x0502fbffu, 0x02000706u, 0xeeeddfe3u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x0af60310u, 0x06010801u, 0xd2340e01u, 0x28c31103u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0xfefb01fbu, 0xf804f8f8u, 0x021005fdu, 0xfcf8f101u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xfefc04feu, 0x26ed0cf8u, 0x18f0100cu, 0x05fb0df1u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x1001ef12u, 0xef13a014u, 0x02e11f21u, 0x1f2afd03u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x01db1209u, 0xf6f5b803u, 0x18fffa13u, 0x3cd9fd22u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x011701fbu, 0xff14f304u, 0xe3f50b07u, 0x09080212u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x0203fcffu, 0x1c021c1du, 0x452de909u, 0xdbd80116u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x03feff09u, 0x77d1f616u, 0xf20808feu, 0x98f10800u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xe62cfe04u, 0x3cf9f70bu, 0xf1e629e2u, 0x0109cd1fu);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x0cd600f3u, 0x12e7ff06u, 0x02010821u, 0xf2f400f6u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xfb0a02f4u, 0xc9e9e91eu, 0x12ddf20du, 0x4e391028u);
				sum0_3 = mac8(sum0_3, w, x2_3);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(2.7996964e-05, 2.3638515e-05, 1.906504e-05, 1.71019e-05);
			float4 constant1_0 = float4(0.3081987, -0.7279239, 0.3567612, -0.5674528);
			float4 constant0_1 = float4(1.3291788e-05, 4.344326e-05, 1.5957912e-05, 1.3421016e-05);
			float4 constant1_1 = float4(0.9078183, 0.008416505, -0.6110431, -0.21219513);
			float4 constant0_2 = float4(3.2110376e-05, 2.5090743e-05, 2.323141e-05, 1.1001695e-05);
			float4 constant1_2 = float4(0.7919287, 0.4913003, 0.75793946, 0.9549316);
			float4 constant0_3 = float4(2.1091733e-05, 1.9586896e-05, 2.0298356e-05, 2.1758353e-05);
			float4 constant1_3 = float4(0.43577293, -0.4826408, 0.21806493, -0.37070957);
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
			ivec2 offset = ivec2(square & 7, square >> 3) * 2 + (ivec2(i, i >> 1) & ivec2(1));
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
#define real_for_half(v) (v)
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

// A workgroup keeps 16x16 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 18x18 pixels, whose border goes stale as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared uvec4 tile[342];
// The casts cost nothing. Without them, Direct3D compiles a load for each use, which is slow.
#define cell(i) uvec4(ivec4(tile[i]))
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
		int team = thread >> 4;
		int group = team >> 4;
		ivec2 offset = ivec2(thread & 15, (team & 15) * 1);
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
				w = uvec4(0xe7ff341au, 0x0f1c06e3u, 0xfe070405u, 0x0ddbdae4u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x07f802fau, 0x3bfbdf1cu, 0x16100e1bu, 0x20f8eb08u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x1101fc01u, 0xf807cf05u, 0x180f2af9u, 0x1416c80du);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x150e1d02u, 0x0e0ac92cu, 0x27de7123u, 0xf6f2afe5u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xe81577e7u, 0xdab5d9ddu, 0x0e0b0bf5u, 0xfdf8fc09u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xfbf7e7f4u, 0xde18c92fu, 0x040a1f15u, 0x1af92f35u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xf405d14du, 0xe5e937f1u, 0x0f0623f2u, 0xf0b807f5u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x2d1027f9u, 0xd703ea12u, 0x163f5111u, 0xdc039cfeu);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x07fb0f02u, 0x0e0707f7u, 0x100deffdu, 0xf6f20813u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0xff0005fcu, 0x0bfc0411u, 0x0d0cf008u, 0x06fef0f0u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x01ff0100u, 0x1712f2f2u, 0xfef903fdu, 0x09f7e90fu);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x1715f0fcu, 0x0d04f325u, 0xdb16f2f3u, 0xfdfc190cu);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x0fe10c01u, 0x3e202000u, 0x0d0301fcu, 0x27210a00u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xf2090a00u, 0xe3f2fb0fu, 0xb8fafff6u, 0xdae3f4fdu);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xe6fc07ffu, 0xfe1c0f09u, 0xfc06f506u, 0xe71c0c14u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xd4ffe5ffu, 0xc7e1a7f3u, 0x27fada0eu, 0xff1b1d15u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xf5001033u, 0x08f6d4fdu, 0xf11215f9u, 0xeae60f1eu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x04f9ecf2u, 0x1f282d06u, 0xfe088903u, 0xedd29f3eu);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xfe01d1dfu, 0x0d080a2du, 0xfc1837fbu, 0x1fe5bddfu);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xf50fe313u, 0x01200ae8u, 0x1412c936u, 0x22f5a00du);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xff090df7u, 0xf815c5e3u, 0x06eb02f1u, 0xe70f092fu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x0107fbffu, 0xd3b3e4b2u, 0x0be0ecd9u, 0xf90abb1au);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0xfa06f577u, 0x13ed24e7u, 0xef0d77dbu, 0x21e6cdd7u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x181ba5cfu, 0xfb9cfed8u, 0xdcd540b8u, 0xcc468b60u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0xfaf21010u, 0xf712d4edu, 0xf308fdf3u, 0xef14f328u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x0bfe0fffu, 0x150c11f9u, 0x06e719e6u, 0x09030d09u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xe701fc14u, 0x0703e5edu, 0x09f901ecu, 0xf20704e7u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x0afbe220u, 0x2cdffde9u, 0x2731d506u, 0xf213e906u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xf6c9f0f6u, 0x24fd021eu, 0x040df300u, 0x2bdbf9fdu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x04080707u, 0xef17280eu, 0xee1df203u, 0x07d72b08u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x020e270fu, 0x0205ee09u, 0x0a0d020au, 0x0336daf3u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x0bf3c7f5u, 0xe1170a06u, 0x1d2c1601u, 0xec1ff9e2u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xf002fd1du, 0x15e7fe02u, 0x0d100602u, 0xcdf51f11u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xfefefef8u, 0x1a25fc19u, 0x2401e50cu, 0xf208c50cu);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x1c06fcf3u, 0x040402f9u, 0x090b1b0du, 0x03fdf6dau);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0xd9041917u, 0xfcff0a36u, 0xff07f7eau, 0xfc162ce0u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xf60820f2u, 0x3f1fe8eau, 0xf70d0cdcu, 0xe2ea220eu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x04fdf7feu, 0xfffc05cdu, 0x131e4104u, 0x11e4d211u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x06f80b20u, 0x08055203u, 0x03fe0ce2u, 0xf1fe6108u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xedf65bebu, 0x0029e124u, 0xd7dbf611u, 0x99ed5cfeu);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0xfff5fb0du, 0x0840c10du, 0x0005ff05u, 0xf316fdf9u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x09030202u, 0x1d1805e8u, 0x0209faf9u, 0x08d0202cu);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xf1020209u, 0x0a0de812u, 0xfefe09f7u, 0x22150407u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x0a0cebfbu, 0xfafae80du, 0x0c0df7efu, 0xf4fa1509u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xf4e20ef4u, 0x0834d113u, 0xfc0ffaf3u, 0x13bc29fdu);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x0df8fefeu, 0xc52fe116u, 0xf01fe9f5u, 0x1321eae4u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x14f1f2feu, 0x1015f0fdu, 0xf902f801u, 0xf048020cu);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x1aea1ef5u, 0xeb1e8907u, 0xed37ef11u, 0xf48943f9u);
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
				w = uvec4(0xdbdde943u, 0x12bbe3f6u, 0xf101e610u, 0x390e2ae8u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xfff918e7u, 0x4b02f3eeu, 0xe3100c2eu, 0x0d119121u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xdc2f1bd7u, 0x07fff603u, 0x0fe91a12u, 0x3bce14ccu);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x26fd0c00u, 0xfdb2e2f7u, 0x1f4e523au, 0x2b360be7u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x1bf222ccu, 0xc826031au, 0xf3011001u, 0x12f506ebu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xff01edeeu, 0x16031c0au, 0xf417073cu, 0xeaf9fd1eu);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xfe09f171u, 0xfbe8eae3u, 0xfe032ee4u, 0xfddff407u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xd706d630u, 0xeaebfbfbu, 0xf2dc06eeu, 0xf60a0eeau);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xfa0be14du, 0x20fb09f9u, 0x0a0b0800u, 0xfce20efeu);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0xfefe02f2u, 0x1cf7f4eeu, 0xfe0f0113u, 0x160efdfau);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x13eef1fau, 0x0ef611f3u, 0xed0201fcu, 0x01e70d01u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x0ffc0304u, 0x0ff001eau, 0x0455ad13u, 0xf9be23ffu);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x04fd0508u, 0x1ffef303u, 0xf3f2fdecu, 0x470cff10u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xfa090613u, 0xd8f91d26u, 0xddcc01d7u, 0xf3c309c7u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xdf0e0428u, 0xfb141c10u, 0x0efcedf9u, 0x1a27ff46u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xd9d61e0bu, 0xed042b31u, 0x05e7120eu, 0x3236100cu);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xe9f1fd58u, 0xff0444ccu, 0xfaf5fdecu, 0x31df0601u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x080812f7u, 0x2252c129u, 0xe2fe1bd2u, 0xd8ccdde0u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xfb111701u, 0x10f9fe01u, 0x19162d16u, 0x0c18190fu);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x240839a9u, 0xedeba928u, 0x3efbff89u, 0x16c18b43u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x14f9030cu, 0xcbbee1ffu, 0xfe0bfd39u, 0x471c15ddu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x04f60877u, 0xa90176c1u, 0x17f0f4f6u, 0xffe489ecu);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0xf9e0fd92u, 0xf315f533u, 0x11130a0bu, 0xc5e589d1u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x3ec122dau, 0x09e722efu, 0x02d91decu, 0xdff710ddu);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x02030c2du, 0x0228ded7u, 0x77df3101u, 0xd8f1d62cu);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x42223501u, 0x0e0234e3u, 0xf4d024f6u, 0xcfed1ddbu);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x0201053cu, 0x011819f9u, 0x1a32e83eu, 0x3f2842e5u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0xd09c3a3eu, 0x20f82104u, 0xb1cf2398u, 0xb811e7a5u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xf5ee04fdu, 0x0148eaeeu, 0xfcf20a03u, 0x770de434u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x1016e80au, 0xe5044df3u, 0xe41ad8e4u, 0xd3e5ad33u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x0733d52eu, 0x07e0f6eau, 0xede516ffu, 0xe0d315efu);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xf64ad018u, 0xee142df0u, 0x0719015fu, 0x1cb808ddu);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xf8faf411u, 0x152121f4u, 0xec070112u, 0xe2e4d623u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xff0304f3u, 0x1222ca5eu, 0xf407f317u, 0x0e1a39b8u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xef0307f4u, 0xfd0af589u, 0x25012b13u, 0xee06dfe1u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x0bdbfa77u, 0x17fd0fc5u, 0x0cfe3e36u, 0xe5d5ecb7u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x11010b0bu, 0xd0f2e72bu, 0xfe101de7u, 0xf2080708u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xfe00fd0bu, 0x2b1817e6u, 0xff0febf3u, 0xf5de32d6u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0xe50421edu, 0x1c0f3ae7u, 0xf5f4fcf0u, 0x2c033efeu);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xfc1d0517u, 0x0edfddf1u, 0xe6e2e7f5u, 0xcf0a0b0eu);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x06f70b10u, 0xaf893030u, 0x2313fa04u, 0x2838e4fcu);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x0d11fdf6u, 0xfce50018u, 0xefef250eu, 0x03a4382eu);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xff1909f4u, 0xf7eed420u, 0xfd1ac2ffu, 0x182224f7u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x033fd5e7u, 0x038f2039u, 0xe5f1f0e2u, 0x581e12ddu);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xf1ebf7f8u, 0x5a01fe08u, 0xfdfd00d9u, 0x62c52600u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x08fdff0bu, 0xf3e4ff89u, 0xe601f8edu, 0xf919f6f1u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xeff21422u, 0xfffef6f3u, 0x03190109u, 0xeee4f5ecu);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xfce12c27u, 0xfc1fe3e4u, 0xfe15ecf7u, 0xf7101832u);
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
				w = uvec4(0xdbdff430u, 0xfcfa001eu, 0xfc01f80au, 0x08e1fa05u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xfbff01fcu, 0x2614fee3u, 0x0201e7feu, 0x1f21f534u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xe82814eau, 0x1003010fu, 0x08010300u, 0x1e18e3fcu);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x221efffau, 0x0c010900u, 0x08fc102fu, 0xfc050d18u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x0605f910u, 0xbafb10ffu, 0x0a07fdfbu, 0xf803f910u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xef03f7f9u, 0x0b020deeu, 0xe7ee1114u, 0x16ecf30au);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xdc07f7f8u, 0x0b0f21f9u, 0xfaf312ffu, 0x18fd0000u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xdae32c30u, 0xec0f1107u, 0xe11d0f06u, 0x342e1300u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x3e01ea17u, 0x0d00f20cu, 0x07f0fcfeu, 0x12fb0ef6u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x031008fau, 0x02fa10edu, 0xff0be806u, 0x0202ee07u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xcd12edfcu, 0xf803000au, 0xf70bf806u, 0xeef419fdu);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xe4f6ff03u, 0x140beeeeu, 0x042cd3ffu, 0x1f08fde4u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x050002d8u, 0xf6263beau, 0x08fffdf1u, 0x0d08f218u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xffff070cu, 0xcef20c1bu, 0x091413fau, 0xfafeef06u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x1208200eu, 0xf4ffee07u, 0x07090617u, 0xe5f2f412u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x1421142au, 0xcdedb424u, 0x1110f610u, 0xeff0c6ffu);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xe5eaf91fu, 0xec0ae813u, 0x06060df9u, 0x01e11616u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xf9faf6f2u, 0xf71ffc2au, 0x0a19de20u, 0x1b1f0b4au);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xf3f6f0dau, 0x0ffa1821u, 0x0d1110f9u, 0xfa1cf6f9u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x13f8cf20u, 0x17101a23u, 0x2e2c0727u, 0x1c20142fu);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xeb0e1106u, 0xf81c1e05u, 0x00fcf50au, 0x20ed2bf8u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x00f20bfcu, 0xf90b07dcu, 0x0803d8f1u, 0x04c8ec04u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x18ea19ffu, 0x03f62802u, 0xf809ff0du, 0x2101ecf3u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xece70fd8u, 0x0aeed6f1u, 0xecf01407u, 0xe80106ffu);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x06f50515u, 0xf5e2490fu, 0xf002e3f9u, 0xfd05ff06u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0xe0062efbu, 0xc8fe1507u, 0x11f812feu, 0xf7e9c449u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x2eedfbf6u, 0xed0fe00du, 0xca0bfaecu, 0xf21ce5ffu);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x4b012f0fu, 0xf31cec07u, 0xeae502ffu, 0xbd03d40fu);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xfef802cfu, 0x1be834d0u, 0x02fffe14u, 0x150dde1eu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xf8fdfd09u, 0xc0e8ffdeu, 0xe0f608adu, 0x0205ffefu);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xfdf80902u, 0x18f9e8deu, 0x0702032au, 0xf7fdf4f5u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xe10c00bbu, 0xe7f9dd26u, 0x0e01fe0du, 0x1e11dd32u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xfdf7f709u, 0xeeecd8fdu, 0xf906fefau, 0x01f40011u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x01fffaf7u, 0x0b18f702u, 0x1800080fu, 0x020301efu);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xfffff0fau, 0x0df91034u, 0x0e130304u, 0xe611260eu);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x06f6fbebu, 0x32f706f0u, 0x26fcf1f9u, 0x16090614u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x07020209u, 0x0b12fb00u, 0x02fc02feu, 0x300c0212u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x0409f401u, 0x111f0fdau, 0xfafedd11u, 0x09c73bf8u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0xff14cbf9u, 0xebfd14fbu, 0xf00003f9u, 0x12f83f05u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x270eed34u, 0xd9e7f222u, 0x0fe72a01u, 0xe11706f1u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x02f5050du, 0x0e20e7e4u, 0x11fefefeu, 0xfaf5f2ffu);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0xf80404fbu, 0xe30912efu, 0x0ce80c1eu, 0x2bf91225u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xfc0bf3f6u, 0xfd05f419u, 0xef0001f6u, 0xce06c90fu);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xe9f307ffu, 0xece41017u, 0xfcf913f3u, 0x0409f9ffu);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xf2fcfefau, 0x2df7eeebu, 0xfd080005u, 0x03f7ecf8u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x06fcfc09u, 0xf6da10cfu, 0xed0ef5f8u, 0xf5e7200eu);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x15130812u, 0xf9091519u, 0x1011fc0fu, 0xe2f3f2e0u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x0411d0ddu, 0xf3fbfa57u, 0x0717ec3bu, 0x0e14141bu);
				sum0_3 = mac8(sum0_3, w, x2_3);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(2.2853614e-05, 2.1074786e-05, 2.3770921e-05, 1.6374197e-05);
			float4 constant1_0 = float4(0.6136771, -0.29338363, 0.42580873, 1.2142588);
			float4 constant0_1 = float4(1.8991244e-05, 1.4572771e-05, 2.0580115e-05, 1.6728693e-05);
			float4 constant1_1 = float4(0.51833165, 0.32231992, -0.6713235, -1.1128964);
			float4 constant0_2 = float4(1.1555329e-05, 2.7643531e-05, 3.0617543e-05, 1.8683357e-05);
			float4 constant1_2 = float4(0.2830711, 1.0757195, 2.785509, -0.44609013);
			float4 constant0_3 = float4(1.63915e-05, 2.2110022e-05, 1.7221242e-05, 1.9524045e-05);
			float4 constant1_3 = float4(0.6382467, -1.603846, 1.4178569, -0.6234383);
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
			ivec2 offset = ivec2(square & 7, square >> 3) * 2 + (ivec2(i, i >> 1) & ivec2(1));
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
#define real_for_half(v) (v)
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

// A workgroup keeps 16x16 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 18x18 pixels, whose border goes stale as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared uvec4 tile[342];
// The casts cost nothing. Without them, Direct3D compiles a load for each use, which is slow.
#define cell(i) uvec4(ivec4(tile[i]))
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
		int team = thread >> 4;
		int group = team >> 4;
		ivec2 offset = ivec2(thread & 15, (team & 15) * 1);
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
				w = uvec4(0x2ff21a0cu, 0xf402d603u, 0xf6f42506u, 0x0cf8310bu);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xf800fff8u, 0xfc070b02u, 0xed0cf4fbu, 0x04050afcu);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x05e4ee06u, 0xe5040401u, 0x27fe13ffu, 0x010008f5u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x050bf0fbu, 0x011d120eu, 0xf7011a05u, 0x2902f7ebu);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x03f8230fu, 0x07f90f23u, 0xf700d810u, 0x1702e2ddu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x0003fb03u, 0x04f203fbu, 0xf6030901u, 0xfdfffe00u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x2dcf0efeu, 0x0a0903d8u, 0xf7132b01u, 0xf6090919u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xd401f40cu, 0x02e2f2e9u, 0x11e908e2u, 0xde1d1110u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xe4bcfff2u, 0xf406e201u, 0x101233f7u, 0xf9062afdu);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x08fcf100u, 0xecfbf4f9u, 0xfdfbf008u, 0xfc02f404u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x0e0421ebu, 0x03f532efu, 0x0a080dfau, 0x0403e905u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x1815eff7u, 0xfbdfe9f5u, 0xf3fb2301u, 0xdfefe602u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x2151444bu, 0xe618f3f9u, 0x1e13110fu, 0xfff7e704u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x0d040100u, 0x0306fe05u, 0x14252014u, 0x020705feu);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xd7e15f18u, 0x001bea04u, 0xf72e09ffu, 0xfe0f07eau);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xf432e006u, 0x1112052bu, 0xf214dd0fu, 0x0f112408u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xffdcefebu, 0xf9e2d608u, 0xf6234afeu, 0x020b47feu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x01f4ed06u, 0x13f6e3feu, 0x12c6d3f1u, 0xfdff00fbu);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xeada05fcu, 0x39001304u, 0xf10527ffu, 0xed0812f9u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xef01e9fcu, 0x0ae2f7f4u, 0xdb162501u, 0x10f1fadeu);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xe136e277u, 0xf314d8f7u, 0xe70703f3u, 0x05040c1eu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xf2f507fau, 0x070be810u, 0xec282038u, 0xf302f812u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0xf2db4800u, 0xf42c020fu, 0x00ffe016u, 0xdd16f22bu);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xd3021ed6u, 0x03d7d0e2u, 0x18eb3418u, 0xff1b0f06u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0xd5d6e21fu, 0x13cafdf4u, 0x13393bf5u, 0xf71d0d07u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x0cebf802u, 0xe703ef17u, 0x03ec14e2u, 0xfe07f80cu);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x00f600f8u, 0x0508212cu, 0x0d45e21bu, 0x1319e0feu);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0xcff504f3u, 0xff890911u, 0xf7f9190eu, 0xf20bf3f2u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x0dfe25f7u, 0x0f2d111cu, 0xecf8f2dbu, 0xc4f4b5fau);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x16090406u, 0xeff614fcu, 0x26263417u, 0xf409fdffu);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xc02052f7u, 0xc0e4eae1u, 0xe7efeb05u, 0x130605eeu);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x3314131fu, 0x1bfb1528u, 0xe20cd403u, 0x29fb1c21u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x18f739e0u, 0xf1f90837u, 0x08040206u, 0xf504fbe5u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x04fef1fcu, 0xeff9f812u, 0x0806222fu, 0x02ff0102u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xfecde210u, 0x12050ac9u, 0xee0f08c3u, 0xf2ee0bedu);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0xf0f8ef0bu, 0x091a01dfu, 0xf5f4f0e8u, 0x150427f7u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xf32c0ae8u, 0x0d071a24u, 0xf3d9ededu, 0x0ef7f509u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x0df9ff00u, 0xf100fd0du, 0xe30bfbf5u, 0x00fcf802u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x30e70b06u, 0x0229f4e5u, 0xb8f012cdu, 0xfb051017u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x070ae70au, 0x0bf7f6edu, 0x11010400u, 0xfc170b0cu);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0xd4202fe6u, 0xfbfbfe15u, 0x0dd412efu, 0x19d23c08u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x02feeffcu, 0xfcfee4deu, 0x0a10f210u, 0x02fcf1fbu);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x23fcf801u, 0x0a1226dfu, 0x0313110du, 0x0809f71eu);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x19fe030fu, 0x06f603f7u, 0x1c062008u, 0xf2091504u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x0aebfd02u, 0xe827fe0fu, 0x10f20b0bu, 0x1313e519u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x08fefcfbu, 0xfef7f50au, 0xea1bfdeeu, 0xfefefc01u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xc5f96b17u, 0xe514e6f4u, 0xed0de9efu, 0xf203efe7u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x160e201au, 0x1003ee0du, 0x09190411u, 0xfd0209efu);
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
				w = uvec4(0x080404f5u, 0x30110600u, 0x4be53918u, 0xaf0bdcf7u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x170928f5u, 0xeef80c05u, 0x0cffeb03u, 0x09100efeu);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x10f305fau, 0xf2f6e101u, 0x0efefefau, 0x16f709ffu);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x28192500u, 0x112c05f3u, 0xdf09e9fau, 0x381b2a05u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xfe29adfcu, 0xeb071ce8u, 0x160096f1u, 0x02adee07u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xe9faf20cu, 0xfb0f09f8u, 0xebf5f416u, 0xfa0800f4u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xdf06fff8u, 0x08dcdb31u, 0x0a24fc10u, 0xf6270703u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xd91431c9u, 0x1bd9060au, 0x04ead60eu, 0xdd1f0fe5u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xa7e1efd8u, 0xfdcef1f8u, 0xe2b2201cu, 0x2c1f35d7u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0xf205fd08u, 0xe71325f3u, 0xdcfa0ce9u, 0xfd01fe0au);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x14121bd1u, 0xff0413f5u, 0x180206ffu, 0x0ef2e307u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xf6cd061au, 0x15020500u, 0xef0e0df1u, 0xa9f10b0du);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xfd2e10fcu, 0xd5170517u, 0xef25330au, 0x4bf69842u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x01151102u, 0xfdf3e303u, 0x1ff5033cu, 0x02040601u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xdbea6822u, 0x0712e532u, 0xff370000u, 0xe91804fcu);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xc92ad8dau, 0xfbf1fee8u, 0x34bded17u, 0x00090ff5u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xb8254500u, 0x04f6f8f1u, 0xf6ee40e6u, 0x1dd0e028u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xe55e04f5u, 0x23130d15u, 0xcceb08dcu, 0xfd0109f6u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xebe204e8u, 0xdf0ef3eau, 0x9dd5d8dfu, 0xd933f304u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xfa11cf0fu, 0xf96201d8u, 0xc7ffe507u, 0x041017f5u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xb704c0a8u, 0x1405e304u, 0xf4ff9313u, 0x3da1be95u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x160bf077u, 0x16131be3u, 0xcf733234u, 0x160c0e89u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0xfef2ceefu, 0x3c890afbu, 0xffe2425cu, 0x12e71577u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xe1f91946u, 0x53f0ff16u, 0x18f40af4u, 0xbd1c0d39u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x45cfeb2cu, 0xd689e5f5u, 0x089fe177u, 0x378d0d51u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x17df2411u, 0xd9d82627u, 0xbfef7701u, 0xfaf71361u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x2a07fb39u, 0xf5a41612u, 0x1d7732b6u, 0x4e1503e5u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0xa94576bdu, 0x022937eeu, 0x0ab31014u, 0x891716acu);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x32dc180eu, 0xf6ecf3e9u, 0x16eb3dfcu, 0xe4dc2952u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xec1afdfau, 0x49ce3e1cu, 0xf30d05f6u, 0x02fe040au);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xd7e66af5u, 0x0f1d0c24u, 0x2a06c91au, 0x3328ea1cu);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x2e15e906u, 0x1d02ffcdu, 0xe94ad914u, 0x15151204u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x18c830deu, 0x0606288bu, 0x19eaffbeu, 0xfa10f0b8u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xf905ffcbu, 0xecc50bcbu, 0x0006b69au, 0xfd03070bu);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x1cd10202u, 0x0cedf898u, 0x17f5ebfdu, 0xfe0efbcdu);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0xa408c9d0u, 0xf6131fdcu, 0xdf01e389u, 0x0bff10eau);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x1133321fu, 0x2f0df41au, 0x2a22fb01u, 0x12fc1218u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x06ecf9f1u, 0x2b352c77u, 0xbffdb7d4u, 0x0802fe00u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0xfdf51a0cu, 0x15d7f3f8u, 0xd3e712aau, 0x021eed01u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xf3ccddedu, 0xedd0fcdfu, 0xe7fb091au, 0xc30706d0u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0xd5035306u, 0xec053ddau, 0xf30244f6u, 0x120c01cfu);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x1efaf1f5u, 0xd6202e30u, 0x12f8e101u, 0x0202fdf4u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xfc032007u, 0x1aec2924u, 0xd72918c4u, 0xff0bff0eu);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x62e3c927u, 0x17edf1fcu, 0x10c3da12u, 0xed17fcf8u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xf91ff2e4u, 0xcc0bfbefu, 0xfafdfee4u, 0xd4d4b719u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x0ef41010u, 0xbe1ef8f0u, 0x22db083au, 0xfafbfc01u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xd517740au, 0x1b010802u, 0xde2ef1d2u, 0xf727f2e3u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x36ab2777u, 0x1dfa2608u, 0x1ce0d23eu, 0x0fe90dfeu);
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
				w = uvec4(0xeb050ffbu, 0x0014f805u, 0x001215f8u, 0x17e5d8ffu);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xf60d02fau, 0xf1f6ebffu, 0x0af70000u, 0xf617fc05u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x11fef1fau, 0x2d0b1106u, 0x11f41602u, 0x03f4f8ffu);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x1a01f401u, 0xfaeffefau, 0xeefef907u, 0xfdfefcf7u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xedeb1f00u, 0x16f4eaf4u, 0x04e71703u, 0x00edd315u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xf6f508f4u, 0x17080604u, 0xf737fafbu, 0x09fffd08u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x0ef108cdu, 0x0cf6e2f6u, 0xfc0ff003u, 0x0403eeffu);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x090df215u, 0xf30d09fdu, 0x09f83b09u, 0x0000fd16u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xcb082113u, 0xf8fc0bf7u, 0xf01affe1u, 0x330cfe15u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x0dfef405u, 0xf7f21605u, 0xf0fe19f8u, 0x08fcf705u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x23e505e7u, 0xfafafbf9u, 0x0605100fu, 0xfe00f510u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xdb040705u, 0xf7f81404u, 0x0a150cf2u, 0xbf1305e9u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x0e1afb02u, 0xe927080eu, 0x0aff0405u, 0xcf18b00fu);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x000afc00u, 0x0407f3f4u, 0xe91b0001u, 0x05fefafeu);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xa6ee7722u, 0xd6240003u, 0xf72e1e04u, 0xf30208fdu);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xf00ff4f3u, 0xf930fdf2u, 0x0b0dc70cu, 0x23fb100au);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xec14ebeeu, 0xe825cb04u, 0x06070005u, 0xca03aff3u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x0615f1f8u, 0x0ad8ed27u, 0xe601e2f1u, 0xfe190308u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xefe3ece5u, 0x03fb01f2u, 0xfc1824ffu, 0x02e21901u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x09dedfffu, 0x02c03803u, 0x1bdd2a03u, 0x01e90cf5u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x0cdd12e8u, 0x2ce24d23u, 0xf4f8e9f7u, 0x15c91408u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x08ff000eu, 0x0bc3ecbbu, 0x0e0eef0cu, 0x0806f80fu);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x0200fa04u, 0xef0bd30fu, 0xe5fe03d3u, 0xe31cebf0u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x03dfefe8u, 0xd11e1103u, 0x16feb3e4u, 0xd00923dcu);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0xf9230be5u, 0x0b0c07e0u, 0x0401fddeu, 0xf20847c9u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0xf8020001u, 0x1bfff46bu, 0x0f0b47f0u, 0x06fcfb18u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x270806f6u, 0x13e1f4ddu, 0x0cf8fc14u, 0x21f9fc0eu);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0xf52a06e9u, 0x15fc100eu, 0x12f007e7u, 0xe1f623f5u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x1af2f01du, 0x1de7e019u, 0xe5dc0ef8u, 0x0e89990fu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xf4010cf2u, 0x35d1e41du, 0x31e91b24u, 0x04ff00fcu);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xdef46327u, 0xd817e5fcu, 0xff27ed0du, 0xe0280ef6u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x011806f5u, 0xf130eeddu, 0xee263025u, 0x17f60cf0u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x2cf30ceau, 0x23e8f5ebu, 0x01f0f90au, 0x0e0de208u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xf607f8fcu, 0x1ac3f541u, 0xc1152dd8u, 0x060a000au);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x15f0f505u, 0xf0fd1b07u, 0x10ea24e7u, 0xf0f414feu);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0xbe3a0809u, 0xfd092a1eu, 0xfc1108ffu, 0xe5fb1505u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x070f1c03u, 0x1226e70cu, 0x07fa0006u, 0xf209f1eau);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xf3f5f4ffu, 0x2b3c0a28u, 0xcad41db9u, 0x03090104u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0xfc1ae1ecu, 0x02d60305u, 0xe9f8ff09u, 0xd9010604u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x1cf229e4u, 0xf7f314f1u, 0x29ec42fbu, 0xd5f1f8e4u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0xdb0d21e4u, 0x0afc0ef1u, 0x000b170cu, 0x27fef20eu);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x04f9f200u, 0xe9f4225fu, 0x23ef1f16u, 0xf700f807u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x020cf6e9u, 0x0101f915u, 0x20ff1926u, 0x1605ee1eu);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xfeca1405u, 0xfd011208u, 0xeb04fae6u, 0xf0f9fa11u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x010005f9u, 0xfa1c0af2u, 0x07fd06fdu, 0x0ee9e5ebu);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x051601ffu, 0x06074fe3u, 0x35cdd543u, 0x040603fau);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xd9297414u, 0xf825f9f7u, 0x022bfcfbu, 0xf517eff6u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x21ad0944u, 0xff08e4f3u, 0x00dcc00fu, 0x0a0ef800u);
				sum0_3 = mac8(sum0_3, w, x2_3);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(1.8638162e-05, 2.4535697e-05, 1.7111433e-05, 1.619236e-05);
			float4 constant1_0 = float4(0.55262345, -0.48779917, 0.36325368, -1.5120484);
			float4 constant0_1 = float4(2.2129087e-05, 9.698116e-06, 1.6785538e-05, 1.8616623e-05);
			float4 constant1_1 = float4(0.31597316, 0.6877242, 0.26813537, 0.702628);
			float4 constant0_2 = float4(2.3559778e-05, 2.4132829e-05, 1.8627923e-05, 1.8327803e-05);
			float4 constant1_2 = float4(1.0880431, -0.6561757, 0.65592057, 0.69460076);
			float4 constant0_3 = float4(1.281901e-05, 2.0260577e-05, 2.2058472e-05, 2.7051763e-05);
			float4 constant1_3 = float4(-0.12508921, 0.23069848, -0.532085, -0.11772899);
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
			ivec2 offset = ivec2(square & 7, square >> 3) * 2 + (ivec2(i, i >> 1) & ivec2(1));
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
#define real_for_half(v) (v)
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

// A workgroup keeps 16x16 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 18x18 pixels, whose border goes stale as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared uvec4 tile[342];
// The casts cost nothing. Without them, Direct3D compiles a load for each use, which is slow.
#define cell(i) uvec4(ivec4(tile[i]))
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
		int team = thread >> 4;
		int group = team >> 4;
		ivec2 offset = ivec2(thread & 15, (team & 15) * 1);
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
				w = uvec4(0xef10fbf3u, 0x080e0004u, 0xfa0bff10u, 0xdf07d8e6u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xe70ed801u, 0x11070d00u, 0xfa001c11u, 0xff001606u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x0306fd01u, 0x0b00140eu, 0x000bf5ffu, 0x0d0be7f6u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x020c010au, 0xfafb0801u, 0x06fd0401u, 0x130a2209u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xe2ce1e05u, 0xf80403f6u, 0x9de67706u, 0x13f30e0bu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x14159ce8u, 0xeef346fcu, 0x1ce2e206u, 0xf0eff905u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xf4020c07u, 0x04ece101u, 0x071a06fbu, 0xe6194002u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xebfe1210u, 0xf3fafe01u, 0xf4fd04ffu, 0xedeeecf5u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x0f030afau, 0x0dfa04ecu, 0x1ed222ddu, 0x06f91b13u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x0af03ae5u, 0x0702f5fbu, 0xfaffe5f7u, 0xf7ffe302u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xfc0600f3u, 0xf2fddfe2u, 0xf20119ecu, 0xebf6d2c1u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xed0401dcu, 0xfdf8f2fdu, 0x07fb0604u, 0xf518ffe4u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x09021a07u, 0xd90c1111u, 0xf50e165eu, 0xfffff9cdu);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xdd0e1019u, 0x0404ffedu, 0x2c170014u, 0x0fe2030cu);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xfbfffc05u, 0x330ffd0cu, 0xd70e1817u, 0xeffafaeau);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xfffbf608u, 0xfeeb000bu, 0xfcf40301u, 0x33f71705u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x10f6f70cu, 0x09ef2a27u, 0x0bdffdfcu, 0x3ff1f70bu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xefffb115u, 0x110df8ffu, 0x26fa2cfbu, 0xec11eaf5u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0x0b0408fcu, 0x2f011afbu, 0x0fee1d18u, 0x0f05e1ebu);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x01f71301u, 0x0ef405f4u, 0xff0304fdu, 0xcb09f3feu);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x03edf1f7u, 0xfa16e2ebu, 0x321c091du, 0xf0162735u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xd2bead0du, 0xc9f672feu, 0xec35080au, 0x07465bf3u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0xf909f503u, 0x0f2eceebu, 0x10ffe4fau, 0x0e0cdfe4u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x1b17ee07u, 0x77f5ff04u, 0x06fffe01u, 0xf86232f7u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0xfd041dfbu, 0x0706cef8u, 0xfb0916f8u, 0xfafdcf02u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0xe2f828e9u, 0x05080f12u, 0xe72ca11au, 0xfa8a5db2u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xff04f8f1u, 0x00fafdeau, 0xfd081407u, 0x1af843e5u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x0b07c8e8u, 0x00f8f00fu, 0xf703f9fcu, 0xf4d7ffcfu);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xf4f91219u, 0x3714ff05u, 0xf93307d9u, 0x09eccd08u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x34390008u, 0x04fdf71cu, 0xf90be610u, 0xd839ffc5u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xf6f404fdu, 0xc7d3f314u, 0x26fefc1du, 0x0f222608u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xed04fbe7u, 0x091a0703u, 0x04fa0001u, 0xd13708f9u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xf8f9fd02u, 0x201be7eeu, 0xf6fefffbu, 0xadeef711u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x30e6f00au, 0xe0ffff07u, 0x1a1a231au, 0x2aef20f1u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x0903fbfdu, 0xf11e1902u, 0xf203fcfdu, 0x2a01faeeu);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x060500f7u, 0xf40cfe0au, 0x07fffefdu, 0x0ae70614u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x01fc01feu, 0xb81c1affu, 0x0bfcfc04u, 0x010cf177u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x160bf4ecu, 0xd2e507f2u, 0xdd1eec05u, 0x2205fe14u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x02ff0002u, 0xeff8e4f1u, 0xf205fae4u, 0xe1fbfeedu);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xf5fd0b04u, 0x00021505u, 0xfb00f901u, 0xfe31eefbu);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x040a21e4u, 0xe91501fcu, 0xfd06ffeeu, 0xfe131119u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x0f035a04u, 0xfcfcec0bu, 0xed10b3ecu, 0x110310f3u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x02fbfcf0u, 0xfa0cc2dbu, 0xf709f8eeu, 0xf50525e2u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xfbfe11f7u, 0x0b00f40bu, 0x02fe00f9u, 0x050d2612u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xfcf90e0du, 0xcc3409f5u, 0x00fdf405u, 0xd923b2d1u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xfafc0f09u, 0xfc030afdu, 0xdffb0405u, 0x10e5e817u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x09fcfafdu, 0x0718f614u, 0xf70a1ffeu, 0x0ded09ffu);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x0e02fe08u, 0x011d02f6u, 0x0000ff04u, 0xea0211fdu);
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
				w = uvec4(0x06283a25u, 0x26014d0eu, 0x23f60105u, 0xf5f8d1f0u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x46172b30u, 0xeefbf609u, 0xec2b271fu, 0x0c0501fdu);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xf10afe02u, 0xdf2cf2fbu, 0xe8eaf3f5u, 0x1cf3eee5u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xde0bf8f4u, 0xfdf40206u, 0xfb070504u, 0xfa12230au);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x0616f44eu, 0xec000de8u, 0x1e02070du, 0x03f81604u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xf1d400f7u, 0x4b26e5f3u, 0xe80306e2u, 0x030608fcu);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xe72e410fu, 0xea1b1cdcu, 0xd9183a01u, 0xf7e43926u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xd84d611eu, 0x0205f702u, 0xfcfd1507u, 0x1effd3f5u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x89c6f9e8u, 0xe209aaf8u, 0xf61df8dfu, 0xff102afeu);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x05d70be9u, 0x12061901u, 0x0012301bu, 0xf50007e5u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xe5f40bdcu, 0xea1042e9u, 0xfefe15ddu, 0xd20d2ad4u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xc9c219c3u, 0xfdfe0402u, 0xff04ff00u, 0xfefa09f6u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xe7e7d608u, 0x04f00d28u, 0x0018fc09u, 0x201aedeau);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x19eb143eu, 0xfd34dee4u, 0xeec6fa0du, 0xf006f40cu);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xe6fdf905u, 0xe3f00823u, 0x1511fe0du, 0x0a49e90fu);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xe208f825u, 0x04f70000u, 0x070501fau, 0xd7f10207u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xe4190626u, 0x650e4be4u, 0x052ff111u, 0xd512ff10u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x9a016d60u, 0xca1be60eu, 0xd6122c09u, 0x20fa23fdu);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0x09e11af5u, 0xc056daffu, 0x12295a3au, 0x35f0521cu);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x59154deeu, 0x0ffe05f8u, 0xfef80d04u, 0xcbbafbe6u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x1cf5e92fu, 0x57072a9cu, 0x231ffb0bu, 0xbbefff12u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xbe091346u, 0x66fa4e23u, 0x381737dau, 0x03f1ef4au);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x14ea26fbu, 0xe6b729b7u, 0xe2f4dcbdu, 0x89161b37u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x46c832c2u, 0x00020d1au, 0x12f3eb20u, 0x00676040u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0xfaede7f0u, 0xeff9200eu, 0x14ff15ebu, 0x3aa74307u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0xe719f60cu, 0xebe02be3u, 0x10a6ef13u, 0xda89ccfeu);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x0c0021f0u, 0x43895cf8u, 0x2fbcea19u, 0x2d12d203u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x2aa763feu, 0xfc00fafbu, 0xf8f403e5u, 0xaea50ffbu);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xd5ece4f3u, 0x1f4245e1u, 0x03192cdeu, 0xecf6301bu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xe4d3b910u, 0xf0cb0617u, 0xf92fe0a7u, 0x1611481cu);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x21150f08u, 0xeb0f600bu, 0xddeb0277u, 0x04ebc711u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x25f30e35u, 0xf80b1007u, 0xfbfff421u, 0x12550a89u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x14f50d0au, 0xdedde6c8u, 0xf8fc0206u, 0x344fa6e5u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xf0203432u, 0xf6e51efcu, 0x2bd149f8u, 0x021ef530u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x0d03ff00u, 0x0c2bf6f5u, 0xfdc6fc16u, 0x20cfe129u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0xefe1ecf7u, 0xf6010506u, 0xe9ef0501u, 0xcd16f503u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xfc0502fcu, 0xc9281c04u, 0x15fbf503u, 0xdb24f432u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x47dfe8f3u, 0x890dfa27u, 0x77b5030bu, 0xd6110806u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0xf60a0b10u, 0xf0ee0bd1u, 0x060dffccu, 0xe9fd221au);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x071dfc25u, 0xf509090bu, 0x26fe0d22u, 0xee13df05u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0xfa04e5f8u, 0xf91afb0du, 0x0cfaffe5u, 0x0916f819u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x130f23deu, 0xec17fe02u, 0x1de6423bu, 0xe60a08d3u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xf8050edfu, 0xf7fb58f8u, 0x0eee02f1u, 0xef0514d8u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xf40dfbbfu, 0xff030afdu, 0xf30b160bu, 0x051d20f4u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xf1fb1201u, 0xc54b30d6u, 0xf7eff0f8u, 0x190b4ddau);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xa9f6f233u, 0xea1f0902u, 0xf9aebb01u, 0xe60a24f2u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xf3f5f603u, 0x1ded471au, 0xea031103u, 0xe11ae6f3u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xf500e6eeu, 0xf7091402u, 0xf60deefau, 0x0715fb1fu);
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
				w = uvec4(0x0e1ddefeu, 0xcfe707e4u, 0x0e00fffau, 0x23f8f3ffu);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x2a2d150au, 0x1c011608u, 0x300d430au, 0x06f90000u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x29fe15eeu, 0x2c050013u, 0xf205e605u, 0x0df91d04u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x31011ce5u, 0x02fa0502u, 0xfe021000u, 0xf606100bu);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x0103f0deu, 0x040afed4u, 0xe5000eefu, 0xd7fc0502u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xe80118ffu, 0x4efbe811u, 0xf2bef5edu, 0x00010207u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xee0b0b1du, 0x08060014u, 0xf105f203u, 0xf3fd1720u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xf7f5f51eu, 0x0afbfb04u, 0xea0e2e09u, 0x05050ef7u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x170f35f0u, 0x62d3f6c4u, 0x03fd0bf8u, 0xf307fb00u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0xc0160feau, 0x0bfffffau, 0x3a0df209u, 0x00fefa04u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xd1b50aceu, 0x0303e507u, 0x0af803f1u, 0xd40315d3u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xdeb8e3e4u, 0xfd01fd04u, 0x1703f3f5u, 0xed111fefu);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xec1d00f3u, 0xd72023feu, 0xfff80303u, 0x0a2cf30au);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x11072bf7u, 0xfa06fa07u, 0x0ee00cd6u, 0x02fbfcffu);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x0c2a1329u, 0xff27060fu, 0x0728fc0bu, 0x020be910u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x09291723u, 0xfbf60602u, 0xfcefefeau, 0xf8d7fc01u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x0a36f6f6u, 0x130a4743u, 0xedf2f706u, 0x33f205ecu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x14640e24u, 0x12fb00fau, 0x29211a4bu, 0x010bf9fbu);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0x18242d38u, 0xf506e72cu, 0xdfd22239u, 0x4c3e1733u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xf3ea004du, 0x07fb0302u, 0x0604f8f4u, 0x0c15fdf3u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xf10106f2u, 0xf6fbf5ecu, 0x14ff02f7u, 0x21000805u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x0c091620u, 0x3218d757u, 0x5b614352u, 0xff0400f3u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x4d0b0839u, 0xd404ff06u, 0x1a0d0c04u, 0x411f032du);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x01231c69u, 0xf4000301u, 0xba094877u, 0xd80deef9u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x02fdf0efu, 0x3fb6ccc0u, 0x06f5f2cdu, 0x04f9cc0bu);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x8901cccbu, 0x21f9f006u, 0xa893a400u, 0xfc0603efu);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xf689a7f2u, 0x0ae906fdu, 0x08e80af5u, 0x46ca0f1du);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0xd6afe7d5u, 0x030202f6u, 0x34ff1102u, 0xe8dddcd2u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x2511fffbu, 0xf9368c5fu, 0x07f8f6f9u, 0x090501ecu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xb7f446f8u, 0x0211fcccu, 0xed43efc1u, 0xfefdfafdu);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xd8bdd6f8u, 0x1dff3511u, 0xcffd0a15u, 0xdb396fc4u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xdbcf77e2u, 0x03f906feu, 0x04300be3u, 0x0f30fa0fu);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xf4110204u, 0x23ec0889u, 0x02fef604u, 0xe4cefe30u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xf846f10bu, 0xe3f80dfdu, 0x9c221c25u, 0x010afdfbu);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x06fdeffau, 0xfde90037u, 0xf712f4fdu, 0xdd2210dbu);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x1023f515u, 0xf4f60707u, 0xf016040eu, 0xe6c60d25u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x0e0af5f5u, 0xa2f5e7c6u, 0x01fe00fcu, 0x32f7eb15u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xf405edd8u, 0x01fefb3au, 0x40d0dc26u, 0x0402fd04u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0xd714f905u, 0xf5f90609u, 0xe70df4e8u, 0xebebf7fbu);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xce0ffceau, 0x07fffd06u, 0x4f0d0202u, 0xf40603f0u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x07fc08f1u, 0xf6fdfafdu, 0xfd0309f7u, 0x0404d902u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0xff00f8dbu, 0x1301eceeu, 0x30d8911du, 0x0401f5fcu);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xe91008ddu, 0xe1081ae3u, 0x060810e1u, 0xfdf4d2b4u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xf10dfad2u, 0x0101f9f1u, 0x01fdf7ffu, 0xf9142905u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x08030effu, 0xfcf33bffu, 0xf808fe08u, 0xe7f0ddf5u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x1e0c410au, 0x1cdef4e6u, 0xbec30709u, 0xfffa01f7u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x090a21f5u, 0xb8054313u, 0x1bfb01ffu, 0x1adad002u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xf6010c07u, 0x02f2fcfeu, 0x0bf019f4u, 0xd2f6190du);
				sum0_3 = mac8(sum0_3, w, x2_3);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(3.5841396e-05, 2.1700092e-05, 2.1302876e-05, 2.0067086e-05);
			float4 constant1_0 = float4(-0.06051062, 0.20945156, 0.5264563, 0.12664437);
			float4 constant0_1 = float4(2.4670222e-05, 1.3569664e-05, 1.6969496e-05, 2.5843867e-05);
			float4 constant1_1 = float4(1.1386073, 0.48950458, 0.2633673, -0.034941062);
			float4 constant0_2 = float4(2.4424831e-05, 2.8072523e-05, 3.5269404e-05, 1.6556387e-05);
			float4 constant1_2 = float4(-0.11465967, 0.94548374, 0.6522312, 0.5909538);
			float4 constant0_3 = float4(1.7057411e-05, 3.366676e-05, 1.5957208e-05, 2.9715418e-05);
			float4 constant1_3 = float4(0.092311054, 0.5885097, 0.6851932, -0.008235835);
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
			ivec2 offset = ivec2(square & 7, square >> 3) * 2 + (ivec2(i, i >> 1) & ivec2(1));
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
#define real_for_half(v) (v)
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

// A workgroup keeps 16x24 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 18x26 pixels, whose border goes stale as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared uvec4 tile[486];
// The casts cost nothing. Without them, Direct3D compiles a load for each use, which is slow.
#define cell(i) uvec4(ivec4(tile[i]))
#define cell_word(i, word) tile[i][word]
void set_cell(int i, uvec4 value) { tile[i] = value; }
int cell_at(ivec2 offset) { return (offset.x + 1) * 27 + (offset.y + 1) * 1; }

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
uvec2 read_3(int plane, ivec2 pixel, ivec2 size) {
	vec4 v = texelFetch(up811c9dc5_pass4_raw, pixel + size * ivec2(plane % 2, plane / 2), 0);
	return narrow(real4(v));
}

void hook() {
	int thread = int(gl_LocalInvocationIndex);
	ivec2 size = imageSize(out_image) / ivec2(2, 2);
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(16, 24);

	// Has the picture other channels here? Each fetch blends 2x2 pixels.
	if (thread == 0) { set_cell(0, uvec4(0u)); }
	float others = 0.0;
	{
		ivec2 first = origin * 1 + 0;
		int count = ((24 * 1 + 1) / 2 + 1) * 9;
		int i = thread;
		ROLLED while (i < count) {
			int square0 = min(i, count - 1);
			others += other_channels_at(clamp(float2(first + ivec2(square0 % 9, square0 / 9) * 2), float2(0.5), float2(size) - 0.5));
			i += 128;
		}
	}
	barrier();
	if (others > 0.0) { set_cell(0, uvec4(1u)); }
	barrier();
	bool has_others = cell(0).x > 0u;
	barrier();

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
		int team = thread >> 4;
		int group = team >> 3;
		ivec2 offset = ivec2(thread & 15, (team & 7) * 3);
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
				w = uvec4(0xfc0207feu, 0x03fe0100u, 0x00fff502u, 0x00fe04feu);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				sum2_0 = mac8(sum2_0, w, x2_0);
				w = uvec4(0x02f4030au, 0x01ff01fbu, 0x0110fe05u, 0x020600fcu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				sum2_0 = mac8(sum2_0, w, x2_1);
				w = uvec4(0xf70dfe1bu, 0xfc010008u, 0x05fbfcebu, 0x05f903fbu);
				sum0_0 = mac8(sum0_0, w, x0_2);
				sum1_0 = mac8(sum1_0, w, x1_2);
				sum2_0 = mac8(sum2_0, w, x2_2);
				w = uvec4(0xfbff02feu, 0x00fb0100u, 0xfef4040au, 0x04f40304u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				sum1_0 = mac8(sum1_0, w, x1_3);
				sum2_0 = mac8(sum2_0, w, x2_3);
				w = uvec4(0xfcfcc10au, 0x00fef8fdu, 0xfefd3c03u, 0x03fe1802u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				sum2_0 = mac8(sum2_0, w, x3_0);
				w = uvec4(0xfc0adbeau, 0x020c0610u, 0xf9cef0f8u, 0x05090507u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				sum2_0 = mac8(sum2_0, w, x3_1);
				w = uvec4(0x19eb0489u, 0xf502fb13u, 0x0c150f15u, 0xe805f707u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				sum1_0 = mac8(sum1_0, w, x2_2);
				sum2_0 = mac8(sum2_0, w, x3_2);
				w = uvec4(0x0b51081eu, 0x0128fd04u, 0xff4b0efdu, 0xfa20fbf4u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				sum1_0 = mac8(sum1_0, w, x2_3);
				sum2_0 = mac8(sum2_0, w, x3_3);
				w = uvec4(0x0106100cu, 0x00010ef3u, 0xfffff819u, 0x00fee3edu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				sum2_0 = mac8(sum2_0, w, x4_0);
				w = uvec4(0xfefdfb08u, 0x02fdfeffu, 0x0110e9fcu, 0x02020007u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				sum2_0 = mac8(sum2_0, w, x4_1);
				w = uvec4(0xfd030010u, 0xfa01ffffu, 0xef01fffbu, 0xf9f7fe00u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				sum1_0 = mac8(sum1_0, w, x3_2);
				sum2_0 = mac8(sum2_0, w, x4_2);
				w = uvec4(0xfcf401ffu, 0xfefa0000u, 0x010e000du, 0x0211fffdu);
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
				w = uvec4(0x14f615fcu, 0xf7fd1802u, 0xf500f2feu, 0xfe01e703u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				sum2_0 = mac8(sum2_0, w, x2_0);
				w = uvec4(0x070709f8u, 0xfef40e04u, 0x03080202u, 0x03030000u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				sum2_0 = mac8(sum2_0, w, x2_1);
				w = uvec4(0xfcec1f01u, 0xfe06e500u, 0xff0cff03u, 0xff05fd04u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				sum1_0 = mac8(sum1_0, w, x1_2);
				sum2_0 = mac8(sum2_0, w, x2_2);
				w = uvec4(0x1b010407u, 0x0402090bu, 0xf00505ffu, 0xf5fd01eeu);
				sum0_0 = mac8(sum0_0, w, x0_3);
				sum1_0 = mac8(sum1_0, w, x1_3);
				sum2_0 = mac8(sum2_0, w, x2_3);
				w = uvec4(0xf50a1cebu, 0xf5f8e113u, 0x23f2e702u, 0xf0f718ffu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				sum2_0 = mac8(sum2_0, w, x3_0);
				w = uvec4(0x010be7cbu, 0xf503b539u, 0x0b130acau, 0x0be3ea2fu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				sum2_0 = mac8(sum2_0, w, x3_1);
				w = uvec4(0xf5cd2909u, 0x24c3d909u, 0xfa505e02u, 0x3844b3feu);
				sum0_0 = mac8(sum0_0, w, x1_2);
				sum1_0 = mac8(sum1_0, w, x2_2);
				sum2_0 = mac8(sum2_0, w, x3_2);
				w = uvec4(0x43ecf919u, 0x2e171089u, 0x89edf6fbu, 0xd4231d2cu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				sum1_0 = mac8(sum1_0, w, x2_3);
				sum2_0 = mac8(sum2_0, w, x3_3);
				w = uvec4(0x01eef2e2u, 0x02faf81du, 0xfade05a6u, 0xfcf61c4au);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				sum2_0 = mac8(sum2_0, w, x4_0);
				w = uvec4(0x05fe0000u, 0x00ff03fbu, 0xfc03deecu, 0xfe0ace19u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				sum2_0 = mac8(sum2_0, w, x4_1);
				w = uvec4(0xfd020304u, 0xfb050003u, 0xdff20803u, 0xef06ee08u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				sum1_0 = mac8(sum1_0, w, x3_2);
				sum2_0 = mac8(sum2_0, w, x4_2);
				w = uvec4(0xf60204fcu, 0xfbfefe06u, 0x12ff05fbu, 0x0502ff11u);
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
				w = uvec4(0xfdfffd02u, 0x13fc0100u, 0xfd010000u, 0xf504fffeu);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				sum2_0 = mac8(sum2_0, w, x2_0);
				w = uvec4(0xfafdfd01u, 0x1102fbffu, 0x02fe02fdu, 0xf6060000u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				sum2_0 = mac8(sum2_0, w, x2_1);
				w = uvec4(0x0104fd00u, 0xfdf9fb00u, 0x0100fe00u, 0xfe040701u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				sum1_0 = mac8(sum1_0, w, x1_2);
				sum2_0 = mac8(sum2_0, w, x2_2);
				w = uvec4(0x0100ee00u, 0x0e02f00au, 0xfafe0cfdu, 0xf1031afeu);
				sum0_0 = mac8(sum0_0, w, x0_3);
				sum1_0 = mac8(sum1_0, w, x1_3);
				sum2_0 = mac8(sum2_0, w, x2_3);
				w = uvec4(0xf909fc09u, 0xf81107f6u, 0xf4ee0302u, 0x1cf2f9f9u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				sum2_0 = mac8(sum2_0, w, x3_0);
				w = uvec4(0x03000804u, 0x1e0606f8u, 0x19fefd04u, 0x890201fau);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				sum2_0 = mac8(sum2_0, w, x3_1);
				w = uvec4(0x08feff01u, 0xf8fc0afcu, 0x0afd0105u, 0xf20bf4fbu);
				sum0_0 = mac8(sum0_0, w, x1_2);
				sum1_0 = mac8(sum1_0, w, x2_2);
				sum2_0 = mac8(sum2_0, w, x3_2);
				w = uvec4(0x0104f7f4u, 0x15fdf308u, 0x0303c5fbu, 0xe0fab80eu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				sum1_0 = mac8(sum1_0, w, x2_3);
				sum2_0 = mac8(sum2_0, w, x3_3);
				w = uvec4(0x00160107u, 0x0210fef4u, 0x024c0512u, 0xfc30f9f9u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				sum2_0 = mac8(sum2_0, w, x4_0);
				w = uvec4(0xfc01fe01u, 0xf7fffb01u, 0x06ff0804u, 0x0c02fcf6u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				sum2_0 = mac8(sum2_0, w, x4_1);
				w = uvec4(0xfc06fdffu, 0x0005fe01u, 0xfdfef8fbu, 0x00ee0d05u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				sum1_0 = mac8(sum1_0, w, x3_2);
				sum2_0 = mac8(sum2_0, w, x4_2);
				w = uvec4(0xffff0201u, 0xfbff05ffu, 0x00000103u, 0x0c000502u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				sum1_0 = mac8(sum1_0, w, x3_3);
				sum2_0 = mac8(sum2_0, w, x4_3);
			}
		}
		barrier();
		if (thread < 128) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(8.00226e-06, 8.5368265e-06, 6.2668596e-06, 6.4483443e-06);
			float4 constant1_0 = float4(-0.0047613448, 0.0040635294, -0.016406639, -0.029926766);
			int top = cell_at(offset) + group * 1;
			float4 y0_0 = float4(sum0_0);
			y0_0 = y0_0 * constant0_0 + constant1_0;
			set_cell(top, uvec4(narrow(real4(float_for_half(y0_0))), uvec2(0u)));
			float4 y1_0 = float4(sum1_0);
			y1_0 = y1_0 * constant0_0 + constant1_0;
			set_cell(top + 1, uvec4(narrow(real4(float_for_half(y1_0))), uvec2(0u)));
			float4 y2_0 = float4(sum2_0);
			y2_0 = y2_0 * constant0_0 + constant1_0;
			set_cell(top + 2, uvec4(narrow(real4(float_for_half(y2_0))), uvec2(0u)));
		}
	}

	// Pixel shuffle: a thread writes one phase of some pixels
	barrier();
	int phase = thread & 3;
	int place = thread >> 2;
	ivec2 within = ivec2(phase & 1, phase >> 1);
	ivec2 first = ivec2(place & 15, place >> 4);
	ivec2 end = min(size - origin, ivec2(16, 24));
	if (place < 32) {
		if (has_others) {
			ROLLED for (int m = 0; m < 1; m++) {
				ROLLED for (int n = 0; n < 12; n++) {
					ivec2 wanted = first + ivec2(m * 16, n * 2);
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
				UNROLLED for (int n = 0; n < 12; n++) {
					ivec2 wanted = first + ivec2(m * 16, n * 2);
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
