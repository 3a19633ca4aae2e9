#include "codegen/gather.h"
#include "codegen/pass.h"
#include "schedule/fragment/passes.h"
#include "targets/mpv/printer.h"

#include <algorithm>

namespace upshade {
namespace {

class FragmentPrinter : public MpvPrinter {
public:
    explicit FragmentPrinter(const MpvPrinter& common) : MpvPrinter(common) {}

    std::string print() const {
        std::string text = header();
        Holes holes = common_holes(0);
        if (!hex_.empty()) {
            const std::size_t rows =
                plan_.table.bytes.size() / sizeof(float) / fragment_table_width;
            text += "\n" + passes_.fill("table_texture",
                                        Holes(holes).set("table_height", rows).set("hex", hex_));
        }
        holes.set("bindings", picture_bindings());
        set_sampling(holes, passes_);
        text += chroma_passes() + "\n" + passes_.fill("picture_pass", holes);
        for (int index = 1; index < std::ssize(plan_.passes); ++index)
            text += "\n" + pass(index);
        return text;
    }

private:
    Holes common_holes(int index) const {
        Holes holes = picture_holes(plan_.problem, dialect_, false);
        set_directives(holes, index);
        holes.set("rounding", dialect_.fill("rounding"))
            .set("picture", texture_of(0))
            .set("table", prefix_ + "_table")
            .set("table_width", fragment_table_width);
        return holes;
    }

    std::string bindings_of(const Pass& pass, const emit::Code& body) const {
        std::string bindings;
        if (pass.writes_output)
            bindings += bind_line(hooked_);
        if ((pass.steps.empty() || body.uses("source")) && std::ranges::count(pass.reads, 0) == 0)
            bindings += bind_line(texture_of(0));
        if (body.uses("table"))
            bindings += bind_line(prefix_ + "_table");
        for (const int read : pass.reads)
            bindings += bind_line(texture_of(read));
        return bindings;
    }

    bool gathers(const Pass& pass) const {
        return !pass.steps.empty() && plan_.problem[pass.steps.front()].is<Gather>();
    }

    /// Of the feature maps.
    emit::Expr size_in(const Pass& pass, emit::Code& body) const {
        if (pass.size || gathers(pass))
            return codegen::size_of(body, pass.size.value_or(input_stage_.size()));
        if (pass.reads.empty() || pass.detail())
            return codegen::Picture{input_stage_}.layer_size(emit::fn::picture_size());
        const Size grid = plan_.passes[pass.reads.back()].grid;
        return emit::texture_size(texture_of(pass.reads.back())) /
               emit::int2(grid.width, grid.height);
    }

    std::string pass(int index) const {
        const Pass& pass = plan_.passes[index];
        emit::Code body = codegen::pass_body(plan_, pass, dialect_);
        const emit::Expr size = size_in(pass, body);
        if (body.uses("source"))
            body.use("picture_size");
        Holes holes = common_holes(index);
        holes.set("border",
                  dialect_.fill(fmt::format("{}_border", to_string(input_stage_.border)), holes));

        holes.set("store_result", passes_.fill("store_result", holes));

        // The output stage's sections are those of compute passes.
        std::vector<std::string> own;
        std::vector<std::string> shared;
        for (const std::string& section : body.used())
            (passes_.has(section) ? own : shared).push_back(section);
        std::string definitions = emit::comment_line(describe_fragment_pass(plan_.problem, pass)) +
                                  passes_.fill_all(own, holes) + dialect_.fill_all(shared, holes);
        for (const int read : pass.reads)
            definitions +=
                passes_.fill("read_planes",
                             Holes()
                                 .set("number", read)
                                 .set("size", gathers(pass) ? codegen::gathered_size.text : "size")
                                 .set("texture", texture_of(read))
                                 .set("across", plan_.passes[read].grid.width));
        const char* place = pass.grid.area() == 1 ? "only_place" : "place";
        holes.set("bindings", bindings_of(pass, body))
            .set("definitions", definitions)
            .set("size", dialect_.print(size))
            .set("place", pass.writes_output ? "" : passes_.fill(place, holes))
            .set("body", body.text());
        return passes_.fill("pass", holes);
    }

    emit::Dialect passes_{"fragment.glsl"};
};

} // namespace

std::string print_fragments(const MpvPrinter& printer) {
    return FragmentPrinter(printer).print();
}

} // namespace upshade
