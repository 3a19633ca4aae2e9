#pragma once

#include "core/error.h"

#include <variant>

namespace upshade {

/// A value, or the reason why there is none. It is for attempts that may well fail, so that the
/// caller can try something else.
template <typename Value>
class Result {
public:
    Result(Value value) : content_(std::move(value)) {}
    Result(Error reason) : content_(std::move(reason)) {}

    explicit operator bool() const { return content_.index() == 0; }
    const Error& reason() const { return std::get<Error>(content_); }

    /// These throw the reason if there is no value.
    const Value& operator*() const& { return *this ? std::get<Value>(content_) : throw reason(); }
    Value operator*() && { return *this ? std::get<Value>(std::move(content_)) : throw reason(); }
    const Value* operator->() const { return &**this; }

private:
    std::variant<Value, Error> content_;
};

/// The reason for a Result, where `fail` would throw it.
template <typename... Args>
Error refusal(fmt::format_string<Args...> format, Args&&... args) {
    return {Failure::bad_input, fmt::format(format, std::forward<Args>(args)...)};
}

} // namespace upshade
