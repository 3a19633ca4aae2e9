#include "read/model.h"

#include "core/embedded.h"
#include "core/error.h"
#include "core/text.h"
#include "read/families.h"
#include "read/format.h"
#include "read/json_models.h"
#include "read/onnx/onnx.h"
#include "read/published/published.h"
#include "read/range.h"
#include "read/weights/checkpoint.h"
#include "read/weights/safetensors.h"
#include "system/files.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace upshade {

std::span<const EmbeddedFile> model_files();

namespace {

namespace fs = std::filesystem;

std::string name_of(const EmbeddedFile& file) {
    return fs::path(file.name).stem().string();
}

Network read_by_content(std::string_view bytes, const fs::path& path, const ReadOptions& options) {
    switch (format_of(bytes)) {
    case Format::checkpoint:
        return recognise_family(read_checkpoint(bytes), options);
    case Format::safetensors:
        return recognise_family(read_safetensors(bytes), options);
    case Format::json:
        return read_json_model(bytes, path, options);
    case Format::onnx:
        return read_onnx(bytes, path, options);
    case Format::user_shader:
        return read_published_shader(bytes, options);
    case Format::unknown:
        break;
    }
    const fs::path manifest = fs::path(path).replace_extension(".json");
    if (std::error_code error; path.extension() == ".bin" && fs::exists(manifest, error))
        fail("it is not a model by itself; name {}, which describes it",
             quote(manifest.filename().string()));
    refuse_unknown_format(bytes);
}

/// A shader shows its range by running in mpv, and a graph by ending in a clip to 0..1.
bool may_take_255(std::string_view bytes, const Network& network) {
    const Format format = format_of(bytes);
    return format != Format::user_shader &&
           !(format == Format::onnx && network.output_stage().clamp);
}

} // namespace

Network read_model(std::string_view bytes, const fs::path& path, const ReadOptions& options) {
    Network network = read_by_content(bytes, path, options);
    if (options.range.value_or(1) != 1) {
        if (is_user_shader(bytes))
            fail_usage("--range {} does not apply to a shader, which always takes 1 for white",
                       *options.range);
        network = with_range(network, static_cast<float>(*options.range));
    }
    Metadata& metadata = network.metadata;
    metadata.name = options.name.value_or(path.empty() ? metadata.name : path.stem().string());
    metadata.author = options.author.value_or(metadata.author);
    metadata.licence = options.licence.value_or(metadata.licence);
    return network;
}

Network load_model(const std::string& model, const ReadOptions& options) {
    // A misspelt value is bad usage even for a model that does not need it.
    if (options.activation)
        parse_activation(*options.activation);

    std::error_code unreadable;
    const auto type = fs::status(model, unreadable).type();
    // Only a file hides a built-in model: a folder of that name may hold an earlier export.
    if (type != fs::file_type::regular)
        for (const EmbeddedFile& file : model_files())
            if (name_of(file) == model) {
                ReadOptions named = options;
                named.name = options.name.value_or(model);
                return in_context(model, [&] { return read_model(file.content, {}, named); });
            }
    if (type == fs::file_type::not_found)
        fail("{}: no such file or built-in model; the built-in models are {}", model,
             fmt::join(built_in_models(), ", "));
    options.progress("reading " + model, 0);
    const std::string bytes = read_file(model);
    return in_context(model, [&] {
        Network network = read_model(bytes, model, options);
        if (!options.range && may_take_255(bytes, network) && needs_range_255(network))
            fail("this model seems to be trained on values from 0 to 255, and would ruin the "
                 "picture as it is; add --range 255 (or --range 1 to run it unchanged)");
        options.progress("reading " + model, 1);
        return network;
    });
}

std::vector<std::string> built_in_models() {
    // The general models by cost, and then their variants.
    constexpr std::array<std::string_view, 9> order{"tiny",        "small",       "large",
                                                    "small-rgb",   "small-clean", "large-clean",
                                                    "small-sharp", "tiny-chroma", "small-chroma"};
    std::vector<std::string> names;
    for (const EmbeddedFile& file : model_files())
        names.push_back(name_of(file));
    std::ranges::stable_sort(
        names, {}, [&](const std::string& name) { return std::ranges::find(order, name); });
    return names;
}

bool is_user_shader(std::string_view content) {
    return format_of(content) == Format::user_shader;
}

} // namespace upshade
