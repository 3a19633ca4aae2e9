#include "install/stand_in.h"

#include "core/ascii.h"
#include "core/error.h"
#include "core/text.h"
#include "install/chain.h"
#include "install/lines.h"
#include "read/model.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace upshade {
namespace {

using finding::OriginalStays;
using Why = OriginalStays::Why;

/// mpv gives these a new value for each video or frame.
constexpr auto filled_by_mpv = std::to_array<std::string_view>(
    {"PTS", "chroma_offset_x", "chroma_offset_y", "min_luma", "max_luma", "max_cll", "max_fall",
     "scene_max_r", "scene_max_g", "scene_max_b", "scene_avg", "max_pq_y", "avg_pq_y"});

/// Nothing unless the value is plainly one that mpv takes, and can be written as a default.
std::optional<std::string> with_default(const std::string& shader, const hook::Parameter& parameter,
                                        const std::string& value) {
    if (!parameter.choices.empty())
        return value == parameter.choices.front() || value == "0" ? std::optional(shader)
                                                                  : std::nullopt;
    // mpv reads a leading zero as octal.
    const auto whole = parse_number<int>(value);
    if (parameter.type == "float" ? !parse_number<double>(value)
                                  : !whole || std::to_string(*whole) != value)
        return std::nullopt;
    auto lines = split(shader, '\n');
    const auto body = std::find_if(lines.begin() + parameter.name.line, lines.end(), [](auto line) {
        return !trimmed(line).empty() && !trimmed(line).starts_with("//!");
    });
    if (body == lines.end())
        return std::nullopt;
    *body = value;
    std::string changed = fmt::format("{}", fmt::join(lines, "\n"));
    // This finds a value that is out of range.
    std::vector<hook::Problem> problems;
    hook::parse(changed, problems);
    return problems.empty() ? std::optional(std::move(changed)) : std::nullopt;
}

/// Writes the user's values into `source`, and notes them in the stand-in. Gives the name of a
/// parameter for which that cannot be done.
std::optional<std::string> apply_options(std::string& source, StandIn& stand_in,
                                         const KeyValues& options) {
    const std::string name = name_of_entry(stand_in.entry);
    const std::string stem = name.substr(0, name.rfind('.'));
    std::vector<hook::Problem> ignored;
    for (const hook::Parameter& parameter : hook::parse(source, ignored).parameters) {
        const std::string& own = parameter.name.text;
        const std::string qualified = fmt::format("{}/{}", stem, own);
        stand_in.options[own] = stand_in.options[qualified] = std::nullopt;
        std::optional<std::string> chosen;
        for (const auto& [key, value] : options)
            if (key == own || key == qualified)
                chosen = stand_in.options[key] = value;
        const auto changed = chosen ? with_default(source, parameter, *chosen) : source;
        if (!changed || std::ranges::count(filled_by_mpv, own) > 0)
            return own;
        source = *changed;
    }
    return std::nullopt;
}

/// A change that looks for the entry in the list would not find it, and our script cannot follow
/// these two.
std::optional<OriginalStays> change_that_needs(const std::string& entry,
                                               const Configuration& configuration) {
    for (const LaterChange& later : configuration.later_changes())
        for (const ConfigOption& option : later.options) {
            if (option.value.find(entry) == std::string::npos)
                continue;
            const bool takes_out = option.name == "glsl-shaders-remove" ||
                                   option.name == "glsl-shaders-toggle" ||
                                   option.name == "glsl-shaders-del";
            if (later.trigger.kind == Trigger::Kind::profile && takes_out)
                return {{name_of_entry(entry), Why::removed_by_profile, later.trigger.name}};
            if (later.trigger.kind == Trigger::Kind::menu && later.cycles)
                return {{name_of_entry(entry), Why::cycled_by_menu, later.trigger.name}};
        }
    return std::nullopt;
}

/// The textures that it declares, and those that its passes save on the way to the result.
std::set<std::string> own_textures(const hook::UserShader& shader) {
    std::set<std::string> names;
    for (const hook::Texture& texture : shader.textures)
        names.insert(texture.name.text);
    for (const hook::Pass& pass : shader.passes)
        for (const hook::Name& stage : pass.hooks)
            if (pass.result_name(stage.text) != stage.text)
                names.insert(pass.save->text);
    return names;
}

/// A saved texture lasts for the frame, so a later shader can read it. A stand-in saves none of
/// them.
std::optional<std::string> entry_that_borrows(const std::string& shader,
                                              const Configuration& configuration) {
    std::vector<hook::Problem> ignored;
    const std::set<std::string> lent = own_textures(hook::parse(shader, ignored));
    for (const std::string& entry : configuration.all_entries()) {
        const hook::UserShader other =
            hook::parse(shader_in(configuration.resolve(entry)), ignored);
        const std::set<std::string> own = own_textures(other);
        for (const hook::Pass& pass : other.passes)
            for (const std::string& name : images_in(pass))
                if (lent.contains(name) && !own.contains(name))
                    return entry;
    }
    return std::nullopt;
}

} // namespace

std::string shader_in(const std::filesystem::path& path) {
    try {
        std::error_code unreadable;
        std::string text = is_regular_file(path, unreadable) ? read_file(path) : "";
        return is_user_shader(text) ? text : "";
    } catch (const Error&) {
        return "";
    }
}

StandInPlan plan_stand_ins(const std::string& shader, const Configuration& configuration) {
    const KeyValues options = key_values(configuration.options(), "glsl-shader-opts");
    const std::string sum = checksum(shader);
    StandInPlan plan{shader};
    for (const std::string& entry : configuration.all_entries()) {
        if (entry.starts_with(reference_to("")) ||
            checksum(shader_in(configuration.resolve(entry))) != sum)
            continue;
        StandIn stand_in{entry, "", sum, shader};
        std::string source = shader;
        const auto parameter = apply_options(source, stand_in, options);
        if (const auto refusal = change_that_needs(entry, configuration)) {
            plan.refused.push_back(*refusal);
        } else if (const auto other = entry_that_borrows(shader, configuration)) {
            plan.refused.push_back(
                {name_of_entry(entry), Why::shares_texture, name_of_entry(*other)});
        } else if (parameter || (!plan.stand_ins.empty() && source != plan.source)) {
            plan.refused.push_back({name_of_entry(entry), Why::parameter, parameter.value_or("")});
        } else {
            plan.source = std::move(source);
            plan.stand_ins.push_back(std::move(stand_in));
        }
    }
    return plan;
}

std::optional<OriginalStays> compare_times(const tune::Benchmark& original,
                                           const tune::Benchmark& compiled) {
    // Both may compute in int8, each 45 dB from the floats, and the test picture is a hard one.
    constexpr double least_db = 40;
    if (!original.succeeded())
        return {{"", Why::fails_here, original.failure}};
    if (original.psnr_db < least_db)
        return {{"", Why::differs, fmt::format("{:.1f} dB", original.psnr_db.value_or(0))}};
    // Skipping must not be what keeps it from dropping frames that the original plays.
    if (!compiled.is_faster_than(original) || compiled.median_ms > original.median_ms ||
        compiled.typical_ms > original.typical_ms)
        return {{"", Why::slower}};
    return std::nullopt;
}

std::optional<OriginalStays> compare_passes(std::string_view original, std::string_view compiled) {
    if (hook::parse(compiled).passes.size() < hook::parse(original).passes.size())
        return std::nullopt;
    return {{"", Why::untimed}};
}

} // namespace upshade
