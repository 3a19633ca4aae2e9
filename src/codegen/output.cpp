#include "codegen/output.h"

#include "codegen/filters.h"

namespace upshade::codegen {
namespace {

/// An output pixel: pixel `within` of the block that one pixel of the feature maps makes.
struct OutputPixel {
    const Problem& problem;
    Expr offset = named(int2, "offset");
    Expr position = named(int2, "pixel");
    Expr within = named(int2, "within");
    Expr phase = named(int1, "phase");

    Expr block() const { return past_margin(problem.input(), position); }
    Expr at() const { return block() * problem.shuffle() + within; }
    /// The picture's pixel under it.
    Expr under() const {
        return problem.input().is_plain() ? position : at() / problem.output().scale;
    }
};

Expr output_value(const PassWriter& writer, const OutputPixel& pixel) {
    const Problem& problem = writer.problem;
    const Picture& picture = writer.picture;
    const int phases = problem.shuffle() * problem.shuffle();
    const auto scale = static_cast<float>(problem.output().scale);
    std::vector<Expr> channels;
    for (int first = 0; first < problem[problem.last_step()].channels; first += phases)
        channels.push_back(fn::half_at(writer.address(problem.last_step(), pixel.offset),
                                       plus(pixel.phase, first)));
    Expr value = picture.type().of(channels);

    if (writer.plan.base == BaseMethod::nearest)
        value = value + picture.at(pixel.under());
    if (writer.plan.base == BaseMethod::texture_bilinear)
        value = value + picture.sampled((float2(pixel.at()) + 0.5F) / scale);
    if (writer.plan.base == BaseMethod::bilinear) {
        const int block = picture.stage.unshuffle;
        const Expr corner = float2(pixel.block());
        value = value + picture.blended((block > 1 ? corner * static_cast<float>(block) : corner) +
                                        (float2(pixel.within) + 0.5F) * (1 / scale));
    }
    return problem.output().clamp ? fn::clamp(value, value.type(0.0F), value.type(1.0F)) : value;
}

/// A thread writes one phase of a column of pixels, so that neighbouring threads write
/// neighbouring texels.
void shuffle(PassWriter& writer, const OutputPixel& pixel, const Expr& value, Code::Unroll unroll,
             bool packed) {
    Code& code = writer.code;
    const int side = writer.problem.shuffle();
    const Size kept = writer.region(0);
    const int at_once = writer.threads / (side * side);
    const int across = std::min(kept.width, at_once);
    const int down = at_once / across;

    code.let(pixel.phase.text, remainder(given::thread, side * side));
    const Expr place = code.let("place", quotient(given::thread, side * side));
    code.let(pixel.within.text, int2(remainder(pixel.phase, side), quotient(pixel.phase, side)));
    const Expr first = code.let("first", int2(remainder(place, across), quotient(place, across)));
    const Expr end =
        code.let("end", fn::min(given::size - given::origin, int2(kept.width, kept.height)));

    const auto write_one = [&](const Expr& m, const Expr& n) {
        // A thread beyond the end repeats the last pixel, so that no fetch waits on a branch.
        code.let(pixel.offset.text, fn::min(first + int2(m * across, n * down), end - 1));
        code.let(pixel.position.text, given::origin + pixel.offset);
        const Expr result = code.let("value", value);
        Expr wanted = first.x() + m * across < end.x() && first.y() + n * down < end.y();
        // The last blocks, and the margin after them, can reach beyond the output.
        if (!writer.picture.stage.is_plain())
            wanted = wanted && fn::in_picture(pixel.under());
        code.guarded(wanted, [&] {
            code.run(packed ? fn::write_packed(pixel.at(), writer.picture.size(), result)
                            : fn::write_pixel(pixel.at(), result));
        });
    };
    code.when(place < across * down, [&] {
        code.loop("m", divide_up(kept.width, across),
                  writer.pass.stream() ? unroll : Code::Unroll::never, [&](const Expr& m) {
                      code.loop("n", divide_up(kept.height, down), unroll,
                                [&](const Expr& n) { write_one(m, n); });
                  });
    });
}

} // namespace

bool may_be_packed(const Problem& problem) {
    return problem.input().colour == Colour::luma && problem.machine.target.packed_luma;
}

void write_output(PassWriter& writer, const OutputConditions& conditions) {
    Code& code = writer.code;
    const Problem& problem = writer.problem;
    writer.picture.declare(code);
    code.use(problem.input().colour == Colour::luma ? "write_luma" : "write_rgb");
    if (writer.plan.base == BaseMethod::filter_in_tile) {
        code.comment(fmt::format("First add the picture, enlarged by {}.", problem.output().base->name));
        code.barrier();
        writer.each_pixel(0, PassWriter::Order::squares, [&](const Pixel& pixel) {
            code.when(fn::inside(pixel.position), [&] { add_base_in_tile(writer, pixel); });
        });
    }
    writer.synchronise();

    const OutputPixel pixel{problem};
    const Expr value = output_value(writer, pixel);
    const bool packed = may_be_packed(problem);
    const std::optional<Expr>& invalid = conditions.invalid;
    if (!packed && !invalid)
        return shuffle(writer, pixel, value, Code::Unroll::always, false);

    // The rare cases have a loop of their own, so that they cost the usual one nothing.
    const Expr rare = code.let("rare", !packed   ? *invalid
                                       : invalid ? conditions.packed || *invalid
                                                 : conditions.packed);
    code.when(!rare, [&] { shuffle(writer, pixel, value, Code::Unroll::always, false); });
    code.when(rare, [&] {
        shuffle(writer, pixel,
                invalid ? select(*invalid, writer.picture.at(pixel.under()), value) : value,
                Code::Unroll::never, packed);
    });
}

void write_fragment_output(const Plan& plan, Code& code) {
    const Problem& problem = plan.problem;
    const Picture picture{problem.input()};
    const int side = problem.shuffle();
    code.use(picture.stage.colour == Colour::luma ? "luma_result" : "rgb_result");
    const Expr at = code.let("at", int2(given::fragment_position));
    const Expr block = code.let("block", at / side);
    const Expr phase = code.let("phase", (at.y() - block.y() * side) * side + at.x() - block.x() * side);
    const Expr pixel = code.let("pixel", plus(block, picture.stage.margin));

    const NodeId last = problem.last_step();
    std::vector<Expr> colours;
    for (int colour = 0; colour < picture.type().size; ++colour) {
        const Expr channel =
            code.let(fmt::format("channel{}", colour), plus(phase, colour * side * side));
        const Expr plane = problem.planes_of(last) == 1 ? 0 : channel >> 2;
        colours.push_back(fn::finite(
            read_plane(plan.storage.stored.at(last).pass, float4, {plane, pixel})[channel & 3]));
    }
    const Expr value = code.var("value", picture.type().of(colours));
    if (problem.output().base)
        add_base_per_pixel(code, *problem.output().base, at, value);
    code.set(given::result,
             fn::to_result(problem.output().clamp ? fn::clamp(value, 0.0F, 1.0F) : value));
}

} // namespace upshade::codegen
