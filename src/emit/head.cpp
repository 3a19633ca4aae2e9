#include "emit/kernels.h"

#include <fmt/ranges.h>

namespace upshade {
namespace {

std::string_view pixel_type(const Plan& plan) {
    return plan.colour == Colour::luma ? "float" : "float3";
}

/// The picture at a distance from `pixel`: from the stem's array if that holds it.
std::string source_near(const PassWriter& writer, int dx, int dy) {
    const Task& first = writer.pass.tasks.front();
    if (first.kernel == Kernel::stem) {
        const Conv& conv = writer.step(first).convolution()->conv;
        const int reach = writer.pass.residents.at(first.step).reach + conv.kernel / 2;
        if (conv.padding == Padding::edge && std::max(std::abs(dx), std::abs(dy)) <= reach) {
            const int width = writer.pass.kept().grown(reach).width;
            const std::string index = plus(fmt::format("offset.y * {} + offset.x", width),
                                           (reach + dy) * width + reach + dx);
            return fmt::format("{}({}.{})", pixel_type(writer.plan),
                               source_tile_pixel(writer, index),
                               writer.plan.colour == Colour::luma ? "x" : "xyz");
        }
    }
    return fmt::format("source({})", clamped(fmt::format("pixel + ivec2({}, {})", dx, dy)));
}

/// One phase of the resampler along an axis, over the values named `prefix` and a tap's number.
std::string filtered(const Resampler& base, int phase, std::string_view prefix, char axis) {
    std::vector<std::string> terms;
    std::vector<std::string> weights;
    for (int tap = 0; tap <= 2 * base.radius(); ++tap) {
        if (base.taps[phase][tap] == 0)
            continue;
        std::string& weight = weights.emplace_back(literal(base.taps[phase][tap]));
        if (base.renormalise)
            weight += fmt::format(" * has_{}{}", axis, tap);
        terms.push_back(fmt::format("{} * {}{}", weight, prefix, tap));
    }
    if (base.renormalise)
        return fmt::format("({}) / ({})", fmt::join(terms, " + "), fmt::join(weights, " + "));
    return fmt::format("{}", fmt::join(terms, " + "));
}

/// Declares `across{phase}_{tap}`: each row of the picture near `pixel`, enlarged in x.
void enlarge_rows(PassWriter& writer, const Resampler& base) {
    Code& code = writer.code;
    const int radius = base.radius();
    for (int tap = 0; base.renormalise && tap <= 2 * radius; ++tap) {
        code.let("float", fmt::format("has_x{}", tap), "float(inside(pixel + ivec2({}, 0)))",
                 tap - radius);
        code.let("float", fmt::format("has_y{}", tap), "float(inside(pixel + ivec2(0, {})))",
                 tap - radius);
    }
    for (int y = 0; y <= 2 * radius; ++y) {
        const std::string row = fmt::format("near{}_", y);
        for (int x = 0; x <= 2 * radius; ++x)
            code.let(pixel_type(writer.plan), row + std::to_string(x), "{}",
                     source_near(writer, x - radius, y - radius));
        for (int phase = 0; phase < base.scale(); ++phase)
            code.let(pixel_type(writer.plan), fmt::format("across{}_{}", phase, y), "{}",
                     filtered(base, phase, row, 'x'));
    }
}

void write_pixels(PassWriter& writer, StepId result) {
    Code& code = writer.code;
    const Head& head = writer.plan.head;
    const std::string_view type = pixel_type(writer.plan);
    for (int quad = 0; quad < quads_of(writer.plan.program[result].channels); ++quad) {
        const std::string cell =
            fmt::format("cell({})", plus("cell_at(offset)", writer.slot(result) + quad / 2));
        code.let("float4", fmt::format("result{}", quad), "float4({})", widened(cell, quad));
    }
    if (head.base)
        enlarge_rows(writer, *head.base);
    for (int phase = 0; phase < head.scale * head.scale; ++phase) {
        const int dx = phase % head.scale;
        const int dy = phase / head.scale;
        std::vector<std::string> channels;
        for (int c = 0; c < channel_count(writer.plan.colour); ++c) {
            const int channel = c * head.scale * head.scale + phase;
            channels.push_back(fmt::format("result{}.{}", channel / 4, "xyzw"[channel % 4]));
        }
        std::string value = fmt::format("{}({})", type, fmt::join(channels, ", "));
        if (head.base)
            value += " + " + filtered(*head.base, dy, fmt::format("across{}_", dx), 'y');
        if (head.clamp)
            value = fmt::format("clamp({0}, {1}(0.0), {1}(1.0))", value, type);
        code.line("write_pixel(pixel * {} + ivec2({}, {}), {});", head.scale, dx, dy, value);
    }
}

} // namespace

void write_head(PassWriter& writer) {
    writer.code.barrier();
    writer.each_pixel(0, [&] {
        writer.code.when("inside(pixel)",
                         [&] { write_pixels(writer, writer.pass.tasks.back().step); });
    });
}

} // namespace upshade
