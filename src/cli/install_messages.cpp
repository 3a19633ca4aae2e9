#include "cli/install_messages.h"

#include "cli/output.h"
#include "core/text.h"
#include "install/installation.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace upshade::finding {
namespace {

std::string words_for(const Trigger& trigger) {
    return trigger.kind == Trigger::Kind::profile ? fmt::format("the profile [{}]", trigger.name)
           : trigger.kind == Trigger::Kind::key ? "the key " + trigger.name
                                                : fmt::format("the menu's {}", quote(trigger.name));
}

std::string words_for(const Utf16File& file) {
    return fmt::format("{} is UTF-16, which mpv cannot read; save it as UTF-8", file.path.string());
}

std::string words_for(const TooManyErrors& file) {
    return fmt::format(
        "mpv finds too many errors in {}, and stops reading it at the 17th, {}; `mpv "
        "--version` lists them",
        file.path.string(), quote(file.line));
}

std::string words_for(const HarmfulSetting& found) {
    const std::string setting = fmt::format(
        "{}={}{}", found.name, found.value,
        found.trigger.kind == Trigger::Kind::start ? "" : " in " + words_for(found.trigger));
    if (found.harm == HarmfulSetting::Harm::rgb_frames)
        return fmt::format(
            "{} delivers RGB, which a luma model skips; write hwdec={}-copy, or install "
            "small-rgb",
            setting, found.value);
    if (found.harm == HarmfulSetting::Harm::coarse_textures)
        return fmt::format(
            "{} spoils the picture on vo={}, since the shader needs textures of four "
            "floats; remove it",
            setting, found.name == "fbo-format" ? "gpu" : "gpu-next");
    return setting + (found.name == "vo" ? " runs no shaders; use vo=gpu-next or vo=gpu"
                                         : " keeps the shader from running");
}

std::string words_for(const NoComputeShaders& found) {
    return found.cause + " has no compute shaders, which leaves only the fragment mode";
}

std::string words_for(const UnknownGpu& gpu) {
    return fmt::format("the configuration names the GPU {}, which is not here; mpv takes {}",
                       quote(gpu.named), gpu.taken);
}

std::string words_for(const MissingShader& shader) {
    return fmt::format("the configuration lists the shader {}, which does not exist{}",
                       shader.entry,
                       shader.has_semicolons ? "; on this system a colon separates shaders" : "");
}

std::string words_for(const OtherPlayer& player) {
    return fmt::format("for {} too, install again with --config-dir \"{}\"", player.name,
                       player.folder.string());
}

std::string words_for(const ModeObstructed& mode) {
    return fmt::format("for {}, {} {}; without that, mpv shows no change or a blue window",
                       mode.model, to_string(mode.math), to_string(mode.obstacle));
}

std::string words_for(const FasterOnVulkan& mode) {
    return fmt::format("for {}, {} would be {:.2f} times as fast; to use it, put gpu-api=vulkan in "
                       "mpv.conf and install again",
                       mode.model, to_string(mode.math), mode.gain);
}

std::string words_for(const DropsFrames& slow) {
    return fmt::format(
        "{} {} drop frames at 1080p and 24 a second: it takes {:.0f} ms of a frame's "
        "{:.0f}, and {:.0f} MB of video memory; `upshade install --fps 24` chooses "
        "models that keep up",
        slow.model, slow.cost.within(slow.budget + slow.budget) ? "may" : "will", slow.cost.ms,
        2 * slow.budget.ms, slow.cost.bytes / 1e6);
}

std::string words_for(const ParametersUnsupported& shader) {
    return shader.name + " has parameters, so its faster copy takes over only with vo=gpu-next in "
                         "mpv 0.37 or later";
}

std::string words_for(const CompilableShaders& shaders) {
    const bool one = shaders.names.size() == 1;
    return fmt::format("upshade can compile {}. To keep your own picture and get it faster, run "
                       "`upshade install --mine{}`",
                       one ? "your " + *shaders.names.begin()
                           : fmt::format("{} of your shaders", shaders.names.size()),
                       shaders.folder.empty()
                           ? ""
                           : fmt::format(R"( --config-dir "{}")", shaders.folder.string()));
}

std::string words_for(const ReplacesModels& replaced) {
    return fmt::format(
        "this replaces {}; to keep several models, name them all in one install with --key",
        fmt::join(replaced.models, " and "));
}

std::string words_for(const KeyDropped& found) {
    return fmt::format("the toggle is gone; --key {} keeps it", found.key);
}

std::string words_for(const KeyHidesBinding& found) {
    return fmt::format("this hides your own binding of {} until you uninstall", found.key);
}

std::string words_for(const StatusKeyTaken& found) {
    return found.key + " is taken; bind another key to `script-message upshade-status`";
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
    return words_for(found.trigger) + " empties the list of shaders, which takes ours out too";
}

std::string words_for(const Kept& kept) {
    using enum Kept::What;
    const std::string path = kept.path.string();
    switch (kept.what) {
    case line:
        return fmt::format("Kept your line {} in {}", quote(kept.text), path);
    case unknown_file:
        return fmt::format("Kept {}, which install is not known to have written", path);
    case edited_file:
        return fmt::format("Kept {}, which you have edited", path);
    case named_file:
        return fmt::format("Kept {}, which a line of yours names", path);
    case moved_file:
        return fmt::format("Kept your version of {} as {}", kept.text, path);
    case copy_of_file:
        return fmt::format(
            "The upshade that installed {} noted no checksum; if you had edited it, take "
            "the copy in {}",
            kept.text, path);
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
        return fmt::format("it was tried on {}, but mpv would now take {}; install again",
                           changed.then,
                           changed.now.empty() ? "no GPU that upshade finds" : changed.now);
    if (changed.part == EquipmentChanged::Part::driver)
        return fmt::format(
            "the driver was {} and is now {}; uninstall and install again to choose the "
            "mode afresh",
            changed.then, changed.now);
    return fmt::format("mpv was {} and is now {}; installing again may find a faster mode",
                       changed.then, changed.now);
}

std::string words_for(const ModeUnusable& mode) {
    return fmt::format("the mode is {}: {}; install again", to_string(mode.math),
                       to_string(mode.obstacle));
}

std::string words_for(const StandInOutdated& original) {
    return fmt::format("{} has a stand-in, but {}; uninstall, or install again", original.name,
                       original.still_listed ? "has changed" : "is no longer listed");
}

std::string words_for(const NotLoaded& file) {
    if (file.name == script_file)
        return fmt::format(
            "mpv does not load {}, so no stand-in runs, and profiles and keys can drop "
            "the shader; install again",
            file.name);
    return fmt::format(
        "mpv does not load {}: its line is gone or is not read, or a later line or an "
        "included file sets glsl-shaders anew; install again",
        file.name);
}

std::string words_for(OutOfOrder /*found*/) {
    return "a shader that has to follow ours now comes before ours; install again";
}

std::string words_for(EarlierRelease /*found*/) {
    return "an earlier upshade installed it; install again, so that it follows your changes to the "
           "list of shaders";
}

std::string words_for(const KeyUnbound& found) {
    return fmt::format("the key {} is no longer bound to it in {}; install again", found.key,
                       found.path.string());
}

std::string words_for(RecordLost /*found*/) {
    return fmt::format(
        "mpv.conf has upshade's block, but it has been edited or {} is lost; install again",
        record_file);
}

} // namespace
} // namespace upshade::finding

namespace upshade {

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
    constexpr std::array names{"", "needs compute shaders", "this GPU cannot run it",
                               "needs mpv 0.41 or later", "needs gpu-api=vulkan"};
    return names.at(static_cast<std::size_t>(obstacle));
}

} // namespace upshade
