#include "hook/user_shader.h"

#include "core/ascii.h"
#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"
#include "hook/expansion.h"
#include "hook/operands.h"
#include "hook/parameter.h"
#include "system/mishaps.h"

#include <algorithm>

namespace upshade::hook {
namespace {

std::string decode_hex(std::string_view text) {
    std::string digits(text);
    std::erase_if(digits, [](char c) { return white_space.find(c) != white_space.npos; });
    std::string bytes;
    for (std::size_t at = 0; at < digits.size(); at += 2) {
        const std::string_view pair = std::string_view(digits).substr(at, 2);
        unsigned char byte = 0;
        if (std::from_chars(pair.data(), pair.data() + pair.size(), byte, 16).ptr - pair.data() !=
            2)
            fail("expected pairs of hexadecimal digits as data, found {}",
                 quote(std::string_view(digits).substr(at)));
        bytes.push_back(static_cast<char>(byte));
    }
    return bytes;
}

void apply(const Directive& directive, Pass& pass) {
    const std::string_view keyword = directive.keyword;
    if (keyword == "HOOK") {
        pass.hooks.push_back(name_in(directive));
    } else if (keyword == "BIND") {
        pass.binds.push_back(name_in(directive));
    } else if (keyword == "SAVE") {
        pass.save = name_in(directive);
    } else if (keyword == "DESC") {
        pass.description = directive.operand;
    } else if (keyword == "WIDTH") {
        pass.width = expression_in(directive);
    } else if (keyword == "HEIGHT") {
        pass.height = expression_in(directive);
    } else if (keyword == "WHEN") {
        pass.when = expression_in(directive);
    } else if (keyword == "OFFSET" && directive.operand == "ALIGN") {
        pass.aligned = true;
        pass.offset_line = directive.line;
    } else if (keyword == "OFFSET") {
        const auto offset = numbers_in<float>(directive.operand);
        if (offset.size() != 2)
            refuse(directive, "two numbers or ALIGN");
        pass.offset_x = offset[0];
        pass.offset_y = offset[1];
        pass.offset_line = directive.line;
    } else if (keyword == "COMPONENTS") {
        pass.components = choice_in(directive, {"0", "1", "2", "3", "4"}).text[0] - '0';
        pass.components_line = directive.line;
    } else if (keyword == "COMPUTE") {
        const auto n = extents_in(directive, {2, 4}, "two or four positive integers");
        pass.compute = {{n[0], n[1]}, {n[n.size() - 2], n.back()}, directive.line};
    } else {
        refuse_keyword(directive, "a pass");
    }
}

void apply(const Directive& directive, Texture& texture) {
    const std::string_view keyword = directive.keyword;
    if (keyword == "TEXTURE")
        texture.name = name_in(directive);
    else if (keyword == "SIZE")
        texture.size = extents_in(directive, {1, 2, 3}, "one to three positive integers");
    else if (keyword == "FORMAT")
        texture.format = name_in(directive);
    else if (keyword == "FILTER")
        texture.filter = choice_in(directive, {"LINEAR", "NEAREST"});
    else if (keyword == "BORDER")
        texture.border = choice_in(directive, {"CLAMP", "REPEAT", "MIRROR"});
    else if (keyword == "STORAGE")
        texture.storage_line = directive.line;
    else
        refuse_keyword(directive, "a TEXTURE");
}

Variable variable_in(const Directive& directive) {
    const std::string_view text = directive.operand;
    const auto bracket = text.find('[');
    const auto declaration = words(text.substr(0, bracket));
    std::optional<int> count = 1;
    if (bracket != text.npos)
        count = parse_number<int>(trimmed(split(text.substr(bracket + 1), ']').front()));
    if (declaration.size() != 2 || count.value_or(0) < 1)
        refuse(directive, "TYPE NAME or TYPE NAME[LENGTH]");
    return {std::string(declaration[0]), std::string(declaration[1]), *count, directive.line};
}

void apply(const Directive& directive, Buffer& buffer) {
    if (directive.keyword == "BUFFER")
        buffer.name = name_in(directive);
    else if (directive.keyword == "VAR")
        buffer.variables.push_back(variable_in(directive));
    else if (directive.keyword == "STORAGE")
        buffer.storage = true;
    else
        refuse_keyword(directive, "a BUFFER");
}

class Parser {
public:
    explicit Parser(std::vector<Problem>& problems) : problems_(problems) {}

    UserShader parse(std::string_view text) {
        for (const Block& block : split_blocks(text, problems_)) {
            const std::string_view kind = block.directives.front().keyword;
            if (kind == "TEXTURE")
                read_texture(block);
            else if (kind == "BUFFER")
                read_buffer(block);
            else if (kind == "PARAM")
                read_parameter(block);
            else
                read_pass(block);
            if (resources_ > limits::resources) {
                problems_ = {{block.directives.front().line,
                              fmt::format("too many textures, buffers, variables, parameters and "
                                          "choices; the limit is {}",
                                          limits::resources)}};
                return {};
            }
        }
        return std::move(shader_);
    }

private:
    template <typename Work>
    bool attempt(int line, Work work) {
        try {
            work();
            return true;
        } catch (const Error& error) {
            problems_.push_back({line, error.what()});
            return false;
        }
    }

    template <typename Target>
    bool apply_all(const Block& block, Target& target) {
        bool intact = true;
        for (const Directive& directive : block.directives)
            intact &= attempt(directive.line, [&] {
                if (directive.keyword != "DESC" && directive.operand.size() > limits::operand_bytes)
                    fail("the directive is longer than the limit of {} bytes",
                         limits::operand_bytes);
                apply(directive, target);
            });
        return intact;
    }

    void read_pass(const Block& block) {
        Pass& pass = shader_.passes.emplace_back();
        pass.line = block.directives.front().line;
        pass.body = block.body;
        pass.body_line = block.body_line;
        pass.intact = apply_all(block, pass);
        if (const auto line = find_overlong_expression(block.body)) {
            pass.intact = false;
            problems_.push_back({block.body_line + *line,
                                 fmt::format("the expression is too long; the limit is {} tokens",
                                             limits::expression_tokens)});
        }
    }

    void read_texture(const Block& block) {
        Texture& texture = shader_.textures.emplace_back();
        const std::string_view data = trimmed(block.body);
        texture.data_line = block.body_line;
        texture.data_has_spaces = data.find_first_of(white_space) != data.npos;
        texture.intact = apply_all(block, texture) &&
                         attempt(block.body_line, [&] { texture.bytes = decode_hex(data); });
        ++resources_;
    }

    void read_buffer(const Block& block) {
        Buffer& buffer = shader_.buffers.emplace_back();
        buffer.intact = apply_all(block, buffer) &&
                        attempt(block.body_line, [&] { buffer.bytes = decode_hex(block.body); });
        resources_ += 1 + buffer.variables.size();
    }

    void read_parameter(const Block& block) {
        ParameterHeader header;
        if (apply_all(block, header))
            attempt(block.directives.front().line,
                    [&] { read_value(trimmed(block.body), header); });
        resources_ += 1 + header.parameter.choices.size();
        shader_.parameters.push_back(std::move(header.parameter));
    }

    std::vector<Problem>& problems_;
    UserShader shader_;
    std::size_t resources_ = 0;
};

template <typename Item>
const Item* find_named(const std::vector<Item>& items, std::string_view name) {
    const auto found =
        std::ranges::find_if(items, [&](const Item& item) { return item.name.text == name; });
    return found == items.end() ? nullptr : &*found;
}

} // namespace

const Texture* UserShader::texture(std::string_view name) const {
    return find_named(textures, name);
}

const Buffer* UserShader::buffer(std::string_view name) const {
    return find_named(buffers, name);
}

std::optional<double> UserShader::value(std::string_view name) const {
    for (const Parameter& parameter : parameters) {
        if (parameter.name.text == name)
            return parameter.value;
        const auto choice = std::ranges::find(parameter.choices, name);
        if (choice != parameter.choices.end())
            return static_cast<double>(choice - parameter.choices.begin());
    }
    return std::nullopt;
}

UserShader parse(std::string_view text, std::vector<Problem>& problems) {
    if (const auto kind =
            is_utf16(text) ? "UTF-16 text; save it as UTF-8" : failed_download(text)) {
        problems.push_back({1, fmt::format("expected a shader, found {}", *kind)});
        return {};
    }
    UserShader shader = Parser(problems).parse(text);
    if (shader.passes.empty() && shader.textures.empty() && problems.empty())
        problems.push_back({1, "expected an mpv user shader, found no //!HOOK line"});
    std::ranges::stable_sort(problems, {}, &Problem::line);
    return shader;
}

UserShader parse(std::string_view text) {
    std::vector<Problem> problems;
    UserShader shader = parse(text, problems);
    if (!problems.empty())
        fail("line {}: {}", problems.front().line, problems.front().message);
    return shader;
}

} // namespace upshade::hook
