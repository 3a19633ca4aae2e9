// Model: small (2x, luma)
// Author: the upshade authors
// Licence: MIT
// Compiled by upshade 0.3.0 with --math fp16 --gpu any --shared-memory 16 --target webgpu
// The network runs only near detail. A filter enlarges calm areas.
//
// Trained on generated drawings and on: Pepper&Carrot by David Revoy (CC BY 4.0); photographs by Aitzol Berasategi, Trevor "Freespace", Abhishek Mudgal and Jakub Mede (CC BY 4.0) and Clemens Engelhardt (CC0); art by Deji, Mugenjohncel and the Ren'Py authors (MIT) and by Asmo Arael for GDQuest (MIT); Budgie backgrounds, libjxl test data and the GB82 image set (CC0); the Open Clip Art Library (public domain). Training: models/train.py teacher --pictures DIR --hold-out 4 --drawings 300 --steps 30000 && models/train.py small --pictures DIR --hold-out 4 --drawings 300 --steps 124526
// Pass 1 of 7

alias real4 = vec4f;
alias real4x4 = mat4x4f;
fn widen_swapped(words: vec2u) -> real4 { return widen(words).yxwz; }
fn real_for_half(v: real4) -> real4 { return float_for_half(v); }

alias int = i32;
alias uint = u32;
alias float = f32;
alias ivec2 = vec2i;
alias ivec4 = vec4i;
alias uvec2 = vec2u;
alias uvec4 = vec4u;
alias float2 = vec2f;
alias float3 = vec3f;
alias float4 = vec4f;

// Rows top to top + size.y of the picture, of which keep_from to keep_to are written.
struct Band { size: vec2i, top: i32, keep_from: i32, keep_to: i32 }
@group(0) @binding(0) var<uniform> band: Band;

fn widen(words: vec2u) -> real4 { return real4(vec4f(unpack2x16float(words.x), unpack2x16float(words.y))); }
fn narrow(v: real4) -> vec2u { return vec2u(pack2x16float(vec2f(v.xy)), pack2x16float(vec2f(v.zw))); }
// GPUs may cut off what a float has beyond a half's precision, and that adds up over the layers.
fn float_for_half(v: vec4f) -> vec4f { return bitcast<vec4f>((bitcast<vec4u>(v) + 0x1000u) & vec4u(0xFFFFE000u)); }
fn inside(pixel: vec2i) -> bool { return all(pixel >= vec2i(0)) && all(pixel < band.size); }
// Signed / and % take a dozen instructions. These are exact for the small counts within a tile.
fn quotient(i: i32, n: i32) -> i32 { return (i * ((1 << 22) / n + 1)) >> 22; }
fn remainder(i: i32, n: i32) -> i32 { return i - quotient(i, n) * n; }

// Four pixels each: of the picture, then their squared contrasts, and then sums of those.
var<workgroup> fours: array<vec4f, 1020>;
fn four_at(i: i32) -> vec4f { return fours[i]; }
fn set_four(i: i32, value: vec4f) { fours[i] = value; }

fn in_range(v: vec4f) -> vec4f { return v; }
@group(0) @binding(1) var picture: texture_2d<f32>;
@group(0) @binding(2) var bilinear: sampler;
// Bilinear by hand: some texture units filter 8-bit pictures with 8-bit precision.
fn sample_source(at: vec2f) -> vec4f {
	let texel = at + vec2f(-0.5, f32(band.top) - 0.5);
	let corner = (floor(texel) + 1.0) / vec2f(textureDimensions(picture));
	let f = fract(texel);
	let weights = vec4f(1.0 - f.x, f.x, f.x, 1.0 - f.x) * vec4f(f.y, f.y, 1.0 - f.y, 1.0 - f.y);
	return weights * mat4x4f(in_range(textureGather(0, picture, bilinear, corner)), in_range(textureGather(1, picture, bilinear, corner)),
		in_range(textureGather(2, picture, bilinear, corner)), in_range(textureGather(3, picture, bilinear, corner)));
}
fn source_between(at: vec2f) -> float {
	let rgb = sample_source(at);
	return dot(rgb.rgb, float3(0.299, 0.587, 0.114));
}
fn source(pixel: vec2i) -> float {
	let rgb = in_range(textureLoad(picture, pixel + vec2i(0, band.top), 0));
	return dot(rgb.rgb, float3(0.299, 0.587, 0.114));
}

fn picture_size() -> vec2i { return band.size; }
fn in_picture(at: vec2i) -> bool { return all(at >= vec2i(0)) && all(at < band.size); }

@group(0) @binding(4) var<storage, read_write> planes: array<vec2u>;
fn write_plane(plane: i32, pixel: vec2i, size: vec2i, words: vec2u) {
	planes[(plane * size.y + pixel.y) * size.x + pixel.x] = words;
}

@compute @workgroup_size(224)
fn main(@builtin(local_invocation_index) index: u32, @builtin(workgroup_id) workgroup_index: vec3u) {
	let thread = i32(index);
	let size = band.size;
	let origin = ivec2(workgroup_index.xy) * ivec2(56, 48);
	let place = ivec2(thread & 15, thread >> 4);
	let corner = origin + place * 4;

	// How far each of 4x4 pixels lies from the mean of its 3x3
	var own0: float4 = float4(0.0);
	var own1: float4 = float4(0.0);
	var own2: float4 = float4(0.0);
	var own3: float4 = float4(0.0);
	{
		for (var n = 0; n < 5; n++) {
			let i = min(thread + n * 224, 1019);
			let at = ivec2(remainder(i, 68), quotient(i, 68));
			let top = origin + at * ivec2(1, 4) - 5;
			set_four(at.y * 68 + (at.x & 3) * 17 + (at.x >> 2), float4(source(clamp(top + ivec2(0, 0), ivec2(0), size - 1)), source(clamp(top + ivec2(0, 1), ivec2(0), size - 1)), source(clamp(top + ivec2(0, 2), ivec2(0), size - 1)), source(clamp(top + ivec2(0, 3), ivec2(0), size - 1))));
		}
		workgroupBarrier();
		let first = place.y * 68 + place.x;
		let p0_0 = four_at(first)[0];
		let p0_1 = four_at(first + 17)[0];
		let p0_2 = four_at(first + 34)[0];
		let p0_3 = four_at(first + 51)[0];
		let p0_4 = four_at(first + 1)[0];
		let p0_5 = four_at(first + 18)[0];
		let three0_0 = p0_0 + p0_1 + p0_2;
		let three0_1 = p0_1 + p0_2 + p0_3;
		let three0_2 = p0_2 + p0_3 + p0_4;
		let three0_3 = p0_3 + p0_4 + p0_5;
		let p1_0 = four_at(first)[1];
		let p1_1 = four_at(first + 17)[1];
		let p1_2 = four_at(first + 34)[1];
		let p1_3 = four_at(first + 51)[1];
		let p1_4 = four_at(first + 1)[1];
		let p1_5 = four_at(first + 18)[1];
		let three1_0 = p1_0 + p1_1 + p1_2;
		let three1_1 = p1_1 + p1_2 + p1_3;
		let three1_2 = p1_2 + p1_3 + p1_4;
		let three1_3 = p1_3 + p1_4 + p1_5;
		let p2_0 = four_at(first)[2];
		let p2_1 = four_at(first + 17)[2];
		let p2_2 = four_at(first + 34)[2];
		let p2_3 = four_at(first + 51)[2];
		let p2_4 = four_at(first + 1)[2];
		let p2_5 = four_at(first + 18)[2];
		let three2_0 = p2_0 + p2_1 + p2_2;
		let three2_1 = p2_1 + p2_2 + p2_3;
		let three2_2 = p2_2 + p2_3 + p2_4;
		let three2_3 = p2_3 + p2_4 + p2_5;
		let contrast0_0 = p1_1 - (three0_0 + three1_0 + three2_0) * 0.11111111;
		let contrast0_1 = p1_2 - (three0_1 + three1_1 + three2_1) * 0.11111111;
		let contrast0_2 = p1_3 - (three0_2 + three1_2 + three2_2) * 0.11111111;
		let contrast0_3 = p1_4 - (three0_3 + three1_3 + three2_3) * 0.11111111;
		let p3_0 = four_at(first)[3];
		let p3_1 = four_at(first + 17)[3];
		let p3_2 = four_at(first + 34)[3];
		let p3_3 = four_at(first + 51)[3];
		let p3_4 = four_at(first + 1)[3];
		let p3_5 = four_at(first + 18)[3];
		let three3_0 = p3_0 + p3_1 + p3_2;
		let three3_1 = p3_1 + p3_2 + p3_3;
		let three3_2 = p3_2 + p3_3 + p3_4;
		let three3_3 = p3_3 + p3_4 + p3_5;
		let contrast1_0 = p2_1 - (three1_0 + three2_0 + three3_0) * 0.11111111;
		let contrast1_1 = p2_2 - (three1_1 + three2_1 + three3_1) * 0.11111111;
		let contrast1_2 = p2_3 - (three1_2 + three2_2 + three3_2) * 0.11111111;
		let contrast1_3 = p2_4 - (three1_3 + three2_3 + three3_3) * 0.11111111;
		let p4_0 = four_at(first + 68)[0];
		let p4_1 = four_at(first + 85)[0];
		let p4_2 = four_at(first + 102)[0];
		let p4_3 = four_at(first + 119)[0];
		let p4_4 = four_at(first + 69)[0];
		let p4_5 = four_at(first + 86)[0];
		let three4_0 = p4_0 + p4_1 + p4_2;
		let three4_1 = p4_1 + p4_2 + p4_3;
		let three4_2 = p4_2 + p4_3 + p4_4;
		let three4_3 = p4_3 + p4_4 + p4_5;
		let contrast2_0 = p3_1 - (three2_0 + three3_0 + three4_0) * 0.11111111;
		let contrast2_1 = p3_2 - (three2_1 + three3_1 + three4_1) * 0.11111111;
		let contrast2_2 = p3_3 - (three2_2 + three3_2 + three4_2) * 0.11111111;
		let contrast2_3 = p3_4 - (three2_3 + three3_3 + three4_3) * 0.11111111;
		let p5_0 = four_at(first + 68)[1];
		let p5_1 = four_at(first + 85)[1];
		let p5_2 = four_at(first + 102)[1];
		let p5_3 = four_at(first + 119)[1];
		let p5_4 = four_at(first + 69)[1];
		let p5_5 = four_at(first + 86)[1];
		let three5_0 = p5_0 + p5_1 + p5_2;
		let three5_1 = p5_1 + p5_2 + p5_3;
		let three5_2 = p5_2 + p5_3 + p5_4;
		let three5_3 = p5_3 + p5_4 + p5_5;
		let contrast3_0 = p4_1 - (three3_0 + three4_0 + three5_0) * 0.11111111;
		let contrast3_1 = p4_2 - (three3_1 + three4_1 + three5_1) * 0.11111111;
		let contrast3_2 = p4_3 - (three3_2 + three4_2 + three5_2) * 0.11111111;
		let contrast3_3 = p4_4 - (three3_3 + three4_3 + three5_3) * 0.11111111;
		own0 += float4(contrast0_0 * contrast0_0, contrast0_1 * contrast0_1, contrast0_2 * contrast0_2, contrast0_3 * contrast0_3);
		own1 += float4(contrast1_0 * contrast1_0, contrast1_1 * contrast1_1, contrast1_2 * contrast1_2, contrast1_3 * contrast1_3);
		own2 += float4(contrast2_0 * contrast2_0, contrast2_1 * contrast2_1, contrast2_2 * contrast2_2, contrast2_3 * contrast2_3);
		own3 += float4(contrast3_0 * contrast3_0, contrast3_1 * contrast3_1, contrast3_2 * contrast3_2, contrast3_3 * contrast3_3);
		workgroupBarrier();
	}
	set_four(thread, own0);
	set_four(thread + 224, own1);
	set_four(thread + 448, own2);
	set_four(thread + 672, own3);
	workgroupBarrier();

	// Their squares, summed down and then across, give the network's share
	let top = min(thread, 191);
	let squares0_0 = four_at(top);
	let squares1_0 = four_at(top + 224);
	let squares2_0 = four_at(top + 448);
	let squares3_0 = four_at(top + 672);
	let squares4_0 = four_at(top + 16);
	let squares5_0 = four_at(top + 240);
	let squares6_0 = four_at(top + 464);
	let squares7_0 = four_at(top + 688);
	let squares8_0 = four_at(top + 32);
	let squares9_0 = four_at(top + 256);
	let squares10_0 = four_at(top + 480);
	let squares11_0 = four_at(top + 704);
	let down0_0 = squares0_0 * 0.01 + squares1_0 * 0.03 + squares2_0 * 0.11111111 + squares3_0 * 0.22222222 + squares4_0 * 0.33333334 + squares5_0 * 0.22222222 + squares6_0 * 0.11111111 + squares7_0 * 0.03 + squares8_0 * 0.01;
	let down1_0 = squares1_0 * 0.01 + squares2_0 * 0.03 + squares3_0 * 0.11111111 + squares4_0 * 0.22222222 + squares5_0 * 0.33333334 + squares6_0 * 0.22222222 + squares7_0 * 0.11111111 + squares8_0 * 0.03 + squares9_0 * 0.01;
	let down2_0 = squares2_0 * 0.01 + squares3_0 * 0.03 + squares4_0 * 0.11111111 + squares5_0 * 0.22222222 + squares6_0 * 0.33333334 + squares7_0 * 0.22222222 + squares8_0 * 0.11111111 + squares9_0 * 0.03 + squares10_0 * 0.01;
	let down3_0 = squares3_0 * 0.01 + squares4_0 * 0.03 + squares5_0 * 0.11111111 + squares6_0 * 0.22222222 + squares7_0 * 0.33333334 + squares8_0 * 0.22222222 + squares9_0 * 0.11111111 + squares10_0 * 0.03 + squares11_0 * 0.01;
	workgroupBarrier();
	set_four(thread, down0_0);
	set_four(thread + 224, down1_0);
	set_four(thread + 448, down2_0);
	set_four(thread + 672, down3_0);
	workgroupBarrier();
	if (place.x < 14 && place.y < 12 && inside(corner)) {
		let sums0_0 = four_at(thread);
		let sums0_1 = four_at(thread + 1);
		let sums0_2 = four_at(thread + 2);
		var steps0: float4 = floor((sums0_0 * 0.01 + float4(sums0_0.yzw, sums0_1.x) * 0.03 + float4(sums0_0.zw, sums0_1.xy) * 0.11111111 + float4(sums0_0.w, sums0_1.xyz) * 0.22222222 + sums0_1 * 0.33333334 + float4(sums0_1.yzw, sums0_2.x) * 0.22222222 + float4(sums0_1.zw, sums0_2.xy) * 0.11111111 + float4(sums0_1.w, sums0_2.xyz) * 0.03 + sums0_2 * 0.01) * 220873.03 + -7.695655);
		let sums1_0 = four_at(thread + 224);
		let sums1_1 = four_at(thread + 225);
		let sums1_2 = four_at(thread + 226);
		var steps1: float4 = floor((sums1_0 * 0.01 + float4(sums1_0.yzw, sums1_1.x) * 0.03 + float4(sums1_0.zw, sums1_1.xy) * 0.11111111 + float4(sums1_0.w, sums1_1.xyz) * 0.22222222 + sums1_1 * 0.33333334 + float4(sums1_1.yzw, sums1_2.x) * 0.22222222 + float4(sums1_1.zw, sums1_2.xy) * 0.11111111 + float4(sums1_1.w, sums1_2.xyz) * 0.03 + sums1_2 * 0.01) * 220873.03 + -7.695655);
		let sums2_0 = four_at(thread + 448);
		let sums2_1 = four_at(thread + 449);
		let sums2_2 = four_at(thread + 450);
		var steps2: float4 = floor((sums2_0 * 0.01 + float4(sums2_0.yzw, sums2_1.x) * 0.03 + float4(sums2_0.zw, sums2_1.xy) * 0.11111111 + float4(sums2_0.w, sums2_1.xyz) * 0.22222222 + sums2_1 * 0.33333334 + float4(sums2_1.yzw, sums2_2.x) * 0.22222222 + float4(sums2_1.zw, sums2_2.xy) * 0.11111111 + float4(sums2_1.w, sums2_2.xyz) * 0.03 + sums2_2 * 0.01) * 220873.03 + -7.695655);
		let sums3_0 = four_at(thread + 672);
		let sums3_1 = four_at(thread + 673);
		let sums3_2 = four_at(thread + 674);
		var steps3: float4 = floor((sums3_0 * 0.01 + float4(sums3_0.yzw, sums3_1.x) * 0.03 + float4(sums3_0.zw, sums3_1.xy) * 0.11111111 + float4(sums3_0.w, sums3_1.xyz) * 0.22222222 + sums3_1 * 0.33333334 + float4(sums3_1.yzw, sums3_2.x) * 0.22222222 + float4(sums3_1.zw, sums3_2.xy) * 0.11111111 + float4(sums3_1.w, sums3_2.xyz) * 0.03 + sums3_2 * 0.01) * 220873.03 + -7.695655);
		write_plane(0, ivec2(corner.x >> 2, corner.y >> 2), (size - 1) / ivec2(4, 4) + 1, narrow(float4(dot(clamp(steps0, float4(0.0), float4(7.0)), float4(1.0, 8.0, 64.0, 512.0)), dot(clamp(steps1, float4(0.0), float4(7.0)), float4(1.0, 8.0, 64.0, 512.0)), dot(clamp(steps2, float4(0.0), float4(7.0)), float4(1.0, 8.0, 64.0, 512.0)), dot(clamp(steps3, float4(0.0), float4(7.0)), float4(1.0, 8.0, 64.0, 512.0))) - 2048.0));
	}
}
