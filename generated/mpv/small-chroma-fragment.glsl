// Model: small-chroma (1x, chroma)
// Author: the upshade authors
// Licence: MIT
// Compiled by upshade 0.3.0 with --math fragment --when always
//
// Trained on generated drawings and on: Pepper&Carrot by David Revoy (CC BY 4.0); photographs by Aitzol Berasategi, Trevor "Freespace", Abhishek Mudgal and Jakub Mede (CC BY 4.0) and Clemens Engelhardt (CC0); art by Deji, Mugenjohncel and the Ren'Py authors (MIT) and by Asmo Arael for GDQuest (MIT); Budgie backgrounds, libjxl test data and the GB82 image set (CC0); the Open Clip Art Library (public domain). Training: models/train.py small-chroma --pictures DIR --hold-out 0 --drawings 300 --steps 27065
//
// Runs in every player that is built on mpv, on any GPU: Android and IINA too.

//!DESC small-chroma fragment: noting sizes
//!HOOK LUMA
//!BIND LUMA
//!SAVE upshade_luma_width
//!HEIGHT 1
// Keeps luma's width, which a later shader may enlarge.
vec4 hook() { return vec4(0.0); }

//!DESC small-chroma fragment: checking sizes
//!HOOK CHROMA
//!BIND LUMA
//!SAVE up811c9dc5_runs
//!WIDTH CHROMA.w upshade_luma_width.w < CHROMA.h LUMA.h < * CHROMA.w CHROMA.h * NATIVE_CROPPED.w NATIVE_CROPPED.h * - ! ! * 1 +
//!HEIGHT 1
// Two texels wide if the passes below are to run.
vec4 hook() { return vec4(0.0); }

//!DESC small-chroma fragment: doubling chroma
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

//!DESC small-chroma fragment: pass 1 of 14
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

//!DESC small-chroma fragment: pass 2 of 14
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

//!DESC small-chroma fragment: pass 3 of 14
//!HOOK CHROMA
//!BIND up811c9dc5_pass2
//!SAVE up811c9dc5_pass3
//!WIDTH CHROMA.w 1 + 2 * 2 / 0.45 -
//!HEIGHT CHROMA.h 1 + 2 * 2 / 0.45 -
//!COMPONENTS 4
//!WHEN up811c9dc5_runs.w 1 >
// layers[0]: 3x3 convolution, 12 to 16 channels, literal kernel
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
	// The planes, of four channels each, lie 2 to a row.
	ivec2 place = ivec2(gl_FragCoord.xy / vec2(size));
	ivec2 pixel = ivec2(gl_FragCoord.xy) - place * size;
	int plane = place.y * 2 + place.x;
	vec4 result = vec4(0.0);
	float4 x;
	float4 part;
	ivec2 at;

	// Channels from 0
	if (plane == 0) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_1(0, at);
		result = result + float4(0.37075, 0.31779, -0.025873, 0.059338) * x.r + float4(-0.13078, 1.0602, 0.12895, -0.12578) * x.g + float4(-0.21415, 1.3639, 0.19461, -0.049779) * x.b + float4(0.16695, 0.85235, 0.59981, 0.24369) * x.a;
		x = read_1(1, at);
		result = result + float4(0.15757, 0.050628, -0.082219, 0.34116) * x.r + float4(0.38572, 0.11232, -0.3284, -4.6772) * x.g + float4(-0.012746, -0.33018, 0.13133, -0.64953) * x.b + float4(-0.14804, -0.043845, -0.19423, 6.3463) * x.a;
		x = read_1(2, at);
		result = result + float4(0.76855, 0.5499, 0.79921, 3.7043) * x.r + float4(-0.97738, -0.6558, -0.85906, -3.9992) * x.g + float4(-0.38578, 0.059398, -1.0517, -1.0726) * x.b + float4(-0.16641, -0.46347, 1.3801, -4.3718) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_1(0, at);
		result = result + float4(-0.38487, 1.7331, 3.3652, 0.078867) * x.r + float4(-0.99346, -0.82039, 1.9929, -0.16597) * x.g + float4(-0.60545, 0.4818, 3.5821, -0.0028865) * x.b + float4(0.52706, 1.024, -0.096231, -0.078144) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.88229, 0.72093, 0.67537, 2.957) * x.r + float4(-0.39482, -0.88152, -1.5061, 4.2975) * x.g + float4(1.5145, -0.84937, -0.62921, -1.6333) * x.b + float4(-0.4457, 0.86423, 4.2835, -4.898) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.1545, 0.055288, 0.64675, 1.804) * x.r + float4(0.15968, 0.077509, -0.12313, -0.046073) * x.g + float4(0.83599, 1.3402, 0.71371, 6.8189) * x.b + float4(0.061608, -1.1428, 4.4432, 4.5622) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_1(0, at);
		result = result + float4(0.060778, -1.1651, -0.18437, 0.011874) * x.r + float4(-0.27399, -0.91297, 0.17065, -0.028728) * x.g + float4(-0.59341, -1.5708, -0.35509, -0.04582) * x.b + float4(0.70665, -1.151, -0.28222, 0.14671) * x.a;
		x = read_1(1, at);
		result = result + float4(0.65908, 0.90004, 2.4511, -3.11) * x.r + float4(-0.85364, -1.1427, -1.4335, 0.56614) * x.g + float4(0.34993, -0.34816, -3.9711, -0.307) * x.b + float4(1.0088, 0.96377, 1.3398, 0.0049983) * x.a;
		x = read_1(2, at);
		result = result + float4(0.25616, 0.45913, 0.6919, -6.8388) * x.r + float4(0.57333, 0.25262, -0.084159, 5.1512) * x.g + float4(-0.083209, 0.45189, -2.4756, 11.254) * x.b + float4(-0.38271, 0.76705, -1.1468, -6.469) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_1(0, at);
		result = result + float4(-0.18649, -0.91624, 1.0935, 0.13311) * x.r + float4(0.41582, 0.59626, 0.024905, -0.11154) * x.g + float4(-0.28139, -0.035383, 1.0451, -0.24134) * x.b + float4(0.11282, -0.46072, 0.53687, 0.07392) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.86637, 0.69327, 1.5295, -2.2977) * x.r + float4(0.27733, 0.23418, 0.56287, -0.49362) * x.g + float4(-0.31007, -0.49421, -2.1196, 1.2351) * x.b + float4(1.7711, 0.017892, 0.4524, 1.1341) * x.a;
		x = read_1(2, at);
		result = result + float4(0.4648, 0.48484, 0.35885, -1.7328) * x.r + float4(1.0571, -0.69255, 1.2847, 4.0981) * x.g + float4(-1.0444, -1.4695, -0.013666, -0.21488) * x.b + float4(0.17482, 2.1203, 0.23028, 3.9918) * x.a;
		at = pixel;
		x = read_1(0, at);
		result = result + float4(-0.19029, 1.1844, -0.058804, -0.32982) * x.r + float4(0.35682, 0.80651, -1.303, 0.40499) * x.g + float4(1.0113, 1.058, -5.5563, 0.16056) * x.b + float4(-2.1048, -1.1814, -1.968, -0.34074) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.33391, 0.6923, 0.62699, -0.69486) * x.r + float4(-1.3488, -1.7424, -1.278, -15.198) * x.g + float4(-1.7245, -0.80236, -0.44905, 4.4977) * x.b + float4(2.5189, 1.6318, -2.7187, -10.615) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.3789, -0.52104, -2.152, -3.6735) * x.r + float4(-0.55075, -1.4817, -1.1688, -12.325) * x.g + float4(-0.9755, -0.12183, 0.59686, -2.4771) * x.b + float4(0.95964, 0.8329, -4.3946, -11.707) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_1(0, at);
		result = result + float4(-0.81102, -1.7131, -0.8671, 0.022038) * x.r + float4(0.053058, 0.88327, -0.36546, -0.14514) * x.g + float4(0.18664, 0.60159, -1.132, 0.14953) * x.b + float4(-0.17013, -0.0017095, 0.083281, 0.10696) * x.a;
		x = read_1(1, at);
		result = result + float4(0.19119, -0.51448, 0.96805, 15.337) * x.r + float4(-0.9583, 0.028317, 0.32248, 1.6543) * x.g + float4(-0.30273, 1.0934, 1.0892, 11.281) * x.b + float4(0.61455, -0.37764, -1.191, -3.2505) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.25812, 1.0203, 0.096099, 6.5753) * x.r + float4(-0.53116, -1.7993, 1.912, 0.018027) * x.g + float4(0.21367, 0.28977, 0.71024, 1.7107) * x.b + float4(0.71206, 0.78568, -1.3152, 2.1282) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_1(0, at);
		result = result + float4(-0.11346, -0.1157, 0.42833, 0.13348) * x.r + float4(-0.74969, 0.50368, -0.62018, 0.014316) * x.g + float4(-1.0629, -0.60537, 0.34772, -0.015678) * x.b + float4(0.21649, -0.54707, -0.44, 0.081974) * x.a;
		x = read_1(1, at);
		result = result + float4(0.65872, -0.1371, 1.3183, 3.0255) * x.r + float4(-1.6329, 0.56201, -1.1627, -5.3462) * x.g + float4(0.84389, 0.52508, -0.51701, -1.6417) * x.b + float4(-1.2472, -1.037, 0.90103, 0.78029) * x.a;
		x = read_1(2, at);
		result = result + float4(0.35542, 0.92563, 0.0053677, 1.6484) * x.r + float4(-0.57976, -2.3519, -0.079236, -3.6531) * x.g + float4(0.74335, -0.38195, 0.081345, -1.467) * x.b + float4(-0.66279, 1.1246, 0.19385, 1.2842) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_1(0, at);
		result = result + float4(-0.10975, -2.2592, -0.65364, -0.1425) * x.r + float4(1.8242, 0.73812, -0.10771, 0.23458) * x.g + float4(0.30597, -0.011306, 0.095075, -0.00082341) * x.b + float4(0.30575, -0.31678, -0.12689, -0.027993) * x.a;
		x = read_1(1, at);
		result = result + float4(0.88765, 0.81112, 0.35476, 4.1208) * x.r + float4(-0.37019, -1.1653, 0.92959, -0.77545) * x.g + float4(-0.4639, 0.03359, 0.066472, -0.7078) * x.b + float4(1.1188, 0.050062, -1.0434, 1.937) * x.a;
		x = read_1(2, at);
		result = result + float4(1.0439, 2.1267, -0.10542, 5.7412) * x.r + float4(-0.42485, -1.5193, 0.68536, -0.10761) * x.g + float4(-0.96036, -2.0504, -0.50886, -2.5041) * x.b + float4(0.97746, 1.4461, -0.18219, 3.6572) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_1(0, at);
		result = result + float4(1.2219, 0.26842, 0.30499, -0.12934) * x.r + float4(-0.38483, -0.066169, -0.024464, -0.048461) * x.g + float4(0.016013, -0.07305, 0.0066819, -0.011045) * x.b + float4(1.5017, 0.4501, 0.16666, -0.014408) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.88391, -0.42121, -0.78798, -3.6664) * x.r + float4(-0.15781, -0.22045, 0.96695, 0.39616) * x.g + float4(0.070216, 0.56929, 0.77731, -1.4032) * x.b + float4(0.30988, -0.046292, -0.3348, 1.4544) * x.a;
		x = read_1(2, at);
		result = result + float4(0.069784, -0.47263, 0.53309, 1.8131) * x.r + float4(-0.84343, 0.5063, 0.41374, -1.3234) * x.g + float4(-0.28815, 0.12597, 0.077978, -2.7851) * x.b + float4(0.22081, -0.67764, -0.19411, 0.80677) * x.a;
		result = result + float4(-0.0039931, 0.010194, 0.0018527, -0.0035692);
		result = clamp(result, float4(0.0), float4(1.0));
	}

	// Channels from 4
	if (plane == 1) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_1(0, at);
		result = result + float4(0.75398, 0.57893, -1.035, 0.81302) * x.r + float4(-0.33504, 0.19109, 4.0136, -5.6872) * x.g + float4(-0.62973, 0.29435, 1.5564, -2.0201) * x.b + float4(0.22754, -1.3509, 1.7407, -4.6039) * x.a;
		x = read_1(1, at);
		result = result + float4(-5.703, -0.94952, -1.4077, 0.67312) * x.r + float4(6.3731, 1.0695, 2.2436, -0.88922) * x.g + float4(7.2876, 1.7879, 1.7699, -0.55545) * x.b + float4(-8.3662, -1.9254, -3.2602, 3.3906) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.74679, 0.053149, -0.27475, -0.54674) * x.r + float4(0.24563, 0.38443, 0.10918, 1.3172) * x.g + float4(-1.612, 0.52312, -0.27746, 0.54953) * x.b + float4(0.42982, -1.4704, 0.15329, -1.1984) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_1(0, at);
		result = result + float4(-0.65251, -0.37019, 5.9005, -7.9672) * x.r + float4(-0.63361, 0.39986, -0.66647, 0.65842) * x.g + float4(-1.0006, 0.56089, 3.2311, -3.1391) * x.b + float4(-2.2751, -0.38122, -0.15912, -0.85235) * x.a;
		x = read_1(1, at);
		result = result + float4(-3.2921, 0.079764, 0.061284, -1.2987) * x.r + float4(0.38956, -1.1258, 0.012005, 2.1537) * x.g + float4(4.3711, 1.533, -2.0963, 4.0602) * x.b + float4(1.8809, -0.91091, 4.4879, -6.65) * x.a;
		x = read_1(2, at);
		result = result + float4(1.0997, 0.34582, 1.8384, -1.4831) * x.r + float4(-1.6757, -1.3845, -1.7394, 0.38077) * x.g + float4(-4.6543, 1.1504, -4.5685, 4.1076) * x.b + float4(2.9209, -0.27128, 5.5329, -4.7589) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_1(0, at);
		result = result + float4(-3.5384, 0.10829, -6.4129, 8.965) * x.r + float4(-0.82792, 0.10064, -2.3166, 3.324) * x.g + float4(-0.35926, 0.21482, -0.74507, 2.5949) * x.b + float4(-3.3643, -0.095076, -5.6323, 8.0014) * x.a;
		x = read_1(1, at);
		result = result + float4(-3.3068, 1.1258, -1.766, -0.4236) * x.r + float4(2.0378, -0.21585, 0.89822, 0.95597) * x.g + float4(2.8765, -0.09731, -0.31652, 0.72751) * x.b + float4(-1.2882, -0.37194, -0.46587, -1.7561) * x.a;
		x = read_1(2, at);
		result = result + float4(-1.7456, 0.62856, -0.68121, 0.13109) * x.r + float4(0.49706, -0.10606, 0.69524, -0.62181) * x.g + float4(1.2483, -0.13828, -1.1313, 1.8231) * x.b + float4(-2.1743, -0.15777, -1.3605, -0.2553) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_1(0, at);
		result = result + float4(0.23608, -0.019421, -2.1961, 2.2818) * x.r + float4(-3.6392, -0.17496, -4.9842, 4.43) * x.g + float4(-0.52847, -0.44374, 0.59434, -0.38425) * x.b + float4(-4.4164, 0.19232, -5.2314, 5.928) * x.a;
		x = read_1(1, at);
		result = result + float4(-4.094, 0.80855, 0.091355, -1.5755) * x.r + float4(4.1331, -3.2364, 1.8345, -3.3841) * x.g + float4(1.4273, 0.24749, -0.61855, 2.2091) * x.b + float4(-0.8471, -1.1028, -2.8557, 0.73818) * x.a;
		x = read_1(2, at);
		result = result + float4(0.60097, 0.50492, 0.11346, -1.9366) * x.r + float4(6.0291, -1.472, 1.6979, -1.2697) * x.g + float4(-0.88402, 0.49141, -0.24024, 2.8904) * x.b + float4(-5.5566, -0.79237, -3.1187, 1.6642) * x.a;
		at = pixel;
		x = read_1(0, at);
		result = result + float4(-10.825, -0.91855, -4.5991, 3.6715) * x.r + float4(-2.0101, -0.1748, -1.4706, 1.0095) * x.g + float4(-6.0176, -0.75419, -10.104, 7.9227) * x.b + float4(2.1307, -0.39273, 3.5866, -0.87915) * x.a;
		x = read_1(1, at);
		result = result + float4(-1.8594, 4.071, 2.1494, -1.3774) * x.r + float4(-3.925, -3.7543, -5.7769, 4.3249) * x.g + float4(2.3954, 1.724, 3.6673, -0.50111) * x.b + float4(-0.40263, -3.1776, -4.9554, -1.7395) * x.a;
		x = read_1(2, at);
		result = result + float4(4.1193, 1.9724, 2.6448, -1.3183) * x.r + float4(3.7273, -2.3001, -1.3408, -0.66795) * x.g + float4(-3.981, 1.2729, 1.9763, -0.96584) * x.b + float4(-4.7567, -1.7713, -7.6825, 3.9956) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_1(0, at);
		result = result + float4(5.174, 0.45039, 5.6905, -3.055) * x.r + float4(4.1054, 0.73353, 8.2006, -7.6067) * x.g + float4(8.0139, 0.0071395, 7.6039, -8.1881) * x.b + float4(3.307, 0.63854, 4.0929, -4.4051) * x.a;
		x = read_1(1, at);
		result = result + float4(-1.2659, 1.9006, 1.5675, 2.4452) * x.r + float4(-1.8088, 0.6553, -1.3628, 2.0441) * x.g + float4(2.3255, 1.4172, 4.2463, -2.2023) * x.b + float4(3.0548, 0.23859, 2.4915, -1.7947) * x.a;
		x = read_1(2, at);
		result = result + float4(-1.3113, 1.1803, 1.5189, 0.35669) * x.r + float4(3.5267, 1.5501, 1.0563, 1.6366) * x.g + float4(0.40763, 0.93649, 3.3977, -2.3468) * x.b + float4(-1.616, -1.3937, -0.035567, -0.85983) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_1(0, at);
		result = result + float4(0.61948, 0.4772, 0.442, -0.65384) * x.r + float4(0.49661, -0.45447, 0.65369, -0.28482) * x.g + float4(-1.7383, 0.20141, 0.82971, -0.039095) * x.b + float4(0.50787, 0.52173, 1.0628, 0.079413) * x.a;
		x = read_1(1, at);
		result = result + float4(-1.1258, 0.56058, -0.38985, 1.4074) * x.r + float4(1.4761, 0.45692, 1.5207, -3.323) * x.g + float4(1.7027, -1.792, -0.31274, -2.0375) * x.b + float4(-2.9183, 2.8982, 1.024, 3.0342) * x.a;
		x = read_1(2, at);
		result = result + float4(-1.4269, -0.35415, 0.54672, -1.4726) * x.r + float4(5.9443, 0.88346, 1.1563, 0.64188) * x.g + float4(0.83185, -0.57212, -1.1396, 0.66405) * x.b + float4(-2.5861, 1.0764, 1.6986, -1.4655) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_1(0, at);
		result = result + float4(5.4468, 0.36168, 1.6185, 0.65627) * x.r + float4(2.3527, 0.22958, -2.7468, 0.18958) * x.g + float4(1.6539, 0.85055, 1.5925, -0.14491) * x.b + float4(3.8989, -0.06978, -0.8861, 0.031432) * x.a;
		x = read_1(1, at);
		result = result + float4(-2.762, -2.1971, -2.9732, 2.3544) * x.r + float4(2.3903, 3.7106, 5.0174, -1.0286) * x.g + float4(3.0274, -1.931, 0.21941, -2.6231) * x.b + float4(-2.2905, 1.4509, -1.685, 1.6659) * x.a;
		x = read_1(2, at);
		result = result + float4(-1.8706, -2.569, -2.2392, -1.5155) * x.r + float4(4.3012, 3.0329, 5.367, 0.36222) * x.g + float4(2.8191, 0.009471, -0.43008, 1.8075) * x.b + float4(-3.0297, 0.13526, -1.2636, -0.071424) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_1(0, at);
		result = result + float4(0.80463, -0.081715, 0.013291, -1.4675) * x.r + float4(2.0536, -0.63331, -0.66179, 0.85852) * x.g + float4(0.66009, -0.60827, -0.14744, -0.13477) * x.b + float4(0.3487, -0.18956, -2.4288, 0.097641) * x.a;
		x = read_1(1, at);
		result = result + float4(-1.2025, -1.4014, -2.8848, 1.5854) * x.r + float4(-2.9792, -0.85223, -1.1179, 0.58715) * x.g + float4(0.2327, -1.1385, 0.90612, -1.3065) * x.b + float4(2.0557, 0.44429, 0.036976, 0.10945) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.86157, -1.1557, -2.9817, 0.84108) * x.r + float4(-0.99625, -0.049885, 0.5427, -0.55359) * x.g + float4(0.68133, -0.76153, 0.79943, -0.56065) * x.b + float4(2.0553, 0.5888, -0.34027, 0.69916) * x.a;
		result = result + float4(0.39038, -0.013151, 0.02614, -0.0027967);
		result = clamp(result, float4(0.0), float4(1.0));
	}

	// Channels from 8
	if (plane == 2) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_1(0, at);
		result = result + float4(0.83049, -0.11499, 0.097291, -0.045998) * x.r + float4(-1.9439, 0.7512, -0.14323, 3.4129) * x.g + float4(0.73165, 0.58425, -0.10831, 0.84752) * x.b + float4(2.3862, -0.8791, 0.31906, 5.2832) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.76249, -0.50218, 1.4551, 0.39602) * x.r + float4(1.125, -0.06517, 2.6769, -2.4713) * x.g + float4(1.3925, 0.29745, -0.96005, -0.97812) * x.b + float4(-0.83496, 0.98803, -5.3253, -0.040714) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.16474, -1.5052, -1.8241, 1.6927) * x.r + float4(1.3213, 1.0492, 2.8362, -4.972) * x.g + float4(0.047813, 1.8658, 0.058924, -1.6816) * x.b + float4(-0.58842, -0.16219, 2.4069, 7.6743) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_1(0, at);
		result = result + float4(-6.9745, -1.877, 0.11845, 5.2678) * x.r + float4(-0.99239, 0.47489, -0.38999, 4.7223) * x.g + float4(-5.2482, -5.1167, -0.18122, 9.2713) * x.b + float4(-0.39809, -1.6562, 0.26607, 5.1351) * x.a;
		x = read_1(1, at);
		result = result + float4(1.1387, -0.13766, -2.5461, 1.624) * x.r + float4(-1.9382, 0.86398, -3.8452, -0.19116) * x.g + float4(0.015729, -3.0141, 3.1687, -1.9721) * x.b + float4(0.61569, -8.9628, 6.963, 4.0833) * x.a;
		x = read_1(2, at);
		result = result + float4(-2.3521, 0.31516, -2.7945, 0.933) * x.r + float4(2.0138, -1.029, 1.1646, 1.2887) * x.g + float4(3.6056, -1.6206, -4.6445, -0.70541) * x.b + float4(-2.5161, -5.8691, -0.3169, 0.11141) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_1(0, at);
		result = result + float4(0.75907, -0.073379, 0.2278, -3.9691) * x.r + float4(-0.48733, 0.032862, -0.12578, -2.0174) * x.g + float4(0.61018, 0.31529, -0.1293, -3.2877) * x.b + float4(-0.036873, 0.084968, 0.10709, -3.8432) * x.a;
		x = read_1(1, at);
		result = result + float4(0.63893, 0.052678, 1.8889, 0.34187) * x.r + float4(-0.57118, -0.55414, 1.1003, -0.97193) * x.g + float4(-0.45046, 3.2778, 2.6266, -3.7694) * x.b + float4(0.92769, 0.5232, -1.4939, 2.4539) * x.a;
		x = read_1(2, at);
		result = result + float4(-1.2002, 1.0446, 5.0712, -1.2611) * x.r + float4(0.19636, -0.59719, -3.9791, 0.19375) * x.g + float4(0.80503, 1.5778, -10.852, 0.26019) * x.b + float4(0.87301, 1.0094, 5.3441, -0.011779) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_1(0, at);
		result = result + float4(2.6736, -0.74896, 0.035339, -2.9877) * x.r + float4(3.8359, 0.41397, -0.20013, 2.7973) * x.g + float4(1.2396, -0.5687, -0.19649, 0.67266) * x.b + float4(3.2585, -0.495, 0.36597, -4.4295) * x.a;
		x = read_1(1, at);
		result = result + float4(-1.9345, 0.45113, 1.7351, 3.6344) * x.r + float4(1.3246, -0.90153, 0.42555, 3.6076) * x.g + float4(0.61111, 0.29946, -0.81328, -4.1986) * x.b + float4(0.37409, 1.996, -0.39126, -3.4662) * x.a;
		x = read_1(2, at);
		result = result + float4(0.21754, -0.12246, 1.52, 1.0285) * x.r + float4(-0.0536, -3.0754, -2.4304, -6.6098) * x.g + float4(-1.1047, -0.25992, 0.13412, -1.2658) * x.b + float4(1.4111, -1.741, -2.2479, 4.2832) * x.a;
		at = pixel;
		x = read_1(0, at);
		result = result + float4(1.841, 0.20334, 0.42175, 4.8984) * x.r + float4(-4.3704, 0.51421, -0.43815, 2.3625) * x.g + float4(5.1644, 6.6032, -0.32266, -7.0793) * x.b + float4(-4.4989, 1.8211, 0.15686, -2.5724) * x.a;
		x = read_1(1, at);
		result = result + float4(-1.1336, 1.1147, -0.15163, -1.7684) * x.r + float4(2.3325, 4.9698, 10.393, 1.1118) * x.g + float4(-2.8395, -0.24046, -3.9806, -0.052373) * x.b + float4(0.57775, 8.0697, 6.1368, 3.6309) * x.a;
		x = read_1(2, at);
		result = result + float4(-1.9721, 2.1098, 2.859, -3.1777) * x.r + float4(0.88354, 1.4237, 11.591, 0.5981) * x.g + float4(-2.1665, 1.3709, 0.83865, 3.9481) * x.b + float4(4.2569, 6.6083, 9.3688, 0.29877) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_1(0, at);
		result = result + float4(-3.8796, -0.079786, 0.54046, -3.4985) * x.r + float4(-0.080242, 0.026258, -0.43544, 0.7651) * x.g + float4(-3.0041, -0.059667, -0.094923, 3.1703) * x.b + float4(0.011652, -0.2725, 0.082704, 0.13217) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.77759, -2.4067, -12.717, -1.0214) * x.r + float4(0.1009, 0.637, -2.4146, -0.81609) * x.g + float4(0.94875, -4.5141, -9.7141, -0.62404) * x.b + float4(-1.4548, -1.0036, 3.3334, -0.21778) * x.a;
		x = read_1(2, at);
		result = result + float4(0.94275, 0.74422, -7.9252, -0.74956) * x.r + float4(-2.1916, -1.0915, -0.98553, -0.62278) * x.g + float4(-1.918, -0.85999, -1.1862, 0.6988) * x.b + float4(1.0137, 0.44509, -1.5036, 0.075201) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_1(0, at);
		result = result + float4(-0.82395, -0.094082, 0.019648, -0.66886) * x.r + float4(0.27698, 0.34615, -0.050119, -2.307) * x.g + float4(-0.67985, 0.053705, 0.02864, -0.19537) * x.b + float4(0.13328, -0.076593, 0.0418, -1.3237) * x.a;
		x = read_1(1, at);
		result = result + float4(0.56568, -2.0875, -3.0232, 1.2591) * x.r + float4(-1.7541, 2.2112, 5.3855, 1.1598) * x.g + float4(-0.43653, 1.9525, 1.5102, 1.2275) * x.b + float4(0.95621, -2.3828, -0.98689, -1.9984) * x.a;
		x = read_1(2, at);
		result = result + float4(1.4899, 1.2506, -2.009, -0.89475) * x.r + float4(-2.7375, -1.3406, 3.1705, -0.74982) * x.g + float4(-0.81141, -1.2925, 1.939, 2.4574) * x.b + float4(1.3508, 1.6859, -1.5642, -2.3134) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_1(0, at);
		result = result + float4(5.8341, 0.072378, 0.23146, -3.3816) * x.r + float4(2.1731, -0.23308, 0.0070386, -2.5296) * x.g + float4(0.1996, 0.26479, -0.15187, -4.6013) * x.b + float4(0.49862, -0.1222, 0.12366, -1.4428) * x.a;
		x = read_1(1, at);
		result = result + float4(2.1452, -2.4563, -2.3955, 1.3864) * x.r + float4(-1.4788, 0.058275, -1.0001, -3.6603) * x.g + float4(-1.16, 0.38877, 0.27194, 1.6899) * x.b + float4(1.537, 0.9707, -0.75482, -1.1318) * x.a;
		x = read_1(2, at);
		result = result + float4(2.5677, 0.71613, -4.5741, 1.2866) * x.r + float4(-3.8144, -1.6402, -0.62843, -4.1419) * x.g + float4(-0.83156, -0.19252, 2.5074, -0.89421) * x.b + float4(0.57968, -0.87219, -2.7688, 1.8042) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_1(0, at);
		result = result + float4(0.50068, -0.18682, -0.19549, -1.8077) * x.r + float4(-0.35657, 0.22684, 0.0035932, 0.92159) * x.g + float4(0.31467, -0.087828, -0.0031808, 1.8869) * x.b + float4(0.50148, -0.046923, -0.028425, 0.44164) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.274, 0.012065, 4.8012, -0.76113) * x.r + float4(1.1003, 0.4946, -0.2446, 1.6528) * x.g + float4(-0.56373, -0.052929, -0.29376, 2.9116) * x.b + float4(-0.063951, -0.34708, -0.81956, -2.0596) * x.a;
		x = read_1(2, at);
		result = result + float4(0.89411, -1.1716, -0.63573, 1.4288) * x.r + float4(0.080712, 0.32973, 0.78641, 0.2895) * x.g + float4(0.06133, 0.99755, 1.7765, -0.40673) * x.b + float4(-0.18984, -0.10088, -0.50273, 0.1071) * x.a;
		result = result + float4(0.003004, -0.0011674, -0.009897, 0.42049);
		result = clamp(result, float4(0.0), float4(1.0));
	}

	// Channels from 12
	if (plane == 3) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_1(0, at);
		result = result + float4(0.098467, -1.4166, 0.11601, 0.16999) * x.r + float4(-0.074492, 0.30062, 0.45274, -0.6964) * x.g + float4(-0.60681, -1.1429, -0.10192, -0.61496) * x.b + float4(0.72884, 0.88233, -0.54543, 1.5763) * x.a;
		x = read_1(1, at);
		result = result + float4(0.70499, 0.86487, -0.42406, -1.0104) * x.r + float4(-1.0019, -0.92366, 0.69237, 0.86463) * x.g + float4(-1.82, -1.1054, -0.35262, 2.6462) * x.b + float4(2.696, 0.80397, 1.8275, -3.67) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.47847, 0.70875, -0.51657, 0.024926) * x.r + float4(0.55316, -0.72795, 0.2858, -0.033364) * x.g + float4(0.15132, -1.1808, 0.35669, 0.26706) * x.b + float4(0.17218, 2.4964, -0.16942, -1.7913) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_1(0, at);
		result = result + float4(-0.090095, 1.9733, 0.54289, -0.033017) * x.r + float4(-0.085809, -0.57731, -0.85365, 0.4142) * x.g + float4(-0.56005, 3.4357, 1.0132, -2.1024) * x.b + float4(0.21428, 1.9829, 0.012337, -3.5377) * x.a;
		x = read_1(1, at);
		result = result + float4(0.68792, -1.8065, -0.31442, 0.1569) * x.r + float4(0.4396, 3.0277, -0.26155, -2.6112) * x.g + float4(-2.0041, 1.6339, -1.8358, 1.6334) * x.b + float4(0.44727, -2.037, 2.4935, 0.25576) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.028317, -0.57833, 0.91022, 0.64349) * x.r + float4(0.35761, 1.2556, -0.60588, -2.5506) * x.g + float4(-0.73659, -0.87219, -1.7674, -0.13091) * x.b + float4(0.54249, -1.2248, 0.70157, 1.9006) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_1(0, at);
		result = result + float4(-0.10642, 0.15674, 0.14717, 0.11895) * x.r + float4(-0.3704, 0.035014, 0.23228, 0.20228) * x.g + float4(-0.033645, 0.57991, 0.14013, 1.1871) * x.b + float4(0.068871, 0.12093, -0.31025, 0.44193) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.63761, -2.5064, 0.050895, 3.1093) * x.r + float4(0.75272, 1.2556, 0.024708, -1.1351) * x.g + float4(0.067034, 1.8085, -1.6776, -1.5719) * x.b + float4(-0.74476, -0.15514, 0.46979, 1.0387) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.24302, -0.36086, -0.23917, 3.2005) * x.r + float4(-0.10911, -0.086652, -0.009518, -1.185) * x.g + float4(-0.251, 0.49861, 0.60044, -2.1943) * x.b + float4(0.50785, 0.045391, -0.035225, 0.27264) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_1(0, at);
		result = result + float4(0.060405, -2.6509, -0.15247, 2.4595) * x.r + float4(-1.1029, 0.19473, -1.2141, -0.25501) * x.g + float4(-0.74418, -0.18172, 0.3868, 0.97596) * x.b + float4(0.57444, -1.7973, -2.8401, 1.1323) * x.a;
		x = read_1(1, at);
		result = result + float4(1.1263, 0.032584, -0.11986, -0.50926) * x.r + float4(-1.4942, 0.19449, -0.24649, 1.6757) * x.g + float4(0.52344, -0.626, 0.83726, -1.71) * x.b + float4(-1.2549, -0.096184, -2.0298, 3.6496) * x.a;
		x = read_1(2, at);
		result = result + float4(0.062322, 0.1409, 0.044019, -0.20629) * x.r + float4(-0.67932, -1.3544, 0.87221, 3.1401) * x.g + float4(0.53697, 0.46891, -0.41979, -0.29226) * x.b + float4(0.021604, 0.16785, -1.9487, -1.2922) * x.a;
		at = pixel;
		x = read_1(0, at);
		result = result + float4(1.024, 0.84076, -1.4583, -1.797) * x.r + float4(0.50649, 2.6957, 2.3468, -6.868) * x.g + float4(1.2522, -2.0606, -1.7812, -2.4289) * x.b + float4(0.91004, -0.30624, 3.8645, -2.4949) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.44964, 0.15851, -0.2789, -0.49286) * x.r + float4(1.8541, -0.53507, -0.51764, 0.024337) * x.g + float4(0.47557, -0.36733, 1.1085, -2.5312) * x.b + float4(0.27413, 0.56316, 0.63289, -0.47418) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.48591, -0.093591, 1.9652, -1.0841) * x.r + float4(0.88194, -0.4879, -1.0537, 2.227) * x.g + float4(0.31545, 1.7508, -0.21505, -1.4008) * x.b + float4(-0.056035, -0.5054, 0.045232, 0.18857) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_1(0, at);
		result = result + float4(1.2425, 1.2298, -0.060421, -0.083109) * x.r + float4(-0.59407, 1.35, 0.11407, 1.0362) * x.g + float4(-0.61525, 2.1647, 0.16844, 0.32291) * x.b + float4(0.6751, -0.26885, -0.18359, -0.47258) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.98135, 0.92843, 0.5622, 0.36524) * x.r + float4(0.47524, -2.0318, -0.91416, -0.80528) * x.g + float4(-0.60795, -1.6135, -0.46474, 0.8832) * x.b + float4(-0.035277, 2.7089, 0.88738, -0.59758) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.55549, -0.88178, -0.33026, -1.1454) * x.r + float4(-0.6989, 0.12287, 0.27141, 1.5444) * x.g + float4(-0.19633, 0.66673, 0.42686, -0.58298) * x.b + float4(0.52327, 0.23209, 0.09277, -1.0311) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_1(0, at);
		result = result + float4(0.62757, -0.46576, -0.44544, 0.35724) * x.r + float4(0.7298, -2.1357, -0.94084, 0.88519) * x.g + float4(0.44285, -0.60271, 0.0936, 0.30185) * x.b + float4(0.20426, 0.7039, -0.092677, 0.14092) * x.a;
		x = read_1(1, at);
		result = result + float4(-1.377, 0.11057, 0.29943, 1.3544) * x.r + float4(2.1576, 0.01543, -0.58857, -2.5098) * x.g + float4(-0.11795, 0.24457, -0.31278, -0.40462) * x.b + float4(0.38123, -0.57992, 0.17144, 0.45605) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.77035, -1.1625, 0.085425, 0.99475) * x.r + float4(0.5223, 1.4526, 1.2754, -0.60504) * x.g + float4(0.15854, 0.88828, 0.66581, -1.108) * x.b + float4(0.15237, -1.0416, -0.84416, 1.6083) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_1(0, at);
		result = result + float4(-1.5324, -1.0771, 0.30267, 3.3783) * x.r + float4(-0.84133, -2.2029, 1.0083, 2.6285) * x.g + float4(-0.021717, -1.0621, 0.14011, -0.16136) * x.b + float4(-0.5264, -0.61241, -0.24893, 1.9243) * x.a;
		x = read_1(1, at);
		result = result + float4(0.13954, -0.71609, -0.40618, 1.2279) * x.r + float4(-1.4895, 0.34119, 1.6292, 1.2465) * x.g + float4(-0.46062, 0.45332, 0.35405, 0.9007) * x.b + float4(0.24279, 0.45208, -0.73708, -2.2829) * x.a;
		x = read_1(2, at);
		result = result + float4(0.2028, -1.197, -0.26075, -0.93753) * x.r + float4(-0.86905, 1.7339, -0.052791, 3.0934) * x.g + float4(0.15637, -0.091876, -0.27969, 0.24924) * x.b + float4(-0.10449, 0.38448, 1.0206, -2.5222) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_1(0, at);
		result = result + float4(-0.40313, 0.37138, 0.090666, 0.38754) * x.r + float4(-0.72811, -0.50211, -0.059542, 1.1792) * x.g + float4(-0.037482, -0.40241, 0.063268, 0.42474) * x.b + float4(-0.28541, 0.4471, 0.052946, -0.1002) * x.a;
		x = read_1(1, at);
		result = result + float4(1.1706, 0.20105, -0.83494, -0.94115) * x.r + float4(0.62983, -0.1028, -0.38294, 0.2737) * x.g + float4(-0.23758, -0.016145, 0.29815, 1.758) * x.b + float4(-0.5316, -0.57998, 0.36092, -0.26274) * x.a;
		x = read_1(2, at);
		result = result + float4(0.42787, -0.79101, -0.10814, -1.0256) * x.r + float4(0.078372, -0.32981, -0.051263, 0.037871) * x.g + float4(0.015855, -0.047964, -0.53333, 1.7717) * x.b + float4(-0.078269, 0.0022786, -0.17887, -0.045738) * x.a;
		result = result + float4(0.014932, 0.0026972, 0.0009491, 0.0096458);
		result = clamp(result, float4(0.0), float4(1.0));
	}
	return nearest_half(result);
}

//!DESC small-chroma fragment: pass 4 of 14
//!HOOK CHROMA
//!BIND up811c9dc5_pass3
//!SAVE up811c9dc5_pass4
//!WIDTH CHROMA.w 1 + 2 * 2 / 0.45 -
//!HEIGHT CHROMA.h 1 + 2 * 2 / 0.45 -
//!COMPONENTS 4
//!WHEN up811c9dc5_runs.w 1 >
// layers[2]: 3x3 convolution, 16 to 16 channels, literal kernel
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
#define read_2(plane, pixel) texelFetch(up811c9dc5_pass3_raw, pixel + size * ivec2((plane) % 2, (plane) / 2), 0)

vec4 hook() {
	ivec2 size = textureSize(up811c9dc5_pass3_raw, 0) / ivec2(2, 2);
	// The planes, of four channels each, lie 2 to a row.
	ivec2 place = ivec2(gl_FragCoord.xy / vec2(size));
	ivec2 pixel = ivec2(gl_FragCoord.xy) - place * size;
	int plane = place.y * 2 + place.x;
	vec4 result = vec4(0.0);
	float4 x;
	float4 part;
	ivec2 at;

	// Channels from 0
	if (plane == 0) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_2(0, at);
		result = result + float4(-0.15775, -0.14597, -0.074242, -0.28773) * x.r + float4(-0.072549, 0.017194, -0.076259, 0.010472) * x.g + float4(-0.2835, -0.038546, 0.0011048, -0.081179) * x.b + float4(0.16727, 0.063375, -0.014426, 0.040817) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.039393, 0.0089666, 0.010504, 0.013181) * x.r + float4(-0.22446, -0.11149, -0.33618, 0.068968) * x.g + float4(0.0010317, -0.06696, 0.061735, 0.0056568) * x.b + float4(-0.15486, 0.012122, -0.03246, 0.070514) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.01881, -0.0096561, 0.1155, 0.064372) * x.r + float4(0.0079867, 0.089085, -0.26765, 0.043513) * x.g + float4(0.17795, -0.0066717, -0.1014, 0.0013557) * x.b + float4(-0.064786, -0.008954, 0.0041438, 0.049221) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.17048, -0.07203, -0.23186, -0.12072) * x.r + float4(-0.054883, 0.017793, -0.033449, -0.036556) * x.g + float4(0.073589, 0.074744, 0.047139, -0.068794) * x.b + float4(-0.02736, -0.048398, 0.01346, 0.010835) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_2(0, at);
		result = result + float4(-0.19889, 0.016964, 0.16025, 0.041428) * x.r + float4(-0.069222, -0.051799, -0.080869, -0.0064159) * x.g + float4(-0.12243, 0.12026, 0.082817, -0.047424) * x.b + float4(-0.11892, -0.024148, 0.035442, -0.0032757) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.085449, -0.084141, 0.0099425, -0.024505) * x.r + float4(0.20151, -0.30517, -0.56813, -0.0074905) * x.g + float4(-0.089855, -0.082993, 0.063829, -0.04298) * x.b + float4(-0.069713, 0.00040363, -0.049876, -0.0024036) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.17095, 0.053199, -0.033539, -0.0064476) * x.r + float4(0.11408, -0.069074, 0.059437, 0.019178) * x.g + float4(-0.15106, 0.064841, 0.123, -0.021063) * x.b + float4(-0.0081539, 0.017998, -0.031935, 0.097727) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.19352, 0.18948, 0.53506, -0.30673) * x.r + float4(-0.014327, -0.047842, -0.0009983, -0.028388) * x.g + float4(-0.045072, -0.24525, 0.67144, 0.081582) * x.b + float4(0.11882, -0.0045127, 0.10028, -0.10634) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_2(0, at);
		result = result + float4(-0.088171, 0.019526, 0.16558, -0.059067) * x.r + float4(-0.031133, -0.003331, -0.15824, -0.077098) * x.g + float4(-0.0005884, 0.023145, -0.072267, 0.021801) * x.b + float4(0.18049, -0.060401, -0.13278, -0.12662) * x.a;
		x = read_2(1, at);
		result = result + float4(0.018977, 0.077543, -0.021846, 0.0023227) * x.r + float4(-0.045104, -0.080335, -0.29998, -0.053007) * x.g + float4(-0.036976, -0.021937, -0.080434, 0.04622) * x.b + float4(-0.075343, 0.066015, -0.067642, -0.00029444) * x.a;
		x = read_2(2, at);
		result = result + float4(0.068687, 0.02057, -0.0031446, 0.076771) * x.r + float4(-0.07608, 0.059768, -0.22473, -0.089909) * x.g + float4(0.1222, -0.030914, -0.12054, -0.098269) * x.b + float4(-0.17548, -0.0021119, 0.042865, -0.065223) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.32981, -0.019251, -0.015951, -0.033253) * x.r + float4(-0.16718, 0.084558, -0.043214, -0.069583) * x.g + float4(0.028499, 0.039711, 0.17117, 0.030715) * x.b + float4(-0.096416, -0.087167, -0.066492, -0.053481) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_2(0, at);
		result = result + float4(0.13369, -0.1922, -0.19301, 0.058273) * x.r + float4(-0.064834, -0.0021287, -0.32983, 0.043171) * x.g + float4(-0.14917, 0.04265, 0.12274, 0.087584) * x.b + float4(0.043783, 0.11271, 0.40643, 0.03548) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.65177, -0.031776, 0.063232, 0.08008) * x.r + float4(-0.0043676, -0.21176, -0.38229, -0.018712) * x.g + float4(-0.10909, -0.060003, 0.26316, 0.011294) * x.b + float4(-0.013449, 0.093185, 0.14003, 0.036837) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.13128, 0.073486, -0.028862, 0.043437) * x.r + float4(-0.020241, 0.031246, -0.0053833, 0.10876) * x.g + float4(0.047137, 0.22768, 0.26932, 0.12318) * x.b + float4(0.17859, 0.054428, -0.014183, -0.045083) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.0058921, -0.022237, -0.43685, -0.044913) * x.r + float4(-0.15918, 0.029016, -0.056334, 0.033165) * x.g + float4(0.13763, 0.046701, 0.035209, 0.0038916) * x.b + float4(0.068396, -0.16007, -0.16759, 0.15378) * x.a;
		at = pixel;
		x = read_2(0, at);
		result = result + float4(0.44293, -0.066038, -0.44614, -0.1398) * x.r + float4(-0.23148, -0.026631, 1.0118, 0.0087485) * x.g + float4(0.035594, 0.20905, 1.1172, 0.086656) * x.b + float4(-0.099465, 0.082053, 1.0357, 0.24274) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.16974, -0.00091391, 0.022717, 0.0059972) * x.r + float4(-0.13827, -0.31105, -0.12188, -0.10771) * x.g + float4(0.10711, 0.075646, 0.74543, 0.12052) * x.b + float4(-0.32911, -0.18946, 0.73979, -0.16907) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.097077, 0.075431, 0.76109, -0.067537) * x.r + float4(0.03422, 0.060821, 1.8148, -0.25016) * x.g + float4(-0.22473, 0.090765, 1.176, 0.074054) * x.b + float4(0.27998, 0.0067296, 0.20451, 0.13728) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.2144, -0.2397, 0.17017, -0.0048837) * x.r + float4(-0.2147, -0.15429, 1.1513, 0.29869) * x.g + float4(-0.057229, -0.066698, 1.2207, 0.094694) * x.b + float4(-0.059644, 0.036425, 0.91044, -0.20734) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_2(0, at);
		result = result + float4(-0.24108, 0.010058, -0.22325, -0.21759) * x.r + float4(-0.20502, -0.06929, -0.10715, 0.12506) * x.g + float4(-0.28043, 0.059011, 0.38824, -0.14956) * x.b + float4(0.12009, 0.09572, -0.025699, -0.20634) * x.a;
		x = read_2(1, at);
		result = result + float4(0.043219, 0.067974, 0.047374, 0.014542) * x.r + float4(0.015403, -0.076333, -0.054415, -0.11123) * x.g + float4(-0.060975, 0.020399, -0.096446, -0.026644) * x.b + float4(0.036009, 0.016631, 0.080495, -0.051947) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.15009, -0.057429, 0.46578, -0.066475) * x.r + float4(-0.064575, 0.069353, 0.50927, 0.038406) * x.g + float4(0.12476, 0.017912, -0.0093883, -0.10367) * x.b + float4(0.11105, -0.018161, -0.0034558, 0.10484) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.33525, -0.0081718, -0.1196, -0.061149) * x.r + float4(-0.12575, -0.010504, 0.30687, 0.097068) * x.g + float4(0.16806, -0.025465, 0.18301, -0.10064) * x.b + float4(0.044342, -0.11311, 0.35497, 0.0063785) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_2(0, at);
		result = result + float4(-0.1852, 0.083943, 0.12844, -0.1372) * x.r + float4(-0.25646, 0.038216, -0.011525, 0.04703) * x.g + float4(-0.047237, -0.061125, 0.35293, 0.011538) * x.b + float4(-0.23849, 0.0038567, 0.030886, -0.098176) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.14643, -0.11391, 0.048088, -0.0086862) * x.r + float4(0.12631, -0.038971, -0.19991, -0.0071651) * x.g + float4(-0.062092, -0.0030737, 0.042902, -0.078182) * x.b + float4(-0.076881, 0.069136, 0.051528, 0.12567) * x.a;
		x = read_2(2, at);
		result = result + float4(0.089564, 0.061726, -0.050984, 0.015344) * x.r + float4(-0.021814, 0.065333, -0.098336, -0.072151) * x.g + float4(-0.19954, 0.011392, 0.17711, -0.12718) * x.b + float4(0.10779, 0.038774, 0.026238, -0.042872) * x.a;
		x = read_2(3, at);
		result = result + float4(0.051281, 0.14427, -0.31419, -0.099259) * x.r + float4(-0.05961, 0.015877, -0.065168, 0.039337) * x.g + float4(0.15476, -0.064151, -0.057245, 0.10955) * x.b + float4(-0.023612, 0.00048799, -0.010159, -0.036119) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_2(0, at);
		result = result + float4(-0.11211, 0.11556, -0.15097, 0.097355) * x.r + float4(-0.18531, 0.031592, -0.042994, -0.29643) * x.g + float4(-0.21794, -0.072767, 0.65034, 0.060643) * x.b + float4(0.13892, -0.19649, 0.98128, 0.13456) * x.a;
		x = read_2(1, at);
		result = result + float4(0.13131, 0.057189, -0.035826, -0.026894) * x.r + float4(-0.32698, -0.050511, -0.15277, 0.088805) * x.g + float4(-0.15199, -0.026171, 0.053812, -0.074394) * x.b + float4(-0.04236, 0.061881, 0.31375, 0.012904) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.060112, 0.12759, -0.098721, 0.055027) * x.r + float4(-0.22582, -0.11134, 0.57795, 0.086883) * x.g + float4(0.21302, -0.30586, 0.95782, 0.1611) * x.b + float4(-0.31874, -0.078686, -0.0012779, -0.035408) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.22093, -0.033372, -0.20751, -0.13784) * x.r + float4(-0.21182, -0.020912, -0.025134, -0.0032543) * x.g + float4(-0.1389, 0.21301, -0.068733, -0.099889) * x.b + float4(-0.13467, -0.034893, 0.19998, 0.047637) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_2(0, at);
		result = result + float4(-0.041114, 0.017345, -0.23172, 0.14068) * x.r + float4(0.11637, -0.012773, -0.02846, -0.11076) * x.g + float4(0.0061308, -0.010674, -0.10687, 0.076033) * x.b + float4(0.1499, -0.17063, -0.13587, 0.10649) * x.a;
		x = read_2(1, at);
		result = result + float4(0.049532, -0.030144, -0.011731, -0.030833) * x.r + float4(-0.15844, -0.085837, -0.26561, 0.10591) * x.g + float4(-0.059796, -0.017114, 0.034679, -0.00090667) * x.b + float4(-0.072026, -0.018139, -0.024981, 0.061335) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.30887, -0.068385, 0.12669, 0.042565) * x.r + float4(-0.064726, -0.074835, 0.041119, 0.073772) * x.g + float4(0.13084, -0.078523, -0.23436, 0.076661) * x.b + float4(0.09626, 0.026173, -0.051345, 0.099857) * x.a;
		x = read_2(3, at);
		result = result + float4(0.086916, 0.030807, -0.27325, -0.10745) * x.r + float4(-0.0032891, 0.03857, 0.23182, 0.033748) * x.g + float4(0.12679, 0.036227, 0.041736, 0.066757) * x.b + float4(0.095756, 0.085522, -0.008016, 0.0033739) * x.a;
		result = result + float4(0.91138, 0.15558, -0.012387, 0.13483);
		result = clamp(result, float4(0.0), float4(1.0));
	}

	// Channels from 4
	if (plane == 1) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_2(0, at);
		result = result + float4(-0.048586, -0.054361, 0.10991, -0.087511) * x.r + float4(-0.025147, -0.26304, 0.057277, -0.020452) * x.g + float4(-0.01539, -0.11032, -0.059633, -0.0027484) * x.b + float4(0.12965, 0.11064, -0.080618, 0.095966) * x.a;
		x = read_2(1, at);
		result = result + float4(0.0061506, 0.13245, -0.055836, 0.040511) * x.r + float4(-0.16229, -0.28289, 0.21103, -0.017802) * x.g + float4(0.0027068, 0.0011177, 0.049691, -0.020552) * x.b + float4(-0.046278, -0.024517, 0.053366, -0.034234) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.031978, -0.24146, -0.002099, 0.0070816) * x.r + float4(0.010218, -0.13339, 0.019778, -0.050198) * x.g + float4(0.21097, -0.043662, -0.065071, 0.11759) * x.b + float4(-0.014664, 0.11083, -0.043664, 0.043301) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.1119, 0.019218, 0.059548, -0.042792) * x.r + float4(-0.037188, -0.060598, 0.011465, 0.086431) * x.g + float4(-0.022694, -0.11743, -0.080912, -0.052538) * x.b + float4(-0.0089536, 0.049438, 0.05775, -0.0074926) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_2(0, at);
		result = result + float4(-0.15282, -0.014895, 0.16284, 0.15346) * x.r + float4(-0.077232, -0.048085, 0.051752, 0.000128) * x.g + float4(-0.01773, 0.054255, 0.018816, -0.078297) * x.b + float4(0.15418, -0.24387, 0.04299, 0.0086772) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.027605, -0.23715, 0.022681, 0.019766) * x.r + float4(0.0019539, 0.062277, 0.21591, 0.037352) * x.g + float4(-0.077157, -0.085781, 0.029575, 0.073154) * x.b + float4(-0.029783, -0.20089, 0.056807, -0.012668) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.10485, -0.051886, 0.068277, 0.072438) * x.r + float4(0.02886, 0.20587, 0.034746, 0.14256) * x.g + float4(0.031445, -0.16265, 0.051679, 0.050509) * x.b + float4(-0.018688, 0.038271, -0.012676, 0.029824) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.082134, -0.14199, 0.1796, 0.14689) * x.r + float4(-0.044985, -0.065823, 0.063012, 0.038855) * x.g + float4(-0.061808, -0.075172, 0.055908, 0.1212) * x.b + float4(0.059959, -0.1737, -0.022869, -0.0097867) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_2(0, at);
		result = result + float4(-0.14075, -0.046972, 0.016129, 0.12851) * x.r + float4(0.0057244, -0.091843, 0.020416, -0.025914) * x.g + float4(-0.093445, -0.2163, 0.056904, -0.080201) * x.b + float4(0.042669, 0.077715, -0.10645, 0.027446) * x.a;
		x = read_2(1, at);
		result = result + float4(0.038721, -0.28098, -0.039452, -0.067135) * x.r + float4(-0.042668, 0.15373, 0.18114, 0.048365) * x.g + float4(-0.05807, 0.012976, 0.04077, -0.0055771) * x.b + float4(-0.057383, -0.012432, 0.084314, -0.085826) * x.a;
		x = read_2(2, at);
		result = result + float4(0.11053, -0.025176, 0.022108, -0.039737) * x.r + float4(-0.12168, -0.072413, -0.0035772, -0.071519) * x.g + float4(0.088978, 0.085249, -0.11592, -0.014452) * x.b + float4(-0.031498, 0.11358, 0.011192, 0.006351) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.10428, 0.0070265, 0.14239, 0.045849) * x.r + float4(0.037607, -0.097525, -0.0029271, 0.0035544) * x.g + float4(-0.040995, -0.28529, -0.094876, -0.048188) * x.b + float4(-0.0026644, -0.075808, -0.046691, -0.061889) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_2(0, at);
		result = result + float4(0.0076176, -0.22736, -0.01364, -0.017578) * x.r + float4(-0.082883, 0.088122, 0.063787, -0.027178) * x.g + float4(0.045592, -0.061103, -0.0040493, -0.098799) * x.b + float4(0.095312, -0.062227, -0.092999, 0.10455) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.0048938, 0.14898, 0.037465, -0.085462) * x.r + float4(0.018855, 0.35212, 0.18767, 0.047884) * x.g + float4(-0.02337, -0.22118, 0.055922, -0.10517) * x.b + float4(-0.001974, 0.079163, 0.02638, -0.0063243) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.028258, -0.081853, -0.0069902, 0.0090114) * x.r + float4(0.011958, -0.1283, -0.027728, 0.098566) * x.g + float4(0.082603, -0.0068405, -0.032451, 0.072204) * x.b + float4(-0.065869, -0.018046, 0.028144, -0.019463) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.078207, 0.26876, 0.11424, 0.03456) * x.r + float4(-0.038388, -0.13893, -0.04992, -0.0041357) * x.g + float4(0.082021, 0.084765, 0.042058, -0.025525) * x.b + float4(0.14197, -0.0036388, -0.068026, -0.053402) * x.a;
		at = pixel;
		x = read_2(0, at);
		result = result + float4(-0.12093, -0.0017497, 0.23112, -0.038973) * x.r + float4(0.040561, -0.44206, 0.078959, -0.001335) * x.g + float4(-0.18617, 0.146, 0.063064, 0.16934) * x.b + float4(-0.41271, 0.14051, 0.037496, -0.1918) * x.a;
		x = read_2(1, at);
		result = result + float4(0.85683, -0.081089, 0.064567, -0.12215) * x.r + float4(-0.072325, 0.090284, 0.28536, 0.15498) * x.g + float4(0.058526, -0.087834, 1.0813, -0.10454) * x.b + float4(-0.069775, -0.071746, -0.2818, 0.29753) * x.a;
		x = read_2(2, at);
		result = result + float4(0.012141, -0.062046, 0.042537, 0.072261) * x.r + float4(-0.039796, 0.013965, 0.044909, -0.19091) * x.g + float4(-0.39206, 0.019744, 0.095754, -0.1381) * x.b + float4(0.01003, 0.10705, -0.0094078, 0.15987) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.034481, -0.20535, 0.17164, 0.096889) * x.r + float4(-0.034561, -0.11902, 0.063596, 0.044765) * x.g + float4(-0.095062, 0.25758, -0.03466, -0.1656) * x.b + float4(-0.041889, 0.021165, 0.0035492, 0.025945) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_2(0, at);
		result = result + float4(-0.12316, -0.026029, 0.10866, -0.10755) * x.r + float4(0.13696, -0.21545, 0.079718, 0.022536) * x.g + float4(-0.099798, -0.015694, -0.0019301, -0.0054697) * x.b + float4(0.15908, 0.10846, -0.047468, 0.03104) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.015407, 0.012099, 0.015545, 0.0096329) * x.r + float4(0.022509, -0.37547, 0.16074, 0.17481) * x.g + float4(-0.10592, 0.11184, 0.013357, -0.069566) * x.b + float4(0.016184, -0.17459, 0.035444, 0.020365) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.0042308, -0.25794, -0.056772, 0.2373) * x.r + float4(-0.13492, -0.015561, -0.0143, -0.060654) * x.g + float4(0.1312, -0.087291, -0.06152, 0.001134) * x.b + float4(0.022873, -0.008993, 0.02177, 0.037246) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.20868, -0.3233, 0.1337, -0.057568) * x.r + float4(-0.18601, 0.061924, -0.023374, 0.063099) * x.g + float4(0.052259, -0.13331, -0.078434, 0.22045) * x.b + float4(-0.013181, 0.071219, 0.0031151, 0.10609) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_2(0, at);
		result = result + float4(-0.092729, -0.19274, 0.036185, 0.10684) * x.r + float4(0.074611, -0.050617, 0.1883, -0.084543) * x.g + float4(-0.095974, -0.063374, -0.029211, -0.03054) * x.b + float4(0.086564, 0.032675, -0.12834, -0.11332) * x.a;
		x = read_2(1, at);
		result = result + float4(0.024181, 0.28976, -0.016826, -0.060639) * x.r + float4(0.12374, -0.2228, 0.06156, 0.14094) * x.g + float4(-0.043975, 0.036974, 0.040224, 0.0059969) * x.b + float4(-0.14265, -0.34026, 0.084428, -0.033235) * x.a;
		x = read_2(2, at);
		result = result + float4(0.0081523, -0.25344, -0.041059, 0.022484) * x.r + float4(-0.083091, 0.089327, -0.027773, -0.11409) * x.g + float4(0.010381, -0.093803, -0.051126, -0.06901) * x.b + float4(-0.016817, 0.055311, -0.025136, 0.053657) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.020314, -0.19223, 0.08085, -0.1347) * x.r + float4(0.011722, -0.08133, -0.037584, -0.028164) * x.g + float4(0.045388, -0.12287, -0.012033, 0.019978) * x.b + float4(0.0079233, -0.075853, -0.14341, -0.0022403) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_2(0, at);
		result = result + float4(-0.049087, -0.17757, 0.038474, -0.0063538) * x.r + float4(-0.054952, -0.21589, 0.050367, 0.28313) * x.g + float4(-0.047752, -0.14816, 0.021627, 0.051333) * x.b + float4(-0.22309, 0.10111, 0.039507, 0.038959) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.02298, -0.085969, 0.0019129, -0.044279) * x.r + float4(-0.13056, -0.020813, 0.22949, 0.13954) * x.g + float4(-0.18278, -0.32129, -0.14335, 0.17248) * x.b + float4(-0.039177, -0.032514, 0.31401, -0.15291) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.058078, 0.021285, 0.0090611, -0.073644) * x.r + float4(-0.092124, -0.13321, 0.0325, -0.11443) * x.g + float4(-0.15401, 0.22092, 0.028445, 0.028197) * x.b + float4(-0.092466, 0.050764, -0.00056923, 0.04079) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.0062842, -0.065037, 0.079168, -0.0017806) * x.r + float4(-0.0088023, -0.40543, 0.039508, -0.02849) * x.g + float4(0.015779, 0.033808, 0.1077, 0.0031382) * x.b + float4(0.0087203, -0.017316, 0.0035452, 0.090202) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_2(0, at);
		result = result + float4(-0.029182, -0.22619, 0.11367, -0.061578) * x.r + float4(-0.016611, 0.032756, 0.043055, 0.010446) * x.g + float4(-0.054814, -0.10024, 0.082006, -0.095016) * x.b + float4(0.18388, 0.057054, -0.049284, 0.04348) * x.a;
		x = read_2(1, at);
		result = result + float4(0.0068223, -0.0043718, -0.083819, 0.0063961) * x.r + float4(-0.12594, -0.069506, 0.17056, 0.15316) * x.g + float4(-0.012795, -0.11186, 0.0030262, 0.039407) * x.b + float4(-0.0057023, -0.01593, 0.018567, -0.089058) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.11316, 0.067902, 0.041912, 0.078423) * x.r + float4(-0.10661, 0.024593, 0.09202, 0.14859) * x.g + float4(0.19123, 0.012653, -0.013863, 0.1047) * x.b + float4(0.055988, -0.26723, 0.024012, 0.041056) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.006351, 0.10538, -0.0087803, 0.0037016) * x.r + float4(-0.03, -0.19147, 0.02625, 0.031853) * x.g + float4(-0.055361, 0.25205, 0.082418, -0.038057) * x.b + float4(-0.016114, -0.14832, 0.016308, -0.0051119) * x.a;
		result = result + float4(0.25974, 0.64968, 0.025596, 0.28828);
		result = clamp(result, float4(0.0), float4(1.0));
	}

	// Channels from 8
	if (plane == 2) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_2(0, at);
		result = result + float4(-0.096142, -0.12598, 0.017168, 0.1034) * x.r + float4(-0.0044418, -0.0088812, 0.01918, -0.034837) * x.g + float4(-0.065001, 0.058124, -0.010436, -0.004994) * x.b + float4(-0.066745, -0.083116, -0.18922, 0.045845) * x.a;
		x = read_2(1, at);
		result = result + float4(0.033537, -0.0039502, -0.018749, 0.17163) * x.r + float4(0.068564, -0.060581, 0.0089588, 0.05771) * x.g + float4(0.038729, -0.074374, -0.022922, 0.092468) * x.b + float4(-0.0027959, 0.0037868, -0.02011, 0.0099398) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.011671, 0.00015523, -0.004912, -0.10649) * x.r + float4(-0.026603, -0.075356, -0.042672, -0.030878) * x.g + float4(-0.033822, -0.2191, -0.10737, 0.0093885) * x.b + float4(-0.00229, 0.041243, -0.020279, -0.00097255) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.04131, 0.099992, -0.0058319, 0.1076) * x.r + float4(-0.011537, 0.071249, 0.008803, 0.32503) * x.g + float4(0.077704, 0.033154, -0.012447, 0.066213) * x.b + float4(-0.015698, 0.090324, -0.0050841, 0.18653) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_2(0, at);
		result = result + float4(-0.12992, 0.042082, -0.25228, 0.035712) * x.r + float4(0.030668, -0.10087, -0.025608, 0.17446) * x.g + float4(-0.015953, 0.022938, -0.075482, 0.15418) * x.b + float4(-0.0092146, -0.10528, 0.19665, -0.42742) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.067793, 0.091522, -0.011611, -0.068921) * x.r + float4(-0.071229, -0.11531, -0.089361, 0.063565) * x.g + float4(-0.027024, 0.090146, 0.028015, 0.10083) * x.b + float4(0.0019273, -0.0065734, 0.022694, 0.12304) * x.a;
		x = read_2(2, at);
		result = result + float4(0.092465, -0.010621, -0.022113, 0.18785) * x.r + float4(-0.0081481, 0.0081016, 0.046993, 0.076479) * x.g + float4(0.027434, 0.048676, 0.12604, -0.32076) * x.b + float4(-0.0040913, -0.04306, 0.0085934, -0.088331) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.054542, -0.17089, 0.22021, 0.14247) * x.r + float4(-0.018291, 0.047131, 0.02662, 0.18945) * x.g + float4(-0.029434, -0.016616, 0.1725, 0.05705) * x.b + float4(-0.019493, 0.0032465, 0.087485, 0.14162) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_2(0, at);
		result = result + float4(-0.060303, -0.017413, -0.097393, 0.12657) * x.r + float4(-0.011955, 0.073741, -0.043787, 0.069208) * x.g + float4(-0.11474, 0.042742, -0.030873, 0.069981) * x.b + float4(-0.11724, 0.094047, -0.021341, 0.078022) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.0036716, -0.049072, 0.026459, -0.066954) * x.r + float4(-0.014541, -0.12483, -0.12715, 0.15504) * x.g + float4(-0.0095488, 0.038863, -0.023088, 0.040287) * x.b + float4(0.040955, -0.0037949, -0.03131, 0.040096) * x.a;
		x = read_2(2, at);
		result = result + float4(0.032356, -0.043713, 0.0031419, 0.033213) * x.r + float4(-0.094547, -0.02889, 0.045738, 0.035271) * x.g + float4(-0.17541, 0.027665, -0.066613, 0.078837) * x.b + float4(-0.018169, -0.00030925, -0.0054007, -0.063638) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.072324, -0.1574, 0.047131, 0.077707) * x.r + float4(0.040043, 0.076307, -0.022645, -0.06355) * x.g + float4(0.18083, -0.075522, 0.22302, 0.043559) * x.b + float4(-0.032564, 0.088423, 0.041572, 0.13287) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_2(0, at);
		result = result + float4(-0.081845, -0.041543, 0.023792, 0.16846) * x.r + float4(0.065523, 0.0019501, -0.01608, 0.26713) * x.g + float4(-0.01511, 0.057862, -0.017095, 0.014332) * x.b + float4(-0.058205, -0.069998, -0.065558, -0.16444) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.0096937, 0.025644, -0.016022, 0.047711) * x.r + float4(0.051986, -0.050655, 0.017176, -0.11158) * x.g + float4(0.032533, 0.045708, 0.012609, 0.054397) * x.b + float4(-0.012152, -0.092881, 0.033712, -0.001401) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.044293, 0.015315, -0.033182, 0.082259) * x.r + float4(-0.0013486, 0.013754, -0.048455, 0.036609) * x.g + float4(-0.072845, 0.088704, -0.15979, -0.018593) * x.b + float4(0.022125, -0.035538, -0.00091111, 0.084065) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.057971, -0.047815, 0.010655, 0.12937) * x.r + float4(0.024167, 0.069532, 0.0098042, 0.056036) * x.g + float4(-0.046728, -0.15605, -0.025234, 0.040916) * x.b + float4(0.068883, 0.080712, 0.035408, 0.18063) * x.a;
		at = pixel;
		x = read_2(0, at);
		result = result + float4(-0.010186, 0.06158, -0.026191, 0.21015) * x.r + float4(-0.024746, -0.21255, 0.13138, -0.2717) * x.g + float4(0.0028972, 0.16448, 0.068445, 0.069063) * x.b + float4(0.044299, 0.15118, 1.1644, 0.34149) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.0075572, 0.020953, 0.052305, -0.20515) * x.r + float4(-0.075449, -0.19767, 0.15408, 0.31639) * x.g + float4(-0.10247, -0.17284, 0.026762, 0.091228) * x.b + float4(-0.014243, 0.05974, 0.041682, 0.062645) * x.a;
		x = read_2(2, at);
		result = result + float4(0.13127, 0.078259, 0.050071, -0.1492) * x.r + float4(0.076286, 0.26523, 0.24076, 0.041952) * x.g + float4(0.058062, 0.0084598, 1.5371, 0.18487) * x.b + float4(-0.023942, -0.046974, 0.035233, 1.1321) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.33395, -0.1482, -0.045339, 0.04645) * x.r + float4(0.044875, -0.029522, 0.0097566, -0.0076266) * x.g + float4(-0.0030422, -0.04451, 0.21395, -0.21061) * x.b + float4(0.12205, -0.11365, 0.084313, -0.028448) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_2(0, at);
		result = result + float4(-0.043386, -0.038418, -0.064064, 0.06962) * x.r + float4(0.067192, -0.03397, 0.062446, -0.066367) * x.g + float4(0.024388, 0.005824, 0.20627, 0.036397) * x.b + float4(-0.18035, 0.097417, 0.27316, -0.11976) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.0091716, -0.028156, 0.0047358, 0.02568) * x.r + float4(-0.24223, -0.065409, 0.004953, -0.033783) * x.g + float4(0.033428, 0.021525, 0.019248, 0.025374) * x.b + float4(0.052888, 0.045392, 0.033219, 0.0051196) * x.a;
		x = read_2(2, at);
		result = result + float4(0.10656, 0.10063, 0.080869, 0.19669) * x.r + float4(-0.012979, 0.11716, 0.37773, 0.067382) * x.g + float4(-0.16234, 0.072784, 0.19648, -0.096912) * x.b + float4(-0.096785, 0.010034, 0.03205, -0.018876) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.092968, -0.034095, -0.11953, 0.13854) * x.r + float4(0.04704, 0.030791, 0.12165, 0.32382) * x.g + float4(0.051883, 0.20279, 0.2447, -0.083398) * x.b + float4(0.13618, 0.096278, 0.18449, 0.044159) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_2(0, at);
		result = result + float4(-0.0061307, 0.066557, -0.010528, 0.069708) * x.r + float4(0.036299, -0.050556, -0.069582, 0.063583) * x.g + float4(-0.046213, -0.022349, -0.019644, 0.091862) * x.b + float4(-0.036038, -0.16696, -0.14888, -0.081869) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.024229, 0.034053, 0.024203, 0.034354) * x.r + float4(-0.028846, -0.19969, -0.037535, -0.041357) * x.g + float4(0.043282, 0.040338, 0.010333, -0.057761) * x.b + float4(-0.013208, 0.0029788, -0.016792, 0.15617) * x.a;
		x = read_2(2, at);
		result = result + float4(0.094085, -0.048439, 0.021871, 0.020339) * x.r + float4(0.072047, -0.10118, -0.062959, 0.03109) * x.g + float4(-0.0075487, -0.097458, -0.16484, -0.033251) * x.b + float4(0.0038298, 0.026558, 0.0016106, -0.023504) * x.a;
		x = read_2(3, at);
		result = result + float4(0.044478, -0.033962, -0.038483, 0.030498) * x.r + float4(0.049464, -0.046281, -0.024961, -0.00037019) * x.g + float4(-0.11701, -0.13028, -0.0062768, 0.074167) * x.b + float4(0.0078653, -0.017647, -0.049752, 0.27067) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_2(0, at);
		result = result + float4(-0.077659, -0.028582, -0.08126, 0.072276) * x.r + float4(0.054893, 0.11012, 0.17593, 0.24963) * x.g + float4(-0.15243, -0.12916, -0.037318, -0.0069197) * x.b + float4(0.15762, -0.016741, -0.064809, 0.083518) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.079241, -0.061413, -0.013612, 0.12467) * x.r + float4(-0.1658, -0.12941, -0.027899, 0.20357) * x.g + float4(-0.015295, -0.058207, 0.046377, 0.077729) * x.b + float4(-0.049001, -0.031391, 0.031875, 0.10611) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.11462, -0.064093, -0.016129, -0.020338) * x.r + float4(-0.062868, -0.14211, -0.055813, 0.055991) * x.g + float4(0.14422, -0.16056, -0.092086, 0.070522) * x.b + float4(0.088744, 0.097899, 0.019664, 0.015156) * x.a;
		x = read_2(3, at);
		result = result + float4(0.14508, -0.10688, 0.0041804, 0.20815) * x.r + float4(0.11942, -0.058026, -0.080822, 0.048446) * x.g + float4(-0.098143, -0.22698, 0.029386, 0.005384) * x.b + float4(-0.3488, -0.076661, 0.014864, 0.0457) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_2(0, at);
		result = result + float4(-0.077524, -0.05141, -0.10132, 0.064947) * x.r + float4(0.017189, -0.062265, -0.046145, 0.12781) * x.g + float4(-0.019458, 0.029503, -0.097214, 0.088293) * x.b + float4(0.28574, -0.0049805, -0.058193, -0.077827) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.068257, -0.0018222, 0.0047421, -0.011026) * x.r + float4(0.037968, -0.15384, -0.015882, 0.069446) * x.g + float4(-0.05734, -0.036798, -0.021318, 0.11006) * x.b + float4(0.11253, -0.038089, -0.02182, 0.082463) * x.a;
		x = read_2(2, at);
		result = result + float4(0.15262, 0.013703, -0.0007156, 0.2255) * x.r + float4(0.25639, -0.076823, -0.057422, -0.082693) * x.g + float4(0.30928, 0.11495, -0.058519, -0.046848) * x.b + float4(-0.14783, -0.070776, 0.0023404, -0.12181) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.1342, -0.055915, -0.094743, 0.078091) * x.r + float4(-0.060461, -0.027294, -0.050693, 0.15489) * x.g + float4(-0.1573, 0.072348, 0.048697, -0.036944) * x.b + float4(0.25023, 0.0026615, -0.0356, 0.01433) * x.a;
		result = result + float4(0.23546, 0.26511, 0.39537, -0.049867);
		result = clamp(result, float4(0.0), float4(1.0));
	}

	// Channels from 12
	if (plane == 3) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_2(0, at);
		result = result + float4(0.15689, 0.10853, -0.10697, 0.026402) * x.r + float4(-0.09719, -0.059639, 0.0058419, -0.077271) * x.g + float4(-0.087408, -0.0035151, 0.013061, -0.13627) * x.b + float4(0.14756, 9.8815e-05, -0.00018197, 0.035075) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.045172, 0.0045158, 0.010132, 0.037728) * x.r + float4(0.22783, -0.1719, 0.0032859, -0.22133) * x.g + float4(-0.13531, -0.023532, -0.026096, -0.11732) * x.b + float4(-0.033296, -0.03627, -0.017952, -0.048772) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.068985, -0.033319, -0.025166, -0.03433) * x.r + float4(-0.055367, -0.095681, 0.02183, -0.03406) * x.g + float4(0.15053, 0.046345, -0.022863, 0.10297) * x.b + float4(-0.0050857, -0.015094, -0.001208, 0.042421) * x.a;
		x = read_2(3, at);
		result = result + float4(0.16585, -0.0099678, 0.079696, -0.0138) * x.r + float4(0.0069173, -0.049561, -0.021847, -0.018952) * x.g + float4(0.027666, -0.074091, 0.0068186, 0.037344) * x.b + float4(0.021363, -0.030812, 0.029574, 0.051852) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_2(0, at);
		result = result + float4(0.053621, -0.25419, -0.095508, 0.029684) * x.r + float4(0.10684, -0.021606, -0.20302, 0.053044) * x.g + float4(0.013469, 0.054017, -0.046836, 0.053489) * x.b + float4(-0.059532, -0.059778, 0.21688, 0.035435) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.01606, 0.082834, 0.012202, -0.12398) * x.r + float4(0.096385, -0.10727, -0.14081, -0.0084185) * x.g + float4(-0.012579, 0.056404, -0.096858, -0.027211) * x.b + float4(0.028838, -0.035726, -0.04449, -0.034127) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.011331, -0.021473, -0.08866, -0.012415) * x.r + float4(0.068968, -0.14366, -0.023623, -0.054277) * x.g + float4(0.050404, -0.17604, 0.20474, -0.06754) * x.b + float4(-0.006913, -0.023457, -0.03065, 0.07404) * x.a;
		x = read_2(3, at);
		result = result + float4(0.15983, -0.17947, -0.045051, 0.0048722) * x.r + float4(-0.098814, -0.015755, -0.054372, -0.03635) * x.g + float4(0.18085, -0.069801, -0.10186, -0.13935) * x.b + float4(0.07533, -0.058821, -0.021613, -0.040545) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_2(0, at);
		result = result + float4(-0.084151, -0.070108, 0.025318, -0.051879) * x.r + float4(0.0073113, -0.058279, -0.074394, -0.080049) * x.g + float4(0.036908, -0.1234, -0.19199, -0.02734) * x.b + float4(-0.0050713, 0.2643, 0.16289, -0.078091) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.030752, 0.10568, -0.02438, -0.040812) * x.r + float4(0.06993, -0.014167, -0.18103, -0.016897) * x.g + float4(-0.039324, -0.097059, 0.058372, 0.0067964) * x.b + float4(-0.10016, -0.056272, -0.0541, -0.10711) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.07399, -0.05624, 0.020033, -0.14816) * x.r + float4(-0.13989, -0.026751, 0.0092498, -0.046011) * x.g + float4(-0.048239, 0.22203, 0.12713, 0.069534) * x.b + float4(0.02595, 0.04657, 0.0051687, 0.083393) * x.a;
		x = read_2(3, at);
		result = result + float4(0.069676, -0.27612, -0.1242, 0.12532) * x.r + float4(-0.04034, -0.022604, -0.023093, 0.098107) * x.g + float4(-0.033769, 0.1619, -0.026177, -0.061776) * x.b + float4(0.019475, -0.077106, 0.012522, 0.060606) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_2(0, at);
		result = result + float4(-0.12241, -0.017342, 0.058674, -0.0050149) * x.r + float4(0.076222, 0.059812, -0.041254, 0.05723) * x.g + float4(-0.032603, -0.095587, 0.15019, -0.031861) * x.b + float4(0.12394, -0.14574, 0.032487, 0.40614) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.021536, -0.17497, -0.023618, -0.012621) * x.r + float4(-0.042763, 0.08812, -0.076103, -0.0098089) * x.g + float4(0.34345, -0.087941, 0.077399, -0.095371) * x.b + float4(-0.14112, 0.027438, -0.045817, 0.003131) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.075343, -0.0089546, -0.0016118, -0.038888) * x.r + float4(-0.057741, -0.075727, 0.06021, 0.0041248) * x.g + float4(0.077796, -0.37927, 0.21482, 0.19042) * x.b + float4(0.048777, -0.023584, 0.045561, 0.045086) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.029181, 0.11435, -0.006185, 0.00017973) * x.r + float4(-0.025004, 0.077135, 0.01623, 0.0039217) * x.g + float4(-0.012762, -0.076357, 0.015445, 0.090648) * x.b + float4(-0.0076022, 0.098579, 0.1504, 0.00531) * x.a;
		at = pixel;
		x = read_2(0, at);
		result = result + float4(-0.017767, -0.01906, -0.078182, -0.17183) * x.r + float4(0.087447, 0.0030878, -0.18714, -0.10332) * x.g + float4(-0.058513, 0.050197, -0.093982, -0.18693) * x.b + float4(0.029698, -0.10167, 0.15307, -0.75903) * x.a;
		x = read_2(1, at);
		result = result + float4(0.014919, 0.056389, -0.070524, -0.020937) * x.r + float4(0.14959, -0.02346, -0.19122, -0.039221) * x.g + float4(0.069074, 0.067451, -0.070602, -0.051451) * x.b + float4(0.092714, -0.033776, -0.05227, -0.074385) * x.a;
		x = read_2(2, at);
		result = result + float4(0.1019, 0.0023811, -0.060568, -0.031833) * x.r + float4(0.138, -0.17634, -0.0042871, -0.12668) * x.g + float4(0.065405, 0.052569, -0.17687, -0.41939) * x.b + float4(-0.061184, 0.011999, 0.045334, -0.07368) * x.a;
		x = read_2(3, at);
		result = result + float4(0.31554, -0.26994, -0.10375, -0.19807) * x.r + float4(0.087853, -0.00068235, 0.061703, -0.10643) * x.g + float4(0.31575, -0.15776, 0.11827, -0.045434) * x.b + float4(0.027415, 0.1294, -0.095232, 0.45927) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_2(0, at);
		result = result + float4(0.11037, 0.01663, 0.017601, -0.043345) * x.r + float4(0.068232, -0.027414, -0.0095281, -0.031722) * x.g + float4(0.020545, 0.12227, 0.093502, -0.11653) * x.b + float4(0.080161, 0.10461, -0.14259, 0.20106) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.064008, 0.024909, -0.17076, 0.12414) * x.r + float4(0.19795, -0.13872, 0.052726, -0.19417) * x.g + float4(-0.040089, 0.015589, -0.017692, -0.04355) * x.b + float4(0.015674, -0.059747, 0.055972, -0.09111) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.015066, -0.10352, 0.068967, -0.13624) * x.r + float4(0.02948, 0.089452, 0.035538, -0.14148) * x.g + float4(0.015237, 0.14582, 0.052053, -0.034262) * x.b + float4(0.020192, 0.075372, 0.18797, -0.097437) * x.a;
		x = read_2(3, at);
		result = result + float4(0.00031275, 0.0055699, 0.048946, -0.12377) * x.r + float4(-0.02181, 0.26225, -0.0073445, -0.081933) * x.g + float4(-0.020375, 0.25689, 0.11507, -0.01102) * x.b + float4(-0.048722, -0.018705, 0.18656, 0.0048194) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_2(0, at);
		result = result + float4(-0.070449, 0.0030893, 0.10296, -0.032531) * x.r + float4(0.12091, -0.037143, -0.039717, 0.014427) * x.g + float4(-0.016742, 0.044796, -0.069506, -0.12841) * x.b + float4(0.13016, -0.17776, 0.029717, 0.11321) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.040501, 0.0067155, 0.082578, -0.070354) * x.r + float4(-0.00015202, -0.030225, -0.057711, -0.036492) * x.g + float4(-0.11146, 0.038673, 0.03507, -0.027887) * x.b + float4(0.0681, -0.031428, 0.063786, -0.0052068) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.0020659, -0.075755, -0.016828, -0.02552) * x.r + float4(-0.04844, 0.039107, -0.071696, -0.0058046) * x.g + float4(0.19512, -0.057105, -0.026824, 0.13189) * x.b + float4(-0.018945, 0.016663, -0.08229, 0.12428) * x.a;
		x = read_2(3, at);
		result = result + float4(0.0079136, -0.048238, -0.1189, 0.023817) * x.r + float4(-0.0059209, -0.050377, -0.063786, 0.012285) * x.g + float4(-0.04553, -0.039282, -0.0025186, 0.054292) * x.b + float4(-0.045636, 0.043744, -0.0053361, -0.10923) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_2(0, at);
		result = result + float4(0.019416, 0.045975, -0.078976, 0.087691) * x.r + float4(0.066281, -0.027924, -0.024057, -0.033183) * x.g + float4(-0.053335, 0.031454, -0.0063245, -0.080789) * x.b + float4(0.085432, 0.20644, -0.10762, 0.042276) * x.a;
		x = read_2(1, at);
		result = result + float4(0.030803, -0.050857, -0.08493, -0.025969) * x.r + float4(0.092145, -0.090271, -0.068427, -0.18502) * x.g + float4(-0.044893, -0.069003, -0.1014, 0.050212) * x.b + float4(0.067255, -0.0073034, -0.1152, -0.1525) * x.a;
		x = read_2(2, at);
		result = result + float4(0.019948, 0.021977, -0.10632, -0.014587) * x.r + float4(0.060905, 0.040414, -0.069266, -0.024993) * x.g + float4(0.034082, 0.084564, 0.027324, 0.12348) * x.b + float4(-0.043732, -0.07687, 0.064172, -0.066084) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.084076, -0.0011672, -0.0017436, 0.032917) * x.r + float4(-0.010598, -0.16541, 0.026144, -0.12295) * x.g + float4(0.057924, -0.061787, -0.047797, -0.096194) * x.b + float4(0.037063, -0.0045988, -0.13136, 0.003534) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_2(0, at);
		result = result + float4(0.040904, -0.094316, 0.011368, -0.12357) * x.r + float4(-0.18117, 0.11639, 0.12018, -0.13003) * x.g + float4(-0.025088, -0.020708, -0.05457, -0.024673) * x.b + float4(-0.0099105, 0.10318, -0.013371, 0.090976) * x.a;
		x = read_2(1, at);
		result = result + float4(0.055584, 0.051004, -0.046076, -0.025381) * x.r + float4(0.02266, -0.19574, -0.018441, -0.049263) * x.g + float4(-0.0071192, 0.0058181, -0.0064997, -0.048874) * x.b + float4(-0.093758, 0.04884, -0.089624, 0.03488) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.051059, -0.071628, 0.039493, -0.081422) * x.r + float4(0.065437, 0.058163, -0.12356, -0.095085) * x.g + float4(0.037518, 0.093447, -0.11359, 0.013934) * x.b + float4(-0.017781, -0.0044202, 0.092375, -0.18188) * x.a;
		x = read_2(3, at);
		result = result + float4(0.072358, 0.10312, -0.090077, 0.11624) * x.r + float4(0.0068409, -0.049226, -0.16386, -0.030627) * x.g + float4(0.03318, 0.069625, -0.10769, 0.038644) * x.b + float4(-0.048959, -0.061682, 0.071228, -0.040542) * x.a;
		result = result + float4(0.34696, 0.25504, 0.1881, 0.3884);
		result = clamp(result, float4(0.0), float4(1.0));
	}
	return nearest_half(result);
}

//!DESC small-chroma fragment: pass 5 of 14
//!HOOK CHROMA
//!BIND up811c9dc5_pass4
//!SAVE up811c9dc5_pass5
//!WIDTH CHROMA.w 1 + 1 * 2 / 0.45 -
//!HEIGHT CHROMA.h 1 + 2 * 2 / 0.45 -
//!COMPONENTS 4
//!WHEN up811c9dc5_runs.w 1 >
// gates: 3x3 convolution, 16 to 8 channels, literal kernel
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
#define read_3(plane, pixel) texelFetch(up811c9dc5_pass4_raw, pixel + size * ivec2((plane) % 2, (plane) / 2), 0)

vec4 hook() {
	ivec2 size = textureSize(up811c9dc5_pass4_raw, 0) / ivec2(2, 2);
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
		x = read_3(0, at);
		result = result + float4(0.12734, 0.031716, 0.051359, 0.39591) * x.r + float4(0.0015183, -0.013108, 0.16999, 0.069927) * x.g + float4(-0.033329, 0.001734, 0.067551, -0.013412) * x.b + float4(-0.07662, 0.11123, -0.039871, -0.015621) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.026813, -0.029558, -0.079581, -0.045688) * x.r + float4(-0.47224, -0.20348, 0.17152, -0.25735) * x.g + float4(-0.01878, -0.05084, -0.036579, -0.080447) * x.b + float4(0.063574, -0.11419, -0.099633, 0.040208) * x.a;
		x = read_3(2, at);
		result = result + float4(-0.10218, 0.27001, -0.16909, -0.058494) * x.r + float4(0.066856, -0.10185, 0.0039861, -0.021355) * x.g + float4(0.028736, -0.12363, 0.086644, -0.0030676) * x.b + float4(-0.21835, -0.051992, -0.11405, -0.070698) * x.a;
		x = read_3(3, at);
		result = result + float4(0.076426, 0.04661, -0.008489, -0.011255) * x.r + float4(-0.041984, 0.039696, -0.074431, -0.023807) * x.g + float4(0.0059067, 0.049015, -0.22344, -0.54046) * x.b + float4(-0.25285, -0.025156, -0.13459, 0.01901) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_3(0, at);
		result = result + float4(-0.21669, -0.042444, 0.22248, -0.29173) * x.r + float4(-0.1769, -0.099576, 0.11249, -0.15171) * x.g + float4(-0.1938, 0.27327, 0.064259, 0.024972) * x.b + float4(-0.094603, 0.16991, -0.0067199, -0.0064605) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.53273, -0.066369, -0.11145, 0.050433) * x.r + float4(-0.22615, -0.017133, 0.029437, -0.47789) * x.g + float4(-0.62643, -0.032448, -0.043249, -0.082631) * x.b + float4(0.237, 0.022632, -0.03443, -0.050911) * x.a;
		x = read_3(2, at);
		result = result + float4(0.005293, 0.12679, -0.15457, 0.10586) * x.r + float4(0.087341, -0.25228, 0.1708, 0.23007) * x.g + float4(0.087491, 0.015973, 0.0078163, -0.054887) * x.b + float4(0.55659, -0.14773, -0.033476, -0.30068) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.11872, -0.0051133, -0.067982, -0.11355) * x.r + float4(0.022392, 0.033694, -0.21115, -0.075911) * x.g + float4(-0.037676, -0.050436, -0.26686, 0.54179) * x.b + float4(0.2203, 0.00033698, -0.27607, -0.60881) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_3(0, at);
		result = result + float4(0.29163, 0.054654, -0.004862, 0.094028) * x.r + float4(-0.088032, -0.053211, -0.0043978, 0.088924) * x.g + float4(0.098327, 0.18806, -0.11058, -0.12258) * x.b + float4(-0.036546, 0.11694, -0.013733, 0.033015) * x.a;
		x = read_3(1, at);
		result = result + float4(0.091756, -0.024895, -0.060842, 0.043737) * x.r + float4(0.85021, 0.024938, 0.16986, -0.12053) * x.g + float4(0.010955, -0.0076141, 0.017013, 0.047117) * x.b + float4(0.035526, 0.074001, -0.054263, 0.0035563) * x.a;
		x = read_3(2, at);
		result = result + float4(0.0082247, -0.094161, -0.013126, -0.02649) * x.r + float4(0.027367, -0.026078, 0.069263, 0.12934) * x.g + float4(0.083734, -0.1214, 0.15635, 0.027862) * x.b + float4(-0.38368, -0.16912, -0.12122, -0.22488) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.18012, -0.060223, -0.13172, 0.050325) * x.r + float4(0.022642, 0.070992, -0.17448, -0.074751) * x.g + float4(-0.11236, -0.17871, 0.0039409, -0.38329) * x.b + float4(0.055707, 0.045765, -0.12864, 0.31308) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_3(0, at);
		result = result + float4(-0.05733, 0.088006, 0.018416, 0.17634) * x.r + float4(0.020226, 0.12519, -0.00085733, -0.031622) * x.g + float4(0.054116, 0.32232, 0.18428, -0.21264) * x.b + float4(0.076567, -0.0070669, 0.1425, 0.024632) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.056687, -0.049975, 0.042303, -0.10726) * x.r + float4(0.94865, 0.079895, -0.011255, 0.022707) * x.g + float4(-0.022913, -0.056924, -0.046466, 0.0042177) * x.b + float4(-0.11751, -0.067013, -0.12435, -0.087154) * x.a;
		x = read_3(2, at);
		result = result + float4(0.098285, -0.019169, 0.066285, 0.14347) * x.r + float4(0.015195, -0.057622, -0.01312, 0.039309) * x.g + float4(-0.063775, 0.47702, 0.37768, -0.063043) * x.b + float4(0.17, 0.075483, -0.13293, -0.39636) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.085356, 0.10824, -0.078752, -0.013938) * x.r + float4(0.041635, -0.034861, -0.10628, 0.063995) * x.g + float4(-0.15425, 0.036507, -0.13386, 0.29136) * x.b + float4(0.21698, 0.072631, -0.0070556, -0.57137) * x.a;
		at = pixel;
		x = read_3(0, at);
		result = result + float4(1.2429, 0.12743, -0.31407, 1.8511) * x.r + float4(0.20506, 0.04632, 0.080538, -0.16194) * x.g + float4(-1.7734, -0.48717, 3.5973, 2.3636) * x.b + float4(0.24549, 0.1279, 0.17243, 0.51142) * x.a;
		x = read_3(1, at);
		result = result + float4(0.70117, 0.021814, -0.10964, -0.55589) * x.r + float4(-0.34415, 0.18199, -0.058631, 0.10994) * x.g + float4(1.138, 0.095215, 0.057131, 0.046346) * x.b + float4(-0.35508, -0.059705, -0.05194, 0.33205) * x.a;
		x = read_3(2, at);
		result = result + float4(0.026152, -0.1792, 0.21179, 0.096614) * x.r + float4(-0.25709, -0.25542, 0.35126, -0.34161) * x.g + float4(0.12783, 0.1078, 0.27342, -0.42259) * x.b + float4(-0.15486, 0.23693, -0.58866, 2.6964) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.040102, 0.11247, -0.08655, -0.056375) * x.r + float4(-0.08633, -0.46693, -0.077793, 0.12899) * x.g + float4(0.016324, -0.23208, -0.19772, 0.0082095) * x.b + float4(-0.35378, -0.054378, -0.085543, -0.24484) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_3(0, at);
		result = result + float4(-0.81586, -0.18255, -0.20187, 2.4608) * x.r + float4(0.10263, -0.28683, 0.16343, -0.033437) * x.g + float4(0.11761, -0.67206, 0.19716, 0.092191) * x.b + float4(0.049493, -0.040272, 0.12177, -0.035981) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.043359, -0.044702, -0.036309, -0.23447) * x.r + float4(-0.64993, 0.1969, 0.053528, -0.0025037) * x.g + float4(-0.13517, 0.036973, -0.016426, -0.11658) * x.b + float4(-0.081405, -0.064586, -0.006673, -0.049585) * x.a;
		x = read_3(2, at);
		result = result + float4(-0.019285, -0.043201, -0.0067313, 0.11954) * x.r + float4(0.18007, -0.093545, 0.12799, -0.022958) * x.g + float4(-0.039933, -0.058877, 0.16734, 0.010625) * x.b + float4(0.14158, -0.10792, -0.091272, 1.8429) * x.a;
		x = read_3(3, at);
		result = result + float4(0.3554, -0.19269, -0.1081, 0.020758) * x.r + float4(-0.063449, -0.35792, -0.090983, 0.21641) * x.g + float4(0.2272, -0.26751, -0.1383, 0.30141) * x.b + float4(-0.12376, -0.043089, -0.1748, -0.40962) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_3(0, at);
		result = result + float4(0.056913, -0.0081033, 0.18181, -0.27315) * x.r + float4(-0.02819, 0.20475, 0.075894, 0.009622) * x.g + float4(-0.014312, 0.1635, 0.15615, 0.011005) * x.b + float4(-0.031271, 0.057796, 0.092005, 0.092738) * x.a;
		x = read_3(1, at);
		result = result + float4(0.0072689, 0.10834, -0.14735, 0.022019) * x.r + float4(-0.3642, -0.093658, -0.0039419, 0.57525) * x.g + float4(0.017875, -0.094338, 0.024462, 0.088569) * x.b + float4(0.05151, -0.073592, -0.085893, -0.021555) * x.a;
		x = read_3(2, at);
		result = result + float4(-0.036139, -0.10054, 0.062767, 0.12503) * x.r + float4(0.0037473, -0.039982, -0.10069, -0.10705) * x.g + float4(0.010382, 0.37439, 0.24706, -0.0043188) * x.b + float4(-0.10619, 0.12798, -0.12227, 0.25223) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.013222, 0.022163, -0.06159, 0.051346) * x.r + float4(0.012532, -0.0027469, -0.16632, -0.22427) * x.g + float4(0.0083647, 0.19081, -0.025519, 0.051892) * x.b + float4(0.038472, 0.20591, -0.22422, 0.39186) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_3(0, at);
		result = result + float4(-0.46922, 0.0024984, -0.099141, 0.033821) * x.r + float4(-0.04136, 0.43936, -0.18415, -0.098309) * x.g + float4(0.042836, 0.36377, 0.12327, 0.062856) * x.b + float4(-0.064979, -0.14395, 0.07265, -0.01219) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.082198, -0.041793, 0.0056778, -0.036163) * x.r + float4(-0.24536, 0.025128, -0.026154, 0.14481) * x.g + float4(-0.28073, 0.050468, -0.060731, -0.020624) * x.b + float4(0.094015, -0.14508, -0.047322, -0.015305) * x.a;
		x = read_3(2, at);
		result = result + float4(-0.022097, -0.18849, -0.07706, 0.020871) * x.r + float4(0.12298, 0.26665, -0.18249, -0.13606) * x.g + float4(0.071618, -0.15395, 0.12517, 0.096711) * x.b + float4(-0.39615, -0.037909, -0.017866, -0.5148) * x.a;
		x = read_3(3, at);
		result = result + float4(0.0083556, -0.0082622, -0.098697, -0.0499) * x.r + float4(0.050854, -0.17118, -0.22563, 0.036257) * x.g + float4(-0.0064944, 0.14483, -0.17973, -0.54237) * x.b + float4(0.0029686, 0.018457, -0.086501, 0.8965) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_3(0, at);
		result = result + float4(0.099677, -0.00064679, 0.1222, -0.31061) * x.r + float4(-0.040917, 0.15777, 0.0215, -0.089141) * x.g + float4(0.035025, 0.078074, 0.034647, -0.024864) * x.b + float4(-0.0088256, -0.19539, 0.065244, 0.014864) * x.a;
		x = read_3(1, at);
		result = result + float4(0.053639, 0.015381, -0.085695, 0.011081) * x.r + float4(0.61453, 0.046053, -0.044786, 0.5993) * x.g + float4(0.046539, 0.027161, 0.023759, -0.062052) * x.b + float4(0.022718, 0.0026845, -0.061036, 0.072268) * x.a;
		x = read_3(2, at);
		result = result + float4(0.023197, -0.1313, -0.024433, 0.030675) * x.r + float4(-0.11421, 0.28601, -0.16061, -0.035458) * x.g + float4(-0.0037721, -0.23752, 0.1703, 0.036119) * x.b + float4(0.3551, 0.10783, -0.064522, 0.26013) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.093524, -0.17948, -0.061734, -0.01813) * x.r + float4(0.0029869, -0.05044, -0.10336, -0.032367) * x.g + float4(-0.019389, 0.069578, -0.027252, 0.17355) * x.b + float4(-0.049714, 0.024984, -0.060514, -0.038435) * x.a;
		result = result + float4(1.4049, 0.17669, -2.624, -5.1111);
	}

	// Channels from 4
	if (plane == 1) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_3(0, at);
		result = result + float4(-0.040291, 0.017373, 0.037946, -0.16366) * x.r + float4(-0.024009, -0.01269, 0.10015, -0.0033882) * x.g + float4(-0.11153, 0.069154, -0.0032583, 0.0096829) * x.b + float4(-0.024511, 0.077218, -0.033398, 0.058545) * x.a;
		x = read_3(1, at);
		result = result + float4(0.031737, -0.0065423, -0.031421, 0.032264) * x.r + float4(0.018798, -0.084749, -0.14854, 0.34053) * x.g + float4(0.040181, -0.044122, 0.012366, 0.017864) * x.b + float4(0.044368, -0.019308, -0.057052, -0.022673) * x.a;
		x = read_3(2, at);
		result = result + float4(-0.022025, 0.25493, -0.14987, 0.024558) * x.r + float4(-0.014334, -0.075386, 0.044084, -0.072522) * x.g + float4(-0.012848, -0.087311, 0.05691, 0.013823) * x.b + float4(0.0068785, -0.083001, -0.060477, 0.20725) * x.a;
		x = read_3(3, at);
		result = result + float4(0.0172, -0.041776, 0.024495, -0.057462) * x.r + float4(0.010513, 0.042195, -0.075661, 0.022319) * x.g + float4(-0.022122, 0.028203, -0.008948, 0.037093) * x.b + float4(0.030816, -0.081399, -0.053061, 0.12477) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_3(0, at);
		result = result + float4(-0.0058087, -0.033907, 0.024487, 0.1268) * x.r + float4(-0.0053635, -0.084528, 0.018654, 0.13622) * x.g + float4(0.00086199, 0.25066, 0.58443, 0.059243) * x.b + float4(-0.00024061, 0.17047, -0.015179, 0.049273) * x.a;
		x = read_3(1, at);
		result = result + float4(0.10205, -0.037488, -0.20465, 0.30805) * x.r + float4(-0.054107, -0.029025, -0.077976, 0.66451) * x.g + float4(-0.020294, -0.020816, -0.20731, 0.38529) * x.b + float4(0.051699, -0.0036301, 0.033008, -0.12911) * x.a;
		x = read_3(2, at);
		result = result + float4(0.071453, 0.1974, -0.025884, 0.0033853) * x.r + float4(0.037734, -0.17241, 0.034334, 0.037825) * x.g + float4(-0.17469, 0.032475, 0.085256, -0.054747) * x.b + float4(0.09571, -0.18006, 0.23169, -0.2918) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.01657, -0.030779, -0.12749, 0.055336) * x.r + float4(0.046535, 0.062437, -0.061532, 0.0051239) * x.g + float4(0.01886, -0.09353, -0.096441, 0.0053595) * x.b + float4(0.03105, -0.075041, -0.035458, -0.13892) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_3(0, at);
		result = result + float4(0.039719, -0.01794, 0.16467, -0.051149) * x.r + float4(-0.0081023, -0.01166, -0.018718, 0.052677) * x.g + float4(-0.18704, 0.18237, 0.031004, -0.11286) * x.b + float4(0.030865, 0.11502, -0.010853, 0.0061894) * x.a;
		x = read_3(1, at);
		result = result + float4(0.057968, 0.012566, 0.030184, -0.06748) * x.r + float4(-0.0043496, -0.015791, 0.49896, -0.8842) * x.g + float4(-0.022451, -0.025044, 0.0075815, -0.013034) * x.b + float4(0.060763, 0.062783, -0.015987, -0.020525) * x.a;
		x = read_3(2, at);
		result = result + float4(0.065908, 0.065614, 0.062843, 0.0233) * x.r + float4(0.01076, -0.054823, 0.0045664, -0.065466) * x.g + float4(-0.010706, -0.065407, 0.15886, -0.02866) * x.b + float4(0.07139, -0.085876, -0.16298, 0.20598) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.018602, -0.041479, -0.17268, 0.093923) * x.r + float4(0.064086, 0.097317, 0.010601, -0.0026592) * x.g + float4(0.036187, -0.11625, 0.043472, 0.042068) * x.b + float4(0.044799, 0.028654, -0.066863, 0.040106) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_3(0, at);
		result = result + float4(-0.035877, 0.07908, 0.0069864, 0.15279) * x.r + float4(-0.10504, -0.015648, 0.077654, -0.028935) * x.g + float4(-0.25194, 0.14019, -0.021035, -0.19736) * x.b + float4(0.073612, 0.074138, 0.083416, -0.10192) * x.a;
		x = read_3(1, at);
		result = result + float4(0.071524, -0.065689, 0.034663, 0.042851) * x.r + float4(-0.036634, 0.1059, 0.29955, -1.065) * x.g + float4(0.040201, -0.034418, -0.0085942, 0.020792) * x.b + float4(0.052295, -0.01752, -0.12186, 0.15079) * x.a;
		x = read_3(2, at);
		result = result + float4(0.15496, 0.21667, 0.047617, -0.14941) * x.r + float4(-0.089242, -0.11041, -0.01732, 0.019558) * x.g + float4(-0.36295, 0.19388, -0.034709, -0.0070003) * x.b + float4(0.0073872, -0.05958, 0.047489, -0.3324) * x.a;
		x = read_3(3, at);
		result = result + float4(0.039586, -0.030456, -0.041672, 0.13148) * x.r + float4(0.049016, -0.021388, -0.038577, -0.089547) * x.g + float4(-0.045812, -0.023906, -0.014637, 0.14655) * x.b + float4(0.031238, -0.092824, 0.03741, -0.4757) * x.a;
		at = pixel;
		x = read_3(0, at);
		result = result + float4(-0.12487, 0.098377, 0.43945, -1.086) * x.r + float4(-0.29634, -0.21091, 0.076278, -0.35286) * x.g + float4(0.92905, -0.79225, 2.004, 0.79375) * x.b + float4(0.070117, 0.31097, 0.1527, -0.25258) * x.a;
		x = read_3(1, at);
		result = result + float4(0.13089, -0.090546, 0.20619, -1.1481) * x.r + float4(-0.13496, 0.21074, -0.13025, 0.39112) * x.g + float4(-0.024125, -0.0068623, 0.43793, -1.4609) * x.b + float4(0.12757, -0.01107, -0.18171, 0.52155) * x.a;
		x = read_3(2, at);
		result = result + float4(0.24989, 0.24179, 0.15285, 0.073148) * x.r + float4(-0.014095, -0.35721, -0.048391, 0.30353) * x.g + float4(-0.73164, 0.37983, 0.042129, -0.09267) * x.b + float4(-0.1082, -0.021176, -0.22842, 0.81247) * x.a;
		x = read_3(3, at);
		result = result + float4(0.011228, -0.026526, -0.039685, -0.13862) * x.r + float4(0.29216, -0.1374, 0.02277, 0.15842) * x.g + float4(0.01587, -0.31272, 0.016526, -0.048976) * x.b + float4(0.1339, -0.14776, -0.12743, 0.52248) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_3(0, at);
		result = result + float4(-0.052009, -0.025013, -0.28909, 1.2446) * x.r + float4(-0.1723, -0.2203, 0.09139, -0.14581) * x.g + float4(-0.1377, 0.024357, -0.02517, -0.01142) * x.b + float4(0.099914, 0.099431, 0.054505, -0.047573) * x.a;
		x = read_3(1, at);
		result = result + float4(0.047929, -0.032846, -0.039815, 0.11543) * x.r + float4(-0.077319, 0.19928, -0.13152, 0.92384) * x.g + float4(-0.044825, -0.011224, -0.088275, 0.092551) * x.b + float4(0.032016, 0.0068758, -0.079599, 0.11779) * x.a;
		x = read_3(2, at);
		result = result + float4(0.12823, 0.094354, 0.087723, 0.054223) * x.r + float4(-0.097362, -0.19935, 0.014161, -0.1267) * x.g + float4(-0.0064056, -0.07686, 0.10369, 0.12728) * x.b + float4(0.030698, -0.088455, 0.022571, -0.58299) * x.a;
		x = read_3(3, at);
		result = result + float4(0.038421, -0.099184, 0.095805, -0.39681) * x.r + float4(0.12097, -0.071433, -0.018863, 0.14657) * x.g + float4(-0.018497, -0.23037, 0.083159, -0.28827) * x.b + float4(0.029663, -0.031815, -0.17847, 0.18538) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_3(0, at);
		result = result + float4(0.057927, 0.047582, 0.091212, -0.029898) * x.r + float4(-0.063798, 0.075816, 0.018451, 0.017521) * x.g + float4(-0.090092, 0.13999, -0.029025, 0.020483) * x.b + float4(0.02576, 0.037376, 0.046415, 0.089766) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.04367, 0.038244, -0.01138, -0.068506) * x.r + float4(-0.011469, 0.025711, -0.094548, 1.0269) * x.g + float4(0.032385, -0.044693, 0.011472, -0.015911) * x.b + float4(0.057644, -0.038877, 0.0061922, -0.11397) * x.a;
		x = read_3(2, at);
		result = result + float4(0.10737, 0.042917, 0.040636, 0.14069) * x.r + float4(-0.090499, -0.049704, -0.081901, -0.0096963) * x.g + float4(-0.08753, 0.22212, -0.018999, -0.12137) * x.b + float4(0.0075499, -0.014064, -0.028151, 0.19531) * x.a;
		x = read_3(3, at);
		result = result + float4(0.060936, -0.03007, -0.00012736, -0.012916) * x.r + float4(-0.052192, -0.042445, -0.039076, -0.0033566) * x.g + float4(-0.11183, -0.0029946, -0.0369, -0.14482) * x.b + float4(0.014792, -0.0053708, 0.018138, 0.013849) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_3(0, at);
		result = result + float4(-0.044388, 0.16612, -0.20026, 1.4208) * x.r + float4(-0.21705, 0.082558, -0.059798, 0.070149) * x.g + float4(-0.18033, 0.22171, 0.34156, -0.45294) * x.b + float4(0.047922, 0.10573, 0.023342, 0.28659) * x.a;
		x = read_3(1, at);
		result = result + float4(0.017548, -0.062557, -0.1033, 0.43276) * x.r + float4(-0.036162, 0.096993, -0.13014, 0.19653) * x.g + float4(-0.0407, 0.011515, -0.12249, 0.99377) * x.b + float4(0.071442, -0.018482, 0.0050816, -0.25367) * x.a;
		x = read_3(2, at);
		result = result + float4(0.1026, 0.049721, 0.054264, 0.10529) * x.r + float4(-0.15222, -0.041861, -0.1202, -0.33365) * x.g + float4(-0.11235, 0.40806, 0.12928, -0.062778) * x.b + float4(-0.015222, -0.021798, -0.20508, 0.70991) * x.a;
		x = read_3(3, at);
		result = result + float4(0.056896, -0.04548, -0.012355, -0.094925) * x.r + float4(0.026159, -0.090041, -0.0011969, -0.089134) * x.g + float4(-0.19157, -0.13628, -0.11635, -0.046093) * x.b + float4(0.12515, -0.020579, -0.050875, -0.16172) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_3(0, at);
		result = result + float4(0.017061, -0.018453, 0.088817, -0.52013) * x.r + float4(-0.10248, -0.070967, 0.062084, 0.040085) * x.g + float4(-0.11411, 0.22959, 0.03255, -0.066204) * x.b + float4(0.068637, 0.050489, -0.0072421, 0.072041) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.049615, -0.011244, -0.057038, -0.067942) * x.r + float4(-0.049955, 0.059267, 0.28127, -1.0808) * x.g + float4(-0.019224, -0.01259, 0.047543, -0.13959) * x.b + float4(-0.018163, 0.0069315, -0.019503, -0.080237) * x.a;
		x = read_3(2, at);
		result = result + float4(0.040127, 0.009989, 0.044914, -0.0025556) * x.r + float4(-0.13803, 0.0026644, -0.081323, 0.18067) * x.g + float4(0.12547, -0.080776, 0.17917, 0.063168) * x.b + float4(-0.043251, -0.013883, 0.063646, -0.5945) * x.a;
		x = read_3(3, at);
		result = result + float4(0.045626, -0.069782, -0.069804, 0.34247) * x.r + float4(0.02496, -0.044968, 0.017094, -0.036737) * x.g + float4(-0.095416, -0.10179, 0.037963, 0.13108) * x.b + float4(0.023959, -0.015624, -0.1114, -0.018331) * x.a;
		result = result + float4(0.71577, -0.4067, -2.094, 0.011563);
	}
	return nearest_half(result);
}

//!DESC small-chroma fragment: pass 6 of 14
//!HOOK CHROMA
//!BIND up811c9dc5_pass2
//!SAVE up811c9dc5_pass6
//!WIDTH CHROMA.w 1 + 2 * 2 / 0.45 -
//!HEIGHT CHROMA.h 1 + 2 * 2 / 0.45 -
//!COMPONENTS 4
//!WHEN up811c9dc5_runs.w 1 >
// differences: 1x1 convolution, 12 to 16 channels, literal kernel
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
	// The planes, of four channels each, lie 2 to a row.
	ivec2 place = ivec2(gl_FragCoord.xy / vec2(size));
	ivec2 pixel = ivec2(gl_FragCoord.xy) - place * size;
	int plane = place.y * 2 + place.x;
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
		x = read_1(1, at);
		result = result + float4(16.0, 0.0, 16.0, 0.0) * x.r + float4(0.0, 16.0, -16.0, 0.0) * x.g + float4(0.0, -16.0, 0.0, 16.0) * x.b + float4(-16.0, 0.0, 0.0, -16.0) * x.a;
		result = result + float4(0.0, 0.0, 0.0, 0.0);
	}

	// Channels from 8
	if (plane == 2) {
		at = pixel;
		x = read_1(2, at);
		result = result + float4(16.0, 0.0, 16.0, 0.0) * x.r + float4(-16.0, 0.0, 0.0, 16.0) * x.g + float4(0.0, 16.0, -16.0, 0.0) * x.b + float4(0.0, -16.0, 0.0, -16.0) * x.a;
		result = result + float4(0.0, 0.0, 0.0, 0.0);
	}

	// Channels from 12
	if (plane == 3) {
		at = pixel;
		x = read_1(2, at);
		result = result + float4(16.0, 0.0, 16.0, 0.0) * x.r + float4(0.0, 16.0, -16.0, 0.0) * x.g + float4(0.0, -16.0, 0.0, 16.0) * x.b + float4(-16.0, 0.0, 0.0, -16.0) * x.a;
		result = result + float4(0.0, 0.0, 0.0, 0.0);
	}
	return nearest_half(result);
}

//!DESC small-chroma fragment: pass 7 of 14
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

//!DESC small-chroma fragment: pass 8 of 14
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
	result = result + float4(0.11725, 0.094078, -0.074939, -0.34393) * x.r + float4(-0.48683, -0.086147, 0.41407, 0.21917) * x.g + float4(0.10928, 0.41281, 0.04328, 0.48781) * x.b + float4(-1.4719, -0.77516, -0.76455, -0.024537) * x.a;
	at = nearest(pixel + ivec2(0, -1));
	x = read_6(0, at);
	result = result + float4(-0.6073, -0.57738, 0.94472, 0.29786) * x.r + float4(-0.68903, -0.17828, 0.35354, 0.65171) * x.g + float4(-1.4644, -2.4686, -0.79814, -0.59688) * x.b + float4(-2.1958, -0.7528, -0.29695, -0.68463) * x.a;
	at = nearest(pixel + ivec2(1, -1));
	x = read_6(0, at);
	result = result + float4(0.24402, -0.35066, 0.15143, 0.40007) * x.r + float4(0.18596, -0.042031, -0.26372, 0.37139) * x.g + float4(-0.4023, -1.3003, 0.3188, -0.56105) * x.b + float4(0.23097, -0.18354, 0.15575, 0.19526) * x.a;
	at = nearest(pixel + ivec2(-1, 0));
	x = read_6(0, at);
	result = result + float4(0.74215, 0.80521, 0.088359, 0.5175) * x.r + float4(-1.6345, -0.94862, -3.0376, -0.96427) * x.g + float4(0.04548, 0.5337, 0.77223, 0.79358) * x.b + float4(-2.9132, -1.0731, -1.5785, -0.94478) * x.a;
	at = pixel;
	x = read_6(0, at);
	result = result + float4(17.828, -2.0072, -3.3279, -2.9605) * x.r + float4(-2.3118, 19.027, -2.7701, -2.0509) * x.g + float4(-3.2788, -2.659, 17.692, -1.9831) * x.b + float4(-2.9352, -2.0172, -2.1297, 19.235) * x.a;
	at = nearest(pixel + ivec2(1, 0));
	x = read_6(0, at);
	result = result + float4(0.21763, -1.4915, -0.13877, -2.9914) * x.r + float4(0.40468, -0.36997, 0.17601, -0.80693) * x.g + float4(-0.18212, -3.2844, 0.16611, -1.5865) * x.b + float4(0.15286, -0.77577, 0.50529, -0.26175) * x.a;
	at = nearest(pixel + ivec2(-1, 1));
	x = read_6(0, at);
	result = result + float4(0.063469, 0.44869, 0.020974, 0.39209) * x.r + float4(-0.65982, -0.04111, -1.239, -0.85281) * x.g + float4(-0.077309, -0.36513, 0.13983, 0.067294) * x.b + float4(0.46625, 0.29163, -0.48509, -0.05709) * x.a;
	at = nearest(pixel + ivec2(0, 1));
	x = read_6(0, at);
	result = result + float4(-0.83385, -0.58734, -1.3761, -2.3061) * x.r + float4(-0.3013, -0.58053, -2.4018, -0.70246) * x.g + float4(0.92082, 0.37206, -0.55206, -0.34798) * x.b + float4(0.36002, 0.71376, -0.82279, -0.2757) * x.a;
	at = nearest(pixel + ivec2(1, 1));
	x = read_6(0, at);
	result = result + float4(0.16918, -0.6616, -0.36793, -1.3592) * x.r + float4(0.23959, 0.16205, 0.13158, -0.30982) * x.g + float4(0.2129, 0.42754, 0.11831, -0.56968) * x.b + float4(-0.2648, 0.28844, 0.2332, -0.086441) * x.a;
	result = result + float4(0.0, 0.0, 0.0, 0.0);
	return nearest_half(result);
}

//!DESC small-chroma fragment: pass 9 of 14
//!HOOK CHROMA
//!BIND up811c9dc5_pass5
//!BIND up811c9dc5_pass6
//!SAVE up811c9dc5_pass9
//!WIDTH CHROMA.w 1 + 2 * 2 / 0.45 -
//!HEIGHT CHROMA.h 1 + 2 * 2 / 0.45 -
//!COMPONENTS 4
//!WHEN up811c9dc5_runs.w 1 >
// copy: 1x1 convolution, 16 to 16 channels, literal kernel, and products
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
#define read_5(plane, pixel) texelFetch(up811c9dc5_pass6_raw, pixel + size * ivec2((plane) % 2, (plane) / 2), 0)

vec4 hook() {
	ivec2 size = textureSize(up811c9dc5_pass6_raw, 0) / ivec2(2, 2);
	// The planes, of four channels each, lie 2 to a row.
	ivec2 place = ivec2(gl_FragCoord.xy / vec2(size));
	ivec2 pixel = ivec2(gl_FragCoord.xy) - place * size;
	int plane = place.y * 2 + place.x;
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
		x = read_4(1, at);
		result = result + float4(1.0, 0.0, 0.0, 0.0) * x.r + float4(0.0, 1.0, 0.0, 0.0) * x.g + float4(0.0, 0.0, 1.0, 0.0) * x.b + float4(0.0, 0.0, 0.0, 1.0) * x.a;
		result = result + float4(0.0, 0.0, 0.0, 0.0);
		float4 v0_1 = result;
		float4 v1_1 = read_5(1, pixel);
		float4 v2_1 = v0_1 * v1_1;
		result = v2_1;
	}

	// Channels from 8
	if (plane == 2) {
		at = pixel;
		x = read_4(0, at);
		result = result + float4(1.0, 0.0, 0.0, 0.0) * x.r + float4(0.0, 1.0, 0.0, 0.0) * x.g + float4(0.0, 0.0, 1.0, 0.0) * x.b + float4(0.0, 0.0, 0.0, 1.0) * x.a;
		result = result + float4(0.0, 0.0, 0.0, 0.0);
		float4 v0_2 = result;
		float4 v1_2 = read_5(2, pixel);
		float4 v2_2 = v0_2 * v1_2;
		result = v2_2;
	}

	// Channels from 12
	if (plane == 3) {
		at = pixel;
		x = read_4(1, at);
		result = result + float4(1.0, 0.0, 0.0, 0.0) * x.r + float4(0.0, 1.0, 0.0, 0.0) * x.g + float4(0.0, 0.0, 1.0, 0.0) * x.b + float4(0.0, 0.0, 0.0, 1.0) * x.a;
		result = result + float4(0.0, 0.0, 0.0, 0.0);
		float4 v0_3 = result;
		float4 v1_3 = read_5(3, pixel);
		float4 v2_3 = v0_3 * v1_3;
		result = v2_3;
	}
	return nearest_half(result);
}

//!DESC small-chroma fragment: pass 10 of 14
//!HOOK CHROMA
//!BIND up811c9dc5_pass9
//!SAVE up811c9dc5_pass10
//!WIDTH CHROMA.w 1 + 1 * 2 / 0.45 -
//!HEIGHT CHROMA.h 1 + 2 * 2 / 0.45 -
//!COMPONENTS 4
//!WHEN up811c9dc5_runs.w 1 >
// coefficients: 3x3 convolution, 16 to 8 channels, literal kernel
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
#define read_8(plane, pixel) texelFetch(up811c9dc5_pass9_raw, pixel + size * ivec2((plane) % 2, (plane) / 2), 0)

vec4 hook() {
	ivec2 size = textureSize(up811c9dc5_pass9_raw, 0) / ivec2(2, 2);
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
		result = result + float4(-0.0031552, -0.0024681, 0.00015887, 0.011143) * x.r + float4(0.0031516, -0.0037042, -0.00080504, 0.001429) * x.g + float4(-0.0065066, -0.0053859, 0.00015717, -0.0010392) * x.b + float4(-0.0022206, -0.00057656, -0.0006988, 0.0052418) * x.a;
		x = read_8(1, at);
		result = result + float4(-0.010761, -0.003498, -0.0039656, -0.0028414) * x.r + float4(-0.00010048, -0.0044922, -0.001295, 5.9953e-05) * x.g + float4(0.0098483, 0.0056747, -0.0030645, -0.00082652) * x.b + float4(-8.6964e-05, -0.0035304, -0.00096972, 0.015256) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_8(0, at);
		result = result + float4(-0.0012953, 0.00074063, 0.00064885, 0.014834) * x.r + float4(-0.014682, 0.0060571, -0.0094787, 0.001302) * x.g + float4(-0.0099562, 0.0033534, -0.0088636, -0.0017894) * x.b + float4(-0.00036122, 0.00048627, -0.00056608, 0.0061454) * x.a;
		x = read_8(1, at);
		result = result + float4(-0.0052316, -0.00019027, 0.002881, -0.0031725) * x.r + float4(-0.012429, 0.005721, -0.011679, -1.1755e-05) * x.g + float4(0.0048298, -0.0030391, -0.00098872, -0.0022202) * x.b + float4(0.00023803, 0.0018707, -0.00018298, 0.020785) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_8(0, at);
		result = result + float4(-0.00075405, 0.001216, -1.6853e-05, 0.0096836) * x.r + float4(0.0041833, -0.0013337, 0.0014756, 0.00063087) * x.g + float4(0.00083962, 0.0024751, -0.0029841, -0.0020093) * x.b + float4(-0.00068686, 0.0003869, -0.00037917, 0.0042755) * x.a;
		x = read_8(1, at);
		result = result + float4(-0.0026798, 0.0057336, 0.0024551, -0.0017548) * x.r + float4(0.0081216, -0.0032629, 0.0014264, -0.00057989) * x.g + float4(-0.0016602, -5.1566e-05, 0.0011163, -0.0015079) * x.b + float4(-0.0010275, 0.0025216, 0.00036619, 0.013329) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_8(0, at);
		result = result + float4(0.012488, 0.013067, 0.0013521, -0.0061217) * x.r + float4(0.012931, 0.0034919, 0.0011187, -0.0015383) * x.g + float4(0.0020379, -0.0017711, 0.0008394, -0.0042035) * x.b + float4(-0.00032873, 0.00015991, 0.00078318, 0.0069723) * x.a;
		x = read_8(1, at);
		result = result + float4(0.017744, 0.013082, 0.0042257, -0.0038851) * x.r + float4(0.015235, 0.012413, -0.00099396, -0.0012584) * x.g + float4(-0.032707, -0.00085223, -0.0017942, -0.0037953) * x.b + float4(0.00052813, 0.0080613, 8.3253e-05, 0.010821) * x.a;
		at = pixel;
		x = read_8(0, at);
		result = result + float4(-0.00054908, -0.010169, -8.5172e-06, -0.01184) * x.r + float4(-0.0092821, -0.0049252, 0.0055088, -0.0019425) * x.g + float4(-0.0042994, 0.00082876, 0.016622, -0.0024569) * x.b + float4(0.0012458, 0.00042807, 0.0010385, 0.01058) * x.a;
		x = read_8(1, at);
		result = result + float4(0.0044184, -0.018883, -0.012686, -0.0056676) * x.r + float4(0.0024482, -0.021768, 0.020617, -0.0020479) * x.g + float4(-0.004537, 0.0034571, 0.0014401, -0.0044841) * x.b + float4(-0.0023494, -0.0063516, 0.00063651, 0.012525) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_8(0, at);
		result = result + float4(-0.0032086, -0.003681, -0.00062233, -0.0063517) * x.r + float4(0.011515, -0.0023264, -0.0011515, -0.00057711) * x.g + float4(0.00016066, 0.0010658, 0.0030265, -0.00060327) * x.b + float4(0.00011304, -0.00063951, 0.0001881, 0.006155) * x.a;
		x = read_8(1, at);
		result = result + float4(0.0059539, 0.0048812, -0.0014275, -0.0026405) * x.r + float4(-0.00041082, 0.0083707, 0.00034386, -0.00036703) * x.g + float4(0.014339, -0.0053673, 0.00081458, -0.0034069) * x.b + float4(0.0026182, -0.0033302, -0.00013161, 0.0085972) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_8(0, at);
		result = result + float4(-0.00012205, -0.0019238, -0.0011176, -0.021481) * x.r + float4(-0.0032575, -0.0022365, -0.00047403, -0.0035287) * x.g + float4(0.00412, 0.0035421, -2.8448e-05, -0.0020376) * x.b + float4(0.0009799, 0.0012726, -5.969e-05, 0.0058061) * x.a;
		x = read_8(1, at);
		result = result + float4(-0.00258, -0.0040976, -0.00064767, -0.0030191) * x.r + float4(-0.013786, -0.0021842, 0.0022302, -0.0015511) * x.g + float4(0.0030335, 0.0023936, 0.004778, -0.00055181) * x.b + float4(0.0005126, 0.00090361, 0.00051703, -0.0071459) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_8(0, at);
		result = result + float4(0.0011738, 0.0022812, -0.001065, -0.028103) * x.r + float4(-0.0077983, 0.0034754, 0.0038529, -0.0035843) * x.g + float4(0.012463, -7.0442e-05, -0.0079384, -0.0018547) * x.b + float4(0.0020013, -0.00048607, -0.00073465, 0.006675) * x.a;
		x = read_8(1, at);
		result = result + float4(-0.0155, 0.0035318, 0.0098291, -0.002902) * x.r + float4(0.0021955, -0.001484, -0.0097805, -0.0013387) * x.g + float4(0.0058349, -0.0044976, -0.00058902, 0.00028266) * x.b + float4(0.00073156, -0.00095178, -0.00053356, -0.0094309) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_8(0, at);
		result = result + float4(-0.0035502, 0.001971, 0.00047736, -0.018664) * x.r + float4(0.0013763, 0.0017261, -0.00024768, -0.002165) * x.g + float4(0.0011695, -0.0040221, -0.0033555, -0.00087875) * x.b + float4(-0.00044582, -0.00083472, -1.4932e-05, 0.00448) * x.a;
		x = read_8(1, at);
		result = result + float4(0.0065067, -0.00044524, -0.00070682, -0.0017684) * x.r + float4(-0.0031398, 0.0061879, -0.0018104, -0.00099185) * x.g + float4(-0.0012453, 0.00028326, -0.0019975, 0.00077094) * x.b + float4(-0.0016709, 0.00054852, -0.00013603, -0.0060543) * x.a;
		result = result + float4(0.0, 0.0, 0.0, 0.0);
	}

	// Channels from 4
	if (plane == 1) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_8(2, at);
		result = result + float4(-0.0031552, -0.0024681, 0.00015887, 0.011143) * x.r + float4(0.0031516, -0.0037042, -0.00080504, 0.001429) * x.g + float4(-0.0065066, -0.0053859, 0.00015717, -0.0010392) * x.b + float4(-0.0022206, -0.00057656, -0.0006988, 0.0052418) * x.a;
		x = read_8(3, at);
		result = result + float4(-0.010761, -0.003498, -0.0039656, -0.0028414) * x.r + float4(-0.00010048, -0.0044922, -0.001295, 5.9953e-05) * x.g + float4(0.0098483, 0.0056747, -0.0030645, -0.00082652) * x.b + float4(-8.6964e-05, -0.0035304, -0.00096972, 0.015256) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_8(2, at);
		result = result + float4(-0.0012953, 0.00074063, 0.00064885, 0.014834) * x.r + float4(-0.014682, 0.0060571, -0.0094787, 0.001302) * x.g + float4(-0.0099562, 0.0033534, -0.0088636, -0.0017894) * x.b + float4(-0.00036122, 0.00048627, -0.00056608, 0.0061454) * x.a;
		x = read_8(3, at);
		result = result + float4(-0.0052316, -0.00019027, 0.002881, -0.0031725) * x.r + float4(-0.012429, 0.005721, -0.011679, -1.1755e-05) * x.g + float4(0.0048298, -0.0030391, -0.00098872, -0.0022202) * x.b + float4(0.00023803, 0.0018707, -0.00018298, 0.020785) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_8(2, at);
		result = result + float4(-0.00075405, 0.001216, -1.6853e-05, 0.0096836) * x.r + float4(0.0041833, -0.0013337, 0.0014756, 0.00063087) * x.g + float4(0.00083962, 0.0024751, -0.0029841, -0.0020093) * x.b + float4(-0.00068686, 0.0003869, -0.00037917, 0.0042755) * x.a;
		x = read_8(3, at);
		result = result + float4(-0.0026798, 0.0057336, 0.0024551, -0.0017548) * x.r + float4(0.0081216, -0.0032629, 0.0014264, -0.00057989) * x.g + float4(-0.0016602, -5.1566e-05, 0.0011163, -0.0015079) * x.b + float4(-0.0010275, 0.0025216, 0.00036619, 0.013329) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_8(2, at);
		result = result + float4(0.012488, 0.013067, 0.0013521, -0.0061217) * x.r + float4(0.012931, 0.0034919, 0.0011187, -0.0015383) * x.g + float4(0.0020379, -0.0017711, 0.0008394, -0.0042035) * x.b + float4(-0.00032873, 0.00015991, 0.00078318, 0.0069723) * x.a;
		x = read_8(3, at);
		result = result + float4(0.017744, 0.013082, 0.0042257, -0.0038851) * x.r + float4(0.015235, 0.012413, -0.00099396, -0.0012584) * x.g + float4(-0.032707, -0.00085223, -0.0017942, -0.0037953) * x.b + float4(0.00052813, 0.0080613, 8.3253e-05, 0.010821) * x.a;
		at = pixel;
		x = read_8(2, at);
		result = result + float4(-0.00054908, -0.010169, -8.5172e-06, -0.01184) * x.r + float4(-0.0092821, -0.0049252, 0.0055088, -0.0019425) * x.g + float4(-0.0042994, 0.00082876, 0.016622, -0.0024569) * x.b + float4(0.0012458, 0.00042807, 0.0010385, 0.01058) * x.a;
		x = read_8(3, at);
		result = result + float4(0.0044184, -0.018883, -0.012686, -0.0056676) * x.r + float4(0.0024482, -0.021768, 0.020617, -0.0020479) * x.g + float4(-0.004537, 0.0034571, 0.0014401, -0.0044841) * x.b + float4(-0.0023494, -0.0063516, 0.00063651, 0.012525) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_8(2, at);
		result = result + float4(-0.0032086, -0.003681, -0.00062233, -0.0063517) * x.r + float4(0.011515, -0.0023264, -0.0011515, -0.00057711) * x.g + float4(0.00016066, 0.0010658, 0.0030265, -0.00060327) * x.b + float4(0.00011304, -0.00063951, 0.0001881, 0.006155) * x.a;
		x = read_8(3, at);
		result = result + float4(0.0059539, 0.0048812, -0.0014275, -0.0026405) * x.r + float4(-0.00041082, 0.0083707, 0.00034386, -0.00036703) * x.g + float4(0.014339, -0.0053673, 0.00081458, -0.0034069) * x.b + float4(0.0026182, -0.0033302, -0.00013161, 0.0085972) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_8(2, at);
		result = result + float4(-0.00012205, -0.0019238, -0.0011176, -0.021481) * x.r + float4(-0.0032575, -0.0022365, -0.00047403, -0.0035287) * x.g + float4(0.00412, 0.0035421, -2.8448e-05, -0.0020376) * x.b + float4(0.0009799, 0.0012726, -5.969e-05, 0.0058061) * x.a;
		x = read_8(3, at);
		result = result + float4(-0.00258, -0.0040976, -0.00064767, -0.0030191) * x.r + float4(-0.013786, -0.0021842, 0.0022302, -0.0015511) * x.g + float4(0.0030335, 0.0023936, 0.004778, -0.00055181) * x.b + float4(0.0005126, 0.00090361, 0.00051703, -0.0071459) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_8(2, at);
		result = result + float4(0.0011738, 0.0022812, -0.001065, -0.028103) * x.r + float4(-0.0077983, 0.0034754, 0.0038529, -0.0035843) * x.g + float4(0.012463, -7.0442e-05, -0.0079384, -0.0018547) * x.b + float4(0.0020013, -0.00048607, -0.00073465, 0.006675) * x.a;
		x = read_8(3, at);
		result = result + float4(-0.0155, 0.0035318, 0.0098291, -0.002902) * x.r + float4(0.0021955, -0.001484, -0.0097805, -0.0013387) * x.g + float4(0.0058349, -0.0044976, -0.00058902, 0.00028266) * x.b + float4(0.00073156, -0.00095178, -0.00053356, -0.0094309) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_8(2, at);
		result = result + float4(-0.0035502, 0.001971, 0.00047736, -0.018664) * x.r + float4(0.0013763, 0.0017261, -0.00024768, -0.002165) * x.g + float4(0.0011695, -0.0040221, -0.0033555, -0.00087875) * x.b + float4(-0.00044582, -0.00083472, -1.4932e-05, 0.00448) * x.a;
		x = read_8(3, at);
		result = result + float4(0.0065067, -0.00044524, -0.00070682, -0.0017684) * x.r + float4(-0.0031398, 0.0061879, -0.0018104, -0.00099185) * x.g + float4(-0.0012453, 0.00028326, -0.0019975, 0.00077094) * x.b + float4(-0.0016709, 0.00054852, -0.00013603, -0.0060543) * x.a;
		result = result + float4(0.0, 0.0, 0.0, 0.0);
	}
	return nearest_half(result);
}

//!DESC small-chroma fragment: pass 11 of 14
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

//!DESC small-chroma fragment: pass 12 of 14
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

//!DESC small-chroma fragment: pass 13 of 14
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

//!DESC small-chroma fragment: pass 14 of 14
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
