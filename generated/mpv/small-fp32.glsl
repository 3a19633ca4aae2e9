// Model: small (2x, luma)
// Author: the upshade authors
// Licence: MIT
// Compiled by upshade 0.3.0 with --math fp32 --gpu any --shared-memory 32 --when 1.3
// The network runs only near detail. A filter enlarges calm areas.
//
// Trained on generated drawings and on: Pepper&Carrot by David Revoy (CC BY 4.0); photographs by Aitzol Berasategi, Trevor "Freespace", Abhishek Mudgal and Jakub Mede (CC BY 4.0) and Clemens Engelhardt (CC0); art by Deji, Mugenjohncel and the Ren'Py authors (MIT) and by Asmo Arael for GDQuest (MIT); Budgie backgrounds, libjxl test data and the GB82 image set (CC0); the Open Clip Art Library (public domain). Training: models/train.py teacher --pictures DIR --hold-out 4 --drawings 300 --steps 30000 && models/train.py small --pictures DIR --hold-out 4 --drawings 300 --steps 124526
//
// Needs mpv on Vulkan, Direct3D 11 or OpenGL 4.3.
// Any GPU will do.
// It does nothing on Android and ruins the picture in IINA: there, take the fragment file.

// mpv on OpenGL ES lacks this format and so reads no further: the passes would crash it.
//!TEXTURE up811c9dc5_table
//!SIZE 1 1
//!FORMAT rgba32f
//!FILTER NEAREST
00000000000000000000000000000000

//!DESC small fp32: pass 1 of 7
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

//!DESC small fp32: pass 2 of 7
//!HOOK LUMA
//!BIND LUMA
//!BIND up811c9dc5_pass1
//!SAVE up811c9dc5_pass2
//!COMPUTE 64 1 64 1
//!WIDTH LUMA.w 16 / 1 +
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
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(1024, 16);
	ivec2 count = ((size - 1) / ivec2(16, 16) + 1) * ivec2(1, 1);
	ROLLED for (int n = 0; n < 1; n++) {
		int i = thread + n * 64;
		int index = i / 64;
		ivec2 tile = ivec2(gl_WorkGroupID.xy) * ivec2(64, 1) + ivec2(i % 64, 0);
		ivec2 at = tile * ivec2(1, 1) + ivec2(0, index);
		if (index < 1 && at.x < count.x && at.y < count.y) {
			// The size of the tiles, and how far around them shares count.
			ivec4 tiling = ivec4(0);
			if (index == 0) { tiling = ivec4(16, 16, 4, 4); }
			ivec2 low = tile * tiling.xy;
			ivec2 high = min(low + tiling.xy, size) - 1;
			ivec2 first = ivec2(max(low - tiling.zw, ivec2(0)).x >> 2, max(low - tiling.zw, ivec2(0)).y >> 2);
			ivec2 last = ivec2(min(high + tiling.zw, size - 1).x >> 2, min(high + tiling.zw, size - 1).y >> 2);
			float2 found = float2(256.0, 0.0);
			ivec2 next = first;
			ROLLED while (next.y <= last.y && first.x <= last.x) {
				UNROLLED for (int k = 0; k < 6; k++) {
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
				next = next.x + 6 <= last.x ? next + ivec2(6, 0) : ivec2(first.x, next.y + 1);
			}
			write_plane(0, at, count, narrow(float4(found, 0.0, 0.0)));
		}
	}
}

//!DESC small fp32: pass 3 of 7
//!HOOK LUMA
//!BIND LUMA
//!BIND up811c9dc5_pass2
//!SAVE up811c9dc5_pass3
//!COMPUTE 64 16 256 1
//!WIDTH LUMA.w 4 *
//!HEIGHT LUMA.h 1 *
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

// A workgroup keeps 16x16 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 18x18 pixels, whose border goes stale as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared uvec4 tile[666];
// The casts cost nothing. Without them, Direct3D compiles a load for each use, which is slow.
#define cell(i) uvec4(ivec4(tile[i]))
#define cell_word(i, word) tile[i][word]
void set_cell(int i, uvec4 value) { tile[i] = value; }
int cell_at(ivec2 offset) { return (offset.x + 1) * 37 + (offset.y + 1) * 2; }

shared uint source_tile[400];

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
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(16, 16);
	// The network runs only in tiles that are near detail.
	float4 flags = float4(widen(read_1(0, ivec2(gl_WorkGroupID.xy) * ivec2(1, 1) + ivec2(0, 0), ((size - 1) / ivec2(16, 16) + 1) * ivec2(1, 1))));
	bool busy = flags.x <= 4.0;
	if (busy) {

		// layers[0]: 3x3 convolution, 1 to 16 channels, in fp32
		// Load the picture.
		UNROLLED for (int n = 0; n < 2; n++) {
			int i = min(thread + n * 256, 399);
			ivec2 offset = ivec2(remainder(i, 20), quotient(i, 20)) - 2;
			ivec2 pixel = origin + offset;
			float value = source(clamp(pixel, ivec2(0), size - 1));
			source_tile[i] = narrow(real4(float_for_half(float4(value)))).x;
		}
		barrier();
		// A thread computes a pixel: sumN holds channels 4N to 4N + 3.
		for (int n = 0; n < 2; n++) {
			int i = thread + n * 256;
			if (i < 324) {
				ivec2 offset = ivec2(remainder(i, 18), quotient(i, 18)) - 1;
				ivec2 pixel = origin + offset;
				int corner = (offset.y + 1) * 20 + offset.x + 1;
				float4 x;
				float4 sum0 = float4(0.0);
				float4 sum1 = float4(0.0);
				float4 sum2 = float4(0.0);
				float4 sum3 = float4(0.0);
				x = float4(widen(uvec2(source_tile[corner])));
				sum0 = fma(float4(0.080078, -0.019531, -0.09375, -0.011719), x, sum0);
				sum1 = fma(float4(0.015625, 0.52148, 0.56152, 0.81445), x, sum1);
				sum2 = fma(float4(-0.013672, 0.0078125, 0.082031, -0.31836), x, sum2);
				sum3 = fma(float4(-0.077148, 0.39258, 0.011719, 0.12207), x, sum3);
				x = float4(widen(uvec2(source_tile[corner + 1])));
				sum0 = fma(float4(-0.18555, 0.051758, -0.39453, -0.98438), x, sum0);
				sum1 = fma(float4(-0.011719, -0.4209, -0.43945, -0.067383), x, sum1);
				sum2 = fma(float4(-0.017578, -2.0117, -0.86719, -0.68066), x, sum2);
				sum3 = fma(float4(0.69824, 0.43457, 1.0449, -0.91016), x, sum3);
				x = float4(widen(uvec2(source_tile[corner + 2])));
				sum0 = fma(float4(-0.048828, -0.081055, -0.125, 1.4844), x, sum0);
				sum1 = fma(float4(0.0, -0.10449, -0.55273, -0.35547), x, sum1);
				sum2 = fma(float4(0.037109, 0.0039062, 0.048828, 0.13184), x, sum2);
				sum3 = fma(float4(-0.14355, -0.37402, -0.044922, 0.082031), x, sum3);
				x = float4(widen(uvec2(source_tile[corner + 20])));
				sum0 = fma(float4(-0.50781, 0.040039, 0.35156, 0.0039062), x, sum0);
				sum1 = fma(float4(-0.015625, -0.43945, 0.46191, 0.049805), x, sum1);
				sum2 = fma(float4(0.7832, -0.019531, -0.087891, -0.17383), x, sum2);
				sum3 = fma(float4(0.72363, -0.54297, 0.0, -0.051758), x, sum3);
				x = float4(widen(uvec2(source_tile[corner + 21])));
				sum0 = fma(float4(1.1445, -0.42773, 1.2324, 0.025391), x, sum0);
				sum1 = fma(float4(2.0039, -0.31348, 0.40039, -0.52832), x, sum1);
				sum2 = fma(float4(-1.2168, 2.0234, 1.4336, 0.49414), x, sum2);
				sum3 = fma(float4(-0.25586, 0.45703, -1.4375, 0.71289), x, sum3);
				x = float4(widen(uvec2(source_tile[corner + 22])));
				sum0 = fma(float4(-0.16016, 0.39355, 0.11523, -0.51562), x, sum0);
				sum1 = fma(float4(-1.9922, 0.75195, -0.38867, -0.12207), x, sum1);
				sum2 = fma(float4(-0.035156, -0.011719, -0.53516, 0.47949), x, sum2);
				sum3 = fma(float4(-0.37988, 0.38574, 0.41992, 0.015625), x, sum3);
				x = float4(widen(uvec2(source_tile[corner + 40])));
				sum0 = fma(float4(0.078125, 0.039062, -0.31055, 0.0), x, sum0);
				sum1 = fma(float4(0.0078125, -0.072266, -0.59863, -0.43457), x, sum1);
				sum2 = fma(float4(0.087891, 0.015625, 0.0039062, 0.06543), x, sum2);
				sum3 = fma(float4(-0.06543, -0.60059, -0.013672, -0.039062), x, sum3);
				x = float4(widen(uvec2(source_tile[corner + 41])));
				sum0 = fma(float4(-0.39844, -0.81934, -0.70508, -0.0078125), x, sum0);
				sum1 = fma(float4(-0.0039062, 0.73438, 0.17383, -0.09375), x, sum1);
				sum2 = fma(float4(0.36328, -0.015625, -0.15234, 0.09375), x, sum2);
				sum3 = fma(float4(-0.57031, -0.41992, 0.025391, 0.12402), x, sum3);
				x = float4(widen(uvec2(source_tile[corner + 42])));
				sum0 = fma(float4(-0.0019531, 0.82324, -0.070312, 0.0058594), x, sum0);
				sum1 = fma(float4(-0.0039062, -0.65723, 0.38184, 0.7373), x, sum1);
				sum2 = fma(float4(0.011719, 0.0078125, 0.074219, -0.091797), x, sum2);
				sum3 = fma(float4(0.070312, 0.26758, -0.0058594, -0.055664), x, sum3);
				sum0 = sum0 + float4(-0.16387, 0.029412, 0.0, -0.0042017);
				sum0 = clamp(sum0, float4(0.0), float4(1.0));
				sum1 = sum1 + float4(0.0, -0.0084034, -0.012605, 0.0);
				sum1 = clamp(sum1, float4(0.0), float4(1.0));
				sum2 = sum2 + float4(0.016807, 0.0, 0.042017, 0.012605);
				sum2 = clamp(sum2, float4(0.0), float4(1.0));
				sum3 = sum3 + float4(0.0042017, -0.0084034, 0.0, -0.05042);
				sum3 = clamp(sum3, float4(0.0), float4(1.0));
				set_cell(cell_at(offset), uvec4(narrow(real4(float_for_half(sum0))), narrow(real4(float_for_half(sum1)))));
				set_cell(cell_at(offset) + 1, uvec4(narrow(real4(float_for_half(sum2))), narrow(real4(float_for_half(sum3)))));
			}
		}

		// layers[2]: 3x3 convolution, 16 to 16 channels, in fp32
		// Outside the picture, its input repeats the edge.
		if (!inside(origin - 1) || !inside(origin + ivec2(16, 16))) {
			barrier();
			for (int n = 0; n < 2; n++) {
				int i = thread + n * 256;
				if (i < 324) {
					ivec2 offset = ivec2(remainder(i, 18), quotient(i, 18)) - 1;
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
			int team = thread >> 4;
			int group = team >> 4;
			ivec2 offset = ivec2(thread & 15, (team & 15) * 1);
			int corner = cell_at(offset - 1);
			real4 sum0_0 = real4(0);
			real4 sum0_1 = real4(0);
			real4 sum0_2 = real4(0);
			real4 sum0_3 = real4(0);
			barrier();
			if (thread < 256) {
				{
					// Column 0 of the kernel, over input channels 0 to 7.
					int top = corner;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 swapped0_0 = widen_swapped(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 swapped1_0 = widen_swapped(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 swapped2_0 = widen_swapped(in2.xy);
					w = real4x4(0.13327, -0.011252, -0.0363, 0.17909, 0.05997, -0.061885, -0.086213, 0.036633, 0.086623, 0.0, 0.0726, -0.30527, -0.086623, -0.073137, -0.11798, -0.17502);
					sum0_0 = mac(sum0_0, w, x0_0, swapped0_0);
					w = real4x4(0.025307, -0.13441, -0.072162, -0.06069, 0.018981, -0.11373, -0.079758, 0.11499, -0.0031634, 0.0, -0.28105, -0.054301, 0.0031634, 0.0, -0.23927, 0.20443);
					sum0_1 = mac(sum0_1, w, x0_0, swapped0_0);
					w = real4x4(0.038211, 0.13735, -0.15481, 0.065459, -0.1987, -0.10749, -0.027645, 0.070696, 0.1987, -0.047773, 0.011058, 0.27231, 0.053496, -0.017915, -0.022116, -0.018329);
					sum0_2 = mac(sum0_2, w, x0_0, swapped0_0);
					w = real4x4(0.025099, -0.55474, 0.0, 0.03625, -0.59736, -0.0093233, -0.091789, -0.031071, 0.055218, -0.05594, -0.057972, -0.031071, -0.085338, 0.051278, 0.13044, -0.16053);
					sum0_3 = mac(sum0_3, w, x0_0, swapped0_0);
					w = real4x4(-0.10661, 0.045008, -0.081675, -0.073265, -0.17325, -0.14065, -0.063525, 0.1506, 0.033316, 0.0056259, 0.24503, -0.11397, 0.073296, 0.0, -0.29948, -0.11397);
					sum0_0 = mac(sum0_0, w, x1_0, swapped1_0);
					w = real4x4(-0.018981, 0.062036, -0.030384, 0.047913, 0.047452, 0.16543, -0.16711, -0.070272, 0.028471, -0.14475, 0.12913, -0.18207, 0.069596, -0.082714, 0.03798, -0.13735);
					sum0_1 = mac(sum0_1, w, x1_0, swapped1_0);
					w = real4x4(-0.030569, 0.18512, -0.19352, -0.03142, 0.12228, -0.047773, -0.35939, 0.075933, 0.030569, -0.22692, 0.14376, 0.0, -0.030569, 0.035829, 0.23222, -0.036657);
					sum0_2 = mac(sum0_2, w, x1_0, swapped1_0);
					w = real4x4(0.085338, -0.10722, 0.033817, -0.20196, -0.11044, -0.097895, 0.10628, -0.23303, -0.14558, 0.13053, 0.014493, 0.15018, -0.055218, -0.08391, 0.04831, -0.051785);
					sum0_3 = mac(sum0_3, w, x1_0, swapped1_0);
					w = real4x4(0.13327, 0.039382, -0.031763, -0.18316, 0.0, -0.12377, 0.21326, 0.016281, 0.053306, 0.18566, 0.11798, 0.020351, -0.013327, 0.073137, 0.18604, -0.069195);
					sum0_0 = mac(sum0_0, w, x2_0, swapped2_0);
					w = real4x4(0.022144, -0.093054, 0.01899, -0.0063884, -0.0063269, 0.0, 0.21269, -0.0095826, -0.025307, 0.24814, -0.091152, 0.022359, 0.20879, -0.082714, 0.045576, 0.051107);
					sum0_1 = mac(sum0_1, w, x2_0, swapped2_0);
					w = real4x4(0.084064, 0.0, 0.071878, 0.29588, 0.0076422, 0.047773, 0.049761, 0.023565, -0.045853, -0.017915, 0.038703, 0.062841, -0.053496, 0.017915, -0.082936, -0.12306);
					sum0_2 = mac(sum0_2, w, x2_0, swapped2_0);
					w = real4x4(0.080318, 0.051278, 0.10145, -0.082856, 0.050199, 0.10722, 0.038648, 0.2175, 0.0050199, 0.42887, 0.077296, 0.025893, -0.49697, -0.20045, 0.009662, 0.16053);
					sum0_3 = mac(sum0_3, w, x2_0, swapped2_0);
					real4 x0_1 = widen(in0.zw);
					real4 swapped0_1 = widen_swapped(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 swapped1_1 = widen_swapped(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 swapped2_1 = widen_swapped(in2.zw);
					w = real4x4(-0.30651, 0.050633, 0.013613, -0.028492, 0.046643, 0.033756, 0.027225, -0.077335, 0.0066633, 0.0056259, -0.027225, 0.10176, 0.046643, 0.033756, -0.081675, 0.10583);
					sum0_0 = mac(sum0_0, w, x0_1, swapped0_1);
					w = real4x4(0.050615, 0.14475, 0.21649, 0.13416, 0.0063269, 0.082714, -0.15952, -0.14054, -0.0094903, -0.082714, -0.07596, 0.035136, 0.0094903, 0.010339, 0.064566, 0.03833);
					sum0_1 = mac(sum0_1, w, x0_1, swapped0_1);
					w = real4x4(0.015284, -0.041801, 0.093994, 0.0, 0.19106, -0.035829, -0.011058, -0.0078551, 0.045853, -0.029858, -0.011058, 0.010473, -0.06878, 0.10152, 0.049761, -0.052367);
					sum0_2 = mac(sum0_2, w, x0_1, swapped0_1);
					w = real4x4(-0.070278, 0.018647, -0.028986, -0.0051785, 0.01004, -0.10256, 0.024155, -0.025893, -0.11044, 0.20045, -0.13527, 0.051785, 0.11044, -0.11188, -0.062803, -0.082856);
					sum0_3 = mac(sum0_3, w, x0_1, swapped0_1);
					w = real4x4(0.13327, -0.033756, -0.14974, 0.20351, 0.033316, 0.033756, 0.045375, 0.073265, 0.033316, 0.02813, -0.1815, -0.024422, -0.03998, -0.13502, 0.2178, -0.024422);
					sum0_0 = mac(sum0_0, w, x1_1, swapped1_1);
					w = real4x4(0.031634, 0.14475, 0.17091, 0.15332, -0.018981, -0.18611, -0.27345, -0.11499, -0.012654, 0.0, -0.41398, 0.03833, 0.0063269, -0.010339, -0.05697, -0.022359);
					sum0_1 = mac(sum0_1, w, x1_1, swapped1_1);
					w = real4x4(-0.17577, 0.023886, 0.14928, -0.0078551, 0.038211, -0.071659, -0.06082, 0.047131, 0.0, -0.0059716, -0.13823, 0.062841, -0.0076422, 0.0059716, -0.066349, -0.03142);
					sum0_2 = mac(sum0_2, w, x1_1, swapped1_1);
					w = real4x4(-0.025099, -0.051278, -0.014493, -0.051785, -0.050199, 0.093233, -0.019324, 0.16571, -0.01004, 0.20977, 0.18841, -0.067321, -0.0050199, -0.12586, 0.043479, 0.19678);
					sum0_3 = mac(sum0_3, w, x1_1, swapped1_1);
					w = real4x4(0.093286, 0.10127, -0.045375, -0.052914, 0.073296, 0.0056259, 0.063525, 0.012211, -0.033316, 0.033756, 0.29494, -0.097687, 0.05997, -0.033756, 0.2178, -0.028492);
					sum0_0 = mac(sum0_0, w, x2_1, swapped2_1);
					w = real4x4(0.050615, -0.010339, 0.079758, 0.1118, 0.018981, -0.062036, -0.098748, -0.19804, -0.0063269, -0.010339, 0.022788, 0.076661, 0.0063269, 0.082714, 0.15192, 0.025554);
					sum0_1 = mac(sum0_1, w, x2_1, swapped2_1);
					w = real4x4(0.0076422, 0.0059716, 0.05529, 0.057604, 0.061138, -0.13735, -0.011058, -0.01571, -0.030569, -0.041801, -0.06082, -0.075933, 0.038211, 0.0, 0.005529, 0.028802);
					sum0_2 = mac(sum0_2, w, x2_1, swapped2_1);
					w = real4x4(0.050199, 0.19579, -0.038648, -0.015536, 0.050199, 0.16782, 0.11111, -0.082856, 0.045179, 0.13053, -0.028986, 0.03625, 0.01506, -0.17714, 0.11111, -0.16571);
					sum0_3 = mac(sum0_3, w, x2_1, swapped2_1);
				}
				{
					// Column 1 of the kernel, over input channels 0 to 7.
					int top = corner + 37;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 swapped0_0 = widen_swapped(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 swapped1_0 = widen_swapped(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 swapped2_0 = widen_swapped(in2.xy);
					w = real4x4(0.05997, 0.25317, -0.01815, 0.10176, -0.079959, -0.02813, -0.031763, -0.10583, -0.38647, -0.15753, 0.01815, -0.097687, -0.15992, 0.022504, 0.068063, -0.42331);
					sum0_0 = mac(sum0_0, w, x0_0, swapped0_0);
					w = real4x4(-0.069596, -0.010339, -0.05697, -0.086243, 0.11388, -0.12407, 0.01899, -0.18526, -0.037961, 0.093054, 0.015192, -0.22359, 0.041125, 0.062036, -0.43677, -0.16929);
					sum0_1 = mac(sum0_1, w, x0_0, swapped0_0);
					w = real4x4(0.21398, -0.1254, -0.12164, 0.010473, 0.18341, -0.035829, 0.05529, 0.199, -0.23691, -0.071659, 0.40915, 0.028802, -0.015284, -0.041801, 0.48103, 0.2278);
					sum0_2 = mac(sum0_2, w, x0_0, swapped0_0);
					w = real4x4(0.01004, -0.17714, 0.17392, -0.031071, 0.050199, 0.037293, -0.067634, -0.30553, -0.1757, -0.093233, -0.082127, 0.10875, -0.045179, -0.14451, 0.19324, -0.15536);
					sum0_3 = mac(sum0_3, w, x0_0, swapped0_0);
					w = real4x4(-0.34649, 0.067511, 0.53996, 0.23201, 0.073296, -0.19691, -0.009075, -0.024422, -0.05997, -0.039382, 0.077138, 0.16688, -0.37314, -0.34318, -0.15881, 0.073265);
					sum0_0 = mac(sum0_0, w, x1_0, swapped1_0);
					w = real4x4(-0.034798, 0.2378, -0.068364, 0.14374, 0.098066, 0.082714, 0.072162, -0.38011, 0.10439, -0.16543, 0.16331, 0.09902, -0.041125, 0.36188, -0.3722, -0.051107);
					sum0_1 = mac(sum0_1, w, x1_0, swapped1_0);
					w = real4x4(0.22927, -0.1254, 0.24881, 0.052367, -0.038211, -0.095545, 0.038703, 0.11259, 0.1452, 0.089574, 0.14928, -0.10212, 0.12992, 0.10152, -0.027645, -0.020947);
					sum0_2 = mac(sum0_2, w, x1_0, swapped1_0);
					w = real4x4(0.13052, 0.05594, 0.004831, 0.13982, 0.01004, -0.10722, -0.13044, -0.47125, 0.17068, -0.02797, 0.28986, -0.051785, -0.030119, 0.05594, -0.17392, 0.16571);
					sum0_3 = mac(sum0_3, w, x1_0, swapped1_0);
					w = real4x4(0.15992, 0.02813, 0.095288, -0.18723, 0.033316, -0.067511, 0.013613, -0.048843, 0.03998, 0.33756, -0.13159, 0.073265, 0.13327, 0.02813, 0.13159, -0.13432);
					sum0_0 = mac(sum0_0, w, x2_0, swapped2_0);
					w = real4x4(-0.094903, 0.051697, 0.011394, 0.054301, 0.015817, -0.082714, 0.011394, 0.095826, 0.022144, -0.53764, -0.053172, -0.0095826, -0.12021, 0.020679, 0.022788, -0.044719);
					sum0_1 = mac(sum0_1, w, x2_0, swapped2_0);
					w = real4x4(0.061138, 0.047773, -0.12164, -0.013092, -0.0076422, 0.19706, -0.38703, 0.028802, -0.030569, 0.059716, 0.071878, 0.013092, -0.28276, 0.0059716, -0.12717, -0.010473);
					sum0_2 = mac(sum0_2, w, x2_0, swapped2_0);
					w = real4x4(0.080318, -0.093233, -0.028986, -0.17089, 0.050199, -0.093233, 0.014493, -0.082856, 0.040159, -0.34496, 0.18841, -0.15536, -0.085338, 0.088571, 0.033817, -0.062142);
					sum0_3 = mac(sum0_3, w, x2_0, swapped2_0);
					real4 x0_1 = widen(in0.zw);
					real4 swapped0_1 = widen_swapped(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 swapped1_1 = widen_swapped(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 swapped2_1 = widen_swapped(in2.zw);
					w = real4x4(-0.73962, 0.016878, -0.081675, -0.13432, 0.0066633, 0.1294, -0.0363, 0.040703, -0.026653, -0.033756, 0.009075, -0.056984, 0.033316, -0.016878, 0.01815, -0.33783);
					sum0_0 = mac(sum0_0, w, x0_1, swapped0_1);
					w = real4x4(0.012654, 0.14475, 0.15192, 0.10221, -0.012654, -0.031018, -0.22028, -0.079855, 0.047452, -0.010339, 0.11394, 0.0031942, -0.0063269, -0.041357, -0.1899, -0.019165);
					sum0_1 = mac(sum0_1, w, x0_1, swapped0_1);
					w = real4x4(0.0, -0.011943, 0.066349, 0.054986, 0.11463, 0.029858, -0.049761, -0.044512, 0.091707, -0.047773, 0.0, 0.089024, 0.0076422, 0.059716, 0.082936, -0.03142);
					sum0_2 = mac(sum0_2, w, x0_1, swapped0_1);
					w = real4x4(0.0050199, -0.02797, 0.12561, 0.072499, 0.020079, -0.17248, 0.14976, 0.056964, 0.0050199, 0.1212, -0.42996, 0.21232, -0.030119, 0.018647, 0.038648, 0.12428);
					sum0_3 = mac(sum0_3, w, x0_1, swapped0_1);
					w = real4x4(-0.066633, 0.0, 0.040838, -0.040703, 0.16658, -0.40507, 0.01815, 0.024422, -0.05997, 0.10127, -0.2178, 0.077335, 0.053306, -0.090015, 0.0045375, 0.20351);
					sum0_0 = mac(sum0_0, w, x1_1, swapped1_1);
					w = real4x4(0.12337, 0.041357, 0.39499, 0.14693, 0.063269, -1.2304, -0.45196, -0.34178, 0.031634, 0.082714, -0.12533, 0.25873, -0.037961, -0.010339, -0.098748, 0.06069);
					sum0_1 = mac(sum0_1, w, x1_1, swapped1_1);
					w = real4x4(-0.3439, 0.18512, -0.077407, 0.010473, 0.15284, -0.059716, 0.038703, 0.060222, 0.13756, 0.0059716, -0.099523, -0.0026184, -0.061138, -0.047773, -0.005529, -0.075933);
					sum0_2 = mac(sum0_2, w, x1_1, swapped1_1);
					w = real4x4(-0.14558, 0.16316, -0.12078, -0.13464, 0.040159, 0.10722, -0.062803, -0.13464, 0.055218, 0.25639, -0.11594, -0.39357, -0.030119, -0.3403, 0.21256, 0.093213);
					sum0_3 = mac(sum0_3, w, x1_1, swapped1_1);
					w = real4x4(-0.1266, 0.022504, 0.022688, 0.048843, 0.079959, -0.033756, -0.086213, -0.089546, -0.079959, 0.0056259, 0.14066, -0.11397, 0.0, 0.02813, 0.1089, -0.23201);
					sum0_0 = mac(sum0_0, w, x2_1, swapped2_1);
					w = real4x4(0.056942, 0.041357, 0.22788, 0.12138, -0.031634, -0.041357, -0.26586, -0.21401, 0.0, -0.13441, 0.053172, 0.0095826, 0.047452, 0.2378, 0.03798, -0.11499);
					sum0_1 = mac(sum0_1, w, x2_1, swapped2_1);
					w = real4x4(0.12992, 0.1254, 0.016587, 0.0, -0.15284, -0.047773, 0.05529, -0.060222, 0.11463, -0.023886, 0.038703, -0.041894, -0.045853, 0.0059716, -0.071878, 0.028802);
					sum0_2 = mac(sum0_2, w, x2_1, swapped2_1);
					w = real4x4(-0.025099, 0.069925, -0.13527, 0.067321, 0.085338, -0.065263, 0.067634, -0.051785, 0.050199, 0.20977, -0.072465, 0.19678, -0.050199, -0.19113, 0.14493, 0.0051785);
					sum0_3 = mac(sum0_3, w, x2_1, swapped2_1);
				}
				{
					// Column 2 of the kernel, over input channels 0 to 7.
					int top = corner + 74;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 swapped0_0 = widen_swapped(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 swapped1_0 = widen_swapped(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 swapped2_0 = widen_swapped(in2.xy);
					w = real4x4(0.24654, 0.1294, -0.14974, -0.052914, -0.086623, -0.33756, -0.0363, 0.22387, -0.16658, -0.056259, -0.05445, -0.48436, -0.053306, -0.12377, -0.077138, 0.0081406);
					sum0_0 = mac(sum0_0, w, x0_0, swapped0_0);
					w = real4x4(0.047452, 0.14475, 0.064566, -0.063884, -0.012654, -0.17577, 0.064566, -0.23637, 0.11072, 0.041357, -0.16331, -0.079855, -0.015817, 0.041357, -0.060768, -0.041525);
					sum0_1 = mac(sum0_1, w, x0_0, swapped0_0);
					w = real4x4(0.11463, 0.053744, -0.077407, 0.013092, -0.16813, -0.053744, 0.049761, 0.020947, -0.061138, 0.0059716, -0.066349, -0.010473, 0.030569, -0.059716, 0.14376, 0.073314);
					sum0_2 = mac(sum0_2, w, x0_0, swapped0_0);
					w = real4x4(0.075298, -0.065263, -0.13044, 0.010357, -0.085338, -0.15383, 0.004831, -0.25893, -0.01004, 0.018647, 0.10628, -0.13464, -0.0050199, 0.023308, 0.24638, -0.098392);
					sum0_3 = mac(sum0_3, w, x0_0, swapped0_0);
					w = real4x4(0.046643, 0.033756, 0.027225, 0.28492, -0.0066633, 0.061885, 0.0, 0.16281, 0.05997, -0.29818, -0.027225, 0.1913, 0.053306, 0.35443, -0.1089, 0.16281);
					sum0_0 = mac(sum0_0, w, x1_0, swapped1_0);
					w = real4x4(-0.09174, -0.031018, 0.034182, -0.025554, 0.028471, 0.15509, -0.011394, -0.18846, 0.041125, 0.0, 0.10634, -0.0031942, 0.069596, 0.2895, 0.015192, 0.019165);
					sum0_1 = mac(sum0_1, w, x1_0, swapped1_0);
					w = real4x4(0.33626, 0.035829, -0.022116, -0.01571, 0.21398, -0.13735, 0.0, 0.044512, -0.022927, -0.0059716, -0.17693, -0.049749, 0.022927, 0.0059716, -0.038703, 0.11521);
					sum0_2 = mac(sum0_2, w, x1_0, swapped1_0);
					w = real4x4(0.0, 0.051278, -0.13044, -0.025893, 0.0050199, 0.023308, -0.19324, -0.35214, 0.11044, 0.032632, -0.024155, 0.10357, -0.01004, -0.16782, -0.12078, -0.21232);
					sum0_3 = mac(sum0_3, w, x1_0, swapped1_0);
					w = real4x4(0.086623, -0.067511, 0.09075, 0.21573, 0.033316, 0.022504, 0.0726, 0.052914, -0.0066633, -0.3263, -0.068063, -0.0081406, 0.026653, 0.067511, 0.022688, -0.0081406);
					sum0_0 = mac(sum0_0, w, x2_0, swapped2_0);
					w = real4x4(-0.11705, 0.020679, -0.05697, -0.022359, 0.0, -0.041357, 0.034182, -0.022359, 0.034798, -0.11373, -0.23548, 0.025554, 0.075922, 0.031018, 0.05697, 0.20443);
					sum0_1 = mac(sum0_1, w, x2_0, swapped2_0);
					w = real4x4(0.22927, 0.047773, -0.06082, 0.0026184, 0.0, 0.14332, -0.066349, -0.018329, 0.015284, -0.065687, -0.082936, 0.0052367, -0.0076422, -0.047773, -0.011058, 0.073314);
					sum0_2 = mac(sum0_2, w, x2_0, swapped2_0);
					w = real4x4(0.035139, -0.02797, -0.014493, 0.082856, 0.025099, -0.22376, -0.067634, -0.093213, 0.050199, -0.17248, 0.019324, -0.031071, 0.060238, -0.08391, -0.024155, 0.17607);
					sum0_3 = mac(sum0_3, w, x2_0, swapped2_0);
					real4 x0_1 = widen(in0.zw);
					real4 swapped0_1 = widen_swapped(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 swapped1_1 = widen_swapped(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 swapped2_1 = widen_swapped(in2.zw);
					w = real4x4(-0.046643, 0.10689, 0.022688, 0.073265, 0.013327, 0.050633, -0.013613, 0.056984, 0.01999, -0.016878, -0.022688, -0.065125, -0.05997, 0.02813, -0.058988, -0.16688);
					sum0_0 = mac(sum0_0, w, x0_1, swapped0_1);
					w = real4x4(0.012654, 0.062036, 0.087354, 0.1086, -0.012654, 0.0, -0.13293, -0.070272, -0.0094903, 0.072375, 0.03798, 0.073467, 0.018981, 0.0, 0.12913, 0.012777);
					sum0_1 = mac(sum0_1, w, x0_1, swapped0_1);
					w = real4x4(0.015284, 0.047773, 0.049761, 0.018329, 0.053496, 0.017915, 0.11058, 0.0, 0.0, 0.017915, 0.0, -0.0026184, -0.015284, 0.029858, 0.14928, -0.018329);
					sum0_2 = mac(sum0_2, w, x0_1, swapped0_1);
					w = real4x4(0.0, 0.0, 0.024155, 0.051785, 0.055218, -0.093233, -0.082127, 0.051785, -0.01004, 0.10722, -0.019324, 0.17089, 0.01506, -0.13519, -0.043479, 0.0);
					sum0_3 = mac(sum0_3, w, x0_1, swapped0_1);
					w = real4x4(0.013327, -0.022504, 0.0, 0.028492, 0.086623, -0.39944, -0.031763, -0.020351, 0.0, 0.11814, -0.013613, 0.29713, 0.0, 0.056259, -0.040838, 0.26864);
					sum0_0 = mac(sum0_0, w, x1_1, swapped1_1);
					w = real4x4(0.041125, 0.041357, 0.1937, 0.041525, -0.031634, 0.051697, -0.26586, -0.1086, 0.050615, 0.11373, -0.12913, 0.09902, -0.0063269, 0.041357, -0.083556, -0.025554);
					sum0_1 = mac(sum0_1, w, x1_1, swapped1_1);
					w = real4x4(0.030569, 0.053744, 0.016587, 0.0026184, 0.015284, -0.017915, 0.15481, -0.0078551, -0.030569, -0.011943, -0.005529, -0.03142, -0.053496, 0.041801, 0.082936, -0.03142);
					sum0_2 = mac(sum0_2, w, x1_1, swapped1_1);
					w = real4x4(-0.01004, 0.2191, 0.28986, -0.16053, 0.030119, 0.013985, -0.09662, 0.11911, -0.035139, 0.23308, -0.1401, -0.12946, -0.035139, -0.10722, -0.25121, 0.098392);
					sum0_3 = mac(sum0_3, w, x1_1, swapped1_1);
					w = real4x4(-0.01999, -0.02813, 0.0, -0.073265, 0.05997, -0.0056259, 0.009075, -0.077335, 0.046643, 0.02813, 0.027225, -0.13432, -0.026653, 0.011252, 0.031763, -0.11804);
					sum0_0 = mac(sum0_0, w, x2_1, swapped2_1);
					w = real4x4(0.050615, 0.082714, 0.1975, 0.12777, 0.0094903, 0.010339, -0.17471, -0.19485, -0.031634, 0.062036, 0.003798, 0.054301, 0.031634, 0.010339, 0.053172, 0.0095826);
					sum0_1 = mac(sum0_1, w, x2_1, swapped2_1);
					w = real4x4(-0.038211, -0.047773, 0.088465, -0.010473, 0.0076422, -0.047773, 0.011058, -0.020947, -0.038211, -0.047773, -0.016587, -0.039275, -0.015284, 0.023886, 0.027645, 0.0026184);
					sum0_2 = mac(sum0_2, w, x2_1, swapped2_1);
					w = real4x4(-0.01004, 0.05594, -0.077296, 0.025893, 0.020079, -0.037293, 0.11594, -0.025893, -0.020079, 0.17714, 0.057972, 0.067321, -0.01004, -0.088571, 0.077296, -0.077678);
					sum0_3 = mac(sum0_3, w, x2_1, swapped2_1);
				}
				{
					// Column 0 of the kernel, over input channels 8 to 15.
					int top = corner + 1;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 swapped0_0 = widen_swapped(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 swapped1_0 = widen_swapped(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 swapped2_0 = widen_swapped(in2.xy);
					w = real4x4(0.05997, 0.0056259, 0.0, 0.077335, 0.033316, 0.095641, -0.022688, -0.048843, 0.046643, 0.11252, -0.11344, -0.19944, -0.11328, -0.050633, 0.0363, -0.089546);
					sum0_0 = mac(sum0_0, w, x0_0, swapped0_0);
					w = real4x4(0.0063269, -0.082714, 0.022788, 0.15652, -0.034798, -0.020679, -0.034182, -0.14054, -0.012654, 0.093054, 0.060768, 0.025554, 0.025307, 0.0, -0.026586, -0.1086);
					sum0_1 = mac(sum0_1, w, x0_0, swapped0_0);
					w = real4x4(0.06878, 0.035829, -0.016587, -0.036657, 0.0, 0.017915, 0.14376, 0.03142, 0.022927, 0.029858, -0.05529, 0.054986, 0.022927, -0.047773, -0.011058, 0.049749);
					sum0_2 = mac(sum0_2, w, x0_0, swapped0_0);
					w = real4x4(-0.17068, -0.018647, 0.16425, 0.015536, -0.10542, -0.08391, -0.10145, -0.046607, 0.18573, 0.065263, 0.067634, 0.020714, 0.18573, -0.14917, 0.024155, -0.067321);
					sum0_3 = mac(sum0_3, w, x0_0, swapped0_0);
					w = real4x4(-0.013327, 0.0, -0.29494, 0.032562, 0.0, -0.0056259, 0.095288, -0.093617, -0.17991, -0.016878, -0.013613, 0.0040703, 0.21989, 0.18566, -0.0045375, 0.012211);
					sum0_0 = mac(sum0_0, w, x1_0, swapped1_0);
					w = real4x4(0.053778, 0.062036, 0.1823, 0.015971, -0.018981, 0.051697, -0.12154, 0.14693, 0.012654, -0.10339, 0.10634, -0.041525, 0.015817, 0.13441, -0.034182, 0.047913);
					sum0_1 = mac(sum0_1, w, x1_0, swapped1_0);
					w = real4x4(-0.030569, 0.10152, 0.17693, 0.1283, 0.076422, -0.053744, -0.082936, -0.047131, -0.076422, 0.15526, 0.12164, -0.09688, -0.18341, -0.041801, 0.093994, 0.068078);
					sum0_2 = mac(sum0_2, w, x1_0, swapped1_0);
					w = real4x4(-0.1506, -0.018647, 0.10145, 0.077678, -0.29617, -0.041955, 0.13527, -0.13982, 0.35641, 0.079248, -0.10628, -0.16053, 0.0, 0.0, 0.033817, -0.062142);
					sum0_3 = mac(sum0_3, w, x1_0, swapped1_0);
					w = real4x4(0.046643, 0.0, 0.15428, -0.016281, -0.13993, 0.050633, -0.17243, -0.028492, 0.15326, 0.056259, 0.12251, -0.10176, -0.01999, 0.039382, -0.40384, 0.073265);
					sum0_0 = mac(sum0_0, w, x2_0, swapped2_0);
					w = real4x4(0.015817, -0.010339, 0.07596, 0.15652, -0.012654, -0.031018, 0.068364, 0.079855, -0.044288, -0.082714, 0.087354, -0.057496, -0.041125, -0.031018, 0.11014, -0.20762);
					sum0_1 = mac(sum0_1, w, x2_0, swapped2_0);
					w = real4x4(0.015284, 0.035829, -0.12717, 0.078551, 0.015284, 0.0, 0.082936, 0.11521, -0.053496, -0.041801, -0.05529, -0.0052367, -0.06878, 0.089574, 0.082936, 0.0078551);
					sum0_2 = mac(sum0_2, w, x2_0, swapped2_0);
					w = real4x4(0.0050199, -0.041955, 0.29469, -0.24857, -0.1255, -0.023308, -0.072465, -0.015536, 0.12048, 0.22376, 0.057972, -0.067321, -0.070278, 0.046616, -0.009662, 0.062142);
					sum0_3 = mac(sum0_3, w, x2_0, swapped2_0);
					real4 x0_1 = widen(in0.zw);
					real4 swapped0_1 = widen_swapped(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 swapped1_1 = widen_swapped(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 swapped2_1 = widen_swapped(in2.zw);
					w = real4x4(0.033316, 0.0, -0.099825, 0.27271, -0.05997, 0.0056259, -0.022688, 0.23608, -0.093286, -0.022504, 0.11798, 0.10176, -0.14659, 0.039382, -0.009075, -0.056984);
					sum0_0 = mac(sum0_0, w, x0_1, swapped0_1);
					w = real4x4(0.012654, 0.031018, 0.041778, 0.051107, -0.0031634, -0.041357, 0.003798, 0.022359, 0.0063269, 0.11373, -0.045576, -0.070272, 0.072759, 0.020679, 0.060768, 0.11819);
					sum0_1 = mac(sum0_1, w, x0_1, swapped0_1);
					w = real4x4(-0.015284, -0.0059716, -0.077407, -0.16496, 0.022927, -0.023886, 0.10505, 0.018329, 0.053496, 0.017915, 0.049761, -0.020947, -0.12228, -0.011943, 0.066349, -0.052367);
					sum0_2 = mac(sum0_2, w, x0_1, swapped0_1);
					w = real4x4(0.085338, -0.069925, -0.10628, 0.010357, -0.040159, 0.13053, -0.10628, -0.088035, -0.11546, 0.3403, -0.053141, 0.046607, 0.15562, -0.10722, -0.043479, -0.093213);
					sum0_3 = mac(sum0_3, w, x0_1, swapped0_1);
					w = real4x4(-0.073296, 0.056259, -0.24049, -0.16688, 0.033316, 0.078763, 0.23595, -0.15874, 0.11328, -0.050633, -0.095288, 0.0, -0.18657, 0.0, -0.0726, -0.0040703);
					sum0_0 = mac(sum0_0, w, x1_1, swapped1_1);
					w = real4x4(0.0063269, -0.020679, -0.07596, -0.0063884, -0.012654, 0.020679, 0.049374, -0.1661, 0.0094903, -0.051697, -0.13673, -0.13096, -0.0031634, -0.14475, 0.01899, 0.13096);
					sum0_1 = mac(sum0_1, w, x1_1, swapped1_1);
					w = real4x4(-0.015284, 0.011943, -0.65796, 0.054986, -0.045853, 0.017915, 0.093994, 0.31159, 0.022927, 0.035829, -0.077407, 0.054986, -0.15284, -0.28664, 0.066349, 0.023565);
					sum0_2 = mac(sum0_2, w, x1_1, swapped1_1);
					w = real4x4(-0.14056, -0.1212, 0.0, 0.47125, -0.025099, 0.13985, -0.14976, -0.031071, 0.13554, 0.037293, 0.019324, 0.13982, 0.065258, -0.24241, 0.082127, 0.082856);
					sum0_3 = mac(sum0_3, w, x1_1, swapped1_1);
					w = real4x4(0.05997, -0.011252, 0.39476, 0.20351, -0.026653, -0.022504, -0.022688, -0.097687, 0.03998, 0.0056259, 0.11798, -0.024422, 0.17991, 0.033756, 0.0, -0.044773);
					sum0_0 = mac(sum0_0, w, x2_1, swapped2_1);
					w = real4x4(0.037961, 0.010339, -0.015192, -0.17568, 0.0063269, -0.010339, -0.32663, 0.1086, 0.063269, 0.15509, -0.087354, 0.03833, 0.034798, -0.072375, 0.045576, 0.089438);
					sum0_1 = mac(sum0_1, w, x2_1, swapped2_1);
					w = real4x4(0.084064, 0.047773, -0.12717, -0.036657, 0.022927, 0.0, 0.071878, -0.18067, 0.0076422, -0.023886, 0.005529, -0.036657, 0.084064, -0.07763, 0.011058, -0.0026184);
					sum0_2 = mac(sum0_2, w, x2_1, swapped2_1);
					w = real4x4(-0.045179, -0.018647, 0.033817, 0.4816, -0.065258, 0.074586, -0.086958, 0.21232, 0.085338, -0.1818, 0.04831, -0.077678, -0.01004, 0.093233, -0.072465, 0.12946);
					sum0_3 = mac(sum0_3, w, x2_1, swapped2_1);
				}
				{
					// Column 1 of the kernel, over input channels 8 to 15.
					int top = corner + 38;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 swapped0_0 = widen_swapped(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 swapped1_0 = widen_swapped(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 swapped2_0 = widen_swapped(in2.xy);
					w = real4x4(0.53973, 0.050633, 0.086213, -0.17502, -0.79293, 0.11252, 0.0363, -0.17502, 0.43311, -0.011252, 0.045375, 0.40703, 0.4531, 0.022504, -0.058988, 0.16688);
					sum0_0 = mac(sum0_0, w, x0_0, swapped0_0);
					w = real4x4(-0.10756, 0.041357, 0.011394, 0.067078, 0.044288, 0.010339, 0.026586, 0.28748, -0.063269, -0.13441, 0.1899, -0.20762, -0.0031634, 0.12407, -0.14812, -0.057496);
					sum0_1 = mac(sum0_1, w, x0_0, swapped0_0);
					w = real4x4(-0.015284, 0.041801, -0.044232, 0.0026184, -0.053496, 0.41204, 0.071878, 0.049749, 0.21398, 0.0059716, 0.65796, -0.049749, -0.015284, -0.21498, -0.011058, 0.13877);
					sum0_2 = mac(sum0_2, w, x0_0, swapped0_0);
					w = real4x4(0.030119, 0.032632, 0.24155, 0.010357, -0.045179, 0.013985, 0.082127, -0.15018, 0.095377, 0.0093233, -0.16425, 0.35732, 0.045179, 0.0, -0.2802, 0.57482);
					sum0_3 = mac(sum0_3, w, x0_0, swapped0_0);
					w = real4x4(0.13993, 0.084389, 0.049913, 0.39075, -0.046643, -0.15753, -0.058988, -0.19944, 0.19324, 0.02813, -0.27225, 0.17502, -0.026653, 0.056259, -0.17243, -0.012211);
					sum0_0 = mac(sum0_0, w, x1_0, swapped1_0);
					w = real4x4(-0.21511, 0.093054, 0.079758, 0.2747, 0.018981, -0.020679, 0.015192, -0.20123, 0.17399, 0.13441, 0.16331, -0.15332, 0.022144, -0.2895, -0.05697, 0.067078);
					sum0_1 = mac(sum0_1, w, x1_0, swapped1_0);
					w = real4x4(0.90943, 0.059716, 0.39809, 0.10997, -0.42032, 0.017915, 0.13823, -0.078551, 0.15284, 0.19706, -0.24328, -0.0026184, -0.32097, 0.71062, -0.17693, 0.020947);
					sum0_2 = mac(sum0_2, w, x1_0, swapped1_0);
					w = real4x4(0.50199, 0.032632, -0.37682, -0.0051785, 0.080318, -0.39624, -0.22706, -0.010357, 0.14558, 0.39158, -0.23189, -0.093213, -0.01506, -0.25173, -0.17392, -0.30553);
					sum0_3 = mac(sum0_3, w, x1_0, swapped1_0);
					w = real4x4(-0.1266, 0.084389, -0.10436, -0.22387, 0.026653, 0.033756, -0.01815, 0.073265, 0.05997, 0.12377, 0.095288, 0.093617, 0.079959, -0.14627, -0.058988, 0.0);
					sum0_0 = mac(sum0_0, w, x2_0, swapped2_0);
					w = real4x4(0.015817, -0.5273, -0.1861, 0.33859, 0.028471, 0.051697, -0.15572, -0.041525, -0.088576, 0.40323, 0.034182, -0.12138, -0.025307, 0.19645, -0.17851, -0.20443);
					sum0_1 = mac(sum0_1, w, x2_0, swapped2_0);
					w = real4x4(0.11463, -0.023886, 0.0, 0.073314, -0.32097, 0.19109, 0.18799, -0.081169, -0.038211, -0.15526, 0.082936, 0.054986, -0.12992, -0.017915, -0.44785, -0.01571);
					sum0_2 = mac(sum0_2, w, x2_0, swapped2_0);
					w = real4x4(-0.060238, -0.20511, 0.12078, 0.3625, -0.045179, -0.34962, -0.062803, 0.37285, 0.12048, 0.18647, -0.1401, 0.03625, 0.020079, -0.079248, 0.086958, 0.098392);
					sum0_3 = mac(sum0_3, w, x2_0, swapped2_0);
					real4 x0_1 = widen(in0.zw);
					real4 swapped0_1 = widen_swapped(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 swapped1_1 = widen_swapped(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 swapped2_1 = widen_swapped(in2.zw);
					w = real4x4(-0.093286, -0.078763, 0.045375, -0.32155, 0.01999, 0.039382, 0.086213, -0.077335, 0.10661, -0.078763, -0.009075, -0.16281, 0.25987, -0.090015, 0.049913, 0.016281);
					sum0_0 = mac(sum0_0, w, x0_1, swapped0_1);
					w = real4x4(-0.015817, -0.010339, 0.064566, 0.22679, -0.0094903, 0.082714, 0.27725, -0.12777, 0.018981, -0.041357, -0.16331, -0.1629, -0.060105, -0.031018, 0.23548, 0.22679);
					sum0_1 = mac(sum0_1, w, x0_1, swapped0_1);
					w = real4x4(0.0076422, 0.071659, 0.10505, -0.049749, 0.084064, 0.023886, -0.027645, 0.0, -0.053496, 0.089574, -0.077407, 0.0026184, -0.17577, 0.029858, -0.033174, 0.036657);
					sum0_2 = mac(sum0_2, w, x0_1, swapped0_1);
					w = real4x4(-0.075298, -0.05594, 0.043479, -0.38839, 0.025099, 0.25639, 0.11111, -0.24339, 0.16064, 0.023308, 0.11594, 0.098392, 0.085338, -0.093233, 0.014493, -0.12428);
					sum0_3 = mac(sum0_3, w, x0_1, swapped0_1);
					w = real4x4(-0.10661, -0.061885, 0.1815, -0.032562, -0.013327, -0.067511, -0.045375, -0.016281, -0.48642, 0.022504, 0.027225, 0.1506, 0.033316, 0.02813, 0.077138, -0.073265);
					sum0_0 = mac(sum0_0, w, x1_1, swapped1_1);
					w = real4x4(0.060105, -0.041357, 0.13673, -0.18207, 0.034798, 0.082714, -0.1861, 0.25554, -0.10756, -0.051697, -0.28105, -0.20123, 0.10756, -0.17577, 0.21269, 0.2204);
					sum0_1 = mac(sum0_1, w, x1_1, swapped1_1);
					w = real4x4(0.099349, 0.0059716, -0.27092, -0.010473, 0.0076422, -0.1672, -0.18246, -0.14401, 0.31333, -0.29261, 0.022116, 0.0, 0.22162, 0.20303, 0.25987, 0.028802);
					sum0_2 = mac(sum0_2, w, x1_1, swapped1_1);
					w = real4x4(0.30119, -0.02797, 0.57489, -0.12946, -0.070278, 0.10722, 0.5604, 0.056964, -0.040159, -0.065263, 0.13044, -0.020714, -0.035139, -0.12586, -0.1401, 0.031071);
					sum0_3 = mac(sum0_3, w, x1_1, swapped1_1);
					w = real4x4(-0.11994, 0.073137, -0.027225, 0.024422, 0.046643, 0.022504, -0.081675, -0.065125, 0.033316, -0.25879, 0.0726, -0.012211, -0.093286, 0.28692, 0.031763, 0.15467);
					sum0_0 = mac(sum0_0, w, x2_1, swapped2_1);
					w = real4x4(0.044288, 0.062036, 0.15952, 0.18526, -0.022144, -0.010339, 0.38739, -0.015971, 0.085413, 0.32052, -0.03798, -0.1118, -0.012654, -0.37221, 0.091152, 0.12777);
					sum0_1 = mac(sum0_1, w, x2_1, swapped2_1);
					w = real4x4(0.091707, -0.083602, -0.16034, -0.13354, -0.084064, 0.13137, 0.39809, 0.073314, -0.32862, 0.041801, -0.082936, 0.028802, 0.25984, 0.0059716, -0.038703, 0.020947);
					sum0_2 = mac(sum0_2, w, x2_1, swapped2_1);
					w = real4x4(-0.060238, -0.041955, -0.043479, -0.61624, 0.040159, 0.14451, -0.024155, 0.088035, 0.065258, 0.29368, 0.028986, 0.077678, 0.13554, 0.12586, -0.024155, -0.17607);
					sum0_3 = mac(sum0_3, w, x2_1, swapped2_1);
				}
				{
					// Column 2 of the kernel, over input channels 8 to 15.
					int top = corner + 75;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 swapped0_0 = widen_swapped(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 swapped1_0 = widen_swapped(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 swapped2_0 = widen_swapped(in2.xy);
					w = real4x4(0.50641, -0.084389, 0.045375, -0.10176, -0.15992, -0.30943, 0.009075, 0.41517, 0.1266, -0.039382, -0.045375, -0.27678, 0.093286, -0.022504, -0.009075, -0.27678);
					sum0_0 = mac(sum0_0, w, x0_0, swapped0_0);
					w = real4x4(0.13286, 0.041357, -0.022788, 0.15652, 0.0031634, 0.093054, 0.03798, 0.10541, -0.056942, -0.093054, -0.087354, 0.070272, 0.022144, -0.051697, 0.079758, -0.19485);
					sum0_1 = mac(sum0_1, w, x0_0, swapped0_0);
					w = real4x4(-0.099349, -0.065687, -0.005529, -0.0078551, 0.022927, 0.011943, 0.011058, 0.099498, -0.038211, 0.011943, 0.022116, -0.020947, 0.038211, 0.0059716, 0.011058, 0.01571);
					sum0_2 = mac(sum0_2, w, x0_0, swapped0_0);
					w = real4x4(-0.070278, 0.065263, -0.053141, -0.062142, 0.045179, -0.17248, 0.033817, -0.020714, -0.025099, 0.041955, 0.091789, -0.041428, 0.01506, 0.060601, 0.028986, -0.27446);
					sum0_3 = mac(sum0_3, w, x0_0, swapped0_0);
					w = real4x4(0.27319, -0.38819, -0.0045375, 0.18316, 0.079959, -0.26442, 0.009075, -0.25643, -0.11328, -0.1294, 0.14066, -0.13432, -0.026653, 0.48946, -0.045375, 0.30934);
					sum0_0 = mac(sum0_0, w, x1_0, swapped1_0);
					w = real4x4(0.37645, -0.062036, -0.034182, 0.0063884, 0.079086, 0.71341, -0.1861, 0.089438, -0.098066, -0.10339, 0.01899, -0.0031942, 0.037961, -0.16543, 0.03798, -0.031942);
					sum0_1 = mac(sum0_1, w, x1_0, swapped1_0);
					w = real4x4(0.022927, -0.07763, -0.044232, 0.023565, 0.015284, -0.071659, -0.016587, 0.041894, 0.076422, 0.029858, 0.27645, -0.068078, 0.076422, 0.029858, -0.005529, 0.078551);
					sum0_2 = mac(sum0_2, w, x1_0, swapped1_0);
					w = real4x4(0.090357, 0.11188, 0.23189, 0.03625, 0.075298, 0.2191, -0.072465, -0.056964, 0.065258, 0.079248, -0.33334, -0.18125, -0.030119, -0.013985, -0.36716, -0.051785);
					sum0_3 = mac(sum0_3, w, x1_0, swapped1_0);
					w = real4x4(0.11994, -0.54009, -0.14066, 0.12618, -0.11328, 0.11252, 0.009075, 0.17095, 0.0066633, -0.095641, 0.14974, -0.012211, 0.10661, 0.10689, 0.14066, 0.012211);
					sum0_0 = mac(sum0_0, w, x2_0, swapped2_0);
					w = real4x4(0.028471, -0.74443, -0.003798, 0.19165, 0.056942, 0.031018, 0.091152, -0.12457, -0.11705, -0.10339, 0.072162, -0.0095826, 0.0031634, -0.11373, -0.022788, 0.1086);
					sum0_1 = mac(sum0_1, w, x2_0, swapped2_0);
					w = real4x4(-0.038211, -0.07763, -0.06082, 0.023565, 0.0076422, 0.023886, -0.16034, 0.020947, 0.17577, -0.0059716, 0.038703, 0.0052367, 0.0076422, 0.11943, 0.06082, 0.047131);
					sum0_2 = mac(sum0_2, w, x2_0, swapped2_0);
					w = real4x4(-0.0050199, 0.13053, 0.2174, -0.19161, -0.020079, 0.13519, 0.33334, -0.20714, 0.01506, 0.13053, 0.043479, 0.0051785, 0.01004, 0.0093233, -0.11111, 0.11393);
					sum0_3 = mac(sum0_3, w, x2_0, swapped2_0);
					real4 x0_1 = widen(in0.zw);
					real4 swapped0_1 = widen_swapped(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 swapped1_1 = widen_swapped(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 swapped2_1 = widen_swapped(in2.zw);
					w = real4x4(0.03998, -0.10127, 0.009075, 0.2198, 0.10661, -0.18003, 0.022688, -0.29306, 0.073296, 0.19691, 0.0045375, -0.15874, 0.22655, 0.20253, -0.05445, 0.32155);
					sum0_0 = mac(sum0_0, w, x0_1, swapped0_1);
					w = real4x4(0.037961, 0.093054, 0.011394, -0.19165, 0.0063269, -0.010339, -0.14812, -0.089438, -0.025307, 0.10339, -0.03798, -0.14693, -0.018981, -0.041357, 0.1899, 0.095826);
					sum0_1 = mac(sum0_1, w, x0_1, swapped0_1);
					w = real4x4(-0.015284, -0.047773, -0.05529, 0.0026184, 0.038211, -0.11346, -0.005529, -0.018329, 0.06878, 0.10749, 0.016587, 0.0026184, -0.1452, 0.035829, 0.016587, 0.020947);
					sum0_2 = mac(sum0_2, w, x0_1, swapped0_1);
					w = real4x4(-0.025099, -0.1818, 0.15942, 0.20196, -0.01506, 0.15383, -0.10628, 0.03625, 0.085338, -0.18647, -0.24155, 0.077678, -0.01506, 0.0, 0.15942, -0.020714);
					sum0_3 = mac(sum0_3, w, x0_1, swapped0_1);
					w = real4x4(0.17991, -0.37131, 0.1815, 0.032562, -0.073296, 0.033756, -0.0363, -0.077335, 0.03998, 0.045008, 0.027225, -0.1099, -0.3265, -0.29255, -0.022688, -0.1506);
					sum0_0 = mac(sum0_0, w, x1_1, swapped1_1);
					w = real4x4(0.079086, -0.020679, 0.14053, 0.047913, 0.025307, -0.010339, 0.079758, -0.035136, -0.09174, -0.082714, -0.045576, -0.19804, -0.022144, 0.17577, 0.072162, 0.23957);
					sum0_1 = mac(sum0_1, w, x1_1, swapped1_1);
					w = real4x4(-0.13756, 0.047773, -0.038703, 0.023565, 0.18341, -0.059716, 0.027645, -0.0052367, 0.053496, 0.089574, 0.06082, -0.026184, -0.053496, -0.083602, 0.099523, -0.034039);
					sum0_2 = mac(sum0_2, w, x1_1, swapped1_1);
					w = real4x4(0.090357, -0.30301, -0.46378, 0.52303, -0.040159, 0.14451, 0.1401, -0.17607, 0.020079, -0.1585, 0.09662, -0.010357, -0.01004, -0.013985, 0.11594, -0.19161);
					sum0_3 = mac(sum0_3, w, x1_1, swapped1_1);
					w = real4x4(0.05997, -0.056259, 0.0363, -0.42331, -0.0066633, 0.12377, -0.063525, -0.061054, -0.013327, 0.66949, -0.009075, 0.032562, 0.01999, -0.26442, 0.0363, 0.0);
					sum0_0 = mac(sum0_0, w, x2_1, swapped2_1);
					w = real4x4(0.012654, -0.093054, -0.098748, 0.0031942, -0.0063269, 0.11373, -0.05697, 0.028748, 0.13919, 0.62036, -0.11394, -0.1629, -0.082249, -0.072375, 0.15572, 0.09902);
					sum0_1 = mac(sum0_1, w, x2_1, swapped2_1);
					w = real4x4(-0.099349, -0.0059716, 0.005529, -0.036657, 0.0, 0.035829, 0.011058, -0.03142, -0.32097, 0.10749, 0.18246, 0.0, 0.091707, -0.14929, 0.044232, -0.026184);
					sum0_2 = mac(sum0_2, w, x2_1, swapped2_1);
					w = real4x4(-0.060238, -0.10722, -0.16909, 0.40392, 0.01004, 0.13985, 0.086958, 0.29518, 0.050199, -0.25639, 0.062803, 0.082856, -0.025099, -0.10722, -0.067634, 0.20714);
					sum0_3 = mac(sum0_3, w, x2_1, swapped2_1);
				}
			}
			barrier();
			if (thread < 256) {
				// Bias and activation, and back into the tile.
				real4 constant0_0 = real4(-0.044955, -0.038743, 0.0051065, 0.010523);
				real4 constant0_1 = real4(0.042616, 0.018756, 0.047907, 0.011399);
				real4 constant0_2 = real4(-0.021973, -0.037186, -0.005073, 0.042418);
				real4 constant0_3 = real4(-0.016012, 0.032475, -0.030732, 0.028034);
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
			int i = thread + n * 256;
			if (i < 256) {
				int square = i >> 2;
				ivec2 offset = ivec2(square & 7, square >> 3) * 2 + (ivec2(i, i >> 1) & ivec2(1));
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

//!DESC small fp32: pass 4 of 7
//!HOOK LUMA
//!BIND up811c9dc5_pass2
//!BIND up811c9dc5_pass3
//!SAVE up811c9dc5_pass4
//!COMPUTE 64 16 256 1
//!WIDTH LUMA.w 4 *
//!HEIGHT LUMA.h 1 *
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

// A workgroup keeps 16x16 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 18x18 pixels, whose border goes stale as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared uvec4 tile[666];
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
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(16, 16);
	// The network runs only in tiles that are near detail.
	float4 flags = float4(widen(read_1(0, ivec2(gl_WorkGroupID.xy) * ivec2(1, 1) + ivec2(0, 0), ((size - 1) / ivec2(16, 16) + 1) * ivec2(1, 1))));
	bool busy = flags.x <= 3.0;
	if (busy) {

		// layers[4]: 3x3 convolution, 16 to 16 channels, in fp32
		// Load layers[2] into the tile.
		UNROLLED for (int n = 0; n < 2; n++) {
			int i = min(thread + n * 256, 323);
			int square = i >> 2;
			ivec2 offset = ivec2(remainder(square, 9), quotient(square, 9)) * 2 + (ivec2(i, i >> 1) & ivec2(1)) - 1;
			ivec2 pixel = origin + offset;
			ivec2 nearest = clamp(pixel, ivec2(0), size - 1);
			set_cell(cell_at(offset), uvec4(read_2(2 * 0, nearest, size), read_2(2 * 0 + 1, nearest, size)));
			set_cell(cell_at(offset) + 1, uvec4(read_2(2 * 1, nearest, size), read_2(2 * 1 + 1, nearest, size)));
		}
		{
			// A thread computes 1x1 pixels of 16 channels: sumR_N holds channels 4N to 4N + 3 of row R.
			int team = thread >> 4;
			int group = team >> 4;
			ivec2 offset = ivec2(thread & 15, (team & 15) * 1);
			int corner = cell_at(offset - 1);
			real4 sum0_0 = real4(0);
			real4 sum0_1 = real4(0);
			real4 sum0_2 = real4(0);
			real4 sum0_3 = real4(0);
			barrier();
			if (thread < 256) {
				{
					// Column 0 of the kernel, over input channels 0 to 7.
					int top = corner;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 swapped0_0 = widen_swapped(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 swapped1_0 = widen_swapped(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 swapped2_0 = widen_swapped(in2.xy);
					w = real4x4(0.14142, 0.030095, 0.039603, 0.050662, 0.28284, -0.14546, -0.011315, -0.14419, -0.0054392, 0.075237, 0.028288, -0.14809, -0.13598, 0.14044, 0.02263, -0.10912);
					sum0_0 = mac(sum0_0, w, x0_0, swapped0_0);
					w = real4x4(-0.027119, -0.11446, 0.07837, 0.1274, 0.0090398, 0.097113, 0.10776, -0.031851, -0.036159, 0.20463, 0.13225, -0.083609, 0.031639, -0.017342, 0.068573, 0.031851);
					sum0_1 = mac(sum0_1, w, x0_0, swapped0_0);
					w = real4x4(0.0027501, -0.32238, 0.1093, 0.088932, -0.011001, 0.032896, 0.17489, 0.097826, 0.0027501, -0.052633, -0.051009, -0.24901, 0.046752, 0.046054, 0.30605, 0.057806);
					sum0_2 = mac(sum0_2, w, x0_0, swapped0_0);
					w = real4x4(0.0078024, -0.28942, -0.13935, -0.046467, 0.11313, 0.23154, 0.15985, -0.065054, 0.054616, 0.073671, 0.14345, -0.37638, 0.081925, 0.052622, 0.46315, -0.12546);
					sum0_3 = mac(sum0_3, w, x0_0, swapped0_0);
					w = real4x4(0.2774, -0.22069, 0.10184, -0.085735, 0.087027, -0.015047, -0.084863, -0.10132, 0.0, 0.040126, -0.039603, 0.058456, -0.059831, -0.050158, 0.11881, 0.11691);
					sum0_0 = mac(sum0_0, w, x1_0, swapped1_0);
					w = real4x4(-0.063279, 0.15608, 0.039185, -0.075646, -0.090398, 0.02081, -0.0097962, -0.18314, -0.031639, 0.10752, 0.014694, -0.38619, 0.01808, 0.13873, -0.58287, 0.24685);
					sum0_1 = mac(sum0_1, w, x1_0, swapped1_0);
					w = real4x4(-0.090754, 0.065792, 0.17489, 0.13785, -0.12926, 0.29606, -0.029148, -0.12006, 0.0027501, 0.085529, -0.036435, -0.29792, -0.0055003, 0.052633, 0.40078, -0.14674);
					sum0_2 = mac(sum0_2, w, x1_0, swapped1_0);
					w = real4x4(0.074122, 0.052622, 0.073776, 0.15799, -0.11313, -0.12629, 0.081973, -0.051114, 0.058518, 0.0052622, 0.22133, -0.44608, -0.042913, 0.16839, -0.22543, 0.060407);
					sum0_3 = mac(sum0_3, w, x1_0, swapped1_0);
					w = real4x4(0.15774, -0.010032, 0.09052, -0.19875, -0.016318, 0.010032, 0.073548, -0.042868, 0.010878, 0.10533, 0.011315, 0.12081, -0.087027, -0.12539, 0.033945, 0.06625);
					sum0_0 = mac(sum0_0, w, x2_0, swapped2_0);
					w = real4x4(-0.036159, -0.013873, 0.0048981, -0.055739, -0.0090398, 0.086708, 0.17633, 0.031851, -0.0090398, 0.090177, 0.058777, -0.2349, -0.0090398, 0.12833, -0.13225, 0.047777);
					sum0_1 = mac(sum0_1, w, x2_0, swapped2_0);
					w = real4x4(-0.035752, 0.013158, 0.080157, 0.01334, -0.011001, -0.046054, 0.065583, -0.01334, 0.016501, 0.026317, 0.094731, -0.044466, 0.077004, 0.026317, 0.19675, -0.16897);
					sum0_2 = mac(sum0_2, w, x2_0, swapped2_0);
					w = real4x4(0.089727, 0.052622, 0.028691, -0.018587, 0.097529, 0.28416, -0.0040987, 0.10223, 0.015605, -0.021049, -0.09017, 0.20446, -0.15215, -0.0052622, -0.036888, -0.14869);
					sum0_3 = mac(sum0_3, w, x2_0, swapped2_0);
					real4 x0_1 = widen(in0.zw);
					real4 swapped0_1 = widen_swapped(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 swapped1_1 = widen_swapped(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 swapped2_1 = widen_swapped(in2.zw);
					w = real4x4(-0.13598, -0.19562, 0.062233, -0.011691, 0.64726, -0.17555, 0.079205, -0.031177, 0.11422, -0.1906, -0.062233, -0.015588, -0.13054, -0.37618, 0.062233, 0.035074);
					sum0_0 = mac(sum0_0, w, x0_1, swapped0_1);
					w = real4x4(-0.054239, -0.19076, 0.048981, 0.10352, -0.113, 0.16301, 0.019592, -0.02787, -0.040679, -0.11792, 0.10286, 0.18713, -0.0226, 0.08324, 0.15184, 0.21101);
					sum0_1 = mac(sum0_1, w, x0_1, swapped0_1);
					w = real4x4(0.21176, 0.36185, 0.043722, -0.071146, -0.12926, -0.098687, 0.1093, -0.32016, 0.013751, -0.17764, -0.10202, 0.031126, -0.033002, -0.15132, 0.25504, -0.048913);
					sum0_2 = mac(sum0_2, w, x0_1, swapped0_1);
					w = real4x4(-0.027308, -0.11577, 0.25822, -0.16728, 0.15215, 0.09472, 0.09017, 0.01394, 0.062419, -0.21575, 0.069677, -0.46467, 0.17555, 0.015787, 0.33199, -0.0092934);
					sum0_3 = mac(sum0_3, w, x0_1, swapped0_1);
					w = real4x4(-0.048953, -0.29593, -0.11881, -0.097427, 0.07071, -0.14546, 0.033945, 0.058456, 0.048953, -0.040126, -0.084863, 0.035074, -0.0054392, 0.10533, 0.011315, 0.18316);
					sum0_0 = mac(sum0_0, w, x1_1, swapped1_1);
					w = real4x4(-0.0045199, -0.097113, -0.15674, -0.02787, -0.0226, -0.27053, 0.053879, 0.039814, 0.031639, -0.15608, -0.19103, -0.27472, 0.0045199, -0.26706, -0.097962, 0.10352);
					sum0_1 = mac(sum0_1, w, x1_1, swapped1_1);
					w = real4x4(0.32727, 0.23685, 0.094731, 0.14674, -0.030251, -0.16448, -0.12388, -0.11561, 0.016501, 0.125, -0.26962, -0.22678, -0.016501, -0.125, 0.86715, -0.18231);
					sum0_2 = mac(sum0_2, w, x1_1, swapped1_1);
					w = real4x4(-0.19116, -0.010524, -0.17624, -0.24163, -0.35501, -0.21049, -0.14755, 0.32527, 0.10533, -0.026311, -0.2951, -0.54367, 0.093628, -0.52622, 0.26231, 0.44608);
					sum0_3 = mac(sum0_3, w, x1_1, swapped1_1);
					w = real4x4(-0.076149, -0.12038, 0.073548, -0.11691, 0.17405, -0.11035, -0.050918, -0.085735, 0.043514, 0.316, -0.20367, 0.1325, -0.054392, 0.15549, 0.06789, 0.054559);
					sum0_0 = mac(sum0_0, w, x2_1, swapped2_1);
					w = real4x4(-0.0090398, 0.017342, 0.14694, 0.067684, -0.040679, -0.17689, 0.093064, -0.11148, -0.01356, -0.0034683, 0.019592, -0.18314, 0.01808, -0.013873, 0.31838, 0.067684);
					sum0_1 = mac(sum0_1, w, x2_1, swapped2_1);
					w = real4x4(0.088004, 0.53949, -0.014574, -0.066699, 0.030251, 0.019737, 0.021861, -0.0088932, -0.022001, 0.052633, -0.21861, 0.43132, 0.016501, 0.032896, 0.087444, 0.035573);
					sum0_2 = mac(sum0_2, w, x2_1, swapped2_1);
					w = real4x4(-0.081925, -0.16313, -0.15165, -0.47861, 0.35501, 0.18944, -0.16804, -0.088288, -0.039012, 0.0, 0.069677, 0.4275, -0.074122, 0.21575, -0.040987, -0.0092934);
					sum0_3 = mac(sum0_3, w, x2_1, swapped2_1);
				}
				{
					// Column 1 of the kernel, over input channels 0 to 7.
					int top = corner + 37;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 swapped0_0 = widen_swapped(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 swapped1_0 = widen_swapped(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 swapped2_0 = widen_swapped(in2.xy);
					w = real4x4(0.36443, -0.14546, 0.0056575, 0.22213, -0.1251, -0.050158, -0.084863, 0.054559, -0.19037, 0.090284, 0.09052, 0.16368, -0.20125, -0.34609, -0.1471, -0.09353);
					sum0_0 = mac(sum0_0, w, x0_0, swapped0_0);
					w = real4x4(-0.113, -0.045088, 0.07837, 0.051758, 0.10848, -0.06243, -0.14204, 0.067684, -0.031639, 0.26013, 0.22531, -0.44193, -0.0045199, 0.0069367, 0.058777, 0.13139);
					sum0_1 = mac(sum0_1, w, x0_0, swapped0_0);
					w = real4x4(-0.11276, -0.065792, -0.1676, 0.26235, 0.074254, 0.019737, 0.1093, -0.22233, 0.12926, 0.046054, 0.13117, 0.088932, -0.099005, -0.0065792, 0.18946, -0.23122);
					sum0_2 = mac(sum0_2, w, x0_0, swapped0_0);
					w = real4x4(0.0, -0.15787, 0.3197, 0.19981, 0.046814, -0.04736, 0.12706, 0.25092, -0.011704, -0.015787, 0.23772, 0.051114, 0.14824, -0.41045, 0.33609, -0.11617);
					sum0_3 = mac(sum0_3, w, x0_0, swapped0_0);
					w = real4x4(0.47865, 0.34107, -0.062233, 0.19096, -0.016318, -0.26082, -0.033945, -0.1286, -0.081588, -0.0050158, -0.11315, 0.023382, -0.1251, 0.020063, -0.016973, 0.0038971);
					sum0_0 = mac(sum0_0, w, x1_0, swapped1_0);
					w = real4x4(-0.040679, -0.21851, -0.0097962, -0.15926, 0.081358, 0.1422, -0.14694, -0.20703, 0.036159, 0.11792, -0.22531, -0.13935, 0.036159, 0.2844, 0.13225, -0.1274);
					sum0_1 = mac(sum0_1, w, x1_0, swapped1_0);
					w = real4x4(0.0027501, -0.013158, 0.16031, 0.053359, 0.063253, 0.0065792, 0.18217, 0.10672, 0.046752, 0.10527, 0.16031, 0.11117, -0.013751, -0.046054, 0.32791, 0.066699);
					sum0_2 = mac(sum0_2, w, x1_0, swapped1_0);
					w = real4x4(-0.3394, -0.45781, -0.020493, 0.10223, 0.22237, 0.21049, 0.25412, -0.29274, 0.031209, -0.099982, -0.48774, -0.54367, 0.14044, -0.11051, -0.0040987, 0.31133);
					sum0_3 = mac(sum0_3, w, x1_0, swapped1_0);
					w = real4x4(0.092466, 0.16552, 0.039603, -0.11691, -0.06527, -0.06019, -0.11315, -0.10912, -0.032635, 0.10533, 0.10184, -0.16368, -0.043514, 0.16552, 0.0056575, 0.1364);
					sum0_0 = mac(sum0_0, w, x2_0, swapped2_0);
					w = real4x4(-0.058759, -0.18729, 0.034287, 0.055739, 0.01808, 0.32602, -0.058777, 0.10352, 0.01356, 0.06243, 0.11266, 0.22694, -0.0045199, 0.11792, -0.063675, -0.28666);
					sum0_1 = mac(sum0_1, w, x2_0, swapped2_0);
					w = real4x4(-0.033002, -0.072371, 0.007287, -0.080039, 0.019251, -0.78292, 0.26962, 0.02668, 0.0082504, -0.019737, 0.13845, -0.14674, -0.046752, 0.065792, 0.31334, -0.13785);
					sum0_2 = mac(sum0_2, w, x2_0, swapped2_0);
					w = real4x4(0.46424, 0.078933, -0.0081973, -0.12546, -0.023407, -0.31047, 0.049184, -0.19981, -0.14434, 0.12103, 0.22133, -0.092934, 0.042913, -0.015787, 0.25412, -0.33921);
					sum0_3 = mac(sum0_3, w, x2_0, swapped2_0);
					real4 x0_1 = widen(in0.zw);
					real4 swapped0_1 = widen_swapped(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 swapped1_1 = widen_swapped(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 swapped2_1 = widen_swapped(in2.zw);
					w = real4x4(-0.28284, 0.015047, 0.0056575, 0.070147, 0.18493, 0.13041, -0.073548, -0.042868, -0.076149, -0.28088, 0.0056575, 0.023382, 0.14686, 0.1906, 0.09052, -0.081838);
					sum0_0 = mac(sum0_0, w, x0_1, swapped0_1);
					w = real4x4(-0.081358, 0.097113, 0.11266, -0.087591, -0.085878, 0.034683, -0.058777, -0.02787, 0.0045199, 0.076303, 0.29389, -0.011944, -0.0045199, 0.010405, 0.034287, 0.11944);
					sum0_1 = mac(sum0_1, w, x0_1, swapped0_1);
					w = real4x4(0.31076, -0.14474, 0.021861, -0.01334, -0.041252, -0.1908, -0.014574, -0.14674, 0.024751, -0.032896, -0.20404, -0.053359, -0.0055003, -0.1579, 0.3352, 0.031126);
					sum0_2 = mac(sum0_2, w, x0_1, swapped0_1);
					w = real4x4(0.18726, -0.026311, -0.14755, -0.046467, -0.16385, -0.026311, -0.057381, 0.046467, 0.023407, -0.11577, -0.073776, 0.065054, -0.15995, -0.11051, 0.024592, -0.10223);
					sum0_3 = mac(sum0_3, w, x0_1, swapped0_1);
					w = real4x4(0.06527, -0.15549, 0.062233, 0.27669, 0.016318, -0.0050158, -0.011315, 0.10912, -0.038074, -0.26584, 0.32248, 0.081838, 0.10878, -0.33104, -0.016973, -0.1364);
					sum0_0 = mac(sum0_0, w, x1_1, swapped1_1);
					w = real4x4(0.53787, 0.40926, -0.07837, -0.0039814, 0.036159, -0.21851, 0.11266, -0.11148, -0.045199, -0.30175, -0.048981, -0.47379, 0.01808, 0.0034683, -0.058777, -0.079628);
					sum0_1 = mac(sum0_1, w, x1_1, swapped1_1);
					w = real4x4(-0.30251, -0.072371, 0.13845, -0.26235, -0.0082504, 0.33554, 0.12388, -0.12006, -0.088004, -0.085529, 0.080157, -0.52915, -0.019251, 0.13816, 0.07287, -0.20899);
					sum0_2 = mac(sum0_2, w, x1_1, swapped1_1);
					w = real4x4(-0.14824, 0.17892, -0.15985, -0.15334, 0.13264, -0.089458, 0.0081973, -0.04182, -0.24577, 0.04736, -0.081973, 0.074347, 0.24187, -0.13156, 0.11886, -0.16264);
					sum0_3 = mac(sum0_3, w, x1_1, swapped1_1);
					w = real4x4(0.059831, -0.12539, 0.09052, -0.054559, 0.059831, 0.21568, -0.011315, 0.031177, 0.0054392, -0.24076, -0.14144, 0.027279, 0.092466, -0.070221, 0.16407, 0.031177);
					sum0_0 = mac(sum0_0, w, x2_1, swapped2_1);
					w = real4x4(0.049719, 0.079772, 0.073471, -0.043795, -0.01356, -0.090177, -0.0048981, -0.13537, 0.0, 0.14914, -0.063675, 0.19907, -0.0090398, 0.08324, -0.10286, -0.16722);
					sum0_1 = mac(sum0_1, w, x2_1, swapped2_1);
					w = real4x4(-0.052253, 0.38159, -0.087444, 0.19565, 0.090754, -0.16448, -0.080157, 0.01334, 0.011001, 0.18422, -0.11659, 0.27569, -0.074254, 0.098687, -0.029148, -0.0088932);
					sum0_2 = mac(sum0_2, w, x2_1, swapped2_1);
					w = real4x4(0.089727, -0.18418, -0.12296, -0.22769, 0.019506, -0.078933, -0.10657, 0.046467, 0.11313, 0.073671, -0.045085, 0.051114, -0.015605, -0.17365, -0.10247, 0.065054);
					sum0_3 = mac(sum0_3, w, x2_1, swapped2_1);
				}
				{
					// Column 2 of the kernel, over input channels 0 to 7.
					int top = corner + 74;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 swapped0_0 = widen_swapped(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 swapped1_0 = widen_swapped(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 swapped2_0 = widen_swapped(in2.xy);
					w = real4x4(0.26108, 0.0, 0.0056575, 0.031177, -0.06527, 0.15047, -0.02263, -0.12081, -0.17949, -0.020063, 0.056575, -0.023382, -0.20125, -0.030095, -0.04526, 0.019485);
					sum0_0 = mac(sum0_0, w, x0_0, swapped0_0);
					w = real4x4(-0.01808, -0.0069367, 0.0048981, 0.12342, 0.0045199, -0.10058, 0.0097962, 0.13139, -0.0045199, 0.1318, -0.0097962, -0.043795, -0.0226, 0.069367, -0.12245, 0.20703);
					sum0_1 = mac(sum0_1, w, x0_0, swapped0_0);
					w = real4x4(-0.060503, 0.0065792, 0.007287, 0.1334, 0.055003, 0.098687, 0.058296, 0.10672, 0.11001, 0.10527, 0.0, -0.12895, -0.066003, 0.019737, 0.021861, -0.017786);
					sum0_2 = mac(sum0_2, w, x0_0, swapped0_0);
					w = real4x4(-0.023407, 0.04736, -0.016395, -0.018587, -0.0039012, 0.0, 0.032789, 0.023234, 0.11704, 0.063147, 0.19264, 0.060407, 0.13264, 0.0052622, 0.065578, 0.11152);
					sum0_3 = mac(sum0_3, w, x0_0, swapped0_0);
					w = real4x4(0.16862, -0.12038, 0.033945, 0.0038971, -0.038074, 0.0953, 0.033945, -0.12081, -0.11966, -0.10032, -0.039603, 0.085735, -0.14686, 0.050158, 0.073548, 0.085735);
					sum0_0 = mac(sum0_0, w, x1_0, swapped1_0);
					w = real4x4(-0.063279, -0.013873, 0.12245, 0.1075, -0.045199, 0.14567, 0.048981, 0.12342, -0.027119, -0.031215, 0.15674, 0.043795, -0.031639, 0.10752, -0.16654, 0.29462);
					sum0_1 = mac(sum0_1, w, x1_0, swapped1_0);
					w = real4x4(-0.10451, 0.1579, 0.12388, -0.02668, -0.044002, 0.21711, 0.094731, 0.12451, -0.027501, 0.098687, -0.051009, -0.044466, -0.035752, -0.039475, 0.11659, -0.031126);
					sum0_2 = mac(sum0_2, w, x1_0, swapped1_0);
					w = real4x4(0.12484, 0.13682, 0.18034, 0.13011, -0.19116, 0.18418, 0.18854, 0.14869, -0.031209, 0.12103, 0.15985, 0.092934, 0.074122, 0.084196, 0.028691, 0.2184);
					sum0_3 = mac(sum0_3, w, x1_0, swapped1_0);
					w = real4x4(0.048953, -0.20063, 0.033945, 0.0038971, -0.048953, -0.015047, -0.039603, -0.046765, -0.048953, -0.090284, -0.033945, 0.0, -0.016318, -0.10032, -0.011315, 0.06625);
					sum0_0 = mac(sum0_0, w, x2_0, swapped2_0);
					w = real4x4(-0.040679, -0.031215, 0.0, 0.0079628, -0.027119, 0.0069367, 0.11755, 0.011944, -0.0045199, 0.038152, 0.073471, 0.0039814, 0.0045199, 0.08324, 0.039185, -0.067684);
					sum0_1 = mac(sum0_1, w, x2_0, swapped2_0);
					w = real4x4(-0.016501, 0.10527, 0.13845, -0.11561, -0.044002, 0.34212, 0.10202, 0.075592, -0.0027501, 0.085529, 0.029148, 0.16897, -0.0027501, -0.046054, 0.021861, 0.062253);
					sum0_2 = mac(sum0_2, w, x2_0, swapped2_0);
					w = real4x4(-0.081925, 0.031573, -0.016395, 0.10223, -0.019506, -0.084196, 0.15575, 0.04182, -0.039012, 0.26311, -0.028691, 0.02788, 0.023407, -0.04736, -0.06148, 0.092934);
					sum0_3 = mac(sum0_3, w, x2_0, swapped2_0);
					real4 x0_1 = widen(in0.zw);
					real4 swapped0_1 = widen_swapped(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 swapped1_1 = widen_swapped(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 swapped2_1 = widen_swapped(in2.zw);
					w = real4x4(0.087027, 0.080253, 0.039603, -0.031177, -0.038074, -0.0050158, 0.056575, 0.011691, 0.027196, -0.35111, -0.028288, -0.027279, 0.032635, -0.025079, -0.016973, 0.062353);
					sum0_0 = mac(sum0_0, w, x0_1, swapped0_1);
					w = real4x4(-0.031639, 0.045088, -0.088166, 0.087591, -0.040679, -0.06243, -0.12245, -0.079628, 0.01356, 0.038152, 0.097962, -0.051758, -0.076838, 0.0069367, 0.083268, 0.039814);
					sum0_1 = mac(sum0_1, w, x0_1, swapped0_1);
					w = real4x4(-0.022001, 0.21711, -0.094731, 0.10672, -0.024751, -0.046054, -0.043722, -0.01334, 0.019251, 0.072371, -0.007287, 0.0, -0.099005, 0.098687, 0.13117, 0.0);
					sum0_2 = mac(sum0_2, w, x0_1, swapped0_1);
					w = real4x4(0.18726, 0.089458, 0.11886, 0.24163, 0.17165, 0.036836, -0.12706, 0.21375, -0.11313, -0.10524, 0.024592, 0.088288, -0.14824, 0.078933, 0.06148, 0.0);
					sum0_3 = mac(sum0_3, w, x0_1, swapped0_1);
					w = real4x4(0.032635, 0.15047, -0.02263, 0.12471, 0.092466, 0.025079, 0.0, -0.074044, 0.076149, -0.040126, 0.056575, 0.16757, -0.11422, 0.14044, -0.062233, -0.031177);
					sum0_0 = mac(sum0_0, w, x1_1, swapped1_1);
					w = real4x4(-0.01808, 0.024278, 0.014694, 0.015926, 0.049719, -0.12486, 0.039185, -0.22296, -0.063279, -0.024278, -0.073471, -0.079628, 0.0, 0.038152, -0.19592, 0.015926);
					sum0_1 = mac(sum0_1, w, x1_1, swapped1_1);
					w = real4x4(-0.0027501, 0.26317, 0.065583, 0.14674, 0.068753, 0.013158, -0.058296, 0.0044466, -0.060503, 0.019737, 0.094731, -0.088932, 0.066003, -0.065792, -0.007287, -0.057806);
					sum0_2 = mac(sum0_2, w, x1_1, swapped1_1);
					w = real4x4(-0.15605, -0.22101, -0.065578, -0.11152, 0.058518, -0.078933, -0.081973, 0.0046467, -0.097529, 0.052622, 0.028691, 0.02788, -0.078024, -0.09472, 0.081973, -0.0046467);
					sum0_3 = mac(sum0_3, w, x1_1, swapped1_1);
					w = real4x4(0.048953, -0.025079, -0.02263, 0.18706, 0.010878, 0.0, 0.011315, 0.046765, 0.010878, 0.055174, -0.011315, 0.0077941, 0.038074, 0.090284, 0.011315, 0.070147);
					sum0_0 = mac(sum0_0, w, x2_1, swapped2_1);
					w = real4x4(0.0045199, 0.052025, -0.0097962, 0.035832, -0.054239, -0.1318, -0.029389, -0.22694, 0.040679, 0.058962, 0.083268, 0.2349, 0.01808, 0.10752, -0.17143, -0.031851);
					sum0_1 = mac(sum0_1, w, x2_1, swapped2_1);
					w = real4x4(-0.019251, 0.13158, 0.0, 0.080039, -0.14576, -0.032896, -0.11659, -0.035573, 0.055003, -0.13816, -0.051009, 0.28014, -0.0027501, -0.019737, 0.021861, 0.022233);
					sum0_2 = mac(sum0_2, w, x2_1, swapped2_1);
					w = real4x4(0.20286, -0.073671, -0.10247, -0.14405, -0.074122, 0.17892, 0.06148, 0.10687, 0.054616, -0.20523, 0.0040987, 0.02788, 0.15215, -0.13156, 0.17214, -0.069701);
					sum0_3 = mac(sum0_3, w, x2_1, swapped2_1);
				}
				{
					// Column 0 of the kernel, over input channels 8 to 15.
					int top = corner + 1;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 swapped0_0 = widen_swapped(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 swapped1_0 = widen_swapped(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 swapped2_0 = widen_swapped(in2.xy);
					w = real4x4(0.010878, 0.035111, 0.073548, -0.038971, 0.081588, -0.045142, 0.09052, -0.054559, -0.027196, 0.070221, -0.016973, 0.031177, 0.038074, 0.035111, -0.096178, 0.074044);
					sum0_0 = mac(sum0_0, w, x0_0, swapped0_0);
					w = real4x4(-0.01808, 0.013873, 0.058777, 0.023888, 0.0226, 0.058962, 0.063675, -0.0079628, 0.0, 0.038152, 0.039185, -0.063702, -0.0045199, -0.013873, -0.07837, -0.063702);
					sum0_1 = mac(sum0_1, w, x0_0, swapped0_0);
					w = real4x4(0.0, -0.092108, -0.051009, 0.04002, 0.0027501, -0.092108, -0.014574, -0.04002, -0.0027501, 0.15132, -0.021861, -0.10227, 0.0027501, 0.11842, 0.021861, 0.066699);
					sum0_2 = mac(sum0_2, w, x0_0, swapped0_0);
					w = real4x4(-0.015605, -0.068409, 0.09017, -0.01394, -0.062419, 0.1947, -0.15165, -0.018587, 0.081925, 0.068409, -0.053283, 0.11617, 0.089727, 0.021049, -0.057381, 0.055761);
					sum0_3 = mac(sum0_3, w, x0_0, swapped0_0);
					w = real4x4(0.087027, -0.22069, 0.04526, -0.06625, 0.087027, -0.0953, -0.073548, 0.077941, -0.076149, -0.045142, -0.073548, -0.050662, -0.032635, 0.090284, -0.016973, 0.15588);
					sum0_0 = mac(sum0_0, w, x1_0, swapped1_0);
					w = real4x4(-0.0045199, 0.058962, -0.12245, 0.035832, 0.067799, -0.024278, 0.029389, 0.011944, -0.0090398, 0.072835, -0.12735, 0.051758, 0.049719, 0.04162, 0.12245, 0.035832);
					sum0_1 = mac(sum0_1, w, x1_0, swapped1_0);
					w = real4x4(0.055003, -0.17764, -0.051009, -0.062253, -0.011001, -0.125, 0.065583, 0.031126, 0.0027501, 0.046054, -0.14574, 0.017786, -0.068753, 0.019737, 0.007287, -0.11117);
					sum0_2 = mac(sum0_2, w, x1_0, swapped1_0);
					w = real4x4(0.12484, -0.015787, 0.20083, -0.065054, -0.11704, -0.12103, 0.15985, 0.088288, -0.019506, 0.23154, 0.024592, -0.10687, 0.039012, -0.17365, -0.17624, 0.02788);
					sum0_3 = mac(sum0_3, w, x1_0, swapped1_0);
					w = real4x4(0.07071, -0.316, 0.028288, -0.050662, -0.027196, 0.065205, 0.0, 0.085735, -0.059831, 0.040126, 0.028288, -0.011691, -0.0054392, 0.32101, -0.0056575, -0.027279);
					sum0_0 = mac(sum0_0, w, x2_0, swapped2_0);
					w = real4x4(0.0090398, 0.017342, 0.044083, 0.031851, 0.0090398, -0.08324, 0.0097962, -0.19111, 0.01356, 0.10058, -0.034287, 0.1274, 0.040679, 0.08324, -0.029389, 0.17518);
					sum0_1 = mac(sum0_1, w, x2_0, swapped2_0);
					w = real4x4(0.024751, -0.1579, -0.014574, 0.15118, 0.0055003, 0.11842, -0.014574, 0.093379, 0.0055003, 0.065792, -0.065583, 0.017786, -0.041252, 0.085529, 0.065583, 0.031126);
					sum0_2 = mac(sum0_2, w, x2_0, swapped2_0);
					w = real4x4(-0.019506, -0.12629, 0.053283, -0.055761, -0.081925, 0.068409, 0.049184, -0.02788, 0.046814, -0.031573, -0.069677, 0.097581, 0.039012, -0.031573, -0.036888, 0.04182);
					sum0_3 = mac(sum0_3, w, x2_0, swapped2_0);
					real4 x0_1 = widen(in0.zw);
					real4 swapped0_1 = widen_swapped(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 swapped1_1 = widen_swapped(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 swapped2_1 = widen_swapped(in2.zw);
					w = real4x4(0.0054392, 0.16051, 0.016973, 0.15199, 0.06527, 0.0, 0.073548, 0.1286, -0.16862, 0.31098, -0.02263, 0.038971, 0.081588, 0.16051, 0.0056575, 0.0);
					sum0_0 = mac(sum0_0, w, x0_1, swapped0_1);
					w = real4x4(0.0, -0.017342, -0.029389, -0.15129, 0.045199, 0.052025, -0.35266, -0.11546, 0.040679, -0.10058, -0.048981, -0.047777, -0.063279, -0.048557, -0.0048981, -0.011944);
					sum0_1 = mac(sum0_1, w, x0_1, swapped0_1);
					w = real4x4(-0.0027501, 0.098687, 0.043722, -0.11117, 0.019251, 0.059212, -0.029148, 0.12451, -0.011001, -0.013158, 0.043722, 0.053359, -0.071503, 0.18422, -0.080157, 0.088932);
					sum0_2 = mac(sum0_2, w, x0_1, swapped0_1);
					w = real4x4(-0.0039012, -0.46834, -0.024592, -0.0046467, -0.10533, -0.068409, 0.15985, 0.12546, -0.0039012, -0.29995, 0.057381, 0.13475, -0.17165, -0.16313, -0.15575, 0.097581);
					sum0_3 = mac(sum0_3, w, x0_1, swapped0_1);
					w = real4x4(-0.054392, 0.010032, 0.073548, 0.16757, -0.087027, 0.15047, 0.02263, -0.14419, -0.29916, 0.18057, 0.0, -0.027279, -0.054392, -0.015047, -0.073548, -0.011691);
					sum0_0 = mac(sum0_0, w, x1_1, swapped1_1);
					w = real4x4(0.031639, 0.13873, 0.14204, 0.02787, 0.031639, 0.048557, -0.088166, -0.16324, 0.036159, -0.058962, 0.014694, 0.1712, 0.01808, 0.079772, -0.068573, 0.031851);
					sum0_1 = mac(sum0_1, w, x1_1, swapped1_1);
					w = real4x4(0.041252, -0.11842, 0.094731, 0.01334, 0.10726, 0.059212, 0.07287, 0.24012, 0.038502, 0.013158, 0.07287, -0.16897, 0.0055003, 0.032896, 0.014574, -0.057806);
					sum0_2 = mac(sum0_2, w, x1_1, swapped1_1);
					w = real4x4(-0.042913, 0.052622, 0.18034, -0.092934, -0.22237, 0.031573, 0.11886, 0.14405, -0.050715, -0.16313, 0.0040987, -0.032527, 0.042913, 0.12103, 0.09017, -0.1394);
					sum0_3 = mac(sum0_3, w, x1_1, swapped1_1);
					w = real4x4(-0.06527, -0.23574, 0.084863, 0.074044, 0.076149, 0.0953, -0.02263, -0.265, -0.16318, 0.040126, -0.073548, 0.15978, -0.06527, 0.26082, -0.033945, -0.011691);
					sum0_0 = mac(sum0_0, w, x2_1, swapped2_1);
					w = real4x4(-0.0090398, -0.10752, 0.15184, 0.075646, -0.0090398, 0.076303, -0.07837, 0.13139, -0.036159, -0.20463, -0.053879, -0.087591, 0.058759, 0.16301, -0.11266, -0.11148);
					sum0_1 = mac(sum0_1, w, x2_1, swapped2_1);
					w = real4x4(-0.0055003, -0.10527, 0.014574, -0.071146, -0.038502, -0.019737, -0.051009, 0.32016, -0.041252, 0.10527, 0.007287, 0.0088932, 0.055003, 0.13816, -0.058296, 0.053359);
					sum0_2 = mac(sum0_2, w, x2_1, swapped2_1);
					w = real4x4(-0.042913, -0.6262, 0.22543, -0.055761, 0.11704, 0.036836, -0.077874, -0.55296, -0.085826, -0.11051, 0.069677, 0.31133, 0.10143, 0.15787, -0.069677, -0.032527);
					sum0_3 = mac(sum0_3, w, x2_1, swapped2_1);
				}
				{
					// Column 1 of the kernel, over input channels 8 to 15.
					int top = corner + 38;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 swapped0_0 = widen_swapped(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 swapped1_0 = widen_swapped(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 swapped2_0 = widen_swapped(in2.xy);
					w = real4x4(0.41882, 0.045142, 0.062233, -0.015588, -0.16862, -0.035111, 0.056575, -0.11691, 0.059831, 0.16051, 0.0, 0.054559, -0.032635, -0.025079, 0.04526, -0.0077941);
					sum0_0 = mac(sum0_0, w, x0_0, swapped0_0);
					w = real4x4(-0.063279, -0.04162, 0.073471, 0.087591, 0.0090398, -0.06243, -0.0097962, 0.055739, -0.0090398, 0.097113, 0.093064, -0.011944, -0.0090398, -0.031215, 0.0048981, -0.023888);
					sum0_1 = mac(sum0_1, w, x0_0, swapped0_0);
					w = real4x4(-0.016501, 0.11185, 0.014574, 0.0044466, -0.041252, -0.085529, -0.13845, -0.11117, -0.049502, 0.092108, -0.029148, 0.057806, 0.052253, -0.065792, 0.007287, 0.0044466);
					sum0_2 = mac(sum0_2, w, x0_0, swapped0_0);
					w = real4x4(0.015605, 0.0052622, 0.34839, -0.032527, 0.011704, -0.11577, 0.016395, -0.30668, -0.015605, 0.078933, 0.077874, 0.16264, 0.058518, -0.084196, -0.34019, -0.0046467);
					sum0_3 = mac(sum0_3, w, x0_0, swapped0_0);
					w = real4x4(0.24476, -0.17054, -0.1867, -0.15588, 0.06527, -0.20565, 0.67324, -0.058456, 0.016318, 0.010032, 0.0056575, -0.16368, 0.010878, 0.20063, 0.27722, 0.17147);
					sum0_0 = mac(sum0_0, w, x1_0, swapped1_0);
					w = real4x4(0.0045199, 0.18035, -0.23511, -0.19509, 0.23956, -0.10058, -0.058777, -0.075646, 0.15368, 0.048557, -0.048981, 0.11546, 0.29831, 0.0069367, 0.17633, -0.14731);
					sum0_1 = mac(sum0_1, w, x1_0, swapped1_0);
					w = real4x4(0.16501, 0.16448, 0.36435, 0.28014, 0.013751, -0.046054, 0.18946, 0.17786, 0.0027501, 0.0065792, 0.45179, 0.29348, 0.0055003, 0.1579, -0.17489, -0.12006);
					sum0_2 = mac(sum0_2, w, x1_0, swapped1_0);
					w = real4x4(0.24187, 0.17365, -0.20083, -0.33456, 0.22627, 0.021049, -0.32379, 0.078994, -0.39012, 0.16839, -0.42626, -0.11617, -0.18726, -0.042098, 0.14345, -0.42285);
					sum0_3 = mac(sum0_3, w, x1_0, swapped1_0);
					w = real4x4(0.087027, 0.24076, 0.10749, 0.15588, 0.059831, 0.24076, 0.19801, 0.21824, -0.048953, -0.40628, 0.02263, -0.10912, 0.032635, -0.59688, -0.033945, -0.015588);
					sum0_0 = mac(sum0_0, w, x2_0, swapped2_0);
					w = real4x4(-0.045199, 0.0, -0.083268, 0.011944, -0.01356, 0.08324, -0.083268, -0.36629, 0.076838, -0.013873, 0.068573, 0.22296, 0.058759, -0.093645, 0.18123, 0.18314);
					sum0_1 = mac(sum0_1, w, x2_0, swapped2_0);
					w = real4x4(-0.033002, -0.28948, 0.18946, 0.10672, 0.024751, 0.21053, -0.021861, 0.15118, 0.068753, -0.059212, -0.007287, 0.16008, -0.0027501, -0.11842, -0.45179, -0.04002);
					sum0_2 = mac(sum0_2, w, x2_0, swapped2_0);
					w = real4x4(-0.097529, 0.16839, -0.06148, 0.40891, -0.16775, 0.29995, -0.11066, 0.1394, 0.24577, 0.015787, -0.12296, 0.083641, 0.011704, -0.59463, -0.065578, -0.16264);
					sum0_3 = mac(sum0_3, w, x2_0, swapped2_0);
					real4 x0_1 = widen(in0.zw);
					real4 swapped0_1 = widen_swapped(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 swapped1_1 = widen_swapped(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 swapped2_1 = widen_swapped(in2.zw);
					w = real4x4(0.043514, -0.065205, -0.079205, 0.27669, 0.027196, 0.015047, -0.073548, 0.046765, -0.016318, 0.15549, -0.11315, -0.0038971, 0.021757, -0.010032, -0.016973, 0.062353);
					sum0_0 = mac(sum0_0, w, x0_1, swapped0_1);
					w = real4x4(0.085878, 0.10058, -0.2547, -0.051758, 0.027119, 0.1318, -0.17143, -0.24286, 0.040679, -0.13873, -0.20082, 0.035832, -0.027119, -0.024278, 0.0048981, -0.22694);
					sum0_1 = mac(sum0_1, w, x0_1, swapped0_1);
					w = real4x4(0.11001, 0.18422, -0.029148, 0.11561, 0.011001, 0.10527, 0.10202, 0.17342, 0.038502, -0.032896, -0.051009, -0.0044466, -0.090754, 0.13158, -0.13845, 0.31126);
					sum0_2 = mac(sum0_2, w, x0_1, swapped0_1);
					w = real4x4(0.042913, 0.22628, -0.10247, 0.23234, 0.11704, 0.25785, 0.020493, 0.25092, -0.16385, -0.099982, 0.057381, 0.074347, -0.15215, 0.021049, 0.073776, 0.055761);
					sum0_3 = mac(sum0_3, w, x0_1, swapped0_1);
					w = real4x4(-0.016318, -0.11035, -0.079205, 0.46375, 0.021757, -0.090284, -0.02263, 0.050662, -0.097905, 0.0050158, 0.016973, -0.10912, -0.059831, 0.36114, 0.056575, 0.20265);
					sum0_0 = mac(sum0_0, w, x1_1, swapped1_1);
					w = real4x4(0.045199, 0.26706, 0.12735, -0.17916, -0.10848, -0.045088, -0.13715, -0.1075, 0.099438, -0.093645, -0.13715, -0.33046, 0.072319, 0.013873, -0.19592, 0.20305);
					sum0_1 = mac(sum0_1, w, x1_1, swapped1_1);
					w = real4x4(0.12651, -0.065792, -0.19675, -0.14229, -0.11826, -0.14474, -0.13845, -0.2001, 0.14026, 0.046054, -0.007287, 0.093379, 0.019251, -0.21053, 0.16031, -0.075592);
					sum0_2 = mac(sum0_2, w, x1_1, swapped1_1);
					w = real4x4(0.093628, 0.2368, 0.10247, 0.13011, -0.18726, -0.084196, 0.028691, -0.33456, 0.28869, -0.09472, 0.38937, 0.037174, -0.039012, 0.10524, 0.0040987, -0.16264);
					sum0_3 = mac(sum0_3, w, x1_1, swapped1_1);
					w = real4x4(-0.043514, -0.010032, -0.016973, 0.38191, -0.048953, 0.040126, -0.016973, -0.22993, -0.11422, 0.45142, -0.22064, 0.14809, -0.081588, 0.0050158, 0.0, 0.0);
					sum0_0 = mac(sum0_0, w, x2_1, swapped2_1);
					w = real4x4(0.049719, -0.0034683, 0.0048981, -0.02787, -0.0045199, -0.41273, -0.12735, 0.099535, -0.01356, -0.045088, -0.093064, -0.039814, 0.036159, -0.097113, -0.039185, -0.059721);
					sum0_1 = mac(sum0_1, w, x2_1, swapped2_1);
					w = real4x4(0.093504, -0.065792, 0.18217, -0.080039, 0.055003, -0.085529, 0.021861, -0.12451, -0.038502, -0.0065792, 0.065583, -0.048913, -0.046752, -0.013158, 0.007287, -0.088932);
					sum0_2 = mac(sum0_2, w, x2_1, swapped2_1);
					w = real4x4(0.15215, -0.1526, 0.086072, -0.04182, 0.17165, -0.14734, -0.0081973, 0.074347, -0.12094, -0.021049, -0.036888, 0.11152, -0.015605, 0.16313, -0.081973, 0.23234);
					sum0_3 = mac(sum0_3, w, x2_1, swapped2_1);
				}
				{
					// Column 2 of the kernel, over input channels 8 to 15.
					int top = corner + 75;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 swapped0_0 = widen_swapped(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 swapped1_0 = widen_swapped(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 swapped2_0 = widen_swapped(in2.xy);
					w = real4x4(0.1251, -0.070221, -0.09052, 0.070147, -0.11966, 0.06019, 0.039603, -0.019485, 0.0054392, 0.065205, -0.011315, 0.054559, 0.33723, 0.0, -0.02263, -0.038971);
					sum0_0 = mac(sum0_0, w, x0_0, swapped0_0);
					w = real4x4(-0.027119, 0.055493, 0.053879, 0.0079628, 0.036159, -0.065898, -0.0048981, 0.0079628, 0.072319, 0.0069367, 0.029389, -0.071665, 0.01356, -0.02081, -0.11755, 0.02787);
					sum0_1 = mac(sum0_1, w, x0_0, swapped0_0);
					w = real4x4(-0.011001, 0.0, 0.080157, -0.080039, -0.052253, 0.065792, -0.065583, -0.053359, 0.049502, -0.052633, 0.043722, 0.11117, -0.14026, 0.019737, -0.058296, -0.01334);
					sum0_2 = mac(sum0_2, w, x0_0, swapped0_0);
					w = real4x4(0.011704, -0.09472, 0.18034, 0.14405, -0.0039012, -0.09472, 0.016395, 0.037174, -0.039012, 0.10524, -0.0040987, -0.01394, -0.10923, 0.057884, -0.18444, -0.13011);
					sum0_3 = mac(sum0_3, w, x0_0, swapped0_0);
					w = real4x4(0.11422, 0.36615, 0.011315, -0.011691, 0.027196, 0.075237, -0.09052, 0.019485, -0.059831, -0.055174, -0.039603, -0.0038971, 0.032635, -0.15047, -0.16407, 0.023382);
					sum0_0 = mac(sum0_0, w, x1_0, swapped1_0);
					w = real4x4(-0.0226, 0.072835, -0.039185, -0.035832, 0.20792, 0.024278, 0.083268, -0.091572, 0.027119, -0.19423, -0.0097962, -0.23888, -0.14464, -0.0069367, 0.088166, 0.29064);
					sum0_1 = mac(sum0_1, w, x1_0, swapped1_0);
					w = real4x4(-0.027501, -0.21053, 0.080157, -0.062253, -0.013751, 0.085529, -0.3935, 0.12451, -0.052253, -0.125, -0.14574, -0.12006, 0.12651, 0.098687, -0.043722, -0.0044466);
					sum0_2 = mac(sum0_2, w, x1_0, swapped1_0);
					w = real4x4(0.058518, -0.10524, -0.11066, -0.31133, 0.18336, 0.036836, -0.09017, 0.01394, 0.0039012, -0.068409, -0.0040987, -0.20446, 0.29259, 0.14734, 0.0081973, 0.069701);
					sum0_3 = mac(sum0_3, w, x1_0, swapped1_0);
					w = real4x4(0.07071, -0.12539, -0.011315, -0.023382, 0.027196, -0.14044, 0.096178, -0.042868, -0.059831, 0.070221, -0.011315, -0.054559, 0.010878, 0.16051, -0.011315, -0.0038971);
					sum0_0 = mac(sum0_0, w, x2_0, swapped2_0);
					w = real4x4(-0.0226, 0.06243, -0.11755, 0.1712, 0.01808, -0.058962, 0.058777, -0.02787, 0.01808, -0.10058, 0.14694, 0.071665, -0.036159, 0.031215, 0.058777, 0.14731);
					sum0_1 = mac(sum0_1, w, x2_0, swapped2_0);
					w = real4x4(-0.027501, -0.07895, 0.0, -0.22233, -0.035752, 0.16448, -0.12388, 0.02668, 0.030251, -0.019737, -0.07287, -0.24456, -0.011001, 0.032896, 0.007287, 0.066699);
					sum0_2 = mac(sum0_2, w, x2_0, swapped2_0);
					w = real4x4(-0.0039012, 0.084196, -0.028691, 0.018587, 0.027308, 0.12103, -0.016395, 0.04182, -0.050715, -0.10524, -0.053283, -0.032527, -0.089727, -0.14734, 0.077874, -0.0046467);
					sum0_3 = mac(sum0_3, w, x2_0, swapped2_0);
					real4 x0_1 = widen(in0.zw);
					real4 swapped0_1 = widen_swapped(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 swapped1_1 = widen_swapped(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 swapped2_1 = widen_swapped(in2.zw);
					w = real4x4(-0.21757, 0.29593, -0.0056575, 0.050662, 0.010878, -0.11035, 0.04526, 0.031177, 0.0, -0.050158, -0.084863, -0.054559, 0.027196, 0.1906, -0.016973, 0.09353);
					sum0_0 = mac(sum0_0, w, x0_1, swapped0_1);
					w = real4x4(0.054239, 0.04162, 0.097962, -0.023888, 0.031639, 0.093645, 0.044083, -0.0079628, -0.0045199, -0.17342, -0.029389, -0.067684, -0.0045199, -0.048557, 0.093064, 0.023888);
					sum0_1 = mac(sum0_1, w, x0_1, swapped0_1);
					w = real4x4(0.038502, -0.11842, 0.065583, -0.12006, 0.088004, 0.046054, 0.051009, -0.062253, 0.022001, -0.07895, 0.1676, -0.053359, 0.049502, -0.0065792, 0.043722, 0.080039);
					sum0_2 = mac(sum0_2, w, x0_1, swapped0_1);
					w = real4x4(0.16385, -0.39993, 0.065578, -0.078994, 0.078024, 0.18944, 0.069677, -0.074347, 0.12874, -0.26837, 0.065578, -0.26951, 0.078024, -0.099982, -0.040987, -0.0046467);
					sum0_3 = mac(sum0_3, w, x0_1, swapped0_1);
					w = real4x4(-0.26652, 0.26082, -0.0056575, 0.081838, 0.010878, -0.24076, 0.011315, 0.050662, -0.043514, 0.13543, 0.11315, -0.1325, -0.010878, -0.12038, -0.011315, 0.11691);
					sum0_0 = mac(sum0_0, w, x1_1, swapped1_1);
					w = real4x4(0.040679, -0.0034683, -0.048981, 0.0079628, -0.01356, -0.11792, -0.15674, 0.019907, -0.01356, -0.22197, -0.40654, -0.0039814, -0.036159, -0.08324, 0.039185, -0.067684);
					sum0_1 = mac(sum0_1, w, x1_1, swapped1_1);
					w = real4x4(0.0055003, -0.1579, 0.014574, -0.04002, 0.024751, -0.22369, 0.051009, -0.01334, -0.022001, 0.1579, 0.30605, -0.053359, -0.0082504, -0.046054, 0.021861, -0.048913);
					sum0_2 = mac(sum0_2, w, x1_1, swapped1_1);
					w = real4x4(-0.26918, -0.18418, 0.0040987, 0.1394, 0.0, 0.19996, 0.057381, 0.078994, 0.046814, -0.13156, 0.053283, -0.16264, -0.12094, -0.036836, -0.0081973, 0.23234);
					sum0_3 = mac(sum0_3, w, x1_1, swapped1_1);
					w = real4x4(-0.032635, -0.090284, 0.04526, 0.011691, -0.010878, -0.10533, -0.016973, -0.035074, -0.021757, 0.22571, 0.028288, -0.077941, -0.076149, -0.045142, 0.0, -0.031177);
					sum0_0 = mac(sum0_0, w, x2_1, swapped2_1);
					w = real4x4(0.040679, 0.055493, 0.068573, -0.043795, -0.01808, -0.16995, -0.093064, -0.099535, -0.01808, -0.034683, -0.039185, 0.1274, 0.027119, -0.1318, -0.053879, 0.055739);
					sum0_1 = mac(sum0_1, w, x2_1, swapped2_1);
					w = real4x4(0.049502, 0.13816, 0.12388, -0.1334, 0.022001, 0.16448, 0.11659, -0.057806, 0.052253, -0.046054, 0.1093, -0.062253, 0.057753, 0.059212, -0.029148, -0.14229);
					sum0_2 = mac(sum0_2, w, x2_1, swapped2_1);
					w = real4x4(-0.13654, -0.031573, 0.094269, 0.065054, -0.18726, 0.45781, 0.028691, 0.092934, 0.06632, -0.068409, 0.24182, 0.092934, 0.015605, -0.026311, -0.081973, 0.12546);
					sum0_3 = mac(sum0_3, w, x2_1, swapped2_1);
				}
			}
			barrier();
			if (thread < 256) {
				// Bias and activation, and back into the tile.
				real4 constant0_0 = real4(-0.033583, -0.009991, -0.055077, -0.0094177);
				real4 constant0_1 = real4(-0.0037187, 0.051791, 0.016855, 0.013848);
				real4 constant0_2 = real4(-0.012572, -0.049317, 0.012815, -0.0080962);
				real4 constant0_3 = real4(0.00040429, 0.014276, 0.024314, 0.0015459);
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
			int i = thread + n * 256;
			if (i < 256) {
				int square = i >> 2;
				ivec2 offset = ivec2(square & 7, square >> 3) * 2 + (ivec2(i, i >> 1) & ivec2(1));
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

//!DESC small fp32: pass 5 of 7
//!HOOK LUMA
//!BIND up811c9dc5_pass2
//!BIND up811c9dc5_pass4
//!SAVE up811c9dc5_pass5
//!COMPUTE 64 16 256 1
//!WIDTH LUMA.w 4 *
//!HEIGHT LUMA.h 1 *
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

// A workgroup keeps 16x16 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 18x18 pixels, whose border goes stale as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared uvec4 tile[666];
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
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(16, 16);
	// The network runs only in tiles that are near detail.
	float4 flags = float4(widen(read_1(0, ivec2(gl_WorkGroupID.xy) * ivec2(1, 1) + ivec2(0, 0), ((size - 1) / ivec2(16, 16) + 1) * ivec2(1, 1))));
	bool busy = flags.x <= 2.0;
	if (busy) {

		// layers[6]: 3x3 convolution, 16 to 16 channels, in fp32
		// Load layers[4] into the tile.
		UNROLLED for (int n = 0; n < 2; n++) {
			int i = min(thread + n * 256, 323);
			int square = i >> 2;
			ivec2 offset = ivec2(remainder(square, 9), quotient(square, 9)) * 2 + (ivec2(i, i >> 1) & ivec2(1)) - 1;
			ivec2 pixel = origin + offset;
			ivec2 nearest = clamp(pixel, ivec2(0), size - 1);
			set_cell(cell_at(offset), uvec4(read_3(2 * 0, nearest, size), read_3(2 * 0 + 1, nearest, size)));
			set_cell(cell_at(offset) + 1, uvec4(read_3(2 * 1, nearest, size), read_3(2 * 1 + 1, nearest, size)));
		}
		{
			// A thread computes 1x1 pixels of 16 channels: sumR_N holds channels 4N to 4N + 3 of row R.
			int team = thread >> 4;
			int group = team >> 4;
			ivec2 offset = ivec2(thread & 15, (team & 15) * 1);
			int corner = cell_at(offset - 1);
			real4 sum0_0 = real4(0);
			real4 sum0_1 = real4(0);
			real4 sum0_2 = real4(0);
			real4 sum0_3 = real4(0);
			barrier();
			if (thread < 256) {
				{
					// Column 0 of the kernel, over input channels 0 to 7.
					int top = corner;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 swapped0_0 = widen_swapped(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 swapped1_0 = widen_swapped(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 swapped2_0 = widen_swapped(in2.xy);
					w = real4x4(0.05323, -0.24526, -0.04887, 0.046245, 0.11533, 0.017518, -0.040725, -0.03083, -0.062102, -0.070073, 0.024435, 0.18883, 0.20849, 0.011679, 0.15068, 0.042391);
					sum0_0 = mac(sum0_0, w, x0_0, swapped0_0);
					w = real4x4(-0.042134, 0.02539, 0.047939, 0.017723, -0.0052667, 0.0046163, -0.075904, 0.022154, 0.0, -0.0092326, -0.019975, 0.044308, -0.042134, 0.016157, -0.047939, -0.017723);
					sum0_1 = mac(sum0_1, w, x0_0, swapped0_0);
					w = real4x4(0.033643, 0.022975, -0.0088669, 0.0043621, -0.10093, 0.0057436, 0.17291, 0.0, -0.157, -0.15508, -0.0044335, 0.034896, 0.028036, 0.022975, 0.084236, -0.047983);
					sum0_2 = mac(sum0_2, w, x0_0, swapped0_0);
					w = real4x4(-0.015255, 0.086797, 0.0052499, 0.26397, -0.048815, 0.067509, -0.047249, 0.012877, 0.03356, 0.004822, 0.026249, -0.057945, 0.015255, 0.13984, 0.1365, -0.1352);
					sum0_3 = mac(sum0_3, w, x0_0, swapped0_0);
					w = real4x4(-0.093153, -0.24526, 0.14254, 0.0077075, -0.07541, 0.046716, -0.040725, 0.042391, -0.15969, -0.040876, -0.0081451, 0.27362, -0.0044359, -0.17518, 0.30137, -0.0077075);
					sum0_0 = mac(sum0_0, w, x1_0, swapped1_0);
					w = real4x4(0.0316, -0.066937, -0.23171, -0.013292, -0.10007, -0.0046163, 0.071909, -0.0044308, -0.063201, 0.043855, -0.059924, 0.0, 0.0052667, -0.023082, -0.17977, -0.022154);
					sum0_1 = mac(sum0_1, w, x1_0, swapped1_0);
					w = real4x4(-0.022429, 0.10913, 0.022167, -0.082879, 0.028036, 0.022975, -0.066502, 0.034896, -0.21307, 0.32739, -0.0044335, 0.078517, -0.12336, 0.0, 0.17291, -0.030534);
					sum0_2 = mac(sum0_2, w, x1_0, swapped1_0);
					w = real4x4(-0.012204, -0.043398, 0.1155, 0.10301, -0.070172, -0.057865, -0.19425, -0.096575, 0.003051, 0.04822, 0.0052499, -0.03863, -0.051866, -0.14466, 0.19425, -0.2189);
					sum0_3 = mac(sum0_3, w, x1_0, swapped1_0);
					w = real4x4(-0.14195, 0.046716, 0.01629, -0.042391, 0.25284, 0.32117, 0.03258, 0.015415, -0.039923, -0.087592, 0.024435, -0.019269, 0.10646, -0.040876, 0.0081451, -0.10405);
					sum0_0 = mac(sum0_0, w, x2_0, swapped2_0);
					w = real4x4(-0.021067, -0.018465, 0.02397, 0.0088615, -0.079001, 0.041547, 0.031959, -0.0044308, -0.010533, -0.039239, 0.18776, 0.0044308, 0.021067, -0.016157, 0.13583, 0.0088615);
					sum0_1 = mac(sum0_1, w, x2_0, swapped2_0);
					w = real4x4(0.089715, 0.057436, 0.066502, -0.061069, -0.16822, -0.3159, -0.079803, -0.078517, -0.28597, 0.10339, -0.27044, 0.047983, -0.011214, 0.028718, 0.035468, -0.082879);
					sum0_2 = mac(sum0_2, w, x2_0, swapped2_0);
					w = real4x4(0.03356, 0.004822, -0.062999, 0.1352, -0.051866, -0.15913, -0.057749, 0.025753, -0.024408, 0.043398, -0.126, 0.25109, -0.048815, 0.12537, -0.083998, -0.057945);
					sum0_3 = mac(sum0_3, w, x2_0, swapped2_0);
					real4 x0_1 = widen(in0.zw);
					real4 swapped0_1 = widen_swapped(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 swapped1_1 = widen_swapped(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 swapped2_1 = widen_swapped(in2.zw);
					w = real4x4(0.066538, 0.087592, 0.0, 0.088637, 0.15526, 0.20438, -0.036653, 0.0077075, -0.035487, 0.040876, 0.06516, -0.11561, 0.013308, -0.040876, -0.1629, -0.13488);
					sum0_0 = mac(sum0_0, w, x0_1, swapped0_1);
					w = real4x4(0.0158, 0.0069245, 0.011985, -0.013292, -0.026334, -0.011541, -0.039949, -0.0044308, 0.0158, 0.0092326, 0.0039949, -0.0088615, 0.0, -0.032314, 0.035954, 0.0);
					sum0_1 = mac(sum0_1, w, x0_1, swapped0_1);
					w = real4x4(-0.011214, 0.017231, 0.084236, -0.043621, 0.078501, -0.22975, -0.039901, 0.039258, -0.27475, 0.057436, 0.0044335, 0.039258, 0.25232, 0.051693, 0.19064, 0.10905);
					sum0_2 = mac(sum0_2, w, x0_1, swapped0_1);
					w = real4x4(0.036611, -0.067509, -0.12075, -0.2189, -0.036611, -0.11091, 0.089248, 0.18671, 0.003051, 0.0096441, -0.1575, 0.10945, -0.13424, -0.14466, 0.041999, 0.10301);
					sum0_3 = mac(sum0_3, w, x0_1, swapped0_1);
					w = real4x4(0.52787, -0.23358, 0.028508, 0.019269, -0.13308, -0.052555, -0.10181, 0.015415, 0.23954, -0.075913, -0.052943, 0.046245, -0.13751, 0.11679, 0.012218, 0.11561);
					sum0_0 = mac(sum0_0, w, x1_1, swapped1_1);
					w = real4x4(-0.0316, -0.055396, 0.1598, -0.0576, 0.036867, 0.03693, -0.079899, 0.0088615, -0.057934, 0.016157, 0.22372, -0.035446, -0.073734, 0.02539, 0.12784, 0.079754);
					sum0_1 = mac(sum0_1, w, x1_1, swapped1_1);
					w = real4x4(0.0, 0.011487, -0.0044335, -0.15267, 0.40372, 0.086155, 0.0, 0.095965, -0.20747, -0.068924, 0.097536, -0.061069, -0.078501, 0.25272, -0.14187, 0.18757);
					sum0_2 = mac(sum0_2, w, x1_1, swapped1_1);
					w = real4x4(-0.12814, -0.23146, -0.11025, -0.0064383, 0.091529, -0.14466, 0.126, 0.17383, 0.0061019, 0.014466, 0.126, 0.096575, -0.13729, -0.1977, 0.27299, 0.03863);
					sum0_3 = mac(sum0_3, w, x1_1, swapped1_1);
					w = real4x4(-0.10646, 0.15183, -0.15883, 0.053953, 0.044359, 0.21022, -0.052943, -0.034684, 0.19518, 0.075913, -0.077378, -0.042391, -0.057666, 0.040876, -0.077378, 0.034684);
					sum0_0 = mac(sum0_0, w, x2_1, swapped2_1);
					w = real4x4(0.0, -0.0069245, 0.043944, 0.0, -0.0052667, 0.030006, -0.11585, -0.017723, -0.036867, -0.034622, -0.043944, -0.035446, 0.068468, 0.0, -0.019975, 0.0088615);
					sum0_1 = mac(sum0_1, w, x2_1, swapped2_1);
					w = real4x4(0.033643, -0.068924, -0.070936, -0.02181, 0.061679, -0.15508, -0.31921, 0.02181, -0.14018, 0.011487, -0.22611, 0.069793, 0.26915, 0.23549, 0.079803, 0.10033);
					sum0_2 = mac(sum0_2, w, x2_1, swapped2_1);
					w = real4x4(0.03051, -0.04822, 0.0052499, -0.025753, -0.076274, -0.091619, 0.089248, 0.14808, 0.03051, 0.053042, 0.0, 0.070821, 0.021357, -0.043398, 0.021, 0.07726);
					sum0_3 = mac(sum0_3, w, x2_1, swapped2_1);
				}
				{
					// Column 1 of the kernel, over input channels 0 to 7.
					int top = corner + 37;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 swapped0_0 = widen_swapped(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 swapped1_0 = widen_swapped(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 swapped2_0 = widen_swapped(in2.xy);
					w = real4x4(-0.048795, 0.035037, -0.10996, -0.31215, 0.017743, 0.0, 0.30544, 0.042391, 0.017743, 0.28029, 0.097741, -0.13874, 0.035487, 0.099271, 0.23213, -0.034684);
					sum0_0 = mac(sum0_0, w, x0_0, swapped0_0);
					w = real4x4(-0.057934, 0.027698, -0.0039949, 0.039877, 0.21067, 0.011541, 0.047939, 0.070892, 0.047401, -0.041547, 0.011985, 0.062031, 0.12114, -0.018465, -0.083894, -0.0088615);
					sum0_1 = mac(sum0_1, w, x0_0, swapped0_0);
					w = real4x4(-0.033643, -0.17805, -0.0088669, 0.095965, 0.028036, 0.0057436, 0.062069, -0.039258, -0.072894, -0.080411, -0.026601, 0.039258, 0.089715, -0.057436, -0.0088669, -0.0043621);
					sum0_2 = mac(sum0_2, w, x0_0, swapped0_0);
					w = real4x4(0.0, 0.02411, 0.047249, 0.36055, 0.11289, -0.062687, -0.17325, 0.17383, 0.076274, 0.081975, -0.031499, 0.27041, 0.12204, 0.21217, -0.12075, 0.032192);
					sum0_3 = mac(sum0_3, w, x0_0, swapped0_0);
					w = real4x4(0.0, -0.046716, -0.073306, 0.11176, 0.30607, -0.087592, -0.040725, -0.18498, 0.16413, 0.023358, -0.10589, -0.12332, -0.31938, -0.058395, 0.26064, 0.15415);
					sum0_0 = mac(sum0_0, w, x1_0, swapped1_0);
					w = real4x4(-0.057934, 0.030006, -0.083894, -0.013292, 0.021067, 0.048471, -0.20774, 0.0044308, 0.49507, 0.080785, -0.14382, 0.039877, -0.1422, 0.043855, 0.031959, -0.044308);
					sum0_1 = mac(sum0_1, w, x1_0, swapped1_0);
					w = real4x4(-0.13457, -0.074667, -0.19064, -0.17012, 0.022429, -0.12636, -0.43891, 0.22246, -0.16822, -0.18954, -0.1463, -0.056707, -0.11775, 0.080411, -0.17734, 0.017448);
					sum0_2 = mac(sum0_2, w, x1_0, swapped1_0);
					w = real4x4(0.045764, 0.004822, -0.0052499, 0.025753, -0.1495, -0.19288, -0.29924, 0.10301, 0.051866, -0.033754, 0.036749, 0.14808, -0.018306, 0.47256, -0.14175, -0.070821);
					sum0_3 = mac(sum0_3, w, x1_0, swapped1_0);
					w = real4x4(-0.15082, 0.23358, -0.089596, -0.023123, 0.21292, -0.68322, 0.10181, 0.06166, -0.24841, 0.035037, -0.26879, -0.06166, 0.10646, 0.035037, -0.0040725, -0.27747);
					sum0_0 = mac(sum0_0, w, x2_0, swapped2_0);
					w = real4x4(-0.27914, 0.02539, 0.02397, -0.013292, -0.0052667, -0.12233, 0.0, 0.013292, 0.026334, -0.046163, -0.40748, 0.031015, -0.036867, -0.13618, -0.29562, 0.048738);
					sum0_1 = mac(sum0_1, w, x2_0, swapped2_0);
					w = real4x4(0.011214, -0.045949, -0.048768, -0.0087241, 0.011214, -0.59734, 0.10197, 0.061069, -0.26354, 0.068924, -0.0133, -0.02181, 0.157, -0.10913, -0.093103, -0.22246);
					sum0_2 = mac(sum0_2, w, x2_0, swapped2_0);
					w = real4x4(-0.14645, 0.14948, 0.0052499, 0.070821, -0.1678, -0.17359, -0.17325, -0.0064383, 0.024408, -0.04822, -0.62474, 0.10301, -0.28069, 0.091619, -0.15225, -0.14164);
					sum0_3 = mac(sum0_3, w, x2_0, swapped2_0);
					real4 x0_1 = widen(in0.zw);
					real4 swapped0_1 = widen_swapped(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 swapped1_1 = widen_swapped(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 swapped2_1 = widen_swapped(in2.zw);
					w = real4x4(-0.017743, 0.1635, 0.0, 0.0077075, -0.36818, -0.14015, 0.089596, -0.31986, 0.18187, -0.12263, -0.061088, -0.069368, -0.0088717, 0.040876, -0.43169, 0.026976);
					sum0_0 = mac(sum0_0, w, x0_1, swapped0_1);
					w = real4x4(0.063201, 0.020773, -0.043944, -0.026585, -0.073734, -0.018465, -0.083894, 0.035446, -0.0316, -0.011541, 0.087888, 0.0, -0.12114, 0.034622, -0.047939, -0.053169);
					sum0_1 = mac(sum0_1, w, x0_1, swapped0_1);
					w = real4x4(-0.044858, -0.21251, 0.15961, -0.043621, -0.0056072, 0.28144, 0.044335, 0.17012, 0.033643, 0.045949, 0.070936, 0.030534, -0.18504, -0.20677, -0.017734, 0.013086);
					sum0_2 = mac(sum0_2, w, x0_1, swapped0_1);
					w = real4x4(-0.1678, 0.028932, -0.1155, -0.22534, 0.1495, 0.04822, 0.021, 0.19959, 0.061019, 0.1302, 0.073499, 0.096575, -0.11899, -0.18806, -0.2205, -0.17383);
					sum0_3 = mac(sum0_3, w, x0_1, swapped0_1);
					w = real4x4(-0.39036, -0.16934, -0.0040725, 0.23508, -0.2839, 0.023358, -0.04887, -0.36611, 0.017743, 0.11679, 0.077378, -0.25435, -0.32382, 0.029197, -0.44391, -0.41235);
					sum0_0 = mac(sum0_0, w, x1_1, swapped1_1);
					w = real4x4(0.62674, 0.06232, 0.45942, 0.097477, -0.084268, -0.066937, -0.19575, 0.053169, 0.057934, 0.050779, 0.20774, 0.062031, 0.11587, 0.043855, 0.19975, -0.52726);
					sum0_1 = mac(sum0_1, w, x1_1, swapped1_1);
					w = real4x4(-0.095323, 0.057436, -0.133, 0.078517, -0.28036, -0.028718, -0.0044335, -0.10905, -0.078501, 0.34462, 0.40788, 0.091603, -0.011214, -0.68349, 0.29261, 0.51908);
					sum0_2 = mac(sum0_2, w, x1_1, swapped1_1);
					w = real4x4(0.21357, -0.004822, -0.062999, -0.43137, 0.076274, 0.10608, 0.126, 0.18027, -0.021357, 0.40023, -0.062999, 0.083698, -0.09458, -0.077153, 0.052499, 0.36698);
					sum0_3 = mac(sum0_3, w, x1_1, swapped1_1);
					w = real4x4(0.13751, -0.070073, 0.13847, 0.069368, 0.22179, 0.15183, 0.17105, -0.015415, 0.22623, 0.27445, 0.0040725, 0.069368, 0.07541, 0.075913, -0.020363, 0.09249);
					sum0_0 = mac(sum0_0, w, x2_1, swapped2_1);
					w = real4x4(-0.079001, 0.10156, -0.011985, 0.035446, -0.036867, 0.27467, -0.25967, 0.0088615, -0.10533, 0.099251, -0.17578, -0.0088615, 0.0316, 0.12233, -0.29163, 0.0);
					sum0_1 = mac(sum0_1, w, x2_1, swapped2_1);
					w = real4x4(0.067287, -0.074667, -0.11084, 0.0087241, 0.14579, -0.045949, -0.19951, 0.13086, -0.061679, 0.12062, -0.38128, -0.082879, -0.016822, -0.23549, 0.079803, 0.0043621);
					sum0_2 = mac(sum0_2, w, x2_1, swapped2_1);
					w = real4x4(-0.057968, -0.019288, -0.026249, -0.39274, -0.10678, -0.15913, -0.13125, 0.045068, -0.15865, -0.091619, 0.1365, 0.03863, -0.039662, -0.23146, 0.047249, -0.30904);
					sum0_3 = mac(sum0_3, w, x2_1, swapped2_1);
				}
				{
					// Column 2 of the kernel, over input channels 0 to 7.
					int top = corner + 74;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 swapped0_0 = widen_swapped(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 swapped1_0 = widen_swapped(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 swapped2_0 = widen_swapped(in2.xy);
					w = real4x4(-0.022179, -0.046716, 0.073306, 0.088637, 0.066538, 0.029197, 0.0, -0.10405, 0.022179, 0.0, -0.03258, -0.15415, -0.093153, 0.11679, 0.085523, -0.0038538);
					sum0_0 = mac(sum0_0, w, x0_0, swapped0_0);
					w = real4x4(-0.0316, -0.048471, -0.035954, -0.044308, 0.010533, -0.0023082, 0.039949, 0.10191, 0.068468, -0.034622, 0.0, -0.017723, -0.052667, -0.023082, 0.0, 0.022154);
					sum0_1 = mac(sum0_1, w, x0_0, swapped0_0);
					w = real4x4(-0.033643, 0.097642, -0.053202, 0.013086, -0.084108, 0.034462, 0.075369, -0.052345, -0.011214, 0.25846, 0.0088669, -0.034896, 0.095323, 0.06318, 0.097536, -0.0043621);
					sum0_2 = mac(sum0_2, w, x0_0, swapped0_0);
					w = real4x4(0.003051, -0.0096441, -0.0105, -0.019315, -0.036611, -0.028932, -0.094498, -0.012877, 0.003051, -0.028932, 0.036749, -0.025753, 0.079325, -0.081975, -0.036749, -0.057945);
					sum0_3 = mac(sum0_3, w, x0_0, swapped0_0);
					w = real4x4(-0.079846, -0.30949, 0.028508, -0.2081, -0.093153, 0.023358, 0.024435, 0.011561, 0.088717, -0.14015, 0.020363, -0.31215, -0.088717, 0.21606, 0.0, -0.050099);
					sum0_0 = mac(sum0_0, w, x1_0, swapped1_0);
					w = real4x4(-0.042134, -0.043855, 0.0039949, -0.0088615, -0.079001, 0.090018, -0.10387, 0.11077, 0.1106, 0.023082, -0.059924, 0.013292, 0.0316, -0.092326, -0.11985, 0.035446);
					sum0_1 = mac(sum0_1, w, x1_0, swapped1_0);
					w = real4x4(-0.15139, 0.0057436, 0.1064, 0.0087241, -0.11214, -0.080411, -0.017734, -0.13086, -0.16261, 0.017231, -0.0044335, 0.10905, -0.095323, -0.028718, 0.15961, 0.0043621);
					sum0_2 = mac(sum0_2, w, x1_0, swapped1_0);
					w = real4x4(-0.003051, 0.27003, -0.18375, 0.0064383, -0.10068, 0.014466, 0.14175, -0.14808, -0.10373, 0.0096441, 0.01575, 0.07726, 0.027459, -0.30861, 0.2205, -0.070821);
					sum0_3 = mac(sum0_3, w, x1_0, swapped1_0);
					w = real4x4(-0.097589, -0.064234, -0.06516, 0.053953, 0.05323, -0.12263, 0.0040725, 0.050099, -0.057666, 0.20438, 0.040725, -0.11561, 0.19518, -0.14015, -0.028508, 0.03083);
					sum0_0 = mac(sum0_0, w, x2_0, swapped2_0);
					w = real4x4(-0.021067, -0.02539, 0.083894, 0.026585, -0.042134, 0.15003, -0.25168, 0.044308, 0.036867, 0.060012, -0.1598, 0.0, -0.052667, -0.1408, 0.17977, 0.044308);
					sum0_1 = mac(sum0_1, w, x2_0, swapped2_0);
					w = real4x4(0.028036, 0.15508, -0.097536, -0.069793, -0.061679, 0.040205, 0.070936, -0.052345, -0.089715, -0.091898, -0.11084, 0.087241, 0.11775, -0.017231, 0.15961, -0.0087241);
					sum0_2 = mac(sum0_2, w, x2_0, swapped2_0);
					w = real4x4(0.027459, 0.20253, 0.089248, -0.17383, 0.024408, 0.14466, -0.021, -0.032192, 0.17696, -0.014466, -0.0052499, 0.1352, -0.20136, 0.043398, 0.041999, 0.032192);
					sum0_3 = mac(sum0_3, w, x2_0, swapped2_0);
					real4 x0_1 = widen(in0.zw);
					real4 swapped0_1 = widen_swapped(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 swapped1_1 = widen_swapped(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 swapped2_1 = widen_swapped(in2.zw);
					w = real4x4(0.0, -0.12847, -0.10181, 0.0, 0.13751, -0.070073, 0.01629, -0.073221, -0.093153, 0.12847, 0.012218, -0.17342, -0.084281, -0.070073, 0.093668, 0.080929);
					sum0_0 = mac(sum0_0, w, x0_1, swapped0_1);
					w = real4x4(-0.063201, 0.013849, 0.21972, 0.039877, 0.042134, 0.0092326, -0.035954, -0.0044308, -0.057934, 0.053088, -0.019975, -0.013292, -0.052667, 0.018465, -0.02397, 0.035446);
					sum0_1 = mac(sum0_1, w, x0_1, swapped0_1);
					w = real4x4(-0.28597, -0.17231, 0.066502, 0.017448, 0.044858, -0.057436, -0.017734, 0.013086, -0.084108, 0.068924, 0.0133, -0.078517, 0.078501, -0.057436, -0.070936, -0.0043621);
					sum0_2 = mac(sum0_2, w, x0_1, swapped0_1);
					w = real4x4(0.06407, 0.043398, -0.041999, 0.0, -0.042713, -0.014466, 0.047249, 0.0, 0.039662, -0.062687, 0.047249, -0.019315, 0.027459, 0.062687, 0.30974, 0.14164);
					sum0_3 = mac(sum0_3, w, x0_1, swapped0_1);
					w = real4x4(-0.10646, 0.44964, -0.03258, 0.080929, 0.079846, 0.20438, -0.04887, -0.21196, -0.15526, 0.25694, -0.036653, 0.077075, 0.05323, -0.17518, -0.093668, 0.03083);
					sum0_0 = mac(sum0_0, w, x1_1, swapped1_1);
					w = real4x4(0.073734, -0.046163, 0.055929, 0.035446, 0.0, -0.15926, 0.055929, 0.026585, -0.0052667, 0.02539, 0.047939, -0.035446, 0.042134, -0.1408, -0.067914, 0.066461);
					sum0_1 = mac(sum0_1, w, x1_1, swapped1_1);
					w = real4x4(0.022429, -0.25846, -0.0088669, -0.1265, -0.033643, 0.086155, -0.1197, 0.12214, 0.0, -0.097642, -0.19951, -0.091603, 0.011214, 0.06318, 0.0133, -0.069793);
					sum0_2 = mac(sum0_2, w, x1_1, swapped1_1);
					w = real4x4(-0.073223, 0.081975, -0.0105, -0.30904, -0.051866, 0.014466, 0.1155, 0.057945, -0.10068, -0.22664, -0.147, 0.22534, 0.0091529, 0.14466, -0.40424, -0.23178);
					sum0_3 = mac(sum0_3, w, x1_1, swapped1_1);
					w = real4x4(0.013308, -0.14599, -0.024435, -0.053953, 0.1242, 0.070073, 0.028508, 0.034684, 0.066538, 0.10511, 0.024435, -0.057806, 0.031051, 0.2219, 0.0, -0.084783);
					sum0_0 = mac(sum0_0, w, x2_1, swapped2_1);
					w = real4x4(-0.0052667, 0.023082, -0.17578, 0.013292, -0.063201, 0.092326, -0.21573, 0.039877, -0.057934, 0.099251, -0.28364, 0.0044308, -0.068468, 0.13849, 0.11585, 0.017723);
					sum0_1 = mac(sum0_1, w, x2_1, swapped2_1);
					w = real4x4(-0.11214, 0.017231, -0.035468, -0.17012, -0.17382, 0.028718, -0.10197, 0.0043621, 0.14579, 0.011487, 0.039901, 0.026172, -0.022429, -0.24123, -0.0044335, 0.017448);
					sum0_2 = mac(sum0_2, w, x2_1, swapped2_1);
					w = real4x4(-0.085427, 0.096441, -0.105, -0.27685, 0.12509, -0.072331, 0.21525, -0.096575, -0.042713, -0.043398, -0.026249, -0.051506, 0.085427, -0.062687, 0.34649, -0.18027);
					sum0_3 = mac(sum0_3, w, x2_1, swapped2_1);
				}
				{
					// Column 0 of the kernel, over input channels 8 to 15.
					int top = corner + 1;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 swapped0_0 = widen_swapped(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 swapped1_0 = widen_swapped(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 swapped2_0 = widen_swapped(in2.xy);
					w = real4x4(-0.062102, -0.17518, 0.073306, -0.026976, -0.0044359, 0.0058395, 0.06516, 0.023123, -0.30164, -0.070073, -0.036653, 0.16186, -0.1242, 0.035037, 0.2077, -0.011561);
					sum0_0 = mac(sum0_0, w, x0_0, swapped0_0);
					w = real4x4(0.0, -0.027698, -0.019975, -0.017723, -0.079001, -0.016157, -0.011985, 0.0088615, -0.021067, -0.046163, 0.031959, -0.053169, 0.042134, -0.011541, -0.063919, 0.017723);
					sum0_1 = mac(sum0_1, w, x0_0, swapped0_0);
					w = real4x4(-0.11775, 0.28718, 0.035468, 0.017448, 0.18504, -0.097642, 0.044335, 0.013086, 0.022429, 0.017231, -0.026601, -0.10033, 0.078501, -0.06318, 0.057635, 0.02181);
					sum0_2 = mac(sum0_2, w, x0_0, swapped0_0);
					w = real4x4(-0.027459, -0.11091, -0.026249, -0.21246, -0.051866, -0.053042, -0.068249, -0.10945, 0.06407, -0.02411, 0.0052499, -0.1674, 0.073223, -0.15913, 0.18375, 0.012877);
					sum0_3 = mac(sum0_3, w, x0_0, swapped0_0);
					w = real4x4(0.13751, -0.017518, 0.23213, -0.034684, -0.13308, -0.070073, 0.077378, 0.11176, -0.18631, 0.11095, -0.044798, 0.050099, -0.19074, -0.31533, 0.24028, 0.026976);
					sum0_0 = mac(sum0_0, w, x1_0, swapped1_0);
					w = real4x4(0.010533, -0.039239, -0.079899, -0.0088615, -0.042134, 0.053088, 0.011985, 0.031015, -0.1106, -0.057704, -0.11985, -0.035446, 0.063201, 0.0069245, 0.079899, 0.053169);
					sum0_1 = mac(sum0_1, w, x1_0, swapped1_0);
					w = real4x4(-0.044858, 0.18954, 0.30591, 0.082879, 0.0, 0.25272, 0.057635, 0.10905, -0.056072, 0.028718, 0.1197, -0.13959, 0.0, 0.045949, -0.133, -0.0087241);
					sum0_2 = mac(sum0_2, w, x1_0, swapped1_0);
					w = real4x4(-0.039662, 0.043398, -0.036749, -0.090136, 0.012204, 0.081975, -0.047249, 0.070821, -0.03356, -0.004822, 0.073499, -0.083698, -0.1495, -0.57382, 0.13125, -0.090136);
					sum0_3 = mac(sum0_3, w, x1_0, swapped1_0);
					w = real4x4(-0.11533, -0.011679, -0.17919, 0.096344, 0.20849, 0.12263, 0.052943, -0.17727, 0.14195, -0.029197, -0.069233, 0.23123, -0.19518, -0.029197, 0.073306, 0.03083);
					sum0_0 = mac(sum0_0, w, x2_0, swapped2_0);
					w = real4x4(-0.021067, -0.064628, 0.063919, 0.0088615, -0.089535, -0.078477, 0.039949, -0.017723, -0.010533, -0.0092326, 0.063919, -0.066461, 0.010533, -0.0046163, -0.055929, -0.022154);
					sum0_1 = mac(sum0_1, w, x2_0, swapped2_0);
					w = real4x4(0.0056072, 0.21826, 0.084236, 0.034896, -0.044858, -0.18954, 0.0133, 0.039258, -0.022429, 0.057436, 0.057635, -0.039258, 0.19625, 0.10339, 0.075369, 0.13086);
					sum0_2 = mac(sum0_2, w, x2_0, swapped2_0);
					w = real4x4(0.045764, 0.014466, 0.031499, -0.090136, 0.0091529, -0.043398, 0.147, 0.057945, -0.0061019, 0.028932, 0.041999, 0.1352, 0.076274, -0.04822, 0.168, 0.025753);
					sum0_3 = mac(sum0_3, w, x2_0, swapped2_0);
					real4 x0_1 = widen(in0.zw);
					real4 swapped0_1 = widen_swapped(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 swapped1_1 = widen_swapped(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 swapped2_1 = widen_swapped(in2.zw);
					w = real4x4(0.33269, -0.075913, 0.077378, -0.0038538, 0.30164, -0.040876, 0.12218, -0.034684, 0.35931, -0.15183, 0.061088, -0.096344, 0.14638, 0.14015, 0.069233, 0.015415);
					sum0_0 = mac(sum0_0, w, x0_1, swapped0_1);
					w = real4x4(0.0, -0.0046163, 0.14781, 0.0088615, 0.0052667, 0.011541, 0.079899, 0.031015, 0.021067, 0.0069245, 0.079899, 0.022154, 0.068468, 0.013849, 0.12784, -0.0088615);
					sum0_1 = mac(sum0_1, w, x0_1, swapped0_1);
					w = real4x4(0.13457, -0.12636, 0.20394, -0.0087241, 0.53269, 0.022975, -0.039901, 0.065431, -0.17382, 0.0, -0.0044335, 0.030534, -0.2299, 0.15508, 0.039901, -0.095965);
					sum0_2 = mac(sum0_2, w, x0_1, swapped0_1);
					w = real4x4(0.018306, 0.02411, 0.105, 0.096575, -0.097631, 0.20735, -0.073499, 0.10945, 0.15255, 0.081975, 0.078748, 0.23178, -0.036611, 0.086797, -0.18375, 0.051506);
					sum0_3 = mac(sum0_3, w, x0_1, swapped0_1);
					w = real4x4(-0.039923, 0.099271, -0.03258, -0.23123, 0.16413, 0.1635, -0.081451, -0.046245, -0.0088717, 0.087592, -0.15068, -0.28903, 0.057666, 0.26278, -0.057015, -0.023123);
					sum0_0 = mac(sum0_0, w, x1_1, swapped1_1);
					w = real4x4(0.0316, 0.046163, 0.15181, -0.053169, 0.021067, -0.0092326, 0.15181, 0.039877, 0.047401, -0.039239, 0.091883, -0.013292, 0.11587, -0.023082, 0.20774, -0.0044308);
					sum0_1 = mac(sum0_1, w, x1_1, swapped1_1);
					w = real4x4(-0.050465, -0.12636, -0.075369, 0.082879, 0.45979, -0.17805, -0.11084, 0.026172, 0.17943, -0.36759, 0.022167, 0.02181, -0.35886, -0.16082, -0.093103, -0.078517);
					sum0_2 = mac(sum0_2, w, x1_1, swapped1_1);
					w = real4x4(0.09458, 0.10126, 0.062999, 0.26397, 0.057968, 0.19288, -0.1575, -0.032192, 0.061019, 0.1302, 0.01575, 0.18027, 0.1556, -0.02411, -0.231, 0.21246);
					sum0_3 = mac(sum0_3, w, x1_1, swapped1_1);
					w = real4x4(0.0088717, -0.011679, -0.057015, 0.073221, -0.013308, 0.087592, 0.06516, 0.073221, -0.093153, -0.14015, 0.044798, -0.10405, 0.044359, 0.22774, 0.044798, 0.096344);
					sum0_0 = mac(sum0_0, w, x2_1, swapped2_1);
					w = real4x4(-0.026334, -0.02539, 0.10786, -0.0088615, -0.021067, 0.023082, -0.087888, -0.0088615, -0.010533, -0.0046163, -0.071909, -0.017723, 0.042134, -0.020773, -0.011985, 0.0044308);
					sum0_1 = mac(sum0_1, w, x2_1, swapped2_1);
					w = real4x4(0.12897, -0.14933, 0.057635, -0.061069, 0.59997, -0.068924, -0.084236, 0.013086, -0.03925, -0.15508, -0.075369, -0.074155, -0.33083, 0.11487, -0.10197, -0.10905);
					sum0_2 = mac(sum0_2, w, x2_1, swapped2_1);
					w = real4x4(0.079325, -0.086797, 0.13125, -0.019315, 0.097631, 0.062687, 0.047249, 0.012877, 0.042713, 0.077153, 0.089248, 0.057945, 0.067121, 0.014466, 0.021, -0.10945);
					sum0_3 = mac(sum0_3, w, x2_1, swapped2_1);
				}
				{
					// Column 1 of the kernel, over input channels 8 to 15.
					int top = corner + 38;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 swapped0_0 = widen_swapped(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 swapped1_0 = widen_swapped(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 swapped2_0 = widen_swapped(in2.xy);
					w = real4x4(-0.17743, -0.087592, -0.31766, 0.16957, -0.07541, -0.046716, -0.12218, 0.11947, -0.13751, -0.017518, 0.11403, 0.20425, -0.39479, -0.29197, 0.13032, -0.158);
					sum0_0 = mac(sum0_0, w, x0_0, swapped0_0);
					w = real4x4(0.042134, 0.085402, -0.02397, -0.013292, -0.0158, -0.030006, -0.14382, 0.0044308, 0.026334, -0.057704, -0.091883, -0.0088615, -0.073734, 0.043855, 0.047939, 0.044308);
					sum0_1 = mac(sum0_1, w, x0_0, swapped0_0);
					w = real4x4(-0.26354, 0.10913, 0.0088669, 0.061069, 0.15139, -0.06318, 0.1064, -0.061069, 0.10093, -0.0057436, -0.0044335, -0.1265, 0.11214, 0.022975, 0.026601, 0.030534);
					sum0_2 = mac(sum0_2, w, x0_0, swapped0_0);
					w = real4x4(0.079325, 0.02411, 0.073499, -0.56013, 0.018306, 0.0, -0.089248, -0.096575, -0.1556, 0.10126, -0.078748, 0.070821, -0.03051, 0.0096441, 0.068249, 0.083698);
					sum0_3 = mac(sum0_3, w, x0_0, swapped0_0);
					w = real4x4(0.19518, -0.15767, -0.39504, 0.21196, -0.093153, -0.064234, 0.03258, -0.44318, -0.21736, -0.24526, 0.48463, 0.050099, 0.30607, -0.6949, -0.12625, 0.31215);
					sum0_0 = mac(sum0_0, w, x1_0, swapped1_0);
					w = real4x4(0.089535, 0.08771, -0.067914, -0.026585, 0.1896, 0.090018, -0.25967, -0.039877, -0.1738, -0.090018, 0.0039949, 0.084184, 0.12114, -0.092326, 0.4754, 0.42978);
					sum0_1 = mac(sum0_1, w, x1_0, swapped1_0);
					w = real4x4(0.31961, 0.12636, 0.52758, 0.34024, -0.028036, 0.10339, 0.12857, 0.091603, 0.03925, -0.06318, -0.32808, 0.013086, 0.2355, -0.52841, 0.22167, -0.11778);
					sum0_2 = mac(sum0_2, w, x1_0, swapped1_0);
					w = real4x4(-0.20441, 0.26521, -0.40424, -0.76616, 0.36001, -0.086797, 0.052499, 0.14808, 0.21052, 0.0096441, 0.105, 0.14164, -0.26543, 0.1977, 0.083998, -0.54082);
					sum0_3 = mac(sum0_3, w, x1_0, swapped1_0);
					w = real4x4(0.026615, 0.35621, 0.0081451, 0.069368, 0.36818, -0.2219, -0.052943, 0.046245, 0.013308, -0.11679, -0.040725, 0.0038538, -0.19074, 0.029197, 0.27693, -0.18883);
					sum0_0 = mac(sum0_0, w, x2_0, swapped2_0);
					w = real4x4(-0.057934, 0.10618, -0.031959, 0.0088615, -0.079001, 0.11079, 0.071909, 0.0088615, -0.0316, -0.096943, 0.0039949, -0.013292, 0.158, 0.073861, -0.12384, -0.053169);
					sum0_1 = mac(sum0_1, w, x2_0, swapped2_0);
					w = real4x4(0.03925, 0.23549, 0.18177, -0.0043621, 0.17943, 0.20677, -0.18177, 0.047983, 0.016822, 0.14933, -0.26601, -0.0043621, -0.022429, -0.11487, 0.1064, 0.061069);
					sum0_2 = mac(sum0_2, w, x2_0, swapped2_0);
					w = real4x4(0.11899, -0.072331, -0.32024, -0.12233, -0.1678, -0.019288, 0.083998, 0.14808, -0.088478, 0.11091, 0.094498, -0.025753, 0.29899, -0.091619, -0.1995, -0.051506);
					sum0_3 = mac(sum0_3, w, x2_0, swapped2_0);
					real4 x0_1 = widen(in0.zw);
					real4 swapped0_1 = widen_swapped(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 swapped1_1 = widen_swapped(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 swapped2_1 = widen_swapped(in2.zw);
					w = real4x4(-0.017743, 0.029197, 0.15068, 0.28903, 0.070974, 0.13431, -0.069233, -0.038538, 0.20405, -0.2511, 0.040725, -0.40079, -0.013308, 0.13431, 0.2077, 0.25435);
					sum0_0 = mac(sum0_0, w, x0_1, swapped0_1);
					w = real4x4(0.010533, -0.066937, -0.043944, 0.0088615, 0.089535, 0.0069245, 0.12384, 0.017723, 0.1106, -0.0069245, 0.2397, 0.026585, 0.0052667, -0.030006, 0.011985, 0.0044308);
					sum0_1 = mac(sum0_1, w, x0_1, swapped0_1);
					w = real4x4(0.19065, -0.15508, 0.24384, -0.10033, 0.58315, 0.28718, -0.0044335, 0.10469, -0.12336, 0.040205, 0.0, 0.017448, -0.20747, 0.10339, 0.0, -0.017448);
					sum0_2 = mac(sum0_2, w, x0_1, swapped0_1);
					w = real4x4(-0.11594, -0.0096441, -0.35174, 0.0, -0.12204, -0.11573, 0.27299, 0.057945, 0.12814, -0.02411, 0.12075, 0.096575, -0.1678, -0.072331, -0.099748, -0.070821);
					sum0_3 = mac(sum0_3, w, x0_1, swapped0_1);
					w = real4x4(0.062102, -0.075913, -0.085523, -0.10791, 0.10646, -0.13431, 0.089596, -0.13874, -0.15969, -0.058395, -0.01629, 0.158, 0.22179, -0.11679, 0.24842, 0.31601);
					sum0_0 = mac(sum0_0, w, x1_1, swapped1_1);
					w = real4x4(-0.0316, 0.14311, 0.051934, 0.0088615, -0.0158, 0.064628, -0.051934, -0.0088615, 0.13694, 0.1685, -0.039949, 0.017723, -0.10533, -0.11541, 0.019975, 0.044308);
					sum0_1 = mac(sum0_1, w, x1_1, swapped1_1);
					w = real4x4(-0.061679, 0.068924, 0.026601, 0.22246, 0.59436, 0.20677, 0.18621, 0.17448, -0.14579, 0.086155, 0.11527, -0.095965, -0.2299, 0.16657, -0.24384, 0.12214);
					sum0_2 = mac(sum0_2, w, x1_1, swapped1_1);
					w = real4x4(0.018306, -0.004822, 0.38849, 0.1352, -0.070172, -0.24592, -0.12075, 0.1352, 0.06407, 0.13984, 0.105, 0.11589, 0.14034, 0.0096441, -0.20475, 0.025753);
					sum0_3 = mac(sum0_3, w, x1_1, swapped1_1);
					w = real4x4(-0.1242, -0.029197, -0.012218, -0.16957, -0.062102, -0.099271, -0.024435, -0.16957, 0.13751, -0.30365, -0.11403, -0.28132, -0.031051, 0.064234, -0.0081451, 0.096344);
					sum0_0 = mac(sum0_0, w, x2_1, swapped2_1);
					w = real4x4(0.084268, -0.018465, -0.14781, -0.026585, 0.084268, -0.03693, 0.13583, -0.022154, -0.063201, -0.15234, 0.23171, -0.017723, 0.073734, 0.069245, 0.031959, 0.0044308);
					sum0_1 = mac(sum0_1, w, x2_1, swapped2_1);
					w = real4x4(0.056072, 0.045949, 0.20394, -0.039258, 0.65044, 0.011487, -0.15074, 0.17012, 0.12897, 0.15508, -0.20394, -0.061069, -0.24111, 0.0057436, -0.066502, -0.1265);
					sum0_2 = mac(sum0_2, w, x2_1, swapped2_1);
					w = real4x4(0.36306, 0.18324, -0.168, 0.096575, 0.11899, 0.038576, 0.147, -0.14808, -0.25933, 0.13984, 0.32549, 0.083698, 0.16475, -0.028932, -0.2415, -0.012877);
					sum0_3 = mac(sum0_3, w, x2_1, swapped2_1);
				}
				{
					// Column 2 of the kernel, over input channels 8 to 15.
					int top = corner + 75;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 swapped0_0 = widen_swapped(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 swapped1_0 = widen_swapped(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 swapped2_0 = widen_swapped(in2.xy);
					w = real4x4(0.084281, 0.064234, 0.10589, 0.19654, 0.14638, -0.052555, -0.06516, 0.046245, 0.035487, -0.046716, -0.12625, -0.0077075, -0.2351, -0.023358, -0.0040725, 0.080929);
					sum0_0 = mac(sum0_0, w, x0_0, swapped0_0);
					w = real4x4(0.026334, 0.050779, -0.0079899, 0.035446, -0.063201, 0.011541, -0.063919, -0.017723, -0.010533, -0.020773, -0.031959, -0.039877, 0.068468, -0.032314, 0.099873, 0.022154);
					sum0_1 = mac(sum0_1, w, x0_0, swapped0_0);
					w = real4x4(-0.14018, -0.028718, 0.022167, -0.0087241, 0.028036, -0.040205, 0.026601, 0.0, -0.15139, -0.034462, 0.066502, -0.047983, 0.19625, -0.034462, 0.070936, 0.069793);
					sum0_2 = mac(sum0_2, w, x0_0, swapped0_0);
					w = real4x4(0.015255, 0.096441, 0.11025, -0.41849, 0.021357, 0.019288, 0.052499, 0.12233, 0.012204, -0.043398, -0.073499, 0.032192, -0.11289, -0.038576, 0.062999, -0.14808);
					sum0_3 = mac(sum0_3, w, x0_0, swapped0_0);
					w = real4x4(-0.11977, 0.040876, 0.0040725, -0.053953, 0.048795, -0.18686, 0.01629, 0.03083, 0.15526, 0.064234, -0.13847, 0.27362, -0.031051, 0.070073, -0.012218, -0.21196);
					sum0_0 = mac(sum0_0, w, x1_0, swapped1_0);
					w = real4x4(0.0052667, -0.027698, 0.043944, 0.026585, 0.0, 0.24697, 0.059924, -0.017723, 0.010533, 0.06232, -0.063919, -0.022154, -0.042134, -0.0023082, 0.28364, 0.10634);
					sum0_1 = mac(sum0_1, w, x1_0, swapped1_0);
					w = real4x4(-0.056072, -0.068924, -0.035468, 0.14395, 0.033643, -0.20103, 0.053202, -0.030534, 0.044858, 0.10913, 0.088669, -0.017448, 0.21868, -0.17805, -0.017734, 0.061069);
					sum0_2 = mac(sum0_2, w, x1_0, swapped1_0);
					w = real4x4(-0.070172, 0.077153, -0.083998, -0.19959, 0.018306, 0.067509, 0.094498, -0.064383, 0.12814, 0.10126, -0.13125, 0.22534, -0.03356, -0.019288, 0.036749, -0.070821);
					sum0_3 = mac(sum0_3, w, x1_0, swapped1_0);
					w = real4x4(-0.1242, 0.081752, 0.044798, 0.1503, 0.14638, -0.087592, 0.0, -0.0077075, 0.057666, 0.058395, 0.04887, -0.053953, -0.16413, -0.023358, 0.093668, 0.053953);
					sum0_0 = mac(sum0_0, w, x2_0, swapped2_0);
					w = real4x4(0.0, 0.078477, -0.067914, -0.039877, -0.073734, 0.21927, 0.13982, 0.0, -0.036867, -0.053088, 0.087888, -0.035446, 0.021067, -0.027698, 0.12384, 0.031015);
					sum0_1 = mac(sum0_1, w, x2_0, swapped2_0);
					w = real4x4(-0.12897, -0.040205, -0.0044335, 0.095965, -0.056072, 0.12062, 0.14187, 0.02181, 0.067287, 0.0057436, 0.16847, -0.078517, 0.011214, 0.0057436, 0.11084, 0.13086);
					sum0_2 = mac(sum0_2, w, x2_0, swapped2_0);
					w = real4x4(0.015255, 0.086797, 0.021, -0.10301, 0.061019, 0.038576, -0.11025, -0.045068, -0.16475, -0.014466, -0.1365, -0.03863, -0.0061019, 0.004822, -0.031499, 0.10945);
					sum0_3 = mac(sum0_3, w, x2_0, swapped2_0);
					real4 x0_1 = widen(in0.zw);
					real4 swapped0_1 = widen_swapped(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 swapped1_1 = widen_swapped(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 swapped2_1 = widen_swapped(in2.zw);
					w = real4x4(0.0088717, 0.046716, -0.0040725, -0.18883, -0.022179, 0.081752, 0.040725, 0.09249, 0.11533, -0.13431, 0.020363, -0.3083, 0.062102, 0.22774, 0.01629, 0.057806);
					sum0_0 = mac(sum0_0, w, x0_1, swapped0_1);
					w = real4x4(0.0, -0.030006, 0.10786, 0.022154, -0.021067, -0.027698, -0.091883, -0.0088615, 0.052667, 0.0092326, 0.0039949, -0.026585, 0.0, 0.016157, 0.0, -0.0088615);
					sum0_1 = mac(sum0_1, w, x0_1, swapped0_1);
					w = real4x4(0.19065, 0.0, 0.20394, -0.056707, 0.66726, 0.017231, -0.039901, 0.0087241, -0.10093, -0.24123, 0.017734, 0.034896, -0.50465, 0.20677, 0.133, -0.013086);
					sum0_2 = mac(sum0_2, w, x0_1, swapped0_1);
					w = real4x4(-0.039662, -0.014466, 0.068249, 0.22534, -0.036611, -0.067509, 0.057749, -0.032192, 0.045764, -0.033754, 0.062999, 0.10301, -0.048815, 0.23146, -0.29924, 0.064383);
					sum0_3 = mac(sum0_3, w, x0_1, swapped0_1);
					w = real4x4(0.12864, -0.18686, -0.14661, 0.053953, -0.070974, 0.14599, -0.10996, -0.4586, -0.062102, 0.16934, -0.03258, -0.39694, 0.11533, -0.14599, 0.057015, 0.057806);
					sum0_0 = mac(sum0_0, w, x1_1, swapped1_1);
					w = real4x4(-0.073734, -0.064628, -0.091883, 0.017723, 0.063201, 0.066937, 0.19575, -0.0044308, 0.0052667, 0.12233, 0.14382, 0.0, -0.063201, -0.10848, 0.10786, -0.017723);
					sum0_1 = mac(sum0_1, w, x1_1, swapped1_1);
					w = real4x4(0.21868, -0.15508, 0.17291, -0.13959, 0.55511, -0.022975, -0.0044335, 0.17448, -0.067287, -0.22975, 0.057635, 0.061069, -0.19065, 0.1321, -0.084236, -0.043621);
					sum0_2 = mac(sum0_2, w, x1_1, swapped1_1);
					w = real4x4(-0.03356, -0.086797, 0.1995, 0.14808, 0.018306, -0.16877, -0.094498, -0.064383, 0.073223, -0.072331, 0.19425, 0.07726, 0.003051, 0.23146, 0.252, -0.10301);
					sum0_3 = mac(sum0_3, w, x1_1, swapped1_1);
					w = real4x4(-0.031051, 0.058395, -0.012218, 0.053953, 0.022179, -0.081752, 0.028508, -0.088637, 0.0, -0.035037, -0.012218, -0.10405, 0.0044359, 0.1635, 0.024435, -0.080929);
					sum0_0 = mac(sum0_0, w, x2_1, swapped2_1);
					w = real4x4(-0.0052667, 0.18234, -0.20374, 0.017723, 0.0052667, -0.066937, 0.21173, 0.026585, 0.11587, 0.013849, 0.26766, 0.013292, 0.026334, 0.016157, -0.17178, -0.026585);
					sum0_1 = mac(sum0_1, w, x2_1, swapped2_1);
					w = real4x4(0.11214, -0.040205, 0.19064, -0.047983, 0.65044, -0.051693, 0.0088669, 0.10033, 0.2299, -0.045949, -0.022167, -0.074155, -0.21868, 0.21251, -0.017734, -0.043621);
					sum0_2 = mac(sum0_2, w, x2_1, swapped2_1);
					w = real4x4(0.20746, -0.13502, -0.189, 0.064383, 0.027459, -0.062687, 0.0, 0.090136, -0.25323, -0.004822, 0.078748, -0.051506, 0.10068, 0.038576, -0.33599, 0.0);
					sum0_3 = mac(sum0_3, w, x2_1, swapped2_1);
				}
			}
			barrier();
			if (thread < 256) {
				// Bias and activation, and back into the tile.
				real4 constant0_0 = real4(-0.035131, -0.049837, -0.009382, -0.0032928);
				real4 constant0_1 = real4(-0.013197, 0.10607, -0.029489, 0.27506);
				real4 constant0_2 = real4(-0.036206, -0.02725, -0.011313, -0.02077);
				real4 constant0_3 = real4(-0.012205, -0.00075835, -0.030718, -0.03725);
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
			int i = thread + n * 256;
			if (i < 256) {
				int square = i >> 2;
				ivec2 offset = ivec2(square & 7, square >> 3) * 2 + (ivec2(i, i >> 1) & ivec2(1));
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

//!DESC small fp32: pass 6 of 7
//!HOOK LUMA
//!BIND up811c9dc5_pass2
//!BIND up811c9dc5_pass5
//!SAVE up811c9dc5_pass6
//!COMPUTE 64 16 256 1
//!WIDTH LUMA.w 4 *
//!HEIGHT LUMA.h 1 *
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

// A workgroup keeps 16x16 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 18x18 pixels, whose border goes stale as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared uvec4 tile[666];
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
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(16, 16);
	// The network runs only in tiles that are near detail.
	float4 flags = float4(widen(read_1(0, ivec2(gl_WorkGroupID.xy) * ivec2(1, 1) + ivec2(0, 0), ((size - 1) / ivec2(16, 16) + 1) * ivec2(1, 1))));
	bool busy = flags.x <= 1.0;
	if (busy) {

		// layers[8]: 3x3 convolution, 16 to 16 channels, in fp32
		// Load layers[6] into the tile.
		UNROLLED for (int n = 0; n < 2; n++) {
			int i = min(thread + n * 256, 323);
			int square = i >> 2;
			ivec2 offset = ivec2(remainder(square, 9), quotient(square, 9)) * 2 + (ivec2(i, i >> 1) & ivec2(1)) - 1;
			ivec2 pixel = origin + offset;
			ivec2 nearest = clamp(pixel, ivec2(0), size - 1);
			set_cell(cell_at(offset), uvec4(read_4(2 * 0, nearest, size), read_4(2 * 0 + 1, nearest, size)));
			set_cell(cell_at(offset) + 1, uvec4(read_4(2 * 1, nearest, size), read_4(2 * 1 + 1, nearest, size)));
		}
		{
			// A thread computes 1x1 pixels of 16 channels: sumR_N holds channels 4N to 4N + 3 of row R.
			int team = thread >> 4;
			int group = team >> 4;
			ivec2 offset = ivec2(thread & 15, (team & 15) * 1);
			int corner = cell_at(offset - 1);
			real4 sum0_0 = real4(0);
			real4 sum0_1 = real4(0);
			real4 sum0_2 = real4(0);
			real4 sum0_3 = real4(0);
			barrier();
			if (thread < 256) {
				{
					// Column 0 of the kernel, over input channels 0 to 7.
					int top = corner;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 swapped0_0 = widen_swapped(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 swapped1_0 = widen_swapped(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 swapped2_0 = widen_swapped(in2.xy);
					w = real4x4(-0.11089, 0.0, 0.055771, -0.15761, -0.042652, 0.020659, -0.030421, 0.033432, 0.13648, 0.041317, 0.081121, -0.19104, -0.14502, 0.072305, -0.0050701, -0.12417);
					sum0_0 = mac(sum0_0, w, x0_0, swapped0_0);
					w = real4x4(0.0058715, 0.041984, 0.0, -0.0061509, -0.23486, 0.0, -0.024232, 0.0, 0.082201, 0.054903, 0.068658, 0.13532, -0.14679, 0.022607, 0.11308, 0.036905);
					sum0_1 = mac(sum0_1, w, x0_0, swapped0_0);
					w = real4x4(0.0058131, 0.13362, 0.092335, 0.051226, -0.017439, 0.093537, 0.0, 0.043345, 0.034879, 0.073494, -0.0083941, -0.098511, 0.017439, 0.0, -0.092335, -0.039405);
					sum0_2 = mac(sum0_2, w, x0_0, swapped0_0);
					w = real4x4(0.040597, 0.064102, -0.011393, 0.13437, 0.0040597, 0.0080127, 0.022787, 0.070723, 0.048716, -0.048076, 0.0037978, 0.24046, 0.0081193, -0.040064, 0.015191, 0.063651);
					sum0_3 = mac(sum0_3, w, x0_0, swapped0_0);
					w = real4x4(0.10236, 0.21692, -0.16731, 0.30088, -0.076773, 0.20142, 0.055771, -0.071639, -0.085303, 0.046482, -0.02028, -0.042983, 0.13648, -0.087799, -0.01521, 0.052535);
					sum0_0 = mac(sum0_0, w, x1_0, swapped1_0);
					w = real4x4(0.1233, -0.025837, -0.024232, -0.12302, -0.46385, -0.0032296, 0.15347, 0.10456, -0.0058715, 0.054903, -0.020194, -0.13532, -0.099816, 0.041984, 0.1777, -0.067659);
					sum0_1 = mac(sum0_1, w, x1_0, swapped1_0);
					w = real4x4(-0.023253, 0.17371, -0.15109, 0.059107, 0.046505, -0.033406, 0.12591, 0.019702, 0.023253, 0.31402, 0.20146, -0.12215, 0.063944, 0.0066812, 0.24343, -0.08275);
					sum0_2 = mac(sum0_2, w, x1_0, swapped1_0);
					w = real4x4(0.0040597, 0.040064, 0.011393, -0.37483, 0.077134, -0.096153, -0.0037978, 0.063651, -0.036537, 0.11218, -0.011393, -0.09194, 0.0040597, -0.096153, 0.015191, -0.014145);
					sum0_3 = mac(sum0_3, w, x1_0, swapped1_0);
					w = real4x4(0.017061, -0.12912, -0.01014, -0.3964, -0.025591, -0.092964, -0.050701, -0.085967, -0.059712, 0.16527, -0.02535, -0.042983, -0.068242, 0.13945, -0.0050701, 0.081191);
					sum0_0 = mac(sum0_0, w, x2_0, swapped2_0);
					w = real4x4(0.058715, -0.0032296, 0.10501, 0.25834, -0.093944, 0.022607, 0.10501, -0.10456, -0.15266, -0.10335, 0.10501, 0.19683, 0.28183, -0.0032296, 0.14136, -0.092263);
					sum0_1 = mac(sum0_1, w, x2_0, swapped2_0);
					w = real4x4(-0.017439, 0.16703, 0.025182, 0.1655, -0.029066, 0.013362, -0.11752, 0.0039405, 0.017439, -0.10022, -0.025182, -0.023643, 0.052318, 0.20044, -0.033577, -0.070928);
					sum0_2 = mac(sum0_2, w, x2_0, swapped2_0);
					w = real4x4(-0.036537, -0.016025, -0.0037978, 0.070723, 0.0, 0.080127, 0.026584, -0.17681, 0.020298, -0.096153, -0.011393, 0.042434, 0.024358, 0.096153, -0.0075955, 0.14145);
					sum0_3 = mac(sum0_3, w, x2_0, swapped2_0);
					real4 x0_1 = widen(in0.zw);
					real4 swapped0_1 = widen_swapped(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 swapped1_1 = widen_swapped(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 swapped2_1 = widen_swapped(in2.zw);
					w = real4x4(0.042652, 0.015494, -0.13182, 0.090743, 0.25591, -0.051647, -0.50194, -0.062087, -0.42652, -0.041317, 0.030421, 0.066863, -0.25591, 0.020659, 0.60334, 0.052535);
					sum0_0 = mac(sum0_0, w, x0_1, swapped0_1);
					w = real4x4(-0.14092, 0.22607, -0.12116, -0.098414, -0.58715, -0.012918, 0.11308, -0.10456, 0.1233, -0.058132, 0.024232, -0.043056, 0.11743, -0.041984, -0.12116, 0.030754);
					sum0_1 = mac(sum0_1, w, x0_1, swapped0_1);
					w = real4x4(0.040692, -0.20712, 0.21825, -0.10245, 0.069758, 0.0066812, 0.058759, 0.098511, 0.011626, 0.026725, -0.041971, 0.25219, -0.069758, -0.13362, 0.050365, 0.0078809);
					sum0_2 = mac(sum0_2, w, x0_1, swapped0_1);
					w = real4x4(0.064955, -0.016025, -0.011393, -0.13437, 0.073074, 0.0080127, -0.045573, -0.1273, -0.0081193, -0.10417, -0.0037978, -0.14145, -0.085253, -0.048076, 0.015191, -0.077795);
					sum0_3 = mac(sum0_3, w, x0_1, swapped0_1);
					w = real4x4(-0.076773, -0.15494, 0.14196, -0.076415, -0.12795, -0.10846, 0.2535, 0.10507, -0.16208, -0.030988, 0.14703, 0.18626, 0.025591, 0.11362, 0.045631, 0.25312);
					sum0_0 = mac(sum0_0, w, x1_1, swapped1_1);
					w = real4x4(0.07633, 0.36817, 0.21405, 0.043056, -0.48734, -0.0064592, -0.080774, 0.43056, -0.38752, -0.17763, 0.040387, 0.55973, -0.27009, -0.032296, 0.03231, -0.079961);
					sum0_1 = mac(sum0_1, w, x1_1, swapped1_1);
					w = real4x4(0.017439, -0.33406, -0.0083941, 0.055166, -0.063944, -0.14031, 0.13431, 0.047285, 0.052318, 0.10022, -0.050365, -0.13004, -0.040692, 0.30734, -0.23504, -0.11033);
					sum0_2 = mac(sum0_2, w, x1_1, swapped1_1);
					w = real4x4(0.028418, -0.0080127, -0.0037978, -0.056578, -0.073074, 0.032051, 0.022787, 0.69309, 0.093372, 0.95351, 0.0037978, 0.35361, 0.10961, -0.08814, -0.0075955, -0.063651);
					sum0_3 = mac(sum0_3, w, x1_1, swapped1_1);
					w = real4x4(-0.017061, 0.13428, -0.02028, 0.0047759, 0.0085303, -0.0051647, 0.055771, 0.057311, -0.034121, -0.37186, 0.02028, -0.071639, 0.0085303, 0.14461, -0.02028, 0.56834);
					sum0_0 = mac(sum0_0, w, x2_1, swapped2_1);
					w = real4x4(-0.11743, 0.022607, 0.12116, 0.20913, -0.070458, -0.045214, -0.14136, 0.030754, 0.064587, -0.14856, 0.020194, -0.012302, 0.12917, -0.087199, -0.080774, 0.12302);
					sum0_1 = mac(sum0_1, w, x2_1, swapped2_1);
					w = real4x4(0.011626, -0.18707, 0.041971, -0.12215, 0.0, -0.10022, -0.11752, -0.019702, -0.0058131, -0.11358, -0.23504, -0.0078809, 0.011626, -0.05345, -0.050365, -0.074869);
					sum0_2 = mac(sum0_2, w, x2_1, swapped2_1);
					w = real4x4(0.016239, 0.16827, 0.0, -0.014145, 0.044656, 0.040064, -0.018989, 0.34654, -0.012179, 0.0, 0.0037978, -0.1273, -0.044656, 0.016025, -0.026584, -0.035361);
					sum0_3 = mac(sum0_3, w, x2_1, swapped2_1);
				}
				{
					// Column 1 of the kernel, over input channels 0 to 7.
					int top = corner + 37;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 swapped0_0 = widen_swapped(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 swapped1_0 = widen_swapped(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 swapped2_0 = widen_swapped(in2.xy);
					w = real4x4(0.31562, 0.39768, -0.050701, -0.052535, 0.49476, 0.072305, 0.17745, -0.038207, 0.34121, 0.19626, 0.02535, -0.22447, 0.051182, 0.0051647, 0.0050701, -0.076415);
					sum0_0 = mac(sum0_0, w, x0_0, swapped0_0);
					w = real4x4(0.28183, -0.032296, 0.17367, 0.07381, 0.25248, 0.029066, -0.080774, 0.030754, 0.13505, -0.058132, 0.1252, 0.0061509, 0.41101, -0.016148, 0.15751, -0.018453);
					sum0_1 = mac(sum0_1, w, x0_0, swapped0_0);
					w = real4x4(0.011626, -0.093537, -0.18467, 0.11033, -0.011626, -0.033406, -0.20146, -0.051226, 0.058131, -0.22048, -0.092335, -0.070928, -0.087197, 0.29397, -0.10912, -0.10639);
					sum0_2 = mac(sum0_2, w, x0_0, swapped0_0);
					w = real4x4(-0.048716, 0.016025, 0.026584, -0.042434, -0.032477, 0.048076, -0.018989, 0.1273, 0.044656, -0.024038, 0.015191, 0.24753, -0.13803, -0.096153, 0.018989, 0.070723);
					sum0_3 = mac(sum0_3, w, x0_0, swapped0_0);
					w = real4x4(0.32415, 0.38735, 0.23829, -0.20537, 0.051182, -0.14461, 0.02535, 0.085967, 0.21326, 0.52163, 0.086191, -0.0047759, -0.23885, 0.072305, -0.076051, 0.076415);
					sum0_0 = mac(sum0_0, w, x1_0, swapped1_0);
					w = real4x4(0.56367, -0.083969, 0.072697, 0.19683, 0.64, 0.045214, -0.16963, -0.036905, 0.0058715, -0.1744, 0.036349, 0.21528, -0.5989, 0.087199, 0.1777, -0.018453);
					sum0_1 = mac(sum0_1, w, x1_0, swapped1_0);
					w = real4x4(-0.063944, -0.25389, 0.34416, 0.20884, 0.15114, -0.0066812, 0.15109, -0.063047, -0.18021, -0.4276, 0.48686, 0.32312, 0.052318, 0.57459, 0.75547, 0.11033);
					sum0_2 = mac(sum0_2, w, x1_0, swapped1_0);
					w = real4x4(-0.073074, 0.040064, -0.030382, -0.37483, 0.31259, -0.064102, -0.0075955, -0.49506, 0.085253, 0.12019, 0.015191, -0.035361, 0.36131, -0.016025, 0.049371, -0.18388);
					sum0_3 = mac(sum0_3, w, x1_0, swapped1_0);
					w = real4x4(0.085303, -0.13428, -0.02028, 0.24835, 0.11089, -0.28922, -0.040561, 0.3773, -0.093833, -0.1756, 0.030421, -0.42983, 0.17061, -0.18076, 0.01014, -0.12895);
					sum0_0 = mac(sum0_0, w, x2_0, swapped2_0);
					w = real4x4(0.29358, 0.096887, -0.18982, 0.012302, 0.30532, -0.012918, 0.17367, 0.18453, 0.18789, -0.032296, -0.03231, -0.067659, -0.093944, -0.087199, 0.29483, 0.29524);
					sum0_1 = mac(sum0_1, w, x2_0, swapped2_0);
					w = real4x4(0.0, -0.066812, -0.48686, 0.12609, -0.0058131, -0.073494, -0.025182, -0.19308, 0.017439, 0.080175, 0.18467, -0.12215, 0.075571, 0.28729, -0.033577, 0.16156);
					sum0_2 = mac(sum0_2, w, x2_0, swapped2_0);
					w = real4x4(-0.036537, 0.040064, -0.064562, -0.36069, -0.081193, 0.048076, -0.087349, 0.15559, -0.12585, -0.080127, 0.0037978, -0.077795, -0.069014, 0.0080127, 0.018989, 0.021217);
					sum0_3 = mac(sum0_3, w, x2_0, swapped2_0);
					real4 x0_1 = widen(in0.zw);
					real4 swapped0_1 = widen_swapped(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 swapped1_1 = widen_swapped(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 swapped2_1 = widen_swapped(in2.zw);
					w = real4x4(0.66536, 0.067141, 0.01014, 0.014328, -0.10236, -0.12395, 0.1521, -0.038207, 0.18767, -0.10329, 0.065911, 0.10507, 0.051182, 0.0, 0.035491, 0.019104);
					sum0_0 = mac(sum0_0, w, x0_1, swapped0_1);
					w = real4x4(-0.052844, -0.087199, 0.012116, 0.018453, 0.0, -0.041984, -0.096929, 0.036905, -0.25835, 0.24222, -0.12116, 0.049207, -0.088073, 0.12272, 0.024232, -0.024603);
					sum0_1 = mac(sum0_1, w, x0_1, swapped0_1);
					w = real4x4(0.087197, 0.18707, 0.20146, -0.035464, 0.37785, -0.24052, -0.32737, -0.11033, 0.2674, -0.14699, 0.0083941, 0.22461, -0.14533, 0.18039, 0.48686, 0.14974);
					sum0_2 = mac(sum0_2, w, x0_1, swapped0_1);
					w = real4x4(0.12179, -0.072115, -0.011393, 0.21217, 0.39379, 0.016025, -0.015191, -0.0070723, 0.31259, 0.016025, 0.026584, -0.31825, -0.16239, 0.040064, 0.079753, -0.077795);
					sum0_3 = mac(sum0_3, w, x0_1, swapped0_1);
					w = real4x4(0.40092, 0.21692, 0.15717, -0.32954, -0.1962, -0.51647, 0.17745, -0.081191, -0.093833, 0.44933, 0.055771, -0.0047759, 0.23885, 0.036153, -0.02535, 0.085967);
					sum0_0 = mac(sum0_0, w, x1_1, swapped1_1);
					w = real4x4(0.41101, 0.25191, 0.092891, 0.018453, 0.11156, 0.11304, 0.22617, -0.092263, 0.052844, 0.32942, -0.15347, -0.10456, -0.38752, -0.019377, 0.22213, 0.45516);
					sum0_1 = mac(sum0_1, w, x1_1, swapped1_1);
					w = real4x4(-0.029066, 0.27393, -0.10073, -0.46891, 0.2209, -0.48773, -0.25182, 0.08669, -0.12789, -0.17371, -0.56241, 0.10639, 0.11626, -0.48773, -0.30219, 0.21673);
					sum0_2 = mac(sum0_2, w, x1_1, swapped1_1);
					w = real4x4(-0.2517, 0.10417, -0.049371, 0.0, 0.20298, 0.20833, 0.06836, 0.72845, -0.22734, 0.0, 0.12153, 0.67894, 0.28418, 0.016025, -0.079753, 0.45263);
					sum0_3 = mac(sum0_3, w, x1_1, swapped1_1);
					w = real4x4(-0.034121, 0.14461, -0.02535, -0.17671, 0.017061, 0.020659, 0.10647, 0.17193, 0.042652, -0.28406, 0.01521, -0.057311, -0.034121, 0.20659, -0.055771, 0.2388);
					sum0_0 = mac(sum0_0, w, x2_1, swapped2_1);
					w = real4x4(-0.07633, -0.019377, -0.3029, -0.25834, -0.14092, 0.12595, 0.48061, 0.10456, -0.19376, -0.38432, 0.044426, 0.049207, 0.41688, 0.041984, 0.012116, 0.036905);
					sum0_1 = mac(sum0_1, w, x2_1, swapped2_1);
					w = real4x4(0.09301, 0.073494, 0.10912, -0.090631, 0.063944, -0.31402, 0.050365, -0.011821, 0.058131, -0.1069, -0.43649, 0.13398, -0.058131, -0.12026, -0.0083941, 0.10245);
					sum0_2 = mac(sum0_2, w, x2_1, swapped2_1);
					w = real4x4(0.15021, 0.072115, -0.0075955, -0.1273, -0.016239, 0.08814, 0.14432, 0.13437, 0.11773, -0.08814, 0.12912, -0.23339, 0.028418, 0.072115, 0.049371, 0.035361);
					sum0_3 = mac(sum0_3, w, x2_1, swapped2_1);
				}
				{
					// Column 2 of the kernel, over input channels 0 to 7.
					int top = corner + 74;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 swapped0_0 = widen_swapped(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 swapped1_0 = widen_swapped(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 swapped2_0 = widen_swapped(in2.xy);
					w = real4x4(-0.017061, 0.036153, 0.0, 0.16716, -0.29003, -0.14461, 0.070981, -0.038207, 0.24738, -0.25307, -0.030421, -0.062087, 0.11942, -0.12912, -0.0050701, -0.0047759);
					sum0_0 = mac(sum0_0, w, x0_0, swapped0_0);
					w = real4x4(0.058715, 0.071051, 0.052503, 0.036905, 0.1233, 0.025837, 0.19386, -0.043056, 0.26422, 0.090428, 0.040387, 0.0, 0.2466, 0.0032296, 0.27059, 0.0);
					sum0_1 = mac(sum0_1, w, x0_0, swapped0_0);
					w = real4x4(-0.10464, 0.0, 0.041971, 0.051226, 0.12208, 0.12694, -0.11752, -0.027583, -0.011626, 0.29397, 0.041971, 0.11427, 0.23834, 0.033406, -0.21825, 0.015762);
					sum0_2 = mac(sum0_2, w, x0_0, swapped0_0);
					w = real4x4(-0.10961, 0.040064, 0.0075955, -0.070723, 0.11367, 0.016025, -0.0075955, 0.042434, 0.0040597, 0.016025, 0.0, 0.11316, 0.19892, -0.048076, 0.060764, 0.077795);
					sum0_3 = mac(sum0_3, w, x0_0, swapped0_0);
					w = real4x4(-0.085303, 0.36669, -0.070981, 0.24357, -0.085303, 0.34603, -0.096332, -0.066863, 0.46064, 0.098129, 0.030421, 0.02388, 0.085303, 0.051647, -0.045631, -0.095519);
					sum0_0 = mac(sum0_0, w, x1_0, swapped1_0);
					w = real4x4(0.21137, 0.0, 0.13328, 0.0061509, 0.082201, -0.019377, 0.16559, 0.067659, 0.58715, 0.058132, 0.3029, -0.043056, 0.11743, -0.016148, 0.10501, -0.030754);
					sum0_1 = mac(sum0_1, w, x1_0, swapped1_0);
					w = real4x4(0.32554, -0.16703, -0.38613, 0.29947, 0.26159, 0.29397, -0.27701, 0.24431, 0.20927, -0.073494, 0.47847, 0.090631, 0.13952, 0.040087, 0.2854, 0.20096);
					sum0_2 = mac(sum0_2, w, x1_0, swapped1_0);
					w = real4x4(0.31259, 0.024038, 0.015191, 0.084868, 0.0, 0.016025, 0.022787, 0.14852, -0.089313, 0.056089, -0.045573, -0.021217, -0.052776, -0.040064, -0.030382, -0.09194);
					sum0_3 = mac(sum0_3, w, x1_0, swapped1_0);
					w = real4x4(0.034121, 0.041317, -0.01014, -0.13373, 0.017061, -0.61459, 0.01014, -0.2388, 0.14502, 0.18076, 0.02028, -0.0095519, -0.10236, -0.10329, -0.050701, 0.22924);
					sum0_0 = mac(sum0_0, w, x2_0, swapped2_0);
					w = real4x4(0.064587, 0.041984, 0.13732, 0.0061509, -0.088073, -0.0096887, -0.40387, 0.061509, 0.41101, -0.093658, 0.14943, -0.018453, -0.046972, -0.025837, 0.11308, -0.030754);
					sum0_1 = mac(sum0_1, w, x2_0, swapped2_0);
					w = real4x4(-0.034879, 0.0, 0.15109, -0.13792, -0.098823, 0.36747, -0.075547, 0.13398, -0.017439, -0.020044, -0.025182, 0.063047, 0.034879, -0.15367, -0.10073, -0.1458);
					sum0_2 = mac(sum0_2, w, x2_0, swapped2_0);
					w = real4x4(0.085253, 0.056089, 0.083551, -0.18388, -0.044656, 0.056089, -0.060764, -0.41019, 0.14209, -0.096153, 0.053169, 0.09194, 0.064955, -0.080127, 0.015191, 0.26168);
					sum0_3 = mac(sum0_3, w, x2_0, swapped2_0);
					real4 x0_1 = widen(in0.zw);
					real4 swapped0_1 = widen_swapped(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 swapped1_1 = widen_swapped(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 swapped2_1 = widen_swapped(in2.zw);
					w = real4x4(-0.29003, -0.010329, 0.0, -0.19581, -0.13648, -0.22725, -0.13689, -0.019104, 0.025591, 0.020659, -0.086191, 0.02388, 0.0085303, 0.051647, 0.070981, 0.0095519);
					sum0_0 = mac(sum0_0, w, x0_1, swapped0_1);
					w = real4x4(-0.0058715, -0.07751, -0.26656, 0.0, 0.14092, 0.054903, -0.056542, 0.0061509, 0.0058715, 0.25191, -0.076736, 0.012302, -0.14092, -0.016148, -0.044426, 0.043056);
					sum0_1 = mac(sum0_1, w, x0_1, swapped0_1);
					w = real4x4(0.16858, 0.0, 0.041971, -0.051226, 0.063944, 0.13362, -0.12591, -0.011821, 0.063944, 0.05345, 0.025182, 0.090631, -0.10464, 0.040087, -0.11752, 0.12609);
					sum0_2 = mac(sum0_2, w, x0_1, swapped0_1);
					w = real4x4(0.12179, -0.040064, 0.053169, 0.035361, -0.044656, 0.032051, -0.083551, 0.035361, -0.044656, 0.080127, 0.03418, 0.099012, -0.036537, -0.040064, 0.1747, -0.063651);
					sum0_3 = mac(sum0_3, w, x0_1, swapped0_1);
					w = real4x4(-0.11942, -0.056811, -0.0050701, 0.15761, 0.051182, -0.10329, 0.1014, 0.0, 0.0085303, -0.051647, -0.045631, 0.038207, -0.12795, -0.025823, 0.01014, 0.02388);
					sum0_0 = mac(sum0_0, w, x1_1, swapped1_1);
					w = real4x4(0.18789, -0.13241, 0.39176, -0.0061509, 0.12917, 0.28097, 0.36752, 0.024603, 0.052844, 0.16148, 0.33118, 0.0, 0.070458, 0.07751, 0.27059, -0.079961);
					sum0_1 = mac(sum0_1, w, x1_1, swapped1_1);
					w = real4x4(0.33135, -0.0066812, 0.10912, 0.25613, 0.046505, 0.040087, 0.21825, 0.12215, 0.063944, -0.29397, 0.033577, 0.011821, 0.44761, 0.026725, 0.10073, 0.17732);
					sum0_2 = mac(sum0_2, w, x1_1, swapped1_1);
					w = real4x4(0.42626, 0.024038, 0.03418, -0.28289, 0.11367, 0.0080127, -0.26584, 0.09194, 0.14209, -0.096153, 0.45194, -0.1273, 0.0040597, 0.0, 0.27344, -0.049506);
					sum0_3 = mac(sum0_3, w, x1_1, swapped1_1);
					w = real4x4(-0.093833, -0.12912, -0.01014, 0.2388, -0.093833, -0.29955, 0.0050701, -0.042983, 0.085303, -0.48548, -0.02028, -0.10029, 0.11942, -0.056811, 0.0, 0.10029);
					sum0_0 = mac(sum0_0, w, x2_1, swapped2_1);
					w = real4x4(-0.23486, -0.016148, -0.19386, 0.024603, -0.11156, 0.18732, 0.25848, 0.012302, 0.029358, 0.0032296, 0.15347, -0.018453, -0.070458, -0.0064592, -0.14539, 0.024603);
					sum0_1 = mac(sum0_1, w, x2_1, swapped2_1);
					w = real4x4(0.029066, 0.040087, 0.10912, -0.08275, -0.040692, 0.060131, -0.20985, -0.08275, 0.11626, -0.073494, -0.20146, -0.035464, -0.23834, -0.046769, -0.10073, -0.019702);
					sum0_2 = mac(sum0_2, w, x2_1, swapped2_1);
					w = real4x4(-0.089313, -0.024038, 0.049371, -0.084868, -0.016239, 0.048076, 0.30002, 0.042434, 0.060895, 0.056089, 0.0075955, 0.021217, -0.20298, -0.0080127, 0.0075955, -0.11316);
					sum0_3 = mac(sum0_3, w, x2_1, swapped2_1);
				}
				{
					// Column 0 of the kernel, over input channels 8 to 15.
					int top = corner + 1;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 swapped0_0 = widen_swapped(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 swapped1_0 = widen_swapped(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 swapped2_0 = widen_swapped(in2.xy);
					w = real4x4(-0.051182, 0.020659, -0.23322, 0.028656, 0.085303, -0.10329, 0.1521, -0.033432, 0.025591, 0.067141, -0.17745, 0.12895, 0.12795, -0.030988, 0.17238, 0.090743);
					sum0_0 = mac(sum0_0, w, x0_0, swapped0_0);
					w = real4x4(-0.15853, -0.035525, -0.0040387, -0.055358, 0.34055, -0.016148, -0.024232, -0.0061509, -0.093944, 0.022607, -0.036349, -0.17838, 0.058715, 0.0064592, -0.10905, 0.012302);
					sum0_1 = mac(sum0_1, w, x0_0, swapped0_0);
					w = real4x4(-0.075571, -0.22048, 0.0083941, -0.08275, 0.0, -0.20044, -0.11752, -0.039405, 0.034879, -0.093537, -0.16788, -0.18126, -0.023253, -0.020044, 0.20985, -0.24825);
					sum0_2 = mac(sum0_2, w, x0_0, swapped0_0);
					w = real4x4(-0.14615, -0.11218, -0.018989, -0.077795, 0.0040597, -0.024038, 0.026584, 0.16974, 0.016239, -0.024038, 0.015191, -0.0070723, -0.077134, -0.064102, 0.022787, -0.19802);
					sum0_3 = mac(sum0_3, w, x0_0, swapped0_0);
					w = real4x4(-0.042652, -0.25823, 0.045631, -0.028656, 0.24738, -0.041317, -0.02535, -0.014328, 0.034121, 0.036153, -0.040561, -0.23402, -0.025591, 0.030988, 0.11154, 0.0095519);
					sum0_0 = mac(sum0_0, w, x1_0, swapped1_0);
					w = real4x4(-0.13505, 0.048444, 0.1777, -0.036905, 0.23486, 0.058132, -0.10097, -0.7258, -0.046972, 0.016148, 0.10501, 0.57203, -0.17615, 0.025837, -0.38368, -0.47977);
					sum0_1 = mac(sum0_1, w, x1_0, swapped1_0);
					w = real4x4(-0.087197, -0.020044, 0.067153, 0.10245, -0.046505, -0.14699, -0.025182, -0.031524, 0.023253, 0.0, 0.058759, 0.26401, -0.0058131, -0.040087, 0.16788, -0.10639);
					sum0_2 = mac(sum0_2, w, x1_0, swapped1_0);
					w = real4x4(-0.097432, -0.1282, 0.011393, -0.084868, -0.22734, 0.12019, -0.03418, -0.28996, 0.028418, 0.0, -0.015191, -0.0070723, 0.044656, -0.064102, -0.026584, -0.34654);
					sum0_3 = mac(sum0_3, w, x1_0, swapped1_0);
					w = real4x4(-0.23885, 0.0051647, 0.030421, -0.0095519, 0.2815, -0.020659, -0.01521, 0.090743, 0.085303, -0.11879, -0.091261, 0.081191, 0.034121, 0.10846, -0.0050701, 0.1194);
					sum0_0 = mac(sum0_0, w, x2_0, swapped2_0);
					w = real4x4(0.023486, -0.064592, 0.06462, 0.10456, 0.52844, 0.035525, -0.076736, 0.018453, 0.017615, -0.012918, -0.080774, 0.098414, 0.088073, -0.012918, -0.31098, -0.079961);
					sum0_1 = mac(sum0_1, w, x2_0, swapped2_0);
					w = real4x4(-0.09301, -0.41424, 0.075547, -0.043345, -0.023253, -0.24721, -0.075547, 0.019702, -0.029066, -0.040087, -0.15109, 0.1458, 0.011626, 0.080175, -0.067153, -0.11821);
					sum0_2 = mac(sum0_2, w, x2_0, swapped2_0);
					w = real4x4(-0.036537, -0.096153, -0.0075955, 0.035361, 0.069014, 0.08814, 0.0075955, 0.09194, -0.0081193, 0.08814, -0.026584, 0.26875, -0.020298, 0.0, 0.0, 0.1273);
					sum0_3 = mac(sum0_3, w, x2_0, swapped2_0);
					real4 x0_1 = widen(in0.zw);
					real4 swapped0_1 = widen_swapped(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 swapped1_1 = widen_swapped(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 swapped2_1 = widen_swapped(in2.zw);
					w = real4x4(0.059712, 0.087799, 0.070981, -0.0047759, 0.22179, 0.087799, -0.055771, -0.0047759, 0.017061, -0.20142, 0.47659, -0.033432, 0.076773, 0.061976, 0.11154, -0.24357);
					sum0_0 = mac(sum0_0, w, x0_1, swapped0_1);
					w = real4x4(0.14679, -0.0032296, 0.092891, 0.092263, 0.093944, -0.061362, 0.1777, -0.18453, 0.082201, 0.012918, 0.080774, 0.018453, -0.2055, 0.012918, 0.0, 0.07381);
					sum0_1 = mac(sum0_1, w, x0_1, swapped0_1);
					w = real4x4(0.029066, -0.020044, 0.11752, -0.066988, -0.023253, 0.080175, -0.34416, -0.023643, -0.0058131, 0.34074, 0.19307, -0.023643, -0.029066, 0.10022, 0.20146, -0.08669);
					sum0_2 = mac(sum0_2, w, x0_1, swapped0_1);
					w = real4x4(0.032477, 0.0, -0.045573, 0.36069, -0.040597, 0.08814, -0.015191, -0.063651, -0.020298, -0.016025, 0.0037978, 0.16266, -0.0040597, -0.16827, 0.011393, 0.035361);
					sum0_3 = mac(sum0_3, w, x0_1, swapped0_1);
					w = real4x4(0.21326, -0.0051647, 0.25857, 0.042983, 0.15355, 0.025823, -0.035491, -0.095519, -0.059712, 0.28406, -0.19773, -0.24357, -0.10236, 0.10329, 0.035491, 0.038207);
					sum0_0 = mac(sum0_0, w, x1_1, swapped1_1);
					w = real4x4(0.046972, -0.029066, 0.044426, -0.24603, 0.0, 0.090428, -0.028271, 0.3506, 0.33468, 0.012918, 0.06462, -0.0061509, 0.30532, -0.0096887, -0.10501, -0.3629);
					sum0_1 = mac(sum0_1, w, x1_1, swapped1_1);
					w = real4x4(-0.017439, -0.086856, -0.016788, 0.059107, 0.023253, 0.13362, 0.31898, 0.13398, -0.069758, -0.38083, 0.24343, 0.14974, -0.058131, -0.30066, -0.033577, 0.031524);
					sum0_2 = mac(sum0_2, w, x1_1, swapped1_1);
					w = real4x4(-0.10149, 0.056089, -0.022787, -0.3324, -0.020298, 0.024038, 0.015191, 0.38898, 0.016239, 0.072115, 0.0037978, 0.056578, -0.077134, 0.20833, 0.0, -0.049506);
					sum0_3 = mac(sum0_3, w, x1_1, swapped1_1);
					w = real4x4(0.11089, 0.046482, -0.01521, -0.18626, 0.11942, -0.056811, 0.0, 0.16716, -0.059712, -0.26856, 0.02535, -0.37252, -0.034121, 0.26856, -0.060841, -0.22447);
					sum0_0 = mac(sum0_0, w, x2_1, swapped2_1);
					w = real4x4(0.052844, 0.032296, -0.020194, 0.098414, 0.088073, -0.0096887, -0.13328, -0.16607, -0.023486, -0.012918, 0.020194, -0.14762, -0.035229, 0.0096887, 0.016155, 0.14147);
					sum0_1 = mac(sum0_1, w, x2_1, swapped2_1);
					w = real4x4(-0.017439, -0.066812, 0.083941, 0.051226, -0.034879, 0.13362, -0.075547, -0.074869, -0.023253, 0.046769, -0.016788, 0.035464, 0.052318, 0.16035, 0.26022, -0.0039405);
					sum0_2 = mac(sum0_2, w, x2_1, swapped2_1);
					w = real4x4(0.032477, 0.016025, 0.0, -0.15559, -0.0081193, -0.080127, 0.0, 0.014145, 0.0081193, 0.0080127, 0.015191, 0.12023, 0.056835, 0.23237, -0.0037978, -0.021217);
					sum0_3 = mac(sum0_3, w, x2_1, swapped2_1);
				}
				{
					// Column 1 of the kernel, over input channels 8 to 15.
					int top = corner + 38;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 swapped0_0 = widen_swapped(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 swapped1_0 = widen_swapped(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 swapped2_0 = widen_swapped(in2.xy);
					w = real4x4(-0.20473, -0.44416, 0.14703, -0.0047759, -0.059712, -0.041317, -0.050701, 0.076415, -0.49476, -0.15494, -0.16731, 0.20059, -1.0151, 0.046482, -0.040561, -0.0095519);
					sum0_0 = mac(sum0_0, w, x0_0, swapped0_0);
					w = real4x4(-0.13505, 0.080739, 0.072697, -0.067659, 0.064587, 0.0032296, 0.0, 0.0, -0.24073, 0.058132, 0.10905, 0.043056, 0.029358, 0.019377, 0.19386, -0.16607);
					sum0_1 = mac(sum0_1, w, x0_0, swapped0_0);
					w = real4x4(-0.20927, 0.44096, -0.016788, -0.18126, 0.063944, -0.15367, -0.016788, 0.051226, -0.069758, -0.14699, -0.29379, 0.1655, -0.15695, 0.1069, 0.17628, -0.17338);
					sum0_2 = mac(sum0_2, w, x0_0, swapped0_0);
					w = real4x4(-0.24764, 0.032051, 0.015191, -0.014145, 0.10149, 0.016025, -0.0037978, -0.042434, -0.2517, -0.024038, 0.0, 0.063651, -0.22328, -0.016025, -0.0037978, -0.070723);
					sum0_3 = mac(sum0_3, w, x0_0, swapped0_0);
					w = real4x4(-0.13648, 0.16527, -0.0050701, 0.277, -0.21326, 0.072305, 0.1014, -0.42506, -0.16208, -0.087799, -0.10647, 0.31999, -0.051182, -0.036153, 0.10647, 0.033432);
					sum0_0 = mac(sum0_0, w, x1_0, swapped1_0);
					w = real4x4(0.070458, 0.13887, -0.36349, -0.23373, -0.058715, -0.093658, 0.06462, -0.73195, 0.14679, -0.067821, 0.076736, -0.31984, -0.14679, -0.10335, -0.068658, -0.012302);
					sum0_1 = mac(sum0_1, w, x1_0, swapped1_0);
					w = real4x4(-0.09301, 0.61467, -0.5708, 0.17732, 0.19183, -0.05345, 0.39452, 0.070928, 0.0, 0.44764, 0.20985, -0.18126, 0.069758, -0.79507, -0.18467, 0.011821);
					sum0_2 = mac(sum0_2, w, x1_0, swapped1_0);
					w = real4x4(-0.0081193, -0.048076, -0.045573, -0.57993, 0.40191, -0.040064, -0.030382, -0.64358, -0.36131, -0.032051, -0.10254, 0.10608, 0.17051, 0.0, 0.011393, -0.035361);
					sum0_3 = mac(sum0_3, w, x1_0, swapped1_0);
					w = real4x4(-0.068242, -0.025823, -0.030421, 0.042983, -0.23032, 0.067141, 0.060841, 0.10507, 0.034121, -0.036153, -0.13689, -0.038207, -0.051182, 0.13428, -0.0050701, 0.1194);
					sum0_0 = mac(sum0_0, w, x2_0, swapped2_0);
					w = real4x4(-0.19963, -0.0064592, -0.10501, -0.15992, 0.2055, 0.0064592, 0.11712, 0.061509, 0.088073, -0.064592, 0.23828, 0.049207, 0.11156, 0.07428, 0.26656, -0.27679);
					sum0_1 = mac(sum0_1, w, x2_0, swapped2_0);
					w = real4x4(-0.19183, 0.58795, -0.15109, -0.066988, 0.081384, -0.05345, 0.11752, 0.019702, 0.029066, -0.060131, -0.12591, 0.078809, -0.046505, -0.033406, 0.016788, -0.15762);
					sum0_2 = mac(sum0_2, w, x2_0, swapped2_0);
					w = real4x4(-0.26388, 0.080127, 0.041776, 0.035361, -0.020298, -0.024038, -0.049371, 0.2051, 0.052776, -0.0080127, 0.041776, 0.22631, -0.048716, 0.024038, 0.083551, -0.084868);
					sum0_3 = mac(sum0_3, w, x2_0, swapped2_0);
					real4 x0_1 = widen(in0.zw);
					real4 swapped0_1 = widen_swapped(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 swapped1_1 = widen_swapped(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 swapped2_1 = widen_swapped(in2.zw);
					w = real4x4(0.068242, 0.067141, 0.12168, 0.15283, -0.35827, 0.20659, 0.0, 0.12417, -0.21326, 0.020659, 0.045631, -0.090743, -0.21326, -0.082635, -0.02028, -0.10507);
					sum0_0 = mac(sum0_0, w, x0_1, swapped0_1);
					w = real4x4(0.36403, -0.10981, -0.23425, -0.098414, 0.11743, -0.090428, -0.072697, 0.036905, -0.1233, -0.0096887, 0.052503, -0.07381, 0.14679, 0.16794, -0.024232, 0.07381);
					sum0_1 = mac(sum0_1, w, x0_1, swapped0_1);
					w = real4x4(0.029066, 0.05345, 0.1427, 0.039405, -0.040692, 0.23384, 0.17628, 0.28765, -0.017439, -0.19376, 0.10912, -0.090631, -0.15114, -0.1069, -0.016788, 0.059107);
					sum0_2 = mac(sum0_2, w, x0_1, swapped0_1);
					w = real4x4(0.15021, 0.0, 0.018989, -0.28996, -0.032477, 0.0, 0.026584, -0.10608, 0.032477, 0.032051, -0.022787, 0.014145, -0.12179, -0.072115, 0.0037978, 0.049506);
					sum0_3 = mac(sum0_3, w, x0_1, swapped0_1);
					w = real4x4(-0.11089, 0.35636, 0.12675, -0.095519, -0.23885, -0.1601, 0.01521, -0.047759, -0.17061, 0.1601, -0.17238, 0.22924, -0.3668, 0.34087, 0.22308, 0.12895);
					sum0_0 = mac(sum0_0, w, x1_1, swapped1_1);
					w = real4x4(0.093944, 0.019377, 0.18982, 0.13532, -0.41688, 0.07428, -0.028271, 0.10456, -0.26422, -0.051673, -0.35945, 0.44286, -0.1644, -0.17117, -0.12924, 0.17222);
					sum0_1 = mac(sum0_1, w, x1_1, swapped1_1);
					w = real4x4(0.046505, 0.6414, -0.17628, 0.015762, 0.087197, 0.073494, -0.29379, -0.08275, 0.12208, -0.14031, 0.9989, -0.22461, 0.19183, 0.10022, 0.016788, 0.066988);
					sum0_2 = mac(sum0_2, w, x1_1, swapped1_1);
					w = real4x4(0.21516, 0.1282, -0.0037978, 0.1273, 0.056835, 0.056089, -0.018989, 0.60115, -0.052776, -0.064102, 0.12533, 0.070723, 0.15021, 0.08814, -0.045573, -0.8416);
					sum0_3 = mac(sum0_3, w, x1_1, swapped1_1);
					w = real4x4(0.0085303, 0.2479, -0.086191, 0.1194, 0.15355, -0.21692, -0.045631, 0.052535, -0.042652, -0.30471, -0.040561, 0.36775, -0.12795, 0.38735, -0.081121, -0.18149);
					sum0_0 = mac(sum0_0, w, x2_1, swapped2_1);
					w = real4x4(0.29945, 0.029066, -0.33118, -0.15992, -0.082201, 0.0064592, -0.028271, 0.061509, -0.058715, -0.071051, 0.0040387, 0.22143, -0.51082, 0.10012, -0.27867, -0.086112);
					sum0_1 = mac(sum0_1, w, x2_1, swapped2_1);
					w = real4x4(0.017439, 0.47437, 0.025182, -0.12215, -0.058131, 0.17371, -0.18467, 0.10245, -0.063944, 0.19376, 0.025182, -0.10245, -0.075571, -0.12694, 0.1427, -0.051226);
					sum0_2 = mac(sum0_2, w, x2_1, swapped2_1);
					w = real4x4(-0.073074, 0.16025, 0.049371, 0.049506, -0.10555, 0.016025, -0.037978, 0.14852, 0.0, -0.072115, -0.022787, -0.035361, -0.044656, 0.072115, -0.06836, 0.21924);
					sum0_3 = mac(sum0_3, w, x2_1, swapped2_1);
				}
				{
					// Column 2 of the kernel, over input channels 8 to 15.
					int top = corner + 75;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 swapped0_0 = widen_swapped(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 swapped1_0 = widen_swapped(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 swapped2_0 = widen_swapped(in2.xy);
					w = real4x4(-0.13648, -0.051647, -0.01521, -0.062087, 0.45211, -0.30988, 0.01521, 0.033432, 0.12795, 0.50614, -0.040561, -0.02388, 0.1962, -0.23241, 0.055771, 0.0);
					sum0_0 = mac(sum0_0, w, x0_0, swapped0_0);
					w = real4x4(-0.12917, -0.0032296, 0.052503, 0.0, 0.088073, -0.019377, 0.23425, -0.012302, 0.12917, 0.035525, 0.036349, -0.036905, -0.37578, -0.0032296, -0.056542, 0.024603);
					sum0_1 = mac(sum0_1, w, x0_0, swapped0_0);
					w = real4x4(-0.29066, -0.18039, -0.067153, -0.17338, 0.058131, 0.046769, 0.083941, 0.011821, -0.43598, 0.020044, -0.12591, 0.08275, -0.27322, 0.020044, 0.025182, -0.17732);
					sum0_2 = mac(sum0_2, w, x0_0, swapped0_0);
					w = real4x4(-0.11367, -0.024038, 0.011393, -0.13437, -0.11773, 0.032051, 0.087349, 0.12023, -0.2923, -0.024038, -0.041776, 0.21924, -0.13803, 0.0080127, -0.049371, -0.12023);
					sum0_3 = mac(sum0_3, w, x0_0, swapped0_0);
					w = real4x4(-0.14502, -0.26856, -0.055771, 0.019104, -0.13648, -0.33054, 0.030421, -0.033432, -0.025591, 0.32537, -0.25857, -0.24835, 0.017061, -0.38218, -0.070981, 0.052535);
					sum0_0 = mac(sum0_0, w, x1_0, swapped1_0);
					w = real4x4(-0.31119, -0.051673, -0.44022, -0.024603, -0.30532, 0.019377, -0.35541, 0.036905, 0.0058715, 0.10658, 0.0, 0.018453, -0.69871, -0.022607, -0.37156, -0.10456);
					sum0_1 = mac(sum0_1, w, x1_0, swapped1_0);
					w = real4x4(-0.081384, 0.040087, -0.20146, 0.27583, -0.51737, -0.020044, 0.067153, -0.21278, -0.69176, 0.066812, -0.092335, 0.059107, -0.058131, -0.15367, 0.083941, 0.11427);
					sum0_2 = mac(sum0_2, w, x1_0, swapped1_0);
					w = real4x4(-0.17457, 0.016025, -0.0037978, -0.16974, -0.10149, -0.080127, 0.19748, -0.24753, -0.32883, 0.024038, 0.0075955, -0.2546, -0.17051, 0.016025, 0.064562, -0.32533);
					sum0_3 = mac(sum0_3, w, x1_0, swapped1_0);
					w = real4x4(-0.12795, -0.030988, 0.01521, 0.019104, 0.068242, -0.015494, -0.01521, 0.019104, -0.034121, -0.051647, -0.045631, -0.18626, 0.059712, -0.015494, 0.045631, 0.0095519);
					sum0_0 = mac(sum0_0, w, x2_0, swapped2_0);
					w = real4x4(-0.21725, -0.064592, -0.16155, 0.024603, -0.046972, -0.058132, 0.19386, 0.0061509, 0.0, 0.061362, 0.11712, -0.067659, -0.0058715, 0.0032296, -0.4483, -0.024603);
					sum0_1 = mac(sum0_1, w, x2_0, swapped2_0);
					w = real4x4(-0.20346, 0.17371, 0.067153, -0.011821, 0.046505, -0.19376, 0.050365, -0.047285, 0.09301, -0.20712, -0.26022, -0.18126, -0.1337, 0.05345, 0.13431, -0.29947);
					sum0_2 = mac(sum0_2, w, x2_0, swapped2_0);
					w = real4x4(-0.18674, -0.056089, -0.011393, -0.049506, -0.024358, -0.12019, 0.0037978, 0.14145, 0.052776, 0.0080127, -0.0037978, 0.28996, -0.060895, 0.0080127, -0.03418, 0.035361);
					sum0_3 = mac(sum0_3, w, x2_0, swapped2_0);
					real4 x0_1 = widen(in0.zw);
					real4 swapped0_1 = widen_swapped(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 swapped1_1 = widen_swapped(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 swapped2_1 = widen_swapped(in2.zw);
					w = real4x4(-0.11089, 0.18076, -0.040561, 0.047759, 0.0, -0.010329, -0.0050701, 0.21014, 0.24738, -0.21175, 0.01521, -0.062087, -0.17061, 0.16527, 0.01521, 0.047759);
					sum0_0 = mac(sum0_0, w, x0_1, swapped0_1);
					w = real4x4(-0.052844, -0.019377, -0.12924, 0.012302, 0.25248, 0.022607, 0.056542, -0.030754, 0.041101, -0.019377, -0.16963, -0.024603, 0.099816, 0.019377, 0.048465, -0.0061509);
					sum0_1 = mac(sum0_1, w, x0_1, swapped0_1);
					w = real4x4(0.23834, 0.040087, 0.33577, 0.0078809, 0.11045, 0.10022, 0.058759, 0.043345, 0.24415, -0.0066812, 0.092335, -0.090631, 0.069758, 0.26057, -0.033577, 0.063047);
					sum0_2 = mac(sum0_2, w, x0_1, swapped0_1);
					w = real4x4(0.14209, 0.048076, -0.064562, -0.056578, 0.093372, 0.016025, -0.015191, -0.28996, 0.16645, -0.040064, -0.083551, -0.028289, 0.036537, -0.080127, -0.064562, 0.0070723);
					sum0_3 = mac(sum0_3, w, x0_1, swapped0_1);
					w = real4x4(-0.042652, -0.5991, -0.040561, 0.042983, -0.0085303, 0.49064, 0.035491, 0.02388, 0.14502, -0.036153, -0.035491, 0.0047759, 0.31562, 0.27889, -0.050701, -0.095519);
					sum0_0 = mac(sum0_0, w, x1_1, swapped1_1);
					w = real4x4(-0.046972, -0.012918, 0.27059, -0.012302, 0.41101, -0.16794, -0.076736, -0.018453, -0.070458, 0.0064592, -0.25444, -0.036905, -0.42862, 0.054903, -0.068658, -0.018453);
					sum0_1 = mac(sum0_1, w, x1_1, swapped1_1);
					w = real4x4(-0.046505, 0.35411, -0.025182, -0.1458, -0.24415, 0.11358, -0.41131, 0.22461, -0.38948, 0.19376, 0.17628, 0.43739, -0.23253, -0.0066812, 0.083941, -0.23643);
					sum0_2 = mac(sum0_2, w, x1_1, swapped1_1);
					w = real4x4(-0.12179, 0.048076, 0.18229, 0.10608, 0.4831, -0.016025, 0.015191, 0.33947, -0.19892, 0.024038, -0.11014, -0.042434, -0.15021, -0.056089, 0.041776, 0.10608);
					sum0_3 = mac(sum0_3, w, x1_1, swapped1_1);
					w = real4x4(-0.0085303, 0.30471, 0.040561, -0.1194, 0.11942, -0.0051647, -0.040561, -0.076415, 0.025591, -0.020659, 0.040561, -0.16716, 0.068242, -0.067141, -0.01014, -0.052535);
					sum0_0 = mac(sum0_0, w, x2_1, swapped2_1);
					w = real4x4(0.058715, -0.038755, -0.24636, -0.0061509, 0.38165, -0.083969, -0.26656, -0.036905, 0.070458, 0.090428, 0.036349, 0.0061509, 0.17615, -0.10981, 0.028271, -0.055358);
					sum0_1 = mac(sum0_1, w, x2_1, swapped2_1);
					w = real4x4(-0.063944, 0.44764, -0.041971, 0.10245, 0.19183, 0.12694, 0.22664, -0.14974, 0.058131, -0.48105, -0.0083941, -0.18914, 0.052318, 0.033406, 0.0083941, 0.0078809);
					sum0_2 = mac(sum0_2, w, x2_1, swapped2_1);
					w = real4x4(0.028418, -0.032051, -0.060764, -0.32533, 0.048716, -0.016025, 0.041776, -0.070723, 0.0040597, 0.016025, -0.045573, 0.17681, -0.040597, -0.11218, 0.094944, 0.09194);
					sum0_3 = mac(sum0_3, w, x2_1, swapped2_1);
				}
			}
			barrier();
			if (thread < 256) {
				// Bias and activation, and back into the tile.
				real4 constant0_0 = real4(0.0077314, 0.19654, -0.1504, 0.038289);
				real4 constant0_1 = real4(0.14045, -0.12896, -0.32225, -0.056469);
				real4 constant0_2 = real4(-0.079781, 0.18382, 0.14019, 0.076729);
				real4 constant0_3 = real4(-0.063986, -0.24481, -0.093359, 0.066023);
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
			int i = thread + n * 256;
			if (i < 256) {
				int square = i >> 2;
				ivec2 offset = ivec2(square & 7, square >> 3) * 2 + (ivec2(i, i >> 1) & ivec2(1));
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

//!DESC small fp32: pass 7 of 7
//!HOOK LUMA
//!BIND LUMA
//!BIND up811c9dc5_pass2
//!BIND up811c9dc5_pass1
//!BIND up811c9dc5_pass6
//!COMPUTE 32 32 256 1
//!WIDTH LUMA.w 2 *
//!HEIGHT LUMA.h 2 *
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

// A workgroup keeps 16x16 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 18x18 pixels, whose border goes stale as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared uvec4 tile[666];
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

shared uint source_tile[400];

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
	ivec2 origin = ivec2(gl_WorkGroupID.xy) * ivec2(16, 16);
	// The network runs only in tiles that are near detail.
	float4 flags = float4(widen(read_1(0, ivec2(gl_WorkGroupID.xy) * ivec2(1, 1) + ivec2(0, 0), ((size - 1) / ivec2(16, 16) + 1) * ivec2(1, 1))));
	bool busy = flags.x <= 0.0;
	bool partly_calm = flags.y > 0.0;

	// Has the picture other channels here? Each fetch blends 2x2 pixels.
	if (thread == 0) { set_cell(0, uvec4(0u)); }
	float others = 0.0;
	{
		ivec2 first = origin * 1 + 0;
		int count = ((16 * 1 + 1) / 2 + 1) * 9;
		int i = thread;
		ROLLED while (i < count) {
			int square0 = min(i, count - 1);
			others += other_channels_at(clamp(float2(first + ivec2(square0 % 9, square0 / 9) * 2), float2(0.5), float2(size) - 0.5));
			i += 256;
		}
	}
	barrier();
	if (others > 0.0) { set_cell(0, uvec4(1u)); }
	barrier();
	bool has_others = cell(0).x > 0u;
	barrier();
	if (busy) {

		// layers[10]: 3x3 convolution, 16 to 4 channels, in fp32
		// Load layers[8] into the tile.
		UNROLLED for (int n = 0; n < 2; n++) {
			int i = min(thread + n * 256, 323);
			int square = i >> 2;
			ivec2 offset = ivec2(remainder(square, 9), quotient(square, 9)) * 2 + (ivec2(i, i >> 1) & ivec2(1)) - 1;
			ivec2 pixel = origin + offset;
			ivec2 nearest = clamp(pixel, ivec2(0), size - 1);
			set_cell(cell_at(offset), uvec4(read_5(2 * 0, nearest, size), read_5(2 * 0 + 1, nearest, size)));
			set_cell(cell_at(offset) + 1, uvec4(read_5(2 * 1, nearest, size), read_5(2 * 1 + 1, nearest, size)));
		}
		{
			// A thread computes 1x1 pixels of 4 channels: sumR_N holds channels 4N to 4N + 3 of row R.
			int team = thread >> 4;
			int group = team >> 4;
			ivec2 offset = ivec2(thread & 15, (team & 15) * 1);
			int corner = cell_at(offset - 1);
			real4 sum0_0 = real4(0);
			barrier();
			if (thread < 256) {
				{
					// Column 0 of the kernel, over input channels 0 to 7.
					int top = corner;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 swapped0_0 = widen_swapped(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 swapped1_0 = widen_swapped(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 swapped2_0 = widen_swapped(in2.xy);
					w = real4x4(-0.0038091, 0.0020318, -0.0014915, 0.0, 0.013332, 0.0, 0.0, -0.0030695, 0.0038091, 0.0060953, 0.002983, 0.0061389, -0.0076181, -0.0040635, -0.016407, -0.0030695);
					sum0_0 = mac(sum0_0, w, x0_0, swapped0_0);
					w = real4x4(0.019045, -0.016254, -0.0044746, 0.0046042, -0.11999, -0.0060953, -0.002983, -0.0030695, -0.0076181, 0.0, 0.0044746, 0.036834, -0.0076181, -0.0040635, 0.089491, 0.0030695);
					sum0_0 = mac(sum0_0, w, x1_0, swapped1_0);
					w = real4x4(0.022854, 0.028445, -0.0014915, 0.0, 0.030473, -0.026413, -0.0014915, -0.0030695, 0.011427, 0.0, 0.037288, -0.044507, 0.0019045, 0.0020318, -0.011932, -0.02916);
					sum0_0 = mac(sum0_0, w, x2_0, swapped2_0);
					real4 x0_1 = widen(in0.zw);
					real4 swapped0_1 = widen_swapped(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 swapped1_1 = widen_swapped(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 swapped2_1 = widen_swapped(in2.zw);
					w = real4x4(0.019045, 0.0020318, 0.023864, 0.0030695, 0.0057136, -0.010159, 0.0014915, 0.0092084, -0.022854, 0.0020318, 0.0074576, 0.0, 0.0038091, -0.0020318, -0.002983, -0.0061389);
					sum0_0 = mac(sum0_0, w, x0_1, swapped0_1);
					w = real4x4(-0.0419, 0.012191, -0.074576, 0.0076737, -0.070468, 0.032508, -0.010441, 0.013813, 0.019045, 0.0040635, -0.011932, 0.0076737, -0.0076181, 0.024381, -0.023864, 0.010743);
					sum0_0 = mac(sum0_0, w, x1_1, swapped1_1);
					w = real4x4(0.015236, -0.0040635, 0.023864, 0.0030695, -0.0095227, -0.0020318, 0.0014915, 0.0030695, -0.0057136, 0.0040635, -0.0059661, 0.0, -0.0038091, -0.0060953, -0.034305, 0.010743);
					sum0_0 = mac(sum0_0, w, x2_1, swapped2_1);
				}
				{
					// Column 1 of the kernel, over input channels 0 to 7.
					int top = corner + 37;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 swapped0_0 = widen_swapped(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 swapped1_0 = widen_swapped(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 swapped2_0 = widen_swapped(in2.xy);
					w = real4x4(-0.0076181, 0.048762, 0.0, -0.0030695, 0.039995, 0.0040635, -0.016407, 0.0015347, -0.019045, -0.018286, -0.002983, -0.038368, 0.038091, -0.0060953, -0.020881, 0.0046042);
					sum0_0 = mac(sum0_0, w, x0_0, swapped0_0);
					w = real4x4(-0.039995, -0.062985, -0.020881, -0.024556, 0.053327, 0.038604, 0.052203, -0.013813, 0.019045, -0.022349, 0.002983, 0.036834, -0.02095, -0.016254, -0.037288, -0.0015347);
					sum0_0 = mac(sum0_0, w, x1_0, swapped1_0);
					w = real4x4(-0.057136, -0.016254, -0.050712, -0.0061389, -0.026664, 0.058921, -0.0089491, -0.015347, -0.034282, 0.0040635, -0.13424, 0.042973, 0.0019045, -0.012191, 0.0074576, 0.11357);
					sum0_0 = mac(sum0_0, w, x2_0, swapped2_0);
					real4 x0_1 = widen(in0.zw);
					real4 swapped0_1 = widen_swapped(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 swapped1_1 = widen_swapped(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 swapped2_1 = widen_swapped(in2.zw);
					w = real4x4(-0.015236, 0.028445, 0.011932, 0.0046042, 0.017141, 0.0081271, 0.0044746, 0.0046042, 0.013332, -0.0040635, 0.002983, 0.0, 0.013332, -0.024381, 0.002983, 0.0);
					sum0_0 = mac(sum0_0, w, x0_1, swapped0_1);
					w = real4x4(-0.10094, -0.15238, 0.028339, 0.016882, -0.047613, 0.11581, 0.016407, -0.044507, 0.02095, -0.022349, -0.080542, -0.033764, 0.0019045, 0.0060953, 0.014915, 0.072133);
					sum0_0 = mac(sum0_0, w, x1_1, swapped1_1);
					w = real4x4(0.0, 0.0060953, 0.0044746, -0.0030695, 0.0, -0.010159, -0.0059661, 0.015347, -0.0038091, 0.0, -0.02983, -0.076737, 0.0095227, -0.0020318, -0.050712, 0.038368);
					sum0_0 = mac(sum0_0, w, x2_1, swapped2_1);
				}
				{
					// Column 2 of the kernel, over input channels 0 to 7.
					int top = corner + 74;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 swapped0_0 = widen_swapped(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 swapped1_0 = widen_swapped(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 swapped2_0 = widen_swapped(in2.xy);
					w = real4x4(0.0038091, 0.0020318, 0.0014915, -0.016882, -0.0057136, 0.0, -0.0044746, 0.0061389, -0.0019045, 0.038604, 0.0, -0.0015347, -0.0057136, -0.0081271, 0.0, -0.0030695);
					sum0_0 = mac(sum0_0, w, x0_0, swapped0_0);
					w = real4x4(0.017141, 0.014222, -0.026847, 0.042973, -0.0076181, -0.020318, -0.017898, -0.021486, 0.017141, -0.016254, 0.002983, -0.010743, -0.013332, 0.03454, 0.0044746, -0.010743);
					sum0_0 = mac(sum0_0, w, x1_0, swapped1_0);
					w = real4x4(0.013332, -0.0040635, 0.11336, -0.0061389, 0.0019045, -0.024381, 0.002983, 0.073667, 0.0419, 0.0040635, 0.026847, -0.010743, 0.0, 0.032508, 0.0074576, -0.010743);
					sum0_0 = mac(sum0_0, w, x2_0, swapped2_0);
					real4 x0_1 = widen(in0.zw);
					real4 swapped0_1 = widen_swapped(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 swapped1_1 = widen_swapped(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 swapped2_1 = widen_swapped(in2.zw);
					w = real4x4(0.0019045, -0.010159, -0.002983, -0.015347, -0.0057136, -0.0020318, 0.002983, 0.0092084, -0.0057136, 0.03454, -0.0044746, 0.0, -0.011427, 0.0040635, 0.002983, 0.0);
					sum0_0 = mac(sum0_0, w, x0_1, swapped0_1);
					w = real4x4(0.0076181, 0.012191, -0.002983, -0.18263, 0.015236, -0.016254, 0.037288, 0.0030695, 0.0, 0.060953, 0.0059661, 0.0015347, 0.0057136, 0.012191, -0.0044746, -0.0092084);
					sum0_0 = mac(sum0_0, w, x1_1, swapped1_1);
					w = real4x4(0.0019045, -0.010159, -0.0014915, 0.018417, -0.0038091, 0.0020318, 0.0089491, 0.0030695, 0.0019045, -0.018286, 0.0059661, -0.0061389, -0.0076181, -0.0020318, 0.011932, -0.015347);
					sum0_0 = mac(sum0_0, w, x2_1, swapped2_1);
				}
				{
					// Column 0 of the kernel, over input channels 8 to 15.
					int top = corner + 1;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 swapped0_0 = widen_swapped(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 swapped1_0 = widen_swapped(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 swapped2_0 = widen_swapped(in2.xy);
					w = real4x4(0.051422, 0.0, -0.0074576, 0.0076737, -0.0038091, 0.016254, 0.0074576, -0.010743, 0.024759, -0.0081271, -0.031322, 0.0046042, -0.017141, 0.0020318, -0.0059661, -0.0076737);
					sum0_0 = mac(sum0_0, w, x0_0, swapped0_0);
					w = real4x4(-0.22664, -0.010159, 0.031322, -0.036834, 0.0076181, 0.038604, 0.017898, 0.0076737, -0.039995, -0.022349, 0.031322, -0.013813, 0.047613, 0.0040635, 0.022373, 0.010743);
					sum0_0 = mac(sum0_0, w, x1_0, swapped1_0);
					w = real4x4(0.030473, -0.0020318, 0.0014915, -0.010743, 0.0, -0.0020318, -0.025356, -0.013813, 0.0057136, -0.012191, -0.0074576, -0.0030695, -0.0057136, 0.0020318, -0.0014915, 0.0);
					sum0_0 = mac(sum0_0, w, x2_0, swapped2_0);
					real4 x0_1 = widen(in0.zw);
					real4 swapped0_1 = widen_swapped(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 swapped1_1 = widen_swapped(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 swapped2_1 = widen_swapped(in2.zw);
					w = real4x4(-0.0038091, 0.0020318, -0.017898, 0.0061389, 0.0038091, 0.0, -0.002983, -0.018417, -0.0019045, 0.0, 0.014915, 0.0046042, -0.0095227, -0.010159, 0.0059661, 0.0061389);
					sum0_0 = mac(sum0_0, w, x0_1, swapped0_1);
					w = real4x4(0.057136, -0.0060953, 0.11186, -0.0092084, 0.015236, 0.0081271, -0.0014915, 0.049111, 0.15427, 0.0020318, -0.0044746, -0.0076737, 0.02095, 0.081271, 0.020881, -0.018417);
					sum0_0 = mac(sum0_0, w, x1_1, swapped1_1);
					w = real4x4(-0.0019045, 0.0, 0.020881, 0.0030695, 0.0019045, 0.0, 0.0014915, 0.02609, -0.022854, -0.0040635, 0.01939, -0.0015347, -0.0076181, -0.012191, 0.0, -0.0046042);
					sum0_0 = mac(sum0_0, w, x2_1, swapped2_1);
				}
				{
					// Column 1 of the kernel, over input channels 8 to 15.
					int top = corner + 38;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 swapped0_0 = widen_swapped(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 swapped1_0 = widen_swapped(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 swapped2_0 = widen_swapped(in2.xy);
					w = real4x4(0.0019045, -0.054858, 0.017898, -0.0015347, 0.059041, 0.0, -0.0014915, 0.0076737, -0.038091, -0.0040635, 0.0044746, -0.0046042, -0.0076181, 0.012191, -0.0014915, 0.0061389);
					sum0_0 = mac(sum0_0, w, x0_0, swapped0_0);
					w = real4x4(0.017141, -0.079239, 0.11932, 0.085945, 0.078086, 0.018286, -0.0089491, 0.10436, -0.097131, 0.073144, 0.002983, -0.11817, -0.02095, -0.12394, 0.1402, -0.0030695);
					sum0_0 = mac(sum0_0, w, x1_0, swapped1_0);
					w = real4x4(0.0076181, 0.0, -0.020881, -0.02609, 0.0057136, 0.0060953, -0.04922, 0.0092084, 0.0038091, -0.010159, 0.0044746, -0.027625, -0.0057136, 0.010159, 0.011932, 0.012278);
					sum0_0 = mac(sum0_0, w, x2_0, swapped2_0);
					real4 x0_1 = widen(in0.zw);
					real4 swapped0_1 = widen_swapped(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 swapped1_1 = widen_swapped(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 swapped2_1 = widen_swapped(in2.zw);
					w = real4x4(0.013332, 0.018286, 0.0074576, -0.016882, 0.0076181, 0.022349, -0.023864, -0.0046042, 0.0019045, 0.0081271, -0.0014915, 0.0015347, 0.051422, 0.0040635, 0.0074576, -0.027625);
					sum0_0 = mac(sum0_0, w, x0_1, swapped0_1);
					w = real4x4(0.047613, 0.032508, -0.028339, -0.067528, -0.013332, -0.24178, -0.17749, 0.053716, -0.038091, 0.093461, -0.0074576, 0.044507, 0.1276, 0.046731, -0.014915, 0.067528);
					sum0_0 = mac(sum0_0, w, x1_1, swapped1_1);
					w = real4x4(-0.0076181, -0.0040635, -0.0014915, 0.0076737, 0.0076181, 0.012191, 0.026847, 0.0030695, 0.0038091, -0.010159, -0.0074576, -0.0015347, -0.019045, -0.0040635, 0.0074576, 0.02609);
					sum0_0 = mac(sum0_0, w, x2_1, swapped2_1);
				}
				{
					// Column 2 of the kernel, over input channels 8 to 15.
					int top = corner + 75;
					uvec4 in0 = cell(top);
					uvec4 in1 = cell(top + 2);
					uvec4 in2 = cell(top + 4);
					real4x4 w;
					real4 x0_0 = widen(in0.xy);
					real4 swapped0_0 = widen_swapped(in0.xy);
					real4 x1_0 = widen(in1.xy);
					real4 swapped1_0 = widen_swapped(in1.xy);
					real4 x2_0 = widen(in2.xy);
					real4 swapped2_0 = widen_swapped(in2.xy);
					w = real4x4(0.0, -0.010159, 0.0, -0.0030695, -0.0057136, 0.0, 0.0014915, 0.0061389, 0.0076181, -0.0060953, 0.0, 0.010743, 0.0019045, -0.014222, -0.002983, 0.0015347);
					sum0_0 = mac(sum0_0, w, x0_0, swapped0_0);
					w = real4x4(0.0019045, 0.020318, -0.0044746, -0.021486, -0.0019045, -0.0081271, 0.014915, 0.016882, -0.0038091, -0.016254, 0.0074576, -0.018417, 0.015236, -0.0081271, 0.0014915, -0.0076737);
					sum0_0 = mac(sum0_0, w, x1_0, swapped1_0);
					w = real4x4(-0.0019045, -0.0040635, -0.002983, 0.0, -0.0057136, 0.0020318, -0.0044746, -0.027625, 0.011427, 0.0, -0.0074576, 0.019952, -0.0076181, 0.010159, -0.011932, 0.0076737);
					sum0_0 = mac(sum0_0, w, x2_0, swapped2_0);
					real4 x0_1 = widen(in0.zw);
					real4 swapped0_1 = widen_swapped(in0.zw);
					real4 x1_1 = widen(in1.zw);
					real4 swapped1_1 = widen_swapped(in1.zw);
					real4 x2_1 = widen(in2.zw);
					real4 swapped2_1 = widen_swapped(in2.zw);
					w = real4x4(0.0, -0.032508, -0.002983, -0.023021, -0.034282, 0.020318, -0.0089491, 0.0046042, 0.0, 0.028445, -0.0044746, 0.039903, 0.0019045, 0.0040635, 0.017898, -0.0030695);
					sum0_0 = mac(sum0_0, w, x0_1, swapped0_1);
					w = real4x4(-0.022854, -0.026413, 0.0044746, -0.049111, -0.017141, 0.016254, 0.0044746, -0.0092084, 0.0076181, 0.042667, -0.0074576, -0.1105, 0.0019045, -0.0060953, -0.088, 0.021486);
					sum0_0 = mac(sum0_0, w, x1_1, swapped1_1);
					w = real4x4(0.0019045, 0.010159, 0.0, 0.018417, 0.0038091, -0.0020318, 0.0, 0.0, -0.0019045, -0.010159, 0.0044746, 0.0076737, -0.0019045, -0.0020318, 0.0014915, 0.0030695);
					sum0_0 = mac(sum0_0, w, x2_1, swapped2_1);
				}
			}
			barrier();
			if (thread < 256) {
				// Bias and activation, and back into the tile.
				real4 constant0_0 = real4(0.0, 0.0, 0.0, 0.0);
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
			int i = min(thread + n * 256, 399);
			ivec2 offset = ivec2(remainder(i, 20), quotient(i, 20)) - 2;
			ivec2 pixel = origin + offset;
			float value = source(clamp(pixel, ivec2(0), size - 1));
			source_tile[i] = narrow(real4(float_for_half(float4(value)))).x;
		}
		barrier();
		for (int n = 0; n < 1; n++) {
			int i = thread + n * 256;
			if (i < 256) {
				int square = i >> 2;
				ivec2 offset = ivec2(square & 7, square >> 3) * 2 + (ivec2(i, i >> 1) & ivec2(1));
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
					int corner = (offset.y + 0) * 20 + offset.x + 0;
					float4 x;
					float4 sum0 = float4(0.0);
					x = float4(widen(uvec2(source_tile[corner])));
					sum0 = fma(float4(0.0016939163, -0.0020300765, 0.003572791, 0.0027156053), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 1])));
					sum0 = fma(float4(-0.018335035, 0.00595428, -0.0016689409, 0.006144308), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 2])));
					sum0 = fma(float4(-0.03595514, -0.03377281, 0.0082630785, 0.0068910695), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 3])));
					sum0 = fma(float4(0.0028125653, -0.020370126, 0.0005195646, -0.0008273565), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 4])));
					sum0 = fma(float4(0.004155437, 0.005306581, 0.0033425477, 0.0036134692), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 20])));
					sum0 = fma(float4(-0.005000764, -0.000259071, -0.00047935214, -0.008579433), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 21])));
					sum0 = fma(float4(0.0004947526, -0.020138709, -0.019084979, 0.008773895), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 22])));
					sum0 = fma(float4(0.037581075, 0.015045706, -0.10060276, -0.099652834), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 23])));
					sum0 = fma(float4(-0.030572066, 0.017979277, 0.0046788515, -0.024551818), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 24])));
					sum0 = fma(float4(-0.0032503032, -0.013923983, 0.0021806294, 0.00556987), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 40])));
					sum0 = fma(float4(-0.04030542, 0.020364549, -0.030217892, 0.020855071), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 41])));
					sum0 = fma(float4(0.038467683, -0.117284335, 0.012099102, -0.10648508), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 42])));
					sum0 = fma(float4(0.23988725, 0.27960145, 0.25033545, 0.24899793), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 43])));
					sum0 = fma(float4(-0.09515967, 0.00089492893, -0.09923377, 0.020298176), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 44])));
					sum0 = fma(float4(0.014088691, -0.02847033, 0.0065739485, -0.039976828), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 60])));
					sum0 = fma(float4(0.00054450193, -0.0035789728, -0.020253437, -0.0024182736), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 61])));
					sum0 = fma(float4(-0.026071118, 0.012605248, 0.017663296, -0.022807315), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 62])));
					sum0 = fma(float4(-0.1038406, -0.111840114, 0.028291104, 0.033732656), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 63])));
					sum0 = fma(float4(-0.00097138743, -0.033094168, -0.02787187, -0.009439562), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 64])));
					sum0 = fma(float4(0.0006718392, 0.0065311315, -0.0020887796, -0.0043373704), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 80])));
					sum0 = fma(float4(0.004112806, 0.0006476173, 0.0062156287, 0.0015700688), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 81])));
					sum0 = fma(float4(-0.0009086781, 0.0010521808, -0.016008126, 0.0041326997), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 82])));
					sum0 = fma(float4(0.011394226, 0.013748889, -0.032668892, -0.033525817), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 83])));
					sum0 = fma(float4(0.002114093, 0.0015750941, 0.0007349256, -0.017942782), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 84])));
					sum0 = fma(float4(0.002351322, 0.003455813, 0.0057078716, 0.0072496836), x, sum0);
					sum0 = sum0 + float4(0.0, 0.0, 0.0, 0.0);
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
	ivec2 first = ivec2(place & 15, place >> 4);
	ivec2 end = min(size - origin, ivec2(16, 16));
	if (place < 64) {
		if (has_others) {
			ROLLED for (int m = 0; m < 1; m++) {
				ROLLED for (int n = 0; n < 4; n++) {
					ivec2 wanted = first + ivec2(m * 16, n * 4);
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
					ivec2 wanted = first + ivec2(m * 16, n * 4);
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
