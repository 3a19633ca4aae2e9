#include "read/weights/pickled_file.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"

#include <algorithm>
#include <numeric>

namespace upshade {
namespace {

using pickle::Kind;
using pickle::Value;

const Value& state_of(const Value& value) {
    if (!value.state)
        fail("the pickle is damaged: a numpy object has no state");
    return *value.state;
}

template <typename Found>
Found require_type(const std::map<std::string_view, Found>& known, std::string_view type) {
    const auto found = known.find(type);
    if (found == known.end())
        fail("its values are of type {}; expected floats of 16, 32 or 64 bits", quote(type));
    return found->second;
}

/// A numpy array's layout, whose axes are stored in the order of `stored_shape`; axis `i` of the
/// array is stored axis `axes[i]`.
TensorLayout numpy_layout(const Value& dtype, const Shape& stored_shape, const Shape& axes) {
    static const std::map<std::string_view, Element> elements{
        {"f2", Element::f16}, {"f4", Element::f32}, {"f8", Element::f64}};
    TensorLayout layout{.element = require_type(elements, dtype.argument(0).as_text()),
                        .big_endian = state_of(dtype).at(1).as_text() == ">"};
    const Shape strides = row_major_strides(stored_shape);
    Shape each_axis(stored_shape.size());
    std::iota(each_axis.begin(), each_axis.end(), 0);
    if (!std::ranges::is_permutation(axes, each_axis))
        fail("the pickle is damaged: an array's order does not name each of its axes once");
    for (const auto axis : axes) {
        layout.shape.push_back(stored_shape[axis]);
        layout.strides.push_back(strides[axis]);
    }
    return layout;
}

TensorLayout contiguous_layout(const Value& dtype, Shape shape, bool fortran) {
    Shape axes(shape.size());
    std::iota(axes.begin(), axes.end(), 0);
    if (fortran) {
        std::ranges::reverse(shape);
        std::ranges::reverse(axes);
    }
    return numpy_layout(dtype, shape, axes);
}

// A storage's identifier is ('storage', type, key, device, count), and then in the old format the
// part of the storage that is meant, or None for all.
std::string_view storage_type(const Value& storage) {
    return storage.argument(1).text;
}
std::string_view storage_key(const Value& storage) {
    const auto key = storage.argument(2).as_text();
    if (constexpr std::size_t longest = 256; key.size() > longest)
        fail("the pickle is damaged: {} is too long for the key of a storage", quote(key));
    return key;
}

std::uint64_t storage_element_size(const Value& storage) {
    static const std::map<std::string_view, int> sizes{
        {"BoolStorage", 1}, {"ByteStorage", 1},     {"CharStorage", 1}, {"ShortStorage", 2},
        {"HalfStorage", 2}, {"BFloat16Storage", 2}, {"IntStorage", 4},  {"FloatStorage", 4},
        {"LongStorage", 8}, {"DoubleStorage", 8}};
    return require_type(sizes, storage_type(storage));
}

bool is_parameter(const Value& value) {
    return value.calls("torch", "_rebuild_parameter") ||
           value.calls("torch", "_rebuild_parameter_with_state");
}

} // namespace

PickledFile::PickledFile(std::string_view bytes) : held_bytes_(bytes.size()) {
    if (!bytes.starts_with("PK")) {
        Stream stream = read_stream(bytes);
        root_ = stream.root;
        storages_ = std::move(stream.storages);
        return;
    }
    const auto folder = archive_.emplace(bytes).folder_of("data.pkl");
    if (!folder)
        fail("it is a zip file without data.pkl, so not one from torch.save; unpack it and name "
             "the model inside");
    folder_ = *folder;
    big_endian_ =
        archive_->has(folder_ + "byteorder") && archive_->read(folder_ + "byteorder") == "big";
    std::string_view pickled = archive_->read(folder_ + "data.pkl");
    held_bytes_ = archive_->held_bytes();
    root_ = &reader_.read(pickled);
}

PickledFile::Stream PickledFile::read_stream(std::string_view bytes) {
    constexpr std::string_view torch_magic = "\x8a\x0a\x6c\xfc\x9c\x46\xf9\x20\x6a\xa8\x50\x19";
    const auto start = bytes;
    const Value& first = reader_.read(bytes);
    if (first.kind != Kind::integer || start.substr(0, 32).find(torch_magic) == start.npos)
        return {&first};

    reader_.read(bytes); // The format's version.
    reader_.read(bytes); // The sizes of the writer's integers.
    const auto& values = reader_.values();
    const std::size_t first_value = values.size();
    Stream stream{&reader_.read(bytes)};
    std::map<std::string_view, std::uint64_t> element_sizes;
    for (std::size_t i = first_value; i < values.size(); ++i)
        if (values[i].kind == Kind::persistent && values[i].argument(0).text == "storage")
            element_sizes[storage_key(values[i])] = storage_element_size(values[i]);

    for (const Value* key : reader_.read(bytes).items) {
        const auto size = element_sizes.find(key->as_text());
        if (size == element_sizes.end())
            fail("the file is damaged: no tensor uses its storage {}", quote(key->text));
        constexpr std::size_t header = 8;
        const std::uint64_t count = little_endian(bytes.substr(0, header));
        if (bytes.size() < header || count > (bytes.size() - header) / size->second)
            fail("the file is truncated; download or save it again");
        stream.storages[key->text] = bytes.substr(header, count * size->second);
        bytes.remove_prefix(header + count * size->second);
    }
    return stream;
}

std::string_view PickledFile::bytes_of(const Value& value) {
    if (value.kind == Kind::bytes || value.kind == Kind::text)
        return value.text;
    if (!value.calls("_codecs", "encode"))
        fail("the pickle holds no bytes for it");
    // Protocol 2 has no bytes, so they are written as text with one character for each.
    const auto text = value.argument(0).as_text();
    held_bytes_ += text.size();
    if (held_bytes_ > limits::inflated_bytes)
        fail("the pickle expands to more than the limit of {} MiB", limits::inflated_bytes >> 20);
    std::string& bytes = decoded_.emplace_back();
    bytes.reserve(text.size());
    for (std::size_t i = 0; i < text.size(); ++i) {
        const auto lead = static_cast<unsigned char>(text[i]);
        const bool is_pair = lead >= 0x80 && ++i < text.size();
        bytes += static_cast<char>(is_pair ? lead << 6 | (text[i] & 0x3F) : lead);
    }
    return bytes;
}

bool PickledFile::is_tensor(const Value& value) {
    return value.calls("numpy", "_frombuffer") || value.calls("numpy", "_reconstruct") ||
           (value.calls("torch") && value.text.starts_with("_rebuild_"));
}

Tensor PickledFile::tensor(const Value& value) {
    if (value.calls("numpy"))
        return numpy_array(value);
    return torch_tensor(is_parameter(value) ? value.argument(0) : value);
}

std::optional<std::int64_t> PickledFile::integer(const Value& value) {
    if (value.kind == Kind::integer)
        return value.integer;
    if (!value.calls("numpy", "scalar"))
        return std::nullopt;
    const auto type = value.argument(0).argument(0).as_text();
    if (type != "b1" && type != "i4" && type != "i8")
        return std::nullopt;
    return static_cast<std::int64_t>(little_endian(bytes_of(value.argument(1)).substr(0, 8)));
}

Tensor PickledFile::numpy_array(const Value& value) {
    if (value.text == "_reconstruct") {
        // (version, shape, dtype, whether in Fortran order, bytes)
        const Value& state = state_of(value);
        const auto layout = contiguous_layout(state.at(2), state.at(1).as_integers(),
                                              state.at(3).as_integer() != 0);
        return decode_whole_tensor(bytes_of(state.at(4)), layout);
    }
    // _frombuffer(bytes, dtype, shape, order[, axes])
    const Value& dtype = value.argument(1);
    const Shape shape = value.argument(2).as_integers();
    const auto order = value.argument(3).as_text();
    const auto layout = order == "K" ? numpy_layout(dtype, shape, value.argument(4).as_integers())
                                     : contiguous_layout(dtype, shape, order == "F");
    return decode_whole_tensor(bytes_of(value.argument(0)), layout);
}

Tensor PickledFile::torch_tensor(const Value& value) {
    static const std::map<std::string_view, Element> elements{{"HalfStorage", Element::f16},
                                                              {"BFloat16Storage", Element::bf16},
                                                              {"FloatStorage", Element::f32},
                                                              {"DoubleStorage", Element::f64}};
    if (!value.calls("torch", "_rebuild_tensor_v2") && !value.calls("torch", "_rebuild_tensor"))
        fail("it is made by {}; expected a dense tensor of floats", quote(value.text));

    // _rebuild_tensor(storage, offset, shape, strides, ...)
    const Value* storage = &value.argument(0);
    const auto* storages = &storages_;
    // Without torch.save, each storage is pickled as a file of its own.
    Stream inner;
    if (storage->calls("torch", "_load_from_bytes")) {
        inner = read_stream(bytes_of(storage->argument(0)));
        storage = inner.root;
        storages = &inner.storages;
    }
    const TensorLayout layout{require_type(elements, storage_type(*storage)),
                              value.argument(2).as_integers(), value.argument(3).as_integers(),
                              value.argument(1).as_integer(), big_endian_};
    // Refuses a shape that is too large before its storage is inflated.
    element_count(layout.shape);
    if (storage->arguments->items.size() > 5 && storage->argument(5).kind != Kind::none)
        fail("it lies in a view of a storage; save it again with PyTorch 1.0 or newer");
    const auto key = storage_key(*storage);
    if (const auto found = storages->find(key); found != storages->end())
        return decode_tensor(found->second, layout);
    if (!archive_)
        fail("its storage {} is not in the file", quote(key));
    const std::string entry = fmt::format("{}data/{}", folder_, key);
    const std::string_view bytes = archive_->read(entry);
    Tensor tensor = decode_tensor(bytes, layout);
    // A storage that is larger than its tensor stays inflated, for the others that share it.
    if (bytes.size() <= tensor.values.size() * size_of(layout.element))
        archive_->forget(entry);
    return tensor;
}

} // namespace upshade
