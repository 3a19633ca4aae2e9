// Model: small (2x, luma)
// Author: the upshade authors
// Licence: MIT
// Compiled by upshade 0.3.0 with --math fp16 --gpu any --shared-memory 32 --when 1.3
// The network runs only near detail. A filter enlarges calm areas.
//
// Trained on generated drawings and on: Pepper&Carrot by David Revoy (CC BY 4.0); photographs by Aitzol Berasategi, Trevor "Freespace", Abhishek Mudgal and Jakub Mede (CC BY 4.0) and Clemens Engelhardt (CC0); art by Deji, Mugenjohncel and the Ren'Py authors (MIT) and by Asmo Arael for GDQuest (MIT); Budgie backgrounds, libjxl test data and the GB82 image set (CC0); the Open Clip Art Library (public domain). Training: models/train.py teacher --pictures DIR --hold-out 4 --drawings 300 --steps 30000 && models/train.py small --pictures DIR --hold-out 4 --drawings 300 --steps 124526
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

//!DESC small fp16: pass 1 of 7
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

//!DESC small fp16: pass 2 of 7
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

//!DESC small fp16: pass 3 of 7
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
				sum0 = fma(real4(0.08001709, -0.01953125, -0.09375, -0.011726379), x, sum0);
				sum1 = fma(real4(0.015609741, 0.5214844, 0.56152344, 0.8144531), x, sum1);
				sum2 = fma(real4(-0.013679504, 0.0078086853, 0.08203125, -0.31835938), x, sum2);
				sum3 = fma(real4(-0.07714844, 0.39257812, 0.01171875, 0.12207031), x, sum3);
				x = real4(widen(uvec2(source_tile[corner + 1])));
				sum0 = fma(real4(-0.18554688, 0.051757812, -0.39453125, -0.984375), x, sum0);
				sum1 = fma(real4(-0.01171875, -0.42089844, -0.43945312, -0.06738281), x, sum1);
				sum2 = fma(real4(-0.017578125, -2.0117188, -0.8671875, -0.68066406), x, sum2);
				sum3 = fma(real4(0.6982422, 0.4345703, 1.0449219, -0.91015625), x, sum3);
				x = real4(widen(uvec2(source_tile[corner + 2])));
				sum0 = fma(real4(-0.048797607, -0.08105469, -0.125, 1.484375), x, sum0);
				sum1 = fma(real4(0.0, -0.10449219, -0.5527344, -0.35546875), x, sum1);
				sum2 = fma(real4(0.037109375, 0.00390625, 0.048828125, 0.13183594), x, sum2);
				sum3 = fma(real4(-0.14355469, -0.37402344, -0.044952393, 0.08203125), x, sum3);
				x = real4(widen(uvec2(source_tile[corner + 12])));
				sum0 = fma(real4(-0.5078125, 0.040039062, 0.3515625, 0.0039043427), x, sum0);
				sum1 = fma(real4(-0.015625, -0.43945312, 0.46191406, 0.049804688), x, sum1);
				sum2 = fma(real4(0.7832031, -0.019546509, -0.087890625, -0.17382812), x, sum2);
				sum3 = fma(real4(0.7236328, -0.54296875, 0.0, -0.051757812), x, sum3);
				x = real4(widen(uvec2(source_tile[corner + 13])));
				sum0 = fma(real4(1.1445312, -0.42773438, 1.2324219, 0.025421143), x, sum0);
				sum1 = fma(real4(2.0039062, -0.31347656, 0.40039062, -0.5283203), x, sum1);
				sum2 = fma(real4(-1.2167969, 2.0234375, 1.4335938, 0.49414062), x, sum2);
				sum3 = fma(real4(-0.25585938, 0.45703125, -1.4375, 0.7128906), x, sum3);
				x = real4(widen(uvec2(source_tile[corner + 14])));
				sum0 = fma(real4(-0.16015625, 0.3935547, 0.11517334, -0.515625), x, sum0);
				sum1 = fma(real4(-1.9921875, 0.7519531, -0.38867188, -0.12207031), x, sum1);
				sum2 = fma(real4(-0.03515625, -0.01171875, -0.53515625, 0.4794922), x, sum2);
				sum3 = fma(real4(-0.3798828, 0.3857422, 0.41992188, 0.015617371), x, sum3);
				x = real4(widen(uvec2(source_tile[corner + 24])));
				sum0 = fma(real4(0.078125, 0.0390625, -0.31054688, 0.0), x, sum0);
				sum1 = fma(real4(0.0078086853, -0.072265625, -0.5986328, -0.4345703), x, sum1);
				sum2 = fma(real4(0.087890625, 0.015625, 0.0039100647, 0.06542969), x, sum2);
				sum3 = fma(real4(-0.06542969, -0.60058594, -0.013664246, -0.0390625), x, sum3);
				x = real4(widen(uvec2(source_tile[corner + 25])));
				sum0 = fma(real4(-0.3984375, -0.81933594, -0.7050781, -0.0078086853), x, sum0);
				sum1 = fma(real4(-0.00390625, 0.734375, 0.17382812, -0.09375), x, sum1);
				sum2 = fma(real4(0.36328125, -0.015625, -0.15234375, 0.09375), x, sum2);
				sum3 = fma(real4(-0.5703125, -0.41992188, 0.025390625, 0.12402344), x, sum3);
				x = real4(widen(uvec2(source_tile[corner + 26])));
				sum0 = fma(real4(-0.0019607544, 0.8232422, -0.0703125, 0.005859375), x, sum0);
				sum1 = fma(real4(-0.00390625, -0.65722656, 0.38183594, 0.7373047), x, sum1);
				sum2 = fma(real4(0.01171875, 0.0078125, 0.07421875, -0.091796875), x, sum2);
				sum3 = fma(real4(0.0703125, 0.26757812, -0.005859375, -0.055664062), x, sum3);
				sum0 = sum0 + real4(-0.16381836, 0.029418945, 0.0, -0.0041999817);
				sum0 = clamp(sum0, real4(0.0), real4(1.0));
				sum1 = sum1 + real4(0.0, -0.008399963, -0.01260376, 0.0);
				sum1 = clamp(sum1, real4(0.0), real4(1.0));
				sum2 = sum2 + real4(0.016799927, 0.0, 0.042022705, 0.01260376);
				sum2 = clamp(sum2, real4(0.0), real4(1.0));
				sum3 = sum3 + real4(0.0041999817, -0.008399963, 0.0, -0.05041504);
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
						w = real4x4(0.13330078, -0.011245728, -0.0362854, 0.17907715, -0.06188965, 0.05996704, 0.03665161, -0.08618164, 0.08666992, 5.9604645e-08, 0.072631836, -0.30517578, -0.07312012, -0.08660889, -0.17504883, -0.11804199);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.025299072, -0.13439941, -0.072143555, -0.060668945, -0.11376953, 0.018981934, 0.11505127, -0.079711914, -0.0031642914, 5.9604645e-08, -0.28100586, -0.05432129, 5.9604645e-08, 0.003168106, 0.20446777, -0.23913574);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(0.038208008, 0.1373291, -0.15478516, 0.06542969, -0.10748291, -0.19873047, 0.07067871, -0.027633667, 0.19873047, -0.047790527, 0.011070251, 0.2722168, -0.017929077, 0.053497314, -0.018325806, -0.022109985);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(0.02508545, -0.5546875, 5.9604645e-08, 0.036254883, -0.00932312, -0.59716797, -0.031051636, -0.091796875, 0.0552063, -0.05593872, -0.05795288, -0.031082153, 0.05130005, -0.08526611, -0.16064453, 0.1303711);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(-0.10662842, 0.045013428, -0.08166504, -0.07324219, -0.14074707, -0.17321777, 0.1505127, -0.0635376, 0.033325195, 0.0056266785, 0.24499512, -0.11401367, 5.9604645e-08, 0.07324219, -0.11401367, -0.29956055);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.018981934, 0.062042236, -0.03036499, 0.047912598, 0.16540527, 0.047424316, -0.0703125, -0.16711426, 0.028457642, -0.14477539, 0.12902832, -0.18200684, -0.08270264, 0.06958008, -0.13745117, 0.037994385);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(-0.030563354, 0.18518066, -0.19348145, -0.031402588, -0.047790527, 0.12231445, 0.075927734, -0.359375, 0.030563354, -0.22692871, 0.14379883, 5.9604645e-08, 0.035827637, -0.030578613, -0.03665161, 0.2322998);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(0.08538818, -0.107177734, 0.033843994, -0.2019043, -0.09790039, -0.11065674, -0.23291016, 0.10632324, -0.14562988, 0.13061523, 0.01448822, 0.15026855, -0.08392334, -0.0552063, -0.05178833, 0.048339844);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.13330078, 0.039367676, -0.0317688, -0.18310547, -0.12371826, 5.9604645e-08, 0.016281128, 0.21325684, 0.05331421, 0.18554688, 0.11804199, 0.020339966, 0.07312012, -0.013328552, -0.06921387, 0.18615723);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(0.022140503, -0.09307861, 0.018981934, -0.0063934326, 5.9604645e-08, -0.0063285828, -0.009590149, 0.21264648, -0.025299072, 0.24804688, -0.09112549, 0.022354126, -0.08270264, 0.20874023, 0.051116943, 0.045562744);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(0.08404541, 5.9604645e-08, 0.071899414, 0.29589844, 0.047790527, 0.007648468, 0.02355957, 0.04977417, -0.045837402, -0.017913818, 0.03866577, 0.06286621, 0.017913818, -0.053497314, -0.123046875, -0.08294678);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(0.080322266, 0.05126953, 0.101379395, -0.08282471, 0.10723877, 0.050201416, 0.2175293, 0.038635254, 0.0050201416, 0.42895508, 0.07727051, 0.025894165, -0.20043945, -0.4970703, 0.16064453, 0.009666443);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.30639648, 0.05065918, 0.013618469, -0.02848816, 0.03375244, 0.04663086, -0.07733154, 0.02722168, 0.0066604614, 0.005630493, -0.027175903, 0.101745605, 0.03375244, 0.04663086, 0.10583496, -0.08166504);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.050628662, 0.14477539, 0.21643066, 0.13415527, 0.08270264, 0.006324768, -0.14050293, -0.1595459, -0.009490967, -0.08270264, -0.075927734, 0.03515625, 0.0103302, 0.009490967, 0.038330078, 0.06451416);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.015274048, -0.041809082, 0.09399414, 5.9604645e-08, -0.035827637, 0.19104004, -0.007850647, -0.011062622, 0.04586792, -0.029846191, -0.011054993, 0.010467529, 0.101501465, -0.06878662, -0.052368164, 0.049743652);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(-0.070251465, 0.01864624, -0.0289917, -0.005176544, -0.10253906, 0.010040283, -0.025909424, 0.024169922, -0.1104126, 0.20043945, -0.13537598, 0.05178833, -0.11187744, 0.1104126, -0.08288574, -0.062805176);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(0.13330078, -0.03375244, -0.14978027, 0.20349121, 0.03375244, 0.033325195, 0.07324219, 0.04537964, 0.033325195, 0.028121948, -0.18151855, -0.024429321, -0.13500977, -0.039978027, -0.024429321, 0.21777344);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.03161621, 0.14465332, 0.17089844, 0.15332031, -0.18603516, -0.018981934, -0.114990234, -0.2734375, -0.012641907, 5.9604645e-08, -0.4140625, 0.038330078, -0.010345459, 0.006324768, -0.022354126, -0.0569458);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(-0.17565918, 0.023895264, 0.14929199, -0.007858276, -0.07165527, 0.038208008, 0.04711914, -0.060821533, 5.9604645e-08, -0.005970001, -0.1381836, 0.06286621, 0.0059661865, -0.0076408386, -0.031402588, -0.066345215);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(-0.025115967, -0.05126953, -0.01449585, -0.05178833, 0.09326172, -0.050201416, 0.16564941, -0.019332886, -0.010040283, 0.2097168, 0.18835449, -0.06738281, -0.12585449, -0.0050239563, 0.19677734, 0.04345703);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(0.09326172, 0.101257324, -0.04534912, -0.052947998, 0.005634308, 0.07324219, 0.012214661, 0.0635376, -0.033325195, 0.03375244, 0.29492188, -0.09765625, -0.03375244, 0.05996704, -0.0284729, 0.21777344);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(0.050628662, -0.0103302, 0.07977295, 0.111816406, -0.062042236, 0.018981934, -0.19799805, -0.09875488, -0.006324768, -0.01033783, 0.022781372, 0.076660156, 0.08270264, 0.006324768, 0.025543213, 0.15197754);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.0076408386, 0.005973816, 0.05529785, 0.057617188, -0.1373291, 0.061157227, -0.015716553, -0.011062622, -0.030563354, -0.041809082, -0.06085205, -0.07598877, 5.9604645e-08, 0.038208008, 0.028808594, 0.0055274963);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(0.050231934, 0.19580078, -0.03866577, -0.015541077, 0.16784668, 0.050201416, -0.08288574, 0.11114502, 0.045196533, 0.13049316, -0.029006958, 0.036254883, -0.1772461, 0.015060425, -0.16564941, 0.111083984);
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
						w = real4x4(0.05996704, 0.25317383, -0.018157959, 0.101745605, -0.028137207, -0.079956055, -0.105773926, -0.0317688, -0.3864746, -0.1574707, 0.018157959, -0.097717285, 0.022506714, -0.16003418, -0.42333984, 0.068115234);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.06958008, -0.010345459, -0.0569458, -0.08630371, -0.12408447, 0.1138916, -0.18530273, 0.018997192, -0.037963867, 0.09307861, 0.0151901245, -0.22363281, 0.06201172, 0.041107178, -0.16918945, -0.43676758);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(0.21398926, -0.12548828, -0.12164307, 0.010475159, -0.035827637, 0.18347168, 0.19897461, 0.055267334, -0.23693848, -0.07165527, 0.4091797, 0.028793335, -0.041778564, -0.015281677, 0.2277832, 0.48095703);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(0.010047913, -0.1772461, 0.1739502, -0.031066895, 0.03729248, 0.050201416, -0.30541992, -0.06762695, -0.17565918, -0.09326172, -0.082092285, 0.10870361, -0.14453125, -0.045166016, -0.15539551, 0.1932373);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(-0.34643555, 0.06750488, 0.54003906, 0.23205566, -0.19677734, 0.07330322, -0.024429321, -0.0090789795, -0.05996704, -0.039367676, 0.0770874, 0.16699219, -0.34326172, -0.37304688, 0.07330322, -0.15881348);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.03479004, 0.23779297, -0.068359375, 0.14379883, 0.08276367, 0.098083496, -0.38012695, 0.072143555, 0.10437012, -0.16540527, 0.16333008, 0.09899902, 0.3618164, -0.041137695, -0.05105591, -0.37231445);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(0.22937012, -0.12536621, 0.2487793, 0.052368164, -0.09552002, -0.038208008, 0.11260986, 0.03869629, 0.1451416, 0.08959961, 0.14929199, -0.10205078, 0.101501465, 0.12988281, -0.020950317, -0.027664185);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(0.13049316, 0.05596924, 0.0048294067, 0.13977051, -0.10723877, 0.010047913, -0.4711914, -0.13049316, 0.1706543, -0.02796936, 0.28979492, -0.05178833, 0.05593872, -0.030136108, 0.16577148, -0.17382812);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.15991211, 0.028137207, 0.09527588, -0.18725586, -0.06750488, 0.033325195, -0.048858643, 0.013618469, 0.039978027, 0.33764648, -0.1315918, 0.07330322, 0.02810669, 0.13330078, -0.13427734, 0.1315918);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(-0.09490967, 0.051696777, 0.011398315, 0.05429077, -0.08276367, 0.015808105, 0.095825195, 0.011398315, 0.022140503, -0.53759766, -0.05319214, -0.0095825195, 0.02067566, -0.12017822, -0.04473877, 0.022781372);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(0.061157227, 0.04776001, -0.12164307, -0.013092041, 0.19702148, -0.0076446533, 0.028823853, -0.3869629, -0.030563354, 0.059753418, 0.071899414, 0.013092041, 0.005973816, -0.28271484, -0.010475159, -0.12719727);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(0.08026123, -0.09320068, -0.0289917, -0.17089844, -0.09326172, 0.050201416, -0.08288574, 0.014503479, 0.040161133, -0.3449707, 0.18847656, -0.15539551, 0.08862305, -0.08532715, -0.062164307, 0.033813477);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.7397461, 0.01689148, -0.08166504, -0.13427734, 0.12927246, 0.0066604614, 0.04067993, -0.0362854, -0.026641846, -0.03375244, 0.00907135, -0.05697632, -0.01687622, 0.033325195, -0.33789062, 0.0181427);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.012664795, 0.14477539, 0.15185547, 0.10223389, -0.03100586, -0.012649536, -0.079833984, -0.22033691, 0.047424316, -0.010345459, 0.11395264, 0.0031967163, -0.04135132, -0.006324768, -0.019165039, -0.1899414);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(5.9604645e-08, -0.011940002, 0.066345215, 0.05496216, 0.029846191, 0.11462402, -0.04449463, -0.049743652, 0.091674805, -0.04776001, 5.9604645e-08, 0.08905029, 0.0597229, 0.0076446533, -0.031433105, 0.08294678);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.0050201416, -0.02798462, 0.12561035, 0.072509766, -0.17248535, 0.020080566, 0.05697632, 0.14978027, 0.0050201416, 0.12121582, -0.42993164, 0.21228027, 0.01864624, -0.030136108, 0.12420654, 0.03866577);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(-0.06665039, 5.9604645e-08, 0.04083252, -0.04071045, -0.4050293, 0.16662598, 0.024429321, 0.018157959, -0.05996704, 0.101257324, -0.21777344, 0.07733154, -0.090026855, 0.05331421, 0.20349121, 0.0045318604);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.12335205, 0.04135132, 0.39501953, 0.14697266, -1.2304688, 0.06329346, -0.34179688, -0.4519043, 0.03164673, 0.08270264, -0.12536621, 0.25878906, -0.01033783, -0.037963867, 0.060699463, -0.09875488);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(-0.34399414, 0.18518066, -0.07739258, 0.010475159, -0.059753418, 0.15283203, 0.06021118, 0.03869629, 0.13757324, 0.005970001, -0.09954834, -0.0026187897, -0.04776001, -0.06112671, -0.075927734, -0.005531311);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(-0.14562988, 0.16308594, -0.12072754, -0.13464355, 0.107177734, 0.040161133, -0.13452148, -0.062805176, 0.05517578, 0.25634766, -0.11590576, -0.3935547, -0.34033203, -0.03012085, 0.09326172, 0.21252441);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.12658691, 0.022491455, 0.02267456, 0.048858643, -0.03375244, 0.08001709, -0.089538574, -0.086242676, -0.079956055, 0.005622864, 0.140625, -0.11401367, 0.028121948, 5.9604645e-08, -0.23205566, 0.108947754);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(0.0569458, 0.04135132, 0.22790527, 0.121398926, -0.04135132, -0.03164673, -0.21398926, -0.26586914, 5.9604645e-08, -0.13439941, 0.053131104, 0.00957489, 0.23779297, 0.047454834, -0.114990234, 0.037994385);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.12988281, 0.12536621, 0.016586304, 5.9604645e-08, -0.04776001, -0.15283203, -0.06021118, 0.05529785, 0.11462402, -0.023880005, 0.038726807, -0.041900635, 0.005970001, -0.04586792, 0.028793335, -0.07183838);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(-0.02508545, 0.06994629, -0.1352539, 0.06732178, -0.06524658, 0.08532715, -0.05178833, 0.06762695, 0.050201416, 0.20983887, -0.07244873, 0.19677734, -0.19104004, -0.0501709, 0.0051994324, 0.14501953);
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
						w = real4x4(0.24645996, 0.12939453, -0.14978027, -0.052947998, -0.33764648, -0.08666992, 0.22387695, -0.0362854, -0.16662598, -0.056274414, -0.054473877, -0.484375, -0.1237793, -0.05328369, 0.008148193, -0.07714844);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.047454834, 0.14477539, 0.06451416, -0.06390381, -0.17578125, -0.012649536, -0.23632812, 0.064575195, 0.11071777, 0.04135132, -0.16333008, -0.079833984, 0.041381836, -0.015808105, -0.041503906, -0.060791016);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(0.11462402, 0.053771973, -0.07745361, 0.013092041, -0.053741455, -0.16821289, 0.020950317, 0.049743652, -0.06109619, 0.0059776306, -0.066345215, -0.010467529, -0.059692383, 0.030563354, 0.07330322, 0.14379883);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(0.07531738, -0.06530762, -0.13049316, 0.010353088, -0.1538086, -0.08532715, -0.2590332, 0.0048332214, -0.010032654, 0.01864624, 0.10626221, -0.13464355, 0.02330017, -0.0050201416, -0.09838867, 0.24633789);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.046661377, 0.03375244, 0.027236938, 0.2849121, 0.06188965, -0.00667572, 0.1628418, 5.9604645e-08, 0.05996704, -0.2980957, -0.02722168, 0.19116211, 0.3544922, 0.05331421, 0.1628418, -0.10888672);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.09173584, -0.031021118, 0.034179688, -0.025543213, 0.15515137, 0.0284729, -0.18847656, -0.011390686, 0.041137695, 5.9604645e-08, 0.10638428, -0.003194809, 0.28955078, 0.06964111, 0.01914978, 0.0151901245);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(0.33618164, 0.035827637, -0.022109985, -0.015716553, -0.1373291, 0.21398926, 0.044525146, 5.9604645e-08, -0.02293396, -0.005970001, -0.17700195, -0.049743652, 0.0059776306, 0.02293396, 0.115234375, -0.03869629);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(5.9604645e-08, 0.05126953, -0.1303711, -0.025894165, 0.02331543, 0.005016327, -0.35229492, -0.1932373, 0.11047363, 0.03262329, -0.024169922, 0.10357666, -0.16784668, -0.010032654, -0.21228027, -0.120788574);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.08660889, -0.06750488, 0.09069824, 0.21569824, 0.022506714, 0.033325195, 0.05291748, 0.0725708, -0.00667572, -0.32641602, -0.0680542, -0.008148193, 0.06756592, 0.026657104, -0.008140564, 0.022659302);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(-0.11706543, 0.02067566, -0.05697632, -0.022354126, -0.0413208, 5.9604645e-08, -0.022338867, 0.034179688, 0.034820557, -0.113708496, -0.23547363, 0.025558472, 0.03100586, 0.075927734, 0.2043457, 0.05697632);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(0.22924805, 0.04776001, -0.060821533, 0.002614975, 0.14331055, 5.9604645e-08, -0.018341064, -0.06640625, 0.015289307, -0.06573486, -0.08294678, 0.0052337646, -0.047790527, -0.0076446533, 0.07330322, -0.011062622);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(0.03515625, -0.027954102, -0.01448822, 0.08282471, -0.22375488, 0.025100708, -0.09326172, -0.06762695, 0.050201416, -0.17260742, 0.019332886, -0.031066895, -0.08392334, 0.0602417, 0.17602539, -0.024154663);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.04663086, 0.10687256, 0.022705078, 0.07324219, 0.050689697, 0.013328552, 0.057006836, -0.01361084, 0.019989014, -0.01687622, -0.02268982, -0.06512451, 0.028121948, -0.05996704, -0.16687012, -0.05899048);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.012649536, 0.062042236, 0.087402344, 0.10858154, 5.9604645e-08, -0.0126571655, -0.0703125, -0.13293457, -0.009490967, 0.072387695, 0.037994385, 0.07348633, 5.9604645e-08, 0.018966675, 0.012779236, 0.12915039);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.015289307, 0.047790527, 0.049743652, 0.018341064, 0.017913818, 0.053497314, 5.9604645e-08, 0.1105957, 5.9604645e-08, 0.017913818, 5.9604645e-08, -0.0026187897, 0.029846191, -0.015266418, -0.018325806, 0.14929199);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.0, 0.0, 0.024154663, 0.051757812, -0.09326172, 0.055236816, 0.05178833, -0.08215332, -0.010040283, 0.10723877, -0.019317627, 0.17089844, -0.13513184, 0.015068054, 5.9604645e-08, -0.04345703);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(0.013320923, -0.022491455, 5.9604645e-08, 0.02848816, -0.39941406, 0.08654785, -0.020355225, -0.0317688, 5.9604645e-08, 0.11816406, -0.01361084, 0.29711914, 0.056274414, 5.9604645e-08, 0.26879883, -0.04083252);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.041137695, 0.04135132, 0.19372559, 0.041534424, 0.051696777, -0.03164673, -0.10858154, -0.26586914, 0.050628662, 0.113708496, -0.12902832, 0.09893799, 0.041381836, -0.006324768, -0.025558472, -0.08355713);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(0.030563354, 0.053710938, 0.016601562, 0.002620697, -0.017913818, 0.015289307, -0.007858276, 0.15478516, -0.030563354, -0.011947632, -0.005531311, -0.031402588, 0.041809082, -0.053497314, -0.031433105, 0.08288574);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(-0.010047913, 0.21911621, 0.28979492, -0.16052246, 0.013999939, 0.03010559, 0.11907959, -0.09661865, -0.03515625, 0.2331543, -0.14001465, -0.12939453, -0.10723877, -0.035125732, 0.09838867, -0.2512207);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.019989014, -0.028137207, 5.9604645e-08, -0.07324219, -0.0056266785, 0.05999756, -0.07733154, 0.00907135, 0.04663086, 0.028121948, 0.02722168, -0.13427734, 0.011253357, -0.026657104, -0.11810303, 0.0317688);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(0.050598145, 0.08276367, 0.19750977, 0.12768555, 0.0103302, 0.009490967, -0.19494629, -0.17468262, -0.03164673, 0.062042236, 0.0038032532, 0.05429077, 0.01033783, 0.03164673, 0.0095825195, 0.05316162);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(-0.03817749, -0.047790527, 0.08843994, -0.010475159, -0.04776001, 0.0076446533, -0.020950317, 0.011062622, -0.038208008, -0.047790527, -0.016601562, -0.039276123, 0.023895264, -0.015289307, 0.0026226044, 0.027648926);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(-0.010040283, 0.05596924, -0.07727051, 0.025909424, -0.037322998, 0.020080566, -0.025894165, 0.11590576, -0.020065308, 0.17712402, 0.0579834, 0.06732178, -0.08856201, -0.010040283, -0.077697754, 0.07727051);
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
						w = real4x4(0.05999756, 0.0056114197, 5.9604645e-08, 0.07733154, 0.09564209, 0.033294678, -0.048828125, -0.02268982, 0.04663086, 0.11248779, -0.113464355, -0.19958496, -0.050628662, -0.11328125, -0.089538574, 0.036315918);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.0063285828, -0.08276367, 0.022781372, 0.15649414, -0.02067566, -0.034820557, -0.14050293, -0.034179688, -0.012664795, 0.09301758, 0.06072998, 0.025558472, 5.9604645e-08, 0.025314331, -0.10858154, -0.02658081);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(0.06878662, 0.035827637, -0.016571045, -0.03665161, 0.017913818, 5.9604645e-08, 0.031433105, 0.14367676, 0.02293396, 0.029846191, -0.055267334, 0.054992676, -0.047790527, 0.022918701, 0.049743652, -0.011062622);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(-0.1706543, -0.018661499, 0.16418457, 0.0155181885, -0.083862305, -0.10546875, -0.04663086, -0.101501465, 0.18566895, 0.06530762, 0.06762695, 0.020721436, -0.14916992, 0.18579102, -0.06732178, 0.024154663);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(-0.013320923, 5.9604645e-08, -0.29492188, 0.03253174, -0.0056114197, 5.9604645e-08, -0.093566895, 0.095336914, -0.17993164, -0.01687622, -0.01360321, 0.004070282, 0.18566895, 0.21984863, 0.012207031, -0.004535675);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.053771973, 0.062072754, 0.18237305, 0.015991211, 0.051696777, -0.018981934, 0.14685059, -0.12158203, 0.012649536, -0.10333252, 0.10638428, -0.041534424, 0.13439941, 0.015823364, 0.047912598, -0.034179688);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(-0.030578613, 0.101501465, 0.17687988, 0.1282959, -0.053771973, 0.07635498, -0.04711914, -0.08300781, -0.076416016, 0.15527344, 0.12158203, -0.09686279, -0.041778564, -0.18334961, 0.0680542, 0.09399414);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(-0.15063477, -0.01864624, 0.10144043, 0.07763672, -0.04196167, -0.29614258, -0.13977051, 0.1352539, 0.3564453, 0.07922363, -0.10620117, -0.16052246, 0.0, 0.0, -0.06213379, 0.033843994);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.04663086, 5.9604645e-08, 0.15429688, -0.01626587, 0.050628662, -0.13989258, -0.028503418, -0.17248535, 0.15332031, 0.056274414, 0.12249756, -0.10180664, 0.039398193, -0.019989014, 0.07324219, -0.4038086);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(0.015808105, -0.01033783, 0.07598877, 0.15661621, -0.03100586, -0.0126571655, 0.07989502, 0.068359375, -0.044281006, -0.08270264, 0.08734131, -0.057495117, -0.03100586, -0.041137695, -0.2076416, 0.11016846);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(0.015281677, 0.035827637, -0.12719727, 0.078552246, 5.9604645e-08, 0.015281677, 0.115234375, 0.08294678, -0.053497314, -0.041748047, -0.05529785, -0.0052337646, 0.08959961, -0.06878662, 0.007850647, 0.08288574);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(0.0050201416, -0.041931152, 0.29467773, -0.24865723, -0.02331543, -0.12548828, -0.015533447, -0.072509766, 0.1204834, 0.22375488, 0.058013916, -0.06732178, 0.04663086, -0.0703125, 0.06213379, -0.009666443);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(0.033325195, 5.9604645e-08, -0.09979248, 0.27270508, 0.005619049, -0.05996704, 0.23596191, -0.02267456, -0.09326172, -0.022506714, 0.11798096, 0.101745605, 0.039367676, -0.14660645, -0.057006836, -0.0090789795);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.012649536, 0.03100586, 0.041748047, 0.051086426, -0.041381836, -0.0031642914, 0.022354126, 0.003791809, 0.0063285828, 0.11376953, -0.045562744, -0.0703125, 0.02067566, 0.072753906, 0.1182251, 0.060791016);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(-0.015281677, -0.005973816, -0.07739258, -0.16491699, -0.023880005, 0.022918701, 0.018325806, 0.10510254, 0.053466797, 0.017913818, 0.04977417, -0.020950317, -0.011940002, -0.12231445, -0.052368164, 0.066345215);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.08532715, -0.069885254, -0.10626221, 0.010398865, 0.13061523, -0.040130615, -0.088012695, -0.10632324, -0.11541748, 0.34033203, -0.053131104, 0.04660034, -0.107177734, 0.15563965, -0.09326172, -0.04345703);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(-0.07324219, 0.056274414, -0.24047852, -0.16687012, 0.07879639, 0.033325195, -0.1586914, 0.23596191, 0.11315918, -0.05065918, -0.09527588, 5.9604645e-08, 5.9604645e-08, -0.18652344, -0.0040779114, -0.072631836);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.0063285828, -0.02067566, -0.075927734, -0.006389618, 0.020690918, -0.0126571655, -0.1661377, 0.04937744, 0.009490967, -0.05166626, -0.13671875, -0.13098145, -0.14477539, -0.0031604767, 0.13098145, 0.018997192);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(-0.015289307, 0.011947632, -0.6582031, 0.05496216, 0.017913818, -0.04586792, 0.31152344, 0.09399414, 0.02293396, 0.035827637, -0.07739258, 0.054992676, -0.2866211, -0.15283203, 0.02357483, 0.066345215);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(-0.140625, -0.121154785, 5.9604645e-08, 0.4711914, 0.13989258, -0.025100708, -0.031066895, -0.14990234, 0.13549805, 0.037261963, 0.019317627, 0.13977051, -0.24243164, 0.06524658, 0.08288574, 0.08215332);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(0.059936523, -0.011245728, 0.3947754, 0.20349121, -0.022506714, -0.026657104, -0.097717285, -0.02268982, 0.039978027, 0.005622864, 0.11798096, -0.024429321, 0.03375244, 0.17993164, -0.044769287, 5.9604645e-08);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(0.037963867, 0.01033783, -0.015182495, -0.17565918, -0.01033783, 0.006324768, 0.10858154, -0.32666016, 0.06323242, 0.1550293, -0.087402344, 0.038360596, -0.072387695, 0.03479004, 0.089416504, 0.045562744);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.08404541, 0.04776001, -0.12719727, -0.03665161, 5.9604645e-08, 0.022918701, -0.18066406, 0.071899414, 0.0076408386, -0.023880005, 0.0055274963, -0.03665161, -0.07757568, 0.084106445, -0.0026168823, 0.011054993);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(-0.045196533, -0.01864624, 0.033843994, 0.48168945, 0.07458496, -0.06530762, 0.21240234, -0.0869751, 0.08532715, -0.18188477, 0.048309326, -0.077697754, 0.09326172, -0.010040283, 0.12939453, -0.072509766);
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
						w = real4x4(0.5395508, 0.050628662, 0.086242676, -0.17504883, 0.11248779, -0.79296875, -0.17504883, 0.036315918, 0.43310547, -0.011253357, 0.04537964, 0.40698242, 0.022491455, 0.453125, 0.16699219, -0.058929443);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.107543945, 0.04135132, 0.011390686, 0.0670166, 0.01033783, 0.044311523, 0.28759766, 0.02659607, -0.06329346, -0.13452148, 0.1899414, -0.2076416, 0.12402344, -0.003168106, -0.057525635, -0.14819336);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(-0.015274048, 0.041809082, -0.04421997, 0.0026168823, 0.41210938, -0.053497314, 0.049743652, 0.071899414, 0.21398926, 0.005970001, 0.6582031, -0.049743652, -0.21484375, -0.015281677, 0.13879395, -0.011062622);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(0.03010559, 0.03262329, 0.24145508, 0.010360718, 0.01398468, -0.045196533, -0.15014648, 0.08215332, 0.09539795, 0.009315491, -0.16430664, 0.35742188, 5.9604645e-08, 0.045166016, 0.57470703, -0.28027344);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.13989258, 0.08441162, 0.04989624, 0.39086914, -0.15759277, -0.04663086, -0.19934082, -0.05899048, 0.1932373, 0.028121948, -0.2722168, 0.17504883, 0.056243896, -0.026626587, -0.012214661, -0.17248535);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.21508789, 0.093322754, 0.079711914, 0.2746582, -0.02067566, 0.018981934, -0.20129395, 0.015182495, 0.1739502, 0.13439941, 0.16320801, -0.15332031, -0.28955078, 0.022140503, 0.06707764, -0.05697632);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(0.90966797, 0.0597229, 0.39819336, 0.10998535, 0.017913818, -0.42041016, -0.078552246, 0.13830566, 0.15283203, 0.19702148, -0.24316406, -0.0026168823, 0.7104492, -0.32104492, 0.020935059, -0.17700195);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(0.5019531, 0.03265381, -0.37670898, -0.005180359, -0.39624023, 0.080322266, -0.010353088, -0.22692871, 0.14562988, 0.39160156, -0.2319336, -0.09320068, -0.25170898, -0.015060425, -0.30541992, -0.17382812);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(-0.12658691, 0.08441162, -0.10430908, -0.22399902, 0.03375244, 0.026657104, 0.07324219, -0.018157959, 0.05996704, 0.1237793, 0.09527588, 0.09362793, -0.1463623, 0.079956055, 5.9604645e-08, -0.05899048);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(0.015823364, -0.52734375, -0.18615723, 0.33862305, 0.051696777, 0.02848816, -0.04156494, -0.15563965, -0.08856201, 0.4033203, 0.034179688, -0.12133789, 0.1965332, -0.025299072, -0.20446777, -0.1784668);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(0.11437988, -0.023880005, 5.9604645e-08, 0.07330322, 0.19104004, -0.32080078, -0.08117676, 0.18798828, -0.038238525, -0.15527344, 0.08294678, 0.054992676, -0.017913818, -0.12988281, -0.015701294, -0.4477539);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(-0.0602417, -0.20507812, 0.120788574, 0.36254883, -0.34960938, -0.045196533, 0.37280273, -0.062805176, 0.12042236, 0.18640137, -0.14013672, 0.036254883, -0.07928467, 0.020080566, 0.09838867, 0.08691406);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.093322754, -0.07873535, 0.045410156, -0.3215332, 0.039367676, 0.019989014, -0.07733154, 0.08618164, 0.10662842, -0.07879639, -0.00907135, -0.1628418, -0.090026855, 0.25976562, 0.016281128, 0.049926758);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(-0.015808105, -0.010345459, 0.064575195, 0.22680664, 0.08276367, -0.009490967, -0.12780762, 0.2770996, 0.018981934, -0.04135132, -0.16333008, -0.1628418, -0.031021118, -0.06011963, 0.22668457, 0.23547363);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.0076446533, 0.07165527, 0.10510254, -0.04977417, 0.023895264, 0.084106445, 5.9604645e-08, -0.027664185, -0.053497314, 0.08959961, -0.07745361, 0.0026187897, 0.02986145, -0.17578125, 0.03665161, -0.033172607);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(-0.07525635, -0.05593872, 0.04345703, -0.38842773, 0.25634766, 0.025100708, -0.2434082, 0.111083984, 0.16064453, 0.02331543, 0.11590576, 0.09844971, -0.09326172, 0.08538818, -0.12420654, 0.01448822);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(-0.10662842, -0.06188965, 0.18151855, -0.032592773, -0.06750488, -0.013336182, -0.01626587, -0.04534912, -0.48632812, 0.022506714, 0.027236938, 0.15063477, 0.028137207, 0.033294678, -0.07318115, 0.07714844);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.06008911, -0.04135132, 0.13671875, -0.1821289, 0.08270264, 0.03479004, 0.25561523, -0.18603516, -0.107543945, -0.051696777, -0.28100586, -0.20117188, -0.17565918, 0.107543945, 0.22045898, 0.21264648);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(0.099365234, 0.005970001, -0.27075195, -0.010467529, -0.16723633, 0.0076446533, -0.1439209, -0.18261719, 0.31347656, -0.2927246, 0.022109985, 5.9604645e-08, 0.20300293, 0.22167969, 0.028793335, 0.25976562);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(0.30126953, -0.02798462, 0.57470703, -0.1295166, 0.107177734, -0.070251465, 0.05697632, 0.5605469, -0.040161133, -0.06524658, 0.13049316, -0.020706177, -0.12585449, -0.03515625, 0.031066895, -0.14013672);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.11993408, 0.07312012, -0.02722168, 0.024429321, 0.022506714, 0.04663086, -0.06512451, -0.08166504, 0.033325195, -0.25878906, 0.0725708, -0.012214661, 0.28686523, -0.093322754, 0.15466309, 0.03173828);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(0.044281006, 0.062042236, 0.1595459, 0.18530273, -0.01033783, -0.022140503, -0.015960693, 0.38745117, 0.08544922, 0.32080078, -0.037963867, -0.111816406, -0.37231445, -0.012649536, 0.12768555, 0.09112549);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.09173584, -0.083618164, -0.16027832, -0.13354492, 0.13134766, -0.08404541, 0.07330322, 0.39819336, -0.32861328, 0.041809082, -0.08294678, 0.028793335, 0.005970001, 0.25976562, 0.020950317, -0.03869629);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(-0.060272217, -0.04196167, -0.04348755, -0.61621094, 0.14453125, 0.040161133, 0.088012695, -0.024139404, 0.06524658, 0.29370117, 0.0289917, 0.077697754, 0.12585449, 0.13549805, -0.17602539, -0.024154663);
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
						w = real4x4(0.50634766, -0.084472656, 0.04534912, -0.10168457, -0.30932617, -0.15991211, 0.4152832, 0.0090789795, 0.12658691, -0.039367676, -0.04537964, -0.27661133, -0.022491455, 0.09326172, -0.27685547, -0.009086609);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.1328125, 0.04135132, -0.022781372, 0.15649414, 0.09307861, 0.0031604767, 0.105407715, 0.037963867, -0.056915283, -0.09301758, -0.08734131, 0.070251465, -0.051727295, 0.022140503, -0.19482422, 0.07977295);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(-0.099365234, -0.06573486, -0.005531311, -0.007850647, 0.011940002, 0.022918701, 0.099487305, 0.011062622, -0.038208008, 0.011940002, 0.022125244, -0.020950317, 0.005970001, 0.038208008, 0.015701294, 0.011062622);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(-0.070251465, 0.06524658, -0.053131104, -0.06213379, -0.17248535, 0.045196533, -0.020706177, 0.033843994, -0.02508545, 0.041931152, 0.09173584, -0.041412354, 0.06060791, 0.015060425, -0.27441406, 0.0289917);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.2734375, -0.3881836, -0.004524231, 0.18322754, -0.2644043, 0.079956055, -0.2565918, 0.00907135, -0.11328125, -0.12939453, 0.14074707, -0.13427734, 0.48950195, -0.026657104, 0.30932617, -0.04537964);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.37646484, -0.062042236, -0.034179688, 0.0063934326, 0.7133789, 0.07910156, 0.089416504, -0.18615723, -0.098083496, -0.103393555, 0.018997192, -0.0031967163, -0.16540527, 0.037963867, -0.031951904, 0.037963867);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(0.022918701, -0.07763672, -0.04425049, 0.02355957, -0.07165527, 0.015281677, 0.041870117, -0.016601562, 0.076416016, 0.02986145, 0.27612305, -0.068115234, 0.029846191, 0.076416016, 0.078552246, -0.005531311);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(0.09039307, 0.11187744, 0.2319336, 0.036254883, 0.21911621, 0.07531738, -0.05697632, -0.07244873, 0.06524658, 0.07922363, -0.33325195, -0.18139648, -0.01399231, -0.030136108, -0.05178833, -0.3671875);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.11993408, -0.54003906, -0.14074707, 0.12609863, 0.11248779, -0.11328125, 0.17089844, 0.0090789795, 0.0066604614, -0.09564209, 0.1496582, -0.01222229, 0.106933594, 0.10662842, 0.012214661, 0.140625);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(0.0284729, -0.7446289, -0.0037956238, 0.19165039, 0.03100586, 0.056915283, -0.124572754, 0.09118652, -0.117004395, -0.103393555, 0.07220459, -0.00957489, -0.113708496, 0.003162384, 0.10864258, -0.022781372);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(-0.03817749, -0.07757568, -0.06085205, 0.02355957, 0.023895264, 0.0076446533, 0.020950317, -0.16027832, 0.17578125, -0.005973816, 0.03869629, 0.0052375793, 0.1194458, 0.0076408386, 0.04714966, 0.06085205);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(-0.0050201416, 0.13049316, 0.21740723, -0.19152832, 0.13513184, -0.020080566, -0.20715332, 0.33325195, 0.015068054, 0.13061523, 0.04345703, 0.005176544, 0.00932312, 0.010040283, 0.1138916, -0.111083984);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(0.039978027, -0.101257324, 0.0090789795, 0.21984863, -0.18005371, 0.10662842, -0.29296875, 0.02268982, 0.07330322, 0.19702148, 0.004535675, -0.1586914, 0.20251465, 0.2265625, 0.3215332, -0.05444336);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.037963867, 0.09307861, 0.011390686, -0.19165039, -0.010345459, 0.0063285828, -0.089416504, -0.14807129, -0.025299072, 0.103393555, -0.037994385, -0.14685059, -0.041381836, -0.018981934, 0.095825195, 0.1899414);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(-0.015281677, -0.04776001, -0.05532837, 0.0026187897, -0.11340332, 0.038238525, -0.018325806, -0.005531311, 0.068725586, 0.10760498, 0.016586304, 0.0026187897, 0.03579712, -0.1451416, 0.020935059, 0.016586304);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(-0.025100708, -0.18188477, 0.15942383, 0.2019043, 0.15393066, -0.015068054, 0.036254883, -0.10626221, 0.08532715, -0.18652344, -0.24157715, 0.077697754, 5.9604645e-08, -0.015060425, -0.020721436, 0.15942383);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(0.17993164, -0.3713379, 0.18139648, 0.032562256, 0.03375244, -0.07330322, -0.07733154, -0.036315918, 0.03994751, 0.045013428, 0.02722168, -0.10992432, -0.29248047, -0.32641602, -0.15063477, -0.02267456);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.07910156, -0.02067566, 0.14050293, 0.047912598, -0.01033783, 0.025314331, -0.035125732, 0.07977295, -0.09173584, -0.08276367, -0.045562744, -0.19812012, 0.17578125, -0.022140503, 0.23962402, 0.072143555);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(-0.13757324, 0.047790527, -0.03869629, 0.02355957, -0.0597229, 0.18334961, -0.005241394, 0.027648926, 0.053497314, 0.089538574, 0.060821533, -0.026184082, -0.083618164, -0.053497314, -0.0340271, 0.099609375);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(0.09033203, -0.30297852, -0.46362305, 0.5229492, 0.14440918, -0.040161133, -0.17614746, 0.14013672, 0.020080566, -0.15844727, 0.09661865, -0.010353088, -0.01398468, -0.010040283, -0.19165039, 0.1159668);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(0.05996704, -0.056274414, 0.0362854, -0.42333984, 0.1237793, -0.0066604614, -0.061065674, -0.0635376, -0.013320923, 0.6694336, -0.00907135, 0.032562256, -0.2644043, 0.020004272, 5.9604645e-08, 0.036315918);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(0.012649536, -0.09307861, -0.09875488, 0.003194809, 0.113708496, -0.006324768, 0.0287323, -0.05697632, 0.13916016, 0.6201172, -0.11395264, -0.16296387, -0.07232666, -0.082214355, 0.09906006, 0.15576172);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(-0.099365234, -0.005970001, 0.0055351257, -0.03665161, 0.035827637, 5.9604645e-08, -0.031433105, 0.011054993, -0.32104492, 0.10748291, 0.18249512, 5.9604645e-08, -0.14929199, 0.091674805, -0.026184082, 0.04425049);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(-0.06021118, -0.10723877, -0.16906738, 0.40405273, 0.13977051, 0.010040283, 0.29516602, 0.0869751, 0.050231934, -0.25634766, 0.062805176, 0.08282471, -0.10723877, -0.025100708, 0.20715332, -0.06762695);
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
				real4 constant0_0 = real4(-0.044952393, -0.038757324, 0.0051078796, 0.010520935);
				real4 constant0_1 = real4(0.04260254, 0.018753052, 0.047912598, 0.011398315);
				real4 constant0_2 = real4(-0.021972656, -0.037200928, -0.0050735474, 0.042419434);
				real4 constant0_3 = real4(-0.01600647, 0.032470703, -0.030731201, 0.028030396);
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

//!DESC small fp16: pass 4 of 7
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
						w = real4x4(0.14147949, 0.030059814, 0.039611816, 0.050628662, -0.14550781, 0.28295898, -0.14416504, -0.011314392, -0.005443573, 0.07519531, 0.028274536, -0.14807129, 0.14038086, -0.13598633, -0.10913086, 0.022644043);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.027114868, -0.11444092, 0.07836914, 0.1274414, 0.09710693, 0.009048462, -0.031829834, 0.107788086, -0.03616333, 0.20471191, 0.13220215, -0.08355713, -0.017333984, 0.03164673, 0.03186035, 0.068603516);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(0.0027484894, -0.32226562, 0.109313965, 0.08892822, 0.03289795, -0.0109939575, 0.097839355, 0.17492676, 0.0027503967, -0.052642822, -0.050994873, -0.24902344, 0.046051025, 0.04675293, 0.057800293, 0.30615234);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(0.007801056, -0.28955078, -0.13928223, -0.046447754, 0.23156738, 0.113098145, -0.06506348, 0.15991211, 0.054626465, 0.07366943, 0.14343262, -0.37646484, 0.052612305, 0.08190918, -0.12548828, 0.46313477);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.27734375, -0.22070312, 0.101867676, -0.08569336, -0.015060425, 0.08703613, -0.10131836, -0.0848999, 5.9604645e-08, 0.040161133, -0.0395813, 0.058441162, -0.05014038, -0.05984497, 0.11694336, 0.118774414);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.06329346, 0.15600586, 0.039215088, -0.07562256, 0.020812988, -0.09039307, -0.18310547, -0.009796143, -0.03161621, 0.107543945, 0.0146865845, -0.38623047, 0.13867188, 0.018066406, 0.2467041, -0.5830078);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(-0.09075928, 0.0657959, 0.17492676, 0.13769531, 0.29614258, -0.12927246, -0.12005615, -0.029144287, 0.0027503967, 0.08557129, -0.03643799, -0.29785156, 0.052642822, -0.005504608, -0.14672852, 0.4008789);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(0.07409668, 0.052612305, 0.07373047, 0.15795898, -0.1262207, -0.11315918, -0.051086426, 0.08190918, 0.058502197, 0.0052604675, 0.22131348, -0.44628906, 0.16833496, -0.042938232, 0.060424805, -0.22558594);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.15771484, -0.010025024, 0.09051514, -0.19873047, 0.010032654, -0.016311646, -0.042877197, 0.07354736, 0.010894775, 0.10534668, 0.0113220215, 0.120788574, -0.12536621, -0.08703613, 0.066223145, 0.033935547);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(-0.03616333, -0.013877869, 0.0048980713, -0.055725098, 0.08673096, -0.0090408325, 0.03186035, 0.17626953, -0.0090408325, 0.090148926, 0.058807373, -0.23486328, 0.12841797, -0.009033203, 0.047790527, -0.13220215);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(-0.035736084, 0.013153076, 0.08013916, 0.013336182, -0.046081543, -0.011001587, -0.013343811, 0.06555176, 0.01651001, 0.02633667, 0.09472656, -0.04446411, 0.026321411, 0.07702637, -0.16894531, 0.19665527);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(0.08972168, 0.052612305, 0.028701782, -0.018585205, 0.2841797, 0.09753418, 0.10217285, -0.0040893555, 0.015594482, -0.02104187, -0.09020996, 0.20458984, -0.005264282, -0.15209961, -0.14868164, -0.036895752);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.13586426, -0.19567871, 0.062194824, -0.011695862, -0.17553711, 0.64746094, -0.031173706, 0.07922363, 0.11419678, -0.19055176, -0.06225586, -0.015594482, -0.3762207, -0.13049316, 0.035064697, 0.062194824);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(-0.05419922, -0.19067383, 0.04901123, 0.103515625, 0.16296387, -0.112976074, -0.027862549, 0.019592285, -0.04067993, -0.11791992, 0.10284424, 0.18713379, 0.08325195, -0.022598267, 0.21105957, 0.15185547);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.21179199, 0.3618164, 0.04373169, -0.07110596, -0.09869385, -0.12927246, -0.32006836, 0.109313965, 0.013755798, -0.1776123, -0.10205078, 0.03112793, -0.15124512, -0.03302002, -0.048919678, 0.2548828);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(-0.027297974, -0.11578369, 0.25830078, -0.16723633, 0.09472656, 0.15209961, 0.013954163, 0.090148926, 0.062438965, -0.21569824, 0.06970215, -0.46484375, 0.015777588, 0.17565918, -0.009307861, 0.33203125);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(-0.048950195, -0.29589844, -0.11883545, -0.09741211, -0.14550781, 0.070739746, 0.058441162, 0.033935547, 0.048980713, -0.040130615, -0.0848999, 0.035095215, 0.10534668, -0.0054359436, 0.18310547, 0.0113220215);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(-0.0045204163, -0.09710693, -0.15673828, -0.027862549, -0.2705078, -0.022598267, 0.03982544, 0.053863525, 0.03164673, -0.15612793, -0.19104004, -0.2746582, -0.26708984, 0.0045204163, 0.103515625, -0.097961426);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(0.32714844, 0.2368164, 0.09472656, 0.14672852, -0.16455078, -0.03024292, -0.115600586, -0.12390137, 0.016494751, 0.125, -0.26953125, -0.22680664, -0.125, -0.016494751, -0.18237305, 0.8671875);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(-0.19116211, -0.010513306, -0.17626953, -0.24169922, -0.21044922, -0.35498047, 0.3251953, -0.14746094, 0.10534668, -0.026321411, -0.29516602, -0.54345703, -0.5263672, 0.09362793, 0.44604492, 0.26220703);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.076171875, -0.12036133, 0.0736084, -0.116882324, -0.11029053, 0.17407227, -0.085754395, -0.05090332, 0.043518066, 0.31591797, -0.20373535, 0.13244629, 0.15551758, -0.054382324, 0.05456543, 0.06793213);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(-0.009033203, 0.017349243, 0.14697266, 0.06768799, -0.17687988, -0.04067993, -0.111450195, 0.09301758, -0.013557434, -0.0034732819, 0.019577026, -0.18310547, -0.013885498, 0.018081665, 0.06768799, 0.31835938);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.088012695, 0.5395508, -0.014579773, -0.066711426, 0.019729614, 0.03024292, -0.008895874, 0.021850586, -0.022003174, 0.052612305, -0.21875, 0.43139648, 0.03289795, 0.016494751, 0.035583496, 0.087524414);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(-0.08190918, -0.16308594, -0.15161133, -0.47851562, 0.18945312, 0.35498047, -0.088256836, -0.16809082, -0.039001465, 5.9604645e-08, 0.06964111, 0.42749023, 0.21594238, -0.07409668, -0.009292603, -0.040985107);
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
						w = real4x4(0.3642578, -0.14550781, 0.005657196, 0.22216797, -0.05014038, -0.12524414, 0.05456543, -0.08483887, -0.19042969, 0.090270996, 0.09051514, 0.16369629, -0.3461914, -0.20129395, -0.09350586, -0.14709473);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.112976074, -0.045074463, 0.07836914, 0.051757812, -0.062438965, 0.10845947, 0.06768799, -0.14208984, -0.03164673, 0.26000977, 0.2253418, -0.44189453, 0.006931305, -0.0045204163, 0.13146973, 0.058746338);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(-0.11273193, -0.0657959, -0.16760254, 0.26245117, 0.019744873, 0.074279785, -0.22229004, 0.10925293, 0.12927246, 0.046051025, 0.13122559, 0.08892822, -0.006576538, -0.09899902, -0.23120117, 0.18945312);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(5.9604645e-08, -0.15783691, 0.31958008, 0.1998291, -0.04736328, 0.046844482, 0.25097656, 0.1270752, -0.011703491, -0.015777588, 0.23779297, 0.051116943, -0.4104004, 0.14819336, -0.11621094, 0.33618164);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.47875977, 0.34106445, -0.06225586, 0.19091797, -0.2607422, -0.016311646, -0.12866211, -0.033935547, -0.081604004, -0.0050201416, -0.11315918, 0.023376465, 0.020050049, -0.12512207, 0.003900528, -0.016983032);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.04067993, -0.21850586, -0.009796143, -0.15930176, 0.14221191, 0.08135986, -0.20703125, -0.14685059, 0.03616333, 0.11791992, -0.2253418, -0.1394043, 0.28442383, 0.03616333, -0.1274414, 0.13220215);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(0.0027503967, -0.013145447, 0.16027832, 0.053375244, 0.0065727234, 0.06323242, 0.10668945, 0.18225098, 0.04675293, 0.10522461, 0.16027832, 0.111206055, -0.046051025, -0.013755798, 0.066711426, 0.32788086);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(-0.3395996, -0.45776367, -0.020492554, 0.10223389, 0.21057129, 0.22241211, -0.2927246, 0.2541504, 0.031219482, -0.099975586, -0.48779297, -0.54345703, -0.11053467, 0.14038086, 0.3112793, -0.0041046143);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.09246826, 0.16552734, 0.0395813, -0.11694336, -0.060180664, -0.06530762, -0.10913086, -0.11315918, -0.03265381, 0.105285645, 0.101867676, -0.16369629, 0.16564941, -0.043518066, 0.13635254, 0.0056610107);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(-0.058746338, -0.18725586, 0.03427124, 0.055725098, 0.32592773, 0.018081665, 0.103515625, -0.058776855, 0.013557434, 0.062438965, 0.11273193, 0.22692871, 0.11785889, -0.0045166016, -0.2866211, -0.06365967);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(-0.03302002, -0.072387695, 0.007286072, -0.08001709, -0.78271484, 0.019241333, 0.026657104, 0.26953125, 0.0082473755, -0.019744873, 0.13842773, -0.14672852, 0.0657959, -0.04675293, -0.13793945, 0.31323242);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(0.46435547, 0.07897949, -0.008201599, -0.12548828, -0.31054688, -0.023422241, -0.1998291, 0.049194336, -0.14428711, 0.121032715, 0.22131348, -0.09295654, -0.015777588, 0.042938232, -0.33911133, 0.2541504);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.28295898, 0.015045166, 0.0056610107, 0.070129395, 0.1303711, 0.18469238, -0.042877197, -0.07354736, -0.07611084, -0.28076172, 0.0056610107, 0.023391724, 0.19067383, 0.14685059, -0.081848145, 0.09051514);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(-0.081604004, 0.09710693, 0.11260986, -0.08758545, 0.034698486, -0.085876465, -0.027862549, -0.058746338, 0.0045166016, 0.07635498, 0.2939453, -0.011955261, 0.010406494, -0.0045204163, 0.119384766, 0.03427124);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.31079102, -0.14465332, 0.021865845, -0.013343811, -0.19067383, -0.041229248, -0.14685059, -0.014572144, 0.024749756, -0.03289795, -0.20397949, -0.053344727, -0.15795898, -0.005493164, 0.03111267, 0.33520508);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.18725586, -0.026321411, -0.14758301, -0.04647827, -0.026321411, -0.16381836, 0.046447754, -0.057373047, 0.023406982, -0.115722656, -0.073791504, 0.06506348, -0.11053467, -0.16003418, -0.10223389, 0.024597168);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(0.06530762, -0.15551758, 0.06225586, 0.27661133, -0.005012512, 0.016326904, 0.10913086, -0.011314392, -0.038085938, -0.26586914, 0.32250977, 0.081848145, -0.3310547, 0.10876465, -0.13635254, -0.016983032);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.53808594, 0.4091797, -0.07836914, -0.0039749146, -0.21850586, 0.03616333, -0.111450195, 0.1126709, -0.045196533, -0.3017578, -0.048980713, -0.47387695, 0.0034675598, 0.018081665, -0.079589844, -0.058746338);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(-0.30249023, -0.072387695, 0.13842773, -0.26245117, 0.33544922, -0.0082473755, -0.12005615, 0.12390137, -0.088012695, -0.085510254, 0.080200195, -0.5292969, 0.1381836, -0.019256592, -0.20898438, 0.07287598);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(-0.14831543, 0.17883301, -0.15991211, -0.15344238, -0.089416504, 0.13269043, -0.0418396, 0.008201599, -0.24572754, 0.04736328, -0.08190918, 0.07434082, -0.1315918, 0.24182129, -0.16259766, 0.11883545);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(0.059814453, -0.12536621, 0.09051514, -0.05456543, 0.21569824, 0.059814453, 0.031173706, -0.011314392, 0.0054397583, -0.24084473, -0.14135742, 0.027267456, -0.07019043, 0.09246826, 0.031173706, 0.1640625);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(0.049713135, 0.07977295, 0.07342529, -0.043792725, -0.090148926, -0.0135650635, -0.13537598, -0.004890442, 5.9604645e-08, 0.14916992, -0.06365967, 0.19897461, 0.08325195, -0.0090408325, -0.16723633, -0.10290527);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(-0.052215576, 0.3815918, -0.087402344, 0.19580078, -0.16442871, 0.09075928, 0.013336182, -0.080200195, 0.011001587, 0.1842041, -0.11657715, 0.27563477, 0.09869385, -0.074279785, -0.008888245, -0.029174805);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(0.08972168, -0.18408203, -0.122924805, -0.22766113, -0.07897949, 0.019515991, 0.04647827, -0.10656738, 0.113098145, 0.07366943, -0.045043945, 0.051116943, -0.17370605, -0.015625, 0.06506348, -0.10247803);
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
						w = real4x4(0.26123047, 5.9604645e-08, 0.0056610107, 0.031188965, 0.15039062, -0.06524658, -0.120788574, -0.022628784, -0.17944336, -0.020065308, 0.056549072, -0.023376465, -0.030090332, -0.20117188, 0.019454956, -0.045288086);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.018081665, -0.0069351196, 0.0048980713, 0.123413086, -0.10058594, 0.0045166016, 0.13134766, 0.009788513, -0.0045204163, 0.13183594, -0.009796143, -0.043823242, 0.06933594, -0.022598267, 0.20703125, -0.12249756);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(-0.06048584, 0.0065841675, 0.0072898865, 0.13342285, 0.09869385, 0.055023193, 0.10675049, 0.05831909, 0.10998535, 0.105285645, 5.9604645e-08, -0.12902832, 0.019729614, -0.06604004, -0.017791748, 0.021850586);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(-0.023406982, 0.04736328, -0.01638794, -0.018585205, 5.9604645e-08, -0.00390625, 0.023239136, 0.03277588, 0.117004395, 0.06311035, 0.19262695, 0.060424805, 0.005264282, 0.13269043, 0.111572266, 0.06561279);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.1685791, -0.12036133, 0.033966064, 0.003894806, 0.095336914, -0.038085938, -0.120788574, 0.033935547, -0.119628906, -0.10028076, -0.039611816, 0.085754395, 0.0501709, -0.14685059, 0.085754395, 0.0736084);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.06329346, -0.013877869, 0.12243652, 0.10748291, 0.14575195, -0.045196533, 0.123413086, 0.048980713, -0.027130127, -0.031219482, 0.15673828, 0.043792725, 0.107543945, -0.03164673, 0.29467773, -0.16638184);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(-0.10455322, 0.15783691, 0.12390137, -0.026687622, 0.21716309, -0.044006348, 0.12445068, 0.09472656, -0.027496338, 0.09869385, -0.05102539, -0.04446411, -0.03945923, -0.035736084, -0.03112793, 0.11663818);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(0.124938965, 0.13684082, 0.18041992, 0.13012695, 0.18408203, -0.19116211, 0.14868164, 0.18847656, -0.031204224, 0.12097168, 0.15991211, 0.09289551, 0.084228516, 0.074157715, 0.21838379, 0.028701782);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.048919678, -0.20056152, 0.033935547, 0.0038967133, -0.015045166, -0.048919678, -0.04675293, -0.0395813, -0.048950195, -0.090270996, -0.033935547, 5.9604645e-08, -0.1003418, -0.016311646, 0.06628418, -0.011314392);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(-0.04067993, -0.031204224, 5.9604645e-08, 0.007965088, 0.006931305, -0.027114868, 0.011932373, 0.11755371, -0.0045204163, 0.038146973, 0.07342529, 0.003993988, 0.08325195, 0.0045166016, -0.06768799, 0.03918457);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(-0.016494751, 0.10522461, 0.13842773, -0.115600586, 0.34179688, -0.044006348, 0.07562256, 0.10205078, -0.0027503967, 0.085510254, 0.029159546, 0.16894531, -0.046081543, -0.0027484894, 0.062286377, 0.021865845);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(-0.08190918, 0.031585693, -0.01638794, 0.10223389, -0.084228516, -0.019500732, 0.041809082, 0.15576172, -0.039031982, 0.2631836, -0.028671265, 0.027877808, -0.04736328, 0.023391724, 0.09289551, -0.061462402);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(0.08703613, 0.080200195, 0.0395813, -0.031173706, -0.005012512, -0.038085938, 0.011695862, 0.056549072, 0.02720642, -0.35107422, -0.028274536, -0.027282715, -0.025100708, 0.03262329, 0.062316895, -0.016967773);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(-0.03164673, 0.045074463, -0.088134766, 0.08758545, -0.062469482, -0.04067993, -0.07965088, -0.12243652, 0.0135650635, 0.038146973, 0.097961426, -0.051727295, 0.0069351196, -0.07684326, 0.039794922, 0.08325195);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(-0.022003174, 0.21704102, -0.09472656, 0.10668945, -0.046051025, -0.024749756, -0.01335144, -0.043701172, 0.019256592, 0.072387695, -0.0073013306, 5.9604645e-08, 0.09863281, -0.09899902, 5.9604645e-08, 0.13122559);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.18725586, 0.08947754, 0.11883545, 0.24157715, 0.036865234, 0.17163086, 0.21386719, -0.1270752, -0.11315918, -0.10522461, 0.024597168, 0.088256836, 0.07891846, -0.14831543, 5.9604645e-08, 0.061462402);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(0.03262329, 0.1505127, -0.022628784, 0.124694824, 0.02507019, 0.09246826, -0.074035645, 5.9604645e-08, 0.07611084, -0.040130615, 0.05657959, 0.16760254, 0.14038086, -0.11425781, -0.031158447, -0.06222534);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(-0.018081665, 0.024276733, 0.014694214, 0.015914917, -0.124816895, 0.049713135, -0.22302246, 0.03918457, -0.06329346, -0.024261475, -0.07348633, -0.07965088, 0.038146973, 5.9604645e-08, 0.015945435, -0.19592285);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(-0.0027503967, 0.2631836, 0.06555176, 0.14672852, 0.013153076, 0.068725586, 0.0044517517, -0.058288574, -0.06048584, 0.019729614, 0.09472656, -0.08892822, -0.0657959, 0.06604004, -0.057739258, -0.007293701);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(-0.15600586, -0.22106934, -0.06555176, -0.111450195, -0.07891846, 0.058532715, 0.0046463013, -0.081970215, -0.09753418, 0.052612305, 0.028671265, 0.027877808, -0.09472656, -0.07800293, -0.0046463013, 0.081970215);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(0.048950195, -0.025054932, -0.022628784, 0.18713379, 5.9604645e-08, 0.010879517, 0.046783447, 0.011314392, 0.010871887, 0.05517578, -0.0113220215, 0.007797241, 0.090270996, 0.038085938, 0.07019043, 0.011314392);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(0.0045204163, 0.05203247, -0.009796143, 0.035827637, -0.13183594, -0.054260254, -0.22692871, -0.029388428, 0.04067993, 0.058929443, 0.08325195, 0.23498535, 0.107543945, 0.018081665, -0.03186035, -0.17138672);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(-0.019256592, 0.1315918, 5.9604645e-08, 0.08001709, -0.03289795, -0.14575195, -0.03555298, -0.11657715, 0.054992676, -0.1381836, -0.05102539, 0.28027344, -0.019729614, -0.0027503967, 0.022232056, 0.021865845);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(0.20288086, -0.07366943, -0.10247803, -0.14404297, 0.17883301, -0.074157715, 0.10681152, 0.061462402, 0.054595947, -0.20532227, 0.0041007996, 0.027877808, -0.13146973, 0.15222168, -0.06970215, 0.17224121);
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
						w = real4x4(0.010871887, 0.035125732, 0.07354736, -0.038970947, -0.045135498, 0.08154297, -0.05456543, 0.09051514, -0.02720642, 0.07019043, -0.016967773, 0.031158447, 0.035095215, 0.038146973, 0.07397461, -0.096191406);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.018081665, 0.013870239, 0.058807373, 0.023895264, 0.05895996, 0.022583008, -0.0079574585, 0.06365967, 5.9604645e-08, 0.03817749, 0.03918457, -0.0637207, -0.013877869, -0.0045204163, -0.06365967, -0.07836914);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(5.9604645e-08, -0.09210205, -0.050994873, 0.040008545, -0.09210205, 0.002752304, -0.040008545, -0.014572144, -0.0027484894, 0.15136719, -0.021865845, -0.10229492, 0.11834717, 0.0027503967, 0.06665039, 0.021865845);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(-0.015609741, -0.06842041, 0.090148926, -0.013931274, 0.19458008, -0.062408447, -0.018585205, -0.15161133, 0.081970215, 0.06842041, -0.05328369, 0.11621094, 0.02104187, 0.08972168, 0.055725098, -0.057403564);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.08703613, -0.22070312, 0.04525757, -0.066223145, -0.09527588, 0.08703613, 0.077941895, -0.07354736, -0.076171875, -0.045135498, -0.07354736, -0.05065918, 0.090270996, -0.03265381, 0.15588379, -0.016983032);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.004524231, 0.05895996, -0.12243652, 0.03579712, -0.024276733, 0.06774902, 0.011940002, 0.029373169, -0.0090408325, 0.07281494, -0.1274414, 0.05178833, 0.04159546, 0.049713135, 0.035827637, 0.12243652);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(0.05496216, -0.1776123, -0.05102539, -0.06222534, -0.125, -0.011001587, 0.03112793, 0.06561279, 0.0027503967, 0.046051025, -0.14587402, 0.017791748, 0.019729614, -0.068725586, -0.11114502, 0.0072898865);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(0.12487793, -0.01576233, 0.20080566, -0.06506348, -0.121032715, -0.117004395, 0.088256836, 0.15979004, -0.019500732, 0.23156738, 0.02458191, -0.10687256, -0.17358398, 0.039001465, 0.027877808, -0.17626953);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.07067871, -0.3161621, 0.028274536, -0.05065918, 0.06518555, -0.02720642, 0.085754395, 5.9604645e-08, -0.05984497, 0.040130615, 0.028289795, -0.011688232, 0.32080078, -0.0054359436, -0.027282715, -0.0056610107);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(0.009048462, 0.017333984, 0.0440979, 0.03186035, -0.08325195, 0.009033203, -0.19116211, 0.009796143, 0.013557434, 0.10058594, -0.03427124, 0.12731934, 0.08325195, 0.04067993, 0.1751709, -0.029388428);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(0.024749756, -0.15783691, -0.014572144, 0.15112305, 0.1184082, 0.0055007935, 0.093322754, -0.014572144, 0.0054969788, 0.0657959, -0.06561279, 0.017791748, 0.085510254, -0.041259766, 0.03112793, 0.06561279);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(-0.019500732, -0.12634277, 0.05328369, -0.055786133, 0.068359375, -0.08190918, -0.027893066, 0.049194336, 0.046813965, -0.031585693, -0.06964111, 0.097595215, -0.031555176, 0.039001465, 0.0418396, -0.036895752);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(0.005443573, 0.16052246, 0.016983032, 0.15197754, 5.9604645e-08, 0.06524658, 0.12866211, 0.07354736, -0.16870117, 0.31103516, -0.022628784, 0.038970947, 0.16052246, 0.081604004, 5.9604645e-08, 0.0056533813);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(5.9604645e-08, -0.017349243, -0.029388428, -0.15124512, 0.05203247, 0.045166016, -0.11553955, -0.35253906, 0.04067993, -0.10058594, -0.048980713, -0.047790527, -0.04852295, -0.06329346, -0.011947632, -0.0048828125);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(-0.0027484894, 0.09869385, 0.04373169, -0.11114502, 0.0592041, 0.019256592, 0.12451172, -0.029144287, -0.0109939575, -0.013168335, 0.04373169, 0.053375244, 0.1842041, -0.07147217, 0.08892822, -0.08013916);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(-0.0039043427, -0.46850586, -0.02458191, -0.0046463013, -0.06842041, -0.10534668, 0.12548828, 0.15979004, -0.0038909912, -0.30004883, 0.057403564, 0.13476562, -0.16308594, -0.17163086, 0.097595215, -0.15576172);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(-0.054382324, 0.010017395, 0.07354736, 0.16760254, 0.15039062, -0.08703613, -0.14428711, 0.022628784, -0.29907227, 0.18054199, 5.9604645e-08, -0.027282715, -0.015052795, -0.054382324, -0.011688232, -0.07354736);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.03161621, 0.13867188, 0.14208984, 0.02784729, 0.048553467, 0.03164673, -0.16320801, -0.0881958, 0.03616333, -0.05895996, 0.0146865845, 0.17126465, 0.07977295, 0.018081665, 0.03186035, -0.068603516);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(0.041259766, -0.11846924, 0.09472656, 0.013343811, 0.0592041, 0.107299805, 0.24023438, 0.07287598, 0.038513184, 0.013153076, 0.07287598, -0.16894531, 0.03289795, 0.0055007935, -0.057800293, 0.014572144);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(-0.042907715, 0.052612305, 0.18029785, -0.09289551, 0.031585693, -0.22241211, 0.14416504, 0.118896484, -0.050750732, -0.16308594, 0.004085541, -0.03253174, 0.121032715, 0.042877197, -0.1394043, 0.09020996);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.06524658, -0.2355957, 0.08483887, 0.074035645, 0.09527588, 0.076171875, -0.26489258, -0.022628784, -0.16320801, 0.040100098, -0.07354736, 0.15979004, 0.26098633, -0.06524658, -0.011688232, -0.033935547);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(-0.009033203, -0.10748291, 0.1517334, 0.07562256, 0.076293945, -0.0090408325, 0.13146973, -0.07836914, -0.03616333, -0.20471191, -0.053863525, -0.08758545, 0.16296387, 0.058776855, -0.111450195, -0.1126709);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(-0.0055007935, -0.10522461, 0.014579773, -0.07110596, -0.019729614, -0.038513184, 0.32006836, -0.050994873, -0.041229248, 0.10522461, 0.007286072, 0.008888245, 0.1381836, 0.054992676, 0.053375244, -0.05831909);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(-0.042907715, -0.62597656, 0.22546387, -0.055755615, 0.036834717, 0.11706543, -0.5527344, -0.07788086, -0.08581543, -0.11047363, 0.06964111, 0.3112793, 0.15783691, 0.10144043, -0.03253174, -0.06964111);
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
						w = real4x4(0.41870117, 0.045166016, 0.06225586, -0.015586853, -0.035125732, -0.1685791, -0.11694336, 0.056610107, 0.05984497, 0.16052246, 5.9604645e-08, 0.054595947, -0.02507019, -0.03262329, -0.007797241, 0.04525757);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.06329346, -0.041625977, 0.07342529, 0.087646484, -0.062408447, 0.0090408325, 0.055725098, -0.009796143, -0.0090408325, 0.09710693, 0.09313965, -0.011947632, -0.031219482, -0.0090408325, -0.023880005, 0.004901886);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(-0.016494751, 0.111816406, 0.014587402, 0.004447937, -0.085510254, -0.041259766, -0.11114502, -0.1385498, -0.04949951, 0.092041016, -0.029144287, 0.057800293, -0.0657959, 0.05227661, 0.0044441223, 0.007282257);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(0.015602112, 0.0052604675, 0.34838867, -0.03253174, -0.115722656, 0.011711121, -0.30664062, 0.01638794, -0.015602112, 0.07897949, 0.077819824, 0.16259766, -0.08416748, 0.058532715, -0.0046539307, -0.3400879);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.24487305, -0.17053223, -0.18664551, -0.15588379, -0.2055664, 0.06530762, -0.05847168, 0.67333984, 0.016311646, 0.010032654, 0.005657196, -0.16369629, 0.2006836, 0.010879517, 0.17150879, 0.2770996);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.0045204163, 0.18029785, -0.23510742, -0.19506836, -0.10058594, 0.23950195, -0.07562256, -0.058776855, 0.15368652, 0.048553467, -0.048980713, 0.115478516, 0.0069389343, 0.29833984, -0.1472168, 0.17626953);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(0.16503906, 0.16442871, 0.3642578, 0.2800293, -0.046051025, 0.013755798, 0.17785645, 0.1895752, 0.0027503967, 0.006576538, 0.4519043, 0.29345703, 0.15795898, 0.0055007935, -0.12005615, -0.17480469);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(0.24182129, 0.17370605, -0.20080566, -0.33447266, 0.021057129, 0.22631836, 0.07897949, -0.32373047, -0.39013672, 0.16833496, -0.42626953, -0.1161499, -0.042114258, -0.18713379, -0.42285156, 0.14355469);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.08703613, 0.24084473, 0.107421875, 0.15588379, 0.24072266, 0.059814453, 0.21826172, 0.19787598, -0.048950195, -0.40625, 0.022628784, -0.10913086, -0.5966797, 0.03262329, -0.015579224, -0.033935547);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(-0.045196533, 5.9604645e-08, -0.08325195, 0.011940002, 0.08325195, -0.013557434, -0.36621094, -0.08325195, 0.07684326, -0.013885498, 0.06854248, 0.22302246, -0.09362793, 0.058746338, 0.18322754, 0.18127441);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(-0.032989502, -0.28955078, 0.1895752, 0.10675049, 0.21057129, 0.024734497, 0.15112305, -0.021865845, 0.068725586, -0.0592041, -0.0072898865, 0.16003418, -0.1184082, -0.0027503967, -0.040008545, -0.4519043);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(-0.09753418, 0.16833496, -0.06149292, 0.40893555, 0.30004883, -0.16784668, 0.1394043, -0.11071777, 0.24572754, 0.015777588, -0.122924805, 0.083618164, -0.59472656, 0.01171875, -0.16259766, -0.06555176);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(0.043518066, -0.06518555, -0.0791626, 0.27661133, 0.015052795, 0.02720642, 0.046783447, -0.07354736, -0.016311646, 0.15551758, -0.113220215, -0.0038890839, -0.010032654, 0.021743774, 0.062347412, -0.016983032);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.085876465, 0.10058594, -0.25463867, -0.051727295, 0.13171387, 0.027114868, -0.24291992, -0.17150879, 0.04067993, -0.13879395, -0.20080566, 0.035827637, -0.024291992, -0.027130127, -0.22692871, 0.0048980713);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.11004639, 0.1842041, -0.029129028, 0.115600586, 0.105285645, 0.0109939575, 0.17333984, 0.101989746, 0.038482666, -0.03289795, -0.050994873, -0.0044441223, 0.1315918, -0.09075928, 0.3112793, -0.13842773);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.042907715, 0.22631836, -0.10247803, 0.2322998, 0.2578125, 0.11706543, 0.25073242, 0.020492554, -0.16369629, -0.099975586, 0.057373047, 0.07434082, 0.021057129, -0.15222168, 0.055755615, 0.073791504);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(-0.016326904, -0.1104126, -0.07922363, 0.4638672, -0.090270996, 0.021759033, 0.050628662, -0.022628784, -0.09790039, 0.005027771, 0.016983032, -0.109191895, 0.36108398, -0.05984497, 0.20263672, 0.05657959);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.045196533, 0.26708984, 0.12731934, -0.17919922, -0.045074463, -0.10845947, -0.10748291, -0.13720703, 0.09942627, -0.09362793, -0.13720703, -0.3305664, 0.013877869, 0.07232666, 0.20300293, -0.19592285);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(0.12646484, -0.0657959, -0.19677734, -0.14233398, -0.14477539, -0.11828613, -0.20007324, -0.13842773, 0.14025879, 0.046081543, -0.007282257, 0.09338379, -0.21057129, 0.019256592, -0.07562256, 0.16027832);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(0.09362793, 0.23669434, 0.10247803, 0.13012695, -0.084228516, -0.18725586, -0.3347168, 0.028701782, 0.28857422, -0.09472656, 0.3894043, 0.03717041, 0.105285645, -0.039001465, -0.16271973, 0.0041007996);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.043518066, -0.010032654, -0.016983032, 0.38183594, 0.040130615, -0.048950195, -0.22998047, -0.016967773, -0.11419678, 0.45141602, -0.22058105, 0.14807129, 0.005012512, -0.081604004, 0.0, 0.0);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(0.049743652, -0.0034694672, 0.0048942566, -0.027862549, -0.4128418, -0.0045204163, 0.09954834, -0.12731934, -0.013557434, -0.045074463, -0.09307861, -0.039794922, -0.09716797, 0.03616333, -0.0597229, -0.03918457);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.09350586, -0.0657959, 0.18225098, -0.080078125, -0.085510254, 0.054992676, -0.12445068, 0.021850586, -0.038513184, -0.006576538, 0.06555176, -0.048919678, -0.013160706, -0.04675293, -0.08892822, 0.007286072);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(0.15222168, -0.15258789, 0.08605957, -0.041809082, -0.14733887, 0.17163086, 0.07434082, -0.00818634, -0.120910645, -0.02104187, -0.036865234, 0.11151123, 0.16308594, -0.015609741, 0.23242188, -0.08203125);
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
						w = real4x4(0.12512207, -0.070251465, -0.09051514, 0.070129395, 0.060180664, -0.11968994, -0.019485474, 0.0395813, 0.005443573, 0.06524658, -0.011314392, 0.054534912, 5.9604645e-08, 0.3371582, -0.03894043, -0.022628784);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.02709961, 0.055511475, 0.053863525, 0.0079574585, -0.06591797, 0.036193848, 0.0079574585, -0.0048980713, 0.07232666, 0.0069389343, 0.029388428, -0.07165527, -0.020812988, 0.0135650635, 0.027862549, -0.117492676);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(-0.011001587, 5.9604645e-08, 0.08013916, -0.080078125, 0.0657959, -0.052246094, -0.053344727, -0.06561279, 0.04949951, -0.052612305, 0.04373169, 0.111206055, 0.019729614, -0.14025879, -0.013343811, -0.058288574);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(0.011711121, -0.09472656, 0.18029785, 0.14416504, -0.09472656, -0.0039024353, 0.037200928, 0.01638794, -0.039031982, 0.105285645, -0.00409317, -0.013931274, 0.057891846, -0.10925293, -0.13012695, -0.18457031);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.11419678, 0.36621094, 0.011314392, -0.011695862, 0.07525635, 0.02720642, 0.019470215, -0.09051514, -0.059814453, -0.0552063, -0.039611816, -0.003894806, -0.1505127, 0.03265381, 0.023376465, -0.16394043);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.022613525, 0.07287598, -0.03918457, -0.035827637, 0.024276733, 0.20800781, -0.09161377, 0.08325195, 0.02709961, -0.19421387, -0.009796143, -0.2388916, -0.0069351196, -0.14465332, 0.29052734, 0.088134766);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(-0.027496338, -0.21044922, 0.08013916, -0.06225586, 0.085510254, -0.013755798, 0.124572754, -0.3935547, -0.052215576, -0.125, -0.14575195, -0.12005615, 0.09869385, 0.12646484, -0.004447937, -0.04373169);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(0.058532715, -0.105163574, -0.1105957, -0.31152344, 0.036865234, 0.18334961, 0.013938904, -0.090148926, 0.0039024353, -0.06842041, -0.0041007996, -0.20446777, 0.14733887, 0.29248047, 0.06970215, 0.0082092285);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.070739746, -0.12536621, -0.011314392, -0.023391724, -0.14050293, 0.02720642, -0.04284668, 0.096191406, -0.059814453, 0.07019043, -0.011314392, -0.054534912, 0.16052246, 0.010871887, -0.0038967133, -0.011306763);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(-0.022598267, 0.062438965, -0.11755371, 0.17114258, -0.05895996, 0.018081665, -0.027862549, 0.058807373, 0.018081665, -0.10058594, 0.14697266, 0.07165527, 0.031219482, -0.03616333, 0.1472168, 0.058776855);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(-0.027511597, -0.07897949, 5.9604645e-08, -0.22216797, 0.16442871, -0.035736084, 0.026687622, -0.12384033, 0.03024292, -0.019744873, -0.07281494, -0.24450684, 0.032928467, -0.011001587, 0.066711426, 0.007286072);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(-0.0039043427, 0.08416748, -0.028671265, 0.018585205, 0.121032715, 0.027297974, 0.041809082, -0.01638794, -0.050689697, -0.105285645, -0.05328369, -0.03253174, -0.14733887, -0.08972168, -0.0046463013, 0.077819824);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.2175293, 0.29589844, -0.0056533813, 0.050689697, -0.11029053, 0.010871887, 0.031158447, 0.04525757, 5.9604645e-08, -0.05014038, -0.08483887, -0.054534912, 0.19042969, 0.02720642, 0.09350586, -0.016983032);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.054229736, 0.041625977, 0.097961426, -0.023895264, 0.09362793, 0.03164673, -0.0079574585, 0.0440979, -0.0045204163, -0.17333984, -0.029388428, -0.06768799, -0.048553467, -0.0045166016, 0.023880005, 0.09307861);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.038513184, -0.11834717, 0.06555176, -0.12011719, 0.046051025, 0.088012695, -0.062286377, 0.05102539, 0.022003174, -0.07897949, 0.16748047, -0.053375244, -0.006580353, 0.04949951, 0.080078125, 0.04373169);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.16394043, -0.39990234, 0.06555176, -0.07904053, 0.18945312, 0.078063965, -0.07434082, 0.06970215, 0.12866211, -0.26831055, 0.06555176, -0.26953125, -0.099975586, 0.078063965, -0.004634857, -0.041015625);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(-0.26660156, 0.2607422, -0.005657196, 0.081848145, -0.24072266, 0.010879517, 0.05065918, 0.0113220215, -0.043518066, 0.13537598, 0.11315918, -0.13244629, -0.12036133, -0.010871887, 0.11694336, -0.011306763);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.04067993, -0.0034694672, -0.048980713, 0.007972717, -0.11785889, -0.013557434, 0.01991272, -0.15673828, -0.0135650635, -0.22192383, -0.40649414, -0.003982544, -0.08325195, -0.03616333, -0.06768799, 0.03918457);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(0.0054893494, -0.15783691, 0.014564514, -0.040039062, -0.22363281, 0.024749756, -0.013343811, 0.050994873, -0.022003174, 0.15795898, 0.30615234, -0.053344727, -0.046051025, -0.008255005, -0.048919678, 0.021865845);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(-0.2692871, -0.1842041, 0.0041046143, 0.1394043, 0.20007324, 5.9604645e-08, 0.07897949, 0.057373047, 0.046813965, -0.1315918, 0.05328369, -0.16259766, -0.036865234, -0.120910645, 0.2322998, -0.00819397);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.03262329, -0.090270996, 0.04525757, 0.011680603, -0.10534668, -0.010879517, -0.035064697, -0.016983032, -0.021759033, 0.22570801, 0.028259277, -0.077941895, -0.04510498, -0.076171875, -0.031173706, 5.9604645e-08);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(0.04067993, 0.055480957, 0.068603516, -0.043792725, -0.1697998, -0.018081665, -0.09954834, -0.09307861, -0.018066406, -0.034698486, -0.03918457, 0.1274414, -0.13171387, 0.027114868, 0.055755615, -0.053863525);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.04949951, 0.13806152, 0.12384033, -0.13330078, 0.16442871, 0.022003174, -0.057800293, 0.11657715, 0.052246094, -0.046051025, 0.109313965, -0.062286377, 0.05923462, 0.057739258, -0.14233398, -0.029144287);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(-0.13659668, -0.031555176, 0.09429932, 0.06506348, 0.45776367, -0.18725586, 0.09289551, 0.028686523, 0.066345215, -0.06842041, 0.24182129, 0.09295654, -0.026306152, 0.015609741, 0.12548828, -0.081970215);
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
				real4 constant0_0 = real4(-0.033569336, -0.009994507, -0.05508423, -0.009414673);
				real4 constant0_1 = real4(-0.0037193298, 0.05178833, 0.016860962, 0.013847351);
				real4 constant0_2 = real4(-0.012573242, -0.049316406, 0.012817383, -0.008094788);
				real4 constant0_3 = real4(0.0004043579, 0.014274597, 0.024307251, 0.0015459061);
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

//!DESC small fp16: pass 5 of 7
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
						w = real4x4(0.053222656, -0.24523926, -0.048858643, 0.04623413, 0.01751709, 0.11529541, -0.030822754, -0.04071045, -0.062072754, -0.070129395, 0.02444458, 0.18884277, 0.011688232, 0.2084961, 0.042388916, 0.15063477);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.042114258, 0.025390625, 0.047912598, 0.017715454, 0.0046157837, -0.005264282, 0.022155762, -0.075927734, 5.9604645e-08, -0.009223938, -0.019973755, 0.044311523, 0.016159058, -0.042114258, -0.017715454, -0.047943115);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(0.03363037, 0.022964478, -0.008857727, 0.0043640137, 0.005744934, -0.10095215, 5.9604645e-08, 0.17297363, -0.15698242, -0.15515137, -0.004432678, 0.03491211, 0.022979736, 0.028045654, -0.047973633, 0.084228516);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(-0.01525116, 0.08679199, 0.0052452087, 0.26391602, 0.06756592, -0.048828125, 0.012878418, -0.04724121, 0.033569336, 0.004825592, 0.026245117, -0.05795288, 0.13989258, 0.01525116, -0.13513184, 0.13647461);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(-0.09313965, -0.24523926, 0.14257812, 0.007709503, 0.046722412, -0.07543945, 0.042388916, -0.04071045, -0.15979004, -0.040863037, -0.008148193, 0.27368164, -0.1751709, -0.004425049, -0.007701874, 0.30126953);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.031585693, -0.06695557, -0.23168945, -0.013282776, -0.0046157837, -0.100097656, -0.004432678, 0.07196045, -0.06317139, 0.04385376, -0.059936523, 5.9604645e-08, -0.023086548, 0.005264282, -0.022155762, -0.1796875);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(-0.022415161, 0.10913086, 0.02217102, -0.08288574, 0.022979736, 0.028030396, 0.03488159, -0.066467285, -0.2130127, 0.32739258, -0.004432678, 0.07849121, 5.9604645e-08, -0.12335205, -0.030517578, 0.17297363);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(-0.012199402, -0.043426514, 0.115478516, 0.10296631, -0.057891846, -0.070129395, -0.09661865, -0.19421387, 0.0030498505, 0.048217773, 0.005256653, -0.038604736, -0.14465332, -0.051849365, -0.21887207, 0.19433594);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(-0.1418457, 0.046722412, 0.016281128, -0.042388916, 0.32104492, 0.25268555, 0.015419006, 0.032592773, -0.039916992, -0.087524414, 0.024429321, -0.01927185, -0.040893555, 0.10638428, -0.10406494, 0.008148193);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(-0.021057129, -0.018463135, 0.023971558, 0.008857727, 0.041534424, -0.07904053, -0.004432678, 0.031951904, -0.010536194, -0.039245605, 0.18774414, 0.004432678, -0.016159058, 0.021072388, 0.008857727, 0.13586426);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(0.089782715, 0.057434082, 0.066467285, -0.06109619, -0.3161621, -0.16821289, -0.07849121, -0.079833984, -0.28588867, 0.103393555, -0.2705078, 0.047973633, 0.028717041, -0.011222839, -0.08294678, 0.035491943);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(0.03353882, 0.0048217773, -0.06298828, 0.1352539, -0.15917969, -0.051879883, 0.025741577, -0.057769775, -0.024398804, 0.043395996, -0.1262207, 0.25097656, 0.12536621, -0.048828125, -0.05795288, -0.083984375);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(0.066589355, 0.087524414, 5.9604645e-08, 0.08862305, 0.2043457, 0.15527344, 0.007709503, -0.03665161, -0.035491943, 0.040863037, 0.06518555, -0.11566162, -0.040893555, 0.013313293, -0.1348877, -0.16296387);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.015792847, 0.0069236755, 0.011985779, -0.013282776, -0.011543274, -0.026321411, -0.0044288635, -0.03994751, 0.015808105, 0.009231567, 0.0039978027, -0.008857727, -0.032318115, 5.9604645e-08, 5.9604645e-08, 0.035949707);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(-0.01121521, 0.017227173, 0.084228516, -0.04360962, -0.2298584, 0.07849121, 0.039245605, -0.039916992, -0.2746582, 0.057434082, 0.004432678, 0.039276123, 0.051696777, 0.2524414, 0.10900879, 0.19055176);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.036621094, -0.06750488, -0.12072754, -0.21887207, -0.110839844, -0.036621094, 0.18676758, 0.08929443, 0.0030517578, 0.009643555, -0.1574707, 0.109436035, -0.14465332, -0.13415527, 0.10308838, 0.041992188);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(0.52783203, -0.23364258, 0.028518677, 0.01928711, -0.052581787, -0.13305664, 0.015426636, -0.10180664, 0.23950195, -0.075927734, -0.05291748, 0.04623413, 0.116760254, -0.13757324, 0.115600586, 0.01222229);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(-0.031585693, -0.055389404, 0.15979004, -0.05758667, 0.03692627, 0.036865234, 0.008857727, -0.07989502, -0.057922363, 0.016159058, 0.22375488, -0.035461426, 0.025405884, -0.07373047, 0.079833984, 0.12792969);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(5.9604645e-08, 0.011489868, -0.004436493, -0.15258789, 0.08618164, 0.4038086, 0.095947266, 5.9604645e-08, -0.20751953, -0.06890869, 0.09753418, -0.061065674, 0.2529297, -0.07849121, 0.18762207, -0.1418457);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(-0.12817383, -0.23144531, -0.11022949, -0.0064430237, -0.14465332, 0.091552734, 0.17382812, 0.12597656, 0.0061073303, 0.014472961, 0.12597656, 0.09661865, -0.1977539, -0.1373291, 0.03866577, 0.27294922);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.10650635, 0.15185547, -0.15881348, 0.053955078, 0.21020508, 0.04434204, -0.034698486, -0.05291748, 0.19519043, 0.075927734, -0.07739258, -0.042388916, 0.040893555, -0.057647705, 0.03466797, -0.07739258);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(5.9604645e-08, -0.0069236755, 0.043945312, 5.9604645e-08, 0.02999878, -0.0052719116, -0.017715454, -0.11584473, -0.036865234, -0.034606934, -0.043945312, -0.035461426, 5.9604645e-08, 0.06842041, 0.008857727, -0.019973755);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.03366089, -0.06890869, -0.07092285, -0.021820068, -0.1550293, 0.061676025, 0.021820068, -0.3190918, -0.14013672, 0.011489868, -0.22607422, 0.06976318, 0.23547363, 0.26904297, 0.1003418, 0.07977295);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(0.03050232, -0.048217773, 0.0052490234, -0.025741577, -0.091674805, -0.076293945, 0.14807129, 0.0892334, 0.03050232, 0.05303955, 5.9604645e-08, 0.07080078, -0.04336548, 0.021362305, 0.07720947, 0.020996094);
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
						w = real4x4(-0.048797607, 0.03503418, -0.10998535, -0.31225586, 5.9604645e-08, 0.017730713, 0.042388916, 0.30541992, 0.017745972, 0.28027344, 0.09777832, -0.13867188, 0.0993042, 0.035461426, -0.034698486, 0.23217773);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.058013916, 0.027694702, -0.0039978027, 0.039886475, 0.011543274, 0.21069336, 0.07086182, 0.047912598, 0.04736328, -0.041534424, 0.011985779, 0.062042236, -0.018463135, 0.121154785, -0.008865356, -0.083862305);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(-0.03366089, -0.17810059, -0.008872986, 0.0960083, 0.0057411194, 0.028030396, -0.039245605, 0.062042236, -0.07287598, -0.080444336, -0.02659607, 0.039245605, -0.0574646, 0.08972168, -0.0043640137, -0.008872986);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(5.9604645e-08, 0.024108887, 0.04724121, 0.3605957, -0.062683105, 0.112854004, 0.17382812, -0.17321777, 0.07623291, 0.081970215, -0.03149414, 0.2705078, 0.21203613, 0.12207031, 0.032196045, -0.12072754);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(5.9604645e-08, -0.046722412, -0.07330322, 0.11175537, -0.08758545, 0.30615234, -0.18493652, -0.040740967, 0.16418457, 0.023345947, -0.105895996, -0.12335205, -0.058410645, -0.31933594, 0.15429688, 0.2607422);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.05795288, 0.030014038, -0.08392334, -0.013298035, 0.048461914, 0.021072388, 0.004432678, -0.20776367, 0.4951172, 0.08081055, -0.14379883, 0.039855957, 0.043884277, -0.14221191, -0.044311523, 0.031951904);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(-0.13464355, -0.074645996, -0.19067383, -0.17016602, -0.1262207, 0.02243042, 0.22241211, -0.43896484, -0.16821289, -0.1895752, -0.14624023, -0.056671143, 0.0803833, -0.11773682, 0.017440796, -0.17736816);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(0.045806885, 0.004825592, -0.0052490234, 0.025772095, -0.1928711, -0.14941406, 0.103027344, -0.2993164, 0.051879883, -0.03375244, 0.036743164, 0.14807129, 0.47265625, -0.018295288, -0.07086182, -0.14172363);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(-0.1508789, 0.23364258, -0.08959961, -0.023117065, -0.68310547, 0.2130127, 0.061645508, 0.10180664, -0.24841309, 0.035064697, -0.26879883, -0.061645508, 0.03503418, 0.10644531, -0.2775879, -0.004070282);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(-0.27905273, 0.025390625, 0.023971558, -0.013290405, -0.12231445, -0.005268097, 0.013290405, 5.9604645e-08, 0.026351929, -0.046173096, -0.4074707, 0.031021118, -0.13623047, -0.036865234, 0.048736572, -0.2956543);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(0.011207581, -0.045928955, -0.04876709, -0.008728027, -0.59716797, 0.01121521, 0.06109619, 0.101989746, -0.26367188, 0.06890869, -0.013298035, -0.02178955, -0.10913086, 0.15698242, -0.22241211, -0.09313965);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(-0.14648438, 0.14953613, 0.0052490234, 0.07080078, -0.17358398, -0.16784668, -0.0064430237, -0.17321777, 0.024398804, -0.048217773, -0.6245117, 0.10296631, 0.09161377, -0.28076172, -0.14172363, -0.15234375);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.01776123, 0.16345215, 5.9604645e-08, 0.0077056885, -0.14013672, -0.36816406, -0.31982422, 0.08959961, 0.1817627, -0.122680664, -0.06112671, -0.06933594, 0.040863037, -0.008872986, 0.026977539, -0.43164062);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.06323242, 0.020767212, -0.043945312, -0.02658081, -0.018463135, -0.07373047, 0.03543091, -0.08392334, -0.03161621, -0.011543274, 0.087890625, 5.9604645e-08, 0.034606934, -0.121154785, -0.05316162, -0.047973633);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(-0.04486084, -0.21240234, 0.15966797, -0.04360962, 0.28149414, -0.0056152344, 0.17016602, 0.04437256, 0.03363037, 0.045928955, 0.07098389, 0.030517578, -0.20678711, -0.1850586, 0.013092041, -0.017730713);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(-0.16784668, 0.028930664, -0.11553955, -0.22546387, 0.04824829, 0.14953613, 0.19958496, 0.020996094, 0.061035156, 0.13024902, 0.07348633, 0.09655762, -0.18798828, -0.119018555, -0.17382812, -0.22045898);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(-0.39038086, -0.16931152, -0.004070282, 0.23510742, 0.023361206, -0.28393555, -0.36621094, -0.048858643, 0.017745972, 0.116760254, 0.07739258, -0.25439453, 0.029190063, -0.32373047, -0.41235352, -0.44384766);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.6269531, 0.062316895, 0.45947266, 0.097473145, -0.06695557, -0.08428955, 0.05316162, -0.19580078, 0.057922363, 0.05078125, 0.20776367, 0.062042236, 0.043884277, 0.11590576, -0.52734375, 0.1998291);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(-0.09527588, 0.057434082, -0.13305664, 0.078552246, -0.0287323, -0.28051758, -0.10900879, -0.004432678, -0.07849121, 0.34472656, 0.40795898, 0.09161377, -0.68359375, -0.01121521, 0.51904297, 0.2927246);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(0.21362305, -0.004814148, -0.06304932, -0.43139648, 0.1060791, 0.076293945, 0.18017578, 0.12609863, -0.021362305, 0.40014648, -0.06298828, 0.0836792, -0.07720947, -0.09460449, 0.36694336, 0.052520752);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(0.13757324, -0.07006836, 0.13842773, 0.06933594, 0.1517334, 0.22180176, -0.015419006, 0.17102051, 0.22631836, 0.27441406, 0.0040740967, 0.06933594, 0.075927734, 0.07537842, 0.0925293, -0.020339966);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(-0.07922363, 0.1015625, -0.011985779, 0.03543091, 0.2746582, -0.036865234, 0.008857727, -0.25976562, -0.10534668, 0.099243164, -0.17578125, -0.008865356, 0.12231445, 0.03161621, 5.9604645e-08, -0.29174805);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.06726074, -0.074645996, -0.110839844, 0.008720398, -0.045928955, 0.14575195, 0.13085938, -0.19958496, -0.061676025, 0.1204834, -0.38134766, -0.08288574, -0.23547363, -0.016815186, 0.004360199, 0.07977295);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(-0.0579834, -0.019302368, -0.026260376, -0.39282227, -0.15917969, -0.10675049, 0.045074463, -0.13122559, -0.1586914, -0.091674805, 0.13647461, 0.038635254, -0.23144531, -0.03967285, -0.30908203, 0.04727173);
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
						w = real4x4(-0.02217102, -0.046691895, 0.07330322, 0.08868408, 0.029190063, 0.066589355, -0.10406494, 5.9604645e-08, 0.02217102, 5.9604645e-08, -0.032592773, -0.1541748, 0.116760254, -0.09313965, -0.0038547516, 0.085510254);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.031585693, -0.048461914, -0.035949707, -0.044311523, -0.0023078918, 0.010528564, 0.10192871, 0.03994751, 0.068481445, -0.03463745, 5.9604645e-08, -0.017715454, -0.023086548, -0.05267334, 0.022140503, 5.9604645e-08);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(-0.03363037, 0.097595215, -0.05319214, 0.013092041, 0.034454346, -0.084106445, -0.052337646, 0.07537842, -0.011207581, 0.25854492, 0.008865356, -0.03491211, 0.06323242, 0.095336914, -0.0043640137, 0.09753418);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(0.003047943, -0.009643555, -0.010498047, -0.019317627, -0.028930664, -0.036590576, -0.012870789, -0.09448242, 0.0030574799, -0.028930664, 0.036743164, -0.025772095, -0.08203125, 0.07928467, -0.057922363, -0.03677368);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(-0.079833984, -0.3095703, 0.028518677, -0.20800781, 0.023345947, -0.09313965, 0.011558533, 0.024429321, 0.08874512, -0.14013672, 0.020370483, -0.31225586, 0.21606445, -0.08868408, -0.050109863, 5.9604645e-08);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.042144775, -0.04385376, 0.0039978027, -0.008857727, 0.090026855, -0.07897949, 0.11077881, -0.1038208, 0.11053467, 0.023086548, -0.059936523, 0.013282776, -0.09234619, 0.031585693, 0.035461426, -0.11987305);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(-0.15136719, 0.0057411194, 0.10644531, 0.008728027, -0.080444336, -0.11212158, -0.13085938, -0.017730713, -0.16259766, 0.01725769, -0.004432678, 0.109069824, -0.028717041, -0.095336914, 0.0043640137, 0.1595459);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(-0.0030498505, 0.27001953, -0.18371582, 0.006439209, 0.014472961, -0.10070801, -0.14807129, 0.14172363, -0.103759766, 0.009643555, 0.01574707, 0.07727051, -0.30859375, 0.02746582, -0.07080078, 0.22045898);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(-0.09765625, -0.06427002, -0.06518555, 0.05392456, -0.12261963, 0.053222656, 0.050079346, 0.0040740967, -0.057678223, 0.2043457, 0.04071045, -0.115600586, -0.14013672, 0.19519043, 0.030838013, -0.028503418);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(-0.021072388, -0.025390625, 0.08392334, 0.02658081, 0.15002441, -0.042114258, 0.044311523, -0.25170898, 0.036865234, 0.05999756, -0.15979004, 5.9604645e-08, -0.14074707, -0.05267334, 0.044311523, 0.1796875);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(0.028030396, 0.15515137, -0.09753418, -0.06976318, 0.04019165, -0.061676025, -0.052368164, 0.07092285, -0.089782715, -0.09185791, -0.110839844, 0.08721924, -0.017227173, 0.11773682, -0.008720398, 0.15966797);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(0.02746582, 0.20251465, 0.0892334, -0.17382812, 0.14465332, 0.024398804, -0.032165527, -0.020996094, 0.17700195, -0.014465332, -0.0052490234, 0.1352539, 0.043426514, -0.20129395, 0.032196045, 0.042022705);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(5.9604645e-08, -0.12841797, -0.10180664, 5.9604645e-08, -0.070007324, 0.13745117, -0.07318115, 0.016281128, -0.09307861, 0.12841797, 0.01222229, -0.17333984, -0.07006836, -0.08428955, 0.08093262, 0.09362793);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(-0.06323242, 0.0138549805, 0.21972656, 0.039855957, 0.009231567, 0.042114258, -0.004432678, -0.035949707, -0.057922363, 0.053100586, -0.019989014, -0.013290405, 0.018463135, -0.052703857, 0.03543091, -0.023956299);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(-0.28588867, -0.17236328, 0.066467285, 0.017456055, -0.057434082, 0.04486084, 0.013092041, -0.017730713, -0.08416748, 0.06890869, 0.013298035, -0.07849121, -0.057403564, 0.07849121, -0.004360199, -0.07092285);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.064086914, 0.043395996, -0.04196167, 5.9604645e-08, -0.014465332, -0.04269409, 5.9604645e-08, 0.04724121, 0.03967285, -0.062683105, 0.04724121, -0.019317627, 0.062683105, 0.027450562, 0.14160156, 0.30981445);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(-0.10644531, 0.44970703, -0.032562256, 0.08093262, 0.20446777, 0.07989502, -0.21191406, -0.04888916, -0.15527344, 0.25708008, -0.03665161, 0.0770874, -0.1751709, 0.053222656, 0.030822754, -0.093688965);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.07373047, -0.046173096, 0.055877686, 0.035461426, -0.15930176, 5.9604645e-08, 0.02659607, 0.05593872, -0.005268097, 0.025375366, 0.047943115, -0.03543091, -0.14074707, 0.042144775, 0.066467285, -0.067871094);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(0.022415161, -0.25854492, -0.008872986, -0.12658691, 0.086120605, -0.03363037, 0.12207031, -0.11975098, 5.9604645e-08, -0.097595215, -0.19958496, -0.09161377, 0.06317139, 0.01121521, -0.06976318, 0.013290405);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(-0.07324219, 0.081970215, -0.010498047, -0.3088379, 0.014465332, -0.051879883, 0.057922363, 0.11541748, -0.10064697, -0.2265625, -0.14697266, 0.2253418, 0.14465332, 0.009155273, -0.23168945, -0.40429688);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(0.013305664, -0.1459961, -0.02444458, -0.053955078, 0.07006836, 0.12420654, 0.03466797, 0.028518677, 0.06652832, 0.105163574, 0.024414062, -0.057800293, 0.22192383, 0.031051636, -0.08477783, 5.9604645e-08);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(-0.0052604675, 0.023086548, -0.17578125, 0.013290405, 0.09240723, -0.06317139, 0.039886475, -0.21557617, -0.057922363, 0.099243164, -0.2836914, 0.004432678, 0.13842773, -0.06842041, 0.017730713, 0.11578369);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(-0.11224365, 0.017227173, -0.03543091, -0.17016602, 0.028717041, -0.17370605, 0.004360199, -0.101989746, 0.14575195, 0.011489868, 0.039886475, 0.026184082, -0.24133301, -0.02243042, 0.017425537, -0.004432678);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(-0.08538818, 0.09643555, -0.10498047, -0.27685547, -0.07232666, 0.125, -0.09649658, 0.21520996, -0.04272461, -0.043395996, -0.026245117, -0.051483154, -0.062683105, 0.08544922, -0.18029785, 0.34643555);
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
						w = real4x4(-0.06210327, -0.1751709, 0.07330322, -0.026977539, 0.0058403015, -0.004432678, 0.023117065, 0.06518555, -0.3017578, -0.07006836, -0.03665161, 0.16186523, 0.03503418, -0.12420654, -0.011558533, 0.2076416);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(5.9604645e-08, -0.027709961, -0.019973755, -0.017730713, -0.016159058, -0.07897949, 0.008857727, -0.012001038, -0.021057129, -0.046142578, 0.031951904, -0.053131104, -0.011543274, 0.042114258, 0.017715454, -0.06390381);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(-0.11767578, 0.28710938, 0.035491943, 0.017440796, -0.097595215, 0.1850586, 0.013092041, 0.04434204, 0.02243042, 0.017227173, -0.026611328, -0.10028076, -0.06317139, 0.07849121, 0.02180481, 0.057647705);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(-0.02746582, -0.110839844, -0.026260376, -0.21240234, -0.05303955, -0.051879883, -0.10949707, -0.068237305, 0.064086914, -0.024108887, 0.0052604675, -0.1673584, -0.15917969, 0.07318115, 0.012878418, 0.18371582);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.13757324, -0.017501831, 0.23205566, -0.03466797, -0.07006836, -0.13305664, 0.11175537, 0.07739258, -0.1862793, 0.110961914, -0.044799805, 0.050079346, -0.3154297, -0.19067383, 0.026977539, 0.24035645);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.010543823, -0.039245605, -0.07989502, -0.008857727, 0.053100586, -0.042114258, 0.031021118, 0.011985779, -0.1105957, -0.05770874, -0.11987305, -0.035461426, 0.0069274902, 0.06323242, 0.05316162, 0.07989502);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(-0.04486084, 0.18945312, 0.30615234, 0.08288574, 0.25268555, 5.9604645e-08, 0.109069824, 0.057647705, -0.05609131, 0.028717041, 0.11975098, -0.13964844, 0.045959473, 5.9604645e-08, -0.008720398, -0.13305664);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(-0.039642334, 0.043426514, -0.036712646, -0.090148926, 0.081970215, 0.012199402, 0.07080078, -0.04724121, -0.033569336, -0.004825592, 0.07354736, -0.083740234, -0.57373047, -0.14941406, -0.09008789, 0.13122559);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(-0.115356445, -0.011688232, -0.17919922, 0.09631348, 0.122680664, 0.2084961, -0.17736816, 0.052947998, 0.14196777, -0.029190063, -0.06921387, 0.23120117, -0.029205322, -0.19519043, 0.030822754, 0.07330322);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(-0.021072388, -0.06463623, 0.06390381, 0.008857727, -0.07849121, -0.089538574, -0.017715454, 0.039978027, -0.010528564, -0.009231567, 0.06390381, -0.066467285, -0.0046157837, 0.010536194, -0.022140503, -0.055908203);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(0.0056152344, 0.21826172, 0.084228516, 0.03491211, -0.18945312, -0.04486084, 0.039276123, 0.013298035, -0.02243042, 0.0574646, 0.057647705, -0.039245605, 0.103393555, 0.19628906, 0.13085938, 0.07537842);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(0.045776367, 0.014465332, 0.03149414, -0.090148926, -0.043395996, 0.009147644, 0.057922363, 0.14697266, -0.0061035156, 0.028945923, 0.04196167, 0.1352539, -0.048187256, 0.076293945, 0.025756836, 0.16796875);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(0.33276367, -0.075927734, 0.07739258, -0.003850937, -0.040863037, 0.3017578, -0.03466797, 0.12219238, 0.359375, -0.15185547, 0.06109619, -0.09631348, 0.14025879, 0.1463623, 0.015411377, 0.06915283);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(5.9604645e-08, -0.004611969, 0.14770508, 0.008865356, 0.0115356445, 0.005268097, 0.03100586, 0.079956055, 0.021072388, 0.0069274902, 0.07989502, 0.022155762, 0.0138549805, 0.068481445, -0.008857727, 0.12780762);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.13452148, -0.12634277, 0.20385742, -0.008735657, 0.022979736, 0.53271484, 0.06542969, -0.039886475, -0.17382812, 5.9604645e-08, -0.004436493, 0.030532837, 0.1550293, -0.22998047, -0.095947266, 0.039916992);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.018295288, 0.024108887, 0.10498047, 0.09655762, 0.20739746, -0.09765625, 0.10949707, -0.07348633, 0.15246582, 0.081970215, 0.07879639, 0.23181152, 0.08685303, -0.036590576, 0.051483154, -0.18383789);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(-0.039916992, 0.0993042, -0.032562256, -0.23132324, 0.16345215, 0.1640625, -0.04626465, -0.0814209, -0.008865356, 0.087524414, -0.15063477, -0.2890625, 0.2626953, 0.057678223, -0.023117065, -0.057006836);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.031585693, 0.046142578, 0.15185547, -0.05316162, -0.009231567, 0.021057129, 0.039886475, 0.15185547, 0.0473938, -0.039245605, 0.09185791, -0.013282776, -0.023086548, 0.11584473, -0.004432678, 0.20776367);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(-0.050476074, -0.12634277, -0.07537842, 0.08288574, -0.17797852, 0.4597168, 0.026153564, -0.11090088, 0.17944336, -0.36767578, 0.02217102, 0.021820068, -0.1607666, -0.35864258, -0.078552246, -0.09307861);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(0.09454346, 0.101257324, 0.06298828, 0.26391602, 0.1928711, 0.0579834, -0.032196045, -0.1574707, 0.061035156, 0.13024902, 0.01574707, 0.18029785, -0.024108887, 0.15563965, 0.21240234, -0.23095703);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(0.008865356, -0.011672974, -0.057006836, 0.07324219, 0.08758545, -0.013313293, 0.07324219, 0.06518555, -0.09313965, -0.14013672, 0.044799805, -0.104003906, 0.2277832, 0.04434204, 0.09637451, 0.044799805);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(-0.026321411, -0.025390625, 0.107910156, -0.008865356, 0.023086548, -0.021057129, -0.008865356, -0.087890625, -0.010528564, -0.0046157837, -0.071899414, -0.017715454, -0.020767212, 0.042144775, 0.004432678, -0.011985779);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.12902832, -0.14929199, 0.057617188, -0.061065674, -0.06896973, 0.5996094, 0.013084412, -0.084228516, -0.039276123, -0.1550293, -0.07537842, -0.074157715, 0.1149292, -0.33081055, -0.109069824, -0.101989746);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(0.0793457, -0.08679199, 0.13122559, -0.019348145, 0.062683105, 0.09765625, 0.012886047, 0.04724121, 0.04272461, 0.07714844, 0.0892334, 0.05795288, 0.014465332, 0.06713867, -0.109375, 0.021011353);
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
						w = real4x4(-0.17749023, -0.087524414, -0.31762695, 0.16967773, -0.046722412, -0.07537842, 0.119506836, -0.12219238, -0.13757324, -0.01751709, 0.11395264, 0.20422363, -0.2919922, -0.3947754, -0.15795898, 0.1303711);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.042114258, 0.08538818, -0.023956299, -0.013290405, -0.030014038, -0.015808105, 0.004432678, -0.14367676, 0.02633667, -0.05770874, -0.09185791, -0.008857727, 0.043884277, -0.07373047, 0.044281006, 0.047943115);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(-0.26342773, 0.109069824, 0.008872986, 0.061065674, -0.06323242, 0.15136719, -0.061035156, 0.10644531, 0.10089111, -0.005744934, -0.0044288635, -0.12646484, 0.022964478, 0.11212158, 0.030532837, 0.02659607);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(0.0793457, 0.024093628, 0.07348633, -0.5600586, 5.9604645e-08, 0.018310547, -0.09655762, -0.0892334, -0.15563965, 0.101257324, -0.07873535, 0.07080078, 0.009643555, -0.030517578, 0.0836792, 0.068237305);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.19519043, -0.15771484, -0.39501953, 0.21191406, -0.06427002, -0.09313965, -0.44311523, 0.032592773, -0.21728516, -0.24523926, 0.48461914, 0.050109863, -0.6948242, 0.30615234, 0.31225586, -0.1262207);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.089538574, 0.08770752, -0.06793213, -0.02659607, 0.090026855, 0.1895752, -0.039886475, -0.25976562, -0.17382812, -0.090026855, 0.0039901733, 0.08416748, -0.09234619, 0.121154785, 0.4296875, 0.4753418);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(0.31958008, 0.12646484, 0.52734375, 0.34033203, 0.103393555, -0.028030396, 0.091552734, 0.12854004, 0.039245605, -0.06323242, -0.328125, 0.013084412, -0.5283203, 0.23547363, -0.11779785, 0.22167969);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(-0.20446777, 0.26513672, -0.40429688, -0.7661133, -0.08679199, 0.36010742, 0.14807129, 0.052490234, 0.21057129, 0.009643555, 0.10498047, 0.14160156, 0.19763184, -0.265625, -0.5410156, 0.08404541);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.026611328, 0.35620117, 0.008140564, 0.06939697, -0.22192383, 0.36816406, 0.04626465, -0.052947998, 0.013305664, -0.11682129, -0.04071045, 0.0038547516, 0.029205322, -0.1907959, -0.18884277, 0.27685547);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(-0.057922363, 0.10620117, -0.031982422, 0.008865356, 0.110839844, -0.07897949, 0.008857727, 0.071899414, -0.03161621, -0.09692383, 0.003993988, -0.013298035, 0.07385254, 0.15795898, -0.05316162, -0.12384033);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(0.039245605, 0.2355957, 0.1817627, -0.0043640137, 0.20678711, 0.17944336, 0.047973633, -0.1817627, 0.016830444, 0.14929199, -0.26586914, -0.0043640137, -0.1149292, -0.022399902, 0.061065674, 0.10638428);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(0.119018555, -0.07232666, -0.32006836, -0.12231445, -0.01928711, -0.16784668, 0.14807129, 0.083984375, -0.08850098, 0.11090088, 0.09448242, -0.025741577, -0.09161377, 0.29907227, -0.051483154, -0.19946289);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.017745972, 0.029205322, 0.15063477, 0.2890625, 0.13439941, 0.07098389, -0.0385437, -0.0692749, 0.20397949, -0.25097656, 0.04071045, -0.4008789, 0.13427734, -0.013305664, 0.25439453, 0.20776367);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.010528564, -0.06695557, -0.043945312, 0.008857727, 0.0069236755, 0.089538574, 0.017730713, 0.12390137, 0.1105957, -0.0069236755, 0.2397461, 0.02658081, -0.02998352, 0.0052719116, 0.004432678, 0.011985779);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.19067383, -0.1550293, 0.24389648, -0.1003418, 0.28710938, 0.5830078, 0.10473633, -0.004436493, -0.123413086, 0.040222168, 5.9604645e-08, 0.017440796, 0.103393555, -0.20751953, -0.017456055, 5.9604645e-08);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(-0.1159668, -0.009643555, -0.3515625, 5.9604645e-08, -0.11578369, -0.12207031, 0.05795288, 0.27294922, 0.12817383, -0.024108887, 0.12072754, 0.09661865, -0.072387695, -0.16784668, -0.07080078, -0.099731445);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(0.062072754, -0.075927734, -0.085510254, -0.10784912, -0.13439941, 0.10638428, -0.13879395, 0.08959961, -0.15966797, -0.058380127, -0.016296387, 0.15783691, -0.11682129, 0.22180176, 0.31591797, 0.24841309);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(-0.03161621, 0.1430664, 0.051940918, 0.008865356, 0.06463623, -0.015808105, -0.008857727, -0.051971436, 0.13696289, 0.16845703, -0.039978027, 0.017715454, -0.11541748, -0.105285645, 0.044311523, 0.019973755);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(-0.061676025, 0.068847656, 0.02659607, 0.22241211, 0.20678711, 0.59472656, 0.17443848, 0.18615723, -0.14575195, 0.08618164, 0.11529541, -0.095947266, 0.1665039, -0.2298584, 0.12213135, -0.24389648);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(0.018310547, -0.0048179626, 0.38842773, 0.1352539, -0.24597168, -0.07019043, 0.13513184, -0.12072754, 0.06402588, 0.13989258, 0.10498047, 0.11584473, 0.009643555, 0.14025879, 0.025741577, -0.20471191);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.12414551, -0.029205322, -0.012229919, -0.16967773, -0.099243164, -0.062072754, -0.16967773, -0.024429321, 0.13745117, -0.30371094, -0.11407471, -0.28125, 0.06427002, -0.031036377, 0.09637451, -0.008140564);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(0.08428955, -0.018463135, -0.14770508, -0.02659607, -0.03692627, 0.08428955, -0.022155762, 0.13574219, -0.06317139, -0.15234375, 0.23168945, -0.017730713, 0.06921387, 0.07373047, 0.0044288635, 0.031951904);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.05609131, 0.045959473, 0.20397949, -0.039245605, 0.011489868, 0.6503906, 0.17004395, -0.15063477, 0.12902832, 0.1550293, -0.20397949, -0.061065674, 0.00573349, -0.24108887, -0.12646484, -0.06652832);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(0.3630371, 0.18322754, -0.16796875, 0.09661865, 0.03857422, 0.119018555, -0.14807129, 0.14697266, -0.25927734, 0.13977051, 0.32543945, 0.0836792, -0.028930664, 0.16479492, -0.012870789, -0.24145508);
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
						w = real4x4(0.08428955, 0.064208984, 0.105895996, 0.1965332, -0.052520752, 0.1463623, 0.04623413, -0.06518555, 0.035491943, -0.046722412, -0.1262207, -0.007709503, -0.023361206, -0.23522949, 0.08087158, -0.004070282);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.02633667, 0.05078125, -0.0079956055, 0.035461426, 0.011550903, -0.06323242, -0.017715454, -0.06390381, -0.010536194, -0.02078247, -0.031951904, -0.039886475, -0.032318115, 0.068481445, 0.022140503, 0.099853516);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(-0.14025879, -0.028717041, 0.02217102, -0.008720398, -0.04019165, 0.028030396, 5.9604645e-08, 0.02659607, -0.15136719, -0.034454346, 0.066467285, -0.047973633, -0.034454346, 0.19616699, 0.06982422, 0.07092285);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(0.015258789, 0.09643555, 0.11010742, -0.41870117, 0.01928711, 0.021362305, 0.12237549, 0.052520752, 0.01222229, -0.043395996, -0.07354736, 0.032196045, -0.03857422, -0.112854004, -0.14782715, 0.06298828);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(-0.11975098, 0.040893555, 0.004070282, -0.053985596, -0.18688965, 0.04876709, 0.030822754, 0.016281128, 0.15527344, 0.064208984, -0.13842773, 0.27368164, 0.070129395, -0.031082153, -0.21203613, -0.012199402);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.005264282, -0.027694702, 0.043945312, 0.02659607, 0.24694824, 5.9604645e-08, -0.017730713, 0.059906006, 0.010528564, 0.062316895, -0.06390381, -0.022155762, -0.0023097992, -0.042144775, 0.10644531, 0.2836914);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(-0.05609131, -0.06890869, -0.035491943, 0.14379883, -0.2010498, 0.03366089, -0.030548096, 0.05319214, 0.04486084, 0.109191895, 0.08868408, -0.017456055, -0.17810059, 0.21875, 0.061065674, -0.017730713);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(-0.07019043, 0.07714844, -0.083984375, -0.19958496, 0.06750488, 0.018310547, -0.064331055, 0.09448242, 0.12817383, 0.101257324, -0.13122559, 0.2253418, -0.019302368, -0.03353882, -0.07086182, 0.03677368);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(-0.12420654, 0.081726074, 0.044830322, 0.15026855, -0.08758545, 0.1463623, -0.007701874, 5.9604645e-08, 0.05770874, 0.058410645, 0.048858643, -0.053955078, -0.023361206, -0.1640625, 0.053955078, 0.09362793);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(5.9604645e-08, 0.07849121, -0.067871094, -0.039886475, 0.21923828, -0.07373047, 5.9604645e-08, 0.13977051, -0.036834717, -0.053100586, 0.087890625, -0.03543091, -0.027694702, 0.021072388, 0.031036377, 0.12384033);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(-0.12902832, -0.040222168, -0.004436493, 0.0960083, 0.12054443, -0.05609131, 0.02180481, 0.1418457, 0.06732178, 0.0057411194, 0.16833496, -0.078552246, 0.005744934, 0.01121521, 0.13085938, 0.11090088);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(0.01525116, 0.08679199, 0.021011353, -0.10296631, 0.03857422, 0.06097412, -0.045074463, -0.11022949, -0.16479492, -0.014465332, -0.13647461, -0.038635254, 0.004825592, -0.0061035156, 0.109375, -0.03149414);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(0.008872986, 0.046722412, -0.0040740967, -0.1887207, 0.08178711, -0.02218628, 0.0925293, 0.04071045, 0.115356445, -0.13427734, 0.020355225, -0.30810547, 0.2277832, 0.062072754, 0.057800293, 0.016281128);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(5.9604645e-08, -0.030014038, 0.107788086, 0.022155762, -0.027709961, -0.021057129, -0.008865356, -0.091918945, 0.052642822, 0.009231567, 0.0039978027, -0.02658081, 0.016143799, 5.9604645e-08, -0.008865356, 5.9604645e-08);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.19067383, 5.9604645e-08, 0.20397949, -0.056732178, 0.017227173, 0.66748047, 0.008728027, -0.039916992, -0.10095215, -0.24108887, 0.017730713, 0.03488159, 0.20678711, -0.5048828, -0.013092041, 0.13305664);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(-0.039642334, -0.014472961, 0.06829834, 0.2253418, -0.06750488, -0.036621094, -0.032196045, 0.057739258, 0.045776367, -0.03378296, 0.06298828, 0.10296631, 0.23144531, -0.048828125, 0.06439209, -0.2993164);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(0.12854004, -0.18688965, -0.14660645, 0.05392456, 0.1459961, -0.07098389, -0.4584961, -0.10998535, -0.06210327, 0.16931152, -0.032562256, -0.39697266, -0.1459961, 0.115356445, 0.057800293, 0.057037354);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(-0.07373047, -0.064575195, -0.091918945, 0.017730713, 0.06695557, 0.06317139, -0.0044288635, 0.19580078, 0.005264282, 0.12237549, 0.1439209, 5.9604645e-08, -0.10845947, -0.06323242, -0.017715454, 0.10784912);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(0.21862793, -0.15515137, 0.17297363, -0.13952637, -0.022979736, 0.5551758, 0.17456055, -0.004432678, -0.06726074, -0.2298584, 0.057647705, 0.061065674, 0.13208008, -0.19067383, -0.04360962, -0.084228516);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(-0.033569336, -0.08679199, 0.19934082, 0.14807129, -0.16870117, 0.018295288, -0.06439209, -0.09448242, 0.07318115, -0.07232666, 0.19433594, 0.07727051, 0.23144531, 0.003042221, -0.103027344, 0.25195312);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.031051636, 0.058410645, -0.012214661, 0.053955078, -0.08178711, 0.02218628, -0.08862305, 0.028518677, 5.9604645e-08, -0.03503418, -0.012214661, -0.10406494, 0.16345215, 0.004432678, -0.08093262, 0.024429321);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(-0.005268097, 0.18237305, -0.20373535, 0.017715454, -0.06695557, 0.005268097, 0.02658081, 0.21166992, 0.11584473, 0.0138549805, 0.26757812, 0.013290405, 0.016159058, 0.026321411, -0.02659607, -0.17175293);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.11212158, -0.04019165, 0.19055176, -0.047973633, -0.05166626, 0.6503906, 0.1003418, 0.008872986, 0.2298584, -0.045928955, -0.022155762, -0.074157715, 0.21252441, -0.21862793, -0.04360962, -0.017730713);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(0.20751953, -0.13500977, -0.18896484, 0.06439209, -0.062683105, 0.02748108, 0.090148926, 5.9604645e-08, -0.25317383, -0.0048217773, 0.07873535, -0.051513672, 0.038604736, 0.10070801, 5.9604645e-08, -0.3359375);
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
				real4 constant0_0 = real4(-0.035125732, -0.049835205, -0.009384155, -0.0032920837);
				real4 constant0_1 = real4(-0.013198853, 0.1060791, -0.02949524, 0.27514648);
				real4 constant0_2 = real4(-0.036193848, -0.027252197, -0.011314392, -0.020767212);
				real4 constant0_3 = real4(-0.012207031, -0.0007581711, -0.030715942, -0.037261963);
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

//!DESC small fp16: pass 6 of 7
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
						w = real4x4(-0.11077881, 5.9604645e-08, 0.055755615, -0.15759277, 0.02067566, -0.042633057, 0.033447266, -0.030426025, 0.13647461, 0.0413208, 0.08111572, -0.19104004, 0.07232666, -0.14501953, -0.12420654, -0.0050697327);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.0058784485, 0.04196167, 5.9604645e-08, -0.0061531067, 5.9604645e-08, -0.23474121, 5.9604645e-08, -0.024230957, 0.082214355, 0.054901123, 0.06866455, 0.13537598, 0.022613525, -0.14685059, 0.036895752, 0.11303711);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(0.0058135986, 0.13366699, 0.09234619, 0.051208496, 0.093566895, -0.017440796, 0.04336548, 5.9604645e-08, 0.03488159, 0.07348633, -0.008392334, -0.09851074, 5.9604645e-08, 0.017425537, -0.039367676, -0.09234619);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(0.04058838, 0.064086914, -0.011390686, 0.13427734, 0.008018494, 0.0040664673, 0.07067871, 0.02279663, 0.048675537, -0.048065186, 0.0037994385, 0.24047852, -0.04006958, 0.008117676, 0.06365967, 0.015182495);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.10235596, 0.21704102, -0.1673584, 0.3010254, 0.20153809, -0.07678223, -0.07165527, 0.055755615, -0.08526611, 0.046447754, -0.02027893, -0.04296875, -0.087768555, 0.13647461, 0.052520752, -0.015197754);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.123291016, -0.025848389, -0.024215698, -0.123046875, -0.0032310486, -0.4638672, 0.10449219, 0.15344238, -0.0058403015, 0.054901123, -0.020187378, -0.13537598, 0.041992188, -0.09979248, -0.06768799, 0.17773438);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(-0.023239136, 0.17370605, -0.15112305, 0.05908203, -0.033416748, 0.04650879, 0.019699097, 0.12597656, 0.023254395, 0.31396484, 0.20141602, -0.12200928, 0.0066719055, 0.063964844, -0.08270264, 0.24353027);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(0.004055023, 0.04006958, 0.011390686, -0.37475586, -0.09613037, 0.0770874, 0.06365967, -0.0037994385, -0.03656006, 0.11218262, -0.011390686, -0.091918945, -0.096191406, 0.004058838, -0.014152527, 0.0151901245);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.017059326, -0.12915039, -0.010139465, -0.39648438, -0.09289551, -0.02558899, -0.085998535, -0.050689697, -0.0597229, 0.1652832, -0.025344849, -0.042999268, 0.13952637, -0.068237305, 0.08117676, -0.0050697327);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(0.05871582, -0.003227234, 0.105041504, 0.25830078, 0.022613525, -0.093933105, -0.10455322, 0.105041504, -0.15270996, -0.10333252, 0.105041504, 0.19677734, -0.0032291412, 0.28198242, -0.092163086, 0.14135742);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(-0.017440796, 0.16699219, 0.025177002, 0.16552734, 0.013366699, -0.029052734, 0.0039405823, -0.11755371, 0.017440796, -0.10028076, -0.025177002, -0.023620605, 0.20056152, 0.052337646, -0.07098389, -0.033569336);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(-0.03652954, -0.016021729, -0.0037994385, 0.07067871, 0.080078125, 5.9604645e-08, -0.17675781, 0.026565552, 0.020309448, -0.09613037, -0.011398315, 0.042419434, 0.096191406, 0.024368286, 0.14147949, -0.007598877);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(0.042663574, 0.0154953, -0.13171387, 0.09075928, -0.051635742, 0.25585938, -0.062072754, -0.5019531, -0.42651367, -0.0413208, 0.030410767, 0.06689453, 0.0206604, -0.25585938, 0.052520752, 0.6035156);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(-0.14086914, 0.22607422, -0.12121582, -0.09844971, -0.012924194, -0.58691406, -0.10467529, 0.113098145, 0.123291016, -0.058135986, 0.024215698, -0.043060303, -0.041992188, 0.117370605, 0.03074646, -0.12109375);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.04071045, -0.20715332, 0.21826172, -0.10247803, 0.006668091, 0.06976318, 0.09851074, 0.058776855, 0.011619568, 0.02671814, -0.04196167, 0.25219727, -0.13366699, -0.06976318, 0.007881165, 0.05038452);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.064941406, -0.016021729, -0.011383057, -0.13439941, 0.008010864, 0.07305908, -0.12731934, -0.04559326, -0.008125305, -0.10424805, -0.0037994385, -0.14147949, -0.048034668, -0.08526611, -0.077819824, 0.015182495);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(-0.07678223, -0.15490723, 0.1418457, -0.076416016, -0.10845947, -0.12792969, 0.10510254, 0.25341797, -0.1619873, -0.030975342, 0.14697266, 0.1862793, 0.11364746, 0.02557373, 0.25317383, 0.04562378);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.076293945, 0.36816406, 0.21411133, 0.04309082, -0.006454468, -0.48754883, 0.43066406, -0.08081055, -0.38745117, -0.1776123, 0.040405273, 0.5595703, -0.032287598, -0.27001953, -0.079956055, 0.032287598);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(0.017440796, -0.33398438, -0.008399963, 0.05517578, -0.14038086, -0.06390381, 0.047302246, 0.13427734, 0.05230713, 0.10021973, -0.050354004, -0.13012695, 0.30737305, -0.04067993, -0.11035156, -0.23498535);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(0.028396606, -0.008018494, -0.0037994385, -0.056610107, 0.032043457, -0.07305908, 0.6928711, 0.022781372, 0.093322754, 0.9536133, 0.0037994385, 0.35375977, -0.088134766, 0.10961914, -0.06365967, -0.0075912476);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.017059326, 0.13427734, -0.02027893, 0.004776001, -0.0051651, 0.008529663, 0.05731201, 0.055755615, -0.034118652, -0.37182617, 0.02027893, -0.07165527, 0.14465332, 0.0085372925, 0.5683594, -0.02027893);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(-0.11743164, 0.022628784, 0.121154785, 0.20910645, -0.045196533, -0.070495605, 0.03074646, -0.14135742, 0.064575195, -0.14855957, 0.020202637, -0.012306213, -0.08721924, 0.12915039, 0.12310791, -0.08081055);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.011627197, -0.18701172, 0.04196167, -0.12200928, -0.10021973, 5.9604645e-08, -0.019699097, -0.11755371, -0.005809784, -0.11364746, -0.23510742, -0.007881165, -0.05343628, 0.011619568, -0.0748291, -0.050354004);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(0.01625061, 0.16821289, 5.9604645e-08, -0.014144897, 0.04006958, 0.044677734, 0.3466797, -0.018981934, -0.012176514, 5.9604645e-08, 0.0037975311, -0.12731934, 0.016036987, -0.044677734, -0.035369873, -0.026565552);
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
						w = real4x4(0.3154297, 0.39770508, -0.050689697, -0.052581787, 0.072265625, 0.49487305, -0.038208008, 0.17749023, 0.34106445, 0.19628906, 0.025344849, -0.22436523, 0.005153656, 0.05117798, -0.076416016, 0.0050697327);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.28198242, -0.032287598, 0.17370605, 0.073791504, 0.029052734, 0.2524414, 0.030761719, -0.08074951, 0.13500977, -0.05810547, 0.12524414, 0.006149292, -0.016143799, 0.4111328, -0.018463135, 0.15759277);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(0.011619568, -0.093566895, -0.18469238, 0.11035156, -0.03338623, -0.011627197, -0.05126953, -0.20141602, 0.058135986, -0.22045898, -0.092285156, -0.07092285, 0.2939453, -0.0871582, -0.10638428, -0.10913086);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(-0.048706055, 0.016021729, 0.02659607, -0.042419434, 0.048095703, -0.032470703, 0.12731934, -0.018981934, 0.044677734, -0.024047852, 0.0151901245, 0.2475586, -0.09613037, -0.13793945, 0.070739746, 0.018981934);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(0.32421875, 0.38720703, 0.23828125, -0.20532227, -0.14465332, 0.05114746, 0.0859375, 0.025360107, 0.21325684, 0.5214844, 0.08618164, -0.004776001, 0.072265625, -0.2388916, 0.076416016, -0.076049805);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.56347656, -0.08392334, 0.07269287, 0.19689941, 0.04522705, 0.6401367, -0.036895752, -0.16955566, 0.005870819, -0.17443848, 0.036346436, 0.21533203, 0.08721924, -0.5991211, -0.018447876, 0.1776123);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(-0.06390381, -0.25390625, 0.34423828, 0.20874023, -0.0066833496, 0.15124512, -0.06298828, 0.15112305, -0.18017578, -0.42749023, 0.4868164, 0.32299805, 0.57470703, 0.05230713, 0.11035156, 0.7553711);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(-0.07305908, 0.04006958, -0.030380249, -0.375, -0.064086914, 0.3125, -0.4951172, -0.0075950623, 0.08526611, 0.12017822, 0.0151901245, -0.035369873, -0.016036987, 0.36132812, -0.18395996, 0.04937744);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.08526611, -0.13427734, -0.02027893, 0.24829102, -0.28930664, 0.11077881, 0.37719727, -0.04055786, -0.093811035, -0.17565918, 0.030426025, -0.42993164, -0.18078613, 0.1706543, -0.12890625, 0.010139465);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(0.29370117, 0.09686279, -0.18981934, 0.012298584, -0.012916565, 0.30517578, 0.18457031, 0.17358398, 0.18786621, -0.032287598, -0.032318115, -0.06768799, -0.08721924, -0.093933105, 0.29516602, 0.29492188);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(5.9604645e-08, -0.066833496, -0.4868164, 0.12609863, -0.07348633, -0.0058135986, -0.19299316, -0.025146484, 0.017440796, 0.080200195, 0.18469238, -0.12219238, 0.28710938, 0.07556152, 0.1616211, -0.033569336);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(-0.03652954, 0.04006958, -0.064575195, -0.3605957, 0.048065186, -0.08117676, 0.15551758, -0.08734131, -0.12585449, -0.080078125, 0.0037975311, -0.07775879, 0.008010864, -0.06903076, 0.021224976, 0.018997192);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(0.66552734, 0.06707764, 0.010147095, 0.014328003, -0.12402344, -0.10235596, -0.038208008, 0.15209961, 0.18762207, -0.10321045, 0.06591797, 0.105041504, 5.9604645e-08, 0.05117798, 0.019104004, 0.035491943);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(-0.052856445, -0.08721924, 0.012130737, 0.018463135, -0.041992188, 5.9604645e-08, 0.036895752, -0.09692383, -0.25830078, 0.2421875, -0.121154785, 0.04916382, 0.1227417, -0.08807373, -0.024612427, 0.024246216);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.0871582, 0.18701172, 0.20141602, -0.035461426, -0.24047852, 0.3779297, -0.11029053, -0.32739258, 0.26733398, -0.14697266, 0.008392334, 0.22460938, 0.18041992, -0.14526367, 0.14978027, 0.4868164);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.1217041, -0.072143555, -0.011398315, 0.21228027, 0.016036987, 0.39379883, -0.0070724487, -0.0151901245, 0.3125, 0.016021729, 0.02659607, -0.31811523, 0.040039062, -0.16235352, -0.07775879, 0.07977295);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(0.40063477, 0.21691895, 0.15722656, -0.32958984, -0.51660156, -0.19616699, -0.08117676, 0.17749023, -0.09387207, 0.4494629, 0.055755615, -0.004776001, 0.03616333, 0.23876953, 0.085998535, -0.025360107);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.41088867, 0.25195312, 0.09289551, 0.018447876, 0.11303711, 0.111572266, -0.09222412, 0.22607422, 0.052825928, 0.3293457, -0.15356445, -0.10437012, -0.01939392, -0.3876953, 0.45507812, 0.22216797);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(-0.029067993, 0.27392578, -0.10070801, -0.46899414, -0.48779297, 0.2208252, 0.08666992, -0.25170898, -0.12780762, -0.17370605, -0.5625, 0.10644531, -0.48779297, 0.11621094, 0.2166748, -0.3022461);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(-0.25170898, 0.10424805, -0.04937744, 5.9604645e-08, 0.20837402, 0.20300293, 0.7285156, 0.068359375, -0.22729492, 5.9604645e-08, 0.121520996, 0.67871094, 0.01600647, 0.2841797, 0.45263672, -0.07977295);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.034118652, 0.14453125, -0.025405884, -0.17675781, 0.020645142, 0.017059326, 0.171875, 0.10650635, 0.042663574, -0.2841797, 0.015205383, -0.05731201, 0.20654297, -0.034118652, 0.23876953, -0.055755615);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(-0.076293945, -0.019378662, -0.30297852, -0.25830078, 0.12597656, -0.14086914, 0.10455322, 0.4807129, -0.19384766, -0.38427734, 0.044403076, 0.049224854, 0.041992188, 0.4169922, 0.03692627, 0.012107849);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.09307861, 0.07348633, 0.10913086, -0.09063721, -0.31396484, 0.06390381, -0.0118255615, 0.050354004, 0.058135986, -0.10687256, -0.4362793, 0.1340332, -0.12023926, -0.058135986, 0.10241699, -0.008407593);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(0.15026855, 0.072143555, -0.0075912476, -0.12731934, 0.08807373, -0.01625061, 0.13439941, 0.14428711, 0.11779785, -0.088134766, 0.12915039, -0.23339844, 0.07208252, 0.028427124, 0.035369873, 0.04937744);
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
						w = real4x4(-0.017074585, 0.03616333, 5.9604645e-08, 0.16711426, -0.14465332, -0.29003906, -0.038208008, 0.07098389, 0.24743652, -0.2529297, -0.030410767, -0.06210327, -0.12915039, 0.1194458, -0.004760742, -0.0050697327);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.05871582, 0.07104492, 0.052520752, 0.03692627, 0.02583313, 0.12322998, -0.043060303, 0.19384766, 0.2644043, 0.09039307, 0.040374756, 5.9604645e-08, 0.003232956, 0.24658203, 5.9604645e-08, 0.2705078);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(-0.10455322, 5.9604645e-08, 0.04196167, 0.051239014, 0.12695312, 0.12207031, -0.02758789, -0.11755371, -0.011627197, 0.2939453, 0.041931152, 0.11431885, 0.033416748, 0.23828125, 0.01574707, -0.21826172);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(-0.10949707, 0.04006958, 0.007598877, -0.07067871, 0.016021729, 0.11376953, 0.04244995, -0.007598877, 0.0040626526, 0.016021729, 5.9604645e-08, 0.113098145, -0.048095703, 0.19885254, 0.07775879, 0.060760498);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(-0.08526611, 0.36669922, -0.07092285, 0.24353027, 0.3461914, -0.08526611, -0.066833496, -0.09637451, 0.46069336, 0.09814453, 0.030426025, 0.023895264, 0.05166626, 0.08526611, -0.09552002, -0.045654297);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.21130371, 5.9604645e-08, 0.13317871, 0.006149292, -0.019378662, 0.082214355, 0.06768799, 0.16552734, 0.58691406, 0.058135986, 0.30297852, -0.043029785, -0.016159058, 0.11743164, -0.03074646, 0.10498047);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(0.32543945, -0.16699219, -0.38623047, 0.29956055, 0.2939453, 0.2614746, 0.2442627, -0.2770996, 0.20922852, -0.07348633, 0.47851562, 0.09057617, 0.04006958, 0.13952637, 0.20092773, 0.2854004);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(0.3125, 0.024032593, 0.015182495, 0.0848999, 0.016021729, 5.9604645e-08, 0.14855957, 0.022781372, -0.08929443, 0.05606079, -0.045562744, -0.021209717, -0.040039062, -0.05279541, -0.091918945, -0.030380249);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(0.03414917, 0.0413208, -0.010139465, -0.13366699, -0.6147461, 0.017059326, -0.23864746, 0.010131836, 0.14501953, 0.18078613, 0.02027893, -0.009552002, -0.10333252, -0.10235596, 0.22924805, -0.050689697);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(0.064575195, 0.041992188, 0.1373291, 0.0061531067, -0.009689331, -0.08807373, 0.06149292, -0.4038086, 0.4111328, -0.09362793, 0.14929199, -0.018447876, -0.025848389, -0.04699707, -0.03074646, 0.113098145);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(-0.03491211, 5.9604645e-08, 0.15112305, -0.13793945, 0.36743164, -0.09881592, 0.13391113, -0.07556152, -0.017440796, -0.020065308, -0.025177002, 0.06304932, -0.15368652, 0.03488159, -0.14587402, -0.10070801);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(0.08520508, 0.05609131, 0.08355713, -0.18383789, 0.05609131, -0.044647217, -0.41015625, -0.060760498, 0.14208984, -0.096191406, 0.05316162, 0.091918945, -0.08013916, 0.064941406, 0.26171875, 0.015197754);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.28979492, -0.0103302, 5.9604645e-08, -0.19580078, -0.22729492, -0.13647461, -0.019088745, -0.13684082, 0.025604248, 0.0206604, -0.086120605, 0.023895264, 0.051635742, 0.008529663, 0.009544373, 0.07080078);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(-0.005882263, -0.07751465, -0.26660156, 5.9604645e-08, 0.054901123, 0.14086914, 0.006149292, -0.056518555, 0.0058670044, 0.25195312, -0.07672119, 0.012298584, -0.016143799, -0.14086914, 0.043029785, -0.044403076);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.1685791, 5.9604645e-08, 0.04196167, -0.051208496, 0.13366699, 0.06390381, -0.0118255615, -0.12585449, 0.06390381, 0.05343628, 0.02519226, 0.09057617, 0.04006958, -0.10461426, 0.12609863, -0.117492676);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.12182617, -0.040100098, 0.05316162, 0.035369873, 0.032043457, -0.044677734, 0.035369873, -0.083496094, -0.044647217, 0.08013916, 0.034179688, 0.09906006, -0.040039062, -0.03652954, -0.06365967, 0.17468262);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(-0.119506836, -0.056793213, -0.0050697327, 0.15759277, -0.103271484, 0.051208496, 5.9604645e-08, 0.101379395, 0.008529663, -0.05166626, -0.04562378, 0.03817749, -0.02583313, -0.12792969, 0.023895264, 0.010147095);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.18786621, -0.13244629, 0.3918457, -0.006149292, 0.28100586, 0.12915039, 0.024597168, 0.36743164, 0.052856445, 0.16149902, 0.33129883, 5.9604645e-08, 0.07751465, 0.070495605, -0.079956055, 0.2705078);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(0.33129883, -0.0066947937, 0.10913086, 0.25610352, 0.040100098, 0.046539307, 0.12213135, 0.21813965, 0.063964844, -0.2939453, 0.033569336, 0.011817932, 0.026733398, 0.44750977, 0.17736816, 0.10076904);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(0.42626953, 0.024047852, 0.034179688, -0.28295898, 0.008010864, 0.11364746, 0.091918945, -0.26586914, 0.14208984, -0.096191406, 0.4519043, -0.12731934, 5.9604645e-08, 0.004055023, -0.04949951, 0.2734375);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.09387207, -0.12902832, -0.010139465, 0.2388916, -0.2993164, -0.09387207, -0.042999268, 0.005077362, 0.08526611, -0.4855957, -0.02027893, -0.10028076, -0.05682373, 0.1194458, 0.10021973, 5.9604645e-08);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(-0.23474121, -0.016143799, -0.19384766, 0.02458191, 0.18725586, -0.111572266, 0.012306213, 0.25854492, 0.02935791, 0.0032176971, 0.15344238, -0.018447876, -0.006462097, -0.070495605, 0.024612427, -0.14538574);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.029067993, 0.04006958, 0.10913086, -0.08276367, 0.06011963, -0.04071045, -0.08276367, -0.20983887, 0.11627197, -0.07348633, -0.20153809, -0.03543091, -0.04675293, -0.23828125, -0.019729614, -0.10076904);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(-0.08929443, -0.024032593, 0.04937744, -0.08483887, 0.048095703, -0.016235352, 0.04244995, 0.30004883, 0.060913086, 0.05609131, 0.007598877, 0.021194458, -0.008018494, -0.20300293, -0.11315918, 0.0075950623);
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
						w = real4x4(-0.051208496, 0.0206604, -0.23327637, 0.028640747, -0.10333252, 0.08532715, -0.033416748, 0.15209961, 0.02557373, 0.06713867, -0.17749023, 0.12902832, -0.0309906, 0.12792969, 0.09075928, 0.17236328);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.15856934, -0.03552246, -0.0040283203, -0.055358887, -0.016143799, 0.34057617, -0.006149292, -0.024215698, -0.09399414, 0.022613525, -0.036346436, -0.17834473, 0.0064582825, 0.058746338, 0.012298584, -0.109069824);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(-0.07556152, -0.22033691, 0.008392334, -0.08276367, -0.20043945, 5.9604645e-08, -0.039398193, -0.11755371, 0.03488159, -0.09350586, -0.16796875, -0.18115234, -0.020050049, -0.023239136, -0.24816895, 0.20983887);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(-0.14611816, -0.11218262, -0.018997192, -0.07775879, -0.024032593, 0.0040664673, 0.16967773, 0.02658081, 0.016235352, -0.024047852, 0.0151901245, -0.0070533752, -0.064086914, -0.0770874, -0.19799805, 0.022781372);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(-0.042633057, -0.25830078, 0.04562378, -0.028656006, -0.0413208, 0.24731445, -0.014328003, -0.025360107, 0.03414917, 0.03616333, -0.04055786, -0.23400879, 0.030975342, -0.02557373, 0.009552002, 0.111572266);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.13513184, 0.048431396, 0.17773438, -0.036895752, 0.05810547, 0.23486328, -0.72558594, -0.10095215, -0.046966553, 0.016143799, 0.10498047, 0.5722656, 0.025817871, -0.17614746, -0.47973633, -0.38378906);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(-0.08721924, -0.020050049, 0.06719971, 0.10247803, -0.14697266, -0.04650879, -0.03152466, -0.02519226, 0.023254395, 5.9604645e-08, 0.058746338, 0.26391602, -0.04006958, -0.0058135986, -0.10638428, 0.16796875);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(-0.097473145, -0.12817383, 0.011390686, -0.0848999, 0.12017822, -0.22729492, -0.29003906, -0.034179688, 0.028427124, 5.9604645e-08, -0.015197754, -0.0070724487, -0.064086914, 0.044677734, -0.34643555, -0.02659607);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(-0.2388916, 0.0051651, 0.030441284, -0.009544373, -0.0206604, 0.28149414, 0.09075928, -0.015213013, 0.08532715, -0.11871338, -0.09124756, 0.08111572, 0.10852051, 0.034118652, 0.119384766, -0.0050697327);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(0.023468018, -0.064575195, 0.06463623, 0.10461426, 0.03552246, 0.5283203, 0.018463135, -0.07678223, 0.017608643, -0.012916565, -0.08074951, 0.09838867, -0.012908936, 0.08807373, -0.08001709, -0.31079102);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(-0.09301758, -0.41430664, 0.07556152, -0.04333496, -0.24719238, -0.023269653, 0.019699097, -0.07556152, -0.029067993, -0.040100098, -0.15100098, 0.14575195, 0.080200195, 0.011619568, -0.1182251, -0.06713867);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(-0.03652954, -0.096191406, -0.0075950623, 0.035369873, 0.088134766, 0.06903076, 0.091918945, 0.0075950623, -0.008110046, 0.088134766, -0.02658081, 0.2685547, 5.9604645e-08, -0.020309448, 0.12731934, 5.9604645e-08);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(0.0597229, 0.08782959, 0.07092285, -0.0047912598, 0.08782959, 0.22180176, -0.0047683716, -0.055786133, 0.017059326, -0.20141602, 0.4765625, -0.033447266, 0.061950684, 0.07678223, -0.24353027, 0.111572266);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.14672852, -0.003227234, 0.09283447, 0.092285156, -0.06137085, 0.09399414, -0.18457031, 0.17773438, 0.082214355, 0.012908936, 0.08081055, 0.018463135, 0.012924194, -0.2055664, 0.073791504, 5.9604645e-08);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.029052734, -0.020050049, 0.117492676, -0.06695557, 0.080200195, -0.023254395, -0.023651123, -0.34399414, -0.0058135986, 0.34057617, 0.19311523, -0.023651123, 0.10021973, -0.029067993, -0.08666992, 0.20141602);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.032470703, 5.9604645e-08, -0.045562744, 0.3605957, 0.088134766, -0.04058838, -0.06365967, -0.015197754, -0.020309448, -0.016021729, 0.0037975311, 0.16271973, -0.16821289, -0.004070282, 0.035369873, 0.011398315);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(0.21325684, -0.0051612854, 0.25854492, 0.04296875, 0.025817871, 0.15356445, -0.09552002, -0.035491943, -0.0597229, 0.28393555, -0.1977539, -0.2434082, 0.10333252, -0.10235596, 0.038208008, 0.035491943);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.046966553, -0.029067993, 0.04446411, -0.24597168, 0.09039307, 5.9604645e-08, 0.35058594, -0.028274536, 0.3347168, 0.012916565, 0.06463623, -0.0061569214, -0.009689331, 0.30541992, -0.36279297, -0.10498047);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(-0.017440796, -0.08679199, -0.016799927, 0.05911255, 0.13354492, 0.023254395, 0.13391113, 0.31884766, -0.06976318, -0.38085938, 0.24328613, 0.1496582, -0.30078125, -0.058166504, 0.03152466, -0.033599854);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(-0.101501465, 0.05609131, -0.022781372, -0.3322754, 0.024047852, -0.02027893, 0.38916016, 0.0151901245, 0.01625061, 0.072143555, 0.0037994385, 0.056610107, 0.20825195, -0.07714844, -0.04949951, 5.9604645e-08);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(0.11090088, 0.04647827, -0.015213013, -0.1862793, -0.05682373, 0.1194458, 0.16723633, 5.9604645e-08, -0.0597229, -0.2685547, 0.025360107, -0.3725586, 0.2685547, -0.03414917, -0.2244873, -0.060821533);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(0.052825928, 0.032287598, -0.020202637, 0.09838867, -0.009689331, 0.08807373, -0.16601562, -0.13330078, -0.023483276, -0.012916565, 0.020202637, -0.14758301, 0.009689331, -0.035247803, 0.14147949, 0.016143799);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(-0.017440796, -0.066833496, 0.08392334, 0.051208496, 0.13366699, -0.03488159, -0.0748291, -0.07550049, -0.023254395, 0.046722412, -0.016784668, 0.035491943, 0.16027832, 0.052337646, -0.0039405823, 0.2602539);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(0.032470703, 0.016036987, 5.9604645e-08, -0.15563965, -0.08013916, -0.008125305, 0.014160156, 5.9604645e-08, 0.008117676, 0.008018494, 0.015197754, 0.12023926, 0.23242188, 0.05682373, -0.021224976, -0.0037975311);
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
						w = real4x4(-0.20471191, -0.4440918, 0.14709473, -0.004776001, -0.0413208, -0.059753418, 0.076416016, -0.050689697, -0.49487305, -0.1550293, -0.16723633, 0.20056152, 0.046447754, -1.0146484, -0.009536743, -0.04055786);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.13500977, 0.08068848, 0.07269287, -0.06768799, 0.0032291412, 0.064575195, 0.0, 0.0, -0.24072266, 0.058135986, 0.109069824, 0.043060303, 0.019363403, 0.029342651, -0.16601562, 0.19396973);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(-0.20910645, 0.44091797, -0.016799927, -0.18127441, -0.15368652, 0.06390381, 0.051208496, -0.016799927, -0.06976318, -0.14697266, -0.29370117, 0.16552734, 0.10687256, -0.15698242, -0.17333984, 0.17626953);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(-0.2475586, 0.032043457, 0.0151901245, -0.014152527, 0.016036987, 0.101501465, -0.042419434, -0.0037975311, -0.25170898, -0.024032593, 5.9604645e-08, 0.06365967, -0.016021729, -0.2232666, -0.070739746, -0.0037994385);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(-0.13647461, 0.1652832, -0.0050697327, 0.2770996, 0.07232666, -0.21325684, -0.42504883, 0.101379395, -0.1619873, -0.08782959, -0.10644531, 0.32006836, -0.036132812, -0.051208496, 0.033416748, 0.10644531);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.070495605, 0.13891602, -0.3635254, -0.23376465, -0.09362793, -0.05871582, -0.7319336, 0.06463623, 0.14672852, -0.06781006, 0.07672119, -0.32006836, -0.10333252, -0.14685059, -0.012298584, -0.06866455);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(-0.09295654, 0.6147461, -0.5708008, 0.1772461, -0.053497314, 0.1920166, 0.07092285, 0.39453125, 5.9604645e-08, 0.4477539, 0.20983887, -0.18127441, -0.7949219, 0.06970215, 0.011833191, -0.18469238);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(-0.008102417, -0.048065186, -0.045562744, -0.5800781, -0.040039062, 0.40185547, -0.6435547, -0.03036499, -0.36132812, -0.032043457, -0.10253906, 0.1060791, 5.9604645e-08, 0.17053223, -0.035339355, 0.011398315);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(-0.068237305, -0.025817871, -0.030426025, 0.042999268, 0.06713867, -0.23034668, 0.105041504, 0.06085205, 0.034118652, -0.03616333, -0.13696289, -0.03817749, 0.13427734, -0.05117798, 0.119384766, -0.0050697327);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(-0.19958496, -0.006454468, -0.10498047, -0.15991211, 0.0064582825, 0.20544434, 0.061279297, 0.11706543, 0.08807373, -0.064575195, 0.23828125, 0.049224854, 0.074279785, 0.111572266, -0.27685547, 0.26635742);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(-0.19189453, 0.5878906, -0.15112305, -0.0670166, -0.053466797, 0.0814209, 0.019699097, 0.11755371, 0.029067993, -0.060150146, -0.12585449, 0.07885742, -0.033416748, -0.04650879, -0.15759277, 0.016784668);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(-0.26391602, 0.08013916, 0.041778564, 0.035369873, -0.024047852, -0.020309448, 0.20507812, -0.04940796, 0.052764893, -0.008010864, 0.041778564, 0.22619629, 0.024002075, -0.048736572, -0.0848999, 0.08355713);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(0.068237305, 0.06713867, 0.12164307, 0.15283203, 0.20666504, -0.3581543, 0.12414551, 5.9604645e-08, -0.21325684, 0.0206604, 0.045654297, -0.09069824, -0.0826416, -0.21313477, -0.105041504, -0.02029419);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.36401367, -0.109802246, -0.23425293, -0.09838867, -0.09039307, 0.117492676, 0.036895752, -0.07269287, -0.123413086, -0.009689331, 0.052490234, -0.07385254, 0.16796875, 0.14685059, 0.073791504, -0.024230957);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.029067993, 0.05343628, 0.1427002, 0.039398193, 0.23388672, -0.04067993, 0.28759766, 0.17626953, -0.017440796, -0.19360352, 0.10913086, -0.09063721, -0.10687256, -0.15124512, 0.059143066, -0.01676941);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.15014648, 5.9604645e-08, 0.018981934, -0.28979492, 5.9604645e-08, -0.03250122, -0.10601807, 0.02659607, 0.032470703, 0.032043457, -0.02279663, 0.014152527, -0.072143555, -0.12176514, 0.049468994, 0.0037956238);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(-0.11090088, 0.3564453, 0.12683105, -0.09552002, -0.16015625, -0.23901367, -0.04776001, 0.015213013, -0.1706543, 0.16015625, -0.17236328, 0.22924805, 0.3408203, -0.36669922, 0.12890625, 0.22302246);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.093933105, 0.019378662, 0.18981934, 0.13537598, 0.074279785, -0.4169922, 0.10455322, -0.028259277, -0.26416016, -0.051635742, -0.359375, 0.4428711, -0.17114258, -0.16442871, 0.17211914, -0.12939453);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(0.04650879, 0.64160156, -0.17614746, 0.015777588, 0.07348633, 0.08721924, -0.08276367, -0.29370117, 0.12213135, -0.14025879, 0.99902344, -0.22473145, 0.10021973, 0.19189453, 0.0670166, 0.016784668);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(0.21520996, 0.12817383, -0.0037956238, 0.12731934, 0.05609131, 0.05682373, 0.6010742, -0.018981934, -0.052764893, -0.064086914, 0.12536621, 0.07067871, 0.088134766, 0.15026855, -0.8417969, -0.04559326);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(0.008522034, 0.24780273, -0.08618164, 0.1194458, -0.21704102, 0.15356445, 0.05255127, -0.04562378, -0.042633057, -0.3046875, -0.04055786, 0.36767578, 0.38745117, -0.12792969, -0.18151855, -0.08111572);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(0.29956055, 0.029067993, -0.33129883, -0.16003418, 0.006462097, -0.082214355, 0.061523438, -0.028274536, -0.05871582, -0.07110596, 0.004043579, 0.22143555, 0.100097656, -0.5107422, -0.086120605, -0.27856445);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(0.017440796, 0.4741211, 0.02519226, -0.12219238, 0.17370605, -0.058135986, 0.10247803, -0.18469238, -0.063964844, 0.19372559, 0.02520752, -0.10241699, -0.12695312, -0.07550049, -0.051239014, 0.1427002);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(-0.07305908, 0.16027832, 0.049346924, 0.04949951, 0.016036987, -0.10559082, 0.14855957, -0.037994385, 5.9604645e-08, -0.072143555, -0.02279663, -0.035339355, 0.072143555, -0.044647217, 0.21948242, -0.068359375);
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
						w = real4x4(-0.13647461, -0.05166626, -0.015213013, -0.062194824, -0.30981445, 0.45214844, 0.033416748, 0.015213013, 0.12792969, 0.50634766, -0.04055786, -0.023895264, -0.23254395, 0.19580078, 5.9604645e-08, 0.055786133);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.12915039, -0.0032291412, 0.052490234, 5.9604645e-08, -0.019378662, 0.08807373, -0.012306213, 0.23425293, 0.12927246, 0.03552246, 0.036346436, -0.03692627, -0.0032310486, -0.37573242, 0.024627686, -0.056549072);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_0);
						w = real4x4(-0.29077148, -0.18041992, -0.06719971, -0.17333984, 0.046783447, 0.058166504, 0.011817932, 0.08392334, -0.43579102, 0.020050049, -0.12597656, 0.08276367, 0.020050049, -0.27319336, -0.17736816, 0.025177002);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_0);
						w = real4x4(-0.113708496, -0.024032593, 0.011390686, -0.13439941, 0.032043457, -0.11773682, 0.12023926, 0.08734131, -0.29223633, -0.024032593, -0.041778564, 0.21923828, 0.008018494, -0.13806152, -0.12023926, -0.04937744);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_0);
						w = real4x4(-0.14501953, -0.2685547, -0.055786133, 0.019104004, -0.3305664, -0.13647461, -0.033416748, 0.030426025, -0.02558899, 0.3251953, -0.25854492, -0.24841309, -0.38208008, 0.017059326, 0.05255127, -0.07098389);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.3112793, -0.051696777, -0.44018555, -0.024612427, 0.019378662, -0.30517578, 0.036895752, -0.35546875, 0.005874634, 0.10656738, 5.9604645e-08, 0.018463135, -0.022598267, -0.69873047, -0.10455322, -0.37158203);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_0);
						w = real4x4(-0.08135986, 0.04006958, -0.20141602, 0.2758789, -0.020050049, -0.5175781, -0.21276855, 0.06719971, -0.69189453, 0.066833496, -0.09234619, 0.05908203, -0.1538086, -0.05810547, 0.11425781, 0.08392334);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_0);
						w = real4x4(-0.17456055, 0.016021729, -0.0037994385, -0.16955566, -0.08013916, -0.101501465, -0.24743652, 0.19750977, -0.32885742, 0.024032593, 0.007598877, -0.25439453, 0.016021729, -0.17053223, -0.32543945, 0.064575195);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_0);
						w = real4x4(-0.12792969, -0.0309906, 0.015213013, 0.019104004, -0.01550293, 0.06829834, 0.019088745, -0.015205383, -0.034118652, -0.051635742, -0.045654297, -0.1862793, -0.015487671, 0.059692383, 0.009552002, 0.04562378);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						w = real4x4(-0.21716309, -0.064575195, -0.1616211, 0.024612427, -0.058135986, -0.046966553, 0.0061531067, 0.19396973, 5.9604645e-08, 0.061340332, 0.117126465, -0.06768799, 0.0032291412, -0.005870819, -0.024597168, -0.4482422);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_0); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_0);
						w = real4x4(-0.20349121, 0.17370605, 0.06713867, -0.011817932, -0.19372559, 0.04650879, -0.04727173, 0.050354004, 0.09295654, -0.20727539, -0.2602539, -0.18127441, 0.05343628, -0.13366699, -0.29956055, 0.13427734);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_0); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_0);
						w = real4x4(-0.18676758, -0.05609131, -0.011390686, -0.04953003, -0.12017822, -0.024353027, 0.14147949, 0.0037994385, 0.052764893, 0.008010864, -0.0037975311, 0.29003906, 0.008010864, -0.060913086, 0.035369873, -0.034179688);
						sum0_3 = mac2(sum0_3, w[0], w[2], x2_0); crossed0_3 = mac2(crossed0_3, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.11090088, 0.18078613, -0.040527344, 0.047790527, -0.010322571, 5.9604645e-08, 0.21008301, -0.0050697327, 0.24743652, -0.21166992, 0.015213013, -0.06210327, 0.1652832, -0.1706543, 0.04776001, 0.015213013);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(-0.052825928, -0.019378662, -0.12915039, 0.012283325, 0.022598267, 0.2524414, -0.030761719, 0.056549072, 0.041107178, -0.019378662, -0.1697998, -0.024597168, 0.019363403, 0.09979248, -0.0061569214, 0.04849243);
						sum0_1 = mac2(sum0_1, w[0], w[2], x0_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x0_1);
						w = real4x4(0.23828125, 0.040100098, 0.33569336, 0.007881165, 0.10021973, 0.11047363, 0.04333496, 0.058776855, 0.24401855, -0.0066719055, 0.092285156, -0.09063721, 0.2607422, 0.06976318, 0.06298828, -0.03353882);
						sum0_2 = mac2(sum0_2, w[0], w[2], x0_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x0_1);
						w = real4x4(0.14208984, 0.048065186, -0.06451416, -0.05657959, 0.016036987, 0.09338379, -0.29003906, -0.0151901245, 0.1665039, -0.04006958, -0.08355713, -0.028305054, -0.08013916, 0.03656006, 0.007080078, -0.064575195);
						sum0_3 = mac2(sum0_3, w[0], w[2], x0_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x0_1);
						w = real4x4(-0.042633057, -0.5991211, -0.04055786, 0.042999268, 0.49072266, -0.008514404, 0.023864746, 0.035491943, 0.14501953, -0.036193848, -0.035491943, 0.0047836304, 0.2788086, 0.3154297, -0.09552002, -0.050689697);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(-0.046966553, -0.012916565, 0.27075195, -0.012306213, -0.16796875, 0.4111328, -0.018447876, -0.07672119, -0.07043457, 0.006462097, -0.25439453, -0.03692627, 0.05493164, -0.42871094, -0.018447876, -0.06866455);
						sum0_1 = mac2(sum0_1, w[0], w[2], x1_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x1_1);
						w = real4x4(-0.04647827, 0.3540039, -0.025177002, -0.14575195, 0.11352539, -0.24414062, 0.22460938, -0.41137695, -0.3894043, 0.19372559, 0.17626953, 0.4375, -0.0066833496, -0.23254395, -0.2364502, 0.08392334);
						sum0_2 = mac2(sum0_2, w[0], w[2], x1_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x1_1);
						w = real4x4(-0.12176514, 0.048095703, 0.18225098, 0.10601807, -0.016036987, 0.4831543, 0.33935547, 0.0151901245, -0.19897461, 0.024032593, -0.11016846, -0.04244995, -0.05609131, -0.15026855, 0.10601807, 0.041778564);
						sum0_3 = mac2(sum0_3, w[0], w[2], x1_1); crossed0_3 = mac2(crossed0_3, w[1], w[3], x1_1);
						w = real4x4(-0.008529663, 0.3046875, 0.04055786, -0.1194458, -0.0051651, 0.119384766, -0.076416016, -0.04055786, 0.02557373, -0.0206604, 0.04055786, -0.16723633, -0.06713867, 0.068237305, -0.052520752, -0.010139465);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
						w = real4x4(0.058685303, -0.038757324, -0.24645996, -0.006149292, -0.08392334, 0.3815918, -0.036895752, -0.26660156, 0.07043457, 0.0904541, 0.036346436, 0.006149292, -0.10986328, 0.17614746, -0.05532837, 0.028274536);
						sum0_1 = mac2(sum0_1, w[0], w[2], x2_1); crossed0_1 = mac2(crossed0_1, w[1], w[3], x2_1);
						w = real4x4(-0.06390381, 0.4477539, -0.041992188, 0.10241699, 0.12695312, 0.19177246, -0.1496582, 0.2265625, 0.058166504, -0.48095703, -0.008399963, -0.18908691, 0.033416748, 0.05230713, 0.007888794, 0.008392334);
						sum0_2 = mac2(sum0_2, w[0], w[2], x2_1); crossed0_2 = mac2(crossed0_2, w[1], w[3], x2_1);
						w = real4x4(0.028411865, -0.032073975, -0.060760498, -0.32543945, -0.016036987, 0.048706055, -0.070739746, 0.041778564, 0.004058838, 0.016021729, -0.045562744, 0.17675781, -0.11218262, -0.040618896, 0.09197998, 0.0949707);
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
				real4 constant0_0 = real4(0.0077323914, 0.1965332, -0.15039062, 0.03829956);
				real4 constant0_1 = real4(0.14050293, -0.12890625, -0.32226562, -0.05645752);
				real4 constant0_2 = real4(-0.07977295, 0.18383789, 0.14013672, 0.07672119);
				real4 constant0_3 = real4(-0.063964844, -0.24475098, -0.09338379, 0.06604004);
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

//!DESC small fp16: pass 7 of 7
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
						w = real4x4(-0.0038108826, 0.0020332336, -0.001490593, 5.9604645e-08, 5.9604645e-08, 0.013328552, -0.003068924, 5.9604645e-08, 0.0038089752, 0.0060920715, 0.0029850006, 0.006134033, -0.0040626526, -0.0076179504, -0.003068924, -0.016418457);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.019042969, -0.01625061, -0.0044784546, 0.0046043396, -0.006095886, -0.11999512, -0.003068924, -0.0029830933, -0.0076179504, 5.9604645e-08, 0.0044670105, 0.036834717, -0.0040626526, -0.0076179504, 0.003068924, 0.08947754);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.022857666, 0.028442383, -0.0014915466, 5.9604645e-08, -0.026428223, 0.030471802, -0.0030708313, -0.0014915466, 0.011421204, 5.9604645e-08, 0.037322998, -0.04449463, 0.0020313263, 0.0019035339, -0.029174805, -0.011924744);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(0.019058228, 0.0020332336, 0.023864746, 0.0030670166, -0.0101623535, 0.005718231, 0.009208679, 0.0014925003, -0.022857666, 0.0020313263, 0.007461548, 5.9604645e-08, -0.0020313263, 0.0038108826, -0.006137848, -0.002981186);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(-0.041900635, 0.012184143, -0.07458496, 0.0076789856, 0.03253174, -0.070495605, 0.013809204, -0.010444641, 0.019042969, 0.0040664673, -0.011940002, 0.007675171, 0.024383545, -0.0076179504, 0.0107421875, -0.023864746);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.015235901, -0.0040626526, 0.023864746, 0.0030708313, -0.0020313263, -0.009529114, 0.003068924, 0.0014915466, -0.0057144165, 0.0040626526, -0.0059661865, 5.9604645e-08, -0.006095886, -0.0038089752, 0.0107421875, -0.034301758);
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
						w = real4x4(-0.0076179504, 0.04876709, 5.9604645e-08, -0.0030708313, 0.0040626526, 0.039978027, 0.0015354156, -0.016403198, -0.019058228, -0.01828003, -0.0029830933, -0.038391113, -0.006099701, 0.038085938, 0.004600525, -0.020889282);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.040008545, -0.06298828, -0.020874023, -0.024551392, 0.038604736, 0.053344727, -0.0138168335, 0.052215576, 0.019042969, -0.022354126, 0.0029830933, 0.036834717, -0.01625061, -0.020950317, -0.001534462, -0.037261963);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.057128906, -0.01625061, -0.050689697, -0.0061454773, 0.058929443, -0.026657104, -0.015350342, -0.00894928, -0.03427124, 0.0040626526, -0.13427734, 0.04296875, -0.012191772, 0.0019044876, 0.113586426, 0.007457733);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.015235901, 0.028411865, 0.011924744, 0.0046043396, 0.008125305, 0.01713562, 0.0046081543, 0.00447464, 0.013336182, -0.0040626526, 0.002981186, 5.9604645e-08, -0.024383545, 0.013328552, 5.9604645e-08, 0.0029830933);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(-0.10095215, -0.15234375, 0.02835083, 0.01689148, 0.11578369, -0.047576904, -0.04449463, 0.016403198, 0.020950317, -0.022338867, -0.080566406, -0.03378296, 0.006095886, 0.0019044876, 0.072143555, 0.014923096);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(5.9604645e-08, 0.006095886, 0.0044784546, -0.0030708313, -0.010154724, 5.9604645e-08, 0.015335083, -0.005962372, -0.0038108826, 5.9604645e-08, -0.029800415, -0.07672119, -0.0020313263, 0.009521484, 0.038360596, -0.050720215);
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
						w = real4x4(0.0038089752, 0.0020313263, 0.0014915466, -0.01687622, 5.9604645e-08, -0.0057144165, 0.0061416626, -0.00447464, -0.0019044876, 0.038604736, 5.9604645e-08, -0.0015335083, -0.008125305, -0.005710602, -0.003068924, 5.9604645e-08);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.017150879, 0.014213562, -0.026855469, 0.04296875, -0.020324707, -0.0076141357, -0.021484375, -0.017913818, 0.017150879, -0.01625061, 0.0029830933, -0.010726929, 0.0345459, -0.013328552, -0.0107421875, 0.00447464);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.013328552, -0.0040626526, 0.113342285, -0.006137848, -0.024368286, 0.0019035339, 0.07366943, 0.0029830933, 0.041900635, 0.0040626526, 0.026855469, -0.0107421875, 0.03250122, 5.9604645e-08, -0.0107421875, 0.007457733);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(0.0019044876, -0.010154724, -0.0029830933, -0.015357971, -0.0020313263, -0.0057144165, 0.009208679, 0.002981186, -0.005710602, 0.0345459, -0.00447464, 5.9604645e-08, 0.0040626526, -0.011421204, 5.9604645e-08, 0.0029830933);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.0076179504, 0.012191772, -0.0029830933, -0.18261719, -0.01625061, 0.015235901, 0.003068924, 0.03729248, 5.9604645e-08, 0.060943604, 0.0059661865, 0.0015354156, 0.012191772, 0.005710602, -0.009208679, -0.0044784546);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.0019044876, -0.0101623535, -0.0014925003, 0.0184021, 0.0020313263, -0.0038089752, 0.003068924, 0.00894928, 0.0019054413, -0.018295288, 0.0059661865, -0.006137848, -0.0020332336, -0.0076179504, -0.015350342, 0.011932373);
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
						w = real4x4(0.051452637, 5.9604645e-08, -0.007457733, 0.007675171, 0.01626587, -0.0038089752, -0.0107421875, 0.007457733, 0.024780273, -0.008125305, -0.031311035, 0.0046043396, 0.0020332336, -0.01713562, -0.007671356, -0.0059661865);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.22668457, -0.010154724, 0.031311035, -0.036834717, 0.038604736, 0.0076293945, 0.007675171, 0.01789856, -0.040008545, -0.022323608, 0.031311035, -0.0138168335, 0.004058838, 0.047607422, 0.0107421875, 0.02230835);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.03048706, -0.0020313263, 0.0014915466, -0.010749817, -0.0020332336, 5.9604645e-08, -0.013809204, -0.025344849, 0.0057144165, -0.012199402, -0.007457733, -0.003068924, 0.0020313263, -0.0057144165, 5.9604645e-08, -0.0014915466);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(-0.0038089752, 0.002029419, -0.01789856, 0.006137848, 5.9604645e-08, 0.0038089752, -0.018417358, -0.0029830933, -0.0019035339, 5.9604645e-08, 0.014907837, 0.0046043396, -0.0101623535, -0.009521484, 0.006137848, 0.0059661865);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.057128906, -0.0060920715, 0.11187744, -0.009208679, 0.008125305, 0.015235901, 0.049102783, -0.0014915466, 0.15429688, 0.0020313263, -0.00447464, -0.007671356, 0.08129883, 0.020950317, -0.018417358, 0.020889282);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(-0.0019044876, 5.9604645e-08, 0.020874023, 0.0030708313, 5.9604645e-08, 0.0019044876, 0.026107788, 0.0014915466, -0.022857666, -0.0040626526, 0.01939392, -0.001534462, -0.012176514, -0.0076141357, -0.004600525, 5.9604645e-08);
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
						w = real4x4(0.001906395, -0.054870605, 0.01789856, -0.001534462, 5.9604645e-08, 0.059051514, 0.007671356, -0.0014915466, -0.038116455, -0.0040626526, 0.00447464, -0.0046043396, 0.012191772, -0.0076179504, 0.006137848, -0.0014915466);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.01713562, -0.07922363, 0.11932373, 0.0859375, 0.01828003, 0.078063965, 0.10437012, -0.00894928, -0.09710693, 0.07312012, 0.0029830933, -0.11816406, -0.1239624, -0.020950317, -0.0030670166, 0.14025879);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.007621765, 5.9604645e-08, -0.020874023, -0.02607727, 0.006095886, 0.0057144165, 0.009208679, -0.049224854, 0.0038089752, -0.010154724, 0.00447464, -0.027633667, 0.010154724, -0.005710602, 0.012275696, 0.011940002);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(0.013336182, 0.01828003, 0.007457733, -0.01687622, 0.022384644, 0.007621765, -0.004600525, -0.023849487, 0.0019044876, 0.008125305, -0.0014915466, 0.0015335083, 0.0040626526, 0.051452637, -0.02760315, 0.0074539185);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.047607422, 0.03250122, -0.02835083, -0.06750488, -0.24182129, -0.013336182, 0.053710938, -0.17749023, -0.038116455, 0.093444824, -0.0074539185, 0.04449463, 0.046691895, 0.12756348, 0.06750488, -0.014907837);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(-0.007621765, -0.0040626526, -0.0014915466, 0.007671356, 0.012191772, 0.0076179504, 0.003068924, 0.02684021, 0.0038070679, -0.010154724, -0.007457733, -0.0015354156, -0.0040664673, -0.019042969, 0.02609253, 0.007457733);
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
						w = real4x4(5.9604645e-08, -0.010154724, 5.9604645e-08, -0.0030708313, 5.9604645e-08, -0.0057144165, 0.006137848, 0.0014915466, 0.0076179504, -0.006099701, 5.9604645e-08, 0.0107421875, -0.014198303, 0.0019025803, 0.001534462, -0.0029850006);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.0019044876, 0.020309448, -0.00447464, -0.021484375, -0.008132935, -0.0019035339, 0.01687622, 0.014907837, -0.0038108826, -0.01625061, 0.007457733, -0.018417358, -0.008125305, 0.015235901, -0.007671356, 0.0014915466);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.0019044876, -0.0040664673, -0.0029830933, 5.9604645e-08, 0.0020313263, -0.0057144165, -0.027633667, -0.00447464, 0.011421204, 5.9604645e-08, -0.007457733, 0.019958496, 0.0101623535, -0.0076179504, 0.007671356, -0.011932373);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						real4 x0_1 = widen(in0.zw);
						real4 x1_1 = widen(in1.zw);
						real4 x2_1 = widen(in2.zw);
						w = real4x4(5.9604645e-08, -0.03250122, -0.002981186, -0.023025513, 0.020324707, -0.03427124, 0.0046043396, -0.008956909, 5.9604645e-08, 0.028427124, -0.00447464, 0.039886475, 0.0040664673, 0.0019025803, -0.0030708313, 0.01789856);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(-0.022842407, -0.026412964, 0.00447464, -0.0491333, 0.01625061, -0.017150879, -0.009216309, 0.00447464, 0.007621765, 0.04269409, -0.007457733, -0.11047363, -0.006095886, 0.0019044876, 0.021484375, -0.088012695);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.0019044876, 0.0101623535, 5.9604645e-08, 0.018417358, -0.0020275116, 0.0038089752, 0.0, 0.0, -0.0019044876, -0.010154724, 0.00447464, 0.007675171, -0.002029419, -0.0019044876, 0.003068924, 0.0014915466);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					}
				}
				sum0_0 += crossed0_0.yxwz;
			}
			barrier();
			if (thread < 128) {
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
					sum0 = fma(float4(0.0016939163, -0.0020300765, 0.003572791, 0.0027156053), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 1])));
					sum0 = fma(float4(-0.018335035, 0.00595428, -0.0016689409, 0.006144308), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 2])));
					sum0 = fma(float4(-0.03595514, -0.03377281, 0.0082630785, 0.0068910695), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 3])));
					sum0 = fma(float4(0.0028125653, -0.020370126, 0.0005195646, -0.0008273565), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 4])));
					sum0 = fma(float4(0.004155437, 0.005306581, 0.0033425477, 0.0036134692), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 12])));
					sum0 = fma(float4(-0.005000764, -0.000259071, -0.00047935214, -0.008579433), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 13])));
					sum0 = fma(float4(0.0004947526, -0.020138709, -0.019084979, 0.008773895), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 14])));
					sum0 = fma(float4(0.037581075, 0.015045706, -0.10060276, -0.099652834), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 15])));
					sum0 = fma(float4(-0.030572066, 0.017979277, 0.0046788515, -0.024551818), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 16])));
					sum0 = fma(float4(-0.0032503032, -0.013923983, 0.0021806294, 0.00556987), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 24])));
					sum0 = fma(float4(-0.04030542, 0.020364549, -0.030217892, 0.020855071), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 25])));
					sum0 = fma(float4(0.038467683, -0.117284335, 0.012099102, -0.10648508), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 26])));
					sum0 = fma(float4(0.23988725, 0.27960145, 0.25033545, 0.24899793), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 27])));
					sum0 = fma(float4(-0.09515967, 0.00089492893, -0.09923377, 0.020298176), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 28])));
					sum0 = fma(float4(0.014088691, -0.02847033, 0.0065739485, -0.039976828), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 36])));
					sum0 = fma(float4(0.00054450193, -0.0035789728, -0.020253437, -0.0024182736), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 37])));
					sum0 = fma(float4(-0.026071118, 0.012605248, 0.017663296, -0.022807315), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 38])));
					sum0 = fma(float4(-0.1038406, -0.111840114, 0.028291104, 0.033732656), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 39])));
					sum0 = fma(float4(-0.00097138743, -0.033094168, -0.02787187, -0.009439562), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 40])));
					sum0 = fma(float4(0.0006718392, 0.0065311315, -0.0020887796, -0.0043373704), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 48])));
					sum0 = fma(float4(0.004112806, 0.0006476173, 0.0062156287, 0.0015700688), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 49])));
					sum0 = fma(float4(-0.0009086781, 0.0010521808, -0.016008126, 0.0041326997), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 50])));
					sum0 = fma(float4(0.011394226, 0.013748889, -0.032668892, -0.033525817), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 51])));
					sum0 = fma(float4(0.002114093, 0.0015750941, 0.0007349256, -0.017942782), x, sum0);
					x = float4(widen(uvec2(source_tile[corner + 52])));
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
