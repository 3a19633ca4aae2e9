#include "cli/install_messages.h"

#include "cli/output.h"
#include "core/text.h"
#include "install/installation.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace upshade::finding {
namespace {

/// "a", "a and b", or "a, b and 5 more".
std::string some_of(const std::set<std::string>& names, const char* joint = "and") {
    constexpr std::size_t most = 3;
    std::vector<std::string> shown(names.begin(), names.end());
    if (shown.size() > most) {
        shown.resize(most);
        shown.back() = fmt::format("{} more", names.size() - most + 1);
    }
    return joined(shown, joint);
}

std::string words_for(const Trigger& trigger) {
    return trigger.kind == Trigger::Kind::profile ? fmt::format("the profile [{}]", trigger.name)
           : trigger.kind == Trigger::Kind::key ? "the key " + trigger.name
                                                : fmt::format("the menu's {}", quote(trigger.name));
}

std::string words_for(const Utf16File& file) {
    return fmt::format("{} is UTF-16, which mpv cannot read; save it as UTF-8", file.path.string());
}

std::string words_for(const TooManyErrors& file) {
    return fmt::format("mpv finds so many errors in {} that it stops reading at {}; mend the lines "
                       "that `mpv --version` lists",
                       file.path.string(), quote(file.line));
}

std::string words_for(const HarmfulSetting& found) {
    const std::string setting = fmt::format(
        "{}={}{}", found.name, found.value,
        found.trigger.kind == Trigger::Kind::start ? "" : " in " + words_for(found.trigger));
    if (found.harm == HarmfulSetting::Harm::rgb_frames)
        return fmt::format(
            "{} keeps the model from running; write hwdec={}-copy, or install small-rgb", setting,
            found.value);
    if (found.harm == HarmfulSetting::Harm::coarse_textures)
        return fmt::format("{} spoils upshade's picture with vo={}; remove that setting", setting,
                           found.name == "fbo-format" ? "gpu" : "gpu-next");
    return setting + (found.name == "vo" ? " runs no shaders; use vo=gpu-next or vo=gpu"
                                         : " switches all shaders off; remove that setting");
}

std::string words_for(const NoComputeShaders& found) {
    return fmt::format("with {}, mpv can run only upshade's slowest kind of shader", found.cause);
}

std::string words_for(const UnknownGpu& gpu) {
    return fmt::format(
        "your settings name the GPU {}, which is not here, so upshade took {}; correct the name",
        quote(gpu.named), gpu.taken);
}

std::string words_for(const MissingShaders& shaders) {
    return fmt::format("your settings list {}, which mpv will not find; {}",
                       some_of({shaders.entries.begin(), shaders.entries.end()}),
                       shaders.has_semicolons ? "on this system, put a colon between shaders"
                                              : "correct or remove those lines");
}

std::string words_for(const OtherPlayer& player) {
    return fmt::format("for {} too, install again with --config-dir \"{}\"", player.name,
                       player.folder.string());
}

std::string words_for(const ModeObstructed& mode) {
    return fmt::format("{} may not run, because --math {} {}; if the picture is unchanged or blue, "
                       "install again without --math",
                       mode.model, to_string(mode.math), to_string(mode.obstacle));
}

std::string words_for(const FasterOnVulkan& gain) {
    const std::string least = fmt::format("{:.1f}", gain.least);
    const std::string most = fmt::format("{:.1f}", gain.most);
    return fmt::format("it would be {} times as fast with --vulkan, which changes how mpv draws",
                       least == most ? most : least + " to " + most);
}

std::string words_for(const VulkanFails& vulkan) {
    return fmt::format(
        "mpv was not switched to Vulkan, because {}; a newer mpv or GPU driver may help",
        vulkan.reason);
}

std::string words_for(const VulkanNeedless& vulkan) {
    return vulkan.in_use ? "mpv uses Vulkan already"
                         : "mpv was not switched to Vulkan, because that would be no faster";
}

std::string words_for(const LostOnVulkan& lost) {
    return fmt::format(
        "with Vulkan, mpv cannot use your {}; if you need {}, install again without --vulkan",
        joined({lost.settings.begin(), lost.settings.end()}),
        lost.settings.size() == 1 ? "it" : "them");
}

std::string words_for(const LeavesVulkan& found) {
    return words_for(found.trigger) +
           " turns Vulkan off, and the shader cannot run then; remove its gpu-api or gpu-context";
}

std::string words_for(VulkanDropped /*found*/) {
    return "upshade no longer switches mpv to Vulkan; add --vulkan to keep that";
}

std::string words_for(const DropsFrames& slow) {
    return fmt::format(
        "{} {} make 1080p video stutter, as it needs {}; `upshade install --fps 24` chooses "
        "models that keep up",
        slow.model, slow.cost.within(slow.budget + slow.budget) ? "may" : "will",
        slow.cost.ms > slow.budget.ms
            ? fmt::format("{:.0f} ms of a frame's {:.0f}", slow.cost.ms, 2 * slow.budget.ms)
            : fmt::format("{:.0f} MB of video memory", slow.cost.bytes / 1e6));
}

std::string words_for(const ParametersUnsupported& shader) {
    return fmt::format(
        "the faster copy of {} will not run yet; it needs vo=gpu-next and mpv 0.37 or later",
        shader.name);
}

std::string words_for(const ReplacesModels& replaced) {
    return fmt::format(
        "this replaces {} from your last install; to keep several, name them all and add --key",
        some_of(replaced.models));
}

std::string words_for(const KeyDropped& found) {
    return fmt::format("{0} no longer switches upshade off and on; add --key {0} to keep it",
                       found.key);
}

std::string words_for(const KeyHidesBinding& found) {
    return fmt::format("{} no longer does what you had set it to, until you uninstall", found.key);
}

std::string words_for(const NoFreeKey& found) {
    return fmt::format("you use all the keys that upshade could take for '{0}'; bind one to "
                       "`script-message upshade-{0}`",
                       found.name);
}

std::string words_for(const EffectsInShort& effects) {
    if (effects.kind == EffectOnShader::Kind::stops)
        return fmt::format("upshade's model can take the place of your {}; to switch between them, "
                           "install with a key such as --key ctrl+u",
                           some_of(effects.names));
    return fmt::format(
        "upshade's model cannot run where your {} has enlarged the picture; take that out of "
        "your shaders, or install `small`, which goes first",
        some_of(effects.names, "or"));
}

std::string words_for(const EffectOnShader& effect) {
    std::string text = effect.name + " stops running";
    if (effect.kind == EffectOnShader::Kind::displaces_ours)
        text = fmt::format("{} enlarges the picture first, so {} does not run", effect.name,
                           effect.displaced);
    else if (effect.kind == EffectOnShader::Kind::gets_more_pixels)
        text = fmt::format("{} runs on {}{} times the pixels", effect.name,
                           effect.factors.size() > 1 ? "up to " : "", *effect.factors.rbegin());
    const char* joint = " for ";
    for (const auto& [screen, heights] : effect.videos)
        text += fmt::format("{}{}p video on a {}p screen", std::exchange(joint, " and "),
                            fmt::join(heights, "p, "), screen);
    // What holds from the start holds for most profiles and keys too.
    if (effect.triggers.front().kind == Trigger::Kind::start)
        return text;
    joint = ", with ";
    for (const Trigger& trigger : effect.triggers)
        text += std::exchange(joint, " or ") + words_for(trigger);
    return text;
}

std::string words_for(const ListEmptied& found) {
    return words_for(found.trigger) + " switches all shaders off, and upshade's too";
}

std::string words_for(const Kept& kept) {
    using enum Kept::What;
    const std::string path = kept.path.string();
    switch (kept.what) {
    case line:
        return fmt::format("kept your line {} in {}", quote(kept.text), path);
    case unknown_file:
        return fmt::format("kept {}, which upshade may not have written", path);
    case edited_file:
        return fmt::format("kept {}, which you have edited", path);
    case named_file:
        return fmt::format("kept {}, which a line of yours names", path);
    case moved_file:
        return fmt::format("kept your version of {} as {}", kept.text, path);
    case copy_of_file:
        return fmt::format("in case you had edited {}, there is a copy in {}", kept.text, path);
    }
    return "";
}

std::string words_for(const FileMissing& file) {
    return file.name + " is missing; install again";
}

std::string words_for(const FileEdited& file) {
    return file.name + " has been edited since it was installed";
}

std::string words_for(const EquipmentChanged& changed) {
    if (changed.part == EquipmentChanged::Part::gpu)
        return fmt::format("it was installed for {}, but mpv would now use {}; install again",
                           changed.then, changed.now.empty() ? "another GPU" : changed.now);
    if (changed.part == EquipmentChanged::Part::driver)
        return fmt::format("the GPU's driver was {} and is now {}; uninstall and install again, "
                           "which may find a faster shader",
                           changed.then, changed.now);
    return fmt::format("mpv was {} and is now {}; installing again may find a faster shader",
                       changed.then, changed.now);
}

std::string words_for(const ModeUnusable& mode) {
    return fmt::format("mpv can no longer run the shader, which {}; install again",
                       to_string(mode.obstacle));
}

std::string words_for(const StandInOutdated& original) {
    return fmt::format("{} {}, so its faster copy does not run; install again", original.name,
                       original.still_listed ? "has changed" : "is no longer in your settings");
}

std::string words_for(const NotLoaded& file) {
    if (file.name == script_file)
        return fmt::format(
            "mpv does not load {}, which upshade's keys and faster copies need; install again",
            file.name);
    return fmt::format(
        "mpv does not load {}, because its line in mpv.conf is gone or is overruled; install again",
        file.name);
}

std::string words_for(OutOfOrder /*found*/) {
    return "one of your shaders now comes before upshade's, and should follow it; install again";
}

std::string words_for(EarlierRelease /*found*/) {
    return "an older upshade installed it; install again, so that it works with all your keys and "
           "profiles";
}

std::string words_for(const KeyUnbound& found) {
    return fmt::format(
        "the key {} no longer switches upshade, because {} has changed; install again", found.key,
        found.path.string());
}

std::string words_for(RecordLost /*found*/) {
    return fmt::format("upshade's lines in mpv.conf have been edited, or {} is lost; install again",
                       record_file);
}

} // namespace
} // namespace upshade::finding

namespace upshade {

std::string joined(const std::vector<std::string>& words, std::string_view joint) {
    if (words.size() < 2)
        return words.empty() ? "" : words.front();
    return fmt::format("{} {} {}", fmt::join(words.begin(), words.end() - 1, ", "), joint,
                       words.back());
}

std::string message_for(const finding::Any& found) {
    return single_line(
        std::visit([](const auto& each) { return finding::words_for(each); }, found));
}

std::vector<std::string> messages_for(const std::vector<finding::Any>& findings) {
    std::vector<std::string> messages;
    std::ranges::transform(findings, std::back_inserter(messages), message_for);
    return messages;
}

void print_findings(std::string_view kind, const std::vector<finding::Any>& findings) {
    for (const finding::Any& found : findings)
        print(fmt::format("{}: {}.\n", kind, message_for(found)));
}

std::string reason_for(const finding::OriginalStays& original) {
    using enum finding::OriginalStays::Why;
    switch (original.why) {
    case unreadable:
        return "the file is missing, or is not a shader";
    case no_network:
        return "not a neural network that upshade knows";
    case not_compiled:
        return "upshade could not make a working copy";
    case differs:
        return "a copy would change the picture";
    case compiled_already:
        return "upshade made it";
    case slower:
        return "no faster";
    case untimed:
        return "there is no GPU to show that a copy is faster";
    case fails_here:
        return "it did not run in upshade's test";
    case parameter:
        return fmt::format("a copy could not follow its setting{}",
                           original.detail.empty() ? "s" : " " + original.detail);
    case removed_by_profile:
        return fmt::format("the profile [{}] could not switch a copy off", original.detail);
    case cycled_by_menu:
        return fmt::format("the menu's {} could not step past a copy", quote(original.detail));
    case shares_texture:
        return original.detail + " uses its intermediate results";
    }
    return "";
}

std::string_view to_string(Obstacle obstacle) {
    constexpr std::array names{"", "needs compute shaders", "needs a newer GPU",
                               "needs mpv 0.41 or later", "needs gpu-api=vulkan"};
    return names.at(static_cast<std::size_t>(obstacle));
}

} // namespace upshade
