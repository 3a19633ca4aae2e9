// The statements of a fragment pass. The first pass, which copies the picture, is all template.

#include "codegen/border_terms.h"
#include "codegen/elementwise.h"
#include "codegen/gather.h"
#include "codegen/output.h"
#include "codegen/pass.h"
#include "codegen/skipping.h"
#include "schedule/fragment/passes.h"

namespace upshade::codegen {
namespace {

class FragmentStepsWriter {
public:
    FragmentStepsWriter(const Plan& plan, const Pass& pass, Code& code)
        : plan_(plan), pass_(pass), code_(code) {}

    void write() {
        if (problem_[first_].is<Gather>())
            return write_gathered(code_, problem_, first_, given::pixel, given::plane,
                                  {&given::result, 1}, [&](const Expr& plane, const Expr& at) {
                                      return read(problem_[first_].inputs[0], plane, at);
                                  });
        if (!pass_.tiling)
            return write_planes();
        const Size tile = plan_.passes[plan_.flags_pass()].detail()->pixels;
        declare_flags(plan_, pass_, code_, given::pixel / int2(tile.width, tile.height));
        code_.when(flags::busy, [&] { write_planes(); });
    }

private:
    void write_planes() {
        if (conv_)
            for (const Expr& variable : {x_, part_, at_})
                code_.var(variable.text, variable.type);
        if (first_quad_)
            sum_in_loops();
        const int planes = problem_.planes_of(first_);
        if (conv_)
            add_border_terms(code_, {*conv_, planes}, pass_.fragment()->border_terms,
                             {given::pixel, fn::min(given::plane, planes - 1), {given::result}},
                             [&](const Expr& plane, const Expr& at) {
                                 return read(problem_[first_].inputs.front(), plane, at);
                             });
        for (int plane = 0; plane < planes; ++plane) {
            code_.heading(fmt::format("Channels from {}", 4 * plane));
            if (planes == 1)
                write_plane(plane);
            else
                code_.when(given::plane == plane, [&] { write_plane(plane); });
        }
    }

    Expr read(NodeId id, const Expr& plane, const Expr& pixel) const {
        return read_plane(plan_.storage.stored.at(id).pass, float4, {plane, pixel});
    }

    void write_plane(int plane) {
        if (conv_) {
            for (int tap = 0; !first_quad_ && tap < window_ * window_; ++tap)
                add_tap(plane, tap);
            write_epilogue(code_, *conv_, given::result, literal_constants(float4, plane, false));
        }
        const Node& last = problem_[pass_.steps.back()];
        const auto load = [&](int index, int quad) {
            const NodeId input = last.inputs[index];
            return input == first_ ? given::result : read(input, quad, given::pixel);
        };
        if (last.is<Blend>())
            blend_into(code_, given::result,
                       code_.let("share", network_share(plan_, code_, given::pixel)),
                       load(0, plane));
        else if (!last.conv())
            code_.set(given::result,
                      FormulaWriter(code_, problem_.graph, last, load).result(plane));
    }

    Expr within_map(const Expr& pixel) const {
        return conv_->padding == Padding::reflect ? padded(pixel, conv_->padding)
                                                  : fn::nearest(pixel);
    }

    /// One plane of one of the convolution's inputs, at `at_`.
    Expr input_at(std::size_t input, const Expr& plane) const {
        return rectified(read(problem_[first_].inputs[input], plane, at_), conv_->sign_of(input),
                         0.0F);
    }

    void add_tap(int plane, int tap) {
        const TapWeights weights = tap_weights(problem_, first_, plane, tap);
        const Expr pixel =
            given::pixel + int2(tap % window_ - window_ / 2, tap / window_ - window_ / 2);
        const bool centre = tap == window_ * window_ / 2;
        const bool masked = !centre && conv_->padding == Padding::zero;
        const Expr& sum = masked ? part_ : given::result;
        code_.set(at_, centre ? given::pixel : within_map(pixel));
        if (masked)
            code_.set(part_, float4(0.0F));
        for (std::size_t input = 0; input < weights.inputs.size(); ++input)
            for (int first = 0; first < std::ssize(weights.inputs[input]); first += 4) {
                const auto& quads = weights.inputs[input];
                // Compilers fuse a chain that starts at the sum into one instruction a product.
                std::vector<Expr> terms{sum};
                for (int c = first; c < std::min<int>(first + 4, quads.size()); ++c)
                    if (quads[c] != TapWeights::Quad{})
                        terms.push_back(literal(float4, quads[c]) *
                                        x_.swizzle(std::string_view("rgba").substr(c % 4, 1)));
                if (terms.size() == 1)
                    continue;
                code_.set(x_, input_at(input, first / 4));
                code_.set(sum, sum_of(terms));
            }
        if (masked)
            code_.add(given::result, select(at_ == pixel, part_, literal(float4, weights.outside)));
    }

    void sum_in_loops() {
        const std::vector<NodeId>& inputs = problem_[first_].inputs;
        int tap_quads = 1;
        for (const NodeId input : inputs)
            tap_quads += 4 * problem_.planes_of(input);
        const Expr plane = fn::min(given::plane, problem_.planes_of(first_) - 1);
        const Expr quad = code_.var("quad", *first_quad_ + plane * (window_ * window_ * tap_quads));
        code_.loop("tap", window_ * window_, Code::Unroll::any, [&](const Expr& tap) {
            const Expr wanted = code_.let(
                "wanted", given::pixel + int2(tap % window_, tap / window_) - window_ / 2);
            const Expr outside = code_.let("outside", fn::table_quad(quad));
            code_.increment(quad);
            code_.set(at_, within_map(wanted));
            code_.set(part_, float4(0.0F));
            for (std::size_t input = 0; input < inputs.size(); ++input)
                code_.loop("from", problem_.planes_of(inputs[input]), Code::Unroll::any,
                           [&](const Expr& from) {
                               code_.add(part_, fn::table_block(quad) * input_at(input, from));
                               code_.add(quad, 4);
                           });
            code_.add(given::result, conv_->padding == Padding::zero
                                         ? select(at_ == wanted, part_, outside)
                                         : part_);
        });
    }

    const Plan& plan_;
    const Pass& pass_;
    Code& code_;
    const Problem& problem_ = plan_.problem;
    const std::optional<int> first_quad_ = pass_.fragment()->first_quad;
    const NodeId first_ = pass_.steps.front();
    const Conv* conv_ = problem_[first_].conv();
    const int window_ = conv_ ? conv_->kernel : 1;
    const Expr x_ = named(float4, "x");
    const Expr part_ = named(float4, "part");
    const Expr at_ = named(int2, "at");
};

} // namespace

void write_fragment(const Plan& plan, const Pass& pass, Code& code) {
    const FragmentPass::Job job = pass.fragment()->job;
    if (job == FragmentPass::Job::steps)
        return FragmentStepsWriter(plan, pass, code).write();
    code.use("source");
    if (job == FragmentPass::Job::output)
        return write_fragment_output(plan, code);
    code.loop("i", 4, Code::Unroll::any, [&](const Expr& i) {
        code.add(given::result,
                 fn::one_hot(i) * fn::unshuffled(4 * given::plane + i, given::pixel));
    });
}

} // namespace upshade::codegen
