#pragma once

// The check of our own shaders. A failure is an Error, although it is our bug: it may depend on the
// model, and the user has to hear which.

#include "machine/machine.h"

#include <map>
#include <string>

namespace upshade {

/// Throws unless this build can check such a shader.
void require_validator(Math math);

/// For the hosts that the mode promises.
void validate_mpv(const std::string& text, const Machine& machine);

void validate_magpie(const std::map<std::string, std::string>& files, const Machine& machine);

/// False where Dawn is not installed.
bool validate_webgpu(const std::map<std::string, std::string>& files, const Machine& machine);

} // namespace upshade
