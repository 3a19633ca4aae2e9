#include "read/onnx/graph.h"

#include "core/ascii.h"
#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"
#include "read/onnx/constants.h"

#include <algorithm>
#include <cstring>
#include <unordered_map>
#include <unordered_set>

namespace upshade::onnx {
namespace {

constexpr int first_opset = 9;
constexpr int last_opset = 26;

bool is_standard(std::string_view domain) {
    return domain.empty() || domain == "ai.onnx";
}

int opset_of(const ModelProto& model) {
    std::int64_t opset = 0;
    for (const auto& imported : model.opsets)
        if (is_standard(imported.domain))
            opset = imported.version;
    if (opset < first_opset || opset > last_opset)
        fail("the ONNX opset is {}; expected {} to {}: export the model again with one of those",
             opset, first_opset, last_opset);
    return static_cast<int>(opset);
}

Metadata metadata_of(const ModelProto& model) {
    Metadata metadata;
    for (const auto& property : model.metadata) {
        std::string key = lower_case(property.key);
        if (key.starts_with("model_"))
            key.erase(0, std::strlen("model_"));
        if (key == "author")
            metadata.author = property.value;
        else if (key == "license" || key == "licence")
            metadata.licence = property.value;
    }
    return metadata;
}

/// Without inputs, outputs and attributes.
GraphNode heading_of(const NodeProto& proto) {
    const auto shown = [](std::string_view text) { return shortened(text, limits::name_bytes); };
    GraphNode node;
    node.name =
        shown(proto.name.empty() && !proto.outputs.empty() ? proto.outputs.front() : proto.name);
    node.type = (is_standard(proto.domain) ? "" : shown(proto.domain) + ".") + shown(proto.op_type);
    return node;
}

GraphNode node_from(const NodeProto& proto, ConstantReader& constants) {
    GraphNode node = heading_of(proto);
    in_context(node.description(), [&] {
        if (std::max(std::ssize(proto.inputs), std::ssize(proto.outputs)) > limits::channels ||
            std::ssize(proto.attributes) > limits::onnx_attributes)
            fail("it has more than {} inputs or outputs, or {} attributes", limits::channels,
                 limits::onnx_attributes);
        node.inputs.assign(proto.inputs.begin(), proto.inputs.end());
        node.outputs.assign(proto.outputs.begin(), proto.outputs.end());
        for (const AttributeProto& attribute : proto.attributes)
            if (attribute.s)
                node.words[std::string(attribute.name)] =
                    shortened(*attribute.s, limits::name_bytes);
            else
                node.numbers[std::string(attribute.name)] = constants.read(attribute);
    });
    return node;
}

/// Refuses too many before any is decoded.
void count_weights(const std::vector<const NodeProto*>& nodes,
                   const std::vector<const TensorProto*>& tensors) {
    std::size_t total = 0;
    const auto add = [&](const auto& numbers) {
        total += value_count(numbers);
        if (total > limits::weights)
            fail("the model has more than {} weights", limits::weights);
    };
    for (const NodeProto* node : nodes)
        in_context(heading_of(*node).description(),
                   [&] { std::ranges::for_each(node->attributes, add); });
    for (const TensorProto* tensor : tensors)
        in_context("tensor " + quote(tensor->name), [&] { add(*tensor); });
}

/// Leaves out those that no node reads.
std::vector<const TensorProto*> initializers_of(const GraphProto& graph,
                                                const std::vector<const NodeProto*>& nodes) {
    std::unordered_set<std::string_view> used;
    for (const NodeProto* node : nodes)
        used.insert(node->inputs.begin(), node->inputs.end());
    std::vector<const TensorProto*> tensors;
    for (const TensorProto& tensor : graph.initializers)
        if (used.erase(tensor.name) > 0)
            tensors.push_back(&tensor);
    return tensors;
}

/// The nodes that `output` depends on, each after its inputs, whatever their order in the file.
std::vector<const NodeProto*> in_order(const GraphProto& graph, std::string_view output) {
    std::unordered_map<std::string_view, const NodeProto*> producers;
    for (const NodeProto& node : graph.nodes)
        for (const std::string_view name : node.outputs)
            if (!name.empty() && !producers.emplace(name, &node).second)
                fail("{}: another node also makes {}", heading_of(node).description(), quote(name));

    std::vector<const NodeProto*> order;
    std::map<const NodeProto*, bool> finished;
    std::vector<std::pair<const NodeProto*, int>> path;
    const auto visit = [&](std::string_view name) {
        const auto producer = producers.find(name);
        if (producer == producers.end())
            return;
        const auto [state, unseen] = finished.emplace(producer->second, false);
        if (unseen)
            path.emplace_back(producer->second, 0);
        else if (!state->second)
            fail("the graph is cyclic: {} depends on its own output",
                 heading_of(*producer->second).description());
    };
    for (visit(output); !path.empty();) {
        auto& [node, next_input] = path.back();
        if (next_input < std::ssize(node->inputs)) {
            visit(node->inputs[next_input++]);
        } else {
            finished[node] = true;
            order.push_back(node);
            path.pop_back();
        }
    }
    return order;
}

/// Older files list their initializers among the inputs.
const ValueInfoProto& picture_input(const GraphProto& graph) {
    std::unordered_set<std::string_view> initialized;
    for (const TensorProto& tensor : graph.initializers)
        initialized.insert(tensor.name);
    std::vector<const ValueInfoProto*> inputs;
    for (const auto& input : graph.inputs)
        if (!initialized.contains(input.name))
            inputs.push_back(&input);
    if (inputs.size() != 1 || graph.outputs.size() != 1)
        fail("the graph has {} inputs and {} outputs; expected one picture in and one out",
             inputs.size(), graph.outputs.size());
    return *inputs.front();
}

Shape shape_of(const ValueInfoProto& input) {
    if (!is_float(DataType{input.elem_type}))
        fail("the input {} does not hold floats; expected float32 or float16", quote(input.name));
    if (!input.has_shape)
        return Shape(4);
    if (input.dims.size() != 4)
        fail("the input {} has {} axes; expected batch, channels, height and width",
             quote(input.name), input.dims.size());
    Shape shape;
    for (const std::int64_t size : input.dims)
        shape.push_back(std::max<std::int64_t>(size, 0));
    return shape;
}

} // namespace

std::string GraphNode::description() const {
    return fmt::format("node '{}' ({})", name, type);
}

Graph parse_graph(std::string_view bytes, const std::filesystem::path& path) {
    const ModelProto model = decode_model(bytes);
    const GraphProto& source = model.graph;
    if (std::ssize(source.nodes) > limits::onnx_nodes)
        fail("the graph has {} nodes; expected at most {}", std::ssize(source.nodes),
             limits::onnx_nodes);

    Graph graph{.opset = opset_of(model), .metadata = metadata_of(model)};
    const auto& input = picture_input(source);
    graph.input = input.name;
    graph.input_shape = shape_of(input);
    graph.input_type = DataType{input.elem_type};
    graph.output = source.outputs.front().name;

    const auto nodes = in_order(source, graph.output);
    const auto initializers = initializers_of(source, nodes);
    count_weights(nodes, initializers);
    ConstantReader constants(path, limits::onnx_bytes - bytes.size());
    for (const NodeProto* node : nodes)
        graph.nodes.push_back(node_from(*node, constants));
    for (const TensorProto* tensor : initializers)
        graph.initializers[std::string(tensor->name)] =
            in_context("tensor " + quote(tensor->name), [&] { return constants.read(*tensor); });
    return graph;
}

} // namespace upshade::onnx
