// Model: small (2x, luma)
// Author: the upshade authors
// Licence: MIT
// Compiled by upshade 0.2.0 with --math fp16 --gpu any --shared-memory 16 --target webgpu
//
// Trained on generated drawings and on: Pepper&Carrot by David Revoy (CC BY 4.0); photographs by Aitzol Berasategi, Trevor "Freespace", Abhishek Mudgal and Jakub Mede (CC BY 4.0) and Clemens Engelhardt (CC0); art by Deji, Mugenjohncel and the Ren'Py authors (MIT) and by Asmo Arael for GDQuest (MIT); Budgie backgrounds, libjxl test data and the GB82 image set (CC0); the Open Clip Art Library (public domain). Training: models/train.py teacher --pictures DIR --hold-out 4 --drawings 300 --steps 30000 && models/train.py small --pictures DIR --hold-out 4 --drawings 300 --steps 124526
// Pass 5 of 5

alias real4 = vec4f;
alias real4x4 = mat4x4f;
fn widen_swapped(words: vec2u) -> real4 { return widen(words).yxwz; }
fn real_for_half(v: real4) -> real4 { return float_for_half(v); }

alias int = i32;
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

// A workgroup keeps 16x16 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 18x18 pixels, whose border goes stale as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
var<workgroup> tile: array<vec4u, 666>;
fn cell(i: i32) -> vec4u { return tile[i]; }
fn set_cell(i: i32, value: vec4u) { tile[i] = value; }
fn cell_at(offset: vec2i) -> i32 { return (offset.x + 1) * 37 + (offset.y + 1) * 2; }

// Whatever a picture has done to the network, no NaN or infinity leaves it: nothing above 8192 does.
fn half_at(i: i32, channel: i32) -> f32 {
	let bits = tile[i + (channel >> 3)][(channel >> 1) & 3] >> u32((channel & 1) * 16);
	return unpack2x16float((bits & 0x8000u) | min(bits & 0x7FFFu, 0x7000u)).x;
}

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

// Column d of w weighs input (output ^ d): a broadcast would halve the rate on some GPUs.
fn mac(sum: real4, w: real4x4, v: real4, swapped: real4) -> real4 {
	return fma(w[3], swapped.zwxy, fma(w[2], v.zwxy, fma(w[1], swapped, fma(w[0], v, sum))));
}
// With two sums, the odd columns go into a second one, whose pairs of outputs are swapped.
fn mac2(sum: real4, a: real4, b: real4, v: real4) -> real4 { return fma(b, v.zwxy, fma(a, v, sum)); }

@group(0) @binding(4) var enlarged: texture_storage_2d<rgba16float, write>;
// Colour is enlarged smoothly, and then given the network's luma.
fn write_pixel(in_band: vec2i, value: f32) {
	let at = in_band + vec2i(0, band.top * 2);
	if (at.y < band.keep_from * 2 || at.y >= band.keep_to * 2) { return; }
	let rgb = sample_source((vec2f(in_band) + 0.5) / 2.0);
	textureStore(enlarged, at, vec4f(rgb.rgb + (value - dot(rgb.rgb, float3(0.299, 0.587, 0.114))), rgb.a));
}
@group(0) @binding(5) var<storage, read> planes_3: array<vec2u>;
fn read_3(plane: i32, pixel: vec2i, size: vec2i) -> vec2u {
	return planes_3[(plane * size.y + pixel.y) * size.x + pixel.x];
}

@compute @workgroup_size(128)
fn main(@builtin(local_invocation_index) index: u32, @builtin(workgroup_id) workgroup_index: vec3u) {
	let thread = i32(index);
	let size = band.size;
	let origin = ivec2(workgroup_index.xy) * ivec2(16, 16);

	// layers[10]: 3x3 convolution, 16 to 4 channels, in fp16
	// Load layers[8] into the tile.
	for (var n = 0; n < 3; n++) {
		let i = min(thread + n * 128, 323);
		let square = i >> 2;
		let offset = ivec2(remainder(square, 9), quotient(square, 9)) * 2 + (ivec2(i, i >> 1) & ivec2(1)) - 1;
		let pixel = origin + offset;
		let nearest = clamp(pixel, ivec2(0), size - 1);
		set_cell(cell_at(offset), uvec4(read_3(2 * 0, nearest, size), read_3(2 * 0 + 1, nearest, size)));
		set_cell(cell_at(offset) + 1, uvec4(read_3(2 * 1, nearest, size), read_3(2 * 1 + 1, nearest, size)));
	}
	{
		// A thread computes 1x2 pixels of 4 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		let team = thread >> 4;
		let group = team >> 3;
		let offset = ivec2(thread & 15, (team & 7) * 2);
		let corner = cell_at(offset - 1);
		var sum0_0: real4 = real4(0);
		var sum1_0: real4 = real4(0);
		{
			var crossed0_0: real4 = real4(0);
			var crossed1_0: real4 = real4(0);
			workgroupBarrier();
			if (thread < 128) {
				{
					// Column 0 of the kernel, over input channels 0 to 7.
					let top = corner;
					let in0 = cell(top);
					let in1 = cell(top + 2);
					let in2 = cell(top + 4);
					let in3 = cell(top + 6);
					var w: real4x4;
					let x0_0 = widen(in0.xy);
					let x1_0 = widen(in1.xy);
					let x2_0 = widen(in2.xy);
					let x3_0 = widen(in3.xy);
					w = real4x4(-0.0038089752, 0.0020313263, -0.0014915466, 5.9604645e-08, 5.9604645e-08, 0.013328552, -0.003068924, 5.9604645e-08, 0.0038089752, 0.006095886, 0.0029830933, 0.006137848, -0.0040626526, -0.0076179504, -0.003068924, -0.016403198);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(0.019042969, -0.01625061, -0.00447464, 0.0046043396, -0.006095886, -0.11999512, -0.003068924, -0.0029830933, -0.0076179504, 5.9604645e-08, 0.00447464, 0.036834717, -0.0040626526, -0.0076179504, 0.003068924, 0.08947754);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(0.022857666, 0.028442383, -0.0014915466, 5.9604645e-08, -0.026412964, 0.030471802, -0.003068924, -0.0014915466, 0.011428833, 5.9604645e-08, 0.03729248, -0.04449463, 0.0020313263, 0.0019044876, -0.029159546, -0.011932373);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					let x0_1 = widen(in0.zw);
					let x1_1 = widen(in1.zw);
					let x2_1 = widen(in2.zw);
					let x3_1 = widen(in3.zw);
					w = real4x4(0.019042969, 0.0020313263, 0.023864746, 0.003068924, -0.0101623535, 0.0057144165, 0.009208679, 0.0014915466, -0.022857666, 0.0020313263, 0.007457733, 5.9604645e-08, -0.0020313263, 0.0038089752, -0.006137848, -0.0029830933);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(-0.041900635, 0.012191772, -0.07458496, 0.007675171, 0.03250122, -0.070495605, 0.013809204, -0.010444641, 0.019042969, 0.0040626526, -0.011932373, 0.007675171, 0.024383545, -0.0076179504, 0.0107421875, -0.023864746);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(0.015235901, -0.0040626526, 0.023864746, 0.003068924, -0.0020313263, -0.009521484, 0.003068924, 0.0014915466, -0.0057144165, 0.0040626526, -0.0059661865, 5.9604645e-08, -0.006095886, -0.0038089752, 0.0107421875, -0.034301758);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
				}
				{
					// Column 1 of the kernel, over input channels 0 to 7.
					let top = corner + 37;
					let in0 = cell(top);
					let in1 = cell(top + 2);
					let in2 = cell(top + 4);
					let in3 = cell(top + 6);
					var w: real4x4;
					let x0_0 = widen(in0.xy);
					let x1_0 = widen(in1.xy);
					let x2_0 = widen(in2.xy);
					let x3_0 = widen(in3.xy);
					w = real4x4(-0.0076179504, 0.04876709, 5.9604645e-08, -0.003068924, 0.0040626526, 0.040008545, 0.001534462, -0.016403198, -0.019042969, -0.01828003, -0.0029830933, -0.038360596, -0.006095886, 0.038085938, 0.0046043396, -0.020874023);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(-0.040008545, -0.06298828, -0.020874023, -0.024551392, 0.038604736, 0.05331421, -0.013809204, 0.052215576, 0.019042969, -0.022354126, 0.0029830933, 0.036834717, -0.01625061, -0.020950317, -0.001534462, -0.03729248);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(-0.057128906, -0.01625061, -0.050720215, -0.006137848, 0.058929443, -0.026657104, -0.015350342, -0.00894928, -0.03427124, 0.0040626526, -0.13427734, 0.04296875, -0.012191772, 0.0019044876, 0.113586426, 0.007457733);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					let x0_1 = widen(in0.zw);
					let x1_1 = widen(in1.zw);
					let x2_1 = widen(in2.zw);
					let x3_1 = widen(in3.zw);
					w = real4x4(-0.015235901, 0.028442383, 0.011932373, 0.0046043396, 0.008125305, 0.01713562, 0.0046043396, 0.00447464, 0.013328552, -0.0040626526, 0.0029830933, 5.9604645e-08, -0.024383545, 0.013328552, 5.9604645e-08, 0.0029830933);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(-0.10095215, -0.15234375, 0.028335571, 0.01687622, 0.11578369, -0.047607422, -0.04449463, 0.016403198, 0.020950317, -0.022354126, -0.080566406, -0.03375244, 0.006095886, 0.0019044876, 0.072143555, 0.014915466);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(5.9604645e-08, 0.006095886, 0.00447464, -0.003068924, -0.0101623535, 5.9604645e-08, 0.015350342, -0.0059661865, -0.0038089752, 5.9604645e-08, -0.029830933, -0.07672119, -0.0020313263, 0.009521484, 0.038360596, -0.050720215);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
				}
				{
					// Column 2 of the kernel, over input channels 0 to 7.
					let top = corner + 74;
					let in0 = cell(top);
					let in1 = cell(top + 2);
					let in2 = cell(top + 4);
					let in3 = cell(top + 6);
					var w: real4x4;
					let x0_0 = widen(in0.xy);
					let x1_0 = widen(in1.xy);
					let x2_0 = widen(in2.xy);
					let x3_0 = widen(in3.xy);
					w = real4x4(0.0038089752, 0.0020313263, 0.0014915466, -0.01687622, 5.9604645e-08, -0.0057144165, 0.006137848, -0.00447464, -0.0019044876, 0.038604736, 5.9604645e-08, -0.001534462, -0.008125305, -0.0057144165, -0.003068924, 5.9604645e-08);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(0.01713562, 0.014221191, -0.02684021, 0.04296875, -0.020324707, -0.0076179504, -0.021484375, -0.01789856, 0.01713562, -0.01625061, 0.0029830933, -0.0107421875, 0.0345459, -0.013328552, -0.0107421875, 0.00447464);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(0.013328552, -0.0040626526, 0.113342285, -0.006137848, -0.024383545, 0.0019044876, 0.07366943, 0.0029830933, 0.041900635, 0.0040626526, 0.02684021, -0.0107421875, 0.03250122, 5.9604645e-08, -0.0107421875, 0.007457733);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					let x0_1 = widen(in0.zw);
					let x1_1 = widen(in1.zw);
					let x2_1 = widen(in2.zw);
					let x3_1 = widen(in3.zw);
					w = real4x4(0.0019044876, -0.0101623535, -0.0029830933, -0.015350342, -0.0020313263, -0.0057144165, 0.009208679, 0.0029830933, -0.0057144165, 0.0345459, -0.00447464, 5.9604645e-08, 0.0040626526, -0.011428833, 5.9604645e-08, 0.0029830933);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(0.0076179504, 0.012191772, -0.0029830933, -0.18261719, -0.01625061, 0.015235901, 0.003068924, 0.03729248, 5.9604645e-08, 0.060943604, 0.0059661865, 0.001534462, 0.012191772, 0.0057144165, -0.009208679, -0.00447464);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(0.0019044876, -0.0101623535, -0.0014915466, 0.018417358, 0.0020313263, -0.0038089752, 0.003068924, 0.00894928, 0.0019044876, -0.01828003, 0.0059661865, -0.006137848, -0.0020313263, -0.0076179504, -0.015350342, 0.011932373);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
				}
				{
					// Column 0 of the kernel, over input channels 8 to 15.
					let top = corner + 1;
					let in0 = cell(top);
					let in1 = cell(top + 2);
					let in2 = cell(top + 4);
					let in3 = cell(top + 6);
					var w: real4x4;
					let x0_0 = widen(in0.xy);
					let x1_0 = widen(in1.xy);
					let x2_0 = widen(in2.xy);
					let x3_0 = widen(in3.xy);
					w = real4x4(0.05142212, 5.9604645e-08, -0.007457733, 0.007675171, 0.01625061, -0.0038089752, -0.0107421875, 0.007457733, 0.024765015, -0.008125305, -0.031311035, 0.0046043396, 0.0020313263, -0.01713562, -0.007675171, -0.0059661865);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(-0.22668457, -0.0101623535, 0.031311035, -0.036834717, 0.038604736, 0.0076179504, 0.007675171, 0.01789856, -0.040008545, -0.022354126, 0.031311035, -0.013809204, 0.0040626526, 0.047607422, 0.0107421875, 0.022369385);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(0.030471802, -0.0020313263, 0.0014915466, -0.0107421875, -0.0020313263, 5.9604645e-08, -0.013809204, -0.025360107, 0.0057144165, -0.012191772, -0.007457733, -0.003068924, 0.0020313263, -0.0057144165, 5.9604645e-08, -0.0014915466);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					let x0_1 = widen(in0.zw);
					let x1_1 = widen(in1.zw);
					let x2_1 = widen(in2.zw);
					let x3_1 = widen(in3.zw);
					w = real4x4(-0.0038089752, 0.0020313263, -0.01789856, 0.006137848, 5.9604645e-08, 0.0038089752, -0.018417358, -0.0029830933, -0.0019044876, 5.9604645e-08, 0.014915466, 0.0046043396, -0.0101623535, -0.009521484, 0.006137848, 0.0059661865);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(0.057128906, -0.006095886, 0.11187744, -0.009208679, 0.008125305, 0.015235901, 0.049102783, -0.0014915466, 0.15429688, 0.0020313263, -0.00447464, -0.007675171, 0.08129883, 0.020950317, -0.018417358, 0.020874023);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(-0.0019044876, 5.9604645e-08, 0.020874023, 0.003068924, 5.9604645e-08, 0.0019044876, 0.02609253, 0.0014915466, -0.022857666, -0.0040626526, 0.01939392, -0.001534462, -0.012191772, -0.0076179504, -0.0046043396, 5.9604645e-08);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
				}
				{
					// Column 1 of the kernel, over input channels 8 to 15.
					let top = corner + 38;
					let in0 = cell(top);
					let in1 = cell(top + 2);
					let in2 = cell(top + 4);
					let in3 = cell(top + 6);
					var w: real4x4;
					let x0_0 = widen(in0.xy);
					let x1_0 = widen(in1.xy);
					let x2_0 = widen(in2.xy);
					let x3_0 = widen(in3.xy);
					w = real4x4(0.0019044876, -0.054870605, 0.01789856, -0.001534462, 5.9604645e-08, 0.059051514, 0.007675171, -0.0014915466, -0.038085938, -0.0040626526, 0.00447464, -0.0046043396, 0.012191772, -0.0076179504, 0.006137848, -0.0014915466);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(0.01713562, -0.07922363, 0.11932373, 0.0859375, 0.01828003, 0.078063965, 0.10437012, -0.00894928, -0.09710693, 0.07312012, 0.0029830933, -0.11816406, -0.1239624, -0.020950317, -0.003068924, 0.14025879);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(0.0076179504, 5.9604645e-08, -0.020874023, -0.02609253, 0.006095886, 0.0057144165, 0.009208679, -0.049224854, 0.0038089752, -0.0101623535, 0.00447464, -0.027618408, 0.0101623535, -0.0057144165, 0.012275696, 0.011932373);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					let x0_1 = widen(in0.zw);
					let x1_1 = widen(in1.zw);
					let x2_1 = widen(in2.zw);
					let x3_1 = widen(in3.zw);
					w = real4x4(0.013328552, 0.01828003, 0.007457733, -0.01687622, 0.022354126, 0.0076179504, -0.0046043396, -0.023864746, 0.0019044876, 0.008125305, -0.0014915466, 0.001534462, 0.0040626526, 0.05142212, -0.027618408, 0.007457733);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(0.047607422, 0.03250122, -0.028335571, -0.06750488, -0.24182129, -0.013328552, 0.053710938, -0.17749023, -0.038085938, 0.093444824, -0.007457733, 0.04449463, 0.046722412, 0.12756348, 0.06750488, -0.014915466);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(-0.0076179504, -0.0040626526, -0.0014915466, 0.007675171, 0.012191772, 0.0076179504, 0.003068924, 0.02684021, 0.0038089752, -0.0101623535, -0.007457733, -0.001534462, -0.0040626526, -0.019042969, 0.02609253, 0.007457733);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
				}
				{
					// Column 2 of the kernel, over input channels 8 to 15.
					let top = corner + 75;
					let in0 = cell(top);
					let in1 = cell(top + 2);
					let in2 = cell(top + 4);
					let in3 = cell(top + 6);
					var w: real4x4;
					let x0_0 = widen(in0.xy);
					let x1_0 = widen(in1.xy);
					let x2_0 = widen(in2.xy);
					let x3_0 = widen(in3.xy);
					w = real4x4(5.9604645e-08, -0.0101623535, 5.9604645e-08, -0.003068924, 5.9604645e-08, -0.0057144165, 0.006137848, 0.0014915466, 0.0076179504, -0.006095886, 5.9604645e-08, 0.0107421875, -0.014221191, 0.0019044876, 0.001534462, -0.0029830933);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(0.0019044876, 0.020324707, -0.00447464, -0.021484375, -0.008125305, -0.0019044876, 0.01687622, 0.014915466, -0.0038089752, -0.01625061, 0.007457733, -0.018417358, -0.008125305, 0.015235901, -0.007675171, 0.0014915466);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(-0.0019044876, -0.0040626526, -0.0029830933, 5.9604645e-08, 0.0020313263, -0.0057144165, -0.027618408, -0.00447464, 0.011428833, 5.9604645e-08, -0.007457733, 0.019958496, 0.0101623535, -0.0076179504, 0.007675171, -0.011932373);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					let x0_1 = widen(in0.zw);
					let x1_1 = widen(in1.zw);
					let x2_1 = widen(in2.zw);
					let x3_1 = widen(in3.zw);
					w = real4x4(5.9604645e-08, -0.03250122, -0.0029830933, -0.023025513, 0.020324707, -0.03427124, 0.0046043396, -0.00894928, 5.9604645e-08, 0.028442383, -0.00447464, 0.039916992, 0.0040626526, 0.0019044876, -0.003068924, 0.01789856);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(-0.022857666, -0.026412964, 0.00447464, -0.049102783, 0.01625061, -0.01713562, -0.009208679, 0.00447464, 0.0076179504, 0.042663574, -0.007457733, -0.11047363, -0.006095886, 0.0019044876, 0.021484375, -0.088012695);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(0.0019044876, 0.0101623535, 5.9604645e-08, 0.018417358, -0.0020313263, 0.0038089752, 0.0, 0.0, -0.0019044876, -0.0101623535, 0.00447464, 0.007675171, -0.0020313263, -0.0019044876, 0.003068924, 0.0014915466);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_1);
				}
			}
			sum0_0 += crossed0_0.yxwz;
			sum1_0 += crossed1_0.yxwz;
		}
		workgroupBarrier();
		if (thread < 128) {
			// Bias and activation, and back into the tile.
			let constant0_0 = real4(0.0, 0.0, 0.0, 0.0);
			let top = cell_at(offset) + group * 1;
			var y0_0: real4 = real4(sum0_0);
			y0_0 = y0_0 + constant0_0;
			set_cell(top, uvec4(narrow(real_for_half(y0_0)), uvec2(0u)));
			var y1_0: real4 = real4(sum1_0);
			y1_0 = y1_0 + constant0_0;
			set_cell(top + 2, uvec4(narrow(real_for_half(y1_0)), uvec2(0u)));
		}
	}

	// Pixel shuffle: a thread writes one phase of some pixels
	workgroupBarrier();
	let phase = thread & 3;
	let place = thread >> 2;
	let within = ivec2(phase & 1, phase >> 1);
	let first = ivec2(place & 15, place >> 4);
	let end = min(size - origin, ivec2(16, 16));
	if (place < 32) {
		for (var m = 0; m < 1; m++) {
			for (var n = 0; n < 8; n++) {
				let wanted = first + ivec2(m * 16, n * 2);
				let offset = min(wanted, end - 1);
				let block = origin + offset;
				let at = block * 2 + within;
				var value: float = float(half_at(cell_at(offset), phase));
				value += source_between(float2(block) + (float2(within) + 0.5) * 0.5);
				if (wanted.x < end.x && wanted.y < end.y) { write_pixel(at, value); }
			}
		}
	}
}
