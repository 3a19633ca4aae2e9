#include "support/installing.h"

#include "system/files.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <sstream>

namespace upshade::test {
namespace {

namespace fs = std::filesystem;

std::string doubler(std::string_view stage, std::string_view zoom) {
    return fmt::format(
        "//!HOOK {0}\n//!BIND HOOKED\n//!WIDTH 2 HOOKED.w *\n//!HEIGHT 2 HOOKED.h *\n"
        "//!WHEN OUTPUT.w HOOKED.w / {1} >\n"
        "vec4 hook() {{ return 0.5 * HOOKED_tex(HOOKED_pos); }}\n",
        stage, zoom);
}

} // namespace

Files files_in(const fs::path& folder) {
    Files files;
    for (const auto& entry : fs::recursive_directory_iterator(folder))
        files[entry.path().lexically_relative(folder).generic_string()] =
            entry.is_directory() ? "" : read_file(entry.path());
    return files;
}

Outcome run_without_gpu(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"env", "VK_ICD_FILENAMES=/none", "VK_DRIVER_FILES=/none",
                                         program().string()});
    return run(arguments);
}

std::string gain_model(double gain, int width) {
    using nlohmann::json;
    const auto conv = [](const std::vector<int>& shape, const std::vector<double>& data) {
        return json{
            {"op", "conv"}, {"padding", "edge"}, {"weight", {{"shape", shape}, {"data", data}}}};
    };
    std::vector<double> blends;
    for (int channel = 0; channel < width; ++channel)
        blends.insert(blends.end(), {0.125, 0.875, 0});
    const json layers{conv({width, 1, 1, 3}, blends),
                      {{"op", "relu"}},
                      conv({4, width, 1, 1}, std::vector<double>(4 * width, gain / width))};
    return json{{"format", "upshade-model"},
                {"version", 1},
                {"colour", "luma"},
                {"scale", 2},
                {"layers", layers}}
        .dump();
}

std::string their_doubler() {
    return doubler("LUMA", "1.4");
}

std::string their_colour_doubler() {
    return doubler("MAIN", "1.2");
}

std::string their_inverter(const std::string& stage) {
    return "//!HOOK " + stage +
           "\n//!BIND HOOKED\nvec4 hook() { return 1.0 - HOOKED_texOff(0); }\n";
}

std::string their_network() {
    return R"(//!HOOK LUMA
//!BIND LUMA
//!SAVE features
//!COMPONENTS 4
//!COMPUTE 8 8
//!WHEN OUTPUT.w LUMA.w / 1.2 >
void hook() {
    ivec2 at = ivec2(gl_GlobalInvocationID.xy);
    float luma = LUMA_mul * texelFetch(LUMA_raw, clamp(at, ivec2(0), ivec2(LUMA_size) - 1), 0).r;
    imageStore(out_image, at, max(vec4(0.9, 0.8, 0.7, 0.6) * luma - 0.1, vec4(0.0)));
}

//!HOOK LUMA
//!BIND features
//!WIDTH LUMA.w 2 *
//!HEIGHT LUMA.h 2 *
//!COMPONENTS 1
//!COMPUTE 16 16 8 8
//!WHEN OUTPUT.w LUMA.w / 1.2 >
void hook() {
    ivec2 at = ivec2(gl_GlobalInvocationID.xy);
    vec4 sum = 0.75 * texelFetch(features_raw, clamp(at, ivec2(0), ivec2(features_size) - 1), 0);
    imageStore(out_image, at * 2, vec4(sum.x, 0.0, 0.0, 1.0));
    imageStore(out_image, at * 2 + ivec2(1, 0), vec4(sum.y, 0.0, 0.0, 1.0));
    imageStore(out_image, at * 2 + ivec2(0, 1), vec4(sum.z, 0.0, 0.0, 1.0));
    imageStore(out_image, at * 2 + ivec2(1, 1), vec4(sum.w, 0.0, 0.0, 1.0));
}
)";
}

std::string their_network_with_parameter() {
    std::string text = their_network();
    return "//!PARAM level\n//!TYPE float\n//!MINIMUM 0\n//!MAXIMUM 1\n0.75\n\n" +
           text.replace(text.find("0.75"), 4, "level");
}

std::string row_in(const std::string& output, const std::string& name) {
    const std::size_t start = output.find('\n' + name + "  ");
    if (start == output.npos)
        return "no row in: " + output;
    std::istringstream words(
        output.substr(start, output.find('\n', start + 1) - start).substr(name.size() + 1));
    std::string row;
    for (std::string word; words >> word;)
        row += (row.empty() ? "" : " ") + word;
    return row;
}

Image inverted(Image picture) {
    for (float& value : picture.values)
        value = 1 - value;
    return picture;
}

Home::Home(const Files& files) {
    fs::create_directory(folder);
    for (const auto& [name, text] : files)
        write_files({{folder / name, text}});
    original = files_in(folder);
}

Outcome Home::run(const std::string& command, std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(),
                     {program().string(), command, "--config-dir", folder.string()});
    if (!on_gpu)
        arguments.insert(arguments.begin(), {"VK_ICD_FILENAMES=/none", "VK_DRIVER_FILES=/none"});
    arguments.insert(arguments.begin(), {"env", "TMPDIR=" + root.path().string()});
    return test::run(arguments);
}

std::string Home::output_of(const std::string& command, std::vector<std::string> arguments) const {
    const Outcome outcome = run(command, std::move(arguments));
    if (outcome.status != 0)
        throw std::runtime_error(outcome.out + outcome.err);
    return outcome.out;
}

std::string Home::add(const std::string& name, const std::string& text) const {
    write_file(root / name, text);
    return (root / name).string();
}

std::string Home::read(const std::string& name) const {
    return read_file(folder / name);
}

void Home::edit(const std::string& name, const std::string& from, const std::string& to) const {
    std::string text = read(name);
    write_file(folder / name, text.replace(text.find(from), from.size(), to));
}

} // namespace upshade::test
