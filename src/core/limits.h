#pragma once

#include <cstddef>
#include <cstdint>

/// What upshade accepts: far above real use, and low enough that a hostile file is refused within
/// a second and 256 MB. docs/limits.md lists them. A released limit may be raised, never lowered.
namespace upshade::limits {

constexpr std::size_t mebibyte = std::size_t{1} << 20;

// Any file.
constexpr std::size_t file_bytes = 128 * mebibyte;
constexpr int nesting = 64;

// A network.
constexpr int layers = 4096;
constexpr int channels = 1024;
/// Of all layers together: layers without weights cost time and shader text too.
constexpr int total_channels = 65536;
constexpr int kernel = 63;
constexpr int pool_window = 64;
/// Of the pixel shuffle, so an unshuffle counts towards it.
constexpr int scale = 4;
constexpr int margin = 64;
/// Of features, between layers.
constexpr int unshuffle = 8;
/// Features may be this many times narrower than the picture, or have a size of their own.
constexpr int reduction = 128;
constexpr int fixed_side = 128;
/// Of a network that changes its size, and so cannot run in pieces: the side of a picture on a GPU,
/// and the features that the CPU holds at a time.
constexpr int whole_picture_side = 4096;
constexpr std::size_t whole_picture_bytes = std::size_t{8} << 30;
constexpr std::size_t weights = std::size_t{8} << 20;
constexpr std::size_t tensor_values = weights / 2;
constexpr std::size_t tensor_axes = 8;
/// To fold the branches that SPAN trains into single convolutions: some 125 features.
constexpr std::int64_t folding_products = std::int64_t{2} << 30;
constexpr std::size_t name_bytes = 512;
constexpr std::size_t credit_bytes = std::size_t{64} << 10;

// Containers, whose parsed form can be many times their size.
constexpr std::size_t inflated_bytes = 128 * mebibyte;
constexpr std::size_t zip_directory_bytes = 4 * mebibyte;
constexpr int pickle_opcodes = 500'000;
constexpr std::size_t state_dict_entries = 100'000;
constexpr std::size_t json_bytes = 32 * mebibyte;
constexpr std::size_t json_value_bytes = mebibyte;
constexpr std::size_t json_values = 2'000'000;
constexpr std::size_t json_structures = 400'000;
constexpr std::size_t onnx_bytes = 64 * mebibyte;
constexpr int onnx_nodes = 2 * layers;
/// Of one node. No operator that is read has a tenth as many.
constexpr int onnx_attributes = 100;

// A user shader.
constexpr int directives = 50'000;
constexpr std::size_t operand_bytes = 1024;
/// Textures, buffers and their variables, parameters and their choices: a pass may see them all.
constexpr std::size_t resources = 1024;
/// glslang needs some 500 times this in memory.
constexpr std::size_t pass_bytes = 2 * mebibyte;
/// glslang recurses over an expression, so an endless one crashes it.
constexpr int expression_tokens = 8'000;
/// Of a pass that is translated to HLSL. An `if` makes two.
constexpr std::size_t translated_blocks = 8192;
/// For a pass that is read as a model.
constexpr std::size_t traced_tokens = std::size_t{1} << 20;
constexpr int traced_steps = 3'000'000;
constexpr int traced_elements = 1 << 16;
constexpr int traced_activations = 4;

// A picture.
constexpr int picture_side = 16384;
constexpr std::size_t picture_pixels = std::size_t{64} << 20;

// What most GPUs allow.
constexpr int texture_side = 16384;
constexpr int workgroup_threads = 1024;

} // namespace upshade::limits
