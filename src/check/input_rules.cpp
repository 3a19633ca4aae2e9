#include "check/condition.h"
#include "check/rules.h"
#include "core/text.h"
#include "hook/walk.h"

#include <map>
#include <set>

namespace upshade {
namespace {

using Kind = hook::Term::Kind;

/// A place in a frame: the stage's order, then the pass's index.
using Moment = std::pair<int, int>;

std::set<int> orders_of(const hook::Pass& pass) {
    std::set<int> orders;
    for (const hook::Name& name : pass.hooks)
        if (const auto* stage = hook::find_stage(name.text))
            orders.insert(stage->order);
    return orders;
}

/// The passes that save one name.
struct Savers {
    Moment first;
    /// That of the first.
    Condition condition;
    int condition_line = 0;
    /// Where the next with another condition comes. From there on they may stand in for each other.
    std::optional<Moment> first_alternative;
};

class InputRules {
public:
    InputRules(const hook::UserShader& shader, const Companions& companions, Findings& findings)
        : shader_(shader), companions_(companions), findings_(findings) {
        std::set<Moment> moments;
        for (int index = 0; index < std::ssize(shader.passes); ++index) {
            // A pass that hooks nothing is reported for that, and not again by its readers.
            const auto orders = orders_of(shader.passes[index]);
            moments.emplace(orders.empty() ? -1 : *orders.begin(), index);
        }
        for (const Moment& moment : moments)
            if (const hook::Pass& pass = shader.passes[moment.second]; pass.save)
                add_saver(pass.save->text, pass, moment);
    }

    void check(int index) {
        const hook::Pass& pass = shader_.passes[index];
        const auto orders = orders_of(pass);
        if (!pass.intact || orders.empty())
            return;
        const Moment last{*orders.rbegin(), index};
        for (const hook::Name& bind : pass.binds)
            check_bind(bind, last);
        for (const auto* expression : {&pass.width, &pass.height, &pass.when})
            if (*expression)
                check_expression(**expression, last);
        check_condition(pass, last);
    }

private:
    void add_saver(std::string_view name, const hook::Pass& pass, Moment moment) {
        const Savers own{moment, Condition(pass), pass.when ? pass.when->line : 0};
        Savers& savers = savers_.try_emplace(name, own).first->second;
        if (!savers.first_alternative && own.condition != savers.condition)
            savers.first_alternative = moment;
    }

    bool exists(std::string_view image, Moment moment) const {
        const auto* stage = hook::find_stage(image);
        const auto saved = savers_.find(image);
        return image == "HOOKED" || (stage && stage->order <= moment.first) ||
               (saved != savers_.end() && saved->second.first < moment);
    }

    /// A name that the file saves too late is its own fault, even if others use that name too.
    bool saved_elsewhere(std::string_view image, Moment moment) const {
        return !savers_.contains(image) && companions_.saves(image, moment.first);
    }

    void add_cross_file(int line, std::string_view name) {
        findings_.add(Rule::cross_file, line, hosts::gpu_next,
                      "{} comes from another file, which only --vo=gpu allows; list that one first",
                      name);
    }

    void check_bind(const hook::Name& bind, Moment moment) {
        if (shader_.texture(bind.text) || shader_.buffer(bind.text) || exists(bind.text, moment))
            return;
        if (saved_elsewhere(bind.text, moment) || companions_.has_texture(bind.text))
            add_cross_file(bind.line, bind.text);
        else
            findings_.add(Rule::missing_bind, bind.line, hosts::all,
                          "BIND {}: nothing saves it before this pass, so the pass never runs{}",
                          bind.text,
                          savers_.contains(bind.text) || hook::find_stage(bind.text)
                              ? ""
                              : "; if another file does, validate the two together");
    }

    void check_expression(const hook::Expression& expression, Moment moment) {
        for (const hook::Term& term : expression.terms) {
            if (term.kind == Kind::parameter && !shader_.value(term.name))
                findings_.add(Rule::expression, expression.line, hosts::all,
                              "{} is not a number, a PARAM or a size such as LUMA.w",
                              quote(term.name));
            const bool is_size = term.kind == Kind::width || term.kind == Kind::height;
            if (!is_size || term.name == "OUTPUT" || term.name == "NATIVE_CROPPED" ||
                exists(term.name, moment))
                continue;
            if (saved_elsewhere(term.name, moment))
                add_cross_file(expression.line, term.name);
            else
                findings_.add(Rule::expression, expression.line, hosts::all,
                              "the expression needs the size of {}, which does not exist",
                              quote(term.name));
        }
    }

    void check_condition(const hook::Pass& pass, Moment moment) {
        const Condition own(pass);
        for (const hook::Name& bind : pass.binds) {
            // A stage is there whether or not a pass has replaced it.
            const auto found = savers_.find(bind.text);
            if (found == savers_.end() || bind.text == "HOOKED" || hook::find_stage(bind.text))
                continue;
            const Savers& savers = found->second;
            if (savers.first >= moment || savers.first_alternative.value_or(moment) < moment ||
                own.implies(savers.condition))
                continue;
            return findings_.add(
                Occurs::maybe, Rule::when_mismatch, pass.when ? pass.when->line : pass.line,
                hosts::all,
                fmt::format("the pass can lose its input: {} is saved only under the WHEN of line "
                            "{}; give both passes the same WHEN",
                            bind.text, savers.condition_line));
        }
    }

    const hook::UserShader& shader_;
    const Companions& companions_;
    Findings& findings_;
    std::map<std::string_view, Savers> savers_;
};

} // namespace

void check_inputs(const hook::UserShader& shader, const Companions& companions,
                  Findings& findings) {
    InputRules rules(shader, companions, findings);
    for (int index = 0; index < std::ssize(shader.passes); ++index)
        rules.check(index);
}

} // namespace upshade
