#include "codegen/kernels/kernels.h"

namespace upshade::codegen {

void write_task(PassWriter& writer, const Task& task) {
    switch (task.kernel) {
    case Kernel::stem:
        return write_stem(writer, task);
    case Kernel::formula:
        return write_formula_task(writer, task);
    case Kernel::blend:
        return write_blend(writer, task);
    case Kernel::gather:
        return write_gather(writer, task);
    case Kernel::grouped:
    case Kernel::grouped_direct:
        return write_grouped(writer, task);
    case Kernel::literal:
        return write_literal(writer, task);
    case Kernel::looped:
    case Kernel::direct:
        return write_looped(writer, task);
    case Kernel::matrix:
        return write_matrix(writer, task);
    case Kernel::stream:
        throw std::logic_error("a stream writes its own convolutions");
    }
}

} // namespace upshade::codegen
