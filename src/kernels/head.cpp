#include "kernels/head.h"

#include <fmt/ranges.h>

namespace upshade {
namespace {

std::string_view pixel_type(const TileWriter& writer) {
    return writer.problem.program.colour == Colour::luma ? "float" : "float3";
}

std::string picture_size(const Program& program) {
    return program.intake.is_plain() ? "size" : "picture_size()";
}

/// `pixel`, counted from the picture's corner.
std::string past_margin(const Program& program) {
    return program.intake.margin == 0 ? "pixel"
                                      : fmt::format("(pixel - {})", program.intake.margin);
}

/// The output pixel that `within` is of `pixel`, and the picture's pixel under it.
std::string output_pixel(const Program& program) {
    return fmt::format("{} * {} + within", past_margin(program), program.shuffle());
}
std::string pixel_under(const Program& program) {
    return program.intake.is_plain()
               ? "pixel"
               : fmt::format("({}) / {}", output_pixel(program), program.head.scale);
}

/// One phase of the shuffle along an axis, over the values named `prefix` and a tap's number.
std::string filtered(const Resampler& base, int phase, std::string_view prefix, char axis) {
    std::vector<std::string> terms;
    std::vector<std::string> weights;
    int tap = phase / base.scale();
    for (const float value : base.taps[phase % base.scale()]) {
        if (value != 0) {
            std::string& weight = weights.emplace_back(literal(value));
            if (base.renormalise)
                weight += fmt::format(" * has_{}{}", axis, tap);
            terms.push_back(fmt::format("{} * {}{}", weight, prefix, tap));
        }
        ++tap;
    }
    if (base.renormalise)
        return fmt::format("({}) / ({})", fmt::join(terms, " + "), fmt::join(weights, " + "));
    return fmt::format("{}", fmt::join(terms, " + "));
}

/// Declares `across{phase}_{tap}`: each row of the picture near `pixel`, enlarged in x.
void enlarge_rows(TileWriter& writer, const Resampler& base) {
    Code& code = writer.code;
    const Program& program = writer.problem.program;
    const int taps = 2 * base.radius() + program.intake.unshuffle;
    code.let("ivec2", "corner", "{} * {} - {}", past_margin(program), program.intake.unshuffle,
             base.radius());
    code.let("ivec2", "last", "{} - 1", picture_size(program));
    for (int tap = 0; base.renormalise && tap < taps; ++tap)
        for (const char axis : {'x', 'y'})
            code.let("float", fmt::format("has_{}{}", axis, tap),
                     "float(corner.{0} + {1} >= 0 && corner.{0} + {1} <= last.{0})", axis, tap);
    for (int y = 0; y < taps; ++y) {
        const std::string row = fmt::format("near{}_", y);
        for (int x = 0; x < taps; ++x)
            code.let(pixel_type(writer), row + std::to_string(x),
                     "source(clamp(corner + ivec2({}, {}), ivec2(0), last))", x, y);
        for (int phase = 0; phase < program.shuffle(); ++phase)
            code.let(pixel_type(writer), fmt::format("across{}_{}", phase, y), "{}",
                     filtered(base, phase, row, 'x'));
    }
}

void add_filtered_base(TileWriter& writer, StepId result) {
    Code& code = writer.code;
    const Resampler& base = *writer.problem.program.head.base;
    const int side = writer.problem.program.shuffle();
    const int phases = side * side;
    const int channels = writer.problem.program[result].channels;
    enlarge_rows(writer, base);
    for (int phase = 0; phase < phases; ++phase)
        code.let(pixel_type(writer), fmt::format("base{}", phase), "{}",
                 filtered(base, phase / side, fmt::format("across{}_", phase % side), 'y'));
    const std::string address = writer.address(result);
    std::vector<std::string> quads;
    for (int quad = 0; quad < quads_of(channels); ++quad) {
        std::vector<std::string> parts(4, "0.0");
        for (int c = 4 * quad; c < std::min(4 * quad + 4, channels); ++c)
            parts[c % 4] = channels == phases
                               ? fmt::format("base{}", c)
                               : fmt::format("base{}.{}", c % phases, "rgb"[c / phases]);
        quads.push_back(fmt::format("float4({}) + float4({})",
                                    widened(fmt::format("cell({})", plus(address, quad / 2)), quad),
                                    fmt::join(parts, ", ")));
    }
    writer.store_quads(Form::half, address, divide_up(channels, channels_per_cell(Form::half)),
                       quads);
}

/// mpv keeps colour pictures in 16 bits, and at these scales the weights fit a texture unit's 8
/// bits. One fetch then gives the base and the alpha.
bool leaves_filtering_to_gpu(const Problem& problem) {
    const int scale = problem.program.head.scale;
    return problem.machine.gpu.filters_exactly && problem.machine.target.textures &&
           problem.program.colour != Colour::luma && (scale == 2 || scale == 4);
}

/// The output pixel for `offset`, `pixel` and the thread's `phase`.
std::string output_value(const TileWriter& writer, StepId result, BaseMethod method) {
    const Program& program = writer.problem.program;
    const Head& head = program.head;
    const std::string_view type = pixel_type(writer);
    // The colours may share one residual.
    std::vector<std::string> channels(program[result].channels /
                                      (program.shuffle() * program.shuffle()));
    for (int c = 0; c < std::ssize(channels); ++c)
        channels[c] = fmt::format("half_at({}, {})", writer.address(result),
                                  plus("phase", c * program.shuffle() * program.shuffle()));
    std::string value = fmt::format("{}({})", type, fmt::join(channels, ", "));
    if (method == BaseMethod::repeated)
        value += fmt::format(" + source({})", pixel_under(program));
    if (method == BaseMethod::interpolated && leaves_filtering_to_gpu(writer.problem))
        value += fmt::format(" + source_at((float2({}) + 0.5) / {}.0)", output_pixel(program),
                             head.scale);
    else if (method == BaseMethod::interpolated)
        value += fmt::format(
            " + source_between(float2({}){} + (float2(within) + 0.5) * {})", past_margin(program),
            program.intake.unshuffle > 1 ? fmt::format(" * {}.0", program.intake.unshuffle) : "",
            literal(1.0F / static_cast<float>(head.scale)));
    return head.clamp ? fmt::format("clamp({0}, {1}(0.0), {1}(1.0))", value, type) : value;
}

/// A thread writes one phase of a column of pixels, so that neighbouring threads write
/// neighbouring texels.
void shuffle(TileWriter& writer, const std::string& value, Code::Unroll unroll, bool packed) {
    Code& code = writer.code;
    const Program& program = writer.problem.program;
    const int scale = program.shuffle();
    const Size kept = writer.tile.kept();
    const int at_once = writer.tile.workgroup.threads / (scale * scale);
    const int across = std::min(kept.width, at_once);
    const int down = at_once / across;
    code.let("int", "phase", "{}", remainder("thread", scale * scale));
    code.let("int", "place", "{}", quotient("thread", scale * scale));
    code.let("ivec2", "within", "ivec2({}, {})", remainder("phase", scale),
             quotient("phase", scale));
    code.let("ivec2", "first", "ivec2({}, {})", remainder("place", across),
             quotient("place", across));
    code.let("ivec2", "end", "min(size - origin, ivec2({}, {}))", kept.width, kept.height);
    // The last blocks, and the margin after them, can reach beyond the output.
    const std::string wanted =
        program.intake.is_plain() ? "" : fmt::format(" && in_picture({})", pixel_under(program));
    const auto write_one = [&] {
        // A thread beyond the end repeats the last pixel, so that no fetch waits on a branch.
        code.let("ivec2", "offset", "min(first + ivec2(m * {}, n * {}), end - 1)", across, down);
        code.let("ivec2", "pixel", "origin + offset");
        code.let(pixel_type(writer), "value", "{}", value);
        code.line(
            "if (first.x + m * {} < end.x && first.y + n * {} < end.y{}) {{ {}({}, {}value); }}",
            across, down, wanted, packed ? "write_packed" : "write_pixel", output_pixel(program),
            packed ? picture_size(program) + ", " : "");
    };
    code.when(fmt::format("place < {}", across * down), [&] {
        code.loop("m", divide_up(kept.width, across),
                  writer.tile.strip ? unroll : Code::Unroll::never,
                  [&] { code.loop("n", divide_up(kept.height, down), unroll, write_one); });
    });
}

} // namespace

std::optional<BaseMethod> head_after(const Program& program, StepId step) {
    if (step != program.last())
        return std::nullopt;
    const Head& head = program.head;
    if (!head.base)
        return BaseMethod::none;
    if (!head.base->renormalise && head.base->taps == nearest(head.scale).taps)
        return BaseMethod::repeated;
    if (!head.base->renormalise && head.base->taps == bilinear(head.scale).taps)
        return BaseMethod::interpolated;
    return BaseMethod::filtered;
}

double head_cycles(const Program& program, BaseMethod method, const GpuProfile& gpu) {
    const int scale = program.shuffle();
    double instructions = gpu.head_instructions * scale * scale;
    if (method == BaseMethod::filtered) {
        const int taps = 2 * program.head.base->radius() + program.intake.unshuffle;
        instructions += taps * scale * (taps + scale);
    }
    return instructions * channel_count(program.colour) / gpu.instructions_per_cycle;
}

bool may_be_packed(const Problem& problem) {
    return problem.program.colour == Colour::luma && problem.machine.target.packed_luma;
}

void write_head(TileWriter& writer, BaseMethod method, const std::string& spoilt) {
    const Program& program = writer.problem.program;
    const StepId result = program.last();
    writer.use_source();
    writer.code.use("half_at");
    writer.code.use(program.colour == Colour::luma ? "write_luma" : "write_rgb");
    if (method == BaseMethod::filtered) {
        writer.code.comment(
            fmt::format("First add the picture, enlarged by {}.", program.head.base->name));
        writer.code.barrier();
        writer.each_pixel(0, TileWriter::Order::squares, [&] {
            writer.code.when("inside(pixel)", [&] { add_filtered_base(writer, result); });
        });
    }
    writer.barrier();
    const std::string value = output_value(writer, result, method);
    const bool packed = may_be_packed(writer.problem);
    if (!packed && spoilt.empty())
        return shuffle(writer, value, Code::Unroll::always, false);

    // The rare cases have a loop of their own, so that they cost the usual one nothing.
    std::vector<std::string> rare;
    if (packed) {
        writer.code.use("write_packed");
        rare.emplace_back(writer.tile.strip ? "packed_video" : "is_packed()");
    }
    if (!spoilt.empty())
        rare.push_back(spoilt);
    writer.code.let("bool", "rare", "{}", fmt::join(rare, " || "));
    writer.code.when("!rare", [&] { shuffle(writer, value, Code::Unroll::always, false); });
    writer.code.when("rare", [&] {
        shuffle(writer,
                spoilt.empty()
                    ? value
                    : fmt::format("{} ? source({}) : {}", spoilt, pixel_under(program), value),
                Code::Unroll::never, packed);
    });
}

} // namespace upshade
