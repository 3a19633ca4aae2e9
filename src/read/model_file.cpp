#include "read/model_file.h"

#include "core/limits.h"
#include "core/text.h"
#include "read/beside.h"
#include "read/format.h"
#include "read/hook_point.h"
#include "read/model_layers.h"
#include "read/weights/checkpoint.h"
#include "read/weights/safetensors.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace upshade {
namespace {

constexpr int newest_version = 3;

int read_version(JsonObject& file) {
    file.get("format", [](const Json& value) {
        if (json_text(value) != "upshade-model")
            refuse_json(value, "'upshade-model'");
    });
    const auto version = file.get("version", json_integer);
    if (version > newest_version)
        fail("the model file is of version {}, and this upshade reads up to version {}; use a "
             "newer upshade",
             version, newest_version);
    if (version < 1)
        fail("\"version\": expected 1 to {}, found {}", newest_version, version);
    for (const char* key : {"unshuffle", "margin", "border", "mpv"})
        if (file.find(key))
            require_version(2, static_cast<int>(version), fmt::format("\"{}\"", key));
    return static_cast<int>(version);
}

HookPoint read_hook_point(const Json& value, Colour colour, int version) {
    JsonObject object(value);
    HookPoint hook_point{object.get("stage", json_text)};
    if (channels_at(hook_point.stage) != result_channels(colour))
        fail("a {} network cannot run at {}", to_string(colour), hook_point.stage);
    const auto condition = [](const Json& text) {
        return condition_text(hook::parse_expression(json_text(text), 0));
    };
    hook_point.condition = object.get_or("when", condition, std::string());
    if (const Json* offset = object.find("offset")) {
        require_version(3, version, "\"offset\"");
        if (!offset->is_array() || offset->size() != 2)
            refuse_json(*offset, "an \"offset\" of two numbers");
        hook_point.offset_x = json_number(offset->front());
        hook_point.offset_y = json_number(offset->back());
    }
    object.refuse_unknown_keys();
    return hook_point;
}

Colour read_colour(const Json& value) {
    const auto colour = parse_colour(json_text(value));
    if (!colour)
        refuse_json(value, "luma, rgb, bgr, ycbcr or chroma");
    return *colour;
}

InputStage read_input_stage(JsonObject& file) {
    return {file.get_or("unshuffle", read_scale, 1),
            file.get_or("margin", json_within(0, limits::margin), 0),
            file.get_or("border", read_padding, Padding::reflect)};
}

/// Refuses taps that would overflow a shader's halves, or divide by zero at a border.
void require_usable(const Resampler& filter) {
    constexpr float most_gain = 16;
    for (const std::vector<float>& taps : filter.taps) {
        if (std::ranges::any_of(taps, [](float tap) { return std::abs(tap) > most_gain; }) ||
            taps == std::vector<float>(taps.size()))
            fail("expected taps from -{0} to {0}, and not all 0", most_gain);
        for (int first = 0; filter.renormalise && first <= filter.radius(); ++first)
            for (int last = filter.radius(); last < std::ssize(taps); ++last)
                if (std::reduce(taps.begin() + first, taps.begin() + last + 1) < 1 / most_gain)
                    fail("at a border the taps add up to almost nothing, so they cannot be "
                         "renormalised");
    }
}

/// A resampler by its taps.
Resampler read_filter(const Json& value, int scale) {
    constexpr int most_taps = 7;
    JsonObject object(value);
    const Tensor taps = object.get("taps", json_tensor);
    Resampler filter{"filter", {}, object.get_or("renormalise", json_flag, false)};
    object.refuse_unknown_keys();
    if (taps.shape.size() != 2 || taps.shape[0] != scale || taps.shape[1] % 2 == 0 ||
        taps.shape[1] > most_taps)
        fail("the taps have shape {}; expected {} lists of an odd length up to {}",
             shape_text(taps.shape), scale, most_taps);
    for (auto row = taps.values.begin(); row != taps.values.end(); row += taps.shape[1])
        filter.taps.emplace_back(row, row + taps.shape[1]);
    require_usable(filter);
    return filter;
}

std::optional<Resampler> read_base(const Json& value, int scale, int version) {
    if (value.is_object()) {
        require_version(2, version, "a filter");
        return read_filter(value, scale);
    }
    const std::string name = json_text(value);
    if (name == "nearest")
        return nearest(scale);
    if (name == "bilinear")
        return bilinear(scale);
    if (name == "lanczos3")
        return lanczos3(scale);
    if (name != "none")
        refuse_json(value, "none, nearest, bilinear or lanczos3");
    return std::nullopt;
}

StateDict read_weights(std::string_view bytes) {
    const Format format = format_of(bytes);
    if (format == Format::checkpoint)
        return read_checkpoint(bytes);
    if (format == Format::safetensors)
        return read_safetensors(bytes);
    if (format == Format::unknown)
        refuse_unknown_format(bytes);
    fail("expected a PyTorch file, safetensors or a pickle");
}

} // namespace

Metadata read_metadata(JsonObject& file) {
    const auto text = [&](const char* key) { return file.get_or(key, json_text, std::string()); };
    return {text("name"), text("author"), text("licence"), text("notice")};
}

Network read_model_file(const Json& document, const std::filesystem::path& path,
                        const ReadOptions& options) {
    JsonObject file(document);
    const int version = read_version(file);
    Metadata metadata = read_metadata(file);
    const Colour stated = file.get("colour", read_colour);
    if (stated == Colour::chroma)
        require_version(3, version, "the colour 'chroma'");
    metadata.hook_point = file.get_or(
        "mpv", [&](const Json& value) { return read_hook_point(value, stated, version); },
        metadata.hook_point);
    const Padding padding = read_conv_padding(file, version, Padding::zero);
    const InputStage input_stage = read_input_stage(file);
    OutputStage head{.scale = file.get("scale", read_scale),
                     .clamp = file.get_or("clamp", json_flag, false)};
    head.base = file.get_or(
        "base", [&](const Json& value) { return read_base(value, head.scale, version); },
        head.base);
    const std::string weights_name = file.get_or("weights", json_text, std::string());
    const Json& layers = file.at("layers");
    file.refuse_unknown_keys();
    if (!layers.is_array() || layers.empty())
        in_context("\"layers\"", [&] { refuse_json(layers, "a list of one layer or more"); });

    std::string weights_bytes;
    std::optional<StateDict> weights;
    if (!weights_name.empty()) {
        weights_bytes = read_beside(path, weights_name);
        weights = in_context(quote(weights_name), [&] { return read_weights(weights_bytes); });
    }
    const LayerSettings settings{version, choose_colour(channel_count(stated), options, stated),
                                 input_stage, padding, options.padding};
    return read_layers(layers, settings, std::move(weights), std::move(head), std::move(metadata));
}

} // namespace upshade
