// Model: small-rgb (2x, rgb)
// Author: the upshade authors
// Licence: MIT
// Compiled by upshade 0.3.0 with --math fragment --when 1.3
// The network runs only near detail. A filter enlarges calm areas.
//
// Trained on generated drawings and on: Pepper&Carrot by David Revoy (CC BY 4.0); photographs by Aitzol Berasategi, Trevor "Freespace", Abhishek Mudgal and Jakub Mede (CC BY 4.0) and Clemens Engelhardt (CC0); art by Deji, Mugenjohncel and the Ren'Py authors (MIT) and by Asmo Arael for GDQuest (MIT); Budgie backgrounds, libjxl test data and the GB82 image set (CC0); the Open Clip Art Library (public domain). Training: models/train.py small-rgb --pictures DIR --hold-out 4 --drawings 300 --steps 80000
//
// Runs in every player that is built on mpv, on any GPU: Android and IINA too.

//!DESC small-rgb fragment: pass 1 of 11
//!HOOK MAIN
//!BIND MAIN
//!SAVE up811c9dc5_pass1
//!COMPONENTS 4
//!WHEN OUTPUT.w MAIN.w / 1.3 > OUTPUT.h MAIN.h / 1.3 > *
precision highp float;
precision highp int;
#define float3 vec3
// GPUs may cut off what a float has beyond a half's precision, and that adds up over the layers.
#define nearest_half(v) uintBitsToFloat((floatBitsToUint(v) + 0x1000u) & 0xFFFFE000u)
// Legal video can give RGB far outside 0..1, which no network was trained on.
#define in_range(v) clamp(v, 0.0, 1.0)
#define this_pixel() MAIN_tex(MAIN_pos)

vec4 hook() {
	vec4 rgb = in_range(this_pixel());
	return nearest_half(vec4(vec3(float3(rgb.r, rgb.g, rgb.b)), 1.0));
}

//!DESC small-rgb fragment: pass 2 of 11
//!HOOK MAIN
//!BIND up811c9dc5_pass1
//!SAVE up811c9dc5_pass2
//!WIDTH MAIN.w 4 / 1 +
//!HEIGHT MAIN.h 4 / 1 + 1 *
//!COMPONENTS 4
//!WHEN OUTPUT.w MAIN.w / 1.3 > OUTPUT.h MAIN.h / 1.3 > *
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
float3 source(ivec2 at) { return float3(texelFetch(up811c9dc5_pass1_raw, at, 0)); }

vec4 hook() {
	ivec2 size = picture_size();
	ivec2 pixel = ivec2(gl_FragCoord.xy);
	const int plane = 0;
	vec4 result = vec4(0.0);
	ivec2 corner = pixel * 4;
	float3 p0_0 = source(nearest(corner + ivec2(-5, -5)));
	float3 p0_1 = source(nearest(corner + ivec2(-4, -5)));
	float3 p0_2 = source(nearest(corner + ivec2(-3, -5)));
	float3 p0_3 = source(nearest(corner + ivec2(-2, -5)));
	float3 p0_4 = source(nearest(corner + ivec2(-1, -5)));
	float3 p0_5 = source(nearest(corner + ivec2(0, -5)));
	float3 p0_6 = source(nearest(corner + ivec2(1, -5)));
	float3 p0_7 = source(nearest(corner + ivec2(2, -5)));
	float3 p0_8 = source(nearest(corner + ivec2(3, -5)));
	float3 p0_9 = source(nearest(corner + ivec2(4, -5)));
	float3 p0_10 = source(nearest(corner + ivec2(5, -5)));
	float3 p0_11 = source(nearest(corner + ivec2(6, -5)));
	float3 p0_12 = source(nearest(corner + ivec2(7, -5)));
	float3 p0_13 = source(nearest(corner + ivec2(8, -5)));
	float3 three0_0 = p0_0 + p0_1 + p0_2;
	float3 three0_1 = p0_1 + p0_2 + p0_3;
	float3 three0_2 = p0_2 + p0_3 + p0_4;
	float3 three0_3 = p0_3 + p0_4 + p0_5;
	float3 three0_4 = p0_4 + p0_5 + p0_6;
	float3 three0_5 = p0_5 + p0_6 + p0_7;
	float3 three0_6 = p0_6 + p0_7 + p0_8;
	float3 three0_7 = p0_7 + p0_8 + p0_9;
	float3 three0_8 = p0_8 + p0_9 + p0_10;
	float3 three0_9 = p0_9 + p0_10 + p0_11;
	float3 three0_10 = p0_10 + p0_11 + p0_12;
	float3 three0_11 = p0_11 + p0_12 + p0_13;
	float3 p1_0 = source(nearest(corner + ivec2(-5, -4)));
	float3 p1_1 = source(nearest(corner + ivec2(-4, -4)));
	float3 p1_2 = source(nearest(corner + ivec2(-3, -4)));
	float3 p1_3 = source(nearest(corner + ivec2(-2, -4)));
	float3 p1_4 = source(nearest(corner + ivec2(-1, -4)));
	float3 p1_5 = source(nearest(corner + ivec2(0, -4)));
	float3 p1_6 = source(nearest(corner + ivec2(1, -4)));
	float3 p1_7 = source(nearest(corner + ivec2(2, -4)));
	float3 p1_8 = source(nearest(corner + ivec2(3, -4)));
	float3 p1_9 = source(nearest(corner + ivec2(4, -4)));
	float3 p1_10 = source(nearest(corner + ivec2(5, -4)));
	float3 p1_11 = source(nearest(corner + ivec2(6, -4)));
	float3 p1_12 = source(nearest(corner + ivec2(7, -4)));
	float3 p1_13 = source(nearest(corner + ivec2(8, -4)));
	float3 three1_0 = p1_0 + p1_1 + p1_2;
	float3 three1_1 = p1_1 + p1_2 + p1_3;
	float3 three1_2 = p1_2 + p1_3 + p1_4;
	float3 three1_3 = p1_3 + p1_4 + p1_5;
	float3 three1_4 = p1_4 + p1_5 + p1_6;
	float3 three1_5 = p1_5 + p1_6 + p1_7;
	float3 three1_6 = p1_6 + p1_7 + p1_8;
	float3 three1_7 = p1_7 + p1_8 + p1_9;
	float3 three1_8 = p1_8 + p1_9 + p1_10;
	float3 three1_9 = p1_9 + p1_10 + p1_11;
	float3 three1_10 = p1_10 + p1_11 + p1_12;
	float3 three1_11 = p1_11 + p1_12 + p1_13;
	float3 p2_0 = source(nearest(corner + ivec2(-5, -3)));
	float3 p2_1 = source(nearest(corner + ivec2(-4, -3)));
	float3 p2_2 = source(nearest(corner + ivec2(-3, -3)));
	float3 p2_3 = source(nearest(corner + ivec2(-2, -3)));
	float3 p2_4 = source(nearest(corner + ivec2(-1, -3)));
	float3 p2_5 = source(nearest(corner + ivec2(0, -3)));
	float3 p2_6 = source(nearest(corner + ivec2(1, -3)));
	float3 p2_7 = source(nearest(corner + ivec2(2, -3)));
	float3 p2_8 = source(nearest(corner + ivec2(3, -3)));
	float3 p2_9 = source(nearest(corner + ivec2(4, -3)));
	float3 p2_10 = source(nearest(corner + ivec2(5, -3)));
	float3 p2_11 = source(nearest(corner + ivec2(6, -3)));
	float3 p2_12 = source(nearest(corner + ivec2(7, -3)));
	float3 p2_13 = source(nearest(corner + ivec2(8, -3)));
	float3 three2_0 = p2_0 + p2_1 + p2_2;
	float3 three2_1 = p2_1 + p2_2 + p2_3;
	float3 three2_2 = p2_2 + p2_3 + p2_4;
	float3 three2_3 = p2_3 + p2_4 + p2_5;
	float3 three2_4 = p2_4 + p2_5 + p2_6;
	float3 three2_5 = p2_5 + p2_6 + p2_7;
	float3 three2_6 = p2_6 + p2_7 + p2_8;
	float3 three2_7 = p2_7 + p2_8 + p2_9;
	float3 three2_8 = p2_8 + p2_9 + p2_10;
	float3 three2_9 = p2_9 + p2_10 + p2_11;
	float3 three2_10 = p2_10 + p2_11 + p2_12;
	float3 three2_11 = p2_11 + p2_12 + p2_13;
	float3 contrast0_0 = p1_1 - (three0_0 + three1_0 + three2_0) * 0.11111111;
	float3 contrast0_1 = p1_2 - (three0_1 + three1_1 + three2_1) * 0.11111111;
	float3 contrast0_2 = p1_3 - (three0_2 + three1_2 + three2_2) * 0.11111111;
	float3 contrast0_3 = p1_4 - (three0_3 + three1_3 + three2_3) * 0.11111111;
	float3 contrast0_4 = p1_5 - (three0_4 + three1_4 + three2_4) * 0.11111111;
	float3 contrast0_5 = p1_6 - (three0_5 + three1_5 + three2_5) * 0.11111111;
	float3 contrast0_6 = p1_7 - (three0_6 + three1_6 + three2_6) * 0.11111111;
	float3 contrast0_7 = p1_8 - (three0_7 + three1_7 + three2_7) * 0.11111111;
	float3 contrast0_8 = p1_9 - (three0_8 + three1_8 + three2_8) * 0.11111111;
	float3 contrast0_9 = p1_10 - (three0_9 + three1_9 + three2_9) * 0.11111111;
	float3 contrast0_10 = p1_11 - (three0_10 + three1_10 + three2_10) * 0.11111111;
	float3 contrast0_11 = p1_12 - (three0_11 + three1_11 + three2_11) * 0.11111111;
	float3 p3_0 = source(nearest(corner + ivec2(-5, -2)));
	float3 p3_1 = source(nearest(corner + ivec2(-4, -2)));
	float3 p3_2 = source(nearest(corner + ivec2(-3, -2)));
	float3 p3_3 = source(nearest(corner + ivec2(-2, -2)));
	float3 p3_4 = source(nearest(corner + ivec2(-1, -2)));
	float3 p3_5 = source(nearest(corner + ivec2(0, -2)));
	float3 p3_6 = source(nearest(corner + ivec2(1, -2)));
	float3 p3_7 = source(nearest(corner + ivec2(2, -2)));
	float3 p3_8 = source(nearest(corner + ivec2(3, -2)));
	float3 p3_9 = source(nearest(corner + ivec2(4, -2)));
	float3 p3_10 = source(nearest(corner + ivec2(5, -2)));
	float3 p3_11 = source(nearest(corner + ivec2(6, -2)));
	float3 p3_12 = source(nearest(corner + ivec2(7, -2)));
	float3 p3_13 = source(nearest(corner + ivec2(8, -2)));
	float3 three3_0 = p3_0 + p3_1 + p3_2;
	float3 three3_1 = p3_1 + p3_2 + p3_3;
	float3 three3_2 = p3_2 + p3_3 + p3_4;
	float3 three3_3 = p3_3 + p3_4 + p3_5;
	float3 three3_4 = p3_4 + p3_5 + p3_6;
	float3 three3_5 = p3_5 + p3_6 + p3_7;
	float3 three3_6 = p3_6 + p3_7 + p3_8;
	float3 three3_7 = p3_7 + p3_8 + p3_9;
	float3 three3_8 = p3_8 + p3_9 + p3_10;
	float3 three3_9 = p3_9 + p3_10 + p3_11;
	float3 three3_10 = p3_10 + p3_11 + p3_12;
	float3 three3_11 = p3_11 + p3_12 + p3_13;
	float3 contrast1_0 = p2_1 - (three1_0 + three2_0 + three3_0) * 0.11111111;
	float3 contrast1_1 = p2_2 - (three1_1 + three2_1 + three3_1) * 0.11111111;
	float3 contrast1_2 = p2_3 - (three1_2 + three2_2 + three3_2) * 0.11111111;
	float3 contrast1_3 = p2_4 - (three1_3 + three2_3 + three3_3) * 0.11111111;
	float3 contrast1_4 = p2_5 - (three1_4 + three2_4 + three3_4) * 0.11111111;
	float3 contrast1_5 = p2_6 - (three1_5 + three2_5 + three3_5) * 0.11111111;
	float3 contrast1_6 = p2_7 - (three1_6 + three2_6 + three3_6) * 0.11111111;
	float3 contrast1_7 = p2_8 - (three1_7 + three2_7 + three3_7) * 0.11111111;
	float3 contrast1_8 = p2_9 - (three1_8 + three2_8 + three3_8) * 0.11111111;
	float3 contrast1_9 = p2_10 - (three1_9 + three2_9 + three3_9) * 0.11111111;
	float3 contrast1_10 = p2_11 - (three1_10 + three2_10 + three3_10) * 0.11111111;
	float3 contrast1_11 = p2_12 - (three1_11 + three2_11 + three3_11) * 0.11111111;
	float3 p4_0 = source(nearest(corner + ivec2(-5, -1)));
	float3 p4_1 = source(nearest(corner + ivec2(-4, -1)));
	float3 p4_2 = source(nearest(corner + ivec2(-3, -1)));
	float3 p4_3 = source(nearest(corner + ivec2(-2, -1)));
	float3 p4_4 = source(nearest(corner + ivec2(-1, -1)));
	float3 p4_5 = source(nearest(corner + ivec2(0, -1)));
	float3 p4_6 = source(nearest(corner + ivec2(1, -1)));
	float3 p4_7 = source(nearest(corner + ivec2(2, -1)));
	float3 p4_8 = source(nearest(corner + ivec2(3, -1)));
	float3 p4_9 = source(nearest(corner + ivec2(4, -1)));
	float3 p4_10 = source(nearest(corner + ivec2(5, -1)));
	float3 p4_11 = source(nearest(corner + ivec2(6, -1)));
	float3 p4_12 = source(nearest(corner + ivec2(7, -1)));
	float3 p4_13 = source(nearest(corner + ivec2(8, -1)));
	float3 three4_0 = p4_0 + p4_1 + p4_2;
	float3 three4_1 = p4_1 + p4_2 + p4_3;
	float3 three4_2 = p4_2 + p4_3 + p4_4;
	float3 three4_3 = p4_3 + p4_4 + p4_5;
	float3 three4_4 = p4_4 + p4_5 + p4_6;
	float3 three4_5 = p4_5 + p4_6 + p4_7;
	float3 three4_6 = p4_6 + p4_7 + p4_8;
	float3 three4_7 = p4_7 + p4_8 + p4_9;
	float3 three4_8 = p4_8 + p4_9 + p4_10;
	float3 three4_9 = p4_9 + p4_10 + p4_11;
	float3 three4_10 = p4_10 + p4_11 + p4_12;
	float3 three4_11 = p4_11 + p4_12 + p4_13;
	float3 contrast2_0 = p3_1 - (three2_0 + three3_0 + three4_0) * 0.11111111;
	float3 contrast2_1 = p3_2 - (three2_1 + three3_1 + three4_1) * 0.11111111;
	float3 contrast2_2 = p3_3 - (three2_2 + three3_2 + three4_2) * 0.11111111;
	float3 contrast2_3 = p3_4 - (three2_3 + three3_3 + three4_3) * 0.11111111;
	float3 contrast2_4 = p3_5 - (three2_4 + three3_4 + three4_4) * 0.11111111;
	float3 contrast2_5 = p3_6 - (three2_5 + three3_5 + three4_5) * 0.11111111;
	float3 contrast2_6 = p3_7 - (three2_6 + three3_6 + three4_6) * 0.11111111;
	float3 contrast2_7 = p3_8 - (three2_7 + three3_7 + three4_7) * 0.11111111;
	float3 contrast2_8 = p3_9 - (three2_8 + three3_8 + three4_8) * 0.11111111;
	float3 contrast2_9 = p3_10 - (three2_9 + three3_9 + three4_9) * 0.11111111;
	float3 contrast2_10 = p3_11 - (three2_10 + three3_10 + three4_10) * 0.11111111;
	float3 contrast2_11 = p3_12 - (three2_11 + three3_11 + three4_11) * 0.11111111;
	float3 p5_0 = source(nearest(corner + ivec2(-5, 0)));
	float3 p5_1 = source(nearest(corner + ivec2(-4, 0)));
	float3 p5_2 = source(nearest(corner + ivec2(-3, 0)));
	float3 p5_3 = source(nearest(corner + ivec2(-2, 0)));
	float3 p5_4 = source(nearest(corner + ivec2(-1, 0)));
	float3 p5_5 = source(nearest(corner + ivec2(0, 0)));
	float3 p5_6 = source(nearest(corner + ivec2(1, 0)));
	float3 p5_7 = source(nearest(corner + ivec2(2, 0)));
	float3 p5_8 = source(nearest(corner + ivec2(3, 0)));
	float3 p5_9 = source(nearest(corner + ivec2(4, 0)));
	float3 p5_10 = source(nearest(corner + ivec2(5, 0)));
	float3 p5_11 = source(nearest(corner + ivec2(6, 0)));
	float3 p5_12 = source(nearest(corner + ivec2(7, 0)));
	float3 p5_13 = source(nearest(corner + ivec2(8, 0)));
	float3 three5_0 = p5_0 + p5_1 + p5_2;
	float3 three5_1 = p5_1 + p5_2 + p5_3;
	float3 three5_2 = p5_2 + p5_3 + p5_4;
	float3 three5_3 = p5_3 + p5_4 + p5_5;
	float3 three5_4 = p5_4 + p5_5 + p5_6;
	float3 three5_5 = p5_5 + p5_6 + p5_7;
	float3 three5_6 = p5_6 + p5_7 + p5_8;
	float3 three5_7 = p5_7 + p5_8 + p5_9;
	float3 three5_8 = p5_8 + p5_9 + p5_10;
	float3 three5_9 = p5_9 + p5_10 + p5_11;
	float3 three5_10 = p5_10 + p5_11 + p5_12;
	float3 three5_11 = p5_11 + p5_12 + p5_13;
	float3 contrast3_0 = p4_1 - (three3_0 + three4_0 + three5_0) * 0.11111111;
	float3 contrast3_1 = p4_2 - (three3_1 + three4_1 + three5_1) * 0.11111111;
	float3 contrast3_2 = p4_3 - (three3_2 + three4_2 + three5_2) * 0.11111111;
	float3 contrast3_3 = p4_4 - (three3_3 + three4_3 + three5_3) * 0.11111111;
	float3 contrast3_4 = p4_5 - (three3_4 + three4_4 + three5_4) * 0.11111111;
	float3 contrast3_5 = p4_6 - (three3_5 + three4_5 + three5_5) * 0.11111111;
	float3 contrast3_6 = p4_7 - (three3_6 + three4_6 + three5_6) * 0.11111111;
	float3 contrast3_7 = p4_8 - (three3_7 + three4_7 + three5_7) * 0.11111111;
	float3 contrast3_8 = p4_9 - (three3_8 + three4_8 + three5_8) * 0.11111111;
	float3 contrast3_9 = p4_10 - (three3_9 + three4_9 + three5_9) * 0.11111111;
	float3 contrast3_10 = p4_11 - (three3_10 + three4_10 + three5_10) * 0.11111111;
	float3 contrast3_11 = p4_12 - (three3_11 + three4_11 + three5_11) * 0.11111111;
	float3 p6_0 = source(nearest(corner + ivec2(-5, 1)));
	float3 p6_1 = source(nearest(corner + ivec2(-4, 1)));
	float3 p6_2 = source(nearest(corner + ivec2(-3, 1)));
	float3 p6_3 = source(nearest(corner + ivec2(-2, 1)));
	float3 p6_4 = source(nearest(corner + ivec2(-1, 1)));
	float3 p6_5 = source(nearest(corner + ivec2(0, 1)));
	float3 p6_6 = source(nearest(corner + ivec2(1, 1)));
	float3 p6_7 = source(nearest(corner + ivec2(2, 1)));
	float3 p6_8 = source(nearest(corner + ivec2(3, 1)));
	float3 p6_9 = source(nearest(corner + ivec2(4, 1)));
	float3 p6_10 = source(nearest(corner + ivec2(5, 1)));
	float3 p6_11 = source(nearest(corner + ivec2(6, 1)));
	float3 p6_12 = source(nearest(corner + ivec2(7, 1)));
	float3 p6_13 = source(nearest(corner + ivec2(8, 1)));
	float3 three6_0 = p6_0 + p6_1 + p6_2;
	float3 three6_1 = p6_1 + p6_2 + p6_3;
	float3 three6_2 = p6_2 + p6_3 + p6_4;
	float3 three6_3 = p6_3 + p6_4 + p6_5;
	float3 three6_4 = p6_4 + p6_5 + p6_6;
	float3 three6_5 = p6_5 + p6_6 + p6_7;
	float3 three6_6 = p6_6 + p6_7 + p6_8;
	float3 three6_7 = p6_7 + p6_8 + p6_9;
	float3 three6_8 = p6_8 + p6_9 + p6_10;
	float3 three6_9 = p6_9 + p6_10 + p6_11;
	float3 three6_10 = p6_10 + p6_11 + p6_12;
	float3 three6_11 = p6_11 + p6_12 + p6_13;
	float3 contrast4_0 = p5_1 - (three4_0 + three5_0 + three6_0) * 0.11111111;
	float3 contrast4_1 = p5_2 - (three4_1 + three5_1 + three6_1) * 0.11111111;
	float3 contrast4_2 = p5_3 - (three4_2 + three5_2 + three6_2) * 0.11111111;
	float3 contrast4_3 = p5_4 - (three4_3 + three5_3 + three6_3) * 0.11111111;
	float3 contrast4_4 = p5_5 - (three4_4 + three5_4 + three6_4) * 0.11111111;
	float3 contrast4_5 = p5_6 - (three4_5 + three5_5 + three6_5) * 0.11111111;
	float3 contrast4_6 = p5_7 - (three4_6 + three5_6 + three6_6) * 0.11111111;
	float3 contrast4_7 = p5_8 - (three4_7 + three5_7 + three6_7) * 0.11111111;
	float3 contrast4_8 = p5_9 - (three4_8 + three5_8 + three6_8) * 0.11111111;
	float3 contrast4_9 = p5_10 - (three4_9 + three5_9 + three6_9) * 0.11111111;
	float3 contrast4_10 = p5_11 - (three4_10 + three5_10 + three6_10) * 0.11111111;
	float3 contrast4_11 = p5_12 - (three4_11 + three5_11 + three6_11) * 0.11111111;
	float3 p7_0 = source(nearest(corner + ivec2(-5, 2)));
	float3 p7_1 = source(nearest(corner + ivec2(-4, 2)));
	float3 p7_2 = source(nearest(corner + ivec2(-3, 2)));
	float3 p7_3 = source(nearest(corner + ivec2(-2, 2)));
	float3 p7_4 = source(nearest(corner + ivec2(-1, 2)));
	float3 p7_5 = source(nearest(corner + ivec2(0, 2)));
	float3 p7_6 = source(nearest(corner + ivec2(1, 2)));
	float3 p7_7 = source(nearest(corner + ivec2(2, 2)));
	float3 p7_8 = source(nearest(corner + ivec2(3, 2)));
	float3 p7_9 = source(nearest(corner + ivec2(4, 2)));
	float3 p7_10 = source(nearest(corner + ivec2(5, 2)));
	float3 p7_11 = source(nearest(corner + ivec2(6, 2)));
	float3 p7_12 = source(nearest(corner + ivec2(7, 2)));
	float3 p7_13 = source(nearest(corner + ivec2(8, 2)));
	float3 three7_0 = p7_0 + p7_1 + p7_2;
	float3 three7_1 = p7_1 + p7_2 + p7_3;
	float3 three7_2 = p7_2 + p7_3 + p7_4;
	float3 three7_3 = p7_3 + p7_4 + p7_5;
	float3 three7_4 = p7_4 + p7_5 + p7_6;
	float3 three7_5 = p7_5 + p7_6 + p7_7;
	float3 three7_6 = p7_6 + p7_7 + p7_8;
	float3 three7_7 = p7_7 + p7_8 + p7_9;
	float3 three7_8 = p7_8 + p7_9 + p7_10;
	float3 three7_9 = p7_9 + p7_10 + p7_11;
	float3 three7_10 = p7_10 + p7_11 + p7_12;
	float3 three7_11 = p7_11 + p7_12 + p7_13;
	float3 contrast5_0 = p6_1 - (three5_0 + three6_0 + three7_0) * 0.11111111;
	float3 contrast5_1 = p6_2 - (three5_1 + three6_1 + three7_1) * 0.11111111;
	float3 contrast5_2 = p6_3 - (three5_2 + three6_2 + three7_2) * 0.11111111;
	float3 contrast5_3 = p6_4 - (three5_3 + three6_3 + three7_3) * 0.11111111;
	float3 contrast5_4 = p6_5 - (three5_4 + three6_4 + three7_4) * 0.11111111;
	float3 contrast5_5 = p6_6 - (three5_5 + three6_5 + three7_5) * 0.11111111;
	float3 contrast5_6 = p6_7 - (three5_6 + three6_6 + three7_6) * 0.11111111;
	float3 contrast5_7 = p6_8 - (three5_7 + three6_7 + three7_7) * 0.11111111;
	float3 contrast5_8 = p6_9 - (three5_8 + three6_8 + three7_8) * 0.11111111;
	float3 contrast5_9 = p6_10 - (three5_9 + three6_9 + three7_9) * 0.11111111;
	float3 contrast5_10 = p6_11 - (three5_10 + three6_10 + three7_10) * 0.11111111;
	float3 contrast5_11 = p6_12 - (three5_11 + three6_11 + three7_11) * 0.11111111;
	float3 p8_0 = source(nearest(corner + ivec2(-5, 3)));
	float3 p8_1 = source(nearest(corner + ivec2(-4, 3)));
	float3 p8_2 = source(nearest(corner + ivec2(-3, 3)));
	float3 p8_3 = source(nearest(corner + ivec2(-2, 3)));
	float3 p8_4 = source(nearest(corner + ivec2(-1, 3)));
	float3 p8_5 = source(nearest(corner + ivec2(0, 3)));
	float3 p8_6 = source(nearest(corner + ivec2(1, 3)));
	float3 p8_7 = source(nearest(corner + ivec2(2, 3)));
	float3 p8_8 = source(nearest(corner + ivec2(3, 3)));
	float3 p8_9 = source(nearest(corner + ivec2(4, 3)));
	float3 p8_10 = source(nearest(corner + ivec2(5, 3)));
	float3 p8_11 = source(nearest(corner + ivec2(6, 3)));
	float3 p8_12 = source(nearest(corner + ivec2(7, 3)));
	float3 p8_13 = source(nearest(corner + ivec2(8, 3)));
	float3 three8_0 = p8_0 + p8_1 + p8_2;
	float3 three8_1 = p8_1 + p8_2 + p8_3;
	float3 three8_2 = p8_2 + p8_3 + p8_4;
	float3 three8_3 = p8_3 + p8_4 + p8_5;
	float3 three8_4 = p8_4 + p8_5 + p8_6;
	float3 three8_5 = p8_5 + p8_6 + p8_7;
	float3 three8_6 = p8_6 + p8_7 + p8_8;
	float3 three8_7 = p8_7 + p8_8 + p8_9;
	float3 three8_8 = p8_8 + p8_9 + p8_10;
	float3 three8_9 = p8_9 + p8_10 + p8_11;
	float3 three8_10 = p8_10 + p8_11 + p8_12;
	float3 three8_11 = p8_11 + p8_12 + p8_13;
	float3 contrast6_0 = p7_1 - (three6_0 + three7_0 + three8_0) * 0.11111111;
	float3 contrast6_1 = p7_2 - (three6_1 + three7_1 + three8_1) * 0.11111111;
	float3 contrast6_2 = p7_3 - (three6_2 + three7_2 + three8_2) * 0.11111111;
	float3 contrast6_3 = p7_4 - (three6_3 + three7_3 + three8_3) * 0.11111111;
	float3 contrast6_4 = p7_5 - (three6_4 + three7_4 + three8_4) * 0.11111111;
	float3 contrast6_5 = p7_6 - (three6_5 + three7_5 + three8_5) * 0.11111111;
	float3 contrast6_6 = p7_7 - (three6_6 + three7_6 + three8_6) * 0.11111111;
	float3 contrast6_7 = p7_8 - (three6_7 + three7_7 + three8_7) * 0.11111111;
	float3 contrast6_8 = p7_9 - (three6_8 + three7_8 + three8_8) * 0.11111111;
	float3 contrast6_9 = p7_10 - (three6_9 + three7_9 + three8_9) * 0.11111111;
	float3 contrast6_10 = p7_11 - (three6_10 + three7_10 + three8_10) * 0.11111111;
	float3 contrast6_11 = p7_12 - (three6_11 + three7_11 + three8_11) * 0.11111111;
	float3 p9_0 = source(nearest(corner + ivec2(-5, 4)));
	float3 p9_1 = source(nearest(corner + ivec2(-4, 4)));
	float3 p9_2 = source(nearest(corner + ivec2(-3, 4)));
	float3 p9_3 = source(nearest(corner + ivec2(-2, 4)));
	float3 p9_4 = source(nearest(corner + ivec2(-1, 4)));
	float3 p9_5 = source(nearest(corner + ivec2(0, 4)));
	float3 p9_6 = source(nearest(corner + ivec2(1, 4)));
	float3 p9_7 = source(nearest(corner + ivec2(2, 4)));
	float3 p9_8 = source(nearest(corner + ivec2(3, 4)));
	float3 p9_9 = source(nearest(corner + ivec2(4, 4)));
	float3 p9_10 = source(nearest(corner + ivec2(5, 4)));
	float3 p9_11 = source(nearest(corner + ivec2(6, 4)));
	float3 p9_12 = source(nearest(corner + ivec2(7, 4)));
	float3 p9_13 = source(nearest(corner + ivec2(8, 4)));
	float3 three9_0 = p9_0 + p9_1 + p9_2;
	float3 three9_1 = p9_1 + p9_2 + p9_3;
	float3 three9_2 = p9_2 + p9_3 + p9_4;
	float3 three9_3 = p9_3 + p9_4 + p9_5;
	float3 three9_4 = p9_4 + p9_5 + p9_6;
	float3 three9_5 = p9_5 + p9_6 + p9_7;
	float3 three9_6 = p9_6 + p9_7 + p9_8;
	float3 three9_7 = p9_7 + p9_8 + p9_9;
	float3 three9_8 = p9_8 + p9_9 + p9_10;
	float3 three9_9 = p9_9 + p9_10 + p9_11;
	float3 three9_10 = p9_10 + p9_11 + p9_12;
	float3 three9_11 = p9_11 + p9_12 + p9_13;
	float3 contrast7_0 = p8_1 - (three7_0 + three8_0 + three9_0) * 0.11111111;
	float3 contrast7_1 = p8_2 - (three7_1 + three8_1 + three9_1) * 0.11111111;
	float3 contrast7_2 = p8_3 - (three7_2 + three8_2 + three9_2) * 0.11111111;
	float3 contrast7_3 = p8_4 - (three7_3 + three8_3 + three9_3) * 0.11111111;
	float3 contrast7_4 = p8_5 - (three7_4 + three8_4 + three9_4) * 0.11111111;
	float3 contrast7_5 = p8_6 - (three7_5 + three8_5 + three9_5) * 0.11111111;
	float3 contrast7_6 = p8_7 - (three7_6 + three8_6 + three9_6) * 0.11111111;
	float3 contrast7_7 = p8_8 - (three7_7 + three8_7 + three9_7) * 0.11111111;
	float3 contrast7_8 = p8_9 - (three7_8 + three8_8 + three9_8) * 0.11111111;
	float3 contrast7_9 = p8_10 - (three7_9 + three8_9 + three9_9) * 0.11111111;
	float3 contrast7_10 = p8_11 - (three7_10 + three8_10 + three9_10) * 0.11111111;
	float3 contrast7_11 = p8_12 - (three7_11 + three8_11 + three9_11) * 0.11111111;
	float3 p10_0 = source(nearest(corner + ivec2(-5, 5)));
	float3 p10_1 = source(nearest(corner + ivec2(-4, 5)));
	float3 p10_2 = source(nearest(corner + ivec2(-3, 5)));
	float3 p10_3 = source(nearest(corner + ivec2(-2, 5)));
	float3 p10_4 = source(nearest(corner + ivec2(-1, 5)));
	float3 p10_5 = source(nearest(corner + ivec2(0, 5)));
	float3 p10_6 = source(nearest(corner + ivec2(1, 5)));
	float3 p10_7 = source(nearest(corner + ivec2(2, 5)));
	float3 p10_8 = source(nearest(corner + ivec2(3, 5)));
	float3 p10_9 = source(nearest(corner + ivec2(4, 5)));
	float3 p10_10 = source(nearest(corner + ivec2(5, 5)));
	float3 p10_11 = source(nearest(corner + ivec2(6, 5)));
	float3 p10_12 = source(nearest(corner + ivec2(7, 5)));
	float3 p10_13 = source(nearest(corner + ivec2(8, 5)));
	float3 three10_0 = p10_0 + p10_1 + p10_2;
	float3 three10_1 = p10_1 + p10_2 + p10_3;
	float3 three10_2 = p10_2 + p10_3 + p10_4;
	float3 three10_3 = p10_3 + p10_4 + p10_5;
	float3 three10_4 = p10_4 + p10_5 + p10_6;
	float3 three10_5 = p10_5 + p10_6 + p10_7;
	float3 three10_6 = p10_6 + p10_7 + p10_8;
	float3 three10_7 = p10_7 + p10_8 + p10_9;
	float3 three10_8 = p10_8 + p10_9 + p10_10;
	float3 three10_9 = p10_9 + p10_10 + p10_11;
	float3 three10_10 = p10_10 + p10_11 + p10_12;
	float3 three10_11 = p10_11 + p10_12 + p10_13;
	float3 contrast8_0 = p9_1 - (three8_0 + three9_0 + three10_0) * 0.11111111;
	float3 contrast8_1 = p9_2 - (three8_1 + three9_1 + three10_1) * 0.11111111;
	float3 contrast8_2 = p9_3 - (three8_2 + three9_2 + three10_2) * 0.11111111;
	float3 contrast8_3 = p9_4 - (three8_3 + three9_3 + three10_3) * 0.11111111;
	float3 contrast8_4 = p9_5 - (three8_4 + three9_4 + three10_4) * 0.11111111;
	float3 contrast8_5 = p9_6 - (three8_5 + three9_5 + three10_5) * 0.11111111;
	float3 contrast8_6 = p9_7 - (three8_6 + three9_6 + three10_6) * 0.11111111;
	float3 contrast8_7 = p9_8 - (three8_7 + three9_7 + three10_7) * 0.11111111;
	float3 contrast8_8 = p9_9 - (three8_8 + three9_8 + three10_8) * 0.11111111;
	float3 contrast8_9 = p9_10 - (three8_9 + three9_9 + three10_9) * 0.11111111;
	float3 contrast8_10 = p9_11 - (three8_10 + three9_10 + three10_10) * 0.11111111;
	float3 contrast8_11 = p9_12 - (three8_11 + three9_11 + three10_11) * 0.11111111;
	float3 p11_0 = source(nearest(corner + ivec2(-5, 6)));
	float3 p11_1 = source(nearest(corner + ivec2(-4, 6)));
	float3 p11_2 = source(nearest(corner + ivec2(-3, 6)));
	float3 p11_3 = source(nearest(corner + ivec2(-2, 6)));
	float3 p11_4 = source(nearest(corner + ivec2(-1, 6)));
	float3 p11_5 = source(nearest(corner + ivec2(0, 6)));
	float3 p11_6 = source(nearest(corner + ivec2(1, 6)));
	float3 p11_7 = source(nearest(corner + ivec2(2, 6)));
	float3 p11_8 = source(nearest(corner + ivec2(3, 6)));
	float3 p11_9 = source(nearest(corner + ivec2(4, 6)));
	float3 p11_10 = source(nearest(corner + ivec2(5, 6)));
	float3 p11_11 = source(nearest(corner + ivec2(6, 6)));
	float3 p11_12 = source(nearest(corner + ivec2(7, 6)));
	float3 p11_13 = source(nearest(corner + ivec2(8, 6)));
	float3 three11_0 = p11_0 + p11_1 + p11_2;
	float3 three11_1 = p11_1 + p11_2 + p11_3;
	float3 three11_2 = p11_2 + p11_3 + p11_4;
	float3 three11_3 = p11_3 + p11_4 + p11_5;
	float3 three11_4 = p11_4 + p11_5 + p11_6;
	float3 three11_5 = p11_5 + p11_6 + p11_7;
	float3 three11_6 = p11_6 + p11_7 + p11_8;
	float3 three11_7 = p11_7 + p11_8 + p11_9;
	float3 three11_8 = p11_8 + p11_9 + p11_10;
	float3 three11_9 = p11_9 + p11_10 + p11_11;
	float3 three11_10 = p11_10 + p11_11 + p11_12;
	float3 three11_11 = p11_11 + p11_12 + p11_13;
	float3 contrast9_0 = p10_1 - (three9_0 + three10_0 + three11_0) * 0.11111111;
	float3 contrast9_1 = p10_2 - (three9_1 + three10_1 + three11_1) * 0.11111111;
	float3 contrast9_2 = p10_3 - (three9_2 + three10_2 + three11_2) * 0.11111111;
	float3 contrast9_3 = p10_4 - (three9_3 + three10_3 + three11_3) * 0.11111111;
	float3 contrast9_4 = p10_5 - (three9_4 + three10_4 + three11_4) * 0.11111111;
	float3 contrast9_5 = p10_6 - (three9_5 + three10_5 + three11_5) * 0.11111111;
	float3 contrast9_6 = p10_7 - (three9_6 + three10_6 + three11_6) * 0.11111111;
	float3 contrast9_7 = p10_8 - (three9_7 + three10_7 + three11_7) * 0.11111111;
	float3 contrast9_8 = p10_9 - (three9_8 + three10_8 + three11_8) * 0.11111111;
	float3 contrast9_9 = p10_10 - (three9_9 + three10_9 + three11_9) * 0.11111111;
	float3 contrast9_10 = p10_11 - (three9_10 + three10_10 + three11_10) * 0.11111111;
	float3 contrast9_11 = p10_12 - (three9_11 + three10_11 + three11_11) * 0.11111111;
	float3 p12_0 = source(nearest(corner + ivec2(-5, 7)));
	float3 p12_1 = source(nearest(corner + ivec2(-4, 7)));
	float3 p12_2 = source(nearest(corner + ivec2(-3, 7)));
	float3 p12_3 = source(nearest(corner + ivec2(-2, 7)));
	float3 p12_4 = source(nearest(corner + ivec2(-1, 7)));
	float3 p12_5 = source(nearest(corner + ivec2(0, 7)));
	float3 p12_6 = source(nearest(corner + ivec2(1, 7)));
	float3 p12_7 = source(nearest(corner + ivec2(2, 7)));
	float3 p12_8 = source(nearest(corner + ivec2(3, 7)));
	float3 p12_9 = source(nearest(corner + ivec2(4, 7)));
	float3 p12_10 = source(nearest(corner + ivec2(5, 7)));
	float3 p12_11 = source(nearest(corner + ivec2(6, 7)));
	float3 p12_12 = source(nearest(corner + ivec2(7, 7)));
	float3 p12_13 = source(nearest(corner + ivec2(8, 7)));
	float3 three12_0 = p12_0 + p12_1 + p12_2;
	float3 three12_1 = p12_1 + p12_2 + p12_3;
	float3 three12_2 = p12_2 + p12_3 + p12_4;
	float3 three12_3 = p12_3 + p12_4 + p12_5;
	float3 three12_4 = p12_4 + p12_5 + p12_6;
	float3 three12_5 = p12_5 + p12_6 + p12_7;
	float3 three12_6 = p12_6 + p12_7 + p12_8;
	float3 three12_7 = p12_7 + p12_8 + p12_9;
	float3 three12_8 = p12_8 + p12_9 + p12_10;
	float3 three12_9 = p12_9 + p12_10 + p12_11;
	float3 three12_10 = p12_10 + p12_11 + p12_12;
	float3 three12_11 = p12_11 + p12_12 + p12_13;
	float3 contrast10_0 = p11_1 - (three10_0 + three11_0 + three12_0) * 0.11111111;
	float3 contrast10_1 = p11_2 - (three10_1 + three11_1 + three12_1) * 0.11111111;
	float3 contrast10_2 = p11_3 - (three10_2 + three11_2 + three12_2) * 0.11111111;
	float3 contrast10_3 = p11_4 - (three10_3 + three11_3 + three12_3) * 0.11111111;
	float3 contrast10_4 = p11_5 - (three10_4 + three11_4 + three12_4) * 0.11111111;
	float3 contrast10_5 = p11_6 - (three10_5 + three11_5 + three12_5) * 0.11111111;
	float3 contrast10_6 = p11_7 - (three10_6 + three11_6 + three12_6) * 0.11111111;
	float3 contrast10_7 = p11_8 - (three10_7 + three11_7 + three12_7) * 0.11111111;
	float3 contrast10_8 = p11_9 - (three10_8 + three11_8 + three12_8) * 0.11111111;
	float3 contrast10_9 = p11_10 - (three10_9 + three11_9 + three12_9) * 0.11111111;
	float3 contrast10_10 = p11_11 - (three10_10 + three11_10 + three12_10) * 0.11111111;
	float3 contrast10_11 = p11_12 - (three10_11 + three11_11 + three12_11) * 0.11111111;
	float3 p13_0 = source(nearest(corner + ivec2(-5, 8)));
	float3 p13_1 = source(nearest(corner + ivec2(-4, 8)));
	float3 p13_2 = source(nearest(corner + ivec2(-3, 8)));
	float3 p13_3 = source(nearest(corner + ivec2(-2, 8)));
	float3 p13_4 = source(nearest(corner + ivec2(-1, 8)));
	float3 p13_5 = source(nearest(corner + ivec2(0, 8)));
	float3 p13_6 = source(nearest(corner + ivec2(1, 8)));
	float3 p13_7 = source(nearest(corner + ivec2(2, 8)));
	float3 p13_8 = source(nearest(corner + ivec2(3, 8)));
	float3 p13_9 = source(nearest(corner + ivec2(4, 8)));
	float3 p13_10 = source(nearest(corner + ivec2(5, 8)));
	float3 p13_11 = source(nearest(corner + ivec2(6, 8)));
	float3 p13_12 = source(nearest(corner + ivec2(7, 8)));
	float3 p13_13 = source(nearest(corner + ivec2(8, 8)));
	float3 three13_0 = p13_0 + p13_1 + p13_2;
	float3 three13_1 = p13_1 + p13_2 + p13_3;
	float3 three13_2 = p13_2 + p13_3 + p13_4;
	float3 three13_3 = p13_3 + p13_4 + p13_5;
	float3 three13_4 = p13_4 + p13_5 + p13_6;
	float3 three13_5 = p13_5 + p13_6 + p13_7;
	float3 three13_6 = p13_6 + p13_7 + p13_8;
	float3 three13_7 = p13_7 + p13_8 + p13_9;
	float3 three13_8 = p13_8 + p13_9 + p13_10;
	float3 three13_9 = p13_9 + p13_10 + p13_11;
	float3 three13_10 = p13_10 + p13_11 + p13_12;
	float3 three13_11 = p13_11 + p13_12 + p13_13;
	float3 contrast11_0 = p12_1 - (three11_0 + three12_0 + three13_0) * 0.11111111;
	float3 contrast11_1 = p12_2 - (three11_1 + three12_1 + three13_1) * 0.11111111;
	float3 contrast11_2 = p12_3 - (three11_2 + three12_2 + three13_2) * 0.11111111;
	float3 contrast11_3 = p12_4 - (three11_3 + three12_3 + three13_3) * 0.11111111;
	float3 contrast11_4 = p12_5 - (three11_4 + three12_4 + three13_4) * 0.11111111;
	float3 contrast11_5 = p12_6 - (three11_5 + three12_5 + three13_5) * 0.11111111;
	float3 contrast11_6 = p12_7 - (three11_6 + three12_6 + three13_6) * 0.11111111;
	float3 contrast11_7 = p12_8 - (three11_7 + three12_7 + three13_7) * 0.11111111;
	float3 contrast11_8 = p12_9 - (three11_8 + three12_8 + three13_8) * 0.11111111;
	float3 contrast11_9 = p12_10 - (three11_9 + three12_9 + three13_9) * 0.11111111;
	float3 contrast11_10 = p12_11 - (three11_10 + three12_10 + three13_10) * 0.11111111;
	float3 contrast11_11 = p12_12 - (three11_11 + three12_11 + three13_11) * 0.11111111;
	float4 squares0_0 = float4(dot(contrast0_0, contrast0_0), dot(contrast0_1, contrast0_1), dot(contrast0_2, contrast0_2), dot(contrast0_3, contrast0_3));
	float4 squares1_0 = float4(dot(contrast1_0, contrast1_0), dot(contrast1_1, contrast1_1), dot(contrast1_2, contrast1_2), dot(contrast1_3, contrast1_3));
	float4 squares2_0 = float4(dot(contrast2_0, contrast2_0), dot(contrast2_1, contrast2_1), dot(contrast2_2, contrast2_2), dot(contrast2_3, contrast2_3));
	float4 squares3_0 = float4(dot(contrast3_0, contrast3_0), dot(contrast3_1, contrast3_1), dot(contrast3_2, contrast3_2), dot(contrast3_3, contrast3_3));
	float4 squares4_0 = float4(dot(contrast4_0, contrast4_0), dot(contrast4_1, contrast4_1), dot(contrast4_2, contrast4_2), dot(contrast4_3, contrast4_3));
	float4 squares5_0 = float4(dot(contrast5_0, contrast5_0), dot(contrast5_1, contrast5_1), dot(contrast5_2, contrast5_2), dot(contrast5_3, contrast5_3));
	float4 squares6_0 = float4(dot(contrast6_0, contrast6_0), dot(contrast6_1, contrast6_1), dot(contrast6_2, contrast6_2), dot(contrast6_3, contrast6_3));
	float4 squares7_0 = float4(dot(contrast7_0, contrast7_0), dot(contrast7_1, contrast7_1), dot(contrast7_2, contrast7_2), dot(contrast7_3, contrast7_3));
	float4 squares8_0 = float4(dot(contrast8_0, contrast8_0), dot(contrast8_1, contrast8_1), dot(contrast8_2, contrast8_2), dot(contrast8_3, contrast8_3));
	float4 squares9_0 = float4(dot(contrast9_0, contrast9_0), dot(contrast9_1, contrast9_1), dot(contrast9_2, contrast9_2), dot(contrast9_3, contrast9_3));
	float4 squares10_0 = float4(dot(contrast10_0, contrast10_0), dot(contrast10_1, contrast10_1), dot(contrast10_2, contrast10_2), dot(contrast10_3, contrast10_3));
	float4 squares11_0 = float4(dot(contrast11_0, contrast11_0), dot(contrast11_1, contrast11_1), dot(contrast11_2, contrast11_2), dot(contrast11_3, contrast11_3));
	float4 down0_0 = squares0_0 * 0.01 + squares1_0 * 0.03 + squares2_0 * 0.11111111 + squares3_0 * 0.22222222 + squares4_0 * 0.33333334 + squares5_0 * 0.22222222 + squares6_0 * 0.11111111 + squares7_0 * 0.03 + squares8_0 * 0.01;
	float4 down1_0 = squares1_0 * 0.01 + squares2_0 * 0.03 + squares3_0 * 0.11111111 + squares4_0 * 0.22222222 + squares5_0 * 0.33333334 + squares6_0 * 0.22222222 + squares7_0 * 0.11111111 + squares8_0 * 0.03 + squares9_0 * 0.01;
	float4 down2_0 = squares2_0 * 0.01 + squares3_0 * 0.03 + squares4_0 * 0.11111111 + squares5_0 * 0.22222222 + squares6_0 * 0.33333334 + squares7_0 * 0.22222222 + squares8_0 * 0.11111111 + squares9_0 * 0.03 + squares10_0 * 0.01;
	float4 down3_0 = squares3_0 * 0.01 + squares4_0 * 0.03 + squares5_0 * 0.11111111 + squares6_0 * 0.22222222 + squares7_0 * 0.33333334 + squares8_0 * 0.22222222 + squares9_0 * 0.11111111 + squares10_0 * 0.03 + squares11_0 * 0.01;
	float4 squares0_1 = float4(dot(contrast0_4, contrast0_4), dot(contrast0_5, contrast0_5), dot(contrast0_6, contrast0_6), dot(contrast0_7, contrast0_7));
	float4 squares1_1 = float4(dot(contrast1_4, contrast1_4), dot(contrast1_5, contrast1_5), dot(contrast1_6, contrast1_6), dot(contrast1_7, contrast1_7));
	float4 squares2_1 = float4(dot(contrast2_4, contrast2_4), dot(contrast2_5, contrast2_5), dot(contrast2_6, contrast2_6), dot(contrast2_7, contrast2_7));
	float4 squares3_1 = float4(dot(contrast3_4, contrast3_4), dot(contrast3_5, contrast3_5), dot(contrast3_6, contrast3_6), dot(contrast3_7, contrast3_7));
	float4 squares4_1 = float4(dot(contrast4_4, contrast4_4), dot(contrast4_5, contrast4_5), dot(contrast4_6, contrast4_6), dot(contrast4_7, contrast4_7));
	float4 squares5_1 = float4(dot(contrast5_4, contrast5_4), dot(contrast5_5, contrast5_5), dot(contrast5_6, contrast5_6), dot(contrast5_7, contrast5_7));
	float4 squares6_1 = float4(dot(contrast6_4, contrast6_4), dot(contrast6_5, contrast6_5), dot(contrast6_6, contrast6_6), dot(contrast6_7, contrast6_7));
	float4 squares7_1 = float4(dot(contrast7_4, contrast7_4), dot(contrast7_5, contrast7_5), dot(contrast7_6, contrast7_6), dot(contrast7_7, contrast7_7));
	float4 squares8_1 = float4(dot(contrast8_4, contrast8_4), dot(contrast8_5, contrast8_5), dot(contrast8_6, contrast8_6), dot(contrast8_7, contrast8_7));
	float4 squares9_1 = float4(dot(contrast9_4, contrast9_4), dot(contrast9_5, contrast9_5), dot(contrast9_6, contrast9_6), dot(contrast9_7, contrast9_7));
	float4 squares10_1 = float4(dot(contrast10_4, contrast10_4), dot(contrast10_5, contrast10_5), dot(contrast10_6, contrast10_6), dot(contrast10_7, contrast10_7));
	float4 squares11_1 = float4(dot(contrast11_4, contrast11_4), dot(contrast11_5, contrast11_5), dot(contrast11_6, contrast11_6), dot(contrast11_7, contrast11_7));
	float4 down0_1 = squares0_1 * 0.01 + squares1_1 * 0.03 + squares2_1 * 0.11111111 + squares3_1 * 0.22222222 + squares4_1 * 0.33333334 + squares5_1 * 0.22222222 + squares6_1 * 0.11111111 + squares7_1 * 0.03 + squares8_1 * 0.01;
	float4 down1_1 = squares1_1 * 0.01 + squares2_1 * 0.03 + squares3_1 * 0.11111111 + squares4_1 * 0.22222222 + squares5_1 * 0.33333334 + squares6_1 * 0.22222222 + squares7_1 * 0.11111111 + squares8_1 * 0.03 + squares9_1 * 0.01;
	float4 down2_1 = squares2_1 * 0.01 + squares3_1 * 0.03 + squares4_1 * 0.11111111 + squares5_1 * 0.22222222 + squares6_1 * 0.33333334 + squares7_1 * 0.22222222 + squares8_1 * 0.11111111 + squares9_1 * 0.03 + squares10_1 * 0.01;
	float4 down3_1 = squares3_1 * 0.01 + squares4_1 * 0.03 + squares5_1 * 0.11111111 + squares6_1 * 0.22222222 + squares7_1 * 0.33333334 + squares8_1 * 0.22222222 + squares9_1 * 0.11111111 + squares10_1 * 0.03 + squares11_1 * 0.01;
	float4 squares0_2 = float4(dot(contrast0_8, contrast0_8), dot(contrast0_9, contrast0_9), dot(contrast0_10, contrast0_10), dot(contrast0_11, contrast0_11));
	float4 squares1_2 = float4(dot(contrast1_8, contrast1_8), dot(contrast1_9, contrast1_9), dot(contrast1_10, contrast1_10), dot(contrast1_11, contrast1_11));
	float4 squares2_2 = float4(dot(contrast2_8, contrast2_8), dot(contrast2_9, contrast2_9), dot(contrast2_10, contrast2_10), dot(contrast2_11, contrast2_11));
	float4 squares3_2 = float4(dot(contrast3_8, contrast3_8), dot(contrast3_9, contrast3_9), dot(contrast3_10, contrast3_10), dot(contrast3_11, contrast3_11));
	float4 squares4_2 = float4(dot(contrast4_8, contrast4_8), dot(contrast4_9, contrast4_9), dot(contrast4_10, contrast4_10), dot(contrast4_11, contrast4_11));
	float4 squares5_2 = float4(dot(contrast5_8, contrast5_8), dot(contrast5_9, contrast5_9), dot(contrast5_10, contrast5_10), dot(contrast5_11, contrast5_11));
	float4 squares6_2 = float4(dot(contrast6_8, contrast6_8), dot(contrast6_9, contrast6_9), dot(contrast6_10, contrast6_10), dot(contrast6_11, contrast6_11));
	float4 squares7_2 = float4(dot(contrast7_8, contrast7_8), dot(contrast7_9, contrast7_9), dot(contrast7_10, contrast7_10), dot(contrast7_11, contrast7_11));
	float4 squares8_2 = float4(dot(contrast8_8, contrast8_8), dot(contrast8_9, contrast8_9), dot(contrast8_10, contrast8_10), dot(contrast8_11, contrast8_11));
	float4 squares9_2 = float4(dot(contrast9_8, contrast9_8), dot(contrast9_9, contrast9_9), dot(contrast9_10, contrast9_10), dot(contrast9_11, contrast9_11));
	float4 squares10_2 = float4(dot(contrast10_8, contrast10_8), dot(contrast10_9, contrast10_9), dot(contrast10_10, contrast10_10), dot(contrast10_11, contrast10_11));
	float4 squares11_2 = float4(dot(contrast11_8, contrast11_8), dot(contrast11_9, contrast11_9), dot(contrast11_10, contrast11_10), dot(contrast11_11, contrast11_11));
	float4 down0_2 = squares0_2 * 0.01 + squares1_2 * 0.03 + squares2_2 * 0.11111111 + squares3_2 * 0.22222222 + squares4_2 * 0.33333334 + squares5_2 * 0.22222222 + squares6_2 * 0.11111111 + squares7_2 * 0.03 + squares8_2 * 0.01;
	float4 down1_2 = squares1_2 * 0.01 + squares2_2 * 0.03 + squares3_2 * 0.11111111 + squares4_2 * 0.22222222 + squares5_2 * 0.33333334 + squares6_2 * 0.22222222 + squares7_2 * 0.11111111 + squares8_2 * 0.03 + squares9_2 * 0.01;
	float4 down2_2 = squares2_2 * 0.01 + squares3_2 * 0.03 + squares4_2 * 0.11111111 + squares5_2 * 0.22222222 + squares6_2 * 0.33333334 + squares7_2 * 0.22222222 + squares8_2 * 0.11111111 + squares9_2 * 0.03 + squares10_2 * 0.01;
	float4 down3_2 = squares3_2 * 0.01 + squares4_2 * 0.03 + squares5_2 * 0.11111111 + squares6_2 * 0.22222222 + squares7_2 * 0.33333334 + squares8_2 * 0.22222222 + squares9_2 * 0.11111111 + squares10_2 * 0.03 + squares11_2 * 0.01;
	float4 sums0_0 = down0_0;
	float4 sums0_1 = down0_1;
	float4 sums0_2 = down0_2;
	float4 steps0 = floor((sums0_0 * 0.01 + float4(sums0_0.yzw, sums0_1.x) * 0.03 + float4(sums0_0.zw, sums0_1.xy) * 0.11111111 + float4(sums0_0.w, sums0_1.xyz) * 0.22222222 + sums0_1 * 0.33333334 + float4(sums0_1.yzw, sums0_2.x) * 0.22222222 + float4(sums0_1.zw, sums0_2.xy) * 0.11111111 + float4(sums0_1.w, sums0_2.xyz) * 0.03 + sums0_2 * 0.01) * 73624.34 + -7.695655);
	float4 sums1_0 = down1_0;
	float4 sums1_1 = down1_1;
	float4 sums1_2 = down1_2;
	float4 steps1 = floor((sums1_0 * 0.01 + float4(sums1_0.yzw, sums1_1.x) * 0.03 + float4(sums1_0.zw, sums1_1.xy) * 0.11111111 + float4(sums1_0.w, sums1_1.xyz) * 0.22222222 + sums1_1 * 0.33333334 + float4(sums1_1.yzw, sums1_2.x) * 0.22222222 + float4(sums1_1.zw, sums1_2.xy) * 0.11111111 + float4(sums1_1.w, sums1_2.xyz) * 0.03 + sums1_2 * 0.01) * 73624.34 + -7.695655);
	float4 sums2_0 = down2_0;
	float4 sums2_1 = down2_1;
	float4 sums2_2 = down2_2;
	float4 steps2 = floor((sums2_0 * 0.01 + float4(sums2_0.yzw, sums2_1.x) * 0.03 + float4(sums2_0.zw, sums2_1.xy) * 0.11111111 + float4(sums2_0.w, sums2_1.xyz) * 0.22222222 + sums2_1 * 0.33333334 + float4(sums2_1.yzw, sums2_2.x) * 0.22222222 + float4(sums2_1.zw, sums2_2.xy) * 0.11111111 + float4(sums2_1.w, sums2_2.xyz) * 0.03 + sums2_2 * 0.01) * 73624.34 + -7.695655);
	float4 sums3_0 = down3_0;
	float4 sums3_1 = down3_1;
	float4 sums3_2 = down3_2;
	float4 steps3 = floor((sums3_0 * 0.01 + float4(sums3_0.yzw, sums3_1.x) * 0.03 + float4(sums3_0.zw, sums3_1.xy) * 0.11111111 + float4(sums3_0.w, sums3_1.xyz) * 0.22222222 + sums3_1 * 0.33333334 + float4(sums3_1.yzw, sums3_2.x) * 0.22222222 + float4(sums3_1.zw, sums3_2.xy) * 0.11111111 + float4(sums3_1.w, sums3_2.xyz) * 0.03 + sums3_2 * 0.01) * 73624.34 + -7.695655);
	result = float4(dot(clamp(steps0, float4(0.0), float4(7.0)), float4(1.0, 8.0, 64.0, 512.0)), dot(clamp(steps1, float4(0.0), float4(7.0)), float4(1.0, 8.0, 64.0, 512.0)), dot(clamp(steps2, float4(0.0), float4(7.0)), float4(1.0, 8.0, 64.0, 512.0)), dot(clamp(steps3, float4(0.0), float4(7.0)), float4(1.0, 8.0, 64.0, 512.0))) - 2048.0;
	return nearest_half(result);
}

//!DESC small-rgb fragment: pass 3 of 11
//!HOOK MAIN
//!BIND up811c9dc5_pass1
//!BIND up811c9dc5_pass2
//!SAVE up811c9dc5_pass3
//!WIDTH MAIN.w 8 / 1 +
//!HEIGHT MAIN.h 8 / 1 + 1 *
//!COMPONENTS 4
//!WHEN OUTPUT.w MAIN.w / 1.3 > OUTPUT.h MAIN.h / 1.3 > *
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
float3 source(ivec2 at) { return float3(texelFetch(up811c9dc5_pass1_raw, at, 0)); }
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

//!DESC small-rgb fragment: pass 4 of 11
//!HOOK MAIN
//!BIND up811c9dc5_pass3
//!BIND up811c9dc5_pass1
//!SAVE up811c9dc5_pass4
//!WIDTH MAIN.w 2 *
//!HEIGHT MAIN.h 2 *
//!COMPONENTS 4
//!WHEN OUTPUT.w MAIN.w / 1.3 > OUTPUT.h MAIN.h / 1.3 > *
// layers[0]: 3x3 convolution, 3 to 16 channels, literal kernel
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
			result = result + float4(-0.016602, 0.042969, 0.025391, -0.082031) * x.r + float4(0.0087891, 0.035156, -0.0019531, -0.22461) * x.g + float4(-0.036133, -0.097656, 0.0, -0.15625) * x.b;
			at = nearest(pixel + ivec2(0, -1));
			x = read_0(0, at);
			result = result + float4(-0.26465, 0.61328, -0.060547, 0.081543) * x.r + float4(-0.27832, 0.21875, 0.011719, 0.17627) * x.g + float4(-0.2207, -0.92188, 0.0058594, 0.039062) * x.b;
			at = nearest(pixel + ivec2(1, -1));
			x = read_0(0, at);
			result = result + float4(0.012695, 0.15625, -0.0039062, 0.0092773) * x.r + float4(-0.0087891, 0.14062, 0.015625, 0.018066) * x.g + float4(0.0, -0.30469, -0.013672, 0.022461) * x.b;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_0(0, at);
			result = result + float4(-0.20996, -0.12891, -0.048828, 0.093262) * x.r + float4(-0.2168, -0.027344, 0.017578, 0.13721) * x.g + float4(-0.11328, 0.17969, -0.021484, -0.0063477) * x.b;
			at = pixel;
			x = read_0(0, at);
			result = result + float4(0.66797, -1.3555, 1.1074, 0.22754) * x.r + float4(0.67969, -0.55859, 0.67969, 0.36768) * x.g + float4(0.60352, 2.0859, 0.45117, 0.38867) * x.b;
			at = nearest(pixel + ivec2(1, 0));
			x = read_0(0, at);
			result = result + float4(-0.00097656, 0.71094, -1.0625, -0.043945) * x.r + float4(0.014648, 0.21484, -0.6875, -0.15137) * x.g + float4(-0.0068359, -1.0, -0.43555, -0.027832) * x.b;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_0(0, at);
			result = result + float4(0.052734, 0.0039062, 0.015625, -0.026855) * x.r + float4(0.022461, -0.019531, -0.0078125, 0.041016) * x.g + float4(-0.050781, 0.023438, 0.013672, 0.071289) * x.b;
			at = nearest(pixel + ivec2(0, 1));
			x = read_0(0, at);
			result = result + float4(-0.19629, -0.125, 0.0019531, 0.0083008) * x.r + float4(-0.18945, -0.046875, 0.0, -0.080078) * x.g + float4(-0.17578, 0.14844, -0.0039062, 0.0019531) * x.b;
			at = nearest(pixel + ivec2(1, 1));
			x = read_0(0, at);
			result = result + float4(-0.044922, 0.082031, 0.025391, -0.26709) * x.r + float4(-0.032227, 0.042969, -0.027344, -0.28418) * x.g + float4(0.0, -0.11328, 0.0039062, -0.33301) * x.b;
			result = result + float4(0.012605, 0.0, -0.0042017, -0.0042017);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 4
		if (plane == 1) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_0(0, at);
			result = result + float4(-0.029297, 0.046387, 0.026855, 0.024902) * x.r + float4(0.016602, 0.062012, 0.021484, 0.080078) * x.g + float4(0.0048828, 0.071289, 0.026855, 0.018555) * x.b;
			at = nearest(pixel + ivec2(0, -1));
			x = read_0(0, at);
			result = result + float4(0.021484, -0.29736, -0.084473, -0.49902) * x.r + float4(-0.035156, -0.28418, -0.057617, -0.45215) * x.g + float4(0.0, -0.24365, -0.053223, -0.42041) * x.b;
			at = nearest(pixel + ivec2(1, -1));
			x = read_0(0, at);
			result = result + float4(-0.012695, 0.11279, 0.026367, 0.28564) * x.r + float4(0.015625, 0.13281, 0.0058594, 0.30615) * x.g + float4(0.0019531, 0.15674, 0.039062, 0.24219) * x.b;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_0(0, at);
			result = result + float4(0.012695, -0.033691, 0.35156, -0.036621) * x.r + float4(-0.0048828, -0.013184, 0.36279, -0.075195) * x.g + float4(-0.0068359, -0.016113, 0.22266, -0.043457) * x.b;
			at = pixel;
			x = read_0(0, at);
			result = result + float4(-0.029297, -0.11865, -0.45996, 0.10254) * x.r + float4(-0.0078125, -0.13477, -0.42236, 0.049316) * x.g + float4(0.027344, -0.17334, -0.29492, 0.089355) * x.b;
			at = nearest(pixel + ivec2(1, 0));
			x = read_0(0, at);
			result = result + float4(0.59668, 0.21875, -0.01709, 0.07373) * x.r + float4(0.4873, 0.2041, 0.036621, 0.11035) * x.g + float4(0.40039, 0.16846, -0.023926, 0.084961) * x.b;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_0(0, at);
			result = result + float4(0.0087891, 0.018066, 0.079102, -0.0058594) * x.r + float4(-0.023438, -0.049316, -0.017578, 0.02002) * x.g + float4(0.00097656, 0.0078125, 0.055664, 0.0625) * x.b;
			at = nearest(pixel + ivec2(0, 1));
			x = read_0(0, at);
			result = result + float4(0.020508, 0.031738, 0.075684, 0.039551) * x.r + float4(0.035156, 0.097656, 0.125, 0.003418) * x.g + float4(-0.010742, 0.0087891, 0.035645, -0.029785) * x.b;
			at = nearest(pixel + ivec2(1, 1));
			x = read_0(0, at);
			result = result + float4(-0.58887, 0.021973, 0.0019531, 0.015137) * x.r + float4(-0.4834, -0.015137, -0.054199, -0.041992) * x.g + float4(-0.41797, 0.02002, -0.0078125, -0.0039062) * x.b;
			result = result + float4(-0.46639, 0.063025, -0.058824, -0.088235);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 8
		if (plane == 2) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_0(0, at);
			result = result + float4(-0.011719, -0.015625, -0.0068359, 0.21436) * x.r + float4(0.0, 0.0078125, 0.00097656, 0.18066) * x.g + float4(0.0019531, -0.0039062, 0.0087891, 0.1167) * x.b;
			at = nearest(pixel + ivec2(0, -1));
			x = read_0(0, at);
			result = result + float4(1.2461, 0.025391, 0.0068359, 0.23096) * x.r + float4(1.0039, -0.033203, -0.0087891, 0.33203) * x.g + float4(0.91602, 0.011719, -0.0039062, 0.13818) * x.b;
			at = nearest(pixel + ivec2(1, -1));
			x = read_0(0, at);
			result = result + float4(-0.017578, -0.0019531, -0.0078125, -0.025391) * x.r + float4(0.015625, 0.0097656, 0.0078125, -0.069336) * x.g + float4(0.0078125, -0.0039062, 0.00097656, 0.034668) * x.b;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_0(0, at);
			result = result + float4(0.029297, -0.0058594, 0.014648, -0.42188) * x.r + float4(-0.0097656, 0.013672, -0.0039062, -0.45361) * x.g + float4(0.0019531, 0.0078125, -0.0058594, -0.25732) * x.b;
			at = pixel;
			x = read_0(0, at);
			result = result + float4(-1.2598, -0.8457, -0.50586, -0.015137) * x.r + float4(-0.98828, -1.0898, -0.37109, 0.0048828) * x.g + float4(-0.92578, -0.86133, -0.35352, -0.077637) * x.b;
			at = nearest(pixel + ivec2(1, 0));
			x = read_0(0, at);
			result = result + float4(0.019531, 0.83398, 0.026367, 0.0058594) * x.r + float4(-0.021484, 1.1094, -0.025391, 0.064941) * x.g + float4(0.0019531, 0.8457, 0.0048828, 0.023438) * x.b;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_0(0, at);
			result = result + float4(-0.0097656, -0.0019531, -0.0097656, 0.030273) * x.r + float4(0.0058594, -0.013672, 0.0097656, 0.034668) * x.g + float4(-0.0078125, 0.0, -0.0039062, 0.052246) * x.b;
			at = nearest(pixel + ivec2(0, 1));
			x = read_0(0, at);
			result = result + float4(0.015625, 0.0097656, 0.49316, -0.062012) * x.r + float4(-0.011719, 0.021484, 0.38477, -0.11719) * x.g + float4(0.0078125, -0.0058594, 0.35645, -0.021484) * x.b;
			at = nearest(pixel + ivec2(1, 1));
			x = read_0(0, at);
			result = result + float4(-0.011719, 0.0019531, -0.010742, 0.042969) * x.r + float4(0.0058594, -0.025391, 0.0058594, 0.022949) * x.g + float4(-0.0039062, 0.0097656, -0.0039062, -0.0087891) * x.b;
			result = result + float4(-0.0042017, 0.0, 0.0, 0.021008);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 12
		if (plane == 3) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_0(0, at);
			result = result + float4(0.11133, -0.097656, -0.1416, 0.07666) * x.r + float4(-0.10547, -0.064453, -0.054688, 0.04834) * x.g + float4(0.0019531, 0.070312, -0.0625, 0.054688) * x.b;
			at = nearest(pixel + ivec2(0, -1));
			x = read_0(0, at);
			result = result + float4(0.054688, -0.14453, 0.63281, 0.098633) * x.r + float4(-0.23438, 0.0058594, 0.38184, -0.049316) * x.g + float4(0.19727, 0.18359, 0.2793, 0.14697) * x.b;
			at = nearest(pixel + ivec2(1, -1));
			x = read_0(0, at);
			result = result + float4(0.074219, -0.1582, -0.45605, -0.33984) * x.r + float4(-0.14844, -0.080078, -0.38184, -0.23975) * x.g + float4(-0.041016, 0.070312, -0.24121, -0.40479) * x.b;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_0(0, at);
			result = result + float4(0.10938, -0.10156, 0.15039, -0.056641) * x.r + float4(-0.2832, 0.13672, -0.0097656, 0.19141) * x.g + float4(0.15234, 0.20117, 0.06543, -0.042969) * x.b;
			at = pixel;
			x = read_0(0, at);
			result = result + float4(-0.63086, 0.91406, -0.70215, 0.2959) * x.r + float4(1.3945, -0.0058594, -0.5293, 0.28516) * x.g + float4(-0.625, -1.1289, -0.30273, 0.41309) * x.b;
			at = nearest(pixel + ivec2(1, 0));
			x = read_0(0, at);
			result = result + float4(0.033203, -0.099609, 0.59375, 0.049316) * x.r + float4(-0.25, 0.03125, 0.58594, -0.1709) * x.g + float4(0.16992, 0.2207, 0.28125, 0.049805) * x.b;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_0(0, at);
			result = result + float4(0.089844, -0.087891, 0.030273, -0.1626) * x.r + float4(-0.041016, -0.091797, 0.0019531, -0.36084) * x.g + float4(0.042969, 0.125, -0.029297, -0.28174) * x.b;
			at = nearest(pixel + ivec2(0, 1));
			x = read_0(0, at);
			result = result + float4(0.056641, -0.11719, 0.10254, -0.049805) * x.r + float4(-0.25391, 0.095703, 0.17969, 0.2583) * x.g + float4(0.076172, 0.20312, 0.09082, 0.021973) * x.b;
			at = nearest(pixel + ivec2(1, 1));
			x = read_0(0, at);
			result = result + float4(0.10156, -0.10742, -0.20996, 0.088379) * x.r + float4(-0.078125, -0.027344, -0.17383, 0.037598) * x.g + float4(0.025391, 0.054688, -0.081055, 0.042969) * x.b;
			result = result + float4(0.37395, 0.41597, -0.012605, 0.0);
			result = clamp(result, float4(0.0), float4(1.0));
		}
	}
	return nearest_half(result);
}

//!DESC small-rgb fragment: pass 5 of 11
//!HOOK MAIN
//!BIND up811c9dc5_pass3
//!BIND up811c9dc5_pass4
//!SAVE up811c9dc5_pass5
//!WIDTH MAIN.w 2 *
//!HEIGHT MAIN.h 2 *
//!COMPONENTS 4
//!WHEN OUTPUT.w MAIN.w / 1.3 > OUTPUT.h MAIN.h / 1.3 > *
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
			result = result + float4(0.0, 0.10966, -0.017845, -0.024756) * x.r + float4(0.035555, 0.061684, 0.053536, -0.018567) * x.g + float4(0.0, -0.13022, -0.035691, -0.012378) * x.b + float4(0.078222, -0.14393, 0.083278, -0.018567) * x.a;
			x = read_3(1, at);
			result = result + float4(0.26311, -0.041122, -0.20225, -0.31564) * x.r + float4(-0.0071111, 0.027415, 0.071381, -0.040228) * x.g + float4(0.014222, 0.0068537, -0.22009, 0.018567) * x.b + float4(0.064, 0.020561, 0.12492, -0.021661) * x.a;
			x = read_3(2, at);
			result = result + float4(0.0071111, 0.013707, -0.017845, 0.0030945) * x.r + float4(0.021333, 0.0068537, 0.083278, -0.0092834) * x.g + float4(-0.042667, 0.05483, -0.27958, -0.10831) * x.b + float4(0.021333, -0.10281, 0.083278, -0.015472) * x.a;
			x = read_3(3, at);
			result = result + float4(0.035555, -0.034269, 0.023794, 0.0) * x.r + float4(0.042667, -0.05483, 0.083278, -0.012378) * x.g + float4(0.128, -0.0068537, 0.011897, -0.02785) * x.b + float4(0.035555, 0.047976, 0.0, -0.071173) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_3(0, at);
			result = result + float4(0.028444, -0.013707, -0.28552, 0.012378) * x.r + float4(0.021333, -0.23988, 0.071381, -0.006189) * x.g + float4(-0.0071111, -0.26044, -0.071381, 0.0030945) * x.b + float4(0.056889, -0.40437, 0.26768, 0.077362) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.20622, 0.30156, -0.26768, 0.15782) * x.r + float4(-0.099555, -0.2673, 0.27958, 0.083551) * x.g + float4(-0.078222, 0.21247, 0.14871, 0.055701) * x.b + float4(0.14933, 0.0068537, -0.065433, -0.055701) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.028444, -0.33583, 0.07733, -0.021661) * x.r + float4(0.056889, -0.13022, 0.035691, 0.012378) * x.g + float4(-0.085333, -0.13707, 0.24389, 0.36824) * x.b + float4(-0.042667, 0.020561, -0.07733, -0.046417) * x.a;
			x = read_3(3, at);
			result = result + float4(0.014222, -0.034269, -0.053536, -0.040228) * x.r + float4(0.056889, -0.21932, 0.059484, -0.018567) * x.g + float4(0.13511, 0.0068537, 0.029742, 0.015472) * x.b + float4(-0.014222, -0.013707, 0.047587, -0.034039) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_3(0, at);
			result = result + float4(0.056889, -0.082245, 0.095175, -0.071173) * x.r + float4(-0.0071111, 0.14393, -0.023794, 0.02785) * x.g + float4(0.021333, 0.027415, -0.12492, -0.0030945) * x.b + float4(0.0, -0.24673, 0.27958, -0.024756) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.0071111, -0.068537, 0.15466, 0.064984) * x.r + float4(0.064, -0.041122, 0.047587, 0.034039) * x.g + float4(-0.071111, 0.81559, 0.16061, 0.13925) * x.b + float4(0.014222, 0.027415, 0.0059484, -0.018567) * x.a;
			x = read_3(2, at);
			result = result + float4(0.0071111, -0.1782, 0.0059484, -0.015472) * x.r + float4(0.0, -0.13707, -0.023794, 0.0) * x.g + float4(0.19911, -0.7402, -0.041639, -0.31564) * x.b + float4(0.099555, 0.38381, -0.21414, 0.052606) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.021333, 0.05483, -0.023794, 0.012378) * x.r + float4(0.014222, 0.11651, 0.0059484, 0.024756) * x.g + float4(0.12089, -0.095952, 0.11897, -0.052606) * x.b + float4(-0.014222, 0.0068537, -0.053536, 0.046417) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_3(0, at);
			result = result + float4(0.028444, 0.027415, -0.13087, 0.052606) * x.r + float4(-0.042667, 0.16449, -0.27958, -0.080456) * x.g + float4(-0.29155, 0.12337, 0.17845, -0.043323) * x.b + float4(0.10667, 0.047976, -0.29742, 0.046417) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.66844, 0.39066, -0.70786, 0.27231) * x.r + float4(-0.049778, -0.034269, -0.51751, 0.012378) * x.g + float4(0.064, 0.0068537, 0.041639, -0.012378) * x.b + float4(-0.128, 0.15078, 0.36285, 0.018567) * x.a;
			x = read_3(2, at);
			result = result + float4(0.035555, -0.027415, -0.035691, 0.037134) * x.r + float4(0.042667, 0.041122, 0.059484, 0.021661) * x.g + float4(0.085333, 0.12337, -0.12492, 0.021661) * x.b + float4(0.0, -0.027415, 0.029742, 0.055701) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.028444, 0.05483, -0.023794, -0.015472) * x.r + float4(-0.049778, 0.16449, -0.22604, -0.037134) * x.g + float4(0.099555, 0.17134, -0.14871, 0.040228) * x.b + float4(0.0, 0.0, -0.035691, -0.0030945) * x.a;
			at = pixel;
			x = read_3(0, at);
			result = result + float4(0.085333, -0.77447, -0.053536, 0.049512) * x.r + float4(-0.14222, 0.11651, 0.023794, 0.10521) * x.g + float4(-0.092444, -0.095952, 0.15466, 0.0092834) * x.b + float4(0.24178, -0.21247, 0.41044, 0.18876) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.20622, 0.0, 0.16656, 0.068079) * x.r + float4(-0.085333, -0.18505, 0.059484, -0.30635) * x.g + float4(-0.035555, -0.095952, -0.0059484, -0.043323) * x.b + float4(0.049778, 0.16449, -0.34501, -0.080456) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.29155, 0.089098, -0.029742, -0.1145) * x.r + float4(-0.84622, 0.15078, -0.11897, -0.08974) * x.g + float4(-0.54044, 0.05483, -0.14871, -0.2785) * x.b + float4(-0.17778, 0.075391, -0.053536, 0.030945) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.078222, -0.020561, 0.011897, 0.0092834) * x.r + float4(-0.0071111, -0.082245, 0.047587, 0.068079) * x.g + float4(0.085333, -0.15078, 0.035691, 0.1114) * x.b + float4(-0.064, 0.068537, -0.21414, 0.086645) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_3(0, at);
			result = result + float4(0.085333, 0.27415, 0.24389, -0.0092834) * x.r + float4(0.085333, -0.18505, 0.011897, -0.1114) * x.g + float4(-0.078222, 0.082245, -0.029742, 0.043323) * x.b + float4(0.099555, -0.089098, -0.023794, 0.049512) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.028444, 0.013707, 0.15466, 0.052606) * x.r + float4(-0.064, 0.32898, 0.065433, 0.034039) * x.g + float4(0.14222, 0.18505, -0.1725, 0.1114) * x.b + float4(-0.14933, 0.14393, 0.2082, -0.037134) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.24178, 0.095952, -0.065433, 0.13925) * x.r + float4(0.0071111, -0.095952, 0.017845, 0.006189) * x.g + float4(-0.29155, -0.23988, 0.53536, 0.058795) * x.b + float4(0.36267, 0.22617, 0.065433, -0.0030945) * x.a;
			x = read_3(3, at);
			result = result + float4(0.0071111, -0.05483, 0.035691, -0.024756) * x.r + float4(0.10667, -0.13707, 0.053536, -0.12378) * x.g + float4(-0.071111, -0.089098, 0.23199, 0.015472) * x.b + float4(-0.071111, 0.10966, 0.089226, 0.037134) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_3(0, at);
			result = result + float4(0.042667, -0.047976, -0.14871, 0.068079) * x.r + float4(0.064, -0.11651, -0.11897, 0.064984) * x.g + float4(-0.18489, 0.047976, -0.11897, 0.02785) * x.b + float4(-0.0071111, 0.034269, -0.029742, 0.024756) * x.a;
			x = read_3(1, at);
			result = result + float4(0.056889, 0.020561, 0.071381, 0.06189) * x.r + float4(-0.064, 0.11651, -0.24983, -0.058795) * x.g + float4(0.049778, 0.034269, 0.017845, 0.052606) * x.b + float4(0.071111, 0.095952, 0.059484, -0.055701) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.049778, -0.061684, 0.011897, -0.040228) * x.r + float4(0.014222, 0.013707, 0.047587, -0.018567) * x.g + float4(0.0071111, -0.013707, 0.11302, -0.018567) * x.b + float4(0.042667, 0.0, 0.13087, 0.068079) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.021333, -0.0068537, -0.047587, 0.006189) * x.r + float4(0.014222, -0.041122, -0.083278, 0.095929) * x.g + float4(0.11378, 0.15078, -0.32716, 0.06189) * x.b + float4(0.064, 0.068537, -0.017845, 0.018567) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_3(0, at);
			result = result + float4(-0.049778, -0.047976, 0.0059484, 0.064984) * x.r + float4(-0.26311, 0.13707, 0.27958, 0.049512) * x.g + float4(-0.14222, 0.17134, -0.13681, 0.083551) * x.b + float4(0.021333, -0.061684, -0.053536, 0.071173) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.028444, -0.061684, -0.035691, 0.074267) * x.r + float4(0.0071111, 0.068537, -0.14871, 0.28779) * x.g + float4(0.049778, -0.21247, 0.20225, -0.018567) * x.b + float4(0.43378, -0.32212, -0.14276, 0.20114) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.51911, 0.19876, -0.30932, 0.12687) * x.r + float4(-0.18489, -0.027415, -0.27363, -0.018567) * x.g + float4(-0.021333, 0.082245, -0.10112, -0.024756) * x.b + float4(0.18489, 0.041122, 0.17845, -0.034039) * x.a;
			x = read_3(3, at);
			result = result + float4(0.014222, 0.061684, 0.029742, -0.018567) * x.r + float4(-0.099555, 0.095952, 0.27363, 0.077362) * x.g + float4(0.33422, -0.027415, 0.10707, -0.012378) * x.b + float4(-0.028444, 0.0, 0.083278, 0.015472) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_3(0, at);
			result = result + float4(-0.14933, 0.17134, 0.011897, -0.058795) * x.r + float4(-0.028444, -0.013707, -0.10707, 0.080456) * x.g + float4(-0.014222, 0.0068537, -0.047587, 0.006189) * x.b + float4(0.014222, -0.047976, 0.023794, 0.015472) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.021333, -0.0068537, 0.023794, 0.012378) * x.r + float4(-0.0071111, -0.18505, 0.14871, -0.018567) * x.g + float4(-0.092444, -0.15078, 0.17845, 0.099023) * x.b + float4(0.24178, -0.082245, -0.23794, -0.049512) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.078222, 0.020561, 0.10707, -0.018567) * x.r + float4(-0.064, -0.013707, 0.0059484, 0.024756) * x.g + float4(0.049778, 0.013707, 0.023794, 0.02785) * x.b + float4(0.66844, -0.0068537, 0.041639, -0.0092834) * x.a;
			x = read_3(3, at);
			result = result + float4(0.014222, -0.027415, -0.023794, 0.006189) * x.r + float4(0.028444, -0.082245, -0.1844, 0.021661) * x.g + float4(0.0, -0.020561, 0.13087, 0.015472) * x.b + float4(0.11378, 0.05483, 0.041639, 0.006189) * x.a;
			result = result + float4(0.0022821, 0.10517, 0.020939, 0.021526);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 4
		if (plane == 1) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_3(0, at);
			result = result + float4(0.0, 0.012897, -0.14192, -0.087868) * x.r + float4(0.036467, 0.025793, 0.060824, -0.035946) * x.g + float4(-0.86791, 0.0085978, 0.1622, -0.13979) * x.b + float4(0.036467, -0.025793, 0.07434, -0.05991) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.34279, 0.012897, 0.27709, -0.47129) * x.r + float4(0.1094, -0.12037, 0.10137, -0.15177) * x.g + float4(0.014587, 0.021494, 0.087856, 0.071892) * x.b + float4(-0.051053, 0.16766, -0.087856, 0.09985) * x.a;
			x = read_3(2, at);
			result = result + float4(0.029173, 0.0042989, 0.027033, -0.01997) * x.r + float4(-0.06564, -0.10317, -0.10813, -0.011982) * x.g + float4(-0.12399, 0.11607, 0.10137, 0.21967) * x.b + float4(-0.029173, 0.051587, 0.0, 0.051922) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.02188, 0.03869, -0.0067582, 0.015976) * x.r + float4(0.04376, 0.025793, 0.0067582, -0.11583) * x.g + float4(-0.1094, 0.10747, 0.020275, 0.003994) * x.b + float4(-0.080227, -0.017196, -0.12165, -0.12781) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_3(0, at);
			result = result + float4(0.051053, 0.051587, 0.020275, 0.10384) * x.r + float4(-0.036467, 0.060184, -0.054065, -0.13979) * x.g + float4(0.036467, -0.3869, -0.067582, 0.047928) * x.b + float4(0.036467, 0.012897, 0.31088, 0.10784) * x.a;
			x = read_3(1, at);
			result = result + float4(0.41572, -0.0042989, -0.060824, -0.10384) * x.r + float4(-0.42301, 0.081679, 0.22302, 0.17973) * x.g + float4(0.84603, 0.10747, -0.067582, 0.22766) * x.b + float4(0.16775, 0.21494, -0.22978, -0.091862) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.30632, 0.012897, 0.0, 0.05991) * x.r + float4(-0.47407, 0.017196, -0.10813, -0.10784) * x.g + float4(-0.50324, 0.12037, -0.80422, -0.071892) * x.b + float4(0.02188, -0.042989, -0.081098, 0.011982) * x.a;
			x = read_3(3, at);
			result = result + float4(0.0072933, 0.025793, 0.020275, 0.027958) * x.r + float4(-0.036467, -0.012897, 0.10137, -0.15577) * x.g + float4(-0.16045, 0.090277, 0.0067582, 0.10384) * x.b + float4(-0.02188, -0.042989, -0.081098, -0.043934) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_3(0, at);
			result = result + float4(-0.051053, 0.030092, -0.14868, 0.22766) * x.r + float4(0.072933, 0.051587, 0.1622, -0.03994) * x.g + float4(0.0, -0.0042989, 0.067582, -0.12381) * x.b + float4(0.1094, -0.0085978, 0.0, 0.25162) * x.a;
			x = read_3(1, at);
			result = result + float4(0.04376, 0.07738, 0.040549, -0.071892) * x.r + float4(-0.10211, -0.11607, -0.0067582, 0.091862) * x.g + float4(0.21151, 0.23214, -0.2095, -0.003994) * x.b + float4(0.11669, 0.064483, 0.020275, -0.011982) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.029173, -0.068782, -0.040549, -0.035946) * x.r + float4(-0.0072933, -0.090277, -0.047307, -0.075886) * x.g + float4(-0.11669, -0.47718, 0.040549, -0.34748) * x.b + float4(0.072933, 0.24934, 0.10813, 0.12381) * x.a;
			x = read_3(3, at);
			result = result + float4(0.02188, -0.0042989, 0.047307, -0.05991) * x.r + float4(0.072933, 0.10317, 0.1622, -0.003994) * x.g + float4(0.058347, -0.073081, -0.0067582, 0.063904) * x.b + float4(-0.02188, 0.090277, -0.040549, 0.027958) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_3(0, at);
			result = result + float4(-0.02188, 0.030092, 0.047307, -0.047928) * x.r + float4(-0.12399, 0.0085978, -0.0067582, 0.063904) * x.g + float4(-0.15316, -0.051587, -0.081098, -0.2636) * x.b + float4(0.12399, 0.017196, 0.2095, -0.055916) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.080227, -0.090277, -0.087856, -0.28357) * x.r + float4(-0.23339, 0.090277, 0.12165, 0.10384) * x.g + float4(0.0072933, 0.034391, 0.033791, -0.075886) * x.b + float4(0.18963, 0.090277, -0.14192, -0.087868) * x.a;
			x = read_3(2, at);
			result = result + float4(0.0072933, -0.0085978, 0.054065, -0.17174) * x.r + float4(-0.029173, -0.090277, -0.24329, -0.023964) * x.g + float4(0.0, 0.064483, -0.0067582, -0.11583) * x.b + float4(0.072933, 0.034391, 0.067582, 0.11183) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.051053, 0.034391, -0.013516, -0.047928) * x.r + float4(-0.13128, 0.017196, -0.013516, 0.12781) * x.g + float4(0.058347, -0.012897, 0.13516, 0.32351) * x.b + float4(-0.080227, 0.0, -0.081098, 0.043934) * x.a;
			at = pixel;
			x = read_3(0, at);
			result = result + float4(0.06564, 0.19345, 0.19599, 0.43135) * x.r + float4(-0.072933, -0.0042989, -0.15544, 0.23565) * x.g + float4(0.1094, -0.30952, -0.33115, 0.23565) * x.b + float4(-0.029173, 0.15046, 0.16895, -0.05991) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.04376, 0.14616, 0.040549, -0.17973) * x.r + float4(0.40113, 0.51157, 0.11489, -0.067898) * x.g + float4(0.20421, -0.13327, -0.087856, -0.027958) * x.b + float4(0.15316, -0.07738, 0.33115, 0.003994) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.16775, -0.030092, 0.060824, -0.01997) * x.r + float4(-0.072933, -0.073081, -0.081098, -0.16775) * x.g + float4(-0.18233, 0.060184, 0.054065, 0.27558) * x.b + float4(-0.17504, 0.29232, -0.32439, 0.055916) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.014587, -0.03869, -0.067582, 0.067898) * x.r + float4(-0.094813, -0.0042989, -0.14868, 0.15177) * x.g + float4(0.25527, 0.32672, 0.07434, 0.47528) * x.b + float4(0.0072933, -0.14186, -0.047307, 0.12381) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_3(0, at);
			result = result + float4(-0.11669, 0.012897, -0.020275, -0.01997) * x.r + float4(-0.036467, -0.017196, -0.087856, 0.11183) * x.g + float4(-0.04376, -0.090277, -0.027033, -0.095856) * x.b + float4(0.13857, 0.12467, 0.0067582, 0.09985) * x.a;
			x = read_3(1, at);
			result = result + float4(0.029173, 0.07738, 0.033791, 0.05991) * x.r + float4(-0.094813, 0.21065, 0.11489, -0.067898) * x.g + float4(-0.38655, 0.30092, -0.25005, -0.43534) * x.b + float4(0.11669, -0.047288, 0.020275, 0.29955) * x.a;
			x = read_3(2, at);
			result = result + float4(0.26985, 0.025793, -0.027033, -0.031952) * x.r + float4(0.10211, -0.081679, 0.027033, 0.031952) * x.g + float4(0.13857, -0.21065, 0.17571, -0.011982) * x.b + float4(-0.26256, -0.21924, -0.21626, -0.10384) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.04376, -0.021494, 0.027033, 0.047928) * x.r + float4(0.051053, 0.060184, -0.027033, 0.051922) * x.g + float4(0.13857, -0.15476, -0.054065, 0.23165) * x.b + float4(-0.06564, 0.11177, -0.18247, 0.055916) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_3(0, at);
			result = result + float4(0.080227, -0.012897, 0.12165, -0.10784) * x.r + float4(0.04376, -0.0085978, 0.0067582, 0.027958) * x.g + float4(-0.094813, 0.0042989, 0.087856, 0.043934) * x.b + float4(-0.051053, 0.098874, 0.020275, -0.043934) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.02188, -0.17625, 0.033791, 0.015976) * x.r + float4(-0.058347, -0.060184, 0.12165, -0.20369) * x.g + float4(0.02188, -0.012897, 0.0, 0.07988) * x.b + float4(0.080227, 0.047288, -0.013516, 0.01997) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.051053, -0.017196, 0.067582, -0.015976) * x.r + float4(0.0, -0.042989, 0.0067582, -0.05991) * x.g + float4(0.02188, -0.021494, 0.054065, -0.007988) * x.b + float4(0.036467, 0.0042989, 0.10813, 0.01997) * x.a;
			x = read_3(3, at);
			result = result + float4(0.0, 0.012897, -0.0067582, 0.003994) * x.r + float4(0.029173, 0.034391, -0.020275, -0.015976) * x.g + float4(0.08752, 0.085978, 0.14192, -0.087868) * x.b + float4(-0.0072933, 0.021494, 0.020275, 0.0) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_3(0, at);
			result = result + float4(0.029173, 0.12897, 0.054065, -0.03994) * x.r + float4(0.12399, 0.0085978, 0.033791, -0.19171) * x.g + float4(0.0, 0.064483, -0.033791, -0.15976) * x.b + float4(-0.0072933, 0.0042989, 0.060824, -0.011982) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.036467, 0.034391, -0.047307, -0.1358) * x.r + float4(0.06564, 0.28373, 0.0, -0.12381) * x.g + float4(0.12399, -0.10747, -0.067582, -0.071892) * x.b + float4(-0.02188, 0.098874, 0.14192, -0.14378) * x.a;
			x = read_3(2, at);
			result = result + float4(0.0, -0.03869, -0.46631, -0.07988) * x.r + float4(-0.02188, -0.030092, 0.013516, -0.083874) * x.g + float4(-0.014587, 0.042989, -0.040549, 0.09985) * x.b + float4(0.051053, 0.10747, -0.27033, 0.20369) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.036467, 0.021494, -0.020275, -0.10784) * x.r + float4(0.051053, 0.0085978, -0.013516, -0.051922) * x.g + float4(0.08752, -0.10747, 0.22302, 0.11583) * x.b + float4(-0.051053, 0.030092, -0.081098, 0.023964) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_3(0, at);
			result = result + float4(0.029173, 0.081679, -0.094614, 0.24363) * x.r + float4(-0.0072933, 0.012897, 0.013516, -0.055916) * x.g + float4(0.0072933, -0.025793, 0.0067582, 0.01997) * x.b + float4(-0.02188, -0.012897, 0.0, -0.035946) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.014587, 0.017196, 0.020275, 0.003994) * x.r + float4(0.21151, -0.20635, -0.094614, 0.27958) * x.g + float4(0.080227, -0.27513, 0.081098, 0.1358) * x.b + float4(-0.32091, 0.18915, 0.0067582, -0.37543) * x.a;
			x = read_3(2, at);
			result = result + float4(0.029173, 0.0, -0.020275, -0.015976) * x.r + float4(-0.029173, 0.025793, -0.0067582, -0.09985) * x.g + float4(0.029173, 0.068782, 0.10813, -0.09985) * x.b + float4(-0.036467, -0.073081, 0.060824, -0.055916) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.0072933, -0.017196, -0.0067582, 0.01997) * x.r + float4(-0.058347, 0.030092, -0.020275, 0.031952) * x.g + float4(0.12399, 0.030092, 0.10137, 0.07988) * x.b + float4(0.029173, -0.042989, -0.020275, 0.071892) * x.a;
			result = result + float4(0.10969, -0.14825, -0.021328, -0.0039415);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 8
		if (plane == 2) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_3(0, at);
			result = result + float4(0.011225, -0.028823, -0.19051, -0.034564) * x.r + float4(0.022449, 0.014411, 0.068389, 0.0) * x.g + float4(-0.016837, 0.028823, 0.034195, 0.037444) * x.b + float4(-0.039286, 0.0, 0.31264, 0.043205) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.11786, -0.30264, -0.38591, 0.17282) * x.r + float4(0.011225, 0.014411, -0.048849, -0.011521) * x.g + float4(0.028061, 0.0072057, 0.078159, 0.020162) * x.b + float4(0.039286, 0.021617, 0.053734, 0.040324) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.016837, 0.014411, 0.039079, 0.020162) * x.r + float4(0.0056123, 0.05044, -0.068389, 0.10369) * x.g + float4(-0.12347, 0.021617, -0.2589, 0.10369) * x.b + float4(0.0, 0.014411, -0.048849, -0.020162) * x.a;
			x = read_3(3, at);
			result = result + float4(0.016837, -0.028823, 0.092814, 0.0) * x.r + float4(0.05051, -0.0072057, -0.10258, 0.031683) * x.g + float4(0.067347, 0.0, -0.10258, -0.028803) * x.b + float4(-0.05051, -0.0072057, -0.13189, -0.037444) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_3(0, at);
			result = result + float4(-0.061735, -0.0072057, 0.18074, 0.014402) * x.r + float4(0.0056123, 0.014411, -0.1954, 0.008641) * x.g + float4(0.044898, 0.086469, 0.068389, 0.13537) * x.b + float4(0.072959, 0.10088, 0.15632, 0.1469) * x.a;
			x = read_3(1, at);
			result = result + float4(0.033674, 0.20176, -0.30287, 0.077769) * x.r + float4(0.10102, 0.036029, 0.13189, 0.12385) * x.g + float4(0.033674, 0.014411, -0.1954, 0.083529) * x.b + float4(0.0056123, 0.014411, -0.039079, -0.020162) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.056123, 0.0, 0.043964, -0.020162) * x.r + float4(0.033674, 0.0, -0.01954, 0.0) * x.g + float4(-0.66786, 0.46117, 0.30775, -0.023043) * x.b + float4(0.14031, 0.0072057, 0.097699, -0.034564) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.044898, -0.086469, -0.039079, -0.025923) * x.r + float4(-0.022449, 0.13691, -0.21005, -0.017282) * x.g + float4(0.095408, 0.0072057, 0.048849, 0.0057606) * x.b + float4(0.05051, 0.043234, -0.14166, 0.0028803) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_3(0, at);
			result = result + float4(0.0, -0.043234, 0.26867, -0.09505) * x.r + float4(0.011225, 0.0, 0.11724, 0.0028803) * x.g + float4(-0.022449, 0.028823, 0.034195, 0.017282) * x.b + float4(0.084184, 0.043234, 0.26379, 0.074888) * x.a;
			x = read_3(1, at);
			result = result + float4(0.033674, 0.05044, -0.11235, 0.097931) * x.r + float4(0.084184, -0.014411, -0.0048849, 0.020162) * x.g + float4(-0.078572, -0.093674, -0.058619, -0.25635) * x.b + float4(0.028061, 0.021617, -0.0048849, 0.034564) * x.a;
			x = read_3(2, at);
			result = result + float4(0.011225, 0.0072057, -0.043964, -0.0028803) * x.r + float4(-0.011225, -0.0072057, -0.039079, 0.008641) * x.g + float4(0.10102, -0.064851, 0.097699, 0.13249) * x.b + float4(0.056123, 0.014411, -0.10747, 0.034564) * x.a;
			x = read_3(3, at);
			result = result + float4(0.0056123, -0.10809, -0.048849, -0.025923) * x.r + float4(0.0, -0.028823, 0.2589, -0.023043) * x.g + float4(0.078572, 0.014411, 0.048849, -0.008641) * x.b + float4(0.028061, 0.0072057, -0.19051, 0.023043) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_3(0, at);
			result = result + float4(-0.039286, -0.014411, -0.17097, 0.034564) * x.r + float4(-0.056123, 0.0, 0.078159, -0.046085) * x.g + float4(-0.15714, 0.093674, -0.18563, 0.15842) * x.b + float4(0.061735, 0.014411, 0.18563, 0.10369) * x.a;
			x = read_3(1, at);
			result = result + float4(0.061735, 0.1225, 0.14166, -0.051846) * x.r + float4(0.061735, 0.1225, 0.20517, 0.08641) * x.g + float4(0.067347, -0.043234, 0.0, -0.063367) * x.b + float4(-0.10102, -0.036029, 0.15143, -0.13249) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.0056123, 0.014411, 0.13678, -0.0057606) * x.r + float4(-0.53878, 0.014411, 0.0048849, 0.040324) * x.g + float4(-0.13469, 0.036029, -0.18074, 0.034564) * x.b + float4(0.061735, 0.028823, 0.053734, 0.069128) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.016837, -0.093674, 0.039079, -0.0057606) * x.r + float4(0.011225, 0.15853, -0.0048849, -0.014402) * x.g + float4(-0.0056123, 0.021617, 0.10258, 0.043205) * x.b + float4(-0.056123, 0.014411, -0.21494, -0.0057606) * x.a;
			at = pixel;
			x = read_3(0, at);
			result = result + float4(0.089796, -0.1225, 0.21494, -0.34276) * x.r + float4(0.05051, 0.072057, 0.024425, 0.19586) * x.g + float4(-0.41531, 0.0, -0.068389, -0.060487) * x.b + float4(-0.21327, 0.021617, 0.29798, 0.0) * x.a;
			x = read_3(1, at);
			result = result + float4(0.016837, 0.072057, -0.1612, 0.10657) * x.r + float4(0.12347, 0.072057, -0.31752, 0.074888) * x.g + float4(0.37602, -0.11529, 0.26379, -0.18146) * x.b + float4(-0.19643, 0.043234, 0.087929, 0.10657) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.072959, -0.10088, -0.21494, 0.15842) * x.r + float4(-0.072959, 0.057646, 0.053734, 0.08641) * x.g + float4(0.15153, -0.043234, 0.25402, 0.12673) * x.b + float4(0.28061, 0.10088, -0.039079, 0.11809) * x.a;
			x = read_3(3, at);
			result = result + float4(0.056123, 0.85748, -0.12701, -0.0057606) * x.r + float4(0.028061, 0.093674, 0.1954, 0.12961) * x.g + float4(0.039286, 0.0, 0.063504, 0.023043) * x.b + float4(0.084184, 0.057646, -0.28821, 0.08641) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_3(0, at);
			result = result + float4(-0.15714, -0.021617, 0.22471, 0.080649) * x.r + float4(0.028061, -0.0072057, 0.039079, -0.10369) * x.g + float4(0.0056123, 0.0072057, -0.0097699, -0.0028803) * x.b + float4(-0.084184, -0.036029, 0.2931, -0.025923) * x.a;
			x = read_3(1, at);
			result = result + float4(0.095408, 0.0, -0.12701, -0.0057606) * x.r + float4(-0.016837, 0.0, -0.22959, -0.011521) * x.g + float4(-0.028061, 0.093674, 0.039079, 0.11233) * x.b + float4(-0.056123, 0.021617, 0.21494, -0.054726) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.022449, 0.064851, -0.20028, 0.011521) * x.r + float4(-0.039286, 0.036029, -0.048849, 0.060487) * x.g + float4(-0.12908, -0.028823, 0.26379, -0.048965) * x.b + float4(0.095408, 0.0072057, 0.039079, 0.072008) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.011225, -0.028823, -0.0097699, -0.031683) * x.r + float4(-0.011225, 0.29543, 0.19051, -0.14114) * x.g + float4(0.089796, -0.0072057, 0.078159, 0.008641) * x.b + float4(0.044898, 0.0, -0.14166, 0.008641) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_3(0, at);
			result = result + float4(0.0056123, -0.014411, 0.39568, -0.014402) * x.r + float4(0.0, -0.0072057, -0.11724, 0.008641) * x.g + float4(-0.033674, -0.014411, -0.11724, -0.034564) * x.b + float4(0.039286, 0.0, 0.083044, 0.034564) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.044898, 0.021617, -0.14655, -0.0028803) * x.r + float4(-0.028061, 0.086469, 0.043964, 0.043205) * x.g + float4(0.0, 0.0072057, -0.26867, 0.034564) * x.b + float4(0.12347, 0.014411, -0.14166, -0.011521) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.056123, -0.0072057, 0.097699, -0.037444) * x.r + float4(-0.061735, 0.0072057, 0.053734, 0.0028803) * x.g + float4(0.05051, -0.0072057, -0.078159, -0.014402) * x.b + float4(0.044898, -0.014411, -0.01954, 0.031683) * x.a;
			x = read_3(3, at);
			result = result + float4(0.022449, -0.079263, -0.12701, 0.025923) * x.r + float4(0.0056123, 0.043234, 0.068389, 0.054726) * x.g + float4(0.067347, 0.0072057, 0.18074, 0.063367) * x.b + float4(0.056123, -0.0072057, -0.20028, 0.0) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_3(0, at);
			result = result + float4(-0.10102, -0.0072057, 0.0048849, 0.077769) * x.r + float4(-0.067347, 0.05044, -0.039079, 0.043205) * x.g + float4(-0.095408, 0.0072057, -0.039079, 0.037444) * x.b + float4(0.028061, -0.021617, 0.11724, -0.057606) * x.a;
			x = read_3(1, at);
			result = result + float4(0.011225, -0.021617, -0.23936, -0.014402) * x.r + float4(-0.084184, -0.072057, 0.034195, 0.1613) * x.g + float4(0.095408, -0.0072057, -0.33218, 0.09505) * x.b + float4(0.20765, -0.036029, -0.58131, 0.054726) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.56684, 0.043234, 0.053734, -0.0057606) * x.r + float4(0.067347, 0.014411, 0.039079, 0.017282) * x.g + float4(-0.033674, 0.043234, -0.01954, 0.014402) * x.b + float4(0.078572, 0.028823, -0.11235, -0.028803) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.028061, -0.014411, 0.01954, -0.0028803) * x.r + float4(-0.039286, 0.42514, 0.11724, 0.0028803) * x.g + float4(0.12347, -0.0072057, 0.21982, -0.017282) * x.b + float4(0.05051, 0.014411, -0.23936, -0.023043) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_3(0, at);
			result = result + float4(-0.10102, -0.014411, -0.26867, -0.0028803) * x.r + float4(-0.0056123, -0.0072057, -0.034195, -0.014402) * x.g + float4(0.044898, 0.0, -0.21494, 0.017282) * x.b + float4(0.039286, -0.028823, 0.11235, -0.017282) * x.a;
			x = read_3(1, at);
			result = result + float4(0.016837, 0.014411, 0.078159, 0.028803) * x.r + float4(0.11225, 0.043234, 0.11724, 0.017282) * x.g + float4(0.14031, 0.057646, -0.024425, -0.034564) * x.b + float4(0.10102, -0.086469, -0.014655, -0.17858) * x.a;
			x = read_3(2, at);
			result = result + float4(0.061735, 0.043234, -0.10747, 0.060487) * x.r + float4(-0.016837, 0.014411, 0.092814, 0.008641) * x.g + float4(-0.016837, 0.0, 0.043964, 0.017282) * x.b + float4(0.20204, 0.0072057, -0.45918, 0.046085) * x.a;
			x = read_3(3, at);
			result = result + float4(0.028061, -0.05044, 0.058619, -0.023043) * x.r + float4(0.011225, -0.057646, -0.12212, -0.046085) * x.g + float4(0.011225, -0.028823, -0.083044, -0.037444) * x.b + float4(-0.022449, -0.021617, -0.25402, -0.011521) * x.a;
			result = result + float4(-0.037987, -0.34893, -0.080056, 0.04028);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 12
		if (plane == 3) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_3(0, at);
			result = result + float4(-0.08809, -0.03314, -0.040957, -0.03678) * x.r + float4(0.0, 0.0, 0.061436, 0.010509) * x.g + float4(0.082217, 0.03314, -0.020479, 0.0052543) * x.b + float4(0.10571, 0.019884, 0.13823, 0.010509) * x.a;
			x = read_3(1, at);
			result = result + float4(0.023491, -0.43745, -0.28158, -0.41509) * x.r + float4(0.035236, -0.0066281, 0.34302, 0.015763) * x.g + float4(0.0, 0.013256, -0.010239, 0.010509) * x.b + float4(0.029363, 0.013256, -0.22015, 0.026272) * x.a;
			x = read_3(2, at);
			result = result + float4(0.064599, 0.0066281, 0.040957, 0.015763) * x.r + float4(0.064599, 0.03314, 0.040957, 0.03678) * x.g + float4(-0.14094, 0.019884, -0.14847, 0.026272) * x.b + float4(0.041109, -0.013256, 0.030718, 0.010509) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.029363, 0.0, -0.015359, 0.031526) * x.r + float4(-0.017618, -0.066281, 0.040957, 0.0052543) * x.g + float4(-0.12333, -0.013256, -0.025598, -0.0052543) * x.b + float4(-0.12333, -0.013256, -0.010239, -0.0052543) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_3(0, at);
			result = result + float4(-0.082217, -0.0066281, -0.15359, 0.010509) * x.r + float4(0.029363, 0.013256, 0.015359, 0.0) * x.g + float4(-0.029363, 0.092793, 0.066556, 0.084069) * x.b + float4(0.14094, 0.086165, 0.30718, 0.11034) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.046981, 0.17896, 0.19455, 0.14187) * x.r + float4(-0.023491, 0.0066281, -0.13823, 0.0052543) * x.g + float4(-0.12333, 0.019884, -0.13823, 0.015763) * x.b + float4(0.064599, 0.0066281, 0.16895, 0.010509) * x.a;
			x = read_3(2, at);
			result = result + float4(0.017618, 0.0, -0.035838, 0.0) * x.r + float4(-0.011745, -0.013256, -0.046077, -0.015763) * x.g + float4(-0.0058726, 0.62967, -0.60924, 0.62527) * x.b + float4(-0.064599, 0.0066281, 0.051197, 0.0) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.011745, -0.28501, -0.010239, 0.33628) * x.r + float4(0.052854, -0.039768, 0.040957, -0.12085) * x.g + float4(-0.070472, 0.0, -0.046077, 0.0052543) * x.b + float4(-0.08809, 0.039768, 0.14847, 0.03678) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_3(0, at);
			result = result + float4(0.19967, -0.03314, -0.12287, -0.057798) * x.r + float4(0.041109, -0.0066281, 0.025598, 0.010509) * x.g + float4(0.058726, 0.039768, 0.025598, 0.031526) * x.b + float4(0.058726, 0.039768, -0.11263, 0.03678) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.041109, 0.03314, -0.14847, 0.026272) * x.r + float4(0.023491, -0.03314, 0.23038, -0.021017) * x.g + float4(0.11745, -0.046397, -0.12799, -0.042035) * x.b + float4(0.041109, 0.0066281, -0.081914, 0.026272) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.035236, 0.0066281, 0.056316, 0.010509) * x.r + float4(0.046981, -0.013256, 0.020479, -0.015763) * x.g + float4(0.19967, -0.053025, 0.30718, -0.021017) * x.b + float4(0.052854, -0.0066281, -0.20479, -0.0052543) * x.a;
			x = read_3(3, at);
			result = result + float4(0.035236, -0.0066281, 0.051197, 0.078815) * x.r + float4(0.035236, -0.019884, 0.015359, 0.042035) * x.g + float4(0.041109, 0.0, 0.081914, 0.0052543) * x.b + float4(-0.076344, 0.0066281, 0.015359, 0.010509) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_3(0, at);
			result = result + float4(0.082217, -0.026512, 0.071675, -0.021017) * x.r + float4(-0.041109, 0.0066281, -0.061436, 0.0) * x.g + float4(-0.17031, 0.066281, 0.13823, 0.089324) * x.b + float4(0.23491, 0.026512, 0.010239, 0.042035) * x.a;
			x = read_3(1, at);
			result = result + float4(0.26427, 0.15245, 0.081914, 0.19441) * x.r + float4(0.14682, 0.066281, 0.31742, 0.094578) * x.g + float4(0.011745, -0.019884, 0.035838, -0.015763) * x.b + float4(-0.029363, -0.039768, -0.035838, -0.021017) * x.a;
			x = read_3(2, at);
			result = result + float4(0.023491, 0.013256, -0.056316, 0.015763) * x.r + float4(-0.08809, 0.013256, -0.030718, 0.010509) * x.g + float4(-0.50505, 0.046397, -0.25598, 0.031526) * x.b + float4(0.058726, 0.019884, 0.010239, 0.021017) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.017618, -0.21873, 0.015359, 0.31001) * x.r + float4(0.0058726, -0.072909, -0.025598, -0.021017) * x.g + float4(-0.070472, 0.019884, 0.040957, 0.015763) * x.b + float4(0.052854, 0.0066281, 0.066556, 0.010509) * x.a;
			at = pixel;
			x = read_3(0, at);
			result = result + float4(0.23491, -0.092793, -0.39421, -0.099832) * x.r + float4(0.076344, 0.059653, 0.020479, 0.073561) * x.g + float4(-0.029363, -0.0066281, -0.035838, -0.0052543) * x.b + float4(0.011745, 0.039768, -0.10751, 0.063052) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.08809, -0.026512, 0.030718, 0.0) * x.r + float4(0.093962, 0.019884, -0.020479, 0.015763) * x.g + float4(0.035236, -0.079537, -0.26622, -0.11034) * x.b + float4(0.046981, 0.039768, 0.0, 0.057798) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.17031, -0.17233, -0.081914, -0.17339) * x.r + float4(-0.12333, 0.059653, 0.092154, 0.052543) * x.g + float4(-0.60488, -0.092793, -0.061436, -0.13136) * x.b + float4(-0.017618, 0.066281, -0.035838, 0.052543) * x.a;
			x = read_3(3, at);
			result = result + float4(0.041109, -0.41094, 0.040957, -0.35204) * x.r + float4(-0.011745, 0.78874, -0.025598, -0.55696) * x.g + float4(-0.035236, -0.013256, -0.27646, 0.015763) * x.b + float4(-0.023491, 0.053025, -0.092154, 0.057798) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_3(0, at);
			result = result + float4(0.11745, -0.0066281, -0.27646, -0.010509) * x.r + float4(-0.11158, -0.0066281, -0.066556, -0.0052543) * x.g + float4(0.011745, -0.0066281, 0.056316, -0.0052543) * x.b + float4(-0.0058726, -0.019884, 0.076795, -0.0052543) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.011745, -0.0066281, 0.10239, 0.0052543) * x.r + float4(-0.052854, -0.0066281, 0.015359, 0.015763) * x.g + float4(0.11745, 0.11268, -0.015359, 0.12085) * x.b + float4(-0.20554, 0.0066281, -0.2355, 0.026272) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.12333, 0.046397, -0.18943, 0.031526) * x.r + float4(0.017618, 0.039768, 0.035838, 0.047289) * x.g + float4(0.11745, 0.072909, -0.39421, 0.031526) * x.b + float4(-0.69884, -0.026512, 0.015359, -0.042035) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.035236, -0.13919, -0.010239, 0.16814) * x.r + float4(-0.10571, -0.23861, -0.071675, -0.078815) * x.g + float4(0.041109, -0.0066281, -0.035838, -0.0052543) * x.b + float4(-0.058726, -0.0066281, -0.13311, 0.0) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_3(0, at);
			result = result + float4(0.017618, -0.013256, 0.020479, -0.010509) * x.r + float4(0.023491, -0.019884, 0.010239, -0.0052543) * x.g + float4(0.15269, 0.0, 0.11775, -0.010509) * x.b + float4(0.093962, 0.0, 0.17407, 0.0) * x.a;
			x = read_3(1, at);
			result = result + float4(0.11745, 0.019884, -0.0051197, 0.015763) * x.r + float4(-0.023491, 0.079537, -0.11775, 0.11034) * x.g + float4(0.035236, 0.0066281, 0.040957, 0.0052543) * x.b + float4(0.1938, 0.0, 0.18431, 0.0) * x.a;
			x = read_3(2, at);
			result = result + float4(0.035236, -0.0066281, -0.046077, -0.0052543) * x.r + float4(0.023491, -0.0066281, 0.025598, 0.0052543) * x.g + float4(-0.076344, 0.0, 0.015359, -0.021017) * x.b + float4(-0.0058726, -0.026512, -0.040957, -0.015763) * x.a;
			x = read_3(3, at);
			result = result + float4(0.011745, 0.072909, 0.010239, 0.047289) * x.r + float4(0.052854, -0.026512, 0.010239, 0.026272) * x.g + float4(0.058726, -0.0066281, 0.076795, 0.010509) * x.b + float4(-0.10571, -0.0066281, 0.040957, -0.0052543) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_3(0, at);
			result = result + float4(-0.011745, 0.0066281, 0.030718, -0.0052543) * x.r + float4(0.052854, 0.026512, -0.035838, 0.026272) * x.g + float4(-0.041109, 0.0066281, -0.081914, 0.0) * x.b + float4(0.029363, -0.013256, -0.035838, -0.0052543) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.023491, 0.0, 0.0, -0.010509) * x.r + float4(0.15856, -0.059653, 0.35838, -0.073561) * x.g + float4(-0.2584, -0.0066281, -0.18431, -0.026272) * x.b + float4(0.070472, -0.046397, -0.11775, -0.068306) * x.a;
			x = read_3(2, at);
			result = result + float4(0.035236, 0.059653, -0.056316, 0.078815) * x.r + float4(0.035236, 0.0066281, 0.030718, 0.0052543) * x.g + float4(0.18205, 0.053025, 0.066556, 0.068306) * x.b + float4(-0.18792, 0.0066281, 0.10751, 0.015763) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.011745, -0.14582, -0.010239, 0.13661) * x.r + float4(0.041109, -0.20547, 0.0, -0.021017) * x.g + float4(0.011745, -0.013256, 0.092154, 0.0052543) * x.b + float4(-0.064599, 0.0066281, 0.015359, 0.015763) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_3(0, at);
			result = result + float4(-0.12333, -0.0066281, -0.076795, -0.0052543) * x.r + float4(0.029363, -0.013256, 0.030718, -0.015763) * x.g + float4(-0.029363, 0.0, -0.025598, 0.0052543) * x.b + float4(0.076344, -0.013256, 0.030718, -0.015763) * x.a;
			x = read_3(1, at);
			result = result + float4(0.011745, 0.013256, 0.035838, 0.015763) * x.r + float4(0.14682, 0.026512, -0.18431, 0.03678) * x.g + float4(0.15269, 0.053025, 0.22526, 0.068306) * x.b + float4(-0.0058726, -0.086165, 0.16895, -0.089324) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.041109, -0.013256, 0.040957, 0.0052543) * x.r + float4(0.0, 0.0066281, 0.010239, 0.0052543) * x.g + float4(-0.046981, -0.0066281, 0.020479, -0.0052543) * x.b + float4(0.041109, 0.0, 0.046077, 0.0052543) * x.a;
			x = read_3(3, at);
			result = result + float4(0.023491, -0.026512, 0.020479, 0.047289) * x.r + float4(-0.017618, -0.086165, 0.015359, 0.010509) * x.g + float4(0.029363, -0.039768, 0.066556, -0.03678) * x.b + float4(-0.029363, -0.019884, 0.092154, -0.026272) * x.a;
			result = result + float4(-0.015634, 0.70195, -0.047605, 0.24244);
			result = clamp(result, float4(0.0), float4(1.0));
		}
	}
	return nearest_half(result);
}

//!DESC small-rgb fragment: pass 6 of 11
//!HOOK MAIN
//!BIND up811c9dc5_pass3
//!BIND up811c9dc5_pass5
//!SAVE up811c9dc5_pass6
//!WIDTH MAIN.w 2 *
//!HEIGHT MAIN.h 2 *
//!COMPONENTS 4
//!WHEN OUTPUT.w MAIN.w / 1.3 > OUTPUT.h MAIN.h / 1.3 > *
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
			result = result + float4(0.22674, -0.24589, 0.16298, 0.068177) * x.r + float4(0.14473, 0.0, -0.079289, 0.097395) * x.g + float4(0.14955, 0.20218, 0.013215, -0.051944) * x.b + float4(-0.053067, -0.18032, 0.022025, -0.081163) * x.a;
			x = read_4(1, at);
			result = result + float4(0.086837, -0.28414, 0.05286, 0.06493) * x.r + float4(-0.019297, 0.12021, 0.01762, -0.019479) * x.g + float4(-0.091661, -0.12568, 0.22025, 0.019479) * x.b + float4(0.057891, -0.14753, 0.079289, 0.058437) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.028946, -0.010928, 0.022025, 0.11363) * x.r + float4(-0.028946, -0.092892, 0.030835, -0.012986) * x.g + float4(-0.082012, 0.060106, -0.066075, -0.016233) * x.b + float4(-0.0048243, 0.14207, 0.083694, -0.006493) * x.a;
			x = read_4(3, at);
			result = result + float4(0.057891, 0.054642, -0.1806, 0.090902) * x.r + float4(0.019297, -0.087428, 0.04405, -0.022726) * x.g + float4(-0.014473, 0.18578, 0.083694, 0.032465) * x.b + float4(-0.019297, -0.11475, 0.039645, -0.022726) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_4(0, at);
			result = result + float4(0.062715, 0.21857, 0.01762, -0.087656) * x.r + float4(0.024121, -0.18032, -0.18941, -0.012986) * x.g + float4(0.086837, -0.021857, -0.013215, 0.061684) * x.b + float4(0.0096485, -0.065571, 0.16298, 0.051944) * x.a;
			x = read_4(1, at);
			result = result + float4(0.13026, 0.054642, 0.16298, 0.025972) * x.r + float4(0.0, -0.081963, -0.01762, 0.0) * x.g + float4(-0.043418, -0.39889, -0.079289, 0.10389) * x.b + float4(0.0096485, 0.13661, 0.10572, 0.042205) * x.a;
			x = read_4(2, at);
			result = result + float4(0.06754, -0.03825, -0.11893, 0.090902) * x.r + float4(0.077188, 0.043714, -0.013215, 0.10389) * x.g + float4(0.0048243, -0.076499, 0.13215, 0.0032465) * x.b + float4(-0.019297, -0.18032, 0.039645, -0.038958) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.1592, 0.021857, 0.16298, -0.042205) * x.r + float4(0.057891, 0.081963, -0.022025, 0.0032465) * x.g + float4(0.082012, 0.054642, -0.022025, 0.048698) * x.b + float4(0.062715, 0.10382, -0.013215, 0.048698) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_4(0, at);
			result = result + float4(0.19297, -0.087428, -0.38323, -0.07467) * x.r + float4(0.082012, 0.14753, 0.074884, -0.048698) * x.g + float4(0.043418, -0.016393, 0.0, -0.032465) * x.b + float4(-0.048243, 0.049178, -0.05286, 0.0097395) * x.a;
			x = read_4(1, at);
			result = result + float4(0.019297, 0.13661, -0.04405, 0.006493) * x.r + float4(0.048243, -0.0054642, 0.03524, 0.0097395) * x.g + float4(-0.12543, 0.31146, -0.004405, -0.061684) * x.b + float4(0.038594, -0.043714, -0.01762, 0.022726) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.014473, 0.060106, 0.0088099, -0.045451) * x.r + float4(-0.014473, 0.0054642, 0.004405, 0.0) * x.g + float4(-0.053067, -0.049178, 0.13655, 0.0) * x.b + float4(-0.043418, 0.0, -0.02643, 0.029219) * x.a;
			x = read_4(3, at);
			result = result + float4(0.072364, -0.054642, 0.022025, -0.081163) * x.r + float4(-0.0048243, 0.016393, -0.0088099, -0.038958) * x.g + float4(-0.0096485, 0.071035, -0.11012, 0.0097395) * x.b + float4(0.038594, -0.03825, 0.030835, 0.016233) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_4(0, at);
			result = result + float4(0.1399, -0.35517, -0.048455, 0.081163) * x.r + float4(0.17367, -0.31146, 0.16298, -0.055191) * x.g + float4(-0.0096485, 0.23496, -0.004405, 0.022726) * x.b + float4(-0.24121, 0.060106, 0.14977, 0.051944) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.12543, -0.65024, -0.02643, -0.16233) * x.r + float4(0.16402, 0.18032, -0.25108, 0.14609) * x.g + float4(0.024121, -0.098356, 0.066075, -0.006493) * x.b + float4(-0.0096485, -0.18578, 0.22025, -0.012986) * x.a;
			x = read_4(2, at);
			result = result + float4(0.048243, 0.021857, -0.21144, 0.042205) * x.r + float4(0.062715, -0.098356, 0.02643, 0.0032465) * x.g + float4(0.019297, -0.043714, 0.039645, -0.038958) * x.b + float4(-0.03377, 0.2896, -0.083694, 0.07467) * x.a;
			x = read_4(3, at);
			result = result + float4(0.096485, -0.043714, 0.048455, 0.068177) * x.r + float4(0.0, -0.043714, -0.013215, -0.0097395) * x.g + float4(0.019297, 0.12568, -0.066075, 0.0097395) * x.b + float4(-0.019297, -0.10928, 0.01762, -0.0097395) * x.a;
			at = pixel;
			x = read_4(0, at);
			result = result + float4(0.37147, 0.24043, -0.49776, 0.18505) * x.r + float4(-0.1592, -0.13661, -0.030835, -0.051944) * x.g + float4(0.053067, -0.0054642, 0.11012, -0.084409) * x.b + float4(0.34735, -0.10382, -0.096909, 0.38634) * x.a;
			x = read_4(1, at);
			result = result + float4(0.28946, 0.010928, 0.083694, 0.1396) * x.r + float4(-0.0048243, -0.016393, -0.066075, -0.068177) * x.g + float4(0.2991, -0.19125, -0.52419, -0.12012) * x.b + float4(0.053067, 0.153, -0.1762, -0.094149) * x.a;
			x = read_4(2, at);
			result = result + float4(0.56444, -0.37703, -0.41407, -0.29219) * x.r + float4(-0.072364, 0.13114, 0.01762, -0.042205) * x.g + float4(-0.13026, -0.065571, 0.0088099, -0.07467) * x.b + float4(-0.57409, -0.10928, -0.022025, -0.006493) * x.a;
			x = read_4(3, at);
			result = result + float4(0.37629, -0.20764, -0.070479, 0.0097395) * x.r + float4(-0.057891, 0.14753, -0.04405, 0.10064) * x.g + float4(-0.10131, 0.054642, 0.33037, 0.0) * x.b + float4(-0.096485, 0.16939, 0.01762, -0.077916) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_4(0, at);
			result = result + float4(0.10131, -0.10928, -0.25989, -0.06493) * x.r + float4(0.048243, 0.087428, 0.048455, -0.0097395) * x.g + float4(0.082012, -0.027321, 0.092504, 0.051944) * x.b + float4(-0.019297, 0.03825, -0.06167, -0.006493) * x.a;
			x = read_4(1, at);
			result = result + float4(0.16885, 0.098356, -0.074884, 0.035712) * x.r + float4(0.019297, 0.016393, -0.013215, 0.0) * x.g + float4(0.096485, 0.03825, 0.21144, -0.10389) * x.b + float4(0.072364, -0.027321, -0.11893, -0.1396) * x.a;
			x = read_4(2, at);
			result = result + float4(0.10131, 0.010928, 0.12774, -0.22076) * x.r + float4(0.0, -0.060106, -0.096909, -0.035712) * x.g + float4(-0.14473, -0.010928, 0.10572, 0.1396) * x.b + float4(-0.0048243, -0.010928, -0.1762, 0.045451) * x.a;
			x = read_4(3, at);
			result = result + float4(0.18332, -0.021857, 0.066075, 0.071423) * x.r + float4(0.038594, -0.054642, -0.04405, -0.081163) * x.g + float4(0.024121, 0.027321, 0.12774, -0.094149) * x.b + float4(-0.019297, -0.081963, -0.022025, -0.10713) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_4(0, at);
			result = result + float4(0.18332, 0.076499, -0.29954, -0.019479) * x.r + float4(0.1785, 0.016393, -0.24227, -0.032465) * x.g + float4(0.091661, 0.092892, -0.03524, 0.061684) * x.b + float4(-0.0096485, 0.10928, 0.0, 0.06493) * x.a;
			x = read_4(1, at);
			result = result + float4(0.19297, -0.42075, 0.36561, -0.035712) * x.r + float4(0.20262, 0.071035, -0.04405, 0.13311) * x.g + float4(-0.11096, -0.010928, -0.030835, -0.019479) * x.b + float4(0.0048243, -0.043714, 0.12334, 0.058437) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.019297, 0.021857, 0.079289, 0.0097395) * x.r + float4(-0.038594, 0.0054642, 0.0, -0.032465) * x.g + float4(-0.0096485, -0.032785, 0.13655, 0.029219) * x.b + float4(-0.03377, -0.098356, 0.12774, 0.10389) * x.a;
			x = read_4(3, at);
			result = result + float4(0.043418, -0.065571, 0.11453, -0.038958) * x.r + float4(-0.06754, 0.021857, -0.039645, -0.051944) * x.g + float4(0.0048243, 0.092892, -0.04405, -0.022726) * x.b + float4(-0.043418, 0.0054642, 0.022025, -0.0032465) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_4(0, at);
			result = result + float4(0.1592, -0.19671, -0.1762, -0.07467) * x.r + float4(0.26533, -0.03825, -0.31716, 0.0) * x.g + float4(-0.0048243, 0.049178, 0.04405, 0.084409) * x.b + float4(-0.062715, -0.021857, 0.10131, 0.1396) * x.a;
			x = read_4(1, at);
			result = result + float4(0.48725, 0.14207, -0.1762, -0.090902) * x.r + float4(0.0048243, -0.043714, -0.096909, -0.084409) * x.g + float4(0.038594, 0.010928, -0.20263, -0.051944) * x.b + float4(-0.11578, 0.12021, 0.092504, 0.13311) * x.a;
			x = read_4(2, at);
			result = result + float4(0.038594, -0.065571, 0.32597, -0.058437) * x.r + float4(0.024121, -0.03825, -0.21144, -0.12661) * x.g + float4(-0.072364, 0.092892, 0.14977, 0.094149) * x.b + float4(-0.12543, 0.098356, 0.083694, 0.29868) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.053067, -0.20218, -0.25549, -0.045451) * x.r + float4(-0.019297, -0.049178, -0.12774, -0.11363) * x.g + float4(0.12543, 0.19671, 0.3524, -0.032465) * x.b + float4(0.0096485, -0.027321, -0.16739, -0.084409) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_4(0, at);
			result = result + float4(0.072364, 0.016393, 0.31716, -0.016233) * x.r + float4(0.16885, -0.049178, -0.16298, -0.032465) * x.g + float4(0.096485, -0.010928, -0.096909, 0.019479) * x.b + float4(0.0, -0.0054642, 0.0, 0.084409) * x.a;
			x = read_4(1, at);
			result = result + float4(0.19297, 0.016393, -0.070479, -0.14285) * x.r + float4(0.072364, -0.0054642, 0.1806, -0.035712) * x.g + float4(-0.11096, -0.032785, 0.10131, 0.0032465) * x.b + float4(-0.038594, 0.060106, -0.088099, 0.051944) * x.a;
			x = read_4(2, at);
			result = result + float4(0.0048243, 0.0054642, 0.04405, -0.12337) * x.r + float4(-0.024121, 0.0, 0.070479, -0.042205) * x.g + float4(0.03377, -0.021857, -0.004405, -0.025972) * x.b + float4(-0.19779, -0.021857, -0.079289, 0.084409) * x.a;
			x = read_4(3, at);
			result = result + float4(0.03377, -0.049178, 0.096909, -0.06493) * x.r + float4(-0.082012, 0.016393, 0.092504, -0.048698) * x.g + float4(0.10131, 0.10382, 0.004405, -0.077916) * x.b + float4(-0.082012, -0.010928, 0.088099, -0.025972) * x.a;
			result = result + float4(0.065478, 0.0083315, 0.058484, 0.32911);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 4
		if (plane == 1) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_4(0, at);
			result = result + float4(-0.080922, 0.037113, 0.022416, 0.02544) * x.r + float4(-0.093061, -0.15257, 0.073652, 0.071231) * x.g + float4(0.028323, -0.037113, -0.019214, 0.055967) * x.b + float4(0.0040461, 0.074226, -0.04163, 0.061055) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.10115, 0.082473, 0.032023, -0.091582) * x.r + float4(0.14971, 0.0, -0.09927, 0.14755) * x.g + float4(0.0, 0.024742, 0.038427, 0.030527) * x.b + float4(-0.13352, -0.032989, 0.032023, 0.035615) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.12138, -0.024742, -0.022416, 0.13229) * x.r + float4(-0.068784, -0.13608, 0.04163, -0.0050879) * x.g + float4(0.056646, 0.14433, 0.025618, -0.055967) * x.b + float4(0.14161, 0.061855, -0.1345, -0.10685) * x.a;
			x = read_4(3, at);
			result = result + float4(0.12138, 0.10721, 0.051236, -0.13229) * x.r + float4(-0.048553, 0.012371, 0.019214, 0.030527) * x.g + float4(0.012138, 0.012371, 0.1345, 0.20352) * x.b + float4(-0.076876, -0.0082473, -0.025618, -0.0050879) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_4(0, at);
			result = result + float4(-0.35606, -0.037113, -0.019214, 0.60546) * x.r + float4(-0.064738, -0.23917, 0.20174, 0.081406) * x.g + float4(-0.0040461, -0.057731, 0.12169, -0.11193) * x.b + float4(0.07283, 0.070102, -0.38107, -0.081406) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.044507, 0.094844, 0.21775, 0.15772) * x.r + float4(0.0526, -0.016495, 0.044832, 0.11702) * x.g + float4(-0.30346, 0.0082473, 0.067248, 0.0) * x.b + float4(-0.13757, -0.070102, -0.04163, -0.34089) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.33178, -0.04536, 0.26579, -0.36124) * x.r + float4(0.028323, -0.13196, 0.07045, -0.09667) * x.g + float4(-0.020231, 0.20618, 0.09927, -0.35615) * x.b + float4(-0.12948, 0.016495, 0.054439, 0.10685) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.080922, 0.10309, -0.012809, 0.035615) * x.r + float4(0.07283, -0.11134, 0.054439, -0.040703) * x.g + float4(-0.048553, 0.032989, 0.10567, 0.12211) * x.b + float4(0.084969, 0.098967, 0.012809, -0.086494) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_4(0, at);
			result = result + float4(0.4734, -0.053607, -0.1409, 0.0) * x.r + float4(-0.11329, -0.16082, 0.022416, 0.091582) * x.g + float4(0.0, -0.037113, -0.019214, -0.21878) * x.b + float4(-0.10115, 0.024742, -0.12489, -0.010176) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.056646, 0.016495, 0.19214, 0.1679) * x.r + float4(0.028323, -0.037113, 0.11848, -0.10176) * x.g + float4(-0.25491, 0.0, 0.2786, 0.22896) * x.b + float4(-0.14971, -0.065978, -0.22096, 0.02544) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.13757, -0.028865, 0.0096068, 0.13737) * x.r + float4(0.048553, -0.070102, -0.0032023, 0.055967) * x.g + float4(0.089015, 0.11959, -0.1377, 0.081406) * x.b + float4(-0.076876, -0.012371, -0.025618, -0.091582) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.076876, 0.024742, -0.23697, 0.086494) * x.r + float4(0.040461, 0.028865, 0.0, 0.040703) * x.g + float4(0.024277, 0.016495, 0.067248, -0.015264) * x.b + float4(0.084969, 0.032989, -0.0064045, -0.020352) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_4(0, at);
			result = result + float4(-0.024277, -0.0082473, 0.044832, -0.26966) * x.r + float4(-0.064738, -0.20206, -0.073652, -0.09667) * x.g + float4(0.089015, -0.0082473, -0.038427, 0.071231) * x.b + float4(0.020231, 0.037113, 0.0032023, 0.086494) * x.a;
			x = read_4(1, at);
			result = result + float4(0.020231, 0.11546, 0.09927, -0.1679) * x.r + float4(0.11329, -0.024742, -0.019214, -0.15772) * x.g + float4(-0.12543, 0.0082473, -0.054439, -0.10685) * x.b + float4(-0.089015, -0.061855, 0.032023, 0.086494) * x.a;
			x = read_4(2, at);
			result = result + float4(0.012138, -0.082473, 0.019214, 0.030527) * x.r + float4(-0.056646, -0.12783, 0.038427, 0.015264) * x.g + float4(-0.024277, 0.21443, 0.025618, -0.0050879) * x.b + float4(0.20635, 0.078349, 0.092866, 0.071231) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.07283, 0.11546, -0.048034, -0.071231) * x.r + float4(-0.036415, -0.11959, 0.048034, 0.050879) * x.g + float4(0.056646, 0.0082473, 0.1377, 0.1679) * x.b + float4(-0.0080922, 0.070102, 0.044832, 0.010176) * x.a;
			at = pixel;
			x = read_4(0, at);
			result = result + float4(0.13352, 0.061855, 0.36506, -0.2951) * x.r + float4(0.16589, -0.367, -0.022416, -0.11702) * x.g + float4(0.10115, -0.0041236, -0.11528, 0.030527) * x.b + float4(0.028323, 0.024742, -0.10888, -0.045791) * x.a;
			x = read_4(1, at);
			result = result + float4(0.13352, 0.082473, 0.21455, -0.51897) * x.r + float4(0.20231, 0.037113, -0.016011, 0.09667) * x.g + float4(-0.080922, -0.0041236, -0.025618, -0.3358) * x.b + float4(-0.12543, -0.057731, -0.11528, 0.25948) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.48149, -0.10721, -0.10888, -0.11702) * x.r + float4(0.11734, 0.27216, 0.16332, 0.18316) * x.g + float4(0.036415, 0.3134, -0.080057, 0.11702) * x.b + float4(0.028323, 0.028865, -0.33944, 0.27475) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.0526, 0.16082, 0.1473, -0.061055) * x.r + float4(0.07283, 0.057731, 0.20174, 0.17808) * x.g + float4(0.080922, 0.037113, 0.15051, 0.091582) * x.b + float4(0.14566, -0.49071, 0.24017, 0.1272) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_4(0, at);
			result = result + float4(0.18612, 0.020618, 0.24017, -0.38159) * x.r + float4(-0.093061, -0.26804, -0.1377, 0.0050879) * x.g + float4(0.080922, -0.016495, -0.12809, -0.20352) * x.b + float4(0.16589, 0.0082473, -0.12489, -0.055967) * x.a;
			x = read_4(1, at);
			result = result + float4(0.0, -0.0082473, -0.0064045, 0.10685) * x.r + float4(0.012138, 0.028865, 0.048034, 0.086494) * x.g + float4(-0.12543, 0.0, 0.20174, 0.055967) * x.b + float4(0.0080922, -0.028865, -0.012809, -0.076319) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.22254, -0.04536, -0.19534, 0.020352) * x.r + float4(0.016184, -0.16907, 0.20495, 0.035615) * x.g + float4(-0.089015, 0.17732, -0.1409, -0.015264) * x.b + float4(0.12138, -0.020618, -0.16972, -0.015264) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.12543, 0.074226, 0.11848, -0.050879) * x.r + float4(0.020231, -0.11959, 0.22416, -0.015264) * x.g + float4(0.048553, 0.032989, 0.15371, 0.061055) * x.b + float4(0.07283, 0.21031, 0.26899, 0.09667) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_4(0, at);
			result = result + float4(-0.032369, -0.065978, -0.025618, -0.10176) * x.r + float4(-0.064738, -0.16082, -0.019214, -0.015264) * x.g + float4(0.024277, -0.012371, 0.057641, -0.055967) * x.b + float4(0.024277, -0.0082473, 0.12809, 0.10685) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.028323, 0.049484, -0.20174, -0.050879) * x.r + float4(0.14566, 0.0, 0.089664, -0.010176) * x.g + float4(-0.056646, 0.0, -0.11848, -0.045791) * x.b + float4(-0.076876, -0.049484, 0.16332, 0.061055) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.1052, -0.078349, 0.044832, 0.040703) * x.r + float4(0.012138, -0.11959, -0.04163, -0.015264) * x.g + float4(-0.028323, 0.11546, -0.016011, 0.040703) * x.b + float4(0.0526, 0.10309, -0.019214, 0.066143) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.016184, 0.053607, -0.16332, -0.045791) * x.r + float4(0.024277, -0.037113, -0.038427, -0.030527) * x.g + float4(-0.020231, 0.0, 0.19214, -0.020352) * x.b + float4(-0.020231, 0.020618, -0.025618, -0.020352) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_4(0, at);
			result = result + float4(-0.20231, 0.0082473, -0.35225, 0.15772) * x.r + float4(-0.028323, -0.27216, -0.022416, 0.18825) * x.g + float4(-0.028323, 0.016495, -0.048034, 0.02544) * x.b + float4(-0.028323, -0.049484, 0.076854, -0.030527) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.0526, 0.049484, 0.07045, -0.14246) * x.r + float4(0.048553, 0.012371, -0.012809, 0.091582) * x.g + float4(-0.14971, 0.012371, -0.019214, -0.040703) * x.b + float4(-0.056646, -0.037113, 0.038427, 0.061055) * x.a;
			x = read_4(2, at);
			result = result + float4(0.032369, -0.024742, -0.02882, -0.1272) * x.r + float4(-0.064738, -0.19381, -0.07045, 0.02544) * x.g + float4(0.012138, 0.19381, 0.038427, -0.10685) * x.b + float4(0.028323, 0.065978, -0.054439, -0.071231) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.14161, 0.10721, -0.044832, 0.035615) * x.r + float4(-0.068784, -0.15257, -0.02882, 0.010176) * x.g + float4(0.10925, 0.016495, -0.012809, -0.030527) * x.b + float4(-0.032369, 0.21855, -0.057641, 0.030527) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_4(0, at);
			result = result + float4(-0.0080922, 0.082473, 0.016011, -0.066143) * x.r + float4(0.020231, -0.18144, -0.032023, 0.0050879) * x.g + float4(-0.024277, 0.0, 0.019214, -0.086494) * x.b + float4(0.032369, -0.053607, 0.0096068, -0.066143) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.036415, 0.016495, 0.07045, 0.030527) * x.r + float4(-0.044507, 0.078349, -0.038427, -0.10176) * x.g + float4(-0.0526, 0.024742, 0.0032023, 0.076319) * x.b + float4(-0.032369, -0.0041236, 0.073652, -0.09667) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.044507, -0.0041236, 0.10888, 0.030527) * x.r + float4(-0.020231, -0.04536, 0.025618, 0.015264) * x.g + float4(0.068784, 0.12371, 0.057641, -0.030527) * x.b + float4(0.080922, 0.0041236, 0.032023, -0.091582) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.07283, 0.049484, -0.016011, 0.040703) * x.r + float4(-0.032369, 0.078349, 0.064045, 0.02544) * x.g + float4(0.068784, 0.028865, 0.022416, -0.14246) * x.b + float4(-0.028323, -0.0041236, 0.07045, 0.020352) * x.a;
			result = result + float4(-0.091821, 0.20014, -0.35424, -0.17532);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 8
		if (plane == 2) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_4(0, at);
			result = result + float4(-0.092625, -0.023854, -0.20435, -0.16704) * x.r + float4(-0.013722, 0.15505, 0.13623, -0.093703) * x.g + float4(0.11321, 0.12523, 0.071901, 0.024444) * x.b + float4(0.068611, 0.059635, -0.018921, 0.073333) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.17153, 0.20276, 0.14002, -0.04074) * x.r + float4(0.1235, 0.0, -0.05298, 0.077407) * x.g + float4(-0.14408, 0.041745, -0.090822, 0.02037) * x.b + float4(0.13036, 0.035781, -0.14759, -0.077407) * x.a;
			x = read_4(2, at);
			result = result + float4(0.18182, -0.1968, -0.018921, 0.081481) * x.r + float4(-0.0068611, 0.023854, -0.049195, 0.0) * x.g + float4(-0.12007, -0.065599, 0.05298, 0.036666) * x.b + float4(0.0068611, -0.035781, -0.011353, -0.044814) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.034306, -0.017891, 0.24598, 0.024444) * x.r + float4(-0.017153, 0.047708, -0.041627, -0.057037) * x.g + float4(0.048028, 0.041745, -0.064332, -0.057037) * x.b + float4(-0.041167, 0.023854, -0.079469, -0.048889) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_4(0, at);
			result = result + float4(-0.068611, -0.45919, 0.1211, -0.15481) * x.r + float4(0.065181, 0.14909, 0.11731, -0.012222) * x.g + float4(-0.085764, 0.089453, 0.16272, -0.065185) * x.b + float4(0.23328, -0.20276, -0.1438, 0.024444) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.28131, 0.19083, 0.094606, 0.069259) * x.r + float4(-0.17839, 0.22065, 0.071901, 0.04074) * x.g + float4(-0.2024, 0.059635, 0.022706, 0.04074) * x.b + float4(0.13036, 0.017891, 0.10974, 0.004074) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.27445, 0.16102, 0.16272, 0.077407) * x.r + float4(-0.0068611, -0.029818, -0.098391, -0.032592) * x.g + float4(-0.25043, -0.28625, 0.018921, 0.012222) * x.b + float4(-0.13036, 0.017891, -0.011353, -0.012222) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.054889, -0.19083, -0.087038, 0.061111) * x.r + float4(0.024014, -0.041745, -0.0075685, -0.052963) * x.g + float4(0.010292, -0.17294, -0.05298, -0.12222) * x.b + float4(0.024014, -0.035781, -0.075685, -0.052963) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_4(0, at);
			result = result + float4(-0.027445, 0.071562, 0.22706, -0.15889) * x.r + float4(0.15781, -0.0059635, -0.068117, 0.02037) * x.g + float4(0.017153, 0.0, 0.10596, -0.012222) * x.b + float4(-0.096056, 0.017891, -0.030274, -0.057037) * x.a;
			x = read_4(1, at);
			result = result + float4(0.054889, -0.089453, 0.094606, -0.032592) * x.r + float4(0.0068611, 0.0, 0.060548, 0.052963) * x.g + float4(-0.0034306, -0.21469, -0.12866, 0.19555) * x.b + float4(-0.017153, -0.035781, -0.056764, 0.057037) * x.a;
			x = read_4(2, at);
			result = result + float4(0.10635, -0.0059635, -0.056764, 0.02037) * x.r + float4(0.020583, 0.059635, -0.071901, 0.0) * x.g + float4(0.013722, -0.26836, -0.0075685, 0.073333) * x.b + float4(-0.037736, -0.017891, -0.05298, -0.044814) * x.a;
			x = read_4(3, at);
			result = result + float4(0.17153, -0.0059635, 0.0, 0.036666) * x.r + float4(0.030875, 0.059635, 0.018921, 0.016296) * x.g + float4(-0.0034306, -0.053672, 0.094606, 0.016296) * x.b + float4(0.027445, 0.017891, -0.0037843, 0.012222) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_4(0, at);
			result = result + float4(-0.34306, 0.19083, -0.15137, -0.18741) * x.r + float4(0.16124, 0.0059635, -0.15137, -0.12222) * x.g + float4(0.051458, -0.029818, 0.1438, 0.10593) * x.b + float4(-0.10635, -0.2445, 0.075685, -0.065185) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.30532, 0.25643, -0.015137, 0.11815) * x.r + float4(-0.13722, 0.041745, 0.34058, 0.057037) * x.g + float4(0.037736, 0.077526, -0.12488, 0.012222) * x.b + float4(0.247, 0.21469, 0.10596, 0.012222) * x.a;
			x = read_4(2, at);
			result = result + float4(0.11321, -0.10734, -0.030274, 0.1263) * x.r + float4(0.013722, 0.059635, -0.079469, -0.04074) * x.g + float4(-0.11321, 0.011927, 0.045411, -0.012222) * x.b + float4(-0.12693, -0.095417, 0.31788, 0.032592) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.22985, 0.029818, -0.0037843, 0.04074) * x.r + float4(0.034306, 0.077526, -0.068117, -0.0081481) * x.g + float4(-0.024014, 0.029818, 0.15137, 0.19963) * x.b + float4(0.030875, 0.065599, -0.098391, 0.004074) * x.a;
			at = pixel;
			x = read_4(0, at);
			result = result + float4(-0.30189, -0.15505, -0.16272, -0.069259) * x.r + float4(-0.010292, -0.023854, -0.13245, -0.044814) * x.g + float4(-0.030875, 0.10734, -0.087038, -0.024444) * x.b + float4(-0.13036, -0.077526, -0.018921, -0.093703) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.010292, -0.32799, 0.18164, -0.17518) * x.r + float4(0.26758, -0.15505, 0.015137, 0.052963) * x.g + float4(0.013722, -0.059635, -0.45033, -0.15889) * x.b + float4(0.10635, 0.065599, -0.02649, -0.085555) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.30189, -0.34589, -0.39356, -0.37481) * x.r + float4(-0.065181, 0.13716, 0.071901, -0.14259) * x.g + float4(0.10292, -0.30414, 0.071901, -0.02037) * x.b + float4(0.22299, 0.029818, -0.29139, 0.39926) * x.a;
			x = read_4(3, at);
			result = result + float4(0.072042, -0.053672, -0.0037843, -0.044814) * x.r + float4(-0.10635, 0.21469, 0.079469, -0.10593) * x.g + float4(0.17839, -0.13716, -0.11353, -0.16296) * x.b + float4(-0.10635, 0.1968, 0.10974, -0.10185) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_4(0, at);
			result = result + float4(0.048028, -0.70966, 0.030274, 0.2037) * x.r + float4(-0.041167, 0.059635, -0.20813, -0.11) * x.g + float4(-0.092625, 0.16102, -0.02649, -0.057037) * x.b + float4(-0.037736, 0.16698, -0.02649, -0.069259) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.10978, -0.041745, 0.0, -0.13852) * x.r + float4(-0.024014, 0.059635, -0.049195, -0.052963) * x.g + float4(-0.13722, -0.16102, -0.022706, -0.14667) * x.b + float4(0.1681, 0.0, 0.12866, 0.19963) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.054889, 0.029818, -0.26868, -0.11407) * x.r + float4(0.096056, -0.14909, 0.011353, 0.073333) * x.g + float4(-0.33963, 0.077526, 0.15894, 0.036666) * x.b + float4(-0.048028, 0.017891, 0.056764, 0.004074) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.082334, -0.25643, 0.064332, -0.032592) * x.r + float4(0.048028, -0.19083, 0.056764, 0.048889) * x.g + float4(0.05832, 0.3101, -0.064332, 0.016296) * x.b + float4(0.048028, -0.23258, 0.11353, 0.065185) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_4(0, at);
			result = result + float4(0.13722, 0.16102, 0.25355, -0.073333) * x.r + float4(-0.0034306, -0.059635, -0.087038, -0.18741) * x.g + float4(-0.037736, 0.017891, 0.12488, 0.032592) * x.b + float4(-0.15094, 0.023854, -0.034058, -0.004074) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.11321, 0.17891, -0.068117, -0.29333) * x.r + float4(0.10292, -0.12523, 0.16651, -0.048889) * x.g + float4(0.10978, -0.0059635, 0.0, -0.004074) * x.b + float4(0.027445, -0.089453, 0.10217, 0.061111) * x.a;
			x = read_4(2, at);
			result = result + float4(0.11321, 0.23258, -0.15137, 0.097777) * x.r + float4(0.10292, 0.041745, 0.018921, 0.0) * x.g + float4(-0.27445, -0.017891, 0.0037843, 0.048889) * x.b + float4(-0.13036, 0.041745, 0.18921, 0.044814) * x.a;
			x = read_4(3, at);
			result = result + float4(0.0, 0.047708, 0.087038, 0.012222) * x.r + float4(0.06175, 0.023854, 0.015137, 0.044814) * x.g + float4(-0.17153, 0.017891, -0.015137, -0.057037) * x.b + float4(0.054889, 0.0, 0.0, 0.012222) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_4(0, at);
			result = result + float4(-0.23328, 0.27432, 0.049195, 0.02037) * x.r + float4(-0.082334, 0.047708, -0.25355, -0.24444) * x.g + float4(0.027445, 0.023854, -0.018921, -0.057037) * x.b + float4(0.041167, 0.017891, 0.015137, 0.036666) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.36707, -0.20872, -0.17408, -0.48481) * x.r + float4(0.010292, -0.077526, 0.079469, -0.028518) * x.g + float4(0.034306, 0.035781, -0.034058, -0.073333) * x.b + float4(0.18868, 0.029818, -0.056764, 0.093703) * x.a;
			x = read_4(2, at);
			result = result + float4(0.14065, -0.23258, -0.19678, -0.077407) * x.r + float4(-0.027445, 0.029818, -0.045411, 0.057037) * x.g + float4(-0.13379, -0.1312, 0.0075685, 0.044814) * x.b + float4(0.075472, -0.017891, -0.02649, 0.15074) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.054889, 0.10138, 0.022706, -0.052963) * x.r + float4(0.0068611, 0.029818, -0.0075685, 0.12222) * x.g + float4(0.12693, -0.1312, -0.090822, -0.11815) * x.b + float4(-0.034306, -0.041745, 0.060548, 0.13444) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_4(0, at);
			result = result + float4(-0.40824, 0.15505, 0.10596, -0.19963) * x.r + float4(0.034306, 0.14909, -0.011353, -0.10593) * x.g + float4(0.010292, 0.0059635, 0.037843, -0.036666) * x.b + float4(0.20583, 0.065599, -0.064332, 0.048889) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.054889, -0.095417, 0.060548, -0.081481) * x.r + float4(-0.11664, -0.029818, 0.056764, 0.061111) * x.g + float4(-0.13379, 0.053672, 0.034058, 0.024444) * x.b + float4(0.23328, 0.035781, -0.045411, 0.11) * x.a;
			x = read_4(2, at);
			result = result + float4(0.19211, -0.17891, -0.10596, -0.0081481) * x.r + float4(-0.11321, -0.0059635, 0.022706, 0.024444) * x.g + float4(-0.068611, -0.065599, 0.068117, 0.061111) * x.b + float4(0.10635, 0.083489, 0.10596, 0.14259) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.068611, -0.011927, 0.05298, -0.04074) * x.r + float4(-0.054889, 0.029818, 0.030274, 0.073333) * x.g + float4(-0.048028, 0.14909, -0.022706, -0.004074) * x.b + float4(-0.15094, 0.011927, 0.018921, 0.081481) * x.a;
			result = result + float4(0.044965, -0.10736, -0.0041461, -0.041122);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 12
		if (plane == 3) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_4(0, at);
			result = result + float4(0.085395, -0.032371, -0.0061822, -0.013948) * x.r + float4(0.033548, -0.051794, -0.043275, -0.013948) * x.g + float4(0.024399, 0.025897, 0.024729, 0.013948) * x.b + float4(-0.16469, 0.025897, 0.030911, -0.013948) * x.a;
			x = read_4(1, at);
			result = result + float4(0.073196, -0.019423, -0.018546, -0.027896) * x.r + float4(-0.045747, 0.0064743, 0.024729, 0.0) * x.g + float4(0.042697, -0.019423, -0.012364, -0.0069739) * x.b + float4(0.11589, -0.025897, -0.018546, 0.0069739) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.082345, -0.04532, -0.037093, 0.0069739) * x.r + float4(0.030498, 0.04532, -0.049457, -0.0069739) * x.g + float4(0.015249, 0.019423, 0.024729, -0.0069739) * x.b + float4(-0.12504, 0.012949, 0.024729, -0.013948) * x.a;
			x = read_4(3, at);
			result = result + float4(0.067096, -0.0064743, 0.0061822, -0.013948) * x.r + float4(0.021349, -0.012949, 0.012364, 0.048818) * x.g + float4(-0.11589, 0.0064743, 0.012364, 0.013948) * x.b + float4(-0.0030498, -0.0064743, 0.037093, 0.0) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_4(0, at);
			result = result + float4(-0.28973, 0.032371, 0.012364, 0.03487) * x.r + float4(0.25313, -0.0064743, -0.012364, 0.0) * x.g + float4(0.091494, -0.012949, 0.0, 0.013948) * x.b + float4(0.0030498, 0.077691, 0.098915, 0.020922) * x.a;
			x = read_4(1, at);
			result = result + float4(0.060996, 0.012949, 0.0061822, 0.020922) * x.r + float4(0.039648, -0.0064743, -0.012364, 0.0) * x.g + float4(-0.036598, -0.032371, -0.05564, -0.0069739) * x.b + float4(-0.12809, -0.019423, -0.037093, 0.0) * x.a;
			x = read_4(2, at);
			result = result + float4(0.12199, -0.077691, -0.1051, -0.013948) * x.r + float4(-0.015249, 0.16833, -0.0061822, -0.20922) * x.g + float4(0.024399, 0.0, -0.0061822, -0.013948) * x.b + float4(0.070146, -0.025897, 0.0061822, 0.062765) * x.a;
			x = read_4(3, at);
			result = result + float4(0.036598, 0.012949, -0.0061822, -0.0069739) * x.r + float4(-0.0091494, -0.032371, -0.024729, 0.12553) * x.g + float4(-0.23484, -0.0064743, -0.012364, 0.0069739) * x.b + float4(-0.064046, -0.10359, 0.049457, 0.020922) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_4(0, at);
			result = result + float4(-0.36293, 0.019423, 0.012364, -0.0069739) * x.r + float4(0.057946, 0.0064743, -0.012364, -0.013948) * x.g + float4(-0.073196, 0.0064743, 0.0061822, 0.0) * x.b + float4(-0.29583, 0.025897, -0.024729, 0.0) * x.a;
			x = read_4(1, at);
			result = result + float4(0.033548, 0.019423, -0.0061822, 0.0069739) * x.r + float4(0.079295, 0.0, 0.0, -0.0069739) * x.g + float4(0.12504, 0.032371, 0.0061822, 0.020922) * x.b + float4(-0.051847, -0.012949, -0.024729, 0.0069739) * x.a;
			x = read_4(2, at);
			result = result + float4(0.0, 0.0, -0.030911, -0.0069739) * x.r + float4(0.0060996, 0.038846, -0.043275, -0.041844) * x.g + float4(-0.19519, -0.0064743, 0.018546, -0.0069739) * x.b + float4(-0.027448, -0.032371, 0.061822, -0.0069739) * x.a;
			x = read_4(3, at);
			result = result + float4(0.10674, 0.019423, 0.018546, 0.0) * x.r + float4(0.021349, -0.071217, -0.037093, 0.062765) * x.g + float4(-0.16164, -0.019423, -0.030911, -0.013948) * x.b + float4(-0.0030498, 0.025897, -0.1051, -0.03487) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_4(0, at);
			result = result + float4(0.070146, -0.019423, -0.024729, 0.0069739) * x.r + float4(-0.10369, -0.025897, -0.024729, -0.020922) * x.g + float4(0.060996, 0.0064743, 0.018546, 0.0069739) * x.b + float4(-0.088445, 0.0, 0.0061822, 0.041844) * x.a;
			x = read_4(1, at);
			result = result + float4(0.0060996, 0.032371, 0.0061822, -0.0069739) * x.r + float4(-0.082345, -0.019423, -0.012364, 0.013948) * x.g + float4(-0.070146, -0.019423, -0.012364, -0.013948) * x.b + float4(0.045747, 0.0064743, 0.0061822, 0.0) * x.a;
			x = read_4(2, at);
			result = result + float4(0.15859, -0.064743, -0.037093, -0.041844) * x.r + float4(0.033548, 0.084165, 0.0, -0.18132) * x.g + float4(0.036598, 0.025897, 0.030911, 0.0) * x.b + float4(0.13419, 0.058268, 0.018546, 0.020922) * x.a;
			x = read_4(3, at);
			result = result + float4(0.0030498, -0.032371, -0.037093, -0.0069739) * x.r + float4(0.027448, -0.077691, -0.080368, 0.15343) * x.g + float4(0.064046, 0.012949, 0.018546, 0.020922) * x.b + float4(0.033548, -0.14891, 0.068004, 0.048818) * x.a;
			at = pixel;
			x = read_4(0, at);
			result = result + float4(0.26228, -0.071217, -0.043275, -0.03487) * x.r + float4(-0.16164, 0.025897, 0.012364, 0.0069739) * x.g + float4(0.0060996, 0.04532, 0.043275, 0.013948) * x.b + float4(-0.20129, 0.12301, 0.16074, 0.16737) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.17689, -0.04532, -0.061822, -0.013948) * x.r + float4(-0.042697, 0.0064743, -0.012364, -0.027896) * x.g + float4(-0.094544, 0.0, -0.018546, -0.041844) * x.b + float4(0.070146, 0.032371, 0.049457, -0.0069739) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.29583, -0.0064743, -0.024729, -0.055792) * x.r + float4(0.18299, -0.10359, 0.73568, -0.062765) * x.g + float4(-0.045747, 0.032371, 0.037093, -0.0069739) * x.b + float4(-0.24399, -0.27839, -0.25965, -0.20224) * x.a;
			x = read_4(3, at);
			result = result + float4(0.24703, -0.012949, -0.030911, -0.020922) * x.r + float4(0.19214, 0.77044, -0.05564, -0.20922) * x.g + float4(-0.064046, 0.0, -0.0061822, -0.0069739) * x.b + float4(0.24094, 0.09064, -0.074186, 0.8299) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_4(0, at);
			result = result + float4(0.15859, 0.025897, -0.012364, 0.013948) * x.r + float4(-0.13114, 0.012949, 0.0, 0.0069739) * x.g + float4(-0.085395, -0.019423, -0.0061822, 0.0) * x.b + float4(-0.070146, 0.09064, 0.061822, 0.062765) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.17079, -0.0064743, -0.030911, -0.013948) * x.r + float4(-0.027448, 0.0, -0.012364, 0.0) * x.g + float4(0.045747, 0.0, 0.0, -0.020922) * x.b + float4(0.097594, 0.038846, 0.037093, 0.013948) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.35683, 0.012949, -0.018546, -0.048818) * x.r + float4(0.18299, 0.097114, -0.068004, -0.10461) * x.g + float4(-0.14944, -0.019423, -0.012364, 0.0) * x.b + float4(-0.19519, -0.032371, -0.018546, -0.027896) * x.a;
			x = read_4(3, at);
			result = result + float4(0.16164, -0.019423, -0.030911, 0.0) * x.r + float4(0.19214, 0.025897, -0.12983, 0.1325) * x.g + float4(-0.26533, 0.0064743, -0.012364, -0.013948) * x.b + float4(0.22569, -0.14243, 0.20401, 0.013948) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_4(0, at);
			result = result + float4(-0.012199, -0.04532, -0.012364, -0.041844) * x.r + float4(-0.051847, 0.019423, 0.0, 0.0) * x.g + float4(0.021349, -0.019423, -0.0061822, 0.0069739) * x.b + float4(0.15554, 0.0064743, -0.012364, 0.03487) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.17994, 0.012949, 0.0061822, -0.0069739) * x.r + float4(0.033548, -0.038846, -0.0061822, -0.013948) * x.g + float4(-0.076245, 0.0064743, 0.018546, 0.0) * x.b + float4(0.17079, 0.0, 0.0, 0.020922) * x.a;
			x = read_4(2, at);
			result = result + float4(0.039648, -0.0064743, -0.0061822, -0.020922) * x.r + float4(-0.030498, 0.04532, -0.012364, 0.013948) * x.g + float4(-0.033548, -0.0064743, -0.012364, 0.0069739) * x.b + float4(0.024399, -0.019423, 0.05564, 0.013948) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.12809, -0.0064743, 0.0, -0.027896) * x.r + float4(-0.036598, -0.012949, -0.037093, 0.048818) * x.g + float4(-0.051847, 0.012949, 0.0061822, 0.0) * x.b + float4(-0.051847, 0.051794, -0.018546, -0.041844) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_4(0, at);
			result = result + float4(-0.32938, 0.019423, 0.012364, 0.0) * x.r + float4(0.0, 0.0, -0.018546, -0.0069739) * x.g + float4(-0.094544, -0.0064743, -0.0061822, 0.020922) * x.b + float4(0.10674, -0.025897, -0.012364, 0.03487) * x.a;
			x = read_4(1, at);
			result = result + float4(0.079295, -0.025897, -0.037093, -0.048818) * x.r + float4(-0.027448, 0.0, -0.0061822, -0.020922) * x.g + float4(0.048797, -0.0064743, -0.0061822, -0.020922) * x.b + float4(0.094544, 0.012949, 0.0061822, 0.055792) * x.a;
			x = read_4(2, at);
			result = result + float4(0.067096, 0.0064743, 0.0061822, -0.0069739) * x.r + float4(-0.064046, 0.084165, -0.092733, -0.03487) * x.g + float4(-0.036598, 0.0, 0.0, 0.0069739) * x.b + float4(-0.018299, -0.025897, -0.018546, -0.041844) * x.a;
			x = read_4(3, at);
			result = result + float4(0.0060996, 0.0064743, 0.0061822, -0.013948) * x.r + float4(0.0, -0.0064743, -0.20401, 0.090661) * x.g + float4(-0.14639, 0.0, 0.0, -0.0069739) * x.b + float4(-0.042697, -0.12949, 0.2411, -0.020922) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_4(0, at);
			result = result + float4(0.051847, -0.0064743, 0.018546, 0.0) * x.r + float4(-0.021349, 0.0064743, -0.024729, 0.0069739) * x.g + float4(0.036598, -0.012949, -0.018546, -0.0069739) * x.b + float4(0.0091494, 0.012949, 0.018546, 0.048818) * x.a;
			x = read_4(1, at);
			result = result + float4(0.024399, 0.012949, 0.0061822, -0.027896) * x.r + float4(-0.079295, -0.0064743, 0.0, -0.020922) * x.g + float4(-0.0030498, 0.0064743, 0.0, 0.0) * x.b + float4(0.088445, 0.019423, 0.012364, 0.03487) * x.a;
			x = read_4(2, at);
			result = result + float4(0.094544, 0.019423, 0.012364, -0.013948) * x.r + float4(0.0030498, 0.012949, -0.030911, -0.013948) * x.g + float4(-0.015249, 0.0064743, 0.018546, -0.0069739) * x.b + float4(0.018299, 0.019423, 0.0, 0.020922) * x.a;
			x = read_4(3, at);
			result = result + float4(0.045747, 0.0064743, 0.0, -0.020922) * x.r + float4(0.018299, -0.032371, 0.030911, 0.03487) * x.g + float4(-0.073196, 0.012949, 0.0061822, -0.0069739) * x.b + float4(0.021349, 0.0064743, 0.024729, -0.062765) * x.a;
			result = result + float4(-0.24758, 0.20194, 0.28328, 0.21902);
			result = clamp(result, float4(0.0), float4(1.0));
		}
	}
	return nearest_half(result);
}

//!DESC small-rgb fragment: pass 7 of 11
//!HOOK MAIN
//!BIND up811c9dc5_pass3
//!BIND up811c9dc5_pass6
//!SAVE up811c9dc5_pass7
//!WIDTH MAIN.w 2 *
//!HEIGHT MAIN.h 2 *
//!COMPONENTS 4
//!WHEN OUTPUT.w MAIN.w / 1.3 > OUTPUT.h MAIN.h / 1.3 > *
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
			result = result + float4(-0.10349, 0.040594, 0.031513, -0.054545) * x.r + float4(0.045997, -0.078065, 0.0, 0.012587) * x.g + float4(0.063245, -0.24669, 0.047269, 0.02937) * x.b + float4(0.063245, 0.18423, -0.047269, 0.079719) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.037372, -0.0062452, 0.0078782, -0.025175) * x.r + float4(-0.037372, -0.015613, 0.015756, -0.0041958) * x.g + float4(0.045997, -0.087433, 0.0078782, -0.050349) * x.b + float4(-0.0086243, 0.0062452, -0.015756, 0.0041958) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.10062, 0.13115, -0.015756, 0.020979) * x.r + float4(0.022998, 0.0062452, -0.0078782, -0.025175) * x.g + float4(0.06037, 0.074942, 0.0, -0.02937) * x.b + float4(0.011499, -0.062452, -0.031513, 0.054545) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.080494, 0.059329, 0.0078782, 0.033566) * x.r + float4(0.048871, 0.0062452, -0.070904, 0.079719) * x.g + float4(0.06037, 0.028103, 0.0, 0.016783) * x.b + float4(0.014374, 0.087433, -0.055148, 0.041958) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_5(0, at);
			result = result + float4(0.011499, 0.15613, -0.0078782, 0.067132) * x.r + float4(0.11787, 0.043716, -0.015756, 0.0) * x.g + float4(0.18686, -0.16238, 0.055148, -0.041958) * x.b + float4(-0.15236, 0.14988, 0.078782, -0.083915) * x.a;
			x = read_5(1, at);
			result = result + float4(0.043122, 0.018736, 0.0, 0.0083915) * x.r + float4(-0.025873, -0.12803, 0.094539, -0.046153) * x.g + float4(0.031623, -0.043716, -0.023635, 0.062936) * x.b + float4(-0.028748, 0.053084, -0.039391, 0.037762) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.23286, 0.19672, 0.078782, -0.11329) * x.r + float4(-0.12649, 0.056207, -0.0078782, -0.0041958) * x.g + float4(0.18399, -0.087433, -0.023635, 0.020979) * x.b + float4(0.086243, -0.08431, 0.031513, -0.058741) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.011499, 0.0968, 0.031513, -0.041958) * x.r + float4(0.020123, 0.068697, 0.18908, -0.14685) * x.g + float4(-0.034497, 0.093678, -0.015756, -0.02937) * x.b + float4(-0.051746, 0.08431, 0.094539, -0.14685) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_5(0, at);
			result = result + float4(0.043122, -0.031226, 0.0078782, -0.0083915) * x.r + float4(-0.040247, 0.043716, 0.015756, -0.058741) * x.g + float4(0.051746, -0.08431, 0.039391, -0.037762) * x.b + float4(0.031623, -0.07182, 0.0078782, 0.0083915) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.0057496, 0.028103, 0.039391, -0.037762) * x.r + float4(-0.020123, 0.034349, -0.13393, 0.050349) * x.g + float4(-0.089118, -0.10929, 0.0, -0.0041958) * x.b + float4(0.068995, -0.024981, -0.0078782, -0.016783) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.063245, -0.07182, -0.015756, 0.062936) * x.r + float4(0.0028748, -0.028103, -0.031513, 0.020979) * x.g + float4(-0.043122, -0.056207, 0.0, -0.02937) * x.b + float4(-0.034497, 0.028103, -0.0078782, -0.050349) * x.a;
			x = read_5(3, at);
			result = result + float4(0.10349, 0.037471, -0.023635, 0.050349) * x.r + float4(-0.057496, 0.0, -0.0078782, -0.033566) * x.g + float4(-0.0057496, 0.0031226, -0.039391, -0.0041958) * x.b + float4(-0.034497, 0.0093678, -0.031513, 0.020979) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_5(0, at);
			result = result + float4(-0.15236, -0.13115, 0.0078782, -0.012587) * x.r + float4(0.15811, -0.021858, -0.023635, 0.020979) * x.g + float4(0.25873, -0.090555, -0.063026, 0.025175) * x.b + float4(-0.15236, 0.0093678, 0.047269, 0.13426) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.2961, -0.037471, 0.08666, -0.096502) * x.r + float4(0.0028748, -0.065575, -0.24422, -0.062936) * x.g + float4(-0.06612, 0.1249, -0.039391, -0.025175) * x.b + float4(-0.14661, 0.043716, -0.0078782, -0.0041958) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.24436, 0.11241, 0.0078782, 0.02937) * x.r + float4(0.14374, 0.2217, -0.039391, 0.054545) * x.g + float4(0.11499, 0.0093678, -0.023635, 0.02937) * x.b + float4(0.21561, -0.090555, -0.063026, 0.050349) * x.a;
			x = read_5(3, at);
			result = result + float4(0.16674, -0.046839, 0.031513, -0.041958) * x.r + float4(0.011499, -0.040594, 0.055148, -0.02937) * x.g + float4(-0.014374, 0.046839, 0.1812, 0.033566) * x.b + float4(-0.031623, -0.0062452, -0.10242, 0.041958) * x.a;
			at = pixel;
			x = read_5(0, at);
			result = result + float4(0.26735, 0.15613, 0.023635, 0.22238) * x.r + float4(0.24436, 0.16238, 0.031513, 0.075524) * x.g + float4(0.29035, -0.28103, 0.0078782, 0.17203) * x.b + float4(0.12362, 0.0062452, 0.031513, 0.46992) * x.a;
			x = read_5(1, at);
			result = result + float4(0.15524, -0.078065, -0.08666, 0.25594) * x.r + float4(-0.0057496, -0.10929, 0.20483, 0.35244) * x.g + float4(0.19261, 0.078065, -0.023635, -0.11748) * x.b + float4(0.043122, 0.13115, -0.047269, -0.0083915) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.22998, 0.19048, -0.10242, 0.17203) * x.r + float4(-0.14661, 0.23732, 0.023635, -0.17622) * x.g + float4(0.07187, 0.14052, -0.063026, -0.18042) * x.b + float4(-0.25873, -0.17799, -0.19696, 0.21398) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.25586, 0.0031226, -0.015756, 0.083915) * x.r + float4(0.18111, 0.37159, -0.10242, 0.49929) * x.g + float4(0.14086, 0.31538, -0.047269, 0.079719) * x.b + float4(0.16099, 0.34661, 0.93751, 0.050349) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_5(0, at);
			result = result + float4(0.037372, -0.11866, 0.039391, -0.016783) * x.r + float4(-0.3421, 0.14988, 0.12605, -0.025175) * x.g + float4(-0.18686, -0.23732, 0.023635, 0.041958) * x.b + float4(-0.025873, -0.090555, 0.047269, 0.096502) * x.a;
			x = read_5(1, at);
			result = result + float4(0.020123, 0.14676, 0.015756, -0.020979) * x.r + float4(0.028748, 0.0093678, 0.078782, -0.27272) * x.g + float4(-0.091993, -0.15925, 0.0, -0.012587) * x.b + float4(-0.031623, -0.0093678, -0.023635, 0.0) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.020123, 0.11241, -0.055148, -0.02937) * x.r + float4(-0.11212, -0.028103, -0.023635, -0.016783) * x.g + float4(0.037372, 0.037471, 0.0, -0.041958) * x.b + float4(0.077619, -0.031226, -0.039391, -0.016783) * x.a;
			x = read_5(3, at);
			result = result + float4(0.043122, 0.13115, 0.015756, -0.075524) * x.r + float4(-0.074744, -0.062452, 0.078782, -0.079719) * x.g + float4(-0.014374, -0.10617, -0.031513, 0.046153) * x.b + float4(-0.043122, -0.056207, 0.08666, -0.046153) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_5(0, at);
			result = result + float4(0.083369, -0.021858, -0.015756, -0.0083915) * x.r + float4(-0.0057496, 0.08431, 0.015756, 0.10909) * x.g + float4(0.091993, -0.0968, -0.015756, 0.050349) * x.b + float4(0.022998, 0.028103, -0.023635, 0.033566) * x.a;
			x = read_5(1, at);
			result = result + float4(0.14661, -0.068697, -0.063026, -0.10909) * x.r + float4(-0.051746, 0.043716, 0.24422, 0.020979) * x.g + float4(-0.06612, -0.13739, 0.08666, -0.0041958) * x.b + float4(-0.022998, 0.046839, 0.039391, -0.058741) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.07187, -0.056207, -0.031513, 0.050349) * x.r + float4(-0.045997, 0.20921, 0.023635, 0.092307) * x.g + float4(0.06037, 0.059329, 0.015756, -0.025175) * x.b + float4(-0.094868, -0.059329, -0.015756, -0.012587) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.10349, 0.07182, 0.0, -0.025175) * x.r + float4(-0.057496, -0.059329, 0.08666, -0.075524) * x.g + float4(-0.06037, -0.10305, -0.1103, -0.033566) * x.b + float4(-0.068995, -0.053084, 0.015756, 0.041958) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_5(0, at);
			result = result + float4(-0.040247, -0.14052, 0.023635, 0.0) * x.r + float4(0.17536, 0.053084, 0.10242, -0.083915) * x.g + float4(0.057496, -0.24356, 0.015756, 0.02937) * x.b + float4(0.011499, 0.07182, 0.094539, 0.16783) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.15524, -0.0093678, -0.10242, -0.054545) * x.r + float4(-0.063245, -0.031226, -0.33089, -0.34405) * x.g + float4(-0.19549, 0.01249, -0.015756, 0.062936) * x.b + float4(0.16674, 0.046839, -0.015756, 0.13846) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.15524, -0.024981, 0.023635, 0.092307) * x.r + float4(0.19836, 0.14052, 0.0, 0.046153) * x.g + float4(0.20986, 0.18736, -0.031513, 0.10909) * x.b + float4(-0.057496, -0.10617, 0.039391, -0.079719) * x.a;
			x = read_5(3, at);
			result = result + float4(0.13511, -0.068697, 0.1103, -0.037762) * x.r + float4(-0.077619, -0.14988, -0.039391, -0.14685) * x.g + float4(-0.06037, -0.043716, 0.14181, 0.23496) * x.b + float4(-0.034497, -0.12803, -0.08666, -0.2937) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_5(0, at);
			result = result + float4(0.10349, 0.12178, 0.023635, 0.067132) * x.r + float4(0.022998, -0.0031226, 0.015756, 0.18461) * x.g + float4(0.014374, -0.0093678, -0.023635, -0.0041958) * x.b + float4(-0.057496, -0.093678, 0.015756, -0.025175) * x.a;
			x = read_5(1, at);
			result = result + float4(0.057496, 0.11241, -0.015756, -0.0083915) * x.r + float4(0.020123, -0.08431, 0.078782, 0.25594) * x.g + float4(0.12937, 0.046839, -0.023635, 0.0) * x.b + float4(-0.031623, 0.0, 0.023635, -0.058741) * x.a;
			x = read_5(2, at);
			result = result + float4(0.040247, 0.074942, 0.055148, 0.016783) * x.r + float4(-0.07187, -0.0031226, 0.0, -0.012587) * x.g + float4(-0.07187, 0.078065, -0.0078782, -0.025175) * x.b + float4(-0.086243, -0.078065, -0.015756, -0.10489) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.11212, -0.078065, 0.031513, 0.0083915) * x.r + float4(0.022998, -0.0093678, -0.0078782, 0.033566) * x.g + float4(-0.0028748, 0.074942, -0.1103, -0.16783) * x.b + float4(0.0028748, -0.01249, 0.08666, 0.067132) * x.a;
			result = result + float4(0.043603, -0.28241, -0.037243, 0.075879);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 4
		if (plane == 1) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_5(0, at);
			result = result + float4(0.07584, -0.056817, -0.0055554, -0.0080776) * x.r + float4(-0.016252, 0.125, 0.13333, -0.016155) * x.g + float4(-0.081258, 0.090907, 0.12777, -0.040388) * x.b + float4(-0.0054172, -0.18181, 0.11666, 0.072699) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.10834, 0.0056817, -0.077776, 0.064621) * x.r + float4(0.016252, 0.085225, -0.083331, -0.056543) * x.g + float4(0.032503, 0.13636, 0.54443, -0.096932) * x.b + float4(-0.059589, 0.011363, -0.15555, 0.056543) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.054172, -0.21022, -0.23333, 0.096932) * x.r + float4(0.010834, 0.03409, 0.19444, 0.0080776) * x.g + float4(0.12459, -0.056817, -0.038888, 0.16963) * x.b + float4(-0.043337, 0.028408, 0.11111, 0.0080776) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.010834, -0.022727, -0.49443, 0.056543) * x.r + float4(0.0054172, -0.085225, -0.011111, 0.0080776) * x.g + float4(0.0, -0.18181, 0.011111, -0.080776) * x.b + float4(0.0, -0.073862, -0.044443, 0.016155) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_5(0, at);
			result = result + float4(-0.070423, 0.26136, -0.37221, -0.056543) * x.r + float4(-0.070423, -0.06818, 0.17777, -0.064621) * x.g + float4(0.070423, -0.13068, 0.044443, -0.13732) * x.b + float4(0.059589, 0.03409, -0.39444, 0.2181) * x.a;
			x = read_5(1, at);
			result = result + float4(0.07584, -0.15341, 0.016666, -0.080776) * x.r + float4(-0.081258, -0.085225, -0.17777, -0.040388) * x.g + float4(-0.021669, 0.14772, -0.32777, -0.1454) * x.b + float4(-0.07584, 0.011363, -0.13889, 0.1454) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.081258, -0.24999, -0.14444, -0.12116) * x.r + float4(0.086675, 0.2784, 0.033333, -0.20194) * x.g + float4(-0.092092, 0.022727, 0.4111, 0.1454) * x.b + float4(0.11918, 0.19886, 0.37221, -0.072699) * x.a;
			x = read_5(3, at);
			result = result + float4(0.016252, -0.11932, 0.26111, 0.20194) * x.r + float4(0.0054172, -0.03409, -0.038888, 0.024233) * x.g + float4(-0.054172, -0.028408, -0.055554, 0.040388) * x.b + float4(-0.010834, -0.051135, -0.15, 0.096932) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_5(0, at);
			result = result + float4(-0.016252, 0.23295, 0.11111, 0.13732) * x.r + float4(0.059589, -0.022727, -0.049999, -0.16963) * x.g + float4(0.21127, -0.10227, 0.41666, -0.15348) * x.b + float4(-0.18418, 0.22727, 0.033333, 0.016155) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.032503, -0.20454, -0.15555, 0.024233) * x.r + float4(-0.13001, 0.022727, 0.0055554, -0.0080776) * x.g + float4(0.14626, 0.073862, 0.22777, 0.032311) * x.b + float4(0.016252, 0.039772, 0.011111, 0.064621) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.14085, -0.028408, -0.077776, 0.064621) * x.r + float4(0.010834, 0.028408, 0.072221, 0.016155) * x.g + float4(0.097509, 0.17045, -0.033333, -0.064621) * x.b + float4(0.032503, 0.0, -0.23888, -0.20194) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.24377, -0.125, -0.16666, -0.0080776) * x.r + float4(0.070423, 0.079544, -0.033333, -0.064621) * x.g + float4(0.048755, 0.06818, -0.049999, 0.0) * x.b + float4(0.0054172, 0.125, 0.0, -0.0080776) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_5(0, at);
			result = result + float4(-0.11376, 0.34658, -0.41666, -0.016155) * x.r + float4(0.0054172, 0.028408, 0.055554, -0.048466) * x.g + float4(0.20044, 0.022727, 0.18888, -0.048466) * x.b + float4(-0.47671, 0.49999, 0.06111, 0.13732) * x.a;
			x = read_5(1, at);
			result = result + float4(0.11918, 0.062499, 0.11666, -0.44427) * x.r + float4(0.054172, -0.051135, -0.038888, -0.10501) * x.g + float4(0.18418, -0.37499, 0.18333, 0.016155) * x.b + float4(0.043337, 0.028408, -0.21111, -0.2181) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.28711, -0.096589, -0.39999, -0.040388) * x.r + float4(0.26002, -0.03409, 0.12777, 0.24233) * x.g + float4(-0.016252, 0.028408, -0.12777, 0.16155) * x.b + float4(-0.29794, 0.22727, -0.22777, 0.34734) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.26002, 0.26704, -0.48888, 0.29887) * x.r + float4(-0.10293, -0.051135, -0.15, -0.024233) * x.g + float4(-0.11918, 0.03409, -0.13889, 0.064621) * x.b + float4(-0.11918, 0.062499, -0.11666, -0.016155) * x.a;
			at = pixel;
			x = read_5(0, at);
			result = result + float4(0.1571, -0.67612, -0.6611, -0.96124) * x.r + float4(0.07584, 0.31249, -0.28333, -0.49274) * x.g + float4(-0.03792, 0.13068, 0.15555, -0.28272) * x.b + float4(0.64464, 0.17045, 0.088887, 0.0080776) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.24377, 0.056817, 0.49999, -0.19386) * x.r + float4(-0.021669, -0.10795, -0.28888, -0.22617) * x.g + float4(0.10293, -0.35227, 0.06111, 0.36349) * x.b + float4(-0.092092, -0.13636, 0.094442, -0.25848) * x.a;
			x = read_5(2, at);
			result = result + float4(0.37378, -0.125, -0.022222, 0.016155) * x.r + float4(-0.032503, -0.25568, 0.027777, 0.50081) * x.g + float4(0.048755, -0.17613, 0.33333, 0.16963) * x.b + float4(0.5363, 0.085225, 0.10555, 0.33118) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.32503, 0.2784, -0.016666, -0.33118) * x.r + float4(0.3467, 0.096589, -0.13333, -0.088854) * x.g + float4(0.3467, 0.11932, -0.044443, -0.032311) * x.b + float4(0.39004, 0.10795, -0.077776, -0.12116) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_5(0, at);
			result = result + float4(-0.19502, -0.22159, 0.18888, -0.20194) * x.r + float4(0.054172, -0.15341, -0.2, 0.22617) * x.g + float4(0.092092, -0.06818, 0.10555, -0.11309) * x.b + float4(-0.30878, -0.26704, 0.14444, -0.096932) * x.a;
			x = read_5(1, at);
			result = result + float4(0.14085, -0.022727, -0.18333, -0.040388) * x.r + float4(-0.12459, -0.056817, -0.088887, -0.12116) * x.g + float4(-0.07584, -0.039772, -0.049999, 0.064621) * x.b + float4(-0.070423, -0.079544, 0.083331, -0.16155) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.20585, -0.23295, -0.28333, 0.016155) * x.r + float4(-0.086675, -0.056817, 0.23888, 0.0) * x.g + float4(0.07584, 0.06818, 0.0055554, 0.31503) * x.b + float4(0.0054172, 0.10795, 0.0055554, 0.064621) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.032503, 0.062499, 0.088887, -0.080776) * x.r + float4(-0.0054172, -0.045454, -0.011111, 0.024233) * x.g + float4(-0.081258, -0.022727, 0.06111, -0.032311) * x.b + float4(-0.092092, -0.11932, 0.016666, -0.056543) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_5(0, at);
			result = result + float4(0.0, -0.03409, 0.23888, 0.064621) * x.r + float4(0.081258, -0.022727, 0.18333, -0.13732) * x.g + float4(0.10834, -0.017045, 0.23888, 0.064621) * x.b + float4(-0.065006, -0.056817, 0.088887, 0.21002) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.021669, -0.31818, -0.083331, 0.088854) * x.r + float4(0.043337, -0.028408, -0.066665, 0.064621) * x.g + float4(-0.38462, -0.30113, -0.41666, 0.2181) * x.b + float4(-0.048755, -0.22727, -0.26666, -0.096932) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.10834, -0.43181, -0.16111, 0.16963) * x.r + float4(0.027086, 0.22727, 0.17222, 0.016155) * x.g + float4(0.043337, 0.30113, 0.0, -0.040388) * x.b + float4(-0.021669, -0.045454, -0.12222, -0.096932) * x.a;
			x = read_5(3, at);
			result = result + float4(0.26544, 0.33522, 0.33888, -0.13732) * x.r + float4(-0.048755, -0.085225, -0.011111, -0.13732) * x.g + float4(-0.13001, -0.022727, 0.027777, -0.080776) * x.b + float4(0.010834, -0.11363, 0.06111, -0.056543) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_5(0, at);
			result = result + float4(0.086675, -0.38067, -0.20555, 0.27464) * x.r + float4(0.0054172, -0.49999, -0.099998, 0.27464) * x.g + float4(0.21127, -0.30681, -0.094442, 0.29079) * x.b + float4(0.18418, 0.14204, 0.099998, -0.096932) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.23836, -0.19886, 0.099998, 0.12924) * x.r + float4(-0.081258, -0.073862, -0.14444, -0.040388) * x.g + float4(0.2221, -0.125, 0.38888, 0.032311) * x.b + float4(-0.25461, -0.22159, 0.066665, -0.50889) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.021669, -0.20454, 0.14444, 0.38773) * x.r + float4(0.027086, 0.17045, -0.022222, -0.21002) * x.g + float4(0.021669, 0.4034, 0.34999, -0.33926) * x.b + float4(0.021669, -0.11363, -0.22222, 0.11309) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.33045, 0.17045, -0.65554, 0.16155) * x.r + float4(0.0, -0.079544, -0.10555, 0.096932) * x.g + float4(0.11376, 0.045454, -0.072221, 0.088854) * x.b + float4(0.0, -0.062499, -0.083331, 0.056543) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_5(0, at);
			result = result + float4(-0.1571, 0.14204, 0.19444, 0.064621) * x.r + float4(0.15168, 0.11932, 0.13333, -0.24233) * x.g + float4(0.07584, 0.073862, 0.088887, 0.096932) * x.b + float4(-0.10293, -0.10795, -0.13889, -0.18579) * x.a;
			x = read_5(1, at);
			result = result + float4(0.14626, 0.15341, -0.24444, -0.024233) * x.r + float4(-0.07584, -0.0056817, 0.038888, 0.040388) * x.g + float4(0.092092, 0.017045, -0.044443, 0.016155) * x.b + float4(-0.097509, -0.1875, 0.022222, -0.20194) * x.a;
			x = read_5(2, at);
			result = result + float4(0.010834, -0.13068, -0.18333, 0.22617) * x.r + float4(0.021669, -0.011363, 0.18888, 0.016155) * x.g + float4(0.16252, -0.022727, 0.033333, -0.11309) * x.b + float4(-0.11918, 0.017045, 0.072221, -0.088854) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.17335, 0.0, 0.027777, 0.016155) * x.r + float4(-0.010834, 0.056817, 0.066665, 0.056543) * x.g + float4(0.0054172, 0.03409, 0.011111, 0.032311) * x.b + float4(-0.021669, 0.017045, 0.077776, 0.064621) * x.a;
			result = result + float4(-0.19164, -0.0028424, 0.32142, -0.036912);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 8
		if (plane == 2) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_5(0, at);
			result = result + float4(0.0, 0.16159, 0.023311, 0.024525) * x.r + float4(-0.025725, -0.061292, 0.023311, 0.04905) * x.g + float4(-0.12434, -0.18945, 0.023311, 0.042918) * x.b + float4(0.012863, -0.53492, 0.0077703, -0.018394) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.01715, 0.083581, -0.023311, -0.061312) * x.r + float4(-0.0343, 0.11701, 0.093243, 0.18394) * x.g + float4(-0.0343, 0.16716, -0.0077703, -0.024525) * x.b + float4(0.030013, 0.15602, -0.0077703, -0.018394) * x.a;
			x = read_5(2, at);
			result = result + float4(0.094325, 0.14487, 0.023311, 0.085837) * x.r + float4(0.060025, 0.20617, 0.0, 0.036787) * x.g + float4(-0.01715, 0.16716, 0.0077703, 0.0) * x.b + float4(-0.042875, -0.50148, 0.023311, 0.061312) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.008575, 0.016716, 0.0077703, -0.0061312) * x.r + float4(-0.038588, -0.30089, 0.0, 0.073574) * x.g + float4(0.012863, -0.45691, -0.077703, -0.18394) * x.b + float4(0.077175, -0.32875, 0.069932, 0.17167) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_5(0, at);
			result = result + float4(0.0343, 0.16716, 0.062162, -0.085837) * x.r + float4(-0.038588, 0.044576, 0.023311, -0.0061312) * x.g + float4(-0.19294, -0.14487, 0.015541, -0.012262) * x.b + float4(-0.01715, -0.005572, -0.093243, 0.079706) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.0042875, -0.28417, 0.0077703, -0.073574) * x.r + float4(-0.08575, 0.078009, -0.085473, -0.14715) * x.g + float4(-0.025725, 0.26189, -0.0077703, -0.018394) * x.b + float4(0.047163, -0.016716, 0.0077703, 0.030656) * x.a;
			x = read_5(2, at);
			result = result + float4(0.15864, 0.039004, 0.023311, 0.17167) * x.r + float4(0.1029, 0.27303, -0.0077703, 0.030656) * x.g + float4(-0.025725, -0.02786, 0.023311, -0.079706) * x.b + float4(-0.072888, -0.1003, -0.015541, 0.26364) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.0042875, -0.17273, 0.0, -0.04905) * x.r + float4(-0.2744, 0.02786, -0.023311, 0.13489) * x.g + float4(0.14578, 0.022288, 0.10101, 0.024525) * x.b + float4(0.15864, -0.02786, -0.015541, 0.10423) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_5(0, at);
			result = result + float4(0.021438, -0.016716, 0.023311, -0.061312) * x.r + float4(-0.038588, 0.32318, -0.015541, 0.25138) * x.g + float4(-0.094325, -0.17273, 0.0077703, 0.061312) * x.b + float4(-0.0042875, -0.044576, 0.0, 0.030656) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.01715, 0.02786, 0.015541, -0.042918) * x.r + float4(-0.008575, 0.0, 0.0, -0.030656) * x.g + float4(-0.008575, -0.033432, 0.0, 0.0061312) * x.b + float4(0.025725, -0.072436, 0.0, 0.012262) * x.a;
			x = read_5(2, at);
			result = result + float4(0.08575, -0.033432, 0.0, -0.11036) * x.r + float4(0.094325, -0.05572, -0.0077703, -0.018394) * x.g + float4(-0.055738, 0.10587, 0.0077703, -0.085837) * x.b + float4(-0.047163, 0.02786, 0.0077703, 0.067443) * x.a;
			x = read_5(3, at);
			result = result + float4(0.01715, 0.016716, -0.031081, -0.036787) * x.r + float4(-0.021438, 0.033432, 0.077703, 0.073574) * x.g + float4(0.047163, -0.02786, 0.062162, 0.0) * x.b + float4(0.0042875, 0.016716, 0.085473, 0.11649) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_5(0, at);
			result = result + float4(-0.0042875, 0.22845, 0.015541, 0.085837) * x.r + float4(0.008575, 0.16716, 0.031081, -0.018394) * x.g + float4(-0.15864, -0.14487, 0.046622, 0.0061312) * x.b + float4(-0.038588, 0.05572, -0.0077703, -0.012262) * x.a;
			x = read_5(1, at);
			result = result + float4(0.021438, 0.21174, -0.062162, -0.012262) * x.r + float4(-0.094325, -0.02786, -0.015541, -0.18394) * x.g + float4(-0.021438, -0.094725, 0.015541, 0.024525) * x.b + float4(0.055738, 0.2786, 0.0, -0.024525) * x.a;
			x = read_5(2, at);
			result = result + float4(0.18436, 0.23403, -0.0077703, 0.061312) * x.r + float4(0.094325, -0.21174, 0.038851, 0.042918) * x.g + float4(-0.047163, -0.02786, 0.015541, 0.030656) * x.b + float4(-0.12434, -0.072436, 0.0, 0.11649) * x.a;
			x = read_5(3, at);
			result = result + float4(0.012863, -0.46805, -0.0077703, -0.061312) * x.r + float4(-0.21438, 0.039004, -0.054392, -0.012262) * x.g + float4(0.05145, 0.050148, 0.077703, -0.079706) * x.b + float4(0.16721, 0.10587, 0.015541, 0.0) * x.a;
			at = pixel;
			x = read_5(0, at);
			result = result + float4(0.030013, 0.66307, 0.046622, -0.24525) * x.r + float4(0.01715, -0.21174, -0.015541, 0.24525) * x.g + float4(-0.2401, -0.066864, 0.015541, 0.42305) * x.b + float4(0.098613, 0.54049, 0.046622, 0.31269) * x.a;
			x = read_5(1, at);
			result = result + float4(0.01715, -0.26189, -0.054392, -0.21459) * x.r + float4(-0.34729, 0.078009, -0.023311, -0.20233) * x.g + float4(0.0, -0.1003, 0.023311, 0.055181) * x.b + float4(0.12434, -0.016716, 0.0077703, -0.15328) * x.a;
			x = read_5(2, at);
			result = result + float4(0.27011, 0.26189, 0.031081, 0.25751) * x.r + float4(0.19723, 0.066864, 0.046622, -0.018394) * x.g + float4(-0.0686, -0.36218, 0.13209, -0.30043) * x.b + float4(-0.13291, -0.21731, -0.069932, 0.72961) * x.a;
			x = read_5(3, at);
			result = result + float4(0.021438, -0.12258, 0.0, 0.030656) * x.r + float4(0.51021, 0.078009, -0.046622, 0.14102) * x.g + float4(-0.21009, 0.25074, 0.92466, 0.35561) * x.b + float4(-0.39016, 0.22845, -0.054392, 0.098099) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_5(0, at);
			result = result + float4(0.0343, -0.26189, 0.031081, -0.20846) * x.r + float4(0.025725, -0.011144, -0.054392, 0.39853) * x.g + float4(-0.14149, -0.005572, 0.0, 0.036787) * x.b + float4(-0.064313, -0.11144, -0.038851, -0.17167) * x.a;
			x = read_5(1, at);
			result = result + float4(0.0, 0.078009, 0.0, 0.0061312) * x.r + float4(-0.05145, -0.005572, 0.0, 0.24525) * x.g + float4(-0.0042875, -0.022288, 0.0, 0.073574) * x.b + float4(0.081463, 0.02786, 0.0077703, 0.079706) * x.a;
			x = read_5(2, at);
			result = result + float4(0.1372, 0.0, 0.062162, 0.20846) * x.r + float4(0.12005, -0.072436, 0.015541, -0.012262) * x.g + float4(-0.064313, 0.066864, 0.015541, 0.17167) * x.b + float4(-0.05145, 0.011144, 0.0, 0.073574) * x.a;
			x = read_5(3, at);
			result = result + float4(0.025725, 0.089153, 0.023311, -0.04905) * x.r + float4(-0.18436, 0.02786, 0.0, -0.10423) * x.g + float4(0.047163, 0.050148, 0.038851, -0.1962) * x.b + float4(0.14578, -0.005572, -0.10101, 0.024525) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_5(0, at);
			result = result + float4(0.021438, -0.13373, 0.0077703, -0.0061312) * x.r + float4(0.047163, -0.11701, -0.015541, 0.042918) * x.g + float4(-0.098613, -0.1003, -0.0077703, 0.04905) * x.b + float4(0.008575, 0.072436, 0.015541, -0.018394) * x.a;
			x = read_5(1, at);
			result = result + float4(0.008575, -0.22845, 0.015541, -0.0061312) * x.r + float4(-0.047163, -0.005572, -0.10101, 0.067443) * x.g + float4(0.008575, 0.0, -0.046622, 0.024525) * x.b + float4(0.081463, 0.022288, 0.0, -0.085837) * x.a;
			x = read_5(2, at);
			result = result + float4(0.15435, 0.044576, 0.0, 0.018394) * x.r + float4(0.10719, 0.15602, -0.015541, 0.018394) * x.g + float4(-0.055738, 0.26746, 0.031081, -0.085837) * x.b + float4(-0.030013, -0.072436, 0.0, 0.030656) * x.a;
			x = read_5(3, at);
			result = result + float4(0.038588, 0.21731, 0.015541, -0.012262) * x.r + float4(-0.064313, -0.094725, 0.031081, -0.018394) * x.g + float4(0.012863, -0.16159, 0.015541, 0.012262) * x.b + float4(0.042875, -0.050148, -0.054392, 0.018394) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_5(0, at);
			result = result + float4(0.021438, -0.022288, 0.031081, 0.079706) * x.r + float4(0.055738, 0.089153, -0.0077703, -0.012262) * x.g + float4(-0.16293, 0.13373, 0.0077703, 0.073574) * x.b + float4(-0.021438, -0.094725, 0.038851, 0.067443) * x.a;
			x = read_5(1, at);
			result = result + float4(0.008575, -0.20059, 0.062162, -0.16554) * x.r + float4(-0.030013, -0.072436, 0.12432, 0.11649) * x.g + float4(0.0, 0.094725, -0.038851, 0.055181) * x.b + float4(0.11576, 0.005572, -0.046622, -0.0061312) * x.a;
			x = read_5(2, at);
			result = result + float4(0.18008, -0.13373, -0.031081, 0.18394) * x.r + float4(0.11148, 0.14487, 0.023311, 0.0) * x.g + float4(-0.0686, 0.33989, 0.015541, 0.073574) * x.b + float4(-0.0343, -0.072436, -0.038851, -0.036787) * x.a;
			x = read_5(3, at);
			result = result + float4(0.030013, 0.005572, -0.0077703, -0.042918) * x.r + float4(-0.15864, -0.083581, -0.038851, -0.030656) * x.g + float4(0.038588, -0.072436, -0.077703, 0.25751) * x.b + float4(0.10719, -0.094725, 0.031081, -0.10423) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_5(0, at);
			result = result + float4(0.0, -0.011144, -0.031081, 0.073574) * x.r + float4(0.05145, 0.2786, -0.069932, 0.32495) * x.g + float4(-0.094325, 0.022288, 0.015541, 0.024525) * x.b + float4(0.0042875, 0.1003, -0.023311, -0.12262) * x.a;
			x = read_5(1, at);
			result = result + float4(0.0042875, 0.14487, 0.0077703, -0.079706) * x.r + float4(-0.0042875, -0.10587, -0.038851, -0.33722) * x.g + float4(-0.0042875, 0.10587, 0.0077703, 0.098099) * x.b + float4(0.081463, 0.0, 0.015541, -0.073574) * x.a;
			x = read_5(2, at);
			result = result + float4(0.081463, 0.072436, -0.023311, 0.067443) * x.r + float4(0.055738, 0.039004, 0.0077703, 0.073574) * x.g + float4(-0.042875, 0.061292, 0.046622, -0.055181) * x.b + float4(-0.008575, 0.022288, 0.0077703, 0.0061312) * x.a;
			x = read_5(3, at);
			result = result + float4(0.030013, -0.02786, -0.023311, -0.061312) * x.r + float4(-0.08575, -0.039004, 0.0, -0.04905) * x.g + float4(0.008575, -0.022288, 0.10101, 0.41692) * x.b + float4(0.090038, -0.066864, -0.054392, -0.14715) * x.a;
			result = result + float4(0.012619, 0.34401, 0.0054467, -0.45363);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 12
		if (plane == 3) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_5(0, at);
			result = result + float4(0.12606, 0.029408, 0.11893, -0.029774) * x.r + float4(-0.0045021, -0.007352, -0.0051711, 0.0) * x.g + float4(-0.11255, 0.0, -0.010342, -0.041684) * x.b + float4(0.11255, 0.029408, -0.051711, 0.17865) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.022511, -0.007352, -0.062053, -0.029774) * x.r + float4(0.027013, 0.051464, -0.051711, -0.029774) * x.g + float4(0.076536, -0.022056, -0.15513, -0.083368) * x.b + float4(0.16658, -0.014704, -0.082737, 0.01191) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.18909, 0.044112, 0.062053, 0.16674) * x.r + float4(0.049523, 0.0, 0.020684, -0.0059549) * x.g + float4(0.049523, 0.029408, 0.14996, 0.01191) * x.b + float4(0.040519, 0.051464, 0.18099, 0.14292) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.08554, -0.007352, 0.098251, 0.02382) * x.r + float4(-0.08554, 0.044112, -0.072395, 0.0) * x.g + float4(-0.094544, -0.029408, -0.098251, 0.11314) * x.b + float4(0.0, -0.022056, -0.062053, 0.15483) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_5(0, at);
			result = result + float4(0.31515, 0.014704, -0.1603, 0.059549) * x.r + float4(-0.10805, 0.044112, 0.12928, 0.10719) * x.g + float4(-0.30164, 0.07352, 0.13962, -0.0059549) * x.b + float4(0.0, 0.080872, 0.031026, -0.01191) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.24762, 0.029408, 0.031026, 0.035729) * x.r + float4(0.045021, -0.022056, -0.12928, -0.053594) * x.g + float4(0.26562, -0.066168, 0.44471, 0.0059549) * x.b + float4(0.018008, -0.029408, -0.11893, 0.053594) * x.a;
			x = read_5(2, at);
			result = result + float4(0.072034, 0.080872, -0.041369, -0.13696) * x.r + float4(0.072034, -0.029408, 0.34129, -0.0059549) * x.g + float4(0.013506, -0.051464, -0.14479, -0.047639) * x.b + float4(0.2026, 0.080872, -0.12411, -0.029774) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.30164, 0.029408, -0.3568, -0.041684) * x.r + float4(-0.018008, 0.11763, 0.020684, 0.10123) * x.g + float4(-0.036017, 0.03676, 0.0, -0.10123) * x.b + float4(-0.018008, 0.14704, 0.015513, -0.047639) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_5(0, at);
			result = result + float4(0.054025, 0.007352, 0.17582, 0.0) * x.r + float4(0.17108, 0.022056, 0.082737, -0.035729) * x.g + float4(-0.10805, 0.022056, -0.10342, -0.029774) * x.b + float4(-0.22961, 0.0, -0.18099, 0.053594) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.018008, 0.022056, -0.036198, -0.035729) * x.r + float4(0.036017, -0.007352, -0.062053, 0.16078) * x.g + float4(0.049523, -0.007352, -0.015513, -0.017865) * x.b + float4(-0.049523, 0.014704, 0.015513, -0.0059549) * x.a;
			x = read_5(2, at);
			result = result + float4(0.076536, -0.007352, -0.10859, 0.017865) * x.r + float4(0.027013, 0.0, 0.015513, -0.0059549) * x.g + float4(0.0090042, 0.0, 0.13445, -0.01191) * x.b + float4(-0.13056, 0.022056, -0.0051711, -0.017865) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.018008, -0.029408, -0.056882, 0.029774) * x.r + float4(0.013506, 0.014704, 0.062053, 0.1191) * x.g + float4(-0.040519, 0.022056, 0.036198, -0.053594) * x.b + float4(-0.049523, 0.07352, 0.036198, 0.02382) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_5(0, at);
			result = result + float4(-0.2161, 0.014704, 0.28441, -0.017865) * x.r + float4(-0.090042, 0.014704, -0.082737, 0.071459) * x.g + float4(0.0045021, 0.03676, -0.062053, 0.16078) * x.b + float4(0.23861, -0.058816, 0.20167, -0.02382) * x.a;
			x = read_5(1, at);
			result = result + float4(0.036017, -0.029408, -0.067224, -0.25011) * x.r + float4(-0.11255, -0.014704, -0.067224, 0.33943) * x.g + float4(-0.14407, 0.029408, -0.036198, 0.12505) * x.b + float4(-0.067532, -0.007352, 0.0051711, -0.0059549) * x.a;
			x = read_5(2, at);
			result = result + float4(0.4187, -0.014704, 0.38783, 0.029774) * x.r + float4(0.0045021, 0.022056, -0.087908, 0.13696) * x.g + float4(-0.18909, 0.022056, 0.20167, 0.071459) * x.b + float4(0.031515, -0.014704, -0.020684, 0.14887) * x.a;
			x = read_5(3, at);
			result = result + float4(0.17558, -0.007352, -0.31026, -0.065504) * x.r + float4(-0.13506, 0.044112, -0.062053, 0.041684) * x.g + float4(-0.090042, -0.014704, -0.025855, -0.11314) * x.b + float4(-0.08554, -0.007352, 0.015513, -0.053594) * x.a;
			at = pixel;
			x = read_5(0, at);
			result = result + float4(-0.50424, -0.022056, -0.36715, 0.11314) * x.r + float4(0.27913, -0.007352, 0.025855, 0.035729) * x.g + float4(0.12606, -0.044112, 0.41369, 0.017865) * x.b + float4(0.23411, 0.095576, -0.10859, 0.0) * x.a;
			x = read_5(1, at);
			result = result + float4(0.36017, -0.12498, -0.24821, 0.15483) * x.r + float4(-0.2071, -0.17645, -0.20167, -0.30965) * x.g + float4(-0.50424, 0.051464, 0.39817, -0.01191) * x.b + float4(-0.12156, 0.014704, -0.0051711, 0.10719) * x.a;
			x = read_5(2, at);
			result = result + float4(0.12606, -0.022056, -0.18099, 0.27988) * x.r + float4(-0.18909, 0.07352, 0.39817, -0.077414) * x.g + float4(-0.34216, 0.16174, -0.29992, 0.1191) * x.b + float4(0.08554, -0.15439, 0.041369, 0.22629) * x.a;
			x = read_5(3, at);
			result = result + float4(0.53575, 0.007352, -0.61536, 0.14292) * x.r + float4(-0.2026, 0.87489, 0.44988, -0.1846) * x.g + float4(-0.16208, -0.11763, 0.4292, 0.071459) * x.b + float4(-0.11705, -0.029408, 0.393, 0.70863) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_5(0, at);
			result = result + float4(0.22961, 0.03676, -0.57399, -0.02382) * x.r + float4(-0.33316, 0.007352, 0.31026, -0.15483) * x.g + float4(0.18909, -0.022056, -0.27924, -0.029774) * x.b + float4(0.17558, -0.07352, -0.17065, -0.029774) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.10355, 0.007352, 0.17065, -0.041684) * x.r + float4(-0.049523, 0.11763, -0.14996, -0.089323) * x.g + float4(0.12156, -0.007352, -0.31544, -0.02382) * x.b + float4(0.094544, -0.007352, -0.16547, 0.0) * x.a;
			x = read_5(2, at);
			result = result + float4(0.099046, 0.051464, -0.18099, 0.10123) * x.r + float4(-0.08554, 0.0, -0.19133, 0.01191) * x.g + float4(0.049523, 0.007352, 0.34646, -0.047639) * x.b + float4(-0.036017, -0.022056, -0.051711, -0.01191) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.06303, 0.051464, 0.27924, -0.0059549) * x.r + float4(0.040519, 0.007352, -0.082737, -0.095278) * x.g + float4(0.054025, -0.095576, -0.051711, -0.10123) * x.b + float4(0.12606, 0.014704, -0.17065, -0.095278) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_5(0, at);
			result = result + float4(0.14407, 0.014704, -0.098251, 0.053594) * x.r + float4(-0.031515, -0.029408, -0.093079, 0.041684) * x.g + float4(0.08554, -0.029408, -0.10342, 0.065504) * x.b + float4(0.17108, -0.007352, -0.015513, 0.089323) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.058527, 0.029408, -0.093079, 0.029774) * x.r + float4(-0.090042, -0.022056, -0.067224, -0.33943) * x.g + float4(0.076536, -0.029408, 0.29475, -0.13101) * x.b + float4(-0.2116, 0.029408, -0.077566, -0.095278) * x.a;
			x = read_5(2, at);
			result = result + float4(0.28814, 0.014704, -0.031026, 0.047639) * x.r + float4(0.099046, 0.0, 0.087908, -0.01191) * x.g + float4(0.08554, 0.029408, 0.062053, 0.017865) * x.b + float4(-0.0090042, -0.014704, 0.082737, -0.0059549) * x.a;
			x = read_5(3, at);
			result = result + float4(0.24311, 0.007352, -0.393, -0.02382) * x.r + float4(-0.045021, -0.029408, 0.0051711, -0.047639) * x.g + float4(0.013506, -0.029408, 0.020684, 0.071459) * x.b + float4(-0.013506, -0.029408, 0.025855, -0.24415) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_5(0, at);
			result = result + float4(-0.25212, 0.029408, 0.10342, -0.0059549) * x.r + float4(-0.31065, 0.007352, 0.32061, -0.21438) * x.g + float4(0.06303, -0.014704, 0.2327, -0.017865) * x.b + float4(-0.081038, 0.007352, 0.020684, -0.0059549) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.2206, 0.03676, -0.10342, 0.15483) * x.r + float4(-0.11705, 0.17645, -0.13445, 0.37516) * x.g + float4(0.06303, -0.051464, -0.4292, 0.02382) * x.b + float4(-0.4322, -0.080872, -0.30509, 0.071459) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.058527, -0.044112, -0.11376, 0.01191) * x.r + float4(0.099046, 0.014704, 0.28958, 0.047639) * x.g + float4(0.12606, -0.029408, 0.041369, 0.10719) * x.b + float4(-0.031515, -0.014704, -0.14996, -0.13101) * x.a;
			x = read_5(3, at);
			result = result + float4(0.27013, 0.007352, 0.2327, -0.16078) * x.r + float4(0.18008, 0.0, 0.04654, -0.053594) * x.g + float4(0.16658, -0.25732, 0.025855, -0.39302) * x.b + float4(0.14407, 0.12498, 0.04654, 0.065504) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_5(0, at);
			result = result + float4(-0.19359, -0.022056, 0.056882, 0.0059549) * x.r + float4(-0.013506, -0.11763, 0.34129, -0.01191) * x.g + float4(-0.13506, 0.007352, -0.025855, 0.017865) * x.b + float4(-0.15757, 0.03676, -0.010342, -0.053594) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.058527, 0.0, 0.22236, 0.01191) * x.r + float4(-0.049523, -0.11028, -0.062053, -0.017865) * x.g + float4(0.036017, -0.014704, 0.087908, 0.01191) * x.b + float4(-0.14407, 0.007352, -0.12928, -0.053594) * x.a;
			x = read_5(2, at);
			result = result + float4(0.090042, -0.03676, 0.098251, -0.02382) * x.r + float4(0.040519, -0.007352, -0.025855, 0.01191) * x.g + float4(0.2071, 0.022056, 0.13445, -0.0059549) * x.b + float4(-0.036017, 0.022056, -0.04654, -0.041684) * x.a;
			x = read_5(3, at);
			result = result + float4(0.0090042, 0.0, -0.10859, -0.0059549) * x.r + float4(0.018008, 0.051464, -0.041369, -0.059549) * x.g + float4(0.022511, 0.051464, -0.056882, -0.047639) * x.b + float4(-0.040519, -0.051464, -0.010342, 0.059549) * x.a;
			result = result + float4(0.053708, 0.017968, -0.3206, 0.31728);
			result = clamp(result, float4(0.0), float4(1.0));
		}
	}
	return nearest_half(result);
}

//!DESC small-rgb fragment: pass 8 of 11
//!HOOK MAIN
//!BIND up811c9dc5_pass3
//!BIND up811c9dc5_pass7
//!SAVE up811c9dc5_pass8
//!WIDTH MAIN.w 2 *
//!HEIGHT MAIN.h 2 *
//!COMPONENTS 4
//!WHEN OUTPUT.w MAIN.w / 1.3 > OUTPUT.h MAIN.h / 1.3 > *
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
			result = result + float4(0.0049335, -0.1177, 0.0, 0.16577) * x.r + float4(-0.034534, 0.082391, 0.0, -0.0053475) * x.g + float4(0.0148, -0.031387, 0.0049003, -0.17112) * x.b + float4(-0.0148, 0.10201, 0.0, -0.27272) * x.a;
			x = read_6(1, at);
			result = result + float4(0.0049335, -0.062774, 0.014701, -0.17112) * x.r + float4(0.024667, -0.16871, -0.0098005, -0.0053475) * x.g + float4(-0.0049335, 0.062774, 0.029402, -0.17647) * x.b + float4(-0.024667, -0.090238, 0.029402, -0.016042) * x.a;
			x = read_6(2, at);
			result = result + float4(0.0049335, 0.015694, 0.024501, 0.096254) * x.r + float4(0.0, 0.02354, -0.0098005, 0.0) * x.g + float4(-0.049335, 0.10201, 0.0049003, 0.069517) * x.b + float4(-0.088802, 0.035311, 0.029402, 0.048127) * x.a;
			x = read_6(3, at);
			result = result + float4(0.024667, -0.019617, -0.039202, 0.13369) * x.r + float4(0.034534, -0.031387, 0.0, -0.010695) * x.g + float4(0.0098669, -0.36095, 0.014701, 0.20855) * x.b + float4(0.029601, 0.047081, 0.0098005, 0.0053475) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_6(0, at);
			result = result + float4(0.019734, 0.10986, 0.0098005, 0.010695) * x.r + float4(-0.019734, -0.058851, 0.0098005, -0.058822) * x.g + float4(-0.17267, -0.094162, -0.0098005, 0.090907) * x.b + float4(-0.1776, 0.078468, -0.019601, -0.02139) * x.a;
			x = read_6(1, at);
			result = result + float4(0.0148, -0.11378, -0.019601, 0.0) * x.r + float4(0.059202, 0.40803, 0.019601, 0.1016) * x.g + float4(0.034534, -0.18832, -0.014701, 0.18181) * x.b + float4(-0.054268, -0.070621, -0.034302, -0.12834) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.0098669, -0.043157, -0.0098005, 0.010695) * x.r + float4(0.0098669, -0.3688, 0.034302, -0.048127) * x.g + float4(-0.059202, -0.29033, -0.029402, -0.016042) * x.b + float4(-0.019734, 0.46688, -0.0098005, -0.037432) * x.a;
			x = read_6(3, at);
			result = result + float4(0.054268, 0.27071, -0.0049003, 0.12834) * x.r + float4(0.12334, -0.38842, -0.024501, -0.02139) * x.g + float4(0.0, 0.21971, 0.088205, 0.096254) * x.b + float4(0.088802, -0.14124, -0.034302, -0.10695) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_6(0, at);
			result = result + float4(-0.019734, -0.23148, 0.0049003, -0.25668) * x.r + float4(0.049335, 0.12555, 0.024501, 0.13903) * x.g + float4(-0.054268, 0.01177, 0.029402, -0.1123) * x.b + float4(-0.029601, 0.0, 0.034302, -0.026737) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.0098669, 0.14909, -0.029402, -0.010695) * x.r + float4(0.039468, 0.039234, -0.049003, -0.0053475) * x.g + float4(0.024667, 0.16086, -0.034302, 0.1123) * x.b + float4(-0.0049335, -0.11378, 0.15681, -0.032085) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.0049335, -0.035311, -0.0098005, 0.0053475) * x.r + float4(0.0098669, -0.20402, 0.0, 0.0) * x.g + float4(0.0148, 0.039234, 0.053903, -0.032085) * x.b + float4(-0.024667, -0.031387, -0.014701, -0.058822) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.029601, 0.19617, -0.039202, -0.074864) * x.r + float4(-0.044401, 0.0078468, 0.044102, -0.074864) * x.g + float4(0.0049335, -0.10201, 0.073504, 0.016042) * x.b + float4(-0.059202, -0.019617, 0.0098005, -0.0053475) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_6(0, at);
			result = result + float4(0.069069, -0.058851, -0.049003, 0.28876) * x.r + float4(0.0098669, -0.082391, -0.019601, 0.24598) * x.g + float4(-0.074002, 0.015694, 0.0, -0.28342) * x.b + float4(-0.20721, 0.051004, 0.073504, -0.22459) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.0098669, 0.2354, -0.098005, -0.11764) * x.r + float4(0.0, 0.090238, -0.11761, 0.47058) * x.g + float4(-0.0148, 0.14124, 0.0049003, -0.31015) * x.b + float4(-0.034534, 0.027464, -0.083304, 0.1123) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.074002, -0.027464, 0.019601, -0.02139) * x.r + float4(0.0148, 0.047081, 0.0098005, -0.048127) * x.g + float4(-0.054268, 0.027464, 0.044102, -0.37432) * x.b + float4(0.1628, 0.090238, 0.029402, -0.16577) * x.a;
			x = read_6(3, at);
			result = result + float4(0.039468, 0.0078468, 0.034302, -0.058822) * x.r + float4(0.083869, 0.094162, 0.0, -0.21925) * x.g + float4(-0.0049335, -0.24325, -0.12251, 0.63635) * x.b + float4(0.059202, 0.086315, 0.024501, -0.037432) * x.a;
			at = pixel;
			x = read_6(0, at);
			result = result + float4(-0.034534, -0.38449, 0.063703, -0.58822) * x.r + float4(0.1628, 0.11378, 0.093105, 0.096254) * x.g + float4(0.58708, 0.11378, -0.014701, 0.33689) * x.b + float4(-0.18254, -0.20009, -0.019601, 0.49197) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.029601, 0.047081, 0.39202, 0.19251) * x.r + float4(-0.064135, -0.27071, 0.083304, -0.35828) * x.g + float4(0.039468, -0.086315, -0.073504, 0.36897) * x.b + float4(0.1036, -0.29033, 0.10781, 0.12834) * x.a;
			x = read_6(2, at);
			result = result + float4(0.064135, -0.066698, -0.024501, -0.026737) * x.r + float4(0.0148, -0.45904, -0.13231, 0.096254) * x.g + float4(-0.12334, -0.18832, -0.078404, 0.1016) * x.b + float4(0.064135, 0.3178, 0.30872, 0.3262) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.148, -0.11378, 0.034302, 0.28876) * x.r + float4(-0.1184, 0.18048, -0.15681, 0.21925) * x.g + float4(-0.0049335, 0.39234, 0.049003, 0.40106) * x.b + float4(0.20721, 0.039234, -0.083304, 0.18181) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_6(0, at);
			result = result + float4(0.0148, 0.21579, -0.58313, -0.22459) * x.r + float4(-0.1184, -0.13732, -0.044102, 0.074864) * x.g + float4(0.0, -0.098085, -0.10291, -0.010695) * x.b + float4(-0.14307, -0.039234, 0.11271, 0.037432) * x.a;
			x = read_6(1, at);
			result = result + float4(0.024667, -0.043157, -0.0049003, 0.13903) * x.r + float4(-0.098669, -0.031387, 0.26461, -0.14973) * x.g + float4(-0.019734, 0.02354, 0.21561, 0.17112) * x.b + float4(0.019734, 0.12555, -0.27441, 0.096254) * x.a;
			x = read_6(2, at);
			result = result + float4(0.024667, 0.0, -0.034302, 0.048127) * x.r + float4(0.019734, -0.0039234, -0.51453, -0.048127) * x.g + float4(0.24667, -0.015694, -0.13231, 0.074864) * x.b + float4(0.029601, 0.0, 0.24501, -0.058822) * x.a;
			x = read_6(3, at);
			result = result + float4(0.0098669, 0.027464, 0.39202, -0.2032) * x.r + float4(-0.078936, 0.074545, -0.27441, -0.053475) * x.g + float4(0.029601, -0.10593, -0.49983, -0.16042) * x.b + float4(0.0148, 0.13732, -0.024501, -0.048127) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_6(0, at);
			result = result + float4(0.054268, -0.043157, -0.034302, -0.17647) * x.r + float4(0.029601, -0.01177, -0.078404, 0.085559) * x.g + float4(-0.078936, 0.01177, 0.0098005, -0.06417) * x.b + float4(-0.044401, 0.0039234, 0.068604, 0.06417) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.039468, 0.058851, 0.063703, 0.12834) * x.r + float4(-0.0098669, 0.031387, 0.034302, -0.048127) * x.g + float4(-0.0148, 0.0039234, 0.068604, -0.28342) * x.b + float4(-0.0049335, 0.0, 0.078404, -0.0053475) * x.a;
			x = read_6(2, at);
			result = result + float4(0.13814, 0.0039234, -0.029402, -0.06417) * x.r + float4(0.024667, -0.015694, -0.024501, -0.010695) * x.g + float4(-0.0049335, 0.0039234, 0.029402, 0.048127) * x.b + float4(-0.059202, 0.0078468, -0.014701, -0.074864) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.0049335, -0.0078468, -0.044102, 0.13369) * x.r + float4(-0.17267, 0.0039234, 0.0098005, -0.026737) * x.g + float4(0.0098669, -0.027464, -0.0098005, -0.080212) * x.b + float4(0.064135, 0.0078468, 0.019601, 0.053475) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_6(0, at);
			result = result + float4(-0.039468, 0.058851, -0.068604, -0.30481) * x.r + float4(-0.098669, -0.015694, 0.20581, 0.11764) * x.g + float4(0.1332, 0.0, 0.0049003, -0.010695) * x.b + float4(0.24667, -0.02354, -0.16661, -0.14438) * x.a;
			x = read_6(1, at);
			result = result + float4(0.078936, 0.0078468, 0.053903, 0.21925) * x.r + float4(0.12334, 0.043157, -0.15191, -0.20855) * x.g + float4(0.12827, -0.027464, -0.13231, 0.52405) * x.b + float4(-0.098669, 0.019617, -0.22541, 0.10695) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.12827, -0.019617, -0.093105, -0.053475) * x.r + float4(-0.019734, 0.070621, -0.0049003, -0.037432) * x.g + float4(0.20721, -0.027464, -0.13231, -0.26737) * x.b + float4(-0.074002, -0.019617, 0.34302, -0.10695) * x.a;
			x = read_6(3, at);
			result = result + float4(0.078936, 0.0039234, -0.0098005, -0.23529) * x.r + float4(-0.0049335, 0.0, 0.15191, -0.096254) * x.g + float4(-0.039468, -0.031387, -0.073504, 0.1123) * x.b + float4(0.1776, -0.019617, 0.068604, -0.12299) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_6(0, at);
			result = result + float4(-0.0148, -0.01177, -0.039202, 0.0) * x.r + float4(0.1036, -0.019617, -0.27931, 0.17647) * x.g + float4(0.12334, 0.0039234, -0.029402, 0.016042) * x.b + float4(0.029601, 0.0039234, -0.073504, 0.13369) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.0148, 0.047081, 0.20091, -0.29946) * x.r + float4(0.069069, -0.019617, -0.088205, 0.11764) * x.g + float4(-0.039468, 0.047081, 0.32832, -0.13903) * x.b + float4(-0.029601, -0.015694, 0.063703, 0.026737) * x.a;
			x = read_6(2, at);
			result = result + float4(0.0, 0.02354, 0.0098005, 0.016042) * x.r + float4(-0.039468, -0.019617, -0.25481, -0.1016) * x.g + float4(0.083869, 0.0039234, -0.12251, -0.12834) * x.b + float4(0.024667, 0.02354, 0.088205, 0.048127) * x.a;
			x = read_6(3, at);
			result = result + float4(0.044401, -0.0078468, -0.18131, 0.080212) * x.r + float4(0.0, 0.015694, 0.16171, 0.0) * x.g + float4(0.0148, 0.015694, -0.049003, 0.2032) * x.b + float4(-0.088802, 0.01177, 0.21071, 0.037432) * x.a;
			result = result + float4(0.18289, 0.1197, 0.13592, 0.3849);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 4
		if (plane == 1) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_6(0, at);
			result = result + float4(-0.061577, 0.0066727, -0.17201, -0.0066219) * x.r + float4(0.0, -0.016682, 0.11467, -0.2119) * x.g + float4(0.13136, -0.026691, 0.0, -0.013244) * x.b + float4(0.17241, -0.020018, 0.057335, -0.26488) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.020526, -0.0066727, -0.0071669, 0.11257) * x.r + float4(0.01642, 0.023355, 0.014334, 0.13906) * x.g + float4(-0.01642, 0.0, 0.043002, 0.086085) * x.b + float4(0.045156, -0.023355, 0.1075, -0.44367) * x.a;
			x = read_6(2, at);
			result = result + float4(0.082102, 0.013345, -0.16484, 0.10595) * x.r + float4(-0.053366, -0.010009, 0.057335, 0.03311) * x.g + float4(-0.18884, -0.0033364, -0.0071669, 0.11257) * x.b + float4(-0.4844, -0.10676, -0.23651, -0.072841) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.041051, 0.043373, -0.078836, 0.31785) * x.r + float4(-0.090312, -0.0066727, 0.09317, 0.13244) * x.g + float4(0.045156, 0.0066727, 0.25084, 0.086085) * x.b + float4(-0.0041051, 0.0, -0.10034, 0.019866) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_6(0, at);
			result = result + float4(-0.032841, -0.0033364, 0.0071669, 0.17879) * x.r + float4(-0.036946, -0.010009, -0.29384, 0.25826) * x.g + float4(-0.38999, -0.033364, 0.12184, -0.13244) * x.b + float4(-0.10673, -0.076736, 0.064502, -0.26488) * x.a;
			x = read_6(1, at);
			result = result + float4(0.032841, 0.0033364, 0.021501, -0.20528) * x.r + float4(-0.049261, 0.050045, -0.11467, 0.46354) * x.g + float4(0.057472, 0.043373, 0.028668, 0.079463) * x.b + float4(0.1642, -0.0066727, 0.0, -0.23839) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.13547, 0.0, 0.16484, 0.059597) * x.r + float4(0.024631, -0.010009, 0.035835, -0.099329) * x.g + float4(0.049261, 0.050045, 0.09317, -0.12582) * x.b + float4(0.082102, -0.083409, 0.086003, -0.066219) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.10263, 0.026691, 0.057335, 0.13244) * x.r + float4(0.46798, -0.026691, -0.035835, -0.11257) * x.g + float4(-0.028736, 0.013345, 0.19351, -0.18541) * x.b + float4(0.28325, 0.050045, 0.20784, -0.11257) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_6(0, at);
			result = result + float4(0.036946, 0.0, -0.17917, -0.019866) * x.r + float4(-0.053366, 0.0033364, 0.11467, 0.30461) * x.g + float4(0.11084, -0.056718, 0.050169, -0.03311) * x.b + float4(0.045156, -0.063391, 0.0071669, -0.14568) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.01642, -0.0066727, 0.071669, 0.13244) * x.r + float4(-0.028736, 0.046709, 0.15767, 0.29136) * x.g + float4(0.0082102, 0.016682, 0.19351, 0.11919) * x.b + float4(0.028736, 0.0033364, 0.057335, -0.14568) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.0041051, -0.026691, 0.11467, 0.013244) * x.r + float4(0.0082102, 0.0066727, -0.078836, -0.11919) * x.g + float4(0.012315, -0.033364, -0.014334, -0.13244) * x.b + float4(0.024631, -0.043373, -0.043002, -0.092707) * x.a;
			x = read_6(3, at);
			result = result + float4(0.036946, -0.0066727, -0.11467, 0.086085) * x.r + float4(0.028736, 0.063391, -0.19351, -0.17217) * x.g + float4(0.0, 0.0, 0.014334, 0.046354) * x.b + float4(-0.065682, 0.026691, -0.071669, -0.17217) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_6(0, at);
			result = result + float4(0.073892, 0.093418, -0.13617, -0.11919) * x.r + float4(0.12315, 0.023355, 0.043002, 0.25163) * x.g + float4(0.061577, -0.17683, 0.17201, -0.013244) * x.b + float4(-0.28325, -0.28025, -0.25801, 0.26488) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.13957, -0.026691, 0.42285, 0.12582) * x.r + float4(0.0, -0.016682, 0.0071669, 0.092707) * x.g + float4(-0.0041051, -0.020018, 0.035835, -0.11257) * x.b + float4(0.057472, -0.033364, 0.11467, 0.64895) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.26683, -0.053382, 0.19351, -0.13244) * x.r + float4(-0.0041051, 0.026691, -0.028668, -0.1523) * x.g + float4(-0.18473, 0.16682, 0.057335, -0.10595) * x.b + float4(0.20115, 0.24355, 0.27234, -0.066219) * x.a;
			x = read_6(3, at);
			result = result + float4(0.024631, 0.046709, 0.14334, 0.1523) * x.r + float4(0.18062, -0.020018, -0.028668, -0.29136) * x.g + float4(0.041051, 0.0066727, 0.129, 0.27812) * x.b + float4(-0.032841, -0.013345, 0.15767, -0.092707) * x.a;
			at = pixel;
			x = read_6(0, at);
			result = result + float4(0.0041051, -0.056718, 0.20067, -0.33772) * x.r + float4(-0.041051, 0.17349, 0.13617, -0.49664) * x.g + float4(0.10673, -0.13345, 0.0, 0.47016) * x.b + float4(0.2381, 0.19351, 0.15051, 0.35758) * x.a;
			x = read_6(1, at);
			result = result + float4(0.032841, -0.040036, -0.85287, 0.14568) * x.r + float4(0.082102, -0.0734, 0.33685, 0.21852) * x.g + float4(0.15189, 0.070064, 0.1075, -0.052975) * x.b + float4(-0.082102, 0.10343, 0.50169, 0.78801) * x.a;
			x = read_6(2, at);
			result = result + float4(0.29557, 0.026691, -0.23651, -0.15893) * x.r + float4(-0.020526, 0.0033364, -0.48735, 0.25826) * x.g + float4(0.48851, 0.28025, 0.22934, 0.39069) * x.b + float4(0.22578, 0.11344, 0.014334, 0.099329) * x.a;
			x = read_6(3, at);
			result = result + float4(0.082102, -0.12345, -0.0071669, -0.31123) * x.r + float4(0.13136, 0.26357, 0.12184, 0.45691) * x.g + float4(-0.0082102, 0.0066727, 0.22217, -0.0066219) * x.b + float4(0.11084, -0.39703, 0.67369, 0.17217) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_6(0, at);
			result = result + float4(-0.045156, 0.010009, -0.16484, 0.22515) * x.r + float4(0.11494, -0.096754, -0.1075, -0.18541) * x.g + float4(0.1601, 0.056718, -0.078836, 0.059597) * x.b + float4(0.11084, -0.020018, -0.0071669, 0.20528) * x.a;
			x = read_6(1, at);
			result = result + float4(0.020526, 0.023355, 0.20784, 0.079463) * x.r + float4(0.13547, -0.083409, 0.028668, -0.046354) * x.g + float4(0.036946, -0.010009, 0.23651, 0.059597) * x.b + float4(-0.073892, 0.020018, -0.071669, 0.092707) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.053366, 0.053382, -0.057335, 0.019866) * x.r + float4(-0.036946, 0.023355, 0.1075, 0.072841) * x.g + float4(-0.041051, -0.11344, 0.0, -0.039732) * x.b + float4(-0.041051, 0.083409, -0.057335, -0.052975) * x.a;
			x = read_6(3, at);
			result = result + float4(0.012315, 0.0066727, 0.064502, 0.23177) * x.r + float4(-0.053366, 0.22687, -0.050169, -0.0066219) * x.g + float4(-0.01642, 0.023355, 0.014334, 0.026488) * x.b + float4(-0.086207, -0.0367, -0.09317, 0.1523) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_6(0, at);
			result = result + float4(0.012315, 0.066727, 0.043002, 0.26488) * x.r + float4(0.086207, 0.033364, -0.086003, 0.0) * x.g + float4(0.0082102, -0.20352, 0.078836, 0.079463) * x.b + float4(0.032841, 0.023355, -0.18634, -0.22515) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.032841, -0.026691, 0.035835, -0.059597) * x.r + float4(-0.13547, -0.0066727, -0.26518, 0.25826) * x.g + float4(-0.053366, -0.013345, 0.35835, 0.1523) * x.b + float4(0.069787, -0.0033364, -0.15767, 0.11257) * x.a;
			x = read_6(2, at);
			result = result + float4(0.024631, 0.093418, 0.057335, -0.0066219) * x.r + float4(0.0041051, 0.030027, 0.035835, -0.092707) * x.g + float4(0.032841, -0.010009, 0.014334, -0.11919) * x.b + float4(-0.069787, -0.096754, 0.10034, 0.0066219) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.041051, -0.013345, -0.064502, 0.052975) * x.r + float4(-0.17241, -0.15347, 0.18634, 0.079463) * x.g + float4(-0.024631, 0.013345, -0.129, -0.29799) * x.b + float4(-0.012315, 0.023355, -0.10034, -0.019866) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_6(0, at);
			result = result + float4(0.077997, -0.010009, -0.014334, -0.26488) * x.r + float4(-0.024631, -0.093418, 0.050169, 0.26488) * x.g + float4(-0.15599, 0.11344, -0.21501, -0.33772) * x.b + float4(-0.049261, 0.32363, 0.14334, -0.20528) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.0041051, 0.060054, -0.17917, 0.046354) * x.r + float4(-0.077997, 0.1101, -0.22217, -0.086085) * x.g + float4(0.057472, 0.14346, 0.043002, -0.11919) * x.b + float4(0.049261, -0.093418, 0.035835, 0.27812) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.041051, -0.080073, 0.021501, -0.26488) * x.r + float4(0.0, -0.0066727, -0.10034, -0.51651) * x.g + float4(-0.15599, -0.083409, 0.0071669, -0.019866) * x.b + float4(-0.01642, -0.096754, -0.021501, -0.14568) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.065682, 0.066727, -0.0071669, 0.1523) * x.r + float4(-0.20526, 0.21019, 0.12184, -0.0066219) * x.g + float4(0.053366, -0.046709, 0.18634, 0.22515) * x.b + float4(-0.082102, 0.22354, 0.11467, 0.072841) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_6(0, at);
			result = result + float4(-0.073892, -0.023355, 0.043002, -0.11919) * x.r + float4(-0.11905, 0.076736, -0.13617, -0.059597) * x.g + float4(-0.061577, 0.056718, 0.021501, -0.039732) * x.b + float4(0.01642, 0.066727, -0.014334, 0.026488) * x.a;
			x = read_6(1, at);
			result = result + float4(0.024631, 0.0, 0.078836, -0.026488) * x.r + float4(-0.01642, 0.076736, 0.064502, 0.12582) * x.g + float4(0.01642, -0.016682, 0.20784, -0.03311) * x.b + float4(0.024631, -0.013345, 0.050169, 0.059597) * x.a;
			x = read_6(2, at);
			result = result + float4(0.0, -0.0033364, 0.17201, -0.079463) * x.r + float4(0.086207, -0.013345, -0.09317, -0.046354) * x.g + float4(-0.13547, 0.013345, 0.057335, 0.039732) * x.b + float4(-0.036946, -0.016682, -0.057335, -0.11257) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.032841, 0.033364, 0.0, 0.072841) * x.r + float4(0.0041051, -0.053382, -0.071669, -0.013244) * x.g + float4(-0.01642, 0.016682, -0.36551, -0.026488) * x.b + float4(0.11905, -0.086745, -0.13617, 0.099329) * x.a;
			result = result + float4(0.24635, 0.3204, -0.47867, -0.042632);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 8
		if (plane == 2) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_6(0, at);
			result = result + float4(-0.024928, -0.076007, 0.035903, -0.067864) * x.r + float4(0.058166, -0.033781, -0.017952, -0.012725) * x.g + float4(-0.016619, 0.0042226, -0.089758, 0.033932) * x.b + float4(-0.074785, -0.0042226, -0.071807, -0.05514) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.18281, -0.029558, 0.0, -0.021208) * x.r + float4(0.0, -0.063339, 0.080783, -0.059381) * x.g + float4(0.083094, -0.025336, 0.0, -0.025449) * x.b + float4(0.10802, -0.050671, -0.080783, -0.05514) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.049857, 0.17735, 0.035903, -0.063623) * x.r + float4(0.066475, 0.067562, -0.0089758, 0.059381) * x.g + float4(0.11633, 0.059116, 0.13464, 0.076347) * x.b + float4(-0.11633, -0.059116, 0.035903, -0.033932) * x.a;
			x = read_6(3, at);
			result = result + float4(0.066475, -0.038003, 0.098734, -0.033932) * x.r + float4(0.14126, 0.080229, 0.0, 0.029691) * x.g + float4(-0.10802, -0.084452, 0.053855, -0.097555) * x.b + float4(-0.0083094, 0.0, -0.026928, 0.025449) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_6(0, at);
			result = result + float4(0.11633, -0.025336, 0.053855, -0.025449) * x.r + float4(0.14957, -0.18579, -0.017952, -0.18663) * x.g + float4(-0.058166, -0.1309, -0.080783, 0.12725) * x.b + float4(-0.0083094, 0.063339, 0.071807, -0.038174) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.12464, -0.080229, 0.0, -0.089072) * x.r + float4(0.39054, -0.038003, 0.17054, -0.042415) * x.g + float4(0.024928, 0.046449, 0.0, 0.038174) * x.b + float4(-0.091404, -0.26602, -0.17952, -0.27146) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.16619, -0.0042226, -0.017952, 0.15694) * x.r + float4(-0.099713, 0.012668, -0.017952, 0.016966) * x.g + float4(-0.23266, -0.01689, -0.11669, -0.012725) * x.b + float4(-0.016619, -0.10556, -0.080783, -0.11028) * x.a;
			x = read_6(3, at);
			result = result + float4(0.33238, 0.09712, 0.12566, 0.11452) * x.r + float4(-0.23266, 0.10979, 0.098734, -0.076347) * x.g + float4(-0.074785, 0.054894, 0.026928, 0.050898) * x.b + float4(-0.14126, -0.012668, -0.15259, 0.093313) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_6(0, at);
			result = result + float4(-0.25759, -0.01689, -0.053855, -0.012725) * x.r + float4(0.14126, 0.071784, 0.12566, 0.097555) * x.g + float4(0.016619, -0.10556, -0.10771, -0.11028) * x.b + float4(-0.083094, 0.0042226, -0.026928, -0.021208) * x.a;
			x = read_6(1, at);
			result = result + float4(0.24097, 0.17735, -0.017952, 0.1739) * x.r + float4(0.19112, 0.050671, 0.13464, 0.05514) * x.g + float4(0.099713, 0.046449, 0.098734, 0.046657) * x.b + float4(0.18281, -0.09712, -0.035903, -0.10604) * x.a;
			x = read_6(2, at);
			result = result + float4(0.033238, 0.092897, -0.017952, -0.042415) * x.r + float4(-0.23266, -0.021113, -0.0089758, -0.021208) * x.g + float4(-0.083094, -0.076007, -0.080783, -0.11452) * x.b + float4(-0.099713, -0.029558, -0.017952, -0.038174) * x.a;
			x = read_6(3, at);
			result = result + float4(0.14126, -0.067562, -0.044879, -0.059381) * x.r + float4(-0.18281, -0.10556, -0.080783, -0.067864) * x.g + float4(0.12464, -0.054894, -0.053855, -0.072106) * x.b + float4(-0.091404, 0.080229, 0.017952, 0.08483) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_6(0, at);
			result = result + float4(0.074785, -0.059116, -0.0089758, -0.063623) * x.r + float4(-0.066475, 0.012668, 0.0089758, 0.033932) * x.g + float4(-0.13295, -0.11823, -0.17054, -0.042415) * x.b + float4(-0.27421, -0.076007, 0.13464, -0.1739) * x.a;
			x = read_6(1, at);
			result = result + float4(0.23266, -0.092897, 0.026928, -0.10604) * x.r + float4(0.43209, 0.14357, -0.062831, 0.14845) * x.g + float4(0.066475, -0.012668, -0.035903, -0.008483) * x.b + float4(0.099713, 0.0042226, 0.0089758, -0.0042415) * x.a;
			x = read_6(2, at);
			result = result + float4(0.083094, 0.0084452, -0.017952, 0.08483) * x.r + float4(-0.099713, 0.029558, -0.0089758, 0.033932) * x.g + float4(0.083094, 0.038003, -0.062831, 0.13573) * x.b + float4(-0.13295, -0.15624, -0.080783, -0.123) * x.a;
			x = read_6(3, at);
			result = result + float4(0.21605, -0.0042226, -0.0089758, -0.012725) * x.r + float4(-0.016619, 0.12246, 0.14361, -0.063623) * x.g + float4(0.14126, -0.076007, -0.089758, -0.063623) * x.b + float4(0.016619, -0.088675, -0.11669, 0.0) * x.a;
			at = pixel;
			x = read_6(0, at);
			result = result + float4(0.091404, -0.3547, 0.14361, -0.36053) * x.r + float4(-0.32407, -0.038003, 0.035903, -0.067864) * x.g + float4(0.2659, 0.24913, 0.2962, -0.050898) * x.b + float4(0.34069, 0.17735, -0.14361, 0.36477) * x.a;
			x = read_6(1, at);
			result = result + float4(0.091404, 0.45604, -0.10771, 0.45384) * x.r + float4(0.95558, 0.038003, -0.12566, 0.05514) * x.g + float4(0.058166, 0.21113, -0.044879, 0.20359) * x.b + float4(-0.18281, 0.3547, 0.089758, 0.31811) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.15788, -0.31669, 0.10771, 0.19087) * x.r + float4(-0.57335, -0.01689, 0.0, 0.0) * x.g + float4(0.29083, 0.27447, 1.0681, 0.27994) * x.b + float4(0.099713, 0.12668, -0.062831, 0.19511) * x.a;
			x = read_6(3, at);
			result = result + float4(0.98882, -0.26602, -0.017952, -0.25449) * x.r + float4(0.52349, -0.063339, -0.12566, 0.24601) * x.g + float4(-0.041547, 0.080229, 0.11669, 0.076347) * x.b + float4(0.47364, 0.21113, -0.062831, -0.042415) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_6(0, at);
			result = result + float4(0.11633, 0.15624, 0.017952, 0.16542) * x.r + float4(0.28252, 0.0084452, -0.062831, -0.0042415) * x.g + float4(-0.041547, 0.11401, 0.062831, -0.22056) * x.b + float4(0.12464, -0.021113, -0.071807, 0.26297) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.024928, -0.32514, 0.044879, -0.31387) * x.r + float4(0.23266, 0.1689, 0.0089758, 0.18238) * x.g + float4(-0.024928, 0.21535, 0.098734, 0.21208) * x.b + float4(0.091404, 0.012668, 0.0089758, -0.025449) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.14126, 0.15624, -0.0089758, -0.16966) * x.r + float4(-0.44871, -0.0042226, 0.044879, 0.008483) * x.g + float4(-0.049857, 0.23647, -0.13464, 0.08483) * x.b + float4(-0.083094, -0.025336, -0.026928, -0.008483) * x.a;
			x = read_6(3, at);
			result = result + float4(0.41547, 0.22802, -0.080783, 0.20783) * x.r + float4(0.091404, -0.28714, -0.0089758, 0.21632) * x.g + float4(0.1745, 0.012668, -0.017952, 0.008483) * x.b + float4(0.091404, 0.28291, 0.20644, -0.076347) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_6(0, at);
			result = result + float4(-0.024928, -0.038003, 0.035903, -0.05514) * x.r + float4(0.049857, 0.012668, -0.035903, 0.025449) * x.g + float4(-0.083094, 0.025336, 0.10771, 0.025449) * x.b + float4(0.066475, -0.18157, -0.044879, -0.19935) * x.a;
			x = read_6(1, at);
			result = result + float4(0.033238, 0.025336, 0.0089758, 0.021208) * x.r + float4(-0.15788, 0.046449, 0.026928, 0.016966) * x.g + float4(0.033238, -0.084452, 0.0089758, -0.089072) * x.b + float4(0.10802, -0.067562, 0.017952, -0.072106) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.049857, 0.025336, 0.026928, 0.10604) * x.r + float4(0.049857, 0.063339, 0.0089758, 0.067864) * x.g + float4(-0.091404, 0.076007, -0.071807, 0.2248) * x.b + float4(-0.083094, 0.080229, 0.062831, 0.10604) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.058166, -0.0084452, -0.0089758, -0.0042415) * x.r + float4(-0.13295, 0.19846, 0.089758, 0.059381) * x.g + float4(0.20774, -0.20691, -0.0089758, -0.22056) * x.b + float4(-0.0083094, 0.0042226, 0.035903, 0.0042415) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_6(0, at);
			result = result + float4(-0.24928, 0.012668, 0.053855, 0.025449) * x.r + float4(0.19943, -0.059116, 0.098734, -0.072106) * x.g + float4(-0.099713, 0.13512, 0.080783, -0.16542) * x.b + float4(-0.058166, -0.24069, -0.18849, 0.05514) * x.a;
			x = read_6(1, at);
			result = result + float4(0.0, -0.14357, -0.062831, -0.14421) * x.r + float4(-0.46533, 0.25336, -0.11669, 0.25449) * x.g + float4(-0.18281, 0.50249, -0.062831, 0.50474) * x.b + float4(0.033238, 0.088675, 0.026928, 0.067864) * x.a;
			x = read_6(2, at);
			result = result + float4(0.066475, 0.29136, -0.026928, -0.32235) * x.r + float4(0.12464, -0.14779, -0.017952, -0.15269) * x.g + float4(-0.049857, 0.25758, -0.098734, 0.050898) * x.b + float4(-0.18281, 0.18579, 0.035903, 0.10604) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.11633, 0.092897, -0.026928, 0.076347) * x.r + float4(-0.21605, 0.071784, -0.026928, 0.43687) * x.g + float4(0.13295, 0.28291, 0.071807, 0.27994) * x.b + float4(-0.15788, 0.32092, 0.026928, 0.1018) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_6(0, at);
			result = result + float4(0.14957, -0.13512, 0.053855, -0.123) * x.r + float4(-0.24097, 0.18579, -0.062831, 0.16542) * x.g + float4(0.066475, -0.15201, -0.035903, -0.14421) * x.b + float4(-0.066475, -0.025336, -0.026928, -0.072106) * x.a;
			x = read_6(1, at);
			result = result + float4(0.14126, -0.0084452, 0.0, 0.0042415) * x.r + float4(0.10802, -0.19002, -0.044879, -0.18238) * x.g + float4(0.074785, 0.071784, 0.053855, 0.080589) * x.b + float4(0.091404, 0.067562, -0.017952, 0.089072) * x.a;
			x = read_6(2, at);
			result = result + float4(0.10802, -0.27025, 0.044879, 0.21208) * x.r + float4(0.091404, -0.30825, 0.071807, -0.29691) * x.g + float4(-0.074785, 0.14357, -0.017952, 0.021208) * x.b + float4(-0.066475, -0.084452, 0.0, -0.093313) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.19112, 0.16468, -0.053855, 0.13573) * x.r + float4(-0.091404, 0.080229, -0.062831, 0.076347) * x.g + float4(-0.14126, -0.11401, 0.0089758, -0.11876) * x.b + float4(-0.10802, 0.10134, 0.098734, 0.19087) * x.a;
			result = result + float4(0.076985, -0.65458, 0.23923, -0.52247);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 12
		if (plane == 3) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_6(0, at);
			result = result + float4(-0.15501, 0.057618, -0.18779, 0.0061086) * x.r + float4(0.09539, -0.032925, 0.10112, 0.0) * x.g + float4(-0.065581, 0.0, -0.014446, -0.0061086) * x.b + float4(0.13116, -0.07408, -0.14446, -0.030543) * x.a;
			x = read_6(1, at);
			result = result + float4(0.1252, -0.0082311, -0.0072228, -0.0061086) * x.r + float4(0.0059619, 0.090542, 0.0072228, 0.0061086) * x.g + float4(0.071543, -0.0082311, 0.057783, 0.04276) * x.b + float4(-0.10731, -0.098774, 0.10112, -0.0061086) * x.a;
			x = read_6(2, at);
			result = result + float4(0.011924, -0.024693, 0.18057, -0.0061086) * x.r + float4(0.0059619, 0.0082311, 0.079451, 0.0) * x.g + float4(0.11328, -0.041156, 0.16612, 0.018326) * x.b + float4(0.25636, 0.057618, -0.13001, 0.061086) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.071543, 0.098774, -0.086674, -0.018326) * x.r + float4(0.0, 0.082311, -0.014446, 0.036651) * x.g + float4(-0.48888, 0.024693, 0.2528, -0.048869) * x.b + float4(0.11924, 0.041156, -0.021668, 0.012217) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_6(0, at);
			result = result + float4(-0.28021, 0.065849, 0.0072228, -0.08552) * x.r + float4(-0.011924, -0.032925, -0.33225, -0.04276) * x.g + float4(-0.22655, 0.098774, 0.19502, 0.036651) * x.b + float4(-0.28021, -0.2634, 0.39003, -0.04276) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.15501, 0.0, 0.043337, 0.12828) * x.r + float4(-0.2027, 0.17285, -0.13001, -0.1405) * x.g + float4(-0.32194, 0.0, 0.014446, -0.030543) * x.b + float4(0.41137, -0.23047, 0.0, -0.079411) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.035771, 0.065849, -0.13001, -0.030543) * x.r + float4(-0.64985, 0.0, 0.014446, 0.04276) * x.g + float4(-0.27425, 0.049387, 0.065005, 0.0061086) * x.b + float4(0.70947, -0.107, 0.036114, -0.073303) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.70947, 0.14816, 0.072228, 0.19547) * x.r + float4(-0.23848, -0.19755, 0.028891, 0.0) * x.g + float4(0.51272, 0.024693, 0.21668, 0.14661) * x.b + float4(-0.10135, 0.057618, -0.12279, -0.054977) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_6(0, at);
			result = result + float4(-0.0059619, -0.065849, -0.1589, -0.018326) * x.r + float4(-0.14309, 0.13993, 0.15168, 0.079411) * x.g + float4(-0.077505, -0.14816, -0.057783, 0.024434) * x.b + float4(-0.011924, 0.0082311, -0.028891, 0.08552) * x.a;
			x = read_6(1, at);
			result = result + float4(0.053657, 0.016462, 0.057783, -0.18937) * x.r + float4(-0.17886, 0.1317, 0.17335, 0.15271) * x.g + float4(0.10731, 0.090542, 0.17335, 0.0) * x.b + float4(0.17886, -0.032925, 0.05056, 0.048869) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.017886, -0.024693, -0.021668, 0.0) * x.r + float4(-0.1729, 0.0, -0.086674, -0.11606) * x.g + float4(0.10135, -0.024693, -0.12279, -0.012217) * x.b + float4(0.011924, -0.024693, -0.028891, 0.054977) * x.a;
			x = read_6(3, at);
			result = result + float4(0.14905, -0.07408, -0.10834, -0.15271) * x.r + float4(0.10731, -0.1317, -0.021668, -0.097737) * x.g + float4(-0.15501, -0.032925, -0.0072228, -0.10995) * x.b + float4(0.16693, -0.049387, 0.014446, -0.012217) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_6(0, at);
			result = result + float4(-0.035771, -0.024693, -0.15168, -0.073303) * x.r + float4(-0.16097, -0.016462, 0.057783, -0.036651) * x.g + float4(0.071543, 0.20578, -0.39003, -0.024434) * x.b + float4(0.083467, 0.0082311, -0.065005, 0.12217) * x.a;
			x = read_6(1, at);
			result = result + float4(0.16097, 0.07408, 0.43337, -0.091628) * x.r + float4(0.21463, -0.032925, 0.014446, -0.04276) * x.g + float4(0.11924, -0.07408, 0.028891, 0.036651) * x.b + float4(0.035771, 0.0082311, 0.11557, 0.073303) * x.a;
			x = read_6(2, at);
			result = result + float4(0.0059619, 0.082311, -0.17335, 0.0) * x.r + float4(-0.02981, 0.0, -0.021668, -0.0061086) * x.g + float4(-0.035771, 0.057618, 0.15168, 0.073303) * x.b + float4(-0.10731, -0.057618, 0.31058, 0.0061086) * x.a;
			x = read_6(3, at);
			result = result + float4(0.017886, -0.0082311, 0.15168, 0.04276) * x.r + float4(0.041733, -0.2387, 0.23113, -0.048869) * x.g + float4(-0.053657, -0.090542, 0.13723, -0.054977) * x.b + float4(0.035771, 0.090542, -0.057783, 0.030543) * x.a;
			at = pixel;
			x = read_6(0, at);
			result = result + float4(0.035771, 0.19755, 0.21668, 0.11606) * x.r + float4(0.09539, 0.082311, 0.10112, 0.32375) * x.g + float4(0.22059, 0.27986, -0.2528, -0.1405) * x.b + float4(-0.02981, 0.082311, 0.53449, -0.19547) * x.a;
			x = read_6(1, at);
			result = result + float4(0.16097, -0.13993, -0.85951, 0.31765) * x.r + float4(0.15501, -0.057618, 0.35392, 0.15882) * x.g + float4(0.065581, -0.057618, 0.086674, -0.22602) * x.b + float4(-0.09539, 0.082311, 0.53449, -0.024434) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.047695, -0.065849, 0.15168, -0.036651) * x.r + float4(-0.13116, 0.032925, -0.49115, -0.18937) * x.g + float4(-0.17886, -0.14816, 0.28891, -0.097737) * x.b + float4(0.09539, -0.0082311, -0.11557, 0.69027) * x.a;
			x = read_6(3, at);
			result = result + float4(0.20867, 0.016462, -0.0072228, -0.44593) * x.r + float4(0.10731, 0.9795, 0.24558, -0.054977) * x.g + float4(-0.017886, 0.12347, 0.26002, -0.061086) * x.b + float4(-0.065581, -0.0082311, 0.29614, 0.018326) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_6(0, at);
			result = result + float4(0.047695, 0.024693, -0.17335, -0.72692) * x.r + float4(0.023848, -0.032925, -0.12279, -0.49479) * x.g + float4(-0.059619, -0.20578, -0.014446, -0.2138) * x.b + float4(-0.011924, 0.016462, -0.13001, -0.079411) * x.a;
			x = read_6(1, at);
			result = result + float4(0.047695, 0.0082311, 0.20224, 0.2871) * x.r + float4(0.0059619, 0.041156, 0.028891, -0.40927) * x.g + float4(-0.0059619, 0.12347, 0.22391, 0.41538) * x.b + float4(-0.071543, -0.016462, -0.086674, 0.49479) * x.a;
			x = read_6(2, at);
			result = result + float4(0.0059619, 0.057618, 0.14446, 0.018326) * x.r + float4(-0.089429, 0.057618, 0.11557, -0.23823) * x.g + float4(-0.065581, 0.016462, -0.10834, 0.0) * x.b + float4(0.0, -0.032925, 0.0072228, 0.18937) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.023848, -0.098774, 0.036114, -0.15882) * x.r + float4(0.0059619, 0.0, 0.028891, 0.061086) * x.g + float4(0.041733, -0.0082311, 0.014446, -0.42149) * x.b + float4(0.041733, 0.0082311, 0.10112, 0.26878) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_6(0, at);
			result = result + float4(-0.011924, 0.024693, 0.036114, 0.012217) * x.r + float4(0.041733, -0.065849, -0.021668, -0.067194) * x.g + float4(-0.023848, 0.049387, 0.10112, 0.036651) * x.b + float4(-0.023848, 0.0082311, -0.20224, 0.024434) * x.a;
			x = read_6(1, at);
			result = result + float4(0.011924, 0.049387, 0.014446, 0.073303) * x.r + float4(-0.047695, 0.0082311, -0.27447, 0.018326) * x.g + float4(-0.0059619, 0.0082311, 0.33225, 0.04276) * x.b + float4(0.0, 0.016462, -0.12279, -0.018326) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.0059619, -0.0082311, 0.021668, 0.012217) * x.r + float4(0.011924, -0.024693, 0.043337, -0.024434) * x.g + float4(0.011924, 0.18108, 0.021668, -0.012217) * x.b + float4(0.017886, 0.082311, 0.093897, -0.030543) * x.a;
			x = read_6(3, at);
			result = result + float4(0.011924, -0.0082311, -0.05056, -0.0061086) * x.r + float4(-0.0059619, -0.016462, 0.057783, 0.0061086) * x.g + float4(-0.041733, -0.016462, -0.13723, -0.012217) * x.b + float4(0.0, -0.082311, -0.072228, -0.0061086) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_6(0, at);
			result = result + float4(-0.059619, 0.049387, 0.0072228, -0.018326) * x.r + float4(-0.02981, 0.057618, 0.036114, -0.024434) * x.g + float4(-0.017886, -0.22224, -0.0072228, 0.10995) * x.b + float4(0.023848, -0.11524, 0.079451, 0.030543) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.011924, -0.041156, -0.18779, -0.018326) * x.r + float4(-0.011924, -0.1317, -0.23835, 0.091628) * x.g + float4(-0.071543, -0.090542, 0.079451, 0.018326) * x.b + float4(0.011924, 0.0, 0.036114, 0.030543) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.02981, 0.107, 0.043337, -0.0061086) * x.r + float4(0.0, -0.0082311, -0.10112, 0.036651) * x.g + float4(0.0, 0.18108, 0.014446, -0.11606) * x.b + float4(-0.02981, 0.032925, -0.065005, -0.018326) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.0059619, -0.032925, 0.0072228, 0.079411) * x.r + float4(-0.0059619, 0.024693, -0.093897, 0.054977) * x.g + float4(0.059619, 0.057618, 0.19502, -0.024434) * x.b + float4(0.023848, -0.2387, 0.20224, 0.0061086) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_6(0, at);
			result = result + float4(0.023848, 0.065849, 0.036114, 0.17715) * x.r + float4(-0.017886, -0.065849, -0.13001, 0.073303) * x.g + float4(0.011924, -0.098774, 0.05056, 0.030543) * x.b + float4(0.0, -0.0082311, -0.057783, -0.0061086) * x.a;
			x = read_6(1, at);
			result = result + float4(0.017886, -0.0082311, 0.079451, 0.067194) * x.r + float4(0.011924, -0.049387, 0.057783, 0.1405) * x.g + float4(0.047695, 0.041156, 0.18057, 0.054977) * x.b + float4(0.0059619, 0.0, 0.057783, -0.14661) * x.a;
			x = read_6(2, at);
			result = result + float4(0.011924, -0.024693, 0.014446, -0.018326) * x.r + float4(-0.0059619, 0.049387, -0.11557, -0.31765) * x.g + float4(0.0059619, -0.016462, -0.0072228, -0.10385) * x.b + float4(0.011924, -0.0082311, -0.021668, 0.024434) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.02981, -0.024693, -0.0072228, 0.10385) * x.r + float4(0.0059619, 0.07408, -0.036114, 0.030543) * x.g + float4(-0.017886, 0.0082311, -0.36114, 0.08552) * x.b + float4(-0.011924, 0.07408, -0.072228, -0.030543) * x.a;
			result = result + float4(0.13226, 0.20908, -0.34746, 0.096608);
			result = clamp(result, float4(0.0), float4(1.0));
		}
	}
	return nearest_half(result);
}

//!DESC small-rgb fragment: pass 9 of 11
//!HOOK MAIN
//!BIND up811c9dc5_pass3
//!BIND up811c9dc5_pass8
//!SAVE up811c9dc5_pass9
//!WIDTH MAIN.w 1 *
//!HEIGHT MAIN.h 3 *
//!COMPONENTS 4
//!WHEN OUTPUT.w MAIN.w / 1.3 > OUTPUT.h MAIN.h / 1.3 > *
// layers[10]: 3x3 convolution, 16 to 12 channels, literal kernel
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
	// The planes, of four channels each, lie 1 to a row.
	ivec2 place = ivec2(gl_FragCoord.xy / vec2(size));
	ivec2 pixel = ivec2(gl_FragCoord.xy) - place * size;
	int plane = place.y * 1 + place.x;
	vec4 result = vec4(0.0);
	// The network runs only in tiles that are near detail.
	float4 flags = read_2(0, pixel / ivec2(8, 8) * ivec2(1, 1) + ivec2(0, 0));
	bool busy = flags.x <= 0.0;
	if (busy) {
		float4 x;
		float4 part;
		ivec2 at;

		// Channels from 0
		if (plane == 0) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_7(0, at);
			result = result + float4(0.06892, -0.0019818, 0.01417, 0.0) * x.r + float4(-0.0021538, 0.0059455, -0.0060729, -0.002225) * x.g + float4(0.0064613, 0.017837, 0.0, 0.0) * x.b + float4(0.040921, -0.0079274, 0.0, -0.015575) * x.a;
			x = read_7(1, at);
			result = result + float4(-0.025845, 0.0, -0.016194, -0.002225) * x.r + float4(0.075381, 0.0099092, 0.032389, -0.011125) * x.g + float4(0.0, 0.0019818, 0.0, 0.002225) * x.b + float4(0.0, 0.0039637, -0.0040486, 0.0) * x.a;
			x = read_7(2, at);
			result = result + float4(-0.01723, -0.0099092, 0.010121, 0.0089001) * x.r + float4(-0.06892, 0.0218, 0.020243, 0.02225) * x.g + float4(-0.010769, -0.0079274, -0.0080971, -0.0066751) * x.b + float4(0.032306, -0.015855, -0.024291, 0.0044501) * x.a;
			x = read_7(3, at);
			result = result + float4(0.0021538, 0.0019818, 0.0, 0.002225) * x.r + float4(-0.030153, 0.0039637, -0.01417, 0.002225) * x.g + float4(-0.0021538, 0.0, 0.0020243, -0.002225) * x.b + float4(0.015076, 0.0099092, -0.01417, -0.0089001) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_7(0, at);
			result = result + float4(-0.0043075, 0.10702, 0.02834, 0.068976) * x.r + float4(0.0064613, -0.011891, 0.0020243, -0.0066751) * x.g + float4(-0.0043075, 0.013873, 0.0040486, -0.01335) * x.b + float4(-0.058151, 0.015855, 0.010121, -0.0066751) * x.a;
			x = read_7(1, at);
			result = result + float4(-0.045229, -0.049546, -0.022267, -0.028925) * x.r + float4(0.094765, 0.1308, 0.04251, 0.066751) * x.g + float4(0.060305, 0.011891, -0.02834, -0.028925) * x.b + float4(-0.010769, -0.017837, 0.0060729, 0.0089001) * x.a;
			x = read_7(2, at);
			result = result + float4(-0.019384, -0.0099092, 0.0080971, 0.0178) * x.r + float4(0.043075, -0.083237, 0.034413, -0.0044501) * x.g + float4(-0.010769, -0.015855, -0.032389, -0.028925) * x.b + float4(-0.038768, 0.099092, -0.040486, -0.0267) * x.a;
			x = read_7(3, at);
			result = result + float4(0.0021538, 0.0, -0.0020243, -0.002225) * x.r + float4(0.038768, -0.025764, -0.018219, -0.037825) * x.g + float4(-0.062459, -0.023782, 0.030364, 0.024475) * x.b + float4(-0.0064613, -0.0059455, 0.0040486, 0.01335) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_7(0, at);
			result = result + float4(0.008615, -0.041619, 0.016194, -0.011125) * x.r + float4(-0.0064613, 0.0059455, 0.0, 0.0066751) * x.g + float4(0.0, -0.0019818, 0.0020243, -0.002225) * x.b + float4(0.0043075, -0.0039637, -0.0020243, 0.002225) * x.a;
			x = read_7(1, at);
			result = result + float4(-0.015076, -0.033691, 0.0, -0.0066751) * x.r + float4(-0.023691, -0.013873, -0.018219, -0.002225) * x.g + float4(0.012923, 0.055492, -0.032389, -0.0267) * x.b + float4(0.0064613, -0.0039637, -0.0040486, -0.002225) * x.a;
			x = read_7(2, at);
			result = result + float4(0.0043075, -0.0099092, 0.0040486, 0.002225) * x.r + float4(-0.027999, 0.025764, -0.02834, 0.015575) * x.g + float4(0.012923, 0.013873, 0.0040486, -0.0089001) * x.b + float4(0.023691, -0.049546, 0.026316, -0.011125) * x.a;
			x = read_7(3, at);
			result = result + float4(-0.023691, 0.011891, -0.0080971, -0.0044501) * x.g + float4(-0.015076, -0.065401, 0.036437, 0.033375) * x.b + float4(0.0021538, -0.0019818, -0.0020243, 0.0) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_7(0, at);
			result = result + float4(-0.030153, -0.023782, 0.034413, -0.01335) * x.r + float4(0.019384, -0.0059455, 0.0040486, -0.002225) * x.g + float4(0.043075, 0.055492, -0.24089, 0.089001) * x.b + float4(-0.036614, -0.013873, 0.054656, -0.01335) * x.a;
			x = read_7(1, at);
			result = result + float4(0.036614, 0.0019818, -0.0080971, -0.002225) * x.r + float4(0.025845, 0.019818, 0.044534, 0.020025) * x.g + float4(0.008615, -0.0099092, 0.010121, -0.0044501) * x.b + float4(0.008615, -0.0079274, 0.0020243, -0.002225) * x.a;
			x = read_7(2, at);
			result = result + float4(0.062459, 0.0019818, -0.050607, -0.0178) * x.r + float4(0.01723, 0.079274, -0.13968, 0.011125) * x.g + float4(-0.075381, -0.033691, -0.038461, -0.015575) * x.b + float4(-0.012923, -0.061437, 0.091093, -0.0356) * x.a;
			x = read_7(3, at);
			result = result + float4(0.0, 0.0019818, 0.0040486, 0.002225) * x.r + float4(-0.015076, 0.0059455, -0.024291, -0.002225) * x.g + float4(-0.019384, 0.0099092, -0.016194, 0.0089001) * x.b + float4(-0.2563, 0.087201, 0.054656, 0.060076) * x.a;
			at = pixel;
			x = read_7(0, at);
			result = result + float4(-0.045229, -0.059455, -0.036437, 0.015575) * x.r + float4(0.025845, -0.019818, -0.0060729, 0.015575) * x.g + float4(-0.023691, 0.011891, -0.012146, 0.028925) * x.b + float4(-0.019384, 0.055492, -0.09919, 0.080101) * x.a;
			x = read_7(1, at);
			result = result + float4(0.090458, 0.10306, 0.0, 0.0066751) * x.r + float4(0.06892, 0.089183, 0.10324, 0.11348) * x.g + float4(-0.064613, -0.049546, 0.046559, 0.0267) * x.b + float4(-0.10338, -0.049546, 0.12146, 0.051176) * x.a;
			x = read_7(2, at);
			result = result + float4(0.053844, 0.13278, -0.07085, -0.093451) * x.r + float4(0.066766, -0.017837, 0.036437, -0.1335) * x.g + float4(0.0043075, -0.037655, 0.038461, 0.0044501) * x.b + float4(-0.099073, -0.0019818, -0.036437, 0.19135) * x.a;
			x = read_7(3, at);
			result = result + float4(-0.0043075, 0.017837, 0.0, -0.011125) * x.r + float4(0.12707, 0.055492, 0.18016, 0.073426) * x.g + float4(0.14646, -0.025764, -0.010121, -0.071201) * x.b + float4(0.0021538, 0.037655, -0.020243, 0.011125) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_7(0, at);
			result = result + float4(0.0064613, 0.0039637, 0.0020243, -0.011125) * x.r + float4(-0.0021538, 0.0059455, -0.012146, 0.0044501) * x.g + float4(0.0021538, -0.0019818, 0.0, -0.0066751) * x.b + float4(0.019384, -0.023782, 0.024291, -0.024475) * x.a;
			x = read_7(1, at);
			result = result + float4(-0.012923, 0.035673, -0.040486, -0.040051) * x.r + float4(-0.023691, -0.029728, -0.050607, -0.033375) * x.g + float4(-0.008615, -0.043601, 0.022267, 0.0356) * x.b + float4(-0.0043075, -0.057473, -0.0020243, 0.062301) * x.a;
			x = read_7(2, at);
			result = result + float4(-0.0064613, 0.0, 0.0060729, -0.0044501) * x.r + float4(-0.015076, 0.033691, -0.030364, 0.0267) * x.g + float4(0.012923, 0.019818, 0.018219, 0.03115) * x.b + float4(0.021538, -0.027746, 0.02834, -0.053401) * x.a;
			x = read_7(3, at);
			result = result + float4(0.0, -0.0019818, 0.0, -0.0066751) * x.r + float4(-0.05169, -0.0059455, -0.052631, 0.03115) * x.g + float4(-0.008615, 0.085219, -0.04251, -0.028925) * x.b + float4(0.0043075, -0.0079274, 0.0060729, 0.0) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_7(0, at);
			result = result + float4(0.008615, 0.0099092, -0.0080971, 0.0) * x.r + float4(-0.0043075, -0.013873, 0.040486, 0.0044501) * x.g + float4(-0.015076, -0.011891, 0.0060729, 0.011125) * x.b + float4(0.008615, 0.0019818, -0.026316, 0.0044501) * x.a;
			x = read_7(1, at);
			result = result + float4(-0.023691, -0.0019818, 0.022267, 0.0089001) * x.r + float4(-0.021538, -0.013873, -0.0080971, 0.0044501) * x.g + float4(0.0043075, -0.0059455, 0.0040486, -0.011125) * x.b + float4(0.0, 0.0019818, -0.0080971, 0.002225) * x.a;
			x = read_7(2, at);
			result = result + float4(-0.012923, -0.0039637, 0.0020243, 0.0089001) * x.r + float4(-0.040921, -0.027746, 0.030364, 0.033375) * x.g + float4(-0.008615, -0.0099092, -0.04251, -0.0267) * x.b + float4(0.03446, 0.0218, -0.02834, -0.02225) * x.a;
			x = read_7(3, at);
			result = result + float4(0.027999, -0.0019818, 0.010121, -0.020025) * x.r + float4(-0.0064613, -0.0039637, -0.012146, 0.002225) * x.g + float4(-0.0021538, 0.0059455, -0.0060729, 0.0066751) * x.b + float4(0.010769, 0.0039637, 0.0080971, 0.0) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_7(0, at);
			result = result + float4(0.025845, 0.033691, -0.024291, -0.020025) * x.r + float4(0.053844, 0.041619, 0.12955, -0.26478) * x.g + float4(-0.0021538, -0.0059455, -0.0040486, 0.002225) * x.b + float4(-0.0064613, -0.0019818, 0.0080971, -0.0044501) * x.a;
			x = read_7(1, at);
			result = result + float4(0.008615, -0.0079274, 0.07085, 0.068976) * x.r + float4(-0.03446, -0.045582, 0.010121, -0.002225) * x.g + float4(0.01723, 0.0079274, -0.0080971, -0.01335) * x.b + float4(0.019384, 0.013873, -0.016194, -0.0178) * x.a;
			x = read_7(2, at);
			result = result + float4(0.019384, 0.0079274, -0.026316, -0.02225) * x.r + float4(-0.012923, -0.033691, 0.038461, 0.020025) * x.g + float4(0.0, 0.0079274, -0.02834, -0.0356) * x.b + float4(0.01723, 0.043601, -0.052631, -0.040051) * x.a;
			x = read_7(3, at);
			result = result + float4(0.083996, -0.23584, 0.054656, 0.044501) * x.r + float4(-0.032306, -0.043601, -0.034413, -0.044501) * x.g + float4(-0.023691, -0.0079274, 0.04251, -0.0044501) * x.b + float4(0.0043075, -0.0019818, 0.0020243, 0.011125) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_7(0, at);
			result = result + float4(0.0043075, -0.0059455, 0.0020243, -0.020025) * x.r + float4(-0.0021538, 0.0019818, -0.018219, 0.015575) * x.g + float4(0.0021538, -0.0019818, 0.0020243, -0.002225) * x.b + float4(0.0064613, 0.0, 0.0040486, -0.002225) * x.a;
			x = read_7(1, at);
			result = result + float4(-0.010769, 0.0079274, 0.010121, 0.037825) * x.r + float4(-0.0064613, 0.0099092, 0.0, 0.01335) * x.g + float4(-0.0064613, 0.0079274, 0.0080971, 0.0044501) * x.b + float4(0.0043075, 0.0099092, -0.0080971, -0.015575) * x.a;
			x = read_7(2, at);
			result = result + float4(-0.0043075, -0.0019818, 0.0040486, 0.002225) * x.r + float4(-0.008615, 0.0019818, -0.0080971, 0.015575) * x.g + float4(-0.0021538, -0.011891, 0.0020243, -0.0044501) * x.b + float4(0.0021538, -0.0059455, 0.010121, -0.0178) * x.a;
			x = read_7(3, at);
			result = result + float4(-0.015076, 0.0099092, 0.0020243, -0.0066751) * x.r + float4(0.0021538, 0.0, -0.01417, -0.011125) * x.g + float4(0.012923, -0.0218, 0.0, 0.0066751) * x.b + float4(0.0, 0.0019818, 0.0, 0.0044501) * x.a;
			result = result + float4(-0.05521, -0.065617, -0.048217, -0.057159);
		}

		// Channels from 4
		if (plane == 1) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_7(0, at);
			result = result + float4(0.065677, 0.017232, 0.022483, 0.004545) * x.r + float4(-0.0084744, 0.0, -0.0040878, 0.0) * x.g + float4(0.0, 0.021061, -0.0040878, 0.0) * x.b + float4(0.02966, -0.0076587, 0.0020439, -0.0090899) * x.a;
			x = read_7(1, at);
			result = result + float4(-0.040253, -0.005744, -0.016351, 0.0022725) * x.r + float4(0.063558, 0.0019147, 0.026571, 0.0) * x.g + float4(0.0021186, -0.0095733, 0.0061317, -0.0022725) * x.b + float4(0.0, 0.005744, -0.0020439, -0.0022725) * x.a;
			x = read_7(2, at);
			result = result + float4(-0.012712, -0.0076587, 0.010219, 0.0090899) * x.r + float4(0.025423, -0.0095733, 0.0061317, -0.004545) * x.g + float4(-0.02966, 0.0019147, -0.0061317, 0.013635) * x.b + float4(-0.048728, 0.019147, -0.018395, 0.024997) * x.a;
			x = read_7(3, at);
			result = result + float4(0.0042372, 0.0019147, 0.0, 0.0) * x.r + float4(-0.019067, -0.0095733, -0.018395, -0.01818) * x.g + float4(-0.0084744, 0.0076587, -0.0061317, 0.0) * x.b + float4(0.012712, 0.011488, -0.016351, -0.0090899) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_7(0, at);
			result = result + float4(0.12288, 0.12637, 0.057229, 0.068174) * x.r + float4(0.0084744, -0.015317, 0.0020439, -0.0068174) * x.g + float4(-0.0021186, 0.0038293, 0.0081755, -0.013635) * x.b + float4(-0.065677, 0.005744, 0.020439, 0.004545) * x.a;
			x = read_7(1, at);
			result = result + float4(-0.01483, -0.051696, -0.024527, -0.038632) * x.r + float4(0.084744, 0.099563, 0.0081755, 0.031815) * x.g + float4(-0.031779, 0.005744, -0.0081755, 0.0068174) * x.b + float4(-0.0084744, -0.017232, 0.010219, 0.011362) * x.a;
			x = read_7(2, at);
			result = result + float4(-0.01483, -0.011488, 0.010219, 0.013635) * x.r + float4(-0.021186, 0.042123, -0.030658, -0.013635) * x.g + float4(0.02966, -0.0095733, -0.028614, -0.03636) * x.b + float4(0.040253, -0.015317, 0.016351, -0.029542) * x.a;
			x = read_7(3, at);
			result = result + float4(0.0021186, 0.0019147, 0.0, 0.0) * x.r + float4(-0.012712, -0.034464, -0.030658, -0.034087) * x.g + float4(0.01483, -0.021061, 0.010219, -0.0090899) * x.b + float4(-0.0021186, -0.0076587, 0.0020439, 0.0090899) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_7(0, at);
			result = result + float4(-0.016949, 0.024891, -0.020439, -0.0090899) * x.r + float4(-0.0021186, 0.0095733, -0.0020439, 0.0022725) * x.g + float4(0.0021186, 0.0038293, 0.0, -0.0022725) * x.b + float4(0.0063558, -0.011488, 0.0040878, 0.0090899) * x.a;
			x = read_7(1, at);
			result = result + float4(-0.0063558, 0.0019147, -0.0081755, -0.011362) * x.r + float4(0.0042372, 0.026805, -0.018395, -0.020452) * x.g + float4(0.010593, -0.026805, 0.014307, -0.0022725) * x.b + float4(0.0042372, -0.005744, -0.0040878, 0.0022725) * x.a;
			x = read_7(2, at);
			result = result + float4(0.0, -0.005744, 0.0020439, 0.004545) * x.r + float4(0.0084744, -0.019147, 0.0040878, -0.0022725) * x.g + float4(-0.012712, 0.0076587, 0.0, -0.0090899) * x.b + float4(-0.012712, 0.0095733, -0.012263, 0.0022725) * x.a;
			x = read_7(3, at);
			result = result + float4(-0.0021186, -0.0019147, 0.0020439, 0.0022725) * x.r + float4(0.0021186, 0.0076587, 0.0061317, -0.004545) * x.g + float4(-0.010593, 0.0038293, -0.0061317, 0.0090899) * x.b + float4(0.0, 0.0038293, -0.0040878, 0.0) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_7(0, at);
			result = result + float4(-0.0063558, 0.032549, 0.034746, 0.03636) * x.r + float4(0.01483, -0.0019147, 0.0061317, 0.0) * x.g + float4(0.048728, 0.065099, -0.24322, 0.086354) * x.b + float4(-0.023305, -0.005744, 0.03679, -0.020452) * x.a;
			x = read_7(1, at);
			result = result + float4(0.046609, -0.005744, 0.0020439, -0.0068174) * x.r + float4(-0.038135, -0.034464, 0.018395, -0.01818) * x.g + float4(0.019067, -0.011488, 0.0081755, -0.015907) * x.b + float4(0.0063558, -0.005744, -0.0020439, 0.0022725) * x.a;
			x = read_7(2, at);
			result = result + float4(0.050847, -0.0038293, -0.042922, -0.011362) * x.r + float4(0.0, -0.019147, 0.014307, -0.024997) * x.g + float4(-0.023305, -0.019147, -0.028614, -0.020452) * x.b + float4(-0.016949, 0.026805, -0.042922, 0.015907) * x.a;
			x = read_7(3, at);
			result = result + float4(-0.0042372, 0.0, 0.0040878, 0.0022725) * x.r + float4(-0.052965, -0.013403, -0.034746, -0.0090899) * x.g + float4(-0.025423, 0.013403, -0.016351, 0.01818) * x.b + float4(-0.25211, 0.08616, 0.053141, 0.061357) * x.a;
			at = pixel;
			x = read_7(0, at);
			result = result + float4(-0.038135, -0.061269, 0.077668, 0.029542) * x.r + float4(0.021186, -0.024891, -0.0020439, 0.022725) * x.g + float4(-0.01483, 0.015317, -0.012263, 0.020452) * x.b + float4(0.0, 0.072757, -0.11446, 0.063629) * x.a;
			x = read_7(1, at);
			result = result + float4(-0.025423, 0.093819, 0.03679, 0.052267) * x.r + float4(0.010593, 0.019147, 0.10015, 0.097717) * x.g + float4(0.012712, 0.0095733, -0.026571, 0.011362) * x.b + float4(-0.095337, -0.044037, 0.11446, 0.043177) * x.a;
			x = read_7(2, at);
			result = result + float4(0.057202, 0.12828, -0.069492, -0.090899) * x.r + float4(-0.044491, -0.0019147, -0.0081755, 0.081809) * x.g + float4(0.15042, 0.10148, 0.17986, 0.10453) * x.b + float4(0.0042372, -0.045952, 0.03679, -0.0022725) * x.a;
			x = read_7(3, at);
			result = result + float4(-0.0042372, 0.015317, 0.0020439, -0.011362) * x.r + float4(0.0042372, -0.061269, 0.030658, -0.031815) * x.g + float4(0.082626, -0.074672, 0.051097, -0.059085) * x.b + float4(0.0, 0.036379, -0.018395, 0.011362) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_7(0, at);
			result = result + float4(-0.046609, -0.055525, -0.034746, 0.013635) * x.r + float4(-0.0021186, -0.0019147, -0.010219, 0.004545) * x.g + float4(0.0021186, 0.0038293, 0.0, -0.0022725) * x.b + float4(0.019067, -0.015317, 0.020439, -0.038632) * x.a;
			x = read_7(1, at);
			result = result + float4(-0.023305, -0.072757, 0.0040878, 0.0) * x.r + float4(0.0021186, -0.013403, 0.022483, 0.056812) * x.g + float4(0.019067, 0.0019147, 0.010219, -0.031815) * x.b + float4(0.0, -0.051696, -0.0020439, 0.056812) * x.a;
			x = read_7(2, at);
			result = result + float4(-0.0084744, 0.0019147, 0.0040878, -0.0022725) * x.r + float4(0.0084744, -0.0076587, 0.010219, -0.015907) * x.g + float4(-0.025423, 0.026805, -0.028614, 0.04545) * x.b + float4(-0.012712, 0.013403, -0.014307, 0.0090899) * x.a;
			x = read_7(3, at);
			result = result + float4(-0.0021186, 0.0, 0.0, -0.004545) * x.r + float4(-0.012712, 0.0, -0.016351, 0.011362) * x.g + float4(-0.02966, 0.049781, -0.034746, 0.020452) * x.b + float4(0.0, -0.0095733, 0.0040878, 0.0068174) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_7(0, at);
			result = result + float4(-0.0021186, -0.0038293, -0.0020439, 0.013635) * x.r + float4(0.0021186, -0.0076587, 0.028614, -0.0022725) * x.g + float4(-0.021186, -0.013403, 0.010219, 0.020452) * x.b + float4(0.0, 0.0, -0.016351, 0.011362) * x.a;
			x = read_7(1, at);
			result = result + float4(-0.0063558, -0.011488, 0.022483, -0.011362) * x.r + float4(0.0021186, 0.0019147, -0.024527, -0.01818) * x.g + float4(0.0021186, -0.0019147, 0.0081755, -0.011362) * x.b + float4(0.0, 0.0, -0.0061317, 0.0) * x.a;
			x = read_7(2, at);
			result = result + float4(-0.0084744, -0.0038293, 0.0, 0.004545) * x.r + float4(0.0084744, 0.0019147, 0.0, -0.0090899) * x.g + float4(-0.010593, -0.005744, -0.018395, -0.011362) * x.b + float4(-0.0063558, -0.0019147, -0.014307, 0.011362) * x.a;
			x = read_7(3, at);
			result = result + float4(0.031779, -0.0038293, 0.018395, -0.01818) * x.r + float4(0.0, -0.005744, -0.022483, -0.0090899) * x.g + float4(0.0, 0.0038293, -0.0061317, 0.011362) * x.b + float4(0.0084744, 0.0038293, 0.0061317, 0.0) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_7(0, at);
			result = result + float4(-0.016949, -0.013403, -0.061317, -0.04545) * x.r + float4(0.057202, 0.044037, 0.12468, -0.27043) * x.g + float4(-0.0042372, -0.011488, 0.0081755, 0.0022725) * x.b + float4(-0.012712, -0.015317, 0.018395, 0.0022725) * x.a;
			x = read_7(1, at);
			result = result + float4(-0.0021186, 0.02872, -0.049053, 0.052267) * x.r + float4(0.012712, 0.021061, -0.0061317, 0.004545) * x.g + float4(-0.01483, 0.005744, -0.0040878, 0.01818) * x.b + float4(0.012712, 0.0095733, -0.010219, -0.0090899) * x.a;
			x = read_7(2, at);
			result = result + float4(0.021186, 0.017232, -0.030658, -0.022725) * x.r + float4(0.0063558, 0.013403, -0.024527, -0.015907) * x.g + float4(-0.031779, -0.024891, -0.0081755, -0.004545) * x.b + float4(0.0063558, 0.0019147, 0.0040878, -0.022725) * x.a;
			x = read_7(3, at);
			result = result + float4(0.088981, -0.22785, 0.051097, 0.04545) * x.r + float4(-0.0063558, -0.013403, -0.034746, -0.052267) * x.g + float4(0.0063558, -0.0095733, 0.047009, -0.031815) * x.b + float4(0.0042372, 0.0, -0.0020439, 0.013635) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_7(0, at);
			result = result + float4(0.0021186, -0.005744, -0.010219, -0.03636) * x.r + float4(-0.0021186, -0.0038293, -0.014307, 0.013635) * x.g + float4(0.0, -0.0019147, 0.0020439, 0.004545) * x.b + float4(0.0021186, -0.0019147, 0.0020439, 0.004545) * x.a;
			x = read_7(1, at);
			result = result + float4(0.012712, -0.0038293, -0.0040878, -0.068174) * x.r + float4(0.0084744, 0.005744, 0.0061317, -0.01818) * x.g + float4(0.012712, -0.013403, 0.024527, -0.0068174) * x.b + float4(0.0021186, 0.0038293, -0.0040878, -0.013635) * x.a;
			x = read_7(2, at);
			result = result + float4(0.0, -0.0019147, 0.0040878, 0.0) * x.r + float4(-0.0021186, 0.0, 0.0020439, -0.0068174) * x.g + float4(0.0042372, -0.0095733, -0.0020439, -0.0068174) * x.b + float4(-0.0021186, 0.0019147, -0.0040878, 0.0090899) * x.a;
			x = read_7(3, at);
			result = result + float4(-0.01483, 0.011488, 0.0020439, -0.0090899) * x.r + float4(-0.010593, -0.0038293, -0.010219, -0.0022725) * x.g + float4(-0.0084744, -0.0038293, -0.012263, 0.024997) * x.b + float4(0.0, 0.0019147, -0.0020439, 0.0) * x.a;
			result = result + float4(-0.043244, -0.043901, -0.03971, -0.039768);
		}

		// Channels from 8
		if (plane == 2) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_7(0, at);
			result = result + float4(0.089105, 0.0, 0.033326, -0.012398) * x.r + float4(0.0, 0.0054784, -0.0074058, -0.0020663) * x.g + float4(0.0099005, 0.016435, 0.0018515, -0.0020663) * x.b + float4(0.045542, -0.0054784, -0.0037029, -0.014464) * x.a;
			x = read_7(1, at);
			result = result + float4(-0.031682, -0.0018261, -0.0092573, 0.0020663) * x.r + float4(0.055443, 0.0018261, 0.0, -0.0061989) * x.g + float4(-0.0059403, 0.010957, -0.0055544, -0.0041326) * x.b + float4(0.0, 0.0018261, -0.0018515, -0.0020663) * x.a;
			x = read_7(2, at);
			result = result + float4(-0.017821, -0.0073046, 0.0092573, 0.0082652) * x.r + float4(0.0039602, -0.0036523, -0.038881, 0.018597) * x.g + float4(-0.0059403, 0.0091307, -0.0092573, -0.0082652) * x.b + float4(-0.041582, 0.0054784, 0.035178, 0.0041326) * x.a;
			x = read_7(3, at);
			result = result + float4(0.0, 0.0018261, 0.0018515, 0.0041326) * x.r + float4(-0.031682, -0.0073046, -0.014812, 0.0082652) * x.g + float4(0.0039602, -0.012783, 0.0074058, 0.0) * x.b + float4(0.0079204, 0.0073046, -0.01296, -0.0082652) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_7(0, at);
			result = result + float4(0.065344, 0.14061, -0.0092573, 0.037193) * x.r + float4(0.0079204, -0.0091307, 0.0, -0.0082652) * x.g + float4(-0.0039602, 0.016435, 0.0, -0.010332) * x.b + float4(-0.057423, 0.025566, 0.0055544, -0.0061989) * x.a;
			x = read_7(1, at);
			result = result + float4(-0.025741, -0.04748, -0.018515, -0.026862) * x.r + float4(0.027722, 0.098612, 0.087019, 0.092984) * x.g + float4(-0.037622, -0.043827, 0.042584, 0.020663) * x.b + float4(-0.0099005, -0.010957, 0.0018515, 0.0082652) * x.a;
			x = read_7(2, at);
			result = result + float4(-0.019801, -0.014609, 0.011109, 0.018597) * x.r + float4(-0.0079204, 0.07122, -0.024069, -0.03926) * x.g + float4(0.047523, 0.010957, 0.0092573, -0.0020663) * x.b + float4(0.011881, -0.054784, 0.020366, 0.012398) * x.a;
			x = read_7(3, at);
			result = result + float4(0.0039602, 0.0, -0.0018515, 0.0) * x.r + float4(-0.0099005, -0.049306, -0.046286, -0.059923) * x.g + float4(0.035642, 0.034697, -0.044435, -0.026862) * x.b + float4(-0.0079204, -0.0073046, 0.0, 0.010332) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_7(0, at);
			result = result + float4(-0.025741, -0.027392, -0.018515, -0.024796) * x.r + float4(-0.0039602, 0.0054784, 0.0037029, 0.0041326) * x.g + float4(0.0, -0.0036523, 0.0018515, -0.0041326) * x.b + float4(0.0079204, -0.0073046, 0.0037029, 0.0020663) * x.a;
			x = read_7(1, at);
			result = result + float4(-0.017821, -0.021914, 0.0018515, -0.0041326) * x.r + float4(-0.015841, -0.054784, 0.0037029, 0.0020663) * x.g + float4(-0.029702, -0.042001, 0.031475, 0.043392) * x.b + float4(0.0079204, -0.0091307, 0.0018515, -0.0041326) * x.a;
			x = read_7(2, at);
			result = result + float4(0.0039602, -0.0073046, 0.0018515, 0.0020663) * x.r + float4(0.017821, -0.043827, 0.020366, -0.0041326) * x.g + float4(-0.019801, 0.014609, -0.0092573, 0.0020663) * x.b + float4(-0.023761, 0.021914, -0.022218, 0.014464) * x.a;
			x = read_7(3, at);
			result = result + float4(-0.0019801, 0.0, -0.0018515, -0.0041326) * x.r + float4(0.0059403, 0.016435, -0.0037029, -0.01653) * x.g + float4(0.031682, 0.034697, -0.024069, -0.037193) * x.b + float4(0.0, 0.0, -0.0018515, 0.0) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_7(0, at);
			result = result + float4(-0.029702, -0.031044, 0.042584, -0.0061989) * x.r + float4(0.019801, -0.0036523, 0.0018515, -0.0041326) * x.g + float4(0.035642, 0.051132, -0.22032, 0.086785) * x.b + float4(-0.037622, -0.016435, 0.057395, -0.010332) * x.a;
			x = read_7(1, at);
			result = result + float4(0.035642, 0.0054784, -0.0055544, -0.0020663) * x.r + float4(-0.0019801, 0.016435, 0.044435, 0.018597) * x.g + float4(-0.035642, 0.029218, -0.031475, 0.028928) * x.b + float4(0.0099005, -0.0054784, -0.0037029, -0.0020663) * x.a;
			x = read_7(2, at);
			result = result + float4(0.059403, -0.0018261, -0.042584, -0.014464) * x.r + float4(-0.019801, -0.040175, 0.064801, -0.020663) * x.g + float4(-0.043562, 0.016435, -0.018515, 0.024796) * x.b + float4(0.025741, 0.062089, -0.11664, -0.0020663) * x.a;
			x = read_7(3, at);
			result = result + float4(-0.0059403, 0.0, 0.0037029, 0.0020663) * x.r + float4(-0.037622, -0.038349, -0.029623, -0.033061) * x.g + float4(0.027722, -0.025566, 0.022218, -0.024796) * x.b + float4(-0.23563, 0.085829, 0.046286, 0.053724) * x.a;
			at = pixel;
			x = read_7(0, at);
			result = result + float4(0.11089, 0.10409, 0.13701, 0.17564) * x.r + float4(0.023761, -0.016435, -0.0037029, 0.01653) * x.g + float4(-0.021781, 0.010957, -0.0092573, 0.035127) * x.b + float4(-0.023761, 0.04748, -0.094424, 0.084718) * x.a;
			x = read_7(1, at);
			result = result + float4(0.089105, 0.10409, 0.011109, 0.022729) * x.r + float4(-0.061383, -0.069393, -0.085167, -0.022729) * x.g + float4(0.18613, -0.074872, 0.035178, -0.11778) * x.b + float4(-0.10495, -0.052958, 0.12775, 0.053724) * x.a;
			x = read_7(2, at);
			result = result + float4(0.057423, 0.13696, -0.07591, -0.09505) * x.r + float4(-0.075244, -0.021914, -0.014812, 0.15084) * x.g + float4(0.035642, -0.021914, 0.10368, 0.024796) * x.b + float4(0.055443, 0.0018261, 0.011109, -0.10332) * x.a;
			x = read_7(3, at);
			result = result + float4(0.0, 0.010957, 0.0074058, -0.0082652) * x.r + float4(0.083165, 0.034697, 0.10368, 0.043392) * x.g + float4(-0.10891, 0.0018261, 0.0055544, 0.074387) * x.b + float4(0.0, 0.038349, -0.020366, 0.010332) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_7(0, at);
			result = result + float4(-0.0019801, 0.0073046, -0.029623, -0.022729) * x.r + float4(0.0019801, 0.0073046, -0.0092573, 0.0061989) * x.g + float4(0.0019801, -0.0018261, -0.0018515, -0.010332) * x.b + float4(0.015841, -0.025566, 0.020366, -0.024796) * x.a;
			x = read_7(1, at);
			result = result + float4(0.0059403, 0.049306, -0.029623, -0.030995) * x.r + float4(0.0099005, 0.0018261, -0.0018515, -0.03926) * x.g + float4(-0.039602, 0.11505, -0.066653, 0.0082652) * x.b + float4(0.0, -0.052958, -0.0055544, 0.059923) * x.a;
			x = read_7(2, at);
			result = result + float4(-0.0079204, 0.0, 0.0074058, -0.0020663) * x.r + float4(0.013861, -0.012783, 0.018515, -0.045459) * x.g + float4(-0.049503, -0.034697, -0.042584, 0.0061989) * x.b + float4(-0.0099005, 0.025566, -0.022218, 0.01653) * x.a;
			x = read_7(3, at);
			result = result + float4(-0.0039602, -0.0018261, -0.0037029, -0.0020663) * x.r + float4(-0.0019801, 0.031044, 0.0037029, 0.051658) * x.g + float4(0.021781, -0.08035, 0.046286, 0.0020663) * x.b + float4(0.0019801, -0.0073046, 0.0055544, 0.0020663) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_7(0, at);
			result = result + float4(0.0, -0.014609, -0.022218, -0.024796) * x.r + float4(-0.0039602, -0.012783, 0.042584, 0.0020663) * x.g + float4(-0.013861, -0.0091307, 0.0, 0.012398) * x.b + float4(0.0099005, 0.0054784, -0.027772, 0.0020663) * x.a;
			x = read_7(1, at);
			result = result + float4(-0.011881, -0.0036523, 0.01296, 0.0) * x.r + float4(-0.0099005, 0.010957, -0.0055544, 0.014464) * x.g + float4(-0.0099005, 0.0054784, -0.01296, 0.01653) * x.b + float4(0.0, 0.0, -0.0037029, 0.0041326) * x.a;
			x = read_7(2, at);
			result = result + float4(-0.0099005, -0.0018261, 0.0, 0.0061989) * x.r + float4(0.023761, 0.018261, -0.027772, -0.01653) * x.g + float4(-0.017821, -0.014609, -0.033326, -0.0061989) * x.b + float4(-0.033662, -0.025566, 0.033326, 0.028928) * x.a;
			x = read_7(3, at);
			result = result + float4(0.029702, 0.0, 0.0074058, -0.01653) * x.r + float4(0.0059403, 0.0, -0.018515, -0.01653) * x.g + float4(0.011881, -0.0054784, 0.014812, -0.018597) * x.b + float4(0.0059403, 0.0, 0.0092573, 0.0020663) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_7(0, at);
			result = result + float4(-0.025741, -0.02374, 0.033326, 0.01653) * x.r + float4(0.049503, 0.034697, 0.12034, -0.24589) * x.g + float4(0.0, -0.0018261, -0.0055544, -0.0020663) * x.b + float4(-0.0039602, -0.0018261, 0.0074058, -0.0082652) * x.a;
			x = read_7(1, at);
			result = result + float4(-0.017821, -0.014609, 0.064801, 0.047525) * x.r + float4(0.0079204, 0.012783, -0.038881, -0.033061) * x.g + float4(-0.0099005, -0.016435, 0.057395, -0.030995) * x.b + float4(0.021781, 0.014609, -0.024069, -0.020663) * x.a;
			x = read_7(2, at);
			result = result + float4(0.013861, 0.0054784, -0.020366, -0.020663) * x.r + float4(0.025741, 0.032871, -0.038881, -0.049591) * x.g + float4(-0.017821, -0.034697, -0.035178, -0.057857) * x.b + float4(-0.023761, -0.029218, 0.029623, 0.028928) * x.a;
			x = read_7(3, at);
			result = result + float4(0.083165, -0.21731, 0.053692, 0.03926) * x.r + float4(-0.0039602, 0.010957, -0.0092573, 0.0) * x.g + float4(0.0059403, 0.018261, -0.027772, 0.014464) * x.b + float4(0.0019801, 0.0, 0.0018515, 0.014464) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_7(0, at);
			result = result + float4(-0.013861, -0.0036523, 0.0037029, 0.024796) * x.r + float4(0.0, 0.0, -0.014812, 0.012398) * x.g + float4(0.0019801, 0.0, 0.0018515, -0.0020663) * x.b + float4(0.0039602, 0.0, 0.0037029, 0.0) * x.a;
			x = read_7(1, at);
			result = result + float4(-0.015841, -0.012783, 0.0037029, 0.049591) * x.r + float4(0.0099005, -0.0054784, -0.0037029, -0.024796) * x.g + float4(0.0079204, -0.010957, -0.016663, 0.022729) * x.b + float4(0.0039602, 0.010957, -0.0037029, -0.014464) * x.a;
			x = read_7(2, at);
			result = result + float4(-0.0059403, -0.0036523, 0.0018515, 0.0041326) * x.r + float4(0.0019801, 0.0018261, 0.0018515, -0.0082652) * x.g + float4(0.0, 0.010957, -0.014812, -0.010332) * x.b + float4(-0.011881, -0.0073046, -0.0037029, 0.010332) * x.a;
			x = read_7(3, at);
			result = result + float4(-0.013861, 0.0073046, 0.0018515, -0.0041326) * x.r + float4(0.0039602, -0.016435, 0.0, -0.012398) * x.g + float4(0.0, -0.0018261, 0.02592, -0.01653) * x.b + float4(0.0, 0.0, 0.0, 0.0020663) * x.a;
			result = result + float4(-0.063621, -0.070805, -0.061969, -0.072399);
		}
	}
	return nearest_half(result);
}

//!DESC small-rgb fragment: pass 10 of 11
//!HOOK MAIN
//!BIND up811c9dc5_pass2
//!BIND up811c9dc5_pass1
//!BIND up811c9dc5_pass9
//!SAVE up811c9dc5_pass10
//!WIDTH MAIN.w 1 *
//!HEIGHT MAIN.h 3 *
//!COMPONENTS 4
//!WHEN OUTPUT.w MAIN.w / 1.3 > OUTPUT.h MAIN.h / 1.3 > *
// filter: 5x5 convolution, 3 to 12 channels, literal kernel, and blend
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
	ivec2 size = textureSize(up811c9dc5_pass9_raw, 0) / ivec2(1, 3);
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
		at = nearest(pixel + ivec2(-2, -2));
		x = read_0(0, at);
		result = result + float4(-0.0009795903, 0.0013944831, 0.005872964, -0.00044292258) * x.r + float4(0.0081672445, -0.0007949237, -0.00048131013, 0.00585795) * x.g + float4(0.008181542, 0.0, 0.0030605514, -0.002425006) * x.b;
		at = nearest(pixel + ivec2(-1, -2));
		x = read_0(0, at);
		result = result + float4(0.00084502687, -0.007508838, -0.0007029607, 0.0019418297) * x.r + float4(-0.0185155, 0.010474484, -0.0048706834, -0.0019887858) * x.g + float4(-0.0026205392, 0.010042183, -0.0006848278, 0.006239815) * x.b;
		at = nearest(pixel + ivec2(0, -2));
		x = read_0(0, at);
		result = result + float4(-0.040982373, -0.01750562, 0.021544982, 0.025937442) * x.r + float4(0.016530156, -0.013086002, 0.0023764374, -0.005636479) * x.g + float4(0.0077866833, -0.0045170425, -0.004869161, -0.014393461) * x.b;
		at = nearest(pixel + ivec2(1, -2));
		x = read_0(0, at);
		result = result + float4(0.009164723, -0.013046531, 0.013299436, 0.0049614008) * x.r + float4(-0.0019910745, 0.012513085, -0.0048190895, 0.0025641655) * x.g + float4(0.0009822913, -0.0019046664, 0.004682963, 0.0064459494) * x.b;
		at = nearest(pixel + ivec2(2, -2));
		x = read_0(0, at);
		result = result + float4(-0.0023023342, -0.0032237358, -0.0069871224, -0.0032316702) * x.r + float4(-0.0005594252, 0.00026271594, 0.004055115, 0.00057325914) * x.g + float4(0.0022986548, 0.006262955, -0.0020590026, 0.0007801855) * x.b;
		at = nearest(pixel + ivec2(-2, -1));
		x = read_0(0, at);
		result = result + float4(-0.00597133, 0.0050869687, -0.012056404, 0.0041428586) * x.r + float4(-0.007829522, -0.00075234094, 0.008733577, -0.0031839863) * x.g + float4(0.0033471438, -0.00031266102, 0.0063464907, -0.0006211254) * x.b;
		at = nearest(pixel + ivec2(-1, -1));
		x = read_0(0, at);
		result = result + float4(-0.019813405, -0.026557004, -0.018155513, -0.022549493) * x.r + float4(0.021765348, -0.012317378, 0.0034627297, -0.007300437) * x.g + float4(-0.029142683, -0.0048469133, -0.030458331, 0.011196981) * x.b;
		at = nearest(pixel + ivec2(0, -1));
		x = read_0(0, at);
		result = result + float4(0.020714309, -0.0014016129, -0.14752246, -0.12949033) * x.r + float4(-0.022163173, 0.011653152, -0.005003102, 0.006542903) * x.g + float4(-0.0038640446, -0.0103766965, 0.039475754, 0.012470389) * x.b;
		at = nearest(pixel + ivec2(1, -1));
		x = read_0(0, at);
		result = result + float4(-0.046356346, -0.015965085, -0.014918624, -0.032684766) * x.r + float4(0.0077923336, -0.014997152, 0.013064168, 0.004796565) * x.g + float4(-0.011850938, -0.004019583, -0.015123892, -0.017705442) * x.b;
		at = nearest(pixel + ivec2(2, -1));
		x = read_0(0, at);
		result = result + float4(0.0076432857, 0.0043351073, 0.007625817, 0.0014313776) * x.r + float4(-0.0052945386, -0.003459187, -0.007516373, -0.001925416) * x.g + float4(0.0059460117, -0.0037786143, 0.0067937607, 0.0058955997) * x.b;
		at = nearest(pixel + ivec2(-2, 0));
		x = read_0(0, at);
		result = result + float4(-0.017246062, 0.005377595, -0.00918505, 0.01180346) * x.r + float4(-0.0046531893, 0.007905034, -0.0048603686, -0.0003121575) * x.g + float4(-0.0060751694, -0.0026191461, 0.0014420078, 0.0017702885) * x.b;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_0(0, at);
		result = result + float4(-0.049295988, -0.10336087, -0.030498162, -0.08352338) * x.r + float4(0.005991106, 0.0015819923, 0.000110105895, 0.018725542) * x.g + float4(0.059552707, 0.012683597, 0.014555728, -0.01783425) * x.b;
		at = pixel;
		x = read_0(0, at);
		result = result + float4(0.3908519, 0.3341141, 0.4035632, 0.33530113) * x.r + float4(-0.015891371, -0.003709739, -0.011771844, -0.0071927016) * x.g + float4(-0.018885117, -0.01064751, -0.024239201, -0.018412782) * x.b;
		at = nearest(pixel + ivec2(1, 0));
		x = read_0(0, at);
		result = result + float4(-0.13399112, 0.0021142769, -0.14614862, -0.012947853) * x.r + float4(0.031978235, 0.011089706, 0.0022835615, -0.016748445) * x.g + float4(-0.011978226, 0.010355461, 0.0018264779, 0.03622818) * x.b;
		at = nearest(pixel + ivec2(2, 0));
		x = read_0(0, at);
		result = result + float4(0.016317647, -0.028811485, 0.015947219, -0.016149852) * x.r + float4(-0.009333945, 0.005800854, 0.0041019702, 0.007947439) * x.g + float4(0.003080012, 0.0022081402, 0.0019393644, -0.009554898) * x.b;
		at = nearest(pixel + ivec2(-2, 1));
		x = read_0(0, at);
		result = result + float4(0.011846213, -0.0002922278, 0.00417747, -0.00540872) * x.r + float4(0.011516346, -0.0057864585, -0.007885884, -0.0027156526) * x.g + float4(-0.016883729, 0.009050465, -0.01205782, 0.01027461) * x.b;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_0(0, at);
		result = result + float4(-0.039054364, 0.00944553, -0.0633105, -0.024221096) * x.r + float4(0.0036130927, 0.0024722845, 0.02151158, -0.021522483) * x.g + float4(-0.013892288, -0.040060427, 0.034186933, -0.0076079555) * x.b;
		at = nearest(pixel + ivec2(0, 1));
		x = read_0(0, at);
		result = result + float4(-0.10176335, -0.14652735, 0.036707498, -0.03170397) * x.r + float4(-0.025918297, 0.00010829272, -0.01713113, 0.024070207) * x.g + float4(0.00392572, 0.05024883, -0.036484323, 0.024154786) * x.b;
		at = nearest(pixel + ivec2(1, 1));
		x = read_0(0, at);
		result = result + float4(-0.033361517, -0.018267354, -0.0394684, 0.028986372) * x.r + float4(0.00090956734, -0.006956403, 0.019438908, 0.013787153) * x.g + float4(0.03482322, -0.01775373, 0.015275954, -0.03968531) * x.b;
		at = nearest(pixel + ivec2(2, 1));
		x = read_0(0, at);
		result = result + float4(0.008875561, -0.0059334612, 0.010269234, -0.016058676) * x.r + float4(0.0023381133, -0.0021701953, -0.00962687, -0.010046158) * x.g + float4(-0.013699292, -0.0015657062, -0.011502098, 0.00059318595) * x.b;
		at = nearest(pixel + ivec2(-2, 2));
		x = read_0(0, at);
		result = result + float4(-0.0056752227, -0.005189182, -0.0024072104, -0.00041626758) * x.r + float4(-0.0047456673, -0.0016320029, 0.0019340542, -0.0017605704) * x.g + float4(0.0054973206, -0.00086558703, -0.00033047723, -0.006860253) * x.b;
		at = nearest(pixel + ivec2(-1, 2));
		x = read_0(0, at);
		result = result + float4(0.014128546, 0.010378404, 0.0012772345, -0.00080001075) * x.r + float4(-0.006069822, -0.0055133756, 0.00022288582, 0.010612988) * x.g + float4(0.0052576377, 0.0089754425, -0.007441085, 0.00730878) * x.b;
		at = nearest(pixel + ivec2(0, 2));
		x = read_0(0, at);
		result = result + float4(0.00658516, 0.008370379, -0.019256558, -0.010493142) * x.r + float4(0.016932087, 0.014444145, -0.008618275, -0.0075639393) * x.g + float4(-0.0077690026, -0.007557288, 0.0050341683, -0.00677236) * x.b;
		at = nearest(pixel + ivec2(1, 2));
		x = read_0(0, at);
		result = result + float4(0.0076932167, 0.014380068, -0.012029215, -0.018656217) * x.r + float4(-0.0009260887, -0.00712719, 0.00065630616, -0.0151227) * x.g + float4(-0.008777322, -0.0045557353, 0.0064699287, 0.012329644) * x.b;
		at = nearest(pixel + ivec2(2, 2));
		x = read_0(0, at);
		result = result + float4(0.0021277135, -0.0014064104, 0.0023618848, -0.005727231) * x.r + float4(-0.0036405753, 0.0, 0.00063673005, 0.007545726) * x.g + float4(0.0047587957, 0.005553574, 0.0041594342, 0.0061835377) * x.b;
		result = result + float4(5.0044366e-07, 1.5711407e-06, 6.3622304e-07, 2.4483668e-06);
		float4 stored = read_1(0, ivec2(pixel.x >> 2, pixel.y >> 2));
		uvec4 shares = uvec4(stored + 2048.0);
		float share = min(float((shares[pixel.y & 3] >> (uint(pixel.x & 3) * 3u)) & 7u) * 0.14285858, 1.0);
		if (share > 0.0) {
			result = mix(result, read_8(0, pixel), share);
		}
	}

	// Channels from 4
	if (plane == 1) {
		at = nearest(pixel + ivec2(-2, -2));
		x = read_0(0, at);
		result = result + float4(0.00895199, 0.004361075, 0.0038224622, 0.00011993889) * x.r + float4(0.00037025238, -0.0011473836, 0.0034862023, 0.0012215555) * x.g + float4(0.004671064, 0.0027603076, -0.0005957855, 0.00089198275) * x.b;
		at = nearest(pixel + ivec2(-1, -2));
		x = read_0(0, at);
		result = result + float4(-0.0040717646, 0.0013383577, -0.012646997, 0.00028652238) * x.r + float4(0.0, 0.005035611, 0.0043521915, 0.0015959792) * x.g + float4(-0.010386663, 0.0053276443, 0.0017657088, 0.0028339648) * x.b;
		at = nearest(pixel + ivec2(0, -2));
		x = read_0(0, at);
		result = result + float4(0.0033724203, 0.006887915, 0.008530948, -0.0012238227) * x.r + float4(-0.026104046, -0.019943224, 0.013888182, 0.010994766) * x.g + float4(0.009389658, -0.01846663, 0.0028568362, -0.0011547966) * x.b;
		at = nearest(pixel + ivec2(1, -2));
		x = read_0(0, at);
		result = result + float4(-0.001797, -0.011288366, 0.0019575295, 0.0036477242) * x.r + float4(-0.006529258, -0.010651004, 0.0110276295, 0.011583818) * x.g + float4(0.0071744244, 0.017607829, -0.00428753, -0.0010530362) * x.b;
		at = nearest(pixel + ivec2(2, -2));
		x = read_0(0, at);
		result = result + float4(-0.0018033924, 0.005025232, -0.0006318448, 0.0023672846) * x.r + float4(0.002410352, -0.006858132, 0.00029088778, 0.0026885255) * x.g + float4(-0.0047759246, -0.0022119428, -0.0012204642, -0.0031840648) * x.b;
		at = nearest(pixel + ivec2(-2, -1));
		x = read_0(0, at);
		result = result + float4(-0.012623463, -0.008238037, 0.00019395043, 0.0037273248) * x.r + float4(0.0038185536, 0.0064652436, -0.0053671105, -0.002785646) * x.g + float4(-0.0006884666, 0.00018884653, 0.0059819547, 0.00018955256) * x.b;
		at = nearest(pixel + ivec2(-1, -1));
		x = read_0(0, at);
		result = result + float4(-0.0042503495, -0.0049536717, 0.017656716, -0.0013021647) * x.r + float4(-0.057037428, -0.02698408, -0.017389322, 0.019909587) * x.g + float4(0.025255097, -0.0073022773, -0.025290878, -0.020408154) * x.b;
		at = nearest(pixel + ivec2(0, -1));
		x = read_0(0, at);
		result = result + float4(-0.00048855226, -0.008156402, -0.0051101553, 0.016047925) * x.r + float4(0.036473088, -0.029799903, -0.14546709, -0.14319092) * x.g + float4(-0.03144723, 0.029065134, 0.025391739, 0.012498366) * x.b;
		at = nearest(pixel + ivec2(1, -1));
		x = read_0(0, at);
		result = result + float4(-0.00079424074, 0.011214846, -0.009142916, -0.024216684) * x.r + float4(-0.033839036, 0.0210164, -0.0014754763, -0.030854248) * x.g + float4(-0.010657531, -0.041640054, -0.0014498743, 0.012001205) * x.b;
		at = nearest(pixel + ivec2(2, -1));
		x = read_0(0, at);
		result = result + float4(-0.00095720065, -0.003883357, -0.0043183565, 0.0024584874) * x.r + float4(0.0090144845, -0.013523265, -0.00015593624, -0.009085436) * x.g + float4(0.0049808775, 0.009378073, 0.0012372436, -0.00107224) * x.b;
		at = nearest(pixel + ivec2(-2, 0));
		x = read_0(0, at);
		result = result + float4(0.0041262773, 0.006062374, -0.0021903347, -0.0016230604) * x.r + float4(-0.022862293, 0.009867127, -0.0061180484, 0.008460499) * x.g + float4(-0.00045679527, -0.0049134186, -0.00329821, 0.0018040545) * x.b;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_0(0, at);
		result = result + float4(0.040258054, 0.007199087, -0.014150798, -0.0098296655) * x.r + float4(0.0096454155, -0.12849298, -0.053510506, -0.12995298) * x.g + float4(-0.04674976, 0.03250921, 0.029045524, 0.041182034) * x.b;
		at = pixel;
		x = read_0(0, at);
		result = result + float4(-0.057459973, 0.010416786, -0.012053074, -0.008581692) * x.r + float4(0.34489807, 0.38230193, 0.41660494, 0.3558387) * x.g + float4(0.059916936, -0.086212225, -0.024828928, -0.041970767) * x.b;
		at = nearest(pixel + ivec2(1, 0));
		x = read_0(0, at);
		result = result + float4(0.034212463, -0.031086527, 0.02032694, 0.014791665) * x.r + float4(-0.14689445, -0.045112863, -0.14725232, 0.029119933) * x.g + float4(-0.0010256206, 0.08527102, -0.015241704, -0.025234293) * x.b;
		at = nearest(pixel + ivec2(2, 0));
		x = read_0(0, at);
		result = result + float4(-0.0012246267, 0.016068982, 0.0036024014, -0.0009986348) * x.r + float4(0.013161303, -0.018845644, 0.022324435, -0.031080477) * x.g + float4(-0.004781108, -0.015554365, -0.00024547402, 0.010786494) * x.b;
		at = nearest(pixel + ivec2(-2, 1));
		x = read_0(0, at);
		result = result + float4(-0.005703258, -0.0046305493, -0.004971214, 0.0034033658) * x.r + float4(-0.008728179, 0.0111121135, -0.01129797, 0.011351422) * x.g + float4(0.020208197, -0.008296619, 0.011300856, -0.012500226) * x.b;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_0(0, at);
		result = result + float4(-0.0070591555, -0.014363846, 0.041138716, -0.0054901093) * x.r + float4(-0.028268268, -0.012842578, 0.0031903975, -0.04433254) * x.g + float4(-0.008326144, 0.016158743, -0.057866435, 0.01305808) * x.b;
		at = nearest(pixel + ivec2(0, 1));
		x = read_0(0, at);
		result = result + float4(0.015206765, 0.01321534, -0.047139294, 0.02174459) * x.r + float4(-0.1444519, -0.12075773, -0.049464952, 0.022646576) * x.g + float4(0.025383366, 0.010944115, 0.07300977, -0.042199727) * x.b;
		at = nearest(pixel + ivec2(1, 1));
		x = read_0(0, at);
		result = result + float4(0.0053153285, 0.01602793, 0.026337942, -0.023024626) * x.r + float4(0.03782306, -0.029378444, -0.012244251, -0.06896388) * x.g + float4(-0.04904497, -0.01455703, -0.0159493, 0.092757754) * x.b;
		at = nearest(pixel + ivec2(2, 1));
		x = read_0(0, at);
		result = result + float4(-0.01101967, -0.010538369, -0.011506958, 0.007845201) * x.r + float4(-0.006889119, 0.010547345, -0.007253906, 0.0026918876) * x.g + float4(0.015314067, -0.012963061, 0.009474756, -0.026333388) * x.b;
		at = nearest(pixel + ivec2(-2, 2));
		x = read_0(0, at);
		result = result + float4(0.0017287846, 0.0028096887, 0.00064372574, -0.0021313208) * x.r + float4(0.0008023288, -0.008557752, -0.008383948, -0.0033554302) * x.g + float4(-0.008239539, -0.001987713, 0.0029092378, -0.005340787) * x.b;
		at = nearest(pixel + ivec2(-1, 2));
		x = read_0(0, at);
		result = result + float4(-0.004273165, 0.0016896804, -0.0118968235, 0.0047962614) * x.r + float4(0.012230364, 0.013481726, 0.001082099, 0.00427491) * x.g + float4(-0.0015714512, -0.00245618, 0.0038424383, 0.009842208) * x.b;
		at = nearest(pixel + ivec2(0, 2));
		x = read_0(0, at);
		result = result + float4(0.005003944, -0.0015314175, 0.015859473, -0.009049299) * x.r + float4(0.01711934, 0.011130229, -0.016769325, -0.026749266) * x.g + float4(-0.010316219, -0.004245535, -0.012693737, 0.0055820397) * x.b;
		at = nearest(pixel + ivec2(1, 2));
		x = read_0(0, at);
		result = result + float4(-0.007945685, -0.0021428359, -0.004061284, 0.012742603) * x.r + float4(-0.0075563267, 0.005536588, 0.005065208, 0.0048492574) * x.g + float4(0.01868121, 0.0024040656, -0.005339885, -0.024097512) * x.b;
		at = nearest(pixel + ivec2(2, 2));
		x = read_0(0, at);
		result = result + float4(0.003296346, -0.0015032878, -0.00025014367, -0.006507358) * x.r + float4(0.0013879106, -0.0036040847, 0.00083354645, 0.0031187502) * x.g + float4(-0.0025077043, 0.009192101, 0.0014921271, 0.0011215524) * x.b;
		result = result + float4(4.0403464e-07, 1.2705066e-06, -7.831839e-08, -7.6909e-07);
		float4 stored = read_1(0, ivec2(pixel.x >> 2, pixel.y >> 2));
		uvec4 shares = uvec4(stored + 2048.0);
		float share = min(float((shares[pixel.y & 3] >> (uint(pixel.x & 3) * 3u)) & 7u) * 0.14285858, 1.0);
		if (share > 0.0) {
			result = mix(result, read_8(1, pixel), share);
		}
	}

	// Channels from 8
	if (plane == 2) {
		at = nearest(pixel + ivec2(-2, -2));
		x = read_0(0, at);
		result = result + float4(0.006779949, -0.0036867755, -0.0035566385, 0.0019028919) * x.r + float4(0.008474944, 0.0, 0.007475373, -0.0007325767) * x.g + float4(-0.0036093637, 0.000950929, 0.0020795213, 0.00011096567) * x.b;
		at = nearest(pixel + ivec2(-1, -2));
		x = read_0(0, at);
		result = result + float4(-0.0064131785, 0.0056440695, 0.0069665657, -0.0060009737) * x.r + float4(-0.0047059227, 0.013818605, -0.0139752105, 0.003976427) * x.g + float4(-0.0077385395, -0.0032995502, 0.0030600769, 0.00896403) * x.b;
		at = nearest(pixel + ivec2(0, -2));
		x = read_0(0, at);
		result = result + float4(0.015952557, -0.0049454886, 0.0019701687, -0.0028677983) * x.r + float4(-0.014357992, -0.01627028, 0.016277479, 0.007746062) * x.g + float4(-0.017316842, -0.011961668, 0.017746488, 0.014613683) * x.b;
		at = nearest(pixel + ivec2(1, -2));
		x = read_0(0, at);
		result = result + float4(-0.0052188677, 0.005736971, -0.010256694, -0.0030037016) * x.r + float4(0.021839652, 0.00754674, -0.013137234, -0.0066116266) * x.g + float4(-0.013484111, -0.02522397, 0.021575246, 0.016975563) * x.b;
		at = nearest(pixel + ivec2(2, -2));
		x = read_0(0, at);
		result = result + float4(0.003052104, 0.0061652893, -0.00071849086, 0.0022247399) * x.r + float4(-0.0074469214, 0.00042239818, 0.002306472, -0.005451563) * x.g + float4(0.0036278556, -0.00014018534, -0.0020754298, 0.0020568147) * x.b;
		at = nearest(pixel + ivec2(-2, -1));
		x = read_0(0, at);
		result = result + float4(-0.0022691798, -0.0008297964, 0.0136908945, -0.00731513) * x.r + float4(-0.013309043, -0.004198196, -0.0058570714, -0.0007805638) * x.g + float4(0.0019425745, 0.009926142, -0.008327719, 0.006221821) * x.b;
		at = nearest(pixel + ivec2(-1, -1));
		x = read_0(0, at);
		result = result + float4(-0.011576075, 0.0041378154, -0.039149463, 0.019888489) * x.r + float4(0.016533943, -0.0014131514, -0.0049526934, -0.013195107) * x.g + float4(-0.023471469, -0.04356567, 0.0038985913, -0.014526744) * x.b;
		at = nearest(pixel + ivec2(0, -1));
		x = read_0(0, at);
		result = result + float4(-0.019270785, 0.0021626586, 0.023885017, 0.0051638493) * x.r + float4(0.0006594881, 0.0, 0.016695198, -0.0065499637) * x.g + float4(0.017115658, -0.010458629, -0.17430303, -0.13942187) * x.b;
		at = nearest(pixel + ivec2(1, -1));
		x = read_0(0, at);
		result = result + float4(-0.003498315, -0.017717142, 0.01301336, 0.001392774) * x.r + float4(-0.016523875, -0.022521488, 0.009227347, 0.021253597) * x.g + float4(-0.027237505, 0.031466167, -0.03440073, -0.06118362) * x.b;
		at = nearest(pixel + ivec2(2, -1));
		x = read_0(0, at);
		result = result + float4(-0.0015500824, -0.013090368, 0.0011798688, -0.00088360877) * x.r + float4(0.003989505, 0.015592383, -0.007127307, 0.0005010825) * x.g + float4(0.0028558432, -0.017247867, 0.00948916, 0.0026789957) * x.b;
		at = nearest(pixel + ivec2(-2, 0));
		x = read_0(0, at);
		result = result + float4(-0.002083701, 0.0042105154, -0.011121999, 0.000493795) * x.r + float4(0.0068435445, -0.00038498276, -0.003799798, 0.0010007011) * x.g + float4(-0.029584192, 0.0098790405, 0.0036835705, 0.013895976) * x.b;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_0(0, at);
		result = result + float4(0.022203712, -0.006314293, 0.029039966, -0.009375135) * x.r + float4(-0.026876036, 0.030016718, 0.01383523, 0.031075962) * x.g + float4(0.014155148, -0.1361053, -0.059476122, -0.12935223) * x.b;
		at = pixel;
		x = read_0(0, at);
		result = result + float4(0.012282979, -0.027397407, -0.018645693, -0.021033246) * x.r + float4(0.029368496, -0.040340606, -0.015405762, -0.013951611) * x.g + float4(0.31010988, 0.41511488, 0.40466383, 0.3795612) * x.b;
		at = nearest(pixel + ivec2(1, 0));
		x = read_0(0, at);
		result = result + float4(-0.0029770194, 0.044993095, -0.014689761, 0.011871195) * x.r + float4(-0.009357415, 0.042474184, -0.0062741665, -0.013986601) * x.g + float4(-0.10564112, -0.089417495, -0.10842478, 0.0056442507) * x.b;
		at = nearest(pixel + ivec2(2, 0));
		x = read_0(0, at);
		result = result + float4(-0.0032482964, 0.0005026241, 0.0, 0.0013995059) * x.r + float4(0.0058680987, -0.014149536, 0.0019151036, 0.0037514444) * x.g + float4(0.01095018, -0.0039295955, 0.01180347, -0.02643062) * x.b;
		at = nearest(pixel + ivec2(-2, 1));
		x = read_0(0, at);
		result = result + float4(-0.0011356812, -0.0007648105, -0.0023477373, 0.0013503603) * x.r + float4(0.007605342, -0.013693638, 0.010208875, -0.010532185) * x.g + float4(0.0, 0.017484814, -0.026648788, 0.012259259) * x.b;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_0(0, at);
		result = result + float4(-0.003636616, -0.003921029, 0.017220743, -0.00075977086) * x.r + float4(-0.008355819, 0.0064683286, -0.036738172, 0.010806826) * x.g + float4(-0.024334108, -0.016825499, 0.02157893, -0.06134289) * x.b;
		at = nearest(pixel + ivec2(0, 1));
		x = read_0(0, at);
		result = result + float4(-0.029843736, 0.023185143, -0.02289647, 0.018334895) * x.r + float4(0.026656112, 0.01261332, 0.025892371, -0.044803012) * x.g + float4(-0.13137652, -0.14012542, -0.02123236, 0.055914838) * x.b;
		at = nearest(pixel + ivec2(1, 1));
		x = read_0(0, at);
		result = result + float4(0.033372525, -0.023945862, 0.019924581, -0.0039708423) * x.r + float4(-0.021458386, -0.0065954886, -0.0071034045, 0.041624125) * x.g + float4(-0.0021339303, -0.01167495, -0.022594497, -0.047069523) * x.b;
		at = nearest(pixel + ivec2(2, 1));
		x = read_0(0, at);
		result = result + float4(-0.0027053948, -0.00047059296, -0.004733167, -0.0122842165) * x.r + float4(-0.0016257627, -0.00686737, 0.004860589, -0.0064920112) * x.g + float4(0.001421103, 0.0028106654, -0.0030510684, -0.00018799762) * x.b;
		at = nearest(pixel + ivec2(-2, 2));
		x = read_0(0, at);
		result = result + float4(0.0021959296, 0.0025917485, 0.0015149532, 0.006211827) * x.r + float4(-0.0031574687, 0.00044548433, 0.0036349895, -0.005365179) * x.g + float4(-0.0044898298, -0.008711437, -0.0051838923, -0.004851806) * x.b;
		at = nearest(pixel + ivec2(-1, 2));
		x = read_0(0, at);
		result = result + float4(0.0, -0.005311312, 0.0018763868, -0.0034903183) * x.r + float4(0.000869443, 0.0048271455, 0.0042668143, 0.007818357) * x.g + float4(0.007613604, 0.008928272, -0.009260752, 0.008789582) * x.b;
		at = nearest(pixel + ivec2(0, 2));
		x = read_0(0, at);
		result = result + float4(0.006717157, 0.0135380635, -0.011372306, -0.0021324877) * x.r + float4(-0.007779886, -0.014721427, 0.004576905, 0.016167121) * x.g + float4(0.019452333, 0.016295323, -0.027963176, -0.04522502) * x.b;
		at = nearest(pixel + ivec2(1, 2));
		x = read_0(0, at);
		result = result + float4(-0.0032071155, -0.0075955684, 0.006798134, -0.007900257) * x.r + float4(0.0072668605, 0.006248142, -0.004215827, -0.016432924) * x.g + float4(-0.0032074184, 0.006994745, 0.0, 0.0023930715) * x.b;
		at = nearest(pixel + ivec2(2, 2));
		x = read_0(0, at);
		result = result + float4(-0.003924001, 0.0031212254, 0.0024064407, 0.01078187) * x.r + float4(-0.0010200191, 0.0006844591, -0.0025847247, -0.00083568663) * x.g + float4(0.004382221, -0.0011622594, 0.0033651914, -0.00048598417) * x.b;
		result = result + float4(4.748017e-06, 2.1858247e-07, 8.572608e-07, 2.1688418e-06);
		float4 stored = read_1(0, ivec2(pixel.x >> 2, pixel.y >> 2));
		uvec4 shares = uvec4(stored + 2048.0);
		float share = min(float((shares[pixel.y & 3] >> (uint(pixel.x & 3) * 3u)) & 7u) * 0.14285858, 1.0);
		if (share > 0.0) {
			result = mix(result, read_8(2, pixel), share);
		}
	}
	return nearest_half(result);
}

//!DESC small-rgb fragment: pass 11 of 11
//!HOOK MAIN
//!BIND MAIN
//!BIND up811c9dc5_pass1
//!BIND up811c9dc5_pass10
//!WIDTH MAIN.w 2 *
//!HEIGHT MAIN.h 2 *
//!COMPONENTS 4
//!WHEN OUTPUT.w MAIN.w / 1.3 > OUTPUT.h MAIN.h / 1.3 > *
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
#define sample_source(at) MAIN_tex(MAIN_pos + MAIN_rot * ((at) - gl_FragCoord.xy / 2.0) * MAIN_pt)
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

vec4 opaque_result(vec3 value) { return vec4(float3(value.r, value.g, value.b), 1.0); }
#define write_pixel(at, value) store_result(at, opaque_result(value))
float other_channels_at(vec2 at) { return max(0.9995 - sample_source(at).a, 0.0); }
vec4 careful_result(ivec2 at, ivec2 size, vec3 value, bool invalid) {
	Surroundings around = surroundings_of(at, size);
	vec4 plain = sample_source(centre_of(at));
	vec3 sharp = invalid ? around.catmull_rom.rgb : opaque_result(value).rgb;
	return vec4(mix(sharp, plain.rgb, at_edge(around.low.a, around.high.a)), plain.a);
}
#define write_carefully(at, size, value, invalid) store_result(at, careful_result(at, size, value, invalid))
#define read_9(plane, pixel) texelFetch(up811c9dc5_pass10_raw, pixel + size * ivec2((plane) % 1, (plane) / 1), 0)

vec4 hook() {
	ivec2 size = textureSize(up811c9dc5_pass10_raw, 0) / ivec2(1, 3);
	vec4 result = vec4(0.0);
	ivec2 at = ivec2(gl_FragCoord.xy);
	ivec2 block = at / 2;
	ivec2 within = at - block * 2;
	int phase = within.y * 2 + within.x;
	float3 value = float3(finite(read_9(phase >> 2, block)[phase & 3]), finite(read_9((phase + 4) >> 2, block)[(phase + 4) & 3]), finite(read_9((phase + 8) >> 2, block)[(phase + 8) & 3]));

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
	if (other_channels_at(centre + float2(ivec2(-1, -1))) + other_channels_at(centre + float2(ivec2(1, -1))) + other_channels_at(centre + float2(ivec2(-1, 1))) + other_channels_at(centre + float2(ivec2(1, 1))) > 0.0) { write_carefully(at, picture_size(), value, false); }
	return nearest_half(result);
}
