// A stream that skips calm areas. Its strips are cut into tiles of a few rows, which have flags.

#include "codegen/skipping.h"
#include "codegen/stream/strip.h"

namespace upshade::codegen {
namespace {

Size flagged_tile(const PassWriter& writer) {
    return writer.plan.passes[writer.plan.flags_pass()].detail()->tilings[*writer.pass.tiling].tile;
}

/// Each thread weighs some tiles, and a prefix sum tells it which of them a share starts in.
class ShareSearch {
public:
    explicit ShareSearch(const BusyRows& rows) : rows_(rows) {}

    Expr write() {
        const Expr own = code_.var("own", 0);
        each_tile([&](const Expr&, const Expr& work, const Expr&) { code_.add(own, work); });
        const Expr before = code_.var("before", fn::subgroup_sum_before(own));
        const Expr total = sum_over_subgroups(code_.let("together", fn::subgroup_sum(own)), before);
        const Expr wanted = code_.let(
            "wanted", fn::share_of(total, stream_.most_workgroups, boolean(stream_.tapers)));
        each_tile([&](const Expr& tile, const Expr& work, const Expr& start) {
            for (const int end : {0, 1})
                code_.when(wanted[end] >= before && wanted[end] < before + work, [&] {
                    const Expr into = fn::max((wanted[end] - before) / weight_of(tile) - start, 0);
                    code_.run(fn::set_cell(subgroups_ + end,
                                           uint4(uint1(tile.x() * rows_.strip_rows +
                                                       tile.y() * tile_.height + into))));
                });
            code_.add(before, work);
        });
        code_.barrier();
        return int2(fn::cell(subgroups_).x(), fn::cell(subgroups_ + 1).x());
    }

private:
    /// Gets a tile, its work, and how many of the rows in that are for starting.
    using TileBody = std::function<void(const Expr& tile, const Expr& work, const Expr& start)>;

    /// The outer two strips have to be padded.
    Expr weight_of(const Expr& tile) const {
        return select(tile.x() == 0 || tile.x() == tiles_.x() - 1, 8, 7);
    }

    void each_tile(const TileBody& body) {
        const Expr place =
            given::subgroup_index * writer_.problem.machine.subgroup + given::lane_index;
        code_.loop("n", each_, Code::Unroll::any, [&](const Expr& n) {
            const Expr i = code_.let("i", place * each_ + n);
            const Expr tile =
                code_.let("at", int2(fn::min(i / tiles_.y(), tiles_.x() - 1), i % tiles_.y()));
            const Expr busy = code_.let("busy", is_busy(writer_.plan, writer_.pass, tile));
            const Expr above = code_.let(
                "above", is_busy(writer_.plan, writer_.pass, fn::max(tile - int2(0, 1), 0)));
            const Expr start =
                code_.let("start", select(tile.y() > 0 && above, 0, rows_.starting_rows));
            const Expr count = fn::min(given::size.y() - tile.y() * tile_.height, tile_.height);
            body(tile,
                 code_.let("work", select(busy && i < tiles_.x() * tiles_.y(),
                                          (start + count) * weight_of(tile), 0)),
                 start);
        });
    }

    /// Adds the earlier subgroups' to `before`. The two cells after theirs get the end of all rows.
    Expr sum_over_subgroups(const Expr& together, const Expr& before) {
        code_.guarded(given::lane_index == 0 && given::subgroup_index < subgroups_, [&] {
            code_.run(fn::set_cell(given::subgroup_index, uint4(uint1(together))));
        });
        code_.guarded(given::thread < 2, [&] {
            code_.run(fn::set_cell(subgroups_ + given::thread,
                                   uint4(uint1(tiles_.x() * rows_.strip_rows))));
        });
        code_.barrier();
        Expr total = code_.var("total", 0);
        code_.loop("n", subgroups_, Code::Unroll::any, [&](const Expr& n) {
            const Expr its = code_.let("its", int1(fn::cell(n).x()));
            code_.add(total, its);
            code_.add(before, select(n < given::subgroup_index, its, 0));
        });
        return total;
    }

    const BusyRows& rows_;
    StripWriter& writer_ = rows_.writer;
    Code& code_ = writer_.code;
    const StreamPass& stream_ = writer_.stream;
    const Size tile_ = flagged_tile(writer_);
    const int subgroups_ = writer_.threads / writer_.problem.machine.subgroup;
    const Expr tiles_ = code_.let("tiles", (given::size - 1) / int2(tile_.width, tile_.height) + 1);
    const Expr each_ = code_.let("each", (tiles_.x() * tiles_.y() - 1) / writer_.threads + 1);
};

} // namespace

Expr BusyRows::declare_share() const {
    Code& code = writer.code;
    code.guarded(given::workgroup_number >= writer.stream.most_workgroups, [&] { code.leave(); });
    code.heading("The workgroups share the rows that are near detail");
    Expr share = code.var("share", int2);
    code.block([&] { code.set(share, ShareSearch(*this).write()); });
    code.barrier();
    return share;
}

void BusyRows::narrow_to_run(const Expr& index, const Expr& rows) const {
    Code& code = writer.code;
    const int height = flagged_tile(writer).height;
    const int lanes = writer.problem.machine.subgroup;
    const Expr row = code.var("next_row", rows.x());
    const Expr limit = code.var("limit", int1);
    code.comment("The first busy row, and then the first calm one. Each lane looks at one tile.");
    for (const bool busy : {true, false}) {
        code.set(limit, rows.y());
        code.repeat(row < limit, [&] {
            const Expr first = code.let("first", quotient(row, height));
            const Expr own =
                code.let("own", fn::clamp((first + fn::min(strip::lane, lanes - 1)) * height, row,
                                          limit - 1));
            const Expr flag = is_busy(writer.plan, writer.pass, int2(index, quotient(own, height)));
            code.set(limit, fn::subgroup_min(select(busy ? flag : !flag, own, limit)));
            code.set(row, fn::min((first + lanes) * height, limit));
        });
        code.set(busy ? rows.x() : rows.y(), row);
    }
}

} // namespace upshade::codegen
