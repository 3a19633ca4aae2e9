#include "read/weights/safetensors.h"

#include "core/text.h"
#include "read/json.h"

#include <nlohmann/json.hpp>

namespace upshade {
namespace {

Element element_named(const std::string& type) {
    static const std::map<std::string, Element> elements{{"F16", Element::f16},
                                                         {"BF16", Element::bf16},
                                                         {"F32", Element::f32},
                                                         {"F64", Element::f64}};
    const auto found = elements.find(type);
    if (found == elements.end())
        fail("its values are of type {}; expected F16, BF16, F32 or F64", quote(type));
    return found->second;
}

std::function<Tensor()> decoder(const Json& description, std::string_view data) {
    JsonObject entry(description);
    const Shape range = entry.get("data_offsets", json_integers);
    if (range.size() != 2 || range[0] > range[1])
        fail("\"data_offsets\": expected a start and a later end");
    if (range[1] > std::ssize(data))
        fail("its offset {} is past the end of the {} bytes of data, so the file is truncated or "
             "damaged",
             range[1], data.size());
    return [bytes = data.substr(range[0], range[1] - range[0]),
            type = entry.get("dtype", json_text), shape = entry.get("shape", json_integers)] {
        return decode_whole_tensor(bytes, {element_named(type), shape, row_major_strides(shape)});
    };
}

} // namespace

StateDict read_safetensors(std::string_view bytes) {
    const auto length = bytes.substr(0, sizeof(std::uint64_t));
    const std::uint64_t header_size = little_endian(length);
    bytes.remove_prefix(length.size());
    if (header_size > bytes.size())
        fail("the safetensors file is truncated or damaged: its header takes {} bytes, but {} "
             "follow",
             header_size, bytes.size());
    const Json header =
        in_context("its header", [&] { return parse_json(bytes.substr(0, header_size)); });
    const auto data = bytes.substr(header_size);
    StateDict weights;
    for (const auto& member : header.items())
        if (member.key() != "__metadata__")
            weights.add_tensor(member.key(), in_context("tensor " + quote(member.key()), [&] {
                                   return decoder(member.value(), data);
                               }));
    return weights;
}

} // namespace upshade
