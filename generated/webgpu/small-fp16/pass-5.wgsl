// Model: small (2x, luma)
// Author: the upshade authors
// Licence: MIT
// Compiled by upshade 0.1.0 with --math fp16 --gpu any --shared-memory 16 --target webgpu
//
// Trained on pages of Pepper&Carrot by David Revoy (CC BY 4.0), the GB82 image set (CC0) and generated drawings. Training: models/train.py teacher --pictures DIR --steps 19001 --hold-out 4 --drawings 300 && models/train.py small --pictures DIR --steps 100793 --hold-out 4 --drawings 300
// Pass 5 of 5

alias real4 = vec4f;
alias real4x4 = mat4x4f;
fn widen_swapped(words: vec2u) -> real4 { return widen(words).yxwz; }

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
fn inside(pixel: vec2i) -> bool { return all(pixel >= vec2i(0)) && all(pixel < band.size); }
// Signed / and % take a dozen instructions. These are exact for the small counts within a tile.
fn quotient(i: i32, n: i32) -> i32 { return (i * ((1 << 22) / n + 1)) >> 22; }
fn remainder(i: i32, n: i32) -> i32 { return i - quotient(i, n) * n; }

// A workgroup keeps 16x16 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 18x18 pixels, whose border spoils as they go. The tile lies column by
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

@group(0) @binding(1) var picture: texture_2d<f32>;
@group(0) @binding(2) var bilinear: sampler;
// Bilinear by hand: some texture units filter 8-bit pictures with 8-bit precision.
fn sample_source(at: vec2f) -> vec4f {
	let texel = at + vec2f(-0.5, f32(band.top) - 0.5);
	let corner = (floor(texel) + 1.0) / vec2f(textureDimensions(picture));
	let f = fract(texel);
	let weights = vec4f(1.0 - f.x, f.x, f.x, 1.0 - f.x) * vec4f(f.y, f.y, 1.0 - f.y, 1.0 - f.y);
	return weights * mat4x4f(textureGather(0, picture, bilinear, corner), textureGather(1, picture, bilinear, corner),
		textureGather(2, picture, bilinear, corner), textureGather(3, picture, bilinear, corner));
}
fn source_between(at: vec2f) -> float {
	let rgb = sample_source(at);
	return dot(rgb.rgb, float3(0.299, 0.587, 0.114));
}
fn source(pixel: vec2i) -> float {
	let rgb = textureLoad(picture, pixel + vec2i(0, band.top), 0);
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
	let origin = vec2i(workgroup_index.xy) * vec2i(16, 16);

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
		let team = (thread >> 4);
		let group = (team >> 3);
		let offset = ivec2((thread & 15), (team & 7) * 2);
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
					w = real4x4(-0.01574707, 0.009216309, 0.0063323975, -0.0058135986, -0.015792847, -0.018173218, 0.0011634827, -0.0063323975, -0.00242424, 0.0013170242, 0.0075950623, 0.009307861, 5.9604645e-08, 0.00969696, 0.01977539, -0.0063323975);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(0.060577393, 0.01184845, -0.097473145, -0.01977539, -0.022384644, -0.007270813, -0.037231445, 0.02532959, 0.118774414, -0.019744873, -0.011398315, 0.0058135986, 0.03555298, 0.04119873, -0.011627197, -0.011398315);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(5.9604645e-08, 0.0013170242, 0.0012664795, 0.0034885406, 0.007896423, -0.00242424, 0.03024292, 0.008865356, -0.027877808, -0.0039482117, -0.011398315, 0.0069770813, -0.019744873, -0.010902405, -0.0058135986, -0.008865356);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					let x0_1 = widen(in0.zw);
					let x1_1 = widen(in1.zw);
					let x2_1 = widen(in2.zw);
					let x3_1 = widen(in3.zw);
					w = real4x4(-0.00484848, 0.005268097, 0.0012664795, -0.013954163, -0.007896423, 5.9604645e-08, -0.0058135986, 0.012664795, 0.01939392, -0.017120361, -0.002532959, 0.0011634827, -0.01184845, 0.036346436, 0.0011634827, 0.0012664795);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(-0.0036354065, -0.019744873, 0.02659607, 0.0011634827, -0.009216309, 0.03515625, -0.013954163, 0.0037975311, -0.0036354065, 0.0026340485, -0.011398315, -0.008140564, -0.01184845, -0.007270813, -0.011627197, 0.0063323975);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(0.0036354065, -0.0013170242, -0.011398315, 0.0023269653, -0.0039482117, -0.00484848, -0.0011634827, 0.0063323975, -0.0036354065, 0.0026340485, 0.0063323975, -0.010467529, 0.0039482117, -0.00242424, -0.0011634827, 0.02406311);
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
					w = real4x4(0.052093506, -0.027648926, 0.018997192, -0.01512146, 0.0026340485, 0.036346436, 0.020935059, -0.020263672, -0.0121154785, 0.042144775, -0.020263672, -0.0058135986, -0.028961182, 0.02545166, -0.013954163, 0.0037975311);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(-0.14416504, -0.056610107, 5.9604645e-08, 0.13842773, 0.05923462, 0.054534912, -0.061645508, 0.068359375, -0.00969696, 0.0881958, 0.09240723, -0.07208252, 0.092163086, 0.054534912, -0.09539795, 0.0949707);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(-0.0036354065, -0.009216309, -0.012664795, 0.010467529, -0.027648926, 0.0060577393, -0.04650879, 0.011398315, 0.018173218, -0.005268097, -0.018997192, -0.020935059, 0.0065841675, -0.01939392, 0.07446289, 0.008865356);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					let x0_1 = widen(in0.zw);
					let x1_1 = widen(in1.zw);
					let x2_1 = widen(in2.zw);
					let x3_1 = widen(in3.zw);
					w = real4x4(0.039978027, 0.018432617, -0.0012664795, -0.07092285, 0.009216309, 0.026657104, 0.0058135986, 0.059509277, -0.027877808, -0.14221191, -0.02406311, -0.018615723, 0.005268097, 0.13085938, -0.01977539, 0.002532959);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(-0.032714844, 0.044769287, -0.06964111, -0.06976318, -0.0026340485, -0.121154785, 0.044189453, 0.07342529, -0.061798096, -0.014480591, 0.08355713, 0.097717285, 0.10266113, 0.0121154785, 0.027908325, -0.05444336);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(0.00242424, -0.007896423, -0.02659607, -0.023254395, 0.007896423, 0.018173218, 0.05581665, 0.012664795, -0.010902405, -0.010528564, -0.020263672, -0.022094727, -0.0026340485, 0.0121154785, 5.9604645e-08, -0.02911377);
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
					w = real4x4(-0.00121212, 0.015792847, -0.005065918, -0.012794495, -0.01184845, -0.016967773, -0.0023269653, 5.9604645e-08, 0.00121212, -0.01184845, 0.012664795, 0.0058135986, 0.014480591, 5.9604645e-08, 0.0046539307, -0.0063323975);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(-0.013328552, 0.01184845, 5.9604645e-08, -0.009307861, 0.039489746, -0.01574707, -0.0034885406, 0.002532959, 0.0121154785, -0.007896423, -0.036712646, 0.0046539307, -0.005268097, -0.00969696, 0.047698975, -0.011398315);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(0.02545166, 0.005268097, -0.0063323975, -0.0011634827, 0.01184845, -0.0060577393, -0.0011634827, -0.008865356, 0.0060577393, 5.9604645e-08, 0.0075950623, 0.017440796, 0.007896423, -0.00242424, -0.052337646, -0.016464233);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					let x0_1 = widen(in0.zw);
					let x1_1 = widen(in1.zw);
					let x2_1 = widen(in2.zw);
					let x3_1 = widen(in3.zw);
					w = real4x4(-0.00121212, -0.05001831, 5.9604645e-08, 0.009307861, 0.03555298, 0.00969696, 0.0058135986, -0.0063323975, 0.0036354065, 0.0065841675, -0.011398315, 0.020935059, -0.0026340485, -0.007270813, -0.016281128, 0.002532959);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(-0.0060577393, 0.015792847, 0.011398315, 0.0046539307, -0.021072388, 0.032714844, -0.012794495, -0.0037975311, 0.018173218, 5.9604645e-08, -0.0012664795, -0.09655762, -0.025009155, -0.00121212, 0.048858643, 0.04812622);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(0.00484848, 0.0026340485, 0.027862549, -0.0058135986, -0.0026340485, -0.008483887, -0.033721924, 0.0037975311, 0.013328552, -0.0026340485, -0.005065918, 0.041870117, -0.009216309, 0.0036354065, -0.020935059, -0.0063323975);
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
					w = real4x4(-0.0036354065, -0.010528564, 0.020263672, -0.009307861, -0.0039482117, 0.0036354065, 0.011627197, 0.0075950623, -0.021820068, -0.0026340485, 0.002532959, -0.0034885406, -0.007896423, 0.00121212, 0.0011634827, 5.9604645e-08);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(-0.00969696, -0.0013170242, -0.018997192, -0.0034885406, 0.0065841675, -0.00484848, -0.008140564, 0.011398315, 0.03515625, -0.005268097, -0.0037975311, -0.0069770813, 5.9604645e-08, -0.007270813, 0.010467529, -0.002532959);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(-0.007270813, 0.0013170242, 5.9604645e-08, 0.0023269653, -0.0039482117, 0.00121212, 0.0046539307, -0.005065918, -0.00121212, 0.005268097, 0.0151901245, 0.0011634827, 0.0013170242, -0.00121212, 0.0, 0.0);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					let x0_1 = widen(in0.zw);
					let x1_1 = widen(in1.zw);
					let x2_1 = widen(in2.zw);
					let x3_1 = widen(in3.zw);
					w = real4x4(0.00484848, 0.017120361, 0.0012664795, 0.008140564, 0.0013170242, 0.03756714, -0.0023269653, 0.0037975311, 0.00121212, 0.0013170242, 5.9604645e-08, -0.023254395, -0.005268097, -0.008483887, 0.0011634827, -0.027862549);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(0.00242424, -0.017120361, 0.0075950623, -0.0058135986, -0.007896423, -0.08239746, -0.0011634827, -0.0012664795, -0.00242424, -0.0026340485, 0.011398315, 0.022094727, 0.0026340485, 0.00121212, 0.0011634827, 0.06585693);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(0.00969696, -0.005268097, 0.010131836, -0.0034885406, 5.9604645e-08, -0.013328552, -0.0069770813, -0.0037975311, 0.020599365, 0.0039482117, 0.010131836, 0.0023269653, -0.009216309, -0.00484848, -0.0058135986, 0.017730713);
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
					w = real4x4(-0.046051025, 0.027648926, -0.0037975311, 0.010467529, -0.0013170242, -0.02545166, 0.009307861, 0.011398315, 0.02545166, -0.0065841675, 0.020263672, 0.0023269653, -0.007896423, -0.0036354065, 0.01512146, -0.02911377);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(-0.0060577393, -0.009216309, -0.15063477, 0.032562256, 0.009216309, -0.00969696, -0.103515625, -0.1126709, 0.10662842, 0.05267334, 0.04937744, 0.013954163, 0.10662842, 0.014541626, -0.04071045, -0.02406311);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(0.020599365, 0.0065841675, 0.0151901245, -0.024429321, 0.0065841675, 0.0036354065, 0.0023269653, 0.064575195, -0.014541626, -0.021072388, -0.032928467, 0.009307861, -0.0026340485, -0.013328552, 5.9604645e-08, 0.0151901245);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					let x0_1 = widen(in0.zw);
					let x1_1 = widen(in1.zw);
					let x2_1 = widen(in2.zw);
					let x3_1 = widen(in3.zw);
					w = real4x4(0.013328552, 0.019744873, -0.0075950623, -0.0069770813, 0.014480591, -0.0121154785, 0.010467529, -0.005065918, -0.014541626, -0.027648926, -0.0012664795, -0.010467529, 0.0065841675, -0.016967773, 0.008140564, 0.0037975311);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(-0.09210205, -0.14611816, -0.0037975311, 0.058166504, 0.005268097, -0.079956055, 0.0034885406, 0.10003662, -0.0690918, 0.104003906, 0.0151901245, 0.12213135, 0.06188965, 0.11755371, 0.022094727, 0.089904785);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(0.01939392, -0.0065841675, -0.13293457, 0.0034885406, 0.02633667, 0.007270813, 0.10235596, -0.0151901245, -0.0569458, -0.017120361, -0.06585693, 0.017440796, 0.044769287, -0.013328552, 0.008140564, -0.0075950623);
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
					w = real4x4(0.01939392, -0.12512207, -0.0075950623, -0.017440796, -0.034240723, -0.073913574, -0.009307861, -0.008865356, 0.00121212, 0.042144775, -0.013923645, -0.07330322, 0.021072388, -0.013328552, -0.0069770813, -0.04937744);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(-0.06665039, -0.0065841675, -0.005065918, 0.032562256, -0.092163086, -0.010902405, -0.062805176, 0.062042236, 0.01939392, -0.15661621, 0.04812622, -0.063964844, 0.051361084, 0.060577393, 0.123291016, -0.039245605);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(-0.0060577393, -0.0013170242, 0.011398315, -0.0058135986, 0.0065841675, -0.00121212, 0.018615723, -0.044311523, -0.014541626, 0.036865234, 0.013923645, 0.008140564, -0.027648926, 0.0121154785, -0.0034885406, 0.005065918);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					let x0_1 = widen(in0.zw);
					let x1_1 = widen(in1.zw);
					let x2_1 = widen(in2.zw);
					let x3_1 = widen(in3.zw);
					w = real4x4(0.00121212, -0.005268097, -0.0012664795, -0.0011634827, 0.005268097, 0.00484848, 0.0023269653, 5.9604645e-08, -0.0036354065, -0.019744873, 0.002532959, 0.0069770813, 0.015792847, -0.02545166, -0.0058135986, 0.0012664795);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(0.0121154785, -0.010528564, -0.0012664795, -0.0058135986, -0.068481445, -0.007270813, -0.0023269653, -0.04559326, -0.00969696, -0.0013170242, 0.018997192, 0.017440796, 0.018432617, -0.030288696, 0.012794495, 0.0012664795);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(0.021820068, 0.013168335, -0.043060303, -0.029083252, 0.014480591, 0.00484848, 0.06744385, -0.013923645, -0.030288696, -0.017120361, 0.005065918, -0.013954163, 0.028961182, -0.00121212, -0.05581665, -0.002532959);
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
			let constant0_0 = real4(-0.0011453629, -0.0009331703, 0.00016951561, -0.0014839172);
			let top = cell_at(offset) + group * 1;
			var y0_0: real4 = real4(sum0_0);
			y0_0 = y0_0 + constant0_0;
			set_cell(top, uvec4(narrow(real4(y0_0)), uvec2(0u)));
			var y1_0: real4 = real4(sum1_0);
			y1_0 = y1_0 + constant0_0;
			set_cell(top + 2, uvec4(narrow(real4(y1_0)), uvec2(0u)));
		}
	}

	// Pixel shuffle: a thread writes one phase of some pixels
	workgroupBarrier();
	let phase = (thread & 3);
	let place = (thread >> 2);
	let within = ivec2((phase & 1), (phase >> 1));
	let first = ivec2((place & 15), (place >> 4));
	let end = min(size - origin, ivec2(16, 16));
	if (place < 32) {
		for (var m = 0; m < 1; m++) {
			for (var n = 0; n < 8; n++) {
				let offset = min(first + ivec2(m * 16, n * 2), end - 1);
				let pixel = origin + offset;
				let value = float(half_at(cell_at(offset), phase)) + source_between(float2(pixel) + (float2(within) + 0.5) * 0.5);
				if (first.x + m * 16 < end.x && first.y + n * 2 < end.y) { write_pixel(pixel * 2 + within, value); }
			}
		}
	}
}
