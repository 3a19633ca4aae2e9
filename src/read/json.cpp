#include "read/json.h"

#include "core/limits.h"
#include "core/text.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

namespace upshade {
namespace {

/// The parsed form is many times larger than the text, so the text is measured first. Returns
/// whether every bracket is closed.
bool require_within_limits(std::string_view text) {
    if (text.size() > limits::json_bytes)
        fail("the JSON is larger than the limit of {} MiB; keep the tensors in a weights file",
             limits::json_bytes >> 20);
    std::size_t values = 0;
    std::size_t structures = 0;
    std::size_t value_start = 0;
    int depth = 0;
    bool in_string = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (at - value_start > limits::json_value_bytes)
            fail("a JSON value is longer than the limit of {} MiB", limits::json_value_bytes >> 20);
        if (in_string) {
            at += c == '\\';
            in_string = c != '"';
        } else if (c == ',') {
            value_start = at;
            if (++values > limits::json_values)
                fail("the JSON has more than the limit of {} values; keep the tensors in a "
                     "weights file",
                     limits::json_values);
        } else if (c == ']' || c == '}') {
            depth = std::max(depth - 1, 0);
        } else if (c == '"' || c == '[' || c == '{') {
            in_string = c == '"';
            if (!in_string && ++depth > limits::nesting)
                fail("the JSON is nested deeper than the limit of {} levels", limits::nesting);
            if (++structures > limits::json_structures)
                fail("the JSON has more than the limit of {} strings, lists and objects",
                     limits::json_structures);
        }
    }
    return depth == 0;
}

/// A parse that keeps nothing. The parser itself lets the last of two equal keys win.
void refuse_repeated_keys(std::string_view text) {
    std::vector<std::set<std::string>> keys_by_depth(limits::nesting + 2);
    std::ignore = Json::parse(text, [&](int depth, Json::parse_event_t event, const Json& key) {
        if (event == Json::parse_event_t::object_start)
            keys_by_depth.at(depth + 1).clear();
        if (event == Json::parse_event_t::key &&
            !keys_by_depth.at(depth).insert(key.get<std::string>()).second)
            fail("the key {} appears twice in one object; keep one", quote(key.get<std::string>()));
        return false;
    });
}

/// `stop` is where the parser gave up.
void refuse_comment(std::string_view text, std::size_t stop) {
    if (stop < text.size() && starts_with_comment(text.substr(stop)))
        fail("line {} has a comment, which JSON does not allow; remove it",
             std::ranges::count(text.substr(0, stop), '\n') + 1);
}

/// Nested lists of numbers, as numpy's tolist gives them.
Tensor nested_lists(const Json& value) {
    Tensor tensor;
    std::vector<const Json*> level{&value};
    while (!level.empty() && level.front()->is_array()) {
        const std::size_t side = level.front()->size();
        tensor.shape.push_back(static_cast<std::int64_t>(side));
        for (const Json* list : std::exchange(level, {})) {
            if (!list->is_array() || list->size() != side)
                refuse_json(*list, fmt::format("a list of {} like the one before", side));
            for (const Json& item : *list)
                level.push_back(&item);
        }
    }
    for (const Json* number : level)
        tensor.values.push_back(json_number(*number));
    return tensor;
}

Tensor shaped_data(const Json& value) {
    JsonObject object(value);
    Tensor tensor{object.get("shape", json_integers), object.get("data", nested_lists).values};
    object.refuse_unknown_keys();
    if (element_count(tensor.shape) != std::ssize(tensor.values))
        fail("shape {} takes {} values, found {}", shape_text(tensor.shape),
             element_count(tensor.shape), tensor.values.size());
    return tensor;
}

} // namespace

bool starts_with_comment(std::string_view text) {
    return text.starts_with("//") || text.starts_with("/*") || text.starts_with('#');
}

Json parse_json(std::string_view text) {
    const bool closed = require_within_limits(text);
    try {
        refuse_repeated_keys(text);
        return Json::parse(text);
    } catch (const Json::exception& error) {
        if (const auto* syntax = dynamic_cast<const Json::parse_error*>(&error))
            refuse_comment(text, syntax->byte - 1);
        if (!closed)
            fail("the JSON is truncated, or lacks a closing bracket or quote");
        constexpr std::size_t longest = 200;
        const std::string_view message = error.what();
        fail("it is not valid JSON: {}", shortened(message.substr(message.find(' ') + 1), longest));
    }
}

void refuse_json(const Json& value, std::string_view expected) {
    fail("expected {}, found {}", expected,
         value.is_string()   ? quote(value.get_ref<const std::string&>())
         : value.is_object() ? "an object"
         : value.is_array()  ? fmt::format("a list of {}", value.size())
                             : value.dump());
}

std::string json_text(const Json& value) {
    if (!value.is_string())
        refuse_json(value, "text");
    return value.get<std::string>();
}

bool json_flag(const Json& value) {
    if (!value.is_boolean())
        refuse_json(value, "true or false");
    return value.get<bool>();
}

float json_number(const Json& value) {
    if (!value.is_number())
        refuse_json(value, "a number");
    const auto number = value.get<float>();
    if (!std::isfinite(number))
        refuse_json(value, "a finite number of 32 bits");
    return number;
}

std::int64_t json_integer(const Json& value) {
    // Some writers have only one kind of number, and print 2 as 2.0.
    const bool is_whole =
        value.is_number() && value < 1e18 && std::fmod(value.get<double>(), 1) == 0;
    if (!is_whole || value < 0)
        refuse_json(value, value.is_number() && value >= 1e18 ? "a smaller number"
                                                              : "a whole number from 0 up");
    return value.get<std::int64_t>();
}

Shape json_integers(const Json& value) {
    if (!value.is_array())
        refuse_json(value, "a list of whole numbers");
    Shape integers;
    for (const Json& item : value)
        integers.push_back(json_integer(item));
    return integers;
}

Tensor json_tensor(const Json& value) {
    return value.is_object() ? shaped_data(value) : nested_lists(value);
}

JsonObject::JsonObject(const Json& value) : value_(value) {
    if (!value.is_object())
        refuse_json(value, "an object");
}

const Json* JsonObject::find(const std::string& key) {
    known_.insert(key);
    const auto found = value_.find(key);
    return found == value_.end() || found->is_null() ? nullptr : &*found;
}

const Json& JsonObject::at(const std::string& key) {
    const Json* found = find(key);
    if (!found)
        fail("\"{}\" is missing", key);
    return *found;
}

void JsonObject::refuse_unknown_keys() const {
    for (const auto& member : value_.items())
        if (!known_.contains(member.key()))
            fail("unknown key {}; expected one of {}", quote(member.key()),
                 fmt::join(known_, ", "));
}

} // namespace upshade
