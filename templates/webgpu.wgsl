The dialect of WebGPU: WGSL, in the sections of mpv.glsl. Aliases let the kernels use GLSL's names.

//# splat
${0}(${1})
//# select
select(${2}, ${1}, ${0})
//# workgroup_index
workgroup_index.xy
//# band_size
band.size
//# let
let ${1} = ${2};
//# var
var ${1}: ${0} = ${2};
//# unset_var
var ${1}: ${0};
//# barrier
workgroupBarrier();
//# loop
for (var ${0} = 0; ${0} < ${1}; ${0}++)
//# rolled_loop
for (var ${0} = 0; ${0} < ${1}; ${0}++)
//# unrolled_loop
for (var ${0} = 0; ${0} < ${1}; ${0}++)

//# while
while (${0})

//# pass
${header}
// ${description}
${definitions}

@compute @workgroup_size(${threads})
fn main(@builtin(local_invocation_index) index: u32, @builtin(workgroup_id) workgroup_index: vec3u) {
	let thread = i32(index);
	let size = ${size};
	let origin = ${origin};
${body}
}

//# fp32
alias real4 = vec4f;
alias real4x4 = mat4x4f;
fn widen_swapped(words: vec2u) -> real4 { return widen(words).yxwz; }
fn real_for_half(v: real4) -> real4 { return float_for_half(v); }

//# fp16
enable f16;
alias real4 = vec4<f16>;
alias real4x4 = mat4x4<f16>;
fn widen_swapped(words: vec2u) -> real4 { return widen((words >> vec2u(16)) | (words << vec2u(16))); }
fn real_for_half(v: real4) -> real4 { return v; }

//# common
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
fn inside(pixel: vec2i) -> bool { return all(pixel >= vec2i(0)) && all(pixel < ${size}); }
// Signed / and % take a dozen instructions. These are exact for the small counts within a tile.
fn quotient(i: i32, n: i32) -> i32 { return (i * ((1 << 22) / n + 1)) >> 22; }
fn remainder(i: i32, n: i32) -> i32 { return i - quotient(i, n) * n; }

//# tile
// A workgroup keeps ${kept_width}x${kept_height} pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of ${tile_width}x${tile_height} pixels, whose border goes stale as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
var<workgroup> tile: array<vec4u, ${tile_length}>;
fn cell(i: i32) -> vec4u { return tile[i]; }
fn set_cell(i: i32, value: vec4u) { tile[i] = value; }
fn cell_at(offset: vec2i) -> i32 { return (offset.x + ${halo}) * ${pitch} + (offset.y + ${halo}) * ${stride}; }

//# half_at
// Whatever a picture has done to the network, no NaN or infinity leaves it: nothing above 8192 does.
fn half_at(i: i32, channel: i32) -> f32 {
	let bits = tile[i + (channel >> 3)][(channel >> 1) & 3] >> u32((channel & 1) * 16);
	return unpack2x16float((bits & 0x8000u) | min(bits & 0x7FFFu, 0x7000u)).x;
}

//# fours
// Four pixels each: of the picture, then their squared contrasts, and then sums of those.
var<workgroup> fours: array<vec4f, ${shared_cells}>;
fn four_at(i: i32) -> vec4f { return fours[i]; }
fn set_four(i: i32, value: vec4f) { fours[i] = value; }

//# source_tile
var<workgroup> source_tile: array<u32, ${source_words}>;

//# clipped
fn in_range(v: vec4f) -> vec4f { return saturate(v); }
//# unclipped
fn in_range(v: vec4f) -> vec4f { return v; }

//# source
${range}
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
fn source_between(at: vec2f) -> ${pixel_type} {
	let rgb = sample_source(at);
	return ${from_rgb};
}
fn source(pixel: vec2i) -> ${pixel_type} {
	let rgb = in_range(textureLoad(picture, pixel + vec2i(0, band.top), 0));
	return ${from_rgb};
}

//# picture_size
fn picture_size() -> vec2i { return band.size; }
fn in_picture(at: vec2i) -> bool { return all(at >= vec2i(0)) && all(at < band.size); }

//# reflect_border
fn extended_source(at: vec2i) -> ${pixel_type} {
	let period = max(2 * band.size - 2, vec2i(1));
	let within = abs(at) % period;
	return source(min(within, period - within));
}

//# edge_border
fn extended_source(at: vec2i) -> ${pixel_type} { return source(clamp(at, vec2i(0), band.size - 1)); }

//# zero_border
fn extended_source(at: vec2i) -> ${pixel_type} { return select(${pixel_type}(0.0), source(at), in_picture(at)); }

//# input
// A pixel of the network is a block of ${unshuffle}x${unshuffle} in the picture, which has a margin of ${margin} blocks.
fn source_channel(channel: i32, pixel: vec2i) -> f32 {
	let colour = channel / (${unshuffle} * ${unshuffle});
	let at = (pixel - ${margin}) * ${unshuffle} + vec2i(channel, channel / ${unshuffle}) % ${unshuffle};
	return select(0.0, vec3f(extended_source(at))[min(colour, 2)], colour < ${colours});
}
fn source_plane(plane: i32, pixel: vec2i) -> vec2u {
	return narrow(real4(float_for_half(vec4f(source_channel(4 * plane, pixel), source_channel(4 * plane + 1, pixel),
		source_channel(4 * plane + 2, pixel), source_channel(4 * plane + 3, pixel)))));
}

//# read_planes
@group(0) @binding(${binding}) var<storage, read> planes_${number}: array<vec2u>;
fn read_${number}(plane: i32, pixel: vec2i, size: vec2i) -> vec2u {
	return planes_${number}[(plane * size.y + pixel.y) * size.x + pixel.x];
}

//# table
@group(0) @binding(3) var<storage, read> table: array<vec4u>;
fn table_cell(i: i32) -> vec4u { return table[i]; }
fn table_bytes(i: i32) -> vec4u { return table[i]; }
fn table_quad(i: i32) -> vec4f { return bitcast<vec4f>(table[i]); }
fn constant_at(i: i32) -> vec4f { return bitcast<vec4f>(cell(i)); }

//# float_products
// Column d of w weighs input (output ^ d): a broadcast would halve the rate on some GPUs.
fn mac(sum: real4, w: real4x4, v: real4, swapped: real4) -> real4 {
	return fma(w[3], swapped.zwxy, fma(w[2], v.zwxy, fma(w[1], swapped, fma(w[0], v, sum))));
}
// With two sums, the odd columns go into a second one, whose pairs of outputs are swapped.
fn mac2(sum: real4, a: real4, b: real4, v: real4) -> real4 { return fma(b, v.zwxy, fma(a, v, sum)); }

//# fp16_block
fn block_at(i: i32) -> real4x4 {
	let a = cell(i);
	let b = cell(i + 1);
	return real4x4(widen(a.xy), widen(a.zw), widen(b.xy), widen(b.zw));
}

//# fp32_block
fn block_at(i: i32) -> real4x4 {
	return real4x4(constant_at(i), constant_at(i + 1), constant_at(i + 2), constant_at(i + 3));
}

//# int8_products
fn mac8(sum: vec4i, w: vec4u, v: u32) -> vec4i {
	return sum + vec4i(dot4I8Packed(v, w.x), dot4I8Packed(v, w.y), dot4I8Packed(v, w.z), dot4I8Packed(v, w.w));
}

//# int8_products_unpacked
fn signed_bytes(word: u32) -> vec4i {
	return (vec4i(bitcast<i32>(word)) << vec4u(24, 16, 8, 0)) >> vec4u(24);
}
fn mac8(sum: vec4i, w: vec4u, v: u32) -> vec4i {
	let x = signed_bytes(v);
	return sum + vec4i(dot(x, signed_bytes(w.x)), dot(x, signed_bytes(w.y)), dot(x, signed_bytes(w.z)), dot(x, signed_bytes(w.w)));
}

//# bytes
// From 0..1. An offset of 1.5 * 2^23 leaves the rounded value in the low bits.
fn to_bytes(v: vec4f) -> u32 {
	let bits = bitcast<vec4u>(v * ${int8_steps}.0 + ${float_rounder}.0);
	return (bits.x & 255u) | ((bits.y & 255u) << 8u) | ((bits.z & 255u) << 16u) | (bits.w << 24u);
}
fn bytes_to_plane(words: vec2u) -> vec2u { return words; }
fn plane_to_bytes(words: vec2u) -> vec2u { return words; }

//# write_luma
@group(0) @binding(4) var enlarged: texture_storage_2d<rgba16float, write>;
// Colour is enlarged smoothly, and then given the network's luma.
fn write_pixel(in_band: vec2i, value: f32) {
	let at = in_band + vec2i(0, band.top * ${scale});
	if (at.y < band.keep_from * ${scale} || at.y >= band.keep_to * ${scale}) { return; }
	let rgb = sample_source((vec2f(in_band) + 0.5) / ${scale}.0);
	textureStore(enlarged, at, vec4f(rgb.rgb + (value - ${from_rgb}), rgb.a));
}

//# write_rgb
@group(0) @binding(4) var enlarged: texture_storage_2d<rgba16float, write>;
fn write_pixel(in_band: vec2i, value: vec3f) {
	let at = in_band + vec2i(0, band.top * ${scale});
	if (at.y < band.keep_from * ${scale} || at.y >= band.keep_to * ${scale}) { return; }
	let alpha = sample_source((vec2f(in_band) + 0.5) / ${scale}.0).a;
	textureStore(enlarged, at, vec4f(${to_rgb}, alpha));
}

//# write_planes
@group(0) @binding(4) var<storage, read_write> planes: array<vec2u>;
fn write_plane(plane: i32, pixel: vec2i, size: vec2i, words: vec2u) {
	planes[(plane * size.y + pixel.y) * size.x + pixel.x] = words;
}
