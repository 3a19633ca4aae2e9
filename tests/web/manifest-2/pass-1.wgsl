// Model: model (2x, luma)
// Author: upshade
// Licence: MIT
// Compiled by upshade 0.2.0 with --math fp32 --gpu any --shared-memory 16 --target webgpu
//
// Random weights.
// Pass 1 of 1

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
fn inside(pixel: vec2i) -> bool { return all(pixel >= vec2i(0)) && all(pixel < (band.size + 1) / 2 + 2); }
// Signed / and % take a dozen instructions. These are exact for the small counts within a tile.
fn quotient(i: i32, n: i32) -> i32 { return (i * ((1 << 22) / n + 1)) >> 22; }
fn remainder(i: i32, n: i32) -> i32 { return i - quotient(i, n) * n; }

// A workgroup keeps 8x8 pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of 10x10 pixels, whose border spoils as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
var<workgroup> tile: array<vec4u, 210>;
fn cell(i: i32) -> vec4u { return tile[i]; }
fn set_cell(i: i32, value: vec4u) { tile[i] = value; }
fn cell_at(offset: vec2i) -> i32 { return (offset.x + 1) * 21 + (offset.y + 1) * 2; }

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

fn picture_size() -> vec2i { return band.size; }
fn in_picture(at: vec2i) -> bool { return all(at >= vec2i(0)) && all(at < band.size); }

fn extended_source(at: vec2i) -> float { return source(clamp(at, vec2i(0), band.size - 1)); }

// A pixel of the network is a block of 2x2 in the picture, which has a margin of 1 blocks.
fn source_channel(channel: i32, pixel: vec2i) -> f32 {
	let colour = channel / (2 * 2);
	let at = (pixel - 1) * 2 + vec2i(channel, channel / 2) % 2;
	return select(0.0, vec3f(extended_source(at))[min(colour, 2)], colour < 1);
}
fn source_plane(plane: i32, pixel: vec2i) -> vec2u {
	return narrow(real4(vec4f(source_channel(4 * plane, pixel), source_channel(4 * plane + 1, pixel),
		source_channel(4 * plane + 2, pixel), source_channel(4 * plane + 3, pixel))));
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

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) index: u32, @builtin(workgroup_id) workgroup_index: vec3u) {
	let thread = i32(index);
	let size = (band.size + 1) / 2 + 2;
	let origin = vec2i(workgroup_index.xy) * vec2i(8, 8) + 1;

	// layers[0][1:5]: 3x3 convolution, 4 to 4 channels, in fp32
	// Load input into the tile.
	for (var n = 0; n < 2; n++) {
		let i = min(thread + n * 64, 99);
		let square = i >> 2;
		let offset = ivec2(remainder(square, 5), quotient(square, 5)) * 2 + (ivec2(i, i >> 1) & ivec2(1)) - 1;
		let pixel = origin + offset;
		let nearest = clamp(pixel, ivec2(0), size - 1);
		set_cell(cell_at(offset), uvec4(source_plane(2 * 0, nearest), uvec2(0u)));
	}
	{
		// A thread computes 1x1 pixels of 4 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		let team = (thread >> 3);
		let group = (team >> 3);
		let offset = ivec2((thread & 7), (team & 7) * 1);
		let corner = cell_at(offset - 1);
		var sum0_0: real4 = real4(0);
		workgroupBarrier();
		if (thread < 64) {
			{
				// Column 0 of the kernel, over input channels 0 to 3.
				let top = corner;
				let in0 = cell(top);
				let in1 = cell(top + 2);
				let in2 = cell(top + 4);
				var w: real4x4;
				let x0_0 = widen(in0.xy);
				let swapped0_0 = widen_swapped(in0.xy);
				let x1_0 = widen(in1.xy);
				let swapped1_0 = widen_swapped(in1.xy);
				let x2_0 = widen(in2.xy);
				let swapped2_0 = widen_swapped(in2.xy);
				w = real4x4(0.055, -0.318, 0.058, -0.224, -0.007, -0.078, 0.109, 0.013, -0.047, 0.05, 0.011, 0.135, -0.19, -0.075, 0.029, -0.044);
				sum0_0 = mac(sum0_0, w, x0_0, swapped0_0);
				w = real4x4(0.088, -0.024, -0.383, 0.095, -0.312, -0.036, -0.051, -0.02, -0.331, -0.216, -0.028, 0.062, 0.307, 0.088, -0.13, -0.116);
				sum0_0 = mac(sum0_0, w, x1_0, swapped1_0);
				w = real4x4(-0.099, -0.025, -0.122, -0.128, -0.349, -0.029, -0.039, 0.055, -0.026, -0.072, -0.189, 0.207, 0.158, 0.129, -0.14, -0.025);
				sum0_0 = mac(sum0_0, w, x2_0, swapped2_0);
			}
			{
				// Column 1 of the kernel, over input channels 0 to 3.
				let top = corner + 21;
				let in0 = cell(top);
				let in1 = cell(top + 2);
				let in2 = cell(top + 4);
				var w: real4x4;
				let x0_0 = widen(in0.xy);
				let swapped0_0 = widen_swapped(in0.xy);
				let x1_0 = widen(in1.xy);
				let swapped1_0 = widen_swapped(in1.xy);
				let x2_0 = widen(in2.xy);
				let swapped2_0 = widen_swapped(in2.xy);
				w = real4x4(-0.052, -0.601, 0.008, 0.053, -0.131, 0.274, -0.153, 0.084, -0.088, -0.139, 0.141, 0.09, -0.013, -0.062, -0.04, 0.11);
				sum0_0 = mac(sum0_0, w, x0_0, swapped0_0);
				w = real4x4(0.174, 0.062, -0.001, 0.101, -0.182, -0.038, 0.154, 0.111, 0.179, -0.084, -0.024, -0.08, -0.401, -0.164, -0.134, 0.068);
				sum0_0 = mac(sum0_0, w, x1_0, swapped1_0);
				w = real4x4(-0.101, 0.055, -0.08, -0.099, 0.317, -0.146, -0.246, 0.123, -0.112, -0.242, 0.111, 0.137, -0.081, -0.098, -0.073, -0.073);
				sum0_0 = mac(sum0_0, w, x2_0, swapped2_0);
			}
			{
				// Column 2 of the kernel, over input channels 0 to 3.
				let top = corner + 42;
				let in0 = cell(top);
				let in1 = cell(top + 2);
				let in2 = cell(top + 4);
				var w: real4x4;
				let x0_0 = widen(in0.xy);
				let swapped0_0 = widen_swapped(in0.xy);
				let x1_0 = widen(in1.xy);
				let swapped1_0 = widen_swapped(in1.xy);
				let x2_0 = widen(in2.xy);
				let swapped2_0 = widen_swapped(in2.xy);
				w = real4x4(0.077, -0.02, -0.192, -0.144, 0.178, 0.035, 0.164, -0.107, 0.276, -0.176, 0.2, -0.155, 0.059, 0.323, -0.043, 0.041);
				sum0_0 = mac(sum0_0, w, x0_0, swapped0_0);
				w = real4x4(-0.038, -0.034, 0.184, 0.036, -0.159, -0.033, 0.005, -0.298, -0.122, 0.185, -0.008, -0.125, 0.254, 0.387, -0.067, 0.165);
				sum0_0 = mac(sum0_0, w, x1_0, swapped1_0);
				w = real4x4(-0.164, 0.161, -0.095, 0.142, -0.401, 0.343, -0.115, 0.084, 0.107, 0.111, 0.229, -0.121, 0.051, -0.196, -0.263, -0.066);
				sum0_0 = mac(sum0_0, w, x2_0, swapped2_0);
			}
		}
		workgroupBarrier();
		if (thread < 64) {
			// Bias and activation, and back into the tile.
			let constant0_0 = real4(0.0, 0.0, 0.0, 0.0);
			let top = cell_at(offset) + group * 1;
			var y0_0: real4 = real4(sum0_0);
			y0_0 = y0_0 + constant0_0;
			set_cell(top, uvec4(narrow(real4(y0_0)), uvec2(0u)));
		}
	}

	// layers[1][1:5]: elementwise on 4 channels
	workgroupBarrier();
	for (var n = 0; n < 1; n++) {
		let i = thread + n * 64;
		if (i < 64) {
			let square = i >> 2;
			let offset = ivec2((square & 3), (square >> 2)) * 2 + (ivec2(i, i >> 1) & ivec2(1));
			let pixel = origin + offset;
			let nearest = clamp(pixel, ivec2(0), size - 1);
			let in0_0 = cell(cell_at(offset));
			let v0_0 = float4(widen(in0_0.xy));
			let v1_0 = float4(1.0 / (1.0 + exp(-clamp(float4(v0_0), float4(-16.0), float4(16.0)))));
			let v2_0 = v0_0 * v1_0;
			set_cell(cell_at(offset), uvec4(narrow(real4(v2_0)), uvec2(0u)));
		}
	}

	// layers[3]: 1x1 convolution, 4 to 16 channels, in fp32
	{
		// A thread computes 1x1 pixels of 16 channels: sumR_N holds channels 4N to 4N + 3 of row R.
		let team = (thread >> 3);
		let group = (team >> 3);
		let offset = ivec2((thread & 7), (team & 7) * 1);
		let corner = cell_at(offset);
		var sum0_0: real4 = real4(0);
		var sum0_1: real4 = real4(0);
		var sum0_2: real4 = real4(0);
		var sum0_3: real4 = real4(0);
		workgroupBarrier();
		if (thread < 64) {
			{
				// Column 0 of the kernel, over input channels 0 to 3.
				let top = corner;
				let in0 = cell(top);
				var w: real4x4;
				let x0_0 = widen(in0.xy);
				let swapped0_0 = widen_swapped(in0.xy);
				w = real4x4(-0.253, -0.014, 0.127, 0.122, 0.007, 0.153, -0.119, 0.076, 0.242, 0.038, -0.087, -0.18, 0.069, -0.039, -0.172, -0.074);
				sum0_0 = mac(sum0_0, w, x0_0, swapped0_0);
				w = real4x4(-0.004, 0.031, -0.107, -0.166, 0.095, 0.249, 0.055, 0.145, -0.044, -0.12, -0.216, 0.152, 0.025, 0.099, -0.018, 0.031);
				sum0_1 = mac(sum0_1, w, x0_0, swapped0_0);
				w = real4x4(-0.049, 0.066, 0.04, 0.005, -0.125, 0.066, -0.195, 0.104, -0.101, 0.05, -0.225, -0.007, -0.11, -0.061, 0.001, -0.05);
				sum0_2 = mac(sum0_2, w, x0_0, swapped0_0);
				w = real4x4(0.105, 0.022, -0.026, 0.023, 0.061, 0.195, -0.091, -0.12, 0.113, 0.092, 0.2, 0.033, -0.169, 0.112, 0.033, -0.107);
				sum0_3 = mac(sum0_3, w, x0_0, swapped0_0);
			}
		}
		workgroupBarrier();
		if (thread < 64) {
			// Bias and activation, and back into the tile.
			let constant0_0 = real4(0.0, 0.0, 0.0, 0.0);
			let constant0_1 = real4(0.0, 0.0, 0.0, 0.0);
			let constant0_2 = real4(0.0, 0.0, 0.0, 0.0);
			let constant0_3 = real4(0.0, 0.0, 0.0, 0.0);
			let top = cell_at(offset) + group * 2;
			var y0_0: real4 = real4(sum0_0);
			y0_0 = y0_0 + constant0_0;
			var y0_1: real4 = real4(sum0_1);
			y0_1 = y0_1 + constant0_1;
			var y0_2: real4 = real4(sum0_2);
			y0_2 = y0_2 + constant0_2;
			var y0_3: real4 = real4(sum0_3);
			y0_3 = y0_3 + constant0_3;
			set_cell(top, uvec4(narrow(real4(y0_0)), narrow(real4(y0_1))));
			set_cell(top + 1, uvec4(narrow(real4(y0_2)), narrow(real4(y0_3))));
		}
	}

	// Pixel shuffle: a thread writes one phase of some pixels
	// First add the picture, enlarged by filter.
	workgroupBarrier();
	for (var n = 0; n < 1; n++) {
		let i = thread + n * 64;
		if (i < 64) {
			let square = i >> 2;
			let offset = ivec2((square & 3), (square >> 2)) * 2 + (ivec2(i, i >> 1) & ivec2(1));
			let pixel = origin + offset;
			if (inside(pixel)) {
				let corner = (pixel - 1) * 2 - 1;
				let last = picture_size() - 1;
				let has_x0 = float(corner.x + 0 >= 0 && corner.x + 0 <= last.x);
				let has_y0 = float(corner.y + 0 >= 0 && corner.y + 0 <= last.y);
				let has_x1 = float(corner.x + 1 >= 0 && corner.x + 1 <= last.x);
				let has_y1 = float(corner.y + 1 >= 0 && corner.y + 1 <= last.y);
				let has_x2 = float(corner.x + 2 >= 0 && corner.x + 2 <= last.x);
				let has_y2 = float(corner.y + 2 >= 0 && corner.y + 2 <= last.y);
				let has_x3 = float(corner.x + 3 >= 0 && corner.x + 3 <= last.x);
				let has_y3 = float(corner.y + 3 >= 0 && corner.y + 3 <= last.y);
				let near0_0 = source(clamp(corner + ivec2(0, 0), ivec2(0), last));
				let near0_1 = source(clamp(corner + ivec2(1, 0), ivec2(0), last));
				let near0_2 = source(clamp(corner + ivec2(2, 0), ivec2(0), last));
				let near0_3 = source(clamp(corner + ivec2(3, 0), ivec2(0), last));
				let across0_0 = (0.25 * has_x0 * near0_0 + 0.75 * has_x1 * near0_1) / (0.25 * has_x0 + 0.75 * has_x1);
				let across1_0 = (0.75 * has_x1 * near0_1 + 0.25 * has_x2 * near0_2) / (0.75 * has_x1 + 0.25 * has_x2);
				let across2_0 = (0.25 * has_x1 * near0_1 + 0.75 * has_x2 * near0_2) / (0.25 * has_x1 + 0.75 * has_x2);
				let across3_0 = (0.75 * has_x2 * near0_2 + 0.25 * has_x3 * near0_3) / (0.75 * has_x2 + 0.25 * has_x3);
				let near1_0 = source(clamp(corner + ivec2(0, 1), ivec2(0), last));
				let near1_1 = source(clamp(corner + ivec2(1, 1), ivec2(0), last));
				let near1_2 = source(clamp(corner + ivec2(2, 1), ivec2(0), last));
				let near1_3 = source(clamp(corner + ivec2(3, 1), ivec2(0), last));
				let across0_1 = (0.25 * has_x0 * near1_0 + 0.75 * has_x1 * near1_1) / (0.25 * has_x0 + 0.75 * has_x1);
				let across1_1 = (0.75 * has_x1 * near1_1 + 0.25 * has_x2 * near1_2) / (0.75 * has_x1 + 0.25 * has_x2);
				let across2_1 = (0.25 * has_x1 * near1_1 + 0.75 * has_x2 * near1_2) / (0.25 * has_x1 + 0.75 * has_x2);
				let across3_1 = (0.75 * has_x2 * near1_2 + 0.25 * has_x3 * near1_3) / (0.75 * has_x2 + 0.25 * has_x3);
				let near2_0 = source(clamp(corner + ivec2(0, 2), ivec2(0), last));
				let near2_1 = source(clamp(corner + ivec2(1, 2), ivec2(0), last));
				let near2_2 = source(clamp(corner + ivec2(2, 2), ivec2(0), last));
				let near2_3 = source(clamp(corner + ivec2(3, 2), ivec2(0), last));
				let across0_2 = (0.25 * has_x0 * near2_0 + 0.75 * has_x1 * near2_1) / (0.25 * has_x0 + 0.75 * has_x1);
				let across1_2 = (0.75 * has_x1 * near2_1 + 0.25 * has_x2 * near2_2) / (0.75 * has_x1 + 0.25 * has_x2);
				let across2_2 = (0.25 * has_x1 * near2_1 + 0.75 * has_x2 * near2_2) / (0.25 * has_x1 + 0.75 * has_x2);
				let across3_2 = (0.75 * has_x2 * near2_2 + 0.25 * has_x3 * near2_3) / (0.75 * has_x2 + 0.25 * has_x3);
				let near3_0 = source(clamp(corner + ivec2(0, 3), ivec2(0), last));
				let near3_1 = source(clamp(corner + ivec2(1, 3), ivec2(0), last));
				let near3_2 = source(clamp(corner + ivec2(2, 3), ivec2(0), last));
				let near3_3 = source(clamp(corner + ivec2(3, 3), ivec2(0), last));
				let across0_3 = (0.25 * has_x0 * near3_0 + 0.75 * has_x1 * near3_1) / (0.25 * has_x0 + 0.75 * has_x1);
				let across1_3 = (0.75 * has_x1 * near3_1 + 0.25 * has_x2 * near3_2) / (0.75 * has_x1 + 0.25 * has_x2);
				let across2_3 = (0.25 * has_x1 * near3_1 + 0.75 * has_x2 * near3_2) / (0.25 * has_x1 + 0.75 * has_x2);
				let across3_3 = (0.75 * has_x2 * near3_2 + 0.25 * has_x3 * near3_3) / (0.75 * has_x2 + 0.25 * has_x3);
				let base0 = (0.25 * has_y0 * across0_0 + 0.75 * has_y1 * across0_1) / (0.25 * has_y0 + 0.75 * has_y1);
				let base1 = (0.25 * has_y0 * across1_0 + 0.75 * has_y1 * across1_1) / (0.25 * has_y0 + 0.75 * has_y1);
				let base2 = (0.25 * has_y0 * across2_0 + 0.75 * has_y1 * across2_1) / (0.25 * has_y0 + 0.75 * has_y1);
				let base3 = (0.25 * has_y0 * across3_0 + 0.75 * has_y1 * across3_1) / (0.25 * has_y0 + 0.75 * has_y1);
				let base4 = (0.75 * has_y1 * across0_1 + 0.25 * has_y2 * across0_2) / (0.75 * has_y1 + 0.25 * has_y2);
				let base5 = (0.75 * has_y1 * across1_1 + 0.25 * has_y2 * across1_2) / (0.75 * has_y1 + 0.25 * has_y2);
				let base6 = (0.75 * has_y1 * across2_1 + 0.25 * has_y2 * across2_2) / (0.75 * has_y1 + 0.25 * has_y2);
				let base7 = (0.75 * has_y1 * across3_1 + 0.25 * has_y2 * across3_2) / (0.75 * has_y1 + 0.25 * has_y2);
				let base8 = (0.25 * has_y1 * across0_1 + 0.75 * has_y2 * across0_2) / (0.25 * has_y1 + 0.75 * has_y2);
				let base9 = (0.25 * has_y1 * across1_1 + 0.75 * has_y2 * across1_2) / (0.25 * has_y1 + 0.75 * has_y2);
				let base10 = (0.25 * has_y1 * across2_1 + 0.75 * has_y2 * across2_2) / (0.25 * has_y1 + 0.75 * has_y2);
				let base11 = (0.25 * has_y1 * across3_1 + 0.75 * has_y2 * across3_2) / (0.25 * has_y1 + 0.75 * has_y2);
				let base12 = (0.75 * has_y2 * across0_2 + 0.25 * has_y3 * across0_3) / (0.75 * has_y2 + 0.25 * has_y3);
				let base13 = (0.75 * has_y2 * across1_2 + 0.25 * has_y3 * across1_3) / (0.75 * has_y2 + 0.25 * has_y3);
				let base14 = (0.75 * has_y2 * across2_2 + 0.25 * has_y3 * across2_3) / (0.75 * has_y2 + 0.25 * has_y3);
				let base15 = (0.75 * has_y2 * across3_2 + 0.25 * has_y3 * across3_3) / (0.75 * has_y2 + 0.25 * has_y3);
				set_cell(cell_at(offset), uvec4(narrow(real4(float4(widen(cell(cell_at(offset)).xy)) + float4(base0, base1, base2, base3))), narrow(real4(float4(widen(cell(cell_at(offset)).zw)) + float4(base4, base5, base6, base7)))));
				set_cell(cell_at(offset) + 1, uvec4(narrow(real4(float4(widen(cell(cell_at(offset) + 1).xy)) + float4(base8, base9, base10, base11))), narrow(real4(float4(widen(cell(cell_at(offset) + 1).zw)) + float4(base12, base13, base14, base15)))));
			}
		}
	}
	workgroupBarrier();
	let phase = (thread & 15);
	let place = (thread >> 4);
	let within = ivec2((phase & 3), (phase >> 2));
	let first = ivec2((place & 3), (place >> 2));
	let end = min(size - origin, ivec2(8, 8));
	if (place < 4) {
		for (var m = 0; m < 2; m++) {
			for (var n = 0; n < 8; n++) {
				let offset = min(first + ivec2(m * 4, n * 1), end - 1);
				let pixel = origin + offset;
				let value = float(half_at(cell_at(offset), phase));
				if (first.x + m * 4 < end.x && first.y + n * 1 < end.y && in_picture(((pixel - 1) * 4 + within) / 2)) { write_pixel((pixel - 1) * 4 + within, value); }
			}
		}
	}
}
