#include "check/magpie/effect.h"

#include "core/ascii.h"
#include "core/limits.h"
#include "hook/tokens.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

namespace upshade::magpie {
namespace {

constexpr int known_version = 4;
constexpr std::size_t most_inputs = 128;
constexpr std::size_t most_outputs = 8;

/// A block's directives by name.
class Settings {
public:
    Settings(const Block& block, std::initializer_list<std::string_view> known,
             std::vector<Diagnostic>& found)
        : opening_(block.opening) {
        for (const Directive& directive : block.directives) {
            const auto name = std::ranges::find(known, lower_case(directive.name), &lower_case);
            if (name == known.end()) {
                const std::string message =
                    fmt::format("{} has no directive {}", opening_.name, quote(directive.name));
                // Magpie skips the name, and takes what follows for the block's code.
                if (!directive.value.empty())
                    refuse(Rule::syntax, directive.line, "{}", message);
                found.push_back({Rule::syntax, directive.line, Severity::warning, message});
            } else if (directive.value.empty()) {
                refuse(Rule::syntax, directive.line, "{} needs a value", *name);
            } else if (!given_.try_emplace(*name, Line{directive.line, directive.value}).second) {
                refuse(Rule::syntax, directive.line, "{} is given twice", *name);
            }
        }
    }

    std::size_t count() const { return given_.size(); }
    std::optional<Line> find(std::string_view name) const {
        return given_.contains(name) ? std::optional(given_.at(name)) : std::nullopt;
    }
    const Line& operator[](std::string_view name) const {
        if (!given_.contains(name))
            refuse(Rule::syntax, opening_.line, "the block lacks {}", name);
        return given_.at(name);
    }

    /// For a directive that may be missing. Case does not count.
    void expect_one_of(std::string_view name, std::string_view one, std::string_view other) const {
        const std::optional<Line> value = find(name);
        if (value && lower_case(value->text) != lower_case(one) &&
            lower_case(value->text) != lower_case(other))
            refuse(Rule::syntax, value->number, "{}: expected {} or {}, found {}", name, one, other,
                   quote(value->text));
    }

    /// From one to `most` whole numbers.
    std::vector<int> counts(std::string_view name, std::size_t most) const {
        const Line& value = (*this)[name];
        std::vector<int> numbers;
        for (const std::string_view part : split(value.text, ','))
            numbers.push_back(parse_number<int>(trimmed(part)).value_or(0));
        if (numbers.size() > most || std::ranges::min(numbers) < 1)
            refuse(Rule::syntax, value.number, "{}: expected up to {} numbers from 1 up, found {}",
                   name, most, quote(value.text));
        return numbers;
    }

    /// Magpie ignores what follows the digits, such as an f.
    template <typename Number>
    double number(std::string_view name) const {
        const auto& [line, text] = (*this)[name];
        Number value{};
        if (std::from_chars(text.data(), text.data() + text.size(), value).ec != std::errc{})
            refuse(Rule::syntax, line, "{}: expected a number, found {}", name, quote(text));
        return value;
    }

private:
    const Directive& opening_;
    std::map<std::string_view, Line> given_;
};

/// The type and the name in a block's code, which must be nothing but their declaration.
Parameter declaration_in(const Block& block, std::initializer_list<std::string_view> types) {
    std::vector<std::string_view> tokens;
    bool has_directive = false;
    for (const Line& line : block.code) {
        has_directive = has_directive || line.text.find("//!") != line.text.npos;
        hook::for_each_token(line.text, [&](std::string_view token) { tokens.push_back(token); });
    }
    if (has_directive || tokens.size() != 3 || std::ranges::count(types, tokens[0]) == 0 ||
        !hook::is_identifier(tokens[1]) || tokens[2] != ";")
        refuse(Rule::syntax, block.code.empty() ? block.opening.line : block.code.front().number,
               "expected only '{} NAME;' after the directives of {}",
               fmt::join(types.begin(), types.end(), " NAME;' or '"), block.opening.name);
    return {std::string(tokens[0]), std::string(tokens[1])};
}

class EffectParser {
public:
    explicit EffectParser(std::vector<Diagnostic>& found) : found_(found) {
        const Format* bytes = find_format("R8G8B8A8_UNORM");
        effect_.textures = {{"INPUT", 0, bytes}, {"OUTPUT", 0, bytes}};
    }

    std::optional<Effect> parse(std::vector<Block> blocks) {
        // Under another version the rest means something else.
        read_header(blocks.front());
        bool sound = true;
        std::map<int, Block*> passes;
        for (Block& block : std::span(blocks).subspan(1))
            sound &= attempt(found_, [&] {
                block.opening.name == "PASS" ? number_pass(block, passes) : read_other(block);
            });
        // A pass that names a faulty texture would only echo that fault.
        if (!sound)
            return std::nullopt;
        if (passes.empty())
            refuse(Rule::syntax, 0, "the effect has no PASS");
        int expected = 0;
        for (const auto& [number, block] : passes)
            if (number != ++expected)
                refuse(Rule::syntax, block->opening.line, "PASS {}: there is no pass {}", number,
                       expected);
        for (const auto& pass : passes)
            sound &= attempt(found_, [&] {
                read_pass(*pass.second, pass.first, pass.first == std::ssize(passes));
            });
        return sound ? std::optional(std::move(effect_)) : std::nullopt;
    }

private:
    /// Which of the `known` words, in lower case, the directive lists.
    std::set<std::string> flags_in(const std::optional<Line>& list,
                                   const std::set<std::string>& known) {
        std::set<std::string> flags;
        if (!list)
            return flags;
        for (const std::string_view part : split(list->text, ',')) {
            const std::string flag = lower_case(trimmed(part));
            if (!known.contains(flag))
                found_.push_back({Rule::syntax, list->number, Severity::warning,
                                  fmt::format("Magpie ignores {} here", quote(trimmed(part)))});
            else if (!flags.insert(flag).second)
                refuse(Rule::syntax, list->number, "{} is given twice", trimmed(part));
        }
        return flags;
    }

    void read_header(const Block& block) {
        for (const auto& [line, name, value] : block.directives)
            if (lower_case(name) == "version" && parse_number<int>(value) != known_version)
                refuse(Rule::syntax, line, "VERSION: expected {}, as in Magpie 0.12; found {}",
                       known_version, quote(value));
        const Settings settings(block, {"VERSION", "SORT_NAME", "USE", "CAPABILITY"}, found_);
        settings.number<int>("VERSION");
        const std::set<std::string> uses = flags_in(settings.find("USE"), {"muladd", "_dynamic"});
        effect_.uses_mul_add = uses.contains("muladd");
        effect_.counts_frames = uses.contains("_dynamic");
        effect_.may_use_fp16 = !flags_in(settings.find("CAPABILITY"), {"fp16"}).empty();
        for (const Line& line : block.code)
            if (&line != &block.code.front() || !trimmed(line.text).starts_with("#include"))
                refuse(Rule::syntax, line.number,
                       "the header may hold one #include and no other code; put it under COMMON");
    }

    static void number_pass(Block& block, std::map<int, Block*>& passes) {
        const auto& [line, name, value] = block.opening;
        const int number = parse_number<int>(value).value_or(0);
        if (number < 1)
            refuse(Rule::syntax, line, "PASS: expected a number from 1 up, found {}", quote(value));
        if (!passes.try_emplace(number, &block).second)
            refuse(Rule::syntax, line, "PASS {} is given twice", number);
    }

    void read_other(Block& block) {
        const auto& [line, name, value] = block.opening;
        if (!value.empty() && lower_case(name) != "pass")
            refuse(Rule::syntax, line, "{} takes no value, found {}", name, quote(value));
        if (name == "PARAMETER")
            return read_parameter(block);
        if (name == "TEXTURE")
            return read_texture(block);
        if (name == "SAMPLER")
            return read_sampler(block);
        if (name != "COMMON")
            refuse(Rule::syntax, line, "{} has to be in capitals", quote(name));
        if (!block.directives.empty())
            refuse(Rule::syntax, block.directives.front().line, "COMMON takes no directives");
        std::ranges::move(block.code, std::back_inserter(effect_.common));
    }

    void claim(const std::string& name, int line) {
        if (!names_.insert(name).second)
            refuse(Rule::syntax, line, "{} is declared twice", quote(name));
        if (names_.size() > limits::resources)
            refuse(Rule::syntax, line, "the effect declares over {} names", limits::resources);
    }

    void read_parameter(const Block& block) {
        const Settings settings(block, {"DEFAULT", "MIN", "MAX", "STEP", "LABEL"}, found_);
        const Parameter parameter = declaration_in(block, {"float", "int"});
        const auto number = [&](std::string_view name) {
            return parameter.type == "int" ? settings.number<int>(name)
                                           : settings.number<float>(name);
        };
        number("STEP");
        if (number("DEFAULT") < number("MIN") || number("DEFAULT") > number("MAX"))
            refuse(Rule::syntax, settings["DEFAULT"].number, "DEFAULT lies outside MIN to MAX");
        claim(parameter.name, block.opening.line);
        effect_.parameters.push_back(parameter);
    }

    void read_sampler(const Block& block) {
        const Settings settings(block, {"FILTER", "ADDRESS"}, found_);
        if (!settings.find("FILTER"))
            refuse(Rule::syntax, block.opening.line, "the block lacks FILTER");
        settings.expect_one_of("FILTER", "POINT", "LINEAR");
        settings.expect_one_of("ADDRESS", "CLAMP", "WRAP");
        const std::string name = declaration_in(block, {"SamplerState"}).name;
        claim(name, block.opening.line);
        effect_.samplers.push_back({block.opening.line, name});
    }

    void read_texture(const Block& block) {
        const int line = block.opening.line;
        const Settings settings(block, {"WIDTH", "HEIGHT", "FORMAT", "SOURCE"}, found_);
        Texture texture{declaration_in(block, {"Texture2D"}).name, line};
        texture.source = settings.find("SOURCE");
        const bool is_own = texture.name != "INPUT" && texture.name != "OUTPUT";
        if (settings.find("WIDTH") || settings.find("HEIGHT") || (is_own && !texture.source))
            texture.size = std::array{settings["WIDTH"], settings["HEIGHT"]};
        if (texture.name == "INPUT" && settings.count() > 0)
            refuse(Rule::syntax, line, "INPUT takes no directives");
        if (texture.name == "OUTPUT") {
            if (texture.source || settings.find("FORMAT"))
                refuse(Rule::syntax, line, "OUTPUT takes only WIDTH and HEIGHT");
            effect_.textures[Effect::output].size = texture.size;
            effect_.textures[Effect::output].line = line;
        }
        if (!is_own)
            return;
        if (texture.source && texture.size)
            refuse(Rule::syntax, line, "a texture with SOURCE takes no WIDTH or HEIGHT");
        if (!texture.source || settings.find("FORMAT")) {
            const Line& name = settings["FORMAT"];
            texture.format = find_format(name.text);
            if (!texture.format)
                refuse(Rule::texture_format, name.number, "Magpie has no format {}",
                       quote(name.text));
        }
        claim(texture.name, line);
        effect_.textures.push_back(std::move(texture));
    }

    std::vector<int> textures_in(const Line& list, std::size_t most, std::set<int>& bound) const {
        const std::vector<std::string_view> names = split(list.text, ',');
        if (names.size() > most)
            refuse(Rule::too_many_names, list.number, "expected at most {} textures, found {}",
                   most, names.size());
        std::vector<int> indices;
        for (const std::string_view name : names) {
            const auto found = std::ranges::find(effect_.textures, trimmed(name), &Texture::name);
            if (found == effect_.textures.end())
                refuse(Rule::missing_bind, list.number, "there is no texture {}",
                       quote(trimmed(name)));
            indices.push_back(static_cast<int>(found - effect_.textures.begin()));
            if (!bound.insert(indices.back()).second)
                refuse(Rule::double_bind, list.number, "the pass names {} twice",
                       quote(found->name));
        }
        return indices;
    }

    void read_bindings(const Settings& settings, bool is_last, Pass& pass) const {
        std::set<int> bound;
        pass.inputs = textures_in(settings["IN"], most_inputs, bound);
        if (bound.contains(Effect::output))
            refuse(Rule::syntax, settings["IN"].number, "OUTPUT cannot be read");
        const Line& outputs = settings["OUT"];
        pass.outputs = textures_in(outputs, most_outputs, bound);
        if (is_last ? pass.outputs != std::vector{Effect::output} : bound.contains(Effect::output))
            refuse(Rule::syntax, outputs.number,
                   "the last pass has to write OUTPUT alone, and no other pass may");
        for (const int index : pass.outputs)
            if (index == Effect::input || effect_.textures[index].source)
                refuse(Rule::syntax, outputs.number, "{} cannot be written",
                       quote(effect_.textures[index].name));
    }

    void read_pass(Block& block, int number, bool is_last) {
        const Settings settings(block, {"IN", "OUT", "BLOCK_SIZE", "NUM_THREADS", "STYLE", "DESC"},
                                found_);
        Pass pass{number, block.opening.line};
        read_bindings(settings, is_last, pass);
        const Line style = settings.find("STYLE").value_or(Line{0, "CS"});
        pass.per_pixel = style.text == "PS";
        if (!pass.per_pixel && style.text != "CS")
            refuse(Rule::syntax, style.number, "STYLE: expected PS or CS, found {}",
                   quote(style.text));
        if (pass.per_pixel && (settings.find("BLOCK_SIZE") || settings.find("NUM_THREADS")))
            refuse(Rule::syntax, style.number, "STYLE PS takes no BLOCK_SIZE or NUM_THREADS");
        if (!pass.per_pixel) {
            const std::vector<int> sides = settings.counts("BLOCK_SIZE", 2);
            pass.block = {sides.front(), sides.back()};
            std::ranges::copy(settings.counts("NUM_THREADS", 3), pass.threads.begin());
            pass.threads_line = settings["NUM_THREADS"].number;
        }
        pass.code = std::move(block.code);
        effect_.passes.push_back(std::move(pass));
    }

    std::vector<Diagnostic>& found_;
    Effect effect_;
    std::set<std::string> names_{"INPUT", "OUTPUT"};
};

} // namespace

std::optional<Effect> parse_effect(std::string_view text, std::vector<Diagnostic>& found) {
    std::optional<Effect> effect;
    attempt(found, [&] { effect = EffectParser(found).parse(blocks_of(text)); });
    return effect;
}

} // namespace upshade::magpie
