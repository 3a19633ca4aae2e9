#pragma once

#include "targets/definitions.h"

#include <optional>
#include <string>

namespace upshade {

/// In the header of a shader that must not be run on pieces of a picture.
constexpr std::string_view whole_picture_note = "Every pixel may depend on the whole picture.";

/// An mpv user shader that runs when the window is over `when` times the video's size, or always.
/// A network's own hook point gives the stage, and with `own_condition` takes the place of `when`.
std::string print_mpv(const Plan& plan, const Origin& origin, std::optional<double> when,
                      bool own_condition = false);

} // namespace upshade
