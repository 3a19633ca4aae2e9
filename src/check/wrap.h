#pragma once

// A pass's body inside the declarations and the main function that a host puts round it.

#include "check/glslang.h"
#include "check/hosts.h"
#include "hook/tokens.h"
#include "hook/user_shader.h"

#include <optional>
#include <string>
#include <string_view>

namespace upshade {

struct WrappedPass {
    GlslSource source;
    /// Where the body starts in `source` and in the file, and its length.
    int source_line = 0;
    int body_line = 0;
    int body_lines = 0;

    /// Nothing for a line that the host adds.
    std::optional<int> file_line(int line) const;

    bool operator==(const WrappedPass&) const = default;
};

class Wrapper {
public:
    Wrapper(const hook::UserShader& shader, const hook::Pass& pass);

    WrappedPass wrap(Hosts host, std::string_view stage) const;

private:
    const hook::UserShader& shader_;
    const hook::Pass& pass_;
    hook::Identifiers names_;
    /// Whether Vulkan and desktop OpenGL could judge the body differently.
    bool depends_on_api_ = false;
};

/// glslang accepts an #extension anywhere, so on OpenGL it is made to warn of each that it meets.
bool marks_misplaced_extension(std::string_view warning);

} // namespace upshade
