#pragma once

namespace upshade {

/// Parses the arguments and runs their command. Returns the exit status or throws an Error.
int run_command_line(int count, char** values);

} // namespace upshade
