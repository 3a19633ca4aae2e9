#include "codegen/pass.h"

namespace upshade::codegen {

emit::Code pass_body(const Plan& plan, const Pass& pass, const emit::Dialect& dialect) {
    emit::Code code(dialect);
    code.use("common");
    if (pass.compute())
        code.use(plan.problem.halves ? "fp16" : "fp32");
    if (uses_int8(plan.machine().math))
        code.use("bytes");
    (pass.tile() ? write_tile : pass.stream() ? write_stream : write_fragment)(plan, pass, code);
    return code;
}

} // namespace upshade::codegen
