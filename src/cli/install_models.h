#pragma once

// From an operand of install to a shader that has been tried on the GPU.

#include "cli/commands.h"
#include "install/installation.h"
#include "install/selection.h"

namespace upshade {

struct Offer {
    std::string operand;
    /// The operand's text, if it is a shader.
    std::string original;
    /// Nothing for a shader that upshade made, which is taken as it is.
    std::optional<Network> network;
    /// The entries of the user's lists that are this very shader.
    std::vector<std::string> stands_in_for;

    InstalledShader shader;
    /// Of the chosen mode, if it was tried.
    std::optional<TrialResult> trial;
    std::vector<std::string> advice;
};

/// The path of the user's shader that the operand names as mpv.conf does, or by its file's name
/// alone. Any other operand comes back as it is.
std::string path_among_listed(const std::string& operand, const Configuration& configuration);

Offer read_offer(const std::string& operand, const Arguments& arguments);

/// Fills in `stands_in_for`.
void find_among_listed(Offer& offer, const Configuration& configuration);

/// Tries the modes and then the plans, prints what it finds, and compiles the best.
void prepare(Offer& offer, Situation situation, Arguments arguments);

/// The names of the user's shaders that are networks which we can read.
std::set<std::string> compilable_among_listed(const Configuration& configuration);

} // namespace upshade
