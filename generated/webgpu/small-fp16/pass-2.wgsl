// Model: small (2x, luma)
// Author: the upshade authors
// Licence: MIT
// Compiled by upshade 0.3.0 with --math fp16 --gpu any --shared-memory 16 --target webgpu
// The network runs only near detail. A filter enlarges calm areas.
//
// Trained on generated drawings and on: Pepper&Carrot by David Revoy (CC BY 4.0); photographs by Aitzol Berasategi, Trevor "Freespace", Abhishek Mudgal and Jakub Mede (CC BY 4.0) and Clemens Engelhardt (CC0); art by Deji, Mugenjohncel and the Ren'Py authors (MIT) and by Asmo Arael for GDQuest (MIT); Budgie backgrounds, libjxl test data and the GB82 image set (CC0); the Open Clip Art Library (public domain). Training: models/train.py teacher --pictures DIR --hold-out 4 --drawings 300 --steps 30000 && models/train.py small --pictures DIR --hold-out 4 --drawings 300 --steps 124526
// Pass 2 of 7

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
@group(0) @binding(5) var<storage, read> planes_0: array<vec2u>;
fn read_0(plane: i32, pixel: vec2i, size: vec2i) -> vec2u {
	return planes_0[(plane * size.y + pixel.y) * size.x + pixel.x];
}

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) index: u32, @builtin(workgroup_id) workgroup_index: vec3u) {
	let thread = i32(index);
	let size = band.size;
	let origin = ivec2(workgroup_index.xy) * ivec2(512, 16);
	let count = ((size - 1) / ivec2(8, 16) + 1) * ivec2(1, 1);
	for (var n = 0; n < 1; n++) {
		let i = thread + n * 64;
		let index = i / 64;
		let tile = ivec2(workgroup_index.xy) * ivec2(64, 1) + ivec2(i % 64, 0);
		let at = tile * ivec2(1, 1) + ivec2(0, index);
		if (index < 1 && at.x < count.x && at.y < count.y) {
			// The size of the tiles, and how far around them shares count.
			var tiling: ivec4 = ivec4(0);
			if (index == 0) { tiling = ivec4(8, 16, 4, 4); }
			let low = tile * tiling.xy;
			let high = min(low + tiling.xy, size) - 1;
			let first = ivec2(max(low - tiling.zw, ivec2(0)).x >> 2, max(low - tiling.zw, ivec2(0)).y >> 2);
			let last = ivec2(min(high + tiling.zw, size - 1).x >> 2, min(high + tiling.zw, size - 1).y >> 2);
			var found: float2 = float2(256.0, 0.0);
			var next: ivec2 = first;
			while (next.y <= last.y && first.x <= last.x) {
				for (var k = 0; k < 4; k++) {
					let texel = min(next + ivec2(k, 0), last);
					let stored = float4(widen(read_0(0, texel, (size - 1) / ivec2(4, 4) + 1)));
					let rows = uvec4(stored + 2048.0);
					let first_pixel = texel * 4;
					let across = max(max(float(low.x) - (float(first_pixel.x) + float4(0.0, 1.0, 2.0, 3.0)), float(first_pixel.x) + float4(0.0, 1.0, 2.0, 3.0) - float(high.x)), 256.0 - float4(uvec4(((rows[0] | rows[1]) | rows[2]) | rows[3]) & uvec4(7u, 56u, 448u, 3584u)) * 256.0);
					let down = max(max(float(low.y) - (float(first_pixel.y) + float4(0.0, 1.0, 2.0, 3.0)), float(first_pixel.y) + float4(0.0, 1.0, 2.0, 3.0) - float(high.y)), 256.0 - float4(rows) * 256.0);
					found.x = min(found.x, max(min(min(across[0], across[1]), min(across[2], across[3])), min(min(down[0], down[1]), min(down[2], down[3]))));
					let outside = max(low - 3 - first_pixel, first_pixel - high);
					if ((((rows[0] & rows[1]) & rows[2]) & rows[3]) < 4095u && max(outside.x, outside.y) <= 0) { found.y = 1.0; }
				}
				next = select(ivec2(first.x, next.y + 1), next + ivec2(4, 0), next.x + 4 <= last.x);
			}
			write_plane(0, at, count, narrow(float4(found, 0.0, 0.0)));
		}
	}
}
