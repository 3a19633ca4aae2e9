#include "read/model_gathers.h"

#include "core/limits.h"
#include "read/model_layers.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace upshade {
namespace {

/// Reads one of the names, which are in the order of the enumeration.
template <typename Enum>
auto one_of(std::vector<std::string_view> names) {
    return [names = std::move(names)](const Json& value) {
        const auto found = std::ranges::find(names, json_text(value));
        if (found == names.end())
            refuse_json(value, fmt::format("one of {}", fmt::join(names, ", ")));
        return static_cast<Enum>(found - names.begin());
    };
}

const auto read_side = json_within(1, limits::pool_window);

/// The key "size": a number of pixels, a layer's name, or steps from the input's size.
Extent read_size(const Json& value, Extent size, const SizeOfLayer& size_of) {
    if (value.is_string())
        return size_of(value);
    if (!value.is_object())
        return Extent::fixed(json_within(1, limits::fixed_side)(value));
    JsonObject steps(value);
    size = size.plus(steps.get_or("add", json_within(-limits::reduction, limits::reduction), 0))
               .divided(steps.get_or("divide", json_within(1, limits::reduction), 1))
               .times(steps.get_or("multiply", json_within(1, limits::reduction), 1));
    steps.refuse_unknown_keys();
    return size;
}

/// A method, and the size that it makes unless the layer says otherwise.
using Unsized = std::pair<Gather::Method, std::optional<Extent>>;

Unsized read_pool(JsonObject& layer, Extent input) {
    Pool pool{layer.get("kind", one_of<Pool::Kind>({"max", "mean", "padded_mean", "area"}))};
    if (!layer.find("window"))
        return {pool, std::nullopt};
    if (pool.kind == Pool::Kind::area)
        fail("a pool by area takes a \"size\", and no \"window\"");
    const int side = layer.get("window", read_side);
    const Window window = pool.window.emplace(read_window(layer, side, side, 0));
    return {pool, window.places(input, layer.get_or("ceil", json_flag, false))};
}

Unsized read_resize(JsonObject& layer, Extent input) {
    Interpolate how{
        layer.get("filter", one_of<Interpolate::Filter>({"bilinear", "nearest", "nearest_ceil",
                                                         "nearest_half_down", "nearest_half_up"}))};
    // As in PyTorch.
    const auto usual = how.filter == Interpolate::Filter::floor ? Interpolate::Align::first
                                                                : Interpolate::Align::edges;
    how.align =
        layer.get_or("align", one_of<Interpolate::Align>({"edges", "first", "corners"}), usual);
    if (!layer.find("enlarge") && !layer.find("reduce"))
        return {how, std::nullopt};
    how.to = layer.get_or("enlarge", json_within(1, limits::reduction), 1);
    how.from = layer.get_or("reduce", json_within(1, limits::reduction), 1);
    return {how, input.times(how.to).divided(how.from)};
}

std::optional<Unsized> read_method(std::string_view op, JsonObject& layer, Extent input) {
    if (op == "pool")
        return read_pool(layer, input);
    if (op == "resize")
        return read_resize(layer, input);
    if (op == "shuffle") {
        const int factor = layer.get("factor", read_side);
        return Unsized{Shuffle{factor}, input.times(factor)};
    }
    if (op == "unshuffle") {
        const int factor = layer.get("factor", read_side);
        const Window blocks{factor, factor, 0, factor - 1};
        return Unsized{Unfold{blocks, Padding::reflect}, blocks.places(input)};
    }
    if (op != "unfold" && op != "pad")
        return std::nullopt;
    const Window window =
        read_window(layer, op == "pad" ? 1 : layer.get("window", read_side), 1, 0);
    return Unsized{Unfold{window, layer.get_or("padding", read_padding, Padding::zero)},
                   window.places(input)};
}

} // namespace

Window read_window(JsonObject& layer, int side, int usual_stride, int usual_pad) {
    Window window{side, layer.get_or("stride", read_side, usual_stride), usual_pad, usual_pad};
    const auto read_pad = [&](const Json& value) {
        const auto width = json_within(-limits::margin, limits::margin);
        if (value.is_string())
            window.same = value == "same_lower" ? Window::Same::lower : Window::Same::upper;
        if (value.is_string() && value != "same_upper" && value != "same_lower")
            refuse_json(value, "a number, two numbers, same_upper or same_lower");
        if (value.is_array() && value.size() != 2)
            refuse_json(value, "two numbers: before and after");
        if (!value.is_string()) {
            window.before = width(value.front());
            window.after = width(value.back());
        }
        return window;
    };
    return layer.get_or("pad", read_pad, window);
}

std::optional<Gather> read_gather(std::string_view op, JsonObject& layer, Extent input,
                                  const SizeOfLayer& size_of) {
    const std::optional<Unsized> unsized = read_method(op, layer, input);
    if (!unsized)
        return std::nullopt;
    const auto& [method, usual] = *unsized;
    const auto read = [&](const Json& value) { return read_size(value, input, size_of); };
    return Gather{method, usual ? layer.get_or("size", read, *usual) : layer.get("size", read)};
}

} // namespace upshade
