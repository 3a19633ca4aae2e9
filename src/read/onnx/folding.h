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
    Numbers allocate(Shape shape, DataType type);
    /// Reads `source` from element `start` on, with the given strides.
    Numbers strided(const Numbers& source, Shape shape, const Integers& strides,
                    std::int64_t start = 0);
    Numbers expanded(const Numbers& source, const Shape& shape);

    std::optional<Numbers> compute(const Call& call);
    Numbers arithmetic(const Call& call);
    Numbers equal(const Call& call);
    Numbers where(const Call& call);
    Numbers cast(const Numbers& source, DataType type);
    Numbers mapped(const Numbers& source, double (*function)(double));
    Numbers concat(const Call& call);
    Numbers gather(const Call& call);
    Numbers slice(const Call& call);

    std::int64_t allocated_ = 0;
    std::int64_t widened_ = 0;
};

} // namespace upshade::onnx
