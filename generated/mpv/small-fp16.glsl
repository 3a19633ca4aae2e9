// Model: small (2x, luma)
// Author: the upshade authors
// Licence: MIT
// Compiled by upshade 0.1.0 with --math fp16 --gpu any --shared-memory 32 --when 1.3
//
// Trained on pages of Pepper&Carrot by David Revoy (CC BY 4.0), the GB82 image set (CC0) and generated drawings. Training: models/train.py teacher --pictures DIR --steps 19001 --hold-out 4 --drawings 300 && models/train.py small --pictures DIR --steps 100793 --hold-out 4 --drawings 300
//
// Needs mpv on Vulkan, Direct3D 11 or OpenGL 4.3, with any GPU.
// It does nothing on Android and spoils the picture in IINA: there, take the fragment file.

// mpv on OpenGL ES lacks this format and so reads no further: the passes would crash it.
//!TEXTURE up811c9dc5_table
//!SIZE 1 1
//!FORMAT rgba32f
//!FILTER NEAREST
00000000000000000000000000000000

//!DESC small fp16: pass 1 of 5
//!HOOK LUMA
//!BIND LUMA
//!SAVE up811c9dc5_pass1
//!COMPUTE 64 16 256 1
//!WIDTH LUMA.w 4 *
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
shared uvec4 tile[666];
#define cell(i) tile[i]
#define cell_word(i, word) tile[i][word]
void set_cell(int i, uvec4 value) { tile[i] = value; }
int cell_at(ivec2 offset) { return (offset.x + 1) * 37 + (offset.y + 1) * 2; }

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

// Column d of w weighs input (output ^ d): a broadcast would halve the rate on some GPUs.
#define mac(sum, w, v, swapped) fma(w[3], swapped.zwxy, fma(w[2], v.zwxy, fma(w[1], swapped, fma(w[0], v, sum))))
// With two sums, the odd columns go into a second one, whose pairs of outputs are swapped.
#define mac2(sum, a, b, v) fma(b, v.zwxy, fma(a, v, sum))

void write_plane(int plane, ivec2 pixel, ivec2 size, uvec2 words) {
	imageStore(out_image, pixel + size * ivec2(plane % 4, plane / 4), vec4(widen(words)));
}

void hook() {
	int thread = int(gl_LocalInvocationIndex);
	ivec2 size = imageSize(out_image) / ivec2(4, 1);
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
			float4 x;
			float4 sum0 = float4(0.0);
			float4 sum1 = float4(0.0);
			float4 sum2 = float4(0.0);
			float4 sum3 = float4(0.0);
			x = float4(widen(uvec2(source_tile[corner])));
			sum0 = fma(float4(0.30273, 0.0039062, -0.023438, -0.16992), x, sum0);
			sum1 = fma(float4(-1.125, 0.063477, -1.3438, -0.10742), x, sum1);
			sum2 = fma(float4(-2.1836, 0.57422, 0.017578, 0.042969), x, sum2);
			sum3 = fma(float4(2.2578, -0.12695, -0.058594, 0.16602), x, sum3);
			x = float4(widen(uvec2(source_tile[corner + 1])));
			sum0 = fma(float4(-0.17188, -0.0078125, 0.35742, 0.17969), x, sum0);
			sum1 = fma(float4(-0.21484, 0.79883, 1.3164, -1.0059), x, sum1);
			sum2 = fma(float4(2.1992, -0.32617, -0.26758, -2.082), x, sum2);
			sum3 = fma(float4(-2.1367, -0.09375, -0.29883, 0.070312), x, sum3);
			x = float4(widen(uvec2(source_tile[corner + 2])));
			sum0 = fma(float4(0.058594, 0.015625, -0.2832, 0.90234), x, sum0);
			sum1 = fma(float4(0.089844, -0.17383, 0.0097656, -0.36914), x, sum1);
			sum2 = fma(float4(-0.0078125, -0.42969, -0.033203, 0.0625), x, sum2);
			sum3 = fma(float4(-0.11328, 0.033203, 0.6748, 0.0019531), x, sum3);
			x = float4(widen(uvec2(source_tile[corner + 20])));
			sum0 = fma(float4(-1.4863, 0.0078125, -0.099609, -0.0097656), x, sum0);
			sum1 = fma(float4(0.029297, -0.90332, 0.1543, 0.69336), x, sum1);
			sum2 = fma(float4(-0.011719, -0.09375, 0.017578, -0.074219), x, sum2);
			sum3 = fma(float4(-2.25, -0.49414, 0.070312, -1.752), x, sum3);
			x = float4(widen(uvec2(source_tile[corner + 21])));
			sum0 = fma(float4(0.83203, -0.03125, 1.291, 0.70117), x, sum0);
			sum1 = fma(float4(1.291, 0.67188, -0.044922, 1.4102), x, sum1);
			sum2 = fma(float4(-0.015625, 1.1562, 1.9707, 2.0625), x, sum2);
			sum3 = fma(float4(2.1328, 1.748, -0.96875, 0.33398), x, sum3);
			x = float4(widen(uvec2(source_tile[corner + 22])));
			sum0 = fma(float4(0.16797, -2.1875, -1.0938, -1.752), x, sum0);
			sum1 = fma(float4(0.50195, 0.28027, -0.033203, -0.17773), x, sum1);
			sum2 = fma(float4(0.015625, -0.82031, -0.33789, 0.15234), x, sum2);
			sum3 = fma(float4(0.10156, -0.93164, -0.22168, 0.0097656), x, sum3);
			x = float4(widen(uvec2(source_tile[corner + 40])));
			sum0 = fma(float4(0.35352, -0.011719, 0.13867, -0.042969), x, sum0);
			sum1 = fma(float4(0.070312, -0.33105, 0.0078125, -0.67578), x, sum1);
			sum2 = fma(float4(0.015625, -0.54492, 0.029297, -0.074219), x, sum2);
			sum3 = fma(float4(-0.039062, -0.21875, 0.8916, 0.92383), x, sum3);
			x = float4(widen(uvec2(source_tile[corner + 41])));
			sum0 = fma(float4(-0.017578, 0.035156, -0.17578, 0.085938), x, sum0);
			sum1 = fma(float4(0.27148, -0.30957, -0.052734, 0.25781), x, sum1);
			sum2 = fma(float4(-0.0078125, -0.64258, -1.1309, 0.0039062), x, sum2);
			sum3 = fma(float4(0.027344, -0.015625, 0.025391, 0.23047), x, sum3);
			x = float4(widen(uvec2(source_tile[corner + 42])));
			sum0 = fma(float4(-0.039062, 2.1758, -0.11133, 0.10547), x, sum0);
			sum1 = fma(float4(-0.91406, -0.09668, -0.013672, -0.025391), x, sum1);
			sum2 = fma(float4(-0.0039062, 1.127, -0.26562, -0.09375), x, sum2);
			sum3 = fma(float4(0.019531, 0.099609, -0.11426, 0.015625), x, sum3);
			sum0 = sum0 + float4(-0.11811, 0.0, -0.007874, -0.007874);
			sum0 = clamp(sum0, float4(0.0), float4(1.0));
			sum1 = sum1 + float4(-0.007874, -0.007874, 0.094488, -0.007874);
			sum1 = clamp(sum1, float4(0.0), float4(1.0));
			sum2 = sum2 + float4(0.0, 0.015748, 0.031496, 0.055118);
			sum2 = clamp(sum2, float4(0.0), float4(1.0));
			sum3 = sum3 + float4(-0.007874, 0.023622, 0.0, -0.023622);
			sum3 = clamp(sum3, float4(0.0), float4(1.0));
			set_cell(cell_at(offset), uvec4(narrow(real4(sum0)), narrow(real4(sum1))));
			set_cell(cell_at(offset) + 1, uvec4(narrow(real4(sum2)), narrow(real4(sum3))));
		}
	}

	// layers[2]: 3x3 convolution, 16 to 16 channels, in fp16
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
					set_cell(cell_at(offset) + 1, cell(nearest + 1));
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
		real4 sum0_0 = real4(0);
		real4 sum0_1 = real4(0);
		real4 sum0_2 = real4(0);
		real4 sum0_3 = real4(0);
		{
			real4 crossed0_0 = real4(0);
			real4 crossed0_1 = real4(0);
			real4 crossed0_2 = real4(0);
			real4 crossed0_3 = real4(0);
			barrier();
			if (thread < 256) {
				{
					// Column 0 of the kernel, over input channels 0 to 7.
					int top = corner;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4 part0_0 = real4(0);
					real4 part0_1 = real4(0);
					real4 part0_2 = real4(0);
					real4 part0_3 = real4(0);
					real4 crossed_part0_0 = real4(0);
					real4 crossed_part0_1 = real4(0);
					real4 crossed_part0_2 = real4(0);
					real4 crossed_part0_3 = real4(0);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(-0.19421387, -0.7050781, 0.08508301, 0.113586426, -0.12054443, 0.25512695, 0.22717285, -0.12561035, -0.016647339, 0.16271973, 0.09729004, 0.24780273, -0.08441162, 0.26635742, -0.41308594, -0.18237305);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(-0.14282227, -0.79248047, -0.030212402, -0.109069824, -0.11010742, -0.18249512, -0.009086609, -0.060424805, 5.9604645e-08, -0.55029297, 0.24169922, -0.5908203, 0.12475586, -0.07141113, -0.13635254, -0.78564453);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(-0.2734375, 0.023452759, -0.045196533, 0.14941406, -0.08441162, -0.0446167, 0.05227661, 0.11303711, 0.06695557, -0.11260986, -0.056518555, 0.14941406, -0.29077148, -0.15625, 0.06719971, 0.15820312);
					part0_2 = mac2(part0_2, w[0], w[2], x0_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_0);
					w = real4x4(0.17565918, 0.5410156, 0.10748291, 5.9604645e-08, 0.1081543, 0.13549805, 0.074645996, 0.078186035, 0.12042236, 0.26635742, 0.024429321, 0.074645996, -0.16638184, 0.2208252, -0.04977417, -0.52246094);
					part0_3 = mac2(part0_3, w[0], w[2], x0_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_0);
					w = real4x4(-0.04437256, 0.0060272217, -0.10131836, -0.22717285, -0.07232666, 0.43823242, -0.2685547, 0.10131836, 0.61035156, 0.4399414, -0.0040512085, -0.103271484, -0.012054443, 0.061035156, 0.0826416, -0.2836914);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(0.19042969, -0.08074951, -0.6191406, -0.5180664, 0.014678955, -0.40454102, 0.46362305, -0.13598633, 0.00793457, -0.08807373, 0.18127441, -0.6816406, 0.044036865, -0.23010254, 0.1817627, -1.5712891);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(0.0892334, 0.12670898, -0.06402588, -0.2836914, 0.12670898, 0.5800781, -0.0149383545, -0.15063477, 0.21203613, -0.3095703, -0.03390503, -0.0149383545, -0.36132812, 0.34594727, 0.0149383545, 0.2788086);
					part0_2 = mac2(part0_2, w[0], w[2], x1_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_0);
					w = real4x4(-0.14550781, 0.1081543, -0.14660645, 0.00995636, 0.091552734, 0.29614258, -0.024887085, 0.014656067, -0.1104126, -0.9321289, -0.058624268, 0.15429688, 0.58251953, -0.0050201416, -0.0597229, 0.029312134);
					part0_3 = mac2(part0_3, w[0], w[2], x1_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_0);
					w = real4x4(-0.16088867, 0.27734375, 0.13781738, 0.15490723, -0.18078613, 0.14978027, 0.20654297, -0.15405273, -0.01109314, -0.4099121, -0.016204834, 0.09295654, 0.41601562, 0.09429932, -0.0103302, 0.028366089);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(0.06347656, -0.11743164, 0.045318604, 0.027267456, -0.05871582, -0.055541992, -0.63623047, -0.2265625, 5.9604645e-08, -0.022018433, 0.13598633, -0.25463867, 0.17614746, -0.047607422, 0.08178711, -0.030212402);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					w = real4x4(-0.1394043, 0.17358398, -0.07159424, -0.0149383545, 0.107910156, 0.016738892, 0.1418457, 0.12805176, -0.28442383, 0.31420898, 0.007534027, 0.06719971, 0.11260986, 0.1282959, 0.06719971, 0.052734375);
					part0_2 = mac2(part0_2, w[0], w[2], x2_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_0);
					w = real4x4(-0.21582031, 0.19140625, 0.009773254, 0.1194458, 0.058258057, -0.095336914, 0.0597229, 0.097717285, 0.43164062, -0.058258057, -0.004886627, 0.034851074, 0.25805664, 0.31103516, -0.01991272, -0.13684082);
					part0_3 = mac2(part0_3, w[0], w[2], x2_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(0.26635742, -0.10247803, 0.08508301, 0.061950684, -0.07232666, -0.00554657, -0.103271484, 0.04458618, -0.110961914, -0.09039307, -0.028366089, 0.113586426, 0.07232666, -0.12756348, 0.17553711, 0.020263672);
					part0_0 = mac2(part0_0, w[0], w[2], x0_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_1);
					w = real4x4(0.07141113, 0.22021484, 0.105773926, 0.38183594, -0.02935791, 0.055541992, 0.099975586, 0.105773926, -0.111083984, -0.19812012, 0.060424805, 0.06359863, 0.18347168, -0.023803711, -0.054534912, -0.015106201);
					part0_1 = mac2(part0_1, w[0], w[2], x0_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_1);
					w = real4x4(-0.011154175, 0.10321045, -0.04144287, 0.044799805, -0.2861328, 0.26782227, 5.9604645e-08, -0.056518555, -0.02230835, 0.009384155, 0.0037670135, -0.05227661, 0.06097412, 0.16174316, 0.13439941, -0.015068054);
					part0_2 = mac2(part0_2, w[0], w[2], x0_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_1);
					w = real4x4(0.40649414, 0.024963379, 0.04397583, -0.03982544, -0.04159546, 0.12548828, -0.04977417, -0.1026001, -0.12042236, -0.21643066, 0.12695312, -0.02986145, 0.23303223, -0.29101562, 0.01991272, -0.12213135);
					part0_3 = mac2(part0_3, w[0], w[2], x0_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_1);
					w = real4x4(0.3605957, 0.030136108, -0.06890869, -0.17553711, 0.060272217, -0.016647339, 0.0413208, 0.06890869, 0.016647339, -0.012054443, -0.036468506, -0.030975342, -0.024108887, -0.44384766, 0.0103302, -0.020263672);
					part0_0 = mac2(part0_0, w[0], w[2], x1_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_1);
					w = real4x4(0.111083984, 0.08807373, -0.09063721, 0.13635254, 0.05871582, 0.1586914, 0.28173828, 5.9604645e-08, 0.03967285, 0.10272217, 0.030212402, 0.27270508, -0.16882324, -0.047607422, -0.07269287, 0.045318604);
					part0_1 = mac2(part0_1, w[0], w[2], x1_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_1);
					w = real4x4(-0.050201416, -0.0046920776, 0.026367188, 0.14941406, -0.27197266, 0.1282959, -0.0074691772, -0.018829346, -0.0892334, -0.0046920776, 0.03765869, 0.16430664, 0.19238281, -0.44628906, -0.09710693, 0.03765869);
					part0_2 = mac2(part0_2, w[0], w[2], x1_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_1);
					w = real4x4(0.26098633, -0.124816895, 0.029312134, 0.014930725, 0.5493164, -0.24584961, -0.00995636, 0.048858643, -0.06524658, -0.36621094, -0.024429321, 0.044799805, -0.11651611, 0.035125732, -0.02986145, 0.034210205);
					part0_3 = mac2(part0_3, w[0], w[2], x1_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_1);
					w = real4x4(0.19970703, 0.07232666, 0.04864502, 0.030975342, 0.0060272217, 0.2939453, -0.103271484, -0.032409668, -0.09429932, 0.012054443, -0.064819336, 0.0206604, 0.12658691, -0.34399414, 0.030975342, -0.032409668);
					part0_0 = mac2(part0_0, w[0], w[2], x2_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_1);
					w = real4x4(-0.01586914, -0.02935791, 0.12084961, 5.9604645e-08, 0.08074951, -0.055541992, -0.15454102, -0.18127441, -0.22216797, 0.12475586, -0.015106201, -0.109069824, -0.1907959, 0.00793457, -0.109069824, 0.015106201);
					part0_1 = mac2(part0_1, w[0], w[2], x2_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_1);
					w = real4x4(0.027893066, -0.20166016, -0.03765869, 0.044799805, -0.25805664, -0.10040283, 0.029876709, 0.04144287, 0.09484863, 0.12194824, 0.04144287, 0.11199951, -0.03753662, -0.055786133, -0.1418457, 0.06781006);
					part0_2 = mac2(part0_2, w[0], w[2], x2_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_1);
					w = real4x4(0.20581055, 0.016647339, 0.14160156, -0.02986145, 0.28295898, 0.035125732, -0.09954834, 0.024429321, -0.06524658, -0.17480469, 0.024429321, -0.054748535, -0.11651611, -0.22583008, 0.01991272, -0.117248535);
					part0_3 = mac2(part0_3, w[0], w[2], x2_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_1);
					sum0_0 += real4(part0_0);
					crossed0_0 += crossed_part0_0;
					sum0_1 += real4(part0_1);
					crossed0_1 += crossed_part0_1;
					sum0_2 += real4(part0_2);
					crossed0_2 += crossed_part0_2;
					sum0_3 += real4(part0_3);
					crossed0_3 += crossed_part0_3;
				}
				{
					// Column 1 of the kernel, over input channels 0 to 7.
					int top = corner + 37;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4 part0_0 = real4(0);
					real4 part0_1 = real4(0);
					real4 part0_2 = real4(0);
					real4 part0_3 = real4(0);
					real4 crossed_part0_0 = real4(0);
					real4 crossed_part0_1 = real4(0);
					real4 crossed_part0_2 = real4(0);
					real4 crossed_part0_3 = real4(0);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(-0.31079102, -0.11450195, 0.036468506, 0.113586426, 0.09643555, -0.30517578, 0.14453125, -0.016204834, 0.2939453, -0.15673828, 0.012161255, -0.5678711, -0.27734375, -0.072143555, -0.29956055, 0.21484375);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(-0.25390625, -0.87353516, -0.3322754, -0.009086609, -0.36694336, 0.03967285, 0.12731934, 5.9604645e-08, 0.119018555, -0.25683594, 0.15112305, 0.23632812, -0.0513916, 0.12695312, -0.30908203, 0.1661377);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(-0.15625, -0.17358398, 0.116760254, 0.08959961, 0.13134766, -0.29003906, 0.2614746, -0.022598267, -0.011154175, -0.01876831, -0.0037670135, 0.08959961, -0.22045898, -0.016738892, 0.14941406, -0.09039307);
					part0_2 = mac2(part0_2, w[0], w[2], x0_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_0);
					w = real4x4(0.035125732, 0.21643066, -0.24914551, 5.9604645e-08, 0.4411621, 0.015052795, 0.024887085, 0.034210205, -0.0050201416, -0.08319092, 0.22473145, -0.01991272, 0.033294678, 0.13049316, 0.01991272, 0.024429321);
					part0_3 = mac2(part0_3, w[0], w[2], x0_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_0);
					w = real4x4(0.26635742, 0.10852051, 0.48217773, 0.38208008, 0.10852051, -0.37182617, -0.46484375, -0.012161255, 0.3383789, -0.3737793, 0.10131836, -0.20654297, 0.12054443, 0.08319092, 0.3305664, 0.23913574);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(-0.19836426, 0.3449707, 0.39282227, -0.06359863, 0.13208008, 0.095214844, 0.21813965, -0.12084961, -0.25390625, 0.1394043, 0.060424805, 0.09088135, 0.14685059, -0.00793457, 0.7998047, -0.21154785);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(-0.22875977, -0.1595459, -0.045196533, 0.13439941, -0.20166016, -0.2064209, -0.1418457, 0.12432861, -0.19519043, -0.107910156, -0.07159424, 0.06719971, -0.21582031, 0.1394043, -0.35107422, -0.056518555);
					part0_2 = mac2(part0_2, w[0], w[2], x1_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_0);
					w = real4x4(0.0552063, -0.16638184, 0.25390625, 0.024887085, -0.34960938, -0.23583984, -0.01991272, -0.15637207, 0.1003418, 0.17480469, -0.009773254, -0.01991272, -0.11651611, 0.23083496, -0.00995636, -0.024429321);
					part0_3 = mac2(part0_3, w[0], w[2], x1_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_0);
					w = real4x4(-0.072143555, 0.024108887, 0.13378906, 0.030975342, -0.06628418, 0.04437256, -0.13427734, -0.036468506, -0.41064453, 0.16882324, -0.12158203, -0.0413208, -0.04220581, 0.34399414, -0.15490723, 0.028366089);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(0.08728027, -0.08807373, -0.18127441, -0.45458984, 5.9604645e-08, 0.03967285, 0.027267456, 0.07556152, 0.06347656, 0.1394043, 0.030212402, 0.054534912, 0.07342529, -0.20629883, 0.31811523, -0.07556152);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					w = real4x4(0.2454834, -0.13134766, 0.048980713, -0.0149383545, 0.051605225, -0.072509766, -0.11199951, 0.18078613, 0.02230835, -0.051605225, 0.10168457, 0.06719971, -0.07507324, -0.016738892, 0.037353516, -0.007534027);
					part0_2 = mac2(part0_2, w[0], w[2], x2_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_0);
					w = real4x4(-0.11541748, 0.024963379, -0.15637207, 0.0597229, 0.13317871, 0.06021118, -0.034851074, -0.18566895, -0.13549805, 0.15808105, -0.04397583, 0.00497818, 0.04159546, 5.9604645e-08, 0.024887085, 0.034210205);
					part0_3 = mac2(part0_3, w[0], w[2], x2_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(0.28857422, 0.09643555, -0.04458618, 0.061950684, -0.030136108, -0.47705078, -0.3408203, -0.0040512085, -0.2607422, 0.16271973, 0.028366089, 0.030975342, -0.07232666, -0.3161621, -0.0103302, -0.09320068);
					part0_0 = mac2(part0_0, w[0], w[2], x0_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_1);
					w = real4x4(-0.01586914, -0.35961914, 0.21154785, -0.045440674, -0.08074951, -0.023803711, 0.3725586, 0.015106201, -0.19042969, -0.3815918, -0.060424805, 0.099975586, -0.06604004, -0.0793457, 0.054534912, -0.24169922);
					part0_1 = mac2(part0_1, w[0], w[2], x0_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_1);
					w = real4x4(-0.15625, 0.13134766, 0.0037670135, 0.10455322, -0.27197266, -0.21203613, 0.15686035, 5.9604645e-08, 0.0836792, 0.35180664, 0.018829346, -0.19421387, 0.051605225, 0.016738892, 0.029876709, 0.011299133);
					part0_2 = mac2(part0_2, w[0], w[2], x0_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_1);
					w = real4x4(0.21081543, -0.04159546, -0.004886627, -0.03982544, 0.39941406, -0.02508545, -0.0597229, 0.14160156, -0.09033203, -0.49926758, -0.058624268, 0.00995636, 0.016647339, 0.0552063, -0.01991272, 0.12695312);
					part0_3 = mac2(part0_3, w[0], w[2], x0_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_1);
					w = real4x4(0.37182617, 0.42797852, -0.12158203, 0.030975342, 0.060272217, 0.049926758, 0.49560547, 0.113464355, 5.9604645e-08, 0.36157227, -0.0040512085, 0.072265625, 0.10247803, -0.22741699, 0.15490723, 0.08508301);
					part0_0 = mac2(part0_0, w[0], w[2], x1_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_1);
					w = real4x4(0.14282227, 0.32299805, -0.18127441, -0.12731934, 5.9604645e-08, -0.15075684, -0.39990234, 0.27197266, 0.33325195, 0.27148438, 0.19641113, -0.22729492, 0.02935791, 0.14282227, 0.15454102, 0.105773926);
					part0_1 = mac2(part0_1, w[0], w[2], x1_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_1);
					w = real4x4(0.3569336, 0.3425293, 0.022598267, -0.1418457, -0.2861328, -0.52441406, -0.23156738, 0.030136108, 0.2454834, 0.49731445, -0.022598267, 0.17175293, -0.10321045, 0.0390625, 0.06719971, 0.12432861);
					part0_2 = mac2(part0_2, w[0], w[2], x1_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_1);
					w = real4x4(-0.21582031, -0.24963379, -0.053741455, 0.00995636, 0.23303223, 0.21081543, 0.00995636, 0.019546509, 0.035125732, -0.5908203, -0.21984863, 0.16418457, 0.20800781, -0.18066406, 0.08459473, 0.13684082);
					part0_3 = mac2(part0_3, w[0], w[2], x1_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_1);
					w = real4x4(0.32739258, -0.16882324, -0.13781738, 0.09295654, 0.12054443, -0.3383789, -0.3305664, -0.05267334, -0.12207031, 0.054260254, -0.020263672, -0.061950684, 0.03616333, 0.09429932, -0.0826416, -0.028366089);
					part0_0 = mac2(part0_0, w[0], w[2], x2_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_1);
					w = real4x4(0.111083984, 0.16882324, 0.40795898, -0.28173828, 0.06604004, -0.03173828, -0.018173218, -0.21154785, 0.94433594, 0.06604004, 0.07556152, -0.34545898, -0.42578125, -0.1348877, 0.26367188, -0.21154785);
					part0_1 = mac2(part0_1, w[0], w[2], x2_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_1);
					w = real4x4(-0.16174316, 0.06097412, 0.022598267, -0.0074691772, -0.3564453, 0.050201416, -0.05227661, 0.015068054, -0.52441406, 0.2626953, 0.052734375, -0.14941406, 0.21582031, 0.23986816, -0.022399902, -0.030136108);
					part0_2 = mac2(part0_2, w[0], w[2], x2_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_1);
					w = real4x4(0.22583008, 0.15808105, -0.12695312, -0.00497818, 0.04159546, -0.06524658, -0.12438965, -0.19055176, -0.12042236, 0.25805664, -0.1026001, 0.064697266, -0.47436523, -0.035125732, 0.00497818, -0.21984863);
					part0_3 = mac2(part0_3, w[0], w[2], x2_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_1);
					sum0_0 += real4(part0_0);
					crossed0_0 += crossed_part0_0;
					sum0_1 += real4(part0_1);
					crossed0_1 += crossed_part0_1;
					sum0_2 += real4(part0_2);
					crossed0_2 += crossed_part0_2;
					sum0_3 += real4(part0_3);
					crossed0_3 += crossed_part0_3;
				}
				{
					// Column 2 of the kernel, over input channels 0 to 7.
					int top = corner + 74;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4 part0_0 = real4(0);
					real4 part0_1 = real4(0);
					real4 part0_2 = real4(0);
					real4 part0_3 = real4(0);
					real4 crossed_part0_0 = real4(0);
					real4 crossed_part0_1 = real4(0);
					real4 crossed_part0_2 = real4(0);
					real4 crossed_part0_3 = real4(0);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(0.110961914, 0.024108887, 0.032409668, -0.0826416, -0.012054443, 0.055480957, -0.061950684, 0.060791016, -0.016647339, 0.054260254, -0.060791016, 0.051635742, 0.08441162, -0.061035156, -0.3408203, -0.020263672);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(0.03173828, 0.06604004, 0.105773926, 0.19995117, 0.1394043, 0.00793457, 0.07269287, 0.060424805, 5.9604645e-08, 0.0073394775, -0.060424805, -0.06359863, 0.06604004, 0.055541992, 0.109069824, 5.9604645e-08);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(-0.011154175, 0.023452759, 0.011299133, -0.05227661, 0.07977295, -0.02230835, 0.0149383545, -0.011299133, -0.0390625, -0.08441162, 0.015068054, 0.029876709, -0.1829834, -0.0446167, 5.9604645e-08, 0.011299133);
					part0_2 = mac2(part0_2, w[0], w[2], x0_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_0);
					w = real4x4(-0.09033203, 0.11651611, -0.16125488, 0.00995636, -0.049926758, 0.105407715, 0.00995636, 0.009773254, -0.0050201416, 0.049926758, 0.5029297, 0.00497818, -0.016647339, -0.035125732, -0.00995636, -0.08795166);
					part0_3 = mac2(part0_3, w[0], w[2], x0_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_0);
					w = real4x4(-0.41064453, 0.04220581, -0.008102417, -0.14453125, 0.19897461, -0.01109314, -0.18591309, 0.04864502, 0.20532227, -0.030136108, 0.064819336, 0.13427734, 0.060272217, -0.14978027, -0.2788086, -0.020263672);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(-0.111083984, 0.12475586, -0.060424805, 0.08178711, -0.07342529, -0.023803711, -0.13635254, 0.105773926, 0.047607422, -0.02935791, 0.3022461, 0.045440674, 0.11743164, -0.03967285, -0.099975586, -0.030212402);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(-0.26782227, -0.0046920776, 0.0037670135, -0.0074691772, -0.2064209, 0.016738892, 0.14941406, 5.9604645e-08, 0.011154175, -0.15478516, -0.06402588, 0.037353516, 0.17822266, 0.23425293, -0.037353516, 0.018829346);
					part0_2 = mac2(part0_2, w[0], w[2], x1_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_0);
					w = real4x4(-0.14050293, -0.033294678, 0.009773254, 0.00995636, -0.48266602, 0.06524658, 0.014930725, -0.058624268, 0.03010559, 0.091552734, 0.49829102, 0.01991272, 5.9604645e-08, -0.02508545, 5.9604645e-08, -0.08795166);
					part0_3 = mac2(part0_3, w[0], w[2], x1_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_0);
					w = real4x4(0.02218628, -0.0060272217, 0.012161255, -0.20654297, -0.12054443, 0.01109314, 0.12390137, 5.9604645e-08, -0.26635742, 0.060272217, -0.04458618, -0.0206604, 0.0060272217, 0.18310547, -0.18591309, 0.032409668);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(0.07141113, 0.044036865, 0.12084961, -0.08178711, -0.1907959, -0.01586914, 0.07269287, 0.2265625, 0.055541992, -0.06604004, 0.105773926, -0.018173218, 0.014678955, -0.055541992, -0.099975586, 0.030212402);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					w = real4x4(-0.0055770874, -0.023452759, -0.04144287, -0.08959961, 0.01876831, -0.0055770874, 5.9604645e-08, 0.03765869, -0.3347168, 5.9604645e-08, 0.018829346, -0.0074691772, 0.070373535, 0.2565918, 0.0, 0.0);
					part0_2 = mac2(part0_2, w[0], w[2], x2_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_0);
					w = real4x4(-0.045166016, -0.024963379, -0.009773254, 0.014930725, 0.16638184, 0.035125732, -0.01991272, 0.053741455, 0.2208252, -0.008323669, -0.053741455, 0.00497818, 0.14147949, -0.1706543, -0.014930725, 0.06347656);
					part0_3 = mac2(part0_3, w[0], w[2], x2_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(0.20532227, -0.012054443, 0.0040512085, -0.072265625, -0.04220581, -0.26635742, -0.103271484, -0.064819336, -0.072143555, -0.048217773, -0.036468506, 0.09295654, 0.04220581, -0.027740479, 0.0413208, 0.04864502);
					part0_0 = mac2(part0_0, w[0], w[2], x0_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_1);
					w = real4x4(5.9604645e-08, -0.16882324, -0.13598633, -0.09088135, 0.044036865, 0.047607422, -0.15454102, 0.015106201, 0.00793457, 0.0073394775, 5.9604645e-08, 0.08178711, -0.1541748, 0.01586914, 0.17272949, 5.9604645e-08);
					part0_1 = mac2(part0_1, w[0], w[2], x0_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_1);
					w = real4x4(0.055786133, 0.014076233, -0.045196533, -0.037353516, -0.046905518, 0.26220703, 0.20910645, 0.0037670135, 0.13391113, 0.08911133, 0.007534027, -0.35107422, -0.12194824, 0.1227417, 0.0074691772, -0.060272217);
					part0_2 = mac2(part0_2, w[0], w[2], x0_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_1);
					w = real4x4(0.0552063, 0.008323669, 0.21008301, 0.02986145, 0.066589355, -0.26098633, -0.00995636, 0.009773254, -0.15551758, 5.9604645e-08, -0.14660645, 5.9604645e-08, 0.058258057, -0.19567871, 0.00497818, -0.16125488);
					part0_3 = mac2(part0_3, w[0], w[2], x0_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_1);
					w = real4x4(0.02218628, -0.20495605, -0.04458618, 0.1652832, 0.07232666, -0.08874512, 1.2285156, 0.064819336, 0.00554657, 0.030136108, 0.08105469, -0.20654297, 0.18688965, -0.27172852, 0.051635742, -0.016204834);
					part0_0 = mac2(part0_0, w[0], w[2], x1_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_1);
					w = real4x4(0.103149414, -0.21289062, -0.045318604, -0.08178711, 0.10272217, 0.14282227, 0.16357422, -0.015106201, -0.03173828, 0.19812012, -0.15112305, 0.054534912, -0.2788086, -0.15075684, -0.19091797, -0.045318604);
					part0_1 = mac2(part0_1, w[0], w[2], x1_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_1);
					w = real4x4(-0.28442383, 0.32836914, 0.07531738, -0.059753418, -0.2064209, 0.34033203, -0.19421387, 0.026367188, -0.1673584, 5.9604645e-08, 0.056518555, -0.2836914, 0.29077148, 0.055786133, 0.16430664, 0.08288574);
					part0_2 = mac2(part0_2, w[0], w[2], x1_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_1);
					w = real4x4(0.20581055, 0.14147949, 0.2685547, 0.014930725, 0.15808105, -0.1104126, 0.00995636, 0.14160156, -0.0501709, -0.26635742, -0.12695312, 0.00497818, 0.20800781, -0.23083496, 5.9604645e-08, -0.034210205);
					part0_3 = mac2(part0_3, w[0], w[2], x1_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_1);
					w = real4x4(0.038848877, 0.09643555, -0.012161255, -0.2788086, -0.03616333, -0.105407715, -0.030975342, -0.032409668, -0.105407715, 0.06628418, 5.9604645e-08, -0.0103302, 0.19897461, 0.14428711, 0.12390137, -0.020263672);
					part0_0 = mac2(part0_0, w[0], w[2], x2_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_1);
					w = real4x4(-0.023803711, 0.044036865, 0.27197266, 0.018173218, 0.10272217, 0.1586914, 0.6816406, 0.12084961, -0.06347656, -0.1541748, -0.09063721, 0.027267456, 0.14685059, 5.9604645e-08, 0.054534912, 0.13598633);
					part0_1 = mac2(part0_1, w[0], w[2], x2_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_1);
					w = real4x4(-0.111572266, 0.19238281, -0.20715332, -0.08959961, -0.19238281, -0.09484863, 0.39575195, 0.022598267, -0.30126953, 0.09851074, 5.9604645e-08, 0.0149383545, -0.15478516, -0.0055770874, -0.08215332, 0.07531738);
					part0_2 = mac2(part0_2, w[0], w[2], x2_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_1);
					w = real4x4(0.14550781, 0.091552734, 0.097717285, -0.00497818, 0.016647339, -0.2208252, -0.044799805, -0.004886627, -0.010040283, -0.033294678, 0.009773254, 0.00995636, -0.3161621, -0.14050293, -0.00497818, -0.014656067);
					part0_3 = mac2(part0_3, w[0], w[2], x2_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_1);
					sum0_0 += real4(part0_0);
					crossed0_0 += crossed_part0_0;
					sum0_1 += real4(part0_1);
					crossed0_1 += crossed_part0_1;
					sum0_2 += real4(part0_2);
					crossed0_2 += crossed_part0_2;
					sum0_3 += real4(part0_3);
					crossed0_3 += crossed_part0_3;
				}
				{
					// Column 0 of the kernel, over input channels 8 to 15.
					int top = corner + 1;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4 part0_0 = real4(0);
					real4 part0_1 = real4(0);
					real4 part0_2 = real4(0);
					real4 part0_3 = real4(0);
					real4 crossed_part0_0 = real4(0);
					real4 crossed_part0_1 = real4(0);
					real4 crossed_part0_2 = real4(0);
					real4 crossed_part0_3 = real4(0);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(-0.04437256, -0.07836914, -0.016204834, -0.0206604, -0.030136108, -0.2607422, -0.030975342, 0.02432251, 0.28295898, 0.060272217, -0.04458618, -0.22717285, -0.030136108, -0.049926758, -0.0206604, 0.012161255);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(0.07141113, 0.02935791, -0.1661377, -0.1817627, -0.044036865, 0.055541992, 0.09088135, -0.030212402, 0.01586914, -0.08807373, -0.015106201, 0.07269287, 0.50634766, 0.047607422, 0.109069824, -0.030212402);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(-0.06695557, 0.12194824, 0.03390503, -0.2836914, -0.0046920776, -0.40722656, -0.23156738, -0.0037670135, -0.117126465, 0.09851074, 0.026367188, 0.044799805, -0.3425293, 0.10040283, -0.06719971, -0.0037670135);
					part0_2 = mac2(part0_2, w[0], w[2], x0_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_0);
					w = real4x4(-0.12042236, -0.14978027, 0.1661377, 0.00995636, -0.16638184, 0.31103516, 0.1194458, -0.019546509, 0.040161133, -0.099853516, -0.034210205, -0.01991272, 0.4411621, -0.07525635, 0.054748535, -0.048858643);
					part0_3 = mac2(part0_3, w[0], w[2], x0_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_0);
					w = real4x4(-0.00554657, -0.030136108, -0.12963867, 0.18591309, 0.03616333, -0.08874512, 0.24780273, -0.08508301, 0.31079102, 0.09643555, -0.0040512085, 0.051635742, -0.16271973, -0.033294678, -0.030975342, 0.016204834);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(0.00793457, -0.1907959, -0.015106201, 0.69091797, -0.014678955, 0.06347656, 0.29077148, -0.030212402, 0.06347656, -0.49169922, 0.015106201, -0.19091797, -0.0073394775, 0.12695312, -0.08178711, 0.015106201);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(-0.17297363, 0.17822266, 0.022598267, -0.05227661, -0.11730957, 0.055786133, 0.16430664, 0.030136108, -0.033477783, -0.14074707, 0.022598267, -0.119506836, -0.13598633, 0.15063477, -0.044799805, 0.007534027);
					part0_2 = mac2(part0_2, w[0], w[2], x1_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_0);
					w = real4x4(-0.13049316, -0.14978027, 0.23449707, 0.054748535, -0.049926758, -0.39135742, -0.31347656, -0.097717285, 0.32128906, 0.04159546, 5.9604645e-08, 0.00497818, 0.16638184, 0.12042236, 0.01991272, -0.09283447);
					part0_3 = mac2(part0_3, w[0], w[2], x1_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_0);
					w = real4x4(-0.20532227, 5.9604645e-08, -0.032409668, -0.072265625, -0.13256836, -0.13867188, -0.113586426, 0.064819336, 0.09429932, 0.10852051, 0.016204834, 0.0103302, 0.0060272217, -0.11651611, -0.0206604, 0.02432251);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(-0.01586914, 0.07342529, -0.060424805, -0.4362793, -0.0073394775, 0.06347656, 0.1817627, 0.030212402, -0.07141113, -0.022018433, -0.060424805, 0.14538574, 0.036712646, 0.055541992, -0.09088135, 0.2265625);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					w = real4x4(-0.23986816, 0.12194824, 0.07910156, 0.037353516, -0.032836914, 0.078125, 5.9604645e-08, -0.030136108, -0.09484863, 0.25341797, 0.0037670135, -0.08959961, -0.1829834, 0.055786133, -0.19421387, -0.026367188);
					part0_2 = mac2(part0_2, w[0], w[2], x2_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_0);
					w = real4x4(0.0501709, -0.008323669, 0.1661377, 0.03982544, -0.30786133, -0.06021118, 0.044799805, 0.078186035, -0.1104126, -0.11651611, -0.034210205, 0.01991272, -0.033294678, 0.105407715, 0.024887085, -0.078186035);
					part0_3 = mac2(part0_3, w[0], w[2], x2_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(0.08319092, -0.03616333, 0.0040512085, 0.22717285, 0.030136108, -0.23303223, 0.0206604, 0.08508301, 0.09429932, -0.08441162, -0.016204834, -0.0103302, 0.018081665, -0.00554657, 0.09295654, -0.016204834);
					part0_0 = mac2(part0_0, w[0], w[2], x0_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_1);
					w = real4x4(-0.01586914, 0.16149902, -0.09063721, 0.22729492, 0.02935791, -0.111083984, -0.027267456, -0.030212402, -0.00793457, 0.14685059, 0.105773926, 0.009086609, -0.09539795, 0.08728027, 0.018173218, 5.9604645e-08);
					part0_1 = mac2(part0_1, w[0], w[2], x0_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_1);
					w = real4x4(0.050201416, 0.29077148, -0.018829346, -0.05227661, -0.03753662, -0.30688477, 0.11199951, -0.030136108, 0.0892334, 0.051605225, 0.011299133, 0.22399902, -0.13134766, 0.1673584, 0.0149383545, 0.015068054);
					part0_2 = mac2(part0_2, w[0], w[2], x0_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_1);
					w = real4x4(-0.15551758, -0.5991211, 0.12213135, 0.07965088, -0.21643066, -0.25585938, 0.04977417, -0.029312134, -0.2208252, -0.033294678, 0.053741455, -0.024887085, -0.18310547, -0.13549805, 0.01991272, -0.058624268);
					part0_3 = mac2(part0_3, w[0], w[2], x0_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_1);
					w = real4x4(0.19970703, -0.10247803, 0.0040512085, 0.1652832, 0.0060272217, 0.23303223, -0.0413208, -0.016204834, -0.13867188, -0.0060272217, 0.0040512085, 0.103271484, 0.09643555, -0.049926758, 0.051635742, 5.9604645e-08);
					part0_0 = mac2(part0_0, w[0], w[2], x1_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_1);
					w = real4x4(-0.00793457, 0.06604004, 0.09063721, -0.036346436, 0.08074951, -0.119018555, 0.27270508, -0.030212402, 0.1586914, 0.036712646, 0.060424805, 0.15454102, 0.05871582, 0.01586914, 0.13635254, -0.09063721);
					part0_1 = mac2(part0_1, w[0], w[2], x1_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_1);
					w = real4x4(-0.02230835, 0.20166016, -0.026367188, -0.0074691772, -0.05630493, 0.32910156, -0.16430664, 0.015068054, -0.0390625, 0.01876831, 0.007534027, 0.14941406, 0.06097412, 0.027893066, 0.022399902, -0.06781006);
					part0_2 = mac2(part0_2, w[0], w[2], x1_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_1);
					w = real4x4(-0.020080566, 0.9902344, 0.22473145, -0.00995636, -0.18310547, 0.23583984, 0.14428711, -0.024429321, -0.0501709, 0.04159546, 0.078186035, -0.00995636, -0.033294678, 0.045166016, 0.014930725, 0.24914551);
					part0_3 = mac2(part0_3, w[0], w[2], x1_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_1);
					w = real4x4(-0.077697754, 0.012054443, 5.9604645e-08, 0.0413208, 0.030136108, -0.08319092, -0.030975342, -0.028366089, -0.12207031, 0.054260254, -0.032409668, 0.0826416, 0.13256836, 0.038848877, 0.0206604, 0.05267334);
					part0_0 = mac2(part0_0, w[0], w[2], x2_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_1);
					w = real4x4(0.023803711, -0.07342529, -0.030212402, -0.06359863, 0.09539795, 0.03967285, 0.036346436, -0.045318604, -0.023803711, 0.06604004, 0.015106201, -0.027267456, 0.05871582, -0.023803711, 0.009086609, -0.13598633);
					part0_1 = mac2(part0_1, w[0], w[2], x2_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_1);
					w = real4x4(-0.1282959, 5.9604645e-08, 0.04144287, -0.022399902, -0.032836914, 0.26782227, 0.022399902, 0.011299133, 0.011154175, -0.09851074, 0.015068054, -0.0074691772, 0.13134766, 0.117126465, -0.10455322, -0.030136108);
					part0_2 = mac2(part0_2, w[0], w[2], x2_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_1);
					w = real4x4(0.16052246, 0.058258057, 0.053741455, 0.00497818, 0.08319092, -0.09033203, 0.054748535, 5.9604645e-08, -0.08532715, 0.033294678, 0.07330322, -0.02986145, -0.008323669, 0.035125732, 0.08959961, 0.21008301);
					part0_3 = mac2(part0_3, w[0], w[2], x2_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_1);
					sum0_0 += real4(part0_0);
					crossed0_0 += crossed_part0_0;
					sum0_1 += real4(part0_1);
					crossed0_1 += crossed_part0_1;
					sum0_2 += real4(part0_2);
					crossed0_2 += crossed_part0_2;
					sum0_3 += real4(part0_3);
					crossed0_3 += crossed_part0_3;
				}
				{
					// Column 1 of the kernel, over input channels 8 to 15.
					int top = corner + 38;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4 part0_0 = real4(0);
					real4 part0_1 = real4(0);
					real4 part0_2 = real4(0);
					real4 part0_3 = real4(0);
					real4 crossed_part0_0 = real4(0);
					real4 crossed_part0_1 = real4(0);
					real4 crossed_part0_2 = real4(0);
					real4 crossed_part0_3 = real4(0);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(0.02218628, -0.048217773, -0.113464355, -0.13427734, 0.030136108, -0.04437256, 0.0413208, -0.008102417, 0.09429932, -0.06628418, 0.05267334, 0.17553711, -0.25317383, -0.12756348, 0.12390137, 0.028366089);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(0.055541992, 0.26416016, -0.48339844, -0.018173218, 0.09539795, 0.17456055, 0.045440674, 0.1661377, 0.00793457, 0.3010254, -0.015106201, 0.11816406, -0.82958984, 0.01586914, -0.16357422, 0.19641113);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(-0.016738892, 0.12194824, 0.06402588, -0.029876709, 0.051605225, -0.055786133, -0.6870117, 0.015068054, -0.1227417, -0.17822266, 0.011299133, -0.17919922, -0.08441162, -0.23986816, -0.044799805, -0.03390503);
					part0_2 = mac2(part0_2, w[0], w[2], x0_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_0);
					w = real4x4(-0.105407715, 0.23303223, -0.17102051, 0.054748535, 0.008323669, -0.23083496, 0.04977417, 0.11236572, -0.11541748, 0.08319092, 0.14160156, 0.01991272, 0.45776367, -0.1003418, 0.08459473, 0.024429321);
					part0_3 = mac2(part0_3, w[0], w[2], x0_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_0);
					w = real4x4(-0.08319092, 0.30737305, 0.24719238, -0.4543457, -0.18078613, -0.5878906, 0.0206604, -0.028366089, -0.27172852, 0.15673828, 0.09320068, 0.0826416, -0.25927734, -0.055480957, -0.09295654, 0.08508301);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(-0.055541992, -0.0513916, -0.105773926, 0.3725586, 0.17614746, 0.1586914, 0.6542969, 0.18127441, -0.03173828, 0.7631836, 0.105773926, 0.30908203, 0.014678955, 0.08728027, -0.045440674, 0.030212402);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(0.06695557, -0.08911133, 0.4482422, 0.44799805, -0.1829834, -0.6640625, 0.09710693, 0.11303711, 0.072509766, -0.21105957, -0.018829346, 0.15686035, 0.13134766, -0.5185547, 0.8886719, 0.007534027);
					part0_2 = mac2(part0_2, w[0], w[2], x1_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_0);
					w = real4x4(0.06524658, -0.18310547, -0.11236572, -0.00497818, -0.26635742, 0.015052795, -0.01991272, 0.32250977, -0.26586914, -0.33276367, -0.21008301, -0.014930725, 0.15808105, 0.040161133, -0.01991272, -0.04397583);
					part0_3 = mac2(part0_3, w[0], w[2], x1_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_0);
					w = real4x4(0.20532227, 0.030136108, 0.05267334, 0.37182617, -0.71728516, -0.22192383, 0.09295654, 0.23510742, 0.027740479, 0.012054443, 0.008102417, 0.0413208, 0.024108887, 0.099853516, 0.23754883, -0.016204834);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(-0.06347656, 0.1541748, 0.060424805, -0.27270508, 0.12475586, 0.00793457, 0.054534912, 5.9604645e-08, -0.00793457, 0.11010742, -0.7402344, 0.054534912, -0.022018433, 0.19836426, -1.0820312, 0.24169922);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					w = real4x4(0.53564453, 0.12670898, -0.03390503, -0.022399902, 0.06097412, 0.011154175, 0.24645996, -0.23352051, 0.055786133, -0.22045898, 0.097961426, 0.0149383545, 0.24389648, -0.4741211, -0.6347656, 0.022598267);
					part0_2 = mac2(part0_2, w[0], w[2], x2_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_0);
					w = real4x4(0.06021118, 0.066589355, -0.014656067, -0.034851074, 0.24963379, -0.12548828, -0.024887085, 0.014656067, 0.13549805, -0.25805664, 0.32739258, -0.01991272, -0.1081543, -0.11541748, 0.18408203, -0.11236572);
					part0_3 = mac2(part0_3, w[0], w[2], x2_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(0.016647339, -0.048217773, 0.04864502, -0.2788086, 0.0060272217, 0.01109314, -0.2685547, 0.12158203, -0.66015625, -0.29541016, -0.016204834, -0.36132812, 0.12054443, 0.22741699, -0.0826416, 0.02432251);
					part0_0 = mac2(part0_0, w[0], w[2], x0_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_1);
					w = real4x4(-0.047607422, 0.41845703, 0.105773926, -0.28173828, -0.2055664, -0.103149414, 0.1817627, 5.9604645e-08, -0.055541992, -0.22021484, 0.060424805, 0.1817627, -0.24951172, -0.19836426, 0.07269287, 0.12084961);
					part0_1 = mac2(part0_1, w[0], w[2], x0_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_1);
					w = real4x4(-0.06695557, -0.01876831, -0.0037670135, -0.15686035, -0.12194824, 0.016738892, -0.12695312, 0.007534027, -0.15063477, 0.55810547, 0.04144287, 0.0074691772, 0.17822266, 0.22314453, 0.19421387, 5.9604645e-08);
					part0_2 = mac2(part0_2, w[0], w[2], x0_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_1);
					w = real4x4(-0.010040283, 0.066589355, 0.019546509, -0.09454346, -0.29956055, 0.4165039, -0.04977417, 0.1661377, -0.23583984, -0.7241211, 0.13183594, -0.034851074, -0.49926758, -0.5371094, -0.01991272, 0.23449707);
					part0_3 = mac2(part0_3, w[0], w[2], x0_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_1);
					w = real4x4(0.15539551, -0.012054443, -0.020263672, -0.1652832, -0.024108887, 0.00554657, -0.061950684, 0.10534668, -0.46606445, 0.12658691, 0.04864502, 0.5371094, 5.9604645e-08, 0.033294678, -0.113586426, 0.18640137);
					part0_0 = mac2(part0_0, w[0], w[2], x1_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_1);
					w = real4x4(0.03967285, -0.0513916, 0.105773926, 0.9819336, -0.21289062, 0.44433594, -0.08178711, 0.3474121, 0.023803711, 0.022018433, 0.060424805, -0.9633789, -0.41845703, -0.28564453, 0.27270508, 0.43798828);
					part0_1 = mac2(part0_1, w[0], w[2], x1_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_1);
					w = real4x4(-0.0892334, 0.22045898, 0.097961426, -0.029876709, -0.009384155, 0.3737793, -0.11199951, -0.015068054, 0.21203613, 0.07507324, 0.026367188, -0.0074691772, 0.08911133, -0.14501953, 0.037353516, 0.10546875);
					part0_2 = mac2(part0_2, w[0], w[2], x1_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_1);
					w = real4x4(0.36132812, -0.29956055, 0.04397583, 0.59228516, -0.7158203, -0.32128906, 0.02986145, -0.1661377, -0.5522461, 0.11651611, 0.2783203, -0.00497818, -0.22473145, 0.06524658, 0.08959961, 0.20031738);
					part0_3 = mac2(part0_3, w[0], w[2], x1_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_1);
					w = real4x4(-0.16088867, -0.04220581, 0.016204834, 0.09295654, 0.1928711, 0.13317871, -0.09295654, 0.016204834, -0.24414062, -0.030136108, 0.0040512085, -0.20654297, -0.048217773, 0.049926758, -0.061950684, -0.008102417);
					part0_0 = mac2(part0_0, w[0], w[2], x2_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_1);
					w = real4x4(0.047607422, -0.25683594, 0.09063721, -0.3725586, 0.08074951, 0.3251953, 0.14538574, 0.12084961, 0.07141113, -0.0513916, -0.105773926, 0.4453125, 0.02935791, 0.03173828, -0.09088135, 0.07556152);
					part0_1 = mac2(part0_1, w[0], w[2], x2_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_1);
					w = real4x4(-0.011154175, -0.15478516, 0.030136108, 5.9604645e-08, 0.05630493, 5.9604645e-08, -0.044799805, -0.052734375, -0.027893066, 0.16418457, 0.10925293, -0.23156738, 5.9604645e-08, 0.06695557, -0.13439941, 0.015068054);
					part0_2 = mac2(part0_2, w[0], w[2], x2_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_1);
					w = real4x4(0.14550781, 0.16638184, 0.08306885, -0.064697266, 0.099853516, -0.040161133, 0.00995636, -0.117248535, -0.45166016, 0.11651611, 0.11236572, 5.9604645e-08, -0.13317871, 0.21582031, 0.15930176, 0.35668945);
					part0_3 = mac2(part0_3, w[0], w[2], x2_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_1);
					sum0_0 += real4(part0_0);
					crossed0_0 += crossed_part0_0;
					sum0_1 += real4(part0_1);
					crossed0_1 += crossed_part0_1;
					sum0_2 += real4(part0_2);
					crossed0_2 += crossed_part0_2;
					sum0_3 += real4(part0_3);
					crossed0_3 += crossed_part0_3;
				}
				{
					// Column 2 of the kernel, over input channels 8 to 15.
					int top = corner + 75;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4 part0_0 = real4(0);
					real4 part0_1 = real4(0);
					real4 part0_2 = real4(0);
					real4 part0_3 = real4(0);
					real4 crossed_part0_0 = real4(0);
					real4 crossed_part0_1 = real4(0);
					real4 crossed_part0_2 = real4(0);
					real4 crossed_part0_3 = real4(0);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(0.038848877, -0.0060272217, 0.04458618, 0.18591309, -0.048217773, -0.28857422, 0.0826416, 0.113464355, -0.12207031, 0.06628418, 0.028366089, -0.072265625, -0.048217773, -0.049926758, -0.19616699, 0.08508301);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(-0.047607422, 0.12475586, -0.1661377, 0.018173218, 0.06604004, -0.01586914, 0.11816406, 0.045318604, 0.12695312, -0.25683594, 0.09063721, 0.16357422, 0.11010742, -0.055541992, -0.027267456, 0.15112305);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(-0.13391113, 0.023452759, 0.026367188, -0.044799805, 0.08911133, 0.050201416, 0.12695312, 0.007534027, -0.22314453, -0.05630493, 0.048980713, -0.059753418, -0.093811035, 0.078125, -0.044799805, -0.007534027);
					part0_2 = mac2(part0_2, w[0], w[2], x0_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_0);
					w = real4x4(0.17565918, -0.13317871, 0.21008301, 0.014930725, 0.049926758, -0.12042236, 0.00995636, -0.034210205, 0.095336914, 0.124816895, 0.004886627, 0.00995636, -0.091552734, 0.02508545, 0.00995636, 0.19055176);
					part0_3 = mac2(part0_3, w[0], w[2], x0_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_0);
					w = real4x4(-0.31079102, 0.048217773, -0.020263672, 0.3305664, 0.09643555, -0.08874512, -0.09295654, -0.109436035, -0.19421387, 0.25317383, 0.032409668, -0.061950684, -0.024108887, 0.37719727, -0.6196289, 0.060791016);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(5.9604645e-08, -0.18347168, 0.045318604, -0.027267456, 0.29370117, -0.01586914, -0.17272949, -0.045318604, 0.00793457, -0.11010742, 0.105773926, 0.018173218, -0.11010742, 5.9604645e-08, 0.06359863, 0.21154785);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(-0.23425293, 0.15014648, -0.06402588, -0.12695312, -0.11730957, 0.055786133, -0.06719971, 0.015068054, -0.1784668, 0.22521973, -0.048980713, -0.05227661, -0.11730957, 0.46850586, 0.20166016, -0.015068054);
					part0_2 = mac2(part0_2, w[0], w[2], x1_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_0);
					w = real4x4(0.020080566, 0.14978027, 0.1661377, 5.9604645e-08, -0.46606445, -0.24084473, -0.014930725, -0.14160156, 0.040161133, -0.1081543, -0.39086914, -0.014930725, -0.28295898, -0.0552063, 0.00497818, 0.12213135);
					part0_3 = mac2(part0_3, w[0], w[2], x1_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_0);
					w = real4x4(0.46044922, -0.06628418, 0.05267334, 0.2788086, -0.24719238, -0.04437256, 0.0826416, -0.056732178, -0.066589355, -0.09643555, -0.060791016, 0.12390137, 0.054260254, 0.26635742, -0.6713867, -0.012161255);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(-0.1348877, -0.014678955, 0.060424805, 0.19995117, 0.07342529, 0.0793457, -0.045440674, 0.030212402, -0.095214844, -0.3010254, -1.4951172, 0.15454102, 0.036712646, 0.00793457, -0.34545898, 0.09063721);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					w = real4x4(0.49658203, 0.070373535, -0.04144287, 0.11199951, 0.028152466, 5.9604645e-08, -0.07470703, 0.03765869, 0.1784668, -0.093811035, 0.16955566, -0.0149383545, 0.04220581, 0.3178711, -0.15686035, -0.030136108);
					part0_2 = mac2(part0_2, w[0], w[2], x2_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_0);
					w = real4x4(0.11541748, 0.099853516, 0.029312134, 0.014930725, 0.39111328, -0.0552063, 0.024887085, 0.048858643, -0.080322266, 0.35791016, -0.47875977, -0.00995636, -0.17480469, 0.1706543, 0.064697266, -0.009773254);
					part0_3 = mac2(part0_3, w[0], w[2], x2_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(-0.13867188, -0.13867188, -0.0040512085, 0.19616699, 5.9604645e-08, 0.105407715, 0.17553711, 0.2553711, -0.2607422, 0.07836914, 0.012161255, -0.1652832, -0.09039307, 0.13317871, -0.0206604, -0.07293701);
					part0_0 = mac2(part0_0, w[0], w[2], x0_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_1);
					w = real4x4(-0.01586914, -0.10272217, 0.015106201, -0.5546875, -0.29370117, -0.07141113, -0.13635254, 0.5288086, -0.103149414, 0.59472656, 0.105773926, -0.27270508, -0.0513916, 5.9604645e-08, -0.045440674, -0.12084961);
					part0_1 = mac2(part0_1, w[0], w[2], x0_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_1);
					w = real4x4(-0.02230835, 0.05630493, 0.007534027, 0.38842773, -0.046905518, 5.9604645e-08, -0.0149383545, -0.116760254, 0.23425293, -0.12670898, -0.026367188, 0.0149383545, 0.15478516, 0.1673584, 0.07470703, -0.026367188);
					part0_2 = mac2(part0_2, w[0], w[2], x0_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_1);
					w = real4x4(0.070251465, 0.18310547, -0.04397583, -0.034851074, -0.066589355, 0.070251465, 0.00995636, 0.38598633, -0.14050293, 0.5576172, 0.034210205, -0.02986145, 0.016647339, 0.59716797, -0.01991272, 5.9604645e-08);
					part0_3 = mac2(part0_3, w[0], w[2], x0_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_1);
					w = real4x4(-0.22192383, -0.012054443, 0.05267334, -0.25830078, -0.0060272217, 0.29956055, 0.030975342, -0.24719238, -0.21643066, 0.1928711, 0.05267334, 0.1652832, 0.14465332, 0.105407715, -1.1464844, 0.05267334);
					part0_0 = mac2(part0_0, w[0], w[2], x1_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_1);
					w = real4x4(-0.03967285, -0.09539795, 0.19641113, 0.22729492, -0.7998047, -0.111083984, 0.009086609, 1.7978516, 0.055541992, -0.2861328, -0.13598633, -0.06359863, -0.014678955, 0.33325195, -0.28173828, 0.030212402);
					part0_1 = mac2(part0_1, w[0], w[2], x1_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_1);
					w = real4x4(0.17297363, -0.17822266, -0.015068054, 0.10455322, -0.093811035, 0.2565918, 0.05227661, -0.28637695, -0.19519043, -0.023452759, 0.07159424, -0.10455322, 0.13598633, -0.52441406, 5.9604645e-08, -0.011299133);
					part0_2 = mac2(part0_2, w[0], w[2], x1_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_1);
					w = real4x4(0.1003418, -0.20800781, 0.10748291, -0.064697266, 0.1081543, 0.26586914, 0.00497818, 0.58154297, 0.0050201416, -0.18310547, -0.11236572, -0.02986145, -0.016647339, -0.1505127, 0.00497818, -0.10748291);
					part0_3 = mac2(part0_3, w[0], w[2], x1_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_1);
					w = real4x4(0.46044922, -0.14465332, 0.040527344, 0.072265625, 0.054260254, 0.08874512, -0.061950684, -0.064819336, -0.15539551, -0.28320312, 0.04864502, 0.15490723, 5.9604645e-08, 0.033294678, -0.09295654, -0.07293701);
					part0_0 = mac2(part0_0, w[0], w[2], x2_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_1);
					w = real4x4(-0.12695312, -0.16149902, -0.045318604, 0.26367188, -0.022018433, 0.0793457, 0.09088135, 0.060424805, 0.023803711, 0.24951172, 0.09063721, 0.19995117, 0.21289062, -0.023803711, -0.45458984, -0.24169922);
					part0_1 = mac2(part0_1, w[0], w[2], x2_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_1);
					w = real4x4(0.4128418, 0.21582031, -0.026367188, -0.19421387, 0.11730957, 0.2956543, 0.029876709, -0.045196533, 0.0892334, -0.37524414, 0.13562012, 0.13439941, 0.15478516, -0.22314453, -0.21655273, 0.052734375);
					part0_2 = mac2(part0_2, w[0], w[2], x2_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_1);
					w = real4x4(-0.15551758, 5.9604645e-08, -0.029312134, -0.00995636, 0.058258057, -0.23583984, -0.014930725, 0.23937988, -0.105407715, -0.39111328, -0.08306885, 0.00497818, 0.049926758, 0.16052246, 0.044799805, -0.014656067);
					part0_3 = mac2(part0_3, w[0], w[2], x2_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_1);
					sum0_0 += real4(part0_0);
					crossed0_0 += crossed_part0_0;
					sum0_1 += real4(part0_1);
					crossed0_1 += crossed_part0_1;
					sum0_2 += real4(part0_2);
					crossed0_2 += crossed_part0_2;
					sum0_3 += real4(part0_3);
					crossed0_3 += crossed_part0_3;
				}
			}
			sum0_0 += crossed0_0.yxwz;
			sum0_1 += crossed0_1.yxwz;
			sum0_2 += crossed0_2.yxwz;
			sum0_3 += crossed0_3.yxwz;
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			real4 constant0_0 = real4(0.054901123, -0.06402588, 0.06384277, -0.08831787);
			real4 constant0_1 = real4(-0.080200195, 0.13146973, -0.03604126, -0.1295166);
			real4 constant0_2 = real4(0.0385437, -0.03036499, 0.034423828, -0.024978638);
			real4 constant0_3 = real4(0.08123779, -0.0023918152, -0.0949707, 0.06707764);
			int top = cell_at(offset) + group * 2;
			real4 y0_0 = real4(sum0_0);
			y0_0 = y0_0 + constant0_0;
			y0_0 = clamp(y0_0, real4(0.0), real4(1.0));
			real4 y0_1 = real4(sum0_1);
			y0_1 = y0_1 + constant0_1;
			y0_1 = clamp(y0_1, real4(0.0), real4(1.0));
			real4 y0_2 = real4(sum0_2);
			y0_2 = y0_2 + constant0_2;
			y0_2 = clamp(y0_2, real4(0.0), real4(1.0));
			real4 y0_3 = real4(sum0_3);
			y0_3 = y0_3 + constant0_3;
			y0_3 = clamp(y0_3, real4(0.0), real4(1.0));
			set_cell(top, uvec4(narrow(real4(y0_0)), narrow(real4(y0_1))));
			set_cell(top + 1, uvec4(narrow(real4(y0_2)), narrow(real4(y0_3))));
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
				write_plane(0, pixel, size, out0.xy);
				write_plane(1, pixel, size, out0.zw);
				uvec4 out1 = cell(cell_at(offset) + 1);
				write_plane(2, pixel, size, out1.xy);
				write_plane(3, pixel, size, out1.zw);
			}
		}
	}
}

//!DESC small fp16: pass 2 of 5
//!HOOK LUMA
//!BIND up811c9dc5_pass1
//!SAVE up811c9dc5_pass2
//!COMPUTE 64 16 256 1
//!WIDTH LUMA.w 4 *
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
shared uvec4 tile[666];
#define cell(i) tile[i]
#define cell_word(i, word) tile[i][word]
void set_cell(int i, uvec4 value) { tile[i] = value; }
int cell_at(ivec2 offset) { return (offset.x + 1) * 37 + (offset.y + 1) * 2; }

// Column d of w weighs input (output ^ d): a broadcast would halve the rate on some GPUs.
#define mac(sum, w, v, swapped) fma(w[3], swapped.zwxy, fma(w[2], v.zwxy, fma(w[1], swapped, fma(w[0], v, sum))))
// With two sums, the odd columns go into a second one, whose pairs of outputs are swapped.
#define mac2(sum, a, b, v) fma(b, v.zwxy, fma(a, v, sum))

void write_plane(int plane, ivec2 pixel, ivec2 size, uvec2 words) {
	imageStore(out_image, pixel + size * ivec2(plane % 4, plane / 4), vec4(widen(words)));
}
uvec2 read_0(int plane, ivec2 pixel, ivec2 size) {
	vec4 v = texelFetch(up811c9dc5_pass1_raw, pixel + size * ivec2(plane % 4, plane / 4), 0);
	return narrow(real4(v));
}

void hook() {
	int thread = int(gl_LocalInvocationIndex);
	ivec2 size = imageSize(out_image) / ivec2(4, 1);
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(16, 16);

	// layers[4]: 3x3 convolution, 16 to 16 channels, in fp16
	// Load layers[2] into the tile.
	UNROLLED for (int n = 0; n < 2; n++) {
		int i = min(thread + n * 256, 323);
		int square = i >> 2;
		ivec2 offset = ivec2(remainder(square, 9), quotient(square, 9)) * 2 + (ivec2(i, i >> 1) & ivec2(1)) - 1;
		ivec2 pixel = origin + offset;
		ivec2 nearest = clamp(pixel, ivec2(0), size - 1);
		set_cell(cell_at(offset), uvec4(read_0(2 * 0, nearest, size), read_0(2 * 0 + 1, nearest, size)));
		set_cell(cell_at(offset) + 1, uvec4(read_0(2 * 1, nearest, size), read_0(2 * 1 + 1, nearest, size)));
	}
	{
		// A thread computes 1x1 pixels of 16 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = (thread >> 4);
		int group = (team >> 4);
		ivec2 offset = ivec2((thread & 15), (team & 15) * 1);
		int corner = cell_at(offset - 1);
		real4 sum0_0 = real4(0);
		real4 sum0_1 = real4(0);
		real4 sum0_2 = real4(0);
		real4 sum0_3 = real4(0);
		{
			real4 crossed0_0 = real4(0);
			real4 crossed0_1 = real4(0);
			real4 crossed0_2 = real4(0);
			real4 crossed0_3 = real4(0);
			barrier();
			if (thread < 256) {
				{
					// Column 0 of the kernel, over input channels 0 to 7.
					int top = corner;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4 part0_0 = real4(0);
					real4 part0_1 = real4(0);
					real4 part0_2 = real4(0);
					real4 part0_3 = real4(0);
					real4 crossed_part0_0 = real4(0);
					real4 crossed_part0_1 = real4(0);
					real4 crossed_part0_2 = real4(0);
					real4 crossed_part0_3 = real4(0);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(-0.014419556, 0.14379883, 0.2932129, 0.0385437, -0.05593872, 0.07928467, -0.06933594, -0.12805176, 0.007209778, 0.087890625, 0.041290283, 0.09246826, 0.007987976, -0.057678223, 0.0385437, 0.061920166);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(-0.0110321045, -0.07336426, 0.07788086, -0.0071105957, -0.07946777, -0.05883789, -0.09240723, 0.058410645, -0.1361084, 0.055023193, -0.08959961, -0.12792969, 0.055023193, 0.15075684, 0.12792969, 0.07397461);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(-0.026275635, -0.061462402, 0.009635925, -0.01576233, -0.008018494, 0.1751709, -0.053588867, -0.0048179626, -0.039398193, 0.021377563, 5.9604645e-08, -0.23632812, 0.032073975, 5.9604645e-08, -0.04727173, 0.0048179626);
					part0_2 = mac2(part0_2, w[0], w[2], x0_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_0);
					w = real4x4(0.047576904, -0.16882324, 0.0791626, 0.0066566467, -0.0035171509, -0.034606934, 5.9604645e-08, 0.3959961, -0.0043258667, 0.07385254, -0.30078125, -0.0066566467, -0.29541016, 0.16003418, -0.026626587, -0.19799805);
					part0_3 = mac2(part0_3, w[0], w[2], x0_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_0);
					w = real4x4(0.115356445, 0.019973755, -0.24768066, 0.0770874, 0.051940918, 0.057678223, -0.20043945, -0.14038086, 0.2163086, 0.16784668, 5.9604645e-08, 0.0077056885, -0.19580078, 0.007209778, 0.015411377, 0.0041275024);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(-0.029418945, -0.10394287, 0.08959961, 0.0071105957, 0.0061149597, 0.07354736, -0.12084961, 0.37768555, -0.43774414, -0.018341064, -0.15185547, -0.13513184, -0.10394287, -0.0110321045, -0.08532715, -0.112976074);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(-0.04815674, -0.016036987, -0.024093628, -0.09136963, -0.008018494, -0.18383789, 0.03152466, 0.009635925, 0.12695312, -0.16308594, -0.0048179626, -0.23010254, -0.28320312, -0.043792725, 0.03781128, 5.9604645e-08);
					part0_2 = mac2(part0_2, w[0], w[2], x1_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_0);
					w = real4x4(-0.14709473, -0.17236328, -0.19006348, 0.026626587, -0.2286377, -0.056243896, -0.15307617, 0.44335938, -0.29858398, -0.024627686, 0.015838623, 0.053253174, -0.017593384, 0.0043258667, -0.019958496, -0.06335449);
					part0_3 = mac2(part0_3, w[0], w[2], x1_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_0);
					w = real4x4(0.03604126, 0.10784912, 0.07434082, 0.061645508, -0.011985779, -0.03604126, -0.16955566, -0.057800293, -0.021621704, 0.23571777, 0.045410156, 0.13867188, -0.09588623, -0.050476074, -0.053955078, -0.028900146);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(-0.16186523, -0.07946777, -0.17919922, 0.04977417, 0.024459839, 0.0036773682, 0.014221191, -0.054534912, -0.23901367, 0.06726074, -0.04284668, -0.23461914, -0.1161499, 0.23901367, -0.10668945, -0.08178711);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					w = real4x4(0.1182251, -0.029403687, -0.01927185, -0.06616211, 0.029403687, 0.09631348, 0.12915039, -0.0048179626, 0.07879639, -0.07751465, 0.009635925, -0.01890564, -0.03741455, -0.091918945, 0.01890564, 0.014457703);
					part0_2 = mac2(part0_2, w[0], w[2], x2_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_0);
					w = real4x4(-0.19897461, -0.1899414, 0.44335938, -0.019958496, 0.059814453, 0.008651733, -0.013313293, -0.031677246, -0.056243896, 0.024627686, 0.055419922, -0.03326416, 0.2919922, 0.51464844, -0.013313293, 0.015838623);
					part0_3 = mac2(part0_3, w[0], w[2], x2_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(0.07208252, -0.02796936, 0.07434082, 0.0385437, -0.019973755, -0.07928467, -0.0770874, -0.03302002, -0.021621704, 0.12780762, 0.1899414, 0.10021973, -0.087890625, 0.08648682, 0.053955078, -0.09082031);
					part0_0 = mac2(part0_0, w[0], w[2], x0_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_1);
					w = real4x4(-0.044128418, 0.048919678, -0.21032715, -0.056884766, -0.030563354, 0.11767578, 0.21325684, -0.13244629, 0.0073547363, -0.06112671, -0.26489258, 0.03555298, 0.16503906, 0.022064209, 0.063964844, 0.15966797);
					part0_1 = mac2(part0_1, w[0], w[2], x0_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_1);
					w = real4x4(0.1619873, -0.034729004, 0.0048179626, -0.040985107, 0.10687256, 0.030654907, 0.05987549, 0.009635925, -0.24523926, 0.056121826, 0.0048179626, -0.03466797, -0.010688782, 0.08319092, -0.10083008, -0.009635925);
					part0_2 = mac2(part0_2, w[0], w[2], x0_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_1);
					w = real4x4(-0.034606934, 0.41870117, -0.38793945, -0.019958496, 0.0070343018, 0.11248779, -0.0066566467, -0.07128906, 0.2421875, 0.059814453, -0.30078125, 0.0066566467, 0.30249023, -0.03894043, -0.0066566467, 0.3088379);
					part0_3 = mac2(part0_3, w[0], w[2], x0_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_1);
					w = real4x4(0.057678223, -0.091918945, 0.028900146, 0.023117065, -0.12384033, -0.050476074, 0.04623413, -0.024780273, 0.014419556, 0.103881836, 0.008255005, 0.2388916, 0.07989502, -0.021621704, 0.053955078, 0.09082031);
					part0_0 = mac2(part0_0, w[0], w[2], x1_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_1);
					w = real4x4(-0.03677368, 0.024459839, 0.23754883, -0.021331787, -0.03668213, 0.07354736, 0.35546875, -0.08959961, 0.10662842, -0.12225342, -0.007789612, 0.22045898, 0.15283203, 0.044128418, 0.14221191, 0.27661133);
					part0_1 = mac2(part0_1, w[0], w[2], x1_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_1);
					w = real4x4(0.039398193, -0.026733398, 0.014457703, -0.01576233, -0.117614746, -0.10070801, 0.11663818, 5.9604645e-08, -0.29760742, 0.034729004, 0.014457703, -0.072509766, 5.9604645e-08, 0.06567383, 0.03781128, -0.024093628);
					part0_2 = mac2(part0_2, w[0], w[2], x1_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_1);
					w = real4x4(-0.16442871, 0.109069824, -0.118774414, 0.039916992, -0.105529785, -0.28125, 0.0066566467, -0.031677246, -0.27246094, -0.13720703, 0.26123047, 0.03326416, 0.19348145, 0.030273438, 0.06652832, 0.0791626);
					part0_3 = mac2(part0_3, w[0], w[2], x1_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_1);
					w = real4x4(0.093688965, 0.06793213, 0.13208008, 0.04623413, 0.019973755, -0.08648682, -0.08477783, 0.041290283, -0.028839111, 0.047943115, -0.03717041, 0.2388916, 0.035949707, 0.057678223, 0.0077056885, 0.045410156);
					part0_0 = mac2(part0_0, w[0], w[2], x2_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_1);
					w = real4x4(-0.15441895, 0.024459839, 0.058410645, -0.042663574, -0.0061149597, 0.22436523, 0.08532715, -0.03894043, -0.09564209, -0.024459839, -0.101257324, 0.07110596, 0.15283203, -0.125, -0.021331787, 0.28051758);
					part0_1 = mac2(part0_1, w[0], w[2], x2_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_1);
					w = real4x4(-0.056915283, -0.05343628, -0.0048179626, 0.081970215, 0.042755127, -0.07879639, -0.02520752, 0.01927185, -0.10070801, -0.056121826, -0.009635925, -0.022064209, 0.018707275, 0.11383057, 0.04727173, -0.01927185);
					part0_2 = mac2(part0_2, w[0], w[2], x2_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_1);
					w = real4x4(0.12976074, 0.28149414, -0.07128906, 0.026626587, -0.010551453, -0.25097656, -0.019958496, -0.055419922, 0.060546875, -0.0035171509, 0.0395813, 5.9604645e-08, 0.1829834, 0.017303467, 0.026626587, -0.09503174);
					part0_3 = mac2(part0_3, w[0], w[2], x2_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_1);
					sum0_0 += real4(part0_0);
					crossed0_0 += crossed_part0_0;
					sum0_1 += real4(part0_1);
					crossed0_1 += crossed_part0_1;
					sum0_2 += real4(part0_2);
					crossed0_2 += crossed_part0_2;
					sum0_3 += real4(part0_3);
					crossed0_3 += crossed_part0_3;
				}
				{
					// Column 1 of the kernel, over input channels 0 to 7.
					int top = corner + 37;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4 part0_0 = real4(0);
					real4 part0_1 = real4(0);
					real4 part0_2 = real4(0);
					real4 part0_3 = real4(0);
					real4 crossed_part0_0 = real4(0);
					real4 crossed_part0_1 = real4(0);
					real4 crossed_part0_2 = real4(0);
					real4 crossed_part0_3 = real4(0);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(-0.014419556, 0.05593872, 0.2932129, -0.015411377, 0.011985779, -0.08648682, 0.20043945, 0.01651001, 0.08648682, 0.06793213, -0.07434082, 0.13867188, 0.059936523, -0.03604126, 0.061645508, -0.041290283);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(0.17285156, -0.13452148, 0.031158447, 0.0071105957, -0.06112671, 0.022064209, 0.29858398, 0.112976074, 0.125, 0.055023193, -0.03894043, -0.2631836, -0.06726074, 0.20959473, 0.028442383, -0.050628662);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(0.01751709, 0.109558105, -0.05783081, -0.053588867, -0.008018494, 0.1619873, -0.14501953, 0.0048179626, 0.2626953, -0.08282471, -0.01927185, -0.03781128, 0.05343628, -0.15759277, -0.12915039, -0.048187256);
					part0_2 = mac2(part0_2, w[0], w[2], x0_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_0);
					w = real4x4(-0.0043258667, 0.021102905, -0.13464355, 0.019958496, -0.2602539, 0.19897461, -0.019958496, -0.118774414, 0.030273438, 0.04220581, -0.023757935, -0.039916992, 0.059814453, 0.25512695, -0.013313293, 0.110839844);
					part0_3 = mac2(part0_3, w[0], w[2], x0_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_0);
					w = real4x4(-0.07208252, 0.37963867, 0.49145508, 0.0770874, 0.071899414, 0.30273438, -0.06933594, -0.01651001, 0.021621704, 0.14379883, 0.07434082, 0.13867188, -0.28759766, 0.014419556, 0.16186523, 0.1899414);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(0.13244629, 0.12841797, 0.066223145, 0.27026367, -0.09173584, 0.07720947, 0.078186035, 0.30371094, 0.047821045, 0.20178223, 0.12072754, 0.20617676, 0.28735352, 0.069885254, 0.03555298, 0.019470215);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(-0.15759277, -0.31811523, 0.32763672, 0.056732178, -0.10687256, -0.24523926, 0.00315094, -0.0048179626, -0.2626953, 0.008018494, -0.014457703, -0.375, -0.16564941, -0.026275635, -0.088256836, 0.0385437);
					part0_2 = mac2(part0_2, w[0], w[2], x1_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_0);
					w = real4x4(0.021621704, -0.22167969, -0.1821289, -0.04660034, -0.07385254, -0.09082031, 0.07318115, 0.33251953, -0.29418945, 0.3095703, -0.21374512, 0.053253174, 0.017593384, -0.030273438, -0.053253174, -0.5385742);
					part0_3 = mac2(part0_3, w[0], w[2], x1_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_0);
					w = real4x4(-0.014419556, 0.2277832, 0.20227051, 0.08477783, 0.071899414, 0.18737793, 0.24658203, -0.07019043, -0.50439453, 0.29174805, 0.12384033, 0.23120117, -0.2277832, 0.12976074, -0.023117065, 0.03302002);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(0.022064209, 0.07336426, -0.15966797, -0.09240723, 0.042785645, -0.08093262, 0.13513184, -0.112976074, -0.125, 0.12841797, 0.023376465, -0.10668945, -0.40966797, 0.07354736, -0.063964844, 0.15966797);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					w = real4x4(-0.03503418, -0.0026721954, 0.01927185, -0.06616211, -0.05078125, 0.039398193, 0.21435547, -0.04336548, 0.21020508, 0.040100098, 5.9604645e-08, -0.09136963, -0.2565918, 0.05255127, -0.040985107, -0.05783081);
					part0_2 = mac2(part0_2, w[0], w[2], x2_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_0);
					w = real4x4(-0.056243896, -0.08093262, -0.2454834, -0.019958496, -0.19348145, -0.09082031, 0.013313293, 0.07128906, 0.056243896, 0.12658691, -0.16625977, -0.0066566467, -0.03869629, 0.3503418, -0.099853516, -0.16625977);
					part0_3 = mac2(part0_3, w[0], w[2], x2_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(-0.007209778, 0.003993988, -0.024780273, 0.107910156, -0.091918945, -0.007209778, -0.1541748, -0.08673096, 0.03604126, 0.07989502, 0.09082031, 0.0770874, -0.011985779, 0.050476074, 0.0770874, 0.115600586);
					part0_0 = mac2(part0_0, w[0], w[2], x0_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_1);
					w = real4x4(-0.088256836, -0.012229919, 0.097351074, -0.13513184, -0.042785645, -0.0110321045, 0.15637207, -0.27270508, 0.066223145, -0.16503906, -0.20251465, -0.0071105957, 0.20178223, 0.047821045, 0.22045898, 0.011680603);
					part0_1 = mac2(part0_1, w[0], w[2], x0_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_1);
					w = real4x4(0.1182251, -0.040100098, 0.014457703, -0.05041504, 0.06414795, -0.08319092, 0.03466797, 0.0048179626, -0.28027344, 5.9604645e-08, -0.0048179626, 0.03152466, -0.1282959, 0.03503418, 0.044128418, 0.0048179626);
					part0_2 = mac2(part0_2, w[0], w[2], x0_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_1);
					w = real4x4(-0.35473633, 0.024627686, -0.3088379, 0.0066566467, 0.23925781, 0.008651733, 0.019958496, 0.0079193115, -0.19470215, 0.0070343018, -0.04751587, 0.019958496, 0.21813965, -0.0259552, 0.0066566467, 0.2454834);
					part0_3 = mac2(part0_3, w[0], w[2], x0_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_1);
					w = real4x4(-0.014419556, -0.087890625, 0.07019043, 0.115600586, -0.4753418, 0.16577148, -0.030822754, -0.061920166, -0.26660156, 0.13977051, 0.12384033, 0.18493652, -0.023971558, -0.07928467, 0.030822754, 0.10736084);
					part0_0 = mac2(part0_0, w[0], w[2], x1_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_1);
					w = real4x4(-0.029418945, 0.18334961, -0.07397461, -0.03555298, 0.34838867, 0.17651367, 0.24890137, -0.29589844, 0.20227051, -0.20788574, -0.3076172, 0.31274414, 0.40356445, 0.08459473, -0.25585938, -0.031158447);
					part0_1 = mac2(part0_1, w[0], w[2], x1_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_1);
					w = real4x4(-0.039398193, 0.13635254, 0.024093628, -0.1418457, 0.1282959, -0.008758545, -0.15759277, 0.048187256, -0.34594727, 0.0026721954, 0.091552734, -0.01576233, -0.048095703, 0.03503418, -0.03466797, -0.01927185);
					part0_2 = mac2(part0_2, w[0], w[2], x1_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_1);
					w = real4x4(0.1038208, -0.29907227, -0.6098633, 0.059906006, 0.0035171509, -0.07354736, -0.0066566467, 0.1821289, -0.29418945, -0.04220581, -0.06335449, -0.079833984, -0.1583252, -0.17297363, 0.0066566467, -0.118774414);
					part0_3 = mac2(part0_3, w[0], w[2], x1_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_1);
					w = real4x4(0.18017578, 0.043945312, -0.012390137, 0.0770874, -0.19970703, 0.115356445, 0.053955078, -0.024780273, 0.17297363, 0.059936523, 0.13623047, 0.053955078, 0.14379883, 0.12976074, -0.0385437, 0.25195312);
					part0_0 = mac2(part0_0, w[0], w[2], x2_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_1);
					w = real4x4(0.044128418, 0.024459839, 0.050628662, -0.08532715, -0.024459839, 0.21325684, -0.32006836, -0.1907959, 0.13977051, -0.1772461, -0.054534912, -0.22753906, 0.34228516, -0.21704102, -0.1706543, -0.105163574);
					part0_1 = mac2(part0_1, w[0], w[2], x2_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_1);
					w = real4x4(-0.074401855, 0.032073975, -0.0048179626, 0.00630188, 0.12561035, 0.1182251, 0.09136963, 0.0048179626, -0.061309814, 0.048095703, 5.9604645e-08, 0.040985107, 0.010688782, 0.021896362, 0.03466797, -0.024093628);
					part0_2 = mac2(part0_2, w[0], w[2], x2_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_1);
					w = real4x4(-0.09082031, -0.12658691, 0.16625977, -0.0066566467, 0.06329346, 0.0259552, -0.026626587, 5.9604645e-08, -0.060546875, -0.0140686035, 0.07128906, -0.013313293, -0.059814453, 0.16442871, 5.9604645e-08, 0.2770996);
					part0_3 = mac2(part0_3, w[0], w[2], x2_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_1);
					sum0_0 += real4(part0_0);
					crossed0_0 += crossed_part0_0;
					sum0_1 += real4(part0_1);
					crossed0_1 += crossed_part0_1;
					sum0_2 += real4(part0_2);
					crossed0_2 += crossed_part0_2;
					sum0_3 += real4(part0_3);
					crossed0_3 += crossed_part0_3;
				}
				{
					// Column 2 of the kernel, over input channels 0 to 7.
					int top = corner + 74;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4 part0_0 = real4(0);
					real4 part0_1 = real4(0);
					real4 part0_2 = real4(0);
					real4 part0_3 = real4(0);
					real4 crossed_part0_0 = real4(0);
					real4 crossed_part0_1 = real4(0);
					real4 crossed_part0_2 = real4(0);
					real4 crossed_part0_3 = real4(0);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(-0.057678223, 0.11187744, 0.061920166, -0.0770874, -0.17175293, 0.093688965, -0.015411377, 0.008255005, 0.1081543, 0.019973755, -0.03302002, 0.08477783, 0.023971558, 0.007209778, 0.030822754, -0.03302002);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(-0.033111572, 5.9604645e-08, 0.066223145, -0.042663574, -0.09173584, 0.05883789, -0.13513184, 0.04675293, -0.014709473, 0.012229919, -0.007789612, -0.15637207, -0.06112671, 0.01838684, -0.063964844, -0.105163574);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(0.061309814, -0.010688782, 0.014457703, 0.022064209, 0.029403687, 0.20141602, 0.053588867, 0.009635925, 0.074401855, -0.024047852, -0.014457703, -0.17333984, 0.05343628, -0.06567383, 0.01890564, -0.033721924);
					part0_2 = mac2(part0_2, w[0], w[2], x0_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_0);
					w = real4x4(0.0129776, -0.15124512, -0.04751587, 0.013313293, -0.06329346, 0.056243896, -0.019958496, 0.42749023, 0.04324341, 0.04574585, -0.22167969, 5.9604645e-08, 0.08795166, 0.13842773, 0.013313293, 0.41186523);
					part0_3 = mac2(part0_3, w[0], w[2], x0_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_0);
					w = real4x4(-0.021621704, -0.051940918, -0.15270996, 0.015411377, 0.02796936, 0.20178223, 0.053955078, 0.008255005, -0.07928467, 0.13183594, -0.061920166, 0.053955078, -0.011985779, 0.007209778, 0.13098145, -0.16101074);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(0.19494629, 0.012229919, 0.08569336, 0.16357422, 0.042785645, -0.04046631, -0.04977417, 0.18688965, 0.20593262, 0.09173584, -0.031158447, 0.056884766, 0.15283203, -0.0625, 0.09954834, -0.16357422);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(0.12695312, 0.10424805, -0.0385437, -0.097717285, -0.066833496, 0.07879639, -0.03466797, -0.024093628, -0.14880371, -0.026733398, -0.06750488, -0.08508301, -0.0026721954, -0.04815674, -0.10083008, -0.01927185);
					part0_2 = mac2(part0_2, w[0], w[2], x1_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_0);
					w = real4x4(-0.16442871, 0.03164673, 0.0079193115, -0.013313293, 0.03869629, 0.0129776, 0.019958496, 0.52246094, 0.07788086, 0.26733398, -0.023757935, -0.013313293, 0.15124512, 0.12548828, 0.019958496, 0.16625977);
					part0_3 = mac2(part0_3, w[0], w[2], x1_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_0);
					w = real4x4(0.37475586, -0.011985779, -0.08258057, 5.9604645e-08, -0.015975952, 0.19458008, 0.0077056885, -0.045410156, 0.14416504, 0.11187744, -0.049560547, -0.0077056885, 0.087890625, 0.057678223, 0.0077056885, 0.03717041);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(0.022064209, -0.140625, 0.062316895, 0.03555298, 0.22619629, 0.014709473, -0.17773438, -0.007789612, -0.05883789, 0.055023193, 0.07788086, -0.09954834, -0.1895752, 0.069885254, 0.056884766, -0.16748047);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					w = real4x4(-0.061309814, 0.058807373, 5.9604645e-08, -0.097717285, -0.09088135, -0.08758545, 0.13549805, -0.0385437, 5.9604645e-08, 0.10424805, -0.0770874, 0.03152466, -0.1015625, -0.04815674, -0.11029053, 5.9604645e-08);
					part0_2 = mac2(part0_2, w[0], w[2], x2_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_0);
					w = real4x4(-0.047576904, -0.070373535, -0.15039062, -0.026626587, -0.20751953, 5.9604645e-08, 0.013313293, 0.09503174, -0.03894043, 0.18640137, 0.031677246, 5.9604645e-08, -0.035186768, 0.0129776, 0.0066566467, -0.110839844);
					part0_3 = mac2(part0_3, w[0], w[2], x2_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(0.122558594, -0.047943115, 0.020645142, 0.13098145, -0.099853516, 5.9604645e-08, -0.0385437, -0.10321045, 0.07208252, 0.11584473, 0.14038086, -0.0770874, 0.02796936, -0.1081543, 0.0770874, 0.028900146);
					part0_0 = mac2(part0_0, w[0], w[2], x0_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_1);
					w = real4x4(-0.38623047, 0.018341064, 0.027267456, -0.07110596, 0.09173584, -0.069885254, 0.13513184, -0.2064209, -0.13977051, -0.12225342, 0.04675293, 0.1706543, 0.1161499, -0.047821045, 0.056884766, 5.9604645e-08);
					part0_1 = mac2(part0_1, w[0], w[2], x0_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_1);
					w = real4x4(0.03503418, 0.058807373, 5.9604645e-08, 0.03152466, -0.010688782, -0.056915283, 0.104003906, 0.0048179626, -0.13134766, 0.018707275, -0.01927185, 0.040985107, 0.005344391, 0.15319824, -0.028366089, 0.0048179626);
					part0_2 = mac2(part0_2, w[0], w[2], x0_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_1);
					w = real4x4(-0.38500977, 0.20751953, 0.13464355, -0.019958496, -0.0914917, 0.06921387, 5.9604645e-08, -0.7207031, -0.034606934, 0.010551453, -0.17419434, 5.9604645e-08, 0.035186768, 0.0129776, 5.9604645e-08, 0.44335938);
					part0_3 = mac2(part0_3, w[0], w[2], x0_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_1);
					w = real4x4(0.122558594, -0.06793213, -0.008255005, 0.06933594, -0.21972656, 0.12976074, 0.16186523, -0.14038086, 0.13696289, 0.11187744, 0.08673096, 0.0385437, 0.047943115, -0.20178223, 0.0077056885, 0.13208008);
					part0_0 = mac2(part0_0, w[0], w[2], x1_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_1);
					w = real4x4(-0.20227051, 0.17114258, -0.066223145, -0.09954834, -0.1161499, 0.044128418, 0.32006836, -0.25708008, 0.07354736, -0.012229919, -0.26879883, 0.1706543, 0.20178223, 0.025741577, 0.0071105957, 0.13635254);
					part0_1 = mac2(part0_1, w[0], w[2], x1_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_1);
					w = real4x4(-0.039398193, -0.034729004, -0.0048179626, -0.01576233, 0.021377563, -0.021896362, -0.06304932, 0.05783081, 0.14453125, 0.040100098, -0.048187256, -0.107177734, 0.008018494, -0.074401855, -0.23950195, -0.048187256);
					part0_2 = mac2(part0_2, w[0], w[2], x1_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_1);
					w = real4x4(0.0259552, 0.12658691, 0.38793945, -0.0066566467, -0.024627686, -0.22497559, 5.9604645e-08, -0.12670898, 0.0519104, -0.11254883, -0.110839844, 0.019958496, -0.119628906, -0.030273438, 5.9604645e-08, -0.0791626);
					part0_3 = mac2(part0_3, w[0], w[2], x1_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_1);
					w = real4x4(0.14416504, -0.015975952, -0.03302002, -0.06933594, -0.05593872, 0.057678223, -0.023117065, -0.012390137, -0.057678223, -0.059936523, 0.111450195, -0.061645508, 0.007987976, 0.1081543, -0.06933594, 0.16101074);
					part0_0 = mac2(part0_0, w[0], w[2], x2_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_1);
					w = real4x4(0.1361084, 0.09173584, 0.07788086, -0.08532715, 0.09173584, 0.09564209, 0.20617676, -0.3154297, 0.05517578, -0.1161499, 0.04675293, 0.09954834, 0.16503906, -0.13244629, 0.09954834, 0.14794922);
					part0_1 = mac2(part0_1, w[0], w[2], x2_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_1);
					w = real4x4(-0.14453125, -0.026733398, -0.014457703, 0.081970215, 0.034729004, -0.09631348, 0.022064209, -0.0048179626, -0.039398193, 0.096191406, -0.014457703, -0.13549805, 0.016036987, 0.026275635, -0.044128418, -0.009635925);
					part0_2 = mac2(part0_2, w[0], w[2], x2_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_1);
					w = real4x4(-0.099487305, 0.052764893, 0.22167969, -0.03326416, 0.1899414, -0.25952148, 5.9604645e-08, 0.07128906, 0.008651733, -0.08093262, 0.17419434, 0.0066566467, -0.0070343018, -0.04324341, 5.9604645e-08, 0.19006348);
					part0_3 = mac2(part0_3, w[0], w[2], x2_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_1);
					sum0_0 += real4(part0_0);
					crossed0_0 += crossed_part0_0;
					sum0_1 += real4(part0_1);
					crossed0_1 += crossed_part0_1;
					sum0_2 += real4(part0_2);
					crossed0_2 += crossed_part0_2;
					sum0_3 += real4(part0_3);
					crossed0_3 += crossed_part0_3;
				}
				{
					// Column 0 of the kernel, over input channels 8 to 15.
					int top = corner + 1;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4 part0_0 = real4(0);
					real4 part0_1 = real4(0);
					real4 part0_2 = real4(0);
					real4 part0_3 = real4(0);
					real4 crossed_part0_0 = real4(0);
					real4 crossed_part0_1 = real4(0);
					real4 crossed_part0_2 = real4(0);
					real4 crossed_part0_3 = real4(0);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(0.007209778, -0.043945312, 0.03302002, 0.023117065, -0.05593872, 0.050476074, 0.023117065, 0.041290283, 0.07928467, 0.035949707, 0.13623047, -0.20043945, -0.03994751, -0.04324341, 0.053955078, 0.08258057);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(0.029418945, -0.042785645, -0.17919922, 0.042663574, 0.030563354, -0.24267578, -0.12084961, 0.007789612, 0.17285156, 0.1161499, 0.003894806, -0.0071105957, -0.048919678, 0.022064209, 0.014221191, 0.3310547);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(-0.07006836, -0.016036987, 0.014457703, 0.028366089, 0.013366699, -0.12261963, 0.097717285, -0.0048179626, 0.039398193, 5.9604645e-08, -0.0048179626, -0.072509766, 0.16564941, -0.04815674, -0.08508301, -0.0385437);
					part0_2 = mac2(part0_2, w[0], w[2], x0_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_0);
					w = real4x4(-0.16442871, 0.14074707, -0.023757935, 0.013313293, -0.052764893, -0.2854004, 0.059906006, 0.08709717, -0.2421875, 0.11608887, -0.110839844, 5.9604645e-08, -0.105529785, 0.0519104, 0.019958496, -0.12670898);
					part0_3 = mac2(part0_3, w[0], w[2], x0_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_0);
					w = real4x4(-0.007209778, 0.2277832, -0.21057129, -0.10021973, -0.12780762, -0.03604126, -0.22351074, -0.078430176, -0.057678223, -0.023971558, 0.10321045, 0.023117065, -0.003993988, 0.014419556, -0.023117065, 0.16516113);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(0.04046631, 0.042785645, 0.3310547, -0.028442383, -0.018341064, 0.07720947, -0.063964844, 0.17138672, -0.1361084, 0.140625, 0.23364258, 0.1920166, -0.07946777, 0.029418945, 0.09240723, 0.070129395);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(0.030654907, -0.08282471, -0.0048179626, 0.18273926, 0.016036987, 0.04815674, 0.26782227, 5.9604645e-08, -0.008758545, -0.013366699, -0.0048179626, 0.08508301, 0.17370605, -0.0043792725, -0.06304932, 5.9604645e-08);
					part0_2 = mac2(part0_2, w[0], w[2], x1_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_0);
					w = real4x4(-0.056243896, 0.017593384, -0.14257812, 0.0066566467, 0.0914917, 0.056243896, -0.099853516, 0.3088379, -0.36767578, 0.19702148, 0.20593262, -0.019958496, 0.24975586, 0.0519104, 0.04660034, -0.0395813);
					part0_3 = mac2(part0_3, w[0], w[2], x1_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_0);
					w = real4x4(-0.050476074, 0.023971558, -0.024780273, -0.023117065, -0.07989502, 0.06488037, 0.09246826, 0.06604004, -0.057678223, -0.06793213, 0.041290283, -0.0385437, -0.14782715, -0.057678223, 0.0077056885, 0.01651001);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(0.09564209, -0.06726074, -0.14416504, 0.063964844, 0.13452148, 0.03677368, -0.11376953, -0.07397461, -0.01838684, 0.12225342, 0.17919922, -0.021331787, 0.11004639, 0.13977051, 0.04977417, -0.04284668);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					w = real4x4(-0.10510254, -0.034729004, 0.0048179626, -0.040985107, 0.016036987, -0.04815674, 0.21435547, -0.0048179626, 0.17956543, 0.10687256, 0.014457703, -0.122924805, -0.013366699, -0.10070801, -0.05041504, -0.0048179626);
					part0_2 = mac2(part0_2, w[0], w[2], x2_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_0);
					w = real4x4(0.06488037, -0.21459961, -0.015838623, -0.03326416, 0.13720703, -0.11248779, 0.079833984, -0.015838623, 0.1081543, 0.21813965, 0.118774414, -0.059906006, -0.29541016, 0.09082031, 0.039916992, -0.14257812);
					part0_3 = mac2(part0_3, w[0], w[2], x2_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(-0.04324341, 0.051940918, -0.020645142, 0.06933594, -0.031951904, -0.007209778, 0.16186523, -0.099121094, 0.04324341, 0.05593872, 0.061920166, 0.0077056885, 0.071899414, -0.093688965, 0.030822754, -0.09082031);
					part0_0 = mac2(part0_0, w[0], w[2], x0_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_1);
					w = real4x4(0.014709473, 0.06726074, -0.003894806, -0.10668945, -0.06112671, -0.0073547363, -0.028442383, 0.019470215, 0.17285156, -0.024459839, -0.40893555, 0.11376953, 0.10394287, 0.066223145, 0.028442383, -0.04675293);
					part0_1 = mac2(part0_1, w[0], w[2], x0_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_1);
					w = real4x4(-0.10070801, 0.005344391, 0.009635925, 0.16699219, -0.013366699, 0.17077637, -0.00945282, -0.0048179626, 0.021896362, -0.085510254, -0.009635925, 0.07879639, 0.032073975, -0.07006836, -0.081970215, 0.0048179626);
					part0_2 = mac2(part0_2, w[0], w[2], x0_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_1);
					w = real4x4(0.15136719, 0.07385254, 0.35620117, -0.013313293, 0.0035171509, -0.1427002, 5.9604645e-08, -0.04751587, 0.047576904, -0.29907227, -0.22961426, -0.0066566467, 0.21813965, -0.021621704, -0.013313293, 0.4038086);
					part0_3 = mac2(part0_3, w[0], w[2], x0_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_1);
					w = real4x4(-0.03604126, 0.007987976, 0.10321045, -0.0770874, 0.011985779, -0.04324341, 5.9604645e-08, -0.08673096, -0.028839111, 0.18383789, -0.05368042, -0.053955078, -0.07989502, 0.007209778, 0.107910156, -0.13208008);
					part0_0 = mac2(part0_0, w[0], w[2], x1_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_1);
					w = real4x4(0.19128418, 0.09173584, 0.112976074, -0.08532715, -0.06112671, 0.05517578, 0.063964844, 0.027267456, -0.047821045, 0.030563354, -0.27270508, -0.056884766, -0.055023193, 0.07720947, 0.08532715, -0.26489258);
					part0_1 = mac2(part0_1, w[0], w[2], x1_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_1);
					w = real4x4(-0.12261963, 0.010688782, 0.014457703, 0.20483398, -0.05343628, -0.013137817, -0.1418457, -0.01927185, 0.12695312, 0.018707275, 0.009635925, -0.10083008, 0.008018494, -0.043792725, -0.05041504, 0.0048179626);
					part0_2 = mac2(part0_2, w[0], w[2], x1_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_1);
					w = real4x4(0.082214355, 0.101989746, -0.08709717, -0.039916992, -0.07739258, 0.1427002, 0.059906006, 0.17419434, 0.33740234, 0.056274414, 0.0395813, 0.039916992, -0.07385254, -0.12976074, 0.039916992, -0.28515625);
					part0_3 = mac2(part0_3, w[0], w[2], x1_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_1);
					w = real4x4(-0.07208252, -0.031951904, 0.111450195, -0.107910156, 0.011985779, 0.03604126, 0.0385437, 0.05368042, -0.007209778, -0.06390381, -0.05368042, 0.0385437, -0.099853516, 0.028839111, 0.08477783, -0.012390137);
					part0_0 = mac2(part0_0, w[0], w[2], x2_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_1);
					w = real4x4(0.12866211, 0.11004639, -0.023376465, -0.09954834, -0.1161499, 0.18383789, 0.23461914, -0.019470215, -0.01838684, 0.12841797, -0.25317383, 0.11376953, 0.03668213, 0.0993042, -0.07110596, -0.24926758);
					part0_1 = mac2(part0_1, w[0], w[2], x2_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_1);
					w = real4x4(-0.18383789, 5.9604645e-08, 0.0048179626, 0.05987549, -0.021377563, 0.10070801, -0.05987549, -0.014457703, -0.12695312, -0.005344391, -0.009635925, 0.01576233, 0.06945801, 0.056915283, -0.02520752, 0.014457703);
					part0_2 = mac2(part0_2, w[0], w[2], x2_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_1);
					w = real4x4(-0.0043258667, -0.08441162, 0.04751587, -0.026626587, -0.017593384, 0.1427002, -0.0066566467, 5.9604645e-08, 0.14709473, 0.059814453, -0.0791626, -0.059906006, 0.29541016, 0.021621704, 0.039916992, 0.19006348);
					part0_3 = mac2(part0_3, w[0], w[2], x2_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_1);
					sum0_0 += real4(part0_0);
					crossed0_0 += crossed_part0_0;
					sum0_1 += real4(part0_1);
					crossed0_1 += crossed_part0_1;
					sum0_2 += real4(part0_2);
					crossed0_2 += crossed_part0_2;
					sum0_3 += real4(part0_3);
					crossed0_3 += crossed_part0_3;
				}
				{
					// Column 1 of the kernel, over input channels 8 to 15.
					int top = corner + 38;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4 part0_0 = real4(0);
					real4 part0_1 = real4(0);
					real4 part0_2 = real4(0);
					real4 part0_3 = real4(0);
					real4 crossed_part0_0 = real4(0);
					real4 crossed_part0_1 = real4(0);
					real4 crossed_part0_2 = real4(0);
					real4 crossed_part0_3 = real4(0);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(-0.007209778, 0.015975952, -0.041290283, 5.9604645e-08, 0.02796936, 0.014419556, -0.023117065, -0.078430176, 0.34594727, -0.019973755, 0.10736084, -0.14648438, 0.2277832, -0.07208252, 0.06933594, -0.045410156);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(-0.029418945, -0.030563354, 0.40893555, 0.12084961, 0.03668213, -0.15075684, -0.5473633, -0.031158447, -0.05517578, 0.1161499, 0.23754883, 0.15637207, -0.25683594, 0.16186523, 0.04977417, -0.109069824);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(-0.11383057, 0.032073975, 0.033721924, 0.113464355, 0.021377563, 0.27148438, -0.1796875, 0.014457703, -0.22766113, 0.03741455, 5.9604645e-08, -0.01576233, -0.048095703, 0.039398193, -0.08508301, -0.0048179626);
					part0_2 = mac2(part0_2, w[0], w[2], x0_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_0);
					w = real4x4(-0.16870117, -0.059814453, -0.5307617, 0.019958496, 0.0140686035, -0.13842773, -0.03326416, 0.3642578, -0.06921387, 0.20751953, -0.08709717, -0.04660034, -0.017593384, 0.099487305, 0.013313293, 0.0395813);
					part0_3 = mac2(part0_3, w[0], w[2], x0_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_0);
					w = real4x4(0.028839111, 0.15576172, -0.26000977, -0.20812988, -0.07989502, -0.021621704, -0.9169922, -0.03302002, -0.85791016, -0.015975952, 0.1899414, -0.08477783, -0.24768066, 0.10089111, 0.06933594, 0.15686035);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(0.047821045, 0.07946777, 0.015579224, 0.14929199, 0.07946777, -0.43017578, 0.14221191, -0.19470215, 0.10662842, 0.16503906, 0.2142334, 0.20617676, -0.20178223, -0.13244629, 0.056884766, -0.14794922);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(0.026275635, 0.14428711, 0.57373047, 0.31835938, -0.005344391, -0.04815674, 0.32470703, 0.028915405, -0.29345703, 5.9604645e-08, 0.062683105, -0.03466797, 0.21911621, -0.07879639, 0.040985107, -0.033721924);
					part0_2 = mac2(part0_2, w[0], w[2], x1_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_0);
					w = real4x4(-0.16003418, -0.21459961, -0.3642578, 0.07318115, -0.052764893, 0.27685547, -0.026626587, -0.10296631, -0.17297363, 0.16882324, 0.110839844, -0.0066566467, -0.19348145, -0.16442871, 0.04660034, -0.055419922);
					part0_3 = mac2(part0_3, w[0], w[2], x1_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_0);
					w = real4x4(-0.08648682, 0.21569824, -0.21472168, -0.21582031, -0.087890625, 0.15856934, -0.061645508, -0.14453125, -0.18737793, -0.023971558, 0.15270996, 0.123291016, -0.06390381, 0.1081543, 0.06933594, -0.057800293);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(-0.066223145, 0.042785645, 0.13244629, -0.056884766, 0.10394287, 0.09564209, -0.23461914, 0.105163574, -0.11401367, 0.10394287, 0.14416504, -0.063964844, -0.140625, 0.029418945, 0.20617676, -0.015579224);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					w = real4x4(5.9604645e-08, -0.1817627, 0.014457703, 0.3215332, 0.03741455, 0.06567383, 0.18273926, 5.9604645e-08, 0.043792725, 0.013366699, 0.0385437, 0.01576233, 0.18444824, 0.091918945, -0.056732178, -0.033721924);
					part0_2 = mac2(part0_2, w[0], w[2], x2_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_0);
					w = real4x4(0.1038208, -0.13366699, 0.10296631, 0.099853516, 0.12658691, 0.13415527, -0.0066566467, 0.35620117, 0.22058105, 0.13720703, 0.3720703, -0.013313293, 0.29907227, -0.16870117, 0.079833984, -0.07128906);
					part0_3 = mac2(part0_3, w[0], w[2], x2_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(0.057678223, -0.075927734, -0.07434082, 0.061645508, 0.11187744, -0.1081543, 5.9604645e-08, 0.25610352, 0.10089111, -0.08392334, 0.024780273, 0.0385437, 0.103881836, 0.021621704, 0.16186523, -0.020645142);
					part0_0 = mac2(part0_0, w[0], w[2], x0_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_1);
					w = real4x4(0.16552734, 0.07336426, -0.003894806, -0.10668945, 0.03668213, -0.025741577, 0.0071105957, 0.062316895, 0.022064209, 0.16503906, -0.21032715, -0.021331787, 0.097839355, -0.025741577, -0.028442383, -0.4440918);
					part0_1 = mac2(part0_1, w[0], w[2], x0_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_1);
					w = real4x4(-0.056915283, 0.034729004, -0.009635925, 0.2614746, -0.042755127, 0.021896362, -0.09136963, 0.0048179626, 0.030654907, 0.0881958, 5.9604645e-08, 0.18273926, -0.026733398, 0.14880371, -0.072509766, -0.009635925);
					part0_2 = mac2(part0_2, w[0], w[2], x0_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_1);
					w = real4x4(-0.03894043, 0.0140686035, 0.118774414, 0.059906006, 0.08093262, 0.2421875, 0.0066566467, 0.04751587, -0.03894043, 0.109069824, -0.0079193115, 0.026626587, -0.017593384, 0.2076416, -0.0066566467, 0.29296875);
					part0_3 = mac2(part0_3, w[0], w[2], x0_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_1);
					w = real4x4(-0.007209778, 0.031951904, 0.12384033, -0.16186523, 5.9604645e-08, 0.007209778, 0.1541748, -0.44604492, -0.093688965, -0.13977051, -0.13623047, 5.9604645e-08, 0.031951904, 0.25219727, 0.0770874, 0.012390137);
					part0_0 = mac2(part0_0, w[0], w[2], x1_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_1);
					w = real4x4(0.066223145, -0.06726074, 0.07397461, -0.13513184, 0.048919678, -0.069885254, 0.12084961, -0.003894806, -0.03677368, 0.055023193, -0.3701172, -0.04977417, -0.09173584, -0.11767578, -0.14221191, -0.4633789);
					part0_1 = mac2(part0_1, w[0], w[2], x1_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_1);
					w = real4x4(0.14013672, -0.058807373, 0.04336548, 0.05987549, 0.109558105, -0.25390625, -0.13232422, -0.0385437, 0.09631348, 0.066833496, 0.024093628, 0.113464355, -0.03741455, 0.5209961, -0.06933594, 0.028915405);
					part0_2 = mac2(part0_2, w[0], w[2], x1_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_1);
					w = real4x4(0.12548828, 0.21459961, -0.5703125, 0.7919922, 0.14074707, -0.09515381, -0.03326416, 0.22167969, 0.07354736, -0.3869629, -0.10296631, 0.059906006, -0.035186768, 0.22924805, 0.059906006, -0.21374512);
					part0_3 = mac2(part0_3, w[0], w[2], x1_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_1);
					w = real4x4(-0.22351074, 0.06793213, -0.08258057, -0.3005371, -0.035949707, 0.15856934, 0.13098145, -0.03302002, -0.050476074, -0.44750977, -0.024780273, 0.06933594, 0.23168945, 0.19458008, 0.16186523, -0.08673096);
					part0_0 = mac2(part0_0, w[0], w[2], x2_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_1);
					w = real4x4(0.125, -0.07336426, 0.20251465, 0.3696289, 0.024459839, 0.14709473, 5.9604645e-08, -0.13244629, 0.25, 0.048919678, -0.3623047, 0.22753906, 0.1161499, -0.091918945, 0.09240723, 0.062316895);
					part0_1 = mac2(part0_1, w[0], w[2], x2_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_1);
					w = real4x4(0.013137817, -0.05078125, 0.014457703, 0.097717285, 0.066833496, -0.039398193, -0.18273926, -0.033721924, -0.15759277, 0.021377563, 0.01927185, 0.056732178, -0.085510254, -0.013137817, -0.09136963, -0.0385437);
					part0_2 = mac2(part0_2, w[0], w[2], x2_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_1);
					w = real4x4(0.16003418, -0.04220581, -0.21374512, 0.07318115, 0.08795166, -0.0043258667, 0.039916992, 0.3088379, 0.13842773, 0.07385254, 0.2770996, -0.0066566467, 0.021102905, -0.047576904, 0.06652832, -0.118774414);
					part0_3 = mac2(part0_3, w[0], w[2], x2_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_1);
					sum0_0 += real4(part0_0);
					crossed0_0 += crossed_part0_0;
					sum0_1 += real4(part0_1);
					crossed0_1 += crossed_part0_1;
					sum0_2 += real4(part0_2);
					crossed0_2 += crossed_part0_2;
					sum0_3 += real4(part0_3);
					crossed0_3 += crossed_part0_3;
				}
				{
					// Column 2 of the kernel, over input channels 8 to 15.
					int top = corner + 75;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4 part0_0 = real4(0);
					real4 part0_1 = real4(0);
					real4 part0_2 = real4(0);
					real4 part0_3 = real4(0);
					real4 crossed_part0_0 = real4(0);
					real4 crossed_part0_1 = real4(0);
					real4 crossed_part0_2 = real4(0);
					real4 crossed_part0_3 = real4(0);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(-0.028839111, -0.031951904, -0.27661133, -0.107910156, 0.011985779, -0.057678223, 0.21582031, 0.10321045, -0.07208252, -0.11584473, 0.08258057, -0.13098145, 0.17578125, -0.03604126, 0.09246826, -0.078430176);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(0.014709473, 0.0061149597, -0.12854004, 0.078186035, 0.09173584, 0.069885254, -0.021331787, 0.04675293, -0.12133789, 0.07946777, 0.15185547, -0.063964844, -0.042785645, 0.08093262, 0.14221191, -0.09350586);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(-0.09631348, -0.042755127, -0.053009033, 0.15124512, 0.013366699, -0.1619873, -0.27416992, 0.014457703, 0.27148438, -0.032073975, 5.9604645e-08, 0.13867188, 0.058807373, -0.29760742, -0.13867188, -0.014457703);
					part0_2 = mac2(part0_2, w[0], w[2], x0_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_0);
					w = real4x4(-0.12109375, 0.066833496, 0.17419434, 0.026626587, 0.07385254, 0.22497559, -0.04660034, -0.110839844, 0.03894043, 0.105529785, -0.031677246, 0.0066566467, -0.22167969, -0.06488037, 0.0066566467, 0.21374512);
					part0_3 = mac2(part0_3, w[0], w[2], x0_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_0);
					w = real4x4(-0.028839111, -0.011985779, 0.16931152, -0.19262695, -0.091918945, 0.23791504, -0.23120117, 0.0949707, -0.25952148, -0.051940918, 0.08673096, -0.21582031, 0.10784912, 0.115356445, 0.04623413, 0.057800293);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(-0.04046631, -0.0061149597, -0.17919922, 0.27734375, 0.018341064, -0.09564209, 0.09240723, 0.070129395, -0.35302734, 0.1895752, 0.12072754, 0.10668945, -0.030563354, 0.11401367, 0.10668945, 0.11682129);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(-0.1751709, -0.029403687, 0.072265625, 0.21118164, -0.026733398, -0.13574219, 0.05987549, 0.05783081, 0.20141602, -0.09088135, 0.053009033, -0.081970215, 0.15771484, -0.15759277, 0.03466797, 0.0048179626);
					part0_2 = mac2(part0_2, w[0], w[2], x1_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_0);
					w = real4x4(0.06488037, -0.11254883, 0.15039062, 0.03326416, 0.06329346, -0.19897461, -0.013313293, 0.17419434, 0.07788086, 0.22509766, 0.3959961, -0.013313293, -0.03869629, -0.056243896, 0.019958496, -0.015838623);
					part0_3 = mac2(part0_3, w[0], w[2], x1_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_0);
					w = real4x4(-0.15856934, -0.023971558, 0.028900146, -0.23120117, -0.051940918, 0.20910645, -0.08477783, 0.078430176, -0.16577148, -0.031951904, 0.12384033, 0.061645508, 0.075927734, -0.34594727, 0.06933594, -0.05368042);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(0.0036773682, 0.12841797, -0.015579224, 0.13513184, 0.055023193, 0.01838684, 0.22045898, 0.011680603, 0.16918945, 0.29345703, 0.023376465, -0.09954834, -0.07946777, -0.22436523, 0.12084961, 0.015579224);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					w = real4x4(-0.15759277, 0.056121826, 0.033721924, 0.17016602, -0.0026721954, 0.16638184, 0.00630188, 0.08190918, -0.013137817, 0.018707275, 0.072265625, 0.022064209, 0.05343628, -0.28466797, 0.06304932, -0.06750488);
					part0_2 = mac2(part0_2, w[0], w[2], x2_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_0);
					w = real4x4(-0.07354736, -0.13720703, -0.14257812, 0.0066566467, 0.20397949, 0.030273438, 5.9604645e-08, -0.0395813, 0.16003418, 0.3305664, -0.19799805, -0.019958496, 0.03869629, -0.06488037, 0.013313293, -0.023757935);
					part0_3 = mac2(part0_3, w[0], w[2], x2_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(0.0, 0.0, -0.049560547, -0.04623413, 0.02796936, 0.050476074, -0.06933594, -0.045410156, -0.028839111, 0.11987305, -0.07019043, -0.053955078, -0.015975952, 0.20178223, 0.0770874, 0.099121094);
					part0_0 = mac2(part0_0, w[0], w[2], x0_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_1);
					w = real4x4(0.088256836, 0.07336426, 0.050628662, -0.23461914, -0.012229919, 0.07720947, 0.08532715, -0.17919922, -0.05883789, -0.11004639, -0.16748047, 0.021331787, 0.024459839, 0.19494629, -0.028442383, -0.37768555);
					part0_1 = mac2(part0_1, w[0], w[2], x0_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_1);
					w = real4x4(-0.109436035, -0.032073975, 0.0048179626, 0.20166016, 0.016036987, 0.06567383, -0.00630188, 0.08190918, 0.008758545, -0.010688782, -0.0048179626, -0.00315094, 0.013366699, 0.13134766, -0.10083008, 0.028915405);
					part0_2 = mac2(part0_2, w[0], w[2], x0_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_1);
					w = real4x4(0.06488037, -0.06329346, 0.30078125, -0.0066566467, 0.035186768, 0.12109375, 0.013313293, -0.9423828, -0.18603516, -0.17236328, -0.3720703, 5.9604645e-08, 0.1583252, -0.008651733, -0.019958496, 0.33251953);
					part0_3 = mac2(part0_3, w[0], w[2], x0_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_1);
					w = real4x4(-0.03604126, 0.14379883, -0.078430176, 0.3005371, -0.019973755, 0.07928467, 0.08477783, -0.12805176, -0.07928467, 0.4555664, 5.9604645e-08, 0.0385437, 0.019973755, 0.2163086, 0.06933594, 0.15270996);
					part0_0 = mac2(part0_0, w[0], w[2], x1_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_1);
					w = real4x4(-0.01838684, 0.09173584, -0.011680603, -0.8461914, -0.06726074, 0.24267578, -0.10668945, 0.1986084, -0.033111572, -0.72753906, -0.3466797, 5.9604645e-08, -0.03668213, -0.25, -0.0071105957, -0.26879883);
					part0_1 = mac2(part0_1, w[0], w[2], x1_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_1);
					w = real4x4(-0.10070801, 0.061462402, -0.053009033, -0.21740723, 0.0748291, -0.008758545, -0.1418457, -0.13012695, 0.13574219, 0.24316406, 0.062683105, -0.11029053, -0.040100098, 0.09631348, 0.06933594, 0.01927185);
					part0_2 = mac2(part0_2, w[0], w[2], x1_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_1);
					w = real4x4(0.13842773, -0.0035171509, 0.19799805, -0.013313293, -0.14428711, 0.008651733, -0.0066566467, -0.17419434, 0.11248779, -0.31298828, -0.06335449, -0.013313293, -0.119628906, -0.099487305, -0.0066566467, 0.110839844);
					part0_3 = mac2(part0_3, w[0], w[2], x1_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_1);
					w = real4x4(-0.1081543, 0.02796936, -0.024780273, -0.023117065, 0.043945312, -0.07208252, 0.0385437, -0.08258057, 0.18017578, -0.02796936, 0.07019043, 0.030822754, 0.051940918, -0.7714844, 0.08477783, -0.09082031);
					part0_0 = mac2(part0_0, w[0], w[2], x2_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_1);
					w = real4x4(0.1361084, 0.042785645, 0.023376465, -0.014221191, -0.11004639, 0.14709473, 0.09954834, 0.015579224, -0.05883789, -0.25073242, -0.26489258, 0.04977417, 0.13452148, -0.07720947, -0.09954834, 0.062316895);
					part0_1 = mac2(part0_1, w[0], w[2], x2_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_1);
					w = real4x4(-0.01751709, 0.021377563, 0.0048179626, 0.104003906, 0.0881958, -0.026275635, -0.06616211, 0.110839844, -0.20581055, 0.1282959, 0.0385437, -0.104003906, 0.048095703, 0.21887207, 0.022064209, -0.024093628);
					part0_2 = mac2(part0_2, w[0], w[2], x2_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_1);
					w = real4x4(0.0519104, -0.052764893, 0.1583252, 0.053253174, -0.119628906, -0.15136719, -0.0066566467, -0.023757935, -0.1081543, 0.38354492, -0.2692871, -0.0066566467, 5.9604645e-08, 0.25097656, -0.013313293, 0.07128906);
					part0_3 = mac2(part0_3, w[0], w[2], x2_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_1);
					sum0_0 += real4(part0_0);
					crossed0_0 += crossed_part0_0;
					sum0_1 += real4(part0_1);
					crossed0_1 += crossed_part0_1;
					sum0_2 += real4(part0_2);
					crossed0_2 += crossed_part0_2;
					sum0_3 += real4(part0_3);
					crossed0_3 += crossed_part0_3;
				}
			}
			sum0_0 += crossed0_0.yxwz;
			sum0_1 += crossed0_1.yxwz;
			sum0_2 += crossed0_2.yxwz;
			sum0_3 += crossed0_3.yxwz;
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			real4 constant0_0 = real4(0.038482666, 0.046142578, -0.020111084, 0.016738892);
			real4 constant0_1 = real4(0.04940796, -0.00390625, 0.024795532, -0.021759033);
			real4 constant0_2 = real4(0.0033035278, 0.058563232, 3.5703182e-05, -0.04019165);
			real4 constant0_3 = real4(0.005443573, -0.059906006, -0.05621338, 0.015319824);
			int top = cell_at(offset) + group * 2;
			real4 y0_0 = real4(sum0_0);
			y0_0 = y0_0 + constant0_0;
			y0_0 = clamp(y0_0, real4(0.0), real4(1.0));
			real4 y0_1 = real4(sum0_1);
			y0_1 = y0_1 + constant0_1;
			y0_1 = clamp(y0_1, real4(0.0), real4(1.0));
			real4 y0_2 = real4(sum0_2);
			y0_2 = y0_2 + constant0_2;
			y0_2 = clamp(y0_2, real4(0.0), real4(1.0));
			real4 y0_3 = real4(sum0_3);
			y0_3 = y0_3 + constant0_3;
			y0_3 = clamp(y0_3, real4(0.0), real4(1.0));
			set_cell(top, uvec4(narrow(real4(y0_0)), narrow(real4(y0_1))));
			set_cell(top + 1, uvec4(narrow(real4(y0_2)), narrow(real4(y0_3))));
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
				write_plane(0, pixel, size, out0.xy);
				write_plane(1, pixel, size, out0.zw);
				uvec4 out1 = cell(cell_at(offset) + 1);
				write_plane(2, pixel, size, out1.xy);
				write_plane(3, pixel, size, out1.zw);
			}
		}
	}
}

//!DESC small fp16: pass 3 of 5
//!HOOK LUMA
//!BIND up811c9dc5_pass2
//!SAVE up811c9dc5_pass3
//!COMPUTE 64 16 256 1
//!WIDTH LUMA.w 4 *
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
shared uvec4 tile[666];
#define cell(i) tile[i]
#define cell_word(i, word) tile[i][word]
void set_cell(int i, uvec4 value) { tile[i] = value; }
int cell_at(ivec2 offset) { return (offset.x + 1) * 37 + (offset.y + 1) * 2; }

// Column d of w weighs input (output ^ d): a broadcast would halve the rate on some GPUs.
#define mac(sum, w, v, swapped) fma(w[3], swapped.zwxy, fma(w[2], v.zwxy, fma(w[1], swapped, fma(w[0], v, sum))))
// With two sums, the odd columns go into a second one, whose pairs of outputs are swapped.
#define mac2(sum, a, b, v) fma(b, v.zwxy, fma(a, v, sum))

void write_plane(int plane, ivec2 pixel, ivec2 size, uvec2 words) {
	imageStore(out_image, pixel + size * ivec2(plane % 4, plane / 4), vec4(widen(words)));
}
uvec2 read_1(int plane, ivec2 pixel, ivec2 size) {
	vec4 v = texelFetch(up811c9dc5_pass2_raw, pixel + size * ivec2(plane % 4, plane / 4), 0);
	return narrow(real4(v));
}

void hook() {
	int thread = int(gl_LocalInvocationIndex);
	ivec2 size = imageSize(out_image) / ivec2(4, 1);
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(16, 16);

	// layers[6]: 3x3 convolution, 16 to 16 channels, in fp16
	// Load layers[4] into the tile.
	UNROLLED for (int n = 0; n < 2; n++) {
		int i = min(thread + n * 256, 323);
		int square = i >> 2;
		ivec2 offset = ivec2(remainder(square, 9), quotient(square, 9)) * 2 + (ivec2(i, i >> 1) & ivec2(1)) - 1;
		ivec2 pixel = origin + offset;
		ivec2 nearest = clamp(pixel, ivec2(0), size - 1);
		set_cell(cell_at(offset), uvec4(read_1(2 * 0, nearest, size), read_1(2 * 0 + 1, nearest, size)));
		set_cell(cell_at(offset) + 1, uvec4(read_1(2 * 1, nearest, size), read_1(2 * 1 + 1, nearest, size)));
	}
	{
		// A thread computes 1x1 pixels of 16 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = (thread >> 4);
		int group = (team >> 4);
		ivec2 offset = ivec2((thread & 15), (team & 15) * 1);
		int corner = cell_at(offset - 1);
		real4 sum0_0 = real4(0);
		real4 sum0_1 = real4(0);
		real4 sum0_2 = real4(0);
		real4 sum0_3 = real4(0);
		{
			real4 crossed0_0 = real4(0);
			real4 crossed0_1 = real4(0);
			real4 crossed0_2 = real4(0);
			real4 crossed0_3 = real4(0);
			barrier();
			if (thread < 256) {
				{
					// Column 0 of the kernel, over input channels 0 to 7.
					int top = corner;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4 part0_0 = real4(0);
					real4 part0_1 = real4(0);
					real4 part0_2 = real4(0);
					real4 part0_3 = real4(0);
					real4 crossed_part0_0 = real4(0);
					real4 crossed_part0_1 = real4(0);
					real4 crossed_part0_2 = real4(0);
					real4 crossed_part0_3 = real4(0);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(0.005458832, 0.051361084, 0.0140686035, -0.012870789, -0.044036865, -0.13647461, 0.019302368, -0.08441162, 5.9604645e-08, 0.029342651, -0.21105957, -0.016082764, 0.03302002, 0.060028076, 0.009651184, -0.18762207);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(0.05496216, 0.016448975, -0.040405273, -0.07476807, -0.049346924, -0.064941406, -0.016616821, 0.040405273, -0.01499176, -0.037017822, 0.09429932, -0.029067993, -0.012336731, -0.009994507, -0.024917603, 0.08532715);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(-0.044677734, -0.030303955, 0.012458801, 0.20996094, -0.013465881, -0.11773682, -0.20166016, -0.031143188, -0.1907959, -0.0067329407, 0.062286377, -0.26879883, -0.043762207, -0.08935547, 0.02520752, -0.012458801);
					part0_2 = mac2(part0_2, w[0], w[2], x0_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_0);
					w = real4x4(0.0748291, -0.042022705, 0.050201416, 0.009284973, -0.11407471, 0.02394104, -0.027862549, 0.055755615, -0.07183838, 0.10205078, -0.02230835, -0.07891846, 0.060028076, -0.09875488, 0.013931274, -0.14501953);
					part0_3 = mac2(part0_3, w[0], w[2], x0_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_0);
					w = real4x4(0.07098389, 0.10272217, -0.028137207, 0.045043945, 0.12109375, -0.15283203, 5.9604645e-08, -0.3894043, -0.06549072, 0.16503906, 0.009384155, 0.099731445, -0.025680542, -0.0982666, -0.009651184, 0.09851074);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(-0.124938965, 0.078125, 0.08081055, -0.024917603, 0.016448975, 0.09991455, 5.9604645e-08, -0.08984375, 0.019989014, -0.0041122437, 0.08081055, 0.008308411, 0.15625, -0.049957275, -0.041534424, 0.13024902);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(0.11773682, -0.15490723, -0.062286377, -0.15966797, 0.0067329407, -0.032470703, 0.1763916, -0.11834717, -0.29248047, 0.0067329407, 0.062286377, -0.016799927, -0.12792969, -0.10559082, -0.033599854, 0.23669434);
					part0_2 = mac2(part0_2, w[0], w[2], x1_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_0);
					w = real4x4(0.08380127, -0.25805664, -0.061340332, -0.03250122, -0.19812012, 0.25732422, -0.037139893, -0.16174316, 0.10772705, 0.12005615, -0.0055770874, -0.12536621, 0.048034668, -0.053863525, 0.08355713, -0.1282959);
					part0_3 = mac2(part0_3, w[0], w[2], x1_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_0);
					w = real4x4(0.03274536, -0.117370605, -0.01876831, -0.041809082, -0.17980957, 0.03274536, 0.041809082, 0.16418457, -0.01637268, -0.0036697388, 0.12194824, -0.016082764, 0.13208008, -0.12548828, -0.0546875, -0.01876831);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(0.034973145, 0.078125, -0.017959595, 0.08306885, -0.049346924, -0.024978638, -0.024917603, 0.26953125, -0.17993164, 0.1685791, -0.053894043, 0.012458801, 0.15625, 0.024978638, 0.033233643, 0.04940796);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					w = real4x4(-0.20300293, 0.11785889, 0.05606079, -0.24365234, 0.12792969, 0.097473145, 0.15124512, 0.17443848, 0.17871094, 0.08416748, -0.11212158, 0.30249023, -0.09765625, -0.097473145, -0.50390625, -0.124572754);
					part0_2 = mac2(part0_2, w[0], w[2], x2_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_0);
					w = real4x4(-0.038909912, 0.14404297, -0.011154175, -0.013931274, 5.9604645e-08, -0.008979797, -0.074279785, -0.050201416, 0.06585693, -0.048034668, 0.055755615, -0.0046424866, 0.12609863, -0.06585693, 0.046447754, 0.0055770874);
					part0_3 = mac2(part0_3, w[0], w[2], x2_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(-0.01637268, -0.11004639, 0.16418457, -0.012870789, 0.10638428, -0.11462402, -0.038604736, -0.23449707, 0.07098389, -0.12841797, 0.10321045, 0.057891846, -0.03302002, -0.010917664, -0.0032176971, 0.046905518);
					part0_0 = mac2(part0_0, w[0], w[2], x0_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_1);
					w = real4x4(0.06994629, -0.086364746, -0.0044898987, 0.033233643, -0.03289795, -0.01499176, 0.029067993, 0.013473511, 0.05996704, 0.041107178, 0.08532715, -0.037384033, 0.11102295, -0.024978638, 0.049835205, 0.013473511);
					part0_1 = mac2(part0_1, w[0], w[2], x0_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_1);
					w = real4x4(0.097473145, -0.016830444, 0.08721924, -0.033599854, 0.010101318, -0.22338867, -0.07562256, 0.018692017, -0.14624023, -0.020202637, 0.031143188, -0.14282227, 0.02357483, 0.22338867, 0.20166016, -0.037384033);
					part0_2 = mac2(part0_2, w[0], w[2], x0_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_1);
					w = real4x4(0.09576416, 0.018005371, -0.050201416, 0.023223877, 0.024017334, 0.008979797, 5.9604645e-08, -0.0446167, -0.00598526, -0.078063965, -0.033447266, -0.027862549, -0.21606445, 0.053863525, -0.009284973, -0.1505127);
					part0_3 = mac2(part0_3, w[0], w[2], x0_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_1);
					w = real4x4(5.9604645e-08, 0.011009216, 0.0140686035, 0.06112671, -0.055023193, -0.22375488, 5.9604645e-08, 0.032836914, 0.05456543, -0.058685303, 0.03753662, 0.012870789, -0.07702637, 0.027282715, -0.009651184, 0.22509766);
					part0_0 = mac2(part0_0, w[0], w[2], x1_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_1);
					w = real4x4(-0.0049972534, -0.3166504, -0.2244873, 0.11212158, -0.069885254, -0.14489746, -0.008308411, 0.06738281, -0.07495117, -0.27148438, -0.013473511, 0.058135986, 0.012336731, 0.10992432, 0.041534424, -0.47143555);
					part0_1 = mac2(part0_1, w[0], w[2], x1_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_1);
					w = real4x4(0.07714844, 0.17175293, -0.05606079, 0.16796875, -0.016830444, -0.1665039, -0.25195312, 0.012458801, -0.07312012, -0.07067871, 0.012458801, -0.31079102, -0.0067329407, -0.11773682, -0.2939453, -0.037384033);
					part0_2 = mac2(part0_2, w[0], w[2], x1_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_1);
					w = real4x4(0.020950317, 0.048034668, -0.016723633, -0.013931274, -0.0060043335, 0.017959595, 5.9604645e-08, 0.0055770874, -0.09277344, 5.9604645e-08, 5.9604645e-08, -0.074279785, 0.06604004, 0.02394104, 0.037139893, -0.10595703);
					part0_3 = mac2(part0_3, w[0], w[2], x1_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_1);
					w = real4x4(0.005458832, -0.014671326, -0.023452759, -0.016082764, 0.08441162, 0.038208008, 5.9604645e-08, 0.03753662, 0.0491333, -0.12109375, 0.08441162, 0.045043945, -0.13574219, 0.060028076, -0.028945923, -0.093811035);
					part0_0 = mac2(part0_0, w[0], w[2], x2_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_1);
					w = real4x4(-0.15991211, -0.15625, -0.116760254, 0.016616821, -0.1809082, -0.2998047, -0.029067993, -0.0044898987, 0.039978027, 5.9604645e-08, -0.13476562, 0.066467285, -0.037017822, 0.019989014, 5.9604645e-08, 0.1751709);
					part0_1 = mac2(part0_1, w[0], w[2], x2_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_1);
					w = real4x4(0.048736572, -0.020202637, -0.049835205, 0.06719971, 0.063964844, -0.016235352, -0.22680664, -0.018692017, -0.21118164, 0.0067329407, -0.14331055, 0.083984375, 0.053863525, 0.08935547, 0.20166016, 0.062286377);
					part0_2 = mac2(part0_2, w[0], w[2], x2_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_1);
					w = real4x4(0.020950317, -0.060028076, 0.0446167, 0.051086426, 0.024017334, 0.02394104, 5.9604645e-08, 0.011154175, -0.16455078, -0.0060043335, 0.061340332, -0.041778564, -0.012008667, -0.020950317, 0.046447754, -0.033447266);
					part0_3 = mac2(part0_3, w[0], w[2], x2_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_1);
					sum0_0 += real4(part0_0);
					crossed0_0 += crossed_part0_0;
					sum0_1 += real4(part0_1);
					crossed0_1 += crossed_part0_1;
					sum0_2 += real4(part0_2);
					crossed0_2 += crossed_part0_2;
					sum0_3 += real4(part0_3);
					crossed0_3 += crossed_part0_3;
				}
				{
					// Column 1 of the kernel, over input channels 0 to 7.
					int top = corner + 37;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4 part0_0 = real4(0);
					real4 part0_1 = real4(0);
					real4 part0_2 = real4(0);
					real4 part0_3 = real4(0);
					real4 crossed_part0_0 = real4(0);
					real4 crossed_part0_1 = real4(0);
					real4 crossed_part0_2 = real4(0);
					real4 crossed_part0_3 = real4(0);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(-0.17468262, -0.25683594, 0.0046920776, -0.04824829, 0.10638428, 0.2783203, -0.13183594, -0.023452759, -0.060028076, 0.018341064, -0.0140686035, -0.07397461, -0.16870117, -0.038208008, -0.064331055, -0.051605225);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(0.10491943, -0.008224487, -0.008979797, 0.012458801, 0.020553589, -0.049957275, 0.07891846, 0.37280273, 0.05496216, -0.069885254, -0.017959595, -0.045684814, -0.024673462, 0.009994507, 0.029067993, -0.1661377);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(-0.032470703, 0.07745361, -0.18066406, -0.26879883, 0.04714966, 0.020309448, 0.058807373, -0.062286377, -0.10559082, 0.043762207, 0.012458801, -0.033599854, 0.016830444, 0.12585449, 0.2770996, -0.024917603);
					part0_2 = mac2(part0_2, w[0], w[2], x0_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_0);
					w = real4x4(0.20043945, 0.10205078, 0.06689453, -0.027862549, -0.06604004, -0.25439453, 0.018569946, 0.011154175, -0.09875488, -0.30004883, -0.078063965, 5.9604645e-08, -0.030014038, 0.08081055, -0.009284973, 0.117126465);
					part0_3 = mac2(part0_3, w[0], w[2], x0_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_0);
					w = real4x4(0.08734131, -0.33007812, 0.009384155, 0.11578369, 0.13208008, 0.21826172, -0.045043945, -0.41748047, -0.005458832, -0.32641602, -0.3095703, -0.11260986, 0.058685303, 0.18017578, 0.051483154, -0.046905518);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(-0.10491943, -0.13574219, -0.107788086, -0.033233643, -0.069885254, -0.049957275, 0.08721924, -0.18859863, -0.05996704, -0.13977051, -0.116760254, 0.016616821, -0.1274414, -0.0949707, 0.037384033, -0.44018555);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(0.060913086, 0.14135742, -0.21801758, -0.9995117, 0.057250977, -0.07312012, 0.18481445, -0.33007812, -0.19897461, 0.053863525, -0.13085938, -0.41992188, 0.02357483, -0.07714844, 0.47045898, -0.33007812);
					part0_2 = mac2(part0_2, w[0], w[2], x1_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_0);
					w = real4x4(0.09277344, -0.42626953, 0.039031982, -0.027862549, -0.39624023, -0.20349121, 0.0046424866, -0.02230835, -0.026931763, -0.18005371, 0.055755615, 0.018569946, -0.13806152, -0.20043945, 0.051086426, 0.011154175);
					part0_3 = mac2(part0_3, w[0], w[2], x1_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_0);
					w = real4x4(-0.043670654, 0.06604004, 0.25317383, -0.0032176971, -0.07702637, -0.01637268, -0.07720947, 0.056274414, 0.010917664, 0.13574219, 0.15478516, 0.06756592, -0.09173584, 0.010917664, 0.11260986, 0.051605225);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(-0.019989014, 0.04522705, 0.26953125, -0.070617676, -0.0041122437, 0.01499176, 0.020767212, -0.1751709, -0.26489258, -0.0904541, -0.07183838, -0.070617676, -0.024673462, -0.16992188, -0.012458801, 0.040405273);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					w = real4x4(-0.032470703, -0.0033664703, -0.23669434, -0.26879883, 0.09429932, 0.08935547, 0.12597656, 0.11834717, 0.10559082, -0.026931763, 0.22424316, 0.23522949, 0.19189453, -0.016235352, -0.3696289, 0.012458801);
					part0_2 = mac2(part0_2, w[0], w[2], x2_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_0);
					w = real4x4(-0.038909912, 0.06604004, 0.18408203, 0.018569946, 0.23413086, -0.14367676, -0.013931274, -0.02230835, -0.14660645, 0.27612305, -0.0947876, -0.046447754, -0.048034668, -0.113708496, -0.06036377, -0.016723633);
					part0_3 = mac2(part0_3, w[0], w[2], x2_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(-0.07098389, -0.117370605, 0.028137207, -0.0064353943, -0.13208008, 0.21826172, 0.0546875, -0.070373535, 0.01637268, 0.16503906, -0.29541016, 0.064331055, -0.20544434, 0.081848145, 0.025741577, -0.55810547);
					part0_0 = mac2(part0_0, w[0], w[2], x0_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_1);
					w = real4x4(-0.02998352, 0.057556152, 0.0044898987, -0.11212158, 5.9604645e-08, 0.0049972534, -0.062286377, -0.08532715, -0.10992432, 0.016448975, -0.08984375, 0.1038208, 0.053466797, -0.1899414, 0.024917603, 0.06286621);
					part0_1 = mac2(part0_1, w[0], w[2], x0_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_1);
					w = real4x4(-0.20703125, 0.013465881, 5.9604645e-08, -0.28564453, -0.010101318, -0.08526611, -0.20166016, 0.19934082, -0.113708496, 0.026931763, -0.08099365, -0.20996094, -0.016830444, -0.1583252, -0.058807373, 0.012458801);
					part0_2 = mac2(part0_2, w[0], w[2], x0_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_1);
					w = real4x4(-0.08380127, 0.14404297, 0.055755615, 0.03250122, -0.054016113, -0.026931763, -0.018569946, -0.078063965, -0.16760254, 0.22216797, -0.16174316, 0.12536621, -0.13208008, -0.21252441, -0.0046424866, -0.25097656);
					part0_3 = mac2(part0_3, w[0], w[2], x0_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_1);
					w = real4x4(-0.0982666, -0.055023193, -0.37060547, -0.07720947, -0.03668213, -0.09277344, 0.0032176971, -0.10321045, -0.03274536, 0.055023193, -0.12194824, -0.07397461, -0.07702637, 0.027282715, -0.0546875, 0.07507324);
					part0_0 = mac2(part0_0, w[0], w[2], x1_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_1);
					w = real4x4(0.05996704, 0.0657959, 0.19763184, 0.22839355, -0.028778076, 0.01499176, 5.9604645e-08, -0.07635498, 0.124938965, 0.020553589, -0.22009277, 0.49414062, -0.1809082, 0.11993408, 0.21594238, -0.5341797);
					part0_1 = mac2(part0_1, w[0], w[2], x1_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_1);
					w = real4x4(0.22338867, 0.040405273, -0.024917603, -0.41992188, 0.07067871, 0.21520996, -0.16796875, -0.19311523, 0.15429688, -0.19189453, 5.9604645e-08, -0.46191406, 0.09765625, 0.016235352, -0.26879883, -0.0062294006);
					part0_2 = mac2(part0_2, w[0], w[2], x1_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_1);
					w = real4x4(0.0748291, -0.71435547, -0.17285156, 0.051086426, 0.036010742, -0.2932129, 0.0046424866, -0.117126465, -0.00299263, -0.28222656, -0.2175293, 0.009284973, -0.11407471, 0.08081055, 0.0046424866, -0.1673584);
					part0_3 = mac2(part0_3, w[0], w[2], x1_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_1);
					w = real4x4(-0.03274536, 0.19812012, 0.15014648, 0.04824829, -0.03302002, 0.11462402, 0.016082764, 0.12194824, -0.010917664, 0.058685303, -0.051605225, -0.083618164, -0.17248535, -0.038208008, 0.025741577, -0.107910156);
					part0_0 = mac2(part0_0, w[0], w[2], x2_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_1);
					w = real4x4(-0.1149292, -0.0904541, 0.20654297, 0.07476807, -0.053466797, -0.3149414, 0.033233643, -0.1796875, 0.0049972534, -0.0657959, 0.06738281, -0.045684814, 0.0904541, 0.1149292, 0.13708496, 0.19311523);
					part0_1 = mac2(part0_1, w[0], w[2], x2_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_1);
					w = real4x4(-0.08935547, -0.026931763, 0.024917603, 0.1932373, 0.07067871, -0.060913086, -0.25195312, 0.19311523, -0.14624023, -0.043762207, 0.049835205, 0.41992188, 0.08416748, 0.028427124, -0.109191895, -0.037384033);
					part0_2 = mac2(part0_2, w[0], w[2], x2_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_1);
					w = real4x4(0.07183838, -0.048034668, -0.072509766, -0.018569946, 0.030014038, 0.08380127, -0.055725098, -0.0055770874, -0.18554688, -0.024017334, 0.016723633, 0.09289551, -0.25219727, 0.089782715, -0.037139893, 0.06689453);
					part0_3 = mac2(part0_3, w[0], w[2], x2_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_1);
					sum0_0 += real4(part0_0);
					crossed0_0 += crossed_part0_0;
					sum0_1 += real4(part0_1);
					crossed0_1 += crossed_part0_1;
					sum0_2 += real4(part0_2);
					crossed0_2 += crossed_part0_2;
					sum0_3 += real4(part0_3);
					crossed0_3 += crossed_part0_3;
				}
				{
					// Column 2 of the kernel, over input channels 0 to 7.
					int top = corner + 74;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4 part0_0 = real4(0);
					real4 part0_1 = real4(0);
					real4 part0_2 = real4(0);
					real4 part0_3 = real4(0);
					real4 crossed_part0_0 = real4(0);
					real4 crossed_part0_1 = real4(0);
					real4 crossed_part0_2 = real4(0);
					real4 crossed_part0_3 = real4(0);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(0.01637268, -0.12841797, -0.046905518, 0.022521973, -0.044036865, -0.076416016, 0.025741577, 0.15942383, 5.9604645e-08, 0.10272217, -0.06097412, 0.051483154, -0.058685303, 0.005458832, 0.08685303, 0.11254883);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(-0.05496216, 0.04522705, 0.031433105, -0.008308411, -0.03289795, -0.009994507, 0.020767212, -0.18408203, 0.034973145, 0.016448975, -0.0044898987, 0.045684814, 0.03289795, 0.0949707, -0.012458801, -0.13476562);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(-0.028427124, -0.026931763, -0.08721924, 0.25195312, -0.013465881, 0.016235352, -0.20166016, -0.17443848, -0.028427124, -0.03704834, 0.08099365, 0.41992188, -0.026931763, -0.028427124, -0.13439941, -0.049835205);
					part0_2 = mac2(part0_2, w[0], w[2], x0_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_0);
					w = real4x4(0.050872803, 0.048034668, -0.027877808, 0.027862549, 0.06604004, -0.13769531, -0.013931274, 5.9604645e-08, -0.14660645, 0.19812012, 0.011154175, 0.03250122, -0.078063965, 0.11669922, -0.027862549, -0.078063965);
					part0_3 = mac2(part0_3, w[0], w[2], x0_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_0);
					w = real4x4(0.010917664, 5.9604645e-08, -0.051605225, 0.009651184, -0.0036697388, -0.10913086, 0.038604736, -0.093811035, -0.0491333, 0.13208008, 0.01876831, 0.08685303, 0.04034424, 0.08734131, 0.07720947, 0.17358398);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(0.07495117, -0.020553589, 0.08081055, -0.049835205, 0.1027832, 0.0049972534, 0.058135986, 0.1661377, 0.02998352, -0.037017822, -0.15722656, -0.08721924, 0.061676025, -0.049957275, 0.07891846, -0.18408203);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(0.08123779, 0.010101318, -0.13085938, -0.109191895, -0.02357483, 0.024368286, 0.05041504, -0.19934082, 0.03656006, -0.0067329407, -0.08099365, -0.13439941, 0.0033664703, -0.016235352, 0.15966797, 0.105895996);
					part0_2 = mac2(part0_2, w[0], w[2], x1_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_0);
					w = real4x4(-0.05984497, 0.048034668, -0.016723633, -0.018569946, 0.17407227, 0.008979797, 0.037139893, 0.0446167, -0.17053223, 0.060028076, -0.055755615, -0.037139893, 0.072021484, -0.077819824, 0.009284973, -0.06689453);
					part0_3 = mac2(part0_3, w[0], w[2], x1_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_0);
					w = real4x4(-0.09277344, -0.029342651, -0.03753662, 0.012870789, 0.10638428, 0.038208008, 0.051483154, 0.028137207, -0.081848145, 0.044036865, 0.107910156, -0.032165527, -0.051361084, 0.0982666, 0.0064353943, -0.032836914);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(-0.02998352, -0.15209961, -0.03591919, -0.053985596, 0.03289795, 0.08496094, 0.070617676, 0.116760254, 0.01499176, 0.028778076, -0.058380127, 5.9604645e-08, 0.041107178, -0.019989014, -0.020767212, 0.053894043);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					w = real4x4(0.08526611, -0.030303955, 0.031143188, -0.117614746, -0.030303955, -0.03656006, -0.12597656, -0.049835205, 0.13806152, 0.0067329407, 0.037384033, 0.3359375, -0.030303955, -0.020309448, 0.14282227, -0.04360962);
					part0_2 = mac2(part0_2, w[0], w[2], x2_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_0);
					w = real4x4(-0.008979797, 0.036010742, -0.061340332, 0.023223877, 0.078063965, -0.053863525, -0.023223877, 0.1394043, -0.10473633, 0.018005371, -0.027877808, 0.023223877, -0.036010742, -0.05984497, 0.0046424866, -0.027877808);
					part0_3 = mac2(part0_3, w[0], w[2], x2_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(0.10369873, 0.07702637, -0.08441162, -0.022521973, 0.022018433, 0.021835327, 5.9604645e-08, -0.13134766, 0.027282715, -0.12109375, -0.27661133, 0.083618164, -0.08807373, -0.060028076, 0.051483154, 0.13134766);
					part0_0 = mac2(part0_0, w[0], w[2], x0_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_1);
					w = real4x4(-0.049957275, 0.041107178, 0.058380127, 0.033233643, -0.028778076, 0.10992432, -0.0041542053, -0.25146484, -0.034973145, 0.012336731, 0.103271484, 5.9604645e-08, -0.03289795, -0.04498291, -0.0041542053, 0.1661377);
					part0_1 = mac2(part0_1, w[0], w[2], x0_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_1);
					w = real4x4(-0.05279541, -0.0033664703, 0.012458801, 0.07562256, 5.9604645e-08, 0.14624023, -0.1763916, -0.0062294006, -0.07312012, -0.016830444, 0.09967041, -0.117614746, 0.016830444, -0.08123779, -0.36132812, 0.018692017);
					part0_2 = mac2(part0_2, w[0], w[2], x0_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_1);
					w = real4x4(-0.07183838, 0.024017334, -0.0055770874, -0.009284973, -0.14404297, -0.032928467, 0.023223877, -0.016723633, -0.1496582, -0.012008667, -0.033447266, -0.0046424866, -0.078063965, -0.014961243, -0.009284973, 0.0055770874);
					part0_3 = mac2(part0_3, w[0], w[2], x0_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_1);
					w = real4x4(0.038208008, 0.014671326, 0.032836914, -0.11260986, -0.06604004, 0.08734131, 0.09649658, -0.14074707, 0.03274536, 0.09539795, -0.03753662, 0.07720947, -0.09173584, 0.07098389, 0.09008789, -0.06097412);
					part0_0 = mac2(part0_0, w[0], w[2], x1_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_1);
					w = real4x4(0.064941406, -0.012336731, -0.08532715, 0.09136963, 0.04522705, -0.08996582, -0.012458801, 5.9604645e-08, -0.01499176, -0.082214355, -0.103271484, 5.9604645e-08, 0.078125, 0.024978638, 0.024917603, 0.1661377);
					part0_1 = mac2(part0_1, w[0], w[2], x1_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_1);
					w = real4x4(0.044677734, -0.0033664703, -0.14953613, -0.10083008, -0.040405273, -0.008117676, -0.2770996, 0.04360962, -0.07714844, 0.04714966, -0.0062294006, 0.05041504, -0.030303955, 0.004058838, 0.32763672, 0.18066406);
					part0_2 = mac2(part0_2, w[0], w[2], x1_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_1);
					w = real4x4(0.029922485, -0.060028076, -0.055755615, 0.027862549, 0.072021484, 0.12866211, 0.06036377, 5.9604645e-08, -0.15258789, 0.054016113, -0.061340332, -0.023223877, -0.012008667, -0.11968994, 0.03250122, 0.15612793);
					part0_3 = mac2(part0_3, w[0], w[2], x1_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_1);
					w = real4x4(-0.05456543, -0.06970215, 0.21582031, -0.009651184, -0.011009216, 0.0491333, 0.038604736, -0.03753662, 5.9604645e-08, 0.058685303, 0.028137207, 0.019302368, -0.03302002, -0.021835327, 0.016082764, 0.01876831);
					part0_0 = mac2(part0_0, w[0], w[2], x2_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_1);
					w = real4x4(0.009994507, 0.0657959, -0.37719727, 0.020767212, 0.0041122437, 0.009994507, -0.037384033, 0.08984375, -0.1899414, 5.9604645e-08, -0.013473511, -0.008308411, 0.069885254, 0.009994507, 0.066467285, 0.031433105);
					part0_1 = mac2(part0_1, w[0], w[2], x2_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_1);
					w = real4x4(0.040618896, 0.04714966, 0.124572754, 0.05041504, -0.016830444, -0.028427124, -0.20166016, 0.07476807, -0.03656006, -0.020202637, 0.037384033, 0.13439941, -0.0067329407, -0.032470703, -0.18481445, -0.04360962);
					part0_2 = mac2(part0_2, w[0], w[2], x2_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_1);
					w = real4x4(0.056854248, -0.012008667, 0.10595703, -0.018569946, 5.9604645e-08, -0.02394104, 0.009284973, -0.0446167, -0.11071777, 0.012008667, -0.0446167, 0.023223877, 0.14404297, 0.038909912, -0.018569946, 0.016723633);
					part0_3 = mac2(part0_3, w[0], w[2], x2_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_1);
					sum0_0 += real4(part0_0);
					crossed0_0 += crossed_part0_0;
					sum0_1 += real4(part0_1);
					crossed0_1 += crossed_part0_1;
					sum0_2 += real4(part0_2);
					crossed0_2 += crossed_part0_2;
					sum0_3 += real4(part0_3);
					crossed0_3 += crossed_part0_3;
				}
				{
					// Column 0 of the kernel, over input channels 8 to 15.
					int top = corner + 1;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4 part0_0 = real4(0);
					real4 part0_1 = real4(0);
					real4 part0_2 = real4(0);
					real4 part0_3 = real4(0);
					real4 crossed_part0_0 = real4(0);
					real4 crossed_part0_1 = real4(0);
					real4 crossed_part0_2 = real4(0);
					real4 crossed_part0_3 = real4(0);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(0.081848145, -0.08441162, 0.29541016, 5.9604645e-08, -0.011009216, 0.05456543, -0.12866211, -0.11254883, 0.22375488, 0.055023193, 0.21105957, 0.0064353943, -0.16137695, 0.010917664, -0.0032176971, -0.046905518);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(-0.024978638, 0.13977051, 0.022460938, 0.053985596, 0.016448975, 0.009994507, -0.18273926, 0.058380127, -0.08996582, -0.0041122437, -0.08081055, 0.07476807, -0.03289795, -0.024978638, 0.0041542053, -0.2244873);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(0.08526611, -0.08416748, 0.018692017, -0.083984375, 0.04714966, -0.19494629, 0.117614746, 0.062286377, 0.4831543, 0.02357483, -0.0062294006, 0.1763916, 0.15820312, -0.056854248, 0.24365234, -0.012458801);
					part0_2 = mac2(part0_2, w[0], w[2], x0_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_0);
					w = real4x4(-0.02394104, -0.096069336, 0.4572754, -0.041778564, 0.12609863, 0.038909912, 5.9604645e-08, 0.0446167, -0.11669922, 0.054016113, 0.039031982, 0.023223877, -0.030014038, 0.00299263, 0.06964111, 0.039031982);
					part0_3 = mac2(part0_3, w[0], w[2], x0_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_0);
					w = real4x4(0.11462402, -0.007335663, -0.028137207, 0.045043945, -0.10638428, 0.0491333, -0.37963867, -0.16882324, 0.64941406, -0.029342651, 0.070373535, 0.0546875, 0.018341064, -0.076416016, -0.080444336, -0.070373535);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(0.05496216, -0.1439209, -0.44018555, 5.9604645e-08, -0.04522705, -0.1149292, 0.041534424, 0.13476562, 0.3947754, 0.09869385, -0.107788086, -0.066467285, -0.24255371, 5.9604645e-08, 0.024917603, -0.103271484);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(-0.09338379, -0.1616211, -0.14331055, 0.5209961, 0.1784668, 0.17053223, -0.34448242, 0.13085938, -0.27197266, -0.03366089, -0.05606079, -0.20996094, 0.15490723, 0.17456055, 0.28564453, 0.031143188);
					part0_2 = mac2(part0_2, w[0], w[2], x1_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_0);
					w = real4x4(-0.113708496, 0.018005371, 0.6635742, 0.027862549, 0.21008301, -0.06286621, 0.22753906, -0.11151123, -0.19152832, -0.10205078, 0.1394043, 0.027862549, 0.090026855, 0.113708496, 0.07891846, -0.016723633);
					part0_3 = mac2(part0_3, w[0], w[2], x1_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_0);
					w = real4x4(0.076416016, -0.06237793, -0.093811035, -0.08685303, 0.08807373, -0.005458832, -0.26367188, 0.0046920776, 0.2783203, -0.07336426, 0.023452759, 0.11578369, 0.15039062, 0.038208008, 0.028945923, 0.0046920776);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(-0.05996704, -0.049346924, 0.107788086, 0.070617676, 0.020553589, 0.039978027, -0.1619873, -0.053894043, -0.1998291, 0.0041122437, -0.11224365, 0.045684814, -0.057556152, 5.9604645e-08, -0.045684814, -0.044921875);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					w = real4x4(-0.024368286, -0.016830444, -0.21179199, -0.20166016, -0.040405273, -0.14624023, -0.14282227, -0.031143188, -0.07714844, 0.15148926, -0.024917603, 0.07562256, -0.1616211, -0.12988281, 0.26049805, -0.07476807);
					part0_2 = mac2(part0_2, w[0], w[2], x2_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_0);
					w = real4x4(-0.020950317, -0.018005371, 0.30664062, 0.06964111, 0.048034668, 0.008979797, 0.15319824, 0.061340332, -0.15258789, 0.030014038, 0.0446167, -0.03250122, 0.2401123, 0.014961243, 0.0046424866, -0.078063965);
					part0_3 = mac2(part0_3, w[0], w[2], x2_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(0.010917664, 0.014671326, 0.08911133, 0.07397461, -0.022018433, 0.038208008, 5.9604645e-08, -0.12194824, 0.043670654, 0.055023193, 0.19226074, -0.032165527, -0.1430664, 5.9604645e-08, -0.016082764, 0.15942383);
					part0_0 = mac2(part0_0, w[0], w[2], x0_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_1);
					w = real4x4(0.01499176, 0.04522705, -0.053894043, -0.037384033, 0.069885254, 0.009994507, -0.020767212, 0.08081055, 0.019989014, 0.008224487, -0.008979797, 0.012458801, -0.1932373, -0.04498291, 0.0041542053, 0.03591919);
					part0_1 = mac2(part0_1, w[0], w[2], x0_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_1);
					w = real4x4(0.113708496, -0.02357483, -0.012458801, -0.24365234, 0.0067329407, 0.17456055, -0.07562256, 0.04360962, -0.016235352, -0.12121582, 0.037384033, 0.16796875, -0.020202637, 0.024368286, 0.24365234, 0.031143188);
					part0_2 = mac2(part0_2, w[0], w[2], x0_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_1);
					w = real4x4(0.06585693, 0.036010742, 0.1505127, -0.009284973, -0.024017334, 0.020950317, -0.018569946, -0.016723633, -0.06286621, -0.0060043335, -0.055755615, 5.9604645e-08, 0.048034668, -0.017959595, -0.013931274, 0.0836792);
					part0_3 = mac2(part0_3, w[0], w[2], x0_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_1);
					w = real4x4(0.08734131, 0.07702637, -0.01876831, 0.09649658, -0.12109375, 0.043670654, 0.064331055, -0.08911133, -0.11462402, 0.03668213, -0.14538574, 0.028945923, -0.24584961, -0.10913086, 0.057891846, 0.046905518);
					part0_0 = mac2(part0_0, w[0], w[2], x1_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_1);
					w = real4x4(0.034973145, -0.012336731, -0.1616211, -0.058135986, -0.012336731, 0.009994507, 0.041534424, 0.13916016, 0.2298584, 0.012336731, -0.13024902, -0.08721924, -0.23852539, 0.02998352, -0.058135986, 0.022460938);
					part0_1 = mac2(part0_1, w[0], w[2], x1_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_1);
					w = real4x4(0.31274414, -0.026931763, 0.05606079, 0.12597656, -0.026931763, -0.044677734, 0.02520752, 0.08721924, -0.016235352, -0.020202637, 0.031143188, 0.083984375, -0.010101318, 0.056854248, 0.3527832, 0.13708496);
					part0_2 = mac2(part0_2, w[0], w[2], x1_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_1);
					w = real4x4(0.026931763, -0.042022705, -0.10595703, -0.0881958, 0.10205078, 0.050872803, -0.046447754, -0.13378906, 0.113708496, -0.072021484, -0.055755615, -0.037139893, -0.15002441, 0.08380127, -0.03250122, 0.078063965);
					part0_3 = mac2(part0_3, w[0], w[2], x1_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_1);
					w = real4x4(0.038208008, 0.055023193, -0.0140686035, -0.032165527, -0.051361084, 0.005458832, -0.057891846, -0.12658691, -0.03274536, -0.022018433, 0.08911133, 0.012870789, -0.41088867, -0.043670654, -0.022521973, 0.01876831);
					part0_0 = mac2(part0_0, w[0], w[2], x2_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_1);
					w = real4x4(0.10992432, -0.03289795, -0.37719727, 0.033233643, -0.041107178, 0.08496094, 0.124572754, 0.06738281, 5.9604645e-08, -0.037017822, -0.008979797, 0.020767212, -0.13574219, 0.079956055, -0.0041542053, 0.21557617);
					part0_1 = mac2(part0_1, w[0], w[2], x2_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_1);
					w = real4x4(-0.12182617, 0.010101318, 0.062286377, 0.109191895, 0.0067329407, -0.12182617, 0.5878906, 0.049835205, -0.113708496, 0.013465881, 0.062286377, 0.109191895, 0.04714966, 0.05279541, -0.3190918, -0.08099365);
					part0_2 = mac2(part0_2, w[0], w[2], x2_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_1);
					w = real4x4(-0.044891357, 0.06604004, -0.016723633, 0.009284973, -0.078063965, -0.077819824, 0.051086426, 5.9604645e-08, 0.068847656, 0.0060043335, -0.011154175, -0.03250122, -0.10205078, 0.07183838, 0.013931274, 0.061340332);
					part0_3 = mac2(part0_3, w[0], w[2], x2_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_1);
					sum0_0 += real4(part0_0);
					crossed0_0 += crossed_part0_0;
					sum0_1 += real4(part0_1);
					crossed0_1 += crossed_part0_1;
					sum0_2 += real4(part0_2);
					crossed0_2 += crossed_part0_2;
					sum0_3 += real4(part0_3);
					crossed0_3 += crossed_part0_3;
				}
				{
					// Column 1 of the kernel, over input channels 8 to 15.
					int top = corner + 38;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4 part0_0 = real4(0);
					real4 part0_1 = real4(0);
					real4 part0_2 = real4(0);
					real4 part0_3 = real4(0);
					real4 crossed_part0_0 = real4(0);
					real4 crossed_part0_1 = real4(0);
					real4 crossed_part0_2 = real4(0);
					real4 crossed_part0_3 = real4(0);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(-0.07098389, -0.14672852, -0.37060547, 5.9604645e-08, 0.058685303, 0.060028076, 0.07080078, 0.09851074, -0.25097656, -0.22741699, -0.0140686035, -0.12548828, 0.33374023, -0.08734131, 0.15124512, 0.032836914);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(0.009994507, 0.03289795, 0.4489746, 0.058135986, -0.041107178, -0.08496094, -0.1038208, -0.22009277, -0.1348877, -0.082214355, 0.15722656, 0.016616821, -0.0041122437, -0.024978638, -0.024917603, 0.08081055);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(-0.048736572, 0.12121582, 0.2553711, 0.09240723, -0.030303955, 0.10559082, 0.15966797, 0.018692017, 0.21118164, 0.0033664703, 0.031143188, -0.6972656, 0.03704834, -0.34521484, -0.18481445, 5.9604645e-08);
					part0_2 = mac2(part0_2, w[0], w[2], x0_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_0);
					w = real4x4(-0.041900635, 0.018005371, -0.1673584, -0.046447754, 0.036010742, -0.08380127, -0.06964111, -0.24536133, -0.029922485, -0.060028076, -0.06689453, 0.027862549, 0.35424805, -0.017959595, 0.027862549, 0.0446167);
					part0_3 = mac2(part0_3, w[0], w[2], x0_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_0);
					w = real4x4(-0.22924805, 0.12109375, 0.31884766, 0.080444336, -0.0036697388, 0.060028076, 0.3828125, 0.12658691, -0.6113281, -0.08068848, -0.24853516, -0.083618164, 0.43652344, -0.18017578, -0.038604736, 0.070373535);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(0.07495117, 0.12335205, -0.25585938, -0.033233643, -0.008224487, 0.08996582, 0.49414062, -0.13024902, 0.59472656, -0.21789551, -0.040405273, -0.041534424, 0.4892578, -0.064941406, 0.11627197, 0.22009277);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(-0.012184143, 0.23901367, 0.74121094, -0.117614746, -0.03704834, 0.08526611, -0.12597656, -0.05606079, 0.10961914, 0.17175293, 0.09967041, 0.41992188, 0.09429932, 0.18273926, -0.21838379, -0.037384033);
					part0_2 = mac2(part0_2, w[0], w[2], x1_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_0);
					w = real4x4(0.23339844, 0.16809082, -0.6245117, -0.027862549, -0.31225586, 0.12573242, 0.5527344, -0.10040283, 0.35620117, -0.12005615, -0.26220703, 0.3203125, -0.18005371, -0.04788208, 0.046447754, 0.18408203);
					part0_3 = mac2(part0_3, w[0], w[2], x1_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_0);
					w = real4x4(-0.0491333, 0.06970215, -0.18286133, 0.016082764, -0.30078125, -0.038208008, 0.24121094, 0.20166016, 0.01637268, 0.06604004, -0.056274414, 0.119018555, -0.16870117, -0.0491333, -0.045043945, 0.028137207);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(-0.21984863, 0.1932373, -0.053894043, 0.008308411, -0.053466797, 0.10491943, -0.08721924, 0.058380127, -0.41967773, 0.0904541, 0.0044898987, 0.012458801, -0.1439209, 0.13989258, 0.07891846, 0.44458008);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					w = real4x4(-0.06903076, 0.17504883, -0.24291992, -0.09240723, 0.16503906, -0.020309448, -0.46191406, 0.15576172, -0.08935547, -0.05050659, -0.11212158, 0.05041504, -0.14477539, -0.004058838, -0.76464844, -0.037384033);
					part0_2 = mac2(part0_2, w[0], w[2], x2_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_0);
					w = real4x4(0.014961243, 0.060028076, 0.0892334, 0.023223877, -0.22216797, -0.11071777, -0.055725098, -0.039031982, 0.35009766, 0.060028076, -0.02230835, -0.06036377, -0.23413086, 0.038909912, -0.023223877, -0.0947876);
					part0_3 = mac2(part0_3, w[0], w[2], x2_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(-0.0491333, 0.12475586, -0.08911133, 0.11260986, -0.06604004, -0.021835327, -0.0064353943, 0.31420898, 0.01637268, -0.13574219, 0.03753662, -0.032165527, 5.9604645e-08, 0.11462402, -0.016082764, 0.2298584);
					part0_0 = mac2(part0_0, w[0], w[2], x0_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_1);
					w = real4x4(-0.024978638, 0.028778076, 0.044921875, -0.020767212, 0.028778076, 0.0949707, -0.062286377, 0.04940796, -0.079956055, -0.020553589, -0.116760254, 0.09552002, -0.0657959, 0.034973145, -0.053985596, 0.29638672);
					part0_1 = mac2(part0_1, w[0], w[2], x0_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_1);
					w = real4x4(0.06903076, -0.0067329407, -0.024917603, 0.50390625, 0.026931763, 0.11773682, -0.3779297, 5.9604645e-08, -0.097473145, -0.16503906, 0.09967041, 0.3359375, 0.026931763, -0.07312012, 0.16796875, -0.018692017);
					part0_2 = mac2(part0_2, w[0], w[2], x0_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_1);
					w = real4x4(-0.12573242, 0.072021484, -0.0836792, 0.16247559, 0.19213867, 0.029922485, 0.046447754, 0.2956543, -0.10473633, 0.19213867, -0.033447266, -0.018569946, 0.17407227, -0.1616211, -0.009284973, 0.11151123);
					part0_3 = mac2(part0_3, w[0], w[2], x0_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_1);
					w = real4x4(0.010917664, 0.1430664, 0.028137207, 0.016082764, 0.029342651, -0.07098389, 0.0032176971, -0.22045898, -0.010917664, 0.29345703, 0.023452759, -0.009651184, 0.058685303, 0.16918945, 0.0032176971, 0.01876831);
					part0_0 = mac2(part0_0, w[0], w[2], x1_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_1);
					w = real4x4(0.21484375, 5.9604645e-08, 0.06286621, -0.14538574, -0.008224487, 0.06994629, 0.020767212, -0.044921875, 0.16992188, 0.3083496, -0.121276855, -0.020767212, -0.106933594, -0.039978027, -0.012458801, 0.017959595);
					part0_1 = mac2(part0_1, w[0], w[2], x1_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_1);
					w = real4x4(0.008117676, -0.020202637, -0.11212158, -0.008399963, 0.063964844, -0.25170898, -0.083984375, -0.08721924, 0.064941406, 0.1784668, 0.08721924, 0.4033203, 0.057250977, 0.23547363, 0.3527832, 0.105895996);
					part0_2 = mac2(part0_2, w[0], w[2], x1_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_1);
					w = real4x4(0.09576416, 0.14404297, -0.016723633, 0.29711914, -0.22216797, 0.05984497, 0.06500244, 0.027877808, 0.08679199, 0.054016113, -0.1784668, -0.037139893, -0.15002441, -0.026931763, -0.046447754, 0.027877808);
					part0_3 = mac2(part0_3, w[0], w[2], x1_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_1);
					w = real4x4(-0.005458832, -0.09906006, -0.08441162, -0.009651184, 0.011009216, -0.09277344, -0.038604736, 5.9604645e-08, -0.038208008, 0.24951172, 0.009384155, 0.041809082, -0.044036865, 0.16918945, -0.012870789, 0.07507324);
					part0_0 = mac2(part0_0, w[0], w[2], x2_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_1);
					w = real4x4(-0.05496216, -0.106933594, 0.18859863, 0.020767212, 5.9604645e-08, -0.10992432, 0.19934082, 0.12573242, 0.04498291, 0.082214355, -0.12573242, -0.008308411, -0.041107178, 0.049957275, 5.9604645e-08, -0.07183838);
					part0_1 = mac2(part0_1, w[0], w[2], x2_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_1);
					w = real4x4(0.18676758, 0.05050659, 0.124572754, 0.15966797, -0.02357483, -0.004058838, -0.21838379, -0.09967041, -0.1907959, 0.40063477, 0.105895996, 0.22680664, 0.10101318, -0.15429688, -0.109191895, 0.024917603);
					part0_2 = mac2(part0_2, w[0], w[2], x2_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_1);
					w = real4x4(0.00598526, 5.9604645e-08, -0.06689453, 0.09753418, 0.072021484, -0.00299263, 0.041778564, 0.0892334, -0.017959595, 0.078063965, -0.0892334, -0.06500244, -0.12609863, 0.014961243, 5.9604645e-08, -0.011154175);
					part0_3 = mac2(part0_3, w[0], w[2], x2_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_1);
					sum0_0 += real4(part0_0);
					crossed0_0 += crossed_part0_0;
					sum0_1 += real4(part0_1);
					crossed0_1 += crossed_part0_1;
					sum0_2 += real4(part0_2);
					crossed0_2 += crossed_part0_2;
					sum0_3 += real4(part0_3);
					crossed0_3 += crossed_part0_3;
				}
				{
					// Column 2 of the kernel, over input channels 8 to 15.
					int top = corner + 75;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4 part0_0 = real4(0);
					real4 part0_1 = real4(0);
					real4 part0_2 = real4(0);
					real4 part0_3 = real4(0);
					real4 crossed_part0_0 = real4(0);
					real4 crossed_part0_1 = real4(0);
					real4 crossed_part0_2 = real4(0);
					real4 crossed_part0_3 = real4(0);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(0.03274536, 0.007335663, -0.06097412, 0.07720947, -0.014671326, -0.08734131, 0.045043945, -0.032836914, -0.01637268, -0.058685303, 5.9604645e-08, 0.03540039, 0.044036865, 0.09277344, 0.019302368, -0.18286133);
					part0_0 = mac2(part0_0, w[0], w[2], x0_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_0);
					w = real4x4(-0.009994507, -0.1315918, -0.15722656, -0.053985596, 5.9604645e-08, 0.019989014, -0.012458801, -0.116760254, -0.034973145, 0.057556152, -0.031433105, 0.08306885, -0.069885254, 5.9604645e-08, -0.024917603, -0.11224365);
					part0_1 = mac2(part0_1, w[0], w[2], x0_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_0);
					w = real4x4(-0.09338379, 0.0067329407, 0.08099365, -0.64697266, -0.013465881, 0.14208984, 0.7729492, -0.024917603, -0.056854248, -0.020202637, 5.9604645e-08, 0.09240723, 5.9604645e-08, -0.020309448, -0.02520752, 0.07476807);
					part0_2 = mac2(part0_2, w[0], w[2], x0_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_0);
					w = real4x4(-0.041900635, -0.20410156, 0.027877808, 0.009284973, 0.090026855, 0.19152832, -0.074279785, -0.011154175, 0.0748291, -0.25219727, 0.02230835, -0.023223877, 0.15612793, -0.041900635, -0.009284973, -0.13378906);
					part0_3 = mac2(part0_3, w[0], w[2], x0_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_0);
					w = real4x4(0.05456543, -0.117370605, 0.14074707, 0.109375, -0.12841797, -0.043670654, 0.14794922, -0.17358398, 0.01637268, -0.055023193, 0.009384155, 0.019302368, -0.03668213, 0.1965332, 0.057891846, 0.07507324);
					part0_0 = mac2(part0_0, w[0], w[2], x1_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_0);
					w = real4x4(0.12988281, -0.061676025, 0.13476562, -0.033233643, 0.13574219, -0.064941406, 0.15368652, -0.04940796, 0.0949707, 5.9604645e-08, -0.008979797, -0.033233643, 0.028778076, -0.0949707, 0.049835205, -0.058380127);
					part0_1 = mac2(part0_1, w[0], w[2], x1_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_0);
					w = real4x4(-0.040618896, 0.016830444, 0.3425293, 0.016799927, -0.020202637, -0.08526611, 0.033599854, 0.037384033, -0.016235352, 5.9604645e-08, -0.13085938, 0.008399963, 0.0033664703, 0.05279541, -0.26049805, 0.21801758);
					part0_2 = mac2(part0_2, w[0], w[2], x1_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_0);
					w = real4x4(-0.10473633, -0.096069336, 0.078063965, -0.037139893, -0.060028076, -0.026931763, -0.03250122, 0.0055770874, 0.32617188, -0.15002441, -0.016723633, 5.9604645e-08, -0.060028076, 0.077819824, 0.023223877, 0.02230835);
					part0_3 = mac2(part0_3, w[0], w[2], x1_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_0);
					w = real4x4(5.9604645e-08, 0.055023193, 0.15942383, -0.0064353943, 0.0036697388, -0.10913086, 0.06756592, -0.10321045, -0.03274536, -0.07336426, -0.023452759, 0.10614014, 0.03668213, 0.021835327, 0.080444336, -0.032836914);
					part0_0 = mac2(part0_0, w[0], w[2], x2_0); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_0);
					w = real4x4(-0.064941406, 0.04522705, -0.08081055, 0.029067993, 0.016448975, 0.09991455, -0.10797119, -0.017959595, -0.009994507, -0.09869385, -0.04940796, -0.033233643, 0.061676025, -0.0049972534, -0.033233643, 0.121276855);
					part0_1 = mac2(part0_1, w[0], w[2], x2_0); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_0);
					w = real4x4(0.012184143, 0.0033664703, -0.08099365, -0.18481445, -0.020202637, 0.020309448, 0.15124512, 0.1619873, -0.044677734, -0.016830444, -0.05606079, 0.14282227, 5.9604645e-08, -0.032470703, -0.28564453, 0.012458801);
					part0_2 = mac2(part0_2, w[0], w[2], x2_0); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_0);
					w = real4x4(-0.053863525, 5.9604645e-08, 0.039031982, 0.03250122, 0.042022705, 0.032928467, -0.0046424866, -0.039031982, 5.9604645e-08, -0.018005371, -0.039031982, -0.041778564, 0.13806152, -0.020950317, -0.009284973, -0.078063965);
					part0_3 = mac2(part0_3, w[0], w[2], x2_0); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(0.08734131, 0.1430664, -0.07507324, 0.11260986, 0.029342651, -0.076416016, 0.0546875, 0.3330078, -0.010917664, 0.3486328, -0.2298584, -0.051483154, 0.07702637, -0.13098145, 0.12225342, 0.2064209);
					part0_0 = mac2(part0_0, w[0], w[2], x0_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x0_1);
					w = real4x4(-0.124938965, 0.041107178, 0.08081055, 0.14953613, -0.03289795, 0.064941406, 0.037384033, 0.39526367, -0.01499176, -0.020553589, 0.053894043, 0.045684814, 0.016448975, -0.04498291, -0.12042236, 0.24255371);
					part0_1 = mac2(part0_1, w[0], w[2], x0_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x0_1);
					w = real4x4(0.13806152, 5.9604645e-08, 0.024917603, 0.28564453, -0.03366089, 0.14624023, 0.26879883, 0.062286377, -0.06903076, -0.06732178, 0.07476807, 0.57128906, -0.030303955, -0.03656006, -0.7558594, 0.0062294006);
					part0_2 = mac2(part0_2, w[0], w[2], x0_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x0_1);
					w = real4x4(-0.053863525, 0.11407471, -0.011154175, 0.16247559, -0.11407471, 0.08679199, 0.013931274, 0.072509766, -0.13464355, 0.21606445, -0.027877808, -0.0046424866, 0.12005615, 0.35302734, -0.0046424866, 0.050201416);
					part0_3 = mac2(part0_3, w[0], w[2], x0_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x0_1);
					w = real4x4(0.15283203, -0.06970215, -0.01876831, -0.35058594, -0.12475586, -0.043670654, 0.064331055, -0.12194824, 0.010917664, -0.27514648, -0.056274414, 0.012870789, -0.06237793, 0.14196777, -0.041809082, -0.01876831);
					part0_0 = mac2(part0_0, w[0], w[2], x1_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x1_1);
					w = real4x4(0.13989258, 0.04522705, -0.24255371, -0.19104004, -0.037017822, 0.10491943, 0.020767212, -0.48510742, 0.08996582, -0.1973877, -0.2919922, 0.049835205, 0.09460449, -0.13989258, 0.066467285, -0.13916016);
					part0_1 = mac2(part0_1, w[0], w[2], x1_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x1_1);
					w = real4x4(0.07312012, -0.03704834, 0.04360962, -0.3190918, -0.0067329407, -0.09338379, 0.3527832, -0.44848633, 0.06903076, -0.15820312, 5.9604645e-08, -0.20996094, -0.010101318, 5.9604645e-08, -0.058807373, 0.0062294006);
					part0_2 = mac2(part0_2, w[0], w[2], x1_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x1_1);
					w = real4x4(-0.08380127, -0.0060043335, -0.02230835, -0.3203125, 0.14404297, -0.041900635, 0.037139893, -0.016723633, 0.020950317, -0.16210938, -0.17285156, -0.018569946, 0.036010742, -0.03591919, 0.051086426, -0.072509766);
					part0_3 = mac2(part0_3, w[0], w[2], x1_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x1_1);
					w = real4x4(0.10369873, 0.13208008, 0.22509766, -0.009651184, -0.117370605, -0.021835327, 0.064331055, -0.0140686035, -0.07098389, -0.15039062, -0.08911133, 0.016082764, 0.058685303, -0.08734131, 0.0064353943, 0.14074707);
					part0_0 = mac2(part0_0, w[0], w[2], x2_1); crossed_part0_0 = mac2(crossed_part0_0, w[1], w[3], x2_1);
					w = real4x4(-0.01499176, 0.024673462, -0.18408203, 0.12042236, -0.1315918, 0.009994507, 0.029067993, -0.13916016, 0.034973145, -0.09869385, -0.013473511, -0.041534424, -0.1439209, -0.024978638, -0.024917603, 0.23352051);
					part0_1 = mac2(part0_1, w[0], w[2], x2_1); crossed_part0_1 = mac2(crossed_part0_1, w[1], w[3], x2_1);
					w = real4x4(0.064941406, 0.03366089, 0.105895996, -0.25195312, -0.0067329407, -0.048736572, 0.57128906, 0.13708496, -0.064941406, 0.03704834, -0.05606079, 0.12597656, -0.026931763, 0.016235352, -0.109191895, 0.05606079);
					part0_2 = mac2(part0_2, w[0], w[2], x2_1); crossed_part0_2 = mac2(crossed_part0_2, w[1], w[3], x2_1);
					w = real4x4(0.09875488, -0.10205078, -0.027877808, 5.9604645e-08, -0.17407227, -0.02394104, 0.009284973, 5.9604645e-08, -0.00299263, -0.096069336, 0.027877808, -0.041778564, 0.054016113, 0.056854248, -0.0046424866, 0.027877808);
					part0_3 = mac2(part0_3, w[0], w[2], x2_1); crossed_part0_3 = mac2(crossed_part0_3, w[1], w[3], x2_1);
					sum0_0 += real4(part0_0);
					crossed0_0 += crossed_part0_0;
					sum0_1 += real4(part0_1);
					crossed0_1 += crossed_part0_1;
					sum0_2 += real4(part0_2);
					crossed0_2 += crossed_part0_2;
					sum0_3 += real4(part0_3);
					crossed0_3 += crossed_part0_3;
				}
			}
			sum0_0 += crossed0_0.yxwz;
			sum0_1 += crossed0_1.yxwz;
			sum0_2 += crossed0_2.yxwz;
			sum0_3 += crossed0_3.yxwz;
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			real4 constant0_0 = real4(-0.008598328, -0.022033691, -0.0030441284, 0.13879395);
			real4 constant0_1 = real4(-0.015098572, -0.023742676, -0.03050232, 0.0011577606);
			real4 constant0_2 = real4(-0.022521973, 0.05883789, -0.023452759, -0.091674805);
			real4 constant0_3 = real4(-0.00573349, -0.026901245, -0.018173218, -0.03982544);
			int top = cell_at(offset) + group * 2;
			real4 y0_0 = real4(sum0_0);
			y0_0 = y0_0 + constant0_0;
			y0_0 = clamp(y0_0, real4(0.0), real4(1.0));
			real4 y0_1 = real4(sum0_1);
			y0_1 = y0_1 + constant0_1;
			y0_1 = clamp(y0_1, real4(0.0), real4(1.0));
			real4 y0_2 = real4(sum0_2);
			y0_2 = y0_2 + constant0_2;
			y0_2 = clamp(y0_2, real4(0.0), real4(1.0));
			real4 y0_3 = real4(sum0_3);
			y0_3 = y0_3 + constant0_3;
			y0_3 = clamp(y0_3, real4(0.0), real4(1.0));
			set_cell(top, uvec4(narrow(real4(y0_0)), narrow(real4(y0_1))));
			set_cell(top + 1, uvec4(narrow(real4(y0_2)), narrow(real4(y0_3))));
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
				write_plane(0, pixel, size, out0.xy);
				write_plane(1, pixel, size, out0.zw);
				uvec4 out1 = cell(cell_at(offset) + 1);
				write_plane(2, pixel, size, out1.xy);
				write_plane(3, pixel, size, out1.zw);
			}
		}
	}
}

//!DESC small fp16: pass 4 of 5
//!HOOK LUMA
//!BIND up811c9dc5_pass3
//!SAVE up811c9dc5_pass4
//!COMPUTE 64 16 256 1
//!WIDTH LUMA.w 4 *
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
shared uvec4 tile[666];
#define cell(i) tile[i]
#define cell_word(i, word) tile[i][word]
void set_cell(int i, uvec4 value) { tile[i] = value; }
int cell_at(ivec2 offset) { return (offset.x + 1) * 37 + (offset.y + 1) * 2; }

// Column d of w weighs input (output ^ d): a broadcast would halve the rate on some GPUs.
#define mac(sum, w, v, swapped) fma(w[3], swapped.zwxy, fma(w[2], v.zwxy, fma(w[1], swapped, fma(w[0], v, sum))))
// With two sums, the odd columns go into a second one, whose pairs of outputs are swapped.
#define mac2(sum, a, b, v) fma(b, v.zwxy, fma(a, v, sum))

void write_plane(int plane, ivec2 pixel, ivec2 size, uvec2 words) {
	imageStore(out_image, pixel + size * ivec2(plane % 4, plane / 4), vec4(widen(words)));
}
uvec2 read_2(int plane, ivec2 pixel, ivec2 size) {
	vec4 v = texelFetch(up811c9dc5_pass3_raw, pixel + size * ivec2(plane % 4, plane / 4), 0);
	return narrow(real4(v));
}

void hook() {
	int thread = int(gl_LocalInvocationIndex);
	ivec2 size = imageSize(out_image) / ivec2(4, 1);
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(16, 16);

	// layers[8]: 3x3 convolution, 16 to 16 channels, in fp16
	// Load layers[6] into the tile.
	UNROLLED for (int n = 0; n < 2; n++) {
		int i = min(thread + n * 256, 323);
		int square = i >> 2;
		ivec2 offset = ivec2(remainder(square, 9), quotient(square, 9)) * 2 + (ivec2(i, i >> 1) & ivec2(1)) - 1;
		ivec2 pixel = origin + offset;
		ivec2 nearest = clamp(pixel, ivec2(0), size - 1);
		set_cell(cell_at(offset), uvec4(read_2(2 * 0, nearest, size), read_2(2 * 0 + 1, nearest, size)));
		set_cell(cell_at(offset) + 1, uvec4(read_2(2 * 1, nearest, size), read_2(2 * 1 + 1, nearest, size)));
	}
	{
		// A thread computes 1x1 pixels of 16 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = (thread >> 4);
		int group = (team >> 4);
		ivec2 offset = ivec2((thread & 15), (team & 15) * 1);
		int corner = cell_at(offset - 1);
		real4 sum0_0 = real4(0);
		real4 sum0_1 = real4(0);
		real4 sum0_2 = real4(0);
		real4 sum0_3 = real4(0);
		{
			real4 crossed0_0 = real4(0);
			real4 crossed0_1 = real4(0);
			real4 crossed0_2 = real4(0);
			real4 crossed0_3 = real4(0);
			barrier();
			if (thread < 256) {
				{
					// Column 0 of the kernel, over input channels 0 to 7.
					int top = corner;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(0.012496948, -0.08758545, 5.9604645e-08, 0.027755737, -0.043792725, 0.099975586, -0.0069389343, 0.010322571, 0.07495117, 0.21166992, 0.030960083, 0.034698486, -0.043792725, -0.14367676, 0.0069389343, -0.08258057);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(0.09326172, -0.05404663, 0.26708984, 0.11859131, 0.04837036, 0.060821533, -0.059295654, -0.37646484, 0.060821533, 0.056884766, -0.17810059, -0.101623535, -0.011375427, -0.07299805, 0.11859131, 0.16186523);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					w = real4x4(0.07183838, 0.0071907043, -0.099487305, -0.125, 5.9604645e-08, 0.10534668, 0.105773926, 0.11193848, 0.11010742, -0.03955078, -0.049743652, -0.064086914, 0.0035953522, 0.15319824, 0.18591309, -0.11816406);
					sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
					w = real4x4(0.037017822, 0.17907715, 5.9604645e-08, 0.044158936, 0.21984863, -0.04269409, -0.029449463, 0.14611816, 0.019927979, -0.2524414, 0.057403564, -0.026504517, 5.9604645e-08, -0.11956787, -0.008834839, -0.041748047);
					sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
					w = real4x4(0.07495117, -0.22631836, 0.051605225, 0.027755737, 5.9604645e-08, -0.006248474, -0.08325195, 5.9604645e-08, 0.08746338, 0.16784668, -0.11352539, 0.024276733, -0.12408447, 0.19995117, 0.017349243, -0.0051612854);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(-0.04055786, 0.30444336, 0.03237915, 0.11010742, -0.0597229, 0.02027893, -0.101623535, -0.08093262, -0.04055786, -0.0056877136, -0.004047394, -0.11859131, 0.0028438568, 0.23925781, -0.008468628, 0.0647583);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					w = real4x4(0.004787445, 0.050354004, 0.12438965, -0.13464355, 0.08630371, -0.06222534, 0.30126953, -0.3918457, -0.2824707, -0.14025879, 0.1430664, -0.0032043457, -0.053955078, 0.03829956, -0.2626953, 0.1430664);
					sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
					w = real4x4(-0.039855957, -0.089538574, -0.005218506, 0.044158936, -0.17907715, -0.14526367, 0.029449463, 0.041748047, 0.16796875, 0.18725586, 0.093933105, 0.0058898926, 0.07330322, -0.068359375, 0.020614624, 0.17224121);
					sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
					w = real4x4(0.018737793, 5.9604645e-08, 5.9604645e-08, 0.031219482, -0.09490967, 0.006248474, 0.0034694672, 0.020645142, -0.031234741, 0.07299805, -0.0051612854, -0.09710693, -0.1459961, -0.093688965, -0.04510498, 5.9604645e-08);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					w = real4x4(0.036499023, 0.1394043, 0.03643799, 0.1270752, -0.03414917, 0.11755371, -0.2286377, 0.024291992, 0.04055786, -0.11090088, 0.056671143, -0.1694336, 0.09954834, -0.08111572, -0.1439209, -0.0769043);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					w = real4x4(0.1005249, -0.09350586, 0.10571289, 0.032043457, 0.043151855, -0.02394104, 0.04486084, 0.074645996, 0.2824707, -0.13659668, 5.9604645e-08, -0.032043457, -0.03237915, -0.01914978, 0.23718262, 0.043548584);
					sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
					w = real4x4(0.04840088, 0.17102051, 0.02609253, 0.020614624, 0.0814209, -0.059783936, -0.008834839, 0.06262207, 0.0769043, -0.06512451, 0.07824707, 0.04711914, 0.06512451, -0.054107666, 0.020614624, 0.07305908);
					sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(0.04373169, 0.10949707, 0.2064209, -0.034698486, 0.043792725, 0.13122559, -0.0034694672, -0.07739258, -0.18115234, -0.021896362, 0.010322571, -0.034698486, 0.06567383, -0.23742676, 0.020812988, 5.9604645e-08);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					w = real4x4(-0.12573242, -0.11376953, -0.26708984, -0.025405884, -0.15649414, -0.06488037, 0.101623535, -0.117370605, -0.07299805, 0.16210938, 0.113342285, 0.008468628, 0.14221191, 0.056762695, 0.101623535, 0.020233154);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					w = real4x4(0.11968994, 0.025177002, 0.34838867, -0.28833008, 0.017974854, 0.08135986, 0.0769043, 0.11193848, -0.09094238, 0.021575928, 0.2548828, 0.21789551, 0.0035953522, 0.06222534, 0.0064086914, 0.1430664);
					sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
					w = real4x4(0.054107666, -0.032562256, 0.20874023, 0.02355957, -0.04071045, -0.0284729, 0.029449463, 0.20874023, -0.1138916, -0.008140564, -0.14086914, 0.026504517, 5.9604645e-08, -0.10247803, 0.0058898926, -0.010437012);
					sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
					w = real4x4(-0.11871338, -0.021896362, -0.09289551, -0.017349243, -0.058380127, 0.024993896, -0.013877869, 0.0051612854, 0.16247559, 0.051086426, -0.046447754, 0.027755737, -0.15332031, 0.23742676, 0.013877869, -0.0051612854);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					w = real4x4(0.008110046, 0.01991272, 0.12548828, 0.025405884, 0.025604248, 0.06890869, 0.17785645, 0.04046631, -0.09326172, -0.13659668, 0.14575195, 0.016937256, 0.011375427, -0.012161255, 0.16088867, 0.33203125);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					w = real4x4(0.24890137, -0.11505127, -0.38549805, -0.36523438, -0.0647583, -0.02394104, -0.25634766, -0.5288086, 0.12927246, 0.025177002, 0.2487793, 0.28833008, 0.06112671, -0.24414062, 0.35253906, 0.012435913);
					sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
					w = real4x4(0.17077637, 0.016281128, -0.02609253, 0.053009033, 0.12213135, -0.019927979, 0.017669678, -0.11480713, -0.116760254, -0.04071045, 0.07305908, -0.03237915, -0.032562256, -0.2277832, -0.017669678, -0.06781006);
					sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
					w = real4x4(0.037475586, -0.014595032, 0.030960083, -0.031219482, 0.10949707, 5.9604645e-08, 0.020812988, 0.051605225, -0.037475586, 0.021896362, 0.10839844, -0.010406494, 0.16052246, -0.012496948, 0.038146973, 0.11871338);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					w = real4x4(-0.036499023, -0.03414917, -0.09307861, 0.22021484, 0.08532715, 0.004055023, 0.32177734, 0.008094788, -0.10949707, -0.14794922, 0.028335571, -0.1270752, -0.05404663, 0.06488037, 5.9604645e-08, -0.06072998);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
					w = real4x4(0.04788208, 0.07550049, 0.031097412, 0.20507812, -0.0071907043, 0.12445068, 0.048065186, 0.031097412, -0.10534668, 0.050354004, -0.018661499, -0.009613037, -0.10430908, 0.028717041, -0.10253906, 0.012435913);
					sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
					w = real4x4(-0.09967041, 0.048858643, 0.06781006, 0.029449463, -0.10583496, 0.019927979, -0.044158936, -0.05218506, 0.011390686, 0.07330322, 0.031311035, 0.05593872, 0.12213135, 0.1138916, -0.058898926, -0.07305908);
					sum0_3 = mac2(sum0_3, w[0], w[2], x2_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_1);
				}
				{
					// Column 1 of the kernel, over input channels 0 to 7.
					int top = corner + 37;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(-0.031234741, 0.07299805, 0.046447754, 0.09710693, 0.021896362, 0.018737793, -0.013877869, -0.030960083, -0.031234741, -0.18981934, 0.2064209, 0.017349243, 0.08758545, -0.056243896, 0.031219482, 0.087768555);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(-0.008110046, 0.12805176, -0.048583984, -0.1439209, -0.036987305, -0.06488037, 0.1270752, 0.21044922, -0.004055023, -0.14501953, -0.4169922, -0.016937256, 0.011375427, 0.105407715, -0.101623535, -0.17810059);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					w = real4x4(0.114868164, -0.010787964, -0.043548584, -0.048065186, -0.010787964, -0.16271973, -0.012817383, -0.09326172, 0.12927246, -0.021575928, -0.049743652, 0.048065186, 5.9604645e-08, -0.1484375, -0.1697998, 0.09326172);
					sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
					w = real4x4(0.11956787, 0.2524414, -0.27124023, -0.014724731, 0.15466309, -0.09967041, -0.02355957, -0.16699219, -0.031311035, 0.07330322, 0.19824219, 0.03237915, 5.9604645e-08, -0.14526367, 0.044158936, -0.12524414);
					sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
					w = real4x4(0.099975586, 0.10217285, 0.041290283, 0.4128418, -0.86865234, 0.012496948, 0.06939697, 0.19616699, 0.124938965, -0.28466797, -0.08258057, -0.20812988, -0.051086426, -0.3125, 0.08673096, 0.16003418);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(0.04458618, 0.2788086, 0.38867188, -0.09313965, 0.22192383, 0.3486328, 0.09313965, 0.1538086, -0.3161621, -0.11090088, 0.17407227, 0.101623535, -0.10522461, 0.02432251, 0.03387451, -0.15783691);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					w = real4x4(-0.07183838, -0.14746094, 0.2487793, -0.035247803, -0.0071907043, -0.0143585205, 0.18908691, -0.05596924, -0.32080078, -0.07550049, 0.39794922, 0.0032043457, -0.057525635, -0.09094238, 0.31079102, -0.19897461);
					sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
					w = real4x4(0.022781372, -0.048858643, -0.10961914, 0.27075195, -0.20349121, 0.054107666, 0.017669678, -0.015655518, -0.022781372, 0.024429321, 0.046966553, 0.23547363, 0.1628418, -0.045562744, -0.0736084, 0.29223633);
					sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
					w = real4x4(0.068725586, -0.014595032, -0.072265625, -0.034698486, -0.09490967, -0.093688965, 0.0069389343, -0.16003418, 0.20617676, 0.10217285, -0.020645142, 0.11102295, 0.39404297, 0.04373169, 0.0034694672, -0.015487671);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					w = real4x4(0.07702637, 0.056884766, -0.044525146, -0.19482422, -0.056884766, -0.02027893, 0.48266602, -0.21044922, 0.17834473, 0.025604248, -0.14172363, -0.008468628, -0.10241699, -0.036499023, -0.2286377, -0.09716797);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					w = real4x4(-0.06222534, 0.07550049, 0.3046875, -0.025634766, 0.107910156, 0.20581055, 0.18261719, 0.074645996, 0.18664551, -0.11505127, -0.19897461, -0.019226074, 0.15100098, 0.12445068, -0.16027832, 0.19897461);
					sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
					w = real4x4(-0.011390686, 0.008140564, -0.02609253, 0.008834839, 0.1628418, -0.08538818, -0.07067871, 0.083496094, 0.039855957, -0.05697632, 0.031311035, -0.06768799, 0.016281128, 0.039855957, 0.03237915, -0.03652954);
					sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(0.15625, -0.09490967, -0.08258057, 0.0069389343, -0.45263672, 0.19995117, 0.048553467, -0.020645142, 5.9604645e-08, 0.12408447, -0.09289551, 0.027755737, -0.029190063, 0.056243896, -0.010406494, 0.15478516);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					w = real4x4(-0.036499023, -0.01991272, 0.27929688, 0.06774902, 0.17346191, 0.052703857, 0.016937256, 0.048583984, 0.06488037, -0.19628906, 0.09307861, 0.06774902, -0.017074585, -0.12976074, -0.016937256, 0.33203125);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					w = real4x4(-0.3876953, -0.014381409, 0.19274902, 0.09295654, -0.025177002, 0.17236328, -0.19873047, -0.09326172, 0.17236328, 0.014381409, 0.08709717, 0.08331299, -0.0071907043, -0.08135986, 0.19873047, -0.11193848);
					sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
					w = real4x4(-0.0028476715, -0.07330322, 0.62109375, 0.0029449463, 0.35009766, 0.12817383, -0.011779785, -0.53222656, -0.0028476715, -0.04071045, 0.21911621, -0.12072754, -0.089538574, -0.20214844, -0.09423828, 0.61035156);
					sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
					w = real4x4(0.4248047, 0.64941406, 0.14453125, 0.11791992, 0.4086914, 0.34375, 0.038146973, 5.9604645e-08, -0.08123779, -0.21899414, -0.2529297, 0.12487793, 0.13867188, -0.74365234, 0.0034694672, -0.22705078);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					w = real4x4(0.2878418, -0.008529663, 0.2064209, -0.22021484, -0.16503906, -0.23510742, 0.008468628, -0.14575195, -0.17028809, -0.15649414, -0.34399414, 0.09313965, 0.22473145, 0.04055786, -0.025405884, -0.3642578);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					w = real4x4(0.12927246, 0.18701172, -0.024871826, -0.21154785, 0.12585449, -0.37817383, -0.057678223, -0.7402344, -0.19152832, 0.043151855, 0.21765137, 0.38134766, 0.053955078, 0.0335083, 0.0, 0.0);
					sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
					w = real4x4(0.0569458, 0.097717285, 0.14611816, 0.017669678, 0.5126953, -0.011390686, 0.017669678, -0.21398926, 0.2619629, -0.96875, -0.031311035, 0.13537598, -0.024429321, -0.12243652, 0.014724731, 0.23486328);
					sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
					w = real4x4(-0.049987793, 0.09490967, -0.061920166, 0.038146973, -0.058380127, 0.012496948, 0.0069389343, -0.2064209, -0.14990234, 0.014595032, 0.18579102, 0.041625977, -0.036499023, 0.056243896, -0.013877869, 0.051605225);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					w = real4x4(-0.17834473, -0.07965088, 0.31567383, -1.0078125, -0.03982544, -0.028381348, 0.016937256, -0.10119629, -0.04864502, 0.10522461, 0.17004395, 0.55908203, 0.01991272, 0.008110046, 0.4572754, 0.024291992);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
					w = real4x4(0.22497559, -0.09350586, -0.11816406, -0.21789551, 0.010787964, -0.16271973, -0.054473877, 0.018661499, 0.1005249, 0.021575928, -0.012435913, -0.012817383, 5.9604645e-08, -0.004787445, 0.18261719, -0.024871826);
					sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
					w = real4x4(-0.025619507, 0.024429321, 0.11999512, 0.008834839, 0.024429321, -0.022781372, -0.017669678, -0.010437012, 0.054107666, -0.05697632, 0.020874023, 0.014724731, -0.06512451, -0.017089844, -0.008834839, 0.010437012);
					sum0_3 = mac2(sum0_3, w[0], w[2], x2_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_1);
				}
				{
					// Column 2 of the kernel, over input channels 0 to 7.
					int top = corner + 74;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(0.11871338, 0.021896362, -0.1394043, -0.027755737, 0.036499023, -0.006248474, -0.0069389343, -0.12384033, 0.006248474, 0.036499023, 0.1394043, -0.034698486, -0.021896362, 0.062469482, 0.020812988, -0.20129395);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(5.9604645e-08, 0.10809326, -0.028335571, 0.008468628, 0.017074585, 0.04864502, -0.016937256, 0.020233154, -0.02432251, 0.017074585, 0.109313965, 0.025405884, -0.036987305, -0.008110046, 0.025405884, -0.2590332);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					w = real4x4(-0.02394104, -0.017974854, 0.0062179565, 0.019226074, 0.0035953522, 0.10534668, 0.06088257, 0.024871826, 0.01914978, 0.017974854, 0.099487305, 0.016021729, 5.9604645e-08, -0.03829956, 0.099365234, 5.9604645e-08);
					sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
					w = real4x4(-0.04269409, 0.20349121, -0.057403564, -0.06768799, -0.097717285, -0.0284729, -0.03237915, -0.005218506, -0.019927979, 0.016281128, -0.010437012, -0.044158936, -0.048858643, -0.0284729, -0.008834839, -0.15136719);
					sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
					w = real4x4(-0.012496948, 0.12408447, 0.051605225, 0.034698486, 0.116760254, -0.062469482, 0.034698486, -0.041290283, 0.056243896, -0.043792725, 0.10839844, -0.1352539, 0.021896362, 0.037475586, 0.034698486, -0.18066406);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(0.04864502, -0.09100342, -0.08093262, -0.1270752, -0.07397461, -0.04864502, -0.008468628, -0.0647583, -0.032440186, 0.017074585, -0.0769043, 0.101623535, 0.062561035, -0.08514404, 0.0423584, -0.48168945);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					w = real4x4(0.04788208, 0.014381409, 0.062194824, -0.032043457, -0.010787964, -0.03829956, -0.009613037, -0.06842041, -0.04309082, 0.03237915, -0.16174316, -0.09613037, 0.021575928, -0.057434082, -0.08331299, -0.05596924);
					sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
					w = real4x4(-0.08258057, 0.06512451, 0.15136719, -0.011779785, 0.14660645, -0.23352051, 0.053009033, -0.020874023, 0.005695343, -0.11395264, -0.020874023, 0.05593872, 0.13842773, -0.025619507, 0.044158936, -0.11480713);
					sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
					w = real4x4(-0.099975586, 0.19702148, -0.12384033, -0.0034694672, 0.15332031, 0.11248779, 0.1352539, 0.036132812, 0.16247559, -0.10217285, -0.051605225, 0.027755737, -0.21166992, -0.049987793, 0.0034694672, 0.10321045);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					w = real4x4(0.04864502, 0.11663818, 0.004047394, 0.016937256, -0.008529663, 0.012161255, -0.050811768, 0.2064209, -0.06488037, 0.017074585, -0.09716797, 0.19482422, -0.025604248, 0.016220093, -0.11859131, -0.21862793);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					w = real4x4(-0.03829956, 0.010787964, -0.012435913, -0.016021729, -0.021575928, -0.13879395, 0.035247803, 5.9604645e-08, 0.057434082, 0.010787964, 0.043548584, -0.070495605, -0.017974854, 0.057434082, 0.025634766, 0.012435913);
					sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
					w = real4x4(-0.045562744, -0.20349121, -0.010437012, -0.076538086, 0.032562256, 0.008544922, -0.038269043, -0.015655518, 0.045562744, 0.05697632, 0.02609253, 0.0058898926, 0.30932617, 0.0028476715, 0.02355957, -0.031311035);
					sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(-0.049987793, -0.058380127, 0.26831055, -0.020812988, 0.10217285, 0.16247559, 0.010406494, -0.11352539, -0.006248474, -0.09490967, 0.37158203, 0.07977295, 0.014595032, 0.037475586, -0.107543945, -0.09289551);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					w = real4x4(-0.20275879, -0.2019043, -0.0647583, -0.050811768, -0.16503906, 0.060821533, 0.11010742, 0.0769043, -0.004055023, 0.14794922, -0.2590332, 0.025405884, -0.04837036, 5.9604645e-08, -0.0423584, 0.16601562);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					w = real4x4(-0.08135986, -0.0071907043, 0.2052002, 0.06088257, -0.0035953522, 0.0143585205, 0.06088257, 0.012435913, -0.028717041, 0.0071907043, 0.16174316, 0.12176514, -0.010787964, 0.04788208, -0.15063477, -0.037322998);
					sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
					w = real4x4(0.034179688, -0.31762695, -0.010437012, 0.029449463, 0.34204102, -0.20495605, 0.035339355, 0.10961914, -0.074035645, -0.008140564, 0.19824219, 0.04711914, -0.008140564, 0.0569458, 0.08831787, -0.38085938);
					sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
					w = real4x4(0.018737793, 0.10949707, -0.21679688, 0.034698486, -0.33569336, 0.124938965, -0.031219482, 0.061920166, -0.093688965, 0.13867188, -0.5161133, -0.14221191, 0.1459961, 0.11871338, 0.107543945, 0.22192383);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					w = real4x4(0.08111572, -0.15930176, 0.03237915, 0.03387451, 0.19628906, -0.02432251, 0.1694336, -0.117370605, 0.028381348, -0.04550171, 0.31176758, -0.059295654, 0.036987305, 0.02432251, 0.0423584, 0.024291992);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					w = real4x4(5.9604645e-08, -0.010787964, -0.037322998, 0.0032043457, -0.035949707, -0.004787445, -0.048065186, -0.024871826, 0.12927246, -0.010787964, 0.074645996, 0.070495605, -0.0035953522, -0.004787445, 0.04486084, -0.16174316);
					sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
					w = real4x4(0.019927979, 0.016281128, 0.06262207, 0.008834839, 0.3581543, -0.054107666, 0.011779785, 0.03652954, -0.08538818, -0.49658203, 0.11480713, 0.026504517, 0.12213135, -0.0284729, -0.014724731, -0.07824707);
					sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
					w = real4x4(0.018737793, -0.08758545, 0.16003418, -0.027755737, -0.029190063, 0.099975586, -0.020812988, 0.10321045, -0.006248474, 0.029190063, 0.16003418, -0.06939697, 5.9604645e-08, -0.13122559, -0.0034694672, -0.2322998);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					w = real4x4(-0.08514404, -0.11663818, -0.21044922, 0.29638672, 0.014221191, 0.101379395, -0.050811768, 0.06072998, -0.04458618, -0.008529663, 5.9604645e-08, 0.06774902, 0.011375427, -0.04458618, 0.050811768, 0.08093262);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
					w = real4x4(0.0143585205, 0.017974854, 0.049743652, 0.03845215, -0.021575928, 0.02394104, -0.070495605, 0.031097412, -0.01914978, -0.03237915, 0.11816406, 0.108947754, -0.010787964, 0.004787445, -0.11218262, -0.08709717);
					sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
					w = real4x4(-0.0569458, -0.06512451, -0.07824707, 0.026504517, -0.30126953, -0.06549072, 0.026504517, 0.041748047, -0.0028476715, 0.30126953, 0.031311035, 0.020614624, 0.10583496, 0.045562744, 0.026504517, 0.06781006);
					sum0_3 = mac2(sum0_3, w[0], w[2], x2_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_1);
				}
				{
					// Column 0 of the kernel, over input channels 8 to 15.
					int top = corner + 1;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(0.024993896, 0.058380127, 0.025802612, 0.010406494, 0.07299805, -0.006248474, 0.020812988, -0.010322571, 0.11248779, 0.007297516, 0.030960083, -0.0069389343, -0.058380127, 0.031234741, -0.013877869, -0.046447754);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(0.036499023, -0.12231445, -0.04046631, -0.15246582, -0.0028438568, -0.06890869, -0.03387451, 0.1821289, 0.11352539, 0.056884766, 0.1295166, -0.008468628, 0.0028438568, 5.9604645e-08, 0.0423584, -0.03237915);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					w = real4x4(0.07659912, -0.014381409, -0.14929199, -0.016021729, 0.0071907043, -0.02394104, 0.19873047, 0.043548584, 0.0335083, 0.010787964, 0.037322998, -0.25952148, 0.025177002, 0.08135986, -0.028839111, -0.043548584);
					sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
					w = real4x4(0.06549072, -0.032562256, -0.13562012, -0.02355957, -0.048858643, -0.09112549, -0.0058898926, 0.14086914, -0.008544922, 0.07330322, -0.005218506, 0.038269043, 0.12213135, -0.04269409, 5.9604645e-08, -0.046966553);
					sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
					w = real4x4(-0.024993896, 0.2043457, -0.041290283, 0.024276733, 0.007297516, -0.07495117, -0.04510498, 0.030960083, -0.099975586, -0.043792725, 0.06707764, -0.0069389343, 0.007297516, 0.11871338, 0.017349243, 5.9604645e-08);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(-0.016220093, 0.031280518, -0.27124023, -0.09313965, 0.04837036, 0.04055786, -0.025405884, 0.10522461, 0.060821533, 0.05404663, 0.19030762, -0.050811768, -0.10241699, 0.04055786, 0.025405884, -0.0647583);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					w = real4x4(-0.02394104, 0.09350586, 0.22387695, 0.115356445, -0.0647583, -0.11010742, -0.31396484, 0.037322998, -0.11010742, -0.06112671, -0.10571289, 0.05126953, 0.07910156, 0.114868164, 0.02243042, 0.099487305);
					sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
					w = real4x4(0.031311035, -0.048858643, -0.08868408, -0.011779785, 0.024429321, 0.04840088, 0.03237915, 0.10437012, -0.16516113, 0.27685547, 0.10961914, 0.041229248, 0.06512451, 0.13098145, -0.011779785, 0.046966553);
					sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
					w = real4x4(0.018737793, 0.007297516, -0.1496582, -0.034698486, 5.9604645e-08, 0.031234741, -0.0069389343, 0.13415527, -0.04373169, 0.08758545, 0.08258057, 5.9604645e-08, -0.09490967, -0.006248474, 0.07977295, -0.041290283);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					w = real4x4(0.056762695, 0.025604248, -0.03643799, -0.11010742, -0.07678223, -0.016220093, 0.06774902, 0.13354492, 0.08514404, 0.09674072, 0.008094788, -0.03387451, -0.04550171, 0.08111572, -0.0423584, -0.016189575);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					w = real4x4(0.30639648, -0.04675293, 0.0062179565, -0.032043457, -0.017974854, -0.0335083, -0.019226074, 0.099487305, -0.16271973, 0.08270264, 5.9604645e-08, -0.041656494, -0.11505127, 0.004787445, 0.0032043457, -0.018661499);
					sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
					w = real4x4(0.0, 0.0, 5.9604645e-08, 0.014724731, 0.05697632, -0.008544922, 0.0058898926, 0.07305908, 0.022781372, -0.19543457, 5.9604645e-08, 0.026504517, 0.024429321, -0.054107666, -0.07067871, -0.010437012);
					sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(-0.19372559, -0.08026123, 0.056762695, -0.04510498, 0.029190063, 0.08746338, -0.0069389343, 0.041290283, -0.056243896, -0.10217285, 0.051605225, -0.027755737, -0.007297516, -0.062469482, -0.027755737, -0.036132812);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					w = real4x4(-0.13378906, 0.011375427, -0.020233154, -0.101623535, 0.07110596, 0.105407715, 0.016937256, -0.06878662, -0.04458618, 0.051208496, -0.32373047, -0.025405884, -0.025604248, -0.12976074, -0.008468628, 0.03643799);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					w = real4x4(-0.114868164, 0.025177002, 0.08709717, 0.099365234, 5.9604645e-08, -0.07659912, -0.13464355, -0.08087158, -0.12445068, -0.03955078, -0.0062179565, -0.054473877, 0.0071907043, -0.22973633, -0.070495605, 0.11816406);
					sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
					w = real4x4(-0.01423645, -0.008140564, -0.010437012, -0.017669678, -0.10583496, -0.025619507, -0.011779785, -0.031311035, -0.059783936, -0.024429321, 0.16699219, -0.02355957, -0.15466309, 0.017089844, 0.0029449463, -0.36523438);
					sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
					w = real4x4(0.056243896, -0.16052246, 0.015487671, 0.031219482, 0.16784668, -0.099975586, -0.0069389343, 0.046447754, -0.056243896, -0.19702148, 0.025802612, -0.024276733, 0.24084473, -0.024993896, -0.05895996, 0.11352539);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					w = real4x4(0.012161255, 0.13659668, -0.24291992, -0.07623291, -0.11663818, -0.101379395, 5.9604645e-08, 0.0769043, -0.07299805, 0.022750854, -0.38452148, 0.09313965, -0.07965088, 0.18652344, -0.016937256, 0.08502197);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					w = real4x4(0.296875, -0.03955078, -0.26123047, 0.0064086914, -0.06829834, -0.36865234, -0.035247803, -0.06842041, 0.22021484, 0.15466309, -0.05596924, -0.032043457, -0.028762817, 0.39257812, -0.08972168, 0.23010254);
					sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
					w = real4x4(0.0769043, -0.032562256, 0.005218506, -0.026504517, -0.008140564, 0.29614258, 0.008834839, -0.10437012, -0.11102295, -0.0814209, -0.07305908, 0.035339355, -0.008140564, 0.051239014, 0.076538086, -0.046966553);
					sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
					w = real4x4(0.012496948, -0.10949707, -0.0051612854, 0.0069389343, -0.08758545, -0.037475586, -0.041625977, -0.030960083, -0.056243896, -0.10217285, 0.010322571, 0.0034694672, 0.24084473, -0.006248474, 0.0069389343, -0.010322571);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					w = real4x4(0.052703857, -0.014221191, 0.020233154, 0.050811768, 0.011375427, 5.9604645e-08, 0.22021484, 0.016189575, -0.016220093, -0.07678223, 0.08502197, -0.059295654, 0.014221191, -0.101379395, 0.19482422, -0.10522461);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
					w = real4x4(0.08135986, 0.010787964, -0.12438965, -0.032043457, 0.057525635, 0.14367676, -0.23071289, -0.074645996, -0.3112793, -0.071899414, -0.08087158, 0.0064086914, 0.17260742, -0.36865234, -0.035247803, -0.05596924);
					sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
					w = real4x4(-0.031311035, 0.10583496, -0.02609253, 0.008834839, -0.024429321, 0.08258057, 0.038269043, 5.9604645e-08, -0.11102295, -0.008140564, -0.03652954, 0.029449463, -0.032562256, -0.01423645, 0.020614624, 0.010437012);
					sum0_3 = mac2(sum0_3, w[0], w[2], x2_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_1);
				}
				{
					// Column 1 of the kernel, over input channels 8 to 15.
					int top = corner + 38;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(-0.068725586, -0.24816895, 0.24768066, 0.048553467, 0.014595032, -0.3125, 0.010406494, -0.11871338, -0.056243896, 0.014595032, 0.061920166, -0.048553467, 0.08758545, -0.068725586, -0.038146973, 0.061920166);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(-0.012161255, 0.07965088, -0.09307861, 0.21166992, 0.06542969, -0.07702637, 5.9604645e-08, -0.048583984, 0.04864502, -0.16210938, -0.16601562, 0.06774902, 0.06542969, 0.028381348, 0.06774902, -0.17004395);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					w = real4x4(0.04788208, 0.035949707, 0.0062179565, 0.016021729, 0.010787964, -0.32543945, -0.15063477, 0.062194824, 0.11010742, -0.017974854, -0.031097412, 0.08013916, 0.0035953522, -0.0670166, 0.028839111, 0.19897461);
					sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
					w = real4x4(-0.08258057, -0.089538574, -0.031311035, -0.076538086, 0.008140564, 0.3388672, 0.017669678, -0.57421875, 0.18786621, 0.089538574, -0.06781006, 0.035339355, 0.04071045, -0.17932129, -0.035339355, -0.22436523);
					sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
					w = real4x4(0.16247559, -0.21166992, 0.16003418, 0.06591797, 0.036499023, 0.099975586, -0.11791992, 0.15478516, 0.012496948, -0.12408447, 0.09289551, 0.08325195, -0.10217285, 0.006248474, 0.027755737, 0.020645142);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(0.18249512, 0.056884766, 0.14978027, 0.19482422, -0.3383789, -0.04458618, -0.13549805, 0.0769043, -0.02432251, -0.04837036, 0.12548828, 0.17785645, 0.017074585, 0.12573242, 0.21166992, -0.08502197);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					w = real4x4(0.5698242, 0.42797852, 0.6220703, 0.08013916, -0.014381409, 0.11968994, 0.12817383, -0.3605957, 0.15319824, 5.9604645e-08, -0.26123047, -0.26586914, -0.057525635, 0.22497559, -0.0064086914, -0.19274902);
					sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
					w = real4x4(0.23632812, 0.22790527, -0.10961914, -0.0058898926, -0.11395264, 0.039855957, 0.17370605, -0.093933105, 0.008544922, 0.10583496, 0.10961914, 0.16784668, -0.21166992, 0.051239014, -0.03237915, 0.07824707);
					sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
					w = real4x4(-0.08123779, -0.051086426, -0.087768555, 0.055511475, 0.058380127, -0.062469482, -0.076293945, 0.21166992, -0.037475586, 0.029190063, 0.2631836, -0.027755737, 0.029190063, 0.006248474, -0.027755737, 0.07739258);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					w = real4x4(-0.23925781, -0.008529663, 5.9604645e-08, 0.2541504, -0.03414917, 0.012161255, -0.5673828, -0.008094788, 0.23925781, -0.11663818, 0.12145996, 0.16088867, -0.056884766, 0.008110046, 0.09313965, 0.12548828);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					w = real4x4(0.47875977, 0.09710693, 0.0062179565, 0.028839111, 0.2265625, 0.114868164, -0.108947754, -0.037322998, -0.057434082, 0.050354004, -0.18041992, 0.08013916, 0.028762817, 0.08618164, 0.0064086914, 0.024871826);
					sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
					w = real4x4(-0.19360352, -0.008140564, -0.046966553, -0.05593872, -0.2442627, -0.0028476715, 0.017669678, -0.18261719, -0.022781372, -0.21984863, -0.07305908, 5.9604645e-08, -0.04071045, -0.079711914, -0.014724731, -0.015655518);
					sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(0.056243896, 0.2043457, -0.13415527, -0.041625977, -0.021896362, -0.037475586, -0.027755737, -0.5576172, -0.049987793, 0.06567383, -0.11352539, -0.076293945, 0.043792725, 0.38110352, -0.0069389343, 0.1496582);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					w = real4x4(-0.11352539, 0.16210938, 0.03237915, -0.025405884, 0.028442383, 0.105407715, 0.025405884, 0.37231445, -0.08917236, -0.15075684, 0.008094788, 0.101623535, -0.07110596, -0.21484375, -0.0423584, -0.27124023);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					w = real4x4(-0.12445068, -0.0035953522, -0.031097412, 0.17626953, 0.014381409, -0.004787445, 0.09295654, -0.12438965, -0.15319824, 0.010787964, 0.049743652, 0.048065186, -0.010787964, 0.004787445, -0.0064086914, -0.012435913);
					sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
					w = real4x4(-0.06549072, 5.9604645e-08, 0.26098633, 0.017669678, -0.23608398, 0.116760254, 0.0029449463, -0.36010742, -0.045562744, 0.016281128, 0.16699219, -0.017669678, -0.15466309, 0.18225098, -0.0029449463, 0.099121094);
					sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
					w = real4x4(0.037475586, 0.24084473, 0.087768555, 0.30517578, -0.24084473, -0.15625, 0.038146973, 0.25805664, -0.024993896, 0.5253906, 0.051605225, -0.07287598, 0.42333984, -0.08746338, 0.1282959, -0.19091797);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					w = real4x4(0.07299805, -0.07110596, 0.38061523, -0.2541504, 0.29858398, 0.04458618, -0.025405884, 0.27514648, -0.06890869, 0.14501953, 0.3684082, 5.9604645e-08, 0.1394043, 0.48242188, -0.1270752, -0.21862793);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					w = real4x4(-0.0143585205, 0.017974854, -0.42285156, 0.25, 0.043151855, 0.2680664, -0.23718262, -0.043548584, -0.18664551, 0.071899414, -0.24255371, -0.105773926, -0.010787964, 0.2154541, 0.057678223, 0.5288086);
					sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
					w = real4x4(0.1850586, -0.15466309, 0.15649414, 0.3503418, 0.5126953, -0.034179688, -0.008834839, -0.25048828, 0.06262207, -0.032562256, -0.15136719, -0.0029449463, 0.17102051, -0.045562744, -0.020614624, -0.057403564);
					sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
					w = real4x4(-0.11871338, -0.036499023, -0.087768555, -0.11791992, -0.07299805, 0.11871338, -0.027755737, -0.16003418, -0.30615234, 0.28466797, 0.051605225, 0.1282959, 0.30664062, 0.14367676, -0.055511475, -0.12902832);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					w = real4x4(0.056762695, 0.28442383, 0.27929688, -0.5419922, -0.09100342, 0.060821533, 0.03387451, -0.19836426, -0.26757812, -0.025604248, -0.09716797, 0.68603516, -0.07965088, 0.11755371, -0.101623535, -0.21459961);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
					w = real4x4(-0.0143585205, 0.09710693, 0.19897461, 0.032043457, 0.025177002, -0.03829956, 0.16662598, 0.012435913, 0.16271973, 0.13659668, -0.012435913, -0.15698242, -0.057525635, -0.09576416, 0.009613037, -0.11193848);
					sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
					w = real4x4(-0.08538818, 0.22790527, -0.03652954, -0.04711914, -0.11395264, 0.116760254, 0.017669678, -0.03652954, 0.079711914, -0.14660645, -0.10437012, -0.04711914, -0.45581055, 0.037017822, 0.0, 0.0);
					sum0_3 = mac2(sum0_3, w[0], w[2], x2_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_1);
				}
				{
					// Column 2 of the kernel, over input channels 8 to 15.
					int top = corner + 75;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					w = real4x4(0.056243896, -0.08026123, 0.025802612, -0.041625977, 0.051086426, 0.11248779, -0.013877869, -0.072265625, -0.037475586, -0.058380127, -0.10839844, -0.1352539, 0.029190063, 0.049987793, -0.0069389343, -0.5263672);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					w = real4x4(-0.15002441, -0.01991272, 0.016189575, -0.025405884, -0.10241699, -0.18249512, 0.050811768, 0.16186523, -0.016220093, 0.03414917, 0.29541016, -0.0847168, -0.0597229, -0.11755371, -0.050811768, -0.27514648);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
					w = real4x4(-0.09094238, 0.025177002, 0.024871826, -0.032043457, 0.0035953522, -0.18664551, -0.019226074, 0.13684082, 0.004787445, 0.010787964, 0.074645996, -0.09295654, -0.0071907043, -0.09576416, 0.032043457, 0.06842041);
					sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
					w = real4x4(-0.0028476715, 0.13024902, 0.015655518, 0.050048828, -0.07330322, 0.28466797, 0.0029449463, 0.12524414, 0.0284729, 0.048858643, 0.046966553, 0.053009033, 0.05697632, 0.09112549, -0.011779785, 0.07824707);
					sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
					w = real4x4(-0.08746338, -0.07299805, 0.07739258, -0.013877869, 0.021896362, -0.037475586, 5.9604645e-08, 0.1394043, 0.024993896, 0.014595032, 0.5214844, -0.041625977, 0.043792725, 0.13122559, 0.16992188, -0.0051612854);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					w = real4x4(0.101379395, 0.017074585, -0.09716797, -0.025405884, 0.06829834, 0.10949707, 0.07623291, 0.07287598, 0.028381348, 0.028442383, -0.08502197, -0.1862793, -0.0028438568, 0.04864502, -0.15246582, 0.3359375);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
					w = real4x4(0.0670166, 0.04675293, 0.11193848, 0.13781738, 0.03237915, 0.08135986, -0.009613037, -0.024871826, -0.04309082, -0.028762817, -0.4104004, 0.17626953, 0.014381409, 0.15319824, -0.054473877, -0.09326172);
					sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
					w = real4x4(0.17370605, -0.016281128, -0.031311035, 0.08538818, -0.10583496, -0.0284729, -0.017669678, 0.11999512, -0.008544922, 0.17907715, -0.13049316, -0.06768799, 0.18725586, 0.0769043, -0.07946777, -0.015655518);
					sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
					w = real4x4(0.018737793, 0.043792725, -0.072265625, 0.017349243, -0.1459961, -0.018737793, 0.013877869, 0.015487671, -0.068725586, 0.10217285, 0.6142578, 0.06939697, 0.036499023, 0.056243896, 0.055511475, -0.010322571);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					w = real4x4(0.032440186, -0.0056877136, -0.109313965, 5.9604645e-08, 0.0028438568, 0.04864502, -0.03387451, 0.17004395, 0.004055023, 0.031280518, -0.016189575, 5.9604645e-08, 0.036987305, 0.10949707, 0.15246582, -0.08093262);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
					w = real4x4(0.14367676, -0.0035953522, -0.1430664, 0.07373047, -0.014381409, -0.06222534, -0.0032043457, 0.099487305, 0.0335083, -0.0071907043, 0.18041992, -0.041656494, -0.0035953522, 0.028717041, -0.057678223, 0.08709717);
					sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
					w = real4x4(-0.09112549, -0.10583496, 0.005218506, -0.014724731, -0.2685547, 0.011390686, 5.9604645e-08, 0.16174316, 0.022781372, -0.17907715, 0.015655518, -0.041229248, 0.11395264, 0.025619507, 0.08538818, -0.041748047);
					sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					w = real4x4(0.031234741, -0.24084473, 0.010322571, 0.024276733, 0.007297516, -0.04373169, -0.0069389343, 0.16516113, -0.093688965, 0.036499023, 0.051605225, -0.055511475, -0.08026123, -0.16870117, 0.076293945, -0.025802612);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					w = real4x4(0.004055023, 0.07110596, -0.09307861, 0.101623535, -0.014221191, -0.028381348, -0.0423584, -0.08502197, -0.02432251, 0.14501953, -0.028335571, -0.016937256, -0.051208496, 0.10949707, -0.025405884, -0.004047394);
					sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
					w = real4x4(-0.0335083, -0.010787964, -0.074645996, -0.025634766, -0.0035953522, 0.01914978, -0.14746094, -0.11193848, -0.0143585205, 0.0071907043, -0.13061523, -0.02243042, -0.0035953522, 0.057434082, 0.03845215, -0.012435913);
					sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
					w = real4x4(0.005695343, 5.9604645e-08, 0.14611816, 0.044158936, -0.21984863, 0.093933105, 0.011779785, 0.25048828, 0.008544922, 0.04071045, -0.010437012, 0.02355957, 0.06512451, 0.093933105, -0.0058898926, 0.32885742);
					sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
					w = real4x4(-0.14990234, -0.27734375, -0.43359375, 0.093688965, 0.058380127, 0.21240234, 0.048553467, 0.21679688, -0.024993896, -0.08758545, 0.046447754, 0.17346191, -0.18249512, 0.13745117, -0.0069389343, 0.4025879);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					w = real4x4(0.008110046, 0.06542969, 0.3642578, 0.33032227, -0.09954834, -0.06488037, 0.016937256, -0.0769043, -0.016220093, 0.04837036, -0.024291992, -0.101623535, 0.13366699, -0.08111572, 0.016937256, 0.16601562);
					sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
					w = real4x4(0.09576416, -0.0071907043, 0.11816406, -0.12176514, -0.010787964, -0.1340332, 0.17626953, 0.19897461, -0.15795898, -0.014381409, -0.074645996, 0.10253906, -0.010787964, -0.0143585205, -0.048065186, 0.19274902);
					sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
					w = real4x4(-0.051239014, -0.27685547, 0.17224121, -0.14428711, 0.008140564, 0.15661621, 0.017669678, 0.18261719, 0.045562744, 0.097717285, -0.020874023, 0.0058898926, -0.15466309, 0.23059082, -0.011779785, 0.16699219);
					sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
					w = real4x4(-0.006248474, -0.15332031, 0.036132812, 0.11444092, 0.043792725, -0.16870117, 0.05895996, -0.14453125, 0.14990234, -0.16052246, -0.030960083, 0.07287598, -0.08026123, 0.099975586, 0.017349243, -0.06707764);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					w = real4x4(0.056762695, -0.014221191, 0.23876953, 0.3725586, -0.0056877136, -0.08111572, 0.3557129, 0.19030762, -0.004055023, 0.0881958, -0.14172363, 0.19482422, 0.03982544, 5.9604645e-08, -0.15246582, 0.08093262);
					sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
					w = real4x4(-0.07659912, -0.04675293, -0.08709717, 0.108947754, 0.0035953522, 0.12445068, -0.08654785, 0.08087158, 0.03829956, 0.0071907043, 0.09326172, 0.115356445, -0.025177002, -0.0335083, -0.035247803, 0.037322998);
					sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
					w = real4x4(-0.034179688, 0.33374023, -0.05218506, -0.12072754, -0.11395264, 0.06262207, -0.035339355, -0.010437012, 0.051239014, 0.048858643, -0.046966553, 0.02355957, -0.016281128, 0.068359375, 0.026504517, 0.07824707);
					sum0_3 = mac2(sum0_3, w[0], w[2], x2_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_1);
				}
			}
			sum0_0 += crossed0_0.yxwz;
			sum0_1 += crossed0_1.yxwz;
			sum0_2 += crossed0_2.yxwz;
			sum0_3 += crossed0_3.yxwz;
		}
		barrier();
		if (thread < 256) {
			// Bias and activation, and back into the tile.
			real4 constant0_0 = real4(0.05886841, 0.020523071, 0.046020508, 0.012748718);
			real4 constant0_1 = real4(-0.014343262, 0.024658203, 0.029449463, 0.0072288513);
			real4 constant0_2 = real4(0.017288208, 0.08795166, 0.041381836, 0.07824707);
			real4 constant0_3 = real4(0.020858765, 0.009735107, -0.03262329, 0.0029258728);
			int top = cell_at(offset) + group * 2;
			real4 y0_0 = real4(sum0_0);
			y0_0 = y0_0 + constant0_0;
			y0_0 = clamp(y0_0, real4(0.0), real4(1.0));
			real4 y0_1 = real4(sum0_1);
			y0_1 = y0_1 + constant0_1;
			y0_1 = clamp(y0_1, real4(0.0), real4(1.0));
			real4 y0_2 = real4(sum0_2);
			y0_2 = y0_2 + constant0_2;
			y0_2 = clamp(y0_2, real4(0.0), real4(1.0));
			real4 y0_3 = real4(sum0_3);
			y0_3 = y0_3 + constant0_3;
			y0_3 = clamp(y0_3, real4(0.0), real4(1.0));
			set_cell(top, uvec4(narrow(real4(y0_0)), narrow(real4(y0_1))));
			set_cell(top + 1, uvec4(narrow(real4(y0_2)), narrow(real4(y0_3))));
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
				write_plane(0, pixel, size, out0.xy);
				write_plane(1, pixel, size, out0.zw);
				uvec4 out1 = cell(cell_at(offset) + 1);
				write_plane(2, pixel, size, out1.xy);
				write_plane(3, pixel, size, out1.zw);
			}
		}
	}
}

//!DESC small fp16: pass 5 of 5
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
shared uvec4 tile[666];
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

// Column d of w weighs input (output ^ d): a broadcast would halve the rate on some GPUs.
#define mac(sum, w, v, swapped) fma(w[3], swapped.zwxy, fma(w[2], v.zwxy, fma(w[1], swapped, fma(w[0], v, sum))))
// With two sums, the odd columns go into a second one, whose pairs of outputs are swapped.
#define mac2(sum, a, b, v) fma(b, v.zwxy, fma(a, v, sum))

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
	vec4 v = texelFetch(up811c9dc5_pass4_raw, pixel + size * ivec2(plane % 4, plane / 4), 0);
	return narrow(real4(v));
}

void hook() {
	int thread = int(gl_LocalInvocationIndex);
	ivec2 size = imageSize(out_image) / ivec2(2, 2);
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(16, 16);

	// layers[10]: 3x3 convolution, 16 to 4 channels, in fp16
	// Load layers[8] into the tile.
	UNROLLED for (int n = 0; n < 3; n++) {
		int i = min(thread + n * 128, 323);
		int square = i >> 2;
		ivec2 offset = ivec2(remainder(square, 9), quotient(square, 9)) * 2 + (ivec2(i, i >> 1) & ivec2(1)) - 1;
		ivec2 pixel = origin + offset;
		ivec2 nearest = clamp(pixel, ivec2(0), size - 1);
		set_cell(cell_at(offset), uvec4(read_3(2 * 0, nearest, size), read_3(2 * 0 + 1, nearest, size)));
		set_cell(cell_at(offset) + 1, uvec4(read_3(2 * 1, nearest, size), read_3(2 * 1 + 1, nearest, size)));
	}
	{
		// A thread computes 1x2 pixels of 4 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		int team = (thread >> 4);
		int group = (team >> 3);
		ivec2 offset = ivec2((thread & 15), (team & 7) * 2);
		int corner = cell_at(offset - 1);
		real4 sum0_0 = real4(0);
		real4 sum1_0 = real4(0);
		{
			real4 crossed0_0 = real4(0);
			real4 crossed1_0 = real4(0);
			barrier();
			if (thread < 128) {
				{
					// Column 0 of the kernel, over input channels 0 to 7.
					int top = corner;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					uvec4 in3 = cell(top + 6);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 x3_0 = widen(in3.xy);
					w = real4x4(-0.01574707, 0.009216309, 0.0063323975, -0.0058135986, -0.015792847, -0.018173218, 0.0011634827, -0.0063323975, -0.00242424, 0.0013170242, 0.0075950623, 0.009307861, 5.9604645e-08, 0.00969696, 0.01977539, -0.0063323975);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(0.060577393, 0.01184845, -0.097473145, -0.01977539, -0.022384644, -0.007270813, -0.037231445, 0.02532959, 0.118774414, -0.019744873, -0.011398315, 0.0058135986, 0.03555298, 0.04119873, -0.011627197, -0.011398315);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(5.9604645e-08, 0.0013170242, 0.0012664795, 0.0034885406, 0.007896423, -0.00242424, 0.03024292, 0.008865356, -0.027877808, -0.0039482117, -0.011398315, 0.0069770813, -0.019744873, -0.010902405, -0.0058135986, -0.008865356);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 x3_1 = widen(in3.zw);
					w = real4x4(-0.00484848, 0.005268097, 0.0012664795, -0.013954163, -0.007896423, 5.9604645e-08, -0.0058135986, 0.012664795, 0.01939392, -0.017120361, -0.002532959, 0.0011634827, -0.01184845, 0.036346436, 0.0011634827, 0.0012664795);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(-0.0036354065, -0.019744873, 0.02659607, 0.0011634827, -0.009216309, 0.03515625, -0.013954163, 0.0037975311, -0.0036354065, 0.0026340485, -0.011398315, -0.008140564, -0.01184845, -0.007270813, -0.011627197, 0.0063323975);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(0.0036354065, -0.0013170242, -0.011398315, 0.0023269653, -0.0039482117, -0.00484848, -0.0011634827, 0.0063323975, -0.0036354065, 0.0026340485, 0.0063323975, -0.010467529, 0.0039482117, -0.00242424, -0.0011634827, 0.02406311);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
				}
				{
					// Column 1 of the kernel, over input channels 0 to 7.
					int top = corner + 37;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					uvec4 in3 = cell(top + 6);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 x3_0 = widen(in3.xy);
					w = real4x4(0.052093506, -0.027648926, 0.018997192, -0.01512146, 0.0026340485, 0.036346436, 0.020935059, -0.020263672, -0.0121154785, 0.042144775, -0.020263672, -0.0058135986, -0.028961182, 0.02545166, -0.013954163, 0.0037975311);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(-0.14416504, -0.056610107, 5.9604645e-08, 0.13842773, 0.05923462, 0.054534912, -0.061645508, 0.068359375, -0.00969696, 0.0881958, 0.09240723, -0.07208252, 0.092163086, 0.054534912, -0.09539795, 0.0949707);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(-0.0036354065, -0.009216309, -0.012664795, 0.010467529, -0.027648926, 0.0060577393, -0.04650879, 0.011398315, 0.018173218, -0.005268097, -0.018997192, -0.020935059, 0.0065841675, -0.01939392, 0.07446289, 0.008865356);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 x3_1 = widen(in3.zw);
					w = real4x4(0.039978027, 0.018432617, -0.0012664795, -0.07092285, 0.009216309, 0.026657104, 0.0058135986, 0.059509277, -0.027877808, -0.14221191, -0.02406311, -0.018615723, 0.005268097, 0.13085938, -0.01977539, 0.002532959);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(-0.032714844, 0.044769287, -0.06964111, -0.06976318, -0.0026340485, -0.121154785, 0.044189453, 0.07342529, -0.061798096, -0.014480591, 0.08355713, 0.097717285, 0.10266113, 0.0121154785, 0.027908325, -0.05444336);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(0.00242424, -0.007896423, -0.02659607, -0.023254395, 0.007896423, 0.018173218, 0.05581665, 0.012664795, -0.010902405, -0.010528564, -0.020263672, -0.022094727, -0.0026340485, 0.0121154785, 5.9604645e-08, -0.02911377);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
				}
				{
					// Column 2 of the kernel, over input channels 0 to 7.
					int top = corner + 74;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					uvec4 in3 = cell(top + 6);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 x3_0 = widen(in3.xy);
					w = real4x4(-0.00121212, 0.015792847, -0.005065918, -0.012794495, -0.01184845, -0.016967773, -0.0023269653, 5.9604645e-08, 0.00121212, -0.01184845, 0.012664795, 0.0058135986, 0.014480591, 5.9604645e-08, 0.0046539307, -0.0063323975);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(-0.013328552, 0.01184845, 5.9604645e-08, -0.009307861, 0.039489746, -0.01574707, -0.0034885406, 0.002532959, 0.0121154785, -0.007896423, -0.036712646, 0.0046539307, -0.005268097, -0.00969696, 0.047698975, -0.011398315);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(0.02545166, 0.005268097, -0.0063323975, -0.0011634827, 0.01184845, -0.0060577393, -0.0011634827, -0.008865356, 0.0060577393, 5.9604645e-08, 0.0075950623, 0.017440796, 0.007896423, -0.00242424, -0.052337646, -0.016464233);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 x3_1 = widen(in3.zw);
					w = real4x4(-0.00121212, -0.05001831, 5.9604645e-08, 0.009307861, 0.03555298, 0.00969696, 0.0058135986, -0.0063323975, 0.0036354065, 0.0065841675, -0.011398315, 0.020935059, -0.0026340485, -0.007270813, -0.016281128, 0.002532959);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(-0.0060577393, 0.015792847, 0.011398315, 0.0046539307, -0.021072388, 0.032714844, -0.012794495, -0.0037975311, 0.018173218, 5.9604645e-08, -0.0012664795, -0.09655762, -0.025009155, -0.00121212, 0.048858643, 0.04812622);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(0.00484848, 0.0026340485, 0.027862549, -0.0058135986, -0.0026340485, -0.008483887, -0.033721924, 0.0037975311, 0.013328552, -0.0026340485, -0.005065918, 0.041870117, -0.009216309, 0.0036354065, -0.020935059, -0.0063323975);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
				}
				{
					// Column 0 of the kernel, over input channels 8 to 15.
					int top = corner + 1;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					uvec4 in3 = cell(top + 6);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 x3_0 = widen(in3.xy);
					w = real4x4(-0.0036354065, -0.010528564, 0.020263672, -0.009307861, -0.0039482117, 0.0036354065, 0.011627197, 0.0075950623, -0.021820068, -0.0026340485, 0.002532959, -0.0034885406, -0.007896423, 0.00121212, 0.0011634827, 5.9604645e-08);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(-0.00969696, -0.0013170242, -0.018997192, -0.0034885406, 0.0065841675, -0.00484848, -0.008140564, 0.011398315, 0.03515625, -0.005268097, -0.0037975311, -0.0069770813, 5.9604645e-08, -0.007270813, 0.010467529, -0.002532959);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(-0.007270813, 0.0013170242, 5.9604645e-08, 0.0023269653, -0.0039482117, 0.00121212, 0.0046539307, -0.005065918, -0.00121212, 0.005268097, 0.0151901245, 0.0011634827, 0.0013170242, -0.00121212, 0.0, 0.0);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 x3_1 = widen(in3.zw);
					w = real4x4(0.00484848, 0.017120361, 0.0012664795, 0.008140564, 0.0013170242, 0.03756714, -0.0023269653, 0.0037975311, 0.00121212, 0.0013170242, 5.9604645e-08, -0.023254395, -0.005268097, -0.008483887, 0.0011634827, -0.027862549);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(0.00242424, -0.017120361, 0.0075950623, -0.0058135986, -0.007896423, -0.08239746, -0.0011634827, -0.0012664795, -0.00242424, -0.0026340485, 0.011398315, 0.022094727, 0.0026340485, 0.00121212, 0.0011634827, 0.06585693);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(0.00969696, -0.005268097, 0.010131836, -0.0034885406, 5.9604645e-08, -0.013328552, -0.0069770813, -0.0037975311, 0.020599365, 0.0039482117, 0.010131836, 0.0023269653, -0.009216309, -0.00484848, -0.0058135986, 0.017730713);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
				}
				{
					// Column 1 of the kernel, over input channels 8 to 15.
					int top = corner + 38;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					uvec4 in3 = cell(top + 6);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 x3_0 = widen(in3.xy);
					w = real4x4(-0.046051025, 0.027648926, -0.0037975311, 0.010467529, -0.0013170242, -0.02545166, 0.009307861, 0.011398315, 0.02545166, -0.0065841675, 0.020263672, 0.0023269653, -0.007896423, -0.0036354065, 0.01512146, -0.02911377);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(-0.0060577393, -0.009216309, -0.15063477, 0.032562256, 0.009216309, -0.00969696, -0.103515625, -0.1126709, 0.10662842, 0.05267334, 0.04937744, 0.013954163, 0.10662842, 0.014541626, -0.04071045, -0.02406311);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(0.020599365, 0.0065841675, 0.0151901245, -0.024429321, 0.0065841675, 0.0036354065, 0.0023269653, 0.064575195, -0.014541626, -0.021072388, -0.032928467, 0.009307861, -0.0026340485, -0.013328552, 5.9604645e-08, 0.0151901245);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 x3_1 = widen(in3.zw);
					w = real4x4(0.013328552, 0.019744873, -0.0075950623, -0.0069770813, 0.014480591, -0.0121154785, 0.010467529, -0.005065918, -0.014541626, -0.027648926, -0.0012664795, -0.010467529, 0.0065841675, -0.016967773, 0.008140564, 0.0037975311);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(-0.09210205, -0.14611816, -0.0037975311, 0.058166504, 0.005268097, -0.079956055, 0.0034885406, 0.10003662, -0.0690918, 0.104003906, 0.0151901245, 0.12213135, 0.06188965, 0.11755371, 0.022094727, 0.089904785);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(0.01939392, -0.0065841675, -0.13293457, 0.0034885406, 0.02633667, 0.007270813, 0.10235596, -0.0151901245, -0.0569458, -0.017120361, -0.06585693, 0.017440796, 0.044769287, -0.013328552, 0.008140564, -0.0075950623);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
				}
				{
					// Column 2 of the kernel, over input channels 8 to 15.
					int top = corner + 75;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					uvec4 in3 = cell(top + 6);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 x3_0 = widen(in3.xy);
					w = real4x4(0.01939392, -0.12512207, -0.0075950623, -0.017440796, -0.034240723, -0.073913574, -0.009307861, -0.008865356, 0.00121212, 0.042144775, -0.013923645, -0.07330322, 0.021072388, -0.013328552, -0.0069770813, -0.04937744);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(-0.06665039, -0.0065841675, -0.005065918, 0.032562256, -0.092163086, -0.010902405, -0.062805176, 0.062042236, 0.01939392, -0.15661621, 0.04812622, -0.063964844, 0.051361084, 0.060577393, 0.123291016, -0.039245605);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(-0.0060577393, -0.0013170242, 0.011398315, -0.0058135986, 0.0065841675, -0.00121212, 0.018615723, -0.044311523, -0.014541626, 0.036865234, 0.013923645, 0.008140564, -0.027648926, 0.0121154785, -0.0034885406, 0.005065918);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					real4 x0_1 = widen(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 x3_1 = widen(in3.zw);
					w = real4x4(0.00121212, -0.005268097, -0.0012664795, -0.0011634827, 0.005268097, 0.00484848, 0.0023269653, 5.9604645e-08, -0.0036354065, -0.019744873, 0.002532959, 0.0069770813, 0.015792847, -0.02545166, -0.0058135986, 0.0012664795);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(0.0121154785, -0.010528564, -0.0012664795, -0.0058135986, -0.068481445, -0.007270813, -0.0023269653, -0.04559326, -0.00969696, -0.0013170242, 0.018997192, 0.017440796, 0.018432617, -0.030288696, 0.012794495, 0.0012664795);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(0.021820068, 0.013168335, -0.043060303, -0.029083252, 0.014480591, 0.00484848, 0.06744385, -0.013923645, -0.030288696, -0.017120361, 0.005065918, -0.013954163, 0.028961182, -0.00121212, -0.05581665, -0.002532959);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
				}
			}
			sum0_0 += crossed0_0.yxwz;
			sum1_0 += crossed1_0.yxwz;
		}
		barrier();
		if (thread < 128) {
			// Bias and activation, and back into the tile.
			real4 constant0_0 = real4(-0.0011453629, -0.0009331703, 0.00016951561, -0.0014839172);
			int top = cell_at(offset) + group * 1;
			real4 y0_0 = real4(sum0_0);
			y0_0 = y0_0 + constant0_0;
			set_cell(top, uvec4(narrow(real4(y0_0)), uvec2(0u)));
			real4 y1_0 = real4(sum1_0);
			y1_0 = y1_0 + constant0_0;
			set_cell(top + 2, uvec4(narrow(real4(y1_0)), uvec2(0u)));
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
