#pragma once

// An ONNX file's graph, with its constants decoded and its nodes in order.

#include "graph/network.h"
#include "read/onnx/tensor.h"

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace upshade::onnx {

struct GraphNode {
    /// As messages print them: its name or else its output's, and its operator with any domain.
    std::string name;
    std::string type;
    /// An optional input that is left out has no name.
    std::vector<std::string> inputs;
    std::vector<std::string> outputs;
    /// The attributes. Numbers and lists of them are tensors too.
    std::map<std::string, Constant, std::less<>> numbers;
    std::map<std::string, std::string, std::less<>> words;

    std::string description() const;
};

struct Graph {
    int opset = 0;
    std::string input;
    /// Zero where the size is left open.
    Shape input_shape;
    DataType input_type = DataType::float32;
    std::string output;
    std::map<std::string, Constant> initializers;
    /// The nodes that the output depends on, each after those that it reads.
    std::vector<GraphNode> nodes;
    Metadata metadata;
};

/// External data is looked for beside `path`.
Graph parse_graph(std::string_view bytes, const std::filesystem::path& path);

} // namespace upshade::onnx
