#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace upshade {

enum class Math { fp32, fp16, dp4a, matrix, matrix_int8, fragment };

inline constexpr std::array all_math{Math::fp32,   Math::fp16,        Math::dp4a,
                                     Math::matrix, Math::matrix_int8, Math::fragment};

std::string_view to_string(Math math);
std::optional<Math> parse_math(std::string_view name);

inline bool uses_halves(Math math) {
    return math != Math::fp32 && math != Math::fragment;
}
inline bool uses_matrices(Math math) {
    return math == Math::matrix || math == Math::matrix_int8;
}
inline bool uses_int8(Math math) {
    return math == Math::dp4a || math == Math::matrix_int8;
}
inline bool needs_vulkan(Math math) {
    return uses_matrices(math) || uses_int8(math);
}

/// Shared memory for one pass, in KiB, that every GPU with the mode has.
inline int default_shared_kib(Math math) {
    return uses_matrices(math) ? 48 : 32;
}

/// The mean PSNR against the CPU, in dB, that a shader has to reach. `asked` is --min-psnr, which
/// for the float modes only ever lowers it.
inline double required_psnr(Math math, std::optional<double> asked = {}) {
    return uses_int8(math) ? asked.value_or(45) : std::min(asked.value_or(60), 60.0);
}

/// A cooperative matrix product: (m x k) times (k x n).
struct MatrixShape {
    int m = 16;
    int n = 16;
    int k = 16;

    bool operator==(const MatrixShape&) const = default;
};

std::string to_string(MatrixShape shape);
MatrixShape default_shape(Math math);
/// The fp16 shape that goes with an int8 one, for the layers that stay in fp16.
MatrixShape half_shape(MatrixShape int8_shape);
/// Whether the matrix kernel can be generated for this shape.
bool is_supported(MatrixShape shape);

} // namespace upshade
