#pragma once

// An mpv user shader as its hosts read it. Lines count from 1 in the file's own text.
// A block is not `intact` if some of it could not be read.

#include "hook/expression.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace upshade::hook {

/// A directive's operand, and where it stands.
struct Name {
    std::string text;
    int line = 0;
};

struct Size {
    int width = 0;
    int height = 0;

    bool operator==(const Size&) const = default;
};

struct Compute {
    /// The output texels that one workgroup covers.
    Size block;
    Size threads;
    int line = 0;
};

struct Pass {
    int line = 0;
    std::string description;
    std::vector<Name> hooks;
    std::vector<Name> binds;
    /// Without it the pass replaces the hooked image.
    std::optional<Name> save;
    std::optional<Expression> width;
    std::optional<Expression> height;
    std::optional<Expression> when;
    float offset_x = 0;
    float offset_y = 0;
    bool aligned = false;
    int offset_line = 0;
    /// 0 keeps the hooked image's.
    int components = 0;
    int components_line = 0;
    /// A fragment pass has none.
    std::optional<Compute> compute;
    std::string body;
    int body_line = 0;
    bool intact = true;

    /// The name that its result gets when it runs on `stage`.
    std::string_view result_name(std::string_view stage) const {
        return save && save->text != "HOOKED" ? std::string_view(save->text) : stage;
    }
};

struct Texture {
    Name name;
    /// One to three extents.
    std::vector<int> size{1, 1};
    Name format;
    /// Where given: LINEAR or NEAREST; CLAMP, REPEAT or MIRROR.
    Name filter;
    Name border;
    /// 0 unless the texture is writable.
    int storage_line = 0;
    std::string bytes;
    int data_line = 0;
    bool data_has_spaces = false;
    bool intact = true;
};

struct Variable {
    std::string type;
    std::string name;
    /// The array's length, or 1.
    int count = 1;
    int line = 0;
};

struct Buffer {
    Name name;
    std::vector<Variable> variables;
    bool storage = false;
    std::string bytes;
    bool intact = true;
};

struct Parameter {
    enum class Kind { variable, dynamic, constant, define };

    Name name;
    Kind kind = Kind::variable;
    /// float, int or uint.
    std::string type;
    double value = 0;
    /// An ENUM's names for 0, 1, ...
    std::vector<std::string> choices;
};

struct UserShader {
    std::vector<Pass> passes;
    std::vector<Texture> textures;
    std::vector<Buffer> buffers;
    std::vector<Parameter> parameters;

    const Texture* texture(std::string_view name) const;
    const Buffer* buffer(std::string_view name) const;
    /// The initial value of a PARAM, or the number of an ENUM's choice.
    std::optional<double> value(std::string_view name) const;
};

struct Problem {
    int line = 0;
    std::string message;
};

/// Reads all that it can, and adds what no host would accept to `problems`.
UserShader parse(std::string_view text, std::vector<Problem>& problems);

/// Throws an Error, "line N: ...", at the first problem.
UserShader parse(std::string_view text);

} // namespace upshade::hook
