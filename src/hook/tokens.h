#pragma once

// As much of GLSL as has to be known before a compiler reads it.

#include <functional>
#include <string_view>
#include <unordered_set>

namespace upshade::hook {

/// Visits the words, numbers and single other characters outside comments, line breaks included.
void for_each_token(std::string_view code, const std::function<void(std::string_view)>& visit);

bool is_identifier(std::string_view token);

/// Whether there is more than white space and comments.
bool has_code(std::string_view text);

/// The identifiers in some code, which must outlive this.
class Identifiers {
public:
    explicit Identifiers(std::string_view code);

    /// Code that pastes tokens can make any name.
    bool may_include(std::string_view name) const { return pastes_tokens_ || all_.contains(name); }
    bool any_holds(std::initializer_list<std::string_view> parts) const;

private:
    std::unordered_set<std::string_view> all_;
    bool pastes_tokens_;
};

} // namespace upshade::hook
