#include "cli/table.h"

#include "cli/output.h"
#include "core/text.h"

#include <algorithm>
#include <utility>

namespace upshade {

Table::Table(std::vector<Column> columns) : columns_(std::move(columns)) {
    std::vector<std::string> titles(columns_.size());
    std::ranges::transform(columns_, titles.begin(), &Column::title);
    add(std::move(titles));
}

void Table::add(std::vector<std::string> cells) {
    for (std::size_t i = 0; i < cells.size(); ++i) {
        cells[i] = single_line(cells[i]);
        if (i + 1 < cells.size() || cells.size() == columns_.size())
            columns_.at(i).width = std::max(columns_.at(i).width, character_count(cells[i]));
    }
    waiting_.push_back(std::move(cells));
}

void Table::print() {
    for (const auto& cells : std::exchange(waiting_, {})) {
        std::string line;
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const std::size_t width = columns_[i].width;
            const std::string gap(width - std::min(width, character_count(cells[i])), ' ');
            line += (columns_[i].align == Align::left ? cells[i] + gap : gap + cells[i]) + "  ";
        }
        line.erase(line.find_last_not_of(' ') + 1);
        upshade::print(line + '\n');
    }
}

} // namespace upshade
