#pragma once

namespace upshade {

/// A feature map's width or height, as a function of the picture's:
///
///     floor((pixels + add) / block) * scale + extra, and at least 1
///
/// That form survives strides, padding and shuffles. `extra` stays under `scale`, so equal
/// functions compare equal. With a scale of 0 the size is the same for all pictures.
struct Extent {
    int block = 1;
    int add = 0;
    int scale = 1;
    int extra = 0;

    /// The picture filled up to whole blocks, with a margin of blocks on each side.
    static Extent of_blocks(int block, int margin, int scale = 1) {
        return {block, block - 1 + 2 * margin * block, scale};
    }
    static Extent fixed(int pixels) { return {.scale = 0, .extra = pixels}; }

    int of(int pixels) const;
    bool is_fixed() const { return scale == 0; }
    /// Pixels for one of a large picture.
    double area() const { return static_cast<double>(scale) * scale / block / block; }

    /// No less than this for any picture, even without the floor and the least size.
    Extent upper_bound() const { return {block, add < 0 ? 0 : add, scale, extra + 1}; }

    Extent plus(int pixels) const;
    Extent times(int factor) const;
    /// Rounded down. Throws where the form does not hold that, as for a third of a doubled size.
    Extent divided(int divisor) const;

    bool operator==(const Extent&) const = default;
};

} // namespace upshade
