#include "emit/dialect.h"

#include "core/text.h"

#include <algorithm>
#include <stdexcept>

namespace upshade::emit {

Dialect::Dialect(std::string_view file_name) : file_name_(file_name) {
    constexpr std::string_view heading = "\n//# ";
    std::string_view rest =
        std::ranges::find(template_files(), file_name, &EmbeddedFile::name)->content;
    for (auto at = rest.find(heading); at != rest.npos; at = rest.find(heading)) {
        rest.remove_prefix(at + heading.size());
        const auto line_end = rest.find('\n');
        const auto text = rest.substr(0, rest.find(heading)).substr(line_end + 1);
        sections_[rest.substr(0, line_end)] = text.substr(0, text.find_last_not_of('\n') + 1);
    }
}

std::string_view Dialect::text_of(std::string_view section) const {
    if (!sections_.contains(section))
        throw std::logic_error(fmt::format("{} has no section {}", file_name_, section));
    return sections_.at(section);
}

std::string Dialect::spell(std::string_view section, std::span<const std::string> parts) const {
    Holes holes;
    for (std::size_t i = 0; i < parts.size(); ++i)
        holes.texts[std::to_string(i)] = parts[i];
    std::string text = fill(section, holes);
    text.pop_back();
    return text;
}

std::string Dialect::fill(std::string_view section, const Holes& holes) const {
    std::string result;
    for (std::string_view line : split(text_of(section), '\n')) {
        const std::size_t length_before = result.size();
        const bool blank = line.empty();
        for (auto open = line.find("${"); open != line.npos; open = line.find("${")) {
            const auto close = line.find('}', open);
            const std::string_view name = line.substr(open + 2, close - open - 2);
            const auto text = holes.texts.find(name);
            if (text == holes.texts.end())
                throw std::logic_error(fmt::format("nothing fills {} in {}", name, section));
            result.append(line.substr(0, open)).append(text->second);
            line.remove_prefix(close + 1);
        }
        result.append(line);
        if (blank || result.size() > length_before)
            result += '\n';
    }
    return result;
}

std::string Dialect::fill_all(std::vector<std::string> sections, const Holes& holes) const {
    std::ranges::sort(sections, {}, [&](const std::string& name) { return text_of(name).data(); });
    std::string text;
    for (const std::string& section : sections)
        text += (text.empty() ? "" : "\n") + fill(section, holes);
    return text;
}

} // namespace upshade::emit
