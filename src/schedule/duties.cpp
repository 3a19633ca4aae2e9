#include "schedule/duties.h"

#include <algorithm>

namespace upshade {
namespace {

std::string past_parts(int parts, int each) {
    return parts == 1 ? "" : fmt::format(" + part * {}", each);
}

std::string fetched_name(StepId id, int cell) {
    return fmt::format("fetched{}_{}", id, cell);
}

void save_pixel(TileWriter& writer, StepId id, int parts) {
    Code& code = writer.code;
    const Step& step = writer.problem.program[id];
    const int planes = step.planes() / parts;
    code.use("write_planes");
    for (int plane = 0; plane < planes; ++plane) {
        const std::string cell = fmt::format("out{}", plane / 2);
        if (plane % 2 == 0)
            code.let("uvec4", cell, "cell({}{})", writer.address(id, plane / 2),
                     past_parts(parts, planes / 2));
        const std::string words = cell + (plane % 2 == 0 ? ".xy" : ".zw");
        code.line("write_plane({}{}, pixel, size, {});", writer.stored.at(id).first_plane + plane,
                  past_parts(parts, planes),
                  step.form == Form::int8 ? "bytes_to_plane(" + words + ")" : words);
    }
}

} // namespace

void load_constants(TileWriter& writer, int first_cell) {
    if (writer.tile.constant_cells == 0)
        return;
    writer.code.use("table");
    writer.code.heading("Biases and other per-channel constants");
    writer.each_item(writer.tile.constant_cells, [&] {
        writer.code.line("set_cell({} + i, table_cell({}));", writer.tile.first_constant(),
                         plus("i", first_cell));
    });
}

void declare_fetched(TileWriter& writer, StepId id, int parts) {
    for (int cell = 0; cell < writer.problem.cells_of(id) / parts; ++cell)
        writer.code.var("uvec4", fetched_name(id, cell));
}

void fill(TileWriter& writer, StepId id, int parts, Fill what) {
    Code& code = writer.code;
    const int cells = writer.problem.cells_of(id) / parts;
    const auto outside = [&](int cell) {
        if (parts == 1)
            return writer.outside_cell(id, cell, "nearest");
        return writer.outside_cell(id, fmt::format("({}{})", cell, past_parts(parts, cells)), 2,
                                   "nearest");
    };
    code.comment(
        fmt::format(fmt::runtime(what == Fill::fetch ? "Ask for {}." : "Load {} into the tile."),
                    writer.problem.program[id].name));
    writer.each_pixel_unguarded(writer.halo(id), TileWriter::Order::squares, [&] {
        if (what != Fill::store)
            code.let("ivec2", "nearest", "{}", clamped("pixel"));
        for (int cell = 0; cell < cells; ++cell)
            if (what == Fill::fetch)
                code.line("{} = {};", fetched_name(id, cell), outside(cell));
            else
                code.line("set_cell({}{}, {});", writer.address(id, cell), past_parts(parts, cells),
                          what == Fill::store ? fetched_name(id, cell) : outside(cell));
    });
}

void save(TileWriter& writer, StepId id, int parts) {
    writer.barrier();
    writer.each_pixel(0, TileWriter::Order::squares, [&] {
        writer.code.when("inside(pixel)", [&] { save_pixel(writer, id, parts); });
    });
}

void save_pair(TileWriter& writer, StepId id, int parts) {
    Code& code = writer.code;
    code.let("int", "latest", "origin.y");
    code.when("(latest & 1) == 1 || latest + 1 == bottom", [&] {
        code.let("ivec2", "origin", "ivec2(left, (latest & ~1) + (thread & 1))");
        writer.each_item(2 * writer.tile.kept().width, [&] {
            code.let("ivec2", "offset", "ivec2(i >> 1, 0)");
            code.let("ivec2", "pixel", "origin + offset");
            code.when("pixel.x < size.x && pixel.y >= top && pixel.y <= latest",
                      [&] { save_pixel(writer, id, parts); });
        });
    });
}

std::string describe(const Problem& problem, StepId id) {
    const Step& step = problem.program[id];
    return step.convolution() ? fmt::format("{}, in {}", step.describe(), problem.arithmetic_of(id))
                              : step.describe();
}

void declare_spoilt(Code& code, const Plan& plan, int index) {
    std::string test =
        fmt::format("other_subgroups({})", plan.passes[index].tile.workgroup.threads);
    if (std::ranges::count(code.used(), "lane_weights") > 0)
        test += " || lanes_spoilt()";
    for (const int read : plan.storage.links[index].reads)
        test += fmt::format(" || read_{}(0, ivec2(0), size).x == SPOILT", read);
    code.let("bool", "spoilt", "{}", test);
}

} // namespace upshade
