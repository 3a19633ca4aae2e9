#pragma once

// What install tells every user: what runs now, what it costs, how to see it and how to undo it.

#include "install/install.h"

namespace upshade {

void print_summary(const InstallOutcome& outcome, const InstallRequest& request, bool verbose);

/// The keys in the player, a line for each.
void print_keys(const Installation& installation);

} // namespace upshade
