// The pass that finds the network's share of each pixel, as graph/detail.h defines it.

#include "codegen/pass.h"
#include "codegen/skipping.h"

namespace upshade::codegen {
namespace {

constexpr int texel_side = DetailPass::share_side;
constexpr int texels_seen = DetailPass::texels_seen;

/// Rows of pixels, four to a vector.
using QuadRows = std::vector<std::vector<Expr>>;

/// Gives one pixel, or four of a row, by its row and by how many lie left of it.
using ValueAt = std::function<Expr(int y, int x)>;

/// For `side` x `side` pixels, summed over the colours. `picture` starts one up and left of them.
QuadRows squared_contrasts(Code& code, const ValueAt& picture, int side) {
    QuadRows pixels(side + 2);
    QuadRows threes(side + 2);
    QuadRows squares(side);
    for (int y = 0; y < side + 2; ++y) {
        for (int x = 0; x < side + 2; ++x)
            pixels[y].push_back(code.let(fmt::format("p{}_{}", y, x), picture(y, x)));
        for (int x = 0; x < side; ++x)
            threes[y].push_back(code.let(fmt::format("three{}_{}", y, x),
                                         sum_of(std::span(pixels[y]).subspan(x, 3))));
        std::vector<Expr> four;
        for (int x = 0; y >= 2 && x < side; ++x) {
            const Expr nine = threes[y - 2][x] + threes[y - 1][x] + threes[y][x];
            const Expr contrast = code.let(fmt::format("contrast{}_{}", y - 2, x),
                                           pixels[y - 1][x + 1] - nine * (1.0F / 9));
            four.push_back(contrast.type == float1 ? contrast * contrast
                                                   : fn::dot(contrast, contrast));
            if (four.size() == 4)
                squares[y - 2].push_back(float4.of(std::exchange(four, {})));
        }
    }
    return squares;
}

/// Of the values along a window, the `i`-th of which `value` gives.
Expr weighted_sum(const std::function<Expr(int)>& value) {
    std::vector<Expr> terms;
    terms.reserve(2 * detail_radius + 1);
    for (int i = 0; i <= 2 * detail_radius; ++i)
        terms.push_back(value(i) * detail_weights.at(std::abs(i - detail_radius)));
    return sum_of(terms);
}

/// Declares a texel's rows, each summed over the window's height. `squares` start a radius above.
std::vector<Expr> summed_down(Code& code, const ValueAt& squares, int x) {
    std::vector<Expr> column;
    column.reserve(texel_side + 2 * detail_radius);
    for (int y = 0; y < texel_side + 2 * detail_radius; ++y)
        column.push_back(code.let(fmt::format("squares{}_{}", y, x), squares(y, x)));
    std::vector<Expr> sums;
    sums.reserve(texel_side);
    for (int y = 0; y < texel_side; ++y)
        sums.push_back(code.let(fmt::format("down{}_{}", y, x),
                                weighted_sum([&](int i) { return column[y + i]; })));
    return sums;
}

/// A row's squared detail. `sums` start a radius left of it.
Expr summed_across(Code& code, const ValueAt& sums, int y) {
    std::vector<Expr> row;
    row.reserve(texels_seen);
    for (int x = 0; x < texels_seen; ++x)
        row.push_back(code.let(fmt::format("sums{}_{}", y, x), sums(y, x)));
    return weighted_sum([&](int i) {
        constexpr std::string_view lanes = "xyzw";
        return i % 4 == 0 ? row[i / 4]
                          : float4(row[i / 4].swizzle(lanes.substr(i % 4)),
                                   row[i / 4 + 1].swizzle(lanes.substr(0, i % 4)));
    });
}

/// The texel for the pixels from `corner` on, from what summed_down gives.
Expr shares_texel(const Problem& problem, Code& code, const Expr& corner, const ValueAt& sums) {
    const Blend& blend = *problem.blend();
    const ShareRamp ramp(blend);
    const float slope = ramp.slope / static_cast<float>(problem[Graph::picture].channels);
    const Expr last = float2(given::size - 1);
    constexpr float whole = share_steps;
    std::vector<Expr> rows;
    for (int y = 0; y < texel_side; ++y) {
        const Expr steps = code.var(fmt::format("steps{}", y),
                                    fn::floor(summed_across(code, sums, y) * slope + ramp.offset));
        if (blend.border > 0) {
            const Expr xs = four_from(corner.x());
            const Expr row = float1(plus(corner.y(), y));
            const Expr distance =
                fn::min(fn::min(xs, last.x() - xs), float4(fn::min(row, last.y() - row)));
            code.set(steps, fn::max(steps, (static_cast<float>(blend.border) - distance) * whole));
        }
        constexpr float base = 1 << share_bits;
        rows.push_back(fn::dot(fn::clamp(steps, float4(0.0F), float4(whole)),
                               float4(1.0F, base, base * base, base * base * base)));
    }
    return float4.of(rows) - share_offset;
}

void write_shares_fragment(const Problem& problem, Code& code) {
    const Expr corner = code.let("corner", given::pixel * texel_side);
    const auto picture = [&](int y, int x) {
        return Picture{problem.input()}.at(
            fn::nearest(corner + int2(x - detail_reach, y - detail_reach)));
    };
    const QuadRows squares = squared_contrasts(code, picture, texels_seen * texel_side);
    QuadRows columns;
    for (int x = 0; x < texels_seen; ++x)
        columns.push_back(summed_down(code, [&](int y, int at) { return squares[y][at]; }, x));
    code.set(given::result,
             shares_texel(problem, code, corner, [&](int y, int x) { return columns[x][y]; }));
}

/// Textures are slow unless neighbouring threads fetch neighbouring pixels, so one colour of the
/// picture passes through shared memory, four rows to a vector. Columns lie sorted by their place
/// in a texel, so that neighbouring threads read neighbouring vectors too.
ValueAt stage_colour(Code& code, const Picture& picture, Size threads, const Expr& colour,
                     const Expr& place) {
    const int across = threads.width + 1;
    const int pitch = across * texel_side;
    const int count = pitch * (threads.height + 1);
    code.loop("n", divide_up(count, threads.area()), Code::Unroll::always, [&](const Expr& n) {
        const Expr i = code.let("i", fn::min(given::thread + n * threads.area(), count - 1));
        const Expr at = code.let("at", int2(remainder(i, pitch), quotient(i, pitch)));
        const Expr top = code.let("top", given::origin + at * int2(1, texel_side) - detail_reach);
        std::vector<Expr> column;
        for (int y = 0; y < texel_side; ++y) {
            const Expr value = picture.at(fn::clamp(top + int2(0, y), int2(0), given::size - 1));
            column.push_back(value.type.size == 1 ? value : value[colour]);
        }
        code.run(fn::set_four(at.y() * pitch + remainder(at.x(), texel_side) * across +
                                  quotient(at.x(), texel_side),
                              float4.of(column)));
    });
    code.barrier();
    const Expr first = code.let("first", place.y() * pitch + place.x());
    return [=](int y, int x) {
        return fn::four_at(plus(first, y / texel_side * pitch + x % texel_side * across +
                                           x / texel_side))[y % texel_side];
    };
}

} // namespace

/// A thread's contrasts lie a radius up and left of its texel.
void write_shares(const Plan& plan, const DetailPass& pass, Code& code) {
    if (plan.machine().math == Math::fragment)
        return write_shares_fragment(plan.problem, code);
    const Size threads = pass.workgroup.grown(texels_seen / 2);
    const int side = threads.width;
    const auto seen_from = [&](const Expr& thread) -> ValueAt {
        return [=](int y, int x) {
            return fn::four_at(
                plus(thread, y % texel_side * threads.area() + y / texel_side * side + x));
        };
    };
    const auto store = [&](int y, const Expr& value) {
        code.run(fn::set_four(plus(given::thread, y * threads.area()), value));
    };
    const Expr place =
        code.let("place", int2(remainder(given::thread, side), quotient(given::thread, side)));
    const Expr corner = code.let("corner", given::origin + place * texel_side);

    code.heading("How far each of 4x4 pixels lies from the mean of its 3x3");
    const Picture picture{plan.problem.input()};
    std::vector<Expr> own;
    own.reserve(texel_side);
    for (int y = 0; y < texel_side; ++y)
        own.push_back(code.var(fmt::format("own{}", y), float4(0.0F)));
    const auto add_colour = [&](const Expr& colour) {
        const QuadRows squares = squared_contrasts(
            code, stage_colour(code, picture, threads, colour, place), texel_side);
        for (int y = 0; y < texel_side; ++y)
            code.add(own[y], squares[y][0]);
        code.barrier();
    };
    // Even a loop that runs once takes Microsoft's compiler a third longer.
    if (picture.type().size == 1)
        code.block([&] { add_colour(0); });
    else
        code.loop("colour", picture.type().size, Code::Unroll::never, add_colour);
    for (int y = 0; y < texel_side; ++y)
        store(y, own[y]);
    code.barrier();

    code.heading("Their squares, summed down and then across, give the network's share");
    const Expr top = code.let("top", fn::min(given::thread, side * pass.workgroup.height - 1));
    const std::vector<Expr> sums = summed_down(code, seen_from(top), 0);
    code.barrier();
    for (int y = 0; y < texel_side; ++y)
        store(y, sums[y]);
    code.barrier();
    const Expr is_kept = place.x() < pass.workgroup.width && place.y() < pass.workgroup.height;
    code.when(is_kept && fn::inside(corner), [&] {
        const Expr texel = shares_texel(plan.problem, code, corner, seen_from(given::thread));
        code.run(fn::write_plane(0, share_texel(corner), texel_count(pass), fn::narrow(texel)));
    });
}

} // namespace upshade::codegen
