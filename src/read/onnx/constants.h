#pragma once

// The numbers in an ONNX file, decoded.

#include "read/onnx/proto.h"
#include "read/onnx/tensor.h"

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

namespace upshade::onnx {

std::int64_t value_count(const TensorProto& tensor);
std::int64_t value_count(const AttributeProto& attribute);

class ConstantReader {
public:
    /// External data is looked for beside `model`, and may take `room` bytes in all.
    ConstantReader(std::filesystem::path model, std::size_t room)
        : model_(std::move(model)), room_(room) {}

    Constant read(const TensorProto& tensor);
    /// A number or a list of them becomes a tensor too.
    Constant read(const AttributeProto& attribute);

private:
    std::string_view external_data(const TensorProto& tensor);

    std::filesystem::path model_;
    std::size_t room_;
    std::map<std::string, std::string, std::less<>> files_;
};

} // namespace upshade::onnx
