#pragma once

// The template sections and holes that a pass needs on either target.

#include "emit/templates.h"
#include "plan/plan.h"

#include <string>
#include <vector>

namespace upshade {

/// `reads_rgb`: the host hands over RGB even to a luma network.
Holes pass_holes(const Plan& plan, int index, bool reads_rgb);

/// In order of use. The first is the number type's.
std::vector<std::string> pass_sections(const Plan& plan, const Pass& pass);

/// How missing metadata is shown.
std::string or_unknown(const std::string& text);

/// Comment lines that name the model, its terms and how it was compiled.
std::string header_comment(const Plan& plan, const Metadata& metadata,
                           std::string_view more_options);

} // namespace upshade
