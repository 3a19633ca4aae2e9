// Model: tiny-chroma (1x, chroma)
// Author: the upshade authors
// Licence: MIT
// Compiled by upshade 0.3.0 with --math fragment --when always
//
// Trained on generated drawings and on: Pepper&Carrot by David Revoy (CC BY 4.0); photographs by Aitzol Berasategi, Trevor "Freespace", Abhishek Mudgal and Jakub Mede (CC BY 4.0) and Clemens Engelhardt (CC0); art by Deji, Mugenjohncel and the Ren'Py authors (MIT) and by Asmo Arael for GDQuest (MIT); Budgie backgrounds, libjxl test data and the GB82 image set (CC0); the Open Clip Art Library (public domain). Training: models/train.py tiny-chroma --pictures DIR --hold-out 0 --drawings 300 --steps 27065
//
// Runs in every player that is built on mpv, on any GPU: Android and IINA too.

//!DESC tiny-chroma fragment: noting sizes
//!HOOK LUMA
//!BIND LUMA
//!SAVE upshade_luma_width
//!HEIGHT 1
// Keeps luma's width, which a later shader may enlarge.
vec4 hook() { return vec4(0.0); }

//!DESC tiny-chroma fragment: checking sizes
//!HOOK CHROMA
//!BIND LUMA
//!SAVE up811c9dc5_runs
//!WIDTH CHROMA.w upshade_luma_width.w < CHROMA.h LUMA.h < * CHROMA.w CHROMA.h * NATIVE_CROPPED.w NATIVE_CROPPED.h * - ! ! * 1 +
//!HEIGHT 1
// Two texels wide if the passes below are to run.
vec4 hook() { return vec4(0.0); }

//!DESC tiny-chroma fragment: doubling chroma
//!HOOK CHROMA
//!BIND HOOKED
//!BIND LUMA
//!WIDTH CHROMA.w 2 * CHROMA.w 2 * LUMA.w > CHROMA.h 2 * LUMA.h > + 0.01 * +
//!HEIGHT CHROMA.h 2 *
//!OFFSET ALIGN
//!WHEN up811c9dc5_runs.w 1 >
// vo=gpu moves chroma onto luma's grid only in a pass that replaces it, and only under the name HOOKED.
// Where chroma overhangs an odd side, it would squeeze it in, unless the width is off by a fraction.
precision highp float;
precision highp int;
// GPUs may cut off what a float has beyond a half's precision, and that adds up over the layers.
#define nearest_half(v) uintBitsToFloat((floatBitsToUint(v) + 0x1000u) & 0xFFFFE000u)
// By hand: some texture units filter 8-bit video with 8-bit precision. This form keeps equal values exact.
#define between(a, b, f) ((a) + (f) * ((b) - (a)))
vec4 doubled() {
	vec2 at = HOOKED_pos * HOOKED_size - 0.5, f = at - floor(at);
	vec2 low = (floor(at) + 0.5) * HOOKED_pt, high = low + HOOKED_pt;
	vec2 above = between(HOOKED_tex(low).rg, HOOKED_tex(vec2(high.x, low.y)).rg, f.x);
	vec2 below = between(HOOKED_tex(vec2(low.x, high.y)).rg, HOOKED_tex(high).rg, f.x);
	return nearest_half(vec4(between(above, below, f.y), 0.0, 1.0));
}
vec4 hook() { return doubled(); }

//!DESC tiny-chroma fragment: pass 1 of 14
//!HOOK CHROMA
//!BIND CHROMA
//!BIND LUMA
//!SAVE up811c9dc5_pass1
//!COMPONENTS 4
//!WHEN up811c9dc5_runs.w 1 >
precision highp float;
precision highp int;
#define float3 vec3
// GPUs may cut off what a float has beyond a half's precision, and that adds up over the layers.
#define nearest_half(v) uintBitsToFloat((floatBitsToUint(v) + 0x1000u) & 0xFFFFE000u)
#define in_range(v) (v)
// Luma's pixels for each of chroma's. Another shader may have enlarged luma, and chroma overhangs an odd side.
vec2 luma_ratio() {
	vec2 luma = abs(LUMA_rot * LUMA_size), chroma = abs(CHROMA_rot * CHROMA_size);
	vec2 whole = max(floor(luma / chroma + 0.5), 1.0);
	return mix(luma / chroma, whole, step(abs(whole * chroma - luma), whole));
}
vec4 this_pixel() {
	// LUMA_pos spreads this pass over all of luma.
	vec2 spread = abs(LUMA_rot * LUMA_size) / abs(CHROMA_rot * CHROMA_size);
	float luma = LUMA_tex(LUMA_pos + LUMA_rot * (gl_FragCoord.xy * (luma_ratio() - spread)) * LUMA_pt).r;
	return vec4(luma, CHROMA_tex(CHROMA_pos).rg, 1.0);
}

vec4 hook() {
	vec4 rgb = in_range(this_pixel());
	return nearest_half(vec4(vec3(float3(rgb.r, rgb.g, rgb.b)), 1.0));
}

//!DESC tiny-chroma fragment: pass 2 of 14
//!HOOK CHROMA
//!BIND up811c9dc5_pass1
//!SAVE up811c9dc5_pass2
//!WIDTH CHROMA.w 1 + 1 * 2 / 0.45 -
//!HEIGHT CHROMA.h 1 + 3 * 2 / 0.45 -
//!COMPONENTS 4
//!WHEN up811c9dc5_runs.w 1 >
// the picture, as the network takes it
precision highp float;
precision highp int;
#define ROLLED
#define UNROLLED
#define float2 vec2
#define float3 vec3
#define float4 vec4
// GPUs may cut off what a float has beyond a half's precision, and that adds up over the layers.
#define nearest_half(v) uintBitsToFloat((floatBitsToUint(v) + 0x1000u) & 0xFFFFE000u)
#define fma(a, b, c) ((a) * (b) + (c))
#define nearest(pixel) clamp(pixel, ivec2(0), size - 1)
// shaderc can fold equal() of constants wrongly.
#define one_hot(i) max(1.0 - abs(vec4(0.0, 1.0, 2.0, 3.0) - float(i)), 0.0)

ivec2 picture_size() { return textureSize(up811c9dc5_pass1_raw, 0); }
bool in_picture(ivec2 at) { return at == clamp(at, ivec2(0), picture_size() - 1); }

vec4 nearest_texel(ivec2 at) { return texelFetch(up811c9dc5_pass1_raw, clamp(at, ivec2(0), picture_size() - 1), 0); }
float3 source(ivec2 at) { return float3(texelFetch(up811c9dc5_pass1_raw, at, 0)); }

float3 extended_source(ivec2 at) { return source(clamp(at, ivec2(0), picture_size() - 1)); }
float unshuffled(int channel, ivec2 pixel) {
	const int side = 2;
	vec3 colours = vec3(extended_source((pixel - 0) * side + ivec2(channel, channel / side) % side));
	return dot(one_hot(channel / (side * side)).rgb, colours);
}

vec4 hook() {
	ivec2 size = (picture_size() + 1) / 2;
	// The planes, of four channels each, lie 1 to a row.
	ivec2 place = ivec2(gl_FragCoord.xy / vec2(size));
	ivec2 pixel = ivec2(gl_FragCoord.xy) - place * size;
	int plane = place.y * 1 + place.x;
	vec4 result = vec4(0.0);
	for (int i = 0; i < 4; i++) {
		result += one_hot(i) * unshuffled(4 * plane + i, pixel);
	}
	return nearest_half(result);
}

//!DESC tiny-chroma fragment: pass 3 of 14
//!HOOK CHROMA
//!BIND up811c9dc5_pass2
//!SAVE up811c9dc5_pass3
//!WIDTH CHROMA.w 1 + 1 * 2 / 0.45 -
//!HEIGHT CHROMA.h 1 + 2 * 2 / 0.45 -
//!COMPONENTS 4
//!WHEN up811c9dc5_runs.w 1 >
// layers[0]: 3x3 convolution, 12 to 8 channels, literal kernel
precision highp float;
precision highp int;
#define ROLLED
#define UNROLLED
#define float2 vec2
#define float3 vec3
#define float4 vec4
// GPUs may cut off what a float has beyond a half's precision, and that adds up over the layers.
#define nearest_half(v) uintBitsToFloat((floatBitsToUint(v) + 0x1000u) & 0xFFFFE000u)
#define fma(a, b, c) ((a) * (b) + (c))
#define nearest(pixel) clamp(pixel, ivec2(0), size - 1)
// shaderc can fold equal() of constants wrongly.
#define one_hot(i) max(1.0 - abs(vec4(0.0, 1.0, 2.0, 3.0) - float(i)), 0.0)
#define read_1(plane, pixel) texelFetch(up811c9dc5_pass2_raw, pixel + size * ivec2((plane) % 1, (plane) / 1), 0)

vec4 hook() {
	ivec2 size = textureSize(up811c9dc5_pass2_raw, 0) / ivec2(1, 3);
	// The planes, of four channels each, lie 1 to a row.
	ivec2 place = ivec2(gl_FragCoord.xy / vec2(size));
	ivec2 pixel = ivec2(gl_FragCoord.xy) - place * size;
	int plane = place.y * 1 + place.x;
	vec4 result = vec4(0.0);
	float4 x;
	float4 part;
	ivec2 at;

	// Channels from 0
	if (plane == 0) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_1(0, at);
		result = result + float4(-0.017122, -0.52653, -0.2963, 0.22475) * x.r + float4(0.020753, 2.5223, -3.2399, 0.56044) * x.g + float4(0.12977, 1.4746, 1.7441, 0.12592) * x.b + float4(-3.1306, -0.26207, -3.9816, -0.37104) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.43055, -3.1006, -0.59886, -0.54921) * x.r + float4(-0.19589, 7.2899, 0.37554, 1.3178) * x.g + float4(1.103, 2.8794, -2.7099, -0.73823) * x.b + float4(-0.42594, -8.0921, 5.8791, 1.493) * x.a;
		x = read_1(2, at);
		result = result + float4(1.7076, -0.74719, -2.424, -0.50624) * x.r + float4(-2.3653, 3.3063, 4.5924, 0.81961) * x.g + float4(-1.7019, 0.85763, 0.28608, -0.17889) * x.b + float4(1.1427, -3.6326, -0.95896, 0.82664) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_1(0, at);
		result = result + float4(-0.54811, 4.9038, -2.3097, 1.1364) * x.r + float4(0.26095, 1.6163, -4.6904, 0.34417) * x.g + float4(1.3664, 7.2466, -11.832, 0.41233) * x.b + float4(3.9159, 0.12081, -8.0481, 0.0033234) * x.a;
		x = read_1(1, at);
		result = result + float4(1.2709, -5.248, 3.1592, -1.7316) * x.r + float4(-2.1936, 3.6921, -6.304, 1.7017) * x.g + float4(1.0457, -0.52435, -5.1963, -1.5725) * x.b + float4(-6.3596, 6.0497, 3.3024, 1.8917) * x.a;
		x = read_1(2, at);
		result = result + float4(0.81982, -2.9673, 1.3926, -1.1139) * x.r + float4(0.052139, 2.1986, -5.5608, 1.1153) * x.g + float4(3.2634, 0.60123, -4.4016, -0.54954) * x.b + float4(-1.4698, 3.4586, 6.5473, 0.75044) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_1(0, at);
		result = result + float4(1.6214, -5.3007, 2.8182, -0.92619) * x.r + float4(0.70154, -2.808, 0.71918, 0.14067) * x.g + float4(0.076903, -3.6982, 3.7725, 0.33357) * x.b + float4(1.8437, -2.5362, 3.0038, -0.26834) * x.a;
		x = read_1(1, at);
		result = result + float4(1.6921, -1.632, 3.1749, -1.0168) * x.r + float4(-0.996, 1.2908, -1.0361, 0.31578) * x.g + float4(0.33397, -2.8171, -0.7387, -0.62177) * x.b + float4(1.048, -0.22064, 1.4303, -0.35837) * x.a;
		x = read_1(2, at);
		result = result + float4(0.086665, -1.065, 2.1845, -0.5081) * x.r + float4(0.23643, 1.3264, -0.62492, 0.13448) * x.g + float4(1.1171, -1.3041, -2.4289, -0.40919) * x.b + float4(0.14844, -1.4106, 0.92601, -0.34848) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_1(0, at);
		result = result + float4(-0.31862, -1.1866, 1.322, -0.24368) * x.r + float4(6.7601, -5.002, -6.4492, -0.60899) * x.g + float4(0.80781, -3.6304, 1.4104, -0.77598) * x.b + float4(6.1999, -4.2905, 1.4766, -0.60794) * x.a;
		x = read_1(1, at);
		result = result + float4(-1.2425, 3.1386, -1.1555, 1.2037) * x.r + float4(1.8493, -6.044, 3.7842, -2.564) * x.g + float4(0.29146, 0.22357, -1.2163, 1.3585) * x.b + float4(0.4966, 0.014815, -0.31165, -3.0513) * x.a;
		x = read_1(2, at);
		result = result + float4(0.40357, -0.44544, -1.6295, 0.43512) * x.r + float4(1.2628, -1.4948, 3.0596, -1.5026) * x.g + float4(-1.3347, 1.495, 0.22806, 1.0866) * x.b + float4(0.95139, -0.69908, 1.8397, -1.8143) * x.a;
		at = pixel;
		x = read_1(0, at);
		result = result + float4(10.906, -7.5207, -8.9767, -0.78359) * x.r + float4(-2.0302, 1.8211, -1.4869, -0.80583) * x.g + float4(9.453, -12.567, 0.99098, -1.0809) * x.b + float4(-4.3955, 5.5912, 2.4757, 0.99485) * x.a;
		x = read_1(1, at);
		result = result + float4(-5.4318, 8.5163, 0.27872, 2.9947) * x.r + float4(8.8217, -10.986, -3.5529, -2.9977) * x.g + float4(-2.4198, 6.9379, 0.98444, 2.5864) * x.b + float4(8.4228, -10.201, -1.1389, -2.7465) * x.a;
		x = read_1(2, at);
		result = result + float4(-1.8272, 2.7397, 0.66743, 1.259) * x.r + float4(4.7615, -5.9557, -1.5091, -1.5788) * x.g + float4(-3.1046, 2.8349, -0.26041, 1.5255) * x.b + float4(1.8276, -3.1692, -3.5388, -1.3954) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_1(0, at);
		result = result + float4(-11.447, 10.427, 5.3157, 1.2692) * x.r + float4(-4.7324, 3.4524, 2.4497, 0.28894) * x.g + float4(-8.328, 6.9335, 1.0038, -0.30266) * x.b + float4(-6.6025, 8.4436, -0.49462, 1.518) * x.a;
		x = read_1(1, at);
		result = result + float4(-3.2264, 4.6167, 0.18286, 1.4192) * x.r + float4(0.96568, -0.52985, -0.21797, -0.061047) * x.g + float4(-4.8029, 5.5237, 0.82566, 1.6458) * x.b + float4(-1.4386, 0.020063, 0.75342, 0.069609) * x.a;
		x = read_1(2, at);
		result = result + float4(-1.4436, 1.7244, -0.041995, 1.1604) * x.r + float4(-0.356, 0.90936, 0.78121, 0.025724) * x.g + float4(-0.62672, 1.0865, 1.5868, 0.64931) * x.b + float4(-1.0964, 0.8061, 0.23954, 0.10767) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_1(0, at);
		result = result + float4(-0.7856, 2.6359, 0.29077, 0.027603) * x.r + float4(-3.766, 1.7933, 3.3656, -0.22839) * x.g + float4(0.1661, 0.022169, -0.17969, 0.062215) * x.b + float4(0.39539, -0.61149, 0.75255, -0.064441) * x.a;
		x = read_1(1, at);
		result = result + float4(0.26702, -2.6599, 1.4466, -0.16488) * x.r + float4(-1.2409, 4.9513, -1.7242, 0.45044) * x.g + float4(0.22951, 1.5615, -0.77426, 0.21493) * x.b + float4(-0.18442, -3.1062, 1.4848, -0.31647) * x.a;
		x = read_1(2, at);
		result = result + float4(2.1462, -1.2386, 1.4745, -0.15812) * x.r + float4(-2.7333, 2.9669, -3.7084, 0.25362) * x.g + float4(-0.9411, 0.49615, -2.4024, 0.14907) * x.b + float4(0.9004, -1.9277, 4.0871, -0.2222) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_1(0, at);
		result = result + float4(-5.0796, -1.6936, 9.6689, 0.26491) * x.r + float4(1.9263, -1.7981, 3.0197, -0.53719) * x.g + float4(-5.1034, 2.9107, 5.6694, 0.17973) * x.b + float4(-0.30446, 1.2957, 1.8526, -0.00087406) * x.a;
		x = read_1(1, at);
		result = result + float4(5.916, -7.589, -1.7987, -0.59686) * x.r + float4(-5.8554, 9.4162, 4.2926, 1.5929) * x.g + float4(-0.42038, 1.7347, 0.56168, 0.31859) * x.b + float4(1.0939, -1.5313, -1.3896, -0.71943) * x.a;
		x = read_1(2, at);
		result = result + float4(0.21261, -3.4241, 1.7202, -0.26857) * x.r + float4(-3.1495, 2.6536, 1.637, 0.8138) * x.g + float4(0.36521, 1.4034, -1.9568, 0.067136) * x.b + float4(-1.3244, -0.97343, 0.12, -0.35731) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_1(0, at);
		result = result + float4(1.2862, 0.37828, -1.3542, 0.76319) * x.r + float4(3.4962, -3.3095, 0.92796, -0.30392) * x.g + float4(4.9746, -4.9326, -0.37427, -0.85191) * x.b + float4(0.28043, -1.9151, -0.33675, 0.11167) * x.a;
		x = read_1(1, at);
		result = result + float4(2.1572, -4.2696, -0.038763, -1.6316) * x.r + float4(-0.087712, 0.51868, -2.9981, 0.36353) * x.g + float4(-0.12475, 1.0951, -1.24, 0.77669) * x.b + float4(0.072382, -0.91953, 2.2243, -0.27665) * x.a;
		x = read_1(2, at);
		result = result + float4(0.98513, 1.7379, -0.30552, -0.59946) * x.r + float4(1.0202, -2.1687, -2.0454, -0.021286) * x.g + float4(0.23872, -1.59, -0.95443, 0.24557) * x.b + float4(-0.17514, 1.6106, 1.3819, 0.10736) * x.a;
		result = result + float4(-0.0055352, 0.23698, 0.47399, -0.00083658);
		result = clamp(result, float4(0.0), float4(1.0));
	}

	// Channels from 4
	if (plane == 1) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_1(0, at);
		result = result + float4(0.17807, -0.69427, -0.19036, 0.65281) * x.r + float4(-0.48783, -0.30691, 0.068064, -0.3225) * x.g + float4(0.54083, -0.3585, -0.66918, -0.40823) * x.b + float4(0.59513, -0.45964, 2.7758, 0.57752) * x.a;
		x = read_1(1, at);
		result = result + float4(1.1401, 1.7542, 3.349, -0.011252) * x.r + float4(-2.8459, -2.9697, -3.6063, -0.14674) * x.g + float4(-0.18439, 0.64405, -3.4947, -0.79444) * x.b + float4(1.6353, -2.0767, 3.8288, 1.9966) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.11044, 0.65951, 0.24874, -0.24757) * x.r + float4(-0.64504, -1.3471, -0.26734, -0.0012508) * x.g + float4(1.2645, 0.27208, -0.2772, -0.07575) * x.b + float4(-1.1389, -0.83062, 0.53887, 0.87963) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_1(0, at);
		result = result + float4(-2.9335, -0.92629, 3.2017, -0.14601) * x.r + float4(0.069932, -0.15835, -0.52575, -0.3784) * x.g + float4(-11.947, -0.4333, 12.123, 0.77948) * x.b + float4(-2.3818, -0.793, 2.8577, -0.394) * x.a;
		x = read_1(1, at);
		result = result + float4(1.4766, 2.4194, 0.51104, 0.26626) * x.r + float4(-0.11926, -1.6244, -0.16183, 0.1482) * x.g + float4(0.63068, 1.8629, -0.14911, -2.0997) * x.b + float4(-6.6313, -2.3564, 10.956, 1.9576) * x.a;
		x = read_1(2, at);
		result = result + float4(0.28496, 1.1944, 0.53858, 0.43987) * x.r + float4(0.77727, -0.80602, -1.5381, -0.13242) * x.g + float4(-1.3108, 0.55139, -0.73602, -1.2603) * x.b + float4(-3.9319, -1.0931, 1.1327, 0.97927) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_1(0, at);
		result = result + float4(0.73086, 0.6596, -0.21036, 0.36316) * x.r + float4(0.15235, 1.1124, -0.20723, -1.1237) * x.g + float4(2.4864, 1.0628, -2.197, -2.246) * x.b + float4(-0.80814, -0.038981, -0.03085, 0.63812) * x.a;
		x = read_1(1, at);
		result = result + float4(-1.0482, 0.91643, 1.8965, -0.50226) * x.r + float4(0.92957, -0.37202, -0.9039, 0.23024) * x.g + float4(4.0362, 0.89815, -7.7029, -0.59424) * x.b + float4(-0.71553, 0.3774, 0.87677, -0.26653) * x.a;
		x = read_1(2, at);
		result = result + float4(0.24137, 0.48184, 0.49812, -0.25648) * x.r + float4(-1.0379, -0.070326, 0.42153, 0.19827) * x.g + float4(1.5079, 0.88599, -1.3083, -0.16747) * x.b + float4(0.9413, -0.1184, -0.069282, -0.4026) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_1(0, at);
		result = result + float4(0.15211, 0.38015, -0.59884, 0.53024) * x.r + float4(-0.67215, 0.22787, -0.10065, 0.080466) * x.g + float4(-0.89562, 0.72563, 1.3648, 0.85728) * x.b + float4(-0.62306, 1.546, -2.7183, -0.63015) * x.a;
		x = read_1(1, at);
		result = result + float4(-1.2566, -0.68304, -0.19731, -0.055616) * x.r + float4(2.495, 2.0323, 0.10612, -0.016468) * x.g + float4(-0.42226, -1.2998, -0.049998, 0.10145) * x.b + float4(-0.54838, 2.9456, 0.52643, -0.059435) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.39393, -0.29289, 0.30975, 0.089597) * x.r + float4(1.1228, 0.71203, -1.2587, 0.24263) * x.g + float4(-0.34735, -0.74349, -0.37696, -0.016772) * x.b + float4(0.82073, 1.5462, -1.1238, 0.11195) * x.a;
		at = pixel;
		x = read_1(0, at);
		result = result + float4(-2.2365, 1.1479, 0.14505, -0.41391) * x.r + float4(1.0477, 1.2426, 0.072527, -0.105) * x.g + float4(3.3488, 0.027771, -5.975, 0.55204) * x.b + float4(-0.86347, 0.32347, 0.15839, -0.096696) * x.a;
		x = read_1(1, at);
		result = result + float4(-2.4741, -2.0979, 0.75939, -0.0033523) * x.r + float4(0.95997, 2.3304, 1.1545, -0.58275) * x.g + float4(-1.9747, -3.2172, 0.000195, 0.94337) * x.b + float4(3.4828, 3.5113, -5.1899, -1.3539) * x.a;
		x = read_1(2, at);
		result = result + float4(0.12478, -0.77831, -0.41605, -0.0090352) * x.r + float4(-0.099908, 1.1463, 0.88336, -0.03561) * x.g + float4(1.1268, -1.5517, 0.39814, 0.22677) * x.b + float4(1.415, 1.8968, 0.95979, -0.94754) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_1(0, at);
		result = result + float4(0.61597, -1.3495, 2.0318, 0.19149) * x.r + float4(0.16413, -0.29394, 1.5057, -0.51865) * x.g + float4(-0.049771, 0.31874, 4.2169, -0.41186) * x.b + float4(0.21228, -1.195, -0.39764, -0.22298) * x.a;
		x = read_1(1, at);
		result = result + float4(0.58434, -0.78521, -2.1413, 0.27521) * x.r + float4(-0.41648, -0.045926, -0.027053, 0.08127) * x.g + float4(-0.96269, -1.8573, 3.5587, 0.64811) * x.b + float4(0.83881, -0.061231, -0.3474, 0.053209) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.84489, -0.80815, 0.72618, 0.16567) * x.r + float4(-0.04857, 0.16132, -0.66925, 0.14367) * x.g + float4(-0.9728, -1.0349, 0.65064, 0.29415) * x.b + float4(-0.92519, 0.18904, 1.0843, -0.022198) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_1(0, at);
		result = result + float4(0.28975, -1.2779, 0.19436, 0.45596) * x.r + float4(1.2587, 0.50702, -0.66713, -0.096753) * x.g + float4(-0.13096, -0.13659, 0.015515, -0.42021) * x.b + float4(-0.3173, -0.12279, -0.2693, 0.37674) * x.a;
		x = read_1(1, at);
		result = result + float4(1.9751, -1.0111, 1.0895, -0.38942) * x.r + float4(-3.5936, 0.838, -0.3496, 0.80973) * x.g + float4(-1.1242, -0.18315, -0.40464, 0.3376) * x.b + float4(2.0211, 1.0406, -0.38571, -0.76969) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.27508, -0.076735, -0.63528, -0.65227) * x.r + float4(-1.4677, 0.46432, 2.1094, 0.58939) * x.g + float4(0.60264, -0.13865, 0.28092, 0.44627) * x.b + float4(0.42511, 0.12726, -0.63109, -0.48877) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_1(0, at);
		result = result + float4(10.21, 1.0445, -10.492, -0.90718) * x.r + float4(2.4642, -0.26661, -4.1234, 0.65179) * x.g + float4(0.64662, 0.39887, -1.4737, 0.32636) * x.b + float4(0.17612, -0.3397, -0.049148, -0.14416) * x.a;
		x = read_1(1, at);
		result = result + float4(2.8992, -1.7184, -0.79816, -0.22898) * x.r + float4(0.49143, 1.9319, -6.6874, -0.75571) * x.g + float4(-0.29759, -0.49234, -0.13648, 0.18134) * x.b + float4(-0.64302, 0.44933, 0.29719, 0.53788) * x.a;
		x = read_1(2, at);
		result = result + float4(2.8318, -0.89087, -0.07026, 0.088678) * x.r + float4(2.3236, 0.80281, -2.631, -0.56127) * x.g + float4(-1.0356, -0.41289, 0.73394, -0.24756) * x.b + float4(-0.24497, 0.90111, -1.0421, 0.90093) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_1(0, at);
		result = result + float4(-0.36314, -1.3221, -0.17205, 0.05798) * x.r + float4(-0.51904, 0.078953, -0.055522, -0.15627) * x.g + float4(-0.35304, -0.078263, 0.013381, 1.5894) * x.b + float4(0.24228, -0.25272, 0.37872, 0.46184) * x.a;
		x = read_1(1, at);
		result = result + float4(0.32134, -1.1611, 4.0123, 0.60652) * x.r + float4(-0.93253, 0.25861, -0.056745, -0.30265) * x.g + float4(-0.92754, 0.12944, 0.21751, -0.43994) * x.b + float4(1.2007, -0.3271, -0.3496, 0.19847) * x.a;
		x = read_1(2, at);
		result = result + float4(-2.5375, -0.31541, 1.6935, 0.38583) * x.r + float4(1.0257, -0.65938, -1.0413, -0.10242) * x.g + float4(1.3442, -0.54596, -0.28835, -0.69686) * x.b + float4(-0.81192, 0.52243, 1.1717, 0.14159) * x.a;
		result = result + float4(-0.0014884, 0.010304, 0.00069433, -0.00036037);
		result = clamp(result, float4(0.0), float4(1.0));
	}
	return nearest_half(result);
}

//!DESC tiny-chroma fragment: pass 4 of 14
//!HOOK CHROMA
//!BIND up811c9dc5_pass3
//!SAVE up811c9dc5_pass4
//!WIDTH CHROMA.w 1 + 1 * 2 / 0.45 -
//!HEIGHT CHROMA.h 1 + 2 * 2 / 0.45 -
//!COMPONENTS 4
//!WHEN up811c9dc5_runs.w 1 >
// layers[2]: 3x3 convolution, 8 to 8 channels, literal kernel
precision highp float;
precision highp int;
#define ROLLED
#define UNROLLED
#define float2 vec2
#define float3 vec3
#define float4 vec4
// GPUs may cut off what a float has beyond a half's precision, and that adds up over the layers.
#define nearest_half(v) uintBitsToFloat((floatBitsToUint(v) + 0x1000u) & 0xFFFFE000u)
#define fma(a, b, c) ((a) * (b) + (c))
#define nearest(pixel) clamp(pixel, ivec2(0), size - 1)
// shaderc can fold equal() of constants wrongly.
#define one_hot(i) max(1.0 - abs(vec4(0.0, 1.0, 2.0, 3.0) - float(i)), 0.0)
#define read_2(plane, pixel) texelFetch(up811c9dc5_pass3_raw, pixel + size * ivec2((plane) % 1, (plane) / 1), 0)

vec4 hook() {
	ivec2 size = textureSize(up811c9dc5_pass3_raw, 0) / ivec2(1, 2);
	// The planes, of four channels each, lie 1 to a row.
	ivec2 place = ivec2(gl_FragCoord.xy / vec2(size));
	ivec2 pixel = ivec2(gl_FragCoord.xy) - place * size;
	int plane = place.y * 1 + place.x;
	vec4 result = vec4(0.0);
	float4 x;
	float4 part;
	ivec2 at;

	// Channels from 0
	if (plane == 0) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_2(0, at);
		result = result + float4(-0.13193, 0.01074, -0.066849, 0.10539) * x.r + float4(-0.025376, 0.052203, -0.17612, -0.11664) * x.g + float4(0.02337, 0.031816, -0.030271, -0.018136) * x.b + float4(-0.04083, -0.014554, -0.027706, 0.26138) * x.a;
		x = read_2(1, at);
		result = result + float4(0.024387, 0.037172, -0.054241, 0.12828) * x.r + float4(-0.13044, 0.012752, -0.066125, -0.015396) * x.g + float4(0.058731, 0.034584, -0.022625, 0.049033) * x.b + float4(-0.061723, 0.062238, -0.17982, 0.13557) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_2(0, at);
		result = result + float4(-0.12337, 0.024545, -0.043822, 0.012608) * x.r + float4(0.052195, -0.033477, 0.048039, 0.17197) * x.g + float4(-0.073964, -0.033937, -0.085947, -0.024124) * x.b + float4(-0.20015, 0.10228, -0.24331, 0.29408) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.011009, 0.0559, -0.16313, -0.10112) * x.r + float4(-0.28679, 0.10486, -0.2912, 0.36232) * x.g + float4(-0.15611, 0.052481, -0.10903, 0.14615) * x.b + float4(-0.11708, 0.1312, -0.3529, 0.2952) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_2(0, at);
		result = result + float4(-0.0062242, 0.011907, -0.047589, 0.085637) * x.r + float4(-0.047994, 0.015709, -0.052531, -0.014415) * x.g + float4(0.037287, -0.047905, -0.0055234, -0.013876) * x.b + float4(-0.069748, 0.04915, -0.27052, 0.22594) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.11588, 0.029875, -0.064098, 0.098027) * x.r + float4(-0.18947, 0.032133, -0.31733, 0.12025) * x.g + float4(-0.025982, -0.01965, -0.044972, 0.1023) * x.b + float4(-0.018415, 0.018054, 0.035211, 0.11931) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_2(0, at);
		result = result + float4(-0.03214, 0.0084109, 0.0038953, 0.079681) * x.r + float4(0.0026777, -0.013569, -0.049003, -0.074762) * x.g + float4(0.028761, 0.041652, 0.052212, 0.030369) * x.b + float4(-0.18752, 0.10963, -0.1719, -0.012328) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.0051663, 0.035351, -0.16959, 0.12641) * x.r + float4(-0.12252, 0.09695, -0.08046, -0.021699) * x.g + float4(-0.0066397, 0.018241, -0.072968, 0.19227) * x.b + float4(-0.099311, 0.13878, -0.04941, -0.1413) * x.a;
		at = pixel;
		x = read_2(0, at);
		result = result + float4(0.53272, -0.07929, -0.089539, 0.015578) * x.r + float4(-0.2801, 0.96205, -0.015301, 0.068769) * x.g + float4(-0.041382, -0.05509, 0.78143, 0.89813) * x.b + float4(-0.16423, -0.0081708, 0.017742, 0.48495) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.035808, -0.030575, 0.039617, -0.17513) * x.r + float4(-0.1217, -0.055694, -0.082119, 0.32257) * x.g + float4(0.049545, 0.17593, -0.065854, -0.083702) * x.b + float4(-0.14903, -0.094118, -0.057391, 0.32622) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_2(0, at);
		result = result + float4(0.068819, -0.0012613, 0.0065827, 0.069329) * x.r + float4(0.04721, 0.087814, 0.01028, 0.10301) * x.g + float4(0.0015831, -0.040488, 0.038446, 0.11005) * x.b + float4(-0.18347, -0.022511, -0.18055, -0.17329) * x.a;
		x = read_2(1, at);
		result = result + float4(0.017916, -0.059244, -0.081475, 0.16749) * x.r + float4(-0.13002, 0.089428, -0.11349, 0.14433) * x.g + float4(0.081492, 0.067863, -0.11013, 0.10065) * x.b + float4(-0.12205, 0.045457, -0.1995, 0.21435) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_2(0, at);
		result = result + float4(-0.021775, -0.016694, -0.13123, 0.09293) * x.r + float4(0.094519, 0.037647, -0.029558, 0.020111) * x.g + float4(0.0099262, -0.0045799, -0.055782, -0.010298) * x.b + float4(-0.053332, 0.038799, -0.19407, 0.24783) * x.a;
		x = read_2(1, at);
		result = result + float4(0.038362, 0.010568, -0.17854, 0.19066) * x.r + float4(-0.12389, 0.095985, -0.19088, 0.33333) * x.g + float4(-0.029319, 0.040892, -0.077689, 0.089962) * x.b + float4(-0.071774, 0.090812, -0.23515, 0.36175) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_2(0, at);
		result = result + float4(-0.033559, 0.039686, -0.049685, 0.12072) * x.r + float4(0.13444, -0.055998, -0.061472, 0.031995) * x.g + float4(-0.059649, 0.032119, -0.012933, -0.037773) * x.b + float4(-0.27419, 0.06988, -0.13328, 0.36892) * x.a;
		x = read_2(1, at);
		result = result + float4(0.10207, 0.070966, -0.066394, 0.10438) * x.r + float4(-0.36977, 0.084867, -0.19671, 0.32962) * x.g + float4(-0.015214, 0.060831, -0.075634, 0.10147) * x.b + float4(-0.1168, 0.072756, -0.22719, 0.053632) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_2(0, at);
		result = result + float4(-0.032406, 0.06883, -0.0079315, 0.054232) * x.r + float4(-0.071606, -0.015241, -0.021912, 0.028942) * x.g + float4(0.061266, -0.056482, -0.049756, -0.063422) * x.b + float4(-0.032875, 0.098769, -0.06679, 0.2379) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.056481, 0.048461, -0.078307, 0.0061225) * x.r + float4(-0.052914, 0.089152, -0.10623, 0.17202) * x.g + float4(-0.044552, -0.017643, -0.039852, 0.029848) * x.b + float4(-0.06071, 0.15949, -0.052617, 0.1795) * x.a;
		result = result + float4(0.50603, 0.045483, 0.34951, -0.13153);
		result = clamp(result, float4(0.0), float4(1.0));
	}

	// Channels from 4
	if (plane == 1) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_2(0, at);
		result = result + float4(-0.093564, 0.016104, -0.020337, 0.040914) * x.r + float4(-0.035475, -0.024432, -0.04263, 0.0022139) * x.g + float4(0.072902, 0.011006, 0.050337, -0.054732) * x.b + float4(-0.089991, 0.067922, -0.12828, -0.017072) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.073629, 0.0086362, -0.056852, 0.044127) * x.r + float4(-0.13889, -0.20962, -0.062297, 0.015632) * x.g + float4(-0.05511, 0.10928, -0.063575, -0.00056649) * x.b + float4(-0.09097, 0.0068505, -0.074279, -0.044639) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_2(0, at);
		result = result + float4(0.14917, -0.1474, 0.023801, 0.13111) * x.r + float4(0.065761, 0.11448, -0.065402, -0.079227) * x.g + float4(0.033023, -0.033796, 0.0018211, 0.056194) * x.b + float4(0.091243, 0.1044, -0.031463, -0.031883) * x.a;
		x = read_2(1, at);
		result = result + float4(0.051224, 0.29264, -0.054575, -0.014149) * x.r + float4(0.04746, -0.1087, 0.02349, -0.012051) * x.g + float4(0.035335, -0.14042, -0.041866, 0.041509) * x.b + float4(0.39719, -0.020879, -0.075172, -0.10015) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_2(0, at);
		result = result + float4(-0.031365, 0.020121, -0.15191, -0.043137) * x.r + float4(-0.047455, 0.044254, -0.01307, -0.013483) * x.g + float4(0.017574, -0.011105, -0.0024609, 0.021095) * x.b + float4(-0.014085, -0.15717, -0.043411, -0.089886) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.16027, -0.095398, -0.063429, 0.038347) * x.r + float4(-0.02794, 0.0051686, -0.026034, -0.079972) * x.g + float4(-0.060813, 0.19723, -0.10161, -0.011754) * x.b + float4(-0.15193, -0.012835, -0.081108, -0.16632) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_2(0, at);
		result = result + float4(0.19648, 0.042409, -0.053714, -0.0074014) * x.r + float4(0.080635, 0.047539, 0.023865, 0.04571) * x.g + float4(0.032727, 0.065034, 0.061205, -0.0051444) * x.b + float4(-0.0061529, -0.058121, -0.14289, -0.033981) * x.a;
		x = read_2(1, at);
		result = result + float4(0.036068, 0.11275, 0.039762, 0.041252) * x.r + float4(-0.44361, -0.048459, -0.05791, 0.03191) * x.g + float4(-0.034611, 0.046443, 0.037909, 0.085504) * x.b + float4(-0.089982, -0.033015, -0.078004, -0.10729) * x.a;
		at = pixel;
		x = read_2(0, at);
		result = result + float4(1.7604, 0.20938, -0.028864, -0.23873) * x.r + float4(0.48109, -0.19111, 0.30211, 0.19184) * x.g + float4(0.33054, -0.10409, -0.051935, 0.15606) * x.b + float4(0.72052, -0.13398, -0.034534, -0.12577) * x.a;
		x = read_2(1, at);
		result = result + float4(2.1474, 0.10233, 0.090599, 0.17492) * x.r + float4(0.45429, 0.51279, -0.23936, -0.1096) * x.g + float4(1.4312, 0.026173, 0.53357, 0.012316) * x.b + float4(0.78705, 0.13706, -0.19224, 0.046501) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_2(0, at);
		result = result + float4(0.1915, 0.20478, -0.015744, -0.051254) * x.r + float4(-0.013678, -0.020095, 0.061482, -0.035761) * x.g + float4(-0.01665, -0.15743, -0.09328, 0.076) * x.b + float4(-0.14739, -0.0034152, -0.21737, -0.2275) * x.a;
		x = read_2(1, at);
		result = result + float4(0.63926, 0.02415, -0.10018, 0.033913) * x.r + float4(-0.30448, -0.063532, -0.059237, -0.19177) * x.g + float4(0.69612, 0.11695, -0.021596, -0.091188) * x.b + float4(-0.1632, 0.016789, 0.0064548, -0.0026923) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_2(0, at);
		result = result + float4(-0.13269, 0.064888, -0.026337, 0.02685) * x.r + float4(-0.1201, 0.014798, -0.056375, -0.092031) * x.g + float4(0.035634, -0.0056774, 0.041034, -0.022148) * x.b + float4(-0.070334, 0.018896, 0.027454, -0.12177) * x.a;
		x = read_2(1, at);
		result = result + float4(0.041574, -0.043731, -0.046508, -0.14754) * x.r + float4(0.017442, -0.052723, -0.097537, 0.018653) * x.g + float4(0.0026571, 0.068456, 0.0064669, 0.033294) * x.b + float4(-0.17327, -0.046528, -0.034748, -0.083328) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_2(0, at);
		result = result + float4(0.12871, 0.032448, 0.016252, 0.067513) * x.r + float4(0.0080814, 0.049277, -0.069139, -0.10426) * x.g + float4(-0.081723, 0.035023, 0.082058, 0.12831) * x.b + float4(0.10711, -0.013045, -0.19458, -0.090409) * x.a;
		x = read_2(1, at);
		result = result + float4(0.27753, 0.13447, -0.049698, 0.014442) * x.r + float4(0.071597, -0.35624, -0.25802, -0.10293) * x.g + float4(0.015835, -0.05949, -0.024289, -0.047833) * x.b + float4(0.12256, 0.053081, -0.10837, -0.041639) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_2(0, at);
		result = result + float4(-0.079712, -0.024913, 0.023535, -0.022043) * x.r + float4(-0.09302, 0.0032403, 0.0016826, 0.060802) * x.g + float4(-0.021718, -0.068265, -0.06657, -0.076141) * x.b + float4(0.04803, -0.02167, -0.10774, -0.26398) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.14448, -0.0071851, -0.10184, -0.10282) * x.r + float4(0.046385, 0.043597, -0.11195, -0.14114) * x.g + float4(0.035625, 0.10743, -0.090925, -0.096617) * x.b + float4(-0.14083, 0.00079139, -0.051217, -0.082928) * x.a;
		result = result + float4(-0.11469, 0.1981, 0.4299, 0.38951);
		result = clamp(result, float4(0.0), float4(1.0));
	}
	return nearest_half(result);
}

//!DESC tiny-chroma fragment: pass 5 of 14
//!HOOK CHROMA
//!BIND up811c9dc5_pass4
//!SAVE up811c9dc5_pass5
//!WIDTH CHROMA.w 1 + 1 * 2 / 0.45 -
//!HEIGHT CHROMA.h 1 + 1 * 2 / 0.45 -
//!COMPONENTS 4
//!WHEN up811c9dc5_runs.w 1 >
// gates: 3x3 convolution, 8 to 4 channels, literal kernel
precision highp float;
precision highp int;
#define ROLLED
#define UNROLLED
#define float2 vec2
#define float3 vec3
#define float4 vec4
// GPUs may cut off what a float has beyond a half's precision, and that adds up over the layers.
#define nearest_half(v) uintBitsToFloat((floatBitsToUint(v) + 0x1000u) & 0xFFFFE000u)
#define fma(a, b, c) ((a) * (b) + (c))
#define nearest(pixel) clamp(pixel, ivec2(0), size - 1)
// shaderc can fold equal() of constants wrongly.
#define one_hot(i) max(1.0 - abs(vec4(0.0, 1.0, 2.0, 3.0) - float(i)), 0.0)
#define read_3(plane, pixel) texelFetch(up811c9dc5_pass4_raw, pixel + size * ivec2((plane) % 1, (plane) / 1), 0)

vec4 hook() {
	ivec2 size = textureSize(up811c9dc5_pass4_raw, 0) / ivec2(1, 2);
	ivec2 pixel = ivec2(gl_FragCoord.xy);
	const int plane = 0;
	vec4 result = vec4(0.0);
	float4 x;
	float4 part;
	ivec2 at;

	// Channels from 0
	at = nearest(pixel + ivec2(-1, -1));
	x = read_3(0, at);
	result = result + float4(0.21527, -0.14238, -0.031042, 0.018492) * x.r + float4(0.081898, -0.046989, -0.037618, 0.046849) * x.g + float4(-0.050937, 0.037773, -0.070458, -0.084255) * x.b + float4(-0.10863, 0.025166, -0.038933, -0.02941) * x.a;
	x = read_3(1, at);
	result = result + float4(0.1272, -0.086157, -0.13999, 0.31761) * x.r + float4(-0.022106, -0.0071537, -0.024846, -0.008446) * x.g + float4(-0.038728, 0.0085644, 0.025164, -0.018185) * x.b + float4(-0.02312, 0.017829, -0.054395, -0.045541) * x.a;
	at = nearest(pixel + ivec2(0, -1));
	x = read_3(0, at);
	result = result + float4(-0.55038, 0.28405, 0.005053, 0.037708) * x.r + float4(0.2953, -0.11089, 0.021083, -0.014852) * x.g + float4(0.33298, -0.046506, 0.06883, 0.026695) * x.b + float4(0.11989, 0.027097, 0.047164, -0.10756) * x.a;
	x = read_3(1, at);
	result = result + float4(0.38406, -0.060731, -0.2104, 0.53441) * x.r + float4(-0.037293, 0.0090102, 0.024441, 0.025185) * x.g + float4(0.35344, -0.13686, 0.04118, 0.065545) * x.b + float4(0.26415, -0.103, 0.10112, 0.041658) * x.a;
	at = nearest(pixel + ivec2(1, -1));
	x = read_3(0, at);
	result = result + float4(-0.10298, 0.061994, 0.03592, -0.032387) * x.r + float4(-0.010121, 0.028617, -0.0036581, 0.013793) * x.g + float4(-0.32739, 0.12051, -0.036218, -0.1276) * x.b + float4(-0.31811, 0.1908, -0.049054, 0.067678) * x.a;
	x = read_3(1, at);
	result = result + float4(0.27471, -0.12951, -0.14261, 0.35085) * x.r + float4(-0.0073891, 0.0058412, -0.052757, 0.04564) * x.g + float4(0.02839, -0.019752, -0.039571, -0.02807) * x.b + float4(0.22656, -0.127, -0.13115, 0.038027) * x.a;
	at = nearest(pixel + ivec2(-1, 0));
	x = read_3(0, at);
	result = result + float4(-0.23003, 0.29673, -0.013243, 0.051523) * x.r + float4(-0.0772, 0.097515, 0.008487, -0.013488) * x.g + float4(0.12908, -0.085147, -0.18117, 0.03395) * x.b + float4(0.031224, -0.15822, -0.0098745, -0.072991) * x.a;
	x = read_3(1, at);
	result = result + float4(0.055115, 0.1328, -0.15806, 0.40973) * x.r + float4(0.10371, -0.10395, -0.04124, 0.06826) * x.g + float4(0.043381, -0.068356, -0.039039, -0.0064735) * x.b + float4(-0.018123, 0.027602, 0.075368, 0.012253) * x.a;
	at = pixel;
	x = read_3(0, at);
	result = result + float4(1.0336, -1.1035, -0.18789, 0.075718) * x.r + float4(-0.61043, 0.64932, -0.16659, -0.06623) * x.g + float4(-0.4654, 0.88625, 1.9112, 0.011514) * x.b + float4(-0.57541, 0.69926, 1.6759, -0.13988) * x.a;
	x = read_3(1, at);
	result = result + float4(0.61641, 0.15074, -0.7231, 1.7493) * x.r + float4(0.22853, -0.16614, -0.067514, 0.074167) * x.g + float4(-0.40541, 0.56488, -0.27427, 0.17575) * x.b + float4(-0.43716, 0.52076, 0.020786, 0.13378) * x.a;
	at = nearest(pixel + ivec2(1, 0));
	x = read_3(0, at);
	result = result + float4(0.056159, -0.064894, -0.0015021, 0.038407) * x.r + float4(0.037065, 0.0071731, -0.0072667, 0.00048586) * x.g + float4(0.27845, -0.52736, 0.12105, -0.13051) * x.b + float4(0.2352, -0.53758, 0.1748, -0.14666) * x.a;
	x = read_3(1, at);
	result = result + float4(0.1492, 0.1829, -0.35116, 0.65091) * x.r + float4(0.0020762, -0.0046312, -0.022921, 0.095539) * x.g + float4(-0.047711, 0.061601, -0.007674, 0.083361) * x.b + float4(-0.12831, 0.27941, -0.049022, 0.16141) * x.a;
	at = nearest(pixel + ivec2(-1, 1));
	x = read_3(0, at);
	result = result + float4(0.059892, -0.15922, 0.02219, -0.03822) * x.r + float4(0.028543, -0.067638, -0.019861, 0.015462) * x.g + float4(-0.0016017, 0.016578, 0.30056, -0.093686) * x.b + float4(0.0047294, -0.010518, 0.16976, -0.035643) * x.a;
	x = read_3(1, at);
	result = result + float4(-0.066508, 0.13837, -0.12372, 0.28141) * x.r + float4(-0.017467, 0.054507, -0.084214, 0.06788) * x.g + float4(-0.024898, 0.036882, 0.073588, -0.039745) * x.b + float4(-0.02007, 0.0247, -0.004961, 0.061537) * x.a;
	at = nearest(pixel + ivec2(0, 1));
	x = read_3(0, at);
	result = result + float4(-0.22729, 0.73756, 0.030564, -0.0011664) * x.r + float4(0.13559, -0.41661, 0.089331, 0.0036029) * x.g + float4(-0.46004, 0.28907, -0.67917, -0.031741) * x.b + float4(-0.27215, 0.10123, -0.46412, -0.04243) * x.a;
	x = read_3(1, at);
	result = result + float4(-0.05975, 0.62906, -0.20273, 0.57265) * x.r + float4(-0.068129, 0.20576, 0.037102, 0.10982) * x.g + float4(0.015681, -0.16716, -0.079339, 0.050062) * x.b + float4(0.10158, -0.29761, -0.073237, 0.09182) * x.a;
	at = nearest(pixel + ivec2(1, 1));
	x = read_3(0, at);
	result = result + float4(-0.071338, 0.089743, -0.014672, -0.050106) * x.r + float4(-0.065526, 0.10175, -0.039232, 0.027325) * x.g + float4(0.14762, -0.13845, 0.29586, 0.03603) * x.b + float4(0.15087, -0.10656, 0.20348, -0.046169) * x.a;
	x = read_3(1, at);
	result = result + float4(-0.098911, 0.27982, -0.13467, 0.32158) * x.r + float4(-0.0065026, 0.007257, -0.06397, 0.12548) * x.g + float4(0.020283, -0.043938, 0.059085, -0.065757) * x.b + float4(0.009535, -0.049366, -0.027002, 0.10045) * x.a;
	result = result + float4(-0.2963, -1.3897, 0.23182, -3.6877);
	return nearest_half(result);
}

//!DESC tiny-chroma fragment: pass 6 of 14
//!HOOK CHROMA
//!BIND up811c9dc5_pass2
//!SAVE up811c9dc5_pass6
//!WIDTH CHROMA.w 1 + 1 * 2 / 0.45 -
//!HEIGHT CHROMA.h 1 + 2 * 2 / 0.45 -
//!COMPONENTS 4
//!WHEN up811c9dc5_runs.w 1 >
// differences: 1x1 convolution, 12 to 8 channels, literal kernel
precision highp float;
precision highp int;
#define ROLLED
#define UNROLLED
#define float2 vec2
#define float3 vec3
#define float4 vec4
// GPUs may cut off what a float has beyond a half's precision, and that adds up over the layers.
#define nearest_half(v) uintBitsToFloat((floatBitsToUint(v) + 0x1000u) & 0xFFFFE000u)
#define fma(a, b, c) ((a) * (b) + (c))
#define nearest(pixel) clamp(pixel, ivec2(0), size - 1)
// shaderc can fold equal() of constants wrongly.
#define one_hot(i) max(1.0 - abs(vec4(0.0, 1.0, 2.0, 3.0) - float(i)), 0.0)
#define read_1(plane, pixel) texelFetch(up811c9dc5_pass2_raw, pixel + size * ivec2((plane) % 1, (plane) / 1), 0)

vec4 hook() {
	ivec2 size = textureSize(up811c9dc5_pass2_raw, 0) / ivec2(1, 3);
	// The planes, of four channels each, lie 1 to a row.
	ivec2 place = ivec2(gl_FragCoord.xy / vec2(size));
	ivec2 pixel = ivec2(gl_FragCoord.xy) - place * size;
	int plane = place.y * 1 + place.x;
	vec4 result = vec4(0.0);
	float4 x;
	float4 part;
	ivec2 at;

	// Channels from 0
	if (plane == 0) {
		at = pixel;
		x = read_1(1, at);
		result = result + float4(16.0, 0.0, 16.0, 0.0) * x.r + float4(-16.0, 0.0, 0.0, 16.0) * x.g + float4(0.0, 16.0, -16.0, 0.0) * x.b + float4(0.0, -16.0, 0.0, -16.0) * x.a;
		result = result + float4(0.0, 0.0, 0.0, 0.0);
	}

	// Channels from 4
	if (plane == 1) {
		at = pixel;
		x = read_1(2, at);
		result = result + float4(16.0, 0.0, 16.0, 0.0) * x.r + float4(-16.0, 0.0, 0.0, 16.0) * x.g + float4(0.0, 16.0, -16.0, 0.0) * x.b + float4(0.0, -16.0, 0.0, -16.0) * x.a;
		result = result + float4(0.0, 0.0, 0.0, 0.0);
	}
	return nearest_half(result);
}

//!DESC tiny-chroma fragment: pass 7 of 14
//!HOOK CHROMA
//!BIND up811c9dc5_pass2
//!SAVE up811c9dc5_pass7
//!WIDTH CHROMA.w 1 + 1 * 2 / 0.45 -
//!HEIGHT CHROMA.h 1 + 1 * 2 / 0.45 -
//!COMPONENTS 4
//!WHEN up811c9dc5_runs.w 1 >
// input[0:4]: 1x1 convolution, 12 to 4 channels, literal kernel
precision highp float;
precision highp int;
#define ROLLED
#define UNROLLED
#define float2 vec2
#define float3 vec3
#define float4 vec4
// GPUs may cut off what a float has beyond a half's precision, and that adds up over the layers.
#define nearest_half(v) uintBitsToFloat((floatBitsToUint(v) + 0x1000u) & 0xFFFFE000u)
#define fma(a, b, c) ((a) * (b) + (c))
#define nearest(pixel) clamp(pixel, ivec2(0), size - 1)
// shaderc can fold equal() of constants wrongly.
#define one_hot(i) max(1.0 - abs(vec4(0.0, 1.0, 2.0, 3.0) - float(i)), 0.0)
#define read_1(plane, pixel) texelFetch(up811c9dc5_pass2_raw, pixel + size * ivec2((plane) % 1, (plane) / 1), 0)

vec4 hook() {
	ivec2 size = textureSize(up811c9dc5_pass2_raw, 0) / ivec2(1, 3);
	ivec2 pixel = ivec2(gl_FragCoord.xy);
	const int plane = 0;
	vec4 result = vec4(0.0);
	float4 x;
	float4 part;
	ivec2 at;

	// Channels from 0
	at = pixel;
	x = read_1(0, at);
	result = result + float4(1.0, 0.0, 0.0, 0.0) * x.r + float4(0.0, 1.0, 0.0, 0.0) * x.g + float4(0.0, 0.0, 1.0, 0.0) * x.b + float4(0.0, 0.0, 0.0, 1.0) * x.a;
	result = result + float4(0.0, 0.0, 0.0, 0.0);
	return nearest_half(result);
}

//!DESC tiny-chroma fragment: pass 8 of 14
//!HOOK CHROMA
//!BIND up811c9dc5_pass7
//!SAVE up811c9dc5_pass8
//!WIDTH CHROMA.w 1 + 1 * 2 / 0.45 -
//!HEIGHT CHROMA.h 1 + 1 * 2 / 0.45 -
//!COMPONENTS 4
//!WHEN up811c9dc5_runs.w 1 >
// detail: 3x3 convolution, 4 to 4 channels, literal kernel
precision highp float;
precision highp int;
#define ROLLED
#define UNROLLED
#define float2 vec2
#define float3 vec3
#define float4 vec4
// GPUs may cut off what a float has beyond a half's precision, and that adds up over the layers.
#define nearest_half(v) uintBitsToFloat((floatBitsToUint(v) + 0x1000u) & 0xFFFFE000u)
#define fma(a, b, c) ((a) * (b) + (c))
#define nearest(pixel) clamp(pixel, ivec2(0), size - 1)
// shaderc can fold equal() of constants wrongly.
#define one_hot(i) max(1.0 - abs(vec4(0.0, 1.0, 2.0, 3.0) - float(i)), 0.0)
#define read_6(plane, pixel) texelFetch(up811c9dc5_pass7_raw, pixel + size * ivec2((plane) % 1, (plane) / 1), 0)

vec4 hook() {
	ivec2 size = textureSize(up811c9dc5_pass7_raw, 0) / ivec2(1, 1);
	ivec2 pixel = ivec2(gl_FragCoord.xy);
	const int plane = 0;
	vec4 result = vec4(0.0);
	float4 x;
	float4 part;
	ivec2 at;

	// Channels from 0
	at = nearest(pixel + ivec2(-1, -1));
	x = read_6(0, at);
	result = result + float4(0.37411, 0.13729, -0.15022, -0.49102) * x.r + float4(-1.0066, -0.3693, 0.4152, 0.21612) * x.g + float4(-0.097009, 0.38297, 0.12762, 0.63984) * x.b + float4(-2.0382, -1.5517, -1.1828, -0.30907) * x.a;
	at = nearest(pixel + ivec2(0, -1));
	x = read_6(0, at);
	result = result + float4(-0.9743, -0.79097, 1.0886, 0.33349) * x.r + float4(-0.76754, -0.14805, 0.47118, 0.96248) * x.g + float4(-1.5361, -2.5647, -1.3192, -0.83938) * x.b + float4(-2.4139, -0.1311, -0.73179, -0.64541) * x.a;
	at = nearest(pixel + ivec2(1, -1));
	x = read_6(0, at);
	result = result + float4(0.21877, -0.56009, 0.28226, 0.5868) * x.r + float4(0.10018, -0.20024, -0.48829, 0.11303) * x.g + float4(-0.91291, -1.9761, 0.2703, -1.1516) * x.b + float4(0.19214, -1.0203, 0.30416, -0.24187) * x.a;
	at = nearest(pixel + ivec2(-1, 0));
	x = read_6(0, at);
	result = result + float4(0.90548, 1.2746, 0.34465, 1.1499) * x.r + float4(-1.5241, -1.8516, -3.3689, -1.9597) * x.g + float4(0.31429, 1.1197, 1.0129, 1.268) * x.b + float4(-3.1365, -1.8869, -1.4295, -1.7365) * x.a;
	at = pixel;
	x = read_6(0, at);
	result = result + float4(20.771, -1.5307, -3.3548, -3.3659) * x.r + float4(-1.7099, 22.993, -3.1334, -1.2013) * x.g + float4(-3.2897, -3.094, 20.748, -1.508) * x.b + float4(-3.3162, -1.1175, -1.8195, 23.068) * x.a;
	at = nearest(pixel + ivec2(1, 0));
	x = read_6(0, at);
	result = result + float4(-0.016993, -1.2432, -0.33313, -3.0842) * x.r + float4(0.73767, -0.61626, 0.49737, -1.0262) * x.g + float4(-0.24019, -3.3651, 0.10862, -1.2811) * x.b + float4(0.38949, -0.95899, 0.76184, -0.51573) * x.a;
	at = nearest(pixel + ivec2(-1, 1));
	x = read_6(0, at);
	result = result + float4(0.043125, 0.56986, -0.25971, 0.3195) * x.r + float4(-1.1759, -0.33248, -1.9492, -1.575) * x.g + float4(-0.077965, -0.55719, 0.32308, 0.0012629) * x.b + float4(0.31457, 0.21167, -0.98448, -0.39108) * x.a;
	at = nearest(pixel + ivec2(0, 1));
	x = read_6(0, at);
	result = result + float4(-1.3664, -0.91583, -1.5235, -2.4662) * x.r + float4(-0.71179, -0.57834, -2.4948, -0.098785) * x.g + float4(1.1219, 0.36134, -0.94724, -0.71339) * x.b + float4(0.43039, 0.99514, -0.80291, -0.074918) * x.a;
	at = nearest(pixel + ivec2(1, 1));
	x = read_6(0, at);
	result = result + float4(0.22977, -1.2377, -0.96486, -2.2455) * x.r + float4(0.36343, -0.18035, 0.066835, -1.0317) * x.g + float4(0.29281, 0.52049, 0.25244, -0.65137) * x.b + float4(-0.48745, 0.21247, 0.1628, -0.053566) * x.a;
	result = result + float4(0.0, 0.0, 0.0, 0.0);
	return nearest_half(result);
}

//!DESC tiny-chroma fragment: pass 9 of 14
//!HOOK CHROMA
//!BIND up811c9dc5_pass5
//!BIND up811c9dc5_pass6
//!SAVE up811c9dc5_pass9
//!WIDTH CHROMA.w 1 + 1 * 2 / 0.45 -
//!HEIGHT CHROMA.h 1 + 2 * 2 / 0.45 -
//!COMPONENTS 4
//!WHEN up811c9dc5_runs.w 1 >
// copy: 1x1 convolution, 8 to 8 channels, literal kernel, and products
precision highp float;
precision highp int;
#define ROLLED
#define UNROLLED
#define float2 vec2
#define float3 vec3
#define float4 vec4
// GPUs may cut off what a float has beyond a half's precision, and that adds up over the layers.
#define nearest_half(v) uintBitsToFloat((floatBitsToUint(v) + 0x1000u) & 0xFFFFE000u)
#define fma(a, b, c) ((a) * (b) + (c))
#define nearest(pixel) clamp(pixel, ivec2(0), size - 1)
// shaderc can fold equal() of constants wrongly.
#define one_hot(i) max(1.0 - abs(vec4(0.0, 1.0, 2.0, 3.0) - float(i)), 0.0)
#define read_4(plane, pixel) texelFetch(up811c9dc5_pass5_raw, pixel + size * ivec2((plane) % 1, (plane) / 1), 0)
#define read_5(plane, pixel) texelFetch(up811c9dc5_pass6_raw, pixel + size * ivec2((plane) % 1, (plane) / 1), 0)

vec4 hook() {
	ivec2 size = textureSize(up811c9dc5_pass6_raw, 0) / ivec2(1, 2);
	// The planes, of four channels each, lie 1 to a row.
	ivec2 place = ivec2(gl_FragCoord.xy / vec2(size));
	ivec2 pixel = ivec2(gl_FragCoord.xy) - place * size;
	int plane = place.y * 1 + place.x;
	vec4 result = vec4(0.0);
	float4 x;
	float4 part;
	ivec2 at;

	// Channels from 0
	if (plane == 0) {
		at = pixel;
		x = read_4(0, at);
		result = result + float4(1.0, 0.0, 0.0, 0.0) * x.r + float4(0.0, 1.0, 0.0, 0.0) * x.g + float4(0.0, 0.0, 1.0, 0.0) * x.b + float4(0.0, 0.0, 0.0, 1.0) * x.a;
		result = result + float4(0.0, 0.0, 0.0, 0.0);
		float4 v0_0 = result;
		float4 v1_0 = read_5(0, pixel);
		float4 v2_0 = v0_0 * v1_0;
		result = v2_0;
	}

	// Channels from 4
	if (plane == 1) {
		at = pixel;
		x = read_4(0, at);
		result = result + float4(1.0, 0.0, 0.0, 0.0) * x.r + float4(0.0, 1.0, 0.0, 0.0) * x.g + float4(0.0, 0.0, 1.0, 0.0) * x.b + float4(0.0, 0.0, 0.0, 1.0) * x.a;
		result = result + float4(0.0, 0.0, 0.0, 0.0);
		float4 v0_1 = result;
		float4 v1_1 = read_5(1, pixel);
		float4 v2_1 = v0_1 * v1_1;
		result = v2_1;
	}
	return nearest_half(result);
}

//!DESC tiny-chroma fragment: pass 10 of 14
//!HOOK CHROMA
//!BIND up811c9dc5_pass9
//!SAVE up811c9dc5_pass10
//!WIDTH CHROMA.w 1 + 1 * 2 / 0.45 -
//!HEIGHT CHROMA.h 1 + 2 * 2 / 0.45 -
//!COMPONENTS 4
//!WHEN up811c9dc5_runs.w 1 >
// coefficients: 3x3 convolution, 8 to 8 channels, literal kernel
precision highp float;
precision highp int;
#define ROLLED
#define UNROLLED
#define float2 vec2
#define float3 vec3
#define float4 vec4
// GPUs may cut off what a float has beyond a half's precision, and that adds up over the layers.
#define nearest_half(v) uintBitsToFloat((floatBitsToUint(v) + 0x1000u) & 0xFFFFE000u)
#define fma(a, b, c) ((a) * (b) + (c))
#define nearest(pixel) clamp(pixel, ivec2(0), size - 1)
// shaderc can fold equal() of constants wrongly.
#define one_hot(i) max(1.0 - abs(vec4(0.0, 1.0, 2.0, 3.0) - float(i)), 0.0)
#define read_8(plane, pixel) texelFetch(up811c9dc5_pass9_raw, pixel + size * ivec2((plane) % 1, (plane) / 1), 0)

vec4 hook() {
	ivec2 size = textureSize(up811c9dc5_pass9_raw, 0) / ivec2(1, 2);
	// The planes, of four channels each, lie 1 to a row.
	ivec2 place = ivec2(gl_FragCoord.xy / vec2(size));
	ivec2 pixel = ivec2(gl_FragCoord.xy) - place * size;
	int plane = place.y * 1 + place.x;
	vec4 result = vec4(0.0);
	float4 x;
	float4 part;
	ivec2 at;

	// Channels from 0
	if (plane == 0) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_8(0, at);
		result = result + float4(0.003109, 0.003103, -0.0026883, -0.0079029) * x.r + float4(0.016524, 0.001913, -0.0024084, -0.014881) * x.g + float4(0.0029632, -0.001758, -0.0002609, -0.012828) * x.b + float4(0.0039544, -0.0064333, -0.00033697, -0.0074022) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_8(0, at);
		result = result + float4(-0.0027985, -0.0031581, 0.0015476, -0.011155) * x.r + float4(-0.0075527, -0.0049852, 0.001927, -0.022397) * x.g + float4(0.0015381, -0.0001736, 0.001691, -0.016404) * x.b + float4(-0.017753, 0.0055578, -0.012586, -0.0062392) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_8(0, at);
		result = result + float4(-0.0029245, 0.0013545, -0.00025016, -0.007265) * x.r + float4(-0.0086986, 0.0059141, 0.00010829, -0.014242) * x.g + float4(-0.0035877, 0.00013657, -0.00028739, -0.010193) * x.b + float4(0.0034478, -0.00015302, 0.0028762, -0.0026865) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_8(0, at);
		result = result + float4(-0.04528, 0.002604, 0.0011839, 0.0087578) * x.r + float4(-0.039417, 0.0016361, -0.00044122, -0.0085001) * x.g + float4(-0.00067027, 0.00057725, 0.0013073, -0.019492) * x.b + float4(-0.00010597, 0.00025054, -0.0010688, -0.0040299) * x.a;
		at = pixel;
		x = read_8(0, at);
		result = result + float4(0.019995, 0.0084961, -0.0014175, 0.014437) * x.r + float4(0.014072, 0.0081903, -0.00032597, -0.012519) * x.g + float4(-0.0015689, -0.0014947, -2.5209e-05, -0.025178) * x.b + float4(-0.0011006, -0.00079929, 0.028073, -0.011159) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_8(0, at);
		result = result + float4(0.021794, -0.017571, -0.00015061, 0.0090242) * x.r + float4(0.020002, -0.015995, -0.00010281, -0.0075527) * x.g + float4(-0.00087679, 0.0011088, 0.0015956, -0.017541) * x.b + float4(-0.00033691, 0.00041095, -0.0072768, -0.010905) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_8(0, at);
		result = result + float4(0.01855, 0.0018876, 0.0025861, 0.017517) * x.r + float4(0.0039812, 0.0024491, 0.0018294, 0.0071715) * x.g + float4(-0.0022717, 0.0026186, -0.0012131, -0.012457) * x.b + float4(-0.0036676, 0.0079592, -0.0009596, -0.0078746) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_8(0, at);
		result = result + float4(-0.0053877, -0.005049, -0.00094119, 0.025014) * x.r + float4(9.3995e-05, -0.0016642, -0.0010677, 0.0094211) * x.g + float4(0.00098936, -0.00025693, -0.00019999, -0.016426) * x.b + float4(0.01961, -0.0069508, -0.013544, -0.0056659) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_8(0, at);
		result = result + float4(-0.010176, 0.0060889, 0.00046793, 0.01574) * x.r + float4(-0.0010341, -0.00020096, -2.9513e-05, 0.005924) * x.g + float4(0.0057917, -0.00038084, -0.0017747, -0.0099373) * x.b + float4(-0.0033032, 0.00027813, 0.0026645, -0.0029674) * x.a;
		result = result + float4(0.0, 0.0, 0.0, 0.0);
	}

	// Channels from 4
	if (plane == 1) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_8(1, at);
		result = result + float4(0.003109, 0.003103, -0.0026883, -0.0079029) * x.r + float4(0.016524, 0.001913, -0.0024084, -0.014881) * x.g + float4(0.0029632, -0.001758, -0.0002609, -0.012828) * x.b + float4(0.0039544, -0.0064333, -0.00033697, -0.0074022) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_8(1, at);
		result = result + float4(-0.0027985, -0.0031581, 0.0015476, -0.011155) * x.r + float4(-0.0075527, -0.0049852, 0.001927, -0.022397) * x.g + float4(0.0015381, -0.0001736, 0.001691, -0.016404) * x.b + float4(-0.017753, 0.0055578, -0.012586, -0.0062392) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_8(1, at);
		result = result + float4(-0.0029245, 0.0013545, -0.00025016, -0.007265) * x.r + float4(-0.0086986, 0.0059141, 0.00010829, -0.014242) * x.g + float4(-0.0035877, 0.00013657, -0.00028739, -0.010193) * x.b + float4(0.0034478, -0.00015302, 0.0028762, -0.0026865) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_8(1, at);
		result = result + float4(-0.04528, 0.002604, 0.0011839, 0.0087578) * x.r + float4(-0.039417, 0.0016361, -0.00044122, -0.0085001) * x.g + float4(-0.00067027, 0.00057725, 0.0013073, -0.019492) * x.b + float4(-0.00010597, 0.00025054, -0.0010688, -0.0040299) * x.a;
		at = pixel;
		x = read_8(1, at);
		result = result + float4(0.019995, 0.0084961, -0.0014175, 0.014437) * x.r + float4(0.014072, 0.0081903, -0.00032597, -0.012519) * x.g + float4(-0.0015689, -0.0014947, -2.5209e-05, -0.025178) * x.b + float4(-0.0011006, -0.00079929, 0.028073, -0.011159) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_8(1, at);
		result = result + float4(0.021794, -0.017571, -0.00015061, 0.0090242) * x.r + float4(0.020002, -0.015995, -0.00010281, -0.0075527) * x.g + float4(-0.00087679, 0.0011088, 0.0015956, -0.017541) * x.b + float4(-0.00033691, 0.00041095, -0.0072768, -0.010905) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_8(1, at);
		result = result + float4(0.01855, 0.0018876, 0.0025861, 0.017517) * x.r + float4(0.0039812, 0.0024491, 0.0018294, 0.0071715) * x.g + float4(-0.0022717, 0.0026186, -0.0012131, -0.012457) * x.b + float4(-0.0036676, 0.0079592, -0.0009596, -0.0078746) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_8(1, at);
		result = result + float4(-0.0053877, -0.005049, -0.00094119, 0.025014) * x.r + float4(9.3995e-05, -0.0016642, -0.0010677, 0.0094211) * x.g + float4(0.00098936, -0.00025693, -0.00019999, -0.016426) * x.b + float4(0.01961, -0.0069508, -0.013544, -0.0056659) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_8(1, at);
		result = result + float4(-0.010176, 0.0060889, 0.00046793, 0.01574) * x.r + float4(-0.0010341, -0.00020096, -2.9513e-05, 0.005924) * x.g + float4(0.0057917, -0.00038084, -0.0017747, -0.0099373) * x.b + float4(-0.0033032, 0.00027813, 0.0026645, -0.0029674) * x.a;
		result = result + float4(0.0, 0.0, 0.0, 0.0);
	}
	return nearest_half(result);
}

//!DESC tiny-chroma fragment: pass 11 of 14
//!HOOK CHROMA
//!BIND up811c9dc5_pass10
//!SAVE up811c9dc5_pass11
//!WIDTH CHROMA.w 1 + 1 * 2 / 0.45 -
//!HEIGHT CHROMA.h 1 + 2 * 2 / 0.45 -
//!COMPONENTS 4
//!WHEN up811c9dc5_runs.w 1 >
// shapes: 1x1 convolution, 8 to 8 channels, literal kernel
precision highp float;
precision highp int;
#define ROLLED
#define UNROLLED
#define float2 vec2
#define float3 vec3
#define float4 vec4
// GPUs may cut off what a float has beyond a half's precision, and that adds up over the layers.
#define nearest_half(v) uintBitsToFloat((floatBitsToUint(v) + 0x1000u) & 0xFFFFE000u)
#define fma(a, b, c) ((a) * (b) + (c))
#define nearest(pixel) clamp(pixel, ivec2(0), size - 1)
// shaderc can fold equal() of constants wrongly.
#define one_hot(i) max(1.0 - abs(vec4(0.0, 1.0, 2.0, 3.0) - float(i)), 0.0)
#define read_9(plane, pixel) texelFetch(up811c9dc5_pass10_raw, pixel + size * ivec2((plane) % 1, (plane) / 1), 0)

vec4 hook() {
	ivec2 size = textureSize(up811c9dc5_pass10_raw, 0) / ivec2(1, 2);
	// The planes, of four channels each, lie 1 to a row.
	ivec2 place = ivec2(gl_FragCoord.xy / vec2(size));
	ivec2 pixel = ivec2(gl_FragCoord.xy) - place * size;
	int plane = place.y * 1 + place.x;
	vec4 result = vec4(0.0);
	float4 x;
	float4 part;
	ivec2 at;

	// Channels from 0
	if (plane == 0) {
		at = pixel;
		x = read_9(0, at);
		result = result + float4(0.5, 0.5, 0.5, 0.5) * x.r + float4(0.5, -0.5, 0.5, -0.5) * x.g + float4(0.5, 0.5, -0.5, -0.5) * x.b;
		result = result + float4(0.0, 0.0, 0.0, 0.0);
	}

	// Channels from 4
	if (plane == 1) {
		at = pixel;
		x = read_9(1, at);
		result = result + float4(0.5, 0.5, 0.5, 0.5) * x.r + float4(0.5, -0.5, 0.5, -0.5) * x.g + float4(0.5, 0.5, -0.5, -0.5) * x.b;
		result = result + float4(0.0, 0.0, 0.0, 0.0);
	}
	return nearest_half(result);
}

//!DESC tiny-chroma fragment: pass 12 of 14
//!HOOK CHROMA
//!BIND up811c9dc5_pass10
//!SAVE up811c9dc5_pass12
//!WIDTH CHROMA.w 1 + 1 * 2 / 0.45 -
//!HEIGHT CHROMA.h 1 + 2 * 2 / 0.45 -
//!COMPONENTS 4
//!WHEN up811c9dc5_runs.w 1 >
// slopes: 1x1 convolution, 8 to 8 channels, literal kernel
precision highp float;
precision highp int;
#define ROLLED
#define UNROLLED
#define float2 vec2
#define float3 vec3
#define float4 vec4
// GPUs may cut off what a float has beyond a half's precision, and that adds up over the layers.
#define nearest_half(v) uintBitsToFloat((floatBitsToUint(v) + 0x1000u) & 0xFFFFE000u)
#define fma(a, b, c) ((a) * (b) + (c))
#define nearest(pixel) clamp(pixel, ivec2(0), size - 1)
// shaderc can fold equal() of constants wrongly.
#define one_hot(i) max(1.0 - abs(vec4(0.0, 1.0, 2.0, 3.0) - float(i)), 0.0)
#define read_9(plane, pixel) texelFetch(up811c9dc5_pass10_raw, pixel + size * ivec2((plane) % 1, (plane) / 1), 0)

vec4 hook() {
	ivec2 size = textureSize(up811c9dc5_pass10_raw, 0) / ivec2(1, 2);
	// The planes, of four channels each, lie 1 to a row.
	ivec2 place = ivec2(gl_FragCoord.xy / vec2(size));
	ivec2 pixel = ivec2(gl_FragCoord.xy) - place * size;
	int plane = place.y * 1 + place.x;
	vec4 result = vec4(0.0);
	float4 x;
	float4 part;
	ivec2 at;

	// Channels from 0
	if (plane == 0) {
		at = pixel;
		x = read_9(0, at);
		result = result + float4(1.0, 1.0, 1.0, 1.0) * x.a;
		result = result + float4(0.0, 0.0, 0.0, 0.0);
	}

	// Channels from 4
	if (plane == 1) {
		at = pixel;
		x = read_9(1, at);
		result = result + float4(1.0, 1.0, 1.0, 1.0) * x.a;
		result = result + float4(0.0, 0.0, 0.0, 0.0);
	}
	return nearest_half(result);
}

//!DESC tiny-chroma fragment: pass 13 of 14
//!HOOK CHROMA
//!BIND up811c9dc5_pass8
//!BIND up811c9dc5_pass11
//!BIND up811c9dc5_pass12
//!SAVE up811c9dc5_pass13
//!WIDTH CHROMA.w 1 + 1 * 2 / 0.45 -
//!HEIGHT CHROMA.h 1 + 2 * 2 / 0.45 -
//!COMPONENTS 4
//!WHEN up811c9dc5_runs.w 1 >
// copy: 1x1 convolution, 8 to 8 channels, literal kernel, and layers[15]
precision highp float;
precision highp int;
#define ROLLED
#define UNROLLED
#define float2 vec2
#define float3 vec3
#define float4 vec4
// GPUs may cut off what a float has beyond a half's precision, and that adds up over the layers.
#define nearest_half(v) uintBitsToFloat((floatBitsToUint(v) + 0x1000u) & 0xFFFFE000u)
#define fma(a, b, c) ((a) * (b) + (c))
#define nearest(pixel) clamp(pixel, ivec2(0), size - 1)
// shaderc can fold equal() of constants wrongly.
#define one_hot(i) max(1.0 - abs(vec4(0.0, 1.0, 2.0, 3.0) - float(i)), 0.0)
#define read_7(plane, pixel) texelFetch(up811c9dc5_pass8_raw, pixel + size * ivec2((plane) % 1, (plane) / 1), 0)
#define read_10(plane, pixel) texelFetch(up811c9dc5_pass11_raw, pixel + size * ivec2((plane) % 1, (plane) / 1), 0)
#define read_11(plane, pixel) texelFetch(up811c9dc5_pass12_raw, pixel + size * ivec2((plane) % 1, (plane) / 1), 0)

vec4 hook() {
	ivec2 size = textureSize(up811c9dc5_pass12_raw, 0) / ivec2(1, 2);
	// The planes, of four channels each, lie 1 to a row.
	ivec2 place = ivec2(gl_FragCoord.xy / vec2(size));
	ivec2 pixel = ivec2(gl_FragCoord.xy) - place * size;
	int plane = place.y * 1 + place.x;
	vec4 result = vec4(0.0);
	float4 x;
	float4 part;
	ivec2 at;

	// Channels from 0
	if (plane == 0) {
		at = pixel;
		x = read_7(0, at);
		result = result + float4(1.0, 0.0, 0.0, 0.0) * x.r + float4(0.0, 1.0, 0.0, 0.0) * x.g + float4(0.0, 0.0, 1.0, 0.0) * x.b + float4(0.0, 0.0, 0.0, 1.0) * x.a;
		result = result + float4(0.0, 0.0, 0.0, 0.0);
		float4 v0_0 = read_11(0, pixel);
		float4 v1_0 = result;
		float4 v2_0 = read_10(0, pixel);
		float4 v3_0 = v0_0 * v1_0;
		float4 v4_0 = v2_0 + v3_0;
		result = v4_0;
	}

	// Channels from 4
	if (plane == 1) {
		at = pixel;
		x = read_7(0, at);
		result = result + float4(1.0, 0.0, 0.0, 0.0) * x.r + float4(0.0, 1.0, 0.0, 0.0) * x.g + float4(0.0, 0.0, 1.0, 0.0) * x.b + float4(0.0, 0.0, 0.0, 1.0) * x.a;
		result = result + float4(0.0, 0.0, 0.0, 0.0);
		float4 v0_1 = read_11(1, pixel);
		float4 v1_1 = result;
		float4 v2_1 = read_10(1, pixel);
		float4 v3_1 = v0_1 * v1_1;
		float4 v4_1 = v2_1 + v3_1;
		result = v4_1;
	}
	return nearest_half(result);
}

//!DESC tiny-chroma fragment: pass 14 of 14
//!HOOK CHROMA
//!BIND CHROMA
//!BIND up811c9dc5_pass1
//!BIND up811c9dc5_pass13
//!WIDTH CHROMA.w 1 *
//!HEIGHT CHROMA.h 1 *
//!OFFSET ALIGN
//!WHEN up811c9dc5_runs.w 1 >
// pixel shuffle
precision highp float;
precision highp int;
#define ROLLED
#define UNROLLED
#define float2 vec2
#define float3 vec3
#define float4 vec4
// GPUs may cut off what a float has beyond a half's precision, and that adds up over the layers.
#define nearest_half(v) uintBitsToFloat((floatBitsToUint(v) + 0x1000u) & 0xFFFFE000u)
#define fma(a, b, c) ((a) * (b) + (c))
#define nearest(pixel) clamp(pixel, ivec2(0), size - 1)
// shaderc can fold equal() of constants wrongly.
#define one_hot(i) max(1.0 - abs(vec4(0.0, 1.0, 2.0, 3.0) - float(i)), 0.0)

ivec2 picture_size() { return textureSize(up811c9dc5_pass1_raw, 0); }
bool in_picture(ivec2 at) { return at == clamp(at, ivec2(0), picture_size() - 1); }

vec4 nearest_texel(ivec2 at) { return texelFetch(up811c9dc5_pass1_raw, clamp(at, ivec2(0), picture_size() - 1), 0); }
float3 source(ivec2 at) { return float3(texelFetch(up811c9dc5_pass1_raw, at, 0)); }

// Whatever a picture has done to the network, no NaN or infinity leaves it: nothing above 8192 does.
float finite(float value) {
	uint bits = floatBitsToUint(value);
	return uintBitsToFloat((bits & 0x80000000u) | min(bits & 0x7FFFFFFFu, 0x46000000u));
}
#define by_phase(values) vec2(dot(phase_x, values), dot(phase_y, values))
#define nearest_source(at) float3(nearest_texel(at))
vec2 has_tap(ivec2 at) { return vec2(equal(at, clamp(at, ivec2(0), picture_size() - 1))); }
#define store_result(at, value) result = value
// The picture as the host has it.
#define sample_source(at) CHROMA_tex(CHROMA_pos + CHROMA_rot * ((at) - gl_FragCoord.xy / 1.0) * CHROMA_pt)
#define centre_of(at) ((vec2(at) + 0.5) / 1.0)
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

#define write_pixel(at, value) store_result(at, vec4(value, 0.0, 1.0))
#define write_carefully(at, size, value, invalid) write_pixel(at, invalid ? surroundings_of(at, size).catmull_rom.gb : value)
#define read_12(plane, pixel) texelFetch(up811c9dc5_pass13_raw, pixel + size * ivec2((plane) % 1, (plane) / 1), 0)

vec4 hook() {
	ivec2 size = textureSize(up811c9dc5_pass13_raw, 0) / ivec2(1, 2);
	vec4 result = vec4(0.0);
	ivec2 at = ivec2(gl_FragCoord.xy);
	ivec2 block = at / 2;
	ivec2 within = at - block * 2;
	int phase = within.y * 2 + within.x;
	float2 value = float2(finite(read_12(phase >> 2, block)[phase & 3]), finite(read_12((phase + 4) >> 2, block)[(phase + 4) & 3]));
	value += source(at / 1).gb;
	write_pixel(at, value);
	return nearest_half(result);
}
