#pragma once

#include <vector>

namespace upshade {

using Matrix = std::vector<std::vector<double>>;

/// Replaces the lower triangle of H = L' D L with the unit lower triangle L, but for its diagonal,
/// which becomes D.
void factor_backwards(Matrix& h);

/// Finds the weights with which some terms come nearest to some targets.
class LeastSquares {
public:
    LeastSquares(int terms, int targets);

    void add(const std::vector<double>& terms, const std::vector<double>& targets);

    /// By target and term. A term that was always zero gets no weight.
    Matrix solve() &&;

private:
    Matrix products_;
    Matrix with_targets_;
};

} // namespace upshade
