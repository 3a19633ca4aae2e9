#include "read/published/structure.h"

#include "core/error.h"
#include "core/text.h"
#include "hook/tokens.h"
#include "read/hook_point.h"

#include <algorithm>
#include <set>

namespace upshade::published {
namespace {

void check_pass(const hook::Pass& pass, const std::string& stage, bool is_last) {
    if (pass.hooks.size() != 1 || pass.hooks[0].text != stage)
        fail("expected every pass to hook {} and nothing else", stage);
    if (pass.aligned || (!is_last && (pass.offset_x != 0 || pass.offset_y != 0)))
        fail("this pass has an OFFSET; expected one only in the last pass, and with numbers");
    if ((pass.result_name(stage) == stage) != is_last)
        fail("expected the last pass, and no other, to replace {}", stage);
}

void check_all_used(const std::vector<hook::Pass>& passes) {
    std::set<std::string_view> wanted;
    for (auto pass = passes.rbegin(); pass != passes.rend(); ++pass) {
        if (pass != passes.rbegin() && wanted.erase(pass->save->text) == 0)
            fail("line {}: nothing uses what this pass saves", pass->line);
        for (const hook::Name& name : pass->binds)
            wanted.insert(name.text);
    }
}

std::string condition_of(const hook::UserShader& shader, hook::Expression when) {
    std::vector<hook::Term> terms;
    for (hook::Term& term : when.terms) {
        if (term.kind != hook::Term::Kind::parameter) {
            terms.push_back(std::move(term));
            continue;
        }
        const std::optional<double> value = shader.value(term.name);
        if (!value || *value < 0)
            fail("expected {} to be a parameter that is not negative", quote(term.name));
        terms.push_back({.number = static_cast<float>(*value)});
    }
    return condition_text({terms});
}

/// A pass without a WHEN is skipped with the others if it binds what only they save.
std::string common_condition(const hook::UserShader& shader, const std::string& stage) {
    std::string common;
    std::set<std::string_view> always_there{stage, "HOOKED"};
    for (const hook::Pass& pass : shader.passes) {
        in_context(fmt::format("line {}", pass.line), [&] {
            if (pass.when) {
                const std::string own = condition_of(shader, *pass.when);
                if (!common.empty() && own != common)
                    fail("this pass runs under another WHEN than those before it");
                common = own;
            } else if (std::ranges::all_of(pass.binds, [&](const hook::Name& name) {
                           return always_there.contains(name.text);
                       })) {
                if (&pass == &shader.passes.back() && !common.empty())
                    fail("this pass runs even where the WHEN of those before it does not hold");
                always_there.insert(pass.result_name(stage));
            }
        });
    }
    return common;
}

bool only_doubles_chroma(const hook::Pass& pass) {
    const auto is_chroma = [](const std::vector<hook::Name>& names) {
        return names.size() == 1 && names[0].text == "CHROMA";
    };
    if (!is_chroma(pass.hooks) || !is_chroma(pass.binds) || pass.save || pass.compute ||
        !pass.aligned || !pass.width || !pass.height)
        return false;
    std::string code;
    hook::for_each_token(
        pass.body, [&](std::string_view token) { code += token; },
        [&](hook::Tokens) { code += '#'; });
    return condition_text(*pass.width) == "CHROMA.w 2 *" &&
           condition_text(*pass.height) == "CHROMA.h 2 *" &&
           (code == "vec4hook(){returnCHROMA_texOff(0.0);}" ||
            code == "vec4hook(){returnCHROMA_texOff(0);}");
}

} // namespace

std::optional<std::string> take_chroma_doubling(hook::UserShader& shader) {
    std::vector<hook::Pass>& passes = shader.passes;
    if (passes.size() < 2 ||
        std::ranges::count(passes[1].hooks, "NATIVE", &hook::Name::text) == 0 ||
        !only_doubles_chroma(passes[0]))
        return std::nullopt;
    std::string when = passes[0].when ? condition_of(shader, *passes[0].when) : "";
    passes.erase(passes.begin());
    return when;
}

HookPoint hook_point_of(const hook::UserShader& shader) {
    if (shader.passes.empty())
        fail("it has no passes");
    if (shader.passes.front().hooks.empty())
        fail("line {}: this pass has no HOOK", shader.passes.front().line);
    const hook::Name& stage = shader.passes.front().hooks.front();
    in_context(fmt::format("line {}", stage.line), [&] { channels_at(stage.text); });
    for (const hook::Pass& pass : shader.passes)
        in_context(fmt::format("line {}", pass.line),
                   [&] { check_pass(pass, stage.text, &pass == &shader.passes.back()); });
    check_all_used(shader.passes);
    const hook::Pass& last = shader.passes.back();
    return {stage.text, common_condition(shader, stage.text), last.offset_x, last.offset_y};
}

} // namespace upshade::published
