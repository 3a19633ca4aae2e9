// Model: small-sharp (2x, luma)
// Author: the upshade authors
// Licence: MIT
// Compiled by upshade 0.3.0 with --math fragment --when 1.3
// The network runs only near detail. A filter enlarges calm areas.
//
// Trained on generated drawings and on: Pepper&Carrot by David Revoy (CC BY 4.0); photographs by Aitzol Berasategi, Trevor "Freespace", Abhishek Mudgal and Jakub Mede (CC BY 4.0) and Clemens Engelhardt (CC0); art by Deji, Mugenjohncel and the Ren'Py authors (MIT) and by Asmo Arael for GDQuest (MIT); Budgie backgrounds, libjxl test data and the GB82 image set (CC0); the Open Clip Art Library (public domain). Training: models/train.py small-sharp --pictures DIR --hold-out 4 --drawings 300 --steps 100000
//
// Runs in every player that is built on mpv, on any GPU: Android and IINA too.

//!DESC small-sharp fragment: pass 1 of 11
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

//!DESC small-sharp fragment: pass 2 of 11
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

//!DESC small-sharp fragment: pass 3 of 11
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

//!DESC small-sharp fragment: pass 4 of 11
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
			result = result + float4(-0.068359, 0.0019531, 0.019531, -0.044922) * x.r;
			at = nearest(pixel + ivec2(0, -1));
			x = read_0(0, at);
			result = result + float4(-0.3457, 0.0019531, 0.0097656, -0.078125) * x.r;
			at = nearest(pixel + ivec2(1, -1));
			x = read_0(0, at);
			result = result + float4(-0.076172, -0.0078125, 0.0078125, 1.0879) * x.r;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_0(0, at);
			result = result + float4(-0.24805, -0.033203, -0.03125, 0.048828) * x.r;
			at = pixel;
			x = read_0(0, at);
			result = result + float4(1.377, 0.099609, 1.4395, -0.86328) * x.r;
			at = nearest(pixel + ivec2(1, 0));
			x = read_0(0, at);
			result = result + float4(-0.30078, 0.013672, -0.013672, -0.048828) * x.r;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_0(0, at);
			result = result + float4(-0.0039062, -0.0039062, 0.0019531, 0.0097656) * x.r;
			at = nearest(pixel + ivec2(0, 1));
			x = read_0(0, at);
			result = result + float4(-0.29102, -1.416, -1.4414, 0.0078125) * x.r;
			at = nearest(pixel + ivec2(1, 1));
			x = read_0(0, at);
			result = result + float4(-0.042969, 1.3438, 0.0078125, -0.11914) * x.r;
			result = result + float4(-0.16807, -0.0042017, -0.0042017, 0.02521);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 4
		if (plane == 1) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_0(0, at);
			result = result + float4(0.017578, 0.17285, 0.38965, 0.28711) * x.r;
			at = nearest(pixel + ivec2(0, -1));
			x = read_0(0, at);
			result = result + float4(-0.082031, -0.13281, -0.43457, 0.23438) * x.r;
			at = nearest(pixel + ivec2(1, -1));
			x = read_0(0, at);
			result = result + float4(0.052734, -0.20117, -0.33105, -0.045898) * x.r;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_0(0, at);
			result = result + float4(-0.0039062, -0.26855, 0.29785, 0.20801) * x.r;
			at = pixel;
			x = read_0(0, at);
			result = result + float4(1.7148, -0.7832, 0.54297, -0.76465) * x.r;
			at = nearest(pixel + ivec2(1, 0));
			x = read_0(0, at);
			result = result + float4(-1.7031, 0.95508, -0.57422, -0.19434) * x.r;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_0(0, at);
			result = result + float4(0.019531, -0.082031, -0.33398, -0.036133) * x.r;
			at = nearest(pixel + ivec2(0, 1));
			x = read_0(0, at);
			result = result + float4(-0.037109, 0.72949, 0.18262, -0.17969) * x.r;
			at = nearest(pixel + ivec2(1, 1));
			x = read_0(0, at);
			result = result + float4(0.021484, -0.38965, 0.26074, 0.49121) * x.r;
			result = result + float4(0.0, 0.063025, -0.012605, -0.0084034);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 8
		if (plane == 2) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_0(0, at);
			result = result + float4(0.048828, 0.013672, -0.46094, 0.29688) * x.r;
			at = nearest(pixel + ivec2(0, -1));
			x = read_0(0, at);
			result = result + float4(-0.18262, 0.0019531, -0.28125, -0.84082) * x.r;
			at = nearest(pixel + ivec2(1, -1));
			x = read_0(0, at);
			result = result + float4(0.15625, -1.5273, 0.060547, -0.056641) * x.r;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_0(0, at);
			result = result + float4(0.47852, -0.013672, 1.1367, -0.75) * x.r;
			at = pixel;
			x = read_0(0, at);
			result = result + float4(-0.94043, -0.033203, 0.023438, 0.026367) * x.r;
			at = nearest(pixel + ivec2(1, 0));
			x = read_0(0, at);
			result = result + float4(-0.10645, 1.5176, -0.037109, 0.88184) * x.r;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_0(0, at);
			result = result + float4(0.16211, 0.0019531, -0.48828, -0.053711) * x.r;
			at = nearest(pixel + ivec2(0, 1));
			x = read_0(0, at);
			result = result + float4(0.41211, 0.029297, 0.074219, 0.82715) * x.r;
			at = nearest(pixel + ivec2(1, 1));
			x = read_0(0, at);
			result = result + float4(-0.02832, 0.0097656, -0.027344, -0.33105) * x.r;
			result = result + float4(0.037815, 0.0, 0.016807, -0.0084034);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 12
		if (plane == 3) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_0(0, at);
			result = result + float4(-0.23047, 0.21289, -0.14062, -0.0039062) * x.r;
			at = nearest(pixel + ivec2(0, -1));
			x = read_0(0, at);
			result = result + float4(0.8418, 0.75488, 0.97852, -0.19922) * x.r;
			at = nearest(pixel + ivec2(1, -1));
			x = read_0(0, at);
			result = result + float4(-0.70117, -0.28223, -0.16406, 0.0039062) * x.r;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_0(0, at);
			result = result + float4(0.28516, -0.086914, 0.42969, 0.12695) * x.r;
			at = pixel;
			x = read_0(0, at);
			result = result + float4(-1.0645, 0.03125, -1.2754, -0.27734) * x.r;
			at = nearest(pixel + ivec2(1, 0));
			x = read_0(0, at);
			result = result + float4(0.98633, -0.29297, 0.18945, -0.14258) * x.r;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_0(0, at);
			result = result + float4(-0.13086, -0.14453, -0.058594, -0.42969) * x.r;
			at = nearest(pixel + ivec2(0, 1));
			x = read_0(0, at);
			result = result + float4(0.4082, -0.18848, 0.054688, 1.3242) * x.r;
			at = nearest(pixel + ivec2(1, 1));
			x = read_0(0, at);
			result = result + float4(-0.39453, -0.0039062, -0.013672, -0.40234) * x.r;
			result = result + float4(-0.0042017, -0.016807, 0.05042, 0.012605);
			result = clamp(result, float4(0.0), float4(1.0));
		}
	}
	return nearest_half(result);
}

//!DESC small-sharp fragment: pass 5 of 11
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
			result = result + float4(0.020314, -0.079346, -0.10051, -0.017065) * x.r + float4(-0.18283, -0.02267, 0.12923, 0.0056883) * x.g + float4(0.16252, -0.10202, 0.035898, 0.28157) * x.b + float4(-0.21669, 0.051008, 0.032308, -0.014221) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.37243, 0.039673, 0.0071796, 0.025597) * x.r + float4(0.040629, -0.079346, -0.0071796, -0.022753) * x.g + float4(0.040629, 0.02267, -0.0035898, 0.056883) * x.b + float4(0.0067715, 0.0, 0.086155, 0.11661) * x.a;
			x = read_3(2, at);
			result = result + float4(0.054172, 0.056676, 0.035898, -0.045506) * x.r + float4(-0.5214, 0.011335, 0.021539, -0.022753) * x.g + float4(0.040629, -0.011335, 0.061026, 0.065416) * x.b + float4(0.081258, 0.039673, 0.032308, 0.051195) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.0474, 0.085014, 0.10051, 0.076792) * x.r + float4(0.0, 0.079346, -0.089745, -0.059727) * x.g + float4(-0.0067715, -0.079346, 0.064616, -0.0085325) * x.b + float4(-0.19637, 0.090681, -0.082565, 0.045506) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_3(0, at);
			result = result + float4(0.48755, -0.034005, -0.025128, -0.15358) * x.r + float4(-0.054172, -0.12469, -0.20103, 0.17634) * x.g + float4(-0.80581, 0.19836, -0.14, 0.12514) * x.b + float4(-0.22346, 0.096349, 0.028718, -0.011377) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.60943, -0.0056676, 0.0035898, 0.073948) * x.r + float4(0.10157, 0.13602, -0.010769, -0.099545) * x.g + float4(0.054172, 0.028338, 0.043077, 0.036974) * x.b + float4(-0.15574, -0.02267, 0.10051, 0.15643) * x.a;
			x = read_3(2, at);
			result = result + float4(0.53495, 0.14736, 0.057436, 0.0056883) * x.r + float4(-0.0067715, -0.045341, 0.0035898, -0.0085325) * x.g + float4(-0.033857, 0.028338, 0.021539, 0.17634) * x.b + float4(-0.16929, 0.056676, 0.068206, 0.065416) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.27763, 0.25504, 0.046667, 0.073948) * x.r + float4(0.23023, 0.056676, -0.046667, -0.019909) * x.g + float4(0.088029, -0.028338, 0.014359, -0.022753) * x.b + float4(0.054172, 0.011335, -0.046667, -0.071104) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_3(0, at);
			result = result + float4(-0.060943, -0.062343, -0.053847, -0.13083) * x.r + float4(-0.027086, -0.62343, -0.046667, -0.11661) * x.g + float4(0.14897, -0.67444, -0.061026, 0.025597) * x.b + float4(-0.0067715, 0.045341, -0.028718, -0.011377) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.10834, -0.045341, -0.053847, 0.014221) * x.r + float4(0.11512, 0.079346, 0.032308, 0.0) * x.g + float4(0.081258, -0.017003, 0.075385, 0.031286) * x.b + float4(0.0474, -0.14736, -0.1041, 0.014221) * x.a;
			x = read_3(2, at);
			result = result + float4(0.20992, -0.14736, -0.093334, -0.11377) * x.r + float4(0.013543, 0.017003, 0.0071796, 0.0085325) * x.g + float4(0.22346, -0.02267, -0.082565, 0.0) * x.b + float4(-0.027086, -0.10768, 0.028718, 0.042662) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.0474, -0.02267, -0.032308, -0.017065) * x.r + float4(0.15574, -0.062343, 0.039488, 0.011377) * x.g + float4(0.16252, 0.056676, -0.025128, 0.0056883) * x.b + float4(-0.0067715, 0.54975, -0.2118, -0.099545) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_3(0, at);
			result = result + float4(-0.12866, -0.028338, -0.12205, -0.079636) * x.r + float4(-0.054172, 0.079346, -0.071796, -0.11377) * x.g + float4(0.10834, -0.073678, 0.010769, 0.036974) * x.b + float4(-0.081258, -0.090681, 0.0, 0.11377) * x.a;
			x = read_3(1, at);
			result = result + float4(0.27086, -0.090681, -0.043077, 0.25029) * x.r + float4(-0.10157, 0.0, -0.30154, -0.17065) * x.g + float4(0.067715, -0.017003, -0.071796, -0.014221) * x.b + float4(0.11512, 0.056676, 0.078975, 0.03413) * x.a;
			x = read_3(2, at);
			result = result + float4(0.033857, 0.034005, -0.20821, -0.039818) * x.r + float4(0.020314, -0.18136, 0.25846, -0.011377) * x.g + float4(0.020314, 0.0056676, 0.039488, -0.0028442) * x.b + float4(0.054172, 0.011335, 0.11487, 0.13936) * x.a;
			x = read_3(3, at);
			result = result + float4(0.16929, 0.096349, 0.23334, 0.0056883) * x.r + float4(0.12866, -0.068011, -0.057436, 0.031286) * x.g + float4(-0.1422, 0.0056676, -0.16872, -0.22184) * x.b + float4(0.013543, 0.068011, 0.014359, -0.08248) * x.a;
			at = pixel;
			x = read_3(0, at);
			result = result + float4(0.10834, 0.0056676, 0.17231, -0.065416) * x.r + float4(0.067715, 0.096349, -0.064616, -0.0028442) * x.g + float4(-0.23023, 0.096349, 0.42718, 0.11945) * x.b + float4(0.020314, 0.096349, 0.13282, 0.28157) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.060943, -0.30038, 0.19385, -0.0056883) * x.r + float4(-0.060943, -0.14169, 0.017949, 0.0056883) * x.g + float4(-0.067715, -0.034005, 0.15077, -0.014221) * x.b + float4(0.067715, 0.22104, 0.032308, -0.056883) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.0474, -0.13035, 0.082565, 0.12514) * x.r + float4(-0.1896, 0.0056676, 0.071796, -0.048351) * x.g + float4(-0.18283, 0.068011, 0.22616, 0.014221) * x.b + float4(0.1896, 0.039673, 0.19026, 0.13936) * x.a;
			x = read_3(3, at);
			result = result + float4(0.033857, -0.039673, 0.27641, 0.11377) * x.r + float4(0.10834, -0.23804, -0.053847, -0.0056883) * x.g + float4(-0.027086, -0.017003, 0.15436, 0.33845) * x.b + float4(-0.15574, 0.051008, 0.068206, 0.025597) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_3(0, at);
			result = result + float4(-0.013543, 0.18136, 0.050257, -0.065416) * x.r + float4(0.027086, -0.085014, 0.057436, 0.025597) * x.g + float4(0.074486, 0.073678, 0.0, 0.011377) * x.b + float4(0.0067715, -0.13602, 0.046667, 0.0056883) * x.a;
			x = read_3(1, at);
			result = result + float4(0.013543, -0.28905, 0.053847, 0.025597) * x.r + float4(0.0067715, 0.10768, -0.086155, -0.0056883) * x.g + float4(0.060943, 0.2097, 0.11846, 0.091013) * x.b + float4(-0.054172, 0.43074, 0.061026, -0.011377) * x.a;
			x = read_3(2, at);
			result = result + float4(0.10157, -0.045341, -0.017949, 0.1479) * x.r + float4(0.0, -0.039673, 0.035898, 0.048351) * x.g + float4(-0.040629, -0.26071, 0.075385, -0.048351) * x.b + float4(0.14897, -0.068011, 0.053847, 0.045506) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.027086, -0.14736, 0.032308, -0.0028442) * x.r + float4(0.067715, -0.068011, 0.017949, 0.014221) * x.g + float4(-0.027086, 0.13602, -0.025128, -0.054039) * x.b + float4(-0.12866, 0.0056676, -0.14359, -0.10239) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_3(0, at);
			result = result + float4(0.054172, -0.062343, -0.096924, -0.16496) * x.r + float4(0.027086, 0.017003, 0.035898, -0.0056883) * x.g + float4(0.0, -0.017003, -0.046667, 0.022753) * x.b + float4(0.040629, 0.017003, 0.0, 0.019909) * x.a;
			x = read_3(1, at);
			result = result + float4(0.060943, 0.0056676, 0.11128, 0.16781) * x.r + float4(-0.054172, -0.051008, 0.078975, -0.031286) * x.g + float4(-0.081258, -0.034005, -0.064616, 0.059727) * x.b + float4(0.074486, 0.068011, 0.025128, -0.031286) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.0067715, -0.0056676, 0.064616, -0.03413) * x.r + float4(-0.013543, 0.017003, -0.16872, -0.011377) * x.g + float4(0.10834, 0.011335, 0.064616, 0.022753) * x.b + float4(0.074486, 0.056676, -0.025128, 0.073948) * x.a;
			x = read_3(3, at);
			result = result + float4(0.18283, 0.085014, 0.014359, -0.059727) * x.r + float4(-0.0474, -0.085014, -0.14, -0.011377) * x.g + float4(-0.0474, 0.011335, -0.089745, 0.073948) * x.b + float4(-0.0067715, 0.062343, 0.1041, -0.0028442) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_3(0, at);
			result = result + float4(0.11512, -0.13035, -0.16513, -0.25882) * x.r + float4(-0.074486, 0.0056676, 0.028718, 0.031286) * x.g + float4(-0.0067715, 0.045341, 0.032308, 0.025597) * x.b + float4(0.12866, -0.017003, -0.046667, -0.093857) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.11512, -0.079346, -0.13641, 0.045506) * x.r + float4(0.060943, 0.039673, 0.10769, 0.054039) * x.g + float4(-0.040629, 0.25504, 0.0035898, 0.042662) * x.b + float4(0.074486, -0.017003, -0.082565, 0.022753) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.067715, -0.045341, -0.15436, -0.0085325) * x.r + float4(-0.074486, -0.49875, 0.071796, 0.025597) * x.g + float4(-0.074486, 0.079346, 0.21898, 0.073948) * x.b + float4(-0.074486, 0.085014, -0.032308, 0.036974) * x.a;
			x = read_3(3, at);
			result = result + float4(0.17606, 0.079346, 0.14718, -0.093857) * x.r + float4(0.10157, 0.017003, 0.14718, -0.045506) * x.g + float4(-0.074486, -0.056676, -0.39847, -0.21047) * x.b + float4(0.040629, -0.0056676, -0.064616, -0.017065) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_3(0, at);
			result = result + float4(0.074486, -0.13602, 0.050257, 0.011377) * x.r + float4(0.013543, -0.045341, 0.0071796, 0.017065) * x.g + float4(-0.054172, 0.0056676, -0.017949, 0.042662) * x.b + float4(0.0067715, 0.14736, 0.061026, 0.056883) * x.a;
			x = read_3(1, at);
			result = result + float4(0.0067715, -0.062343, 0.0, 0.014221) * x.r + float4(-0.12189, 0.11335, -0.0035898, 0.0056883) * x.g + float4(0.0067715, 0.10202, -0.021539, -0.022753) * x.b + float4(-0.020314, 0.18703, -0.028718, -0.011377) * x.a;
			x = read_3(2, at);
			result = result + float4(0.12189, -0.0056676, 0.1759, -0.093857) * x.r + float4(0.0474, -0.11335, -0.021539, -0.0085325) * x.g + float4(0.19637, 0.0056676, 0.068206, -0.10808) * x.b + float4(0.027086, -0.10768, 0.039488, -0.011377) * x.a;
			x = read_3(3, at);
			result = result + float4(0.12866, 0.034005, 0.0, -0.065416) * x.r + float4(-0.0067715, 0.11335, -0.053847, 0.022753) * x.g + float4(0.027086, -0.18136, -0.14359, -0.085325) * x.b + float4(0.0474, -0.051008, -0.050257, 0.011377) * x.a;
			result = result + float4(-0.0071495, -0.0049083, 0.16227, 0.040846);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 4
		if (plane == 1) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_3(0, at);
			result = result + float4(0.074735, -0.20836, -0.014742, 0.10744) * x.r + float4(0.011498, 0.29558, 0.073709, -0.059276) * x.g + float4(-0.011498, -0.029074, -0.029484, 0.10744) * x.b + float4(-0.068986, -0.077529, -0.044225, -0.048162) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.0057489, 0.0, 0.0, 0.096323) * x.r + float4(0.086233, -0.26166, -0.17199, 0.085209) * x.g + float4(0.0, 0.0096912, 0.039311, -0.033343) * x.b + float4(0.011498, 0.14537, 0.12285, 0.28156) * x.a;
			x = read_3(2, at);
			result = result + float4(0.011498, -0.12599, -0.15233, 0.081504) * x.r + float4(-0.068986, 0.014537, 0.044225, 0.10003) * x.g + float4(0.017247, -0.024228, 0.02457, 0.07039) * x.b + float4(-0.022995, 0.13568, 0.088451, 0.11485) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.068986, -0.038765, -0.029484, 0.11114) * x.r + float4(-0.011498, -0.15021, 0.039311, -0.011114) * x.g + float4(0.022995, -0.048456, -0.019656, -0.19265) * x.b + float4(0.057489, -0.27135, 0.0098278, 0.022228) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_3(0, at);
			result = result + float4(0.13222, 0.019382, 0.10811, 0.011114) * x.r + float4(-0.21846, 0.1599, -0.088451, -0.025933) * x.g + float4(-0.26445, 0.12114, 0.20638, -0.055571) * x.b + float4(-0.068986, 0.033919, 0.073709, -0.022228) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.034493, 0.067838, 0.049139, 0.062981) * x.r + float4(-0.022995, -0.014537, -0.078623, -0.018524) * x.g + float4(0.068986, 0.04361, 0.12285, -0.0778) * x.b + float4(0.10348, 0.077529, -0.029484, 0.14819) * x.a;
			x = read_3(2, at);
			result = result + float4(0.074735, 0.18898, -0.36363, -0.24451) * x.r + float4(0.057489, -0.033919, 0.093364, -0.11485) * x.g + float4(0.080484, 0.033919, -0.029484, 0.0037047) * x.b + float4(0.0, 0.18898, -0.073709, 0.07039) * x.a;
			x = read_3(3, at);
			result = result + float4(0.080484, 0.0096912, 0.18673, -0.10744) * x.r + float4(0.011498, 0.11145, 0.058967, 0.0778) * x.g + float4(-0.040242, 0.019382, -0.034397, -0.13708) * x.b + float4(0.080484, -0.57663, 0.088451, -0.31861) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_3(0, at);
			result = result + float4(-0.045991, 0.12114, -0.1769, 0.081504) * x.r + float4(-0.25295, -0.25197, 0.10811, -0.17412) * x.g + float4(0.20121, -0.077529, 0.098278, -0.22599) * x.b + float4(0.074735, -0.0096912, -0.014742, -0.092619) * x.a;
			x = read_3(1, at);
			result = result + float4(0.017247, 0.067838, 0.1425, -0.018524) * x.r + float4(-0.10923, 0.048456, -0.13268, 0.014819) * x.g + float4(-0.19546, -0.12114, -0.063881, -0.10003) * x.b + float4(0.38517, 0.20351, -0.044225, 0.025933) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.040242, -0.067838, 0.19656, -0.018524) * x.r + float4(0.0, -0.053301, -0.02457, 0.0074095) * x.g + float4(0.091982, -0.23743, -0.014742, -0.037047) * x.b + float4(0.14372, 0.12114, -0.0049139, 0.10003) * x.a;
			x = read_3(3, at);
			result = result + float4(0.24145, 0.096912, 0.19164, -0.13708) * x.r + float4(-0.086233, -0.10176, 0.2113, 0.033343) * x.g + float4(0.045991, -0.058147, 0.093364, 0.15189) * x.b + float4(0.13797, 0.12599, 0.1769, 0.062981) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_3(0, at);
			result = result + float4(0.11498, -0.31981, 0.1769, 0.12596) * x.r + float4(-0.12073, 0.11145, 0.019656, -0.062981) * x.g + float4(-0.11498, 0.077529, 0.078623, 0.022228) * x.b + float4(-0.091982, -0.058147, -0.093364, 0.096323) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.13222, 0.26166, -0.15233, 0.25933) * x.r + float4(0.017247, -0.10176, -0.093364, -0.12596) * x.g + float4(0.034493, -0.1696, 0.10319, -0.21117) * x.b + float4(-0.017247, 0.20351, 0.0049139, 0.15189) * x.a;
			x = read_3(2, at);
			result = result + float4(0.091982, -0.0048456, 0.10319, -0.19265) * x.r + float4(-0.13797, 0.34404, -0.019656, 0.14448) * x.g + float4(0.05174, -0.029074, 0.10811, -0.0074095) * x.b + float4(0.011498, 0.04361, 0.15725, 0.096323) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.28744, -0.033919, 0.22604, 0.16301) * x.r + float4(0.074735, -0.067838, 0.068795, -0.20376) * x.g + float4(0.011498, 0.27135, -0.0098278, -0.066685) * x.b + float4(-0.045991, 0.04361, 0.18181, -0.17412) * x.a;
			at = pixel;
			x = read_3(0, at);
			result = result + float4(0.16097, -0.25682, -0.12285, -0.44086) * x.r + float4(-0.2587, -0.033919, 0.11302, -0.18894) * x.g + float4(-0.074735, 0.048456, -0.20638, 0.29638) * x.b + float4(-0.18396, 0.12114, 0.19164, -0.0037047) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.19546, 0.25197, -0.41277, 0.34084) * x.r + float4(0.034493, 0.11629, -0.093364, -0.081504) * x.g + float4(-0.14372, -0.1599, 0.57001, -0.16671) * x.b + float4(0.16672, -0.21805, -0.39803, 0.35195) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.2357, -0.26166, 0.32432, -0.059276) * x.r + float4(0.22421, 0.17929, -0.029484, 0.092619) * x.g + float4(-0.09773, 0.0, 0.073709, -0.12596) * x.b + float4(-0.080484, -0.28589, -0.19656, 0.10744) * x.a;
			x = read_3(3, at);
			result = result + float4(0.040242, -0.13083, 0.17199, -0.066685) * x.r + float4(0.011498, -0.092066, -0.25552, -0.14819) * x.g + float4(0.080484, -0.20836, -0.27027, 0.092619) * x.b + float4(0.15522, -0.072684, 0.088451, 0.048162) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_3(0, at);
			result = result + float4(-0.22421, 0.077529, 0.068795, -0.13708) * x.r + float4(-0.011498, 0.15021, 0.034397, -0.044457) * x.g + float4(-0.2357, -0.092066, -0.22113, -0.066685) * x.b + float4(-0.011498, -0.033919, 0.088451, 0.018524) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.028744, 0.1599, -0.21621, 0.055571) * x.r + float4(0.068986, 0.15021, -0.17199, 0.040752) * x.g + float4(0.0057489, -0.048456, -0.17199, -0.11855) * x.b + float4(0.20121, 0.17444, -0.58476, 0.11855) * x.a;
			x = read_3(2, at);
			result = result + float4(0.68411, 0.062993, 0.42751, -0.044457) * x.r + float4(0.0, 0.0096912, 0.034397, -0.07039) * x.g + float4(0.17821, -0.41672, 0.083537, -0.37047) * x.b + float4(-0.034493, 0.029074, -0.50613, 0.11114) * x.a;
			x = read_3(3, at);
			result = result + float4(0.29319, 0.033919, -0.23095, -0.022228) * x.r + float4(0.22421, -0.10176, -0.034397, 0.18153) * x.g + float4(-0.13222, -0.19382, 0.11302, -0.051866) * x.b + float4(0.12073, -0.28104, -0.063881, 0.037047) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_3(0, at);
			result = result + float4(0.080484, 0.17444, -0.088451, 0.21858) * x.r + float4(0.0, -0.053301, 0.058967, -0.048162) * x.g + float4(0.040242, 0.029074, -0.019656, -0.074095) * x.b + float4(0.14372, -0.17444, 0.28501, -0.22969) * x.a;
			x = read_3(1, at);
			result = result + float4(0.09773, -0.0048456, 0.19656, -0.022228) * x.r + float4(0.045991, 0.029074, 0.058967, -0.044457) * x.g + float4(0.011498, -0.20351, 0.039311, -0.24081) * x.b + float4(-0.10923, 0.04361, -0.18673, 0.11855) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.028744, -0.048456, 0.068795, -0.12226) * x.r + float4(-0.2702, 0.26166, -0.18673, 0.0074095) * x.g + float4(-0.045991, 0.038765, 0.11302, -0.0074095) * x.b + float4(0.040242, 0.0096912, -0.02457, 0.11114) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.040242, -0.082375, -0.098278, 0.029638) * x.r + float4(0.022995, -0.0096912, -0.11302, 0.022228) * x.g + float4(0.15522, 0.13083, 0.12776, 0.30008) * x.b + float4(-0.0057489, 0.087221, 0.049139, -0.022228) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_3(0, at);
			result = result + float4(0.05174, 0.1696, 0.034397, 0.011114) * x.r + float4(0.034493, -0.062993, 0.029484, -0.088914) * x.g + float4(-0.011498, 0.053301, -0.014742, 0.096323) * x.b + float4(0.022995, -0.18898, 0.34889, -0.085209) * x.a;
			x = read_3(1, at);
			result = result + float4(0.16097, -0.11629, -0.083537, 0.14078) * x.r + float4(0.11498, 0.11629, 0.078623, -0.033343) * x.g + float4(0.20121, -0.092066, 0.34397, -0.17783) * x.b + float4(-0.09773, 0.3295, -0.18673, 0.3149) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.057489, -0.17929, -0.078623, -0.022228) * x.r + float4(0.12073, 0.014537, -0.054053, 0.13337) * x.g + float4(-0.21271, 0.058147, 0.098278, 0.040752) * x.b + float4(-0.040242, -0.087221, -0.083537, 0.12226) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.16097, 0.024228, -0.22113, 0.16301) * x.r + float4(-0.0057489, -0.2229, -0.088451, -0.22969) * x.g + float4(0.017247, -0.1696, 0.19656, -0.066685) * x.b + float4(0.022995, 0.12114, -0.0049139, -0.081504) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_3(0, at);
			result = result + float4(0.16097, -0.082375, -0.049139, -0.11114) * x.r + float4(0.068986, -0.058147, -0.019656, -0.0074095) * x.g + float4(0.034493, -0.058147, -0.0049139, -0.018524) * x.b + float4(0.09773, 0.062993, 0.078623, 0.085209) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.09773, -0.04361, -0.088451, 0.044457) * x.r + float4(0.13797, -0.30043, 0.15233, -0.040752) * x.g + float4(0.063237, -0.096912, 0.14742, -0.26304) * x.b + float4(-0.028744, 0.077529, -0.52579, 0.22969) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.0057489, 0.087221, 0.18181, -0.13337) * x.r + float4(-0.09773, -0.04361, 0.044225, -0.055571) * x.g + float4(0.022995, 0.11629, -0.22604, -0.17783) * x.b + float4(0.0, 0.072684, -0.28992, 0.10744) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.05174, 0.024228, -0.32432, 0.011114) * x.r + float4(0.091982, 0.13083, -0.14742, -0.037047) * x.g + float4(0.0, 0.1599, -0.098278, -0.27045) * x.b + float4(-0.10923, 0.019382, -0.16707, -0.037047) * x.a;
			result = result + float4(-0.029646, 0.032672, -0.013657, 0.068369);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 8
		if (plane == 2) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_3(0, at);
			result = result + float4(0.14588, 0.15082, -0.072576, -0.022651) * x.r + float4(-0.31096, -0.33181, -0.013196, 0.21896) * x.g + float4(-0.11517, -0.39214, -0.0065978, 0.052851) * x.b + float4(0.007678, -0.075412, 0.013196, 0.026426) * x.a;
			x = read_3(1, at);
			result = result + float4(0.007678, -0.18099, -0.039587, 0.12835) * x.r + float4(0.049907, 0.21115, -0.026391, -0.0037751) * x.g + float4(0.042229, 0.082954, 0.0, 0.026426) * x.b + float4(-0.099815, -0.11312, -0.10556, 0.0075502) * x.a;
			x = read_3(2, at);
			result = result + float4(0.03839, -0.15837, 0.092369, 0.045301) * x.r + float4(-0.099815, -0.10558, -0.079173, 0.060402) * x.g + float4(-0.057585, 0.13574, -0.046184, -0.0037751) * x.b + float4(0.0, -0.098036, 0.0065978, 0.079277) * x.a;
			x = read_3(3, at);
			result = result + float4(0.03839, 0.037706, -0.085771, -0.033976) * x.r + float4(0.13053, 0.06033, -0.032989, 0.018876) * x.g + float4(-0.015356, -0.0075412, 0.05938, -0.049076) * x.b + float4(0.023034, -0.2564, 0.11876, 0.064177) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_3(0, at);
			result = result + float4(-0.18427, -0.075412, 0.0, -0.11703) * x.r + float4(0.14588, 0.35444, 0.17154, 0.12458) * x.g + float4(0.007678, 0.3469, -0.31669, -0.22651) * x.b + float4(-0.019195, 0.022624, -0.0065978, -0.037751) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.003839, -0.15082, 0.11876, 0.022651) * x.r + float4(0.11901, -0.1282, 0.072576, 0.026426) * x.g + float4(0.080619, 0.0, 0.026391, 0.0) * x.b + float4(0.003839, -0.0075412, 0.039587, 0.037751) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.18043, -0.20361, 0.05938, -0.1359) * x.r + float4(-0.061424, -0.06033, -0.019793, -0.033976) * x.g + float4(0.15356, 0.10558, -0.039587, 0.026426) * x.b + float4(0.053746, 0.12066, 0.026391, -0.022651) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.046068, 0.23378, -0.072576, -0.086827) * x.r + float4(0.034551, -0.030165, -0.0065978, -0.011325) * x.g + float4(0.007678, 0.12066, 0.039587, -0.067952) * x.b + float4(0.28409, -0.20361, 0.78514, 0.13968) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_3(0, at);
			result = result + float4(0.011517, 0.24886, -0.079173, -0.17743) * x.r + float4(-0.015356, -0.11312, -0.026391, 0.022651) * x.g + float4(-0.11901, 0.067871, -0.032989, 0.094378) * x.b + float4(-0.015356, -0.0075412, 0.026391, -0.041526) * x.a;
			x = read_3(1, at);
			result = result + float4(0.026873, -0.030165, 0.013196, -0.0151) * x.r + float4(-0.003839, -0.082954, -0.013196, 0.079277) * x.g + float4(-0.003839, -0.045247, 0.05938, 0.11703) * x.b + float4(-0.12285, 0.15837, 0.0065978, -0.13213) * x.a;
			x = read_3(2, at);
			result = result + float4(0.1382, 0.40723, -0.19793, 0.060402) * x.r + float4(0.011517, 0.0, -0.0065978, 0.060402) * x.g + float4(0.13053, 0.098036, -0.15835, -0.17743) * x.b + float4(-0.015356, 0.0075412, 0.019793, -0.041526) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.042229, 0.13574, 0.065978, -0.20008) * x.r + float4(-0.049907, 0.052789, -0.098967, -0.037751) * x.g + float4(0.22266, -0.067871, -0.046184, 0.12458) * x.b + float4(0.03839, 0.10558, 0.026391, -0.037751) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_3(0, at);
			result = result + float4(0.049907, 0.015082, -0.013196, 0.011325) * x.r + float4(0.088297, -0.15082, 0.072576, -0.045301) * x.g + float4(-0.11517, -0.31673, -0.039587, 0.026426) * x.b + float4(0.2956, 0.10558, -0.039587, 0.19253) * x.a;
			x = read_3(1, at);
			result = result + float4(0.19963, -0.17345, -0.085771, 0.037751) * x.r + float4(0.12285, 0.21115, 0.14515, 0.18876) * x.g + float4(-0.011517, 0.31673, -0.026391, 0.060402) * x.b + float4(0.088297, 0.075412, -0.039587, -0.086827) * x.a;
			x = read_3(2, at);
			result = result + float4(0.042229, 0.082954, 0.098967, 0.14345) * x.r + float4(-0.2457, 0.35444, -0.27711, 0.44924) * x.g + float4(-0.080619, 0.10558, 0.046184, -0.0075502) * x.b + float4(-0.003839, 0.0, -0.026391, 0.067952) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.049907, 0.28657, -0.085771, -0.14345) * x.r + float4(0.07678, 0.11312, 0.065978, 0.10193) * x.g + float4(0.046068, 0.067871, 0.052782, -0.0151) * x.b + float4(-0.026873, -0.16591, 0.0, -0.12835) * x.a;
			at = pixel;
			x = read_3(0, at);
			result = result + float4(-0.19963, -0.27903, 0.3035, 0.18876) * x.r + float4(0.2265, -0.33936, -0.039587, 0.0037751) * x.g + float4(-0.45684, -0.29411, -0.13196, -0.026426) * x.b + float4(-0.046068, -0.30165, -0.079173, -0.033976) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.084458, 0.21115, -0.039587, 0.086827) * x.r + float4(0.11133, -0.075412, -0.11216, 0.13968) * x.g + float4(-0.057585, -0.24132, 0.098967, 0.083052) * x.b + float4(0.0, 0.36952, 0.15835, -0.26426) * x.a;
			x = read_3(2, at);
			result = result + float4(0.23802, 0.12066, 0.05938, -0.18121) * x.r + float4(-0.10365, -0.090495, -0.05938, -0.14723) * x.g + float4(0.11133, -0.06033, 0.11876, -0.16233) * x.b + float4(0.034551, 0.090495, 0.085771, 0.21518) * x.a;
			x = read_3(3, at);
			result = result + float4(0.026873, 0.10558, -0.052782, -0.033976) * x.r + float4(0.003839, -0.15837, -0.013196, 0.18876) * x.g + float4(0.13437, -0.14328, -0.0065978, -0.037751) * x.b + float4(-0.088297, 0.22624, 0.19793, -0.1057) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_3(0, at);
			result = result + float4(0.24954, -0.067871, -0.11216, 0.052851) * x.r + float4(0.049907, 0.045247, 0.032989, -0.026426) * x.g + float4(-0.099815, -0.15082, 0.072576, -0.1057) * x.b + float4(-0.053746, 0.067871, 0.026391, -0.094378) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.023034, 0.030165, 0.0, 0.022651) * x.r + float4(0.046068, 0.052789, 0.072576, 0.12835) * x.g + float4(-0.026873, -0.030165, 0.079173, -0.0151) * x.b + float4(-0.088297, 0.12066, -0.0065978, -0.037751) * x.a;
			x = read_3(2, at);
			result = result + float4(0.26105, -0.082954, -0.046184, 0.14723) * x.r + float4(-0.015356, -0.015082, 0.0, 0.064177) * x.g + float4(-0.25721, -0.18853, 0.24412, -0.026426) * x.b + float4(0.023034, 0.037706, 0.0065978, -0.045301) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.069102, 0.17345, 0.052782, -0.25671) * x.r + float4(0.0, -0.082954, 0.18474, 0.098153) * x.g + float4(0.27257, -0.10558, 0.065978, 0.22273) * x.b + float4(-0.03839, 0.29411, 0.05938, -0.026426) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_3(0, at);
			result = result + float4(0.1382, 0.36952, -0.046184, -0.011325) * x.r + float4(0.023034, 0.015082, -0.05938, 0.0) * x.g + float4(-0.026873, -0.082954, 0.065978, 0.0151) * x.b + float4(0.023034, 0.89741, 0.17154, 0.15855) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.046068, -0.23378, -0.026391, 0.14345) * x.r + float4(0.026873, -0.075412, -0.079173, -0.098153) * x.g + float4(0.0, 0.030165, -0.0065978, 0.045301) * x.b + float4(-0.049907, -0.045247, 0.013196, 0.0075502) * x.a;
			x = read_3(2, at);
			result = result + float4(0.034551, 0.082954, 0.019793, -0.030201) * x.r + float4(0.12285, -0.40723, -0.22432, 0.060402) * x.g + float4(-0.069102, -0.075412, 0.013196, -0.026426) * x.b + float4(-0.019195, 0.0, 0.065978, 0.079277) * x.a;
			x = read_3(3, at);
			result = result + float4(0.042229, 0.19607, -0.12536, 0.0037751) * x.r + float4(0.023034, 0.1282, -0.026391, 0.075502) * x.g + float4(0.1382, -0.030165, 0.026391, -0.052851) * x.b + float4(0.042229, -0.015082, -0.0065978, -0.060402) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_3(0, at);
			result = result + float4(0.14972, -0.16591, -0.15175, -0.022651) * x.r + float4(0.030712, 0.0, 0.026391, 0.030201) * x.g + float4(-0.069102, 0.0, -0.0065978, 0.0037751) * x.b + float4(-0.25338, -0.030165, -0.12536, 0.060402) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.26873, -0.0075412, 0.13196, 0.056627) * x.r + float4(-0.015356, -0.0075412, -0.17154, -0.033976) * x.g + float4(0.053746, 0.11312, 0.026391, 0.15478) * x.b + float4(0.16508, 0.082954, -0.039587, -0.067952) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.026873, 0.030165, 0.052782, 0.071727) * x.r + float4(-0.15356, -0.045247, -0.072576, 0.083052) * x.g + float4(0.0, -0.14328, -0.085771, -0.12458) * x.b + float4(-0.015356, 0.0, 0.092369, 0.13968) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.099815, 0.14328, 0.032989, -0.19253) * x.r + float4(0.20731, -0.022624, -0.11876, 0.10948) * x.g + float4(0.049907, 0.54297, 0.26391, 0.19253) * x.b + float4(0.011517, 0.21115, -0.013196, -0.1208) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_3(0, at);
			result = result + float4(0.084458, 0.26394, -0.16494, 0.075502) * x.r + float4(0.015356, -0.0075412, -0.0065978, 0.0075502) * x.g + float4(-0.015356, -0.045247, 0.026391, 0.045301) * x.b + float4(0.088297, 0.037706, 0.013196, -0.018876) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.019195, -0.15082, 0.0, 0.094378) * x.r + float4(-0.069102, -0.17345, 0.10556, 0.0151) * x.g + float4(-0.092136, 0.11312, 0.0065978, -0.030201) * x.b + float4(-0.023034, 0.015082, 0.019793, 0.018876) * x.a;
			x = read_3(2, at);
			result = result + float4(0.034551, -0.015082, -0.11876, 0.086827) * x.r + float4(-0.03839, -0.1282, -0.013196, -0.0037751) * x.g + float4(0.11517, -0.0075412, -0.21773, -0.24538) * x.b + float4(0.011517, 0.11312, -0.019793, 0.071727) * x.a;
			x = read_3(3, at);
			result = result + float4(0.011517, 0.030165, -0.11216, -0.18498) * x.r + float4(0.32632, -0.098036, 0.0, -0.026426) * x.g + float4(0.1382, 0.19607, -0.10556, 0.011325) * x.b + float4(-0.057585, 0.052789, 0.026391, -0.094378) * x.a;
			result = result + float4(-0.091911, -0.042687, 0.032115, 0.06469);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 12
		if (plane == 3) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_3(0, at);
			result = result + float4(-0.017863, -0.0057623, 0.061983, 0.082025) * x.r + float4(-0.10271, 0.25354, -0.28926, 0.38449) * x.g + float4(-0.066986, -0.046098, -0.089532, -0.056392) * x.b + float4(0.040191, -0.074909, -0.089532, 0.061519) * x.a;
			x = read_3(1, at);
			result = result + float4(0.026794, -0.072028, -0.81956, -0.076898) * x.r + float4(0.026794, -0.22761, -0.13774, 0.051266) * x.g + float4(-0.013397, 0.10372, 0.12397, 0.010253) * x.b + float4(-0.022329, -0.020168, -0.17218, 0.056392) * x.a;
			x = read_3(2, at);
			result = result + float4(0.10718, 0.074909, 0.0068871, 0.0051266) * x.r + float4(0.11164, -0.12101, -0.35813, 0.020506) * x.g + float4(0.0, -0.037455, -0.027548, 0.030759) * x.b + float4(0.013397, 0.086434, 0.23416, 0.020506) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.03126, 0.086434, -0.11708, 0.14867) * x.r + float4(-0.0044657, -0.057623, 0.013774, -0.10253) * x.g + float4(0.0089314, -0.092196, 0.034435, 0.041013) * x.b + float4(-0.080383, -0.028811, -0.30303, 0.10766) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_3(0, at);
			result = result + float4(0.0044657, -0.02593, -0.13085, 0.076898) * x.r + float4(0.53142, -0.14118, -0.35813, -0.22044) * x.g + float4(0.28134, 0.16422, -0.33747, 0.25633) * x.b + float4(0.022329, -0.0086434, -0.013774, -0.010253) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.0044657, 0.0028811, -0.22039, 0.071772) * x.r + float4(0.03126, -0.05186, -0.11708, 0.11791) * x.g + float4(0.0, -0.0086434, 0.082645, 0.01538) * x.b + float4(0.013397, 0.14694, 0.48209, -0.035886) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.03126, -0.18439, 0.11019, 0.20506) * x.r + float4(0.0044657, 0.02593, 0.0068871, 0.071772) * x.g + float4(-0.12951, 0.060504, 0.0068871, -0.071772) * x.b + float4(-0.035726, -0.043217, 0.041322, -0.092278) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.12504, 0.014406, -0.17218, -0.092278) * x.r + float4(0.0044657, 0.046098, -0.19284, 0.12816) * x.g + float4(-0.053589, 0.028811, 0.10331, 0.030759) * x.b + float4(0.09378, 0.057623, 0.055096, 0.041013) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_3(0, at);
			result = result + float4(-0.06252, -0.040336, 0.034435, -0.035886) * x.r + float4(0.0, 0.097958, -0.041322, -0.010253) * x.g + float4(0.058054, 0.020168, -0.26171, -0.061519) * x.b + float4(-0.0089314, 0.028811, 0.013774, -0.010253) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.03126, -0.02593, -0.034435, 0.010253) * x.r + float4(0.066986, 0.066266, -0.034435, -0.035886) * x.g + float4(0.080383, -0.034574, 0.11019, -0.035886) * x.b + float4(-0.14737, -0.037455, 0.0, 0.030759) * x.a;
			x = read_3(2, at);
			result = result + float4(0.026794, -0.023049, -0.19972, -0.030759) * x.r + float4(0.03126, -0.017287, -0.061983, 0.030759) * x.g + float4(-0.15183, 0.25066, 0.5303, -0.25633) * x.b + float4(-0.026794, -0.017287, 0.034435, -0.010253) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.12504, 0.057623, 0.15152, -0.041013) * x.r + float4(0.0089314, 0.0086434, -0.048209, -0.066645) * x.g + float4(0.089314, 0.07779, -0.020661, -0.020506) * x.b + float4(-0.10271, 0.020168, 0.0068871, 0.066645) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_3(0, at);
			result = result + float4(-0.058054, 0.014406, -0.082645, 0.092278) * x.r + float4(-0.049123, 0.31981, -0.013774, -0.16918) * x.g + float4(0.040191, 0.25066, -0.096419, 0.035886) * x.b + float4(0.040191, -0.0086434, 0.0, -0.087152) * x.a;
			x = read_3(1, at);
			result = result + float4(0.040191, -0.095077, -0.041322, -0.18968) * x.r + float4(-0.022329, 0.2449, 0.14463, -0.27683) * x.g + float4(0.013397, 0.0057623, 0.11019, -0.061519) * x.b + float4(-0.044657, 0.0086434, 0.048209, 0.1538) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.049123, 0.089315, -0.15152, -0.11791) * x.r + float4(-0.09378, -0.13829, -0.53719, -0.12304) * x.g + float4(0.0044657, 0.13253, -0.055096, -0.051266) * x.b + float4(0.013397, -0.074909, -0.048209, -0.020506) * x.a;
			x = read_3(3, at);
			result = result + float4(0.044657, 0.23625, 0.10331, 0.020506) * x.r + float4(0.049123, -0.011525, 0.28926, 0.13329) * x.g + float4(-0.0089314, 0.097958, 0.13774, -0.1743) * x.b + float4(-0.053589, 0.1066, -0.055096, -0.056392) * x.a;
			at = pixel;
			x = read_3(0, at);
			result = result + float4(0.12951, -0.072028, -0.0068871, -0.092278) * x.r + float4(0.017863, 0.11813, -0.13774, 0.46139) * x.g + float4(-0.098246, -0.12101, 0.034435, 0.061519) * x.b + float4(-0.017863, 0.13253, 0.096419, -0.025633) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.28134, 0.0, 0.24105, -0.1538) * x.r + float4(0.10718, -0.17287, 0.048209, 0.24095) * x.g + float4(0.1563, 0.12101, -0.26171, 0.1538) * x.b + float4(-0.022329, -0.31692, 0.13085, -0.47164) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.0089314, -0.14406, 0.061983, 0.41525) * x.r + float4(-0.066986, 0.054741, 0.1584, -0.041013) * x.g + float4(-0.058054, 0.2132, 0.020661, 0.082025) * x.b + float4(0.18756, -0.18151, 0.0, -0.061519) * x.a;
			x = read_3(3, at);
			result = result + float4(0.071451, -0.028811, -0.027548, -0.10253) * x.r + float4(0.11164, 0.0028811, 0.17906, -0.020506) * x.g + float4(0.049123, -0.30828, 0.37879, -0.051266) * x.b + float4(-0.044657, 0.017287, 0.13774, 0.61006) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_3(0, at);
			result = result + float4(0.0089314, -0.02593, -0.013774, 0.066645) * x.r + float4(0.0089314, -0.0057623, -0.027548, 0.12816) * x.g + float4(-0.026794, 0.063385, 0.0068871, 0.21532) * x.b + float4(0.026794, 0.014406, 0.0068871, 0.025633) * x.a;
			x = read_3(1, at);
			result = result + float4(0.089314, -0.10372, 0.020661, -0.097405) * x.r + float4(0.013397, 0.14406, -0.082645, -0.12816) * x.g + float4(-0.0044657, 0.0028811, 0.034435, -0.046139) * x.b + float4(0.066986, 0.011525, 0.0, 0.19994) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.071451, -0.043217, 0.15152, 0.31272) * x.r + float4(0.022329, 0.037455, -0.0068871, 0.030759) * x.g + float4(0.022329, 0.011525, -0.034435, -0.097405) * x.b + float4(-0.0044657, -0.11813, 0.089532, 0.01538) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.12057, -0.089315, 0.17906, 0.061519) * x.r + float4(0.09378, 0.066266, 0.17218, 0.13842) * x.g + float4(0.16077, -0.12965, 0.013774, 0.0) * x.b + float4(-0.03126, 0.074909, 0.048209, 0.13329) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_3(0, at);
			result = result + float4(0.084849, -0.16711, -0.055096, 0.19994) * x.r + float4(0.013397, 0.011525, -0.013774, 0.051266) * x.g + float4(-0.017863, -0.083553, 0.027548, -0.087152) * x.b + float4(0.022329, -0.34285, 0.24105, -0.43063) * x.a;
			x = read_3(1, at);
			result = result + float4(0.049123, 0.089315, 0.027548, 0.35373) * x.r + float4(0.0089314, -0.043217, -0.068871, 0.076898) * x.g + float4(-0.035726, -0.11236, 0.055096, -0.13329) * x.b + float4(0.017863, -0.063385, -0.068871, -0.051266) * x.a;
			x = read_3(2, at);
			result = result + float4(0.0044657, 0.072028, 0.020661, -0.10253) * x.r + float4(0.25901, -0.048979, -0.20661, -0.046139) * x.g + float4(-0.0089314, 0.13829, 0.055096, -0.066645) * x.b + float4(-0.026794, 0.063385, 0.061983, 0.051266) * x.a;
			x = read_3(3, at);
			result = result + float4(0.066986, -0.048979, 0.11708, -0.010253) * x.r + float4(-0.0089314, 0.086434, 0.068871, 0.16918) * x.g + float4(-0.14737, -0.063385, 0.020661, 0.33835) * x.b + float4(-0.0044657, 0.095077, -0.013774, 0.066645) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_3(0, at);
			result = result + float4(-0.026794, 0.028811, 0.027548, -0.14354) * x.r + float4(0.035726, -0.014406, -0.027548, -0.025633) * x.g + float4(0.022329, 0.011525, 0.020661, 0.15892) * x.b + float4(0.11164, 0.27083, 0.0, -0.3281) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.089314, -0.0057623, 0.12397, -0.13842) * x.r + float4(-0.0044657, -0.14982, 0.034435, 0.1743) * x.g + float4(0.058054, -0.014406, -0.075758, -0.13329) * x.b + float4(-0.12504, -0.043217, 0.068871, 0.030759) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.040191, 0.031692, 0.068871, -0.39987) * x.r + float4(0.089314, -0.086434, 0.055096, -0.22557) * x.g + float4(-0.0044657, 0.20456, -0.027548, 0.1538) * x.b + float4(0.06252, -0.097958, 0.034435, -0.31785) * x.a;
			x = read_3(3, at);
			result = result + float4(0.0, 0.23913, 0.15152, -0.24095) * x.r + float4(0.1697, -0.28523, -0.19972, -0.55367) * x.g + float4(-0.075917, 0.28811, 0.020661, -0.082025) * x.b + float4(-0.1429, 0.19304, 0.020661, 0.29734) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_3(0, at);
			result = result + float4(0.09378, -0.020168, -0.11019, 0.0) * x.r + float4(-0.0044657, -0.048979, 0.055096, -0.11791) * x.g + float4(0.0, -0.05186, -0.0068871, -0.16918) * x.b + float4(0.017863, -0.069147, 0.075758, -0.0051266) * x.a;
			x = read_3(1, at);
			result = result + float4(0.053589, 0.040336, -0.0068871, -0.030759) * x.r + float4(-0.03126, -0.020168, 0.0068871, -0.13329) * x.g + float4(-0.06252, 0.080672, 0.020661, 0.097405) * x.b + float4(-0.0044657, -0.037455, 0.0, 0.0) * x.a;
			x = read_3(2, at);
			result = result + float4(0.23668, 0.037455, -0.027548, 0.092278) * x.r + float4(-0.017863, 0.07779, -0.055096, 0.051266) * x.g + float4(-0.049123, -0.092196, 0.055096, 0.59981) * x.b + float4(0.080383, -0.069147, 0.068871, 0.010253) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.044657, -0.054741, 0.15152, 0.010253) * x.r + float4(-0.12504, 0.092196, -0.082645, -0.061519) * x.g + float4(-0.10271, -0.16134, -0.089532, -0.12816) * x.b + float4(-0.10271, 0.02593, 0.075758, -0.10253) * x.a;
			result = result + float4(0.11693, 0.009406, -0.018728, -0.042399);
			result = clamp(result, float4(0.0), float4(1.0));
		}
	}
	return nearest_half(result);
}

//!DESC small-sharp fragment: pass 6 of 11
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
			result = result + float4(0.074548, -0.0897, -0.15757, 0.24703) * x.r + float4(-0.052622, 0.10465, -0.017034, 0.090377) * x.g + float4(0.0, 0.11462, -0.02981, 0.2169) * x.b + float4(0.0043852, 0.024917, 0.14905, -0.10845) * x.a;
			x = read_4(1, at);
			result = result + float4(0.013155, 0.13953, 0.042586, -0.1687) * x.r + float4(-0.0043852, 0.01495, -0.27681, -0.01205) * x.g + float4(-0.026311, -0.0598, 0.017034, 0.0) * x.b + float4(0.043852, -0.099667, -0.23848, 0.13255) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.092088, 0.094684, -0.051103, 0.042176) * x.r + float4(0.087703, -0.0099667, -0.038328, -0.066276) * x.g + float4(-0.021926, -0.034883, -0.025552, 0.090377) * x.b + float4(0.0087703, -0.04485, -0.038328, -0.12653) * x.a;
			x = read_4(3, at);
			result = result + float4(0.0087703, -0.034883, -0.10221, 0.066276) * x.r + float4(-0.061392, 0.12957, -0.017034, 0.10845) * x.g + float4(-0.10524, 0.1196, -0.046845, 0.018075) * x.b + float4(0.083318, 0.039867, 0.063879, -0.096402) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_4(0, at);
			result = result + float4(0.15787, 0.0, -0.13202, 0.10845) * x.r + float4(0.061392, 0.13953, 0.02981, 0.1687) * x.g + float4(0.070163, 0.11462, 0.021293, -0.054226) * x.b + float4(0.11401, -0.10963, -0.025552, 0.018075) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.12278, 0.0099667, -0.0042586, 0.084351) * x.r + float4(-0.087703, 0.054817, -0.34495, 0.036151) * x.g + float4(0.039466, -0.1196, 0.0042586, 0.060251) * x.b + float4(0.0043852, -0.0299, -0.02981, -0.054226) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.039466, 0.14452, -0.017034, -0.10243) * x.r + float4(0.12278, 0.10465, 0.1235, -0.18678) * x.g + float4(0.10086, 0.019933, 0.02981, 0.1446) * x.b + float4(-0.1491, -0.13953, -0.017034, -0.084351) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.017541, 0.0, -0.046845, -0.11448) * x.r + float4(0.092088, 0.21428, 0.22145, -0.21088) * x.g + float4(-0.14033, 0.1196, 0.13202, -0.042176) * x.b + float4(0.18418, -0.0299, -0.059621, 0.18678) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_4(0, at);
			result = result + float4(0.15348, 0.04485, -0.072397, 0.018075) * x.r + float4(-0.057007, 0.12957, 0.10221, 0.19883) * x.g + float4(0.16225, -0.0049834, -0.068138, 0.29523) * x.b + float4(0.035081, 0.069767, 0.059621, 0.1687) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.026311, 0.04485, -0.11072, 0.072301) * x.r + float4(0.013155, 0.01495, -0.080914, -0.066276) * x.g + float4(0.0087703, -0.01495, 0.017034, -0.13255) * x.b + float4(0.035081, 0.0099667, -0.0042586, -0.096402) * x.a;
			x = read_4(2, at);
			result = result + float4(0.043852, 0.13455, -0.042586, 0.01205) * x.r + float4(0.12278, 0.0299, 0.18312, -0.042176) * x.g + float4(0.017541, -0.064784, 0.1235, -0.096402) * x.b + float4(-0.10086, -0.039867, 0.080914, -0.31933) * x.a;
			x = read_4(3, at);
			result = result + float4(0.021926, -0.0598, -0.1235, -0.0060251) * x.r + float4(-0.026311, 0.0897, 0.17886, -0.15665) * x.g + float4(-0.070163, 0.15947, 0.038328, -0.18075) * x.b + float4(0.10963, -0.064784, -0.042586, -0.078326) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_4(0, at);
			result = result + float4(0.18418, -0.19933, -0.076655, 0.10243) * x.r + float4(0.32012, 0.12458, -0.14053, -0.71699) * x.g + float4(-0.048237, 0.1495, -0.012776, 0.1687) * x.b + float4(-0.043852, 0.024917, 0.068138, -0.25305) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.074548, 0.04485, -0.046845, -0.13858) * x.r + float4(-0.16664, 0.0049834, -0.22145, 0.23498) * x.g + float4(0.061392, -0.034883, 0.0042586, 0.096402) * x.b + float4(0.057007, 0.0, -0.15331, -0.096402) * x.a;
			x = read_4(2, at);
			result = result + float4(0.18418, 0.0099667, -0.1235, 0.46996) * x.r + float4(-0.043852, 0.01495, -0.051103, -0.0241) * x.g + float4(-0.061392, -0.084717, 0.0042586, -0.16268) * x.b + float4(-0.026311, 0.04485, -0.076655, 0.2169) * x.a;
			x = read_4(3, at);
			result = result + float4(0.013155, 0.0299, 0.0085172, -0.036151) * x.r + float4(-0.043852, 0.069767, 0.13628, 0.0241) * x.g + float4(-0.021926, 0.29402, -0.025552, 0.38561) * x.b + float4(0.15787, -0.054817, 0.097948, -0.036151) * x.a;
			at = pixel;
			x = read_4(0, at);
			result = result + float4(0.52183, -0.01495, -0.046845, 0.078326) * x.r + float4(0.021926, 0.49834, -0.23848, 0.33741) * x.g + float4(-0.061392, 0.034883, 0.36624, -0.25908) * x.b + float4(0.048237, -0.1495, -0.50678, 0.48201) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.2368, -0.11462, 0.02981, -0.29523) * x.r + float4(-0.052622, 0.34883, -0.15757, -0.01205) * x.g + float4(0.10524, -0.034883, 0.034069, -0.01205) * x.b + float4(0.017541, -0.07475, -0.23848, -0.31933) * x.a;
			x = read_4(2, at);
			result = result + float4(0.12278, -0.01495, 0.059621, 0.054226) * x.r + float4(0.021926, 0.07475, -0.02981, 0.0) * x.g + float4(0.0, 0.14452, 0.017034, -0.42778) * x.b + float4(-0.35958, -0.034883, 0.23848, 0.054226) * x.a;
			x = read_4(3, at);
			result = result + float4(0.34643, 0.049834, -0.21293, 0.19883) * x.r + float4(-0.065777, 0.1794, 0.12776, 0.10845) * x.g + float4(0.26311, 0.0299, -0.072397, 0.030126) * x.b + float4(0.19295, -0.10465, 0.0042586, -0.036151) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_4(0, at);
			result = result + float4(0.21487, 0.0897, 0.042586, -0.060251) * x.r + float4(-0.0087703, 0.069767, 0.18312, -0.33741) * x.g + float4(-0.11401, 0.0299, 0.034069, -0.13858) * x.b + float4(-0.0043852, 0.069767, 0.055362, -0.090377) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.0043852, 0.2093, -0.038328, 0.18075) * x.r + float4(0.0, -0.034883, -0.076655, -0.15665) * x.g + float4(0.026311, -0.084717, 0.055362, 0.1205) * x.b + float4(0.017541, -0.064784, -0.32791, 0.084351) * x.a;
			x = read_4(2, at);
			result = result + float4(0.035081, -0.0049834, -0.042586, 0.10845) * x.r + float4(0.12278, -0.0099667, 0.038328, -0.18075) * x.g + float4(-0.074548, -0.10465, 0.012776, 0.0241) * x.b + float4(0.13155, -0.04485, -0.10221, 0.241) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.087703, -0.0099667, 0.025552, -0.036151) * x.r + float4(-0.092088, 0.11462, 0.21719, -0.24703) * x.g + float4(-0.052622, 0.079734, -0.080914, -0.0060251) * x.b + float4(0.12717, 0.019933, -0.059621, 0.054226) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_4(0, at);
			result = result + float4(0.2368, -0.0049834, -0.063879, 0.13858) * x.r + float4(0.065777, 0.22923, 0.10647, 0.030126) * x.g + float4(-0.083318, 0.054817, 0.1235, -0.19883) * x.b + float4(-0.16225, -0.064784, -0.02981, -0.084351) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.074548, 0.34883, -0.14905, 0.31331) * x.r + float4(-0.10524, 0.0299, 0.021293, 0.0060251) * x.g + float4(0.10524, -0.07475, -0.021293, 0.0060251) * x.b + float4(0.074548, 0.054817, -0.076655, 0.0241) * x.a;
			x = read_4(2, at);
			result = result + float4(0.065777, -0.04485, -0.063879, -0.030126) * x.r + float4(0.057007, 0.049834, 0.059621, 0.17473) * x.g + float4(-0.18418, -0.13455, -0.0042586, 0.066276) * x.b + float4(0.19295, -0.04485, -0.038328, -0.10243) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.043852, 0.084717, -0.068138, 0.084351) * x.r + float4(-0.11401, 0.069767, 0.16609, -0.072301) * x.g + float4(0.21926, 0.12957, -0.14053, 0.51816) * x.b + float4(0.061392, -0.13953, -0.017034, -0.0241) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_4(0, at);
			result = result + float4(0.26311, 0.16445, -0.072397, 0.22895) * x.r + float4(-0.065777, 0.55814, 0.063879, 0.1928) * x.g + float4(-0.10086, -0.28405, 0.055362, -0.054226) * x.b + float4(-0.17102, -0.10465, 0.16183, -0.21088) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.15348, 0.2093, -0.11924, 0.042176) * x.r + float4(-0.070163, 0.099667, -0.089431, -0.13858) * x.g + float4(0.061392, 0.15448, 0.0085172, 0.066276) * x.b + float4(-0.017541, -0.10963, -0.42586, 0.40368) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.013155, -0.099667, -0.11498, -0.21088) * x.r + float4(-0.017541, 0.11462, -0.076655, -0.060251) * x.g + float4(-0.035081, 0.13455, -0.034069, 0.23498) * x.b + float4(0.0087703, -0.0299, -0.13628, -0.030126) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.030696, -0.25913, 0.20441, -0.0241) * x.r + float4(-0.17541, -0.094684, 0.080914, 0.042176) * x.g + float4(0.3552, 0.30897, -0.30236, -0.43983) * x.b + float4(0.10963, -0.59302, 0.10647, -0.090377) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_4(0, at);
			result = result + float4(0.16225, 0.17442, -0.012776, -0.1687) * x.r + float4(-0.070163, 0.0598, 0.017034, 0.030126) * x.g + float4(-0.052622, -0.1495, 0.021293, -0.030126) * x.b + float4(-0.15787, -0.299, -0.09369, -0.030126) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.096474, 0.099667, -0.076655, -0.0241) * x.r + float4(-0.052622, -0.15947, -0.09369, 0.0) * x.g + float4(0.048237, 0.15448, -0.042586, 0.01205) * x.b + float4(0.043852, 0.15947, -0.19164, -0.018075) * x.a;
			x = read_4(2, at);
			result = result + float4(0.030696, -0.079734, 0.059621, 0.042176) * x.r + float4(0.0043852, 0.069767, -0.063879, 0.078326) * x.g + float4(-0.087703, 0.30398, -0.0042586, 0.13858) * x.b + float4(0.14471, -0.084717, -0.02981, -0.0060251) * x.a;
			x = read_4(3, at);
			result = result + float4(0.065777, 0.0897, 0.034069, 0.060251) * x.r + float4(-0.11401, -0.019933, -0.089431, 0.1205) * x.g + float4(0.17541, 0.2093, -0.0085172, 0.0) * x.b + float4(0.070163, -0.3289, 0.046845, 0.030126) * x.a;
			result = result + float4(0.025192, 0.0027012, 0.0061553, -0.0044077);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 4
		if (plane == 1) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_4(0, at);
			result = result + float4(-0.050623, -0.046628, 0.037307, 0.17653) * x.r + float4(-0.0072319, -0.17097, -0.010659, 0.048145) * x.g + float4(-0.0072319, 0.051809, -0.082609, 0.12036) * x.b + float4(0.03616, 0.010362, 0.0079944, 0.064193) * x.a;
			x = read_4(1, at);
			result = result + float4(0.0, 0.093257, -0.06662, -0.012036) * x.r + float4(-0.047007, 0.0, -0.013324, -0.032097) * x.g + float4(0.01808, -0.1088, 0.026648, 0.080241) * x.b + float4(-0.014464, -0.16579, 0.018654, 0.09629) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.065087, 0.051809, -0.037307, 0.14042) * x.r + float4(-0.043391, 0.072533, 0.069285, -0.076229) * x.g + float4(0.021696, -0.082895, 0.055961, -0.12036) * x.b + float4(0.01808, 0.088076, 0.0, -0.052157) * x.a;
			x = read_4(3, at);
			result = result + float4(0.01808, 0.041448, -0.037307, 0.14845) * x.r + float4(-0.021696, 0.020724, -0.047967, 0.036109) * x.g + float4(0.003616, -0.015543, -0.077279, 0.032097) * x.b + float4(0.014464, 0.072533, 0.061291, -0.2327) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_4(0, at);
			result = result + float4(-0.003616, 0.025905, 0.07195, 0.10833) * x.r + float4(0.083167, 0.036267, 0.042637, 0.0040121) * x.g + float4(-0.043391, 0.13989, -0.0053296, -0.11234) * x.b + float4(-0.086783, -0.010362, -0.053296, -0.16449) * x.a;
			x = read_4(1, at);
			result = result + float4(0.039776, 0.12434, -0.0079944, 0.084253) * x.r + float4(0.083167, -0.031086, -0.11992, 0.028084) * x.g + float4(-0.0072319, -0.031086, 0.037307, 0.072217) * x.b + float4(-0.057855, 0.067352, 0.023983, 0.24875) * x.a;
			x = read_4(2, at);
			result = result + float4(0.010848, 0.12434, 0.042637, -0.12839) * x.r + float4(-0.083167, 0.15543, 0.047967, -0.052157) * x.g + float4(-0.043391, -0.16579, -0.0053296, 0.14042) * x.b + float4(0.11933, -0.072533, 0.031978, -0.0040121) * x.a;
			x = read_4(3, at);
			result = result + float4(0.068703, 0.015543, -0.045302, 0.16048) * x.r + float4(-0.039776, 0.15025, 0.023983, -0.17252) * x.g + float4(-0.043391, 0.088076, -0.031978, 0.060181) * x.b + float4(0.072319, -0.025905, 0.13857, -0.19659) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_4(0, at);
			result = result + float4(-0.043391, 0.072533, 0.12791, 0.064193) * x.r + float4(-0.028928, 0.088076, -0.042637, -0.1003) * x.g + float4(0.068703, 0.062171, -0.06662, 0.31695) * x.b + float4(0.010848, 0.098438, 0.12258, -0.15246) * x.a;
			x = read_4(1, at);
			result = result + float4(0.0072319, -0.036267, -0.045302, 0.1003) * x.r + float4(0.047007, 0.0, -0.015989, -0.080241) * x.g + float4(0.028928, 0.0, 0.034643, -0.040121) * x.b + float4(-0.039776, -0.015543, 0.0, 0.11635) * x.a;
			x = read_4(2, at);
			result = result + float4(0.01808, -0.015543, -0.021318, 0.0) * x.r + float4(-0.0072319, 0.11916, 0.031978, -0.024072) * x.g + float4(-0.003616, 0.041448, 0.058626, -0.10431) * x.b + float4(-0.068703, 0.0051809, 0.077279, -0.15647) * x.a;
			x = read_4(3, at);
			result = result + float4(0.010848, -0.041448, -0.0053296, 0.02006) * x.r + float4(-0.039776, 0.12434, 0.037307, -0.28887) * x.g + float4(-0.03616, 0.13989, -0.058626, 0.16851) * x.b + float4(0.065087, -0.062171, 0.015989, -0.22468) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_4(0, at);
			result = result + float4(-0.079551, -0.1347, 0.11992, 0.088266) * x.r + float4(-0.13741, -0.30049, 0.15989, 0.068205) * x.g + float4(0.032544, -0.010362, -0.045302, 0.02006) * x.b + float4(-0.014464, 0.25387, 0.010659, 0.0040121) * x.a;
			x = read_4(1, at);
			result = result + float4(0.068703, -0.33676, -0.074615, 0.0) * x.r + float4(-0.068703, -0.098438, 0.021318, 0.17653) * x.g + float4(0.003616, -0.12434, 0.010659, -0.068205) * x.b + float4(-0.043391, 0.05699, 0.053296, 0.064193) * x.a;
			x = read_4(2, at);
			result = result + float4(0.061471, -0.16579, -0.11192, 0.16449) * x.r + float4(-0.061471, 0.17097, -0.010659, 0.068205) * x.g + float4(-0.021696, 0.020724, 0.021318, 0.088266) * x.b + float4(0.032544, -0.25387, 0.0026648, 0.0080241) * x.a;
			x = read_4(3, at);
			result = result + float4(0.068703, -0.051809, -0.021318, -0.024072) * x.r + float4(0.043391, 0.051809, -0.045302, 0.09629) * x.g + float4(0.10486, -0.12434, -0.07195, 0.012036) * x.b + float4(0.021696, 0.10362, 0.061291, -0.10833) * x.a;
			at = pixel;
			x = read_4(0, at);
			result = result + float4(-0.0072319, 0.13989, 0.15989, 0.048145) * x.r + float4(0.054239, 0.036267, -0.15722, 0.47744) * x.g + float4(0.4303, -0.010362, 0.11459, -0.33701) * x.b + float4(-0.1591, -0.2176, -0.11992, 0.10431) * x.a;
			x = read_4(1, at);
			result = result + float4(0.11933, -0.05699, 0.093268, -0.32899) * x.r + float4(0.097631, 0.37821, 0.013324, 0.032097) * x.g + float4(-0.065087, -0.17615, 0.085274, -0.024072) * x.b + float4(-0.021696, 0.12952, 0.0053296, 0.10833) * x.a;
			x = read_4(2, at);
			result = result + float4(0.021696, 0.036267, -0.026648, 0.22066) * x.r + float4(0.028928, 0.40929, 0.10659, 0.060181) * x.g + float4(-0.028928, -0.031086, 0.26115, -0.15246) * x.b + float4(0.24589, 0.0051809, 0.31711, -0.29288) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.10486, -0.19688, -0.023983, 0.0) * x.r + float4(0.068703, 0.031086, -0.13058, 0.12839) * x.g + float4(0.072319, -0.14507, -0.0053296, -0.024072) * x.b + float4(-0.003616, -0.05699, 0.14923, -0.21264) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_4(0, at);
			result = result + float4(-0.12294, 0.18133, 0.23184, 0.28084) * x.r + float4(-0.054239, 0.025905, -0.06662, -0.22066) * x.g + float4(0.075935, 0.0, 0.0, -0.10431) * x.b + float4(0.094015, -0.015543, 0.17588, -0.2327) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.0072319, 0.036267, 0.0, 0.1324) * x.r + float4(-0.054239, 0.1088, 0.0026648, -0.068205) * x.g + float4(0.0072319, 0.041448, -0.031978, 0.14845) * x.b + float4(0.050623, -0.010362, -0.0026648, 0.25276) * x.a;
			x = read_4(2, at);
			result = result + float4(0.072319, -0.015543, 0.077279, 0.26078) * x.r + float4(-0.021696, 0.23832, -0.0079944, -0.13641) * x.g + float4(-0.043391, 0.051809, -0.053296, 0.080241) * x.b + float4(0.0072319, -0.046628, 0.042637, 0.14042) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.10125, -0.062171, -0.077279, 0.040121) * x.r + float4(0.003616, 0.031086, 0.079944, -0.12839) * x.g + float4(-0.057855, -0.38339, -0.0079944, 0.092278) * x.b + float4(-0.021696, -0.010362, 0.10126, -0.092278) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_4(0, at);
			result = result + float4(-0.075935, 0.1347, 0.12791, 0.14042) * x.r + float4(0.010848, -0.20724, 0.018654, -0.10833) * x.g + float4(-0.028928, 0.20724, -0.11725, 0.1003) * x.b + float4(0.050623, -0.1088, -0.018654, -0.076229) * x.a;
			x = read_4(1, at);
			result = result + float4(0.028928, -0.15543, -0.10926, 0.0) * x.r + float4(-0.021696, 0.015543, -0.039972, 0.1003) * x.g + float4(-0.01808, 0.025905, 0.061291, -0.12437) * x.b + float4(-0.028928, 0.14507, 0.013324, 0.09629) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.028928, 0.15543, 0.029313, -0.036109) * x.r + float4(-0.003616, 0.051809, 0.0053296, 0.012036) * x.g + float4(0.010848, -0.0051809, 0.0079944, 0.044133) * x.b + float4(0.021696, 0.015543, -0.0079944, -0.076229) * x.a;
			x = read_4(3, at);
			result = result + float4(0.032544, -0.19169, -0.0026648, 0.02006) * x.r + float4(0.014464, 0.05699, -0.047967, 0.1324) * x.g + float4(0.068703, -0.61653, 0.023983, -0.016048) * x.b + float4(0.0, 0.062171, 0.0053296, -0.10431) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_4(0, at);
			result = result + float4(0.050623, -0.15543, -0.14123, -0.10431) * x.r + float4(0.03616, -0.16579, -0.1439, 0.028084) * x.g + float4(-0.01808, 0.098438, -0.026648, 0.052157) * x.b + float4(-0.03616, 0.16579, 0.14656, 0.20462) * x.a;
			x = read_4(1, at);
			result = result + float4(0.021696, -0.20724, 0.047967, 0.17252) * x.r + float4(-0.032544, -0.072533, -0.0053296, -0.052157) * x.g + float4(-0.003616, -0.067352, 0.042637, -0.084253) * x.b + float4(0.054239, -0.088076, -0.042637, 0.068205) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.11933, -0.020724, 0.1892, -0.048145) * x.r + float4(0.003616, 0.12952, -0.039972, -0.024072) * x.g + float4(0.057855, -0.093257, -0.063955, 0.11234) * x.b + float4(-0.043391, 0.088076, 0.0, 0.012036) * x.a;
			x = read_4(3, at);
			result = result + float4(0.14464, -0.020724, -0.093268, -0.060181) * x.r + float4(-0.0072319, 0.077714, -0.042637, 0.2006) * x.g + float4(-0.13017, -0.20724, 0.21585, -0.024072) * x.b + float4(-0.028928, 0.088076, 0.069285, -0.068205) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_4(0, at);
			result = result + float4(-0.10848, 0.082895, 0.18121, 0.068205) * x.r + float4(-0.079551, -0.025905, -0.023983, 0.040121) * x.g + float4(0.050623, 0.098438, -0.13058, -0.068205) * x.b + float4(0.03616, 0.036267, 0.031978, 0.088266) * x.a;
			x = read_4(1, at);
			result = result + float4(0.01808, -0.077714, -0.037307, 0.0080241) * x.r + float4(0.0072319, 0.088076, -0.031978, 0.11234) * x.g + float4(0.0072319, 0.051809, 0.055961, 0.052157) * x.b + float4(-0.03616, -0.015543, -0.018654, 0.09629) * x.a;
			x = read_4(2, at);
			result = result + float4(0.061471, 0.072533, 0.0053296, -0.0040121) * x.r + float4(-0.03616, 0.036267, -0.023983, -0.1003) * x.g + float4(-0.0072319, 0.015543, -0.039972, 0.15647) * x.b + float4(0.014464, 0.025905, 0.074615, -0.10833) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.014464, 0.036267, -0.021318, 0.068205) * x.r + float4(0.010848, -0.0051809, -0.077279, 0.080241) * x.g + float4(-0.043391, -0.046628, -0.063955, 0.12036) * x.b + float4(-0.032544, 0.05699, 0.0053296, -0.052157) * x.a;
			result = result + float4(0.070166, 0.034199, 0.017731, 0.0066794);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 8
		if (plane == 2) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_4(0, at);
			result = result + float4(0.056142, -0.07947, -0.014073, -0.11709) * x.r + float4(0.0046785, 0.386, 0.091475, 0.049303) * x.g + float4(-0.042107, 0.12867, 0.084438, 0.052384) * x.b + float4(0.046785, 0.1438, 0.014073, -0.0061628) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.10761, 0.056764, 0.22517, 0.06471) * x.r + float4(-0.037428, -0.13245, -0.0070365, 0.0) * x.g + float4(-0.03275, -0.26112, 0.070365, -0.067791) * x.b + float4(-0.037428, -0.037843, 0.042219, -0.06471) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.046785, 0.018921, 0.063329, -0.018489) * x.r + float4(-0.056142, 0.35572, -0.13369, -0.012326) * x.g + float4(0.0093571, 0.049196, 0.014073, -0.036977) * x.b + float4(0.028071, -0.28382, -0.028146, 0.061628) * x.a;
			x = read_4(3, at);
			result = result + float4(0.018714, -0.13245, 0.049256, 0.015407) * x.r + float4(-0.037428, 0.18921, 0.056292, -0.0061628) * x.g + float4(-0.079535, -0.37464, 0.14073, 0.1325) * x.b + float4(-0.037428, 0.011353, -0.070365, -0.13866) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_4(0, at);
			result = result + float4(-0.051464, -0.02649, 0.014073, -0.14791) * x.r + float4(-0.17311, 0.087039, 0.18295, -0.012326) * x.g + float4(0.023393, 0.071901, 0.014073, 0.018489) * x.b + float4(-0.16375, 0.011353, 0.02111, 0.024651) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.023393, 0.17786, 0.2111, 0.1664) * x.r + float4(0.15439, -0.1438, -0.070365, -0.046221) * x.g + float4(-0.018714, -0.19678, 0.13369, -0.02157) * x.b + float4(-0.11696, 0.011353, 0.042219, -0.04314) * x.a;
			x = read_4(2, at);
			result = result + float4(0.16843, 0.049196, -0.0070365, -0.0092443) * x.r + float4(-0.023393, 0.40113, -0.2111, 0.02157) * x.g + float4(-0.15907, 0.045411, 0.18999, -0.083198) * x.b + float4(0.042107, -0.18921, -0.091475, 0.055466) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.10293, -0.071901, 0.25331, -0.0061628) * x.r + float4(-0.14503, 0.056764, -0.042219, 0.16332) * x.g + float4(-0.13568, -0.26112, 0.47145, 0.15407) * x.b + float4(0.131, -0.037843, -0.028146, -0.17256) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_4(0, at);
			result = result + float4(-0.046785, -0.1438, -0.084438, -0.13558) * x.r + float4(-0.056142, 0.049196, 0.11962, 0.098605) * x.g + float4(0.11228, -0.060549, -0.11962, -0.12326) * x.b + float4(0.12164, 0.02649, -0.18295, 0.080117) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.060821, 0.094607, 0.056292, -0.052384) * x.r + float4(-0.042107, 0.018921, 0.11258, 0.06471) * x.g + float4(0.037428, -0.30653, -0.049256, 0.0) * x.b + float4(0.0093571, -0.15516, 0.028146, 0.02157) * x.a;
			x = read_4(2, at);
			result = result + float4(0.070178, 0.13623, 0.028146, -0.080117) * x.r + float4(-0.056142, 0.38221, -0.098511, -0.027733) * x.g + float4(-0.03275, 0.07947, 0.11258, 0.061628) * x.b + float4(-0.065499, -0.14759, -0.02111, 0.061628) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.10293, -0.056764, 0.0, -0.04314) * x.r + float4(0.03275, 0.10974, -0.084438, 0.077035) * x.g + float4(0.0, -0.14002, 0.31664, 0.11709) * x.b + float4(0.028071, 0.083254, 0.063329, -0.040058) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_4(0, at);
			result = result + float4(-0.070178, 0.075686, 0.028146, -0.070873) * x.r + float4(-0.19182, 0.24976, 0.50663, 0.046221) * x.g + float4(0.056142, 0.31031, 0.077402, 0.067791) * x.b + float4(-0.056142, -0.037843, -0.084438, 0.16948) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.028071, -0.037843, 0.2111, 0.092443) * x.r + float4(0.0, -0.064333, -0.091475, 0.13558) * x.g + float4(0.051464, -0.2157, 0.056292, -0.030814) * x.b + float4(0.0, 0.16272, 0.0, -0.080117) * x.a;
			x = read_4(2, at);
			result = result + float4(0.11696, 0.21192, 0.056292, -0.10169) * x.r + float4(-0.056142, 0.15894, -0.035183, -0.049303) * x.g + float4(0.014036, 0.090823, -0.16888, 0.08628) * x.b + float4(-0.023393, -0.034059, 0.17591, 0.024651) * x.a;
			x = read_4(3, at);
			result = result + float4(0.11696, -0.15516, 0.042219, -0.02157) * x.r + float4(-0.03275, 0.15894, 0.035183, 0.0030814) * x.g + float4(0.03275, -0.16651, 0.077402, -0.0092443) * x.b + float4(-0.018714, 0.10974, -0.098511, -0.1325) * x.a;
			at = pixel;
			x = read_4(0, at);
			result = result + float4(-0.33685, 0.071901, 0.24628, -0.077035) * x.r + float4(-0.22457, -0.21949, 0.30257, 0.12942) * x.g + float4(0.028071, 0.030274, 0.16184, 0.077035) * x.b + float4(0.42107, -0.045411, -0.5981, -0.32663) * x.a;
			x = read_4(1, at);
			result = result + float4(0.12164, -0.0037843, 0.084438, 0.17872) * x.r + float4(-0.084214, 0.098391, 0.049256, 0.24651) * x.g + float4(-0.074857, -0.17029, 0.098511, -0.10785) * x.b + float4(-0.12164, -0.07947, 0.11258, -0.1818) * x.a;
			x = read_4(2, at);
			result = result + float4(0.051464, -0.064333, -0.2111, -0.10477) * x.r + float4(-0.018714, 0.42762, -0.02111, -0.08628) * x.g + float4(-0.23393, 0.087039, 0.83735, -0.052384) * x.b + float4(-0.29475, 0.23463, 0.0, 0.20954) * x.a;
			x = read_4(3, at);
			result = result + float4(0.55675, 0.045411, 0.056292, -0.12326) * x.r + float4(0.037428, 0.05298, 0.077402, -0.089361) * x.g + float4(0.21053, 0.0037843, 0.21813, 0.015407) * x.b + float4(0.0093571, 0.049196, -0.028146, -0.058547) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_4(0, at);
			result = result + float4(-0.16843, -0.14002, -0.035183, -0.19105) * x.r + float4(0.056142, -0.083254, 0.21813, 0.17564) * x.g + float4(0.088892, -0.15516, 0.056292, -0.055466) * x.b + float4(0.15439, 0.05298, -0.20406, 0.11093) * x.a;
			x = read_4(1, at);
			result = result + float4(0.042107, 0.071901, 0.056292, 0.027733) * x.r + float4(-0.03275, 0.11731, 0.049256, 0.15715) * x.g + float4(-0.084214, -0.12867, 0.084438, -0.070873) * x.b + float4(0.018714, -0.10596, -0.035183, -0.12018) * x.a;
			x = read_4(2, at);
			result = result + float4(0.1965, -0.049196, -0.10555, -0.12018) * x.r + float4(-0.037428, 0.2157, -0.18295, 0.015407) * x.g + float4(-0.131, 0.087039, 0.028146, -0.06471) * x.b + float4(-0.079535, -0.2157, -0.070365, -0.073954) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.070178, 0.011353, 0.11962, -0.04314) * x.r + float4(0.074857, 0.041627, -0.0070365, 0.19105) * x.g + float4(-0.056142, -0.037843, 0.30961, 0.015407) * x.b + float4(-0.023393, 0.049196, 0.02111, -0.092443) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_4(0, at);
			result = result + float4(-0.042107, 0.087039, 0.056292, -0.15407) * x.r + float4(0.12164, 0.14759, -0.042219, -0.070873) * x.g + float4(-0.042107, 0.090823, 0.028146, -0.0092443) * x.b + float4(0.065499, -0.10218, -0.056292, 0.077035) * x.a;
			x = read_4(1, at);
			result = result + float4(0.11696, -0.12488, -0.070365, 0.265) * x.r + float4(-0.060821, 0.14002, 0.014073, 0.083198) * x.g + float4(-0.03275, -0.30653, 0.035183, -0.16332) * x.b + float4(-0.014036, 0.10596, -0.014073, -0.030814) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.0093571, 0.17408, -0.042219, -0.095524) * x.r + float4(-0.0046785, 0.1438, -0.084438, 0.12634) * x.g + float4(-0.023393, 0.20057, 0.12666, 0.14175) * x.b + float4(0.060821, -0.23463, -0.02111, -0.080117) * x.a;
			x = read_4(3, at);
			result = result + float4(0.070178, -0.083254, -0.063329, -0.040058) * x.r + float4(-0.014036, 0.15894, -0.014073, 0.10785) * x.g + float4(0.023393, -0.0075686, 0.28146, 0.14175) * x.b + float4(-0.014036, 0.15137, -0.042219, -0.077035) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_4(0, at);
			result = result + float4(-0.056142, 0.16272, 0.11258, -0.11401) * x.r + float4(-0.028071, 0.13245, 0.035183, -0.25268) * x.g + float4(0.074857, 0.011353, 0.056292, -0.06471) * x.b + float4(-0.046785, -0.11353, -0.035183, 0.13558) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.046785, -0.23463, 0.049256, 0.20337) * x.r + float4(-0.065499, 0.064333, 0.098511, 0.0) * x.g + float4(0.023393, -0.26868, -0.0070365, -0.033896) * x.b + float4(0.056142, -0.071901, -0.13369, 0.04314) * x.a;
			x = read_4(2, at);
			result = result + float4(0.131, 0.060549, -0.098511, -0.33587) * x.r + float4(0.0, 0.13623, -0.11962, 0.089361) * x.g + float4(-0.12164, 0.13245, -0.056292, -0.040058) * x.b + float4(-0.093571, -0.26868, 0.077402, 0.16948) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.023393, 0.015137, -0.028146, -0.15099) * x.r + float4(0.074857, 0.05298, -0.077402, 0.20337) * x.g + float4(-0.12632, 0.07947, 0.25331, -0.36669) * x.b + float4(-0.070178, 0.090823, 0.070365, -0.12018) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_4(0, at);
			result = result + float4(-0.14036, 0.018921, 0.27442, -0.11401) * x.r + float4(-0.0093571, 0.030274, 0.02111, 0.17564) * x.g + float4(0.042107, 0.022706, -0.0070365, 0.0030814) * x.b + float4(0.11696, -0.07947, 0.035183, 0.067791) * x.a;
			x = read_4(1, at);
			result = result + float4(0.098249, -0.041627, -0.0070365, 0.055466) * x.r + float4(-0.028071, -0.022706, 0.077402, 0.11401) * x.g + float4(0.023393, -0.45033, -0.070365, -0.058547) * x.b + float4(0.046785, -0.21949, 0.0, -0.058547) * x.a;
			x = read_4(2, at);
			result = result + float4(0.18714, 0.056764, -0.13369, -0.14175) * x.r + float4(0.018714, 0.16651, -0.10555, 0.083198) * x.g + float4(-0.093571, -0.015137, 0.056292, 0.10785) * x.b + float4(0.056142, -0.32923, -0.063329, -0.12634) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.12164, -0.11731, -0.056292, 0.10169) * x.r + float4(-0.028071, 0.15516, -0.035183, 0.11093) * x.g + float4(0.11228, 0.022706, 0.049256, -0.17564) * x.b + float4(0.028071, 0.11731, 0.0, -0.08628) * x.a;
			result = result + float4(-0.0083051, 0.036741, -0.1647, -0.002603);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 12
		if (plane == 3) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_4(0, at);
			result = result + float4(-0.011691, 0.18407, 0.10045, -0.031635) * x.r + float4(0.07599, -0.10518, 0.11631, -0.37058) * x.g + float4(-0.052609, -0.078888, 0.026433, 0.090386) * x.b + float4(0.023382, 0.026296, -0.11102, -0.018077) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.023382, -0.015778, -0.0052866, 0.12202) * x.r + float4(0.011691, 0.26296, -0.042293, 0.027116) * x.g + float4(0.029227, -0.015778, 0.084586, -0.040674) * x.b + float4(0.023382, -0.11044, 0.04758, -0.06327) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.052609, -0.089407, 0.04758, 0.18077) * x.r + float4(-0.017536, 0.084147, -0.0052866, 0.081347) * x.g + float4(0.093527, 0.15252, -0.021146, -0.022596) * x.b + float4(-0.0058454, 0.0052592, -0.01586, 0.0) * x.a;
			x = read_4(3, at);
			result = result + float4(0.011691, 0.13674, 0.021146, -0.094905) * x.r + float4(-0.035073, 0.22089, 0.021146, 0.17625) * x.g + float4(0.0, -0.22615, -0.089873, 0.081347) * x.b + float4(0.035073, 0.099925, -0.058153, 0.054231) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_4(0, at);
			result = result + float4(0.011691, 0.19459, 0.089873, -0.18077) * x.r + float4(0.17536, -0.094666, 0.60268, 0.23952) * x.g + float4(-0.052609, 0.142, -0.35949, -0.040674) * x.b + float4(-0.046763, 0.010518, 0.079299, 0.076828) * x.a;
			x = read_4(1, at);
			result = result + float4(0.0058454, 0.06837, 0.03172, 0.06327) * x.r + float4(0.058454, -0.073629, -0.084586, -0.24404) * x.g + float4(0.011691, 0.015778, -0.03172, 0.027116) * x.b + float4(-0.058454, -0.047333, 0.2379, -0.076828) * x.a;
			x = read_4(2, at);
			result = result + float4(0.0, -0.042074, 0.063439, 0.036154) * x.r + float4(-0.087681, 0.13148, 0.068726, 0.045193) * x.g + float4(0.0, -0.021037, 0.47051, -0.14462) * x.b + float4(0.046763, -0.21563, -0.34363, -0.0045193) * x.a;
			x = read_4(3, at);
			result = result + float4(0.1286, 0.089407, -0.21146, 0.022596) * x.r + float4(-0.040918, -0.15778, -0.052866, 0.12202) * x.g + float4(-0.0058454, -0.089407, 0.14803, 0.21241) * x.b + float4(0.081836, 0.057851, 0.17975, 0.090386) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_4(0, at);
			result = result + float4(-0.0058454, 0.14726, 0.37535, -0.067789) * x.r + float4(-0.011691, 0.026296, 0.1586, -0.031635) * x.g + float4(0.040918, -0.15778, -0.20089, -0.23048) * x.b + float4(-0.087681, -0.063111, 0.11631, -0.15818) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.0058454, 0.010518, -0.079299, -0.1401) * x.r + float4(0.093527, 0.084147, 0.021146, -0.10394) * x.g + float4(0.023382, 0.057851, 0.084586, 0.090386) * x.b + float4(-0.058454, -0.089407, -0.079299, 0.049712) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.023382, -0.010518, 0.19032, 0.12654) * x.r + float4(0.029227, 0.057851, 0.10045, -0.018077) * x.g + float4(0.0643, 0.031555, 0.052866, 0.049712) * x.b + float4(-0.081836, 0.13148, 0.068726, 0.31635) * x.a;
			x = read_4(3, at);
			result = result + float4(0.058454, 0.0052592, -0.11102, 0.018077) * x.r + float4(-0.046763, 0.010518, -0.04758, 0.29375) * x.g + float4(-0.052609, 0.021037, -0.010573, 0.24404) * x.b + float4(0.093527, 0.052592, -0.01586, -0.0090386) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_4(0, at);
			result = result + float4(-0.023382, -0.24718, 0.042293, 0.1401) * x.r + float4(0.011691, 0.22615, -0.19561, -0.30279) * x.g + float4(-0.0058454, -0.52592, 0.15331, 0.045193) * x.b + float4(-0.011691, 0.12096, -0.17446, -0.11298) * x.a;
			x = read_4(1, at);
			result = result + float4(0.081836, -0.33133, 0.22204, 0.1401) * x.r + float4(-0.040918, -0.036814, 0.11631, 0.25308) * x.g + float4(-0.017536, -0.16304, 0.0052866, -0.081347) * x.b + float4(-0.035073, -0.24192, -0.1586, -0.12654) * x.a;
			x = read_4(2, at);
			result = result + float4(0.017536, -0.25244, 0.26433, 0.10846) * x.r + float4(-0.035073, 0.23141, -0.04758, 0.18981) * x.g + float4(0.040918, -0.33133, -0.026433, 0.076828) * x.b + float4(0.052609, 0.17355, 0.010573, 0.076828) * x.a;
			x = read_4(3, at);
			result = result + float4(0.0058454, 0.06837, -0.04758, -0.18529) * x.r + float4(0.052609, 0.16304, -0.021146, -0.013558) * x.g + float4(0.081836, -0.13148, -0.23261, 0.058751) * x.b + float4(0.017536, 0.015778, 0.089873, 0.090386) * x.a;
			at = pixel;
			x = read_4(0, at);
			result = result + float4(0.11691, -0.18933, 0.22204, 0.099424) * x.r + float4(0.046763, -0.14726, 0.17975, -0.5378) * x.g + float4(-0.18705, 0.073629, -0.14803, -0.067789) * x.b + float4(0.29227, 0.084147, 0.068726, 0.058751) * x.a;
			x = read_4(1, at);
			result = result + float4(0.087681, 0.12096, -0.26962, 0.094905) * x.r + float4(0.18121, -0.18407, -0.0052866, 0.027116) * x.g + float4(-0.029227, -0.015778, 0.03172, -0.085866) * x.b + float4(0.017536, 0.2577, -0.058153, -0.040674) * x.a;
			x = read_4(2, at);
			result = result + float4(0.0643, 0.073629, 0.084586, -0.5152) * x.r + float4(0.07599, 0.17881, 0.0052866, -0.06327) * x.g + float4(0.10522, -0.010518, -0.10045, -0.27116) * x.b + float4(-0.13444, 0.073629, -0.084586, 0.067789) * x.a;
			x = read_4(3, at);
			result = result + float4(0.69561, -0.16829, 0.12159, -0.20337) * x.r + float4(0.040918, 0.14726, 0.10045, 0.13106) * x.g + float4(0.011691, -0.13674, 0.62911, -0.43837) * x.b + float4(-0.0058454, 0.021037, 0.16917, 0.094905) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_4(0, at);
			result = result + float4(-0.10522, 0.31029, 0.20618, 0.085866) * x.r + float4(-0.14029, 0.12622, 0.10573, 0.14462) * x.g + float4(0.070145, -0.042074, 0.010573, -0.036154) * x.b + float4(0.0643, -0.11044, -0.095159, 0.14914) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.0643, -0.052592, -0.063439, -0.099424) * x.r + float4(-0.07599, 0.11044, 0.12159, 0.18981) * x.g + float4(0.0, -0.063111, 0.03172, 0.045193) * x.b + float4(0.058454, -0.089407, -0.052866, -0.27568) * x.a;
			x = read_4(2, at);
			result = result + float4(0.0643, -0.042074, 0.19561, 0.0090386) * x.r + float4(-0.011691, 0.1157, 0.16917, -0.0045193) * x.g + float4(-0.029227, 0.042074, -0.19561, 0.072309) * x.b + float4(0.029227, -0.015778, -0.11102, -0.094905) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.035073, 0.047333, 0.10045, -0.1175) * x.r + float4(0.017536, 0.12096, 0.0, -0.045193) * x.g + float4(-0.087681, -0.063111, 0.12159, -0.099424) * x.b + float4(-0.011691, -0.026296, 0.058153, -0.022596) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_4(0, at);
			result = result + float4(-0.052609, -0.1157, 0.2379, -0.067789) * x.r + float4(0.017536, 0.026296, -0.10573, 0.0) * x.g + float4(-0.070145, 0.036814, 0.052866, -0.013558) * x.b + float4(0.023382, 0.084147, 0.026433, 0.22145) * x.a;
			x = read_4(1, at);
			result = result + float4(0.0058454, -0.19459, -0.14803, -0.10846) * x.r + float4(0.011691, 0.026296, -0.026433, 0.049712) * x.g + float4(-0.0058454, 0.021037, -0.042293, 0.058751) * x.b + float4(-0.011691, -0.2577, -0.068726, -0.14914) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.0643, 0.23666, -0.063439, -0.20337) * x.r + float4(0.0058454, 0.042074, 0.010573, 0.0) * x.g + float4(0.099372, -0.12622, 0.0, -0.067789) * x.b + float4(0.0, -0.10518, -0.074013, -0.10394) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.023382, -0.16829, 0.12688, 0.031635) * x.r + float4(0.0058454, 0.047333, -0.052866, -0.031635) * x.g + float4(0.035073, -0.62585, 0.010573, 0.054231) * x.b + float4(0.0, 0.073629, 0.03172, 0.10394) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_4(0, at);
			result = result + float4(-0.0058454, -0.32607, 0.089873, -0.12202) * x.r + float4(-0.046763, -0.015778, -0.11631, -0.0045193) * x.g + float4(-0.029227, 0.026296, -0.037006, 0.054231) * x.b + float4(0.029227, 0.13674, -0.12688, -0.24856) * x.a;
			x = read_4(1, at);
			result = result + float4(0.0058454, -0.06837, 0.04758, 0.16269) * x.r + float4(-0.035073, 0.084147, -0.052866, -0.036154) * x.g + float4(0.0058454, -0.036814, -0.14803, -0.081347) * x.b + float4(0.017536, -0.089407, 0.10573, 0.21241) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.15198, 0.14726, -0.063439, -0.036154) * x.r + float4(-0.035073, 0.23141, 0.24847, 0.21693) * x.g + float4(0.1286, -0.036814, -0.15331, 0.036154) * x.b + float4(0.046763, 0.099925, 0.079299, 0.1175) * x.a;
			x = read_4(3, at);
			result = result + float4(0.1286, -0.078888, -0.11631, 0.0) * x.r + float4(-0.029227, -0.073629, 0.079299, 0.031635) * x.g + float4(-0.093527, -0.031555, -0.026433, -0.24404) * x.b + float4(-0.023382, 0.14726, 0.0, 0.013558) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_4(0, at);
			result = result + float4(-0.093527, 0.13674, 0.21675, -0.036154) * x.r + float4(-0.093527, -0.0052592, -0.042293, 0.13106) * x.g + float4(0.058454, 0.036814, 0.042293, 0.10846) * x.b + float4(-0.058454, -0.073629, 0.074013, -0.031635) * x.a;
			x = read_4(1, at);
			result = result + float4(0.0, 0.031555, 0.063439, -0.018077) * x.r + float4(0.029227, 0.031555, -0.089873, -0.036154) * x.g + float4(0.0, 0.0, -0.079299, -0.058751) * x.b + float4(-0.0643, -0.015778, 0.04758, -0.14462) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.0058454, 0.073629, -0.037006, -0.12202) * x.r + float4(-0.058454, 0.026296, 0.13745, 0.081347) * x.g + float4(0.023382, -0.094666, -0.10045, 0.031635) * x.b + float4(-0.0058454, -0.0052592, -0.03172, -0.11298) * x.a;
			x = read_4(3, at);
			result = result + float4(0.0643, -0.031555, 0.01586, 0.17625) * x.r + float4(0.011691, -0.015778, 0.074013, 0.18529) * x.g + float4(-0.10522, -0.10518, -0.095159, -0.22596) * x.b + float4(-0.046763, 0.010518, -0.14274, -0.06327) * x.a;
			result = result + float4(-0.046876, 0.074159, 0.10588, 0.037501);
			result = clamp(result, float4(0.0), float4(1.0));
		}
	}
	return nearest_half(result);
}

//!DESC small-sharp fragment: pass 7 of 11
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
			result = result + float4(0.018287, -0.16358, 0.063704, -0.030829) * x.r + float4(0.54405, -0.33071, -0.58314, 0.017127) * x.g + float4(0.077721, 0.2667, -0.24501, 0.071935) * x.b + float4(0.018287, 0.074677, 0.20581, 0.095913) * x.a;
			x = read_5(1, at);
			result = result + float4(0.036575, 0.01778, 0.14211, -0.006851) * x.r + float4(-0.05029, 0.1458, 0.088205, 0.0) * x.g + float4(0.054862, -0.056897, -0.093106, 0.030829) * x.b + float4(-0.041147, 0.16713, -0.098006, 0.047957) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.082293, -0.010668, -0.068604, 0.047957) * x.r + float4(-0.16916, 0.049785, 0.029402, -0.11989) * x.g + float4(-0.013716, 0.1458, 0.068604, -0.023978) * x.b + float4(-0.05029, -0.010668, -0.11271, -0.054808) * x.a;
			x = read_5(3, at);
			result = result + float4(0.041147, 0.035561, 0.068604, -0.0034255) * x.r + float4(-0.013716, -0.074677, 0.0098006, -0.065084) * x.g + float4(0.25602, -0.0071121, 0.24992, 0.065084) * x.b + float4(-0.22402, 0.071121, 0.083305, 0.11647) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_5(0, at);
			result = result + float4(0.0091437, -0.085345, -0.029402, 0.010276) * x.r + float4(0.32917, -0.1458, -0.40182, -0.40763) * x.g + float4(-0.1143, -0.37339, -0.17151, 0.0) * x.b + float4(0.036575, 0.11024, 0.11271, 0.071935) * x.a;
			x = read_5(1, at);
			result = result + float4(0.10058, -0.032005, 0.12251, 0.085637) * x.r + float4(-0.22859, 0.17069, -0.063704, 0.041106) * x.g + float4(-0.1463, 0.10668, -0.088205, -0.29802) * x.b + float4(-0.018287, -0.074677, 0.11761, -0.006851) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.086865, 0.15291, -0.0098006, -0.099339) * x.r + float4(-0.15544, -0.032005, -0.019601, 0.11304) * x.g + float4(-0.19202, -0.049785, -0.27442, 0.078786) * x.b + float4(-0.022859, 0.092458, -0.37242, -0.058233) * x.a;
			x = read_5(3, at);
			result = result + float4(0.10515, -0.2347, 0.088205, 0.18155) * x.r + float4(0.077721, -0.064009, 0.36262, 0.11304) * x.g + float4(0.2103, -0.18492, 0.36752, -0.041106) * x.b + float4(-0.31089, 0.23114, -0.18131, 0.3357) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_5(0, at);
			result = result + float4(-0.07315, -0.049785, 0.053903, -0.21581) * x.r + float4(0.027431, 0.010668, -0.014701, 0.089063) * x.g + float4(0.23774, -0.22403, 0.17641, -0.10276) * x.b + float4(-0.10972, -0.067565, 0.049003, 0.023978) * x.a;
			x = read_5(1, at);
			result = result + float4(0.0091437, 0.01778, 0.058804, -0.22608) * x.r + float4(-0.21488, 0.021336, 0.078405, 0.13359) * x.g + float4(0.0091437, 0.060453, -0.14701, 0.18155) * x.b + float4(0.077721, -0.060453, -0.053903, -0.18498) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.096009, 0.01778, 0.049003, 0.078786) * x.r + float4(-0.3566, 0.10313, -0.31852, 0.0) * x.g + float4(-0.12344, -0.053341, 0.15681, 0.085637) * x.b + float4(-0.082293, -0.035561, -0.058804, 0.065084) * x.a;
			x = read_5(3, at);
			result = result + float4(0.20573, -0.0035561, -0.014701, -0.095913) * x.r + float4(0.31546, -0.049785, -0.014701, -0.051382) * x.g + float4(0.26974, -0.071121, 0.10781, 0.17127) * x.b + float4(-0.054862, 0.0035561, 0.073504, 0.19183) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_5(0, at);
			result = result + float4(0.041147, -0.046229, -0.053903, -0.2021) * x.r + float4(-0.37489, 0.21692, 0.16661, 0.14387) * x.g + float4(-0.027431, -0.29515, 0.17151, 0.19525) * x.b + float4(0.15544, 0.039117, 0.21561, 0.030829) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.045718, 0.23826, -0.14211, 0.010276) * x.r + float4(0.11887, 0.15291, -0.024501, 0.058233) * x.g + float4(-0.091437, 0.12802, 0.11271, -0.092488) * x.b + float4(0.10972, -0.085345, -0.24501, -0.065084) * x.a;
			x = read_5(2, at);
			result = result + float4(0.096009, 0.096014, -0.11271, -0.27746) * x.r + float4(0.16916, -0.21336, -0.21561, -0.14044) * x.g + float4(-0.036575, -0.092458, 0.024501, 0.15757) * x.b + float4(-0.022859, 0.049785, 0.0, -0.082212) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.064006, 0.053341, -0.19601, 0.13359) * x.r + float4(0.018287, 0.049785, 0.034302, -0.16785) * x.g + float4(0.041147, -0.028448, -0.23521, -0.027404) * x.b + float4(0.23774, -0.014224, -0.029402, -0.18498) * x.a;
			at = pixel;
			x = read_5(0, at);
			result = result + float4(0.054862, 0.074677, 0.24992, -0.11304) * x.r + float4(-0.16459, 0.34849, 0.14211, -0.21238) * x.g + float4(0.1463, -0.060453, 0.32342, -0.17813) * x.b + float4(0.027431, 0.10668, -0.019601, 0.19868) * x.a;
			x = read_5(1, at);
			result = result + float4(0.013716, 0.053341, 0.21561, -0.25691) * x.r + float4(0.096009, 0.056897, -0.21561, -0.1473) * x.g + float4(0.036575, -0.38761, -0.17641, 0.058233) * x.b + float4(-0.15087, 0.081789, -0.17641, 0.092488) * x.a;
			x = read_5(2, at);
			result = result + float4(0.0045718, 0.14224, 0.37242, 0.10619) * x.r + float4(-0.25145, 0.13869, 0.0, 0.058233) * x.g + float4(0.1463, -0.24181, 0.0, -0.19525) * x.b + float4(-0.19202, 0.046229, 0.23031, 0.15072) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.23316, 0.33071, -0.32832, 0.40421) * x.r + float4(-0.13716, 0.032005, 0.22051, 0.10619) * x.g + float4(-0.15544, -0.17069, -0.34302, -0.099339) * x.b + float4(0.25145, 0.11024, 0.11761, 0.33912) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_5(0, at);
			result = result + float4(-0.041147, 0.096014, 0.0098006, -0.18155) * x.r + float4(0.032003, 0.067565, 0.024501, 0.065084) * x.g + float4(-0.15087, 0.042673, -0.083305, 0.19183) * x.b + float4(-0.054862, -0.12091, 0.058804, 0.020553) * x.a;
			x = read_5(1, at);
			result = result + float4(0.0045718, -0.092458, -0.014701, -0.12332) * x.r + float4(0.1143, -0.13513, -0.034302, 0.078786) * x.g + float4(0.027431, 0.11024, -0.029402, 0.13702) * x.b + float4(-0.036575, -0.024892, -0.073504, 0.26719) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.091437, -0.13513, -0.12251, -0.1747) * x.r + float4(0.10972, 0.067565, 0.073504, -0.11647) * x.g + float4(-0.0091437, 0.088902, 0.029402, -0.013702) * x.b + float4(0.027431, 0.10668, 0.024501, -0.15072) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.096009, 0.014224, 0.10291, 0.006851) * x.r + float4(-0.37946, -0.053341, 0.11271, 0.29459) * x.g + float4(0.19202, -0.0035561, -0.034302, 0.020553) * x.b + float4(-0.013716, 0.09957, 0.0049003, 0.12332) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_5(0, at);
			result = result + float4(0.16001, 0.074677, 0.14211, -0.013702) * x.r + float4(0.0091437, 0.11735, 0.044103, 0.065084) * x.g + float4(0.14173, 0.0, 0.15681, -0.078786) * x.b + float4(0.045718, 0.10313, 0.18621, -0.11989) * x.a;
			x = read_5(1, at);
			result = result + float4(0.027431, -0.028448, 0.0098006, 0.092488) * x.r + float4(-0.018287, -0.049785, -0.063704, 0.006851) * x.g + float4(-0.1783, -0.1458, -0.12251, 0.058233) * x.b + float4(-0.064006, 0.078233, -0.098006, -0.16442) * x.a;
			x = read_5(2, at);
			result = result + float4(0.15544, 0.049785, 0.12251, 0.085637) * x.r + float4(-0.33374, 0.0071121, -0.24011, 0.11989) * x.g + float4(0.013716, -0.039117, -0.049003, -0.030829) * x.b + float4(0.22402, -0.088902, 0.034302, -0.22266) * x.a;
			x = read_5(3, at);
			result = result + float4(0.091437, 0.035561, -0.15681, 0.0034255) * x.r + float4(0.077721, -0.032005, 0.024501, -0.0034255) * x.g + float4(-0.16459, -0.081789, -0.053903, 0.26034) * x.b + float4(0.10972, 0.09957, 0.058804, 0.023978) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_5(0, at);
			result = result + float4(-0.12344, 0.049785, -0.17641, -0.027404) * x.r + float4(-0.045718, 0.074677, 0.093106, -0.017127) * x.g + float4(-0.34289, -0.067565, -0.18621, 0.25691) * x.b + float4(0.18287, -0.14224, 0.10291, 0.2021) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.1143, -0.078233, 0.0, -0.18155) * x.r + float4(0.022859, -0.19558, 0.0098006, -0.18498) * x.g + float4(-0.027431, 0.20981, 0.15191, 0.017127) * x.b + float4(-0.036575, -0.33071, -0.14211, -0.14044) * x.a;
			x = read_5(2, at);
			result = result + float4(0.3566, -0.38405, 0.053903, -0.19868) * x.r + float4(0.10515, -0.042673, -0.30872, -0.22266) * x.g + float4(-0.24688, 0.19914, 0.078405, 0.10962) * x.b + float4(0.12344, -0.17425, -0.068604, -0.051382) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.068578, -0.11735, -0.093106, -0.034255) * x.r + float4(0.032003, -0.27737, -0.19111, -0.10962) * x.g + float4(-0.091437, 0.42317, 0.31362, -0.27404) * x.b + float4(0.24688, -0.15647, -0.22051, 0.089063) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_5(0, at);
			result = result + float4(-0.10515, -0.01778, -0.053903, -0.23978) * x.r + float4(-0.05029, 0.074677, 0.12741, -0.041106) * x.g + float4(-0.064006, 0.12091, 0.16171, -0.16785) * x.b + float4(-0.064006, -0.081789, 0.17641, 0.32542) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.0091437, -0.20981, 0.029402, -0.095913) * x.r + float4(-0.0091437, -0.12802, 0.20091, 0.15757) * x.g + float4(0.041147, 0.01778, 0.029402, -0.11647) * x.b + float4(-0.077721, 0.16713, -0.14211, 0.12332) * x.a;
			x = read_5(2, at);
			result = result + float4(0.018287, -0.17069, 0.073504, -0.065084) * x.r + float4(-0.19202, 0.046229, -0.23031, 0.17127) * x.g + float4(-0.036575, -0.13513, 0.029402, -0.051382) * x.b + float4(0.022859, 0.010668, -0.034302, 0.006851) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.013716, 0.13513, -0.11271, 0.065084) * x.r + float4(0.11887, 0.2347, -0.11761, 0.25691) * x.g + float4(0.013716, 0.0035561, 0.083305, 0.19525) * x.b + float4(0.0, -0.14224, -0.034302, 0.051382) * x.a;
			result = result + float4(-0.019706, -0.0088846, -0.051426, 0.052874);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 4
		if (plane == 1) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_5(0, at);
			result = result + float4(0.048336, 0.018644, 0.047712, 0.024243) * x.r + float4(0.20784, -0.10068, 0.18608, -0.11083) * x.g + float4(-0.16918, -0.22746, -0.26241, -0.08312) * x.b + float4(-0.096672, 0.09695, 0.11451, 0.048486) * x.a;
			x = read_5(1, at);
			result = result + float4(0.06767, 0.014915, 0.11928, 0.0034633) * x.r + float4(0.043502, 0.059661, 0.038169, -0.017317) * x.g + float4(-0.14984, -0.10441, -0.13359, 0.0) * x.b + float4(-0.014501, -0.067119, -0.019085, 0.0034633) * x.a;
			x = read_5(2, at);
			result = result + float4(0.014501, -0.085763, 0.14313, 0.05195) * x.r + float4(-0.014501, -0.11559, -0.13359, 0.11083) * x.g + float4(0.053169, 0.070848, 0.0047712, -0.027707) * x.b + float4(0.14501, 0.21254, 0.076338, -0.024243) * x.a;
			x = read_5(3, at);
			result = result + float4(0.091838, 0.10068, -0.090652, -0.05195) * x.r + float4(0.029002, 0.026102, 0.076338, -0.02078) * x.g + float4(0.0, -0.041017, 0.095423, -0.02078) * x.b + float4(0.0, 0.037288, 0.047712, 0.027707) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_5(0, at);
			result = result + float4(0.0096672, -0.0074577, -0.19562, 0.0069266) * x.r + float4(-0.12084, -0.38407, -0.13359, 0.045023) * x.g + float4(0.11117, -0.014915, -0.38169, 0.013853) * x.b + float4(-0.082171, 0.014915, 0.18608, 0.03117) * x.a;
			x = read_5(1, at);
			result = result + float4(0.13534, 0.059661, 0.15268, 0.048486) * x.r + float4(-0.06767, -0.026102, 0.066796, 0.01039) * x.g + float4(-0.15467, 0.037288, -0.10497, 0.027707) * x.b + float4(0.06767, -0.026102, -0.14791, 0.027707) * x.a;
			x = read_5(2, at);
			result = result + float4(0.058003, -0.0037288, 0.0095423, -0.0069266) * x.r + float4(0.053169, 0.13424, -0.057254, 0.0034633) * x.g + float4(0.033835, -0.13797, -0.095423, -0.013853) * x.b + float4(-0.024168, -0.037288, -0.071567, -0.06234) * x.a;
			x = read_5(3, at);
			result = result + float4(0.12567, -0.014915, 0.10019, 0.02078) * x.r + float4(-0.038669, 0.082034, 0.10019, 0.0) * x.g + float4(-0.0048336, 0.10814, 0.18608, 0.034633) * x.b + float4(0.0048336, -0.093221, -0.052483, 0.076193) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_5(0, at);
			result = result + float4(-0.014501, 0.082034, -0.13836, -0.017317) * x.r + float4(0.14017, 0.43627, 0.014313, 0.079656) * x.g + float4(-0.0096672, 0.26102, 0.2147, 0.038096) * x.b + float4(-0.053169, -0.044746, 0.090652, 0.024243) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.0048336, 0.029831, 0.17176, -0.055413) * x.r + float4(-0.096672, -0.11559, 0.20516, 0.0069266) * x.g + float4(-0.091838, -0.09695, -0.14791, 0.027707) * x.b + float4(-0.014501, 0.13051, -0.095423, -0.02078) * x.a;
			x = read_5(2, at);
			result = result + float4(0.014501, 0.11187, 0.12882, 0.02078) * x.r + float4(0.014501, -0.18271, -0.076338, -0.048486) * x.g + float4(0.06767, 0.022373, -0.04294, 0.034633) * x.b + float4(0.029002, -0.27966, -0.25764, 0.05195) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.024168, -0.12678, 0.0095423, -0.048486) * x.r + float4(-0.06767, -0.018644, 0.0, -0.02078) * x.g + float4(-0.096672, 0.12305, 0.014313, 0.0) * x.b + float4(-0.038669, -0.11187, 0.085881, 0.027707) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_5(0, at);
			result = result + float4(0.06767, 0.13424, 0.13836, -0.04156) * x.r + float4(0.091838, -0.089492, 0.10019, -0.11775) * x.g + float4(0.014501, -0.17898, -0.19085, 0.034633) * x.b + float4(0.038669, 0.13051, 0.20993, -0.013853) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.11601, -0.15288, 0.095423, 0.048486) * x.r + float4(-0.14017, -0.0074577, -0.11928, 0.017317) * x.g + float4(-0.19818, -0.089492, -0.090652, 0.11775) * x.b + float4(0.043502, 0.06339, 0.023856, 0.01039) * x.a;
			x = read_5(2, at);
			result = result + float4(0.11117, 0.029831, 0.052483, 0.13853) * x.r + float4(0.082171, 0.20509, 0.033398, -0.142) * x.g + float4(0.043502, -0.03356, -0.27673, -0.01039) * x.b + float4(0.12567, 0.19017, 0.04294, 0.01039) * x.a;
			x = read_5(3, at);
			result = result + float4(0.087005, 0.085763, -0.1813, -0.013853) * x.r + float4(0.13051, 0.17898, 0.22424, -0.024243) * x.g + float4(0.0048336, -0.18644, 0.0047712, -0.038096) * x.b + float4(0.087005, 0.21627, 0.15745, 0.03117) * x.a;
			at = pixel;
			x = read_5(0, at);
			result = result + float4(-0.39152, -0.27593, -0.25287, -0.13161) * x.r + float4(-0.077337, -0.10441, 0.11928, 0.03117) * x.g + float4(-0.033835, 0.022373, -0.047712, 0.027707) * x.b + float4(-0.077337, -0.06339, -0.038169, 0.024243) * x.a;
			x = read_5(1, at);
			result = result + float4(0.5752, 0.09695, -0.13359, -0.41213) * x.r + float4(0.13534, 0.1939, 0.085881, 0.06234) * x.g + float4(0.38669, 0.44373, 0.53437, 0.079656) * x.b + float4(0.038669, -0.15661, -0.18608, -0.013853) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.06767, -0.14915, -0.0095423, 0.22165) * x.r + float4(-0.082171, -0.048475, -0.19085, 0.06234) * x.g + float4(-0.072504, -0.029831, 0.11451, -0.0069266) * x.b + float4(0.038669, -0.11932, -0.052483, -0.05195) * x.a;
			x = read_5(3, at);
			result = result + float4(0.062837, -0.085763, -0.090652, 0.40867) * x.r + float4(-0.16918, -0.19763, -0.090652, 0.01039) * x.g + float4(-0.13051, -0.026102, 0.033398, 0.090046) * x.b + float4(-0.10151, 0.070848, 0.014313, 0.013853) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_5(0, at);
			result = result + float4(-0.25135, 0.0037288, -0.22902, 0.12122) * x.r + float4(0.014501, 0.23492, 0.033398, 0.03117) * x.g + float4(-0.024168, -0.037288, 0.0047712, -0.05195) * x.b + float4(-0.053169, 0.0037288, 0.27673, 0.01039) * x.a;
			x = read_5(1, at);
			result = result + float4(0.024168, 0.12678, -0.11451, -0.079656) * x.r + float4(-0.087005, -0.14915, 0.14313, 0.0034633) * x.g + float4(0.14984, -0.27966, 0.071567, -0.0034633) * x.b + float4(-0.053169, 0.1417, -0.14791, 0.017317) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.0096672, -0.082034, 0.0095423, 0.034633) * x.r + float4(-0.029002, -0.052204, 0.047712, -0.0034633) * x.g + float4(-0.033835, -0.19763, 0.066796, 0.034633) * x.b + float4(-0.087005, -0.20136, 0.095423, 0.13507) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.082171, 0.14542, -0.10497, -0.017317) * x.r + float4(0.25618, -0.03356, 0.20516, 0.11775) * x.g + float4(0.058003, 0.21627, 0.028627, 0.01039) * x.b + float4(0.024168, -0.3878, 0.038169, 0.058876) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_5(0, at);
			result = result + float4(0.024168, 0.018644, 0.29581, 0.038096) * x.r + float4(0.024168, -0.022373, 0.36738, -0.055413) * x.g + float4(0.087005, 0.12305, 0.40555, -0.038096) * x.b + float4(0.0096672, 0.06339, 0.15745, -0.038096) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.043502, -0.048475, -0.028627, 0.09351) * x.r + float4(-0.019334, -0.03356, -0.37215, 0.045023) * x.g + float4(0.0096672, -0.026102, -0.15745, -0.034633) * x.b + float4(0.087005, 0.055933, 0.22902, -0.04156) * x.a;
			x = read_5(2, at);
			result = result + float4(0.13534, -0.041017, -0.33398, -0.024243) * x.r + float4(-0.014501, -0.16407, -0.15268, -0.038096) * x.g + float4(-0.033835, 0.0, -0.20516, -0.0069266) * x.b + float4(0.072504, 0.11932, 0.10497, -0.03117) * x.a;
			x = read_5(3, at);
			result = result + float4(0.0096672, 0.11559, 0.12405, -0.0034633) * x.r + float4(0.029002, 0.041017, -0.095423, -0.04156) * x.g + float4(-0.038669, -0.21254, -0.2481, 0.04156) * x.b + float4(0.06767, 0.067119, 0.028627, -0.04156) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_5(0, at);
			result = result + float4(-0.15467, -0.11559, 0.21947, 0.045023) * x.r + float4(0.072504, -0.03356, 0.21947, -0.02078) * x.g + float4(-0.087005, -0.044746, -0.2815, -0.024243) * x.b + float4(0.029002, 0.089492, 0.29581, -0.06234) * x.a;
			x = read_5(1, at);
			result = result + float4(0.15467, -0.055933, 0.15745, 0.04156) * x.r + float4(0.091838, 0.15288, -0.30535, 0.02078) * x.g + float4(-0.10151, 0.026102, -0.20516, -0.04156) * x.b + float4(0.0, 0.048475, 0.25764, -0.013853) * x.a;
			x = read_5(2, at);
			result = result + float4(0.29968, 0.044746, -0.20516, -0.03117) * x.r + float4(0.13534, 0.15288, 0.033398, -0.055413) * x.g + float4(0.058003, -0.03356, -0.56777, 0.055413) * x.b + float4(0.13534, 0.029831, 0.090652, -0.055413) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.0096672, -0.067119, 0.057254, -0.01039) * x.r + float4(-0.082171, 0.011187, -0.23379, 0.034633) * x.g + float4(0.0096672, -0.052204, -0.0047712, 0.090046) * x.b + float4(0.0, 0.11932, 0.019085, -0.013853) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_5(0, at);
			result = result + float4(-0.14984, 0.067119, 0.057254, 0.055413) * x.r + float4(0.0096672, 0.044746, 0.13836, 0.027707) * x.g + float4(0.15951, 0.029831, 0.04294, 0.06234) * x.b + float4(-0.0048336, 0.048475, 0.24333, -0.0069266) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.033835, 0.1678, 0.066796, 0.013853) * x.r + float4(-0.14984, -0.074577, 0.014313, -0.024243) * x.g + float4(0.029002, 0.022373, -0.038169, -0.027707) * x.b + float4(0.091838, -0.048475, -0.057254, 0.055413) * x.a;
			x = read_5(2, at);
			result = result + float4(0.10151, 0.11559, -0.014313, -0.0069266) * x.r + float4(0.048336, 0.0, -0.14313, -0.058876) * x.g + float4(-0.029002, 0.018644, -0.033398, -0.01039) * x.b + float4(0.06767, -0.18644, -0.014313, -0.034633) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.024168, -0.14542, 0.028627, 0.034633) * x.r + float4(0.14017, -0.048475, -0.066796, 0.03117) * x.g + float4(0.033835, 0.23119, 0.0095423, 0.0) * x.b + float4(0.0048336, 0.041017, 0.12882, -0.065803) * x.a;
			result = result + float4(-0.14064, -0.037113, -0.10377, 0.24403);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 8
		if (plane == 2) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_5(0, at);
			result = result + float4(-0.029535, 0.032539, 0.14689, 0.033177) * x.r + float4(0.26159, -0.18594, 0.27175, -0.095384) * x.g + float4(0.21518, 0.15805, -0.23136, -0.095384) * x.b + float4(-0.1097, -0.037187, 0.15057, 0.062207) * x.a;
			x = read_5(1, at);
			result = result + float4(0.054851, -0.079023, -0.033051, -0.049766) * x.r + float4(-0.012658, -0.027891, -0.029379, 0.020736) * x.g + float4(0.10126, -0.013945, -0.055085, -0.049766) * x.b + float4(0.10548, 0.041836, -0.16893, -0.0082943) * x.a;
			x = read_5(2, at);
			result = result + float4(0.097043, 0.08832, -0.022034, 0.020736) * x.r + float4(-0.27003, 0.051133, -0.14322, 0.082943) * x.g + float4(0.042193, 0.037187, -0.025706, -0.0041471) * x.b + float4(-0.17721, 0.06043, 0.095481, -0.024883) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.25738, -0.17199, 0.029379, 0.0041471) * x.r + float4(-0.071728, -0.032539, 0.080792, -0.02903) * x.g + float4(0.17299, 0.013945, 0.0036724, -0.02903) * x.b + float4(-0.1097, 0.0, -0.066102, 0.053913) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_5(0, at);
			result = result + float4(0.025316, -0.10691, 0.0036724, -0.0041471) * x.r + float4(-0.21096, -0.023242, -0.099154, 0.074648) * x.g + float4(0.063289, -0.097617, 0.32684, 0.024883) * x.b + float4(-0.1097, 0.074375, -0.0073447, 0.041471) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.080166, -0.06043, 0.11752, 0.0) * x.r + float4(-0.14346, 0.032539, -0.1726, 0.016589) * x.g + float4(-0.05907, 0.21848, -0.12119, -0.0082943) * x.b + float4(0.0, -0.041836, 0.14322, 0.037324) * x.a;
			x = read_5(2, at);
			result = result + float4(0.080166, 0.083672, -0.1065, -0.020736) * x.r + float4(-0.29535, -0.046484, 0.12853, 0.049766) * x.g + float4(0.088605, 0.0046484, -0.15424, -0.020736) * x.b + float4(0.17721, 0.12551, -0.084464, -0.10368) * x.a;
			x = read_5(3, at);
			result = result + float4(0.016877, -0.08832, 0.080792, 0.082943) * x.r + float4(0.0042193, -0.055781, -0.051413, -0.037324) * x.g + float4(-0.10126, 0.10227, 0.091809, 0.037324) * x.b + float4(-0.021096, 0.11621, -0.036724, 0.08709) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_5(0, at);
			result = result + float4(0.0084385, -0.083672, -0.091809, -0.049766) * x.r + float4(0.0042193, 0.08832, -0.39294, 0.049766) * x.g + float4(-0.14767, 0.023242, -0.20198, 0.053913) * x.b + float4(-0.012658, 0.027891, 0.18729, 0.02903) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.0084385, -0.055781, -0.16526, -0.066354) * x.r + float4(0.10548, -0.032539, 0.21667, 0.05806) * x.g + float4(-0.0042193, 0.069726, 0.22769, 0.020736) * x.b + float4(-0.11814, 0.0092968, -0.13955, -0.037324) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.092824, 0.046484, -0.058758, 0.0) * x.r + float4(0.084385, -0.11156, 0.055085, -0.074648) * x.g + float4(-0.025316, -0.083672, 0.022034, 0.070501) * x.b + float4(0.0, -0.0092968, 0.28644, 0.049766) * x.a;
			x = read_5(3, at);
			result = result + float4(0.033754, -0.08832, -0.029379, -0.024883) * x.r + float4(0.046412, -0.18594, 0.0036724, -0.049766) * x.g + float4(-0.050631, 0.069726, 0.077119, -0.020736) * x.b + float4(0.0042193, -0.08832, 0.1322, 0.053913) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_5(0, at);
			result = result + float4(-0.080166, 0.023242, 0.40029, -0.10783) * x.r + float4(0.23206, 0.13016, 0.22769, -0.11612) * x.g + float4(0.10548, -0.12086, 0.0073447, 0.045618) * x.b + float4(-0.18987, -0.013945, 0.11752, 0.0) * x.a;
			x = read_5(1, at);
			result = result + float4(0.24894, 0.097617, 0.040396, 0.11197) * x.r + float4(0.10548, 0.055781, -0.088137, 0.049766) * x.g + float4(0.033754, 0.08832, -0.058758, 0.10368) * x.b + float4(-0.18987, -0.097617, 0.12853, 0.0082943) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.080166, 0.051133, 0.1322, 0.091237) * x.r + float4(-0.2194, 0.0, 0.011017, -0.024883) * x.g + float4(0.16877, 0.10691, -0.213, 0.0) * x.b + float4(-0.18565, 0.069726, 0.13588, -0.0082943) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.21096, -0.13016, -0.055085, 0.066354) * x.r + float4(-0.17721, -0.032539, 0.14689, -0.037324) * x.g + float4(0.35442, 0.06043, 0.19463, -0.062207) * x.b + float4(-0.26159, -0.069726, 0.16158, 0.020736) * x.a;
			at = pixel;
			x = read_5(0, at);
			result = result + float4(0.50209, -0.52062, -0.2791, -0.17833) * x.r + float4(-0.063289, -0.14875, -0.22769, 0.10368) * x.g + float4(-0.084385, -0.032539, 0.19831, -0.016589) * x.b + float4(-0.063289, -0.065078, -0.1322, 0.05806) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.0084385, 0.21848, -0.13955, 0.49351) * x.r + float4(-0.16033, 0.18129, -0.051413, 0.05806) * x.g + float4(-0.33332, 0.55316, 0.17995, 0.24053) * x.b + float4(0.18987, 0.06043, -0.1322, -0.016589) * x.a;
			x = read_5(2, at);
			result = result + float4(0.22362, 0.27426, -0.29746, 0.05806) * x.r + float4(-0.016877, 0.38582, -0.033051, -0.016589) * x.g + float4(-0.29113, -0.0092968, 0.26808, 0.11197) * x.b + float4(0.16455, 0.037187, 0.22034, -0.0082943) * x.a;
			x = read_5(3, at);
			result = result + float4(0.29957, -0.06043, -0.058758, -0.19492) * x.r + float4(-0.0084385, 0.10227, -0.18729, 0.02903) * x.g + float4(-0.2405, -0.17199, -0.32317, 0.045618) * x.b + float4(-0.12658, 0.13016, -0.25706, 0.041471) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_5(0, at);
			result = result + float4(-0.046412, -0.069726, -0.43701, 0.13271) * x.r + float4(-0.1097, -0.018594, -0.029379, 0.041471) * x.g + float4(-0.075947, 0.051133, -0.22401, -0.05806) * x.b + float4(-0.11392, 0.032539, 0.19463, 0.016589) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.14346, 0.0092968, -0.16158, -0.082943) * x.r + float4(0.075947, -0.0092968, 0.14689, 0.0041471) * x.g + float4(0.27003, -0.051133, -0.099154, -0.016589) * x.b + float4(-0.13502, 0.013945, 0.13588, 0.0041471) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.042193, 0.027891, -0.1726, 0.024883) * x.r + float4(-0.22784, 0.013945, -0.0036724, -0.016589) * x.g + float4(0.063289, -0.11156, -0.21667, 0.045618) * x.b + float4(0.050631, 0.0046484, -0.073447, 0.141) * x.a;
			x = read_5(3, at);
			result = result + float4(0.021096, 0.074375, 0.24605, -0.012441) * x.r + float4(-0.071728, 0.079023, 0.29746, 0.091237) * x.g + float4(0.021096, 0.13016, 0.26808, 0.012441) * x.b + float4(0.20253, -0.037187, 0.11017, 0.070501) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_5(0, at);
			result = result + float4(0.11814, 0.013945, 0.19096, 0.0041471) * x.r + float4(0.13924, -0.018594, -0.077119, -0.045618) * x.g + float4(-0.05907, 0.092968, 0.22401, -0.045618) * x.b + float4(-0.025316, 0.027891, 0.15424, -0.049766) * x.a;
			x = read_5(1, at);
			result = result + float4(0.15611, -0.079023, -0.11017, 0.1493) * x.r + float4(0.0042193, 0.0046484, -0.095481, 0.08709) * x.g + float4(0.042193, 0.0, -0.095481, -0.041471) * x.b + float4(-0.0084385, -0.0092968, 0.2387, -0.037324) * x.a;
			x = read_5(2, at);
			result = result + float4(0.063289, 0.097617, 0.047741, -0.033177) * x.r + float4(-0.075947, -0.1441, -0.095481, -0.078795) * x.g + float4(-0.054851, -0.037187, -0.19096, 0.0082943) * x.b + float4(-0.12236, 0.023242, 0.088137, -0.041471) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.12658, -0.06043, -0.091809, 0.0041471) * x.r + float4(-0.046412, -0.013945, 0.11384, -0.066354) * x.g + float4(0.23628, -0.10227, 0.073447, 0.041471) * x.b + float4(-0.0042193, 0.041836, 0.066102, -0.053913) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_5(0, at);
			result = result + float4(-0.029535, 0.051133, -0.073447, 0.037324) * x.r + float4(-0.012658, 0.041836, -0.13588, -0.016589) * x.g + float4(-0.071728, 0.041836, -0.16158, -0.024883) * x.b + float4(-0.050631, 0.055781, -0.051413, -0.062207) * x.a;
			x = read_5(1, at);
			result = result + float4(0.15189, -0.065078, 0.15057, 0.012441) * x.r + float4(-0.029535, -0.027891, 0.066102, -0.02903) * x.g + float4(0.042193, -0.13945, 0.091809, -0.045618) * x.b + float4(-0.10126, 0.055781, -0.23136, -0.020736) * x.a;
			x = read_5(2, at);
			result = result + float4(0.037973, 0.051133, 0.0036724, -0.074648) * x.r + float4(-0.13924, 0.065078, -0.15057, 0.0082943) * x.g + float4(0.088605, 0.074375, -0.018362, 0.049766) * x.b + float4(-0.054851, 0.21848, -0.047741, -0.066354) * x.a;
			x = read_5(3, at);
			result = result + float4(0.037973, 0.10691, -0.095481, -0.037324) * x.r + float4(-0.12236, -0.11156, -0.24238, 0.033177) * x.g + float4(-0.080166, -0.06043, -0.19831, 0.070501) * x.b + float4(-0.13924, 0.069726, -0.084464, -0.012441) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_5(0, at);
			result = result + float4(-0.033754, 0.013945, -0.12486, 0.033177) * x.r + float4(-0.0084385, -0.027891, 0.033051, 0.02903) * x.g + float4(0.092824, -0.17199, -0.30848, 0.070501) * x.b + float4(-0.063289, -0.013945, 0.1726, 0.0041471) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.20253, -0.0046484, -0.066102, 0.070501) * x.r + float4(0.15611, -0.027891, 0.069775, -0.0041471) * x.g + float4(-0.0042193, 0.018594, -0.069775, -0.045618) * x.b + float4(0.13924, -0.051133, 0.12486, 0.053913) * x.a;
			x = read_5(2, at);
			result = result + float4(0.0084385, 0.013945, -0.18729, -0.037324) * x.r + float4(0.029535, -0.14875, 0.2791, -0.08709) * x.g + float4(0.071728, -0.037187, 0.073447, -0.012441) * x.b + float4(0.080166, -0.0092968, 0.14322, -0.033177) * x.a;
			x = read_5(3, at);
			result = result + float4(0.050631, -0.051133, 0.044068, 0.012441) * x.r + float4(0.24894, -0.13945, 0.069775, 0.0041471) * x.g + float4(-0.05907, 0.023242, 0.18729, 0.024883) * x.b + float4(0.033754, 0.046484, 0.10283, -0.078795) * x.a;
			result = result + float4(-0.002924, 0.028037, 0.03716, 0.011732);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 12
		if (plane == 3) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_5(0, at);
			result = result + float4(0.066419, -0.18029, 0.013383, -0.054234) * x.r + float4(-0.45471, -0.094892, 0.13718, 0.081352) * x.g + float4(-0.25035, 0.056935, 0.18402, -0.21694) * x.b + float4(-0.030655, 0.023723, 0.063571, 0.09491) * x.a;
			x = read_5(1, at);
			result = result + float4(0.056201, -0.18029, 0.070263, -0.085871) * x.r + float4(0.015327, 0.080658, -0.13383, 0.085871) * x.g + float4(0.020437, 0.023723, -0.086992, 0.18078) * x.b + float4(-0.076637, 0.080658, -0.023421, -0.031637) * x.a;
			x = read_5(2, at);
			result = result + float4(0.030655, -0.25621, 0.063571, -0.036156) * x.r + float4(-0.097074, 0.56461, -0.070263, -0.15818) * x.g + float4(-0.071528, 0.36533, -0.11376, -0.036156) * x.b + float4(0.0051092, 0.071169, 0.016729, -0.0045195) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.020437, 0.25146, -0.016729, -0.022598) * x.r + float4(0.0051092, -0.22774, 0.0033459, 0.045195) * x.g + float4(0.086856, 0.037957, 0.016729, -0.045195) * x.b + float4(-0.015327, 0.018978, -0.030113, 0.063273) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_5(0, at);
			result = result + float4(0.071528, 0.0047446, -0.090338, -0.12203) * x.r + float4(-0.066419, -0.047446, -0.17064, 0.37964) * x.g + float4(0.025546, 0.066424, 0.23421, 0.036156) * x.b + float4(-0.015327, 0.3511, 0.10372, 0.045195) * x.a;
			x = read_5(1, at);
			result = result + float4(0.06131, -0.37957, -0.083646, 0.036156) * x.r + float4(-0.13284, 0.24197, 0.0066917, -0.058754) * x.g + float4(-0.081746, 0.0094892, -0.0033459, 0.045195) * x.b + float4(0.045982, -0.22774, 0.19071, 0.031637) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.086856, 0.066424, -0.066917, 0.10395) * x.r + float4(-0.33209, 0.34161, 0.15726, -0.072312) * x.g + float4(-0.26057, 0.27993, 0.18068, 0.022598) * x.b + float4(-0.30655, 0.24197, -0.13049, -0.12203) * x.a;
			x = read_5(3, at);
			result = result + float4(0.24013, -0.06168, -0.066917, -0.090391) * x.r + float4(0.076637, 0.085403, -0.17398, 0.018078) * x.g + float4(0.32699, -0.18504, -0.15391, 0.054234) * x.b + float4(-0.17882, 0.10438, 0.11041, 0.054234) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_5(0, at);
			result = result + float4(-0.020437, -0.023723, -0.10707, 0.090391) * x.r + float4(0.045982, 0.18029, -0.13383, -0.063273) * x.g + float4(-0.035764, -0.047446, -0.11711, 0.11299) * x.b + float4(-0.045982, 0.25146, 0.18737, 0.10847) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.0051092, -0.16132, -0.15726, -0.076832) * x.r + float4(0.10218, 0.071169, 0.18068, -0.045195) * x.g + float4(-0.06131, 0.16132, 0.070263, -0.0090391) * x.b + float4(-0.056201, 0.085403, -0.016729, 0.0) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.081746, -0.12336, 0.083646, 0.0) * x.r + float4(-0.1124, 0.4792, -0.04015, -0.036156) * x.g + float4(-0.010218, 0.18978, 0.22083, 0.13107) * x.b + float4(-0.030655, 0.13285, 0.20744, 0.25761) * x.a;
			x = read_5(3, at);
			result = result + float4(0.12262, 0.037957, -0.1238, -0.031637) * x.r + float4(0.086856, -0.10913, -0.27771, 0.14462) * x.g + float4(-0.045982, 0.23249, -0.086992, -0.0090391) * x.b + float4(0.030655, 0.06168, 0.17064, 0.072312) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_5(0, at);
			result = result + float4(0.030655, -0.13285, -0.060225, -0.045195) * x.r + float4(-0.19926, -0.037957, -0.073609, 0.24405) * x.g + float4(0.010218, 0.047446, -0.18737, -0.036156) * x.b + float4(-0.0051092, 0.20876, 0.076955, 0.14011) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.040873, 0.014234, 0.013383, -0.085871) * x.r + float4(0.086856, 0.028468, -0.013383, -0.063273) * x.g + float4(0.091965, -0.17081, 0.080301, -0.072312) * x.b + float4(0.040873, -0.18504, 0.030113, -0.0090391) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.035764, -0.056935, -0.21748, 0.018078) * x.r + float4(0.035764, 0.33212, -0.10707, -0.24857) * x.g + float4(0.06131, 0.17081, 0.043496, 0.081352) * x.b + float4(-0.025546, -0.27519, -0.066917, -0.085871) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.056201, 0.0094892, 0.14722, -0.18078) * x.r + float4(-0.040873, -0.13285, 0.030113, 0.031637) * x.g + float4(0.20437, 0.20402, 0.093684, 0.0) * x.b + float4(0.0, -0.25146, 0.036804, 0.13559) * x.a;
			at = pixel;
			x = read_5(0, at);
			result = result + float4(-0.26057, -0.075914, 0.10707, -0.031637) * x.r + float4(-0.045982, -0.15183, -0.31451, 0.32541) * x.g + float4(-0.20437, -0.19927, -0.15056, 0.27117) * x.b + float4(0.0, 0.31314, 0.13718, -0.045195) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.19415, -0.099637, 0.30113, -0.013559) * x.r + float4(0.17371, -0.10438, -0.0033459, -0.11751) * x.g + float4(0.22991, -0.18029, -0.070263, 0.15818) * x.b + float4(0.0, -0.15183, -0.28105, -0.013559) * x.a;
			x = read_5(2, at);
			result = result + float4(0.16349, -0.033212, 0.083646, 0.20338) * x.r + float4(0.045982, 0.31789, -0.29778, -0.22146) * x.g + float4(-0.2248, -0.33212, -0.18737, 0.53782) * x.b + float4(0.15327, -0.028468, -0.093684, 0.027117) * x.a;
			x = read_5(3, at);
			result = result + float4(0.60799, 0.14234, -0.036804, -0.49715) * x.r + float4(0.081746, 0.32738, -0.093684, -0.21694) * x.g + float4(-0.2248, 0.0, 0.39816, -0.049715) * x.b + float4(0.18904, 0.21351, -0.23421, -0.12203) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_5(0, at);
			result = result + float4(-0.035764, -0.018978, -0.25429, 0.42032) * x.r + float4(-0.076637, 0.15657, 0.11041, 0.10847) * x.g + float4(-0.18904, 0.033212, -0.20075, 0.18078) * x.b + float4(0.025546, 0.13759, 0.18737, -0.049715) * x.a;
			x = read_5(1, at);
			result = result + float4(0.040873, 0.20402, -0.11376, -0.018078) * x.r + float4(0.19415, -0.16132, -0.016729, -0.17174) * x.g + float4(0.081746, -0.17081, -0.14053, -0.14462) * x.b + float4(-0.1686, -0.17555, 0.23421, 0.10395) * x.a;
			x = read_5(2, at);
			result = result + float4(0.0051092, -0.1281, -0.036804, 0.24857) * x.r + float4(-0.24524, 0.49818, 0.13049, 0.013559) * x.g + float4(0.091965, -0.44599, -0.30447, -0.027117) * x.b + float4(0.035764, -0.037957, -0.36135, 0.16722) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.086856, 0.0094892, 0.2409, -0.11299) * x.r + float4(-0.097074, -0.10913, 0.18068, 0.045195) * x.g + float4(0.051092, 0.30365, 0.12045, -0.013559) * x.b + float4(0.12773, -0.22774, -0.3212, -0.040676) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_5(0, at);
			result = result + float4(-0.030655, -0.30365, 0.020075, -0.018078) * x.r + float4(-0.066419, 0.090147, 0.090338, -0.10395) * x.g + float4(-0.035764, 0.090147, 0.026767, 0.090391) * x.b + float4(-0.030655, 0.19453, 0.24425, -0.018078) * x.a;
			x = read_5(1, at);
			result = result + float4(0.10218, 0.028468, -0.11041, -0.14011) * x.r + float4(0.1124, 0.090147, 0.060225, -0.013559) * x.g + float4(0.010218, 0.099637, 0.063571, 0.09943) * x.b + float4(-0.10218, -0.085403, 0.0066917, 0.072312) * x.a;
			x = read_5(2, at);
			result = result + float4(0.035764, 0.18504, -0.15056, 0.0045195) * x.r + float4(-0.020437, 0.55037, 0.016729, -0.2079) * x.g + float4(0.056201, -0.023723, 0.04015, -0.063273) * x.b + float4(0.015327, 0.075914, -0.0033459, 0.09491) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.030655, -0.25621, -0.083646, -0.027117) * x.r + float4(-0.035764, -0.023723, -0.04015, 0.085871) * x.g + float4(0.081746, 0.10438, -0.043496, -0.054234) * x.b + float4(-0.020437, 0.023723, -0.073609, 0.11751) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_5(0, at);
			result = result + float4(-0.0051092, -0.047446, 0.0033459, 0.23954) * x.r + float4(-0.0051092, 0.18029, 0.20744, 0.031637) * x.g + float4(-0.066419, -0.20876, -0.066917, 0.0090391) * x.b + float4(-0.076637, 0.3084, 0.19741, -0.045195) * x.a;
			x = read_5(1, at);
			result = result + float4(0.081746, 0.11387, 0.2409, -0.013559) * x.r + float4(0.076637, 0.018978, 0.17733, -0.018078) * x.g + float4(0.071528, -0.14708, -0.19071, 0.0) * x.b + float4(-0.10218, -0.052191, 0.24425, 0.054234) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.16349, 0.080658, 0.29444, 0.036156) * x.r + float4(-0.13284, 0.55986, 0.10707, -0.31637) * x.g + float4(0.13795, -0.11387, -0.020075, -0.1853) * x.b + float4(-0.045982, 0.223, 0.0033459, 0.0045195) * x.a;
			x = read_5(3, at);
			result = result + float4(0.010218, -0.1281, 0.030113, -0.17174) * x.r + float4(-0.0051092, 0.13759, 0.05688, -0.0090391) * x.g + float4(0.045982, 0.023723, -0.30782, 0.018078) * x.b + float4(-0.086856, 0.033212, 0.16395, 0.11299) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_5(0, at);
			result = result + float4(0.13284, -0.33687, -0.086992, 0.031637) * x.r + float4(0.045982, 0.17081, -0.076955, 0.045195) * x.g + float4(0.12262, -0.13285, -0.35466, -0.013559) * x.b + float4(-0.091965, 0.17555, 0.30447, 0.058754) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.020437, 0.099637, 0.30447, 0.09943) * x.r + float4(0.06131, 0.018978, 0.30782, -0.1853) * x.g + float4(0.0, -0.056935, -0.066917, -0.0090391) * x.b + float4(0.025546, 0.056935, -0.23421, 0.11751) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.010218, 0.13759, 0.1238, 0.072312) * x.r + float4(-0.086856, 0.4792, -0.19071, -0.067793) * x.g + float4(0.045982, -0.14708, 0.086992, -0.13559) * x.b + float4(0.025546, 0.18504, -0.030113, 0.09491) * x.a;
			x = read_5(3, at);
			result = result + float4(0.071528, -0.20402, -0.36804, 0.081352) * x.r + float4(0.16349, 0.085403, -0.24759, -0.018078) * x.g + float4(-0.035764, 0.14234, 0.10707, 0.054234) * x.b + float4(0.015327, -0.06168, 0.013383, -0.054234) * x.a;
			result = result + float4(-0.078025, 0.030985, -0.10379, 0.1313);
			result = clamp(result, float4(0.0), float4(1.0));
		}
	}
	return nearest_half(result);
}

//!DESC small-sharp fragment: pass 8 of 11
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
			result = result + float4(0.0, 0.16848, 0.04488, -0.16609) * x.r + float4(0.12856, -0.14441, 0.026928, -0.17716) * x.g + float4(0.027548, 0.1745, -0.017952, -0.20484) * x.b + float4(0.068869, 0.036103, 0.026928, 0.16609) * x.a;
			x = read_6(1, at);
			result = result + float4(0.1056, 0.048137, 0.008976, -0.049826) * x.r + float4(0.0045913, 0.0060171, 0.017952, -0.066434) * x.g + float4(-0.027548, 0.036103, 0.026928, 0.049826) * x.b + float4(-0.15151, 0.084239, -0.071808, 0.15501) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.11019, 0.18051, 0.0, 0.033217) * x.r + float4(-0.10101, 0.10229, 0.04488, 0.066434) * x.g + float4(0.16988, -0.072205, 0.080784, 0.21591) * x.b + float4(-0.11478, -0.24068, 0.026928, -0.055362) * x.a;
			x = read_6(3, at);
			result = result + float4(0.082643, -0.15043, 0.098736, -0.18269) * x.r + float4(0.22497, 0.30687, -0.16157, 0.30449) * x.g + float4(0.0091826, 0.10831, 0.017952, 0.24913) * x.b + float4(-0.064278, -0.16246, 0.008976, -0.088579) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_6(0, at);
			result = result + float4(-0.32139, 0.44527, 0.16157, -0.10519) * x.r + float4(-0.1561, -0.04212, 0.008976, -0.07197) * x.g + float4(0.12397, 0.51145, 0.008976, -0.011072) * x.b + float4(-0.050504, -0.33696, -0.017952, -0.066434) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.14692, 0.20458, -0.053856, 0.016609) * x.r + float4(0.068869, -0.13238, 0.017952, 0.027681) * x.g + float4(0.10101, -0.12034, 0.026928, 0.16609) * x.b + float4(0.22038, -0.16848, -0.04488, 0.044289) * x.a;
			x = read_6(2, at);
			result = result + float4(0.22038, 0.018051, 0.017952, 0.016609) * x.r + float4(0.078052, 0.10229, 0.035904, 0.14394) * x.g + float4(-0.10101, -0.10831, 0.04488, -0.088579) * x.b + float4(0.032139, -0.048137, 0.008976, 0.044289) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.21579, 0.036103, 0.13464, -0.21591) * x.r + float4(0.33976, 0.28882, -0.062832, 0.28235) * x.g + float4(0.49586, -0.12636, -0.026928, 0.1218) * x.b + float4(-0.041322, -0.018051, -0.053856, 0.011072) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_6(0, at);
			result = result + float4(-0.032139, 0.13238, -0.04488, 0.049826) * x.r + float4(0.045913, -0.04212, 0.008976, -0.022145) * x.g + float4(0.20661, 0.19255, -0.04488, 0.027681) * x.b + float4(0.041322, 0.0060171, -0.008976, 0.016609) * x.a;
			x = read_6(1, at);
			result = result + float4(0.0091826, 0.0, -0.008976, 0.038753) * x.r + float4(0.018365, 0.13238, 0.0, 0.022145) * x.g + float4(-0.027548, -0.10229, -0.035904, 0.011072) * x.b + float4(-0.068869, -0.04212, -0.008976, 0.0) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.059687, -0.12636, 0.017952, 0.0) * x.r + float4(-0.013774, -0.072205, -0.035904, 0.066434) * x.g + float4(0.018365, 0.096274, -0.008976, 0.088579) * x.b + float4(0.0, -0.090256, 0.053856, -0.15501) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.041322, 0.012034, 0.017952, -0.099651) * x.r + float4(0.2663, 0.31289, -0.04488, -0.033217) * x.g + float4(0.10101, 0.072205, -0.026928, -0.12733) * x.b + float4(0.041322, 0.14441, -0.04488, 0.033217) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_6(0, at);
			result = result + float4(0.1607, 0.12636, -0.008976, -0.099651) * x.r + float4(-0.14233, 0.04212, -0.062832, 0.1218) * x.g + float4(0.096417, 0.18653, 0.053856, 0.31556) * x.b + float4(-0.11478, -0.2467, -0.026928, -0.2602) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.13315, 0.018051, -0.062832, 0.57576) * x.r + float4(0.041322, -0.084239, 0.053856, -0.1218) * x.g + float4(-0.33516, 0.15043, 0.062832, -0.088579) * x.b + float4(0.1607, -0.19255, -0.035904, -0.24913) * x.a;
			x = read_6(2, at);
			result = result + float4(0.22497, -0.13238, 0.035904, -0.35432) * x.r + float4(0.068869, -0.11432, 0.11669, 0.21591) * x.g + float4(-0.3673, -0.1745, 0.071808, 0.50379) * x.b + float4(-0.059687, 0.27077, 0.062832, -0.31556) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.087235, -0.084239, 0.17054, 0.32663) * x.r + float4(0.11019, -0.67993, -0.16157, 0.27127) * x.g + float4(0.44076, -0.39111, 0.080784, -0.26574) * x.b + float4(0.045913, 0.14441, -0.04488, -0.19377) * x.a;
			at = pixel;
			x = read_6(0, at);
			result = result + float4(0.32598, 0.71603, -0.053856, 0.65881) * x.r + float4(0.22038, 0.35501, 0.071808, -0.1993) * x.g + float4(-0.11937, 0.15644, 0.035904, -0.32663) * x.b + float4(-0.14233, 0.072205, -0.17952, 0.42075) * x.a;
			x = read_6(1, at);
			result = result + float4(0.33976, -0.38509, -0.008976, 0.049826) * x.r + float4(-0.073461, 0.37306, -0.053856, 0.11072) * x.g + float4(-0.28925, -0.60171, 0.053856, -0.20484) * x.b + float4(-0.45913, 0.14441, 1.0681, -0.49826) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.48668, -0.072205, -0.008976, 0.11626) * x.r + float4(-0.032139, -0.16848, 0.2244, -0.20484) * x.g + float4(0.10101, -0.0060171, 0.13464, -0.55362) * x.b + float4(0.10101, 0.25272, -0.41289, 0.56469) * x.a;
			x = read_6(3, at);
			result = result + float4(0.54636, 0.078222, -0.08976, -0.0055362) * x.r + float4(0.17447, -0.29484, -0.16157, 0.28788) * x.g + float4(0.44076, -0.29484, -0.035904, 0.17716) * x.b + float4(-0.33057, -0.60773, -0.17952, -0.1218) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_6(0, at);
			result = result + float4(0.25252, 0.30085, 0.08976, 0.12733) * x.r + float4(-0.24793, -0.18653, -0.035904, 0.14394) * x.g + float4(-0.28466, 0.20458, 0.008976, -0.11072) * x.b + float4(0.13774, 0.04212, 0.008976, -0.1384) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.03673, -0.066188, -0.026928, 0.21591) * x.r + float4(0.2112, -0.10229, 0.053856, -0.17716) * x.g + float4(-0.20661, 0.012034, -0.026928, 0.033217) * x.b + float4(0.087235, 0.34899, -0.062832, 0.27681) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.03673, 0.16848, 0.0, 0.049826) * x.r + float4(0.082643, -0.11432, 0.035904, -0.088579) * x.g + float4(-0.064278, 0.018051, 0.008976, 0.28235) * x.b + float4(-0.18824, 0.37306, 0.080784, -0.13287) * x.a;
			x = read_6(3, at);
			result = result + float4(0.0, -0.036103, 0.017952, 0.066434) * x.r + float4(0.27548, -0.25874, -0.008976, -0.14948) * x.g + float4(0.12397, -0.024068, 0.035904, -0.1218) * x.b + float4(0.045913, -0.24068, -0.035904, -0.11072) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_6(0, at);
			result = result + float4(-0.21579, 0.13839, -0.017952, -0.17162) * x.r + float4(0.11937, -0.054154, 0.008976, -0.038753) * x.g + float4(-0.29384, 0.34297, -0.035904, -0.19377) * x.b + float4(0.041322, -0.024068, 0.008976, 0.32663) * x.a;
			x = read_6(1, at);
			result = result + float4(0.11937, -0.11432, -0.053856, 0.011072) * x.r + float4(0.068869, 0.04212, -0.017952, -0.10519) * x.g + float4(0.28466, 0.13238, 0.10771, 0.28235) * x.b + float4(-0.091826, 0.012034, 0.008976, -0.077507) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.018365, 0.054154, -0.008976, -0.31556) * x.r + float4(-0.032139, -0.072205, 0.071808, 0.35432) * x.g + float4(-0.03673, 0.054154, 0.04488, 0.10519) * x.b + float4(-0.096417, 0.012034, 0.11669, -0.18823) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.17906, 0.024068, 0.08976, 0.20484) * x.r + float4(0.013774, -0.2106, -0.21542, 0.25466) * x.g + float4(0.35353, 0.24068, -0.035904, 0.33771) * x.b + float4(-0.022956, 0.030085, 0.008976, -0.14394) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_6(0, at);
			result = result + float4(-0.28466, -0.096274, -0.026928, -0.24359) * x.r + float4(-0.059687, -0.36704, -0.008976, -0.18269) * x.g + float4(-0.39944, -0.24068, 0.25133, 0.15501) * x.b + float4(-0.16529, -0.0060171, 0.062832, -0.022145) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.14692, -0.018051, 0.017952, 0.055362) * x.r + float4(-0.03673, -0.21662, 0.0, -0.07197) * x.g + float4(0.35812, 0.24068, 0.0, 0.11072) * x.b + float4(0.22497, 0.22865, 0.071808, -0.094115) * x.a;
			x = read_6(2, at);
			result = result + float4(0.10101, -0.13238, 0.035904, 0.049826) * x.r + float4(0.050504, -0.066188, 0.053856, 0.25466) * x.g + float4(-0.35812, 0.10831, -0.04488, -0.37092) * x.b + float4(0.013774, 0.30085, 0.12566, 0.22698) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.35812, -0.15043, -0.04488, -0.27681) * x.r + float4(0.1561, -0.11432, -0.11669, -0.049826) * x.g + float4(-0.13315, 0.090256, -0.026928, 0.0055362) * x.b + float4(0.29843, 0.20458, -0.053856, 0.12733) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_6(0, at);
			result = result + float4(-0.1607, -0.018051, -0.017952, -0.16055) * x.r + float4(0.23875, 0.2467, -0.017952, 0.07197) * x.g + float4(-0.34894, 0.11432, -0.026928, 0.10519) * x.b + float4(-0.18365, -0.054154, -0.008976, -0.16609) * x.a;
			x = read_6(1, at);
			result = result + float4(0.059687, 0.066188, 0.017952, 0.15501) * x.r + float4(0.0091826, 0.078222, 0.008976, -0.16055) * x.g + float4(0.018365, 0.19255, 0.035904, 0.038753) * x.b + float4(0.3673, 0.012034, 0.035904, 0.21037) * x.a;
			x = read_6(2, at);
			result = result + float4(0.1607, -0.090256, 0.035904, -0.0055362) * x.r + float4(-0.2617, 0.054154, 0.0, -0.19377) * x.g + float4(0.19743, 0.024068, 0.017952, 0.19377) * x.b + float4(0.28007, -0.084239, 0.035904, -0.07197) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.21579, -0.096274, -0.062832, -0.077507) * x.r + float4(0.064278, -0.024068, -0.080784, 0.094115) * x.g + float4(0.059687, -0.066188, -0.008976, -0.011072) * x.b + float4(-0.1607, 0.096274, -0.017952, -0.094115) * x.a;
			result = result + float4(-0.10081, -0.21401, -0.2287, 0.056087);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 4
		if (plane == 1) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_6(0, at);
			result = result + float4(-0.10165, -0.022316, 0.07866, -0.0083685) * x.r + float4(-0.12304, 0.0074386, -0.048406, -0.012553) * x.g + float4(-0.096296, -0.042152, -0.08471, 0.062764) * x.b + float4(0.37448, -0.069427, -0.14522, 0.046027) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.20329, 0.05207, -0.0060507, 0.075317) * x.r + float4(0.10165, 0.029754, 0.054457, 0.016737) * x.g + float4(-0.016049, 0.059509, -0.054457, -0.016737) * x.b + float4(0.107, -0.14629, -0.060507, 0.054395) * x.a;
			x = read_6(2, at);
			result = result + float4(0.080247, -0.0049591, 0.072609, 0.0) * x.r + float4(-0.074897, 0.0099181, 0.012101, 0.037658) * x.g + float4(-0.107, 0.037193, -0.13312, 0.02929) * x.b + float4(0.048148, 0.0024795, 0.060507, -0.15482) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.24074, 0.086784, 0.036304, 0.066948) * x.r + float4(0.25679, 0.084304, 0.27228, 0.0041843) * x.g + float4(0.0053498, -0.1215, 0.52036, -0.066948) * x.b + float4(-0.069547, 0.13389, -0.13917, 0.020921) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_6(0, at);
			result = result + float4(0.32099, -0.10662, 0.22993, 0.12134) * x.r + float4(0.032099, 0.13637, -0.21178, 0.037658) * x.g + float4(-0.016049, -0.29506, -0.24203, 0.1339) * x.b + float4(0.43333, -0.05207, -0.33279, 0.033474) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.10165, 0.0024795, -0.13312, 0.22177) * x.r + float4(0.19259, 0.047111, -0.08471, -0.12553) * x.g + float4(0.021399, 0.069427, -0.048406, 0.050211) * x.b + float4(-0.36378, 0.26531, 0.096812, 0.2134) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.31564, 0.0, 0.036304, 0.012553) * x.r + float4(0.096296, 0.044632, 0.16942, -0.037658) * x.g + float4(0.11235, -0.1215, -0.030254, 0.0083685) * x.b + float4(0.20329, -0.11406, -0.13917, -0.1339) * x.a;
			x = read_6(3, at);
			result = result + float4(0.069547, 0.091743, 0.042355, 0.046027) * x.r + float4(0.026749, 0.061988, 0.4417, 0.012553) * x.g + float4(-0.35308, 0.019836, 0.30254, 0.0083685) * x.b + float4(0.048148, -0.089263, 0.066558, 0.046027) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_6(0, at);
			result = result + float4(-0.11235, -0.081825, 0.19967, 0.016737) * x.r + float4(-0.032099, 0.034713, 0.12101, -0.0041843) * x.g + float4(-0.35843, -0.17109, -0.18757, 0.079501) * x.b + float4(-0.18189, 0.0074386, 0.048406, 0.0041843) * x.a;
			x = read_6(1, at);
			result = result + float4(0.13374, 0.047111, -0.072609, 0.083685) * x.r + float4(-0.20329, 0.0024795, 0.18757, 0.096238) * x.g + float4(0.16049, -0.032234, -0.27228, -0.020921) * x.b + float4(0.26214, 0.28763, -0.21178, -0.28453) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.037448, 0.014877, -0.19967, 0.037658) * x.r + float4(0.096296, -0.027275, -0.0060507, -0.16319) * x.g + float4(0.080247, -0.14133, 0.0, 0.020921) * x.b + float4(-0.14444, -0.14629, -0.030254, 0.33056) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.064197, 0.066947, 0.17547, 0.14226) * x.r + float4(0.17119, 0.017357, 0.3933, -0.050211) * x.g + float4(0.053498, 0.0099181, 0.072609, -0.1339) * x.b + float4(-0.17654, -0.096702, -0.0060507, -0.11716) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_6(0, at);
			result = result + float4(0.12304, -0.069427, -0.10891, -0.025106) * x.r + float4(-0.11235, -0.057029, 0.07866, -0.025106) * x.g + float4(0.074897, -0.012398, 0.018152, -0.10461) * x.b + float4(0.021399, -0.094222, 0.066558, 0.012553) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.13374, -0.066947, -0.13917, 0.083685) * x.r + float4(0.48148, 0.11654, 0.14522, 0.025106) * x.g + float4(-0.19794, 0.0099181, 0.036304, -0.020921) * x.b + float4(0.20864, 0.0099181, -0.24203, 0.15063) * x.a;
			x = read_6(2, at);
			result = result + float4(0.34773, -0.037193, 0.07866, 0.016737) * x.r + float4(-0.021399, 0.10662, -0.012101, -0.05858) * x.g + float4(0.016049, 0.0099181, -0.11496, -0.071132) * x.b + float4(0.064197, 0.1215, -0.17547, -0.062764) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.40123, 0.14877, -0.054457, 0.037658) * x.r + float4(0.17654, -0.017357, 0.29649, 0.20084) * x.g + float4(0.053498, -0.027275, 0.61718, -0.041843) * x.b + float4(0.0107, 0.089263, 0.060507, 0.0083685) * x.a;
			at = pixel;
			x = read_6(0, at);
			result = result + float4(-0.44403, -0.012398, -0.72004, 0.15063) * x.r + float4(0.107, -0.017357, -0.36304, 0.12134) * x.g + float4(-0.37448, 0.18596, 0.12101, 0.13808) * x.b + float4(0.37448, -0.017357, 0.25413, 0.037658) * x.a;
			x = read_6(1, at);
			result = result + float4(0.59917, -0.16117, 0.15127, 0.17574) * x.r + float4(-0.36378, 0.091743, 0.072609, 0.02929) * x.g + float4(0.49218, 0.037193, 0.24203, -0.025106) * x.b + float4(-0.14444, 0.22812, -0.042355, 0.49793) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.63662, -0.049591, -0.3933, 0.02929) * x.r + float4(0.12304, 0.21572, 0.07866, -0.079501) * x.g + float4(0.25679, -0.042152, -0.14522, 0.02929) * x.b + float4(0.064197, -0.10414, 0.44776, -0.25942) * x.a;
			x = read_6(3, at);
			result = result + float4(0.35843, 0.069427, -0.16337, -0.0041843) * x.r + float4(0.032099, 0.096702, 0.14522, 0.083685) * x.g + float4(-0.24074, -0.049591, 0.35094, 0.0041843) * x.b + float4(-0.26749, -0.064468, -0.012101, 0.15063) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_6(0, at);
			result = result + float4(0.12839, 0.029754, -0.4417, 0.046027) * x.r + float4(-0.26749, -0.039673, -0.042355, -0.025106) * x.g + float4(-0.19794, -0.21572, -0.066558, -0.062764) * x.b + float4(0.38518, 0.064468, -0.15127, -0.062764) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.14444, 0.0, 0.096812, 0.066948) * x.r + float4(0.27284, 0.0, -0.072609, 0.050211) * x.g + float4(-0.20329, 0.047111, 0.16942, 0.10879) * x.b + float4(0.069547, 0.10166, 0.65953, 0.19248) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.064197, -0.017357, -0.060507, -0.075317) * x.r + float4(-0.14979, 0.0, 0.07866, 0.0) * x.g + float4(-0.053498, -0.14629, 0.090761, -0.075317) * x.b + float4(0.15514, 0.066947, -0.036304, -0.066948) * x.a;
			x = read_6(3, at);
			result = result + float4(0.074897, 0.13142, -0.21783, 0.0) * x.r + float4(0.17654, -0.10414, 0.33884, -0.054395) * x.g + float4(0.13909, 0.024795, 0.14522, 0.079501) * x.b + float4(0.19259, -0.17853, 0.012101, 0.025106) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_6(0, at);
			result = result + float4(0.048148, -0.089263, -0.17547, 0.02929) * x.r + float4(0.048148, 0.0024795, 0.16337, -0.0083685) * x.g + float4(-0.19259, -0.047111, 0.072609, 0.0) * x.b + float4(0.058847, -0.0024795, 0.0060507, -0.041843) * x.a;
			x = read_6(1, at);
			result = result + float4(0.096296, -0.05207, 0.13917, 0.033474) * x.r + float4(-0.16049, 0.024795, -0.13917, -0.025106) * x.g + float4(0.080247, 0.05207, 0.12707, -0.041843) * x.b + float4(0.18724, 0.032234, -0.090761, 0.066948) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.11235, -0.034713, -0.012101, 0.0083685) * x.r + float4(-0.074897, 0.071906, -0.14522, -0.037658) * x.g + float4(0.032099, 0.032234, -0.012101, -0.025106) * x.b + float4(0.15514, 0.012398, 0.018152, -0.020921) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.26214, 0.0099181, -0.096812, -0.020921) * x.r + float4(0.26214, -0.061988, -0.19362, -0.041843) * x.g + float4(-0.12304, 0.037193, -0.10286, 0.012553) * x.b + float4(-0.0053498, 0.014877, -0.0060507, -0.016737) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_6(0, at);
			result = result + float4(0.12839, -0.074386, 0.20573, -0.037658) * x.r + float4(0.032099, -0.081825, 0.28439, 0.02929) * x.g + float4(0.17119, -0.18844, 0.24808, 0.025106) * x.b + float4(0.28354, -0.0049591, -0.16942, -0.0083685) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.12839, -0.086784, 0.21178, -0.025106) * x.r + float4(-0.11769, -0.027275, -0.018152, -0.037658) * x.g + float4(0.069547, -0.017357, -0.32069, -0.0083685) * x.b + float4(-0.20864, -0.14381, 0.24203, 0.041843) * x.a;
			x = read_6(2, at);
			result = result + float4(0.032099, -0.029754, 0.16942, 0.0041843) * x.r + float4(0.107, 0.18349, -0.30859, 0.066948) * x.g + float4(0.14444, 0.0, 0.036304, -0.016737) * x.b + float4(-0.36378, 0.16861, -0.27228, -0.016737) * x.a;
			x = read_6(3, at);
			result = result + float4(0.37983, 0.047111, 0.042355, 0.0083685) * x.r + float4(0.10165, 0.14133, 0.090761, -0.075317) * x.g + float4(0.0053498, 0.0049591, -0.14522, -0.012553) * x.b + float4(-0.042798, 0.066947, -0.08471, 0.012553) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_6(0, at);
			result = result + float4(0.0053498, -0.05207, -0.096812, -0.0041843) * x.r + float4(-0.058847, -0.071906, 0.15127, -0.0041843) * x.g + float4(-0.18724, 0.074386, 0.10891, -0.016737) * x.b + float4(0.17119, -0.0024795, 0.048406, 0.0) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.24074, 0.061988, 0.018152, 0.041843) * x.r + float4(0.16049, -0.0049591, 0.048406, 0.016737) * x.g + float4(0.107, 0.019836, -0.054457, 0.075317) * x.b + float4(-0.15514, -0.13389, 0.12707, -0.12971) * x.a;
			x = read_6(2, at);
			result = result + float4(0.0, -0.032234, 0.26018, -0.016737) * x.r + float4(-0.080247, 0.012398, -0.07866, -0.037658) * x.g + float4(-0.12839, -0.044632, 0.090761, -0.025106) * x.b + float4(0.21399, 0.19092, -0.23598, 0.0083685) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.090946, 0.057029, -0.26623, 0.025106) * x.r + float4(0.23539, -0.019836, -0.15127, -0.02929) * x.g + float4(0.0053498, -0.014877, 0.10891, 0.020921) * x.b + float4(0.13909, -0.05207, -0.096812, -0.016737) * x.a;
			result = result + float4(-0.066782, -0.13582, -0.095013, -0.09958);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 8
		if (plane == 2) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_6(0, at);
			result = result + float4(0.099229, 0.11119, -0.032636, 0.011979) * x.r + float4(0.011025, 0.0, 0.22845, -0.011979) * x.g + float4(0.049614, 0.10501, 0.0081589, 0.023957) * x.b + float4(-0.022051, -0.018532, 0.30188, 0.041925) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.011025, -0.18532, -0.17134, 0.029946) * x.r + float4(0.016538, -0.25944, -0.024477, -0.017968) * x.g + float4(-0.11025, 0.086482, 0.0, 0.011979) * x.b + float4(-0.066152, -0.16061, -0.23661, -0.011979) * x.a;
			x = read_6(2, at);
			result = result + float4(0.049614, 0.049418, -0.040795, -0.011979) * x.r + float4(0.044102, 0.11119, 0.097907, -0.023957) * x.g + float4(-0.14333, 0.45712, 0.26924, 0.029946) * x.b + float4(-0.055127, -0.11119, -0.10607, 0.0059893) * x.a;
			x = read_6(3, at);
			result = result + float4(0.077178, 0.098836, 0.0081589, 0.0059893) * x.r + float4(-0.35281, 0.28415, 0.36715, -0.023957) * x.g + float4(-0.055127, -0.37681, -0.16318, -0.011979) * x.b + float4(0.082691, -0.098836, -0.016318, 0.0059893) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_6(0, at);
			result = result + float4(0.3032, -0.043241, 0.10607, 0.08385) * x.r + float4(0.22051, 0.25327, -0.057113, 0.029946) * x.g + float4(0.077178, -0.049418, -0.040795, 0.029946) * x.b + float4(0.12128, 0.086482, -0.11423, 0.041925) * x.a;
			x = read_6(1, at);
			result = result + float4(0.038589, -0.098836, -0.13054, 0.065882) * x.r + float4(-0.0055127, 0.34593, 0.15502, 0.011979) * x.g + float4(-0.077178, -0.049418, 0.12238, 0.0059893) * x.b + float4(-0.26461, -0.1359, 0.12238, -0.0059893) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.055127, 0.17914, 0.0081589, 0.0) * x.r + float4(-0.19294, -0.018532, -0.11423, -0.023957) * x.g + float4(0.093716, -0.3521, 0.1387, 0.0059893) * x.b + float4(0.071665, 0.043241, 0.18766, -0.077861) * x.a;
			x = read_6(3, at);
			result = result + float4(0.17641, -0.14825, 0.097907, 0.0) * x.r + float4(0.11577, 0.38299, -0.040795, -0.011979) * x.g + float4(-0.10474, 0.24091, 0.065271, -0.053904) * x.b + float4(0.15436, -0.012355, 0.040795, 0.0059893) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_6(0, at);
			result = result + float4(0.1323, -0.043241, -0.0081589, 0.029946) * x.r + float4(0.049614, 0.049418, 0.048954, -0.023957) * x.g + float4(-0.13782, 0.086482, 0.097907, 0.0) * x.b + float4(-0.033076, 0.024709, -0.097907, 0.017968) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.044102, 0.11737, 0.032636, 0.035936) * x.r + float4(0.14333, 0.12972, 0.11423, -0.0059893) * x.g + float4(-0.055127, 0.030886, 0.089748, 0.023957) * x.b + float4(0.011025, 0.19767, -0.089748, -0.011979) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.049614, 0.086482, 0.1387, 0.023957) * x.r + float4(-0.20948, -0.098836, 0.081589, -0.023957) * x.g + float4(-0.044102, 0.26562, -0.12238, -0.0059893) * x.b + float4(0.28666, -0.0061773, -0.15502, 0.029946) * x.a;
			x = read_6(3, at);
			result = result + float4(0.13782, -0.06795, -0.081589, -0.011979) * x.r + float4(-0.2591, -0.049418, 0.20397, -0.065882) * x.g + float4(0.0, -0.049418, 0.089748, -0.0059893) * x.b + float4(-0.049614, -0.092659, 0.040795, -0.035936) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_6(0, at);
			result = result + float4(0.11577, -0.18532, -0.12238, 0.10182) * x.r + float4(0.027564, 0.28415, 0.24477, 0.053904) * x.g + float4(0.044102, -0.24091, 0.040795, -0.0059893) * x.b + float4(-0.049614, 0.31504, 0.21213, -0.035936) * x.a;
			x = read_6(1, at);
			result = result + float4(0.11577, 0.055595, 0.057113, 0.10182) * x.r + float4(-0.22051, -0.56831, 0.032636, 0.023957) * x.g + float4(0.23153, 0.29033, -0.081589, 0.0059893) * x.b + float4(-0.10474, -0.31504, -0.3182, 0.023957) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.23153, -0.16679, -0.16318, 0.023957) * x.r + float4(-0.082691, 0.024709, 0.0, 0.1138) * x.g + float4(0.16538, 0.46329, 0.33452, -0.017968) * x.b + float4(-0.06064, -0.11119, -0.07343, -0.017968) * x.a;
			x = read_6(3, at);
			result = result + float4(0.19846, 0.48183, 0.089748, 0.047914) * x.r + float4(-0.12128, 0.29033, 0.35899, 0.08385) * x.g + float4(0.082691, -0.19767, 0.016318, -0.041925) * x.b + float4(-0.088203, -0.25327, 0.0081589, 0.13775) * x.a;
			at = pixel;
			x = read_6(0, at);
			result = result + float4(-0.3032, -0.030886, 0.0, 0.077861) * x.r + float4(-0.54024, -0.21003, -0.097907, 0.059893) * x.g + float4(-0.0055127, 0.037064, -0.3182, 0.14973) * x.b + float4(0.17089, 0.21003, -0.54665, -0.1138) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.62845, -0.25944, 0.3182, 0.13176) * x.r + float4(0.17641, 0.42005, -0.33452, 0.023957) * x.g + float4(0.15987, -0.46329, 0.33452, -0.041925) * x.b + float4(0.46307, 0.16061, 0.7343, -0.0059893) * x.a;
			x = read_6(2, at);
			result = result + float4(0.22051, 0.73509, 0.17134, -0.035936) * x.r + float4(0.65601, 0.56213, 0.10607, 0.029946) * x.g + float4(-0.077178, -0.30269, 0.68535, -0.11979) * x.b + float4(-0.52371, -0.030886, -0.048954, 0.17369) * x.a;
			x = read_6(3, at);
			result = result + float4(0.011025, -0.2162, 0.15502, 0.13176) * x.r + float4(0.3473, 0.28415, 0.07343, 0.017968) * x.g + float4(0.077178, -0.34593, -0.30188, -0.011979) * x.b + float4(-0.38589, 0.092659, -0.97091, -0.071871) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_6(0, at);
			result = result + float4(0.17641, -0.098836, -0.048954, -0.035936) * x.r + float4(-0.14884, 0.18532, -0.0081589, 0.023957) * x.g + float4(0.0, -0.092659, 0.14686, 0.071871) * x.b + float4(-0.2591, -0.12972, 0.29372, -0.059893) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.022051, 0.17296, -0.26924, 0.077861) * x.r + float4(-0.27012, 0.14208, 0.28556, -0.0059893) * x.g + float4(0.3032, 0.074127, -0.081589, 0.0) * x.b + float4(0.15987, 0.024709, -0.39163, -0.11979) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.093716, 0.30269, -0.0081589, 0.035936) * x.r + float4(0.22051, -0.2162, -0.040795, -0.035936) * x.g + float4(0.18743, 0.10501, -0.36715, 0.047914) * x.b + float4(0.082691, 0.074127, -0.07343, 0.059893) * x.a;
			x = read_6(3, at);
			result = result + float4(0.093716, -0.30269, -0.040795, 0.053904) * x.r + float4(-0.022051, 0.080304, 0.081589, 0.077861) * x.g + float4(-0.0055127, 0.074127, 0.11423, -0.029946) * x.b + float4(-0.3473, -0.16679, 0.44058, 0.0) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_6(0, at);
			result = result + float4(0.033076, 0.061773, 0.11423, -0.14374) * x.r + float4(0.049614, 0.12972, -0.089748, 0.011979) * x.g + float4(0.099229, 0.043241, 0.12238, 0.065882) * x.b + float4(0.093716, 0.0061773, 0.13054, -0.029946) * x.a;
			x = read_6(1, at);
			result = result + float4(0.027564, -0.049418, -0.20397, -0.0059893) * x.r + float4(-0.10474, 0.080304, 0.29372, -0.053904) * x.g + float4(0.10474, 0.06795, -0.22029, 0.011979) * x.b + float4(0.027564, -0.14825, -0.26924, -0.077861) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.11577, 0.012355, 0.16318, 0.0059893) * x.r + float4(-0.16538, -0.092659, 0.1387, 0.059893) * x.g + float4(0.1323, 0.29651, 0.41611, 0.0) * x.b + float4(-0.038589, -0.21003, -0.016318, 0.095829) * x.a;
			x = read_6(3, at);
			result = result + float4(0.055127, 0.14208, 0.040795, 0.053904) * x.r + float4(-0.42999, 0.11737, 0.44874, -0.011979) * x.g + float4(0.016538, 0.037064, -0.12238, 0.011979) * x.b + float4(-0.0055127, -0.25944, 0.016318, 0.041925) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_6(0, at);
			result = result + float4(-0.016538, 0.11119, -0.28556, 0.077861) * x.r + float4(0.25358, 0.16679, 0.48954, -0.029946) * x.g + float4(0.16538, -0.14208, -0.28556, 0.14374) * x.b + float4(0.099229, -0.0061773, -0.46506, 0.011979) * x.a;
			x = read_6(1, at);
			result = result + float4(0.038589, 0.037064, 0.34268, -0.1138) * x.r + float4(0.10474, 0.11737, 0.024477, 0.023957) * x.g + float4(0.14333, -0.098836, 0.39163, 0.053904) * x.b + float4(0.18743, -0.055595, 0.032636, -0.59294) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.0055127, 0.086482, -0.39163, -0.011979) * x.r + float4(0.19846, -0.024709, -0.19581, 0.16171) * x.g + float4(0.055127, 0.06795, 0.42426, -0.017968) * x.b + float4(0.17089, 0.074127, -0.20397, 0.71273) * x.a;
			x = read_6(3, at);
			result = result + float4(0.071665, -0.21003, -0.065271, 0.08385) * x.r + float4(0.12128, 0.19149, -0.089748, -0.08385) * x.g + float4(-0.082691, -0.12972, -0.032636, 0.0) * x.b + float4(-0.06064, -0.037064, -0.58744, -0.077861) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_6(0, at);
			result = result + float4(-0.038589, -0.098836, 0.11423, 0.041925) * x.r + float4(0.082691, 0.092659, -0.18766, -0.011979) * x.g + float4(0.34179, -0.06795, -0.14686, -0.1138) * x.b + float4(0.022051, -0.15443, 0.07343, 0.035936) * x.a;
			x = read_6(1, at);
			result = result + float4(0.14333, 0.12355, -0.14686, 0.08385) * x.r + float4(-0.038589, 0.080304, 0.13054, -0.017968) * x.g + float4(-0.077178, 0.15443, -0.057113, 0.035936) * x.b + float4(0.35281, 0.037064, 0.21213, -0.0059893) * x.a;
			x = read_6(2, at);
			result = result + float4(0.016538, 0.012355, -0.34268, 0.0) * x.r + float4(-0.055127, -0.11119, 0.016318, -0.095829) * x.g + float4(0.049614, 0.030886, -0.057113, 0.023957) * x.b + float4(0.19294, -0.012355, 0.024477, -0.017968) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.27564, -0.0061773, 0.13054, 0.011979) * x.r + float4(-0.54024, 0.018532, 0.1795, 0.12578) * x.g + float4(0.016538, 0.030886, -0.048954, 0.0059893) * x.b + float4(-0.055127, 0.0, 0.19581, 0.011979) * x.a;
			result = result + float4(-0.17992, 0.068883, 0.062569, 0.041699);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 12
		if (plane == 3) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_6(0, at);
			result = result + float4(0.085355, -0.092353, -0.099616, 0.1027) * x.r + float4(0.0094839, -0.080307, -0.03874, 0.044016) * x.g + float4(-0.11697, 0.16463, -0.011068, 0.034235) * x.b + float4(0.091678, -0.11243, 0.077479, -0.092923) * x.a;
			x = read_6(1, at);
			result = result + float4(0.0, -0.0522, 0.049808, 0.0097813) * x.r + float4(-0.012645, 0.096369, -0.03874, -0.029344) * x.g + float4(0.066387, -0.0080307, 0.044274, 0.053797) * x.b + float4(-0.031613, -0.12046, 0.011068, -0.088032) * x.a;
			x = read_6(2, at);
			result = result + float4(0.015807, -0.0040154, 0.011068, -0.044016) * x.r + float4(0.088517, 0.21281, -0.055342, 0.048907) * x.g + float4(0.094839, -0.088338, 0.060877, 0.0) * x.b + float4(0.053742, 0.11645, 0.027671, -0.034235) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.041097, 0.044169, -0.060877, 0.17117) * x.r + float4(-0.069549, 0.084323, -0.10515, 0.068469) * x.g + float4(-0.082194, 0.040154, 0.033205, 0.07336) * x.b + float4(0.012645, -0.064246, -0.10515, -0.024453) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_6(0, at);
			result = result + float4(-0.056904, -0.11645, -0.083014, -0.18095) * x.r + float4(-0.028452, 0.06023, -0.049808, -0.068469) * x.g + float4(0.082194, 0.13251, -0.022137, -0.10759) * x.b + float4(0.015807, -0.076292, -0.033205, 0.24942) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.015807, 0.028108, 0.0, -0.078251) * x.r + float4(0.028452, -0.0522, -0.03874, 0.12227) * x.g + float4(0.04742, 0.0, 0.066411, 0.1027) * x.b + float4(0.0, -0.13251, 0.03874, -0.097813) * x.a;
			x = read_6(2, at);
			result = result + float4(0.0, -0.06023, 0.055342, 0.068469) * x.r + float4(0.14542, 0.24494, 0.060877, 0.13205) * x.g + float4(-0.041097, -0.0522, 0.066411, 0.039125) * x.b + float4(-0.034774, -0.092353, -0.066411, -0.014672) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.034774, -0.088338, -0.14942, 0.18585) * x.r + float4(-0.12013, 0.16463, -0.066411, 0.17117) * x.g + float4(-0.031613, -0.044169, -0.03874, 0.26899) * x.b + float4(0.0031613, 0.064246, 0.033205, -0.14672) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_6(0, at);
			result = result + float4(0.018968, 0.044169, 0.022137, 0.38147) * x.r + float4(-0.022129, -0.016061, 0.016603, -0.16139) * x.g + float4(0.053742, 0.044169, 0.0055342, 0.0) * x.b + float4(-0.041097, -0.0522, 0.027671, -0.097813) * x.a;
			x = read_6(1, at);
			result = result + float4(0.031613, 0.036138, 0.044274, -0.053797) * x.r + float4(-0.0031613, -0.0522, 0.011068, -0.024453) * x.g + float4(-0.022129, -0.080307, 0.066411, -0.034235) * x.b + float4(0.041097, 0.0080307, 0.044274, 0.039125) * x.a;
			x = read_6(2, at);
			result = result + float4(0.0094839, -0.020077, 0.044274, 0.0048907) * x.r + float4(0.094839, 0.076292, -0.055342, 0.12716) * x.g + float4(-0.028452, -0.036138, 0.022137, -0.034235) * x.b + float4(-0.066387, -0.096369, 0.027671, 0.088032) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.063226, -0.028108, -0.094082, 0.083141) * x.r + float4(0.0094839, 0.23691, -0.11068, -0.24453) * x.g + float4(-0.037936, -0.0522, -0.049808, 0.063579) * x.b + float4(0.028452, 0.048184, -0.03874, -0.15161) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_6(0, at);
			result = result + float4(0.018968, -0.048184, 0.049808, 0.12716) * x.r + float4(-0.037936, -0.048184, -0.011068, 0.014672) * x.g + float4(-0.053742, -0.020077, -0.027671, 0.097813) * x.b + float4(-0.11697, 0.32926, 0.027671, 0.029344) * x.a;
			x = read_6(1, at);
			result = result + float4(0.20548, -0.13251, 0.12729, 0.16628) * x.r + float4(0.0094839, 0.084323, 0.033205, -0.30322) * x.g + float4(0.0, 0.012046, -0.033205, 0.13694) * x.b + float4(-0.196, 0.1566, 0.2269, -0.058688) * x.a;
			x = read_6(2, at);
			result = result + float4(0.088517, -0.06023, 0.071945, -0.2103) * x.r + float4(0.3762, -0.064246, 0.016603, -0.16628) * x.g + float4(0.053742, -0.14054, -0.071945, 0.1565) * x.b + float4(0.23394, -0.4698, -0.049808, -0.083141) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.23078, 0.45775, -0.027671, 0.14183) * x.r + float4(-0.034774, 0.068261, 0.094082, -0.48418) * x.g + float4(-0.098001, -0.0040154, -0.1937, -0.039125) * x.b + float4(0.031613, 0.068261, 0.099616, 0.014672) * x.a;
			at = pixel;
			x = read_6(0, at);
			result = result + float4(0.079033, -0.22888, 0.34312, -0.034235) * x.r + float4(0.069549, 0.012046, 0.21584, -0.019563) * x.g + float4(0.28768, 0.16463, 0.049808, 0.19563) * x.b + float4(0.0063226, -0.016061, -0.011068, 0.014672) * x.a;
			x = read_6(1, at);
			result = result + float4(0.12961, 0.020077, 0.30438, -0.40592) * x.r + float4(-0.012645, -0.056215, -0.03874, 0.13694) * x.g + float4(0.022129, -0.1044, -0.060877, 0.044016) * x.b + float4(0.1391, -0.17266, -0.65858, 0.58199) * x.a;
			x = read_6(2, at);
			result = result + float4(0.028452, 0.084323, 0.011068, 0.17117) * x.r + float4(0.1391, 0.24494, -0.16603, 0.43038) * x.g + float4(-0.11065, -0.19675, -0.027671, -0.092923) * x.b + float4(0.056904, 0.10841, 0.65858, -0.42549) * x.a;
			x = read_6(3, at);
			result = result + float4(0.060065, -0.11645, 0.25458, 0.13694) * x.r + float4(0.069549, 0.47783, 0.13282, 0.019563) * x.g + float4(0.066387, -0.072276, 0.0055342, -0.42549) * x.b + float4(0.034774, 0.084323, 0.044274, -0.068469) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_6(0, at);
			result = result + float4(0.031613, 0.024092, -0.0055342, -0.1027) * x.r + float4(0.037936, 0.0, 0.03874, 0.1565) * x.g + float4(-0.069549, -0.19675, -0.049808, -0.063579) * x.b + float4(-0.044258, -0.036138, -0.071945, -0.14672) * x.a;
			x = read_6(1, at);
			result = result + float4(0.018968, 0.016061, 0.12729, 0.13694) * x.r + float4(0.037936, -0.056215, 0.011068, -0.16628) * x.g + float4(0.0063226, -0.048184, -0.03874, 0.014672) * x.b + float4(0.034774, 0.020077, 0.03874, 0.5771) * x.a;
			x = read_6(2, at);
			result = result + float4(0.015807, -0.028108, 0.03874, -0.1027) * x.r + float4(0.044258, -0.0040154, -0.049808, -0.15161) * x.g + float4(0.012645, -0.012046, 0.044274, 0.2592) * x.b + float4(-0.10116, -0.096369, 0.0055342, 0.30811) * x.a;
			x = read_6(3, at);
			result = result + float4(0.034774, 0.068261, 0.044274, -0.053797) * x.r + float4(0.012645, 0.20077, 0.11622, -0.58199) * x.g + float4(-0.015807, -0.084323, 0.016603, -0.068469) * x.b + float4(0.0094839, -0.012046, -0.011068, -0.33746) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_6(0, at);
			result = result + float4(0.098001, -0.064246, 0.016603, 0.029344) * x.r + float4(0.063226, -0.056215, 0.022137, -0.0048907) * x.g + float4(0.11381, -0.18471, -0.077479, 0.0097813) * x.b + float4(0.034774, -0.13251, -0.10515, 0.092923) * x.a;
			x = read_6(1, at);
			result = result + float4(0.0031613, 0.024092, 0.0055342, 0.044016) * x.r + float4(-0.0031613, -0.044169, 0.027671, 0.019563) * x.g + float4(-0.044258, -0.020077, -0.011068, 0.063579) * x.b + float4(0.11381, -0.11645, 0.060877, 0.068469) * x.a;
			x = read_6(2, at);
			result = result + float4(0.0031613, -0.012046, 0.022137, -0.019563) * x.r + float4(0.015807, 0.06023, 0.066411, -0.058688) * x.g + float4(-0.0063226, -0.016061, -0.016603, 0.11738) * x.b + float4(0.044258, 0.040154, 0.027671, -0.0097813) * x.a;
			x = read_6(3, at);
			result = result + float4(0.037936, 0.020077, 0.016603, 0.014672) * x.r + float4(-0.012645, 0.092353, -0.0055342, -0.19074) * x.g + float4(-0.075871, 0.036138, -0.11068, 0.1565) * x.b + float4(0.022129, 0.0080307, 0.022137, -0.024453) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_6(0, at);
			result = result + float4(0.0063226, 0.020077, -0.033205, -0.11249) * x.r + float4(0.056904, 0.0, 0.055342, -0.063579) * x.g + float4(-0.066387, 0.13251, 0.0055342, -0.20052) * x.b + float4(0.0063226, -0.036138, -0.0055342, 0.14183) * x.a;
			x = read_6(1, at);
			result = result + float4(0.11065, -0.032123, 0.16603, -0.024453) * x.r + float4(0.015807, -0.044169, -0.027671, 0.034235) * x.g + float4(0.063226, -0.13652, -0.011068, 0.18585) * x.b + float4(0.13277, -0.016061, 0.071945, 0.044016) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.034774, -0.064246, -0.055342, -0.0097813) * x.r + float4(0.0063226, 0.17266, -0.071945, 0.13205) * x.g + float4(-0.018968, -0.072276, -0.077479, 0.058688) * x.b + float4(-0.082194, 0.0522, 0.077479, 0.014672) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.012645, 0.032123, 0.03874, -0.12716) * x.r + float4(-0.012645, 0.028108, -0.016603, 0.063579) * x.g + float4(0.0063226, -0.024092, -0.022137, 0.13694) * x.b + float4(-0.015807, -0.032123, -0.071945, -0.0048907) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_6(0, at);
			result = result + float4(-0.018968, 0.0080307, 0.060877, -0.088032) * x.r + float4(-0.012645, -0.036138, 0.016603, -0.034235) * x.g + float4(0.11065, -0.032123, 0.11068, -0.23964) * x.b + float4(0.02529, 0.064246, 0.055342, -0.024453) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.0063226, 0.0040154, -0.027671, 0.024453) * x.r + float4(0.0063226, 0.0, 0.011068, -0.029344) * x.g + float4(0.0094839, -0.0040154, -0.0055342, 0.17606) * x.b + float4(0.018968, -0.10038, 0.0055342, 0.0048907) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.012645, -0.020077, -0.011068, -0.029344) * x.r + float4(0.015807, -0.056215, 0.011068, 0.078251) * x.g + float4(-0.0063226, -0.0080307, -0.011068, -0.058688) * x.b + float4(-0.060065, -0.012046, -0.044274, 0.063579) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.0094839, 0.072276, 0.022137, -0.13205) * x.r + float4(-0.053742, 0.080307, -0.083014, -0.053797) * x.g + float4(0.02529, -0.016061, 0.033205, 0.014672) * x.b + float4(0.0, -0.020077, -0.027671, 0.063579) * x.a;
			result = result + float4(-0.069726, 0.5664, -0.065613, -0.22312);
			result = clamp(result, float4(0.0), float4(1.0));
		}
	}
	return nearest_half(result);
}

//!DESC small-sharp fragment: pass 9 of 11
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
		result = result + float4(-0.051049, 0.0, 0.017175, 0.022655) * x.r + float4(0.0068065, -0.0062148, -0.0049071, 0.000985) * x.g + float4(0.018718, -0.0026635, 0.0061339, 0.00197) * x.b + float4(-0.0017016, 0.0071027, -0.0012268, 0.00197) * x.a;
		x = read_7(1, at);
		result = result + float4(0.024674, -0.0097661, -0.0024536, -0.002955) * x.r + float4(0.011911, 0.011542, -0.0098143, -0.004925) * x.g + float4(0.0, 0.0079905, 0.011041, -0.00197) * x.b + float4(-0.022121, -0.0079905, 0.013495, 0.00788) * x.a;
		x = read_7(2, at);
		result = result + float4(0.0051049, 0.016869, -0.0024536, 0.00591) * x.r + float4(0.0034033, 0.0062148, -0.0085875, -0.00197) * x.g + float4(0.0085082, -0.021308, -0.0061339, -0.00394) * x.b + float4(0.0017016, -0.0097661, 0.0098143, -0.004925) * x.a;
		x = read_7(3, at);
		result = result + float4(-0.0051049, -0.0071027, 0.0, -0.004925) * x.r + float4(-0.0085082, -0.010654, -0.0061339, -0.00591) * x.g + float4(0.012762, -0.0026635, -0.015948, 0.00394) * x.b + float4(0.0025525, -0.0017757, -0.0085875, -0.00394) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_7(0, at);
		result = result + float4(0.036585, -0.024859, -0.022082, -0.030535) * x.r + float4(0.011061, 0.038177, -0.03067, -0.028565) * x.g + float4(0.0085082, -0.0079905, 0.0036804, 0.002955) * x.b + float4(0.035734, -0.013317, -0.018402, -0.01379) * x.a;
		x = read_7(1, at);
		result = result + float4(-0.0051049, -0.019532, 0.013495, 0.00394) * x.r + float4(0.0017016, 0.015093, -0.0024536, -0.008865) * x.g + float4(-0.0051049, -0.017757, 0.018402, 0.018715) * x.b + float4(-0.012762, -0.01243, -0.0098143, 0.008865) * x.a;
		x = read_7(2, at);
		result = result + float4(0.011061, 0.0, 0.014721, 0.010835) * x.r + float4(0.009359, -0.015093, 0.012268, 0.00394) * x.g + float4(-0.085933, 0.087008, -0.024536, 0.032505) * x.b + float4(0.069767, 0.031074, 0.088329, 0.03546) * x.a;
		x = read_7(3, at);
		result = result + float4(-0.02127, -0.014205, -0.0085875, -0.00394) * x.r + float4(0.01021, 0.0062148, 0.0049071, 0.00197) * x.g + float4(0.02127, 0.038177, -0.031896, -0.034475) * x.b + float4(-0.00085082, -0.0035513, -0.0073607, -0.00985) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_7(0, at);
		result = result + float4(-0.0076574, 0.0, -0.0012268, -0.002955) * x.r + float4(0.00085082, -0.013317, 0.0036804, -0.002955) * x.g + float4(0.0, 0.034625, 0.0049071, 0.004925) * x.b + float4(-0.015315, 0.025747, -0.0049071, -0.01182) * x.a;
		x = read_7(1, at);
		result = result + float4(-0.0017016, 0.005327, -0.0024536, -0.004925) * x.r + float4(0.0025525, -0.0097661, 0.0024536, 0.00394) * x.g + float4(0.0017016, 0.0062148, -0.0073607, 0.00591) * x.b + float4(-0.0051049, -0.015981, 0.0, -0.004925) * x.a;
		x = read_7(2, at);
		result = result + float4(-0.0042541, 0.0, -0.0012268, -0.00197) * x.r + float4(-0.0059557, -0.0026635, 0.0024536, 0.0) * x.g + float4(0.018718, 0.0, 0.012268, -0.00591) * x.b + float4(-0.015315, 0.034625, -0.0098143, 0.050235) * x.a;
		x = read_7(3, at);
		result = result + float4(0.0017016, -0.011542, -0.014721, -0.02167) * x.r + float4(0.019569, 0.023971, 0.0085875, 0.008865) * x.g + float4(-0.0068065, -0.0026635, 0.0061339, 0.00197) * x.b + float4(-0.0042541, 0.0035513, 0.0, 0.002955) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_7(0, at);
		result = result + float4(0.0042541, -0.014205, 0.022082, -0.01182) * x.r + float4(0.0, 0.0097661, -0.018402, -0.00394) * x.g + float4(0.037436, -0.017757, 0.033123, -0.018715) * x.b + float4(-0.0051049, 0.0088783, -0.0036804, 0.01379) * x.a;
		x = read_7(1, at);
		result = result + float4(-0.00085082, -0.043504, 0.055205, -0.032505) * x.r + float4(-0.061259, 0.0097661, 0.011041, 0.014775) * x.g + float4(0.049347, 0.0026635, -0.06502, -0.010835) * x.b + float4(0.025525, 0.038177, -0.017175, 0.01182) * x.a;
		x = read_7(2, at);
		result = result + float4(0.028928, 0.023084, -0.052752, 0.016745) * x.r + float4(-0.0025525, 0.0097661, 0.014721, 0.006895) * x.g + float4(0.01021, -0.015093, 0.026989, -0.03152) * x.b + float4(-0.0059557, 0.010654, -0.0061339, 0.000985) * x.a;
		x = read_7(3, at);
		result = result + float4(-0.03148, -0.0026635, -0.028216, 0.0) * x.r + float4(-0.028077, -0.018644, -0.015948, -0.01182) * x.g + float4(0.011061, -0.023971, 0.023309, -0.0197) * x.b + float4(-0.067215, 0.019532, 0.042937, 0.032505) * x.a;
		at = pixel;
		x = read_7(0, at);
		result = result + float4(-0.096142, -0.045279, 0.049071, 0.11722) * x.r + float4(-0.094441, -0.079017, 0.098143, 0.04137) * x.g + float4(-0.088485, -0.035513, -0.14599, -0.079785) * x.b + float4(-0.009359, -0.022196, 0.053979, -0.02364) * x.a;
		x = read_7(1, at);
		result = result + float4(-0.0519, 0.082568, -0.056432, 0.022655) * x.r + float4(0.011911, -0.070139, 0.023309, 0.02364) * x.g + float4(0.042541, 0.10032, -0.018402, -0.067965) * x.b + float4(-0.038287, -0.014205, -0.011041, -0.024625) * x.a;
		x = read_7(2, at);
		result = result + float4(0.045944, 0.034625, 0.0036804, -0.09653) * x.r + float4(0.10125, -0.079017, 0.045391, -0.062055) * x.g + float4(-0.024674, 0.013317, -0.092009, 0.067965) * x.b + float4(-0.045093, -0.035513, -0.017175, -0.010835) * x.a;
		x = read_7(3, at);
		result = result + float4(0.0017016, -0.03285, 0.0024536, -0.03152) * x.r + float4(0.029779, 0.023971, 0.012268, 0.02955) * x.g + float4(0.00085082, 0.015093, 0.042937, 0.08471) * x.b + float4(0.0085082, -0.10565, 0.036804, 0.016745) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_7(0, at);
		result = result + float4(0.0076574, -0.023971, 0.022082, -0.006895) * x.r + float4(0.0025525, -0.019532, 0.0, 0.042355) * x.g + float4(0.0017016, 0.019532, 0.0012268, 0.01773) * x.b + float4(-0.013613, -0.015093, -0.012268, 0.042355) * x.a;
		x = read_7(1, at);
		result = result + float4(0.02127, -0.021308, 0.0085875, 0.012805) * x.r + float4(0.0025525, 0.0088783, 0.0061339, -0.008865) * x.g + float4(0.0085082, 0.0026635, -0.0061339, -0.00591) * x.b + float4(0.0085082, -0.023971, -0.0061339, -0.028565) * x.a;
		x = read_7(2, at);
		result = result + float4(-0.0025525, 0.005327, -0.012268, -0.002955) * x.r + float4(-0.016166, -0.010654, -0.014721, 0.00197) * x.g + float4(-0.011911, 0.023084, 0.0012268, 0.02364) * x.b + float4(0.011911, -0.02042, -0.0073607, -0.00985) * x.a;
		x = read_7(3, at);
		result = result + float4(0.068916, 0.067475, 0.028216, 0.018715) * x.r + float4(-0.067215, -0.070139, -0.022082, -0.044325) * x.g + float4(-0.022972, 0.0044392, -0.023309, -0.0197) * x.b + float4(-0.011911, 0.010654, -0.0098143, 0.012805) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_7(0, at);
		result = result + float4(0.0051049, 0.0035513, -0.011041, 0.002955) * x.r + float4(-0.017867, -0.0079905, 0.024536, -0.00394) * x.g + float4(0.0051049, 0.0062148, 0.018402, 0.002955) * x.b + float4(0.0051049, 0.0, -0.0012268, 0.000985) * x.a;
		x = read_7(1, at);
		result = result + float4(-0.00085082, 0.015093, -0.026989, -0.00197) * x.r + float4(0.0051049, 0.010654, -0.044164, 0.02167) * x.g + float4(-0.015315, -0.0044392, 0.024536, -0.000985) * x.b + float4(0.042541, 0.035513, 0.040484, 0.038415) * x.a;
		x = read_7(2, at);
		result = result + float4(-0.011911, -0.0044392, 0.0049071, 0.004925) * x.r + float4(-0.0034033, 0.0044392, -0.013495, 0.014775) * x.g + float4(-0.0034033, 0.0017757, -0.0036804, 0.00197) * x.b + float4(-0.00085082, -0.0017757, -0.013495, -0.00591) * x.a;
		x = read_7(3, at);
		result = result + float4(-0.0025525, 0.00088783, -0.0098143, -0.002955) * x.r + float4(-0.0017016, -0.0062148, -0.0049071, -0.01182) * x.g + float4(-0.0085082, 0.00088783, 0.017175, 0.000985) * x.b + float4(0.02127, 0.010654, 0.0012268, 0.008865) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_7(0, at);
		result = result + float4(0.018718, 0.021308, 0.0073607, -0.02758) * x.r + float4(0.028077, 0.0062148, -0.023309, 0.034475) * x.g + float4(-0.0025525, -0.01243, 0.03435, 0.008865) * x.b + float4(0.009359, 0.0071027, -0.0073607, -0.000985) * x.a;
		x = read_7(1, at);
		result = result + float4(0.0025525, -0.010654, -0.0061339, 0.03546) * x.r + float4(0.023823, 0.0062148, 0.018402, -0.06107) * x.g + float4(0.017016, -0.0097661, -0.053979, -0.010835) * x.b + float4(0.0059557, 0.022196, -0.029443, 0.00394) * x.a;
		x = read_7(2, at);
		result = result + float4(-0.011061, -0.015093, 0.0061339, 0.008865) * x.r + float4(0.00085082, -0.0088783, 0.062566, -0.0394) * x.g + float4(-0.0068065, 0.005327, 0.0012268, 0.00394) * x.b + float4(-0.0059557, -0.0071027, -0.041711, -0.03349) * x.a;
		x = read_7(3, at);
		result = result + float4(0.011061, 0.010654, -0.0085875, -0.004925) * x.r + float4(0.009359, 0.02042, 0.025762, 0.028565) * x.g + float4(-0.014464, -0.028411, 0.0098143, -0.006895) * x.b + float4(0.016166, 0.015093, 0.011041, -0.00591) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_7(0, at);
		result = result + float4(-0.011061, -0.0079905, 0.0012268, 0.01773) * x.r + float4(0.011061, 0.025747, -0.0061339, -0.02955) * x.g + float4(-0.00085082, 0.017757, 0.011041, 0.04531) * x.b + float4(0.0068065, 0.010654, -0.0049071, -0.014775) * x.a;
		x = read_7(1, at);
		result = result + float4(0.0025525, 0.0, 0.014721, -0.02561) * x.r + float4(-0.0025525, 0.010654, -0.0036804, 0.01576) * x.g + float4(0.0, 0.01243, 0.0, -0.014775) * x.b + float4(-0.0025525, -0.018644, 0.0061339, -0.02167) * x.a;
		x = read_7(2, at);
		result = result + float4(0.0017016, -0.0097661, 0.0, -0.002955) * x.r + float4(0.0025525, -0.0044392, -0.0049071, -0.01576) * x.g + float4(0.0034033, -0.0026635, -0.0024536, 0.002955) * x.b + float4(-0.009359, -0.0035513, -0.0036804, -0.0197) * x.a;
		x = read_7(3, at);
		result = result + float4(-0.0059557, 0.00088783, 0.033123, 0.0394) * x.r + float4(0.03148, 0.023084, 0.0073607, 0.018715) * x.g + float4(-0.0085082, -0.010654, -0.0098143, 0.008865) * x.b + float4(0.00085082, 0.0071027, -0.0024536, 0.00788) * x.a;
		result = result + float4(0.0018232, 0.0029806, -0.0032989, -0.0050326);
	}
	return nearest_half(result);
}

//!DESC small-sharp fragment: pass 10 of 11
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
	result = result + float4(0.014384495, -0.0010017046, -0.0056354464, 0.0010340901) * x.r;
	at = nearest(pixel + ivec2(-1, -2));
	x = read_0(0, at);
	result = result + float4(-0.01705137, 0.017595382, -0.0014194528, -0.015743513) * x.r;
	at = nearest(pixel + ivec2(0, -2));
	x = read_0(0, at);
	result = result + float4(-0.041109506, -0.04509132, 0.051823817, 0.048067883) * x.r;
	at = nearest(pixel + ivec2(1, -2));
	x = read_0(0, at);
	result = result + float4(0.017173352, -0.0109596895, -0.013129342, 0.0052184802) * x.r;
	at = nearest(pixel + ivec2(2, -2));
	x = read_0(0, at);
	result = result + float4(-0.0049639214, 0.008615498, -0.0014243199, -0.0074030287) * x.r;
	at = nearest(pixel + ivec2(-2, -1));
	x = read_0(0, at);
	result = result + float4(-0.027787466, 0.0016339882, 0.025426123, -0.0066018803) * x.r;
	at = nearest(pixel + ivec2(-1, -1));
	x = read_0(0, at);
	result = result + float4(-0.0024437713, -0.06633044, -0.042895388, 0.029187871) * x.r;
	at = nearest(pixel + ivec2(0, -1));
	x = read_0(0, at);
	result = result + float4(0.015871994, 0.05201943, -0.17191267, -0.16374429) * x.r;
	at = nearest(pixel + ivec2(1, -1));
	x = read_0(0, at);
	result = result + float4(-0.038340773, -0.020493409, 0.03437771, -0.039235182) * x.r;
	at = nearest(pixel + ivec2(2, -1));
	x = read_0(0, at);
	result = result + float4(0.00034896669, -0.021112703, -0.0081584165, 0.015230635) * x.r;
	at = nearest(pixel + ivec2(-2, 0));
	x = read_0(0, at);
	result = result + float4(-0.025898863, 0.048764005, -0.054079123, 0.042061094) * x.r;
	at = nearest(pixel + ivec2(-1, 0));
	x = read_0(0, at);
	result = result + float4(0.0040003397, -0.1491324, 0.03188794, -0.17491883) * x.r;
	at = pixel;
	x = read_0(0, at);
	result = result + float4(0.36892593, 0.32518035, 0.3461702, 0.36773875) * x.r;
	at = nearest(pixel + ivec2(1, 0));
	x = read_0(0, at);
	result = result + float4(-0.17147769, 0.037013482, -0.16767597, 0.005613522) * x.r;
	at = nearest(pixel + ivec2(2, 0));
	x = read_0(0, at);
	result = result + float4(0.050256643, -0.032136235, 0.04361121, -0.03950924) * x.r;
	at = nearest(pixel + ivec2(-2, 1));
	x = read_0(0, at);
	result = result + float4(0.00292533, -0.012146938, -0.009915305, 0.004385014) * x.r;
	at = nearest(pixel + ivec2(-1, 1));
	x = read_0(0, at);
	result = result + float4(-0.024204087, 0.023966314, -0.01890502, -0.034027077) * x.r;
	at = nearest(pixel + ivec2(0, 1));
	x = read_0(0, at);
	result = result + float4(-0.16023423, -0.15013939, 0.041403063, 0.0063050953) * x.r;
	at = nearest(pixel + ivec2(1, 1));
	x = read_0(0, at);
	result = result + float4(0.015148551, -0.0481069, -0.05272269, 0.009469339) * x.r;
	at = nearest(pixel + ivec2(2, 1));
	x = read_0(0, at);
	result = result + float4(-0.0060189376, 0.009906143, 0.009816338, -0.014841048) * x.r;
	at = nearest(pixel + ivec2(-2, 2));
	x = read_0(0, at);
	result = result + float4(0.004922305, -0.0024799944, 0.009245644, -0.0051708384) * x.r;
	at = nearest(pixel + ivec2(-1, 2));
	x = read_0(0, at);
	result = result + float4(-0.00789874, -0.00160143, -0.011253705, 0.014453766) * x.r;
	at = nearest(pixel + ivec2(0, 2));
	x = read_0(0, at);
	result = result + float4(0.04429775, 0.033954132, -0.041208167, -0.036946744) * x.r;
	at = nearest(pixel + ivec2(1, 2));
	x = read_0(0, at);
	result = result + float4(-0.008606055, 0.0039302087, 0.011034984, -0.018499004) * x.r;
	at = nearest(pixel + ivec2(2, 2));
	x = read_0(0, at);
	result = result + float4(-0.0022218022, -0.0018474411, -0.004460712, 0.007876475) * x.r;
	result = result + float4(1.564001e-07, -8.766025e-08, -4.1780265e-08, -8.850343e-08);
	float4 stored = read_1(0, ivec2(pixel.x >> 2, pixel.y >> 2));
	uvec4 shares = uvec4(stored + 2048.0);
	float share = min(float((shares[pixel.y & 3] >> (uint(pixel.x & 3) * 3u)) & 7u) * 0.14285858, 1.0);
	if (share > 0.0) {
		result = mix(result, read_8(0, pixel), share);
	}
	return nearest_half(result);
}

//!DESC small-sharp fragment: pass 11 of 11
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
