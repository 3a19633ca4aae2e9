#pragma once

#include "core/half.h"
#include "machine/cells.h"

#include <bit>
#include <vector>

namespace upshade {

/// Appends numbers to cells, low bytes first.
struct Packer {
    std::vector<Cell> cells;
    int used = cell_bytes;

    void add(float value, Number number) {
        if (used == cell_bytes) {
            cells.emplace_back();
            used = 0;
        }
        const std::uint32_t bits = number == Number::single ? std::bit_cast<std::uint32_t>(value)
                                   : number == Number::half ? to_half(value)
                                                            : static_cast<int>(value) & 0xFF;
        cells.back()[used / 4] |= bits << used % 4 * 8;
        used += static_cast<int>(number);
    }

    /// Zeros up to the end of a cell, so that there are this many.
    void pad_to(std::size_t count) {
        cells.resize(count);
        used = cell_bytes;
    }
};

} // namespace upshade
