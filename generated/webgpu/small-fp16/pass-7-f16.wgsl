// Model: small (2x, luma)
// Author: the upshade authors
// Licence: MIT
// Compiled by upshade 0.3.0 with --math fp16 --gpu any --shared-memory 16 --target webgpu
// The network runs only near detail. A filter enlarges calm areas.
//
// Trained on generated drawings and on: Pepper&Carrot by David Revoy (CC BY 4.0); photographs by Aitzol Berasategi, Trevor "Freespace", Abhishek Mudgal and Jakub Mede (CC BY 4.0) and Clemens Engelhardt (CC0); art by Deji, Mugenjohncel and the Ren'Py authors (MIT) and by Asmo Arael for GDQuest (MIT); Budgie backgrounds, libjxl test data and the GB82 image set (CC0); the Open Clip Art Library (public domain). Training: models/train.py teacher --pictures DIR --hold-out 4 --drawings 300 --steps 30000 && models/train.py small --pictures DIR --hold-out 4 --drawings 300 --steps 124526
// Pass 7 of 7

enable f16;
alias real4 = vec4<f16>;
alias real4x4 = mat4x4<f16>;
fn widen_swapped(words: vec2u) -> real4 { return widen((words >> vec2u(16)) | (words << vec2u(16))); }
fn real_for_half(v: real4) -> real4 { return v; }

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

// A workgroup keeps 8x16 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 10x18 pixels, whose border goes stale as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
var<workgroup> tile: array<vec4u, 370>;
fn cell(i: i32) -> vec4u { return tile[i]; }
fn set_cell(i: i32, value: vec4u) { tile[i] = value; }
fn cell_at(offset: vec2i) -> i32 { return (offset.x + 1) * 37 + (offset.y + 1) * 2; }

// Whatever a picture has done to the network, no NaN or infinity leaves it: nothing above 8192 does.
fn half_at(i: i32, channel: i32) -> f32 {
	let bits = tile[i + (channel >> 3)][(channel >> 1) & 3] >> u32((channel & 1) * 16);
	return unpack2x16float((bits & 0x8000u) | min(bits & 0x7FFFu, 0x7000u)).x;
}

var<workgroup> source_tile: array<u32, 240>;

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
@group(0) @binding(5) var<storage, read> planes_1: array<vec2u>;
fn read_1(plane: i32, pixel: vec2i, size: vec2i) -> vec2u {
	return planes_1[(plane * size.y + pixel.y) * size.x + pixel.x];
}
@group(0) @binding(6) var<storage, read> planes_0: array<vec2u>;
fn read_0(plane: i32, pixel: vec2i, size: vec2i) -> vec2u {
	return planes_0[(plane * size.y + pixel.y) * size.x + pixel.x];
}
@group(0) @binding(7) var<storage, read> planes_5: array<vec2u>;
fn read_5(plane: i32, pixel: vec2i, size: vec2i) -> vec2u {
	return planes_5[(plane * size.y + pixel.y) * size.x + pixel.x];
}

@compute @workgroup_size(128)
fn main(@builtin(local_invocation_index) index: u32, @builtin(workgroup_id) workgroup_index: vec3u) {
	let thread = i32(index);
	let size = band.size;
	let origin = ivec2(workgroup_index.xy) * ivec2(8, 16);
	// The network runs only in tiles that are near detail.
	let flags = select(float4(0.0, 1.0, 0.0, 0.0), float4(widen(read_1(0, ivec2(workgroup_index.xy) * ivec2(1, 1) + ivec2(0, 0), ((size - 1) / ivec2(8, 16) + 1) * ivec2(1, 1)))), (((size - 1) / ivec2(8, 16) + 1) * ivec2(1, 1)).x * (((size - 1) / ivec2(8, 16) + 1) * ivec2(1, 1)).y <= size.x * size.y);
	let busy = flags.x <= 0.0;
	let partly_calm = flags.y > 0.0;
	if (busy) {

		// layers[10]: 3x3 convolution, 16 to 4 channels, in fp16
		// Load layers[8] into the tile.
		for (var n = 0; n < 2; n++) {
			let i = min(thread + n * 128, 179);
			let square = i >> 2;
			let offset = ivec2(remainder(square, 5), quotient(square, 5)) * 2 + (ivec2(i, i >> 1) & ivec2(1)) - 1;
			let pixel = origin + offset;
			let nearest = clamp(pixel, ivec2(0), size - 1);
			set_cell(cell_at(offset), uvec4(read_5(2 * 0, nearest, size), read_5(2 * 0 + 1, nearest, size)));
			set_cell(cell_at(offset) + 1, uvec4(read_5(2 * 1, nearest, size), read_5(2 * 1 + 1, nearest, size)));
		}
		{
			// A thread computes 1x1 pixels of 4 channels: sumR_N holds channels 4N to 4N + 3 of row R.
			let team = thread >> 3;
			let group = team >> 4;
			let offset = ivec2(thread & 7, (team & 15) * 1);
			let corner = cell_at(offset - 1);
			var sum0_0: real4 = real4(0);
			{
				var crossed0_0: real4 = real4(0);
				workgroupBarrier();
				if (thread < 128) {
					{
						// Column 0 of the kernel, over input channels 0 to 7.
						let top = corner;
						let in0 = cell(top);
						let in1 = cell(top + 2);
						let in2 = cell(top + 4);
						var w: real4x4;
						let x0_0 = widen(in0.xy);
						let x1_0 = widen(in1.xy);
						let x2_0 = widen(in2.xy);
						w = real4x4(-0.0038108826, 0.0020332336, -0.001490593, 5.9604645e-08, 5.9604645e-08, 0.013328552, -0.003068924, 5.9604645e-08, 0.0038089752, 0.0060920715, 0.0029850006, 0.006134033, -0.0040626526, -0.0076179504, -0.003068924, -0.016418457);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.019042969, -0.01625061, -0.0044784546, 0.0046043396, -0.006095886, -0.11999512, -0.003068924, -0.0029830933, -0.0076179504, 5.9604645e-08, 0.0044670105, 0.036834717, -0.0040626526, -0.0076179504, 0.003068924, 0.08947754);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.022857666, 0.028442383, -0.0014915466, 5.9604645e-08, -0.026428223, 0.030471802, -0.0030708313, -0.0014915466, 0.011421204, 5.9604645e-08, 0.037322998, -0.04449463, 0.0020313263, 0.0019035339, -0.029174805, -0.011924744);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						let x0_1 = widen(in0.zw);
						let x1_1 = widen(in1.zw);
						let x2_1 = widen(in2.zw);
						w = real4x4(0.019058228, 0.0020332336, 0.023864746, 0.0030670166, -0.0101623535, 0.005718231, 0.009208679, 0.0014925003, -0.022857666, 0.0020313263, 0.007461548, 5.9604645e-08, -0.0020313263, 0.0038108826, -0.006137848, -0.002981186);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(-0.041900635, 0.012184143, -0.07458496, 0.0076789856, 0.03253174, -0.070495605, 0.013809204, -0.010444641, 0.019042969, 0.0040664673, -0.011940002, 0.007675171, 0.024383545, -0.0076179504, 0.0107421875, -0.023864746);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.015235901, -0.0040626526, 0.023864746, 0.0030708313, -0.0020313263, -0.009529114, 0.003068924, 0.0014915466, -0.0057144165, 0.0040626526, -0.0059661865, 5.9604645e-08, -0.006095886, -0.0038089752, 0.0107421875, -0.034301758);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					}
					{
						// Column 1 of the kernel, over input channels 0 to 7.
						let top = corner + 37;
						let in0 = cell(top);
						let in1 = cell(top + 2);
						let in2 = cell(top + 4);
						var w: real4x4;
						let x0_0 = widen(in0.xy);
						let x1_0 = widen(in1.xy);
						let x2_0 = widen(in2.xy);
						w = real4x4(-0.0076179504, 0.04876709, 5.9604645e-08, -0.0030708313, 0.0040626526, 0.039978027, 0.0015354156, -0.016403198, -0.019058228, -0.01828003, -0.0029830933, -0.038391113, -0.006099701, 0.038085938, 0.004600525, -0.020889282);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.040008545, -0.06298828, -0.020874023, -0.024551392, 0.038604736, 0.053344727, -0.0138168335, 0.052215576, 0.019042969, -0.022354126, 0.0029830933, 0.036834717, -0.01625061, -0.020950317, -0.001534462, -0.037261963);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.057128906, -0.01625061, -0.050689697, -0.0061454773, 0.058929443, -0.026657104, -0.015350342, -0.00894928, -0.03427124, 0.0040626526, -0.13427734, 0.04296875, -0.012191772, 0.0019044876, 0.113586426, 0.007457733);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						let x0_1 = widen(in0.zw);
						let x1_1 = widen(in1.zw);
						let x2_1 = widen(in2.zw);
						w = real4x4(-0.015235901, 0.028411865, 0.011924744, 0.0046043396, 0.008125305, 0.01713562, 0.0046081543, 0.00447464, 0.013336182, -0.0040626526, 0.002981186, 5.9604645e-08, -0.024383545, 0.013328552, 5.9604645e-08, 0.0029830933);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(-0.10095215, -0.15234375, 0.02835083, 0.01689148, 0.11578369, -0.047576904, -0.04449463, 0.016403198, 0.020950317, -0.022338867, -0.080566406, -0.03378296, 0.006095886, 0.0019044876, 0.072143555, 0.014923096);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(5.9604645e-08, 0.006095886, 0.0044784546, -0.0030708313, -0.010154724, 5.9604645e-08, 0.015335083, -0.005962372, -0.0038108826, 5.9604645e-08, -0.029800415, -0.07672119, -0.0020313263, 0.009521484, 0.038360596, -0.050720215);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					}
					{
						// Column 2 of the kernel, over input channels 0 to 7.
						let top = corner + 74;
						let in0 = cell(top);
						let in1 = cell(top + 2);
						let in2 = cell(top + 4);
						var w: real4x4;
						let x0_0 = widen(in0.xy);
						let x1_0 = widen(in1.xy);
						let x2_0 = widen(in2.xy);
						w = real4x4(0.0038089752, 0.0020313263, 0.0014915466, -0.01687622, 5.9604645e-08, -0.0057144165, 0.0061416626, -0.00447464, -0.0019044876, 0.038604736, 5.9604645e-08, -0.0015335083, -0.008125305, -0.005710602, -0.003068924, 5.9604645e-08);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.017150879, 0.014213562, -0.026855469, 0.04296875, -0.020324707, -0.0076141357, -0.021484375, -0.017913818, 0.017150879, -0.01625061, 0.0029830933, -0.010726929, 0.0345459, -0.013328552, -0.0107421875, 0.00447464);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.013328552, -0.0040626526, 0.113342285, -0.006137848, -0.024368286, 0.0019035339, 0.07366943, 0.0029830933, 0.041900635, 0.0040626526, 0.026855469, -0.0107421875, 0.03250122, 5.9604645e-08, -0.0107421875, 0.007457733);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						let x0_1 = widen(in0.zw);
						let x1_1 = widen(in1.zw);
						let x2_1 = widen(in2.zw);
						w = real4x4(0.0019044876, -0.010154724, -0.0029830933, -0.015357971, -0.0020313263, -0.0057144165, 0.009208679, 0.002981186, -0.005710602, 0.0345459, -0.00447464, 5.9604645e-08, 0.0040626526, -0.011421204, 5.9604645e-08, 0.0029830933);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.0076179504, 0.012191772, -0.0029830933, -0.18261719, -0.01625061, 0.015235901, 0.003068924, 0.03729248, 5.9604645e-08, 0.060943604, 0.0059661865, 0.0015354156, 0.012191772, 0.005710602, -0.009208679, -0.0044784546);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(0.0019044876, -0.0101623535, -0.0014925003, 0.0184021, 0.0020313263, -0.0038089752, 0.003068924, 0.00894928, 0.0019054413, -0.018295288, 0.0059661865, -0.006137848, -0.0020332336, -0.0076179504, -0.015350342, 0.011932373);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					}
					{
						// Column 0 of the kernel, over input channels 8 to 15.
						let top = corner + 1;
						let in0 = cell(top);
						let in1 = cell(top + 2);
						let in2 = cell(top + 4);
						var w: real4x4;
						let x0_0 = widen(in0.xy);
						let x1_0 = widen(in1.xy);
						let x2_0 = widen(in2.xy);
						w = real4x4(0.051452637, 5.9604645e-08, -0.007457733, 0.007675171, 0.01626587, -0.0038089752, -0.0107421875, 0.007457733, 0.024780273, -0.008125305, -0.031311035, 0.0046043396, 0.0020332336, -0.01713562, -0.007671356, -0.0059661865);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(-0.22668457, -0.010154724, 0.031311035, -0.036834717, 0.038604736, 0.0076293945, 0.007675171, 0.01789856, -0.040008545, -0.022323608, 0.031311035, -0.0138168335, 0.004058838, 0.047607422, 0.0107421875, 0.02230835);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.03048706, -0.0020313263, 0.0014915466, -0.010749817, -0.0020332336, 5.9604645e-08, -0.013809204, -0.025344849, 0.0057144165, -0.012199402, -0.007457733, -0.003068924, 0.0020313263, -0.0057144165, 5.9604645e-08, -0.0014915466);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						let x0_1 = widen(in0.zw);
						let x1_1 = widen(in1.zw);
						let x2_1 = widen(in2.zw);
						w = real4x4(-0.0038089752, 0.002029419, -0.01789856, 0.006137848, 5.9604645e-08, 0.0038089752, -0.018417358, -0.0029830933, -0.0019035339, 5.9604645e-08, 0.014907837, 0.0046043396, -0.0101623535, -0.009521484, 0.006137848, 0.0059661865);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.057128906, -0.0060920715, 0.11187744, -0.009208679, 0.008125305, 0.015235901, 0.049102783, -0.0014915466, 0.15429688, 0.0020313263, -0.00447464, -0.007671356, 0.08129883, 0.020950317, -0.018417358, 0.020889282);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(-0.0019044876, 5.9604645e-08, 0.020874023, 0.0030708313, 5.9604645e-08, 0.0019044876, 0.026107788, 0.0014915466, -0.022857666, -0.0040626526, 0.01939392, -0.001534462, -0.012176514, -0.0076141357, -0.004600525, 5.9604645e-08);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					}
					{
						// Column 1 of the kernel, over input channels 8 to 15.
						let top = corner + 38;
						let in0 = cell(top);
						let in1 = cell(top + 2);
						let in2 = cell(top + 4);
						var w: real4x4;
						let x0_0 = widen(in0.xy);
						let x1_0 = widen(in1.xy);
						let x2_0 = widen(in2.xy);
						w = real4x4(0.001906395, -0.054870605, 0.01789856, -0.001534462, 5.9604645e-08, 0.059051514, 0.007671356, -0.0014915466, -0.038116455, -0.0040626526, 0.00447464, -0.0046043396, 0.012191772, -0.0076179504, 0.006137848, -0.0014915466);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.01713562, -0.07922363, 0.11932373, 0.0859375, 0.01828003, 0.078063965, 0.10437012, -0.00894928, -0.09710693, 0.07312012, 0.0029830933, -0.11816406, -0.1239624, -0.020950317, -0.0030670166, 0.14025879);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(0.007621765, 5.9604645e-08, -0.020874023, -0.02607727, 0.006095886, 0.0057144165, 0.009208679, -0.049224854, 0.0038089752, -0.010154724, 0.00447464, -0.027633667, 0.010154724, -0.005710602, 0.012275696, 0.011940002);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						let x0_1 = widen(in0.zw);
						let x1_1 = widen(in1.zw);
						let x2_1 = widen(in2.zw);
						w = real4x4(0.013336182, 0.01828003, 0.007457733, -0.01687622, 0.022384644, 0.007621765, -0.004600525, -0.023849487, 0.0019044876, 0.008125305, -0.0014915466, 0.0015335083, 0.0040626526, 0.051452637, -0.02760315, 0.0074539185);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
						w = real4x4(0.047607422, 0.03250122, -0.02835083, -0.06750488, -0.24182129, -0.013336182, 0.053710938, -0.17749023, -0.038116455, 0.093444824, -0.0074539185, 0.04449463, 0.046691895, 0.12756348, 0.06750488, -0.014907837);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
						w = real4x4(-0.007621765, -0.0040626526, -0.0014915466, 0.007671356, 0.012191772, 0.0076179504, 0.003068924, 0.02684021, 0.0038070679, -0.010154724, -0.007457733, -0.0015354156, -0.0040664673, -0.019042969, 0.02609253, 0.007457733);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_1);
					}
					{
						// Column 2 of the kernel, over input channels 8 to 15.
						let top = corner + 75;
						let in0 = cell(top);
						let in1 = cell(top + 2);
						let in2 = cell(top + 4);
						var w: real4x4;
						let x0_0 = widen(in0.xy);
						let x1_0 = widen(in1.xy);
						let x2_0 = widen(in2.xy);
						w = real4x4(5.9604645e-08, -0.010154724, 5.9604645e-08, -0.0030708313, 5.9604645e-08, -0.0057144165, 0.006137848, 0.0014915466, 0.0076179504, -0.006099701, 5.9604645e-08, 0.0107421875, -0.014198303, 0.0019025803, 0.001534462, -0.0029850006);
						sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
						w = real4x4(0.0019044876, 0.020309448, -0.00447464, -0.021484375, -0.008132935, -0.0019035339, 0.01687622, 0.014907837, -0.0038108826, -0.01625061, 0.007457733, -0.018417358, -0.008125305, 0.015235901, -0.007671356, 0.0014915466);
						sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
						w = real4x4(-0.0019044876, -0.0040664673, -0.0029830933, 5.9604645e-08, 0.0020313263, -0.0057144165, -0.027633667, -0.00447464, 0.011421204, 5.9604645e-08, -0.007457733, 0.019958496, 0.0101623535, -0.0076179504, 0.007671356, -0.011932373);
						sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
						let x0_1 = widen(in0.zw);
						let x1_1 = widen(in1.zw);
						let x2_1 = widen(in2.zw);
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
			workgroupBarrier();
			if (thread < 128) {
				// Bias and activation, and back into the tile.
				let constant0_0 = real4(0.0, 0.0, 0.0, 0.0);
				let top = cell_at(offset) + group * 1;
				var y0_0: real4 = real4(sum0_0);
				y0_0 = y0_0 + constant0_0;
				set_cell(top, uvec4(narrow(real_for_half(y0_0)), uvec2(0u)));
			}
		}
	}

	// blend: the network near detail, and the filter elsewhere
	if (partly_calm) {
		workgroupBarrier();
		// Load the picture.
		for (var n = 0; n < 2; n++) {
			let i = min(thread + n * 128, 239);
			let offset = ivec2(remainder(i, 12), quotient(i, 12)) - 2;
			let pixel = origin + offset;
			var value: float = source(clamp(pixel, ivec2(0), size - 1));
			source_tile[i] = narrow(real4(float_for_half(float4(value)))).x;
		}
		workgroupBarrier();
		for (var n = 0; n < 1; n++) {
			let i = thread + n * 128;
			if (i < 128) {
				let square = i >> 2;
				let offset = ivec2(square & 3, square >> 2) * 2 + (ivec2(i, i >> 1) & ivec2(1));
				let pixel = origin + offset;
				let nearest = clamp(pixel, ivec2(0), size - 1);
				var share: float = float(busy);
				if (busy && partly_calm) {
					let stored = float4(widen(read_0(0, ivec2(nearest.x >> 2, nearest.y >> 2), (size - 1) / ivec2(4, 4) + 1)));
					let shares = uvec4(stored + 2048.0);
					share = min(float((shares[nearest.y & 3] >> (uint(nearest.x & 3) * 3u)) & 7u) * 0.14285858, 1.0);
				}
				var y0: float4 = float4(0.0);
				if (share < 1.0) {
					let corner = (offset.y + 0) * 12 + offset.x + 0;
					var x: float4;
					var sum0: float4 = float4(0.0);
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
	workgroupBarrier();
	let phase = thread & 3;
	let place = thread >> 2;
	let within = ivec2(phase & 1, phase >> 1);
	let first = ivec2(place & 7, place >> 3);
	let end = min(size - origin, ivec2(8, 16));
	if (place < 32) {
		for (var m = 0; m < 1; m++) {
			for (var n = 0; n < 4; n++) {
				let wanted = first + ivec2(m * 8, n * 4);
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
