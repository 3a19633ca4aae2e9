#pragma once

#include "read/weights/state_dict.h"

namespace upshade {

/// The tensors and settings in a pickle or in a file from torch.save, however they are nested.
StateDict read_checkpoint(std::string_view bytes);

} // namespace upshade
