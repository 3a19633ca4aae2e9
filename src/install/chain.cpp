#include "install/chain.h"

#include "core/error.h"
#include "install/profile_condition.h"
#include "tune/conditions.h"

#include <algorithm>
#include <cmath>

namespace upshade {
namespace {

using finding::EffectOnShader;

/// Its directives alone, so that it is cheap to copy.
hook::UserShader outline_of(std::string_view text) {
    std::vector<hook::Problem> ignored;
    hook::UserShader shader = hook::parse(text, ignored);
    for (hook::Pass& pass : shader.passes)
        pass.body.clear();
    for (hook::Texture& texture : shader.textures)
        texture.bytes.clear();
    return shader;
}

/// Empty if it cannot be read. mpv then leaves it out too.
hook::UserShader outline_of(const std::string& entry, const Configuration& configuration) {
    try {
        return outline_of(text_of(configuration.resolve(entry)).value_or(""));
    } catch (const Error&) {
        return {};
    }
}

template <typename Items>
void append(Items& items, const Items& more) {
    items.insert(items.end(), more.begin(), more.end());
}

/// Adds where the effect shows to what is known of it.
void add_sighting(std::vector<EffectOnShader>& all, const EffectOnShader& effect,
                  const Trigger& trigger, const hook::Scene& scene) {
    auto known = std::ranges::find_if(all, [&](const EffectOnShader& other) {
        return other.kind == effect.kind && other.name == effect.name &&
               other.displaced == effect.displaced;
    });
    if (known == all.end())
        known = all.insert(known, effect);
    known->factors.insert(effect.factors.begin(), effect.factors.end());
    known->videos[scene.window.height].insert(scene.video.height);
    if (std::ranges::count(known->triggers, trigger) == 0)
        known->triggers.push_back(trigger);
}

} // namespace

std::vector<std::string> images_in(const hook::Pass& pass) {
    std::vector<std::string> names;
    std::ranges::transform(pass.binds, std::back_inserter(names), &hook::Name::text);
    for (const auto* expression : {&pass.width, &pass.height, &pass.when})
        if (*expression)
            std::ranges::transform((*expression)->terms, std::back_inserter(names),
                                   &hook::Term::name);
    return names;
}

ShaderList entries_of(const Choice& choice) {
    ShaderList entries;
    std::ranges::transform(choice.files, std::back_inserter(entries), reference_to);
    return entries;
}

std::vector<finding::Any> missing_shaders(const Configuration& configuration) {
    finding::MissingShaders found;
    for (const std::string& entry : configuration.all_entries()) {
        const std::filesystem::path path = configuration.resolve(entry);
        // Where another path leads depends on how mpv is started.
        const bool is_known = entry.starts_with("~~")
                                  ? entry.starts_with("~~/") || entry.starts_with("~~home/")
                                  : path.has_root_directory();
        if (std::error_code unreadable; is_known && !exists(path, unreadable) && !unreadable) {
            found.entries.push_back(entry);
            found.has_semicolons |=
                !configuration.surroundings().windows && entry.find(';') != entry.npos;
        }
    }
    if (found.entries.empty())
        return {};
    return {found};
}

bool has_chroma_shader(const Configuration& configuration) {
    return std::ranges::any_of(configuration.all_entries(), [&](const std::string& entry) {
        return hook::replaced_stages(outline_of(entry, configuration)).contains("CHROMA");
    });
}

std::vector<finding::Any> effects_in_short(const std::vector<finding::Any>& effects) {
    std::vector<finding::Any> found;
    for (const auto kind : {EffectOnShader::Kind::displaces_ours, EffectOnShader::Kind::stops}) {
        finding::EffectsInShort all{kind};
        for (const finding::Any& each : effects)
            if (const auto* effect = std::get_if<EffectOnShader>(&each);
                effect && effect->kind == kind)
                all.names.insert(effect->name);
        if (!all.names.empty())
            found.emplace_back(all);
    }
    return found;
}

Chain::Chain(const Configuration& configuration, const Installation& installation)
    : configuration_(configuration), installation_(installation) {
    for (const std::string& entry : configuration.all_entries()) {
        shaders_[entry] = outline_of(entry, configuration);
        // A relative path may lead mpv to a file that we do not see.
        if (!shaders_[entry].passes.empty() || entry.starts_with('~'))
            facts_.theirs[entry] = stage_use(entry);
    }
    for (const InstalledShader& ours : installation.shaders)
        shaders_[reference_to(ours.file)] = outline_of(ours.text);
    for (const Choice& choice : installation.choices)
        for (const std::string& entry : entries_of(choice))
            facts_.ours[entry] = tune::stage_of(shader(entry));
    // The extra entry stands for ours.
    ShaderList list = configuration.shaders();
    list.push_back(reference_to(""));
    for (const LaterChange& change : configuration.later_changes())
        if (configuration.changed(list, change) != list)
            changes_.push_back(change);
}

const hook::UserShader& Chain::shader(const std::string& entry) const {
    static const hook::UserShader none;
    return shaders_.contains(entry) ? shaders_.at(entry) : none;
}

StageUse Chain::stage_use(const std::string& entry) const {
    StageUse use;
    // Some scalers run only within a band of zooms.
    for (const int window : {1100, 1500, 2000, 3000, 4500})
        for (const Replacement& each : replacements({entry}, {{1000, 1000}, {window, window}}))
            if ((use.enlarges.empty() || use.enlarges == "CHROMA") && each.enlarges())
                use.enlarges = each.stage;
    for (const hook::Pass& pass : shader(entry).passes)
        for (const std::string& image : images_in(pass))
            if (hook::find_stage(image) != nullptr &&
                std::ranges::count(pass.hooks, image, &hook::Name::text) == 0)
                use.reads.insert(image);
    return use;
}

ShaderList Chain::starting_list(const Choice& choice) const {
    return ordered(facts_, ordered(facts_, configuration_.shaders(), {}), entries_of(choice));
}

bool Chain::starts_at_front() const {
    const Choice& first = installation_.choices.front();
    return !first.files.empty() && !facts_.ours.contains(starting_list(first).back());
}

Chain::Replacements Chain::replacements(const ShaderList& list, const hook::Scene& scene) const {
    hook::UserShader all;
    std::vector<const std::string*> owners;
    for (const std::string& entry : list) {
        const hook::UserShader& one = shader(entry);
        append(all.passes, one.passes);
        append(all.textures, one.textures);
        append(all.buffers, one.buffers);
        append(all.parameters, one.parameters);
        owners.resize(all.passes.size(), &entry);
    }
    Replacements found;
    for (const hook::Run& run : hook::walk(all, scene).runs)
        if (all.passes[run.pass].result_name(run.stage->name) == run.stage->name)
            found.push_back({*owners[run.pass], run.stage->name, run.hooked, run.output});
    return found;
}

/// The list that mpv starts with does not last for a size at which a profile is sure to change it.
bool Chain::can_happen(const LaterChange& change, hook::Size video) const {
    if (change.trigger.kind != Trigger::Kind::start)
        return condition_holds(change.condition, video) != false;
    return std::ranges::none_of(changes_, [&](const LaterChange& other) {
        return condition_holds(other.condition, video) == true;
    });
}

std::vector<EffectOnShader> Chain::effects_of(const LaterChange& change, const Choice& choice,
                                              const hook::Scene& scene) const {
    using enum EffectOnShader::Kind;
    const ShaderList theirs = configuration_.changed(configuration_.shaders(), change);
    const ShaderList with_ours = configuration_.changed(starting_list(choice), change);
    const Replacements before = replacements(theirs, scene);
    const Replacements after = replacements(ordered(facts_, with_ours, entries_of(choice)), scene);
    const auto pixels = [](const Replacements& among, const std::string& entry) {
        double sum = 0;
        for (const Replacement& each : among)
            sum += each.entry == entry ? 1.0 * each.output.width * each.output.height : 0;
        return sum;
    };
    std::vector<EffectOnShader> found;
    for (const std::string& entry : theirs) {
        const double had = pixels(before, entry);
        const double has = pixels(after, entry);
        if (had > 0 && has == 0)
            found.push_back({stops, name_of_entry(entry)});
        else if (had > 0 && has > 1.5 * had)
            found.push_back({gets_more_pixels, name_of_entry(entry), "", {std::lround(has / had)}});
    }
    const Replacements alone = replacements(entries_of(choice), scene);
    if (alone.empty() || pixels(after, alone.front().entry) > 0)
        return found;
    const auto enlarger = std::ranges::find_if(after, [&](const Replacement& each) {
        return each.enlarges() && (each.stage == "CHROMA") == (alone.front().stage == "CHROMA");
    });
    if (enlarger != after.end())
        found.push_back({displaces_ours, name_of_entry(enlarger->entry), choice.label});
    return found;
}

std::vector<finding::Any> Chain::effects(const std::vector<hook::Size>& screens) const {
    std::vector<EffectOnShader> all;
    for (const LaterChange& change : changes_)
        for (const hook::Size video : tune::common_videos)
            if (can_happen(change, video))
                for (const Choice& choice : installation_.choices)
                    for (const hook::Size screen : screens)
                        for (const EffectOnShader& effect :
                             effects_of(change, choice, {video, screen}))
                            add_sighting(all, effect, change.trigger, {video, screen});
    std::vector<finding::Any> found(all.begin(), all.end());
    const Choice& first = installation_.choices.front();
    for (const LaterChange& change : changes_)
        if (!first.files.empty() && configuration_.changed(starting_list(first), change).empty())
            found.emplace_back(finding::ListEmptied{change.trigger});
    return found;
}

} // namespace upshade
