#include "read/onnx/constants.h"

#include "core/error.h"
#include "core/half.h"
#include "core/text.h"
#include "read/beside.h"

#include <bit>
#include <cstring>
#include <functional>

namespace upshade::onnx {
namespace {

/// Little-endian. Where a file does not say how long it is, it `runs_on` past the tensor.
struct RawData {
    std::string_view bytes;
    bool runs_on = false;
};

/// The elements, from raw data or else from the field for their type.
template <typename Stored, typename Field, typename Convert = std::identity>
std::vector<double> decode(RawData data, const Field& field, std::size_t count,
                           Convert convert = {}) {
    static_assert(std::endian::native == std::endian::little);
    const std::size_t needed = count * sizeof(Stored);
    const std::string_view raw = data.runs_on ? data.bytes.substr(0, needed) : data.bytes;
    const std::size_t found = raw.empty() ? field.size() * sizeof(Stored) : raw.size();
    if (found != needed)
        fail("its shape needs {} bytes of data, but it has {}", needed, found);
    std::vector<double> values(count);
    for (std::size_t i = 0; i < count; ++i) {
        Stored stored{};
        if (raw.empty())
            stored = static_cast<Stored>(field[i]);
        else
            std::memcpy(&stored, &raw[i * sizeof stored], sizeof stored);
        values[i] = static_cast<double>(convert(stored));
    }
    return values;
}

std::vector<double> values_of(const TensorProto& proto, RawData raw, std::size_t count) {
    switch (DataType{proto.data_type}) {
    case DataType::float32:
        return decode<float>(raw, proto.floats, count);
    case DataType::float64:
        return decode<double>(raw, proto.doubles, count);
    case DataType::float16:
        return decode<std::uint16_t>(raw, proto.int32s, count, from_half);
    case DataType::int32:
        return decode<std::int32_t>(raw, proto.int32s, count);
    case DataType::int64:
        return decode<std::int64_t>(raw, proto.int64s, count);
    case DataType::boolean:
        return decode<std::uint8_t>(raw, proto.int32s, count, [](int byte) { return byte != 0; });
    }
    fail("its elements are of type {} {}; expected float32 or float16: export the model without "
         "quantisation",
         proto.data_type, data_type_name(proto.data_type));
}

std::optional<std::string_view> external_entry(const TensorProto& tensor, std::string_view key) {
    for (const auto& entry : tensor.external_data)
        if (entry.key == key)
            return entry.value;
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

std::int64_t value_count(const TensorProto& tensor) {
    return element_count(tensor.dims, countable_elements);
}

std::int64_t value_count(const AttributeProto& attribute) {
    return attribute.t.empty() ? std::ssize(attribute.floats) + std::ssize(attribute.ints)
                               : value_count(attribute.t.front());
}

Constant ConstantReader::read(const TensorProto& tensor) {
    const RawData raw = tensor.is_external
                            ? RawData{external_data(tensor), !external_entry(tensor, "length")}
                            : RawData{tensor.raw_data};
    return std::make_shared<Numbers>(Numbers{
        tensor.dims, values_of(tensor, raw, value_count(tensor)), DataType{tensor.data_type}});
}

Constant ConstantReader::read(const AttributeProto& attribute) {
    if (!attribute.t.empty())
        return read(attribute.t.front());
    if (attribute.f)
        return std::make_shared<Numbers>(Numbers{{}, {*attribute.f}});
    if (attribute.i)
        return std::make_shared<Numbers>(
            Numbers{{}, {static_cast<double>(*attribute.i)}, DataType::int64});
    Numbers list{{value_count(attribute)},
                 {attribute.floats.begin(), attribute.floats.end()},
                 attribute.floats.empty() ? DataType::int64 : DataType::float32};
    list.values.insert(list.values.end(), attribute.ints.begin(), attribute.ints.end());
    return std::make_shared<Numbers>(std::move(list));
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
