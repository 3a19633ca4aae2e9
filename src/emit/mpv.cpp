#include "emit/mpv.h"

#include "emit/definitions.h"
#include "emit/kernels.h"

#include <algorithm>
#include <bit>

namespace upshade {
namespace {

constexpr int table_width = 1024;

/// The table's words as floats that every GPU fetches intact; table_cell and table_bytes in the
/// template undo it.
std::string table_hex(const Plan& plan, int cells) {
    std::string hex;
    for (int i = 0; i < cells; ++i)
        for (std::uint32_t word : i < std::ssize(plan.table) ? plan.table[i] : Cell{}) {
            if (i >= plan.first_int8_cell)
                word ^= (word >> 31) * 0x7F000000U;
            word += 0x00800000U;
            for (int byte = 0; byte < 4; ++byte)
                fmt::format_to(std::back_inserter(hex), "{:02x}", word >> 8 * byte & 0xFF);
        }
    return hex;
}

class MpvPrinter {
public:
    MpvPrinter(const Plan& plan, const Metadata& metadata, std::optional<double> when)
        : plan_(plan), metadata_(metadata), when_(plan.head.scale > 1 ? when : std::nullopt),
          hooked_(plan.colour == Colour::luma ? "LUMA" : "MAIN"),
          hex_(table_hex(plan, table_size().area())) {
        // --vo=gpu shares names among all loaded files, so ours depend on the table.
        std::uint32_t hash = 2166136261U;
        for (const char digit : hex_)
            hash = (hash ^ digit) * 16777619U;
        prefix_ = fmt::format("up{:08x}", hash);
    }

    std::string print() const {
        std::string text = header_comment(
            plan_, metadata_, when_ ? fmt::format("--when {}", *when_) : "--when always");
        if (const auto& largest = plan_.largest_source)
            text += fmt::format(
                "// Skips video larger than {}x{}, for which its textures would not fit.\n",
                largest->width, largest->height);
        if (!plan_.table.empty())
            text += "\n" + section(with_common({})
                                       .set("table_width", table_size().width)
                                       .set("table_height", table_size().height)
                                       .set("hex", hex_),
                                   "table_texture");
        if (plan_.lanes.matrices > 0)
            text += "\n" + lane_pass();
        for (int index = 0; index < std::ssize(plan_.passes); ++index)
            text += "\n" + pass(index);
        return text;
    }

private:
    static std::string section(const Holes& holes, std::string_view name) {
        return holes.fill(Target::mpv, name);
    }

    Size table_size() const {
        const int cells = static_cast<int>(plan_.table.size());
        return {std::min(cells, table_width), divide_up(cells, table_width)};
    }
    std::string texture_of(int pass) const { return fmt::format("{}_pass{}", prefix_, pass + 1); }
    std::string description(std::string_view part) const {
        return comment_text(fmt::format("{} {}: {}", metadata_.name, to_string(plan_.math), part));
    }

    std::string condition() const {
        std::string test;
        if (when_)
            test = fmt::format(" OUTPUT.w {0}.w / {1} > OUTPUT.h {0}.h / {1} > *", hooked_, *when_);
        if (const auto& largest = plan_.largest_source)
            test += fmt::format(" {0}.w {1} < {0}.h {2} < *{3}", hooked_, largest->width + 1,
                                largest->height + 1, when_ ? " *" : "");
        return test.empty() ? "" : "//!WHEN" + test;
    }

    Holes with_common(Holes holes) const {
        const bool whole = tile_unit_bytes(plan_) == cell_bytes;
        holes.set("hooked", hooked_)
            .set("when", condition())
            .set("table", prefix_ + "_table")
            .set("lanes", prefix_ + "_lanes")
            .set("lane_width", lane_width())
            .set("lane_rows", LaneTable::rows)
            .set("column_mask", table_width - 1)
            .set("row_shift", std::countr_zero(unsigned{table_width}))
            .set("tile_type", whole ? "uvec4" : "uvec2")
            .set("cell_access", section({}, whole ? "whole_cells" : "split_cells"))
            .set("subgroup", plan_.subgroup)
            .set("m", plan_.shape.m)
            .set("n", plan_.shape.n)
            .set("k", plan_.shape.k)
            .set("half_k", plan_.shape_for(Form::half).k);
        return holes;
    }

    std::string matrix_definitions(const Holes& holes) const {
        if (!uses_matrices(plan_.math))
            return "";
        return section(holes, "matrices") +
               (uses_int8(plan_.math) ? section(holes, "int8_matrices") : "");
    }

    /// Texels for one matrix. Some GPUs hold each element in up to four lanes.
    int lane_width() const { return plan_.shape_for(Form::half).k * plan_.shape.n; }

    std::string lane_pass() const {
        const int cells =
            plan_.shape_for(Form::half).k * plan_.shape.n / channels_per_cell(Form::half);
        const int length = cells * cell_bytes / tile_unit_bytes(plan_);
        Holes holes = with_common({});
        holes.set("description", description("weights"))
            .set("width", lane_width() * divide_up(plan_.lanes.matrices, LaneTable::rows))
            .set("height", std::min(plan_.lanes.matrices, LaneTable::rows))
            .set("last_matrix", plan_.lanes.matrices - 1)
            .set("first_cell", plan_.lanes.first_cell)
            .set("cells", cells)
            .set("tile_length", length)
            .set("stride", length / plan_.shape.n)
            .set("definitions",
                 section(holes, "fp16") + section(holes, "table") + section(holes, "matrices"));
        return section(holes, "lane_pass");
    }

    std::string pass(int index) const {
        const Pass& pass = plan_.passes[index];
        const bool last = &pass == &plan_.passes.back();
        const Size grid = last ? Size{plan_.head.scale, plan_.head.scale} : pass.grid;
        Holes holes = with_common(pass_holes(plan_, index, false));
        holes.set("across", grid.width).set("down", grid.height);

        std::string bindings;
        std::string definitions;
        const auto bind = [&](std::string_view name) {
            bindings += fmt::format("//!BIND {}\n", name);
        };
        for (const std::string& name : pass_sections(plan_, pass)) {
            definitions += (definitions.empty() ? "" : "\n") + section(holes, name);
            if (name == "source" || name == "table")
                bind(name == "source" ? hooked_ : prefix_ + "_table");
        }
        definitions += matrix_definitions(holes);
        for (const int read : pass.reads) {
            bind(texture_of(read));
            definitions += section(Holes()
                                       .set("number", read)
                                       .set("texture", texture_of(read))
                                       .set("across", plan_.passes[read].grid.width),
                                   "read_planes");
        }
        if (std::ranges::any_of(pass.tasks, &Task::from_lanes)) {
            bind(prefix_ + "_lanes");
            definitions += section(holes, plan_.lanes.matrices > LaneTable::rows ? "lane_columns"
                                                                                 : "lane_column") +
                           section(holes, "lane_weights");
        }
        if (!last)
            bindings += fmt::format("//!SAVE {}\n", texture_of(index));

        holes
            .set("description",
                 description(fmt::format("pass {} of {}", index + 1, plan_.passes.size())))
            .set("bindings", bindings)
            .set("block_width", pass.kept().width * grid.width)
            .set("block_height", pass.kept().height * grid.height)
            .set("components", last && plan_.colour == Colour::luma ? 1 : 4)
            .set("definitions", definitions);
        return section(holes, "pass");
    }

    const Plan& plan_;
    const Metadata& metadata_;
    std::optional<double> when_;
    std::string hooked_;
    std::string hex_;
    std::string prefix_;
};

} // namespace

std::string print_mpv(const Plan& plan, const Metadata& metadata, std::optional<double> when) {
    return MpvPrinter(plan, metadata, when).print();
}

} // namespace upshade
