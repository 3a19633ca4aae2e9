#include "read/file_writers.h"

#include "core/half.h"

#include <fmt/ranges.h>
#include <zip.h>

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <random>
#include <ranges>
#include <stdexcept>

namespace upshade::test {
namespace {

std::string counted(const std::string& bytes, int size) {
    return little_endian_bytes(bytes.size(), size) + bytes;
}

std::string element_bytes(float value, Element element, bool big_endian) {
    const std::uint64_t bits = element == Element::f16 ? to_half(value)
                               : element == Element::f64
                                   ? std::bit_cast<std::uint64_t>(double{value})
                                   : std::bit_cast<std::uint32_t>(value);
    auto bytes =
        little_endian_bytes(element == Element::bf16 ? bits >> 16 : bits, size_of(element));
    if (big_endian)
        std::ranges::reverse(bytes);
    return bytes;
}

/// The axes from the slowest in memory to the fastest.
Shape memory_axes(const Shape& shape, Order order) {
    if (order == Order::channels_last && shape.size() == 4)
        return {0, 2, 3, 1};
    Shape axes(shape.size());
    std::iota(axes.begin(), axes.end(), 0);
    if (order == Order::fortran)
        std::ranges::reverse(axes);
    return axes;
}

Shape strides_of(const Shape& shape, Order order) {
    const Shape axes = memory_axes(shape, order);
    Shape strides(shape.size());
    std::int64_t stride = 1;
    for (const auto axis : std::views::reverse(axes))
        strides[axis] = std::exchange(stride, stride * shape[axis]);
    return strides;
}

std::string stored_bytes(const Tensor& tensor, Element element, Order order = Order::c,
                         bool big_endian = false) {
    const Shape logical = strides_of(tensor.shape, Order::c);
    const Shape stored = strides_of(tensor.shape, order);
    const int size = size_of(element);
    std::string bytes(tensor.values.size() * size, '\0');
    for (std::int64_t i = 0; i < std::ssize(tensor.values); ++i) {
        std::int64_t at = 0;
        for (std::size_t axis = 0; axis < stored.size(); ++axis)
            at += i / logical[axis] % tensor.shape[axis] * stored[axis];
        bytes.replace(at * size, size, element_bytes(tensor.values[i], element, big_endian));
    }
    return bytes;
}

void add_tensor(NamedTensors& tensors, const std::string& name, const Shape& shape) {
    tensors.emplace_back(name, random_tensor(shape, tensors.size()));
}

void add_conv(NamedTensors& tensors, const std::string& name, int inputs, int outputs) {
    add_tensor(tensors, name + ".weight", {outputs, inputs, 3, 3});
    add_tensor(tensors, name + ".bias", {outputs});
}

std::string rebuilt_tensor(const std::string& storage, std::int64_t offset, const Shape& shape,
                           const Shape& strides) {
    return py::call("torch._utils", "_rebuild_tensor_v2",
                    {storage, py::integer(offset), py::integers(shape), py::integers(strides),
                     py::flag(false), py::dict({})});
}

} // namespace

Tensor random_tensor(const Shape& shape, unsigned seed) {
    std::mt19937 random(seed);
    Tensor tensor{shape, std::vector<float>(element_count(shape))};
    for (float& value : tensor.values)
        value = static_cast<float>(random() % 257) / 128 - 1;
    return tensor;
}

NamedTensors cunny_tensors(int channels, const std::vector<int>& widths) {
    NamedTensors tensors;
    add_conv(tensors, "cin", channels, widths.front());
    for (std::size_t i = 0; i + 1 < widths.size(); ++i)
        add_conv(tensors, fmt::format("conv.{}", i), widths[i], widths[i + 1]);
    add_conv(tensors, "cout", widths.back(), 4 * channels);
    return tensors;
}

NamedTensors compact_tensors(int scale, bool prelu) {
    constexpr int width = 2;
    // Past 10, where the order of text is not the order of the layers.
    constexpr int last = 12;
    NamedTensors tensors;
    for (int i = 0; i <= last; i += 2) {
        add_conv(tensors, fmt::format("body.{}", i), i == 0 ? 3 : width,
                 i == last ? 3 * scale * scale : width);
        if (prelu && i < last)
            add_tensor(tensors, fmt::format("body.{}.weight", i + 1), {width});
    }
    return tensors;
}

NamedTensors span_tensors(int width, int scale) {
    NamedTensors tensors;
    const auto add_pointwise = [&](const std::string& name, int inputs, int outputs) {
        add_tensor(tensors, name + ".weight", {outputs, inputs, 1, 1});
        add_tensor(tensors, name + ".bias", {outputs});
    };
    const auto add_branches = [&](const std::string& name, int inputs) {
        add_pointwise(name + ".sk", inputs, width);
        add_pointwise(name + ".conv.0", inputs, 2 * inputs);
        add_conv(tensors, name + ".conv.1", 2 * inputs, 2 * width);
        add_pointwise(name + ".conv.2", 2 * width, width);
        add_conv(tensors, name + ".eval_conv", inputs, width);
    };
    add_branches("conv_1", 3);
    for (int layer = 0; layer < 18; ++layer)
        add_branches(fmt::format("block_{}.c{}_r", layer / 3 + 1, layer % 3 + 1), width);
    add_branches("conv_2", width);
    add_pointwise("conv_cat", 4 * width, width);
    add_conv(tensors, "upsampler.0", width, 3 * scale * scale);
    return tensors;
}

NamedTensors framecast_tensors() {
    NamedTensors tensors;
    for (int i = 1; i <= 4; ++i) {
        add_conv(tensors, fmt::format("c{}", i), i == 1 ? 3 : 4, i == 4 ? 12 : 4);
        if (i < 4)
            add_tensor(tensors, fmt::format("a{}.weight", i), {4});
    }
    return tensors;
}

NamedTensors prefixed(const std::string& prefix, NamedTensors tensors) {
    for (auto& [name, tensor] : tensors)
        name.insert(0, prefix);
    return tensors;
}

NamedTensors without(NamedTensors tensors, const std::string& name_start) {
    std::erase_if(tensors, [&](const auto& named) { return named.first.starts_with(name_start); });
    return tensors;
}

std::string little_endian_bytes(std::uint64_t number, int size) {
    std::string bytes;
    for (int i = 0; i < size; ++i)
        bytes += static_cast<char>(number >> (8 * i));
    return bytes;
}

namespace py {

std::string flag(bool value) {
    return value ? "\x88" : "\x89";
}

std::string integer(std::int64_t value) {
    if (value >= 0 && value < 1 << 16)
        return value < 256 ? "K" + little_endian_bytes(value, 1)
                           : "M" + little_endian_bytes(value, 2);
    if (value == static_cast<std::int32_t>(value))
        return "J" + little_endian_bytes(value, 4);
    return "\x8a" + counted(little_endian_bytes(value, 8), 1);
}

std::string text(const std::string& value) {
    return "X" + counted(value, 4);
}

std::string bytes(const std::string& value, int protocol) {
    if (protocol > 2)
        return protocol == 5 ? "\x96" + counted(value, 8) : "B" + counted(value, 4);
    std::string utf8;
    for (const unsigned char byte : value) {
        if (byte >= 0x80)
            utf8 += static_cast<char>(0xC0 | byte >> 6);
        utf8 += static_cast<char>(byte >= 0x80 ? byte & 0xBF : byte);
    }
    return call("_codecs", "encode", {text(utf8), text("latin1")});
}

std::string tuple(const std::vector<std::string>& items) {
    std::string opcodes = "(";
    for (const std::string& item : items)
        opcodes += item;
    return opcodes + "t";
}

std::string integers(const Shape& values) {
    std::vector<std::string> items(values.size());
    std::ranges::transform(values, items.begin(), integer);
    return tuple(items);
}

std::string dict(const NamedBytes& items) {
    std::string opcodes = call("collections", "OrderedDict", {}) + "(";
    for (const auto& [key, value] : items)
        opcodes += text(key) + value;
    return opcodes + "u";
}

std::string call(const std::string& module, const std::string& name,
                 const std::vector<std::string>& arguments, int protocol) {
    const std::string global = protocol < 4 ? fmt::format("c{}\n{}\n", module, name)
                                            : text(module) + text(name) + "\x93\x94";
    return global + tuple(arguments) + "R";
}

} // namespace py

std::string pickle_file(const std::string& value, int protocol) {
    const std::string body = value + ".";
    return "\x80" + little_endian_bytes(protocol, 1) +
           (protocol < 4 ? body : "\x95" + counted(body, 8));
}

std::string numpy_array(const Tensor& tensor, const NumpyForm& form) {
    const std::string core = form.numpy_2 ? "numpy._core" : "numpy.core";
    const std::string dtype = py::call("numpy", "dtype",
                                       {py::text(fmt::format("f{}", size_of(form.element))),
                                        py::flag(false), py::flag(true)},
                                       form.protocol) +
                              py::tuple({py::integer(3), py::text(form.big_endian ? ">" : "<"),
                                         "NNN", py::integer(-1), py::integer(-1), py::integer(0)}) +
                              "b";
    const auto data = [&](Order order) {
        return py::bytes(stored_bytes(tensor, form.element, order, form.big_endian), form.protocol);
    };
    const Shape& shape = tensor.shape;
    const bool fortran = form.order == Order::fortran;
    const bool permuted = form.order == Order::channels_last && shape.size() == 4;
    if (form.protocol < 5 || (permuted && !form.numpy_2))
        return py::call(core + ".multiarray", "_reconstruct",
                        {"cnumpy\nndarray\n", py::integers({0}), py::bytes("b", form.protocol)},
                        form.protocol) +
               py::tuple({py::integer(1), py::integers(shape), dtype, py::flag(fortran),
                          data(fortran ? Order::fortran : Order::c)}) +
               "b";
    std::vector arguments{data(form.order), dtype, py::integers(shape),
                          py::text(fortran ? "F" : "C")};
    if (permuted) {
        arguments[2] = py::integers({shape[0], shape[2], shape[3], shape[1]});
        arguments[3] = py::text("K");
        arguments.push_back(py::integers({0, 3, 1, 2}));
    }
    return py::call(core + ".numeric", "_frombuffer", arguments, form.protocol);
}

std::string cunny_pickle(const NamedTensors& tensors, const NamedBytes& settings,
                         const NumpyForm& form) {
    NamedBytes items;
    for (const auto& [name, tensor] : tensors)
        items.emplace_back(name, numpy_array(tensor, form));
    items.insert(items.end(), settings.begin(), settings.end());
    return pickle_file(py::dict(items), form.protocol);
}

std::string TorchWriter::storage_id() const {
    constexpr std::array types{"Half", "BFloat16", "Float", "Double"};
    return py::tuple({py::text("storage"),
                      fmt::format("ctorch\n{}Storage\n", types.at(static_cast<int>(element_))),
                      py::text("0"), py::text("cuda:0"),
                      py::integer(std::ssize(storage_) / size_of(element_))}) +
           "Q";
}

std::string TorchWriter::tensor(const Tensor& tensor) {
    const std::int64_t offset = std::ssize(storage_) / size_of(element_);
    storage_ += stored_bytes(tensor, element_, order_);
    return view(offset, tensor.shape, strides_of(tensor.shape, order_));
}

std::string TorchWriter::view(std::int64_t offset, const Shape& shape, const Shape& strides) const {
    return rebuilt_tensor(storage_id(), offset, shape, strides);
}

std::string TorchWriter::state_dict(const NamedTensors& tensors) {
    NamedBytes items;
    for (const auto& [name, values] : tensors)
        items.emplace_back(name, tensor(values));
    return py::dict(items);
}

std::string TorchWriter::zip(const std::string& root, bool deflate,
                             const std::string& folder) const {
    return zip_archive({{folder + "data.pkl", pickle_file(root)},
                        {folder + "byteorder", "little"},
                        {folder + "data/0", storage_}},
                       deflate);
}

std::string TorchWriter::legacy(const std::string& root) const {
    return pickle_file("\x8a\x0a\x6c\xfc\x9c\x46\xf9\x20\x6a\xa8\x50\x19") +
           pickle_file(py::integer(1001)) + pickle_file(py::dict({})) + pickle_file(root) +
           pickle_file(py::tuple({py::text("0")})) +
           little_endian_bytes(storage_.size() / size_of(element_), 8) + storage_;
}

std::string plainly_pickled_tensor(const Tensor& tensor, int protocol) {
    TorchWriter writer;
    writer.tensor(tensor);
    const std::string storage = py::call("torch.storage", "_load_from_bytes",
                                         {py::bytes(writer.legacy(writer.storage_id()), protocol)});
    return rebuilt_tensor(storage, 0, tensor.shape, strides_of(tensor.shape, Order::c));
}

std::string torch_file(const NamedTensors& tensors) {
    TorchWriter writer;
    return writer.zip(writer.state_dict(tensors));
}

std::string zip_archive(const NamedBytes& entries, bool deflate) {
    zip_source_t* buffer = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    zip_source_keep(buffer);
    zip_t* archive = zip_open_from_source(buffer, ZIP_TRUNCATE, nullptr);
    for (const auto& [name, content] : entries) {
        const auto index =
            zip_file_add(archive, name.c_str(),
                         zip_source_buffer(archive, content.data(), content.size(), 0), 0);
        zip_set_file_compression(archive, index, deflate ? ZIP_CM_DEFLATE : ZIP_CM_STORE, deflate);
    }
    zip_stat_t stat;
    if (zip_close(archive) != 0 || zip_source_stat(buffer, &stat) != 0)
        throw std::logic_error("cannot write a zip file");
    std::string bytes(stat.size, '\0');
    zip_source_open(buffer);
    zip_source_read(buffer, bytes.data(), bytes.size());
    zip_source_free(buffer);
    return bytes;
}

std::string safetensors_file(const NamedTensors& tensors, Element element) {
    constexpr std::array types{"F16", "BF16", "F32", "F64"};
    std::string header = R"({"__metadata__":{"format":"pt"})";
    std::string data;
    for (const auto& [name, tensor] : tensors) {
        const std::size_t start = data.size();
        data += stored_bytes(tensor, element);
        header +=
            fmt::format(R"(,"{}":{{"dtype":"{}","shape":{},"data_offsets":[{},{}]}})", name,
                        types.at(static_cast<int>(element)), tensor.shape, start, data.size());
    }
    return safetensors_file(header + "}", data);
}

std::string safetensors_file(const std::string& header, const std::string& data) {
    return counted(header, 8) + data;
}

FramecastFiles framecast_files(const NamedTensors& tensors) {
    std::vector<std::string> members;
    std::string floats;
    for (const auto& [name, tensor] : tensors) {
        members.push_back(fmt::format(R"("{}": {{"shape": {}, "offset": {}}})", name, tensor.shape,
                                      floats.size() / sizeof(float)));
        floats += stored_bytes(tensor, Element::f32);
    }
    return {fmt::format("{{{}}}", fmt::join(members, ",\n")), floats};
}

std::string inline_tensor(const Tensor& tensor) {
    return fmt::format(R"({{"shape": {}, "data": {}}})", tensor.shape, tensor.values);
}

std::string model_json(const std::string& keys, const std::string& layers, int version) {
    return fmt::format("{{\"format\": \"upshade-model\", \"version\": {},\n{},\n\"layers\": [{}]}}",
                       version, keys, layers);
}

NamedBytes sample_model_files() {
    const NamedTensors cunny = cunny_tensors(1, {2, 2});
    const NamedBytes settings{{"quant", py::flag(true)}, {"layers", py::integers({2, 2})}};
    TorchWriter writer(Element::f16, Order::channels_last);
    const std::string nested = py::dict({{"params", writer.state_dict(compact_tensors(1))}});
    NamedBytes plain = settings;
    for (const auto& [name, tensor] : cunny)
        plain.emplace_back(name, plainly_pickled_tensor(tensor, 4));
    const std::string layers = fmt::format(
        R"({{"op": "conv", "name": "a", "weight": {}, "bias": [1, 2], "input_ranges": 1}},
           {{"op": "sigmoid", "name": "b"}}, {{"op": "multiply", "name": "c", "inputs": ["a", "b"]}},
           {{"op": "concat", "inputs": ["c", "input"]}}, {{"op": "prelu", "slopes": [1, 0, 0.5]}},
           {{"op": "conv_transpose", "weight": {}, "stride": 2, "crop": 1, "output_padding": 1}},
           {{"op": "affine", "scale": 2}}, {{"op": "clip", "min": -1}})",
        inline_tensor(random_tensor({2, 1, 1, 3}, 1)),
        inline_tensor(random_tensor({3, 1, 3, 3}, 2)));
    return {
        {"protocol-2.pickle", cunny_pickle(cunny, settings, {2, false, Order::fortran})},
        {"protocol-5.pickle", cunny_pickle(cunny, settings, {5, true, Order::channels_last})},
        {"tensors.pickle", pickle_file(py::dict(plain), 4)},
        {"stored.pth", writer.zip(nested)},
        {"deflated.pth", writer.zip(nested, true)},
        {"legacy.pth", writer.legacy(nested)},
        {"compact.safetensors", safetensors_file(compact_tensors(1), Element::bf16)},
        {"kernel.json", R"({"kernel": [[0, 1, 0], [1, -4, 1], [0, 1, 0]]})"},
        {"version-2.json",
         model_json(R"("colour": "luma", "scale": 1, "unshuffle": 2, "margin": 1, "border": "edge",
                       "base": {"taps": [[0.25, 0.5, 0.25]], "renormalise": true})",
                    R"({"op": "mish", "name": "a"}, {"op": "slice", "first": 1, "count": 2},
                       {"op": "gelu", "name": "b"}, {"op": "concat", "inputs": ["b", "a"]},
                       {"op": "slice", "first": 1, "count": 4})",
                    2)},
        {"model.json", model_json(R"("colour": "luma", "scale": 2, "base": "lanczos3")", layers)}};
}

} // namespace upshade::test
