#pragma once

#include <limits>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

namespace upshade {

enum class Padding { zero, edge };

inline std::string_view to_string(Padding padding) {
    return padding == Padding::zero ? "zero" : "edge";
}

inline std::optional<Padding> parse_padding(std::string_view name) {
    for (const Padding padding : {Padding::zero, Padding::edge})
        if (name == to_string(padding))
            return padding;
    return std::nullopt;
}

/// The picture, in the network's colour space and as its Intake arranges it.
struct Input {};

/// A same-size cross-correlation with a square, odd kernel.
struct Conv {
    int outputs = 0;
    int inputs = 0;
    int kernel = 1;
    Padding padding = Padding::zero;
    /// Indexed by output, input, row and column.
    std::vector<float> weights;
    /// One an output. The builder reads an empty list as zeros.
    std::vector<float> bias;
    /// Optional: the largest magnitude that int8 holds, one an input. A network that has them
    /// anywhere is not calibrated: exactly those layers run in int8.
    std::vector<float> input_ranges;

    float& weight(int output, int input, int y, int x) {
        return weights[((output * inputs + input) * kernel + y) * kernel + x];
    }
    float weight(int output, int input, int y, int x) const {
        return weights[((output * inputs + input) * kernel + y) * kernel + x];
    }
};

/// With its defaults, ReLU.
struct Clip {
    float low = 0;
    float high = std::numeric_limits<float>::infinity();
};

/// The builder spreads a single value over all channels, here and in Affine.
struct Prelu {
    std::vector<float> slopes;
};

struct Affine {
    std::vector<float> scale{1.0F};
    std::vector<float> offset{0.0F};
};

struct Sigmoid {};
struct Tanh {};
struct Softplus {};
struct Erf {};
/// Add and Multiply take two inputs with the same number of channels.
struct Add {};
struct Multiply {};
struct Concat {};

/// Some of its input's channels. NetworkBuilder resolves it, so a finished Network has none.
struct Slice {
    int first = 0;
    int count = 0;
};

using Operation = std::variant<Input, Conv, Clip, Prelu, Affine, Sigmoid, Tanh, Softplus, Erf, Add,
                               Multiply, Concat, Slice>;

std::string_view operation_name(const Operation& operation);

/// Lambdas as one visitor for std::visit.
template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace upshade
