// Model: small (2x, luma)
// Author: the upshade authors
// Licence: MIT
// Compiled by upshade 0.1.0 with --math dp4a --gpu any --shared-memory 32 --when 1.3
//
// Trained on generated drawings and on: Pepper&Carrot by David Revoy (CC BY 4.0); photographs by Aitzol Berasategi, Trevor "Freespace", Abhishek Mudgal and Jakub Mede (CC BY 4.0) and Clemens Engelhardt (CC0); art by Deji, Mugenjohncel and the Ren'Py authors (MIT) and by Asmo Arael for GDQuest (MIT); Budgie backgrounds, libjxl test data and the GB82 image set (CC0); the Open Clip Art Library (public domain). Training: models/train.py teacher --pictures DIR --hold-out 4 --drawings 300 --steps 30000 && models/train.py small --pictures DIR --hold-out 4 --drawings 300 --steps 80000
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
			sum0 = fma(real4(0.095703125, 0.0546875, 0.01171875, 0.0), x, sum0);
			sum1 = fma(real4(0.0078125, 0.8847656, 0.4580078, 0.6660156), x, sum1);
			sum2 = fma(real4(-0.15039062, 0.00390625, 0.025390625, 0.022460938), x, sum2);
			sum3 = fma(real4(0.06640625, 0.2548828, 0.091796875, -0.0390625), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 1])));
			sum0 = fma(real4(0.09765625, -0.109375, -0.01953125, -1.4082031), x, sum0);
			sum1 = fma(real4(-0.0078125, -1.1054688, -0.28271484, 0.0), x, sum1);
			sum2 = fma(real4(0.046875, -1.2480469, -0.11328125, -0.6796875), x, sum2);
			sum3 = fma(real4(0.36328125, 0.5957031, 0.8203125, -0.8955078), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 2])));
			sum0 = fma(real4(0.013671875, -0.060546875, 0.015625, 1.53125), x, sum0);
			sum1 = fma(real4(0.00390625, 0.25, -0.41845703, -0.13769531), x, sum1);
			sum2 = fma(real4(0.25195312, -0.044921875, -0.103515625, 0.16308594), x, sum2);
			sum3 = fma(real4(-0.119140625, -0.4375, 0.15820312, -0.0029296875), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 20])));
			sum0 = fma(real4(-1.3164062, -0.0078125, -0.0078125, -0.01171875), x, sum0);
			sum1 = fma(real4(-0.017578125, -0.94140625, 0.42382812, 0.23730469), x, sum1);
			sum2 = fma(real4(0.018554688, -0.021484375, -0.07421875, -0.81933594), x, sum2);
			sum3 = fma(real4(0.49609375, -0.5498047, 0.024414062, 0.12109375), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 21])));
			sum0 = fma(real4(0.91796875, 0.31835938, 2.1015625, -0.078125), x, sum0);
			sum1 = fma(real4(1.9921875, 0.9003906, 0.19726562, -0.78515625), x, sum1);
			sum2 = fma(real4(-0.7402344, 1.2773438, 1.3378906, 0.095703125), x, sum2);
			sum3 = fma(real4(-1.046875, 0.2705078, -0.8310547, 0.70703125), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 22])));
			sum0 = fma(real4(0.009765625, 0.01171875, -0.0234375, -0.07421875), x, sum0);
			sum1 = fma(real4(-1.9785156, -0.033203125, -0.48388672, -0.055664062), x, sum1);
			sum2 = fma(real4(-0.11230469, 0.033203125, -0.9238281, 0.6464844), x, sum2);
			sum3 = fma(real4(0.29101562, 0.35546875, -0.3095703, -0.0107421875), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 40])));
			sum0 = fma(real4(0.12695312, 0.029296875, -0.00390625, 0.0078125), x, sum0);
			sum1 = fma(real4(0.01171875, 0.04296875, -0.29541016, -0.14941406), x, sum1);
			sum2 = fma(real4(0.36523438, 0.0234375, 0.013671875, 0.111328125), x, sum2);
			sum3 = fma(real4(-0.23828125, -0.1328125, -0.0048828125, 0.028320312), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 41])));
			sum0 = fma(real4(0.0390625, -1.0625, -2.0859375, 0.02734375), x, sum0);
			sum1 = fma(real4(-0.015625, 0.20507812, 0.10888672, -0.22558594), x, sum1);
			sum2 = fma(real4(0.22753906, -0.033203125, -0.11328125, 0.63183594), x, sum2);
			sum3 = fma(real4(0.296875, -0.40820312, 0.045898438, 0.10449219), x, sum3);
			x = real4(widen(uvec2(source_tile[corner + 42])));
			sum0 = fma(real4(0.015625, 0.8261719, 0.01171875, 0.005859375), x, sum0);
			sum1 = fma(real4(0.00390625, -0.203125, 0.29248047, 0.4501953), x, sum1);
			sum2 = fma(real4(0.09277344, 0.009765625, -0.048828125, -0.171875), x, sum2);
			sum3 = fma(real4(-0.109375, 0.051757812, 0.0048828125, -0.0126953125), x, sum3);
			sum0 = sum0 + real4(-0.02520752, 0.029418945, 0.0, -0.0041999817);
			sum0 = clamp(sum0, real4(0.0), real4(1.0));
			sum1 = sum1 + real4(-0.0041999817, -0.008399963, -0.008399963, -0.008399963);
			sum1 = clamp(sum1, real4(0.0), real4(1.0));
			sum2 = sum2 + real4(0.021011353, 0.0, 0.02520752, 0.01260376);
			sum2 = clamp(sum2, real4(0.0), real4(1.0));
			sum3 = sum3 + real4(0.105041504, -0.008399963, 0.021011353, -0.03781128);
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
				w = uvec4(0xfe04bdf4u, 0x060904fau, 0x00f21600u, 0xf44706f2u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x0600fa02u, 0xfafdedfcu, 0x0dea5104u, 0x01f0b907u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xf005a4f7u, 0xfcf607f6u, 0x03e1fe02u, 0xff09ebedu);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xfe010a00u, 0xf4e44305u, 0xecf70f05u, 0x07041012u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xfd040417u, 0x0bfb0fe7u, 0x0bfb0413u, 0xf41007ceu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xff000101u, 0x00fc0512u, 0xd315fa15u, 0x26def6f8u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x1c0de9f9u, 0xf8f9070eu, 0x000303f8u, 0xee1405feu);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x03fc0508u, 0x0009f6e3u, 0x09f1fddau, 0xea0702fdu);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x02d826e2u, 0x00ed06f8u, 0x03eb0111u, 0x12261107u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0xfa03fe00u, 0x07e70403u, 0xe9db24ebu, 0x360edcf2u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x01c019f5u, 0x05fb0010u, 0x0611e6fdu, 0x07c71ff6u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x01fc04ffu, 0xff610025u, 0x0fee1808u, 0x0b41cce4u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xe8e02715u, 0xe50313deu, 0xf90814eau, 0xccfc0b29u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x0afd0002u, 0x0ef601feu, 0xcfea2533u, 0x2031dcf8u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xe5f70c14u, 0x09f1100au, 0x1afef1fau, 0xeb021e01u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x0bf5fd08u, 0x0ff40112u, 0xf0e4f712u, 0x1c190505u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xf212dff1u, 0x1fece6f8u, 0x25f112efu, 0x13fb301bu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xfffff800u, 0xe707fb03u, 0x061ae913u, 0x1a130fcfu);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xd8ef5dfbu, 0xdefc02f9u, 0xf3fc0d11u, 0x09f5ebfau);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xf1f7f803u, 0x39031bf0u, 0xe8f2edffu, 0x13ed0bf2u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x150dee0du, 0x19060604u, 0xf50a191bu, 0x0ee5fb19u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x0804fe01u, 0x03fd0a89u, 0xd02df8b2u, 0x36d303ecu);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0xecec9a26u, 0x0df60809u, 0x020b02f0u, 0xec2ee6aeu);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xfd0300e6u, 0xfde2efa4u, 0xfefe0d27u, 0xf8fb130cu);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x14f50113u, 0x040fe3d8u, 0x05bc1119u, 0xdb161601u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x04efff11u, 0xfb050df9u, 0xe72d4616u, 0x3a3afaddu);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x265bd1edu, 0x00ec1dedu, 0xfcfa04ebu, 0xecc537edu);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0xfbfa0804u, 0x1cc819fdu, 0x12d50a22u, 0xed02280fu);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x2cea03eeu, 0xfee116e6u, 0xfa1c29edu, 0xccd4f9c8u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x07fc0002u, 0xe61006f0u, 0xd79c0d2du, 0x0b40dccdu);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x044deefcu, 0xe805fd04u, 0x18f9f701u, 0xe7f61ed1u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x09fb08fdu, 0x40f1d62cu, 0xee31f6d8u, 0xffdb1fffu);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x2dfe02feu, 0xbcfe07feu, 0x4000f3f8u, 0xd904f7edu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x03ff0803u, 0x1100fd04u, 0x090ce50eu, 0xe70adff7u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x00fa0404u, 0xda01fe04u, 0xf5fe0507u, 0x1eff1403u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0xccfd03fdu, 0xf903f5f5u, 0xe501fdfeu, 0xcc06fcfau);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xfdf6f90eu, 0x09f4130au, 0x1d0816fdu, 0x15da3801u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xfbfefb0au, 0xf91c03f8u, 0xf415f228u, 0x14d62a0au);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0xdef801f6u, 0xfc01fdf1u, 0x01fff505u, 0x101005fcu);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x04fe040au, 0xf70208d3u, 0x050327f2u, 0x0c0b14ebu);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x001c02fbu, 0x022aae11u, 0x001c320au, 0x0f1d3bf8u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x0104f9fdu, 0xf813ef07u, 0xf7c90420u, 0x11fc05cau);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x13111509u, 0xfbfa0402u, 0xfe14dc06u, 0x0117fc08u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x05faf809u, 0x13f9d300u, 0xfe2314fbu, 0xfde2360cu);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xe517090eu, 0x3f33f20du, 0xdd500fe2u, 0xe61d051eu);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xf613fc03u, 0xe40cfffcu, 0xece90df5u, 0xdcf2f3fau);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xe9fb0118u, 0x26ecfb01u, 0x2312ff00u, 0x0b35fb00u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xf6290509u, 0x340a0debu, 0xe023f603u, 0xfcddfcf5u);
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
				w = uvec4(0xf8e51535u, 0x051ce913u, 0xfcf1e808u, 0xf8fab7feu);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x04f8ff07u, 0xffb00b1du, 0x04d91bffu, 0xfaab2dd9u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x0721c804u, 0xfee3fd17u, 0xfb89f3fcu, 0x01d25b09u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xfeed1300u, 0x05face89u, 0xf908772cu, 0x0dd3de27u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xf520ededu, 0x00fd0aeau, 0x0a060f0bu, 0xd408f0efu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x05fe03fdu, 0x08f81603u, 0xbf06f21fu, 0x38cc0703u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x1703cbcdu, 0xf20109ffu, 0x0f0df9fdu, 0xea200002u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x07031005u, 0x05f10c17u, 0x1f1fed9bu, 0xdbfb301du);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x02aaf5bfu, 0x0e26d4e8u, 0x13e60afeu, 0x09efef09u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0xfc0404fbu, 0xf907030bu, 0xf21905e9u, 0x2f69be09u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xfd1b32d6u, 0x03e9fc1fu, 0x1007f818u, 0x0af6e9f0u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xf8fa0b08u, 0x0a1c02e9u, 0x0750d2e2u, 0xffd41a36u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x121a050bu, 0x180d0ff8u, 0xed04081eu, 0xf3ff2e16u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x060102f5u, 0xfff8f7fdu, 0x0ee64046u, 0x1704a2f3u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x03dd02f5u, 0x092019fcu, 0x04fa0802u, 0x2a13071cu);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xf4f70208u, 0xde150e0eu, 0x1413e92fu, 0xe4ee30f5u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xee081b24u, 0x17041520u, 0xed262877u, 0x44ce24ecu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x10f50d00u, 0x08e1e82bu, 0x25f2fadbu, 0x94e2f7fdu);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0x23342589u, 0x3206181bu, 0x1208062fu, 0xacfee609u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xf18905d4u, 0xca12e339u, 0xc615e628u, 0xf3e92aefu);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xfaf5fb19u, 0x1ef22721u, 0xfbf31606u, 0xec27080du);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x080c080cu, 0x12f9f604u, 0xb044f9d3u, 0x3ed41d04u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0xe5bb1c1au, 0x03fb0202u, 0xfef916feu, 0x9732ebd4u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xf314f090u, 0x140d0606u, 0x15cd1b09u, 0x290518eau);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x21d924fcu, 0xef89e118u, 0x271029aeu, 0x0302e70au);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x0577061cu, 0xfb080b27u, 0xe417014fu, 0x6bafddcau);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x088ffd30u, 0x0c1a77e9u, 0xfe1441f5u, 0x15001d20u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x0311ce0du, 0x02fce9cbu, 0x0fb4bffcu, 0x0c06770fu);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x2c77e600u, 0x20e7fce2u, 0x151c15ceu, 0x1e89cb04u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x1a0d0bffu, 0x0f2bf72au, 0x21b55be8u, 0x0755bd07u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x1a23d15du, 0xc8fff7f7u, 0xd8ed11f2u, 0xf9241af2u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xe7091508u, 0x10190dd1u, 0x3930ee1fu, 0xc6bd2107u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x30feffe6u, 0x0df70ef8u, 0xf8fdfc17u, 0x120504c2u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x1c040005u, 0xae03fdecu, 0x13e40e1eu, 0xbf03fbecu);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x500c12deu, 0xef00fd10u, 0x10fa01f7u, 0x890c00f9u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0xf2ff04f8u, 0xc70f05f3u, 0xf4ff0605u, 0x1002fd05u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xfcfbf610u, 0xed05462du, 0x1ff32f02u, 0x001031ecu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x0605ff05u, 0x19020007u, 0xa940cd0cu, 0x30bc080du);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0xe51007cdu, 0xf705fb00u, 0x04f1f901u, 0xef27f2eeu);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x020f06fbu, 0x17004f0cu, 0x15de130au, 0xf6f700f8u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x1e0a0f02u, 0xf30bdfdeu, 0x05c10421u, 0xfb0be312u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x0b060bf6u, 0x02efc20au, 0xd41a89ffu, 0x2b00fbd8u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x016b0ceau, 0xfeefda09u, 0x0a04f9fdu, 0xf018f40du);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xf201f617u, 0xfddcfdddu, 0x1efb15f1u, 0x0d08d1f0u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xeb05f500u, 0xb4020d15u, 0x05611923u, 0x172dce23u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xe92904edu, 0x4a02f9fcu, 0xfa283503u, 0xe737e70fu);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xdbf0f3d0u, 0x1f110812u, 0x0eed0e0eu, 0x1a071000u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x2f31fb17u, 0xd819bffcu, 0xdc190ff3u, 0xfa220806u);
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
				w = uvec4(0xf90bed07u, 0x07caeffcu, 0x01050313u, 0x08e91af8u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xff00f3f5u, 0x0408ffe5u, 0xff0a12cdu, 0x0214fff7u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xf6eed2dcu, 0x03f5efc8u, 0x02fc08ddu, 0x01092a1bu);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x000908fau, 0xfafc1636u, 0x08f0e613u, 0x0aea1c0bu);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x1d09ed08u, 0xfef3f004u, 0x0709f807u, 0xeef6eef3u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x05fd0600u, 0x03070dffu, 0xe2ff040au, 0x16e70916u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xfe0909e3u, 0x0efcff08u, 0x0dfdfe00u, 0xe30f0afeu);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x04020f00u, 0xe9f70a0eu, 0xfffcd8f0u, 0x16fb03e9u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x13d70f3bu, 0xfefc18f3u, 0x1000f6f9u, 0xe830de05u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x03fd09fbu, 0xfafbf7e7u, 0xedefef02u, 0x480d3189u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xe017fc38u, 0x01f51608u, 0x0a0ee502u, 0xfef9fd1du);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xfffff1ffu, 0x06f81309u, 0xe815100du, 0x023ceed2u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xe91712f9u, 0xf803f3feu, 0xf70cf50au, 0x33f6fb0fu);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xfbff0404u, 0x0e0c12f4u, 0x1c3a10d3u, 0xb2d8d62eu);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xe50a070cu, 0xf5f00311u, 0x1d040809u, 0xfcf70c08u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x070f0afeu, 0xe209fa02u, 0x01f707fdu, 0x22f1fef3u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x1f0ff12au, 0xfcd4091fu, 0x010cdbd9u, 0xf8f8f9fbu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xfd07128fu, 0x050a0439u, 0x1821f6ecu, 0xcb13f46du);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0x17d3061du, 0xfbf60401u, 0xfbfff5f4u, 0xfcf10b25u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x0102f420u, 0xf7e1126au, 0xfbee0304u, 0xf8fd08f2u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xf30ac91fu, 0x11f8ca05u, 0x05fcff00u, 0xf709fc0fu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x0a07fe09u, 0x05020106u, 0xc21be612u, 0x46d02f18u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x0b182120u, 0xfefe06fau, 0x0cfa0601u, 0xce1fe5e2u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x0c0307f9u, 0xf5021de7u, 0xe838ede2u, 0xf9fc2ff6u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x0ed53708u, 0x27142503u, 0xf0eff9e1u, 0xf3c63435u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x12f80807u, 0x18ff0507u, 0xddc3d9f3u, 0x2bea00b0u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xebe42c0fu, 0xf4091105u, 0xfbfbe9fau, 0xe3f60111u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0xfcfdf213u, 0xf6160400u, 0x0123abe1u, 0xfc04c70eu);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x1cb7181cu, 0x1fd8e0f9u, 0xe90cf708u, 0xe900fbeeu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x13080c03u, 0xfae600f0u, 0x5df91c1eu, 0xae40df1du);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xe2f71f36u, 0xf216f709u, 0x011af7edu, 0xd5300a04u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xf90b0b02u, 0xeb160d28u, 0x10eff0e2u, 0x2a10e10cu);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x0efe06ddu, 0xe6f301b1u, 0x0cfb0a01u, 0x05fb05fau);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xfc06fc18u, 0xf900fc06u, 0x05f013f0u, 0xea0efcf3u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x04f80eadu, 0x05020202u, 0x010304fdu, 0xf9010b01u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x040401feu, 0x00fffd0au, 0x0c04f8fbu, 0xf600f4dcu);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xf205f1f7u, 0x14ed1ae4u, 0xf805e1fbu, 0x030e2cf7u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x0d001704u, 0x0a0306feu, 0xb51212fcu, 0x19ccf714u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x0f0566dbu, 0xfa02fc01u, 0x0afdfd01u, 0xeb2d00ffu);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x020e0202u, 0x00070b01u, 0x19ff22ffu, 0x060af712u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0xfe2614fbu, 0x0a36b012u, 0xf920da1au, 0xea10f7f8u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x09f50ef8u, 0x050aefeeu, 0xef0aee2bu, 0x1cde0108u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xfb363120u, 0xf7f70af9u, 0xfffcf607u, 0x0afd0205u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x0706fdecu, 0x01ff180eu, 0x0c0ceef8u, 0x03d1d4f9u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xf6c2fd1du, 0x4e0a07e4u, 0x1f181018u, 0xf90c0728u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xe81603fcu, 0x03fb09fbu, 0x189a10e9u, 0x3eead82au);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xca34080cu, 0xfd11fe03u, 0x1c10fd00u, 0xdd401b04u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xfaf20713u, 0xff12020cu, 0xee05fb07u, 0x1b080303u);
				sum0_3 = mac8(sum0_3, w, x2_3);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(1.7906223e-05, 3.0865052e-05, 9.736954e-06, 2.6509782e-05);
			float4 constant1_0 = float4(0.7014891, -0.57160836, 0.99255884, 0.06049587);
			float4 constant0_1 = float4(2.2319751e-05, 5.0490784e-05, 1.6582515e-05, 1.7646e-05);
			float4 constant1_1 = float4(1.11529, -0.14294171, -0.3599064, -0.7077811);
			float4 constant0_2 = float4(1.6714921e-05, 3.21019e-05, 3.130535e-05, 1.9732364e-05);
			float4 constant1_2 = float4(0.06461975, 0.444034, 0.21101418, 0.08156449);
			float4 constant0_3 = float4(3.878257e-05, 1.9689289e-05, 2.6460704e-05, 2.7388252e-05);
			float4 constant1_3 = float4(-0.32719293, 0.31471756, -0.050614946, 0.4918543);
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
				w = uvec4(0x01e3013fu, 0xf2ded30fu, 0x03e41527u, 0xe9db2825u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x04fd0307u, 0xed2c23eeu, 0xed14e8fau, 0xebfa9af4u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xe2ff0500u, 0xf8010deeu, 0x08fce9fbu, 0xece0e5deu);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x1af80302u, 0x21f5e5f7u, 0x060c04f1u, 0xfde449eeu);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x010f4539u, 0xf6d4120bu, 0xff000f0au, 0xf3ea3e41u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xff07fdfeu, 0xf7a82efau, 0x04fcefc9u, 0xf6cb361bu);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x031b38eeu, 0xf10d0405u, 0xf4d2ff05u, 0xf5e20016u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x0501ff0bu, 0x01e0f51fu, 0xfb00fb2du, 0xe14f1904u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xf800f0f7u, 0xff0cebeau, 0x0200fef0u, 0x0516d5ebu);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0xfb040002u, 0xc824fd01u, 0x27f807f4u, 0x0d4ce7e6u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xebed30d7u, 0xff0aeb05u, 0xed0cf3f8u, 0xea0810e1u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x1bf803ffu, 0x0518fe04u, 0xf8fafe08u, 0xa9fd1afdu);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xfbe4fdd1u, 0x2d270aefu, 0xeeed0ffau, 0xed0339edu);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x05020707u, 0xfdea012bu, 0x01faeed4u, 0xf0e920fdu);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xe81ffd0fu, 0x0f1dfd14u, 0x0713f817u, 0x1925f40fu);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xeffa083fu, 0x07f51d08u, 0x0309050fu, 0x16f123ecu);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xe4e4e337u, 0x03caf601u, 0x010a0b11u, 0xfaff1c06u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x05fafe16u, 0xee38129cu, 0xfa22e4e7u, 0xf8fcb317u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xdcf21515u, 0xeb041dd7u, 0x1227f9e1u, 0xda15bd0au);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x17fce5e1u, 0x0c2c0406u, 0x0de403ffu, 0x02101d0du);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xf40d293bu, 0xfef5bbffu, 0xfbede4efu, 0xf9f4e902u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xf8fe01e0u, 0x199eefb8u, 0x01effa19u, 0x18dce9e4u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0xf7185ffcu, 0xf80d26d0u, 0x0913e4ceu, 0xf0211dddu);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x06f32104u, 0xfdee89c7u, 0xf7fdfa54u, 0xf90b30f8u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x100e04dau, 0x9bf60308u, 0x06f9fff2u, 0xd0d51005u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0xef0bf5feu, 0xd3c47747u, 0xe8cc060du, 0xf3e9e502u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x040d04e5u, 0xeb0bf20cu, 0xfdff0902u, 0x1e3002dcu);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x17ff04fau, 0xdcf203efu, 0xeb00ef08u, 0x44ed21e1u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x04fe2dafu, 0x1025ccfdu, 0x020afa00u, 0x0dd6f912u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x0a0611f3u, 0x10dade0au, 0xe31bbd00u, 0x2a57b10cu);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x0afd2b0du, 0x0b180523u, 0x130ac63cu, 0x3d270589u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xeceef625u, 0xf901ea06u, 0x07050cfbu, 0xeaf71dedu);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xc715f947u, 0xf60a2313u, 0x07022109u, 0x091728fcu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xfd0703f9u, 0xf82243abu, 0xd8f4d60fu, 0xf92831d3u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x06181806u, 0xfafb17e8u, 0xf806e9ecu, 0xfe040bc9u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x14f00606u, 0x05efeff1u, 0x07efff0du, 0xfaede512u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xec171433u, 0x0f1afa17u, 0x0e08f718u, 0x18f4dd1eu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x020a02f4u, 0x2cb5f6e1u, 0x0b0eee23u, 0x00e827ccu);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0xd4e61c06u, 0xfc002712u, 0x1d07e71eu, 0xefd41f15u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x1700fc09u, 0xfb07cd10u, 0x030cfe0cu, 0xbee9f30fu);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0xbffae1c8u, 0xfb06cf1fu, 0x07f001f6u, 0x05b324fau);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x0406f1ffu, 0xddeb3c42u, 0x34f5f204u, 0xda1cfe25u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xf018e50bu, 0xfb041314u, 0x050409f9u, 0xf307100bu);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x0d06f9f6u, 0x1e0e06f6u, 0x0509f9fbu, 0xee10e40eu);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x0d03dc11u, 0x15240bf6u, 0xfa11fdfeu, 0xfcdfeb13u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x04180503u, 0xfe12f6f3u, 0x1b24f9e6u, 0x110e07e9u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x0df113f6u, 0x1a1002f8u, 0xfc0bfe13u, 0xeb0adc42u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x04c5f737u, 0xeb050b16u, 0x10180a08u, 0x35ecfd3du);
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
				w = uvec4(0xfaf02800u, 0xfb2e240au, 0xf0a41e15u, 0xceec54e9u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x0ce8f8fcu, 0xcf9e51dcu, 0x092cf5fcu, 0xf713dddeu);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xc4de0c0fu, 0x062404ffu, 0xf2e6f208u, 0xecf9dbc3u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x2e23f803u, 0x150903e3u, 0x0624f4eau, 0xeae54dd3u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x3cef0b26u, 0xe60aeae7u, 0x0ce8130du, 0x2ae0eed6u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xfef0043eu, 0x48d6e9ccu, 0xf84402f6u, 0x28aecadau);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xec1cc300u, 0xee0944bcu, 0x1e1200d7u, 0x1410eff3u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x03fc1519u, 0xeaded60bu, 0xfbf80359u, 0x8ec99aefu);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xd6cbcc12u, 0x0bf4eb1du, 0x11f0d6feu, 0xbf11a70fu);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0xfbfafaf8u, 0xe9e64f2eu, 0xe850f306u, 0x0597521fu);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x054caddfu, 0x02110ef7u, 0x13e31b0cu, 0xf69d611au);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xf21ce301u, 0xf8e31908u, 0x05f5fbfdu, 0x3bc11600u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x033d00a4u, 0x2cfde2e1u, 0xf7f3fe24u, 0x34e3eb0du);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x0006fdecu, 0x0ad1ef35u, 0x11fbe6fau, 0x070e2019u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x141a0e34u, 0x090c1b21u, 0x02f6080du, 0xf0170325u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xe8f8fe3fu, 0x050a1901u, 0xf606f0ebu, 0x1246e537u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xfed11b44u, 0x100c2701u, 0x0a5033e3u, 0xdab20be6u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x105d0625u, 0xf65b640cu, 0x062e26f7u, 0x24fcf6ddu);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xd3ef0bf5u, 0x00f8d9aau, 0xf5f8fd19u, 0xf46099fcu);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x22b3f8ecu, 0x190520ffu, 0x13aaff46u, 0x0e1f0f07u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xdfac900fu, 0xe600e731u, 0xf6f51629u, 0x1e15e5e6u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xedec0577u, 0xeed7fcd9u, 0x17d1d0f2u, 0xeaa8bddau);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x0dc189ccu, 0x26284905u, 0xf72e2156u, 0xbddfa2eau);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x2dd3f5aau, 0xefee09deu, 0xfce30d89u, 0x2c2b89a9u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0xebb5ace6u, 0x89dfcdafu, 0xed2089e9u, 0xf577a1eau);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0xef1301eau, 0xd4360d42u, 0xbefd39d2u, 0xc7023caeu);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xe2a6272du, 0x3c632a40u, 0x485becdfu, 0x0e342fd6u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x05d82305u, 0x171b0ef4u, 0xe214e6f6u, 0xe31ef3dcu);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x06ce0210u, 0x2a38fcc2u, 0x45f612dcu, 0x01cffd31u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xf80a19c5u, 0x3bb32afcu, 0x2f52d3a0u, 0x16d1bde7u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x4901b948u, 0xf2ff39b6u, 0x07bf3289u, 0x16efa8a0u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xcdfb0677u, 0xf1da349fu, 0xea0c10c4u, 0x0ebe2fd2u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xfa028913u, 0xe6fc23fau, 0xffda360bu, 0x130bbe01u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x07ef16f0u, 0xaf2673f0u, 0x03e2d5d6u, 0xff32de30u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x03122df7u, 0xf11810cdu, 0xdefddf07u, 0xf400fd01u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x1b0808f8u, 0x1af715feu, 0x06ea1603u, 0x08e3ddb3u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x011f55edu, 0xd4bff107u, 0xe301051du, 0xf2d406f5u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xf10beffbu, 0x4acb1628u, 0xef0cd6e4u, 0xfb1526fcu);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0xe71723f7u, 0x02ee41ddu, 0xfc01d621u, 0xfb1230fau);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xf4fa1ecau, 0x01f5ce03u, 0xea10e408u, 0xbc430f0fu);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0xe2072aa4u, 0xdcdc1a16u, 0x05fef5f9u, 0xef1dfcd4u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x0ffefef2u, 0x2227002du, 0x1af50a35u, 0xf02d2d3cu);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xd9f4e418u, 0x23f68912u, 0xfbc532eau, 0xdd4d36fau);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xf4e71af7u, 0xfd1401f8u, 0x0ef719e8u, 0xf053e400u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x5bdc04c4u, 0x3bfe380bu, 0x03fd1df9u, 0x02a5fadeu);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xf8150afeu, 0x08e00b05u, 0xe527eff5u, 0x0ddce1afu);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x060c2704u, 0xf1301500u, 0xe2f50d0bu, 0xf101e8bcu);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x1aefef26u, 0xdffb062au, 0xf8140508u, 0xd02f19cbu);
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
				w = uvec4(0x0706e407u, 0x0df6e816u, 0xefeb09fau, 0x19ff4cecu);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x0e290bfcu, 0x0f1c2ef2u, 0x01efc802u, 0xebdde4f4u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x11e7f707u, 0xfbdc0100u, 0x0aea1c0du, 0x0829f5f8u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x0ef6fdfeu, 0x031c12fdu, 0x0a5917f5u, 0x450c5935u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x070f3ae7u, 0x0af11cf1u, 0x1d2015e2u, 0x0f1dfc12u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x020a00f3u, 0x1feef2c0u, 0xdedb1b21u, 0x15fbc438u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xf8e82013u, 0xf6d614f4u, 0xff07010au, 0xf908fb0au);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xfeebfd17u, 0xf809e8f9u, 0xff11faf8u, 0xc241f3fbu);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x16060fb0u, 0xfadc13deu, 0x0b11efeau, 0x5f09fc33u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x0d060b01u, 0xcafa1921u, 0x152ee3fdu, 0x04ba361eu);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x0f34e928u, 0xf8060a17u, 0x1efdf902u, 0x25db1025u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x1503fc06u, 0x0a16110cu, 0x10000b0cu, 0x42ef0fc0u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xe7f712c6u, 0xfb0f03f6u, 0xfaf6ee0du, 0x23121902u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xeefc0af0u, 0xf8e3e2e9u, 0x0b030204u, 0x15f0b017u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xf2f4031du, 0x1b0b200fu, 0x00faffe3u, 0xefeedf00u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xfc020047u, 0xfdf1081fu, 0xeafc07edu, 0xedf81ae5u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x145b0ae4u, 0x16f10a12u, 0xeee508f5u, 0x0cf82802u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x1b06020au, 0xa78d2efau, 0x2b3df1f3u, 0x36220efau);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0x07038ce4u, 0xf3d71307u, 0xfd2300f6u, 0xfdebd0feu);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x0d3d0ffbu, 0x10fc0d02u, 0x21570410u, 0x251614e4u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xeb02be17u, 0xffeeff0eu, 0xfd04fb0du, 0xe50ee1f3u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xf9fafde8u, 0x0a2ce004u, 0x0416fcedu, 0xd7d904ebu);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0xe6dba71eu, 0x160e260du, 0xf4e4d043u, 0xecedf702u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x08f62cd4u, 0x0d09bf00u, 0xf5f5f8e4u, 0xf6ffb8c6u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x42e217e0u, 0x4ae022f9u, 0xf5ff01efu, 0xf6e22717u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0xfc1bfff8u, 0xf065be2au, 0x58df6228u, 0xf8130d36u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x0ffff739u, 0x1039ec27u, 0xccfbe109u, 0xbb13f52du);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x09f7f8f3u, 0xdd0efb03u, 0xf317ecfdu, 0x8bb24030u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xf5f812ffu, 0xe4e335c5u, 0xf8fb1029u, 0x0bf716ddu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x04f812f0u, 0x22bd190cu, 0xf501b689u, 0x21ec5089u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xff0fdcfcu, 0x0cfafcfdu, 0x0b09e41cu, 0x3604f8f2u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xf7031226u, 0xf4f4e229u, 0x02fa27f4u, 0xc5312518u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x07fdf2f4u, 0xf21aefebu, 0x050e0706u, 0x11151b09u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x0905f308u, 0xd71d120du, 0xeef3e202u, 0xf0f91422u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x010c4cfeu, 0x03fc05e8u, 0xfe0103f5u, 0x06f91b15u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x2c0f0313u, 0x0b11fffeu, 0x050ef11du, 0x18223123u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x3d64f415u, 0x1c45fff6u, 0xf1f908feu, 0x21fc0905u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x00feee0au, 0xf0dd1bf0u, 0xf6f1f30eu, 0x3939f7fbu);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x1f1938f0u, 0xe9100de9u, 0xe6e2f906u, 0x13091cf9u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xf8fef40eu, 0xf6e10903u, 0x01f9e910u, 0xb909f12bu);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x22fc0db7u, 0x1908e6eeu, 0x051fee01u, 0xf8fbf0f1u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0xfe0cfaeeu, 0xd1fd032au, 0xcd161f1bu, 0x2926adddu);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x35e71407u, 0xfef7222au, 0xef0506ffu, 0x2d1a0701u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x020cf407u, 0xe4ef1a13u, 0x0820f7efu, 0x02a23732u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xf415f716u, 0xe3fb03d3u, 0x1cfd0c13u, 0x21ec0f0du);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x0304fe0bu, 0x21d80a0du, 0xe91ee213u, 0x1af2e13bu);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x091cf4ecu, 0xe911f705u, 0x131a1be1u, 0x12fdeaecu);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xf3ff0038u, 0xffe3081fu, 0x12ff020au, 0x060ceddeu);
				sum0_3 = mac8(sum0_3, w, x2_3);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(1.1219548e-05, 1.9837229e-05, 2.3445027e-05, 1.5439942e-05);
			float4 constant1_0 = float4(-0.49588132, -0.87698245, 0.4184271, -0.17425737);
			float4 constant0_1 = float4(1.7511476e-05, 1.3728551e-05, 1.53379e-05, 1.611786e-05);
			float4 constant1_1 = float4(0.628346, 0.018171135, -0.6664067, -1.0196267);
			float4 constant0_2 = float4(2.4821342e-05, 1.9459078e-05, 1.984535e-05, 1.6716334e-05);
			float4 constant1_2 = float4(0.36732367, 1.6645944, -0.16376698, -0.9053994);
			float4 constant0_3 = float4(2.0498555e-05, 2.947991e-05, 1.1678201e-05, 1.4395523e-05);
			float4 constant1_3 = float4(1.2229583, -0.8468698, 0.5375897, -0.21016951);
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
				w = uvec4(0xedf5e0fcu, 0x21f61002u, 0x05f80405u, 0xf3f90515u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x0102edf8u, 0x27c706f8u, 0x0420fb10u, 0xf8fa0003u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xdcff30e5u, 0xfbf205f5u, 0x132be1f9u, 0x21000bf2u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x15fa08f8u, 0x04092abfu, 0xf7f807e7u, 0xe2e7eeeau);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xdb0e0df3u, 0xf70aff18u, 0xf4030211u, 0xfb06fefeu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xf0f725f1u, 0xeddcfff2u, 0xfd23eee7u, 0x06fd01ffu);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xfda1f4fau, 0x18eb090du, 0xeb1f1efeu, 0x03fa040au);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xfde1f515u, 0x37aaf602u, 0x06ae2203u, 0x111ffbffu);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x0ae9f2f9u, 0x09071514u, 0xf60bec18u, 0x0205f8feu);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0xffeaf218u, 0x16fffc11u, 0x111f1700u, 0x05f209f5u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x28e252d9u, 0x122718feu, 0xfbdaff0bu, 0xff01171du);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xfcf5fb1eu, 0x0e0538ebu, 0x0ee50426u, 0xf0d302fbu);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x0a19100au, 0xf3ef12fbu, 0x01f8f904u, 0xfc0b00efu);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x1de6ff25u, 0xb1dcfd08u, 0xfb1308f1u, 0xfeee08f5u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x012bf4e2u, 0xfa1bedf1u, 0x06ffdc0au, 0x01f9f504u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xf9101b01u, 0x1014f5dfu, 0xdff6e205u, 0x31e81105u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x080ef213u, 0x17e50ef1u, 0xfae0031eu, 0x0901fffbu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x06e9dd07u, 0x2aea00e0u, 0x1cd510d7u, 0xfb0ef9ffu);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xf9290604u, 0xfb10fb06u, 0xed01e9d3u, 0x0be00febu);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x0ee5ddd6u, 0x1af7cff1u, 0xfaf9e8ebu, 0x073fe8f8u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xf80ef442u, 0x19030b3au, 0x0afeee2bu, 0x0bfff807u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xf2dfd81au, 0x18d1dd3fu, 0x1121076au, 0xf20008e1u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x02124595u, 0xe5fd1ef5u, 0x1cf9be12u, 0x03f7f811u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x0ff4fbf8u, 0x0648d907u, 0x04e7f715u, 0xd32c1121u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x2ce9e5f5u, 0x091df42fu, 0xfb21e819u, 0x08fff409u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x19ccd61cu, 0xef250306u, 0x003725f3u, 0x06f1ffffu);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xf72a77f7u, 0x07030bf0u, 0x2406231eu, 0xff032116u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x041d1e16u, 0x25e9c954u, 0x0b110331u, 0x07a20703u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x0b0f0f21u, 0xe827fef8u, 0xf122efeau, 0x000303fcu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x2d17fa1fu, 0xdc34f1c3u, 0xd429f3b0u, 0x0fe40efdu);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xc0addcebu, 0x050ffff0u, 0x270d0ef2u, 0x1909e9eau);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xf626fc05u, 0xf85142e0u, 0xfd4a16f2u, 0x73340d19u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x0cf2f507u, 0x0b0512e4u, 0xfff806ffu, 0x05fffb00u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xf9ed05ecu, 0x1c2f1814u, 0xb5f113feu, 0x09f8fe04u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xf00020eeu, 0xf802fffau, 0xfbe7fbeau, 0xf7f704f7u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x060601f1u, 0xdbdb1fe8u, 0xf716f3d3u, 0x17f70207u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x06050a14u, 0xfbfd1b12u, 0x1efbfa08u, 0xfb02ff03u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x0101fc0bu, 0xdbd950fcu, 0x3ef8f5e5u, 0xfa00f70bu);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x0b0a12dcu, 0x0c03f206u, 0x0807fcfcu, 0x10fd00fcu);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xe8d73c23u, 0x2ccbdd20u, 0x4ceaec0du, 0xe930f60bu);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0xfb0609f0u, 0x03051727u, 0x0209f015u, 0x020001fau);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0xf1f6f718u, 0xea1c1805u, 0x2afc0018u, 0xfd02f9fdu);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x4a01fd0bu, 0x0ffcfb07u, 0x1b19f125u, 0x18fa151du);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x11ee0a1au, 0x10e82b24u, 0x20f64117u, 0xe6f3ff03u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x050704feu, 0x363707fcu, 0x030eebf0u, 0xfc070702u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xf0f4da05u, 0xcb05f3d7u, 0x10060e0du, 0xf1070efdu);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x181a1009u, 0x07f8ef06u, 0xff37160au, 0x0707e906u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xf11f2803u, 0xe6c6e229u, 0xc521f5f6u, 0x28de02ffu);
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
				w = uvec4(0x0cdffdfdu, 0x180b23f6u, 0x02fc18f1u, 0xff172317u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x47113007u, 0x3dff05f5u, 0xbb040c32u, 0x0008fb15u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x1b03e000u, 0x0e09f603u, 0x24ba1204u, 0x04f61ef0u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xff08ee09u, 0xda06d4d9u, 0xf8a802fau, 0x2e22faf5u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xe629fdfcu, 0x10f9fe2bu, 0xf40512fcu, 0xf20d17e9u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x12c2e041u, 0x18e5fe0fu, 0x302f1cdeu, 0xfe00f711u);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xf4bbeafeu, 0x03edcae2u, 0xbc2a3506u, 0x1afe0cedu);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x0bd604feu, 0x1ffe27f3u, 0xe3f1e301u, 0x8b08c3ddu);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xf3e289f9u, 0xff02f91du, 0xd8f60211u, 0x000b14f8u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0xfd18fd1eu, 0xf4184023u, 0xd925e1e3u, 0x200f03f6u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x171c592du, 0x2feb8909u, 0xf3baca16u, 0xf8060e19u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xeb052109u, 0xf60b5506u, 0x0d03fa1bu, 0x01c3bbf3u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xe4f509d6u, 0xea14ff06u, 0x0102fefau, 0xf8770415u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x0ee8fdbdu, 0xebea0afbu, 0xdb0cfeeeu, 0xfef40b0cu);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x22f6f1d2u, 0x030e1da8u, 0xf5e3e732u, 0x0203dae0u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x08f81b24u, 0x1c4cc8dfu, 0x01dff3efu, 0x402d17f7u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xeaf70f19u, 0xef0a16d5u, 0x000f45f3u, 0xf410fdfdu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x24d746c7u, 0xf5ce0bf6u, 0xdef6f3bdu, 0xfe04fb18u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xfbf4e5e6u, 0x1005f0d8u, 0x0b16dbffu, 0x0c1c10d7u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x0cb50a19u, 0x08dd26bdu, 0x10c9fdd7u, 0x15071efcu);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x15fd1ee4u, 0x1ee589adu, 0x04f5ff77u, 0x15ef0806u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xf6be0a6au, 0xe6b5d616u, 0xee091a77u, 0xef1f1077u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0xd7dbc31cu, 0xe0eef339u, 0x5c06d146u, 0x08f30249u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xf02789c5u, 0x0402be32u, 0x1b00686fu, 0x9bf61b5bu);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x56fcbe03u, 0x19e8ca2bu, 0x21201f0fu, 0x0f04f3fcu);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0xd42c0e25u, 0x02ec8d20u, 0x22083900u, 0xdb01e301u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xdde3e866u, 0xf8f42c01u, 0xcc6535e1u, 0xfa1e6d09u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0xf2e5931eu, 0xbcf1e350u, 0xdf5ad627u, 0xf2071510u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x0e1923f6u, 0xf716ff00u, 0x129efd05u, 0xf81eff11u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x2602e989u, 0x23cf2f89u, 0xfbb4eea6u, 0xe4be0a0eu);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x1d291cecu, 0x001106e2u, 0x36beca89u, 0x1c89a4b3u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xec745fecu, 0xf98905c3u, 0xaa3ef0acu, 0x778dd3f8u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0x010af60au, 0xcc35fbfcu, 0xe91418f8u, 0x08fbfb01u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xcb2d0d0cu, 0xe2dc16cfu, 0xe3eb18feu, 0x03fafdfau);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xfeef0dbcu, 0xe205fdfdu, 0xd6c2f9e0u, 0x0cfd0ffcu);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0xebf8f2fdu, 0xbbe418fau, 0xd7faecccu, 0x220d0113u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xeaf8fa1bu, 0xc84805a6u, 0x15eafbf2u, 0xf8020803u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x11e403ddu, 0x1ccdede6u, 0x28fdecbbu, 0x09fa081cu);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x38f00437u, 0x15fcfaf7u, 0x3d0fcbd9u, 0x0903f7edu);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xe4f61829u, 0x2711cdd4u, 0x77fdd2c9u, 0xea05b3d6u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0xe5fb04f0u, 0xe91e4e0du, 0x0f100905u, 0x05fe08fau);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x4603e81cu, 0x22f1e712u, 0x2d10ec03u, 0x1a0303feu);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0xf2091824u, 0x07fcfb04u, 0x320c9132u, 0x01052118u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xf3140e19u, 0x6b26bf2au, 0x2af9cc35u, 0x26fbe907u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x0f020bfau, 0xcedee7e0u, 0x030ae805u, 0x02ff0d02u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xe713f720u, 0xf43b1812u, 0x21f2d622u, 0x02161107u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x1a21f9ffu, 0x1eebf80eu, 0xc53b43fcu, 0xfddecce6u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x283726f3u, 0x2224ed48u, 0xfdfbd82fu, 0x2edffff7u);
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
				w = uvec4(0xfd1ae507u, 0xe0fee715u, 0x04ff1506u, 0xf0f3ff07u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0x12fa20f6u, 0x63f638deu, 0xc2060306u, 0xfb00effeu);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x0d0111ebu, 0xfdec1302u, 0x361a1603u, 0x09ff1cf7u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0x0400fdeeu, 0x06ebea0bu, 0xdd54e8ccu, 0x0c2ad1fdu);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xef08f90cu, 0xfa092305u, 0x0707f7fau, 0x05f70504u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xe8f0d503u, 0xe511ddfcu, 0x1d070cedu, 0xf6f90d0bu);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x05fdfefeu, 0x1107e6f7u, 0xcb11f80au, 0x050801f5u);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x12e81d0fu, 0xebea0504u, 0x66fdf607u, 0xeef3dd30u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xf7f207ecu, 0xf4de0925u, 0x020af8ffu, 0xfe00fffcu);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x0308200du, 0x05070212u, 0xef1605fau, 0xf8f50102u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x25fd242du, 0x0b09e414u, 0x0fd5fa15u, 0x02051225u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xffea061du, 0xf2f2f219u, 0xfa1569ffu, 0x33df35f2u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x0de6f312u, 0xe0e8220cu, 0x02fff0fcu, 0xf8fa1304u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xfafc0c0eu, 0xdc1ffa15u, 0xf916f8fau, 0xfbf21701u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xf11423f3u, 0x00f6ef1eu, 0x10e0e722u, 0x0cfddf10u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x0409190cu, 0x01e7daecu, 0x083c03fdu, 0x42b1f811u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x0004f1fau, 0xeac1d9d9u, 0xf7f41618u, 0xfaebfbfbu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x12050efdu, 0x221211f6u, 0x0af130f7u, 0xf4f7fdf9u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0x0b1807f7u, 0xfcfa06feu, 0xf120dcfau, 0x110012ecu);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x130fdaf4u, 0x100b140bu, 0xe5f31ec7u, 0x131a1300u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x0706e618u, 0xfee42803u, 0x070c1bfcu, 0xfe02010eu);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xf2e2faf5u, 0x172525f0u, 0x1820eee5u, 0x04fbf213u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x08051a19u, 0x050ce809u, 0x38fb21feu, 0x0cfefee8u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0xf3fa0b08u, 0xc40ae703u, 0xf409c9bau, 0x120426efu);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x10f200eeu, 0x36046b36u, 0x020900f8u, 0xf900fbf5u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x08171316u, 0xbd0db925u, 0xfc19c8edu, 0xf00303feu);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xf313093au, 0x0004030cu, 0xe9120a18u, 0x0b061e19u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x0df5482du, 0xdbfb0c26u, 0xe803cc33u, 0x2bfcfb12u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x11eb0e0eu, 0x28eefb0eu, 0xf5fef404u, 0x000812f8u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x0e170fe7u, 0xbce5fb0fu, 0xeefeec18u, 0x0af32100u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x1dfaf50eu, 0x03ff100du, 0xe70902e3u, 0xf10ae102u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x1ffc0129u, 0xf4110ecau, 0xdd0f5cbfu, 0x390e0904u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xfefffd04u, 0xec06d215u, 0xf4f20503u, 0x08ff01fdu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0xee1b0cefu, 0xfb1f0211u, 0xe8fe0e0eu, 0x05f90bfbu);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x0c0012d6u, 0xf0080e00u, 0xddfb0af5u, 0x02f60cf7u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x2700f5dbu, 0x161200cbu, 0xf7bceb1cu, 0xebf11100u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x0df50803u, 0x13f8e0ffu, 0x02050a06u, 0xfdfd0100u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xf1f9f9fcu, 0xd216f91eu, 0xfbf30af1u, 0x00fe0c0au);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x1103edfbu, 0xfbf90507u, 0x1c29fbddu, 0x13fc01f7u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x1b02e00du, 0xdafcd619u, 0x24f031efu, 0xe50b05e6u);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x0afc0a04u, 0xa3d96fe6u, 0x0205f8f7u, 0x06fe0000u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x01f52622u, 0x1bf80631u, 0x0f00fef5u, 0x050600fdu);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x250f1c2bu, 0x0cff0516u, 0x1514d012u, 0xfe031318u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0xfbf61d32u, 0x49e83835u, 0xe816be16u, 0x0a00f706u);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x0a040ffcu, 0x14e808f1u, 0x040afdf7u, 0xfa0309ffu);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x1f0b07fdu, 0xb9eada01u, 0xf9e7e10fu, 0xf9061002u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x041bf805u, 0x04fdf70au, 0xe7fa0d1cu, 0xf1f3e30du);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x06062f10u, 0xee1ff901u, 0xf7b7b218u, 0x1d06eefdu);
				sum0_3 = mac8(sum0_3, w, x2_3);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(2.0400044e-05, 2.093355e-05, 1.9073159e-05, 2.6291576e-05);
			float4 constant1_0 = float4(-0.11970216, 0.6537437, 0.7876722, 0.74444795);
			float4 constant0_1 = float4(2.216581e-05, 2.0406045e-05, 1.4294895e-05, 2.3124427e-05);
			float4 constant1_1 = float4(0.38421258, -0.9786656, 0.08173147, 0.6041885);
			float4 constant0_2 = float4(1.93242e-05, 3.3834833e-05, 2.129899e-05, 2.6542972e-05);
			float4 constant1_2 = float4(1.3389332, -0.41025096, 0.1217267, 0.73213387);
			float4 constant0_3 = float4(2.0902127e-05, 1.9790976e-05, 1.6783773e-05, 2.0821977e-05);
			float4 constant1_3 = float4(1.3366907, -0.44198465, -0.69055617, 0.68235016);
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
				w = uvec4(0xfd29ca09u, 0x03140504u, 0xfef9ef07u, 0x0cdcedd5u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xef0bc7e9u, 0x01ffcbf9u, 0x14ecdbdfu, 0xfbfbffe8u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0x020000ffu, 0xf6fdfd0au, 0xfceed5fcu, 0xfc030207u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xff00fa06u, 0x031bfe00u, 0x00f604fau, 0x00f8f802u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xddeede10u, 0x01ff080eu, 0x17f6ea05u, 0xbd0e4a14u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xccfa2706u, 0x09e91407u, 0xdcfe1c0du, 0xf50b19feu);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0xfdfefd03u, 0xf9fee913u, 0xe5100c18u, 0x0efcf1fcu);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x05faf902u, 0x1807050au, 0xecfef1f9u, 0x05fdf900u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x221403fau, 0x1517f808u, 0x1505f502u, 0x070c0f07u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x0315110eu, 0x25fc09feu, 0x1af4050fu, 0x03fcf901u);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0x01ff0100u, 0x1bf9f705u, 0x0f210111u, 0x0931ffffu);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0x08f9fa02u, 0x04fa0200u, 0x02ff00feu, 0x0006fffdu);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0x18e31226u, 0x37d6f90cu, 0x0508fe0cu, 0x022902d0u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x121b07f8u, 0xead60005u, 0x2251e2e5u, 0x02f700e7u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xf9010900u, 0x1f080a0bu, 0xf7f9250au, 0x14d9130du);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xffff07ffu, 0xfa0b08f0u, 0x0301f4feu, 0xfdf60404u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0xd0d0def1u, 0xfcdf9ff8u, 0xf8effe08u, 0x1b52ee3cu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0x240acffau, 0x0c0600fdu, 0xe22c0427u, 0x2711f8deu);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0xfef70202u, 0xe5fbf60eu, 0xfe01ee0bu, 0x18ed0cefu);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0xf8e5ed08u, 0xf68908fbu, 0xfcfd00fcu, 0xe9eedc02u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0xf9efd709u, 0xc2f513e8u, 0x1705ec08u, 0x770c3004u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0x3811e92cu, 0x31e8e7f9u, 0x1906bfebu, 0xbefb32feu);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x05faf300u, 0xdbedf402u, 0xe308f7efu, 0xe7082301u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x25f9e015u, 0xcef6f7f9u, 0xd5fbfbf9u, 0x410f03f0u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0x0a0319fcu, 0xf5221c06u, 0x0efef3ffu, 0x08392ff1u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x29f1ff04u, 0x0b17f6ffu, 0xe9240ae3u, 0xf4050bfau);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x06fffbfbu, 0x0f180be9u, 0xe42909ddu, 0xfff11704u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x22f7ef02u, 0x0d0213edu, 0xf7fb05fdu, 0x03fdf7ffu);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xde200ffau, 0xf1552a04u, 0xf8f40105u, 0xea5724f9u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0x01fd07efu, 0xfb121313u, 0xda15f014u, 0x201217f3u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xfa0bff03u, 0xdaf82707u, 0x0a09e724u, 0xd4f91fdeu);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xfe0d0010u, 0x060fee03u, 0x06f2f608u, 0xfd2cec20u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xfb26ffdfu, 0xf8ed1811u, 0xfd08fd00u, 0x3ce1e507u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x08020507u, 0x17f1fff8u, 0x19e20bd1u, 0xee0900f6u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0xf802ff03u, 0xe5f50312u, 0xe001f310u, 0xf3eff305u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0xfcfffe0au, 0x59240cdbu, 0xfe0405feu, 0x2cf6ffeau);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xd907fce7u, 0xf40ff410u, 0xf7fdfbf9u, 0x300d5931u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xe8031f0du, 0x12fb160du, 0xcbf71311u, 0x04fb1606u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x0400f5f8u, 0xf3fcd711u, 0xee03fd0fu, 0xe7081509u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x0705f4f6u, 0xfe03fd07u, 0x0103f2fcu, 0x090a0afdu);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x140bf904u, 0x141110f8u, 0x03fe0003u, 0x1fea3f0eu);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x02041821u, 0xfa030713u, 0x0b04df28u, 0x0406f604u);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x03fc01fcu, 0x1b07ebfdu, 0x1ff60406u, 0xfd070502u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x09f9f902u, 0x000122f4u, 0x02fffbfbu, 0xf9fb19feu);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0x42052d19u, 0xc7fd08fdu, 0x080f0106u, 0xece405d8u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xefe90b08u, 0x0af10c03u, 0x0a2bfb03u, 0xf9f50cfcu);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x01040203u, 0xe6261df8u, 0xd4300bfbu, 0x05a5f9f2u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x0506fe0au, 0x0106ebffu, 0x0304fa07u, 0x0fe1f119u);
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
				w = uvec4(0xedeef7e2u, 0x10d8fef1u, 0xdfbfc907u, 0xfcfdf6ecu);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xeae8f5fbu, 0x0277c7f1u, 0xe603eeeeu, 0x0130ccfbu);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xf0f2e306u, 0xfe0dc3fcu, 0xf310fb28u, 0xfddcf107u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xece6de0au, 0xff12fc0eu, 0x0bddfbf2u, 0xffff0201u);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0xc5fe2917u, 0x11f6f6efu, 0x3e382af4u, 0xf1ef0a04u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0xeb00ed1fu, 0x0bd33101u, 0xf606b8f0u, 0x2bfde60fu);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x2704f8f9u, 0xede02e01u, 0x05100307u, 0x241002edu);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0x341a1102u, 0x14f5f300u, 0xe8fd1403u, 0xfe08fbfcu);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0xdcc918efu, 0x42110feeu, 0xaceafff2u, 0x03150bf0u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0xc80303e0u, 0xff0301ddu, 0xfa1bf704u, 0x0540eb0cu);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xf802f800u, 0x070a12fcu, 0x2525010cu, 0x0024fe02u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xdb05fd00u, 0x0202fffcu, 0xf60f0302u, 0x0a02f906u);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xff232f3au, 0xd7bdded6u, 0xf523f458u, 0xff140cfcu);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0x05062633u, 0x090dff0fu, 0x4308e017u, 0x0cd61207u);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0xf60bfc13u, 0xf0210300u, 0xfd04f512u, 0xdb071815u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0xfc322a29u, 0x01010104u, 0xfffffd09u, 0x0808f203u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x0167a22fu, 0xcf95b64bu, 0x77fffcd1u, 0x1a32e109u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xdef101cbu, 0xe472e398u, 0x0a2fb008u, 0x0177fc41u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0x00e8ddf0u, 0x092089efu, 0xddfefff8u, 0x0962e60cu);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x24c3dafeu, 0xea2bfafeu, 0x7701ea31u, 0xf4c5e017u);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x041cece0u, 0xb34a0463u, 0x0606fad8u, 0xe2e00ef5u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xe9a3fc57u, 0xa8b1ec00u, 0xcb462c25u, 0x47efeff6u);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x282024f2u, 0x18242314u, 0xeec1ccdau, 0x08d80316u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x092919c7u, 0x2deaf4fdu, 0xaaf71304u, 0x0912d623u);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0xefede601u, 0x890168e1u, 0xe4fb05e7u, 0x1aef07e7u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x8907f2a2u, 0x05e268f0u, 0xdaae0ffcu, 0x0ddb26f0u);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0xfafc0ffeu, 0x9eee30f6u, 0x99581c89u, 0x21d705d9u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0x890803d4u, 0xffff03fbu, 0x0bf8ef11u, 0x89e5ffd1u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0xf9a231ebu, 0x91550541u, 0x1ce1e428u, 0xf306110cu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xb33dbe10u, 0x400c011cu, 0xaa4af318u, 0xef29c908u);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0x2fe1dd29u, 0xf1f9dd21u, 0xa50cc8fau, 0x11e3e619u);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0x11daa461u, 0x03fdf50eu, 0xf90212feu, 0x01021a62u);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xccc11209u, 0xbc020c01u, 0x11f502fcu, 0xf6c8fbd8u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x02f7fce9u, 0xd6f403fcu, 0xb20e2745u, 0xf5d3f912u);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x3ef802eeu, 0x4c0ff5d2u, 0x06cffef6u, 0x89e82348u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x68f006cbu, 0xee1102f0u, 0x210901efu, 0x5b0502ebu);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0x18d7c922u, 0x083505e4u, 0x1308010bu, 0xdf03f4f4u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0xf00ad03au, 0xd6e51b05u, 0x1be4a189u, 0xfdfa1e1bu);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x0f0f02fdu, 0x15ec41f6u, 0x27fe240du, 0xdc0eeac4u);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0x321afb04u, 0x15faf9feu, 0x0e080204u, 0x0502dd0du);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x08f941aeu, 0x39f6fdacu, 0x05fd06feu, 0x0df92bf7u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x091702cbu, 0xf9093fffu, 0xf0159ab7u, 0x0415d00bu);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x07f615fcu, 0xe8044effu, 0x330944dfu, 0xda2ae6f8u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x17e70cf4u, 0xfefdfffau, 0xfb010af9u, 0xeefec1dau);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xfefce301u, 0x190e1f00u, 0xedfaf7feu, 0x36fb0ce8u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0xef09d913u, 0xef040101u, 0xa560f0feu, 0x06e10303u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0xf912f80du, 0x24def21du, 0x01f4fde6u, 0x0ba538e1u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0xee01f80au, 0x0dfef405u, 0xf700f506u, 0xe2fdd525u);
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
				w = uvec4(0xd4dbf221u, 0x01f60eebu, 0xfde9fb15u, 0xfc07fbfdu);
				sum0_0 = mac8(sum0_0, w, x0_0);
				w = uvec4(0xfb16f711u, 0xfefd0de8u, 0x05150325u, 0x0532ee24u);
				sum0_1 = mac8(sum0_1, w, x0_0);
				w = uvec4(0xf6eaf016u, 0xebe80efeu, 0x02ebf515u, 0x05e30202u);
				sum0_2 = mac8(sum0_2, w, x0_0);
				w = uvec4(0xf8f6ff0cu, 0x03f9fcfdu, 0x040305fbu, 0x00fc00ffu);
				sum0_3 = mac8(sum0_3, w, x0_0);
				w = uvec4(0x134511e9u, 0x14eb2ff9u, 0x0cedc917u, 0xef0b0003u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				w = uvec4(0x0bd43df5u, 0xe3fdcc08u, 0x1cf625e6u, 0x06ee1eeau);
				sum0_1 = mac8(sum0_1, w, x0_1);
				w = uvec4(0x0523060du, 0xf8faed0fu, 0xfb08ed0fu, 0x0606fb0bu);
				sum0_2 = mac8(sum0_2, w, x0_1);
				w = uvec4(0xf610e307u, 0xfb01fd03u, 0xfb070300u, 0x04fe0201u);
				sum0_3 = mac8(sum0_3, w, x0_1);
				w = uvec4(0x1d00f605u, 0x410b02feu, 0xd9f5fae0u, 0xfbfe05fdu);
				sum0_0 = mac8(sum0_0, w, x0_2);
				w = uvec4(0x36f409f8u, 0xf7f1060fu, 0x3131f601u, 0x2617e1fdu);
				sum0_1 = mac8(sum0_1, w, x0_2);
				w = uvec4(0xd9f6f8fcu, 0x011005f3u, 0x0b060917u, 0xf6120506u);
				sum0_2 = mac8(sum0_2, w, x0_2);
				w = uvec4(0xeafdf8f4u, 0x01010100u, 0x00f803fdu, 0xfeff01fbu);
				sum0_3 = mac8(sum0_3, w, x0_2);
				w = uvec4(0xe1f2f1fau, 0x0af2d1e9u, 0x0701242eu, 0x020419ffu);
				sum0_0 = mac8(sum0_0, w, x0_3);
				w = uvec4(0xed1ad0f6u, 0x0f0714f3u, 0xe728cc1au, 0xf0fbbbfdu);
				sum0_1 = mac8(sum0_1, w, x0_3);
				w = uvec4(0x101f3e39u, 0x0d0a0515u, 0xf7150b12u, 0x0cf31c00u);
				sum0_2 = mac8(sum0_2, w, x0_3);
				w = uvec4(0x02091e22u, 0xfc010bfau, 0x01fe03ffu, 0x04030402u);
				sum0_3 = mac8(sum0_3, w, x0_3);
				w = uvec4(0x0b3c0addu, 0xf9d2d959u, 0x1d05fef7u, 0x0a1008fcu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				w = uvec4(0xf0f0f90bu, 0xfb070328u, 0xc20c2becu, 0xd258f4d2u);
				sum0_1 = mac8(sum0_1, w, x1_0);
				w = uvec4(0x2dd4ee16u, 0xf709f2dau, 0xeb02fffbu, 0x0e35f441u);
				sum0_2 = mac8(sum0_2, w, x1_0);
				w = uvec4(0x12f5fb10u, 0x05f3fd00u, 0xef090207u, 0xfc06fffbu);
				sum0_3 = mac8(sum0_3, w, x1_0);
				w = uvec4(0x0e89ab33u, 0xf62fd813u, 0xf504f41du, 0xf40df806u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				w = uvec4(0xff1d13e7u, 0x02f0e8f9u, 0xa5e8c5fbu, 0xe600f7ddu);
				sum0_1 = mac8(sum0_1, w, x1_1);
				w = uvec4(0x01d79f1du, 0x16980902u, 0xf4f60f05u, 0xfc030af7u);
				sum0_2 = mac8(sum0_2, w, x1_1);
				w = uvec4(0x0dceca32u, 0xfdfcff08u, 0xfd08fbfdu, 0x0bfb0cfbu);
				sum0_3 = mac8(sum0_3, w, x1_1);
				w = uvec4(0xd0d052cdu, 0xc6264ad6u, 0xedf9e6e1u, 0x080300f5u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				w = uvec4(0x131321f4u, 0x05fee80eu, 0xdf101ec7u, 0x04d9f6dfu);
				sum0_1 = mac8(sum0_1, w, x1_2);
				w = uvec4(0x89f9d8b6u, 0x2cf509e6u, 0x110312b5u, 0x100e09f4u);
				sum0_2 = mac8(sum0_2, w, x1_2);
				w = uvec4(0xdaf1e9d6u, 0x030300ffu, 0x010402fcu, 0x0c01fc01u);
				sum0_3 = mac8(sum0_3, w, x1_2);
				w = uvec4(0x21113940u, 0x25251c48u, 0xe7f2d815u, 0xf40011edu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				w = uvec4(0xf90b04f8u, 0xd018fbefu, 0xd7400b2du, 0xf3f10ffbu);
				sum0_1 = mac8(sum0_1, w, x1_3);
				w = uvec4(0xd402b75bu, 0xf316fee6u, 0xf705060bu, 0xfbff321du);
				sum0_2 = mac8(sum0_2, w, x1_3);
				w = uvec4(0xea0ed62eu, 0x000304f6u, 0xfc0008feu, 0xfa0000fcu);
				sum0_3 = mac8(sum0_3, w, x1_3);
				w = uvec4(0xc4f7fa16u, 0xd92d10e2u, 0x06fd00f9u, 0x02080016u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				w = uvec4(0x0aed0709u, 0xe1f8fe1au, 0x1cd8f8e5u, 0xf1ecfffdu);
				sum0_1 = mac8(sum0_1, w, x2_0);
				w = uvec4(0x38f805d4u, 0xe4fe0cddu, 0xfcfe070du, 0xdd090713u);
				sum0_2 = mac8(sum0_2, w, x2_0);
				w = uvec4(0x1afc01ecu, 0x03f9ff03u, 0xfcfd0102u, 0x03ff0202u);
				sum0_3 = mac8(sum0_3, w, x2_0);
				w = uvec4(0xc032e0eeu, 0xf11301fdu, 0xfd05f9ffu, 0x08f806f7u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				w = uvec4(0x12e00cfeu, 0xef10f60fu, 0x0a503943u, 0xf8fceef8u);
				sum0_1 = mac8(sum0_1, w, x2_1);
				w = uvec4(0x141f0a07u, 0xe3c5ff1du, 0x05f116f4u, 0xeed81cfeu);
				sum0_2 = mac8(sum0_2, w, x2_1);
				w = uvec4(0xf619ff06u, 0xfdf80602u, 0x03fe0201u, 0xfffbf7feu);
				sum0_3 = mac8(sum0_3, w, x2_1);
				w = uvec4(0x1726d709u, 0x1a0eedadu, 0x04fc0a02u, 0x10011201u);
				sum0_0 = mac8(sum0_0, w, x2_2);
				w = uvec4(0x10001b02u, 0x0406e9fau, 0x27fbd106u, 0xf20cf6fdu);
				sum0_1 = mac8(sum0_1, w, x2_2);
				w = uvec4(0x15ebf3ebu, 0x061021e8u, 0x1bfc1713u, 0x111203e6u);
				sum0_2 = mac8(sum0_2, w, x2_2);
				w = uvec4(0x03f801edu, 0x02010802u, 0x05fefe00u, 0xfcfc0bfcu);
				sum0_3 = mac8(sum0_3, w, x2_2);
				w = uvec4(0xee172b26u, 0xcff71722u, 0x05030101u, 0xef0804f1u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				w = uvec4(0x340a25f7u, 0xf0140409u, 0xe1fce703u, 0x1413f009u);
				sum0_1 = mac8(sum0_1, w, x2_3);
				w = uvec4(0x03e6f50du, 0xee22f009u, 0x25110901u, 0xe3f50812u);
				sum0_2 = mac8(sum0_2, w, x2_3);
				w = uvec4(0x07eff306u, 0xfa0305fbu, 0x0b00ff00u, 0x03fcff02u);
				sum0_3 = mac8(sum0_3, w, x2_3);
			}
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(2.4245111e-05, 2.4098581e-05, 2.2667185e-05, 1.7888568e-05);
			float4 constant1_0 = float4(-0.8142907, 0.2141642, -0.52081925, 1.5224395);
			float4 constant0_1 = float4(3.076054e-05, 2.6611116e-05, 1.7756869e-05, 2.1760115e-05);
			float4 constant1_1 = float4(-0.4261336, -0.14732906, -0.59286535, -0.04654263);
			float4 constant0_2 = float4(2.089789e-05, 3.4018787e-05, 3.0985102e-05, 3.0630606e-05);
			float4 constant1_2 = float4(-0.41413873, -0.5123995, 0.01837314, 0.024833918);
			float4 constant0_3 = float4(1.8548126e-05, 1.8936515e-05, 1.7165456e-05, 2.5126757e-05);
			float4 constant1_3 = float4(-0.4227201, 0.43210235, 0.42123938, -0.57202286);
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
				w = uvec4(0x00fd01ffu, 0x0201fdffu, 0x0000fe09u, 0x020305fcu);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				sum2_0 = mac8(sum2_0, w, x2_0);
				w = uvec4(0xfb0f0206u, 0x00fe00fcu, 0x02fb0103u, 0x03fafefdu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				sum2_0 = mac8(sum2_0, w, x2_1);
				w = uvec4(0xf906000du, 0x01fe0103u, 0x03fdfbf5u, 0x00fe03fbu);
				sum0_0 = mac8(sum0_0, w, x0_2);
				sum1_0 = mac8(sum1_0, w, x1_2);
				sum2_0 = mac8(sum2_0, w, x2_2);
				w = uvec4(0xfd060705u, 0x01fffdfeu, 0xff030100u, 0x00fcfefeu);
				sum0_0 = mac8(sum0_0, w, x0_3);
				sum1_0 = mac8(sum1_0, w, x1_3);
				sum2_0 = mac8(sum2_0, w, x2_3);
				w = uvec4(0x02071bffu, 0x00fc0210u, 0x0702e0ddu, 0x0001fd0bu);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				sum2_0 = mac8(sum2_0, w, x3_0);
				w = uvec4(0x18f1f208u, 0xfafe06f9u, 0xf8f7fe09u, 0xf91305fau);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				sum2_0 = mac8(sum2_0, w, x3_1);
				w = uvec4(0x05f70789u, 0xf7fefe1au, 0x070a0c1du, 0xff05fa19u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				sum1_0 = mac8(sum1_0, w, x2_2);
				sum2_0 = mac8(sum2_0, w, x3_2);
				w = uvec4(0x06fa0c07u, 0xfc0dfbffu, 0x08030c0au, 0xfb0cfbfbu);
				sum0_0 = mac8(sum0_0, w, x1_3);
				sum1_0 = mac8(sum1_0, w, x2_3);
				sum2_0 = mac8(sum2_0, w, x3_3);
				w = uvec4(0x0307fdfdu, 0xff02fef9u, 0x01010214u, 0xff0103fbu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				sum2_0 = mac8(sum2_0, w, x4_0);
				w = uvec4(0xfcfaf904u, 0xfefc05fbu, 0x1813ef07u, 0x00ff08fau);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				sum2_0 = mac8(sum2_0, w, x4_1);
				w = uvec4(0xff04fd07u, 0x01040100u, 0xfbfbf90au, 0x01fd04feu);
				sum0_0 = mac8(sum0_0, w, x2_2);
				sum1_0 = mac8(sum1_0, w, x3_2);
				sum2_0 = mac8(sum2_0, w, x4_2);
				w = uvec4(0x00050401u, 0x0209fd02u, 0xfe020705u, 0x010cfb00u);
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
				w = uvec4(0xf3fe12f4u, 0xfefa1215u, 0xfa05f2f7u, 0xff00f3feu);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				sum2_0 = mac8(sum2_0, w, x2_0);
				w = uvec4(0x00e0fcf7u, 0xfb030608u, 0x020dff01u, 0x030c0100u);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				sum2_0 = mac8(sum2_0, w, x2_1);
				w = uvec4(0xf9051f00u, 0xf10ade06u, 0x08f903f9u, 0x0afbfd00u);
				sum0_0 = mac8(sum0_0, w, x0_2);
				sum1_0 = mac8(sum1_0, w, x1_2);
				sum2_0 = mac8(sum2_0, w, x2_2);
				w = uvec4(0x06120a09u, 0x040d0e0du, 0x030a09fau, 0xfd0b07f6u);
				sum0_0 = mac8(sum0_0, w, x0_3);
				sum1_0 = mac8(sum1_0, w, x1_3);
				sum2_0 = mac8(sum2_0, w, x2_3);
				w = uvec4(0xff012b1eu, 0xf20439c6u, 0x0004c715u, 0xf505c50au);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				sum2_0 = mac8(sum2_0, w, x3_0);
				w = uvec4(0xf5301bb9u, 0x1e1ae93bu, 0xf6f0fdd3u, 0xf8c3012au);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				sum2_0 = mac8(sum2_0, w, x3_1);
				w = uvec4(0x19b428ffu, 0x27d9d811u, 0xd34744feu, 0xec23be01u);
				sum0_0 = mac8(sum0_0, w, x1_2);
				sum1_0 = mac8(sum1_0, w, x2_2);
				sum2_0 = mac8(sum2_0, w, x3_2);
				w = uvec4(0x17c20c25u, 0x11d40f89u, 0x89f70d17u, 0x1fed131au);
				sum0_0 = mac8(sum0_0, w, x1_3);
				sum1_0 = mac8(sum1_0, w, x2_3);
				sum2_0 = mac8(sum2_0, w, x3_3);
				w = uvec4(0xfa1afafcu, 0x0221fa11u, 0xe9260df1u, 0xfc8904f9u);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				sum2_0 = mac8(sum2_0, w, x4_0);
				w = uvec4(0xfbfb0c00u, 0xfbf5f508u, 0xf7fb2cd8u, 0x1b13e11eu);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				sum2_0 = mac8(sum2_0, w, x4_1);
				w = uvec4(0xf5f10301u, 0xf7f400feu, 0x141207fbu, 0xfe0dfa0au);
				sum0_0 = mac8(sum0_0, w, x2_2);
				sum1_0 = mac8(sum1_0, w, x3_2);
				sum2_0 = mac8(sum2_0, w, x4_2);
				w = uvec4(0xf9d601fau, 0xfce106fdu, 0x0ea00105u, 0x06cc0d10u);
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
				w = uvec4(0x1100fe03u, 0x03fe00feu, 0xfd010401u, 0xf5020001u);
				sum0_0 = mac8(sum0_0, w, x0_0);
				sum1_0 = mac8(sum1_0, w, x1_0);
				sum2_0 = mac8(sum2_0, w, x2_0);
				w = uvec4(0x03020101u, 0x01f300fbu, 0x0003ff04u, 0x0104ffffu);
				sum0_0 = mac8(sum0_0, w, x0_1);
				sum1_0 = mac8(sum1_0, w, x1_1);
				sum2_0 = mac8(sum2_0, w, x2_1);
				w = uvec4(0xff04fb02u, 0x000604ffu, 0x01fcfeffu, 0x00fb03feu);
				sum0_0 = mac8(sum0_0, w, x0_2);
				sum1_0 = mac8(sum1_0, w, x1_2);
				sum2_0 = mac8(sum2_0, w, x2_2);
				w = uvec4(0xfeff06fdu, 0xfb0c0c05u, 0x07021202u, 0x020b1affu);
				sum0_0 = mac8(sum0_0, w, x0_3);
				sum1_0 = mac8(sum1_0, w, x1_3);
				sum2_0 = mac8(sum2_0, w, x2_3);
				w = uvec4(0xfc0001fdu, 0x0e04080bu, 0x1cfc0303u, 0x2d03f2f7u);
				sum0_0 = mac8(sum0_0, w, x1_0);
				sum1_0 = mac8(sum1_0, w, x2_0);
				sum2_0 = mac8(sum2_0, w, x3_0);
				w = uvec4(0x03f7f6f4u, 0xf5040214u, 0x04fd00f4u, 0xfc070306u);
				sum0_0 = mac8(sum0_0, w, x1_1);
				sum1_0 = mac8(sum1_0, w, x2_1);
				sum2_0 = mac8(sum2_0, w, x3_1);
				w = uvec4(0x00fb0005u, 0x00d106f7u, 0x040afb06u, 0xf52804fdu);
				sum0_0 = mac8(sum0_0, w, x1_2);
				sum1_0 = mac8(sum1_0, w, x2_2);
				sum2_0 = mac8(sum2_0, w, x3_2);
				w = uvec4(0x00ffbbf1u, 0x02d6d10fu, 0x01fcc3f8u, 0x09f6d506u);
				sum0_0 = mac8(sum0_0, w, x1_3);
				sum1_0 = mac8(sum1_0, w, x2_3);
				sum2_0 = mac8(sum2_0, w, x3_3);
				w = uvec4(0x07fcfff9u, 0x0404fe00u, 0xf8f7fefeu, 0xf20c080eu);
				sum0_0 = mac8(sum0_0, w, x2_0);
				sum1_0 = mac8(sum1_0, w, x3_0);
				sum2_0 = mac8(sum2_0, w, x4_0);
				w = uvec4(0x0200fc00u, 0xfe0305fbu, 0x0501f4fdu, 0xf9fa0405u);
				sum0_0 = mac8(sum0_0, w, x2_1);
				sum1_0 = mac8(sum1_0, w, x3_1);
				sum2_0 = mac8(sum2_0, w, x4_1);
				w = uvec4(0xfe05fd02u, 0xfa020101u, 0x02fdfd01u, 0x0dff06fdu);
				sum0_0 = mac8(sum0_0, w, x2_2);
				sum1_0 = mac8(sum1_0, w, x3_2);
				sum2_0 = mac8(sum2_0, w, x4_2);
				w = uvec4(0x01fb15ffu, 0x00f01801u, 0x03fd0600u, 0xffd50602u);
				sum0_0 = mac8(sum0_0, w, x2_3);
				sum1_0 = mac8(sum1_0, w, x3_3);
				sum2_0 = mac8(sum2_0, w, x4_3);
			}
		}
		barrier();
		if (thread < 128) {
			// Bias and activation, and back into the tile.
			float4 constant0_0 = float4(8.1000635e-06, 8.618742e-06, 7.5743246e-06, 8.454558e-06);
			float4 constant1_0 = float4(-0.0068541616, -0.015866645, -0.017662331, -0.012055915);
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
