// Model: tiny (2x, luma)
// Author: the upshade authors
// Licence: MIT
// Compiled by upshade 0.3.0 with --math fragment --when 1.3
//
// Trained on generated drawings and on: Pepper&Carrot by David Revoy (CC BY 4.0); photographs by Aitzol Berasategi, Trevor "Freespace", Abhishek Mudgal and Jakub Mede (CC BY 4.0) and Clemens Engelhardt (CC0); art by Deji, Mugenjohncel and the Ren'Py authors (MIT) and by Asmo Arael for GDQuest (MIT); Budgie backgrounds, libjxl test data and the GB82 image set (CC0); the Open Clip Art Library (public domain). Training: models/train.py teacher --pictures DIR --hold-out 4 --drawings 300 --steps 30000 && models/train.py tiny --pictures DIR --hold-out 4 --drawings 300 --steps 100000
//
// Runs in every player that is built on mpv, on any GPU: Android and IINA too.

//!DESC tiny fragment: pass 1 of 8
//!HOOK LUMA
//!BIND LUMA
//!SAVE up811c9dc5_pass1
//!COMPONENTS 4
//!WHEN OUTPUT.w LUMA.w / 1.3 > OUTPUT.h LUMA.h / 1.3 > *
precision highp float;
precision highp int;
#define float3 vec3
// GPUs may cut off what a float has beyond a half's precision, and that adds up over the layers.
#define nearest_half(v) uintBitsToFloat((floatBitsToUint(v) + 0x1000u) & 0xFFFFE000u)
#define in_range(v) (v)
#define this_pixel() LUMA_tex(LUMA_pos)

vec4 hook() {
	vec4 rgb = in_range(this_pixel());
	return nearest_half(vec4(vec3(rgb.r), 1.0));
}

//!DESC tiny fragment: pass 2 of 8
//!HOOK LUMA
//!BIND up811c9dc5_pass1
//!SAVE up811c9dc5_pass2
//!WIDTH LUMA.w 1 *
//!HEIGHT LUMA.h 2 *
//!COMPONENTS 4
//!WHEN OUTPUT.w LUMA.w / 1.3 > OUTPUT.h LUMA.h / 1.3 > *
// layers[0]: 3x3 convolution, 1 to 8 channels, literal kernel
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
#define read_0(plane, pixel) texelFetch(up811c9dc5_pass1_raw, pixel + size * ivec2((plane) % 1, (plane) / 1), 0)

vec4 hook() {
	ivec2 size = textureSize(up811c9dc5_pass1_raw, 0) / ivec2(1, 1);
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
		x = read_0(0, at);
		result = result + float4(-0.18945, -1.2656, 0.017578, 0.070312) * x.r;
		at = nearest(pixel + ivec2(0, -1));
		x = read_0(0, at);
		result = result + float4(0.31641, 0.037109, -0.095703, 0.078125) * x.r;
		at = nearest(pixel + ivec2(1, -1));
		x = read_0(0, at);
		result = result + float4(0.125, -0.0019531, -0.0058594, 0.0019531) * x.r;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_0(0, at);
		result = result + float4(-0.16406, 1.3691, -0.042969, -1.3066) * x.r;
		at = pixel;
		x = read_0(0, at);
		result = result + float4(-1.1152, -0.070312, 1.416, 1.3105) * x.r;
		at = nearest(pixel + ivec2(1, 0));
		x = read_0(0, at);
		result = result + float4(0.38281, 0.011719, -0.027344, -0.076172) * x.r;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_0(0, at);
		result = result + float4(0.86914, -0.066406, -0.025391, -0.0019531) * x.r;
		at = nearest(pixel + ivec2(0, 1));
		x = read_0(0, at);
		result = result + float4(-0.14453, 0.0039062, -1.3203, -0.10156) * x.r;
		at = nearest(pixel + ivec2(1, 1));
		x = read_0(0, at);
		result = result + float4(-0.080078, -0.017578, 0.083984, 0.025391) * x.r;
		result = result + float4(0.016807, 0.02521, 0.021008, 0.016807);
		result = clamp(result, float4(0.0), float4(1.0));
	}

	// Channels from 4
	if (plane == 1) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_0(0, at);
		result = result + float4(-0.015625, -0.55273, 0.34863, 0.28027) * x.r;
		at = nearest(pixel + ivec2(0, -1));
		x = read_0(0, at);
		result = result + float4(-0.042969, -0.17578, -0.92969, 0.34375) * x.r;
		at = nearest(pixel + ivec2(1, -1));
		x = read_0(0, at);
		result = result + float4(0.037109, 0.22168, -0.44336, -0.13965) * x.r;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_0(0, at);
		result = result + float4(-0.10742, -0.64746, 0.27148, 0.6709) * x.r;
		at = pixel;
		x = read_0(0, at);
		result = result + float4(1.4746, 0.77637, 0.62305, -0.88477) * x.r;
		at = nearest(pixel + ivec2(1, 0));
		x = read_0(0, at);
		result = result + float4(-1.3086, 0.24414, -0.091797, 0.036133) * x.r;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_0(0, at);
		result = result + float4(0.046875, 0.32324, -0.073242, -0.21094) * x.r;
		at = nearest(pixel + ivec2(0, 1));
		x = read_0(0, at);
		result = result + float4(-0.14062, 0.022461, 0.10645, -0.47461) * x.r;
		at = nearest(pixel + ivec2(1, 1));
		x = read_0(0, at);
		result = result + float4(0.056641, -0.21191, 0.18848, 0.37891) * x.r;
		result = result + float4(0.042017, 0.037815, 0.0, 0.02521);
		result = clamp(result, float4(0.0), float4(1.0));
	}
	return nearest_half(result);
}

//!DESC tiny fragment: pass 3 of 8
//!HOOK LUMA
//!BIND up811c9dc5_pass2
//!SAVE up811c9dc5_pass3
//!WIDTH LUMA.w 1 *
//!HEIGHT LUMA.h 2 *
//!COMPONENTS 4
//!WHEN OUTPUT.w LUMA.w / 1.3 > OUTPUT.h LUMA.h / 1.3 > *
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
#define read_1(plane, pixel) texelFetch(up811c9dc5_pass2_raw, pixel + size * ivec2((plane) % 1, (plane) / 1), 0)

vec4 hook() {
	ivec2 size = textureSize(up811c9dc5_pass2_raw, 0) / ivec2(1, 2);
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
		result = result + float4(0.27701, 0.11115, -0.036272, 0.015404) * x.r + float4(0.003044, -0.026676, 0.0, 0.038511) * x.g + float4(0.2831, 0.12449, -0.24484, -0.14634) * x.b + float4(0.10959, -0.035568, -0.018136, 0.0) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.18264, 0.044461, 0.15416, -0.030809) * x.r + float4(-0.042617, -0.075583, 0.027204, 0.0) * x.g + float4(0.12176, -0.02223, 0.0090681, 0.0) * x.b + float4(-0.18264, 0.10671, -0.0090681, 0.053915) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_1(0, at);
		result = result + float4(0.30441, 0.16006, -0.063477, 0.0) * x.r + float4(-0.079145, 0.093367, 0.036272, 0.06932) * x.g + float4(0.2557, 0.21786, 0.38086, -0.053915) * x.b + float4(0.34702, 0.075583, -0.24484, -0.061617) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.10045, -0.29344, 0.036272, 0.06932) * x.r + float4(-0.23439, -0.15561, -0.018136, -0.061617) * x.g + float4(0.10654, -0.13783, 0.018136, 0.030809) * x.b + float4(-0.17047, 0.071137, 0.19043, 0.10013) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_1(0, at);
		result = result + float4(0.10654, -0.057799, 0.0, 0.023107) * x.r + float4(-0.054793, 0.18673, -0.13602, -0.023107) * x.g + float4(-0.01522, -0.16895, 0.081613, 0.14634) * x.b + float4(0.082189, 0.12894, -0.072545, -0.10013) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.054793, -0.066691, 0.0090681, 0.023107) * x.r + float4(-0.027396, -0.066691, 0.063477, 0.0) * x.g + float4(0.042617, 0.026676, -0.0090681, 0.015404) * x.b + float4(-0.027396, -0.044461, 0.027204, 0.077022) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_1(0, at);
		result = result + float4(0.23135, 0.017784, 0.036272, 0.061617) * x.r + float4(-0.01522, -0.0088921, -0.018136, 0.0) * x.g + float4(-0.076101, 0.15117, -0.18136, 0.023107) * x.b + float4(0.1035, -0.040014, -0.063477, -0.12323) * x.a;
		x = read_1(1, at);
		result = result + float4(0.16742, 0.040014, 0.20857, -0.38511) * x.r + float4(-0.21004, 0.057799, 0.036272, 0.077022) * x.g + float4(0.21004, -0.11115, -0.018136, -0.10783) * x.b + float4(0.003044, 0.053353, 0.063477, 0.0) * x.a;
		at = pixel;
		x = read_1(0, at);
		result = result + float4(0.36224, 0.031122, -0.0090681, 0.22336) * x.r + float4(-0.085233, 0.1734, 0.29018, -0.038511) * x.g + float4(0.054793, -0.040014, 1.0791, 0.053915) * x.b + float4(0.27092, -0.1645, 0.0, 0.91656) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.12481, 0.46239, 0.0090681, 0.10013) * x.r + float4(-0.21917, 0.16895, 0.28111, 0.061617) * x.g + float4(0.26179, -0.26232, -0.063477, 0.015404) * x.b + float4(-0.30745, -0.1734, -0.12695, -0.27728) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_1(0, at);
		result = result + float4(0.073057, -0.14227, 0.0, 0.11553) * x.r + float4(-0.13394, 0.48907, -0.23577, 0.27728) * x.g + float4(-0.045661, -0.017784, 0.045341, 0.023107) * x.b + float4(0.15525, -0.52908, -0.0090681, -0.092426) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.0060881, 0.057799, -0.036272, -0.038511) * x.r + float4(-0.15525, 0.062245, -0.036272, 0.077022) * x.g + float4(0.018264, 0.12894, 0.036272, -0.015404) * x.b + float4(-0.045661, -0.14227, 0.045341, -0.084724) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_1(0, at);
		result = result + float4(-0.0091321, -0.0044461, 0.0090681, 0.038511) * x.r + float4(-0.13394, -0.031122, -0.063477, -0.061617) * x.g + float4(0.063925, -0.0088921, 0.072545, 0.061617) * x.b + float4(-0.045661, 0.02223, 0.0090681, -0.0077022) * x.a;
		x = read_1(1, at);
		result = result + float4(0.021308, -0.066691, -0.11789, -0.15404) * x.r + float4(-0.16742, 0.02223, 0.099749, 0.10783) * x.g + float4(-0.021308, -0.057799, 0.10882, 0.18485) * x.b + float4(-0.1035, -0.013338, -0.0090681, 0.0077022) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_1(0, at);
		result = result + float4(-0.057837, -0.035568, -0.027204, -0.030809) * x.r + float4(0.18569, -0.053353, 0.19043, -0.21566) * x.g + float4(-0.0091321, -0.044461, -0.036272, -0.038511) * x.b + float4(-0.024352, -0.097813, 0.13602, 0.10013) * x.a;
		x = read_1(1, at);
		result = result + float4(0.030441, -0.12894, -0.027204, -0.046213) * x.r + float4(-0.14916, 0.026676, 0.24484, -0.10013) * x.g + float4(0.1035, 0.13338, -0.14509, -0.015404) * x.b + float4(-0.12176, 0.088921, -0.081613, 0.084724) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_1(0, at);
		result = result + float4(-0.021308, -0.013338, 0.0, 0.0077022) * x.r + float4(-0.091321, 0.075583, -0.399, -0.10013) * x.g + float4(-0.021308, 0.048907, -0.054409, 0.015404) * x.b + float4(0.076101, -0.062245, 0.10882, 0.046213) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.0091321, -0.080029, 0.036272, 0.0077022) * x.r + float4(-0.12785, 0.12449, -0.045341, 0.0) * x.g + float4(0.051749, -0.080029, 0.063477, 0.015404) * x.b + float4(-0.070013, 0.13338, -0.0090681, 0.061617) * x.a;
		result = result + float4(0.035115, -0.024397, -0.016223, 0.0097518);
		result = clamp(result, float4(0.0), float4(1.0));
	}

	// Channels from 4
	if (plane == 1) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_1(0, at);
		result = result + float4(-0.028201, -0.0052867, -0.030112, 0.029742) * x.r + float4(0.0, 0.0052867, 0.053532, 0.0) * x.g + float4(0.047001, -0.12688, -0.056877, -0.022307) * x.b + float4(-0.056402, 0.0052867, -0.060223, 0.0) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.075202, 0.084586, -0.0033457, 0.11153) * x.r + float4(0.0, 0.021147, 0.0033457, 0.014871) * x.g + float4(-0.028201, 0.021147, -0.043495, -0.029742) * x.b + float4(0.018801, 0.0, 0.13718, 0.014871) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_1(0, at);
		result = result + float4(-0.056402, 0.042293, -0.10372, 0.1264) * x.r + float4(-0.0094003, 0.0052867, 0.080298, 0.022307) * x.g + float4(-0.1034, -0.19032, 0.12045, 0.88483) * x.b + float4(0.0, 0.11102, -0.18402, -0.037178) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.1504, -0.11631, 0.066915, 0.014871) * x.r + float4(0.037601, -0.0052867, -0.030112, -0.044613) * x.g + float4(0.0, -0.01586, -0.0033457, -0.052049) * x.b + float4(0.028201, 0.11631, 0.22751, -0.081791) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_1(0, at);
		result = result + float4(-0.037601, 0.03172, -0.043495, 0.15615) * x.r + float4(0.018801, 0.0052867, 0.076952, -0.014871) * x.g + float4(-0.028201, -0.06344, 0.036803, 0.074356) * x.b + float4(0.0094003, 0.16917, -0.056877, 0.037178) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.0094003, 0.026433, 0.0, 0.0) * x.r + float4(0.0, -0.026433, 0.083643, -0.052049) * x.g + float4(0.0, -0.0052867, -0.010037, 0.022307) * x.b + float4(0.084602, -0.010573, 0.080298, -0.096662) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_1(0, at);
		result = result + float4(0.047001, -0.0052867, 0.060223, -0.014871) * x.r + float4(0.028201, -0.04758, 0.02342, -0.022307) * x.g + float4(0.0, 0.06344, 0.097026, 0.059485) * x.b + float4(-0.047001, 0.052867, -0.1974, -0.014871) * x.a;
		x = read_1(1, at);
		result = result + float4(0.028201, -0.22204, 0.39814, -0.096662) * x.r + float4(0.1128, -0.037007, 0.23755, 0.014871) * x.g + float4(0.037601, 0.089873, 0.0066915, -0.0074356) * x.b + float4(-0.0094003, 0.068726, 0.033457, 0.0) * x.a;
		at = pixel;
		x = read_1(0, at);
		result = result + float4(0.018801, -0.010573, 0.14387, 0.029742) * x.r + float4(-0.075202, 0.026433, 0.060223, 0.014871) * x.g + float4(-0.19741, -0.037007, -0.33123, -0.037178) * x.b + float4(-0.094003, 0.53924, -0.21078, 0.037178) * x.a;
		x = read_1(1, at);
		result = result + float4(1.1186, -0.06344, 0.07026, 0.06692) * x.r + float4(-0.065802, 0.058153, 0.28773, -0.0074356) * x.g + float4(-0.065802, 0.074013, 0.093681, 0.25281) * x.b + float4(0.141, 0.010573, 0.13383, 0.022307) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_1(0, at);
		result = result + float4(0.26321, -0.068726, -0.026766, 0.044613) * x.r + float4(0.094003, 0.62911, -0.053532, -0.60228) * x.g + float4(0.1128, -0.010573, 0.073606, 0.081791) * x.b + float4(-0.42301, -0.03172, -0.060223, -0.22307) * x.a;
		x = read_1(1, at);
		result = result + float4(0.0094003, -0.010573, 0.086989, 0.0) * x.r + float4(-0.1316, 0.084586, 0.097026, 0.14871) * x.g + float4(0.018801, 0.10573, -0.063569, 0.029742) * x.b + float4(-0.028201, 0.037007, 0.14721, -0.029742) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_1(0, at);
		result = result + float4(-0.0094003, 0.026433, -0.053532, 0.0074356) * x.r + float4(-0.047001, 0.010573, -0.07026, 0.029742) * x.g + float4(0.018801, -0.010573, 0.0066915, 0.0) * x.b + float4(0.0094003, 0.026433, 0.020074, 0.0) * x.a;
		x = read_1(1, at);
		result = result + float4(0.0094003, 0.052867, 0.12045, -0.022307) * x.r + float4(0.028201, -0.058153, 0.14721, 0.0074356) * x.g + float4(0.0, 0.052867, 0.097026, 0.022307) * x.b + float4(-0.018801, 0.037007, -0.040149, -0.022307) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_1(0, at);
		result = result + float4(0.0094003, 0.010573, -0.073606, -0.0074356) * x.r + float4(-0.065802, -0.037007, -0.36469, -0.044613) * x.g + float4(0.0094003, -0.01586, -0.020074, 0.0) * x.b + float4(0.028201, -0.04758, -0.26431, -0.037178) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.065802, 0.01586, -0.010037, -0.059485) * x.r + float4(0.018801, -0.037007, 0.083643, 0.0074356) * x.g + float4(-0.0094003, -0.0052867, 0.060223, 0.059485) * x.b + float4(0.0094003, 0.0, 0.083643, 0.014871) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_1(0, at);
		result = result + float4(0.0094003, 0.0052867, -0.04684, 0.0074356) * x.r + float4(0.028201, 0.04758, 0.17398, 0.096662) * x.g + float4(-0.028201, 0.01586, 0.013383, 0.0) * x.b + float4(0.1128, -0.03172, -0.12379, -0.0074356) * x.a;
		x = read_1(1, at);
		result = result + float4(0.018801, -0.0052867, 0.0033457, -0.014871) * x.r + float4(-0.056402, -0.0052867, 0.12045, 0.0) * x.g + float4(-0.065802, -0.037007, -0.020074, 0.037178) * x.b + float4(0.028201, 0.01586, -0.0066915, 0.0) * x.a;
		result = result + float4(-0.033019, -0.0020742, -0.049208, -0.0098724);
		result = clamp(result, float4(0.0), float4(1.0));
	}
	return nearest_half(result);
}

//!DESC tiny fragment: pass 4 of 8
//!HOOK LUMA
//!BIND up811c9dc5_pass3
//!SAVE up811c9dc5_pass4
//!WIDTH LUMA.w 1 *
//!HEIGHT LUMA.h 2 *
//!COMPONENTS 4
//!WHEN OUTPUT.w LUMA.w / 1.3 > OUTPUT.h LUMA.h / 1.3 > *
// layers[4]: 3x3 convolution, 8 to 8 channels, literal kernel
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
		result = result + float4(0.0, -0.062982, 0.092278, 0.0) * x.r + float4(-0.029002, 0.39727, 0.030759, -0.083605) * x.g + float4(-0.13857, -0.27615, 0.27068, 0.19972) * x.b + float4(-0.0032225, 0.09205, -0.024607, -0.12541) * x.a;
		x = read_2(1, at);
		result = result + float4(0.041892, 0.281, -0.13534, 0.065026) * x.r + float4(0.054782, -0.14534, -0.036911, 0.07896) * x.g + float4(-0.01289, -0.033913, 0.030759, -0.0092895) * x.b + float4(0.077339, 0.15988, -0.14764, -0.0046447) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_2(0, at);
		result = result + float4(-0.1289, -0.19379, 0.049215, 0.08825) * x.r + float4(0.0064449, -0.12112, 0.024607, -0.13934) * x.g + float4(0.14179, -0.25677, 0.043063, 0.13934) * x.b + float4(-0.045114, -0.12112, -0.030759, -0.0092895) * x.a;
		x = read_2(1, at);
		result = result + float4(0.12568, 0.36336, -0.11073, -0.25082) * x.r + float4(0.016112, 0.35851, 0.086126, 0.10218) * x.g + float4(-0.070894, -0.16957, -0.0061518, -0.17186) * x.b + float4(0.02578, 0.57652, -0.061518, -0.11612) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_2(0, at);
		result = result + float4(-0.048337, -0.3246, 0.0061518, 0.11612) * x.r + float4(0.12245, 0.024224, -0.06767, 0.16721) * x.g + float4(0.077339, 0.024224, -0.061518, -0.07896) * x.b + float4(0.041892, -0.0096895, 0.06767, 0.041803) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.045114, -0.0048447, -0.043063, -0.046447) * x.r + float4(-0.090229, 0.024224, 0.024607, -0.23688) * x.g + float4(-0.14179, -0.25677, 0.061518, 0.16257) * x.b + float4(-0.054782, 0.11627, -0.012304, -0.08825) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_2(0, at);
		result = result + float4(-0.02578, -0.082361, 0.049215, -0.018579) * x.r + float4(-0.12568, 0.09205, -0.030759, -0.23224) * x.g + float4(0.16757, 0.3246, 0.14149, -0.15328) * x.b + float4(-0.087007, -0.058137, -0.0061518, -0.097539) * x.a;
		x = read_2(1, at);
		result = result + float4(0.24168, -0.0048447, 0.54136, 0.23224) * x.r + float4(0.11601, 0.058137, -0.10458, 0.22295) * x.g + float4(-0.01289, 0.0, -0.086126, 0.12541) * x.b + float4(0.19335, 0.17926, -0.1661, -0.065026) * x.a;
		at = pixel;
		x = read_2(0, at);
		result = result + float4(0.23846, 0.087205, -0.1661, 0.046447) * x.r + float4(-0.13857, 0.26646, 0.15995, -0.21366) * x.g + float4(-0.11279, -0.09205, 0.73207, 0.3112) * x.b + float4(-0.035447, 0.16957, -0.23992, 0.55272) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.24813, 0.033913, 0.52291, 0.1347) * x.r + float4(0.061227, 0.51839, 0.13534, -0.32978) * x.g + float4(-0.054782, -0.44572, -0.56597, -0.33442) * x.b + float4(0.34158, 0.09205, 0.22147, 0.11147) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_2(0, at);
		result = result + float4(0.0032225, -0.029068, -0.21531, -0.2183) * x.r + float4(0.058004, -0.11627, 0.036911, 0.041803) * x.g + float4(0.087007, 0.077516, -0.29529, -0.15792) * x.b + float4(0.38347, 0.0048447, -0.11073, 0.18579) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.041892, 0.019379, 0.030759, 0.013934) * x.r + float4(-0.090229, 0.014534, 0.25838, 0.055737) * x.g + float4(0.083784, 0.0048447, -0.06767, -0.16721) * x.b + float4(-0.10634, 0.077516, 0.073822, -0.055737) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_2(0, at);
		result = result + float4(0.064449, -0.0048447, 0.018456, 0.051092) * x.r + float4(-0.11601, -0.11627, 0.15995, 0.10218) * x.g + float4(0.045114, 0.067826, -0.06767, -0.14863) * x.b + float4(0.019335, 0.0096895, 0.06767, 0.083605) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.02578, -0.19379, 0.06767, 0.19043) * x.r + float4(-0.022557, -0.13081, -0.11073, -0.097539) * x.g + float4(-0.029002, 0.029068, 0.049215, 0.065026) * x.b + float4(-0.17401, -0.36336, -0.049215, 0.11612) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_2(0, at);
		result = result + float4(0.0032225, 0.014534, -0.12919, -0.25082) * x.r + float4(0.080562, 0.024224, 0.0061518, 0.26939) * x.g + float4(0.03867, -0.033913, -0.15995, 0.060381) * x.b + float4(-0.058004, -0.077516, -0.055367, 0.092895) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.01289, -0.1405, 0.14764, 0.041803) * x.r + float4(0.02578, -0.11143, -0.19686, -0.2183) * x.g + float4(0.10956, 0.5087, -0.12919, -0.092895) * x.b + float4(0.0096674, -0.28584, 0.25223, -0.12541) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_2(0, at);
		result = result + float4(0.22879, 0.17926, 0.10458, 0.083605) * x.r + float4(0.13212, -0.024224, 0.1538, 0.074316) * x.g + float4(-0.019335, -0.038758, -0.0061518, -0.037158) * x.b + float4(0.019335, 0.0096895, -0.28298, -0.023224) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.022557, -0.0096895, -0.024607, 0.046447) * x.r + float4(0.064449, -0.082361, 0.30144, 0.083605) * x.g + float4(0.048337, 0.067826, -0.030759, 0.092895) * x.b + float4(-0.17401, -0.058137, 0.20916, -0.041803) * x.a;
		result = result + float4(-0.010313, -0.0053907, -0.0032052, -0.0092758);
		result = clamp(result, float4(0.0), float4(1.0));
	}

	// Channels from 4
	if (plane == 1) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_2(0, at);
		result = result + float4(-0.010823, -0.04912, 0.0, -0.13604) * x.r + float4(0.081169, -0.0054578, 0.095668, 0.05986) * x.g + float4(-0.064935, -0.070952, 0.088835, 0.09251) * x.b + float4(0.016234, 0.043662, 0.095668, -0.016325) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.021645, 0.0054578, -0.075168, 0.31018) * x.r + float4(-0.08658, 0.010916, -0.1025, -0.010884) * x.g + float4(-0.070346, -0.054578, -0.047834, -0.087069) * x.b + float4(-0.0054113, 0.076409, 0.0068334, 0.1306) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_2(0, at);
		result = result + float4(0.075758, -0.065494, 0.068334, -0.26665) * x.r + float4(-0.021645, -0.010916, -0.061501, 0.097952) * x.g + float4(-0.037879, -0.30018, 0.027334, -0.13604) * x.b + float4(-0.15693, 0.16919, 0.027334, -0.1687) * x.a;
		x = read_2(1, at);
		result = result + float4(0.1461, -0.092783, -0.047834, 0.038093) * x.r + float4(0.075758, 0.060036, 0.0, 0.054418) * x.g + float4(0.10823, -0.18557, -0.027334, 0.021767) * x.b + float4(0.059524, 0.15282, -0.095668, 0.35372) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_2(0, at);
		result = result + float4(-0.027056, -0.054578, 0.095668, -0.52241) * x.r + float4(-0.021645, 0.060036, -0.15034, 0.11428) * x.g + float4(-0.059524, 0.070952, 0.0, 0.13604) * x.b + float4(-0.097403, -0.0054578, -0.1025, 0.081627) * x.a;
		x = read_2(1, at);
		result = result + float4(0.054113, -0.038205, 0.034167, -0.054418) * x.r + float4(0.15152, -0.14736, 0.13667, -0.10339) * x.g + float4(-0.032468, 0.20194, 0.013667, -0.021767) * x.b + float4(0.064935, -0.065494, 0.0, 0.11428) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_2(0, at);
		result = result + float4(-0.048701, 0.043662, 0.0205, -0.15781) * x.r + float4(0.081169, -0.098241, -0.034167, -0.048976) * x.g + float4(0.075758, 0.092783, -0.34167, -0.097952) * x.b + float4(-0.08658, -0.081867, 0.10934, -0.16325) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.33009, -0.21831, 0.0205, 0.17414) * x.r + float4(0.11364, 0.032747, -0.075168, 0.32651) * x.g + float4(0.016234, -0.10916, -0.068334, 0.097952) * x.b + float4(-0.081169, 0.10916, 0.068334, 0.11972) * x.a;
		at = pixel;
		x = read_2(0, at);
		result = result + float4(-0.021645, 0.23469, -0.061501, -0.054418) * x.r + float4(-0.13528, 0.20194, 0.041001, -0.28841) * x.g + float4(-0.027056, 0.2074, -0.061501, -0.11972) * x.b + float4(0.31926, -0.2074, -0.43734, 0.010884) * x.a;
		x = read_2(1, at);
		result = result + float4(0.64394, -0.29472, 0.041001, 0.22311) * x.r + float4(0.21645, 0.64948, 0.047834, 0.64757) * x.g + float4(-0.10823, 0.28381, 0.63551, -0.47344) * x.b + float4(0.016234, -0.3493, 0.054668, 0.37548) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_2(0, at);
		result = result + float4(-0.010823, 0.56215, 0.21867, -0.2993) * x.r + float4(0.010823, -0.065494, -0.12984, -0.15781) * x.g + float4(0.10823, -0.12553, 0.075168, -0.027209) * x.b + float4(-0.097403, -0.15828, 0.047834, 0.076185) * x.a;
		x = read_2(1, at);
		result = result + float4(0.070346, -0.010916, -0.088835, 0.054418) * x.r + float4(0.059524, -0.065494, 0.061501, 0.0054418) * x.g + float4(-0.28139, 0.38205, 0.041001, -0.20135) * x.b + float4(0.070346, -0.087325, -0.1025, -0.038093) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_2(0, at);
		result = result + float4(0.0054113, 0.070952, 0.0, -0.021767) * x.r + float4(0.021645, -0.081867, 0.31434, 0.076185) * x.g + float4(0.048701, 0.016373, -0.047834, 0.038093) * x.b + float4(0.0054113, -0.065494, -0.034167, -0.032651) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.0054113, -0.043662, 0.1845, -0.010884) * x.r + float4(-0.075758, 0.1037, 0.088835, 0.0054418) * x.g + float4(-0.021645, -0.070952, 0.0068334, 0.05986) * x.b + float4(-0.075758, 0.04912, 0.36901, 0.20135) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_2(0, at);
		result = result + float4(0.059524, 0.043662, 0.0068334, -0.25576) * x.r + float4(0.12987, -0.47483, -0.123, 0.032651) * x.g + float4(0.11364, 0.076409, -0.082001, -0.010884) * x.b + float4(-0.091992, -0.032747, -0.061501, -0.12516) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.11905, -0.032747, -0.047834, 0.043534) * x.r + float4(0.31385, 0.054578, 0.81318, 0.15781) * x.g + float4(0.037879, 0.087325, -0.1845, 0.19046) * x.b + float4(0.35173, -0.23469, -0.013667, 0.076185) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_2(0, at);
		result = result + float4(0.0, 0.25106, -0.068334, -0.1306) * x.r + float4(-0.08658, 0.092783, -0.21867, -0.05986) * x.g + float4(0.016234, 0.065494, 0.068334, -0.043534) * x.b + float4(0.037879, 0.038205, 0.17767, -0.054418) * x.a;
		x = read_2(1, at);
		result = result + float4(0.016234, -0.021831, 0.041001, -0.027209) * x.r + float4(-0.059524, -0.13099, -0.1025, 0.076185) * x.g + float4(0.27056, -0.021831, 0.10934, -0.016325) * x.b + float4(-0.11905, 0.17465, -0.068334, 0.076185) * x.a;
		result = result + float4(0.002983, 0.0025889, 0.0063556, -0.012605);
		result = clamp(result, float4(0.0), float4(1.0));
	}
	return nearest_half(result);
}

//!DESC tiny fragment: pass 5 of 8
//!HOOK LUMA
//!BIND up811c9dc5_pass4
//!SAVE up811c9dc5_pass5
//!WIDTH LUMA.w 1 *
//!HEIGHT LUMA.h 2 *
//!COMPONENTS 4
//!WHEN OUTPUT.w LUMA.w / 1.3 > OUTPUT.h LUMA.h / 1.3 > *
// layers[6]: 3x3 convolution, 8 to 8 channels, literal kernel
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
		result = result + float4(-0.10748, -0.23436, -0.0085733, -0.32141) * x.r + float4(-0.028285, 0.27251, 0.0085733, 0.16071) * x.g + float4(-0.056571, 0.32702, -0.07716, 0.23436) * x.b + float4(-0.062228, 0.25071, 0.017147, 0.18749) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.045257, -0.45782, 0.047153, -0.14731) * x.r + float4(-0.0056571, -0.16896, -0.030007, -0.11383) * x.g + float4(0.0056571, 0.23436, 0.072873, 0.32141) * x.b + float4(0.028285, -0.14171, 0.01286, -0.093745) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_3(0, at);
		result = result + float4(-0.067885, -0.22346, 0.10717, -0.046872) * x.r + float4(0.045257, -0.043602, -0.10288, 0.10044) * x.g + float4(0.022628, 0.17986, -0.098593, -0.11383) * x.b + float4(0.0396, 0.31612, -0.0643, 0.10044) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.13577, 0.22891, 0.02572, -0.06696) * x.r + float4(-0.033943, 0.14171, 0.085733, -0.13392) * x.g + float4(0.198, 0.16351, -0.017147, 0.087049) * x.b + float4(0.028285, 0.065403, 0.03858, 0.080353) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_3(0, at);
		result = result + float4(0.0056571, 0.076304, 0.030007, -0.040176) * x.r + float4(0.0396, 0.11991, 0.0085733, -0.03348) * x.g + float4(0.073542, 0.10356, -0.01286, 0.16071) * x.b + float4(0.033943, -0.043602, -0.081446, 0.18749) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.028285, -0.059953, 0.02572, -0.026784) * x.r + float4(0.016971, -0.092655, -0.0042866, 0.03348) * x.g + float4(-0.011314, -0.081754, 0.030007, 0.12722) * x.b + float4(-0.011314, 0.065403, 0.042866, -0.040176) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_3(0, at);
		result = result + float4(0.084856, 0.14171, 0.27006, -0.683) * x.r + float4(0.050914, 0.22891, 0.01286, 0.06696) * x.g + float4(-0.0056571, 0.49052, -0.034293, 0.15401) * x.b + float4(0.0396, 0.25071, 0.034293, 0.28793) * x.a;
		x = read_3(1, at);
		result = result + float4(0.050914, 0.0054503, -0.17575, -0.3348) * x.r + float4(-0.062228, -0.19076, -0.12431, 0.10044) * x.g + float4(-0.14708, -0.21256, 0.14146, 0.21427) * x.b + float4(-0.028285, -0.12536, 0.030007, -0.3415) * x.a;
		at = pixel;
		x = read_3(0, at);
		result = result + float4(0.67319, -0.44147, 0.37294, 0.36159) * x.r + float4(-0.14143, 0.64858, 0.05144, 0.060264) * x.g + float4(0.12446, 0.070854, 0.1286, -0.13392) * x.b + float4(0.21497, 0.47417, 0.055726, 0.79683) * x.a;
		x = read_3(1, at);
		result = result + float4(0.0, -0.25071, -0.15432, 0.080353) * x.r + float4(-0.0056571, 0.23981, -0.085733, -0.34819) * x.g + float4(0.48651, -0.35427, 0.081446, -0.03348) * x.b + float4(-0.016971, -0.35427, -0.16718, 0.25445) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_3(0, at);
		result = result + float4(-0.13011, 0.16351, -0.030007, -0.26784) * x.r + float4(0.033943, 0.24526, -0.042866, -0.19419) * x.g + float4(0.16971, -0.26706, 0.047153, 0.12053) * x.b + float4(0.079199, 0.11446, 0.017147, -0.013392) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.14143, 0.22346, -0.0085733, -0.25445) * x.r + float4(0.0, -0.23436, -0.034293, 0.12722) * x.g + float4(0.0, -0.32702, -0.017147, 0.20758) * x.b + float4(0.14708, -0.25071, 0.021433, -0.020088) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_3(0, at);
		result = result + float4(0.028285, -0.11991, 0.17147, 0.0) * x.r + float4(-0.011314, 0.17441, -0.01286, 0.040176) * x.g + float4(-0.0396, 0.032702, 0.085733, 0.12053) * x.b + float4(-0.13011, 0.12536, 0.0643, 0.29463) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.033943, 0.027251, -0.03858, -0.006696) * x.r + float4(0.0396, -0.010901, 0.0, 0.1741) * x.g + float4(-0.096171, 0.098105, 0.13289, -0.12722) * x.b + float4(0.073542, 0.010901, -0.030007, -0.38837) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_3(0, at);
		result = result + float4(-0.11314, -0.15806, 0.26149, 0.18749) * x.r + float4(0.11314, -0.13081, 0.030007, 0.26115) * x.g + float4(0.0396, -0.032702, -0.02572, -0.20088) * x.b + float4(0.011314, -0.39242, -0.1286, 0.54238) * x.a;
		x = read_3(1, at);
		result = result + float4(0.045257, 0.15261, 0.017147, -0.10044) * x.r + float4(0.073542, 0.23436, -0.25291, -0.5022) * x.g + float4(-0.067885, 0.11446, 0.23148, 0.087049) * x.b + float4(-0.033943, 0.21801, 0.51011, 0.10044) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_3(0, at);
		result = result + float4(-0.13011, 0.038152, -0.055726, -0.013392) * x.r + float4(0.028285, 0.12536, -0.03858, -0.53568) * x.g + float4(-0.0056571, -0.10356, -0.017147, 0.16071) * x.b + float4(0.13011, -0.34882, -0.021433, -0.28123) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.011314, -0.076304, 0.068586, -0.046872) * x.r + float4(0.045257, 0.092655, 0.034293, 0.39507) * x.g + float4(0.050914, -0.0054503, 0.017147, -0.026784) * x.b + float4(0.022628, 0.34337, -0.15861, -0.32811) * x.a;
		result = result + float4(-0.012563, -0.037711, 0.010953, -0.024864);
		result = clamp(result, float4(0.0), float4(1.0));
	}

	// Channels from 4
	if (plane == 1) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_3(0, at);
		result = result + float4(0.0060633, -0.0856, 0.0, -0.09016) * x.r + float4(0.042443, 0.30572, -0.14101, -0.18633) * x.g + float4(-0.03638, 0.20177, -0.23006, 0.10218) * x.b + float4(0.0060633, 0.055029, -0.14101, -0.084149) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.05457, -0.46469, 0.0, -0.14426) * x.r + float4(0.0, -0.15897, 0.096477, 0.15628) * x.g + float4(0.030316, 0.1284, -0.14101, 0.018032) * x.b + float4(0.03638, -0.1284, -0.014843, 0.078139) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_3(0, at);
		result = result + float4(-0.084886, 0.079486, 0.059371, -0.030053) * x.r + float4(0.030316, 0.43412, -0.27459, -0.030053) * x.g + float4(-0.078823, 0.54417, -0.17811, -0.16229) * x.b + float4(0.042443, 0.19566, -0.1039, -0.024043) * x.a;
		x = read_3(1, at);
		result = result + float4(0.084886, -0.37297, 0.19295, -0.060107) * x.r + float4(-0.030316, -0.36686, 0.21522, 0.12622) * x.g + float4(0.14552, 0.23234, 0.0, -0.36064) * x.b + float4(-0.060633, -0.3852, 0.18553, -0.030053) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_3(0, at);
		result = result + float4(0.0, -0.11006, 0.037107, -0.012021) * x.r + float4(-0.030316, -0.11617, 0.059371, -0.048085) * x.g + float4(-0.05457, 0.1284, 0.037107, 0.048085) * x.b + float4(-0.0060633, -0.30572, -0.13358, 0.27048) * x.a;
		x = read_3(1, at);
		result = result + float4(0.048506, -0.11006, -0.022264, 0.066117) * x.r + float4(0.0, 0.28126, -0.1039, 0.012021) * x.g + float4(-0.060633, -0.15897, 0.12616, 0.24043) * x.b + float4(-0.072759, -0.214, 0.029685, 0.22841) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_3(0, at);
		result = result + float4(0.20009, 0.17732, 0.40075, -0.25846) * x.r + float4(0.066696, 0.11617, -0.096477, 0.17431) * x.g + float4(0.012127, 0.036686, -0.28201, 0.24043) * x.b + float4(0.078823, 0.15897, -0.23748, 0.042075) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.01819, 0.10394, 0.15585, -0.24644) * x.r + float4(-0.072759, 0.11617, 0.066792, 0.036064) * x.g + float4(-0.090949, -0.22012, -0.29685, 0.078139) * x.b + float4(-0.024253, -0.097829, 0.13358, -0.15027) * x.a;
		at = pixel;
		x = read_3(0, at);
		result = result + float4(0.030316, -0.47692, 0.1039, 0.18633) * x.r + float4(0.0060633, -0.7276, 0.40075, 0.078139) * x.g + float4(0.35773, 0.16509, 0.57144, 0.38468) * x.b + float4(0.24253, 0.079486, -0.022264, 0.060107) * x.a;
		x = read_3(1, at);
		result = result + float4(0.72153, 0.0061143, -0.88314, 0.048085) * x.r + float4(0.35167, 0.66646, -0.44528, -0.10218) * x.g + float4(-0.048506, 0.0856, 0.44528, -0.23442) * x.b + float4(0.1819, 0.28126, -0.26717, 0.3366) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_3(0, at);
		result = result + float4(-0.030316, 0.030572, 0.14101, -0.19835) * x.r + float4(0.0060633, 0.18343, 0.059371, 0.51692) * x.g + float4(0.0060633, 0.079486, 0.23006, 0.71527) * x.b + float4(-0.072759, 0.27514, 0.38591, 0.25245) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.078823, -0.067258, 0.096477, -0.58905) * x.r + float4(0.0, -0.061143, -0.1039, -0.51692) * x.g + float4(0.060633, 0.0856, -0.051949, 0.45681) * x.b + float4(0.066696, 0.024457, -0.096477, -0.48085) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_3(0, at);
		result = result + float4(-0.01819, 0.0, 0.096477, -0.22841) * x.r + float4(-0.048506, 0.055029, -0.014843, -0.054096) * x.g + float4(-0.024253, 0.0, -0.066792, 0.0) * x.b + float4(-0.042443, -0.15897, -0.19295, 0.10218) * x.a;
		x = read_3(1, at);
		result = result + float4(0.0060633, 0.0428, -0.059371, 0.0060107) * x.r + float4(0.084886, 0.018343, -0.20038, 0.18633) * x.g + float4(-0.03638, 0.0061143, -0.15585, 0.078139) * x.b + float4(0.01819, -0.18954, 0.22264, -0.042075) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_3(0, at);
		result = result + float4(0.048506, 0.20789, -0.14843, -0.15628) * x.r + float4(0.078823, 0.44023, -0.28201, -0.042075) * x.g + float4(-0.012127, -0.0856, 0.21522, 0.012021) * x.b + float4(0.0060633, -0.0856, 0.074213, 0.17431) * x.a;
		x = read_3(1, at);
		result = result + float4(0.024253, 0.097829, 0.17811, 0.27048) * x.r + float4(-0.10914, -0.214, 0.4527, 0.036064) * x.g + float4(-0.0060633, -0.1284, 0.1039, 0.084149) * x.b + float4(0.0060633, -0.45857, -0.20038, 0.048085) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_3(0, at);
		result = result + float4(0.03638, 0.15286, -0.28943, -0.38468) * x.r + float4(-0.10308, 0.33629, 0.47496, 0.17431) * x.g + float4(-0.042443, -0.018343, 0.14101, 0.012021) * x.b + float4(0.10914, -0.0856, 0.25975, 0.24644) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.01819, 0.079486, -0.15585, 0.10819) * x.r + float4(-0.066696, -0.097829, 0.066792, -0.14426) * x.g + float4(-0.048506, -0.067258, 0.22264, 0.10218) * x.b + float4(0.078823, -0.45246, 0.31912, -0.09016) * x.a;
		result = result + float4(-0.018748, -0.020266, -0.023526, -0.032243);
		result = clamp(result, float4(0.0), float4(1.0));
	}
	return nearest_half(result);
}

//!DESC tiny fragment: pass 6 of 8
//!HOOK LUMA
//!BIND up811c9dc5_pass5
//!SAVE up811c9dc5_pass6
//!WIDTH LUMA.w 1 *
//!HEIGHT LUMA.h 2 *
//!COMPONENTS 4
//!WHEN OUTPUT.w LUMA.w / 1.3 > OUTPUT.h LUMA.h / 1.3 > *
// layers[8]: 3x3 convolution, 8 to 8 channels, literal kernel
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
		at = nearest(pixel + ivec2(-1, -1));
		x = read_4(0, at);
		result = result + float4(-0.12015, 0.29084, 0.038287, -0.0083466) * x.r + float4(-0.19082, -0.094327, -0.0095717, 0.0) * x.g + float4(-0.11308, 0.055024, -0.028715, -0.016693) * x.b + float4(-0.17669, 0.20437, -0.11486, -0.033386) * x.a;
		x = read_4(1, at);
		result = result + float4(0.10601, 0.16507, -0.05743, -0.029213) * x.r + float4(0.042405, 0.18079, 0.086146, -0.02504) * x.g + float4(0.035338, 0.047163, 0.0, -0.016693) * x.b + float4(0.46646, 0.19651, -0.019143, 0.0) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_4(0, at);
		result = result + float4(-0.19082, 0.23582, 0.047859, 0.03756) * x.r + float4(-0.049473, -0.11005, -0.086146, 0.0) * x.g + float4(0.84104, -0.93541, -0.028715, -0.016693) * x.b + float4(0.49473, -0.25154, 0.047859, 0.0083466) * x.a;
		x = read_4(1, at);
		result = result + float4(0.16962, 0.015721, 0.086146, 0.0041733) * x.r + float4(0.13428, -0.015721, 0.17229, -0.01252) * x.g + float4(-0.24737, -0.0078605, -0.095717, 0.016693) * x.b + float4(0.16255, 0.031442, -0.134, 0.02504) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_4(0, at);
		result = result + float4(-0.056541, -0.031442, -0.047859, 0.0083466) * x.r + float4(0.021203, -0.015721, 0.0, 0.020867) * x.g + float4(0.063608, -0.047163, -0.05743, -0.05008) * x.b + float4(-0.22616, 0.23582, -0.047859, -0.01252) * x.a;
		x = read_4(1, at);
		result = result + float4(-0.014135, -0.062884, -0.019143, -0.02504) * x.r + float4(-0.02827, -0.0078605, -0.11486, -0.0083466) * x.g + float4(-0.02827, -0.015721, 0.0095717, 0.01252) * x.b + float4(0.042405, 0.015721, -0.0095717, 0.041733) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_4(0, at);
		result = result + float4(-0.16962, 0.11005, -0.20101, 0.0041733) * x.r + float4(0.014135, -0.12577, -0.038287, 0.01252) * x.g + float4(0.02827, 0.023582, 0.0, 0.02504) * x.b + float4(-0.091879, -0.062884, -0.095717, -0.016693) * x.a;
		x = read_4(1, at);
		result = result + float4(-0.049473, 0.015721, 0.019143, 0.045906) * x.r + float4(0.31804, -0.094327, 0.047859, -0.03756) * x.g + float4(-0.0070676, -0.11791, 0.22972, 0.029213) * x.b + float4(-0.056541, 0.82536, 0.66045, -0.16693) * x.a;
		at = pixel;
		x = read_4(0, at);
		result = result + float4(0.72089, -0.14935, 0.5073, -0.313) * x.r + float4(-0.10601, 0.36945, 0.05743, -0.10433) * x.g + float4(-0.042405, 0.2594, 1.139, -0.0041733) * x.b + float4(0.16962, -0.031442, 0.59345, 0.1878) * x.a;
		x = read_4(1, at);
		result = result + float4(-0.15549, 0.69173, -0.21058, 0.49662) * x.r + float4(0.33218, 0.039303, -0.25844, 0.091813) * x.g + float4(-0.45939, 0.19651, -0.54559, -0.27544) * x.b + float4(-0.084811, -0.023582, 0.24886, -0.054253) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_4(0, at);
		result = result + float4(0.070676, -0.062884, 0.095717, 0.091813) * x.r + float4(0.27564, 0.055024, 0.086146, 0.033386) * x.g + float4(-0.14135, 0.11791, 0.0095717, -0.22953) * x.b + float4(-0.30391, 0.26726, -0.41158, -0.20449) * x.a;
		x = read_4(1, at);
		result = result + float4(0.042405, -0.047163, 0.019143, -0.0083466) * x.r + float4(0.10601, 0.062884, -0.0095717, 0.029213) * x.g + float4(0.0, 0.031442, -0.028715, 0.0083466) * x.b + float4(-0.11308, 0.062884, -0.047859, -0.0041733) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_4(0, at);
		result = result + float4(-0.049473, -0.055024, -0.28715, -0.029213) * x.r + float4(0.049473, 0.0078605, 0.0, 0.0) * x.g + float4(-0.0070676, -0.031442, -0.038287, -0.016693) * x.b + float4(-0.063608, 0.055024, -0.11486, -0.029213) * x.a;
		x = read_4(1, at);
		result = result + float4(-0.021203, -0.039303, -0.019143, -0.01252) * x.r + float4(-0.10601, 0.094327, -0.12443, -0.016693) * x.g + float4(0.063608, -0.031442, -0.019143, 0.033386) * x.b + float4(-0.0070676, -0.047163, -0.05743, 0.0083466) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_4(0, at);
		result = result + float4(0.0, -0.16507, -0.17229, -0.045906) * x.r + float4(0.27564, 0.015721, 0.047859, 0.075119) * x.g + float4(-0.0070676, -0.055024, -0.23929, -0.01252) * x.b + float4(0.21203, 0.039303, 0.20101, 0.083466) * x.a;
		x = read_4(1, at);
		result = result + float4(-0.063608, -0.015721, 0.067002, 0.058426) * x.r + float4(-0.2615, 0.25154, 0.65088, -0.029213) * x.g + float4(0.014135, -0.0078605, -0.047859, 0.045906) * x.b + float4(0.077743, -0.070745, 0.038287, 0.12103) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_4(0, at);
		result = result + float4(0.070676, -0.047163, -0.028715, 0.03756) * x.r + float4(-0.084811, 0.24368, 0.19143, -0.095986) * x.g + float4(0.084811, -0.094327, 0.067002, 0.05008) * x.b + float4(-0.063608, 0.17293, -0.067002, -0.14189) * x.a;
		x = read_4(1, at);
		result = result + float4(-0.0070676, 0.0, 0.028715, -0.0083466) * x.r + float4(-0.091879, 0.13363, -0.019143, -0.10851) * x.g + float4(-0.035338, -0.015721, 0.0, -0.020867) * x.b + float4(0.0, 0.0, -0.028715, -0.01252) * x.a;
		result = result + float4(-0.024483, 0.0076882, -0.02644, 0.56758);
		result = clamp(result, float4(0.0), float4(1.0));
	}

	// Channels from 4
	if (plane == 1) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_4(0, at);
		result = result + float4(0.15579, 0.098664, 0.020047, -0.038692) * x.r + float4(-0.070108, -0.056379, 0.0, -0.02211) * x.g + float4(-0.031159, 0.0, 0.073504, 0.0) * x.b + float4(-0.32717, 0.19733, 0.0066822, -0.34823) * x.a;
		x = read_4(1, at);
		result = result + float4(-0.015579, 0.02819, -0.040093, -0.055274) * x.r + float4(-0.13243, -0.16914, 0.06014, 0.1216) * x.g + float4(-0.062318, 0.1339, -0.13364, 0.082911) * x.b + float4(0.19474, 0.21142, 0.20047, 0.071856) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_4(0, at);
		result = result + float4(0.062318, -0.049332, -0.0066822, 0.35375) * x.r + float4(-0.038949, 0.056379, -0.24724, -0.23215) * x.g + float4(-0.20253, -0.27485, -0.14033, -0.027637) * x.b + float4(0.38949, 0.077521, -0.31406, 0.51957) * x.a;
		x = read_4(1, at);
		result = result + float4(-0.0077897, -0.12685, 0.29402, 0.30401) * x.r + float4(-0.21811, -0.16209, 0.080187, 0.2432) * x.g + float4(0.062318, -0.063427, 0.053458, -0.26531) * x.b + float4(0.26485, -0.021142, 0.26061, 0.14371) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_4(0, at);
		result = result + float4(-0.031159, -0.02819, -0.12696, 0.20451) * x.r + float4(0.10906, 0.0070474, 0.0, 0.016582) * x.g + float4(-0.038949, 0.11276, 0.56131, -0.65776) * x.b + float4(0.14801, -0.077521, 0.17374, -0.10502) * x.a;
		x = read_4(1, at);
		result = result + float4(-0.093477, 0.014095, 0.06014, -0.066329) * x.r + float4(-0.062318, -0.014095, 0.020047, -0.15477) * x.g + float4(-0.023369, 0.098664, -0.093551, -0.027637) * x.b + float4(-0.038949, -0.021142, 0.080187, -0.060801) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_4(0, at);
		result = result + float4(-0.077897, 0.28894, 0.073504, -0.049746) * x.r + float4(-0.062318, -0.26075, -0.053458, 0.082911) * x.g + float4(-0.046738, 0.091616, 0.053458, 0.011055) * x.b + float4(-0.25706, -0.0070474, 0.23388, -0.049746) * x.a;
		x = read_4(1, at);
		result = result + float4(-0.10127, 0.148, -0.033411, -0.11608) * x.r + float4(0.24148, 0.14095, -0.12696, 0.15477) * x.g + float4(0.11685, -0.27485, -0.18042, 0.049746) * x.b + float4(0.093477, 0.51446, 0.35416, 0.28742) * x.a;
		at = pixel;
		x = read_4(0, at);
		result = result + float4(0.031159, -0.021142, 0.72836, -0.41455) * x.r + float4(-0.92698, -0.38056, -0.086869, -0.28742) * x.g + float4(0.14022, -0.83864, -0.093551, 0.16582) * x.b + float4(0.58423, -0.33123, -0.68159, 0.34823) * x.a;
		x = read_4(1, at);
		result = result + float4(0.59202, 0.72588, -0.43434, 0.5859) * x.r + float4(0.64655, 0.64131, 0.79518, -0.28742) * x.g + float4(-0.72445, 0.049332, -0.44103, 0.044219) * x.b + float4(0.74003, 0.056379, -0.18042, 0.65223) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_4(0, at);
		result = result + float4(0.24927, -0.19028, 0.020047, 0.27637) * x.r + float4(0.25706, 0.049332, 0.24724, 0.57485) * x.g + float4(-0.58423, 0.098664, -0.073504, 0.27084) * x.b + float4(-0.17916, 0.46513, 0.54794, -0.077383) * x.a;
		x = read_4(1, at);
		result = result + float4(0.17916, -0.049332, 0.1871, 0.11608) * x.r + float4(0.085687, -0.098664, 0.040093, 0.21004) * x.g + float4(-0.13243, -0.11981, -0.080187, -0.12713) * x.b + float4(-0.046738, 0.042284, -0.093551, -0.02211) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_4(0, at);
		result = result + float4(0.062318, 0.16914, -0.080187, -0.016582) * x.r + float4(0.21032, 0.091616, -0.093551, 0.033164) * x.g + float4(0.031159, -0.042284, -0.033411, 0.0055274) * x.b + float4(-0.17137, 0.042284, -0.14701, -0.12713) * x.a;
		x = read_4(1, at);
		result = result + float4(-0.10906, -0.056379, 0.0066822, 0.011055) * x.r + float4(0.0077897, 0.11276, -0.080187, -0.14371) * x.g + float4(0.0, 0.0070474, 0.020047, -0.038692) * x.b + float4(0.13243, 0.29599, 0.053458, -0.11608) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_4(0, at);
		result = result + float4(-0.070108, 0.23961, 0.12028, -0.1824) * x.r + float4(0.33496, 0.51446, 0.093551, -0.038692) * x.g + float4(-0.14022, 0.091616, 0.066822, -0.11055) * x.b + float4(0.14801, 0.02819, -0.15369, -0.038692) * x.a;
		x = read_4(1, at);
		result = result + float4(-0.046738, 0.021142, 0.013364, -0.066329) * x.r + float4(0.070108, -0.16914, -0.47444, 0.32612) * x.g + float4(0.038949, -0.049332, 0.040093, -0.055274) * x.b + float4(-0.11685, -0.22552, -0.10023, -0.11608) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_4(0, at);
		result = result + float4(0.43623, 0.0, 0.013364, -0.049746) * x.r + float4(0.70108, 0.17618, 0.3007, 0.26531) * x.g + float4(0.062318, -0.077521, 0.0066822, -0.038692) * x.b + float4(0.19474, 0.21847, -0.0066822, 0.17135) * x.a;
		x = read_4(1, at);
		result = result + float4(0.0, 0.035237, -0.020047, 0.033164) * x.r + float4(0.19474, 0.19028, 0.053458, 0.21004) * x.g + float4(-0.085687, 0.063427, 0.020047, 0.011055) * x.b + float4(0.015579, 0.021142, -0.013364, 0.0) * x.a;
		result = result + float4(0.0010106, 0.0056914, -0.01968, -0.0019935);
		result = clamp(result, float4(0.0), float4(1.0));
	}
	return nearest_half(result);
}

//!DESC tiny fragment: pass 7 of 8
//!HOOK LUMA
//!BIND up811c9dc5_pass6
//!SAVE up811c9dc5_pass7
//!WIDTH LUMA.w 1 *
//!HEIGHT LUMA.h 1 *
//!COMPONENTS 4
//!WHEN OUTPUT.w LUMA.w / 1.3 > OUTPUT.h LUMA.h / 1.3 > *
// layers[10]: 1x1 convolution, 8 to 4 channels, literal kernel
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
	ivec2 pixel = ivec2(gl_FragCoord.xy);
	const int plane = 0;
	vec4 result = vec4(0.0);
	float4 x;
	float4 part;
	ivec2 at;

	// Channels from 0
	at = pixel;
	x = read_5(0, at);
	result = result + float4(-0.20479, -0.0084966, 0.0016261, 0.053016) * x.r + float4(0.20135, -0.010196, -0.0016261, -0.033484) * x.g + float4(0.034418, 0.032287, -0.18537, -0.011161) * x.b + float4(0.073999, 0.071371, 0.06179, 0.33205) * x.a;
	x = read_5(1, at);
	result = result + float4(-0.067115, -0.040784, -0.037399, 0.13673) * x.r + float4(-0.01893, -0.02549, 0.1935, -0.055807) * x.g + float4(0.046465, -0.16653, 0.040651, 0.0) * x.b + float4(-0.013767, 0.20222, -0.022765, -0.053016) * x.a;
	result = result + float4(-0.041663, -0.040184, -0.034789, -0.18695);
	return nearest_half(result);
}

//!DESC tiny fragment: pass 8 of 8
//!HOOK LUMA
//!BIND LUMA
//!BIND up811c9dc5_pass1
//!BIND up811c9dc5_pass7
//!WIDTH LUMA.w 2 *
//!HEIGHT LUMA.h 2 *
//!WHEN OUTPUT.w LUMA.w / 1.3 > OUTPUT.h LUMA.h / 1.3 > *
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
float source(ivec2 at) { return float(texelFetch(up811c9dc5_pass1_raw, at, 0)); }

// Whatever a picture has done to the network, no NaN or infinity leaves it: nothing above 8192 does.
float finite(float value) {
	uint bits = floatBitsToUint(value);
	return uintBitsToFloat((bits & 0x80000000u) | min(bits & 0x7FFFFFFFu, 0x46000000u));
}
#define by_phase(values) vec2(dot(phase_x, values), dot(phase_y, values))
#define nearest_source(at) float(nearest_texel(at))
vec2 has_tap(ivec2 at) { return vec2(equal(at, clamp(at, ivec2(0), picture_size() - 1))); }
#define store_result(at, value) result = value
// The picture as the host has it.
#define sample_source(at) LUMA_tex(LUMA_pos + LUMA_rot * ((at) - gl_FragCoord.xy / 2.0) * LUMA_pt)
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
#define read_6(plane, pixel) texelFetch(up811c9dc5_pass7_raw, pixel + size * ivec2((plane) % 1, (plane) / 1), 0)

vec4 hook() {
	ivec2 size = textureSize(up811c9dc5_pass7_raw, 0) / ivec2(1, 1);
	vec4 result = vec4(0.0);
	ivec2 at = ivec2(gl_FragCoord.xy);
	ivec2 block = at / 2;
	ivec2 within = at - block * 2;
	int phase = within.y * 2 + within.x;
	float value = float(finite(read_6(0, block)[phase & 3]));

	// Add the picture, enlarged by bilinear.
	ivec2 under = at / 2;
	float4 phase_x = one_hot(at.x - under.x * 2);
	float4 phase_y = one_hot(at.y - under.y * 2);
	ivec2 corner = under + ivec2(by_phase(float4(-1.0, 0.0, 0.0, 0.0)));
	float2 weight0 = by_phase(float4(0.25, 0.75, 0.0, 0.0));
	float2 weight1 = by_phase(float4(0.75, 0.25, 0.0, 0.0));
	value += weight0.x * weight0.y * nearest_source(corner + ivec2(0, 0));
	value += weight1.x * weight0.y * nearest_source(corner + ivec2(1, 0));
	value += weight0.x * weight1.y * nearest_source(corner + ivec2(0, 1));
	value += weight1.x * weight1.y * nearest_source(corner + ivec2(1, 1));
	write_pixel(at, value);
	float2 centre = centre_of(at);
	if (other_channels_at(centre + float2(ivec2(0, 0))) > 0.0) { write_carefully(at, picture_size(), value, false); }
	return nearest_half(result);
}
