#include "cli/option_values.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace upshade {
namespace {

template <typename Value>
Value expect(std::optional<Value> value, std::string_view expected, std::string_view text) {
    if (!value)
        fail_usage("expected {}, found {}", expected, quote(text));
    return *value;
}

template <typename Value>
Value expect(bool valid, Value value, std::string_view expected, std::string_view text) {
    return expect(valid ? std::optional(value) : std::nullopt, expected, text);
}

/// Zeros unless the text is `count` whole numbers joined by x.
std::vector<int> dimensions(std::string_view text, std::size_t count) {
    std::vector<int> numbers;
    for (const auto part : split(text, 'x'))
        numbers.push_back(parse_number<int>(part).value_or(0));
    return numbers.size() == count ? numbers : std::vector<int>(count);
}

} // namespace

std::string name_value(const std::string& text) {
    return expect(!text.empty(), text, "a name", text);
}

double number_value(const std::string& text) {
    const double value = parse_number<double>(text).value_or(-1);
    return expect(std::isfinite(value) && value >= 0, value, "a number from 0 up", text);
}

double strength_value(const std::string& text) {
    const double strength = parse_number<double>(text).value_or(-1);
    return expect(strength >= 0 && strength <= 2, strength, "a number from 0 to 2", text);
}

double fps_value(const std::string& text) {
    const double fps = parse_number<double>(text).value_or(0);
    return expect(std::isfinite(fps) && fps > 0, fps, "a frame rate, such as 24 or 59.94", text);
}

bool skip_value(const std::string& text) {
    return expect(text == "auto" || text == "off", text == "auto", "auto or off", text);
}

Padding padding_value(const std::string& text) {
    return expect(parse_padding(text), "edge, zero or reflect", text);
}

Colour colour_value(const std::string& text) {
    return expect(parse_colour(text), "luma, rgb, bgr, ycbcr or chroma", text);
}

int range_value(const std::string& text) {
    return expect(text == "1" || text == "255", text == "1" ? 1 : 255, "1 or 255", text);
}

Halving halving_value(const std::string& text) {
    const Halving halving = text == "bilinear"  ? Halving::bilinear
                            : text == "bicubic" ? Halving::bicubic
                            : text == "lanczos" ? Halving::lanczos
                                                : Halving::box;
    return expect(halving != Halving::box || text == "box", halving,
                  "box, bilinear, bicubic or lanczos", text);
}

Target target_value(const std::string& text) {
    std::optional<Target> found;
    for (const Target target : {Target::mpv, Target::webgpu, Target::magpie})
        if (limits_of(target).name == text)
            found = target;
    return expect(found, "mpv, webgpu or magpie", text);
}

std::vector<Math> math_values(const std::string& text, bool many) {
    std::vector<Math> modes;
    for (const auto name : split(text, ','))
        modes.push_back(
            expect(parse_math(name), "fp32, fp16, dp4a, matrix, matrix-int8 or fragment", name));
    return expect(many || modes.size() == 1, modes, "one mode", text);
}

const GpuProfile& profile_value(const std::string& text) {
    const auto found = std::ranges::find(profiles(), text, &GpuProfile::name);
    return **expect(found != profiles().end(), found, "any, nvidia, amd or intel", text);
}

MatrixShape shape_value(const std::string& text) {
    const auto numbers = dimensions(text, 3);
    const MatrixShape shape{numbers[0], numbers[1], numbers[2]};
    return expect(is_supported(shape), shape, "MxNxK with M and N of 8 or 16 and K of 8, 16 or 32",
                  text);
}

int subgroup_value(const std::string& text) {
    const int lanes = parse_number<int>(text).value_or(0);
    return expect(lanes >= 8 && lanes <= 64 && std::has_single_bit(static_cast<unsigned>(lanes)),
                  lanes, "8, 16, 32 or 64", text);
}

int shared_memory_value(const std::string& text) {
    const int kib = parse_number<int>(text).value_or(0);
    return expect(kib >= 1 && kib <= 256, kib, "1 to 256", text);
}

std::pair<int, int> size_value(const std::string& text) {
    const auto numbers = dimensions(text, 2);
    const auto [least, most] = std::ranges::minmax(numbers);
    return expect(least >= 1 && most <= limits::picture_side, std::pair(numbers[0], numbers[1]),
                  fmt::format("WxH with sides from 1 to {}", limits::picture_side), text);
}

std::optional<double> when_value(const std::string& text) {
    if (text == "always")
        return std::nullopt;
    const double ratio = parse_number<double>(text).value_or(0);
    return expect(ratio >= 0.01 && ratio <= 100, ratio, "a ratio from 0.01 to 100, or always",
                  text);
}

std::vector<Tuning> tuning_values(const std::vector<std::string>& texts, bool many) {
    std::map<std::string, std::vector<std::string>> choices;
    for (const std::string& text : texts) {
        std::string key;
        for (auto item : split(text, ',')) {
            if (const auto equals = item.find('='); equals != item.npos) {
                key = item.substr(0, equals);
                item.remove_prefix(equals + 1);
            }
            expect(!key.empty() && !item.empty(), item, "KEY=VALUE", text);
            choices[key].emplace_back(item);
        }
    }
    std::vector<Tuning> tunings{{}};
    for (const auto& [key, values] : choices) {
        if (!many && values.size() > 1)
            fail_usage("{} has several values, which only bench can sweep", quote(key));
        for (const Tuning& earlier : std::exchange(tunings, {}))
            for (const std::string& value : values)
                tunings.emplace_back(earlier)[key] = value;
    }
    return tunings;
}

} // namespace upshade
