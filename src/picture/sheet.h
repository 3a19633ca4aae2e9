#pragma once

#include "graph/image.h"

#include <string>
#include <vector>

namespace upshade {

/// Labelled, magnified crops side by side, a row for each picture.
class Sheet {
public:
    /// Later rows are left out, so that the sheet stays a picture that viewers can open.
    static constexpr std::size_t most_rows = 24;

    /// The row shows the part in which `plain`, an ordinary enlargement, is furthest from
    /// `original`.
    void start_row(const Image& original, const Image& plain, bool by_chroma = false);
    /// Adds that part of a picture of the original's size.
    void add(const Image& picture, std::string title, std::string caption);

    Image draw() const;

private:
    struct Cell {
        Image crop;
        std::string title;
        std::string caption;
    };

    std::vector<std::vector<Cell>> rows_;
    bool full_ = false;
    int left_ = 0;
    int top_ = 0;
};

} // namespace upshade
