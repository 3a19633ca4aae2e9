#include "read/onnx/proto.h"

#include "core/error.h"
#include "core/limits.h"

#include <protozero/pbf_reader.hpp>

#include <array>

namespace upshade::onnx {
namespace {

using Field = protozero::pbf_reader;
using WireType = protozero::pbf_wire_type;

[[noreturn]] void fail_damaged() {
    fail("the ONNX file is truncated or damaged; download or export it again");
}

/// protozero leaves it to its caller to check a field's type.
Field& typed(Field& field, WireType type) {
    if (field.wire_type() != type)
        fail_damaged();
    return field;
}

std::string_view bytes_in(Field& field) {
    const auto view = typed(field, WireType::length_delimited).get_view();
    return {view.data(), view.size()};
}

std::int64_t integer_in(Field& field) {
    return typed(field, WireType::varint).get_int64();
}

/// `visit` gets a copy, and so need not read the field.
template <typename Visit>
void each_field(std::string_view message, Visit visit) {
    for (Field reader(message.data(), message.size()); reader.next(); reader.skip()) {
        Field field = reader;
        visit(field);
    }
}

/// The numbers are those of the fields in onnx.proto. Other fields are skipped.
class Decoder {
public:
    ModelProto model(std::string_view bytes) {
        charge(bytes.size());
        ModelProto model;
        bool has_graph = false;
        each_field(bytes, [&](Field& field) {
            has_graph = has_graph || field.tag() == 7;
            read(field, model);
        });
        if (!has_graph || model.opsets.empty())
            fail_damaged();
        return model;
    }

private:
    void read(Field& field, ModelProto& model) {
        if (field.tag() == 7)
            read_message(field, model.graph);
        else if (field.tag() == 8)
            read_message(field, append(model.opsets));
        else if (field.tag() == 14)
            read_message(field, append(model.metadata));
    }

    void read(Field& field, GraphProto& graph) {
        if (field.tag() == 1)
            read_message(field, append(graph.nodes));
        else if (field.tag() == 5)
            read_message(field, append(graph.initializers));
        else if (field.tag() == 11)
            read_message(field, append(graph.inputs));
        else if (field.tag() == 12)
            read_message(field, append(graph.outputs));
    }

    void read(Field& field, NodeProto& node) {
        if (field.tag() == 1)
            append(node.inputs) = bytes_in(field);
        else if (field.tag() == 2)
            append(node.outputs) = bytes_in(field);
        else if (field.tag() == 3)
            node.name = bytes_in(field);
        else if (field.tag() == 4)
            node.op_type = bytes_in(field);
        else if (field.tag() == 5)
            read_message(field, append(node.attributes));
        else if (field.tag() == 7)
            node.domain = bytes_in(field);
    }

    void read(Field& field, AttributeProto& attribute) {
        if (field.tag() == 1)
            attribute.name = bytes_in(field);
        else if (field.tag() == 2)
            attribute.f = typed(field, WireType::fixed32).get_float();
        else if (field.tag() == 3)
            attribute.i = integer_in(field);
        else if (field.tag() == 4)
            attribute.s = bytes_in(field);
        else if (field.tag() == 5)
            read_message(field, attribute.t.empty() ? append(attribute.t) : attribute.t.front());
        else if (field.tag() == 7)
            read_floats(field, attribute.floats);
        else if (field.tag() == 8)
            read_integers(field, attribute.ints);
        else if (field.tag() == 20) {
            // Some writers leave out a zero, and give only its type.
            const std::int64_t type = integer_in(field);
            if (type == 1)
                attribute.f = attribute.f.value_or(0);
            else if (type == 2)
                attribute.i = attribute.i.value_or(0);
        }
    }

    void read(Field& field, TensorProto& tensor) {
        if (field.tag() == 1)
            read_integers(field, tensor.dims);
        else if (field.tag() == 2)
            tensor.data_type = integer_in(field);
        else if (field.tag() == 4)
            read_floats(field, tensor.floats);
        else if (field.tag() == 5)
            read_integers(field, tensor.int32s);
        else if (field.tag() == 7)
            read_integers(field, tensor.int64s);
        else if (field.tag() == 8)
            tensor.name = bytes_in(field);
        else if (field.tag() == 9)
            tensor.raw_data = bytes_in(field);
        else if (field.tag() == 10)
            read_list(field, tensor.doubles, WireType::fixed64, &Field::get_double,
                      &Field::get_packed_double);
        else if (field.tag() == 13)
            read_message(field, append(tensor.external_data));
        else if (field.tag() == 14)
            tensor.is_external = integer_in(field) == 1;
    }

    void read(Field& field, ValueInfoProto& value) {
        if (field.tag() == 1)
            value.name = bytes_in(field);
        else if (field.tag() == 2)
            each_field(bytes_in(field), [&](Field& type) {
                if (type.tag() == 1)
                    each_field(bytes_in(type), [&](Field& f) { read_tensor_type(f, value); });
            });
    }

    void read_tensor_type(Field& field, ValueInfoProto& value) {
        if (field.tag() == 1)
            value.elem_type = integer_in(field);
        else if (field.tag() == 2)
            read_shape(field, value);
    }

    void read_shape(Field& field, ValueInfoProto& value) {
        value.has_shape = true;
        each_field(bytes_in(field), [&](Field& axis) {
            if (axis.tag() != 1)
                return;
            std::int64_t& size = append(value.dims);
            each_field(bytes_in(axis), [&](Field& part) {
                if (part.tag() == 1)
                    size = integer_in(part);
            });
        });
    }

    static void read(Field& field, OperatorSetIdProto& opset) {
        if (field.tag() == 1)
            opset.domain = bytes_in(field);
        else if (field.tag() == 2)
            opset.version = integer_in(field);
    }

    static void read(Field& field, Entry& entry) {
        if (field.tag() == 1)
            entry.key = bytes_in(field);
        else if (field.tag() == 2)
            entry.value = bytes_in(field);
    }

    template <typename Message>
    void read_message(Field& outer, Message& message) {
        each_field(bytes_in(outer), [&](Field& field) { this->read(field, message); });
    }

    /// A writer may pack a repeated field's numbers, or give each a field of its own.
    template <typename Number, typename Packed>
    void read_list(Field& field, std::vector<Number>& list, WireType type, Number (Field::*one)(),
                   Packed (Field::*packed)()) {
        if (field.wire_type() == type)
            append(list) = (field.*one)();
        else
            for (const Number number : (typed(field, WireType::length_delimited).*packed)())
                append(list) = number;
    }

    void read_floats(Field& field, std::vector<float>& list) {
        read_list(field, list, WireType::fixed32, &Field::get_float, &Field::get_packed_float);
    }

    void read_integers(Field& field, std::vector<std::int64_t>& list) {
        read_list(field, list, WireType::varint, &Field::get_int64, &Field::get_packed_int64);
    }

    /// Two bytes of the file can make an item of a hundred.
    template <typename Item>
    Item& append(std::vector<Item>& list) {
        charge(sizeof(Item));
        return list.emplace_back();
    }

    void charge(std::size_t bytes) {
        if (bytes > room_)
            fail("the ONNX graph takes more than {} MiB, the most that upshade reads",
                 limits::onnx_bytes >> 20);
        room_ -= bytes;
    }

    std::size_t room_ = limits::onnx_bytes;
};

} // namespace

ModelProto decode_model(std::string_view bytes) {
    try {
        return Decoder().model(bytes);
    } catch (const protozero::exception&) {
        fail_damaged();
    }
}

std::string_view data_type_name(std::int64_t type) {
    constexpr std::array names{"UNDEFINED",  "FLOAT",   "UINT8",  "INT8",   "UINT16",
                               "INT16",      "INT32",   "INT64",  "STRING", "BOOL",
                               "FLOAT16",    "DOUBLE",  "UINT32", "UINT64", "COMPLEX64",
                               "COMPLEX128", "BFLOAT16"};
    return type >= 0 && type < std::ssize(names) ? names[type] : "";
}

} // namespace upshade::onnx
