#pragma once

#include "network/network.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace upshade {

/// What a model file does not say, or says wrongly.
struct ReadOptions {
    std::optional<std::string> name;
    std::optional<std::string> author;
    std::optional<std::string> licence;
    std::optional<Padding> padding;
    std::optional<Colour> colour;
    std::optional<std::string> activation;
};

constexpr std::string_view default_model = "small";

/// `model` is a file, recognised by content, or the name of a built-in model. Errors name it.
Network load_model(const std::string& model, const ReadOptions& options = {});

std::vector<std::string> built_in_models();

} // namespace upshade
