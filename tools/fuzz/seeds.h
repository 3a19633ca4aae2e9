#pragma once

#include <string>
#include <vector>

namespace upshade::test {

std::vector<std::string> pickle_seeds();
std::vector<std::string> torch_seeds();
std::vector<std::string> safetensors_seeds();
std::vector<std::string> json_seeds();
std::vector<std::string> onnx_seeds();
std::vector<std::string> published_shader_seeds();
std::vector<std::string> user_shader_seeds();
std::vector<std::string> mpv_conf_seeds();
std::vector<std::string> exif_seeds();
std::vector<std::string> plan_seeds();

} // namespace upshade::test
