#pragma once

#include "graph/image.h"

#include <array>
#include <map>
#include <optional>
#include <string>

namespace upshade {

/// Pixels to the inch, or without a unit only their shape.
struct Density {
    double x = 0;
    double y = 0;
    bool per_inch = true;

    /// Nothing for zeros, or for square pixels of no size: what files hold when they do not know.
    std::optional<Density> if_telling() const {
        return x > 0 && y > 0 && (per_inch || x != y) ? std::optional(*this) : std::nullopt;
    }
};

/// The CIE x and y of white, red, green and blue.
using Chromaticities = std::array<double, 8>;

/// What a file says about its values. A result is written with its input's, so it means the same.
struct Tags {
    /// 8 or 16.
    int depth = 8;
    /// ICC.
    std::string profile;
    /// As in PNG: the exponent from light to values.
    std::optional<double> gamma;
    std::optional<Chromaticities> chromaticities;
    /// The contents of PNG's other colour chunks, by name.
    std::map<std::string, std::string> chunks;
    std::optional<Density> density;
};

struct TaggedPicture {
    Image image;
    Tags tags;
};

} // namespace upshade
