#pragma once

// Python's pickle format, protocols 2 to 5, read without running anything: where Python would
// import a function and call it, this notes the name and the arguments.

#include <cstdint>
#include <deque>
#include <string_view>
#include <vector>

namespace upshade::pickle {

enum class Kind { none, integer, real, text, bytes, sequence, dict, global, call, persistent };

/// Values may be shared and may form cycles.
struct Value {
    Kind kind = Kind::none;
    /// Booleans too. What does not fit saturates.
    std::int64_t integer = 0;
    /// The content of text and bytes; the name of a global, or of the one that is called.
    std::string_view text;
    std::string_view module;
    /// The items of a sequence. For a dict or a call, the keys and values set on it, in turn.
    std::vector<const Value*> items;
    /// A call's arguments, or the identifier of a persistent object.
    const Value* arguments = nullptr;
    const Value* state = nullptr;

    /// Whether this calls something from any module of `package`.
    bool calls(std::string_view package) const;
    bool calls(std::string_view package, std::string_view name) const {
        return text == name && calls(package);
    }

    // These refuse a value of another kind.
    const Value& at(std::size_t index) const;
    const Value& argument(std::size_t index) const;
    std::int64_t as_integer() const;
    std::vector<std::int64_t> as_integers() const;
    std::string_view as_text() const;
};

/// Owns every value that it reads, so that freeing them does not recurse however deep they nest.
class Reader {
public:
    /// Reads the pickle at the start of `bytes` and removes it. Values point into the bytes.
    const Value& read(std::string_view& bytes);

    const std::deque<Value>& values() const { return values_; }

private:
    std::deque<Value> values_;
    /// Of all its pickles together. Their number bounds both time and memory.
    int opcodes_ = 0;
};

} // namespace upshade::pickle
