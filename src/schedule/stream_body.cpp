#include "schedule/stream_body.h"

#include "schedule/duties.h"
#include "schedule/stream_setup.h"

#include <algorithm>
#include <ranges>
#include <span>

namespace upshade {
namespace {

/// Teams that run the same text.
struct Role {
    const StreamTask* task;
    int end_team;
};

class StreamPrinter {
public:
    StreamPrinter(TileWriter& writer, const Plan& plan, int index)
        : writer_(writer), plan_(plan), index_(index) {}

    void write() {
        const int kept = tile_.kept().width;
        code_.let("ivec2", "area", "{}", plus("size", -2 * margin_));
        code_.comment("Starting another strip takes as long as a few rows.");
        code_.let("int", "strip_rows", "area.y + {}", start_rows_);
        code_.var("ivec2", "share",
                  fmt::format("share_of((area.x + {}) / {}, strip_rows, {}, {})", kept - 1, kept,
                              stream_.most_workgroups, plan_.machine().cores == 0));
        code_.line("if (share.x == share.y) {{ return; }}");
        declare_spoilt(code_, plan_, index_);
        if (pass_.head && may_be_packed(writer_.problem))
            code_.let("bool", "packed_video", "is_packed()");
        code_.let("int", "invocation", "thread");
        set_up_teams(writer_, plan_, stream_);
        load_constants(writer_, plan_.table.first_constants[index_]);
        code_.barrier();
        code_.heading("Each strip that the workgroup has rows of");
        code_.repeat("share.x < share.y", [&] { walk_strip(); });
    }

private:
    void walk_strip() {
        const int kept = tile_.kept().width;
        code_.let("int", "strip", "share.x / strip_rows");
        code_.let("ivec2", "rows", "clamp(share - strip * strip_rows, 0, area.y)");
        code_.line("share.x = (strip + 1) * strip_rows;");
        code_.line("if (rows.x == rows.y) {{ continue; }}");
        code_.var("int", "left", plus(fmt::format("strip * {}", kept), margin_));
        code_.var("int", "top", plus("rows.x", margin_));
        code_.var("int", "bottom", plus("rows.y", margin_));
        code_.comment("A team starts to gather sums as many rows early as its window is high.");
        code_.var("int", "first_tick", "max(max(top - halo, 0) - 2 * radius, highest_row) + lag");
        code_.var("int", "end_tick",
                  fmt::format("team < {} ? min(bottom + halo, size.y) + lag : first_tick",
                              stream_.teams()));
        hide_origins(code_, stream_, {"left", "top", "bottom", "first_tick", "end_tick"});
        code_.let("bool", "bordered", "left < {} || left + {} > size.x", tile_.held_halo,
                  kept + tile_.held_halo);
        int first = 0;
        int end = 0;
        for (const auto& [id, resident] : writer_.residents) {
            first = std::min(first, resident.lag - resident.halo - run_up(id));
            end = std::max(end, resident.lag + std::max(resident.halo, 1));
        }
        code_.var("int", "tick", plus("top", first));
        code_.var("int", "repeats", "0");
        code_.repeat("tick < " + plus("bottom", end), [&] {
            write_tick();
            advance();
            code_.barrier();
        });
    }

    /// Where the edge is repeated, a team gets the picture's first row again for each row above
    /// it, while the others wait.
    void advance() {
        int last_tick = 0;
        int most = 0;
        for (const auto& task : stream_.convolutions)
            if (task->repeats_edge()) {
                last_tick =
                    std::max(last_tick, writer_.residents.at(task->id).lag - task->radius());
                most = std::max(most, task->radius());
            }
        if (most == 0)
            return code_.line("tick++;");
        code_.comment(
            "The picture's first row stands for those above it, so a team gets it again.");
        code_.line("repeats = tick <= {} && repeats < {} ? repeats + 1 : 0;", last_tick, most);
        code_.line("tick += int(repeats == 0);");
    }

    /// The ticks before a step's first row in which it already gathers sums.
    int run_up(StepId id) const {
        const auto task = std::ranges::find(stream_.convolutions, id, &Task::id);
        return task == stream_.convolutions.end() ? 0 : 2 * (*task)->radius();
    }

    void write_chore(const Chore& chore, Fill half) {
        using enum Chore::Kind;
        const int subgroup = plan_.machine().subgroup;
        const int first = chore.first_subgroup * subgroup;
        const bool takes = chore.kind == save || chore.kind == head;
        const Resident& resident = writer_.residents.at(chore.step);
        const int halo = takes ? 0 : resident.halo;
        Tile crew = tile_;
        crew.workgroup.threads = chore.subgroups / chore.parts * subgroup;
        TileWriter writer{writer_.problem, crew, writer_.residents, writer_.stored, code_};
        const auto work = [&] {
            code_.let("int", "member", "{}", plus("invocation", -first));
            if (chore.parts > 1)
                code_.let("int", "part", "{}", quotient("member", crew.workgroup.threads));
            code_.let("int", "thread", "{}",
                      chore.parts > 1 ? remainder("member", crew.workgroup.threads) : "member");
            if (chore.kind == fill) {
                upshade::fill(writer, chore.step, chore.parts,
                              chore.fetches_ahead ? half : Fill::whole);
            } else if (chore.kind == compute) {
                pass_.tasks[chore.step - pass_.tasks.front()->id]->write(writer, {});
            } else if (chore.kind == head) {
                write_head(writer, *pass_.head, "spoilt");
            } else {
                (stream_.saves_pairs ? save_pair : upshade::save)(writer, chore.step, chore.parts);
                if (writer.stored.at(chore.step).first_plane == 0)
                    code_.line(
                        "if (spoilt && member == 0 && left == 0 && top == 0 && origin.y < 2) {{ "
                        "write_plane(0, ivec2(0), size, uvec2(SPOILT)); }}");
            }
        };
        code_.heading(chore.kind == compute ? describe(writer.problem, chore.step)
                      : chore.kind == fill  ? "From an earlier pass"
                      : chore.kind == save
                          ? "Saved for a later pass"
                          : "Pixel shuffle: a thread writes one phase of some pixels");
        code_.when(
            fmt::format("thread >= {} && thread < {}", first, first + chore.subgroups * subgroup),
            [&] {
                code_.let("ivec2", "origin", "ivec2(left, {})",
                          plus("tick", -resident.lag - takes));
                code_.when(
                    fmt::format(
                        "origin.y >= max(top - {0}, 0) && origin.y < min(bottom + {0}, size.y)",
                        halo),
                    work);
            });
    }

    std::string text_of(const StreamTask& task) const {
        Code code(code_.dialect());
        TileWriter writer{writer_.problem, tile_, writer_.residents, writer_.stored, code};
        task.write(writer, {});
        return code.text();
    }

    /// Neighbouring steps with the same text share it, which spares the instruction cache.
    std::vector<Role> roles() const {
        const auto& tasks = stream_.convolutions;
        std::vector<Role> result;
        int end = 0;
        for (std::size_t i = 0; i < tasks.size(); ++i) {
            end += tasks[i]->teams();
            if (i + 1 == tasks.size() || text_of(*tasks[i]) != text_of(*tasks[i + 1]))
                result.push_back({tasks[i].get(), end});
        }
        return result;
    }

    void write_teams(std::span<const Role> roles) {
        if (roles.empty())
            return;
        code_.heading("Each team adds a row of its input to the sums, and finishes a row");
        code_.let("int", "row", "tick - lag");
        code_.when("repeats == 0 ? tick >= first_tick && tick < end_tick : tick == edge_tick", [&] {
            for (const Role& role : roles) {
                const auto body = [&] { role.task->write(writer_, {}); };
                const std::string condition =
                    &role == &roles.back() ? "" : fmt::format("team < {}", role.end_team);
                if (&role != &roles.front())
                    code_.otherwise(condition, body);
                else if (condition.empty())
                    body();
                else
                    code_.when(condition, body);
            }
        });
    }

    /// Chores come before a subgroup's products, since they wait for textures while other subgroups
    /// multiply. Teams that have none branch off first: the matrix units idle until they start.
    void write_tick() {
        const int first_chore =
            std::ranges::min(stream_.chores, {}, &Chore::first_subgroup).first_subgroup;
        const std::vector<Role> all = roles();
        const auto busy = std::ranges::upper_bound(all, first_chore, {}, &Role::end_team);
        const std::string has_chores =
            fmt::format("thread >= {} && repeats == 0", first_chore * plan_.machine().subgroup);
        auto early_fills = std::views::filter(stream_.chores, &Chore::fetches_ahead);
        const auto with_chores = [&] {
            for (const Chore& chore : early_fills)
                declare_fetched(writer_, chore.step, chore.parts);
            code_.when(has_chores, [&] {
                for (const Chore& chore : stream_.chores)
                    write_chore(chore, Fill::fetch);
            });
            write_teams({busy, all.end()});
            if (!early_fills.empty())
                code_.when(has_chores, [&] {
                    for (const Chore& chore : early_fills)
                        write_chore(chore, Fill::store);
                });
        };
        if (busy == all.begin())
            return with_chores();
        code_.when(fmt::format("team < {}", std::prev(busy)->end_team),
                   [&] { write_teams({all.begin(), busy}); });
        code_.otherwise("", with_chores);
    }

    TileWriter& writer_;
    const Plan& plan_;
    int index_;
    Code& code_ = writer_.code;
    const Tile& tile_ = writer_.tile;
    const Pass& pass_ = plan_.passes[index_];
    const Stream& stream_ = *pass_.stream;
    /// The last pass leaves out what the Intake added.
    int margin_ = pass_.head ? plan_.program().intake.margin : 0;
    int start_rows_ = writer_.residents.rbegin()->second.lag;
};

} // namespace

void write_stream(TileWriter& writer, const Plan& plan, int index) {
    StreamPrinter(writer, plan, index).write();
}

} // namespace upshade
