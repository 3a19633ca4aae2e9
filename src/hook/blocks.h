#pragma once

// The lexical layer: a file is blocks, and a block is a run of //! lines and then a body.

#include "hook/user_shader.h"

#include <string>
#include <string_view>
#include <vector>

namespace upshade::hook {

struct Directive {
    /// Empty if the line starts with no known keyword; `operand` is then the whole of it.
    std::string_view keyword;
    std::string_view operand;
    int line = 0;
};

struct Block {
    /// At least one.
    std::vector<Directive> directives;
    std::string_view body;
    int body_line = 0;
};

/// A //! that its author cannot have meant as a directive is reported, and stays in the body.
std::vector<Block> split_blocks(std::string_view text, std::vector<Problem>& problems);

std::vector<std::string_view> words(std::string_view text);

} // namespace upshade::hook
