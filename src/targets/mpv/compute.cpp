#include "codegen/pass.h"
#include "targets/mpv/printer.h"

#include <algorithm>
#include <bit>

namespace upshade {
namespace {

class ComputePrinter : public MpvPrinter {
public:
    explicit ComputePrinter(const MpvPrinter& common) : MpvPrinter(common) {}

    std::string print() const {
        std::string text = header();
        if (hex_.empty())
            text += "\n" + dialect_.fill("guard_texture", with_common({}));
        else
            text += "\n" + dialect_.fill("table_texture",
                                         with_common({})
                                             .set("table_width", plan_.table.texture().width)
                                             .set("table_height", plan_.table.texture().height)
                                             .set("hex", hex_));
        text += chroma_passes();
        if (plan_.table.lanes)
            text += "\n" + lane_pass(*plan_.table.lanes);
        for (int index = 0; index < std::ssize(plan_.passes); ++index)
            text += "\n" + pass(index);
        return text;
    }

private:
    Holes with_common(Holes holes) const {
        const bool whole = machine_.element_bytes() == cell_bytes;
        holes.set("hooked", hooked_)
            .set("when", condition())
            .set("table", prefix_ + "_table")
            .set("lanes", prefix_ + "_lanes")
            .set("lane_width", plan_.table.lanes.value_or(LanePass{}).matrix_texels)
            .set("lane_rows", LanePass::rows)
            .set("column_mask", WeightTable::width - 1)
            .set("row_shift", std::countr_zero(unsigned{WeightTable::width}))
            .set("tile_type", (whole ? emit::uint4 : emit::uint2).name)
            .set("cell_access", dialect_.fill(whole ? "whole_cells" : "split_cells"))
            .set("rounding", dialect_.fill("rounding"))
            .set("float_rounding",
                 dialect_.fill(plan_.rounding.floats ? "rounded_floats" : "exact_floats"))
            .set("half_rounding",
                 dialect_.fill(plan_.rounding.halves ? "rounded_halves" : "exact_halves"))
            .set("store_result", dialect_.fill("store_result"))
            .set("subgroup", machine_.subgroup)
            .set("m", machine_.shape.m)
            .set("n", machine_.shape.n)
            .set("k", machine_.shape.k)
            .set("half_k", machine_.shape_for(Number::half).k);
        return holes;
    }

    std::string lane_pass(const LanePass& lanes) const {
        const int length = lanes.matrix_cells * cell_bytes / machine_.element_bytes();
        Holes holes = with_common({});
        holes.set("description", description("weights"))
            .set("width", lanes.texture().width)
            .set("height", lanes.texture().height)
            .set("last_matrix", lanes.matrices - 1)
            .set("first_cell", lanes.first_cell)
            .set("cells", lanes.matrix_cells)
            .set("tile_length", length)
            .set("stride", length / machine_.shape.n)
            .set("definitions", dialect_.fill("fp16", holes) + dialect_.fill("table", holes) +
                                    dialect_.fill("matrices", holes));
        return dialect_.fill("lane_pass", holes);
    }

    std::string pass(int index) const {
        const Pass& pass = plan_.passes[index];
        const Size grid = grid_of(plan_, pass);
        emit::Code body = codegen::pass_body(plan_, pass, dialect_);
        const emit::Expr size = pass.size
                                    ? codegen::size_of(body, *pass.size)
                                    : emit::output_size() / emit::int2(grid.width, grid.height);
        Holes holes = with_common(compute_holes(plan_, pass, body, false));
        set_directives(holes, index);
        set_sampling(holes, dialect_);
        holes.set("size", dialect_.print(pass.detail() ? emit::fn::picture_size()
                                         : pass.writes_output
                                             ? codegen::Picture{input_stage_}.layer_size(size)
                                             : size));

        std::string bindings;
        const auto bind = [&](std::string_view name) { bindings += bind_line(name); };
        std::vector<std::string> sections = body.used();
        const bool from_lanes = std::erase(sections, "lane_weights") > 0;
        if (std::ranges::count(sections, "source"))
            bindings += picture_bindings();
        if (std::ranges::count(sections, "table"))
            bind(prefix_ + "_table");
        std::string definitions = dialect_.fill_all(sections, holes);
        if (uses_matrices(machine_.math) && pass.compute())
            definitions += dialect_.fill("matrices", holes) +
                           (uses_int8(machine_.math) ? dialect_.fill("int8_matrices", holes) : "");
        for (const int read : pass.reads) {
            bind(texture_of(read));
            definitions +=
                dialect_.fill("read_planes", Holes()
                                                 .set("number", read)
                                                 .set("texture", texture_of(read))
                                                 .set("across", plan_.passes[read].grid.width));
        }
        if (from_lanes) {
            bind(prefix_ + "_lanes");
            const bool wide = plan_.table.lanes->matrices > LanePass::rows;
            definitions += dialect_.fill(wide ? "lane_columns" : "lane_column", holes) +
                           dialect_.fill("lane_weights", holes);
        }

        const Size texels = texels_of_workgroup(plan_, pass);
        holes.set("bindings", bindings)
            .set("tile_origin", pass.stream() ? "" : dialect_.fill("tile_origin", holes))
            .set("block_width", texels.width)
            .set("block_height", texels.height)
            .set("definitions", definitions);
        return dialect_.fill("pass", holes);
    }
};

} // namespace

std::string print_compute(const MpvPrinter& printer) {
    return ComputePrinter(printer).print();
}

} // namespace upshade
