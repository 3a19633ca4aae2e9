#pragma once

#include "read/onnx/call.h"

namespace upshade::onnx {

/// Evaluates the nodes that do not read the picture's values: what exporters write to arrange
/// weights and to work out shapes.
class ConstantFolder {
public:
    /// Null if the operator is not one of those.
    Constant fold(const Call& call);

private:
    Tensor allocate(Shape shape, bool integral);
    /// Reads `source` from element `start` on, with the given strides.
    Tensor strided(const Tensor& source, Shape shape, const Integers& strides,
                   std::int64_t start = 0);

    std::optional<Tensor> compute(const Call& call);
    Tensor arithmetic(const Call& call);
    Tensor rounded(const Tensor& source, bool integral, float (*round)(float));
    Tensor concat(const Call& call);
    Tensor gather(const Call& call);
    Tensor slice(const Call& call);

    std::int64_t allocated_ = 0;
};

} // namespace upshade::onnx
