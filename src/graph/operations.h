#pragma once

// What a node of the graph can compute.

#include "graph/arithmetic.h"
#include "graph/colour.h"
#include "graph/extent.h"
#include "graph/resampler.h"

#include <limits>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

namespace upshade {

/// What lies beyond the picture. `reflect` mirrors it without repeating its edge.
enum class Padding { zero, edge, reflect };
std::string_view to_string(Padding padding);
std::optional<Padding> parse_padding(std::string_view name);
/// The pixel that stands for `position` in a line of `length`, if any does.
std::optional<int> padded_position(int position, int length, Padding padding);

// Elementwise operations.

/// With its defaults, ReLU.
struct Clip {
    float low = 0;
    float high = std::numeric_limits<float>::infinity();

    bool is_relu() const { return *this == Clip{}; }
    bool operator==(const Clip&) const = default;
};

/// The graph spreads a single value over all channels, here and in Affine.
struct Prelu {
    std::vector<float> slopes;
    bool operator==(const Prelu&) const = default;
};

struct Affine {
    std::vector<float> scale{1.0F};
    std::vector<float> offset{0.0F};
    bool operator==(const Affine&) const = default;
};

/// An operation without any parameter.
template <typename Kind>
struct Plain {
    bool operator==(const Plain&) const = default;
};

using Sigmoid = Plain<struct SigmoidTag>;
using Tanh = Plain<struct TanhTag>;
using Softplus = Plain<struct SoftplusTag>;
using Erf = Plain<struct ErfTag>;
/// Of max(x, 0), since rounding can take a variance below zero.
using Sqrt = Plain<struct SqrtTag>;
/// With an alpha of 1.
using Elu = Plain<struct EluTag>;
/// These three take two inputs with the same number of channels.
using Add = Plain<struct AddTag>;
using Multiply = Plain<struct MultiplyTag>;

using Divide = Plain<struct DivideTag>;

/// One channel, the sum of all.
using ChannelSum = Plain<struct ChannelSumTag>;

/// Repeats its one channel.
struct Broadcast {
    int channels = 1;
    bool operator==(const Broadcast&) const = default;
};

/// What needs only its own pixel, and no weights.
using Elementwise = std::variant<Clip, Prelu, Affine, Sigmoid, Tanh, Softplus, Erf, Sqrt, Elu, Add,
                                 Multiply, Divide, ChannelSum, Broadcast>;

/// Several elementwise operations as one node.
struct Formula {
    struct Term {
        Elementwise operation;
        /// Numbered from 0: first the node's inputs, then the terms.
        std::vector<int> operands;
        bool operator==(const Term&) const = default;
    };
    /// The last is the result.
    std::vector<Term> terms;

    /// Whether any term is a ChannelSum or a Broadcast.
    bool mixes_channels() const;
    bool operator==(const Formula&) const = default;
};

// Operations across channels.

/// What a folded convolution adds to its sums at one place near the picture's border, where the
/// layers that it stands for were padded in between. See graph/border_terms.h.
struct BorderTerm {
    struct Tap {
        /// From the pixel.
        int x = 0;
        int y = 0;
        /// Indexed by input and output.
        std::vector<float> weights;
        bool operator==(const Tap&) const = default;
    };
    std::vector<Tap> taps;
    /// One an output.
    std::vector<float> bias;
    bool operator==(const BorderTerm&) const = default;
};

/// A same-size cross-correlation with a square, odd kernel, of its inputs' channels end to end.
struct Conv {
    int outputs = 0;
    int inputs = 0;
    int kernel = 1;
    Padding padding = Padding::zero;
    /// Indexed by output, input of its group, row and column.
    std::vector<float> weights;
    /// One an output. The graph reads an empty list as zeros.
    std::vector<float> bias;
    /// Optional: the largest magnitude that int8 holds, one an input. A network that has them
    /// anywhere is not calibrated: exactly those layers run in int8.
    std::vector<float> input_ranges;
    /// Inputs and outputs are cut into so many equal runs, and each output reads only its own.
    int groups = 1;

    // Only rewrites set the rest.

    /// If there are any, one for each of the node's inputs: with 1 or -1 it is read as
    /// max(sign * x, 0), and with 0 as it is.
    std::vector<int> signs;
    /// If there are any, each sum is scaled before its bias is added.
    std::vector<float> sum_scale;
    /// Operations of one input that follow the bias, in order.
    std::vector<Elementwise> activation;
    Arithmetic arithmetic;
    /// Pixels nearer than this to the picture's border have a term, and there is one for each
    /// place. Such a convolution has one input, which it reads as it is.
    int border_depth = 0;
    std::vector<BorderTerm> border_terms;

    int group_inputs() const { return inputs / groups; }
    /// Of the output's group.
    int first_input(int output) const { return output / (outputs / groups) * group_inputs(); }
    /// `input` counts within the group.
    float& weight(int output, int input, int y, int x) {
        return weights[((output * group_inputs() + input) * kernel + y) * kernel + x];
    }
    float weight(int output, int input, int y, int x) const {
        return weights[((output * group_inputs() + input) * kernel + y) * kernel + x];
    }
    /// `input` counts among all. Zero outside the group, and beyond the last channels.
    float dense_weight(int output, int input, int y, int x) const;
    int sign_of(std::size_t input) const { return signs.empty() ? 0 : signs[input]; }
    /// Multiplies the sums of one output, which come before its bias.
    void scale_sums(int output, float factor);
    /// Multiplies every weight of one input.
    void scale_input(int input, float factor);
    /// Every list with one value a channel that is applied to the sums.
    std::vector<const std::vector<float>*> channel_vectors() const;
    bool operator==(const Conv&) const = default;
};

using Concat = Plain<struct ConcatTag>;

/// Some of its input's channels.
struct Slice {
    int first = 0;
    int count = 0;
    bool operator==(const Slice&) const = default;
};

/// Of a network's result, a filter's and the picture: the first near the picture's detail, and the
/// second elsewhere. See graph/detail.h.
struct Blend {
    /// With no more detail than this, in levels of 255, a pixel is the filter's alone.
    float threshold = 0;
    /// Pixels nearer than this to the picture's border are the network's.
    int border = 0;
    bool operator==(const Blend&) const = default;
};

/// From one colour space to another. One of the two is RGB.
struct Convert {
    Colour from = Colour::rgb;
    Colour to = Colour::rgb;
    /// First to 0..1.
    bool clips = false;
    bool operator==(const Convert&) const = default;
};

// Operations that change the size.

/// Fills a picture up to whole blocks of `block` pixels a side, and adds `margin` blocks around it.
struct Extend {
    int block = 1;
    int margin = 0;
    Padding border = Padding::reflect;
    bool operator==(const Extend&) const = default;
};

/// Removes what Extend added.
using Crop = Plain<struct CropTag>;

/// Channel (c * factor + dy) * factor + dx becomes pixel (dy, dx) of channel c.
struct Shuffle {
    int factor = 1;
    bool operator==(const Shuffle&) const = default;
};

/// The reverse.
struct Unshuffle {
    int factor = 1;
    bool operator==(const Unshuffle&) const = default;
};

struct Resize {
    Resampler resampler;
    bool operator==(const Resize&) const = default;
};

/// A square that slides over a feature map.
struct Window {
    /// Padding that depends on the size: just enough, with an odd pixel after or before the map.
    enum class Same { no, upper, lower };

    int side = 1;
    int stride = 1;
    /// The padding, unless it is `same`. Less than zero crops.
    int before = 0;
    int after = 0;
    Same same = Same::no;

    /// The number of places. With `rounds_up`, the last may reach beyond the padding.
    Extent places(Extent input, bool rounds_up = false) const;
    bool operator==(const Window&) const = default;
};

/// Pixel (y, x) of the window over channel c becomes channel (c * side + y) * side + x. With a side
/// of 1 this pads, crops or subsamples, and before a 1x1 convolution it makes a strided one.
struct Unfold {
    Window window;
    Padding padding = Padding::zero;
    bool operator==(const Unfold&) const = default;
};

struct Pool {
    /// Only the `padded_mean` counts the padding, as zeros. `area` needs adaptive windows, and
    /// weighs a pixel by how much of it they cover.
    enum class Kind { max, mean, padded_mean, area };

    Kind kind = Kind::max;
    /// Without one it is adaptive: the result's pixels share out the input.
    std::optional<Window> window;
    bool operator==(const Pool&) const = default;
};

struct Interpolate {
    /// All but the first take the nearest pixel, and say how its position is rounded.
    enum class Filter { bilinear, floor, ceil, half_down, half_up };
    /// What lines up: the maps' outer edges, their first pixels, or their first and last pixels.
    enum class Align { edges, first, corners };

    Filter filter = Filter::bilinear;
    Align align = Align::edges;
    /// So many pixels become so many. With zeros, those are the two sizes.
    int from = 0;
    int to = 0;
    bool operator==(const Interpolate&) const = default;
};

/// Changes the size between layers. Any size will do: the input's last pixels then repeat, unless
/// the method pads. See graph/gather.h.
struct Gather {
    using Method = std::variant<Shuffle, Unfold, Pool, Interpolate>;

    Method method;
    Extent size;
    bool operator==(const Gather&) const = default;
};

// A graph's ends. A shader does the work around its layers while it loads and stores, so a rewrite
// fuses that work into these two nodes.

/// Convert, Extend and Unshuffle, in that order.
struct InputStage {
    int unshuffle = 1;
    int margin = 0;
    Padding border = Padding::reflect;
    /// What the layers take. See works_on_rgb for what the picture is.
    Colour colour = Colour::luma;
    /// Legal video can give RGB far outside 0..1, which no network was trained on.
    bool clips = false;

    /// Of the layers' input.
    Extent size() const { return Extent::of_blocks(unshuffle, margin); }
    /// Whether the layers run at the picture's own size.
    bool is_plain() const { return unshuffle == 1 && margin == 0; }
    bool operator==(const InputStage&) const = default;
};

/// clamp(crop(shuffle(layers)) + base(picture)), converted back to the picture's colours.
struct OutputStage {
    int scale = 2;
    std::optional<Resampler> base;
    /// To 0..1, in the layers' colour space.
    bool clamp = false;
    bool operator==(const OutputStage&) const = default;
};

struct Input {
    InputStage stage;
    bool operator==(const Input&) const = default;
};

struct Output {
    /// It belongs with the stage of the first Input.
    std::optional<OutputStage> stage;
    /// The layers make the channels of one colour, and all colours share them.
    bool shared = false;
    bool operator==(const Output&) const = default;
};

using Operation =
    std::variant<Input, Conv, Clip, Prelu, Affine, Sigmoid, Tanh, Softplus, Erf, Sqrt, Elu, Add,
                 Multiply, Divide, ChannelSum, Broadcast, Concat, Slice, Formula, Blend, Convert,
                 Extend, Crop, Shuffle, Unshuffle, Resize, Gather, Output>;

std::string_view operation_name(const Operation& operation);
std::optional<Elementwise> as_elementwise(const Operation& operation);
/// Whether each channel of the result needs only that channel of the inputs, at the same pixel.
bool is_per_channel(const Operation& operation);
/// Whether for_channels can pick from its result.
bool can_pick_channels(const Operation& operation);
/// Of the result, from those of the first input.
int channels_after(const Elementwise& operation, int channels);

/// A 1x1 convolution that copies the listed channels, of `inputs` in all.
Conv copying_conv(const std::vector<int>& channels, int inputs);
/// A Conv with only these outputs, or an elementwise operation for only these channels.
Operation for_channels(const Operation& operation, int first, int count);
Operation for_channels(const Operation& operation, const std::vector<int>& channels);

/// Lambdas as one visitor for std::visit.
template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace upshade
