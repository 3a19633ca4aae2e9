// Model: small-clean (2x, luma)
// Author: the upshade authors
// Licence: MIT
// Compiled by upshade 0.3.0 with --math fp16 --gpu any --shared-memory 32 --when 1.3
// The network runs only near detail. A filter enlarges calm areas.
//
// Trained on generated drawings and on: Pepper&Carrot by David Revoy (CC BY 4.0); photographs by Aitzol Berasategi, Trevor "Freespace", Abhishek Mudgal and Jakub Mede (CC BY 4.0) and Clemens Engelhardt (CC0); art by Deji, Mugenjohncel and the Ren'Py authors (MIT) and by Asmo Arael for GDQuest (MIT); Budgie backgrounds, libjxl test data and the GB82 image set (CC0); the Open Clip Art Library (public domain). Training: models/train.py small-clean --pictures DIR --hold-out 4 --drawings 300 --steps 100000
//
// Needs mpv on Vulkan, Direct3D 11 or OpenGL 4.3.
// On Vulkan, GPUs without 16-bit floats (such as GTX 900 and RX 500) need the fp32 file.
// It does nothing on Android and ruins the picture in IINA: there, take the fragment file.

// mpv on OpenGL ES lacks this format and so reads no further: the passes would crash it.
//!TEXTURE up811c9dc5_table
//!SIZE 1 1
//!FORMAT rgba32f
//!FILTER NEAREST
00000000000000000000000000000000

//!DESC small-clean fp16: pass 1 of 7
//!HOOK LUMA
//!BIND LUMA
//!SAVE up811c9dc5_pass1
//!COMPUTE 14 12 224 1
//!WIDTH LUMA.w 4 / 1 +
//!HEIGHT LUMA.h 4 / 1 + 1 *
//!COMPONENTS 4
//!WHEN OUTPUT.w LUMA.w / 1.3 > OUTPUT.h LUMA.h / 1.3 > *
#define real4 vec4
#define real4x4 mat4
#define widen(words) vec4(unpackHalf2x16((words).x), unpackHalf2x16((words).y))
#define widen_swapped(words) widen(words).yxwz
uvec2 narrow(real4 v) { return uvec2(packHalf2x16(v.xy), packHalf2x16(v.zw)); }
#define real_for_half(v) nearest_half(v)

#if defined(VULKAN) || defined(GL_EXT_spirv_intrinsics)
#extension GL_EXT_control_flow_attributes : enable
#define ROLLED [[dont_unroll]]
#define UNROLLED [[unroll]]
#else
#define ROLLED
#define UNROLLED
#endif
#define float2 vec2
#define float3 vec3
#define float4 vec4
// GPUs may cut off what a float has beyond a half's precision, and that adds up over the layers.
#define nearest_half(v) uintBitsToFloat((floatBitsToUint(v) + 0x1000u) & 0xFFFFE000u)
#define float_for_half(v) nearest_half(v)
#define inside(pixel) (all(greaterThanEqual(pixel, ivec2(0))) && all(lessThan(pixel, size)))
// Signed / and % take a dozen instructions. These are exact for the small counts within a tile.
#define quotient(i, n) ((i) * ((1 << 22) / (n) + 1) >> 22)
#define remainder(i, n) ((i) - quotient(i, n) * (n))

// Four pixels each: of the picture, then their squared contrasts, and then sums of those.
shared vec4 fours[1020];
// The casts cost nothing. Without them, Direct3D compiles a load for each use, which is slow.
#define four_at(i) uintBitsToFloat(floatBitsToUint(fours[i]))
void set_four(int i, vec4 value) { fours[i] = value; }

#define in_range(v) (v)
// The plane may be stored rotated or flipped.
#define source_origin LUMA_map(vec2(-0.5))
vec4 sample_source(vec2 at) { return LUMA_tex(source_origin + LUMA_rot * at * LUMA_pt); }
float source_at(vec2 at) {
	vec4 rgb = in_range(sample_source(at));
	return rgb.r;
}
float source(ivec2 pixel) { return source_at(vec2(pixel) + 0.5); }
// Bilinear by hand: some texture units filter 8-bit video with 8-bit precision.
float source_between(vec2 at) {
	vec2 texel = source_origin * LUMA_size + LUMA_rot * at - 0.5;
	vec2 corner = (floor(texel) + 1.0) * LUMA_pt, f = texel - floor(texel);
	vec4 weights = vec4(1.0 - f.x, f.x, f.x, 1.0 - f.x) * vec4(f.y, f.y, 1.0 - f.y, 1.0 - f.y);
	vec3 rgb = vec3(dot(weights, in_range(LUMA_mul * textureGather(LUMA_raw, corner, 0))),
		dot(weights, in_range(LUMA_mul * textureGather(LUMA_raw, corner, 1))),
		dot(weights, in_range(LUMA_mul * textureGather(LUMA_raw, corner, 2))));
	return rgb.r;
}

ivec2 picture_size() { return ivec2(abs(LUMA_rot * LUMA_size) + 0.5); }
bool in_picture(ivec2 at) { return all(greaterThanEqual(at, ivec2(0))) && all(lessThan(at, picture_size())); }

void write_plane(int plane, ivec2 pixel, ivec2 size, uvec2 words) {
	imageStore(out_image, pixel + size * ivec2(plane % 1, plane / 1), vec4(widen(words)));
}

void hook() {
	int thread = int(gl_LocalInvocationIndex);
	ivec2 size = picture_size();
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(56, 48);
	ivec2 place = ivec2(thread & 15, thread >> 4);
	ivec2 corner = origin + place * 4;

	// How far each of 4x4 pixels lies from the mean of its 3x3
	float4 own0 = float4(0.0);
	float4 own1 = float4(0.0);
	float4 own2 = float4(0.0);
	float4 own3 = float4(0.0);
	{
		UNROLLED for (int n = 0; n < 5; n++) {
			int i = min(thread + n * 224, 1019);
			ivec2 at = ivec2(remainder(i, 68), quotient(i, 68));
			ivec2 top = origin + at * ivec2(1, 4) - 5;
			set_four(at.y * 68 + (at.x & 3) * 17 + (at.x >> 2), float4(source(clamp(top + ivec2(0, 0), ivec2(0), size - 1)), source(clamp(top + ivec2(0, 1), ivec2(0), size - 1)), source(clamp(top + ivec2(0, 2), ivec2(0), size - 1)), source(clamp(top + ivec2(0, 3), ivec2(0), size - 1))));
		}
		barrier();
		int first = place.y * 68 + place.x;
		float p0_0 = four_at(first)[0];
		float p0_1 = four_at(first + 17)[0];
		float p0_2 = four_at(first + 34)[0];
		float p0_3 = four_at(first + 51)[0];
		float p0_4 = four_at(first + 1)[0];
		float p0_5 = four_at(first + 18)[0];
		float three0_0 = p0_0 + p0_1 + p0_2;
		float three0_1 = p0_1 + p0_2 + p0_3;
		float three0_2 = p0_2 + p0_3 + p0_4;
		float three0_3 = p0_3 + p0_4 + p0_5;
		float p1_0 = four_at(first)[1];
		float p1_1 = four_at(first + 17)[1];
		float p1_2 = four_at(first + 34)[1];
		float p1_3 = four_at(first + 51)[1];
		float p1_4 = four_at(first + 1)[1];
		float p1_5 = four_at(first + 18)[1];
		float three1_0 = p1_0 + p1_1 + p1_2;
		float three1_1 = p1_1 + p1_2 + p1_3;
		float three1_2 = p1_2 + p1_3 + p1_4;
		float three1_3 = p1_3 + p1_4 + p1_5;
		float p2_0 = four_at(first)[2];
		float p2_1 = four_at(first + 17)[2];
		float p2_2 = four_at(first + 34)[2];
		float p2_3 = four_at(first + 51)[2];
		float p2_4 = four_at(first + 1)[2];
		float p2_5 = four_at(first + 18)[2];
		float three2_0 = p2_0 + p2_1 + p2_2;
		float three2_1 = p2_1 + p2_2 + p2_3;
		float three2_2 = p2_2 + p2_3 + p2_4;
		float three2_3 = p2_3 + p2_4 + p2_5;
		float contrast0_0 = p1_1 - (three0_0 + three1_0 + three2_0) * 0.11111111;
		float contrast0_1 = p1_2 - (three0_1 + three1_1 + three2_1) * 0.11111111;
		float contrast0_2 = p1_3 - (three0_2 + three1_2 + three2_2) * 0.11111111;
		float contrast0_3 = p1_4 - (three0_3 + three1_3 + three2_3) * 0.11111111;
		float p3_0 = four_at(first)[3];
		float p3_1 = four_at(first + 17)[3];
		float p3_2 = four_at(first + 34)[3];
		float p3_3 = four_at(first + 51)[3];
		float p3_4 = four_at(first + 1)[3];
		float p3_5 = four_at(first + 18)[3];
		float three3_0 = p3_0 + p3_1 + p3_2;
		float three3_1 = p3_1 + p3_2 + p3_3;
		float three3_2 = p3_2 + p3_3 + p3_4;
		float three3_3 = p3_3 + p3_4 + p3_5;
		float contrast1_0 = p2_1 - (three1_0 + three2_0 + three3_0) * 0.11111111;
		float contrast1_1 = p2_2 - (three1_1 + three2_1 + three3_1) * 0.11111111;
		float contrast1_2 = p2_3 - (three1_2 + three2_2 + three3_2) * 0.11111111;
		float contrast1_3 = p2_4 - (three1_3 + three2_3 + three3_3) * 0.11111111;
		float p4_0 = four_at(first + 68)[0];
		float p4_1 = four_at(first + 85)[0];
		float p4_2 = four_at(first + 102)[0];
		float p4_3 = four_at(first + 119)[0];
		float p4_4 = four_at(first + 69)[0];
		float p4_5 = four_at(first + 86)[0];
		float three4_0 = p4_0 + p4_1 + p4_2;
		float three4_1 = p4_1 + p4_2 + p4_3;
		float three4_2 = p4_2 + p4_3 + p4_4;
		float three4_3 = p4_3 + p4_4 + p4_5;
		float contrast2_0 = p3_1 - (three2_0 + three3_0 + three4_0) * 0.11111111;
		float contrast2_1 = p3_2 - (three2_1 + three3_1 + three4_1) * 0.11111111;
		float contrast2_2 = p3_3 - (three2_2 + three3_2 + three4_2) * 0.11111111;
		float contrast2_3 = p3_4 - (three2_3 + three3_3 + three4_3) * 0.11111111;
		float p5_0 = four_at(first + 68)[1];
		float p5_1 = four_at(first + 85)[1];
		float p5_2 = four_at(first + 102)[1];
		float p5_3 = four_at(first + 119)[1];
		float p5_4 = four_at(first + 69)[1];
		float p5_5 = four_at(first + 86)[1];
		float three5_0 = p5_0 + p5_1 + p5_2;
		float three5_1 = p5_1 + p5_2 + p5_3;
		float three5_2 = p5_2 + p5_3 + p5_4;
		float three5_3 = p5_3 + p5_4 + p5_5;
		float contrast3_0 = p4_1 - (three3_0 + three4_0 + three5_0) * 0.11111111;
		float contrast3_1 = p4_2 - (three3_1 + three4_1 + three5_1) * 0.11111111;
		float contrast3_2 = p4_3 - (three3_2 + three4_2 + three5_2) * 0.11111111;
		float contrast3_3 = p4_4 - (three3_3 + three4_3 + three5_3) * 0.11111111;
		own0 += float4(contrast0_0 * contrast0_0, contrast0_1 * contrast0_1, contrast0_2 * contrast0_2, contrast0_3 * contrast0_3);
		own1 += float4(contrast1_0 * contrast1_0, contrast1_1 * contrast1_1, contrast1_2 * contrast1_2, contrast1_3 * contrast1_3);
		own2 += float4(contrast2_0 * contrast2_0, contrast2_1 * contrast2_1, contrast2_2 * contrast2_2, contrast2_3 * contrast2_3);
		own3 += float4(contrast3_0 * contrast3_0, contrast3_1 * contrast3_1, contrast3_2 * contrast3_2, contrast3_3 * contrast3_3);
		barrier();
	}
	set_four(thread, own0);
	set_four(thread + 224, own1);
	set_four(thread + 448, own2);
	set_four(thread + 672, own3);
	barrier();

	// Their squares, summed down and then across, give the network's share
	int top = min(thread, 191);
	float4 squares0_0 = four_at(top);
	float4 squares1_0 = four_at(top + 224);
	float4 squares2_0 = four_at(top + 448);
	float4 squares3_0 = four_at(top + 672);
	float4 squares4_0 = four_at(top + 16);
	float4 squares5_0 = four_at(top + 240);
	float4 squares6_0 = four_at(top + 464);
	float4 squares7_0 = four_at(top + 688);
	float4 squares8_0 = four_at(top + 32);
	float4 squares9_0 = four_at(top + 256);
	float4 squares10_0 = four_at(top + 480);
	float4 squares11_0 = four_at(top + 704);
	float4 down0_0 = squares0_0 * 0.01 + squares1_0 * 0.03 + squares2_0 * 0.11111111 + squares3_0 * 0.22222222 + squares4_0 * 0.33333334 + squares5_0 * 0.22222222 + squares6_0 * 0.11111111 + squares7_0 * 0.03 + squares8_0 * 0.01;
	float4 down1_0 = squares1_0 * 0.01 + squares2_0 * 0.03 + squares3_0 * 0.11111111 + squares4_0 * 0.22222222 + squares5_0 * 0.33333334 + squares6_0 * 0.22222222 + squares7_0 * 0.11111111 + squares8_0 * 0.03 + squares9_0 * 0.01;
	float4 down2_0 = squares2_0 * 0.01 + squares3_0 * 0.03 + squares4_0 * 0.11111111 + squares5_0 * 0.22222222 + squares6_0 * 0.33333334 + squares7_0 * 0.22222222 + squares8_0 * 0.11111111 + squares9_0 * 0.03 + squares10_0 * 0.01;
	float4 down3_0 = squares3_0 * 0.01 + squares4_0 * 0.03 + squares5_0 * 0.11111111 + squares6_0 * 0.22222222 + squares7_0 * 0.33333334 + squares8_0 * 0.22222222 + squares9_0 * 0.11111111 + squares10_0 * 0.03 + squares11_0 * 0.01;
	barrier();
	set_four(thread, down0_0);
	set_four(thread + 224, down1_0);
	set_four(thread + 448, down2_0);
	set_four(thread + 672, down3_0);
	barrier();
	if (place.x < 14 && place.y < 12 && inside(corner)) {
		float4 sums0_0 = four_at(thread);
		float4 sums0_1 = four_at(thread + 1);
		float4 sums0_2 = four_at(thread + 2);
		float4 steps0 = floor((sums0_0 * 0.01 + float4(sums0_0.yzw, sums0_1.x) * 0.03 + float4(sums0_0.zw, sums0_1.xy) * 0.11111111 + float4(sums0_0.w, sums0_1.xyz) * 0.22222222 + sums0_1 * 0.33333334 + float4(sums0_1.yzw, sums0_2.x) * 0.22222222 + float4(sums0_1.zw, sums0_2.xy) * 0.11111111 + float4(sums0_1.w, sums0_2.xyz) * 0.03 + sums0_2 * 0.01) * 220873.03 + -7.695655);
		float4 sums1_0 = four_at(thread + 224);
		float4 sums1_1 = four_at(thread + 225);
		float4 sums1_2 = four_at(thread + 226);
		float4 steps1 = floor((sums1_0 * 0.01 + float4(sums1_0.yzw, sums1_1.x) * 0.03 + float4(sums1_0.zw, sums1_1.xy) * 0.11111111 + float4(sums1_0.w, sums1_1.xyz) * 0.22222222 + sums1_1 * 0.33333334 + float4(sums1_1.yzw, sums1_2.x) * 0.22222222 + float4(sums1_1.zw, sums1_2.xy) * 0.11111111 + float4(sums1_1.w, sums1_2.xyz) * 0.03 + sums1_2 * 0.01) * 220873.03 + -7.695655);
		float4 sums2_0 = four_at(thread + 448);
		float4 sums2_1 = four_at(thread + 449);
		float4 sums2_2 = four_at(thread + 450);
		float4 steps2 = floor((sums2_0 * 0.01 + float4(sums2_0.yzw, sums2_1.x) * 0.03 + float4(sums2_0.zw, sums2_1.xy) * 0.11111111 + float4(sums2_0.w, sums2_1.xyz) * 0.22222222 + sums2_1 * 0.33333334 + float4(sums2_1.yzw, sums2_2.x) * 0.22222222 + float4(sums2_1.zw, sums2_2.xy) * 0.11111111 + float4(sums2_1.w, sums2_2.xyz) * 0.03 + sums2_2 * 0.01) * 220873.03 + -7.695655);
		float4 sums3_0 = four_at(thread + 672);
		float4 sums3_1 = four_at(thread + 673);
		float4 sums3_2 = four_at(thread + 674);
		float4 steps3 = floor((sums3_0 * 0.01 + float4(sums3_0.yzw, sums3_1.x) * 0.03 + float4(sums3_0.zw, sums3_1.xy) * 0.11111111 + float4(sums3_0.w, sums3_1.xyz) * 0.22222222 + sums3_1 * 0.33333334 + float4(sums3_1.yzw, sums3_2.x) * 0.22222222 + float4(sums3_1.zw, sums3_2.xy) * 0.11111111 + float4(sums3_1.w, sums3_2.xyz) * 0.03 + sums3_2 * 0.01) * 220873.03 + -7.695655);
		write_plane(0, ivec2(corner.x >> 2, corner.y >> 2), (size - 1) / ivec2(4, 4) + 1, narrow(float4(dot(clamp(steps0, float4(0.0), float4(7.0)), float4(1.0, 8.0, 64.0, 512.0)), dot(clamp(steps1, float4(0.0), float4(7.0)), float4(1.0, 8.0, 64.0, 512.0)), dot(clamp(steps2, float4(0.0), float4(7.0)), float4(1.0, 8.0, 64.0, 512.0)), dot(clamp(steps3, float4(0.0), float4(7.0)), float4(1.0, 8.0, 64.0, 512.0))) - 2048.0));
	}
}

//!DESC small-clean fp16: pass 2 of 7
//!HOOK LUMA
//!BIND LUMA
//!BIND up811c9dc5_pass1
//!SAVE up811c9dc5_pass2
//!COMPUTE 64 1 64 1
//!WIDTH LUMA.w 8 / 1 +
//!HEIGHT LUMA.h 16 / 1 + 1 *
//!COMPONENTS 4
//!WHEN OUTPUT.w LUMA.w / 1.3 > OUTPUT.h LUMA.h / 1.3 > *
#define real4 vec4
#define real4x4 mat4
#define widen(words) vec4(unpackHalf2x16((words).x), unpackHalf2x16((words).y))
#define widen_swapped(words) widen(words).yxwz
uvec2 narrow(real4 v) { return uvec2(packHalf2x16(v.xy), packHalf2x16(v.zw)); }
#define real_for_half(v) nearest_half(v)

#if defined(VULKAN) || defined(GL_EXT_spirv_intrinsics)
#extension GL_EXT_control_flow_attributes : enable
#define ROLLED [[dont_unroll]]
#define UNROLLED [[unroll]]
#else
#define ROLLED
#define UNROLLED
#endif
#define float2 vec2
#define float3 vec3
#define float4 vec4
// GPUs may cut off what a float has beyond a half's precision, and that adds up over the layers.
#define nearest_half(v) uintBitsToFloat((floatBitsToUint(v) + 0x1000u) & 0xFFFFE000u)
#define float_for_half(v) nearest_half(v)
#define inside(pixel) (all(greaterThanEqual(pixel, ivec2(0))) && all(lessThan(pixel, size)))
// Signed / and % take a dozen instructions. These are exact for the small counts within a tile.
#define quotient(i, n) ((i) * ((1 << 22) / (n) + 1) >> 22)
#define remainder(i, n) ((i) - quotient(i, n) * (n))

#define in_range(v) (v)
// The plane may be stored rotated or flipped.
#define source_origin LUMA_map(vec2(-0.5))
vec4 sample_source(vec2 at) { return LUMA_tex(source_origin + LUMA_rot * at * LUMA_pt); }
float source_at(vec2 at) {
	vec4 rgb = in_range(sample_source(at));
	return rgb.r;
}
float source(ivec2 pixel) { return source_at(vec2(pixel) + 0.5); }
// Bilinear by hand: some texture units filter 8-bit video with 8-bit precision.
float source_between(vec2 at) {
	vec2 texel = source_origin * LUMA_size + LUMA_rot * at - 0.5;
	vec2 corner = (floor(texel) + 1.0) * LUMA_pt, f = texel - floor(texel);
	vec4 weights = vec4(1.0 - f.x, f.x, f.x, 1.0 - f.x) * vec4(f.y, f.y, 1.0 - f.y, 1.0 - f.y);
	vec3 rgb = vec3(dot(weights, in_range(LUMA_mul * textureGather(LUMA_raw, corner, 0))),
		dot(weights, in_range(LUMA_mul * textureGather(LUMA_raw, corner, 1))),
		dot(weights, in_range(LUMA_mul * textureGather(LUMA_raw, corner, 2))));
	return rgb.r;
}

ivec2 picture_size() { return ivec2(abs(LUMA_rot * LUMA_size) + 0.5); }
bool in_picture(ivec2 at) { return all(greaterThanEqual(at, ivec2(0))) && all(lessThan(at, picture_size())); }

void write_plane(int plane, ivec2 pixel, ivec2 size, uvec2 words) {
	imageStore(out_image, pixel + size * ivec2(plane % 1, plane / 1), vec4(widen(words)));
}
uvec2 read_0(int plane, ivec2 pixel, ivec2 size) {
	vec4 v = texelFetch(up811c9dc5_pass1_raw, pixel + size * ivec2(plane % 1, plane / 1), 0);
	return narrow(real4(v));
}

void hook() {
	int thread = int(gl_LocalInvocationIndex);
	ivec2 size = picture_size();
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(512, 16);
	ivec2 count = ((size - 1) / ivec2(8, 16) + 1) * ivec2(1, 1);
	ROLLED for (int n = 0; n < 1; n++) {
		int i = thread + n * 64;
		int index = i / 64;
		ivec2 tile = ivec2(gl_WorkGroupID.xy) * ivec2(64, 1) + ivec2(i % 64, 0);
		ivec2 at = tile * ivec2(1, 1) + ivec2(0, index);
		if (index < 1 && at.x < count.x && at.y < count.y) {
			// The size of the tiles, and how far around them shares count.
			ivec4 tiling = ivec4(0);
			if (index == 0) { tiling = ivec4(8, 16, 4, 4); }
			ivec2 low = tile * tiling.xy;
			ivec2 high = min(low + tiling.xy, size) - 1;
			ivec2 first = ivec2(max(low - tiling.zw, ivec2(0)).x >> 2, max(low - tiling.zw, ivec2(0)).y >> 2);
			ivec2 last = ivec2(min(high + tiling.zw, size - 1).x >> 2, min(high + tiling.zw, size - 1).y >> 2);
			float2 found = float2(256.0, 0.0);
			ivec2 next = first;
			ROLLED while (next.y <= last.y && first.x <= last.x) {
				UNROLLED for (int k = 0; k < 4; k++) {
					ivec2 texel = min(next + ivec2(k, 0), last);
					float4 stored = float4(widen(read_0(0, texel, (size - 1) / ivec2(4, 4) + 1)));
					uvec4 rows = uvec4(stored + 2048.0);
					ivec2 first_pixel = texel * 4;
					float4 across = max(max(float(low.x) - (float(first_pixel.x) + float4(0.0, 1.0, 2.0, 3.0)), float(first_pixel.x) + float4(0.0, 1.0, 2.0, 3.0) - float(high.x)), 256.0 - float4(uvec4(((rows[0] | rows[1]) | rows[2]) | rows[3]) & uvec4(7u, 56u, 448u, 3584u)) * 256.0);
					float4 down = max(max(float(low.y) - (float(first_pixel.y) + float4(0.0, 1.0, 2.0, 3.0)), float(first_pixel.y) + float4(0.0, 1.0, 2.0, 3.0) - float(high.y)), 256.0 - float4(rows) * 256.0);
					found.x = min(found.x, max(min(min(across[0], across[1]), min(across[2], across[3])), min(min(down[0], down[1]), min(down[2], down[3]))));
					ivec2 outside = max(low - 3 - first_pixel, first_pixel - high);
					if ((((rows[0] & rows[1]) & rows[2]) & rows[3]) < 4095u && max(outside.x, outside.y) <= 0) { found.y = 1.0; }
				}
				next = next.x + 4 <= last.x ? next + ivec2(4, 0) : ivec2(first.x, next.y + 1);
			}
			write_plane(0, at, count, narrow(float4(found, 0.0, 0.0)));
		}
	}
}

//!DESC small-clean fp16: pass 3 of 7
//!HOOK LUMA
//!BIND LUMA
//!BIND up811c9dc5_pass2
//!SAVE up811c9dc5_pass3
//!COMPUTE 32 16 128 1
//!WIDTH LUMA.w 4 *
//!HEIGHT LUMA.h 1 *
//!COMPONENTS 4
//!WHEN OUTPUT.w LUMA.w / 1.3 > OUTPUT.h LUMA.h / 1.3 > *
// Mesa's OpenGL refuses an extension line here, so OpenGL computes in fp32. A libplacebo that is
// built with glslang alone does not define VULKAN.
#if (defined(VULKAN) || defined(GL_EXT_spirv_intrinsics)) && defined(GL_EXT_shader_explicit_arithmetic_types_float16)
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : enable
#define real4 f16vec4
#define real4x4 f16mat4
#define widen(words) f16vec4(unpackFloat2x16((words).x), unpackFloat2x16((words).y))
#define widen_swapped(words) widen(words >> 16 | words << 16)
uvec2 narrow(real4 v) { return uvec2(packFloat2x16(v.xy), packFloat2x16(v.zw)); }
// Direct3D may compute these halves in fp32. Adding what narrow cuts off makes it round.
real4 real_for_half(real4 v) { return v + (v - widen(narrow(v))); }
#else
#define real4 vec4
#define real4x4 mat4
#define widen(words) vec4(unpackHalf2x16((words).x), unpackHalf2x16((words).y))
#define widen_swapped(words) widen(words).yxwz
uvec2 narrow(real4 v) { return uvec2(packHalf2x16(v.xy), packHalf2x16(v.zw)); }
#define real_for_half(v) nearest_half(v)
#endif

#if defined(VULKAN) || defined(GL_EXT_spirv_intrinsics)
#extension GL_EXT_control_flow_attributes : enable
#define ROLLED [[dont_unroll]]
#define UNROLLED [[unroll]]
#else
#define ROLLED
#define UNROLLED
#endif
#define float2 vec2
#define float3 vec3
#define float4 vec4
// GPUs may cut off what a float has beyond a half's precision, and that adds up over the layers.
#define nearest_half(v) uintBitsToFloat((floatBitsToUint(v) + 0x1000u) & 0xFFFFE000u)
#define float_for_half(v) nearest_half(v)
#define inside(pixel) (all(greaterThanEqual(pixel, ivec2(0))) && all(lessThan(pixel, size)))
// Signed / and % take a dozen instructions. These are exact for the small counts within a tile.
#define quotient(i, n) ((i) * ((1 << 22) / (n) + 1) >> 22)
#define remainder(i, n) ((i) - quotient(i, n) * (n))

// A workgroup keeps 8x16 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 10x18 pixels, whose border goes stale as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared uvec4 tile[370];
// The casts cost nothing. Without them, Direct3D compiles a load for each use, which is slow.
#define cell(i) uvec4(ivec4(tile[i]))
#define cell_word(i, word) tile[i][word]
void set_cell(int i, uvec4 value) { tile[i] = value; }
int cell_at(ivec2 offset) { return (offset.x + 1) * 37 + (offset.y + 1) * 2; }

shared uint source_tile[240];

#define in_range(v) (v)
// The plane may be stored rotated or flipped.
#define source_origin LUMA_map(vec2(-0.5))
vec4 sample_source(vec2 at) { return LUMA_tex(source_origin + LUMA_rot * at * LUMA_pt); }
float source_at(vec2 at) {
	vec4 rgb = in_range(sample_source(at));
	return rgb.r;
}
float source(ivec2 pixel) { return source_at(vec2(pixel) + 0.5); }
// Bilinear by hand: some texture units filter 8-bit video with 8-bit precision.
float source_between(vec2 at) {
	vec2 texel = source_origin * LUMA_size + LUMA_rot * at - 0.5;
	vec2 corner = (floor(texel) + 1.0) * LUMA_pt, f = texel - floor(texel);
	vec4 weights = vec4(1.0 - f.x, f.x, f.x, 1.0 - f.x) * vec4(f.y, f.y, 1.0 - f.y, 1.0 - f.y);
	vec3 rgb = vec3(dot(weights, in_range(LUMA_mul * textureGather(LUMA_raw, corner, 0))),
		dot(weights, in_range(LUMA_mul * textureGather(LUMA_raw, corner, 1))),
		dot(weights, in_range(LUMA_mul * textureGather(LUMA_raw, corner, 2))));
	return rgb.r;
}

// Column d of w weighs input (output ^ d): a broadcast would halve the rate on some GPUs.
#define mac(sum, w, v, swapped) fma(w[3], swapped.zwxy, fma(w[2], v.zwxy, fma(w[1], swapped, fma(w[0], v, sum))))
// With two sums, the odd columns go into a second one, whose pairs of outputs are swapped.
#define mac2(sum, a, b, v) fma(b, v.zwxy, fma(a, v, sum))

void write_plane(int plane, ivec2 pixel, ivec2 size, uvec2 words) {
	imageStore(out_image, pixel + size * ivec2(plane % 4, plane / 4), vec4(widen(words)));
}
uvec2 read_1(int plane, ivec2 pixel, ivec2 size) {
	vec4 v = texelFetch(up811c9dc5_pass2_raw, pixel + size * ivec2(plane % 1, plane / 1), 0);
	return narrow(real4(v));
}

void hook() {
	int thread = int(gl_LocalInvocationIndex);
	ivec2 size = imageSize(out_image) / ivec2(4, 1);
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(8, 16);
	// The network runs only in tiles that are near detail.
	float4 flags = float4(widen(read_1(0, ivec2(gl_WorkGroupID.xy) * ivec2(1, 1) + ivec2(0, 0), ((size - 1) / ivec2(8, 16) + 1) * ivec2(1, 1))));
	bool busy = flags.x <= 4.0;
	if (busy) {

		// layers[0]: 3x3 convolution, 1 to 16 channels, in fp16
		// Load the picture.
		UNROLLED for (int n = 0; n < 2; n++) {
			int i = min(thread + n * 128, 239);
			ivec2 offset = ivec2(remainder(i, 12), quotient(i, 12)) - 2;
			ivec2 pixel = origin + offset;
			float value = source(clamp(pixel, ivec2(0), size - 1));
			source_tile[i] = narrow(real4(float_for_half(float4(value)))).x;
		}
		barrier();
		// A thread computes a pixel: sumN holds channels 4N to 4N + 3.
		for (int n = 0; n < 2; n++) {
			int i = thread + n * 128;
			if (i < 180) {
				ivec2 offset = ivec2(remainder(i, 10), quotient(i, 10)) - 1;
				ivec2 pixel = origin + offset;
				int corner = (offset.y + 1) * 12 + offset.x + 1;
				real4 x;
				real4 sum0 = real4(0.0);
				real4 sum1 = real4(0.0);
				real4 sum2 = real4(0.0);
				real4 sum3 = real4(0.0);
				x = real4(widen(uvec2(source_tile[corner])));
				sum0 = fma(real4(0.11328125, -0.04296875, 0.033203125, -0.21679688), x, sum0);
				sum1 = fma(real4(0.03125, -0.029296875, 0.31835938, 0.85546875), x, sum1);
				sum2 = fma(real4(0.19335938, -0.046875, -0.6191406, 0.4921875), x, sum2);
				sum3 = fma(real4(-0.28515625, -0.6464844, -0.25683594, -0.119140625), x, sum3);
				x = real4(widen(uvec2(source_tile[corner + 1])));
				sum0 = fma(real4(0.02734375, 0.037109375, 0.025390625, -0.86328125), x, sum0);
				sum1 = fma(real4(-0.013671875, -0.71191406, 0.4814453, 0.4609375), x, sum1);
				sum2 = fma(real4(0.21289062, -0.109375, -0.09765625, -1.0292969), x, sum2);
				sum3 = fma(real4(0.54296875, 1.5371094, 0.7167969, -0.8652344), x, sum3);
				x = real4(widen(uvec2(source_tile[corner + 2])));
				sum0 = fma(real4(-0.0078125, -0.099609375, 0.025390625, 1.8515625), x, sum0);
				sum1 = fma(real4(-0.01953125, -0.16796875, -0.953125, -0.09375), x, sum1);
				sum2 = fma(real4(0.09375, -2.015625, -0.19335938, -0.103515625), x, sum2);
				sum3 = fma(real4(-0.30664062, -0.40820312, 0.02734375, 0.18261719), x, sum3);
				x = real4(widen(uvec2(source_tile[corner + 12])));
				sum0 = fma(real4(-1.2402344, -0.013671875, 1.2128906, 0.0546875), x, sum0);
				sum1 = fma(real4(0.0234375, 0.06542969, 0.20898438, 0.33203125), x, sum1);
				sum2 = fma(real4(0.296875, 0.02734375, 1.2949219, -1.0761719), x, sum2);
				sum3 = fma(real4(0.8066406, 0.005859375, -0.3515625, 0.95214844), x, sum3);
				x = real4(widen(uvec2(source_tile[corner + 13])));
				sum0 = fma(real4(0.61328125, 0.15820312, 0.04296875, -0.34179688), x, sum0);
				sum1 = fma(real4(1.9355469, 0.3232422, 0.13183594, -1.140625), x, sum1);
				sum2 = fma(real4(-1.3710938, 0.0625, 0.13867188, -0.1953125), x, sum2);
				sum3 = fma(real4(-1.4316406, -0.29296875, -0.9902344, -0.3388672), x, sum3);
				x = real4(widen(uvec2(source_tile[corner + 14])));
				sum0 = fma(real4(0.24804688, 0.6953125, -0.060546875, -0.4921875), x, sum0);
				sum1 = fma(real4(-1.9277344, 0.6191406, -0.24707031, -0.15820312), x, sum1);
				sum2 = fma(real4(0.21679688, 1.953125, 0.087890625, 1.1621094), x, sum2);
				sum3 = fma(real4(0.8378906, -0.1953125, 0.5654297, -0.38085938), x, sum3);
				x = real4(widen(uvec2(source_tile[corner + 24])));
				sum0 = fma(real4(0.0703125, -0.00390625, -1.2636719, -0.07421875), x, sum0);
				sum1 = fma(real4(0.001953125, -0.19140625, -0.09667969, -0.041015625), x, sum1);
				sum2 = fma(real4(0.02734375, 0.02734375, -0.49804688, 0.044921875), x, sum2);
				sum3 = fma(real4(-0.6660156, -0.09765625, 0.77441406, 0.0126953125), x, sum3);
				x = real4(widen(uvec2(source_tile[corner + 25])));
				sum0 = fma(real4(0.08203125, -1.4199219, -0.033203125, 0.091796875), x, sum0);
				sum1 = fma(real4(0.025390625, 0.4716797, -0.020507812, -0.30664062), x, sum1);
				sum2 = fma(real4(0.30859375, 0.0390625, -0.025390625, 1.1113281), x, sum2);
				sum3 = fma(real4(1.1445312, 0.056640625, -0.33984375, 0.49902344), x, sum3);
				x = real4(widen(uvec2(source_tile[corner + 26])));
				sum0 = fma(real4(0.09375, 0.6894531, 0.017578125, -0.009765625), x, sum0);
				sum1 = fma(real4(-0.056640625, -0.37890625, 0.17675781, 0.091796875), x, sum1);
				sum2 = fma(real4(0.021484375, 0.0625, -0.087890625, -0.40625), x, sum2);
				sum3 = fma(real4(-0.6425781, 0.041015625, -0.14550781, 0.057617188), x, sum3);
				sum0 = sum0 + real4(-0.09240723, 0.01260376, 0.0041999817, 0.0);
				sum0 = clamp(sum0, real4(0.0), real4(1.0));
				sum1 = sum1 + real4(-0.0041999817, 0.11767578, -0.046203613, 0.0);
				sum1 = clamp(sum1, real4(0.0), real4(1.0));
				sum2 = sum2 + real4(0.15124512, 0.0, 0.01260376, -0.0041999817);
				sum2 = clamp(sum2, real4(0.0), real4(1.0));
				sum3 = sum3 + real4(-0.008399963, 0.05041504, -0.01260376, 0.0041999817);
				sum3 = clamp(sum3, real4(0.0), real4(1.0));
				set_cell(cell_at(offset), uvec4(narrow(real_for_half(sum0)), narrow(real_for_half(sum1))));
				set_cell(cell_at(offset) + 1, uvec4(narrow(real_for_half(sum2)), narrow(real_for_half(sum3))));
			}
		}

		// layers[2]: 3x3 convolution, 16 to 16 channels, in fp16
		// Outside the picture, its input repeats the edge.
		if (!inside(origin - 1) || !inside(origin + ivec2(8, 16))) {
			barrier();
			for (int n = 0; n < 2; n++) {
				int i = thread + n * 128;
				if (i < 180) {
					ivec2 offset = ivec2(remainder(i, 10), quotient(i, 10)) - 1;
					ivec2 pixel = origin + offset;
					if (!inside(pixel)) {
						int nearest = cell_at(clamp(pixel, ivec2(0), size - 1) - origin);
						set_cell(cell_at(offset), cell(nearest));
						set_cell(cell_at(offset) + 1, cell(nearest + 1));
					}
				}
			}
		}
		{
			// A thread computes 1x1 pixels of 16 channels: sumR_N holds channels 4N to 4N + 3 of row R.
			int team = thread >> 3;
			int group = team >> 4;
			ivec2 offset = ivec2(thread & 7, (team & 15) * 1);
			int corner = cell_at(offset - 1);
			real4 sum0_0 = real4(0);
			real4 sum0_1 = real4(0);
			real4 sum0_2 = real4(0);
			real4 sum0_3 = real4(0);
			{
				real4 crossed0_0 = real4(0);
				real4 crossed0_1 = real4(0);
				real4 crossed0_2 = real4(0);
				real4 crossed0_3 = real4(0);
				barrier();
				if (thread < 128) {
					{
						// Column 0 of the kernel, over input channels 0 to 7.
						int top = corner;
						uvec4 in0 = cell(top);
						uvec4 in1 = cell(top + 2);
						uvec4 in2 = cell(top + 4);
						real4x4 w;
						real4 x0_0 = widen(in0.xy);
						real4 x1_0 = widen(in1.xy);
						real4 x2_0 = widen(in2.xy);
						w = real4x4(0.046417236, -0.09490967, 0.021148682, 0.099487305, -0.029647827, -0.46020508, 0.085754395, 0.038085938, 0.06964111, 0.023727417, 0.08459473, 0.19897461, -0.06524658, -0.06188965, 0.037750244, -0.13537598);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.036712646, 0.13366699, -0.03314209, -0.203125, -0.06896973, -0.085632324, 0.008705139, -0.17565918, -0.016311646, -0.06036377, 0.2088623, 0.026107788, -0.09484863, 0.053009033, 0.0058021545, -0.39453125);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(0.077697754, -0.076171875, -0.019592285, -0.16088867, -0.084228516, 0.072143555, 0.05532837, -0.090148926, -0.12207031, 0.012031555, 0.015670776, -0.19104004, -0.032073975, -0.061035156, 0.16088867, 0.062683105);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(0.045776367, -0.070617676, 0.11785889, -0.30444336, -0.14709473, -0.091552734, -0.39819336, 0.03274536, -0.045776367, 0.094177246, -0.08514404, -0.066345215, -0.04119873, -0.08642578, 0.19519043, 0.15063477);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(-0.011604309, -0.017791748, 0.021148682, 0.048034668, -0.0059318542, 0.15856934, 0.010292053, 0.1607666, 0.019332886, -0.0770874, -0.08459473, 0.082336426, -0.08892822, 0.2746582, 0.113220215, 0.0042304993);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.008155823, -0.043121338, 0.039764404, 0.011604309, -0.125, 0.05709839, 0.055114746, -0.06298828, -0.03262329, 0.09051514, 0.20544434, -0.020309448, -0.064697266, 0.012237549, 0.014503479, 0.023208618);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(-0.077697754, -0.17651367, 0.027435303, -0.005027771, 0.004009247, -0.08319092, -0.015083313, -0.011756897, -0.016647339, 0.11230469, 0.03527832, -0.1307373, 0.020050049, -0.18859863, -0.13574219, 0.011756897);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(0.035614014, -0.10003662, -0.03274536, 0.070251465, -0.052978516, 0.035614014, 0.109313965, -0.0065460205, -0.12719727, 0.023544312, 0.1899414, 0.39038086, -0.05886841, 0.045776367, 0.089782715, -0.088378906);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(-0.007736206, 0.0770874, 0.054992676, -0.19213867, 0.017791748, 0.023208618, 0.017150879, 0.021148682, -0.023208618, 0.053375244, 0.13964844, 0.041168213, -0.07116699, 0.023208618, -0.061767578, 0.071899414);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(-0.040771484, 0.004310608, 0.039764404, -0.24658203, 0.047424316, -0.0040779114, -0.008705139, 0.07293701, 0.024475098, -0.23706055, 0.049713135, -0.052215576, -0.09051514, -0.07342529, -0.011604309, -0.15246582);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(-0.077697754, -0.020050049, -0.015670776, -0.09051514, 0.032073975, -0.061035156, 0.06536865, 0.26245117, 0.00554657, 0.04812622, -0.066589355, -0.10058594, 0.016036987, -0.24963379, 0.025146484, 0.023513794);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(0.066101074, -0.017654419, -0.081848145, 0.18347168, 0.088256836, 0.015258789, 0.027328491, 0.036010742, -0.08135986, 0.20593262, -0.091674805, 0.18737793, 0.0647583, -0.030517578, 0.15222168, -0.029464722);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.16247559, 0.0770874, 0.10998535, 0.034301758, 0.16601562, 0.40600586, 0.024017334, -0.11419678, 0.08508301, 0.041503906, -0.38061523, 0.109802246, 0.06524658, -0.05029297, -0.06518555, 0.071899414);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.0040779114, -0.12072754, 0.16235352, -0.07836914, 0.11206055, 0.028549194, 0.12768555, 5.9604645e-08, 0.053009033, 0.017242432, -0.013259888, 0.14501953, 0.008621216, 0.028549194, -0.046417236, 0.15576172);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.016647339, -0.06817627, 0.08227539, -0.23132324, -0.1965332, 0.27734375, 0.23632812, -0.08618164, -0.072143555, 0.052124023, -0.13317871, 0.2565918, -0.12030029, 0.15539551, -0.3317871, 0.15283203);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.14746094, 0.029434204, 0.036010742, -0.0078086853, 0.29418945, 0.09661865, 0.3474121, 0.09820557, 0.076293945, -0.023544312, 0.039276123, -0.3005371, -0.24133301, 0.030517578, 0.121032715, -0.01637268);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(0.22436523, 0.023727417, 0.19458008, -0.037750244, 0.08300781, -0.06573486, 0.085754395, 0.046539307, 0.06573486, 0.035583496, 0.18188477, 0.23327637, -0.13049316, 0.11602783, 0.34301758, -0.050750732);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.024475098, 0.025863647, -0.14587402, 0.020309448, 0.11206055, 0.1508789, -0.17700195, 0.009941101, -0.05709839, 0.1595459, -0.08618164, 0.055114746, -0.125, 0.028549194, -0.2088623, -0.10272217);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(-0.027740479, -0.028076172, 0.109680176, -0.060333252, -0.028076172, -0.033294678, 0.11065674, -0.015670776, 0.049926758, -0.06817627, -0.4663086, 0.070373535, 0.11230469, 0.04437256, 0.14086914, 0.011756897);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(0.020339966, -0.13537598, -0.049102783, 0.070251465, -0.26489258, -0.25439453, -0.121032715, 0.068725586, -0.035614014, -0.052978516, -0.009819031, 0.25756836, -0.15893555, -0.020339966, 0.027328491, -0.0065460205);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.07733154, -0.0770874, -0.21154785, 0.04458618, 0.035583496, -0.08123779, -0.15100098, 0.071899414, -0.023208618, 0.14831543, 0.11846924, -0.085754395, -0.29663086, 0.042541504, 0.041168213, -0.050750732);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(0.08154297, -0.16381836, 0.006629944, -0.037719727, -0.051727295, -0.06933594, 0.21179199, -0.049713135, -0.17944336, 0.021560669, -0.06958008, 0.026107788, -0.03878784, 0.11828613, -0.17700195, -0.04638672);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.033294678, -0.044128418, 0.41137695, -0.10058594, 0.044128418, -0.16088867, 0.010055542, -0.105773926, 0.105407715, -0.09625244, -0.08227539, 0.09552002, 0.076171875, 0.01109314, 0.16088867, 0.090148926);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(-0.035614014, 0.070617676, 0.29125977, -0.011711121, -0.094177246, 0.07122803, 0.035125732, 0.01637268, -0.11187744, -0.05886841, -0.20300293, -0.17956543, 0.24719238, -0.025421143, -0.109313965, 0.24230957);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_1);
					}
					{
						// Column 1 of the kernel, over input channels 0 to 7.
						int top = corner + 37;
						uvec4 in0 = cell(top);
						uvec4 in1 = cell(top + 2);
						uvec4 in2 = cell(top + 4);
						real4x4 w;
						real4 x0_0 = widen(in0.xy);
						real4 x1_0 = widen(in1.xy);
						real4 x2_0 = widen(in2.xy);
						w = real4x4(-0.22814941, 5.9604645e-08, 0.14807129, 0.04458618, -0.0059318542, -0.29003906, -0.024017334, -0.13964844, 0.38671875, 0.017791748, -0.27929688, 0.16125488, -0.06524658, -0.16247559, 0.17492676, 0.016921997);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.008155823, -0.5131836, 0.029830933, -0.052215576, 0.17675781, 0.008155823, 0.27270508, -0.12597656, 0.008155823, -0.09918213, 0.2154541, -0.1015625, 0.14221191, 0.03262329, 0.026107788, 0.14257812);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(0.01109314, -0.18847656, -0.16845703, -0.025146484, -0.1484375, 0.066589355, -0.3269043, -0.08618164, -0.00554657, -0.044128418, 0.14501953, 0.05029297, 0.12030029, -0.055480957, 0.20117188, -0.07836914);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(-0.076293945, -0.05886841, 0.081848145, 0.4177246, -0.18835449, 0.10168457, -0.089782715, 0.01637268, -0.091552734, 0.005886078, -0.062194824, 0.28881836, 0.088256836, 0.015258789, -0.097595215, 0.16040039);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.06964111, 0.27270508, 0.23266602, 0.099487305, -0.0118637085, 0.09667969, 0.17150879, 0.14807129, -0.08508301, 0.0118637085, 0.11846924, 0.041168213, -0.1541748, -0.10058594, -0.123535156, 0.0042304993);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.16723633, -0.043121338, 0.019882202, -0.037719727, 0.064697266, 0.012237549, 0.11022949, -0.026519775, -0.016311646, 0.14660645, -0.109375, -0.10736084, 0.004310608, 0.06524658, 0.19152832, -0.14587402);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(-0.19421387, -0.14440918, -0.04309082, 0.07543945, -0.080200195, 0.01109314, 0.010055542, 5.9604645e-08, -0.04437256, 0.004009247, 0.16845703, 0.025146484, 0.09222412, 0.23852539, -0.11065674, -0.08227539);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(-0.04067993, -0.035308838, 0.16369629, 0.093688965, -0.18249512, 0.24414062, 0.12878418, 0.0032730103, -0.24914551, 0.30004883, -0.07531738, -0.18737793, -0.13537598, 0.015258789, 0.113220215, 0.12438965);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(-0.042541504, 0.023727417, 0.071899414, 0.40820312, 0.035583496, 0.007736206, -0.048034668, 0.16503906, -0.03866577, -0.06524658, 0.05923462, 0.054901123, -0.09490967, -0.034820557, 0.034301758, 0.054992676);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(-0.08154297, -0.030181885, -0.003314972, 0.14794922, 0.03878784, 0.040771484, 0.040618896, -0.18896484, -0.040771484, 0.24572754, 0.026519775, -0.0029010773, 0.012931824, 0.008155823, 0.020309448, -0.05633545);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(-0.11651611, 0.09222412, 0.047027588, 0.17102051, 0.12432861, 0.00554657, 0.070373535, -0.04309082, 0.00554657, 0.004009247, 0.07836914, 0.09552002, -0.052124023, -0.077697754, 0.04525757, 0.054870605);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(-0.04067993, -0.035308838, -0.12768555, -0.093688965, 0.30004883, 0.076293945, 0.22253418, 0.026184082, 0.010169983, -0.05886841, 0.2553711, -0.19909668, 0.023544312, -0.1373291, 0.011711121, -0.14404297);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.34814453, 0.023727417, 0.24108887, -0.03086853, 0.16601562, 0.015472412, 0.085754395, 0.021148682, 0.11602783, 0.0118637085, -0.44848633, -0.072021484, 0.035583496, -0.09667969, 0.024017334, -0.008460999);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(-0.048950195, -0.08190918, 0.1126709, -0.16247559, -0.043121338, -0.036712646, 0.20019531, -0.06958008, 0.09790039, -0.064697266, -0.003314972, -0.0058021545, 0.043121338, 0.040771484, -0.1595459, -0.039764404);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(-0.016647339, 0.036102295, 0.07446289, -0.13574219, -0.14038086, -0.105407715, 0.030166626, -0.14892578, 0.15539551, 0.10424805, 0.03918457, 0.04525757, -0.11633301, -0.00554657, 5.9604645e-08, 0.1842041);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.061035156, 0.011772156, 0.10473633, -0.081970215, 0.070617676, 0.32543945, -0.19128418, -0.06549072, -0.066101074, 0.023544312, -0.022918701, -0.0078086853, 0.005886078, 0.061035156, -0.15222168, 0.049102783);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(0.22436523, -0.18981934, -0.37646484, -0.024017334, -0.23718262, 0.11987305, 0.16125488, 0.21569824, -0.13146973, -0.017791748, 0.24108887, 0.18188477, 0.017791748, 0.054138184, 0.14404297, -0.15649414);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.18347168, 0.50878906, -0.27172852, 0.15673828, -0.017242432, -0.048950195, 0.10736084, 0.049713135, 0.10192871, -0.12072754, 0.09613037, -0.17407227, -0.13793945, 0.040771484, 0.07836914, -0.06958008);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(-0.02218628, 0.028076172, -0.054870605, 0.10058594, -0.076171875, 0.16638184, -0.09552002, -0.27416992, -0.24414062, -0.040100098, 0.15283203, -0.010055542, 0.020050049, 0.08874512, -0.14587402, 0.12145996);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(-0.14245605, -0.21777344, 0.12438965, -0.19519043, -0.43554688, 0.08135986, 0.058563232, 0.068725586, 0.025421143, -0.111816406, -0.25854492, -0.085876465, 0.029434204, 0.020339966, 0.17956543, -0.01637268);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.011604309, 0.07116699, -0.24963379, 0.037750244, -0.23132324, 0.007736206, -0.051452637, -0.046539307, -0.06964111, -0.029647827, 0.042297363, -0.113220215, 0.06524658, 0.13928223, -0.017150879, -0.12695312);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(0.028549194, -0.008621216, 0.05303955, 0.066711426, -0.07330322, 0.061157227, -0.34521484, 0.12261963, 0.08154297, -0.008621216, 0.009941101, -0.049316406, 0.11206055, 0.020385742, -0.1015625, 0.026519775);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(-0.13867188, 0.008018494, -0.32910156, 0.040222168, -0.1282959, -0.027740479, 0.11566162, 0.062683105, 0.13867188, 0.09625244, 0.11755371, -0.10559082, 0.21655273, 0.14978027, -0.09051514, -0.023513794);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(-0.08135986, -0.005886078, 0.036010742, -0.19909668, 0.05886841, -0.025421143, -0.117126465, -0.31762695, 0.18811035, -0.111816406, -0.20300293, 0.24987793, 0.13537598, 0.091552734, 0.074157715, 0.38964844);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_1);
					}
					{
						// Column 2 of the kernel, over input channels 0 to 7.
						int top = corner + 74;
						uvec4 in0 = cell(top);
						uvec4 in1 = cell(top + 2);
						uvec4 in2 = cell(top + 4);
						real4x4 w;
						real4 x0_0 = widen(in0.xy);
						real4 x1_0 = widen(in1.xy);
						real4 x2_0 = widen(in2.xy);
						w = real4x4(0.34814453, -0.24316406, 0.11846924, -0.0068626404, -0.14831543, -0.08892822, -0.0034313202, -0.06768799, -0.31323242, 0.023727417, 0.105773926, -0.027450562, -0.053375244, -0.003868103, 0.03086853, -0.06768799);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.024475098, -0.03878784, -0.14587402, -0.011604309, 0.14221191, -0.09790039, 0.20019531, 0.12597656, -0.10601807, 5.9604645e-08, 0.07293701, -0.011604309, 0.017242432, -0.04486084, -0.011604309, -0.17565918);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(0.110961914, -0.14440918, -0.4663086, -0.070373535, 0.32495117, -0.16088867, -0.04525757, 0.023513794, 0.099853516, 0.012031555, -0.07055664, -0.085510254, 0.32885742, 0.033294678, -0.05029297, -0.105773926);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(0.010169983, -0.052978516, -0.009819031, -0.19519043, -0.2590332, -0.08135986, 0.16784668, 0.03274536, 0.050842285, -0.035308838, -0.15393066, -0.17565918, 0.7001953, 5.9604645e-08, -0.093688965, 0.29125977);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.2668457, -0.08300781, 0.44848633, 0.05831909, -0.07116699, 0.019332886, -0.013725281, -0.122680664, -0.2668457, -0.0770874, -0.50341797, -0.0034313202, -0.13635254, 0.06964111, -0.15783691, -0.13537598);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.07751465, 0.004310608, 0.07293701, 0.06964111, -0.29736328, -0.06933594, 0.08996582, 0.2286377, 0.3383789, -0.03878784, -0.15246582, -0.055114746, 0.017242432, 0.04486084, -0.029022217, 0.13916016);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(-0.027740479, 0.016036987, 0.011756897, 0.05532837, -0.26879883, -0.02218628, 0.1307373, 0.062683105, -0.31079102, -0.076171875, 0.18029785, -0.040222168, 0.028076172, -0.072143555, -0.1307373, 0.019592285);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(0.11694336, 0.005886078, -0.088378906, 0.23815918, 0.14123535, 0.030517578, -0.074157715, -0.16040039, -0.066101074, -0.052978516, 0.22595215, -0.078063965, 0.27661133, 0.050842285, -0.070251465, 0.0065460205);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(-0.09667969, -0.12451172, -0.038085938, 0.024017334, 0.09490967, -0.046417236, -0.068603516, 0.14807129, 0.058013916, -0.3083496, 0.09307861, 0.013725281, -0.041503906, 0.007736206, 0.041168213, 0.016921997);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(0.012237549, 0.07757568, 0.14916992, 0.09283447, -0.11639404, -0.05709839, -0.11315918, -0.14916992, -0.048950195, 0.021560669, 0.07293701, -0.034820557, 0.064697266, 0.07751465, 0.18859863, -0.05303955);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(0.055480957, 0.04812622, -0.007835388, -0.015083313, 0.18444824, 0.038848877, 0.060333252, 0.015670776, 0.027740479, -0.028076172, -0.094055176, 0.10058594, -0.14038086, -0.049926758, -0.030166626, 0.027435303);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(-0.2084961, 5.9604645e-08, -0.081848145, -0.19128418, -0.017654419, 0.010169983, -0.27319336, -0.13427734, 0.020339966, -0.005886078, 0.18334961, 0.23425293, 0.20593262, -0.076293945, 0.019515991, -0.15710449);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.09283447, -0.21350098, -0.06768799, -0.017150879, 0.017791748, 0.06188965, 0.013725281, 0.0042304993, 0.019332886, 0.041503906, -0.12695312, -0.099487305, -0.08892822, 0.10443115, 0.048034668, 0.18188477);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(-0.008155823, 0.06036377, 0.07952881, -0.055114746, -0.025863647, -0.13452148, 0.0058021545, 0.18225098, 0.016311646, 0.043121338, 0.18896484, 0.049316406, 5.9604645e-08, 0.008155823, -0.09863281, 0.013259888);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.14428711, -0.25268555, 0.023513794, 0.015083313, -0.032073975, -0.09429932, 0.29663086, 5.9604645e-08, 0.038848877, -0.032073975, -0.047027588, -0.06536865, -0.09222412, 0.09429932, 0.010055542, 0.066589355);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.020339966, 0.10003662, -0.072021484, -0.039031982, -0.04119873, 0.15258789, 0.121032715, -0.039276123, 0.050842285, -0.05886841, -0.049102783, 0.081970215, 0.076538086, -0.015258789, -0.24597168, -0.14733887);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(0.14697266, 0.12451172, 0.21154785, 0.017150879, -0.25512695, -0.030944824, -0.07550049, 0.046539307, -0.11218262, -0.16015625, -0.10998535, 0.054901123, 0.0770874, -0.32104492, -0.0034313202, 0.17773438);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.061157227, 0.13366699, -0.06958008, 0.17700195, 0.012931824, -0.11828613, 0.11315918, -0.009941101, 5.9604645e-08, -0.034484863, 0.28173828, -0.08703613, -0.008621216, 0.04486084, -0.040618896, 0.20544434);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(0.12207031, 0.09222412, 0.054870605, 0.21618652, -0.11230469, -0.049926758, -0.035186768, -0.11364746, -0.24963379, -0.28076172, 0.062683105, 0.16589355, 0.21655273, 0.25512695, 0.12573242, 0.12536621);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(0.045776367, 0.111816406, 0.19641113, 0.31225586, 5.9604645e-08, 0.010169983, -0.0078086853, -0.21936035, -0.030517578, 0.047088623, -0.11456299, -0.2614746, 0.052978516, 5.9604645e-08, 0.24206543, 0.055664062);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.015472412, 0.25512695, 0.033843994, -0.07891846, -0.09490967, -0.08508301, 0.013725281, -0.046539307, -0.11602783, 0.0059318542, -0.033843994, -0.054901123, 0.33813477, -0.05029297, 0.020584106, -0.0042304993);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(0.028549194, -0.012931824, 0.09942627, 0.09576416, -0.021560669, 0.020385742, -0.026107788, -0.109375, -0.048950195, 0.17248535, -0.04638672, -0.11608887, 0.03878784, 5.9604645e-08, 0.023208618, 0.05633545);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.055480957, -0.044128418, 0.066589355, 0.27661133, 0.020050049, 0.04437256, -0.020111084, -0.15283203, -0.20532227, 0.016036987, -0.027435303, -0.1508789, 0.032073975, 0.12207031, 0.06536865, -0.03918457);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(-0.04067993, 0.15307617, 0.0032730103, -0.078063965, -0.023544312, 0.08642578, -0.121032715, -0.16369629, 0.08135986, 0.1295166, 0.055664062, -0.113220215, -0.076538086, 0.050842285, 0.027328491, 0.049102783);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_1);
					}
					{
						// Column 0 of the kernel, over input channels 8 to 15.
						int top = corner + 1;
						uvec4 in0 = cell(top);
						uvec4 in1 = cell(top + 2);
						uvec4 in2 = cell(top + 4);
						real4x4 w;
						real4 x0_0 = widen(in0.xy);
						real4 x1_0 = widen(in1.xy);
						real4 x2_0 = widen(in2.xy);
						w = real4x4(-0.10058594, -0.06524658, -0.14807129, -0.010292053, -0.023727417, -0.38671875, -0.1303711, -0.008460999, -0.06573486, 5.9604645e-08, 0.025375366, 0.05831909, 0.053375244, -0.08123779, -0.10290527, -0.122680664);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.06933594, -0.012931824, 0.029830933, 0.1015625, 0.047424316, -0.040771484, -0.014503479, -0.109375, 0.012237549, 0.09484863, -0.23535156, -0.13635254, -0.021560669, 5.9604645e-08, -0.031921387, -0.07623291);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(-0.09429932, 0.044128418, -0.097961426, -0.11566162, -0.080200195, 0.049926758, -0.05532837, -0.08618164, 0.04437256, 0.052124023, -0.08618164, -0.16589355, 0.06414795, 0.105407715, 0.11566162, -0.03918457);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(0.020339966, 0.11773682, -0.029464722, 0.058563232, 0.20007324, -0.19836426, 0.070251465, 0.10473633, 0.076293945, -0.1295166, -0.09820557, 0.20300293, -0.10595703, -0.08642578, -0.23034668, 0.029464722);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.11987305, 0.09490967, -0.033843994, -0.010292053, -0.017791748, -0.10827637, -0.13720703, 0.033843994, -0.08123779, -0.035583496, 0.012687683, -0.15100098, 0.06524658, 0.13928223, -0.13378906, -0.19885254);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.08972168, 0.125, -0.013259888, -0.0058021545, 0.008621216, 0.061157227, -0.034820557, -0.10272217, 0.016311646, 0.08190918, 0.016571045, -0.037719727, 0.107788086, 0.04486084, 0.06964111, -0.18896484);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(0.14428711, -0.06817627, 0.015670776, 0.05029297, -0.040100098, -0.01109314, -0.26660156, -0.109680176, -0.049926758, 0.060150146, 0.24291992, 0.05029297, -0.012031555, 0.32177734, 0.23632812, 0.062683105);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(-0.10168457, -0.13537598, 0.01309967, -0.19519043, 0.11773682, -0.020339966, 0.4020996, 0.009819031, 0.14245605, 0.10003662, -0.14074707, 0.081970215, 0.19421387, 0.061035156, -0.089782715, 0.068725586);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(-0.027069092, 0.047454834, -0.071899414, 0.07550049, -0.13635254, 0.06964111, -0.020584106, 0.09729004, 0.046417236, 0.041503906, -0.15649414, 0.18188477, -0.0118637085, 0.042541504, -0.14404297, 0.06347656);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(-0.028549194, 0.008621216, -0.049713135, 0.072509766, 0.08190918, -0.17126465, -0.011604309, -0.06628418, 0.020385742, 0.107788086, -0.14916992, 0.1508789, 0.107788086, 0.06933594, -0.0058021545, -0.2088623);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(-0.033294678, -0.040100098, -0.003917694, -0.030166626, -0.036102295, 0.099853516, -0.120666504, -0.03918457, 0.049926758, -0.012031555, -0.058776855, -0.035186768, -0.10827637, 0.038848877, 0.24645996, -0.101867676);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(0.030517578, -0.1295166, 0.068725586, -0.050750732, -0.023544312, -0.045776367, -0.3552246, -0.058929443, 0.14746094, -0.10595703, 0.04257202, 5.9604645e-08, -0.11773682, -0.025421143, 0.078063965, -0.039276123);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.042541504, 0.0059318542, 0.105773926, 0.06518555, 0.029647827, 0.023208618, 0.08917236, 0.06768799, -0.030944824, 0.023727417, -0.18188477, -0.027450562, 0.047454834, 0.027069092, -0.03086853, -0.0042304993);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(-0.08972168, 0.11206055, -0.16577148, -0.07543945, -0.03878784, -0.020385742, -0.031921387, -0.009941101, -0.040771484, 0.025863647, -0.1126709, 0.07543945, -0.017242432, 0.040771484, 0.24084473, 0.023208618);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.038848877, 0.004009247, 0.04309082, -0.42749023, -0.07220459, 0.02218628, -0.30664062, 0.023513794, 0.14978027, -0.080200195, 0.054870605, -0.12573242, -0.060150146, -0.16088867, -0.080444336, 0.03918457);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.030517578, -0.023544312, 0.20300293, -0.18347168, -0.18835449, 0.015258789, 0.24206543, 0.14074707, -0.10168457, -0.12359619, 0.19311523, 0.21862793, 0.14709473, -0.08135986, -0.117126465, 0.0949707);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(0.10827637, 5.9604645e-08, 0.19885254, -0.03086853, 0.08300781, -0.21276855, 0.12005615, 0.038085938, 0.17016602, 0.047454834, -0.08459473, -0.051452637, 0.053375244, 0.27075195, -0.013725281, 0.016921997);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.09790039, -0.012931824, 0.08947754, 0.037719727, 0.11639404, -0.020385742, -0.011604309, 0.023208618, -0.036712646, -0.086242676, -0.05303955, 0.031921387, -0.07330322, 0.08972168, 0.072509766, -0.31152344);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(0.14428711, 0.084228516, -0.023513794, 0.09051514, -0.052124023, -0.055480957, -0.20117188, -0.101867676, 5.9604645e-08, 0.016036987, -0.12536621, -0.005027771, -0.06817627, -0.027740479, -0.20617676, -0.027435303);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(0.061035156, 0.070617676, -0.03274536, 0.12878418, -0.035308838, -0.13220215, -0.13269043, -0.0032730103, 0.08135986, -0.20593262, 0.2454834, -0.074157715, 0.029434204, 0.030517578, -0.15612793, 0.10803223);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(0.08892822, 0.07116699, 0.042297363, 0.024017334, 0.12451172, -0.042541504, -0.085754395, -0.050750732, 0.08508301, -0.06524658, 0.122680664, -0.31567383, 0.0770874, -0.046417236, 0.06518555, -0.033843994);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(-0.061157227, 0.012931824, 0.029830933, -0.023208618, 0.047424316, -0.05709839, -0.026107788, -0.006629944, -0.08154297, 0.017242432, 0.04309082, -0.10443115, -0.064697266, -0.008155823, 0.058044434, -0.2088623);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.027740479, -0.06817627, 5.9604645e-08, 0.005027771, 5.9604645e-08, 0.027740479, -0.19616699, -0.03527832, -0.13317871, 0.12432861, -0.08618164, -0.17602539, -0.008018494, -0.061035156, -0.11065674, 0.050933838);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(-0.035614014, 0.111816406, -0.10803223, 0.14050293, -0.017654419, 0.14245605, -0.105407715, -0.049102783, 0.11187744, 0.029434204, -0.101501465, -0.27319336, -0.05886841, -0.10681152, -0.3317871, -0.045837402);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_1);
					}
					{
						// Column 1 of the kernel, over input channels 8 to 15.
						int top = corner + 38;
						uvec4 in0 = cell(top);
						uvec4 in1 = cell(top + 2);
						uvec4 in2 = cell(top + 4);
						real4x4 w;
						real4 x0_0 = widen(in0.xy);
						real4 x1_0 = widen(in1.xy);
						real4 x2_0 = widen(in2.xy);
						w = real4x4(0.3984375, 0.023727417, 0.09729004, 0.0068626404, -0.14233398, -0.058013916, -0.027450562, -0.20300293, -0.15466309, 0.13635254, 0.18188477, 0.08917236, -0.059295654, -0.13146973, 0.07550049, -0.11846924);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.10192871, -0.05606079, -0.18225098, 0.052215576, 0.07757568, 0.012237549, 0.14501953, -0.049713135, 0.008155823, 0.17675781, -0.06298828, -0.11315918, 0.07757568, 0.08154297, -0.16540527, 0.08947754);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(-0.19970703, 0.14440918, 0.011756897, 0.015083313, 0.2084961, 0.02218628, 0.17602539, -0.094055176, 0.027740479, 0.060150146, 0.047027588, -0.080444336, 0.020050049, 0.08319092, 0.06536865, -0.047027588);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(-0.24414062, 0.0647583, -0.036010742, 0.14050293, 0.12359619, -0.08642578, -0.078063965, 0.13098145, -0.076293945, 0.04119873, -0.15393066, -0.027328491, 0.04119873, 0.0050849915, 0.097595215, 0.0032730103);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(-0.17016602, -0.047454834, -0.105773926, 0.21618652, -0.10083008, 0.10058594, -0.0034313202, 0.046539307, 0.007736206, 0.1541748, -0.06768799, -0.017150879, 0.041503906, -0.06964111, 0.12005615, -0.16503906);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.06524658, -0.1508789, 0.11932373, -0.0058021545, 0.021560669, -0.028549194, 0.034820557, -0.03314209, 0.020385742, 0.125, 0.25512695, -0.017410278, -0.09918213, 0.10192871, 0.24658203, 0.25854492);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(0.66015625, 0.15234375, 0.30566406, 0.5986328, 0.080200195, -0.04437256, 0.09552002, -0.031341553, 0.02218628, 0.076171875, 0.16455078, -0.035186768, -0.076171875, 0.22741699, -0.3269043, -0.066589355);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(0.60498047, -0.088256836, -0.14074707, -0.16784668, -0.005886078, -0.050842285, 0.14050293, 0.28808594, 0.076293945, 0.023544312, 0.022918701, -0.085876465, 0.10595703, 0.09661865, 0.0078086853, -0.036010742);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.046417236, -0.7055664, -0.054992676, 0.13378906, 5.9604645e-08, 0.003868103, 0.07550049, 0.105773926, 0.06188965, 0.09490967, -0.08886719, -0.013725281, 0.035583496, 0.011604309, -0.020584106, -0.025375366);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(-0.036712646, -0.086242676, 0.12597656, 0.040618896, 0.043121338, -0.020385742, 0.2668457, -0.036468506, -0.020385742, 0.107788086, -0.029830933, -0.0029010773, 0.18969727, 0.08154297, 0.08703613, 0.006629944);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(-0.033294678, -0.15637207, 0.066589355, 0.20117188, 0.10424805, -0.055480957, -0.06536865, -0.031341553, -0.016647339, 0.016036987, 0.14892578, -0.13574219, 0.040100098, 0.061035156, -0.09552002, 0.105773926);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(0.16784668, -0.11773682, 0.14404297, -0.031234741, -0.023544312, -0.08135986, -0.21472168, -0.27172852, -0.0050849915, -0.08239746, -0.026184082, 0.054656982, -0.20007324, 0.066101074, 0.046844482, -0.01309967);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.22814941, 0.0118637085, -0.08886719, -0.099487305, 0.13635254, -0.11218262, -0.08917236, -0.21154785, 0.19726562, -0.0059318542, 0.008460999, -0.19897461, 0.047454834, 0.3017578, -0.027450562, -0.26220703);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.053009033, 0.16381836, 0.06298828, 0.12768555, 0.051727295, -0.07342529, 0.31054688, 0.19885254, -0.016311646, -0.06036377, -0.29174805, 0.13635254, -0.10345459, 0.053009033, 0.08996582, -0.003314972);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(-0.12207031, 0.080200195, 0.11755371, -0.44262695, 0.09222412, -0.04437256, 0.040222168, 0.054870605, -0.21081543, 0.036102295, 0.090148926, -0.16088867, -0.004009247, -0.22192383, 0.22131348, 0.14892578);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.08642578, 0.047088623, 0.21936035, 0.28100586, 0.017654419, 5.9604645e-08, 0.046844482, -0.078552246, 0.23388672, 0.029434204, 0.20947266, -0.14831543, 0.029434204, -0.066101074, -0.078063965, 0.101501465);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(0.054138184, 0.023727417, 0.008460999, 0.15783691, 0.07116699, -0.054138184, 0.12695312, 0.14807129, 0.10827637, 0.029647827, -0.038085938, -0.19213867, 0.06524658, 0.023208618, -0.024017334, 0.19885254);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(-0.012237549, -0.07330322, -0.006629944, 0.32788086, -0.043121338, -0.040771484, 0.12188721, 0.19226074, -0.016311646, -0.012931824, 0.06958008, 5.9604645e-08, -0.06896973, 0.024475098, 0.19445801, 0.13916016);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(5.9604645e-08, -0.040100098, 0.16064453, -0.080444336, 5.9604645e-08, 0.049926758, -0.24133301, -0.14111328, -0.41601562, 0.11230469, 0.090148926, 0.025146484, -0.012031555, -0.16638184, -0.005027771, 0.027435303);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(0.3864746, 0.29418945, 0.17346191, 0.39038086, -0.088256836, -0.08135986, -0.27319336, 0.10803223, -0.0050849915, 0.076538086, 0.049102783, -0.13659668, 0.21191406, 0.11187744, 0.12878418, 0.11456299);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(0.20495605, 0.07116699, 0.021148682, 0.068603516, 0.0770874, 0.030944824, 0.072021484, 0.046539307, 0.09283447, 0.023727417, 0.14807129, -0.34985352, 0.10083008, 0.030944824, -0.03086853, 0.09307861);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(-0.07342529, 0.09051514, 0.16235352, 0.043518066, -0.008621216, 0.48535156, 0.011604309, -0.016571045, -0.020385742, 0.008621216, 0.049713135, -0.11315918, -0.07330322, -0.13049316, 0.0029010773, 0.36132812);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.14428711, -0.13232422, 0.090148926, 0.04525757, 0.09625244, -0.077697754, -0.060333252, -0.03918457, 0.08319092, -0.06414795, 0.07055664, -0.11065674, -0.032073975, -0.19970703, 0.070373535, -0.08227539);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(0.020339966, 0.21777344, 0.08514404, -0.070251465, -0.05886841, 5.9604645e-08, -0.093688965, 0.121154785, 0.030517578, -0.011772156, -0.22912598, -0.17956543, -0.10595703, 0.08642578, 0.050750732, 0.01309967);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_1);
					}
					{
						// Column 2 of the kernel, over input channels 8 to 15.
						int top = corner + 75;
						uvec4 in0 = cell(top);
						uvec4 in1 = cell(top + 2);
						uvec4 in2 = cell(top + 4);
						real4x4 w;
						real4 x0_0 = widen(in0.xy);
						real4 x1_0 = widen(in1.xy);
						real4 x2_0 = widen(in2.xy);
						w = real4x4(-0.023208618, 0.06524658, -0.15234375, -0.072021484, -0.10083008, -0.003868103, -0.15783691, -0.11419678, 0.10443115, 5.9604645e-08, 0.08886719, 0.027450562, 0.0770874, -0.11218262, 0.05831909, -0.09307861);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.10192871, -0.05606079, -0.04638672, -0.08996582, 0.008621216, 0.028549194, 0.32788086, -0.08618164, 0.093811035, 0.05606079, 0.04638672, -0.026107788, -0.06896973, -0.06524658, 0.06384277, 0.036468506);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(0.027740479, 0.084228516, 0.027435303, 0.035186768, 0.20056152, 0.016647339, -0.05029297, -0.011756897, -0.3383789, 0.016036987, -0.015670776, 0.060333252, 5.9604645e-08, 0.066589355, 0.070373535, -0.027435303);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(0.066101074, -0.052978516, 0.12768555, -0.117126465, 0.088256836, -0.010169983, -0.089782715, 0.01309967, 0.030517578, 0.052978516, 0.01637268, 0.074157715, -0.13537598, -0.010169983, 0.113220215, 0.04257202);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.003868103, 0.059295654, -0.105773926, 0.048034668, 0.06524658, 0.030944824, -0.072021484, 0.046539307, 0.16247559, -0.13049316, 0.0042304993, 5.9604645e-08, -0.33813477, 5.9604645e-08, 0.027450562, -0.054992676);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.10192871, 0.03878784, -0.13256836, -0.034820557, -0.086242676, 0.008155823, 0.060943604, 0.06628418, -0.03262329, 0.08190918, 0.10272217, 0.034820557, -0.1854248, 0.016311646, -0.16247559, 0.036468506);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(-0.33276367, -0.004009247, 0.38793945, 0.10559082, 0.09222412, -0.01109314, -0.20117188, -0.023513794, -0.2939453, 0.02406311, 0.07055664, 0.030166626, 0.42504883, 0.22192383, 0.070373535, -0.015670776);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(-0.10681152, -0.052978516, 0.13098145, -0.101501465, 0.22363281, -0.05593872, -0.3474121, -0.121154785, -0.020339966, -0.04119873, 0.07531738, -0.101501465, -0.38842773, 0.035614014, 0.023422241, 0.06549072);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.13537598, -0.1541748, 0.17346191, -0.03086853, 0.047454834, 0.034820557, 0.18530273, 0.038085938, 0.13537598, -0.17199707, 5.9604645e-08, 0.085754395, -0.0059318542, -0.011604309, 0.04458618, 0.033843994);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(0.13452148, -0.025863647, 0.009941101, -0.029022217, 0.09918213, -0.008155823, 0.17700195, -0.029830933, 0.040771484, 0.17675781, 0.07623291, 0.031921387, 0.15515137, -0.040771484, 0.060943604, 0.023208618);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(0.22741699, -0.06817627, 0.16064453, 0.24645996, 0.3088379, -0.049926758, 0.34204102, 0.054870605, 0.105407715, 0.028076172, 0.023513794, 0.10058594, 0.21252441, 0.09429932, 0.15588379, 0.007835388);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(-0.061035156, -0.052978516, -0.091674805, -0.0078086853, -0.14123535, 0.015258789, 0.22644043, -0.14404297, -0.025421143, 0.035308838, 0.31103516, 0.19909668, -0.18249512, 0.010169983, -0.058563232, 0.0032730103);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.14697266, -0.023727417, 0.13537598, -0.048034668, -0.09490967, -0.10058594, -0.10632324, 0.042297363, 0.07348633, -0.14831543, -0.05923462, -0.037750244, 0.13635254, 0.08508301, -0.027450562, -0.012687683);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(-0.1550293, 0.043121338, -0.08947754, -0.072509766, 0.086242676, -0.12231445, 0.0029010773, 0.13586426, -0.11419678, -0.021560669, 0.07293701, 0.026107788, 0.107788086, 0.0040779114, 0.09283447, 0.18566895);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.066589355, 0.10424805, 0.090148926, -0.14587402, -0.044128418, -0.072143555, 0.11065674, 0.050933838, -0.049926758, -0.13232422, 0.090148926, -0.18603516, -0.004009247, -0.17199707, 0.025146484, 0.11364746);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(-0.0050849915, 0.0647583, 0.0949707, -0.14050293, 0.08239746, -0.010169983, -0.16394043, -0.10803223, 0.091552734, 0.005886078, -0.0032730103, -0.093688965, 0.12359619, 0.020339966, -0.117126465, -0.06549072);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(0.019332886, -0.2788086, -0.0803833, -0.08917236, 0.023727417, 0.10058594, -0.10290527, -0.042297363, -0.06188965, 0.1126709, -0.042297363, -0.13720703, 0.39135742, 0.06188965, -0.16467285, 0.021148682);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(-0.1427002, 0.16809082, 0.2154541, -0.023208618, 0.025863647, -0.08154297, -0.13928223, 0.036468506, -0.11828613, 0.06036377, 0.009941101, 0.058044434, -0.20690918, 0.012237549, 0.026107788, -0.029830933);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(-0.077697754, -0.15637207, 0.22338867, 0.25146484, 0.056152344, -0.28295898, 0.14587402, 0.007835388, -0.14428711, 0.19250488, 0.105773926, -0.10559082, 0.14440918, -0.17749023, 0.27148438, 0.08618164);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(0.2084961, 0.14709473, -0.0949707, 0.015617371, 0.035308838, -0.020339966, 0.019515991, 0.081848145, 0.076293945, 0.070617676, -0.24230957, 0.16394043, -0.023544312, 0.025421143, -0.40600586, -0.091674805);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.027069092, 0.62841797, 0.16918945, 0.19213867, -0.09490967, -0.11987305, -0.085754395, 0.071899414, -0.019332886, -0.14233398, 0.071899414, -0.027450562, -0.0118637085, 0.10443115, 5.9604645e-08, 0.18615723);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(-0.17541504, 0.047424316, 0.1126709, 5.9604645e-08, -0.021560669, -0.08972168, -0.020309448, 0.21875, -0.028549194, -0.08190918, 0.009941101, -0.029022217, -0.21557617, 0.024475098, 0.08703613, -0.24853516);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.00554657, 0.47729492, 0.07055664, 0.05029297, 0.088256836, -0.16638184, -0.035186768, 5.9604645e-08, -0.066589355, -0.008018494, 0.07446289, -0.015083313, -0.084228516, -0.14978027, 0.015083313, -0.11364746);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(0.076293945, 0.052978516, -0.25854492, -0.027328491, 0.011772156, -0.030517578, 0.4645996, -0.04257202, -0.020339966, -0.011772156, -0.21606445, -0.3083496, 0.029434204, -0.1373291, -0.14050293, 0.08514404);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_1);
					}
				}
				sum0_0 += crossed0_0.yxwz;
				sum0_1 += crossed0_1.yxwz;
				sum0_2 += crossed0_2.yxwz;
				sum0_3 += crossed0_3.yxwz;
			}
			barrier();
			if (thread < 128) {
				// Bias and activation, and back into the tile.
				real4 constant0_0 = real4(-0.072509766, 0.032958984, -0.02041626, 0.055725098);
				real4 constant0_1 = real4(0.101501465, -0.119018555, -0.023849487, 0.0075149536);
				real4 constant0_2 = real4(0.01675415, -0.11456299, -0.15197754, -0.07385254);
				real4 constant0_3 = real4(-0.10394287, -0.14172363, -0.08795166, 0.0657959);
				int top = cell_at(offset) + group * 2;
				real4 y0_0 = real4(sum0_0);
				y0_0 = y0_0 + constant0_0;
				y0_0 = clamp(y0_0, real4(0.0), real4(1.0));
				real4 y0_1 = real4(sum0_1);
				y0_1 = y0_1 + constant0_1;
				y0_1 = clamp(y0_1, real4(0.0), real4(1.0));
				real4 y0_2 = real4(sum0_2);
				y0_2 = y0_2 + constant0_2;
				y0_2 = clamp(y0_2, real4(0.0), real4(1.0));
				real4 y0_3 = real4(sum0_3);
				y0_3 = y0_3 + constant0_3;
				y0_3 = clamp(y0_3, real4(0.0), real4(1.0));
				set_cell(top, uvec4(narrow(real_for_half(y0_0)), narrow(real_for_half(y0_1))));
				set_cell(top + 1, uvec4(narrow(real_for_half(y0_2)), narrow(real_for_half(y0_3))));
			}
		}

		// Saved for a later pass
		barrier();
		for (int n = 0; n < 1; n++) {
			int i = thread + n * 128;
			if (i < 128) {
				int square = i >> 2;
				ivec2 offset = ivec2(square & 3, square >> 2) * 2 + (ivec2(i, i >> 1) & ivec2(1));
				ivec2 pixel = origin + offset;
				if (inside(pixel)) {
					uvec4 out0 = cell(cell_at(offset));
					write_plane(0, pixel, size, out0.xy);
					write_plane(1, pixel, size, out0.zw);
					uvec4 out1 = cell(cell_at(offset) + 1);
					write_plane(2, pixel, size, out1.xy);
					write_plane(3, pixel, size, out1.zw);
				}
			}
		}
	}
}

//!DESC small-clean fp16: pass 4 of 7
//!HOOK LUMA
//!BIND up811c9dc5_pass2
//!BIND up811c9dc5_pass3
//!SAVE up811c9dc5_pass4
//!COMPUTE 32 16 128 1
//!WIDTH LUMA.w 4 *
//!HEIGHT LUMA.h 1 *
//!COMPONENTS 4
//!WHEN OUTPUT.w LUMA.w / 1.3 > OUTPUT.h LUMA.h / 1.3 > *
// Mesa's OpenGL refuses an extension line here, so OpenGL computes in fp32. A libplacebo that is
// built with glslang alone does not define VULKAN.
#if (defined(VULKAN) || defined(GL_EXT_spirv_intrinsics)) && defined(GL_EXT_shader_explicit_arithmetic_types_float16)
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : enable
#define real4 f16vec4
#define real4x4 f16mat4
#define widen(words) f16vec4(unpackFloat2x16((words).x), unpackFloat2x16((words).y))
#define widen_swapped(words) widen(words >> 16 | words << 16)
uvec2 narrow(real4 v) { return uvec2(packFloat2x16(v.xy), packFloat2x16(v.zw)); }
// Direct3D may compute these halves in fp32. Adding what narrow cuts off makes it round.
real4 real_for_half(real4 v) { return v + (v - widen(narrow(v))); }
#else
#define real4 vec4
#define real4x4 mat4
#define widen(words) vec4(unpackHalf2x16((words).x), unpackHalf2x16((words).y))
#define widen_swapped(words) widen(words).yxwz
uvec2 narrow(real4 v) { return uvec2(packHalf2x16(v.xy), packHalf2x16(v.zw)); }
#define real_for_half(v) nearest_half(v)
#endif

#if defined(VULKAN) || defined(GL_EXT_spirv_intrinsics)
#extension GL_EXT_control_flow_attributes : enable
#define ROLLED [[dont_unroll]]
#define UNROLLED [[unroll]]
#else
#define ROLLED
#define UNROLLED
#endif
#define float2 vec2
#define float3 vec3
#define float4 vec4
// GPUs may cut off what a float has beyond a half's precision, and that adds up over the layers.
#define nearest_half(v) uintBitsToFloat((floatBitsToUint(v) + 0x1000u) & 0xFFFFE000u)
#define float_for_half(v) nearest_half(v)
#define inside(pixel) (all(greaterThanEqual(pixel, ivec2(0))) && all(lessThan(pixel, size)))
// Signed / and % take a dozen instructions. These are exact for the small counts within a tile.
#define quotient(i, n) ((i) * ((1 << 22) / (n) + 1) >> 22)
#define remainder(i, n) ((i) - quotient(i, n) * (n))

// A workgroup keeps 8x16 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 10x18 pixels, whose border goes stale as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared uvec4 tile[370];
// The casts cost nothing. Without them, Direct3D compiles a load for each use, which is slow.
#define cell(i) uvec4(ivec4(tile[i]))
#define cell_word(i, word) tile[i][word]
void set_cell(int i, uvec4 value) { tile[i] = value; }
int cell_at(ivec2 offset) { return (offset.x + 1) * 37 + (offset.y + 1) * 2; }

// Column d of w weighs input (output ^ d): a broadcast would halve the rate on some GPUs.
#define mac(sum, w, v, swapped) fma(w[3], swapped.zwxy, fma(w[2], v.zwxy, fma(w[1], swapped, fma(w[0], v, sum))))
// With two sums, the odd columns go into a second one, whose pairs of outputs are swapped.
#define mac2(sum, a, b, v) fma(b, v.zwxy, fma(a, v, sum))

void write_plane(int plane, ivec2 pixel, ivec2 size, uvec2 words) {
	imageStore(out_image, pixel + size * ivec2(plane % 4, plane / 4), vec4(widen(words)));
}
uvec2 read_1(int plane, ivec2 pixel, ivec2 size) {
	vec4 v = texelFetch(up811c9dc5_pass2_raw, pixel + size * ivec2(plane % 1, plane / 1), 0);
	return narrow(real4(v));
}
uvec2 read_2(int plane, ivec2 pixel, ivec2 size) {
	vec4 v = texelFetch(up811c9dc5_pass3_raw, pixel + size * ivec2(plane % 4, plane / 4), 0);
	return narrow(real4(v));
}

void hook() {
	int thread = int(gl_LocalInvocationIndex);
	ivec2 size = imageSize(out_image) / ivec2(4, 1);
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(8, 16);
	// The network runs only in tiles that are near detail.
	float4 flags = float4(widen(read_1(0, ivec2(gl_WorkGroupID.xy) * ivec2(1, 1) + ivec2(0, 0), ((size - 1) / ivec2(8, 16) + 1) * ivec2(1, 1))));
	bool busy = flags.x <= 3.0;
	if (busy) {

		// layers[4]: 3x3 convolution, 16 to 16 channels, in fp16
		// Load layers[2] into the tile.
		UNROLLED for (int n = 0; n < 2; n++) {
			int i = min(thread + n * 128, 179);
			int square = i >> 2;
			ivec2 offset = ivec2(remainder(square, 5), quotient(square, 5)) * 2 + (ivec2(i, i >> 1) & ivec2(1)) - 1;
			ivec2 pixel = origin + offset;
			ivec2 nearest = clamp(pixel, ivec2(0), size - 1);
			set_cell(cell_at(offset), uvec4(read_2(2 * 0, nearest, size), read_2(2 * 0 + 1, nearest, size)));
			set_cell(cell_at(offset) + 1, uvec4(read_2(2 * 1, nearest, size), read_2(2 * 1 + 1, nearest, size)));
		}
		{
			// A thread computes 1x1 pixels of 16 channels: sumR_N holds channels 4N to 4N + 3 of row R.
			int team = thread >> 3;
			int group = team >> 4;
			ivec2 offset = ivec2(thread & 7, (team & 15) * 1);
			int corner = cell_at(offset - 1);
			real4 sum0_0 = real4(0);
			real4 sum0_1 = real4(0);
			real4 sum0_2 = real4(0);
			real4 sum0_3 = real4(0);
			{
				real4 crossed0_0 = real4(0);
				real4 crossed0_1 = real4(0);
				real4 crossed0_2 = real4(0);
				real4 crossed0_3 = real4(0);
				barrier();
				if (thread < 128) {
					{
						// Column 0 of the kernel, over input channels 0 to 7.
						int top = corner;
						uvec4 in0 = cell(top);
						uvec4 in1 = cell(top + 2);
						uvec4 in2 = cell(top + 4);
						real4x4 w;
						real4 x0_0 = widen(in0.xy);
						real4 x1_0 = widen(in1.xy);
						real4 x2_0 = widen(in2.xy);
						w = real4x4(0.08605957, 0.04824829, -0.0044898987, 0.2043457, -0.10394287, 0.05593872, 0.0023765564, 0.026947021, 0.012908936, -0.17822266, 0.053894043, -0.054656982, -0.24133301, -0.10760498, -0.019012451, 0.19763184);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.07330322, -0.095581055, -0.064331055, 0.02619934, -0.10803223, -0.12213135, -0.068115234, 5.9604645e-08, -0.04397583, 0.008308411, 0.030975342, 0.13623047, 0.11218262, -0.07330322, -0.04714966, -0.004764557);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(0.11425781, 0.15893555, 0.08673096, -0.124694824, -0.017028809, -0.15063477, 0.049865723, 0.012390137, -0.23815918, 0.062408447, 0.0061950684, -0.20947266, 0.068115234, 0.0048599243, 0.019943237, 0.18591309);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(-0.019958496, -0.0692749, 0.016189575, -0.029037476, 0.12054443, -0.21203613, 0.01612854, -0.05178833, 0.032409668, -0.048217773, -0.0129470825, -0.30981445, -0.03314209, 0.024932861, -0.04840088, 0.029129028);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.15917969, 0.24133301, 0.19763184, 0.28271484, 0.08911133, 0.1763916, -0.038024902, -0.053894043, -0.09899902, -0.044555664, -0.017959595, 0.10217285, 0.025985718, -0.064575195, 0.004753113, 0.103271484);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(5.9604645e-08, -0.44873047, 0.011917114, -0.03668213, -0.054016113, -0.20031738, -0.005241394, -0.12866211, -0.029312134, -0.012466431, -0.09057617, -0.07861328, 0.054016113, 0.19055176, -0.09429932, -0.07623291);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(0.0121536255, 0.053894043, 0.22302246, -0.10974121, 0.031204224, -0.28442383, 0.14465332, -0.099121094, -0.11425781, -0.11633301, -0.030975342, -0.56347656, -0.073791504, -0.21142578, -0.054870605, 0.359375);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(0.057373047, -0.15368652, 0.009712219, 0.006454468, 0.024108887, -0.019958496, -0.12902832, -0.067993164, -0.012466431, 0.23205566, -0.019424438, -0.20654297, -0.16271973, 0.10723877, 0.06451416, -0.25585938);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.12915039, 0.4416504, 0.18859863, 0.106933594, -0.007423401, 0.103271484, -0.08557129, -0.044891357, -0.11187744, -0.07421875, 0.14367676, -0.1616211, 0.10394287, -0.07318115, -0.021392822, -0.18408203);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(-0.15637207, 0.05819702, -0.035736084, 0.04977417, -0.11633301, 0.009773254, -0.15979004, 0.011917114, 0.19543457, 0.02078247, 0.014297485, -0.25952148, 0.124694824, -0.11236572, -0.044555664, -0.061950684);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(0.14587402, 0.04537964, 0.13012695, -0.2993164, -0.17028809, 0.06317139, 0.014961243, -0.055755615, -0.20654297, 0.11633301, 0.012390137, 0.5932617, -0.13623047, -0.08508301, -0.07977295, 0.11151123);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(-0.049865723, -0.084350586, 0.061523438, 0.054840088, -0.13256836, -0.1171875, -0.012908936, 0.035614014, -0.062347412, 0.027114868, -0.009712219, 0.035491943, -0.042175293, 0.0473938, 0.03225708, 0.20397949);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.012908936, 0.09649658, 0.03591919, -0.026138306, 0.044555664, -0.0602417, -0.05227661, -0.058380127, -0.0043029785, -0.011138916, 0.0044898987, -0.007129669, -0.08166504, -0.051635742, 0.13549805, 0.022445679);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(-0.097717285, 0.13293457, -0.05718994, 0.04977417, -0.02078247, 0.053741455, -0.02619934, 5.9604645e-08, -0.024429321, -0.02909851, -0.047668457, 0.04977417, 0.08312988, -0.029312134, 0.18078613, -0.011917114);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.048614502, -0.08795166, 0.07434082, 0.024932861, -0.20422363, -0.14587402, 0.0947876, -0.08673096, -0.2746582, 0.034057617, -0.08673096, 0.05984497, 0.048217773, -0.0413208, -0.019943237, 0.018585205);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.03491211, -0.10845947, 0.07446289, 0.09033203, -0.15063477, -0.024932861, 0.045166016, 0.0064735413, 0.0074806213, 0.16271973, -0.035614014, -0.07421875, -0.11151123, -0.024932861, 0.025817871, 0.067993164);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(-0.034423828, 0.09283447, 0.39526367, -0.0023765564, 0.066833496, -0.012908936, -0.054656982, 0.03591919, -0.10760498, 0.037109375, 0.33666992, 0.106933594, -0.037109375, 5.9604645e-08, 0.111694336, -0.11224365);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(-0.14660645, -0.033233643, 0.095336914, -0.02619934, 0.0041542053, -0.09283447, 0.068115234, 0.05480957, -0.04397583, 0.033233643, 0.1977539, 0.123168945, 0.024932861, -0.053741455, 0.18078613, 0.011917114);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(0.06317139, 0.06524658, 0.080566406, 0.089782715, 0.27246094, 0.109375, 0.11468506, -0.024780273, 0.009719849, 0.073791504, -0.22924805, 0.10974121, -0.036895752, 0.048614502, -0.13964844, 0.012390137);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(0.20703125, -0.1928711, 0.1003418, -0.03225708, -0.117492676, -0.054870605, 0.01612854, 0.022659302, -0.029922485, 0.14160156, -0.0032367706, 0.16137695, -0.051208496, 0.014961243, 0.19360352, 0.1262207);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.025817871, 0.107666016, 0.15722656, -0.011878967, -0.007423401, -0.068847656, -0.11645508, -0.03591919, 0.008605957, 0.037109375, -0.06738281, 0.057037354, -0.118774414, 0.008605957, 0.06414795, -0.17956543);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(-0.11236572, 0.02078247, 0.08581543, -0.13098145, -0.11218262, -0.014656067, -0.13623047, -0.023834229, 0.06842041, -0.066467285, -0.014297485, 0.08911133, -0.095581055, -0.16125488, -0.083862305, 0.0262146);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.15551758, -0.10498047, 0.024780273, 0.17956543, -0.07092285, 0.06561279, 0.32910156, -0.03717041, -0.06317139, 0.1730957, -0.14245605, -0.039886475, 0.005672455, 0.18713379, 0.029922485, 0.11773682);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(0.16210938, -0.0692749, 0.058258057, -0.07745361, -0.054229736, -0.07232666, 0.04840088, -0.025894165, 0.06732178, 0.060272217, -0.0064735413, 0.012908936, 0.11151123, 0.08728027, 5.9604645e-08, 0.087402344);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_1);
					}
					{
						// Column 1 of the kernel, over input channels 0 to 7.
						int top = corner + 37;
						uvec4 in0 = cell(top);
						uvec4 in1 = cell(top + 2);
						uvec4 in2 = cell(top + 4);
						real4x4 w;
						real4 x0_0 = widen(in0.xy);
						real4 x1_0 = widen(in1.xy);
						real4 x2_0 = widen(in2.xy);
						w = real4x4(0.124816895, -0.09283447, -0.008979797, 0.08319092, -0.037109375, 0.07745361, 0.009506226, -0.040405273, -0.08178711, -0.11138916, 0.058380127, 0.040405273, -0.051971436, -0.043029785, 5.9604645e-08, -0.07183838);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.019546509, 0.0041542053, 0.021453857, -0.24633789, -0.05819702, -0.11236572, -0.007858276, -0.14770508, 0.014656067, 0.10803223, -0.035736084, 0.10479736, -0.024932861, 0.08306885, -0.16247559, 0.047668457);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(0.1239624, 0.014183044, -0.09295654, -0.014961243, -0.034057617, -0.1920166, -0.03491211, -0.13635254, -0.13366699, 0.16455078, -0.012390137, -0.11468506, -0.07659912, -0.06561279, -0.039886475, 0.20446777);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(0.0074806213, -0.054229736, 0.0129470825, 0.13549805, 0.084350586, 0.099731445, -0.012908936, -0.09063721, -0.012466431, -0.19885254, -0.019424438, 0.10003662, -0.03918457, 0.1496582, 0.061309814, 0.13598633);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.51220703, 0.10021973, 0.38623047, 0.26611328, 0.2524414, -0.08178711, -0.121154785, -0.107788086, -0.0043029785, 0.2524414, -0.026947021, -0.076049805, 0.029693604, -0.11187744, 0.1616211, 0.18859863);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.0635376, 0.14550781, -0.030975342, 0.11529541, -0.24938965, 0.058624268, 0.034057617, 0.011917114, 0.07330322, 0.033233643, -0.061950684, -0.11791992, 0.095581055, -0.4104004, -0.107421875, -0.08099365);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(-0.05102539, 0.011352539, 0.13635254, 0.25439453, -0.09362793, -0.097229004, -0.0049858093, -0.22924805, -0.16772461, -0.08514404, 0.30981445, -0.029922485, -0.053894043, 0.0413208, 0.014961243, 0.26635742);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(0.019958496, 0.1385498, 0.022659302, 0.006454468, -0.24108887, -0.1171875, -0.16772461, 0.15856934, -0.08227539, 0.03616333, -0.3852539, -0.035491943, 0.117492676, 0.296875, 0.003227234, 0.1262207);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.08605957, 0.36743164, 0.1661377, 0.038024902, 0.11505127, -0.021514893, -0.13549805, 0.058380127, -0.25830078, 0.04824829, 0.09429932, -0.23046875, -0.007423401, -0.051635742, -0.20678711, -0.13916016);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(0.034210205, 0.10803223, -0.009529114, -0.031433105, 0.045715332, -0.097717285, 0.005241394, 0.13110352, -0.22961426, 0.124694824, -0.121520996, 0.11004639, 0.18286133, -0.0635376, -0.28027344, 0.15014648);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(0.0048599243, 0.02268982, 0.14245605, -0.064819336, -0.07659912, 0.26245117, 5.9604645e-08, -0.13635254, 0.12634277, -0.034057617, 0.27270508, 5.9604645e-08, -0.019866943, 0.0413208, -0.044891357, 0.06817627);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(-0.17956543, -0.15966797, 0.08416748, -0.035491943, -0.2290039, -0.2244873, -0.14196777, 0.09710693, -0.10974121, 0.045196533, 0.04208374, 0.18066406, -0.14465332, 0.15966797, -0.20654297, 0.061523438);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.08605957, 0.18188477, 0.107788086, 0.087890625, -0.10394287, -0.10760498, 0.109313965, -0.026947021, -0.18933105, 0.051971436, 0.044891357, 0.26611328, -0.07421875, -0.043029785, 0.004753113, 0.017959595);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(-0.14172363, -0.033233643, -0.0262146, 0.020965576, -0.10803223, -0.09283447, -0.09173584, -0.030975342, 0.1026001, -0.008308411, 0.2692871, 0.13623047, 0.13708496, 0.15637207, 0.2697754, 0.07385254);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.1385498, 0.02268982, 0.061950684, 0.08477783, -0.18725586, -0.031585693, 0.024932861, -0.080566406, -0.15307617, 0.20422363, -0.0061950684, 0.03491211, 0.028366089, -0.021881104, -0.0049858093, 0.08673096);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(-0.029922485, 0.054229736, 0.0064735413, 0.05807495, 0.2290039, -0.07733154, 0.07745361, -0.09387207, 0.049865723, -0.15063477, -0.087402344, -0.35180664, 0.027114868, 0.05984497, -0.12261963, 0.0032367706);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(-0.051635742, 0.19677734, 0.22009277, 0.004753113, 0.037109375, -0.0043029785, -0.07366943, 0.3413086, -0.10760498, 0.10394287, -0.3322754, 0.040405273, 0.1484375, -0.13769531, 0.061767578, -0.1706543);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.58154297, 0.42382812, 0.09057617, 0.25683594, -0.033233643, 0.014656067, -0.18347168, 0.05480957, -0.18078613, -0.16625977, 0.2836914, 0.31176758, 0.20776367, -0.07330322, 0.07336426, 0.064331055);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(0.0340271, 0.20715332, 0.14868164, -0.0947876, 0.09643555, -0.2697754, 0.089782715, -0.16723633, -0.25268555, 0.107788086, 0.11773682, 0.17956543, 0.0028362274, 0.17736816, -0.19946289, 0.080566406);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(-0.11224365, 0.12054443, 0.09063721, -0.103271484, -0.2290039, -0.062347412, -0.2775879, 0.061523438, -0.15966797, 0.23803711, -0.21044922, -0.07098389, -0.18981934, 0.03741455, -0.19360352, -0.0647583);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.0602417, -0.14477539, 0.08081055, 0.078430176, -0.17443848, -0.05593872, -0.09503174, -0.18408203, -0.051635742, 0.033416748, 0.031433105, -0.1829834, 0.11138916, 0.03012085, 0.11645508, -0.18408203);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(-0.048858643, 0.0041542053, 0.13110352, -0.14672852, 0.19946289, 0.06842041, -0.16772461, 0.021453857, 0.048858643, -0.008308411, 0.004764557, 0.14416504, -0.049865723, 0.11236572, 0.031433105, 0.07861328);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.0680542, 0.13330078, 0.08673096, -0.2644043, -0.036895752, -0.15063477, 0.12963867, 0.018585205, -0.0048599243, 0.22692871, -0.14868164, -0.07977295, 0.005672455, 0.0413208, -0.1895752, -0.13635254);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(0.13464355, 0.042175293, 0.09710693, 0.28710938, -0.117492676, -0.13964844, 0.103271484, 0.0032367706, -0.09729004, 0.045196533, 0.077697754, -0.035491943, -0.054229736, -0.062347412, 0.14196777, -0.03237915);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_1);
					}
					{
						// Column 2 of the kernel, over input channels 0 to 7.
						int top = corner + 74;
						uvec4 in0 = cell(top);
						uvec4 in1 = cell(top + 2);
						uvec4 in2 = cell(top + 4);
						real4x4 w;
						real4 x0_0 = widen(in0.xy);
						real4 x1_0 = widen(in1.xy);
						real4 x2_0 = widen(in2.xy);
						w = real4x4(0.034423828, 0.07421875, 0.040405273, 0.042785645, -0.08911133, 0.20227051, -0.011878967, 0.121276855, -0.08178711, -0.059387207, 0.017959595, -0.11645508, -0.11505127, 0.12915039, 0.08319092, -0.2783203);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.024429321, -0.024932861, 0.014297485, -0.005241394, 0.045715332, 0.11236572, -0.02619934, -0.035736084, -0.009773254, -0.008308411, -0.011917114, -0.055023193, 0.11218262, -0.097717285, -0.14929199, 0.0881958);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(0.10205078, 0.124816895, 0.07434082, -0.049865723, -0.0028362274, -0.038879395, 0.054870605, -0.14868164, -0.14099121, -0.014183044, -0.018585205, 0.064819336, -0.005672455, 0.15795898, -0.024932861, -0.12390137);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(0.019958496, 0.03918457, 0.061523438, 0.035491943, 0.018081665, -0.07733154, 0.012908936, -0.2265625, 0.017456055, 0.060272217, -0.11651611, 0.083862305, -0.042175293, -0.07977295, 0.07421875, -0.1262207);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.23242188, -0.41577148, 0.03591919, 0.014259338, -0.14111328, -0.012908936, -0.087890625, -0.040405273, -0.10760498, 0.09649658, 0.008979797, -0.13781738, -0.0037117004, 0.14196777, 0.10217285, -0.1706543);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.08795166, -0.13293457, 0.033355713, 0.09173584, -0.099731445, 0.40063477, -0.06549072, 0.0524292, 0.058624268, 0.02078247, -0.038116455, -0.18603516, 0.099731445, 0.019546509, 0.007858276, 0.02859497);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(0.024307251, -0.008514404, 0.20446777, -0.024932861, 0.0028362274, 0.01701355, 0.12963867, -0.24780273, -0.22607422, 0.04257202, -0.061950684, 0.099731445, 0.053894043, 0.0121536255, -0.009971619, -0.29125977);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(-0.0049858093, -0.17773438, 0.29125977, 0.12585449, 0.20788574, -0.14709473, 0.20007324, 0.0064735413, 0.09729004, 0.054229736, -0.16833496, 0.21618652, -0.03616333, 0.15466309, 0.003227234, -0.36254883);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.1463623, 0.10394287, 0.15722656, -0.019012451, 0.17077637, -0.07745361, -0.090270996, 0.008979797, -0.20227051, 0.044555664, -0.053894043, 0.030883789, 0.066833496, -0.008605957, 0.2043457, -0.37719727);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(0.2541504, -0.21191406, 0.047668457, 0.02619934, 0.05819702, 0.034210205, -0.10479736, 0.0023822784, 0.039093018, -0.024932861, -0.09295654, -0.041931152, 0.033233643, -0.004886627, 0.02619934, -0.09295654);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(0.05831909, 0.011352539, 0.24157715, -0.13464355, -0.05105591, 0.087524414, 0.1595459, -0.25390625, -0.080200195, -0.048217773, -0.06817627, 0.11468506, 0.053894043, -0.080200195, -0.049865723, -0.04336548);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(0.024932861, -0.11450195, 0.08416748, 0.003227234, -0.051208496, -0.114746094, -0.11291504, 0.0032367706, -0.0473938, 0.060272217, -0.2590332, 0.2130127, -0.12658691, 0.052368164, 0.13232422, 0.035614014);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(0.10760498, 0.044555664, 0.04940796, -0.040405273, -0.033416748, 0.047332764, 0.06414795, -0.03591919, -0.25830078, 0.118774414, -0.053894043, 0.14489746, -0.13366699, -0.1204834, -0.038024902, -0.107788086);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(-0.039093018, -0.05819702, 0.011917114, 0.060272217, -0.054016113, -0.053741455, 0.03930664, 0.021453857, -0.08306885, -0.062347412, -0.119140625, 0.09692383, 0.1538086, 0.2541504, 0.007858276, 0.019058228);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.0072898865, 0.011352539, 0.061950684, 0.019943237, 0.068115234, -0.11663818, 0.064819336, 0.10534668, -0.23083496, -0.008514404, -0.061950684, 0.009971619, -0.0028362274, -0.2163086, 0.014961243, -0.049560547);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.07733154, 0.12658691, 0.07122803, 0.103271484, -0.03314209, 0.032409668, 5.9604645e-08, -0.04208374, 0.05984497, -0.024108887, 0.10357666, -0.1484375, 0.08135986, 0.092285156, 0.103271484, 0.077697754);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(0.05593872, -0.059387207, 0.058380127, 0.09265137, -0.07421875, -0.038726807, -0.076049805, 0.089782715, -0.13342285, -0.15222168, -0.09881592, -0.030883789, -0.014846802, -0.17211914, 0.09979248, -0.26953125);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(-0.034210205, -0.103881836, 0.08343506, -0.19128418, -0.1953125, 0.34204102, -0.11791992, 0.08343506, 0.14172363, -0.4946289, -0.0262146, 0.09173584, -0.03741455, -0.009773254, 0.09954834, 0.116760254);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(-0.024307251, 0.017028809, 0.06817627, 0.009971619, -0.13049316, 0.0680542, 0.07977295, -0.06817627, 0.17504883, -0.056732178, 0.049560547, 0.009971619, 5.9604645e-08, 0.0048599243, -0.07977295, -0.39648438);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(0.08227539, -0.084350586, -0.025894165, 0.28710938, -0.015068054, 0.089782715, 0.1451416, -0.1262207, -0.044891357, -0.1928711, -0.009712219, 0.27416992, -0.10845947, -0.054870605, -0.13879395, -0.19104004);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.051635742, -0.11505127, 0.04940796, 0.06414795, -0.014846802, -0.051635742, 0.061767578, -0.18408203, -0.08605957, 0.10394287, 0.06286621, 0.021392822, 0.10021973, -0.034423828, 0.019012451, -0.058380127);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(-0.053741455, -0.13293457, 0.021453857, 0.08123779, 0.11218262, 0.07330322, -0.034057617, 0.047668457, 0.029312134, -0.32006836, 0.02859497, 0.031433105, 0.095581055, -0.08306885, 0.09429932, 0.08343506);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(5.9604645e-08, 0.028366089, 0.0061950684, -0.089782715, 0.025527954, -0.048614502, 0.019943237, -0.024780273, -0.0048599243, 0.008514404, -0.11151123, -0.0049858093, -0.048217773, -0.038879395, -0.03491211, 0.012390137);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(0.052368164, -0.03314209, -0.022659302, 0.06774902, 0.09039307, -0.017456055, -0.025817871, 0.061523438, -0.064819336, -0.087402344, -0.016189575, -0.006454468, -0.07531738, -0.124694824, -0.003227234, 5.9604645e-08);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_1);
					}
					{
						// Column 0 of the kernel, over input channels 8 to 15.
						int top = corner + 1;
						uvec4 in0 = cell(top);
						uvec4 in1 = cell(top + 2);
						uvec4 in2 = cell(top + 4);
						real4x4 w;
						real4 x0_0 = widen(in0.xy);
						real4 x1_0 = widen(in1.xy);
						real4 x2_0 = widen(in2.xy);
						w = real4x4(-0.008605957, -0.059387207, 0.013473511, -0.026138306, -0.2932129, 0.051635742, -0.08557129, -0.06286621, 0.07318115, -0.26733398, 0.22009277, -0.08319092, -0.037109375, 0.017211914, -0.023757935, 0.1616211);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.014656067, 0.08312988, 0.1048584, 0.07336426, -0.11633301, 0.1026001, 0.14416504, -0.004764557, -0.14660645, 0.0041542053, 0.08343506, 0.04714966, -0.04156494, 0.078186035, -0.028823853, -0.011917114);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(0.09234619, -0.08227539, 0.15490723, 5.9604645e-08, -0.014183044, -0.11907959, -0.024932861, -0.030975342, -0.18713379, -0.053894043, 0.10534668, -0.0049858093, -0.053894043, 0.0947876, -0.049865723, -0.012390137);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(-0.11968994, 0.042175293, 0.11004639, 0.051635742, -0.048217773, 5.9604645e-08, 0.035491943, 0.03237915, -0.13720703, 0.042175293, -0.1003418, 0.15161133, 0.030136108, -0.039916992, -0.12585449, -0.045318604);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.1463623, -0.007423401, -0.053894043, 0.059417725, 0.08166504, 0.18933105, 0.09979248, 0.026947021, 0.08605957, -0.33398438, -0.08532715, -0.01663208, 0.018554688, 0.021514893, -0.023757935, 0.08532715);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.19055176, 0.11633301, -0.040496826, 0.083862305, 0.024932861, -0.18078613, -0.18078613, -0.042907715, -0.07330322, -0.07067871, -0.13110352, -0.06286621, -0.062347412, -0.009773254, -0.083862305, 0.004764557);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(-0.11907959, 0.20141602, 0.08673096, 0.014961243, 5.9604645e-08, -0.087524414, 0.19946289, 0.055755615, -0.05102539, -0.07092285, -0.14245605, 0.029922485, -0.073791504, 0.0024299622, 0.06982422, 0.1920166);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(0.03741455, 0.14160156, 0.016189575, -0.025817871, 0.08135986, 5.9604645e-08, 0.029037476, -0.045318604, 0.039916992, 0.027114868, -0.025894165, -0.3840332, -0.10247803, 0.017456055, -0.14196777, 0.1295166);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(-0.008605957, 0.10394287, 0.031433105, 0.009506226, 0.15588379, -0.047332764, -0.03326416, 0.07635498, 0.012908936, -0.21899414, -0.06286621, -0.07366943, 0.04083252, 0.09899902, -0.078430176, -0.1616211);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(-0.08306885, 0.008308411, -0.0023822784, 0.05239868, 0.13708496, -0.078186035, -0.2043457, -0.016677856, 0.13684082, -0.05819702, 0.12390137, 0.17822266, -0.008308411, 0.039093018, 0.22277832, 0.016677856);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(-0.087524414, 0.14758301, -0.06817627, 0.019943237, -0.036895752, -0.014579773, 0.10974121, 5.9604645e-08, 0.17736816, -0.113464355, 0.018585205, 0.17956543, 0.02268982, 0.097229004, -0.1496582, -0.1796875);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(-0.22692871, -0.024108887, -0.055023193, 0.029037476, 0.057250977, 0.114746094, -0.083862305, -0.0647583, 0.017456055, 0.018081665, -0.15209961, -0.17102051, 0.123535156, 0.019958496, -0.12585449, 0.07446289);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.07745361, -0.066833496, 0.08081055, -0.004753113, 0.21154785, 0.09899902, -0.03564453, 0.013473511, -0.103271484, -0.23754883, -0.17956543, 0.03564453, -0.09283447, -0.0043029785, -0.06890869, 0.044891357);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.21008301, -0.10803223, -0.050048828, 0.02357483, 0.07067871, -0.029312134, 0.11791992, -0.016677856, 0.1270752, 0.05819702, -0.021453857, -0.018341064, 0.23693848, 0.039093018, 0.020965576, 0.014297485);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(-0.11663818, -0.08795166, 0.17346191, 0.03491211, 0.053894043, 0.13366699, 0.14465332, 0.0061950684, -0.12634277, -0.005672455, -0.07434082, -0.124694824, -0.019866943, -0.01701355, -0.06982422, -0.06817627);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.0049858093, 0.09643555, 0.07446289, 0.003227234, 0.08135986, 0.024932861, 0.009681702, 0.0129470825, -0.022445679, -0.045196533, 0.04208374, 0.012908936, 0.0060272217, -0.0074806213, 0.15161133, -0.077697754);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(-0.012908936, 5.9604645e-08, 0.044891357, 0.028518677, 0.022277832, 0.103271484, -0.078430176, -0.08081055, -0.047332764, -0.28955078, 5.9604645e-08, 0.04989624, 0.10021973, -0.034423828, -0.15917969, -0.008979797);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.10748291, -0.08312988, 0.066711426, 0.028823853, 0.21191406, -0.014656067, 0.031433105, 0.0262146, 0.13684082, 0.02909851, -0.035736084, -0.10217285, 0.13708496, -0.06842041, -0.14672852, 0.0071487427);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(0.12634277, -0.107788086, 0.07434082, 5.9604645e-08, -0.33764648, 0.13366699, 0.18457031, -0.012390137, -0.0121536255, 0.028366089, 0.055755615, -0.16955566, 0.014183044, -0.029159546, -0.07977295, 0.024780273);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(0.0074806213, 0.087402344, 0.10357666, 0.038726807, 0.09338379, 0.064819336, -0.061309814, 0.0129470825, -0.017456055, -0.030136108, 0.08093262, -0.009681702, 0.07531738, 0.017456055, 0.029037476, -0.03237915);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.07745361, -0.14477539, 0.089782715, -0.011878967, 0.11505127, 0.047332764, -0.15441895, 0.0044898987, -0.043029785, -0.19299316, -0.14367676, 0.09979248, -0.17443848, -0.012908936, -0.078430176, -0.09429932);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(0.019546509, -0.103881836, 0.035736084, -0.05239868, 0.07067871, -0.053741455, -0.002620697, 0.0071487427, 0.14172363, -0.0041542053, 0.100097656, -0.018341064, 0.19116211, 0.078186035, 0.055023193, -0.0071487427);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.16040039, 0.14758301, 0.15490723, -0.024932861, -0.036895752, 0.060760498, -0.0049858093, 0.024780273, -0.01701355, 0.025527954, -0.018585205, -0.064819336, -0.048217773, 0.021881104, -0.10974121, -0.13012695);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(0.017456055, 0.20483398, 0.09063721, -0.03225708, -0.045196533, 0.062347412, -0.012908936, -0.019424438, -0.022445679, 0.024108887, 0.087402344, -0.022583008, 0.027114868, -0.0049858093, -0.012908936, -0.13269043);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_1);
					}
					{
						// Column 1 of the kernel, over input channels 8 to 15.
						int top = corner + 38;
						uvec4 in0 = cell(top);
						uvec4 in1 = cell(top + 2);
						uvec4 in2 = cell(top + 4);
						real4x4 w;
						real4 x0_0 = widen(in0.xy);
						real4 x1_0 = widen(in1.xy);
						real4 x2_0 = widen(in2.xy);
						w = real4x4(0.22802734, 0.051971436, -0.017959595, -0.021392822, -0.19677734, -0.08605957, -0.08557129, 0.08532715, -0.038726807, 0.066833496, 0.06738281, -0.01663208, 0.044555664, -0.012908936, -0.09265137, 0.03591919);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.1270752, -0.024932861, -0.061950684, 0.1126709, -0.03741455, 0.029312134, -0.28564453, 0.042907715, 0.18078613, 0.02909851, -0.004764557, 0.2043457, 0.062347412, 0.014656067, 0.057647705, 0.019058228);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(0.10205078, -0.008514404, 0.07434082, 5.9604645e-08, 0.02268982, -0.06317139, -0.10473633, 5.9604645e-08, -0.10449219, -0.014183044, -0.012390137, 0.0748291, 0.12200928, 0.024307251, -0.08477783, 0.15490723);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(-0.064819336, 0.045196533, -0.08093262, -0.05807495, -0.10247803, -0.022445679, -0.083862305, 0.038848877, 0.017456055, 0.045196533, 0.07446289, 0.06451416, 0.012054443, -0.022445679, 0.009681702, 0.07446289);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.09899902, 0.19677734, -0.5341797, -0.17822266, -0.051971436, 0.20227051, 0.15209961, 0.09881592, 0.08605957, -0.051971436, 0.06738281, 0.10455322, 0.24499512, 0.15063477, -0.007129669, 0.053894043);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.1661377, 0.17041016, -0.19067383, -0.070739746, -0.095581055, -0.39575195, -0.020965576, 0.009529114, -0.19055176, 0.062347412, 0.021453857, 0.070739746, 0.17871094, -0.1661377, -0.020965576, 0.047668457);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(0.26000977, 0.17028809, 0.7373047, 0.10473633, -0.17871094, -0.06561279, -0.32910156, 0.012390137, -0.23571777, -0.02268982, 0.26635742, -0.039886475, 0.053894043, -0.06317139, -0.099731445, 0.012390137);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(-0.25195312, 0.10845947, -0.10681152, -0.041931152, -0.35864258, -0.22937012, -0.16137695, -0.022659302, -0.16955566, -0.060272217, 0.20715332, -0.1161499, -0.09039307, -0.0473938, -0.15808105, 0.025894165);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.068847656, 0.13366699, -0.053894043, -0.007129669, 0.11138916, 0.11187744, 0.22338867, 0.103271484, 0.047332764, 5.9604645e-08, -0.116760254, -0.18054199, -0.051971436, 0.124816895, -0.021392822, -0.089782715);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(0.0635376, -0.21606445, -0.02859497, -0.15454102, -0.17871094, -0.1270752, -0.041931152, -0.100097656, 0.28344727, 0.02909851, 0.0881958, 0.04714966, -0.062347412, -0.048858643, 0.007858276, -0.0023822784);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(0.11663818, 0.20422363, -0.18591309, 0.16955566, 0.034057617, -0.23083496, -0.06982422, 0.21069336, 0.009719849, -0.028366089, -0.14868164, -0.13464355, -0.053894043, 0.009719849, 0.064819336, 0.0061950684);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(-0.027435303, -0.14160156, 0.09710693, -0.20654297, 0.057250977, 0.03741455, 0.16772461, -0.035614014, 0.14208984, -0.042175293, 0.0064735413, 0.019363403, 0.14758301, 0.029922485, -0.30322266, 0.16833496);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(0.36572266, 0.05569458, 0.13476562, 0.011878967, 0.1484375, 0.13769531, -0.078430176, -0.06738281, 0.1463623, -0.23388672, -0.1706543, -0.087890625, 0.05569458, -0.025817871, -0.011878967, 0.2290039);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.42504883, -0.14550781, -0.1739502, -0.034057617, 0.02909851, -0.117248535, 0.02357483, -0.009529114, -0.058624268, 0.03741455, -0.08099365, -0.20178223, 0.033233643, 5.9604645e-08, 0.03668213, 0.0690918);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.060760498, -0.04537964, 0.018585205, 0.064819336, -0.073791504, 0.13366699, 0.089782715, 0.055755615, -0.106933594, -0.014183044, 5.9604645e-08, 0.0049858093, -0.1418457, 0.0340271, 0.039886475, 0.024780273);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.062347412, -0.06329346, 0.08416748, 0.061309814, -0.084350586, 0.057373047, 0.051635742, 0.058258057, -0.017456055, -0.024108887, -0.035614014, -0.04840088, -0.042175293, 0.0024929047, 0.09680176, -0.04208374);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(-0.05593872, 0.011138916, 0.09881592, 0.004753113, 0.04083252, -0.18078613, 0.14489746, -0.058380127, 0.068847656, -0.28955078, 0.26953125, 0.028518677, -0.07421875, 5.9604645e-08, 5.9604645e-08, -0.116760254);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(-0.024429321, 0.054016113, -0.22167969, 0.002620697, 0.08312988, -0.029312134, -0.29077148, 0.07147217, -0.09283447, -0.03741455, -0.1048584, -0.04714966, 0.124694824, -0.117248535, 0.25683594, -0.0881958);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(0.25756836, 0.068115234, 0.10534668, 0.019943237, -0.17028809, 0.05831909, 0.16455078, -0.018585205, 0.11425781, 0.036895752, 0.22302246, 0.014961243, -0.1928711, 0.087524414, -0.024932861, -0.16723633);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(0.20446777, 0.23498535, 0.13916016, 0.054840088, -0.09039307, 0.057373047, -0.11291504, 0.07446289, 0.099731445, 0.0030136108, 0.087402344, -0.15808105, -0.2199707, -0.014961243, -0.22265625, 0.08416748);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.12915039, -0.044555664, 0.022445679, -0.030883789, 0.09649658, 0.021514893, 5.9604645e-08, 0.031433105, 0.012908936, -0.16699219, -0.18408203, 0.123535156, -0.09649658, -0.025817871, -0.19482422, -0.15722656);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(-0.11236572, -0.02909851, -0.059570312, 0.031433105, 0.012466431, 0.11236572, 0.031433105, 0.009529114, 0.009773254, -0.008308411, 0.13110352, -0.018341064, -0.0748291, 0.014656067, -0.03930664, 0.16687012);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.109375, 0.031204224, 0.080566406, -0.049865723, -0.014183044, 0.111816406, -0.054870605, 0.024780273, 0.024307251, 0.014183044, -0.09295654, 0.11468506, 5.9604645e-08, -0.019439697, -0.029922485, -0.12390137);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(-0.0049858093, 0.123535156, 0.016189575, 0.03225708, 0.13256836, 0.044891357, 0.022583008, 5.9604645e-08, -0.11224365, 0.09039307, 0.08093262, 0.12585449, -0.051208496, -0.0074806213, -0.21618652, 0.11328125);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_1);
					}
					{
						// Column 2 of the kernel, over input channels 8 to 15.
						int top = corner + 75;
						uvec4 in0 = cell(top);
						uvec4 in1 = cell(top + 2);
						uvec4 in2 = cell(top + 4);
						real4x4 w;
						real4 x0_0 = widen(in0.xy);
						real4 x1_0 = widen(in1.xy);
						real4 x2_0 = widen(in2.xy);
						w = real4x4(0.043029785, 0.077941895, 0.013473511, -0.08081055, -0.077941895, -0.05593872, -0.15441895, 0.06286621, 0.32714844, -0.14477539, 0.022445679, 0.090270996, 0.17822266, 0.0043029785, 0.03326416, -0.1616211);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.07330322, -0.08312988, 0.10247803, 0.005241394, -0.07067871, 0.12213135, -0.15979004, 0.0071487427, 0.16125488, 0.03741455, -0.016677856, -0.09954834, -0.19116211, 0.07330322, 0.17028809, 0.035736084);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(-0.009719849, 0.005672455, -0.04336548, 0.014961243, -0.034057617, 0.0826416, -0.019943237, 0.030975342, 0.1895752, 0.02268982, -0.018585205, 0.064819336, -0.017028809, 0.026733398, -0.0049858093, -0.030975342);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(-0.11224365, -0.09338379, -0.16186523, 0.025817871, -0.2770996, -0.012466431, -0.012908936, 0.061523438, -0.07232666, 0.0692749, -0.17480469, 0.103271484, -0.06628418, -0.0074806213, 0.025817871, 0.022659302);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(-0.017211914, 0.077941895, 0.121276855, -0.09979248, 0.12988281, 0.0043029785, -0.054656982, 0.13916016, 0.16357422, -0.12988281, 0.17956543, 0.11407471, -0.025985718, -0.08605957, 0.09503174, -0.21557617);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.1026001, -0.0748291, -0.050048828, -0.2253418, 0.1538086, 0.13684082, 0.14929199, -0.045288086, 0.12213135, -0.05819702, 0.033355713, 0.09954834, 0.11218262, -0.13684082, 0.13366699, 0.09057617);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(0.0024299622, -0.0028362274, 0.061950684, -0.03491211, -0.05105591, 0.048614502, -0.23937988, 0.24780273, -0.28930664, -0.039733887, 0.09295654, 0.05984497, 0.05105591, -0.0413208, 5.9604645e-08, -0.049560547);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(-0.11224365, -0.060272217, -0.016189575, -0.12585449, -0.2019043, 0.009971619, 0.022583008, 0.061523438, 0.11968994, -0.16271973, -0.009712219, -0.025817871, 0.084350586, -0.044891357, 0.022583008, 0.009712219);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.012908936, 0.21899414, -0.013473511, 0.019012451, -0.059387207, 5.9604645e-08, 0.011878967, 0.19311523, 0.09039307, 0.0037117004, 0.07183838, 0.06652832, 0.011138916, 0.0602417, 0.021392822, -0.15270996);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(-0.1270752, -0.103881836, -0.047668457, -0.083862305, 0.103881836, 0.034210205, -0.002620697, -0.11199951, -0.029312134, 0.08312988, 0.047668457, 0.08123779, 0.11218262, -0.048858643, 0.123168945, 0.05480957);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(-0.109375, 0.10498047, -0.080566406, -0.0049858093, 0.034057617, 0.17504883, -0.019943237, 0.1796875, -0.1385498, -0.04537964, 0.07434082, 5.9604645e-08, -0.011352539, 0.121520996, -0.05984497, -0.055755615);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(-0.03491211, 0.07232666, 0.05178833, -0.09033203, 0.015068054, -0.012466431, 0.05807495, 0.016189575, -0.017456055, -0.11151123, 0.0647583, 0.054840088, 0.030136108, -0.07232666, -0.093566895, -0.067993164);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.10760498, -0.12988281, 0.29638672, 0.01663208, 0.23754883, 0.27978516, 0.038024902, -0.031433105, 0.012908936, -0.2783203, 0.0044898987, 0.0023765564, -0.16699219, -0.03012085, 0.061767578, 0.07183838);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.0635376, -0.23693848, -0.0881958, -0.002620697, 0.02078247, -0.117248535, -0.07598877, 0.004764557, -0.048858643, -0.008308411, 0.15490723, -0.10479736, 0.12878418, -0.048858643, -0.057647705, 0.016677856);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(-0.024307251, -0.056732178, 0.2849121, 0.08477783, 0.014183044, 0.22607422, -0.03491211, -0.024780273, -0.111816406, 5.9604645e-08, 0.17346191, -0.044891357, -0.053894043, 0.036468506, 0.11468506, -0.08673096);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.044891357, 0.03616333, 0.22338867, -0.061309814, 0.09338379, -0.054870605, -0.103271484, 0.0032367706, 0.049865723, -0.03918457, 0.10681152, 0.01612854, -0.15368652, -0.012466431, -0.06451416, -0.13916016);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(-0.034423828, 0.022277832, 0.13916016, -0.009506226, 0.018554688, 0.2668457, 0.087890625, -0.07635498, 5.9604645e-08, -0.22277832, -0.20202637, -0.087890625, 0.011138916, -0.025817871, -0.026138306, 0.031433105);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(-0.10748291, -0.14550781, -0.12634277, 0.03668213, -0.04156494, -0.08795166, 0.068115234, 0.019058228, -0.17102051, 0.02909851, -0.004764557, 0.04714966, 0.14550781, -0.058624268, -0.070739746, 0.040496826);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(0.20178223, -0.056732178, 0.018585205, 0.014961243, -0.011352539, 0.14099121, -0.08477783, 0.012390137, -0.0121536255, 0.028366089, 0.17346191, -0.16455078, -0.04537964, 0.038879395, 0.06982422, -0.22302246);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(-0.08477783, -0.042175293, 0.16186523, 0.04840088, -0.030136108, 0.049865723, -0.09680176, -0.016189575, 0.13464355, -0.0060272217, 0.03237915, -0.06451416, 0.06628418, 0.0049858093, 0.051635742, -0.0129470825);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.12915039, -0.21533203, 0.06738281, -0.040405273, -0.011138916, 0.047332764, 0.019012451, 0.04940796, 0.017211914, -0.296875, -0.103271484, -0.028518677, -0.18566895, -0.008605957, -0.009506226, 0.03591919);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(0.039093018, 0.054016113, -0.021453857, -0.018341064, 0.008308411, -0.117248535, -0.06286621, -0.023834229, 0.18078613, 0.016616821, 0.064331055, -0.034057617, -0.05819702, 0.004886627, -0.018341064, 0.0023822784);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.2722168, -0.04257202, 0.080566406, -0.029922485, -0.014183044, -0.106933594, -0.0049858093, 0.012390137, -0.10205078, 0.04537964, -0.080566406, -0.234375, -0.005672455, 0.0340271, 0.064819336, -0.08673096);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(0.054870605, 0.07232666, -0.08093262, 0.041931152, 0.0692749, 0.017456055, -0.119384766, -0.045318604, 0.012466431, 0.03314209, 0.09063721, -0.025817871, -0.0060272217, -0.024932861, 0.04840088, 0.016189575);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_1);
					}
				}
				sum0_0 += crossed0_0.yxwz;
				sum0_1 += crossed0_1.yxwz;
				sum0_2 += crossed0_2.yxwz;
				sum0_3 += crossed0_3.yxwz;
			}
			barrier();
			if (thread < 128) {
				// Bias and activation, and back into the tile.
				real4 constant0_0 = real4(-0.0064315796, 0.0008792877, 0.023223877, -0.053771973);
				real4 constant0_1 = real4(0.026184082, 0.029388428, -0.06341553, -0.07861328);
				real4 constant0_2 = real4(-0.034851074, -0.005027771, 0.06506348, 0.06341553);
				real4 constant0_3 = real4(-0.024627686, 0.059173584, 0.089782715, 0.009994507);
				int top = cell_at(offset) + group * 2;
				real4 y0_0 = real4(sum0_0);
				y0_0 = y0_0 + constant0_0;
				y0_0 = clamp(y0_0, real4(0.0), real4(1.0));
				real4 y0_1 = real4(sum0_1);
				y0_1 = y0_1 + constant0_1;
				y0_1 = clamp(y0_1, real4(0.0), real4(1.0));
				real4 y0_2 = real4(sum0_2);
				y0_2 = y0_2 + constant0_2;
				y0_2 = clamp(y0_2, real4(0.0), real4(1.0));
				real4 y0_3 = real4(sum0_3);
				y0_3 = y0_3 + constant0_3;
				y0_3 = clamp(y0_3, real4(0.0), real4(1.0));
				set_cell(top, uvec4(narrow(real_for_half(y0_0)), narrow(real_for_half(y0_1))));
				set_cell(top + 1, uvec4(narrow(real_for_half(y0_2)), narrow(real_for_half(y0_3))));
			}
		}

		// Saved for a later pass
		barrier();
		for (int n = 0; n < 1; n++) {
			int i = thread + n * 128;
			if (i < 128) {
				int square = i >> 2;
				ivec2 offset = ivec2(square & 3, square >> 2) * 2 + (ivec2(i, i >> 1) & ivec2(1));
				ivec2 pixel = origin + offset;
				if (inside(pixel)) {
					uvec4 out0 = cell(cell_at(offset));
					write_plane(0, pixel, size, out0.xy);
					write_plane(1, pixel, size, out0.zw);
					uvec4 out1 = cell(cell_at(offset) + 1);
					write_plane(2, pixel, size, out1.xy);
					write_plane(3, pixel, size, out1.zw);
				}
			}
		}
	}
}

//!DESC small-clean fp16: pass 5 of 7
//!HOOK LUMA
//!BIND up811c9dc5_pass2
//!BIND up811c9dc5_pass4
//!SAVE up811c9dc5_pass5
//!COMPUTE 32 16 128 1
//!WIDTH LUMA.w 4 *
//!HEIGHT LUMA.h 1 *
//!COMPONENTS 4
//!WHEN OUTPUT.w LUMA.w / 1.3 > OUTPUT.h LUMA.h / 1.3 > *
// Mesa's OpenGL refuses an extension line here, so OpenGL computes in fp32. A libplacebo that is
// built with glslang alone does not define VULKAN.
#if (defined(VULKAN) || defined(GL_EXT_spirv_intrinsics)) && defined(GL_EXT_shader_explicit_arithmetic_types_float16)
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : enable
#define real4 f16vec4
#define real4x4 f16mat4
#define widen(words) f16vec4(unpackFloat2x16((words).x), unpackFloat2x16((words).y))
#define widen_swapped(words) widen(words >> 16 | words << 16)
uvec2 narrow(real4 v) { return uvec2(packFloat2x16(v.xy), packFloat2x16(v.zw)); }
// Direct3D may compute these halves in fp32. Adding what narrow cuts off makes it round.
real4 real_for_half(real4 v) { return v + (v - widen(narrow(v))); }
#else
#define real4 vec4
#define real4x4 mat4
#define widen(words) vec4(unpackHalf2x16((words).x), unpackHalf2x16((words).y))
#define widen_swapped(words) widen(words).yxwz
uvec2 narrow(real4 v) { return uvec2(packHalf2x16(v.xy), packHalf2x16(v.zw)); }
#define real_for_half(v) nearest_half(v)
#endif

#if defined(VULKAN) || defined(GL_EXT_spirv_intrinsics)
#extension GL_EXT_control_flow_attributes : enable
#define ROLLED [[dont_unroll]]
#define UNROLLED [[unroll]]
#else
#define ROLLED
#define UNROLLED
#endif
#define float2 vec2
#define float3 vec3
#define float4 vec4
// GPUs may cut off what a float has beyond a half's precision, and that adds up over the layers.
#define nearest_half(v) uintBitsToFloat((floatBitsToUint(v) + 0x1000u) & 0xFFFFE000u)
#define float_for_half(v) nearest_half(v)
#define inside(pixel) (all(greaterThanEqual(pixel, ivec2(0))) && all(lessThan(pixel, size)))
// Signed / and % take a dozen instructions. These are exact for the small counts within a tile.
#define quotient(i, n) ((i) * ((1 << 22) / (n) + 1) >> 22)
#define remainder(i, n) ((i) - quotient(i, n) * (n))

// A workgroup keeps 8x16 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 10x18 pixels, whose border goes stale as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared uvec4 tile[370];
// The casts cost nothing. Without them, Direct3D compiles a load for each use, which is slow.
#define cell(i) uvec4(ivec4(tile[i]))
#define cell_word(i, word) tile[i][word]
void set_cell(int i, uvec4 value) { tile[i] = value; }
int cell_at(ivec2 offset) { return (offset.x + 1) * 37 + (offset.y + 1) * 2; }

// Column d of w weighs input (output ^ d): a broadcast would halve the rate on some GPUs.
#define mac(sum, w, v, swapped) fma(w[3], swapped.zwxy, fma(w[2], v.zwxy, fma(w[1], swapped, fma(w[0], v, sum))))
// With two sums, the odd columns go into a second one, whose pairs of outputs are swapped.
#define mac2(sum, a, b, v) fma(b, v.zwxy, fma(a, v, sum))

void write_plane(int plane, ivec2 pixel, ivec2 size, uvec2 words) {
	imageStore(out_image, pixel + size * ivec2(plane % 4, plane / 4), vec4(widen(words)));
}
uvec2 read_1(int plane, ivec2 pixel, ivec2 size) {
	vec4 v = texelFetch(up811c9dc5_pass2_raw, pixel + size * ivec2(plane % 1, plane / 1), 0);
	return narrow(real4(v));
}
uvec2 read_3(int plane, ivec2 pixel, ivec2 size) {
	vec4 v = texelFetch(up811c9dc5_pass4_raw, pixel + size * ivec2(plane % 4, plane / 4), 0);
	return narrow(real4(v));
}

void hook() {
	int thread = int(gl_LocalInvocationIndex);
	ivec2 size = imageSize(out_image) / ivec2(4, 1);
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(8, 16);
	// The network runs only in tiles that are near detail.
	float4 flags = float4(widen(read_1(0, ivec2(gl_WorkGroupID.xy) * ivec2(1, 1) + ivec2(0, 0), ((size - 1) / ivec2(8, 16) + 1) * ivec2(1, 1))));
	bool busy = flags.x <= 2.0;
	if (busy) {

		// layers[6]: 3x3 convolution, 16 to 16 channels, in fp16
		// Load layers[4] into the tile.
		UNROLLED for (int n = 0; n < 2; n++) {
			int i = min(thread + n * 128, 179);
			int square = i >> 2;
			ivec2 offset = ivec2(remainder(square, 5), quotient(square, 5)) * 2 + (ivec2(i, i >> 1) & ivec2(1)) - 1;
			ivec2 pixel = origin + offset;
			ivec2 nearest = clamp(pixel, ivec2(0), size - 1);
			set_cell(cell_at(offset), uvec4(read_3(2 * 0, nearest, size), read_3(2 * 0 + 1, nearest, size)));
			set_cell(cell_at(offset) + 1, uvec4(read_3(2 * 1, nearest, size), read_3(2 * 1 + 1, nearest, size)));
		}
		{
			// A thread computes 1x1 pixels of 16 channels: sumR_N holds channels 4N to 4N + 3 of row R.
			int team = thread >> 3;
			int group = team >> 4;
			ivec2 offset = ivec2(thread & 7, (team & 15) * 1);
			int corner = cell_at(offset - 1);
			real4 sum0_0 = real4(0);
			real4 sum0_1 = real4(0);
			real4 sum0_2 = real4(0);
			real4 sum0_3 = real4(0);
			{
				real4 crossed0_0 = real4(0);
				real4 crossed0_1 = real4(0);
				real4 crossed0_2 = real4(0);
				real4 crossed0_3 = real4(0);
				barrier();
				if (thread < 128) {
					{
						// Column 0 of the kernel, over input channels 0 to 7.
						int top = corner;
						uvec4 in0 = cell(top);
						uvec4 in1 = cell(top + 2);
						uvec4 in2 = cell(top + 4);
						real4x4 w;
						real4 x0_0 = widen(in0.xy);
						real4 x1_0 = widen(in1.xy);
						real4 x2_0 = widen(in2.xy);
						w = real4x4(5.9604645e-08, -0.1439209, 0.09631348, -0.011146545, 0.035980225, -0.12597656, -0.018585205, 0.11383057, 0.07647705, 0.110961914, 0.10797119, 5.9604645e-08, 0.039001465, 0.004501343, -0.029724121, 0.08758545);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.012756348, 0.022033691, -0.015533447, -0.08148193, 0.028320312, -0.19128418, -0.008728027, -0.04660034, 0.076538086, 0.040893555, 0.072509766, 0.12219238, 0.022033691, 0.06378174, 0.014549255, -0.25878906);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(0.027664185, -0.03567505, 0.04067993, 0.12597656, 0.085632324, 0.048431396, 0.07281494, 0.0067825317, 0.02998352, 0.039245605, 0.07800293, -0.083984375, -0.06781006, -0.07147217, -0.0055999756, -0.16271973);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(0.13000488, -0.11907959, 0.012329102, -0.13537598, 0.06085205, -0.05911255, -0.14611816, -0.009246826, -0.14416504, -0.06878662, 0.089416504, 0.51416016, -0.08728027, -0.10876465, -0.032470703, -0.08325195);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.18444824, 0.065979004, -0.064208984, 0.107788086, 0.023986816, -0.14404297, 0.10406494, -0.1517334, 0.024749756, 0.035980225, 0.07879639, 0.018585205, 0.13500977, 0.018005371, -0.03717041, -0.16345215);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.16149902, 0.08178711, -0.10876465, -0.05529785, 0.11956787, 0.2890625, -0.08441162, -0.041412354, -0.10626221, -0.07550049, 0.005176544, 0.06109619, -0.059783936, -0.13598633, 0.011642456, -0.2434082);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(0.14294434, 0.09991455, -0.0135650635, 0.05041504, -0.0713501, 0.02998352, -0.109191895, 0.08135986, -0.013839722, -0.053527832, 0.14916992, 0.15966797, -0.12854004, 0.078430176, 0.033599854, 0.101745605);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(-0.07562256, 0.16137695, 0.04623413, 0.18408203, 0.04232788, 0.026000977, 0.17858887, 0.06781006, -0.09692383, -0.07409668, 0.0647583, 0.64404297, -0.04232788, 0.056732178, -0.0054130554, 0.12023926);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.16870117, -0.050994873, 0.08758545, 0.018585205, 0.18591309, 0.04724121, -0.0074310303, 0.17810059, -0.072021484, 0.11694336, 0.099243164, -0.02229309, -0.07196045, 0.12371826, 5.9604645e-08, -0.14013672);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(0.042510986, 0.1227417, -0.10357666, -0.13378906, -0.09442139, -0.27197266, -0.06689453, -0.14501953, 0.076538086, 0.040893555, -0.06732178, -0.17456055, -0.07867432, 0.076538086, -0.011642456, 0.09838867);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(0.14294434, -0.05709839, -0.08135986, 0.20446777, -0.049957275, -0.05532837, 0.10083008, -0.13562012, -0.006916046, -0.0892334, 0.14916992, 0.08959961, -0.021408081, -0.039215088, -0.16796875, 0.010177612);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(0.054382324, -0.03704834, -0.04006958, -0.25976562, -0.03704834, 0.11584473, -0.08660889, -0.015411377, -0.035461426, 0.03967285, 0.12023926, 0.39501953, -0.0026454926, 0.030731201, 0.021652222, -0.101745605);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.06524658, 0.039001465, 0.07879639, 0.0037155151, 0.008995056, -0.08325195, -0.107788086, -0.18383789, 0.013496399, 0.050994873, 0.12841797, -0.081726074, 0.01499176, -0.12371826, 0.014862061, -0.30932617);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(-0.0042495728, 0.10070801, 0.04660034, -0.008728027, 0.07550049, -0.033996582, 0.09020996, 0.0569458, 0.04675293, -0.025177002, 0.0569458, 0.017456055, 0.031463623, -0.016998291, 0.072753906, -0.11907959);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.016143799, -0.06781006, 0.13903809, -0.08679199, 0.13916016, -0.009223938, 0.039215088, -0.17297363, 0.08068848, 0.028549194, 0.09832764, 0.022399902, 0.07849121, -0.08532715, 0.008399963, -0.11871338);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.0496521, -0.13757324, 0.13562012, 0.064941406, 0.02909851, 0.044921875, -0.064941406, -0.089416504, 0.1182251, 0.0793457, 0.08630371, -0.043304443, 0.09790039, 0.1182251, 0.09741211, -0.22814941);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(-0.04498291, -0.23693848, -0.10510254, -0.03717041, 0.083984375, 0.0022506714, 0.06317139, 0.01751709, 0.042755127, -0.24597168, 0.049621582, -0.011146545, 0.21887207, 0.101257324, -0.026016235, -0.032104492);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.14453125, -0.09124756, 0.1295166, 0.02909851, 0.13842773, 0.15734863, 0.08441162, 0.077697754, 0.016998291, 0.066101074, 0.06213379, -0.1105957, 0.08178711, -0.20410156, 0.09893799, -0.015533447);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(0.103759766, 0.18200684, 0.13562012, 0.03640747, 5.9604645e-08, -0.11065674, -0.078430176, -0.04748535, -0.018447876, -0.03213501, 0.17297363, -0.15966797, 0.16772461, 0.02305603, 0.06439209, -0.030517578);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(0.14660645, -0.14819336, 0.018493652, -0.20568848, 0.09790039, 0.07092285, 0.092041016, -0.10479736, 0.16552734, -0.03439331, 0.012329102, -0.20568848, 0.15344238, -0.054382324, 0.054138184, -0.24658203);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.087768555, 0.053985596, -0.03793335, -0.13378906, 0.095947266, -0.024749756, 0.14489746, -0.061309814, 0.06976318, 0.047973633, -0.049621582, 0.14123535, -0.041992188, -0.029251099, -0.0037155151, 0.07879639);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(0.055267334, 0.14477539, 0.072509766, 0.06109619, 0.08178711, -0.038269043, -0.014549255, 0.020706177, 0.033996582, -0.012588501, 0.09320068, -0.052368164, 0.012588501, 0.025512695, 0.113464355, 0.08282471);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.006916046, -0.04638672, -0.020339966, -0.1932373, 0.017837524, -0.06225586, 0.12042236, 0.07800293, -0.07611084, 0.028549194, 0.13562012, 0.12042236, -0.0892334, 0.05303955, 0.11199951, -0.08477783);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(0.06854248, 0.06616211, 0.058563232, 0.054138184, 0.06878662, 0.033111572, -0.043304443, -0.006164551, 0.037841797, -0.047607422, -0.006164551, -0.24902344, 0.01322937, -0.04019165, 0.18945312, -0.04006958);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_1);
					}
					{
						// Column 1 of the kernel, over input channels 0 to 7.
						int top = corner + 37;
						uvec4 in0 = cell(top);
						uvec4 in1 = cell(top + 2);
						uvec4 in2 = cell(top + 4);
						real4x4 w;
						real4 x0_0 = widen(in0.xy);
						real4 x1_0 = widen(in1.xy);
						real4 x2_0 = widen(in2.xy);
						w = real4x4(0.08099365, 0.035980225, -0.005836487, 0.15979004, 0.026992798, -0.09222412, 0.15612793, -0.032104492, -0.058502197, -0.07800293, 0.05255127, 0.078063965, 0.05996704, -0.04498291, -0.026016235, -0.08465576);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.08929443, 0.022033691, -0.17602539, -0.19787598, 0.044067383, -0.36132812, -0.20654297, -0.1138916, 0.0084991455, -0.0062942505, 0.06213379, 0.02909851, -0.015731812, 0.0084991455, 0.023284912, -0.06213379);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(5.9604645e-08, 0.028549194, -0.06781006, 0.08117676, 0.042816162, -0.103759766, 0.117614746, 0.0067825317, 0.013839722, 0.12854004, 0.04748535, 5.9604645e-08, -0.017837524, 0.1821289, -0.019607544, -0.057647705);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(0.054382324, -0.07141113, -0.13256836, -0.037902832, 0.06616211, -0.06854248, 0.0054130554, -0.07092285, -0.016555786, 0.047607422, 0.030822754, 0.41137695, -0.10583496, -0.06854248, -0.010826111, 0.04006958);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.1484375, 0.032989502, 0.1517334, 0.4013672, 0.050994873, -0.17321777, 0.4086914, 0.005836487, -0.07873535, -0.032989502, 5.9604645e-08, 0.12634277, -0.11993408, -0.06298828, 0.10406494, 0.0029182434);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.072265625, 0.031463623, 0.0569458, 0.011642456, 0.059783936, 0.20825195, -0.32885742, 0.30029297, -0.10205078, 0.2644043, -0.072509766, -0.09020996, -0.06921387, -0.038269043, -0.049468994, -0.18640137);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(0.039215088, 0.09637451, -0.37646484, 0.30517578, -0.06427002, 0.15905762, -0.09802246, 0.016952515, 0.048431396, -0.042816162, -0.016952515, -0.022399902, 0.04638672, 0.078430176, -0.12042236, -0.016952515);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(0.07562256, -0.08996582, -0.0030822754, 0.22729492, 0.0026454926, -0.033111572, -0.09741211, 0.09863281, 0.10168457, -0.01322937, -0.061645508, 0.14074707, 0.06878662, -0.061462402, 5.9604645e-08, -0.0647583);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.22497559, 0.032989502, -0.064208984, 0.011146545, -0.3239746, -0.06298828, -0.12634277, 0.014595032, -0.020248413, 0.12298584, -0.12841797, -0.12634277, -0.13793945, 0.117004395, 0.081726074, -0.23937988);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(-0.10626221, -0.1227417, 0.005176544, -0.17163086, -0.37451172, -0.35717773, -0.113464355, -0.06732178, -0.20410156, 0.062927246, -0.4711914, -0.1105957, -0.047210693, -0.14453125, -0.21240234, 0.1295166);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(0.087646484, 0.053527832, -0.1796875, 0.14562988, -0.31762695, -0.12219238, -0.030807495, -0.15258789, 0.06225586, 0.021408081, -0.2746582, 0.19885254, -0.0107040405, 0.018447876, -0.19885254, 0.027130127);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(-0.035461426, 0.01058197, 0.03390503, 0.11907959, -0.01586914, -0.1418457, -0.027069092, -0.1295166, -0.122924805, 0.06347656, -0.35131836, 0.5629883, -0.055541992, -0.11584473, 0.20568848, -0.1295166);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.024749756, -0.15600586, -0.023345947, -0.0074310303, -0.002998352, 0.0022506714, -0.0037155151, -0.14013672, -0.1529541, -0.16491699, 0.07879639, -0.06317139, 0.20996094, 0.11248779, -0.026016235, -0.07299805);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.04675293, 0.059783936, 0.06213379, 0.1105957, -0.025177002, 0.1998291, 0.011642456, 0.072509766, 0.19128418, -0.056640625, 0.10357666, 0.26757812, -0.009437561, -0.17858887, -0.020370483, -0.088012695);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.20056152, -0.060668945, -0.0067825317, -0.08679199, -0.06781006, -0.22131348, -0.0027999878, -0.061035156, 0.1060791, -0.17126465, -0.04067993, -0.013999939, 0.03213501, -0.15222168, -0.027999878, -0.050872803);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.17736816, -0.2619629, 0.015411377, 0.054138184, 0.1005249, -0.052001953, -0.22729492, 0.018493652, 0.104003906, -0.03173828, 0.027740479, 0.09741211, 0.04232788, -0.13000488, -0.0054130554, 0.036987305);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(-0.020248413, 0.06298828, -0.2861328, -0.23779297, -0.023986816, 0.26782227, 0.35668945, -0.10217285, -0.13049316, -0.1439209, -0.19848633, 0.059448242, -0.1529541, -0.12371826, -0.08544922, -0.21594238);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.5058594, 0.21398926, 0.61621094, -0.002910614, 0.11645508, -0.10626221, 0.06402588, -0.27441406, -0.12756348, -0.2548828, 0.0569458, 0.03491211, -0.047210693, -0.17004395, 0.08728027, -0.06732178);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(0.09686279, 0.042816162, 0.31201172, -0.11480713, 0.23913574, -0.2052002, 0.05319214, -0.11871338, 0.140625, 5.9604645e-08, 0.26123047, 0.07562256, 0.0071372986, 0.034576416, 0.078430176, 0.064453125);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(0.08746338, -0.095214844, -0.05239868, -0.054138184, -0.15075684, -0.021270752, 0.23815918, -0.10479736, 0.19384766, -0.005290985, -0.17260742, 0.092041016, 0.22229004, 0.028366089, 5.9604645e-08, -0.095581055);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.103515625, 0.11993408, 0.24230957, 0.02229309, 0.11993408, -0.01574707, 0.2824707, 0.0758667, 0.009002686, -0.017990112, 0.014595032, 0.078063965, 0.16491699, -0.053985596, 0.03717041, -0.032104492);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(0.08502197, 0.1352539, -0.14501953, 0.017456055, 0.13220215, -0.119018555, -0.002910614, -0.031066895, 0.123291016, -0.09442139, 0.04660034, 0.03201294, 0.14160156, -0.04675293, 0.13098145, -0.09838867);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.06225586, -0.09277344, 0.03390503, 0.09802246, 0.15344238, -0.050720215, 0.33325195, 0.020339966, 0.06915283, 0.09637451, 0.15258789, -0.078430176, -0.017837524, 0.027664185, 0.011199951, -0.101745605);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(0.10638428, 0.15075684, -0.012329102, -0.10827637, 0.03704834, 0.023635864, -0.16235352, -0.07397461, -0.066223145, -0.1772461, 0.009246826, -0.092041016, -0.0026454926, -0.09454346, 0.075805664, -0.024658203);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_1);
					}
					{
						// Column 2 of the kernel, over input channels 0 to 7.
						int top = corner + 74;
						uvec4 in0 = cell(top);
						uvec4 in1 = cell(top + 2);
						uvec4 in2 = cell(top + 4);
						real4x4 w;
						real4 x0_0 = widen(in0.xy);
						real4 x1_0 = widen(in1.xy);
						real4 x2_0 = widen(in2.xy);
						w = real4x4(0.051757812, 0.101989746, 0.005836487, 5.9604645e-08, 0.08099365, -0.19799805, -0.055725098, 0.07006836, 0.038238525, 0.12298584, -0.023345947, 0.026016235, -0.101989746, 0.087768555, 5.9604645e-08, -0.27734375);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.06378174, -0.07867432, -0.072509766, -0.005821228, 5.9604645e-08, 0.055267334, -0.30541992, 0.088012695, 0.033996582, 0.09753418, 0.06213379, 0.005821228, -0.031463623, -0.19555664, 0.037841797, -0.08282471);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(0.025360107, -0.05709839, -0.0440979, 0.09240723, -0.0107040405, -0.013839722, -0.041992188, 0.07458496, 0.006916046, -0.11065674, 5.9604645e-08, -0.02520752, 0.0035686493, 0.06225586, -0.0055999756, -0.11193848);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(0.07562256, -0.11907959, -0.04006958, 0.021652222, 0.00793457, -0.27416992, 0.032470703, 0.024658203, -0.15844727, 0.08728027, -0.0030822754, 0.46020508, 0.02116394, 0.06854248, -0.048706055, 0.04006958);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.036010742, 0.005996704, -0.023345947, 0.0074310303, 0.035980225, -0.1574707, -0.14868164, 0.005836487, 0.038238525, 0.14697266, -0.023345947, -0.16723633, -0.25195312, 0.08325195, -0.10406494, 0.14892578);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.072265625, 0.012588501, 0.10876465, -0.040740967, -0.009437561, 0.2890625, -0.20373535, 0.015533447, -0.23376465, 0.11010742, -0.04660034, -0.078552246, 0.028320312, 0.06378174, -0.107666016, 0.036254883);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(-0.16833496, 0.049957275, -0.07458496, 0.05041504, 0.0892334, -0.15222168, 0.008399963, 0.08135986, 0.004611969, 0.07495117, 0.027130127, -0.030807495, -0.039245605, -0.09222412, -0.03640747, -0.12548828);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(-0.04019165, -0.07672119, -0.15722656, -0.17321777, 0.055541992, -0.056732178, 5.9604645e-08, 0.0647583, -0.13476562, 5.9604645e-08, -0.12634277, 0.44384766, 0.01852417, 0.052001953, 0.032470703, -0.058563232);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.101257324, 0.008995056, -0.08465576, -0.08917236, -0.15600586, -0.06298828, 5.9604645e-08, 0.08758545, 0.024749756, -0.005996704, -0.005836487, 0.20812988, -0.047973633, 0.10571289, -0.018585205, -0.18969727);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(-0.1743164, -0.047210693, -0.10876465, -0.14257812, -0.07867432, -0.12756348, -0.10473633, 0.16052246, -0.08929443, 0.07550049, 0.11907959, -0.17163086, -0.059783936, -0.0084991455, -0.06689453, -0.05178833);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(0.23291016, 0.0892334, -0.050872803, 0.058807373, 0.03213501, 0.11065674, 0.044799805, -0.0033912659, 0.09918213, 0.0713501, -0.12890625, -0.041992188, -0.028549194, 0.09222412, -0.16235352, -0.07800293);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(0.13244629, 0.03967285, -0.08630371, -0.19482422, 0.04232788, -0.08508301, -0.24353027, -0.006164551, -0.044921875, -0.01058197, -0.14794922, 0.45458984, -0.15344238, 0.07092285, 0.016235352, 0.030822754);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(0.06524658, 0.05996704, 0.029190063, -0.011146545, 0.20397949, 0.01574707, 0.078063965, -0.064208984, -0.018005371, -0.005996704, 0.03503418, 0.02229309, 0.050994873, -0.08325195, 0.018585205, 0.064208984);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.072265625, 0.047210693, 0.0569458, -0.05819702, 0.1038208, -0.038269043, 0.078552246, 0.06732178, 0.09777832, 0.066101074, 0.17602539, 0.1105957, -0.031463623, -0.23376465, 0.23571777, 0.12426758);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.10839844, 0.09637451, 0.016952515, 0.044799805, -0.0035686493, -0.09222412, 0.078430176, -0.08477783, 0.11529541, -0.05709839, 0.0033912659, 0.095214844, -0.06781006, 0.020751953, 0.041992188, 0.04748535);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.21044922, -0.03173828, -0.006164551, 0.037902832, 0.047607422, -0.01890564, -0.059539795, -0.036987305, -0.11584473, -0.023803711, -0.0647583, -0.11364746, 0.14819336, -0.01890564, 0.09741211, -0.055480957);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(0.0022506714, 0.032989502, -0.16931152, -0.055725098, 0.17993164, 0.022491455, 0.118896484, -0.17810059, 0.085510254, -0.07800293, 0.25097656, 0.03717041, -0.041992188, -0.09448242, 0.059448242, 0.020431519);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.3359375, 0.050354004, -0.041412354, -0.020370483, 0.018875122, -0.067993164, 0.05529785, -0.088012695, -0.2890625, 0.015731812, -0.036254883, -0.08148193, -0.08496094, -0.12756348, 0.19494629, 0.12426758);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(-0.1361084, 0.107055664, 0.06781006, -0.06439209, -0.042816162, 0.043823242, -0.033599854, -0.16955566, -0.11993408, -0.124938965, 0.07800293, 5.9604645e-08, -0.04638672, -0.05532837, -0.030807495, 0.10852051);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(0.12768555, 0.005290985, 0.123291016, -0.17321777, -0.05026245, 0.04019165, 0.016235352, -0.036987305, 0.15600586, -0.07409668, 0.09863281, -0.09741211, -0.11907959, -0.27905273, -0.08660889, 0.036987305);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(0.004501343, -0.05996704, -0.13427734, -0.040863037, 0.020996094, -0.022491455, -0.05203247, 5.9604645e-08, -0.09448242, 0.10797119, 0.09631348, -0.0074310303, -0.020996094, 0.053985596, -0.02229309, -0.026275635);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(0.08929443, 0.08496094, -0.06732178, 0.011642456, -0.034606934, -0.25512695, 0.008728027, -0.18640137, -0.13183594, 0.009437561, 0.09838867, -0.002910614, -0.0031471252, -0.13183594, 0.11932373, 0.05178833);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(-0.08532715, 0.0071372986, -0.11193848, -0.07281494, 0.0892334, -0.05532837, 0.030807495, -0.0949707, 0.05303955, -0.07495117, 0.11193848, 0.083984375, -0.0713501, -0.050720215, -0.022399902, -0.04067993);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(0.052001953, 0.07672119, -0.14489746, -0.10827637, 0.01058197, 0.00472641, -0.0054130554, -0.07092285, -0.037841797, -0.05026245, 0.03390503, -0.043304443, -0.0026454926, 0.026000977, 0.10827637, -0.04623413);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_1);
					}
					{
						// Column 0 of the kernel, over input channels 8 to 15.
						int top = corner + 1;
						uvec4 in0 = cell(top);
						uvec4 in1 = cell(top + 2);
						uvec4 in2 = cell(top + 4);
						real4x4 w;
						real4 x0_0 = widen(in0.xy);
						real4 x1_0 = widen(in1.xy);
						real4 x2_0 = widen(in2.xy);
						w = real4x4(0.072021484, -0.02998352, -0.046691895, -0.040863037, 0.005996704, -0.0067481995, -0.048309326, 0.0029182434, 5.9604645e-08, 0.08099365, -0.07006836, -0.059448242, -0.041992188, -0.04498291, 0.03717041, -0.020431519);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.24658203, -0.012588501, 0.12426758, 0.12512207, -0.18249512, 0.119018555, 0.11639404, -0.10876465, -0.029754639, 0.034606934, -0.0569458, 0.023284912, 0.0062942505, 0.16149902, -0.13671875, -0.06732178);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(0.078430176, 0.017837524, -0.0135650635, -0.03640747, -0.20703125, -0.006916046, -0.05041504, 0.13220215, 0.12219238, 0.06781006, -0.0881958, -0.03640747, -0.053527832, 0.018447876, -0.14282227, 0.04748535);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(0.01890564, -0.03967285, 0.036987305, -0.12451172, -0.0026454926, 0.033111572, 0.16235352, -0.006164551, -0.007091522, -0.08996582, -0.058563232, -0.010826111, 0.06616211, -0.0023651123, 0.092041016, 0.0030822754);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(-0.09674072, -0.02998352, -0.005836487, 0.081726074, -0.13500977, -0.022491455, -0.111450195, 0.14892578, -0.09674072, 0.13195801, 0.043792725, -0.018585205, -0.13793945, 0.1282959, -0.04458618, 0.061309814);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.36547852, -0.034606934, 0.077697754, 0.09313965, -0.10699463, 0.123291016, 0.101867676, -0.08282471, -0.016998291, 0.053497314, -0.2019043, 0.040740967, -0.1038208, 0.08502197, -0.043640137, 0.036254883);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(0.016143799, 0.042816162, 0.13220215, 0.05041504, -0.25708008, -0.05996704, 0.21838379, 0.11193848, -0.09918213, -0.03567505, -0.0440979, 0.06719971, 0.13916016, 0.06915283, 0.011199951, 0.027130127);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(-0.14416504, 0.07672119, -0.20654297, -0.059539795, -0.08996582, 0.009460449, -0.24353027, 0.08013916, -0.06384277, 0.05026245, -0.13562012, -0.12988281, -0.05026245, 0.016555786, -0.10827637, -0.030822754);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.09222412, 0.050994873, -0.020431519, -0.16345215, 0.21289062, 0.024749756, -0.0074310303, -0.026275635, -0.06524658, 0.07495117, 0.081726074, -0.081726074, -0.06896973, -0.03375244, -0.07434082, -0.014595032);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(-0.10205078, 0.009437561, 0.04660034, 0.0960083, -0.018875122, -0.042510986, 0.075683594, 0.09838867, 0.0042495728, 0.066101074, 0.09320068, 0.08148193, -0.056640625, 0.13598633, 0.002910614, 0.031066895);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(0.22131348, 0.03567505, 0.010177612, 5.9604645e-08, 0.024978638, -0.032287598, -0.09240723, 0.14587402, -0.09918213, 0.017837524, 0.32226562, 0.1315918, 0.0107040405, 0.025360107, -0.1484375, 0.101745605);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(0.13708496, 0.06878662, -0.043151855, 0.16784668, 0.01586914, 0.10638428, -0.24353027, 5.9604645e-08, -0.0496521, 0.04232788, 0.1665039, 0.037902832, -0.0793457, 0.044921875, -0.08660889, -0.030822754);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(0.04949951, -0.065979004, 0.24816895, -0.04458618, -0.12298584, -0.1484375, 0.05203247, 0.08758545, 5.9604645e-08, -0.18591309, -0.13134766, 0.0074310303, -0.02998352, -0.1619873, 0.026016235, 0.046691895);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(-0.24658203, 5.9604645e-08, 0.06732178, 0.101867676, -0.015731812, 0.059509277, 0.1105957, -0.06213379, -0.10626221, -0.09442139, 0.24853516, 5.9604645e-08, 0.09753418, -0.19555664, -0.06109619, 0.025894165);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(5.9604645e-08, 0.05709839, 0.12548828, -0.013999939, 0.014274597, 0.043823242, 0.06439209, 0.010177612, 0.064575195, 0.17492676, -0.14587402, 0.027999878, -0.042816162, 0.006916046, -0.027999878, 0.0033912659);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.13244629, -0.03173828, 0.2680664, -0.021652222, 0.1348877, 0.028366089, -0.059539795, 0.15100098, 0.14660645, -0.02909851, 0.123291016, -0.075805664, 0.08996582, 0.014183044, 0.032470703, 0.0030822754);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(0.15075684, -0.07800293, 0.026275635, -0.21179199, -0.083984375, -0.13952637, 0.118896484, 0.11968994, -0.036010742, 0.020996094, -0.15759277, 0.040863037, 0.14697266, 0.22949219, -0.05203247, 5.9604645e-08);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(-0.15307617, 0.037750244, 0.025894165, 0.049468994, 0.06921387, -0.123291016, -0.002910614, -0.33129883, 0.0084991455, -0.025177002, 0.005176544, -0.09893799, 0.19506836, 0.18273926, -0.101867676, 0.09320068);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(-0.1060791, 0.20336914, 0.13903809, 0.083984375, 0.060668945, -0.08068848, 0.11199951, 0.23059082, 0.23522949, -0.060668945, -0.09832764, -0.117614746, -0.1998291, -0.02305603, -0.07281494, -0.04067993);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(-0.104003906, 0.13757324, 0.24963379, 0.010826111, -0.023803711, 0.13000488, 0.44384766, 0.09863281, -0.0993042, -0.06085205, -0.123291016, 0.037902832, 0.13232422, -0.09222412, 0.059539795, 0.043151855);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.103515625, 0.01499176, 0.03793335, 0.0074310303, -0.14990234, 0.13049316, -0.118896484, -0.029190063, 5.9604645e-08, -0.041992188, -0.116760254, 0.06317139, 0.06896973, -0.072021484, 0.033447266, -0.081726074);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(-0.1743164, 0.012588501, 0.05178833, 0.026184082, 0.022033691, 0.08502197, 0.05529785, -0.020706177, -0.06378174, 0.012588501, 0.072509766, -0.06109619, 0.09124756, 0.08929443, 0.011642456, -0.025894165);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(-0.016143799, -0.12133789, 0.14916992, -0.21557617, 0.09991455, 0.08532715, 0.11199951, -0.0067825317, 0.048431396, 0.09991455, 0.030517578, 0.070007324, -0.021408081, -0.011528015, -0.12878418, -0.07458496);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(-0.06854248, -0.02909851, 0.1418457, 0.19482422, -0.07409668, 0.07562256, 0.28686523, -0.012329102, 0.026000977, -0.005290985, -0.058563232, 0.10284424, 0.047607422, 0.05911255, -0.38427734, 0.13256836);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_1);
					}
					{
						// Column 1 of the kernel, over input channels 8 to 15.
						int top = corner + 38;
						uvec4 in0 = cell(top);
						uvec4 in1 = cell(top + 2);
						uvec4 in2 = cell(top + 4);
						real4x4 w;
						real4 x0_0 = widen(in0.xy);
						real4 x1_0 = widen(in1.xy);
						real4 x2_0 = widen(in2.xy);
						w = real4x4(-0.036010742, 0.12298584, -0.11968994, 0.018585205, -0.15600586, -0.09222412, -0.040863037, -0.20141602, -0.101257324, -0.05996704, -0.18103027, -0.111450195, -0.16796875, -0.04949951, 0.0037155151, 0.06713867);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.40820312, -0.1227417, 0.10876465, 0.06689453, -0.12902832, 0.08074951, 0.3461914, 0.072509766, -0.025512695, -0.025177002, -0.10876465, 0.05819702, -0.10070801, -0.19555664, -0.09893799, -0.06213379);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(0.018447876, -0.12133789, 0.03390503, 0.08117676, -0.053527832, 0.08532715, -0.022399902, 0.07122803, 0.027664185, -0.07849121, -0.32543945, -0.008399963, -0.4248047, 0.2052002, -0.1484375, -0.023742676);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(0.030731201, 0.0793457, 0.12023926, 0.16784668, -0.1640625, -0.035461426, 0.064941406, -0.27441406, -0.20336914, -0.00793457, -0.16333008, -0.14611816, 0.12432861, 0.21508789, -0.054138184, -0.04623413);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.053985596, -0.3569336, -0.11968994, 0.22668457, -0.17687988, -0.040496826, -0.3232422, 0.22180176, -0.1484375, 0.07196045, -0.040863037, 0.059448242, -0.296875, 0.09674072, -0.033447266, 0.18969727);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.19128418, -0.025177002, -0.14501953, -0.06982422, -0.08178711, -0.11480713, 0.31713867, 5.9604645e-08, 0.0042495728, 0.12902832, -0.13464355, -0.05819702, -0.044067383, -0.033996582, 0.040740967, 0.29003906);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(0.11065674, 0.2998047, 0.28149414, 0.2770996, -0.049957275, -0.089904785, -0.041992188, 0.15942383, -0.078430176, 0.11779785, -0.23400879, -0.06161499, 0.0107040405, 0.1060791, -0.14562988, -0.057647705);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(-0.061462402, -0.08203125, -0.19421387, 0.16235352, -0.10321045, -0.12054443, -0.12988281, -0.030822754, -0.27197266, 0.05026245, 0.05239868, -0.12988281, -0.3149414, 0.06384277, -0.08660889, -0.36669922);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.053985596, 0.032989502, 0.07299805, -0.14123535, 5.9604645e-08, -0.13269043, 0.011146545, -0.043792725, 0.011245728, -0.12890625, 0.023345947, -0.21179199, 0.050994873, -0.03149414, 0.08544922, -0.21594238);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(-0.14453125, -0.09753418, -0.2434082, 0.11932373, -0.009437561, -0.059509277, 0.107666016, 0.077697754, 0.055267334, -0.11328125, 0.30541992, 0.03201294, 0.012588501, -0.11053467, -0.049468994, 0.09838867);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(0.06225586, 0.021408081, 0.1763916, 0.09240723, 0.24267578, 0.057647705, 0.02520752, 0.23059082, -0.034576416, 0.03567505, 0.0067825317, -0.15966797, 0.082092285, 0.011528015, 0.12042236, 0.0067825317);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(0.21984863, -0.04232788, -0.08630371, 0.032470703, -0.095214844, -0.061462402, -0.30322266, 0.03390503, -0.16552734, -0.03439331, 0.07092285, 0.13537598, -0.04498291, 0.06384277, -0.064941406, 0.027740479);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.06750488, 0.01499176, 0.25390625, 0.026016235, -0.02998352, -0.026992798, 0.06317139, 0.043792725, 0.10797119, -0.16796875, -0.2043457, -0.040863037, 0.19494629, -0.14624023, -0.111450195, 0.1430664);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.1998291, -0.025177002, -0.005176544, -0.03491211, 0.015731812, 0.23376465, -0.008728027, 0.005176544, 0.24230957, -0.07550049, -0.020706177, 0.107666016, 0.1038208, -0.39526367, 0.014549255, -0.16564941);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(-0.06225586, 0.0035686493, 0.11193848, -0.08679199, 0.124938965, -0.02998352, 0.02520752, -0.03390503, 0.050720215, 0.07849121, -0.13220215, -0.030807495, 0.15698242, 0.009223938, -0.083984375, 0.25439453);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(-0.00472641, -0.14819336, 0.12634277, -0.17858887, -0.10321045, -0.044921875, -0.16235352, 0.15722656, -0.028366089, 0.08996582, -0.024658203, -0.064941406, 0.12963867, 0.042541504, 0.054138184, -0.009246826);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(0.19348145, -0.11395264, 0.03793335, -0.06689453, 0.07800293, -0.08325195, 0.44213867, 0.3474121, 0.04949951, 0.053985596, 0.11383057, -0.03717041, 0.017990112, -0.09448242, -0.23034668, 0.046691895);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(-0.072265625, -0.031463623, 0.010360718, -0.06109619, 5.9604645e-08, 0.06378174, 0.06982422, -0.077697754, 0.14453125, 0.20458984, -0.17089844, 0.06109619, 0.07867432, -0.08502197, 0.12805176, -0.015533447);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(0.17980957, 0.18920898, -0.03390503, 0.078430176, -0.26416016, -0.1060791, 0.055999756, 0.06781006, -0.1706543, 0.1998291, -0.40356445, -0.07562256, 0.017837524, 0.1776123, -0.1484375, 0.15942383);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(0.28125, 0.005290985, 0.3112793, 0.34106445, 0.1217041, -0.05911255, 0.075805664, 0.006164551, 0.14416504, -0.047607422, -0.04006958, -0.15698242, 0.14025879, -0.07092285, -0.08660889, 0.055480957);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.056243896, 0.08099365, -0.2685547, -0.33447266, -0.26098633, 0.042755127, 0.011146545, -0.11383057, 0.013496399, -0.16796875, -0.15759277, 0.21923828, 0.04498291, -0.12597656, 0.059448242, 0.30932617);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(0.09777832, 0.24853516, 0.031066895, 0.11639404, -0.34301758, 0.19555664, 0.005821228, 0.08282471, 0.11053467, 0.009437561, 0.036254883, -0.107666016, 0.06921387, -0.15307617, 0.11932373, -0.34692383);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(-0.043823242, -0.014274597, 0.07122803, 0.12597656, -0.021408081, 0.07611084, 0.013999939, -0.0135650635, 0.16137695, 0.18920898, 0.0949707, -0.013999939, 0.028549194, -0.02305603, -0.21276855, -0.0881958);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(0.061462402, -0.05026245, 0.21582031, 0.39501953, -0.15075684, 0.030731201, 0.21105957, 0.1295166, 0.10168457, -0.04498291, -0.04006958, -0.037902832, -0.055541992, 0.0496521, -0.064941406, -0.0647583);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_1);
					}
					{
						// Column 2 of the kernel, over input channels 8 to 15.
						int top = corner + 75;
						uvec4 in0 = cell(top);
						uvec4 in1 = cell(top + 2);
						uvec4 in2 = cell(top + 4);
						real4x4 w;
						real4 x0_0 = widen(in0.xy);
						real4 x1_0 = widen(in1.xy);
						real4 x2_0 = widen(in2.xy);
						w = real4x4(0.114746094, 0.02998352, 0.014595032, -0.08544922, 0.07800293, 0.022491455, 0.03717041, -0.17224121, -0.087768555, -0.3479004, 0.18383789, -0.1003418, 0.020996094, -0.22949219, 0.02229309, 0.3239746);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.3017578, -0.025177002, 0.020706177, 0.22692871, -0.09442139, 0.36547852, 0.1541748, -0.31079102, -0.029754639, -0.11645508, 0.031066895, 0.22692871, 0.0031471252, 5.9604645e-08, -0.026184082, -0.005176544);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(0.041503906, -0.1784668, -0.04067993, 0.013999939, -0.04638672, -0.004611969, -0.0055999756, 0.061035156, -0.08532715, -0.06427002, 5.9604645e-08, -0.07562256, -0.103515625, -0.04611206, -0.10083008, -0.2578125);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(0.13476562, 0.30688477, 0.058563232, 0.30859375, -0.02645874, -0.13000488, 0.037902832, -0.27734375, -0.042541504, -0.28051758, 0.13867188, -0.064941406, -0.07141113, -0.2553711, -0.0054130554, 0.20959473);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.114746094, 0.3059082, 5.9604645e-08, -0.14123535, 0.15893555, 0.20251465, 0.13745117, -0.1517334, 0.026992798, 0.053985596, -0.020431519, 0.09661865, 0.11694336, -0.04949951, 0.059448242, -0.09051514);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.2932129, -0.059783936, -0.16052246, -0.12219238, 0.08496094, 0.123291016, 0.26757812, -0.05178833, 0.021255493, -0.053497314, -0.041412354, 0.18908691, -0.018875122, 0.2932129, 0.06109619, -0.11907959);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(0.064575195, 0.12854004, 0.04748535, 0.13720703, -0.014274597, -0.112976074, -0.070007324, -0.020339966, -0.27441406, 0.11779785, -0.07800293, -0.016799927, -0.13562012, -0.050720215, -0.07281494, 0.17297363);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(0.0993042, 0.15612793, 0.0770874, 0.15698242, -0.005290985, -0.18200684, 0.14611816, -0.24047852, 0.07800293, 0.08465576, 0.04623413, 0.09741211, -0.1348877, -0.13952637, -0.010826111, -0.012329102);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.09448242, -0.07196045, 0.005836487, -0.048309326, 0.10797119, -0.022491455, 0.029724121, -0.05545044, 0.009002686, -0.05697632, 0.18103027, -0.09661865, 0.05996704, -0.06072998, 0.05203247, -0.12261963);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(-0.08074951, -0.1038208, -0.06732178, 0.15136719, -0.06921387, -0.21679688, 0.03201294, -0.025894165, 0.059509277, -0.11328125, -0.005176544, 0.08441162, -0.0062942505, 0.15307617, 0.005821228, 0.18640137);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(-0.004611969, -0.04638672, -0.050872803, 0.08679199, 0.053527832, -0.09918213, -0.05041504, 0.0881958, -0.06225586, 0.060668945, 0.11193848, -0.044799805, -0.017837524, -0.02305603, -0.13720703, 0.10510254);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(0.13244629, 0.11376953, -0.015411377, -0.010826111, 0.0793457, 0.054382324, -0.064941406, -0.04006958, 0.007091522, -0.04498291, 0.089416504, -0.064941406, -0.005290985, -0.07800293, -0.11907959, 0.043151855);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.03149414, -0.13195801, -0.081726074, 0.048309326, -0.07495117, -0.07647705, -0.02229309, 0.25390625, 0.04949951, -0.05697632, 0.11383057, 0.033447266, 0.14099121, -0.020248413, 0.07434082, -0.12841797);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.09350586, -0.059783936, 0.10876465, 0.1105957, -0.031463623, 0.033996582, 0.17749023, -0.06213379, 0.012756348, 0.0031471252, 0.09320068, -0.020370483, 0.09124756, -0.23803711, -0.040740967, 0.005176544);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.025360107, 0.017837524, 0.06781006, -0.039215088, -0.103515625, -0.112976074, 0.07281494, -0.18310547, -0.06689453, 0.014274597, 0.12548828, 5.9604645e-08, 0.042816162, -0.048431396, 0.07281494, 0.010177612);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(-0.13000488, -0.03439331, -0.15100098, 0.059539795, -0.02909851, -0.009460449, -0.032470703, 0.036987305, 0.21044922, 0.07672119, 0.30517578, 0.059539795, -0.01586914, 0.08746338, 0.037902832, -0.06781006);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(0.0067481995, -0.296875, 0.16638184, 0.15234375, -0.05697632, -0.0067481995, -0.033447266, 0.28320312, 0.022491455, 0.13195801, -0.24230957, -0.18579102, -0.020996094, 0.08325195, 0.09661865, 0.09631348);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.16577148, -0.06921387, 0.10357666, 0.09313965, 0.09753418, -0.36547852, -0.08148193, -0.20715332, -0.08074951, -0.018875122, -0.13464355, -0.113464355, 0.050354004, -0.14880371, 0.06402588, -0.031066895);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(0.073791504, 0.14990234, 0.061035156, -0.16796875, 0.0071372986, -0.13146973, -0.02520752, 0.027130127, 0.020751953, -0.021408081, 0.050872803, 0.07562256, -0.05709839, -0.1361084, 0.23522949, -0.07458496);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(-0.11114502, 0.0026454926, -0.018493652, -0.10827637, -0.06085205, 0.011817932, -0.048706055, 0.22192383, -0.016555786, -0.01852417, -0.08325195, -0.054138184, 0.08728027, 0.12054443, 0.21105957, -0.10479736);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.06524658, 0.0869751, 0.06713867, 0.059448242, 0.04498291, 0.040496826, 0.10406494, 0.046691895, 0.085510254, 0.05996704, 0.005836487, 0.08917236, 0.14697266, 0.036010742, -0.040863037, 0.18383789);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(0.012756348, -0.056640625, 0.031066895, 0.049468994, -0.009437561, -0.35717773, 0.14257812, -0.04660034, 0.21252441, 0.022033691, -0.09838867, 5.9604645e-08, 0.025177002, -0.076538086, -0.078552246, -0.16564941);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(-0.06915283, -0.0071372986, 0.050872803, -0.013999939, -0.021408081, -0.18444824, 0.06719971, -0.0067825317, 0.034576416, -0.017837524, 0.07458496, -0.039215088, -0.03213501, -0.112976074, -0.078430176, -0.1661377);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(-0.24353027, 0.03173828, 0.16333008, 0.10827637, -0.03704834, 0.035461426, 0.027069092, 0.1541748, 0.10876465, -0.01058197, 0.043151855, -0.10284424, 0.0026454926, 0.07092285, -0.22192383, 0.03390503);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_1);
					}
				}
				sum0_0 += crossed0_0.yxwz;
				sum0_1 += crossed0_1.yxwz;
				sum0_2 += crossed0_2.yxwz;
				sum0_3 += crossed0_3.yxwz;
			}
			barrier();
			if (thread < 128) {
				// Bias and activation, and back into the tile.
				real4 constant0_0 = real4(0.0010356903, -0.04421997, -0.06652832, 0.0635376);
				real4 constant0_1 = real4(-0.095581055, -0.048461914, -0.044891357, -0.09674072);
				real4 constant0_2 = real4(-0.03237915, -0.0030975342, -0.12768555, -0.0008454323);
				real4 constant0_3 = real4(-0.06542969, -0.017990112, -0.1005249, -0.0848999);
				int top = cell_at(offset) + group * 2;
				real4 y0_0 = real4(sum0_0);
				y0_0 = y0_0 + constant0_0;
				y0_0 = clamp(y0_0, real4(0.0), real4(1.0));
				real4 y0_1 = real4(sum0_1);
				y0_1 = y0_1 + constant0_1;
				y0_1 = clamp(y0_1, real4(0.0), real4(1.0));
				real4 y0_2 = real4(sum0_2);
				y0_2 = y0_2 + constant0_2;
				y0_2 = clamp(y0_2, real4(0.0), real4(1.0));
				real4 y0_3 = real4(sum0_3);
				y0_3 = y0_3 + constant0_3;
				y0_3 = clamp(y0_3, real4(0.0), real4(1.0));
				set_cell(top, uvec4(narrow(real_for_half(y0_0)), narrow(real_for_half(y0_1))));
				set_cell(top + 1, uvec4(narrow(real_for_half(y0_2)), narrow(real_for_half(y0_3))));
			}
		}

		// Saved for a later pass
		barrier();
		for (int n = 0; n < 1; n++) {
			int i = thread + n * 128;
			if (i < 128) {
				int square = i >> 2;
				ivec2 offset = ivec2(square & 3, square >> 2) * 2 + (ivec2(i, i >> 1) & ivec2(1));
				ivec2 pixel = origin + offset;
				if (inside(pixel)) {
					uvec4 out0 = cell(cell_at(offset));
					write_plane(0, pixel, size, out0.xy);
					write_plane(1, pixel, size, out0.zw);
					uvec4 out1 = cell(cell_at(offset) + 1);
					write_plane(2, pixel, size, out1.xy);
					write_plane(3, pixel, size, out1.zw);
				}
			}
		}
	}
}

//!DESC small-clean fp16: pass 6 of 7
//!HOOK LUMA
//!BIND up811c9dc5_pass2
//!BIND up811c9dc5_pass5
//!SAVE up811c9dc5_pass6
//!COMPUTE 32 16 128 1
//!WIDTH LUMA.w 4 *
//!HEIGHT LUMA.h 1 *
//!COMPONENTS 4
//!WHEN OUTPUT.w LUMA.w / 1.3 > OUTPUT.h LUMA.h / 1.3 > *
// Mesa's OpenGL refuses an extension line here, so OpenGL computes in fp32. A libplacebo that is
// built with glslang alone does not define VULKAN.
#if (defined(VULKAN) || defined(GL_EXT_spirv_intrinsics)) && defined(GL_EXT_shader_explicit_arithmetic_types_float16)
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : enable
#define real4 f16vec4
#define real4x4 f16mat4
#define widen(words) f16vec4(unpackFloat2x16((words).x), unpackFloat2x16((words).y))
#define widen_swapped(words) widen(words >> 16 | words << 16)
uvec2 narrow(real4 v) { return uvec2(packFloat2x16(v.xy), packFloat2x16(v.zw)); }
// Direct3D may compute these halves in fp32. Adding what narrow cuts off makes it round.
real4 real_for_half(real4 v) { return v + (v - widen(narrow(v))); }
#else
#define real4 vec4
#define real4x4 mat4
#define widen(words) vec4(unpackHalf2x16((words).x), unpackHalf2x16((words).y))
#define widen_swapped(words) widen(words).yxwz
uvec2 narrow(real4 v) { return uvec2(packHalf2x16(v.xy), packHalf2x16(v.zw)); }
#define real_for_half(v) nearest_half(v)
#endif

#if defined(VULKAN) || defined(GL_EXT_spirv_intrinsics)
#extension GL_EXT_control_flow_attributes : enable
#define ROLLED [[dont_unroll]]
#define UNROLLED [[unroll]]
#else
#define ROLLED
#define UNROLLED
#endif
#define float2 vec2
#define float3 vec3
#define float4 vec4
// GPUs may cut off what a float has beyond a half's precision, and that adds up over the layers.
#define nearest_half(v) uintBitsToFloat((floatBitsToUint(v) + 0x1000u) & 0xFFFFE000u)
#define float_for_half(v) nearest_half(v)
#define inside(pixel) (all(greaterThanEqual(pixel, ivec2(0))) && all(lessThan(pixel, size)))
// Signed / and % take a dozen instructions. These are exact for the small counts within a tile.
#define quotient(i, n) ((i) * ((1 << 22) / (n) + 1) >> 22)
#define remainder(i, n) ((i) - quotient(i, n) * (n))

// A workgroup keeps 8x16 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 10x18 pixels, whose border goes stale as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared uvec4 tile[370];
// The casts cost nothing. Without them, Direct3D compiles a load for each use, which is slow.
#define cell(i) uvec4(ivec4(tile[i]))
#define cell_word(i, word) tile[i][word]
void set_cell(int i, uvec4 value) { tile[i] = value; }
int cell_at(ivec2 offset) { return (offset.x + 1) * 37 + (offset.y + 1) * 2; }

// Column d of w weighs input (output ^ d): a broadcast would halve the rate on some GPUs.
#define mac(sum, w, v, swapped) fma(w[3], swapped.zwxy, fma(w[2], v.zwxy, fma(w[1], swapped, fma(w[0], v, sum))))
// With two sums, the odd columns go into a second one, whose pairs of outputs are swapped.
#define mac2(sum, a, b, v) fma(b, v.zwxy, fma(a, v, sum))

void write_plane(int plane, ivec2 pixel, ivec2 size, uvec2 words) {
	imageStore(out_image, pixel + size * ivec2(plane % 4, plane / 4), vec4(widen(words)));
}
uvec2 read_1(int plane, ivec2 pixel, ivec2 size) {
	vec4 v = texelFetch(up811c9dc5_pass2_raw, pixel + size * ivec2(plane % 1, plane / 1), 0);
	return narrow(real4(v));
}
uvec2 read_4(int plane, ivec2 pixel, ivec2 size) {
	vec4 v = texelFetch(up811c9dc5_pass5_raw, pixel + size * ivec2(plane % 4, plane / 4), 0);
	return narrow(real4(v));
}

void hook() {
	int thread = int(gl_LocalInvocationIndex);
	ivec2 size = imageSize(out_image) / ivec2(4, 1);
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(8, 16);
	// The network runs only in tiles that are near detail.
	float4 flags = float4(widen(read_1(0, ivec2(gl_WorkGroupID.xy) * ivec2(1, 1) + ivec2(0, 0), ((size - 1) / ivec2(8, 16) + 1) * ivec2(1, 1))));
	bool busy = flags.x <= 1.0;
	if (busy) {

		// layers[8]: 3x3 convolution, 16 to 16 channels, in fp16
		// Load layers[6] into the tile.
		UNROLLED for (int n = 0; n < 2; n++) {
			int i = min(thread + n * 128, 179);
			int square = i >> 2;
			ivec2 offset = ivec2(remainder(square, 5), quotient(square, 5)) * 2 + (ivec2(i, i >> 1) & ivec2(1)) - 1;
			ivec2 pixel = origin + offset;
			ivec2 nearest = clamp(pixel, ivec2(0), size - 1);
			set_cell(cell_at(offset), uvec4(read_4(2 * 0, nearest, size), read_4(2 * 0 + 1, nearest, size)));
			set_cell(cell_at(offset) + 1, uvec4(read_4(2 * 1, nearest, size), read_4(2 * 1 + 1, nearest, size)));
		}
		{
			// A thread computes 1x1 pixels of 16 channels: sumR_N holds channels 4N to 4N + 3 of row R.
			int team = thread >> 3;
			int group = team >> 4;
			ivec2 offset = ivec2(thread & 7, (team & 15) * 1);
			int corner = cell_at(offset - 1);
			real4 sum0_0 = real4(0);
			real4 sum0_1 = real4(0);
			real4 sum0_2 = real4(0);
			real4 sum0_3 = real4(0);
			{
				real4 crossed0_0 = real4(0);
				real4 crossed0_1 = real4(0);
				real4 crossed0_2 = real4(0);
				real4 crossed0_3 = real4(0);
				barrier();
				if (thread < 128) {
					{
						// Column 0 of the kernel, over input channels 0 to 7.
						int top = corner;
						uvec4 in0 = cell(top);
						uvec4 in1 = cell(top + 2);
						uvec4 in2 = cell(top + 4);
						real4x4 w;
						real4 x0_0 = widen(in0.xy);
						real4 x1_0 = widen(in1.xy);
						real4 x2_0 = widen(in2.xy);
						w = real4x4(0.10858154, -0.1505127, 0.080566406, 0.04498291, 0.034729004, -0.07513428, 0.026977539, 0.022659302, 0.23388672, -0.10998535, 0.042785645, 0.035980225, 0.10418701, -0.116882324, 0.008995056, 0.080566406);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.041656494, 0.04421997, 0.030059814, 0.062683105, -0.060302734, -0.041656494, -0.050964355, 0.06311035, -0.140625, 0.004020691, 0.06311035, 0.03527832, 0.04824829, -0.171875, -0.003917694, 0.08416748);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(5.9604645e-08, 0.029266357, -0.05267334, 0.043823242, -0.0036582947, -0.008003235, -0.0033721924, -0.08618164, 5.9604645e-08, -0.09875488, -0.04309082, 0.026977539, 0.13903809, -0.03201294, -0.010116577, -0.01914978);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(0.028015137, 0.2800293, 0.04034424, 5.9604645e-08, -0.05480957, 0.11907959, -0.0055274963, 0.07171631, 0.049041748, 0.16442871, -0.026901245, 0.03869629, 0.030441284, -0.042022705, 0.016586304, 0.044830322);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.07513428, 0.1505127, 0.10321045, -0.1484375, -0.046295166, 0.1586914, -0.1348877, 0.14343262, -0.008354187, -0.17944336, -0.050354004, 0.08093262, 0.16210938, -0.008354187, -0.04498291, -0.042785645);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.046875, 0.064331055, 0.099243164, -0.007835388, 0.004020691, -0.10418701, -0.03527832, 0.036071777, -0.265625, -0.18896484, 0.07513428, 0.007835388, 0.05227661, -0.041656494, -0.015670776, -0.0030059814);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(0.008003235, 0.22680664, 0.03829956, -0.020233154, 0.10974121, 0.01600647, 0.010116577, -0.01914978, 0.008003235, 0.021942139, -0.028717041, -0.026977539, -0.17565918, 0.008003235, -0.033721924, 5.9604645e-08);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(0.049041748, -0.14611816, 0.017929077, -0.03869629, -0.14001465, 0.09106445, 0.08288574, 0.04034424, 0.042022705, 0.14611816, -0.026901245, 0.12158203, 0.103515625, -0.007003784, 0.055267334, 0.14343262);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(-0.016708374, 0.023147583, -0.040283203, -0.12597656, -0.034729004, 5.9604645e-08, 0.06298828, 0.007549286, 0.041748047, -0.06365967, 0.030197144, 0.04046631, 0.023147583, -0.033416748, -0.008995056, 0.11077881);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(-0.11981201, 5.9604645e-08, -0.015029907, -0.027435303, -0.020111084, 0.10418701, 0.090148926, 0.06311035, -0.08856201, 5.9604645e-08, 0.13232422, -0.023513794, 0.10858154, -0.052093506, -0.07055664, -0.012023926);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(5.9604645e-08, 0.08416748, 0.25854492, -0.030349731, -0.051208496, 0.024002075, -0.043823242, -0.0670166, 5.9604645e-08, -0.036590576, 0.0670166, -0.11462402, 0.21948242, 5.9604645e-08, -0.09777832, -0.0670166);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(0.021011353, -0.10961914, -0.26464844, 0.0055274963, -0.042633057, 0.028015137, 0.011054993, 0.05380249, 0.007003784, 0.03652954, 0.0044822693, 0.12158203, -0.012176514, 0.007003784, 0.011054993, -0.008964539);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.7597656, 0.18518066, -0.020141602, 0.053955078, -0.17944336, 0.14196777, -0.05847168, -0.052856445, 0.27563477, 0.040496826, 0.12335205, -0.10345459, 0.16210938, -0.35083008, -0.09442139, -0.045318604);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(-0.109375, -0.10858154, -0.117248535, -0.019592285, 0.04824829, 0.44799805, -0.031341553, 0.06616211, 0.08331299, 0.032165527, 0.14428711, -0.03527832, 0.020111084, -0.057281494, 0.031341553, -0.18334961);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(-0.008003235, 0.021942139, 0.04788208, -0.016860962, 0.43530273, -0.008003235, -0.07757568, -0.0670166, 0.01600647, 0.062194824, -0.004787445, 0.0033721924, 0.018295288, -0.03201294, 0.030349731, 0.03829956);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.8334961, -0.103515625, 0.013450623, 0.0055274963, -0.042633057, -0.007003784, -0.022109985, -0.05380249, 0.007003784, -0.08526611, 5.9604645e-08, -0.0055274963, -0.14001465, -0.0770874, 0.52490234, 0.044830322);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(0.28393555, 0.06945801, 0.007549286, -0.0134887695, 0.13305664, -0.016708374, -0.06744385, -0.13085938, 0.083496094, -0.13891602, 0.29956055, 0.008995056, 0.06365967, -0.99365234, -0.1484375, -0.012588501);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(-0.28125, 0.076416016, 0.009017944, 0.011756897, 0.17285156, 0.010414124, -0.043121338, -0.12927246, 0.30737305, -0.21716309, 0.16833496, -0.007835388, -0.008041382, -0.16149902, -0.10192871, -0.024047852);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(-0.21606445, -0.28173828, -0.07183838, -0.047210693, 0.2524414, 5.9604645e-08, -0.030349731, -0.02394104, -0.040008545, -0.15368652, -0.24414062, -0.12475586, -0.25610352, -0.03201294, 0.16516113, -0.04788208);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(0.21020508, -0.03652954, 0.05380249, -0.093933105, 0.15222168, 0.007003784, 0.011054993, -0.058288574, 5.9604645e-08, -0.012176514, 0.17041016, -0.011054993, 0.05480957, -0.32226562, 0.32055664, 0.013450623);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.35083008, 0.023147583, 5.9604645e-08, -0.31933594, -0.17358398, 0.008354187, -0.05847168, -0.050354004, 0.033416748, 0.13305664, -0.017623901, -0.09893799, 0.121520996, -0.016708374, 0.17541504, 0.010070801);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(0.44799805, 0.004020691, 0.051116943, 0.11755371, 0.25732422, 0.13537598, 0.007835388, -0.16833496, 0.22399902, -0.11663818, 0.1352539, 0.07446289, 5.9604645e-08, -0.0625, 0.23120117, -0.057128906);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(-0.28808594, 0.014633179, 0.11010742, 0.05731201, 0.2890625, -0.01600647, 0.064086914, -0.2775879, -0.008003235, -0.2890625, -0.34936523, -0.026977539, -0.30004883, 0.008003235, 0.09777832, 0.06222534);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(0.11907959, 0.042633057, -0.08520508, -0.35913086, 0.07305908, -0.021011353, 0.016586304, -0.03137207, 0.028015137, 0.17053223, 0.12561035, -0.04421997, -0.024353027, -0.014007568, 0.65771484, 0.026901245);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_1);
					}
					{
						// Column 1 of the kernel, over input channels 0 to 7.
						int top = corner + 37;
						uvec4 in0 = cell(top);
						uvec4 in1 = cell(top + 2);
						uvec4 in2 = cell(top + 4);
						real4x4 w;
						real4 x0_0 = widen(in0.xy);
						real4 x1_0 = widen(in1.xy);
						real4 x2_0 = widen(in2.xy);
						w = real4x4(0.20874023, 0.68847656, -0.18127441, -0.17089844, -0.09259033, 0.29223633, 0.107910156, 0.10070801, -0.25048828, -0.10418701, 0.12335205, -0.017990112, 0.017364502, -0.17541504, -0.08544922, -0.14099121);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.20837402, 0.1005249, 0.15039062, 0.07055664, 0.04824829, 0.5102539, 0.011756897, 0.16540527, 0.06768799, -0.15686035, 0.015029907, -0.003917694, 0.05227661, -0.08856201, 0.050964355, 0.04510498);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(0.088012695, -0.06951904, -0.18664551, -0.0067443848, -0.054870605, -0.024002075, 0.033721924, -0.0143585205, 0.072021484, 0.06951904, 0.08135986, 0.09106445, -0.16467285, -0.040008545, -0.05731201, -0.16760254);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(0.14013672, -0.22521973, 0.07623291, 0.016586304, -0.08526611, -0.07006836, -0.011054993, 0.017929077, -0.098083496, 0.40185547, 0.044830322, 0.016586304, 0.21313477, 5.9604645e-08, 0.016586304, 0.07171631);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.05847168, 0.3239746, 0.18371582, 0.53515625, -0.16784668, 0.18371582, -0.07196045, -0.18371582, 0.3005371, -0.09838867, 0.040283203, -0.08996582, 0.1505127, -0.008354187, 0.06298828, -0.09564209);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.19787598, -0.040222168, -0.09020996, 0.07446289, -0.064331055, 0.296875, 0.07836914, -0.030059814, -0.13024902, 0.38208008, -0.08117676, 0.22729492, -0.020111084, -0.09893799, 0.050964355, -0.14135742);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(0.12805176, -0.2854004, 0.28710938, -0.0134887695, -0.29638672, 0.056030273, 0.22595215, 0.09094238, 0.23205566, -0.11706543, -0.00957489, 0.087646484, 0.23779297, -0.11206055, -0.08428955, 0.5698242);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(0.1821289, -0.0791626, -0.17041016, -0.20446777, -0.7246094, 0.24523926, 0.18786621, -0.03137207, 0.4482422, 0.10961914, -0.094177246, -0.07739258, -0.20092773, -0.19616699, 0.19897461, 0.049316406);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(5.9604645e-08, 0.115722656, -0.045318604, 0.15734863, -0.046295166, -0.008354187, -0.11694336, -0.08557129, 5.9604645e-08, 0.0115737915, 0.11828613, -0.22033691, -0.15625, -0.033416748, -0.04498291, -0.07550049);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(-0.16662598, -0.09246826, 0.06915283, -0.03527832, -0.10455322, 0.16149902, 0.062683105, 0.009017944, 0.08856201, 0.060302734, -0.19238281, -0.03527832, 0.21313477, 0.07293701, -0.027435303, 0.015029907);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(0.01600647, -0.12438965, 0.05267334, 0.14501953, -0.34375, 0.06402588, 0.0134887695, -0.2680664, -0.01600647, 0.036590576, -0.23937988, 0.06744385, -0.34375, 5.9604645e-08, 0.21240234, -0.24414062);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(0.056030273, -0.01826477, -0.03137207, -0.0055274963, -0.17651367, 0.028015137, 0.15478516, -0.0044822693, -0.007003784, 0.01826477, 0.121032715, 0.29296875, 0.20703125, -0.049041748, 0.16577148, 0.008964539);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(0.15026855, 0.24890137, 0.08557129, -0.035980225, -0.08679199, -0.29223633, -0.049468994, 0.015098572, 0.15026855, -0.09259033, -0.007549286, -0.07647705, -0.27197266, 0.083496094, 0.06298828, -0.06542969);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.25, -0.024124146, 0.018035889, -0.054870605, 0.040222168, -0.020828247, -0.062683105, 0.012023926, -0.29174805, 0.064331055, 0.009017944, -0.03527832, -0.012062073, 0.020828247, 0.054870605, -0.21044922);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(-0.3762207, -0.047546387, 0.30639648, -0.0033721924, -0.35107422, 0.040008545, -0.074157715, -0.09576416, 0.08001709, 0.13903809, -0.06222534, -0.0033721924, 0.23046875, -0.088012695, 0.27978516, -0.00957489);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(-0.57421875, 0.1887207, -0.035858154, 0.027633667, 0.1887207, -0.18920898, 0.022109985, -0.07171631, 0.28027344, 0.01826477, 0.058288574, -0.016586304, 0.22521973, 0.028015137, -0.5859375, 0.3720703);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(0.5175781, 0.0115737915, -0.21142578, 0.03149414, -0.10998535, 0.15026855, -0.022491455, -0.015098572, -0.25048828, -0.37036133, 0.15356445, 0.21582031, 0.19677734, -0.025054932, 0.2607422, -0.050354004);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.5415039, 0.21716309, 0.06616211, -0.011756897, 0.020111084, -0.08856201, 0.003917694, -0.17443848, 0.265625, -0.008041382, -0.006011963, -0.121520996, 0.16491699, -0.203125, 0.094055176, -0.29467773);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(-0.48828125, 0.35473633, -0.2824707, -0.11798096, -0.13537598, -0.04800415, -0.016860962, -0.004787445, 0.30419922, -0.054870605, -0.16271973, 0.08093262, 0.4169922, -0.95214844, -0.05731201, 0.0143585205);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(-0.5605469, 0.091308594, 0.08520508, -0.08843994, 0.0791626, -0.10510254, 0.48095703, -0.121032715, 0.08404541, -0.042633057, 0.026901245, -0.29296875, 0.030441284, -0.46948242, -0.60791016, 0.26000977);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(0.50927734, 0.023147583, -0.007549286, -0.08093262, 0.41088867, -0.008354187, 0.107910156, 0.047821045, -0.016708374, -0.057861328, 0.16113281, 0.06744385, -0.06365967, -0.025054932, 0.049468994, 0.12585449);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(0.390625, 0.072387695, -0.0030059814, 0.10583496, 0.040222168, 0.06768799, 0.07055664, -0.117248535, 0.1875, -0.016082764, 0.10522461, 0.10583496, -0.012062073, -0.328125, 0.13330078, 0.14428711);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(-0.51220703, 0.2487793, 0.27294922, -0.14160156, -0.13537598, 0.03201294, 0.023605347, -0.21069336, 5.9604645e-08, 0.12072754, 0.08135986, 0.23266602, 0.22314453, -0.29614258, 0.010116577, -0.27294922);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(-0.3713379, 0.091308594, -0.094177246, -0.39794922, -0.14611816, 0.007003784, -0.1270752, 0.06274414, -0.049041748, 0.103515625, -0.13903809, 0.011054993, -0.024353027, -0.03503418, 0.1381836, 0.103149414);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_1);
					}
					{
						// Column 2 of the kernel, over input channels 0 to 7.
						int top = corner + 74;
						uvec4 in0 = cell(top);
						uvec4 in1 = cell(top + 2);
						uvec4 in2 = cell(top + 4);
						real4x4 w;
						real4 x0_0 = widen(in0.xy);
						real4 x1_0 = widen(in1.xy);
						real4 x2_0 = widen(in2.xy);
						w = real4x4(0.050109863, -0.023147583, 0.040283203, -0.06298828, 0.017364502, -0.050109863, -0.026977539, 0.08306885, -0.041748047, -0.06365967, 0.06542969, 0.0134887695, 0.13305664, -0.016708374, 0.04498291, 0.007549286);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.15625, -0.012062073, -0.027053833, 0.1685791, 5.9604645e-08, 0.15625, 5.9604645e-08, 0.09020996, 0.15100098, -0.036193848, 0.096191406, 0.1842041, -0.1809082, -0.16662598, 0.019592285, -0.036071777);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(0.088012695, 0.08416748, 0.17236328, 0.030349731, 0.0036582947, 0.0960083, -0.050567627, 0.028717041, -0.12805176, 0.058532715, -0.0143585205, 0.101135254, 0.062194824, -0.04800415, 0.0067443848, -0.22021484);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(0.014007568, -0.006088257, -0.2286377, 0.0055274963, 0.12780762, 0.11907959, 5.9604645e-08, -0.05380249, -0.021011353, 0.13391113, 0.16137695, 0.060791016, -0.07305908, -0.014007568, -0.022109985, 0.022415161);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(-0.116882324, 0.48046875, 0.055358887, 0.049468994, -0.1505127, 5.9604645e-08, 0.09442139, -0.06793213, 0.041748047, 0.040496826, 0.050354004, 5.9604645e-08, 0.28930664, 0.025054932, -0.07647705, 0.027679443);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.1875, -0.16491699, -0.20739746, 0.3605957, -0.09246826, 0.17712402, -0.1920166, 0.0030059814, -0.21350098, -0.05630493, 0.078186035, -0.3840332, 0.012062073, -0.020828247, -0.1685791, 0.04510498);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(0.1920166, 0.19750977, 0.03829956, -0.11462402, 0.087768555, 0.41601562, -0.033721924, 0.004787445, 0.20007324, 0.091430664, 0.36376953, 0.09442139, -0.25976562, -0.11206055, 0.1854248, 0.21069336);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(0.0770874, -0.01826477, 0.19726562, -0.04421997, -0.103515625, 0.098083496, -0.2265625, 0.058288574, -0.056030273, 0.06695557, -0.3317871, 0.19348145, -0.01826477, -0.014007568, 0.11053467, 5.9604645e-08);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.033416748, 0.028930664, 0.07299805, -0.026977539, -0.15625, -0.016708374, 0.1484375, 0.017623901, 0.033416748, -0.13891602, -0.017623901, 0.06298828, -0.1505127, -0.008354187, -0.0134887695, -0.09063721);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(-0.057281494, 0.04824829, 0.015029907, 0.094055176, -0.2854004, 0.020828247, 0.21557617, -0.04510498, 0.026046753, -0.016082764, 5.9604645e-08, -0.07836914, 0.008041382, 0.06768799, -0.06665039, -0.027053833);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(-0.008003235, -0.021942139, -0.18664551, 0.064086914, 0.09509277, -0.01600647, -0.020233154, -0.06222534, 0.0960083, 0.058532715, -0.34936523, -0.1381836, -0.062194824, -0.040008545, -0.40112305, 0.04788208);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(-0.098083496, -0.06695557, -0.06274414, 0.060791016, -0.12780762, 0.007003784, 0.16027832, 0.089660645, 0.08404541, 0.024353027, -0.18835449, -0.011054993, 0.012176514, 0.007003784, -0.10498047, 0.022415161);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.35083008, -0.18518066, 0.015098572, 0.08544922, 0.39941406, 0.025054932, 0.049468994, 0.007549286, 5.9604645e-08, 0.07525635, -0.06542969, 0.017990112, 0.20837402, 0.008354187, -0.035980225, 0.07299805);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(-0.036468506, -0.028152466, -0.030059814, -0.043121338, 0.12866211, 0.036468506, -0.10583496, 0.027053833, 0.140625, 0.012062073, -0.018035889, -0.019592285, 0.076416016, 0.18225098, 0.03918457, 0.036071777);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.25610352, 0.014633179, 0.16271973, 0.037078857, 0.06951904, -0.16809082, -0.050567627, 0.04309082, 0.24804688, 0.018295288, 0.0335083, -0.0067443848, 0.014633179, 0.040008545, 0.07080078, 0.03829956);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(-0.44140625, 0.14611816, 0.017929077, 5.9604645e-08, 0.16442871, 0.007003784, 0.016586304, 0.06726074, 0.049041748, 0.0791626, -0.17492676, 0.016586304, 0.07305908, 0.021011353, -0.4255371, 0.34960938);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(0.58447266, 0.23144531, -0.11328125, 0.026977539, 0.115722656, 5.9604645e-08, 0.0134887695, 0.022659302, 0.09185791, -0.0115737915, 0.012588501, 0.04498291, -0.15625, 0.025054932, -0.08996582, 0.24414062);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(-0.22912598, 0.1809082, -0.009017944, -0.06665039, -0.068359375, -0.30200195, 0.121520996, 0.006011963, 0.13024902, 0.04824829, 0.16833496, 0.1920166, 0.09246826, 0.078125, 0.20776367, 0.096191406);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(0.104003906, 0.018295288, -0.14367676, -0.064086914, -0.06585693, 0.01600647, 0.09106445, 0.05267334, -0.39208984, -0.16833496, 0.02394104, 0.030349731, -0.08416748, -0.06402588, 0.14501953, -0.1005249);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(-0.16113281, 0.17053223, 0.044830322, 0.022109985, -0.03652954, 0.0770874, -0.055267334, -0.022415161, -0.16809082, 0.048706055, -0.12561035, 0.027633667, 0.030441284, 0.014007568, -0.48095703, 0.26464844);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(0.025054932, -0.16210938, 0.057891846, 0.08996582, 0.14465332, 0.008354187, -0.06298828, 0.047821045, 0.016708374, -0.028930664, -0.14855957, -0.03149414, -0.052093506, 0.008354187, -0.022491455, 0.14099121);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(0.078125, 0.05227661, -0.039093018, 0.011756897, 0.20910645, -0.041656494, 0.090148926, -0.039093018, 0.17712402, 0.12463379, 0.033081055, 0.19592285, -0.05630493, -0.041656494, 0.3173828, -0.039093018);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.44018555, -0.029266357, -0.004787445, 0.121398926, -0.11706543, 0.01600647, -0.060699463, 0.004787445, -0.01600647, -0.15734863, -0.25854492, 0.1854248, -0.11340332, 0.056030273, -0.20227051, -0.00957489);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(-0.028015137, 0.11566162, -0.013450623, -0.0055274963, -0.006088257, 0.056030273, 0.08288574, 0.035858154, 0.049041748, 0.06695557, -0.19274902, 0.08288574, -0.048706055, -0.014007568, 0.65771484, 0.04034424);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_1);
					}
					{
						// Column 0 of the kernel, over input channels 8 to 15.
						int top = corner + 1;
						uvec4 in0 = cell(top);
						uvec4 in1 = cell(top + 2);
						uvec4 in2 = cell(top + 4);
						real4x4 w;
						real4 x0_0 = widen(in0.xy);
						real4 x1_0 = widen(in1.xy);
						real4 x2_0 = widen(in2.xy);
						w = real4x4(-0.025054932, 0.09838867, 0.11077881, 0.09893799, 0.046295166, 0.17541504, 0.04498291, -0.012588501, -0.025054932, -0.057861328, 0.040283203, -0.022491455, 0.12731934, -0.066833496, 0.0134887695, 0.032714844);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.125, -0.004020691, 0.07513428, 0.097961426, -0.11663818, 0.046875, 0.058776855, 0.08117676, 0.24475098, 0.15283203, -0.006011963, -0.054870605, 0.064331055, -0.14587402, -0.019592285, -0.030059814);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(-0.056030273, 0.051208496, 0.09576416, 0.016860962, 0.040252686, -0.03201294, 0.010116577, -0.004787445, 0.008003235, 0.07318115, -0.03829956, -0.047210693, 0.09875488, 0.024002075, -0.050567627, -0.05267334);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(-0.07006836, 5.9604645e-08, 0.008964539, 0.022109985, -0.24353027, -0.007003784, 0.022109985, -0.11206055, 0.11907959, -0.14611816, -0.07623291, 5.9604645e-08, -0.06695557, 0.028015137, 0.0055274963, 0.07623291);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.33398438, -0.0057868958, -0.052856445, 0.08093262, -0.115722656, -0.016708374, 0.008995056, 0.070495605, 0.39257812, -0.0115737915, 0.14855957, 0.0134887695, -0.034729004, -0.025054932, 0.21582031, -0.012588501);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.109375, 0.016082764, 0.09320068, 0.054870605, -0.21313477, 0.171875, 0.13330078, 0.012023926, 0.078125, 0.084472656, 0.18640137, -0.12939453, 0.19299316, -0.11456299, 0.097961426, 0.0030059814);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(0.01600647, -0.1427002, 0.23461914, 0.023605347, -0.2487793, -0.04800415, -0.030349731, 0.057434082, 0.03201294, 0.07684326, -0.10534668, -0.0033721924, 0.06585693, 5.9604645e-08, 0.060699463, -0.0335083);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(-0.021011353, -0.26171875, -0.09863281, 0.022109985, 0.24963379, -0.09106445, 0.1381836, -0.026901245, 0.16809082, 0.08526611, -0.16589355, -0.033172607, 0.08526611, 0.007003784, -0.16577148, 0.04034424);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(5.9604645e-08, -0.0115737915, 0.032714844, 0.04498291, 0.09838867, -0.041748047, 0.10345459, 0.052856445, 0.05847168, -0.017364502, 0.15600586, 0.05847168, 0.06365967, -0.008354187, -0.19335938, 0.050354004);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(0.08331299, -0.072387695, 0.1262207, 0.011756897, -0.024124146, -0.06768799, 5.9604645e-08, 0.072143555, 0.18225098, 0.020111084, 0.12023926, -0.12939453, 0.012062073, -0.052093506, 0.011756897, 0.030059814);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(0.024002075, -0.10974121, 0.12445068, 0.037078857, 0.043884277, 5.9604645e-08, 0.043823242, 0.01914978, 0.024002075, 0.018295288, -0.03829956, -0.0134887695, 0.08416748, -0.008003235, -0.16516113, -0.11010742);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(0.056030273, -0.012176514, 0.08068848, -0.033172607, 0.26782227, -0.03503418, 0.24316406, -0.008964539, 0.11907959, 0.05480957, 0.10760498, -0.099487305, 0.01826477, -0.021011353, 0.093933105, 0.058288574);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(0.10021973, 0.0057868958, 0.070495605, -0.12145996, -0.13891602, 0.10858154, -0.035980225, -0.08557129, 0.016708374, 0.41088867, -0.10070801, 0.05847168, -0.3935547, -0.41748047, 0.035980225, -0.057891846);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(-0.16149902, 0.19299316, 0.012023926, -0.03918457, -0.032165527, -0.10418701, 0.10974121, 0.02104187, -0.22912598, 0.020111084, 0.096191406, -0.019592285, -0.080444336, 0.140625, 0.011756897, 0.030059814);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(-0.008003235, 0.018295288, 0.14367676, 0.1381836, 0.08050537, 0.04800415, 0.033721924, 0.17236328, 0.040008545, 0.2487793, 0.06222534, -0.026977539, -0.036590576, 0.08001709, 0.020233154, 0.14367676);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.014007568, -0.24353027, 0.13903809, -0.093933105, -0.19482422, 0.028015137, -0.0055274963, 0.21972656, 0.056030273, -0.03652954, -0.04034424, -0.016586304, 0.09741211, 0.07006836, -0.022109985, -0.04034424);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(0.066833496, 0.10418701, -0.20385742, -0.004497528, 0.23144531, 0.1586914, 0.04498291, -0.050354004, -0.083496094, -0.48608398, -0.11328125, -0.1348877, -0.13305664, -0.2421875, 0.004497528, -0.015098572);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(-0.036468506, -0.020111084, 0.096191406, -0.16455078, 0.3095703, 0.10418701, 0.1763916, -0.018035889, -0.052093506, -0.27734375, 0.033081055, 0.050964355, 0.20910645, 0.25512695, -0.082336426, -0.11126709);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(0.03201294, -0.36206055, -0.12445068, 0.043823242, 0.35473633, 0.024002075, -0.09106445, 0.14367676, 0.06402588, 0.15002441, -0.12445068, -0.026977539, 0.33666992, -0.15209961, 0.023605347, 0.2154541);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(0.0770874, 0.09741211, -0.10760498, -0.2376709, -0.024353027, 0.0770874, 0.066345215, -0.058288574, 0.042022705, -0.012176514, -0.06274414, 0.10498047, 0.15222168, -0.3083496, 0.10498047, 0.11206055);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(0.025054932, 0.06945801, -0.0050354004, -0.049468994, 0.052093506, -0.050109863, 0.0134887695, -0.07299805, 0.016708374, -0.5786133, 0.022659302, -0.08544922, 0.0115737915, -0.10021973, 0.08996582, 0.020141602);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(0.16662598, 0.060302734, 0.054107666, -0.094055176, 0.04824829, -0.041656494, 0.031341553, -0.030059814, -0.125, -0.2614746, -0.057128906, 0.12536621, -0.1005249, 0.15625, 0.015670776, 0.06616211);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(-0.03201294, -0.13537598, -0.02394104, 0.020233154, 0.37670898, 0.008003235, 0.037078857, 0.2631836, -0.01600647, 0.15734863, 0.1340332, -0.13146973, 0.029266357, -0.06402588, 0.11126709, 0.24890137);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(-0.028015137, 0.006088257, -0.19726562, -0.28735352, -0.16442871, 0.014007568, 0.1381836, 0.022415161, 0.08404541, -0.23742676, 0.05380249, 0.04421997, 0.06695557, -0.3503418, -0.033172607, -0.10760498);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_1);
					}
					{
						// Column 1 of the kernel, over input channels 8 to 15.
						int top = corner + 38;
						uvec4 in0 = cell(top);
						uvec4 in1 = cell(top + 2);
						uvec4 in2 = cell(top + 4);
						real4x4 w;
						real4 x0_0 = widen(in0.xy);
						real4 x1_0 = widen(in1.xy);
						real4 x2_0 = widen(in2.xy);
						w = real4x4(0.2421875, -0.22570801, 5.9604645e-08, -0.05847168, 0.115722656, 0.066833496, 0.19787598, -0.19128418, -0.13366699, -0.10418701, 0.050354004, 0.10345459, 0.16210938, -0.33398438, -0.0134887695, 5.9604645e-08);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.1875, 0.04421997, 0.117248535, 0.03918457, 0.072387695, -0.22912598, 0.14111328, 0.096191406, 0.15100098, 0.08843994, -0.10522461, 0.007835388, 0.14477539, -0.375, -0.015670776, -0.006011963);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(5.9604645e-08, 0.062194824, 0.07659912, 0.074157715, 5.9604645e-08, 0.072021484, 0.101135254, -0.11968994, 0.088012695, -0.11340332, -0.04309082, 0.023605347, 0.029266357, -0.03201294, 0.016860962, 0.09094238);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(0.0770874, 0.08526611, 0.08068848, -0.022109985, 0.18261719, 0.12609863, -0.027633667, -0.5336914, -0.03503418, -0.35913086, 0.049316406, 0.011054993, 0.006088257, -0.049041748, 0.027633667, 0.10760498);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.3256836, -0.20837402, -0.22143555, 0.1394043, 0.37036133, 0.3173828, 0.21582031, -0.1459961, 0.2421875, -0.07525635, 0.022659302, 0.38671875, 0.046295166, -0.025054932, 0.05847168, -0.21398926);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.30737305, 0.22521973, -0.14135742, 5.9604645e-08, 0.09246826, -0.015625, 5.9604645e-08, 0.024047852, 0.203125, 0.012062073, 0.14135742, -0.1842041, -0.16894531, -0.16149902, -0.4663086, 0.11425781);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(0.0960083, 0.32202148, 0.10534668, 0.2529297, -0.11706543, 0.2241211, 5.9604645e-08, 0.15319824, 0.088012695, 0.11340332, -0.21069336, 0.026977539, -0.11706543, -0.040008545, -0.14501953, -0.23461914);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(0.35717773, 0.15222168, 0.07623291, -0.11053467, 0.20092773, 0.3503418, -0.56933594, -0.12561035, -0.6796875, 0.012176514, 0.20629883, 0.23217773, -0.03652954, -0.0770874, 0.17687988, 0.044830322);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.050109863, -0.046295166, -0.035247803, 0.03149414, 0.06365967, 5.9604645e-08, 0.004497528, 0.09063721, -0.016708374, -0.057861328, 0.25927734, -0.21142578, 0.24304199, -0.008354187, 0.22937012, 0.21398926);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(0.18225098, -0.3256836, 0.06311035, -0.031341553, 0.05630493, -0.203125, 0.031341553, 0.04208374, 0.22399902, 0.060302734, 0.18041992, -0.094055176, 0.15686035, -0.020828247, 0.094055176, 0.08416748);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(0.2241211, 0.3876953, -0.0335083, 0.08093262, -0.17919922, -0.12005615, 0.14501953, 0.028717041, 0.27197266, 5.9604645e-08, 0.14367676, 0.026977539, 0.06585693, -0.008003235, 0.043823242, 0.0670166);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(0.21020508, -0.012176514, -0.04034424, -0.022109985, 0.09741211, 0.021011353, 0.14916992, -0.026901245, 0.16113281, 0.10961914, 0.15246582, 0.34277344, 0.042633057, -0.014007568, 0.35375977, -0.103149414);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(0.1586914, -0.2836914, 0.080566406, 0.06298828, 0.017364502, 0.10858154, -0.04046631, -0.007549286, 0.3256836, 0.32983398, -0.07800293, 0.15734863, -0.0057868958, -0.21716309, -0.11694336, 0.06542969);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.25512695, 0.16491699, -0.04510498, 0.121520996, -0.05630493, -0.005207062, 0.023513794, 0.08721924, 0.16662598, -0.3095703, 0.051116943, 0.06665039, -0.004020691, 0.28637695, 0.007835388, -0.012023926);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.056030273, -0.087768555, 0.2154541, 0.05731201, 0.11340332, -0.024002075, 0.030349731, 0.18664551, 0.072021484, 0.2524414, -0.01914978, 0.043823242, -0.032928467, -0.11206055, -0.09777832, -0.19628906);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.03503418, -0.14001465, 0.049316406, 0.027633667, -0.10961914, -0.056030273, -0.03869629, 0.022415161, 0.049041748, -0.024353027, -0.22424316, 0.011054993, -0.40185547, -0.042022705, 0.03869629, -0.15698242);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(0.16699219, 0.44555664, 0.022659302, 0.04046631, -0.13305664, -0.20043945, -0.35986328, 0.18127441, 0.09185791, -0.55566406, 0.042785645, -0.21142578, 0.0115737915, -0.34228516, -0.17541504, 0.13342285);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.09893799, -0.25341797, 0.078186035, 0.03527832, -0.43432617, -0.08856201, 0.21948242, 0.15039062, 0.6196289, -0.04421997, -0.0030059814, -0.14501953, 0.13269043, 0.09375, -0.027435303, 0.21350098);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(0.12005615, 0.051208496, -0.13879395, 0.0134887695, 0.12072754, 0.23205566, -0.26293945, 0.44995117, -0.20007324, 0.22314453, -0.16760254, -0.023605347, -0.12072754, -0.36816406, -0.12475586, 0.296875);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(0.34326172, 0.12176514, 0.32739258, -0.51416016, -0.12176514, 0.30126953, 0.17687988, 0.08068848, -0.08404541, -0.18261719, -0.11657715, 0.13269043, 0.05480957, -0.5253906, 0.16027832, -0.13903809);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(0.066833496, -0.115722656, 0.032714844, -0.0134887695, 0.20251465, 0.12524414, 0.053955078, 0.030197144, 0.050109863, -0.29516602, -0.13842773, 0.08996582, 0.14465332, -0.13366699, -0.23388672, 0.0050354004);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(-0.026046753, 0.09246826, -0.08721924, -0.027435303, 0.016082764, -0.08331299, 0.027435303, -0.04208374, 0.21875, -0.47851562, 0.14135742, 0.14501953, 0.18896484, 0.328125, -0.1763916, -0.009017944);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.088012695, 0.08050537, 0.52197266, -0.026977539, 0.23046875, -0.03201294, 0.15844727, -0.03829956, 0.0960083, 0.09875488, -0.22973633, -0.34057617, 0.010978699, -0.20812988, -0.17871094, 0.51220703);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(0.11907959, -0.024353027, 0.013450623, -0.29833984, -0.11566162, -0.021011353, -0.24865723, -0.013450623, -0.056030273, -0.20092773, -0.0044822693, 5.9604645e-08, 0.05480957, -0.34326172, 0.29296875, 0.14794922);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_1);
					}
					{
						// Column 2 of the kernel, over input channels 8 to 15.
						int top = corner + 75;
						uvec4 in0 = cell(top);
						uvec4 in1 = cell(top + 2);
						uvec4 in2 = cell(top + 4);
						real4x4 w;
						real4 x0_0 = widen(in0.xy);
						real4 x1_0 = widen(in1.xy);
						real4 x2_0 = widen(in2.xy);
						w = real4x4(5.9604645e-08, 0.07525635, -0.007549286, -0.026977539, -0.052093506, 0.116882324, 0.035980225, -0.13842773, -0.07513428, -0.10418701, 5.9604645e-08, -0.04498291, 0.16210938, -0.016708374, 0.04046631, -0.047821045);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.09893799, -0.05630493, 0.030059814, 0.023513794, -0.012062073, -0.07293701, -0.031341553, 0.030059814, 0.08331299, 0.032165527, -0.015029907, -0.050964355, -0.008041382, 0.30737305, -0.007835388, 5.9604645e-08);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(0.08001709, 0.043884277, 0.09094238, 0.016860962, -0.087768555, 0.16003418, -0.016860962, -0.16271973, 0.16809082, -0.047546387, -0.03829956, -0.060699463, 0.09875488, -0.21606445, 0.09442139, 0.09094238);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(0.028015137, -0.012176514, 0.049316406, -0.055267334, -0.091308594, 0.14709473, 0.022109985, -0.08068848, 0.0770874, -0.12780762, 0.044830322, 5.9604645e-08, 0.12780762, -0.25219727, -0.011054993, -0.05380249);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(-0.016708374, -0.2199707, 0.14343262, 0.0134887695, 0.08679199, -0.008354187, -0.004497528, -0.07550049, 0.050109863, -0.10418701, 0.14855957, -0.008995056, 0.08099365, 0.008354187, 0.03149414, -0.062927246);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.1875, 0.14074707, 0.07513428, -0.19592285, -0.004020691, 0.421875, 0.20385742, -0.35766602, -0.14587402, -0.09246826, -0.051116943, 0.19592285, 0.020111084, -0.14587402, -0.043121338, 0.06311035);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(0.3840332, 0.010978699, 0.00957489, 0.11798096, 0.051208496, -0.024002075, 0.033721924, 0.23461914, -0.2241211, -0.31835938, -0.23461914, -0.037078857, 0.16833496, -0.088012695, 0.14501953, -0.09094238);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(0.1541748, 0.030441284, 0.089660645, -0.23217773, 0.042633057, -0.08404541, 0.066345215, -0.017929077, 0.1751709, 0.042633057, 0.14343262, 0.17687988, 0.01826477, -0.03503418, 0.08843994, 0.013450623);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(-0.008354187, -0.1505127, 0.10821533, 0.09442139, 0.13891602, 5.9604645e-08, 0.1303711, 0.020141602, 0.025054932, -0.057861328, 0.047821045, 0.17993164, 0.17944336, -0.016708374, 0.049468994, 0.07550049);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(-0.046875, 0.05630493, 0.099243164, 0.086242676, 0.05227661, 0.16149902, 0.11364746, 0.10821533, 0.36987305, 0.16088867, 0.06915283, -0.2626953, -0.008041382, 0.026046753, 0.011756897, -0.012023926);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(0.104003906, -0.17919922, 0.17236328, 0.087646484, 0.051208496, 0.20812988, 0.0033721924, 0.07183838, 0.12805176, -0.091430664, 0.04788208, 0.016860962, 0.1427002, -0.04800415, 0.1685791, 0.24414062);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(0.0770874, 0.06088257, 0.017929077, -0.07739258, 0.03652954, 0.11907959, 0.22106934, -0.09863281, 0.0770874, 0.06088257, 0.089660645, 0.055267334, 0.03652954, -0.049041748, 0.1270752, -0.06274414);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.016708374, 0.034729004, -0.070495605, -0.17541504, 0.09259033, 0.05847168, -0.04498291, -0.0050354004, 0.033416748, 0.46289062, 5.9604645e-08, -0.09893799, -0.19104004, 0.12524414, -0.09893799, 0.012588501);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.16149902, 0.032165527, -0.015029907, -0.086242676, 0.008041382, 0.10418701, -0.11755371, -0.06311035, -0.29174805, 0.076416016, -0.048095703, -0.10192871, 0.05227661, -0.005207062, -0.031341553, 0.024047852);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.08001709, -0.021942139, -0.15795898, -0.11462402, -0.010978699, 0.01600647, 0.07080078, 0.05267334, 0.024002075, 0.08416748, -0.05267334, -0.047210693, 0.029266357, 0.32006836, -0.016860962, 0.057434082);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.07006836, 0.06088257, 0.06726074, -0.13269043, -0.0791626, 0.049041748, 0.011054993, -0.24658203, 0.007003784, -0.042633057, -0.13000488, -0.011054993, 0.030441284, 0.32226562, 0.011054993, -0.049316406);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(0.025054932, -0.20837402, -0.10821533, -0.06298828, -0.08099365, 0.033416748, -0.11242676, 0.1862793, -0.083496094, -0.3762207, 0.007549286, -0.17541504, -0.13305664, -0.033416748, 0.1394043, -0.037750244);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.34375, 0.09649658, 0.06915283, -0.03918457, 0.28955078, 0.265625, -0.07055664, 0.006011963, -0.25, -0.04824829, -0.06011963, 0.07055664, 0.036193848, 0.33325195, -0.121520996, -0.04510498);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(0.2241211, -0.24145508, -0.03829956, -0.060699463, -0.13537598, 0.12005615, 0.010116577, 0.20581055, 0.35205078, 0.4243164, -0.10534668, -0.12817383, 0.062194824, -0.60839844, -0.09442139, 0.20581055);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(-0.06304932, 0.048706055, 0.10760498, 0.35375977, 0.006088257, -0.021011353, 0.099487305, 0.103149414, 0.1751709, -0.06088257, -0.022415161, 0.060791016, 0.01826477, -0.16809082, -0.0055274963, -0.11206055);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.016708374, 0.35302734, 0.08306885, 0.04046631, 0.115722656, -0.041748047, 0.04046631, -0.10070801, 0.008354187, -0.19104004, -0.07550049, -0.022491455, 0.22570801, -0.07513428, -0.06744385, 5.9604645e-08);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(-0.11981201, 0.11260986, 0.08416748, 0.21948242, 0.14880371, -0.296875, -0.011756897, -0.07513428, -0.234375, 0.004020691, -0.006011963, 0.14501953, -0.084472656, 0.171875, -0.24694824, 0.02104187);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.15209961, -0.058532715, -0.11010742, -0.060699463, 0.10241699, -0.01600647, 0.0033721924, 0.19152832, 0.04800415, 0.15734863, 0.22021484, 0.20227051, 0.15368652, -0.2800293, 0.026977539, -0.0143585205);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(0.11206055, 0.091308594, 0.094177246, -0.07739258, 0.01826477, 0.014007568, 0.099487305, 0.008964539, 0.07006836, -0.14001465, -0.11206055, -0.04421997, 0.030441284, 0.056030273, 0.055267334, 0.04034424);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_1);
					}
				}
				sum0_0 += crossed0_0.yxwz;
				sum0_1 += crossed0_1.yxwz;
				sum0_2 += crossed0_2.yxwz;
				sum0_3 += crossed0_3.yxwz;
			}
			barrier();
			if (thread < 128) {
				// Bias and activation, and back into the tile.
				real4 constant0_0 = real4(0.016479492, 0.06060791, -0.01449585, 0.05328369);
				real4 constant0_1 = real4(0.03427124, 0.005317688, -0.039642334, -0.050201416);
				real4 constant0_2 = real4(0.010696411, -0.025238037, 0.020599365, 0.0036964417);
				real4 constant0_3 = real4(0.008117676, -0.074401855, -0.028305054, -0.0036830902);
				int top = cell_at(offset) + group * 2;
				real4 y0_0 = real4(sum0_0);
				y0_0 = y0_0 + constant0_0;
				y0_0 = clamp(y0_0, real4(0.0), real4(1.0));
				real4 y0_1 = real4(sum0_1);
				y0_1 = y0_1 + constant0_1;
				y0_1 = clamp(y0_1, real4(0.0), real4(1.0));
				real4 y0_2 = real4(sum0_2);
				y0_2 = y0_2 + constant0_2;
				y0_2 = clamp(y0_2, real4(0.0), real4(1.0));
				real4 y0_3 = real4(sum0_3);
				y0_3 = y0_3 + constant0_3;
				y0_3 = clamp(y0_3, real4(0.0), real4(1.0));
				set_cell(top, uvec4(narrow(real_for_half(y0_0)), narrow(real_for_half(y0_1))));
				set_cell(top + 1, uvec4(narrow(real_for_half(y0_2)), narrow(real_for_half(y0_3))));
			}
		}

		// Saved for a later pass
		barrier();
		for (int n = 0; n < 1; n++) {
			int i = thread + n * 128;
			if (i < 128) {
				int square = i >> 2;
				ivec2 offset = ivec2(square & 3, square >> 2) * 2 + (ivec2(i, i >> 1) & ivec2(1));
				ivec2 pixel = origin + offset;
				if (inside(pixel)) {
					uvec4 out0 = cell(cell_at(offset));
					write_plane(0, pixel, size, out0.xy);
					write_plane(1, pixel, size, out0.zw);
					uvec4 out1 = cell(cell_at(offset) + 1);
					write_plane(2, pixel, size, out1.xy);
					write_plane(3, pixel, size, out1.zw);
				}
			}
		}
	}
}

//!DESC small-clean fp16: pass 7 of 7
//!HOOK LUMA
//!BIND LUMA
//!BIND up811c9dc5_pass2
//!BIND up811c9dc5_pass1
//!BIND up811c9dc5_pass6
//!COMPUTE 16 32 128 1
//!WIDTH LUMA.w 2 *
//!HEIGHT LUMA.h 2 *
//!WHEN OUTPUT.w LUMA.w / 1.3 > OUTPUT.h LUMA.h / 1.3 > *
// Mesa's OpenGL refuses an extension line here, so OpenGL computes in fp32. A libplacebo that is
// built with glslang alone does not define VULKAN.
#if (defined(VULKAN) || defined(GL_EXT_spirv_intrinsics)) && defined(GL_EXT_shader_explicit_arithmetic_types_float16)
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : enable
#define real4 f16vec4
#define real4x4 f16mat4
#define widen(words) f16vec4(unpackFloat2x16((words).x), unpackFloat2x16((words).y))
#define widen_swapped(words) widen(words >> 16 | words << 16)
uvec2 narrow(real4 v) { return uvec2(packFloat2x16(v.xy), packFloat2x16(v.zw)); }
// Direct3D may compute these halves in fp32. Adding what narrow cuts off makes it round.
real4 real_for_half(real4 v) { return v + (v - widen(narrow(v))); }
#else
#define real4 vec4
#define real4x4 mat4
#define widen(words) vec4(unpackHalf2x16((words).x), unpackHalf2x16((words).y))
#define widen_swapped(words) widen(words).yxwz
uvec2 narrow(real4 v) { return uvec2(packHalf2x16(v.xy), packHalf2x16(v.zw)); }
#define real_for_half(v) nearest_half(v)
#endif

#if defined(VULKAN) || defined(GL_EXT_spirv_intrinsics)
#extension GL_EXT_control_flow_attributes : enable
#define ROLLED [[dont_unroll]]
#define UNROLLED [[unroll]]
#else
#define ROLLED
#define UNROLLED
#endif
#define float2 vec2
#define float3 vec3
#define float4 vec4
// GPUs may cut off what a float has beyond a half's precision, and that adds up over the layers.
#define nearest_half(v) uintBitsToFloat((floatBitsToUint(v) + 0x1000u) & 0xFFFFE000u)
#define float_for_half(v) nearest_half(v)
#define inside(pixel) (all(greaterThanEqual(pixel, ivec2(0))) && all(lessThan(pixel, size)))
// Signed / and % take a dozen instructions. These are exact for the small counts within a tile.
#define quotient(i, n) ((i) * ((1 << 22) / (n) + 1) >> 22)
#define remainder(i, n) ((i) - quotient(i, n) * (n))

// A workgroup keeps 8x16 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 10x18 pixels, whose border goes stale as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared uvec4 tile[370];
// The casts cost nothing. Without them, Direct3D compiles a load for each use, which is slow.
#define cell(i) uvec4(ivec4(tile[i]))
#define cell_word(i, word) tile[i][word]
void set_cell(int i, uvec4 value) { tile[i] = value; }
int cell_at(ivec2 offset) { return (offset.x + 1) * 37 + (offset.y + 1) * 2; }

// Whatever a picture has done to the network, no NaN or infinity leaves it: nothing above 8192 does.
float half_at(int i, int channel) {
	uint bits = cell_word(i + (channel >> 3), channel >> 1 & 3) >> (channel & 1) * 16;
	return unpackHalf2x16((bits & 0x8000u) | min(bits & 0x7FFFu, 0x7000u)).x;
}

shared uint source_tile[240];

#define in_range(v) (v)
// The plane may be stored rotated or flipped.
#define source_origin LUMA_map(vec2(-0.5))
vec4 sample_source(vec2 at) { return LUMA_tex(source_origin + LUMA_rot * at * LUMA_pt); }
float source_at(vec2 at) {
	vec4 rgb = in_range(sample_source(at));
	return rgb.r;
}
float source(ivec2 pixel) { return source_at(vec2(pixel) + 0.5); }
// Bilinear by hand: some texture units filter 8-bit video with 8-bit precision.
float source_between(vec2 at) {
	vec2 texel = source_origin * LUMA_size + LUMA_rot * at - 0.5;
	vec2 corner = (floor(texel) + 1.0) * LUMA_pt, f = texel - floor(texel);
	vec4 weights = vec4(1.0 - f.x, f.x, f.x, 1.0 - f.x) * vec4(f.y, f.y, 1.0 - f.y, 1.0 - f.y);
	vec3 rgb = vec3(dot(weights, in_range(LUMA_mul * textureGather(LUMA_raw, corner, 0))),
		dot(weights, in_range(LUMA_mul * textureGather(LUMA_raw, corner, 1))),
		dot(weights, in_range(LUMA_mul * textureGather(LUMA_raw, corner, 2))));
	return rgb.r;
}

// Column d of w weighs input (output ^ d): a broadcast would halve the rate on some GPUs.
#define mac(sum, w, v, swapped) fma(w[3], swapped.zwxy, fma(w[2], v.zwxy, fma(w[1], swapped, fma(w[0], v, sum))))
// With two sums, the odd columns go into a second one, whose pairs of outputs are swapped.
#define mac2(sum, a, b, v) fma(b, v.zwxy, fma(a, v, sum))

#define store_result(at, value) imageStore(out_image, at, nearest_half(value))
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
uvec2 read_1(int plane, ivec2 pixel, ivec2 size) {
	vec4 v = texelFetch(up811c9dc5_pass2_raw, pixel + size * ivec2(plane % 1, plane / 1), 0);
	return narrow(real4(v));
}
uvec2 read_0(int plane, ivec2 pixel, ivec2 size) {
	vec4 v = texelFetch(up811c9dc5_pass1_raw, pixel + size * ivec2(plane % 1, plane / 1), 0);
	return narrow(real4(v));
}
uvec2 read_5(int plane, ivec2 pixel, ivec2 size) {
	vec4 v = texelFetch(up811c9dc5_pass6_raw, pixel + size * ivec2(plane % 4, plane / 4), 0);
	return narrow(real4(v));
}

void hook() {
	int thread = int(gl_LocalInvocationIndex);
	ivec2 size = imageSize(out_image) / ivec2(2, 2);
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(8, 16);
	// The network runs only in tiles that are near detail.
	float4 flags = float4(widen(read_1(0, ivec2(gl_WorkGroupID.xy) * ivec2(1, 1) + ivec2(0, 0), ((size - 1) / ivec2(8, 16) + 1) * ivec2(1, 1))));
	bool busy = flags.x <= 0.0;
	bool partly_calm = flags.y > 0.0;

	// Has the picture other channels here? Each fetch blends 2x2 pixels.
	if (thread == 0) { set_cell(0, uvec4(0u)); }
	float others = 0.0;
	{
		ivec2 first = origin * 1 + 0;
		int count = ((16 * 1 + 1) / 2 + 1) * 5;
		int i = thread;
		ROLLED while (i < count) {
			int square0 = min(i, count - 1);
			others += other_channels_at(clamp(float2(first + ivec2(square0 % 5, square0 / 5) * 2), float2(0.5), float2(size) - 0.5));
			i += 128;
		}
	}
	barrier();
	if (others > 0.0) { set_cell(0, uvec4(1u)); }
	barrier();
	bool has_others = cell(0).x > 0u;
	barrier();
	if (busy) {

		// layers[10]: 3x3 convolution, 16 to 4 channels, in fp16
		// Load layers[8] into the tile.
		UNROLLED for (int n = 0; n < 2; n++) {
			int i = min(thread + n * 128, 179);
			int square = i >> 2;
			ivec2 offset = ivec2(remainder(square, 5), quotient(square, 5)) * 2 + (ivec2(i, i >> 1) & ivec2(1)) - 1;
			ivec2 pixel = origin + offset;
			ivec2 nearest = clamp(pixel, ivec2(0), size - 1);
			set_cell(cell_at(offset), uvec4(read_5(2 * 0, nearest, size), read_5(2 * 0 + 1, nearest, size)));
			set_cell(cell_at(offset) + 1, uvec4(read_5(2 * 1, nearest, size), read_5(2 * 1 + 1, nearest, size)));
		}
		{
			// A thread computes 1x1 pixels of 4 channels: sumR_N holds channels 4N to 4N + 3 of row R.
			int team = thread >> 3;
			int group = team >> 4;
			ivec2 offset = ivec2(thread & 7, (team & 15) * 1);
			int corner = cell_at(offset - 1);
			real4 sum0_0 = real4(0);
			{
				real4 crossed0_0 = real4(0);
				barrier();
				if (thread < 128) {
					{
						// Column 0 of the kernel, over input channels 0 to 7.
						int top = corner;
						uvec4 in0 = cell(top);
						uvec4 in1 = cell(top + 2);
						uvec4 in2 = cell(top + 4);
						real4x4 w;
						real4 x0_0 = widen(in0.xy);
						real4 x1_0 = widen(in1.xy);
						real4 x2_0 = widen(in2.xy);
						w = real4x4(-0.0019025803, -0.008682251, 0.00793457, 5.9604645e-08, 0.0021705627, 0.0038051605, 0.004146576, -0.00793457, 0.0038051605, -0.0043411255, 5.9604645e-08, -0.0062217712, 0.010856628, 0.005706787, 0.002073288, -0.01586914);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.007610321, -0.010856628, 0.00793457, -0.020736694, -0.015197754, -0.10467529, 0.024887085, 0.00793457, 0.0038051605, -0.017364502, 0.0019836426, 0.05596924, 0.013023376, 0.005706787, -0.002073288, 0.03967285);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.0019025803, 0.0021705627, 0.0019836426, -0.010368347, -0.010856628, 0.05517578, 0.002073288, -0.00793457, 5.9604645e-08, -0.010856628, 0.0059509277, -0.031097412, -0.0021705627, -0.017120361, -0.02696228, -0.0019836426);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(0.013320923, -0.008682251, 0.00793457, -0.0062217712, 0.013023376, -0.013320923, -0.0062217712, -0.00793457, -0.020935059, -0.0043411255, 0.013885498, 5.9604645e-08, 0.0021705627, -0.0038051605, -0.0062217712, 5.9604645e-08);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.009513855, -0.0021705627, -0.033721924, 0.010368347, -0.023880005, -0.017120361, 0.010368347, 0.019836426, -0.011413574, 0.030395508, -0.05355835, -0.004146576, 0.013023376, 0.06088257, -0.0124435425, -0.017852783);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.0019025803, 0.0021705627, -0.0059509277, 0.018661499, -0.013023376, -0.0038051605, 0.004146576, 0.019836426, -0.0019025803, -0.0021705627, 0.041656494, -0.0062217712, -0.0043411255, -0.017120361, -0.016586304, -0.019836426);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					}
					{
						// Column 1 of the kernel, over input channels 0 to 7.
						int top = corner + 37;
						uvec4 in0 = cell(top);
						uvec4 in1 = cell(top + 2);
						uvec4 in2 = cell(top + 4);
						real4x4 w;
						real4 x0_0 = widen(in0.xy);
						real4 x1_0 = widen(in1.xy);
						real4 x2_0 = widen(in2.xy);
						w = real4x4(-0.015220642, 0.026046753, 0.021820068, -0.016586304, -0.0043411255, 0.0038051605, 0.020736694, -0.013885498, -0.005706787, 0.01953125, 5.9604645e-08, -0.002073288, -0.0021705627, 0.030441284, 5.9604645e-08, -0.003967285);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.013320923, -0.04559326, -0.06347656, 0.037322998, 0.049926758, 0.01902771, -0.033172607, 0.03967285, -0.07611084, 0.01953125, -0.0019836426, 0.008293152, -0.036895752, 0.011413574, -0.004146576, 0.013885498);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.020935059, 0.02822876, -0.021820068, 0.002073288, 0.052093506, -0.05328369, -0.0124435425, 0.00793457, 0.015220642, -0.01953125, -0.23608398, 0.07672119, 0.010856628, -0.011413574, 0.02281189, 0.013885498);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.009513855, 5.9604645e-08, 0.013885498, -0.0062217712, 0.0043411255, -0.017120361, 0.016586304, -0.0059509277, -0.022827148, -0.006511688, 0.003967285, 0.010368347, -0.0390625, -0.013320923, 0.02281189, 0.00793457);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(-0.01902771, 0.06732178, -0.029754639, 0.002073288, 0.078125, 0.068481445, -0.066345215, -0.019836426, 0.0019025803, 0.021713257, -0.023803711, 0.058044434, -0.015197754, -0.017120361, -0.010368347, 0.03768921);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(-0.028549194, -0.0043411255, 0.0119018555, 0.008293152, -0.0043411255, -0.007610321, 0.0124435425, -0.0059509277, 0.01902771, -0.008682251, -0.057525635, -0.0062217712, 0.021713257, 0.0038051605, 0.039398193, -0.003967285);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					}
					{
						// Column 2 of the kernel, over input channels 0 to 7.
						int top = corner + 74;
						uvec4 in0 = cell(top);
						uvec4 in1 = cell(top + 2);
						uvec4 in2 = cell(top + 4);
						real4x4 w;
						real4 x0_0 = widen(in0.xy);
						real4 x1_0 = widen(in1.xy);
						real4 x2_0 = widen(in2.xy);
						w = real4x4(0.0038051605, -0.0043411255, 0.0019836426, 5.9604645e-08, -0.0043411255, -0.005706787, 0.008293152, 0.003967285, 0.015220642, 0.017364502, 5.9604645e-08, -0.0062217712, 0.0043411255, -0.0019025803, 0.002073288, -0.0019836426);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.0038051605, -0.026046753, 0.027770996, 0.016586304, 0.043426514, -0.011413574, -0.016586304, -0.013885498, 0.020935059, 5.9604645e-08, 5.9604645e-08, 0.010368347, -0.023880005, -0.013320923, 0.0062217712, 0.00793457);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(5.9604645e-08, -0.015197754, 0.003967285, 0.002073288, 0.036895752, 0.011413574, -0.0062217712, 5.9604645e-08, -0.0038051605, -0.0021705627, 0.00793457, -0.02281189, 0.0043411255, 5.9604645e-08, 0.02281189, 0.013885498);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(0.005706787, -0.023880005, -0.003967285, -0.002073288, -0.006511688, 0.0038051605, 0.004146576, -0.003967285, 0.009513855, -0.010856628, 0.00793457, 5.9604645e-08, 0.0043411255, -0.0038051605, 0.008293152, 0.003967285);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.030441284, -0.010856628, 0.021820068, -0.018661499, -0.013023376, 0.007610321, 0.008293152, -0.003967285, 0.020935059, -0.013023376, 0.003967285, -0.029022217, 0.015197754, -0.0019025803, -0.029022217, 0.003967285);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.013320923, -0.015197754, 0.0119018555, -0.008293152, 0.013023376, -0.005706787, 0.008293152, 0.0019836426, 0.005706787, -0.0043411255, 0.025787354, -0.020736694, 0.008682251, -0.0038051605, 5.9604645e-08, -0.003967285);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					}
					{
						// Column 0 of the kernel, over input channels 8 to 15.
						int top = corner + 1;
						uvec4 in0 = cell(top);
						uvec4 in1 = cell(top + 2);
						uvec4 in2 = cell(top + 4);
						real4x4 w;
						real4 x0_0 = widen(in0.xy);
						real4 x1_0 = widen(in1.xy);
						real4 x2_0 = widen(in2.xy);
						w = real4x4(0.007610321, 0.010856628, -0.009918213, -0.018661499, 5.9604645e-08, -0.028549194, 0.002073288, 0.0059509277, 0.017120361, -0.01953125, -0.023803711, 0.004146576, -0.0021705627, 0.017120361, -0.0062217712, -0.003967285);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.22644043, 0.013023376, 0.019836426, 0.004146576, 0.034729004, 5.9604645e-08, 0.0062217712, 0.025787354, -0.022827148, -0.0043411255, 0.033721924, 0.018661499, 0.006511688, -0.011413574, 0.05596924, -0.021820068);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.011413574, -0.0021705627, -0.00793457, -0.010368347, -0.0043411255, 5.9604645e-08, 5.9604645e-08, -0.01586914, 0.009513855, -0.006511688, 0.00793457, 0.004146576, 0.0021705627, -0.0038051605, 0.058044434, 0.0059509277);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(0.009513855, -0.0043411255, -0.003967285, 0.004146576, 5.9604645e-08, -0.0038051605, 5.9604645e-08, -0.003967285, 0.0019025803, 0.008682251, -0.0019836426, -0.002073288, 0.0043411255, 0.043762207, 5.9604645e-08, -0.003967285);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.0019025803, -0.0043411255, 0.023803711, 0.008293152, -0.008682251, -0.009513855, 5.9604645e-08, 0.00793457, 0.043762207, 0.0043411255, 0.051574707, -0.004146576, -0.0043411255, 0.081848145, -0.010368347, -0.003967285);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(-0.0038051605, 5.9604645e-08, 0.023803711, -0.008293152, -0.0021705627, -0.0038051605, -0.002073288, 5.9604645e-08, 0.0019025803, 0.0021705627, 0.04562378, -0.004146576, 5.9604645e-08, -0.007610321, -0.004146576, -0.009918213);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					}
					{
						// Column 1 of the kernel, over input channels 8 to 15.
						int top = corner + 38;
						uvec4 in0 = cell(top);
						uvec4 in1 = cell(top + 2);
						uvec4 in2 = cell(top + 4);
						real4x4 w;
						real4 x0_0 = widen(in0.xy);
						real4 x1_0 = widen(in1.xy);
						real4 x2_0 = widen(in2.xy);
						w = real4x4(-0.017120361, -0.023880005, -0.035705566, 0.020736694, 0.0043411255, 0.045654297, -0.037322998, 0.009918213, 0.020935059, 0.043426514, -0.0019836426, 0.008293152, 0.0390625, -0.0019025803, -0.002073288, 0.00793457);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.005706787, -0.05645752, 0.059509277, 0.014511108, 0.023880005, 0.009513855, 0.05392456, -0.009918213, -0.03616333, -0.026046753, -0.0119018555, -0.06011963, -0.062927246, -0.024734497, 0.05392456, 0.07739258);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.005706787, 0.008682251, -0.013885498, -0.020736694, 0.013023376, 0.009513855, -0.016586304, -0.029754639, 0.015220642, 0.0021705627, -0.0059509277, -0.002073288, 0.017364502, 0.0019025803, 0.033172607, -0.0019836426);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(0.005706787, -0.006511688, -0.0059509277, -0.002073288, -0.0043411255, -0.011413574, -0.0062217712, -0.0059509277, -0.009513855, 0.032562256, -0.0019836426, -0.002073288, -0.0043411255, 0.05709839, -0.024887085, 5.9604645e-08);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.041870117, -0.0043411255, -0.021820068, -0.2467041, -0.25830078, 0.0019025803, 0.010368347, 0.035705566, -0.0038051605, 0.041259766, 0.051574707, -0.014511108, 0.054260254, 0.05328369, 0.024887085, -0.027770996);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.007610321, -0.0043411255, 0.0059509277, -0.0062217712, 5.9604645e-08, 0.034240723, 0.039398193, 0.003967285, -0.011413574, -0.02822876, 0.05355835, -0.002073288, -0.006511688, -0.015220642, 0.016586304, 0.055541992);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					}
					{
						// Column 2 of the kernel, over input channels 8 to 15.
						int top = corner + 75;
						uvec4 in0 = cell(top);
						uvec4 in1 = cell(top + 2);
						uvec4 in2 = cell(top + 4);
						real4x4 w;
						real4 x0_0 = widen(in0.xy);
						real4 x1_0 = widen(in1.xy);
						real4 x2_0 = widen(in2.xy);
						w = real4x4(5.9604645e-08, -0.013023376, 0.0059509277, 0.0124435425, 5.9604645e-08, -0.022827148, -0.004146576, 0.003967285, -0.0038051605, 0.0043411255, -0.0019836426, -0.004146576, -0.0021705627, 0.005706787, 0.002073288, 0.0059509277);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(5.9604645e-08, 0.02822876, -0.0059509277, 0.008293152, -0.006511688, -0.022827148, 0.008293152, 0.009918213, 5.9604645e-08, 0.006511688, 5.9604645e-08, 0.029022217, -0.006511688, 0.009513855, -0.004146576, -0.03967285);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(5.9604645e-08, -0.0043411255, -0.003967285, -0.0124435425, 0.0043411255, -0.0019025803, -0.008293152, 5.9604645e-08, 0.0, 0.0, 0.0019836426, 0.004146576, 0.0021705627, 5.9604645e-08, -0.002073288, 0.0019836426);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(0.0019025803, -0.010856628, 0.0019836426, -0.008293152, 5.9604645e-08, -0.005706787, 5.9604645e-08, -0.0019836426, 0.009513855, 0.006511688, 0.0059509277, -0.002073288, 0.0043411255, -0.0019025803, 0.002073288, 5.9604645e-08);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(-0.01902771, 5.9604645e-08, 5.9604645e-08, -0.004146576, 0.006511688, -0.0038051605, -0.0124435425, -0.025787354, -0.020935059, 0.006511688, -0.003967285, -0.020736694, -0.032562256, -0.007610321, -0.002073288, -0.00793457);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(-0.005706787, 0.034729004, -0.021820068, -0.002073288, -0.0043411255, -0.0019025803, -0.020736694, -0.009918213, -0.005706787, -0.006511688, 5.9604645e-08, 0.05392456, -0.008682251, 0.0019025803, 0.014511108, 5.9604645e-08);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					}
				}
				sum0_0 += crossed0_0.yxwz;
			}
			barrier();
			if (thread < 128) {
				// Bias and activation, and back into the tile.
				real4 constant0_0 = real4(-0.0009036064, -0.0004105568, -0.0015001297, -0.0009236336);
				int top = cell_at(offset) + group * 1;
				real4 y0_0 = real4(sum0_0);
				y0_0 = y0_0 + constant0_0;
				set_cell(top, uvec4(narrow(real_for_half(y0_0)), uvec2(0u)));
			}
		}
	}

	// blend: the network near detail, and the filter elsewhere
	if (partly_calm) {
		barrier();
		// Load the picture.
		UNROLLED for (int n = 0; n < 2; n++) {
			int i = min(thread + n * 128, 239);
			ivec2 offset = ivec2(remainder(i, 12), quotient(i, 12)) - 2;
			ivec2 pixel = origin + offset;
			float value = source(clamp(pixel, ivec2(0), size - 1));
			source_tile[i] = narrow(real4(float_for_half(float4(value)))).x;
		}
		barrier();
		for (int n = 0; n < 1; n++) {
			int i = thread + n * 128;
			if (i < 128) {
				int square = i >> 2;
				ivec2 offset = ivec2(square & 3, square >> 2) * 2 + (ivec2(i, i >> 1) & ivec2(1));
				ivec2 pixel = origin + offset;
				ivec2 nearest = clamp(pixel, ivec2(0), size - 1);
				float share = float(busy);
				if (busy && partly_calm) {
					float4 stored = float4(widen(read_0(0, ivec2(nearest.x >> 2, nearest.y >> 2), (size - 1) / ivec2(4, 4) + 1)));
					uvec4 shares = uvec4(stored + 2048.0);
					share = min(float((shares[nearest.y & 3] >> (uint(nearest.x & 3) * 3u)) & 7u) * 0.14285858, 1.0);
				}
				float4 y0 = float4(0.0);
				if (share < 1.0) {
					int corner = (offset.y + 0) * 12 + offset.x + 0;
					float4 x;
					float4 sum0 = float4(0.0);
					x = float4(widen(uvec2(source_tile[corner])));
					sum0 = fma(float4(-0.00020652177, -0.010111129, -0.0096169, -0.0060501397), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 1])));
					sum0 = fma(float4(0.0014318927, 0.01568901, 0.0022343365, -0.0050323233), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 2])));
					sum0 = fma(float4(-0.021487923, -0.013500416, 0.015888238, 0.023277445), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 3])));
					sum0 = fma(float4(0.018026495, -0.009802926, -0.0031024865, -0.003403173), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 4])));
					sum0 = fma(float4(-0.014954989, 0.0025553922, -0.012418992, -0.01011852), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 12])));
					sum0 = fma(float4(-0.015732886, -0.006023476, 0.011313513, -0.0061049317), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 13])));
					sum0 = fma(float4(0.013429597, -0.015340552, -0.008916479, 0.015835341), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 14])));
					sum0 = fma(float4(-0.0026301679, 0.011162903, -0.040535238, -0.03974035), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 15])));
					sum0 = fma(float4(0.00021599338, 0.0061357217, 0.023081256, -0.010225371), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 16])));
					sum0 = fma(float4(0.0059476895, 0.00077546877, -0.0039855745, 0.012563576), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 24])));
					sum0 = fma(float4(-0.019466741, 0.025179919, -0.038336232, 0.00855346), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 25])));
					sum0 = fma(float4(0.036190674, -0.049809802, 0.041795224, -0.049567915), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 26])));
					sum0 = fma(float4(0.045199536, 0.07874433, 0.048764635, 0.074144945), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 27])));
					sum0 = fma(float4(-0.03472505, 0.0262253, -0.02489764, 0.037336927), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 28])));
					sum0 = fma(float4(0.005413253, -0.044695754, 0.0058649, -0.036036037), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 36])));
					sum0 = fma(float4(0.006110286, -0.0094708055, -0.0036613978, 0.0040773074), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 37])));
					sum0 = fma(float4(-0.0068109687, 0.013374083, 0.019717298, -0.007903688), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 38])));
					sum0 = fma(float4(-0.038469996, -0.04518246, -0.002990006, 0.002917074), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 39])));
					sum0 = fma(float4(0.048871834, 0.023948712, 0.0074841594, 0.022084955), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 40])));
					sum0 = fma(float4(-0.01016786, 0.016980164, 0.0033032196, 0.004770532), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 48])));
					sum0 = fma(float4(-0.010714376, -0.0038357927, -0.001344234, -0.0031120887), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 49])));
					sum0 = fma(float4(0.006392087, 0.0011795404, -0.0009554552, 0.008331824), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 50])));
					sum0 = fma(float4(0.006783514, 0.0033111132, -0.027543072, -0.025551755), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 51])));
					sum0 = fma(float4(-0.009447487, 0.00039663055, 0.012645391, 0.0014097217), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 52])));
					sum0 = fma(float4(-0.009197815, -0.017885244, -0.013788454, -0.012456798), x, sum0);
					sum0 = sum0 + float4(2.9698516e-08, -1.1621205e-07, 1.0286876e-07, -3.907707e-08);
					y0 = sum0;
				}
				if (share > 0.0) {
					y0 = mix(y0, float4(widen(cell(cell_at(offset)).xy)), share);
				}
				set_cell(cell_at(offset), uvec4(narrow(real4(float_for_half(y0))), uvec2(0u)));
			}
		}
	}

	// Pixel shuffle: a thread writes one phase of some pixels
	barrier();
	int phase = thread & 3;
	int place = thread >> 2;
	ivec2 within = ivec2(phase & 1, phase >> 1);
	ivec2 first = ivec2(place & 7, place >> 3);
	ivec2 end = min(size - origin, ivec2(8, 16));
	if (place < 32) {
		if (has_others) {
			ROLLED for (int m = 0; m < 1; m++) {
				ROLLED for (int n = 0; n < 4; n++) {
					ivec2 wanted = first + ivec2(m * 8, n * 4);
					ivec2 offset = min(wanted, end - 1);
					ivec2 block = origin + offset;
					ivec2 at = block * 2 + within;
					float value = float(half_at(cell_at(offset), phase));
					value += source_between(float2(block) + (float2(within) + 0.5) * 0.5);
					if (wanted.x < end.x && wanted.y < end.y) { write_carefully(at, size, value, false); }
				}
			}
		}
		else {
			ROLLED for (int m = 0; m < 1; m++) {
				UNROLLED for (int n = 0; n < 4; n++) {
					ivec2 wanted = first + ivec2(m * 8, n * 4);
					ivec2 offset = min(wanted, end - 1);
					ivec2 block = origin + offset;
					ivec2 at = block * 2 + within;
					float value = float(half_at(cell_at(offset), phase));
					value += source_between(float2(block) + (float2(within) + 0.5) * 0.5);
					if (wanted.x < end.x && wanted.y < end.y) { write_pixel(at, value); }
				}
			}
		}
	}
}
