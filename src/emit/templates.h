#pragma once

#include "base/embedded.h"
#include "plan/options.h"

#include <map>
#include <span>
#include <string>
#include <string_view>

namespace upshade {

/// Everything under templates/.
std::span<const EmbeddedFile> template_files();

/// The text for a template's holes, by name.
class Holes {
public:
    Holes& set(const std::string& name, std::string text);
    Holes& set(const std::string& name, int number) { return set(name, std::to_string(number)); }

    /// A section of the target's template with its holes filled. A line that holds only an empty
    /// hole is dropped. An unknown section or an unfilled hole is a bug.
    std::string fill(Target target, std::string_view section) const;

private:
    std::map<std::string, std::string, std::less<>> texts_;
};

} // namespace upshade
