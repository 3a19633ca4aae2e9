#pragma once

// What shaders can call: the languages' own functions, and those that templates/ defines, each with
// its section there.

#include "emit/expression.h"

namespace upshade::emit {

// Cooperative matrices.
constexpr Type half_pixels{"HalfPixels", Scalar::half, 0};
constexpr Type half_weights{"HalfWeights", Scalar::half, 0};
constexpr Type half_sums{"HalfSums", Scalar::half, 0};
constexpr Type float_sums{"FloatSums", Scalar::single, 0};
constexpr Type byte_pixels{"BytePixels", Scalar::signed_int, 0};
constexpr Type byte_weights{"ByteWeights", Scalar::signed_int, 0};
constexpr Type int_sums{"IntSums", Scalar::signed_int, 0};
constexpr Type float4x4{"mat4", Scalar::single, 0};

/// What a pass's template declares.
namespace given {
/// Within the workgroup.
inline const Expr thread = named(int1, "thread");
/// Of the feature maps.
inline const Expr size = named(int2, "size");
/// The first pixel that the workgroup keeps.
inline const Expr origin = named(int2, "origin");
/// The picture, as halves, for a stem.
inline const Expr source_tile = named(uint1, "source_tile", "source_tile");
/// In place of a pass's first texel, it says that the pass's results are wrong.
inline const Expr invalid_mark = named(uint1, "INVALID");
inline const Expr workgroup(Expr::Kind::spelt, uint2, "workgroup_index");
inline const Expr workgroup_number(Expr::Kind::spelt, int1, "workgroup_number");
inline const Expr subgroup_index(Expr::Kind::spelt, int1, "subgroup_index");
inline const Expr lane_index(Expr::Kind::spelt, int1, "lane_index");

// In a fragment pass: what it makes, and where that goes.
inline const Expr pixel = named(int2, "pixel");
inline const Expr plane = named(int1, "plane");
inline const Expr result = named(float4, "result");
inline const Expr fragment_position(Expr::Kind::spelt, float2, "fragment_position");
} // namespace given

namespace fn {
constexpr Function abs{"abs"};
constexpr Function clamp{"clamp"};
constexpr Function dot{"dot", &float1};
constexpr Function exp{"exp"};
constexpr Function floor{"floor"};
constexpr Function fma{"fma"};
constexpr Function log{"log"};
constexpr Function max{"max"};
constexpr Function min{"min"};
constexpr Function mix{"mix"};
constexpr Function sqrt{"sqrt"};

// Conversions.
constexpr Function widen{"widen", &real4};
constexpr Function widen_swapped{"widen_swapped", &real4};
constexpr Function narrow{"narrow", &uint2};
/// A value that any GPU converts to the nearest half.
constexpr Function float_for_half{"float_for_half"};
constexpr Function real_for_half{"real_for_half"};
constexpr Function to_bytes{"to_bytes", &uint1, "bytes"};
constexpr Function bytes_to_plane{"bytes_to_plane", &uint2, "bytes"};
constexpr Function plane_to_bytes{"plane_to_bytes", &uint2, "bytes"};

// Shared memory.
constexpr Function cell{"cell", &uint4};
constexpr Function set_cell{"set_cell", &nothing};
constexpr Function cell_at{"cell_at", &int1};
constexpr Function constant_at{"constant_at", &float4, "table"};
constexpr Function half_at{"half_at", &float1, "half_at"};
constexpr Function half_block_at{"block_at", &real4x4, "fp16_block"};
constexpr Function float_block_at{"block_at", &real4x4, "fp32_block"};
constexpr Function ring{"ring", &int1};
constexpr Function four_at{"four_at", &float4, "fours"};
constexpr Function set_four{"set_four", &nothing, "fours"};

// The weight table.
constexpr Function table_cell{"table_cell", &uint4, "table"};
constexpr Function table_bytes{"table_bytes", &uint4, "table"};
constexpr Function table_quad{"table_quad", &float4, "table"};
constexpr Function lane_weights{"lane_weights", &half_weights, "lane_weights"};

// Products.
constexpr Function mac{"mac", &real4, "float_products"};
constexpr Function mac2{"mac2", &real4, "float_products"};
constexpr Function mac8{"mac8", &int4, "int8_products"};
constexpr Function merge_bytes{"merge_bytes", &half_sums};

// Positions.
constexpr Function inside{"inside", &bool1};
constexpr Function in_picture{"in_picture", &bool1};
constexpr Function picture_size{"picture_size", &int2};
constexpr Function share_of{"share_of", &int2};
constexpr Function share_of_strips{"share_of_strips", &int2, "all_rows"};
// Over a subgroup's lanes: all, or those before this one.
constexpr Function subgroup_min{"subgroupMin", nullptr, "subgroup_sums"};
constexpr Function subgroup_sum{"subgroupAdd", nullptr, "subgroup_sums"};
constexpr Function subgroup_sum_before{"subgroupExclusiveAdd", nullptr, "subgroup_sums"};

// The picture. The functions that give all its colours are in codegen/picture.h.
constexpr Function source_plane{"source_plane", &uint2};

// Results.
constexpr Function write_plane{"write_plane", &nothing, "write_planes"};
constexpr Function write_pixel{"write_pixel", &nothing};
/// Of an output pixel, in the picture.
constexpr Function centre_of{"centre_of", &float2, "surroundings"};
/// Above zero where the picture has more than write_pixel would keep.
constexpr Function other_channels_at{"other_channels_at", &float1, "surroundings"};
constexpr Function write_carefully{"write_carefully", &nothing, "surroundings"};
constexpr Function other_subgroups{"other_subgroups", &bool1};
constexpr Function lanes_invalid{"lanes_invalid", &bool1, "lane_weights"};

// Only in fragment passes.
constexpr Function nearest{"nearest", &int2};
constexpr Function one_hot{"one_hot", &float4};
constexpr Function table_block{"table_block", &float4x4, "table"};
constexpr Function unshuffled{"unshuffled", &float1, "input"};
constexpr Function finite{"finite", &float1, "output"};
constexpr Function by_phase{"by_phase", &float2, "output"};
constexpr Function has_tap{"has_tap", &float2, "output"};
} // namespace fn

/// Reads an earlier pass's planes. Each target defines it for the passes that are bound.
inline Expr read_plane(int pass, Type type, std::vector<Expr> arguments) {
    return {Expr::Kind::call, type, "read_" + std::to_string(pass), std::move(arguments)};
}

/// Of the texture that a compute pass writes, and of one that it reads.
inline Expr output_size() {
    return {Expr::Kind::spelt, int2, "output_size"};
}
inline Expr texture_size(const std::string& texture) {
    return {Expr::Kind::spelt, int2, "texture_size", {named(nothing, texture)}};
}

/// Of a cooperative matrix, those that this lane holds.
inline Expr element_count(const Expr& matrix) {
    return {Expr::Kind::spelt, int1, "element_count", {matrix}};
}

} // namespace upshade::emit
