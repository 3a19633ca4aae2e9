#include "codegen/output.h"

#include "codegen/filters.h"

namespace upshade::codegen {
namespace {

/// Pixel `within` of the block that one pixel of the feature maps becomes.
struct OutputPixel {
    /// In the output.
    Expr at;
    /// Counted from the picture's corner.
    Expr block;
    Expr within;
    /// `within`, row by row.
    Expr phase;
};

Expr pixel_under(const Problem& problem, const OutputPixel& pixel) {
    return problem.input().unshuffle == 1 ? pixel.block : pixel.at / problem.output().scale;
}

/// How far from an output pixel other channels bear on it, in pixels of the picture.
int reach_of_other_channels(const Problem& problem) {
    return problem.input().colour == Colour::luma ? 1 : 2;
}

/// What every schedule does for an output pixel. `channel` reads one of the last step's.
Expr declare_value(const Plan& plan, Code& code, const OutputPixel& pixel,
                   const std::function<Expr(const Expr& index)>& channel) {
    const Problem& problem = plan.problem;
    const Picture picture{problem.input()};
    const int phases = problem.shuffle() * problem.shuffle();
    std::vector<Expr> channels;
    for (int first = 0; first < problem[problem.last_step()].channels; first += phases)
        channels.push_back(channel(plus(pixel.phase, first)));
    Expr value = code.var("value", picture.made_type().of(channels));

    const float step = 1.0F / static_cast<float>(problem.output().scale);
    const int block = picture.stage.unshuffle;
    const Expr centre = float2(block == 1 ? pixel.block : pixel.block * block) +
                        (float2(pixel.within) + 0.5F) * step;
    switch (plan.base) {
    case BaseMethod::nearest:
        code.add(value, picture.made(picture.at(pixel_under(problem, pixel))));
        break;
    case BaseMethod::bilinear:
        code.add(value, picture.made(picture.blended(centre)));
        break;
    case BaseMethod::texture_bilinear:
        code.add(value, picture.made(picture.sampled(centre)));
        break;
    case BaseMethod::filter_per_pixel:
        add_base_per_pixel(code, picture, *problem.output().base, pixel.at, value);
        break;
    case BaseMethod::filter_in_tile:
    case BaseMethod::none:
        break;
    }
    if (problem.output().clamp)
        code.set(value, fn::clamp(value, value.type(0.0F), value.type(1.0F)));
    const Colour colour = picture.stage.colour;
    code.use(fmt::format("write_{}", works_on_rgb(colour) ? "rgb" : to_string(colour)));
    // This section defines the store. Other colours get it with their test for other channels.
    if (colour == Colour::chroma)
        code.use("surroundings");
    return value;
}

/// A thread writes one phase of a column of pixels, so that neighbouring threads write
/// neighbouring texels.
class ShuffleWriter {
public:
    explicit ShuffleWriter(PassWriter& writer) : writer_(writer) {}

    void write(const RareCases& rare) {
        const auto usual = [&] { each_pixel(Code::Unroll::always, fn::write_pixel); };
        const auto careful = [&] {
            each_pixel(Code::Unroll::never, [&](const Expr& at, const Expr& value) {
                return fn::write_carefully(at, writer_.picture.size(), value,
                                           rare.invalid.value_or(boolean(false)));
            });
        };
        code_.when(place_ < across_ * down_, [&] {
            std::optional<Expr> is_rare = rare.other_channels;
            if (rare.invalid)
                is_rare = is_rare ? *is_rare || *rare.invalid : *rare.invalid;
            if (!is_rare)
                return usual();
            // The rare cases have a loop of their own, so that they cost the usual one nothing.
            code_.when(*is_rare, careful);
            code_.otherwise(usual);
        });
    }

private:
    /// Gives the call that stores the value.
    using Store = std::function<Expr(const Expr& at, const Expr& value)>;

    void write_one(const Expr& wanted_offset, const Store& store) {
        // A thread beyond the end repeats the last pixel, so that no fetch waits on a branch.
        const Expr offset = code_.let("offset", fn::min(wanted_offset, end_ - 1));
        const Expr block =
            code_.let("block", plus(given::origin + offset, -problem_.input().margin));
        const OutputPixel pixel{code_.let("at", block * side_ + within_), block, within_, phase_};
        const Expr value = declare_value(writer_.plan, code_, pixel, [&](const Expr& channel) {
            return fn::half_at(writer_.address(problem_.last_step(), offset), channel);
        });
        Expr wanted = wanted_offset.x() < end_.x() && wanted_offset.y() < end_.y();
        // The last blocks, and the margin after them, can reach beyond the output.
        if (!problem_.input().is_plain())
            wanted = wanted && fn::in_picture(pixel_under(problem_, pixel));
        code_.guarded(wanted, [&] { code_.run(store(pixel.at, value)); });
    }

    void each_pixel(Code::Unroll unroll, const Store& store) {
        // A stream has only one row to unroll.
        const Code::Unroll columns = writer_.pass.stream() ? unroll : Code::Unroll::never;
        code_.loop("m", divide_up(kept_.width, across_), columns, [&](const Expr& m) {
            code_.loop("n", divide_up(kept_.height, down_), unroll, [&](const Expr& n) {
                write_one(code_.let("wanted", first_ + int2(m * across_, n * down_)), store);
            });
        });
    }

    PassWriter& writer_;
    Code& code_ = writer_.code;
    const Problem& problem_ = writer_.problem;
    const int side_ = problem_.shuffle();
    const Size kept_ = writer_.region(0);
    const int across_ = std::min(kept_.width, writer_.threads / (side_ * side_));
    const int down_ = writer_.threads / (side_ * side_) / across_;

    const Expr phase_ = code_.let("phase", remainder(given::thread, side_* side_));
    const Expr place_ = code_.let("place", quotient(given::thread, side_* side_));
    const Expr within_ =
        code_.let("within", int2(remainder(phase_, side_), quotient(phase_, side_)));
    const Expr first_ =
        code_.let("first", int2(remainder(place_, across_), quotient(place_, across_)));
    const Expr end_ =
        code_.let("end", fn::min(given::size - given::origin, int2(kept_.width, kept_.height)));
};

} // namespace

std::optional<Expr> find_other_channels(PassWriter& writer, const Expr& corner, const Expr& rows) {
    const Problem& problem = writer.problem;
    if (!writer.pass.writes_output || !problem.machine.target.other_channels)
        return std::nullopt;
    Code& code = writer.code;
    const int block = problem.input().unshuffle;
    const int reach = reach_of_other_channels(problem);
    const int across = divide_up(writer.region(0).width * block, 2) + reach;
    // Several fetches are on their way at a time, if a thread has that many.
    const int down = divide_up(writer.pass.block().height * block, 2) + reach;
    const int at_once =
        writer.pass.stream() ? 4 : std::min(divide_up(across * down, writer.threads), 4);

    code.heading("Has the picture other channels here? Each fetch blends 2x2 pixels.");
    code.guarded(given::thread == 0, [&] { code.run(fn::set_cell(0, uint4(0U))); });
    const Expr others = code.var("others", 0.0F);
    code.block([&] {
        const Expr first =
            code.let("first", plus(corner, -problem.input().margin) * block + (1 - reach));
        const Expr count = code.let("count", ((rows * block + 1) / 2 + reach) * across);
        const Expr i = code.var("i", given::thread);
        code.repeat(i < count, [&] {
            for (int n = 0; n < at_once; ++n) {
                const Expr square = code.let(fmt::format("square{}", n),
                                             fn::min(plus(i, n * writer.threads), count - 1));
                const Expr at = float2(first + int2(square % across, square / across) * 2);
                code.add(others, fn::other_channels_at(fn::clamp(
                                     at, float2(0.5F), float2(writer.picture.size()) - 0.5F)));
            }
            code.add(i, at_once * writer.threads);
        });
    });
    code.barrier();
    code.guarded(others > 0.0F, [&] { code.run(fn::set_cell(0, uint4(1U))); });
    code.barrier();
    Expr found = code.let("has_others", fn::cell(0).x() > 0U);
    code.barrier();
    return found;
}

void write_output(PassWriter& writer, const RareCases& rare) {
    Code& code = writer.code;
    writer.picture.declare(code);
    if (writer.plan.base == BaseMethod::filter_in_tile) {
        code.comment(fmt::format("First add the picture, enlarged by {}.",
                                 writer.problem.output().base->name));
        code.barrier();
        writer.each_pixel(0, PassWriter::Order::squares, [&](const Pixel& pixel) {
            code.when(fn::inside(pixel.position), [&] { add_base_in_tile(writer, pixel); });
        });
    }
    writer.synchronise();
    ShuffleWriter(writer).write(rare);
}

void write_fragment_output(const Plan& plan, Code& code) {
    const Problem& problem = plan.problem;
    const int side = problem.shuffle();
    const Expr at = code.let("at", int2(given::fragment_position));
    const Expr block = code.let("block", at / side);
    const Expr within = code.let("within", at - block * side);
    const OutputPixel pixel{at, block, within, code.let("phase", within.y() * side + within.x())};

    const NodeId last = problem.last_step();
    const Expr value = declare_value(plan, code, pixel, [&](const Expr& channel) {
        const Expr plane = problem.planes_of(last) == 1 ? 0 : channel >> 2;
        return fn::finite(read_plane(plan.storage.stored.at(last).pass, float4,
                                     {plane, plus(block, problem.input().margin)})[channel & 3]);
    });
    code.run(fn::write_pixel(at, value));
    if (!problem.machine.target.other_channels)
        return;

    const Expr centre = code.let("centre", fn::centre_of(at));
    std::vector<Expr> others;
    const int reach = reach_of_other_channels(problem);
    for (int y = 0; y < reach; ++y)
        for (int x = 0; x < reach; ++x)
            others.push_back(
                fn::other_channels_at(centre + float2(int2(2 * x + 1 - reach, 2 * y + 1 - reach))));
    code.guarded(sum_of(others) > 0.0F, [&] {
        code.run(fn::write_carefully(at, fn::picture_size(), value, boolean(false)));
    });
}

} // namespace upshade::codegen
