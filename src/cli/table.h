#pragma once

#include <string>
#include <vector>

namespace upshade {

class Table {
public:
    enum class Align { left, right };
    struct Column {
        std::string title;
        Align align = Align::left;
        /// At least. For tables that are printed before all their rows are known.
        std::size_t width = 0;
    };

    explicit Table(std::vector<Column> columns);

    /// The last cell of a short row runs on over the remaining columns.
    void add(std::vector<std::string> cells);
    /// Prints the titles and the rows that have not been printed yet.
    void print();

private:
    std::vector<Column> columns_;
    std::vector<std::vector<std::string>> waiting_;
};

} // namespace upshade
