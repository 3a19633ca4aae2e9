#include "read/onnx/proto.h"

#include "core/error.h"
#include "core/limits.h"
#include "read/onnx/wire.h"

#include <array>
#include <bit>

namespace upshade::onnx {
namespace {

float float_from(std::uint64_t bits) {
    return std::bit_cast<float>(static_cast<std::uint32_t>(bits));
}

/// The numbers are those of the fields in onnx.proto. Other fields are skipped.
class Decoder {
public:
    ModelProto model(std::string_view bytes) {
        charge(bytes.size());
        ModelProto model;
        bool has_graph = false;
        each_field(bytes, [&](const Field& field) {
            has_graph = has_graph || field.id() == 7;
            read(field, model);
        });
        if (!has_graph || model.opsets.empty())
            fail_damaged();
        return model;
    }

private:
    void read(const Field& field, ModelProto& model) {
        if (field.id() == 7)
            read_message(field, model.graph);
        else if (field.id() == 8)
            read_message(field, append(model.opsets));
        else if (field.id() == 14)
            read_message(field, append(model.metadata));
    }

    void read(const Field& field, GraphProto& graph) {
        if (field.id() == 1)
            read_message(field, append(graph.nodes));
        else if (field.id() == 5)
            read_message(field, append(graph.initializers));
        else if (field.id() == 11)
            read_message(field, append(graph.inputs));
        else if (field.id() == 12)
            read_message(field, append(graph.outputs));
    }

    void read(const Field& field, NodeProto& node) {
        if (field.id() == 1)
            append(node.inputs) = field.bytes();
        else if (field.id() == 2)
            append(node.outputs) = field.bytes();
        else if (field.id() == 3)
            node.name = field.bytes();
        else if (field.id() == 4)
            node.op_type = field.bytes();
        else if (field.id() == 5)
            read_message(field, append(node.attributes));
        else if (field.id() == 7)
            node.domain = field.bytes();
    }

    void read(const Field& field, AttributeProto& attribute) {
        if (field.id() == 1)
            attribute.name = field.bytes();
        else if (field.id() == 2)
            attribute.f = float_from(field.number(WireType::fixed32));
        else if (field.id() == 3)
            attribute.i = field.integer();
        else if (field.id() == 4)
            attribute.s = field.bytes();
        else if (field.id() == 5)
            read_message(field, attribute.t.empty() ? append(attribute.t) : attribute.t.front());
        else if (field.id() == 7)
            read_floats(field, attribute.floats);
        else if (field.id() == 8)
            read_integers(field, attribute.ints);
        // Some writers leave out a zero, and give only its type.
        else if (field.id() == 20 && field.integer() == 1)
            attribute.f = attribute.f.value_or(0);
        else if (field.id() == 20 && field.integer() == 2)
            attribute.i = attribute.i.value_or(0);
    }

    void read(const Field& field, TensorProto& tensor) {
        if (field.id() == 1)
            read_integers(field, tensor.dims);
        else if (field.id() == 2)
            tensor.data_type = field.integer();
        else if (field.id() == 4)
            read_floats(field, tensor.floats);
        else if (field.id() == 5 || field.id() == 7)
            read_integers(field, field.id() == 5 ? tensor.int32s : tensor.int64s);
        else if (field.id() == 8)
            tensor.name = field.bytes();
        else if (field.id() == 9)
            tensor.raw_data = field.bytes();
        else if (field.id() == 10)
            field.each_number(WireType::fixed64, [&](std::uint64_t bits) {
                append(tensor.doubles) = static_cast<float>(std::bit_cast<double>(bits));
            });
        else if (field.id() == 13)
            read_message(field, append(tensor.external_data));
        else if (field.id() == 14)
            tensor.is_external = field.integer() == 1;
    }

    void read(const Field& field, ValueInfoProto& value) {
        if (field.id() == 1)
            value.name = field.bytes();
        else if (field.id() == 2)
            each_field(field.bytes(), [&](const Field& type) {
                if (type.id() == 1)
                    each_field(type.bytes(), [&](const Field& f) { read_tensor_type(f, value); });
            });
    }

    void read_tensor_type(const Field& field, ValueInfoProto& value) {
        if (field.id() == 1)
            value.elem_type = field.integer();
        if (field.id() != 2)
            return;
        value.has_shape = true;
        each_field(field.bytes(), [&](const Field& axis) {
            if (axis.id() != 1)
                return;
            std::int64_t& size = append(value.dims);
            each_field(axis.bytes(), [&](const Field& part) {
                if (part.id() == 1)
                    size = part.integer();
            });
        });
    }

    static void read(const Field& field, OperatorSetIdProto& opset) {
        if (field.id() == 1)
            opset.domain = field.bytes();
        else if (field.id() == 2)
            opset.version = field.integer();
    }

    static void read(const Field& field, Entry& entry) {
        if (field.id() == 1)
            entry.key = field.bytes();
        else if (field.id() == 2)
            entry.value = field.bytes();
    }

    template <typename Message>
    void read_message(const Field& outer, Message& message) {
        each_field(outer.bytes(), [&](const Field& field) { this->read(field, message); });
    }

    void read_floats(const Field& field, std::vector<float>& list) {
        field.each_number(WireType::fixed32,
                          [&](std::uint64_t bits) { append(list) = float_from(bits); });
    }

    void read_integers(const Field& field, std::vector<std::int64_t>& list) {
        field.each_number(WireType::varint, [&](std::uint64_t bits) {
            append(list) = static_cast<std::int64_t>(bits);
        });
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
    return Decoder().model(bytes);
}

std::string_view data_type_name(std::int64_t type) {
    constexpr std::array names{"UNDEFINED",  "FLOAT",   "UINT8",  "INT8",   "UINT16",
                               "INT16",      "INT32",   "INT64",  "STRING", "BOOL",
                               "FLOAT16",    "DOUBLE",  "UINT32", "UINT64", "COMPLEX64",
                               "COMPLEX128", "BFLOAT16"};
    return type >= 0 && type < std::ssize(names) ? names[type] : "";
}

} // namespace upshade::onnx
