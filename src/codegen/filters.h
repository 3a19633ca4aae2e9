#pragma once

// The picture, enlarged by any separable filter.

#include "codegen/writer.h"

namespace upshade::codegen {

/// Adds the base to the last step's result in shared memory, for all the phases of one pixel.
void add_base_in_tile(PassWriter& writer, const Pixel& pixel);

/// Adds the base at the output pixel `at` to the variable `value`.
void add_base_per_pixel(Code& code, const Picture& picture, const Resampler& base, const Expr& at,
                        const Expr& value);

} // namespace upshade::codegen
