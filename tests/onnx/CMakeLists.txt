upshade_tests(onnx upshade_read upshade_picture ONNX::onnx ONNX::onnx_proto protobuf::libprotobuf)
