#pragma once

// Results go to standard output; progress and notes to standard error.

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace upshade {

/// Keeps its fields in the order in which they were added.
using Json = nlohmann::ordered_json;

/// Writes the text as it is, at once. A closed pipe or a full disk is an Error.
void print(std::string_view text);
void print_json(const Json& value);

/// One line on standard error, after "upshade: ".
void print_note(std::string_view message);

/// A Progress: one live line on a terminal; elsewhere a plain line now and then in a long task.
void show_progress(std::string_view task, double done);
/// Takes the live line off the terminal. The print functions do that themselves.
void clear_progress();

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
