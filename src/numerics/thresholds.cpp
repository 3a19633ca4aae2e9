#include "numerics/thresholds.h"

#include "machine/math.h"

#include <cmath>

namespace upshade {
namespace {

/// What we promise. It has no bound on a hard picture's worst pixel.
Accuracy promised(bool int8) {
    return int8 ? Accuracy{required_psnr(Math::dp4a), 42, 16, 255, 42}
                : Accuracy{required_psnr(Math::fp16), 55, 8, 255, 55};
}

Accuracy moved(Accuracy threshold, double decibels) {
    for (double* psnr : {&threshold.psnr, &threshold.hard_psnr, &threshold.finest_psnr})
        *psnr += decibels;
    for (double* pixel : {&threshold.worst_pixel, &threshold.hard_worst_pixel})
        *pixel *= std::pow(10, -decibels / 20);
    return threshold;
}

Accuracy with_margin(Accuracy threshold, double decibels) {
    threshold.hard_worst_pixel = threshold.worst_pixel;
    // The worst of many tries is already far out, and the worst of hundreds further still.
    threshold.finest_psnr -= 1;
    threshold.rare_psnr = threshold.hard_psnr - 2;
    return moved(threshold, decibels);
}

} // namespace

Thresholds thresholds_for(bool int8, bool half_products, double min_psnr) {
    const Accuracy usual = promised(int8);
    const double change = min_psnr - usual.psnr;
    // Other pictures have cost fp16 sums up to 3 dB more than these, and matrix units half that. In
    // the int8 modes, the halves should leave the room for error to the bytes.
    const double margin = half_products ? 3 : 2;
    Thresholds thresholds{moved(usual, std::min(change, 0.0)),
                          with_margin(usual, int8 ? 9 + std::max(change, 0.0) : margin),
                          with_margin(moved(usual, change), 3)};
    thresholds.required.psnr = min_psnr;
    // Among many programs some pass by luck. One pattern in fifty lies 6 dB under the typical.
    thresholds.float_goal.typical_hard_psnr = usual.hard_psnr + 6 + margin;
    return thresholds;
}

std::optional<Accuracy> attainable(const Thresholds& thresholds, const Accuracy& most_careful) {
    if (!most_careful.reaches(moved(thresholds.required, 1)))
        return std::nullopt;
    const Accuracy& goal = thresholds.float_goal;
    const Accuracy equal = moved(most_careful, -0.1);
    // Luck has more say in the worst of many, but no speed is worth falling under the promise.
    const double rare = std::max(most_careful.rare_psnr - 2.1,
                                 std::min(most_careful.rare_psnr - 0.1, goal.rare_psnr));
    return Accuracy{std::min(goal.psnr, equal.psnr),
                    std::min(goal.hard_psnr, equal.hard_psnr),
                    std::max(goal.worst_pixel, equal.worst_pixel),
                    std::max(goal.hard_worst_pixel, equal.hard_worst_pixel),
                    std::min(goal.finest_psnr, equal.finest_psnr),
                    std::min(goal.typical_hard_psnr, most_careful.typical_hard_psnr - 1.1),
                    std::min(goal.rare_psnr, rare)};
}

} // namespace upshade
