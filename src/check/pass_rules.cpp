#include "base/limits.h"
#include "base/text.h"
#include "check/rules.h"
#include "hook/tokens.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace upshade {
namespace {

constexpr std::size_t most_names = 16;
constexpr std::size_t most_terms = 32;
constexpr std::size_t most_terms_on_next = 64;

/// A place in a frame: the stage's order, then the pass's index.
using Moment = std::pair<int, int>;

class PassRules {
public:
    PassRules(const hook::UserShader& shader, Findings& findings)
        : shader_(shader), findings_(findings) {
        for (int index = 0; index < std::ssize(shader.passes); ++index) {
            const hook::Pass& pass = shader.passes[index];
            if (!pass.save)
                continue;
            // A pass that hooks nothing is reported for that, and not again by its readers.
            const auto orders = orders_of(pass);
            const Moment moment{orders.empty() ? -1 : *orders.begin(), index};
            Moment& first = first_saved_.try_emplace(pass.save->text, moment).first->second;
            first = std::min(first, moment);
        }
    }

    void check(int index) {
        const hook::Pass& pass = shader_.passes[index];
        if (!pass.intact)
            return;
        if (!hook::has_code(pass.body))
            findings_.add(pass.line, hosts::all,
                          "the pass has no code; a blank line or a comment ends its directives");
        check_count(pass.hooks, "HOOK");
        check_count(pass.binds, "BIND");
        check_hooks(pass);
        check_compute(pass);

        const auto orders = orders_of(pass);
        if (orders.empty())
            return;
        const Moment last{*orders.rbegin(), index};
        check_binds(pass, last);
        for (const auto* expression : {&pass.width, &pass.height, &pass.when})
            if (*expression)
                check_expression(**expression, last);
    }

private:
    static std::set<int> orders_of(const hook::Pass& pass) {
        std::set<int> orders;
        for (const hook::Name& name : pass.hooks)
            if (const auto* stage = hook::find_stage(name.text))
                orders.insert(stage->order);
        return orders;
    }

    bool exists(std::string_view image, Moment moment) const {
        const auto* stage = hook::find_stage(image);
        const auto saved = first_saved_.find(image);
        return image == "HOOKED" || (stage && stage->order <= moment.first) ||
               (saved != first_saved_.end() && saved->second < moment);
    }

    void check_count(const std::vector<hook::Name>& names, std::string_view keyword) {
        if (names.size() > most_names)
            findings_.add(names[most_names].line, hosts::all,
                          "too many {} lines: expected at most {} in a pass, found {}", keyword,
                          most_names, names.size());
    }

    void check_hooks(const hook::Pass& pass) {
        if (pass.hooks.empty())
            findings_.add(pass.line, hosts::all,
                          "the pass has no HOOK, so it never runs; a blank line or a comment ends "
                          "the directives before it");
        const bool never_runs = orders_of(pass).empty();
        for (const hook::Name& name : pass.hooks) {
            const auto* stage = hook::find_stage(name.text);
            if (!stage) {
                if (never_runs)
                    findings_.add(name.line, hosts::all,
                                  "HOOK {}: no such stage, so the pass never runs; expected one "
                                  "such as LUMA, CHROMA, MAIN or OUTPUT",
                                  name.text);
                continue;
            }
            if (name.text == "PREOUTPUT" && pass.hooks.size() == 1)
                findings_.add(name.line, hosts::gpu, "HOOK PREOUTPUT needs --vo=gpu-next");
            if (pass.result_name(name.text) == name.text && pass.components > stage->components)
                findings_.add(pass.components_line, hosts::gpu,
                              "COMPONENTS {} on a pass that replaces {} can abort --vo=gpu; use "
                              "COMPONENTS {}",
                              pass.components, name.text, stage->components);
        }
    }

    void check_compute(const hook::Pass& pass) {
        if (!pass.compute)
            return;
        const auto [width, height] = pass.compute->threads;
        if (width > limits::workgroup_threads / height)
            findings_.add(pass.compute->line, hosts::all,
                          "COMPUTE: expected at most {} threads, found {}x{}",
                          limits::workgroup_threads, width, height);
        if (!std::exchange(met_compute_, true))
            findings_.add(pass.compute->line, hosts::opengl_es,
                          "mpv runs no COMPUTE pass on OpenGL ES");
    }

    void check_binds(const hook::Pass& pass, Moment moment) {
        std::set<std::string_view> bound;
        for (const hook::Name& bind : pass.binds) {
            if (shader_.texture(bind.text) || shader_.buffer(bind.text))
                continue;
            if (!exists(bind.text, moment))
                findings_.add(bind.line, hosts::all,
                              "BIND {}: nothing saves it before this pass, so the pass never runs",
                              bind.text);
            std::set<std::string_view> images{bind.text};
            if (bind.text == "HOOKED")
                for (const hook::Name& stage : pass.hooks)
                    images.insert(stage.text);
            if (std::ranges::any_of(images, [&](auto image) { return bound.contains(image); }))
                findings_.add(bind.line, hosts::all,
                              "BIND {}: the image is bound already, so its macros are redefined",
                              bind.text);
            bound.merge(images);
        }
    }

    void check_expression(const hook::Expression& expression, Moment moment) {
        const std::size_t terms = expression.terms.size();
        if (terms > most_terms)
            findings_.add(expression.line, terms > most_terms_on_next ? hosts::all : hosts::gpu,
                          "expected at most {} terms in an expression, found {}", most_terms,
                          terms);
        for (const hook::Term& term : expression.terms) {
            using Kind = hook::Term::Kind;
            const bool is_size = term.kind == Kind::width || term.kind == Kind::height;
            if (term.kind == Kind::parameter && !shader_.value(term.name))
                findings_.add(expression.line, hosts::all,
                              "{} is not a number, a PARAM or a size such as LUMA.w",
                              quote(term.name));
            else if (is_size && term.name != "OUTPUT" && term.name != "NATIVE_CROPPED" &&
                     !exists(term.name, moment))
                findings_.add(expression.line, hosts::all,
                              "the expression needs the size of {}, which does not exist",
                              quote(term.name));
        }
    }

    const hook::UserShader& shader_;
    Findings& findings_;
    std::map<std::string_view, Moment> first_saved_;
    bool met_compute_ = false;
};

void check_run(const hook::Pass& pass, const hook::Run& run, bool rare_window, Findings& findings) {
    const auto check_side = [&](const std::optional<hook::Expression>& expression, int texels,
                                int hooked, std::string_view side) {
        if (!expression)
            return;
        if (texels < 1 || texels > limits::texture_side) {
            const std::string message =
                fmt::format("the texture is {} texels {} for a 3840x2160 video; expected 1 to {}",
                            texels, side, limits::texture_side);
            if (rare_window)
                findings.warn(expression->line, message);
            else
                findings.add(expression->line, hosts::all, "{}", message);
        }
        const std::string_view stage = run.stage->name;
        if (!run.stage->resizable && pass.result_name(stage) == stage && texels != hooked)
            findings.add(expression->line, hosts::all,
                         "a pass cannot resize {}; SAVE it under another name, or hook MAIN",
                         stage);
    };
    check_side(pass.width, run.output.width, run.hooked.width, "wide");
    check_side(pass.height, run.output.height, run.hooked.height, "high");
}

} // namespace

void check_passes(const hook::UserShader& shader, Findings& findings) {
    PassRules rules(shader, findings);
    for (int index = 0; index < std::ssize(shader.passes); ++index)
        rules.check(index);
}

void check_sizes(const hook::UserShader& shader, Findings& findings) {
    constexpr hook::Size video{3840, 2160};
    for (const hook::Size window : {hook::Size{1920, 1080}, video, hook::Size{7680, 4320}}) {
        for (const hook::Source source : {hook::Source::yuv, hook::Source::rgb}) {
            const hook::Walk walk = hook::walk(shader, {video, window, source});
            for (const hook::Run& run : walk.runs)
                check_run(shader.passes[run.pass], run, window.width > video.width, findings);
            // A shader may well be meant for YUV alone. --vo=gpu only skips such a pass.
            if (source == hook::Source::yuv)
                for (const hook::Problem& problem : walk.problems)
                    findings.add(problem.line, hosts::gpu_next, "{}", problem.message);
        }
    }
}

} // namespace upshade
