#pragma once

#include "core/embedded.h"
#include "emit/expression.h"

#include <fmt/format.h>

#include <map>

namespace upshade {

/// Everything under templates/.
std::span<const EmbeddedFile> template_files();

} // namespace upshade

namespace upshade::emit {

/// The text for a template's holes, by name.
struct Holes {
    std::map<std::string, std::string, std::less<>> texts;

    template <typename Value>
    Holes& set(const std::string& name, const Value& value) {
        std::string& text = texts[name] = fmt::to_string(value);
        text.erase(text.find_last_not_of('\n') + 1);
        return *this;
    }
};

/// A shading language, which is one file of templates/: its sections spell what the languages
/// differ in, and define the functions of library.h.
class Dialect {
public:
    explicit Dialect(std::string_view file_name);

    bool has(std::string_view section) const { return sections_.contains(section); }
    std::string print(const Expr& expression) const;
    /// A section of one line, whose holes are numbered.
    std::string spell(std::string_view section, std::span<const std::string> parts) const;

    /// A section with its holes filled. A line that holds only an empty hole is dropped. An
    /// unknown section or an unfilled hole is a bug.
    std::string fill(std::string_view section, const Holes& holes = {}) const;
    /// The sections in the file's order, as paragraphs.
    std::string fill_all(std::vector<std::string> sections, const Holes& holes) const;

private:
    std::string_view text_of(std::string_view section) const;

    std::string_view file_name_;
    std::map<std::string_view, std::string_view> sections_;
};

} // namespace upshade::emit
