#include "emit/pass_writer.h"

#include "plan/weights.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace upshade {
namespace {

void declare_pixel(Code& code, Size region, int reach, PassWriter::Order order) {
    std::string offset =
        fmt::format("ivec2({}, {})", remainder("i", region.width), quotient("i", region.width));
    if (order == PassWriter::Order::squares && region.width % 2 == 0 && region.height % 2 == 0) {
        code.let("int", "square", "i >> 2");
        offset = fmt::format("ivec2({}, {}) * 2 + (ivec2(i, i >> 1) & ivec2(1))",
                             remainder("square", region.width / 2),
                             quotient("square", region.width / 2));
    }
    code.let("ivec2", "offset", "{}", plus(offset, -reach));
    code.let("ivec2", "pixel", "origin + offset");
}

} // namespace

void PassWriter::each_item(int count, const Code::Body& body) {
    code.loop("n", divide_up(count, pass.threads), Code::Unroll::any, [&] {
        code.let("int", "i", "thread + n * {}", pass.threads);
        code.when(fmt::format("i < {}", count), body);
    });
}

void PassWriter::each_pixel(int reach, Order order, const Code::Body& body) {
    const Size region = pass.kept().grown(reach);
    each_item(region.area(), [&] {
        declare_pixel(code, region, reach, order);
        body();
    });
}

void PassWriter::each_pixel_unguarded(int reach, Order order, const Code::Body& body) {
    const Size region = pass.kept().grown(reach);
    code.loop("n", divide_up(region.area(), pass.threads), Code::Unroll::always, [&] {
        code.let("int", "i", "min(thread + n * {}, {})", pass.threads, region.area() - 1);
        declare_pixel(code, region, reach, order);
        body();
    });
}

std::string PassWriter::outside_cell(StepId id, std::string_view cell, int planes,
                                     std::string_view pixel) const {
    std::vector<std::string> parts(2, "uvec2(0u)");
    for (int part = 0; part < std::min(planes, 2); ++part) {
        if (id == source_step) {
            parts[part] = fmt::format("narrow(real4(float4(source({}), {})))", pixel,
                                      plan.colour == Colour::luma ? "0.0, 0.0, 0.0" : "0.0");
            continue;
        }
        const Stored& stored = plan.stored.at(id);
        parts[part] =
            fmt::format("read_{}({}, {}, size)", stored.pass,
                        plus(fmt::format("2 * {}", cell), stored.first_plane + part), pixel);
        if (plan.program[id].form == Form::int8)
            parts[part] = fmt::format("plane_to_bytes({})", parts[part]);
    }
    return fmt::format("uvec4({})", fmt::join(parts, ", "));
}

std::string PassWriter::outside_cell(StepId id, int cell, std::string_view pixel) const {
    return outside_cell(id, std::to_string(cell), plan.planes_of(id) - 2 * cell, pixel);
}

std::string PassWriter::zero_cell(StepId id, int cell) const {
    const std::vector<float>& zero_point = plan.program[id].zero_point;
    if (zero_point.empty())
        return "uvec4(0u)";
    Block bytes{};
    for (int c = 16 * cell; c < std::min<int>(16 * cell + 16, zero_point.size()); ++c)
        bytes[c % 16] = zero_point[c];
    return cell_literal(int8_cell(bytes));
}

void PassWriter::store_quads(Form form, std::string_view address, int cells,
                             const std::vector<std::string>& quads) {
    const int per_cell = channels_per_cell(form) / 4;
    for (int cell = 0; cell < cells; ++cell) {
        std::vector<std::string> parts;
        for (int quad = cell * per_cell; quad < (cell + 1) * per_cell; ++quad)
            if (quad >= std::ssize(quads))
                parts.emplace_back(form == Form::half ? "uvec2(0u)" : "0u");
            else if (form == Form::half)
                parts.push_back(fmt::format("narrow(real4({}))", quads[quad]));
            else
                parts.push_back(fmt::format("to_bytes(float4({}))", quads[quad]));
        code.line("set_cell({}, uvec4({}));", plus(address, cell), fmt::join(parts, ", "));
    }
}

void PassWriter::staged_loop(const Task& task, const Run& run, std::string_view working,
                             const Code::Body& body) {
    const Convolution& work = *step(task).convolution();
    const int stages = run.units * work.conv.kernel / run.staged_turns;
    const int cells = run.turn_cells * run.staged_turns;
    const int each = divide_up(cells, pass.threads);
    const auto share = [&](int n) { return plus("thread", n * pass.threads); };
    const auto fetch = [&](int n, const std::string& first) {
        const std::string i = (n + 1) * pass.threads > cells
                                  ? fmt::format("min({}, {})", share(n), cells - 1)
                                  : share(n);
        return fmt::format("{}({} + {})", work.int8() ? "table_bytes" : "table_cell", first, i);
    };
    code.comment("The weights pass from the table through shared memory, a stage at a time.");
    code.block([&] {
        for (int n = 0; n < each; ++n)
            code.var("uvec4", fmt::format("next{}", n), fetch(n, std::to_string(run.weights_at)));
        code.loop("stage", stages, Code::Unroll::never, [&] {
            for (int n = 0; n < each; ++n)
                code.line("if ({} < {}) {{ set_cell({} + {}, next{}); }}", share(n), cells,
                          first_staging_cell(), share(n), n);
            code.barrier();
            // The next weights are on their way while these are used.
            for (int n = 0; stages > 1 && n < each; ++n)
                code.line("next{} = {};", n,
                          fetch(n, fmt::format("{} + min(stage + 1, {}) * {}", run.weights_at,
                                               stages - 1, cells)));
            code.when(working, [&] {
                code.loop("part", run.staged_turns, Code::Unroll::never, [&] {
                    code.let("int", "turn", "stage * {} + part", run.staged_turns);
                    code.let("int", "weights", "{} + part * {}", first_staging_cell(),
                             run.turn_cells);
                    body();
                });
            });
            code.barrier();
        });
    });
}

std::string clamped(std::string_view pixel) {
    return fmt::format("clamp({}, ivec2(0), size - 1)", pixel);
}

std::string widened(std::string_view cell, int quad) {
    return fmt::format("widen({}.{})", cell, quad % 2 == 0 ? "xy" : "zw");
}

std::string describe_turn(const Run& run) {
    return fmt::format("A turn is one column of the kernel, over {} input channels.",
                       run.unit_channels);
}

std::string cell_literal(const Cell& cell) {
    return fmt::format("uvec4({:#010x}u)", fmt::join(cell, "u, "));
}

} // namespace upshade
