// Model: small (2x, luma)
// Author: the upshade authors
// Licence: MIT
// Compiled by upshade 0.1.0 with --math fp16 --gpu any --shared-memory 16 --target webgpu
//
// Trained on generated drawings and on: Pepper&Carrot by David Revoy (CC BY 4.0); photographs by Aitzol Berasategi, Trevor "Freespace", Abhishek Mudgal and Jakub Mede (CC BY 4.0) and Clemens Engelhardt (CC0); art by Deji, Mugenjohncel and the Ren'Py authors (MIT) and by Asmo Arael for GDQuest (MIT); Budgie backgrounds, libjxl test data and the GB82 image set (CC0); the Open Clip Art Library (public domain). Training: models/train.py teacher --pictures DIR --hold-out 4 --drawings 300 --steps 30000 && models/train.py small --pictures DIR --hold-out 4 --drawings 300 --steps 80000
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
					w = real4x4(-0.0019273758, -0.0061531067, 5.9604645e-08, 0.0040245056, -0.0020503998, 0.0019273758, 0.006034851, 5.9604645e-08, -0.005783081, 0.0041007996, 0.016220093, 0.010063171, 0.0020503998, 5.9604645e-08, -0.008049011, -0.003604889);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(-0.0019273758, 0.0041007996, 0.003604889, 5.9604645e-08, 0.032806396, 0.05206299, 0.0020122528, 0.012619019, 0.013496399, 5.9604645e-08, -0.06311035, -0.006034851, -0.008201599, 0.0038547516, 0.022140503, -0.057678223);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(-0.005783081, -0.0041007996, 0.0018024445, -0.0020122528, -0.0143585205, -0.005783081, 0.0020122528, 0.0018024445, 0.013496399, -0.0020503998, 0.03604126, 0.006034851, 0.0041007996, 0.005783081, -0.010063171, 0.003604889);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					let x0_1 = widen(in0.zw);
					let x1_1 = widen(in1.zw);
					let x2_1 = widen(in2.zw);
					let x3_1 = widen(in3.zw);
					w = real4x4(0.011566162, 5.9604645e-08, -0.009010315, 0.006034851, -0.008201599, 0.0038547516, -0.012069702, 0.003604889, 0.028915405, 5.9604645e-08, 0.0054092407, -0.0040245056, -0.0041007996, -0.009635925, -0.006034851, 0.0018024445);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(0.015419006, 0.012306213, -0.016220093, -0.014083862, -0.0143585205, -0.026992798, 0.038238525, -0.014419556, -0.028915405, -0.012306213, 0.016220093, 0.010063171, -0.0041007996, 0.04626465, -0.012069702, -0.003604889);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(0.007709503, 0.010253906, 0.034240723, 5.9604645e-08, -0.010253906, -0.013496399, -0.0020122528, 0.043273926, -0.011566162, -0.0041007996, 0.012619019, 0.016098022, -0.008201599, -0.007709503, -0.012069702, -0.030639648);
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
					w = real4x4(-0.023132324, 0.03692627, 0.009010315, -0.0020122528, 0.04309082, 0.034698486, 5.9604645e-08, -0.010818481, -0.0038547516, -0.0041007996, -0.016220093, -0.026153564, -0.012306213, -0.025054932, -0.0040245056, -0.025238037);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(0.05783081, 0.11694336, 0.007209778, -0.022140503, -0.11895752, 0.08288574, 0.010063171, 5.9604645e-08, 0.0019273758, -0.028717041, 0.037841797, -0.11871338, 0.008201599, -0.0019273758, 0.020126343, -0.1027832);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(-0.007709503, -0.012306213, 0.068481445, -0.008049011, 0.03488159, -0.011566162, -0.23950195, -0.04147339, 0.050109863, 0.0041007996, -0.027038574, 0.008049011, 0.06768799, -0.011566162, -0.014083862, 0.0234375);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					let x0_1 = widen(in0.zw);
					let x1_1 = widen(in1.zw);
					let x2_1 = widen(in2.zw);
					let x3_1 = widen(in3.zw);
					w = real4x4(-0.017349243, 0.012306213, 0.0234375, 0.006034851, 0.016403198, -0.007709503, 0.024139404, 0.003604889, -0.061676025, -0.010253906, 0.0018024445, 0.0020122528, 0.0061531067, 5.9604645e-08, 5.9604645e-08, -0.0018024445);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(-0.13684082, -0.047180176, -0.028839111, -0.016098022, 0.121032715, 0.05206299, -0.1227417, -0.01802063, 0.0925293, 0.061523438, -0.08111572, 0.0020122528, 0.053344727, -0.021209717, 0.08453369, -0.0054092407);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(5.9604645e-08, -0.022567749, -0.009010315, 0.05432129, 0.016403198, 0.023132324, 0.038238525, -0.016220093, -0.009635925, -0.010253906, -0.07208252, -0.06237793, -0.022567749, -0.009635925, 0.06036377, 0.0793457);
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
					w = real4x4(0.005783081, 5.9604645e-08, 0.0018024445, -0.022140503, -0.0041007996, -0.0038547516, 0.0040245056, -0.0054092407, 5.9604645e-08, 0.0061531067, 0.0018024445, 5.9604645e-08, -0.0041007996, 0.03277588, 0.0020122528, 0.007209778);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(-0.005783081, 0.016403198, -0.007209778, 0.09057617, 0.022567749, 0.0019273758, 0.006034851, 0.050476074, 5.9604645e-08, 0.028717041, 0.0054092407, -0.028167725, 0.008201599, -0.007709503, -0.018112183, 0.0054092407);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(-0.013496399, -0.0041007996, -0.016220093, -0.028167725, 5.9604645e-08, -0.0019273758, 0.024139404, -0.014419556, -0.007709503, 0.008201599, -0.003604889, 0.016098022, 0.008201599, 0.013496399, 0.028167725, -0.003604889);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					let x0_1 = widen(in0.zw);
					let x1_1 = widen(in1.zw);
					let x2_1 = widen(in2.zw);
					let x3_1 = widen(in3.zw);
					w = real4x4(0.0019273758, 5.9604645e-08, 0.0054092407, 0.0020122528, -0.010253906, 0.0019273758, 0.008049011, 5.9604645e-08, 0.0038547516, 0.0020503998, 0.007209778, -0.0020122528, -0.026672363, 0.005783081, -0.0020122528, -0.0018024445);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(-0.023132324, 0.0041007996, -0.0054092407, -0.008049011, 0.041015625, -0.01927185, 0.014083862, 0.007209778, -0.017349243, -0.022567749, -0.021636963, 0.006034851, 0.008201599, 0.005783081, 0.012069702, 5.9604645e-08);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(5.9604645e-08, 0.010253906, 0.0018024445, -0.014083862, -0.010253906, -0.007709503, -0.012069702, 0.009010315, 5.9604645e-08, -0.0041007996, -0.0054092407, 0.008049011, 0.0061531067, 0.0038547516, 0.010063171, -0.021636963);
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
					w = real4x4(0.025054932, 0.0020503998, -0.0054092407, 5.9604645e-08, 0.0061531067, 5.9604645e-08, -0.0040245056, 0.0054092407, 0.011566162, 0.0020503998, -0.019836426, 0.006034851, -0.0041007996, -0.013496399, -0.010063171, -0.009010315);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(-0.22937012, -0.0041007996, 0.01802063, -0.0020122528, 0.053344727, 0.013496399, 0.010063171, 0.012619019, -0.017349243, -0.018463135, 0.05227661, -0.012069702, -0.0041007996, 0.009635925, 0.05029297, 0.021636963);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(0.013496399, 0.0020503998, -0.009010315, 0.0020122528, 5.9604645e-08, -0.005783081, -0.006034851, -0.009010315, 0.007709503, 0.0020503998, 0.01802063, 0.008049011, 0.008201599, -0.0019273758, -0.0040245056, -0.012619019);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					let x0_1 = widen(in0.zw);
					let x1_1 = widen(in1.zw);
					let x2_1 = widen(in2.zw);
					let x3_1 = widen(in3.zw);
					w = real4x4(0.009635925, -0.0061531067, 0.0054092407, 5.9604645e-08, -0.0041007996, 0.013496399, -0.008049011, -0.0018024445, 0.011566162, 0.0020503998, 5.9604645e-08, -0.0040245056, -0.0020503998, -0.005783081, -0.0040245056, 0.0018024445);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(0.013496399, -0.010253906, 0.0054092407, -0.010063171, -0.0020503998, 0.023132324, 0.024139404, 0.014419556, -0.011566162, -0.008201599, 0.01802063, -0.010063171, 0.026672363, 0.011566162, -0.010063171, 0.021636963);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(0.0019273758, -0.0061531067, 0.003604889, 0.0020122528, 0.0041007996, 0.007709503, 0.024139404, -0.003604889, 0.009635925, 0.0041007996, 0.009010315, -0.010063171, 0.018463135, 5.9604645e-08, 5.9604645e-08, 0.012619019);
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
					w = real4x4(5.9604645e-08, -0.06976318, -0.012619019, 0.020126343, 0.012306213, 0.059753418, -0.010063171, 0.014419556, 0.009635925, -0.030761719, -0.012619019, -0.006034851, 0.020507812, -0.013496399, 5.9604645e-08, 0.0054092407);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(-0.0019273758, -0.08203125, 0.12792969, -0.040252686, 0.03488159, 0.0770874, 0.07043457, -0.08111572, -0.14648438, 0.08001709, -0.003604889, -0.1328125, -0.08001709, 0.048187256, 0.0020122528, 0.12261963);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(0.0019273758, 5.9604645e-08, 0.032440186, -0.0040245056, -0.0041007996, 0.005783081, 0.026153564, 0.03604126, -0.028915405, -0.018463135, -0.009010315, -0.012069702, -0.024612427, -0.021209717, 0.020126343, 0.012619019);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					let x0_1 = widen(in0.zw);
					let x1_1 = widen(in1.zw);
					let x2_1 = widen(in2.zw);
					let x3_1 = widen(in3.zw);
					w = real4x4(0.017349243, 0.028717041, 0.01802063, -0.006034851, 0.026672363, 0.01927185, 0.022140503, 0.0054092407, 0.034698486, 0.008201599, -0.010818481, 0.014083862, 0.026672363, 0.011566162, -0.020126343, 0.016220093);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(0.0713501, 0.030761719, -0.016220093, 0.06237793, -0.24414062, 0.023132324, -0.038238525, -0.21447754, -0.119506836, 0.03488159, 0.04147339, 0.038238525, -0.090270996, 0.04434204, 0.05230713, 0.0234375);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(-0.011566162, 0.012306213, -0.1730957, 0.012069702, -0.0061531067, 0.0019273758, -0.10461426, 0.025238037, -0.08099365, -0.008201599, 0.009010315, 0.026153564, -0.06359863, -0.013496399, 0.032196045, 0.0018024445);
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
					w = real4x4(0.0038547516, 0.008201599, -0.007209778, 5.9604645e-08, -0.0020503998, -0.009635925, -0.010063171, 0.0018024445, 0.007709503, 5.9604645e-08, -0.0018024445, 0.006034851, 0.012306213, -0.0019273758, -0.0040245056, -0.003604889);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_0);
					w = real4x4(0.009635925, 0.012306213, 0.01802063, -0.022140503, -0.018463135, 5.9604645e-08, 0.08050537, 0.007209778, -0.009635925, 5.9604645e-08, 0.010818481, 0.008049011, -0.09643555, 5.9604645e-08, -0.006034851, -0.009010315);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_0);
					w = real4x4(0.0038547516, 0.0020503998, -0.0054092407, 0.026153564, 0.0020503998, -0.005783081, -0.0020122528, 0.003604889, 0.009635925, -0.012306213, 0.0018024445, 0.012069702, 0.0041007996, -0.0038547516, -0.006034851, -0.0054092407);
					sum0_0 = mac2(sum0_0, w[0], w[2], x2_0); crossed0_0 = mac2(crossed0_0, w[1], w[3], x2_0);
					sum1_0 = mac2(sum1_0, w[0], w[2], x3_0); crossed1_0 = mac2(crossed1_0, w[1], w[3], x3_0);
					let x0_1 = widen(in0.zw);
					let x1_1 = widen(in1.zw);
					let x2_1 = widen(in2.zw);
					let x3_1 = widen(in3.zw);
					w = real4x4(-0.005783081, 0.024612427, 0.003604889, 0.0040245056, 0.010253906, 0.011566162, 0.022140503, 0.012619019, -0.0019273758, -0.010253906, 0.003604889, 0.05230713, 0.024612427, -0.0038547516, -0.0020122528, 0.032440186);
					sum0_0 = mac2(sum0_0, w[0], w[2], x0_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x0_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x1_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x1_1);
					w = real4x4(-0.028915405, -0.09643555, -0.007209778, 0.018112183, 0.030761719, -0.13305664, -0.020126343, 0.0018024445, -0.0019273758, 0.0041007996, -0.014419556, -0.08654785, -0.08618164, 5.9604645e-08, 0.012069702, -0.10998535);
					sum0_0 = mac2(sum0_0, w[0], w[2], x1_1); crossed0_0 = mac2(crossed0_0, w[1], w[3], x1_1);
					sum1_0 = mac2(sum1_0, w[0], w[2], x2_1); crossed1_0 = mac2(crossed1_0, w[1], w[3], x2_1);
					w = real4x4(-0.0019273758, 0.049224854, -0.0054092407, -0.0020122528, 0.0020503998, 0.040496826, -0.08654785, 0.0054092407, -0.009635925, 5.9604645e-08, 5.9604645e-08, 0.012069702, -0.032806396, 0.0019273758, 0.0040245056, 0.010818481);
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
			let constant0_0 = real4(0.064453125, 0.060028076, 0.061645508, 0.052337646);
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
