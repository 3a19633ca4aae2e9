// Model: small (2x, luma)
// Author: the upshade authors
// Licence: MIT
// Compiled by upshade 0.1.0 with --math fragment --when 1.3
//
// Trained on generated drawings and on: Pepper&Carrot by David Revoy (CC BY 4.0); photographs by Aitzol Berasategi, Trevor "Freespace", Abhishek Mudgal and Jakub Mede (CC BY 4.0) and Clemens Engelhardt (CC0); art by Deji, Mugenjohncel and the Ren'Py authors (MIT) and by Asmo Arael for GDQuest (MIT); Budgie backgrounds, libjxl test data and the GB82 image set (CC0); the Open Clip Art Library (public domain). Training: models/train.py teacher --pictures DIR --hold-out 4 --drawings 300 --steps 30000 && models/train.py small --pictures DIR --hold-out 4 --drawings 300 --steps 80000
//
// Runs in every player that is built on mpv, on any GPU: Android and IINA too.

//!DESC small fragment: pass 1 of 8
//!HOOK LUMA
//!BIND LUMA
//!SAVE up811c9dc5_pass1
//!COMPONENTS 4
//!WHEN OUTPUT.w LUMA.w / 1.3 > OUTPUT.h LUMA.h / 1.3 > *
precision highp float;
precision highp int;
#define float3 vec3
// NVIDIA's GPUs cut off what a fragment has beyond a half's precision, and that adds up over layers.
#define nearest_half(v) uintBitsToFloat((floatBitsToUint(v) + 0x1000u) & 0xFFFFE000u)

vec4 hook() {
	vec4 rgb = LUMA_tex(LUMA_pos);
	return nearest_half(vec4(rgb.r, rgb.gba));
}

//!DESC small fragment: pass 2 of 8
//!HOOK LUMA
//!BIND up811c9dc5_pass1
//!SAVE up811c9dc5_pass2
//!WIDTH LUMA.w 2 *
//!HEIGHT LUMA.h 2 *
//!COMPONENTS 4
//!WHEN OUTPUT.w LUMA.w / 1.3 > OUTPUT.h LUMA.h / 1.3 > *
// layers[0]: 3x3 convolution, 1 to 16 channels, literal kernel
precision highp float;
precision highp int;
#define float2 vec2
#define float3 vec3
#define float4 vec4
#define fma(a, b, c) ((a) * (b) + (c))
#define nearest(pixel) clamp(pixel, ivec2(0), size - 1)
// shaderc can fold equal() of constants wrongly.
#define one_hot(i) max(1.0 - abs(vec4(0.0, 1.0, 2.0, 3.0) - float(i)), 0.0)
#define read_0(plane, pixel) texelFetch(up811c9dc5_pass1_raw, pixel + size * ivec2((plane) % 1, (plane) / 1), 0)
// NVIDIA's GPUs cut off what a fragment has beyond a half's precision, and that adds up over layers.
#define nearest_half(v) uintBitsToFloat((floatBitsToUint(v) + 0x1000u) & 0xFFFFE000u)

vec4 hook() {
	ivec2 size = textureSize(up811c9dc5_pass1_raw, 0) / ivec2(1, 1);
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
		x = read_0(0, at);
		result = result + float4(0.095703, 0.054688, 0.011719, 0.0) * x.r;
		at = nearest(pixel + ivec2(0, -1));
		x = read_0(0, at);
		result = result + float4(0.097656, -0.10938, -0.019531, -1.4082) * x.r;
		at = nearest(pixel + ivec2(1, -1));
		x = read_0(0, at);
		result = result + float4(0.013672, -0.060547, 0.015625, 1.5312) * x.r;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_0(0, at);
		result = result + float4(-1.3164, -0.0078125, -0.0078125, -0.011719) * x.r;
		at = pixel;
		x = read_0(0, at);
		result = result + float4(0.91797, 0.31836, 2.1016, -0.078125) * x.r;
		at = nearest(pixel + ivec2(1, 0));
		x = read_0(0, at);
		result = result + float4(0.0097656, 0.011719, -0.023438, -0.074219) * x.r;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_0(0, at);
		result = result + float4(0.12695, 0.029297, -0.0039062, 0.0078125) * x.r;
		at = nearest(pixel + ivec2(0, 1));
		x = read_0(0, at);
		result = result + float4(0.039062, -1.0625, -2.0859, 0.027344) * x.r;
		at = nearest(pixel + ivec2(1, 1));
		x = read_0(0, at);
		result = result + float4(0.015625, 0.82617, 0.011719, 0.0058594) * x.r;
		result = result + float4(-0.02521, 0.029412, 0.0, -0.0042017);
		result = clamp(result, float4(0.0), float4(1.0));
	}

	// Channels from 4
	if (plane == 1) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_0(0, at);
		result = result + float4(0.0078125, 0.88477, 0.45801, 0.66602) * x.r;
		at = nearest(pixel + ivec2(0, -1));
		x = read_0(0, at);
		result = result + float4(-0.0078125, -1.1055, -0.28271, 0.0) * x.r;
		at = nearest(pixel + ivec2(1, -1));
		x = read_0(0, at);
		result = result + float4(0.0039062, 0.25, -0.41846, -0.1377) * x.r;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_0(0, at);
		result = result + float4(-0.017578, -0.94141, 0.42383, 0.2373) * x.r;
		at = pixel;
		x = read_0(0, at);
		result = result + float4(1.9922, 0.90039, 0.19727, -0.78516) * x.r;
		at = nearest(pixel + ivec2(1, 0));
		x = read_0(0, at);
		result = result + float4(-1.9785, -0.033203, -0.48389, -0.055664) * x.r;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_0(0, at);
		result = result + float4(0.011719, 0.042969, -0.29541, -0.14941) * x.r;
		at = nearest(pixel + ivec2(0, 1));
		x = read_0(0, at);
		result = result + float4(-0.015625, 0.20508, 0.10889, -0.22559) * x.r;
		at = nearest(pixel + ivec2(1, 1));
		x = read_0(0, at);
		result = result + float4(0.0039062, -0.20312, 0.29248, 0.4502) * x.r;
		result = result + float4(-0.0042017, -0.0084034, -0.0084034, -0.0084034);
		result = clamp(result, float4(0.0), float4(1.0));
	}

	// Channels from 8
	if (plane == 2) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_0(0, at);
		result = result + float4(-0.15039, 0.0039062, 0.025391, 0.022461) * x.r;
		at = nearest(pixel + ivec2(0, -1));
		x = read_0(0, at);
		result = result + float4(0.046875, -1.248, -0.11328, -0.67969) * x.r;
		at = nearest(pixel + ivec2(1, -1));
		x = read_0(0, at);
		result = result + float4(0.25195, -0.044922, -0.10352, 0.16309) * x.r;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_0(0, at);
		result = result + float4(0.018555, -0.021484, -0.074219, -0.81934) * x.r;
		at = pixel;
		x = read_0(0, at);
		result = result + float4(-0.74023, 1.2773, 1.3379, 0.095703) * x.r;
		at = nearest(pixel + ivec2(1, 0));
		x = read_0(0, at);
		result = result + float4(-0.1123, 0.033203, -0.92383, 0.64648) * x.r;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_0(0, at);
		result = result + float4(0.36523, 0.023438, 0.013672, 0.11133) * x.r;
		at = nearest(pixel + ivec2(0, 1));
		x = read_0(0, at);
		result = result + float4(0.22754, -0.033203, -0.11328, 0.63184) * x.r;
		at = nearest(pixel + ivec2(1, 1));
		x = read_0(0, at);
		result = result + float4(0.092773, 0.0097656, -0.048828, -0.17188) * x.r;
		result = result + float4(0.021008, 0.0, 0.02521, 0.012605);
		result = clamp(result, float4(0.0), float4(1.0));
	}

	// Channels from 12
	if (plane == 3) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_0(0, at);
		result = result + float4(0.066406, 0.25488, 0.091797, -0.039062) * x.r;
		at = nearest(pixel + ivec2(0, -1));
		x = read_0(0, at);
		result = result + float4(0.36328, 0.5957, 0.82031, -0.89551) * x.r;
		at = nearest(pixel + ivec2(1, -1));
		x = read_0(0, at);
		result = result + float4(-0.11914, -0.4375, 0.1582, -0.0029297) * x.r;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_0(0, at);
		result = result + float4(0.49609, -0.5498, 0.024414, 0.12109) * x.r;
		at = pixel;
		x = read_0(0, at);
		result = result + float4(-1.0469, 0.27051, -0.83105, 0.70703) * x.r;
		at = nearest(pixel + ivec2(1, 0));
		x = read_0(0, at);
		result = result + float4(0.29102, 0.35547, -0.30957, -0.010742) * x.r;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_0(0, at);
		result = result + float4(-0.23828, -0.13281, -0.0048828, 0.02832) * x.r;
		at = nearest(pixel + ivec2(0, 1));
		x = read_0(0, at);
		result = result + float4(0.29688, -0.4082, 0.045898, 0.10449) * x.r;
		at = nearest(pixel + ivec2(1, 1));
		x = read_0(0, at);
		result = result + float4(-0.10938, 0.051758, 0.0048828, -0.012695) * x.r;
		result = result + float4(0.10504, -0.0084034, 0.021008, -0.037815);
		result = clamp(result, float4(0.0), float4(1.0));
	}
	return nearest_half(result);
}

//!DESC small fragment: pass 3 of 8
//!HOOK LUMA
//!BIND up811c9dc5_pass2
//!SAVE up811c9dc5_pass3
//!WIDTH LUMA.w 2 *
//!HEIGHT LUMA.h 2 *
//!COMPONENTS 4
//!WHEN OUTPUT.w LUMA.w / 1.3 > OUTPUT.h LUMA.h / 1.3 > *
// layers[2]: 3x3 convolution, 16 to 16 channels, literal kernel
precision highp float;
precision highp int;
#define float2 vec2
#define float3 vec3
#define float4 vec4
#define fma(a, b, c) ((a) * (b) + (c))
#define nearest(pixel) clamp(pixel, ivec2(0), size - 1)
// shaderc can fold equal() of constants wrongly.
#define one_hot(i) max(1.0 - abs(vec4(0.0, 1.0, 2.0, 3.0) - float(i)), 0.0)
#define read_1(plane, pixel) texelFetch(up811c9dc5_pass2_raw, pixel + size * ivec2((plane) % 2, (plane) / 2), 0)
// NVIDIA's GPUs cut off what a fragment has beyond a half's precision, and that adds up over layers.
#define nearest_half(v) uintBitsToFloat((floatBitsToUint(v) + 0x1000u) & 0xFFFFE000u)

vec4 hook() {
	ivec2 size = textureSize(up811c9dc5_pass2_raw, 0) / ivec2(2, 2);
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
		result = result + float4(-0.051141, -0.044075, 0.0, -0.08833) * x.r + float4(-0.28553, 0.029384, 0.050982, 0.037856) * x.g + float4(0.017047, 0.066113, -0.032443, 0.44796) * x.b + float4(-0.0085234, 0.044075, 0.0, -0.075712) * x.a;
		x = read_1(1, at);
		result = result + float4(0.098019, -0.18365, 0.04403, -0.31547) * x.r + float4(0.017047, 0.11019, 0.0092694, 0.044165) * x.g + float4(0.017047, -0.036729, -0.011587, 0.10095) * x.b + float4(-0.012785, 0.080805, 0.025491, -0.075712) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.12785, -0.058767, 0.039395, 0.044165) * x.r + float4(0.16195, 0.044075, 0.0023174, 0.10726) * x.g + float4(-0.17047, -0.13957, -0.048664, 0.23975) * x.b + float4(0.0085234, 0.0, 0.0069521, 0.11357) * x.a;
		x = read_1(3, at);
		result = result + float4(0.089496, -0.24976, -0.050982, 0.25868) * x.r + float4(0.16621, 0.13957, 0.046347, 0.069402) * x.g + float4(-0.13637, 0.022038, 0.018539, -0.025237) * x.b + float4(-0.10228, -0.19834, -0.016221, -0.32808) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_1(0, at);
		result = result + float4(0.22587, 0.13957, 0.018539, -0.012619) * x.r + float4(0.089496, -0.16896, -0.055616, -0.46058) * x.g + float4(-0.11507, 0.20568, -0.03476, -0.037856) * x.b + float4(-0.034094, 0.036729, -0.0092694, -0.050475) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.080973, -0.16161, 0.025491, -0.10726) * x.r + float4(-0.080973, 0.073459, 0.03476, -0.10095) * x.g + float4(0.13637, -0.022038, 0.013904, 0.050475) * x.b + float4(-0.046879, 0.0, 0.023174, -0.27761) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.27701, -0.1763, -0.0046347, 0.056784) * x.r + float4(-0.046879, -0.32322, 0.023174, -0.10726) * x.g + float4(-0.36651, 0.27914, -0.060251, -0.10726) * x.b + float4(0.0085234, 0.10284, 0.04403, 0.056784) * x.a;
		x = read_1(3, at);
		result = result + float4(0.046879, -0.058767, 0.069521, 0.1388) * x.r + float4(0.021309, 0.11019, 0.018539, 0.29023) * x.g + float4(0.1108, 0.095496, 0.0092694, -0.0063093) * x.b + float4(0.076711, 0.1763, -0.04403, -0.082021) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_1(0, at);
		result = result + float4(0.029832, -0.029384, 0.04403, -0.050475) * x.r + float4(-0.080973, -0.12488, 0.0069521, 0.16404) * x.g + float4(0.046879, -0.39668, 0.011587, -0.14511) * x.b + float4(-0.029832, 0.051421, 0.0023174, 0.050475) * x.a;
		x = read_1(1, at);
		result = result + float4(0.034094, 0.029384, 0.016221, -0.082021) * x.r + float4(-0.080973, -0.11753, -0.018539, -0.11357) * x.g + float4(0.038355, -0.095496, 0.020856, -0.063093) * x.b + float4(0.12359, -0.014692, 0.016221, -0.11357) * x.a;
		x = read_1(2, at);
		result = result + float4(0.25144, -0.095496, -0.016221, 0.031547) * x.r + float4(0.063926, 0.1763, -0.023174, -0.21452) * x.g + float4(-0.17473, -0.029384, 0.0, 0.30285) * x.b + float4(0.080973, -0.014692, 0.037078, -0.15142) * x.a;
		x = read_1(3, at);
		result = result + float4(-0.029832, -0.014692, 0.023174, 0.09464) * x.r + float4(0.076711, -0.095496, -0.025491, -0.031547) * x.g + float4(0.098019, 0.022038, 0.027808, -0.063093) * x.b + float4(-0.098019, -0.058767, -0.020856, 0.32178) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_1(0, at);
		result = result + float4(-0.063926, -0.058767, -0.039395, 0.17035) * x.r + float4(-0.14064, -0.19099, 0.041712, 0.30285) * x.g + float4(0.076711, -0.14692, -0.03476, -0.031547) * x.b + float4(-0.059664, 0.22772, 0.085742, 0.11988) * x.a;
		x = read_1(1, at);
		result = result + float4(0.055402, 0.029384, 0.062569, 0.15773) * x.r + float4(-0.076711, 0.044075, 0.057934, -0.031547) * x.g + float4(0.055402, 0.044075, 0.023174, -0.17035) * x.b + float4(0.089496, 0.18365, -0.025491, 0.08833) * x.a;
		x = read_1(2, at);
		result = result + float4(0.080973, -0.29384, 0.057934, 0.0063093) * x.r + float4(0.0042617, -0.21303, 0.039395, 0.1388) * x.g + float4(-0.046879, 0.11019, -0.15758, 0.1388) * x.b + float4(0.085234, 0.029384, 0.011587, -0.23344) * x.a;
		x = read_1(3, at);
		result = result + float4(-0.076711, -0.19099, -0.04403, -0.35332) * x.r + float4(0.012785, 0.16161, 0.095011, -0.044165) * x.g + float4(-0.093758, -0.22772, 0.064886, -0.27761) * x.b + float4(0.18752, -0.014692, -0.013904, -0.32808) * x.a;
		at = pixel;
		x = read_1(0, at);
		result = result + float4(0.15342, 0.23507, 0.27577, -0.12619) * x.r + float4(0.11507, 0.15426, 0.092694, 0.22714) * x.g + float4(0.034094, 0.029384, 0.088059, -0.31547) * x.b + float4(-0.076711, 0.16896, -0.04403, 0.42903) * x.a;
		x = read_1(1, at);
		result = result + float4(0.10654, 0.24241, 0.013904, 0.082021) * x.r + float4(-0.021309, 0.28649, 0.050982, 0.050475) * x.g + float4(-0.046879, -0.10284, -0.030126, 0.24606) * x.b + float4(-0.02557, 0.22038, -0.011587, -0.12619) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.017047, 0.1763, -0.19002, 0.063093) * x.r + float4(0.15342, -0.22772, 0.095011, -0.15773) * x.g + float4(-0.16621, -0.87416, 0.037078, 0.012619) * x.b + float4(0.14064, -0.12488, 0.090377, 0.018928) * x.a;
		x = read_1(3, at);
		result = result + float4(0.0, -0.22038, -0.11587, 0.025237) * x.r + float4(-0.1108, -0.029384, 0.048664, -0.33439) * x.g + float4(0.50714, -0.18365, 0.064886, -0.75081) * x.b + float4(0.18752, 0.23507, 0.048664, 0.18928) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_1(0, at);
		result = result + float4(0.17899, 0.22772, -0.090377, -0.031547) * x.r + float4(-0.063926, 0.066113, -0.085742, -0.044165) * x.g + float4(0.063926, -0.32322, 0.027808, -0.050475) * x.b + float4(0.13211, -0.029384, 0.0023174, -0.050475) * x.a;
		x = read_1(1, at);
		result = result + float4(0.13211, 0.036729, 0.0, 0.09464) * x.r + float4(-0.23439, -0.39668, -0.0023174, -0.025237) * x.g + float4(0.042617, -0.058767, -0.0092694, 0.056784) * x.b + float4(-0.055402, 0.12488, 0.011587, -0.056784) * x.a;
		x = read_1(2, at);
		result = result + float4(0.034094, 0.022038, -0.071838, 0.33439) * x.r + float4(0.23439, 0.2718, -0.016221, 0.32808) * x.g + float4(-0.18325, 0.14692, -0.039395, -0.36594) * x.b + float4(0.059664, 0.28649, -0.037078, -0.082021) * x.a;
		x = read_1(3, at);
		result = result + float4(0.11933, -0.051421, 0.018539, -0.11357) * x.r + float4(0.10228, -0.23507, -0.020856, -0.031547) * x.g + float4(-0.3111, -0.29384, 0.027808, 0.0) * x.b + float4(0.11933, 0.22772, -0.053299, -0.14511) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_1(0, at);
		result = result + float4(-0.0085234, -0.014692, -0.018539, -0.11988) * x.r + float4(0.0085234, 0.051421, -0.030126, -0.056784) * x.g + float4(-0.0085234, -0.014692, 0.0, 0.025237) * x.b + float4(0.19178, -0.49952, 0.14831, -0.24606) * x.a;
		x = read_1(1, at);
		result = result + float4(0.059664, 0.073459, -0.0069521, 0.0063093) * x.r + float4(-0.029832, 0.13957, 0.050982, 0.35332) * x.g + float4(-0.042617, -0.088151, 0.018539, -0.23975) * x.b + float4(-0.012785, 0.066113, 0.067203, 0.1325) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.021309, 0.12488, 0.023174, -0.050475) * x.r + float4(0.0085234, -0.60236, 0.11587, 0.37225) * x.g + float4(0.11933, 0.30853, 0.064886, 0.18297) * x.b + float4(0.0, 0.014692, 0.0, 0.09464) * x.a;
		x = read_1(3, at);
		result = result + float4(0.059664, 0.095496, -0.069521, 0.18928) * x.r + float4(0.038355, -0.10284, 0.03476, 0.031547) * x.g + float4(0.098019, 0.37464, 0.18539, 0.18297) * x.b + float4(-0.11507, 0.46279, -0.081107, -0.16404) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_1(0, at);
		result = result + float4(-0.1108, -0.058767, 0.053299, -0.39118) * x.r + float4(-0.0042617, 0.10284, -0.0092694, 0.025237) * x.g + float4(-0.0085234, -0.066113, -0.0069521, 0.031547) * x.b + float4(0.20456, 0.095496, -0.018539, 0.11357) * x.a;
		x = read_1(1, at);
		result = result + float4(0.068187, 0.33056, 0.0046347, -0.12619) * x.r + float4(-0.042617, 0.51421, 0.10892, 0.30916) * x.g + float4(-0.021309, 0.036729, -0.030126, 0.10095) * x.b + float4(-0.017047, -0.13957, 0.071838, 0.0) * x.a;
		x = read_1(2, at);
		result = result + float4(0.0085234, -0.24976, 0.076473, 0.11357) * x.r + float4(0.063926, -0.24241, 0.0092694, -0.18297) * x.g + float4(0.042617, 0.080805, -0.14599, 0.069402) * x.b + float4(0.12785, -0.095496, 0.011587, -0.031547) * x.a;
		x = read_1(3, at);
		result = result + float4(0.0, 0.15426, 0.081107, 0.22083) * x.r + float4(-0.046879, 0.095496, 0.057934, -0.31547) * x.g + float4(0.021309, 0.014692, 0.22478, 0.28392) * x.b + float4(-0.089496, -0.55829, 0.011587, 0.14511) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_1(0, at);
		result = result + float4(-0.14916, -0.58032, 0.0023174, -0.037856) * x.r + float4(0.02557, 0.0073459, 0.023174, 0.031547) * x.g + float4(-0.0085234, -0.095496, -0.011587, -0.031547) * x.b + float4(0.059664, -0.19099, 0.027808, 0.031547) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.038355, -0.20568, -0.011587, -0.056784) * x.r + float4(-0.063926, 0.19099, -0.071838, 0.27761) * x.g + float4(0.021309, -0.13957, 0.011587, 0.08833) * x.b + float4(-0.059664, 0.14692, -0.018539, 0.018928) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.021309, 0.13223, 0.060251, -0.050475) * x.r + float4(0.085234, -0.58767, -0.088059, -0.056784) * x.g + float4(0.16195, 0.39668, 0.074155, 0.10095) * x.b + float4(-0.0085234, 0.073459, -0.016221, -0.1388) * x.a;
		x = read_1(3, at);
		result = result + float4(0.12359, -0.20568, 0.055616, 0.25237) * x.r + float4(-0.012785, 0.051421, 0.037078, 0.044165) * x.g + float4(-0.26423, 0.073459, 0.055616, 0.075712) * x.b + float4(-0.042617, 0.57298, 0.071838, -0.044165) * x.a;
		result = result + float4(-0.018735, 0.093194, 0.060966, -0.090928);
		result = clamp(result, float4(0.0), float4(1.0));
	}

	// Channels from 4
	if (plane == 1) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_1(0, at);
		result = result + float4(0.010624, -0.048068, 0.015787, 0.029398) * x.r + float4(-0.031873, -0.22832, 0.31968, -0.29818) * x.g + float4(0.0, -0.036051, -0.086827, -0.067196) * x.b + float4(0.031873, -0.072102, 0.051307, 0.0041997) * x.a;
		x = read_1(1, at);
		result = result + float4(0.0053121, 0.21631, 0.08288, -0.033598) * x.r + float4(0.0053121, 0.060085, -0.02368, -0.041997) * x.g + float4(0.0, -0.048068, 0.08288, -0.14279) * x.b + float4(-0.0053121, 0.0, -0.1776, 0.15959) * x.a;
		x = read_1(2, at);
		result = result + float4(0.0, 0.036051, -0.08288, -0.058796) * x.r + float4(-0.010624, 0.048068, 0.14208, -0.15119) * x.g + float4(0.015936, -0.30042, -0.14603, 0.058796) * x.b + float4(-0.031873, 0.084119, -0.090773, 0.22679) * x.a;
		x = read_1(3, at);
		result = result + float4(0.010624, -0.024034, 0.20128, -0.033598) * x.r + float4(0.0, 0.012017, 0.14603, -0.15119) * x.g + float4(-0.015936, -0.12017, -0.086827, 0.20579) * x.b + float4(0.053121, 0.16824, -0.19339, 0.13439) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_1(0, at);
		result = result + float4(0.037185, 0.34849, -0.0039467, -0.16379) * x.r + float4(-0.0053121, 0.13219, 0.10656, 0.18899) * x.g + float4(-0.042497, -0.96136, -0.15392, -0.35698) * x.b + float4(0.021248, -0.012017, 0.015787, -0.025198) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.015936, 0.036051, 0.12235, 0.012599) * x.r + float4(0.015936, 0.26437, -0.055253, 0.029398) * x.g + float4(-0.010624, -0.096136, 0.02368, -0.21839) * x.b + float4(0.02656, 0.096136, -0.25653, 0.23518) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.02656, 0.13219, -0.090773, 0.037797) * x.r + float4(0.021248, 0.036051, 0.019733, -0.27718) * x.g + float4(0.021248, 0.084119, 0.098667, 0.44097) * x.b + float4(-0.021248, -0.084119, -0.055253, 0.19739) * x.a;
		x = read_1(3, at);
		result = result + float4(-0.058433, -0.036051, 0.27627, -0.054596) * x.r + float4(0.010624, -0.10815, 0.25259, -0.39477) * x.g + float4(0.0053121, -0.096136, -0.10261, 0.016799) * x.b + float4(0.031873, -0.012017, 0.055253, 0.096594) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_1(0, at);
		result = result + float4(-0.058433, -0.32446, -0.20128, -0.037797) * x.r + float4(-0.069057, -0.012017, 0.07104, -0.0041997) * x.g + float4(0.0, 0.096136, 0.039467, 0.083994) * x.b + float4(-0.0053121, 0.048068, -0.0039467, 0.0083994) * x.a;
		x = read_1(1, at);
		result = result + float4(0.0, -0.012017, 0.039467, 0.092394) * x.r + float4(0.031873, 0.15622, 0.015787, 0.037797) * x.g + float4(-0.015936, 0.084119, -0.0039467, -0.10499) * x.b + float4(0.02656, 0.036051, -0.1184, 0.092394) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.02656, -0.30042, 0.0078933, -0.49977) * x.r + float4(0.047809, -0.10815, -0.067093, 0.20579) * x.g + float4(-0.015936, -0.060085, -0.067093, 0.054596) * x.b + float4(0.015936, -0.072102, -0.074987, 0.30238) * x.a;
		x = read_1(3, at);
		result = result + float4(0.021248, -0.1442, -0.1776, 0.19319) * x.r + float4(0.021248, 0.21631, 0.063147, -0.17639) * x.g + float4(-0.0053121, 0.1442, 0.22891, -0.16799) * x.b + float4(-0.02656, 0.16824, 0.11051, -0.32758) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_1(0, at);
		result = result + float4(0.0, 0.036051, 0.074987, -0.20579) * x.r + float4(-0.042497, -0.060085, -0.090773, 0.062996) * x.g + float4(-0.0053121, 0.084119, 0.10261, 0.079795) * x.b + float4(-0.0053121, -0.30042, 0.02368, 0.10919) * x.a;
		x = read_1(1, at);
		result = result + float4(0.0053121, -1.43, -0.30784, -0.083994) * x.r + float4(-0.010624, 0.12017, -0.031573, 0.012599) * x.g + float4(0.021248, -0.036051, 0.1776, -0.18899) * x.b + float4(0.042497, 0.036051, -0.18944, 0.22679) * x.a;
		x = read_1(2, at);
		result = result + float4(0.090306, -0.084119, 0.086827, -0.14699) * x.r + float4(-0.0053121, 0.15622, 0.27627, -0.025198) * x.g + float4(-0.090306, 0.060085, 0.1776, 0.24358) * x.b + float4(0.021248, -0.060085, -0.098667, 0.24358) * x.a;
		x = read_1(3, at);
		result = result + float4(0.010624, -0.19227, 0.1776, -0.21419) * x.r + float4(0.0, 0.072102, 0.051307, -0.15119) * x.g + float4(-0.021248, 0.19227, -0.39467, 0.26878) * x.b + float4(0.037185, -0.31244, -0.16181, 0.046197) * x.a;
		at = pixel;
		x = read_1(0, at);
		result = result + float4(0.0, 0.51673, -0.14603, -0.012599) * x.r + float4(0.069057, -0.28841, -0.02368, -0.037797) * x.g + float4(-0.058433, -0.37253, -0.055253, -0.12599) * x.b + float4(0.084993, 0.096136, 0.14603, -0.45357) * x.a;
		x = read_1(1, at);
		result = result + float4(0.063745, 0.048068, -0.1776, 0.016799) * x.r + float4(0.042497, -0.12017, -0.027627, 0.12179) * x.g + float4(0.063745, -0.084119, 0.26837, -0.18479) * x.b + float4(0.042497, 0.21631, -0.31573, 0.26038) * x.a;
		x = read_1(2, at);
		result = result + float4(0.14874, 0.46866, 0.31179, -0.22679) * x.r + float4(0.031873, 0.13219, 0.0039467, -0.14699) * x.g + float4(0.63214, 0.096136, 0.090773, -0.34018) * x.b + float4(0.02656, -0.060085, -0.11051, 0.44937) * x.a;
		x = read_1(3, at);
		result = result + float4(-0.0053121, 0.50471, -0.09472, 0.029398) * x.r + float4(0.058433, -0.10815, 0.35915, -0.28138) * x.g + float4(0.069057, 0.51673, -0.296, 0.35698) * x.b + float4(0.13811, 0.18025, 0.13024, 0.029398) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_1(0, at);
		result = result + float4(-0.60027, 0.68497, -0.078933, 0.45777) * x.r + float4(0.095618, 0.048068, -0.039467, -0.050397) * x.g + float4(0.037185, 0.12017, 0.13024, 0.079795) * x.b + float4(-0.015936, 0.060085, 0.09472, -0.22259) * x.a;
		x = read_1(1, at);
		result = result + float4(0.047809, 0.072102, 0.07104, 0.10079) * x.r + float4(-0.010624, 0.012017, -0.10261, 0.19739) * x.g + float4(0.037185, 0.024034, 0.10656, -0.20159) * x.b + float4(0.053121, 0.060085, -0.24469, 0.29398) * x.a;
		x = read_1(2, at);
		result = result + float4(0.037185, 0.084119, -0.051307, -0.33598) * x.r + float4(0.042497, 0.060085, -0.15392, 0.0) * x.g + float4(-0.042497, -0.012017, -0.24075, -0.092394) * x.b + float4(0.095618, 0.28841, -0.13813, 0.18059) * x.a;
		x = read_1(3, at);
		result = result + float4(0.015936, -0.19227, 0.1184, 0.12179) * x.r + float4(0.063745, 0.0, 0.11051, -0.13859) * x.g + float4(0.042497, -0.31244, -0.027627, 0.26878) * x.b + float4(0.10093, -0.072102, 0.36704, -0.34438) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_1(0, at);
		result = result + float4(0.015936, 0.048068, 0.055253, -0.037797) * x.r + float4(0.042497, -0.036051, -0.10656, -0.13859) * x.g + float4(-0.0053121, 0.0, 0.04736, 0.041997) * x.b + float4(0.015936, 0.20429, 0.03552, -0.10499) * x.a;
		x = read_1(1, at);
		result = result + float4(0.053121, -0.096136, 0.15787, 0.041997) * x.r + float4(-0.02656, 0.036051, -0.055253, 0.17639) * x.g + float4(-0.010624, 0.33648, 0.08288, -0.17639) * x.b + float4(-0.02656, -0.084119, -0.04736, 0.083994) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.015936, 0.084119, 0.12629, -0.22679) * x.r + float4(-0.037185, -0.20429, 0.015787, 0.020999) * x.g + float4(0.021248, 0.22832, -0.21707, -0.016799) * x.b + float4(0.0053121, -0.096136, -0.03552, 0.071395) * x.a;
		x = read_1(3, at);
		result = result + float4(0.015936, -0.048068, -0.043413, -0.025198) * x.r + float4(-0.021248, -0.012017, 0.051307, -0.054596) * x.g + float4(0.10093, 0.1442, -0.090773, -0.058796) * x.b + float4(-0.053121, -0.33648, -0.078933, -0.15119) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_1(0, at);
		result = result + float4(0.02656, -0.24034, 0.1184, -0.083994) * x.r + float4(0.0, -0.036051, 0.055253, -0.020999) * x.g + float4(0.021248, 0.036051, -0.11051, 0.012599) * x.b + float4(0.14874, -0.98539, 0.074987, -0.27298) * x.a;
		x = read_1(1, at);
		result = result + float4(0.02656, 0.084119, 0.04736, 0.054596) * x.r + float4(-0.0053121, 0.0, -0.20128, 0.033598) * x.g + float4(0.02656, 0.024034, 0.25259, -0.28558) * x.b + float4(0.031873, 0.30042, -0.34336, 0.20159) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.053121, 0.12017, -0.0039467, -0.16799) * x.r + float4(0.058433, -0.74505, -0.46965, -0.020999) * x.g + float4(0.031873, -0.20429, 0.10261, 0.0) * x.b + float4(0.058433, 0.024034, -0.17365, 0.18059) * x.a;
		x = read_1(3, at);
		result = result + float4(-0.10093, -0.048068, 0.01184, 0.062996) * x.r + float4(0.021248, -0.084119, 0.20917, -0.10499) * x.g + float4(0.2178, 0.024034, 0.15787, 0.23098) * x.b + float4(-0.12218, 0.88926, -0.02368, -0.10499) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_1(0, at);
		result = result + float4(0.12749, 0.072102, -0.063147, -0.054596) * x.r + float4(-0.021248, -0.048068, 0.074987, -0.016799) * x.g + float4(0.031873, 0.0, -0.063147, 0.058796) * x.b + float4(-0.021248, -0.084119, 0.019733, -0.092394) * x.a;
		x = read_1(1, at);
		result = result + float4(0.021248, -0.024034, -0.015787, 0.083994) * x.r + float4(0.12218, 0.072102, 0.07104, -0.037797) * x.g + float4(0.0, 0.036051, 0.07104, -0.21839) * x.b + float4(0.069057, 0.12017, -0.296, 0.10499) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.042497, -0.21631, 0.16971, 0.033598) * x.r + float4(0.074369, -0.20429, -0.07104, 0.0041997) * x.g + float4(-0.058433, 0.12017, 0.039467, -0.14279) * x.b + float4(0.047809, 0.060085, -0.067093, 0.11759) * x.a;
		x = read_1(3, at);
		result = result + float4(-0.021248, -0.060085, -0.090773, 0.17639) * x.r + float4(0.015936, 0.10815, 0.063147, -0.16799) * x.g + float4(0.11687, -0.060085, -0.40256, -0.092394) * x.b + float4(-0.12749, 0.036051, 0.09472, 0.26038) * x.a;
		result = result + float4(-0.0055632, 0.061344, 0.0091043, 0.0019763);
		result = clamp(result, float4(0.0), float4(1.0));
	}

	// Channels from 8
	if (plane == 2) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_1(0, at);
		result = result + float4(-0.035804, -0.076402, 0.014901, -0.089229) * x.r + float4(-0.36599, 0.053482, -0.014901, -0.098622) * x.g + float4(0.019891, -0.076402, -0.23097, 0.042267) * x.b + float4(-0.063651, -0.030561, 0.022352, -0.0046963) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.027847, 0.10696, -0.059605, -0.0093926) * x.r + float4(-0.091498, 0.053482, 0.022352, 0.023481) * x.g + float4(0.051716, -0.053482, 0.022352, 0.093926) * x.b + float4(0.11139, -0.061122, 0.0, -0.084533) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.04376, 0.12224, -0.022352, -0.046963) * x.r + float4(0.099455, 0.0, -0.19372, 0.14558) * x.g + float4(-0.2546, -0.038201, 0.12666, -0.26769) * x.b + float4(0.0039782, 0.038201, 0.044704, 0.032874) * x.a;
		x = read_1(3, at);
		result = result + float4(0.079564, 0.076402, -0.044704, 0.0046963) * x.r + float4(0.047738, 0.12224, -0.11176, 0.14089) * x.g + float4(-0.035804, -0.1146, -0.014901, 0.0093926) * x.b + float4(-0.10741, 0.068762, 0.19372, -0.098622) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_1(0, at);
		result = result + float4(0.015913, 0.17572, -0.029803, 0.042267) * x.r + float4(-0.22278, -0.022921, -0.096858, 0.42736) * x.g + float4(0.13128, -0.22157, -0.88663, -0.21603) * x.b + float4(0.027847, -0.01528, -0.037253, 0.0046963) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.20289, -0.0076402, -0.022352, 0.0093926) * x.r + float4(-0.21084, 0.068762, -0.052155, 0.0) * x.g + float4(0.011935, 0.0076402, 0.096858, 0.15028) * x.b + float4(0.091498, -0.10696, 0.11176, -0.10332) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.16708, 0.23685, 0.17882, -0.07514) * x.r + float4(0.19891, -0.030561, -0.059605, -0.10801) * x.g + float4(0.10741, -0.17572, 0.052155, -0.046963) * x.b + float4(-0.011935, 0.022921, 0.11921, 0.046963) * x.a;
		x = read_1(3, at);
		result = result + float4(-0.04376, -0.030561, 0.014901, 0.1315) * x.r + float4(0.0079564, 0.19101, 0.059605, 0.032874) * x.g + float4(-0.13924, 0.24449, -0.044704, 0.089229) * x.b + float4(0.011935, 0.068762, 0.029803, 0.19724) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_1(0, at);
		result = result + float4(-0.14321, -0.42785, -0.26077, 0.1268) * x.r + float4(-0.183, -0.12988, 0.059605, 0.19724) * x.g + float4(-0.071607, -0.084042, -0.029803, 0.042267) * x.b + float4(-0.039782, 0.022921, 0.014901, 0.0046963) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.11537, 0.061122, 0.0, -0.0093926) * x.r + float4(0.035804, -0.0076402, -0.014901, 0.046963) * x.g + float4(0.035804, -0.030561, -0.022352, 0.070444) * x.b + float4(-0.0079564, 0.10696, 0.096858, -0.13619) * x.a;
		x = read_1(2, at);
		result = result + float4(0.22278, 0.061122, 0.014901, 0.13619) * x.r + float4(-0.015913, 0.16808, -0.20117, -0.014089) * x.g + float4(0.091498, -0.084042, 0.10431, -0.032874) * x.b + float4(-0.1273, 0.0076402, 0.074507, -0.0093926) * x.a;
		x = read_1(3, at);
		result = result + float4(0.047738, 0.12988, 0.067056, 0.03757) * x.r + float4(0.027847, 0.022921, 0.059605, 0.056355) * x.g + float4(0.039782, -0.12224, 0.029803, -0.042267) * x.b + float4(-0.10741, -0.084042, 0.21607, -0.018785) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_1(0, at);
		result = result + float4(-0.019891, -0.053482, 0.12666, -0.028178) * x.r + float4(0.36997, 0.01528, 0.096858, -0.098622) * x.g + float4(-0.067629, -0.030561, -0.029803, -0.051659) * x.b + float4(-0.15913, -0.25977, -0.096858, 0.042267) * x.a;
		x = read_1(1, at);
		result = result + float4(0.15117, 0.068762, -0.11921, -0.38509) * x.r + float4(-0.40577, 0.061122, 0.014901, -0.1221) * x.g + float4(-0.079564, -0.076402, 0.081957, 0.21603) * x.b + float4(-0.079564, 0.099323, 0.014901, -0.093926) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.075585, -0.14516, -0.15646, -0.089229) * x.r + float4(-0.18697, 0.22157, 0.029803, 0.2583) * x.g + float4(0.36201, -0.1528, -0.044704, -0.27708) * x.b + float4(0.15117, 0.0, -0.029803, -0.093926) * x.a;
		x = read_1(3, at);
		result = result + float4(-0.015913, 0.030561, 0.0074507, -0.22073) * x.r + float4(-0.071607, -0.022921, -0.067056, 0.14089) * x.g + float4(0.30632, 0.038201, -0.052155, -0.046963) * x.b + float4(0.015913, -0.18337, 0.17882, -0.11741) * x.a;
		at = pixel;
		x = read_1(0, at);
		result = result + float4(-0.4734, 0.20629, 0.35018, 0.042267) * x.r + float4(0.14719, 0.18337, 0.044704, -0.1221) * x.g + float4(0.20687, 0.045841, 0.059605, -0.0093926) * x.b + float4(0.13924, 0.38201, 0.13411, -0.39449) * x.a;
		x = read_1(1, at);
		result = result + float4(0.10343, 0.01528, -0.014901, -0.20664) * x.r + float4(0.11139, 0.01528, 0.16391, -0.098622) * x.g + float4(-0.27449, -0.038201, -0.052155, 0.23481) * x.b + float4(-0.10741, 0.022921, -0.014901, -0.49311) * x.a;
		x = read_1(2, at);
		result = result + float4(0.19095, -0.17572, -0.081957, 0.15028) * x.r + float4(-0.011935, 0.90919, 0.48429, 0.13619) * x.g + float4(-0.44953, 0.19865, 0.14901, 0.0) * x.b + float4(0.031825, 0.091683, -0.014901, 0.098622) * x.a;
		x = read_1(3, at);
		result = result + float4(0.36997, -0.068762, -0.10431, -0.065748) * x.r + float4(-0.18697, -0.068762, 0.12666, 0.1221) * x.g + float4(0.13924, -0.0076402, -0.14156, 0.16907) * x.b + float4(0.10343, -0.42785, -0.29803, -0.032874) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_1(0, at);
		result = result + float4(0.11537, 0.0076402, -0.089408, 0.17376) * x.r + float4(0.023869, 0.030561, -0.081957, 0.051659) * x.g + float4(-0.17902, -0.076402, -0.0074507, -0.070444) * x.b + float4(0.091498, -0.038201, -0.037253, -0.018785) * x.a;
		x = read_1(1, at);
		result = result + float4(0.1273, -0.045841, 0.0074507, -0.14089) * x.r + float4(0.13128, 0.045841, 0.044704, -0.1268) * x.g + float4(0.095476, -0.01528, -0.044704, 0.14558) * x.b + float4(0.04376, -0.01528, 0.089408, -0.23481) * x.a;
		x = read_1(2, at);
		result = result + float4(0.059673, 0.038201, -0.044704, 0.079837) * x.r + float4(0.17504, 0.12988, -0.17137, 0.0046963) * x.g + float4(-0.11139, 0.068762, -0.037253, -0.046963) * x.b + float4(-0.083542, -0.091683, -0.037253, -0.13619) * x.a;
		x = read_1(3, at);
		result = result + float4(0.21482, 0.068762, -0.14156, 0.018785) * x.r + float4(0.12332, -0.068762, -0.067056, 0.046963) * x.g + float4(-0.035804, 0.16808, 0.19372, 0.22542) * x.b + float4(-0.11935, -0.10696, 0.0074507, -0.20194) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_1(0, at);
		result = result + float4(0.015913, 0.030561, 0.052155, 0.014089) * x.r + float4(0.015913, -0.01528, 0.037253, 0.093926) * x.g + float4(-0.023869, 0.0076402, -0.014901, -0.0046963) * x.b + float4(0.0, -0.29033, -0.081957, 0.14089) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.039782, -0.1146, 0.037253, -0.018785) * x.r + float4(0.0039782, -0.022921, -0.081957, 0.023481) * x.g + float4(-0.031825, 0.0076402, -0.0074507, 0.07514) * x.b + float4(-0.13526, -0.030561, 0.0074507, 0.07514) * x.a;
		x = read_1(2, at);
		result = result + float4(0.035804, 0.01528, 0.044704, 0.03757) * x.r + float4(0.083542, 0.030561, -0.26822, -0.018785) * x.g + float4(0.067629, -0.045841, 0.14901, 0.10801) * x.b + float4(0.075585, -0.038201, -0.014901, 0.0046963) * x.a;
		x = read_1(3, at);
		result = result + float4(0.095476, 0.0076402, 0.0, 0.0) * x.r + float4(0.0039782, -0.038201, -0.0074507, -0.023481) * x.g + float4(-0.019891, -0.1528, 0.13411, 0.2489) * x.b + float4(-0.091498, 0.29033, 0.26077, 0.051659) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_1(0, at);
		result = result + float4(-0.13526, 0.12224, -0.067056, -0.032874) * x.r + float4(0.071607, -0.022921, 0.0074507, 0.0) * x.g + float4(0.047738, 0.0, -0.044704, 0.056355) * x.b + float4(0.31825, -0.12988, 0.11921, -0.55886) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.20289, 0.0, 0.0074507, -0.084533) * x.r + float4(0.027847, -0.038201, -0.052155, -0.065748) * x.g + float4(0.063651, 0.038201, -0.11176, 0.18315) * x.b + float4(-0.10741, -0.068762, 0.029803, -0.079837) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.08752, 0.068762, -0.022352, 0.061052) * x.r + float4(0.047738, -0.29033, -0.052155, -0.056355) * x.g + float4(0.42567, -0.12988, 0.029803, 0.11271) * x.b + float4(0.0039782, -0.01528, 0.074507, -0.07514) * x.a;
		x = read_1(3, at);
		result = result + float4(-0.19095, 0.13752, 0.10431, 0.0) * x.r + float4(-0.051716, 0.061122, 0.10431, 0.07514) * x.g + float4(-0.063651, 0.12988, -0.14156, 0.032874) * x.b + float4(-0.14719, 0.23685, 0.10431, 0.1221) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_1(0, at);
		result = result + float4(-0.33019, 0.01528, -0.022352, 0.0046963) * x.r + float4(0.055695, 0.01528, 0.029803, 0.051659) * x.g + float4(-0.031825, 0.01528, 0.022352, 0.0046963) * x.b + float4(0.015913, 0.038201, 0.0074507, -0.032874) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.14719, 0.0076402, 0.0074507, -0.0046963) * x.r + float4(0.40577, -0.030561, -0.022352, 0.0) * x.g + float4(0.019891, 0.01528, -0.022352, 0.21133) * x.b + float4(0.059673, -0.045841, 0.074507, -0.098622) * x.a;
		x = read_1(2, at);
		result = result + float4(0.1273, -0.053482, 0.052155, 0.023481) * x.r + float4(0.19493, 0.076402, -0.074507, 0.0093926) * x.g + float4(0.21482, -0.068762, -0.029803, -0.014089) * x.b + float4(-0.019891, -0.068762, -0.0074507, 0.046963) * x.a;
		x = read_1(3, at);
		result = result + float4(0.047738, 0.022921, 0.0, 0.018785) * x.r + float4(0.031825, -0.01528, -0.022352, 0.1268) * x.g + float4(0.20687, 0.12988, 0.11921, 0.30056) * x.b + float4(-0.21482, -0.022921, 0.20862, -0.16437) * x.a;
		result = result + float4(-0.08655, -0.041122, 0.021022, 0.0087718);
		result = clamp(result, float4(0.0), float4(1.0));
	}

	// Channels from 12
	if (plane == 3) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_1(0, at);
		result = result + float4(0.0, 0.02343, 0.031488, 0.11733) * x.r + float4(0.092302, 0.31396, 0.094464, 0.10429) * x.g + float4(0.0092302, -0.13121, -0.056679, 0.026074) * x.b + float4(-0.01846, -0.056232, -0.12595, 0.045629) * x.a;
		x = read_1(1, at);
		result = result + float4(0.073842, -0.13589, -0.23931, -0.019555) * x.r + float4(0.046151, -0.04686, -0.018893, 0.013037) * x.g + float4(-0.036921, 0.042174, -0.094464, 0.045629) * x.b + float4(0.027691, 0.0, 0.056679, -0.14341) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.0092302, 0.17338, 0.050381, -0.18252) * x.r + float4(0.036921, 0.0, 0.15114, -0.33896) * x.g + float4(-0.036921, 0.45455, -0.11336, 0.4237) * x.b + float4(0.0092302, -0.004686, 0.094464, 0.071703) * x.a;
		x = read_1(3, at);
		result = result + float4(0.073842, 0.084349, 0.11336, 0.032592) * x.r + float4(-0.027691, 0.004686, -0.056679, 0.032592) * x.g + float4(-0.10153, -0.056232, -0.17633, 0.16296) * x.b + float4(0.10153, 0.070291, -0.10076, 0.18252) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_1(0, at);
		result = result + float4(0.0, -0.55764, 0.2771, 0.25422) * x.r + float4(0.17537, -0.2343, 0.74942, -0.22163) * x.g + float4(-0.17537, -0.028116, 0.050381, -0.29333) * x.b + float4(-0.01846, 0.02343, -0.044083, 0.084739) * x.a;
		x = read_1(1, at);
		result = result + float4(0.046151, 0.10778, -0.63606, 0.18903) * x.r + float4(0.14768, 0.056232, -0.11965, 0.31288) * x.g + float4(0.027691, -0.070291, 0.19523, -0.032592) * x.b + float4(0.064611, 0.02343, 0.19523, -0.24118) * x.a;
		x = read_1(2, at);
		result = result + float4(0.073842, -0.10778, -0.18893, 0.35199) * x.r + float4(0.10153, 0.0093721, -0.28969, 0.16948) * x.g + float4(-0.055381, 0.13121, 0.50381, -0.28681) * x.b + float4(-0.073842, 0.04686, 0.044083, -0.0065184) * x.a;
		x = read_1(3, at);
		result = result + float4(0.073842, 0.065604, 0.29599, -0.071703) * x.r + float4(0.01846, 0.065604, -0.14485, 0.31288) * x.g + float4(-0.083072, 0.098407, 0.11965, -0.11733) * x.b + float4(-0.11076, -0.15933, 0.12595, -0.18252) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_1(0, at);
		result = result + float4(-0.055381, 0.25305, 0.11965, 0.071703) * x.r + float4(0.073842, 0.10309, -0.16374, 0.18252) * x.g + float4(0.083072, -0.018744, -0.10076, -0.14341) * x.b + float4(0.0, -0.028116, 0.050381, 0.065184) * x.a;
		x = read_1(1, at);
		result = result + float4(0.0, 0.065604, -0.10076, -0.14992) * x.r + float4(0.13845, 0.04686, -0.2519, 0.019555) * x.g + float4(0.01846, -0.042174, -0.02519, -0.032592) * x.b + float4(0.036921, -0.10778, -0.0062976, 0.14341) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.0092302, 0.042174, 0.081869, -0.29985) * x.r + float4(-0.13845, 0.089035, 0.10076, -0.11733) * x.g + float4(-0.0092302, -0.037488, 0.13225, 0.39111) * x.b + float4(-0.0092302, 0.028116, -0.15114, 0.013037) * x.a;
		x = read_1(3, at);
		result = result + float4(-0.01846, 0.0093721, -0.018893, -0.084739) * x.r + float4(0.092302, -0.028116, 0.044083, -0.013037) * x.g + float4(0.13845, 0.042174, -0.056679, -0.097776) * x.b + float4(0.064611, -0.14058, 0.0062976, 0.22163) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_1(0, at);
		result = result + float4(0.027691, -0.074977, -0.0062976, -0.091258) * x.r + float4(-0.073842, 0.12652, -0.11965, 0.071703) * x.g + float4(-0.083072, 0.014058, -0.088167, -0.12385) * x.b + float4(-0.13845, 0.2671, -0.15114, 0.12385) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.23998, -0.43112, 0.24561, 0.078221) * x.r + float4(0.0, -0.079663, 0.081869, 0.12385) * x.g + float4(0.027691, -0.14058, -0.012595, -0.032592) * x.b + float4(-0.027691, -0.014058, -0.012595, -0.052147) * x.a;
		x = read_1(2, at);
		result = result + float4(0.036921, -0.014058, 0.21412, 0.097776) * x.r + float4(0.073842, 0.11715, 0.062976, 0.26074) * x.g + float4(-0.055381, -0.26242, -0.2708, 0.013037) * x.b + float4(-0.046151, 0.13121, 0.11336, -0.12385) * x.a;
		x = read_1(3, at);
		result = result + float4(-0.027691, 0.20619, -0.2519, -0.0065184) * x.r + float4(0.073842, -0.19681, -0.062976, 0.20207) * x.g + float4(-0.046151, -0.070291, 0.30858, -0.24118) * x.b + float4(0.083072, 0.29991, -0.11336, -0.0065184) * x.a;
		at = pixel;
		x = read_1(0, at);
		result = result + float4(-0.40613, 0.2671, 0.2519, -0.11081) * x.r + float4(0.046151, -0.13589, -0.16374, 0.27377) * x.g + float4(-1.0984, 0.084349, 0.13225, -0.14992) * x.b + float4(-0.13845, -0.25305, -0.36526, -0.084739) * x.a;
		x = read_1(1, at);
		result = result + float4(-1.0338, 0.028116, 0.056679, -0.14341) * x.r + float4(-0.14768, 0.028116, 0.17004, 0.15644) * x.g + float4(0.1846, 0.060918, -0.32118, 0.032592) * x.b + float4(-0.11999, 0.093721, 0.13225, 0.26726) * x.a;
		x = read_1(2, at);
		result = result + float4(0.11999, -0.24836, -0.02519, 0.097776) * x.r + float4(-0.46151, -0.10778, -0.40935, 0.77569) * x.g + float4(0.15691, -0.018744, -0.47862, 0.039111) * x.b + float4(0.027691, 0.0093721, 0.094464, 0.078221) * x.a;
		x = read_1(3, at);
		result = result + float4(0.073842, -0.22024, 0.19523, 0.045629) * x.r + float4(0.19383, 0.060918, -0.11336, 0.21511) * x.g + float4(0.083072, 0.11715, 0.30229, -0.43673) * x.b + float4(-0.23075, 0.074977, 0.35896, -0.37807) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_1(0, at);
		result = result + float4(0.29537, 0.49672, 0.02519, -0.091258) * x.r + float4(-0.11076, 0.084349, 0.018893, 0.052147) * x.g + float4(0.01846, -0.14527, -0.11336, -0.019555) * x.b + float4(0.0092302, -0.042174, -0.031488, -0.052147) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.064611, -0.11715, -0.18893, -0.065184) * x.r + float4(0.064611, 0.13589, -0.11965, 0.30637) * x.g + float4(0.027691, 0.0093721, 0.35267, -0.026074) * x.b + float4(0.11076, -0.051546, -0.15114, -0.045629) * x.a;
		x = read_1(2, at);
		result = result + float4(0.17537, 0.0, -0.19523, 0.091258) * x.r + float4(-0.12922, 0.018744, -0.5353, -0.37155) * x.g + float4(-0.027691, 0.10309, 0.22042, 0.026074) * x.b + float4(-0.036921, -0.04686, 0.0062976, -0.026074) * x.a;
		x = read_1(3, at);
		result = result + float4(0.01846, 0.18744, -0.18893, 0.078221) * x.r + float4(0.10153, 0.060918, -0.10076, -0.20207) * x.g + float4(0.10153, 0.10309, -0.10706, 0.10429) * x.b + float4(-0.064611, -0.098407, 0.10076, 0.27377) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_1(0, at);
		result = result + float4(-0.027691, -0.051546, -0.012595, -0.039111) * x.r + float4(0.027691, -0.051546, -0.018893, -0.026074) * x.g + float4(-0.027691, 0.014058, 0.0062976, 0.039111) * x.b + float4(-0.47997, -0.032802, -0.17004, -0.33896) * x.a;
		x = read_1(1, at);
		result = result + float4(0.092302, -0.21087, -0.088167, -0.13689) * x.r + float4(0.036921, 0.037488, 0.24561, 0.13037) * x.g + float4(-0.01846, 0.0093721, 0.018893, 0.071703) * x.b + float4(0.036921, -0.042174, 0.031488, 0.078221) * x.a;
		x = read_1(2, at);
		result = result + float4(0.083072, 0.0, -0.031488, 0.078221) * x.r + float4(-0.073842, -0.21087, 0.12595, 0.35199) * x.g + float4(-0.055381, -0.032802, 0.22042, -0.19555) * x.b + float4(0.046151, 0.089035, -0.012595, -0.019555) * x.a;
		x = read_1(3, at);
		result = result + float4(0.083072, -0.098407, 0.018893, -0.071703) * x.r + float4(0.046151, 0.060918, -0.062976, -0.026074) * x.g + float4(0.37844, 0.04686, 0.22042, -0.22814) * x.b + float4(-0.092302, 0.24367, -0.20152, -0.026074) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_1(0, at);
		result = result + float4(-0.073842, -0.060918, 0.031488, 0.032592) * x.r + float4(0.036921, 0.02343, 0.037786, -0.019555) * x.g + float4(-0.0092302, 0.070291, -0.0062976, 0.013037) * x.b + float4(-0.12922, -0.2671, -0.075571, 0.10429) * x.a;
		x = read_1(1, at);
		result = result + float4(-0.046151, 0.056232, 0.062976, -0.052147) * x.r + float4(0.055381, 0.3702, 0.11965, 0.0) * x.g + float4(0.13845, 0.0, -0.21412, -0.058666) * x.b + float4(0.01846, 0.10778, 0.13225, -0.065184) * x.a;
		x = read_1(2, at);
		result = result + float4(0.21229, -0.16401, -0.094464, -0.10429) * x.r + float4(-0.092302, -0.014058, 0.13225, -0.30637) * x.g + float4(0.0092302, -0.1687, -0.031488, 0.052147) * x.b + float4(-0.12922, -0.014058, 0.18893, 0.084739) * x.a;
		x = read_1(3, at);
		result = result + float4(0.21229, -0.018744, -0.081869, 0.039111) * x.r + float4(-0.046151, -0.30459, 0.094464, 0.052147) * x.g + float4(0.45228, 0.11715, 0.15744, 0.22163) * x.b + float4(0.43382, -0.18744, -0.22671, -0.039111) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_1(0, at);
		result = result + float4(-0.01846, 0.04686, -0.031488, -0.23466) * x.r + float4(0.0092302, -0.014058, -0.050381, -0.078221) * x.g + float4(0.036921, -0.004686, 0.02519, 0.0) * x.b + float4(0.036921, 0.0, 0.075571, -0.065184) * x.a;
		x = read_1(1, at);
		result = result + float4(0.01846, 0.004686, -0.0062976, 0.11733) * x.r + float4(0.01846, 0.051546, 0.21412, -0.058666) * x.g + float4(0.12922, 0.032802, -0.0062976, 0.065184) * x.b + float4(0.01846, 0.0, 0.15744, 0.039111) * x.a;
		x = read_1(2, at);
		result = result + float4(-0.1846, 0.065604, -0.050381, -0.045629) * x.r + float4(-0.027691, 0.11246, -0.11336, -0.28681) * x.g + float4(0.055381, -0.004686, 0.075571, -0.30637) * x.b + float4(0.064611, 0.004686, 0.075571, 0.019555) * x.a;
		x = read_1(3, at);
		result = result + float4(0.17537, 0.056232, 0.044083, 0.019555) * x.r + float4(0.064611, 0.0093721, -0.031488, 0.019555) * x.g + float4(-0.12922, 0.084349, 0.031488, 0.052147) * x.b + float4(-0.055381, -0.004686, -0.11336, 0.176) * x.a;
		result = result + float4(-0.073361, -0.013306, -0.031722, -0.0068036);
		result = clamp(result, float4(0.0), float4(1.0));
	}
	return nearest_half(result);
}

//!DESC small fragment: pass 4 of 8
//!HOOK LUMA
//!BIND up811c9dc5_pass3
//!SAVE up811c9dc5_pass4
//!WIDTH LUMA.w 2 *
//!HEIGHT LUMA.h 2 *
//!COMPONENTS 4
//!WHEN OUTPUT.w LUMA.w / 1.3 > OUTPUT.h LUMA.h / 1.3 > *
// layers[4]: 3x3 convolution, 16 to 16 channels, literal kernel
precision highp float;
precision highp int;
#define float2 vec2
#define float3 vec3
#define float4 vec4
#define fma(a, b, c) ((a) * (b) + (c))
#define nearest(pixel) clamp(pixel, ivec2(0), size - 1)
// shaderc can fold equal() of constants wrongly.
#define one_hot(i) max(1.0 - abs(vec4(0.0, 1.0, 2.0, 3.0) - float(i)), 0.0)
#define read_2(plane, pixel) texelFetch(up811c9dc5_pass3_raw, pixel + size * ivec2((plane) % 2, (plane) / 2), 0)
// NVIDIA's GPUs cut off what a fragment has beyond a half's precision, and that adds up over layers.
#define nearest_half(v) uintBitsToFloat((floatBitsToUint(v) + 0x1000u) & 0xFFFFE000u)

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
		result = result + float4(0.16822, 0.070819, 0.21762, 0.13596) * x.r + float4(0.0026702, -0.21246, 0.11718, 0.14699) * x.g + float4(-0.077437, -0.16052, -0.15624, -0.13596) * x.b + float4(0.0026702, -0.066098, 0.01674, -0.084518) * x.a;
		x = read_2(1, at);
		result = result + float4(0.1522, 0.051934, 0.055799, 0.23885) * x.r + float4(0.18425, 0.084983, 0.083699, 0.22783) * x.g + float4(0.040053, -0.20774, 0.0, -0.080843) * x.b + float4(0.0026702, -0.047213, -0.0055799, -0.047771) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.024032, -0.10387, -0.089279, -0.077168) * x.r + float4(-0.042724, -0.099147, -0.01116, -0.15801) * x.g + float4(0.0, 0.056655, 0.0, 0.080843) * x.b + float4(-0.021362, -0.0047213, 0.01116, 0.018373) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.1255, -0.080262, -0.03348, -0.069819) * x.r + float4(-0.0080107, 0.047213, 0.083699, 0.20946) * x.g + float4(-0.074766, 0.18413, -0.10602, 0.011024) * x.b + float4(-0.013351, 0.21246, -0.10044, -0.069819) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_2(0, at);
		result = result + float4(0.0, 0.047213, 0.11718, -0.084518) * x.r + float4(0.10681, 0.16997, 0.1674, 0.30867) * x.g + float4(-0.042724, 0.21718, -0.51335, -0.073494) * x.b + float4(-0.016021, -0.023606, -0.089279, -0.18373) * x.a;
		x = read_2(1, at);
		result = result + float4(0.10147, -0.11803, 0.072539, -0.15434) * x.r + float4(0.029373, -0.10387, 0.10602, -0.066144) * x.g + float4(-0.045394, 0.047213, -0.13392, -0.11759) * x.b + float4(0.16021, -0.12275, 0.066959, 0.15434) * x.a;
		x = read_2(2, at);
		result = result + float4(0.048064, 0.13692, -0.01116, 0.05512) * x.r + float4(-0.13885, -0.099147, -0.23436, -0.32705) * x.g + float4(-0.14152, -0.056655, -0.089279, 0.06247) * x.b + float4(-0.11215, 0.051934, 0.094859, -0.23885) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.24566, -0.14636, 0.20088, 0.047771) * x.r + float4(0.0, -0.14164, -0.01116, -0.077168) * x.g + float4(0.16288, -0.014164, -0.072539, -0.10657) * x.b + float4(0.0080107, 0.20774, -0.050219, 0.19108) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_2(0, at);
		result = result + float4(0.018692, 0.10387, -0.03348, -0.073494) * x.r + float4(-0.074766, -0.11331, 0.050219, 0.27928) * x.g + float4(0.016021, -0.047213, -0.11718, -0.0036747) * x.b + float4(0.018692, 0.061377, -0.094859, 0.091867) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.066756, -0.070819, -0.1674, 0.066144) * x.r + float4(0.15487, 0.1322, 0.11718, -0.014699) * x.g + float4(0.040053, -0.070819, 0.17856, 0.10657) * x.b + float4(0.018692, 0.047213, 0.16182, 0.05512) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.21362, -0.16052, -0.12276, 0.18741) * x.r + float4(0.040053, 0.089704, -0.094859, -0.014699) * x.g + float4(0.016021, -0.16997, 0.094859, 0.033072) * x.b + float4(0.058745, -0.028328, 0.061379, 0.34909) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.15487, -0.047213, 0.072539, 0.0073494) * x.r + float4(0.048064, 0.014164, -0.10044, 0.091867) * x.g + float4(-0.024032, 0.070819, -0.055799, 0.066144) * x.b + float4(-0.066756, -0.023606, -0.03348, 0.12861) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_2(0, at);
		result = result + float4(0.14686, 0.0047213, 0.094859, 0.022048) * x.r + float4(-0.077437, -0.047213, 0.061379, 0.10289) * x.g + float4(-0.074766, -0.25495, 0.055799, -0.0036747) * x.b + float4(-0.074766, 0.014164, 0.0055799, -0.022048) * x.a;
		x = read_2(1, at);
		result = result + float4(0.15754, -0.0047213, -0.094859, 0.0073494) * x.r + float4(0.10948, -0.32577, -0.15624, -0.084518) * x.g + float4(0.034713, -0.051934, -0.10602, -0.044096) * x.b + float4(-0.032043, -0.0094425, -0.0279, -0.025723) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.10147, 0.03777, -0.078119, 0.018373) * x.r + float4(0.010681, 0.014164, -0.0055799, 0.058795) * x.g + float4(0.037383, -0.047213, -0.03906, -0.15801) * x.b + float4(0.042724, -0.47685, 0.03348, -0.17638) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.21629, -0.014164, 0.0, 0.066144) * x.r + float4(0.12016, -0.24551, -0.03348, -0.025723) * x.g + float4(-0.0053405, 0.17469, 0.055799, -0.15434) * x.b + float4(0.010681, 0.07554, 0.01116, 0.047771) * x.a;
		at = pixel;
		x = read_2(0, at);
		result = result + float4(0.18158, 0.0047213, -0.16182, -0.095542) * x.r + float4(0.072096, 0.18413, 0.28458, 0.040421) * x.g + float4(-0.1255, 0.056655, 0.44639, -0.28662) * x.b + float4(-0.0053405, 0.07554, 0.055799, -0.13964) * x.a;
		x = read_2(1, at);
		result = result + float4(0.040053, 0.23134, 0.22878, -0.095542) * x.r + float4(-0.29907, -0.11803, 0.12276, -0.099216) * x.g + float4(-0.2243, 0.0, -0.061379, 0.077168) * x.b + float4(-0.088118, -0.12275, -0.055799, 0.11024) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.069426, -0.38242, -0.12834, -0.080843) * x.r + float4(-0.2243, -0.24078, -0.66401, -0.34909) * x.g + float4(-0.20027, -0.1558, 0.17856, 0.43729) * x.b + float4(-0.056075, -0.56183, -0.10602, -0.040421) * x.a;
		x = read_2(3, at);
		result = result + float4(0.042724, -0.29272, -0.20088, 0.18006) * x.r + float4(0.0053405, -0.018885, 0.10044, -0.011024) * x.g + float4(-0.13351, 0.26439, -0.055799, -0.18006) * x.b + float4(0.016021, 0.19829, 0.38502, 0.0036747) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_2(0, at);
		result = result + float4(-0.074766, 0.084983, -0.061379, 0.0073494) * x.r + float4(0.026702, 0.047213, 0.044639, 0.14699) * x.g + float4(0.24299, -0.070819, -0.15066, -0.029397) * x.b + float4(0.053405, 0.10387, -0.10044, 0.044096) * x.a;
		x = read_2(1, at);
		result = result + float4(0.061415, 0.066098, 0.072539, -0.047771) * x.r + float4(-0.17624, -0.0047213, -0.0279, -0.11392) * x.g + float4(0.0053405, -0.084983, 0.02232, 0.051446) * x.b + float4(-0.056075, -0.0047213, -0.01674, -0.099216) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.085447, -0.033049, -0.094859, 0.084518) * x.r + float4(0.061415, 0.16052, 0.0055799, 0.14331) * x.g + float4(-0.080107, -0.15108, -0.0055799, -0.11024) * x.b + float4(0.17624, 0.34937, -0.061379, -0.036747) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.0026702, -0.27856, 0.22878, -0.12861) * x.r + float4(0.048064, 0.25023, 0.089279, 0.080843) * x.g + float4(-0.021362, -0.13692, -0.0279, -0.033072) * x.b + float4(-0.029373, -0.1322, -0.044639, 0.040421) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_2(0, at);
		result = result + float4(0.18959, 0.089704, 0.050219, -0.014699) * x.r + float4(-0.018692, 0.16524, 0.18414, 0.14699) * x.g + float4(0.056075, 0.047213, 0.01116, 0.084518) * x.b + float4(-0.1522, -0.047213, 0.03906, 0.033072) * x.a;
		x = read_2(1, at);
		result = result + float4(0.13618, 0.10859, 0.13392, 0.11024) * x.r + float4(0.053405, -0.028328, -0.050219, -0.12861) * x.g + float4(0.061415, 0.12275, 0.044639, -0.044096) * x.b + float4(-0.053405, 0.070819, 0.078119, 0.088192) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.14953, 0.14636, -0.055799, -0.022048) * x.r + float4(-0.082777, -0.23134, 0.0055799, 0.13229) * x.g + float4(-0.016021, 0.028328, -0.089279, -0.28295) * x.b + float4(-0.17357, -0.023606, 0.03906, 0.018373) * x.a;
		x = read_2(3, at);
		result = result + float4(0.045394, -0.047213, -0.01116, 0.069819) * x.r + float4(-0.096128, 0.051934, -0.01674, -0.077168) * x.g + float4(0.0080107, 0.16997, 0.094859, -0.12126) * x.b + float4(0.034713, 0.099147, -0.03348, -0.014699) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_2(0, at);
		result = result + float4(0.050734, -0.028328, 0.061379, 0.0036747) * x.r + float4(-0.31776, 0.16524, 0.30132, -0.24253) * x.g + float4(0.0053405, -0.018885, -0.21204, 0.040421) * x.b + float4(-0.016021, -0.12275, -0.0055799, 0.069819) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.050734, 0.033049, 0.16182, -0.040421) * x.r + float4(0.22697, -0.070819, 0.0279, 0.022048) * x.g + float4(0.082777, -0.30688, 0.0055799, -0.16169) * x.b + float4(0.0026702, -0.20774, -0.16182, -0.051446) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.24566, 0.10387, -0.03906, -0.16169) * x.r + float4(0.11215, 0.12275, -0.061379, -0.014699) * x.g + float4(0.018692, -0.16997, -0.01116, 0.10657) * x.b + float4(-0.080107, -0.16997, 0.0279, -0.06247) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.16021, 0.051934, -0.03906, -0.12494) * x.r + float4(0.010681, 0.26439, 0.16182, -0.022048) * x.g + float4(-0.096128, -0.0094425, -0.01674, -0.3344) * x.b + float4(0.24299, 0.27856, 0.01674, 0.0073494) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_2(0, at);
		result = result + float4(-0.032043, -0.099147, 0.03348, 0.033072) * x.r + float4(-0.037383, -0.080262, 0.03906, 0.099216) * x.g + float4(-0.0080107, 0.12275, 0.078119, 0.077168) * x.b + float4(0.018692, -0.066098, 0.0279, 0.06247) * x.a;
		x = read_2(1, at);
		result = result + float4(0.056075, -0.047213, -0.01116, 0.018373) * x.r + float4(-0.032043, -0.0047213, 0.044639, 0.033072) * x.g + float4(0.26702, 0.32577, -0.03906, -0.014699) * x.b + float4(0.16288, 0.1322, -0.083699, 0.12126) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.19493, -0.084983, 0.0055799, -0.05512) * x.r + float4(0.034713, -0.12275, -0.10044, -0.058795) * x.g + float4(-0.010681, 0.03777, 0.17298, -0.018373) * x.b + float4(0.090788, 0.11803, 0.0279, -0.029397) * x.a;
		x = read_2(3, at);
		result = result + float4(0.058745, -0.21246, 0.10602, 0.047771) * x.r + float4(-0.024032, 0.014164, 0.066959, 0.05512) * x.g + float4(0.056075, -0.023606, -0.01674, -0.073494) * x.b + float4(-0.032043, -0.13692, 0.15624, 0.12126) * x.a;
		result = result + float4(-0.016571, 0.020057, 0.025043, 0.01499);
		result = clamp(result, float4(0.0), float4(1.0));
	}

	// Channels from 4
	if (plane == 1) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_2(0, at);
		result = result + float4(0.029174, -0.058813, -0.021902, -0.046032) * x.r + float4(0.012503, 0.11436, -0.08761, -0.39127) * x.g + float4(-0.012503, 0.14377, 0.073008, -0.023016) * x.b + float4(0.016671, -0.062081, -0.069358, -0.080556) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.0083355, -0.019604, -0.20077, 0.10357) * x.r + float4(-0.012503, 0.1503, -0.062057, 0.20714) * x.g + float4(0.029174, -0.28753, -0.014602, -0.20331) * x.b + float4(-0.0041678, -0.029407, 0.014602, -0.03836) * x.a;
		x = read_2(2, at);
		result = result + float4(0.0083355, 0.0032674, -0.043805, -0.099736) * x.r + float4(0.0, -0.0098022, 0.025553, -0.0959) * x.g + float4(0.016671, 0.11763, -0.029203, 0.29154) * x.b + float4(-0.020839, -0.18297, 0.14237, 0.049868) * x.a;
		x = read_2(3, at);
		result = result + float4(0.029174, 0.1405, -0.16062, -0.011508) * x.r + float4(0.029174, 0.0032674, -0.065707, 0.12275) * x.g + float4(0.0083355, -0.071883, -0.021902, -0.088228) * x.b + float4(0.020839, -0.0098022, 0.0036504, -0.061376) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_2(0, at);
		result = result + float4(-0.016671, -0.11763, -0.014602, -0.13042) * x.r + float4(-0.033342, 0.26466, -0.040154, -0.13426) * x.g + float4(-0.10003, -0.32021, 0.16062, 0.072884) * x.b + float4(0.050013, -0.1601, 0.032854, -0.034524) * x.a;
		x = read_2(1, at);
		result = result + float4(0.2584, -0.1699, -0.036504, -0.14577) * x.r + float4(0.016671, -0.07515, 0.0073008, -0.20714) * x.g + float4(-0.066684, -0.13723, 0.24823, -0.31455) * x.b + float4(-0.0083355, 0.23525, -0.029203, 0.15344) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.033342, 0.1503, 0.021902, 0.11892) * x.r + float4(-0.025007, 0.25812, -0.047455, 0.31455) * x.g + float4(-0.025007, -0.084952, 0.29203, -0.40278) * x.b + float4(-0.020839, -0.07515, -0.08761, 0.01918) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.083355, 0.17317, -0.021902, 0.0959) * x.r + float4(-0.012503, -0.055546, -0.094911, 0.12275) * x.g + float4(0.025007, -0.15357, -0.018252, 0.053704) * x.b + float4(0.0, 0.032674, 0.062057, 0.026852) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_2(0, at);
		result = result + float4(-0.016671, -0.045744, 0.0073008, -0.046032) * x.r + float4(0.045845, 0.1503, -0.20442, -0.10741) * x.g + float4(0.17088, 0.091487, -0.062057, -0.13426) * x.b + float4(0.058349, 0.049011, 0.0036504, -0.080556) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.054181, -0.20911, 0.12046, 0.21482) * x.r + float4(0.0, -0.045744, 0.098561, -0.23016) * x.g + float4(0.041678, -0.058813, -0.13507, -0.01918) * x.b + float4(0.0083355, 0.10129, -0.12411, 0.080556) * x.a;
		x = read_2(2, at);
		result = result + float4(0.0041678, 0.10782, -0.010951, 0.11508) * x.r + float4(0.045845, 0.081685, -0.10586, 0.20714) * x.g + float4(0.025007, -0.019604, 0.16792, -0.26852) * x.b + float4(0.054181, -0.17644, 0.076659, 0.015344) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.066684, -0.07515, 0.014602, 0.088228) * x.r + float4(0.041678, -0.098022, 0.0073008, -0.30688) * x.g + float4(-0.016671, -0.094755, 0.010951, -0.061376) * x.b + float4(-0.07502, -0.026139, 0.040154, 0.080556) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_2(0, at);
		result = result + float4(0.091691, -0.32674, -0.09126, 0.088228) * x.r + float4(-0.0083355, 0.058813, -0.10221, -0.29537) * x.g + float4(-0.025007, 0.18297, 0.12411, -0.015344) * x.b + float4(0.020839, -0.058813, -0.021902, -0.030688) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.13337, -0.23525, 0.09126, -0.10741) * x.r + float4(0.0041678, -0.055546, -0.021902, -0.088228) * x.g + float4(-0.0083355, -0.32021, -0.062057, -0.1381) * x.b + float4(-0.033342, 0.081685, 0.0036504, 0.092064) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.0083355, 0.23199, 0.047455, 0.007672) * x.r + float4(-0.045845, 0.38882, 0.021902, -0.10357) * x.g + float4(0.045845, -0.19604, -0.18982, -0.088228) * x.b + float4(-0.070852, -0.14703, -0.08761, -0.049868) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.054181, 0.032674, 0.0, 0.046032) * x.r + float4(0.070852, -0.11109, -0.24458, -0.30305) * x.g + float4(0.025007, -0.12416, 0.098561, 0.33373) * x.b + float4(0.041678, 0.052278, -0.10586, 0.16111) * x.a;
		at = pixel;
		x = read_2(0, at);
		result = result + float4(0.15421, 0.039209, -0.032854, -0.13426) * x.r + float4(0.025007, 0.32674, 0.13872, -0.03836) * x.g + float4(0.3876, 0.29733, 0.16792, -0.015344) * x.b + float4(0.066684, -0.032674, 0.021902, 0.1381) * x.a;
		x = read_2(1, at);
		result = result + float4(0.49596, -0.12743, -0.051106, -0.14577) * x.r + float4(0.020839, -0.01307, -0.17522, -0.25701) * x.g + float4(-0.083355, -0.13396, -0.17157, -0.33757) * x.b + float4(-0.079188, -0.058813, 0.083959, -0.084392) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.091691, 0.21565, -0.16792, -0.31455) * x.r + float4(0.0041678, 0.042476, 0.20807, 0.23016) * x.g + float4(0.079188, 0.17644, -0.010951, 0.007672) * x.b + float4(-0.070852, -0.14377, -0.24093, -0.21865) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.2459, -0.01307, -0.35044, -0.0959) * x.r + float4(0.10419, 0.13723, -0.16427, -0.25701) * x.g + float4(0.041678, -0.25159, 0.29933, -0.18029) * x.b + float4(-0.033342, 0.19278, 0.17157, 0.084392) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_2(0, at);
		result = result + float4(0.041678, -0.019604, -0.047455, -0.023016) * x.r + float4(0.0083355, 0.1503, -0.054756, 0.053704) * x.g + float4(0.025007, -0.37575, 0.22267, 0.13042) * x.b + float4(0.11253, -0.2908, 0.15697, 0.20714) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.10003, 0.01307, -0.069358, -0.080556) * x.r + float4(-0.012503, -0.10456, -0.014602, 0.015344) * x.g + float4(-0.025007, 0.14377, 0.080309, -0.1496) * x.b + float4(-0.029174, 0.032674, 0.014602, -0.15728) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.033342, 0.13723, 0.14602, 0.20714) * x.r + float4(-0.0041678, -0.21565, 0.35774, 0.049868) * x.g + float4(0.11253, 0.33001, -0.12046, 0.072884) * x.b + float4(-0.016671, -0.052278, 0.32124, -0.030688) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.066684, 0.039209, -0.4344, -0.45649) * x.r + float4(0.07502, 0.081685, -0.27013, 0.30688) * x.g + float4(-0.033342, -0.21892, 0.0036504, -0.07672) * x.b + float4(0.016671, 0.11109, -0.040154, 0.12659) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_2(0, at);
		result = result + float4(-0.029174, -0.27773, 0.054756, -0.17262) * x.r + float4(0.012503, 0.21892, -0.15332, 0.18796) * x.g + float4(0.029174, 0.11109, -0.043805, 0.15344) * x.b + float4(-0.012503, -0.026139, -0.14602, -0.026852) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.050013, -0.10129, 0.12776, -0.19947) * x.r + float4(0.0083355, -0.032674, -0.065707, 0.1496) * x.g + float4(0.041678, -0.24506, 0.051106, -0.092064) * x.b + float4(0.0083355, 0.14377, 0.040154, 0.0) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.0041678, 0.21565, 0.014602, 0.14193) * x.r + float4(-0.062517, 0.19604, -0.051106, -0.007672) * x.g + float4(0.025007, -0.068615, -0.040154, 0.10741) * x.b + float4(0.016671, -0.11436, 0.18982, -0.14577) * x.a;
		x = read_2(3, at);
		result = result + float4(0.012503, -0.042476, -0.094911, -0.088228) * x.r + float4(0.020839, -0.032674, -0.025553, 0.026852) * x.g + float4(0.10003, 0.058813, 0.13141, 0.053704) * x.b + float4(0.016671, -0.0065348, 0.098561, 0.065212) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_2(0, at);
		result = result + float4(-0.066684, -0.052278, -0.15332, 0.18413) * x.r + float4(0.091691, 0.37575, -0.15697, -0.13042) * x.g + float4(-0.070852, 0.12416, -0.10951, 0.1918) * x.b + float4(0.029174, -0.26466, 0.010951, -0.003836) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.020839, 0.1307, -0.10221, -0.015344) * x.r + float4(-0.070852, 0.071883, -0.15332, 0.14577) * x.g + float4(0.045845, -0.17317, 0.043805, 0.080556) * x.b + float4(-0.062517, 0.24179, -0.062057, -0.01918) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.058349, 0.14703, 0.19347, 0.23016) * x.r + float4(-0.0083355, 0.0, 0.036504, 0.17262) * x.g + float4(-0.0083355, 0.12743, -0.040154, 0.17262) * x.b + float4(0.062517, 0.11109, 0.094911, -0.061376) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.0083355, 0.016337, -0.040154, -0.31072) * x.r + float4(0.041678, 0.035941, -0.062057, -0.11892) * x.g + float4(0.087523, -0.10456, 0.14237, -0.1381) * x.b + float4(-0.033342, 0.026139, -0.098561, 0.049868) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_2(0, at);
		result = result + float4(0.033342, 0.042476, 0.0073008, 0.13042) * x.r + float4(-0.054181, 0.058813, -0.10951, 0.07672) * x.g + float4(0.020839, 0.094755, -0.047455, -0.026852) * x.b + float4(0.03751, -0.13396, -0.065707, -0.061376) * x.a;
		x = read_2(1, at);
		result = result + float4(0.041678, -0.052278, 0.051106, -0.01918) * x.r + float4(-0.07502, 0.08822, -0.047455, -0.034524) * x.g + float4(-0.0083355, -0.11436, -0.054756, 0.21865) * x.b + float4(0.0, -0.052278, -0.036504, 0.21865) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.07502, 0.13723, 0.098561, -0.13426) * x.r + float4(-0.025007, 0.0098022, 0.11316, -0.31839) * x.g + float4(0.050013, -0.0098022, 0.080309, 0.14577) * x.b + float4(-0.0083355, -0.15357, -0.18617, 0.15728) * x.a;
		x = read_2(3, at);
		result = result + float4(0.045845, 0.042476, 0.069358, 0.22633) * x.r + float4(-0.0083355, 0.032674, -0.10951, -0.11892) * x.g + float4(0.016671, -0.1307, 0.10951, -0.053704) * x.b + float4(0.012503, 0.10782, -0.083959, 0.099736) * x.a;
		result = result + float4(0.038612, -0.024305, -0.0056806, -0.0030733);
		result = clamp(result, float4(0.0), float4(1.0));
	}

	// Channels from 8
	if (plane == 2) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_2(0, at);
		result = result + float4(0.0, -0.083363, -0.023616, -0.13527) * x.r + float4(0.029538, 0.060206, -0.10863, -0.10742) * x.g + float4(-0.0059075, 0.0046313, -0.018893, -0.12731) * x.b + float4(-0.17723, -0.03705, 0.037786, -0.07957) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.10634, 0.023156, 0.023616, 0.087527) * x.r + float4(0.33082, 0.018525, -0.0047232, 0.0) * x.g + float4(0.1595, 0.060206, -0.21727, -0.11936) * x.b + float4(0.017723, -0.069469, -0.056679, -0.043764) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.24221, 0.023156, -0.037786, -0.12333) * x.r + float4(0.28356, -0.097256, -0.061402, 0.063656) * x.g + float4(-0.11224, 0.046313, 0.056679, 0.031828) * x.b + float4(-0.12406, -0.0046313, -0.089741, -0.087527) * x.a;
		x = read_2(3, at);
		result = result + float4(0.088613, 0.092625, 0.10863, 0.059678) * x.r + float4(-0.017723, -0.013894, -0.037786, -0.047742) * x.g + float4(0.18313, 0.13431, 0.089741, 0.14721) * x.b + float4(-0.14178, 0.069469, 0.033063, 0.099463) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_2(0, at);
		result = result + float4(0.088613, -0.0046313, 0.037786, -0.24269) * x.r + float4(0.07089, 0.018525, -0.066125, -0.14721) * x.g + float4(-0.20086, 0.16673, -0.1228, -0.02785) * x.b + float4(-0.35445, 0.027788, -0.066125, -0.07957) * x.a;
		x = read_2(1, at);
		result = result + float4(0.0, -0.31493, -0.19365, -0.051721) * x.r + float4(-0.36036, 0.31493, 0.0, -0.067635) * x.g + float4(0.16541, 0.041681, 0.085018, 0.063656) * x.b + float4(-0.11815, -0.083363, 0.1417, 0.07957) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.19495, -0.041681, 0.056679, 0.10344) * x.r + float4(-0.49032, 0.064838, 0.12753, 0.38592) * x.g + float4(0.44897, 0.078731, -0.13697, -0.39387) * x.b + float4(0.029538, 0.0092625, 0.089741, -0.039785) * x.a;
		x = read_2(3, at);
		result = result + float4(0.30719, 0.15283, 0.061402, 0.14721) * x.r + float4(0.082705, 0.12504, 0.037786, 0.011936) * x.g + float4(0.1536, 0.055575, -0.047232, 0.091506) * x.b + float4(0.11815, 0.041681, 0.0094465, -0.063656) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_2(0, at);
		result = result + float4(0.041353, 0.0, 0.061402, -0.031828) * x.r + float4(-0.053168, 0.0046313, 0.13225, -0.043764) * x.g + float4(-0.14769, -0.16673, -0.10391, 0.16312) * x.b + float4(0.10043, -0.023156, 0.047232, 0.031828) * x.a;
		x = read_2(1, at);
		result = result + float4(0.11224, -0.055575, 0.047232, 0.039785) * x.r + float4(0.18904, 0.092625, 0.0047232, -0.019893) * x.g + float4(-0.14178, -0.19451, 0.033063, 0.031828) * x.b + float4(-0.04726, -0.046313, -0.0047232, -0.02785) * x.a;
		x = read_2(2, at);
		result = result + float4(0.2363, 0.10652, 0.0094465, 0.14721) * x.r + float4(-0.13587, 0.046313, -0.033063, 0.063656) * x.g + float4(0.30719, 0.027788, -0.01417, -0.14721) * x.b + float4(0.088613, -0.03705, 0.1417, 0.14721) * x.a;
		x = read_2(3, at);
		result = result + float4(0.17132, 0.069469, -0.13697, 0.0) * x.r + float4(0.017723, 0.1482, -0.0047232, -0.13129) * x.g + float4(-0.07089, 0.050944, -0.028339, -0.071613) * x.b + float4(-0.082705, 0.12504, 0.0, -0.067635) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_2(0, at);
		result = result + float4(0.12406, -0.18988, -0.14642, 0.039785) * x.r + float4(0.12406, 0.13431, -0.033063, -0.26656) * x.g + float4(-0.082705, 0.018525, 0.18421, 0.083549) * x.b + float4(-0.21267, -0.097256, 0.085018, -0.15118) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.02363, -0.2223, -0.23616, -0.13925) * x.r + float4(0.56121, 0.17599, -0.13225, 0.11538) * x.g + float4(0.14178, 0.060206, 0.089741, 0.13129) * x.b + float4(-0.053168, -0.03705, 0.042509, -0.063656) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.1595, 0.055575, 0.0094465, -0.14323) * x.r + float4(0.02363, -0.064838, 0.042509, 0.007957) * x.g + float4(0.076798, 0.050944, -0.0047232, 0.19097) * x.b + float4(0.02363, -0.097256, -0.01417, 0.11936) * x.a;
		x = read_2(3, at);
		result = result + float4(0.076798, 0.16209, 0.28339, -0.47344) * x.r + float4(0.25402, 0.023156, -0.27395, 0.019893) * x.g + float4(-0.017723, 0.11115, 0.047232, 0.15516) * x.b + float4(0.059075, 0.050944, 0.089741, 0.24269) * x.a;
		at = pixel;
		x = read_2(0, at);
		result = result + float4(-0.064983, -0.39829, 0.11808, -0.015914) * x.r + float4(0.064983, -0.18062, -0.01417, -0.40979) * x.g + float4(-0.10043, -0.03705, -0.037786, 0.38194) * x.b + float4(-0.26584, 0.0, -0.051956, -0.047742) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.30719, 0.023156, 0.4062, -0.087527) * x.r + float4(-0.70299, 0.33808, 0.15587, -0.37398) * x.g + float4(-0.37217, 0.18525, 0.21727, -0.13129) * x.b + float4(0.076798, 0.17599, -0.042509, -0.26656) * x.a;
		x = read_2(2, at);
		result = result + float4(0.26584, 0.2964, -0.15587, -0.1671) * x.r + float4(0.23039, 0.19451, -0.094465, 0.18699) * x.g + float4(-0.53168, 0.45849, 0.42981, 0.20688) * x.b + float4(-0.17723, 0.27788, 0.34007, 0.055699) * x.a;
		x = read_2(3, at);
		result = result + float4(0.42534, -0.34271, -0.56206, -0.38194) * x.r + float4(-0.41943, 0.26398, 0.23616, -0.35011) * x.g + float4(0.0059075, -0.0046313, -0.30701, -0.067635) * x.b + float4(0.43125, -0.064838, 0.033063, 0.087527) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_2(0, at);
		result = result + float4(-0.16541, 0.032419, -0.047232, -0.007957) * x.r + float4(-0.68527, 0.087994, 0.0, -0.19097) * x.g + float4(0.017723, -0.18988, 0.16531, -0.083549) * x.b + float4(0.041353, -0.060206, -0.01417, -0.011936) * x.a;
		x = read_2(1, at);
		result = result + float4(0.17723, 0.060206, 0.31646, 0.007957) * x.r + float4(-0.52577, 0.17599, -0.22672, -0.035807) * x.g + float4(-0.21858, 0.064838, -0.13225, -0.075592) * x.b + float4(-0.1536, 0.10189, -0.056679, -0.07957) * x.a;
		x = read_2(2, at);
		result = result + float4(0.33673, 0.18062, 0.042509, 0.17903) * x.r + float4(-0.053168, -0.092625, -0.14642, -0.043764) * x.g + float4(-0.0059075, 0.26398, -0.023616, 0.075592) * x.b + float4(0.088613, 0.0741, -0.24561, -0.27452) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.02363, -0.013894, 0.13225, -0.055699) * x.r + float4(-0.21267, -0.018525, -0.13225, -0.031828) * x.g + float4(0.088613, -0.027788, 0.042509, 0.015914) * x.b + float4(-0.0059075, 0.055575, 0.051956, 0.21484) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_2(0, at);
		result = result + float4(0.035445, -0.11115, -0.094465, -0.21882) * x.r + float4(0.14178, 0.10652, -0.10863, 0.043764) * x.g + float4(0.14178, -0.023156, 0.028339, 0.015914) * x.b + float4(0.035445, -0.027788, -0.037786, -0.007957) * x.a;
		x = read_2(1, at);
		result = result + float4(0.035445, 0.083363, 0.1417, 0.083549) * x.r + float4(0.16541, 0.18062, -0.11808, 0.12333) * x.g + float4(-0.1536, 0.0, 0.033063, -0.17505) * x.b + float4(-0.25993, -0.018525, 0.13697, -0.067635) * x.a;
		x = read_2(2, at);
		result = result + float4(0.064983, 0.092625, -0.033063, 0.043764) * x.r + float4(-0.1595, 0.087994, 0.042509, 0.063656) * x.g + float4(0.14178, 0.018525, 0.018893, 0.02785) * x.b + float4(-0.09452, -0.023156, 0.023616, -0.051721) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.059075, -0.03705, 0.089741, 0.26258) * x.r + float4(0.11224, 0.0092625, -0.0094465, -0.14323) * x.g + float4(-0.088613, 0.0741, 0.051956, 0.039785) * x.b + float4(0.076798, 0.12041, -0.018893, -0.083549) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_2(0, at);
		result = result + float4(-0.053168, -0.23619, 0.033063, 0.0039785) * x.r + float4(0.26584, 0.0741, -0.15587, -0.011936) * x.g + float4(0.10634, 0.11115, -0.01417, 0.0) * x.b + float4(0.017723, -0.069469, -0.16059, -0.047742) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.053168, -0.16209, 0.15587, -0.023871) * x.r + float4(0.20676, 0.30103, -0.19838, 0.19097) * x.g + float4(0.13587, -0.083363, 0.0047232, 0.071613) * x.b + float4(-0.14769, 0.0092625, -0.018893, -0.019893) * x.a;
		x = read_2(2, at);
		result = result + float4(0.14178, 0.083363, -0.10391, -0.023871) * x.r + float4(-0.16541, -0.55112, 0.23616, 0.21484) * x.g + float4(-0.07089, -0.046313, -0.27867, 0.30635) * x.b + float4(-0.23039, 0.16209, -0.023616, -0.13925) * x.a;
		x = read_2(3, at);
		result = result + float4(0.02363, 0.0, 0.051956, -0.27054) * x.r + float4(0.23039, 0.097256, 0.061402, -0.095484) * x.g + float4(0.07089, 0.2223, -0.051956, 0.0039785) * x.b + float4(0.035445, -0.069469, -0.1417, -0.059678) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_2(0, at);
		result = result + float4(-0.011815, -0.11115, -0.051956, 0.083549) * x.r + float4(0.44897, 0.023156, 0.01417, 0.10742) * x.g + float4(0.07089, -0.018525, 0.0047232, -0.02785) * x.b + float4(0.0059075, 0.013894, -0.0094465, 0.023871) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.09452, -0.10652, 0.028339, -0.02785) * x.r + float4(0.33082, 0.060206, -0.033063, 0.1114) * x.g + float4(0.14769, 0.0741, -0.1417, 0.035807) * x.b + float4(0.18313, -0.10652, -0.1228, 0.075592) * x.a;
		x = read_2(2, at);
		result = result + float4(0.041353, 0.19451, -0.0047232, 0.0039785) * x.r + float4(0.11815, 0.15746, 0.028339, 0.02785) * x.g + float4(-0.14769, -0.041681, 0.023616, 0.10344) * x.b + float4(0.3131, -0.0092625, -0.080295, 0.17903) * x.a;
		x = read_2(3, at);
		result = result + float4(-0.11815, 0.023156, -0.14642, -0.07957) * x.r + float4(-0.07089, -0.041681, 0.12753, -0.087527) * x.g + float4(0.16541, 0.078731, 0.1228, -0.011936) * x.b + float4(0.053168, -0.10652, 0.089741, 0.071613) * x.a;
		result = result + float4(-0.010755, -0.086022, -0.0031784, -0.0082504);
		result = clamp(result, float4(0.0), float4(1.0));
	}

	// Channels from 12
	if (plane == 3) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_2(0, at);
		result = result + float4(0.0097573, -0.063146, -0.041692, -0.06167) * x.r + float4(0.014636, -0.18944, 0.011118, 0.25011) * x.g + float4(-0.039029, -0.077178, 0.033353, -0.095931) * x.b + float4(0.12684, 0.23153, 0.016677, -0.010278) * x.a;
		x = read_2(1, at);
		result = result + float4(0.053665, 0.2175, 0.12508, 0.013704) * x.r + float4(-0.0048786, -0.077178, -0.013897, 0.085653) * x.g + float4(0.0048786, -0.22452, 0.0, 0.27066) * x.b + float4(0.024393, 0.0070162, -0.013897, -0.10621) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.0048786, 0.028065, 0.022236, -0.010278) * x.r + float4(0.014636, -0.014032, -0.0055589, 0.089079) * x.g + float4(-0.039029, 0.16839, -0.016677, -0.010278) * x.b + float4(0.13172, 0.035081, -0.022236, -0.29807) * x.a;
		x = read_2(3, at);
		result = result + float4(0.30735, 0.05613, 0.041692, -0.068522) * x.r + float4(0.039029, 0.20347, 0.013897, 0.11991) * x.g + float4(-0.029272, -0.077178, 0.025015, -0.051392) * x.b + float4(-0.082937, 0.049113, 0.0083384, 0.075374) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_2(0, at);
		result = result + float4(0.014636, -0.20347, -0.061148, -0.15417) * x.r + float4(-0.039029, 0.021049, -0.033353, 0.26381) * x.g + float4(0.17075, 0.063146, 0.10006, -0.092505) * x.b + float4(0.22442, 0.14734, 0.016677, -0.075374) * x.a;
		x = read_2(1, at);
		result = result + float4(0.12197, 0.077178, 0.24737, -0.058244) * x.r + float4(0.10245, -0.29468, 0.0083384, -0.34946) * x.g + float4(-0.019515, -0.23855, -0.022236, -0.18844) * x.b + float4(0.014636, -0.15436, -0.013897, -0.39058) * x.a;
		x = read_2(2, at);
		result = result + float4(0.0048786, 0.05613, -0.0083384, 0.0) * x.r + float4(-0.14148, 0.17541, -0.013897, 0.075374) * x.g + float4(0.1366, -0.20347, -0.030574, -0.21584) * x.b + float4(-0.068301, -0.05613, 0.013897, 0.20214) * x.a;
		x = read_2(3, at);
		result = result + float4(0.30735, 0.0070162, -0.058368, 0.18844) * x.r + float4(-0.0097573, 0.17541, -0.044471, -0.092505) * x.g + float4(-0.039029, 0.070162, 0.016677, 0.23983) * x.b + float4(-0.11709, 0.035081, -0.027795, 0.06167) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_2(0, at);
		result = result + float4(-0.0097573, -0.021049, -0.030574, 0.18158) * x.r + float4(-0.014636, 0.12629, 0.063927, 0.30492) * x.g + float4(-0.048786, 0.19645, 0.24737, 0.041113) * x.b + float4(0.068301, 0.021049, 0.027795, 0.2364) * x.a;
		x = read_2(1, at);
		result = result + float4(0.11221, -0.049113, -0.022236, -0.017131) * x.r + float4(-0.014636, -0.16839, -0.016677, -0.044539) * x.g + float4(-0.10245, 0.063146, 0.047251, 0.2227) * x.b + float4(-0.0097573, -0.05613, -0.0027795, -0.21242) * x.a;
		x = read_2(2, at);
		result = result + float4(0.029272, 0.084194, 0.033353, -0.21927) * x.r + float4(-0.019515, 0.11928, 0.030574, 0.051392) * x.g + float4(0.014636, 0.15436, 0.0, -0.058244) * x.b + float4(0.10245, 0.070162, 0.044471, 0.22612) * x.a;
		x = read_2(3, at);
		result = result + float4(0.34638, 0.2175, -0.05281, -0.092505) * x.r + float4(0.0, 0.05613, 0.019456, 0.089079) * x.g + float4(0.0097573, -0.10524, -0.011118, -0.027409) * x.b + float4(-0.019515, -0.021049, -0.061148, -0.065096) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_2(0, at);
		result = result + float4(-0.15124, 0.042097, -0.0027795, 0.044539) * x.r + float4(-0.13172, 0.028065, 0.0083384, 0.099357) * x.g + float4(-0.019515, 0.30871, -0.077825, 0.054818) * x.b + float4(0.11221, 0.084194, 0.036133, 0.0068522) * x.a;
		x = read_2(1, at);
		result = result + float4(0.019515, -0.39992, 0.23347, -0.027409) * x.r + float4(0.161, -0.83493, -0.016677, 0.16445) * x.g + float4(-0.063422, -0.12629, -0.0083384, 0.037687) * x.b + float4(0.029272, -0.021049, -0.025015, -0.023983) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.029272, -0.11928, 0.022236, -0.10621) * x.r + float4(0.019515, 0.021049, -0.047251, 0.11306) * x.g + float4(-0.0048786, -0.098227, 0.0, -0.065096) * x.b + float4(0.11221, -0.25258, -0.058368, 0.23298) * x.a;
		x = read_2(3, at);
		result = result + float4(0.18051, 0.042097, -0.013897, -0.065096) * x.r + float4(-0.048786, -0.15436, 0.033353, 0.099357) * x.g + float4(-0.087816, 0.0070162, 0.013897, -0.030835) * x.b + float4(-0.097573, -0.049113, 0.019456, -0.075374) * x.a;
		at = pixel;
		x = read_2(0, at);
		result = result + float4(-0.097573, -0.0070162, 0.19456, 0.023983) * x.r + float4(-0.039029, 0.22452, -0.0027795, 0.051392) * x.g + float4(-0.37566, 0.035081, -0.23903, 0.10621) * x.b + float4(0.16587, 0.17541, 0.05281, 0.047966) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.41956, -0.23855, -0.33075, -0.29807) * x.r + float4(-0.053665, 0.063146, 0.036133, -0.40771) * x.g + float4(-0.21954, -0.12629, -0.080604, 0.14732) * x.b + float4(0.21954, -0.11928, -0.011118, 0.15075) * x.a;
		x = read_2(2, at);
		result = result + float4(0.024393, -0.084194, -0.027795, -0.12334) * x.r + float4(0.17075, 0.098227, -0.072266, -0.044539) * x.g + float4(-0.19515, 0.18944, 0.055589, 0.10278) * x.b + float4(0.024393, 0.16137, -0.083384, -0.099357) * x.a;
		x = read_2(3, at);
		result = result + float4(0.58056, -0.68057, -0.16677, -0.1576) * x.r + float4(0.029272, 0.36484, 0.044471, 0.16103) * x.g + float4(-0.024393, -0.26662, 0.033353, -0.22612) * x.b + float4(-0.24881, -0.10524, -0.061148, 0.047966) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_2(0, at);
		result = result + float4(-0.024393, 0.014032, 0.044471, -0.095931) * x.r + float4(0.07318, 0.091211, 0.011118, 0.068522) * x.g + float4(0.2976, -0.028065, 0.24181, 0.075374) * x.b + float4(0.063422, 0.11226, 0.091722, 0.12677) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.21466, 0.0, -0.077825, -0.19871) * x.r + float4(0.21466, -0.45605, -0.022236, -0.24668) * x.g + float4(-0.048786, 0.063146, -0.030574, -0.0034261) * x.b + float4(0.039029, 0.091211, -0.030574, -0.034261) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.063422, 0.021049, -0.0083384, 0.16445) * x.r + float4(-0.039029, -0.035081, -0.055589, 0.21927) * x.g + float4(-0.043908, 0.098227, 0.063927, -0.26724) * x.b + float4(0.043908, -0.24557, -0.036133, -0.40085) * x.a;
		x = read_2(3, at);
		result = result + float4(0.18539, 0.28766, -0.033353, 0.082227) * x.r + float4(0.087816, -0.21049, 0.1084, 0.12677) * x.g + float4(0.014636, -0.084194, -0.016677, 0.16788) * x.b + float4(-0.043908, -0.084194, 0.0055589, -0.20214) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_2(0, at);
		result = result + float4(0.029272, -0.10524, 0.036133, 0.06167) * x.r + float4(0.029272, -0.11928, -0.0027795, -0.092505) * x.g + float4(-0.078058, -0.11928, -0.047251, -0.065096) * x.b + float4(0.097573, 0.035081, 0.019456, -0.020557) * x.a;
		x = read_2(1, at);
		result = result + float4(0.043908, 0.11226, 0.033353, 0.051392) * x.r + float4(-0.019515, -0.35783, -0.0055589, -0.044539) * x.g + float4(0.0, 0.049113, 0.033353, -0.078801) * x.b + float4(0.11221, -0.035081, 0.0083384, -0.22612) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.048786, -0.070162, -0.013897, 0.047966) * x.r + float4(-0.03415, 0.042097, -0.019456, -0.095931) * x.g + float4(0.029272, 0.098227, 0.025015, 0.054818) * x.b + float4(0.063422, 0.21049, 0.013897, -0.06167) * x.a;
		x = read_2(3, at);
		result = result + float4(0.26833, 0.15436, 0.022236, 0.20899) * x.r + float4(-0.043908, 0.077178, 0.027795, -0.010278) * x.g + float4(-0.28784, 0.035081, 0.066707, -0.068522) * x.b + float4(0.019515, -0.14734, 0.044471, 0.18158) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_2(0, at);
		result = result + float4(-0.039029, -0.014032, 0.0083384, -0.26381) * x.r + float4(0.039029, 0.14734, 0.061148, -0.11991) * x.g + float4(0.039029, -0.063146, -0.061148, -0.099357) * x.b + float4(0.13172, 0.18242, 0.016677, 0.027409) * x.a;
		x = read_2(1, at);
		result = result + float4(-0.26345, 0.021049, 0.022236, 0.051392) * x.r + float4(0.14636, -0.35081, -0.077825, 0.051392) * x.g + float4(-0.029272, -0.077178, 0.044471, 0.22955) * x.b + float4(-0.058544, 0.0070162, -0.061148, -0.23298) * x.a;
		x = read_2(2, at);
		result = result + float4(-0.043908, -0.05613, -0.066707, 0.0) * x.r + float4(0.12684, 0.0070162, 0.069486, -0.095931) * x.g + float4(-0.12197, 0.14032, -0.025015, 0.28437) * x.b + float4(-0.058544, -0.021049, 0.038912, -0.054818) * x.a;
		x = read_2(3, at);
		result = result + float4(0.18539, 0.29468, 0.022236, -0.18158) * x.r + float4(-0.082937, 0.042097, 0.013897, 0.085653) * x.g + float4(-0.082937, -0.035081, 0.055589, 0.16103) * x.b + float4(0.12684, -0.23153, -0.022236, -0.16445) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_2(0, at);
		result = result + float4(0.092694, -0.014032, 0.080604, 0.11991) * x.r + float4(0.014636, -0.0070162, -0.041692, 0.16788) * x.g + float4(0.07318, 0.11928, 0.038912, 0.11649) * x.b + float4(0.21466, 0.077178, 0.013897, 0.082227) * x.a;
		x = read_2(1, at);
		result = result + float4(0.068301, 0.021049, 0.044471, 0.14732) * x.r + float4(-0.058544, 0.063146, -0.063927, -0.051392) * x.g + float4(-0.0097573, -0.2175, -0.019456, 0.030835) * x.b + float4(-0.039029, -0.070162, 0.0027795, -0.24325) * x.a;
		x = read_2(2, at);
		result = result + float4(0.03415, 0.13331, -0.047251, 0.17131) * x.r + float4(-0.058544, 0.18242, -0.025015, 0.18844) * x.g + float4(0.058544, -0.11928, 0.088942, -0.32205) * x.b + float4(0.0097573, -0.19645, 0.022236, 0.0068522) * x.a;
		x = read_2(3, at);
		result = result + float4(0.2732, 0.2175, 0.027795, -0.11649) * x.r + float4(0.0, 0.05613, 0.0055589, -0.065096) * x.g + float4(-0.0048786, -0.20347, -0.0027795, 0.041113) * x.b + float4(-0.063422, -0.0070162, 0.05003, 0.020557) * x.a;
		result = result + float4(-0.035735, -0.0084317, 0.1582, 0.0091031);
		result = clamp(result, float4(0.0), float4(1.0));
	}
	return nearest_half(result);
}

//!DESC small fragment: pass 5 of 8
//!HOOK LUMA
//!BIND up811c9dc5_pass4
//!SAVE up811c9dc5_pass5
//!WIDTH LUMA.w 2 *
//!HEIGHT LUMA.h 2 *
//!COMPONENTS 4
//!WHEN OUTPUT.w LUMA.w / 1.3 > OUTPUT.h LUMA.h / 1.3 > *
// layers[6]: 3x3 convolution, 16 to 16 channels, literal kernel
precision highp float;
precision highp int;
#define float2 vec2
#define float3 vec3
#define float4 vec4
#define fma(a, b, c) ((a) * (b) + (c))
#define nearest(pixel) clamp(pixel, ivec2(0), size - 1)
// shaderc can fold equal() of constants wrongly.
#define one_hot(i) max(1.0 - abs(vec4(0.0, 1.0, 2.0, 3.0) - float(i)), 0.0)
#define read_3(plane, pixel) texelFetch(up811c9dc5_pass4_raw, pixel + size * ivec2((plane) % 2, (plane) / 2), 0)
// NVIDIA's GPUs cut off what a fragment has beyond a half's precision, and that adds up over layers.
#define nearest_half(v) uintBitsToFloat((floatBitsToUint(v) + 0x1000u) & 0xFFFFE000u)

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
		result = result + float4(-0.019421, 0.0099643, 0.022697, 0.1314) * x.r + float4(-0.15537, 0.079715, 0.018158, 0.031287) * x.g + float4(-0.053407, -0.049822, -0.036316, -0.043802) * x.b + float4(-0.092249, 0.16441, 0.022697, -0.081346) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.063118, 0.11957, 0.077171, -0.012515) * x.r + float4(0.063118, -0.0049822, 0.0090789, -0.012515) * x.g + float4(0.067973, 0.049822, 0.013618, 0.037544) * x.b + float4(-0.17964, -0.044839, -0.054473, -0.031287) * x.a;
		x = read_3(2, at);
		result = result + float4(-0.033986, 0.099643, 0.10895, -0.012515) * x.r + float4(-0.067973, 0.10463, -0.090789, -0.050059) * x.g + float4(-0.11167, 0.034875, 0.049934, 0.031287) * x.b + float4(0.048552, 0.044839, -0.045394, 0.012515) * x.a;
		x = read_3(3, at);
		result = result + float4(0.048552, -0.024911, 0.018158, -0.10638) * x.r + float4(0.077683, 0.089679, -0.031776, 0.0) * x.g + float4(0.12138, -0.084697, -0.036316, 0.068831) * x.b + float4(0.048552, -0.064768, 0.0045394, -0.025029) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_3(0, at);
		result = result + float4(-0.014566, -0.049822, -0.068092, 0.14392) * x.r + float4(-0.014566, 0.17438, 0.10895, 0.21901) * x.g + float4(-0.16022, 0.054804, -0.018158, 0.14392) * x.b + float4(0.058262, 0.11957, 0.0090789, -0.0062574) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.019421, 0.21423, -0.018158, -0.14392) * x.r + float4(-0.014566, -0.0099643, 0.08171, 0.14392) * x.g + float4(0.19906, -0.034875, 0.022697, 0.081346) * x.b + float4(-0.12624, 0.079715, -0.054473, -0.087603) * x.a;
		x = read_3(2, at);
		result = result + float4(-0.033986, 0.14448, 0.077171, -0.050059) * x.r + float4(-0.57777, -0.034875, 0.0090789, 0.12515) * x.g + float4(-0.14566, 0.0099643, -0.045394, 0.068831) * x.b + float4(-0.063118, -0.0049822, -0.18158, 0.0) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.20392, 0.029893, -0.027237, 0.1314) * x.r + float4(0.043697, -0.0049822, -0.0090789, 0.025029) * x.g + float4(-0.053407, 0.099643, 0.0090789, 0.74463) * x.b + float4(-0.13595, -0.10961, 0.0045394, -0.050059) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_3(0, at);
		result = result + float4(0.033986, 0.10463, 0.027237, 0.043802) * x.r + float4(-0.13109, -0.12455, 0.095328, -0.0062574) * x.g + float4(0.12624, -0.0099643, -0.0045394, -0.081346) * x.b + float4(-0.014566, -0.15943, 0.018158, -0.10012) * x.a;
		x = read_3(1, at);
		result = result + float4(0.058262, 0.024911, -0.027237, 0.025029) * x.r + float4(-0.033986, 0.17438, -0.040855, 0.031287) * x.g + float4(0.038842, 0.044839, 0.031776, -0.056316) * x.b + float4(-0.082538, -0.029893, 0.031776, 0.031287) * x.a;
		x = read_3(2, at);
		result = result + float4(-0.097104, 0.18434, -0.0045394, -0.025029) * x.r + float4(0.033986, 0.044839, -0.036316, -0.0062574) * x.g + float4(-0.067973, -0.16939, 0.045394, 0.0) * x.b + float4(-0.043697, -0.059786, 0.0090789, -0.012515) * x.a;
		x = read_3(3, at);
		result = result + float4(0.087394, 0.059786, -0.018158, 0.025029) * x.r + float4(-0.063118, 0.16939, -0.072631, 0.11889) * x.g + float4(-0.12624, -0.11957, -0.0045394, -0.037544) * x.b + float4(0.063118, -0.15943, 0.0090789, -0.050059) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_3(0, at);
		result = result + float4(0.092249, -0.074732, 0.13618, -0.031287) * x.r + float4(-0.067973, 0.06975, 0.013618, -0.0062574) * x.g + float4(0.067973, -0.13452, -0.14526, 0.0062574) * x.b + float4(0.038842, 0.11459, -0.027237, 0.056316) * x.a;
		x = read_3(1, at);
		result = result + float4(0.32044, 0.28897, 0.1952, 0.043802) * x.r + float4(-0.058262, 0.054804, -0.08171, -0.050059) * x.g + float4(0.067973, 0.014946, -0.0090789, -0.0062574) * x.b + float4(-0.038842, 0.12455, 0.045394, 0.068831) * x.a;
		x = read_3(2, at);
		result = result + float4(-0.053407, 0.23416, 0.11349, 0.056316) * x.r + float4(-0.13109, -0.059786, -0.10895, -0.075088) * x.g + float4(-0.11167, 0.14448, 0.1498, -0.0062574) * x.b + float4(0.21363, 0.044839, -0.022697, 0.050059) * x.a;
		x = read_3(3, at);
		result = result + float4(0.16022, -0.039857, -0.099868, -0.025029) * x.r + float4(0.072828, -0.0099643, -0.077171, 0.018772) * x.g + float4(0.072828, 0.1943, 0.15434, 0.018772) * x.b + float4(0.053407, -0.11957, -0.068092, 0.0) * x.a;
		at = pixel;
		x = read_3(0, at);
		result = result + float4(0.12138, -0.21423, -0.059013, -0.018772) * x.r + float4(0.072828, 0.10961, 0.31322, -0.018772) * x.g + float4(-0.043697, 0.049822, 0.068092, 0.10012) * x.b + float4(-0.10681, -0.084697, 0.0, -0.075088) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.13595, -0.41352, 0.54019, 0.037544) * x.r + float4(0.14566, -0.59288, -0.0045394, 0.050059) * x.g + float4(-0.014566, -0.13452, -0.049934, -0.10638) * x.b + float4(0.10196, 0.14946, 0.018158, 0.1314) * x.a;
		x = read_3(2, at);
		result = result + float4(0.014566, 0.21423, 0.068092, -0.025029) * x.r + float4(-0.32044, -0.26904, 0.14072, -0.081346) * x.g + float4(-0.019421, -0.11957, 0.14526, 0.025029) * x.b + float4(0.41755, 0.12455, 0.1498, 0.093861) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.048552, 0.0, 0.022697, 0.10638) * x.r + float4(0.16993, -0.0049822, -0.013618, -0.0062574) * x.g + float4(0.12138, 0.10961, -0.44487, 0.18772) * x.b + float4(0.067973, -0.044839, 0.08171, -0.050059) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_3(0, at);
		result = result + float4(-0.029131, -0.1943, 0.10895, -0.031287) * x.r + float4(-0.072828, -0.1943, 0.099868, -0.031287) * x.g + float4(0.019421, -0.31388, -0.054473, -0.1314) * x.b + float4(0.0, -0.10961, -0.040855, -0.037544) * x.a;
		x = read_3(1, at);
		result = result + float4(0.11652, 0.014946, -0.018158, 0.087603) * x.r + float4(-0.12624, 0.19929, 0.12257, 0.0062574) * x.g + float4(0.029131, -0.1395, 0.054473, 0.012515) * x.b + float4(0.033986, -0.0099643, 0.031776, -0.012515) * x.a;
		x = read_3(2, at);
		result = result + float4(-0.087394, 0.26904, -0.036316, -0.068831) * x.r + float4(0.0, 0.53309, 0.0, -0.031287) * x.g + float4(-0.067973, 0.019929, 0.040855, 0.0) * x.b + float4(0.077683, 0.26904, 0.0090789, -0.043802) * x.a;
		x = read_3(3, at);
		result = result + float4(0.067973, 0.06975, 0.018158, -0.050059) * x.r + float4(0.067973, -0.024911, -0.054473, 0.11263) * x.g + float4(-0.10196, -0.089679, -0.0090789, 0.050059) * x.b + float4(0.082538, 0.19929, -0.049934, 0.0) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_3(0, at);
		result = result + float4(0.033986, -0.1395, -0.0045394, 0.0) * x.r + float4(-0.053407, 0.089679, 0.027237, -0.031287) * x.g + float4(-0.067973, 0.024911, -0.036316, -0.0062574) * x.b + float4(0.058262, 0.054804, -0.0045394, 0.031287) * x.a;
		x = read_3(1, at);
		result = result + float4(0.097104, 0.089679, 0.036316, 0.018772) * x.r + float4(0.048552, 0.13452, -0.027237, -0.0062574) * x.g + float4(0.024276, -0.014946, -0.022697, 0.012515) * x.b + float4(0.029131, -0.024911, 0.13618, -0.031287) * x.a;
		x = read_3(2, at);
		result = result + float4(-0.077683, 0.1943, 0.095328, -0.037544) * x.r + float4(0.043697, 0.11459, -0.072631, 0.0062574) * x.g + float4(0.029131, 0.024911, 0.040855, 0.0) * x.b + float4(-0.024276, 0.014946, 0.0090789, 0.012515) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.0097104, -0.019929, -0.072631, 0.012515) * x.r + float4(0.019421, 0.034875, -0.095328, 0.043802) * x.g + float4(0.033986, 0.27402, 0.063552, 0.043802) * x.b + float4(0.024276, 0.26904, 0.013618, -0.025029) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_3(0, at);
		result = result + float4(0.048552, -0.019929, -0.036316, 0.0062574) * x.r + float4(-0.048552, -0.024911, 0.10895, -0.031287) * x.g + float4(0.048552, 0.26405, 0.090789, -0.031287) * x.b + float4(0.0048552, -0.25907, -0.10441, 0.050059) * x.a;
		x = read_3(1, at);
		result = result + float4(0.13109, -0.44839, -0.063552, 0.018772) * x.r + float4(-0.029131, 0.024911, -0.022697, 0.050059) * x.g + float4(-0.038842, 0.35872, -0.099868, 0.012515) * x.b + float4(-0.10681, -0.279, 0.095328, -0.050059) * x.a;
		x = read_3(2, at);
		result = result + float4(-0.077683, 0.064768, 0.022697, -0.037544) * x.r + float4(0.019421, 0.38861, 0.040855, 0.050059) * x.g + float4(-0.024276, 0.14946, 0.072631, -0.012515) * x.b + float4(-0.13109, -0.11459, 0.068092, 0.031287) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.029131, -0.15943, 0.022697, 0.012515) * x.r + float4(0.053407, -0.12455, -0.10895, 0.081346) * x.g + float4(0.0097104, -0.16939, 0.045394, -0.0062574) * x.b + float4(0.072828, -0.24911, 0.013618, 0.012515) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_3(0, at);
		result = result + float4(0.019421, 0.10463, 0.013618, -0.018772) * x.r + float4(-0.014566, -0.22918, 0.022697, 0.0062574) * x.g + float4(-0.0048552, 0.029893, -0.063552, -0.0062574) * x.b + float4(-0.0097104, -0.099643, -0.054473, 0.050059) * x.a;
		x = read_3(1, at);
		result = result + float4(0.014566, -0.0049822, 0.027237, 0.0) * x.r + float4(0.038842, -0.15943, 0.045394, 0.0062574) * x.g + float4(-0.053407, -0.039857, 0.022697, -0.018772) * x.b + float4(0.063118, 0.094661, 0.0090789, -0.018772) * x.a;
		x = read_3(2, at);
		result = result + float4(0.019421, -0.12954, -0.040855, 0.0) * x.r + float4(0.048552, 0.55302, -0.036316, 0.0) * x.g + float4(-0.019421, -0.1943, 0.022697, -0.012515) * x.b + float4(0.048552, -0.46334, 0.0090789, 0.037544) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.019421, -0.074732, -0.040855, -0.0062574) * x.r + float4(0.072828, 0.039857, -0.013618, 0.056316) * x.g + float4(0.019421, -0.11957, 0.045394, 0.018772) * x.b + float4(0.048552, 0.099643, 0.018158, -0.037544) * x.a;
		result = result + float4(-0.046874, -0.011378, -0.0089946, -0.19729);
		result = clamp(result, float4(0.0), float4(1.0));
	}

	// Channels from 4
	if (plane == 1) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_3(0, at);
		result = result + float4(-0.042204, -0.038853, 0.054436, 0.016511) * x.r + float4(-0.10023, 0.02914, -0.017011, 0.0) * x.g + float4(0.010551, -0.27683, 0.10887, -0.033022) * x.b + float4(0.0052755, 0.18941, 0.013609, -0.044029) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.079132, -0.067993, -0.085056, -0.0055036) * x.r + float4(0.19519, -0.0048566, -0.06124, 0.0055036) * x.g + float4(-0.047479, -0.17484, 0.11908, -0.016511) * x.b + float4(-0.084407, -0.092276, -0.010207, 0.033022) * x.a;
		x = read_3(2, at);
		result = result + float4(0.12661, 0.082563, 0.0, -0.060539) * x.r + float4(-0.073857, -0.019427, 0.078251, 0.049532) * x.g + float4(-0.11606, -0.0048566, 0.10547, -0.07705) * x.b + float4(-0.0052755, 0.10685, 0.057838, 0.027518) * x.a;
		x = read_3(3, at);
		result = result + float4(0.19519, 0.038853, -0.051033, -0.060539) * x.r + float4(-0.0052755, -0.01457, 0.027218, 0.044029) * x.g + float4(-0.13716, -0.17484, 0.064642, -0.099065) * x.b + float4(0.15299, -0.38367, -0.017011, -0.011007) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_3(0, at);
		result = result + float4(0.036928, -0.053423, 0.17011, 0.11558) * x.r + float4(0.25322, 0.024283, 0.040827, -0.027518) * x.g + float4(0.089683, -0.0048566, 0.013609, 0.044029) * x.b + float4(0.37456, 0.29625, -0.23475, 0.0) * x.a;
		x = read_3(1, at);
		result = result + float4(0.34291, 0.072849, -0.11568, 0.093561) * x.r + float4(-0.16881, -0.0097133, 0.095262, -0.049532) * x.g + float4(-0.32708, -0.13113, 0.1599, 0.0) * x.b + float4(0.094958, 0.11656, 0.16331, -0.011007) * x.a;
		x = read_3(2, at);
		result = result + float4(0.15826, 0.16998, -0.098664, -0.055036) * x.r + float4(-0.015826, 0.31082, -0.10547, 0.016511) * x.g + float4(0.12661, 0.11656, 0.12588, 0.082554) * x.b + float4(-0.015826, -0.05828, -0.13269, 0.17611) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.35346, -0.024283, -0.06124, 0.066043) * x.r + float4(-0.015826, 0.048566, -0.0068044, 0.060539) * x.g + float4(-0.12661, -0.10685, 0.040827, -0.066043) * x.b + float4(0.073857, -0.10199, -0.12588, -0.011007) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_3(0, at);
		result = result + float4(-0.052755, -0.16513, 0.020413, -0.011007) * x.r + float4(0.16881, 0.27197, 0.010207, -0.093561) * x.g + float4(-0.031653, -0.048566, 0.020413, 0.0) * x.b + float4(0.094958, 0.48081, -0.21094, -0.027518) * x.a;
		x = read_3(1, at);
		result = result + float4(0.015826, -0.019427, -0.064642, 0.060539) * x.r + float4(-0.22685, -0.16998, 0.040827, 0.071547) * x.g + float4(-0.084407, 0.082563, 0.023816, -0.038525) * x.b + float4(-0.12661, -0.13113, 0.098664, -0.055036) * x.a;
		x = read_3(2, at);
		result = result + float4(0.068581, 0.087419, -0.020413, 0.011007) * x.r + float4(0.16881, 0.0097133, 0.017011, 0.0055036) * x.g + float4(0.042204, 0.033996, 0.074849, -0.060539) * x.b + float4(0.015826, 0.024283, -0.057838, -0.044029) * x.a;
		x = read_3(3, at);
		result = result + float4(0.073857, 0.10199, -0.020413, 0.0055036) * x.r + float4(0.063306, -0.02914, -0.027218, 0.12658) * x.g + float4(-0.021102, 0.15056, 0.074849, -0.07705) * x.b + float4(-0.031653, -0.17484, -0.023816, -0.027518) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_3(0, at);
		result = result + float4(0.036928, -0.15541, -0.13949, -0.0055036) * x.r + float4(-0.18464, 0.0, 0.054436, -0.038525) * x.g + float4(-0.12134, -0.10685, -0.1463, 0.07705) * x.b + float4(0.031653, 0.20398, 0.095262, -0.027518) * x.a;
		x = read_3(1, at);
		result = result + float4(0.13716, 0.30597, 0.36064, -0.17061) * x.r + float4(-0.21102, -0.16998, 0.023816, 0.044029) * x.g + float4(-0.17409, -0.22826, 0.11227, 0.0) * x.b + float4(-0.073857, 0.11656, 0.057838, -0.07705) * x.a;
		x = read_3(2, at);
		result = result + float4(0.14771, 0.02914, -0.044229, -0.0055036) * x.r + float4(-0.22157, 0.01457, 0.12588, -0.0055036) * x.g + float4(-0.27432, 0.1797, 0.18712, -0.082554) * x.b + float4(0.13189, -0.082563, 0.0, 0.033022) * x.a;
		x = read_3(3, at);
		result = result + float4(0.16354, -0.29625, -0.27218, -0.016511) * x.r + float4(-0.031653, -0.072849, -0.044229, 0.07705) * x.g + float4(0.12134, 0.25254, 0.13949, -0.1541) * x.b + float4(0.2374, -0.17484, -0.1497, 0.082554) * x.a;
		at = pixel;
		x = read_3(0, at);
		result = result + float4(-0.3007, -0.048566, -0.22795, 0.13209) * x.r + float4(0.36928, 0.053423, -0.044229, -0.027518) * x.g + float4(-0.21629, -0.24283, -0.034022, 0.022014) * x.b + float4(0.18992, -0.053423, -0.11568, -0.011007) * x.a;
		x = read_3(1, at);
		result = result + float4(0.5592, 0.10685, 0.40486, 0.65493) * x.r + float4(0.052755, -0.20398, 0.088458, 0.088057) * x.g + float4(-0.34818, -0.36425, 0.03062, 0.17061) * x.b + float4(-0.052755, -0.12627, -0.06124, -0.093561) * x.a;
		x = read_3(2, at);
		result = result + float4(0.19519, 0.15541, 0.0, 0.0055036) * x.r + float4(0.073857, -0.55851, 0.19393, -0.1596) * x.g + float4(0.23212, -0.097133, 0.027218, 0.0055036) * x.b + float4(-0.23212, 0.0097133, 0.11568, -0.20363) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.62778, -0.57794, -0.3062, 0.07705) * x.r + float4(-0.12134, 0.22826, -0.06124, 0.055036) * x.g + float4(0.010551, -0.23797, -0.25857, -0.36324) * x.b + float4(0.20047, 0.16998, -0.017011, -0.1541) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_3(0, at);
		result = result + float4(-0.015826, -0.048566, -0.03062, -0.038525) * x.r + float4(0.073857, 0.082563, 0.16331, -0.016511) * x.g + float4(0.026377, 0.087419, -0.051033, -0.049532) * x.b + float4(0.094958, 0.16513, 0.034022, -0.066043) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.05803, -0.077706, -0.09186, 0.10457) * x.r + float4(-0.031653, 0.1797, -0.06124, -0.07705) * x.g + float4(-0.15826, 0.1797, 0.10887, -0.027518) * x.b + float4(-0.073857, 0.1117, 0.081653, 0.022014) * x.a;
		x = read_3(2, at);
		result = result + float4(0.11606, 0.1797, -0.064642, -0.011007) * x.r + float4(0.10023, -0.34482, -0.19052, 0.016511) * x.g + float4(0.12134, 0.063136, 0.085056, 0.016511) * x.b + float4(0.042204, -0.32539, -0.013609, -0.088057) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.13189, 0.072849, 0.081653, 0.0) * x.r + float4(0.079132, -0.024283, -0.068044, 0.18162) * x.g + float4(0.12134, -0.13113, -0.0068044, -0.071547) * x.b + float4(0.073857, -0.33025, -0.06124, 0.055036) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_3(0, at);
		result = result + float4(-0.10551, 0.097133, -0.0068044, 0.022014) * x.r + float4(0.026377, 0.11656, 0.064642, -0.011007) * x.g + float4(-0.10023, 0.22826, -0.051033, -0.044029) * x.b + float4(-0.036928, 0.13599, -0.25517, 0.049532) * x.a;
		x = read_3(1, at);
		result = result + float4(0.05803, -0.019427, -0.09186, 0.060539) * x.r + float4(-0.021102, 0.38853, -0.037424, -0.049532) * x.g + float4(0.0052755, -0.18941, -0.027218, 0.0) * x.b + float4(0.0052755, -0.1797, 0.21094, -0.033022) * x.a;
		x = read_3(2, at);
		result = result + float4(0.12661, 0.024283, 0.081653, -0.016511) * x.r + float4(-0.047479, 0.11656, 0.0, -0.038525) * x.g + float4(-0.052755, 0.13599, -0.013609, 0.011007) * x.b + float4(-0.079132, -0.10685, 0.14289, -0.016511) * x.a;
		x = read_3(3, at);
		result = result + float4(0.026377, -0.19912, 0.044229, -0.016511) * x.r + float4(-0.20047, -0.063136, 0.047631, 0.07705) * x.g + float4(-0.063306, 0.024283, 0.020413, 0.038525) * x.b + float4(-0.084407, -0.2574, 0.054436, -0.082554) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_3(0, at);
		result = result + float4(0.063306, -0.23797, -0.0068044, -0.033022) * x.r + float4(0.068581, 0.10685, 0.081653, -0.016511) * x.g + float4(0.2374, -0.17484, -0.071447, -0.033022) * x.b + float4(-0.2796, -0.1457, -0.098664, 0.016511) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.18464, -0.12627, -0.23475, 0.1541) * x.r + float4(0.015826, -0.092276, -0.068044, 0.044029) * x.g + float4(-0.14771, -0.24769, -0.010207, -0.033022) * x.b + float4(0.089683, 0.13599, 0.13609, 0.049532) * x.a;
		x = read_3(2, at);
		result = result + float4(0.14771, 0.087419, 0.010207, -0.011007) * x.r + float4(-0.12661, -0.12142, -0.068044, 0.016511) * x.g + float4(0.015826, -0.072849, 0.054436, 0.016511) * x.b + float4(0.36928, 0.16513, 0.1531, 0.14309) * x.a;
		x = read_3(3, at);
		result = result + float4(0.16881, 0.087419, 0.11568, 0.038525) * x.r + float4(-0.047479, 0.11656, -0.14289, 0.093561) * x.g + float4(0.10023, 0.28654, -0.047631, 0.12108) * x.b + float4(-0.13189, -0.05828, 0.11227, 0.011007) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_3(0, at);
		result = result + float4(-0.089683, 0.082563, 0.047631, -0.027518) * x.r + float4(0.063306, 0.0097133, 0.047631, 0.060539) * x.g + float4(0.14244, 0.15056, -0.0068044, -0.038525) * x.b + float4(-0.094958, -0.024283, -0.081653, 0.027518) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.021102, 0.1457, -0.051033, 0.055036) * x.r + float4(-0.036928, -0.033996, 0.034022, 0.066043) * x.g + float4(-0.036928, 0.10685, -0.044229, -0.011007) * x.b + float4(-0.079132, -0.2234, -0.017011, 0.0) * x.a;
		x = read_3(2, at);
		result = result + float4(0.17937, 0.23797, -0.037424, -0.016511) * x.r + float4(0.20047, 0.02914, -0.0068044, 0.0) * x.g + float4(-0.05803, -0.038853, 0.0, 0.033022) * x.b + float4(0.0052755, 0.13113, 0.051033, 0.027518) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.015826, 0.0048566, 0.051033, 0.011007) * x.r + float4(0.036928, -0.18455, -0.10547, 0.088057) * x.g + float4(0.05803, -0.10685, -0.085056, 0.033022) * x.b + float4(0.16354, -0.34482, -0.023816, -0.038525) * x.a;
		result = result + float4(-0.10113, -0.046191, 0.0051823, 0.24095);
		result = clamp(result, float4(0.0), float4(1.0));
	}

	// Channels from 8
	if (plane == 2) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_3(0, at);
		result = result + float4(-0.12418, -0.08858, -0.035484, -0.088441) * x.r + float4(0.22076, 0.040263, -0.15715, 0.069489) * x.g + float4(-0.0045991, -0.11274, 0.21798, 0.0) * x.b + float4(-0.16557, -0.040263, 0.096315, 0.20847) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.027595, 0.10469, -0.010138, 0.063172) * x.r + float4(-0.05519, 0.072474, 0.15208, 0.025269) * x.g + float4(-0.43692, -0.16911, 0.15715, -0.037903) * x.b + float4(-0.013797, 0.19326, -0.10645, 0.018952) * x.a;
		x = read_3(2, at);
		result = result + float4(-0.17937, -0.016105, 0.055761, 0.1832) * x.r + float4(0.37713, 0.19326, -0.0050692, 0.1453) * x.g + float4(-0.13797, 0.31406, -0.19263, 0.0063172) * x.b + float4(0.18397, 0.14495, -0.025346, -0.0063172) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.13797, -0.12079, 0.050692, 0.025269) * x.r + float4(-0.05519, -0.153, -0.18249, -0.069489) * x.g + float4(0.19776, 0.21742, -0.0050692, -0.04422) * x.b + float4(0.0045991, -0.048316, 0.030415, 0.0063172) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_3(0, at);
		result = result + float4(0.0, 0.024158, 0.020277, -0.10108) * x.r + float4(-0.14717, -0.080527, 0.091246, 0.18952) * x.g + float4(0.013797, 0.072474, -0.35484, -0.063172) * x.b + float4(0.12418, 0.11274, 0.18249, 0.025269) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.0091983, -0.24158, 0.030415, -0.12003) * x.r + float4(-0.10118, -0.43485, 0.26867, 0.075806) * x.g + float4(-0.31734, -0.153, 0.21291, -0.012634) * x.b + float4(-0.05519, 0.024158, -0.34471, 0.16425) * x.a;
		x = read_3(2, at);
		result = result + float4(0.20696, 0.072474, 0.11152, 0.15793) * x.r + float4(0.40932, -0.95827, -0.27374, 0.088441) * x.g + float4(0.12878, -0.16911, -0.35484, 0.037903) * x.b + float4(0.10578, 0.37848, -0.0659, -0.050538) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.21156, -0.70864, 0.25346, -0.20215) * x.r + float4(-0.068987, 0.23353, -0.12673, -0.24005) * x.g + float4(-0.045991, 0.11274, -0.14701, 0.018952) * x.b + float4(0.15637, 0.024158, -0.055761, 0.012634) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_3(0, at);
		result = result + float4(-0.096582, 0.016105, 0.015208, -0.056855) * x.r + float4(0.078185, 0.153, 0.11152, 0.17688) * x.g + float4(0.0045991, -0.16105, 0.1318, -0.0063172) * x.b + float4(0.059789, -0.024158, 0.27374, 0.056855) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.0091983, -0.072474, 0.050692, -0.069489) * x.r + float4(-0.0091983, -0.20937, -0.040554, 0.0063172) * x.g + float4(-0.013797, 0.056369, 0.086176, 0.050538) * x.b + float4(0.022996, 0.1369, -0.26867, 0.031586) * x.a;
		x = read_3(2, at);
		result = result + float4(0.20696, 0.16105, 0.10645, 0.23374) * x.r + float4(0.16557, -0.22548, -0.030415, 0.11371) * x.g + float4(-0.013797, 0.072474, -0.21798, 0.031586) * x.b + float4(0.17017, 0.08858, 0.076038, 0.012634) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.059789, 0.24158, 0.17235, 0.10108) * x.r + float4(0.16097, -0.1369, -0.12673, -0.20847) * x.g + float4(0.091983, -0.080527, -0.16221, -0.018952) * x.b + float4(-0.068987, 0.0, 0.081107, 0.075806) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_3(0, at);
		result = result + float4(0.018397, 0.048316, -0.22811, -0.13266) * x.r + float4(0.027595, -0.040263, -0.11659, 0.094758) * x.g + float4(0.18856, 0.12884, 0.0050692, -0.20215) * x.b + float4(-0.032194, -0.040263, -0.096315, 0.069489) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.49211, -0.08858, 0.091246, 0.10739) * x.r + float4(0.31734, 0.24158, -0.33457, -0.050538) * x.g + float4(0.082785, -0.024158, -0.035484, -0.056855) * x.b + float4(0.0091983, -0.21742, 0.14194, 0.018952) * x.a;
		x = read_3(2, at);
		result = result + float4(-0.041392, -0.12884, 0.15208, 0.13898) * x.r + float4(0.5473, 0.08858, 0.17742, 0.20847) * x.g + float4(0.19316, 0.024158, 0.030415, 0.018952) * x.b + float4(-0.041392, 0.056369, 0.18249, -0.0063172) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.096582, -0.12884, -0.070969, -0.13898) * x.r + float4(-0.16557, -0.0080527, 0.070969, -0.1453) * x.g + float4(-0.38173, 0.12079, 0.0659, 0.056855) * x.b + float4(-0.29434, 0.040263, 0.1977, 0.15793) * x.a;
		at = pixel;
		x = read_3(0, at);
		result = result + float4(-0.11958, -0.32211, -0.0050692, -0.259) * x.r + float4(-0.12418, -0.12884, -0.18756, 0.10108) * x.g + float4(-0.05519, 0.040263, 0.11152, 0.17688) * x.b + float4(-0.022996, 0.12884, 0.055761, 0.075806) * x.a;
		x = read_3(1, at);
		result = result + float4(0.12878, 0.459, 0.35484, 0.46115) * x.r + float4(-0.28055, -0.10469, -0.23825, 0.012634) * x.g + float4(-0.17017, -0.14495, 0.030415, -0.082123) * x.b + float4(-0.18856, -0.25769, 0.46637, 0.050538) * x.a;
		x = read_3(2, at);
		result = result + float4(0.46911, 0.0080527, -0.15715, 0.056855) * x.r + float4(-0.11038, 0.35432, 0.26867, 0.68857) * x.g + float4(-0.13338, -0.096632, 0.51199, 0.18952) * x.b + float4(-0.16097, -0.064422, -0.2636, -0.037903) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.091983, -0.24158, -0.60323, -0.48642) * x.r + float4(0.12878, 0.048316, -0.27374, -0.58118) * x.g + float4(0.18856, 0.1369, -0.33457, -0.75175) * x.b + float4(0.13338, 0.0, 0.27374, 0.17688) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_3(0, at);
		result = result + float4(-0.041392, -0.016105, -0.030415, -0.12634) * x.r + float4(0.032194, 0.048316, -0.18249, 0.11371) * x.g + float4(0.11038, -0.048316, 0.16221, 0.0) * x.b + float4(0.050591, -0.032211, -0.076038, 0.10739) * x.a;
		x = read_3(1, at);
		result = result + float4(0.11498, 0.072474, -0.010138, -0.15161) * x.r + float4(0.11958, -0.19326, 0.16728, -0.012634) * x.g + float4(0.022996, 0.096632, -0.025346, -0.012634) * x.b + float4(0.036793, 0.040263, 0.28388, 0.075806) * x.a;
		x = read_3(2, at);
		result = result + float4(0.26675, 0.096632, 0.12166, 0.15793) * x.r + float4(0.041392, 0.024158, 0.050692, 0.18952) * x.g + float4(0.087384, 0.032211, 0.091246, 0.037903) * x.b + float4(-0.059789, 0.0, -0.11659, 0.069489) * x.a;
		x = read_3(3, at);
		result = result + float4(0.064388, 0.10469, -0.14701, 0.012634) * x.r + float4(-0.050591, 0.12884, 0.010138, -0.19583) * x.g + float4(-0.027595, -0.0080527, 0.045623, 0.063172) * x.b + float4(0.13338, 0.024158, -0.12673, -0.094758) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_3(0, at);
		result = result + float4(-0.082785, -0.048316, -0.11152, -0.056855) * x.r + float4(0.14717, -0.0080527, -0.025346, 0.025269) * x.g + float4(0.0, 0.016105, -0.12673, -0.056855) * x.b + float4(-0.073586, -0.064422, -0.025346, -0.056855) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.16557, 0.048316, -0.020277, -0.025269) * x.r + float4(0.082785, -0.11274, -0.020277, 0.0) * x.g + float4(0.045991, 0.024158, 0.035484, -0.018952) * x.b + float4(0.050591, 0.096632, 0.040554, 0.10108) * x.a;
		x = read_3(2, at);
		result = result + float4(0.050591, 0.056369, 0.18756, 0.1832) * x.r + float4(-0.013797, -0.040263, -0.076038, 0.13266) * x.g + float4(0.0045991, -0.032211, 0.12673, -0.037903) * x.b + float4(0.34034, 0.12079, 0.13687, 0.15161) * x.a;
		x = read_3(3, at);
		result = result + float4(0.041392, 0.048316, 0.050692, 0.037903) * x.r + float4(0.073586, -0.1369, 0.11152, -0.1453) * x.g + float4(0.11958, -0.064422, 0.27881, 0.04422) * x.b + float4(0.11038, 0.056369, -0.0050692, 0.04422) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_3(0, at);
		result = result + float4(-0.31274, -0.024158, -0.16221, -0.025269) * x.r + float4(0.059789, -0.024158, -0.035484, 0.094758) * x.g + float4(-0.078185, 0.040263, -0.31429, -0.018952) * x.b + float4(-0.0091983, -0.24158, -0.21291, 0.075806) * x.a;
		x = read_3(1, at);
		result = result + float4(0.25295, -0.072474, -0.1977, -0.12003) * x.r + float4(0.018397, -0.048316, -0.26867, -0.056855) * x.g + float4(-0.073586, -0.032211, 0.076038, 0.018952) * x.b + float4(0.25755, 0.16911, 0.30922, 0.056855) * x.a;
		x = read_3(2, at);
		result = result + float4(0.16557, 0.032211, 0.25346, 0.15161) * x.r + float4(0.11038, -0.040263, -0.56268, 0.20847) * x.g + float4(0.041392, -0.032211, 0.06083, 0.031586) * x.b + float4(-0.064388, 0.056369, 0.25346, 0.0063172) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.0045991, 0.11274, -0.020277, -0.16425) * x.r + float4(-0.032194, -0.064422, 0.33964, -0.32849) * x.g + float4(0.15177, -0.16911, 0.29908, -0.21478) * x.b + float4(0.11958, 0.24158, -0.29908, -0.018952) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_3(0, at);
		result = result + float4(-0.19316, 0.0, -0.055761, -0.056855) * x.r + float4(0.082785, 0.11274, 0.050692, 0.075806) * x.g + float4(0.0, 0.064422, -0.025346, -0.063172) * x.b + float4(0.05519, -0.12884, -0.17742, 0.012634) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.022996, 0.056369, -0.17742, -0.056855) * x.r + float4(-0.087384, 0.040263, -0.025346, 0.0063172) * x.g + float4(0.013797, -0.056369, 0.20784, -0.025269) * x.b + float4(0.078185, -0.040263, 0.14194, 0.12003) * x.a;
		x = read_3(2, at);
		result = result + float4(0.19776, 0.17716, 0.091246, 0.15161) * x.r + float4(0.12878, 0.040263, -0.24332, 0.12003) * x.g + float4(0.068987, -0.0080527, 0.10138, 0.018952) * x.b + float4(0.17017, 0.096632, 0.10645, -0.012634) * x.a;
		x = read_3(3, at);
		result = result + float4(0.022996, 0.080527, 0.14194, 0.082123) * x.r + float4(-0.036793, -0.072474, 0.0659, -0.1832) * x.g + float4(0.12418, -0.024158, -0.030415, -0.082123) * x.b + float4(0.018397, 0.032211, -0.12673, -0.094758) * x.a;
		result = result + float4(-0.06611, -0.084117, -0.043021, 0.12568);
		result = clamp(result, float4(0.0), float4(1.0));
	}

	// Channels from 12
	if (plane == 3) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_3(0, at);
		result = result + float4(-0.039798, -0.30617, -0.099864, -0.10902) * x.r + float4(0.039798, 0.19783, 0.027962, -0.089202) * x.g + float4(-0.029848, 0.042392, -0.031956, -0.12389) * x.b + float4(0.10447, 0.018841, -0.035951, -0.14867) * x.a;
		x = read_3(1, at);
		result = result + float4(0.10447, 0.0094205, 0.011984, -0.0049557) * x.r + float4(-0.054722, -0.047102, 0.13582, -0.024778) * x.g + float4(-0.15422, -0.40508, -0.32755, 0.15363) * x.b + float4(-0.014924, 0.25906, 0.023967, 0.084246) * x.a;
		x = read_3(2, at);
		result = result + float4(0.14924, -0.098915, 0.15179, -0.024778) * x.r + float4(-0.024874, 0.26377, 0.015978, 0.0099113) * x.g + float4(-0.054722, 0.023551, -0.10785, -0.223) * x.b + float4(-0.019899, 0.065943, 0.055924, -0.079291) * x.a;
		x = read_3(3, at);
		result = result + float4(0.0049747, -0.15544, 0.019973, 0.024778) * x.r + float4(0.13432, -0.051813, -0.11984, 0.084246) * x.g + float4(0.079596, 0.094205, -0.039946, -0.11894) * x.b + float4(-0.034823, 0.075364, -0.13182, 0.24283) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_3(0, at);
		result = result + float4(0.044773, -0.1837, -0.023967, -0.054512) * x.r + float4(-0.089545, -0.20725, 0.0079891, -0.029734) * x.g + float4(0.039798, 0.028261, -0.35152, 0.16849) * x.b + float4(-0.0049747, -0.17899, -0.031956, 0.22796) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.0099494, -0.061233, 0.0039946, -0.17345) * x.r + float4(0.019899, 0.1837, -0.11584, -0.3023) * x.g + float4(-0.20894, -0.0094205, -0.059918, 0.039645) * x.b + float4(0.054722, 0.14602, -0.11584, -0.57981) * x.a;
		x = read_3(2, at);
		result = result + float4(0.044773, 0.028261, 0.10785, -0.064424) * x.r + float4(0.16417, 0.40037, -0.023967, -0.34194) * x.g + float4(0.024874, 0.051813, 0.011984, -0.3023) * x.b + float4(-0.10447, -0.047102, 0.051929, 0.0049557) * x.a;
		x = read_3(3, at);
		result = result + float4(0.17909, -0.15544, -0.067908, -0.044601) * x.r + float4(0.13432, -0.26377, -0.051929, 0.11398) * x.g + float4(-0.039798, 0.35798, -0.13182, 0.223) * x.b + float4(0.039798, 0.13189, 0.0039946, 0.31716) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_3(0, at);
		result = result + float4(-0.089545, 0.051813, -0.20772, -0.014867) * x.r + float4(-0.014924, -0.10363, -0.095869, -0.23292) * x.g + float4(0.0, -0.098915, 0.33554, 0.20814) * x.b + float4(0.019899, 0.028261, -0.13981, 0.059468) * x.a;
		x = read_3(1, at);
		result = result + float4(0.074621, 0.018841, 0.027962, 0.23787) * x.r + float4(0.14427, 0.023551, -0.039946, -0.17345) * x.g + float4(-0.11939, -0.10363, -0.011984, -0.064424) * x.b + float4(0.089545, -0.098915, 0.40745, -0.089202) * x.a;
		x = read_3(2, at);
		result = result + float4(0.14427, 0.11776, -0.0039946, -0.069379) * x.r + float4(0.029848, -0.065943, 0.41943, 0.26265) * x.g + float4(-0.10944, -0.065943, 0.083886, -0.16354) * x.b + float4(-0.0049747, -0.065943, -0.023967, 0.25274) * x.a;
		x = read_3(3, at);
		result = result + float4(0.059697, -0.094205, -0.011984, 0.084246) * x.r + float4(0.12437, -0.17899, 0.011984, -0.039645) * x.g + float4(0.044773, -0.11776, 0.23967, -0.3915) * x.b + float4(0.019899, 0.0047102, 0.031956, 0.32707) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_3(0, at);
		result = result + float4(-0.20894, -0.070654, -0.083886, -0.039645) * x.r + float4(-0.17412, -0.2308, -0.095869, -0.11894) * x.g + float4(-0.13432, -0.042392, -0.027962, 0.31221) * x.b + float4(0.069646, 0.12247, -0.023967, 0.03469) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.039798, 0.032972, 0.083886, 0.16354) * x.r + float4(-0.024874, -0.1837, -0.035951, 0.084246) * x.g + float4(-0.059697, 0.33914, -0.099864, 0.21805) * x.b + float4(0.074621, 0.028261, 0.015978, -0.223) * x.a;
		x = read_3(2, at);
		result = result + float4(0.10944, 0.39566, 0.19573, 0.014867) * x.r + float4(0.14924, -0.25906, 0.011984, 0.03469) * x.g + float4(0.14427, -0.10834, 0.067908, -0.46583) * x.b + float4(0.019899, 0.17428, 0.04394, 0.03469) * x.a;
		x = read_3(3, at);
		result = result + float4(0.024874, -0.15073, -0.055924, 0.12389) * x.r + float4(-0.019899, 0.31088, 0.08788, 0.064424) * x.g + float4(0.18904, 0.38153, 0.2956, 0.25769) * x.b + float4(-0.049747, -0.037682, -0.011984, 0.5699) * x.a;
		at = pixel;
		x = read_3(0, at);
		result = result + float4(0.12437, -0.31559, -0.16378, -0.019823) * x.r + float4(0.049747, 0.17899, -0.011984, 0.14867) * x.g + float4(-0.3731, -0.16486, -0.2197, 0.03469) * x.b + float4(0.059697, 0.037682, 0.063913, 0.10407) * x.a;
		x = read_3(1, at);
		result = result + float4(-0.29351, 0.23551, 0.4434, 0.45097) * x.r + float4(-0.59199, -0.31088, 0.41543, 0.1338) * x.g + float4(0.19401, 0.0094205, 0.0, -0.049557) * x.b + float4(-0.079596, 0.018841, 0.10785, -0.50052) * x.a;
		x = read_3(2, at);
		result = result + float4(0.14924, 0.37682, 0.15579, 0.079291) * x.r + float4(-0.54224, -0.1366, -0.16777, 0.10407) * x.g + float4(-0.13432, -0.070654, 0.35951, 0.03469) * x.b + float4(-0.069646, -0.3203, -0.13182, -0.069379) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.099494, -0.28732, -0.33554, -0.039645) * x.r + float4(0.4726, 0.023551, -0.063913, -0.223) * x.g + float4(0.57707, -0.56052, 0.24766, -0.5699) * x.b + float4(-0.099494, -0.032972, -0.34353, 0.58972) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_3(0, at);
		result = result + float4(-0.059697, 0.051813, -0.22769, 0.0) * x.r + float4(-0.18904, 0.094205, 0.11984, 0.094158) * x.g + float4(0.074621, 0.051813, -0.051929, 0.12885) * x.b + float4(0.09452, 0.075364, -0.10785, 0.094158) * x.a;
		x = read_3(1, at);
		result = result + float4(0.039798, 0.014131, -0.27962, -0.084246) * x.r + float4(0.054722, -0.11776, -0.2197, 0.18832) * x.g + float4(-0.029848, 0.047102, 0.035951, 0.019823) * x.b + float4(-0.064671, -0.28261, -0.047935, 0.089202) * x.a;
		x = read_3(2, at);
		result = result + float4(0.22386, 0.17899, 0.20372, 0.089202) * x.r + float4(0.35818, 0.056523, -0.20772, -0.024778) * x.g + float4(-0.054722, -0.023551, 0.011984, -0.019823) * x.b + float4(0.064671, -0.17428, -0.095869, 0.21309) * x.a;
		x = read_3(3, at);
		result = result + float4(0.20396, -0.25435, -0.25965, 0.019823) * x.r + float4(0.0049747, 0.065943, 0.3675, 0.044601) * x.g + float4(-0.019899, 0.080074, 0.059918, 0.069379) * x.b + float4(0.15422, -0.056523, -0.13981, 0.28247) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_3(0, at);
		result = result + float4(-0.074621, -0.11305, -0.17976, 0.03469) * x.r + float4(0.0049747, 0.14602, -0.051929, 0.0099113) * x.g + float4(0.029848, -0.17428, 0.08788, -0.044601) * x.b + float4(0.029848, -0.17428, -0.035951, 0.11398) * x.a;
		x = read_3(1, at);
		result = result + float4(0.17412, 0.15073, 0.051929, 0.054512) * x.r + float4(0.29848, -0.16486, -0.079891, -0.049557) * x.g + float4(-0.20396, -0.24964, -0.08788, 0.23787) * x.b + float4(-0.11939, 0.20725, 0.30359, -0.11398) * x.a;
		x = read_3(2, at);
		result = result + float4(0.12934, 0.16957, 0.091875, 0.014867) * x.r + float4(0.049747, 0.20254, 0.25965, -0.0049557) * x.g + float4(-0.089545, -0.11305, -0.039946, -0.064424) * x.b + float4(0.08457, 0.075364, 0.12783, -0.12885) * x.a;
		x = read_3(3, at);
		result = result + float4(0.014924, 0.19312, -0.039946, -0.0049557) * x.r + float4(0.19899, -0.14131, -0.04394, 0.0099113) * x.g + float4(0.15422, -0.27319, 0.13182, -0.16849) * x.b + float4(-0.074621, -0.12247, -0.23568, 0.19823) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_3(0, at);
		result = result + float4(-0.014924, -0.028261, -0.20772, 0.094158) * x.r + float4(-0.069646, 0.11305, -0.079891, 0.0049557) * x.g + float4(-0.039798, -0.13189, -0.023967, 0.064424) * x.b + float4(-0.10447, -0.32501, -0.16378, 0.16849) * x.a;
		x = read_3(1, at);
		result = result + float4(0.20396, -0.20725, -0.2197, -0.20814) * x.r + float4(0.11939, -0.24022, -0.18375, -0.38159) * x.g + float4(-0.049747, 0.080074, -0.011984, 0.024778) * x.b + float4(-0.13929, 0.1837, 0.47535, -0.10902) * x.a;
		x = read_3(2, at);
		result = result + float4(0.12437, 0.19783, 0.21171, 0.03469) * x.r + float4(0.069646, -0.30617, -0.20772, -0.11398) * x.g + float4(0.099494, 0.17899, -0.027962, -0.024778) * x.b + float4(-0.064671, 0.504, 0.16777, 0.18832) * x.a;
		x = read_3(3, at);
		result = result + float4(-0.064671, 0.33914, 0.18774, -0.044601) * x.r + float4(0.18904, -0.089495, -0.15978, -0.0049557) * x.g + float4(0.27361, 0.16957, -0.019973, -0.16354) * x.b + float4(0.19899, 0.16015, -0.011984, 0.22796) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_3(0, at);
		result = result + float4(-0.18406, -0.24964, 0.11185, 0.0) * x.r + float4(-0.054722, 0.0, -0.083886, 0.084246) * x.g + float4(0.0, 0.084784, -0.27163, -0.074335) * x.b + float4(0.19401, 0.10363, -0.035951, -0.10407) * x.a;
		x = read_3(1, at);
		result = result + float4(0.064671, 0.11776, -0.067908, -0.12885) * x.r + float4(-0.15919, -0.19783, 0.19573, 0.024778) * x.g + float4(0.0099494, -0.018841, -0.063913, 0.054512) * x.b + float4(0.13432, -0.17899, 0.1438, -0.1338) * x.a;
		x = read_3(2, at);
		result = result + float4(0.24874, 0.24964, 0.08788, 0.029734) * x.r + float4(0.14427, 0.26377, -0.26364, -0.044601) * x.g + float4(-0.049747, -0.11305, 0.08788, 0.0) * x.b + float4(-0.024874, 0.34385, -0.095869, 0.049557) * x.a;
		x = read_3(3, at);
		result = result + float4(0.079596, 0.0047102, 0.095869, -0.014867) * x.r + float4(0.23381, -0.032972, -0.31158, -0.089202) * x.g + float4(0.029848, 0.14602, -0.2916, 0.029734) * x.b + float4(0.029848, -0.084784, -0.035951, 0.14371) * x.a;
		result = result + float4(-0.26019, -0.093426, -0.11734, 0.080241);
		result = clamp(result, float4(0.0), float4(1.0));
	}
	return nearest_half(result);
}

//!DESC small fragment: pass 6 of 8
//!HOOK LUMA
//!BIND up811c9dc5_pass5
//!SAVE up811c9dc5_pass6
//!WIDTH LUMA.w 2 *
//!HEIGHT LUMA.h 2 *
//!COMPONENTS 4
//!WHEN OUTPUT.w LUMA.w / 1.3 > OUTPUT.h LUMA.h / 1.3 > *
// layers[8]: 3x3 convolution, 16 to 16 channels, literal kernel
precision highp float;
precision highp int;
#define float2 vec2
#define float3 vec3
#define float4 vec4
#define fma(a, b, c) ((a) * (b) + (c))
#define nearest(pixel) clamp(pixel, ivec2(0), size - 1)
// shaderc can fold equal() of constants wrongly.
#define one_hot(i) max(1.0 - abs(vec4(0.0, 1.0, 2.0, 3.0) - float(i)), 0.0)
#define read_4(plane, pixel) texelFetch(up811c9dc5_pass5_raw, pixel + size * ivec2((plane) % 2, (plane) / 2), 0)
// NVIDIA's GPUs cut off what a fragment has beyond a half's precision, and that adds up over layers.
#define nearest_half(v) uintBitsToFloat((floatBitsToUint(v) + 0x1000u) & 0xFFFFE000u)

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
		at = nearest(pixel + ivec2(-1, -1));
		x = read_4(0, at);
		result = result + float4(0.051933, 0.022942, 0.037763, -0.18307) * x.r + float4(-0.3116, 0.028677, -0.091711, -0.080892) * x.g + float4(0.23658, 0.11471, -0.037763, -0.15327) * x.b + float4(-0.017311, 0.017206, -0.01079, 0.05109) * x.a;
		x = read_4(1, at);
		result = result + float4(0.092325, 0.080296, 0.026974, 0.08515) * x.r + float4(-0.19619, 0.045884, -0.11869, 0.31505) * x.g + float4(-0.10387, -0.0057354, -0.053948, 0.059605) * x.b + float4(-0.20196, 0.0057354, 0.12408, -0.28525) * x.a;
		x = read_4(2, at);
		result = result + float4(-0.034622, 0.045884, 0.01079, 0.029802) * x.r + float4(0.017311, -0.045884, -0.059343, 0.063862) * x.g + float4(0.11541, 0.13192, 0.026974, 0.05109) * x.b + float4(0.19619, 0.12044, 0.11329, 0.029802) * x.a;
		x = read_4(3, at);
		result = result + float4(0.21927, 0.068825, 0.064737, -0.20436) * x.r + float4(0.10387, -0.040148, -0.01079, 0.008515) * x.g + float4(-0.16734, -0.24089, 0.043158, 0.17456) * x.b + float4(0.13849, 0.31545, 0.026974, 0.008515) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_4(0, at);
		result = result + float4(-0.17311, -0.086032, 0.037763, -0.08515) * x.r + float4(-0.051933, -0.011471, -0.29671, -0.042575) * x.g + float4(-0.10387, -0.22942, -0.35066, -0.012772) * x.b + float4(-0.10964, 0.091767, -0.17803, -0.01703) * x.a;
		x = read_4(1, at);
		result = result + float4(0.13272, -0.097502, -0.064737, 0.01703) * x.r + float4(0.23658, -0.057354, 0.22658, 0.042575) * x.g + float4(-0.011541, -0.057354, 0.30211, -0.072377) * x.b + float4(-0.34045, 0.097502, 0.33448, -0.063862) * x.a;
		x = read_4(2, at);
		result = result + float4(-0.098095, -0.10324, -0.075527, -0.06812) * x.r + float4(0.13849, 0.086032, -0.0053948, 0.046832) * x.g + float4(-0.31737, 0.097502, -0.11869, 0.089407) * x.b + float4(-0.20773, 0.37854, -0.45316, 0.012772) * x.a;
		x = read_4(3, at);
		result = result + float4(0.33468, -0.24089, 0.47474, -0.01703) * x.r + float4(0.2712, -0.195, -0.064737, 0.05109) * x.g + float4(0.20196, -0.38427, 0.18882, 0.08515) * x.b + float4(-0.0057703, -0.23515, -0.059343, -0.0042575) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_4(0, at);
		result = result + float4(0.19042, -0.12044, 0.11329, -0.012772) * x.r + float4(-0.080784, 0.080296, -0.026974, -0.021287) * x.g + float4(-0.2135, -0.057354, -0.12408, 0.029802) * x.b + float4(-0.25389, 0.0057354, -0.016184, -0.01703) * x.a;
		x = read_4(1, at);
		result = result + float4(-0.13272, -0.040148, 0.12408, 0.012772) * x.r + float4(0.098095, 0.26957, -0.29671, 0.0) * x.g + float4(0.39815, -0.12044, -0.1025, 0.046832) * x.b + float4(0.10964, 0.11471, 0.064737, -0.072377) * x.a;
		x = read_4(2, at);
		result = result + float4(0.028852, -0.011471, -0.17263, -0.012772) * x.r + float4(-0.057703, 0.011471, -0.032369, 0.021287) * x.g + float4(0.0, 0.06309, -0.059343, -0.008515) * x.b + float4(0.16734, 0.3728, -0.2104, -0.021287) * x.a;
		x = read_4(3, at);
		result = result + float4(-0.034622, -0.13192, 0.24816, -0.0042575) * x.r + float4(-0.086555, -0.26957, 0.19421, 0.10644) * x.g + float4(-0.080784, -0.080296, 0.0053948, 0.01703) * x.b + float4(-0.17888, 0.057354, 0.037763, 0.008515) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_4(0, at);
		result = result + float4(-0.086555, -0.045884, 0.043158, 0.25545) * x.r + float4(-0.19619, -0.55634, -0.01079, -0.076635) * x.g + float4(-0.27697, -0.18927, -0.091711, 0.34911) * x.b + float4(-0.27697, -0.022942, -0.043158, 0.11495) * x.a;
		x = read_4(1, at);
		result = result + float4(0.051933, -0.13765, 0.043158, 0.01703) * x.r + float4(-0.23658, 0.10897, -0.1079, 0.20436) * x.g + float4(-0.098095, -0.06309, 0.026974, 0.05109) * x.b + float4(-0.040392, -0.3556, 0.12408, 0.50664) * x.a;
		x = read_4(2, at);
		result = result + float4(-0.023081, 0.034413, -0.0053948, -0.063862) * x.r + float4(0.14426, 0.16059, -0.070132, 0.2001) * x.g + float4(0.017311, 0.195, -0.01079, 0.24268) * x.b + float4(0.057703, -0.06309, 0.075527, 0.03406) * x.a;
		x = read_4(3, at);
		result = result + float4(-0.034622, 0.022942, 0.026974, -0.029802) * x.r + float4(0.086555, 0.24089, 0.0053948, 0.15327) * x.g + float4(0.18465, 0.48751, -0.064737, 0.3704) * x.b + float4(-0.19619, -0.086032, -0.043158, -0.093665) * x.a;
		at = pixel;
		x = read_4(0, at);
		result = result + float4(0.2712, 0.43016, -0.25355, 0.038317) * x.r + float4(-0.54241, -0.42442, -0.021579, -0.13198) * x.g + float4(0.59434, -0.61369, -0.0053948, 0.21287) * x.b + float4(0.0057703, -0.28104, 0.64198, 0.11069) * x.a;
		x = read_4(1, at);
		result = result + float4(-0.18465, 0.56781, -0.21579, -0.046832) * x.r + float4(-0.11541, 0.022942, -0.032369, 0.059605) * x.g + float4(0.16157, 0.42442, 0.032369, -0.13624) * x.b + float4(0.023081, -0.44163, 0.032369, -0.12772) * x.a;
		x = read_4(2, at);
		result = result + float4(0.0057703, -0.1778, -0.13487, -0.10644) * x.r + float4(-0.15003, 0.59649, 0.026974, 0.029802) * x.g + float4(-0.10964, 0.0057354, -0.026974, -0.072377) * x.b + float4(-0.098095, -0.68252, -0.15105, 0.11069) * x.a;
		x = read_4(3, at);
		result = result + float4(-0.12118, 0.3728, 0.21579, 0.05109) * x.r + float4(0.28275, 0.028677, -0.15105, 0.072377) * x.g + float4(-0.54241, 0.48751, -0.16724, 0.025545) * x.b + float4(-0.040392, -0.63663, 0.15105, -0.055347) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_4(0, at);
		result = result + float4(-0.20196, 0.51045, -0.048553, -0.01703) * x.r + float4(0.057703, -0.22368, -0.01079, 0.03406) * x.g + float4(0.34622, -0.26383, 0.026974, 0.06812) * x.b + float4(0.063473, -0.040148, 0.15645, 0.042575) * x.a;
		x = read_4(1, at);
		result = result + float4(0.29429, 0.10897, 0.15645, 0.025545) * x.r + float4(-0.49048, -0.22942, -0.064737, -0.03406) * x.g + float4(-0.68667, 0.26957, 0.021579, 0.055347) * x.b + float4(0.080784, -0.057354, -0.059343, -0.05109) * x.a;
		x = read_4(2, at);
		result = result + float4(-0.29429, -0.24089, -0.16724, -0.046832) * x.r + float4(0.47317, 0.42442, -0.14026, 0.0) * x.g + float4(-0.27697, 0.21795, -0.037763, 0.012772) * x.b + float4(-0.27697, -0.33266, -0.1025, 0.03406) * x.a;
		x = read_4(3, at);
		result = result + float4(0.3693, 0.41295, 0.11329, -0.080892) * x.r + float4(0.32891, 0.16059, -0.21579, 0.072377) * x.g + float4(0.098095, 0.21221, -0.075527, 0.0) * x.b + float4(0.19042, 0.21221, -0.13487, -0.05109) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_4(0, at);
		result = result + float4(-0.19042, 0.097502, 0.0, 0.029802) * x.r + float4(-0.0057703, 0.13765, -0.016184, -0.11495) * x.g + float4(0.21927, -0.10897, 0.043158, -0.13198) * x.b + float4(-0.028852, -0.045884, -0.016184, 0.25545) * x.a;
		x = read_4(1, at);
		result = result + float4(-0.14426, 0.091767, -0.037763, 0.20862) * x.r + float4(-0.023081, -0.068825, -0.026974, 0.37892) * x.g + float4(0.040392, 0.086032, -0.016184, 0.055347) * x.b + float4(-0.22504, -0.068825, -0.048553, 0.20436) * x.a;
		x = read_4(2, at);
		result = result + float4(0.023081, -0.045884, 0.016184, 0.059605) * x.r + float4(-0.040392, 0.091767, 0.0, 0.26822) * x.g + float4(0.063473, 0.097502, -0.01079, -0.093665) * x.b + float4(0.11541, 0.11471, 0.016184, 0.13198) * x.a;
		x = read_4(3, at);
		result = result + float4(0.14426, -0.017206, 0.032369, -0.1703) * x.r + float4(0.25966, 0.045884, 0.0053948, 0.021287) * x.g + float4(0.028852, -0.017206, 0.080922, -0.11921) * x.b + float4(0.38084, -0.32692, 0.043158, -0.08515) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_4(0, at);
		result = result + float4(0.051933, 0.0057354, -0.021579, -0.1703) * x.r + float4(0.10387, 0.068825, 0.01079, -0.021287) * x.g + float4(-0.36353, 0.011471, -0.059343, -0.23842) * x.b + float4(-0.30006, -0.39001, 0.091711, -0.042575) * x.a;
		x = read_4(1, at);
		result = result + float4(0.19619, -0.16059, 0.059343, -0.05109) * x.r + float4(-0.31737, 0.028677, 0.0053948, -0.05109) * x.g + float4(-0.23658, 0.30398, 0.043158, 0.012772) * x.b + float4(0.13849, 0.045884, 0.1025, -0.1405) * x.a;
		x = read_4(2, at);
		result = result + float4(-0.47317, -0.48178, -0.01079, -0.038317) * x.r + float4(0.37507, -0.017206, 0.032369, 0.18307) * x.g + float4(-0.040392, -0.057354, -0.016184, -0.029802) * x.b + float4(0.046162, 0.32692, 0.026974, 0.055347) * x.a;
		x = read_4(3, at);
		result = result + float4(0.0057703, 0.0, -0.01079, -0.10218) * x.r + float4(-0.16734, 0.1778, -0.048553, 0.05109) * x.g + float4(-0.023081, 0.080296, -0.032369, -0.021287) * x.b + float4(-0.011541, 0.14339, -0.1025, 0.2299) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_4(0, at);
		result = result + float4(0.12695, -0.17206, -0.037763, 0.093665) * x.r + float4(-0.034622, 0.091767, 0.0, 0.0) * x.g + float4(-0.051933, 0.25809, -0.016184, 0.03406) * x.b + float4(-0.34622, -0.22368, 0.032369, 0.008515) * x.a;
		x = read_4(1, at);
		result = result + float4(-0.10387, -0.017206, -0.0053948, -0.038317) * x.r + float4(-0.18465, 0.0057354, -0.037763, 0.025545) * x.g + float4(0.28852, 0.10897, 0.026974, -0.03406) * x.b + float4(-0.3693, -0.086032, -0.016184, 0.03406) * x.a;
		x = read_4(2, at);
		result = result + float4(0.051933, -0.47604, 0.01079, 0.0042575) * x.r + float4(-0.23658, -0.10897, 0.053948, 0.076635) * x.g + float4(0.21927, 0.080296, -0.021579, 0.0042575) * x.b + float4(0.13272, 0.14912, 0.021579, 0.06812) * x.a;
		x = read_4(3, at);
		result = result + float4(0.21927, 0.195, 0.0053948, -0.063862) * x.r + float4(0.24812, 0.13192, 0.0053948, 0.01703) * x.g + float4(0.13272, -0.051619, 0.016184, 0.03406) * x.b + float4(-0.10387, -0.28104, 0.026974, -0.072377) * x.a;
		result = result + float4(0.1407, 0.131, -0.11621, -0.0038668);
		result = clamp(result, float4(0.0), float4(1.0));
	}

	// Channels from 4
	if (plane == 1) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_4(0, at);
		result = result + float4(-0.16838, -0.044334, -0.13946, -0.12429) * x.r + float4(-0.4173, -0.33567, -0.15637, -0.0051789) * x.g + float4(0.080531, -0.0063334, -0.084523, -0.025895) * x.b + float4(-0.12446, 0.0063334, 0.084523, -0.025895) * x.a;
		x = read_4(1, at);
		result = result + float4(0.043926, 0.044334, 0.05494, -0.010358) * x.r + float4(0.28552, 0.12667, 0.11833, 0.12947) * x.g + float4(-0.043926, -0.14567, -0.0084523, 0.056968) * x.b + float4(-0.38069, 0.057001, -0.15214, -0.056968) * x.a;
		x = read_4(2, at);
		result = result + float4(0.10249, -0.012667, 0.063393, 0.0051789) * x.r + float4(0.12446, 0.057001, 0.021131, -0.036252) * x.g + float4(0.15374, -0.025334, -0.050714, -0.020716) * x.b + float4(0.021963, 0.23434, 0.10988, 0.015537) * x.a;
		x = read_4(3, at);
		result = result + float4(-0.058568, 0.031667, -0.11411, -0.12947) * x.r + float4(0.051247, 0.0, -0.12679, 0.0) * x.g + float4(0.19767, -0.266, 0.34232, -0.04661) * x.b + float4(0.13178, -0.13934, 0.14369, 0.010358) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_4(0, at);
		result = result + float4(-0.036605, -0.095002, -0.076071, -0.025895) * x.r + float4(-0.080531, -0.36101, -0.076071, -0.2693) * x.g + float4(-0.1757, 0.75368, 0.012679, 0.24859) * x.b + float4(-0.16106, 0.012667, -0.10988, 0.0051789) * x.a;
		x = read_4(1, at);
		result = result + float4(0.22695, 0.0063334, -0.067619, 0.077684) * x.r + float4(-0.1391, 0.31034, -0.30428, -0.13465) * x.g + float4(0.0, -0.28501, 0.025357, -0.015537) * x.b + float4(-0.15374, 0.069668, -0.042262, 0.22269) * x.a;
		x = read_4(2, at);
		result = result + float4(-0.23427, -0.22167, 0.016905, 0.062147) * x.r + float4(0.021963, 0.0063334, -0.038036, -0.10876) * x.g + float4(0.021963, 0.019, 0.11411, 0.33145) * x.b + float4(-0.40998, -0.0063334, -0.025357, 0.025895) * x.a;
		x = read_4(3, at);
		result = result + float4(0.37337, 0.095002, 0.097202, 0.036252) * x.r + float4(0.2782, -0.0063334, -0.13524, 0.093221) * x.g + float4(0.043926, 0.082335, 0.033809, -0.21751) * x.b + float4(0.036605, 0.057001, 0.28315, 0.062147) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_4(0, at);
		result = result + float4(0.12446, -0.152, 0.15637, 0.18644) * x.r + float4(-0.065889, 0.082335, 0.012679, -0.093221) * x.g + float4(0.16106, -0.019, 0.08875, 0.25895) * x.b + float4(-0.036605, -0.012667, 0.021131, 0.025895) * x.a;
		x = read_4(1, at);
		result = result + float4(-0.080531, 0.050668, -0.10988, -0.11394) * x.r + float4(0.44658, -0.32934, 0.15637, 0.15537) * x.g + float4(-0.32213, -0.019, -0.042262, -0.093221) * x.b + float4(0.080531, -0.18367, 0.11833, 0.031074) * x.a;
		x = read_4(2, at);
		result = result + float4(-0.058568, 0.095002, 0.0042262, -0.015537) * x.r + float4(0.065889, 0.038001, -0.042262, -0.16055) * x.g + float4(-0.087852, -0.095002, 0.20708, 0.11912) * x.b + float4(0.39534, -0.057001, 0.20708, 0.1968) * x.a;
		x = read_4(3, at);
		result = result + float4(-0.07321, -0.082335, 0.10988, -0.015537) * x.r + float4(-0.35141, 0.12667, -0.21976, -0.35735) * x.g + float4(0.19035, 0.044334, 0.16905, -0.025895) * x.b + float4(-0.1391, 0.095002, -0.10565, -0.082863) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_4(0, at);
		result = result + float4(-0.043926, -0.019, 0.16482, -0.17608) * x.r + float4(-0.35873, 0.0, 0.016905, -0.041431) * x.g + float4(0.07321, 0.038001, 0.18595, 0.088042) * x.b + float4(0.26356, 0.076001, -0.12679, 0.20198) * x.a;
		x = read_4(1, at);
		result = result + float4(0.32213, -0.044334, -0.08875, -0.010358) * x.r + float4(-0.16838, -0.15834, -0.2747, 0.25895) * x.g + float4(0.12446, -0.152, 0.025357, -0.025895) * x.b + float4(0.40998, 0.31034, 0.10565, -0.34181) * x.a;
		x = read_4(2, at);
		result = result + float4(0.029284, -0.0063334, -0.12256, -0.031074) * x.r + float4(-0.007321, -0.063334, 0.042262, 0.056968) * x.g + float4(-0.10982, 0.14567, 0.15214, 0.025895) * x.b + float4(0.30016, 0.069668, -0.097202, -0.062147) * x.a;
		x = read_4(3, at);
		result = result + float4(-0.12446, 0.12034, 0.084523, -0.067326) * x.r + float4(0.051247, 0.12034, -0.067619, 0.11912) * x.g + float4(-0.021963, 0.114, 0.08875, 0.093221) * x.b + float4(0.007321, -0.031667, -0.16059, 0.16573) * x.a;
		at = pixel;
		x = read_4(0, at);
		result = result + float4(-0.38801, -0.65868, 0.033809, 0.33663) * x.r + float4(0.007321, -0.18367, -0.33809, -0.020716) * x.g + float4(-0.10982, 0.72201, 0.19863, 0.61629) * x.b + float4(-0.24891, -0.17734, 0.042262, 0.0051789) * x.a;
		x = read_4(1, at);
		result = result + float4(0.63693, 0.0, 0.15637, -0.051789) * x.r + float4(-0.029284, -0.12667, 0.18595, -0.088042) * x.g + float4(-0.68086, -0.50034, 0.29583, -0.088042) * x.b + float4(-0.16838, -0.55734, -0.22399, 0.3677) * x.a;
		x = read_4(2, at);
		result = result + float4(-0.68818, -0.10134, -0.016905, -0.082863) * x.r + float4(-0.10249, 0.65868, 0.063393, 0.1968) * x.g + float4(0.051247, -0.19, -0.34655, -0.19162) * x.b + float4(-0.8712, 0.031667, -0.16059, 0.067326) * x.a;
		x = read_4(3, at);
		result = result + float4(0.11714, 0.17734, 0.10143, 0.041431) * x.r + float4(-0.48319, 0.0063334, -0.05494, -0.28484) * x.g + float4(0.44658, 0.076001, 0.31274, 0.21234) * x.b + float4(-0.56372, 0.40534, -0.36345, -0.088042) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_4(0, at);
		result = result + float4(0.080531, 0.25334, -0.084523, -0.23823) * x.r + float4(-0.051247, 0.019, 0.18173, -0.062147) * x.g + float4(-0.11714, 0.044334, 0.050714, 0.45575) * x.b + float4(-0.11714, -0.031667, -0.26202, -0.23823) * x.a;
		x = read_4(1, at);
		result = result + float4(-0.18303, -0.044334, -0.021131, -0.18126) * x.r + float4(0.1391, -0.152, -0.24934, -0.04661) * x.g + float4(0.21231, -0.10134, -0.10143, 0.0) * x.b + float4(-0.007321, 0.012667, -0.38458, -0.13465) * x.a;
		x = read_4(2, at);
		result = result + float4(-0.087852, 0.088668, -0.24089, -0.1709) * x.r + float4(0.24159, -0.152, 0.12679, -0.051789) * x.g + float4(0.1391, -0.012667, 0.067619, -0.20198) * x.b + float4(0.1391, 0.031667, -0.13946, 0.020716) * x.a;
		x = read_4(3, at);
		result = result + float4(-0.058568, -0.10767, 0.19018, -0.025895) * x.r + float4(0.029284, -0.031667, 0.046488, 0.077684) * x.g + float4(0.080531, 0.152, 0.27047, -0.077684) * x.b + float4(-0.051247, -0.30401, -0.17327, -0.067326) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_4(0, at);
		result = result + float4(0.051247, -0.050668, -0.19863, -0.051789) * x.r + float4(0.036605, -0.0063334, 0.046488, 0.0) * x.g + float4(0.014642, -0.095002, -0.12679, 0.04661) * x.b + float4(0.058568, 0.14567, 0.10565, -0.093221) * x.a;
		x = read_4(1, at);
		result = result + float4(0.095173, 0.082335, 0.071845, 0.031074) * x.r + float4(0.22695, 0.13934, 0.080297, 0.11394) * x.g + float4(0.021963, -0.031667, -0.038036, -0.025895) * x.b + float4(-0.1757, 0.114, -0.22399, 0.020716) * x.a;
		x = read_4(2, at);
		result = result + float4(0.24159, 0.12034, 0.16905, 0.020716) * x.r + float4(0.1757, 0.044334, -0.13946, -0.051789) * x.g + float4(0.029284, 0.019, 0.016905, 0.031074) * x.b + float4(0.014642, -0.038001, 0.046488, 0.020716) * x.a;
		x = read_4(3, at);
		result = result + float4(0.058568, 0.019, 0.012679, -0.020716) * x.r + float4(0.080531, 0.076001, -0.021131, 0.062147) * x.g + float4(-0.16838, -0.095002, 0.18173, -0.056968) * x.b + float4(-0.12446, 0.063334, 0.042262, -0.036252) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_4(0, at);
		result = result + float4(-0.16838, -0.025334, 0.29161, 0.093221) * x.r + float4(-0.029284, 0.019, 0.16482, -0.036252) * x.g + float4(-0.065889, -0.076001, 0.059166, -0.23305) * x.b + float4(0.014642, -0.266, -0.32964, -0.056968) * x.a;
		x = read_4(1, at);
		result = result + float4(0.42462, 0.031667, -0.50291, 0.13983) * x.r + float4(-0.35141, 0.171, -0.40149, 0.15537) * x.g + float4(0.07321, -0.171, -0.11833, -0.031074) * x.b + float4(-0.11714, -0.266, 0.11411, -0.015537) * x.a;
		x = read_4(2, at);
		result = result + float4(-0.38801, -0.0063334, -0.30851, 0.056968) * x.r + float4(0.014642, 0.39901, -0.43107, -0.24859) * x.g + float4(0.16838, 0.057001, 0.08875, 0.10876) * x.b + float4(0.065889, -0.044334, -0.067619, 0.020716) * x.a;
		x = read_4(3, at);
		result = result + float4(0.1391, 0.0063334, -0.0084523, 0.015537) * x.r + float4(-0.28552, 0.0063334, -0.067619, 0.015537) * x.g + float4(0.065889, 0.025334, 0.40571, -0.16055) * x.b + float4(-0.12446, -0.10767, -0.38458, 0.031074) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_4(0, at);
		result = result + float4(0.065889, 0.16467, -0.11411, -0.015537) * x.r + float4(0.051247, -0.012667, -0.033809, -0.0051789) * x.g + float4(-0.1391, -0.050668, -0.16905, -0.10358) * x.b + float4(0.07321, -0.19634, 0.11833, -0.077684) * x.a;
		x = read_4(1, at);
		result = result + float4(-0.014642, 0.095002, 0.28315, -0.041431) * x.r + float4(0.087852, -0.063334, 0.24089, -0.093221) * x.g + float4(-0.23427, 0.10134, 0.33809, -0.020716) * x.b + float4(0.13178, -0.10767, 0.042262, -0.041431) * x.a;
		x = read_4(2, at);
		result = result + float4(0.014642, -0.038001, 0.025357, -0.015537) * x.r + float4(0.19767, -0.14567, -0.19863, -0.051789) * x.g + float4(0.0, 0.038001, -0.021131, 0.062147) * x.b + float4(0.11714, 0.025334, 0.16482, -0.072505) * x.a;
		x = read_4(3, at);
		result = result + float4(-0.065889, 0.057001, 0.012679, 0.04661) * x.r + float4(0.27088, 0.025334, -0.10565, -0.082863) * x.g + float4(0.07321, 0.12667, -0.016905, 0.0984) * x.b + float4(0.38069, -0.10134, -0.13101, 0.10358) * x.a;
		result = result + float4(0.071695, 0.080675, 0.10656, -0.025827);
		result = clamp(result, float4(0.0), float4(1.0));
	}

	// Channels from 8
	if (plane == 2) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_4(0, at);
		result = result + float4(-0.0049737, 0.080965, -0.029498, 0.051031) * x.r + float4(0.0, -0.024289, -0.3171, 0.01458) * x.g + float4(0.0, -0.024289, -0.13274, 0.02187) * x.b + float4(0.0099474, -0.080965, -0.029498, -0.02916) * x.a;
		x = read_4(1, at);
		result = result + float4(0.014921, 0.15383, 0.17699, -0.02916) * x.r + float4(-0.014921, -0.18622, 0.088494, -0.10935) * x.g + float4(-0.0099474, -0.016193, 0.11799, -0.02916) * x.b + float4(-0.014921, -0.056675, -0.19911, 0.10206) * x.a;
		x = read_4(2, at);
		result = result + float4(0.0, 0.040482, 0.12537, -0.0072901) * x.r + float4(0.0049737, -0.072868, 0.0073745, -0.0072901) * x.g + float4(-0.0049737, -0.056675, 0.24336, 0.35722) * x.b + float4(0.0049737, 0.21861, 0.11062, 0.065611) * x.a;
		x = read_4(3, at);
		result = result + float4(0.0, 0.089061, 0.073745, 0.094771) * x.r + float4(0.044763, 0.080965, 0.27286, 0.13851) * x.g + float4(0.0049737, 0.064772, -0.051621, -0.28431) * x.b + float4(-0.034816, 0.25099, -0.06637, 0.1458) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_4(0, at);
		result = result + float4(0.029842, -0.032386, 0.29498, 0.051031) * x.r + float4(-0.14424, -0.49389, -0.036872, -0.10935) * x.g + float4(-0.069632, 0.10525, 0.11799, -0.26244) * x.b + float4(-0.079579, -0.016193, -0.095868, -0.02187) * x.a;
		x = read_4(1, at);
		result = result + float4(-0.034816, 0.0080965, 0.051621, -0.13851) * x.r + float4(-0.03979, 0.37244, 0.022123, 0.01458) * x.g + float4(0.019895, -0.25909, 0.11799, 0.11664) * x.b + float4(0.19397, -0.15383, 0.036872, 0.26244) * x.a;
		x = read_4(2, at);
		result = result + float4(0.0, -0.032386, 0.088494, 0.01458) * x.r + float4(-0.03979, 0.14574, 0.0073745, -0.01458) * x.g + float4(0.0099474, 0.080965, 0.27286, 0.26244) * x.b + float4(-0.03979, 0.056675, 0.27286, 0.0) * x.a;
		x = read_4(3, at);
		result = result + float4(0.0945, 0.0, 0.13274, 0.15309) * x.r + float4(-0.019895, 0.024289, -0.081119, 0.17496) * x.g + float4(0.054711, 0.26718, 0.029498, 0.051031) * x.b + float4(-0.049737, -0.12954, -0.022123, -0.26973) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_4(0, at);
		result = result + float4(0.10942, -0.016193, 0.15486, 0.01458) * x.r + float4(-0.079579, 0.11335, -0.081119, 0.01458) * x.g + float4(-0.10942, -0.19432, -0.15486, -0.21141) * x.b + float4(-0.049737, -0.17003, 0.014749, 0.036451) * x.a;
		x = read_4(1, at);
		result = result + float4(0.064658, 0.12145, 0.11062, 0.080191) * x.r + float4(0.029842, -0.15383, -0.14012, -0.036451) * x.g + float4(0.17408, -0.048579, 0.058996, 0.043741) * x.b + float4(0.024868, -0.064772, -0.036872, 0.043741) * x.a;
		x = read_4(2, at);
		result = result + float4(-0.019895, -0.10525, 0.16961, 0.043741) * x.r + float4(-0.03979, 0.040482, 0.06637, 0.036451) * x.g + float4(-0.049737, 0.12954, 0.044247, 0.13122) * x.b + float4(-0.19397, 0.0080965, 0.081119, -0.072901) * x.a;
		x = read_4(3, at);
		result = result + float4(0.2835, 0.17003, 0.13274, 0.0) * x.r + float4(0.30837, 0.040482, 0.081119, 0.20412) * x.g + float4(0.15418, 0.080965, 0.15486, -0.094771) * x.b + float4(0.079579, 0.10525, -0.06637, 0.087481) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_4(0, at);
		result = result + float4(0.0099474, 0.11335, 0.081119, -0.12393) * x.r + float4(0.0099474, -0.080965, -0.13274, 0.087481) * x.g + float4(-0.044763, -0.040482, 0.0073745, -0.13851) * x.b + float4(-0.0099474, -0.21861, -0.014749, 0.17496) * x.a;
		x = read_4(1, at);
		result = result + float4(0.0, 0.016193, -0.12537, 0.0072901) * x.r + float4(-0.064658, -0.097158, -0.06637, 0.25515) * x.g + float4(-0.029842, -0.15383, 0.058996, 0.058321) * x.b + float4(0.024868, -0.29957, -0.21386, -0.18225) * x.a;
		x = read_4(2, at);
		result = result + float4(-0.024868, -0.18622, -0.25811, 0.02916) * x.r + float4(-0.024868, 0.089061, 0.06637, 0.16767) * x.g + float4(-0.0049737, 0.19432, 0.30235, -0.10935) * x.b + float4(0.029842, 0.12145, -0.20649, -0.0072901) * x.a;
		x = read_4(3, at);
		result = result + float4(0.014921, 0.056675, 0.26548, -0.24786) * x.r + float4(-0.0049737, 0.31576, -0.18436, 0.22599) * x.g + float4(0.054711, -0.064772, 0.06637, -0.051031) * x.b + float4(-0.029842, -0.30767, 0.073745, -0.32076) * x.a;
		at = pixel;
		x = read_4(0, at);
		result = result + float4(-0.079579, -0.13764, -0.058996, 0.087481) * x.r + float4(-0.17408, -0.96348, -0.0073745, -0.18954) * x.g + float4(-0.11937, 0.25909, -0.014749, 0.71443) * x.b + float4(0.0, 0.072868, -0.25811, 0.065611) * x.a;
		x = read_4(1, at);
		result = result + float4(-0.069632, 0.16193, -0.28023, 0.16038) * x.r + float4(0.17905, 0.28338, -0.38347, 0.02187) * x.g + float4(0.15916, 0.29147, -0.46459, -0.2916) * x.b + float4(0.19895, 0.19432, -0.13274, 0.058321) * x.a;
		x = read_4(2, at);
		result = result + float4(-0.0099474, -0.080965, -0.87756, -0.28431) * x.r + float4(0.074605, 0.38863, 0.20649, 0.036451) * x.g + float4(-0.019895, -0.14574, 0.64895, -0.29889) * x.b + float4(-0.029842, -0.79346, -0.75957, 0.24057) * x.a;
		x = read_4(3, at);
		result = result + float4(0.20392, 0.26718, -0.044247, 0.18225) * x.r + float4(-0.17408, -0.28338, -0.41297, -0.18954) * x.g + float4(-0.15418, -0.056675, 0.088494, -0.21141) * x.b + float4(0.23376, -0.12145, -0.67108, 0.12393) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_4(0, at);
		result = result + float4(0.10942, -0.30767, -0.036872, 0.47386) * x.r + float4(-0.089527, -0.11335, -0.0073745, -0.087481) * x.g + float4(-0.21884, 0.072868, 0.014749, 0.38638) * x.b + float4(0.22382, -0.072868, -0.15486, 0.10206) * x.a;
		x = read_4(1, at);
		result = result + float4(0.14424, 0.016193, 0.036872, -0.065611) * x.r + float4(-0.48245, 0.072868, 0.11062, 0.072901) * x.g + float4(-0.20392, -0.84204, -0.073745, 0.02187) * x.b + float4(0.0049737, 0.17812, -0.088494, -0.02916) * x.a;
		x = read_4(2, at);
		result = result + float4(-0.36805, -0.21051, -0.55309, -0.087481) * x.r + float4(-0.19895, 0.072868, 0.13274, 0.065611) * x.g + float4(-0.034816, -0.089061, 0.022123, 0.10206) * x.b + float4(-0.59187, 0.35625, 0.12537, 0.11664) * x.a;
		x = read_4(3, at);
		result = result + float4(0.45261, -0.21051, 0.081119, 0.21141) * x.r + float4(-0.36308, -0.016193, 0.044247, 0.36451) * x.g + float4(0.0099474, 0.17812, 0.036872, -0.0072901) * x.b + float4(-0.21884, -0.10525, -0.06637, -0.036451) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_4(0, at);
		result = result + float4(0.014921, 0.14574, 0.11799, 0.036451) * x.r + float4(-0.0049737, 0.024289, -0.095868, -0.094771) * x.g + float4(0.0099474, -0.089061, 0.0073745, -0.12393) * x.b + float4(-0.03979, -0.21861, -0.23598, -0.094771) * x.a;
		x = read_4(1, at);
		result = result + float4(-0.03979, 0.13764, 0.11062, 0.065611) * x.r + float4(-0.054711, -0.33196, -0.022123, 0.15309) * x.g + float4(0.0, -0.032386, 0.022123, 0.058321) * x.b + float4(0.019895, -0.10525, -0.13274, -0.18225) * x.a;
		x = read_4(2, at);
		result = result + float4(-0.019895, -0.024289, 0.044247, 0.01458) * x.r + float4(0.0049737, -0.17003, 0.029498, 0.036451) * x.g + float4(-0.019895, 0.056675, -0.073745, 0.051031) * x.b + float4(0.014921, 0.21861, 0.22861, -0.02187) * x.a;
		x = read_4(3, at);
		result = result + float4(0.014921, -0.064772, -0.036872, -0.10206) * x.r + float4(0.0099474, 0.2348, 0.081119, -0.051031) * x.g + float4(0.019895, 0.30767, 0.35398, -0.6634) * x.b + float4(0.0049737, -0.21051, -0.32448, 0.036451) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_4(0, at);
		result = result + float4(-0.089527, -0.37244, -0.073745, 0.52489) * x.r + float4(0.0099474, -0.089061, -0.014749, 0.25515) * x.g + float4(-0.03979, 0.12145, -0.36135, -0.17496) * x.b + float4(0.30837, 0.61533, 0.044247, -0.86752) * x.a;
		x = read_4(1, at);
		result = result + float4(-0.014921, -0.080965, 0.095868, -0.43741) * x.r + float4(0.0099474, 0.52627, 0.26548, -0.16038) * x.g + float4(0.074605, -0.16193, -0.014749, 0.10206) * x.b + float4(0.074605, 0.17003, 0.2876, -0.26244) * x.a;
		x = read_4(2, at);
		result = result + float4(-0.019895, -0.0080965, -0.24336, -0.058321) * x.r + float4(0.10445, 0.63153, 0.50146, -0.18954) * x.g + float4(-0.049737, 0.032386, 0.06637, 0.30618) * x.b + float4(0.034816, -0.19432, 0.3761, -0.27702) * x.a;
		x = read_4(3, at);
		result = result + float4(0.064658, 0.2348, -0.19174, -0.22599) * x.r + float4(-0.03979, -0.11335, -0.022123, 0.40825) * x.g + float4(0.089527, -0.27528, -0.088494, -0.6634) * x.b + float4(-0.034816, 0.29147, 0.0073745, 0.080191) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_4(0, at);
		result = result + float4(-0.21884, -0.28338, 0.095868, 0.13851) * x.r + float4(0.024868, 0.097158, 0.051621, 0.051031) * x.g + float4(-0.03979, -0.016193, -0.014749, 0.065611) * x.b + float4(0.27853, -0.2267, -0.029498, -0.25515) * x.a;
		x = read_4(1, at);
		result = result + float4(0.034816, 0.2348, -0.088494, -0.01458) * x.r + float4(0.049737, -0.0080965, 0.16224, 0.20412) * x.g + float4(0.15418, -0.47769, -0.11062, -0.2916) * x.b + float4(0.099474, -0.2348, 0.036872, -0.13122) * x.a;
		x = read_4(2, at);
		result = result + float4(-0.10445, -0.19432, 0.14012, -0.18954) * x.r + float4(-0.064658, 0.26718, 0.16961, 0.02187) * x.g + float4(-0.10445, 0.12954, -0.029498, 0.13122) * x.b + float4(0.10445, 0.048579, 0.19911, 0.12393) * x.a;
		x = read_4(3, at);
		result = result + float4(0.064658, 0.072868, 0.0073745, 0.13122) * x.r + float4(-0.054711, -0.12954, 0.06637, 0.058321) * x.g + float4(-0.12932, 0.27528, 0.12537, -0.080191) * x.b + float4(0.014921, -0.14574, 0.27286, -0.21141) * x.a;
		result = result + float4(-0.11323, 0.06245, 0.081056, 0.032124);
		result = clamp(result, float4(0.0), float4(1.0));
	}

	// Channels from 12
	if (plane == 3) {
		at = nearest(pixel + ivec2(-1, -1));
		x = read_4(0, at);
		result = result + float4(0.026487, 0.0, -0.024512, 0.01196) * x.r + float4(-0.026487, -0.0090137, 0.016342, -0.047841) * x.g + float4(0.0, 0.12169, -0.040854, -0.047841) * x.b + float4(-0.0044145, 0.013521, 0.0, 0.0) * x.a;
		x = read_4(1, at);
		result = result + float4(0.008829, 0.045069, -0.028598, 0.0) * x.r + float4(-0.030901, 0.022534, -0.061281, -0.041861) * x.g + float4(-0.026487, 0.031548, -0.0081708, -0.017941) * x.b + float4(0.022072, 0.10816, -0.081708, 0.029901) * x.a;
		x = read_4(2, at);
		result = result + float4(0.008829, 0.0, -0.0081708, -0.017941) * x.r + float4(-0.026487, 0.0090137, 0.0, -0.0059802) * x.g + float4(-0.030901, -0.027041, -0.0040854, 0.035881) * x.b + float4(0.035316, 0.018027, 0.0081708, 0.0) * x.a;
		x = read_4(3, at);
		result = result + float4(-0.0044145, -0.07211, -0.0081708, 0.023921) * x.r + float4(0.030901, 0.036055, -0.049025, 0.023921) * x.g + float4(-0.0044145, 0.049575, 0.0040854, -0.059802) * x.b + float4(-0.0044145, -0.027041, 0.012256, -0.017941) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_4(0, at);
		result = result + float4(0.044145, 0.063096, -0.057195, 0.0059802) * x.r + float4(-0.15009, -0.018027, -0.020427, 0.01196) * x.g + float4(-0.11478, 0.081123, -0.14299, -0.0059802) * x.b + float4(-0.08829, -0.0045069, 0.044939, -0.0059802) * x.a;
		x = read_4(1, at);
		result = result + float4(0.008829, 0.0, 0.012256, -0.023921) * x.r + float4(0.075046, -0.058589, 0.081708, -0.029901) * x.g + float4(0.11478, -0.049575, -0.012256, 0.047841) * x.b + float4(0.22955, 0.090137, -0.098049, -0.01196) * x.a;
		x = read_4(2, at);
		result = result + float4(0.0, -0.018027, 0.0081708, 0.035881) * x.r + float4(-0.013243, -0.0045069, 0.012256, -0.041861) * x.g + float4(0.022072, 0.0090137, 0.061281, 0.01196) * x.b + float4(-0.16334, 0.0090137, -0.040854, 0.059802) * x.a;
		x = read_4(3, at);
		result = result + float4(0.18099, 0.018027, 0.036769, 0.017941) * x.r + float4(0.18541, 0.0045069, -0.012256, -0.083723) * x.g + float4(0.22072, 0.0045069, -0.0040854, 0.047841) * x.b + float4(-0.017658, 0.0045069, -0.0040854, 0.047841) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_4(0, at);
		result = result + float4(0.052974, -0.013521, -0.020427, -0.0059802) * x.r + float4(-0.0044145, -0.018027, 0.020427, 0.0) * x.g + float4(-0.044145, -0.031548, 0.012256, -0.023921) * x.b + float4(-0.035316, 0.013521, 0.016342, 0.0) * x.a;
		x = read_4(1, at);
		result = result + float4(0.030901, 0.013521, 0.0, 0.0059802) * x.r + float4(-0.12802, -0.013521, 0.012256, 0.01196) * x.g + float4(0.070632, 0.0045069, 0.028598, -0.01196) * x.b + float4(-0.044145, -0.022534, -0.020427, 0.023921) * x.a;
		x = read_4(2, at);
		result = result + float4(-0.052974, 0.0, -0.012256, -0.029901) * x.r + float4(-0.035316, 0.0045069, 0.012256, 0.0059802) * x.g + float4(-0.013243, 0.0045069, -0.032683, -0.0059802) * x.b + float4(-0.097119, 0.0045069, 0.0, -0.01196) * x.a;
		x = read_4(3, at);
		result = result + float4(0.15009, -0.027041, -0.0040854, 0.01196) * x.r + float4(0.13243, 0.049575, 0.012256, 0.023921) * x.g + float4(0.03973, 0.0045069, -0.0081708, 0.017941) * x.b + float4(0.008829, -0.018027, 0.0040854, 0.023921) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_4(0, at);
		result = result + float4(0.035316, -0.022534, -0.016342, 0.01196) * x.r + float4(-0.083875, 0.036055, 0.0, -0.21529) * x.g + float4(-0.11919, -0.53632, -0.012256, -0.10764) * x.b + float4(-0.035316, -0.045069, -0.016342, -0.13754) * x.a;
		x = read_4(1, at);
		result = result + float4(0.092704, -0.031548, -0.028598, -0.095683) * x.r + float4(-0.14126, -0.040562, -0.020427, 0.017941) * x.g + float4(-0.030901, -0.045069, -0.020427, 0.089703) * x.b + float4(0.16334, -0.22534, -0.17567, 0.38871) * x.a;
		x = read_4(2, at);
		result = result + float4(0.008829, -0.08563, -0.012256, -0.0059802) * x.r + float4(-0.075046, 0.08563, 0.020427, -0.053822) * x.g + float4(-0.03973, 0.0090137, -0.020427, -0.017941) * x.b + float4(0.15009, 0.058589, -0.036769, 0.017941) * x.a;
		x = read_4(3, at);
		result = result + float4(0.070632, 0.013521, 0.032683, 0.19137) * x.r + float4(0.0, -0.081123, -0.040854, -0.1196) * x.g + float4(0.057388, 0.067603, -0.057195, 0.26313) * x.b + float4(-0.008829, 0.027041, 0.024512, -0.017941) * x.a;
		at = pixel;
		x = read_4(0, at);
		result = result + float4(-0.008829, -0.0090137, 0.20018, 0.13754) * x.r + float4(-0.16775, -0.027041, -0.089879, -0.19137) * x.g + float4(-0.26928, 0.19379, 0.0040854, -0.35283) * x.b + float4(0.15892, -0.099151, 0.48616, -0.071762) * x.a;
		x = read_4(1, at);
		result = result + float4(-0.25163, -0.013521, 0.016342, 0.20931) * x.r + float4(0.11036, -0.054082, 0.077622, -0.25117) * x.g + float4(0.18099, -0.099151, -0.036769, 0.10764) * x.b + float4(0.03973, 0.20281, -0.35134, 0.053822) * x.a;
		x = read_4(2, at);
		result = result + float4(-0.19424, -0.022534, 0.069452, -0.28107) * x.r + float4(0.013243, 0.013521, -0.069452, -0.0059802) * x.g + float4(0.035316, -0.0045069, -0.032683, -0.16147) * x.b + float4(-0.52532, -0.0045069, 0.044939, -0.71164) * x.a;
		x = read_4(3, at);
		result = result + float4(0.42821, 0.063096, -0.0081708, 0.58606) * x.r + float4(-0.40613, -0.049575, 0.073537, 0.15548) * x.g + float4(-0.16775, -0.013521, 0.0081708, 0.01196) * x.b + float4(0.075046, 0.013521, -0.028598, 0.0059802) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_4(0, at);
		result = result + float4(0.070632, 0.0, 0.028598, -0.029901) * x.r + float4(-0.022072, -0.013521, 0.0081708, -0.0059802) * x.g + float4(-0.048559, -0.058589, 0.036769, 0.035881) * x.b + float4(0.079461, 0.022534, -0.069452, -0.023921) * x.a;
		x = read_4(1, at);
		result = result + float4(0.22072, 0.036055, -0.012256, -0.029901) * x.r + float4(-0.23838, -0.0045069, -0.020427, 0.071762) * x.g + float4(-0.22072, -0.018027, 0.032683, -0.029901) * x.b + float4(0.057388, -0.013521, -0.012256, 0.065782) * x.a;
		x = read_4(2, at);
		result = result + float4(-0.18541, -0.0045069, -0.016342, 0.0059802) * x.r + float4(-0.10153, 0.0, 0.0081708, -0.023921) * x.g + float4(-0.066217, 0.013521, 0.016342, 0.0059802) * x.b + float4(-0.16775, 0.013521, 0.0040854, 0.071762) * x.a;
		x = read_4(3, at);
		result = result + float4(0.20307, -0.045069, -0.0081708, -0.023921) * x.r + float4(-0.18541, 0.018027, 0.032683, 0.0) * x.g + float4(0.061803, 0.013521, 0.0, 0.0) * x.b + float4(-0.097119, 0.0, -0.016342, -0.035881) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_4(0, at);
		result = result + float4(0.044145, -0.16675, -0.0081708, -0.13156) * x.r + float4(-0.008829, 0.054082, 0.020427, -0.0059802) * x.g + float4(-0.0044145, 0.16225, 0.016342, -0.059802) * x.b + float4(-0.017658, 0.40111, -0.0081708, 0.26313) * x.a;
		x = read_4(1, at);
		result = result + float4(-0.044145, 0.031548, -0.016342, -0.017941) * x.r + float4(-0.052974, -0.013521, -0.057195, 0.059802) * x.g + float4(0.022072, 0.013521, 0.012256, 0.059802) * x.b + float4(0.030901, -0.0090137, 0.0040854, 0.053822) * x.a;
		x = read_4(2, at);
		result = result + float4(0.008829, -0.054082, -0.020427, -0.01196) * x.r + float4(-0.030901, 0.15323, -0.020427, 0.1495) * x.g + float4(-0.030901, 0.0045069, -0.0040854, -0.029901) * x.b + float4(0.03973, 0.0, 0.0081708, -0.041861) * x.a;
		x = read_4(3, at);
		result = result + float4(0.044145, -0.0045069, 0.028598, 0.1495) * x.r + float4(-0.008829, -0.094644, -0.024512, -0.089703) * x.g + float4(0.026487, 0.027041, 0.016342, -0.18539) * x.b + float4(0.022072, 0.0045069, 0.012256, 0.089703) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_4(0, at);
		result = result + float4(-0.23397, -0.07211, -0.069452, -0.12558) * x.r + float4(0.026487, 0.0090137, 0.0040854, 0.01196) * x.g + float4(-0.070632, 0.076617, 0.036769, 0.029901) * x.b + float4(0.45911, -0.081123, 0.13482, 0.5442) * x.a;
		x = read_4(1, at);
		result = result + float4(0.017658, -0.0090137, 0.016342, 0.077742) * x.r + float4(-0.022072, -0.031548, 0.0081708, -0.20931) * x.g + float4(0.11478, -0.027041, 0.032683, 0.01196) * x.b + float4(0.22072, 0.094644, 0.057195, 0.029901) * x.a;
		x = read_4(2, at);
		result = result + float4(-0.052974, -0.027041, -0.028598, -0.22725) * x.r + float4(0.052974, -0.0045069, 0.040854, -0.37675) * x.g + float4(-0.11036, -0.013521, 0.0040854, -0.01196) * x.b + float4(0.10153, -0.0090137, -0.020427, -0.10764) * x.a;
		x = read_4(3, at);
		result = result + float4(0.044145, 0.022534, 0.024512, 0.22127) * x.r + float4(-0.035316, -0.054082, -0.044939, -0.25715) * x.g + float4(0.0044145, -0.0090137, 0.0, -0.017941) * x.b + float4(-0.079461, 0.058589, -0.036769, -0.17941) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_4(0, at);
		result = result + float4(-0.08829, 0.013521, 0.0081708, 0.01196) * x.r + float4(0.0044145, -0.0045069, 0.0040854, 0.01196) * x.g + float4(-0.017658, -0.031548, -0.012256, -0.0059802) * x.b + float4(0.11478, 0.013521, -0.016342, 0.017941) * x.a;
		x = read_4(1, at);
		result = result + float4(0.026487, 0.0090137, 0.0040854, -0.01196) * x.r + float4(-0.0044145, 0.027041, 0.0081708, -0.053822) * x.g + float4(0.11036, -0.036055, -0.0081708, -0.029901) * x.b + float4(-0.044145, -0.013521, 0.012256, -0.0059802) * x.a;
		x = read_4(2, at);
		result = result + float4(-0.083875, 0.0090137, 0.0, -0.023921) * x.r + float4(0.0044145, 0.036055, -0.0081708, 0.065782) * x.g + float4(-0.035316, 0.0045069, -0.0081708, -0.023921) * x.b + float4(0.013243, 0.0090137, 0.020427, -0.023921) * x.a;
		x = read_4(3, at);
		result = result + float4(0.026487, -0.022534, 0.0, 0.01196) * x.r + float4(-0.057388, 0.022534, -0.0040854, -0.0059802) * x.g + float4(-0.075046, 0.013521, 0.0, -0.023921) * x.b + float4(0.030901, -0.027041, 0.044939, 0.017941) * x.a;
		result = result + float4(-0.12033, 0.38478, 0.53563, -0.11454);
		result = clamp(result, float4(0.0), float4(1.0));
	}
	return nearest_half(result);
}

//!DESC small fragment: pass 7 of 8
//!HOOK LUMA
//!BIND up811c9dc5_pass6
//!SAVE up811c9dc5_pass7
//!WIDTH LUMA.w 1 *
//!HEIGHT LUMA.h 1 *
//!COMPONENTS 4
//!WHEN OUTPUT.w LUMA.w / 1.3 > OUTPUT.h LUMA.h / 1.3 > *
// layers[10]: 3x3 convolution, 16 to 4 channels, literal kernel
precision highp float;
precision highp int;
#define float2 vec2
#define float3 vec3
#define float4 vec4
#define fma(a, b, c) ((a) * (b) + (c))
#define nearest(pixel) clamp(pixel, ivec2(0), size - 1)
// shaderc can fold equal() of constants wrongly.
#define one_hot(i) max(1.0 - abs(vec4(0.0, 1.0, 2.0, 3.0) - float(i)), 0.0)
#define read_5(plane, pixel) texelFetch(up811c9dc5_pass6_raw, pixel + size * ivec2((plane) % 2, (plane) / 2), 0)
// NVIDIA's GPUs cut off what a fragment has beyond a half's precision, and that adds up over layers.
#define nearest_half(v) uintBitsToFloat((floatBitsToUint(v) + 0x1000u) & 0xFFFFE000u)

vec4 hook() {
	ivec2 size = textureSize(up811c9dc5_pass6_raw, 0) / ivec2(2, 2);
	ivec2 pixel = ivec2(gl_FragCoord.xy);
	const int plane = 0;
	vec4 result = vec4(0.0);
	float4 x;
	float4 part;
	ivec2 at;

	// Channels from 0
	at = nearest(pixel + ivec2(-1, -1));
	x = read_5(0, at);
	result = result + float4(-0.0019278, -0.0020513, 0.016225, -0.0080487) * x.r + float4(0.0019278, -0.0061538, -0.0036054, 0.010061) * x.g + float4(-0.0057833, 0.0020513, 0.0, 0.0060365) * x.b + float4(0.0, 0.0041025, 0.0, 0.0040244) * x.a;
	x = read_5(1, at);
	result = result + float4(0.011567, -0.0082051, 0.0054082, -0.0060365) * x.r + float4(0.0038556, 0.0, 0.0018027, -0.0040244) * x.g + float4(0.028917, -0.0041025, -0.0090136, -0.012073) * x.b + float4(-0.0096389, 0.0, 0.0036054, 0.0060365) * x.a;
	x = read_5(2, at);
	result = result + float4(0.025061, 0.0061538, -0.01983, -0.010061) * x.r + float4(0.0, 0.0020513, -0.0090136, 0.0060365) * x.g + float4(0.011567, -0.0041025, -0.0054082, -0.0040244) * x.b + float4(-0.013494, 0.0020513, 0.0054082, 0.0) * x.a;
	x = read_5(3, at);
	result = result + float4(0.0096389, -0.0041025, 0.0, -0.0040244) * x.r + float4(0.013494, -0.0061538, 0.0018027, -0.0040244) * x.g + float4(0.011567, -0.0020513, 0.0054082, -0.0080487) * x.b + float4(-0.0057833, 0.0020513, -0.0018027, 0.0) * x.a;
	at = nearest(pixel + ivec2(0, -1));
	x = read_5(0, at);
	result = result + float4(-0.023133, 0.043077, -0.016225, -0.0040244) * x.r + float4(0.0347, 0.036923, -0.025238, -0.026158) * x.g + float4(-0.0038556, -0.012308, 0.0090136, 0.0) * x.b + float4(-0.025061, -0.0041025, -0.010816, -0.0020122) * x.a;
	x = read_5(1, at);
	result = result + float4(-0.01735, 0.01641, 0.0018027, 0.0) * x.r + float4(-0.0077111, 0.012308, -0.0018027, 0.0020122) * x.g + float4(-0.061689, 0.0061538, 0.023435, 0.024146) * x.b + float4(0.0, -0.010256, 0.0036054, 0.0060365) * x.a;
	x = read_5(2, at);
	result = result + float4(0.0, 0.012308, -0.012619, 0.0) * x.r + float4(0.059761, -0.069743, 0.0054082, -0.0060365) * x.g + float4(0.0096389, 0.020513, -0.012619, -0.010061) * x.b + float4(-0.013494, -0.030769, 0.014422, 0.020122) * x.a;
	x = read_5(3, at);
	result = result + float4(0.01735, 0.026667, -0.010816, -0.020122) * x.r + float4(0.019278, 0.028718, 0.016225, 0.014085) * x.g + float4(0.0347, 0.026667, 0.018027, 0.022134) * x.b + float4(0.011567, 0.0082051, 0.0054082, -0.0060365) * x.a;
	at = nearest(pixel + ivec2(1, -1));
	x = read_5(0, at);
	result = result + float4(0.0057833, -0.0041025, 0.0018027, 0.0020122) * x.r + float4(-0.0038556, 0.0, 0.0072109, 0.0) * x.g + float4(0.0, -0.0041025, 0.0018027, 0.0040244) * x.b + float4(0.032772, 0.0061538, -0.0054082, -0.022134) * x.a;
	x = read_5(1, at);
	result = result + float4(0.0019278, -0.010256, 0.0072109, -0.0020122) * x.r + float4(0.0019278, 0.0, -0.0018027, -0.0020122) * x.g + float4(0.0038556, -0.026667, 0.0054082, 0.0080487) * x.b + float4(0.0057833, 0.0020513, 0.0, 0.0020122) * x.a;
	x = read_5(2, at);
	result = result + float4(0.0038556, -0.0020513, -0.0018027, -0.0040244) * x.r + float4(-0.0096389, 0.0082051, -0.0036054, 0.0060365) * x.g + float4(0.0077111, 0.012308, -0.0072109, -0.010061) * x.b + float4(-0.0019278, 0.0, 0.0018027, 0.0) * x.a;
	x = read_5(3, at);
	result = result + float4(-0.0057833, 0.010256, 0.0036054, -0.0020122) * x.r + float4(0.011567, 0.024615, 0.032449, 0.052317) * x.g + float4(-0.0019278, 0.024615, 0.0036054, 0.022134) * x.b + float4(-0.0038556, -0.010256, 0.012619, 0.0040244) * x.a;
	at = nearest(pixel + ivec2(-1, 0));
	x = read_5(0, at);
	result = result + float4(-0.0019278, 0.03282, -0.063095, 0.022134) * x.r + float4(0.05205, 0.0041025, -0.057687, -0.0060365) * x.g + float4(0.013494, -0.0082051, 0.0036054, 0.0020122) * x.b + float4(0.0038556, 0.0, 0.012619, 0.0) * x.a;
	x = read_5(1, at);
	result = result + float4(0.015422, -0.014359, 0.016225, -0.012073) * x.r + float4(-0.026989, 0.012308, -0.0036054, 0.010061) * x.g + float4(-0.028917, -0.0041025, -0.016225, 0.038231) * x.b + float4(0.046267, -0.012308, -0.014422, -0.014085) * x.a;
	x = read_5(2, at);
	result = result + float4(-0.22941, 0.053333, 0.052279, 0.050304) * x.r + float4(0.013494, -0.0041025, 0.021633, -0.012073) * x.g + float4(-0.01735, -0.0041025, 0.018027, 0.010061) * x.b + float4(0.0096389, -0.018461, 0.012619, -0.0020122) * x.a;
	x = read_5(3, at);
	result = result + float4(0.013494, -0.0020513, 0.018027, -0.010061) * x.r + float4(0.023133, -0.010256, 0.021633, -0.010061) * x.g + float4(-0.011567, 0.026667, 0.0054082, 0.024146) * x.b + float4(0.011567, -0.0082051, 0.014422, -0.010061) * x.a;
	at = pixel;
	x = read_5(0, at);
	result = result + float4(0.057833, -0.11897, 0.037857, 0.020122) * x.r + float4(0.082895, 0.11692, -0.10276, -0.11872) * x.g + float4(0.0019278, 0.0082051, 0.0072109, 0.010061) * x.b + float4(-0.0019278, -0.028718, 0.0, -0.022134) * x.a;
	x = read_5(1, at);
	result = result + float4(-0.13687, 0.12103, -0.081123, 0.084511) * x.r + float4(0.05205, -0.047179, -0.0054082, 0.0020122) * x.g + float4(0.092534, 0.053333, -0.028844, -0.12274) * x.b + float4(-0.021206, 0.061538, -0.018027, -0.016097) * x.a;
	x = read_5(2, at);
	result = result + float4(-0.0019278, 0.034872, -0.0036054, 0.0020122) * x.r + float4(0.077111, -0.082051, 0.12259, -0.1328) * x.g + float4(-0.14651, -0.08, 0.12799, 0.070426) * x.b + float4(0.048195, 0.08, -0.081123, -0.040244) * x.a;
	x = read_5(3, at);
	result = result + float4(0.071328, -0.2441, 0.041463, 0.052317) * x.r + float4(0.023133, 0.030769, 0.023435, 0.038231) * x.g + float4(-0.11952, -0.090256, -0.016225, -0.038231) * x.b + float4(0.044339, 0.034872, -0.21452, 0.062378) * x.a;
	at = nearest(pixel + ivec2(1, 0));
	x = read_5(0, at);
	result = result + float4(-0.0057833, 0.022564, 0.0054082, -0.01811) * x.r + float4(0.0019278, 0.01641, 0.0054082, -0.02817) * x.g + float4(0.0, 0.0082051, -0.0072109, 0.0060365) * x.b + float4(-0.0077111, 0.028718, 0.050476, 0.090548) * x.a;
	x = read_5(1, at);
	result = result + float4(-0.023133, 0.041025, -0.021633, 0.012073) * x.r + float4(-0.019278, 0.0041025, 0.0, 0.0060365) * x.g + float4(-0.01735, 0.0082051, -0.0054082, 0.014085) * x.b + float4(0.0057833, -0.022564, 0.0072109, -0.0080487) * x.a;
	x = read_5(2, at);
	result = result + float4(0.0096389, -0.018461, 0.010816, -0.0060365) * x.r + float4(0.0, 0.012308, -0.0090136, 0.0080487) * x.g + float4(-0.0096389, -0.09641, 0.018027, 0.080487) * x.b + float4(0.0, 0.0, 0.0072109, -0.022134) * x.a;
	x = read_5(3, at);
	result = result + float4(-0.028917, 0.030769, -0.014422, 0.012073) * x.r + float4(-0.13302, -0.09641, -0.10997, -0.086524) * x.g + float4(-0.0019278, -0.086154, -0.0072109, -0.020122) * x.b + float4(0.0, 0.0041025, 0.0018027, 0.01811) * x.a;
	at = nearest(pixel + ivec2(-1, 1));
	x = read_5(0, at);
	result = result + float4(-0.0057833, -0.014359, 0.036054, -0.010061) * x.r + float4(-0.0057833, -0.0041025, 0.0036054, 0.0060365) * x.g + float4(0.013494, 0.0041025, 0.0018027, 0.0020122) * x.b + float4(0.0057833, -0.0020513, 0.0018027, -0.0020122) * x.a;
	x = read_5(1, at);
	result = result + float4(0.0077111, -0.010256, 0.012619, -0.012073) * x.r + float4(-0.013494, 0.010256, -0.030646, 0.016097) * x.g + float4(-0.011567, -0.0082051, 0.034252, -0.0020122) * x.b + float4(-0.0077111, -0.0041025, 0.043265, 0.0) * x.a;
	x = read_5(2, at);
	result = result + float4(0.013494, 0.0, 0.018027, -0.0040244) * x.r + float4(-0.0057833, 0.0020513, -0.012619, 0.0080487) * x.g + float4(0.0077111, 0.0082051, -0.0090136, -0.0060365) * x.b + float4(-0.0019278, 0.0020513, -0.0090136, 0.0020122) * x.a;
	x = read_5(3, at);
	result = result + float4(0.0019278, 0.0041025, 0.0090136, 0.0) * x.r + float4(0.0077111, -0.0061538, 0.012619, -0.010061) * x.g + float4(0.0096389, 0.018461, 0.0036054, 0.024146) * x.b + float4(0.0, 0.0041025, -0.0036054, 0.0020122) * x.a;
	at = nearest(pixel + ivec2(0, 1));
	x = read_5(0, at);
	result = result + float4(-0.0077111, 0.034872, -0.027041, -0.014085) * x.r + float4(-0.011567, -0.012308, 0.023435, 0.0080487) * x.g + float4(0.050122, 0.067692, 0.068503, -0.23945) * x.b + float4(-0.011567, 0.0041025, -0.041463, -0.0080487) * x.a;
	x = read_5(1, at);
	result = result + float4(0.0, 0.01641, -0.072109, 0.060365) * x.r + float4(0.023133, -0.022564, 0.07932, -0.062378) * x.g + float4(-0.0096389, -0.022564, -0.0090136, 0.038231) * x.b + float4(-0.0096389, -0.010256, -0.016225, 0.054329) * x.a;
	x = read_5(2, at);
	result = result + float4(0.0019278, -0.0041025, -0.0090136, 0.020122) * x.r + float4(0.0057833, 0.0, 0.012619, -0.012073) * x.g + float4(-0.028917, -0.024615, 0.032449, 0.026158) * x.b + float4(-0.021206, -0.018461, 0.036054, -0.0040244) * x.a;
	x = read_5(3, at);
	result = result + float4(-0.011567, -0.0061538, 0.0090136, 0.032195) * x.r + float4(0.0019278, 0.012308, 0.0018027, 0.026158) * x.g + float4(-0.080967, -0.06359, -0.17306, -0.10463) * x.b + float4(-0.013494, -0.0082051, 0.025238, 0.012073) * x.a;
	at = nearest(pixel + ivec2(1, 1));
	x = read_5(0, at);
	result = result + float4(-0.013494, 0.0, -0.0036054, 0.02817) * x.r + float4(-0.0019278, -0.0041025, -0.0036054, 0.016097) * x.g + float4(-0.0077111, 0.0082051, -0.016225, 0.024146) * x.b + float4(0.013494, 0.0082051, -0.014422, -0.02817) * x.a;
	x = read_5(1, at);
	result = result + float4(0.0, -0.010256, -0.0054082, 0.010061) * x.r + float4(-0.0077111, 0.010256, -0.021633, 0.0080487) * x.g + float4(0.0, 0.0061538, 0.0018027, -0.012073) * x.b + float4(0.0038556, -0.0041025, 0.0090136, -0.014085) * x.a;
	x = read_5(2, at);
	result = result + float4(0.0038556, 0.0020513, 0.0018027, -0.0060365) * x.r + float4(-0.0057833, 0.0020513, -0.0054082, 0.012073) * x.g + float4(0.0096389, 0.0041025, -0.0054082, -0.0020122) * x.b + float4(-0.0038556, -0.012308, 0.0036054, 0.026158) * x.a;
	x = read_5(3, at);
	result = result + float4(-0.0019278, 0.0020513, 0.0, 0.0040244) * x.r + float4(0.040483, 0.049231, 0.010816, 0.012073) * x.g + float4(-0.0096389, -0.03282, -0.0054082, -0.086524) * x.b + float4(0.0019278, 0.0, 0.0054082, -0.0020122) * x.a;
	result = result + float4(0.064475, 0.06003, 0.061656, 0.052334);
	return nearest_half(result);
}

//!DESC small fragment: pass 8 of 8
//!HOOK LUMA
//!BIND up811c9dc5_pass1
//!BIND up811c9dc5_pass7
//!WIDTH LUMA.w 2 *
//!HEIGHT LUMA.h 2 *
//!WHEN OUTPUT.w LUMA.w / 1.3 > OUTPUT.h LUMA.h / 1.3 > *
// pixel shuffle
precision highp float;
precision highp int;
#define float2 vec2
#define float3 vec3
#define float4 vec4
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

// Packed 4:4:4 video has other channels in this plane, which Catmull-Rom enlarges.
vec2 catmull_rom(vec2 x) {
	return mix((1.5 * x - 2.5) * x * x + 1.0, ((2.5 - 0.5 * x) * x - 4.0) * x + 2.0, step(1.0, x));
}
vec4 to_result(float value) {
	vec3 others = vec3(0.0, 0.0, 1.0);
	if (texelFetch(up811c9dc5_pass1_raw, ivec2(0), 0).gb != vec2(0.0)) {
		vec2 centre = gl_FragCoord.xy / 2.0 - 0.5;
		others = vec3(0.0);
		for (int i = 0; i < 16; i++) {
			vec2 tap = floor(centre) + vec2(i & 3, i >> 2) - 1.0, weights = catmull_rom(abs(tap - centre));
			others += weights.x * weights.y * nearest_texel(ivec2(tap)).gba;
		}
	}
	return vec4(value, others);
}
#define read_6(plane, pixel) texelFetch(up811c9dc5_pass7_raw, pixel + size * ivec2((plane) % 1, (plane) / 1), 0)
// NVIDIA's GPUs cut off what a fragment has beyond a half's precision, and that adds up over layers.
#define nearest_half(v) uintBitsToFloat((floatBitsToUint(v) + 0x1000u) & 0xFFFFE000u)

vec4 hook() {
	ivec2 size = textureSize(up811c9dc5_pass7_raw, 0) / ivec2(1, 1);
	vec4 result = vec4(0.0);
	ivec2 at = ivec2(gl_FragCoord.xy);
	ivec2 block = at / 2;
	int phase = (at.y - block.y * 2) * 2 + at.x - block.x * 2;
	ivec2 pixel = block;
	int channel0 = phase;
	float value = float(finite(read_6(0, pixel)[channel0 & 3]));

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
	result = to_result(value);
	return nearest_half(result);
}
