#pragma once

// Untrusted JSON: parsed within limits, and read with errors that say what was expected.

#include "core/error.h"
#include "read/tensor.h"

#include <nlohmann/json_fwd.hpp>

#include <set>
#include <string>
#include <string_view>

namespace upshade {

using Json = nlohmann::json;

/// In the manner of C or of a shell. People add them, but JSON has none.
bool starts_with_comment(std::string_view text);

Json parse_json(std::string_view text);

[[noreturn]] void refuse_json(const Json& value, std::string_view expected);

std::string json_text(const Json& value);
bool json_flag(const Json& value);
float json_number(const Json& value);
std::int64_t json_integer(const Json& value);
Shape json_integers(const Json& value);
/// From nested lists, or an object with "shape" and "data".
Tensor json_tensor(const Json& value);

/// Reads a whole number from `least` to `most`.
inline auto json_within(int least, int most) {
    return [=](const Json& value) {
        const auto number = json_integer(value);
        if (number < least || number > most)
            refuse_json(value, fmt::format("{} to {}", least, most));
        return static_cast<int>(number);
    };
}

/// An object's members, with a note of which were asked for.
class JsonObject {
public:
    explicit JsonObject(const Json& value);

    /// Null if the key is absent or null.
    const Json* find(const std::string& key);
    const Json& at(const std::string& key);

    template <typename Read>
    auto get(const std::string& key, Read&& read) {
        const Json& value = at(key);
        return in_context('"' + key + '"', [&] { return read(value); });
    }

    template <typename Read, typename Value>
    Value get_or(const std::string& key, Read&& read, Value fallback) {
        return find(key) ? Value(get(key, read)) : std::move(fallback);
    }

    /// A misspelt key must not pass for an absent one.
    void refuse_unknown_keys() const;

private:
    const Json& value_;
    std::set<std::string> known_;
};

} // namespace upshade
