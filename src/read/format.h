#pragma once

#include <string_view>

namespace upshade {

enum class Format { unknown, checkpoint, safetensors, json, onnx, user_shader };

/// What a file is, by its content alone.
Format format_of(std::string_view bytes);

/// Says what a file of unknown format is instead, as far as that can be told, and what to do.
[[noreturn]] void refuse_unknown_format(std::string_view bytes);

} // namespace upshade
