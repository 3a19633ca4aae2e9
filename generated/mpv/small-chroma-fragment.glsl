// Model: small-chroma (1x, chroma)
// Author: the upshade authors
// Licence: MIT
// Compiled by upshade 0.3.0 with --math fragment --when always
//
// Trained on generated drawings and on: Pepper&Carrot by David Revoy (CC BY 4.0); photographs by Aitzol Berasategi, Trevor "Freespace", Abhishek Mudgal and Jakub Mede (CC BY 4.0) and Clemens Engelhardt (CC0); art by Deji, Mugenjohncel and the Ren'Py authors (MIT) and by Asmo Arael for GDQuest (MIT); Budgie backgrounds, libjxl test data and the GB82 image set (CC0); the Open Clip Art Library (public domain). Training: models/train.py small-chroma:batch=8 --pictures DIR --hold-out 12 --drawings 300 --steps 68921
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

//!DESC small-chroma fragment: pass 1 of 8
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

//!DESC small-chroma fragment: pass 2 of 8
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

//!DESC small-chroma fragment: pass 3 of 8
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
		result = result + float4(0.3147, 0.011345, -0.035641, 0.13324) * x.r + float4(-0.1349, 0.071568, -0.12955, -0.2051) * x.g + float4(-0.027142, -0.12459, -0.11998, 0.22395) * x.b + float4(-0.39106, 0.15003, 0.13605, -0.11868) * x.a;
		x = read_1(1, at);
		result = result + float4(0.75568, 5.7767, 0.46508, -0.48407) * x.r + float4(-1.5606, -6.3447, 0.15804, -0.51273) * x.g + float4(-0.83911, -6.1607, 0.23932, -1.5188) * x.b + float4(2.7151, 5.5469, -1.6628, 4.8011) * x.a;
		x = read_1(2, at);
		result = result + float4(0.12878, 1.6582, -0.84466, -0.83868) * x.r + float4(-0.049411, -0.77866, 1.4518, 1.4523) * x.g + float4(-0.0056434, -0.12137, 1.1134, 1.7036) * x.b + float4(-0.44792, -3.434, -2.1872, -2.7007) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_1(0, at);
		result = result + float4(-0.11651, 0.069968, -2.7311, 0.13381) * x.r + float4(0.21745, -0.063164, -0.87507, 0.015891) * x.g + float4(2.7749, -0.15899, -0.37101, -0.28402) * x.b + float4(3.7325, -0.04131, 0.13162, -0.061752) * x.a;
		x = read_1(1, at);
		result = result + float4(1.4733, 4.3835, 1.6517, 0.7841) * x.r + float4(-1.9221, -3.722, -4.7384, -1.8712) * x.g + float4(-1.615, -3.0376, -1.7465, -3.805) * x.b + float4(2.8931, 10.386, 4.9141, 3.2869) * x.a;
		x = read_1(2, at);
		result = result + float4(0.4158, -2.2045, -1.0671, -0.54814) * x.r + float4(-0.17728, 1.1475, 2.238, 0.057111) * x.g + float4(-0.416, 9.2651, 1.0893, 1.7876) * x.b + float4(1.5024, 8.5385, -1.7979, 0.29891) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_1(0, at);
		result = result + float4(-0.28312, -0.012675, 0.42954, 0.017957) * x.r + float4(-0.013324, 0.011322, -0.014567, -0.025773) * x.g + float4(0.67117, -0.14066, -0.29053, 0.076975) * x.b + float4(0.28251, 0.091403, 0.086366, -0.059564) * x.a;
		x = read_1(1, at);
		result = result + float4(0.6284, 5.6442, 1.9036, 0.78274) * x.r + float4(-0.15391, -2.7066, 0.27559, -0.79142) * x.g + float4(-0.42192, -8.4191, -2.2819, -1.2414) * x.b + float4(-0.50935, 1.3205, -0.6346, 0.7543) * x.a;
		x = read_1(2, at);
		result = result + float4(0.43494, -0.79221, -1.2566, -0.13138) * x.r + float4(0.10757, 2.0117, 1.1936, 0.20147) * x.g + float4(-0.54434, -3.0375, -0.19118, 0.48234) * x.b + float4(-0.72475, -2.2173, -0.94781, -1.1422) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_1(0, at);
		result = result + float4(0.24468, 0.10133, -0.12382, -0.063994) * x.r + float4(0.48236, -0.23203, -0.35323, 0.016715) * x.g + float4(-0.061125, -0.0069615, 0.18249, -0.0038058) * x.b + float4(0.21655, 0.077643, 0.47902, 0.22475) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.0047499, -0.03571, 1.498, 0.52468) * x.r + float4(-2.1659, 1.0446, -0.85177, -2.3667) * x.g + float4(1.6478, 2.0091, 0.37879, 2.1765) * x.b + float4(-1.6116, -1.6834, -1.9872, -3.3102) * x.a;
		x = read_1(2, at);
		result = result + float4(1.1841, -1.3796, -1.1185, -0.75446) * x.r + float4(-1.5826, 3.2529, 1.6075, -0.38537) * x.g + float4(-0.079144, -1.1693, -0.32588, 0.56912) * x.b + float4(0.44712, 3.1909, 1.5241, 1.2021) * x.a;
		at = pixel;
		x = read_1(0, at);
		result = result + float4(-2.3845, 0.083932, 0.36665, 0.34198) * x.r + float4(-4.6259, 0.078138, -0.015943, -0.80469) * x.g + float4(-0.019339, 0.15809, -0.84168, -0.8728) * x.b + float4(-0.050667, -0.090404, -0.40193, -5.3478) * x.a;
		x = read_1(1, at);
		result = result + float4(0.36728, -1.743, 1.0687, 1.3899) * x.r + float4(-0.91928, 3.6555, 0.64806, 0.33754) * x.g + float4(2.0093, 0.40045, 0.92671, 1.3235) * x.b + float4(-1.2423, 2.3225, -0.082671, -0.95913) * x.a;
		x = read_1(2, at);
		result = result + float4(-1.0134, -4.6289, -1.7427, -1.788) * x.r + float4(0.89284, -7.3885, 3.1716, -0.76049) * x.g + float4(1.2959, -7.4302, -1.3011, 0.26798) * x.b + float4(-1.1251, -6.6392, 1.9385, 0.95957) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_1(0, at);
		result = result + float4(-0.59829, 0.12409, -0.15235, 0.60325) * x.r + float4(-0.62516, -0.11035, -0.10835, -0.021683) * x.g + float4(0.61514, -0.055181, 1.1564, 5.8683) * x.b + float4(-0.27901, 0.034316, 0.070712, 0.34883) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.038777, -7.7736, -0.26001, 0.015063) * x.r + float4(1.2035, 2.0389, 0.54458, 0.10411) * x.g + float4(0.22471, -2.7259, -0.14831, 0.84742) * x.b + float4(-0.61362, -0.50326, -0.2525, -1.5319) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.063503, 5.4164, -0.98024, -0.71727) * x.r + float4(-0.21631, -0.331, 0.50335, 1.8909) * x.g + float4(-0.6393, 3.4448, -0.65663, 1.4455) * x.b + float4(0.45458, 0.37531, -0.91215, -1.581) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_1(0, at);
		result = result + float4(0.16094, -0.05443, -0.27582, -0.13769) * x.r + float4(0.030562, 0.007794, 1.718, -0.017588) * x.g + float4(0.03572, 0.0033136, 0.13632, -0.032749) * x.b + float4(-0.038346, -0.027519, -0.26698, 0.046902) * x.a;
		x = read_1(1, at);
		result = result + float4(0.48495, 1.1618, -1.4496, -2.0278) * x.r + float4(0.38631, -5.1573, 2.4667, 3.7818) * x.g + float4(-1.1431, -0.25918, 1.0603, 1.1683) * x.b + float4(0.62822, 2.744, -0.75139, -2.287) * x.a;
		x = read_1(2, at);
		result = result + float4(-1.6817, 0.35168, -0.29136, 0.41312) * x.r + float4(2.5661, 1.2577, -0.7909, -1.3888) * x.g + float4(0.2931, -1.1903, 0.68003, -0.70791) * x.b + float4(0.33712, 0.434, -0.68785, 1.4013) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_1(0, at);
		result = result + float4(-0.23225, -0.16285, -0.68189, 0.017734) * x.r + float4(0.19003, 0.096011, 0.74691, -3.03) * x.g + float4(0.26179, 0.05868, 2.666, -0.1467) * x.b + float4(-0.23543, -0.045973, -0.093193, 0.38504) * x.a;
		x = read_1(1, at);
		result = result + float4(-2.9436, 2.774, -4.3813, -2.4942) * x.r + float4(4.1566, -1.6119, 1.5298, 2.0921) * x.g + float4(1.3968, -0.44178, 2.1076, 1.4119) * x.b + float4(-2.781, -2.0799, 0.37014, -0.45614) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.67232, 2.4292, 2.5037, 1.3619) * x.r + float4(-1.0579, 2.2133, -5.2499, -0.80599) * x.g + float4(-0.59257, -2.3049, -0.23562, -0.17441) * x.b + float4(-0.079095, 2.0622, 1.3315, -2.434) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_1(0, at);
		result = result + float4(0.01194, -0.051498, 0.47381, 2.9701) * x.r + float4(-0.045743, 0.063579, 0.0073066, -0.016954) * x.g + float4(-0.0090286, 0.18151, -0.65296, -0.15952) * x.b + float4(-0.072091, -0.095487, -0.25165, -0.014605) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.51303, 5.0082, -0.068224, -0.53659) * x.r + float4(-0.92037, -1.748, -0.26068, 1.1483) * x.g + float4(0.14202, 0.10507, -0.30257, -0.39645) * x.b + float4(0.80639, -0.16844, -0.34645, -0.13954) * x.a;
		x = read_1(2, at);
		result = result + float4(2.0251, -1.3905, 0.56585, -1.612) * x.r + float4(-0.40005, 0.67244, 2.2542, 1.7706) * x.g + float4(-1.1165, -0.92312, 0.72201, 2.5825) * x.b + float4(0.5994, -0.36088, -1.3034, -1.3772) * x.a;
		result = result + float4(0.015694, 0.0038571, -0.0085698, 0.0085332);
		result = clamp(result, float4(0.0), float4(1.0));
	}

	// Channels from 4
	if (plane == 1) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_1(0, at);
		result = result + float4(0.39819, -0.30579, 0.024523, 0.052813) * x.r + float4(-0.22802, 0.8674, -0.13356, -0.015358) * x.g + float4(-0.30504, 0.18656, 0.13723, -0.066518) * x.b + float4(0.11276, 0.02307, 0.25208, -0.08087) * x.a;
		x = read_1(1, at);
		result = result + float4(-1.043, -0.58067, -0.081613, -1.6623) * x.r + float4(0.87799, 0.78118, 0.71353, 4.7693) * x.g + float4(0.64688, -0.26532, -1.1151, 1.3921) * x.b + float4(-0.36579, 1.3215, 1.4719, -4.4631) * x.a;
		x = read_1(2, at);
		result = result + float4(-1.3803, 0.080722, -1.0675, -5.5014) * x.r + float4(1.1509, 0.70346, 1.6548, 6.9479) * x.g + float4(1.4637, 0.4518, 0.57788, 5.0249) * x.b + float4(-1.3626, -0.61617, -0.89098, -4.7658) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_1(0, at);
		result = result + float4(-0.29845, 0.96676, 0.0036689, -0.069219) * x.r + float4(0.41329, 0.92006, -0.48611, 0.11816) * x.g + float4(0.059881, -1.1043, 0.40004, 0.11327) * x.b + float4(-0.077954, -0.42841, 1.3093, -0.04411) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.78388, -1.2527, 0.6835, -6.9126) * x.r + float4(1.2091, 0.70184, -2.0897, 6.6907) * x.g + float4(1.0053, 0.91824, -1.4816, 9.921) * x.b + float4(-2.1949, -0.052202, 2.8246, 5.0349) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.24552, 0.1239, -0.55195, -3.6904) * x.r + float4(1.684, 0.8196, 0.02653, 3.2985) * x.g + float4(-0.61973, -2.4587, 0.037247, -1.4924) * x.b + float4(-1.0698, 1.6822, 0.50467, -15.895) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_1(0, at);
		result = result + float4(-0.38766, -0.023379, 0.18137, -0.0051128) * x.r + float4(0.078173, 0.4254, -0.13758, -0.054169) * x.g + float4(0.5661, 0.59804, 0.87504, -0.1445) * x.b + float4(-0.23639, 0.23106, 0.085052, 0.1257) * x.a;
		x = read_1(1, at);
		result = result + float4(-1.0267, 0.51757, 1.4814, -5.3191) * x.r + float4(0.47258, -1.1973, -0.72656, 3.5667) * x.g + float4(3.6266, 0.00052525, -2.5299, -0.28824) * x.b + float4(-0.88859, 0.7066, 0.77908, -3.1371) * x.a;
		x = read_1(2, at);
		result = result + float4(-1.4321, -1.7815, -0.52197, -4.2889) * x.r + float4(0.1407, 1.1559, 0.68974, 1.2964) * x.g + float4(0.14826, 1.9621, 0.99587, 11.476) * x.b + float4(-0.15949, -2.0883, -0.4613, -1.0769) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_1(0, at);
		result = result + float4(-0.068825, 0.87835, -0.15689, 0.022366) * x.r + float4(0.28522, -1.2104, -0.18221, -0.025328) * x.g + float4(0.22955, -0.33863, 0.26036, -0.10272) * x.b + float4(0.58151, -1.7508, -0.73578, 0.0016189) * x.a;
		x = read_1(1, at);
		result = result + float4(0.37701, 0.51549, 0.35304, -1.0361) * x.r + float4(-0.27318, -0.64571, -0.52179, -0.36872) * x.g + float4(-0.32235, -0.56106, 0.56594, -0.56084) * x.b + float4(-0.61808, 0.91394, -1.3122, 3.66) * x.a;
		x = read_1(2, at);
		result = result + float4(0.099445, -0.52357, 1.8956, 0.75052) * x.r + float4(-0.21003, -2.0627, -2.4884, -1.7761) * x.g + float4(0.14891, 0.52005, -1.5043, -1.0982) * x.b + float4(0.45352, 0.87967, 1.3628, 0.26325) * x.a;
		at = pixel;
		x = read_1(0, at);
		result = result + float4(4.1892, -0.13124, -3.6236, 0.15528) * x.r + float4(-3.0396, -0.39137, 3.9864, -0.10955) * x.g + float4(4.1091, 0.35058, -4.0246, 0.049396) * x.b + float4(-4.3152, 0.10863, 2.6298, -0.15837) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.088425, -1.4946, -0.46117, -3.7372) * x.r + float4(1.2685, -1.323, 0.60561, -7.3742) * x.g + float4(-0.25009, -0.99922, -0.32495, -6.2937) * x.b + float4(1.9697, 0.66432, 0.62959, -9.1861) * x.a;
		x = read_1(2, at);
		result = result + float4(0.62753, 3.1366, -0.54484, 3.6484) * x.r + float4(0.36145, -1.4665, 0.86895, 2.3909) * x.g + float4(-0.027901, 0.26195, 0.55749, 3.3915) * x.b + float4(0.78741, -1.0571, -0.21141, 7.0803) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_1(0, at);
		result = result + float4(-1.215, -0.12009, -0.04023, -0.19701) * x.r + float4(0.69218, 0.76718, -0.16909, 0.074744) * x.g + float4(0.092839, -0.29682, -0.77497, 0.21855) * x.b + float4(-0.96115, 1.0112, 0.13435, 0.019716) * x.a;
		x = read_1(1, at);
		result = result + float4(-3.1334, 0.43024, 1.8058, 6.7655) * x.r + float4(-0.3552, -0.088029, 0.20763, -0.60168) * x.g + float4(-0.71149, -1.2246, -1.6124, 5.9626) * x.b + float4(1.6877, 0.56305, -0.84132, 0.77935) * x.a;
		x = read_1(2, at);
		result = result + float4(0.51508, 0.12285, -1.2543, -0.39469) * x.r + float4(1.7652, 0.52391, -1.442, -0.70654) * x.g + float4(-1.0117, 0.26128, 1.3623, -2.0022) * x.b + float4(-1.3515, 0.49457, 0.98121, 0.46537) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_1(0, at);
		result = result + float4(-0.13728, 0.059727, 0.04366, 0.1087) * x.r + float4(0.31284, -0.76637, -0.046663, -0.066967) * x.g + float4(-0.18239, -0.04711, 0.04605, -0.03043) * x.b + float4(-0.18085, 0.30391, -0.10977, 0.072411) * x.a;
		x = read_1(1, at);
		result = result + float4(0.51796, 0.16985, 0.27094, -1.2271) * x.r + float4(-0.089632, -1.2034, -0.41456, 3.6569) * x.g + float4(-0.40236, -0.19051, -1.0063, -0.80643) * x.b + float4(0.11627, 0.53431, 1.7782, -0.43788) * x.a;
		x = read_1(2, at);
		result = result + float4(-1.7557, 0.6326, -0.29394, 0.92238) * x.r + float4(1.6759, -1.1039, 1.686, -1.3541) * x.g + float4(-0.089067, -1.0178, 1.4274, -0.019385) * x.b + float4(0.98418, 1.7605, -3.1776, 0.16675) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_1(0, at);
		result = result + float4(0.12051, -0.19861, -0.22734, -0.12398) * x.r + float4(-1.0898, -0.22037, 0.15288, 0.1007) * x.g + float4(0.049636, -0.75022, -0.14218, 0.15852) * x.b + float4(0.44125, 0.34352, 0.17215, -0.076526) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.8919, 2.0721, -0.39688, 2.5477) * x.r + float4(0.89493, 3.0504, 1.6595, 2.1394) * x.g + float4(-1.6155, -1.6745, -0.2776, -2.616) * x.b + float4(3.2438, -0.6282, -0.77812, 2.2786) * x.a;
		x = read_1(2, at);
		result = result + float4(-1.8986, -1.6046, -0.52098, -2.7333) * x.r + float4(1.5708, 0.42844, -2.0127, -1.1793) * x.g + float4(2.2351, 0.26112, 1.809, 2.0456) * x.b + float4(-4.7112, -0.49601, -0.10909, -1.9387) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_1(0, at);
		result = result + float4(0.35601, 0.71525, 0.46175, 0.060502) * x.r + float4(-0.049712, -0.33005, -0.18445, -0.080886) * x.g + float4(-0.42889, -0.53151, -0.064648, -0.090986) * x.b + float4(0.11392, 0.18877, 0.083927, 0.090171) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.95687, -1.8988, -0.89862, -2.176) * x.r + float4(-1.0132, 1.9037, 0.27361, -0.15092) * x.g + float4(-1.0186, 1.0226, 0.47986, -1.3226) * x.b + float4(0.12886, -1.5076, 0.28672, 0.51307) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.89227, -1.1518, 0.50908, -2.3239) * x.r + float4(0.034999, 0.69623, 0.53053, 1.3332) * x.g + float4(2.2527, 1.4258, 0.14512, 1.9686) * x.b + float4(0.11779, -0.95639, -0.56894, -0.23291) * x.a;
		result = result + float4(0.18508, -0.017831, -0.00094957, 0.0036171);
		result = clamp(result, float4(0.0), float4(1.0));
	}

	// Channels from 8
	if (plane == 2) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_1(0, at);
		result = result + float4(-0.034834, -0.17955, -0.019727, 0.099009) * x.r + float4(0.057177, 0.095897, -0.21326, 0.019597) * x.g + float4(0.032522, 0.078587, 0.084723, 0.018923) * x.b + float4(0.18078, -0.14384, 0.26191, -0.035162) * x.a;
		x = read_1(1, at);
		result = result + float4(1.072, -8.8344, -0.91533, -5.8194) * x.r + float4(-0.37855, 5.2077, 1.842, 4.6736) * x.g + float4(-0.63254, -11.373, 0.69946, 4.264) * x.b + float4(-0.82138, 34.757, -1.9989, 0.056677) * x.a;
		x = read_1(2, at);
		result = result + float4(-1.0763, -18.091, -0.66316, 4.3766) * x.r + float4(1.9145, 16.179, 1.5359, -6.6983) * x.g + float4(1.0934, 37.612, 0.05403, -3.8777) * x.b + float4(-0.9053, -29.402, -0.38938, 6.6068) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_1(0, at);
		result = result + float4(0.034241, 0.04503, 0.43004, -0.056422) * x.r + float4(0.45702, -0.028547, -0.21264, -0.015071) * x.g + float4(-0.048378, 0.18589, -1.8811, -0.13704) * x.b + float4(0.25982, -0.11462, -3.9796, 0.12354) * x.a;
		x = read_1(1, at);
		result = result + float4(0.10587, 10.576, -2.8196, 0.15301) * x.r + float4(-1.0094, -30.047, 3.6809, 0.32703) * x.g + float4(0.99022, -10.159, 1.4199, -8.1413) * x.b + float4(1.3198, 19.287, -2.3227, -15.204) * x.a;
		x = read_1(2, at);
		result = result + float4(-1.313, 3.6578, -1.4002, 6.0034) * x.r + float4(0.6044, 2.2728, 0.96605, -5.4006) * x.g + float4(0.76085, -29.0, -0.30531, -6.2125) * x.b + float4(-1.5015, 37.322, 0.24144, 5.8599) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_1(0, at);
		result = result + float4(-0.33511, 0.10107, 0.11152, -0.082292) * x.r + float4(-0.13852, -0.14928, -0.064318, 0.10342) * x.g + float4(-0.99871, -0.060143, -2.2102, 0.17651) * x.b + float4(0.60939, 0.19087, -0.040307, -0.085222) * x.a;
		x = read_1(1, at);
		result = result + float4(0.11481, 12.239, -1.4462, -2.0279) * x.r + float4(1.1294, 1.9582, 0.21721, -0.85767) * x.g + float4(-0.56909, -15.442, 0.082111, 7.2611) * x.b + float4(-1.8472, 3.0882, 0.19464, 2.3251) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.19026, -11.017, -0.30491, 6.0929) * x.r + float4(-0.2312, 7.1919, -0.090186, -3.7426) * x.g + float4(-0.20424, -4.1343, -0.49803, -8.0291) * x.b + float4(0.37323, -11.319, 0.50292, 3.6359) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_1(0, at);
		result = result + float4(0.074098, 0.050869, 0.017553, 0.10492) * x.r + float4(-0.015518, -0.063922, -0.45199, -0.012177) * x.g + float4(-0.1178, -0.069125, 0.17381, -0.17788) * x.b + float4(-0.5666, 0.046128, 0.2801, 0.099201) * x.a;
		x = read_1(1, at);
		result = result + float4(0.53157, 10.701, -0.013161, 0.70551) * x.r + float4(-0.36663, -15.589, 2.0052, -0.64101) * x.g + float4(0.020162, 12.991, -1.4933, -0.79785) * x.b + float4(-0.085706, -34.221, 2.0662, -1.9162) * x.a;
		x = read_1(2, at);
		result = result + float4(-1.329, 1.2315, -0.73183, 0.0092636) * x.r + float4(1.1863, -26.285, 0.76066, -1.9295) * x.g + float4(0.48114, -11.909, 0.9666, 2.6205) * x.b + float4(-0.11161, 7.2301, -0.7051, -2.9403) * x.a;
		at = pixel;
		x = read_1(0, at);
		result = result + float4(-1.2779, -0.02848, 2.1581, 0.20031) * x.r + float4(-5.4966, -0.018079, 4.9497, -0.086408) * x.g + float4(1.7636, 0.22384, -0.17943, -0.22697) * x.b + float4(3.7865, -0.19697, -0.63806, 0.10955) * x.a;
		x = read_1(1, at);
		result = result + float4(-1.5828, -18.225, -1.6074, 4.0926) * x.r + float4(0.08051, 22.765, 3.8511, 5.087) * x.g + float4(0.36355, -13.282, -3.7285, 5.5274) * x.b + float4(0.59567, 29.26, 3.9737, 7.4894) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.92165, 6.7344, 1.2749, 1.5711) * x.r + float4(1.789, 21.916, -1.981, 6.0024) * x.g + float4(-0.56506, 13.213, 0.11028, 3.3406) * x.b + float4(1.6003, -8.9913, -0.52019, 0.86945) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_1(0, at);
		result = result + float4(-3.5913, 0.1408, 0.5738, -0.20846) * x.r + float4(-0.60668, -0.13544, -0.0011764, 0.11379) * x.g + float4(5.7547, -0.20664, 0.61935, -0.029192) * x.b + float4(0.19561, 0.072307, 0.068399, -0.061191) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.33728, -1.8498, -0.74865, 1.675) * x.r + float4(0.50929, -5.565, -1.2505, -1.7733) * x.g + float4(0.71126, -13.157, -1.9288, -3.4862) * x.b + float4(0.20491, -0.60718, 0.41324, -0.21934) * x.a;
		x = read_1(2, at);
		result = result + float4(0.65748, -8.0734, 0.53878, -4.9612) * x.r + float4(-0.44134, -0.29735, -0.33256, 0.62244) * x.g + float4(-2.2915, 1.827, 1.5842, -3.0246) * x.b + float4(0.8363, 4.2251, -0.75478, -0.60387) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_1(0, at);
		result = result + float4(0.0029338, -0.16213, -0.26099, -0.026689) * x.r + float4(0.2093, -0.00020127, 0.20146, 0.055891) * x.g + float4(0.094026, 0.1499, 0.0061591, 0.018455) * x.b + float4(0.20622, 0.034733, 0.085942, -0.042495) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.58509, 8.3654, -0.66201, 0.85416) * x.r + float4(1.2028, -14.59, 0.052247, -1.292) * x.g + float4(1.3762, -5.1266, -0.091037, 0.086014) * x.b + float4(-2.5908, 12.625, 1.0805, 0.35944) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.035066, -5.9524, 1.3835, -0.64421) * x.r + float4(-0.12611, 41.401, -2.835, 0.13128) * x.g + float4(-0.72731, -8.5911, -0.58104, 1.0334) * x.b + float4(1.1208, 2.9343, 0.83151, -1.5202) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_1(0, at);
		result = result + float4(-0.10898, -0.25801, 0.12779, 0.065591) * x.r + float4(0.71856, 0.14606, -0.2128, 0.048513) * x.g + float4(-0.23038, 0.011928, -0.0092717, -0.033324) * x.b + float4(-0.30311, 0.1306, 0.027683, -0.0082589) * x.a;
		x = read_1(1, at);
		result = result + float4(0.54027, 7.9025, 1.8313, -2.7121) * x.r + float4(-1.3697, 47.85, -3.2219, -1.7425) * x.g + float4(-0.48396, -17.806, -2.4149, 1.0796) * x.b + float4(2.618, 0.14969, 3.7692, -0.15289) * x.a;
		x = read_1(2, at);
		result = result + float4(2.102, -7.3794, 0.67347, -1.067) * x.r + float4(-4.6254, -45.076, 1.8621, -1.1536) * x.g + float4(-1.7058, 20.609, 0.51533, 2.203) * x.b + float4(2.6618, -36.968, -1.7818, -1.7601) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_1(0, at);
		result = result + float4(-0.87512, 0.061493, -0.11707, 0.0087286) * x.r + float4(0.031161, -0.021826, 0.093079, -0.017777) * x.g + float4(0.61369, 0.060947, 0.28369, -0.013835) * x.b + float4(-0.3358, 0.0098495, -0.062772, -0.010081) * x.a;
		x = read_1(1, at);
		result = result + float4(0.24033, -28.874, 0.014085, -1.6289) * x.r + float4(-0.2882, 2.6783, 1.1921, 1.572) * x.g + float4(-1.0394, 4.0319, -0.87741, 1.0758) * x.b + float4(0.26113, -1.6836, -0.84487, -0.25193) * x.a;
		x = read_1(2, at);
		result = result + float4(2.7842, 14.56, -1.6096, 3.2388) * x.r + float4(-0.7253, 1.1242, 0.52068, -0.97559) * x.g + float4(-1.3816, 22.182, 1.1197, 0.29362) * x.b + float4(0.44274, -0.93713, 0.041906, 0.029831) * x.a;
		result = result + float4(0.0078989, -0.0051495, 0.010053, -0.0024112);
		result = clamp(result, float4(0.0), float4(1.0));
	}

	// Channels from 12
	if (plane == 3) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_1(0, at);
		result = result + float4(-0.32268, -0.11373, -0.011053, -0.12083) * x.r + float4(0.37362, 0.22602, -0.16582, 0.10075) * x.g + float4(-0.10872, 0.20695, -0.097428, 0.0844) * x.b + float4(-0.13846, -0.36179, 0.36758, 0.00073703) * x.a;
		x = read_1(1, at);
		result = result + float4(0.14597, -1.5363, -0.41539, 0.082263) * x.r + float4(0.10332, 0.84209, 1.3698, -0.37974) * x.g + float4(0.96577, 1.9444, 0.46655, -0.40064) * x.b + float4(-3.2926, -1.2786, -1.9111, 1.0288) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.77368, 0.77457, 0.2513, 0.90908) * x.r + float4(0.82463, -1.4428, -0.37606, -0.47855) * x.g + float4(0.10193, -2.2563, -0.8005, -1.3465) * x.b + float4(0.95679, 2.6627, 0.81267, 0.92287) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_1(0, at);
		result = result + float4(-0.17367, -0.22214, -0.11207, -0.04179) * x.r + float4(-0.41331, -0.089566, -0.05694, 0.054431) * x.g + float4(-0.29998, 0.53611, 0.39504, -0.74829) * x.b + float4(0.10482, 0.013805, 0.23985, -0.54577) * x.a;
		x = read_1(1, at);
		result = result + float4(0.30545, -0.7798, -0.3329, -0.92194) * x.r + float4(-0.44001, 0.83541, 0.24226, 1.9594) * x.g + float4(2.9837, 0.4906, 0.13781, 0.19492) * x.b + float4(-4.9652, -0.41368, -0.5955, -2.3085) * x.a;
		x = read_1(2, at);
		result = result + float4(1.2201, -0.26342, 1.2552, -0.6211) * x.r + float4(-2.6691, 2.7015, -1.4755, 0.29651) * x.g + float4(-4.0796, -1.5781, -0.11343, 1.2618) * x.b + float4(4.4073, -0.59525, -0.96827, -2.071) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_1(0, at);
		result = result + float4(0.52569, -0.16879, 0.067769, 0.056689) * x.r + float4(0.21988, 0.32812, -0.00079123, 0.14026) * x.g + float4(-0.4828, -0.28222, 0.61897, -0.78549) * x.b + float4(-0.29641, -0.23313, 0.053177, 0.048495) * x.a;
		x = read_1(1, at);
		result = result + float4(0.26548, -0.1466, -0.14331, 0.42765) * x.r + float4(0.81783, -0.58705, 0.24125, -0.81472) * x.g + float4(3.415, 0.30066, 0.6019, -0.053935) * x.b + float4(-0.98233, 1.0686, -0.64542, 0.72479) * x.a;
		x = read_1(2, at);
		result = result + float4(2.4029, -1.324, 0.72311, 0.30003) * x.r + float4(-1.544, 1.0224, -0.29436, -0.22643) * x.g + float4(-3.251, 0.50487, -0.096382, 1.3202) * x.b + float4(2.2751, -0.7016, 0.96887, -0.42752) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_1(0, at);
		result = result + float4(0.57394, -0.17643, 0.12202, 0.19231) * x.r + float4(-0.25991, 0.1257, -0.25601, -0.14005) * x.g + float4(0.070446, -0.091163, -0.17739, -0.04412) * x.b + float4(0.29141, 0.37003, 0.21752, -0.37344) * x.a;
		x = read_1(1, at);
		result = result + float4(1.6437, -0.90052, -0.027164, 0.58123) * x.r + float4(0.39411, 1.5043, 1.6962, -1.3852) * x.g + float4(-3.1182, -1.0506, -1.0559, 0.75127) * x.b + float4(1.7234, 2.2162, 1.4436, -1.3336) * x.a;
		x = read_1(2, at);
		result = result + float4(0.95152, 1.9927, 0.60194, -1.0799) * x.r + float4(-0.96947, -1.4748, -0.50262, 1.486) * x.g + float4(-0.40393, -1.2948, -0.3445, 1.334) * x.b + float4(-2.0185, -0.070688, 0.23147, -0.24491) * x.a;
		at = pixel;
		x = read_1(0, at);
		result = result + float4(2.6618, -0.076, -0.76347, 2.2919) * x.r + float4(2.1255, 8.0481, -0.34994, 0.13128) * x.g + float4(1.9319, -1.0266, -1.0573, 0.61588) * x.b + float4(1.8774, -0.62383, 3.3383, -3.9644) * x.a;
		x = read_1(1, at);
		result = result + float4(-1.0045, -0.18953, -0.85678, 1.5371) * x.r + float4(4.2162, 1.2327, 0.31417, 0.024336) * x.g + float4(-3.2337, -1.1439, -0.5637, 0.86818) * x.b + float4(6.098, -1.4175, 1.1508, -0.41988) * x.a;
		x = read_1(2, at);
		result = result + float4(1.2378, 1.0247, -0.21084, 0.30006) * x.r + float4(2.2607, 0.48186, 1.2307, -2.2463) * x.g + float4(1.3366, -0.77024, -0.40995, -0.080809) * x.b + float4(-1.2641, -0.24024, 0.69296, 0.16489) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_1(0, at);
		result = result + float4(-4.1245, 4.8218, -2.4792, 1.8985) * x.r + float4(-0.28169, 1.091, 0.27482, 0.24683) * x.g + float4(-3.5411, -11.286, 0.35472, 0.38651) * x.b + float4(-1.1482, -0.81387, 0.044418, -0.34653) * x.a;
		x = read_1(1, at);
		result = result + float4(-2.9149, 0.93754, -0.76235, -0.31008) * x.r + float4(-0.89272, -1.4737, 0.47584, -0.16925) * x.g + float4(-3.8352, -0.95247, -0.37211, 0.65645) * x.b + float4(1.6573, 1.0699, 0.30469, 0.17043) * x.a;
		x = read_1(2, at);
		result = result + float4(-1.4538, -0.71915, -0.15731, 0.41529) * x.r + float4(-0.90098, -0.40201, -0.57122, 0.92994) * x.g + float4(-0.1372, 0.93093, -0.73398, 0.50184) * x.b + float4(0.13192, 0.52371, 0.034104, -1.1779) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_1(0, at);
		result = result + float4(-0.46124, 0.033518, 0.15757, 0.066009) * x.r + float4(0.50821, -0.14915, 0.12812, -0.27968) * x.g + float4(0.06585, -0.052817, -0.11987, -0.14736) * x.b + float4(-0.2483, -0.20574, -0.15741, 0.27417) * x.a;
		x = read_1(1, at);
		result = result + float4(0.1603, 3.1941, -0.73026, -0.17003) * x.r + float4(1.205, -6.7032, 0.47127, 0.348) * x.g + float4(0.92473, -1.4053, 1.292, -1.2331) * x.b + float4(-2.3086, 2.1664, -2.2683, 1.6053) * x.a;
		x = read_1(2, at);
		result = result + float4(0.12871, -0.57078, -1.2759, 0.98829) * x.r + float4(1.7029, 2.3787, 1.553, -3.7801) * x.g + float4(-0.27198, -0.52959, 1.1421, -0.31077) * x.b + float4(0.4198, 0.80985, -1.5928, 1.6824) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_1(0, at);
		result = result + float4(-0.0049809, 0.39739, -0.50883, 0.64382) * x.r + float4(0.94247, 0.5931, 0.56242, -0.75995) * x.g + float4(-0.067324, 0.22153, 0.24842, 0.13396) * x.b + float4(0.35101, -0.072777, -0.16927, 0.19331) * x.a;
		x = read_1(1, at);
		result = result + float4(-1.6027, 4.4726, -0.4475, -0.5977) * x.r + float4(0.016406, -2.5971, -1.1516, -0.9061) * x.g + float4(2.6787, 0.049645, 2.6563, 0.56786) * x.b + float4(-2.4005, -0.76721, -2.0692, -0.60203) * x.a;
		x = read_1(2, at);
		result = result + float4(-1.3082, -3.7439, 0.093417, -0.32757) * x.r + float4(-0.69369, 6.3616, -1.5688, 3.0757) * x.g + float4(0.16593, 1.1792, -0.71099, -0.57218) * x.b + float4(0.76856, -3.3882, 3.2291, 0.017593) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_1(0, at);
		result = result + float4(-0.33165, -1.2834, -0.39458, 1.1098) * x.r + float4(0.11889, 0.41948, -0.43057, -0.13723) * x.g + float4(-0.48674, -0.06846, -0.20048, -0.49381) * x.b + float4(0.44884, -0.035435, 0.31778, 0.25877) * x.a;
		x = read_1(1, at);
		result = result + float4(0.98524, 0.14081, 1.4254, 0.071439) * x.r + float4(-0.90407, 0.88665, -0.77046, 0.45461) * x.g + float4(0.66935, 1.3271, 0.15475, 0.38651) * x.b + float4(0.52036, -1.3366, 0.6745, -0.43414) * x.a;
		x = read_1(2, at);
		result = result + float4(2.6589, -3.19, 1.3309, -1.9393) * x.r + float4(-1.5136, -0.26422, 0.033706, 1.578) * x.g + float4(-2.0771, 1.5354, -1.9461, 0.24176) * x.b + float4(1.3778, -0.06448, -0.034811, -0.79547) * x.a;
		result = result + float4(0.25329, 0.011991, 0.071789, 0.039063);
		result = clamp(result, float4(0.0), float4(1.0));
	}
	return nearest_half(result);
}

//!DESC small-chroma fragment: pass 4 of 8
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
		result = result + float4(-0.15805, -0.028523, 0.055359, -0.010443) * x.r + float4(-0.020682, 0.053177, -0.030819, -0.065887) * x.g + float4(-0.14937, 0.011144, 0.0088744, -0.0082093) * x.b + float4(-0.079251, 0.034373, -0.08747, -0.073321) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.008714, -0.0024399, 0.025785, -0.0096493) * x.r + float4(-0.14535, 0.025904, 0.024731, 0.02087) * x.g + float4(-0.058347, -0.035478, -0.0055857, -0.043666) * x.b + float4(-0.024337, 0.043318, -0.0099164, -0.016529) * x.a;
		x = read_2(2, at);
		result = result + float4(0.19218, 0.036919, -0.0001787, 0.054181) * x.r + float4(0.04043, -0.053796, 0.0047249, 0.050322) * x.g + float4(-0.078077, 0.0069798, 0.0067967, 0.10207) * x.b + float4(0.02167, 0.0012286, -0.041329, -0.049949) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.022616, 0.0060181, -0.052195, -0.053139) * x.r + float4(0.073335, 0.0098616, -0.0071598, -0.06423) * x.g + float4(0.21759, 0.086222, 0.085956, 0.016335) * x.b + float4(-0.0364, -0.041891, 0.052435, -0.038892) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_2(0, at);
		result = result + float4(-0.29837, -0.0086309, 0.051005, 0.052608) * x.r + float4(0.09718, 0.057102, -0.053329, 0.032696) * x.g + float4(-0.25887, 0.015425, -0.021166, -0.09114) * x.b + float4(0.15698, 0.23093, 0.12716, 0.011988) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.12166, -0.047166, 0.083247, -0.32026) * x.r + float4(-0.076978, 0.084381, 0.0096789, 0.057712) * x.g + float4(0.036293, -0.036868, -0.094784, -0.012579) * x.b + float4(0.037479, 0.030756, -0.074433, 0.030381) * x.a;
		x = read_2(2, at);
		result = result + float4(0.20494, -0.0040875, -0.052976, 0.027869) * x.r + float4(0.075934, -0.064874, 0.037918, 0.073532) * x.g + float4(-0.28214, 0.036032, 0.090708, -0.058309) * x.b + float4(0.047473, -0.014087, -0.0816, 0.036313) * x.a;
		x = read_2(3, at);
		result = result + float4(0.02129, 0.046994, -0.051753, 0.056774) * x.r + float4(0.19479, -0.051131, 0.025818, -0.03672) * x.g + float4(0.12494, -0.02204, -0.18371, 0.093371) * x.b + float4(0.30529, 0.029936, 0.11308, -0.0090761) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_2(0, at);
		result = result + float4(-0.28415, -0.049799, -0.044432, 0.048074) * x.r + float4(0.014419, 0.04603, 0.069, -0.037914) * x.g + float4(-0.1036, -0.049069, 0.010931, 0.014949) * x.b + float4(-0.041966, -0.01123, -0.042174, 0.036294) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.046612, 0.047015, -0.2179, 0.068923) * x.r + float4(-0.068718, -0.049644, -0.11622, 0.017074) * x.g + float4(-0.0094604, 0.019101, 0.095131, -0.058094) * x.b + float4(-0.012905, 0.067612, 0.05585, -0.078052) * x.a;
		x = read_2(2, at);
		result = result + float4(0.021612, 0.04397, -0.02727, -0.0012291) * x.r + float4(0.081635, -0.064742, 0.079457, 0.044405) * x.g + float4(-0.17575, 0.02585, -0.037786, -0.03507) * x.b + float4(0.032987, 0.054718, 0.082824, -0.053246) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.00073101, 0.024383, 0.064632, 0.028911) * x.r + float4(-0.008271, 0.030359, -0.0045705, -0.013056) * x.g + float4(-0.071914, -0.036285, 0.08649, -0.092609) * x.b + float4(-0.002112, -0.0024998, -0.070338, 0.15676) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_2(0, at);
		result = result + float4(0.081822, 0.0075174, 0.019356, 0.077102) * x.r + float4(-0.010879, 0.0080021, -0.018631, -0.045469) * x.g + float4(-0.21487, -0.032421, 0.040418, 0.0063723) * x.b + float4(-0.21052, 0.11131, -0.02942, -0.054068) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.091401, -0.065594, -0.023882, -0.020267) * x.r + float4(0.059915, -0.01247, 0.03266, 0.031316) * x.g + float4(-0.23508, -0.033996, 0.025739, 0.057417) * x.b + float4(-0.014062, 0.078908, -0.0062275, -0.013604) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.064849, 0.018432, -0.067041, -0.061434) * x.r + float4(0.03968, -0.030015, 0.059033, 0.025694) * x.g + float4(0.22308, 0.05199, -0.0015954, 0.022351) * x.b + float4(-0.10084, 0.064418, 0.018025, -0.017399) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.11698, 0.02267, -0.014209, 0.049072) * x.r + float4(-0.25997, -0.018949, -0.051751, -0.086708) * x.g + float4(-0.22935, 0.0059225, 0.038004, 0.07369) * x.b + float4(-0.030933, -0.010086, -0.074542, -0.066245) * x.a;
		at = pixel;
		x = read_2(0, at);
		result = result + float4(0.43923, 0.19167, 0.11788, 0.11864) * x.r + float4(-0.06021, 0.063778, -0.066915, 0.054412) * x.g + float4(-0.34201, -0.10037, 0.058736, 0.019368) * x.b + float4(0.081351, -0.14739, 0.081674, 0.23157) * x.a;
		x = read_2(1, at);
		result = result + float4(0.10029, -0.036337, -0.27513, -0.2032) * x.r + float4(-0.73098, 0.095377, -0.030466, -0.044769) * x.g + float4(0.42687, 0.075055, -0.090448, -0.04864) * x.b + float4(-0.11641, 0.026144, -0.093424, 0.010501) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.0057934, -0.39502, 0.21655, -0.2266) * x.r + float4(0.1232, -0.0048565, 0.089441, 0.064166) * x.g + float4(0.33355, -0.06742, -0.18847, -0.21674) * x.b + float4(-0.069156, 0.051096, -0.066203, -0.024842) * x.a;
		x = read_2(3, at);
		result = result + float4(0.075021, -0.12361, -0.46912, -0.68281) * x.r + float4(0.0074101, 0.064533, -0.31241, 0.1436) * x.g + float4(-0.0091002, -0.47631, 0.10708, -0.55975) * x.b + float4(0.077965, -0.019663, 0.15713, 0.33109) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_2(0, at);
		result = result + float4(-0.15223, 0.24205, -0.18845, -0.070199) * x.r + float4(0.11723, -0.020335, 0.019351, -0.0043112) * x.g + float4(-0.091329, 0.24402, -0.089515, -0.050208) * x.b + float4(-0.03051, 0.13804, 0.030512, -0.078724) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.0096202, -0.053158, -0.22226, 0.023711) * x.r + float4(-0.067828, 0.032618, 0.016423, -0.096533) * x.g + float4(0.10615, -0.045288, -0.04337, -0.092856) * x.b + float4(0.055201, 0.0076289, 0.018873, 0.067822) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.13288, -0.1581, -0.047583, 0.010522) * x.r + float4(0.013122, 0.072063, 0.09002, -0.015062) * x.g + float4(-0.075322, 0.12138, 0.067965, -0.023747) * x.b + float4(0.061797, 0.085543, 0.0057257, 0.018051) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.0026181, 0.031434, 0.15461, 0.053935) * x.r + float4(-0.043234, -0.030402, -0.05587, -0.036606) * x.g + float4(0.093906, -0.080451, -0.072656, -0.086245) * x.b + float4(-0.024245, 0.15234, 0.17643, 0.13094) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_2(0, at);
		result = result + float4(-0.047446, 0.00056695, 0.042234, 0.071509) * x.r + float4(0.00077303, 0.017687, -0.060235, -0.07933) * x.g + float4(0.031742, 0.0063058, -0.048903, -0.0068829) * x.b + float4(-0.14199, 0.020006, -0.029128, -0.090096) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.13755, 0.0054438, 0.047812, 0.0025176) * x.r + float4(0.059973, -0.041363, -0.03794, 0.02961) * x.g + float4(-0.44302, 0.034694, -0.0042619, 0.022269) * x.b + float4(0.010719, 0.022828, -0.05236, -0.060123) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.14073, -0.019515, -0.033403, -0.059777) * x.r + float4(0.050476, 0.011143, 0.050205, 0.038558) * x.g + float4(-0.14071, -0.065788, 0.0679, 0.019803) * x.b + float4(0.033598, 0.021446, -0.092079, -0.0821) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.048915, -0.019311, -0.011258, 0.014557) * x.r + float4(-0.15863, 0.022491, 0.038865, 0.035558) * x.g + float4(0.080891, 0.013865, -0.042017, 0.016889) * x.b + float4(-0.086927, -0.017307, 0.041184, 0.03526) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_2(0, at);
		result = result + float4(-0.29173, 0.035872, -0.0070023, -0.16282) * x.r + float4(-0.15898, 0.011648, -0.011472, -0.047709) * x.g + float4(-0.083575, 0.032565, -0.039392, 0.090765) * x.b + float4(0.066682, -0.007378, 0.0030784, -0.011816) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.080364, 0.082463, -0.16401, -0.00015652) * x.r + float4(-0.18252, -0.047418, -0.10768, 0.022162) * x.g + float4(-0.041906, 0.063982, 0.034238, -0.026977) * x.b + float4(-0.21341, 0.0033571, -0.046174, -0.072809) * x.a;
		x = read_2(2, at);
		result = result + float4(0.033481, -0.041643, -0.072535, -0.036489) * x.r + float4(0.051791, -0.027403, 0.062855, 0.018304) * x.g + float4(-0.30672, 0.18593, 0.085456, 0.096579) * x.b + float4(-0.20465, 0.019498, 0.01492, -0.055131) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.02989, 0.13465, -0.074018, 0.033028) * x.r + float4(0.052682, -0.042571, 0.059665, 0.019381) * x.g + float4(0.16022, 0.038456, 0.039596, -0.081322) * x.b + float4(0.17022, -0.055451, 0.12038, 0.0024522) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_2(0, at);
		result = result + float4(-0.10573, 0.24744, 0.098519, -0.032986) * x.r + float4(0.057466, -0.13462, 0.024037, 0.020377) * x.g + float4(-0.039621, 0.0060139, -0.10715, -0.083983) * x.b + float4(-0.089696, -0.036099, -0.042921, -0.038451) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.044441, 0.021968, 0.011172, -0.072273) * x.r + float4(-0.090736, 0.087653, -0.19443, -0.037517) * x.g + float4(0.049582, 0.10884, -0.023755, 0.06328) * x.b + float4(0.086217, -0.096908, 0.059672, 0.071093) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.11303, 0.0083644, 0.058957, 0.047017) * x.r + float4(0.083768, -0.049172, 0.096253, 0.017231) * x.g + float4(-0.19304, 0.20878, 0.012769, -0.092658) * x.b + float4(0.082968, -0.14406, 0.043312, 0.081958) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.01193, -0.0093855, -0.054415, 0.040333) * x.r + float4(-0.075307, -0.043075, 0.021482, -0.0033432) * x.g + float4(0.10239, -0.048566, 0.10979, -0.0037549) * x.b + float4(0.18516, -0.11235, 0.015523, -0.10677) * x.a;
		result = result + float4(0.16248, 0.80047, 0.28866, 0.26256);
		result = clamp(result, float4(0.0), float4(1.0));
	}

	// Channels from 4
	if (plane == 1) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_2(0, at);
		result = result + float4(0.043105, -0.029993, -0.04005, -0.0045007) * x.r + float4(-0.040151, -0.058039, 0.23882, 0.078222) * x.g + float4(0.050598, 0.065088, 0.011372, -0.090392) * x.b + float4(-0.074949, 0.063072, 0.15076, -0.001595) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.043758, 0.032085, -0.0061233, 0.053266) * x.r + float4(0.0051098, 0.0093224, -0.055331, -0.1364) * x.g + float4(0.0094794, -0.032297, -0.0026974, 0.019164) * x.b + float4(-0.016638, 0.010171, 0.16547, 0.072307) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.022244, -0.014287, -0.0053705, 0.030596) * x.r + float4(0.02116, -0.052716, -0.004308, 0.040921) * x.g + float4(-0.031655, -0.083562, -0.033015, -0.066566) * x.b + float4(-0.069029, 0.016025, 0.2495, 0.1782) * x.a;
		x = read_2(3, at);
		result = result + float4(0.015832, 0.069528, -0.042735, -0.025625) * x.r + float4(-0.023568, 0.0017171, 0.060784, 0.042543) * x.g + float4(0.0042481, 0.03147, -0.031741, 0.015416) * x.b + float4(0.12546, -0.10658, -0.10358, 0.091903) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_2(0, at);
		result = result + float4(-0.048914, -0.057995, -0.0011625, 0.11556) * x.r + float4(0.0087404, 0.055661, -0.18381, -0.050742) * x.g + float4(-0.083649, 0.068993, 0.0050791, -0.066097) * x.b + float4(-0.068348, 0.20217, 0.2189, -0.40948) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.07643, 0.1517, 0.065737, -0.056602) * x.r + float4(-0.063726, -0.056087, -0.073664, -0.20847) * x.g + float4(-0.010203, -0.0021375, 0.1108, -0.26579) * x.b + float4(-0.047685, 0.026863, -0.12554, -0.092879) * x.a;
		x = read_2(2, at);
		result = result + float4(0.057665, -0.095172, 0.19689, 0.36337) * x.r + float4(0.073256, -0.048502, -0.096558, 0.050159) * x.g + float4(0.040704, 0.052528, 0.098321, 0.11202) * x.b + float4(0.034036, 0.010461, -0.21172, -0.092762) * x.a;
		x = read_2(3, at);
		result = result + float4(0.060725, -0.0062978, -0.04256, -0.13797) * x.r + float4(0.0026371, 0.04681, 0.11824, 0.28642) * x.g + float4(-0.030268, -0.06839, 0.0033212, 0.26726) * x.b + float4(-0.029856, 0.088641, -0.059529, 0.34337) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_2(0, at);
		result = result + float4(-0.0043515, 0.018705, -0.0020486, 0.046019) * x.r + float4(0.036721, 0.040986, 0.047999, -0.010781) * x.g + float4(0.027566, -0.0056271, -0.060111, -0.292) * x.b + float4(0.024859, -0.0022047, 0.049288, 0.022745) * x.a;
		x = read_2(1, at);
		result = result + float4(0.033623, 0.00089964, -0.089174, -0.063024) * x.r + float4(-0.06241, 0.0031325, 0.14322, -0.26652) * x.g + float4(0.042698, 0.053236, -0.11318, -0.16645) * x.b + float4(0.014064, 0.033111, 0.12028, -0.05617) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.051418, -0.027107, 0.012324, -0.058325) * x.r + float4(0.04274, -0.10584, -0.022698, 0.11014) * x.g + float4(-0.0011183, -0.0017416, -0.038673, -0.033739) * x.b + float4(-0.0018607, 0.035256, 0.12033, -0.019066) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.037881, 0.047075, 0.045446, -0.040374) * x.r + float4(0.018549, 0.036096, 0.052628, 0.00038983) * x.g + float4(0.062947, 0.028147, -0.068462, -0.0070188) * x.b + float4(-0.014276, -0.022922, -0.092937, -0.023609) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_2(0, at);
		result = result + float4(-0.098598, -0.073001, -0.12423, -0.31006) * x.r + float4(0.0036023, -0.049016, 0.13059, -0.10526) * x.g + float4(-0.048851, -0.027739, -0.043949, -0.27651) * x.b + float4(-0.25133, 0.028748, 0.71156, 0.23833) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.094372, 0.064333, 0.040604, -0.0025235) * x.r + float4(-0.04004, 0.047746, -0.16986, -0.32593) * x.g + float4(0.18898, 0.028008, 0.36341, 0.17019) * x.b + float4(-0.026086, -0.042245, 0.080069, -0.099344) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.06, 0.09104, 0.39923, -0.019041) * x.r + float4(0.023055, -0.022564, -0.014033, 0.10691) * x.g + float4(-0.11584, -0.007254, -0.041429, -0.32744) * x.b + float4(-0.056278, -0.051208, 0.043607, -0.094618) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.047987, 0.11352, 0.13894, -0.01227) * x.r + float4(0.35755, 0.061423, 0.42499, 0.10963) * x.g + float4(-0.1203, 0.035178, 0.017064, 0.39112) * x.b + float4(0.12825, -0.021324, -0.087078, 0.27078) * x.a;
		at = pixel;
		x = read_2(0, at);
		result = result + float4(-0.12984, 0.16819, -0.014025, -0.5972) * x.r + float4(-0.057289, 0.054722, 1.3485, 0.21384) * x.g + float4(-0.45449, 0.074069, -0.029219, 0.25501) * x.b + float4(0.12307, 0.21733, 0.48447, -0.55121) * x.a;
		x = read_2(1, at);
		result = result + float4(0.28297, -0.46013, 0.16392, -0.04543) * x.r + float4(-0.11186, 0.31663, 0.00076462, 0.3693) * x.g + float4(-0.081072, 0.23265, 0.8293, -0.1171) * x.b + float4(-0.026318, 0.017618, 1.3822, 0.17949) * x.a;
		x = read_2(2, at);
		result = result + float4(0.010802, 0.009722, 0.55682, -0.40513) * x.r + float4(0.0048889, -0.025652, -0.20013, 0.031965) * x.g + float4(-0.19311, 0.026124, 0.20753, -0.51265) * x.b + float4(-0.0076131, 0.060613, 1.4321, 0.17536) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.077844, -0.11229, 0.16946, -0.19554) * x.r + float4(0.079871, -0.0019145, 0.26559, -0.53423) * x.g + float4(-0.081232, 0.60048, -0.56977, -0.41782) * x.b + float4(0.207, -0.37914, -0.34373, -0.34636) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_2(0, at);
		result = result + float4(0.058471, -0.038828, -0.12223, -0.19709) * x.r + float4(0.014209, 0.01154, -0.071516, 0.062931) * x.g + float4(-0.01704, -0.0041291, -0.10862, 0.05773) * x.b + float4(-0.015389, -0.050702, 0.019404, 0.088225) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.099873, 0.011315, 0.10811, -0.018162) * x.r + float4(0.046538, -0.0015773, 0.11278, 0.20863) * x.g + float4(-0.025619, -0.063898, 0.16351, -0.058219) * x.b + float4(0.035329, 0.053243, -0.085141, 0.056497) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.0062908, -0.0047529, 0.027057, -0.092038) * x.r + float4(0.020114, -0.097467, -0.12838, 0.041718) * x.g + float4(-0.056601, 0.081437, 0.066318, -0.30733) * x.b + float4(0.014119, 0.015979, -0.16641, 0.01892) * x.a;
		x = read_2(3, at);
		result = result + float4(0.0076743, 0.0035626, -0.014372, 0.15587) * x.r + float4(-0.0054949, -0.00041859, 0.049357, -0.015235) * x.g + float4(0.003231, -0.00077963, -0.10656, 0.030382) * x.b + float4(0.042981, 0.065066, -0.17229, 0.10995) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_2(0, at);
		result = result + float4(-0.016682, -0.0075384, 0.26611, -0.12813) * x.r + float4(0.0016515, -0.066782, -0.16633, -0.1472) * x.g + float4(0.038561, 0.036647, -0.02065, -0.12814) * x.b + float4(0.010541, 0.10094, 0.08901, -0.0091182) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.07194, 0.072744, -0.031096, 0.042001) * x.r + float4(0.0027325, 0.046758, 0.02974, -0.45341) * x.g + float4(-0.077832, -0.036528, 0.056313, 0.11939) * x.b + float4(0.016466, -0.060765, -0.14057, -0.14202) * x.a;
		x = read_2(2, at);
		result = result + float4(0.080789, 0.071656, -0.11413, 0.070932) * x.r + float4(0.015735, -0.017723, -0.028102, 0.063624) * x.g + float4(-0.045323, 0.097752, 0.50469, -0.05386) * x.b + float4(-0.026688, -0.052401, -0.12255, -0.15205) * x.a;
		x = read_2(3, at);
		result = result + float4(0.067685, 0.019674, 0.1033, -0.015317) * x.r + float4(0.024976, 0.0095662, -0.045788, 0.13902) * x.g + float4(0.072868, -0.00087457, -0.096127, 0.15869) * x.b + float4(-0.0014785, -0.03338, -0.11124, 0.16909) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_2(0, at);
		result = result + float4(-0.15543, -0.057303, 0.21407, -0.22921) * x.r + float4(0.0034289, 0.047025, 0.4549, -0.09755) * x.g + float4(-0.089126, 0.013677, -0.059869, 0.12559) * x.b + float4(-0.026812, 0.04325, -0.02372, -0.21207) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.051009, -0.054072, -0.019246, -0.0084316) * x.r + float4(0.043542, 0.022683, -0.19553, 0.20742) * x.g + float4(-0.02773, 0.02432, 0.0816, -0.22732) * x.b + float4(-0.046808, 0.015565, 0.46926, -0.10235) * x.a;
		x = read_2(2, at);
		result = result + float4(0.049092, -0.10151, -0.12558, -0.11067) * x.r + float4(0.056252, -0.018534, -0.051858, 0.097218) * x.g + float4(-0.030343, 0.13247, 0.27468, -0.23712) * x.b + float4(-0.0079852, 0.053954, 0.49879, -0.11785) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.058925, 0.10381, 0.021736, -0.073751) * x.r + float4(0.01663, 0.023889, -0.094759, -0.18957) * x.g + float4(0.011422, -0.039769, -0.071012, -0.047844) * x.b + float4(0.11123, 0.034658, -0.10261, -0.17671) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_2(0, at);
		result = result + float4(-0.0058861, -0.027744, 0.10413, 0.089771) * x.r + float4(0.0025598, 0.059061, -0.24582, -0.21934) * x.g + float4(0.012166, -0.011545, -0.038675, -0.00093086) * x.b + float4(0.016598, 0.012105, -0.015483, 0.020205) * x.a;
		x = read_2(1, at);
		result = result + float4(0.067961, 0.034051, -0.038845, -0.017031) * x.r + float4(-0.067273, 0.001811, 0.055986, -0.058133) * x.g + float4(0.003456, 0.034933, 0.020284, -0.12448) * x.b + float4(0.061839, 0.11973, -0.28782, -0.22764) * x.a;
		x = read_2(2, at);
		result = result + float4(0.028721, -0.012546, -0.026481, -0.03411) * x.r + float4(-0.030023, -0.088405, 0.0092121, 0.099123) * x.g + float4(-0.088952, -0.056552, 0.21428, 0.079294) * x.b + float4(-0.010142, 0.089464, -0.21948, -0.23497) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.00044917, -0.022065, -0.0072698, -0.0096826) * x.r + float4(0.015083, -0.0030291, 0.035833, -0.0053816) * x.g + float4(0.01911, 0.0088736, 0.082818, 0.1196) * x.b + float4(-0.018384, -0.089998, 0.052409, 0.11162) * x.a;
		result = result + float4(0.064049, 0.79801, 0.41517, 0.15639);
		result = clamp(result, float4(0.0), float4(1.0));
	}

	// Channels from 8
	if (plane == 2) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_2(0, at);
		result = result + float4(-0.035479, -0.047002, 0.050399, 0.0021856) * x.r + float4(-0.0076296, -0.043056, 0.018039, 0.17479) * x.g + float4(0.046018, -0.043585, 0.016245, -0.055306) * x.b + float4(0.018551, -0.013676, -0.033437, 0.095186) * x.a;
		x = read_2(1, at);
		result = result + float4(0.010036, 0.054035, -0.026774, -0.0019518) * x.r + float4(0.023285, 0.006111, -0.023412, -0.055168) * x.g + float4(0.038469, 0.059824, 0.024118, 0.037174) * x.b + float4(-0.075559, -0.10002, 0.077964, 0.14321) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.036554, -0.078732, 0.0048568, -0.033577) * x.r + float4(-0.14867, -0.025748, 0.10492, -0.009393) * x.g + float4(-0.012374, 0.042719, 0.060386, -0.034844) * x.b + float4(-0.060785, -0.17096, 0.096697, 0.20227) * x.a;
		x = read_2(3, at);
		result = result + float4(0.039101, 0.041773, -0.044492, 0.063682) * x.r + float4(-0.011622, -0.11786, 0.037026, -0.050721) * x.g + float4(-0.033684, -0.02713, 0.095939, 0.036641) * x.b + float4(-0.066526, -0.06745, 0.12936, -0.044195) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_2(0, at);
		result = result + float4(-0.14895, 0.043448, 0.026251, -0.0008138) * x.r + float4(-0.01309, -0.28412, 0.061184, -0.0067582) * x.g + float4(0.057121, 0.090606, -0.14371, 0.046289) * x.b + float4(0.033736, -0.015227, -0.14692, 0.08291) * x.a;
		x = read_2(1, at);
		result = result + float4(0.017001, 0.011976, -0.0069231, 0.10807) * x.r + float4(0.012418, 0.060418, -0.080917, -0.066007) * x.g + float4(0.075135, -0.013251, 0.038138, 0.22152) * x.b + float4(0.006137, -0.14232, 0.00019359, -0.086976) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.14575, -0.070063, 0.010552, 0.034039) * x.r + float4(-0.12048, 0.34175, 0.089576, -0.025007) * x.g + float4(-0.043854, -0.02333, 0.11932, 0.023227) * x.b + float4(-0.010611, 0.050001, 0.043821, -0.0064726) * x.a;
		x = read_2(3, at);
		result = result + float4(0.061284, 0.014038, -0.10688, -0.042963) * x.r + float4(-0.057528, -0.013603, -0.061113, 0.084427) * x.g + float4(-0.29932, -0.017631, -0.032987, -0.054915) * x.b + float4(-0.29404, -0.016384, 0.021796, 0.19796) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_2(0, at);
		result = result + float4(-0.094913, -0.032928, 0.076343, 0.067915) * x.r + float4(0.066486, -0.085052, 0.0041042, -0.10207) * x.g + float4(0.035669, 0.062004, -0.073972, -0.013424) * x.b + float4(0.0051466, -0.024269, -0.036839, -0.099128) * x.a;
		x = read_2(1, at);
		result = result + float4(0.03646, 0.058251, -0.028245, -0.09747) * x.r + float4(0.158, 0.013618, -0.014526, 0.10247) * x.g + float4(0.088712, 0.074037, 0.0095594, -0.0022305) * x.b + float4(0.048792, -0.12429, 0.0063369, -0.033188) * x.a;
		x = read_2(2, at);
		result = result + float4(0.0055481, 0.026908, 0.024983, 0.035533) * x.r + float4(-0.12879, 0.09013, 0.15934, -0.056382) * x.g + float4(-0.026552, -0.059634, 0.069041, 0.064966) * x.b + float4(0.017511, -0.17975, 0.087454, -0.04691) * x.a;
		x = read_2(3, at);
		result = result + float4(0.025763, 0.036686, -0.025969, 0.023043) * x.r + float4(-0.036842, -0.035927, 0.0057429, -0.001613) * x.g + float4(-0.034786, -0.018253, -0.0032809, -0.16206) * x.b + float4(-0.022207, 0.007161, 0.018937, -0.16093) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_2(0, at);
		result = result + float4(0.005037, -0.16807, -0.049739, 0.026065) * x.r + float4(-0.15791, -0.074705, 0.13262, 0.29028) * x.g + float4(-0.0097173, -0.027912, -0.035027, 0.036038) * x.b + float4(-0.030282, 0.00052301, 0.16827, 0.18298) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.024674, 0.053304, 0.012858, -0.055442) * x.r + float4(-0.011429, -0.16158, -0.14728, -0.085127) * x.g + float4(-0.0045699, 0.05785, 0.14332, -0.057949) * x.b + float4(-0.086299, 0.090912, 0.10942, 0.17514) * x.a;
		x = read_2(2, at);
		result = result + float4(0.084047, 0.21854, -0.049917, 0.17418) * x.r + float4(-0.15246, -0.13561, 0.088023, -0.11118) * x.g + float4(0.048763, -0.19524, -0.0099727, 0.0026713) * x.b + float4(-0.17364, -0.1047, 0.056721, 0.25214) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.044787, -0.011527, 0.013971, 0.024338) * x.r + float4(0.032381, 0.13807, 0.028817, 0.1232) * x.g + float4(0.069209, 0.061325, 0.12686, -0.14002) * x.b + float4(-0.0065941, 0.029058, 0.18957, 0.010106) * x.a;
		at = pixel;
		x = read_2(0, at);
		result = result + float4(0.24116, -0.11673, 0.30307, 0.16885) * x.r + float4(0.28393, 0.21081, 0.19203, 0.54922) * x.g + float4(-0.14994, -0.18393, 0.10049, -0.10216) * x.b + float4(0.13265, 0.015471, -0.37412, 0.0068855) * x.a;
		x = read_2(1, at);
		result = result + float4(0.072231, -0.0084118, -0.013858, 0.17516) * x.r + float4(-0.16483, -0.15105, 0.1422, -0.21511) * x.g + float4(0.3552, 0.073404, 0.015117, 0.55739) * x.b + float4(0.16659, -0.11841, 0.19709, 0.70413) * x.a;
		x = read_2(2, at);
		result = result + float4(0.23244, 0.082164, -0.070168, 0.026011) * x.r + float4(-0.21094, 0.61397, 0.016268, -0.17473) * x.g + float4(0.27847, -0.11035, 0.39869, 0.13503) * x.b + float4(0.24677, 0.18427, 0.20077, 0.63723) * x.a;
		x = read_2(3, at);
		result = result + float4(0.062959, -0.022865, -0.13428, -0.02658) * x.r + float4(0.12751, 0.099387, -0.16681, -0.02736) * x.g + float4(0.01506, 0.083922, -0.37947, -0.0099189) * x.b + float4(0.31955, 0.15428, -0.19546, 0.074472) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_2(0, at);
		result = result + float4(0.040628, -0.052658, -0.02505, -0.028359) * x.r + float4(-0.20738, 0.020007, 0.062936, 0.10745) * x.g + float4(-0.10423, -0.11529, -0.017205, 0.10516) * x.b + float4(-0.028371, 0.011264, 0.083839, -0.016588) * x.a;
		x = read_2(1, at);
		result = result + float4(0.030175, 0.0080435, -0.026091, -0.043878) * x.r + float4(-0.14053, -0.064006, -0.040694, 0.061294) * x.g + float4(0.075066, 0.0064383, 0.0085671, -0.10024) * x.b + float4(-0.12682, 0.032665, 0.077272, 0.070233) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.016201, 0.042515, 0.02732, -0.0095846) * x.r + float4(-0.16829, -0.0022354, 0.076476, -0.16383) * x.g + float4(0.050826, -0.048676, -0.0015328, 0.041092) * x.b + float4(-0.21862, -0.040926, -0.021933, 0.041964) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.028214, -0.0037349, 0.028375, 0.018338) * x.r + float4(0.010043, -0.041868, 0.019438, -0.023829) * x.g + float4(0.022043, 0.027706, 0.097915, -0.081379) * x.b + float4(-0.018914, 0.0084626, 0.032529, -0.18106) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_2(0, at);
		result = result + float4(0.01619, -0.043575, -0.016992, -0.15052) * x.r + float4(-0.17037, -0.18611, 0.10407, 0.027778) * x.g + float4(0.04447, -0.070234, -0.047305, 0.033648) * x.b + float4(0.0084351, -0.050017, 0.016638, 0.00050107) * x.a;
		x = read_2(1, at);
		result = result + float4(0.0086387, -0.081483, 0.046578, 0.050699) * x.r + float4(0.028117, -0.047466, -0.060102, 0.036839) * x.g + float4(-0.00093823, -0.01539, 0.047475, 0.076936) * x.b + float4(-0.14422, -0.136, 0.11977, 0.08582) * x.a;
		x = read_2(2, at);
		result = result + float4(0.05442, 0.097876, -0.049682, -0.15025) * x.r + float4(-0.085184, 0.021114, 0.041569, -0.086555) * x.g + float4(0.079758, 0.0076517, -0.1122, -0.17975) * x.b + float4(-0.15763, -0.1375, 0.15144, 0.10386) * x.a;
		x = read_2(3, at);
		result = result + float4(0.00776, -0.0145, 0.023919, 0.010615) * x.r + float4(0.026877, -0.034729, 0.0068303, -0.077001) * x.g + float4(-0.063582, -0.040004, 0.12052, 0.036772) * x.b + float4(-0.03157, 0.041554, 0.044835, -0.14606) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_2(0, at);
		result = result + float4(-0.069746, -0.082427, -0.19314, -0.14459) * x.r + float4(1.2033, -0.047296, -0.54447, -0.37195) * x.g + float4(-0.062825, -0.040199, 0.024984, 0.17667) * x.b + float4(0.040022, -0.031184, -0.0084589, 0.024295) * x.a;
		x = read_2(1, at);
		result = result + float4(0.0054447, -0.03154, 0.0047667, 0.12282) * x.r + float4(-0.048779, -0.012428, 0.04022, 0.1758) * x.g + float4(0.049801, 0.023458, -0.11161, -0.0093367) * x.b + float4(1.1491, -0.083519, -0.52993, -0.37052) * x.a;
		x = read_2(2, at);
		result = result + float4(0.13736, 0.055268, -0.018705, -0.05244) * x.r + float4(-0.052247, 0.16809, 0.0021668, -0.14083) * x.g + float4(-0.039259, 0.13679, -0.14646, -0.099233) * x.b + float4(1.3303, -0.21638, -0.56921, -0.44099) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.0045547, -0.018781, -0.072988, 0.034294) * x.r + float4(0.055995, -0.020977, -0.015562, -0.0073157) * x.g + float4(-0.056562, -0.078672, 0.031997, -0.012135) * x.b + float4(-0.055573, 0.082968, -0.086665, -0.082388) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_2(0, at);
		result = result + float4(0.03979, 0.026555, 0.041671, 0.0076237) * x.r + float4(0.41773, -0.15121, -0.36884, -0.076061) * x.g + float4(-0.067634, -0.033819, 0.037045, 0.084635) * x.b + float4(0.016688, -0.01662, 0.0026517, -0.024235) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.0016345, 0.044222, -0.015323, -0.017304) * x.r + float4(-0.096546, -0.054245, -0.026604, 0.063635) * x.g + float4(0.15024, 0.11151, -0.11468, -0.061217) * x.b + float4(0.44451, -0.030256, -0.41578, -0.11975) * x.a;
		x = read_2(2, at);
		result = result + float4(0.047986, -0.0081077, -0.018126, -0.036066) * x.r + float4(-0.10061, 0.026253, 0.023275, -0.12934) * x.g + float4(0.025616, -0.011376, 0.021695, -0.037308) * x.b + float4(0.36982, -0.068628, -0.34521, -0.0063997) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.02327, 0.029697, -0.00088953, 0.026593) * x.r + float4(0.0022506, -0.059926, -0.023882, -0.047761) * x.g + float4(-0.092714, -0.0013097, 0.012172, -0.026834) * x.b + float4(0.023412, 0.025914, 0.0047987, -0.033186) * x.a;
		result = result + float4(0.68917, 0.029331, 0.35254, 0.71054);
		result = clamp(result, float4(0.0), float4(1.0));
	}

	// Channels from 12
	if (plane == 3) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_2(0, at);
		result = result + float4(0.072806, 0.021086, 0.017293, 0.0031715) * x.r + float4(-0.015592, -0.10219, 0.022043, 0.0016415) * x.g + float4(0.020434, 0.086071, -0.021373, -8.1398e-05) * x.b + float4(-0.0334, 0.06453, -0.10829, 0.01784) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.0028676, 0.052907, 0.0099712, 0.084219) * x.r + float4(-0.021872, 0.081901, -0.036358, -0.018147) * x.g + float4(0.051894, -0.010518, -0.024176, -0.057283) * x.b + float4(-0.019487, -0.070802, 0.0034932, 0.024798) * x.a;
		x = read_2(2, at);
		result = result + float4(0.014722, 0.070932, -0.025174, -0.0048233) * x.r + float4(0.019304, -0.061873, 0.062523, 0.025634) * x.g + float4(-0.01139, -0.031756, 0.081374, 0.058434) * x.b + float4(-0.049789, -0.030961, -0.0018516, 0.025799) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.022262, -0.038138, -0.02815, -0.057642) * x.r + float4(-0.03956, -0.020501, 0.012738, -0.041842) * x.g + float4(-0.12334, -0.016962, 0.04493, -0.031685) * x.b + float4(0.020776, -0.063331, 0.070687, 0.074661) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_2(0, at);
		result = result + float4(0.037203, -0.0099104, 0.0029313, 0.097947) * x.r + float4(-0.021843, 0.078364, 0.028915, -0.013534) * x.g + float4(-0.0063666, -0.018181, -0.044356, -0.1116) * x.b + float4(-0.21392, 0.083343, -0.024021, -0.15386) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.067689, 0.02874, -0.060425, -0.074884) * x.r + float4(-0.040184, -0.012275, -0.025513, 0.003025) * x.g + float4(-0.036489, -0.033621, 0.0045722, 0.00032896) * x.b + float4(-0.015193, 0.079186, -0.031646, -0.039946) * x.a;
		x = read_2(2, at);
		result = result + float4(0.027235, -0.052566, -0.057054, 0.0097306) * x.r + float4(0.062766, -0.11121, 0.047478, 0.044393) * x.g + float4(-0.065414, -0.049458, 0.032752, 0.0052706) * x.b + float4(0.061526, 0.030251, -0.028112, 0.00098506) * x.a;
		x = read_2(3, at);
		result = result + float4(0.10046, 0.19206, -0.017144, 0.13004) * x.r + float4(0.0042614, 0.035514, 0.0033704, 0.0126) * x.g + float4(0.038675, 0.032451, 0.0083035, 0.038334) * x.b + float4(-0.049295, 0.0787, 0.068559, 0.0055855) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_2(0, at);
		result = result + float4(-0.032356, -0.075333, 0.013951, 0.0039863) * x.r + float4(-0.040337, 0.04326, -0.0013238, -0.046496) * x.g + float4(0.020647, 0.0078765, -0.0049136, -0.011529) * x.b + float4(-0.007689, -0.012322, 0.00903, -0.053538) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.0048861, 0.044858, -0.064107, -0.080807) * x.r + float4(0.00026878, 0.0095366, -0.034243, 0.0059776) * x.g + float4(0.016941, 0.0058894, -0.0021234, 0.024582) * x.b + float4(-0.023342, -0.016873, -0.0090949, -0.038265) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.029984, 0.038614, 0.0064737, -0.016688) * x.r + float4(0.091891, -0.015734, 0.062986, 0.080886) * x.g + float4(-0.0052699, -0.057217, 0.0045026, 0.0034574) * x.b + float4(-0.052505, 0.051981, -0.00030399, -0.016477) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.011482, -0.006062, 0.0090704, 0.0090482) * x.r + float4(0.0022156, 0.015094, 0.049482, 0.02398) * x.g + float4(-0.0074206, -0.051639, -0.018189, 0.055777) * x.b + float4(0.016663, -0.021281, 0.025355, 0.071899) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_2(0, at);
		result = result + float4(0.001896, 0.036686, 0.016257, -0.0014686) * x.r + float4(-0.010843, -0.063325, -0.051834, 0.0088829) * x.g + float4(-0.011849, 0.036473, -0.015646, 0.0040415) * x.b + float4(-0.10814, 0.17088, -0.083947, -0.18423) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.042797, 0.056677, 0.065818, 0.01742) * x.r + float4(0.084542, 0.071091, 0.0081849, 0.00067091) * x.g + float4(0.013325, -0.18672, 0.039845, -0.016405) * x.b + float4(-0.0075057, -0.034429, 0.02326, 0.039233) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.072972, -0.044139, -0.095432, -0.17373) * x.r + float4(0.017447, -0.048081, 0.04783, 0.013722) * x.g + float4(0.050537, 0.045364, -0.0079762, -0.10448) * x.b + float4(-0.057187, -0.020074, 0.0075069, 0.011706) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.022804, -0.24875, -0.040739, -0.11032) * x.r + float4(0.096644, 0.018128, -0.051099, 0.081446) * x.g + float4(-0.043799, -0.10774, -0.050291, 0.0033652) * x.b + float4(0.084237, 0.22155, -0.086627, -0.0079154) * x.a;
		at = pixel;
		x = read_2(0, at);
		result = result + float4(-0.29277, -0.028377, -0.062403, -0.16785) * x.r + float4(0.079522, 0.011064, -0.026574, 0.0063498) * x.g + float4(0.018247, -0.046283, -0.077375, 0.043756) * x.b + float4(0.07205, -0.066573, -0.11653, 0.014488) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.12683, -0.13036, -0.47628, -0.47578) * x.r + float4(-0.13636, -0.0070484, -0.039796, -0.18702) * x.g + float4(-0.31793, 0.034447, 0.19656, 0.26978) * x.b + float4(0.026163, -0.015409, -0.066514, -0.018632) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.10225, 0.030832, 0.038817, -0.23595) * x.r + float4(0.083998, -0.12935, 0.090291, 0.060889) * x.g + float4(0.16842, -0.10811, 0.042166, 0.23772) * x.b + float4(0.072527, -0.053692, -0.036738, -0.00061532) * x.a;
		x = read_2(3, at);
		result = result + float4(0.51362, 0.11366, -0.62358, -0.59403) * x.r + float4(0.1752, 0.071769, -0.11325, 0.027029) * x.g + float4(0.40155, 0.37871, 0.45671, 0.24349) * x.b + float4(-0.26199, -0.19928, -0.4914, 0.015791) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_2(0, at);
		result = result + float4(0.036143, -0.069163, -0.021523, 0.023595) * x.r + float4(-0.0078211, -0.019181, -0.050095, -0.024823) * x.g + float4(-0.12463, 0.077858, -0.014317, 0.017629) * x.b + float4(0.0094377, 0.038896, 0.0054576, -0.06651) * x.a;
		x = read_2(1, at);
		result = result + float4(0.00088845, 0.11143, -0.0097424, -0.098491) * x.r + float4(0.0023399, -0.023186, -0.04902, -0.0075873) * x.g + float4(0.0059063, 0.012418, -0.097807, 0.02193) * x.b + float4(-0.027437, 0.058744, 0.030698, 0.00031192) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.0072612, -0.042832, 0.020904, -0.06279) * x.r + float4(0.070134, -0.10553, 0.041314, 0.057938) * x.g + float4(-0.10028, -0.031675, -0.010152, 0.045345) * x.b + float4(-0.010622, 0.04259, -0.0080177, -0.047686) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.10772, 0.026368, -0.060049, -0.077515) * x.r + float4(0.0081792, 0.0025788, 0.015367, -0.0026478) * x.g + float4(0.0032889, 0.0011626, -0.044699, 0.040304) * x.b + float4(-0.043334, -0.024986, 0.064549, -0.0091448) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_2(0, at);
		result = result + float4(0.063552, 0.088351, 0.015598, 0.02258) * x.r + float4(-0.056446, -0.022625, -0.0090394, -0.047216) * x.g + float4(-0.017089, 0.011987, -0.020248, 0.0029979) * x.b + float4(-0.042681, 0.11778, -0.012792, -0.094293) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.050506, 0.11285, 0.093959, -0.10354) * x.r + float4(0.00035545, 0.044918, -0.052356, -0.0070964) * x.g + float4(0.011346, -0.12103, -0.012641, 0.0057692) * x.b + float4(-0.036225, 0.032392, -0.020466, -0.074695) * x.a;
		x = read_2(2, at);
		result = result + float4(0.00031775, 0.1253, -0.0016954, 0.044562) * x.r + float4(-0.0063424, -0.05807, 0.042463, 0.0014434) * x.g + float4(0.015898, -0.11907, 0.074504, 0.10741) * x.b + float4(-0.077466, 0.017857, -0.031656, -0.070221) * x.a;
		x = read_2(3, at);
		result = result + float4(0.034246, 0.099964, -0.084098, 0.054717) * x.r + float4(-0.061124, 0.063444, -0.023231, -0.005691) * x.g + float4(0.057946, 0.19733, -0.0089909, -0.019793) * x.b + float4(0.066473, -0.20966, 0.066112, -0.025544) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_2(0, at);
		result = result + float4(0.061895, 0.21979, -0.1117, 0.13899) * x.r + float4(-0.066809, 0.089119, -0.024449, -0.024739) * x.g + float4(-0.082662, 0.092194, 0.056452, -0.045027) * x.b + float4(-0.043322, 0.066827, -0.014563, 0.012637) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.052207, -0.254, -0.097118, 0.043707) * x.r + float4(0.0671, 0.20572, -0.055291, -0.01903) * x.g + float4(-0.14443, 0.25989, 0.066346, -0.027539) * x.b + float4(-0.026762, 0.03962, -0.029347, -0.030172) * x.a;
		x = read_2(2, at);
		result = result + float4(0.068325, 0.0037702, -0.014911, 0.079166) * x.r + float4(0.082153, -0.074995, 0.043739, 0.036521) * x.g + float4(-0.00010146, -0.062754, -0.054321, -0.082578) * x.b + float4(-0.045724, 0.058267, -0.020493, -0.033721) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.022051, -0.13159, 0.0058844, -0.01527) * x.r + float4(-0.030274, 0.16299, 0.074327, -0.11805) * x.g + float4(0.027408, -0.088174, -0.071242, 0.072951) * x.b + float4(0.037203, -0.098668, 0.040054, -0.021633) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_2(0, at);
		result = result + float4(-0.11727, -0.03267, 0.034562, 0.00035877) * x.r + float4(0.046134, 0.0081448, -0.051761, -0.0038565) * x.g + float4(0.0084493, 0.064216, -0.040303, -0.12578) * x.b + float4(-0.0075639, -0.02755, 0.0068389, -0.0012146) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.016218, 0.028368, 0.011439, -0.086095) * x.r + float4(0.033908, -0.057096, 0.010395, -0.040853) * x.g + float4(-0.053738, 0.014521, 0.0074598, 0.033869) * x.b + float4(0.0023679, 0.041537, -0.03913, 0.024664) * x.a;
		x = read_2(2, at);
		result = result + float4(0.0090641, -0.0059975, -0.0045266, -0.0049884) * x.r + float4(0.072187, 0.013173, 0.074108, 0.074901) * x.g + float4(-0.032272, -0.049398, 0.031474, -0.042062) * x.b + float4(-0.017465, 0.018796, -0.033649, -0.0039557) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.0022345, -0.07555, -0.016746, 0.065857) * x.r + float4(0.021475, 0.019265, 0.022054, 0.034691) * x.g + float4(0.06728, -0.08068, 0.1164, 0.031646) * x.b + float4(0.024033, 0.085086, -0.015924, -0.00062386) * x.a;
		result = result + float4(-0.011997, 0.89321, 0.30498, 0.31319);
		result = clamp(result, float4(0.0), float4(1.0));
	}
	return nearest_half(result);
}

//!DESC small-chroma fragment: pass 5 of 8
//!HOOK CHROMA
//!BIND up811c9dc5_pass4
//!SAVE up811c9dc5_pass5
//!WIDTH CHROMA.w 1 + 2 * 2 / 0.45 -
//!HEIGHT CHROMA.h 1 + 2 * 2 / 0.45 -
//!COMPONENTS 4
//!WHEN up811c9dc5_runs.w 1 >
// gates: 3x3 convolution, 16 to 16 channels, literal kernel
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
		x = read_3(0, at);
		result = result + float4(-0.31092, 0.066481, 0.077646, 0.1175) * x.r + float4(-0.15213, -0.1558, -0.018618, -0.060405) * x.g + float4(-0.075948, -0.2265, 0.11824, 0.092888) * x.b + float4(0.33119, 0.24213, -0.090628, 0.067862) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.035468, -0.054589, 0.10407, 0.11138) * x.r + float4(0.17018, -0.14801, -0.020141, 0.032406) * x.g + float4(-0.088026, 0.19117, -0.026955, 0.0018821) * x.b + float4(-0.076403, 0.10283, 0.20283, 0.2384) * x.a;
		x = read_3(2, at);
		result = result + float4(0.14643, 0.12858, -0.15413, -0.15316) * x.r + float4(-0.059014, 0.38141, -0.018586, 0.29462) * x.g + float4(0.18322, -0.080549, -0.05813, 0.00043406) * x.b + float4(0.11604, -0.016254, -0.12758, -0.19763) * x.a;
		x = read_3(3, at);
		result = result + float4(0.10906, -0.010213, 0.016419, 0.10989) * x.r + float4(-0.038448, 0.00497, 0.08021, 0.060952) * x.g + float4(-0.14328, -0.024885, 0.018968, -0.053357) * x.b + float4(0.05367, 0.13613, -0.101, -0.060687) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_3(0, at);
		result = result + float4(0.017645, -0.11738, 0.50244, 0.22332) * x.r + float4(0.048182, -0.21593, -0.072634, -0.073662) * x.g + float4(-0.25451, -0.38342, 0.32879, 0.23469) * x.b + float4(0.021349, 0.20778, -0.0065057, -0.002992) * x.a;
		x = read_3(1, at);
		result = result + float4(0.0064095, -0.19942, 0.11763, 0.042962) * x.r + float4(0.49985, -0.20276, -0.079462, -0.18794) * x.g + float4(-0.42776, 0.259, 0.15096, 0.26001) * x.b + float4(-0.82803, -0.42952, -0.35941, -1.0944) * x.a;
		x = read_3(2, at);
		result = result + float4(-0.48359, 0.83114, -0.085457, 0.42139) * x.r + float4(0.024071, 0.30786, 0.0065427, 0.12006) * x.g + float4(-0.015656, -0.17341, -0.025153, -0.12084) * x.b + float4(0.046158, 0.11657, -0.13689, -0.19782) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.058817, -0.11976, 0.23839, 0.13559) * x.r + float4(-0.47625, -0.41225, 0.60147, 0.4247) * x.g + float4(-0.57447, -0.16861, 0.24547, 0.14471) * x.b + float4(0.5, 0.78138, -0.45438, -0.098169) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_3(0, at);
		result = result + float4(-0.22303, -0.39322, -0.18457, -0.32845) * x.r + float4(0.11255, -0.11262, -0.01932, -0.0097085) * x.g + float4(-0.13825, -0.0078854, 0.13411, 0.13832) * x.b + float4(-0.086462, 0.050426, -0.015848, -0.019481) * x.a;
		x = read_3(1, at);
		result = result + float4(0.03941, -0.24479, 0.078047, 0.059431) * x.r + float4(0.1717, -0.049991, -0.21509, -0.14723) * x.g + float4(-0.1783, 0.50151, 0.18184, 0.2244) * x.b + float4(-0.077461, -0.16821, 0.28554, 0.37375) * x.a;
		x = read_3(2, at);
		result = result + float4(-0.083676, 0.072915, 0.10368, 0.025781) * x.r + float4(-0.28526, 0.45599, 0.3274, 0.39013) * x.g + float4(-0.0042302, -0.032026, 0.029745, 0.03119) * x.b + float4(-0.073059, 0.0022895, -0.047175, -0.03815) * x.a;
		x = read_3(3, at);
		result = result + float4(0.051405, 0.054362, -0.15664, -0.016557) * x.r + float4(-0.18966, -0.024481, 0.21734, 0.14896) * x.g + float4(0.067462, -0.15511, 0.10097, 0.074727) * x.b + float4(0.037281, 0.19973, -0.07234, -0.0050283) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_3(0, at);
		result = result + float4(0.035204, 0.10239, -0.062743, 0.019428) * x.r + float4(-0.033627, -0.22874, 0.24134, 0.037474) * x.g + float4(-0.3443, -0.21858, 0.50136, 0.30979) * x.b + float4(0.46213, 0.4169, -0.45415, -0.14003) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.19961, -0.03019, 0.1991, 0.12194) * x.r + float4(0.18741, -0.14472, -0.092712, -0.12555) * x.g + float4(0.0054434, 0.021826, 0.029568, 0.28366) * x.b + float4(-0.58453, 0.051826, 0.33561, 0.28192) * x.a;
		x = read_3(2, at);
		result = result + float4(0.1506, 0.01228, -0.20687, -0.10313) * x.r + float4(-0.20119, 0.27027, 0.15636, 0.41142) * x.g + float4(0.14729, 0.038144, -0.26213, -0.29322) * x.b + float4(-0.032273, 0.057524, -0.21414, -0.26991) * x.a;
		x = read_3(3, at);
		result = result + float4(0.13209, -0.10322, 0.056986, 0.1114) * x.r + float4(-0.0087958, -0.059432, 0.1969, 0.26342) * x.g + float4(-0.10241, 0.010558, 0.014085, 0.049917) * x.b + float4(0.11388, 0.023447, -0.24706, -0.16126) * x.a;
		at = pixel;
		x = read_3(0, at);
		result = result + float4(0.73445, 0.68742, -0.11791, -0.39578) * x.r + float4(-0.10282, -0.226, 0.28867, 0.1122) * x.g + float4(-0.95555, -0.4637, 1.4932, 0.99409) * x.b + float4(0.45857, 1.2289, -0.48037, -0.17839) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.37242, -0.3352, 0.28611, 0.099446) * x.r + float4(0.53992, 0.27096, -0.92152, -1.2928) * x.g + float4(-1.7647, 1.0445, 0.68696, 0.54892) * x.b + float4(-1.3654, -0.35899, -0.28535, -1.1276) * x.a;
		x = read_3(2, at);
		result = result + float4(-0.44162, 0.79504, 0.29553, 1.0575) * x.r + float4(-0.060137, 0.39601, 0.089313, 0.3079) * x.g + float4(-0.16513, 0.043972, -0.53307, -0.80648) * x.b + float4(0.52419, 0.30381, -0.59998, -0.38125) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.48634, 0.62357, 0.69616, 0.39138) * x.r + float4(-0.24944, -0.23722, 0.79047, 0.56664) * x.g + float4(-0.45627, -0.6099, 1.0618, 0.95218) * x.b + float4(0.68877, 0.91744, -1.7531, -0.62984) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_3(0, at);
		result = result + float4(-0.47813, -0.39006, -0.51092, -0.58065) * x.r + float4(0.085323, -0.12646, -0.041179, -0.1074) * x.g + float4(-0.33187, -0.017575, 0.23597, 0.2523) * x.b + float4(0.0018498, 0.23204, -0.15127, -0.063808) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.1711, -0.47498, 0.20264, -0.02386) * x.r + float4(0.21504, -0.014438, -0.58024, -0.45185) * x.g + float4(-0.18502, 0.35143, -0.039183, 0.46111) * x.b + float4(0.2975, -0.31809, 0.0011521, -0.052297) * x.a;
		x = read_3(2, at);
		result = result + float4(-0.027711, 0.14572, 0.13404, 0.058867) * x.r + float4(-0.011745, 0.38554, 0.20504, 0.26779) * x.g + float4(0.076169, -0.16094, -0.0054198, -0.056173) * x.b + float4(0.21781, 0.15082, 0.032923, 0.067082) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.24893, 0.18126, -0.14471, 0.024743) * x.r + float4(-0.26945, -0.2624, 0.49144, 0.19924) * x.g + float4(0.041675, -0.27673, 0.2914, 0.15713) * x.b + float4(0.20602, 0.32036, -0.26514, -0.066133) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_3(0, at);
		result = result + float4(0.083659, 0.20603, -0.23475, -0.10733) * x.r + float4(0.076141, -0.038861, 0.0076773, -0.011131) * x.g + float4(-0.087939, -0.10029, 0.23599, 0.20363) * x.b + float4(0.17636, 0.12366, -0.41921, -0.23165) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.024109, 0.0061045, 0.034834, 0.064213) * x.r + float4(0.10332, -0.048863, -0.13731, -0.15631) * x.g + float4(-0.27614, -0.11876, 0.3137, 0.19777) * x.b + float4(-0.019825, 0.24611, 0.12741, 0.19907) * x.a;
		x = read_3(2, at);
		result = result + float4(-0.031051, 0.10382, -0.24231, -0.24167) * x.r + float4(-0.15548, 0.17077, 0.27698, 0.49184) * x.g + float4(0.055576, 0.058137, -0.17814, -0.17854) * x.b + float4(-0.088718, 0.01861, -0.042812, 0.030111) * x.a;
		x = read_3(3, at);
		result = result + float4(0.1238, -0.032637, 0.023992, 0.032936) * x.r + float4(-0.01549, -0.059515, 0.14099, 0.15085) * x.g + float4(-0.014084, 0.07535, 0.118, 0.086542) * x.b + float4(0.032842, 0.011081, -0.22578, -0.18099) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_3(0, at);
		result = result + float4(0.29519, 0.52429, -0.33797, -0.14586) * x.r + float4(-0.11332, -0.079971, 0.28057, 0.1557) * x.g + float4(-0.32067, -0.26381, 0.58987, 0.32111) * x.b + float4(0.24755, 0.36823, -0.66985, -0.34203) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.097057, -0.18549, 0.27861, 0.0023707) * x.r + float4(0.22641, 0.13718, -0.52677, -0.44333) * x.g + float4(-0.24016, 0.55379, 0.18843, 0.46822) * x.b + float4(-0.14524, 0.35015, 0.09669, -0.10696) * x.a;
		x = read_3(2, at);
		result = result + float4(0.059187, 0.058364, 0.066225, 0.36252) * x.r + float4(-0.074353, 0.094691, 0.0083621, 0.25262) * x.g + float4(0.20462, 0.047962, -0.18261, -0.090119) * x.b + float4(0.093459, 0.020395, 0.27268, 0.17661) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.033319, 0.21223, -0.036866, 0.19993) * x.r + float4(-0.071795, -0.060115, 0.2761, 0.2727) * x.g + float4(0.0033386, -0.082358, 0.41852, 0.24018) * x.b + float4(0.016886, 0.24724, -0.76675, -0.40844) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_3(0, at);
		result = result + float4(-0.1888, -0.20428, -0.10164, 0.066608) * x.r + float4(0.010082, -0.019087, -0.039387, -0.063096) * x.g + float4(-0.037, 0.03217, -0.017766, 0.033593) * x.b + float4(-0.022897, 0.12285, -0.026767, 0.065915) * x.a;
		x = read_3(1, at);
		result = result + float4(0.032459, -0.13031, 0.025981, -0.14426) * x.r + float4(0.085408, -0.080735, -0.20903, -0.14037) * x.g + float4(-0.076438, 0.0076954, -0.18457, -0.070179) * x.b + float4(0.20176, -0.08121, -0.075387, -0.05427) * x.a;
		x = read_3(2, at);
		result = result + float4(-0.093294, 0.11241, 0.065831, 0.038481) * x.r + float4(0.12452, 0.34446, -0.047246, 0.23056) * x.g + float4(0.068811, -0.0050115, 0.11025, 0.036067) * x.b + float4(-0.11265, 0.024611, -0.087222, -0.053276) * x.a;
		x = read_3(3, at);
		result = result + float4(0.017371, -0.013087, 0.051691, 0.1613) * x.r + float4(-0.1152, 0.0017081, 0.21927, 0.15418) * x.g + float4(0.054798, -0.13676, 0.15589, 0.010012) * x.b + float4(0.088725, 0.17204, -0.31104, -0.10995) * x.a;
		result = result + float4(1.8395, -2.2855, -1.0686, -1.7056);
	}

	// Channels from 4
	if (plane == 1) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_3(0, at);
		result = result + float4(-0.35917, -0.32738, -0.0026489, -0.04596) * x.r + float4(-0.24844, -0.26771, -0.15142, 0.12224) * x.g + float4(-0.0011282, -0.011323, -0.05133, 0.022148) * x.b + float4(-0.002348, -0.0044344, 0.0002508, 0.017164) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.058629, -0.076475, -0.094781, 0.063659) * x.r + float4(-0.093323, -0.098199, -0.01275, 0.027347) * x.g + float4(-0.050921, -0.0090296, 0.21117, -0.17434) * x.b + float4(-0.20971, -0.24058, 0.12515, -0.15155) * x.a;
		x = read_3(2, at);
		result = result + float4(0.33611, 0.30455, -0.034853, 0.03008) * x.r + float4(0.19844, 0.19286, 0.23926, -0.16291) * x.g + float4(0.057707, 0.057664, -0.083737, 0.080923) * x.b + float4(0.029883, 0.0051656, -0.014549, 0.014331) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.058705, -0.1361, -0.18795, 0.15906) * x.r + float4(0.028894, 0.069976, 0.022592, -0.040383) * x.g + float4(-0.044716, -0.056924, 0.056084, -0.040113) * x.b + float4(-0.0012941, -0.038854, -0.079164, 0.069859) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_3(0, at);
		result = result + float4(0.032985, -0.054019, -0.4021, 0.28332) * x.r + float4(-0.035427, -0.018488, -0.25315, 0.23964) * x.g + float4(-0.042843, -0.043694, -0.064995, 0.055947) * x.b + float4(0.032505, 0.044366, 0.066832, -0.051157) * x.a;
		x = read_3(1, at);
		result = result + float4(0.11433, 0.15058, 0.12337, -0.12802) * x.r + float4(0.13428, 0.14254, 0.030204, -0.034611) * x.g + float4(0.045438, 0.081086, -0.049711, 0.050211) * x.b + float4(0.42307, 0.56491, 0.48911, -0.32364) * x.a;
		x = read_3(2, at);
		result = result + float4(0.44431, 0.44399, -0.17948, 0.19142) * x.r + float4(0.1204, 0.20692, 0.52635, -0.45254) * x.g + float4(-0.094986, -0.090894, -0.041662, 0.038412) * x.b + float4(0.047227, 0.088254, 0.46209, -0.41679) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.1796, -0.19028, -0.14785, 0.13272) * x.r + float4(0.050813, 0.070348, -0.0080536, -0.020437) * x.g + float4(-0.061008, -0.11714, -0.22848, 0.23138) * x.b + float4(-0.047522, -0.046332, 0.0025254, -0.0054841) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_3(0, at);
		result = result + float4(-0.73861, -0.83887, 0.21112, -0.33984) * x.r + float4(-0.063712, -0.075421, 0.016848, -0.014751) * x.g + float4(-0.0014298, 0.014721, -0.0461, 0.067242) * x.b + float4(0.10436, 0.14006, -0.040048, 0.034231) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.098003, -0.11967, 0.18411, -0.20072) * x.r + float4(-0.12716, -0.13573, 0.008268, -0.039476) * x.g + float4(-0.18564, -0.19729, 0.096789, -0.14639) * x.b + float4(-0.08654, -0.053687, 0.03039, 0.057707) * x.a;
		x = read_3(2, at);
		result = result + float4(-0.040408, -0.081562, -0.00093556, -0.0041696) * x.r + float4(0.19822, 0.26477, 0.41048, -0.31692) * x.g + float4(0.046934, 0.015609, -0.10423, 0.12907) * x.b + float4(0.010297, 0.049782, 0.26513, -0.24034) * x.a;
		x = read_3(3, at);
		result = result + float4(0.010676, -0.074673, -0.091688, 0.083312) * x.r + float4(-0.030416, 0.0039299, 0.09453, -0.12409) * x.g + float4(0.0060731, -0.077737, -0.24153, 0.19981) * x.b + float4(0.0067372, -0.031976, 0.087317, -0.041202) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_3(0, at);
		result = result + float4(-0.34544, -0.31754, 0.44572, -0.4692) * x.r + float4(-1.2104, -1.223, 0.27558, -0.27513) * x.g + float4(-0.10803, -0.078607, 0.14167, -0.10232) * x.b + float4(0.099155, 0.020175, -0.28629, 0.22957) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.018287, 0.011802, 0.075034, -0.062447) * x.r + float4(0.0086121, -0.078296, -0.13991, 0.10011) * x.g + float4(0.69868, 0.66841, -0.34507, 0.30797) * x.b + float4(-0.65866, -0.89568, -0.82216, 0.70352) * x.a;
		x = read_3(2, at);
		result = result + float4(0.31447, 0.36453, -0.012638, 0.057976) * x.r + float4(0.53601, 0.48215, -0.2819, 0.19661) * x.g + float4(-0.14229, -0.14008, -0.0088814, 0.0032626) * x.b + float4(0.085878, 0.11175, 0.041765, -0.030576) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.32412, -0.35976, -0.1158, 0.066757) * x.r + float4(0.083343, 0.06936, -0.10845, 0.096408) * x.g + float4(-0.042673, -0.086452, 0.005108, 0.011869) * x.b + float4(-0.36903, -0.35905, 0.16789, -0.14182) * x.a;
		at = pixel;
		x = read_3(0, at);
		result = result + float4(0.2293, 0.5152, 2.5572, -2.3541) * x.r + float4(-0.19948, -0.25079, -0.13393, 0.069927) * x.g + float4(-0.33714, -0.35166, -0.091884, 0.099289) * x.b + float4(-0.033785, -0.088988, -0.15976, 0.08202) * x.a;
		x = read_3(1, at);
		result = result + float4(1.3851, 1.3559, -0.14914, 0.19396) * x.r + float4(0.15698, 0.22508, 0.049053, -0.052034) * x.g + float4(0.39059, 0.60891, 1.1731, -0.76559) * x.b + float4(0.43974, 0.31195, -1.7847, 2.0422) * x.a;
		x = read_3(2, at);
		result = result + float4(-0.0056497, 0.19712, 2.0923, -1.8899) * x.r + float4(0.84267, 0.89952, -0.60569, 0.50153) * x.g + float4(0.05563, 0.13928, 0.96232, -0.81202) * x.b + float4(1.581, 1.5671, -0.59657, 0.55829) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.50129, -0.49082, 0.063978, -0.094432) * x.r + float4(0.45112, 0.4248, -0.27274, 0.2305) * x.g + float4(-0.19309, -0.24507, 0.10847, -0.088535) * x.b + float4(0.03601, 0.086933, 0.15291, -0.10252) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_3(0, at);
		result = result + float4(-0.58613, -0.37044, 1.5659, -1.4897) * x.r + float4(-0.024306, -0.060368, -0.053195, 0.047344) * x.g + float4(-0.09342, -0.10739, 0.19135, -0.14634) * x.b + float4(-0.037029, 0.010864, 0.16452, -0.13237) * x.a;
		x = read_3(1, at);
		result = result + float4(0.10057, 0.13381, 0.0076273, 0.064286) * x.r + float4(-0.076377, -0.089815, -0.1575, 0.15577) * x.g + float4(0.20703, 0.26626, -0.025155, 0.056707) * x.b + float4(0.14826, 0.012012, -0.98462, 0.83753) * x.a;
		x = read_3(2, at);
		result = result + float4(0.067655, 0.030662, -0.039533, 0.042224) * x.r + float4(0.50783, 0.54399, -0.31963, 0.21817) * x.g + float4(0.079905, 0.067031, 0.026525, -0.01737) * x.b + float4(0.11423, 0.12992, -0.24937, 0.28839) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.1236, -0.10653, 0.011149, -0.0035741) * x.r + float4(0.046896, 0.067253, 0.0041366, 0.020839) * x.g + float4(-0.045146, -0.08053, -0.11884, 0.087457) * x.b + float4(-0.01887, -0.011512, 0.062849, -0.040604) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_3(0, at);
		result = result + float4(0.72289, 0.85458, -0.36637, 0.37122) * x.r + float4(-0.11848, -0.15741, 0.080927, -0.093114) * x.g + float4(0.035858, 0.028123, -0.01459, -0.0050332) * x.b + float4(0.0057281, -0.015957, -0.10751, 0.08474) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.026516, -0.060053, 0.078351, -0.057238) * x.r + float4(-0.21725, -0.25083, 0.029402, -0.057932) * x.g + float4(-0.10922, -0.14298, 0.17006, -0.12418) * x.b + float4(-0.78931, -0.71206, 0.0067349, -0.088645) * x.a;
		x = read_3(2, at);
		result = result + float4(0.30713, 0.31961, 0.056418, -0.053228) * x.r + float4(-0.15271, -0.014614, 0.16799, -0.094844) * x.g + float4(0.092662, 0.091706, -0.0083455, -0.003085) * x.b + float4(0.088962, 0.097535, 0.048937, -0.034791) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.098535, -0.106, -0.10487, 0.050906) * x.r + float4(-0.026295, -0.0055225, -0.024839, 0.026816) * x.g + float4(-0.02271, 0.011089, -0.032731, 0.018725) * x.b + float4(0.075907, 0.065546, 0.0064193, -0.0081111) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_3(0, at);
		result = result + float4(1.4832, 1.4595, -0.98239, 0.93476) * x.r + float4(-0.12197, -0.099087, 0.086556, -0.068945) * x.g + float4(-0.13816, -0.14512, 0.24156, -0.19977) * x.b + float4(0.24266, 0.21082, -0.20051, 0.15092) * x.a;
		x = read_3(1, at);
		result = result + float4(0.14993, 0.1798, 0.072015, -0.04429) * x.r + float4(-0.080991, -0.081756, -0.11587, 0.10266) * x.g + float4(0.30449, 0.3893, 0.098861, -0.052573) * x.b + float4(-0.35867, -0.32297, 0.26357, -0.37398) * x.a;
		x = read_3(2, at);
		result = result + float4(0.63573, 0.63211, -0.37503, 0.39878) * x.r + float4(-0.28302, -0.24972, 0.20555, -0.16578) * x.g + float4(0.36468, 0.3573, -0.23237, 0.20948) * x.b + float4(0.10367, 0.087491, -0.047135, 0.017388) * x.a;
		x = read_3(3, at);
		result = result + float4(0.084517, 0.052044, -0.081377, 0.089322) * x.r + float4(-0.10454, -0.063944, 0.0070573, -0.02308) * x.g + float4(-0.02459, 0.027869, -0.0039212, 0.016916) * x.b + float4(-0.099568, -0.086108, 0.13729, -0.098369) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_3(0, at);
		result = result + float4(0.35577, 0.49282, -0.38427, 0.46739) * x.r + float4(0.054866, 0.027177, -0.035847, 0.027438) * x.g + float4(0.020127, 0.028476, 0.040303, -0.0083387) * x.b + float4(0.043238, 0.057717, -0.039823, 0.034108) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.084877, -0.067236, 0.015285, -0.012039) * x.r + float4(-0.0021674, -0.084436, -0.12532, 0.095426) * x.g + float4(-0.11365, -0.17636, -0.11697, 0.089262) * x.b + float4(-0.29959, -0.24847, 0.0054535, -0.025186) * x.a;
		x = read_3(2, at);
		result = result + float4(-0.022215, -0.025787, 0.061651, -0.048736) * x.r + float4(0.15764, 0.14105, -0.04323, 0.064236) * x.g + float4(0.068745, 0.069851, -0.056946, 0.058079) * x.b + float4(-0.058577, -0.079421, 0.0036604, -0.006189) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.022968, -0.05309, -0.020703, 0.015826) * x.r + float4(-0.09059, -0.051072, 0.087345, -0.065992) * x.g + float4(0.029599, 0.029245, -0.0089559, 0.014124) * x.b + float4(-0.029744, -0.021818, -0.0032769, 0.0029459) * x.a;
		result = result + float4(-2.7855, -2.995, -1.4227, 1.0954);
	}

	// Channels from 8
	if (plane == 2) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_3(0, at);
		result = result + float4(-0.12578, 0.088594, -0.038837, 0.025718) * x.r + float4(-0.18051, 0.18949, 0.096478, 0.094793) * x.g + float4(0.10626, -0.088699, -0.17739, -0.18003) * x.b + float4(0.1282, -0.15077, 0.019535, -0.016581) * x.a;
		x = read_3(1, at);
		result = result + float4(0.067011, -0.072609, -0.15891, -0.17165) * x.r + float4(0.068372, -0.093551, -0.056406, -0.083653) * x.g + float4(-0.062961, 0.054299, 0.08958, 0.084619) * x.b + float4(0.056402, -0.02396, -0.22436, -0.30627) * x.a;
		x = read_3(2, at);
		result = result + float4(0.018803, -0.020103, 0.22493, 0.22665) * x.r + float4(-0.043015, 0.047355, 0.33444, 0.18916) * x.g + float4(0.023634, -0.034257, -0.12045, -0.17051) * x.b + float4(-0.032004, 0.063551, 0.23141, 0.25819) * x.a;
		x = read_3(3, at);
		result = result + float4(0.10553, -0.1393, -0.12531, -0.16253) * x.r + float4(0.051829, -0.050131, -0.071781, -0.05521) * x.g + float4(-0.1111, 0.098236, 0.037501, 0.063035) * x.b + float4(-0.083447, 0.090764, -0.039731, -0.077781) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_3(0, at);
		result = result + float4(0.20147, -0.063365, -0.013101, -0.083102) * x.r + float4(0.018363, -0.065164, 0.13453, 0.074317) * x.g + float4(0.17824, -0.19369, -0.41174, -0.3996) * x.b + float4(-0.091678, 0.12107, -0.033941, -0.041411) * x.a;
		x = read_3(1, at);
		result = result + float4(0.18775, -0.20406, -0.22452, -0.19177) * x.r + float4(0.14839, -0.12312, -0.18312, -0.20567) * x.g + float4(0.13452, -0.14434, 0.015203, 0.084896) * x.b + float4(-0.71784, 0.74956, 1.6497, 1.8004) * x.a;
		x = read_3(2, at);
		result = result + float4(-0.17918, 0.16409, 0.2896, 0.31901) * x.r + float4(0.037722, 0.034559, 0.24366, 0.24478) * x.g + float4(-0.12451, 0.14776, -0.043074, -0.062169) * x.b + float4(-0.2349, 0.24295, 0.33097, 0.37583) * x.a;
		x = read_3(3, at);
		result = result + float4(0.14621, -0.17826, -0.17718, -0.1817) * x.r + float4(0.2059, -0.22653, -0.64077, -0.56515) * x.g + float4(-0.039831, 0.012683, 0.17458, 0.1872) * x.b + float4(-0.051386, 0.047882, 0.068775, 0.1072) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_3(0, at);
		result = result + float4(-0.10629, 0.036647, -0.83778, -0.79522) * x.r + float4(0.026756, -0.049063, 0.063392, 0.0081404) * x.g + float4(0.013435, -0.034824, -0.086997, -0.063929) * x.b + float4(-0.015289, 0.042565, 0.028785, 0.056093) * x.a;
		x = read_3(1, at);
		result = result + float4(0.11308, -0.12887, -0.20071, -0.21789) * x.r + float4(-0.11531, 0.13272, -0.06744, -0.092965) * x.g + float4(0.10307, -0.1418, -0.27117, -0.23405) * x.b + float4(0.11347, -0.027247, -0.37551, -0.4005) * x.a;
		x = read_3(2, at);
		result = result + float4(-0.020068, 0.03215, -0.19807, -0.18945) * x.r + float4(0.11736, -0.08104, 0.075687, 0.14537) * x.g + float4(0.042091, -0.055365, 0.040453, -0.0092363) * x.b + float4(-0.086618, 0.10788, 0.19006, 0.21811) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.055965, 0.074683, 0.090545, 0.042917) * x.r + float4(0.1287, -0.14133, -0.16019, -0.13522) * x.g + float4(0.18887, -0.21156, 0.0072913, -0.048414) * x.b + float4(-0.078101, 0.049814, 0.058446, 0.041521) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_3(0, at);
		result = result + float4(-0.0012105, 0.0023602, -0.024391, 0.098558) * x.r + float4(-0.14059, 0.12663, -0.24241, -0.20353) * x.g + float4(-0.092521, 0.081633, -0.42726, -0.36426) * x.b + float4(0.28398, -0.32122, 0.017443, -0.044647) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.10941, 0.11587, -0.1603, -0.13458) * x.r + float4(-0.0089789, 0.046915, -0.078022, -0.14631) * x.g + float4(0.1341, -0.12763, -0.00036326, -0.012492) * x.b + float4(-0.18523, 0.17057, -0.06737, -0.11232) * x.a;
		x = read_3(2, at);
		result = result + float4(-0.078488, 0.14387, 0.13308, 0.17074) * x.r + float4(0.15661, -0.11723, 0.11548, 0.027069) * x.g + float4(0.051104, -0.055007, 0.22714, 0.25881) * x.b + float4(-0.024686, 0.030499, 0.42892, 0.44558) * x.a;
		x = read_3(3, at);
		result = result + float4(0.14382, -0.16437, -0.16431, -0.22213) * x.r + float4(0.10651, -0.11092, -0.21427, -0.2111) * x.g + float4(-0.0041018, -0.02232, 0.33799, 0.30599) * x.b + float4(-0.10592, 0.10369, -0.27779, -0.231) * x.a;
		at = pixel;
		x = read_3(0, at);
		result = result + float4(0.039729, -0.11658, 1.0387, 1.0546) * x.r + float4(0.21915, -0.27228, 0.12532, 0.089058) * x.g + float4(0.049102, -0.045609, -1.1692, -1.0419) * x.b + float4(0.20429, -0.17551, 0.10471, 0.096624) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.10991, 0.16076, 0.087692, 0.081802) * x.r + float4(0.0098221, -0.0052445, 0.1879, 0.20665) * x.g + float4(-1.3907, 1.4641, -0.07597, 0.15403) * x.b + float4(-1.9922, 2.0587, 2.017, 1.9304) * x.a;
		x = read_3(2, at);
		result = result + float4(0.12267, -0.05109, -0.19564, 0.0010799) * x.r + float4(0.096802, -0.019441, 0.2426, 0.26461) * x.g + float4(-0.53094, 0.5502, 1.1418, 1.0704) * x.b + float4(0.43558, -0.43976, 1.4698, 1.3767) * x.a;
		x = read_3(3, at);
		result = result + float4(0.089787, -0.10475, -0.39864, -0.31563) * x.r + float4(0.11329, -0.060183, -0.16939, -0.21024) * x.g + float4(-0.054844, 0.0085109, 0.50914, 0.50276) * x.b + float4(-0.15992, 0.18913, 0.2854, 0.24735) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_3(0, at);
		result = result + float4(-0.028024, 0.029978, -0.47169, -0.25822) * x.r + float4(0.052314, -0.042262, 0.027121, 0.020873) * x.g + float4(-0.23881, 0.26409, -0.20739, -0.16639) * x.b + float4(-0.069946, 0.046195, 0.14818, 0.19595) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.19339, 0.22104, -0.096084, -0.062511) * x.r + float4(0.066549, -0.055562, -0.083444, -0.086938) * x.g + float4(-0.16514, 0.18036, -0.5983, -0.56214) * x.b + float4(-0.17153, 0.14391, -0.050296, -0.098494) * x.a;
		x = read_3(2, at);
		result = result + float4(0.11997, -0.093718, -0.14108, -0.11687) * x.r + float4(0.024672, 0.095478, 0.18619, 0.21699) * x.g + float4(0.05332, -0.069893, 0.26045, 0.2654) * x.b + float4(0.25829, -0.28595, 0.11323, 0.092516) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.021365, -0.0083805, -0.098237, -0.04862) * x.r + float4(-0.13676, 0.10452, 0.14308, 0.07319) * x.g + float4(0.15035, -0.16658, 0.13057, 0.080152) * x.b + float4(-0.094063, 0.073135, 0.13963, 0.11079) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_3(0, at);
		result = result + float4(0.16309, -0.23128, 0.14072, 0.22701) * x.r + float4(-0.021475, 0.0054989, -0.079935, -0.044374) * x.g + float4(-0.089415, 0.1076, -0.16242, -0.12981) * x.b + float4(0.11755, -0.14307, 0.18588, 0.12252) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.040857, 0.040043, -0.030045, -0.065659) * x.r + float4(0.031254, -0.040022, -0.017941, -0.02058) * x.g + float4(-0.28832, 0.31944, -0.17029, -0.10967) * x.b + float4(0.066071, -0.12236, -0.27911, -0.26777) * x.a;
		x = read_3(2, at);
		result = result + float4(-0.13078, 0.16089, 0.33305, 0.32972) * x.r + float4(-0.14632, 0.12196, -0.11536, 0.069411) * x.g + float4(0.0076434, -0.019461, 0.24671, 0.24401) * x.b + float4(-0.092953, 0.10093, 0.082205, 0.077427) * x.a;
		x = read_3(3, at);
		result = result + float4(0.14383, -0.14312, -0.082193, -0.049766) * x.r + float4(0.0060993, 0.0030726, -0.11378, -0.12597) * x.g + float4(0.093539, -0.11463, 0.11604, 0.12573) * x.b + float4(-0.01904, 0.037628, 0.037601, 0.049215) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_3(0, at);
		result = result + float4(0.55098, -0.59243, 0.50045, 0.30693) * x.r + float4(-0.024696, -0.0047882, -0.078725, -0.037029) * x.g + float4(-0.27537, 0.28031, -0.012348, 0.035243) * x.b + float4(0.21094, -0.22358, 0.27873, 0.25509) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.12527, 0.15394, 0.084666, 0.11181) * x.r + float4(0.1495, -0.19254, 0.080598, 0.087389) * x.g + float4(-0.016177, -0.022708, 0.03339, 0.088056) * x.b + float4(0.25272, -0.23503, 0.77034, 0.72102) * x.a;
		x = read_3(2, at);
		result = result + float4(0.065268, -0.087492, -0.0069308, -0.0023487) * x.r + float4(-0.15644, 0.10377, 0.19179, 0.14163) * x.g + float4(0.17862, -0.18767, 0.39629, 0.34042) * x.b + float4(-0.0061248, 0.042807, 0.044622, -0.013245) * x.a;
		x = read_3(3, at);
		result = result + float4(0.044893, -0.038543, -0.052513, -0.0043843) * x.r + float4(-0.049393, 0.071878, -0.11498, -0.12421) * x.g + float4(0.025347, -0.055666, 0.1608, 0.1893) * x.b + float4(-0.09901, 0.072681, -0.066785, -0.059144) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_3(0, at);
		result = result + float4(0.0073233, -0.002326, -0.18889, -0.14319) * x.r + float4(0.042452, -0.047522, 0.021877, 0.049143) * x.g + float4(-0.02646, 0.01384, 0.049522, 0.10683) * x.b + float4(0.031817, -0.040948, -0.060775, -0.0057758) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.058909, 0.047791, 0.13652, 0.17754) * x.r + float4(0.09682, -0.12584, -0.0089865, -0.023875) * x.g + float4(-0.10873, 0.13812, -0.33245, -0.36555) * x.b + float4(0.17033, -0.15326, 0.11277, 0.087524) * x.a;
		x = read_3(2, at);
		result = result + float4(-0.070671, 0.066961, 0.043785, 0.057322) * x.r + float4(0.097378, -0.1247, 0.20917, 0.089336) * x.g + float4(0.090947, -0.11868, 0.18954, 0.16292) * x.b + float4(-0.098962, 0.15055, -0.18028, -0.15687) * x.a;
		x = read_3(3, at);
		result = result + float4(0.031759, -0.04964, 0.054247, 0.089202) * x.r + float4(-0.081137, 0.080178, -0.0091887, -0.015159) * x.g + float4(0.056028, -0.044004, -0.023239, -0.02032) * x.b + float4(0.024136, -0.034563, 0.017364, 0.057155) * x.a;
		result = result + float4(0.37969, -0.44515, -0.67549, -1.0566);
	}

	// Channels from 12
	if (plane == 3) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_3(0, at);
		result = result + float4(0.10311, 0.26825, 0.098612, -0.031698) * x.r + float4(-0.13999, 0.14425, -0.079734, -0.04322) * x.g + float4(-0.18965, 0.07858, -0.022167, -0.10329) * x.b + float4(0.20917, -0.36599, 0.14264, 0.19075) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.080987, 0.052543, 0.016928, -0.075849) * x.r + float4(-0.11411, -0.1989, 0.029257, 0.0064201) * x.g + float4(0.20348, 0.12069, 0.048383, 0.020545) * x.b + float4(0.020684, 0.1526, 0.063764, -0.063604) * x.a;
		x = read_3(2, at);
		result = result + float4(0.15566, -0.11925, -0.091922, 0.023193) * x.r + float4(0.40801, 0.22631, 0.28334, 0.20484) * x.g + float4(-0.080099, -0.23606, -0.019639, 0.010987) * x.b + float4(-0.013076, -0.13521, -0.10044, 0.034479) * x.a;
		x = read_3(3, at);
		result = result + float4(0.0023359, -0.11035, 0.07183, 0.032636) * x.r + float4(0.0050425, 0.071215, 0.031789, -0.037199) * x.g + float4(-0.0098091, 0.17584, -0.065885, -0.07703) * x.b + float4(0.12971, -0.0028413, 0.01096, 0.049367) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_3(0, at);
		result = result + float4(-0.083873, -0.20862, -0.1651, -0.50714) * x.r + float4(-0.24902, -0.11583, -0.065504, 0.0042407) * x.g + float4(-0.36624, 0.23609, -0.02926, -0.22595) * x.b + float4(0.20039, 0.11535, -0.036278, -0.066026) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.14796, 0.013923, -0.078823, -0.17074) * x.r + float4(-0.16515, -0.65728, -0.12274, -0.070073) * x.g + float4(0.25554, 0.48594, 0.20342, 0.10882) * x.b + float4(-0.3434, 0.9678, -1.0467, -0.49617) * x.a;
		x = read_3(2, at);
		result = result + float4(0.7569, 0.79071, 0.60836, 0.58703) * x.r + float4(0.24133, 0.21113, 0.16869, 0.040884) * x.g + float4(-0.17053, -0.0056381, -0.12588, -0.10134) * x.b + float4(0.11006, -0.053798, -0.092292, 0.031234) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.11001, 0.11007, -0.07412, -0.2555) * x.r + float4(-0.35163, 0.54062, 0.0029828, -0.39183) * x.g + float4(-0.10612, 0.68558, -0.074235, -0.25375) * x.b + float4(0.69163, -0.48044, 0.28763, 0.55065) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_3(0, at);
		result = result + float4(-0.48463, 0.15952, -0.10519, 0.30048) * x.r + float4(-0.10547, -0.15324, -0.019372, 0.0019466) * x.g + float4(-0.018336, 0.16978, 0.062278, -0.054682) * x.b + float4(0.062535, 0.13543, 0.0064651, 0.01902) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.23976, -0.13274, 0.0056695, -0.046003) * x.r + float4(-0.035915, -0.23007, -0.036011, 0.12341) * x.g + float4(0.50345, 0.3255, 0.10674, -0.044811) * x.b + float4(-0.17554, 0.014327, 0.28704, 0.076628) * x.a;
		x = read_3(2, at);
		result = result + float4(0.070256, 0.13001, -0.05657, -0.13821) * x.r + float4(0.36776, 0.32424, 0.24323, 0.078404) * x.g + float4(-0.04598, 0.03051, -0.0039567, -0.036548) * x.b + float4(-0.0030963, 0.088262, 0.023833, 0.074009) * x.a;
		x = read_3(3, at);
		result = result + float4(0.057742, 0.0084931, 0.076214, 0.14228) * x.r + float4(-0.033196, 0.20143, 0.017211, -0.12425) * x.g + float4(-0.15238, -0.078676, -0.064872, -0.13047) * x.b + float4(0.21729, 0.040616, 0.053912, 0.03811) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_3(0, at);
		result = result + float4(0.14701, -0.098103, 0.19727, 0.16329) * x.r + float4(-0.21511, -0.078551, -0.12089, -0.24966) * x.g + float4(-0.2013, 0.41878, -0.13402, -0.45926) * x.b + float4(0.38046, -0.51753, 0.19224, 0.47807) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.070214, 0.27237, -0.05153, -0.12207) * x.r + float4(-0.12277, -0.2487, -0.13412, -0.074154) * x.g + float4(-0.0057906, 0.0066785, 0.37115, 0.28287) * x.b + float4(0.052721, 0.71268, 0.044548, -0.16638) * x.a;
		x = read_3(2, at);
		result = result + float4(0.030534, -0.17385, 0.049692, 0.1429) * x.r + float4(0.31592, 0.36196, 0.34261, 0.096403) * x.g + float4(-0.010373, -0.16653, -0.15641, 0.081762) * x.b + float4(0.026637, 0.0747, -0.18982, 0.0022982) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.087316, -0.19972, 0.055339, -0.01056) * x.r + float4(-0.047743, 0.045295, 0.14231, -0.056923) * x.g + float4(0.030904, 0.13886, -0.01142, -0.035758) * x.b + float4(0.028478, -0.11019, 0.018986, 0.1541) * x.a;
		at = pixel;
		x = read_3(0, at);
		result = result + float4(0.49712, -0.73366, -0.25526, -0.050528) * x.r + float4(-0.25362, 0.10467, -0.17898, -0.34682) * x.g + float4(-0.38152, 1.1596, -0.085441, -1.0657) * x.b + float4(1.1695, -0.27441, 0.034004, 0.35357) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.3289, 0.44825, -0.17062, -0.37723) * x.r + float4(0.26546, -0.63647, -0.90245, -0.12739) * x.g + float4(1.0113, 2.109, 0.40826, -0.12069) * x.b + float4(-0.2749, 1.4143, -1.3769, -0.87365) * x.a;
		x = read_3(2, at);
		result = result + float4(0.7243, 0.75589, 1.1539, 0.69598) * x.r + float4(0.27471, 0.20365, 0.041722, 0.19556) * x.g + float4(-0.036433, 0.20711, -0.59633, -0.054368) * x.b + float4(0.3466, -0.62261, 0.0489, 0.40374) * x.a;
		x = read_3(3, at);
		result = result + float4(0.67081, 0.77241, -0.21561, -0.64614) * x.r + float4(-0.17644, 0.36437, -0.061242, -0.5909) * x.g + float4(-0.55473, 0.40926, 0.38464, -0.44228) * x.b + float4(0.78317, -0.6643, 0.76084, 1.7743) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_3(0, at);
		result = result + float4(-0.32918, 0.49698, -0.17116, 0.26049) * x.r + float4(-0.072898, -0.073718, -0.10778, -0.061046) * x.g + float4(-0.016137, 0.45162, 0.079316, -0.095105) * x.b + float4(0.14717, 0.0095284, 0.054355, 0.17643) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.45769, 0.12006, -0.19808, -0.26571) * x.r + float4(-0.008966, -0.211, -0.11389, 0.27996) * x.g + float4(0.31601, 0.30407, 0.73039, 0.59504) * x.b + float4(-0.32645, -0.45258, -0.023894, 0.06657) * x.a;
		x = read_3(2, at);
		result = result + float4(0.13771, 0.044276, 0.0098704, -0.085064) * x.r + float4(0.43533, 0.04896, 0.37811, 0.17967) * x.g + float4(-0.17445, -0.098683, -0.087954, -0.061793) * x.b + float4(0.18733, -0.26372, 0.059661, 0.0048233) * x.a;
		x = read_3(3, at);
		result = result + float4(0.17693, 0.40299, 0.10129, 0.13483) * x.r + float4(-0.25011, 0.2746, -0.19724, -0.46157) * x.g + float4(-0.23525, -0.084171, -0.12013, -0.29713) * x.b + float4(0.30043, -0.16308, 0.089495, 0.18781) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_3(0, at);
		result = result + float4(0.17075, -0.071273, 0.15883, 0.1522) * x.r + float4(-0.037915, -0.13267, 0.03252, 0.0055425) * x.g + float4(-0.095263, 0.0805, 0.034252, -0.14438) * x.b + float4(0.13349, -0.19731, 0.1051, 0.37329) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.0083042, 0.031356, -0.014731, -0.01665) * x.r + float4(-0.050096, -0.16317, -0.10045, 0.04102) * x.g + float4(-0.12713, 0.26258, 0.026627, -0.12097) * x.b + float4(0.16654, 0.060439, 0.17477, 0.0516) * x.a;
		x = read_3(2, at);
		result = result + float4(0.075922, 0.069871, -0.12079, 0.063853) * x.r + float4(0.11815, 0.11491, 0.47279, 0.23461) * x.g + float4(0.031001, -0.055392, -0.093203, 0.075006) * x.b + float4(0.019065, 0.13382, 0.047533, 0.047171) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.033551, -0.18468, 0.053659, 0.084362) * x.r + float4(-0.050611, 0.037447, 0.057468, -0.049167) * x.g + float4(0.11296, 0.022848, 0.041082, -0.057084) * x.b + float4(0.0032592, -0.015423, -0.10685, 0.062447) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_3(0, at);
		result = result + float4(0.56592, -0.23337, -0.13097, 0.050542) * x.r + float4(-0.097503, 0.11125, -0.016429, -0.16266) * x.g + float4(-0.25274, 0.3316, -0.12393, -0.51181) * x.b + float4(0.32591, -0.22397, 0.18198, 0.59791) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.18878, 0.088539, -0.24737, -0.36955) * x.r + float4(0.09465, -0.25261, -0.080923, 0.25944) * x.g + float4(0.49378, 0.33653, 0.48982, 0.33991) * x.b + float4(0.38156, 0.25162, -0.17169, -0.22887) * x.a;
		x = read_3(2, at);
		result = result + float4(0.020195, -0.074552, 0.42578, 0.31481) * x.r + float4(0.16829, 0.057519, 0.38491, 0.19619) * x.g + float4(0.030965, -0.21992, -0.00674, 0.12324) * x.b + float4(0.051878, -0.11346, -0.0017901, -0.19216) * x.a;
		x = read_3(3, at);
		result = result + float4(0.15321, 0.10021, 0.27906, 0.23367) * x.r + float4(-0.056648, 0.10799, 0.081564, -0.13168) * x.g + float4(-0.085994, -0.033017, -0.069438, -0.34149) * x.b + float4(0.19087, 0.012212, 0.15512, 0.68592) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_3(0, at);
		result = result + float4(-0.16797, 0.27532, 0.20888, 0.11211) * x.r + float4(0.0037409, -0.012757, -0.060767, -0.046962) * x.g + float4(0.010939, 0.063926, 0.046639, 0.044879) * x.b + float4(0.14015, 0.0061165, 0.12905, 0.16377) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.12405, -0.078805, -0.23234, -0.19657) * x.r + float4(-0.066547, -0.13464, -0.040781, 0.1077) * x.g + float4(0.022915, 0.11025, 0.068198, 0.14253) * x.b + float4(-0.071584, -0.20459, -0.075182, 0.017865) * x.a;
		x = read_3(2, at);
		result = result + float4(0.08328, 0.11911, 0.001196, 0.0049783) * x.r + float4(0.22654, -0.082726, 0.2606, 0.25041) * x.g + float4(-0.0076028, -0.10455, -0.11768, -0.1549) * x.b + float4(0.025462, 0.1382, 0.063486, 0.11115) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.031253, -0.030707, 0.087862, 0.042011) * x.r + float4(-0.010569, 0.13829, -0.0090043, -0.15294) * x.g + float4(-0.11425, -0.091368, -0.14102, -0.25519) * x.b + float4(0.12358, -0.070942, 0.11912, 0.28873) * x.a;
		result = result + float4(-2.3232, -2.5252, -1.4969, -0.42635);
	}
	return nearest_half(result);
}

//!DESC small-chroma fragment: pass 6 of 8
//!HOOK CHROMA
//!BIND up811c9dc5_pass2
//!BIND up811c9dc5_pass5
//!SAVE up811c9dc5_pass6
//!WIDTH CHROMA.w 1 + 2 * 2 / 0.45 -
//!HEIGHT CHROMA.h 1 + 2 * 2 / 0.45 -
//!COMPONENTS 4
//!WHEN up811c9dc5_runs.w 1 >
// differences: 1x1 convolution, 12 to 16 channels, literal kernel, and layers[6]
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
#define read_4(plane, pixel) texelFetch(up811c9dc5_pass5_raw, pixel + size * ivec2((plane) % 2, (plane) / 2), 0)

vec4 hook() {
	ivec2 size = textureSize(up811c9dc5_pass5_raw, 0) / ivec2(2, 2);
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

	// Channels from 8
	if (plane == 2) {
		at = pixel;
		x = read_1(1, at);
		result = result + float4(16.0, 0.0, 0.0, 0.0) * x.r + float4(0.0, 0.0, 16.0, 0.0) * x.g + float4(0.0, 0.0, -16.0, 0.0) * x.b + float4(-16.0, 0.0, 0.0, 0.0) * x.a;
		x = read_1(2, at);
		result = result + float4(0.0, 16.0, 0.0, 0.0) * x.r + float4(0.0, 0.0, 0.0, 16.0) * x.g + float4(0.0, 0.0, 0.0, -16.0) * x.b + float4(0.0, -16.0, 0.0, 0.0) * x.a;
		result = result + float4(0.0, 0.0, 0.0, 0.0);
		float4 v0_2 = read_4(2, pixel);
		float4 v1_2 = result;
		float4 v2_2 = v0_2 * v1_2;
		result = v2_2;
	}

	// Channels from 12
	if (plane == 3) {
		at = pixel;
		x = read_1(1, at);
		result = result + float4(16.0, 0.0, 0.0, 0.0) * x.r + float4(-16.0, 0.0, 0.0, 0.0) * x.g + float4(0.0, 0.0, 16.0, 0.0) * x.b + float4(0.0, 0.0, -16.0, 0.0) * x.a;
		x = read_1(2, at);
		result = result + float4(0.0, 16.0, 0.0, 0.0) * x.r + float4(0.0, -16.0, 0.0, 0.0) * x.g + float4(0.0, 0.0, 0.0, 16.0) * x.b + float4(0.0, 0.0, 0.0, -16.0) * x.a;
		result = result + float4(0.0, 0.0, 0.0, 0.0);
		float4 v0_3 = read_4(3, pixel);
		float4 v1_3 = result;
		float4 v2_3 = v0_3 * v1_3;
		result = v2_3;
	}
	return nearest_half(result);
}

//!DESC small-chroma fragment: pass 7 of 8
//!HOOK CHROMA
//!BIND up811c9dc5_pass6
//!SAVE up811c9dc5_pass7
//!WIDTH CHROMA.w 1 + 1 * 2 / 0.45 -
//!HEIGHT CHROMA.h 1 + 2 * 2 / 0.45 -
//!COMPONENTS 4
//!WHEN up811c9dc5_runs.w 1 >
// layers[7]: 3x3 convolution, 16 to 8 channels, literal kernel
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
#define read_5(plane, pixel) texelFetch(up811c9dc5_pass6_raw, pixel + size * ivec2((plane) % 2, (plane) / 2), 0)

vec4 hook() {
	ivec2 size = textureSize(up811c9dc5_pass6_raw, 0) / ivec2(2, 2);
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
		result = result + float4(-0.017025, 0.0037716, -0.0032731, 0.00082319) * x.r + float4(-0.00015068, 7.7995e-05, 0.00012737, -0.00021694) * x.g + float4(-0.02577, 0.012035, -0.0027629, 0.0056976) * x.b + float4(0.00042464, -0.00018988, -0.0005142, -0.0002433) * x.a;
		x = read_5(1, at);
		result = result + float4(0.0020001, 0.003083, -0.0020279, 0.00042656) * x.r + float4(0.00031201, -0.00014112, 4.2435e-05, 8.5539e-05) * x.g + float4(0.00014933, 0.00011551, -0.0037917, -0.00058623) * x.b + float4(-8.3353e-05, -5.9406e-05, -0.00063378, -0.00084387) * x.a;
		x = read_5(2, at);
		result = result + float4(0.012948, -0.0063547, -0.0020201, -0.0031259) * x.r + float4(1.4206e-05, 0.00050979, -0.0004501, 3.914e-05) * x.g + float4(0.0065156, -0.0044968, 0.0037481, -8.4776e-06) * x.b + float4(5.3632e-05, -7.0238e-05, -0.00021192, -0.0001943) * x.a;
		x = read_5(3, at);
		result = result + float4(-0.0065126, -0.0041797, 0.00030301, -0.00075271) * x.r + float4(-0.00033571, -0.00028368, 0.00012386, -9.7606e-05) * x.g + float4(0.01583, 0.0053872, 0.0089674, 0.0067108) * x.b + float4(0.00034485, -0.00076176, -0.00011562, -0.00048406) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_5(0, at);
		result = result + float4(-0.0070151, -0.021354, 5.7964e-05, 0.0015803) * x.r + float4(-8.9583e-05, -0.00015385, 0.00026305, -0.00080602) * x.g + float4(-0.012885, -0.042446, 0.0074535, 0.0044459) * x.b + float4(0.0001866, -0.00094449, 0.00043147, -0.0002314) * x.a;
		x = read_5(1, at);
		result = result + float4(-0.0096739, -0.011818, 0.010137, 0.0064543) * x.r + float4(0.00012926, 0.00018379, -0.00019657, -1.2712e-05) * x.g + float4(-0.0024396, -0.0019317, 0.0013885, -0.0032974) * x.b + float4(0.00073669, 0.00041415, 0.00025708, -7.179e-05) * x.a;
		x = read_5(2, at);
		result = result + float4(0.011036, 0.026808, 0.003564, -0.00089524) * x.r + float4(-0.00038356, -0.00060751, 0.00015458, -0.00028844) * x.g + float4(0.0051594, 0.017877, -0.0028418, 0.0011699) * x.b + float4(1.8912e-05, 0.00015247, -9.445e-05, -0.00022221) * x.a;
		x = read_5(3, at);
		result = result + float4(-0.0088427, 0.0022342, 0.0025997, -0.0031956) * x.r + float4(0.00024594, 0.00071289, 9.7023e-05, 0.00037492) * x.g + float4(0.0056121, -0.012562, -0.0089613, -0.0046008) * x.b + float4(-6.9807e-07, -0.00013462, -0.00030685, 9.7505e-05) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_5(0, at);
		result = result + float4(0.0007207, -0.0087905, -0.00012823, -0.001963) * x.r + float4(0.00037061, 0.00028208, -5.3909e-05, 0.00036151) * x.g + float4(-0.0013665, -0.0033873, -0.0014478, -0.0014245) * x.b + float4(0.00023952, -0.00018091, 0.00056021, 0.00032269) * x.a;
		x = read_5(1, at);
		result = result + float4(0.0011974, 0.0024372, 0.00069916, 0.0021442) * x.r + float4(0.00023121, 0.00045717, 0.00011251, -0.00026048) * x.g + float4(-0.0019918, -0.0019036, -0.00056056, 0.00092668) * x.b + float4(-0.00046248, -0.00024495, -0.00027956, -9.8783e-06) * x.a;
		x = read_5(2, at);
		result = result + float4(0.00027716, 0.0024202, 0.00076239, 0.005988) * x.r + float4(0.00025656, 5.2061e-05, 0.00015992, -3.9097e-05) * x.g + float4(0.0025372, 0.00044704, 0.0012356, 0.00070284) * x.b + float4(0.00012772, 0.00023404, -0.00019707, -4.222e-06) * x.a;
		x = read_5(3, at);
		result = result + float4(0.00093839, -0.0034958, -0.00052423, 0.00033119) * x.r + float4(-0.0004487, -0.00029915, -0.00023436, -0.00043894) * x.g + float4(-0.0060468, -0.012397, -0.0007039, -0.010269) * x.b + float4(0.000121, -0.00050197, 0.00010673, -0.00022619) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_5(0, at);
		result = result + float4(-0.010972, 0.032897, -0.0030864, 0.026097) * x.r + float4(-0.000988, 0.00055448, -0.00087578, 0.00069908) * x.g + float4(-0.003639, 0.01946, -0.019282, 0.022353) * x.b + float4(-2.4907e-06, 0.00060858, 0.00057409, 0.00062131) * x.a;
		x = read_5(1, at);
		result = result + float4(0.0018063, 0.0076265, -0.0021273, 0.0056573) * x.r + float4(0.00022365, 0.00031168, 0.00041725, 9.4032e-05) * x.g + float4(-0.0056951, 0.0026077, 8.2329e-05, -0.00025652) * x.b + float4(0.00031769, 1.0764e-05, -0.00054784, -0.00034275) * x.a;
		x = read_5(2, at);
		result = result + float4(-0.00025533, -0.012243, 0.0023501, -0.01142) * x.r + float4(2.9983e-05, 0.00036712, -0.00020549, 0.00047618) * x.g + float4(-0.0017993, -0.0083898, -0.001862, -0.013236) * x.b + float4(-9.9018e-05, -0.00011874, 0.0001033, 3.4041e-06) * x.a;
		x = read_5(3, at);
		result = result + float4(-0.035982, -0.0025772, -0.018693, -0.0064779) * x.r + float4(0.00018759, -0.00047325, 0.00061007, -0.00010006) * x.g + float4(0.00067383, 0.0015952, -0.0030624, -0.0036013) * x.b + float4(0.001057, -0.00045306, 0.0013791, -0.00063405) * x.a;
		at = pixel;
		x = read_5(0, at);
		result = result + float4(-6.088e-05, -0.025804, 0.010385, 0.00055525) * x.r + float4(0.00010666, 0.0006911, -0.00049946, 0.0015823) * x.g + float4(0.025845, 0.025861, 0.0022816, -0.015173) * x.b + float4(0.00092574, -0.00081398, 0.0013127, -0.001177) * x.a;
		x = read_5(1, at);
		result = result + float4(0.031924, 0.0030352, -0.028647, -0.037298) * x.r + float4(0.00021764, -0.00053951, -0.00055546, -0.00053381) * x.g + float4(0.0057922, -0.011265, -0.0029031, -0.0055621) * x.b + float4(0.00078862, 0.0011728, -0.00015888, -0.00047068) * x.a;
		x = read_5(2, at);
		result = result + float4(0.0026518, 0.023783, -0.0025731, 0.010364) * x.r + float4(0.00048401, -0.0003137, 0.00049483, -0.0003317) * x.g + float4(-0.020458, 0.0010157, -0.0050773, 0.018496) * x.b + float4(-0.00027893, 0.00017851, -0.00028407, 0.0004052) * x.a;
		x = read_5(3, at);
		result = result + float4(0.0049225, 0.0067241, 0.0028012, 0.037363) * x.r + float4(-0.00090078, 0.00053261, -0.0014849, 0.00039348) * x.g + float4(0.027789, -0.022737, 0.042785, -0.037135) * x.b + float4(0.0004093, -0.00059625, 0.00085945, -0.0012218) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_5(0, at);
		result = result + float4(0.0017544, -0.016918, 0.0036997, -0.020522) * x.r + float4(-0.00094576, 0.00017037, -7.7035e-05, 1.1219e-05) * x.g + float4(0.0040296, 0.0003392, 0.0042205, -0.0024144) * x.b + float4(0.000166, -0.00060638, -0.00031711, -0.00071717) * x.a;
		x = read_5(1, at);
		result = result + float4(-0.0042328, 0.018984, -0.0039097, -0.0027412) * x.r + float4(-0.00036873, 0.0001448, -0.00018378, -4.027e-05) * x.g + float4(-0.0051441, 0.0032921, -0.0017227, 0.0012465) * x.b + float4(0.00037205, 0.00028077, -0.00011691, -0.00018176) * x.a;
		x = read_5(2, at);
		result = result + float4(-0.0025053, -0.01083, -0.0051394, -0.0051534) * x.r + float4(0.00018318, 0.00072352, -1.5929e-05, 0.00019985) * x.g + float4(-0.0010243, -0.016498, 0.00054487, -0.012575) * x.b + float4(0.00038584, 0.00015367, 0.00054517, 7.2711e-05) * x.a;
		x = read_5(3, at);
		result = result + float4(0.003754, 0.0056349, 0.0044606, 0.0016742) * x.r + float4(0.00018042, 0.00035816, -8.1746e-05, 8.6617e-05) * x.g + float4(0.0025037, 0.0074295, -0.0031631, 0.0058998) * x.b + float4(0.00098057, -0.00059725, 0.00055533, -0.00047127) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_5(0, at);
		result = result + float4(0.016572, 0.0096759, -0.020096, 0.013761) * x.r + float4(0.00044603, 0.00073984, -0.00019246, 0.00054938) * x.g + float4(0.0061411, 0.0017541, -0.0094995, 0.0023907) * x.b + float4(9.578e-05, 0.00019836, -0.00027605, -4.7973e-05) * x.a;
		x = read_5(1, at);
		result = result + float4(-0.0021412, -0.001763, 0.0031353, 0.00086229) * x.r + float4(-0.00021513, -0.00021869, -0.00029307, -0.00022546) * x.g + float4(-0.015526, -0.010733, 0.022459, -0.00015061) * x.b + float4(0.0007405, 0.0002964, -0.00029881, 0.00023605) * x.a;
		x = read_5(2, at);
		result = result + float4(-0.020185, -0.013669, 0.012532, -0.0081614) * x.r + float4(0.00012531, 0.00029457, -8.1853e-05, 0.00026136) * x.g + float4(0.001817, 0.0013562, 0.001872, 0.00052723) * x.b + float4(-6.0228e-05, -0.00013098, 0.00012197, -3.0481e-05) * x.a;
		x = read_5(3, at);
		result = result + float4(0.012639, 0.013928, -0.012564, 0.012773) * x.r + float4(-0.0002277, -0.00041905, -0.00021587, -0.00052166) * x.g + float4(-0.0030198, -0.0027152, 0.0074889, 0.0034092) * x.b + float4(-0.00062202, -0.00062756, -3.7282e-05, -0.00036511) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_5(0, at);
		result = result + float4(0.028173, 0.025751, -0.0024193, -0.037738) * x.r + float4(-0.00018507, -0.0003266, -6.5138e-05, -0.00057941) * x.g + float4(0.0026624, 0.0042979, -0.0030285, -0.0091953) * x.b + float4(0.00013531, 4.0844e-05, -0.00032691, -0.00033585) * x.a;
		x = read_5(1, at);
		result = result + float4(-0.010262, -0.0058766, 0.013051, 0.010064) * x.r + float4(-0.00013472, -0.00011138, 8.1769e-05, -1.2246e-05) * x.g + float4(-0.017212, -0.015997, 0.026128, 0.045624) * x.b + float4(9.73e-05, 0.00045469, 8.0981e-06, -0.0003886) * x.a;
		x = read_5(2, at);
		result = result + float4(-0.02145, -0.023028, 0.0081765, 0.036181) * x.r + float4(5.3805e-05, -0.00031578, 0.00021512, -0.00034029) * x.g + float4(0.0093186, 0.0053233, 0.00020602, 0.0023148) * x.b + float4(0.00012123, 0.0001689, 0.00014007, 0.00026065) * x.a;
		x = read_5(3, at);
		result = result + float4(-0.0003564, 0.0124, -0.013684, -0.013996) * x.r + float4(-9.6646e-06, 0.00013093, 0.00045967, 0.00072595) * x.g + float4(-0.0028688, -0.00031177, -0.00051333, 0.0045776) * x.b + float4(-3.508e-06, 0.00078766, -9.5782e-05, 0.00095805) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_5(0, at);
		result = result + float4(0.0032747, 0.01482, 0.0028712, 0.0037246) * x.r + float4(7.8436e-05, 0.000854, -0.00036676, 0.00039521) * x.g + float4(-0.00033547, 0.0013311, 4.8859e-06, -0.0029656) * x.b + float4(-0.00014696, 4.2088e-05, 7.8876e-05, -0.00047623) * x.a;
		x = read_5(1, at);
		result = result + float4(-7.2279e-05, -0.0048169, -0.00072359, 0.0043984) * x.r + float4(0.00013652, 0.00021119, 1.8573e-05, -4.1178e-06) * x.g + float4(0.0018704, -0.0058437, -0.0028884, -0.0021228) * x.b + float4(-0.00079703, -0.00093528, 0.00055831, 0.00019127) * x.a;
		x = read_5(2, at);
		result = result + float4(-0.0018736, -0.0075431, -0.0010876, -0.0089909) * x.r + float4(-0.00032161, -0.00011605, 0.00026614, 0.00053415) * x.g + float4(0.00184, 0.0055321, 0.0018337, 0.00039711) * x.b + float4(-0.00014555, -0.0002487, -9.4215e-05, -2.4289e-05) * x.a;
		x = read_5(3, at);
		result = result + float4(-0.0020244, -0.00083224, -0.0014304, -0.0024229) * x.r + float4(-9.8947e-06, -0.00039667, 5.9894e-05, 0.00039331) * x.g + float4(0.00070301, 0.00057603, 0.00078831, -0.00043273) * x.b + float4(-0.00015858, -0.00034774, 7.0113e-05, -0.00029592) * x.a;
		result = result + float4(0.0, 0.0, 0.0, 0.0);
	}

	// Channels from 4
	if (plane == 1) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_5(0, at);
		result = result + float4(0.00028325, 0.00035124, -7.1011e-05, 0.00054366) * x.r + float4(-0.0082151, -0.0030915, -0.00079664, -0.00061511) * x.g + float4(5.0091e-05, 0.00025067, -5.312e-05, 0.00046879) * x.b + float4(-0.0092119, 0.012802, 0.0036639, 0.0075861) * x.a;
		x = read_5(1, at);
		result = result + float4(0.00041493, 0.00012373, 5.114e-05, 8.6594e-05) * x.r + float4(0.0021323, 0.0026427, -0.0026629, -0.00046097) * x.g + float4(8.6962e-05, 0.00028288, 0.00036379, 0.00049913) * x.b + float4(0.00098891, 0.00064168, 0.0046116, 0.00062011) * x.a;
		x = read_5(2, at);
		result = result + float4(-0.00014046, -3.7568e-05, 0.00011458, -0.00031333) * x.r + float4(-0.011627, 0.0068235, 0.0020052, 0.0029732) * x.g + float4(-0.00021028, -0.00024441, -0.00035134, -0.00042443) * x.b + float4(0.0070784, -0.0049047, 0.0041027, -0.00014343) * x.a;
		x = read_5(3, at);
		result = result + float4(-0.00056807, -1.5009e-05, -0.00016525, -0.0001111) * x.r + float4(0.013079, -0.0038341, 0.0028281, -0.00025237) * x.g + float4(0.00068456, -0.00052538, 1.8304e-05, -0.00039483) * x.b + float4(0.029167, -0.0057962, 0.0087786, 3.4452e-05) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_5(0, at);
		result = result + float4(-0.00067456, -0.00064594, 0.00016387, -0.00035396) * x.r + float4(-0.0082714, 0.0015851, 0.0031384, -0.0025053) * x.g + float4(-0.00043726, -0.00033265, 0.00032948, -0.00035753) * x.b + float4(-0.0064269, -0.041092, 0.00097689, -0.0006347) * x.a;
		x = read_5(1, at);
		result = result + float4(8.3624e-06, 0.00031188, -0.00051644, -0.00024165) * x.r + float4(-0.0083471, -0.011352, 0.0089374, 0.0054297) * x.g + float4(-0.00066755, -0.00033436, -0.000174, 0.00025) * x.b + float4(0.001718, 0.0019105, -0.0013519, 0.0040154) * x.a;
		x = read_5(2, at);
		result = result + float4(0.00063124, 0.00040417, -0.00068175, -5.4888e-05) * x.r + float4(-0.011527, -0.026807, -0.0034168, 0.00040686) * x.g + float4(0.00023755, 5.1534e-05, 0.00021002, 5.4869e-05) * x.b + float4(0.0049794, 0.019697, -0.0038664, 0.0012728) * x.a;
		x = read_5(3, at);
		result = result + float4(0.00010409, -7.5805e-05, 0.00055885, -0.00026274) * x.r + float4(0.0063589, 0.018278, 0.00016714, -0.00083434) * x.g + float4(5.4801e-05, -0.00038567, -0.00024383, -0.00037975) * x.b + float4(0.013392, 0.020648, -0.010462, -0.0062352) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_5(0, at);
		result = result + float4(0.00048308, 0.00033959, 0.00042916, 0.0004697) * x.r + float4(0.0020218, -0.0053273, -0.00011995, 0.00020516) * x.g + float4(0.00027509, -7.2838e-06, 0.00037403, 0.00015037) * x.b + float4(-0.0045486, -0.010071, -0.0015819, -0.0074854) * x.a;
		x = read_5(1, at);
		result = result + float4(0.00070256, 0.00041979, 0.00034029, -0.00011635) * x.r + float4(0.0010487, 0.0033176, 0.0009509, 0.0023279) * x.g + float4(0.00049014, -6.4758e-05, 0.00016884, -0.00019234) * x.b + float4(0.0022557, 0.0020443, 0.00035418, -0.00071163) * x.a;
		x = read_5(2, at);
		result = result + float4(-2.3132e-05, -6.4113e-05, -0.00016801, -0.00024587) * x.r + float4(-0.00066579, -0.0026484, -0.00099226, -0.0052188) * x.g + float4(-0.00020423, 7.0814e-05, -0.00024753, -1.8922e-05) * x.b + float4(0.002574, -0.00016369, 0.001359, 0.00057712) * x.a;
		x = read_5(3, at);
		result = result + float4(9.2165e-05, -0.00012966, -3.4114e-05, 0.00010699) * x.r + float4(-0.00047558, 0.0079638, -0.00010872, 0.0019597) * x.g + float4(0.00057704, -9.9205e-05, 0.00075185, -6.4643e-05) * x.b + float4(-0.0037633, -0.0047554, 0.00033772, -0.0055442) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_5(0, at);
		result = result + float4(-0.00015536, 4.9231e-05, -0.00042839, 7.652e-05) * x.r + float4(-0.037258, 0.0018984, -0.017334, -0.0029151) * x.g + float4(-0.00037928, 0.00051438, -0.000479, 0.00061988) * x.b + float4(-0.0028115, 0.014925, -0.016529, 0.015119) * x.a;
		x = read_5(1, at);
		result = result + float4(-0.00020175, -2.3531e-05, 0.00017151, 1.7042e-05) * x.r + float4(0.002772, 0.0069782, -0.0020732, 0.0055542) * x.g + float4(-0.00028822, -7.3317e-05, 0.00034968, 0.00016984) * x.b + float4(0.0061391, -0.0032362, -0.0013527, -0.00060219) * x.a;
		x = read_5(2, at);
		result = result + float4(0.00017279, -6.8997e-05, 0.00071727, -3.3837e-06) * x.r + float4(0.00031075, 0.0098343, -0.0018901, 0.010831) * x.g + float4(3.636e-05, 0.00012282, 0.00023018, 0.00026306) * x.b + float4(-0.0027003, -0.0086209, -0.0020035, -0.013743) * x.a;
		x = read_5(3, at);
		result = result + float4(-0.00075001, 0.00093322, -0.00079988, 0.0010138) * x.r + float4(0.0096539, -0.025649, 0.0023264, -0.020889) * x.g + float4(0.0010381, 7.8686e-05, 0.0011705, -0.00041436) * x.b + float4(0.0067385, -0.01131, 0.011193, -0.018036) * x.a;
		at = pixel;
		x = read_5(0, at);
		result = result + float4(0.0016253, -0.00023284, 0.0011026, -0.00088731) * x.r + float4(0.001862, 0.0020973, 0.0025823, 0.037838) * x.g + float4(0.00094515, 0.00019249, 1.5648e-05, -0.00015396) * x.b + float4(0.037053, 0.0047699, 0.028852, -0.034413) * x.a;
		x = read_5(1, at);
		result = result + float4(0.0005859, -0.00028858, -0.00059945, -0.00048644) * x.r + float4(0.030285, 0.0042722, -0.027134, -0.036006) * x.g + float4(-0.00034169, -0.00062696, -0.0001136, -4.9824e-05) * x.b + float4(-0.0031923, 0.013594, 0.00051513, 0.0024748) * x.a;
		x = read_5(2, at);
		result = result + float4(-0.0012373, -4.1903e-05, -0.00064625, 0.00066259) * x.r + float4(-0.003452, -0.020562, 0.0036287, -0.010146) * x.g + float4(-0.00052836, -3.4553e-05, -0.00032322, 0.00021809) * x.b + float4(-0.02219, -0.00037403, -0.0046836, 0.020423) * x.a;
		x = read_5(3, at);
		result = result + float4(-2.2407e-05, 0.00096552, -0.00028415, 0.00097124) * x.r + float4(-0.00074666, 0.022063, -0.009694, 0.00086125) * x.g + float4(0.00059281, -0.0013268, 0.0010059, -0.0012306) * x.b + float4(0.00024964, -0.032289, 0.024877, -0.016367) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_5(0, at);
		result = result + float4(-0.00022171, -0.00045281, 0.00023978, -0.00015278) * x.r + float4(0.0033632, 0.0014388, 0.0047213, -0.0031985) * x.g + float4(-0.00034357, 9.97e-05, 9.0452e-05, 0.0002969) * x.b + float4(0.0034056, 0.0039579, 0.00042624, 0.0031276) * x.a;
		x = read_5(1, at);
		result = result + float4(-0.00036131, 0.00030806, -0.00020322, -0.00032452) * x.r + float4(-0.0037298, 0.018585, -0.0037826, -0.0021962) * x.g + float4(-0.0004187, -4.0064e-05, 5.4353e-05, 0.00025831) * x.b + float4(0.004513, -0.0028371, 0.00073345, -0.002376) * x.a;
		x = read_5(2, at);
		result = result + float4(0.000405, -0.00041226, 0.00013953, -0.00047741) * x.r + float4(0.0027028, 0.0086911, 0.0052414, 0.0060026) * x.g + float4(0.00035256, 0.00010475, 0.00028197, -2.7141e-06) * x.b + float4(-0.001018, -0.017645, 0.00058748, -0.013611) * x.a;
		x = read_5(3, at);
		result = result + float4(-0.00092827, 0.00012425, -0.00025718, 5.6136e-05) * x.r + float4(-0.0011393, 0.012185, -0.0021134, 0.014937) * x.g + float4(0.00049654, -0.00098035, -1.8076e-06, -0.00064985) * x.b + float4(-0.0010264, 0.0038229, -0.0055865, 0.0048059) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_5(0, at);
		result = result + float4(0.00030518, 0.00072197, 0.00014242, 0.0003875) * x.r + float4(0.013047, 0.014389, -0.01522, 0.015102) * x.g + float4(0.00036144, 0.00047131, 3.949e-05, 0.0001836) * x.b + float4(0.001689, -0.0013985, -0.0014482, 0.0032901) * x.a;
		x = read_5(1, at);
		result = result + float4(-0.00023717, -0.00032288, -0.00022687, -0.00024657) * x.r + float4(-0.0036657, -0.0027951, 0.004585, 1.0859e-05) * x.g + float4(-0.00059346, -0.00054418, 0.00044315, -0.00020043) * x.b + float4(0.017649, 0.011013, -0.024093, -0.00031588) * x.a;
		x = read_5(2, at);
		result = result + float4(-0.00010115, -0.00061192, 8.7355e-05, -0.00024448) * x.r + float4(0.016194, 0.010055, -0.0087253, 0.0060201) * x.g + float4(-0.00016693, -0.00011184, -2.7988e-05, -3.0836e-05) * x.b + float4(0.0021366, 0.0015799, 0.0017915, 0.0010068) * x.a;
		x = read_5(3, at);
		result = result + float4(-0.00019678, 0.00035323, -0.00036658, 0.00060522) * x.r + float4(-0.01104, -0.0066344, 0.014296, -0.011572) * x.g + float4(-0.00019555, -0.00035255, 0.00018175, -0.00023826) * x.b + float4(-0.0064743, -0.0040885, 0.012397, -0.00086603) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_5(0, at);
		result = result + float4(1.0443e-05, -0.00047931, -4.4679e-05, -0.00024388) * x.r + float4(0.0036236, 0.016075, -0.012449, -0.017507) * x.g + float4(-0.00020658, -0.000512, -0.0002281, -0.00029143) * x.b + float4(0.00027286, 0.002601, -0.0018783, -0.0029414) * x.a;
		x = read_5(1, at);
		result = result + float4(-0.00018303, -6.0038e-05, -0.00014095, 3.0569e-05) * x.r + float4(-0.011739, -0.0072428, 0.014538, 0.013517) * x.g + float4(-0.00018716, -0.00021727, 5.4979e-05, 0.00055121) * x.b + float4(0.019892, 0.018808, -0.027736, -0.048502) * x.a;
		x = read_5(2, at);
		result = result + float4(-0.00044396, 0.00044992, -0.00035603, 0.00029439) * x.r + float4(0.018867, 0.019414, -0.0063814, -0.028445) * x.g + float4(0.00029314, 0.00010844, 0.0002475, 4.5769e-05) * x.b + float4(0.010313, 0.0059702, 0.00046169, 0.0019717) * x.a;
		x = read_5(3, at);
		result = result + float4(0.0001678, -0.00016306, -0.00031134, -3.2917e-05) * x.r + float4(-0.021348, -0.019231, 0.00050958, 0.028161) * x.g + float4(-2.0112e-05, 0.00011001, 0.00015887, 6.1551e-05) * x.b + float4(-0.0028164, -0.0034767, 0.0020744, 0.0098806) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_5(0, at);
		result = result + float4(-0.00011644, 0.00017449, 0.00031588, 0.00022326) * x.r + float4(-0.00132, 0.00165, -0.0007485, -0.0006508) * x.g + float4(0.00016219, 9.7959e-05, 8.9247e-05, -0.00012286) * x.b + float4(0.00053911, 0.00060453, 0.00047374, -0.0034769) * x.a;
		x = read_5(1, at);
		result = result + float4(2.3265e-05, 0.00015978, -0.00011931, -0.00016032) * x.r + float4(-0.0010854, -0.0061951, -0.00059425, 0.0050824) * x.g + float4(0.00034998, 0.00046376, -0.00049516, -0.00023788) * x.b + float4(-0.0025577, 0.0063031, 0.0040857, 0.0028491) * x.a;
		x = read_5(2, at);
		result = result + float4(0.00020825, 2.6364e-05, -0.00050151, -0.00074481) * x.r + float4(0.0005321, 0.0060394, 0.0014773, 0.0086935) * x.g + float4(-0.00012112, -6.6128e-05, 7.8772e-05, 0.00030213) * x.b + float4(0.0019575, 0.0060713, 0.0021755, 0.0008532) * x.a;
		x = read_5(3, at);
		result = result + float4(0.00039448, 0.00069397, -9.7421e-06, 0.00031301) * x.r + float4(-0.0023863, -0.01016, -0.0027186, -0.0038507) * x.g + float4(-0.00038645, -0.00020993, -3.8763e-05, -0.00040043) * x.b + float4(0.0012976, -0.00062414, 0.00085161, 0.00079947) * x.a;
		result = result + float4(0.0, 0.0, 0.0, 0.0);
	}
	return nearest_half(result);
}

//!DESC small-chroma fragment: pass 8 of 8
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
