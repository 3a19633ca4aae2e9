#include "codegen/border_terms.h"

namespace upshade::codegen {
namespace {

using namespace emit;

/// For the tap whose quads start at `tap`.
void add_border_tap(Code& code, const BorderTable& table, const Expr& tap, const PixelSums& sums,
                    const BorderInputs& inputs) {
    const Expr wanted = code.let("wanted", sums.position + int2(fn::table_quad(tap).swizzle("xy")));
    const Expr at = code.let("inner", fn::clamp(wanted, int2(0), given::size - 1));
    if (table.conv.padding == Padding::zero)
        code.guarded(!(at.x() == wanted.x() && at.y() == wanted.y()),
                     [&] { code.next_iteration(); });
    const int at_once = table.inputs_at_once();
    // Unrolled, a single sum waits for fewer fetches. More would take too many registers.
    const auto unroll = sums.quads.size() == 1 ? Code::Unroll::any : Code::Unroll::never;
    code.loop("index", table.reads(), unroll, [&](const Expr& index) {
        const Expr x = code.let("values", inputs(index, at));
        const Expr first =
            code.let("weights", tap + 1 + index * (at_once * table.quads) + sums.first_quad);
        for (int quad = 0; quad < std::ssize(sums.quads); ++quad) {
            std::vector<Expr> products;
            products.reserve(at_once);
            for (int i = 0; i < at_once; ++i)
                products.push_back(fn::table_quad(plus(first, i * table.quads + quad)) *
                                   (x.type.size == 1 ? x : x[i]));
            code.add(sums.quads[quad], sums.quads[quad].type(sum_of(products)));
        }
    });
}

} // namespace

void add_border_terms(Code& code, const BorderTable& table, int first, const PixelSums& sums,
                      const BorderInputs& inputs) {
    const int depth = table.conv.border_depth;
    if (depth == 0)
        return;
    code.comment(
        "Several layers are multiplied out here. At the border, their padding adds a term.");
    const Expr beyond = code.let("beyond", given::size - 1 - sums.position);
    const Expr nearer = code.let("nearer", fn::min(sums.position, beyond));
    const Expr distance = code.let("to_border", fn::min(nearer.x(), nearer.y()));
    code.when(distance >= 0 && distance < depth, [&] {
        const int base = depth + 1;
        const Expr digits = code.let("digits", fn::min(sums.position, int2(depth)) +
                                                   fn::min(beyond, int2(depth)) * (base * base));
        const Expr term = code.let(
            "term", int2(fn::table_quad(first + digits.x() + digits.y() * base).swizzle("xy")));
        const Expr bias = code.let("bias", first + term.x());
        for (int quad = 0; quad < std::ssize(sums.quads); ++quad)
            code.add(sums.quads[quad],
                     sums.quads[quad].type(fn::table_quad(plus(bias + sums.first_quad, quad))));
        code.loop("tap", term.y(), Code::Unroll::never, [&](const Expr& tap) {
            add_border_tap(code, table,
                           code.let("start", bias + table.quads + tap * table.tap_quads()), sums,
                           inputs);
        });
    });
}

} // namespace upshade::codegen
