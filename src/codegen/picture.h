#pragma once

// How shaders read the picture.

#include "emit/code.h"
#include "emit/library.h"
#include "graph/operations.h"

namespace upshade::codegen {

using namespace emit;

struct Picture {
    const InputStage& stage;

    /// Of all its colours.
    const Type& type() const { return stage.colour == Colour::luma ? float1 : float3; }
    /// Those of them that the network makes anew.
    const Type& made_type() const { return stage.colour == Colour::chroma ? float2 : type(); }
    Expr made(const Expr& colours) const {
        return stage.colour == Colour::chroma ? colours.swizzle("gb") : colours;
    }
    Expr size() const { return stage.is_plain() ? given::size : fn::picture_size(); }

    // In the layers' colours.
    /// A pixel inside it.
    Expr at(const Expr& pixel) const { return Function{"source", &type(), "source"}(pixel); }
    /// Between the pixels' centres: by the texture unit, and more exactly by hand.
    Expr sampled(const Expr& at) const { return Function{"source_at", &type(), "source"}(at); }
    Expr blended(const Expr& at) const { return Function{"source_between", &type(), "source"}(at); }
    /// A pixel of the layers' input, which must not be unshuffled.
    Expr extended(const Expr& pixel) const;

    /// Notes what a compute pass needs to read it.
    void declare(Code& code) const;
    /// The size of the layers' input, from the picture's.
    Expr layer_size(const Expr& pixels) const;
};

/// Of any feature map.
Expr size_of(Code& code, Extent size);

/// The position that stands for this one in a feature map. For zero padding it is the nearest.
Expr padded(const Expr& position, Padding padding, const Expr& size = given::size);

/// In a type of halves, or else as it is. The value is rounded first, since conversions may not.
Expr converted(Type type, const Expr& value);

/// One channel, and all three, of `value` in other colours.
Expr converted(const std::array<float, 4>& row, const Expr& value);
Expr converted(const ColourMatrix& matrix, const Expr& value);

} // namespace upshade::codegen
