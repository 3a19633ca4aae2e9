#include "onnx/text_models.h"

#include <fmt/format.h>
#include <onnx/defs/parser.h>

#include <stdexcept>

namespace upshade::test {

onnx::ModelProto model_of(const std::string& nodes, const std::string& input) {
    const std::string text = fmt::format(
        R"(<ir_version: 8, opset_import: ["" : 17]> g ({} x) => (float[N,C,A,B] y) {{ {} }})",
        input, nodes);
    onnx::ModelProto model;
    const auto status = onnx::OnnxParser::Parse(model, text.c_str());
    if (!status.IsOK())
        throw std::logic_error(status.ErrorMessage());
    for (const auto& [outputs, inputs, kernel] :
         {std::tuple{1, 1, 3}, {4, 1, 1}, {4, 1, 3}, {12, 3, 1}, {25, 1, 1}}) {
        onnx::TensorProto& tensor = *model.mutable_graph()->add_initializer();
        tensor.set_name(fmt::format("w{}x{}x{}", outputs, inputs, kernel));
        tensor.set_data_type(onnx::TensorProto::FLOAT);
        for (const int size : {outputs, inputs, kernel, kernel})
            tensor.add_dims(size);
        for (int i = 0; i < outputs * inputs * kernel * kernel; ++i)
            tensor.add_float_data(static_cast<float>(i + 1) / 64);
    }
    return model;
}

} // namespace upshade::test
