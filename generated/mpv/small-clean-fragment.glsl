// Model: small-clean (2x, luma)
// Author: the upshade authors
// Licence: MIT
// Compiled by upshade 0.3.0 with --math fragment --when 1.3
// The network runs only near detail. A filter enlarges calm areas.
//
// Trained on generated drawings and on: Pepper&Carrot by David Revoy (CC BY 4.0); photographs by Aitzol Berasategi, Trevor "Freespace", Abhishek Mudgal and Jakub Mede (CC BY 4.0) and Clemens Engelhardt (CC0); art by Deji, Mugenjohncel and the Ren'Py authors (MIT) and by Asmo Arael for GDQuest (MIT); Budgie backgrounds, libjxl test data and the GB82 image set (CC0); the Open Clip Art Library (public domain). Training: models/train.py small-clean --pictures DIR --hold-out 4 --drawings 300 --steps 100000
//
// Runs in every player that is built on mpv, on any GPU: Android and IINA too.

//!DESC small-clean fragment: pass 1 of 11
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

//!DESC small-clean fragment: pass 2 of 11
//!HOOK LUMA
//!BIND up811c9dc5_pass1
//!SAVE up811c9dc5_pass2
//!WIDTH LUMA.w 4 / 1 +
//!HEIGHT LUMA.h 4 / 1 + 1 *
//!COMPONENTS 4
//!WHEN OUTPUT.w LUMA.w / 1.3 > OUTPUT.h LUMA.h / 1.3 > *
// looks for detail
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

vec4 hook() {
	ivec2 size = picture_size();
	ivec2 pixel = ivec2(gl_FragCoord.xy);
	const int plane = 0;
	vec4 result = vec4(0.0);
	ivec2 corner = pixel * 4;
	float p0_0 = source(nearest(corner + ivec2(-5, -5)));
	float p0_1 = source(nearest(corner + ivec2(-4, -5)));
	float p0_2 = source(nearest(corner + ivec2(-3, -5)));
	float p0_3 = source(nearest(corner + ivec2(-2, -5)));
	float p0_4 = source(nearest(corner + ivec2(-1, -5)));
	float p0_5 = source(nearest(corner + ivec2(0, -5)));
	float p0_6 = source(nearest(corner + ivec2(1, -5)));
	float p0_7 = source(nearest(corner + ivec2(2, -5)));
	float p0_8 = source(nearest(corner + ivec2(3, -5)));
	float p0_9 = source(nearest(corner + ivec2(4, -5)));
	float p0_10 = source(nearest(corner + ivec2(5, -5)));
	float p0_11 = source(nearest(corner + ivec2(6, -5)));
	float p0_12 = source(nearest(corner + ivec2(7, -5)));
	float p0_13 = source(nearest(corner + ivec2(8, -5)));
	float three0_0 = p0_0 + p0_1 + p0_2;
	float three0_1 = p0_1 + p0_2 + p0_3;
	float three0_2 = p0_2 + p0_3 + p0_4;
	float three0_3 = p0_3 + p0_4 + p0_5;
	float three0_4 = p0_4 + p0_5 + p0_6;
	float three0_5 = p0_5 + p0_6 + p0_7;
	float three0_6 = p0_6 + p0_7 + p0_8;
	float three0_7 = p0_7 + p0_8 + p0_9;
	float three0_8 = p0_8 + p0_9 + p0_10;
	float three0_9 = p0_9 + p0_10 + p0_11;
	float three0_10 = p0_10 + p0_11 + p0_12;
	float three0_11 = p0_11 + p0_12 + p0_13;
	float p1_0 = source(nearest(corner + ivec2(-5, -4)));
	float p1_1 = source(nearest(corner + ivec2(-4, -4)));
	float p1_2 = source(nearest(corner + ivec2(-3, -4)));
	float p1_3 = source(nearest(corner + ivec2(-2, -4)));
	float p1_4 = source(nearest(corner + ivec2(-1, -4)));
	float p1_5 = source(nearest(corner + ivec2(0, -4)));
	float p1_6 = source(nearest(corner + ivec2(1, -4)));
	float p1_7 = source(nearest(corner + ivec2(2, -4)));
	float p1_8 = source(nearest(corner + ivec2(3, -4)));
	float p1_9 = source(nearest(corner + ivec2(4, -4)));
	float p1_10 = source(nearest(corner + ivec2(5, -4)));
	float p1_11 = source(nearest(corner + ivec2(6, -4)));
	float p1_12 = source(nearest(corner + ivec2(7, -4)));
	float p1_13 = source(nearest(corner + ivec2(8, -4)));
	float three1_0 = p1_0 + p1_1 + p1_2;
	float three1_1 = p1_1 + p1_2 + p1_3;
	float three1_2 = p1_2 + p1_3 + p1_4;
	float three1_3 = p1_3 + p1_4 + p1_5;
	float three1_4 = p1_4 + p1_5 + p1_6;
	float three1_5 = p1_5 + p1_6 + p1_7;
	float three1_6 = p1_6 + p1_7 + p1_8;
	float three1_7 = p1_7 + p1_8 + p1_9;
	float three1_8 = p1_8 + p1_9 + p1_10;
	float three1_9 = p1_9 + p1_10 + p1_11;
	float three1_10 = p1_10 + p1_11 + p1_12;
	float three1_11 = p1_11 + p1_12 + p1_13;
	float p2_0 = source(nearest(corner + ivec2(-5, -3)));
	float p2_1 = source(nearest(corner + ivec2(-4, -3)));
	float p2_2 = source(nearest(corner + ivec2(-3, -3)));
	float p2_3 = source(nearest(corner + ivec2(-2, -3)));
	float p2_4 = source(nearest(corner + ivec2(-1, -3)));
	float p2_5 = source(nearest(corner + ivec2(0, -3)));
	float p2_6 = source(nearest(corner + ivec2(1, -3)));
	float p2_7 = source(nearest(corner + ivec2(2, -3)));
	float p2_8 = source(nearest(corner + ivec2(3, -3)));
	float p2_9 = source(nearest(corner + ivec2(4, -3)));
	float p2_10 = source(nearest(corner + ivec2(5, -3)));
	float p2_11 = source(nearest(corner + ivec2(6, -3)));
	float p2_12 = source(nearest(corner + ivec2(7, -3)));
	float p2_13 = source(nearest(corner + ivec2(8, -3)));
	float three2_0 = p2_0 + p2_1 + p2_2;
	float three2_1 = p2_1 + p2_2 + p2_3;
	float three2_2 = p2_2 + p2_3 + p2_4;
	float three2_3 = p2_3 + p2_4 + p2_5;
	float three2_4 = p2_4 + p2_5 + p2_6;
	float three2_5 = p2_5 + p2_6 + p2_7;
	float three2_6 = p2_6 + p2_7 + p2_8;
	float three2_7 = p2_7 + p2_8 + p2_9;
	float three2_8 = p2_8 + p2_9 + p2_10;
	float three2_9 = p2_9 + p2_10 + p2_11;
	float three2_10 = p2_10 + p2_11 + p2_12;
	float three2_11 = p2_11 + p2_12 + p2_13;
	float contrast0_0 = p1_1 - (three0_0 + three1_0 + three2_0) * 0.11111111;
	float contrast0_1 = p1_2 - (three0_1 + three1_1 + three2_1) * 0.11111111;
	float contrast0_2 = p1_3 - (three0_2 + three1_2 + three2_2) * 0.11111111;
	float contrast0_3 = p1_4 - (three0_3 + three1_3 + three2_3) * 0.11111111;
	float contrast0_4 = p1_5 - (three0_4 + three1_4 + three2_4) * 0.11111111;
	float contrast0_5 = p1_6 - (three0_5 + three1_5 + three2_5) * 0.11111111;
	float contrast0_6 = p1_7 - (three0_6 + three1_6 + three2_6) * 0.11111111;
	float contrast0_7 = p1_8 - (three0_7 + three1_7 + three2_7) * 0.11111111;
	float contrast0_8 = p1_9 - (three0_8 + three1_8 + three2_8) * 0.11111111;
	float contrast0_9 = p1_10 - (three0_9 + three1_9 + three2_9) * 0.11111111;
	float contrast0_10 = p1_11 - (three0_10 + three1_10 + three2_10) * 0.11111111;
	float contrast0_11 = p1_12 - (three0_11 + three1_11 + three2_11) * 0.11111111;
	float p3_0 = source(nearest(corner + ivec2(-5, -2)));
	float p3_1 = source(nearest(corner + ivec2(-4, -2)));
	float p3_2 = source(nearest(corner + ivec2(-3, -2)));
	float p3_3 = source(nearest(corner + ivec2(-2, -2)));
	float p3_4 = source(nearest(corner + ivec2(-1, -2)));
	float p3_5 = source(nearest(corner + ivec2(0, -2)));
	float p3_6 = source(nearest(corner + ivec2(1, -2)));
	float p3_7 = source(nearest(corner + ivec2(2, -2)));
	float p3_8 = source(nearest(corner + ivec2(3, -2)));
	float p3_9 = source(nearest(corner + ivec2(4, -2)));
	float p3_10 = source(nearest(corner + ivec2(5, -2)));
	float p3_11 = source(nearest(corner + ivec2(6, -2)));
	float p3_12 = source(nearest(corner + ivec2(7, -2)));
	float p3_13 = source(nearest(corner + ivec2(8, -2)));
	float three3_0 = p3_0 + p3_1 + p3_2;
	float three3_1 = p3_1 + p3_2 + p3_3;
	float three3_2 = p3_2 + p3_3 + p3_4;
	float three3_3 = p3_3 + p3_4 + p3_5;
	float three3_4 = p3_4 + p3_5 + p3_6;
	float three3_5 = p3_5 + p3_6 + p3_7;
	float three3_6 = p3_6 + p3_7 + p3_8;
	float three3_7 = p3_7 + p3_8 + p3_9;
	float three3_8 = p3_8 + p3_9 + p3_10;
	float three3_9 = p3_9 + p3_10 + p3_11;
	float three3_10 = p3_10 + p3_11 + p3_12;
	float three3_11 = p3_11 + p3_12 + p3_13;
	float contrast1_0 = p2_1 - (three1_0 + three2_0 + three3_0) * 0.11111111;
	float contrast1_1 = p2_2 - (three1_1 + three2_1 + three3_1) * 0.11111111;
	float contrast1_2 = p2_3 - (three1_2 + three2_2 + three3_2) * 0.11111111;
	float contrast1_3 = p2_4 - (three1_3 + three2_3 + three3_3) * 0.11111111;
	float contrast1_4 = p2_5 - (three1_4 + three2_4 + three3_4) * 0.11111111;
	float contrast1_5 = p2_6 - (three1_5 + three2_5 + three3_5) * 0.11111111;
	float contrast1_6 = p2_7 - (three1_6 + three2_6 + three3_6) * 0.11111111;
	float contrast1_7 = p2_8 - (three1_7 + three2_7 + three3_7) * 0.11111111;
	float contrast1_8 = p2_9 - (three1_8 + three2_8 + three3_8) * 0.11111111;
	float contrast1_9 = p2_10 - (three1_9 + three2_9 + three3_9) * 0.11111111;
	float contrast1_10 = p2_11 - (three1_10 + three2_10 + three3_10) * 0.11111111;
	float contrast1_11 = p2_12 - (three1_11 + three2_11 + three3_11) * 0.11111111;
	float p4_0 = source(nearest(corner + ivec2(-5, -1)));
	float p4_1 = source(nearest(corner + ivec2(-4, -1)));
	float p4_2 = source(nearest(corner + ivec2(-3, -1)));
	float p4_3 = source(nearest(corner + ivec2(-2, -1)));
	float p4_4 = source(nearest(corner + ivec2(-1, -1)));
	float p4_5 = source(nearest(corner + ivec2(0, -1)));
	float p4_6 = source(nearest(corner + ivec2(1, -1)));
	float p4_7 = source(nearest(corner + ivec2(2, -1)));
	float p4_8 = source(nearest(corner + ivec2(3, -1)));
	float p4_9 = source(nearest(corner + ivec2(4, -1)));
	float p4_10 = source(nearest(corner + ivec2(5, -1)));
	float p4_11 = source(nearest(corner + ivec2(6, -1)));
	float p4_12 = source(nearest(corner + ivec2(7, -1)));
	float p4_13 = source(nearest(corner + ivec2(8, -1)));
	float three4_0 = p4_0 + p4_1 + p4_2;
	float three4_1 = p4_1 + p4_2 + p4_3;
	float three4_2 = p4_2 + p4_3 + p4_4;
	float three4_3 = p4_3 + p4_4 + p4_5;
	float three4_4 = p4_4 + p4_5 + p4_6;
	float three4_5 = p4_5 + p4_6 + p4_7;
	float three4_6 = p4_6 + p4_7 + p4_8;
	float three4_7 = p4_7 + p4_8 + p4_9;
	float three4_8 = p4_8 + p4_9 + p4_10;
	float three4_9 = p4_9 + p4_10 + p4_11;
	float three4_10 = p4_10 + p4_11 + p4_12;
	float three4_11 = p4_11 + p4_12 + p4_13;
	float contrast2_0 = p3_1 - (three2_0 + three3_0 + three4_0) * 0.11111111;
	float contrast2_1 = p3_2 - (three2_1 + three3_1 + three4_1) * 0.11111111;
	float contrast2_2 = p3_3 - (three2_2 + three3_2 + three4_2) * 0.11111111;
	float contrast2_3 = p3_4 - (three2_3 + three3_3 + three4_3) * 0.11111111;
	float contrast2_4 = p3_5 - (three2_4 + three3_4 + three4_4) * 0.11111111;
	float contrast2_5 = p3_6 - (three2_5 + three3_5 + three4_5) * 0.11111111;
	float contrast2_6 = p3_7 - (three2_6 + three3_6 + three4_6) * 0.11111111;
	float contrast2_7 = p3_8 - (three2_7 + three3_7 + three4_7) * 0.11111111;
	float contrast2_8 = p3_9 - (three2_8 + three3_8 + three4_8) * 0.11111111;
	float contrast2_9 = p3_10 - (three2_9 + three3_9 + three4_9) * 0.11111111;
	float contrast2_10 = p3_11 - (three2_10 + three3_10 + three4_10) * 0.11111111;
	float contrast2_11 = p3_12 - (three2_11 + three3_11 + three4_11) * 0.11111111;
	float p5_0 = source(nearest(corner + ivec2(-5, 0)));
	float p5_1 = source(nearest(corner + ivec2(-4, 0)));
	float p5_2 = source(nearest(corner + ivec2(-3, 0)));
	float p5_3 = source(nearest(corner + ivec2(-2, 0)));
	float p5_4 = source(nearest(corner + ivec2(-1, 0)));
	float p5_5 = source(nearest(corner + ivec2(0, 0)));
	float p5_6 = source(nearest(corner + ivec2(1, 0)));
	float p5_7 = source(nearest(corner + ivec2(2, 0)));
	float p5_8 = source(nearest(corner + ivec2(3, 0)));
	float p5_9 = source(nearest(corner + ivec2(4, 0)));
	float p5_10 = source(nearest(corner + ivec2(5, 0)));
	float p5_11 = source(nearest(corner + ivec2(6, 0)));
	float p5_12 = source(nearest(corner + ivec2(7, 0)));
	float p5_13 = source(nearest(corner + ivec2(8, 0)));
	float three5_0 = p5_0 + p5_1 + p5_2;
	float three5_1 = p5_1 + p5_2 + p5_3;
	float three5_2 = p5_2 + p5_3 + p5_4;
	float three5_3 = p5_3 + p5_4 + p5_5;
	float three5_4 = p5_4 + p5_5 + p5_6;
	float three5_5 = p5_5 + p5_6 + p5_7;
	float three5_6 = p5_6 + p5_7 + p5_8;
	float three5_7 = p5_7 + p5_8 + p5_9;
	float three5_8 = p5_8 + p5_9 + p5_10;
	float three5_9 = p5_9 + p5_10 + p5_11;
	float three5_10 = p5_10 + p5_11 + p5_12;
	float three5_11 = p5_11 + p5_12 + p5_13;
	float contrast3_0 = p4_1 - (three3_0 + three4_0 + three5_0) * 0.11111111;
	float contrast3_1 = p4_2 - (three3_1 + three4_1 + three5_1) * 0.11111111;
	float contrast3_2 = p4_3 - (three3_2 + three4_2 + three5_2) * 0.11111111;
	float contrast3_3 = p4_4 - (three3_3 + three4_3 + three5_3) * 0.11111111;
	float contrast3_4 = p4_5 - (three3_4 + three4_4 + three5_4) * 0.11111111;
	float contrast3_5 = p4_6 - (three3_5 + three4_5 + three5_5) * 0.11111111;
	float contrast3_6 = p4_7 - (three3_6 + three4_6 + three5_6) * 0.11111111;
	float contrast3_7 = p4_8 - (three3_7 + three4_7 + three5_7) * 0.11111111;
	float contrast3_8 = p4_9 - (three3_8 + three4_8 + three5_8) * 0.11111111;
	float contrast3_9 = p4_10 - (three3_9 + three4_9 + three5_9) * 0.11111111;
	float contrast3_10 = p4_11 - (three3_10 + three4_10 + three5_10) * 0.11111111;
	float contrast3_11 = p4_12 - (three3_11 + three4_11 + three5_11) * 0.11111111;
	float p6_0 = source(nearest(corner + ivec2(-5, 1)));
	float p6_1 = source(nearest(corner + ivec2(-4, 1)));
	float p6_2 = source(nearest(corner + ivec2(-3, 1)));
	float p6_3 = source(nearest(corner + ivec2(-2, 1)));
	float p6_4 = source(nearest(corner + ivec2(-1, 1)));
	float p6_5 = source(nearest(corner + ivec2(0, 1)));
	float p6_6 = source(nearest(corner + ivec2(1, 1)));
	float p6_7 = source(nearest(corner + ivec2(2, 1)));
	float p6_8 = source(nearest(corner + ivec2(3, 1)));
	float p6_9 = source(nearest(corner + ivec2(4, 1)));
	float p6_10 = source(nearest(corner + ivec2(5, 1)));
	float p6_11 = source(nearest(corner + ivec2(6, 1)));
	float p6_12 = source(nearest(corner + ivec2(7, 1)));
	float p6_13 = source(nearest(corner + ivec2(8, 1)));
	float three6_0 = p6_0 + p6_1 + p6_2;
	float three6_1 = p6_1 + p6_2 + p6_3;
	float three6_2 = p6_2 + p6_3 + p6_4;
	float three6_3 = p6_3 + p6_4 + p6_5;
	float three6_4 = p6_4 + p6_5 + p6_6;
	float three6_5 = p6_5 + p6_6 + p6_7;
	float three6_6 = p6_6 + p6_7 + p6_8;
	float three6_7 = p6_7 + p6_8 + p6_9;
	float three6_8 = p6_8 + p6_9 + p6_10;
	float three6_9 = p6_9 + p6_10 + p6_11;
	float three6_10 = p6_10 + p6_11 + p6_12;
	float three6_11 = p6_11 + p6_12 + p6_13;
	float contrast4_0 = p5_1 - (three4_0 + three5_0 + three6_0) * 0.11111111;
	float contrast4_1 = p5_2 - (three4_1 + three5_1 + three6_1) * 0.11111111;
	float contrast4_2 = p5_3 - (three4_2 + three5_2 + three6_2) * 0.11111111;
	float contrast4_3 = p5_4 - (three4_3 + three5_3 + three6_3) * 0.11111111;
	float contrast4_4 = p5_5 - (three4_4 + three5_4 + three6_4) * 0.11111111;
	float contrast4_5 = p5_6 - (three4_5 + three5_5 + three6_5) * 0.11111111;
	float contrast4_6 = p5_7 - (three4_6 + three5_6 + three6_6) * 0.11111111;
	float contrast4_7 = p5_8 - (three4_7 + three5_7 + three6_7) * 0.11111111;
	float contrast4_8 = p5_9 - (three4_8 + three5_8 + three6_8) * 0.11111111;
	float contrast4_9 = p5_10 - (three4_9 + three5_9 + three6_9) * 0.11111111;
	float contrast4_10 = p5_11 - (three4_10 + three5_10 + three6_10) * 0.11111111;
	float contrast4_11 = p5_12 - (three4_11 + three5_11 + three6_11) * 0.11111111;
	float p7_0 = source(nearest(corner + ivec2(-5, 2)));
	float p7_1 = source(nearest(corner + ivec2(-4, 2)));
	float p7_2 = source(nearest(corner + ivec2(-3, 2)));
	float p7_3 = source(nearest(corner + ivec2(-2, 2)));
	float p7_4 = source(nearest(corner + ivec2(-1, 2)));
	float p7_5 = source(nearest(corner + ivec2(0, 2)));
	float p7_6 = source(nearest(corner + ivec2(1, 2)));
	float p7_7 = source(nearest(corner + ivec2(2, 2)));
	float p7_8 = source(nearest(corner + ivec2(3, 2)));
	float p7_9 = source(nearest(corner + ivec2(4, 2)));
	float p7_10 = source(nearest(corner + ivec2(5, 2)));
	float p7_11 = source(nearest(corner + ivec2(6, 2)));
	float p7_12 = source(nearest(corner + ivec2(7, 2)));
	float p7_13 = source(nearest(corner + ivec2(8, 2)));
	float three7_0 = p7_0 + p7_1 + p7_2;
	float three7_1 = p7_1 + p7_2 + p7_3;
	float three7_2 = p7_2 + p7_3 + p7_4;
	float three7_3 = p7_3 + p7_4 + p7_5;
	float three7_4 = p7_4 + p7_5 + p7_6;
	float three7_5 = p7_5 + p7_6 + p7_7;
	float three7_6 = p7_6 + p7_7 + p7_8;
	float three7_7 = p7_7 + p7_8 + p7_9;
	float three7_8 = p7_8 + p7_9 + p7_10;
	float three7_9 = p7_9 + p7_10 + p7_11;
	float three7_10 = p7_10 + p7_11 + p7_12;
	float three7_11 = p7_11 + p7_12 + p7_13;
	float contrast5_0 = p6_1 - (three5_0 + three6_0 + three7_0) * 0.11111111;
	float contrast5_1 = p6_2 - (three5_1 + three6_1 + three7_1) * 0.11111111;
	float contrast5_2 = p6_3 - (three5_2 + three6_2 + three7_2) * 0.11111111;
	float contrast5_3 = p6_4 - (three5_3 + three6_3 + three7_3) * 0.11111111;
	float contrast5_4 = p6_5 - (three5_4 + three6_4 + three7_4) * 0.11111111;
	float contrast5_5 = p6_6 - (three5_5 + three6_5 + three7_5) * 0.11111111;
	float contrast5_6 = p6_7 - (three5_6 + three6_6 + three7_6) * 0.11111111;
	float contrast5_7 = p6_8 - (three5_7 + three6_7 + three7_7) * 0.11111111;
	float contrast5_8 = p6_9 - (three5_8 + three6_8 + three7_8) * 0.11111111;
	float contrast5_9 = p6_10 - (three5_9 + three6_9 + three7_9) * 0.11111111;
	float contrast5_10 = p6_11 - (three5_10 + three6_10 + three7_10) * 0.11111111;
	float contrast5_11 = p6_12 - (three5_11 + three6_11 + three7_11) * 0.11111111;
	float p8_0 = source(nearest(corner + ivec2(-5, 3)));
	float p8_1 = source(nearest(corner + ivec2(-4, 3)));
	float p8_2 = source(nearest(corner + ivec2(-3, 3)));
	float p8_3 = source(nearest(corner + ivec2(-2, 3)));
	float p8_4 = source(nearest(corner + ivec2(-1, 3)));
	float p8_5 = source(nearest(corner + ivec2(0, 3)));
	float p8_6 = source(nearest(corner + ivec2(1, 3)));
	float p8_7 = source(nearest(corner + ivec2(2, 3)));
	float p8_8 = source(nearest(corner + ivec2(3, 3)));
	float p8_9 = source(nearest(corner + ivec2(4, 3)));
	float p8_10 = source(nearest(corner + ivec2(5, 3)));
	float p8_11 = source(nearest(corner + ivec2(6, 3)));
	float p8_12 = source(nearest(corner + ivec2(7, 3)));
	float p8_13 = source(nearest(corner + ivec2(8, 3)));
	float three8_0 = p8_0 + p8_1 + p8_2;
	float three8_1 = p8_1 + p8_2 + p8_3;
	float three8_2 = p8_2 + p8_3 + p8_4;
	float three8_3 = p8_3 + p8_4 + p8_5;
	float three8_4 = p8_4 + p8_5 + p8_6;
	float three8_5 = p8_5 + p8_6 + p8_7;
	float three8_6 = p8_6 + p8_7 + p8_8;
	float three8_7 = p8_7 + p8_8 + p8_9;
	float three8_8 = p8_8 + p8_9 + p8_10;
	float three8_9 = p8_9 + p8_10 + p8_11;
	float three8_10 = p8_10 + p8_11 + p8_12;
	float three8_11 = p8_11 + p8_12 + p8_13;
	float contrast6_0 = p7_1 - (three6_0 + three7_0 + three8_0) * 0.11111111;
	float contrast6_1 = p7_2 - (three6_1 + three7_1 + three8_1) * 0.11111111;
	float contrast6_2 = p7_3 - (three6_2 + three7_2 + three8_2) * 0.11111111;
	float contrast6_3 = p7_4 - (three6_3 + three7_3 + three8_3) * 0.11111111;
	float contrast6_4 = p7_5 - (three6_4 + three7_4 + three8_4) * 0.11111111;
	float contrast6_5 = p7_6 - (three6_5 + three7_5 + three8_5) * 0.11111111;
	float contrast6_6 = p7_7 - (three6_6 + three7_6 + three8_6) * 0.11111111;
	float contrast6_7 = p7_8 - (three6_7 + three7_7 + three8_7) * 0.11111111;
	float contrast6_8 = p7_9 - (three6_8 + three7_8 + three8_8) * 0.11111111;
	float contrast6_9 = p7_10 - (three6_9 + three7_9 + three8_9) * 0.11111111;
	float contrast6_10 = p7_11 - (three6_10 + three7_10 + three8_10) * 0.11111111;
	float contrast6_11 = p7_12 - (three6_11 + three7_11 + three8_11) * 0.11111111;
	float p9_0 = source(nearest(corner + ivec2(-5, 4)));
	float p9_1 = source(nearest(corner + ivec2(-4, 4)));
	float p9_2 = source(nearest(corner + ivec2(-3, 4)));
	float p9_3 = source(nearest(corner + ivec2(-2, 4)));
	float p9_4 = source(nearest(corner + ivec2(-1, 4)));
	float p9_5 = source(nearest(corner + ivec2(0, 4)));
	float p9_6 = source(nearest(corner + ivec2(1, 4)));
	float p9_7 = source(nearest(corner + ivec2(2, 4)));
	float p9_8 = source(nearest(corner + ivec2(3, 4)));
	float p9_9 = source(nearest(corner + ivec2(4, 4)));
	float p9_10 = source(nearest(corner + ivec2(5, 4)));
	float p9_11 = source(nearest(corner + ivec2(6, 4)));
	float p9_12 = source(nearest(corner + ivec2(7, 4)));
	float p9_13 = source(nearest(corner + ivec2(8, 4)));
	float three9_0 = p9_0 + p9_1 + p9_2;
	float three9_1 = p9_1 + p9_2 + p9_3;
	float three9_2 = p9_2 + p9_3 + p9_4;
	float three9_3 = p9_3 + p9_4 + p9_5;
	float three9_4 = p9_4 + p9_5 + p9_6;
	float three9_5 = p9_5 + p9_6 + p9_7;
	float three9_6 = p9_6 + p9_7 + p9_8;
	float three9_7 = p9_7 + p9_8 + p9_9;
	float three9_8 = p9_8 + p9_9 + p9_10;
	float three9_9 = p9_9 + p9_10 + p9_11;
	float three9_10 = p9_10 + p9_11 + p9_12;
	float three9_11 = p9_11 + p9_12 + p9_13;
	float contrast7_0 = p8_1 - (three7_0 + three8_0 + three9_0) * 0.11111111;
	float contrast7_1 = p8_2 - (three7_1 + three8_1 + three9_1) * 0.11111111;
	float contrast7_2 = p8_3 - (three7_2 + three8_2 + three9_2) * 0.11111111;
	float contrast7_3 = p8_4 - (three7_3 + three8_3 + three9_3) * 0.11111111;
	float contrast7_4 = p8_5 - (three7_4 + three8_4 + three9_4) * 0.11111111;
	float contrast7_5 = p8_6 - (three7_5 + three8_5 + three9_5) * 0.11111111;
	float contrast7_6 = p8_7 - (three7_6 + three8_6 + three9_6) * 0.11111111;
	float contrast7_7 = p8_8 - (three7_7 + three8_7 + three9_7) * 0.11111111;
	float contrast7_8 = p8_9 - (three7_8 + three8_8 + three9_8) * 0.11111111;
	float contrast7_9 = p8_10 - (three7_9 + three8_9 + three9_9) * 0.11111111;
	float contrast7_10 = p8_11 - (three7_10 + three8_10 + three9_10) * 0.11111111;
	float contrast7_11 = p8_12 - (three7_11 + three8_11 + three9_11) * 0.11111111;
	float p10_0 = source(nearest(corner + ivec2(-5, 5)));
	float p10_1 = source(nearest(corner + ivec2(-4, 5)));
	float p10_2 = source(nearest(corner + ivec2(-3, 5)));
	float p10_3 = source(nearest(corner + ivec2(-2, 5)));
	float p10_4 = source(nearest(corner + ivec2(-1, 5)));
	float p10_5 = source(nearest(corner + ivec2(0, 5)));
	float p10_6 = source(nearest(corner + ivec2(1, 5)));
	float p10_7 = source(nearest(corner + ivec2(2, 5)));
	float p10_8 = source(nearest(corner + ivec2(3, 5)));
	float p10_9 = source(nearest(corner + ivec2(4, 5)));
	float p10_10 = source(nearest(corner + ivec2(5, 5)));
	float p10_11 = source(nearest(corner + ivec2(6, 5)));
	float p10_12 = source(nearest(corner + ivec2(7, 5)));
	float p10_13 = source(nearest(corner + ivec2(8, 5)));
	float three10_0 = p10_0 + p10_1 + p10_2;
	float three10_1 = p10_1 + p10_2 + p10_3;
	float three10_2 = p10_2 + p10_3 + p10_4;
	float three10_3 = p10_3 + p10_4 + p10_5;
	float three10_4 = p10_4 + p10_5 + p10_6;
	float three10_5 = p10_5 + p10_6 + p10_7;
	float three10_6 = p10_6 + p10_7 + p10_8;
	float three10_7 = p10_7 + p10_8 + p10_9;
	float three10_8 = p10_8 + p10_9 + p10_10;
	float three10_9 = p10_9 + p10_10 + p10_11;
	float three10_10 = p10_10 + p10_11 + p10_12;
	float three10_11 = p10_11 + p10_12 + p10_13;
	float contrast8_0 = p9_1 - (three8_0 + three9_0 + three10_0) * 0.11111111;
	float contrast8_1 = p9_2 - (three8_1 + three9_1 + three10_1) * 0.11111111;
	float contrast8_2 = p9_3 - (three8_2 + three9_2 + three10_2) * 0.11111111;
	float contrast8_3 = p9_4 - (three8_3 + three9_3 + three10_3) * 0.11111111;
	float contrast8_4 = p9_5 - (three8_4 + three9_4 + three10_4) * 0.11111111;
	float contrast8_5 = p9_6 - (three8_5 + three9_5 + three10_5) * 0.11111111;
	float contrast8_6 = p9_7 - (three8_6 + three9_6 + three10_6) * 0.11111111;
	float contrast8_7 = p9_8 - (three8_7 + three9_7 + three10_7) * 0.11111111;
	float contrast8_8 = p9_9 - (three8_8 + three9_8 + three10_8) * 0.11111111;
	float contrast8_9 = p9_10 - (three8_9 + three9_9 + three10_9) * 0.11111111;
	float contrast8_10 = p9_11 - (three8_10 + three9_10 + three10_10) * 0.11111111;
	float contrast8_11 = p9_12 - (three8_11 + three9_11 + three10_11) * 0.11111111;
	float p11_0 = source(nearest(corner + ivec2(-5, 6)));
	float p11_1 = source(nearest(corner + ivec2(-4, 6)));
	float p11_2 = source(nearest(corner + ivec2(-3, 6)));
	float p11_3 = source(nearest(corner + ivec2(-2, 6)));
	float p11_4 = source(nearest(corner + ivec2(-1, 6)));
	float p11_5 = source(nearest(corner + ivec2(0, 6)));
	float p11_6 = source(nearest(corner + ivec2(1, 6)));
	float p11_7 = source(nearest(corner + ivec2(2, 6)));
	float p11_8 = source(nearest(corner + ivec2(3, 6)));
	float p11_9 = source(nearest(corner + ivec2(4, 6)));
	float p11_10 = source(nearest(corner + ivec2(5, 6)));
	float p11_11 = source(nearest(corner + ivec2(6, 6)));
	float p11_12 = source(nearest(corner + ivec2(7, 6)));
	float p11_13 = source(nearest(corner + ivec2(8, 6)));
	float three11_0 = p11_0 + p11_1 + p11_2;
	float three11_1 = p11_1 + p11_2 + p11_3;
	float three11_2 = p11_2 + p11_3 + p11_4;
	float three11_3 = p11_3 + p11_4 + p11_5;
	float three11_4 = p11_4 + p11_5 + p11_6;
	float three11_5 = p11_5 + p11_6 + p11_7;
	float three11_6 = p11_6 + p11_7 + p11_8;
	float three11_7 = p11_7 + p11_8 + p11_9;
	float three11_8 = p11_8 + p11_9 + p11_10;
	float three11_9 = p11_9 + p11_10 + p11_11;
	float three11_10 = p11_10 + p11_11 + p11_12;
	float three11_11 = p11_11 + p11_12 + p11_13;
	float contrast9_0 = p10_1 - (three9_0 + three10_0 + three11_0) * 0.11111111;
	float contrast9_1 = p10_2 - (three9_1 + three10_1 + three11_1) * 0.11111111;
	float contrast9_2 = p10_3 - (three9_2 + three10_2 + three11_2) * 0.11111111;
	float contrast9_3 = p10_4 - (three9_3 + three10_3 + three11_3) * 0.11111111;
	float contrast9_4 = p10_5 - (three9_4 + three10_4 + three11_4) * 0.11111111;
	float contrast9_5 = p10_6 - (three9_5 + three10_5 + three11_5) * 0.11111111;
	float contrast9_6 = p10_7 - (three9_6 + three10_6 + three11_6) * 0.11111111;
	float contrast9_7 = p10_8 - (three9_7 + three10_7 + three11_7) * 0.11111111;
	float contrast9_8 = p10_9 - (three9_8 + three10_8 + three11_8) * 0.11111111;
	float contrast9_9 = p10_10 - (three9_9 + three10_9 + three11_9) * 0.11111111;
	float contrast9_10 = p10_11 - (three9_10 + three10_10 + three11_10) * 0.11111111;
	float contrast9_11 = p10_12 - (three9_11 + three10_11 + three11_11) * 0.11111111;
	float p12_0 = source(nearest(corner + ivec2(-5, 7)));
	float p12_1 = source(nearest(corner + ivec2(-4, 7)));
	float p12_2 = source(nearest(corner + ivec2(-3, 7)));
	float p12_3 = source(nearest(corner + ivec2(-2, 7)));
	float p12_4 = source(nearest(corner + ivec2(-1, 7)));
	float p12_5 = source(nearest(corner + ivec2(0, 7)));
	float p12_6 = source(nearest(corner + ivec2(1, 7)));
	float p12_7 = source(nearest(corner + ivec2(2, 7)));
	float p12_8 = source(nearest(corner + ivec2(3, 7)));
	float p12_9 = source(nearest(corner + ivec2(4, 7)));
	float p12_10 = source(nearest(corner + ivec2(5, 7)));
	float p12_11 = source(nearest(corner + ivec2(6, 7)));
	float p12_12 = source(nearest(corner + ivec2(7, 7)));
	float p12_13 = source(nearest(corner + ivec2(8, 7)));
	float three12_0 = p12_0 + p12_1 + p12_2;
	float three12_1 = p12_1 + p12_2 + p12_3;
	float three12_2 = p12_2 + p12_3 + p12_4;
	float three12_3 = p12_3 + p12_4 + p12_5;
	float three12_4 = p12_4 + p12_5 + p12_6;
	float three12_5 = p12_5 + p12_6 + p12_7;
	float three12_6 = p12_6 + p12_7 + p12_8;
	float three12_7 = p12_7 + p12_8 + p12_9;
	float three12_8 = p12_8 + p12_9 + p12_10;
	float three12_9 = p12_9 + p12_10 + p12_11;
	float three12_10 = p12_10 + p12_11 + p12_12;
	float three12_11 = p12_11 + p12_12 + p12_13;
	float contrast10_0 = p11_1 - (three10_0 + three11_0 + three12_0) * 0.11111111;
	float contrast10_1 = p11_2 - (three10_1 + three11_1 + three12_1) * 0.11111111;
	float contrast10_2 = p11_3 - (three10_2 + three11_2 + three12_2) * 0.11111111;
	float contrast10_3 = p11_4 - (three10_3 + three11_3 + three12_3) * 0.11111111;
	float contrast10_4 = p11_5 - (three10_4 + three11_4 + three12_4) * 0.11111111;
	float contrast10_5 = p11_6 - (three10_5 + three11_5 + three12_5) * 0.11111111;
	float contrast10_6 = p11_7 - (three10_6 + three11_6 + three12_6) * 0.11111111;
	float contrast10_7 = p11_8 - (three10_7 + three11_7 + three12_7) * 0.11111111;
	float contrast10_8 = p11_9 - (three10_8 + three11_8 + three12_8) * 0.11111111;
	float contrast10_9 = p11_10 - (three10_9 + three11_9 + three12_9) * 0.11111111;
	float contrast10_10 = p11_11 - (three10_10 + three11_10 + three12_10) * 0.11111111;
	float contrast10_11 = p11_12 - (three10_11 + three11_11 + three12_11) * 0.11111111;
	float p13_0 = source(nearest(corner + ivec2(-5, 8)));
	float p13_1 = source(nearest(corner + ivec2(-4, 8)));
	float p13_2 = source(nearest(corner + ivec2(-3, 8)));
	float p13_3 = source(nearest(corner + ivec2(-2, 8)));
	float p13_4 = source(nearest(corner + ivec2(-1, 8)));
	float p13_5 = source(nearest(corner + ivec2(0, 8)));
	float p13_6 = source(nearest(corner + ivec2(1, 8)));
	float p13_7 = source(nearest(corner + ivec2(2, 8)));
	float p13_8 = source(nearest(corner + ivec2(3, 8)));
	float p13_9 = source(nearest(corner + ivec2(4, 8)));
	float p13_10 = source(nearest(corner + ivec2(5, 8)));
	float p13_11 = source(nearest(corner + ivec2(6, 8)));
	float p13_12 = source(nearest(corner + ivec2(7, 8)));
	float p13_13 = source(nearest(corner + ivec2(8, 8)));
	float three13_0 = p13_0 + p13_1 + p13_2;
	float three13_1 = p13_1 + p13_2 + p13_3;
	float three13_2 = p13_2 + p13_3 + p13_4;
	float three13_3 = p13_3 + p13_4 + p13_5;
	float three13_4 = p13_4 + p13_5 + p13_6;
	float three13_5 = p13_5 + p13_6 + p13_7;
	float three13_6 = p13_6 + p13_7 + p13_8;
	float three13_7 = p13_7 + p13_8 + p13_9;
	float three13_8 = p13_8 + p13_9 + p13_10;
	float three13_9 = p13_9 + p13_10 + p13_11;
	float three13_10 = p13_10 + p13_11 + p13_12;
	float three13_11 = p13_11 + p13_12 + p13_13;
	float contrast11_0 = p12_1 - (three11_0 + three12_0 + three13_0) * 0.11111111;
	float contrast11_1 = p12_2 - (three11_1 + three12_1 + three13_1) * 0.11111111;
	float contrast11_2 = p12_3 - (three11_2 + three12_2 + three13_2) * 0.11111111;
	float contrast11_3 = p12_4 - (three11_3 + three12_3 + three13_3) * 0.11111111;
	float contrast11_4 = p12_5 - (three11_4 + three12_4 + three13_4) * 0.11111111;
	float contrast11_5 = p12_6 - (three11_5 + three12_5 + three13_5) * 0.11111111;
	float contrast11_6 = p12_7 - (three11_6 + three12_6 + three13_6) * 0.11111111;
	float contrast11_7 = p12_8 - (three11_7 + three12_7 + three13_7) * 0.11111111;
	float contrast11_8 = p12_9 - (three11_8 + three12_8 + three13_8) * 0.11111111;
	float contrast11_9 = p12_10 - (three11_9 + three12_9 + three13_9) * 0.11111111;
	float contrast11_10 = p12_11 - (three11_10 + three12_10 + three13_10) * 0.11111111;
	float contrast11_11 = p12_12 - (three11_11 + three12_11 + three13_11) * 0.11111111;
	float4 squares0_0 = float4(contrast0_0 * contrast0_0, contrast0_1 * contrast0_1, contrast0_2 * contrast0_2, contrast0_3 * contrast0_3);
	float4 squares1_0 = float4(contrast1_0 * contrast1_0, contrast1_1 * contrast1_1, contrast1_2 * contrast1_2, contrast1_3 * contrast1_3);
	float4 squares2_0 = float4(contrast2_0 * contrast2_0, contrast2_1 * contrast2_1, contrast2_2 * contrast2_2, contrast2_3 * contrast2_3);
	float4 squares3_0 = float4(contrast3_0 * contrast3_0, contrast3_1 * contrast3_1, contrast3_2 * contrast3_2, contrast3_3 * contrast3_3);
	float4 squares4_0 = float4(contrast4_0 * contrast4_0, contrast4_1 * contrast4_1, contrast4_2 * contrast4_2, contrast4_3 * contrast4_3);
	float4 squares5_0 = float4(contrast5_0 * contrast5_0, contrast5_1 * contrast5_1, contrast5_2 * contrast5_2, contrast5_3 * contrast5_3);
	float4 squares6_0 = float4(contrast6_0 * contrast6_0, contrast6_1 * contrast6_1, contrast6_2 * contrast6_2, contrast6_3 * contrast6_3);
	float4 squares7_0 = float4(contrast7_0 * contrast7_0, contrast7_1 * contrast7_1, contrast7_2 * contrast7_2, contrast7_3 * contrast7_3);
	float4 squares8_0 = float4(contrast8_0 * contrast8_0, contrast8_1 * contrast8_1, contrast8_2 * contrast8_2, contrast8_3 * contrast8_3);
	float4 squares9_0 = float4(contrast9_0 * contrast9_0, contrast9_1 * contrast9_1, contrast9_2 * contrast9_2, contrast9_3 * contrast9_3);
	float4 squares10_0 = float4(contrast10_0 * contrast10_0, contrast10_1 * contrast10_1, contrast10_2 * contrast10_2, contrast10_3 * contrast10_3);
	float4 squares11_0 = float4(contrast11_0 * contrast11_0, contrast11_1 * contrast11_1, contrast11_2 * contrast11_2, contrast11_3 * contrast11_3);
	float4 down0_0 = squares0_0 * 0.01 + squares1_0 * 0.03 + squares2_0 * 0.11111111 + squares3_0 * 0.22222222 + squares4_0 * 0.33333334 + squares5_0 * 0.22222222 + squares6_0 * 0.11111111 + squares7_0 * 0.03 + squares8_0 * 0.01;
	float4 down1_0 = squares1_0 * 0.01 + squares2_0 * 0.03 + squares3_0 * 0.11111111 + squares4_0 * 0.22222222 + squares5_0 * 0.33333334 + squares6_0 * 0.22222222 + squares7_0 * 0.11111111 + squares8_0 * 0.03 + squares9_0 * 0.01;
	float4 down2_0 = squares2_0 * 0.01 + squares3_0 * 0.03 + squares4_0 * 0.11111111 + squares5_0 * 0.22222222 + squares6_0 * 0.33333334 + squares7_0 * 0.22222222 + squares8_0 * 0.11111111 + squares9_0 * 0.03 + squares10_0 * 0.01;
	float4 down3_0 = squares3_0 * 0.01 + squares4_0 * 0.03 + squares5_0 * 0.11111111 + squares6_0 * 0.22222222 + squares7_0 * 0.33333334 + squares8_0 * 0.22222222 + squares9_0 * 0.11111111 + squares10_0 * 0.03 + squares11_0 * 0.01;
	float4 squares0_1 = float4(contrast0_4 * contrast0_4, contrast0_5 * contrast0_5, contrast0_6 * contrast0_6, contrast0_7 * contrast0_7);
	float4 squares1_1 = float4(contrast1_4 * contrast1_4, contrast1_5 * contrast1_5, contrast1_6 * contrast1_6, contrast1_7 * contrast1_7);
	float4 squares2_1 = float4(contrast2_4 * contrast2_4, contrast2_5 * contrast2_5, contrast2_6 * contrast2_6, contrast2_7 * contrast2_7);
	float4 squares3_1 = float4(contrast3_4 * contrast3_4, contrast3_5 * contrast3_5, contrast3_6 * contrast3_6, contrast3_7 * contrast3_7);
	float4 squares4_1 = float4(contrast4_4 * contrast4_4, contrast4_5 * contrast4_5, contrast4_6 * contrast4_6, contrast4_7 * contrast4_7);
	float4 squares5_1 = float4(contrast5_4 * contrast5_4, contrast5_5 * contrast5_5, contrast5_6 * contrast5_6, contrast5_7 * contrast5_7);
	float4 squares6_1 = float4(contrast6_4 * contrast6_4, contrast6_5 * contrast6_5, contrast6_6 * contrast6_6, contrast6_7 * contrast6_7);
	float4 squares7_1 = float4(contrast7_4 * contrast7_4, contrast7_5 * contrast7_5, contrast7_6 * contrast7_6, contrast7_7 * contrast7_7);
	float4 squares8_1 = float4(contrast8_4 * contrast8_4, contrast8_5 * contrast8_5, contrast8_6 * contrast8_6, contrast8_7 * contrast8_7);
	float4 squares9_1 = float4(contrast9_4 * contrast9_4, contrast9_5 * contrast9_5, contrast9_6 * contrast9_6, contrast9_7 * contrast9_7);
	float4 squares10_1 = float4(contrast10_4 * contrast10_4, contrast10_5 * contrast10_5, contrast10_6 * contrast10_6, contrast10_7 * contrast10_7);
	float4 squares11_1 = float4(contrast11_4 * contrast11_4, contrast11_5 * contrast11_5, contrast11_6 * contrast11_6, contrast11_7 * contrast11_7);
	float4 down0_1 = squares0_1 * 0.01 + squares1_1 * 0.03 + squares2_1 * 0.11111111 + squares3_1 * 0.22222222 + squares4_1 * 0.33333334 + squares5_1 * 0.22222222 + squares6_1 * 0.11111111 + squares7_1 * 0.03 + squares8_1 * 0.01;
	float4 down1_1 = squares1_1 * 0.01 + squares2_1 * 0.03 + squares3_1 * 0.11111111 + squares4_1 * 0.22222222 + squares5_1 * 0.33333334 + squares6_1 * 0.22222222 + squares7_1 * 0.11111111 + squares8_1 * 0.03 + squares9_1 * 0.01;
	float4 down2_1 = squares2_1 * 0.01 + squares3_1 * 0.03 + squares4_1 * 0.11111111 + squares5_1 * 0.22222222 + squares6_1 * 0.33333334 + squares7_1 * 0.22222222 + squares8_1 * 0.11111111 + squares9_1 * 0.03 + squares10_1 * 0.01;
	float4 down3_1 = squares3_1 * 0.01 + squares4_1 * 0.03 + squares5_1 * 0.11111111 + squares6_1 * 0.22222222 + squares7_1 * 0.33333334 + squares8_1 * 0.22222222 + squares9_1 * 0.11111111 + squares10_1 * 0.03 + squares11_1 * 0.01;
	float4 squares0_2 = float4(contrast0_8 * contrast0_8, contrast0_9 * contrast0_9, contrast0_10 * contrast0_10, contrast0_11 * contrast0_11);
	float4 squares1_2 = float4(contrast1_8 * contrast1_8, contrast1_9 * contrast1_9, contrast1_10 * contrast1_10, contrast1_11 * contrast1_11);
	float4 squares2_2 = float4(contrast2_8 * contrast2_8, contrast2_9 * contrast2_9, contrast2_10 * contrast2_10, contrast2_11 * contrast2_11);
	float4 squares3_2 = float4(contrast3_8 * contrast3_8, contrast3_9 * contrast3_9, contrast3_10 * contrast3_10, contrast3_11 * contrast3_11);
	float4 squares4_2 = float4(contrast4_8 * contrast4_8, contrast4_9 * contrast4_9, contrast4_10 * contrast4_10, contrast4_11 * contrast4_11);
	float4 squares5_2 = float4(contrast5_8 * contrast5_8, contrast5_9 * contrast5_9, contrast5_10 * contrast5_10, contrast5_11 * contrast5_11);
	float4 squares6_2 = float4(contrast6_8 * contrast6_8, contrast6_9 * contrast6_9, contrast6_10 * contrast6_10, contrast6_11 * contrast6_11);
	float4 squares7_2 = float4(contrast7_8 * contrast7_8, contrast7_9 * contrast7_9, contrast7_10 * contrast7_10, contrast7_11 * contrast7_11);
	float4 squares8_2 = float4(contrast8_8 * contrast8_8, contrast8_9 * contrast8_9, contrast8_10 * contrast8_10, contrast8_11 * contrast8_11);
	float4 squares9_2 = float4(contrast9_8 * contrast9_8, contrast9_9 * contrast9_9, contrast9_10 * contrast9_10, contrast9_11 * contrast9_11);
	float4 squares10_2 = float4(contrast10_8 * contrast10_8, contrast10_9 * contrast10_9, contrast10_10 * contrast10_10, contrast10_11 * contrast10_11);
	float4 squares11_2 = float4(contrast11_8 * contrast11_8, contrast11_9 * contrast11_9, contrast11_10 * contrast11_10, contrast11_11 * contrast11_11);
	float4 down0_2 = squares0_2 * 0.01 + squares1_2 * 0.03 + squares2_2 * 0.11111111 + squares3_2 * 0.22222222 + squares4_2 * 0.33333334 + squares5_2 * 0.22222222 + squares6_2 * 0.11111111 + squares7_2 * 0.03 + squares8_2 * 0.01;
	float4 down1_2 = squares1_2 * 0.01 + squares2_2 * 0.03 + squares3_2 * 0.11111111 + squares4_2 * 0.22222222 + squares5_2 * 0.33333334 + squares6_2 * 0.22222222 + squares7_2 * 0.11111111 + squares8_2 * 0.03 + squares9_2 * 0.01;
	float4 down2_2 = squares2_2 * 0.01 + squares3_2 * 0.03 + squares4_2 * 0.11111111 + squares5_2 * 0.22222222 + squares6_2 * 0.33333334 + squares7_2 * 0.22222222 + squares8_2 * 0.11111111 + squares9_2 * 0.03 + squares10_2 * 0.01;
	float4 down3_2 = squares3_2 * 0.01 + squares4_2 * 0.03 + squares5_2 * 0.11111111 + squares6_2 * 0.22222222 + squares7_2 * 0.33333334 + squares8_2 * 0.22222222 + squares9_2 * 0.11111111 + squares10_2 * 0.03 + squares11_2 * 0.01;
	float4 sums0_0 = down0_0;
	float4 sums0_1 = down0_1;
	float4 sums0_2 = down0_2;
	float4 steps0 = floor((sums0_0 * 0.01 + float4(sums0_0.yzw, sums0_1.x) * 0.03 + float4(sums0_0.zw, sums0_1.xy) * 0.11111111 + float4(sums0_0.w, sums0_1.xyz) * 0.22222222 + sums0_1 * 0.33333334 + float4(sums0_1.yzw, sums0_2.x) * 0.22222222 + float4(sums0_1.zw, sums0_2.xy) * 0.11111111 + float4(sums0_1.w, sums0_2.xyz) * 0.03 + sums0_2 * 0.01) * 220873.03 + -7.695655);
	float4 sums1_0 = down1_0;
	float4 sums1_1 = down1_1;
	float4 sums1_2 = down1_2;
	float4 steps1 = floor((sums1_0 * 0.01 + float4(sums1_0.yzw, sums1_1.x) * 0.03 + float4(sums1_0.zw, sums1_1.xy) * 0.11111111 + float4(sums1_0.w, sums1_1.xyz) * 0.22222222 + sums1_1 * 0.33333334 + float4(sums1_1.yzw, sums1_2.x) * 0.22222222 + float4(sums1_1.zw, sums1_2.xy) * 0.11111111 + float4(sums1_1.w, sums1_2.xyz) * 0.03 + sums1_2 * 0.01) * 220873.03 + -7.695655);
	float4 sums2_0 = down2_0;
	float4 sums2_1 = down2_1;
	float4 sums2_2 = down2_2;
	float4 steps2 = floor((sums2_0 * 0.01 + float4(sums2_0.yzw, sums2_1.x) * 0.03 + float4(sums2_0.zw, sums2_1.xy) * 0.11111111 + float4(sums2_0.w, sums2_1.xyz) * 0.22222222 + sums2_1 * 0.33333334 + float4(sums2_1.yzw, sums2_2.x) * 0.22222222 + float4(sums2_1.zw, sums2_2.xy) * 0.11111111 + float4(sums2_1.w, sums2_2.xyz) * 0.03 + sums2_2 * 0.01) * 220873.03 + -7.695655);
	float4 sums3_0 = down3_0;
	float4 sums3_1 = down3_1;
	float4 sums3_2 = down3_2;
	float4 steps3 = floor((sums3_0 * 0.01 + float4(sums3_0.yzw, sums3_1.x) * 0.03 + float4(sums3_0.zw, sums3_1.xy) * 0.11111111 + float4(sums3_0.w, sums3_1.xyz) * 0.22222222 + sums3_1 * 0.33333334 + float4(sums3_1.yzw, sums3_2.x) * 0.22222222 + float4(sums3_1.zw, sums3_2.xy) * 0.11111111 + float4(sums3_1.w, sums3_2.xyz) * 0.03 + sums3_2 * 0.01) * 220873.03 + -7.695655);
	result = float4(dot(clamp(steps0, float4(0.0), float4(7.0)), float4(1.0, 8.0, 64.0, 512.0)), dot(clamp(steps1, float4(0.0), float4(7.0)), float4(1.0, 8.0, 64.0, 512.0)), dot(clamp(steps2, float4(0.0), float4(7.0)), float4(1.0, 8.0, 64.0, 512.0)), dot(clamp(steps3, float4(0.0), float4(7.0)), float4(1.0, 8.0, 64.0, 512.0))) - 2048.0;
	return nearest_half(result);
}

//!DESC small-clean fragment: pass 3 of 11
//!HOOK LUMA
//!BIND up811c9dc5_pass1
//!BIND up811c9dc5_pass2
//!SAVE up811c9dc5_pass3
//!WIDTH LUMA.w 8 / 1 +
//!HEIGHT LUMA.h 8 / 1 + 1 *
//!COMPONENTS 4
//!WHEN OUTPUT.w LUMA.w / 1.3 > OUTPUT.h LUMA.h / 1.3 > *
// flags the tiles that are near detail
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
#define read_1(plane, pixel) texelFetch(up811c9dc5_pass2_raw, pixel + size * ivec2((plane) % 1, (plane) / 1), 0)

vec4 hook() {
	ivec2 size = picture_size();
	ivec2 pixel = ivec2(gl_FragCoord.xy);
	const int plane = 0;
	vec4 result = vec4(0.0);
	ivec2 tile = pixel / ivec2(1, 1);
	int index = pixel.y % 1;
	// The size of the tiles, and how far around them shares count.
	ivec4 tiling = ivec4(0);
	if (index == 0) { tiling = ivec4(8, 8, 5, 5); }
	ivec2 low = tile * tiling.xy;
	ivec2 high = min(low + tiling.xy, size) - 1;
	ivec2 first = ivec2(max(low - tiling.zw, ivec2(0)).x >> 2, max(low - tiling.zw, ivec2(0)).y >> 2);
	ivec2 last = ivec2(min(high + tiling.zw, size - 1).x >> 2, min(high + tiling.zw, size - 1).y >> 2);
	float2 found = float2(256.0, 0.0);
	ivec2 next = first;
	ROLLED while (next.y <= last.y && first.x <= last.x) {
		UNROLLED for (int k = 0; k < 6; k++) {
			ivec2 texel = min(next + ivec2(k, 0), last);
			float4 stored = read_1(0, texel);
			uvec4 rows = uvec4(stored + 2048.0);
			ivec2 first_pixel = texel * 4;
			float4 across = max(max(float(low.x) - (float(first_pixel.x) + float4(0.0, 1.0, 2.0, 3.0)), float(first_pixel.x) + float4(0.0, 1.0, 2.0, 3.0) - float(high.x)), 256.0 - float4(uvec4(((rows[0] | rows[1]) | rows[2]) | rows[3]) & uvec4(7u, 56u, 448u, 3584u)) * 256.0);
			float4 down = max(max(float(low.y) - (float(first_pixel.y) + float4(0.0, 1.0, 2.0, 3.0)), float(first_pixel.y) + float4(0.0, 1.0, 2.0, 3.0) - float(high.y)), 256.0 - float4(rows) * 256.0);
			found.x = min(found.x, max(min(min(across[0], across[1]), min(across[2], across[3])), min(min(down[0], down[1]), min(down[2], down[3]))));
			ivec2 outside = max(low - 3 - first_pixel, first_pixel - high);
			if ((((rows[0] & rows[1]) & rows[2]) & rows[3]) < 4095u && max(outside.x, outside.y) <= 0) { found.y = 1.0; }
		}
		next = next.x + 6 <= last.x ? next + ivec2(6, 0) : ivec2(first.x, next.y + 1);
	}
	result = float4(found, 0.0, 0.0);
	return nearest_half(result);
}

//!DESC small-clean fragment: pass 4 of 11
//!HOOK LUMA
//!BIND up811c9dc5_pass3
//!BIND up811c9dc5_pass1
//!SAVE up811c9dc5_pass4
//!WIDTH LUMA.w 2 *
//!HEIGHT LUMA.h 2 *
//!COMPONENTS 4
//!WHEN OUTPUT.w LUMA.w / 1.3 > OUTPUT.h LUMA.h / 1.3 > *
// layers[0]: 3x3 convolution, 1 to 16 channels, literal kernel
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
#define read_0(plane, pixel) texelFetch(up811c9dc5_pass1_raw, pixel + size * ivec2((plane) % 1, (plane) / 1), 0)

vec4 hook() {
	ivec2 size = textureSize(up811c9dc5_pass1_raw, 0) / ivec2(1, 1);
	// The planes, of four channels each, lie 2 to a row.
	ivec2 place = ivec2(gl_FragCoord.xy / vec2(size));
	ivec2 pixel = ivec2(gl_FragCoord.xy) - place * size;
	int plane = place.y * 2 + place.x;
	vec4 result = vec4(0.0);
	// The network runs only in tiles that are near detail.
	float4 flags = read_2(0, pixel / ivec2(8, 8) * ivec2(1, 1) + ivec2(0, 0));
	bool busy = flags.x <= 5.0;
	if (busy) {
		float4 x;
		float4 part;
		ivec2 at;

		// Channels from 0
		if (plane == 0) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_0(0, at);
			result = result + float4(0.11328, -0.042969, 0.033203, -0.2168) * x.r;
			at = nearest(pixel + ivec2(0, -1));
			x = read_0(0, at);
			result = result + float4(0.027344, 0.037109, 0.025391, -0.86328) * x.r;
			at = nearest(pixel + ivec2(1, -1));
			x = read_0(0, at);
			result = result + float4(-0.0078125, -0.099609, 0.025391, 1.8516) * x.r;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_0(0, at);
			result = result + float4(-1.2402, -0.013672, 1.2129, 0.054688) * x.r;
			at = pixel;
			x = read_0(0, at);
			result = result + float4(0.61328, 0.1582, 0.042969, -0.3418) * x.r;
			at = nearest(pixel + ivec2(1, 0));
			x = read_0(0, at);
			result = result + float4(0.24805, 0.69531, -0.060547, -0.49219) * x.r;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_0(0, at);
			result = result + float4(0.070312, -0.0039062, -1.2637, -0.074219) * x.r;
			at = nearest(pixel + ivec2(0, 1));
			x = read_0(0, at);
			result = result + float4(0.082031, -1.4199, -0.033203, 0.091797) * x.r;
			at = nearest(pixel + ivec2(1, 1));
			x = read_0(0, at);
			result = result + float4(0.09375, 0.68945, 0.017578, -0.0097656) * x.r;
			result = result + float4(-0.092437, 0.012605, 0.0042017, 0.0);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 4
		if (plane == 1) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_0(0, at);
			result = result + float4(0.03125, -0.029297, 0.31836, 0.85547) * x.r;
			at = nearest(pixel + ivec2(0, -1));
			x = read_0(0, at);
			result = result + float4(-0.013672, -0.71191, 0.48145, 0.46094) * x.r;
			at = nearest(pixel + ivec2(1, -1));
			x = read_0(0, at);
			result = result + float4(-0.019531, -0.16797, -0.95312, -0.09375) * x.r;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_0(0, at);
			result = result + float4(0.023438, 0.06543, 0.20898, 0.33203) * x.r;
			at = pixel;
			x = read_0(0, at);
			result = result + float4(1.9355, 0.32324, 0.13184, -1.1406) * x.r;
			at = nearest(pixel + ivec2(1, 0));
			x = read_0(0, at);
			result = result + float4(-1.9277, 0.61914, -0.24707, -0.1582) * x.r;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_0(0, at);
			result = result + float4(0.0019531, -0.19141, -0.09668, -0.041016) * x.r;
			at = nearest(pixel + ivec2(0, 1));
			x = read_0(0, at);
			result = result + float4(0.025391, 0.47168, -0.020508, -0.30664) * x.r;
			at = nearest(pixel + ivec2(1, 1));
			x = read_0(0, at);
			result = result + float4(-0.056641, -0.37891, 0.17676, 0.091797) * x.r;
			result = result + float4(-0.0042017, 0.11765, -0.046218, 0.0);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 8
		if (plane == 2) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_0(0, at);
			result = result + float4(0.19336, -0.046875, -0.61914, 0.49219) * x.r;
			at = nearest(pixel + ivec2(0, -1));
			x = read_0(0, at);
			result = result + float4(0.21289, -0.10938, -0.097656, -1.0293) * x.r;
			at = nearest(pixel + ivec2(1, -1));
			x = read_0(0, at);
			result = result + float4(0.09375, -2.0156, -0.19336, -0.10352) * x.r;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_0(0, at);
			result = result + float4(0.29688, 0.027344, 1.2949, -1.0762) * x.r;
			at = pixel;
			x = read_0(0, at);
			result = result + float4(-1.3711, 0.0625, 0.13867, -0.19531) * x.r;
			at = nearest(pixel + ivec2(1, 0));
			x = read_0(0, at);
			result = result + float4(0.2168, 1.9531, 0.087891, 1.1621) * x.r;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_0(0, at);
			result = result + float4(0.027344, 0.027344, -0.49805, 0.044922) * x.r;
			at = nearest(pixel + ivec2(0, 1));
			x = read_0(0, at);
			result = result + float4(0.30859, 0.039062, -0.025391, 1.1113) * x.r;
			at = nearest(pixel + ivec2(1, 1));
			x = read_0(0, at);
			result = result + float4(0.021484, 0.0625, -0.087891, -0.40625) * x.r;
			result = result + float4(0.15126, 0.0, 0.012605, -0.0042017);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 12
		if (plane == 3) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_0(0, at);
			result = result + float4(-0.28516, -0.64648, -0.25684, -0.11914) * x.r;
			at = nearest(pixel + ivec2(0, -1));
			x = read_0(0, at);
			result = result + float4(0.54297, 1.5371, 0.7168, -0.86523) * x.r;
			at = nearest(pixel + ivec2(1, -1));
			x = read_0(0, at);
			result = result + float4(-0.30664, -0.4082, 0.027344, 0.18262) * x.r;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_0(0, at);
			result = result + float4(0.80664, 0.0058594, -0.35156, 0.95215) * x.r;
			at = pixel;
			x = read_0(0, at);
			result = result + float4(-1.4316, -0.29297, -0.99023, -0.33887) * x.r;
			at = nearest(pixel + ivec2(1, 0));
			x = read_0(0, at);
			result = result + float4(0.83789, -0.19531, 0.56543, -0.38086) * x.r;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_0(0, at);
			result = result + float4(-0.66602, -0.097656, 0.77441, 0.012695) * x.r;
			at = nearest(pixel + ivec2(0, 1));
			x = read_0(0, at);
			result = result + float4(1.1445, 0.056641, -0.33984, 0.49902) * x.r;
			at = nearest(pixel + ivec2(1, 1));
			x = read_0(0, at);
			result = result + float4(-0.64258, 0.041016, -0.14551, 0.057617) * x.r;
			result = result + float4(-0.0084034, 0.05042, -0.012605, 0.0042017);
			result = clamp(result, float4(0.0), float4(1.0));
		}
	}
	return nearest_half(result);
}

//!DESC small-clean fragment: pass 5 of 11
//!HOOK LUMA
//!BIND up811c9dc5_pass3
//!BIND up811c9dc5_pass4
//!SAVE up811c9dc5_pass5
//!WIDTH LUMA.w 2 *
//!HEIGHT LUMA.h 2 *
//!COMPONENTS 4
//!WHEN OUTPUT.w LUMA.w / 1.3 > OUTPUT.h LUMA.h / 1.3 > *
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
#define read_2(plane, pixel) texelFetch(up811c9dc5_pass3_raw, pixel + size * ivec2((plane) % 1, (plane) / 1), 0)
#define read_3(plane, pixel) texelFetch(up811c9dc5_pass4_raw, pixel + size * ivec2((plane) % 2, (plane) / 2), 0)

vec4 hook() {
	ivec2 size = textureSize(up811c9dc5_pass4_raw, 0) / ivec2(2, 2);
	// The planes, of four channels each, lie 2 to a row.
	ivec2 place = ivec2(gl_FragCoord.xy / vec2(size));
	ivec2 pixel = ivec2(gl_FragCoord.xy) - place * size;
	int plane = place.y * 2 + place.x;
	vec4 result = vec4(0.0);
	// The network runs only in tiles that are near detail.
	float4 flags = read_2(0, pixel / ivec2(8, 8) * ivec2(1, 1) + ivec2(0, 0));
	bool busy = flags.x <= 4.0;
	if (busy) {
		float4 x;
		float4 part;
		ivec2 at;

		// Channels from 0
		if (plane == 0) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_3(0, at);
			result = result + float4(0.046411, -0.029653, 0.084607, 0.037738) * x.r + float4(-0.46024, -0.094889, -0.13537, 0.19898) * x.g + float4(0.069616, -0.065236, 0.021152, 0.085768) * x.b + float4(-0.061881, 0.023722, 0.038073, 0.099491) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.16244, 0.16605, -0.38073, -0.065183) * x.r + float4(0.40609, 0.077097, 0.071916, 0.10978) * x.g + float4(0.085086, 0.065236, 0.10999, 0.024015) * x.b + float4(-0.050278, 0.041514, -0.11422, 0.034307) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.10056, -0.023722, 0.025382, -0.10292) * x.r + float4(-0.38676, -0.065236, -0.12268, 0.058322) * x.g + float4(-0.065749, 0.053375, -0.14806, -0.13037) * x.b + float4(-0.081219, 0.0, -0.0084607, -0.010292) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.042543, 0.029653, -0.18191, -0.030876) * x.r + float4(0.023205, 0.0059305, -0.0042304, -0.027446) * x.g + float4(-0.03094, 0.047444, 0.10576, 0.089198) * x.b + float4(0.027073, 0.023722, 0.067686, 0.065183) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_3(0, at);
			result = result + float4(-0.22819, -0.0059305, -0.2792, 0.17497) * x.r + float4(-0.29007, 0.0, 0.016921, 0.16124) * x.g + float4(0.38676, -0.065236, 0.14806, -0.024015) * x.b + float4(-0.16244, 0.017792, -0.1396, 0.044599) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.34808, 0.16605, -0.44842, 0.024015) * x.r + float4(0.01547, 0.023722, -0.0084607, -0.072045) * x.g + float4(0.11603, 0.035583, 0.24113, 0.085768) * x.b + float4(-0.096689, 0.011861, 0.021152, -0.030876) * x.a;
			x = read_3(2, at);
			result = result + float4(0.39836, -0.14233, 0.18191, 0.075476) * x.r + float4(-0.058013, 0.023722, -0.11845, 0.089198) * x.g + float4(-0.1547, -0.059305, 0.097298, -0.027446) * x.b + float4(-0.1315, 0.1364, -0.20306, 0.0068614) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.22819, 0.1364, 0.0084607, -0.027446) * x.r + float4(-0.11216, 0.011861, -0.26228, -0.19898) * x.g + float4(0.19725, 0.047444, -0.088838, -0.089198) * x.b + float4(0.30167, -0.0059305, -0.21152, -0.099491) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_3(0, at);
			result = result + float4(0.34808, -0.14826, 0.10576, 0.030876) * x.r + float4(-0.088954, -0.24315, -0.067686, -0.027446) * x.g + float4(-0.31327, -0.053375, 0.11845, -0.0034307) * x.b + float4(-0.0038676, 0.023722, -0.067686, -0.0068614) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.092821, 0.017792, -0.12691, 0.04803) * x.r + float4(0.061881, -0.2135, 0.18191, -0.099491) * x.g + float4(0.019338, -0.088958, -0.067686, 0.013723) * x.b + float4(0.10442, 0.041514, 0.0042304, -0.017154) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.023205, -0.10082, 0.088838, 0.058322) * x.r + float4(-0.0038676, 0.065236, -0.093068, 0.027446) * x.g + float4(0.10442, 0.077097, -0.15229, -0.15781) * x.b + float4(-0.11216, 0.0, -0.11422, -0.072045) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.14697, -0.094889, -0.059225, -0.027446) * x.r + float4(-0.10056, -0.023722, -0.012691, -0.037738) * x.g + float4(0.073484, 0.1364, 0.13537, -0.10635) * x.b + float4(0.085086, -0.14826, 0.042304, -0.04803) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_3(0, at);
			result = result + float4(-0.011603, -0.0059305, -0.084607, 0.11321) * x.r + float4(0.15857, -0.017792, 0.0042304, 0.082337) * x.g + float4(0.019338, -0.088958, 0.021152, 0.010292) * x.b + float4(0.2746, -0.077097, 0.16075, 0.04803) * x.a;
			x = read_3(1, at);
			result = result + float4(0.22432, 0.083027, 0.18191, 0.34307) * x.r + float4(-0.065749, 0.023722, -0.050764, 0.23329) * x.g + float4(0.065749, -0.13047, 0.1946, 0.085768) * x.b + float4(0.11603, 0.035583, 0.046534, -0.037738) * x.a;
			x = read_3(2, at);
			result = result + float4(0.11989, -0.017792, 0.012691, -0.1338) * x.r + float4(-0.10829, 0.094889, -0.19883, -0.15095) * x.g + float4(-0.081219, 0.065236, -0.033843, -0.13723) * x.b + float4(0.13923, -0.035583, 0.033843, -0.010292) * x.a;
			x = read_3(3, at);
			result = result + float4(0.10829, 0.083027, -0.084607, -0.013723) * x.r + float4(-0.21272, 0.0, 0.016921, -0.051461) * x.g + float4(0.17017, 0.053375, 0.19883, 0.12007) * x.b + float4(0.27073, 0.047444, 0.038073, -0.030876) * x.a;
			at = pixel;
			x = read_3(0, at);
			result = result + float4(0.069616, -0.011861, 0.11845, -0.12351) * x.r + float4(0.096689, 0.2728, 0.0042304, 0.041168) * x.g + float4(-0.085086, -0.15419, 0.23267, 0.17154) * x.b + float4(-0.10056, 0.011861, 0.14806, 0.099491) * x.a;
			x = read_3(1, at);
			result = result + float4(0.22432, -0.23722, 0.24113, 0.14409) * x.r + float4(0.11989, -0.18978, -0.15652, 0.18183) * x.g + float4(-0.1315, 0.017792, -0.3765, 0.16124) * x.b + float4(0.054146, -0.017792, 0.21575, -0.024015) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.17017, -0.10082, -0.067686, 0.12007) * x.r + float4(0.10056, -0.047444, -0.16498, -0.017154) * x.g + float4(0.0077351, 0.041514, -0.10576, -0.0034307) * x.b + float4(-0.069616, 0.15419, 0.046534, 0.21613) * x.a;
			x = read_3(3, at);
			result = result + float4(0.054146, 0.071166, -0.038073, -0.024015) * x.r + float4(-0.054146, 0.023722, 0.19883, -0.19212) * x.g + float4(0.10829, 0.065236, 0.0084607, 0.12694) * x.b + float4(0.023205, 0.029653, 0.14806, 0.15781) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_3(0, at);
			result = result + float4(0.26686, -0.071166, -0.50341, -0.15781) * x.r + float4(0.019338, -0.083027, -0.13537, -0.0034307) * x.g + float4(-0.26686, -0.1364, 0.44842, -0.013723) * x.b + float4(0.069616, -0.077097, -0.12268, 0.058322) * x.a;
			x = read_3(1, at);
			result = result + float4(0.14697, -0.25501, -0.10999, -0.0034307) * x.r + float4(-0.03094, 0.12454, 0.17768, 0.054891) * x.g + float4(-0.11216, 0.077097, 0.21152, -0.075476) * x.b + float4(-0.32101, -0.16012, 0.046534, 0.017154) * x.a;
			x = read_3(2, at);
			result = result + float4(0.0038676, 0.065236, 0.0042304, 0.027446) * x.r + float4(0.03094, 0.059305, -0.054995, 0.0) * x.g + float4(0.16244, -0.33804, -0.10576, -0.072045) * x.b + float4(0.0, -0.13047, 0.046534, 0.04803) * x.a;
			x = read_3(3, at);
			result = result + float4(0.019338, 0.023722, -0.042304, -0.16467) * x.r + float4(0.10056, -0.27874, 0.021152, -0.13723) * x.g + float4(-0.061881, 0.39142, -0.080377, -0.10292) * x.b + float4(0.061881, 0.11268, -0.042304, -0.089198) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_3(0, at);
			result = result + float4(-0.0077351, 0.017792, 0.1396, -0.061753) * x.r + float4(0.023205, 0.077097, 0.071916, 0.041168) * x.g + float4(-0.023205, -0.071166, 0.054995, 0.017154) * x.b + float4(0.023205, 0.053375, 0.021152, -0.19212) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.077351, 0.035583, 0.11845, 0.041168) * x.r + float4(-0.081219, -0.077097, -0.050764, -0.085768) * x.g + float4(-0.023205, -0.29653, -0.21152, -0.15095) * x.b + float4(0.042543, 0.14826, 0.071916, 0.044599) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.027073, -0.1364, -0.15652, -0.14409) * x.r + float4(0.069616, 0.047444, 0.063455, 0.18183) * x.g + float4(0.046411, -0.011861, -0.071916, -0.020584) * x.b + float4(0.042543, 0.041514, 0.097298, 0.075476) * x.a;
			x = read_3(3, at);
			result = result + float4(0.088954, 0.12454, 0.12268, 0.065183) * x.r + float4(-0.042543, 0.071166, -0.033843, -0.31563) * x.g + float4(0.085086, 0.077097, 0.042304, -0.085768) * x.b + float4(-0.046411, -0.065236, -0.050764, 0.024015) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_3(0, at);
			result = result + float4(-0.042543, 0.035583, 0.059225, 0.034307) * x.r + float4(0.0077351, 0.023722, 0.054995, 0.054891) * x.g + float4(-0.038676, -0.094889, 0.071916, -0.04803) * x.b + float4(-0.034808, -0.065236, 0.16498, 0.40825) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.011603, -0.23129, 0.042304, -0.017154) * x.r + float4(0.0077351, 0.071166, -0.12691, -0.11321) * x.g + float4(-0.069616, 0.065236, -0.24959, -0.051461) * x.b + float4(0.13923, -0.029653, -0.046534, 0.037738) * x.a;
			x = read_3(2, at);
			result = result + float4(0.046411, 0.0, -0.088838, -0.020584) * x.r + float4(0.0038676, -0.70573, -0.025382, -0.013723) * x.g + float4(0.061881, 0.035583, -0.054995, 0.075476) * x.b + float4(0.011603, 0.094889, 0.10576, 0.1338) * x.a;
			x = read_3(3, at);
			result = result + float4(0.20498, 0.077097, 0.14806, -0.030876) * x.r + float4(0.03094, 0.071166, 0.093068, -0.34993) * x.g + float4(0.092821, 0.10082, 0.021152, 0.072045) * x.b + float4(0.03094, 0.023722, 0.046534, 0.068614) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_3(0, at);
			result = result + float4(-0.096689, 0.094889, 0.093068, 0.041168) * x.r + float4(-0.046411, -0.12454, 0.016921, 0.013723) * x.g + float4(0.058013, -0.041514, -0.038073, -0.068614) * x.b + float4(0.0077351, -0.30839, 0.14806, 0.024015) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.01547, -0.094889, -0.033843, 0.020584) * x.r + float4(-0.085086, 0.25501, -0.0042304, -0.054891) * x.g + float4(-0.11603, 0.33804, 0.033843, 0.013723) * x.b + float4(-0.050278, 0.0059305, -0.046534, -0.078906) * x.a;
			x = read_3(2, at);
			result = result + float4(0.13536, 0.047444, 0.0, 0.044599) * x.r + float4(0.034808, -0.15419, 0.033843, 0.085768) * x.g + float4(0.13536, -0.0059305, 0.17344, 0.18526) * x.b + float4(-0.011603, -0.17199, 0.038073, -0.030876) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.027073, -0.094889, 0.071916, 0.0) * x.r + float4(-0.11989, 0.62864, 0.18614, -0.027446) * x.g + float4(-0.019338, -0.011861, 0.16921, -0.085768) * x.b + float4(0.10442, -0.14233, 0.071916, 0.19212) * x.a;
			result = result + float4(-0.072509, 0.032967, -0.020419, 0.055713);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 4
		if (plane == 1) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_3(0, at);
			result = result + float4(0.036703, -0.06898, 0.20881, 0.005803) * x.r + float4(-0.085641, 0.13365, -0.39441, 0.026113) * x.g + float4(-0.016313, -0.094848, -0.033144, 0.0087044) * x.b + float4(0.053016, -0.060358, -0.17566, -0.2031) * x.a;
			x = read_3(1, at);
			result = result + float4(0.0040781, 0.11209, -0.013258, -0.046424) * x.r + float4(0.028547, -0.12072, 0.15578, 0.14507) * x.g + float4(0.053016, 0.0086225, 0.1624, 0.12767) * x.b + float4(0.028547, 0.017245, 0.0, -0.07834) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.069328, 0.047424, -0.23532, -0.031916) * x.r + float4(-0.040781, -0.012934, -0.076231, -0.13637) * x.g + float4(0.012234, -0.021556, 0.029829, -0.014507) * x.b + float4(0.0, 0.094848, -0.10937, 0.10155) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.089719, -0.038801, -0.11269, 0.24082) * x.r + float4(-0.020391, 0.11209, 0.023201, 0.075438) * x.g + float4(-0.040781, -0.017245, -0.16572, -0.031916) * x.b + float4(0.040781, 0.025868, -0.0099432, -0.075438) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_3(0, at);
			result = result + float4(0.0081563, 0.17676, 0.21544, 0.026113) * x.r + float4(0.0081563, -0.51304, 0.14252, -0.10155) * x.g + float4(0.0081563, 0.14227, 0.029829, 0.27274) * x.b + float4(0.032625, -0.099159, -0.12595, -0.052227) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.048938, -0.043113, -0.0033144, -0.15958) * x.r + float4(-0.036703, -0.081914, -0.039773, -0.005803) * x.g + float4(0.097875, 0.043113, 0.11269, 0.2002) * x.b + float4(0.040781, -0.064669, -0.069602, -0.16248) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.10195, 0.077603, -0.062973, -0.16538) * x.r + float4(0.012234, -0.056047, 0.089488, -0.11316) * x.g + float4(0.0081563, 0.077603, -0.18229, 0.14507) * x.b + float4(0.081563, 0.17676, -0.049716, 0.052227) * x.a;
			x = read_3(3, at);
			result = result + float4(0.053016, 0.051735, -0.29167, 0.089946) * x.r + float4(-0.073407, 0.16383, -0.0033144, 0.13637) * x.g + float4(-0.016313, -0.10347, 0.062973, 0.31046) * x.b + float4(0.053016, -0.060358, 0.19886, 0.12767) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_3(0, at);
			result = result + float4(0.024469, 0.14227, 0.072917, -0.011606) * x.r + float4(-0.097875, -0.038801, -0.17566, -0.011606) * x.g + float4(-0.10603, 0.017245, -0.14583, 0.2002) * x.b + float4(-0.04486, 0.0, 0.12595, -0.011606) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.0081563, -0.025868, 0.18892, -0.09865) * x.r + float4(-0.13458, 0.060358, 0.013258, 0.049325) * x.g + float4(0.016313, 0.0, 0.079545, 0.005803) * x.b + float4(0.0081563, 0.043113, 0.18229, -0.055128) * x.a;
			x = read_3(2, at);
			result = result + float4(0.10195, 0.0086225, 0.046401, 0.063833) * x.r + float4(0.028547, -0.056047, 0.036458, -0.026113) * x.g + float4(0.093797, -0.06898, -0.046401, 0.32787) * x.b + float4(-0.06525, 0.056047, -0.086174, -0.089946) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.15497, 0.086225, 0.072917, 0.092847) * x.r + float4(-0.12234, 0.043113, 0.18561, 0.026113) * x.g + float4(-0.11419, 0.10778, -0.089488, 0.0029015) * x.b + float4(0.0040781, -0.021556, 0.13589, -0.072537) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_3(0, at);
			result = result + float4(0.0081563, -0.12503, 0.20549, 0.014507) * x.r + float4(0.057094, -0.043113, 0.023201, -0.02031) * x.g + float4(-0.032625, -0.064669, 0.039773, 0.055128) * x.b + float4(0.012234, 0.090537, -0.062973, 0.011606) * x.a;
			x = read_3(1, at);
			result = result + float4(0.024469, 0.11209, -0.086174, -0.20891) * x.r + float4(0.15089, 0.025868, -0.10275, 0.055128) * x.g + float4(-0.057094, -0.12503, -0.14583, -0.17699) * x.b + float4(0.028547, 0.15952, 0.0099432, 0.02031) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.089719, 0.0086225, 0.016572, 0.069635) * x.r + float4(0.061172, 0.12503, -0.18892, -0.037719) * x.g + float4(0.016313, 0.10778, -0.013258, -0.034818) * x.b + float4(0.04486, 0.081914, -0.10275, -0.005803) * x.a;
			x = read_3(3, at);
			result = result + float4(0.097875, 0.1164, -0.05303, 0.072537) * x.r + float4(-0.020391, -0.012934, -0.31155, 0.031916) * x.g + float4(-0.036703, -0.073292, 0.089488, -0.011606) * x.b + float4(0.089719, -0.086225, 0.023201, 0.037719) * x.a;
			at = pixel;
			x = read_3(0, at);
			result = result + float4(0.1672, 0.064669, -0.10937, 0.1915) * x.r + float4(0.012234, -0.043113, -0.14583, -0.10735) * x.g + float4(-0.016313, 0.0043113, 0.019886, 0.11026) * x.b + float4(0.06525, 0.14658, -0.026515, -0.037719) * x.a;
			x = read_3(1, at);
			result = result + float4(0.18352, -0.017245, 0.096117, 0.07834) * x.r + float4(-0.048938, 0.50873, -0.069602, -0.17409) * x.g + float4(0.10195, -0.13796, -0.27178, 0.10735) * x.b + float4(0.040781, -0.12072, 0.049716, 0.15668) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.06525, 0.021556, 0.25521, 0.24663) * x.r + float4(-0.028547, -0.15089, 0.25852, -0.017409) * x.g + float4(0.020391, -0.099159, 0.11932, 0.034818) * x.b + float4(0.10195, 0.12503, -0.033144, -0.005803) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.012234, -0.043113, 0.069602, 0.1944) * x.r + float4(-0.040781, -0.073292, 0.1392, 0.0) * x.g + float4(-0.016313, -0.06898, -0.0066288, 0.12186) * x.b + float4(0.024469, -0.012934, 0.19223, 0.32787) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_3(0, at);
			result = result + float4(0.077485, -0.29748, -0.15246, -0.029015) * x.r + float4(-0.069328, 0.0043113, 0.1392, -0.055128) * x.g + float4(0.33849, 0.017245, 0.072917, 0.089946) * x.b + float4(0.04486, -0.038801, 0.22869, 0.069635) * x.a;
			x = read_3(1, at);
			result = result + float4(0.061172, 0.012934, 0.28172, -0.040621) * x.r + float4(-0.11827, 0.13365, 0.20549, -0.087044) * x.g + float4(0.0, -0.0086225, -0.069602, 0.11316) * x.b + float4(0.04486, -0.03449, -0.0099432, 0.17699) * x.a;
			x = read_3(2, at);
			result = result + float4(0.10195, -0.086225, 0.10275, -0.16248) * x.r + float4(0.0081563, 0.038801, 0.036458, 0.034818) * x.g + float4(-0.032625, -0.18538, -0.13258, 0.060931) * x.b + float4(0.016313, 0.081914, 0.066288, -0.034818) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.14274, 0.025868, 0.0099432, 0.026113) * x.r + float4(-0.081563, 0.16814, -0.029829, 0.05803) * x.g + float4(-0.11827, -0.20694, 0.21544, -0.13927) * x.b + float4(0.012234, 0.060358, 0.036458, -0.023212) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_3(0, at);
			result = result + float4(-0.040781, 0.047424, 0.049716, -0.011606) * x.r + float4(-0.0040781, 0.0043113, -0.15246, -0.052227) * x.g + float4(0.024469, -0.090537, 0.039773, -0.0087044) * x.b + float4(-0.073407, -0.23712, 0.072917, -0.24663) * x.a;
			x = read_3(1, at);
			result = result + float4(0.081563, -0.051735, -0.069602, -0.17699) * x.r + float4(-0.069328, -0.16383, -0.046401, 0.026113) * x.g + float4(-0.17944, -0.038801, 0.0066288, 0.21181) * x.b + float4(0.11827, 0.021556, -0.049716, -0.037719) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.028547, 0.081914, -0.14915, -0.005803) * x.r + float4(-0.17128, 0.0086225, -0.20881, 0.15088) * x.g + float4(0.020391, 0.10778, -0.049716, -0.011606) * x.b + float4(0.069328, 0.10778, -0.066288, 0.072537) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.061172, 0.047424, 0.043087, 0.05803) * x.r + float4(-0.057094, 0.012934, -0.20881, -0.10445) * x.g + float4(-0.081563, -0.064669, 0.029829, -0.026113) * x.b + float4(-0.0081563, 0.017245, -0.0066288, -0.023212) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_3(0, at);
			result = result + float4(-0.081563, 0.038801, 0.026515, 0.02031) * x.r + float4(0.040781, -0.030179, -0.056345, -0.0029015) * x.g + float4(-0.040781, 0.012934, -0.0033144, 0.040621) * x.b + float4(0.0081563, 0.24574, -0.18892, 0.14798) * x.a;
			x = read_3(1, at);
			result = result + float4(0.028547, -0.073292, 0.0099432, -0.10155) * x.r + float4(0.061172, -0.0086225, 0.026515, -0.049325) * x.g + float4(0.081563, 0.11209, 0.05303, -0.34528) * x.b + float4(0.020391, -0.0086225, 0.12263, 0.066734) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.036703, 0.043113, -0.029829, 0.087044) * x.r + float4(-0.020391, -0.086225, 0.0066288, -0.0029015) * x.g + float4(-0.020391, 0.1897, 0.12595, 0.26694) * x.b + float4(0.081563, 0.10778, -0.036458, 0.040621) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.073407, -0.0086225, 0.049716, 0.0029015) * x.r + float4(0.4853, 0.090537, 0.36127, -0.11316) * x.g + float4(-0.020391, -0.073292, 0.1624, 0.011606) * x.b + float4(-0.1305, 0.0086225, -0.016572, 0.043522) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_3(0, at);
			result = result + float4(0.012234, -0.1164, 0.072917, 0.1886) * x.r + float4(-0.057094, 0.077603, -0.05303, -0.034818) * x.g + float4(-0.048938, 0.064669, 0.14915, -0.11316) * x.b + float4(0.077485, 0.021556, -0.14915, 0.092847) * x.a;
			x = read_3(1, at);
			result = result + float4(0.028547, -0.021556, -0.046401, 0.023212) * x.r + float4(0.020391, -0.012934, 0.056345, -0.11606) * x.g + float4(-0.048938, 0.038801, 0.099432, -0.026113) * x.b + float4(0.0, 0.17245, -0.10937, 0.095749) * x.a;
			x = read_3(2, at);
			result = result + float4(0.13458, 0.099159, 0.076231, 0.060931) * x.r + float4(-0.0081563, -0.025868, 0.023201, 0.031916) * x.g + float4(0.040781, 0.15521, 0.0099432, 0.17699) * x.b + float4(-0.040781, 0.17676, -0.029829, -0.029015) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.17536, -0.021556, 0.0099432, 0.087044) * x.r + float4(-0.089719, 0.047424, -0.24858, -0.029015) * x.g + float4(-0.028547, -0.21556, 0.11269, -0.02031) * x.b + float4(0.024469, -0.081914, 0.21875, 0.0) * x.a;
			result = result + float4(0.10149, -0.11901, -0.023847, 0.0075166);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 8
		if (plane == 2) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_3(0, at);
			result = result + float4(0.077671, -0.084222, 0.015673, 0.16092) * x.r + float4(0.072123, -0.076201, 0.062693, -0.19109) * x.g + float4(-0.12206, -0.032084, -0.019592, 0.055316) * x.b + float4(-0.061028, 0.012032, -0.090121, -0.16092) * x.a;
			x = read_3(1, at);
			result = result + float4(0.016644, -0.19652, -0.13322, -0.3319) * x.r + float4(0.2774, -0.06818, 0.15281, 0.25647) * x.g + float4(-0.072123, -0.12032, 0.082285, 0.23635) * x.b + float4(0.15534, 0.052137, -0.086203, -0.23132) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.094315, -0.080211, -0.086203, 0.11566) * x.r + float4(0.049932, 0.044116, -0.039183, -0.16595) * x.g + float4(0.044384, 0.064169, -0.097958, -0.055316) * x.b + float4(0.10541, 0.052137, -0.086203, -0.11566) * x.a;
			x = read_3(3, at);
			result = result + float4(0.038836, -0.07219, 0.054857, -0.08046) * x.r + float4(0.022192, 0.0040106, 0.039183, -0.12572) * x.g + float4(0.14979, -0.060158, 0.043102, -0.30675) * x.b + float4(-0.16089, -0.080211, 0.02351, -0.42744) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_3(0, at);
			result = result + float4(0.011096, -0.14839, 0.14498, 0.20115) * x.r + float4(0.066576, -0.1885, -0.078366, 0.050288) * x.g + float4(-0.005548, 0.12032, -0.16849, -0.32687) * x.b + float4(-0.05548, -0.044116, -0.086203, -0.025144) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.016644, -0.14037, 0.039183, 0.0) * x.r + float4(-0.10541, 0.036095, 0.18416, 0.045259) * x.g + float4(0.15534, -0.11631, 0.074448, 0.030173) * x.b + float4(-0.005548, 0.10427, -0.1489, -0.13578) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.19973, 0.20855, 0.04702, 0.065374) * x.r + float4(0.022192, 0.14438, -0.04702, -0.08046) * x.g + float4(0.02774, 0.020053, 0.011755, 0.17601) * x.b + float4(0.083219, 0.060158, -0.09404, 0.015086) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.12206, 0.092243, 0.090121, 0.22127) * x.r + float4(-0.044384, 0.080211, 0.1489, -0.16092) * x.g + float4(-0.21082, -0.0040106, 0.11755, 0.04023) * x.b + float4(-0.22192, 0.036095, 0.054857, -0.44253) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_3(0, at);
			result = result + float4(0.11096, 0.32486, -0.07053, -0.050288) * x.r + float4(-0.16089, -0.14438, -0.10579, -0.085489) * x.g + float4(0.099863, 0.32887, -0.46628, -0.045259) * x.b + float4(0.033288, 0.012032, 0.02351, -0.070403) * x.a;
			x = read_3(1, at);
			result = result + float4(0.14425, -0.032084, -0.04702, 0.010058) * x.r + float4(-0.094315, -0.25267, 0.066611, -0.065374) * x.g + float4(0.038836, -0.092243, 0.02351, 0.2967) * x.b + float4(0.094315, -0.032084, 0.0, 0.015086) * x.a;
			x = read_3(2, at);
			result = result + float4(0.02774, 0.20053, -0.015673, 0.070403) * x.r + float4(0.016644, 0.084222, -0.027428, 0.060345) * x.g + float4(-0.33843, 0.0, 0.027428, -0.050288) * x.b + float4(0.066576, 0.016042, -0.011755, 0.035201) * x.a;
			x = read_3(3, at);
			result = result + float4(0.066576, -0.044116, 0.090121, 0.025144) * x.r + float4(-0.072123, 0.10427, 0.11363, -0.18606) * x.g + float4(-0.049932, -0.0040106, 0.090121, 0.11063) * x.b + float4(-0.17199, -0.13235, 0.050938, -0.14583) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_3(0, at);
			result = result + float4(-0.077671, 0.0040106, 0.035265, -0.13578) * x.r + float4(-0.083219, -0.17646, 0.011755, -0.13075) * x.g + float4(-0.016644, 0.020053, 0.027428, -0.015086) * x.b + float4(-0.18863, 0.1123, -0.011755, -0.0050288) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.02774, -0.028074, -0.46628, 0.14081) * x.r + float4(-0.033288, -0.028074, 0.011755, 0.070403) * x.g + float4(0.049932, 0.1123, 0.10971, 0.11063) * x.b + float4(0.044384, -0.06818, -0.015673, -0.060345) * x.a;
			x = read_3(2, at);
			result = result + float4(0.14425, -0.040106, 0.24294, 0.23635) * x.r + float4(-0.011096, -0.06818, 0.062693, 0.050288) * x.g + float4(-0.049932, -0.012032, 0.015673, -0.26652) * x.b + float4(0.32178, 0.060158, -0.10971, 0.050288) * x.a;
			x = read_3(3, at);
			result = result + float4(0.14425, -0.052137, -0.12539, -0.20618) * x.r + float4(-0.05548, 0.084222, -0.027428, -0.0050288) * x.g + float4(0.0, -0.06818, -0.02351, -0.20115) * x.b + float4(-0.02774, 0.016042, -0.10188, 0.090518) * x.a;
			at = pixel;
			x = read_3(0, at);
			result = result + float4(-0.19418, -0.080211, 0.16849, -0.11063) * x.r + float4(0.011096, -0.14438, -0.082285, 0.025144) * x.g + float4(-0.044384, 0.092243, -0.043102, 0.010058) * x.b + float4(0.23856, 0.0040106, 0.0, 0.075431) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.022192, -0.076201, 0.15281, -0.14583) * x.r + float4(0.16644, 0.028074, 0.12147, -0.010058) * x.g + float4(-0.24411, 0.020053, -0.054857, -0.095546) * x.b + float4(0.088767, -0.040106, -0.27428, 0.10058) * x.a;
			x = read_3(2, at);
			result = result + float4(0.66021, 0.080211, 0.16457, -0.32687) * x.r + float4(-0.044384, 0.1524, -0.066611, -0.035201) * x.g + float4(0.022192, -0.076201, 0.30563, 0.095546) * x.b + float4(0.22747, 0.076201, -0.031347, 0.59842) * x.a;
			x = read_3(3, at);
			result = result + float4(0.0, 0.0, 0.090121, -0.0050288) * x.r + float4(0.049932, -0.040106, 0.027428, 0.025144) * x.g + float4(-0.4161, -0.012032, 0.16065, -0.24138) * x.b + float4(-0.16644, 0.1123, -0.14106, -0.08046) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_3(0, at);
			result = result + float4(-0.02774, -0.26871, 0.18024, -0.13075) * x.r + float4(-0.022192, 0.016042, 0.019592, -0.04023) * x.g + float4(-0.31069, 0.028074, 0.011755, 0.13075) * x.b + float4(-0.072123, -0.076201, 0.062693, 0.055316) * x.a;
			x = read_3(1, at);
			result = result + float4(0.12206, -0.1123, 0.062693, 0.12572) * x.r + float4(-0.049932, 0.092243, 0.12539, 0.16595) * x.g + float4(-0.24966, 0.21657, 0.054857, -0.035201) * x.b + float4(0.25521, -0.28074, -0.11363, 0.21624) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.33288, 0.092243, 0.07053, 0.070403) * x.r + float4(-0.011096, -0.0040106, -0.015673, 0.030173) * x.g + float4(-0.29404, 0.42512, 0.38791, -0.20115) * x.b + float4(0.22192, 0.024063, -0.02351, 0.1056) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.077671, 0.056148, 0.10579, 0.27155) * x.r + float4(-0.28295, -0.15641, 0.086203, -0.1056) * x.g + float4(-0.14425, 0.14438, 0.22334, 0.14583) * x.b + float4(-0.17753, 0.19251, 0.0078366, 0.25144) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_3(0, at);
			result = result + float4(-0.077671, 0.032084, -0.066611, 0.025144) * x.r + float4(-0.061028, -0.020053, 0.02351, -0.10058) * x.g + float4(0.005548, 0.016042, -0.015673, 0.065374) * x.b + float4(-0.24966, 0.048127, 0.26253, -0.090518) * x.a;
			x = read_3(1, at);
			result = result + float4(0.033288, 0.044116, -0.082285, 0.16092) * x.r + float4(-0.16089, -0.044116, 0.090121, 0.095546) * x.g + float4(0.10541, 0.076201, 0.41142, 0.010058) * x.b + float4(0.011096, -0.096253, -0.10579, -0.10058) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.033288, -0.036095, -0.058775, 0.24641) * x.r + float4(0.099863, -0.040106, -0.10188, -0.035201) * x.g + float4(0.049932, -0.10829, -0.0039183, -0.12069) * x.b + float4(0.038836, -0.012032, -0.039183, -0.030173) * x.a;
			x = read_3(3, at);
			result = result + float4(0.02774, 0.0, -0.086203, -0.11063) * x.r + float4(0.02774, -0.06818, 0.050938, -0.17601) * x.g + float4(-0.13315, -0.0080211, 0.0, -0.19612) * x.b + float4(-0.061028, 0.12433, -0.035265, 0.0050288) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_3(0, at);
			result = result + float4(-0.11651, 0.12433, 0.078366, 0.045259) * x.r + float4(0.005548, 0.092243, 0.054857, 0.095546) * x.g + float4(0.005548, -0.052137, 0.04702, 0.070403) * x.b + float4(-0.077671, 0.0040106, -0.043102, 0.17098) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.1387, -0.12834, 0.11755, -0.090518) * x.r + float4(-0.02774, 0.0080211, -0.02351, -0.1056) * x.g + float4(0.1387, 0.21657, -0.32914, 0.11566) * x.b + float4(0.14979, 0.096253, 0.062693, 0.04023) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.033288, 0.10427, 0.1489, -0.095546) * x.r + float4(-0.05548, -0.15641, 0.10579, -0.13578) * x.g + float4(-0.016644, 0.040106, 0.066611, -0.065374) * x.b + float4(0.061028, 0.016042, -0.031347, 0.20115) * x.a;
			x = read_3(3, at);
			result = result + float4(0.14425, 0.096253, 0.07053, 0.070403) * x.r + float4(-0.077671, -0.13235, -0.082285, -0.11063) * x.g + float4(0.083219, -0.032084, 0.090121, -0.060345) * x.b + float4(-0.19973, -0.064169, -0.039183, 0.045259) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_3(0, at);
			result = result + float4(0.05548, 0.18449, -0.09404, -0.030173) * x.r + float4(0.038836, 0.048127, 0.027428, 0.10058) * x.g + float4(0.02774, -0.14037, -0.0078366, 0.060345) * x.b + float4(-0.049932, -0.028074, 0.015673, -0.015086) * x.a;
			x = read_3(1, at);
			result = result + float4(0.05548, 0.020053, -0.027428, 0.065374) * x.r + float4(0.044384, -0.044116, -0.039183, -0.15086) * x.g + float4(-0.20527, 0.032084, 0.066611, -0.020115) * x.b + float4(0.12206, 0.016042, -0.15281, 0.27658) * x.a;
			x = read_3(2, at);
			result = result + float4(0.22747, 0.30881, 0.02351, 0.15589) * x.r + float4(-0.049932, -0.06818, 0.0078366, 0.10058) * x.g + float4(0.10541, 0.21256, 0.16065, 0.34196) * x.b + float4(0.094315, 0.028074, 0.054857, 0.24641) * x.a;
			x = read_3(3, at);
			result = result + float4(0.005548, 0.088232, 0.074448, 0.015086) * x.r + float4(-0.16644, 0.47726, -0.11363, -0.015086) * x.g + float4(-0.066576, -0.084222, 0.07053, -0.035201) * x.b + float4(-0.14979, -0.0080211, 0.0, 0.050288) * x.a;
			result = result + float4(0.016754, -0.11457, -0.15192, -0.073883);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 12
		if (plane == 3) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_3(0, at);
			result = result + float4(0.045771, -0.14714, -0.085121, 0.19518) * x.r + float4(-0.091542, -0.070625, 0.1506, -0.06636) * x.g + float4(-0.045771, -0.041198, 0.11786, -0.39816) * x.b + float4(-0.086456, 0.094166, 0.032739, -0.30448) * x.a;
			x = read_3(1, at);
			result = result + float4(0.14748, 0.29427, 0.039287, 0.12101) * x.r + float4(0.096627, 0.029427, -0.016369, -0.30057) * x.g + float4(0.076285, -0.2413, 0.036013, 0.34742) * x.b + float4(0.030514, -0.023542, 0.098216, -0.0078071) * x.a;
			x = read_3(2, at);
			result = result + float4(0.020343, 0.2001, -0.098216, -0.23031) * x.r + float4(-0.19834, 0.11771, 0.029465, 0.20298) * x.g + float4(0.076285, -0.10594, -0.029465, 0.070264) * x.b + float4(-0.086456, -0.12948, 0.10476, 0.058553) * x.a;
			x = read_3(3, at);
			result = result + float4(0.030514, -0.18833, 0.19316, -0.11711) * x.r + float4(0.015257, -0.023542, 0.094943, 0.2186) * x.g + float4(-0.10171, 0.14714, 0.20298, 0.24202) * x.b + float4(-0.08137, -0.12359, 0.14078, -0.18347) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_3(0, at);
			result = result + float4(-0.076285, -0.18833, -0.062204, -0.097589) * x.r + float4(0.10171, -0.058854, 0.16042, 0.28886) * x.g + float4(-0.091542, 0.088281, 0.081847, -0.089782) * x.b + float4(0.015257, 0.0058854, 0.016369, 0.41768) * x.a;
			x = read_3(1, at);
			result = result + float4(0.061028, 0.070625, -0.022917, -0.15224) * x.r + float4(0.32548, 0.011771, 0.049108, -0.0078071) * x.g + float4(-0.066113, 0.0058854, 0.10476, -0.19127) * x.b + float4(0.061028, 0.023542, -0.065478, -0.081975) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.24411, 0.12359, -0.15387, 0.097589) * x.r + float4(-0.086456, 0.064739, 0.0032739, -0.027325) * x.g + float4(-0.076285, 0.041198, -0.036013, -0.078071) * x.b + float4(0.0050856, 0.041198, 0.13096, 0.14053) * x.a;
			x = read_3(3, at);
			result = result + float4(0.086456, 0.017656, 0.20953, -0.078071) * x.r + float4(0.0, 0.047083, 0.10149, -0.14833) * x.g + float4(0.23394, 0.029427, 0.21935, 0.046843) * x.b + float4(-0.066113, 0.029427, -0.078573, 0.28106) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_3(0, at);
			result = result + float4(0.010171, -0.25896, -0.15387, -0.093685) * x.r + float4(-0.08137, -0.052969, 0.29138, -0.17566) * x.g + float4(0.050856, 0.70036, -0.0098216, 0.16785) * x.b + float4(0.0, -0.035312, 0.032739, -0.19518) * x.a;
			x = read_3(1, at);
			result = result + float4(0.020343, -0.041198, -0.049108, -0.24592) * x.r + float4(0.15257, 0.10005, -0.14732, 0.081975) * x.g + float4(0.050856, 0.07651, -0.072025, 0.12101) * x.b + float4(-0.015257, -0.058854, -0.039287, -0.039036) * x.a;
			x = read_3(2, at);
			result = result + float4(0.066113, 0.088281, 0.016369, 0.1132) * x.r + float4(-0.010171, -0.052969, 0.04256, 0.074167) * x.g + float4(0.030514, -0.13536, 0.12768, -0.089782) * x.b + float4(-0.010171, 0.052969, 0.013096, -0.11711) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.0050856, 0.082396, -0.0032739, -0.11711) * x.r + float4(-0.010171, 0.064739, -0.065478, -0.093685) * x.g + float4(0.091542, 0.12359, 0.094943, -0.16395) * x.b + float4(0.020343, 0.0058854, -0.10804, -0.14053) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_3(0, at);
			result = result + float4(0.0356, -0.052969, 0.18989, 0.089782) * x.r + float4(0.0356, -0.10005, -0.088395, 0.39036) * x.g + float4(-0.12714, -0.058854, -0.032739, 0.1093) * x.b + float4(0.045771, 0.023542, -0.0065478, 0.070264) * x.a;
			x = read_3(1, at);
			result = result + float4(0.020343, -0.26484, -0.0098216, 0.027325) * x.r + float4(-0.25428, -0.13536, -0.0065478, 0.25763) * x.g + float4(-0.0356, -0.15891, -0.049108, -0.12101) * x.b + float4(-0.020343, -0.052969, 0.068751, 0.070264) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.10171, 0.11771, -0.14078, -0.089782) * x.r + float4(-0.020343, -0.13536, 0.068751, 0.081975) * x.g + float4(0.1424, 0.19422, 0.013096, 0.40207) * x.b + float4(0.061028, 0.10005, 0.0098216, -0.19518) * x.a;
			x = read_3(3, at);
			result = result + float4(0.061028, -0.035312, 0.24554, -0.15614) * x.r + float4(-0.13223, 0.070625, 0.10804, -0.074167) * x.g + float4(0.08137, 0.029427, -0.032739, -0.13272) * x.b + float4(0.030514, -0.20599, -0.0032739, 0.12882) * x.a;
			at = pixel;
			x = read_3(0, at);
			result = result + float4(-0.040685, -0.18245, -0.075299, 0.1132) * x.r + float4(0.24411, -0.035312, 0.12441, -0.18737) * x.g + float4(-0.2492, -0.13536, 0.16369, 0.12882) * x.b + float4(0.015257, 0.30016, 0.0032739, 0.093685) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.1424, -0.43552, -0.25864, 0.17956) * x.r + float4(0.08137, -0.21776, -0.016369, -0.085878) * x.g + float4(0.025428, 0.029427, 0.12441, 0.058553) * x.b + float4(0.020343, -0.11182, 0.068751, -0.19518) * x.a;
			x = read_3(2, at);
			result = result + float4(0.60519, -0.0058854, 0.022917, 0.0078071) * x.r + float4(-0.050856, -0.088281, -0.036013, -0.085878) * x.g + float4(0.076285, 0.10594, -0.14078, 0.14053) * x.b + float4(0.096627, 0.023542, 0.2881, -0.16785) * x.a;
			x = read_3(3, at);
			result = result + float4(0.38651, -0.088281, 0.049108, 0.12882) * x.r + float4(-0.08137, 0.29427, 0.11459, -0.13662) * x.g + float4(-0.0050856, 0.21187, 0.17352, -0.27325) * x.b + float4(0.11188, 0.07651, 0.10804, 0.39036) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_3(0, at);
			result = result + float4(0.11697, 0.14125, 0.2259, -0.070264) * x.r + float4(0.030514, 0.0058854, 0.0065478, -0.078071) * x.g + float4(-0.066113, 0.27661, -0.088395, -0.074167) * x.b + float4(0.050856, -0.052969, -0.16042, 0.23812) * x.a;
			x = read_3(1, at);
			result = result + float4(0.045771, 0.0, -0.11459, 0.24202) * x.r + float4(0.010171, 0.11182, 0.055656, -0.26154) * x.g + float4(-0.030514, 0.052969, 0.19643, -0.0078071) * x.b + float4(0.0, 0.047083, -0.21935, 0.31228) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.1068, 0.22365, 0.075299, 0.023421) * x.r + float4(-0.055942, -0.052969, 0.065478, -0.10149) * x.g + float4(-0.020343, -0.38844, 0.13096, -0.34742) * x.b + float4(0.0356, -0.041198, -0.12113, -0.10149) * x.a;
			x = read_3(3, at);
			result = result + float4(0.20851, 0.035312, -0.24227, -0.40597) * x.r + float4(-0.020343, 0.14714, -0.091669, 0.16395) * x.g + float4(0.076285, -0.023542, -0.094943, 0.019518) * x.b + float4(0.025428, 0.070625, 0.081847, 0.015614) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_3(0, at);
			result = result + float4(0.066113, 0.088281, -0.091669, 0.15224) * x.r + float4(0.015257, -0.017656, -0.029465, 0.18737) * x.g + float4(-0.08137, 0.064739, -0.081847, 0.027325) * x.b + float4(-0.030514, 0.20599, 0.036013, 0.18347) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.0356, -0.094166, -0.20298, -0.1093) * x.r + float4(0.071199, 0.070625, 0.24227, -0.17956) * x.g + float4(-0.11188, 0.24719, 0.29138, 0.035132) * x.b + float4(-0.025428, -0.058854, 0.016369, -0.011711) * x.a;
			x = read_3(2, at);
			result = result + float4(0.030514, -0.023542, 0.04256, 0.078071) * x.r + float4(-0.045771, -0.12948, -0.039287, 0.0) * x.g + float4(0.14748, -0.11771, 0.068751, -0.35522) * x.b + float4(-0.025428, -0.10594, -0.05893, -0.050746) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.0356, -0.017656, -0.10149, -0.3318) * x.r + float4(0.1424, 0.11182, -0.045834, -0.27325) * x.g + float4(0.11188, -0.058854, -0.10804, -0.1054) * x.b + float4(-0.1068, 0.029427, -0.049108, 0.14053) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_3(0, at);
			result = result + float4(-0.040685, 0.30016, 0.25536, 0.011711) * x.r + float4(0.076285, -0.035312, -0.14405, -0.19908) * x.g + float4(0.010171, 0.023542, -0.12768, 0.2225) * x.b + float4(-0.13731, -0.058854, 0.026191, -0.093685) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.08137, 0.058854, -0.20298, 0.074167) * x.r + float4(-0.025428, -0.0058854, 0.38959, 0.24983) * x.g + float4(0.18817, 0.13536, 0.036013, -0.11711) * x.b + float4(0.091542, -0.11182, -0.31757, -0.19908) * x.a;
			x = read_3(2, at);
			result = result + float4(0.16783, -0.023542, -0.026191, 0.046843) * x.r + float4(-0.08137, -0.11771, -0.013096, 0.05465) * x.g + float4(-0.0050856, -0.2001, 0.14405, -0.2147) * x.b + float4(0.066113, -0.082396, -0.27173, -0.031228) * x.a;
			x = read_3(3, at);
			result = result + float4(0.020343, -0.058854, -0.22917, 0.050746) * x.r + float4(0.0, 0.21776, 0.013096, -0.17956) * x.g + float4(0.030514, -0.10594, 0.085121, -0.093685) * x.b + float4(0.086456, -0.011771, 0.12113, -0.070264) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_3(0, at);
			result = result + float4(-0.20851, -0.017656, 0.18334, 0.019518) * x.r + float4(0.010171, 0.0, -0.15715, 0.23421) * x.g + float4(0.020343, 0.20599, -0.081847, -0.27325) * x.b + float4(-0.076285, -0.0058854, -0.13423, -0.19127) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.040685, -0.023542, 0.055656, 0.027325) * x.r + float4(0.086456, 0.15302, 0.049108, -0.1132) * x.g + float4(0.08137, -0.07651, 0.0032739, -0.12101) * x.b + float4(0.050856, 0.12948, -0.16369, -0.078071) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.061028, -0.14125, 0.31102, -0.058553) * x.r + float4(0.015257, -0.052969, 0.0032739, 0.19908) * x.g + float4(-0.025428, -0.18245, -0.091669, 0.22641) * x.b + float4(0.010171, 0.035312, -0.14405, -0.0078071) * x.a;
			x = read_3(3, at);
			result = result + float4(0.076285, 0.011771, -0.21608, -0.14053) * x.r + float4(-0.030514, 0.052969, 0.085121, -0.30838) * x.g + float4(-0.020343, 0.029427, -0.25864, 0.46452) * x.b + float4(-0.13731, -0.011771, -0.04256, -0.027325) * x.a;
			result = result + float4(-0.10397, -0.14177, -0.087936, 0.065775);
			result = clamp(result, float4(0.0), float4(1.0));
		}
	}
	return nearest_half(result);
}

//!DESC small-clean fragment: pass 6 of 11
//!HOOK LUMA
//!BIND up811c9dc5_pass3
//!BIND up811c9dc5_pass5
//!SAVE up811c9dc5_pass6
//!WIDTH LUMA.w 2 *
//!HEIGHT LUMA.h 2 *
//!COMPONENTS 4
//!WHEN OUTPUT.w LUMA.w / 1.3 > OUTPUT.h LUMA.h / 1.3 > *
// layers[4]: 3x3 convolution, 16 to 16 channels, literal kernel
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
#define read_4(plane, pixel) texelFetch(up811c9dc5_pass5_raw, pixel + size * ivec2((plane) % 2, (plane) / 2), 0)

vec4 hook() {
	ivec2 size = textureSize(up811c9dc5_pass5_raw, 0) / ivec2(2, 2);
	// The planes, of four channels each, lie 2 to a row.
	ivec2 place = ivec2(gl_FragCoord.xy / vec2(size));
	ivec2 pixel = ivec2(gl_FragCoord.xy) - place * size;
	int plane = place.y * 2 + place.x;
	vec4 result = vec4(0.0);
	// The network runs only in tiles that are near detail.
	float4 flags = read_2(0, pixel / ivec2(8, 8) * ivec2(1, 1) + ivec2(0, 0));
	bool busy = flags.x <= 3.0;
	if (busy) {
		float4 x;
		float4 part;
		ivec2 at;

		// Channels from 0
		if (plane == 0) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_4(0, at);
			result = result + float4(0.086067, -0.10394, 0.053887, -0.019009) * x.r + float4(0.055943, 0.048259, 0.19759, -0.054652) * x.g + float4(0.01291, -0.2413, -0.0044906, 0.0023762) * x.b + float4(-0.10758, -0.17819, 0.026944, 0.20435) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.01291, 0.044547, 0.0044906, 0.13544) * x.r + float4(-0.060247, 0.096519, 0.022453, -0.0071285) * x.g + float4(-0.0043033, -0.08167, 0.035925, -0.052276) * x.b + float4(-0.05164, -0.011137, -0.058378, -0.026138) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.0086067, -0.29327, 0.22004, -0.023762) * x.r + float4(0.05164, -0.059396, 0.16166, -0.083166) * x.g + float4(0.073157, -0.037123, 0.013472, -0.085542) * x.b + float4(0.017213, -0.26728, -0.062868, -0.026138) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.07746, 0.2116, -0.17962, -0.068909) * x.r + float4(0.098977, -0.066821, 0.044906, 0.035643) * x.g + float4(-0.10328, -0.092806, 0.080831, -0.035643) * x.b + float4(-0.0043033, -0.23758, 0.013472, -0.0047523) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_4(0, at);
			result = result + float4(0.1248, -0.037123, 0.058378, 0.0) * x.r + float4(0.07746, -0.092806, -0.071849, 0.040395) * x.g + float4(-0.081763, -0.051972, -0.0089812, 0.0095047) * x.b + float4(-0.043033, -0.11137, -0.040415, 0.083166) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.086067, -0.10394, 0.044906, 0.0047523) * x.r + float4(-0.10758, 0.1819, 0.017962, 0.26613) * x.g + float4(-0.18935, -0.074245, 0.10777, 0.1093) * x.b + float4(-0.043033, 0.051972, -0.026944, 0.087918) * x.a;
			x = read_4(2, at);
			result = result + float4(0.22808, -0.19675, 0.067359, -0.092671) * x.r + float4(-0.086067, 0.051972, 0.035925, -0.016633) * x.g + float4(-0.03873, 0.044547, -0.017962, -0.085542) * x.b + float4(-0.01291, 0.066821, 0.085321, -0.021386) * x.a;
			x = read_4(3, at);
			result = result + float4(0.36578, 0.14849, -0.17064, -0.011881) * x.r + float4(0.13771, 0.055684, 0.22902, -0.087918) * x.g + float4(0.14631, 0.055684, 0.13472, -0.078414) * x.b + float4(-0.02582, -0.23387, -0.067359, 0.011881) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_4(0, at);
			result = result + float4(0.034427, -0.089094, 0.017962, 0.083166) * x.r + float4(0.20226, 0.074245, -0.27842, -0.11643) * x.g + float4(-0.081763, -0.11508, 0.040415, -0.011881) * x.b + float4(0.1291, -0.059396, 0.12125, 0.042771) * x.a;
			x = read_4(1, at);
			result = result + float4(0.10758, -0.03341, -0.053887, -0.038019) * x.r + float4(0.047337, 0.044547, -0.10777, 0.14495) * x.g + float4(-0.2582, -0.13364, 0.049397, 0.064157) * x.b + float4(-0.12049, 0.11879, -0.035925, -0.040395) * x.a;
			x = read_4(2, at);
			result = result + float4(0.043033, -0.077957, 0.022453, 0.033266) * x.r + float4(-0.055943, 0.077957, -0.16166, 0.090294) * x.g + float4(0.32705, 0.17819, 0.013472, -0.15445) * x.b + float4(0.0043033, -0.14478, 0.062868, -0.08079) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.10758, 0.23758, 0.0044906, 0.06178) * x.r + float4(0.27972, -0.12993, 0.071849, 0.0023762) * x.g + float4(0.01291, -0.16705, 0.29638, 0.038019) * x.b + float4(-0.030123, -0.27842, -0.031434, 0.016633) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_4(0, at);
			result = result + float4(0.15922, 0.089094, -0.017962, 0.0047523) * x.r + float4(0.17644, 0.2413, 0.10328, 0.10218) * x.g + float4(-0.098977, 0.025986, 0.19759, -0.038019) * x.b + float4(-0.06455, -0.044547, -0.053887, 0.28276) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.034427, 0.066821, 0.33679, 0.11168) * x.r + float4(-0.01291, 0.092806, -0.11226, 0.10693) * x.g + float4(-0.10758, -0.037123, 0.39517, -0.054652) * x.b + float4(0.0, 0.037123, 0.035925, -0.0023762) * x.a;
			x = read_4(2, at);
			result = result + float4(0.14631, 0.08167, -0.085321, -0.023762) * x.r + float4(0.18935, -0.0074245, 0.085321, -0.016633) * x.g + float4(0.086067, 0.018561, -0.053887, 0.099799) * x.b + float4(0.021517, -0.3341, 0.026944, 0.059404) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.01291, 0.022274, 0.0, -0.1592) * x.r + float4(0.10328, 0.0, -0.0089812, 0.0499) * x.g + float4(-0.047337, 0.10023, 0.044906, -0.078414) * x.b + float4(-0.034427, -0.28956, -0.080831, 0.028514) * x.a;
			at = pixel;
			x = read_4(0, at);
			result = result + float4(0.5121, 0.25243, -0.026944, 0.16158) * x.r + float4(-0.081763, 0.10023, 0.1886, -0.076037) * x.g + float4(-0.0043033, 0.029698, 0.38619, -0.12118) * x.b + float4(-0.11189, 0.25243, -0.10777, 0.26613) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.05164, 0.037123, -0.3323, 0.06178) * x.r + float4(-0.0043033, 0.19675, -0.17064, 0.040395) * x.g + float4(-0.10758, 0.14849, 0.22004, -0.073661) * x.b + float4(-0.13771, 0.10394, 0.34128, 0.0047523) * x.a;
			x = read_4(2, at);
			result = result + float4(0.098977, -0.051972, 0.067359, -0.0071285) * x.r + float4(0.20226, 0.19675, 0.053887, 0.10455) * x.g + float4(0.086067, 0.24501, -0.53438, 0.15207) * x.b + float4(0.15062, -0.051972, 0.098793, -0.17821) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.055943, 0.040835, 0.26944, 0.0) * x.r + float4(-0.18074, 0.011137, -0.11676, 0.028514) * x.g + float4(0.068853, -0.074245, 0.098793, 0.14495) * x.b + float4(0.0, -0.28956, -0.058378, 0.0047523) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_4(0, at);
			result = result + float4(0.23238, -0.14107, 0.0089812, 0.10218) * x.r + float4(-0.01291, -0.41577, -0.17064, -0.13782) * x.g + float4(-0.10758, -0.0037123, 0.035925, -0.087918) * x.b + float4(0.14201, 0.096519, -0.040415, 0.014257) * x.a;
			x = read_4(1, at);
			result = result + float4(0.055943, -0.074245, -0.098793, 0.099799) * x.r + float4(-0.03873, -0.059396, -0.26944, -0.03089) * x.g + float4(-0.1334, -0.014849, 0.058378, -0.076037) * x.b + float4(-0.17213, -0.1522, 0.089812, 0.092671) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.017213, 0.12993, 0.17962, 0.095047) * x.r + float4(0.0043033, 0.077957, -0.21555, 0.11406) * x.g + float4(0.16353, -0.025986, 0.12125, -0.054652) * x.b + float4(-0.086067, -0.12993, 0.13921, -0.099799) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.034427, 0.018561, -0.20208, -0.026138) * x.r + float4(0.26681, 0.022274, 0.031434, -0.087918) * x.g + float4(0.0, 0.011137, 0.13921, 0.087918) * x.b + float4(-0.02582, -0.22274, -0.07634, -0.0095047) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_4(0, at);
			result = result + float4(0.1291, -0.0074245, 0.1437, -0.021386) * x.r + float4(0.10328, 0.44176, -0.18411, -0.16158) * x.g + float4(-0.11189, 0.10394, 0.1886, -0.085542) * x.b + float4(-0.073157, -0.074245, -0.044906, 0.10693) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.02582, -0.0074245, -0.067359, 0.064157) * x.r + float4(-0.068853, 0.10766, -0.17962, 0.057028) * x.g + float4(0.0086067, -0.11879, 0.15717, -0.11643) * x.b + float4(0.0086067, 0.037123, -0.035925, -0.011881) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.0086067, 0.15591, -0.062868, -0.078414) * x.r + float4(-0.047337, 0.10394, -0.16166, -0.073661) * x.g + float4(0.01291, 0.040835, 0.031434, -0.033266) * x.b + float4(0.098977, -0.21902, 0.07634, 0.0095047) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.07746, 0.11508, -0.1437, -0.078414) * x.r + float4(0.047337, -0.14478, -0.094302, 0.099799) * x.g + float4(-0.043033, -0.17448, 0.089812, -0.15445) * x.b + float4(-0.01291, -0.19304, 0.0044906, -0.011881) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_4(0, at);
			result = result + float4(0.086067, 0.11508, 0.094302, -0.20673) * x.r + float4(-0.021517, 0.36751, -0.13921, -0.23049) * x.g + float4(-0.2582, -0.0074245, 0.16615, -0.13544) * x.b + float4(-0.05164, 0.048259, 0.058378, 0.038019) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.060247, -0.17448, 0.031434, 0.11643) * x.r + float4(-0.055943, -0.14478, -0.18411, -0.18297) * x.g + float4(-0.05164, 0.11137, 0.080831, -0.095047) * x.b + float4(0.030123, 0.03341, -0.18411, 0.078414) * x.a;
			x = read_4(2, at);
			result = result + float4(0.068853, 0.11137, -0.11676, -0.021386) * x.r + float4(0.11189, 0.13364, -0.089812, -0.18059) * x.g + float4(0.047337, -0.051972, -0.053887, 0.22336) * x.b + float4(0.1248, 0.0, 0.10328, -0.0071285) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.1291, 0.096519, -0.18411, -0.19485) * x.r + float4(0.021517, -0.044547, -0.15717, 0.12356) * x.g + float4(0.01291, -0.096519, 0.022453, 0.0) * x.b + float4(-0.02582, -0.16705, 0.031434, -0.03089) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_4(0, at);
			result = result + float4(0.14631, 0.17076, -0.053887, 0.20435) * x.r + float4(-0.07746, 0.10394, -0.37721, 0.03089) * x.g + float4(-0.20226, 0.066821, 0.15717, -0.090294) * x.b + float4(-0.0086067, 0.044547, 0.0089812, -0.019009) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.05164, -0.014849, 0.062868, 0.019009) * x.r + float4(-0.05164, -0.11508, -0.058378, 0.021386) * x.g + float4(-0.086067, 0.10023, 0.049397, 0.06178) * x.b + float4(-0.034427, 0.10394, -0.18411, 0.064157) * x.a;
			x = read_4(2, at);
			result = result + float4(0.01291, -0.059396, 0.071849, 0.021386) * x.r + float4(0.0, 0.21902, -0.15268, 0.066533) * x.g + float4(0.09037, 0.011137, -0.013472, 0.011881) * x.b + float4(0.060247, 0.0037123, 0.1931, 0.019009) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.1291, -0.011137, -0.10328, -0.0095047) * x.r + float4(0.047337, -0.21531, 0.035925, -0.028514) * x.g + float4(0.017213, -0.18561, 0.067359, 0.019009) * x.b + float4(-0.0086067, -0.29698, 0.049397, -0.040395) * x.a;
			result = result + float4(-0.0064301, 0.00087937, 0.023228, -0.053759);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 4
		if (plane == 1) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_4(0, at);
			result = result + float4(-0.073296, -0.10805, 0.030979, -0.047164) * x.r + float4(-0.12216, -0.095584, -0.0047661, 0.13625) * x.g + float4(-0.043977, 0.11221, -0.064342, -0.068126) * x.b + float4(-0.073296, 0.0083116, 0.0, 0.026202) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.097728, -0.020779, -0.047661, 0.1808) * x.r + float4(0.05375, 0.13299, -0.011915, 0.049784) * x.g + float4(-0.024432, 0.083116, -0.057193, -0.026202) * x.b + float4(-0.029318, -0.029091, 0.0, 0.049784) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.014659, -0.11636, 0.083406, -0.028823) * x.r + float4(0.10261, 0.083116, -0.011915, 0.047164) * x.g + float4(-0.14659, -0.041558, 0.10485, 0.14411) * x.b + float4(0.078182, 0.0041558, -0.0047661, 0.073366) * x.a;
			x = read_4(3, at);
			result = result + float4(0.21011, 0.070649, -0.021447, 0.020962) * x.r + float4(-0.029318, -0.10805, 0.014298, -0.018342) * x.g + float4(0.12705, 0.23688, -0.050044, 0.11791) * x.b + float4(0.039091, 0.058182, -0.016681, 0.023582) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_4(0, at);
			result = result + float4(0.019546, -0.058182, -0.035745, -0.16245) * x.r + float4(-0.11239, 0.0041558, 0.047661, 0.10481) * x.g + float4(0.014659, -0.024935, 0.021447, -0.0078607) * x.b + float4(0.083068, 0.10805, -0.14775, -0.2463) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.1417, -0.10805, 0.26928, 0.26988) * x.r + float4(-0.092841, -0.033247, 0.073874, 0.13625) * x.g + float4(0.10261, 0.13714, -0.026213, -0.091708) * x.b + float4(0.15636, -0.0083116, -0.030979, 0.020962) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.12705, -0.037402, -0.0047661, 0.057645) * x.r + float4(0.029318, -0.024935, 0.019064, 0.20438) * x.g + float4(0.1808, 0.062337, -0.061959, -0.2856) * x.b + float4(0.014659, 0.029091, 0.042895, 0.11267) * x.a;
			x = read_4(3, at);
			result = result + float4(0.42511, 0.029091, -0.081023, 0.036683) * x.r + float4(-0.11727, -0.14545, 0.069108, -0.20176) * x.g + float4(-0.058637, 0.033247, -0.17396, 0.023582) * x.b + float4(0.0, 0.037402, -0.0095321, -0.034063) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_4(0, at);
			result = result + float4(0.024432, 0.045714, -0.011915, -0.14935) * x.r + float4(0.11239, -0.024935, 0.088172, -0.055025) * x.g + float4(-0.0097728, 0.11221, 0.014298, -0.026202) * x.b + float4(-0.097728, -0.0083116, -0.035745, -0.0052405) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.039091, -0.054026, -0.11915, 0.0078607) * x.r + float4(-0.05375, -0.058182, 0.019064, 0.096948) * x.g + float4(-0.083068, 0.15377, 0.011915, 0.039303) * x.b + float4(0.25409, -0.062337, 0.021447, 0.060265) * x.a;
			x = read_4(2, at);
			result = result + float4(0.073296, -0.070649, -0.016681, 0.17031) * x.r + float4(0.12216, -0.083116, 0.035745, -0.099569) * x.g + float4(0.16125, -0.19117, 0.10247, -0.15983) * x.b + float4(0.073296, 0.037402, 0.0071491, 0.0052405) * x.a;
			x = read_4(3, at);
			result = result + float4(0.063523, 0.020779, 0.1549, -0.057645) * x.r + float4(-0.11727, -0.23688, 0.016681, -0.10481) * x.g + float4(-0.048864, 0.12883, -0.088172, -0.075987) * x.b + float4(-0.048864, -0.0083116, 0.0047661, -0.0026202) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_4(0, at);
			result = result + float4(0.0, -0.054026, -0.090555, -0.094328) * x.r + float4(-0.20034, -0.44883, -0.076257, -0.078607) * x.g + float4(-0.029318, 0.054026, 0.011915, -0.0052405) * x.b + float4(0.19057, -0.012467, -0.12868, -0.036683) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.14659, 0.0041558, 0.19779, 0.1808) * x.r + float4(-0.092841, -0.033247, 0.011915, 0.12315) * x.g + float4(-0.043977, 0.024935, 0.095321, 0.068126) * x.b + float4(-0.05375, 0.033247, 0.05481, -0.026202) * x.a;
			x = read_4(2, at);
			result = result + float4(0.19057, 0.024935, -0.13107, -0.083847) * x.r + float4(-0.1808, 0.11636, 0.0047661, -0.062885) * x.g + float4(-0.073296, -0.062337, -0.040512, -0.1808) * x.b + float4(-0.0097728, -0.070649, -0.042895, 0.083847) * x.a;
			x = read_4(3, at);
			result = result + float4(0.1075, 0.21195, -0.035745, -0.14673) * x.r + float4(-0.014659, -0.083116, 0.0071491, -0.10219) * x.g + float4(0.13682, 0.13714, 0.066725, 0.031443) * x.b + float4(-0.068409, 0.029091, 0.026213, 0.028823) * x.a;
			at = pixel;
			x = read_4(0, at);
			result = result + float4(-0.063523, -0.24935, -0.061959, -0.10743) * x.r + float4(0.058637, 0.14545, -0.081023, -0.11791) * x.g + float4(0.073296, 0.095584, -0.030979, 0.034063) * x.b + float4(-0.41046, 0.033247, 0.011915, 0.11529) * x.a;
			x = read_4(1, at);
			result = result + float4(0.58148, -0.033247, 0.28358, 0.073366) * x.r + float4(0.014659, 0.42389, 0.064342, 0.31181) * x.g + float4(-0.1808, 0.20779, 0.090555, -0.18342) * x.b + float4(-0.073296, -0.16623, 0.05481, 0.25678) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.16614, -0.095584, 0.021447, -0.020962) * x.r + float4(-0.3958, 0.17039, 0.047661, 0.070746) * x.g + float4(-0.19057, 0.1787, -0.19064, -0.020962) * x.b + float4(-0.16614, 0.062337, 0.0095321, -0.070746) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.024432, 0.083116, -0.10485, 0.25678) * x.r + float4(-0.029318, 0.054026, -0.088172, -0.047164) * x.g + float4(-0.092841, 0.12467, -0.22162, -0.29085) * x.b + float4(-0.11727, -0.037402, 0.071491, 0.0026202) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_4(0, at);
			result = result + float4(0.087955, -0.09974, -0.038129, 0.0078607) * x.r + float4(0.40068, -0.13299, 0.028596, -0.18604) * x.g + float4(0.058637, 0.09974, 0.033362, -0.065506) * x.b + float4(0.019546, 0.020779, 0.052427, 0.091708) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.034205, -0.19532, -0.026213, 0.099569) * x.r + float4(0.34205, -0.1039, 0.11677, 0.091708) * x.g + float4(0.1417, -0.037402, 0.083406, -0.11791) * x.b + float4(-0.0097728, -0.49454, 0.083406, -0.19128) * x.a;
			x = read_4(2, at);
			result = result + float4(0.10261, 0.15377, 0.033362, 0.13363) * x.r + float4(0.13682, -0.074805, 0.090555, 0.099569) * x.g + float4(0.12216, 0.11221, -0.050044, 0.14935) * x.b + float4(-0.13682, -0.058182, -0.045278, -0.22534) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.1075, -0.041558, -0.0047661, -0.070746) * x.r + float4(-0.087955, -0.14545, 0.040512, 0.047164) * x.g + float4(-0.17102, 0.14545, -0.1263, 0.068126) * x.b + float4(-0.058637, 0.029091, 0.019064, 0.036683) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_4(0, at);
			result = result + float4(-0.15636, -0.11636, 0.014298, -0.044544) * x.r + float4(0.0097728, 0.058182, -0.061959, -0.2594) * x.g + float4(0.19546, 0.12467, -0.035745, -0.15983) * x.b + float4(-0.11239, 0.020779, 0.011915, 0.049784) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.11239, -0.11221, -0.014298, -0.083847) * x.r + float4(-0.014659, 0.020779, 0.026213, 0.089088) * x.g + float4(0.068409, -0.095584, 0.085789, -0.13625) * x.b + float4(-0.16125, -0.066493, -0.02383, -0.13101) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.083068, 0.13714, 0.12392, 0.22272) * x.r + float4(-0.078182, 0.0083116, 0.016681, 0.17818) * x.g + float4(0.13682, -0.0083116, -0.002383, -0.20438) * x.b + float4(0.039091, -0.058182, -0.016681, 0.052405) * x.a;
			x = read_4(3, at);
			result = result + float4(0.019546, 0.070649, 0.10009, 0.055025) * x.r + float4(-0.05375, -0.1039, -0.0071491, -0.018342) * x.g + float4(0.1417, 0.19117, 0.035745, -0.0026202) * x.b + float4(0.078182, -0.0041558, 0.0071491, -0.052405) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_4(0, at);
			result = result + float4(0.034205, 0.045714, -0.12153, -0.28036) * x.r + float4(-0.097728, 0.10805, 0.15013, 0.11005) * x.g + float4(-0.22966, 0.18286, -0.0095321, 0.0052405) * x.b + float4(-0.063523, 0.12467, 0.13107, -0.031443) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.048864, 0.19948, 0.0047661, 0.031443) * x.r + float4(0.068409, 0.0041558, 0.07864, 0.14411) * x.g + float4(0.048864, -0.04987, 0.13107, -0.16769) * x.b + float4(0.11239, -0.0083116, 0.021447, -0.14673) * x.a;
			x = read_4(2, at);
			result = result + float4(0.063523, -0.1787, 0.088172, 0.0078607) * x.r + float4(-0.12705, -0.2161, -0.002383, 0.047164) * x.g + float4(0.28341, -0.062337, -0.028596, -0.041924) * x.b + float4(-0.048864, 0.029091, -0.10009, -0.15459) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.11239, 0.012467, 0.13107, -0.039303) * x.r + float4(0.11239, -0.029091, 0.16681, -0.018342) * x.g + float4(0.0097728, -0.074805, -0.059576, 0.031443) * x.b + float4(0.014659, -0.0083116, 0.0095321, 0.031443) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_4(0, at);
			result = result + float4(0.25409, 0.058182, -0.092938, 0.026202) * x.r + float4(0.034205, -0.21195, -0.092938, -0.041924) * x.g + float4(0.039091, 0.033247, 0.047661, -0.10481) * x.b + float4(-0.0048864, -0.024935, 0.002383, 0.026202) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.05375, 0.11221, 0.028596, 0.094328) * x.r + float4(0.073296, -0.13299, 0.083406, 0.031443) * x.g + float4(0.029318, 0.095584, 0.021447, -0.034063) * x.b + float4(-0.083068, -0.32, 0.047661, 0.081227) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.12705, 0.1039, 0.047661, 0.12315) * x.r + float4(0.034205, -0.1039, 0.05481, 0.081227) * x.g + float4(-0.029318, 0.11221, -0.047661, -0.0026202) * x.b + float4(-0.048864, 0.083116, -0.112, -0.083847) * x.a;
			x = read_4(3, at);
			result = result + float4(0.039091, 0.0083116, 0.064342, -0.018342) * x.r + float4(-0.11727, 0.054026, 0.002383, -0.034063) * x.g + float4(0.1808, -0.058182, -0.021447, -0.062885) * x.b + float4(0.0048864, 0.016623, -0.02383, -0.018342) * x.a;
			result = result + float4(0.02618, 0.029388, -0.063416, -0.078624);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 8
		if (plane == 2) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_4(0, at);
			result = result + float4(0.11423, -0.017023, 0.0061955, 0.019949) * x.r + float4(-0.15069, 0.15888, 0.18586, -0.20947) * x.g + float4(-0.23819, 0.068091, 0.086737, 0.049874) * x.b + float4(0.0048609, 0.062417, 0.012391, -0.12468) * x.a;
			x = read_4(1, at);
			result = result + float4(0.048609, -0.20427, -0.086737, -0.019949) * x.r + float4(-0.14583, -0.087951, 0.018586, 0.059848) * x.g + float4(-0.27464, 0.048231, 0.074346, 0.09476) * x.b + float4(-0.041318, 0.034046, -0.086737, 0.024937) * x.a;
			x = read_4(2, at);
			result = result + float4(0.092357, -0.014186, 0.10532, -0.049874) * x.r + float4(-0.11909, -0.082277, -0.012391, -0.0049874) * x.g + float4(-0.18715, -0.053905, 0.15489, -0.024937) * x.b + float4(0.094788, -0.053905, -0.030977, 0.0) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.11666, 0.053905, -0.074346, -0.069823) * x.r + float4(0.13368, -0.087951, -0.06815, -0.12468) * x.g + float4(-0.12638, -0.01986, 0.17347, 0.14463) * x.b + float4(-0.017013, -0.0056743, 0.0061955, 0.034912) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_4(0, at);
			result = result + float4(0.12395, -0.034046, -0.012391, -0.039899) * x.r + float4(-0.19201, 0.014186, 0.20445, -0.11471) * x.g + float4(-0.13368, -0.076602, -0.092932, -0.034912) * x.b + float4(-0.065622, 0.16455, -0.1363, -0.014962) * x.a;
			x = read_4(1, at);
			result = result + float4(0.13854, -0.18725, -0.0061955, -0.0049874) * x.r + float4(-0.031596, 0.022697, 0.086737, 0.034912) * x.g + float4(-0.15312, 0.028371, 0.061955, 0.024937) * x.b + float4(-0.021874, 0.20427, -0.080541, 0.084785) * x.a;
			x = read_4(2, at);
			result = result + float4(0.10208, 0.022697, -0.012391, -0.084785) * x.r + float4(-0.063192, -0.0085114, 0.15489, 0.07481) * x.g + float4(-0.10451, 0.122, 0.074346, -0.10473) * x.b + float4(0.024305, -0.014186, 0.0, 0.0) * x.a;
			x = read_4(3, at);
			result = result + float4(0.060762, -0.073765, 0.0, 0.039899) * x.r + float4(0.13368, -0.045394, 0.024782, 0.0049874) * x.g + float4(-0.10694, -0.14186, 0.018586, 0.089773) * x.b + float4(0.034026, -0.014186, 0.055759, 0.064836) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_4(0, at);
			result = result + float4(0.10208, -0.0028371, -0.018586, -0.024937) * x.r + float4(-0.038887, 0.12483, -0.12391, 0.064836) * x.g + float4(-0.14097, -0.0056743, 0.074346, 0.054861) * x.b + float4(0.15798, -0.014186, -0.14869, -0.049874) * x.a;
			x = read_4(1, at);
			result = result + float4(0.0072914, 0.068091, -0.061955, 0.014962) * x.r + float4(-0.11666, 0.011349, -0.049564, 0.0099747) * x.g + float4(-0.23089, -0.0028371, 0.061955, 0.064836) * x.b + float4(-0.21631, -0.0085114, 0.10532, 0.019949) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.0097218, -0.034046, -0.018586, -0.0049874) * x.r + float4(0.082636, 0.0056743, -0.030977, 0.064836) * x.g + float4(0.18958, -0.017023, -0.043368, -0.019949) * x.b + float4(0.026735, 0.022697, 0.030977, 0.014962) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.024305, 0.014186, 0.17347, 0.11471) * x.r + float4(0.22603, -0.056743, -0.086737, -0.044886) * x.g + float4(-0.1118, -0.053905, 0.28499, -0.034912) * x.b + float4(0.036457, 0.0, -0.024782, 0.084785) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_4(0, at);
			result = result + float4(0.012152, 0.031208, -0.030977, -0.054861) * x.r + float4(-0.28436, 0.053905, 0.35934, -0.56357) * x.g + float4(-0.11423, -0.073765, 0.22304, 0.14463) * x.b + float4(-0.21145, -0.11632, -0.099128, -0.10972) * x.a;
			x = read_4(1, at);
			result = result + float4(0.063192, 0.27236, -0.22923, -0.13965) * x.r + float4(0.10937, 0.065254, 0.012391, 0.10972) * x.g + float4(0.0097218, -0.036883, 0.080541, 0.11471) * x.b + float4(0.048609, 0.073765, -0.024782, 0.089773) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.11909, 0.0, -0.1425, 0.069823) * x.r + float4(-0.087497, 0.20144, 0.19206, 0.029924) * x.g + float4(-0.05104, -0.073765, 0.086737, 0.19949) * x.b + float4(0.0024305, -0.070928, 0.055759, 0.014962) * x.a;
			x = read_4(3, at);
			result = result + float4(0.12638, -0.33762, 0.055759, -0.079798) * x.r + float4(0.13368, -0.10781, 0.024782, -0.16957) * x.g + float4(-0.012152, 0.014186, 0.074346, 0.18453) * x.b + float4(-0.029166, 0.028371, -0.012391, 0.0) * x.a;
			at = pixel;
			x = read_4(0, at);
			result = result + float4(-0.05104, -0.093625, 0.30977, 0.014962) * x.r + float4(-0.097218, 0.011349, 0.26641, -0.029924) * x.g + float4(-0.1677, -0.053905, 0.1363, -0.0049874) * x.b + float4(0.041318, -0.085114, -0.22923, 0.25436) * x.a;
			x = read_4(1, at);
			result = result + float4(0.034026, 0.096462, 0.11771, -0.19949) * x.r + float4(-0.26978, 0.20711, 0.080541, 0.17955) * x.g + float4(-0.25277, 0.0028371, 0.14869, 0.089773) * x.b + float4(0.17742, 0.10781, -0.16728, -0.09476) * x.a;
			x = read_4(2, at);
			result = result + float4(0.26006, -0.17874, 0.26641, -0.099747) * x.r + float4(-0.065622, 0.17023, 0.012391, -0.039899) * x.g + float4(-0.23575, 0.053905, 0.73726, -0.32917) * x.b + float4(-0.063192, -0.022697, 0.012391, 0.10473) * x.a;
			x = read_4(3, at);
			result = result + float4(0.25763, -0.17023, 0.22304, -0.024937) * x.r + float4(0.058331, 0.068091, -0.16728, 0.014962) * x.g + float4(0.11423, -0.19292, 0.10532, 0.16458) * x.b + float4(0.087497, 0.036883, -0.018586, 0.019949) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_4(0, at);
			result = result + float4(0.024305, 0.0028371, -0.061955, -0.0099747) * x.r + float4(0.017013, -0.0085114, -0.29119, 0.099747) * x.g + float4(-0.22603, 0.053905, 0.20445, 0.12967) * x.b + float4(0.012152, 0.042557, -0.24782, -0.024937) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.024305, -0.13051, 0.049564, -0.079798) * x.r + float4(0.068053, 0.017023, -0.39651, 0.0099747) * x.g + float4(0.17499, 0.0, 0.06815, 0.079798) * x.b + float4(0.0048609, -0.056743, -0.06815, 0.0099747) * x.a;
			x = read_4(2, at);
			result = result + float4(0.0024305, -0.051068, 0.092932, 0.0) * x.r + float4(0.048609, -0.0028371, -0.049564, 0.059848) * x.g + float4(-0.28922, 0.051068, 0.061955, -0.23939) * x.b + float4(-0.041318, -0.03972, 0.24782, -0.034912) * x.a;
			x = read_4(3, at);
			result = result + float4(0.20173, -0.011349, 0.17347, 0.069823) * x.r + float4(0.14097, -0.056743, -0.22304, -0.16458) * x.g + float4(-0.012152, -0.045394, 0.018586, -0.084785) * x.b + float4(0.038887, 0.028371, 0.012391, 0.014962) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_4(0, at);
			result = result + float4(0.14583, -0.17023, 0.012391, -0.079798) * x.r + float4(0.063192, 0.045394, 0.11152, 0.5935) * x.g + float4(-0.20659, -0.13618, 0.13011, 0.014962) * x.b + float4(-0.085066, 0.11632, -0.055759, -0.29924) * x.a;
			x = read_4(1, at);
			result = result + float4(0.15555, -0.070928, -0.1425, 0.029924) * x.r + float4(0.065622, -0.10497, 0.11771, -0.039899) * x.g + float4(-0.063192, 0.0056743, 0.024782, 0.32917) * x.b + float4(0.18715, 0.17306, -0.037173, 0.17955) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.087497, -0.036883, 0.018586, -0.14962) * x.r + float4(-0.014583, 0.14753, -0.17967, 0.17955) * x.g + float4(0.17742, 0.022697, -0.06815, 0.10972) * x.b + float4(0.097218, -0.11349, 0.0, 0.019949) * x.a;
			x = read_4(3, at);
			result = result + float4(0.16041, -0.036883, -0.018586, -0.10972) * x.r + float4(0.060762, 0.14753, -0.13011, -0.064836) * x.g + float4(-0.017013, -0.048231, 0.15489, -0.0049874) * x.b + float4(0.021874, 0.025534, 0.024782, -0.024937) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_4(0, at);
			result = result + float4(0.0048609, -0.076602, 0.2726, -0.044886) * x.r + float4(0.26249, 0.022697, 0.06815, 0.0) * x.g + float4(0.12638, -0.01986, 0.1425, 0.0) * x.b + float4(0.041318, -0.034046, -0.1363, -0.064836) * x.a;
			x = read_4(1, at);
			result = result + float4(0.068053, -0.036883, -0.14869, -0.18952) * x.r + float4(-0.15069, 0.13334, -0.1363, -0.079798) * x.g + float4(-0.0048609, 0.0056743, 0.086737, 0.12967) * x.b + float4(0.041318, 0.22697, 0.018586, -0.26433) * x.a;
			x = read_4(2, at);
			result = result + float4(0.11666, 0.034046, -0.14869, 0.064836) * x.r + float4(-0.23089, 0.20427, 0.0061955, -0.13466) * x.g + float4(0.0097218, -0.053905, -0.18586, -0.069823) * x.b + float4(0.0097218, -0.028371, 0.21065, 0.16957) * x.a;
			x = read_4(3, at);
			result = result + float4(0.10937, -0.014186, -0.092932, -0.029924) * x.r + float4(0.1118, 0.031208, -0.12391, 0.11471) * x.g + float4(0.024305, 0.0, 0.080541, -0.054861) * x.b + float4(-0.019444, 0.014186, 0.024782, -0.049874) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_4(0, at);
			result = result + float4(0.058331, -0.051068, -0.06815, -0.049874) * x.r + float4(0.087497, 0.011349, -0.043368, 0.11471) * x.g + float4(-0.080205, 0.053905, 0.24162, 0.1596) * x.b + float4(-0.080205, -0.048231, -0.25402, -0.13466) * x.a;
			x = read_4(1, at);
			result = result + float4(0.0, 0.025534, -0.11152, -0.034912) * x.r + float4(-0.048609, 0.028371, 0.012391, -0.0049874) * x.g + float4(-0.0048609, -0.048231, 0.0061955, 0.019949) * x.b + float4(-0.038887, 0.0085114, -0.024782, -0.089773) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.10937, 0.034046, 0.074346, -0.059848) * x.r + float4(0.17499, 0.10497, -0.055759, 0.0) * x.g + float4(-0.13854, -0.011349, -0.080541, -0.019949) * x.b + float4(0.12152, -0.045394, 0.17967, -0.0049874) * x.a;
			x = read_4(3, at);
			result = result + float4(0.27221, -0.014186, -0.080541, 0.064836) * x.r + float4(-0.10694, -0.042557, -0.086737, -0.23441) * x.g + float4(-0.10208, -0.0056743, 0.080541, -0.0049874) * x.b + float4(0.034026, 0.045394, 0.012391, -0.029924) * x.a;
			result = result + float4(-0.034845, -0.0050291, 0.065087, 0.063421);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 12
		if (plane == 3) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_4(0, at);
			result = result + float4(-0.019951, 0.12053, -0.012949, -0.0484) * x.r + float4(-0.21198, -0.069302, 0.029136, -0.30976) * x.g + float4(0.03242, -0.033145, 0.016187, 0.016133) * x.b + float4(0.024938, -0.04821, -0.051797, -0.02904) * x.a;
			x = read_4(1, at);
			result = result + float4(0.034914, -0.15066, -0.035611, 0.025813) * x.r + float4(-0.024938, -0.10847, 0.067984, -0.074213) * x.g + float4(0.0074815, -0.11149, 0.074459, 0.045173) * x.b + float4(-0.024938, 0.16271, 0.0064747, 0.090346) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.1197, -0.04821, -0.10036, -0.12584) * x.r + float4(0.0, 0.042184, -0.045323, 0.15165) * x.g + float4(-0.13716, 0.030131, 0.11007, 0.035493) * x.b + float4(-0.039902, 0.042184, 0.032373, 0.051626) * x.a;
			x = read_4(3, at);
			result = result + float4(0.0049877, 0.081355, 0.042085, 0.15165) * x.r + float4(0.024938, 0.09642, -0.077696, 0.012907) * x.g + float4(-0.022445, 0.0060263, 0.074459, 0.0096799) * x.b + float4(-0.0074815, -0.045197, 0.012949, 0.0032266) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_4(0, at);
			result = result + float4(0.0074815, 0.084368, -0.019424, 0.061306) * x.r + float4(0.099754, -0.054236, 0.13597, 0.10003) * x.g + float4(-0.012469, -0.039171, 0.012949, -0.012907) * x.b + float4(0.14963, -0.19887, -0.090645, 0.13552) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.029926, 0.229, -0.087408, -0.12261) * x.r + float4(-0.077309, 0.054236, 0.0032373, -0.3517) * x.g + float4(0.049877, 0.027118, 0.0064747, 0.077439) * x.b + float4(0.059852, -0.15066, -0.093883, 0.058079) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.06484, -0.10245, 0.074459, 0.0096799) * x.r + float4(-0.022445, 0.045197, 0.074459, 0.064533) * x.g + float4(0.017457, 0.012053, -0.080933, -0.083892) * x.b + float4(-0.022445, 0.045197, 0.038848, -0.058079) * x.a;
			x = read_4(3, at);
			result = result + float4(0.062346, -0.084368, -0.035611, 0.096799) * x.r + float4(0.057358, -0.063276, -0.042085, -0.0484) * x.g + float4(-0.017457, -0.042184, 0.084171, 0.051626) * x.b + float4(0.0024938, -0.024105, 0.058272, 0.061306) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_4(0, at);
			result = result + float4(0.019951, 0.018079, -0.11654, 0.074213) * x.r + float4(-0.077309, 0.039171, -0.12626, 0.083892) * x.g + float4(0.017457, -0.042184, 0.061509, 0.012907) * x.b + float4(-0.079803, 0.060263, -0.22661, 0.035493) * x.a;
			x = read_4(1, at);
			result = result + float4(0.077309, -0.033145, 0.10359, 0.10325) * x.r + float4(0.03242, 0.12655, 0.077696, -0.14843) * x.g + float4(0.059852, 0.081355, 0.071221, 0.0) * x.b + float4(0.092272, -0.024105, -0.042085, 0.10325) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.11222, -0.27721, -0.17482, 0.025813) * x.r + float4(-0.012469, -0.093407, 0.022661, 0.10325) * x.g + float4(-0.072322, -0.066289, -0.16187, -0.012907) * x.b + float4(-0.0074815, 0.069302, 0.061509, 0.025813) * x.a;
			x = read_4(3, at);
			result = result + float4(0.044889, 0.093407, 0.10683, -0.064533) * x.r + float4(-0.054865, 0.036158, -0.13921, 0.016133) * x.g + float4(0.049877, -0.15367, 0.22338, -0.10325) * x.b + float4(-0.012469, -0.039171, 0.0032373, -0.061306) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_4(0, at);
			result = result + float4(0.057358, 0.024105, -0.019424, 0.064533) * x.r + float4(-0.019951, -0.15367, -0.25575, -0.2065) * x.g + float4(-0.012469, -0.16271, 0.009712, -0.12907) * x.b + float4(0.10724, 0.23201, -0.067984, 0.0064533) * x.a;
			x = read_4(1, at);
			result = result + float4(0.20699, -0.11751, -0.0032373, 0.1936) * x.r + float4(-0.054865, -0.19284, 0.12626, 0.16133) * x.g + float4(-0.029926, -0.051223, 0.10036, 0.016133) * x.b + float4(0.014963, 0.14162, 0.022661, -0.032266) * x.a;
			x = read_4(2, at);
			result = result + float4(0.037408, 0.081355, -0.025899, -0.14197) * x.r + float4(0.0, 0.14162, 0.12949, -0.38397) * x.g + float4(0.039902, -0.10245, 0.016187, 0.02904) * x.b + float4(0.017457, 0.027118, -0.045323, -0.025813) * x.a;
			x = read_4(3, at);
			result = result + float4(0.0074815, 0.093407, 0.080933, 0.02904) * x.r + float4(0.06484, 0.087381, -0.032373, -0.0096799) * x.g + float4(-0.017457, 0.075328, 0.10359, -0.061306) * x.b + float4(0.017457, -0.030131, 0.012949, 0.03872) * x.a;
			at = pixel;
			x = read_4(0, at);
			result = result + float4(0.019951, -0.24105, -0.38524, 0.0032266) * x.r + float4(-0.11721, 0.1386, 0.12626, -0.035493) * x.g + float4(-0.082297, 0.11751, 0.022661, -0.16778) * x.b + float4(0.29677, 0.036158, 0.15863, 0.0064533) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.11222, -0.229, -0.21043, -0.1936) * x.r + float4(-0.062346, 0.12053, -0.064747, -0.070986) * x.g + float4(-0.15961, -0.18983, 0.090645, -0.27749) * x.b + float4(0.037408, 0.23804, 0.061509, -0.10325) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.25188, -0.35856, 0.20719, -0.15811) * x.r + float4(-0.22943, 0.10847, 0.025899, -0.11616) * x.g + float4(-0.16958, -0.090394, -0.10683, -0.16133) * x.b + float4(-0.047383, -0.060263, -0.022661, -0.041946) * x.a;
			x = read_4(3, at);
			result = result + float4(0.2045, -0.090394, 0.087408, -0.22264) * x.r + float4(0.057358, 0.23502, 0.084171, -0.15811) * x.g + float4(0.099754, -0.21996, 0.13921, -0.11293) * x.b + float4(-0.014963, 0.0030131, 0.074459, 0.054853) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_4(0, at);
			result = result + float4(-0.0049877, 0.20791, -0.16834, 0.0032266) * x.r + float4(-0.14714, -0.17778, -0.36258, 0.21618) * x.g + float4(0.09726, -0.036158, 0.29136, 0.20005) * x.b + float4(0.15462, 0.054236, 0.0064747, 0.12584) * x.a;
			x = read_4(1, at);
			result = result + float4(0.082297, -0.015066, -0.009712, -0.13875) * x.r + float4(0.089779, -0.084368, -0.191, 0.27426) * x.g + float4(-0.044889, -0.10847, -0.025899, 0.1452) * x.b + float4(-0.054865, -0.19284, -0.12626, 0.28717) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.11222, -0.20188, -0.009712, 0.022586) * x.r + float4(0.0099754, -0.060263, 0.009712, -0.025813) * x.g + float4(0.1197, 0.084368, -0.016187, 0.022586) * x.b + float4(-0.044889, -0.16271, 0.061509, -0.12584) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.084791, -0.030131, 0.032373, 0.051626) * x.r + float4(0.049877, -0.042184, -0.012949, -0.064533) * x.g + float4(0.13467, 0.066289, 0.16187, -0.096799) * x.b + float4(0.0049877, -0.0060263, -0.016187, 0.0484) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_4(0, at);
			result = result + float4(-0.049877, -0.13258, -0.009712, 0.032266) * x.r + float4(-0.11721, -0.084368, 0.20395, 0.035493) * x.g + float4(-0.062346, -0.042184, 0.061509, -0.012907) * x.b + float4(0.047383, 0.027118, 0.035611, 0.054853) * x.a;
			x = read_4(1, at);
			result = result + float4(0.1621, -0.054236, -0.0064747, 0.0) * x.r + float4(-0.072322, -0.069302, 0.087408, 0.012907) * x.g + float4(0.067334, 0.11149, 0.058272, 0.0484) * x.b + float4(0.087285, 0.060263, -0.025899, -0.077439) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.22694, 0.05725, -0.15215, -0.12584) * x.r + float4(0.11472, -0.024105, 0.074459, -0.17101) * x.g + float4(0.017457, 0.12354, -0.055035, -0.083892) * x.b + float4(0.019951, 0.018079, -0.064747, 0.02904) * x.a;
			x = read_4(3, at);
			result = result + float4(0.017457, -0.045197, 0.087408, -0.012907) * x.r + float4(0.062346, 0.20489, -0.13273, -0.022586) * x.g + float4(-0.022445, 0.027118, 0.090645, -0.012907) * x.b + float4(-0.0049877, 0.024105, -0.019424, -0.032266) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_4(0, at);
			result = result + float4(-0.17956, -0.229, 0.042085, -0.2065) * x.r + float4(-0.22445, -0.1597, 0.061509, 0.18069) * x.g + float4(-0.10973, -0.14463, 0.084171, -0.14197) * x.b + float4(0.15961, 0.045197, 0.09712, -0.035493) * x.a;
			x = read_4(1, at);
			result = result + float4(0.13467, -0.11751, 0.077696, 0.14197) * x.r + float4(-0.13966, 0.042184, -0.032373, -0.035493) * x.g + float4(-0.09726, -0.054236, 0.09712, 0.10325) * x.b + float4(-0.062346, 0.045197, 0.0032373, 0.28717) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.027432, 0.05725, 0.0064747, -0.3033) * x.r + float4(0.037408, -0.14162, 0.16834, 0.01936) * x.g + float4(0.14215, 0.14764, 0.09712, 0.16778) * x.b + float4(0.029926, -0.042184, -0.035611, -0.2065) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.0049877, 0.13258, 0.080933, -0.21618) * x.r + float4(0.044889, 0.12354, 0.11331, 0.12584) * x.g + float4(-0.11222, -0.051223, 0.016187, 0.022586) * x.b + float4(-0.0074815, 0.090394, 0.0, 0.032266) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_4(0, at);
			result = result + float4(0.024938, -0.051223, -0.25899, 0.13229) * x.r + float4(-0.11472, -0.1145, 0.035611, 0.21296) * x.g + float4(-0.047383, -0.12655, 0.084171, -0.11293) * x.b + float4(0.052371, 0.060263, 0.0032373, 0.0032266) * x.a;
			x = read_4(1, at);
			result = result + float4(0.052371, 0.090394, -0.016187, -0.0032266) * x.r + float4(-0.017457, -0.033145, 0.0, -0.0064533) * x.g + float4(-0.06484, -0.075328, -0.022661, -0.025813) * x.b + float4(-0.12469, -0.087381, 0.061509, 0.067759) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.034914, 0.015066, 0.064747, -0.093572) * x.r + float4(-0.012469, 0.072315, -0.067984, 0.054853) * x.g + float4(-0.017457, 0.030131, 0.051797, 0.058079) * x.b + float4(-0.072322, -0.11149, 0.016187, -0.090346) * x.a;
			x = read_4(3, at);
			result = result + float4(0.054865, 0.069302, 0.090645, 0.0484) * x.r + float4(0.017457, 0.072315, 0.016187, -0.025813) * x.g + float4(0.012469, -0.0060263, -0.080933, -0.11939) * x.b + float4(-0.024938, 0.033145, -0.045323, 0.041946) * x.a;
			result = result + float4(-0.024624, 0.059181, 0.089787, 0.0099928);
			result = clamp(result, float4(0.0), float4(1.0));
		}
	}
	return nearest_half(result);
}

//!DESC small-clean fragment: pass 7 of 11
//!HOOK LUMA
//!BIND up811c9dc5_pass3
//!BIND up811c9dc5_pass6
//!SAVE up811c9dc5_pass7
//!WIDTH LUMA.w 2 *
//!HEIGHT LUMA.h 2 *
//!COMPONENTS 4
//!WHEN OUTPUT.w LUMA.w / 1.3 > OUTPUT.h LUMA.h / 1.3 > *
// layers[6]: 3x3 convolution, 16 to 16 channels, literal kernel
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
#define read_5(plane, pixel) texelFetch(up811c9dc5_pass6_raw, pixel + size * ivec2((plane) % 2, (plane) / 2), 0)

vec4 hook() {
	ivec2 size = textureSize(up811c9dc5_pass6_raw, 0) / ivec2(2, 2);
	// The planes, of four channels each, lie 2 to a row.
	ivec2 place = ivec2(gl_FragCoord.xy / vec2(size));
	ivec2 pixel = ivec2(gl_FragCoord.xy) - place * size;
	int plane = place.y * 2 + place.x;
	vec4 result = vec4(0.0);
	// The network runs only in tiles that are near detail.
	float4 flags = read_2(0, pixel / ivec2(8, 8) * ivec2(1, 1) + ivec2(0, 0));
	bool busy = flags.x <= 2.0;
	if (busy) {
		float4 x;
		float4 part;
		ivec2 at;

		// Channels from 0
		if (plane == 0) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_5(0, at);
			result = result + float4(0.0, 0.035988, 0.108, -0.029728) * x.r + float4(-0.12599, -0.14395, 0.087568, 0.0) * x.g + float4(0.076494, 0.038987, 0.096325, -0.01858) * x.b + float4(0.0044997, 0.11096, 0.11384, -0.011148) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.065245, 0.0089971, 0.12843, 0.014864) * x.r + float4(-0.083244, 0.038987, -0.30941, -0.081752) * x.g + float4(0.013499, 0.014995, 0.078811, -0.10776) * x.b + float4(-0.12374, 0.050984, -0.18389, 0.003716) * x.a;
			x = read_5(2, at);
			result = result + float4(0.071994, 0.0059981, -0.070054, 0.03716) * x.r + float4(-0.0067495, -0.02999, -0.020433, -0.059456) * x.g + float4(0.0, -0.041986, -0.046703, -0.048308) * x.b + float4(-0.044997, 0.080974, 0.0029189, -0.040876) * x.a;
			x = read_5(3, at);
			result = result + float4(0.049496, -0.12296, -0.13135, 0.026012) * x.r + float4(-0.14849, -0.065979, 0.046703, 0.007432) * x.g + float4(0.0, -0.02999, 0.24811, 0.052024) * x.b + float4(-0.16199, -0.18594, 0.087568, -0.044592) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_5(0, at);
			result = result + float4(0.080994, 0.026991, 0.052541, -0.026012) * x.r + float4(-0.092243, 0.035988, -0.084649, 0.078036) * x.g + float4(-0.058496, 0.059981, -0.0058379, 0.15607) * x.b + float4(-0.044997, -0.077975, -0.032108, 0.15979) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.024748, -0.002999, 0.078811, -0.026012) * x.r + float4(0.0022498, -0.15595, -0.072973, -0.063172) * x.g + float4(-0.15299, 0.20993, -0.023351, -0.003716) * x.b + float4(0.11249, -0.16495, -0.14011, -0.007432) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.035997, -0.15595, -0.18097, 0.003716) * x.r + float4(-0.092243, 0.12296, 0.067135, -0.11148) * x.g + float4(-0.10124, -0.16795, -0.11968, -0.040876) * x.b + float4(-0.049496, -0.059981, -0.20141, 0.01858) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.067495, -0.02999, -0.20433, -0.11148) * x.r + float4(-0.026998, 0.014995, 0.14303, -0.040876) * x.g + float4(0.10799, 0.19494, 0.25395, 0.063172) * x.b + float4(-0.14624, -0.16795, 0.043784, 0.026012) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_5(0, at);
			result = result + float4(0.051746, 0.080974, -0.023351, 0.0) * x.r + float4(-0.19798, 0.10197, -0.2773, 0.026012) * x.g + float4(0.038247, -0.10197, 0.0058379, -0.05574) * x.b + float4(0.087743, 0.12296, 0.070054, 0.0) * x.a;
			x = read_5(1, at);
			result = result + float4(0.065245, 0.20393, 0.035027, 0.01858) * x.r + float4(0.015749, 0.059981, 0.064216, 0.022296) * x.g + float4(-0.017999, 0.050984, 0.029189, 0.078036) * x.b + float4(-0.083244, -0.0059981, -0.064216, -0.011148) * x.a;
			x = read_5(2, at);
			result = result + float4(0.11474, 0.077975, 0.18389, 0.022296) * x.r + float4(0.022498, 0.02999, 0.324, -0.10033) * x.g + float4(-0.087743, 0.020993, 0.014595, 0.03716) * x.b + float4(-0.22948, -0.34789, -0.17222, -0.085468) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.031498, -0.074976, 0.11384, 0.07432) * x.r + float4(-0.076494, -0.13196, -0.12843, 0.033444) * x.g + float4(0.049496, 0.14095, -0.08173, -0.022296) * x.b + float4(-0.020248, -0.056982, 0.25395, 0.048308) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_5(0, at);
			result = result + float4(0.18449, 0.023992, 0.078811, -0.03716) * x.r + float4(-0.14399, 0.065979, -0.16346, 0.01858) * x.g + float4(0.024748, 0.13496, -0.064216, 0.10405) * x.b + float4(0.017999, 0.035988, -0.15178, 0.10776) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.044997, 0.083973, 0.049622, -0.026012) * x.r + float4(0.0022498, -0.23692, -0.032108, -0.011148) * x.g + float4(0.042747, 0.21893, -0.10508, 0.063172) * x.b + float4(0.10124, -0.24592, 0.017514, -0.03716) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.096743, -0.13496, 0.043784, -0.044592) * x.r + float4(-0.022498, -0.02999, 0.061298, -0.01858) * x.g + float4(-0.096743, -0.13796, -0.0058379, -0.11148) * x.b + float4(0.12824, 0.13196, 0.14887, 0.081752) * x.a;
			x = read_5(3, at);
			result = result + float4(0.15074, -0.083973, -0.15762, -0.052024) * x.r + float4(-0.13949, -0.077975, 0.0, 0.040876) * x.g + float4(-0.035997, 0.14695, 0.02627, 0.11891) * x.b + float4(0.22948, 0.020993, 0.11968, -0.21181) * x.a;
			at = pixel;
			x = read_5(0, at);
			result = result + float4(0.14849, 0.050984, 0.0, 0.10405) * x.r + float4(-0.17324, 0.032989, 0.0029189, 0.12634) * x.g + float4(-0.078744, -0.11996, 0.15178, 0.40876) * x.b + float4(-0.062995, -0.032989, 0.0058379, 0.40133) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.020248, -0.023992, -0.19849, -0.085468) * x.r + float4(0.26773, 0.06298, -0.216, 0.059456) * x.g + float4(-0.13049, -0.15295, -0.28606, 0.35674) * x.b + float4(-0.12374, -0.14395, -0.10216, -0.23782) * x.a;
			x = read_5(2, at);
			result = result + float4(0.053996, -0.17694, -0.040865, -0.033444) * x.r + float4(-0.040497, -0.35688, 0.18973, 0.059456) * x.g + float4(-0.14849, -0.2969, -0.11968, -0.32329) * x.b + float4(0.096743, 0.071977, 0.22184, 0.22668) * x.a;
			x = read_5(3, at);
			result = result + float4(0.19349, 0.077975, 0.11384, -0.23039) * x.r + float4(-0.083244, -0.11396, 0.046703, -0.03716) * x.g + float4(0.049496, 0.017994, 0.037946, 0.4422) * x.b + float4(-0.094493, 0.053983, 0.34735, -0.066888) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_5(0, at);
			result = result + float4(0.035997, 0.035988, -0.023351, -0.10405) * x.r + float4(-0.15749, 0.0059981, 0.14887, -0.16722) * x.g + float4(0.038247, -0.25192, -0.023351, -0.14864) * x.b + float4(0.083244, 0.14695, 0.0058379, 0.007432) * x.a;
			x = read_5(1, at);
			result = result + float4(0.0022498, 0.17994, 0.25103, 0.059456) * x.r + float4(0.022498, 0.032989, 0.020433, 0.03716) * x.g + float4(0.085493, -0.041986, -0.1693, 0.11891) * x.b + float4(-0.094493, -0.077975, -0.17805, -0.05574) * x.a;
			x = read_5(2, at);
			result = result + float4(0.11474, 0.15895, -0.020433, 0.059456) * x.r + float4(0.20248, 0.3059, -0.090487, 0.096616) * x.g + float4(0.026998, 0.11696, 0.0, 0.13749) * x.b + float4(-0.049496, 0.053983, -0.15178, -0.14121) * x.a;
			x = read_5(3, at);
			result = result + float4(0.0067495, -0.056982, -0.24227, 0.096616) * x.r + float4(-0.0067495, -0.2969, 0.096325, -0.1858) * x.g + float4(0.022498, -0.020993, 0.16638, -0.033444) * x.b + float4(0.083244, 0.13196, 0.28314, 0.15236) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_5(0, at);
			result = result + float4(0.16874, 0.18594, 0.099244, 0.0) * x.r + float4(0.047246, -0.050984, -0.14011, -0.022296) * x.g + float4(-0.071994, -0.071977, 0.087568, -0.007432) * x.b + float4(0.12374, 0.11696, 0.17805, 0.01858) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.087743, 0.095969, -0.049622, -0.003716) * x.r + float4(-0.024748, 0.053983, 0.078811, 0.14121) * x.g + float4(0.069745, -0.041986, -0.037946, 0.14492) * x.b + float4(-0.029248, 0.047985, -0.061298, -0.13378) * x.a;
			x = read_5(2, at);
			result = result + float4(0.092243, 0.21293, 0.08173, -0.07432) * x.r + float4(0.024748, 0.050984, -0.014595, -0.081752) * x.g + float4(-0.065245, -0.068978, -0.020433, -0.007432) * x.b + float4(-0.033747, 0.074976, -0.02627, -0.1635) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.10349, -0.14995, -0.11676, 0.033444) * x.r + float4(0.13049, 0.014995, -0.08173, 0.063172) * x.g + float4(0.0, 0.068978, 0.037946, -0.11891) * x.b + float4(-0.071994, -0.041986, -0.029189, 0.007432) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_5(0, at);
			result = result + float4(0.22498, -0.3239, -0.12843, 0.081752) * x.r + float4(-0.062995, 0.032989, -0.23935, -0.12634) * x.g + float4(-0.020248, -0.13796, -0.064216, -0.12634) * x.b + float4(0.11699, 0.12296, 0.014595, 0.011148) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.10349, 0.11996, 0.014595, 0.03716) * x.r + float4(-0.015749, 0.11996, -0.032108, 0.078036) * x.g + float4(0.0089993, 0.16495, 0.24227, 0.28242) * x.b + float4(-0.053996, -0.017994, 0.075892, 0.022296) * x.a;
			x = read_5(2, at);
			result = result + float4(0.053996, 0.0, 0.023351, 0.085468) * x.r + float4(-0.13274, 0.032989, -0.216, -0.21181) * x.g + float4(0.011249, 0.050984, 0.072973, 0.011148) * x.b + float4(-0.031498, -0.12896, -0.043784, -0.14121) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.056246, -0.26092, -0.15762, 0.059456) * x.r + float4(0.042747, 0.080974, 0.30941, 0.21924) * x.g + float4(0.013499, 0.044985, -0.26854, 0.011148) * x.b + float4(-0.12599, -0.16795, -0.11384, -0.33444) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_5(0, at);
			result = result + float4(0.10124, -0.15595, -0.0058379, -0.01858) * x.r + float4(-0.062995, 0.0089971, -0.18973, 0.2081) * x.g + float4(0.024748, -0.047985, -0.084649, 0.0) * x.b + float4(0.10574, -0.0059981, 0.087568, -0.089184) * x.a;
			x = read_5(1, at);
			result = result + float4(0.0044997, 0.020993, 0.096325, -0.022296) * x.r + float4(-0.022498, -0.059981, -0.02627, -0.007432) * x.g + float4(-0.094493, -0.020993, -0.13427, -0.052024) * x.b + float4(0.053996, 0.10797, 0.0, -0.040876) * x.a;
			x = read_5(2, at);
			result = result + float4(0.094493, 0.10797, 0.18097, 0.052024) * x.r + float4(-0.022498, -0.071977, -0.1226, -0.096616) * x.g + float4(0.0089993, 0.059981, 0.0058379, 0.029728) * x.b + float4(-0.060745, -0.056982, -0.05546, -0.048308) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.065245, 0.044985, 0.0058379, -0.040876) * x.r + float4(0.040497, 0.086972, 0.18389, 0.089184) * x.g + float4(0.085493, 0.14695, 0.067135, 0.10405) * x.b + float4(0.035997, 0.059981, 0.046703, 0.059456) * x.a;
			result = result + float4(0.0010357, -0.044206, -0.066524, 0.06351);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 4
		if (plane == 1) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_5(0, at);
			result = result + float4(-0.012754, 0.02832, 0.072496, 0.014549) * x.r + float4(-0.1913, 0.022027, -0.25891, 0.12221) * x.g + float4(0.076521, 0.022027, -0.015535, -0.0087293) * x.b + float4(0.063768, 0.040907, -0.046605, -0.081473) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.0042512, 0.07552, 0.056961, 0.072744) * x.r + float4(-0.034009, 0.10069, -0.1191, 0.017459) * x.g + float4(0.046763, 0.031467, 0.046605, 0.090202) * x.b + float4(-0.017005, -0.025173, 0.056961, -0.0087293) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.24657, -0.18251, -0.056961, -0.13676) * x.r + float4(0.11903, -0.012587, -0.067318, 0.023278) * x.g + float4(-0.029758, 0.0062934, 0.12428, 0.11639) * x.b + float4(0.16155, 0.034614, -0.10874, 0.12512) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.24657, -0.015733, 0.24856, -0.061105) * x.r + float4(0.059517, 0.0, 0.025891, 0.0) * x.g + float4(-0.10628, 0.097547, 0.067318, 0.11057) * x.b + float4(-0.19555, -0.094401, -0.06214, 0.10184) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_5(0, at);
			result = result + float4(0.089275, 0.044054, 0.06214, 0.023278) * x.r + float4(-0.36135, 0.022027, -0.06214, 0.029098) * x.g + float4(0.0085024, -0.015733, -0.17606, -0.20659) * x.b + float4(0.0085024, -0.0062934, -0.11392, -0.19786) * x.a;
			x = read_5(1, at);
			result = result + float4(0.046763, -0.025173, 0.10357, -0.020368) * x.r + float4(0.19981, 0.059787, -0.088031, 0.2677) * x.g + float4(0.1913, -0.0094401, 0.06214, 0.011639) * x.b + float4(-0.17855, -0.05664, 0.072496, 0.11057) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.40811, -0.12901, -0.10874, -0.098932) * x.r + float4(0.080773, -0.12272, -0.06214, 0.058195) * x.g + float4(-0.025507, -0.10069, 0.10874, 0.34626) * x.b + float4(-0.19555, -0.025173, 0.072496, 0.066924) * x.a;
			x = read_5(3, at);
			result = result + float4(0.19981, 0.015733, -0.020713, 0.014549) * x.r + float4(0.23382, -0.025173, -0.16571, 0.10766) * x.g + float4(0.24232, 0.10384, -0.0051783, -0.0087293) * x.b + float4(-0.39536, -0.07552, 0.0051783, -0.034917) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_5(0, at);
			result = result + float4(0.063768, 0.0, 0.06214, 0.037827) * x.r + float4(0.055265, -0.078667, -0.082853, 0.0058195) * x.g + float4(0.034009, -0.031467, -0.072496, -0.30552) * x.b + float4(-0.19555, 0.097547, 0.088031, -0.0058195) * x.a;
			x = read_5(1, at);
			result = result + float4(0.07227, 0.10384, 0.17606, 0.23569) * x.r + float4(-0.038261, 0.0472, 0.12428, 0.11057) * x.g + float4(0.097777, -0.031467, 0.056961, 0.078563) * x.b + float4(-0.23382, 0.06608, 0.067318, -0.058195) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.30183, -0.094401, 0.03107, -0.026188) * x.r + float4(0.3656, -0.025173, -0.0051783, 0.22696) * x.g + float4(-0.029758, 0.0031467, 0.020713, 0.15422) * x.b + float4(0.0, -0.11643, -0.3107, 0.22696) * x.a;
			x = read_5(3, at);
			result = result + float4(0.093526, -0.031467, 0.093209, -0.040737) * x.r + float4(0.034009, -0.059787, 0.0051783, -0.020368) * x.g + float4(0.012754, 0.091254, 0.10874, 0.1775) * x.b + float4(-0.23807, 0.0031467, -0.06214, 0.11057) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_5(0, at);
			result = result + float4(-0.16155, 0.11957, 0.0051783, 0.011639) * x.r + float4(0.28908, 0.081814, -0.24338, 0.061105) * x.g + float4(-0.10628, -0.059787, -0.10874, -0.084383) * x.b + float4(-0.13604, -0.07552, -0.041426, -0.055285) * x.a;
			x = read_5(1, at);
			result = result + float4(0.14454, 0.13845, 0.06214, 0.098932) * x.r + float4(0.15729, -0.091254, -0.015535, -0.11057) * x.g + float4(0.017005, 0.081814, 0.12946, 0.084383) * x.b + float4(-0.20406, 0.06608, 0.077674, 0.029098) * x.a;
			x = read_5(2, at);
			result = result + float4(0.3656, -0.10699, -0.20195, -0.043646) * x.r + float4(0.12328, -0.034614, 0.036248, 0.040737) * x.g + float4(-0.017005, -0.10384, 0.077674, 0.10184) * x.b + float4(0.085024, 0.053494, -0.082853, 0.093112) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.15304, 0.069227, 0.0051783, -0.10184) * x.r + float4(-0.12328, 0.03776, 0.093209, -0.098932) * x.g + float4(0.0085024, 0.19509, 0.025891, -0.0029098) * x.b + float4(0.1828, -0.025173, -0.33141, 0.049466) * x.a;
			at = pixel;
			x = read_5(0, at);
			result = result + float4(-0.07227, 0.059787, -0.072496, -0.049466) * x.r + float4(0.20831, 0.031467, -0.18642, -0.090202) * x.g + float4(-0.10203, -0.069227, 0.056961, -0.3288) * x.b + float4(-0.038261, 0.26432, 0.30034, 0.011639) * x.a;
			x = read_5(1, at);
			result = result + float4(0.50589, 0.11643, 0.056961, 0.087293) * x.r + float4(-0.10628, 0.21397, -0.067318, 0.034917) * x.g + float4(-0.12754, -0.0472, 0.61622, 0.064015) * x.b + float4(-0.17005, -0.25488, -0.27445, -0.0029098) * x.a;
			x = read_5(2, at);
			result = result + float4(0.1913, -0.081814, -0.13464, 0.040737) * x.r + float4(-0.11478, -0.025173, 0.28998, -0.058195) * x.g + float4(0.0042512, -0.044054, -0.14499, 0.31716) * x.b + float4(-0.034009, 0.12901, 0.0, -0.069834) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.07227, 0.0, -0.17088, 0.12803) * x.r + float4(0.063768, -0.031467, -0.015535, 0.061105) * x.g + float4(0.14454, 0.078667, 0.010357, 0.069834) * x.b + float4(-0.085024, 0.20453, -0.077674, -0.061105) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_5(0, at);
			result = result + float4(-0.07227, -0.0094401, -0.046605, -0.10766) * x.r + float4(0.28908, 0.012587, 0.036248, -0.078563) * x.g + float4(-0.23382, 0.02832, 0.10874, -0.20368) * x.b + float4(0.063768, 0.11013, 0.015535, -0.040737) * x.a;
			x = read_5(1, at);
			result = result + float4(0.33584, 0.01888, -0.036248, 0.19495) * x.r + float4(-0.068019, 0.050347, 0.12428, -0.081473) * x.g + float4(-0.28908, -0.08496, -0.041426, 0.055285) * x.b + float4(-0.12754, 0.015733, -0.088031, -0.020368) * x.a;
			x = read_5(2, at);
			result = result + float4(0.29333, 0.08496, -0.041426, 0.061105) * x.r + float4(0.12328, -0.059787, -0.1191, 0.18913) * x.g + float4(0.021256, -0.01888, -0.16053, 0.2677) * x.b + float4(0.29333, -0.053494, -0.051783, -0.12221) * x.a;
			x = read_5(3, at);
			result = result + float4(0.1658, 0.097547, -0.13464, 0.064015) * x.r + float4(-0.3656, -0.069227, -0.03107, -0.11348) * x.g + float4(-0.080773, 0.050347, 0.10357, -0.081473) * x.b + float4(-0.14879, -0.01888, -0.20713, 0.093112) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_5(0, at);
			result = result + float4(0.042512, -0.094401, -0.067318, -0.011639) * x.r + float4(-0.27208, 0.12272, 0.098388, -0.17459) * x.g + float4(0.076521, -0.078667, -0.10357, -0.066924) * x.b + float4(0.076521, 0.040907, -0.14499, -0.13385) * x.a;
			x = read_5(1, at);
			result = result + float4(0.055265, 0.081814, 0.093209, 0.11348) * x.r + float4(-0.038261, 0.14475, 0.082853, -0.052376) * x.g + float4(0.034009, 0.012587, 0.072496, -0.014549) * x.b + float4(0.025507, -0.012587, 0.020713, 0.061105) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.10203, -0.01888, 0.093209, 0.0029098) * x.r + float4(-0.042512, 0.0094401, 0.03107, 0.081473) * x.g + float4(0.0042512, -0.05664, 0.046605, 0.075654) * x.b + float4(0.13604, 0.06608, 0.098388, 0.096022) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.1743, 0.022027, 0.072496, 0.011639) * x.r + float4(0.085024, 0.012587, -0.025891, -0.061105) * x.g + float4(-0.063768, 0.091254, 0.051783, 0.055285) * x.b + float4(0.089275, 0.012587, -0.020713, 0.026188) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_5(0, at);
			result = result + float4(-0.10628, -0.37446, -0.47123, -0.21241) * x.r + float4(-0.3571, -0.12272, 0.12946, -0.11057) * x.g + float4(-0.20406, -0.0472, 0.0051783, -0.11348) * x.b + float4(-0.14454, 0.062934, -0.067318, -0.17168) * x.a;
			x = read_5(1, at);
			result = result + float4(0.085024, 0.13216, 0.046605, 0.13094) * x.r + float4(-0.11903, 0.13531, -0.098388, 0.032007) * x.g + float4(0.12328, 0.1416, -0.14499, -0.0029098) * x.b + float4(-0.046763, -0.094401, -0.03107, 0.017459) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.14454, -0.0094401, 0.30552, -0.049466) * x.r + float4(-0.059517, -0.097547, 0.098388, 0.032007) * x.g + float4(0.055265, 0.012587, -0.24338, 0.10766) * x.b + float4(-0.11053, -0.11328, 0.077674, 0.1193) * x.a;
			x = read_5(3, at);
			result = result + float4(0.097777, -0.34299, 0.036248, 0.1193) * x.r + float4(0.19555, 0.24859, -0.34695, -0.10766) * x.g + float4(0.11053, 0.069227, 0.03107, 0.0058195) * x.b + float4(-0.15304, 0.0094401, 0.082853, 0.11639) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_5(0, at);
			result = result + float4(-0.1743, -0.078667, 0.1191, -0.066924) * x.r + float4(-0.12754, -0.0472, -0.051783, -0.17168) * x.g + float4(-0.089275, -0.059787, -0.10874, -0.10475) * x.b + float4(-0.0085024, 0.07552, 0.16053, -0.14258) * x.a;
			x = read_5(1, at);
			result = result + float4(0.089275, -0.034614, 0.098388, 0.1193) * x.r + float4(-0.25507, 0.08496, 0.051783, -0.0029098) * x.g + float4(-0.13179, -0.0031467, -0.067318, 0.0087293) * x.b + float4(-0.13179, 0.0094401, -0.18642, 0.011639) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.080773, -0.069227, -0.0051783, 0.0058195) * x.r + float4(-0.21681, -0.10384, 0.18642, 0.084383) * x.g + float4(0.059517, -0.0062934, -0.067318, 0.032007) * x.b + float4(0.15304, -0.11328, -0.025891, 0.15131) * x.a;
			x = read_5(3, at);
			result = result + float4(0.012754, -0.0094401, -0.098388, -0.078563) * x.r + float4(-0.3571, -0.05664, -0.16571, 0.0) * x.g + float4(0.21256, 0.025173, 0.03107, 0.14258) * x.b + float4(-0.076521, 0.022027, -0.046605, 0.049466) * x.a;
			result = result + float4(-0.095553, -0.04847, -0.044893, -0.096726);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 8
		if (plane == 2) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_5(0, at);
			result = result + float4(0.027671, 0.085654, 0.077998, -0.0056003) * x.r + float4(0.048424, -0.035689, -0.16278, -0.084004) * x.g + float4(0.029977, -0.067809, 0.040695, 0.072804) * x.b + float4(-0.071484, 0.039258, 0.0067825, 0.12601) * x.a;
			x = read_5(1, at);
			result = result + float4(0.016141, 0.13919, 0.098346, 0.0084004) * x.r + float4(-0.0092237, -0.067809, -0.11869, 0.022401) * x.g + float4(0.080707, 0.078516, 0.13904, 0.039202) * x.b + float4(-0.085319, 0.028551, -0.17295, -0.086804) * x.a;
			x = read_5(2, at);
			result = result + float4(0.078401, -0.207, -0.088172, -0.14281) * x.r + float4(-0.0069178, 0.017845, 0.047477, -0.036402) * x.g + float4(0.12221, -0.053534, -0.013565, -0.050403) * x.b + float4(0.018447, 0.067809, 0.13226, -0.036402) * x.a;
			x = read_5(3, at);
			result = result + float4(0.0, 0.014276, -0.14582, -0.028001) * x.r + float4(0.043813, 0.057103, 0.0033912, 0.028001) * x.g + float4(0.064566, -0.042827, 0.12548, 0.064403) * x.b + float4(0.0069178, 0.17488, 0.010174, -0.014001) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_5(0, at);
			result = result + float4(0.0, 0.042827, 0.047477, -0.019601) * x.r + float4(-0.10377, 0.028551, -0.057651, 0.0) * x.g + float4(0.013836, -0.017845, -0.067825, 0.11761) * x.b + float4(0.18217, 0.12848, 0.0067825, 0.081204) * x.a;
			x = read_5(1, at);
			result = result + float4(0.20062, -0.067809, -0.040695, -0.028001) * x.r + float4(-0.22137, -0.060671, -0.050869, -0.014001) * x.g + float4(0.10607, 0.03212, -0.0067825, -0.0028001) * x.b + float4(-0.15219, -0.17131, -0.061042, -0.086804) * x.a;
			x = read_5(2, at);
			result = result + float4(0.018447, -0.053534, -0.32556, -0.14841) * x.r + float4(0.085319, -0.12134, -0.023739, -0.0084004) * x.g + float4(0.027671, -0.4247, 0.033912, -0.022401) * x.b + float4(0.20523, -0.078516, 0.071216, 0.081204) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.06226, 0.12491, -0.13226, -0.084004) * x.r + float4(-0.029977, 0.0035689, 0.25434, -0.030802) * x.g + float4(0.05073, 0.15703, 0.11191, 0.025201) * x.b + float4(0.0092237, 0.078516, -0.033912, -0.086804) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_5(0, at);
			result = result + float4(0.025365, -0.010707, 0.0, -0.0056003) * x.r + float4(-0.013836, -0.057103, -0.11191, -0.025201) * x.g + float4(0.0069178, 0.0035689, -0.044086, -0.042002) * x.b + float4(0.06226, -0.11064, 0.074607, 0.092405) * x.a;
			x = read_5(1, at);
			result = result + float4(0.10838, -0.0035689, 0.0033912, 0.042002) * x.r + float4(-0.092237, 0.096361, 0.047477, 0.095205) * x.g + float4(0.1153, -0.067809, 0.016956, 0.078404) * x.b + float4(0.020753, -0.057103, -0.084781, 0.044802) * x.a;
			x = read_5(2, at);
			result = result + float4(0.041507, -0.046396, 0.0, -0.10081) * x.r + float4(-0.0046119, -0.17845, -0.25773, -0.075604) * x.g + float4(-0.085319, -0.1035, -0.040695, -0.0056003) * x.b + float4(-0.046119, -0.06424, 0.061042, 0.014001) * x.a;
			x = read_5(3, at);
			result = result + float4(0.025365, -0.1035, 0.12548, 0.072804) * x.r + float4(-0.11299, 0.017845, 0.010174, 0.0) * x.g + float4(-0.066872, 0.042827, 0.067825, 0.072804) * x.b + float4(-0.048424, 0.014276, -0.18313, -0.039202) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_5(0, at);
			result = result + float4(0.14297, -0.071378, 0.14921, 0.033602) * x.r + float4(0.029977, 0.09993, 0.10174, 0.15961) * x.g + float4(-0.013836, -0.12848, -0.013565, -0.10921) * x.b + float4(0.078401, -0.053534, 0.08139, 0.050403) * x.a;
			x = read_5(1, at);
			result = result + float4(0.10377, 0.0, 0.17295, 0.064403) * x.r + float4(-0.11068, 0.18201, -0.030521, -0.15961) * x.g + float4(-0.018447, 0.16774, 0.13565, -0.078404) * x.b + float4(0.023059, -0.03212, -0.047477, 0.036402) * x.a;
			x = read_5(2, at);
			result = result + float4(0.016141, -0.25696, -0.044086, 0.011201) * x.r + float4(-0.059954, 0.042827, 0.02713, 0.067203) * x.g + float4(-0.099155, 0.13919, 0.13226, 0.21841) * x.b + float4(0.069178, -0.035689, 0.11191, 0.050403) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.10607, 0.060671, -0.098346, -0.072804) * x.r + float4(-0.080707, 0.20343, -0.040695, -0.11761) * x.g + float4(0.2352, -0.19986, 0.13904, 0.11201) * x.b + float4(-0.023059, -0.060671, 0.2306, 0.084004) * x.a;
			at = pixel;
			x = read_5(0, at);
			result = result + float4(0.039201, -0.06424, -0.016956, -0.12041) * x.r + float4(0.15911, 0.096361, -0.016956, -0.022401) * x.g + float4(0.048424, 0.046396, -0.37643, -0.098005) * x.b + float4(0.078401, -0.042827, 0.016956, 0.30522) * x.a;
			x = read_5(1, at);
			result = result + float4(0.096849, 0.23912, 0.26113, 0.078404) * x.r + float4(-0.20523, 0.042827, 0.064433, 0.075604) * x.g + float4(0.14066, 0.0071378, 0.31199, 0.053203) * x.b + float4(0.034589, 0.0, -0.11869, -0.11481) * x.a;
			x = read_5(2, at);
			result = result + float4(0.11068, -0.049965, -0.234, -0.14561) * x.r + float4(-0.089931, 0.29979, -0.057651, -0.061603) * x.g + float4(-0.078401, 0.010707, 0.28147, -0.042002) * x.b + float4(0.10607, 0.11777, 0.15939, 0.27721) * x.a;
			x = read_5(3, at);
			result = result + float4(0.17986, -0.2641, -0.40356, -0.14841) * x.r + float4(-0.10607, 0.18915, 0.15939, -0.075604) * x.g + float4(-0.17064, 0.017845, -0.033912, 0.056003) * x.b + float4(0.17756, 0.19986, 0.067825, 0.078404) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_5(0, at);
			result = result + float4(-0.16833, 0.089223, 0.02713, -0.036402) * x.r + float4(-0.15219, 0.049965, -0.12548, -0.030802) * x.g + float4(0.0046119, -0.039258, -0.074607, 0.0084004) * x.b + float4(-0.092237, 0.074947, 0.08139, 0.050403) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.13605, -0.042827, 0.077998, -0.030802) * x.r + float4(0.043813, 0.10707, 0.10852, 0.0) * x.g + float4(-0.11991, -0.046396, 0.067825, -0.033602) * x.b + float4(-0.055342, -0.12491, -0.16956, -0.064403) * x.a;
			x = read_5(2, at);
			result = result + float4(0.064566, -0.014276, -0.077998, -0.072804) * x.r + float4(-0.11299, 0.12848, 0.17295, -0.016801) * x.g + float4(-0.27441, -0.13562, 0.047477, -0.070004) * x.b + float4(-0.05073, 0.11777, -0.020347, 0.13721) * x.a;
			x = read_5(3, at);
			result = result + float4(0.07379, 0.0071378, 0.050869, 0.23521) * x.r + float4(-0.13144, 0.14989, -0.074607, 0.075604) * x.g + float4(0.020753, -0.057103, 0.061042, -0.025201) * x.b + float4(-0.13605, -0.021413, 0.02713, -0.16801) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_5(0, at);
			result = result + float4(0.14297, -0.049965, 0.14921, -0.16801) * x.r + float4(-0.055342, -0.057103, 0.010174, 0.089605) * x.g + float4(-0.0069178, -0.021413, -0.08139, 0.10081) * x.b + float4(-0.039201, -0.089223, -0.13565, 0.20441) * x.a;
			x = read_5(1, at);
			result = result + float4(0.0069178, 0.017845, 0.13565, 0.11201) * x.r + float4(-0.06226, -0.046396, -0.084781, 0.12041) * x.g + float4(-0.076096, -0.089223, -0.020347, 0.12041) * x.b + float4(0.053036, 0.028551, 0.077998, -0.19321) * x.a;
			x = read_5(2, at);
			result = result + float4(0.22137, 0.024982, 0.32217, -0.14841) * x.r + float4(-0.032283, 0.035689, 0.10174, 0.13161) * x.g + float4(-0.099155, 0.010707, 0.010174, -0.092405) * x.b + float4(0.025365, 0.017845, 0.14582, 0.0) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.016141, 0.09993, 0.030521, -0.12881) * x.r + float4(0.085319, -0.12134, -0.074607, 0.070004) * x.g + float4(0.048424, -0.021413, 0.14921, 0.11201) * x.b + float4(-0.01153, 0.09993, -0.0067825, -0.21561) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_5(0, at);
			result = result + float4(0.087625, -0.31763, -0.27469, -0.19881) * x.r + float4(-0.12221, 0.053534, 0.02713, 0.19881) * x.g + float4(0.06226, -0.010707, -0.17974, -0.030802) * x.b + float4(0.018447, 0.021413, -0.15261, 0.14561) * x.a;
			x = read_5(1, at);
			result = result + float4(0.06226, 0.15346, 0.15261, 0.011201) * x.r + float4(-0.05073, -0.092792, -0.10174, -0.078404) * x.g + float4(0.069178, -0.017845, 0.033912, 0.33322) * x.b + float4(0.027671, 0.096361, 0.020347, 0.098005) * x.a;
			x = read_5(2, at);
			result = result + float4(0.06226, 0.24269, 0.0067825, 0.12041) * x.r + float4(0.057648, 0.021413, 0.0067825, -0.15961) * x.g + float4(-0.034589, 0.082085, 0.17634, 0.025201) * x.b + float4(0.01153, 0.035689, 0.2306, 0.092405) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.043813, -0.021413, 0.094955, -0.21281) * x.r + float4(0.076096, -0.014276, -0.088172, -0.014001) * x.g + float4(0.16141, 0.028551, 0.071216, 0.014001) * x.b + float4(-0.023059, 0.18915, -0.013565, 0.12601) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_5(0, at);
			result = result + float4(0.2329, 0.03212, -0.12887, -0.16241) * x.r + float4(0.11068, 0.089223, -0.077998, -0.042002) * x.g + float4(0.099155, -0.028551, -0.050869, 0.044802) * x.b + float4(0.092237, 0.071378, -0.0033912, 0.058803) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.085319, 0.089223, 0.11191, -0.022401) * x.r + float4(-0.055342, 0.0071378, -0.040695, 0.084004) * x.g + float4(0.053036, -0.071378, -0.11191, 0.030802) * x.b + float4(-0.05073, -0.074947, -0.094955, -0.072804) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.0046119, 0.053534, 0.11191, -0.13721) * x.r + float4(-0.099155, -0.046396, 0.10513, -0.044802) * x.g + float4(-0.06226, -0.017845, -0.050869, -0.050403) * x.b + float4(-0.023059, 0.060671, 0.088172, 0.086804) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.069178, -0.021413, 0.074607, -0.078404) * x.r + float4(-0.18447, -0.0071378, -0.16617, -0.039202) * x.g + float4(0.034589, -0.03212, 0.050869, 0.067203) * x.b + float4(-0.11299, -0.017845, -0.0067825, -0.014001) * x.a;
			result = result + float4(-0.032389, -0.0030979, -0.12774, -0.00084566);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 12
		if (plane == 3) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_5(0, at);
			result = result + float4(0.13003, 0.060847, 0.089389, -0.032477) * x.r + float4(-0.059104, -0.11905, -0.083224, 0.51421) * x.g + float4(-0.14421, -0.087303, 0.012329, -0.14614) * x.b + float4(-0.10875, -0.068784, -0.0092471, -0.13532) * x.a;
			x = read_5(1, at);
			result = result + float4(0.049647, 0.029101, 0.086306, 0.09743) * x.r + float4(0.044919, -0.13757, -0.2281, -0.043302) * x.g + float4(0.11821, 0.097885, 0.13562, -0.064953) * x.b + float4(0.11821, 0.079366, -0.089389, 0.064953) * x.a;
			x = read_5(2, at);
			result = result + float4(0.018913, -0.0026455, -0.058565, 0.092017) * x.r + float4(0.033098, -0.039683, 0.0030824, -0.010826) * x.g + float4(-0.0070925, 0.066139, 0.036988, 0.16238) * x.b + float4(-0.0023642, -0.089948, -0.0061647, -0.12449) * x.a;
			x = read_5(3, at);
			result = result + float4(0.13239, 0.13492, 0.12329, 0.032477) * x.r + float4(0.02837, -0.031746, 0.0030824, -0.075779) * x.g + float4(0.14658, 0.089948, 0.26817, -0.059541) * x.b + float4(0.014185, -0.029101, 0.15104, -0.021651) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_5(0, at);
			result = result + float4(0.054376, 0.066139, 0.030824, -0.010826) * x.r + float4(-0.068561, -0.07143, 0.040071, 0.41137) * x.g + float4(-0.016549, -0.10582, -0.13254, 0.0054128) * x.b + float4(-0.068561, 0.04762, -0.070894, -0.037889) * x.a;
			x = read_5(1, at);
			result = result + float4(0.17731, 0.10053, 0.027741, -0.0054128) * x.r + float4(-0.052012, -0.26191, 0.036988, 0.09743) * x.g + float4(0.10402, 0.042329, 0.015412, -0.22734) * x.b + float4(-0.13003, -0.031746, 0.018494, 0.054128) * x.a;
			x = read_5(2, at);
			result = result + float4(0.030734, -0.16402, -0.16337, -0.054128) * x.r + float4(-0.035462, 0.079366, -0.046236, -0.14614) * x.g + float4(-0.20332, 0.12434, 0.12021, 0.064953) * x.b + float4(0.21514, -0.0079366, -0.27433, 0.1678) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.0047283, -0.10318, -0.024659, 0.054128) * x.r + float4(-0.044919, -0.14815, -0.0092471, -0.064953) * x.g + float4(-0.02837, 0.12963, 0.12638, -0.16238) * x.b + float4(0.042555, 0.089948, 0.1572, -0.17862) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_5(0, at);
			result = result + float4(0.075653, 0.0079366, -0.0030824, -0.048715) * x.r + float4(-0.27424, -0.11905, 0.040071, 0.46009) * x.g + float4(-0.1584, 0.021164, -0.040071, 0.032477) * x.b + float4(0.068561, 0.087303, 0.024659, 0.021651) * x.a;
			x = read_5(1, at);
			result = result + float4(0.21041, 0.04762, -0.06473, 0.09743) * x.r + float4(-0.018913, -0.031746, -0.055483, -0.11367) * x.g + float4(-0.11584, 0.14815, -0.0061647, -0.059541) * x.b + float4(-0.018913, -0.02381, -0.036988, 0.037889) * x.a;
			x = read_5(2, at);
			result = result + float4(0.13476, -0.026455, 0.13871, -0.0054128) * x.r + float4(-0.13003, 0.30688, 0.2096, -0.064953) * x.g + float4(-0.042555, -0.07143, 0.058565, 0.037889) * x.b + float4(-0.25533, -0.28043, -0.27741, 0.30853) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.13003, -0.029101, 0.30515, 0.037889) * x.r + float4(-0.0094567, -0.034392, -0.067812, 0.059541) * x.g + float4(0.21041, -0.015873, -0.15104, -0.032477) * x.b + float4(0.087474, 0.076721, 0.036988, 0.059541) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_5(0, at);
			result = result + float4(-0.075653, 0.042329, 0.06473, -0.0054128) * x.r + float4(0.026006, 0.16138, 0.12021, 0.64412) * x.g + float4(-0.096931, -0.042329, 0.046236, 0.17862) * x.b + float4(0.05674, -0.074075, 0.067812, 0.18403) * x.a;
			x = read_5(1, at);
			result = result + float4(0.14658, 0.097885, 0.012329, 0.054128) * x.r + float4(0.070925, -0.14815, -0.24659, -0.20569) * x.g + float4(0.16549, 0.15344, 0.018494, 0.092017) * x.b + float4(-0.054376, -0.034392, -0.1048, -0.20569) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.14421, -0.089948, -0.13562, -0.10826) * x.r + float4(0.0094567, 0.076721, -0.030824, -0.12991) * x.g + float4(-0.063832, -0.050265, -0.20652, -0.24357) * x.b + float4(0.016549, 0.050265, 0.080142, -0.059541) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.10402, -0.02381, -0.12329, 0.059541) * x.r + float4(0.13003, 0.13757, 0.043153, 0.037889) * x.g + float4(-0.099295, 0.13228, 0.24967, 0.44385) * x.b + float4(-0.092202, -0.060847, 0.098636, 0.010826) * x.a;
			at = pixel;
			x = read_5(0, at);
			result = result + float4(0.075653, 0.0026455, -0.061647, 0.0) * x.r + float4(-0.033098, -0.089948, -0.06473, 0.14073) * x.g + float4(0.10166, 0.068784, -0.0030824, -0.09743) * x.b + float4(-0.061468, -0.013228, 0.098636, 0.22734) * x.a;
			x = read_5(1, at);
			result = result + float4(0.087474, -0.1508, -0.17261, 0.0) * x.r + float4(-0.021277, -0.095239, -0.095553, 0.092017) * x.g + float4(0.19386, 0.22223, -0.0524, 0.23816) * x.b + float4(0.02837, -0.0052911, -0.1048, -0.054128) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.061468, -0.10318, 0.0524, -0.086604) * x.r + float4(-0.12057, -0.082012, -0.3668, -0.12991) * x.g + float4(-0.27188, -0.31482, -0.19419, -0.12991) * x.b + float4(0.063832, 0.050265, -0.030824, 0.16238) * x.a;
			x = read_5(3, at);
			result = result + float4(0.28134, 0.12169, -0.040071, -0.086604) * x.r + float4(-0.059104, 0.0052911, 0.055483, -0.15697) * x.g + float4(0.14421, 0.14021, 0.31132, 0.075779) * x.b + float4(-0.070925, -0.04762, 0.0061647, 0.341) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_5(0, at);
			result = result + float4(-0.040191, 0.055556, -0.12638, 0.032477) * x.r + float4(-0.05674, -0.076721, -0.058565, 0.44385) * x.g + float4(-0.13476, 0.018519, -0.1572, 0.0) * x.b + float4(0.052012, 0.0, 0.06473, -0.17321) * x.a;
			x = read_5(1, at);
			result = result + float4(0.12766, -0.050265, 0.098636, -0.086604) * x.r + float4(0.040191, 0.0052911, 0.036988, -0.09743) * x.g + float4(0.15603, -0.11905, 0.12329, 0.016238) * x.b + float4(-0.27897, -0.074075, -0.036988, -0.17321) * x.a;
			x = read_5(2, at);
			result = result + float4(0.099295, -0.0052911, 0.046236, -0.010826) * x.r + float4(-0.18204, 0.15609, -0.012329, 0.09743) * x.g + float4(0.078017, -0.13492, 0.077059, 0.14614) * x.b + float4(-0.13949, 0.084657, -0.24042, 0.15697) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.11112, -0.060847, -0.083224, 0.2111) * x.r + float4(0.011821, 0.0026455, -0.1048, -0.054128) * x.g + float4(-0.016549, 0.087303, -0.018494, -0.048715) * x.b + float4(0.12057, -0.018519, 0.22193, -0.10826) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_5(0, at);
			result = result + float4(0.054376, -0.037038, 0.12021, 0.021651) * x.r + float4(0.11584, -0.037038, -0.10172, 0.39513) * x.g + float4(-0.035462, -0.0026455, -0.040071, -0.086604) * x.b + float4(0.030734, 0.039683, -0.015412, -0.25981) * x.a;
			x = read_5(1, at);
			result = result + float4(0.068561, 0.068784, -0.0061647, 0.18945) * x.r + float4(0.033098, 0.066139, -0.040071, -0.24899) * x.g + float4(0.037827, 0.013228, 0.058565, -0.043302) * x.b + float4(-0.040191, -0.04762, -0.0061647, 0.054128) * x.a;
			x = read_5(2, at);
			result = result + float4(0.13712, 0.015873, 0.16645, -0.086604) * x.r + float4(0.10639, 0.068784, -0.030824, 0.037889) * x.g + float4(-0.049647, -0.079366, -0.043153, -0.24357) * x.b + float4(0.044919, 0.042329, 0.0, 0.1678) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.068561, -0.074075, -0.058565, -0.38431) * x.r + float4(0.075653, -0.029101, 0.13254, 0.10284) * x.g + float4(0.026006, 0.04762, 0.14179, 0.28688) * x.b + float4(0.059104, -0.0052911, -0.012329, 0.19486) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_5(0, at);
			result = result + float4(-0.035462, -0.015873, -0.35139, 0.20569) * x.r + float4(-0.14185, 0.010582, -0.12946, 0.56293) * x.g + float4(-0.12294, -0.055556, 0.033906, -0.027064) * x.b + float4(-0.11584, 0.063493, -0.12946, 0.11908) * x.a;
			x = read_5(1, at);
			result = result + float4(0.10639, 0.037038, 0.0092471, 0.075779) * x.r + float4(0.023642, 0.1508, -0.024659, -0.092017) * x.g + float4(-0.066197, -0.0026455, -0.012329, -0.16238) * x.b + float4(-0.094567, -0.17725, -0.073977, -0.10826) * x.a;
			x = read_5(2, at);
			result = result + float4(0.21987, -0.095239, 0.070894, -0.064953) * x.r + float4(-0.061468, -0.042329, 0.027741, 0.13532) * x.g + float4(-0.16549, -0.044974, -0.086306, -0.30312) * x.b + float4(0.063832, -0.034392, 0.033906, 0.032477) * x.a;
			x = read_5(3, at);
			result = result + float4(0.061468, -0.1508, -0.040071, -0.064953) * x.r + float4(0.030734, -0.050265, -0.06473, -0.037889) * x.g + float4(0.10166, -0.055556, 0.21577, 0.2111) * x.b + float4(0.049647, -0.044974, 0.12946, 0.39513) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_5(0, at);
			result = result + float4(0.13239, 0.042329, -0.14795, 0.016238) * x.r + float4(-0.08511, 0.039683, 0.030824, 0.45467) * x.g + float4(-0.044919, -0.15344, -0.086306, -0.24357) * x.b + float4(0.070925, -0.010582, -0.0061647, -0.19486) * x.a;
			x = read_5(1, at);
			result = result + float4(0.052012, 0.010582, 0.033906, 0.10826) * x.r + float4(0.0047283, 0.076721, -0.046236, -0.043302) * x.g + float4(-0.037827, -0.0026455, -0.14487, -0.0054128) * x.b + float4(0.026006, -0.050265, -0.070894, -0.10826) * x.a;
			x = read_5(2, at);
			result = result + float4(0.13239, 0.079366, 0.089389, -0.11908) * x.r + float4(0.054376, 0.11376, 0.043153, -0.064953) * x.g + float4(0.0070925, -0.0052911, -0.015412, -0.064953) * x.b + float4(-0.078017, -0.044974, -0.040071, -0.010826) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.24351, -0.037038, 0.043153, -0.22192) * x.r + float4(0.035462, 0.031746, 0.033906, -0.10284) * x.g + float4(0.10875, 0.0026455, 0.16337, 0.027064) * x.b + float4(0.070925, -0.010582, 0.15412, 0.10826) * x.a;
			result = result + float4(-0.065451, -0.017985, -0.10055, -0.084887);
			result = clamp(result, float4(0.0), float4(1.0));
		}
	}
	return nearest_half(result);
}

//!DESC small-clean fragment: pass 8 of 11
//!HOOK LUMA
//!BIND up811c9dc5_pass3
//!BIND up811c9dc5_pass7
//!SAVE up811c9dc5_pass8
//!WIDTH LUMA.w 2 *
//!HEIGHT LUMA.h 2 *
//!COMPONENTS 4
//!WHEN OUTPUT.w LUMA.w / 1.3 > OUTPUT.h LUMA.h / 1.3 > *
// layers[8]: 3x3 convolution, 16 to 16 channels, literal kernel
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
#define read_6(plane, pixel) texelFetch(up811c9dc5_pass7_raw, pixel + size * ivec2((plane) % 2, (plane) / 2), 0)

vec4 hook() {
	ivec2 size = textureSize(up811c9dc5_pass7_raw, 0) / ivec2(2, 2);
	// The planes, of four channels each, lie 2 to a row.
	ivec2 place = ivec2(gl_FragCoord.xy / vec2(size));
	ivec2 pixel = ivec2(gl_FragCoord.xy) - place * size;
	int plane = place.y * 2 + place.x;
	vec4 result = vec4(0.0);
	// The network runs only in tiles that are near detail.
	float4 flags = read_2(0, pixel / ivec2(8, 8) * ivec2(1, 1) + ivec2(0, 0));
	bool busy = flags.x <= 1.0;
	if (busy) {
		float4 x;
		float4 part;
		ivec2 at;

		// Channels from 0
		if (plane == 0) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_6(0, at);
			result = result + float4(0.10856, 0.034724, 0.042789, 0.0089946) * x.r + float4(-0.07516, -0.15047, 0.080544, 0.035978) * x.g + float4(0.23383, 0.10417, 0.080544, 0.026984) * x.b + float4(-0.11691, -0.10996, 0.022653, 0.044973) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.75995, -0.17941, 0.12333, -0.094443) * x.r + float4(0.14197, 0.1852, -0.045306, -0.10344) * x.g + float4(0.27558, 0.16205, -0.020136, -0.058465) * x.b + float4(-0.35074, 0.040512, -0.052857, 0.053967) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.025053, 0.046299, 0.040272, 0.013492) * x.r + float4(0.17537, 0.098386, 0.032721, -0.022486) * x.g + float4(-0.025053, 0.12732, 0.11075, 0.044973) * x.b + float4(-0.066808, -0.057874, -0.012585, 0.09894) * x.a;
			x = read_6(3, at);
			result = result + float4(0.10021, -0.1389, -0.10068, 0.035978) * x.r + float4(0.10856, 0.0057874, -0.057891, 0.058465) * x.g + float4(0.016702, -0.39354, 0.070476, -0.035978) * x.b + float4(-0.41755, 0.41091, -0.085578, -0.12143) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_6(0, at);
			result = result + float4(0.20878, -0.092598, 0.12333, -0.085448) * x.r + float4(0.29229, 0.6887, -0.14095, -0.017989) * x.g + float4(-0.25053, 0.017362, -0.18122, 0.10793) * x.b + float4(-0.17537, -0.10417, 0.10068, -0.1709) * x.a;
			x = read_6(1, at);
			result = result + float4(0.15032, -0.086811, -0.007551, 0.062962) * x.r + float4(-0.29229, 0.24886, -0.065442, -0.076454) * x.g + float4(0.15032, -0.27201, 0.085578, -0.04947) * x.b + float4(0.083511, -0.092598, 0.015102, -0.035978) * x.a;
			x = read_6(2, at);
			result = result + float4(0.24218, 0.11575, 0.05034, -0.013492) * x.r + float4(0.066808, -0.22571, 0.0, 0.10344) * x.g + float4(-0.13362, 0.16205, 0.0, 0.19788) * x.b + float4(-0.33404, -0.10417, -0.19129, -0.058465) * x.a;
			x = read_6(3, at);
			result = result + float4(0.15867, 0.017362, -0.078027, -0.11693) * x.r + float4(0.10856, -0.28358, 0.065442, 0.1574) * x.g + float4(0.32569, -0.0057874, 0.080544, -0.040475) * x.b + float4(-0.21713, 0.32988, -0.007551, 0.062962) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_6(0, at);
			result = result + float4(0.050106, 0.017362, 0.065442, 0.044973) * x.r + float4(-0.050106, -0.02315, 0.007551, 0.013492) * x.g + float4(-0.041755, 0.13311, 0.040272, -0.026984) * x.b + float4(-0.016702, -0.063661, 0.083061, -0.062962) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.35074, 0.39933, -0.065442, -0.035978) * x.r + float4(0.025053, -0.1852, 0.072993, 0.017989) * x.g + float4(0.0, 0.20835, 0.015102, 0.04947) * x.b + float4(0.0083511, 0.075236, 0.007551, 0.085448) * x.a;
			x = read_6(2, at);
			result = result + float4(0.0, -0.052087, 0.0, 0.040475) * x.r + float4(0.11691, 0.075236, -0.047823, -0.044973) * x.g + float4(-0.07516, 0.16205, -0.007551, 0.035978) * x.b + float4(-0.016702, -0.10417, -0.13843, -0.026984) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.016702, 0.092598, 0.0, -0.09894) * x.r + float4(0.058457, 0.034724, 0.012585, -0.09894) * x.g + float4(0.033404, -0.19098, -0.070476, -0.044973) * x.b + float4(0.12527, 0.46299, -0.005034, -0.17539) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_6(0, at);
			result = result + float4(0.07516, -0.046299, -0.05034, -0.044973) * x.r + float4(0.15867, 0.15047, -0.042789, 0.080951) * x.g + float4(-0.0083511, 0.16205, 0.1032, -0.13492) * x.b + float4(-0.0083511, -0.17941, 0.14347, -0.14841) * x.a;
			x = read_6(1, at);
			result = result + float4(0.28394, 0.13311, 0.29952, -0.14841) * x.r + float4(-0.016702, 0.069449, -0.012585, 0.0089946) * x.g + float4(0.083511, 0.063661, 0.007551, -0.067459) * x.b + float4(-0.99378, -0.1389, -0.13088, -0.013492) * x.a;
			x = read_6(2, at);
			result = result + float4(0.33404, -0.11575, 0.1485, 0.21587) * x.r + float4(-0.016702, -0.0057874, -0.012585, 0.013492) * x.g + float4(0.3925, -0.034724, -0.052857, 0.0089946) * x.b + float4(-0.025053, -0.011575, 0.070476, 0.080951) * x.a;
			x = read_6(3, at);
			result = result + float4(0.066808, 0.2315, -0.11326, 0.0044973) * x.r + float4(0.15867, 0.10417, -0.015102, -0.13492) * x.g + float4(-0.083511, -0.13311, -0.20388, 0.044973) * x.b + float4(-0.24218, -0.48614, -0.05034, -0.0044973) * x.a;
			at = pixel;
			x = read_6(0, at);
			result = result + float4(0.058457, -0.16783, 0.040272, 0.062962) * x.r + float4(0.18372, 0.32409, -0.095645, -0.089946) * x.g + float4(0.30064, 0.15047, 0.18374, -0.071956) * x.b + float4(-0.0083511, -0.098386, -0.18374, 0.53518) * x.a;
			x = read_6(1, at);
			result = result + float4(0.51777, -0.10996, 0.15354, 0.26084) * x.r + float4(0.15032, 0.011575, -0.05034, 0.21587) * x.g + float4(-0.25053, 0.19677, -0.21143, -0.022486) * x.b + float4(-0.025053, -0.37039, -0.015102, 0.031481) * x.a;
			x = read_6(2, at);
			result = result + float4(0.32569, 0.37039, 0.022653, 0.058465) * x.r + float4(0.31734, -0.20835, -0.21394, 0.38677) * x.g + float4(0.24218, 0.046299, -0.22149, 0.21587) * x.b + float4(-0.025053, -0.075236, -0.14599, 0.13942) * x.a;
			x = read_6(3, at);
			result = result + float4(0.16702, -0.13311, 0.042789, -0.17539) * x.r + float4(-0.20043, 0.44563, 0.1334, -0.21137) * x.g + float4(0.091862, 0.011575, 0.022653, -0.35978) * x.b + float4(-0.34239, -0.55559, 0.18122, 0.040475) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_6(0, at);
			result = result + float4(-0.11691, -0.15047, 0.05034, -0.076454) * x.r + float4(0.0, 0.48035, 0.027687, 0.0) * x.g + float4(0.041755, 0.28937, 0.055374, 0.094443) * x.b + float4(0.025053, 0.040512, -0.067959, 0.04947) * x.a;
			x = read_6(1, at);
			result = result + float4(0.58457, 0.11575, 0.012585, -0.089946) * x.r + float4(0.0, 0.2315, 0.24415, 0.044973) * x.g + float4(0.091862, -0.15626, -0.11326, 0.013492) * x.b + float4(0.025053, -0.011575, 0.022653, 0.026984) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.016702, 0.086811, 0.1485, 0.031481) * x.r + float4(-0.0083511, -0.21992, -0.062925, -0.0089946) * x.g + float4(0.050106, 0.081024, 0.14347, -0.0044973) * x.b + float4(0.0083511, -0.10417, -0.07551, 0.013492) * x.a;
			x = read_6(3, at);
			result = result + float4(0.025053, -0.081024, 0.007551, 0.13942) * x.r + float4(0.033404, -0.20835, -0.037755, -0.17539) * x.g + float4(-0.083511, -0.13311, -0.10823, -0.11243) * x.b + float4(-0.033404, -0.37618, 0.18626, -0.062962) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_6(0, at);
			result = result + float4(-0.016702, -0.034724, 0.030204, -0.0089946) * x.r + float4(0.0, 0.02315, 0.11075, 0.040475) * x.g + float4(0.041755, 0.02315, -0.040272, 0.062962) * x.b + float4(-0.033404, -0.063661, 0.007551, -0.12592) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.35074, -0.17362, -0.017619, 0.17539) * x.r + float4(0.0083511, 0.02315, 0.010068, -0.09894) * x.g + float4(0.033404, 0.12154, 0.0, -0.058465) * x.b + float4(-0.016702, 0.13311, -0.05034, -0.31931) * x.a;
			x = read_6(2, at);
			result = result + float4(0.0, 0.098386, 0.15605, -0.19338) * x.r + float4(-0.041755, -0.011575, 0.05034, 0.058465) * x.g + float4(0.058457, 0.063661, 0.032721, 0.10344) * x.b + float4(-0.0083511, -0.017362, 0.052857, 0.044973) * x.a;
			x = read_6(3, at);
			result = result + float4(0.025053, 0.052087, 0.022653, 0.089946) * x.r + float4(-0.050106, 0.069449, 0.020136, -0.085448) * x.g + float4(0.016702, 0.011575, -0.005034, 0.013492) * x.b + float4(-0.10021, -0.57874, -0.072993, -0.04947) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_6(0, at);
			result = result + float4(0.0, -0.046299, 0.1183, -0.044973) * x.r + float4(-0.0083511, 0.11575, -0.07551, -0.22037) * x.g + float4(0.0, -0.15626, -0.045306, -0.11693) * x.b + float4(-0.033404, 0.011575, -0.085578, 0.1574) * x.a;
			x = read_6(1, at);
			result = result + float4(0.50941, 0.41091, 0.16109, 0.04947) * x.r + float4(-0.0083511, 0.02315, 0.12585, 0.067459) * x.g + float4(-0.016702, -0.063661, -0.007551, 0.10793) * x.b + float4(-0.025053, -0.057874, 0.047823, -0.080951) * x.a;
			x = read_6(2, at);
			result = result + float4(0.050106, 0.063661, 0.25925, 0.22936) * x.r + float4(0.0, -0.046299, 0.21394, -0.21137) * x.g + float4(-0.016702, 0.24307, -0.035238, 0.0044973) * x.b + float4(-0.0083511, -0.057874, 0.090612, 0.031481) * x.a;
			x = read_6(3, at);
			result = result + float4(0.066808, 0.20256, -0.13843, -0.23386) * x.r + float4(0.12527, -0.11575, 0.005034, 0.089946) * x.g + float4(0.050106, 0.14469, 0.032721, 0.053967) * x.b + float4(-0.13362, -0.29516, 0.030204, -0.013492) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_6(0, at);
			result = result + float4(0.033404, -0.15626, -0.017619, -0.013492) * x.r + float4(-0.016702, 0.028937, -0.090612, 0.062962) * x.g + float4(0.033404, -0.15047, 0.072993, 0.14841) * x.b + float4(-0.0083511, -0.1389, 0.017619, -0.026984) * x.a;
			x = read_6(1, at);
			result = result + float4(0.025053, 0.14469, -0.1485, -0.022486) * x.r + float4(0.0083511, -0.16205, 0.14095, -0.031481) * x.g + float4(0.016702, -0.052087, 0.057891, -0.062962) * x.b + float4(0.0083511, -0.028937, 0.047823, 0.089946) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.0083511, 0.1389, 0.047823, 0.04947) * x.r + float4(0.0, -0.15047, 0.07551, 0.17989) * x.g + float4(0.025053, 0.17941, 0.10823, 0.13042) * x.b + float4(-0.016702, -0.057874, 0.020136, 0.094443) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.016702, 0.11575, -0.07551, -0.067459) * x.r + float4(-0.041755, 0.35303, 0.0, -0.022486) * x.g + float4(0.0083511, 0.22571, 0.083061, 0.040475) * x.b + float4(-0.07516, -0.19098, -0.10068, 0.040475) * x.a;
			result = result + float4(0.016487, 0.060614, -0.014494, 0.053296);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 4
		if (plane == 1) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_6(0, at);
			result = result + float4(-0.041665, -0.060316, 0.063137, -0.0039194) * x.r + float4(-0.041665, 0.044232, 0.084182, 0.035274) * x.g + float4(-0.14062, 0.048253, 0.030065, -0.050952) * x.b + float4(-0.17187, 0.0040211, 0.063137, 0.06271) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.10937, 0.048253, 0.14431, 0.031355) * x.r + float4(0.4479, -0.10857, -0.1834, -0.035274) * x.g + float4(0.083331, 0.020105, -0.11725, -0.031355) * x.b + float4(-0.05729, 0.032169, 0.066143, -0.019597) * x.a;
			x = read_6(2, at);
			result = result + float4(0.125, -0.11661, -0.006013, -0.019597) * x.r + float4(0.046874, -0.0040211, -0.030065, -0.054871) * x.g + float4(0.24478, 0.064338, 0.075163, 0.058791) * x.b + float4(-0.14583, 0.1528, 0.081176, 0.097984) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.16145, -0.032169, 0.096208, 0.011758) * x.r + float4(-0.10416, 0.19301, 0.030065, -0.019597) * x.g + float4(-0.22916, -0.080422, 0.012026, 0.10974) * x.b + float4(0.14062, 0.020105, 0.021046, -0.039194) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_6(0, at);
			result = result + float4(-0.20833, 0.048253, 0.015033, 0.050952) * x.r + float4(0.5104, 0.10053, 0.045098, -0.0039194) * x.g + float4(0.067706, 0.052274, 0.15033, 0.011758) * x.b + float4(-0.088539, -0.15682, 0.16536, 0.070549) * x.a;
			x = read_6(1, at);
			result = result + float4(0.24999, 0.040211, 0.0090195, 0.054871) * x.r + float4(-0.020833, -0.024127, -0.21046, -0.035274) * x.g + float4(-0.29166, -0.012063, 0.018039, -0.06271) * x.b + float4(0.020833, 0.064338, 0.012026, -0.054871) * x.a;
			x = read_6(2, at);
			result = result + float4(0.18749, 0.07238, -0.10523, -0.015678) * x.r + float4(-0.22916, 0.044232, -0.006013, 0.0078388) * x.g + float4(0.15104, 0.14476, 0.11725, 0.1411) * x.b + float4(-0.37499, 0.088464, 0.096208, 0.039194) * x.a;
			x = read_6(3, at);
			result = result + float4(0.2552, -0.056295, 0.051111, 0.0078388) * x.r + float4(-0.0052082, 0.16487, -0.012026, 0.066629) * x.g + float4(0.16666, -0.0040211, -0.045098, 0.023516) * x.b + float4(0.28645, -0.30962, 0.087189, 0.1215) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_6(0, at);
			result = result + float4(-0.15625, 0.0, 0.096208, 0.019597) * x.r + float4(0.15625, -0.012063, -0.036078, 0.18421) * x.g + float4(0.15104, -0.18095, -0.027059, 0.0) * x.b + float4(-0.16666, -0.03619, 0.090195, 0.16853) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.036457, 0.12868, -0.018039, 0.039194) * x.r + float4(0.036457, -0.028148, 0.036078, -0.019597) * x.g + float4(0.14062, 0.076401, -0.030065, -0.10582) * x.b + float4(0.18229, 0.012063, 0.027059, -0.043113) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.098955, -0.012063, -0.015033, -0.0078388) * x.r + float4(-0.072915, -0.056295, 0.0, -0.050952) * x.g + float4(0.083331, -0.0080422, 0.030065, -0.031355) * x.b + float4(0.30728, 0.032169, 0.030065, 0.023516) * x.a;
			x = read_6(3, at);
			result = result + float4(0.16145, 0.0080422, -0.048104, -0.031355) * x.r + float4(0.10416, 0.032169, 0.024052, -0.1019) * x.g + float4(-0.29166, 0.052274, -0.015033, -0.11758) * x.b + float4(-0.0052082, 0.076401, -0.063137, -0.086226) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_6(0, at);
			result = result + float4(0.046874, 0.0040211, 0.075163, -0.015678) * x.r + float4(-0.10416, 0.064338, -0.0030065, 0.0078388) * x.g + float4(-0.26562, 0.052274, 0.099215, -0.035274) * x.b + float4(-0.041665, -0.18899, 0.036078, -0.0078388) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.28124, 0.17291, 0.16836, -0.1019) * x.r + float4(0.010416, 0.076401, -0.024052, -0.0078388) * x.g + float4(0.30728, -0.0080422, 0.0090195, -0.043113) * x.b + float4(-0.16145, -0.21714, -0.12928, 0.011758) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.10937, -0.21312, 0.1864, 0.097984) * x.r + float4(0.17187, 0.016084, 0.0030065, -0.12934) * x.g + float4(0.078123, 0.19301, 0.093202, 0.13326) * x.b + float4(-0.11458, 0.084443, 0.012026, 0.054871) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.036457, 0.30962, 0.033072, -0.082307) * x.r + float4(0.10416, -0.020105, -0.11124, 0.050952) * x.g + float4(-0.052082, 0.2091, 0.096208, 0.17637) * x.b + float4(0.2552, -0.27746, -0.018039, -0.16461) * x.a;
			at = pixel;
			x = read_6(0, at);
			result = result + float4(0.19791, -0.064338, -0.081176, 0.050952) * x.r + float4(0.29687, -0.040211, -0.14131, 0.22732) * x.g + float4(-0.1302, -0.020105, -0.090195, 0.078388) * x.b + float4(-0.098955, 0.382, -0.030065, 0.074468) * x.a;
			x = read_6(1, at);
			result = result + float4(0.54165, 0.020105, -0.006013, 0.094065) * x.r + float4(-0.088539, 0.21714, -0.29464, -0.1215) * x.g + float4(0.26562, 0.16487, 0.066143, 0.0039194) * x.b + float4(-0.20312, -0.0080422, -0.17438, -0.011758) * x.a;
			x = read_6(2, at);
			result = result + float4(0.30728, 0.092485, 0.14131, -0.46641) * x.r + float4(-0.015625, 0.22518, 0.11425, -0.18421) * x.g + float4(0.20312, -0.16889, -0.14131, 0.0) * x.b + float4(-0.16145, 0.012063, 0.024052, 0.0) * x.a;
			x = read_6(3, at);
			result = result + float4(0.098955, -0.43428, -0.0030065, -0.027436) * x.r + float4(-0.088539, -0.25333, 0.21346, -0.14502) * x.g + float4(0.61977, 0.1327, 0.078169, 0.21949) * x.b + float4(0.093747, -0.044232, 0.15033, 0.035274) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_6(0, at);
			result = result + float4(-0.18749, -0.092485, 0.078169, -0.16853) * x.r + float4(0.17708, -0.16487, 0.045098, -0.3841) * x.g + float4(-0.21354, 0.012063, -0.20745, -0.19205) * x.b + float4(-0.020833, -0.056295, 0.0030065, 0.36058) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.22916, -0.068359, 0.16836, 0.20773) * x.r + float4(-0.30207, 0.18095, 0.096208, 0.19205) * x.g + float4(0.1302, 0.092485, -0.0090195, 0.1215) * x.b + float4(0.078123, 0.048253, 0.006013, -0.066629) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.18749, -0.0040211, -0.051111, -0.043113) * x.r + float4(0.42186, 0.14074, 0.063137, 0.19597) * x.g + float4(-0.14583, 0.020105, 0.075163, 0.20381) * x.b + float4(-0.14583, -0.092485, -0.35777, -0.19597) * x.a;
			x = read_6(3, at);
			result = result + float4(0.34374, 0.28952, -0.06013, -0.1215) * x.r + float4(0.26562, 0.096506, -0.045098, 0.070549) * x.g + float4(-0.24999, 0.03619, 0.06915, -0.070549) * x.b + float4(0.33332, -0.048253, 0.006013, -0.039194) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_6(0, at);
			result = result + float4(-0.11979, -0.020105, 0.13229, -0.070549) * x.r + float4(0.10416, 0.0, -0.012026, -0.023516) * x.g + float4(-0.088539, 0.10857, -0.015033, 0.090146) * x.b + float4(-0.052082, 0.0, 0.063137, -0.027436) * x.a;
			x = read_6(1, at);
			result = result + float4(0.4479, 0.25735, 0.13529, 0.23124) * x.r + float4(0.13541, 0.0040211, -0.057124, 0.074468) * x.g + float4(0.22395, 0.0, 0.051111, 0.0078388) * x.b + float4(-0.062498, -0.11661, -0.16836, 0.11758) * x.a;
			x = read_6(2, at);
			result = result + float4(0.083331, -0.024127, 0.12026, 0.011758) * x.r + float4(-0.067706, -0.07238, 0.030065, -0.12934) * x.g + float4(0.18229, 0.012063, 0.12627, 0.0) * x.b + float4(-0.052082, 0.020105, 0.072156, 0.011758) * x.a;
			x = read_6(3, at);
			result = result + float4(0.16666, 0.048253, -0.057124, 0.015678) * x.r + float4(-0.041665, 0.060316, 0.066143, 0.12542) * x.g + float4(-0.125, -0.10053, 0.054117, 0.031355) * x.b + float4(0.15625, -0.26137, -0.030065, -0.094065) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_6(0, at);
			result = result + float4(-0.16666, -0.10455, -0.19242, -0.027436) * x.r + float4(0.16145, -0.092485, 0.015033, -0.035274) * x.g + float4(0.088539, 0.21312, 0.06915, 0.06271) * x.b + float4(0.072915, 0.060316, 0.0090195, -0.035274) * x.a;
			x = read_6(1, at);
			result = result + float4(0.39061, 0.040211, 0.10523, 0.13326) * x.r + float4(0.067706, 0.07238, 0.14431, 0.10582) * x.g + float4(0.18749, -0.012063, -0.0030065, 0.070549) * x.b + float4(-0.32812, -0.016084, -0.11725, 0.10582) * x.a;
			x = read_6(2, at);
			result = result + float4(0.18229, 0.056295, 0.18039, 0.094065) * x.r + float4(-0.20312, -0.32571, 0.084182, -0.094065) * x.g + float4(0.22395, 0.15682, 0.063137, 0.031355) * x.b + float4(-0.020833, 0.060316, 0.042091, -0.031355) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.026041, 0.016084, 0.14131, -0.17637) * x.r + float4(-0.083331, 0.092485, -0.0090195, 0.14502) * x.g + float4(0.21874, 0.18899, -0.087189, 0.027436) * x.b + float4(0.32812, -0.47851, -0.042091, -0.027436) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_6(0, at);
			result = result + float4(-0.05729, -0.2855, 0.0, -0.066629) * x.r + float4(0.020833, 0.048253, -0.027059, -0.078388) * x.g + float4(0.026041, 0.0080422, 0.015033, 0.21557) * x.b + float4(0.067706, -0.016084, -0.045098, 0.094065) * x.a;
			x = read_6(1, at);
			result = result + float4(0.078123, 0.2091, 0.033072, 0.31747) * x.r + float4(-0.041665, 0.052274, -0.039085, 0.19597) * x.g + float4(0.17708, -0.056295, -0.039085, 0.090146) * x.b + float4(-0.041665, 0.12465, -0.039085, 0.011758) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.046874, 0.052274, 0.06915, 0.011758) * x.r + float4(0.16145, 0.056295, -0.012026, -0.2626) * x.g + float4(0.36978, -0.0080422, 0.099215, 0.11366) * x.b + float4(0.026041, 0.16084, 0.10823, 0.086226) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.11979, 0.14878, -0.006013, -0.24692) * x.r + float4(-0.29687, 0.11259, 0.021046, 0.14502) * x.g + float4(-0.23437, -0.084443, 0.084182, -0.011758) * x.b + float4(0.17187, 0.0040211, -0.075163, 0.21949) * x.a;
			result = result + float4(0.034267, 0.005319, -0.039639, -0.050204);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 8
		if (plane == 2) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_6(0, at);
			result = result + float4(0.0, -0.0036582, -0.043085, -0.010115) * x.r + float4(-0.0080026, 0.029266, -0.019149, 0.026974) * x.g + float4(0.0, 0.13901, -0.052659, -0.0033717) * x.b + float4(-0.03201, -0.098773, -0.08617, 0.043832) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.0080026, 0.43533, -0.0047872, 0.030345) * x.r + float4(-0.0080026, 0.021949, 0.038298, 0.0033717) * x.g + float4(0.016005, 0.018291, 0.047872, -0.077549) * x.b + float4(-0.03201, 0.06219, -0.067021, -0.016858) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.056018, 0.040241, -0.038298, -0.050575) * x.r + float4(-0.03201, 0.051215, -0.052659, -0.047204) * x.g + float4(0.0080026, 0.098773, 0.095744, 0.010115) * x.b + float4(0.024008, 0.073165, -0.0047872, 0.016858) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.0080026, 0.080481, 0.062234, 0.02023) * x.r + float4(0.048016, 0.018291, 0.14362, -0.026974) * x.g + float4(0.040013, -0.036582, 0.14362, 0.033717) * x.b + float4(0.080026, 0.24876, 0.17234, 0.13824) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_6(0, at);
			result = result + float4(0.088028, -0.054874, 0.081383, -0.057319) * x.r + float4(-0.024008, -0.069507, -0.16755, 0.091036) * x.g + float4(0.072023, -0.16462, -0.1867, 0.033717) * x.b + float4(-0.040013, 0.069507, -0.014362, -0.0067434) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.37612, -0.35119, -0.062234, 0.27985) * x.r + float4(0.040013, -0.047557, -0.0095744, -0.0033717) * x.g + float4(0.080026, 0.23047, 0.30638, -0.074177) * x.b + float4(-0.088028, 0.13901, -0.095744, -0.0033717) * x.a;
			x = read_6(2, at);
			result = result + float4(0.0, 0.0, -0.043085, 0.016858) * x.r + float4(0.072023, 0.06219, 0.090957, 0.023602) * x.g + float4(0.088028, 0.029266, 0.076596, 0.10115) * x.b + float4(-0.03201, -0.11341, -0.11968, 0.074177) * x.a;
			x = read_6(3, at);
			result = result + float4(0.056018, 0.11341, -0.019149, -0.097779) * x.r + float4(-0.024008, -0.087798, -0.19628, 0.043832) * x.g + float4(0.072023, -0.032924, 0.21543, 0.030345) * x.b + float4(-0.11204, 0.25242, 0.1867, 0.057319) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_6(0, at);
			result = result + float4(0.088028, 0.0036582, -0.014362, 0.0067434) * x.r + float4(0.096031, 0.08414, -0.22021, 0.10115) * x.g + float4(-0.12804, 0.06219, 0.17234, -0.050575) * x.b + float4(-0.048016, 0.058532, 0.028723, 0.030345) * x.a;
			x = read_6(1, at);
			result = result + float4(0.25608, 0.069507, 0.033511, 0.070806) * x.r + float4(-0.16805, 0.014633, 0.038298, -0.0067434) * x.g + float4(0.24808, 0.014633, 0.16277, -0.050575) * x.b + float4(0.040013, 0.018291, 0.043085, 0.037089) * x.a;
			x = read_6(2, at);
			result = result + float4(0.080026, -0.087798, -0.038298, 0.094407) * x.r + float4(0.16005, 0.043899, 0.090957, -0.06069) * x.g + float4(0.16805, 0.098773, 0.090957, -0.016858) * x.b + float4(-0.21607, -0.047557, -0.16277, 0.016858) * x.a;
			x = read_6(3, at);
			result = result + float4(0.080026, -0.010975, -0.052659, -0.016858) * x.r + float4(0.016005, -0.021949, 0.057447, -0.047204) * x.g + float4(0.024008, 0.029266, -0.15798, 0.070806) * x.b + float4(0.3201, 0.08414, 0.052659, -0.11464) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_6(0, at);
			result = result + float4(0.0080026, 0.10975, -0.028723, -0.033717) * x.r + float4(0.016005, 0.22681, 0.0, -0.026974) * x.g + float4(0.0080026, -0.1756, 0.038298, 0.010115) * x.b + float4(0.0080026, 0.021949, -0.019149, -0.02023) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.21607, 0.25242, -0.24415, 0.16521) * x.r + float4(0.0, -0.28168, -0.047872, -0.12475) * x.g + float4(-0.040013, -0.25608, -0.071808, -0.030345) * x.b + float4(-0.03201, -0.15365, -0.023936, -0.047204) * x.a;
			x = read_6(2, at);
			result = result + float4(0.016005, -0.24876, -0.10532, 0.06069) * x.r + float4(-0.048016, -0.14267, -0.033511, -0.0033717) * x.g + float4(0.03201, 0.065848, 0.23457, -0.030345) * x.b + float4(0.0, 0.076823, 0.057447, 0.023602) * x.a;
			x = read_6(3, at);
			result = result + float4(0.03201, 0.35485, -0.12447, 0.023602) * x.r + float4(0.024008, -0.36217, 0.21543, -0.026974) * x.g + float4(0.064021, 0.33656, -0.12447, -0.091036) * x.b + float4(-0.15205, 0.14999, 0.14362, 0.043832) * x.a;
			at = pixel;
			x = read_6(0, at);
			result = result + float4(0.12804, -0.29632, -0.0095744, -0.084292) * x.r + float4(0.056018, -0.28534, 0.56968, 0.087664) * x.g + float4(0.23207, 0.23779, 0.28723, 0.2259) * x.b + float4(-0.11204, -0.11706, 0.090957, -0.013487) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.48816, -0.13536, -0.16277, -0.057319) * x.r + float4(-0.048016, 0.35485, 0.014362, 0.080921) * x.g + float4(0.3041, 0.41704, -0.28245, -0.016858) * x.b + float4(-0.95231, -0.054874, -0.0047872, -0.11801) * x.a;
			x = read_6(2, at);
			result = result + float4(0.096031, -0.11706, -0.21064, -0.14498) * x.r + float4(0.22407, 0.32193, -0.23457, 0.026974) * x.g + float4(0.088028, -0.11706, 0.10532, 0.0) * x.b + float4(-0.040013, 0.11341, 0.15319, 0.25288) * x.a;
			x = read_6(3, at);
			result = result + float4(0.12004, 0.12072, -0.16755, -0.12475) * x.r + float4(0.23207, 0.051215, 0.29681, -0.023602) * x.g + float4(-0.20006, -0.12072, -0.13883, -0.26299) * x.b + float4(-0.36812, 0.22315, 0.45, 0.013487) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_6(0, at);
			result = result + float4(0.19206, 0.087798, 0.36383, 0.18544) * x.r + float4(0.41613, 0.19755, 0.21064, 0.094407) * x.g + float4(0.20006, -0.25974, 0.038298, -0.033717) * x.b + float4(-0.11204, 0.091456, 0.0047872, -0.11464) * x.a;
			x = read_6(1, at);
			result = result + float4(0.10403, -0.065848, 0.023936, 0.14498) * x.r + float4(0.016005, 0.018291, -0.10053, 0.030345) * x.g + float4(-0.39213, -0.08414, -0.14362, 0.091036) * x.b + float4(-0.064021, -0.16828, 0.052659, -0.064062) * x.a;
			x = read_6(2, at);
			result = result + float4(0.38412, 0.051215, -0.23457, 0.14498) * x.r + float4(-0.024008, 0.010975, -0.090957, -0.037089) * x.g + float4(-0.22407, 0.16828, 0.0095744, 0.033717) * x.b + float4(-0.088028, -0.31827, 0.23457, 0.11801) * x.a;
			x = read_6(3, at);
			result = result + float4(0.22407, -0.13536, -0.10532, -0.094407) * x.r + float4(0.12004, -0.24144, 0.20585, -0.12812) * x.g + float4(0.35211, 0.06219, -0.038298, 0.010115) * x.b + float4(-0.6082, 0.42436, 0.20585, -0.06069) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_6(0, at);
			result = result + float4(0.0, -0.051215, 0.067021, -0.097779) * x.r + float4(0.024008, 0.08414, -0.067021, -0.11464) * x.g + float4(0.0, 0.21949, 0.25851, -0.043832) * x.b + float4(0.0, -0.036582, -0.067021, -0.030345) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.28809, 0.289, -0.34947, 0.097779) * x.r + float4(-0.016005, 0.014633, 0.062234, -0.026974) * x.g + float4(-0.0080026, -0.29998, 0.11011, 0.064062) * x.b + float4(0.0080026, -0.289, -0.27766, 0.057319) * x.a;
			x = read_6(2, at);
			result = result + float4(0.024008, 0.043899, -0.038298, -0.16521) * x.r + float4(0.0, -0.10975, -0.11011, -0.013487) * x.g + float4(0.024008, 0.08414, 0.12447, 0.043832) * x.b + float4(-0.0080026, 0.018291, 0.019149, 0.037089) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.03201, 0.3768, 0.13404, 0.11127) * x.r + float4(0.0080026, -0.13536, 0.24894, -0.1315) * x.g + float4(-0.016005, 0.029266, -0.023936, 0.037089) * x.b + float4(-0.064021, 0.1573, 0.2633, 0.02023) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_6(0, at);
			result = result + float4(0.016005, -0.34387, -0.23936, 0.21242) * x.r + float4(0.064021, -0.12438, -0.24415, 0.067434) * x.g + float4(-0.016005, -0.34387, 0.052659, 0.013487) * x.b + float4(0.0, 0.036582, -0.26808, 0.14498) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.51217, -0.13536, 0.081383, 0.010115) * x.r + float4(0.03201, 0.24876, -0.27287, 0.23265) * x.g + float4(0.0, 0.22315, 0.27287, 0.023602) * x.b + float4(-0.2961, 0.12072, -0.21064, -0.14161) * x.a;
			x = read_6(2, at);
			result = result + float4(0.22407, -0.17925, 0.14362, 0.043832) * x.r + float4(-0.12004, 0.38777, 0.067021, 0.026974) * x.g + float4(0.27209, 0.065848, -0.033511, 0.14498) * x.b + float4(-0.0080026, 0.0, 0.028723, 0.080921) * x.a;
			x = read_6(3, at);
			result = result + float4(0.088028, 0.23047, -0.22979, -0.1787) * x.r + float4(-0.03201, 0.080481, 0.51223, -0.34054) * x.g + float4(0.096031, 0.010975, 0.52181, 0.15847) * x.b + float4(-0.20807, 0.098773, -0.038298, -0.026974) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_6(0, at);
			result = result + float4(-0.0080026, 0.095114, -0.34947, -0.40123) * x.r + float4(-0.016005, -0.021949, 0.047872, -0.13824) * x.g + float4(0.096031, -0.06219, -0.1867, -0.02023) * x.b + float4(-0.040013, 0.058532, -0.062234, 0.064062) * x.a;
			x = read_6(1, at);
			result = result + float4(0.44014, -0.11706, -0.25851, -0.2023) * x.r + float4(0.016005, -0.029266, -0.0095744, 0.18544) * x.g + float4(-0.016005, -0.11341, -0.0047872, -0.06069) * x.b + float4(0.056018, -0.1573, 0.0047872, 0.12138) * x.a;
			x = read_6(2, at);
			result = result + float4(0.10403, 0.051215, 0.047872, 0.16858) * x.r + float4(0.20807, -0.17925, 0.24415, 0.016858) * x.g + float4(0.12804, 0.14267, 0.17234, 0.0033717) * x.b + float4(-0.048016, -0.091456, 0.071808, 0.087664) * x.a;
			x = read_6(3, at);
			result = result + float4(0.15205, 0.10243, 0.22021, 0.026974) * x.r + float4(-0.016005, -0.058532, -0.014362, 0.2023) * x.g + float4(0.048016, 0.15365, -0.11011, 0.0033717) * x.b + float4(-0.28009, 0.1573, 0.19149, -0.06069) * x.a;
			result = result + float4(0.010693, -0.025232, 0.020599, 0.0036957);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 12
		if (plane == 3) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_6(0, at);
			result = result + float4(0.028022, -0.054798, -0.026903, 0.016581) * x.r + float4(0.11909, 0.28008, 0.044838, 0.038689) * x.g + float4(0.049039, 0.030443, 0.040354, -0.005527) * x.b + float4(-0.042033, 0.16439, 0.07174, 0.0) * x.a;
			x = read_6(1, at);
			result = result + float4(0.83365, -0.04262, 0.0, 0.52506) * x.r + float4(-0.0070055, -0.10351, 0.044838, -0.005527) * x.g + float4(0.0070055, -0.14004, 0.013451, -0.022108) * x.b + float4(-0.077061, -0.085241, -0.053805, 0.005527) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.070055, -0.24355, -0.076224, 0.005527) * x.r + float4(-0.0070055, 0.0, 0.076224, 0.0) * x.g + float4(0.11909, -0.066975, 0.0089676, 0.022108) * x.b + float4(0.028022, -0.14613, -0.11209, 0.022108) * x.a;
			x = read_6(3, at);
			result = result + float4(0.014011, -0.19484, -0.040354, -0.022108) * x.r + float4(0.028022, -0.24355, -0.040354, -0.016581) * x.g + float4(0.056044, 0.097418, 0.139, -0.005527) * x.b + float4(0.070055, -0.036532, 0.21971, -0.093958) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_6(0, at);
			result = result + float4(0.14011, -0.085241, 0.044838, 0.016581) * x.r + float4(-0.070055, -0.22528, 0.07174, 0.016581) * x.g + float4(-0.098077, 0.2131, 0.076224, -0.011054) * x.b + float4(0.0, 0.40185, 0.017935, 0.016581) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.57445, 0.18875, 0.058289, -0.58586) * x.r + float4(-0.18915, 0.18875, 0.37215, -0.016581) * x.g + float4(0.28022, 0.22528, -0.03587, 0.022108) * x.b + float4(0.028022, 0.018266, -0.07174, 0.027635) * x.a;
			x = read_6(2, at);
			result = result + float4(0.077061, 0.18266, 0.049322, 0.027635) * x.r + float4(0.1261, 0.085241, 0.10761, 0.011054) * x.g + float4(-0.035028, 0.0060886, 0.080708, -0.027635) * x.b + float4(-0.049039, -0.35923, -0.53357, -0.022108) * x.a;
			x = read_6(3, at);
			result = result + float4(0.035028, -0.1096, -0.22419, 0.038689) * x.r + float4(-0.056044, -0.14004, -0.15693, 0.011054) * x.g + float4(0.049039, -0.40185, 0.049322, -0.038689) * x.b + float4(-0.042033, -0.024355, 0.022419, 0.027635) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_6(0, at);
			result = result + float4(0.014011, 0.12786, 0.16142, -0.022108) * x.r + float4(0.11909, -0.0060886, 0.022419, 0.060797) * x.g + float4(-0.021017, -0.073064, -0.22867, 0.0) * x.b + float4(-0.014011, 0.13395, -0.053805, 0.005527) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.44135, 0.16439, -0.17487, -0.42558) * x.r + float4(0.0070055, 0.14613, 0.34973, 0.016581) * x.g + float4(0.049039, 0.073064, 0.017935, 0.016581) * x.b + float4(0.021017, 0.079152, 0.067257, 0.0) * x.a;
			x = read_6(2, at);
			result = result + float4(0.028022, -0.091329, 0.044838, -0.011054) * x.r + float4(0.14712, -0.012177, -0.053805, 0.0) * x.g + float4(0.077061, 0.12786, 0.049322, 0.022108) * x.b + float4(-0.2522, -0.12786, -0.080708, -0.05527) * x.a;
			x = read_6(3, at);
			result = result + float4(0.070055, -0.079152, -0.13003, 0.011054) * x.r + float4(0.049039, 0.060886, -0.049322, -0.011054) * x.g + float4(0.0070055, 0.030443, 0.067257, 0.011054) * x.b + float4(0.32225, -0.04262, -0.24661, -0.13265) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_6(0, at);
			result = result + float4(0.049039, -0.14004, -0.026903, 0.05527) * x.r + float4(0.091072, -0.14613, 0.14348, 0.12159) * x.g + float4(0.042033, 0.10351, 0.017935, 0.082904) * x.b + float4(-0.0070055, 0.14613, 0.040354, -0.038689) * x.a;
			x = read_6(1, at);
			result = result + float4(0.21017, 0.15222, 0.17038, 0.32056) * x.r + float4(0.0070055, -0.036532, 0.013451, -0.011054) * x.g + float4(0.0, 0.054798, 0.053805, 0.011054) * x.b + float4(-0.32225, -0.012177, -0.058289, -0.093958) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.021017, 0.24963, -0.1659, -0.16581) * x.r + float4(-0.091072, -0.26181, 0.040354, -0.033162) * x.g + float4(0.16813, 0.085241, -0.098643, 0.13817) * x.b + float4(0.0070055, 0.085241, -0.026903, 0.022108) * x.a;
			x = read_6(3, at);
			result = result + float4(0.077061, -0.024355, -0.062773, 0.10501) * x.r + float4(0.077061, 0.097418, 0.11209, 0.10501) * x.g + float4(0.042033, 0.15222, -0.10761, 0.066324) * x.b + float4(-0.30824, -0.012177, -0.058289, -0.23766) * x.a;
			at = pixel;
			x = read_6(0, at);
			result = result + float4(0.18214, -0.72455, -0.094159, 0.19897) * x.r + float4(0.24519, -0.079152, 0.049322, -0.077378) * x.g + float4(0.44835, -0.20092, -0.17038, 0.18792) * x.b + float4(-0.19615, 0.1096, -0.031386, -0.2045) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.56044, 0.079152, 0.026903, -0.60797) * x.r + float4(-0.10508, 0.091329, 0.26006, -0.29293) * x.g + float4(0.084066, 0.030443, 0.085192, 0.48085) * x.b + float4(-0.46937, -0.04262, -0.12106, -0.088431) * x.a;
			x = read_6(2, at);
			result = result + float4(0.35728, 0.20092, 0.20625, 0.17686) * x.r + float4(0.35028, 0.15222, 0.044838, 0.23213) * x.g + float4(-0.67953, -0.036532, 0.076224, -0.56928) * x.b + float4(-0.077061, 0.012177, -0.12555, -0.11054) * x.a;
			x = read_6(3, at);
			result = result + float4(0.34327, -0.12177, -0.11658, 0.16028) * x.r + float4(0.30124, 0.12177, -0.139, 0.13265) * x.g + float4(-0.084066, 0.054798, 0.32732, 0.17686) * x.b + float4(-0.52541, -0.18266, 0.080708, -0.51401) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_6(0, at);
			result = result + float4(0.077061, -0.10351, -0.3318, 0.11054) * x.r + float4(0.098077, -0.018266, 0.0, 0.19344) * x.g + float4(-0.056044, -0.018266, 0.19729, -0.22661) * x.b + float4(-0.014011, 0.066975, 0.058289, -0.044216) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.16113, -0.036532, -0.12555, -0.48085) * x.r + float4(0.077061, 0.17048, 0.26454, 0.027635) * x.g + float4(-0.16813, 0.030443, 0.044838, -0.05527) * x.b + float4(0.014011, 0.048709, -0.022419, 0.022108) * x.a;
			x = read_6(2, at);
			result = result + float4(0.15412, 0.04262, 0.14348, 0.088431) * x.r + float4(-0.084066, 0.030443, 0.013451, 0.17686) * x.g + float4(0.17514, 0.018266, 0.089676, 0.066324) * x.b + float4(-0.035028, 0.04262, -0.017935, -0.23213) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.06305, 0.0060886, -0.022419, -0.005527) * x.r + float4(-0.021017, 0.048709, -0.11209, 0.060797) * x.g + float4(0.17514, 0.018266, 0.10761, 0.099485) * x.b + float4(-0.16813, -0.060886, 0.10313, 0.35373) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_6(0, at);
			result = result + float4(0.021017, -0.04262, 0.0044838, 0.011054) * x.r + float4(0.028022, -0.1096, -0.0089676, 0.12159) * x.g + float4(0.0070055, -0.012177, -0.26454, 0.011054) * x.b + float4(0.0070055, 0.036532, 0.053805, 0.005527) * x.a;
			x = read_6(1, at);
			result = result + float4(0.11909, 0.073064, 0.12555, 0.65771) * x.r + float4(-0.021017, 0.04262, 0.026903, -0.044216) * x.g + float4(0.028022, -0.024355, -0.085192, 0.016581) * x.b + float4(-0.014011, 0.17048, -0.031386, -0.35925) * x.a;
			x = read_6(2, at);
			result = result + float4(0.056044, 0.2679, 0.10761, 0.093958) * x.r + float4(-0.035028, -0.012177, 0.058289, -0.099485) * x.g + float4(0.11909, 0.018266, 0.080708, 0.24319) * x.b + float4(-0.021017, 0.054798, -0.0089676, -0.033162) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.028022, -0.16439, 0.053805, -0.033162) * x.r + float4(0.014011, 0.0060886, -0.10761, 0.044216) * x.g + float4(0.084066, 0.066975, -0.19729, 0.13817) * x.b + float4(-0.35028, -0.23746, 0.022419, -0.2874) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_6(0, at);
			result = result + float4(0.056044, -0.17657, 0.12106, 0.16581) * x.r + float4(0.028022, -0.018266, 0.0089676, 0.29293) * x.g + float4(-0.0070055, 0.20701, -0.031386, 0.15476) * x.b + float4(-0.049039, 0.018266, -0.0044838, -0.005527) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.37129, -0.14613, -0.139, 0.13817) * x.r + float4(0.0070055, 0.091329, 0.10313, 0.011054) * x.g + float4(-0.049039, -0.024355, -0.094159, -0.12712) * x.b + float4(-0.035028, 0.10351, 0.062773, -0.39794) * x.a;
			x = read_6(2, at);
			result = result + float4(0.21017, 0.097418, 0.15245, 0.35373) * x.r + float4(0.021017, -0.012177, -0.10313, 0.34267) * x.g + float4(0.16113, 0.04262, -0.040354, 0.14923) * x.b + float4(-0.014011, 0.1096, -0.026903, -0.022108) * x.a;
			x = read_6(3, at);
			result = result + float4(0.11909, -0.11568, -0.0044838, 0.29293) * x.r + float4(-0.021017, -0.024355, 0.14796, 0.0) * x.g + float4(-0.056044, 0.054798, 0.013451, -0.24871) * x.b + float4(-0.34327, -0.20092, -0.013451, -0.29846) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_6(0, at);
			result = result + float4(-0.098077, -0.12786, -0.18832, -0.10501) * x.r + float4(0.0070055, -0.066975, 0.022419, -0.011054) * x.g + float4(0.084066, 0.012177, -0.062773, 0.16028) * x.b + float4(0.0070055, 0.024355, 0.089676, 0.060797) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.028022, -0.0060886, -0.1928, 0.65771) * x.r + float4(0.056044, 0.11568, 0.040354, 0.082904) * x.g + float4(0.049039, -0.048709, -0.013451, 0.082904) * x.b + float4(-0.014011, 0.066975, 0.03587, -0.005527) * x.a;
			x = read_6(2, at);
			result = result + float4(0.077061, 0.036532, 0.089676, 0.12712) * x.r + float4(0.11909, 0.060886, -0.062773, 0.05527) * x.g + float4(0.077061, 0.036532, 0.017935, 0.22108) * x.b + float4(-0.049039, 0.060886, -0.098643, -0.077378) * x.a;
			x = read_6(3, at);
			result = result + float4(0.11209, 0.018266, -0.11209, 0.05527) * x.r + float4(0.014011, 0.091329, 0.040354, -0.044216) * x.g + float4(0.070055, 0.030443, 0.094159, 0.099485) * x.b + float4(0.056044, -0.14004, 0.0089676, -0.077378) * x.a;
			result = result + float4(0.0081195, -0.07441, -0.028299, -0.0036836);
			result = clamp(result, float4(0.0), float4(1.0));
		}
	}
	return nearest_half(result);
}

//!DESC small-clean fragment: pass 9 of 11
//!HOOK LUMA
//!BIND up811c9dc5_pass3
//!BIND up811c9dc5_pass8
//!SAVE up811c9dc5_pass9
//!WIDTH LUMA.w 1 *
//!HEIGHT LUMA.h 1 *
//!COMPONENTS 4
//!WHEN OUTPUT.w LUMA.w / 1.3 > OUTPUT.h LUMA.h / 1.3 > *
// layers[10]: 3x3 convolution, 16 to 4 channels, literal kernel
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
#define read_7(plane, pixel) texelFetch(up811c9dc5_pass8_raw, pixel + size * ivec2((plane) % 2, (plane) / 2), 0)

vec4 hook() {
	ivec2 size = textureSize(up811c9dc5_pass8_raw, 0) / ivec2(2, 2);
	ivec2 pixel = ivec2(gl_FragCoord.xy);
	const int plane = 0;
	vec4 result = vec4(0.0);
	// The network runs only in tiles that are near detail.
	float4 flags = read_2(0, pixel / ivec2(8, 8) * ivec2(1, 1) + ivec2(0, 0));
	bool busy = flags.x <= 0.0;
	if (busy) {
		float4 x;
		float4 part;
		ivec2 at;

		// Channels from 0
		at = nearest(pixel + ivec2(-1, -1));
		x = read_7(0, at);
		result = result + float4(-0.0019028, 0.0021709, 0.0, 0.0020735) * x.r + float4(0.0038056, -0.0086837, -0.015871, -0.0062204) * x.g + float4(0.0038056, 0.010855, 0.0079356, 0.0041469) * x.b + float4(0.0057085, -0.0043419, -0.0079356, 0.0) * x.a;
		x = read_7(1, at);
		result = result + float4(0.01332, 0.013026, 0.013887, -0.0062204) * x.r + float4(-0.01332, -0.0086837, 0.0, 0.0) * x.g + float4(-0.020931, 0.0021709, 0.0079356, -0.0062204) * x.b + float4(-0.0038056, -0.0043419, -0.0079356, -0.0062204) * x.a;
		x = read_7(2, at);
		result = result + float4(0.0076113, 0.0, -0.023807, -0.0062204) * x.r + float4(-0.028542, 0.010855, -0.0039678, 0.0041469) * x.g + float4(0.017125, -0.0021709, -0.0099195, 0.0020735) * x.b + float4(0.017125, -0.019538, 0.0059517, -0.018661) * x.a;
		x = read_7(3, at);
		result = result + float4(0.0095141, 0.0, -0.0019839, 0.0) * x.r + float4(-0.0038056, -0.0043419, -0.0039678, -0.0020735) * x.g + float4(0.0019028, 0.0043419, -0.0039678, 0.0) * x.b + float4(0.043765, 0.0086837, -0.0039678, 0.0041469) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_7(0, at);
		result = result + float4(-0.015223, -0.0043419, 0.0, 0.0) * x.r + float4(0.0038056, 0.026051, -0.0039678, -0.0020735) * x.g + float4(-0.0057085, -0.0021709, 0.021823, 0.020735) * x.b + float4(0.030445, 0.019538, -0.013887, -0.016588) * x.a;
		x = read_7(1, at);
		result = result + float4(-0.0095141, 0.0043419, 0.0039678, 0.022808) * x.r + float4(-0.017125, 0.0, 0.0079356, 0.010367) * x.g + float4(-0.022834, -0.039077, 0.013887, 0.016588) * x.b + float4(-0.01332, -0.0065128, -0.0059517, -0.0062204) * x.a;
		x = read_7(2, at);
		result = result + float4(-0.017125, 0.0043419, -0.0019839, -0.0020735) * x.r + float4(0.045668, -0.02388, 0.0079356, 0.0082938) * x.g + float4(0.020931, 0.039077, -0.03571, -0.037322) * x.b + float4(-0.0019028, 0.043419, 0.0099195, 0.020735) * x.a;
		x = read_7(3, at);
		result = result + float4(0.0057085, -0.0043419, -0.0019839, -0.024882) * x.r + float4(-0.011417, -0.0065128, 0.0, -0.0020735) * x.g + float4(-0.0095141, -0.0043419, -0.0059517, -0.0062204) * x.b + float4(0.057085, 0.032564, -0.0059517, -0.0020735) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_7(0, at);
		result = result + float4(0.0038056, -0.0043419, 0.0, 0.0020735) * x.r + float4(-0.0057085, -0.0043419, -0.0019839, -0.0062204) * x.g + float4(0.015223, 0.0043419, 0.0019839, 0.0082938) * x.b + float4(-0.0019028, 0.017367, 0.0039678, 0.0) * x.a;
		x = read_7(1, at);
		result = result + float4(0.0057085, -0.0065128, 0.0079356, 0.0082938) * x.r + float4(0.0038056, -0.02388, 0.0039678, 0.0) * x.g + float4(0.0095141, 0.0043419, -0.0039678, 0.0041469) * x.b + float4(-0.0038056, -0.010855, -0.0039678, -0.0020735) * x.a;
		x = read_7(2, at);
		result = result + float4(0.0, 0.0, -0.0019839, 0.0020735) * x.r + float4(-0.022834, -0.013026, 0.0059517, -0.0041469) * x.g + float4(-0.0038056, -0.0021709, 0.0059517, -0.0041469) * x.b + float4(0.0057085, 0.0043419, 0.0039678, 0.012441) * x.a;
		x = read_7(3, at);
		result = result + float4(0.0019028, 0.0, 0.0059517, 0.0020735) * x.r + float4(-0.0057085, -0.010855, 0.0, -0.0020735) * x.g + float4(0.0095141, 0.0043419, 0.0019839, 0.0) * x.b + float4(-0.0019028, 0.0065128, -0.0019839, -0.0082938) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_7(0, at);
		result = result + float4(0.0076113, -0.015197, 0.0019839, -0.0020735) * x.r + float4(-0.10466, -0.010855, 0.039678, 0.055983) * x.g + float4(0.0038056, 0.013026, 0.0079356, 0.024882) * x.b + float4(0.0057085, -0.017367, 0.0079356, -0.020735) * x.a;
		x = read_7(1, at);
		result = result + float4(0.0095141, -0.02388, -0.053565, -0.012441) * x.r + float4(-0.017125, -0.0021709, -0.017855, -0.0041469) * x.g + float4(-0.011417, 0.013026, -0.033726, 0.010367) * x.b + float4(0.06089, 0.030393, 0.019839, 0.010367) * x.a;
		x = read_7(2, at);
		result = result + float4(-0.22644, 0.034735, 0.033726, 0.055983) * x.r + float4(0.0, 0.013026, -0.021823, 0.018661) * x.g + float4(-0.022834, 0.0065128, 0.019839, 0.0062204) * x.b + float4(-0.011417, -0.0043419, 0.025791, 0.0041469) * x.a;
		x = read_7(3, at);
		result = result + float4(0.0019028, -0.0086837, 0.051581, -0.010367) * x.r + float4(-0.0095141, -0.0043419, -0.0039678, -0.0041469) * x.g + float4(0.043765, -0.0043419, 0.023807, 0.0) * x.b + float4(0.081821, 0.0043419, 0.0079356, 0.0082938) * x.a;
		at = pixel;
		x = read_7(0, at);
		result = result + float4(0.01332, 0.049932, -0.0019839, -0.0041469) * x.r + float4(0.019028, -0.04559, 0.013887, 0.0082938) * x.g + float4(-0.076113, -0.036906, -0.063485, -0.033175) * x.b + float4(0.011417, 0.019538, 0.039678, 0.037322) * x.a;
		x = read_7(1, at);
		result = result + float4(-0.019028, 0.078154, -0.023807, -0.010367) * x.r + float4(0.068502, 0.067299, 0.037694, 0.058057) * x.g + float4(0.0019028, -0.015197, -0.029758, -0.066351) * x.b + float4(-0.017125, 0.021709, -0.019839, 0.0020735) * x.a;
		x = read_7(2, at);
		result = result + float4(-0.0057085, 0.02388, -0.011903, 0.05391) * x.r + float4(0.0095141, -0.056444, 0.077372, -0.06013) * x.g + float4(-0.036154, -0.062957, 0.059517, 0.05391) * x.b + float4(-0.024737, -0.026051, -0.0099195, 0.014514) * x.a;
		x = read_7(3, at);
		result = result + float4(0.041862, -0.25834, 0.051581, 0.024882) * x.r + float4(0.0019028, -0.0043419, -0.027775, -0.014514) * x.g + float4(-0.0038056, 0.054273, -0.021823, 0.010367) * x.b + float4(0.053279, 0.041248, 0.03571, -0.24674) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_7(0, at);
		result = result + float4(0.0038056, 0.043419, 0.0, 0.0062204) * x.r + float4(-0.011417, -0.026051, 0.0079356, 0.010367) * x.g + float4(0.020931, -0.02388, 0.027775, -0.016588) * x.b + float4(-0.01332, 0.0, -0.013887, 0.016588) * x.a;
		x = read_7(1, at);
		result = result + float4(0.030445, -0.013026, 0.0039678, -0.029028) * x.r + float4(0.0076113, -0.010855, 0.0039678, -0.029028) * x.g + float4(0.020931, 0.015197, 0.021823, 0.0082938) * x.b + float4(-0.0019028, -0.013026, -0.0039678, -0.018661) * x.a;
		x = read_7(2, at);
		result = result + float4(0.0, -0.0065128, 0.0, -0.0041469) * x.r + float4(-0.022834, 0.028222, -0.039678, 0.029028) * x.g + float4(0.0, -0.0065128, -0.0059517, 0.0082938) * x.b + float4(0.0095141, 0.0065128, 0.0099195, 0.0082938) * x.a;
		x = read_7(3, at);
		result = result + float4(-0.019028, 0.0065128, -0.0039678, -0.0020735) * x.r + float4(-0.0038056, 0.0, -0.0079356, -0.020735) * x.g + float4(-0.020931, -0.032564, 0.0, -0.012441) * x.b + float4(-0.0076113, 0.0065128, -0.025791, -0.0041469) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_7(0, at);
		result = result + float4(0.0019028, -0.010855, 0.0059517, -0.026955) * x.r + float4(0.055182, 0.0021709, -0.0019839, -0.031102) * x.g + float4(0.0, -0.0021709, 0.0019839, 0.0020735) * x.b + float4(-0.017125, -0.010855, -0.0079356, -0.010367) * x.a;
		x = read_7(1, at);
		result = result + float4(0.0019028, -0.013026, 0.041662, -0.016588) * x.r + float4(-0.0038056, 0.0021709, -0.019839, -0.0062204) * x.g + float4(-0.0019028, -0.0043419, -0.0059517, 0.0041469) * x.b + float4(-0.017125, -0.0021709, 0.019839, 0.018661) * x.a;
		x = read_7(2, at);
		result = result + float4(-0.011417, -0.0043419, 0.0079356, 0.058057) * x.r + float4(0.0, -0.0021709, 0.0059517, 0.0041469) * x.g + float4(0.0095141, 0.0021709, -0.0079356, 0.0) * x.b + float4(-0.0038056, -0.0065128, -0.015871, -0.010367) * x.a;
		x = read_7(3, at);
		result = result + float4(-0.0038056, -0.0021709, 0.04563, -0.0041469) * x.r + float4(-0.0038056, 0.0, -0.0099195, -0.0041469) * x.g + float4(0.0019028, 0.0, 0.023807, -0.0020735) * x.b + float4(-0.0076113, 0.0021709, 0.0, -0.0082938) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_7(0, at);
		result = result + float4(0.020931, 0.052102, -0.23608, 0.022808) * x.r + float4(-0.053279, 0.028222, 0.013887, 0.076718) * x.g + float4(0.015223, 0.010855, -0.021823, -0.012441) * x.b + float4(-0.011417, -0.019538, 0.0079356, 0.0020735) * x.a;
		x = read_7(1, at);
		result = result + float4(-0.028542, -0.0043419, -0.057533, 0.039396) * x.r + float4(-0.0076113, -0.0043419, -0.0039678, -0.0062204) * x.g + float4(0.019028, 0.021709, 0.011903, 0.012441) * x.b + float4(0.0038056, -0.0086837, -0.0059517, 0.0082938) * x.a;
		x = read_7(2, at);
		result = result + float4(0.0057085, 0.013026, -0.0059517, 0.033175) * x.r + float4(0.0095141, 0.0086837, -0.0019839, -0.0020735) * x.g + float4(0.015223, 0.017367, -0.013887, -0.016588) * x.b + float4(0.0019028, 0.0021709, -0.029758, -0.020735) * x.a;
		x = read_7(3, at);
		result = result + float4(0.0076113, 0.0, 0.053565, 0.016588) * x.r + float4(0.034251, -0.0043419, 0.055549, -0.0020735) * x.g + float4(-0.011417, -0.0065128, 0.0059517, 0.039396) * x.b + float4(-0.015223, -0.028222, 0.0039678, -0.0062204) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_7(0, at);
		result = result + float4(0.0, 0.036906, 0.0079356, 0.022808) * x.r + float4(0.011417, -0.015197, 0.013887, -0.022808) * x.g + float4(-0.0038056, 0.0043419, 0.0039678, -0.0062204) * x.b + float4(0.0, -0.0021709, 0.0, 0.0020735) * x.a;
		x = read_7(1, at);
		result = result + float4(0.01332, 0.013026, 0.025791, 0.0) * x.r + float4(-0.0057085, -0.015197, -0.0039678, -0.020735) * x.g + float4(0.0057085, 0.0086837, 0.011903, 0.0082938) * x.b + float4(-0.0038056, -0.0043419, 0.0019839, -0.0082938) * x.a;
		x = read_7(2, at);
		result = result + float4(0.0, 0.0043419, 0.0019839, -0.0020735) * x.r + float4(-0.0019028, -0.0043419, 0.0019839, 0.0041469) * x.g + float4(0.0, 0.0021709, -0.0039678, -0.0082938) * x.b + float4(0.0, 0.0, 0.0, -0.012441) * x.a;
		x = read_7(3, at);
		result = result + float4(-0.0057085, -0.0043419, 0.0, 0.014514) * x.r + float4(-0.0019028, 0.034735, 0.0, 0.05391) * x.g + float4(-0.0057085, -0.0086837, -0.021823, -0.020735) * x.b + float4(0.0019028, -0.0065128, -0.0099195, -0.0020735) * x.a;
		result = result + float4(-0.00090344, -0.00041047, -0.0015004, -0.00092347);
	}
	return nearest_half(result);
}

//!DESC small-clean fragment: pass 10 of 11
//!HOOK LUMA
//!BIND up811c9dc5_pass2
//!BIND up811c9dc5_pass1
//!BIND up811c9dc5_pass9
//!SAVE up811c9dc5_pass10
//!WIDTH LUMA.w 1 *
//!HEIGHT LUMA.h 1 *
//!COMPONENTS 4
//!WHEN OUTPUT.w LUMA.w / 1.3 > OUTPUT.h LUMA.h / 1.3 > *
// filter: 5x5 convolution, 1 to 4 channels, literal kernel, and blend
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
#define read_0(plane, pixel) texelFetch(up811c9dc5_pass1_raw, pixel + size * ivec2((plane) % 1, (plane) / 1), 0)
#define read_8(plane, pixel) texelFetch(up811c9dc5_pass9_raw, pixel + size * ivec2((plane) % 1, (plane) / 1), 0)

vec4 hook() {
	ivec2 size = textureSize(up811c9dc5_pass9_raw, 0) / ivec2(1, 1);
	ivec2 pixel = ivec2(gl_FragCoord.xy);
	const int plane = 0;
	vec4 result = vec4(0.0);
	float4 x;
	float4 part;
	ivec2 at;

	// Channels from 0
	at = nearest(pixel + ivec2(-2, -2));
	x = read_0(0, at);
	result = result + float4(-0.00020652177, -0.010111129, -0.0096169, -0.0060501397) * x.r;
	at = nearest(pixel + ivec2(-1, -2));
	x = read_0(0, at);
	result = result + float4(0.0014318927, 0.01568901, 0.0022343365, -0.0050323233) * x.r;
	at = nearest(pixel + ivec2(0, -2));
	x = read_0(0, at);
	result = result + float4(-0.021487923, -0.013500416, 0.015888238, 0.023277445) * x.r;
	at = nearest(pixel + ivec2(1, -2));
	x = read_0(0, at);
	result = result + float4(0.018026495, -0.009802926, -0.0031024865, -0.003403173) * x.r;
	at = nearest(pixel + ivec2(2, -2));
	x = read_0(0, at);
	result = result + float4(-0.014954989, 0.0025553922, -0.012418992, -0.01011852) * x.r;
	at = nearest(pixel + ivec2(-2, -1));
	x = read_0(0, at);
	result = result + float4(-0.015732886, -0.006023476, 0.011313513, -0.0061049317) * x.r;
	at = nearest(pixel + ivec2(-1, -1));
	x = read_0(0, at);
	result = result + float4(0.013429597, -0.015340552, -0.008916479, 0.015835341) * x.r;
	at = nearest(pixel + ivec2(0, -1));
	x = read_0(0, at);
	result = result + float4(-0.0026301679, 0.011162903, -0.040535238, -0.03974035) * x.r;
	at = nearest(pixel + ivec2(1, -1));
	x = read_0(0, at);
	result = result + float4(0.00021599338, 0.0061357217, 0.023081256, -0.010225371) * x.r;
	at = nearest(pixel + ivec2(2, -1));
	x = read_0(0, at);
	result = result + float4(0.0059476895, 0.00077546877, -0.0039855745, 0.012563576) * x.r;
	at = nearest(pixel + ivec2(-2, 0));
	x = read_0(0, at);
	result = result + float4(-0.019466741, 0.025179919, -0.038336232, 0.00855346) * x.r;
	at = nearest(pixel + ivec2(-1, 0));
	x = read_0(0, at);
	result = result + float4(0.036190674, -0.049809802, 0.041795224, -0.049567915) * x.r;
	at = pixel;
	x = read_0(0, at);
	result = result + float4(0.045199536, 0.07874433, 0.048764635, 0.074144945) * x.r;
	at = nearest(pixel + ivec2(1, 0));
	x = read_0(0, at);
	result = result + float4(-0.03472505, 0.0262253, -0.02489764, 0.037336927) * x.r;
	at = nearest(pixel + ivec2(2, 0));
	x = read_0(0, at);
	result = result + float4(0.005413253, -0.044695754, 0.0058649, -0.036036037) * x.r;
	at = nearest(pixel + ivec2(-2, 1));
	x = read_0(0, at);
	result = result + float4(0.006110286, -0.0094708055, -0.0036613978, 0.0040773074) * x.r;
	at = nearest(pixel + ivec2(-1, 1));
	x = read_0(0, at);
	result = result + float4(-0.0068109687, 0.013374083, 0.019717298, -0.007903688) * x.r;
	at = nearest(pixel + ivec2(0, 1));
	x = read_0(0, at);
	result = result + float4(-0.038469996, -0.04518246, -0.002990006, 0.002917074) * x.r;
	at = nearest(pixel + ivec2(1, 1));
	x = read_0(0, at);
	result = result + float4(0.048871834, 0.023948712, 0.0074841594, 0.022084955) * x.r;
	at = nearest(pixel + ivec2(2, 1));
	x = read_0(0, at);
	result = result + float4(-0.01016786, 0.016980164, 0.0033032196, 0.004770532) * x.r;
	at = nearest(pixel + ivec2(-2, 2));
	x = read_0(0, at);
	result = result + float4(-0.010714376, -0.0038357927, -0.001344234, -0.0031120887) * x.r;
	at = nearest(pixel + ivec2(-1, 2));
	x = read_0(0, at);
	result = result + float4(0.006392087, 0.0011795404, -0.0009554552, 0.008331824) * x.r;
	at = nearest(pixel + ivec2(0, 2));
	x = read_0(0, at);
	result = result + float4(0.006783514, 0.0033111132, -0.027543072, -0.025551755) * x.r;
	at = nearest(pixel + ivec2(1, 2));
	x = read_0(0, at);
	result = result + float4(-0.009447487, 0.00039663055, 0.012645391, 0.0014097217) * x.r;
	at = nearest(pixel + ivec2(2, 2));
	x = read_0(0, at);
	result = result + float4(-0.009197815, -0.017885244, -0.013788454, -0.012456798) * x.r;
	result = result + float4(2.9698516e-08, -1.1621205e-07, 1.0286876e-07, -3.907707e-08);
	float4 stored = read_1(0, ivec2(pixel.x >> 2, pixel.y >> 2));
	uvec4 shares = uvec4(stored + 2048.0);
	float share = min(float((shares[pixel.y & 3] >> (uint(pixel.x & 3) * 3u)) & 7u) * 0.14285858, 1.0);
	if (share > 0.0) {
		result = mix(result, read_8(0, pixel), share);
	}
	return nearest_half(result);
}

//!DESC small-clean fragment: pass 11 of 11
//!HOOK LUMA
//!BIND LUMA
//!BIND up811c9dc5_pass1
//!BIND up811c9dc5_pass10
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
#define read_9(plane, pixel) texelFetch(up811c9dc5_pass10_raw, pixel + size * ivec2((plane) % 1, (plane) / 1), 0)

vec4 hook() {
	ivec2 size = textureSize(up811c9dc5_pass10_raw, 0) / ivec2(1, 1);
	vec4 result = vec4(0.0);
	ivec2 at = ivec2(gl_FragCoord.xy);
	ivec2 block = at / 2;
	ivec2 within = at - block * 2;
	int phase = within.y * 2 + within.x;
	float value = float(finite(read_9(0, block)[phase & 3]));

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
