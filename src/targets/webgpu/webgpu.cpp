#include "targets/webgpu/webgpu.h"

#include "codegen/pass.h"
#include "core/version.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace upshade {
namespace {

using Json = nlohmann::ordered_json;

constexpr int first_read_binding = 5;

/// The optional features that one set of passes uses.
struct Variant {
    bool f16 = false;
    bool dot = false;
};

/// Best first.
std::vector<Variant> variants_of(const Problem& problem) {
    if (!uses_halves(problem.machine.math))
        return {{}};
    if (problem.machine.math == Math::fp16)
        return {{.f16 = true}, {}};
    return {{.f16 = true, .dot = true}, {.dot = true}, {}};
}

std::string pass_text(const Plan& plan, const Origin& origin, int index, Variant variant) {
    using namespace emit;
    const Pass& pass = plan.passes[index];
    const Dialect dialect(plan.machine().target.dialect);
    Code body = codegen::pass_body(plan, pass, dialect);
    Holes holes = compute_holes(plan, pass, body, true);
    const Expr band(Expr::Kind::spelt, int2, "band_size");
    holes.set("size",
              dialect.print(pass.size ? codegen::size_of(body, *pass.size)
                                      : codegen::Picture{plan.problem.input()}.layer_size(band)));

    std::vector<std::string> sections = body.used();
    if (!variant.f16)
        std::ranges::replace(sections, "fp16", "fp32");
    if (!variant.dot)
        std::ranges::replace(sections, "int8_products", "int8_products_unpacked");
    std::string definitions = "\n" + dialect.fill_all(sections, holes);
    int binding = first_read_binding;
    for (const int read : pass.reads)
        definitions +=
            dialect.fill("read_planes", Holes().set("number", read).set("binding", binding++));
    return dialect.fill(
        "pass", holes.set("header", header_comment(plan, origin, "--target webgpu"))
                    .set("description", fmt::format("Pass {} of {}", index + 1, plan.passes.size()))
                    .set("definitions", definitions));
}

Json passes_of(const Plan& plan) {
    Json passes = Json::array();
    for (const Pass& pass : plan.passes) {
        Json reads = Json::array();
        for (const int read : pass.reads)
            reads.push_back(plan.passes[read].buffer);
        passes.push_back({{"tile", {pass.block().width, pass.block().height}},
                          {"reads", reads},
                          {"writes", pass.writes_output ? Json() : Json(pass.buffer)}});
        if (!plan.problem.graph.changes_size() || pass.writes_output)
            continue;
        const auto [block, add, scale, extra] = pass.size.value_or(plan.problem.input().size());
        passes.back().update(
            {{"size", {{"block", block}, {"add", add}, {"scale", scale}, {"extra", extra}}},
             {"bytes_per_pixel", pass.planes() * plane_bytes}});
    }
    return passes;
}

Json list_if(bool present, const char* item) {
    return present ? Json::array({item}) : Json::array();
}

} // namespace

std::map<std::string, std::string> print_webgpu(const Plan& plan, const Origin& origin) {
    const Metadata& metadata = origin.metadata;
    std::map<std::string, std::string> files{{"weights.bin", plan.table.bytes}};
    constexpr std::string_view runtime_folder = "webgpu/";
    for (const EmbeddedFile& file : template_files())
        if (file.name.starts_with(runtime_folder))
            files.emplace(file.name.substr(runtime_folder.size()), file.content);

    Json variants = Json::array();
    for (const Variant variant : variants_of(plan.problem)) {
        Json names = Json::array();
        for (int index = 0; index < std::ssize(plan.passes); ++index) {
            const std::string name =
                fmt::format("pass-{}{}{}.wgsl", index + 1, variant.f16 ? "-f16" : "",
                            variant.dot ? "-dot" : "");
            files[name] = pass_text(plan, origin, index, variant);
            names.push_back(name);
        }
        variants.push_back(
            {{"features", list_if(variant.f16, "shader-f16")},
             {"language_features", list_if(variant.dot, "packed_4x8_integer_dot_product")},
             {"files", names}});
    }
    Json buffers = Json::array();
    for (const int planes : plan.storage.buffers)
        buffers.push_back({{"bytes_per_pixel", planes * plane_bytes}});

    // The lowest version that suffices, for hosts that know no other.
    const Graph& graph = plan.problem.graph;
    const InputStage& input_stage = plan.problem.input();
    Json manifest{{"format", "upshade-webgpu"},
                  {"version", graph.changes_size()     ? 3
                              : input_stage.is_plain() ? 1
                                                       : 2},
                  {"generator", fmt::format("upshade {}", version())},
                  {"name", metadata.name},
                  {"author", or_unknown(metadata.author)},
                  {"licence", or_unknown(metadata.licence)},
                  {"notice", metadata.notice},
                  {"math", to_string(plan.machine().math)},
                  {"colour", input_stage.colour == Colour::luma ? "luma" : "rgb"},
                  {"scale", plan.problem.output().scale},
                  {"overlap", graph.changes_size() ? Json() : Json(graph.reach())},
                  {"weights", "weights.bin"},
                  {"weights_bytes", files.at("weights.bin").size()},
                  {"buffers", buffers},
                  {"passes", passes_of(plan)},
                  {"variants", variants}};
    if (manifest["version"] != 1)
        manifest.update({{"unshuffle", input_stage.unshuffle}, {"margin", input_stage.margin}});
    files["manifest.json"] = manifest.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
    return files;
}

} // namespace upshade
