The dialect of Magpie: HLSL for shader model 5.0, in the sections of mpv.glsl. Macros let the kernels
use GLSL's names. All that depends on the version of MagpieFX is in the section "format".

//# splat
((${0})(${1}))
//# select
${0} ? ${1} : ${2}
//# workgroup_index
workgroup_index
//# input_size
ivec2(GetInputSize())
//# let
${0} ${1} = ${2};
//# var
${0} ${1} = ${2};
//# unset_var
${0} ${1};
//# barrier
GroupMemoryBarrierWithGroupSync();
//# loop
for (int ${0} = 0; ${0} < ${1}; ${0}++)
//# rolled_loop
[loop] for (int ${0} = 0; ${0} < ${1}; ${0}++)
//# unrolled_loop
[unroll] for (int ${0} = 0; ${0} < ${1}; ${0}++)
//# counter_outlives_loop
It would hide an outer variable of its name from then on, so each loop gets a block of its own.
//# while
[loop] while (${0})

//# format
//!MAGPIE EFFECT
//!VERSION 4
${capability}

//!COMMON
// The window comes and goes gamma-encoded, as networks expect it, and with 8 bits. Rounding to
// those undoes the rounding to fp16 with which Magpie may declare the texture.
#define load_input(pixel) (round(float3(INPUT[pixel].rgb) * 255.0) * (1.0 / 255.0))
#define sample_input(at) float3(INPUT.SampleLevel(bilinear, (at) * GetInputPt(), 0).rgb)
#define store_output(at, rgb) OUTPUT[at] = MF4(MF3(saturate(rgb)), 1.0)

//# capability
//!CAPABILITY FP16

//# effect
${header}

${format}

//!PARAMETER
//!LABEL Strength
//!DEFAULT ${strength}
//!MIN 0
//!MAX 2
//!STEP 0.05
float strength;

//!SAMPLER
//!FILTER LINEAR
SamplerState bilinear;

//!TEXTURE
Texture2D INPUT;

//!TEXTURE
//!WIDTH INPUT_WIDTH * ${scale}
//!HEIGHT INPUT_HEIGHT * ${scale}
Texture2D OUTPUT;

//# table_texture
//!TEXTURE
//!SOURCE ${file}
//!FORMAT R32G32B32A32_FLOAT
Texture2D ${table};

//# planes_texture
//!TEXTURE
//!WIDTH ${width}
//!HEIGHT ${height}
//!FORMAT R16G16B16A16_FLOAT
Texture2D ${texture};

//# pass
//!PASS ${number}
//!DESC ${description}
//!IN ${inputs}
//!OUT ${texture}
//!BLOCK_SIZE ${block_width}, ${block_height}
//!NUM_THREADS ${threads}
${definitions}

void Pass${number}(uint2 block_start, uint3 thread_id) {
	// In floats: Microsoft's compiler can turn Magpie's `* 1` and an unsigned `/ 1` into 0.
	uvec2 workgroup_index = uvec2(round(float2(block_start) / float2(${block_width}, ${block_height})));
	int thread = int(thread_id.x);
	ivec2 size = ${size};
	ivec2 origin = ${origin};
${body}
}

//# fp32
#define real4 float4
#define real4x4 float4x4

//# fp16
// Magpie's setting and the driver decide whether these have 16 or 32 bits.
#define real4 MF4
#define real4x4 MF4x4

//# common
// Advice about divisions and short loops would only fill Magpie's log.
#pragma warning(disable: 3556 3557)
#define ivec2 int2
#define ivec4 int4
#define uvec2 uint2
#define uvec4 uint4
#define fma mad
#define mix lerp
real4 widen(uvec2 words) { return real4(f16tof32(uvec4(words.x, words.x >> 16, words.y, words.y >> 16))); }
#define widen_swapped(words) widen(words).yxwz
uvec2 narrow(float4 v) {
	uvec4 halves = f32tof16(v);
	return halves.xz | halves.yw << 16;
}
// Direct3D cuts off what a float has beyond a half's precision, and that adds up over the layers.
#define float_for_half(v) asfloat((asuint(v) + 0x1000u) & 0xFFFFE000u)
#define real_for_half(v) float_for_half(float4(v))
#define inside(pixel) all(uvec2(pixel) < uvec2(size))
// Signed / and % take a dozen instructions. These are exact for the small counts within a tile.
#define quotient(i, n) ((i) * ((1 << 22) / (n) + 1) >> 22)
#define remainder(i, n) ((i) - quotient(i, n) * (n))

//# tile
// A workgroup keeps ${kept_width}x${kept_height} pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of ${tile_width}x${tile_height} pixels, whose border goes stale as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 channels); constants and staged weights follow.
groupshared uvec4 tile[${tile_length}];
#define cell(i) tile[i]
#define set_cell(i, value) tile[i] = value
int cell_at(ivec2 offset) { return (offset.x + ${halo}) * ${pitch} + (offset.y + ${halo}) * ${stride}; }

//# half_at
// Whatever a picture has done to the network, no NaN or infinity leaves it: nothing above 8192 does.
float half_at(int i, int channel) {
	uint bits = tile[i + (channel >> 3)][channel >> 1 & 3] >> (channel & 1) * 16;
	return f16tof32((bits & 0x8000u) | min(bits & 0x7FFFu, 0x7000u));
}

//# fours
// Four pixels each: of the picture, then their squared contrasts, and then sums of those.
groupshared float4 fours[${shared_cells}];
#define four_at(i) fours[i]
#define set_four(i, value) fours[i] = value

//# source_tile
groupshared uint source_tile[${source_words}];

//# clipped
// The window's values lie within 0..1 already.
//# unclipped

//# source
${range}
${pixel_type} from_rgb(float3 rgb) { return ${from_rgb}; }
${pixel_type} source(ivec2 pixel) { return from_rgb(load_input(pixel)); }
// The result has 8 bits, so the texture unit's precision is enough.
${pixel_type} source_between(float2 at) { return from_rgb(sample_input(at)); }

//# picture_size
ivec2 picture_size() { return ivec2(GetInputSize()); }
bool in_picture(ivec2 at) { return all(uvec2(at) < GetInputSize()); }

//# reflect_border
${pixel_type} extended_source(ivec2 at) {
	uvec2 period = uvec2(max(2 * picture_size() - 2, 1)), within = uvec2(abs(at)) % period;
	return source(ivec2(min(within, period - within)));
}

//# edge_border
${pixel_type} extended_source(ivec2 at) { return source(clamp(at, 0, picture_size() - 1)); }

//# zero_border
${pixel_type} extended_source(ivec2 at) { return in_picture(at) ? source(at) : 0.0; }

//# input
// A pixel of the network is a block of ${unshuffle}x${unshuffle} in the picture, which has a margin of ${margin} blocks.
float source_channel(uint channel, ivec2 pixel) {
	uint colour = channel / (${unshuffle}u * ${unshuffle}u);
	float3 value = extended_source((pixel - ${margin}) * ${unshuffle} + ivec2(uvec2(channel, channel / ${unshuffle}u) % ${unshuffle}u));
	return colour < ${colours}u ? value[min(colour, 2u)] : 0.0;
}
uvec2 source_plane(int plane, ivec2 pixel) {
	float4 v = float4(source_channel(4 * plane, pixel), source_channel(4 * plane + 1, pixel),
		source_channel(4 * plane + 2, pixel), source_channel(4 * plane + 3, pixel));
	return narrow(float_for_half(v));
}

//# read_planes
uvec2 read_${number}(uint plane, ivec2 pixel, ivec2 size) {
	return narrow(${texture}[pixel + size * ivec2(plane % ${across}u, plane / ${across}u)]);
}

//# table
// Words are stored with one added to their exponent, so that none is a denormal or a NaN.
uvec4 table_cell(int i) { return asuint(${table}[ivec2(i & ${column_mask}, i >> ${row_shift})]) - 0x00800000u; }
#define table_quad(i) asfloat(table_cell(i))
#define constant_at(i) asfloat(cell(i))

//# float_products
// Row d of w weighs input (output ^ d): a broadcast would halve the rate on some GPUs.
#define mac(sum, w, v, swapped) mad(w[3], swapped.zwxy, mad(w[2], v.zwxy, mad(w[1], swapped, mad(w[0], v, sum))))
// With two sums, the odd rows go into a second one, whose pairs of outputs are swapped.
#define mac2(sum, a, b, v) mad(b, v.zwxy, mad(a, v, sum))

//# fp16_block
real4x4 block_at(int i) {
	uvec4 a = cell(i), b = cell(i + 1);
	return real4x4(widen(a.xy), widen(a.zw), widen(b.xy), widen(b.zw));
}

//# fp32_block
real4x4 block_at(int i) {
	return real4x4(constant_at(i), constant_at(i + 1), constant_at(i + 2), constant_at(i + 3));
}

//# strength
#define centre_of(at) ((float2(at) + 0.5) * (1.0 / ${scale}.0))
// Strength 0 is Catmull-Rom, and 1 is the network.
${pixel_type} with_strength(ivec2 at, ${pixel_type} value) {
	[branch] if (strength != 1.0) {
		float2 centre = centre_of(at) - 0.5;
		${pixel_type} plain = 0.0;
		[loop] for (uint k = 0; k < 16; k++) {
			float2 tap = floor(centre) + float2(k & 3, k >> 2) - 1.0, x = abs(tap - centre);
			float2 cubic = x < 1.0 ? (1.5 * x - 2.5) * x * x + 1.0 : ((2.5 - 0.5 * x) * x - 4.0) * x + 2.0;
			plain += cubic.x * cubic.y * source(clamp(ivec2(tap), 0, ivec2(GetInputSize()) - 1));
		}
		value = lerp(plain, value, strength);
	}
	return value;
}

//# write_luma
// Colour is enlarged smoothly, and then given the network's luma.
void write_pixel(ivec2 at, float value) {
	float3 smooth = sample_input(centre_of(at));
	store_output(at, smooth + (with_strength(at, value) - from_rgb(smooth)));
}

//# write_rgb
float3 to_rgb(float3 value) { return ${to_rgb}; }
void write_pixel(ivec2 at, float3 value) { store_output(at, to_rgb(with_strength(at, value))); }

//# write_planes
void write_plane(uint plane, ivec2 pixel, ivec2 size, uvec2 words) {
	${texture}[pixel + size * ivec2(plane % ${across}u, plane / ${across}u)] = MF4(widen(words));
}
