#pragma once

// The shaders that the user lists: where ours go among them, and what that does to theirs.

#include "hook/walk.h"
#include "install/configuration.h"
#include "install/ordering.h"

namespace upshade {

/// The images that the pass binds or measures.
std::vector<std::string> images_in(const hook::Pass& pass);

ShaderList entries_of(const Choice& choice);

/// Entries that name no file.
std::vector<finding::Any> missing_shaders(const Configuration& configuration);

/// Whether any shader that the configuration can load replaces chroma.
bool has_chroma_shader(const Configuration& configuration);

/// Of what Chain::effects gave, the shaders that keep ours from running and those that ours stops.
std::vector<finding::Any> effects_in_short(const std::vector<finding::Any>& effects);

/// Stand-ins play no part in it, since they do what their originals do.
class Chain {
public:
    /// Both must outlive it. The configuration is the user's own, without our block.
    Chain(const Configuration& configuration, const Installation& installation);

    /// Empty for an entry that cannot be read.
    const hook::UserShader& shader(const std::string& entry) const;

    const OrderingFacts& facts() const { return facts_; }

    /// mpv.conf can add to a list only at its ends. Whether the first choice needs the front.
    bool starts_at_front() const;

    /// The shaders that stop running or get more pixels, and what keeps ours from running, for
    /// common sizes of video on these screens.
    std::vector<finding::Any> effects(const std::vector<hook::Size>& screens) const;

private:
    /// A pass that replaces the picture.
    struct Replacement {
        std::string entry;
        std::string_view stage;
        hook::Size input;
        hook::Size output;

        bool enlarges() const { return output.width > input.width; }
    };
    using Replacements = std::vector<Replacement>;

    StageUse stage_use(const std::string& entry) const;
    ShaderList starting_list(const Choice& choice) const;
    Replacements replacements(const ShaderList& list, const hook::Scene& scene) const;
    bool can_happen(const LaterChange& change, hook::Size video) const;
    std::vector<finding::EffectOnShader> effects_of(const LaterChange& change, const Choice& choice,
                                                    const hook::Scene& scene) const;

    const Configuration& configuration_;
    const Installation& installation_;
    std::map<std::string, hook::UserShader> shaders_;
    OrderingFacts facts_;
    /// The start, and then each change that alters the list.
    std::vector<LaterChange> changes_{{}};
};

} // namespace upshade
