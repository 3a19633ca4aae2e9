#pragma once

#include "core/error.h"
#include "core/limits.h"

#include <cstdint>

namespace upshade::published {

/// The steps that reading a shader may still take. A step is a token read or a value copied, so
/// their limit bounds memory as well as time.
class Budget {
public:
    explicit Budget(std::int64_t steps) : for_shader_(steps) {}

    /// What was made for the last pixel has been freed.
    void begin_pixel() { for_pixel_ = limits::traced_steps; }

    void spend(std::size_t steps) {
        for_shader_ -= static_cast<std::int64_t>(steps);
        for_pixel_ -= static_cast<std::int64_t>(steps);
        if (for_shader_ < 0 || for_pixel_ < 0)
            fail("the pass takes far more steps than a convolution does");
    }

private:
    std::int64_t for_shader_;
    std::int64_t for_pixel_ = limits::traced_steps;
};

} // namespace upshade::published
