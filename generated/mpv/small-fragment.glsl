// Model: small (2x, luma)
// Author: the upshade authors
// Licence: MIT
// Compiled by upshade 0.3.0 with --math fragment --when 1.3
// The network runs only near detail. A filter enlarges calm areas.
//
// Trained on generated drawings and on: Pepper&Carrot by David Revoy (CC BY 4.0); photographs by Aitzol Berasategi, Trevor "Freespace", Abhishek Mudgal and Jakub Mede (CC BY 4.0) and Clemens Engelhardt (CC0); art by Deji, Mugenjohncel and the Ren'Py authors (MIT) and by Asmo Arael for GDQuest (MIT); Budgie backgrounds, libjxl test data and the GB82 image set (CC0); the Open Clip Art Library (public domain). Training: models/train.py teacher --pictures DIR --hold-out 4 --drawings 300 --steps 30000 && models/train.py small --pictures DIR --hold-out 4 --drawings 300 --steps 124526
//
// Runs in every player that is built on mpv, on any GPU: Android and IINA too.

//!DESC small fragment: pass 1 of 11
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

//!DESC small fragment: pass 2 of 11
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

//!DESC small fragment: pass 3 of 11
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

//!DESC small fragment: pass 4 of 11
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
			result = result + float4(0.080078, -0.019531, -0.09375, -0.011719) * x.r;
			at = nearest(pixel + ivec2(0, -1));
			x = read_0(0, at);
			result = result + float4(-0.18555, 0.051758, -0.39453, -0.98438) * x.r;
			at = nearest(pixel + ivec2(1, -1));
			x = read_0(0, at);
			result = result + float4(-0.048828, -0.081055, -0.125, 1.4844) * x.r;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_0(0, at);
			result = result + float4(-0.50781, 0.040039, 0.35156, 0.0039062) * x.r;
			at = pixel;
			x = read_0(0, at);
			result = result + float4(1.1445, -0.42773, 1.2324, 0.025391) * x.r;
			at = nearest(pixel + ivec2(1, 0));
			x = read_0(0, at);
			result = result + float4(-0.16016, 0.39355, 0.11523, -0.51562) * x.r;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_0(0, at);
			result = result + float4(0.078125, 0.039062, -0.31055, 0.0) * x.r;
			at = nearest(pixel + ivec2(0, 1));
			x = read_0(0, at);
			result = result + float4(-0.39844, -0.81934, -0.70508, -0.0078125) * x.r;
			at = nearest(pixel + ivec2(1, 1));
			x = read_0(0, at);
			result = result + float4(-0.0019531, 0.82324, -0.070312, 0.0058594) * x.r;
			result = result + float4(-0.16387, 0.029412, 0.0, -0.0042017);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 4
		if (plane == 1) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_0(0, at);
			result = result + float4(0.015625, 0.52148, 0.56152, 0.81445) * x.r;
			at = nearest(pixel + ivec2(0, -1));
			x = read_0(0, at);
			result = result + float4(-0.011719, -0.4209, -0.43945, -0.067383) * x.r;
			at = nearest(pixel + ivec2(1, -1));
			x = read_0(0, at);
			result = result + float4(0.0, -0.10449, -0.55273, -0.35547) * x.r;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_0(0, at);
			result = result + float4(-0.015625, -0.43945, 0.46191, 0.049805) * x.r;
			at = pixel;
			x = read_0(0, at);
			result = result + float4(2.0039, -0.31348, 0.40039, -0.52832) * x.r;
			at = nearest(pixel + ivec2(1, 0));
			x = read_0(0, at);
			result = result + float4(-1.9922, 0.75195, -0.38867, -0.12207) * x.r;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_0(0, at);
			result = result + float4(0.0078125, -0.072266, -0.59863, -0.43457) * x.r;
			at = nearest(pixel + ivec2(0, 1));
			x = read_0(0, at);
			result = result + float4(-0.0039062, 0.73438, 0.17383, -0.09375) * x.r;
			at = nearest(pixel + ivec2(1, 1));
			x = read_0(0, at);
			result = result + float4(-0.0039062, -0.65723, 0.38184, 0.7373) * x.r;
			result = result + float4(0.0, -0.0084034, -0.012605, 0.0);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 8
		if (plane == 2) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_0(0, at);
			result = result + float4(-0.013672, 0.0078125, 0.082031, -0.31836) * x.r;
			at = nearest(pixel + ivec2(0, -1));
			x = read_0(0, at);
			result = result + float4(-0.017578, -2.0117, -0.86719, -0.68066) * x.r;
			at = nearest(pixel + ivec2(1, -1));
			x = read_0(0, at);
			result = result + float4(0.037109, 0.0039062, 0.048828, 0.13184) * x.r;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_0(0, at);
			result = result + float4(0.7832, -0.019531, -0.087891, -0.17383) * x.r;
			at = pixel;
			x = read_0(0, at);
			result = result + float4(-1.2168, 2.0234, 1.4336, 0.49414) * x.r;
			at = nearest(pixel + ivec2(1, 0));
			x = read_0(0, at);
			result = result + float4(-0.035156, -0.011719, -0.53516, 0.47949) * x.r;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_0(0, at);
			result = result + float4(0.087891, 0.015625, 0.0039062, 0.06543) * x.r;
			at = nearest(pixel + ivec2(0, 1));
			x = read_0(0, at);
			result = result + float4(0.36328, -0.015625, -0.15234, 0.09375) * x.r;
			at = nearest(pixel + ivec2(1, 1));
			x = read_0(0, at);
			result = result + float4(0.011719, 0.0078125, 0.074219, -0.091797) * x.r;
			result = result + float4(0.016807, 0.0, 0.042017, 0.012605);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 12
		if (plane == 3) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_0(0, at);
			result = result + float4(-0.077148, 0.39258, 0.011719, 0.12207) * x.r;
			at = nearest(pixel + ivec2(0, -1));
			x = read_0(0, at);
			result = result + float4(0.69824, 0.43457, 1.0449, -0.91016) * x.r;
			at = nearest(pixel + ivec2(1, -1));
			x = read_0(0, at);
			result = result + float4(-0.14355, -0.37402, -0.044922, 0.082031) * x.r;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_0(0, at);
			result = result + float4(0.72363, -0.54297, 0.0, -0.051758) * x.r;
			at = pixel;
			x = read_0(0, at);
			result = result + float4(-0.25586, 0.45703, -1.4375, 0.71289) * x.r;
			at = nearest(pixel + ivec2(1, 0));
			x = read_0(0, at);
			result = result + float4(-0.37988, 0.38574, 0.41992, 0.015625) * x.r;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_0(0, at);
			result = result + float4(-0.06543, -0.60059, -0.013672, -0.039062) * x.r;
			at = nearest(pixel + ivec2(0, 1));
			x = read_0(0, at);
			result = result + float4(-0.57031, -0.41992, 0.025391, 0.12402) * x.r;
			at = nearest(pixel + ivec2(1, 1));
			x = read_0(0, at);
			result = result + float4(0.070312, 0.26758, -0.0058594, -0.055664) * x.r;
			result = result + float4(0.0042017, -0.0084034, 0.0, -0.05042);
			result = clamp(result, float4(0.0), float4(1.0));
		}
	}
	return nearest_half(result);
}

//!DESC small fragment: pass 5 of 11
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
			result = result + float4(0.13327, -0.061885, 0.0726, -0.17502) * x.r + float4(0.05997, -0.011252, -0.11798, -0.30527) * x.g + float4(0.086623, -0.073137, -0.0363, 0.036633) * x.b + float4(-0.086623, 0.0, -0.086213, 0.17909) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.30651, 0.033756, -0.027225, 0.10583) * x.r + float4(0.046643, 0.050633, -0.081675, 0.10176) * x.g + float4(0.0066633, 0.033756, 0.013613, -0.077335) * x.b + float4(0.046643, 0.0056259, 0.027225, -0.028492) * x.a;
			x = read_3(2, at);
			result = result + float4(0.05997, 0.095641, -0.11344, -0.089546) * x.r + float4(0.033316, 0.0056259, 0.0363, -0.19944) * x.g + float4(0.046643, -0.050633, 0.0, -0.048843) * x.b + float4(-0.11328, 0.11252, -0.022688, 0.077335) * x.a;
			x = read_3(3, at);
			result = result + float4(0.033316, 0.0056259, 0.11798, -0.056984) * x.r + float4(-0.05997, 0.0, -0.009075, 0.10176) * x.g + float4(-0.093286, 0.039382, -0.099825, 0.23608) * x.b + float4(-0.14659, -0.022504, -0.022688, 0.27271) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_3(0, at);
			result = result + float4(0.05997, -0.02813, 0.01815, -0.42331) * x.r + float4(-0.079959, 0.25317, 0.068063, -0.097687) * x.g + float4(-0.38647, 0.022504, -0.01815, -0.10583) * x.b + float4(-0.15992, -0.15753, -0.031763, 0.10176) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.73962, 0.1294, 0.009075, -0.33783) * x.r + float4(0.0066633, 0.016878, 0.01815, -0.056984) * x.g + float4(-0.026653, -0.016878, -0.081675, 0.040703) * x.b + float4(0.033316, -0.033756, -0.0363, -0.13432) * x.a;
			x = read_3(2, at);
			result = result + float4(0.53973, 0.11252, 0.045375, 0.16688) * x.r + float4(-0.79293, 0.050633, -0.058988, 0.40703) * x.g + float4(0.43311, 0.022504, 0.086213, -0.17502) * x.b + float4(0.4531, -0.011252, 0.0363, -0.17502) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.093286, 0.039382, -0.009075, 0.016281) * x.r + float4(0.01999, -0.078763, 0.049913, -0.16281) * x.g + float4(0.10661, -0.090015, 0.045375, -0.077335) * x.b + float4(0.25987, -0.078763, 0.086213, -0.32155) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_3(0, at);
			result = result + float4(0.24654, -0.33756, -0.05445, 0.0081406) * x.r + float4(-0.086623, 0.1294, -0.077138, -0.48436) * x.g + float4(-0.16658, -0.12377, -0.14974, 0.22387) * x.b + float4(-0.053306, -0.056259, -0.0363, -0.052914) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.046643, 0.050633, -0.022688, -0.16688) * x.r + float4(0.013327, 0.10689, -0.058988, -0.065125) * x.g + float4(0.01999, 0.02813, 0.022688, 0.056984) * x.b + float4(-0.05997, -0.016878, -0.013613, 0.073265) * x.a;
			x = read_3(2, at);
			result = result + float4(0.50641, -0.30943, -0.045375, -0.27678) * x.r + float4(-0.15992, -0.084389, -0.009075, -0.27678) * x.g + float4(0.1266, -0.022504, 0.045375, 0.41517) * x.b + float4(0.093286, -0.039382, 0.009075, -0.10176) * x.a;
			x = read_3(3, at);
			result = result + float4(0.03998, -0.18003, 0.0045375, 0.32155) * x.r + float4(0.10661, -0.10127, -0.05445, -0.15874) * x.g + float4(0.073296, 0.20253, 0.009075, -0.29306) * x.b + float4(0.22655, 0.19691, 0.022688, 0.2198) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_3(0, at);
			result = result + float4(-0.10661, -0.14065, 0.24503, -0.11397) * x.r + float4(-0.17325, 0.045008, -0.29948, -0.11397) * x.g + float4(0.033316, 0.0, -0.081675, 0.1506) * x.b + float4(0.073296, 0.0056259, -0.063525, -0.073265) * x.a;
			x = read_3(1, at);
			result = result + float4(0.13327, 0.033756, -0.1815, -0.024422) * x.r + float4(0.033316, -0.033756, 0.2178, -0.024422) * x.g + float4(0.033316, -0.13502, -0.14974, 0.073265) * x.b + float4(-0.03998, 0.02813, 0.045375, 0.20351) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.013327, -0.0056259, -0.013613, 0.012211) * x.r + float4(0.0, 0.0, -0.0045375, 0.0040703) * x.g + float4(-0.17991, 0.18566, -0.29494, -0.093617) * x.b + float4(0.21989, -0.016878, 0.095288, 0.032562) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.073296, 0.078763, -0.095288, -0.0040703) * x.r + float4(0.033316, 0.056259, -0.0726, 0.0) * x.g + float4(0.11328, 0.0, -0.24049, -0.15874) * x.b + float4(-0.18657, -0.050633, 0.23595, -0.16688) * x.a;
			at = pixel;
			x = read_3(0, at);
			result = result + float4(-0.34649, -0.19691, 0.077138, 0.073265) * x.r + float4(0.073296, 0.067511, -0.15881, 0.16688) * x.g + float4(-0.05997, -0.34318, 0.53996, -0.024422) * x.b + float4(-0.37314, -0.039382, -0.009075, 0.23201) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.066633, -0.40507, -0.2178, 0.20351) * x.r + float4(0.16658, 0.0, 0.0045375, 0.077335) * x.g + float4(-0.05997, -0.090015, 0.040838, 0.024422) * x.b + float4(0.053306, 0.10127, 0.01815, -0.040703) * x.a;
			x = read_3(2, at);
			result = result + float4(0.13993, -0.15753, -0.27225, -0.012211) * x.r + float4(-0.046643, 0.084389, -0.17243, 0.17502) * x.g + float4(0.19324, 0.056259, 0.049913, -0.19944) * x.b + float4(-0.026653, 0.02813, -0.058988, 0.39075) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.10661, -0.067511, 0.027225, -0.073265) * x.r + float4(-0.013327, -0.061885, 0.077138, 0.1506) * x.g + float4(-0.48642, 0.02813, 0.1815, -0.016281) * x.b + float4(0.033316, 0.022504, -0.045375, -0.032562) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_3(0, at);
			result = result + float4(0.046643, 0.061885, -0.027225, 0.16281) * x.r + float4(-0.0066633, 0.033756, -0.1089, 0.1913) * x.g + float4(0.05997, 0.35443, 0.027225, 0.16281) * x.b + float4(0.053306, -0.29818, 0.0, 0.28492) * x.a;
			x = read_3(1, at);
			result = result + float4(0.013327, -0.39944, -0.013613, 0.26864) * x.r + float4(0.086623, -0.022504, -0.040838, 0.29713) * x.g + float4(0.0, 0.056259, 0.0, -0.020351) * x.b + float4(0.0, 0.11814, -0.031763, 0.028492) * x.a;
			x = read_3(2, at);
			result = result + float4(0.27319, -0.26442, 0.14066, 0.30934) * x.r + float4(0.079959, -0.38819, -0.045375, -0.13432) * x.g + float4(-0.11328, 0.48946, -0.0045375, -0.25643) * x.b + float4(-0.026653, -0.1294, 0.009075, 0.18316) * x.a;
			x = read_3(3, at);
			result = result + float4(0.17991, 0.033756, 0.027225, -0.1506) * x.r + float4(-0.073296, -0.37131, -0.022688, -0.1099) * x.g + float4(0.03998, -0.29255, 0.1815, -0.077335) * x.b + float4(-0.3265, 0.045008, -0.0363, 0.032562) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_3(0, at);
			result = result + float4(0.13327, -0.12377, 0.11798, -0.069195) * x.r + float4(0.0, 0.039382, 0.18604, 0.020351) * x.g + float4(0.053306, 0.073137, -0.031763, 0.016281) * x.b + float4(-0.013327, 0.18566, 0.21326, -0.18316) * x.a;
			x = read_3(1, at);
			result = result + float4(0.093286, 0.0056259, 0.29494, -0.028492) * x.r + float4(0.073296, 0.10127, 0.2178, -0.097687) * x.g + float4(-0.033316, -0.033756, -0.045375, 0.012211) * x.b + float4(0.05997, 0.033756, 0.063525, -0.052914) * x.a;
			x = read_3(2, at);
			result = result + float4(0.046643, 0.050633, 0.12251, 0.073265) * x.r + float4(-0.13993, 0.0, -0.40384, -0.10176) * x.g + float4(0.15326, 0.039382, 0.15428, -0.028492) * x.b + float4(-0.01999, 0.056259, -0.17243, -0.016281) * x.a;
			x = read_3(3, at);
			result = result + float4(0.05997, -0.022504, 0.11798, -0.044773) * x.r + float4(-0.026653, -0.011252, 0.0, -0.024422) * x.g + float4(0.03998, 0.033756, 0.39476, -0.097687) * x.b + float4(0.17991, 0.0056259, -0.022688, 0.20351) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_3(0, at);
			result = result + float4(0.15992, -0.067511, -0.13159, -0.13432) * x.r + float4(0.033316, 0.02813, 0.13159, 0.073265) * x.g + float4(0.03998, 0.02813, 0.095288, -0.048843) * x.b + float4(0.13327, 0.33756, 0.013613, -0.18723) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.1266, -0.033756, 0.14066, -0.23201) * x.r + float4(0.079959, 0.022504, 0.1089, -0.11397) * x.g + float4(-0.079959, 0.02813, 0.022688, -0.089546) * x.b + float4(0.0, 0.0056259, -0.086213, 0.048843) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.1266, 0.033756, 0.095288, 0.0) * x.r + float4(0.026653, 0.084389, -0.058988, 0.093617) * x.g + float4(0.05997, -0.14627, -0.10436, 0.073265) * x.b + float4(0.079959, 0.12377, -0.01815, -0.22387) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.11994, 0.022504, 0.0726, 0.15467) * x.r + float4(0.046643, 0.073137, 0.031763, -0.012211) * x.g + float4(0.033316, 0.28692, -0.027225, -0.065125) * x.b + float4(-0.093286, -0.25879, -0.081675, 0.024422) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_3(0, at);
			result = result + float4(0.086623, 0.022504, -0.068063, -0.0081406) * x.r + float4(0.033316, -0.067511, 0.022688, -0.0081406) * x.g + float4(-0.0066633, 0.067511, 0.09075, 0.052914) * x.b + float4(0.026653, -0.3263, 0.0726, 0.21573) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.01999, -0.0056259, 0.027225, -0.11804) * x.r + float4(0.05997, -0.02813, 0.031763, -0.13432) * x.g + float4(0.046643, 0.011252, 0.0, -0.077335) * x.b + float4(-0.026653, 0.02813, 0.009075, -0.073265) * x.a;
			x = read_3(2, at);
			result = result + float4(0.11994, 0.11252, 0.14974, 0.012211) * x.r + float4(-0.11328, -0.54009, 0.14066, -0.012211) * x.g + float4(0.0066633, 0.10689, -0.14066, 0.17095) * x.b + float4(0.10661, -0.095641, 0.009075, 0.12618) * x.a;
			x = read_3(3, at);
			result = result + float4(0.05997, 0.12377, -0.009075, 0.0) * x.r + float4(-0.0066633, -0.056259, 0.0363, 0.032562) * x.g + float4(-0.013327, -0.26442, 0.0363, -0.061054) * x.b + float4(0.01999, 0.66949, -0.063525, -0.42331) * x.a;
			result = result + float4(-0.044955, -0.038743, 0.0051065, 0.010523);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 4
		if (plane == 1) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_3(0, at);
			result = result + float4(0.025307, -0.11373, -0.28105, 0.20443) * x.r + float4(0.018981, -0.13441, -0.23927, -0.054301) * x.g + float4(-0.0031634, 0.0, -0.072162, 0.11499) * x.b + float4(0.0031634, 0.0, -0.079758, -0.06069) * x.a;
			x = read_3(1, at);
			result = result + float4(0.050615, 0.082714, -0.07596, 0.03833) * x.r + float4(0.0063269, 0.14475, 0.064566, 0.035136) * x.g + float4(-0.0094903, 0.010339, 0.21649, -0.14054) * x.b + float4(0.0094903, -0.082714, -0.15952, 0.13416) * x.a;
			x = read_3(2, at);
			result = result + float4(0.0063269, -0.020679, 0.060768, -0.1086) * x.r + float4(-0.034798, -0.082714, -0.026586, 0.025554) * x.g + float4(-0.012654, 0.0, 0.022788, -0.14054) * x.b + float4(0.025307, 0.093054, -0.034182, 0.15652) * x.a;
			x = read_3(3, at);
			result = result + float4(0.012654, -0.041357, -0.045576, 0.11819) * x.r + float4(-0.0031634, 0.031018, 0.060768, -0.070272) * x.g + float4(0.0063269, 0.020679, 0.041778, 0.022359) * x.b + float4(0.072759, 0.11373, 0.003798, 0.051107) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_3(0, at);
			result = result + float4(-0.069596, -0.12407, 0.015192, -0.16929) * x.r + float4(0.11388, -0.010339, -0.43677, -0.22359) * x.g + float4(-0.037961, 0.062036, -0.05697, -0.18526) * x.b + float4(0.041125, 0.093054, 0.01899, -0.086243) * x.a;
			x = read_3(1, at);
			result = result + float4(0.012654, -0.031018, 0.11394, -0.019165) * x.r + float4(-0.012654, 0.14475, -0.1899, 0.0031942) * x.g + float4(0.047452, -0.041357, 0.15192, -0.079855) * x.b + float4(-0.0063269, -0.010339, -0.22028, 0.10221) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.10756, 0.010339, 0.1899, -0.057496) * x.r + float4(0.044288, 0.041357, -0.14812, -0.20762) * x.g + float4(-0.063269, 0.12407, 0.011394, 0.28748) * x.b + float4(-0.0031634, -0.13441, 0.026586, 0.067078) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.015817, 0.082714, -0.16331, 0.22679) * x.r + float4(-0.0094903, -0.010339, 0.23548, -0.1629) * x.g + float4(0.018981, -0.031018, 0.064566, -0.12777) * x.b + float4(-0.060105, -0.041357, 0.27725, 0.22679) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_3(0, at);
			result = result + float4(0.047452, -0.17577, -0.16331, -0.041525) * x.r + float4(-0.012654, 0.14475, -0.060768, -0.079855) * x.g + float4(0.11072, 0.041357, 0.064566, -0.23637) * x.b + float4(-0.015817, 0.041357, 0.064566, -0.063884) * x.a;
			x = read_3(1, at);
			result = result + float4(0.012654, 0.0, 0.03798, 0.012777) * x.r + float4(-0.012654, 0.062036, 0.12913, 0.073467) * x.g + float4(-0.0094903, 0.0, 0.087354, -0.070272) * x.b + float4(0.018981, 0.072375, -0.13293, 0.1086) * x.a;
			x = read_3(2, at);
			result = result + float4(0.13286, 0.093054, -0.087354, -0.19485) * x.r + float4(0.0031634, 0.041357, 0.079758, 0.070272) * x.g + float4(-0.056942, -0.051697, -0.022788, 0.10541) * x.b + float4(0.022144, -0.093054, 0.03798, 0.15652) * x.a;
			x = read_3(3, at);
			result = result + float4(0.037961, -0.010339, -0.03798, 0.095826) * x.r + float4(0.0063269, 0.093054, 0.1899, -0.14693) * x.g + float4(-0.025307, -0.041357, 0.011394, -0.089438) * x.b + float4(-0.018981, 0.10339, -0.14812, -0.19165) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_3(0, at);
			result = result + float4(-0.018981, 0.16543, 0.12913, -0.13735) * x.r + float4(0.047452, 0.062036, 0.03798, -0.18207) * x.g + float4(0.028471, -0.082714, -0.030384, -0.070272) * x.b + float4(0.069596, -0.14475, -0.16711, 0.047913) * x.a;
			x = read_3(1, at);
			result = result + float4(0.031634, -0.18611, -0.41398, -0.022359) * x.r + float4(-0.018981, 0.14475, -0.05697, 0.03833) * x.g + float4(-0.012654, -0.010339, 0.17091, -0.11499) * x.b + float4(0.0063269, 0.0, -0.27345, 0.15332) * x.a;
			x = read_3(2, at);
			result = result + float4(0.053778, 0.051697, 0.10634, 0.047913) * x.r + float4(-0.018981, 0.062036, -0.034182, -0.041525) * x.g + float4(0.012654, 0.13441, 0.1823, 0.14693) * x.b + float4(0.015817, -0.10339, -0.12154, 0.015971) * x.a;
			x = read_3(3, at);
			result = result + float4(0.0063269, 0.020679, -0.13673, 0.13096) * x.r + float4(-0.012654, -0.020679, 0.01899, -0.13096) * x.g + float4(0.0094903, -0.14475, -0.07596, -0.1661) * x.b + float4(-0.0031634, -0.051697, 0.049374, -0.0063884) * x.a;
			at = pixel;
			x = read_3(0, at);
			result = result + float4(-0.034798, 0.082714, 0.16331, -0.051107) * x.r + float4(0.098066, 0.2378, -0.3722, 0.09902) * x.g + float4(0.10439, 0.36188, -0.068364, -0.38011) * x.b + float4(-0.041125, -0.16543, 0.072162, 0.14374) * x.a;
			x = read_3(1, at);
			result = result + float4(0.12337, -1.2304, -0.12533, 0.06069) * x.r + float4(0.063269, 0.041357, -0.098748, 0.25873) * x.g + float4(0.031634, -0.010339, 0.39499, -0.34178) * x.b + float4(-0.037961, 0.082714, -0.45196, 0.14693) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.21511, -0.020679, 0.16331, 0.067078) * x.r + float4(0.018981, 0.093054, -0.05697, -0.15332) * x.g + float4(0.17399, -0.2895, 0.079758, -0.20123) * x.b + float4(0.022144, 0.13441, 0.015192, 0.2747) * x.a;
			x = read_3(3, at);
			result = result + float4(0.060105, 0.082714, -0.28105, 0.2204) * x.r + float4(0.034798, -0.041357, 0.21269, -0.20123) * x.g + float4(-0.10756, -0.17577, 0.13673, 0.25554) * x.b + float4(0.10756, -0.051697, -0.1861, -0.18207) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_3(0, at);
			result = result + float4(-0.09174, 0.15509, 0.10634, 0.019165) * x.r + float4(0.028471, -0.031018, 0.015192, -0.0031942) * x.g + float4(0.041125, 0.2895, 0.034182, -0.18846) * x.b + float4(0.069596, 0.0, -0.011394, -0.025554) * x.a;
			x = read_3(1, at);
			result = result + float4(0.041125, 0.051697, -0.12913, -0.025554) * x.r + float4(-0.031634, 0.041357, -0.083556, 0.09902) * x.g + float4(0.050615, 0.041357, 0.1937, -0.1086) * x.b + float4(-0.0063269, 0.11373, -0.26586, 0.041525) * x.a;
			x = read_3(2, at);
			result = result + float4(0.37645, 0.71341, 0.01899, -0.031942) * x.r + float4(0.079086, -0.062036, 0.03798, -0.0031942) * x.g + float4(-0.098066, -0.16543, -0.034182, 0.089438) * x.b + float4(0.037961, -0.10339, -0.1861, 0.0063884) * x.a;
			x = read_3(3, at);
			result = result + float4(0.079086, -0.010339, -0.045576, 0.23957) * x.r + float4(0.025307, -0.020679, 0.072162, -0.19804) * x.g + float4(-0.09174, 0.17577, 0.14053, -0.035136) * x.b + float4(-0.022144, -0.082714, 0.079758, 0.047913) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_3(0, at);
			result = result + float4(0.022144, 0.0, -0.091152, 0.051107) * x.r + float4(-0.0063269, -0.093054, 0.045576, 0.022359) * x.g + float4(-0.025307, -0.082714, 0.01899, -0.0095826) * x.b + float4(0.20879, 0.24814, 0.21269, -0.0063884) * x.a;
			x = read_3(1, at);
			result = result + float4(0.050615, -0.062036, 0.022788, 0.025554) * x.r + float4(0.018981, -0.010339, 0.15192, 0.076661) * x.g + float4(-0.0063269, 0.082714, 0.079758, -0.19804) * x.b + float4(0.0063269, -0.010339, -0.098748, 0.1118) * x.a;
			x = read_3(2, at);
			result = result + float4(0.015817, -0.031018, 0.087354, -0.20762) * x.r + float4(-0.012654, -0.010339, 0.11014, -0.057496) * x.g + float4(-0.044288, -0.031018, 0.07596, 0.079855) * x.b + float4(-0.041125, -0.082714, 0.068364, 0.15652) * x.a;
			x = read_3(3, at);
			result = result + float4(0.037961, -0.010339, -0.087354, 0.089438) * x.r + float4(0.0063269, 0.010339, 0.045576, 0.03833) * x.g + float4(0.063269, -0.072375, -0.015192, 0.1086) * x.b + float4(0.034798, 0.15509, -0.32663, -0.17568) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_3(0, at);
			result = result + float4(-0.094903, -0.082714, -0.053172, -0.044719) * x.r + float4(0.015817, 0.051697, 0.022788, -0.0095826) * x.g + float4(0.022144, 0.020679, 0.011394, 0.095826) * x.b + float4(-0.12021, -0.53764, 0.011394, 0.054301) * x.a;
			x = read_3(1, at);
			result = result + float4(0.056942, -0.041357, 0.053172, -0.11499) * x.r + float4(-0.031634, 0.041357, 0.03798, 0.0095826) * x.g + float4(0.0, 0.2378, 0.22788, -0.21401) * x.b + float4(0.047452, -0.13441, -0.26586, 0.12138) * x.a;
			x = read_3(2, at);
			result = result + float4(0.015817, 0.051697, 0.034182, -0.20443) * x.r + float4(0.028471, -0.5273, -0.17851, -0.12138) * x.g + float4(-0.088576, 0.19645, -0.1861, -0.041525) * x.b + float4(-0.025307, 0.40323, -0.15572, 0.33859) * x.a;
			x = read_3(3, at);
			result = result + float4(0.044288, -0.010339, -0.03798, 0.12777) * x.r + float4(-0.022144, 0.062036, 0.091152, -0.1118) * x.g + float4(0.085413, -0.37221, 0.15952, -0.015971) * x.b + float4(-0.012654, 0.32052, 0.38739, 0.18526) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_3(0, at);
			result = result + float4(-0.11705, -0.041357, -0.23548, 0.20443) * x.r + float4(0.0, 0.020679, 0.05697, 0.025554) * x.g + float4(0.034798, 0.031018, -0.05697, -0.022359) * x.b + float4(0.075922, -0.11373, 0.034182, -0.022359) * x.a;
			x = read_3(1, at);
			result = result + float4(0.050615, 0.010339, 0.003798, 0.0095826) * x.r + float4(0.0094903, 0.082714, 0.053172, 0.054301) * x.g + float4(-0.031634, 0.010339, 0.1975, -0.19485) * x.b + float4(0.031634, 0.062036, -0.17471, 0.12777) * x.a;
			x = read_3(2, at);
			result = result + float4(0.028471, 0.031018, 0.072162, 0.1086) * x.r + float4(0.056942, -0.74443, -0.022788, -0.0095826) * x.g + float4(-0.11705, -0.11373, -0.003798, -0.12457) * x.b + float4(0.0031634, -0.10339, 0.091152, 0.19165) * x.a;
			x = read_3(3, at);
			result = result + float4(0.012654, 0.11373, -0.11394, 0.09902) * x.r + float4(-0.0063269, -0.093054, 0.15572, -0.1629) * x.g + float4(0.13919, -0.072375, -0.098748, 0.028748) * x.b + float4(-0.082249, 0.62036, -0.05697, 0.0031942) * x.a;
			result = result + float4(0.042616, 0.018756, 0.047907, 0.011399);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 8
		if (plane == 2) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_3(0, at);
			result = result + float4(0.038211, -0.10749, 0.011058, -0.018329) * x.r + float4(-0.1987, 0.13735, -0.022116, 0.27231) * x.g + float4(0.1987, -0.017915, -0.15481, 0.070696) * x.b + float4(0.053496, -0.047773, -0.027645, 0.065459) * x.a;
			x = read_3(1, at);
			result = result + float4(0.015284, -0.035829, -0.011058, -0.052367) * x.r + float4(0.19106, -0.041801, 0.049761, 0.010473) * x.g + float4(0.045853, 0.10152, 0.093994, -0.0078551) * x.b + float4(-0.06878, -0.029858, -0.011058, 0.0) * x.a;
			x = read_3(2, at);
			result = result + float4(0.06878, 0.017915, -0.05529, 0.049749) * x.r + float4(0.0, 0.035829, -0.011058, 0.054986) * x.g + float4(0.022927, -0.047773, -0.016587, 0.03142) * x.b + float4(0.022927, 0.029858, 0.14376, -0.036657) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.015284, -0.023886, 0.049761, -0.052367) * x.r + float4(0.022927, -0.0059716, 0.066349, -0.020947) * x.g + float4(0.053496, -0.011943, -0.077407, 0.018329) * x.b + float4(-0.12228, 0.017915, 0.10505, -0.16496) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_3(0, at);
			result = result + float4(0.21398, -0.035829, 0.40915, 0.2278) * x.r + float4(0.18341, -0.1254, 0.48103, 0.028802) * x.g + float4(-0.23691, -0.041801, -0.12164, 0.199) * x.b + float4(-0.015284, -0.071659, 0.05529, 0.010473) * x.a;
			x = read_3(1, at);
			result = result + float4(0.0, 0.029858, 0.0, -0.03142) * x.r + float4(0.11463, -0.011943, 0.082936, 0.089024) * x.g + float4(0.091707, 0.059716, 0.066349, -0.044512) * x.b + float4(0.0076422, -0.047773, -0.049761, 0.054986) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.015284, 0.41204, 0.65796, 0.13877) * x.r + float4(-0.053496, 0.041801, -0.011058, -0.049749) * x.g + float4(0.21398, -0.21498, -0.044232, 0.049749) * x.b + float4(-0.015284, 0.0059716, 0.071878, 0.0026184) * x.a;
			x = read_3(3, at);
			result = result + float4(0.0076422, 0.023886, -0.077407, 0.036657) * x.r + float4(0.084064, 0.071659, -0.033174, 0.0026184) * x.g + float4(-0.053496, 0.029858, 0.10505, 0.0) * x.b + float4(-0.17577, 0.089574, -0.027645, -0.049749) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_3(0, at);
			result = result + float4(0.11463, -0.053744, -0.066349, 0.073314) * x.r + float4(-0.16813, 0.053744, 0.14376, -0.010473) * x.g + float4(-0.061138, -0.059716, -0.077407, 0.020947) * x.b + float4(0.030569, 0.0059716, 0.049761, 0.013092) * x.a;
			x = read_3(1, at);
			result = result + float4(0.015284, 0.017915, 0.0, -0.018329) * x.r + float4(0.053496, 0.047773, 0.14928, -0.0026184) * x.g + float4(0.0, 0.029858, 0.049761, 0.0) * x.b + float4(-0.015284, 0.017915, 0.11058, 0.018329) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.099349, 0.011943, 0.022116, 0.01571) * x.r + float4(0.022927, -0.065687, 0.011058, -0.020947) * x.g + float4(-0.038211, 0.0059716, -0.005529, 0.099498) * x.b + float4(0.038211, 0.011943, 0.011058, -0.0078551) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.015284, -0.11346, 0.016587, 0.020947) * x.r + float4(0.038211, -0.047773, 0.016587, 0.0026184) * x.g + float4(0.06878, 0.035829, -0.05529, -0.018329) * x.b + float4(-0.1452, 0.10749, -0.005529, 0.0026184) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_3(0, at);
			result = result + float4(-0.030569, -0.047773, 0.14376, -0.036657) * x.r + float4(0.12228, 0.18512, 0.23222, 0.0) * x.g + float4(0.030569, 0.035829, -0.19352, 0.075933) * x.b + float4(-0.030569, -0.22692, -0.35939, -0.03142) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.17577, -0.071659, -0.13823, -0.03142) * x.r + float4(0.038211, 0.023886, -0.066349, 0.062841) * x.g + float4(0.0, 0.0059716, 0.14928, 0.047131) * x.b + float4(-0.0076422, -0.0059716, -0.06082, -0.0078551) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.030569, -0.053744, 0.12164, 0.068078) * x.r + float4(0.076422, 0.10152, 0.093994, -0.09688) * x.g + float4(-0.076422, -0.041801, 0.17693, -0.047131) * x.b + float4(-0.18341, 0.15526, -0.082936, 0.1283) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.015284, 0.017915, -0.077407, 0.023565) * x.r + float4(-0.045853, 0.011943, 0.066349, 0.054986) * x.g + float4(0.022927, -0.28664, -0.65796, 0.31159) * x.b + float4(-0.15284, 0.035829, 0.093994, 0.054986) * x.a;
			at = pixel;
			x = read_3(0, at);
			result = result + float4(0.22927, -0.095545, 0.14928, -0.020947) * x.r + float4(-0.038211, -0.1254, -0.027645, -0.10212) * x.g + float4(0.1452, 0.10152, 0.24881, 0.11259) * x.b + float4(0.12992, 0.089574, 0.038703, 0.052367) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.3439, -0.059716, -0.099523, -0.075933) * x.r + float4(0.15284, 0.18512, -0.005529, -0.0026184) * x.g + float4(0.13756, -0.047773, -0.077407, 0.060222) * x.b + float4(-0.061138, 0.0059716, 0.038703, 0.010473) * x.a;
			x = read_3(2, at);
			result = result + float4(0.90943, 0.017915, -0.24328, 0.020947) * x.r + float4(-0.42032, 0.059716, -0.17693, -0.0026184) * x.g + float4(0.15284, 0.71062, 0.39809, -0.078551) * x.b + float4(-0.32097, 0.19706, 0.13823, 0.10997) * x.a;
			x = read_3(3, at);
			result = result + float4(0.099349, -0.1672, 0.022116, 0.028802) * x.r + float4(0.0076422, 0.0059716, 0.25987, 0.0) * x.g + float4(0.31333, 0.20303, -0.27092, -0.14401) * x.b + float4(0.22162, -0.29261, -0.18246, -0.010473) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_3(0, at);
			result = result + float4(0.33626, -0.13735, -0.17693, 0.11521) * x.r + float4(0.21398, 0.035829, -0.038703, -0.049749) * x.g + float4(-0.022927, 0.0059716, -0.022116, 0.044512) * x.b + float4(0.022927, -0.0059716, 0.0, -0.01571) * x.a;
			x = read_3(1, at);
			result = result + float4(0.030569, -0.017915, -0.005529, -0.03142) * x.r + float4(0.015284, 0.053744, 0.082936, -0.03142) * x.g + float4(-0.030569, 0.041801, 0.016587, -0.0078551) * x.b + float4(-0.053496, -0.011943, 0.15481, 0.0026184) * x.a;
			x = read_3(2, at);
			result = result + float4(0.022927, -0.071659, 0.27645, 0.078551) * x.r + float4(0.015284, -0.07763, -0.005529, -0.068078) * x.g + float4(0.076422, 0.029858, -0.044232, 0.041894) * x.b + float4(0.076422, 0.029858, -0.016587, 0.023565) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.13756, -0.059716, 0.06082, -0.034039) * x.r + float4(0.18341, 0.047773, 0.099523, -0.026184) * x.g + float4(0.053496, -0.083602, -0.038703, -0.0052367) * x.b + float4(-0.053496, 0.089574, 0.027645, 0.023565) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_3(0, at);
			result = result + float4(0.084064, 0.047773, 0.038703, -0.12306) * x.r + float4(0.0076422, 0.0, -0.082936, 0.062841) * x.g + float4(-0.045853, 0.017915, 0.071878, 0.023565) * x.b + float4(-0.053496, -0.017915, 0.049761, 0.29588) * x.a;
			x = read_3(1, at);
			result = result + float4(0.0076422, -0.13735, -0.06082, 0.028802) * x.r + float4(0.061138, 0.0059716, 0.005529, -0.075933) * x.g + float4(-0.030569, 0.0, 0.05529, -0.01571) * x.b + float4(0.038211, -0.041801, -0.011058, 0.057604) * x.a;
			x = read_3(2, at);
			result = result + float4(0.015284, 0.0, -0.05529, 0.0078551) * x.r + float4(0.015284, 0.035829, 0.082936, -0.0052367) * x.g + float4(-0.053496, 0.089574, -0.12717, 0.11521) * x.b + float4(-0.06878, -0.041801, 0.082936, 0.078551) * x.a;
			x = read_3(3, at);
			result = result + float4(0.084064, 0.0, 0.005529, -0.0026184) * x.r + float4(0.022927, 0.047773, 0.011058, -0.036657) * x.g + float4(0.0076422, -0.07763, -0.12717, -0.18067) * x.b + float4(0.084064, -0.023886, 0.071878, -0.036657) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_3(0, at);
			result = result + float4(0.061138, 0.19706, 0.071878, -0.010473) * x.r + float4(-0.0076422, 0.047773, -0.12717, 0.013092) * x.g + float4(-0.030569, 0.0059716, -0.12164, 0.028802) * x.b + float4(-0.28276, 0.059716, -0.38703, -0.013092) * x.a;
			x = read_3(1, at);
			result = result + float4(0.12992, -0.047773, 0.038703, 0.028802) * x.r + float4(-0.15284, 0.1254, -0.071878, -0.041894) * x.g + float4(0.11463, 0.0059716, 0.016587, -0.060222) * x.b + float4(-0.045853, -0.023886, 0.05529, 0.0) * x.a;
			x = read_3(2, at);
			result = result + float4(0.11463, 0.19109, 0.082936, -0.01571) * x.r + float4(-0.32097, -0.023886, -0.44785, 0.054986) * x.g + float4(-0.038211, -0.017915, 0.0, -0.081169) * x.b + float4(-0.12992, -0.15526, 0.18799, 0.073314) * x.a;
			x = read_3(3, at);
			result = result + float4(0.091707, 0.13137, -0.082936, 0.020947) * x.r + float4(-0.084064, -0.083602, -0.038703, 0.028802) * x.g + float4(-0.32862, 0.0059716, -0.16034, 0.073314) * x.b + float4(0.25984, 0.041801, 0.39809, -0.13354) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_3(0, at);
			result = result + float4(0.22927, 0.14332, -0.082936, 0.073314) * x.r + float4(0.0, 0.047773, -0.011058, 0.0052367) * x.g + float4(0.015284, -0.047773, -0.06082, -0.018329) * x.b + float4(-0.0076422, -0.065687, -0.066349, 0.0026184) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.038211, -0.047773, -0.016587, 0.0026184) * x.r + float4(0.0076422, -0.047773, 0.027645, -0.039275) * x.g + float4(-0.038211, 0.023886, 0.088465, -0.020947) * x.b + float4(-0.015284, -0.047773, 0.011058, -0.010473) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.038211, 0.023886, 0.038703, 0.047131) * x.r + float4(0.0076422, -0.07763, 0.06082, 0.0052367) * x.g + float4(0.17577, 0.11943, -0.06082, 0.020947) * x.b + float4(0.0076422, -0.0059716, -0.16034, 0.023565) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.099349, 0.035829, 0.18246, -0.026184) * x.r + float4(0.0, -0.0059716, 0.044232, 0.0) * x.g + float4(-0.32097, -0.14929, 0.005529, -0.03142) * x.b + float4(0.091707, 0.10749, 0.011058, -0.036657) * x.a;
			result = result + float4(-0.021973, -0.037186, -0.005073, 0.042418);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 12
		if (plane == 3) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_3(0, at);
			result = result + float4(0.025099, -0.0093233, -0.057972, -0.16053) * x.r + float4(-0.59736, -0.55474, 0.13044, -0.031071) * x.g + float4(0.055218, 0.051278, 0.0, -0.031071) * x.b + float4(-0.085338, -0.05594, -0.091789, 0.03625) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.070278, -0.10256, -0.13527, -0.082856) * x.r + float4(0.01004, 0.018647, -0.062803, 0.051785) * x.g + float4(-0.11044, -0.11188, -0.028986, -0.025893) * x.b + float4(0.11044, 0.20045, 0.024155, -0.0051785) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.17068, -0.08391, 0.067634, -0.067321) * x.r + float4(-0.10542, -0.018647, 0.024155, 0.020714) * x.g + float4(0.18573, -0.14917, 0.16425, -0.046607) * x.b + float4(0.18573, 0.065263, -0.10145, 0.015536) * x.a;
			x = read_3(3, at);
			result = result + float4(0.085338, 0.13053, -0.053141, -0.093213) * x.r + float4(-0.040159, -0.069925, -0.043479, 0.046607) * x.g + float4(-0.11546, -0.10722, -0.10628, -0.088035) * x.b + float4(0.15562, 0.3403, -0.10628, 0.010357) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_3(0, at);
			result = result + float4(0.01004, 0.037293, -0.082127, -0.15536) * x.r + float4(0.050199, -0.17714, 0.19324, 0.10875) * x.g + float4(-0.1757, -0.14451, 0.17392, -0.30553) * x.b + float4(-0.045179, -0.093233, -0.067634, -0.031071) * x.a;
			x = read_3(1, at);
			result = result + float4(0.0050199, -0.17248, -0.42996, 0.12428) * x.r + float4(0.020079, -0.02797, 0.038648, 0.21232) * x.g + float4(0.0050199, 0.018647, 0.12561, 0.056964) * x.b + float4(-0.030119, 0.1212, 0.14976, 0.072499) * x.a;
			x = read_3(2, at);
			result = result + float4(0.030119, 0.013985, -0.16425, 0.57482) * x.r + float4(-0.045179, 0.032632, -0.2802, 0.35732) * x.g + float4(0.095377, 0.0, 0.24155, -0.15018) * x.b + float4(0.045179, 0.0093233, 0.082127, 0.010357) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.075298, 0.25639, 0.11594, -0.12428) * x.r + float4(0.025099, -0.05594, 0.014493, 0.098392) * x.g + float4(0.16064, -0.093233, 0.043479, -0.24339) * x.b + float4(0.085338, 0.023308, 0.11111, -0.38839) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_3(0, at);
			result = result + float4(0.075298, -0.15383, 0.10628, -0.098392) * x.r + float4(-0.085338, -0.065263, 0.24638, -0.13464) * x.g + float4(-0.01004, 0.023308, -0.13044, -0.25893) * x.b + float4(-0.0050199, 0.018647, 0.004831, 0.010357) * x.a;
			x = read_3(1, at);
			result = result + float4(0.0, -0.093233, -0.019324, 0.0) * x.r + float4(0.055218, 0.0, -0.043479, 0.17089) * x.g + float4(-0.01004, -0.13519, 0.024155, 0.051785) * x.b + float4(0.01506, 0.10722, -0.082127, 0.051785) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.070278, -0.17248, 0.091789, -0.27446) * x.r + float4(0.045179, 0.065263, 0.028986, -0.041428) * x.g + float4(-0.025099, 0.060601, -0.053141, -0.020714) * x.b + float4(0.01506, 0.041955, 0.033817, -0.062142) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.025099, 0.15383, -0.24155, -0.020714) * x.r + float4(-0.01506, -0.1818, 0.15942, 0.077678) * x.g + float4(0.085338, 0.0, 0.15942, 0.03625) * x.b + float4(-0.01506, -0.18647, -0.10628, 0.20196) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_3(0, at);
			result = result + float4(0.085338, -0.097895, 0.014493, -0.051785) * x.r + float4(-0.11044, -0.10722, 0.04831, 0.15018) * x.g + float4(-0.14558, -0.08391, 0.033817, -0.23303) * x.b + float4(-0.055218, 0.13053, 0.10628, -0.20196) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.025099, 0.093233, 0.18841, 0.19678) * x.r + float4(-0.050199, -0.051278, 0.043479, -0.067321) * x.g + float4(-0.01004, -0.12586, -0.014493, 0.16571) * x.b + float4(-0.0050199, 0.20977, -0.019324, -0.051785) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.1506, -0.041955, -0.10628, -0.062142) * x.r + float4(-0.29617, -0.018647, 0.033817, -0.16053) * x.g + float4(0.35641, 0.0, 0.10145, -0.13982) * x.b + float4(0.0, 0.079248, 0.13527, 0.077678) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.14056, 0.13985, 0.019324, 0.082856) * x.r + float4(-0.025099, -0.1212, 0.082127, 0.13982) * x.g + float4(0.13554, -0.24241, 0.0, -0.031071) * x.b + float4(0.065258, 0.037293, -0.14976, 0.47125) * x.a;
			at = pixel;
			x = read_3(0, at);
			result = result + float4(0.13052, -0.10722, 0.28986, 0.16571) * x.r + float4(0.01004, 0.05594, -0.17392, -0.051785) * x.g + float4(0.17068, 0.05594, 0.004831, -0.47125) * x.b + float4(-0.030119, -0.02797, -0.13044, 0.13982) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.14558, 0.10722, -0.11594, 0.093213) * x.r + float4(0.040159, 0.16316, 0.21256, -0.39357) * x.g + float4(0.055218, -0.3403, -0.12078, -0.13464) * x.b + float4(-0.030119, 0.25639, -0.062803, -0.13464) * x.a;
			x = read_3(2, at);
			result = result + float4(0.50199, -0.39624, -0.23189, -0.30553) * x.r + float4(0.080318, 0.032632, -0.17392, -0.093213) * x.g + float4(0.14558, -0.25173, -0.37682, -0.010357) * x.b + float4(-0.01506, 0.39158, -0.22706, -0.0051785) * x.a;
			x = read_3(3, at);
			result = result + float4(0.30119, 0.10722, 0.13044, 0.031071) * x.r + float4(-0.070278, -0.02797, -0.1401, -0.020714) * x.g + float4(-0.040159, -0.12586, 0.57489, 0.056964) * x.b + float4(-0.035139, -0.065263, 0.5604, -0.12946) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_3(0, at);
			result = result + float4(0.0, 0.023308, -0.024155, -0.21232) * x.r + float4(0.0050199, 0.051278, -0.12078, 0.10357) * x.g + float4(0.11044, -0.16782, -0.13044, -0.35214) * x.b + float4(-0.01004, 0.032632, -0.19324, -0.025893) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.01004, 0.013985, -0.1401, 0.098392) * x.r + float4(0.030119, 0.2191, -0.25121, -0.12946) * x.g + float4(-0.035139, -0.10722, 0.28986, 0.11911) * x.b + float4(-0.035139, 0.23308, -0.09662, -0.16053) * x.a;
			x = read_3(2, at);
			result = result + float4(0.090357, 0.2191, -0.33334, -0.051785) * x.r + float4(0.075298, 0.11188, -0.36716, -0.18125) * x.g + float4(0.065258, -0.013985, 0.23189, -0.056964) * x.b + float4(-0.030119, 0.079248, -0.072465, 0.03625) * x.a;
			x = read_3(3, at);
			result = result + float4(0.090357, 0.14451, 0.09662, -0.19161) * x.r + float4(-0.040159, -0.30301, 0.11594, -0.010357) * x.g + float4(0.020079, -0.013985, -0.46378, -0.17607) * x.b + float4(-0.01004, -0.1585, 0.1401, 0.52303) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_3(0, at);
			result = result + float4(0.080318, 0.10722, 0.077296, 0.16053) * x.r + float4(0.050199, 0.051278, 0.009662, 0.025893) * x.g + float4(0.0050199, -0.20045, 0.10145, 0.2175) * x.b + float4(-0.49697, 0.42887, 0.038648, -0.082856) * x.a;
			x = read_3(1, at);
			result = result + float4(0.050199, 0.16782, -0.028986, -0.16571) * x.r + float4(0.050199, 0.19579, 0.11111, 0.03625) * x.g + float4(0.045179, -0.17714, -0.038648, -0.082856) * x.b + float4(0.01506, 0.13053, 0.11111, -0.015536) * x.a;
			x = read_3(2, at);
			result = result + float4(0.0050199, -0.023308, 0.057972, 0.062142) * x.r + float4(-0.1255, -0.041955, -0.009662, -0.067321) * x.g + float4(0.12048, 0.046616, 0.29469, -0.015536) * x.b + float4(-0.070278, 0.22376, -0.072465, -0.24857) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.045179, 0.074586, 0.04831, 0.12946) * x.r + float4(-0.065258, -0.018647, -0.072465, -0.077678) * x.g + float4(0.085338, 0.093233, 0.033817, 0.21232) * x.b + float4(-0.01004, -0.1818, -0.086958, 0.4816) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_3(0, at);
			result = result + float4(0.080318, -0.093233, 0.18841, -0.062142) * x.r + float4(0.050199, -0.093233, 0.033817, -0.15536) * x.g + float4(0.040159, 0.088571, -0.028986, -0.082856) * x.b + float4(-0.085338, -0.34496, 0.014493, -0.17089) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.025099, -0.065263, -0.072465, 0.0051785) * x.r + float4(0.085338, 0.069925, 0.14493, 0.19678) * x.g + float4(0.050199, -0.19113, -0.13527, -0.051785) * x.b + float4(-0.050199, 0.20977, 0.067634, 0.067321) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.060238, -0.34962, -0.1401, 0.098392) * x.r + float4(-0.045179, -0.20511, 0.086958, 0.03625) * x.g + float4(0.12048, -0.079248, 0.12078, 0.37285) * x.b + float4(0.020079, 0.18647, -0.062803, 0.3625) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.060238, 0.14451, 0.028986, -0.17607) * x.r + float4(0.040159, -0.041955, -0.024155, 0.077678) * x.g + float4(0.065258, 0.12586, -0.043479, 0.088035) * x.b + float4(0.13554, 0.29368, -0.024155, -0.61624) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_3(0, at);
			result = result + float4(0.035139, -0.22376, 0.019324, 0.17607) * x.r + float4(0.025099, -0.02797, -0.024155, -0.031071) * x.g + float4(0.050199, -0.08391, -0.014493, -0.093213) * x.b + float4(0.060238, -0.17248, -0.067634, 0.082856) * x.a;
			x = read_3(1, at);
			result = result + float4(-0.01004, -0.037293, 0.057972, -0.077678) * x.r + float4(0.020079, 0.05594, 0.077296, 0.067321) * x.g + float4(-0.020079, -0.088571, -0.077296, -0.025893) * x.b + float4(-0.01004, 0.17714, 0.11594, 0.025893) * x.a;
			x = read_3(2, at);
			result = result + float4(-0.0050199, 0.13519, 0.043479, 0.11393) * x.r + float4(-0.020079, 0.13053, -0.11111, 0.0051785) * x.g + float4(0.01506, 0.0093233, 0.2174, -0.20714) * x.b + float4(0.01004, 0.13053, 0.33334, -0.19161) * x.a;
			x = read_3(3, at);
			result = result + float4(-0.060238, 0.13985, 0.062803, 0.20714) * x.r + float4(0.01004, -0.10722, -0.067634, 0.082856) * x.g + float4(0.050199, -0.10722, -0.16909, 0.29518) * x.b + float4(-0.025099, -0.25639, 0.086958, 0.40392) * x.a;
			result = result + float4(-0.016012, 0.032475, -0.030732, 0.028034);
			result = clamp(result, float4(0.0), float4(1.0));
		}
	}
	return nearest_half(result);
}

//!DESC small fragment: pass 6 of 11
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
			result = result + float4(0.14142, -0.14546, 0.028288, -0.10912) * x.r + float4(0.28284, 0.030095, 0.02263, -0.14809) * x.g + float4(-0.0054392, 0.14044, 0.039603, -0.14419) * x.b + float4(-0.13598, 0.075237, -0.011315, 0.050662) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.13598, -0.17555, -0.062233, 0.035074) * x.r + float4(0.64726, -0.19562, 0.062233, -0.015588) * x.g + float4(0.11422, -0.37618, 0.062233, -0.031177) * x.b + float4(-0.13054, -0.1906, 0.079205, -0.011691) * x.a;
			x = read_4(2, at);
			result = result + float4(0.010878, -0.045142, -0.016973, 0.074044) * x.r + float4(0.081588, 0.035111, -0.096178, 0.031177) * x.g + float4(-0.027196, 0.035111, 0.073548, -0.054559) * x.b + float4(0.038074, 0.070221, 0.09052, -0.038971) * x.a;
			x = read_4(3, at);
			result = result + float4(0.0054392, 0.0, -0.02263, 0.0) * x.r + float4(0.06527, 0.16051, 0.0056575, 0.038971) * x.g + float4(-0.16862, 0.16051, 0.016973, 0.1286) * x.b + float4(0.081588, 0.31098, 0.073548, 0.15199) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_4(0, at);
			result = result + float4(0.36443, -0.050158, 0.09052, -0.09353) * x.r + float4(-0.1251, -0.14546, -0.1471, 0.16368) * x.g + float4(-0.19037, -0.34609, 0.0056575, 0.054559) * x.b + float4(-0.20125, 0.090284, -0.084863, 0.22213) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.28284, 0.13041, 0.0056575, -0.081838) * x.r + float4(0.18493, 0.015047, 0.09052, 0.023382) * x.g + float4(-0.076149, 0.1906, 0.0056575, -0.042868) * x.b + float4(0.14686, -0.28088, -0.073548, 0.070147) * x.a;
			x = read_4(2, at);
			result = result + float4(0.41882, -0.035111, 0.0, -0.0077941) * x.r + float4(-0.16862, 0.045142, 0.04526, 0.054559) * x.g + float4(0.059831, -0.025079, 0.062233, -0.11691) * x.b + float4(-0.032635, 0.16051, 0.056575, -0.015588) * x.a;
			x = read_4(3, at);
			result = result + float4(0.043514, 0.015047, -0.11315, 0.062353) * x.r + float4(0.027196, -0.065205, -0.016973, -0.0038971) * x.g + float4(-0.016318, -0.010032, -0.079205, 0.046765) * x.b + float4(0.021757, 0.15549, -0.073548, 0.27669) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_4(0, at);
			result = result + float4(0.26108, 0.15047, 0.056575, 0.019485) * x.r + float4(-0.06527, 0.0, -0.04526, -0.023382) * x.g + float4(-0.17949, -0.030095, 0.0056575, -0.12081) * x.b + float4(-0.20125, -0.020063, -0.02263, 0.031177) * x.a;
			x = read_4(1, at);
			result = result + float4(0.087027, -0.0050158, -0.028288, 0.062353) * x.r + float4(-0.038074, 0.080253, -0.016973, -0.027279) * x.g + float4(0.027196, -0.025079, 0.039603, 0.011691) * x.b + float4(0.032635, -0.35111, 0.056575, -0.031177) * x.a;
			x = read_4(2, at);
			result = result + float4(0.1251, 0.06019, -0.011315, -0.038971) * x.r + float4(-0.11966, -0.070221, -0.02263, 0.054559) * x.g + float4(0.0054392, 0.0, -0.09052, -0.019485) * x.b + float4(0.33723, 0.065205, 0.039603, 0.070147) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.21757, -0.11035, -0.084863, 0.09353) * x.r + float4(0.010878, 0.29593, -0.016973, -0.054559) * x.g + float4(0.0, 0.1906, -0.0056575, 0.031177) * x.b + float4(0.027196, -0.050158, 0.04526, 0.050662) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_4(0, at);
			result = result + float4(0.2774, -0.015047, -0.039603, 0.11691) * x.r + float4(0.087027, -0.22069, 0.11881, 0.058456) * x.g + float4(0.0, -0.050158, 0.10184, -0.10132) * x.b + float4(-0.059831, 0.040126, -0.084863, -0.085735) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.048953, -0.14546, -0.084863, 0.18316) * x.r + float4(0.07071, -0.29593, 0.011315, 0.035074) * x.g + float4(0.048953, 0.10533, -0.11881, 0.058456) * x.b + float4(-0.0054392, -0.040126, 0.033945, -0.097427) * x.a;
			x = read_4(2, at);
			result = result + float4(0.087027, -0.0953, -0.073548, 0.15588) * x.r + float4(0.087027, -0.22069, -0.016973, -0.050662) * x.g + float4(-0.076149, 0.090284, 0.04526, 0.077941) * x.b + float4(-0.032635, -0.045142, -0.073548, -0.06625) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.054392, 0.15047, 0.0, -0.011691) * x.r + float4(-0.087027, 0.010032, -0.073548, -0.027279) * x.g + float4(-0.29916, -0.015047, 0.073548, -0.14419) * x.b + float4(-0.054392, 0.18057, 0.02263, 0.16757) * x.a;
			at = pixel;
			x = read_4(0, at);
			result = result + float4(0.47865, -0.26082, -0.11315, 0.0038971) * x.r + float4(-0.016318, 0.34107, -0.016973, 0.023382) * x.g + float4(-0.081588, 0.020063, -0.062233, -0.1286) * x.b + float4(-0.1251, -0.0050158, -0.033945, 0.19096) * x.a;
			x = read_4(1, at);
			result = result + float4(0.06527, -0.0050158, 0.32248, -0.1364) * x.r + float4(0.016318, -0.15549, -0.016973, 0.081838) * x.g + float4(-0.038074, -0.33104, 0.062233, 0.10912) * x.b + float4(0.10878, -0.26584, -0.011315, 0.27669) * x.a;
			x = read_4(2, at);
			result = result + float4(0.24476, -0.20565, 0.0056575, 0.17147) * x.r + float4(0.06527, -0.17054, 0.27722, -0.16368) * x.g + float4(0.016318, 0.20063, -0.1867, -0.058456) * x.b + float4(0.010878, 0.010032, 0.67324, -0.15588) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.016318, -0.090284, 0.016973, 0.20265) * x.r + float4(0.021757, -0.11035, 0.056575, -0.10912) * x.g + float4(-0.097905, 0.36114, -0.079205, 0.050662) * x.b + float4(-0.059831, 0.0050158, -0.02263, 0.46375) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_4(0, at);
			result = result + float4(0.16862, 0.0953, -0.039603, 0.085735) * x.r + float4(-0.038074, -0.12038, 0.073548, 0.085735) * x.g + float4(-0.11966, 0.050158, 0.033945, -0.12081) * x.b + float4(-0.14686, -0.10032, 0.033945, 0.0038971) * x.a;
			x = read_4(1, at);
			result = result + float4(0.032635, 0.025079, 0.056575, -0.031177) * x.r + float4(0.092466, 0.15047, -0.062233, 0.16757) * x.g + float4(0.076149, 0.14044, -0.02263, -0.074044) * x.b + float4(-0.11422, -0.040126, 0.0, 0.12471) * x.a;
			x = read_4(2, at);
			result = result + float4(0.11422, 0.075237, -0.039603, 0.023382) * x.r + float4(0.027196, 0.36615, -0.16407, -0.0038971) * x.g + float4(-0.059831, -0.15047, 0.011315, 0.019485) * x.b + float4(0.032635, -0.055174, -0.09052, -0.011691) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.26652, -0.24076, 0.11315, 0.11691) * x.r + float4(0.010878, 0.26082, -0.011315, -0.1325) * x.g + float4(-0.043514, -0.12038, -0.0056575, 0.050662) * x.b + float4(-0.010878, 0.13543, 0.011315, 0.081838) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_4(0, at);
			result = result + float4(0.15774, 0.010032, 0.011315, 0.06625) * x.r + float4(-0.016318, -0.010032, 0.033945, 0.12081) * x.g + float4(0.010878, -0.12539, 0.09052, -0.042868) * x.b + float4(-0.087027, 0.10533, 0.073548, -0.19875) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.076149, -0.11035, -0.20367, 0.054559) * x.r + float4(0.17405, -0.12038, 0.06789, 0.1325) * x.g + float4(0.043514, 0.15549, 0.073548, -0.085735) * x.b + float4(-0.054392, 0.316, -0.050918, -0.11691) * x.a;
			x = read_4(2, at);
			result = result + float4(0.07071, 0.065205, 0.028288, -0.027279) * x.r + float4(-0.027196, -0.316, -0.0056575, -0.011691) * x.g + float4(-0.059831, 0.32101, 0.028288, 0.085735) * x.b + float4(-0.0054392, 0.040126, 0.0, -0.050662) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.06527, 0.0953, -0.073548, -0.011691) * x.r + float4(0.076149, -0.23574, -0.033945, 0.15978) * x.g + float4(-0.16318, 0.26082, 0.084863, -0.265) * x.b + float4(-0.06527, 0.040126, -0.02263, 0.074044) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_4(0, at);
			result = result + float4(0.092466, -0.06019, 0.10184, 0.1364) * x.r + float4(-0.06527, 0.16552, 0.0056575, -0.16368) * x.g + float4(-0.032635, 0.16552, 0.039603, -0.10912) * x.b + float4(-0.043514, 0.10533, -0.11315, -0.11691) * x.a;
			x = read_4(1, at);
			result = result + float4(0.059831, 0.21568, -0.14144, 0.031177) * x.r + float4(0.059831, -0.12539, 0.16407, 0.027279) * x.g + float4(0.0054392, -0.070221, 0.09052, 0.031177) * x.b + float4(0.092466, -0.24076, -0.011315, -0.054559) * x.a;
			x = read_4(2, at);
			result = result + float4(0.087027, 0.24076, 0.02263, -0.015588) * x.r + float4(0.059831, 0.24076, -0.033945, -0.10912) * x.g + float4(-0.048953, -0.59688, 0.10749, 0.21824) * x.b + float4(0.032635, -0.40628, 0.19801, 0.15588) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.043514, 0.040126, -0.22064, 0.0) * x.r + float4(-0.048953, -0.010032, 0.0, 0.14809) * x.g + float4(-0.11422, 0.0050158, -0.016973, -0.22993) * x.b + float4(-0.081588, 0.45142, -0.016973, 0.38191) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_4(0, at);
			result = result + float4(0.048953, -0.015047, -0.033945, 0.06625) * x.r + float4(-0.048953, -0.20063, -0.011315, 0.0) * x.g + float4(-0.048953, -0.10032, 0.033945, -0.046765) * x.b + float4(-0.016318, -0.090284, -0.039603, 0.0038971) * x.a;
			x = read_4(1, at);
			result = result + float4(0.048953, 0.0, -0.011315, 0.070147) * x.r + float4(0.010878, -0.025079, 0.011315, 0.0077941) * x.g + float4(0.010878, 0.090284, -0.02263, 0.046765) * x.b + float4(0.038074, 0.055174, 0.011315, 0.18706) * x.a;
			x = read_4(2, at);
			result = result + float4(0.07071, -0.14044, -0.011315, -0.0038971) * x.r + float4(0.027196, -0.12539, -0.011315, -0.054559) * x.g + float4(-0.059831, 0.16051, -0.011315, -0.042868) * x.b + float4(0.010878, 0.070221, 0.096178, -0.023382) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.032635, -0.10533, 0.028288, -0.031177) * x.r + float4(-0.010878, -0.090284, 0.0, -0.077941) * x.g + float4(-0.021757, -0.045142, 0.04526, -0.035074) * x.b + float4(-0.076149, 0.22571, -0.016973, 0.011691) * x.a;
			result = result + float4(-0.033583, -0.009991, -0.055077, -0.0094177);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 4
		if (plane == 1) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_4(0, at);
			result = result + float4(-0.027119, 0.097113, 0.13225, 0.031851) * x.r + float4(0.0090398, -0.11446, 0.068573, -0.083609) * x.g + float4(-0.036159, -0.017342, 0.07837, -0.031851) * x.b + float4(0.031639, 0.20463, 0.10776, 0.1274) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.054239, 0.16301, 0.10286, 0.21101) * x.r + float4(-0.113, -0.19076, 0.15184, 0.18713) * x.g + float4(-0.040679, 0.08324, 0.048981, -0.02787) * x.b + float4(-0.0226, -0.11792, 0.019592, 0.10352) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.01808, 0.058962, 0.039185, -0.063702) * x.r + float4(0.0226, 0.013873, -0.07837, -0.063702) * x.g + float4(0.0, -0.013873, 0.058777, -0.0079628) * x.b + float4(-0.0045199, 0.038152, 0.063675, 0.023888) * x.a;
			x = read_4(3, at);
			result = result + float4(0.0, 0.052025, -0.048981, -0.011944) * x.r + float4(0.045199, -0.017342, -0.0048981, -0.047777) * x.g + float4(0.040679, -0.048557, -0.029389, -0.11546) * x.b + float4(-0.063279, -0.10058, -0.35266, -0.15129) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_4(0, at);
			result = result + float4(-0.113, -0.06243, 0.22531, 0.13139) * x.r + float4(0.10848, -0.045088, 0.058777, -0.44193) * x.g + float4(-0.031639, 0.0069367, 0.07837, 0.067684) * x.b + float4(-0.0045199, 0.26013, -0.14204, 0.051758) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.081358, 0.034683, 0.29389, 0.11944) * x.r + float4(-0.085878, 0.097113, 0.034287, -0.011944) * x.g + float4(0.0045199, 0.010405, 0.11266, -0.02787) * x.b + float4(-0.0045199, 0.076303, -0.058777, -0.087591) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.063279, -0.06243, 0.093064, -0.023888) * x.r + float4(0.0090398, -0.04162, 0.0048981, -0.011944) * x.g + float4(-0.0090398, -0.031215, 0.073471, 0.055739) * x.b + float4(-0.0090398, 0.097113, -0.0097962, 0.087591) * x.a;
			x = read_4(3, at);
			result = result + float4(0.085878, 0.1318, -0.20082, -0.22694) * x.r + float4(0.027119, 0.10058, 0.0048981, 0.035832) * x.g + float4(0.040679, -0.024278, -0.2547, -0.24286) * x.b + float4(-0.027119, -0.13873, -0.17143, -0.051758) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_4(0, at);
			result = result + float4(-0.01808, -0.10058, -0.0097962, 0.20703) * x.r + float4(0.0045199, -0.0069367, -0.12245, -0.043795) * x.g + float4(-0.0045199, 0.069367, 0.0048981, 0.13139) * x.b + float4(-0.0226, 0.1318, 0.0097962, 0.12342) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.031639, -0.06243, 0.097962, 0.039814) * x.r + float4(-0.040679, 0.045088, 0.083268, -0.051758) * x.g + float4(0.01356, 0.0069367, -0.088166, -0.079628) * x.b + float4(-0.076838, 0.038152, -0.12245, 0.087591) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.027119, -0.065898, 0.029389, 0.02787) * x.r + float4(0.036159, 0.055493, -0.11755, -0.071665) * x.g + float4(0.072319, -0.02081, 0.053879, 0.0079628) * x.b + float4(0.01356, 0.0069367, -0.0048981, 0.0079628) * x.a;
			x = read_4(3, at);
			result = result + float4(0.054239, 0.093645, -0.029389, 0.023888) * x.r + float4(0.031639, 0.04162, 0.093064, -0.067684) * x.g + float4(-0.0045199, -0.048557, 0.097962, -0.0079628) * x.b + float4(-0.0045199, -0.17342, 0.044083, -0.023888) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_4(0, at);
			result = result + float4(-0.063279, 0.02081, 0.014694, 0.24685) * x.r + float4(-0.090398, 0.15608, -0.58287, -0.38619) * x.g + float4(-0.031639, 0.13873, 0.039185, -0.18314) * x.b + float4(0.01808, 0.10752, -0.0097962, -0.075646) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.0045199, -0.27053, -0.19103, 0.10352) * x.r + float4(-0.0226, -0.097113, -0.097962, -0.27472) * x.g + float4(0.031639, -0.26706, -0.15674, 0.039814) * x.b + float4(0.0045199, -0.15608, 0.053879, -0.02787) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.0045199, -0.024278, -0.12735, 0.035832) * x.r + float4(0.067799, 0.058962, 0.12245, 0.051758) * x.g + float4(-0.0090398, 0.04162, -0.12245, 0.011944) * x.b + float4(0.049719, 0.072835, 0.029389, 0.035832) * x.a;
			x = read_4(3, at);
			result = result + float4(0.031639, 0.048557, 0.014694, 0.031851) * x.r + float4(0.031639, 0.13873, -0.068573, 0.1712) * x.g + float4(0.036159, 0.079772, 0.14204, -0.16324) * x.b + float4(0.01808, -0.058962, -0.088166, 0.02787) * x.a;
			at = pixel;
			x = read_4(0, at);
			result = result + float4(-0.040679, 0.1422, -0.22531, -0.1274) * x.r + float4(0.081358, -0.21851, 0.13225, -0.13935) * x.g + float4(0.036159, 0.2844, -0.0097962, -0.20703) * x.b + float4(0.036159, 0.11792, -0.14694, -0.15926) * x.a;
			x = read_4(1, at);
			result = result + float4(0.53787, -0.21851, -0.048981, -0.079628) * x.r + float4(0.036159, 0.40926, -0.058777, -0.47379) * x.g + float4(-0.045199, 0.0034683, -0.07837, -0.11148) * x.b + float4(0.01808, -0.30175, 0.11266, -0.0039814) * x.a;
			x = read_4(2, at);
			result = result + float4(0.0045199, -0.10058, -0.048981, -0.14731) * x.r + float4(0.23956, 0.18035, 0.17633, 0.11546) * x.g + float4(0.15368, 0.0069367, -0.23511, -0.075646) * x.b + float4(0.29831, 0.048557, -0.058777, -0.19509) * x.a;
			x = read_4(3, at);
			result = result + float4(0.045199, -0.045088, -0.13715, 0.20305) * x.r + float4(-0.10848, 0.26706, -0.19592, -0.33046) * x.g + float4(0.099438, 0.013873, 0.12735, -0.1075) * x.b + float4(0.072319, -0.093645, -0.13715, -0.17916) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_4(0, at);
			result = result + float4(-0.063279, 0.14567, 0.15674, 0.29462) * x.r + float4(-0.045199, -0.013873, -0.16654, 0.043795) * x.g + float4(-0.027119, 0.10752, 0.12245, 0.12342) * x.b + float4(-0.031639, -0.031215, 0.048981, 0.1075) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.01808, -0.12486, -0.073471, 0.015926) * x.r + float4(0.049719, 0.024278, -0.19592, -0.079628) * x.g + float4(-0.063279, 0.038152, 0.014694, -0.22296) * x.b + float4(0.0, -0.024278, 0.039185, 0.015926) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.0226, 0.024278, -0.0097962, 0.29064) * x.r + float4(0.20792, 0.072835, 0.088166, -0.23888) * x.g + float4(0.027119, -0.0069367, -0.039185, -0.091572) * x.b + float4(-0.14464, -0.19423, 0.083268, -0.035832) * x.a;
			x = read_4(3, at);
			result = result + float4(0.040679, -0.11792, -0.40654, -0.067684) * x.r + float4(-0.01356, -0.0034683, 0.039185, -0.0039814) * x.g + float4(-0.01356, -0.08324, -0.048981, 0.019907) * x.b + float4(-0.036159, -0.22197, -0.15674, 0.0079628) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_4(0, at);
			result = result + float4(-0.036159, 0.086708, 0.058777, 0.047777) * x.r + float4(-0.0090398, -0.013873, -0.13225, -0.2349) * x.g + float4(-0.0090398, 0.12833, 0.0048981, 0.031851) * x.b + float4(-0.0090398, 0.090177, 0.17633, -0.055739) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.0090398, -0.17689, 0.019592, 0.067684) * x.r + float4(-0.040679, 0.017342, 0.31838, -0.18314) * x.g + float4(-0.01356, -0.013873, 0.14694, -0.11148) * x.b + float4(0.01808, -0.0034683, 0.093064, 0.067684) * x.a;
			x = read_4(2, at);
			result = result + float4(0.0090398, -0.08324, -0.034287, 0.17518) * x.r + float4(0.0090398, 0.017342, -0.029389, 0.1274) * x.g + float4(0.01356, 0.08324, 0.044083, -0.19111) * x.b + float4(0.040679, 0.10058, 0.0097962, 0.031851) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.0090398, 0.076303, -0.053879, -0.11148) * x.r + float4(-0.0090398, -0.10752, -0.11266, -0.087591) * x.g + float4(-0.036159, 0.16301, 0.15184, 0.13139) * x.b + float4(0.058759, -0.20463, -0.07837, 0.075646) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_4(0, at);
			result = result + float4(-0.058759, 0.32602, 0.11266, -0.28666) * x.r + float4(0.01808, -0.18729, -0.063675, 0.22694) * x.g + float4(0.01356, 0.11792, 0.034287, 0.10352) * x.b + float4(-0.0045199, 0.06243, -0.058777, 0.055739) * x.a;
			x = read_4(1, at);
			result = result + float4(0.049719, -0.090177, -0.063675, -0.16722) * x.r + float4(-0.01356, 0.079772, -0.10286, 0.19907) * x.g + float4(0.0, 0.08324, 0.073471, -0.13537) * x.b + float4(-0.0090398, 0.14914, -0.0048981, -0.043795) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.045199, 0.08324, 0.068573, 0.18314) * x.r + float4(-0.01356, 0.0, 0.18123, 0.22296) * x.g + float4(0.076838, -0.093645, -0.083268, -0.36629) * x.b + float4(0.058759, -0.013873, -0.083268, 0.011944) * x.a;
			x = read_4(3, at);
			result = result + float4(0.049719, -0.41273, -0.093064, -0.059721) * x.r + float4(-0.0045199, -0.0034683, -0.039185, -0.039814) * x.g + float4(-0.01356, -0.097113, 0.0048981, 0.099535) * x.b + float4(0.036159, -0.045088, -0.12735, -0.02787) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_4(0, at);
			result = result + float4(-0.040679, 0.0069367, 0.073471, -0.067684) * x.r + float4(-0.027119, -0.031215, 0.039185, 0.0039814) * x.g + float4(-0.0045199, 0.08324, 0.0, 0.011944) * x.b + float4(0.0045199, 0.038152, 0.11755, 0.0079628) * x.a;
			x = read_4(1, at);
			result = result + float4(0.0045199, -0.1318, 0.083268, -0.031851) * x.r + float4(-0.054239, 0.052025, -0.17143, 0.2349) * x.g + float4(0.040679, 0.10752, -0.0097962, -0.22694) * x.b + float4(0.01808, 0.058962, -0.029389, 0.035832) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.0226, -0.058962, 0.14694, 0.14731) * x.r + float4(0.01808, 0.06243, 0.058777, 0.071665) * x.g + float4(0.01808, 0.031215, -0.11755, -0.02787) * x.b + float4(-0.036159, -0.10058, 0.058777, 0.1712) * x.a;
			x = read_4(3, at);
			result = result + float4(0.040679, -0.16995, -0.039185, 0.055739) * x.r + float4(-0.01808, 0.055493, -0.053879, 0.1274) * x.g + float4(-0.01808, -0.1318, 0.068573, -0.099535) * x.b + float4(0.027119, -0.034683, -0.093064, -0.043795) * x.a;
			result = result + float4(-0.0037187, 0.051791, 0.016855, 0.013848);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 8
		if (plane == 2) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_4(0, at);
			result = result + float4(0.0027501, 0.032896, -0.051009, 0.057806) * x.r + float4(-0.011001, -0.32238, 0.30605, -0.24901) * x.g + float4(0.0027501, 0.046054, 0.1093, 0.097826) * x.b + float4(0.046752, -0.052633, 0.17489, 0.088932) * x.a;
			x = read_4(1, at);
			result = result + float4(0.21176, -0.098687, -0.10202, -0.048913) * x.r + float4(-0.12926, 0.36185, 0.25504, 0.031126) * x.g + float4(0.013751, -0.15132, 0.043722, -0.32016) * x.b + float4(-0.033002, -0.17764, 0.1093, -0.071146) * x.a;
			x = read_4(2, at);
			result = result + float4(0.0, -0.092108, -0.021861, 0.066699) * x.r + float4(0.0027501, -0.092108, 0.021861, -0.10227) * x.g + float4(-0.0027501, 0.11842, -0.051009, -0.04002) * x.b + float4(0.0027501, 0.15132, -0.014574, 0.04002) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.0027501, 0.059212, 0.043722, 0.088932) * x.r + float4(0.019251, 0.098687, -0.080157, 0.053359) * x.g + float4(-0.011001, 0.18422, 0.043722, 0.12451) * x.b + float4(-0.071503, -0.013158, -0.029148, -0.11117) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_4(0, at);
			result = result + float4(-0.11276, 0.019737, 0.13117, -0.23122) * x.r + float4(0.074254, -0.065792, 0.18946, 0.088932) * x.g + float4(0.12926, -0.0065792, -0.1676, -0.22233) * x.b + float4(-0.099005, 0.046054, 0.1093, 0.26235) * x.a;
			x = read_4(1, at);
			result = result + float4(0.31076, -0.1908, -0.20404, 0.031126) * x.r + float4(-0.041252, -0.14474, 0.3352, -0.053359) * x.g + float4(0.024751, -0.1579, 0.021861, -0.14674) * x.b + float4(-0.0055003, -0.032896, -0.014574, -0.01334) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.016501, -0.085529, -0.029148, 0.0044466) * x.r + float4(-0.041252, 0.11185, 0.007287, 0.057806) * x.g + float4(-0.049502, -0.065792, 0.014574, -0.11117) * x.b + float4(0.052253, 0.092108, -0.13845, 0.0044466) * x.a;
			x = read_4(3, at);
			result = result + float4(0.11001, 0.10527, -0.051009, 0.31126) * x.r + float4(0.011001, 0.18422, -0.13845, -0.0044466) * x.g + float4(0.038502, 0.13158, -0.029148, 0.17342) * x.b + float4(-0.090754, -0.032896, 0.10202, 0.11561) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_4(0, at);
			result = result + float4(-0.060503, 0.098687, 0.0, -0.017786) * x.r + float4(0.055003, 0.0065792, 0.021861, -0.12895) * x.g + float4(0.11001, 0.019737, 0.007287, 0.10672) * x.b + float4(-0.066003, 0.10527, 0.058296, 0.1334) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.022001, -0.046054, -0.007287, 0.0) * x.r + float4(-0.024751, 0.21711, 0.13117, 0.0) * x.g + float4(0.019251, 0.098687, -0.094731, -0.01334) * x.b + float4(-0.099005, 0.072371, -0.043722, 0.10672) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.011001, 0.065792, 0.043722, -0.01334) * x.r + float4(-0.052253, 0.0, -0.058296, 0.11117) * x.g + float4(0.049502, 0.019737, 0.080157, -0.053359) * x.b + float4(-0.14026, -0.052633, -0.065583, -0.080039) * x.a;
			x = read_4(3, at);
			result = result + float4(0.038502, 0.046054, 0.1676, 0.080039) * x.r + float4(0.088004, -0.11842, 0.043722, -0.053359) * x.g + float4(0.022001, -0.0065792, 0.065583, -0.062253) * x.b + float4(0.049502, -0.07895, 0.051009, -0.12006) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_4(0, at);
			result = result + float4(-0.090754, 0.29606, -0.036435, -0.14674) * x.r + float4(-0.12926, 0.065792, 0.40078, -0.29792) * x.g + float4(0.0027501, 0.052633, 0.17489, -0.12006) * x.b + float4(-0.0055003, 0.085529, -0.029148, 0.13785) * x.a;
			x = read_4(1, at);
			result = result + float4(0.32727, -0.16448, -0.26962, -0.18231) * x.r + float4(-0.030251, 0.23685, 0.86715, -0.22678) * x.g + float4(0.016501, -0.125, 0.094731, -0.11561) * x.b + float4(-0.016501, 0.125, -0.12388, 0.14674) * x.a;
			x = read_4(2, at);
			result = result + float4(0.055003, -0.125, -0.14574, -0.11117) * x.r + float4(-0.011001, -0.17764, 0.007287, 0.017786) * x.g + float4(0.0027501, 0.019737, -0.051009, 0.031126) * x.b + float4(-0.068753, 0.046054, 0.065583, -0.062253) * x.a;
			x = read_4(3, at);
			result = result + float4(0.041252, 0.059212, 0.07287, -0.057806) * x.r + float4(0.10726, -0.11842, 0.014574, -0.16897) * x.g + float4(0.038502, 0.032896, 0.094731, 0.24012) * x.b + float4(0.0055003, 0.013158, 0.07287, 0.01334) * x.a;
			at = pixel;
			x = read_4(0, at);
			result = result + float4(0.0027501, 0.0065792, 0.16031, 0.066699) * x.r + float4(0.063253, -0.013158, 0.32791, 0.11117) * x.g + float4(0.046752, -0.046054, 0.16031, 0.10672) * x.b + float4(-0.013751, 0.10527, 0.18217, 0.053359) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.30251, 0.33554, 0.080157, -0.20899) * x.r + float4(-0.0082504, -0.072371, 0.07287, -0.52915) * x.g + float4(-0.088004, 0.13816, 0.13845, -0.12006) * x.b + float4(-0.019251, -0.085529, 0.12388, -0.26235) * x.a;
			x = read_4(2, at);
			result = result + float4(0.16501, -0.046054, 0.45179, -0.12006) * x.r + float4(0.013751, 0.16448, -0.17489, 0.29348) * x.g + float4(0.0027501, 0.1579, 0.36435, 0.17786) * x.b + float4(0.0055003, 0.0065792, 0.18946, 0.28014) * x.a;
			x = read_4(3, at);
			result = result + float4(0.12651, -0.14474, -0.007287, -0.075592) * x.r + float4(-0.11826, -0.065792, 0.16031, 0.093379) * x.g + float4(0.14026, -0.21053, -0.19675, -0.2001) * x.b + float4(0.019251, 0.046054, -0.13845, -0.14229) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_4(0, at);
			result = result + float4(-0.10451, 0.21711, -0.051009, -0.031126) * x.r + float4(-0.044002, 0.1579, 0.11659, -0.044466) * x.g + float4(-0.027501, -0.039475, 0.12388, 0.12451) * x.b + float4(-0.035752, 0.098687, 0.094731, -0.02668) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.0027501, 0.013158, 0.094731, -0.057806) * x.r + float4(0.068753, 0.26317, -0.007287, -0.088932) * x.g + float4(-0.060503, -0.065792, 0.065583, 0.0044466) * x.b + float4(0.066003, 0.019737, -0.058296, 0.14674) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.027501, 0.085529, -0.14574, -0.0044466) * x.r + float4(-0.013751, -0.21053, -0.043722, -0.12006) * x.g + float4(-0.052253, 0.098687, 0.080157, 0.12451) * x.b + float4(0.12651, -0.125, -0.3935, -0.062253) * x.a;
			x = read_4(3, at);
			result = result + float4(0.0055003, -0.22369, 0.30605, -0.048913) * x.r + float4(0.024751, -0.1579, 0.021861, -0.053359) * x.g + float4(-0.022001, -0.046054, 0.014574, -0.01334) * x.b + float4(-0.0082504, 0.1579, 0.051009, -0.04002) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_4(0, at);
			result = result + float4(-0.035752, -0.046054, 0.094731, -0.16897) * x.r + float4(-0.011001, 0.013158, 0.19675, -0.044466) * x.g + float4(0.016501, 0.026317, 0.080157, -0.01334) * x.b + float4(0.077004, 0.026317, 0.065583, 0.01334) * x.a;
			x = read_4(1, at);
			result = result + float4(0.088004, 0.019737, -0.21861, 0.035573) * x.r + float4(0.030251, 0.53949, 0.087444, 0.43132) * x.g + float4(-0.022001, 0.032896, -0.014574, -0.0088932) * x.b + float4(0.016501, 0.052633, 0.021861, -0.066699) * x.a;
			x = read_4(2, at);
			result = result + float4(0.024751, 0.11842, -0.065583, 0.031126) * x.r + float4(0.0055003, -0.1579, 0.065583, 0.017786) * x.g + float4(0.0055003, 0.085529, -0.014574, 0.093379) * x.b + float4(-0.041252, 0.065792, -0.014574, 0.15118) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.0055003, -0.019737, 0.007287, 0.053359) * x.r + float4(-0.038502, -0.10527, -0.058296, 0.0088932) * x.g + float4(-0.041252, 0.13816, 0.014574, 0.32016) * x.b + float4(0.055003, 0.10527, -0.051009, -0.071146) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_4(0, at);
			result = result + float4(-0.033002, -0.78292, 0.13845, -0.13785) * x.r + float4(0.019251, -0.072371, 0.31334, -0.14674) * x.g + float4(0.0082504, 0.065792, 0.007287, 0.02668) * x.b + float4(-0.046752, -0.019737, 0.26962, -0.080039) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.052253, -0.16448, -0.11659, -0.0088932) * x.r + float4(0.090754, 0.38159, -0.029148, 0.27569) * x.g + float4(0.011001, 0.098687, -0.087444, 0.01334) * x.b + float4(-0.074254, 0.18422, -0.080157, 0.19565) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.033002, 0.21053, -0.007287, -0.04002) * x.r + float4(0.024751, -0.28948, -0.45179, 0.16008) * x.g + float4(0.068753, -0.11842, 0.18946, 0.15118) * x.b + float4(-0.0027501, -0.059212, -0.021861, 0.10672) * x.a;
			x = read_4(3, at);
			result = result + float4(0.093504, -0.085529, 0.065583, -0.088932) * x.r + float4(0.055003, -0.065792, 0.007287, -0.048913) * x.g + float4(-0.038502, -0.013158, 0.18217, -0.12451) * x.b + float4(-0.046752, -0.0065792, 0.021861, -0.080039) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_4(0, at);
			result = result + float4(-0.016501, 0.34212, 0.029148, 0.062253) * x.r + float4(-0.044002, 0.10527, 0.021861, 0.16897) * x.g + float4(-0.0027501, -0.046054, 0.13845, 0.075592) * x.b + float4(-0.0027501, 0.085529, 0.10202, -0.11561) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.019251, -0.032896, -0.051009, 0.022233) * x.r + float4(-0.14576, 0.13158, 0.021861, 0.28014) * x.g + float4(0.055003, -0.019737, 0.0, -0.035573) * x.b + float4(-0.0027501, -0.13816, -0.11659, 0.080039) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.027501, 0.16448, -0.07287, 0.066699) * x.r + float4(-0.035752, -0.07895, 0.007287, -0.24456) * x.g + float4(0.030251, 0.032896, 0.0, 0.02668) * x.b + float4(-0.011001, -0.019737, -0.12388, -0.22233) * x.a;
			x = read_4(3, at);
			result = result + float4(0.049502, 0.16448, 0.1093, -0.14229) * x.r + float4(0.022001, 0.13816, -0.029148, -0.062253) * x.g + float4(0.052253, 0.059212, 0.12388, -0.057806) * x.b + float4(0.057753, -0.046054, 0.11659, -0.1334) * x.a;
			result = result + float4(-0.012572, -0.049317, 0.012815, -0.0080962);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 12
		if (plane == 3) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_4(0, at);
			result = result + float4(0.0078024, 0.23154, 0.14345, -0.12546) * x.r + float4(0.11313, -0.28942, 0.46315, -0.37638) * x.g + float4(0.054616, 0.052622, -0.13935, -0.065054) * x.b + float4(0.081925, 0.073671, 0.15985, -0.046467) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.027308, 0.09472, 0.069677, -0.0092934) * x.r + float4(0.15215, -0.11577, 0.33199, -0.46467) * x.g + float4(0.062419, 0.015787, 0.25822, 0.01394) * x.b + float4(0.17555, -0.21575, 0.09017, -0.16728) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.015605, 0.1947, -0.053283, 0.055761) * x.r + float4(-0.062419, -0.068409, -0.057381, 0.11617) * x.g + float4(0.081925, 0.021049, 0.09017, -0.018587) * x.b + float4(0.089727, 0.068409, -0.15165, -0.01394) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.0039012, -0.068409, 0.057381, 0.097581) * x.r + float4(-0.10533, -0.46834, -0.15575, 0.13475) * x.g + float4(-0.0039012, -0.16313, -0.024592, 0.12546) * x.b + float4(-0.17165, -0.29995, 0.15985, -0.0046467) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_4(0, at);
			result = result + float4(0.0, -0.04736, 0.23772, -0.11617) * x.r + float4(0.046814, -0.15787, 0.33609, 0.051114) * x.g + float4(-0.011704, -0.41045, 0.3197, 0.25092) * x.b + float4(0.14824, -0.015787, 0.12706, 0.19981) * x.a;
			x = read_4(1, at);
			result = result + float4(0.18726, -0.026311, -0.073776, -0.10223) * x.r + float4(-0.16385, -0.026311, 0.024592, 0.065054) * x.g + float4(0.023407, -0.11051, -0.14755, 0.046467) * x.b + float4(-0.15995, -0.11577, -0.057381, -0.046467) * x.a;
			x = read_4(2, at);
			result = result + float4(0.015605, -0.11577, 0.077874, -0.0046467) * x.r + float4(0.011704, 0.0052622, -0.34019, 0.16264) * x.g + float4(-0.015605, -0.084196, 0.34839, -0.30668) * x.b + float4(0.058518, 0.078933, 0.016395, -0.032527) * x.a;
			x = read_4(3, at);
			result = result + float4(0.042913, 0.25785, 0.057381, 0.055761) * x.r + float4(0.11704, 0.22628, 0.073776, 0.074347) * x.g + float4(-0.16385, 0.021049, -0.10247, 0.25092) * x.b + float4(-0.15215, -0.099982, 0.020493, 0.23234) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_4(0, at);
			result = result + float4(-0.023407, 0.0, 0.19264, 0.11152) * x.r + float4(-0.0039012, 0.04736, 0.065578, 0.060407) * x.g + float4(0.11704, 0.0052622, -0.016395, 0.023234) * x.b + float4(0.13264, 0.063147, 0.032789, -0.018587) * x.a;
			x = read_4(1, at);
			result = result + float4(0.18726, 0.036836, 0.024592, 0.0) * x.r + float4(0.17165, 0.089458, 0.06148, 0.088288) * x.g + float4(-0.11313, 0.078933, 0.11886, 0.21375) * x.b + float4(-0.14824, -0.10524, -0.12706, 0.24163) * x.a;
			x = read_4(2, at);
			result = result + float4(0.011704, -0.09472, -0.0040987, -0.13011) * x.r + float4(-0.0039012, -0.09472, -0.18444, -0.01394) * x.g + float4(-0.039012, 0.057884, 0.18034, 0.037174) * x.b + float4(-0.10923, 0.10524, 0.016395, 0.14405) * x.a;
			x = read_4(3, at);
			result = result + float4(0.16385, 0.18944, 0.065578, -0.0046467) * x.r + float4(0.078024, -0.39993, -0.040987, -0.26951) * x.g + float4(0.12874, -0.099982, 0.065578, -0.074347) * x.b + float4(0.078024, -0.26837, 0.069677, -0.078994) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_4(0, at);
			result = result + float4(0.074122, -0.12629, 0.22133, 0.060407) * x.r + float4(-0.11313, 0.052622, -0.22543, -0.44608) * x.g + float4(0.058518, 0.16839, 0.073776, -0.051114) * x.b + float4(-0.042913, 0.0052622, 0.081973, 0.15799) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.19116, -0.21049, -0.2951, 0.44608) * x.r + float4(-0.35501, -0.010524, 0.26231, -0.54367) * x.g + float4(0.10533, -0.52622, -0.17624, 0.32527) * x.b + float4(0.093628, -0.026311, -0.14755, -0.24163) * x.a;
			x = read_4(2, at);
			result = result + float4(0.12484, -0.12103, 0.024592, 0.02788) * x.r + float4(-0.11704, -0.015787, -0.17624, -0.10687) * x.g + float4(-0.019506, -0.17365, 0.20083, 0.088288) * x.b + float4(0.039012, 0.23154, 0.15985, -0.065054) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.042913, 0.031573, 0.0040987, -0.1394) * x.r + float4(-0.22237, 0.052622, 0.09017, -0.032527) * x.g + float4(-0.050715, 0.12103, 0.18034, 0.14405) * x.b + float4(0.042913, -0.16313, 0.11886, -0.092934) * x.a;
			at = pixel;
			x = read_4(0, at);
			result = result + float4(-0.3394, 0.21049, -0.48774, 0.31133) * x.r + float4(0.22237, -0.45781, -0.0040987, -0.54367) * x.g + float4(0.031209, -0.11051, -0.020493, -0.29274) * x.b + float4(0.14044, -0.099982, 0.25412, 0.10223) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.14824, -0.089458, -0.081973, -0.16264) * x.r + float4(0.13264, 0.17892, 0.11886, 0.074347) * x.g + float4(-0.24577, -0.13156, -0.15985, -0.04182) * x.b + float4(0.24187, 0.04736, 0.0081973, -0.15334) * x.a;
			x = read_4(2, at);
			result = result + float4(0.24187, 0.021049, -0.42626, -0.42285) * x.r + float4(0.22627, 0.17365, 0.14345, -0.11617) * x.g + float4(-0.39012, -0.042098, -0.20083, 0.078994) * x.b + float4(-0.18726, 0.16839, -0.32379, -0.33456) * x.a;
			x = read_4(3, at);
			result = result + float4(0.093628, -0.084196, 0.38937, -0.16264) * x.r + float4(-0.18726, 0.2368, 0.0040987, 0.037174) * x.g + float4(0.28869, 0.10524, 0.10247, -0.33456) * x.b + float4(-0.039012, -0.09472, 0.028691, 0.13011) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_4(0, at);
			result = result + float4(0.12484, 0.18418, 0.15985, 0.2184) * x.r + float4(-0.19116, 0.13682, 0.028691, 0.092934) * x.g + float4(-0.031209, 0.084196, 0.18034, 0.14869) * x.b + float4(0.074122, 0.12103, 0.18854, 0.13011) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.15605, -0.078933, 0.028691, -0.0046467) * x.r + float4(0.058518, -0.22101, 0.081973, 0.02788) * x.g + float4(-0.097529, -0.09472, -0.065578, 0.0046467) * x.b + float4(-0.078024, 0.052622, -0.081973, -0.11152) * x.a;
			x = read_4(2, at);
			result = result + float4(0.058518, 0.036836, -0.0040987, 0.069701) * x.r + float4(0.18336, -0.10524, 0.0081973, -0.20446) * x.g + float4(0.0039012, 0.14734, -0.11066, 0.01394) * x.b + float4(0.29259, -0.068409, -0.09017, -0.31133) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.26918, 0.19996, 0.053283, 0.23234) * x.r + float4(0.0, -0.18418, -0.0081973, -0.16264) * x.g + float4(0.046814, -0.036836, 0.0040987, 0.078994) * x.b + float4(-0.12094, -0.13156, 0.057381, 0.1394) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_4(0, at);
			result = result + float4(0.089727, 0.28416, -0.09017, -0.14869) * x.r + float4(0.097529, 0.052622, -0.036888, 0.20446) * x.g + float4(0.015605, -0.0052622, 0.028691, 0.10223) * x.b + float4(-0.15215, -0.021049, -0.0040987, -0.018587) * x.a;
			x = read_4(1, at);
			result = result + float4(-0.081925, 0.18944, 0.069677, -0.0092934) * x.r + float4(0.35501, -0.16313, -0.040987, 0.4275) * x.g + float4(-0.039012, 0.21575, -0.15165, -0.088288) * x.b + float4(-0.074122, 0.0, -0.16804, -0.47861) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.019506, 0.068409, -0.069677, 0.04182) * x.r + float4(-0.081925, -0.12629, -0.036888, 0.097581) * x.g + float4(0.046814, -0.031573, 0.053283, -0.02788) * x.b + float4(0.039012, -0.031573, 0.049184, -0.055761) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.042913, 0.036836, 0.069677, -0.032527) * x.r + float4(0.11704, -0.6262, -0.069677, 0.31133) * x.g + float4(-0.085826, 0.15787, 0.22543, -0.55296) * x.b + float4(0.10143, -0.11051, -0.077874, -0.055761) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_4(0, at);
			result = result + float4(0.46424, -0.31047, 0.22133, -0.33921) * x.r + float4(-0.023407, 0.078933, 0.25412, -0.092934) * x.g + float4(-0.14434, -0.015787, -0.0081973, -0.19981) * x.b + float4(0.042913, 0.12103, 0.049184, -0.12546) * x.a;
			x = read_4(1, at);
			result = result + float4(0.089727, -0.078933, -0.045085, 0.065054) * x.r + float4(0.019506, -0.18418, -0.10247, 0.051114) * x.g + float4(0.11313, -0.17365, -0.12296, 0.046467) * x.b + float4(-0.015605, 0.073671, -0.10657, -0.22769) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.097529, 0.29995, -0.12296, -0.16264) * x.r + float4(-0.16775, 0.16839, -0.065578, 0.083641) * x.g + float4(0.24577, -0.59463, -0.06148, 0.1394) * x.b + float4(0.011704, 0.015787, -0.11066, 0.40891) * x.a;
			x = read_4(3, at);
			result = result + float4(0.15215, -0.14734, -0.036888, 0.23234) * x.r + float4(0.17165, -0.1526, -0.081973, 0.11152) * x.g + float4(-0.12094, 0.16313, 0.086072, 0.074347) * x.b + float4(-0.015605, -0.021049, -0.0081973, -0.04182) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_4(0, at);
			result = result + float4(-0.081925, -0.084196, -0.028691, 0.092934) * x.r + float4(-0.019506, 0.031573, -0.06148, 0.02788) * x.g + float4(-0.039012, -0.04736, -0.016395, 0.04182) * x.b + float4(0.023407, 0.26311, 0.15575, 0.10223) * x.a;
			x = read_4(1, at);
			result = result + float4(0.20286, 0.17892, 0.0040987, -0.069701) * x.r + float4(-0.074122, -0.073671, 0.17214, 0.02788) * x.g + float4(0.054616, -0.13156, -0.10247, 0.10687) * x.b + float4(0.15215, -0.20523, 0.06148, -0.14405) * x.a;
			x = read_4(2, at);
			result = result + float4(-0.0039012, 0.12103, -0.053283, -0.0046467) * x.r + float4(0.027308, 0.084196, 0.077874, -0.032527) * x.g + float4(-0.050715, -0.14734, -0.028691, 0.04182) * x.b + float4(-0.089727, -0.10524, -0.016395, 0.018587) * x.a;
			x = read_4(3, at);
			result = result + float4(-0.13654, 0.45781, 0.24182, 0.12546) * x.r + float4(-0.18726, -0.031573, -0.081973, 0.092934) * x.g + float4(0.06632, -0.026311, 0.094269, 0.092934) * x.b + float4(0.015605, -0.068409, 0.028691, 0.065054) * x.a;
			result = result + float4(0.00040429, 0.014276, 0.024314, 0.0015459);
			result = clamp(result, float4(0.0), float4(1.0));
		}
	}
	return nearest_half(result);
}

//!DESC small fragment: pass 7 of 11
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
			result = result + float4(0.05323, 0.017518, 0.024435, 0.042391) * x.r + float4(0.11533, -0.24526, 0.15068, 0.18883) * x.g + float4(-0.062102, 0.011679, -0.04887, -0.03083) * x.b + float4(0.20849, -0.070073, -0.040725, 0.046245) * x.a;
			x = read_5(1, at);
			result = result + float4(0.066538, 0.20438, 0.06516, -0.13488) * x.r + float4(0.15526, 0.087592, -0.1629, -0.11561) * x.g + float4(-0.035487, -0.040876, 0.0, 0.0077075) * x.b + float4(0.013308, 0.040876, -0.036653, 0.088637) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.062102, 0.0058395, -0.036653, -0.011561) * x.r + float4(-0.0044359, -0.17518, 0.2077, 0.16186) * x.g + float4(-0.30164, 0.035037, 0.073306, 0.023123) * x.b + float4(-0.1242, -0.070073, 0.06516, -0.026976) * x.a;
			x = read_5(3, at);
			result = result + float4(0.33269, -0.040876, 0.061088, 0.015415) * x.r + float4(0.30164, -0.075913, 0.069233, -0.096344) * x.g + float4(0.35931, 0.14015, 0.077378, -0.034684) * x.b + float4(0.14638, -0.15183, 0.12218, -0.0038538) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_5(0, at);
			result = result + float4(-0.048795, 0.0, 0.097741, -0.034684) * x.r + float4(0.017743, 0.035037, 0.23213, -0.13874) * x.g + float4(0.017743, 0.099271, -0.10996, 0.042391) * x.b + float4(0.035487, 0.28029, 0.30544, -0.31215) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.017743, -0.14015, -0.061088, 0.026976) * x.r + float4(-0.36818, 0.1635, -0.43169, -0.069368) * x.g + float4(0.18187, 0.040876, 0.0, -0.31986) * x.b + float4(-0.0088717, -0.12263, 0.089596, 0.0077075) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.17743, -0.046716, 0.11403, -0.158) * x.r + float4(-0.07541, -0.087592, 0.13032, 0.20425) * x.g + float4(-0.13751, -0.29197, -0.31766, 0.11947) * x.b + float4(-0.39479, -0.017518, -0.12218, 0.16957) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.017743, 0.13431, 0.040725, 0.25435) * x.r + float4(0.070974, 0.029197, 0.2077, -0.40079) * x.g + float4(0.20405, 0.13431, 0.15068, -0.038538) * x.b + float4(-0.013308, -0.2511, -0.069233, 0.28903) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_5(0, at);
			result = result + float4(-0.022179, 0.029197, -0.03258, -0.0038538) * x.r + float4(0.066538, -0.046716, 0.085523, -0.15415) * x.g + float4(0.022179, 0.11679, 0.073306, -0.10405) * x.b + float4(-0.093153, 0.0, 0.0, 0.088637) * x.a;
			x = read_5(1, at);
			result = result + float4(0.0, -0.070073, 0.012218, 0.080929) * x.r + float4(0.13751, -0.12847, 0.093668, -0.17342) * x.g + float4(-0.093153, -0.070073, -0.10181, -0.073221) * x.b + float4(-0.084281, 0.12847, 0.01629, 0.0) * x.a;
			x = read_5(2, at);
			result = result + float4(0.084281, -0.052555, -0.12625, 0.080929) * x.r + float4(0.14638, 0.064234, -0.0040725, -0.0077075) * x.g + float4(0.035487, -0.023358, 0.10589, 0.046245) * x.b + float4(-0.2351, -0.046716, -0.06516, 0.19654) * x.a;
			x = read_5(3, at);
			result = result + float4(0.0088717, 0.081752, 0.020363, 0.057806) * x.r + float4(-0.022179, 0.046716, 0.01629, -0.3083) * x.g + float4(0.11533, 0.22774, -0.0040725, 0.09249) * x.b + float4(0.062102, -0.13431, 0.040725, -0.18883) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_5(0, at);
			result = result + float4(-0.093153, 0.046716, -0.0081451, -0.0077075) * x.r + float4(-0.07541, -0.24526, 0.30137, 0.27362) * x.g + float4(-0.15969, -0.17518, 0.14254, 0.042391) * x.b + float4(-0.0044359, -0.040876, -0.040725, 0.0077075) * x.a;
			x = read_5(1, at);
			result = result + float4(0.52787, -0.052555, -0.052943, 0.11561) * x.r + float4(-0.13308, -0.23358, 0.012218, 0.046245) * x.g + float4(0.23954, 0.11679, 0.028508, 0.015415) * x.b + float4(-0.13751, -0.075913, -0.10181, 0.019269) * x.a;
			x = read_5(2, at);
			result = result + float4(0.13751, -0.070073, -0.044798, 0.026976) * x.r + float4(-0.13308, -0.017518, 0.24028, 0.050099) * x.g + float4(-0.18631, -0.31533, 0.23213, 0.11176) * x.b + float4(-0.19074, 0.11095, 0.077378, -0.034684) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.039923, 0.1635, -0.15068, -0.023123) * x.r + float4(0.16413, 0.099271, -0.057015, -0.28903) * x.g + float4(-0.0088717, 0.26278, -0.03258, -0.046245) * x.b + float4(0.057666, 0.087592, -0.081451, -0.23123) * x.a;
			at = pixel;
			x = read_5(0, at);
			result = result + float4(0.0, -0.087592, -0.10589, 0.15415) * x.r + float4(0.30607, -0.046716, 0.26064, -0.12332) * x.g + float4(0.16413, -0.058395, -0.073306, -0.18498) * x.b + float4(-0.31938, 0.023358, -0.040725, 0.11176) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.39036, 0.023358, 0.077378, -0.41235) * x.r + float4(-0.2839, -0.16934, -0.44391, -0.25435) * x.g + float4(0.017743, 0.029197, -0.0040725, -0.36611) * x.b + float4(-0.32382, 0.11679, -0.04887, 0.23508) * x.a;
			x = read_5(2, at);
			result = result + float4(0.19518, -0.064234, 0.48463, 0.31215) * x.r + float4(-0.093153, -0.15767, -0.12625, 0.050099) * x.g + float4(-0.21736, -0.6949, -0.39504, -0.44318) * x.b + float4(0.30607, -0.24526, 0.03258, 0.21196) * x.a;
			x = read_5(3, at);
			result = result + float4(0.062102, -0.13431, -0.01629, 0.31601) * x.r + float4(0.10646, -0.075913, 0.24842, 0.158) * x.g + float4(-0.15969, -0.11679, -0.085523, -0.13874) * x.b + float4(0.22179, -0.058395, 0.089596, -0.10791) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_5(0, at);
			result = result + float4(-0.079846, 0.023358, 0.020363, -0.050099) * x.r + float4(-0.093153, -0.30949, 0.0, -0.31215) * x.g + float4(0.088717, 0.21606, 0.028508, 0.011561) * x.b + float4(-0.088717, -0.14015, 0.024435, -0.2081) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.10646, 0.20438, -0.036653, 0.03083) * x.r + float4(0.079846, 0.44964, -0.093668, 0.077075) * x.g + float4(-0.15526, -0.17518, -0.03258, -0.21196) * x.b + float4(0.05323, 0.25694, -0.04887, 0.080929) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.11977, -0.18686, -0.13847, -0.21196) * x.r + float4(0.048795, 0.040876, -0.012218, 0.27362) * x.g + float4(0.15526, 0.070073, 0.0040725, 0.03083) * x.b + float4(-0.031051, 0.064234, 0.01629, -0.053953) * x.a;
			x = read_5(3, at);
			result = result + float4(0.12864, 0.14599, -0.03258, 0.057806) * x.r + float4(-0.070974, -0.18686, 0.057015, -0.39694) * x.g + float4(-0.062102, -0.14599, -0.14661, -0.4586) * x.b + float4(0.11533, 0.16934, -0.10996, 0.053953) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_5(0, at);
			result = result + float4(-0.14195, 0.32117, 0.024435, -0.10405) * x.r + float4(0.25284, 0.046716, 0.0081451, -0.019269) * x.g + float4(-0.039923, -0.040876, 0.01629, 0.015415) * x.b + float4(0.10646, -0.087592, 0.03258, -0.042391) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.10646, 0.21022, -0.077378, 0.034684) * x.r + float4(0.044359, 0.15183, -0.077378, -0.042391) * x.g + float4(0.19518, 0.040876, -0.15883, -0.034684) * x.b + float4(-0.057666, 0.075913, -0.052943, 0.053953) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.11533, 0.12263, -0.069233, 0.03083) * x.r + float4(0.20849, -0.011679, 0.073306, 0.23123) * x.g + float4(0.14195, -0.029197, -0.17919, -0.17727) * x.b + float4(-0.19518, -0.029197, 0.052943, 0.096344) * x.a;
			x = read_5(3, at);
			result = result + float4(0.0088717, 0.087592, 0.044798, 0.096344) * x.r + float4(-0.013308, -0.011679, 0.044798, -0.10405) * x.g + float4(-0.093153, 0.22774, -0.057015, 0.073221) * x.b + float4(0.044359, -0.14015, 0.06516, 0.073221) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_5(0, at);
			result = result + float4(-0.15082, -0.68322, -0.26879, -0.27747) * x.r + float4(0.21292, 0.23358, -0.0040725, -0.06166) * x.g + float4(-0.24841, 0.035037, -0.089596, 0.06166) * x.b + float4(0.10646, 0.035037, 0.10181, -0.023123) * x.a;
			x = read_5(1, at);
			result = result + float4(0.13751, 0.15183, 0.0040725, 0.09249) * x.r + float4(0.22179, -0.070073, -0.020363, 0.069368) * x.g + float4(0.22623, 0.075913, 0.13847, -0.015415) * x.b + float4(0.07541, 0.27445, 0.17105, 0.069368) * x.a;
			x = read_5(2, at);
			result = result + float4(0.026615, -0.2219, -0.040725, -0.18883) * x.r + float4(0.36818, 0.35621, 0.27693, 0.0038538) * x.g + float4(0.013308, 0.029197, 0.0081451, 0.046245) * x.b + float4(-0.19074, -0.11679, -0.052943, 0.069368) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.1242, -0.099271, -0.11403, 0.096344) * x.r + float4(-0.062102, -0.029197, -0.0081451, -0.28132) * x.g + float4(0.13751, 0.064234, -0.012218, -0.16957) * x.b + float4(-0.031051, -0.30365, -0.024435, -0.16957) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_5(0, at);
			result = result + float4(-0.097589, -0.12263, 0.040725, 0.03083) * x.r + float4(0.05323, -0.064234, -0.028508, -0.11561) * x.g + float4(-0.057666, -0.14015, -0.06516, 0.050099) * x.b + float4(0.19518, 0.20438, 0.0040725, 0.053953) * x.a;
			x = read_5(1, at);
			result = result + float4(0.013308, 0.070073, 0.024435, -0.084783) * x.r + float4(0.1242, -0.14599, 0.0, -0.057806) * x.g + float4(0.066538, 0.2219, -0.024435, 0.034684) * x.b + float4(0.031051, 0.10511, 0.028508, -0.053953) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.1242, -0.087592, 0.04887, 0.053953) * x.r + float4(0.14638, 0.081752, 0.093668, -0.053953) * x.g + float4(0.057666, -0.023358, 0.044798, -0.0077075) * x.b + float4(-0.16413, 0.058395, 0.0, 0.1503) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.031051, -0.081752, -0.012218, -0.080929) * x.r + float4(0.022179, 0.058395, 0.024435, -0.10405) * x.g + float4(0.0, 0.1635, -0.012218, -0.088637) * x.b + float4(0.0044359, -0.035037, 0.028508, 0.053953) * x.a;
			result = result + float4(-0.035131, -0.049837, -0.009382, -0.0032928);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 4
		if (plane == 1) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_5(0, at);
			result = result + float4(-0.042134, 0.0046163, -0.019975, -0.017723) * x.r + float4(-0.0052667, 0.02539, -0.047939, 0.044308) * x.g + float4(0.0, 0.016157, 0.047939, 0.022154) * x.b + float4(-0.042134, -0.0092326, -0.075904, 0.017723) * x.a;
			x = read_5(1, at);
			result = result + float4(0.0158, -0.011541, 0.0039949, 0.0) * x.r + float4(-0.026334, 0.0069245, 0.035954, -0.0088615) * x.g + float4(0.0158, -0.032314, 0.011985, -0.0044308) * x.b + float4(0.0, 0.0092326, -0.039949, -0.013292) * x.a;
			x = read_5(2, at);
			result = result + float4(0.0, -0.016157, 0.031959, 0.017723) * x.r + float4(-0.079001, -0.027698, -0.063919, -0.053169) * x.g + float4(-0.021067, -0.011541, -0.019975, 0.0088615) * x.b + float4(0.042134, -0.046163, -0.011985, -0.017723) * x.a;
			x = read_5(3, at);
			result = result + float4(0.0, 0.011541, 0.079899, -0.0088615) * x.r + float4(0.0052667, -0.0046163, 0.12784, 0.022154) * x.g + float4(0.021067, 0.013849, 0.14781, 0.031015) * x.b + float4(0.068468, 0.0069245, 0.079899, 0.0088615) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_5(0, at);
			result = result + float4(-0.057934, 0.011541, 0.011985, -0.0088615) * x.r + float4(0.21067, 0.027698, -0.083894, 0.062031) * x.g + float4(0.047401, -0.018465, -0.0039949, 0.070892) * x.b + float4(0.12114, -0.041547, 0.047939, 0.039877) * x.a;
			x = read_5(1, at);
			result = result + float4(0.063201, -0.018465, 0.087888, -0.053169) * x.r + float4(-0.073734, 0.020773, -0.047939, 0.0) * x.g + float4(-0.0316, 0.034622, -0.043944, 0.035446) * x.b + float4(-0.12114, -0.011541, -0.083894, -0.026585) * x.a;
			x = read_5(2, at);
			result = result + float4(0.042134, -0.030006, -0.091883, 0.044308) * x.r + float4(-0.0158, 0.085402, 0.047939, -0.0088615) * x.g + float4(0.026334, 0.043855, -0.02397, 0.0044308) * x.b + float4(-0.073734, -0.057704, -0.14382, -0.013292) * x.a;
			x = read_5(3, at);
			result = result + float4(0.010533, 0.0069245, 0.2397, 0.0044308) * x.r + float4(0.089535, -0.066937, 0.011985, 0.026585) * x.g + float4(0.1106, -0.030006, -0.043944, 0.017723) * x.b + float4(0.0052667, -0.0069245, 0.12384, 0.0088615) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_5(0, at);
			result = result + float4(-0.0316, -0.0023082, 0.0, 0.022154) * x.r + float4(0.010533, -0.048471, 0.0, -0.017723) * x.g + float4(0.068468, -0.023082, -0.035954, 0.10191) * x.b + float4(-0.052667, -0.034622, 0.039949, -0.044308) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.063201, 0.0092326, -0.019975, 0.035446) * x.r + float4(0.042134, 0.013849, -0.02397, -0.013292) * x.g + float4(-0.057934, 0.018465, 0.21972, -0.0044308) * x.b + float4(-0.052667, 0.053088, -0.035954, 0.039877) * x.a;
			x = read_5(2, at);
			result = result + float4(0.026334, 0.011541, -0.031959, 0.022154) * x.r + float4(-0.063201, 0.050779, 0.099873, -0.039877) * x.g + float4(-0.010533, -0.032314, -0.0079899, -0.017723) * x.b + float4(0.068468, -0.020773, -0.063919, 0.035446) * x.a;
			x = read_5(3, at);
			result = result + float4(0.0, -0.027698, 0.0039949, -0.0088615) * x.r + float4(-0.021067, -0.030006, 0.0, -0.026585) * x.g + float4(0.052667, 0.016157, 0.10786, -0.0088615) * x.b + float4(0.0, 0.0092326, -0.091883, 0.022154) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_5(0, at);
			result = result + float4(0.0316, -0.0046163, -0.059924, -0.022154) * x.r + float4(-0.10007, -0.066937, -0.17977, 0.0) * x.g + float4(-0.063201, -0.023082, -0.23171, -0.0044308) * x.b + float4(0.0052667, 0.043855, 0.071909, -0.013292) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.0316, 0.03693, 0.22372, 0.079754) * x.r + float4(0.036867, -0.055396, 0.12784, -0.035446) * x.g + float4(-0.057934, 0.02539, 0.1598, 0.0088615) * x.b + float4(-0.073734, 0.016157, -0.079899, -0.0576) * x.a;
			x = read_5(2, at);
			result = result + float4(0.010533, 0.053088, -0.11985, 0.053169) * x.r + float4(-0.042134, -0.039239, 0.079899, -0.035446) * x.g + float4(-0.1106, 0.0069245, -0.079899, 0.031015) * x.b + float4(0.063201, -0.057704, 0.011985, -0.0088615) * x.a;
			x = read_5(3, at);
			result = result + float4(0.0316, -0.0092326, 0.091883, -0.0044308) * x.r + float4(0.021067, 0.046163, 0.20774, -0.013292) * x.g + float4(0.047401, -0.023082, 0.15181, 0.039877) * x.b + float4(0.11587, -0.039239, 0.15181, -0.053169) * x.a;
			at = pixel;
			x = read_5(0, at);
			result = result + float4(-0.057934, 0.048471, -0.14382, -0.044308) * x.r + float4(0.021067, 0.030006, 0.031959, 0.039877) * x.g + float4(0.49507, 0.043855, -0.083894, 0.0044308) * x.b + float4(-0.1422, 0.080785, -0.20774, -0.013292) * x.a;
			x = read_5(1, at);
			result = result + float4(0.62674, -0.066937, 0.20774, -0.52726) * x.r + float4(-0.084268, 0.06232, 0.19975, 0.062031) * x.g + float4(0.057934, 0.043855, 0.45942, 0.053169) * x.b + float4(0.11587, 0.050779, -0.19575, 0.097477) * x.a;
			x = read_5(2, at);
			result = result + float4(0.089535, 0.090018, 0.0039949, 0.42978) * x.r + float4(0.1896, 0.08771, 0.4754, 0.084184) * x.g + float4(-0.1738, -0.092326, -0.067914, -0.039877) * x.b + float4(0.12114, -0.090018, -0.25967, -0.026585) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.0316, 0.064628, -0.039949, 0.044308) * x.r + float4(-0.0158, 0.14311, 0.019975, 0.017723) * x.g + float4(0.13694, -0.11541, 0.051934, -0.0088615) * x.b + float4(-0.10533, 0.1685, -0.051934, 0.0088615) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_5(0, at);
			result = result + float4(-0.042134, 0.090018, -0.059924, 0.035446) * x.r + float4(-0.079001, -0.043855, -0.11985, 0.013292) * x.g + float4(0.1106, -0.092326, 0.0039949, 0.11077) * x.b + float4(0.0316, 0.023082, -0.10387, -0.0088615) * x.a;
			x = read_5(1, at);
			result = result + float4(0.073734, -0.15926, 0.047939, 0.066461) * x.r + float4(0.0, -0.046163, -0.067914, -0.035446) * x.g + float4(-0.0052667, -0.1408, 0.055929, 0.026585) * x.b + float4(0.042134, 0.02539, 0.055929, 0.035446) * x.a;
			x = read_5(2, at);
			result = result + float4(0.0052667, 0.24697, -0.063919, 0.10634) * x.r + float4(0.0, -0.027698, 0.28364, -0.022154) * x.g + float4(0.010533, -0.0023082, 0.043944, -0.017723) * x.b + float4(-0.042134, 0.06232, 0.059924, 0.026585) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.073734, 0.066937, 0.14382, -0.017723) * x.r + float4(0.063201, -0.064628, 0.10786, 0.0) * x.g + float4(0.0052667, -0.10848, -0.091883, -0.0044308) * x.b + float4(-0.063201, 0.12233, 0.19575, 0.017723) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_5(0, at);
			result = result + float4(-0.021067, 0.041547, 0.18776, 0.0088615) * x.r + float4(-0.079001, -0.018465, 0.13583, 0.0044308) * x.g + float4(-0.010533, -0.016157, 0.02397, -0.0044308) * x.b + float4(0.021067, -0.039239, 0.031959, 0.0088615) * x.a;
			x = read_5(1, at);
			result = result + float4(0.0, 0.030006, -0.043944, 0.0088615) * x.r + float4(-0.0052667, -0.0069245, -0.019975, -0.035446) * x.g + float4(-0.036867, 0.0, 0.043944, -0.017723) * x.b + float4(0.068468, -0.034622, -0.11585, 0.0) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.021067, -0.078477, 0.063919, -0.022154) * x.r + float4(-0.089535, -0.064628, -0.055929, -0.066461) * x.g + float4(-0.010533, -0.0046163, 0.063919, -0.017723) * x.b + float4(0.010533, -0.0092326, 0.039949, 0.0088615) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.026334, 0.023082, -0.071909, 0.0044308) * x.r + float4(-0.021067, -0.02539, -0.011985, -0.017723) * x.g + float4(-0.010533, -0.020773, 0.10786, -0.0088615) * x.b + float4(0.042134, -0.0046163, -0.087888, -0.0088615) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_5(0, at);
			result = result + float4(-0.27914, -0.12233, -0.40748, 0.048738) * x.r + float4(-0.0052667, 0.02539, -0.29562, 0.031015) * x.g + float4(0.026334, -0.13618, 0.02397, 0.013292) * x.b + float4(-0.036867, -0.046163, 0.0, -0.013292) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.079001, 0.27467, -0.17578, 0.0) * x.r + float4(-0.036867, 0.10156, -0.29163, -0.0088615) * x.g + float4(-0.10533, 0.12233, -0.011985, 0.0088615) * x.b + float4(0.0316, 0.099251, -0.25967, 0.035446) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.057934, 0.11079, 0.0039949, -0.053169) * x.r + float4(-0.079001, 0.10618, -0.12384, -0.013292) * x.g + float4(-0.0316, 0.073861, -0.031959, 0.0088615) * x.b + float4(0.158, -0.096943, 0.071909, 0.0088615) * x.a;
			x = read_5(3, at);
			result = result + float4(0.084268, -0.03693, 0.23171, 0.0044308) * x.r + float4(0.084268, -0.018465, 0.031959, -0.017723) * x.g + float4(-0.063201, 0.069245, -0.14781, -0.022154) * x.b + float4(0.073734, -0.15234, 0.13583, -0.026585) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_5(0, at);
			result = result + float4(-0.021067, 0.15003, -0.1598, 0.044308) * x.r + float4(-0.042134, -0.02539, 0.17977, 0.0) * x.g + float4(0.036867, -0.1408, 0.083894, 0.044308) * x.b + float4(-0.052667, 0.060012, -0.25168, 0.026585) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.0052667, 0.092326, -0.28364, 0.017723) * x.r + float4(-0.063201, 0.023082, 0.11585, 0.0044308) * x.g + float4(-0.057934, 0.13849, -0.17578, 0.039877) * x.b + float4(-0.068468, 0.099251, -0.21573, 0.013292) * x.a;
			x = read_5(2, at);
			result = result + float4(0.0, 0.21927, 0.087888, 0.031015) * x.r + float4(-0.073734, 0.078477, 0.12384, -0.035446) * x.g + float4(-0.036867, -0.027698, -0.067914, 0.0) * x.b + float4(0.021067, -0.053088, 0.13982, -0.039877) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.0052667, -0.066937, 0.26766, -0.026585) * x.r + float4(0.0052667, 0.18234, -0.17178, 0.013292) * x.g + float4(0.11587, 0.016157, -0.20374, 0.026585) * x.b + float4(0.026334, 0.013849, 0.21173, 0.017723) * x.a;
			result = result + float4(-0.013197, 0.10607, -0.029489, 0.27506);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 8
		if (plane == 2) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_5(0, at);
			result = result + float4(0.033643, 0.0057436, -0.0044335, -0.047983) * x.r + float4(-0.10093, 0.022975, 0.084236, 0.034896) * x.g + float4(-0.157, 0.022975, -0.0088669, 0.0) * x.b + float4(0.028036, -0.15508, 0.17291, 0.0043621) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.011214, -0.22975, 0.0044335, 0.10905) * x.r + float4(0.078501, 0.017231, 0.19064, 0.039258) * x.g + float4(-0.27475, 0.051693, 0.084236, 0.039258) * x.b + float4(0.25232, 0.057436, -0.039901, -0.043621) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.11775, -0.097642, -0.026601, 0.02181) * x.r + float4(0.18504, 0.28718, 0.057635, -0.10033) * x.g + float4(0.022429, -0.06318, 0.035468, 0.013086) * x.b + float4(0.078501, 0.017231, 0.044335, 0.017448) * x.a;
			x = read_5(3, at);
			result = result + float4(0.13457, 0.022975, -0.0044335, -0.095965) * x.r + float4(0.53269, -0.12636, 0.039901, 0.030534) * x.g + float4(-0.17382, 0.15508, 0.20394, 0.065431) * x.b + float4(-0.2299, 0.0, -0.039901, -0.0087241) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_5(0, at);
			result = result + float4(-0.033643, 0.0057436, -0.026601, -0.0043621) * x.r + float4(0.028036, -0.17805, -0.0088669, 0.039258) * x.g + float4(-0.072894, -0.057436, -0.0088669, -0.039258) * x.b + float4(0.089715, -0.080411, 0.062069, 0.095965) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.044858, 0.28144, 0.070936, 0.013086) * x.r + float4(-0.0056072, -0.21251, -0.017734, 0.030534) * x.g + float4(0.033643, -0.20677, 0.15961, 0.17012) * x.b + float4(-0.18504, 0.045949, 0.044335, -0.043621) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.26354, -0.06318, -0.0044335, 0.030534) * x.r + float4(0.15139, 0.10913, 0.026601, -0.1265) * x.g + float4(0.10093, 0.022975, 0.0088669, -0.061069) * x.b + float4(0.11214, -0.0057436, 0.1064, 0.061069) * x.a;
			x = read_5(3, at);
			result = result + float4(0.19065, 0.28718, 0.0, -0.017448) * x.r + float4(0.58315, -0.15508, 0.0, 0.017448) * x.g + float4(-0.12336, 0.10339, 0.24384, 0.10469) * x.b + float4(-0.20747, 0.040205, -0.0044335, -0.10033) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_5(0, at);
			result = result + float4(-0.033643, 0.034462, 0.0088669, -0.0043621) * x.r + float4(-0.084108, 0.097642, 0.097536, -0.034896) * x.g + float4(-0.011214, 0.06318, -0.053202, -0.052345) * x.b + float4(0.095323, 0.25846, 0.075369, 0.013086) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.28597, -0.057436, 0.0133, -0.0043621) * x.r + float4(0.044858, -0.17231, -0.070936, -0.078517) * x.g + float4(-0.084108, -0.057436, 0.066502, 0.013086) * x.b + float4(0.078501, 0.068924, -0.017734, 0.017448) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.14018, -0.040205, 0.066502, 0.069793) * x.r + float4(0.028036, -0.028718, 0.070936, -0.047983) * x.g + float4(-0.15139, -0.034462, 0.022167, 0.0) * x.b + float4(0.19625, -0.034462, 0.026601, -0.0087241) * x.a;
			x = read_5(3, at);
			result = result + float4(0.19065, 0.017231, 0.017734, -0.013086) * x.r + float4(0.66726, 0.0, 0.133, 0.034896) * x.g + float4(-0.10093, 0.20677, 0.20394, 0.0087241) * x.b + float4(-0.50465, -0.24123, -0.039901, -0.056707) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_5(0, at);
			result = result + float4(-0.022429, 0.022975, -0.0044335, -0.030534) * x.r + float4(0.028036, 0.10913, 0.17291, 0.078517) * x.g + float4(-0.21307, 0.0, 0.022167, 0.034896) * x.b + float4(-0.12336, 0.32739, -0.066502, -0.082879) * x.a;
			x = read_5(1, at);
			result = result + float4(0.0, 0.086155, 0.097536, 0.18757) * x.r + float4(0.40372, 0.011487, -0.14187, -0.061069) * x.g + float4(-0.20747, 0.25272, -0.0044335, 0.095965) * x.b + float4(-0.078501, -0.068924, 0.0, -0.15267) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.044858, 0.25272, 0.1197, -0.0087241) * x.r + float4(0.0, 0.18954, -0.133, -0.13959) * x.g + float4(-0.056072, 0.045949, 0.30591, 0.10905) * x.b + float4(0.0, 0.028718, 0.057635, 0.082879) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.050465, -0.17805, 0.022167, -0.078517) * x.r + float4(0.45979, -0.12636, -0.093103, 0.02181) * x.g + float4(0.17943, -0.16082, -0.075369, 0.026172) * x.b + float4(-0.35886, -0.36759, -0.11084, 0.082879) * x.a;
			at = pixel;
			x = read_5(0, at);
			result = result + float4(-0.13457, -0.12636, -0.1463, 0.017448) * x.r + float4(0.022429, -0.074667, -0.17734, -0.056707) * x.g + float4(-0.16822, 0.080411, -0.19064, 0.22246) * x.b + float4(-0.11775, -0.18954, -0.43891, -0.17012) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.095323, -0.028718, 0.40788, 0.51908) * x.r + float4(-0.28036, 0.057436, 0.29261, 0.091603) * x.g + float4(-0.078501, -0.68349, -0.133, -0.10905) * x.b + float4(-0.011214, 0.34462, -0.0044335, 0.078517) * x.a;
			x = read_5(2, at);
			result = result + float4(0.31961, 0.10339, -0.32808, -0.11778) * x.r + float4(-0.028036, 0.12636, 0.22167, 0.013086) * x.g + float4(0.03925, -0.52841, 0.52758, 0.091603) * x.b + float4(0.2355, -0.06318, 0.12857, 0.34024) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.061679, 0.20677, 0.11527, 0.12214) * x.r + float4(0.59436, 0.068924, -0.24384, -0.095965) * x.g + float4(-0.14579, 0.16657, 0.026601, 0.17448) * x.b + float4(-0.2299, 0.086155, 0.18621, 0.22246) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_5(0, at);
			result = result + float4(-0.15139, -0.080411, -0.0044335, 0.0043621) * x.r + float4(-0.11214, 0.0057436, 0.15961, 0.10905) * x.g + float4(-0.16261, -0.028718, 0.1064, -0.13086) * x.b + float4(-0.095323, 0.017231, -0.017734, 0.0087241) * x.a;
			x = read_5(1, at);
			result = result + float4(0.022429, 0.086155, -0.19951, -0.069793) * x.r + float4(-0.033643, -0.25846, 0.0133, -0.091603) * x.g + float4(0.0, 0.06318, -0.0088669, 0.12214) * x.b + float4(0.011214, -0.097642, -0.1197, -0.1265) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.056072, -0.20103, 0.088669, 0.061069) * x.r + float4(0.033643, -0.068924, -0.017734, -0.017448) * x.g + float4(0.044858, -0.17805, -0.035468, -0.030534) * x.b + float4(0.21868, 0.10913, 0.053202, 0.14395) * x.a;
			x = read_5(3, at);
			result = result + float4(0.21868, -0.022975, 0.057635, -0.043621) * x.r + float4(0.55511, -0.15508, -0.084236, 0.061069) * x.g + float4(-0.067287, 0.1321, 0.17291, 0.17448) * x.b + float4(-0.19065, -0.22975, -0.0044335, -0.13959) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_5(0, at);
			result = result + float4(0.089715, -0.3159, -0.27044, -0.082879) * x.r + float4(-0.16822, 0.057436, 0.035468, 0.047983) * x.g + float4(-0.28597, 0.028718, 0.066502, -0.078517) * x.b + float4(-0.011214, 0.10339, -0.079803, -0.061069) * x.a;
			x = read_5(1, at);
			result = result + float4(0.033643, -0.15508, -0.22611, 0.10033) * x.r + float4(0.061679, -0.068924, 0.079803, 0.069793) * x.g + float4(-0.14018, 0.23549, -0.070936, 0.02181) * x.b + float4(0.26915, 0.011487, -0.31921, -0.02181) * x.a;
			x = read_5(2, at);
			result = result + float4(0.0056072, -0.18954, 0.057635, 0.13086) * x.r + float4(-0.044858, 0.21826, 0.075369, -0.039258) * x.g + float4(-0.022429, 0.10339, 0.084236, 0.039258) * x.b + float4(0.19625, 0.057436, 0.0133, 0.034896) * x.a;
			x = read_5(3, at);
			result = result + float4(0.12897, -0.068924, -0.075369, -0.10905) * x.r + float4(0.59997, -0.14933, -0.10197, -0.074155) * x.g + float4(-0.03925, 0.11487, 0.057635, 0.013086) * x.b + float4(-0.33083, -0.15508, -0.084236, -0.061069) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_5(0, at);
			result = result + float4(0.011214, -0.59734, -0.0133, -0.22246) * x.r + float4(0.011214, -0.045949, -0.093103, -0.02181) * x.g + float4(-0.26354, -0.10913, -0.048768, 0.061069) * x.b + float4(0.157, 0.068924, 0.10197, -0.0087241) * x.a;
			x = read_5(1, at);
			result = result + float4(0.067287, -0.045949, -0.38128, 0.0043621) * x.r + float4(0.14579, -0.074667, 0.079803, -0.082879) * x.g + float4(-0.061679, -0.23549, -0.11084, 0.13086) * x.b + float4(-0.016822, 0.12062, -0.19951, 0.0087241) * x.a;
			x = read_5(2, at);
			result = result + float4(0.03925, 0.20677, -0.26601, 0.061069) * x.r + float4(0.17943, 0.23549, 0.1064, -0.0043621) * x.g + float4(0.016822, -0.11487, 0.18177, 0.047983) * x.b + float4(-0.022429, 0.14933, -0.18177, -0.0043621) * x.a;
			x = read_5(3, at);
			result = result + float4(0.056072, 0.011487, -0.20394, -0.1265) * x.r + float4(0.65044, 0.045949, -0.066502, -0.061069) * x.g + float4(0.12897, 0.0057436, 0.20394, 0.17012) * x.b + float4(-0.24111, 0.15508, -0.15074, -0.039258) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_5(0, at);
			result = result + float4(0.028036, 0.040205, -0.11084, -0.0087241) * x.r + float4(-0.061679, 0.15508, 0.15961, 0.087241) * x.g + float4(-0.089715, -0.017231, -0.097536, -0.052345) * x.b + float4(0.11775, -0.091898, 0.070936, -0.069793) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.11214, 0.028718, 0.039901, 0.017448) * x.r + float4(-0.17382, 0.017231, -0.0044335, 0.026172) * x.g + float4(0.14579, -0.24123, -0.035468, 0.0043621) * x.b + float4(-0.022429, 0.011487, -0.10197, -0.17012) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.12897, 0.12062, 0.16847, 0.13086) * x.r + float4(-0.056072, -0.040205, 0.11084, -0.078517) * x.g + float4(0.067287, 0.0057436, -0.0044335, 0.02181) * x.b + float4(0.011214, 0.0057436, 0.14187, 0.095965) * x.a;
			x = read_5(3, at);
			result = result + float4(0.11214, -0.051693, -0.022167, -0.043621) * x.r + float4(0.65044, -0.040205, -0.017734, -0.074155) * x.g + float4(0.2299, 0.21251, 0.19064, 0.10033) * x.b + float4(-0.21868, -0.045949, 0.0088669, -0.047983) * x.a;
			result = result + float4(-0.036206, -0.02725, -0.011313, -0.02077);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 12
		if (plane == 3) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_5(0, at);
			result = result + float4(-0.015255, 0.067509, 0.026249, -0.1352) * x.r + float4(-0.048815, 0.086797, 0.1365, -0.057945) * x.g + float4(0.03356, 0.13984, 0.0052499, 0.012877) * x.b + float4(0.015255, 0.004822, -0.047249, 0.26397) * x.a;
			x = read_5(1, at);
			result = result + float4(0.036611, -0.11091, -0.1575, 0.10301) * x.r + float4(-0.036611, -0.067509, 0.041999, 0.10945) * x.g + float4(0.003051, -0.14466, -0.12075, 0.18671) * x.b + float4(-0.13424, 0.0096441, 0.089248, -0.2189) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.027459, -0.053042, 0.0052499, 0.012877) * x.r + float4(-0.051866, -0.11091, 0.18375, -0.1674) * x.g + float4(0.06407, -0.15913, -0.026249, -0.10945) * x.b + float4(0.073223, -0.02411, -0.068249, -0.21246) * x.a;
			x = read_5(3, at);
			result = result + float4(0.018306, 0.20735, 0.078748, 0.051506) * x.r + float4(-0.097631, 0.02411, -0.18375, 0.23178) * x.g + float4(0.15255, 0.086797, 0.105, 0.10945) * x.b + float4(-0.036611, 0.081975, -0.073499, 0.096575) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_5(0, at);
			result = result + float4(0.0, -0.062687, -0.031499, 0.032192) * x.r + float4(0.11289, 0.02411, -0.12075, 0.27041) * x.g + float4(0.076274, 0.21217, 0.047249, 0.17383) * x.b + float4(0.12204, 0.081975, -0.17325, 0.36055) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.1678, 0.04822, 0.073499, -0.17383) * x.r + float4(0.1495, 0.028932, -0.2205, 0.096575) * x.g + float4(0.061019, -0.18806, -0.1155, 0.19959) * x.b + float4(-0.11899, 0.1302, 0.021, -0.22534) * x.a;
			x = read_5(2, at);
			result = result + float4(0.079325, 0.0, -0.078748, 0.083698) * x.r + float4(0.018306, 0.02411, 0.068249, 0.070821) * x.g + float4(-0.1556, 0.0096441, 0.073499, -0.096575) * x.b + float4(-0.03051, 0.10126, -0.089248, -0.56013) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.11594, -0.11573, 0.12075, -0.070821) * x.r + float4(-0.12204, -0.0096441, -0.099748, 0.096575) * x.g + float4(0.12814, -0.072331, -0.35174, 0.057945) * x.b + float4(-0.1678, -0.02411, 0.27299, 0.0) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_5(0, at);
			result = result + float4(0.003051, -0.028932, 0.036749, -0.057945) * x.r + float4(-0.036611, -0.0096441, -0.036749, -0.025753) * x.g + float4(0.003051, -0.081975, -0.0105, -0.012877) * x.b + float4(0.079325, -0.028932, -0.094498, -0.019315) * x.a;
			x = read_5(1, at);
			result = result + float4(0.06407, -0.014466, 0.047249, 0.14164) * x.r + float4(-0.042713, 0.043398, 0.30974, -0.019315) * x.g + float4(0.039662, 0.062687, -0.041999, 0.0) * x.b + float4(0.027459, -0.062687, 0.047249, 0.0) * x.a;
			x = read_5(2, at);
			result = result + float4(0.015255, 0.019288, -0.073499, -0.14808) * x.r + float4(0.021357, 0.096441, 0.062999, 0.032192) * x.g + float4(0.012204, -0.038576, 0.11025, 0.12233) * x.b + float4(-0.11289, -0.043398, 0.052499, -0.41849) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.039662, -0.067509, 0.062999, 0.064383) * x.r + float4(-0.036611, -0.014466, -0.29924, 0.10301) * x.g + float4(0.045764, 0.23146, 0.068249, -0.032192) * x.b + float4(-0.048815, -0.033754, 0.057749, 0.22534) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_5(0, at);
			result = result + float4(-0.012204, -0.057865, 0.0052499, -0.2189) * x.r + float4(-0.070172, -0.043398, 0.19425, -0.03863) * x.g + float4(0.003051, -0.14466, 0.1155, -0.096575) * x.b + float4(-0.051866, 0.04822, -0.19425, 0.10301) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.12814, -0.14466, 0.126, 0.03863) * x.r + float4(0.091529, -0.23146, 0.27299, 0.096575) * x.g + float4(0.0061019, -0.1977, -0.11025, 0.17383) * x.b + float4(-0.13729, 0.014466, 0.126, -0.0064383) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.039662, 0.081975, 0.073499, -0.090136) * x.r + float4(0.012204, 0.043398, 0.13125, -0.083698) * x.g + float4(-0.03356, -0.57382, -0.036749, 0.070821) * x.b + float4(-0.1495, -0.004822, -0.047249, -0.090136) * x.a;
			x = read_5(3, at);
			result = result + float4(0.09458, 0.19288, 0.01575, 0.21246) * x.r + float4(0.057968, 0.10126, -0.231, 0.18027) * x.g + float4(0.061019, -0.02411, 0.062999, -0.032192) * x.b + float4(0.1556, 0.1302, -0.1575, 0.26397) * x.a;
			at = pixel;
			x = read_5(0, at);
			result = result + float4(0.045764, -0.19288, 0.036749, -0.070821) * x.r + float4(-0.1495, 0.004822, -0.14175, 0.14808) * x.g + float4(0.051866, 0.47256, -0.0052499, 0.10301) * x.b + float4(-0.018306, -0.033754, -0.29924, 0.025753) * x.a;
			x = read_5(1, at);
			result = result + float4(0.21357, 0.10608, -0.062999, 0.36698) * x.r + float4(0.076274, -0.004822, 0.052499, 0.083698) * x.g + float4(-0.021357, -0.077153, -0.062999, 0.18027) * x.b + float4(-0.09458, 0.40023, 0.126, -0.43137) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.20441, -0.086797, 0.105, -0.54082) * x.r + float4(0.36001, 0.26521, 0.083998, 0.14164) * x.g + float4(0.21052, 0.1977, -0.40424, 0.14808) * x.b + float4(-0.26543, 0.0096441, 0.052499, -0.76616) * x.a;
			x = read_5(3, at);
			result = result + float4(0.018306, -0.24592, 0.105, 0.025753) * x.r + float4(-0.070172, -0.004822, -0.20475, 0.11589) * x.g + float4(0.06407, 0.0096441, 0.38849, 0.1352) * x.b + float4(0.14034, 0.13984, -0.12075, 0.1352) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_5(0, at);
			result = result + float4(-0.003051, 0.014466, 0.01575, -0.070821) * x.r + float4(-0.10068, 0.27003, 0.2205, 0.07726) * x.g + float4(-0.10373, -0.30861, -0.18375, -0.14808) * x.b + float4(0.027459, 0.0096441, 0.14175, 0.0064383) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.073223, 0.014466, -0.147, -0.23178) * x.r + float4(-0.051866, 0.081975, -0.40424, 0.22534) * x.g + float4(-0.10068, 0.14466, -0.0105, 0.057945) * x.b + float4(0.0091529, -0.22664, 0.1155, -0.30904) * x.a;
			x = read_5(2, at);
			result = result + float4(-0.070172, 0.067509, -0.13125, -0.070821) * x.r + float4(0.018306, 0.077153, 0.036749, 0.22534) * x.g + float4(0.12814, -0.019288, -0.083998, -0.064383) * x.b + float4(-0.03356, 0.10126, 0.094498, -0.19959) * x.a;
			x = read_5(3, at);
			result = result + float4(-0.03356, -0.16877, 0.19425, -0.10301) * x.r + float4(0.018306, -0.086797, 0.252, 0.07726) * x.g + float4(0.073223, 0.23146, 0.1995, -0.064383) * x.b + float4(0.003051, -0.072331, -0.094498, 0.14808) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_5(0, at);
			result = result + float4(0.03356, -0.15913, -0.126, -0.057945) * x.r + float4(-0.051866, 0.004822, -0.083998, 0.25109) * x.g + float4(-0.024408, 0.12537, -0.062999, 0.025753) * x.b + float4(-0.048815, 0.043398, -0.057749, 0.1352) * x.a;
			x = read_5(1, at);
			result = result + float4(0.03051, -0.091619, 0.0, 0.07726) * x.r + float4(-0.076274, -0.04822, 0.021, 0.070821) * x.g + float4(0.03051, -0.043398, 0.0052499, 0.14808) * x.b + float4(0.021357, 0.053042, 0.089248, -0.025753) * x.a;
			x = read_5(2, at);
			result = result + float4(0.045764, -0.043398, 0.041999, 0.025753) * x.r + float4(0.0091529, 0.014466, 0.168, 0.1352) * x.g + float4(-0.0061019, -0.04822, 0.031499, 0.057945) * x.b + float4(0.076274, 0.028932, 0.147, -0.090136) * x.a;
			x = read_5(3, at);
			result = result + float4(0.079325, 0.062687, 0.089248, -0.10945) * x.r + float4(0.097631, -0.086797, 0.021, 0.057945) * x.g + float4(0.042713, 0.014466, 0.13125, 0.012877) * x.b + float4(0.067121, 0.077153, 0.047249, -0.019315) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_5(0, at);
			result = result + float4(-0.14645, -0.17359, -0.62474, -0.14164) * x.r + float4(-0.1678, 0.14948, -0.15225, 0.10301) * x.g + float4(0.024408, 0.091619, 0.0052499, -0.0064383) * x.b + float4(-0.28069, -0.04822, -0.17325, 0.070821) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.057968, -0.15913, 0.1365, -0.30904) * x.r + float4(-0.10678, -0.019288, 0.047249, 0.03863) * x.g + float4(-0.15865, -0.23146, -0.026249, 0.045068) * x.b + float4(-0.039662, -0.091619, -0.13125, -0.39274) * x.a;
			x = read_5(2, at);
			result = result + float4(0.11899, -0.019288, 0.094498, -0.051506) * x.r + float4(-0.1678, -0.072331, -0.1995, -0.025753) * x.g + float4(-0.088478, -0.091619, -0.32024, 0.14808) * x.b + float4(0.29899, 0.11091, 0.083998, -0.12233) * x.a;
			x = read_5(3, at);
			result = result + float4(0.36306, 0.038576, 0.32549, -0.012877) * x.r + float4(0.11899, 0.18324, -0.2415, 0.083698) * x.g + float4(-0.25933, -0.028932, -0.168, -0.14808) * x.b + float4(0.16475, 0.13984, 0.147, 0.096575) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_5(0, at);
			result = result + float4(0.027459, 0.14466, -0.0052499, 0.032192) * x.r + float4(0.024408, 0.20253, 0.041999, 0.1352) * x.g + float4(0.17696, 0.043398, 0.089248, -0.032192) * x.b + float4(-0.20136, -0.014466, -0.021, -0.17383) * x.a;
			x = read_5(1, at);
			result = result + float4(-0.085427, -0.072331, -0.026249, -0.18027) * x.r + float4(0.12509, 0.096441, 0.34649, -0.051506) * x.g + float4(-0.042713, -0.062687, -0.105, -0.096575) * x.b + float4(0.085427, -0.043398, 0.21525, -0.27685) * x.a;
			x = read_5(2, at);
			result = result + float4(0.015255, 0.038576, -0.1365, 0.10945) * x.r + float4(0.061019, 0.086797, -0.031499, -0.03863) * x.g + float4(-0.16475, 0.004822, 0.021, -0.045068) * x.b + float4(-0.0061019, -0.014466, -0.11025, -0.10301) * x.a;
			x = read_5(3, at);
			result = result + float4(0.20746, -0.062687, 0.078748, 0.0) * x.r + float4(0.027459, -0.13502, -0.33599, -0.051506) * x.g + float4(-0.25323, 0.038576, -0.189, 0.090136) * x.b + float4(0.10068, -0.004822, 0.0, 0.064383) * x.a;
			result = result + float4(-0.012205, -0.00075835, -0.030718, -0.03725);
			result = clamp(result, float4(0.0), float4(1.0));
		}
	}
	return nearest_half(result);
}

//!DESC small fragment: pass 8 of 11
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
			result = result + float4(-0.11089, 0.020659, 0.081121, -0.12417) * x.r + float4(-0.042652, 0.0, -0.0050701, -0.19104) * x.g + float4(0.13648, 0.072305, 0.055771, 0.033432) * x.b + float4(-0.14502, 0.041317, -0.030421, -0.15761) * x.a;
			x = read_6(1, at);
			result = result + float4(0.042652, -0.051647, 0.030421, 0.052535) * x.r + float4(0.25591, 0.015494, 0.60334, 0.066863) * x.g + float4(-0.42652, 0.020659, -0.13182, -0.062087) * x.b + float4(-0.25591, -0.041317, -0.50194, 0.090743) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.051182, -0.10329, -0.17745, 0.090743) * x.r + float4(0.085303, 0.020659, 0.17238, 0.12895) * x.g + float4(0.025591, -0.030988, -0.23322, -0.033432) * x.b + float4(0.12795, 0.067141, 0.1521, 0.028656) * x.a;
			x = read_6(3, at);
			result = result + float4(0.059712, 0.087799, 0.47659, -0.24357) * x.r + float4(0.22179, 0.087799, 0.11154, -0.033432) * x.g + float4(0.017061, 0.061976, 0.070981, -0.0047759) * x.b + float4(0.076773, -0.20142, -0.055771, -0.0047759) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_6(0, at);
			result = result + float4(0.31562, 0.072305, 0.02535, -0.076415) * x.r + float4(0.49476, 0.39768, 0.0050701, -0.22447) * x.g + float4(0.34121, 0.0051647, -0.050701, -0.038207) * x.b + float4(0.051182, 0.19626, 0.17745, -0.052535) * x.a;
			x = read_6(1, at);
			result = result + float4(0.66536, -0.12395, 0.065911, 0.019104) * x.r + float4(-0.10236, 0.067141, 0.035491, 0.10507) * x.g + float4(0.18767, 0.0, 0.01014, -0.038207) * x.b + float4(0.051182, -0.10329, 0.1521, 0.014328) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.20473, -0.041317, -0.16731, -0.0095519) * x.r + float4(-0.059712, -0.44416, -0.040561, 0.20059) * x.g + float4(-0.49476, 0.046482, 0.14703, 0.076415) * x.b + float4(-1.0151, -0.15494, -0.050701, -0.0047759) * x.a;
			x = read_6(3, at);
			result = result + float4(0.068242, 0.20659, 0.045631, -0.10507) * x.r + float4(-0.35827, 0.067141, -0.02028, -0.090743) * x.g + float4(-0.21326, -0.082635, 0.12168, 0.12417) * x.b + float4(-0.21326, 0.020659, 0.0, 0.15283) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_6(0, at);
			result = result + float4(-0.017061, -0.14461, -0.030421, -0.0047759) * x.r + float4(-0.29003, 0.036153, -0.0050701, -0.062087) * x.g + float4(0.24738, -0.12912, 0.0, -0.038207) * x.b + float4(0.11942, -0.25307, 0.070981, 0.16716) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.29003, -0.22725, -0.086191, 0.0095519) * x.r + float4(-0.13648, -0.010329, 0.070981, 0.02388) * x.g + float4(0.025591, 0.051647, 0.0, -0.019104) * x.b + float4(0.0085303, 0.020659, -0.13689, -0.19581) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.13648, -0.30988, -0.040561, 0.0) * x.r + float4(0.45211, -0.051647, 0.055771, -0.02388) * x.g + float4(0.12795, -0.23241, -0.01521, 0.033432) * x.b + float4(0.1962, 0.50614, 0.01521, -0.062087) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.11089, -0.010329, 0.01521, 0.047759) * x.r + float4(0.0, 0.18076, 0.01521, -0.062087) * x.g + float4(0.24738, 0.16527, -0.040561, 0.21014) * x.b + float4(-0.17061, -0.21175, -0.0050701, 0.047759) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_6(0, at);
			result = result + float4(0.10236, 0.20142, -0.02028, 0.052535) * x.r + float4(-0.076773, 0.21692, -0.01521, -0.042983) * x.g + float4(-0.085303, -0.087799, -0.16731, -0.071639) * x.b + float4(0.13648, 0.046482, 0.055771, 0.30088) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.076773, -0.10846, 0.14703, 0.25312) * x.r + float4(-0.12795, -0.15494, 0.045631, 0.18626) * x.g + float4(-0.16208, 0.11362, 0.14196, 0.10507) * x.b + float4(0.025591, -0.030988, 0.2535, -0.076415) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.042652, -0.041317, -0.040561, 0.0095519) * x.r + float4(0.24738, -0.25823, 0.11154, -0.23402) * x.g + float4(0.034121, 0.030988, 0.045631, -0.014328) * x.b + float4(-0.025591, 0.036153, -0.02535, -0.028656) * x.a;
			x = read_6(3, at);
			result = result + float4(0.21326, 0.025823, -0.19773, 0.038207) * x.r + float4(0.15355, -0.0051647, 0.035491, -0.24357) * x.g + float4(-0.059712, 0.10329, 0.25857, -0.095519) * x.b + float4(-0.10236, 0.28406, -0.035491, 0.042983) * x.a;
			at = pixel;
			x = read_6(0, at);
			result = result + float4(0.32415, -0.14461, 0.086191, 0.076415) * x.r + float4(0.051182, 0.38735, -0.076051, -0.0047759) * x.g + float4(0.21326, 0.072305, 0.23829, 0.085967) * x.b + float4(-0.23885, 0.52163, 0.02535, -0.20537) * x.a;
			x = read_6(1, at);
			result = result + float4(0.40092, -0.51647, 0.055771, 0.085967) * x.r + float4(-0.1962, 0.21692, -0.02535, -0.0047759) * x.g + float4(-0.093833, 0.036153, 0.15717, -0.081191) * x.b + float4(0.23885, 0.44933, 0.17745, -0.32954) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.13648, 0.072305, -0.10647, 0.033432) * x.r + float4(-0.21326, 0.16527, 0.10647, 0.31999) * x.g + float4(-0.16208, -0.036153, -0.0050701, -0.42506) * x.b + float4(-0.051182, -0.087799, 0.1014, 0.277) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.11089, -0.1601, -0.17238, 0.12895) * x.r + float4(-0.23885, 0.35636, 0.22308, 0.22924) * x.g + float4(-0.17061, 0.34087, 0.12675, -0.047759) * x.b + float4(-0.3668, 0.1601, 0.01521, -0.095519) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_6(0, at);
			result = result + float4(-0.085303, 0.34603, 0.030421, -0.095519) * x.r + float4(-0.085303, 0.36669, -0.045631, 0.02388) * x.g + float4(0.46064, 0.051647, -0.070981, -0.066863) * x.b + float4(0.085303, 0.098129, -0.096332, 0.24357) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.11942, -0.10329, -0.045631, 0.02388) * x.r + float4(0.051182, -0.056811, 0.01014, 0.038207) * x.g + float4(0.0085303, -0.025823, -0.0050701, 0.0) * x.b + float4(-0.12795, -0.051647, 0.1014, 0.15761) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.14502, -0.33054, -0.25857, 0.052535) * x.r + float4(-0.13648, -0.26856, -0.070981, -0.24835) * x.g + float4(-0.025591, -0.38218, -0.055771, -0.033432) * x.b + float4(0.017061, 0.32537, 0.030421, 0.019104) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.042652, 0.49064, -0.035491, -0.095519) * x.r + float4(-0.0085303, -0.5991, -0.050701, 0.0047759) * x.g + float4(0.14502, 0.27889, -0.040561, 0.02388) * x.b + float4(0.31562, -0.036153, 0.035491, 0.042983) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_6(0, at);
			result = result + float4(0.017061, -0.092964, -0.02535, 0.081191) * x.r + float4(-0.025591, -0.12912, -0.0050701, -0.042983) * x.g + float4(-0.059712, 0.13945, -0.01014, -0.085967) * x.b + float4(-0.068242, 0.16527, -0.050701, -0.3964) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.017061, -0.0051647, 0.02028, 0.56834) * x.r + float4(0.0085303, 0.13428, -0.02028, -0.071639) * x.g + float4(-0.034121, 0.14461, -0.02028, 0.057311) * x.b + float4(0.0085303, -0.37186, 0.055771, 0.0047759) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.23885, -0.020659, -0.091261, 0.1194) * x.r + float4(0.2815, 0.0051647, -0.0050701, 0.081191) * x.g + float4(0.085303, 0.10846, 0.030421, 0.090743) * x.b + float4(0.034121, -0.11879, -0.01521, -0.0095519) * x.a;
			x = read_6(3, at);
			result = result + float4(0.11089, -0.056811, 0.02535, -0.22447) * x.r + float4(0.11942, 0.046482, -0.060841, -0.37252) * x.g + float4(-0.059712, 0.26856, -0.01521, 0.16716) * x.b + float4(-0.034121, -0.26856, 0.0, -0.18626) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_6(0, at);
			result = result + float4(0.085303, -0.28922, 0.030421, -0.12895) * x.r + float4(0.11089, -0.13428, 0.01014, -0.42983) * x.g + float4(-0.093833, -0.18076, -0.02028, 0.3773) * x.b + float4(0.17061, -0.1756, -0.040561, 0.24835) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.034121, 0.020659, 0.01521, 0.2388) * x.r + float4(0.017061, 0.14461, -0.055771, -0.057311) * x.g + float4(0.042652, 0.20659, -0.02535, 0.17193) * x.b + float4(-0.034121, -0.28406, 0.10647, -0.17671) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.068242, 0.067141, -0.13689, 0.1194) * x.r + float4(-0.23032, -0.025823, -0.0050701, -0.038207) * x.g + float4(0.034121, 0.13428, -0.030421, 0.10507) * x.b + float4(-0.051182, -0.036153, 0.060841, 0.042983) * x.a;
			x = read_6(3, at);
			result = result + float4(0.0085303, -0.21692, -0.040561, -0.18149) * x.r + float4(0.15355, 0.2479, -0.081121, 0.36775) * x.g + float4(-0.042652, 0.38735, -0.086191, 0.052535) * x.b + float4(-0.12795, -0.30471, -0.045631, 0.1194) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_6(0, at);
			result = result + float4(0.034121, -0.61459, 0.02028, 0.22924) * x.r + float4(0.017061, 0.041317, -0.050701, -0.0095519) * x.g + float4(0.14502, -0.10329, -0.01014, -0.2388) * x.b + float4(-0.10236, 0.18076, 0.01014, -0.13373) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.093833, -0.29955, -0.02028, 0.10029) * x.r + float4(-0.093833, -0.12912, 0.0, -0.10029) * x.g + float4(0.085303, -0.056811, -0.01014, -0.042983) * x.b + float4(0.11942, -0.48548, 0.0050701, 0.2388) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.12795, -0.015494, -0.045631, 0.0095519) * x.r + float4(0.068242, -0.030988, 0.045631, -0.18626) * x.g + float4(-0.034121, -0.015494, 0.01521, 0.019104) * x.b + float4(0.059712, -0.051647, -0.01521, 0.019104) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.0085303, -0.0051647, 0.040561, -0.052535) * x.r + float4(0.11942, 0.30471, -0.01014, -0.16716) * x.g + float4(0.025591, -0.067141, 0.040561, -0.076415) * x.b + float4(0.068242, -0.020659, -0.040561, -0.1194) * x.a;
			result = result + float4(0.0077314, 0.19654, -0.1504, 0.038289);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 4
		if (plane == 1) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_6(0, at);
			result = result + float4(0.0058715, 0.0, 0.068658, 0.036905) * x.r + float4(-0.23486, 0.041984, 0.11308, 0.13532) * x.g + float4(0.082201, 0.022607, 0.0, 0.0) * x.b + float4(-0.14679, 0.054903, -0.024232, -0.0061509) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.14092, -0.012918, 0.024232, 0.030754) * x.r + float4(-0.58715, 0.22607, -0.12116, -0.043056) * x.g + float4(0.1233, -0.041984, -0.12116, -0.10456) * x.b + float4(0.11743, -0.058132, 0.11308, -0.098414) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.15853, -0.016148, -0.036349, 0.012302) * x.r + float4(0.34055, -0.035525, -0.10905, -0.17838) * x.g + float4(-0.093944, 0.0064592, -0.0040387, -0.0061509) * x.b + float4(0.058715, 0.022607, -0.024232, -0.055358) * x.a;
			x = read_6(3, at);
			result = result + float4(0.14679, -0.061362, 0.080774, 0.07381) * x.r + float4(0.093944, -0.0032296, 0.0, 0.018453) * x.g + float4(0.082201, 0.012918, 0.092891, -0.18453) * x.b + float4(-0.2055, 0.012918, 0.1777, 0.092263) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_6(0, at);
			result = result + float4(0.28183, 0.029066, 0.1252, -0.018453) * x.r + float4(0.25248, -0.032296, 0.15751, 0.0061509) * x.g + float4(0.13505, -0.016148, 0.17367, 0.030754) * x.b + float4(0.41101, -0.058132, -0.080774, 0.07381) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.052844, -0.041984, -0.12116, -0.024603) * x.r + float4(0.0, -0.087199, 0.024232, 0.049207) * x.g + float4(-0.25835, 0.12272, 0.012116, 0.036905) * x.b + float4(-0.088073, 0.24222, -0.096929, 0.018453) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.13505, 0.0032296, 0.10905, -0.16607) * x.r + float4(0.064587, 0.080739, 0.19386, 0.043056) * x.g + float4(-0.24073, 0.019377, 0.072697, 0.0) * x.b + float4(0.029358, 0.058132, 0.0, -0.067659) * x.a;
			x = read_6(3, at);
			result = result + float4(0.36403, -0.090428, 0.052503, 0.07381) * x.r + float4(0.11743, -0.10981, -0.024232, -0.07381) * x.g + float4(-0.1233, 0.16794, -0.23425, 0.036905) * x.b + float4(0.14679, -0.0096887, -0.072697, -0.098414) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_6(0, at);
			result = result + float4(0.058715, 0.025837, 0.040387, 0.0) * x.r + float4(0.1233, 0.071051, 0.27059, 0.0) * x.g + float4(0.26422, 0.0032296, 0.052503, -0.043056) * x.b + float4(0.2466, 0.090428, 0.19386, 0.036905) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.0058715, 0.054903, -0.076736, 0.043056) * x.r + float4(0.14092, -0.07751, -0.044426, 0.012302) * x.g + float4(0.0058715, -0.016148, -0.26656, 0.0061509) * x.b + float4(-0.14092, 0.25191, -0.056542, 0.0) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.12917, -0.019377, 0.036349, 0.024603) * x.r + float4(0.088073, -0.0032296, -0.056542, -0.036905) * x.g + float4(0.12917, -0.0032296, 0.052503, -0.012302) * x.b + float4(-0.37578, 0.035525, 0.23425, 0.0) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.052844, 0.022607, -0.16963, -0.0061509) * x.r + float4(0.25248, -0.019377, 0.048465, -0.024603) * x.g + float4(0.041101, 0.019377, -0.12924, -0.030754) * x.b + float4(0.099816, -0.019377, 0.056542, 0.012302) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_6(0, at);
			result = result + float4(0.1233, -0.0032296, -0.020194, -0.067659) * x.r + float4(-0.46385, -0.025837, 0.1777, -0.13532) * x.g + float4(-0.0058715, 0.041984, -0.024232, 0.10456) * x.b + float4(-0.099816, 0.054903, 0.15347, -0.12302) * x.a;
			x = read_6(1, at);
			result = result + float4(0.07633, -0.0064592, 0.040387, -0.079961) * x.r + float4(-0.48734, 0.36817, 0.03231, 0.55973) * x.g + float4(-0.38752, -0.032296, 0.21405, 0.43056) * x.b + float4(-0.27009, -0.17763, -0.080774, 0.043056) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.13505, 0.058132, 0.10501, -0.47977) * x.r + float4(0.23486, 0.048444, -0.38368, 0.57203) * x.g + float4(-0.046972, 0.025837, 0.1777, -0.7258) * x.b + float4(-0.17615, 0.016148, -0.10097, -0.036905) * x.a;
			x = read_6(3, at);
			result = result + float4(0.046972, 0.090428, 0.06462, -0.3629) * x.r + float4(0.0, -0.029066, -0.10501, -0.0061509) * x.g + float4(0.33468, -0.0096887, 0.044426, 0.3506) * x.b + float4(0.30532, 0.012918, -0.028271, -0.24603) * x.a;
			at = pixel;
			x = read_6(0, at);
			result = result + float4(0.56367, 0.045214, 0.036349, -0.018453) * x.r + float4(0.64, -0.083969, 0.1777, 0.21528) * x.g + float4(0.0058715, 0.087199, 0.072697, -0.036905) * x.b + float4(-0.5989, -0.1744, -0.16963, 0.19683) * x.a;
			x = read_6(1, at);
			result = result + float4(0.41101, 0.11304, -0.15347, 0.45516) * x.r + float4(0.11156, 0.25191, 0.22213, -0.10456) * x.g + float4(0.052844, -0.019377, 0.092891, -0.092263) * x.b + float4(-0.38752, 0.32942, 0.22617, 0.018453) * x.a;
			x = read_6(2, at);
			result = result + float4(0.070458, -0.093658, 0.076736, -0.012302) * x.r + float4(-0.058715, 0.13887, -0.068658, -0.31984) * x.g + float4(0.14679, -0.10335, -0.36349, -0.73195) * x.b + float4(-0.14679, -0.067821, 0.06462, -0.23373) * x.a;
			x = read_6(3, at);
			result = result + float4(0.093944, 0.07428, -0.35945, 0.17222) * x.r + float4(-0.41688, 0.019377, -0.12924, 0.44286) * x.g + float4(-0.26422, -0.17117, 0.18982, 0.10456) * x.b + float4(-0.1644, -0.051673, -0.028271, 0.13532) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_6(0, at);
			result = result + float4(0.21137, -0.019377, 0.3029, -0.030754) * x.r + float4(0.082201, 0.0, 0.10501, -0.043056) * x.g + float4(0.58715, -0.016148, 0.13328, 0.067659) * x.b + float4(0.11743, 0.058132, 0.16559, 0.0061509) * x.a;
			x = read_6(1, at);
			result = result + float4(0.18789, 0.28097, 0.33118, -0.079961) * x.r + float4(0.12917, -0.13241, 0.27059, 0.0) * x.g + float4(0.052844, 0.07751, 0.39176, 0.024603) * x.b + float4(0.070458, 0.16148, 0.36752, -0.0061509) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.31119, 0.019377, 0.0, -0.10456) * x.r + float4(-0.30532, -0.051673, -0.37156, 0.018453) * x.g + float4(0.0058715, -0.022607, -0.44022, 0.036905) * x.b + float4(-0.69871, 0.10658, -0.35541, -0.024603) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.046972, -0.16794, -0.25444, -0.018453) * x.r + float4(0.41101, -0.012918, -0.068658, -0.036905) * x.g + float4(-0.070458, 0.054903, 0.27059, -0.018453) * x.b + float4(-0.42862, 0.0064592, -0.076736, -0.012302) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_6(0, at);
			result = result + float4(0.058715, 0.022607, 0.10501, -0.092263) * x.r + float4(-0.093944, -0.0032296, 0.14136, 0.19683) * x.g + float4(-0.15266, -0.0032296, 0.10501, -0.10456) * x.b + float4(0.28183, -0.10335, 0.10501, 0.25834) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.11743, -0.045214, 0.020194, 0.12302) * x.r + float4(-0.070458, 0.022607, -0.080774, -0.012302) * x.g + float4(0.064587, -0.087199, 0.12116, 0.030754) * x.b + float4(0.12917, -0.14856, -0.14136, 0.20913) * x.a;
			x = read_6(2, at);
			result = result + float4(0.023486, 0.035525, -0.080774, -0.079961) * x.r + float4(0.52844, -0.064592, -0.31098, 0.098414) * x.g + float4(0.017615, -0.012918, 0.06462, 0.018453) * x.b + float4(0.088073, -0.012918, -0.076736, 0.10456) * x.a;
			x = read_6(3, at);
			result = result + float4(0.052844, -0.0096887, 0.020194, 0.14147) * x.r + float4(0.088073, 0.032296, 0.016155, -0.14762) * x.g + float4(-0.023486, 0.0096887, -0.020194, -0.16607) * x.b + float4(-0.035229, -0.012918, -0.13328, 0.098414) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_6(0, at);
			result = result + float4(0.29358, -0.012918, -0.03231, 0.29524) * x.r + float4(0.30532, 0.096887, 0.29483, -0.067659) * x.g + float4(0.18789, -0.087199, -0.18982, 0.18453) * x.b + float4(-0.093944, -0.032296, 0.17367, 0.012302) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.07633, 0.12595, 0.044426, 0.036905) * x.r + float4(-0.14092, -0.019377, 0.012116, 0.049207) * x.g + float4(-0.19376, 0.041984, -0.3029, 0.10456) * x.b + float4(0.41688, -0.38432, 0.48061, -0.25834) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.19963, 0.0064592, 0.23828, -0.27679) * x.r + float4(0.2055, -0.0064592, 0.26656, 0.049207) * x.g + float4(0.088073, 0.07428, -0.10501, 0.061509) * x.b + float4(0.11156, -0.064592, 0.11712, -0.15992) * x.a;
			x = read_6(3, at);
			result = result + float4(0.29945, 0.0064592, 0.0040387, -0.086112) * x.r + float4(-0.082201, 0.029066, -0.27867, 0.22143) * x.g + float4(-0.058715, 0.10012, -0.33118, 0.061509) * x.b + float4(-0.51082, -0.071051, -0.028271, -0.15992) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_6(0, at);
			result = result + float4(0.064587, -0.0096887, 0.14943, -0.030754) * x.r + float4(-0.088073, 0.041984, 0.11308, -0.018453) * x.g + float4(0.41101, -0.025837, 0.13732, 0.061509) * x.b + float4(-0.046972, -0.093658, -0.40387, 0.0061509) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.23486, 0.18732, 0.15347, 0.024603) * x.r + float4(-0.11156, -0.016148, -0.14539, -0.018453) * x.g + float4(0.029358, -0.0064592, -0.19386, 0.012302) * x.b + float4(-0.070458, 0.0032296, 0.25848, 0.024603) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.21725, -0.058132, 0.11712, -0.024603) * x.r + float4(-0.046972, -0.064592, -0.4483, -0.067659) * x.g + float4(0.0, 0.0032296, -0.16155, 0.0061509) * x.b + float4(-0.0058715, 0.061362, 0.19386, 0.024603) * x.a;
			x = read_6(3, at);
			result = result + float4(0.058715, -0.083969, 0.036349, -0.055358) * x.r + float4(0.38165, -0.038755, 0.028271, 0.0061509) * x.g + float4(0.070458, -0.10981, -0.24636, -0.036905) * x.b + float4(0.17615, 0.090428, -0.26656, -0.0061509) * x.a;
			result = result + float4(0.14045, -0.12896, -0.32225, -0.056469);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 8
		if (plane == 2) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_6(0, at);
			result = result + float4(0.0058131, 0.093537, -0.0083941, -0.039405) * x.r + float4(-0.017439, 0.13362, -0.092335, -0.098511) * x.g + float4(0.034879, 0.0, 0.092335, 0.043345) * x.b + float4(0.017439, 0.073494, 0.0, 0.051226) * x.a;
			x = read_6(1, at);
			result = result + float4(0.040692, 0.0066812, -0.041971, 0.0078809) * x.r + float4(0.069758, -0.20712, 0.050365, 0.25219) * x.g + float4(0.011626, -0.13362, 0.21825, 0.098511) * x.b + float4(-0.069758, 0.026725, 0.058759, -0.10245) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.075571, -0.20044, -0.16788, -0.24825) * x.r + float4(0.0, -0.22048, 0.20985, -0.18126) * x.g + float4(0.034879, -0.020044, 0.0083941, -0.039405) * x.b + float4(-0.023253, -0.093537, -0.11752, -0.08275) * x.a;
			x = read_6(3, at);
			result = result + float4(0.029066, 0.080175, 0.19307, -0.08669) * x.r + float4(-0.023253, -0.020044, 0.20146, -0.023643) * x.g + float4(-0.0058131, 0.10022, 0.11752, -0.023643) * x.b + float4(-0.029066, 0.34074, -0.34416, -0.066988) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_6(0, at);
			result = result + float4(0.011626, -0.033406, -0.092335, -0.10639) * x.r + float4(-0.011626, -0.093537, -0.10912, -0.070928) * x.g + float4(0.058131, 0.29397, -0.18467, -0.051226) * x.b + float4(-0.087197, -0.22048, -0.20146, 0.11033) * x.a;
			x = read_6(1, at);
			result = result + float4(0.087197, -0.24052, 0.0083941, 0.14974) * x.r + float4(0.37785, 0.18707, 0.48686, 0.22461) * x.g + float4(0.2674, 0.18039, 0.20146, -0.11033) * x.b + float4(-0.14533, -0.14699, -0.32737, -0.035464) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.20927, -0.15367, -0.29379, -0.17338) * x.r + float4(0.063944, 0.44096, 0.17628, 0.1655) * x.g + float4(-0.069758, 0.1069, -0.016788, 0.051226) * x.b + float4(-0.15695, -0.14699, -0.016788, -0.18126) * x.a;
			x = read_6(3, at);
			result = result + float4(0.029066, 0.23384, 0.10912, 0.059107) * x.r + float4(-0.040692, 0.05345, -0.016788, -0.090631) * x.g + float4(-0.017439, -0.1069, 0.1427, 0.28765) * x.b + float4(-0.15114, -0.19376, 0.17628, 0.039405) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_6(0, at);
			result = result + float4(-0.10464, 0.12694, 0.041971, 0.015762) * x.r + float4(0.12208, 0.0, -0.21825, 0.11427) * x.g + float4(-0.011626, 0.033406, 0.041971, -0.027583) * x.b + float4(0.23834, 0.29397, -0.11752, 0.051226) * x.a;
			x = read_6(1, at);
			result = result + float4(0.16858, 0.13362, 0.025182, 0.12609) * x.r + float4(0.063944, 0.0, -0.11752, 0.090631) * x.g + float4(0.063944, 0.040087, 0.041971, -0.011821) * x.b + float4(-0.10464, 0.05345, -0.12591, -0.051226) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.29066, 0.046769, -0.12591, -0.17732) * x.r + float4(0.058131, -0.18039, 0.025182, 0.08275) * x.g + float4(-0.43598, 0.020044, -0.067153, 0.011821) * x.b + float4(-0.27322, 0.020044, 0.083941, -0.17338) * x.a;
			x = read_6(3, at);
			result = result + float4(0.23834, 0.10022, 0.092335, 0.063047) * x.r + float4(0.11045, 0.040087, -0.033577, -0.090631) * x.g + float4(0.24415, 0.26057, 0.33577, 0.043345) * x.b + float4(0.069758, -0.0066812, 0.058759, 0.0078809) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_6(0, at);
			result = result + float4(-0.023253, -0.033406, 0.20146, -0.08275) * x.r + float4(0.046505, 0.17371, 0.24343, -0.12215) * x.g + float4(0.023253, 0.0066812, -0.15109, 0.019702) * x.b + float4(0.063944, 0.31402, 0.12591, 0.059107) * x.a;
			x = read_6(1, at);
			result = result + float4(0.017439, -0.14031, -0.050365, -0.11033) * x.r + float4(-0.063944, -0.33406, -0.23504, -0.13004) * x.g + float4(0.052318, 0.30734, -0.0083941, 0.047285) * x.b + float4(-0.040692, 0.10022, 0.13431, 0.055166) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.087197, -0.14699, 0.058759, -0.10639) * x.r + float4(-0.046505, -0.020044, 0.16788, 0.26401) * x.g + float4(0.023253, -0.040087, 0.067153, -0.031524) * x.b + float4(-0.0058131, 0.0, -0.025182, 0.10245) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.017439, 0.13362, 0.24343, 0.031524) * x.r + float4(0.023253, -0.086856, -0.033577, 0.14974) * x.g + float4(-0.069758, -0.30066, -0.016788, 0.13398) * x.b + float4(-0.058131, -0.38083, 0.31898, 0.059107) * x.a;
			at = pixel;
			x = read_6(0, at);
			result = result + float4(-0.063944, -0.0066812, 0.48686, 0.11033) * x.r + float4(0.15114, -0.25389, 0.75547, 0.32312) * x.g + float4(-0.18021, 0.57459, 0.34416, -0.063047) * x.b + float4(0.052318, -0.4276, 0.15109, 0.20884) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.029066, -0.48773, -0.56241, 0.21673) * x.r + float4(0.2209, 0.27393, -0.30219, 0.10639) * x.g + float4(-0.12789, -0.48773, -0.10073, 0.08669) * x.b + float4(0.11626, -0.17371, -0.25182, -0.46891) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.09301, -0.05345, 0.20985, 0.011821) * x.r + float4(0.19183, 0.61467, -0.18467, -0.18126) * x.g + float4(0.0, -0.79507, -0.5708, 0.070928) * x.b + float4(0.069758, 0.44764, 0.39452, 0.17732) * x.a;
			x = read_6(3, at);
			result = result + float4(0.046505, 0.073494, 0.9989, 0.066988) * x.r + float4(0.087197, 0.6414, 0.016788, -0.22461) * x.g + float4(0.12208, 0.10022, -0.17628, -0.08275) * x.b + float4(0.19183, -0.14031, -0.29379, 0.015762) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_6(0, at);
			result = result + float4(0.32554, 0.29397, 0.47847, 0.20096) * x.r + float4(0.26159, -0.16703, 0.2854, 0.090631) * x.g + float4(0.20927, 0.040087, -0.38613, 0.24431) * x.b + float4(0.13952, -0.073494, -0.27701, 0.29947) * x.a;
			x = read_6(1, at);
			result = result + float4(0.33135, 0.040087, 0.033577, 0.17732) * x.r + float4(0.046505, -0.0066812, 0.10073, 0.011821) * x.g + float4(0.063944, 0.026725, 0.10912, 0.12215) * x.b + float4(0.44761, -0.29397, 0.21825, 0.25613) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.081384, -0.020044, -0.092335, 0.11427) * x.r + float4(-0.51737, 0.040087, 0.083941, 0.059107) * x.g + float4(-0.69176, -0.15367, -0.20146, -0.21278) * x.b + float4(-0.058131, 0.066812, 0.067153, 0.27583) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.046505, 0.11358, 0.17628, -0.23643) * x.r + float4(-0.24415, 0.35411, 0.083941, 0.43739) * x.g + float4(-0.38948, -0.0066812, -0.025182, 0.22461) * x.b + float4(-0.23253, 0.19376, -0.41131, -0.1458) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_6(0, at);
			result = result + float4(-0.017439, 0.013362, -0.025182, -0.070928) * x.r + float4(-0.029066, 0.16703, -0.033577, -0.023643) * x.g + float4(0.017439, 0.20044, 0.025182, 0.0039405) * x.b + float4(0.052318, -0.10022, -0.11752, 0.1655) * x.a;
			x = read_6(1, at);
			result = result + float4(0.011626, -0.10022, -0.23504, -0.074869) * x.r + float4(0.0, -0.18707, -0.050365, -0.0078809) * x.g + float4(-0.0058131, -0.05345, 0.041971, -0.019702) * x.b + float4(0.011626, -0.11358, -0.11752, -0.12215) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.09301, -0.24721, -0.15109, -0.11821) * x.r + float4(-0.023253, -0.41424, -0.067153, 0.1458) * x.g + float4(-0.029066, 0.080175, 0.075547, 0.019702) * x.b + float4(0.011626, -0.040087, -0.075547, -0.043345) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.017439, 0.13362, -0.016788, -0.0039405) * x.r + float4(-0.034879, -0.066812, 0.26022, 0.035464) * x.g + float4(-0.023253, 0.16035, 0.083941, -0.074869) * x.b + float4(0.052318, 0.046769, -0.075547, 0.051226) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_6(0, at);
			result = result + float4(0.0, -0.073494, 0.18467, 0.16156) * x.r + float4(-0.0058131, -0.066812, -0.033577, -0.12215) * x.g + float4(0.017439, 0.28729, -0.48686, -0.19308) * x.b + float4(0.075571, 0.080175, -0.025182, 0.12609) * x.a;
			x = read_6(1, at);
			result = result + float4(0.09301, -0.31402, -0.43649, 0.10245) * x.r + float4(0.063944, 0.073494, -0.0083941, 0.13398) * x.g + float4(0.058131, -0.12026, 0.10912, -0.011821) * x.b + float4(-0.058131, -0.1069, 0.050365, -0.090631) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.19183, -0.05345, -0.12591, -0.15762) * x.r + float4(0.081384, 0.58795, 0.016788, 0.078809) * x.g + float4(0.029066, -0.033406, -0.15109, 0.019702) * x.b + float4(-0.046505, -0.060131, 0.11752, -0.066988) * x.a;
			x = read_6(3, at);
			result = result + float4(0.017439, 0.17371, 0.025182, -0.051226) * x.r + float4(-0.058131, 0.47437, 0.1427, -0.10245) * x.g + float4(-0.063944, -0.12694, 0.025182, 0.10245) * x.b + float4(-0.075571, 0.19376, -0.18467, -0.12215) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_6(0, at);
			result = result + float4(-0.034879, 0.36747, -0.025182, -0.1458) * x.r + float4(-0.098823, 0.0, -0.10073, 0.063047) * x.g + float4(-0.017439, -0.15367, 0.15109, 0.13398) * x.b + float4(0.034879, -0.020044, -0.075547, -0.13792) * x.a;
			x = read_6(1, at);
			result = result + float4(0.029066, 0.060131, -0.20146, -0.019702) * x.r + float4(-0.040692, 0.040087, -0.10073, -0.035464) * x.g + float4(0.11626, -0.046769, 0.10912, -0.08275) * x.b + float4(-0.23834, -0.073494, -0.20985, -0.08275) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.20346, -0.19376, -0.26022, -0.29947) * x.r + float4(0.046505, 0.17371, 0.13431, -0.18126) * x.g + float4(0.09301, 0.05345, 0.067153, -0.047285) * x.b + float4(-0.1337, -0.20712, 0.050365, -0.011821) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.063944, 0.12694, -0.0083941, 0.0078809) * x.r + float4(0.19183, 0.44764, 0.0083941, -0.18914) * x.g + float4(0.058131, 0.033406, -0.041971, -0.14974) * x.b + float4(0.052318, -0.48105, 0.22664, 0.10245) * x.a;
			result = result + float4(-0.079781, 0.18382, 0.14019, 0.076729);
			result = clamp(result, float4(0.0), float4(1.0));
		}

		// Channels from 12
		if (plane == 3) {
			at = nearest(pixel + ivec2(-1, -1));
			x = read_6(0, at);
			result = result + float4(0.040597, 0.0080127, 0.0037978, 0.063651) * x.r + float4(0.0040597, 0.064102, 0.015191, 0.24046) * x.g + float4(0.048716, -0.040064, -0.011393, 0.070723) * x.b + float4(0.0081193, -0.048076, 0.022787, 0.13437) * x.a;
			x = read_6(1, at);
			result = result + float4(0.064955, 0.0080127, -0.0037978, -0.077795) * x.r + float4(0.073074, -0.016025, 0.015191, -0.14145) * x.g + float4(-0.0081193, -0.048076, -0.011393, -0.1273) * x.b + float4(-0.085253, -0.10417, -0.045573, -0.13437) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.14615, -0.024038, 0.015191, -0.19802) * x.r + float4(0.0040597, -0.11218, 0.022787, -0.0070723) * x.g + float4(0.016239, -0.064102, -0.018989, 0.16974) * x.b + float4(-0.077134, -0.024038, 0.026584, -0.077795) * x.a;
			x = read_6(3, at);
			result = result + float4(0.032477, 0.08814, 0.0037978, 0.035361) * x.r + float4(-0.040597, 0.0, 0.011393, 0.16266) * x.g + float4(-0.020298, -0.16827, -0.045573, -0.063651) * x.b + float4(-0.0040597, -0.016025, -0.015191, 0.36069) * x.a;
			at = nearest(pixel + ivec2(0, -1));
			x = read_6(0, at);
			result = result + float4(-0.048716, 0.048076, 0.015191, 0.070723) * x.r + float4(-0.032477, 0.016025, 0.018989, 0.24753) * x.g + float4(0.044656, -0.096153, 0.026584, 0.1273) * x.b + float4(-0.13803, -0.024038, -0.018989, -0.042434) * x.a;
			x = read_6(1, at);
			result = result + float4(0.12179, 0.016025, 0.026584, -0.077795) * x.r + float4(0.39379, -0.072115, 0.079753, -0.31825) * x.g + float4(0.31259, 0.040064, -0.011393, -0.0070723) * x.b + float4(-0.16239, 0.016025, -0.015191, 0.21217) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.24764, 0.016025, 0.0, -0.070723) * x.r + float4(0.10149, 0.032051, -0.0037978, 0.063651) * x.g + float4(-0.2517, -0.016025, 0.015191, -0.042434) * x.b + float4(-0.22328, -0.024038, -0.0037978, -0.014145) * x.a;
			x = read_6(3, at);
			result = result + float4(0.15021, 0.0, -0.022787, 0.049506) * x.r + float4(-0.032477, 0.0, 0.0037978, 0.014145) * x.g + float4(0.032477, -0.072115, 0.018989, -0.10608) * x.b + float4(-0.12179, 0.032051, 0.026584, -0.28996) * x.a;
			at = nearest(pixel + ivec2(1, -1));
			x = read_6(0, at);
			result = result + float4(-0.10961, 0.016025, 0.0, 0.077795) * x.r + float4(0.11367, 0.040064, 0.060764, 0.11316) * x.g + float4(0.0040597, -0.048076, 0.0075955, 0.042434) * x.b + float4(0.19892, 0.016025, -0.0075955, -0.070723) * x.a;
			x = read_6(1, at);
			result = result + float4(0.12179, 0.032051, 0.03418, -0.063651) * x.r + float4(-0.044656, -0.040064, 0.1747, 0.099012) * x.g + float4(-0.044656, -0.040064, 0.053169, 0.035361) * x.b + float4(-0.036537, 0.080127, -0.083551, 0.035361) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.11367, 0.032051, -0.041776, -0.12023) * x.r + float4(-0.11773, -0.024038, -0.049371, 0.21924) * x.g + float4(-0.2923, 0.0080127, 0.011393, 0.12023) * x.b + float4(-0.13803, -0.024038, 0.087349, -0.13437) * x.a;
			x = read_6(3, at);
			result = result + float4(0.14209, 0.016025, -0.083551, 0.0070723) * x.r + float4(0.093372, 0.048076, -0.064562, -0.028289) * x.g + float4(0.16645, -0.080127, -0.064562, -0.28996) * x.b + float4(0.036537, -0.040064, -0.015191, -0.056578) * x.a;
			at = nearest(pixel + ivec2(-1, 0));
			x = read_6(0, at);
			result = result + float4(0.0040597, -0.096153, -0.011393, -0.014145) * x.r + float4(0.077134, 0.040064, 0.015191, -0.09194) * x.g + float4(-0.036537, -0.096153, 0.011393, 0.063651) * x.b + float4(0.0040597, 0.11218, -0.0037978, -0.37483) * x.a;
			x = read_6(1, at);
			result = result + float4(0.028418, 0.032051, 0.0037978, -0.063651) * x.r + float4(-0.073074, -0.0080127, -0.0075955, 0.35361) * x.g + float4(0.093372, -0.08814, -0.0037978, 0.69309) * x.b + float4(0.10961, 0.95351, 0.022787, -0.056578) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.097432, 0.12019, -0.015191, -0.34654) * x.r + float4(-0.22734, -0.1282, -0.026584, -0.0070723) * x.g + float4(0.028418, -0.064102, 0.011393, -0.28996) * x.b + float4(0.044656, 0.0, -0.03418, -0.084868) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.10149, 0.024038, 0.0037978, -0.049506) * x.r + float4(-0.020298, 0.056089, 0.0, 0.056578) * x.g + float4(0.016239, 0.20833, -0.022787, 0.38898) * x.b + float4(-0.077134, 0.072115, 0.015191, -0.3324) * x.a;
			at = pixel;
			x = read_6(0, at);
			result = result + float4(-0.073074, -0.064102, 0.015191, -0.18388) * x.r + float4(0.31259, 0.040064, 0.049371, -0.035361) * x.g + float4(0.085253, -0.016025, -0.030382, -0.49506) * x.b + float4(0.36131, 0.12019, -0.0075955, -0.37483) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.2517, 0.20833, 0.12153, 0.45263) * x.r + float4(0.20298, 0.10417, -0.079753, 0.67894) * x.g + float4(-0.22734, 0.016025, -0.049371, 0.72845) * x.b + float4(0.28418, 0.0, 0.06836, 0.0) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.0081193, -0.040064, -0.10254, -0.035361) * x.r + float4(0.40191, -0.048076, 0.011393, 0.10608) * x.g + float4(-0.36131, 0.0, -0.045573, -0.64358) * x.b + float4(0.17051, -0.032051, -0.030382, -0.57993) * x.a;
			x = read_6(3, at);
			result = result + float4(0.21516, 0.056089, 0.12533, -0.8416) * x.r + float4(0.056835, 0.1282, -0.045573, 0.070723) * x.g + float4(-0.052776, 0.08814, -0.0037978, 0.60115) * x.b + float4(0.15021, -0.064102, -0.018989, 0.1273) * x.a;
			at = nearest(pixel + ivec2(1, 0));
			x = read_6(0, at);
			result = result + float4(0.31259, 0.016025, -0.045573, -0.09194) * x.r + float4(0.0, 0.024038, -0.030382, -0.021217) * x.g + float4(-0.089313, -0.040064, 0.015191, 0.14852) * x.b + float4(-0.052776, 0.056089, 0.022787, 0.084868) * x.a;
			x = read_6(1, at);
			result = result + float4(0.42626, 0.0080127, 0.45194, -0.049506) * x.r + float4(0.11367, 0.024038, 0.27344, -0.1273) * x.g + float4(0.14209, 0.0, 0.03418, 0.09194) * x.b + float4(0.0040597, -0.096153, -0.26584, -0.28289) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.17457, -0.080127, 0.0075955, -0.32533) * x.r + float4(-0.10149, 0.016025, 0.064562, -0.2546) * x.g + float4(-0.32883, 0.016025, -0.0037978, -0.24753) * x.b + float4(-0.17051, 0.024038, 0.19748, -0.16974) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.12179, -0.016025, -0.11014, 0.10608) * x.r + float4(0.4831, 0.048076, 0.041776, -0.042434) * x.g + float4(-0.19892, -0.056089, 0.18229, 0.33947) * x.b + float4(-0.15021, 0.024038, 0.015191, 0.10608) * x.a;
			at = nearest(pixel + ivec2(-1, 1));
			x = read_6(0, at);
			result = result + float4(-0.036537, 0.080127, -0.011393, 0.14145) * x.r + float4(0.0, -0.016025, -0.0075955, 0.042434) * x.g + float4(0.020298, 0.096153, -0.0037978, -0.17681) * x.b + float4(0.024358, -0.096153, 0.026584, 0.070723) * x.a;
			x = read_6(1, at);
			result = result + float4(0.016239, 0.040064, 0.0037978, -0.035361) * x.r + float4(0.044656, 0.16827, -0.026584, -0.1273) * x.g + float4(-0.012179, 0.016025, 0.0, 0.34654) * x.b + float4(-0.044656, 0.0, -0.018989, -0.014145) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.036537, 0.08814, -0.026584, 0.1273) * x.r + float4(0.069014, -0.096153, 0.0, 0.26875) * x.g + float4(-0.0081193, 0.0, -0.0075955, 0.09194) * x.b + float4(-0.020298, 0.08814, 0.0075955, 0.035361) * x.a;
			x = read_6(3, at);
			result = result + float4(0.032477, -0.080127, 0.015191, -0.021217) * x.r + float4(-0.0081193, 0.016025, -0.0037978, 0.12023) * x.g + float4(0.0081193, 0.23237, 0.0, 0.014145) * x.b + float4(0.056835, 0.0080127, 0.0, -0.15559) * x.a;
			at = nearest(pixel + ivec2(0, 1));
			x = read_6(0, at);
			result = result + float4(-0.036537, 0.048076, 0.0037978, 0.021217) * x.r + float4(-0.081193, 0.040064, 0.018989, -0.077795) * x.g + float4(-0.12585, 0.0080127, -0.064562, 0.15559) * x.b + float4(-0.069014, -0.080127, -0.087349, -0.36069) * x.a;
			x = read_6(1, at);
			result = result + float4(0.15021, 0.08814, 0.12912, 0.035361) * x.r + float4(-0.016239, 0.072115, 0.049371, -0.23339) * x.g + float4(0.11773, 0.072115, -0.0075955, 0.13437) * x.b + float4(0.028418, -0.08814, 0.14432, -0.1273) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.26388, -0.024038, 0.041776, -0.084868) * x.r + float4(-0.020298, 0.080127, 0.083551, 0.22631) * x.g + float4(0.052776, 0.024038, 0.041776, 0.2051) * x.b + float4(-0.048716, -0.0080127, -0.049371, 0.035361) * x.a;
			x = read_6(3, at);
			result = result + float4(-0.073074, 0.016025, -0.022787, 0.21924) * x.r + float4(-0.10555, 0.16025, -0.06836, -0.035361) * x.g + float4(0.0, 0.072115, 0.049371, 0.14852) * x.b + float4(-0.044656, -0.072115, -0.037978, 0.049506) * x.a;
			at = nearest(pixel + ivec2(1, 1));
			x = read_6(0, at);
			result = result + float4(0.085253, 0.056089, 0.053169, 0.26168) * x.r + float4(-0.044656, 0.056089, 0.015191, 0.09194) * x.g + float4(0.14209, -0.080127, 0.083551, -0.41019) * x.b + float4(0.064955, -0.096153, -0.060764, -0.18388) * x.a;
			x = read_6(1, at);
			result = result + float4(-0.089313, 0.048076, 0.0075955, -0.11316) * x.r + float4(-0.016239, -0.024038, 0.0075955, 0.021217) * x.g + float4(0.060895, -0.0080127, 0.049371, 0.042434) * x.b + float4(-0.20298, 0.056089, 0.30002, -0.084868) * x.a;
			x = read_6(2, at);
			result = result + float4(-0.18674, -0.12019, -0.0037978, 0.035361) * x.r + float4(-0.024358, -0.056089, -0.03418, 0.28996) * x.g + float4(0.052776, 0.0080127, -0.011393, 0.14145) * x.b + float4(-0.060895, 0.0080127, 0.0037978, -0.049506) * x.a;
			x = read_6(3, at);
			result = result + float4(0.028418, -0.016025, -0.045573, 0.09194) * x.r + float4(0.048716, -0.032051, 0.094944, 0.17681) * x.g + float4(0.0040597, -0.11218, -0.060764, -0.070723) * x.b + float4(-0.040597, 0.016025, 0.041776, -0.32533) * x.a;
			result = result + float4(-0.063986, -0.24481, -0.093359, 0.066023);
			result = clamp(result, float4(0.0), float4(1.0));
		}
	}
	return nearest_half(result);
}

//!DESC small fragment: pass 9 of 11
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
		result = result + float4(-0.0038091, 0.0, 0.002983, -0.0030695) * x.r + float4(0.013332, 0.0020318, -0.016407, 0.0061389) * x.g + float4(0.0038091, -0.0040635, -0.0014915, -0.0030695) * x.b + float4(-0.0076181, 0.0060953, 0.0, 0.0) * x.a;
		x = read_7(1, at);
		result = result + float4(0.019045, -0.010159, 0.0074576, -0.0061389) * x.r + float4(0.0057136, 0.0020318, -0.002983, 0.0) * x.g + float4(-0.022854, -0.0020318, 0.023864, 0.0092084) * x.b + float4(0.0038091, 0.0020318, 0.0014915, 0.0030695) * x.a;
		x = read_7(2, at);
		result = result + float4(0.051422, 0.016254, -0.031322, -0.0076737) * x.r + float4(-0.0038091, 0.0, -0.0059661, 0.0046042) * x.g + float4(0.024759, 0.0020318, -0.0074576, -0.010743) * x.b + float4(-0.017141, -0.0081271, 0.0074576, 0.0076737) * x.a;
		x = read_7(3, at);
		result = result + float4(-0.0038091, 0.0, 0.014915, 0.0061389) * x.r + float4(0.0038091, 0.0020318, 0.0059661, 0.0046042) * x.g + float4(-0.0019045, -0.010159, -0.017898, -0.018417) * x.b + float4(-0.0095227, 0.0, -0.002983, 0.0061389) * x.a;
		at = nearest(pixel + ivec2(0, -1));
		x = read_7(0, at);
		result = result + float4(-0.0076181, 0.0040635, -0.002983, 0.0046042) * x.r + float4(0.039995, 0.048762, -0.020881, -0.038368) * x.g + float4(-0.019045, -0.0060953, 0.0, 0.0015347) * x.b + float4(0.038091, -0.018286, -0.016407, -0.0030695) * x.a;
		x = read_7(1, at);
		result = result + float4(-0.015236, 0.0081271, 0.002983, 0.0) * x.r + float4(0.017141, 0.028445, 0.002983, 0.0) * x.g + float4(0.013332, -0.024381, 0.011932, 0.0046042) * x.b + float4(0.013332, -0.0040635, 0.0044746, 0.0046042) * x.a;
		x = read_7(2, at);
		result = result + float4(0.0019045, 0.0, 0.0044746, 0.0061389) * x.r + float4(0.059041, -0.054858, -0.0014915, -0.0046042) * x.g + float4(-0.038091, 0.012191, 0.017898, 0.0076737) * x.b + float4(-0.0076181, -0.0040635, -0.0014915, -0.0015347) * x.a;
		x = read_7(3, at);
		result = result + float4(0.013332, 0.022349, -0.0014915, -0.027625) * x.r + float4(0.0076181, 0.018286, 0.0074576, 0.0015347) * x.g + float4(0.0019045, 0.0040635, 0.0074576, -0.0046042) * x.b + float4(0.051422, 0.0081271, -0.023864, -0.016882) * x.a;
		at = nearest(pixel + ivec2(1, -1));
		x = read_7(0, at);
		result = result + float4(0.0038091, 0.0, 0.0, -0.0030695) * x.r + float4(-0.0057136, 0.0020318, 0.0, -0.0015347) * x.g + float4(-0.0019045, -0.0081271, 0.0014915, 0.0061389) * x.b + float4(-0.0057136, 0.038604, -0.0044746, -0.016882) * x.a;
		x = read_7(1, at);
		result = result + float4(0.0019045, -0.0020318, -0.0044746, 0.0) * x.r + float4(-0.0057136, -0.010159, 0.002983, 0.0) * x.g + float4(-0.0057136, 0.0040635, -0.002983, 0.0092084) * x.b + float4(-0.011427, 0.03454, 0.002983, -0.015347) * x.a;
		x = read_7(2, at);
		result = result + float4(0.0, 0.0, 0.0, 0.0015347) * x.r + float4(-0.0057136, -0.010159, -0.002983, 0.010743) * x.g + float4(0.0076181, -0.014222, 0.0, 0.0061389) * x.b + float4(0.0019045, -0.0060953, 0.0014915, -0.0030695) * x.a;
		x = read_7(3, at);
		result = result + float4(0.0, 0.020318, -0.0044746, -0.0030695) * x.r + float4(-0.034282, -0.032508, 0.017898, 0.039903) * x.g + float4(0.0, 0.0040635, -0.002983, 0.0046042) * x.b + float4(0.0019045, 0.028445, -0.0089491, -0.023021) * x.a;
		at = nearest(pixel + ivec2(-1, 0));
		x = read_7(0, at);
		result = result + float4(0.019045, -0.0060953, 0.0044746, 0.0030695) * x.r + float4(-0.11999, -0.016254, 0.089491, 0.036834) * x.g + float4(-0.0076181, -0.0040635, -0.0044746, -0.0030695) * x.b + float4(-0.0076181, 0.0, -0.002983, 0.0046042) * x.a;
		x = read_7(1, at);
		result = result + float4(-0.0419, 0.032508, -0.011932, 0.010743) * x.r + float4(-0.070468, 0.012191, -0.023864, 0.0076737) * x.g + float4(0.019045, 0.024381, -0.074576, 0.013813) * x.b + float4(-0.0076181, 0.0040635, -0.010441, 0.0076737) * x.a;
		x = read_7(2, at);
		result = result + float4(-0.22664, 0.038604, 0.031322, 0.010743) * x.r + float4(0.0076181, -0.010159, 0.022373, -0.013813) * x.g + float4(-0.039995, 0.0040635, 0.031322, 0.0076737) * x.b + float4(0.047613, -0.022349, 0.017898, -0.036834) * x.a;
		x = read_7(3, at);
		result = result + float4(0.057136, 0.0081271, -0.0044746, -0.018417) * x.r + float4(0.015236, -0.0060953, 0.020881, -0.0076737) * x.g + float4(0.15427, 0.081271, 0.11186, 0.049111) * x.b + float4(0.02095, 0.0020318, -0.0014915, -0.0092084) * x.a;
		at = pixel;
		x = read_7(0, at);
		result = result + float4(-0.039995, 0.038604, 0.002983, -0.0015347) * x.r + float4(0.053327, -0.062985, -0.037288, 0.036834) * x.g + float4(0.019045, -0.016254, -0.020881, -0.013813) * x.b + float4(-0.02095, -0.022349, 0.052203, -0.024556) * x.a;
		x = read_7(1, at);
		result = result + float4(-0.10094, 0.11581, -0.080542, 0.072133) * x.r + float4(-0.047613, -0.15238, 0.014915, -0.033764) * x.g + float4(0.02095, 0.0060953, 0.028339, -0.044507) * x.b + float4(0.0019045, -0.022349, 0.016407, 0.016882) * x.a;
		x = read_7(2, at);
		result = result + float4(0.017141, 0.018286, 0.002983, -0.0030695) * x.r + float4(0.078086, -0.079239, 0.1402, -0.11817) * x.g + float4(-0.097131, -0.12394, 0.11932, 0.10436) * x.b + float4(-0.02095, 0.073144, -0.0089491, 0.085945) * x.a;
		x = read_7(3, at);
		result = result + float4(0.047613, -0.24178, -0.0074576, 0.067528) * x.r + float4(-0.013332, 0.032508, -0.014915, 0.044507) * x.g + float4(-0.038091, 0.046731, -0.028339, 0.053716) * x.b + float4(0.1276, 0.093461, -0.17749, -0.067528) * x.a;
		at = nearest(pixel + ivec2(1, 0));
		x = read_7(0, at);
		result = result + float4(0.017141, -0.020318, 0.002983, -0.010743) * x.r + float4(-0.0076181, 0.014222, 0.0044746, -0.010743) * x.g + float4(0.017141, 0.03454, -0.026847, -0.021486) * x.b + float4(-0.013332, -0.016254, -0.017898, 0.042973) * x.a;
		x = read_7(1, at);
		result = result + float4(0.0076181, -0.016254, 0.0059661, -0.0092084) * x.r + float4(0.015236, 0.012191, -0.0044746, 0.0015347) * x.g + float4(0.0, 0.012191, -0.002983, 0.0030695) * x.b + float4(0.0057136, 0.060953, 0.037288, -0.18263) * x.a;
		x = read_7(2, at);
		result = result + float4(0.0019045, -0.0081271, 0.0074576, -0.0076737) * x.r + float4(-0.0019045, 0.020318, 0.0014915, -0.018417) * x.g + float4(-0.0038091, -0.0081271, -0.0044746, 0.016882) * x.b + float4(0.015236, -0.016254, 0.014915, -0.021486) * x.a;
		x = read_7(3, at);
		result = result + float4(-0.022854, 0.016254, -0.0074576, 0.021486) * x.r + float4(-0.017141, -0.026413, -0.088, -0.1105) * x.g + float4(0.0076181, -0.0060953, 0.0044746, -0.0092084) * x.b + float4(0.0019045, 0.042667, 0.0044746, -0.049111) * x.a;
		at = nearest(pixel + ivec2(-1, 1));
		x = read_7(0, at);
		result = result + float4(0.022854, -0.026413, 0.037288, -0.02916) * x.r + float4(0.030473, 0.028445, -0.011932, -0.044507) * x.g + float4(0.011427, 0.0020318, -0.0014915, -0.0030695) * x.b + float4(0.0019045, 0.0, -0.0014915, 0.0) * x.a;
		x = read_7(1, at);
		result = result + float4(0.015236, -0.0020318, -0.0059661, 0.010743) * x.r + float4(-0.0095227, -0.0040635, -0.034305, 0.0) * x.g + float4(-0.0057136, -0.0060953, 0.023864, 0.0030695) * x.b + float4(-0.0038091, 0.0040635, 0.0014915, 0.0030695) * x.a;
		x = read_7(2, at);
		result = result + float4(0.030473, -0.0020318, -0.0074576, 0.0) * x.r + float4(0.0, -0.0020318, -0.0014915, -0.0030695) * x.g + float4(0.0057136, 0.0020318, 0.0014915, -0.013813) * x.b + float4(-0.0057136, -0.012191, -0.025356, -0.010743) * x.a;
		x = read_7(3, at);
		result = result + float4(-0.0019045, 0.0, 0.01939, -0.0046042) * x.r + float4(0.0019045, 0.0, 0.0, -0.0015347) * x.g + float4(-0.022854, -0.012191, 0.020881, 0.02609) * x.b + float4(-0.0076181, -0.0040635, 0.0014915, 0.0030695) * x.a;
		at = nearest(pixel + ivec2(0, 1));
		x = read_7(0, at);
		result = result + float4(-0.057136, 0.058921, -0.13424, 0.11357) * x.r + float4(-0.026664, -0.016254, 0.0074576, 0.042973) * x.g + float4(-0.034282, -0.012191, -0.050712, -0.015347) * x.b + float4(0.0019045, 0.0040635, -0.0089491, -0.0061389) * x.a;
		x = read_7(1, at);
		result = result + float4(0.0, -0.010159, -0.02983, 0.038368) * x.r + float4(0.0, 0.0060953, -0.050712, -0.076737) * x.g + float4(-0.0038091, -0.0020318, 0.0044746, 0.015347) * x.b + float4(0.0095227, 0.0, -0.0059661, -0.0030695) * x.a;
		x = read_7(2, at);
		result = result + float4(0.0076181, 0.0060953, 0.0044746, 0.012278) * x.r + float4(0.0057136, 0.0, 0.011932, -0.027625) * x.g + float4(0.0038091, 0.010159, -0.020881, 0.0092084) * x.b + float4(-0.0057136, -0.010159, -0.04922, -0.02609) * x.a;
		x = read_7(3, at);
		result = result + float4(-0.0076181, 0.012191, -0.0074576, 0.02609) * x.r + float4(0.0076181, -0.0040635, 0.0074576, -0.0015347) * x.g + float4(0.0038091, -0.0040635, -0.0014915, 0.0030695) * x.b + float4(-0.019045, -0.010159, 0.026847, 0.0076737) * x.a;
		at = nearest(pixel + ivec2(1, 1));
		x = read_7(0, at);
		result = result + float4(0.013332, -0.024381, 0.026847, -0.010743) * x.r + float4(0.0019045, -0.0040635, 0.0074576, -0.010743) * x.g + float4(0.0419, 0.032508, 0.11336, 0.073667) * x.b + float4(0.0, 0.0040635, 0.002983, -0.0061389) * x.a;
		x = read_7(1, at);
		result = result + float4(0.0019045, 0.0020318, 0.0059661, -0.015347) * x.r + float4(-0.0038091, -0.010159, 0.011932, -0.0061389) * x.g + float4(0.0019045, -0.0020318, -0.0014915, 0.0030695) * x.b + float4(-0.0076181, -0.018286, 0.0089491, 0.018417) * x.a;
		x = read_7(2, at);
		result = result + float4(-0.0019045, 0.0020318, -0.0074576, 0.0076737) * x.r + float4(-0.0057136, -0.0040635, -0.011932, 0.019952) * x.g + float4(0.011427, 0.010159, -0.002983, -0.027625) * x.b + float4(-0.0076181, 0.0, -0.0044746, 0.0) * x.a;
		x = read_7(3, at);
		result = result + float4(0.0019045, -0.0020318, 0.0044746, 0.0030695) * x.r + float4(0.0038091, 0.010159, 0.0014915, 0.0076737) * x.g + float4(-0.0019045, -0.0020318, 0.0, 0.0) * x.b + float4(-0.0019045, -0.010159, 0.0, 0.018417) * x.a;
		result = result + float4(0.0, 0.0, 0.0, 0.0);
	}
	return nearest_half(result);
}

//!DESC small fragment: pass 10 of 11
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
	result = result + float4(0.0016939163, -0.0020300765, 0.003572791, 0.0027156053) * x.r;
	at = nearest(pixel + ivec2(-1, -2));
	x = read_0(0, at);
	result = result + float4(-0.018335035, 0.00595428, -0.0016689409, 0.006144308) * x.r;
	at = nearest(pixel + ivec2(0, -2));
	x = read_0(0, at);
	result = result + float4(-0.03595514, -0.03377281, 0.0082630785, 0.0068910695) * x.r;
	at = nearest(pixel + ivec2(1, -2));
	x = read_0(0, at);
	result = result + float4(0.0028125653, -0.020370126, 0.0005195646, -0.0008273565) * x.r;
	at = nearest(pixel + ivec2(2, -2));
	x = read_0(0, at);
	result = result + float4(0.004155437, 0.005306581, 0.0033425477, 0.0036134692) * x.r;
	at = nearest(pixel + ivec2(-2, -1));
	x = read_0(0, at);
	result = result + float4(-0.005000764, -0.000259071, -0.00047935214, -0.008579433) * x.r;
	at = nearest(pixel + ivec2(-1, -1));
	x = read_0(0, at);
	result = result + float4(0.0004947526, -0.020138709, -0.019084979, 0.008773895) * x.r;
	at = nearest(pixel + ivec2(0, -1));
	x = read_0(0, at);
	result = result + float4(0.037581075, 0.015045706, -0.10060276, -0.099652834) * x.r;
	at = nearest(pixel + ivec2(1, -1));
	x = read_0(0, at);
	result = result + float4(-0.030572066, 0.017979277, 0.0046788515, -0.024551818) * x.r;
	at = nearest(pixel + ivec2(2, -1));
	x = read_0(0, at);
	result = result + float4(-0.0032503032, -0.013923983, 0.0021806294, 0.00556987) * x.r;
	at = nearest(pixel + ivec2(-2, 0));
	x = read_0(0, at);
	result = result + float4(-0.04030542, 0.020364549, -0.030217892, 0.020855071) * x.r;
	at = nearest(pixel + ivec2(-1, 0));
	x = read_0(0, at);
	result = result + float4(0.038467683, -0.117284335, 0.012099102, -0.10648508) * x.r;
	at = pixel;
	x = read_0(0, at);
	result = result + float4(0.23988725, 0.27960145, 0.25033545, 0.24899793) * x.r;
	at = nearest(pixel + ivec2(1, 0));
	x = read_0(0, at);
	result = result + float4(-0.09515967, 0.00089492893, -0.09923377, 0.020298176) * x.r;
	at = nearest(pixel + ivec2(2, 0));
	x = read_0(0, at);
	result = result + float4(0.014088691, -0.02847033, 0.0065739485, -0.039976828) * x.r;
	at = nearest(pixel + ivec2(-2, 1));
	x = read_0(0, at);
	result = result + float4(0.00054450193, -0.0035789728, -0.020253437, -0.0024182736) * x.r;
	at = nearest(pixel + ivec2(-1, 1));
	x = read_0(0, at);
	result = result + float4(-0.026071118, 0.012605248, 0.017663296, -0.022807315) * x.r;
	at = nearest(pixel + ivec2(0, 1));
	x = read_0(0, at);
	result = result + float4(-0.1038406, -0.111840114, 0.028291104, 0.033732656) * x.r;
	at = nearest(pixel + ivec2(1, 1));
	x = read_0(0, at);
	result = result + float4(-0.00097138743, -0.033094168, -0.02787187, -0.009439562) * x.r;
	at = nearest(pixel + ivec2(2, 1));
	x = read_0(0, at);
	result = result + float4(0.0006718392, 0.0065311315, -0.0020887796, -0.0043373704) * x.r;
	at = nearest(pixel + ivec2(-2, 2));
	x = read_0(0, at);
	result = result + float4(0.004112806, 0.0006476173, 0.0062156287, 0.0015700688) * x.r;
	at = nearest(pixel + ivec2(-1, 2));
	x = read_0(0, at);
	result = result + float4(-0.0009086781, 0.0010521808, -0.016008126, 0.0041326997) * x.r;
	at = nearest(pixel + ivec2(0, 2));
	x = read_0(0, at);
	result = result + float4(0.011394226, 0.013748889, -0.032668892, -0.033525817) * x.r;
	at = nearest(pixel + ivec2(1, 2));
	x = read_0(0, at);
	result = result + float4(0.002114093, 0.0015750941, 0.0007349256, -0.017942782) * x.r;
	at = nearest(pixel + ivec2(2, 2));
	x = read_0(0, at);
	result = result + float4(0.002351322, 0.003455813, 0.0057078716, 0.0072496836) * x.r;
	result = result + float4(0.0, 0.0, 0.0, 0.0);
	float4 stored = read_1(0, ivec2(pixel.x >> 2, pixel.y >> 2));
	uvec4 shares = uvec4(stored + 2048.0);
	float share = min(float((shares[pixel.y & 3] >> (uint(pixel.x & 3) * 3u)) & 7u) * 0.14285858, 1.0);
	if (share > 0.0) {
		result = mix(result, read_8(0, pixel), share);
	}
	return nearest_half(result);
}

//!DESC small fragment: pass 11 of 11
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
