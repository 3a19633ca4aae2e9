#include "read/json_models.h"

#include "core/text.h"
#include "read/beside.h"
#include "read/convolutions.h"
#include "read/families.h"
#include "read/json.h"
#include "read/model_file.h"

#include <nlohmann/json.hpp>

namespace upshade {
namespace {

namespace fs = std::filesystem;

/// A convolution of one channel, from a list of rows.
Conv filter_from(const Json& rows, Padding padding) {
    if (!rows.is_array() || rows.empty())
        refuse_json(rows, "a list of rows, such as [[0, 1, 0], [1, -4, 1], [0, 1, 0]]");
    Tensor kernel{{1, 1, std::ssize(rows), std::ssize(rows.front())}, {}};
    for (std::size_t y = 0; y < rows.size(); ++y)
        in_context(fmt::format("row {}", y + 1), [&] {
            if (!rows[y].is_array() || rows[y].empty())
                refuse_json(rows[y], "a list of numbers");
            if (rows[y].size() != rows.front().size())
                refuse_json(rows[y], "as many numbers as in the first row");
            for (const Json& number : rows[y])
                kernel.values.push_back(json_number(number));
        });
    return conv_from(kernel, {}, padding);
}

Network read_kernel(const Json& document, const ReadOptions& options) {
    JsonObject file(document);
    const Conv filter = file.get("kernel", [&](const Json& rows) {
        return filter_from(rows, options.padding.value_or(Padding::edge));
    });
    Metadata metadata = read_metadata(file);
    file.refuse_unknown_keys();

    const Colour colour = options.colour.value_or(Colour::rgb);
    Conv conv{channel_count(colour), channel_count(colour), filter.kernel, filter.padding};
    conv.weights.resize(filter.weights.size() * conv.outputs * conv.inputs);
    for (int channel = 0; channel < conv.outputs; ++channel)
        std::ranges::copy(filter.weights, &conv.weight(channel, channel, 0, 0));
    NetworkBuilder builder(colour);
    const NodeId result = builder.add("kernel", std::move(conv), {NetworkBuilder::input});
    return std::move(builder).finish(result, {.scale = 1}, std::move(metadata));
}

/// The manifest places each tensor in a file of bare floats with the same stem.
Network read_framecast(const Json& manifest, const fs::path& path, const ReadOptions& options) {
    fs::path name = path.filename().replace_extension(".bin");
    if (std::error_code error; !fs::exists(path.parent_path() / name, error) &&
                               fs::exists(fs::path(path).replace_extension(".BIN"), error))
        name.replace_extension(".BIN");
    const std::string floats = read_beside(path, name.string());
    StateDict weights;
    for (const auto& member : manifest.items())
        weights.add_tensor(member.key(), [&, &description = member.value()] {
            JsonObject entry(description);
            const Shape shape = entry.get("shape", json_integers);
            const TensorLayout layout{Element::f32, shape, row_major_strides(shape),
                                      entry.get("offset", json_integer)};
            return in_context("in " + quote(name.string()),
                              [&] { return decode_tensor(floats, layout); });
        });
    return framecast_network(std::move(weights), options);
}

/// WebSR's layers are an object, where a model file's are a list.
bool is_websr(const Json& document) {
    return !document.contains("format") && document.contains("layers") &&
           document.at("layers").contains("conv2d_tf");
}

} // namespace

Network read_json_model(std::string_view text, const fs::path& path, const ReadOptions& options) {
    const Json document = parse_json(text);
    if (is_websr(document))
        fail("these are weights for WebSR, which keeps the network itself in its own code; use "
             "Anime4K's .glsl of the same network, or export the trained model to ONNX");
    if (document.contains("format") || document.contains("layers"))
        return read_model_file(document, path, options);
    if (document.contains("kernel"))
        return read_kernel(document, options);
    if (document.contains("c1.weight") || document.contains("c4.weight"))
        return read_framecast(document, path, options);
    fail("this JSON is not a model; expected \"format\": \"upshade-model\", a \"kernel\", or "
         "Framecast's manifest with \"c1.weight\"");
}

} // namespace upshade
