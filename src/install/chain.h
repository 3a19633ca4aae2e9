#pragma once

// The shaders that the user lists: where ours go among them, and what that does to theirs.

#include "hook/walk.h"
#include "install/configuration.h"
#include "install/installation.h"

namespace upshade {

/// The file's name, for a message.
std::string name_of_entry(const std::string& entry);

/// Each entry of any of the configuration's lists.
std::set<std::string> all_entries(const Configuration& configuration);

class Chain {
public:
    /// Both must outlive it. The configuration is the user's own, without our block.
    Chain(const Configuration& configuration, const Installation& installation);

    /// Empty for an entry that cannot be read.
    const hook::UserShader& shader(const std::string& entry) const;

    /// The stage whose picture the entry enlarges, or nothing.
    std::string enlarged_stage(const std::string& entry) const;

    /// The list with the stand-ins in place, and the choice ahead of the first shader that would
    /// enlarge the picture before it. upshade.lua does the same while mpv runs.
    ShaderList arranged(ShaderList list, const Choice& choice) const;

    /// Our entries in the list that mpv starts with.
    ShaderList starting_entries() const;

    /// mpv.conf can add to a list only at its ends. Whether the front is the better one.
    bool starts_at_front() const;

    /// The shaders that stop running or get more pixels, and what keeps ours from running, for
    /// common sizes of video on these screens.
    std::vector<std::string> warnings(const std::vector<hook::Size>& screens) const;

private:
    /// A pass that replaces the picture.
    struct Step {
        std::string entry;
        std::string_view stage;
        hook::Size input;
        hook::Size output;

        bool operator==(const Step&) const = default;
    };
    using Steps = std::vector<Step>;

    /// The start of a sentence, and how many times its pixels a shader gets, if that has grown.
    struct Effect {
        std::string text;
        long factor = 0;
    };

    Steps steps(const ShaderList& list, const hook::Scene& scene) const;
    std::vector<Effect> effects(const ShaderList& list, const Choice& choice,
                                const hook::Scene& scene) const;
    bool is_ours(const std::string& entry) const;

    const Configuration& configuration_;
    const Installation& installation_;
    std::map<std::string, hook::UserShader> shaders_;
};

} // namespace upshade
