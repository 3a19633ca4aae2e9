// Model: tiny-chroma (1x, chroma)
// Author: the upshade authors
// Licence: MIT
// Compiled by upshade 0.3.0 with --math fragment --when always
//
// Trained on generated drawings and on: Pepper&Carrot by David Revoy (CC BY 4.0); photographs by Aitzol Berasategi, Trevor "Freespace", Abhishek Mudgal and Jakub Mede (CC BY 4.0) and Clemens Engelhardt (CC0); art by Deji, Mugenjohncel and the Ren'Py authors (MIT) and by Asmo Arael for GDQuest (MIT); Budgie backgrounds, libjxl test data and the GB82 image set (CC0); the Open Clip Art Library (public domain). Training: models/train.py tiny-chroma:batch=8 --pictures DIR --hold-out 12 --drawings 300 --steps 68921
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

//!DESC tiny-chroma fragment: pass 1 of 8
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

//!DESC tiny-chroma fragment: pass 2 of 8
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

//!DESC tiny-chroma fragment: pass 3 of 8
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
		result = result + float4(-0.036762, -0.069065, 0.057449, -0.079523) * x.r + float4(-0.026105, -0.057516, -0.059591, -0.050186) * x.g + float4(0.11091, -0.13722, -0.20409, 0.11162) * x.b + float4(-0.11381, -0.2908, 0.23483, 0.042852) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.48269, 1.5783, -0.063825, 0.00055366) * x.r + float4(0.81538, -2.5499, 0.27604, 0.27635) * x.g + float4(0.42904, -1.1148, 0.57588, -0.2294) * x.b + float4(-0.43349, 0.63564, -2.2353, 0.52667) * x.a;
		x = read_1(2, at);
		result = result + float4(0.16042, 0.20857, 0.36226, 0.12406) * x.r + float4(0.22029, -0.57821, -1.2849, -0.79717) * x.g + float4(-0.48676, 0.37553, 0.43642, -0.066806) * x.b + float4(0.1064, 0.34323, 1.1765, 0.38794) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_1(0, at);
		result = result + float4(0.17247, 0.065068, 0.08912, 0.067215) * x.r + float4(-0.099304, -0.10749, 0.062384, -0.012283) * x.g + float4(0.30035, -0.62774, -0.20784, -0.17944) * x.b + float4(-0.025036, -0.023065, 0.043611, 0.021444) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.83344, 3.0638, 1.4044, -0.49125) * x.r + float4(0.68482, -2.2448, -1.5379, -0.15098) * x.g + float4(1.6532, -0.63367, 1.339, 1.1917) * x.b + float4(-1.8807, -1.1124, -2.4624, -0.6263) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.10629, 0.6668, 0.35779, 0.80714) * x.r + float4(-0.44097, -0.35905, -0.89025, -0.38683) * x.g + float4(-0.28551, -0.33724, -1.5464, -0.12906) * x.b + float4(-0.31476, 0.43515, 2.8937, -0.32162) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_1(0, at);
		result = result + float4(0.0016226, 0.13643, 0.20595, -0.030713) * x.r + float4(-0.041792, -0.0049588, -0.022244, 0.060001) * x.g + float4(-0.040798, -0.81959, -0.05134, -0.13405) * x.b + float4(0.098622, -0.32573, -0.0053451, -0.022799) * x.a;
		x = read_1(1, at);
		result = result + float4(0.12601, 1.2725, 0.78652, -0.1716) * x.r + float4(-0.33605, -0.027764, -0.30018, -0.042768) * x.g + float4(0.10521, -0.3832, 0.82632, 0.82091) * x.b + float4(0.34043, -0.5379, 0.12533, 0.49774) * x.a;
		x = read_1(2, at);
		result = result + float4(0.36779, 0.028742, 0.30521, -0.24638) * x.r + float4(-0.18433, 0.54041, -0.17885, 0.34151) * x.g + float4(0.14747, -0.18376, -0.81777, 0.40379) * x.b + float4(0.30048, -0.091414, -0.18426, 0.44526) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_1(0, at);
		result = result + float4(-0.26438, 0.19212, -3.5376e-05, 0.08238) * x.r + float4(0.57988, 0.28211, 0.0054594, -0.32818) * x.g + float4(0.16589, -0.035619, -0.23483, 0.021872) * x.b + float4(-0.25369, -0.064047, 0.40382, -0.084114) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.098546, 0.41969, 1.6753, 0.14208) * x.r + float4(-0.91489, 0.42555, -0.59863, -0.79881) * x.g + float4(0.47511, -1.1059, -1.0161, -0.056199) * x.b + float4(0.077382, 0.84315, -0.58425, 0.11045) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.15766, -0.92757, -1.0473, -0.01146) * x.r + float4(0.72001, -0.70788, 0.11542, 0.92548) * x.g + float4(0.6411, 1.5897, 0.37826, -0.56178) * x.b + float4(-0.508, -1.044, 0.15976, 0.38282) * x.a;
		at = pixel;
		x = read_1(0, at);
		result = result + float4(3.0011, 0.65875, 0.031155, -1.445) * x.r + float4(0.27012, 0.34182, -0.5529, 1.7131) * x.g + float4(-2.1788, -0.26826, 1.0903, -0.91815) * x.b + float4(-0.49315, 0.47742, 1.742, 1.1266) * x.a;
		x = read_1(1, at);
		result = result + float4(0.0024196, -0.42901, 0.36628, -0.22929) * x.r + float4(1.1953, 1.2572, 1.0249, 0.35832) * x.g + float4(-0.84774, 0.030148, 0.26452, -1.0707) * x.b + float4(2.3488, 0.12853, 1.3652, 0.87459) * x.a;
		x = read_1(2, at);
		result = result + float4(0.67522, 0.28211, 0.632, -1.0667) * x.r + float4(0.73053, -0.82213, -1.3832, -0.0015604) * x.g + float4(-1.4066, 1.6258, -0.58073, 0.29574) * x.b + float4(1.0973, 0.34592, -1.0294, 0.44383) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_1(0, at);
		result = result + float4(-0.018783, 1.9434, 0.20544, 0.038469) * x.r + float4(-0.14678, -1.0898, 0.21588, 0.13657) * x.g + float4(0.15032, 2.8369, 0.51752, -0.32143) * x.b + float4(0.23971, -2.7615, 0.085401, 0.018782) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.38151, -0.24015, 0.54162, -0.82329) * x.r + float4(-0.083685, 1.6121, -0.31779, -0.56343) * x.g + float4(-1.1744, 0.15382, -1.2348, 0.23742) * x.b + float4(0.20159, -1.4087, -0.29401, -0.32046) * x.a;
		x = read_1(2, at);
		result = result + float4(0.19234, 0.65839, 1.6719, -0.40394) * x.r + float4(-0.6013, -1.5717, -0.12288, -1.2191) * x.g + float4(-1.2865, 0.17808, 0.60441, 0.4256) * x.b + float4(0.03367, 0.32936, -0.70903, 0.75953) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_1(0, at);
		result = result + float4(-0.039259, -0.046224, -0.080084, 0.022267) * x.r + float4(-0.099565, 0.067137, -0.36571, 0.044971) * x.g + float4(-0.081666, 0.031306, 0.038843, 0.023907) * x.b + float4(0.077969, -0.15904, -0.15774, 0.01751) * x.a;
		x = read_1(1, at);
		result = result + float4(0.10306, 1.2817, 0.86772, -0.056688) * x.r + float4(-0.9591, -1.218, -0.39288, 0.90246) * x.g + float4(-0.44599, -0.023757, -0.21972, -0.46712) * x.b + float4(1.625, -0.20313, 0.50008, 0.30872) * x.a;
		x = read_1(2, at);
		result = result + float4(0.5014, -0.65773, -0.27792, 0.65005) * x.r + float4(-1.247, -0.037962, 0.67064, -0.9318) * x.g + float4(-0.74919, 0.76158, -0.32983, -0.40084) * x.b + float4(0.8269, -0.99914, 0.97108, 0.59951) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_1(0, at);
		result = result + float4(-0.8935, -0.11202, -1.2585, -0.0018157) * x.r + float4(-0.3087, 0.28615, -0.89155, -0.22117) * x.g + float4(-0.05637, 0.15787, 0.14532, -0.028566) * x.b + float4(0.084104, -0.15961, -0.3581, -0.095285) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.71789, 0.0063745, -0.7033, -0.059314) * x.r + float4(0.70555, -1.081, -1.242, 0.38048) * x.g + float4(-1.0045, 0.32856, 0.85431, 0.020736) * x.b + float4(0.60709, 0.016713, -1.4197, -0.91082) * x.a;
		x = read_1(2, at);
		result = result + float4(0.194, -1.0758, -0.7334, 0.36147) * x.r + float4(0.92956, 1.2034, 1.4372, -0.49307) * x.g + float4(-0.30631, 1.8278, -0.13949, 0.045262) * x.b + float4(0.63141, -1.628, -1.2278, -0.50619) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_1(0, at);
		result = result + float4(0.14118, -0.16827, -0.66794, 0.19876) * x.r + float4(-0.12842, -0.16543, -0.16341, 0.040941) * x.g + float4(-0.0073129, 0.1228, -0.092719, 0.11122) * x.b + float4(-0.040245, -0.10628, 0.19953, 0.052213) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.88048, 1.2383, 0.89593, -0.33291) * x.r + float4(-0.021224, -0.28239, 0.43254, 0.72794) * x.g + float4(0.55782, -0.060721, 1.5547, 0.34733) * x.b + float4(-0.55689, 0.36504, -1.0538, -0.32315) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.49564, -1.2394, -0.65942, -0.056124) * x.r + float4(0.47117, 0.65899, 0.22507, -0.13985) * x.g + float4(0.081708, 0.51257, 1.1265, 0.17003) * x.b + float4(-0.45242, -0.31092, -0.38131, 0.17119) * x.a;
		result = result + float4(0.0016246, 0.0058268, -0.0055802, 0.00041756);
		result = clamp(result, float4(0.0), float4(1.0));
	}

	// Channels from 4
	if (plane == 1) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_1(0, at);
		result = result + float4(-0.053154, -0.0079803, -0.0042735, 0.15527) * x.r + float4(0.041733, 0.055143, -0.057819, -0.20854) * x.g + float4(-0.01537, -0.13625, -0.017998, 0.12451) * x.b + float4(0.14008, -0.012352, -0.036844, 0.17563) * x.a;
		x = read_1(1, at);
		result = result + float4(0.34354, -1.3619, 0.6661, -0.32546) * x.r + float4(-0.29087, 1.4467, -0.72201, -0.79841) * x.g + float4(0.17146, 2.0472, -0.77262, -0.18536) * x.b + float4(0.9824, -2.9913, 0.65094, 2.1276) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.20105, 0.81569, -0.13772, -0.058335) * x.r + float4(-0.54909, -0.29702, -0.66209, 0.77871) * x.g + float4(-0.37354, -1.3232, -0.6012, 0.34478) * x.b + float4(1.0406, 0.68272, 3.5083, -2.1362) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_1(0, at);
		result = result + float4(0.15199, -0.088784, -0.016389, 0.10496) * x.r + float4(-0.1097, 0.033904, 0.008009, 0.064494) * x.g + float4(-0.11908, 0.25095, 0.018416, -0.31588) * x.b + float4(0.12258, -0.056282, 0.087321, 0.043803) * x.a;
		x = read_1(1, at);
		result = result + float4(0.23161, -1.5914, 1.3088, -0.13826) * x.r + float4(0.11465, 1.2106, -0.36372, 0.12652) * x.g + float4(0.77807, 2.6186, -2.0103, -2.3182) * x.b + float4(-2.2735, -0.81959, -0.92208, 3.2794) * x.a;
		x = read_1(2, at);
		result = result + float4(0.92132, 1.2852, -1.9922, -0.13122) * x.r + float4(-0.40264, -0.37669, 0.88485, 0.31622) * x.g + float4(-0.77039, -2.8943, 3.1839, 1.0244) * x.b + float4(1.4971, 0.12442, 0.51923, -1.1967) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_1(0, at);
		result = result + float4(0.20585, -0.11838, 0.040229, 0.033833) * x.r + float4(0.033574, 0.083867, -0.05562, -0.038071) * x.g + float4(0.019197, 0.079672, -0.10585, 0.027996) * x.b + float4(-0.059626, -0.091613, 0.10207, -0.034345) * x.a;
		x = read_1(1, at);
		result = result + float4(0.083376, -0.86883, 0.031292, -0.72356) * x.r + float4(-0.11694, 1.2211, -0.29941, -0.37415) * x.g + float4(0.87292, -0.016731, 1.4915, -0.12625) * x.b + float4(0.25546, -1.4486, 0.30812, 0.17905) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.53499, -0.058613, 0.28754, 0.29965) * x.r + float4(-0.068405, -1.3776, 1.0291, 0.094547) * x.g + float4(0.30721, 1.5569, -4.3832, -0.094483) * x.b + float4(0.61999, 1.5568, -0.31918, -0.40314) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_1(0, at);
		result = result + float4(-0.088133, 0.041664, 0.049912, -0.20746) * x.r + float4(-0.58974, -0.13764, 0.083267, 2.274) * x.g + float4(-0.42708, 0.0058438, -0.054253, -0.16687) * x.b + float4(-3.4206, 0.066648, 0.0038764, 1.1652) * x.a;
		x = read_1(1, at);
		result = result + float4(-1.5845, 0.48906, -0.67144, -1.6545) * x.r + float4(-1.4859, -0.066434, 1.5987, 4.1048) * x.g + float4(2.3454, -0.44383, 0.45547, -2.9864) * x.b + float4(-0.99395, -0.22495, -0.33721, 3.1243) * x.a;
		x = read_1(2, at);
		result = result + float4(1.372, 0.78711, -1.5401, 0.28861) * x.r + float4(-2.7871, 0.94236, -1.7872, 1.3681) * x.g + float4(1.413, -1.6539, 2.186, -0.84458) * x.b + float4(-2.2167, 0.4756, -0.89296, 1.5246) * x.a;
		at = pixel;
		x = read_1(0, at);
		result = result + float4(0.8114, -0.86102, -0.3091, -2.0424) * x.r + float4(0.10263, -2.2167, 0.1042, -0.16658) * x.g + float4(0.9629, 0.63566, 0.24539, -1.0824) * x.b + float4(-0.42428, 2.5573, 0.043563, -0.24614) * x.a;
		x = read_1(1, at);
		result = result + float4(-1.234, 0.51264, -0.591, 0.1276) * x.r + float4(2.6549, -2.9441, 4.7278, -3.3441) * x.g + float4(1.0303, -1.0429, 0.80512, -2.0125) * x.b + float4(2.0168, -1.7324, 3.4255, -3.3336) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.034823, 0.24828, -2.1576, -1.0103) * x.r + float4(-0.69651, 5.0113, -8.3786, 1.3688) * x.g + float4(1.3272, 0.85231, -0.34356, -0.71291) * x.b + float4(0.12504, 5.5205, -7.8001, 0.34773) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_1(0, at);
		result = result + float4(-0.054628, -1.3023, -0.18138, 0.015213) * x.r + float4(-0.018985, 0.18588, -0.012155, 0.098401) * x.g + float4(-0.27397, 1.0836, -0.0031731, -0.077848) * x.b + float4(-0.20603, -0.063949, 0.072792, -0.016225) * x.a;
		x = read_1(1, at);
		result = result + float4(-1.687, 2.7803, -3.8262, 1.3126) * x.r + float4(-0.49115, 0.63001, -0.66496, 0.054777) * x.g + float4(-0.18869, 2.3008, -4.9841, 0.80012) * x.b + float4(0.88175, -0.29629, 0.40226, -0.7219) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.48775, -5.8181, 10.553, -0.78627) * x.r + float4(-0.36217, -0.55881, -0.16403, 0.52074) * x.g + float4(-0.15321, -6.2709, 9.7624, 0.49139) * x.b + float4(-0.038815, 0.44847, -0.26931, 0.30179) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_1(0, at);
		result = result + float4(0.33041, 0.049263, 0.045809, 0.094747) * x.r + float4(-0.13483, 0.011468, -0.010895, 0.021962) * x.g + float4(-0.0041253, 0.015122, -0.03943, 0.058921) * x.b + float4(-0.034583, -0.03303, 0.038665, -0.02191) * x.a;
		x = read_1(1, at);
		result = result + float4(2.1996, 0.38197, 0.31903, -0.74065) * x.r + float4(-4.2741, 0.27618, -1.6832, 3.545) * x.g + float4(-1.5713, -0.086471, -0.10908, 0.80329) * x.b + float4(2.2013, -0.73735, 0.99831, -2.1195) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.62986, 0.63065, -0.37859, 0.18979) * x.r + float4(0.93181, -1.4021, 2.2488, -1.3888) * x.g + float4(1.1676, -0.11171, -1.5016, 0.56761) * x.b + float4(-2.4613, 1.4662, 0.75359, -0.54046) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_1(0, at);
		result = result + float4(2.2969, -0.16276, -0.046681, -0.039246) * x.r + float4(0.74361, 0.15008, 0.013435, 0.38456) * x.g + float4(-0.059634, -0.0095982, -0.092182, -0.01953) * x.b + float4(0.062073, 0.012702, 0.079963, -0.10228) * x.a;
		x = read_1(1, at);
		result = result + float4(2.9279, 1.5252, -0.2708, -1.9699) * x.r + float4(-4.647, -1.0558, -1.568, 4.5252) * x.g + float4(-1.354, 0.032637, 0.1437, 0.8758) * x.b + float4(1.5384, 0.26027, 0.32213, -0.53882) * x.a;
		x = read_1(2, at);
		result = result + float4(0.42506, -1.4892, 2.1983, 0.8882) * x.r + float4(1.1413, -0.72591, 0.60422, -1.13) * x.g + float4(1.1161, 0.81708, -2.0398, 0.11716) * x.b + float4(-0.44037, -1.6233, 0.11993, 0.33713) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_1(0, at);
		result = result + float4(-0.029709, 0.032009, 0.087555, -0.035958) * x.r + float4(0.1658, -0.057302, -0.10946, 0.070526) * x.g + float4(-0.039777, -0.083831, -0.0005918, 0.064912) * x.b + float4(-0.02772, 0.089156, 0.029614, -0.15714) * x.a;
		x = read_1(1, at);
		result = result + float4(1.8802, 0.23062, 2.8246, -1.5251) * x.r + float4(-1.2521, -0.48598, 0.59838, 1.4517) * x.g + float4(-0.79043, -0.47109, -0.75363, -0.27014) * x.b + float4(0.72528, 0.7221, -0.52785, -0.23097) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.2804, 2.5267, -3.2358, 0.11198) * x.r + float4(0.8173, 0.51051, -0.94759, -1.0809) * x.g + float4(-0.32426, 0.80341, 0.43871, -0.12127) * x.b + float4(-0.40939, -1.0808, 1.2543, 0.35373) * x.a;
		result = result + float4(0.0061254, 0.01036, -0.0069972, -0.003397);
		result = clamp(result, float4(0.0), float4(1.0));
	}
	return nearest_half(result);
}

//!DESC tiny-chroma fragment: pass 4 of 8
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
		result = result + float4(0.076598, 0.050482, 0.018914, 0.10024) * x.r + float4(0.024521, -0.10918, 0.032346, 0.11164) * x.g + float4(0.17503, 0.12847, 0.29631, 0.0002569) * x.b + float4(0.064335, 0.33628, 0.028729, -0.12606) * x.a;
		x = read_2(1, at);
		result = result + float4(0.057442, -0.020181, 0.066712, 0.034178) * x.r + float4(-0.006167, 0.063844, 0.029346, 0.092093) * x.g + float4(-0.32206, 0.084782, -0.10491, 0.14138) * x.b + float4(-0.039664, 0.053582, 0.064356, 0.09576) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_2(0, at);
		result = result + float4(-0.0061995, -0.44756, -0.067224, -0.22846) * x.r + float4(-0.093525, 0.27268, -0.1511, -0.038373) * x.g + float4(0.11272, -0.29815, 0.064319, -0.25563) * x.b + float4(0.22133, -0.094819, 0.02382, -0.26837) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.32042, 0.061507, 0.30642, 0.0076852) * x.r + float4(0.079908, 0.0029437, 0.038444, -0.044155) * x.g + float4(0.10088, -0.10547, 0.047747, -0.17949) * x.b + float4(-0.043313, -0.091067, 0.039947, -0.082675) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_2(0, at);
		result = result + float4(-0.030873, -0.34916, 0.031027, 0.22056) * x.r + float4(0.074873, 0.05807, -0.029722, 0.015704) * x.g + float4(-0.048934, -0.16409, -0.12016, 0.44174) * x.b + float4(0.013128, 0.11927, 0.11956, 0.054861) * x.a;
		x = read_2(1, at);
		result = result + float4(0.29947, -0.14349, 0.33847, -0.1042) * x.r + float4(-0.0027275, 0.20564, 0.088431, -0.07459) * x.g + float4(-0.054421, 0.18937, 0.043659, -0.13841) * x.b + float4(-0.043357, -0.19519, -0.1265, 0.032759) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_2(0, at);
		result = result + float4(-0.043266, -0.074367, 0.043234, 0.037369) * x.r + float4(-0.094022, -0.14906, -0.49477, 0.37129) * x.g + float4(-0.32736, -0.14049, -0.097533, -0.3182) * x.b + float4(-0.43382, -0.38701, -0.25701, 0.27968) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.072, 0.17814, -0.052518, -0.010607) * x.r + float4(0.17175, 0.26163, 0.078469, -0.03567) * x.g + float4(0.44565, 0.046416, 0.17507, 0.10488) * x.b + float4(-0.20086, 0.057319, 0.026155, 0.011762) * x.a;
		at = pixel;
		x = read_2(0, at);
		result = result + float4(0.61389, -0.26905, -0.36283, -0.062683) * x.r + float4(-0.12828, 0.81388, -0.15495, -0.091758) * x.g + float4(-0.041773, 0.33927, 0.57597, -0.16257) * x.b + float4(-0.37382, -0.35042, -0.91286, 2.0384) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.45405, 0.24959, 0.1872, -0.13693) * x.r + float4(-0.087702, -0.056308, -0.074528, 0.43164) * x.g + float4(-0.046696, 0.0062283, -0.11501, 0.42413) * x.b + float4(0.63832, 0.58029, 0.47965, -0.093143) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_2(0, at);
		result = result + float4(0.051902, -0.46294, 0.048811, 0.046577) * x.r + float4(0.053872, 0.20089, -0.022541, 0.020158) * x.g + float4(-0.26742, 0.31608, -0.15857, 0.13171) * x.b + float4(-0.16577, -0.026093, -0.016693, 0.0057096) * x.a;
		x = read_2(1, at);
		result = result + float4(0.15306, -0.27328, 0.38208, 0.054122) * x.r + float4(0.022191, 0.020384, -0.0076402, -0.19692) * x.g + float4(0.17982, -0.070713, 0.065594, -0.11421) * x.b + float4(0.069327, 0.44529, 0.45824, -0.89459) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_2(0, at);
		result = result + float4(-0.21268, -0.13874, -0.11281, -0.095747) * x.r + float4(-0.0069359, -0.26099, 0.084334, -0.26255) * x.g + float4(0.084698, 0.2467, 0.096374, 0.33109) * x.b + float4(-0.12568, 0.10519, -0.006242, 0.060278) * x.a;
		x = read_2(1, at);
		result = result + float4(0.0087845, -0.012492, -0.020032, -0.00087196) * x.r + float4(-0.15213, 0.052524, -0.064771, -0.015524) * x.g + float4(-0.27009, 0.11789, -0.12472, -0.051426) * x.b + float4(-0.034833, 0.021452, 0.030237, 0.017266) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_2(0, at);
		result = result + float4(-0.064154, -0.047561, -0.29552, -0.26984) * x.r + float4(-0.15927, -0.10725, -0.00037576, -0.14583) * x.g + float4(0.26102, 0.010652, 0.17091, 0.12352) * x.b + float4(0.12459, -0.060077, 0.22011, 0.15514) * x.a;
		x = read_2(1, at);
		result = result + float4(0.080802, 0.0086797, 0.051318, 0.067439) * x.r + float4(-0.2181, 0.16229, -0.13859, -0.10089) * x.g + float4(-0.13881, 0.2254, -0.043616, -0.24767) * x.b + float4(-0.14888, -0.18646, 0.1771, -0.24705) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_2(0, at);
		result = result + float4(-0.042785, 0.023534, -0.098325, -0.12419) * x.r + float4(-0.03552, -0.028632, -0.03818, 0.0069344) * x.g + float4(-0.1012, 0.20382, -0.058214, 0.15462) * x.b + float4(0.18051, 0.016493, 0.061561, 0.27423) * x.a;
		x = read_2(1, at);
		result = result + float4(0.1484, 0.054442, -0.080236, 0.1033) * x.r + float4(-0.030856, 0.041893, 0.075994, -0.10761) * x.g + float4(-0.018653, 0.051649, 0.10591, -0.026764) * x.b + float4(0.048487, -0.15702, -0.16804, -0.12407) * x.a;
		result = result + float4(0.078198, 0.18351, 0.38384, 0.23129);
		result = clamp(result, float4(0.0), float4(1.0));
	}

	// Channels from 4
	if (plane == 1) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_2(0, at);
		result = result + float4(0.028921, 0.061332, 0.03803, -0.022297) * x.r + float4(0.060846, -0.3553, -0.031977, 0.017042) * x.g + float4(-0.33262, 0.019117, 0.34627, -0.068862) * x.b + float4(0.11341, 0.10035, 0.050872, 0.028773) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.11408, -0.11998, -0.15733, 0.061431) * x.r + float4(0.080619, 0.22753, -0.16055, -0.03) * x.g + float4(-0.053012, 0.055506, 0.0044344, 0.011743) * x.b + float4(-0.14851, 0.27584, -0.047689, -0.032684) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_2(0, at);
		result = result + float4(0.078048, -0.33663, -0.063179, 0.092731) * x.r + float4(-0.075818, -0.34356, 0.12308, -0.34646) * x.g + float4(-0.21771, -0.38582, 0.069488, -0.25184) * x.b + float4(-0.013433, 0.35912, 0.0055578, 0.25139) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.085395, 0.44721, 0.0058193, -0.028911) * x.r + float4(-0.031949, 0.25166, 0.083979, -0.22886) * x.g + float4(-0.059599, 0.12872, 0.14575, -0.086669) * x.b + float4(-0.079665, 0.30735, 0.048691, -0.01984) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_2(0, at);
		result = result + float4(-0.037837, 0.022962, -0.10873, 0.051761) * x.r + float4(-0.075743, -0.21561, 0.015056, -0.048305) * x.g + float4(-0.05918, 0.08136, 0.41516, -0.13207) * x.b + float4(-0.053138, 0.32383, -0.30456, 0.019971) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.20095, 0.49933, 0.14457, 0.3892) * x.r + float4(-0.016188, -0.080135, -0.075176, -0.035493) * x.g + float4(-0.052565, -0.10557, -0.090392, -0.028291) * x.b + float4(0.069131, -0.14544, 0.025018, 0.03211) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_2(0, at);
		result = result + float4(0.12873, -0.14456, 0.0029589, -0.0071989) * x.r + float4(0.16479, -0.024655, 0.78428, -0.14142) * x.g + float4(0.1951, -0.066287, 0.31238, -0.070862) * x.b + float4(-0.51355, 0.075877, -0.095231, 0.085616) * x.a;
		x = read_2(1, at);
		result = result + float4(0.011018, 0.12846, -0.020018, 0.065176) * x.r + float4(0.65845, 0.27688, -0.2007, -0.044891) * x.g + float4(0.42433, 0.061586, -0.41358, -0.16236) * x.b + float4(-0.018787, 0.028555, -0.040087, 0.026575) * x.a;
		at = pixel;
		x = read_2(0, at);
		result = result + float4(0.64841, 0.10212, 1.2522, -0.40643) * x.r + float4(-0.19119, -0.0058414, 0.37107, 0.21041) * x.g + float4(0.80106, -0.32995, -0.77841, -0.19702) * x.b + float4(0.23208, -0.20635, 1.0928, -0.43148) * x.a;
		x = read_2(1, at);
		result = result + float4(1.1477, 0.35222, 0.065701, 0.098038) * x.r + float4(-0.13719, 0.4588, 1.9822, 0.77581) * x.g + float4(-0.081456, 0.14516, 2.0199, 0.50783) * x.b + float4(1.1833, 0.05187, 0.12009, 0.10082) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_2(0, at);
		result = result + float4(0.056524, -0.20032, 1.0343, -0.29242) * x.r + float4(-0.083921, 0.11827, 0.044971, 0.026982) * x.g + float4(-0.1184, 0.15146, 0.11736, -0.12839) * x.b + float4(0.0031079, 0.29168, 0.39421, -0.14853) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.17608, 0.12861, 0.34917, -0.068975) * x.r + float4(0.065777, -0.077183, -0.035923, 0.016067) * x.g + float4(0.0028169, -0.090596, -0.03564, -0.11445) * x.b + float4(-0.17723, 0.062885, 0.18207, 0.037368) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_2(0, at);
		result = result + float4(-0.027393, -0.035071, -0.040481, -0.0066753) * x.r + float4(0.3053, 0.17518, 0.17973, -0.052302) * x.g + float4(-0.088582, 0.21648, -0.081163, 0.049612) * x.b + float4(-0.076546, 0.26668, -0.0037064, -0.0046035) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.035509, 0.010821, -0.0086121, -0.088582) * x.r + float4(-0.10847, 0.089536, -0.082316, -0.078417) * x.g + float4(-0.050276, -0.049587, -0.01883, -0.0039492) * x.b + float4(-0.12509, -0.18242, 0.034348, -0.059109) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_2(0, at);
		result = result + float4(-0.095682, -0.56594, 0.025302, 0.10736) * x.r + float4(0.090484, 0.14388, -0.022289, -0.07716) * x.g + float4(0.01564, 0.34689, -0.057288, -0.10135) * x.b + float4(0.5668, 0.18174, -0.18691, 0.22024) * x.a;
		x = read_2(1, at);
		result = result + float4(0.074823, 0.032871, -0.033084, -0.012977) * x.r + float4(-0.09754, 0.20502, 0.096974, -0.080544) * x.g + float4(0.065164, -0.014932, -0.050874, 0.027803) * x.b + float4(0.091803, -0.022026, -0.064639, -0.081071) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_2(0, at);
		result = result + float4(-0.12447, -0.16685, 0.065505, 0.14754) * x.r + float4(0.013693, 0.063831, -0.059369, 0.017199) * x.g + float4(0.017438, 0.040331, -0.037489, 0.17347) * x.b + float4(-0.11885, -0.078741, 0.16762, 0.059497) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.038097, -0.16189, -0.0035302, -0.021306) * x.r + float4(-0.024639, 0.085878, -0.055026, -0.1052) * x.g + float4(-0.049609, -0.00011389, 0.070723, 0.0097909) * x.b + float4(-0.35602, -0.033593, -0.12467, -0.0041155) * x.a;
		result = result + float4(0.58743, 0.79189, 0.59524, 0.02394);
		result = clamp(result, float4(0.0), float4(1.0));
	}
	return nearest_half(result);
}

//!DESC tiny-chroma fragment: pass 5 of 8
//!HOOK CHROMA
//!BIND up811c9dc5_pass4
//!SAVE up811c9dc5_pass5
//!WIDTH CHROMA.w 1 + 1 * 2 / 0.45 -
//!HEIGHT CHROMA.h 1 + 2 * 2 / 0.45 -
//!COMPONENTS 4
//!WHEN up811c9dc5_runs.w 1 >
// gates: 3x3 convolution, 8 to 8 channels, literal kernel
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
		result = result + float4(0.094041, 0.069989, -0.059507, 0.080908) * x.r + float4(-0.035907, -0.12755, -0.099891, 0.010213) * x.g + float4(-0.093256, -0.051488, 0.054144, -0.072298) * x.b + float4(-0.097919, 0.061213, 0.039649, -0.061305) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.027114, -0.041489, -0.024546, -0.012042) * x.r + float4(0.075463, 0.072483, 0.0032074, 0.049124) * x.g + float4(0.12515, 0.29627, 0.060763, 0.098196) * x.b + float4(0.060582, 0.091028, 0.090467, -0.0057009) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_3(0, at);
		result = result + float4(0.01398, 0.19611, 0.070875, 0.016509) * x.r + float4(-0.1118, -0.15897, -0.081063, -0.083974) * x.g + float4(0.02832, -0.45713, -0.17695, -0.096342) * x.b + float4(-0.20508, 0.11788, -0.062962, -0.058794) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.017615, -0.16183, -0.24208, 0.079948) * x.r + float4(0.084327, 0.18094, 0.076287, 0.049594) * x.g + float4(0.47186, 0.86846, 0.31884, 0.19659) * x.b + float4(0.2714, 0.19055, 0.072155, 0.099128) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_3(0, at);
		result = result + float4(0.14522, 0.0068969, -0.045538, -0.015167) * x.r + float4(0.07105, -0.077781, -0.03215, 0.011477) * x.g + float4(-0.011792, -0.14135, -0.004949, -0.073507) * x.b + float4(-0.1494, -0.069421, -0.0218, -0.08953) * x.a;
		x = read_3(1, at);
		result = result + float4(0.0076579, -0.026525, 0.031304, -0.12116) * x.r + float4(0.13137, 0.18274, 0.12822, 0.01962) * x.g + float4(0.159, -0.051546, 0.079333, -0.079205) * x.b + float4(0.035611, 0.090261, -0.01257, 0.046323) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_3(0, at);
		result = result + float4(0.04858, 0.13289, 0.091181, 0.069092) * x.r + float4(0.0086148, -0.25212, -0.24214, 0.011567) * x.g + float4(-0.11662, -0.025839, -0.044719, -0.1559) * x.b + float4(0.03181, -0.028697, -0.067145, 0.048419) * x.a;
		x = read_3(1, at);
		result = result + float4(0.0090219, -0.059544, -0.023521, -0.022618) * x.r + float4(0.12347, 0.037552, 0.0010978, 0.10829) * x.g + float4(0.59671, -0.018691, -0.09007, 0.58994) * x.b + float4(-0.12071, 0.25512, 0.24744, -0.059634) * x.a;
		at = pixel;
		x = read_3(0, at);
		result = result + float4(0.15934, 0.26851, 0.14444, 0.18189) * x.r + float4(-0.30272, -0.19791, -0.16677, -0.23235) * x.g + float4(-0.81769, 0.071331, 0.16937, -0.77674) * x.b + float4(0.42373, -0.35479, -0.37269, 0.47982) * x.a;
		x = read_3(1, at);
		result = result + float4(0.22027, -0.34195, -0.30441, 0.11507) * x.r + float4(0.14718, 0.11763, 0.13253, 0.15049) * x.g + float4(1.6364, 1.0936, 1.1082, 1.9144) * x.b + float4(0.22571, 0.45187, 0.44881, 0.25794) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_3(0, at);
		result = result + float4(-0.074282, 0.66603, 0.64183, 0.016587) * x.r + float4(-0.24375, 0.18207, 0.25764, -0.18002) * x.g + float4(-0.15601, 0.194, 0.21011, -0.13643) * x.b + float4(-0.050535, -0.17953, -0.1973, -0.0052815) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.25639, 0.475, 0.43415, -0.18429) * x.r + float4(0.018661, 0.1931, 0.24585, 0.05959) * x.g + float4(-0.33302, 0.52549, 0.47571, -0.38084) * x.b + float4(0.17799, -0.073073, -0.11696, 0.19641) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_3(0, at);
		result = result + float4(0.053003, 0.029607, 0.06666, 0.10432) * x.r + float4(0.050665, -0.13761, -0.13844, -0.067333) * x.g + float4(-0.016108, 0.039692, -0.032643, -0.020268) * x.b + float4(-0.026715, -0.0075048, -0.0058526, -0.022324) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.025827, -0.01313, -0.029363, -0.062704) * x.r + float4(0.079898, -0.059277, 0.060374, 0.13415) * x.g + float4(0.13061, 0.15528, 0.42508, 0.2443) * x.b + float4(-0.050155, 0.10548, 0.10811, 0.034302) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_3(0, at);
		result = result + float4(0.021925, 0.14767, 0.26062, 0.17374) * x.r + float4(-0.078623, -0.19245, -0.34701, -0.1878) * x.g + float4(-0.0043451, -0.19396, -0.53091, -0.050954) * x.b + float4(-0.017293, -0.092985, 0.077256, -0.17862) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.01357, -0.099006, 0.052501, -0.1728) * x.r + float4(0.028189, 0.12174, 0.24898, 0.027041) * x.g + float4(0.16315, 0.22806, 1.038, 0.58823) * x.b + float4(0.1013, 0.152, 0.21112, 0.26612) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_3(0, at);
		result = result + float4(0.12548, 0.027844, 0.018967, 0.3554) * x.r + float4(-0.032479, -0.071103, -0.19833, -0.0082684) * x.g + float4(-0.03974, -0.019555, -0.10371, -0.04616) * x.b + float4(-0.068945, -0.083988, -0.12523, -0.14288) * x.a;
		x = read_3(1, at);
		result = result + float4(0.0099798, 0.056338, -0.093359, 0.1875) * x.r + float4(0.038997, 0.058983, 0.038447, 0.10852) * x.g + float4(0.037158, 0.097999, 0.033865, 0.28254) * x.b + float4(0.069464, -0.026669, 0.051848, 0.055462) * x.a;
		result = result + float4(-1.8489, -2.1496, -2.2323, -2.1572);
	}

	// Channels from 4
	if (plane == 1) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_3(0, at);
		result = result + float4(-0.0022556, 0.0030732, -0.1139, 0.089208) * x.r + float4(0.11489, 0.10828, 0.088613, -0.050952) * x.g + float4(-0.14514, -0.13157, 0.0030539, -0.0064598) * x.b + float4(-0.16413, -0.13174, -0.095261, 0.074907) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.079616, -0.073128, -0.0067398, -0.015279) * x.r + float4(-0.0080129, -0.015494, -0.01757, 0.019072) * x.g + float4(-0.047103, -0.025684, 0.04209, -0.038342) * x.b + float4(0.25603, 0.21811, 0.083133, -0.045101) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_3(0, at);
		result = result + float4(0.10954, 0.11408, -0.15351, 0.087947) * x.r + float4(0.011593, 0.010806, 0.13587, -0.086664) * x.g + float4(-0.36442, -0.30792, -0.13004, 0.10003) * x.b + float4(-0.19209, -0.15373, -0.23422, 0.14676) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.22266, -0.23696, -0.049721, 0.0070103) * x.r + float4(0.066959, 0.067617, 0.0752, -0.061562) * x.g + float4(-0.053554, -0.073756, 0.13348, -0.097223) * x.b + float4(0.38974, 0.32, 0.41653, -0.26443) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_3(0, at);
		result = result + float4(0.011567, 0.042458, -0.09253, 0.045005) * x.r + float4(0.00012006, -0.015506, 0.037709, -0.014156) * x.g + float4(-0.13864, -0.11386, -0.17537, 0.13085) * x.b + float4(-0.0042838, 0.0071238, -0.20765, 0.14077) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.12561, -0.14801, -0.033973, 0.033838) * x.r + float4(-0.011844, -0.038831, 0.10906, -0.05923) * x.g + float4(-0.11863, -0.11206, 0.02787, 0.0015397) * x.b + float4(0.0664, 0.067523, 0.16203, -0.10935) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_3(0, at);
		result = result + float4(-0.032616, -0.031153, 0.043596, -0.046371) * x.r + float4(-0.2813, -0.28829, -0.27123, 0.19183) * x.g + float4(0.087699, 0.085116, 0.12988, -0.11685) * x.b + float4(-0.012532, 0.0056806, 0.015851, -0.019364) * x.a;
		x = read_3(1, at);
		result = result + float4(0.14773, 0.16205, -0.052825, 0.023511) * x.r + float4(0.26358, 0.19004, 0.08288, -0.051743) * x.g + float4(0.87051, 0.75511, 0.78708, -0.63546) * x.b + float4(0.59679, 0.49473, 0.24863, -0.1649) * x.a;
		at = pixel;
		x = read_3(0, at);
		result = result + float4(0.55231, 0.45915, 0.32602, -0.26873) * x.r + float4(-0.23217, -0.17497, -0.52535, 0.36571) * x.g + float4(-0.6668, -0.58038, -0.48251, 0.34761) * x.b + float4(-0.059095, -0.036118, -0.019039, 0.014266) * x.a;
		x = read_3(1, at);
		result = result + float4(0.70275, 0.5874, 0.038188, -0.018051) * x.r + float4(0.85076, 0.72406, 0.56449, -0.38999) * x.g + float4(1.3152, 1.1802, 1.6739, -1.1483) * x.b + float4(0.51015, 0.43559, 1.0848, -0.72642) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_3(0, at);
		result = result + float4(0.074743, 0.029577, 0.46764, -0.30927) * x.r + float4(-0.029796, -0.017246, -0.24499, 0.15746) * x.g + float4(0.070906, 0.06814, -0.2198, 0.1242) * x.b + float4(-0.072307, -0.061637, -0.097041, 0.082579) * x.a;
		x = read_3(1, at);
		result = result + float4(0.28139, 0.28485, 0.28603, -0.1913) * x.r + float4(0.043986, 0.019974, 0.48452, -0.32209) * x.g + float4(-0.16382, -0.090392, 0.70051, -0.49617) * x.b + float4(0.020255, -0.016967, 0.11904, -0.075786) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_3(0, at);
		result = result + float4(0.19006, 0.187, 0.089222, -0.055668) * x.r + float4(-0.37211, -0.30684, -0.11617, 0.05969) * x.g + float4(0.14894, 0.11234, 0.096925, -0.059592) * x.b + float4(0.053432, 0.021847, -0.0023941, 0.0080055) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.050652, -0.028963, -0.037211, 0.02051) * x.r + float4(0.058462, 0.081719, 0.044434, -0.022937) * x.g + float4(0.23941, 0.2337, -0.014143, 0.0047071) * x.b + float4(0.13208, 0.15347, 0.07431, -0.065914) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_3(0, at);
		result = result + float4(0.18472, 0.24323, 0.30128, -0.22453) * x.r + float4(-0.39909, -0.30323, -0.44941, 0.27803) * x.g + float4(-0.15758, -0.18581, -0.020729, 0.026975) * x.b + float4(-0.18651, -0.15262, -0.070857, 0.058758) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.10283, -0.084121, -0.045819, 0.016378) * x.r + float4(0.04874, 0.077737, 0.072776, -0.046403) * x.g + float4(0.1156, 0.088184, 0.029291, 0.032005) * x.b + float4(0.10709, 0.12571, 0.2072, -0.16323) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_3(0, at);
		result = result + float4(-0.016671, 0.028189, 0.11124, -0.11951) * x.r + float4(-0.05898, -0.034075, -0.24352, 0.12681) * x.g + float4(0.030595, 0.04441, -0.099922, 0.083968) * x.b + float4(0.023239, -0.0069569, -0.087007, 0.047945) * x.a;
		x = read_3(1, at);
		result = result + float4(0.014133, -0.0042979, -0.08078, 0.051913) * x.r + float4(-0.0083105, -0.012202, -0.031515, 0.025833) * x.g + float4(0.033682, 0.017128, -0.023262, 0.027115) * x.b + float4(-0.0086538, -0.022691, 0.073516, -0.037149) * x.a;
		result = result + float4(-1.9794, -1.752, -2.4508, 1.7316);
	}
	return nearest_half(result);
}

//!DESC tiny-chroma fragment: pass 6 of 8
//!HOOK CHROMA
//!BIND up811c9dc5_pass2
//!BIND up811c9dc5_pass5
//!SAVE up811c9dc5_pass6
//!WIDTH CHROMA.w 1 + 1 * 2 / 0.45 -
//!HEIGHT CHROMA.h 1 + 2 * 2 / 0.45 -
//!COMPONENTS 4
//!WHEN up811c9dc5_runs.w 1 >
// differences: 1x1 convolution, 12 to 8 channels, literal kernel, and layers[6]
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
#define read_4(plane, pixel) texelFetch(up811c9dc5_pass5_raw, pixel + size * ivec2((plane) % 1, (plane) / 1), 0)

vec4 hook() {
	ivec2 size = textureSize(up811c9dc5_pass5_raw, 0) / ivec2(1, 2);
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
		result = result + float4(16.0, 0.0, 0.0, 0.0) * x.r + float4(-16.0, 0.0, 0.0, 0.0) * x.g + float4(0.0, 0.0, 16.0, 0.0) * x.b + float4(0.0, 0.0, -16.0, 0.0) * x.a;
		x = read_1(2, at);
		result = result + float4(0.0, 16.0, 0.0, 0.0) * x.r + float4(0.0, -16.0, 0.0, 0.0) * x.g + float4(0.0, 0.0, 0.0, 16.0) * x.b + float4(0.0, 0.0, 0.0, -16.0) * x.a;
		result = result + float4(0.0, 0.0, 0.0, 0.0);
		float4 v0_0 = read_4(0, pixel);
		float4 v1_0 = result;
		float4 v2_0 = v0_0 * v1_0;
		result = v2_0;
	}

	// Channels from 4
	if (plane == 1) {
		at = pixel;
		x = read_1(1, at);
		result = result + float4(16.0, 0.0, 0.0, 0.0) * x.r + float4(0.0, 0.0, 16.0, 0.0) * x.g + float4(-16.0, 0.0, 0.0, 0.0) * x.b + float4(0.0, 0.0, -16.0, 0.0) * x.a;
		x = read_1(2, at);
		result = result + float4(0.0, 16.0, 0.0, 0.0) * x.r + float4(0.0, 0.0, 0.0, 16.0) * x.g + float4(0.0, -16.0, 0.0, 0.0) * x.b + float4(0.0, 0.0, 0.0, -16.0) * x.a;
		result = result + float4(0.0, 0.0, 0.0, 0.0);
		float4 v0_1 = read_4(1, pixel);
		float4 v1_1 = result;
		float4 v2_1 = v0_1 * v1_1;
		result = v2_1;
	}
	return nearest_half(result);
}

//!DESC tiny-chroma fragment: pass 7 of 8
//!HOOK CHROMA
//!BIND up811c9dc5_pass6
//!SAVE up811c9dc5_pass7
//!WIDTH CHROMA.w 1 + 1 * 2 / 0.45 -
//!HEIGHT CHROMA.h 1 + 2 * 2 / 0.45 -
//!COMPONENTS 4
//!WHEN up811c9dc5_runs.w 1 >
// layers[7]: 3x3 convolution, 8 to 8 channels, literal kernel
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
		at = nearest(pixel + ivec2(-1, -1));
		x = read_5(0, at);
		result = result + float4(0.0045367, 0.0047843, 0.0034071, 0.0032567) * x.r + float4(-0.00065865, 0.00021994, -0.0003063, -8.737e-05) * x.g + float4(0.0038679, 0.0031244, 0.0062399, 0.004769) * x.b + float4(0.00036928, -0.00011742, -0.00046829, -0.00053628) * x.a;
		x = read_5(1, at);
		result = result + float4(-0.0073669, -0.014463, -0.0053397, -0.007407) * x.r + float4(0.00012348, -0.00021909, 0.00052669, 0.00041538) * x.g + float4(0.010143, 0.021325, 0.0031355, 0.0050723) * x.b + float4(-8.5775e-05, 8.0727e-05, 0.00050457, 0.00026706) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_5(0, at);
		result = result + float4(-0.0013686, -0.0027267, -0.0027563, 0.001661) * x.r + float4(0.00020225, 0.0001881, 0.00040882, -0.00037468) * x.g + float4(-0.0091325, 0.011942, -0.007966, 0.0044666) * x.b + float4(0.00029294, -0.00020043, -0.00020184, -0.00030514) * x.a;
		x = read_5(1, at);
		result = result + float4(-0.025047, -0.015015, 0.0099894, 0.0024547) * x.r + float4(-0.00063913, -0.00094611, 0.00098221, 0.0007178) * x.g + float4(-0.0002853, -0.013362, -0.00010212, 0.001766) * x.b + float4(-0.0010877, -0.0017266, 0.0010438, 0.00064938) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_5(0, at);
		result = result + float4(-0.0025019, -0.00024951, -0.00054687, -0.0028654) * x.r + float4(-0.00016615, -6.9414e-05, 8.0732e-05, 0.00029459) * x.g + float4(-0.0019057, -0.011891, -0.0029803, -0.0083889) * x.b + float4(-0.00065125, -0.00043858, 4.6899e-05, 0.00034504) * x.a;
		x = read_5(1, at);
		result = result + float4(0.0046376, -0.0012712, 0.0022995, 0.0093129) * x.r + float4(-2.8387e-06, -0.0002758, 0.00040111, 0.00010815) * x.g + float4(-0.0039773, 0.0010557, -0.0041961, -0.0056129) * x.b + float4(0.00040991, 0.00014954, -0.0003282, -0.00021911) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_5(0, at);
		result = result + float4(-0.0075532, -0.0048399, -0.010081, -0.0053989) * x.r + float4(-0.00085575, 0.00013334, -0.00033899, 0.00019039) * x.g + float4(-0.01923, -0.027247, -0.020583, -0.024251) * x.b + float4(2.5319e-05, 0.00062735, 0.00032417, 7.8562e-05) * x.a;
		x = read_5(1, at);
		result = result + float4(0.0032138, 0.010592, 0.011833, -0.0038898) * x.r + float4(-7.1266e-05, -0.00079828, 0.0004769, -0.00037456) * x.g + float4(-0.011271, -0.021599, -0.016514, 0.012022) * x.b + float4(-0.00038509, -0.0013123, 0.00045439, -0.0012672) * x.a;
		at = pixel;
		x = read_5(0, at);
		result = result + float4(0.023153, -0.034393, 0.023099, -0.027308) * x.r + float4(-0.00055418, 0.00097477, -0.00020691, 0.0015419) * x.g + float4(0.0076452, 0.023317, 0.010382, 0.024161) * x.b + float4(0.0012025, -0.0014777, 0.001991, -0.00049897) * x.a;
		x = read_5(1, at);
		result = result + float4(0.038714, 0.015183, -0.013032, 0.0037105) * x.r + float4(0.00035968, 4.3276e-05, -0.0007775, -0.00043575) * x.g + float4(-0.00093065, 0.019536, -0.011787, -0.045088) * x.b + float4(0.00035999, 0.00036155, 0.00018877, 0.0017215) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_5(0, at);
		result = result + float4(0.00083052, 0.029529, 0.0015702, 0.026905) * x.r + float4(0.00046198, 1.8319e-05, -0.00025062, -0.00054176) * x.g + float4(0.0058563, 0.0051416, 0.0072487, 0.0048582) * x.b + float4(-0.0004968, 0.00016107, -0.00103, -6.8902e-05) * x.a;
		x = read_5(1, at);
		result = result + float4(-0.0038213, 0.012261, 0.012611, 0.010099) * x.r + float4(0.0003083, 0.00081121, 0.00050104, 0.00037767) * x.g + float4(-0.00033433, -0.010791, -0.0025819, 0.0040103) * x.b + float4(0.00055303, 0.00057885, 0.00012721, -0.00047516) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_5(0, at);
		result = result + float4(0.0099273, 0.015034, 0.013558, 0.015877) * x.r + float4(9.6954e-05, -0.00034689, -0.0004634, 0.00024284) * x.g + float4(0.0029232, 0.0035903, 0.0019821, -0.00031607) * x.b + float4(-0.00011863, -0.00047688, 4.2843e-05, 8.676e-05) * x.a;
		x = read_5(1, at);
		result = result + float4(0.0082152, 0.010837, -0.0063354, 0.0063913) * x.r + float4(-0.00015685, -0.00020656, -0.00044318, 0.0003281) * x.g + float4(-0.0076166, -0.0087237, 0.015272, -0.0078816) * x.b + float4(-0.00028258, 0.00046463, -0.00065451, -0.00035605) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_5(0, at);
		result = result + float4(-0.0067617, -0.0078973, -0.0058676, -0.018277) * x.r + float4(6.8359e-05, 0.0001723, -0.00077323, -0.00011139) * x.g + float4(-0.0021838, -0.0016795, -0.0057197, 0.0044093) * x.b + float4(0.00014308, 0.00031022, 6.0755e-05, -0.00044439) * x.a;
		x = read_5(1, at);
		result = result + float4(-0.0085419, -0.0043349, -0.012101, -0.016483) * x.r + float4(-0.00052791, 0.00061412, -0.0018013, -0.0017237) * x.g + float4(0.0038597, 0.0012923, 0.029401, 0.051292) * x.b + float4(0.00043318, 0.00075142, -0.0021924, -0.0013073) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_5(0, at);
		result = result + float4(-0.0035872, -0.0052259, -0.0066585, -0.0001366) * x.r + float4(0.00010888, 3.4508e-05, 0.00057149, -1.7664e-07) * x.g + float4(-0.0011736, -0.0022775, -0.00097607, -0.0052728) * x.b + float4(6.8338e-05, 0.00024904, -7.4586e-05, 9.1821e-05) * x.a;
		x = read_5(1, at);
		result = result + float4(-0.0048315, -0.010344, -0.021102, -0.026739) * x.r + float4(0.00077646, 0.00051905, -0.00032881, -0.00075774) * x.g + float4(0.0045986, 0.0068096, 0.0065847, 0.0047513) * x.b + float4(0.00042361, 0.00022384, 0.00010608, -0.00084673) * x.a;
		result = result + float4(0.0, 0.0, 0.0, 0.0);
	}

	// Channels from 4
	if (plane == 1) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_5(0, at);
		result = result + float4(3.0426e-05, -0.00022189, -0.0001669, -0.00014569) * x.r + float4(0.0025698, 0.0017848, 0.0039175, 0.0033089) * x.g + float4(-0.00044897, -0.00021256, -0.00032795, -0.00019427) * x.b + float4(0.01079, 0.013786, 0.0098109, 0.0107) * x.a;
		x = read_5(1, at);
		result = result + float4(-4.5784e-05, 0.00037724, 0.00043641, 0.00063439) * x.r + float4(-0.0082528, -0.01627, -0.0065283, -0.0099682) * x.g + float4(-0.00015823, -0.00036506, -0.00042627, -0.00038646) * x.b + float4(-0.014065, -0.02913, -0.0048926, -0.0092591) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_5(0, at);
		result = result + float4(0.00037816, -0.00014579, -9.331e-05, -5.8546e-05) * x.r + float4(-0.0032284, 0.0016627, -0.0014131, -0.0032761) * x.g + float4(-0.00024996, 0.00074485, -1.2251e-05, 2.9874e-05) * x.b + float4(-0.0038933, -0.010786, -0.0060562, -0.0047536) * x.a;
		x = read_5(1, at);
		result = result + float4(-0.000436, -0.00070895, 0.00099098, 0.00035996) * x.r + float4(-0.02758, -0.01608, 0.012311, 0.0070877) * x.g + float4(0.0009648, 0.00087166, -0.00077261, -0.00025629) * x.b + float4(0.0015514, 0.018137, 0.0033606, 0.0017058) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_5(0, at);
		result = result + float4(-0.00039698, -6.066e-05, -1.5712e-06, 0.00028431) * x.r + float4(-0.00061468, -0.0032096, -0.00083023, -0.001306) * x.g + float4(0.00018812, -0.00034282, 0.00035383, -0.00021947) * x.b + float4(-0.0057552, -0.0040301, -0.0032009, -0.0059647) * x.a;
		x = read_5(1, at);
		result = result + float4(-0.00017537, -0.00047187, 0.0003586, 0.00025026) * x.r + float4(0.0039016, -0.0030036, 0.00329, 0.0086255) * x.g + float4(-0.00013623, 8.8057e-05, 0.00019806, -8.4454e-05) * x.b + float4(0.0047129, -0.0011148, 0.0040316, 0.0065295) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_5(0, at);
		result = result + float4(0.00047965, 0.00091945, 0.00022479, 0.00017035) * x.r + float4(-0.021954, -0.02884, -0.020685, -0.024249) * x.g + float4(-0.0010664, 0.00032755, -0.00079079, -0.00011921) * x.b + float4(-0.0088302, -0.0064028, -0.010619, -0.0049397) * x.a;
		x = read_5(1, at);
		result = result + float4(-0.00028766, -0.00047677, 0.00019688, -0.00043011) * x.r + float4(0.0030609, 0.013319, 0.012925, -0.0013838) * x.g + float4(0.0003446, 0.00057824, -6.1016e-05, 0.00076499) * x.b + float4(0.010546, 0.025469, 0.022489, -0.013645) * x.a;
		at = pixel;
		x = read_5(0, at);
		result = result + float4(0.00062634, -0.001786, 0.0015665, -0.00081644) * x.r + float4(0.0066008, 0.028398, 0.0091629, 0.023568) * x.g + float4(-0.00039329, 0.00051019, -0.00038077, 0.0012413) * x.b + float4(0.021085, -0.029894, 0.023498, -0.028224) * x.a;
		x = read_5(1, at);
		result = result + float4(0.00087746, 0.00033534, -0.00030954, -0.00034438) * x.r + float4(0.040351, 0.0054066, -0.012099, -0.00071068) * x.g + float4(-0.00077285, 0.00010802, -0.0005768, -0.00052913) * x.b + float4(0.00050656, -0.034419, 0.021799, 0.056888) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_5(0, at);
		result = result + float4(-0.00046758, -8.5273e-06, -0.00083922, 0.00023495) * x.r + float4(0.0059432, 0.002451, 0.0055178, 0.0049752) * x.g + float4(0.00016209, -0.00010275, 5.2559e-05, -2.1242e-05) * x.b + float4(0.00049619, 0.028045, 0.0010108, 0.02724) * x.a;
		x = read_5(1, at);
		result = result + float4(0.00020727, 0.0001562, 0.00011613, -0.00018508) * x.r + float4(-0.0065592, 0.018457, 0.013024, 0.011923) * x.g + float4(-0.0001377, -0.00040719, 0.00022951, 0.00018274) * x.b + float4(-0.00075097, 0.019855, 0.0011871, -0.0025343) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_5(0, at);
		result = result + float4(0.00037406, -0.00063178, 0.00071983, 0.0002279) * x.r + float4(0.0065831, 0.0066805, 0.0041716, 0.00065069) * x.g + float4(-2.4813e-05, -0.00014591, -0.00025443, 0.00023187) * x.b + float4(0.0023097, 0.0038489, 0.004901, 0.0053311) * x.a;
		x = read_5(1, at);
		result = result + float4(-0.00013021, -9.9183e-05, -0.00046185, 0.00026026) * x.r + float4(0.0081655, 0.0097642, -0.0055995, 0.0080048) * x.g + float4(0.00027725, -5.0439e-05, 0.00039241, 0.00025675) * x.b + float4(0.0093105, 0.010675, -0.020019, 0.010187) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_5(0, at);
		result = result + float4(0.00045148, 0.00021918, 0.00021926, -0.00081814) * x.r + float4(-0.0083143, 0.0066615, -0.01284, 0.016108) * x.g + float4(0.00047585, 0.00016011, 7.2537e-06, 1.3266e-05) * x.b + float4(-0.0019312, 0.0007345, -0.0016066, -0.006965) * x.a;
		x = read_5(1, at);
		result = result + float4(0.0002824, 0.00035644, -0.00087248, -0.0012187) * x.r + float4(-0.0073686, -9.7694e-05, -0.012077, -0.022887) * x.g + float4(-0.00079222, -0.00031443, 0.00056561, 0.0007159) * x.b + float4(-0.0020738, 0.002162, -0.040259, -0.072896) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_5(0, at);
		result = result + float4(5.7589e-06, 0.00043666, -0.00016034, -0.00024526) * x.r + float4(-0.0019237, -0.0098651, -0.0015342, -0.014117) * x.g + float4(-0.0002139, 2.2269e-05, -0.00011571, 6.0902e-05) * x.b + float4(-0.0002664, -0.0015148, -0.0031959, 0.00158) * x.a;
		x = read_5(1, at);
		result = result + float4(0.00018274, 0.0001945, -6.5401e-05, -0.0006195) * x.r + float4(-0.0023965, -0.010486, -0.024278, -0.024559) * x.g + float4(-0.00014978, -0.00028655, 0.00016262, 0.00051244) * x.b + float4(-0.0042433, -0.0081562, -0.0094749, -0.0033679) * x.a;
		result = result + float4(0.0, 0.0, 0.0, 0.0);
	}
	return nearest_half(result);
}

//!DESC tiny-chroma fragment: pass 8 of 8
//!HOOK CHROMA
//!BIND CHROMA
//!BIND up811c9dc5_pass1
//!BIND up811c9dc5_pass7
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
#define read_6(plane, pixel) texelFetch(up811c9dc5_pass7_raw, pixel + size * ivec2((plane) % 1, (plane) / 1), 0)

vec4 hook() {
	ivec2 size = textureSize(up811c9dc5_pass7_raw, 0) / ivec2(1, 2);
	vec4 result = vec4(0.0);
	ivec2 at = ivec2(gl_FragCoord.xy);
	ivec2 block = at / 2;
	ivec2 within = at - block * 2;
	int phase = within.y * 2 + within.x;
	float2 value = float2(finite(read_6(phase >> 2, block)[phase & 3]), finite(read_6((phase + 4) >> 2, block)[(phase + 4) & 3]));
	value += source(at / 1).gb;
	write_pixel(at, value);
	return nearest_half(result);
}
