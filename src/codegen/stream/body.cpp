// The statements of a streamed pass: the walk down each strip, and who does what in a tick.

#include "codegen/kernels/kernels.h"
#include "codegen/output.h"
#include "codegen/pass.h"
#include "codegen/stream/strip.h"
#include "codegen/transfers.h"

#include <algorithm>
#include <ranges>

namespace upshade::codegen {
namespace {

/// Teams that run the same text.
struct Branch {
    const Task* task;
    int end_team;
};

/// At the second row of a pair, or at the last, it stores the pair's rows.
void store_pair(PassWriter& writer, NodeId id, const CellShare& share) {
    Code& code = writer.code;
    const Expr latest = code.let("latest", given::origin.y());
    code.when((latest & 1) == 1 || latest + 1 == strip::bottom, [&] {
        code.let(given::origin.text, int2(strip::left, (latest & ~Expr(1)) + (given::thread & 1)));
        writer.each_item(2 * writer.region(0).width, [&](const Expr& i) {
            const Expr offset = code.let("offset", int2(i >> 1, 0));
            const Expr at = code.let("pixel", given::origin + offset);
            code.when(at.x() < given::size.x() && at.y() >= strip::top && at.y() <= latest,
                      [&] { store_pixel(writer, id, {i, offset, at}, share); });
        });
    });
}

class StreamWriter {
public:
    StreamWriter(const Plan& plan, const Pass& pass, Code& code)
        : writer_(plan, pass, code, pass.compute()->threads) {}

    void write() {
        const int kept = stream_.width();
        code_.use("strip");
        code_.let(area_.text, plus(given::size, -2 * margin_));
        code_.comment("Starting another strip takes as long as a few rows.");
        code_.let(strip_rows_.text, area_.y() + stream_.rings.rbegin()->second.lag);
        if (writer_.pass.tiling)
            busy_rows().declare_share();
        else
            code_.var(share_.text,
                      fn::share_of_strips((area_.x() + (kept - 1)) / kept, strip_rows_,
                                          stream_.most_workgroups, boolean(stream_.tapers)));
        code_.guarded(share_.x() == share_.y(), [&] { code_.leave(); });
        rare_.invalid = declare_invalid(writer_);
        code_.let(invocation_.text, given::thread);
        set_up_teams(writer_);
        load_constants(writer_);
        code_.barrier();

        code_.heading("Each strip that the workgroup has rows of");
        code_.repeat(share_.x() < share_.y(), [&] {
            start_strip();
            walk_strip();
        });
    }

private:
    /// Counted from the first row that is kept, and from the row after the last.
    std::pair<int, int> first_and_end_tick() const {
        int first = 0;
        int end = 0;
        for (const auto& [id, ring] : stream_.rings) {
            // A convolution starts its sums before its first row.
            const int early = id < stream_.layout.first() ? 0 : stream_.task_of(id).window - 1;
            first = std::min(first, ring.lag - writer_.halo(id) - early);
            end = std::max(end, ring.lag + std::max(writer_.halo(id), 1));
        }
        return {first, end};
    }

    BusyRows busy_rows() {
        const auto [first, end] = first_and_end_tick();
        return {writer_, strip_rows_, end - first};
    }

    void start_strip() {
        using namespace strip;
        const int kept = stream_.width();
        const Expr index = code_.let("strip", share_.x() / strip_rows_);
        const Expr rows = code_.var("rows", fn::clamp(share_ - index * strip_rows_, 0, area_.y()));
        code_.set(share_.x(), (index + 1) * strip_rows_);
        if (writer_.pass.tiling) {
            busy_rows().narrow_to_run(index, rows);
            code_.guarded(rows.y() < area_.y() && rows.x() < rows.y(),
                          [&] { code_.set(share_.x(), index * strip_rows_ + rows.y()); });
        }
        code_.guarded(rows.x() == rows.y(), [&] { code_.next_iteration(); });
        code_.var(left.text, plus(index * kept, margin_));
        code_.var(top.text, plus(rows.x(), margin_));
        code_.var(bottom.text, plus(rows.y(), margin_));
        code_.comment("A team starts its sums as many rows early as its window is high.");
        code_.var(first_tick_.text,
                  fn::max(fn::max(top - halo, 0) - 2 * radius, highest_row) + lag);
        code_.var(end_tick_.text,
                  select(team < stream_.teams(), fn::min(bottom + halo, given::size.y()) + lag,
                         first_tick_));
        pin_in_registers(writer_, {left, top, bottom, first_tick_, end_tick_});
        rare_.other_channels = find_other_channels(writer_, int2(left, top), bottom - top);
        const int held_halo = stream_.layout.held_halo;
        code_.let(bordered.text, left < held_halo || left + (kept + held_halo) > given::size.x());
    }

    void walk_strip() {
        const auto [first, end] = first_and_end_tick();
        code_.var(tick_.text, plus(strip::top, first));
        code_.var(repeats_.text, 0);
        code_.repeat(tick_ < plus(strip::bottom, end), [&] {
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
        for (const Task* task : stream_.convolutions())
            if (repeats_edge(problem_, *task)) {
                last_tick =
                    std::max(last_tick, stream_.rings.at(task->step).lag - task->window / 2);
                most = std::max(most, task->window / 2);
            }
        if (most == 0)
            return code_.increment(tick_);
        code_.comment(
            "The picture's first row stands for those above it, so a team gets it again.");
        code_.set(repeats_, select(tick_ <= last_tick && repeats_ < most, repeats_ + 1, 0));
        code_.add(tick_, int1(repeats_ == 0));
    }

    /// For the threads of the job, in a row that it has work in.
    void do_job(const PixelJob& job, LoadHalf half) {
        StripWriter writer(writer_.plan, writer_.pass, code_, job.subgroups / job.parts * lanes_);
        const Expr member = code_.let("member", plus(invocation_, -job.first_subgroup * lanes_));
        CellShare share{job.parts};
        if (job.parts > 1)
            share.index = code_.let("part", quotient(member, writer.threads));
        code_.let(given::thread.text, job.parts > 1 ? remainder(member, writer.threads) : member);

        switch (job.kind) {
        case PixelJob::Kind::load:
            return load_map(writer, job.step, share, job.prefetches ? half : LoadHalf::whole);
        case PixelJob::Kind::compute:
            return write_task(writer, stream_.task_of(job.step));
        case PixelJob::Kind::output:
            return write_output(writer, rare_);
        case PixelJob::Kind::store:
            (stream_.stores_pairs ? store_pair : store_map)(writer, job.step, share);
            if (writer.plan.storage.stored.at(job.step).first_plane == 0)
                code_.guarded(*rare_.invalid && member == 0 && strip::left == 0 &&
                                  strip::top == 0 && given::origin.y() < 2,
                              [&] { mark_invalid(code_); });
        }
    }

    void write_job(const PixelJob& job, LoadHalf half) {
        using enum PixelJob::Kind;
        const int first = job.first_subgroup * lanes_;
        const bool takes = job.kind == store || job.kind == output;
        const int halo = takes ? 0 : writer_.halo(job.step);
        code_.heading(job.kind == compute ? describe_step(problem_, job.step)
                      : job.kind == load  ? "From an earlier pass"
                      : job.kind == store
                          ? "Saved for a later pass"
                          : "Pixel shuffle: a thread writes one phase of some pixels");
        code_.when(given::thread >= first && given::thread < first + job.subgroups * lanes_, [&] {
            const int lag = stream_.rings.at(job.step).lag + (takes ? 1 : 0);
            const Expr row =
                code_.let(given::origin.text, int2(strip::left, plus(tick_, -lag))).y();
            code_.when(row >= fn::max(strip::top - halo, 0) &&
                           row < fn::min(strip::bottom + halo, given::size.y()),
                       [&] { do_job(job, half); });
        });
    }

    std::string text_of(const Task& task) const {
        Code code(code_.dialect());
        StripWriter writer(writer_.plan, writer_.pass, code, writer_.threads);
        write_team_tick(writer, task, row_);
        return code.text();
    }

    /// Neighbouring steps with the same text share it, which spares the instruction cache.
    std::vector<Branch> branches() const {
        const std::vector<const Task*> tasks = stream_.convolutions();
        std::vector<Branch> result;
        int end = 0;
        for (std::size_t i = 0; i < tasks.size(); ++i) {
            end += tasks[i]->split.teams();
            if (i + 1 == tasks.size() || text_of(*tasks[i]) != text_of(*tasks[i + 1]))
                result.push_back({tasks[i], end});
        }
        return result;
    }

    void write_teams(std::span<const Branch> some) {
        if (some.empty())
            return;
        code_.heading("Each team adds a row of its input to the sums, and finishes a row");
        code_.let(row_.text, tick_ - strip::lag);
        const Expr due = select(repeats_ == 0, tick_ >= first_tick_ && tick_ < end_tick_,
                                tick_ == strip::edge_tick);
        code_.when(due, [&] {
            for (const Branch& branch : some) {
                const auto body = [&] { write_team_tick(writer_, *branch.task, row_); };
                if (some.size() == 1)
                    body();
                else if (&branch == &some.front())
                    code_.when(strip::team < branch.end_team, body);
                else if (&branch == &some.back())
                    code_.otherwise(body);
                else
                    code_.otherwise(strip::team < branch.end_team, body);
            }
        });
    }

    /// Jobs come before a subgroup's products, since they wait for textures while other subgroups
    /// multiply. Teams that have none branch off first: the matrix units idle until they start.
    void write_tick() {
        const int first_job =
            std::ranges::min(stream_.jobs, {}, &PixelJob::first_subgroup).first_subgroup;
        const std::vector<Branch> all = branches();
        const auto busy = std::ranges::upper_bound(all, first_job, {}, &Branch::end_team);
        const Expr has_jobs = given::thread >= first_job * lanes_ && repeats_ == 0;
        auto prefetching = std::views::filter(stream_.jobs, &PixelJob::prefetches);
        const auto with_jobs = [&] {
            for (const PixelJob& job : prefetching)
                declare_fetched(writer_, job.step, job.parts);
            code_.when(has_jobs, [&] {
                for (const PixelJob& job : stream_.jobs)
                    write_job(job, LoadHalf::fetch);
            });
            write_teams({busy, all.end()});
            if (!prefetching.empty())
                code_.when(has_jobs, [&] {
                    for (const PixelJob& job : prefetching)
                        write_job(job, LoadHalf::store);
                });
        };
        if (busy == all.begin())
            return with_jobs();
        code_.when(strip::team < std::prev(busy)->end_team,
                   [&] { write_teams({all.begin(), busy}); });
        code_.otherwise(with_jobs);
    }

    StripWriter writer_;
    Code& code_ = writer_.code;
    const Problem& problem_ = writer_.problem;
    const StreamPass& stream_ = writer_.stream;
    const int lanes_ = problem_.machine.subgroup;
    /// The last pass leaves out what the input stage added.
    const int margin_ = writer_.pass.writes_output ? problem_.input().margin : 0;
    RareCases rare_;

    const Expr area_ = named(int2, "area");
    const Expr strip_rows_ = named(int1, "strip_rows");
    /// Of the rows of all strips, end to end, those that are left to this workgroup.
    const Expr share_ = named(int2, "share");
    /// given::thread, which a job hides.
    const Expr invocation_ = named(int1, "invocation");
    const Expr first_tick_ = named(int1, "first_tick");
    const Expr end_tick_ = named(int1, "end_tick");
    const Expr tick_ = named(int1, "tick");
    const Expr repeats_ = named(int1, "repeats");
    const Expr row_ = named(int1, "row");
};

} // namespace

void write_stream(const Plan& plan, const Pass& pass, Code& code) {
    StreamWriter(plan, pass, code).write();
}

} // namespace upshade::codegen
