#include "emit/templates.h"

#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace upshade {
namespace {

std::string_view section_of(Target target, std::string_view name) {
    const std::string_view file_name = target == Target::mpv ? "mpv.glsl" : "webgpu.wgsl";
    std::string_view text =
        std::ranges::find(template_files(), file_name, &EmbeddedFile::name)->content;
    const std::string heading = fmt::format("\n//# {}\n", name);
    const auto start = text.find(heading);
    if (start == text.npos)
        throw std::logic_error(fmt::format("{} has no section {}", file_name, name));
    text.remove_prefix(start + heading.size());
    text = text.substr(0, text.find("\n//# "));
    return text.substr(0, text.find_last_not_of('\n') + 1);
}

} // namespace

Holes& Holes::set(const std::string& name, std::string text) {
    text.erase(text.find_last_not_of('\n') + 1);
    texts_[name] = std::move(text);
    return *this;
}

std::string Holes::fill(Target target, std::string_view section) const {
    std::string result;
    for (std::string_view line : split(section_of(target, section), '\n')) {
        const std::size_t length_before = result.size();
        const bool blank = line.empty();
        for (auto open = line.find("${"); open != line.npos; open = line.find("${")) {
            const auto close = line.find('}', open);
            const std::string_view name = line.substr(open + 2, close - open - 2);
            const auto text = texts_.find(name);
            if (text == texts_.end())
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

} // namespace upshade
