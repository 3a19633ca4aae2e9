#include "read/onnx/constants.h"

#include "base/error.h"
#include "base/half.h"
#include "base/text.h"
#include "read/beside.h"

#include <bit>
#include <cstring>

namespace upshade::onnx {
namespace {

using ::onnx::AttributeProto;
using ::onnx::TensorProto;

/// The elements, from little-endian raw data or else from the field for their type.
template <typename Stored, typename Field, typename Convert>
std::vector<float> decode(std::string_view raw, const Field& field, std::size_t count,
                          Convert convert) {
    static_assert(std::endian::native == std::endian::little);
    const std::size_t found = raw.empty() ? field.size() * sizeof(Stored) : raw.size();
    if (found != count * sizeof(Stored))
        fail("its shape needs {} bytes of data, but it has {}", count * sizeof(Stored), found);
    std::vector<float> values(count);
    for (std::size_t i = 0; i < count; ++i) {
        Stored stored{};
        if (raw.empty())
            stored = static_cast<Stored>(field.Get(static_cast<int>(i)));
        else
            std::memcpy(&stored, &raw[i * sizeof stored], sizeof stored);
        values[i] = convert(stored);
    }
    return values;
}

std::vector<float> values_of(const TensorProto& proto, std::string_view raw, std::size_t count) {
    const auto plain = [](auto value) { return static_cast<float>(value); };
    switch (proto.data_type()) {
    case TensorProto::FLOAT:
        return decode<float>(raw, proto.float_data(), count, plain);
    case TensorProto::DOUBLE:
        return decode<double>(raw, proto.double_data(), count, plain);
    case TensorProto::FLOAT16:
        return decode<std::uint16_t>(raw, proto.int32_data(), count, from_half);
    case TensorProto::INT32:
        return decode<std::int32_t>(raw, proto.int32_data(), count, plain);
    case TensorProto::INT64:
        return decode<std::int64_t>(raw, proto.int64_data(), count, plain);
    default:
        fail("its elements are of type {} {}; expected float32 or float16: export the model "
             "without quantisation",
             proto.data_type(),
             TensorProto::DataType_IsValid(proto.data_type())
                 ? std::string(TensorProto::DataType_Name(proto.data_type()))
                 : "");
    }
}

Shape shape_of(const TensorProto& tensor) {
    return {tensor.dims().begin(), tensor.dims().end()};
}

std::optional<std::string_view> external_entry(const TensorProto& tensor, std::string_view key) {
    for (const auto& entry : tensor.external_data())
        if (entry.key() == key)
            return entry.value();
    return std::nullopt;
}

std::optional<std::size_t> external_number(const TensorProto& tensor, std::string_view key) {
    const auto text = external_entry(tensor, key);
    const auto number = parse_number<std::size_t>(text.value_or(""));
    if (text && !number)
        fail("its external data's {} is {}; expected a whole number from 0 up", key, quote(*text));
    return number;
}

} // namespace

Elements elements_of(std::int64_t type) {
    if (type == TensorProto::FLOAT || type == TensorProto::DOUBLE)
        return Elements::wide;
    if (type == TensorProto::INT32 || type == TensorProto::INT64)
        return Elements::integral;
    return type == TensorProto::FLOAT16 ? Elements::half : Elements::other;
}

std::int64_t value_count(const TensorProto& tensor) {
    return element_count(shape_of(tensor));
}

std::int64_t value_count(const AttributeProto& attribute) {
    return attribute.has_t() ? value_count(attribute.t())
                             : attribute.floats_size() + attribute.ints_size();
}

Constant ConstantReader::read(const TensorProto& tensor) {
    const std::string_view raw = tensor.data_location() == TensorProto::EXTERNAL
                                     ? external_data(tensor)
                                     : std::string_view(tensor.raw_data());
    return std::make_shared<Tensor>(Tensor{shape_of(tensor),
                                           values_of(tensor, raw, value_count(tensor)),
                                           elements_of(tensor.data_type()) == Elements::integral});
}

Constant ConstantReader::read(const AttributeProto& attribute) {
    if (attribute.has_t())
        return read(attribute.t());
    if (attribute.has_f() || attribute.type() == AttributeProto::FLOAT)
        return std::make_shared<Tensor>(Tensor{{}, {attribute.f()}});
    if (attribute.has_i() || attribute.type() == AttributeProto::INT)
        return std::make_shared<Tensor>(Tensor{{}, {static_cast<float>(attribute.i())}, true});
    Tensor list{.shape = {value_count(attribute)}, .integral = attribute.floats().empty()};
    list.values.assign(attribute.floats().begin(), attribute.floats().end());
    for (const std::int64_t value : attribute.ints())
        list.values.push_back(static_cast<float>(value));
    return std::make_shared<Tensor>(std::move(list));
}

std::string_view ConstantReader::external_data(const TensorProto& tensor) {
    const auto name = external_entry(tensor, "location");
    if (!name)
        fail("its data is external, but it names no file");
    auto file = files_.find(*name);
    if (file == files_.end()) {
        file = files_.emplace(*name, read_beside(model_, *name, room_)).first;
        room_ -= file->second.size();
    }
    const std::string_view bytes = file->second;
    const std::size_t offset = external_number(tensor, "offset").value_or(0);
    const auto length = external_number(tensor, "length");
    if (offset > bytes.size() || length > bytes.size() - offset)
        fail("its data reaches past the end of the {} bytes in {}, which is truncated or belongs "
             "to another model",
             bytes.size(), quote(*name));
    return bytes.substr(offset, length.value_or(bytes.npos));
}

} // namespace upshade::onnx
