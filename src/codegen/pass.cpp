#include "codegen/pass.h"

namespace upshade::codegen {

emit::Code pass_body(const Plan& plan, const Pass& pass, const emit::Dialect& dialect) {
    emit::Code code(dialect);
    code.use("common");
    if (const DetailPass* detail = pass.detail()) {
        code.use("source");
        code.use("picture_size");
        if (plan.machine().math != Math::fragment)
            code.use("fp32");
        (detail->tilings.empty() ? write_shares : write_flags)(plan, *detail, code);
        return code;
    }
    if (pass.compute()) {
        const bool singles =
            !uses_halves(plan.machine().math) ||
            plan.problem.has_products(Number::single, pass.steps.front(), pass.steps.back());
        code.use(singles ? "fp32" : "fp16");
    }
    if (uses_int8(plan.machine().math))
        code.use("bytes");
    (pass.tile() ? write_tile : pass.stream() ? write_stream : write_fragment)(plan, pass, code);
    return code;
}

} // namespace upshade::codegen
