#include "read/onnx/graph.h"

#include "base/ascii.h"
#include "base/error.h"
#include "base/half.h"
#include "base/limits.h"
#include "base/text.h"

#include <google/protobuf/arena.h>
#include <google/protobuf/io/zero_copy_stream_impl_lite.h>
#include <onnx/onnx_pb.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <set>

namespace upshade::onnx {
namespace {

using ::onnx::AttributeProto;
using ::onnx::GraphProto;
using ::onnx::ModelProto;
using ::onnx::NodeProto;
using ::onnx::TensorProto;
namespace protobuf = google::protobuf;

constexpr int first_opset = 10;
constexpr int last_opset = 23;
/// Constants and shape arithmetic are nodes in a file but not in a network.
constexpr int most_nodes = 4 * limits::nodes;
/// Room for the most weights as float32, and for the graph around them.
constexpr std::size_t most_parsed_bytes = 5 * limits::weights;

/// Feeds the parser until it has taken too much memory: two bytes can make a message of hundreds.
class MeteredInput : public protobuf::io::CopyingInputStream {
public:
    MeteredInput(std::string_view bytes, const protobuf::Arena& arena)
        : bytes_(bytes), arena_(arena) {}

    int Read(void* buffer, int size) override {
        if (exhausted())
            return -1;
        const std::size_t count = bytes_.copy(static_cast<char*>(buffer), size, position_);
        position_ += count;
        return static_cast<int>(count);
    }

    bool exhausted() const { return position_ + arena_.SpaceAllocated() > most_parsed_bytes; }

private:
    std::string_view bytes_;
    const protobuf::Arena& arena_;
    std::size_t position_ = 0;
};

const ModelProto& parse_model(std::string_view bytes, protobuf::Arena& arena) {
    auto* model = static_cast<ModelProto*>(ModelProto::default_instance().New(&arena));
    MeteredInput input(bytes, arena);
    protobuf::io::CopyingInputStreamAdaptor stream(&input);
    const bool parsed = model->ParseFromZeroCopyStream(&stream);
    if (input.exhausted())
        fail("the ONNX graph takes more than {} MiB, the most that upshade reads",
             most_parsed_bytes >> 20);
    if (!parsed || !model->has_graph() || model->opset_import().empty())
        fail("the ONNX file is truncated or damaged; download or export it again");
    return *model;
}

bool is_standard(std::string_view domain) {
    return domain.empty() || domain == "ai.onnx";
}

int opset_of(const ModelProto& model) {
    std::int64_t opset = 0;
    for (const auto& imported : model.opset_import())
        if (is_standard(imported.domain()))
            opset = imported.version();
    if (opset < first_opset || opset > last_opset)
        fail("the ONNX opset is {}; expected {} to {}: export the model again with one of those",
             opset, first_opset, last_opset);
    return static_cast<int>(opset);
}

Metadata metadata_of(const ModelProto& model) {
    Metadata metadata;
    for (const auto& property : model.metadata_props()) {
        std::string key = lower_case(property.key());
        if (key.starts_with("model_"))
            key.erase(0, std::strlen("model_"));
        if (key == "author")
            metadata.author = property.value();
        else if (key == "license" || key == "licence")
            metadata.licence = property.value();
    }
    return metadata;
}

/// The elements, from little-endian raw data or else from the field for their type.
template <typename Stored, typename Field, typename Convert>
std::vector<float> decode(const TensorProto& proto, const Field& field, std::size_t count,
                          Convert convert) {
    static_assert(std::endian::native == std::endian::little);
    const std::string_view raw = proto.raw_data();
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

std::vector<float> values_of(const TensorProto& proto, std::size_t count) {
    const auto plain = [](auto value) { return static_cast<float>(value); };
    switch (proto.data_type()) {
    case TensorProto::FLOAT:
        return decode<float>(proto, proto.float_data(), count, plain);
    case TensorProto::DOUBLE:
        return decode<double>(proto, proto.double_data(), count, plain);
    case TensorProto::FLOAT16:
        return decode<std::uint16_t>(proto, proto.int32_data(), count, from_half);
    case TensorProto::INT32:
        return decode<std::int32_t>(proto, proto.int32_data(), count, plain);
    case TensorProto::INT64:
        return decode<std::int64_t>(proto, proto.int64_data(), count, plain);
    default:
        fail("its elements are of type {} {}; expected float32 or float16: export the model "
             "without quantisation",
             proto.data_type(),
             TensorProto::DataType_IsValid(proto.data_type())
                 ? std::string(TensorProto::DataType_Name(proto.data_type()))
                 : "");
    }
}

/// Copies out of the protobuf messages, up to the limit on weights.
class Copier {
public:
    Constant tensor(const TensorProto& proto) {
        if (proto.data_location() == TensorProto::EXTERNAL)
            fail("its data is in an external file, which upshade does not read; save the model as "
                 "one file (onnx.save(onnx.load(IN), OUT), or external_data=False in PyTorch)");
        Shape shape(proto.dims().begin(), proto.dims().end());
        std::vector<float> values = values_of(proto, admit(element_count(shape)));
        return std::make_shared<Tensor>(
            Tensor{std::move(shape), std::move(values),
                   elements_of(proto.data_type()) == Elements::integral});
    }

    GraphNode node(const NodeProto& proto) {
        GraphNode node = heading(proto);
        if (proto.input_size() > limits::channels)
            fail("{} has more than {} inputs", node.description(), limits::channels);
        node.inputs.assign(proto.input().begin(), proto.input().end());
        for (const AttributeProto& attribute : proto.attribute()) {
            const std::string& name = attribute.name();
            if (attribute.has_s())
                node.words[name] = attribute.s();
            else
                node.numbers[name] =
                    in_context(node.description(), [&] { return numbers(attribute); });
        }
        return node;
    }

    static GraphNode heading(const NodeProto& proto) {
        GraphNode node;
        if (!proto.output().empty())
            node.output = proto.output(0);
        node.name = single_line(proto.name().empty() ? node.output : proto.name());
        node.type = single_line(is_standard(proto.domain())
                                    ? std::string(proto.op_type())
                                    : fmt::format("{}.{}", proto.domain(), proto.op_type()));
        return node;
    }

private:
    std::size_t admit(std::int64_t count) {
        total_ += count;
        if (total_ > limits::weights)
            fail("the model has more than {} weights", limits::weights);
        return count;
    }

    Constant numbers(const AttributeProto& attribute) {
        if (attribute.has_t())
            return tensor(attribute.t());
        if (attribute.has_f() || attribute.type() == AttributeProto::FLOAT)
            return std::make_shared<Tensor>(Tensor{{}, {attribute.f()}});
        if (attribute.has_i() || attribute.type() == AttributeProto::INT)
            return std::make_shared<Tensor>(Tensor{{}, {static_cast<float>(attribute.i())}, true});
        Tensor list{.integral = attribute.floats().empty()};
        list.values.assign(attribute.floats().begin(), attribute.floats().end());
        for (const std::int64_t value : attribute.ints())
            list.values.push_back(static_cast<float>(value));
        list.shape = {static_cast<std::int64_t>(admit(std::ssize(list.values)))};
        return std::make_shared<Tensor>(std::move(list));
    }

    std::size_t total_ = 0;
};

/// The nodes that `output` depends on, each after its inputs, whatever their order in the file.
std::vector<const NodeProto*> in_order(const GraphProto& graph, std::string_view output) {
    std::map<std::string_view, const NodeProto*> producers;
    for (const NodeProto& node : graph.node())
        for (const std::string_view name : node.output())
            if (!name.empty() && !producers.emplace(name, &node).second)
                fail("{}: another node also makes '{}'", Copier::heading(node).description(),
                     single_line(name));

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
                 Copier::heading(*producer->second).description());
    };
    for (visit(output); !path.empty();) {
        auto& [node, next_input] = path.back();
        if (next_input < node->input_size()) {
            visit(node->input(next_input++));
        } else {
            finished[node] = true;
            order.push_back(node);
            path.pop_back();
        }
    }
    return order;
}

/// Older files list their initializers among the inputs.
const ::onnx::ValueInfoProto& picture_input(const GraphProto& graph) {
    std::set<std::string_view> initialized;
    for (const TensorProto& tensor : graph.initializer())
        initialized.insert(tensor.name());
    std::vector<const ::onnx::ValueInfoProto*> inputs;
    for (const auto& input : graph.input())
        if (!initialized.contains(input.name()))
            inputs.push_back(&input);
    if (inputs.size() != 1 || graph.output_size() != 1)
        fail("the graph has {} inputs and {} outputs; expected one picture in and one out",
             inputs.size(), graph.output_size());
    return *inputs.front();
}

Shape shape_of(const ::onnx::ValueInfoProto& input) {
    const auto& type = input.type().tensor_type();
    if (const Elements elements = elements_of(type.elem_type());
        elements != Elements::half && elements != Elements::wide)
        fail("the input '{}' does not hold floats; expected float32 or float16 from 0 to 1",
             single_line(input.name()));
    if (!type.has_shape())
        return Shape(4);
    if (type.shape().dim_size() != 4)
        fail("the input '{}' has {} axes; expected batch, channels, height and width",
             single_line(input.name()), type.shape().dim_size());
    Shape shape;
    for (const auto& axis : type.shape().dim())
        shape.push_back(std::max<std::int64_t>(axis.dim_value(), 0));
    return shape;
}

} // namespace

Elements elements_of(std::int64_t type) {
    if (type == TensorProto::FLOAT || type == TensorProto::DOUBLE)
        return Elements::wide;
    if (type == TensorProto::INT32 || type == TensorProto::INT64)
        return Elements::integral;
    return type == TensorProto::FLOAT16 ? Elements::half : Elements::other;
}

std::string GraphNode::description() const {
    return fmt::format("node '{}' ({})", name, type);
}

Graph parse_graph(std::string_view bytes) {
    protobuf::Arena arena;
    const ModelProto& model = parse_model(bytes, arena);
    const GraphProto& source = model.graph();
    if (source.node_size() > most_nodes)
        fail("the graph has {} nodes; expected at most {}", source.node_size(), most_nodes);

    Graph graph{.opset = opset_of(model), .metadata = metadata_of(model)};
    const auto& input = picture_input(source);
    graph.input = input.name();
    graph.input_shape = shape_of(input);
    graph.output = source.output(0).name();

    Copier copier;
    std::set<std::string_view> used;
    for (const NodeProto* node : in_order(source, graph.output)) {
        graph.nodes.push_back(copier.node(*node));
        used.insert(node->input().begin(), node->input().end());
    }
    for (const TensorProto& tensor : source.initializer())
        if (used.contains(tensor.name()))
            graph.initializers[std::string(tensor.name())] =
                in_context(fmt::format("tensor '{}'", single_line(tensor.name())),
                           [&] { return copier.tensor(tensor); });
    return graph;
}

} // namespace upshade::onnx
