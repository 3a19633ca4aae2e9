#include "picture/sheet.h"

#include "graph/colour.h"
#include "graph/resampler.h"
#include "picture/chroma.h"
#include "picture/lettering.h"

#include <algorithm>
#include <limits>
#include <tuple>

namespace upshade {
namespace {

constexpr int crop_side = 80;
constexpr int magnification = 3;
constexpr int gap = 6;
constexpr int shown_side = crop_side * magnification;
constexpr int cell_width = shown_side + gap;
constexpr int cell_height = shown_side + 2 * letter_height + 2 * gap;
constexpr float background = 0.15F;

Image part_of(const Image& picture, int left, int top) {
    return crop(picture, left, top, std::min(crop_side, picture.width),
                std::min(crop_side, picture.height));
}

} // namespace

void Sheet::start_row(const Image& original, const Image& plain, bool by_chroma) {
    full_ = rows_.size() == most_rows;
    if (full_)
        return;
    rows_.emplace_back();
    double worst = std::numeric_limits<double>::infinity();
    for (int top = 0; top <= std::max(original.height - crop_side, 0); top += crop_side / 2)
        for (int left = 0; left <= std::max(original.width - crop_side, 0); left += crop_side / 2) {
            const auto planes = [&](const Image& picture) {
                const Image part = part_of(picture, left, top);
                return by_chroma ? chroma_of(part) : with_channels(part, 1);
            };
            const double here = psnr(planes(original), planes(plain));
            if (here <= worst)
                std::tie(worst, left_, top_) = std::tuple(here, left, top);
        }
}

void Sheet::add(const Image& picture, std::string title, std::string caption) {
    if (!full_)
        rows_.back().push_back({with_channels(part_of(picture, left_, top_), 3), std::move(title),
                                std::move(caption)});
}

Image Sheet::draw() const {
    std::size_t columns = 0;
    for (const auto& row : rows_)
        columns = std::max(columns, row.size());
    Image sheet(3, gap + columns * cell_width, gap + rows_.size() * cell_height);
    std::ranges::fill(sheet.values, background);
    for (int row = 0; row < std::ssize(rows_); ++row)
        for (int column = 0; column < std::ssize(rows_[row]); ++column) {
            const Cell& cell = rows_[row][column];
            const int left = gap + column * cell_width;
            const int top = gap + row * cell_height;
            draw_text(sheet, cell.title, left, top, shown_side);
            draw_text(sheet, cell.caption, left, top + letter_height, shown_side);
            paste(enlarge(cell.crop, nearest(magnification)), sheet, left, top + 2 * letter_height);
        }
    return sheet;
}

} // namespace upshade
