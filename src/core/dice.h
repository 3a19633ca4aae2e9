#pragma once

#include <random>

namespace upshade {

/// The standard distributions differ between libraries; the engine does not.
class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}

    float between(float low, float high) {
        return low + (high - low) * static_cast<float>(engine_() >> 8) * 0x1p-24F;
    }
    bool chance(float probability) { return between(0, 1) < probability; }

private:
    std::mt19937 engine_;
};

} // namespace upshade
