#pragma once

// The text of an option as its value. Anything else is bad usage.

#include "compile/options.h"
#include "graph/colour.h"
#include "graph/operations.h"
#include "picture/halving.h"

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace upshade {

std::string name_value(const std::string& text);
double number_value(const std::string& text);
double strength_value(const std::string& text);
double fps_value(const std::string& text);
Padding padding_value(const std::string& text);
Colour colour_value(const std::string& text);
int range_value(const std::string& text);
Halving halving_value(const std::string& text);
bool skip_value(const std::string& text);
Target target_value(const std::string& text);
std::vector<Math> math_values(const std::string& text, bool many);
const GpuProfile& profile_value(const std::string& text);
MatrixShape shape_value(const std::string& text);
int subgroup_value(const std::string& text);
int shared_memory_value(const std::string& text);
std::pair<int, int> size_value(const std::string& text);
std::optional<double> when_value(const std::string& text);
/// Every combination of the values in texts such as "tile=32x16,64x8".
std::vector<Tuning> tuning_values(const std::vector<std::string>& texts, bool many);

} // namespace upshade
