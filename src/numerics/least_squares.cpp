#include "numerics/least_squares.h"

#include <utility>

namespace upshade {

void factor_backwards(Matrix& h) {
    for (int k = static_cast<int>(h.size()) - 1; k > 0; --k) {
        for (int i = 0; i < k; ++i) {
            const double factor = h[k][i] / h[k][k];
            for (int j = 0; j <= i; ++j)
                h[i][j] -= factor * h[k][j];
        }
        for (int i = 0; i < k; ++i)
            h[k][i] /= h[k][k];
    }
}

LeastSquares::LeastSquares(int terms, int targets)
    : products_(terms, std::vector<double>(terms)),
      with_targets_(targets, std::vector<double>(terms)) {}

void LeastSquares::add(const std::vector<double>& terms, const std::vector<double>& targets) {
    for (std::size_t i = 0; i < terms.size(); ++i)
        for (std::size_t j = 0; j <= i; ++j)
            products_[i][j] += terms[i] * terms[j];
    for (std::size_t i = 0; i < targets.size(); ++i)
        for (std::size_t j = 0; j < terms.size(); ++j)
            with_targets_[i][j] += targets[i] * terms[j];
}

Matrix LeastSquares::solve() && {
    const auto count = static_cast<int>(products_.size());
    for (int i = 0; i < count; ++i)
        products_[i][i] += 1e-9;
    factor_backwards(products_);
    for (std::vector<double>& x : with_targets_) {
        for (int k = count - 1; k > 0; --k)
            for (int i = 0; i < k; ++i)
                x[i] -= products_[k][i] * x[k];
        for (int k = 0; k < count; ++k) {
            x[k] /= products_[k][k];
            for (int i = 0; i < k; ++i)
                x[k] -= products_[k][i] * x[i];
        }
    }
    return std::move(with_targets_);
}

} // namespace upshade
