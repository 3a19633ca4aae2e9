#include "emit/webgpu.h"

#include "base/version.h"
#include "emit/definitions.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace upshade {
namespace {

using Json = nlohmann::ordered_json;

constexpr int manifest_version = 1;
constexpr int first_read_binding = 5;

/// The optional features that one set of passes uses.
struct Variant {
    bool f16 = false;
    bool dot = false;
};

/// Best first.
std::vector<Variant> variants_of(Math math) {
    if (math == Math::fp32)
        return {{}};
    if (math == Math::fp16)
        return {{.f16 = true}, {}};
    return {{.f16 = true, .dot = true}, {.dot = true}, {}};
}

std::string pass_text(const Plan& plan, const Metadata& metadata, int index, Variant variant) {
    const Pass& pass = plan.passes[index];
    Holes holes = pass_holes(plan, index, true);
    std::string definitions;
    for (std::string name : pass_sections(plan, pass)) {
        if (name == "fp16" && !variant.f16)
            name = "fp32";
        if (name == "int8_products" && !variant.dot)
            name = "int8_products_unpacked";
        definitions += "\n" + holes.fill(Target::webgpu, name);
    }
    int binding = first_read_binding;
    for (const int read : pass.reads)
        definitions += Holes()
                           .set("number", read)
                           .set("binding", binding++)
                           .fill(Target::webgpu, "read_planes");
    return holes.set("header", header_comment(plan, metadata, "--target webgpu"))
        .set("description", fmt::format("Pass {} of {}", index + 1, plan.passes.size()))
        .set("definitions", definitions)
        .fill(Target::webgpu, "pass");
}

std::string table_bytes(const Plan& plan) {
    std::string bytes;
    for (const Cell& cell : plan.table)
        for (const std::uint32_t word : cell)
            for (int byte = 0; byte < 4; ++byte)
                bytes += static_cast<char>(word >> 8 * byte);
    // WebGPU cannot bind an empty buffer.
    return bytes.empty() ? std::string(cell_bytes, '\0') : bytes;
}

Json passes_of(const Plan& plan) {
    Json passes = Json::array();
    for (const Pass& pass : plan.passes) {
        Json reads = Json::array();
        for (const int read : pass.reads)
            reads.push_back(plan.passes[read].buffer);
        passes.push_back({{"tile", {pass.kept().width, pass.kept().height}},
                          {"reads", reads},
                          {"writes", &pass == &plan.passes.back() ? Json() : Json(pass.buffer)}});
    }
    return passes;
}

Json list_if(bool present, const char* item) {
    return present ? Json::array({item}) : Json::array();
}

} // namespace

std::map<std::string, std::string> print_webgpu(const Plan& plan, const Metadata& metadata,
                                                int reach) {
    std::map<std::string, std::string> files{{"weights.bin", table_bytes(plan)}};
    constexpr std::string_view runtime_folder = "webgpu/";
    for (const EmbeddedFile& file : template_files())
        if (file.name.starts_with(runtime_folder))
            files.emplace(file.name.substr(runtime_folder.size()), file.content);

    Json variants = Json::array();
    for (const Variant variant : variants_of(plan.math)) {
        Json names = Json::array();
        for (int index = 0; index < std::ssize(plan.passes); ++index) {
            const std::string name =
                fmt::format("pass-{}{}{}.wgsl", index + 1, variant.f16 ? "-f16" : "",
                            variant.dot ? "-dot" : "");
            files[name] = pass_text(plan, metadata, index, variant);
            names.push_back(name);
        }
        variants.push_back(
            {{"features", list_if(variant.f16, "shader-f16")},
             {"language_features", list_if(variant.dot, "packed_4x8_integer_dot_product")},
             {"files", names}});
    }
    Json buffers = Json::array();
    for (const int planes : plan.buffers)
        buffers.push_back({{"bytes_per_pixel", planes * plane_bytes}});

    const Json manifest{{"format", "upshade-webgpu"},
                        {"version", manifest_version},
                        {"generator", fmt::format("upshade {}", version())},
                        {"name", metadata.name},
                        {"author", or_unknown(metadata.author)},
                        {"licence", or_unknown(metadata.licence)},
                        {"notice", metadata.notice},
                        {"math", to_string(plan.math)},
                        {"colour", plan.colour == Colour::luma ? "luma" : "rgb"},
                        {"scale", plan.head.scale},
                        {"overlap", reach},
                        {"weights", "weights.bin"},
                        {"weights_bytes", files.at("weights.bin").size()},
                        {"buffers", buffers},
                        {"passes", passes_of(plan)},
                        {"variants", variants}};
    files["manifest.json"] = manifest.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
    return files;
}

} // namespace upshade
