#include "codegen/gather.h"

namespace upshade::codegen {
namespace {

class GatherWriter {
public:
    GatherWriter(Code& code, const Problem& problem, NodeId step, Expr pixel, Expr first_plane,
                 std::span<const Expr> results, const PlaneReader& read)
        : code_(code), input_(problem[problem[step].inputs[0]]), pixel_(std::move(pixel)),
          first_plane_(std::move(first_plane)), results_(results), read_(read) {}

    void operator()(const Shuffle& shuffle) const {
        const int side = shuffle.factor;
        const Expr spread = code_.let("spread", fn::min(pixel_, from_ * side - 1));
        const Expr block = code_.let("block", spread / side);
        const Expr within = code_.let("within", spread - block * side);
        const Expr phase = code_.let("phase", within.y() * side + within.x());
        by_channel(
            [&](const Expr& channel) { return value(channel * (side * side) + phase, block); });
    }

    void operator()(const Unfold& unfold) const {
        const int side = unfold.window.side;
        const Expr start = code_.let("start", window_start(unfold.window));
        const auto or_zero = [&](const Expr& wanted, const Expr& at, const Expr& found) {
            return unfold.padding == Padding::zero
                       ? select(at.x() == wanted.x() && at.y() == wanted.y(), found,
                                found.type(0.0F))
                       : found;
        };
        if (side == 1) {
            const Expr at = code_.let("at", padded(start, unfold.padding, from_));
            return by_plane([&](const Expr&, const Expr& plane) {
                return or_zero(start, at, read_(plane, at));
            });
        }
        by_channel([&](const Expr& channel) {
            const Expr wanted = code_.let("wanted", start + int2(channel, channel / side) % side);
            const Expr at = code_.let("at", padded(wanted, unfold.padding, from_));
            return or_zero(wanted, at, value(channel / (side * side), at));
        });
    }

    void operator()(const Pool& pool) const {
        using enum Pool::Kind;
        const Expr start =
            code_.let("start", pool.window ? window_start(*pool.window) : pixel_ * from_ / to_);
        const Expr end = code_.let("end", pool.window ? start + pool.window->side
                                                      : ((pixel_ + 1) * from_ + to_ - 1) / to_);
        const Expr low = code_.let("low", fn::clamp(start, int2(0), from_ - 1));
        const Expr count = code_.let("count", fn::clamp(end, low + 1, from_) - low);
        by_plane([&](const Expr&, const Expr& plane) {
            return pool.kind == max ? read_(plane, low) : float4(0.0F);
        });
        code_.loop("down", count.y(), Code::Unroll::any, [&](const Expr& y) {
            code_.loop("along", count.x(), Code::Unroll::any, [&](const Expr& x) {
                add_to_pool(pool.kind, code_.let("at", low + int2(x, y)));
            });
        });
        if (pool.kind == max)
            return;
        const Expr whole = code_.let(
            "whole",
            float2(pool.kind == area ? from_
                   : pool.kind == padded_mean && pool.window
                       ? fn::max(fn::min(end, plus(from_, pool.window->after)) - start, int2(1))
                       : count));
        for (const Expr& result : results_)
            code_.divide(result, float4(whole.x() * whole.y()));
    }

    void operator()(const Interpolate& how) const {
        using enum Interpolate::Filter;
        const bool corners = how.align == Interpolate::Align::corners;
        const Expr from = corners ? from_ - 1 : how.from > 0 ? int2(how.from) : from_;
        const Expr to = corners ? fn::max(to_ - 1, int2(1)) : how.to > 0 ? int2(how.to) : to_;
        const Expr doubled = 2 * pixel_ * from;
        const Expr steps = code_.let("steps", how.align == Interpolate::Align::edges
                                                  ? fn::max(doubled + from - to, int2(0))
                                                  : doubled);
        const Expr rounded = how.filter == ceil        ? steps + 2 * to - 1
                             : how.filter == half_down ? steps + to - 1
                             : how.filter == half_up   ? steps + to
                                                       : steps;
        const Expr low = code_.let("low", fn::min(rounded / (2 * to), from_ - 1));
        if (how.filter != bilinear)
            return by_plane([&](const Expr&, const Expr& plane) { return read_(plane, low); });
        const Expr high = code_.let("high", fn::min(low + 1, from_ - 1));
        const Expr share = code_.let("share", float2(steps - low * 2 * to) / float2(2 * to));
        by_plane([&](const Expr&, const Expr& plane) {
            const auto row = [&](const Expr& y) {
                return fn::mix(read_(plane, int2(low.x(), y)), read_(plane, int2(high.x(), y)),
                               share.x());
            };
            return fn::mix(row(low.y()), row(high.y()), share.y());
        });
    }

private:
    /// Sets each result to what `make` gives for it and its plane of the input.
    void by_plane(const std::function<Expr(const Expr& result, const Expr& plane)>& make) const {
        for (int i = 0; i < std::ssize(results_); ++i)
            code_.set(results_[i], make(results_[i], fn::min(plus(first_plane_, i),
                                                             quads_of(input_.channels) - 1)));
    }

    void by_channel(const std::function<Expr(const Expr& channel)>& make) const {
        for (int i = 0; i < 4 * std::ssize(results_); ++i)
            code_.block([&] {
                const Expr made = make(code_.let("channel", plus(4 * first_plane_, i)));
                code_.set(results_[i / 4].swizzle(std::string_view("xyzw").substr(i % 4, 1)), made);
            });
    }

    /// Of one of the input's channels.
    Expr value(const Expr& wanted_channel, const Expr& at) const {
        const Expr channel = code_.let("taken", fn::min(wanted_channel, input_.channels - 1));
        const Expr four = code_.let("four", read_(channel >> 2, at));
        // Indexing would put the vector into memory on some GPUs.
        const Expr two =
            code_.let("two", select((channel & 2) == 0, four.swizzle("xy"), four.swizzle("zw")));
        return select((channel & 1) == 0, two.x(), two.y());
    }

    Expr window_start(const Window& window) const {
        const Expr start = window.stride > 1 ? pixel_ * window.stride : pixel_;
        if (window.same == Window::Same::no)
            return plus(start, -window.before);
        const Expr needed = fn::max((to_ - 1) * window.stride + window.side - from_, int2(0));
        return start - plus(needed, window.same == Window::Same::lower ? 1 : 0) / 2;
    }

    void add_to_pool(Pool::Kind kind, const Expr& at) const {
        std::optional<Expr> covered;
        if (kind == Pool::Kind::area)
            covered = code_.let("covered", float2(fn::min((at + 1) * to_, (pixel_ + 1) * from_) -
                                                  fn::max(at * to_, pixel_ * from_)));
        by_plane([&](const Expr& result, const Expr& plane) {
            const Expr found = read_(plane, at);
            return kind == Pool::Kind::max ? fn::max(result, found)
                   : covered               ? result + covered->x() * covered->y() * found
                                           : result + found;
        });
    }

    Code& code_;
    const Node& input_;
    const Expr pixel_;
    const Expr first_plane_;
    const std::span<const Expr> results_;
    const PlaneReader& read_;
    const Expr& from_ = gathered_size;
    const Expr& to_ = given::size;
};

} // namespace

void write_gathered(Code& code, const Problem& problem, NodeId step, const Expr& pixel,
                    const Expr& first_plane, std::span<const Expr> results,
                    const PlaneReader& read) {
    code.let(gathered_size.text, size_of(code, problem[problem[step].inputs[0]].size));
    std::visit(GatherWriter(code, problem, step, pixel, first_plane, results, read),
               std::get<Gather>(problem[step].operation).method);
}

} // namespace upshade::codegen
