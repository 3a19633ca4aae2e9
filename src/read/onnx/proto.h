#pragma once

// What upshade reads of onnx.proto's messages. Strings point into the file's bytes.

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace upshade::onnx {

struct Entry {
    std::string_view key;
    std::string_view value;
};

struct TensorProto {
    std::string_view name;
    std::vector<std::int64_t> dims;
    std::int64_t data_type = 0;
    std::string_view raw_data;
    /// Only the list for the data type counts: some converters fill several.
    std::vector<float> floats;
    std::vector<double> doubles;
    /// The first holds booleans and the bits of halves too.
    std::vector<std::int64_t> int32s, int64s;
    bool is_external = false;
    std::vector<Entry> external_data;
};

struct AttributeProto {
    std::string_view name;
    std::optional<float> f;
    std::optional<std::int64_t> i;
    std::optional<std::string_view> s;
    /// One at most. Most attributes have none, and need no room for it.
    std::vector<TensorProto> t;
    std::vector<float> floats;
    std::vector<std::int64_t> ints;
};

struct NodeProto {
    std::string_view name;
    std::string_view domain;
    std::string_view op_type;
    std::vector<std::string_view> inputs;
    std::vector<std::string_view> outputs;
    std::vector<AttributeProto> attributes;
};

struct ValueInfoProto {
    std::string_view name;
    std::int64_t elem_type = 0;
    bool has_shape = false;
    /// Zero where the size is left open.
    std::vector<std::int64_t> dims;
};

struct GraphProto {
    std::vector<NodeProto> nodes;
    std::vector<TensorProto> initializers;
    std::vector<ValueInfoProto> inputs;
    std::vector<ValueInfoProto> outputs;
};

struct OperatorSetIdProto {
    std::string_view domain;
    std::int64_t version = 0;
};

struct ModelProto {
    GraphProto graph;
    std::vector<OperatorSetIdProto> opsets;
    std::vector<Entry> metadata;
};

/// Refuses a file that, with its decoded form, takes more than limits::onnx_bytes.
ModelProto decode_model(std::string_view bytes);

/// As onnx.proto spells it, or nothing.
std::string_view data_type_name(std::int64_t type);

} // namespace upshade::onnx
