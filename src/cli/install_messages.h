#pragma once

// The words for what install, status and uninstall have found.

#include "install/finding.h"

namespace upshade {

/// "a, b and c".
std::string joined(const std::vector<std::string>& words, std::string_view joint = "and");

/// One line, without a full stop.
std::string message_for(const finding::Any& found);
std::vector<std::string> messages_for(const std::vector<finding::Any>& findings);

/// "KIND: MESSAGE." for each.
void print_findings(std::string_view kind, const std::vector<finding::Any>& findings);

/// The words after "stays: ".
std::string reason_for(const finding::OriginalStays& original);

std::string_view to_string(Obstacle obstacle);

} // namespace upshade
