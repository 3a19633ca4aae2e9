#pragma once

#include "targets/definitions.h"

#include <optional>
#include <string>

namespace upshade {

/// An mpv user shader that runs when the window is over `when` times the video's size, or always.
/// A network's own hook point gives the stage, and with `own_condition` takes the place of `when`.
std::string print_mpv(const Plan& plan, const Origin& origin, std::optional<double> when,
                      bool own_condition = false);

} // namespace upshade
