#pragma once

#include "read/weights/state_dict.h"

namespace upshade {

StateDict read_safetensors(std::string_view bytes);

} // namespace upshade
