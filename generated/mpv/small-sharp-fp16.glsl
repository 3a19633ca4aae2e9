// Model: small-sharp (2x, luma)
// Author: the upshade authors
// Licence: MIT
// Compiled by upshade 0.3.0 with --math fp16 --gpu any --shared-memory 32 --when 1.3
// The network runs only near detail. A filter enlarges calm areas.
//
// Trained on generated drawings and on: Pepper&Carrot by David Revoy (CC BY 4.0); photographs by Aitzol Berasategi, Trevor "Freespace", Abhishek Mudgal and Jakub Mede (CC BY 4.0) and Clemens Engelhardt (CC0); art by Deji, Mugenjohncel and the Ren'Py authors (MIT) and by Asmo Arael for GDQuest (MIT); Budgie backgrounds, libjxl test data and the GB82 image set (CC0); the Open Clip Art Library (public domain). Training: models/train.py small-sharp --pictures DIR --hold-out 4 --drawings 300 --steps 100000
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

//!DESC small-sharp fp16: pass 1 of 7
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

//!DESC small-sharp fp16: pass 2 of 7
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

//!DESC small-sharp fp16: pass 3 of 7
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
				sum0 = fma(real4(-0.068359375, 0.001953125, 0.01953125, -0.044921875), x, sum0);
				sum1 = fma(real4(0.017578125, 0.17285156, 0.38964844, 0.28710938), x, sum1);
				sum2 = fma(real4(0.048828125, 0.013671875, -0.4609375, 0.296875), x, sum2);
				sum3 = fma(real4(-0.23046875, 0.21289062, -0.140625, -0.00390625), x, sum3);
				x = real4(widen(uvec2(source_tile[corner + 1])));
				sum0 = fma(real4(-0.34570312, 0.001953125, 0.009765625, -0.078125), x, sum0);
				sum1 = fma(real4(-0.08203125, -0.1328125, -0.4345703, 0.234375), x, sum1);
				sum2 = fma(real4(-0.18261719, 0.001953125, -0.28125, -0.8408203), x, sum2);
				sum3 = fma(real4(0.8417969, 0.7548828, 0.9785156, -0.19921875), x, sum3);
				x = real4(widen(uvec2(source_tile[corner + 2])));
				sum0 = fma(real4(-0.076171875, -0.0078125, 0.0078125, 1.0878906), x, sum0);
				sum1 = fma(real4(0.052734375, -0.20117188, -0.3310547, -0.045898438), x, sum1);
				sum2 = fma(real4(0.15625, -1.5273438, 0.060546875, -0.056640625), x, sum2);
				sum3 = fma(real4(-0.7011719, -0.28222656, -0.1640625, 0.00390625), x, sum3);
				x = real4(widen(uvec2(source_tile[corner + 12])));
				sum0 = fma(real4(-0.24804688, -0.033203125, -0.03125, 0.048828125), x, sum0);
				sum1 = fma(real4(-0.00390625, -0.2685547, 0.29785156, 0.20800781), x, sum1);
				sum2 = fma(real4(0.47851562, -0.013671875, 1.1367188, -0.75), x, sum2);
				sum3 = fma(real4(0.28515625, -0.08691406, 0.4296875, 0.12695312), x, sum3);
				x = real4(widen(uvec2(source_tile[corner + 13])));
				sum0 = fma(real4(1.3769531, 0.099609375, 1.4394531, -0.86328125), x, sum0);
				sum1 = fma(real4(1.7148438, -0.7832031, 0.54296875, -0.76464844), x, sum1);
				sum2 = fma(real4(-0.9404297, -0.033203125, 0.0234375, 0.026367188), x, sum2);
				sum3 = fma(real4(-1.0644531, 0.03125, -1.2753906, -0.27734375), x, sum3);
				x = real4(widen(uvec2(source_tile[corner + 14])));
				sum0 = fma(real4(-0.30078125, 0.013671875, -0.013671875, -0.048828125), x, sum0);
				sum1 = fma(real4(-1.703125, 0.9550781, -0.57421875, -0.19433594), x, sum1);
				sum2 = fma(real4(-0.10644531, 1.5175781, -0.037109375, 0.88183594), x, sum2);
				sum3 = fma(real4(0.9863281, -0.29296875, 0.18945312, -0.14257812), x, sum3);
				x = real4(widen(uvec2(source_tile[corner + 24])));
				sum0 = fma(real4(-0.00390625, -0.00390625, 0.001953125, 0.009765625), x, sum0);
				sum1 = fma(real4(0.01953125, -0.08203125, -0.33398438, -0.036132812), x, sum1);
				sum2 = fma(real4(0.16210938, 0.001953125, -0.48828125, -0.053710938), x, sum2);
				sum3 = fma(real4(-0.13085938, -0.14453125, -0.05859375, -0.4296875), x, sum3);
				x = real4(widen(uvec2(source_tile[corner + 25])));
				sum0 = fma(real4(-0.29101562, -1.4160156, -1.4414062, 0.0078125), x, sum0);
				sum1 = fma(real4(-0.037109375, 0.7294922, 0.18261719, -0.1796875), x, sum1);
				sum2 = fma(real4(0.41210938, 0.029296875, 0.07421875, 0.82714844), x, sum2);
				sum3 = fma(real4(0.40820312, -0.18847656, 0.0546875, 1.3242188), x, sum3);
				x = real4(widen(uvec2(source_tile[corner + 26])));
				sum0 = fma(real4(-0.04296875, 1.34375, 0.0078125, -0.119140625), x, sum0);
				sum1 = fma(real4(0.021484375, -0.38964844, 0.2607422, 0.49121094), x, sum1);
				sum2 = fma(real4(-0.028320312, 0.009765625, -0.02734375, -0.3310547), x, sum2);
				sum3 = fma(real4(-0.39453125, -0.00390625, -0.013671875, -0.40234375), x, sum3);
				sum0 = sum0 + real4(-0.16809082, -0.0041999817, -0.0041999817, 0.02520752);
				sum0 = clamp(sum0, real4(0.0), real4(1.0));
				sum1 = sum1 + real4(0.0, 0.06304932, -0.01260376, -0.008399963);
				sum1 = clamp(sum1, real4(0.0), real4(1.0));
				sum2 = sum2 + real4(0.03781128, 0.0, 0.016799927, -0.008399963);
				sum2 = clamp(sum2, real4(0.0), real4(1.0));
				sum3 = sum3 + real4(-0.0041999817, -0.016799927, 0.05041504, 0.01260376);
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
						w = real4x4(0.020309448, -0.02267456, 0.035888672, -0.014221191, -0.0793457, -0.18286133, 0.28149414, 0.032318115, 0.16247559, 0.050994873, -0.1005249, 0.0056877136, -0.101989746, -0.2166748, -0.017059326, 0.12927246);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.07470703, 0.2956543, -0.02947998, -0.04815674, -0.20837402, 0.011497498, 0.107421875, -0.04421997, -0.011497498, -0.07751465, -0.01473999, -0.059265137, -0.029067993, -0.06896973, 0.107421875, 0.07373047);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(0.14587402, -0.3317871, -0.0065994263, 0.026428223, 0.1508789, -0.31103516, 0.052856445, 0.013198853, -0.11517334, -0.07543945, -0.0725708, 0.21899414, -0.39208984, 0.0076789856, -0.022644043, -0.013198853);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(-0.017868042, 0.25341797, -0.089538574, 0.061523438, -0.0057640076, -0.10272217, -0.056396484, -0.089538574, -0.06695557, -0.07489014, 0.0619812, 0.38452148, -0.04611206, 0.04019165, 0.08203125, -0.28930664);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(-0.12866211, 0.0793457, 0.010772705, 0.11376953, -0.028335571, -0.0541687, 0.036987305, 5.9604645e-08, 0.1083374, -0.09069824, -0.12207031, -0.11376953, -0.07366943, -0.08123779, -0.07965088, -0.071777344);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.114990234, 0.111450195, 0.07861328, 0.09631348, -0.31982422, -0.12072754, 0.022232056, -0.09338379, -0.114990234, -0.058135986, 0.17687988, -0.06298828, 0.07751465, -0.09197998, 0.12597656, 0.01965332);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(0.04989624, -0.1508789, -0.0395813, 0.19250488, 0.015083313, 0.08831787, 0.026428223, -0.0395813, -0.11517334, 0.10559082, -0.013198853, -0.045288086, -0.3166504, 0.2956543, 0.0113220215, 0.0725708);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(-0.058044434, 0.31982422, -0.09643555, -0.0871582, 0.014404297, -0.0491333, 0.035888672, 5.9604645e-08, 0.04019165, -0.008644104, -0.0826416, -0.16918945, 0.25073242, 0.04019165, 0.092285156, -0.013771057);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.0541687, 0.016998291, -0.046661377, 0.01991272, -0.062347412, 0.02708435, 0.022750854, 5.9604645e-08, 5.9604645e-08, 0.016998291, -0.09692383, -0.0056877136, -0.016998291, 0.040618896, -0.16491699, 0.035888672);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(0.08050537, -0.05331421, -0.01965332, -0.22973633, 0.17443848, 5.9604645e-08, -0.07409668, 0.2849121, 0.040252686, -0.17443848, -0.08843994, -0.04815674, 0.029067993, 0.14367676, 0.21862793, 0.05895996);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(0.1381836, 0.015083313, 0.065979004, 0.15856934, 0.3696289, 0.023040771, 0.015098572, 0.17150879, -0.026870728, 0.89746094, -0.046173096, 5.9604645e-08, -0.08294678, 0.023040771, -0.0113220215, -0.059387207);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(0.08483887, 0.011528015, 0.027542114, -0.43066406, -0.16711426, 0.013397217, -0.0871582, 0.24108887, -0.017868042, -0.34277344, -0.05508423, 0.05126953, -0.08355713, 0.022323608, 0.19995117, -0.013771057);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.37231445, -0.0793457, -0.0035896301, 0.11663818, 0.03967285, 0.040618896, 0.056884766, 0.08618164, 0.040618896, 5.9604645e-08, 0.0071792603, -0.022750854, 0.02267456, 0.0067710876, 0.025604248, -0.0071792603);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(-0.005748749, -0.26171875, 0.03930664, 0.28149414, 5.9604645e-08, 0.086242676, -0.033355713, 0.12286377, 5.9604645e-08, 0.14538574, 5.9604645e-08, 0.08520508, 0.009689331, 0.011497498, 0.09631348, -0.17199707);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.0076789856, 0.21118164, 5.9604645e-08, 0.007549286, -0.18103027, 0.04989624, 0.026428223, -0.105529785, 0.042236328, -0.113098145, -0.0395813, -0.003774643, 0.08294678, -0.09979248, 0.1282959, -0.026397705);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.026794434, -0.22766113, 0.1239624, 0.056396484, -0.072021484, 0.026794434, 0.010253906, -0.17211914, -0.013397217, -0.02017212, -0.81933594, 0.05126953, 0.10369873, -0.022323608, -0.0769043, -0.13769531);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(0.27075195, 5.9604645e-08, -0.071777344, 0.034118652, -0.09069824, -0.1015625, -0.014221191, 0.07897949, 0.06768799, 0.056671143, -0.04309082, -0.1706543, -0.016998291, 0.115112305, 0.25024414, -0.30151367);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(-0.13220215, -0.101745605, 0.10321045, 0.15185547, 0.26171875, 0.017242432, -0.21118164, 0.00491333, 0.034484863, 0.20349121, -0.15234375, -0.12597656, -0.16955566, -0.017242432, 0.25927734, -0.09338379);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(0.19958496, 0.21118164, -0.026397705, -0.08685303, -0.17346191, 0.12286377, 0.060394287, -0.0395813, -0.011520386, 0.07543945, -0.085754395, 0.1887207, 0.3166504, 0.08831787, 0.037750244, 0.1451416);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(0.04019165, 0.24487305, 0.11016846, 0.1538086, -0.09509277, -0.022323608, -0.061523438, 0.048217773, 0.013397217, 0.008644104, -0.0413208, -0.27685547, 0.0057640076, -0.044647217, -0.18969727, 0.14465332);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(0.060943604, -0.050994873, -0.06463623, -0.031280518, 0.00566864, -0.0541687, 0.0597229, 0.025131226, -0.08123779, 0.067993164, 0.11126709, -0.031280518, -0.033996582, 0.07446289, 0.16784668, 0.07897949);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(0.097717285, 0.029067993, 0.03930664, 0.11853027, -0.0048446655, 0.04598999, -0.24084473, -0.18676758, 0.011497498, 0.04360962, 0.1965332, -0.04446411, -0.20349121, -0.10925293, -0.022232056, 0.05895996);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(-0.046081543, -0.07543945, -0.0065994263, 0.007549286, -0.23376465, 0.026870728, 0.045288086, 0.013198853, 5.9604645e-08, -0.04525757, -0.026397705, -0.09814453, 0.030166626, -0.04989624, 0.14343262, -0.0791626);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(0.0491333, -0.04321289, 0.05508423, -0.05126953, 0.08929443, 0.008934021, -0.13330078, -0.068847656, -0.035736084, -0.06335449, 0.027542114, 0.0769043, -0.11236572, 0.017868042, 0.35375977, -0.068847656);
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
						w = real4x4(0.48754883, -0.124694824, -0.14001465, -0.011375427, -0.033996582, -0.0541687, 0.12512207, 0.028717041, -0.80566406, 0.09637451, -0.025131226, 0.1763916, 0.19836426, -0.22351074, -0.15356445, -0.2010498);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.13220215, 0.15991211, 0.2064209, -0.022232056, 0.019378662, -0.21850586, -0.05557251, 0.07373047, -0.2644043, 0.03390503, 0.10809326, -0.025939941, 0.121154785, -0.06896973, 0.011116028, -0.08843994);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(-0.18432617, 0.3544922, -0.3166504, -0.037750244, -0.07543945, 0.14587402, -0.2265625, -0.0065994263, 0.0076789856, 0.022628784, 5.9604645e-08, 0.124572754, 0.34692383, -0.019195557, -0.117004395, 0.17150879);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(0.0044670105, -0.14123535, -0.33740234, -0.010253906, -0.025924683, 0.53125, 0.25634766, -0.013771057, 0.28125, -0.008644104, -0.13085938, -0.22045898, 0.16418457, 0.022323608, 0.0769043, -0.3581543);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.1083374, 0.09637451, 0.4272461, 0.28149414, 0.00566864, 0.06768799, 0.1194458, 0.1328125, -0.23022461, 0.09637451, 0.17236328, -0.0028438568, 0.09637451, 0.020309448, -0.06542969, -0.06463623);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.16101074, -0.03390503, -0.2064209, -0.003704071, -0.25683594, -0.25878906, 0.29638672, 0.19165039, -0.07470703, 0.121154785, -0.12286377, -0.18896484, 0.048461914, -0.18395996, -0.44091797, 0.11303711);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(-0.19958496, -0.33935547, -0.13195801, -0.033966064, -0.27905273, 0.22644043, -0.026428223, -0.0791626, -0.4567871, -0.3017578, 0.3034668, 0.003774643, -0.29418945, -0.046081543, 0.1887207, -0.0395813);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(0.1295166, 0.11810303, 0.034423828, -0.025634766, -0.072021484, 0.017868042, 0.061523438, 0.09643555, -0.0982666, 0.13256836, -0.0068855286, 0.46142578, -0.121032715, -0.017868042, -0.092285156, -0.13769531);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.115112305, 0.00566864, 0.032318115, -0.09387207, -0.1303711, -0.07446289, 0.025604248, -0.046661377, -0.0067710876, -0.016998291, -0.16516113, 0.031280518, 0.04534912, 0.12866211, -0.25878906, 0.028717041);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(0.051727295, -0.06298828, -0.01473999, -0.08520508, 0.16955566, 0.034484863, 0.09631348, 0.34887695, -0.011497498, -0.18896484, 0.03439331, -0.08892822, 0.05331421, 0.022994995, 0.011116028, 0.02947998);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(0.14978027, 5.9604645e-08, -0.0065994263, 0.060394287, -0.16589355, 0.030715942, 0.003774643, -0.12536621, -0.0690918, -0.030166626, -0.1517334, 0.030197144, 5.9604645e-08, -0.25341797, -0.022644043, 0.026397705);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(-0.026794434, -0.014404297, 0.0206604, -0.328125, 0.028808594, 0.035736084, 0.15893555, 5.9604645e-08, 0.022323608, 0.27075195, 0.027542114, -0.025634766, 0.011528015, 0.1116333, -0.14355469, -0.027542114);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.609375, 0.13598633, 0.04309082, 0.15637207, -0.00566864, 0.1015625, 0.036987305, 0.1005249, 0.0541687, -0.02267456, 0.0035896301, -0.09954834, 0.028335571, -0.15576172, 0.07397461, -0.010772705);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(-0.034484863, -0.014533997, 0.12286377, 0.14819336, 0.06781006, -0.022994995, -0.077819824, -0.02947998, 0.06896973, 0.07751465, 0.0491333, -0.01852417, 0.04360962, 0.10345459, 0.06298828, -0.07861328);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(-0.0038394928, -0.12817383, 0.026397705, 0.037750244, -0.1508789, 0.119018555, 5.9604645e-08, 0.0395813, 0.08062744, -0.0075416565, 0.118774414, 0.026428223, 5.9604645e-08, 0.0038394928, 0.022644043, 0.0725708);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(-0.0044670105, -0.051849365, 0.0826416, -0.035888672, 0.0028820038, 0.03125, 0.015380859, 0.48217773, 5.9604645e-08, 0.14697266, -0.22033691, 0.11791992, -0.008644104, 0.013397217, 0.071777344, -0.11706543);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(-0.060943604, -0.14172363, 0.15075684, -0.056884766, -0.30029297, -0.060943604, -0.014221191, 0.032318115, -0.06768799, 0.22106934, 0.19384766, 0.0056877136, -0.033996582, 0.06768799, -0.0056877136, 0.017944336);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(-0.19543457, 0.11627197, 0.5698242, 0.35205078, 0.25195312, 0.034484863, -0.16674805, -0.39794922, -0.14367676, -0.21801758, -0.4128418, -0.08148193, -0.15991211, 0.16674805, 0.3408203, -0.09338379);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(-0.084472656, -0.07543945, 0.09893799, -0.26416016, 0.21118164, 0.111328125, 0.08306885, 0.1583252, -0.05758667, 0.3696289, -0.0395813, 0.13964844, -0.24133301, 5.9604645e-08, 0.08685303, -0.11218262);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(-0.28125, -0.17285156, -0.26171875, -0.4716797, 5.9604645e-08, 0.107177734, 0.1538086, 0.13085938, 0.15625, -0.31689453, 0.24108887, 0.2409668, 0.121032715, -0.022323608, -0.1538086, 0.048217773);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.115112305, 0.03967285, 0.0035896301, 0.022750854, -0.0793457, 0.060943604, 0.042663574, -0.08258057, -0.040618896, -0.016998291, -0.13635254, 0.05404663, 0.25512695, 0.07446289, 0.04550171, 0.107666016);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(0.16101074, 0.11627197, 0.34399414, 0.3149414, -0.11627197, 0.114990234, -0.17785645, -0.18676758, 0.20117188, 0.32958984, -0.08355713, -0.033355713, -0.092041016, -0.097717285, 0.14074707, 0.07861328);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(-0.26879883, -0.0075416565, 0.026397705, -0.06793213, -0.0075416565, -0.015357971, 0.15478516, -0.0395813, 0.053741455, 0.08294678, 0.13195801, -0.033966064, 0.113098145, 0.16503906, 0.056640625, -0.17150879);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(-0.08929443, -0.14978027, -0.07574463, 0.030761719, -0.0057640076, -0.0044670105, -0.13330078, 0.068847656, 0.058044434, -0.04321289, 0.1239624, 0.1743164, -0.014404297, -0.125, -0.13842773, 0.034423828);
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
						w = real4x4(-0.060943604, -0.62353516, -0.061035156, -0.011375427, -0.062347412, -0.02708435, 0.025604248, -0.028717041, 0.14892578, 0.04534912, -0.053833008, -0.11663818, -0.6743164, -0.0067710876, -0.13085938, -0.046661377);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.04598999, -0.25195312, 0.0982666, -0.09259033, 0.121154785, -0.2529297, -0.22595215, -0.01473999, 0.20117188, -0.009689331, -0.17687988, -0.17407227, -0.07751465, 0.07470703, 0.08148193, 0.10809326);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(0.011520386, -0.113098145, -0.032989502, -0.041534424, 0.24890137, -0.015357971, 0.09436035, 0.026397705, -0.119018555, -0.0075416565, -0.0791626, 0.022644043, 0.067871094, -0.015357971, -0.17749023, -0.026397705);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(-0.0625, 0.097961426, -0.26171875, -0.010253906, -0.04034424, 5.9604645e-08, -0.061523438, 0.013771057, 0.058044434, 0.028808594, 0.034423828, -0.010253906, 0.02017212, -0.008934021, -0.035888672, -0.0413208);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(-0.013542175, -0.08502197, 5.9604645e-08, 0.0056877136, 0.18139648, 0.02708435, 0.011375427, 0.046661377, 0.07446289, -0.13598633, 0.05026245, 0.025604248, 0.07366943, 0.0067710876, -0.06542969, 0.057434082);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.22424316, 0.15026855, -0.22106934, 0.01852417, 0.07751465, -0.011497498, -0.066711426, 0.08843994, -0.23571777, -0.03390503, 0.06878662, -0.04446411, -0.092041016, -0.011497498, -0.13708496, 0.03439331);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(0.24951172, 0.04525757, 0.0725708, -0.09436035, -0.067871094, 0.04989624, -0.10571289, 0.026397705, -0.09979248, 0.067871094, -0.11218262, -0.026428223, -0.1508789, -0.053741455, 0.052856445, 0.032989502);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(0.008934021, -0.0057640076, 0.0068855286, 0.025634766, -0.025924683, 0.008934021, 0.21533203, 0.0068855286, -0.026794434, 0.014404297, -0.013771057, 0.12817383, 0.06335449, 0.026794434, 0.06665039, -0.027542114);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.07446289, -0.04534912, -0.017944336, 0.056884766, -0.13598633, 0.013542175, 0.042663574, 0.061035156, -0.0541687, 0.14733887, 0.05026245, 0.017059326, 0.00566864, 0.0067710876, 0.011375427, 0.0071792603);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(0.16101074, -0.058135986, -0.00491333, 0.08520508, -0.08239746, 0.06896973, -0.01852417, 0.07861328, 0.034484863, 0.06298828, -0.0491333, -0.007408142, -0.058135986, 0.097717285, -0.11114502, -0.01965332);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(0.084472656, -0.0075416565, 0.026397705, -0.018875122, 0.26391602, 0.015357971, 0.045288086, 0.013198853, -0.015357971, 0.037719727, -0.16491699, 0.007549286, -0.04525757, 0.08831787, 0.07550049, -0.0065994263);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(0.09375, -0.048980713, -0.0068855286, -0.005126953, -0.02017212, -0.0044670105, -0.16918945, 0.07574463, 5.9604645e-08, -0.06915283, -0.11016846, -0.11791992, -0.051849365, 0.017868042, 5.9604645e-08, 0.05508423);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.1083374, 0.0793457, 0.07537842, 0.014221191, -0.04534912, 0.115112305, 0.031280518, -0.10412598, 0.08123779, -0.14733887, -0.053833008, 5.9604645e-08, -0.016998291, 0.0473938, 0.014221191, 0.032318115);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.017242432, 0.048461914, -0.06390381, 0.025939941, 0.06781006, -0.10925293, -0.10003662, -0.04421997, -0.19543457, 0.20349121, 0.14245605, 0.014816284, -0.121154785, 0.3852539, -0.01852417, -0.13269043);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.026870728, -0.08294678, 0.059387207, -0.13208008, -0.030166626, -0.0038394928, 0.117004395, 0.0065994263, -0.0038394928, 0.1583252, 0.013198853, 0.07928467, -0.04525757, -0.12286377, -0.015098572, -0.013198853);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(-0.03125, 0.06628418, 0.11016846, 0.030761719, -0.025924683, 0.06695557, -0.035888672, 5.9604645e-08, 0.0803833, -0.03744507, -0.034423828, -0.035888672, -0.034576416, -0.14733887, 0.010253906, -0.034423828);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(0.013542175, 0.107666016, 0.11846924, -0.011375427, -0.2890625, 0.0067710876, 0.09100342, 0.061035156, 0.060943604, 0.43066406, 0.053833008, -0.0056877136, 0.2097168, -0.0541687, 0.025604248, -0.08618164);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(-0.028747559, 0.15026855, -0.17199707, 0.11853027, 0.15991211, 0.06896973, -0.11853027, -0.58496094, 0.005748749, 0.17443848, -0.21618652, 0.040740967, -0.048461914, 0.20117188, 0.05557251, -0.17199707);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(-0.023040771, 0.05279541, 0.0791626, -0.037750244, 0.030166626, 0.046081543, -0.015098572, -0.0065994263, -0.026870728, 0.120666504, 5.9604645e-08, 0.1282959, -0.030166626, -0.08831787, 0.022644043, 0.0725708);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(0.08929443, 0.14404297, 0.034423828, 0.19995117, -0.10369873, 0.013397217, -0.046142578, 5.9604645e-08, -0.0044670105, 0.011528015, 0.0206604, -0.12817383, 0.0028820038, 0.06695557, -0.09741211, -0.0826416);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(0.0067710876, 0.113342285, -0.02154541, -0.011375427, -0.062347412, -0.12188721, -0.022750854, -0.028717041, 0.0067710876, 0.18701172, 5.9604645e-08, 0.0056877136, 0.101989746, -0.020309448, 0.014221191, -0.0035896301);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(-0.097717285, -0.3005371, 0.14746094, 0.22973633, -0.04360962, 0.13793945, -0.26293945, -0.5258789, 0.06323242, 0.07751465, -0.08843994, -0.040740967, -0.09692383, -0.028747559, 0.04446411, 0.15234375);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(-0.019195557, -0.17346191, 0.0065994263, 0.018875122, -0.1508789, -0.0690918, -0.030197144, 0.01979065, -0.092163086, 0.015083313, 5.9604645e-08, 0.015098572, 0.113098145, -0.023040771, 0.09436035, 0.105529785);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(0.053588867, -0.02017212, 0.0206604, 5.9604645e-08, 0.04034424, -0.03125, 0.09741211, 5.9604645e-08, -0.0625, -0.03744507, -0.0068855286, -0.13330078, 0.08068848, -0.0044670105, -0.030761719, 0.0068855286);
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
						w = real4x4(0.0541687, 0.01133728, 0.061035156, 0.051208496, 0.056671143, -0.5214844, 0.06542969, 0.032318115, 0.040618896, 0.03967285, 0.035888672, -0.022750854, -0.01133728, 0.08123779, -0.04550171, 0.02154541);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.011497498, 0.014533997, 0.02456665, 0.114868164, -0.12597656, -0.06896973, 0.070373535, 0.08843994, 0.017242432, 0.13562012, -0.15234375, 0.10003662, -0.024230957, -0.022994995, 0.08148193, 0.04421997);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(0.038391113, -0.10559082, -0.046173096, 0.07928467, -0.1583252, -0.09979248, -0.003774643, 0.0065994263, -0.05758667, -0.09802246, 0.09234619, 0.060394287, 0.13574219, 5.9604645e-08, 0.045288086, -0.0791626);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(0.107177734, -0.121032715, -0.027542114, 0.020507812, 0.07489014, 0.1116333, 0.030761719, 0.23413086, 5.9604645e-08, 0.08642578, 0.0068855286, 0.020507812, -0.03744507, 0.013397217, 0.005126953, -0.3581543);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.033843994, -0.18139648, 0.039489746, 0.1394043, 0.033996582, 0.020309448, -0.0028438568, 0.114868164, 0.020309448, 0.01133728, -0.20825195, -0.011375427, 0.00566864, 0.0541687, -0.03982544, 0.25854492);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.09197998, 0.34399414, 0.10809326, 0.09631348, -0.0048446655, -0.13793945, -0.007408142, 0.15722656, 0.051727295, 0.04360962, 0.10321045, 0.14453125, -0.029067993, 0.011497498, -0.19262695, -0.01965332);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(0.042236328, 0.3544922, 0.046173096, 0.06793213, 0.08294678, -0.24572754, -0.007549286, -0.026397705, -0.08062744, 5.9604645e-08, 0.09893799, 0.44921875, 0.10559082, -0.0038394928, 0.14343262, -0.2770996);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(-0.0491333, -0.13830566, -0.05508423, -0.020507812, 0.08929443, -0.09375, -0.05126953, -0.048217773, 0.0044670105, -0.07489014, -0.15148926, -0.123046875, 0.13256836, 0.013397217, -0.11791992, -0.5371094);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(-0.0067710876, 0.016998291, 0.06463623, 0.07397461, -0.00566864, -0.013542175, 0.022750854, -0.025131226, 0.1083374, 0.056671143, 0.06463623, -0.011375427, 0.01133728, 0.07446289, -0.034118652, -0.16870117);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(-0.028747559, 0.26171875, 0.11303711, 0.11114502, -0.048461914, -0.27026367, -0.007408142, -0.02456665, -0.04598999, 0.009689331, 0.06878662, 0.007408142, 0.038757324, 0.040252686, -0.12225342, -0.18676758);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(0.0345459, -0.40722656, 0.013198853, 0.07928467, 0.08294678, 0.12286377, -0.026428223, 0.065979004, -0.0690918, 5.9604645e-08, 0.01979065, 0.060394287, -0.07543945, -0.019195557, -0.030197144, -0.22436523);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(0.0044670105, -0.048980713, 0.05508423, 0.05126953, 0.072021484, 0.2590332, -0.06665039, 0.0619812, -0.008934021, 0.06335449, 0.0206604, -0.046142578, 0.13830566, -0.026794434, -0.10253906, -0.20666504);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.0473938, 0.0793457, 0.06463623, 0.04550171, 0.08502197, 5.9604645e-08, -0.008529663, -0.08258057, -0.0067710876, 0.09069824, 0.1005249, -0.0597229, -0.0793457, -0.19641113, 0.07678223, -0.08972168);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(-0.06896973, -0.15026855, -0.01965332, 0.022232056, -0.038757324, -0.011497498, -0.19262695, 0.00982666, 0.022994995, -0.27124023, -0.02947998, -0.011116028, -0.048461914, 0.057495117, 0.11114502, 0.03930664);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.038391113, 0.060333252, 0.059387207, 0.06414795, 0.037719727, 0.13049316, -0.049072266, 0.118774414, -0.015357971, -0.25634766, -0.085754395, 0.018875122, -0.0075416565, 0.023040771, -0.033966064, -0.032989502);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(-0.03125, -0.057617188, 0.034423828, 0.107666016, 0.08642578, -0.0044670105, 0.041015625, -0.30297852, 0.008934021, -0.028808594, -0.11706543, -0.10253906, -0.09222412, -0.0803833, 0.14868164, 0.013771057);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(0.16931152, -0.067993164, -0.16870117, -0.082458496, 0.09637451, 0.12866211, -0.22180176, 0.0143585205, -0.14221191, 0.067993164, 0.23339844, 0.031280518, 0.00566864, 0.013542175, 0.0056877136, -0.057434082);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(-0.28735352, -0.06781006, -0.00982666, -0.17407227, -0.03390503, 0.07470703, -0.066711426, 0.1817627, 0.011497498, 0.04360962, 0.22607422, -0.20373535, 0.27124023, -0.04598999, 0.16296387, 0.06878662);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(-0.04989624, 0.113098145, 0.05279541, -0.1282959, 0.2866211, 0.07678223, -0.015098572, 5.9604645e-08, 0.046081543, -0.16589355, -0.085754395, 0.10192871, 0.067871094, -0.026870728, -0.14343262, 0.065979004);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(0.044647217, -0.011528015, 0.13769531, -0.056396484, 0.23620605, 0.0491333, -0.1743164, -0.05508423, -0.008934021, 0.10662842, 0.10333252, 0.13330078, 0.097961426, -0.053588867, 0.020507812, 0.28930664);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(0.18286133, -0.08502197, -0.08972168, -0.0028438568, 0.08502197, -0.0473938, 0.07397461, 0.10412598, -0.0473938, 0.062347412, 0.0143585205, -0.011375427, 0.01133728, -0.0067710876, -0.0597229, -0.14001465);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(-0.040252686, -0.009689331, 0.12780762, -0.022232056, -0.08239746, 0.022994995, 0.30004883, 0.0491333, 0.15527344, 0.08721924, -0.0982666, 0.022232056, 0.13085938, -0.005748749, 0.029632568, -0.11303711);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.042236328, 0.12817383, 0.026397705, -0.060394287, 0.19604492, 0.023040771, -0.052856445, -0.0065994263, 0.1381836, -0.015083313, -0.12536621, 0.07550049, -0.030166626, 0.042236328, 0.003774643, -0.026397705);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(0.06695557, 0.08642578, 0.0206604, 0.06665039, -0.048980713, -0.008934021, 0.3383789, -0.013771057, -0.14733887, 0.09509277, 0.11706543, 0.16918945, -0.06335449, -0.0044670105, -0.010253906, 0.068847656);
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
						w = real4x4(0.53515625, -0.04534912, 0.02154541, 0.06542969, 0.14733887, -0.0067710876, 0.1763916, 0.06817627, -0.033843994, 0.056671143, 0.057434082, -0.008529663, 0.028335571, -0.16931152, 0.0056877136, 0.0035896301);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.07470703, -0.03390503, -0.02947998, 0.070373535, 0.18896484, 0.057495117, 0.003704071, -0.07373047, 0.08050537, 0.18896484, -0.3635254, -0.114868164, 0.03390503, 5.9604645e-08, -0.24450684, 0.09338379);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(-0.18041992, -0.060333252, -0.0395813, -0.022644043, -0.20361328, -0.061431885, 0.026428223, 0.026397705, 0.15356445, 0.120666504, 0.059387207, -0.033966064, 0.10559082, 0.053741455, -0.13586426, -0.01979065);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(-0.03125, 0.025924683, 0.0068855286, -0.092285156, -0.18444824, 0.0044670105, -0.071777344, 0.0413208, -0.1295166, -0.04321289, 0.11016846, 0.071777344, 0.060516357, -0.035736084, 0.20507812, 0.0068855286);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(-0.0473938, 0.00566864, 0.22619629, 0.1394043, -0.1303711, -0.1895752, 0.014221191, 0.19030762, -0.18286133, 0.03967285, 0.08258057, -0.048339844, 0.067993164, 0.1895752, 0.12512207, 0.071777344);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.23571777, 0.17932129, 0.07373047, 0.107421875, -0.26171875, 0.22424316, -0.12597656, -0.1965332, -0.097717285, -0.28588867, 0.32421875, 0.09259033, 5.9604645e-08, -0.08050537, -0.059265137, -0.02947998);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(0.23803711, -0.09051514, 0.118774414, 0.21520996, 0.120666504, -0.103637695, -0.16235352, 0.085754395, 0.111328125, 0.09051514, 0.059387207, -0.1472168, -0.060333252, 0.0345459, -0.18115234, -0.059387207);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(-0.008934021, 0.054748535, 0.0206604, -0.061523438, -0.14404297, -0.06695557, 0.08203125, 5.9604645e-08, -0.058044434, -0.18151855, 0.0619812, -0.041015625, 0.21325684, 0.1875, 0.4152832, 0.15844727);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(-0.06768799, -0.4987793, 0.21899414, 0.036987305, -0.04534912, -0.07446289, 0.07397461, -0.032318115, -0.07446289, 0.08502197, -0.15441895, 0.025604248, 0.0793457, -0.07446289, -0.008529663, 0.071777344);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(-0.057495117, 0.014533997, 0.0982666, 0.12225342, -0.17932129, 0.12072754, 0.040740967, -0.08355713, -0.21276855, -0.08721924, -0.07861328, 0.13342285, 0.058135986, -0.040252686, -0.022232056, -0.05404663);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(-0.026870728, -0.04525757, -0.085754395, 0.13964844, 0.030166626, -0.15356445, -0.124572754, 0.09234619, 0.0, 0.0, 0.05279541, 0.08306885, -0.14331055, -0.015357971, 0.07171631, -0.0725708);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(-0.04019165, -0.08642578, -0.027542114, -0.3178711, 0.031677246, 0.08929443, 0.1538086, 0.034423828, -0.0044670105, -0.097961426, 0.068847656, -0.22558594, 0.20458984, 0.0625, -0.39990234, 0.05508423);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.2775879, 0.056671143, 0.0143585205, -0.07110596, 0.25512695, 0.23022461, -0.022750854, -0.046661377, 0.088012695, 0.01133728, 0.046661377, -0.01991272, -0.028335571, 0.0541687, 0.07397461, -0.046661377);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.08050537, 0.111450195, -0.03439331, -0.31860352, 0.009689331, 0.011497498, -0.13708496, 0.08843994, -0.040252686, -0.57666016, 0.18676758, 0.077819824, 0.019378662, 0.08050537, -0.107421875, 0.05895996);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(-0.046081543, -0.030166626, 0.0395813, 0.13964844, 0.23376465, 0.0345459, -0.06793213, 0.78515625, 0.0076789856, -0.20361328, -0.0725708, -0.0113220215, 0.120666504, 0.2841797, -0.08685303, -0.0065994263);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(-0.125, 0.04611206, 0.10333252, 0.041015625, 0.014404297, 0.0044670105, 0.030761719, 0.05508423, -0.053588867, 0.057617188, -0.17211914, 0.12817383, 0.028808594, 0.09375, -0.092285156, -0.1928711);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(0.033843994, -0.23803711, 0.15441895, 0.025604248, -0.03967285, 0.1083374, 0.3383789, 0.06817627, -0.02708435, 0.050994873, 0.2763672, -0.0056877136, -0.016998291, -0.15576172, 0.11376953, -0.053833008);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.040252686, -0.092041016, -0.27026367, 0.04815674, -0.13085938, 0.011497498, 0.09259033, 0.08843994, 0.08050537, -0.07269287, 0.17199707, -0.14819336, -0.20837402, 0.15527344, -0.066711426, -0.25561523);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(0.026870728, -0.1583252, -0.0065994263, -0.10571289, 0.10559082, 0.0038394928, -0.037750244, 0.19787598, 0.13439941, 0.22619629, -0.05279541, 0.1887207, -0.14331055, -0.08831787, -0.033966064, -0.013198853);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(0.07147217, 0.0028820038, 0.37890625, 0.6098633, -0.028808594, 0.1116333, -0.05126953, 0.13769531, 0.0491333, 0.017288208, -0.027542114, -0.020507812, -0.3083496, -0.044647217, -0.10253906, 0.17907715);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(0.17602539, 0.016998291, -0.3984375, -0.017059326, 0.0793457, 0.1015625, -0.21044922, -0.06463623, -0.07446289, -0.00566864, 0.1472168, -0.04550171, -0.056671143, 0.040618896, -0.09387207, 0.1472168);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(-0.16101074, -0.22290039, 0.1965332, -0.08148193, 0.024230957, -0.005748749, -0.066711426, -0.00491333, 0.017242432, 0.121154785, -0.22106934, -0.22973633, -0.16955566, 0.022994995, 0.16296387, -0.08843994);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(-0.09979248, -0.022628784, 0.26391602, -0.120788574, 0.14331055, 0.20727539, 0.19250488, -0.013198853, 0.04989624, 0.21118164, 0.032989502, 0.10949707, 0.54296875, 0.011520386, -0.19250488, -0.118774414);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(5.9604645e-08, -0.28515625, 0.0206604, 0.29736328, 0.23913574, 0.16967773, -0.08203125, 0.0206604, -0.075927734, 0.19299316, 0.15148926, -0.55371094, 0.28808594, -0.14294434, -0.2409668, -0.19970703);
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
						w = real4x4(0.20996094, 0.016998291, -0.08258057, 0.042663574, -0.14733887, 0.013542175, 5.9604645e-08, 0.028717041, 0.22351074, -0.107666016, -0.093322754, 0.008529663, -0.02267456, -0.02708435, -0.11376953, 0.0071792603);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.040252686, -0.05331421, -0.01473999, 0.10003662, -0.06781006, 5.9604645e-08, -0.03704834, -0.00491333, 0.09197998, 0.121154785, 0.1965332, 0.007408142, -0.23742676, 0.14367676, -0.01852417, -0.02456665);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(0.1381836, 5.9604645e-08, -0.1583252, -0.041534424, 0.40722656, 0.011520386, -0.17749023, 0.01979065, 0.13049316, 0.0075416565, -0.19787598, 0.060394287, 0.09802246, -0.015357971, 0.060394287, -0.0065994263);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(0.026794434, -0.017288208, 0.53027344, -0.010253906, -0.02305603, 0.03125, -0.25634766, 0.034423828, -0.15185547, -0.017288208, -0.19970703, 0.030761719, 0.25073242, -0.026794434, -0.030761719, -0.0619812);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.1015625, -0.03967285, 0.07537842, 0.04550171, -0.04534912, 5.9604645e-08, -0.048339844, 0.053833008, -0.040618896, -0.067993164, -0.017944336, 0.048339844, -0.2607422, 0.14892578, 0.14794922, 0.035888672);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.68408203, 0.009689331, 0.08355713, 0.11114502, 0.06298828, 5.9604645e-08, -0.37036133, -0.50634766, 0.17822266, 0.029067993, 0.42749023, -0.070373535, -0.41674805, -0.034484863, -0.04446411, 0.03439331);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(0.26098633, -0.015083313, 0.24414062, -0.045288086, -0.08294678, -0.015357971, -0.026428223, 0.0065994263, -0.25732422, 0.037719727, -0.046173096, 0.06414795, -0.18847656, 0.023040771, 0.1472168, 5.9604645e-08);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(-0.07147217, 0.03744507, -0.034423828, 0.015380859, -0.04321289, 0.022323608, -0.09741211, 0.089538574, 0.022323608, -0.11810303, 0.15148926, 0.030761719, 0.011528015, -0.0044670105, 0.31274414, -0.0068855286);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.12188721, -0.113342285, 0.06817627, -0.011375427, -0.00566864, 0.0473938, -0.10809326, 0.039489746, 0.19641113, -0.107666016, 0.17590332, -0.008529663, 0.00566864, 0.02708435, -0.09387207, -0.02154541);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(-0.005748749, -0.04360962, -0.22607422, 0.107421875, 0.08721924, -0.097717285, -0.17785645, -0.29003906, 0.022994995, 0.07269287, 0.1817627, -0.05557251, 0.11627197, 5.9604645e-08, -0.13342285, 0.04421997);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(0.0345459, -0.12817383, -0.21777344, 0.07171631, -0.015083313, -0.038391113, -0.24536133, -0.01979065, 0.11517334, 0.113098145, -0.118774414, -0.003774643, -0.0075416565, 0.011520386, 0.08685303, -0.013198853);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(0.23669434, 0.077819824, 0.05508423, 0.010253906, 0.03744507, -0.017868042, 0.5996094, 0.068847656, -0.0491333, -0.06915283, -0.027542114, 0.05126953, -0.09222412, 0.0803833, 0.092285156, -0.05508423);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.0473938, -0.062347412, -0.025131226, -0.09954834, -0.02267456, 0.15576172, 0.0056877136, -0.21179199, 0.16247559, 0.5498047, -0.032318115, 0.011375427, 0.056671143, -0.0067710876, -0.017059326, 0.039489746);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.24145508, -0.101745605, 0.09338379, 0.06298828, 0.09692383, -0.086242676, 0.15185547, 0.17687988, 0.04598999, 0.12597656, 0.19165039, 0.033355713, -0.058135986, 0.13793945, -0.13708496, 0.21130371);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(-0.042236328, 0.05279541, -0.046173096, -0.037750244, 0.13574219, -0.04989624, 0.124572754, 0.026397705, 0.22265625, 0.10559082, 0.065979004, -0.037750244, -0.067871094, 0.038391113, -0.20007324, -0.09893799);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(-0.125, 0.008644104, -0.0206604, 0.06665039, 0.057617188, 0.008934021, -0.020507812, 0.0068855286, 0.08929443, 0.02017212, 0.15148926, -0.06665039, 0.077819824, -0.10272217, -0.041015625, -0.048217773);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(-0.02708435, -0.067993164, -0.025131226, -0.10241699, -0.14733887, 0.06768799, -0.05404663, -0.14355469, -0.02708435, 0.00566864, 0.032318115, 0.014221191, 0.13598633, -0.12866211, -0.0028438568, 0.017944336);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.2932129, -0.101745605, 0.11303711, 0.03704834, 0.03390503, 0.22424316, -0.051879883, -0.06390381, -0.13220215, -0.28100586, -0.23095703, 0.18151855, -0.19384766, 0.12072754, -0.022232056, -0.03439331);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(-0.0690918, -0.08294678, 0.065979004, -0.026428223, 0.17346191, 5.9604645e-08, 0.22277832, 0.059387207, 0.27246094, 0.29418945, 0.05279541, 0.09814453, -0.10559082, -0.038391113, -0.2565918, 0.18469238);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(-0.12054443, 0.06628418, 0.013771057, 0.13330078, -0.08929443, 0.09375, 5.9604645e-08, 0.048217773, 0.1607666, 0.07489014, 0.17907715, 0.13842773, -0.12963867, -0.03125, 0.061523438, 0.17211914);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(0.12866211, 0.113342285, -0.14355469, 0.011375427, 0.033996582, -0.0067710876, -0.08532715, -0.05026245, 0.02708435, -0.050994873, 5.9604645e-08, 0.022750854, -0.18139648, 0.0473938, -0.06542969, -0.053833008);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(-0.051727295, 0.13085938, -0.0982666, -0.03704834, 0.024230957, 0.09197998, -0.2705078, -0.16711426, 5.9604645e-08, 0.019378662, -0.32421875, -0.03704834, 0.15991211, -0.10925293, 0.011116028, -0.14746094);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.011520386, -0.09802246, -0.105529785, -0.09436035, 0.030166626, 0.32641602, 0.0113220215, 0.026397705, 0.1381836, 0.05279541, -0.11218262, -0.026428223, 0.19604492, -0.05758667, -0.18493652, 5.9604645e-08);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(-0.044647217, 0.09222412, -0.089538574, -0.10253906, -0.054748535, -0.125, -0.12817383, 0.07574463, -0.10272217, 0.025924683, 0.15148926, -0.061523438, -0.16137695, -0.10272217, 0.010253906, -0.0826416);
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
				real4 constant0_0 = real4(-0.0071487427, -0.0049095154, 0.16223145, 0.04083252);
				real4 constant0_1 = real4(-0.029647827, 0.032684326, -0.013656616, 0.068359375);
				real4 constant0_2 = real4(-0.091918945, -0.04269409, 0.032104492, 0.064697266);
				real4 constant0_3 = real4(0.11694336, 0.009407043, -0.018722534, -0.042388916);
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

//!DESC small-sharp fp16: pass 4 of 7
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
						w = real4x4(0.074523926, 0.10467529, -0.029815674, -0.10845947, -0.08972168, -0.052612305, 0.21691895, 0.14904785, 5.9604645e-08, 0.024917603, -0.15759277, 0.09039307, 0.11462402, 0.004386902, 0.24707031, -0.017028809);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.050628662, -0.17102051, -0.08258057, 0.064208984, -0.04663086, -0.007232666, 0.12036133, 0.0079956055, -0.007232666, 0.010360718, 0.03729248, 0.04815674, 0.051818848, 0.03616333, 0.17651367, -0.010658264);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(0.056152344, 0.38598633, 0.08441162, -0.006164551, -0.07946777, 0.004676819, 0.05239868, 0.014076233, -0.042114258, 0.14379883, -0.014076233, 0.049316406, 0.12866211, 0.046783447, -0.11706543, 0.0914917);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(-0.011688232, -0.105163574, 0.026428223, -0.018081665, 0.18408203, 0.07598877, 0.09039307, -0.11102295, -0.052612305, 0.026290894, 0.10046387, -0.37060547, -0.07891846, 0.023376465, -0.03164673, 0.11633301);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.1842041, 0.124572754, -0.012779236, -0.2529297, -0.19934082, 0.32006836, 0.16870117, 0.068115234, -0.04824829, 0.024917603, -0.076660156, -0.7167969, 0.14953613, -0.04385376, 0.10241699, -0.14050293);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.07952881, -0.3005371, -0.045288086, 0.0040130615, -0.13464355, -0.13745117, 0.020065308, 0.010658264, 0.03253174, 0.25390625, 0.11993408, 0.06817627, -0.010360718, -0.014465332, 0.088256836, 0.15991211);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(-0.07019043, 0.24975586, 0.07739258, 0.1694336, 0.075683594, -0.19177246, 0.06781006, -0.08441162, 0.056152344, -0.037841797, 0.028152466, 0.04623413, 0.31030273, -0.056152344, -0.07086182, 0.50683594);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(-0.023376465, 0.22619629, 0.15332031, -0.112976074, -0.24719238, 0.011688232, 0.045196533, -0.17443848, -0.005844116, 0.12097168, 0.042297363, -0.30273438, -0.5258789, -0.011688232, 0.14013672, -0.19555664);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.2368164, 0.22924805, 0.12347412, -0.084350586, -0.0049819946, 0.0657959, -0.19885254, -0.029815674, -0.08331299, -0.0647583, -0.06390381, 0.03012085, 0.05480957, -0.16223145, 0.1385498, 0.10644531);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(-0.075927734, -0.20727539, -0.117248535, -0.07623291, 0.13464355, 0.010848999, 0.10028076, -0.018661499, -0.028930664, -0.10882568, 0.12792969, -0.1083374, 0.20727539, 0.050628662, 0.14038086, 0.018661499);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(-0.042114258, 0.14758301, 0.028152466, 0.07702637, 0.08703613, 0.12164307, -0.009246826, -0.05630493, -0.042114258, -0.10217285, 0.05630493, -0.07086182, 0.09082031, 0.06549072, -0.15405273, -0.04220581);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(-0.052612305, 0.026290894, 0.052856445, 0.22143555, -0.115722656, 0.017532349, -0.013557434, 0.026428223, -0.070129395, 0.08416748, 0.23791504, 5.9604645e-08, 0.0368042, 0.023376465, -0.06781006, -0.10571289);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(0.013153076, 0.014953613, 0.017028809, 0.13256836, 0.13952637, -0.004386902, 5.9604645e-08, -0.23852539, -0.026306152, -0.09967041, 0.04257202, -0.012046814, -0.059814453, 0.04385376, -0.16870117, -0.27685547);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.0, 0.0, 0.026641846, 0.09631348, 0.09326172, -0.04699707, 0.08026123, 0.018661499, 0.018081665, -0.16577148, -0.06665039, -0.032104492, -0.10882568, -0.014465332, -0.012039185, -0.013320923);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(-0.10760498, -0.13244629, 0.070373535, -0.064697266, 0.056762695, -0.03741455, -0.06781006, 0.04220581, -0.03274536, -0.037841797, 0.22521973, 5.9604645e-08, -0.26123047, -0.03741455, 0.064697266, -0.0070381165);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(-0.023376465, 0.26293945, 0.08459473, -0.06329346, -0.015777588, 0.011688232, -0.04067993, 0.047576904, 0.029220581, -0.1104126, -0.0052871704, 0.027114868, -0.015777588, 0.023376465, 0.12200928, -0.042297363);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(-0.074523926, 0.0049819946, 0.004257202, -0.09637451, 0.04486084, -0.16662598, 0.09637451, -0.15332031, 0.061401367, 5.9604645e-08, -0.046844482, 0.23498535, -0.03488159, 0.057006836, -0.1385498, -0.22143555);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.068725586, -0.09844971, 0.010658264, 0.064208984, -0.33666992, -0.068725586, -0.06817627, 0.05328369, 0.003616333, 0.05697632, -0.07458496, 0.17651367, -0.12432861, -0.043395996, 5.9604645e-08, 0.021316528);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(-0.028076172, -0.064331055, 0.05630493, -0.08013916, -0.037841797, 5.9604645e-08, -0.030807495, 5.9604645e-08, 0.051452637, 0.16271973, 0.21105957, 0.13562012, -0.21569824, 5.9604645e-08, 0.09246826, -0.0914917);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(0.081848145, -0.0368042, 0.0052871704, -0.12658691, -0.33129883, -0.040924072, -0.08135986, -0.15856934, -0.017532349, -0.24194336, 0.2220459, 0.25317383, -0.16308594, -0.035064697, 0.14013672, 0.11633301);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.074523926, 0.029907227, -0.02128601, 0.024093628, 0.34887695, -0.10522461, 0.006023407, -0.076660156, 0.10522461, 0.05480957, -0.14904785, 0.006023407, -0.07476807, 0.074523926, 0.31323242, 0.02128601);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(0.028930664, 0.015541077, 0.061279297, 0.09631348, -0.15539551, -0.021697998, -0.12438965, 0.013320923, -0.018081665, 0.14501953, -0.10925293, 0.10028076, 0.025909424, -0.028930664, 5.9604645e-08, -0.039978027);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.11694336, 0.14001465, 0.035186768, -0.030807495, -0.12487793, -0.060821533, -0.16333008, -0.014076233, -0.03274536, 0.10595703, -0.070373535, 0.08319092, -0.30664062, -0.014038086, 0.26489258, 0.014076233);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(0.005844116, 0.026290894, -0.042297363, -0.14916992, -0.19458008, 0.011688232, 0.058746338, -0.068725586, -0.005844116, -0.2578125, -0.14807129, 0.049713135, 0.02104187, -0.011688232, -0.10845947, -0.026428223);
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
						w = real4x4(0.15783691, 0.13952637, 0.02128601, 0.018081665, 5.9604645e-08, 0.061401367, -0.054229736, -0.025558472, 0.07019043, -0.10961914, -0.13208008, 0.16870117, 0.11462402, 0.11401367, 0.10845947, 0.029815674);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.003616333, 0.036254883, -0.005329132, -0.16455078, 0.025909424, 0.08319092, -0.11236572, -0.05328369, -0.043395996, -0.010360718, 0.07196045, 0.0040130615, 0.13989258, -0.08679199, 0.1083374, 0.042633057);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(-0.051452637, 0.08703613, 0.014076233, 0.024658203, -0.026489258, -0.1730957, 0.018493652, 0.021102905, 0.023391724, 0.011352539, 0.014076233, -0.012329102, 0.071899414, -0.16369629, -0.14794922, 0.1829834);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(0.011688232, -0.09466553, -0.359375, 0.07684326, 0.19458008, 0.17541504, -0.04067993, 0.07928467, -0.052612305, 0.010520935, 0.08984375, 0.23950195, 0.14196777, -0.04675293, -0.18078613, 0.60253906);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.52197266, 0.49829102, 0.36621094, 0.4819336, -0.014953613, 0.02192688, -0.2590332, -0.50683594, -0.061401367, -0.14953613, -0.046844482, 0.33740234, 0.03488159, 0.04824829, 0.078308105, -0.23852539);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.007232666, 0.036254883, 0.11456299, 0.10430908, 0.13989258, 0.054229736, -0.33691406, -0.11993408, 0.43041992, -0.21765137, 0.15991211, 0.47753906, -0.010360718, -0.15905762, 0.04815674, -0.15722656);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(-0.33691406, -0.21948242, 0.16186523, -0.32666016, 0.071899414, -0.22460938, 0.07702637, -0.59814453, 0.028076172, -0.045410156, 0.24633789, 0.12939453, 0.030273438, 0.42114258, -0.07702637, 0.30249023);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(0.116882324, -0.1472168, -0.14807129, 0.058746338, -0.18933105, 0.04675293, -0.06781006, 0.068725586, -0.18701172, 0.08416748, 0.2220459, -0.53759766, 0.0736084, 0.29223633, 0.09942627, 0.17980957);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.2631836, 0.55810547, 0.055358887, -0.2109375, 0.16442871, -0.0657959, -0.054229736, 0.16186523, -0.10083008, -0.10467529, -0.072387695, 0.19274902, -0.28393555, -0.17102051, 0.2290039, 0.06390381);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(0.050628662, -0.16577148, -0.026641846, 0.20458984, -0.15539551, 0.03616333, 0.05215454, 0.14660645, -0.018081665, 0.16577148, -0.14123535, 0.02809143, 0.09844971, -0.03616333, -0.10430908, -0.1439209);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(-0.056152344, 0.13244629, 0.05630493, 0.13562012, 0.16271973, -0.028076172, -0.064697266, -0.035186768, 0.0748291, -0.11352539, 0.11260986, -0.25268555, 0.011352539, -0.046783447, -0.11401367, 0.035186768);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(-0.005844116, -0.015777588, -0.037017822, -0.24853516, -0.32617188, -0.04675293, 0.054229736, -0.12683105, -0.029220581, 0.13671875, 0.08984375, -0.0045204163, 0.026290894, 0.029220581, -0.12200928, -0.11633301);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.122802734, 0.05480957, 0.004257202, -0.054229736, 0.009963989, -0.08770752, 0.0602417, -0.029815674, 0.03945923, -0.029907227, -0.004257202, 0.03616333, -0.119628906, 0.004386902, 0.084350586, -0.3449707);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.039764404, -0.031082153, 0.03729248, 0.2487793, 0.12432861, 0.08319092, 0.07220459, 0.023986816, -0.007232666, 0.06732178, -0.0079956055, 0.02809143, -0.031082153, -0.057861328, 0.084228516, -0.11993408);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(-0.023391724, -0.14379883, 0.13366699, -0.043151855, 0.17785645, 0.15441895, -0.021575928, 0.04220581, -0.018707275, 0.011352539, 0.21105957, -0.04623413, -0.19677734, -0.11694336, 0.16638184, -0.070373535);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.005844116, -0.0736084, -0.031707764, -0.07684326, 0.068359375, 0.058441162, 0.027114868, 0.23791504, 0.011688232, -0.047332764, 0.031707764, -0.24401855, 0.015777588, -0.058441162, 0.06329346, -0.08459473);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(-0.2368164, 0.34887695, 0.034057617, -0.31933594, -0.11462402, -0.052612305, -0.012046814, -0.23852539, 0.10522461, -0.07476807, 0.029815674, -0.012046814, -0.03488159, 0.017547607, -0.29516602, -0.15759277);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.11932373, 0.37817383, 0.08526611, 0.1083374, -0.05697632, 0.09765625, -0.02407837, 0.005329132, -0.06506348, 0.1295166, 0.09326172, 0.032104492, -0.17614746, -0.021697998, -0.32910156, 0.013320923);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(0.12164307, 0.09838867, 0.09851074, -0.1817627, -0.0037841797, -0.084228516, -0.10784912, 0.11260986, -0.0748291, -0.07946777, 0.08441162, 0.24645996, -0.17028809, -0.12164307, 0.17871094, 0.04925537);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(0.08770752, -0.18408203, 0.031707764, -0.04067993, 0.12097168, 0.18115234, -0.085876465, -0.058166504, -0.029220581, 0.2578125, -0.26953125, 0.027114868, -0.015777588, 0.017532349, 0.09490967, -0.0052871704);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.15344238, 0.09967041, 0.008514404, 0.40356445, 0.20935059, -0.07019043, 0.06628418, -0.42578125, 0.061401367, -0.10961914, -0.119262695, -0.1385498, 0.15454102, -0.017547607, 0.042175293, -0.089416504);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(0.021697998, -0.072509766, 0.042633057, 0.06817627, -0.20727539, -0.03253174, -0.084228516, -0.042633057, -0.003616333, -0.08807373, 0.047973633, -0.05215454, -0.06732178, 0.054229736, 0.17248535, -0.005329132);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(-0.046783447, 0.064331055, -0.0070381165, 0.043151855, -0.23461914, -0.06549072, -0.03390503, -0.13366699, 0.023391724, -0.071899414, 0.04925537, 5.9604645e-08, -0.26879883, 0.056152344, 0.20336914, 0.09851074);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(0.005844116, 0.08416748, -0.14807129, 0.21240234, -0.068359375, -0.035064697, -0.08135986, 0.10571289, 0.005844116, -0.089416504, 0.047576904, -0.03616333, -0.0368042, 0.017532349, 0.16271973, -0.052856445);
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
						w = real4x4(0.15344238, 0.1295166, -0.068115234, 0.16870117, 0.04486084, -0.057006836, 0.29516602, 0.059631348, 0.16223145, 0.06976318, -0.072387695, 0.19885254, -0.0049819946, 0.035095215, 0.018081665, 0.10223389);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.043395996, 0.08807373, -0.06665039, -0.15246582, 0.072509766, -0.028930664, 0.31689453, 0.122558594, 0.068725586, 0.09844971, 0.12792969, -0.10028076, 0.062164307, 0.010848999, 0.064208984, -0.042633057);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(-0.046783447, 0.049194336, -0.119628906, 0.08013916, -0.14379883, -0.056152344, -0.12322998, -0.1829834, 0.11230469, 0.026489258, -0.08441162, 0.09863281, -0.060546875, 0.12164307, -0.13562012, 0.119628906);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(-0.005844116, 0.026290894, -0.20092773, -0.15820312, 0.1472168, -0.011688232, -0.23046875, 0.11633301, 0.040924072, -0.06311035, 0.37524414, -0.03164673, -0.15783691, -0.08770752, -0.06781006, 0.15856934);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.21484375, 0.06976318, 0.034057617, -0.09039307, 0.08972168, -0.008773804, -0.1385498, 0.055358887, -0.11401367, 0.06976318, 0.04257202, -0.33740234, 0.029907227, -0.004386902, -0.0602417, 0.18310547);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.122924805, 0.025909424, 5.9604645e-08, -0.23266602, 0.18127441, -0.054229736, -0.10430908, 0.17590332, 0.075927734, -0.015541077, 0.23181152, -0.22070312, 5.9604645e-08, 0.09399414, 0.28076172, -0.06665039);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(-0.16845703, -0.08325195, 0.05630493, 0.11090088, -0.14001465, 0.056152344, -0.055480957, -0.20410156, 0.08886719, 0.052978516, -0.035186768, 0.17565918, -0.15515137, 0.15441895, -0.19104004, 0.21813965);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(-0.10522461, 0.1262207, 0.010574341, 0.14916992, 0.31030273, -0.14025879, -0.03616333, -0.09515381, 0.070129395, -0.1104126, 0.20617676, 0.14465332, -0.04208374, 0.06427002, 0.085876465, 0.10571289);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.16223145, 0.059814453, 0.02128601, -0.03012085, 0.17443848, -0.07019043, -0.03012085, -0.093688965, -0.052612305, -0.29907227, -0.012779236, 0.03012085, -0.14953613, -0.15783691, -0.16870117, 0.017028809);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(-0.10845947, -0.025909424, -0.13061523, 0.088256836, 0.08288574, -0.07952881, -0.06817627, 0.031982422, 0.050628662, 0.036254883, 0.18115234, 0.040130615, 0.09844971, 0.03616333, 0.06817627, -0.023986816);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(-0.14038086, 0.030273438, -0.0070381165, 0.06781006, 0.018920898, -0.009353638, 0.0030822754, 0.035186768, 0.042114258, -0.07946777, 0.27441406, 0.17565918, 0.022705078, 0.11694336, -0.11401367, 0.021102905);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(-0.09350586, -0.0052604675, 0.042297363, -0.03164673, 0.13671875, -0.09350586, 0.10845947, 0.074035645, 0.058441162, -0.0736084, 0.21679688, 0.13110352, 0.0368042, -0.058441162, -0.03616333, -0.042297363);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.026306152, 0.014953613, 0.017028809, -0.09637451, 0.04486084, 0.013153076, -0.13256836, -0.004257202, 0.008773804, 0.009963989, -0.11071777, -0.06628418, -0.014953613, 0.035095215, 0.07232666, -0.08093262);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.007232666, 5.9604645e-08, 0.03463745, 0.11633301, -0.036254883, 0.04699707, -0.040130615, 5.9604645e-08, 0.028930664, -0.015541077, -0.045288086, -0.08026123, 5.9604645e-08, -0.039764404, 0.10028076, -0.015991211);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(-0.060821533, 0.018920898, -0.04925537, 0.021575928, 0.09460449, -0.042114258, 5.9604645e-08, 0.028152466, 0.03741455, -0.15515137, 0.05630493, 0.064697266, -0.30664062, 0.009353638, -0.05239868, 0.11260986);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(-0.005844116, 0.08416748, 0.08459473, 0.049713135, 0.010520935, 0.09350586, 0.09039307, -0.07928467, 0.023376465, -0.089416504, -0.07928467, -0.10394287, 0.057861328, -0.058441162, -0.14013672, 0.021148682);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(-0.004386902, -0.03488159, 0.055358887, 0.084350586, 0.20935059, 5.9604645e-08, 0.1204834, -0.32788086, 0.026306152, -0.0647583, -0.038330078, -0.15661621, -0.0847168, 0.017547607, 0.18078613, -0.076660156);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(-0.007232666, 0.10882568, -0.031982422, 0.25268555, 0.036254883, -0.054229736, 0.1484375, -0.002664566, 0.007232666, -0.010360718, 5.9604645e-08, -0.06817627, 0.04144287, 0.050628662, 0.13244629, 0.002664566);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(0.042114258, 0.11730957, 0.08441162, -0.12017822, 0.071899414, -0.03274536, -0.07086182, -0.035186768, -0.084228516, -0.10595703, 0.05630493, 0.15710449, -0.12866211, 0.018707275, 0.027740479, 0.04925537);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(-0.06427002, 0.1104126, 0.031707764, -0.27563477, -0.052581787, -0.07598877, 0.045196533, -0.052856445, 5.9604645e-08, -0.089416504, -0.06341553, 0.18981934, -0.06311035, 0.058441162, -0.09942627, 0.12158203);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.09649658, -0.15942383, -0.04257202, -0.018081665, 0.09967041, -0.052612305, 0.012046814, -0.19165039, 0.04824829, 0.15942383, -0.076660156, 5.9604645e-08, 0.15454102, 0.04385376, -0.024093628, -0.093688965);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(0.018081665, 0.08807373, 0.05596924, 0.09631348, -0.077697754, 0.007232666, 0.05215454, -0.018661499, 0.007232666, -0.015541077, -0.03729248, 0.11236572, 0.051818848, -0.03616333, 0.008026123, -0.031982422);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.0982666, -0.022705078, -0.070373535, -0.058532715, -0.041625977, -0.028076172, -0.058532715, 5.9604645e-08, 0.023391724, -0.21948242, -0.0070381165, 0.11401367, -0.45043945, 0.046783447, 0.055480957, 0.07739258);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(5.9604645e-08, 0.031555176, -0.07928467, -0.14465332, 0.031555176, 0.029220581, -0.058746338, 0.047576904, 5.9604645e-08, -0.015777588, 0.06341553, -0.03616333, 5.9604645e-08, -0.06427002, -0.018081665, -0.08984375);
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
						w = real4x4(-0.09210205, -0.009963989, -0.025558472, -0.12658691, 0.09466553, 0.08770752, 0.09039307, -0.038330078, -0.02192688, -0.04486084, -0.051116943, -0.06628418, -0.03488159, 0.008773804, 0.042175293, -0.038330078);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.06506348, 0.072509766, 0.05596924, -0.05215454, 0.051818848, -0.043395996, -0.12036133, 5.9604645e-08, 0.021697998, 0.08807373, -0.03729248, -0.07623291, -0.08288574, 0.018081665, 0.14038086, 0.0692749);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(-0.046783447, 0.3557129, 0.014076233, 0.06161499, 0.018920898, -0.056152344, -0.036987305, -0.028152466, 0.009353638, -0.28393555, 0.06335449, -0.012329102, 0.049194336, 0.028076172, -0.018493652, -0.13366699);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(-0.052612305, 0.08416748, -0.021148682, 5.9604645e-08, -0.089416504, -0.017532349, -0.022598267, -0.015853882, 0.09350586, 0.0052604675, 0.047576904, 0.08135986, 0.15246582, -0.005844116, 0.18078613, -0.0052871704);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.1842041, 0.014953613, 0.004257202, 0.21691895, 0.009963989, -0.04385376, -0.16271973, -0.076660156, -0.061401367, 0.04486084, -0.12347412, -0.024093628, -0.0847168, -0.026306152, 0.4699707, -0.051116943);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.061462402, 0.17102051, 0.021316528, 0.008026123, -0.16577148, -0.061462402, 0.088256836, 0.002664566, -0.021697998, -0.25390625, -0.11193848, 0.06817627, 0.020721436, 0.03253174, 0.16455078, -0.010658264);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(0.11694336, 0.15893555, -0.16882324, 0.024658203, 0.21191406, -0.056152344, 0.08630371, 0.17590332, 0.014038086, -0.034057617, 0.05630493, -0.049316406, 0.09082031, -0.023391724, -0.10168457, -0.035186768);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(0.017532349, 0.23144531, -0.026428223, 0.07684326, -0.2524414, -0.035064697, 0.07684326, 0.010574341, 0.040924072, 0.17358398, 0.2644043, 0.18981934, -0.33129883, 0.052612305, 0.10845947, -0.047576904);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.0657959, 0.049835205, -0.004257202, -0.10241699, -0.04486084, 0.057006836, 0.06628418, -0.038330078, -0.1842041, -0.04486084, -0.06390381, 0.17468262, -0.13452148, 0.19299316, -0.03012085, 0.059631348);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(-0.028930664, 0.051818848, 0.0079956055, -0.07623291, 0.15539551, -0.003616333, 0.044128418, -0.0079956055, 0.010848999, 0.015541077, 0.029312134, 0.012039185, -0.005180359, 0.021697998, -0.036102295, 0.005329132);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(-0.009353638, 0.14379883, 0.12670898, -0.08013916, 0.17407227, -0.004676819, 0.14172363, -0.021102905, -0.023391724, -0.23461914, -0.04220581, 0.12634277, 0.20056152, 0.060821533, -0.09552002, -0.08441162);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(-0.06427002, 0.04208374, 5.9604645e-08, -0.10394287, 0.23669434, 0.005844116, -0.06781006, -0.074035645, 0.099365234, -0.105163574, -0.06341553, 5.9604645e-08, -0.1262207, 5.9604645e-08, -0.20336914, 0.010574341);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(0.008773804, 0.1295166, -0.046844482, -0.09637451, -0.03488159, -0.061401367, 0.018081665, 0.06390381, -0.10522461, 0.039855957, -0.10223389, 0.10845947, 0.119628906, 0.08331299, 0.06628418, -0.017028809);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.018081665, 0.020721436, -0.07727051, -0.23266602, 0.04144287, -0.021697998, 0.032104492, 0.061279297, 0.003616333, 0.072509766, -0.03729248, 0.036102295, -0.015541077, 0.014465332, 0.1484375, -0.047973633);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.018707275, 0.18920898, 0.14074707, -0.13867188, -0.13244629, -0.03741455, 0.13244629, -0.070373535, -0.07952881, 0.011352539, 0.04925537, -0.006164551, -0.37475586, -0.03741455, 0.015403748, 0.05630493);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.011688232, 0.22094727, -0.08984375, 0.054229736, 0.13671875, -0.035064697, 0.08135986, -0.058166504, 5.9604645e-08, 0.09991455, 0.021148682, 0.17626953, -0.22619629, 0.035064697, -0.09490967, 0.021148682);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(0.013153076, 0.06976318, -0.025558472, -0.03616333, 0.029907227, -0.04385376, 0.38549805, 0.097961426, -0.02192688, -0.05480957, 0.008514404, 0.024093628, 0.2939453, 0.15783691, -0.03616333, 0.13623047);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.068725586, 0.051818848, -0.07196045, -0.1083374, -0.051818848, 0.043395996, 0.012039185, 0.061279297, 0.1048584, 0.103637695, -0.021316528, 0.09631348, -0.12432861, 0.021697998, -0.02407837, -0.045288086);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(0.11694336, 0.15893555, 0.07739258, -0.13244629, -0.15515137, -0.03274536, -0.009246826, -0.09851074, 0.03274536, 0.10974121, 0.04220581, 0.0030822754, -0.1665039, -0.018707275, -0.021575928, 0.035186768);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(0.005844116, 0.16308594, -0.23266602, 0.09039307, 0.068359375, 0.052612305, 0.058746338, 0.08984375, 0.081848145, 0.015777588, -0.047576904, -0.013557434, -0.13146973, 0.017532349, -0.18530273, -0.021148682);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.04385376, 0.06976318, -0.14050293, -0.024093628, 0.0847168, -0.11401367, 0.5180664, -0.017028809, 0.21923828, -0.13952637, -0.068115234, -0.07232666, 0.1295166, 0.061401367, 0.084350586, 0.1661377);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(0.03253174, 0.05697632, 0.023986816, -0.10430908, -0.19165039, 0.014465332, -0.016052246, 0.005329132, 0.068725586, 0.062164307, -0.002664566, 0.13244629, -0.6166992, 5.9604645e-08, 0.020065308, -0.047973633);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.07019043, 0.15893555, 0.28149414, -0.07702637, -0.08325195, -0.014038086, 0.14172363, -0.04220581, 0.023391724, 0.15136719, -0.06335449, 0.10784912, -0.0075683594, -0.014038086, -0.04006958, -0.014076233);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(-0.023376465, 0.047332764, 0.010574341, 0.10394287, -0.16833496, 0.005844116, 0.054229736, 0.031707764, 0.035064697, 0.0736084, 0.12683105, -0.03164673, -0.62597656, 5.9604645e-08, 0.03164673, -0.052856445);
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
						w = real4x4(-0.03945923, 0.10467529, 0.029815674, -0.084350586, 0.14453125, 0.122802734, 0.14465332, -0.017028809, 0.10083008, -0.13952637, -0.017028809, -0.18676758, 0.019927979, -0.14904785, -0.10241699, 0.12347412);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.010848999, 0.15539551, -0.005329132, -0.0040130615, 0.12432861, -0.08319092, 0.14038086, 0.031982422, -0.043395996, -0.072509766, 0.042633057, -0.05215454, -0.16577148, 0.11932373, -0.12841797, 0.047973633);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(0.16845703, 0.40112305, 0.1899414, 0.055480957, 0.049194336, -0.023391724, -0.08319092, -0.0914917, -0.15905762, -0.18920898, -0.0070381165, 0.021575928, 0.045410156, 0.042114258, -0.009246826, -0.21105957);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(5.9604645e-08, 0.13146973, 0.47045898, -0.0045204163, -0.04208374, -0.08770752, -0.14465332, -0.34375, 5.9604645e-08, -0.21557617, 0.06341553, 0.045196533, -0.02104187, 0.04675293, 0.03616333, 0.068725586);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.122802734, 0.07476807, 0.017028809, 0.054229736, -0.014953613, 0.02192688, -0.42773438, 0.23852539, 5.9604645e-08, -0.03488159, 0.059631348, 5.9604645e-08, 0.14453125, -0.35961914, 0.054229736, -0.029815674);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.021697998, 0.4091797, 0.26123047, -0.29296875, 0.036254883, 0.028930664, -0.15246582, 0.31713867, -0.028930664, 0.005180359, -0.026641846, 0.060180664, -0.031082153, 0.24584961, 0.22070312, 0.10656738);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(0.051452637, 0.42773438, 0.83740234, 0.20959473, -0.064331055, -0.018707275, -0.05239868, 5.9604645e-08, -0.23388672, 0.23461914, -0.21105957, -0.08630371, 0.08703613, -0.29467773, -0.10479736, -0.021102905);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(0.06427002, 0.17883301, -0.10046387, 0.06781006, 0.0736084, 0.07598877, -0.27124023, -0.08459473, 0.10522461, 0.0736084, 0.08459473, -0.06329346, -0.010520935, -0.13439941, -0.5151367, 0.0052871704);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(-0.013153076, 0.11462402, -0.034057617, -0.03012085, -0.09967041, -0.017547607, 0.23498535, -0.13623047, -0.035095215, -0.029907227, -0.114990234, -0.0602417, 0.13452148, 0.008773804, -0.2109375, -0.076660156);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(-0.11932373, 0.1295166, -0.063964844, 0.012039185, -0.020721436, 0.003616333, 0.11236572, 5.9604645e-08, 0.057861328, 0.08807373, 0.18920898, -0.02407837, -0.09326172, -0.043395996, -0.04815674, -0.039978027);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(0.13098145, 0.13623047, -0.05630493, 0.1694336, 0.060546875, 5.9604645e-08, -0.04006958, 0.07739258, -0.12164307, -0.26879883, -0.09851074, 0.08935547, 0.13244629, -0.093566895, -0.3359375, -0.119628906);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(-0.15197754, 0.23144531, -0.15332031, 0.117492676, 0.1472168, -0.035064697, 0.03616333, 0.07928467, 0.12854004, 0.09991455, -0.06341553, 0.21691895, -0.0368042, 0.04675293, -0.03616333, 0.24841309);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.017547607, 0.2142334, 0.13208008, 0.18676758, 5.9604645e-08, 0.09210205, -0.042175293, -0.059631348, -0.14038086, -0.029907227, -0.046844482, -0.2109375, 0.119628906, 0.1842041, -0.11450195, 0.22143555);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.068725586, 0.15026855, -0.031982422, -0.1965332, 0.015541077, -0.039764404, 0.060180664, 0.1385498, -0.043395996, -0.025909424, -0.045288086, -0.17248535, 0.08807373, 0.07232666, 0.16052246, 0.023986816);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(-0.10290527, 0.056762695, 0.47143555, -0.17260742, -0.071899414, -0.14501953, 0.15405273, -0.028152466, -0.13562012, -0.037841797, 0.25341797, 0.16333008, -0.26123047, 0.13098145, -0.006164551, -0.04220581);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.12854004, -0.15783691, 0.14807129, 0.09039307, 0.089416504, -0.040924072, 0.21240234, 0.17980957, -0.005844116, 0.057861328, -0.21142578, 0.12200928, -0.089416504, 0.081848145, 0.022598267, -0.052856445);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(0.34643555, 0.17944336, -0.072387695, -0.03616333, 0.049835205, -0.0657959, 0.03012085, 0.004257202, 0.2631836, -0.10467529, -0.21289062, 0.10845947, 0.029907227, 0.19299316, 0.19885254, 0.12780762);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(-0.1048584, 0.031082153, -0.005329132, -0.21264648, -0.19689941, 0.068725586, -0.02407837, 0.14916992, 0.07232666, -0.05697632, -0.023986816, 0.12841797, -0.14501953, -0.003616333, 5.9604645e-08, -0.13061523);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(0.5566406, 0.052978516, 0.21813965, -0.058532715, 0.045410156, 0.03741455, 0.015403748, -0.028152466, 0.21057129, 0.049194336, 0.05630493, -0.08935547, 0.0037841797, 0.009353638, -0.12322998, 0.07739258);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(0.6958008, 0.1472168, 0.62890625, 0.09490967, -0.16833496, 0.040924072, -0.43847656, 0.16918945, 0.011688232, 0.02104187, 0.12158203, 0.13110352, -0.13671875, -0.005844116, -0.20336914, 0.10046387);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.030700684, -0.09466553, -0.3022461, -0.09039307, -0.2590332, -0.17541504, -0.4399414, 0.10644531, 0.3552246, -0.5932617, 0.20446777, 0.042175293, 0.30908203, 0.10961914, -0.024093628, 0.08093262);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(0.14465332, 0.077697754, 0.21582031, -0.06817627, -0.020721436, -0.007232666, -0.02407837, 0.0692749, -0.13012695, 0.08807373, -0.09326172, 0.20056152, -0.20727539, -0.028930664, -0.060180664, -0.042633057);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(-0.023391724, 0.052978516, 0.25341797, -0.12017822, 0.015136719, 0.0748291, -0.36669922, 0.070373535, -0.12634277, 0.09082031, -0.028152466, 0.20336914, 0.07946777, -0.07019043, -0.15100098, -0.07739258);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(0.12854004, -0.0736084, -0.026428223, 0.013557434, -0.07891846, -0.029220581, -0.24401855, 5.9604645e-08, -0.09350586, 0.1472168, -0.11633301, 0.03164673, -0.031555176, -0.023376465, 5.9604645e-08, 0.07928467);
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
						w = real4x4(0.04385376, 0.029907227, 0.12347412, -0.31933594, 0.13452148, 0.122802734, -0.09637451, 0.08093262, 0.017547607, -0.039855957, -0.04257202, -0.042175293, -0.0647583, -0.10083008, 0.012046814, 0.18310547);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.018081665, 0.119140625, 0.058624268, -0.15649414, -0.015541077, -0.007232666, -0.10430908, 0.07727051, -0.003616333, 0.005180359, -0.021316528, -0.02407837, 0.04144287, -0.068725586, 5.9604645e-08, 0.031982422);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(0.07019043, 0.38232422, 0.11260986, 0.06161499, 0.13623047, -0.056152344, 0.06161499, -0.021102905, -0.03274536, -0.14758301, 0.028152466, -0.027740479, 0.07946777, -0.06549072, -0.08013916, -0.09851074);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(-0.023376465, 0.057861328, 0.052856445, 0.31640625, -0.010520935, 0.029220581, 0.049713135, 0.068725586, 0.06427002, 0.13146973, 0.19030762, -0.018081665, 0.031555176, -0.081848145, 0.12658691, 0.10046387);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.035095215, -0.009963989, 0.012779236, 0.2409668, -0.0049819946, 0.122802734, 0.024093628, -0.10223389, -0.074523926, -0.04486084, -0.04257202, -0.18078613, -0.10467529, 0.1315918, 0.10845947, 0.038330078);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.07232666, 0.23828125, -0.05328369, 0.14038086, -0.015541077, -0.021697998, 0.08026123, 0.042633057, -0.043395996, -0.04663086, 0.07727051, -0.13635254, 0.051818848, 0.007232666, 0.2607422, -0.0079956055);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(0.1965332, 0.21569824, 0.028152466, -0.07397461, -0.049194336, -0.03741455, -0.064697266, -0.070373535, -0.13098145, -0.21569824, -0.105529785, 0.015403748, 0.08703613, -0.07952881, -0.12017822, -0.1829834);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(0.06427002, 0.115722656, -0.19555664, -0.09490967, -0.04208374, -0.011688232, 0.07232666, -0.11102295, -0.029220581, -0.015777588, 0.19555664, -0.0045204163, 0.04208374, 0.029220581, 0.0090408325, 0.16918945);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.030700684, 0.06976318, -0.004257202, -0.006023407, -0.079711914, 0.004386902, 0.1385498, -0.029815674, -0.08770752, -0.0847168, 0.059631348, 0.078308105, 0.30395508, 0.14465332, 0.042175293, -0.06390381);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(0.061462402, 0.036254883, -0.039978027, -0.1083374, 0.072509766, -0.03616333, 0.15649414, 0.07458496, -0.007232666, 0.025909424, 0.005329132, -0.10028076, 0.015541077, 0.014465332, -0.0040130615, -0.023986816);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(0.18713379, 0.1665039, 0.05630493, -0.12634277, 0.056762695, 0.018707275, 0.10784912, -0.06335449, -0.093566895, -0.3293457, -0.13366699, 0.08319092, -0.015136719, 0.056152344, -0.14172363, -0.105529785);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(-0.005844116, 0.026290894, -0.10046387, -0.112976074, 0.0736084, -0.058441162, 0.03164673, -0.031707764, 0.023376465, -0.0052604675, -0.037017822, 0.08135986, -0.09466553, -0.005844116, -0.12200928, 0.13745117);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(0.02192688, 0.08972168, 0.038330078, -0.078308105, -0.059814453, -0.026306152, -0.18078613, -0.04257202, -0.07019043, -0.0647583, -0.12347412, -0.15661621, 0.15942383, 0.10961914, -0.006023407, 0.17883301);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.010848999, 0.12432861, -0.058624268, -0.22473145, -0.04144287, -0.039764404, 0.16845703, 0.015991211, -0.03616333, -0.062164307, -0.005329132, -0.28881836, 0.13989258, 0.06506348, 0.020065308, 0.03729248);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(-0.10290527, 0.10974121, 0.3166504, -0.04006958, -0.056762695, 0.03274536, 0.11706543, 0.06335449, 5.9604645e-08, 0.08325195, 5.9604645e-08, 0.07702637, -0.14001465, 0.028076172, -0.043151855, -0.08441162);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.058441162, 0.010520935, -0.010574341, -0.0090408325, 0.0052604675, -0.04675293, 0.24401855, -0.015853882, -0.052612305, 0.052581787, -0.11102295, 0.29370117, 0.02104187, 0.09350586, 0.018081665, -0.047576904);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(-0.08770752, 0.11462402, -0.08093262, 0.054229736, -0.009963989, -0.09210205, -0.006023407, -0.059631348, -0.052612305, 0.019927979, 0.025558472, -0.24707031, 0.079711914, 0.12719727, -0.03616333, 0.21716309);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(-0.101257324, 0.031082153, -0.0079956055, -0.092285156, -0.062164307, 0.003616333, 0.092285156, 0.101257324, -0.057861328, -0.010360718, -0.07727051, -0.12841797, -0.38330078, -0.021697998, 0.040130615, 0.079956055);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(-0.07019043, 0.041625977, 0.3095703, -0.09246826, 0.011352539, 0.0748291, 0.015403748, 0.021102905, -0.056152344, 0.049194336, 0.119628906, 0.19104004, -0.037841797, -0.023391724, -0.043151855, -0.0070381165);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(-0.035064697, 0.12097168, 0.12158203, -0.022598267, 0.047332764, 0.017532349, -0.09942627, 0.058166504, -0.08770752, -0.026290894, 0.10046387, -0.045196533, -0.06311035, -0.011688232, -0.117492676, 5.9604645e-08);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(0.0657959, -0.019927979, -0.008514404, 0.03012085, 0.08972168, -0.11401367, 5.9604645e-08, 0.046844482, 0.17541504, -0.32885742, 0.034057617, 0.1204834, 0.20935059, 0.07019043, 0.0602417, -0.089416504);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(-0.014465332, -0.005180359, -0.063964844, -0.05215454, 0.036254883, 0.010848999, 0.12036133, 0.005329132, -0.043395996, 0.05697632, -0.021316528, 0.08026123, -0.04663086, -0.03253174, 0.06817627, -0.07727051);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(-0.12164307, 0.15515137, 0.04925537, -0.08630371, -0.11730957, -0.028076172, -0.17565918, 5.9604645e-08, 0.11230469, 0.11730957, -0.05630493, 0.11090088, 0.022705078, 0.028076172, 0.10168457, -0.035186768);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(0.06427002, -0.015777588, -0.09515381, -0.06329346, -0.031555176, 0.011688232, -0.22595215, -0.1427002, -0.10522461, 0.010520935, 0.015853882, 0.18530273, -0.105163574, -0.04675293, 0.17626953, 0.074035645);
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
				real4 constant0_0 = real4(0.02519226, 0.0027008057, 0.0061569214, -0.0044059753);
				real4 constant0_1 = real4(0.07019043, 0.034210205, 0.017730713, 0.006679535);
				real4 constant0_2 = real4(-0.008308411, 0.036743164, -0.16467285, -0.002603531);
				real4 constant0_3 = real4(-0.046875, 0.074157715, 0.105895996, 0.037506104);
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

//!DESC small-sharp fp16: pass 5 of 7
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
						w = real4x4(0.01828003, -0.33081055, -0.24499512, 0.09588623, -0.16357422, 0.5439453, 0.07196045, 0.20581055, 0.077697754, 0.07470703, 0.0637207, 0.017120361, 0.26660156, 0.01828003, -0.030822754, -0.5830078);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.048339844, -0.10070801, -0.26245117, 0.04849243, 0.01864624, 0.20788574, -0.08312988, 0.11450195, -0.16918945, 0.09692383, 0.047698975, -0.110839844, -0.22741699, -0.09667969, 0.024246216, 0.18603516);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(-0.029541016, -0.18591309, -0.23132324, 0.062194824, 0.03253174, 0.2614746, -0.09539795, 0.1505127, 0.21520996, -0.037200928, 0.14685059, -0.09539795, 0.15808105, -0.109680176, 0.033172607, 0.27172852);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(0.06640625, -0.09490967, 0.18395996, 0.09490967, -0.18029785, -0.45458984, -0.21691895, 0.06359863, -0.25024414, 0.023727417, 0.013381958, 0.08135986, 0.0569458, -0.030654907, -0.054229736, 0.13720703);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.041137695, 0.21691895, 0.17150879, 0.030822754, -0.04623413, -0.375, 0.19519043, 0.21557617, -0.027435303, 0.039123535, -0.053894043, 0.1439209, -0.29516602, 0.15539551, -0.20214844, 0.16662598);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.06768799, -0.08947754, -0.1907959, -0.0138549805, 0.13427734, 0.09185791, 0.03463745, 0.20996094, 0.014503479, 0.13049316, 0.13830566, -0.11773682, -0.17895508, 0.03866577, -0.04156494, 0.10021973);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(-0.08013916, 0.13012695, 0.0073432922, 5.9604645e-08, 0.023239136, 0.23205566, 0.04562378, 0.117492676, 0.10546875, -0.013946533, 0.40039062, -0.1161499, -0.12084961, -0.18981934, -0.10784912, 0.22766113);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(0.030654907, -0.037963867, -0.18737793, 0.14013672, -0.1328125, -0.19921875, -0.03616333, 0.07696533, 0.010215759, 0.20874023, -0.06021118, 0.24401855, 0.047454834, -0.0051078796, -0.045196533, -0.0736084);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.16003418, 0.117370605, 0.15686035, -0.11987305, 0.07470703, 0.009140015, -0.07879639, 0.18615723, 0.14172363, 0.103149414, 0.14208984, 0.06506348, 5.9604645e-08, 0.045715332, -0.013702393, 0.0440979);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(0.024169922, -0.022369385, 0.40551758, -0.038085938, 0.01864624, 0.024169922, -0.038085938, 0.1574707, 0.0869751, 0.06341553, 0.29589844, -0.055419922, 0.123046875, 0.009666443, 0.038085938, 0.36743164);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(0.11816406, -0.018600464, 0.22399902, -0.04977417, 0.013946533, 0.13928223, -0.04562378, 0.15429688, -0.05908203, 0.027893066, 0.19091797, -0.04562378, 0.09295654, -0.025314331, 0.004146576, -0.07714844);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(-0.030654907, 0.090148926, 0.026763916, -0.018081665, -0.30371094, -0.06640625, 0.09039307, 0.2442627, -0.0357666, 0.19458008, 0.020080566, -0.10394287, 0.090148926, -0.030654907, -0.018081665, 0.09033203);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(0.03656006, 0.14575195, -0.09307861, 0.047943115, 0.01777649, -0.05029297, 0.030822754, -0.09802246, 0.054870605, 0.16711426, 0.14208984, 5.9604645e-08, -0.056884766, -0.041137695, -0.0068511963, 0.0881958);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.06768799, 0.059661865, -0.13354492, 0.0034637451, 0.014915466, 0.04348755, 5.9604645e-08, -0.019088745, -0.14978027, -0.06713867, 0.119262695, -0.017318726, -0.10443115, -0.014503479, 0.0034637451, 0.03817749);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.054840088, -0.027893066, -0.05508423, -0.008293152, -0.07904053, -0.0126571655, -0.04977417, -0.16894531, 0.101257324, 0.0418396, -0.033050537, 0.020736694, -0.013946533, 0.10546875, -0.04977417, -0.029373169);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.05621338, 0.08068848, -0.0869751, -0.03164673, -0.18029785, 0.015327454, 0.18078613, -0.023422241, 0.020431519, 0.08068848, 0.070251465, 0.085876465, 0.023727417, -0.076660156, -0.085876465, -0.13378906);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(-0.045715332, 0.1529541, 0.11273193, -0.06506348, 0.23828125, 0.118896484, -0.09246826, -0.24499512, -0.091430664, -0.08532715, -0.14208984, 0.05822754, 0.12805176, 0.10974121, 0.010276794, -0.024505615);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(-0.11602783, -0.007457733, -0.09063721, 0.010391235, -0.15283203, -0.14013672, 0.11773682, 0.023849487, -0.19812012, 0.06341553, 0.09539795, 0.017318726, -0.08947754, 0.04348755, 0.04849243, -0.119262695);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(0.24890137, 0.055786133, -0.058746338, 0.008293152, 0.097595215, 0.10546875, 0.10369873, 0.12854004, 0.03375244, -0.097595215, 0.040405273, 0.04977417, 0.08831787, -0.18981934, 0.11199951, -0.088134766);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(-0.040863037, 0.0284729, 0.080322266, -0.0090408325, 0.01423645, 0.08685303, -0.07232666, 0.03010559, 0.09197998, -0.1850586, 0.013381958, -0.06329346, -0.17077637, 0.040863037, -0.085876465, -0.013381958);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(0.027435303, -0.04977417, -0.12249756, -0.16442871, -0.028442383, -0.01828003, 0.05822754, -0.09802246, -0.17834473, 0.07824707, 0.009803772, 0.0068511963, -0.14575195, -0.06402588, 0.09246826, -0.0637207);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(-0.04348755, -0.033569336, -0.1574707, -0.04156494, -0.048461914, -0.019332886, -0.03463745, 0.2290039, 0.009666443, 0.05593872, -0.028625488, 0.045013428, -0.026107788, 0.0869751, 0.09350586, -0.3720703);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.15612793, 0.004650116, -0.095458984, -0.037322998, -0.07904053, 0.004219055, -0.04147339, 0.23864746, 0.04220581, -0.009300232, -0.11016846, 0.08709717, 5.9604645e-08, -0.00843811, 0.14929199, -0.095458984);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(0.10217285, 0.090148926, 0.06359863, 0.07232666, 0.0284729, 0.11242676, 0.09942627, 0.006690979, 0.010215759, -0.08538818, -0.1104126, -0.013557434, 0.099609375, -0.10217285, -0.14013672, 0.06021118);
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
						w = real4x4(0.009140015, -0.14575195, -0.17150879, 0.07196045, -0.08532715, 0.32910156, 5.9604645e-08, 0.11273193, -0.11431885, 0.11022949, -0.029403687, -0.40771484, -0.37329102, 0.03656006, 0.010276794, -0.40185547);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.009666443, -0.3840332, -0.3815918, 0.031173706, -0.007457733, -0.12084961, 0.0138549805, 0.18603516, 0.11114502, 0.014915466, -0.19567871, 0.045013428, -0.014915466, -0.08215332, 0.0069274902, -0.13354492);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(0.025314331, -0.023239136, 0.3269043, 0.04147339, -0.106933594, -0.2109375, 0.024887085, -0.0073432922, 0.06329346, 0.074401855, 0.0036716461, 0.074645996, -0.097595215, -0.109680176, -0.004146576, -0.09918213);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(0.0715332, -0.047454834, 0.23425293, 0.045196533, 0.0047454834, -0.06640625, 0.03616333, 0.10369873, 0.025543213, 0.35107422, -0.09033203, 0.37963867, 0.06640625, -0.015327454, -0.12200928, -0.1706543);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.054870605, 0.34838867, 0.32348633, 0.19873047, 0.07470703, -0.16455078, -0.17810059, -0.019607544, 0.14624023, 0.10668945, 0.24987793, -0.21240234, -0.060455322, 0.027435303, -0.11303711, 0.14208984);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.39160156, -0.10443115, -0.047698975, 0.024246216, -0.2758789, -0.07733154, 0.027709961, -0.03817749, -0.033843994, -0.06341553, -0.2529297, 0.031173706, 0.022369385, -0.07733154, -0.1315918, 0.119262695);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(0.5019531, -0.14880371, 0.19836426, 0.05807495, -0.5205078, -0.06329346, -0.016586304, -0.13220215, -0.08441162, -0.06506348, -0.27905273, 0.10369873, -0.03253174, -0.06329346, -0.17834473, -0.22766113);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(-0.26049805, -0.15185547, -0.1505127, -0.045196533, -0.075927734, -0.04598999, 0.27124023, 0.13720703, -0.2043457, 0.31323242, 0.107055664, 0.32543945, -0.19921875, 5.9604645e-08, -0.03164673, -0.31445312);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(-0.123413086, 0.07470703, -0.18615723, 0.20214844, 0.04977417, -0.045715332, 0.25683594, 0.10290527, -0.34277344, -0.14221191, -0.1763916, -0.017120361, -0.06756592, 0.18286133, -0.027404785, 0.09307861);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(-0.15466309, -0.033569336, -0.28149414, -0.062347412, -0.115600586, 0.072509766, -0.024246216, 0.29589844, -0.0869751, 0.08947754, 0.21948242, -0.02078247, -0.04473877, 0.029006958, 0.045013428, 0.21948242);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(-0.029541016, 0.0418396, -0.1616211, -0.062194824, 0.05114746, -0.0126571655, -0.024887085, -0.05142212, -0.07171631, 0.055786133, -0.07342529, -0.016586304, 0.0418396, -0.050628662, 0.037322998, -0.13586426);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(-0.0051078796, 0.18029785, -0.06689453, -0.045196533, -0.047454834, -0.0051078796, 0.0090408325, 0.1973877, -0.06640625, 0.3083496, 0.0033454895, 0.03164673, -0.20874023, -0.076660156, 0.23950195, 0.20739746);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(0.10058594, 0.1706543, -0.0881958, -0.0068511963, -0.03201294, -0.2286377, -0.2980957, 0.117614746, -0.14624023, -0.07470703, 0.12249756, 0.041107178, 0.10668945, -0.01828003, 0.085632324, -0.0637207);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.13537598, -0.026107788, -0.10498047, 0.027709961, 0.059661865, -0.06768799, 0.027709961, -0.14794922, -0.15466309, -0.026107788, 0.15270996, 0.010391235, 0.03729248, 0.06768799, 0.04849243, 0.06677246);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(-0.08013916, 0.03253174, -0.12121582, 0.037322998, -0.060424805, -0.14343262, -0.008293152, 0.14318848, -0.05908203, -0.0418396, 0.117492676, 0.016586304, 0.21850586, 5.9604645e-08, 5.9604645e-08, -0.17260742);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.061309814, 0.24194336, -0.0033454895, 0.03164673, -0.37963867, -0.1328125, 0.045196533, 0.19067383, -0.081726074, -0.2277832, -0.083618164, -0.058746338, 0.009490967, 0.04598999, 0.03616333, 0.006690979);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(0.013717651, 0.056884766, -0.1763916, 0.09246826, 0.053344727, 0.0960083, 0.05822754, -0.1763916, 0.03656006, 0.08178711, 0.21557617, -0.14733887, -0.3876953, -0.1508789, -0.25683594, -0.21557617);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.5751953, 0.19384766, 0.5341797, -0.0138549805, 0.09692383, 0.13537598, 0.07965088, -0.18603516, 0.38671875, -0.15661621, -0.13354492, 0.062347412, 0.44384766, 0.03866577, -0.41210938, 0.085876465);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(-0.00843811, 0.18127441, 0.17993164, -0.016586304, 0.21850586, -0.16027832, 0.24047852, -0.13220215, -0.33325195, 0.060424805, -0.13952637, 0.05807495, 0.55322266, 0.18981934, 0.4934082, -0.05142212);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(-0.1940918, -0.10437012, -0.070251465, -0.013557434, -0.099609375, 0.17370605, 0.15820312, -0.28100586, 0.2298584, -0.15185547, 0.3010254, -0.117492676, -0.18029785, 5.9604645e-08, -0.013557434, -0.0033454895);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.11431885, -0.19555664, 0.15185547, -0.14038086, -0.07824707, 0.022857666, 0.017120361, -0.14208984, -0.027435303, -0.33081055, 5.9604645e-08, -0.18493652, 0.20983887, -0.03656006, -0.18151855, 0.009803772);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(0.15466309, 0.15283203, -0.2052002, -0.0138549805, -0.05593872, 0.09185791, -0.04156494, 0.25756836, -0.101501465, 0.048461914, 0.1574707, 0.02078247, 0.026107788, 5.9604645e-08, 0.04156494, -0.30541992);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.15185547, -0.027893066, 0.091796875, -0.020736694, -0.06506348, -0.029541016, -0.04562378, -0.23132324, 0.04220581, 0.055786133, 0.1505127, -0.029037476, -0.1394043, -0.101257324, 0.0124435425, 0.066101074);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(0.081726074, 0.018981934, -0.19067383, 0.054229736, 0.1138916, 0.076660156, 5.9604645e-08, 0.2442627, 0.0715332, -0.05218506, 0.24084473, -0.018081665, -0.14709473, -0.10217285, -0.013557434, 0.17736816);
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
						w = real4x4(-0.07312012, 0.010665894, 0.1763916, 0.023971558, -0.04977417, 0.027435303, -0.1027832, 0.04901123, 0.23779297, -0.06756592, 0.053894043, 0.08905029, -0.22399902, -0.10974121, -0.21582031, -0.014701843);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.014503479, 0.4362793, 0.21472168, 0.024246216, 0.08203125, 0.14013672, 0.038085938, 0.09063721, -0.009666443, -0.04473877, -0.13830566, 0.07965088, 0.26098633, -0.05316162, -0.017318726, 0.014312744);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(0.00843811, 0.08831787, -0.20202637, 0.029037476, -0.0836792, 0.004219055, 0.05392456, 0.18725586, -0.14770508, 0.027893066, -0.091796875, 0.04977417, 0.023239136, -0.0126571655, -0.04977417, -0.39282227);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(-0.020431519, 0.18029785, -0.117126465, 0.10845947, -0.023727417, 0.04598999, 0.112976074, 0.18737793, -0.0357666, 0.25146484, -0.107055664, -0.06329346, -0.047454834, -0.04598999, 0.09039307, -0.13378906);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(-0.041137695, 0.06756592, -0.08331299, 0.020553589, 0.0960083, 0.03201294, 0.19177246, 0.058807373, -0.1508789, -0.120910645, 0.009803772, 0.06506348, 0.042663574, -0.054870605, -0.18151855, 0.024505615);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.25146484, 0.23486328, 0.0047721863, 0.010391235, 0.0037288666, 0.014503479, -0.051940918, 0.27661133, -0.024169922, 0.0037288666, -0.2290039, 0.031173706, -0.03729248, -0.05316162, 0.12121582, 0.03338623);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(-0.046417236, -0.018600464, -0.22399902, 0.016586304, -0.06970215, -0.109680176, -0.05807495, 0.19458008, -0.075927734, 0.03253174, -0.43701172, 0.04147339, 0.05114746, -0.1138916, 0.13269043, -0.029373169);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(-0.0357666, 0.15661621, -0.20080566, -0.049713135, -0.018981934, -0.076660156, 0.18078613, 0.18737793, -0.18908691, 0.13757324, -0.25439453, 0.10845947, 0.033203125, 0.025543213, 0.42041016, 0.1104126);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(-0.105163574, 0.07470703, 0.16174316, 0.32543945, -0.01777649, -0.05029297, -0.16784668, 0.1763916, -0.06402588, -0.08178711, -0.053894043, -0.041107178, 0.120910645, -0.06402588, -0.2397461, 0.1274414);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(-0.14978027, 0.04473877, 0.042938232, -0.0069274902, 0.06713867, 0.009666443, 0.062347412, 0.24328613, 0.1595459, 0.048461914, 0.057250977, 0.027709961, 0.029830933, -0.0048332214, 0.055419922, 0.13830566);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(-0.03375244, -0.027893066, -0.30859375, 0.004146576, 0.013946533, -0.00843811, 0.070495605, 0.17260742, 0.09283447, -0.013946533, -0.12487793, 0.029037476, -0.17199707, -0.06329346, 0.033172607, 0.033050537);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(0.1328125, 0.17077637, -0.35473633, 0.058746338, -0.33691406, 0.04598999, -0.013557434, 0.30444336, 0.12261963, 0.17553711, -0.0869751, 0.045196533, -0.1328125, -0.09197998, 0.03164673, -0.07696533);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(0.009140015, 0.021331787, -0.14697266, -0.18493652, 0.01777649, -0.21484375, 0.18151855, -0.053894043, 0.009140015, -0.060455322, 0.058807373, 0.13354492, 0.060455322, 0.077697754, -0.22607422, 0.078430176);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(-0.0048332214, -0.115600586, -0.14794922, -0.02078247, 0.029830933, -0.09667969, 0.027709961, -0.09539795, -0.09185791, 0.13049316, 0.17175293, 0.0069274902, -0.09692383, -0.014503479, -0.055419922, 0.2052002);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(-0.00843811, -0.03253174, 0.22766113, -0.037322998, -0.055786133, 0.10546875, 0.020736694, -0.13952637, -0.004219055, 0.009300232, -0.1652832, 0.05807495, 0.06970215, -0.11816406, -0.066345215, 0.2166748);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(-0.0051078796, 0.07116699, 0.070251465, 5.9604645e-08, -0.16137695, 0.10217285, -0.0090408325, -0.016723633, -0.061309814, 0.08538818, -0.15722656, -0.045196533, 0.16137695, -0.05621338, -0.07684326, 0.18066406);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(0.0045700073, -0.13513184, -0.029403687, 0.26708984, -0.09246826, 0.11431885, 0.13696289, -0.07348633, 0.027435303, -0.024887085, -0.014701843, 0.07879639, 0.11022949, -0.03656006, -0.123291016, -0.034301758);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.024169922, -0.14916992, 0.07159424, 0.017318726, 0.12683105, -0.0869751, -0.0034637451, -0.14794922, 0.14978027, 0.14172363, -0.11450195, 0.0034637451, -0.27954102, -0.05316162, -0.07965088, 0.14318848);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(-0.14343262, -0.009300232, -0.09918213, 0.004146576, 0.009300232, 0.075927734, -0.016586304, 0.13586426, 0.27001953, 0.013946533, -0.1616211, 0.004146576, -0.05114746, -0.13500977, -0.08294678, 0.14685059);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(0.040863037, -0.16137695, -0.14050293, 0.10394287, 0.20397949, 0.1940918, -0.14465332, 0.23425293, 0.081726074, -0.17553711, -0.11376953, -0.17175293, -0.17077637, -0.1685791, -0.018081665, -0.016723633);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.009140015, -0.12805176, 0.029403687, 0.123291016, -0.20983887, -0.009140015, -0.11645508, -0.14208984, 0.041137695, 0.16711426, 0.029403687, 0.15759277, 0.01777649, -0.077697754, -0.09588623, 0.20092773);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(-0.033843994, -0.07458496, -0.03817749, 0.055419922, 0.16784668, -0.14978027, -0.027709961, -0.057250977, 0.029006958, -0.048461914, 0.06677246, -0.024246216, 0.022369385, 0.09185791, 0.0138549805, 0.014312744);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(-0.20251465, -0.027893066, -0.06976318, 0.05392456, -0.004650116, 0.15612793, -0.04562378, 0.12487793, -0.004219055, -0.05114746, -0.066101074, -0.004146576, 0.018600464, 0.13928223, 0.070495605, 0.06976318);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(-0.020431519, 0.018981934, -0.06689453, 0.117492676, 0.099609375, 0.061309814, -0.0090408325, -0.23425293, 5.9604645e-08, 0.0569458, 0.30444336, -0.18530273, -0.0569458, 0.025543213, 0.09942627, 0.30786133);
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
						w = real4x4(-0.08227539, 0.04977417, 0.068603516, -0.05480957, -0.010665894, -0.16918945, -0.023971558, -0.11273193, -0.013717651, -0.010665894, -0.068603516, -0.11987305, 0.14575195, -0.05029297, 0.047943115, 0.029403687);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.014503479, -0.115600586, 0.0047721863, -0.024246216, -0.085754395, -0.014503479, -0.027709961, 0.07635498, 0.05316162, 0.21252441, 0.14318848, 0.110839844, 0.07086182, 0.14501953, 0.051940918, -0.13354492);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(0.0970459, 0.05114746, -0.02571106, -0.024887085, 0.08831787, -0.27001953, -0.004146576, 0.095458984, 0.04220581, 0.060424805, -0.022033691, 0.08294678, 0.037200928, -0.1772461, 0.020736694, -0.14318848);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(0.030654907, 0.5644531, -0.11376953, -0.0045204163, -0.25610352, -0.0970459, -0.03616333, 0.016723633, -0.0715332, 0.07116699, 0.06359863, -0.15820312, 0.36523438, 0.0051078796, -0.03616333, -0.070251465);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.0960083, -0.2133789, 0.024505615, -0.082214355, 0.0960083, 0.16918945, 0.15759277, 5.9604645e-08, -0.03656006, 0.04977417, -0.11273193, -0.14038086, -0.09246826, -0.022857666, -0.27734375, -0.21557617);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.11114502, 0.20507812, -0.27661133, 0.010391235, 0.029830933, 0.08215332, -0.010391235, 0.042938232, 0.04348755, 0.19018555, 0.052490234, -0.14196777, -0.033569336, 0.12561035, 0.1385498, 0.03338623);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(-0.08013916, 5.9604645e-08, -0.2130127, -0.008293152, 0.05114746, -0.21936035, 5.9604645e-08, 0.13586426, 0.16882324, 0.06970215, 0.13220215, -0.024887085, 0.106933594, -0.18566895, 0.09124756, 0.011016846);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(-0.0357666, 0.33203125, 0.04348755, -0.085876465, -0.0569458, 0.0357666, 0.08135986, -0.06689453, 0.061309814, -0.27514648, -0.2175293, -0.24853516, 0.17077637, -0.025543213, 0.018081665, -0.107055664);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.15539551, 0.0071105957, -0.04901123, -0.22265625, 0.04977417, -0.33374023, -0.030822754, 0.034301758, 0.013717651, -0.08892822, 0.12249756, 0.11987305, -0.039123535, 0.22399902, 0.085632324, -0.2401123);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(0.13537598, -0.1640625, -0.2052002, -0.031173706, -0.041015625, -0.014503479, -0.0069274902, 0.10498047, -0.033843994, 0.11932373, -0.33398438, -0.038085938, 5.9604645e-08, 0.072509766, -0.024246216, -0.15270996);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(0.06329346, -0.14404297, -0.19091797, -0.04147339, 0.097595215, -0.075927734, 0.008293152, 0.088134766, -0.054840088, 0.023239136, 0.047729492, -0.07879639, -0.037200928, -0.12237549, -0.033172607, -0.095458984);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(0.0357666, 0.55029297, 0.040161133, 0.09490967, 0.1850586, -0.020431519, -0.06329346, -0.0033454895, 0.05621338, 0.075927734, -0.1505127, -0.20788574, -0.023727417, 0.015327454, 0.0045204163, 0.016723633);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(0.041137695, -0.07470703, 0.24987793, 0.11645508, 0.03555298, -0.013717651, 0.06506348, 0.08331299, 0.25610352, 0.07110596, 0.068603516, -0.06506348, -0.0071105957, -0.22399902, -0.0034255981, 0.009803772);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.09185791, 0.026107788, 0.09539795, 0.027709961, 0.10070801, 0.029006958, -0.02078247, 0.047698975, 5.9604645e-08, 0.03729248, -0.09063721, -0.02078247, -0.041015625, 5.9604645e-08, -0.051940918, 0.07635498);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(-0.25732422, -0.03253174, 0.0036716461, 0.05392456, -0.17199707, -0.07171631, -0.029037476, -0.066101074, 0.17297363, 5.9604645e-08, 0.029373169, -0.029037476, 0.013946533, -0.109680176, 0.004146576, 0.08081055);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(-0.020431519, -0.2277832, 0.016723633, 0.06329346, 0.25146484, 0.0051078796, -0.045196533, -0.03010559, 0.08685303, 0.018981934, -0.016723633, 0.045196533, 0.037963867, -0.015327454, -0.022598267, 0.0033454895);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(-0.06402588, 0.04977417, -0.23522949, -0.18493652, 0.053344727, 0.01828003, -0.027404785, -0.029403687, 0.041137695, -0.014221191, -0.19604492, -0.16784668, -0.028442383, 0.23779297, 0.13354492, 0.034301758);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.0869751, 0.17895508, 0.0047721863, 0.031173706, 0.085754395, 0.13049316, -0.038085938, 0.1574707, 0.0048332214, 0.2163086, -0.18127441, -0.024246216, -0.18640137, 0.0869751, -0.0138549805, 0.22424316);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(-0.2109375, -0.03253174, 0.19458008, 0.020736694, -0.13012695, -0.1772461, -0.062194824, 0.1616211, 0.3544922, -0.06970215, -0.05508423, -0.037322998, 0.060424805, -0.2614746, 0.066345215, 0.14685059);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(-0.05621338, -0.1328125, 0.093688965, 0.13562012, 0.009490967, -0.040863037, 5.9604645e-08, 0.0368042, 0.2043457, -0.25146484, 0.1472168, 0.03164673, 0.20397949, 5.9604645e-08, -0.18078613, 0.03010559);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(0.091430664, -0.03201294, -0.053894043, 0.023971558, 0.03555298, 0.077697754, 0.2602539, 0.058807373, -0.16455078, 0.09954834, -0.15686035, -0.0034255981, -0.08178711, 0.10974121, 0.0034255981, 0.024505615);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(0.009666443, 0.041015625, -0.24804688, -0.04156494, 0.115600586, 0.029006958, 0.04156494, 0.028625488, -0.03866577, 0.06713867, 0.12402344, -0.04156494, -0.21252441, 0.06768799, -0.0034637451, -0.09539795);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(-0.12658691, -0.013946533, 0.07342529, -0.05392456, -0.060424805, -0.046417236, 0.04147339, 0.066101074, 0.23632812, 0.0418396, -0.091796875, -0.066345215, -0.10229492, -0.004219055, 0.004146576, 0.11383057);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(-0.030654907, -0.023727417, -0.04348755, 0.117492676, -0.25610352, -0.0357666, -0.054229736, -0.0736084, 0.081726074, 0.023727417, -0.083618164, 0.085876465, 0.10437012, -0.020431519, -0.027114868, -0.040161133);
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
						w = real4x4(-0.08685303, -0.03201294, -0.27441406, -0.05822754, 0.1529541, -0.15539551, 0.07879639, -0.37231445, -0.1920166, 0.09246826, -0.009803772, 0.11303711, -0.04977417, -0.022857666, -0.099365234, -0.019607544);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.058013916, 0.13427734, -0.09539795, -0.062347412, -0.0037288666, 0.05316162, -0.0138549805, -0.07159424, 0.033843994, -0.03729248, 0.009544373, 0.0034637451, -0.13793945, -0.024169922, -0.0069274902, -0.057250977);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(0.08013916, -0.04647827, -0.15429688, -0.10369873, 0.0836792, -0.29541016, -0.020736694, -0.084472656, 0.08862305, 0.12548828, -0.10650635, 0.04977417, 0.004650116, 0.1772461, -0.020736694, 0.12854004);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(-0.08685303, 0.34155273, 0.18066406, -0.12200928, 0.06640625, -0.33203125, 0.022598267, -0.13049316, -0.26049805, 0.24194336, -0.06689453, -0.07232666, 0.2800293, -0.30664062, 0.10394287, 0.15722656);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.0045700073, 0.13867188, 5.9604645e-08, 0.15075684, 0.14221191, -0.25146484, -0.19519043, 0.23034668, 0.14624023, 0.04623413, 0.37231445, 0.05822754, -0.24182129, -0.1920166, 0.10620117, 5.9604645e-08);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.06768799, -0.048461914, 0.11450195, -0.051940918, -0.14916992, -0.08215332, -0.0069274902, -0.052490234, -0.072509766, -0.11932373, -0.009544373, 0.062347412, -0.029830933, 0.03866577, 0.22167969, -0.1907959);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(0.22363281, 0.3857422, 0.2680664, -0.008293152, 0.27416992, -0.01687622, 0.11199951, 0.22033691, -0.29101562, 0.037200928, -0.29736328, -0.016586304, -0.009300232, 0.16455078, 0.05807495, -0.033050537);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(0.16345215, 0.3178711, -0.18737793, 0.027114868, -0.033203125, 0.04598999, 0.53759766, -0.093688965, -0.22485352, -0.0284729, 0.083618164, -0.22143555, -0.33203125, 0.15332031, 0.20336914, -0.29785156);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.35668945, -0.042663574, 0.078430176, -0.0513916, -0.3840332, 0.105163574, 0.10961914, -0.068603516, -0.24682617, -0.17419434, 0.053894043, -0.22265625, 0.19909668, 0.123413086, -0.19873047, -0.3088379);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(0.29956055, 0.15283203, -0.5678711, -0.055419922, 0.04473877, 0.13537598, 0.055419922, 0.09063721, 0.058013916, 0.029830933, -0.2052002, -0.055419922, -0.033569336, 0.13537598, -0.031173706, 0.03338623);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(0.037963867, 0.06506348, -0.018356323, -0.066345215, 0.05114746, -0.13928223, 0.04977417, -0.047729492, 0.08862305, 0.21850586, 0.0036716461, 0.008293152, 0.074401855, -0.054840088, -0.074645996, -0.1505127);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(-0.16345215, 0.5600586, -0.020080566, 0.0045204163, 0.08068848, -0.1328125, -0.18530273, 0.0033454895, 0.13793945, 0.22302246, 0.2944336, -0.31640625, -0.1138916, -0.04598999, 0.03616333, 0.107055664);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(0.105163574, -0.06402588, 0.36743164, 0.33569336, -0.23474121, 0.077697754, -0.041107178, -0.18127441, 0.21032715, 0.2310791, 0.0881958, 0.11303711, -0.18493652, -0.31079102, 0.18151855, 0.36254883);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.12561035, 0.08203125, 0.18603516, 0.076171875, -0.014915466, -0.03866577, 0.03463745, -0.052490234, -0.0048332214, -0.09320068, 0.10021973, 5.9604645e-08, 0.1081543, 0.0048332214, 0.02078247, 0.10021973);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.01687622, -0.055786133, 0.091796875, 0.08709717, -0.08831787, 0.004219055, 0.037322998, -0.036712646, -0.101257324, 0.11621094, 0.08081055, -0.037322998, 0.10229492, -0.021102905, 0.08294678, -0.05142212);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.2401123, 0.08538818, -0.15393066, 0.054229736, -0.061676025, 0.076660156, 0.054229736, 0.1104126, 0.3269043, 0.10437012, -0.06689453, 0.018081665, -0.1850586, -0.17883301, -0.09039307, -0.1739502);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(-0.2331543, 0.03201294, -0.34301758, 0.33911133, 0.33081055, -0.13720703, -0.099365234, 0.117614746, -0.15539551, 0.11022949, -0.32836914, 0.10620117, -0.1706543, 0.25146484, 0.40429688, 0.22045898);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.06286621, -0.19763184, 0.03338623, 0.0138549805, -0.085754395, -0.16918945, 0.090026855, 0.014312744, -0.13049316, 0.07086182, -0.09063721, 0.010391235, -0.026107788, -0.101501465, 0.4086914, -0.09063721);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(0.29956055, 0.10229492, -0.3232422, 0.04147339, -0.060424805, -0.00843811, 0.04562378, -0.25708008, -0.24047852, 0.13012695, -0.058746338, 0.029037476, -0.17199707, -0.12658691, -0.19494629, -0.18725586);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(0.60791016, 0.32739258, 0.39819336, -0.12200928, 0.14233398, 0.081726074, -0.049713135, -0.23425293, -0.22485352, 0.21350098, -0.0368042, -0.21691895, 5.9604645e-08, 0.18908691, -0.4970703, -0.093688965);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.068603516, -0.27734375, 0.3137207, 0.08905029, -0.117370605, 0.03201294, -0.27392578, -0.22045898, -0.091430664, -0.15649414, -0.09307861, -0.10961914, 0.4230957, 0.24682617, -0.034240723, -0.19116211);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(-0.009666443, 0.011184692, -0.0047721863, -0.0138549805, -0.06713867, -0.08215332, 0.090026855, 0.019088745, 0.009666443, 0.11932373, 0.057250977, 0.03463745, -0.052215576, 5.9604645e-08, -0.010391235, -0.23376465);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.037963867, -0.111572266, -0.19836426, -0.0124435425, 0.106933594, -0.12237549, 0.070495605, -0.084472656, -0.08013916, 0.06970215, -0.095458984, 0.033172607, -0.060424805, -0.13928223, -0.037322998, -0.24243164);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(0.010215759, 0.13757324, -0.30786133, 0.112976074, -0.12805176, -0.0051078796, 0.018081665, 0.16394043, 0.04598999, 0.033203125, 0.03010559, -0.0090408325, 0.023727417, -0.08685303, -0.17175293, 0.056884766);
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
						w = real4x4(-0.0960083, 0.103149414, 0.15686035, 0.06506348, 0.01777649, -0.35668945, 0.085632324, -0.058807373, -0.123413086, -0.03555298, 0.04901123, 5.9604645e-08, -0.053344727, -0.08227539, 0.07879639, -0.31860352);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.014503479, -0.18273926, -0.042938232, 0.051940918, 0.11187744, 0.014503479, 0.03463745, -0.25756836, 0.06768799, -0.27954102, 0.12878418, -0.04849243, 0.022369385, 0.029006958, 0.02078247, -0.07635498);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(-0.09283447, -0.111572266, 0.022033691, 0.04977417, 0.04647827, 0.08441162, 0.070495605, 0.28637695, -0.025314331, -0.009300232, -0.058746338, -0.074645996, -0.0836792, 5.9604645e-08, 5.9604645e-08, 0.05508423);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(-0.081726074, 0.47924805, 0.2208252, 0.25756836, -0.12335205, -0.11242676, 0.13110352, 0.20739746, -0.010215759, 0.1328125, 0.083618164, -0.03616333, 0.18981934, -0.030654907, 5.9604645e-08, -0.040161133);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(-0.091430664, 0.06756592, 0.029403687, -0.15075684, -0.13513184, 0.10974121, -0.013702393, 0.024505615, -0.009140015, 0.10668945, -0.12249756, -0.11645508, 0.08892822, 0.027435303, -0.17468262, 0.07348633);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.009666443, -0.052215576, 0.06677246, 0.13500977, -0.08203125, -0.029006958, 0.03463745, 0.09539795, -0.033843994, -0.20141602, 0.009544373, -0.0034637451, -0.19763184, -0.0869751, 0.03463745, 0.047698975);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(-0.04220581, 0.013946533, -0.2166748, 0.14099121, 0.027893066, -0.2277832, 0.04562378, -0.07342529, 0.06329346, 0.004650116, -0.17260742, -0.016586304, -0.111572266, 0.050628662, 0.024887085, -0.0036716461);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(0.0051078796, 0.49829102, -0.30444336, 0.16723633, -0.12805176, -0.24523926, -0.027114868, -0.36132812, 0.09197998, -0.037963867, -0.0368042, 0.013557434, -0.44604492, 0.0357666, 0.24853516, 0.13049316);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.01828003, 0.04623413, 0.029403687, 0.0068511963, -0.1706543, -0.1920166, -0.0513916, -0.034301758, -0.03656006, 0.010665894, 0.07348633, 0.17126465, -0.13513184, 0.022857666, -0.06506348, -0.23034668);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(0.101501465, 5.9604645e-08, -0.03338623, -0.03463745, 0.115600586, 0.048339844, -0.010391235, -0.014312744, -0.029006958, -0.18640137, -0.014312744, -0.05886841, 0.01864624, 0.06768799, -0.0069274902, -0.14318848);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(0.00843811, -0.14880371, 0.07342529, -0.033172607, 0.013946533, 0.029541016, -0.0124435425, 0.14318848, 0.07171631, -0.009300232, -0.18725586, -0.08709717, -0.037200928, 0.08013916, -0.037322998, 0.27905273);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(-0.010215759, 0.47924805, 0.0869751, 0.09490967, 0.13757324, -0.08685303, -0.13562012, -0.03010559, 0.04598999, 0.1850586, 0.1237793, -0.06781006, -0.14709473, 0.025543213, 0.07232666, -0.19067383);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(0.20568848, -0.04977417, 0.107788086, 0.19177246, -0.0035552979, 0.3154297, 0.17126465, 0.07348633, 0.2697754, 0.0035552979, -0.014701843, -0.0513916, -0.07110596, -0.054870605, -0.09588623, -0.014701843);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(-0.024169922, -0.01864624, 0.014312744, 0.027709961, -0.12683105, -0.06768799, 5.9604645e-08, 0.085876465, -0.09667969, -0.11187744, 0.009544373, -0.02078247, 0.123046875, -0.03866577, -0.04849243, 5.9604645e-08);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.03375244, -0.18591309, 0.07714844, 0.05392456, -0.08831787, 0.046417236, -0.020736694, 0.13220215, -0.050628662, -0.08831787, -0.029373169, -0.04977417, 0.06970215, 0.004219055, -0.024887085, 0.0036716461);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.12261963, -0.10913086, -0.0869751, 0.07232666, 0.037963867, 0.08685303, -0.0090408325, 0.1706543, -0.04598999, 0.061676025, -0.1237793, 0.14465332, 0.23254395, 0.030654907, -0.03164673, -0.27783203);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(-0.0960083, -0.053344727, -0.034301758, 0.123291016, 0.014221191, -0.37939453, 0.020553589, 0.004901886, 0.1920166, 0.09954834, 0.10290527, 0.29467773, -0.0035552979, -0.013717651, 0.0068511963, 0.11273193);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(-0.08215332, -0.033569336, 0.028625488, 0.05886841, 0.14538574, 0.25610352, 0.010391235, 0.03817749, 0.058013916, -0.3876953, -0.10498047, 0.11773682, 0.2163086, 0.024169922, -0.017318726, 0.2052002);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(0.021102905, 0.07904053, 0.2680664, 0.070495605, 0.074401855, -0.07171631, 0.0124435425, 0.11016846, 0.021102905, -0.037200928, 0.24609375, 0.09124756, 0.13012695, 0.20251465, -0.0124435425, 0.29736328);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(-0.08685303, -0.10913086, 0.12042236, -0.04067993, 0.009490967, -0.0970459, -0.013557434, -0.32128906, 0.051086426, -0.2277832, 0.24084473, 0.045196533, 0.30371094, 0.12768555, -0.112976074, 0.18066406);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.013717651, 0.23474121, 0.08331299, 0.0513916, 0.13513184, 0.118896484, 0.19519043, -0.034301758, 0.013717651, -0.14221191, -0.11273193, 0.25683594, 0.0035552979, 5.9604645e-08, 0.06506348, -0.117614746);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(-0.024169922, -0.048461914, 0.009544373, -0.0657959, -0.14538574, 0.14013672, 5.9604645e-08, 0.12878418, 0.033843994, 0.041015625, 0.028625488, 0.031173706, 0.23120117, 0.0048332214, 0.03463745, -0.06677246);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.050628662, -0.1394043, 0.18725586, -0.07879639, -0.05114746, 0.24890137, 0.024887085, 0.10284424, -0.05908203, 0.04647827, 0.044067383, 0.004146576, 0.023239136, 0.03375244, 0.0124435425, 0.06976318);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(0.0715332, 0.08538818, 0.107055664, -0.054229736, -0.20397949, 0.16345215, 0.054229736, 0.013381958, -0.0357666, -0.061676025, -0.36791992, -0.018081665, 0.14233398, 0.015327454, 0.08135986, -0.2475586);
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
				real4 constant0_0 = real4(-0.019699097, -0.008888245, -0.05142212, 0.052886963);
				real4 constant0_1 = real4(-0.140625, -0.037109375, -0.103759766, 0.24401855);
				real4 constant0_2 = real4(-0.0029239655, 0.028030396, 0.03717041, 0.011734009);
				real4 constant0_3 = real4(-0.07800293, 0.0309906, -0.103759766, 0.13134766);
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

//!DESC small-sharp fp16: pass 6 of 7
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
						w = real4x4(5.9604645e-08, -0.14440918, -0.017959595, 0.1661377, 0.16845703, 0.12854004, -0.20483398, 0.026931763, 0.027542114, 0.036102295, 0.044891357, -0.17712402, 0.17456055, 0.068847656, -0.1661377, 0.026931763);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.101623535, 0.0074386597, -0.0847168, 0.046020508, -0.022323608, -0.123046875, 0.06274414, -0.14526367, -0.09631348, -0.06939697, 0.07867432, -0.012550354, -0.042144775, 0.37451172, -0.008369446, -0.04840088);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(0.099243164, 5.9604645e-08, 0.008155823, 0.041931152, 0.111206055, 0.011024475, 0.023956299, 0.30200195, 0.049621582, -0.018539429, -0.03262329, -0.011978149, 0.10498047, -0.02204895, 0.011978149, 0.22839355);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(0.08532715, -0.080322266, -0.011070251, -0.09289551, -0.09234619, 0.009483337, 0.034240723, 0.07745361, -0.11694336, -0.11242676, -0.099609375, 0.044006348, 0.16467285, 0.091674805, 0.10272217, -0.038726807);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.16064453, 0.042114258, 0.053863525, -0.2602539, 0.12634277, -0.14233398, 0.31567383, -0.026931763, 0.09643555, -0.2467041, -0.008979797, 0.12182617, 0.18652344, -0.11480713, -0.09967041, -0.062805176);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.123046875, -0.057037354, 0.018157959, 0.012550354, -0.06939697, -0.11236572, -0.10461426, 0.06652832, 0.07489014, -0.09423828, -0.10888672, -0.025100708, -0.012397766, 0.021392822, -0.025100708, 0.07867432);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(0.11578369, 0.2841797, 0.040802002, -0.035949707, -0.18530273, 0.027557373, -0.0059890747, 0.2121582, 0.0440979, 0.3149414, -0.12237549, 0.053894043, -0.2409668, -0.049621582, 0.10180664, 0.24475098);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(0.018966675, -0.048187256, -0.027664185, 0.029342651, -0.048187256, -0.03793335, 0.097839355, 0.027664185, -0.053741455, 0.3293457, 0.049804688, 0.014671326, -0.020080566, -0.11694336, 0.12719727, -0.011070251);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(-0.21582031, -0.0541687, -0.03591919, 0.32666016, 0.13842773, 0.119384766, -0.19372559, 0.008979797, -0.2939453, -0.02406311, -0.017959595, -0.038757324, 0.34301758, 0.0413208, -0.17163086, 0.008979797);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(0.04815674, 0.0024795532, 0.072631836, -0.0418396, -0.0892334, 0.04815674, 5.9604645e-08, 0.00605011, -0.19262695, -0.0024795532, -0.17541504, -0.008369446, -0.04711914, 0.05883789, 0.029296875, 0.16333008);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(0.033081055, 0.12976074, 0.12237549, -0.029953003, 0.061767578, 0.049621582, 0.06585693, 0.13049316, 0.099243164, 0.006175995, 0.11425781, 0.011978149, 0.04324341, 0.093688965, -0.14379883, -0.08972168);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(0.09802246, -0.05621338, -0.07745361, 0.09289551, -0.06427002, 0.06323242, 0.009780884, -0.105163574, 0.11383057, -0.13256836, 0.016601562, -0.004890442, -0.18469238, 0.03475952, 0.029342651, 0.022140503);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(0.10559082, 0.0060157776, 0.026931763, 0.1550293, 0.04812622, 0.0045928955, 0.049835205, -0.07183838, -0.027542114, 0.084228516, 0.008979797, -0.06640625, 0.036102295, -0.15148926, -0.049835205, 0.017959595);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(-0.20324707, 0.029754639, -0.05444336, 0.054382324, 0.05206299, 0.101623535, -0.016738892, -0.060516357, -0.016052246, -0.14624023, -0.00605011, 0.016738892, 0.059509277, 0.10699463, 0.07531738, 0.05444336);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(-0.011024475, -0.25952148, 5.9604645e-08, -0.011978149, -0.18530273, 0.016540527, 0.011978149, -0.23657227, -0.11022949, -0.16064453, -0.17138672, -0.017974854, 0.08648682, -0.06616211, 0.029953003, -0.024475098);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(5.9604645e-08, 0.09637451, 0.044281006, -0.088012695, -0.05218506, -0.012641907, 0.05380249, 0.011070251, 0.06640625, -0.1204834, 0.049804688, -0.029342651, -0.008033752, -0.03161621, 0.009780884, -0.038726807);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(-0.13317871, -0.084228516, 0.062805176, -0.24914551, 0.018051147, 0.0413208, -0.08856201, -0.03591919, -0.33520508, -0.19250488, -0.062805176, -0.12182617, 0.15039062, 0.16064453, 0.5756836, 0.053863525);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(-0.13378906, 0.11651611, 0.036315918, 0.15063477, -0.06695557, 0.4814453, -0.0209198, -0.24206543, -0.19799805, 0.009918213, -0.13916016, 0.025100708, 0.009918213, 0.20861816, 0.0836792, 0.14526367);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(0.11578369, -0.5683594, -0.081604004, 0.023956299, 0.055603027, -0.22045898, 0.0059890747, -0.31811523, 0.23156738, -0.3149414, 0.05709839, 0.023956299, 0.2902832, -0.10473633, 0.10180664, 0.03262329);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(0.20544434, 0.084350586, -0.033203125, -0.058685303, -0.13256836, 0.009483337, 0.13696289, 0.22692871, 5.9604645e-08, 0.15661621, 0.12731934, -0.30322266, 0.012046814, -0.19604492, 0.16625977, 0.033203125);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(0.119384766, 0.042114258, 0.10772705, -0.07751465, -0.11431885, 0.068847656, 0.2824707, 0.008979797, 0.28466797, 0.012031555, -0.053863525, -0.105163574, 0.13232422, -0.091796875, 0.011070251, -0.017959595);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(0.09631348, 0.024795532, 0.1270752, 0.06695557, -0.05206299, -0.16052246, -0.0418396, -0.09075928, 0.08026123, 0.032226562, 0.13916016, -0.025100708, 0.05206299, 0.18725586, 0.033477783, -0.13916016);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.027557373, 0.080322266, -0.22033691, -0.07788086, -0.04940796, -0.10473633, 0.011978149, -0.2692871, 0.10473633, -0.14819336, -0.20397949, -0.053894043, 0.06793213, 0.027557373, -0.0059890747, 0.29370117);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(0.0031604767, -0.044158936, -0.011070251, 0.068481445, 0.024093628, -0.0031604767, 0.06359863, 0.06088257, -0.04425049, -0.11645508, 0.0055351257, 0.019561768, -0.020080566, 0.11383057, 0.044006348, 0.027664185);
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
						w = real4x4(-0.32128906, -0.042114258, 0.008979797, -0.06640625, 0.4453125, -0.15612793, -0.011070251, -0.017959595, 0.1239624, -0.33691406, 0.1616211, -0.07196045, 0.51123047, -0.05050659, -0.105163574, 0.008979797);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.32104492, 0.13635254, -0.24206543, 0.033477783, -0.10662842, 0.032104492, 0.13391113, -0.33276367, -0.016052246, -0.05206299, 0.22998047, 0.03765869, -0.29516602, 0.4333496, 0.12133789, -0.21179199);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(0.30322266, 0.25317383, -0.040802002, 0.041931152, -0.04324341, 0.22045898, 0.029953003, -0.11425781, 0.07714844, 0.08648682, 0.1060791, 0.029953003, -0.04940796, 0.121276855, 0.083862305, -0.05709839);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(-0.056915283, 0.0602417, -0.022140503, 0.24938965, -0.11645508, -0.028457642, -0.10760498, -0.033203125, 0.082214355, -0.076293945, -0.08300781, -0.068481445, 0.13256836, 0.015808105, -0.1809082, -0.049804688);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.32592773, 0.35498047, 0.03591919, 0.4206543, 0.7158203, 0.22033691, -0.32666016, -0.17956543, -0.119384766, 0.07220459, -0.053863525, -0.19934082, 0.15649414, -0.14233398, 0.6586914, 0.07183838);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.4440918, -0.017364502, 0.121032715, 0.03765869, -0.012397766, 0.10699463, 0.13806152, 0.2541504, -0.37451172, -0.017364502, -0.72021484, 0.12133789, 0.18591309, 0.37451172, 0.15063477, -0.3630371);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(-0.30322266, -0.21008301, -0.31811523, -0.11376953, -0.030883789, -0.54003906, 0.14978027, -0.546875, -0.0055122375, 0.21008301, 5.9604645e-08, 0.059906006, 0.037078857, 0.17089844, 0.07788086, -0.09790039);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(0.07904053, 0.012046814, 0.049804688, 0.014671326, -0.22888184, 0.06951904, 0.19567871, -0.011070251, 0.28759766, -0.016067505, 0.34301758, -0.019561768, 0.16467285, 0.0063209534, -0.034240723, 0.21582031);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(-0.28466797, -0.36694336, 0.2512207, -0.022140503, -0.09625244, -0.059692383, 0.1550293, 0.062805176, -0.39941406, -0.0060157776, -0.026931763, -0.18273926, -0.24072266, -0.1652832, -0.24353027, -0.008979797);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(0.12841797, -0.081848145, 0.24804688, -0.008369446, -0.074401855, 0.032104492, 0.025100708, -0.1694336, 0.17114258, -0.0049591064, 0.20568848, 0.029296875, -0.18847656, 0.28344727, -0.03765869, 0.28442383);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(-0.016540527, 0.16674805, -0.28564453, 0.011978149, 0.111206055, 0.2536621, 0.14379883, -0.4650879, 0.16540527, -0.006175995, -0.28564453, -0.029953003, -0.14208984, 0.099243164, 0.07788086, 0.48950195);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(0.0063209534, 5.9604645e-08, 0.0055351257, 0.1418457, 0.020080566, 0.056915283, -0.20056152, -0.0055351257, -0.06640625, -0.036132812, -0.033203125, -0.06359863, 0.13256836, 0.0063209534, -0.11248779, 0.05532837);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.14697266, -0.13232422, 0.026931763, 0.044281006, 0.20458984, 0.068847656, 0.1661377, -0.044891357, 0.10101318, -0.16845703, -0.053863525, 0.027679443, -0.12036133, 0.22033691, 0.016601562, 0.017959595);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(-0.101623535, 0.04711914, -0.04840088, 0.2133789, 0.0024795532, 0.19262695, 0.050201416, 0.09680176, 0.021392822, 0.26538086, -0.13317871, -0.12548828, 0.06939697, -0.36376953, 0.22180176, -0.0847168);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.03857422, 0.34594727, 0.12237549, -0.0059890747, -0.09881592, -0.0055122375, 0.0059890747, 0.12237549, -0.07714844, -0.13586426, -0.13049316, 0.011978149, -0.04940796, -0.26464844, 0.06585693, 0.1550293);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(-0.015808105, -0.05218506, 0.06640625, -0.097839355, 0.02810669, 0.028457642, 0.10272217, 0.038726807, 0.047424316, -0.13256836, 5.9604645e-08, 0.12225342, 0.0, 0.0, -0.07824707, -0.038726807);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(0.33984375, 0.37304688, 0.053863525, -0.49829102, -0.38500977, -0.07348633, -0.20483398, 1.0683594, -0.28930664, 0.14440918, -0.008979797, 0.11071777, -0.6015625, -0.45922852, 0.049835205, -0.053863525);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.5991211, 0.09173584, 0.24206543, 0.49804688, -0.16113281, -0.36376953, -0.025100708, -0.0423584, 0.4921875, 0.22814941, 0.15124512, 0.029296875, 0.037200928, -0.14440918, 0.17578125, 0.072631836);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(-0.62841797, 0.42016602, 0.33447266, -0.0059890747, -0.25952148, 0.1763916, -0.041931152, 0.734375, 0.15991211, 0.16064453, 0.31811523, 0.023956299, -0.4633789, 0.46313477, 0.13171387, -0.33447266);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(0.12963867, -0.05621338, -0.06088257, 0.58203125, 0.020080566, -0.012641907, 0.044006348, -0.6586914, 0.022125244, -0.17260742, 0.30444336, 0.13696289, -0.10437012, 0.13916016, -0.40600586, -0.038726807);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.14697266, -0.2166748, 5.9604645e-08, -0.09411621, -0.018051147, -0.036743164, 0.11071777, 0.07183838, 0.3581543, 0.2286377, 0.017959595, -0.07196045, 0.24072266, 0.22497559, 0.055358887, 5.9604645e-08);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(-0.12841797, -0.027267456, -0.32080078, 0.0418396, -0.08679199, -0.11767578, -0.008369446, 0.24206543, 0.06951904, -0.14379883, 0.21179199, -0.03765869, -0.017364502, -0.20861816, -0.025100708, -0.018157959);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.03857422, 0.117370605, 0.39160156, -0.59277344, 0.037078857, 0.10473633, 0.053894043, 0.03262329, 0.14331055, -0.055603027, 0.34277344, 0.023956299, -0.09881592, 0.18737793, -0.11376953, 0.024475098);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(0.11065674, -0.044158936, -0.011070251, 0.044006348, -0.03213501, 0.015808105, 0.18579102, 0.07196045, 0.06323242, -0.016067505, 0.16601562, 0.034240723, -0.13647461, 0.1328125, -0.024459839, -0.027664185);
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
						w = real4x4(-0.03213501, -0.042114258, -0.044891357, 0.016601562, 0.13232422, 0.045898438, 0.027679443, -0.008979797, 0.20666504, 0.0060157776, -0.044891357, -0.022140503, 0.19250488, 0.0413208, 0.049835205, 0.008979797);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.11236572, 0.034698486, -0.18762207, 0.004184723, -0.081848145, -0.032104492, 0.07952881, 0.04840088, -0.35839844, 0.0074386597, 0.19970703, -0.004184723, -0.17114258, -0.18188477, 0.016738892, 0.121032715);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(0.13232422, 0.04940796, 0.09790039, 0.017974854, -0.04324341, 0.049621582, 5.9604645e-08, -0.09790039, -0.13781738, 0.02470398, -0.008155823, -0.023956299, 0.08648682, -0.033081055, 0.029953003, 0.048950195);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(0.018966675, -0.016067505, 0.0055351257, -0.097839355, 0.044158936, -0.022125244, 5.9604645e-08, 0.027664185, 0.053741455, -0.05218506, 0.022140503, -0.16137695, 0.044158936, -0.041107178, 0.3815918, 0.016601562);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.2524414, -0.18652344, 0.008979797, -0.13842773, 0.30078125, -0.2479248, -0.11071777, 0.008979797, -0.28466797, 0.042114258, 0.089782715, 0.1439209, 0.20458984, 0.13769531, 0.12731934, -0.03591919);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.12841797, -0.03967285, -0.06652832, -0.06274414, 0.029754639, -0.26757812, -0.06274414, -0.15124512, -0.19799805, 0.064453125, -0.4416504, -0.025100708, -0.21569824, 0.3852539, 0.046020508, -0.0423584);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(0.1763916, 0.18530273, 0.14685059, -0.059906006, -0.09881592, -0.14880371, 0.071899414, 0.29370117, 5.9604645e-08, -0.12976074, -0.048950195, 0.023956299, -0.09265137, -0.2590332, -0.035949707, -0.008155823);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(0.03161621, 5.9604645e-08, -0.049804688, -0.14672852, 0.024093628, 0.03793335, -0.06359863, -0.07196045, -0.06951904, -0.036132812, -0.0055351257, 0.15649414, -0.19677734, -0.04425049, -0.10272217, 0.038726807);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(-0.16064453, 0.2467041, -0.026931763, -0.1661377, -0.018051147, 0.23876953, 0.105163574, -0.008979797, -0.34887695, -0.0541687, -0.017959595, 0.07196045, 0.11431885, -0.18359375, -0.16052246, -0.017959595);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(0.0053482056, -0.071899414, 0.10888672, 5.9604645e-08, -0.05206299, -0.05883789, -0.016738892, 0.04840088, -0.18725586, -0.0024795532, -0.09680176, -0.004184723, 0.074401855, 0.17114258, -0.004184723, 0.15124512);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(-0.03857422, 0.09265137, -0.14685059, 0.035949707, -0.09881592, 0.08270264, -0.11376953, 0.07342529, 0.34179688, -0.15441895, 0.11425781, -0.011978149, -0.06793213, 0.02204895, 0.041931152, -0.18762207);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(-0.018966675, -0.036132812, 0.11065674, -0.024459839, 0.008033752, -0.012641907, -0.23962402, 0.05532837, 0.11065674, 0.06427002, 0.06088257, -0.034240723, -0.03213501, 0.025283813, -0.088012695, 0.016601562);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(0.009185791, 0.13232422, -0.03591919, 5.9604645e-08, 5.9604645e-08, 0.018371582, 0.011070251, -0.008979797, -0.027542114, -0.042114258, -0.008979797, 0.022140503, -0.10229492, -0.068847656, 0.038757324, 5.9604645e-08);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.13378906, 0.0024795532, -0.2722168, -0.28442383, 0.04711914, -0.20324707, -0.0209198, -0.21179199, 0.16052246, 0.28759766, -0.072631836, 0.09625244, -0.032226562, 0.26220703, 0.0836792, 0.18762207);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(-0.0440979, 0.12976074, 0.08972168, -0.011978149, 0.117370605, 0.14331055, 0.023956299, -0.08972168, -0.055114746, 0.19763184, 0.03262329, -0.0059890747, 0.030883789, 0.011024475, 0.035949707, 0.11425781);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.03161621, -0.05218506, 0.06640625, 0.039123535, 0.036132812, -0.0031604767, -0.034240723, 0.044281006, -0.022125244, 0.008033752, 0.044281006, -0.024459839, -0.080322266, 0.041107178, -0.05380249, 0.011070251);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(-0.036743164, -0.10229492, -0.026931763, 0.27685547, -0.06616211, 0.21118164, 0.033203125, -0.062805176, -0.20666504, 0.34887695, -0.026931763, -0.17712402, 0.012031555, 0.08721924, 0.21594238, 0.053863525);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(-0.14440918, 5.9604645e-08, 0.1694336, 0.19250488, 5.9604645e-08, 0.27294922, 0.10876465, 0.65966797, -0.20324707, 0.10168457, 0.09680176, 0.050201416, 0.04711914, 0.06951904, 0.06695557, -0.072631836);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(-0.02204895, 0.14208984, -0.081604004, -0.11981201, 0.17297363, -0.27001953, 5.9604645e-08, -0.39160156, 0.30322266, 0.02470398, -0.2692871, -0.0059890747, 0.07409668, 0.15991211, 0.07788086, 0.28564453);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(0.018966675, -0.05621338, -0.038726807, 0.57714844, 0.016067505, 0.03793335, 0.014671326, 0.038726807, 0.0063209534, 0.020080566, 0.12731934, -0.16625977, -0.048187256, 0.03475952, 0.13696289, 0.011070251);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(0.059692383, 0.07824707, 0.03591919, 0.21032715, 0.06616211, 0.009185791, 0.038757324, 0.03591919, 0.018371582, 0.012031555, 0.017959595, -0.16052246, 0.19250488, 0.3671875, 0.1550293, 0.008979797);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(-0.24072266, -0.0049591064, -0.05444336, -0.12976074, 0.0619812, 0.16052246, 0.07531738, 0.1270752, 0.10699463, -0.13391113, 0.018157959, 0.016738892, 0.019836426, -0.15515137, 0.0418396, 0.04840088);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.14331055, 0.080322266, -0.05709839, -0.0059890747, 0.123535156, -0.03857422, 0.035949707, 0.2121582, -0.07714844, 0.037078857, -0.14685059, -0.017974854, 0.15441895, 0.3527832, 0.083862305, 0.13049316);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(-0.0063209534, 5.9604645e-08, -0.0055351257, 0.004890442, 0.004016876, 0.0063209534, 0.17602539, 0.0055351257, 0.009483337, -0.10040283, -0.027664185, -0.029342651, -0.004016876, 0.018966675, 0.024459839, 0.011070251);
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
						w = real4x4(-0.11016846, 0.10229492, 0.08081055, -0.055358887, 0.18054199, -0.10101318, 0.21594238, 0.026931763, 0.16992188, -0.24072266, 5.9604645e-08, 0.06640625, -0.07220459, -0.11480713, 0.033203125, 0.044891357);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.08026123, 0.009918213, -0.13317871, -0.15478516, -0.0049591064, -0.07489014, 0.029296875, 0.060516357, -0.10699463, 0.0024795532, 0.072631836, 0.03765869, 0.037200928, 0.04815674, 5.9604645e-08, 0.01210022);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(0.049621582, 0.111206055, 0.2692871, 0.0059890747, 0.04940796, 0.0440979, 0.029953003, -0.1060791, -0.14331055, -0.111206055, -0.040802002, -0.023956299, 0.45703125, -0.055114746, -0.011978149, 0.09790039);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(0.015808105, 0.21276855, 0.06088257, -0.034240723, -0.004016876, 0.08850098, 5.9604645e-08, 0.027664185, 0.09484863, 0.11645508, 0.011070251, 0.048919678, -0.08831787, 0.053741455, -0.044006348, -0.05532837);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.22497559, -0.11431885, 0.07183838, -0.31567383, -0.13232422, 0.068847656, 0.50390625, 0.062805176, -0.3671875, 0.27075195, 0.03591919, 0.21594238, -0.17456055, -0.059692383, -0.35424805, 0.11669922);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.34765625, 0.10662842, -0.114990234, -0.06274414, -0.037200928, -0.021392822, -0.07110596, -0.17541504, 0.016052246, 0.121520996, 0.07867432, -0.05859375, 0.009918213, 0.064208984, 0.016738892, -0.01210022);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(-0.23156738, 0.02470398, 0.33447266, -0.017974854, -0.16674805, -0.08270264, -0.017974854, -0.07342529, 0.16540527, -0.111206055, -0.16320801, 0.11376953, 0.4633789, -0.060638428, 0.023956299, 5.9604645e-08);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(0.08850098, -0.06427002, -0.07196045, -0.08312988, -0.0602417, 0.3762207, 0.15649414, -0.049804688, 0.053741455, -0.46972656, 0.07196045, -0.16625977, -0.14050293, 0.23388672, -0.21032715, 0.016601562);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(-0.018371582, -0.07220459, 0.044891357, -0.18823242, 0.0541687, -0.03213501, 0.105163574, 0.11669922, -0.036743164, 0.012031555, -0.008979797, 0.35424805, 0.0541687, -0.09643555, -0.31567383, 0.07183838);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(-0.11236572, 0.071899414, -0.01210022, -0.0209198, -0.034698486, -0.07489014, -0.025100708, 0.018157959, 0.032104492, 0.012397766, -0.01210022, -0.03765869, 0.032226562, 0.15515137, 0.008369446, -0.14526367);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(-0.11578369, -0.09265137, 0.41601562, 0.095825195, 0.01235199, -0.16540527, 5.9604645e-08, -0.016311646, 0.13232422, -0.21008301, 0.16320801, 0.059906006, 0.29663086, -0.03857422, 0.0059890747, 0.13867188);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(0.0031604767, 0.0602417, -0.016601562, -0.009780884, -0.012046814, 0.015808105, 0.117370605, 0.027664185, -0.0063209534, 0.040161133, 0.022140503, -0.058685303, -0.016067505, 0.04425049, -0.019561768, 0.06640625);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(0.0826416, 0.30688477, 0.017959595, -0.08856201, -0.15039062, 0.22497559, 0.24914551, 0.008979797, 0.009185791, -0.16247559, 0.09875488, 0.30444336, 0.1083374, -0.06427002, -0.18273926, -0.1616211);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(-0.24072266, 0.08428955, 0.5205078, 0.0209198, 0.08679199, 0.25683594, -0.06695557, -0.13916016, 0.0053482056, 0.13391113, 0.036315918, 0.004184723, -0.121520996, -0.06951904, 0.06695557, 0.2722168);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.07714844, 0.2841797, -0.16320801, 0.0059890747, 0.09881592, -0.3527832, -0.011978149, -0.016311646, -0.055114746, -0.09881592, 0.008155823, -0.023956299, -0.37670898, 0.08270264, 0.0059890747, 0.3671875);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(-0.041107178, 0.084350586, 0.033203125, -0.024459839, 0.044158936, -0.06951904, 0.07336426, -0.105163574, -0.082214355, -0.06427002, -0.06088257, 0.068481445, 0.040161133, 0.012641907, 0.17114258, -0.105163574);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(-0.08721924, -0.6796875, 0.08081055, -0.19372559, -0.084228516, 0.11016846, -0.265625, -0.044891357, 0.44067383, 0.14440918, 0.17053223, 0.27124023, -0.39111328, 0.045898438, 0.32666016, -0.1616211);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(-0.40112305, -0.017364502, 0.6171875, 0.008369446, 0.14880371, 0.17651367, -0.0418396, 0.060516357, 0.053497314, 0.0892334, -0.05444336, 0.20080566, -0.027267456, 0.010696411, 0.03765869, 0.29638672);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(0.19848633, 0.2902832, 0.016311646, 0.13769531, 0.4819336, -0.121276855, -0.041931152, 0.008155823, 0.08270264, -0.25317383, 0.08972168, 0.083862305, -0.19763184, -0.0881958, 0.047912598, 0.35888672);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(-0.23083496, 0.068237305, -0.19372559, 0.014671326, 0.45776367, -0.03475952, -0.039123535, 0.099609375, -0.09802246, 0.068237305, -0.027664185, -0.48413086, -0.004016876, 0.03161621, 0.1418457, 0.094055176);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.17907715, -0.21057129, -0.03591919, -0.1439209, 0.02406311, 0.013771057, 0.33764648, 0.008979797, 0.35351562, 0.030090332, 0.089782715, 0.25463867, 0.24072266, -0.022949219, 0.20483398, -0.2154541);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(-0.26220703, -0.0619812, -0.10284424, -0.016738892, 0.009918213, 0.26220703, 0.012550354, -0.00605011, -0.123046875, 0.014877319, -0.09680176, -0.0418396, 0.037200928, -0.0053482056, -0.0209198, -0.19360352);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.055114746, 0.117370605, -0.12237549, 0.041931152, 0.14208984, -0.42993164, 0.011978149, 0.016311646, 0.016540527, -0.25952148, 0.040802002, -0.011978149, 0.037078857, -0.0055122375, 0.053894043, 0.44873047);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(0.03793335, 0.09234619, -0.11065674, -0.024459839, 0.020080566, -0.012641907, 0.15649414, 0.022140503, -0.0758667, 0.008033752, 0.016601562, -0.1907959, 0.036132812, 0.022125244, 0.014671326, -0.0055351257);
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
						w = real4x4(0.22033691, 0.10229492, 0.044891357, 0.044281006, 0.018051147, 0.078063965, -0.08856201, 0.008979797, -0.10101318, -0.04812622, 0.017959595, 0.1439209, -0.1083374, 0.03213501, 0.016601562, 0.03591919);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.31567383, 0.044647217, -0.030258179, -0.13391113, 5.9604645e-08, 0.09631348, 0.008369446, -0.13916016, 0.11236572, -0.11407471, 0.036315918, -0.03765869, -0.121520996, 0.20324707, 0.012550354, 0.1694336);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(-0.055114746, -0.018539429, 0.13867188, -0.07788086, 0.17919922, -0.19299316, 0.0059890747, 0.18762207, 0.093688965, 0.04324341, 0.008155823, -0.023956299, -0.35205078, 0.07165527, 5.9604645e-08, -0.11425781);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(5.9604645e-08, 0.24499512, 0.06640625, -0.014671326, -0.0602417, 0.14538574, 0.039123535, -0.06640625, -0.041107178, -0.09234619, 0.05532837, 0.13208008, -0.05218506, -0.03475952, 0.068481445, 0.06088257);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(-0.48657227, -0.16845703, 0.13464355, 0.5644531, -0.07220459, -0.03213501, -0.55371094, -0.4128418, 0.10101318, 0.25268555, -0.008979797, -0.20483398, -0.0060157776, 0.10101318, 0.11627197, 0.22436523);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.63671875, 0.21569824, -0.14526367, -0.25952148, -0.049591064, 0.123046875, 0.029296875, 0.4477539, 0.25683594, -0.10412598, -0.39331055, -0.07952881, -0.042144775, 0.064208984, 0.029296875, 0.07867432);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(0.22045898, 0.5620117, 0.6855469, 0.17370605, 0.7348633, 0.65625, -0.11981201, -0.048950195, -0.07714844, -0.030883789, 0.17138672, 0.029953003, -0.30273438, -0.5239258, -0.035949707, 0.1060791);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(0.028457642, 0.24499512, -0.027664185, -0.4255371, 0.084350586, 0.13916016, -0.09289551, 0.6586914, -0.11065674, 0.10839844, 0.011070251, 0.43041992, -0.19677734, 0.056915283, 0.17114258, -0.16601562);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.10101318, -0.06616211, -0.044891357, 0.22692871, -0.13232422, 0.05050659, -0.3708496, 0.12561035, -0.3581543, 0.30078125, 0.03591919, 0.25463867, 0.1083374, 0.013771057, 0.049835205, 0.053863525);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(0.032104492, 0.18347168, 0.036315918, -0.016738892, -0.029754639, 0.10699463, -0.016738892, -0.2722168, 0.14440918, 0.1685791, 0.1694336, 0.06695557, 5.9604645e-08, -0.36376953, 0.004184723, -0.30859375);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(-0.0055122375, -0.02470398, 0.4243164, 0.7128906, 0.08648682, 0.19848633, -0.017974854, -0.20397949, 0.055114746, 0.07409668, -0.39160156, 0.16174316, 0.06793213, 0.17089844, -0.011978149, -0.19580078);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(-0.03475952, 0.17260742, -0.07745361, 0.014671326, -0.06427002, 0.0063209534, 0.058685303, 0.07745361, -0.018966675, 0.05218506, -0.05532837, 0.13208008, -0.072265625, -0.082214355, -0.009780884, -0.07196045);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.21582031, 0.28881836, -0.026931763, 0.011070251, 0.036102295, 0.33984375, 0.12182617, -0.053863525, 0.4958496, -0.018051147, 0.13464355, 0.2824707, -0.12634277, -0.0413208, -0.21594238, -0.062805176);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.06951904, 0.0619812, 0.30249023, 0.046020508, 0.09173584, 0.026748657, 0.008369446, 0.06652832, -0.35302734, -0.0892334, 0.0423584, 0.012550354, 0.019836426, 0.04815674, 0.046020508, 0.4416504);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.1763916, 0.38305664, 0.06524658, 0.0059890747, -0.14819336, 0.11578369, -0.053894043, 0.040802002, -0.10473633, -0.01235199, 0.09790039, -0.011978149, 0.2409668, 0.15441895, 5.9604645e-08, -0.040802002);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(-0.03475952, 0.16467285, -0.038726807, -0.14672852, -0.08831787, -0.12011719, 0.26904297, 0.033203125, -0.03161621, 0.06427002, -0.14941406, 0.17114258, -0.044158936, 0.0031604767, 0.18579102, -0.06640625);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(0.5463867, -0.29492188, -0.03591919, -0.12182617, 0.07824707, 0.17443848, 0.17712402, -0.17956543, 0.44067383, -0.60791016, -0.089782715, 0.2878418, -0.29492188, -0.3305664, -0.0055351257, -0.1616211);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.35839844, 0.09667969, 0.35083008, 0.15063477, 0.06939697, 0.032104492, 0.004184723, -0.01210022, -0.24072266, -0.064453125, -0.16333008, 0.0836792, -0.049591064, -0.26757812, -0.004184723, 0.14526367);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(0.011024475, 0.2841797, -0.30200195, -0.071899414, -0.21618652, 0.3474121, -0.011978149, -0.9707031, 0.07714844, 0.09265137, 0.1550293, 0.017974854, -0.34594727, -0.38598633, 0.13171387, 0.07342529);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(0.060058594, 0.4777832, 0.0055351257, -0.068481445, -0.11645508, 0.06951904, -0.4255371, 0.044281006, 0.06640625, 0.084350586, 0.25463867, 0.019561768, -0.072265625, 0.03475952, 0.13696289, 0.1328125);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.3581543, -0.11431885, -0.026931763, 0.12731934, -0.15039062, 0.15612793, 0.0055351257, -0.053863525, -0.13317871, 0.20458984, -0.044891357, -0.049835205, 0.090270996, 0.29833984, -0.27685547, -0.11669922);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(0.3798828, 0.14135742, -0.14526367, 0.012550354, 0.04711914, 0.101623535, -0.012550354, -0.0847168, 0.0053482056, 0.06695557, 0.0423584, -0.07531738, 0.0049591064, -0.042785645, 0.008369446, 0.09075928);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.07165527, 0.19152832, -0.03262329, -0.07788086, -0.21008301, 0.121276855, 5.9604645e-08, -0.58740234, -0.08270264, -0.037078857, -0.06524658, -0.083862305, -0.12976074, -0.060638428, 0.083862305, -0.08972168);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(-0.012641907, 0.02810669, -0.022140503, -0.004890442, 0.03213501, -0.012641907, 0.13696289, -0.07196045, 0.0063209534, -0.03213501, 0.038726807, 0.06359863, -0.024093628, -0.015808105, -0.12719727, -0.016601562);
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
						w = real4x4(-0.059692383, -0.07220459, -0.008979797, -0.1550293, -0.12634277, -0.013771057, 0.08856201, 0.053863525, 0.018371582, -0.090270996, 0.017959595, 0.06640625, 0.09625244, 5.9604645e-08, 5.9604645e-08, -0.03591919);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.03744507, -0.027267456, 5.9604645e-08, 0.3305664, 0.014877319, 0.09631348, 0.0209198, -0.030258179, 0.08026123, -0.14624023, -0.19970703, -0.16320801, -0.14135742, -0.14440918, 0.03765869, -0.00605011);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(-0.049621582, -0.09881592, -0.12237549, 0.029953003, 0.08648682, -0.20947266, -0.0059890747, -0.1550293, -0.0440979, -0.006175995, 0.13867188, -0.023956299, 0.265625, 0.2866211, 0.023956299, 0.081604004);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(0.009483337, 0.076293945, 0.022140503, 0.088012695, -0.020080566, 0.09484863, -0.034240723, 0.027664185, -0.028457642, -0.09637451, 0.044281006, 0.12719727, -0.036132812, -0.06640625, 0.004890442, -0.05532837);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(-0.036743164, -0.11431885, 0.008979797, -0.1328125, 0.16845703, 0.0826416, 0.2824707, 0.08081055, -0.06427002, 0.37304688, 5.9604645e-08, -0.08856201, 0.018051147, -0.18823242, 0.049835205, 0.03591919);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.064208984, 5.9604645e-08, 0.09075928, -0.06695557, -0.017364502, -0.14978027, -0.07531738, -0.036315918, -0.053497314, 0.06695557, -0.060516357, 5.9604645e-08, -0.14624023, 0.15515137, -0.07531738, 0.07867432);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(-0.093688965, -0.21618652, -0.3671875, 0.059906006, 0.30273438, 0.22045898, 0.047912598, -0.07342529, 0.18737793, 0.07409668, -0.008155823, -0.035949707, 0.10498047, 0.08270264, 0.035949707, -0.040802002);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(0.015808105, -0.004016876, 0.044281006, 0.30810547, -0.02810669, 0.04425049, 0.25927734, 0.0055351257, 0.012641907, -0.09637451, 0.038726807, -0.15161133, -0.012046814, -0.101135254, -0.10272217, -0.049804688);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.16064453, 0.0541687, 0.017959595, -0.07196045, -0.090270996, -0.26171875, 0.19372559, 0.03591919, 0.1973877, -0.084228516, 0.03591919, -0.19372559, 0.02406311, 0.2800293, -0.0055351257, 5.9604645e-08);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(5.9604645e-08, 0.012397766, 0.09075928, 0.008369446, -0.032226562, -0.08026123, -0.025100708, -0.23596191, -0.12841797, 0.19091797, 0.2602539, -0.03765869, -0.044647217, 0.21398926, -0.016738892, -0.07867432);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(0.016540527, -0.111206055, -0.05709839, -0.017974854, 0.01235199, -0.055114746, 0.023956299, 0.024475098, 0.049621582, -0.01235199, -0.34277344, -0.095825195, 0.030883789, 0.19299316, 5.9604645e-08, 0.016311646);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(-0.012641907, -0.05621338, -0.011070251, 0.06359863, -0.020080566, 0.015808105, -0.058685303, -0.044281006, -0.0063209534, -0.012046814, -0.011070251, 0.07824707, -0.008033752, -0.060058594, -0.029342651, 0.011070251);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.0413208, 0.31298828, -0.026931763, 0.033203125, 0.012031555, 0.26635742, -0.12731934, -0.044891357, 0.10101318, 0.14440918, 0.017959595, -0.033203125, 0.07220459, 0.0413208, -0.09967041, -0.044891357);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(-0.064208984, 0.017364502, 0.072631836, -0.1171875, 0.06695557, 0.17114258, -0.13391113, -0.00605011, 0.053497314, -0.09667969, 0.17541504, -0.050201416, 0.009918213, -0.17651367, 0.14221191, 0.39331055);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.13781738, -0.04940796, 0.08972168, -0.035949707, -0.06793213, -0.2590332, -0.0059890747, 0.040802002, 5.9604645e-08, -0.09265137, -0.081604004, -0.06585693, -0.04940796, -0.049621582, -0.011978149, 0.20397949);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(-0.06323242, 0.23693848, -0.049804688, -0.15161133, -0.02810669, 0.009483337, 0.06359863, -0.038726807, -0.03793335, 0.048187256, -0.094055176, -0.24450684, -0.05218506, 0.028457642, 0.08312988, -0.11065674);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(5.9604645e-08, -0.25878906, 0.03591919, -0.11071777, -0.036102295, 0.27539062, -0.12182617, -0.03591919, 0.1239624, -0.24072266, 0.017959595, -0.14953613, -0.02406311, 0.045898438, 0.06640625, -0.008979797);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.07489014, -0.10412598, 0.14526367, 0.025100708, 0.13146973, 0.17651367, 0.07952881, 0.01210022, 0.13903809, -0.17858887, -0.21777344, -0.054382324, 0.024795532, 0.19262695, 5.9604645e-08, 0.3388672);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(0.093688965, 0.080322266, 0.11425781, 5.9604645e-08, -0.30273438, -0.02204895, -0.029953003, 0.44067383, -0.0055122375, -0.16674805, -0.040802002, 0.07788086, 0.07409668, -0.3474121, 0.053894043, 0.081604004);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(0.03475952, 0.20080566, 0.016601562, -0.33740234, 0.068237305, 0.012641907, -0.068481445, -0.011070251, -0.015808105, -0.012046814, 0.044281006, -0.58203125, -0.084350586, 0.009483337, -0.05380249, 0.11621094);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.21582031, -0.02406311, -0.008979797, -0.09411621, -0.09625244, 0.06427002, -0.011070251, -0.017959595, 0.059692383, 0.09625244, -0.062805176, 0.09411621, -0.06616211, -0.16064453, -0.07751465, -0.08081055);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(-0.09094238, -0.019836426, 0.10888672, -0.016738892, 0.057037354, 0.23535156, 0.0209198, -0.09680176, 0.0053482056, -0.05206299, -0.26611328, -0.029296875, -0.014877319, 0.13903809, 0.025100708, -0.15124512);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(-0.27563477, 0.018539429, -0.048950195, 0.011978149, -0.006175995, -0.54003906, 0.0059890747, 0.19580078, 0.016540527, 5.9604645e-08, 0.13049316, 0.12573242, 0.030883789, -0.055114746, 0.011978149, 0.17944336);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(-0.009483337, 0.080322266, 0.033203125, 0.06359863, 0.072265625, -0.053741455, 0.014671326, -0.027664185, 0.025283813, -0.020080566, 0.022140503, -0.05380249, -0.016067505, 5.9604645e-08, -0.13208008, -0.08300781);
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
				real4 constant0_0 = real4(-0.10083008, -0.21398926, -0.22875977, 0.05609131);
				real4 constant0_1 = real4(-0.06677246, -0.13586426, -0.09503174, -0.099609375);
				real4 constant0_2 = real4(-0.17993164, 0.06890869, 0.062561035, 0.04168701);
				real4 constant0_3 = real4(-0.06970215, 0.56640625, -0.06561279, -0.22314453);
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

//!DESC small-sharp fp16: pass 7 of 7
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
						w = real4x4(-0.05105591, -0.006214142, 0.006134033, 0.0019702911, 5.9604645e-08, 0.00680542, 0.0019702911, -0.0012264252, 0.018722534, 0.0071029663, 0.017181396, 0.0009851456, -0.0026626587, -0.001701355, 0.022659302, -0.0049057007);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.0042533875, 0.009765625, 0.033111572, 0.013786316, -0.014205933, 5.9604645e-08, -0.018722534, -0.0036811829, 0.03744507, 0.008880615, 0.022079468, -0.0039405823, -0.01776123, -0.005104065, -0.011817932, -0.0184021);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.005104065, -0.007987976, 0.0184021, 0.0009851456, 0.0035514832, -0.017868042, 0.002954483, -0.0012264252, 0.005104065, 5.9604645e-08, -0.011039734, -0.0039405823, 0.006214142, 0.005104065, 0.002954483, 0.024536133);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(0.024673462, 0.011543274, 0.011039734, 0.007881165, -0.009765625, 0.011909485, -0.0019702911, 0.013496399, 5.9604645e-08, -0.007987976, -0.0024528503, -0.004924774, 0.007987976, -0.022125244, -0.002954483, -0.009811401);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(-0.0008506775, 0.009765625, -0.06500244, 0.011817932, -0.043518066, -0.06124878, -0.01083374, -0.017181396, 0.049346924, 0.03817749, 0.0552063, 0.014778137, 0.0026626587, 0.025527954, -0.03250122, 0.011039734);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(-0.0008506775, 0.010650635, 0.024536133, 0.03842163, 0.015090942, 0.005104065, -0.0009851456, 0.040496826, -0.015312195, 0.03552246, -0.026992798, 0.02166748, -0.0044403076, 0.042541504, -0.0019702911, -0.044158936);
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
						w = real4x4(0.036590576, 0.03817749, 0.0036811829, -0.013786316, -0.024856567, 0.011062622, 0.002954483, -0.0184021, 0.008506775, -0.013313293, -0.022079468, -0.028564453, -0.007987976, 0.035736084, -0.030532837, -0.030670166);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.09613037, -0.07904053, -0.1459961, -0.023635864, -0.045288086, -0.09442139, -0.07977295, 0.053985596, -0.08850098, -0.022201538, 0.049072266, 0.041381836, -0.03552246, -0.009361267, 0.117248535, 0.09814453);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.018722534, 0.006214142, 0.034362793, -0.0009851456, 0.02130127, 0.028076172, 0.008865356, -0.0073623657, -0.0025520325, 0.0071029663, 0.0073623657, 0.034484863, -0.012428284, 0.009361267, -0.027572632, -0.02331543);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.005104065, 0.015090942, 0.0184021, 0.008865356, -0.01953125, 0.001701355, 0.018722534, -0.009811401, -0.005104065, -0.012428284, 0.013496399, -0.008865356, -0.01776123, -0.012763977, 0.0039405823, -0.0024528503);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(-0.0519104, -0.070129395, -0.0184021, -0.024627686, 0.08258057, 0.011909485, -0.067993164, -0.011039734, 0.042541504, -0.014205933, -0.056427002, 0.023635864, 0.1003418, -0.03829956, 0.022659302, 0.02331543);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.0025520325, 0.006214142, -0.053985596, 0.0039405823, -0.010650635, 0.02381897, -0.01083374, -0.029449463, 0.01701355, 0.022201538, -0.006134033, -0.061065674, -0.009765625, 0.0059547424, 0.035461426, 0.0184021);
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
						w = real4x4(-0.0076560974, -0.013313293, 0.0049057007, -0.011817932, 5.9604645e-08, 0.0008506775, 0.004924774, -0.0049057007, 5.9604645e-08, 0.025741577, -0.0012264252, -0.002954483, 0.03463745, -0.015312195, -0.002954483, 0.0036811829);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.0076560974, -0.01953125, 0.0012264252, 0.0423584, -0.023971558, 0.0025520325, 0.017730713, -0.012268066, 0.001701355, -0.015090942, 0.022079468, 0.0423584, 0.01953125, -0.01361084, -0.006893158, 5.9604645e-08);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.011062622, 0.025741577, 0.011039734, -0.014778137, -0.007987976, 0.011062622, 0.045318604, -0.0049057007, -0.0008506775, 0.010650635, 0.0012264252, -0.029556274, 0.01776123, 0.00680542, 0.017730713, -0.006134033);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.001701355, -0.009765625, -0.0073623657, -0.004924774, 0.0053253174, 0.0025520325, 0.005908966, 5.9604645e-08, 0.001701355, -0.015975952, -0.0024528503, 0.0039405823, 0.006214142, -0.005104065, -0.004924774, 0.0024528503);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.021270752, 0.008880615, -0.006134033, -0.028564453, -0.02130127, 0.0025520325, -0.005908966, -0.006134033, 0.008506775, -0.023971558, 0.008590698, -0.008865356, 0.0026626587, 0.008506775, 0.012802124, 0.006134033);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.0025520325, 0.010650635, 5.9604645e-08, -0.02166748, 5.9604645e-08, -0.0025520325, -0.014778137, 0.006134033, 5.9604645e-08, -0.01864624, 0.014724731, 0.01576233, 0.012428284, -0.0025520325, -0.025604248, -0.0036811829);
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
						w = real4x4(0.005104065, 0.006214142, -0.006134033, -0.004924774, 0.01687622, 0.00340271, -0.0039405823, 0.009811401, 0.008506775, -0.009765625, -0.0024528503, -0.0019702911, -0.02130127, 0.001701355, 0.005908966, -0.008590698);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.028930664, 0.009765625, 0.026992798, 0.0009851456, 0.023086548, -0.0025520325, -0.03152466, -0.006134033, 0.01020813, 0.010650635, -0.052764893, 0.006893158, -0.015090942, -0.0059547424, 0.016738892, 0.014724731);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.011909485, 0.0044403076, -0.0036811829, -0.005908966, -0.0044403076, -0.00340271, 0.0019702911, -0.013496399, -0.00340271, -0.0017757416, 0.0049057007, 0.014778137, 0.0017757416, -0.0008506775, 0.004924774, -0.013496399);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.005104065, -0.010650635, -0.015945435, -0.0039405823, -0.0071029663, -0.008506775, 0.0039405823, -0.008590698, 0.012763977, -0.0017757416, 5.9604645e-08, -0.005908966, -0.0026626587, 0.0025520325, -0.004924774, -0.006134033);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(-0.03149414, -0.01864624, 0.02331543, 0.03250122, -0.0026626587, -0.028076172, -0.019699097, 0.042938232, 0.011062622, 0.01953125, -0.028213501, -0.011817932, -0.023971558, -0.06719971, 5.9604645e-08, -0.015945435);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(-0.0025520325, -0.006214142, 0.017181396, 0.008865356, 0.0008878708, -0.001701355, 0.0009851456, 0.0012264252, -0.008506775, 0.010650635, -0.009811401, -0.011817932, 0.0008878708, 0.021270752, -0.002954483, -0.0049057007);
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
						w = real4x4(0.011062622, -0.015090942, -0.024536133, 0.035461426, 5.9604645e-08, 0.009361267, 0.03250122, 0.08831787, -0.0859375, 0.031066895, 0.014724731, 0.0039405823, 0.08703613, 0.06976318, 0.01083374, 0.012268066);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.045928955, -0.07904053, -0.09197998, -0.01083374, 0.03463745, 0.101257324, 0.067993164, -0.017181396, -0.024673462, -0.03552246, 0.0036811829, -0.062042236, 0.013313293, -0.04510498, -0.09655762, 0.04537964);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.011062622, -0.008880615, 0.0012264252, -0.033477783, -0.015090942, 0.0008506775, 0.0039405823, -0.04171753, -0.00680542, -0.0071029663, 0.006134033, -0.039398193, 0.0053253174, -0.0059547424, 0.008865356, 0.062561035);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.021270752, 0.006214142, -0.03189087, -0.009849548, -0.014205933, 0.01020813, -0.034484863, -0.0073623657, 0.021270752, -0.0035514832, -0.008590698, 0.0019702911, 0.03817749, -0.0008506775, -0.0039405823, 0.0049057007);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.001701355, 0.023971558, 0.042938232, 0.016738892, -0.032836914, 0.029785156, 0.0847168, 0.0368042, 0.0008506775, -0.105651855, 0.0024528503, 0.029556274, 0.015090942, 0.008506775, -0.03152466, 0.012268066);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.011062622, 0.02041626, 0.009811401, -0.005908966, 0.010650635, 0.009361267, -0.006893158, 0.011039734, -0.014465332, 0.015090942, -0.008590698, 0.028564453, -0.028411865, 0.016159058, -0.004924774, 0.025756836);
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
						w = real4x4(-0.0042533875, -0.0026626587, 0.012268066, 0.050231934, 5.9604645e-08, -0.0059547424, -0.005908966, -0.009811401, 0.018722534, 0.03463745, -0.0012264252, 5.9604645e-08, 5.9604645e-08, -0.015312195, -0.0019702911, 0.0024528503);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.0025520325, -0.010650635, 0.0012264252, -0.009849548, 0.0053253174, -0.016159058, 0.023635864, -0.0073623657, -0.011909485, -0.02041626, -0.012268066, 0.0019702911, 0.023086548, 0.011909485, -0.002954483, -0.014724731);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.001701355, -0.0044403076, -0.0024528503, -0.019699097, -0.009765625, 0.0025520325, 0.002954483, -0.0036811829, 0.00340271, -0.0035514832, 5.9604645e-08, -0.01576233, -0.0026626587, -0.009361267, -0.002954483, -0.0049057007);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(0.001701355, 0.023971558, 0.006134033, 0.002954483, -0.011543274, 0.019561768, 0.0019702911, 5.9604645e-08, -0.00680542, 0.0035514832, -0.014724731, 0.008865356, -0.0026626587, -0.0042533875, -0.02166748, 0.008590698);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.06890869, -0.070129395, -0.02331543, 0.012802124, 0.06750488, -0.06719971, -0.019699097, -0.009811401, -0.022964478, 0.010650635, 0.028213501, -0.044311523, 0.0044403076, -0.011909485, 0.018722534, -0.022079468);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(-0.0059547424, 0.023086548, -0.009811401, 0.007881165, 0.0008878708, 0.03149414, 0.008865356, -0.0024528503, -0.008506775, 0.0071029663, 0.033111572, 0.018722534, -0.010650635, 0.0008506775, 0.039398193, 0.0073623657);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					}
				}
				sum0_0 += crossed0_0.yxwz;
			}
			barrier();
			if (thread < 128) {
				// Bias and activation, and back into the tile.
				real4 constant0_0 = real4(0.0018234253, 0.002981186, -0.0032997131, -0.0050315857);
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
					sum0 = fma(float4(0.014384495, -0.0010017046, -0.0056354464, 0.0010340901), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 1])));
					sum0 = fma(float4(-0.01705137, 0.017595382, -0.0014194528, -0.015743513), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 2])));
					sum0 = fma(float4(-0.041109506, -0.04509132, 0.051823817, 0.048067883), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 3])));
					sum0 = fma(float4(0.017173352, -0.0109596895, -0.013129342, 0.0052184802), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 4])));
					sum0 = fma(float4(-0.0049639214, 0.008615498, -0.0014243199, -0.0074030287), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 12])));
					sum0 = fma(float4(-0.027787466, 0.0016339882, 0.025426123, -0.0066018803), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 13])));
					sum0 = fma(float4(-0.0024437713, -0.06633044, -0.042895388, 0.029187871), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 14])));
					sum0 = fma(float4(0.015871994, 0.05201943, -0.17191267, -0.16374429), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 15])));
					sum0 = fma(float4(-0.038340773, -0.020493409, 0.03437771, -0.039235182), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 16])));
					sum0 = fma(float4(0.00034896669, -0.021112703, -0.0081584165, 0.015230635), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 24])));
					sum0 = fma(float4(-0.025898863, 0.048764005, -0.054079123, 0.042061094), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 25])));
					sum0 = fma(float4(0.0040003397, -0.1491324, 0.03188794, -0.17491883), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 26])));
					sum0 = fma(float4(0.36892593, 0.32518035, 0.3461702, 0.36773875), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 27])));
					sum0 = fma(float4(-0.17147769, 0.037013482, -0.16767597, 0.005613522), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 28])));
					sum0 = fma(float4(0.050256643, -0.032136235, 0.04361121, -0.03950924), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 36])));
					sum0 = fma(float4(0.00292533, -0.012146938, -0.009915305, 0.004385014), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 37])));
					sum0 = fma(float4(-0.024204087, 0.023966314, -0.01890502, -0.034027077), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 38])));
					sum0 = fma(float4(-0.16023423, -0.15013939, 0.041403063, 0.0063050953), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 39])));
					sum0 = fma(float4(0.015148551, -0.0481069, -0.05272269, 0.009469339), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 40])));
					sum0 = fma(float4(-0.0060189376, 0.009906143, 0.009816338, -0.014841048), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 48])));
					sum0 = fma(float4(0.004922305, -0.0024799944, 0.009245644, -0.0051708384), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 49])));
					sum0 = fma(float4(-0.00789874, -0.00160143, -0.011253705, 0.014453766), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 50])));
					sum0 = fma(float4(0.04429775, 0.033954132, -0.041208167, -0.036946744), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 51])));
					sum0 = fma(float4(-0.008606055, 0.0039302087, 0.011034984, -0.018499004), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 52])));
					sum0 = fma(float4(-0.0022218022, -0.0018474411, -0.004460712, 0.007876475), x, sum0);
					sum0 = sum0 + float4(1.564001e-07, -8.766025e-08, -4.1780265e-08, -8.850343e-08);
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
