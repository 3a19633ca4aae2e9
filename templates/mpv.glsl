The dialect of mpv: GLSL, in sections that start at "//# name", with ${holes} that upshade fills.
First come expressions and statements, then whole passes, then definitions in the order that a pass has them.

//# splat
${0}(${1})
//# select
${0} ? ${1} : ${2}
//# element_count
${0}.length()
//# fragment_position
gl_FragCoord.xy
//# workgroup_index
gl_WorkGroupID.xy
//# output_size
imageSize(out_image)
//# texture_size
textureSize(${0}_raw, 0)
//# let
${0} ${1} = ${2};
//# var
${0} ${1} = ${2};
//# unset_var
${0} ${1};
//# barrier
barrier();
//# loop
for (int ${0} = 0; ${0} < ${1}; ${0}++)
//# rolled_loop
ROLLED for (int ${0} = 0; ${0} < ${1}; ${0}++)
//# unrolled_loop
UNROLLED for (int ${0} = 0; ${0} < ${1}; ${0}++)
//# while
ROLLED while (${0})
//# subgroup_fence
subgroupMemoryBarrierShared();
//# workgroup_number
int(gl_WorkGroupID.y * gl_NumWorkGroups.x + gl_WorkGroupID.x)

//# subgroup_index
int(gl_SubgroupID)
//# lane_index
int(gl_SubgroupInvocationID)
//# load_rows
coopMatLoad(${0}, tile, ${1}, ${2}, gl_CooperativeMatrixLayoutRowMajor);
//# load_columns
coopMatLoad(${0}, tile, ${1}, ${2}, gl_CooperativeMatrixLayoutColumnMajor);
//# store_rows
coopMatStore(${0}, tile, ${1}, ${2}, gl_CooperativeMatrixLayoutRowMajor);
//# add_product
${0} = coopMatMulAdd(${1}, ${2}, ${0});

//# pass
//!DESC ${description}
//!HOOK ${hooked}
${bindings}
${save}
//!COMPUTE ${block_width} ${block_height} ${threads} 1
//!WIDTH ${width}
//!HEIGHT ${height}
${components}
${offset}
${when}
${definitions}

void hook() {
	int thread = int(gl_LocalInvocationIndex);
	ivec2 size = ${size};
${tile_origin}
${body}
}

//# tile_origin
	ivec2 origin = ${origin};

//# table_texture
//!TEXTURE ${table}
//!SIZE ${table_width} ${table_height}
//!FORMAT rgba32f
//!FILTER NEAREST
${hex}

//# guard_texture
// mpv on OpenGL ES lacks this format and so reads no further: the passes would crash it.
//!TEXTURE ${table}
//!SIZE 1 1
//!FORMAT rgba32f
//!FILTER NEAREST
00000000000000000000000000000000

//# lane_pass
//!DESC ${description}
//!HOOK ${hooked}
//!BIND ${table}
//!SAVE ${lanes}
//!COMPUTE ${lane_width} 1 ${subgroup} 1
//!WIDTH ${width}
//!HEIGHT ${height}
//!COMPONENTS 4
${when}
${definitions}

shared ${tile_type} tile[${tile_length}];
${cell_access}

// Saves the elements that each lane holds of one weight matrix, whichever they are.
void hook() {
	if (other_subgroups(${subgroup})) {
		imageStore(out_image, ivec2(0), vec4(widen(uvec2(INVALID))));
		return;
	}
	int matrix = min(int(gl_WorkGroupID.x * ${lane_rows} + gl_WorkGroupID.y), ${last_matrix});
	for (int i = int(gl_LocalInvocationIndex); i < ${cells}; i += ${subgroup})
		set_cell(i, table_cell(${first_cell} + matrix * ${cells} + i));
	barrier();
	HalfWeights w;
	coopMatLoad(w, tile, 0, ${stride}, gl_CooperativeMatrixLayoutColumnMajor);
	ivec2 at = ivec2(gl_WorkGroupID.x * ${lane_width} + gl_SubgroupInvocationID, gl_WorkGroupID.y);
	for (int i = 0; i < w.length() / 4; i++)
		imageStore(out_image, at + ivec2(i * ${subgroup}, 0), vec4(w[4 * i], w[4 * i + 1], w[4 * i + 2], w[4 * i + 3]));
}

//# fp32
#define real4 vec4
#define real4x4 mat4
#define widen(words) vec4(unpackHalf2x16((words).x), unpackHalf2x16((words).y))
#define widen_swapped(words) widen(words).yxwz
uvec2 narrow(real4 v) { return uvec2(packHalf2x16(v.xy), packHalf2x16(v.zw)); }
#define real_for_half(v) nearest_half(v)

//# fp16
// Mesa's OpenGL refuses an extension line here, so OpenGL computes in fp32. A libplacebo that is
// built with glslang alone does not define VULKAN.
#if (defined(VULKAN) || defined(GL_EXT_spirv_intrinsics)) && defined(GL_EXT_shader_explicit_arithmetic_types_float16)
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : enable
#define real4 f16vec4
#define real4x4 f16mat4
#define widen(words) f16vec4(unpackFloat2x16((words).x), unpackFloat2x16((words).y))
#define widen_swapped(words) widen(words >> 16 | words << 16)
uvec2 narrow(real4 v) { return uvec2(packFloat2x16(v.xy), packFloat2x16(v.zw)); }
${half_rounding}
#else
#define real4 vec4
#define real4x4 mat4
#define widen(words) vec4(unpackHalf2x16((words).x), unpackHalf2x16((words).y))
#define widen_swapped(words) widen(words).yxwz
uvec2 narrow(real4 v) { return uvec2(packHalf2x16(v.xy), packHalf2x16(v.zw)); }
#define real_for_half(v) nearest_half(v)
#endif

//# exact_halves
#define real_for_half(v) (v)
//# rounded_halves
// Direct3D may compute these halves in fp32. Adding what narrow cuts off makes it round.
real4 real_for_half(real4 v) { return v + (v - widen(narrow(v))); }
//# exact_floats
#define float_for_half(v) (v)
//# rounded_floats
#define float_for_half(v) nearest_half(v)
//# rounding
// GPUs may cut off what a float has beyond a half's precision, and that adds up over the layers.
#define nearest_half(v) uintBitsToFloat((floatBitsToUint(v) + 0x1000u) & 0xFFFFE000u)
//# clipped
// Legal video can give RGB far outside 0..1, which no network was trained on.
#define in_range(v) clamp(v, 0.0, 1.0)
//# unclipped
#define in_range(v) (v)

//# common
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
${rounding}
${float_rounding}
#define inside(pixel) (all(greaterThanEqual(pixel, ivec2(0))) && all(lessThan(pixel, size)))
// Signed / and % take a dozen instructions. These are exact for the small counts within a tile.
#define quotient(i, n) ((i) * ((1 << 22) / (n) + 1) >> 22)
#define remainder(i, n) ((i) - quotient(i, n) * (n))

//# tile
// A workgroup keeps ${kept_width}x${kept_height} pixels from `origin` on; an `offset` counts from there. Its layers
// work in place on a tile of ${tile_width}x${tile_height} pixels, whose border goes stale as they go. The tile lies column by
// column in cells of 16 bytes (8 fp16 or 16 int8 channels); constants and staged weights follow.
shared ${tile_type} tile[${tile_length}];
${cell_access}
int cell_at(ivec2 offset) { return (offset.x + ${halo}) * ${pitch} + (offset.y + ${halo}) * ${stride}; }

//# strip
// A workgroup walks down a strip of the picture, one row a tick, and keeps ${kept_width} pixels of each row.
// Its layers all work at once, each a few rows behind the one before. Every pixel of the strip has
// a ring of each feature map's latest rows, in cells of 16 bytes (8 fp16 or 16 int8 channels).
shared ${tile_type} tile[${tile_length}];
${cell_access}
int cell_at(ivec2 offset) { return (offset.x + ${halo}) * ${pitch}; }
#define ring(row, rows) int(uint(row + 64 * rows) % uint(rows))
// Of so many rows, the first that this workgroup keeps and the first after. Shares are equal if there
// is one for each core. Otherwise they taper, so that any number of cores finish together.
ivec2 share_of(int rows, int most_workgroups, bool tapers) {
	uint workgroups = min(gl_NumWorkGroups.x * gl_NumWorkGroups.y, uint(most_workgroups));
	uint index = gl_WorkGroupID.y * gl_NumWorkGroups.x + gl_WorkGroupID.x;
	uvec2 later = workgroups - min(uvec2(index, index + 1u), workgroups);
	uvec2 rest = uint(rows) * later / workgroups;
	return rows - ivec2(tapers ? rest * later / workgroups : rest);
}

//# all_rows
// Of the rows of all strips, end to end. The outer two have to be padded, so their rows count for 8/7.
ivec2 share_of_strips(int strips, int strip_rows, int most_workgroups, bool tapers) {
	int outer = strip_rows * 8 / 7, rows = strips * strip_rows + outer / 8 * 2;
	ivec2 share = share_of(rows, most_workgroups, tapers);
	return share - min(share, outer) / 8 - max(share - rows + outer, 0) / 8;
}

//# subgroup_sums
#extension GL_KHR_shader_subgroup_arithmetic : require

//# half_at
// Whatever a picture has done to the network, no NaN or infinity leaves it: nothing above 8192 does.
float half_at(int i, int channel) {
	uint bits = cell_word(i + (channel >> 3), channel >> 1 & 3) >> (channel & 1) * 16;
	return unpackHalf2x16((bits & 0x8000u) | min(bits & 0x7FFFu, 0x7000u)).x;
}

//# whole_cells
// The casts cost nothing. Without them, Direct3D compiles a load for each use, which is slow.
#define cell(i) uvec4(ivec4(tile[i]))
#define cell_word(i, word) tile[i][word]
void set_cell(int i, uvec4 value) { tile[i] = value; }

//# split_cells
// Matrix rows of 8 bytes need addresses finer than a cell.
uvec4 cell(int i) { return uvec4(tile[2 * i], tile[2 * i + 1]); }
uint cell_word(int i, int word) { return tile[2 * i + (word >> 1)][word & 1]; }
void set_cell(int i, uvec4 value) { tile[2 * i] = value.xy; tile[2 * i + 1] = value.zw; }

//# fours
// Four pixels each: of the picture, then their squared contrasts, and then sums of those.
shared vec4 fours[${shared_cells}];
// The casts cost nothing. Without them, Direct3D compiles a load for each use, which is slow.
#define four_at(i) uintBitsToFloat(floatBitsToUint(fours[i]))
void set_four(int i, vec4 value) { fours[i] = value; }

//# source_tile
shared uint source_tile[${source_words}];

//# source
${range}
${sampling}
${pixel_type} source_at(vec2 at) {
	vec4 rgb = in_range(sample_source(at));
	return ${from_rgb};
}
${pixel_type} source(ivec2 pixel) { return source_at(vec2(pixel) + 0.5); }
// Bilinear by hand: some texture units filter 8-bit video with 8-bit precision.
${pixel_type} source_between(vec2 at) {
	vec2 texel = source_origin * ${hooked}_size + ${hooked}_rot * at - 0.5;
	vec2 corner = (floor(texel) + 1.0) * ${hooked}_pt, f = texel - floor(texel);
	vec4 weights = vec4(1.0 - f.x, f.x, f.x, 1.0 - f.x) * vec4(f.y, f.y, 1.0 - f.y, 1.0 - f.y);
	vec3 rgb = vec3(dot(weights, in_range(${hooked}_mul * textureGather(${hooked}_raw, corner, 0))),
		dot(weights, in_range(${hooked}_mul * textureGather(${hooked}_raw, corner, 1))),
		dot(weights, in_range(${hooked}_mul * textureGather(${hooked}_raw, corner, 2))));
	return ${between};
}

//# one_plane
// The plane may be stored rotated or flipped.
#define source_origin ${hooked}_map(vec2(-0.5))
vec4 sample_source(vec2 at) { return ${hooked}_tex(source_origin + ${hooked}_rot * at * ${hooked}_pt); }

//# two_planes
${luma_ratio}
// The planes may be stored rotated or flipped. Rounding undoes a second shift by OFFSET ALIGN.
#define source_origin (round(CHROMA_map(vec2(-0.5)) * CHROMA_size) * CHROMA_pt)
vec4 sample_source(vec2 at) {
	float luma = LUMA_tex(LUMA_map(vec2(-0.5)) + LUMA_rot * (at * luma_ratio()) * LUMA_pt).r;
	return vec4(luma, CHROMA_tex(source_origin + CHROMA_rot * at * CHROMA_pt).rg, 1.0);
}

//# picture_size
ivec2 picture_size() { return ivec2(abs(${hooked}_rot * ${hooked}_size) + 0.5); }
bool in_picture(ivec2 at) { return all(greaterThanEqual(at, ivec2(0))) && all(lessThan(at, picture_size())); }

//# reflect_border
${pixel_type} extended_source(ivec2 at) {
	ivec2 period = max(2 * picture_size() - 2, 1), within = abs(at) % period;
	return source(min(within, period - within));
}

//# edge_border
${pixel_type} extended_source(ivec2 at) { return source(clamp(at, ivec2(0), picture_size() - 1)); }

//# zero_border
${pixel_type} extended_source(ivec2 at) { return in_picture(at) ? source(at) : ${pixel_type}(0.0); }

//# input
// A pixel of the network is a block of ${unshuffle}x${unshuffle} in the picture, which has a margin of ${margin} blocks.
float source_channel(int channel, ivec2 pixel) {
	int colour = channel / (${unshuffle} * ${unshuffle});
	ivec2 at = (pixel - ${margin}) * ${unshuffle} + ivec2(channel, channel / ${unshuffle}) % ${unshuffle};
	return colour < ${colours} ? vec3(extended_source(at))[min(colour, 2)] : 0.0;
}
uvec2 source_plane(int plane, ivec2 pixel) {
	return narrow(real4(float_for_half(vec4(source_channel(4 * plane, pixel), source_channel(4 * plane + 1, pixel),
		source_channel(4 * plane + 2, pixel), source_channel(4 * plane + 3, pixel)))));
}

//# read_planes
uvec2 read_${number}(int plane, ivec2 pixel, ivec2 size) {
	vec4 v = texelFetch(${texture}_raw, pixel + size * ivec2(plane % ${across}, plane / ${across}), 0);
	return narrow(real4(v));
}

//# table
// Words are stored with one added to their exponent, so that none is a denormal or a NaN.
uvec4 table_cell(int i) {
	return floatBitsToUint(texelFetch(${table}, ivec2(i & ${column_mask}, i >> ${row_shift}), 0)) - 0x00800000u;
}
uvec4 table_bytes(int i) {
	uvec4 words = table_cell(i);
	return words ^ (words >> 31) * 0x7F000000u;
}
#define table_quad(i) uintBitsToFloat(table_cell(i))
#define constant_at(i) uintBitsToFloat(cell(i))

//# float_products
// Column d of w weighs input (output ^ d): a broadcast would halve the rate on some GPUs.
#define mac(sum, w, v, swapped) fma(w[3], swapped.zwxy, fma(w[2], v.zwxy, fma(w[1], swapped, fma(w[0], v, sum))))
// With two sums, the odd columns go into a second one, whose pairs of outputs are swapped.
#define mac2(sum, a, b, v) fma(b, v.zwxy, fma(a, v, sum))

//# fp16_block
real4x4 block_at(int i) {
	uvec4 a = cell(i), b = cell(i + 1);
	return real4x4(widen(a.xy), widen(a.zw), widen(b.xy), widen(b.zw));
}

//# fp32_block
real4x4 block_at(int i) {
	return real4x4(constant_at(i), constant_at(i + 1), constant_at(i + 2), constant_at(i + 3));
}

//# int8_products
// This spelling of the dot product also compiles with older glslang.
#extension GL_EXT_spirv_intrinsics : require
spirv_instruction(extensions = ["SPV_KHR_integer_dot_product"], capabilities = [6019, 6018], id = 4450)
int dot_bytes(uint a, uint b, spirv_literal int format);
#define mac8(sum, w, v) (sum + ivec4(dot_bytes(v, w.x, 0), dot_bytes(v, w.y, 0), dot_bytes(v, w.z, 0), dot_bytes(v, w.w, 0)))

//# bytes
// From 0..1. An offset of 1.5 * 2^23 leaves the rounded value in the low bits.
uint to_bytes(vec4 v) {
	uvec4 bits = floatBitsToUint(v * ${int8_steps}.0 + ${float_rounder}.0);
	return (bits.x & 255u) | (bits.y & 255u) << 8 | (bits.z & 255u) << 16 | bits.w << 24;
}
// Textures keep only normal halves intact, so each pair of bytes travels as one.
uvec2 flip_negatives(uvec2 words) { return words ^ (words >> 15 & 0x00010001u) * 0x7F00u; }
uvec2 bytes_to_plane(uvec2 words) { return flip_negatives(words) + 0x04000400u; }
uvec2 plane_to_bytes(uvec2 words) { return flip_negatives(words - 0x04000400u); }

//# store_result
#define store_result(at, value) imageStore(out_image, at, nearest_half(value))

//# surroundings
${store_result}
#define centre_of(at) ((vec2(at) + 0.5) / ${scale}.0)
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

//# write_luma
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

//# write_rgb
vec4 opaque_result(vec3 value) { return vec4(${to_rgb}, 1.0); }
#define write_pixel(at, value) store_result(at, opaque_result(value))
float other_channels_at(vec2 at) { return max(0.9995 - sample_source(at).a, 0.0); }
vec4 careful_result(ivec2 at, ivec2 size, vec3 value, bool invalid) {
	Surroundings around = surroundings_of(at, size);
	vec4 plain = sample_source(centre_of(at));
	vec3 sharp = invalid ? around.catmull_rom.rgb : opaque_result(value).rgb;
	return vec4(mix(sharp, plain.rgb, at_edge(around.low.a, around.high.a)), plain.a);
}
#define write_carefully(at, size, value, invalid) store_result(at, careful_result(at, size, value, invalid))

//# write_chroma
#define write_pixel(at, value) store_result(at, vec4(value, 0.0, 1.0))
#define write_carefully(at, size, value, invalid) write_pixel(at, invalid ? surroundings_of(at, size).catmull_rom.gb : value)

//# write_planes
void write_plane(int plane, ivec2 pixel, ivec2 size, uvec2 words) {
	imageStore(out_image, pixel + size * ivec2(plane % ${across}, plane / ${across}), vec4(widen(words)));
}

//# matrices
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_shader_subgroup_basic : require
#define HalfPixels coopmat<float16_t, gl_ScopeSubgroup, ${m}, ${half_k}, gl_MatrixUseA>
#define HalfWeights coopmat<float16_t, gl_ScopeSubgroup, ${half_k}, ${n}, gl_MatrixUseB>
#define HalfSums coopmat<float16_t, gl_ScopeSubgroup, ${m}, ${n}, gl_MatrixUseAccumulator>
#define FloatSums coopmat<float, gl_ScopeSubgroup, ${m}, ${n}, gl_MatrixUseAccumulator>
// A driver chooses the subgroups' size for each pass anew. A pass that gets another one, or reads
// from such a pass, marks its first texel, and the last then enlarges the picture by Catmull-Rom.
#define other_subgroups(threads) (gl_SubgroupSize != ${subgroup}u || gl_NumSubgroups != uint(threads / ${subgroup}))
#define INVALID 0xFBFFFBFFu

//# int8_matrices
#extension GL_EXT_shader_explicit_arithmetic_types_int8 : require
#define BytePixels coopmat<int8_t, gl_ScopeSubgroup, ${m}, ${k}, gl_MatrixUseA>
#define ByteWeights coopmat<int8_t, gl_ScopeSubgroup, ${k}, ${n}, gl_MatrixUseB>
#define IntSums coopmat<int, gl_ScopeSubgroup, ${m}, ${n}, gl_MatrixUseAccumulator>
// From 0..1. An offset of 1536 leaves the rounded value in a half's low byte.
HalfSums merge_bytes(HalfSums even, HalfSums odd) {
	UNROLLED for (int e = 0; e < even.length(); e += 2) {
		uint low = packFloat2x16(fma(f16vec2(even[e], even[e + 1]), f16vec2(${int8_steps}), f16vec2(${half_rounder})));
		uint high = packFloat2x16(fma(f16vec2(odd[e], odd[e + 1]), f16vec2(${int8_steps}), f16vec2(${half_rounder})));
		f16vec2 pairs = unpackFloat2x16((low & 0x00FF00FFu) | (high << 8 & 0xFF00FF00u));
		even[e] = pairs.x;
		even[e + 1] = pairs.y;
	}
	return even;
}

//# lane_column
#define lane_texel(matrix) ivec2(gl_SubgroupInvocationID, matrix)

//# lane_columns
#define lane_texel(matrix) ivec2(uint(matrix) / ${lane_rows}u * ${lane_width}u + gl_SubgroupInvocationID, uint(matrix) % ${lane_rows}u)

//# lane_weights
bool lanes_invalid() { return narrow(real4(texelFetch(${lanes}_raw, ivec2(0), 0))).x == INVALID; }
HalfWeights lane_weights(int matrix) {
	HalfWeights w;
	UNROLLED for (int i = 0; i < w.length() / 4; i++) {
		f16vec4 v = f16vec4(texelFetch(${lanes}_raw, lane_texel(matrix) + ivec2(i * ${subgroup}, 0), 0));
		w[4 * i] = v.x; w[4 * i + 1] = v.y; w[4 * i + 2] = v.z; w[4 * i + 3] = v.w;
	}
	return w;
}
