#include "install/chain.h"

#include "core/error.h"
#include "core/text.h"
#include "install/conditions.h"
#include "install/ladder.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace upshade {
namespace {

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

template <typename Items>
void append(Items& items, const Items& more) {
    items.insert(items.end(), more.begin(), more.end());
}

template <typename Item>
void add_once(std::vector<Item>& items, const Item& item) {
    if (std::ranges::count(items, item) == 0)
        items.push_back(item);
}

ShaderList entries_of(const Choice& choice) {
    ShaderList entries;
    for (const std::string& file : choice.files)
        entries.push_back(reference_to(file));
    return entries;
}

/// Where one effect on one shader shows.
struct Sightings {
    std::string effect;
    /// For a shader that gets more pixels: by how many times.
    std::set<long> factors;
    std::vector<std::string> origins;
    /// The sizes of video, by the screen's height.
    std::map<int, std::set<int>> videos;

    std::string describe() const {
        std::vector<std::string> places;
        places.reserve(videos.size());
        for (const auto& [screen, heights] : videos)
            places.push_back(
                fmt::format("{}p video on a {}p screen", fmt::join(heights, "p, "), screen));
        const std::string amount =
            factors.empty() ? ""
                            : fmt::format(" {}{} times the pixels",
                                          factors.size() > 1 ? "up to " : "", *factors.rbegin());
        // What holds from the start holds for most profiles and keys too.
        return fmt::format(
            "{}{} for {}{}", effect, amount, fmt::join(places, " and "),
            origins.front().empty() ? "" : fmt::format(", with {}", fmt::join(origins, " or ")));
    }
};

Sightings& sightings_of(const std::string& effect, std::vector<Sightings>& all) {
    const auto found = std::ranges::find(all, effect, &Sightings::effect);
    return found == all.end() ? all.emplace_back(Sightings{effect}) : *found;
}

} // namespace

std::string name_of_entry(const std::string& entry) {
    return single_line(entry.substr(entry.find_last_of("/\\") + 1));
}

std::set<std::string> all_entries(const Configuration& configuration) {
    std::set<std::string> entries(configuration.shaders().begin(), configuration.shaders().end());
    for (const OtherList& list : configuration.other_lists())
        entries.insert(list.entries.begin(), list.entries.end());
    return entries;
}

Chain::Chain(const Configuration& configuration, const Installation& installation)
    : configuration_(configuration), installation_(installation) {
    for (const std::string& entry : all_entries(configuration))
        try {
            shaders_[entry] = outline_of(text_of(configuration.resolve(entry)).value_or(""));
        } catch (const Error&) {
            // mpv leaves it out too.
            shaders_[entry] = {};
        }
    for (const InstalledShader& ours : installation.shaders)
        shaders_[reference_to(ours.file)] = outline_of(ours.text);
}

const hook::UserShader& Chain::shader(const std::string& entry) const {
    static const hook::UserShader none;
    return shaders_.contains(entry) ? shaders_.at(entry) : none;
}

std::string Chain::enlarged_stage(const std::string& entry) const {
    // Some scalers run only within a band of zooms.
    for (const int window : {1100, 1500, 2000, 3000, 4500})
        for (const Step& step : steps({entry}, {{1000, 1000}, {window, window}}))
            if (step.output.width > step.input.width && step.stage != "CHROMA")
                return std::string(step.stage);
    return "";
}

bool Chain::is_ours(const std::string& entry) const {
    return std::ranges::any_of(installation_.shaders, [&](const InstalledShader& ours) {
        return reference_to(ours.file) == entry;
    });
}

ShaderList Chain::arranged(ShaderList list, const Choice& choice) const {
    std::erase_if(list, [&](const std::string& entry) { return is_ours(entry); });
    const ShaderList ours = entries_of(choice);
    const std::string stage = ours.empty() ? "" : stage_of(shader(ours.front()));
    const auto place = std::ranges::find(
        list, stage, [&](const std::string& entry) { return enlarged_stage(entry); });
    list.insert(place, ours.begin(), ours.end());
    for (std::string& entry : list)
        if (installation_.stand_ins.contains(entry))
            entry = reference_to(installation_.stand_ins.at(entry));
    return list;
}

ShaderList Chain::starting_entries() const {
    ShaderList list = arranged(configuration_.shaders(), installation_.choices.front());
    std::erase_if(list, [&](const std::string& entry) { return !is_ours(entry); });
    return list;
}

bool Chain::starts_at_front() const {
    const ShaderList ideal = arranged(configuration_.shaders(), installation_.choices.front());
    ShaderList front = ideal;
    ShaderList back = ideal;
    std::ranges::stable_partition(front, [&](const auto& entry) { return is_ours(entry); });
    std::ranges::stable_partition(back, [&](const auto& entry) { return !is_ours(entry); });
    // First that ours run as they should, and then that all do.
    const auto merit = [&](const ShaderList& list) {
        std::pair<int, int> scenes;
        for (const hook::Size screen : common_screens)
            for (const hook::Size video : common_videos) {
                Steps got = steps(list, {video, screen});
                Steps wanted = steps(ideal, {video, screen});
                scenes.second += got == wanted ? 1 : 0;
                for (Steps* each : {&got, &wanted})
                    std::erase_if(*each, [&](const Step& step) { return !is_ours(step.entry); });
                scenes.first += got == wanted ? 1 : 0;
            }
        return scenes;
    };
    return merit(front) > merit(back);
}

Chain::Steps Chain::steps(const ShaderList& list, const hook::Scene& scene) const {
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
    Steps found;
    for (const hook::Run& run : hook::walk(all, scene).runs)
        if (all.passes[run.pass].result_name(run.stage->name) == run.stage->name)
            found.push_back({*owners[run.pass], run.stage->name, run.hooked, run.output});
    return found;
}

std::vector<Chain::Effect> Chain::effects(const ShaderList& list, const Choice& choice,
                                          const hook::Scene& scene) const {
    const Steps before = steps(list, scene);
    const Steps after = steps(arranged(list, choice), scene);
    const auto pixels = [](const Steps& among, const std::string& entry) {
        double sum = 0;
        for (const Step& step : among)
            sum += step.entry == entry ? 1.0 * step.output.width * step.output.height : 0;
        return sum;
    };
    std::vector<Effect> found;
    for (const std::string& entry : list) {
        const auto stand_in = installation_.stand_ins.find(entry);
        const double had = pixels(before, entry);
        const double has = pixels(after, stand_in == installation_.stand_ins.end()
                                             ? entry
                                             : reference_to(stand_in->second));
        if (had > 0 && has == 0)
            found.push_back({name_of_entry(entry) + " stops running"});
        else if (had > 0 && has > 1.5 * had)
            found.push_back({name_of_entry(entry) + " runs on", std::lround(has / had)});
    }
    const Steps alone = steps(entries_of(choice), scene);
    const auto enlarger = std::ranges::find_if(after, [](const Step& step) {
        return step.output.width > step.input.width && step.stage != "CHROMA";
    });
    if (!alone.empty() && pixels(after, alone.front().entry) == 0 && enlarger != after.end())
        found.push_back({fmt::format("{} enlarges the picture first, so {} does not run",
                                     name_of_entry(enlarger->entry), choice.label)});
    return found;
}

std::vector<std::string> Chain::warnings(const std::vector<hook::Size>& screens) const {
    std::vector<OtherList> lists{{"", configuration_.shaders()}};
    append(lists, configuration_.other_lists());
    std::vector<Sightings> all;
    for (const OtherList& list : lists)
        for (const Choice& choice : installation_.choices)
            for (const hook::Size screen : screens)
                for (const hook::Size video : common_videos)
                    for (const Effect& effect : effects(list.entries, choice, {video, screen})) {
                        Sightings& sightings = sightings_of(effect.text, all);
                        add_once(sightings.origins, list.origin);
                        sightings.videos[screen.height].insert(video.height);
                        if (effect.factor > 0)
                            sightings.factors.insert(effect.factor);
                    }
    std::vector<std::string> found;
    std::ranges::transform(all, std::back_inserter(found), &Sightings::describe);
    for (const OtherList& list : configuration_.other_lists())
        if (list.entries.empty())
            found.push_back(list.origin + " empties the list of shaders, which takes ours out too");
    return found;
}

} // namespace upshade
