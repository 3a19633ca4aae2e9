#pragma once

// What numpy and PyTorch would have rebuilt from the calls that a pickle names.

#include "read/tensor.h"
#include "read/weights/archive.h"
#include "read/weights/pickle.h"

#include <deque>
#include <map>
#include <optional>

namespace upshade {

/// A plain pickle, or a file from torch.save: a zip, or the run of pickles and storages that
/// PyTorch wrote before 1.6. The bytes must outlive this.
class PickledFile {
public:
    explicit PickledFile(std::string_view bytes);

    const pickle::Value& root() const { return *root_; }

    static bool is_tensor(const pickle::Value& value);
    Tensor tensor(const pickle::Value& value);
    /// Python's and numpy's flags and integers.
    std::optional<std::int64_t> integer(const pickle::Value& value);

private:
    /// A pickle's value, with the bytes of each storage that follows it.
    struct Stream {
        const pickle::Value* root = nullptr;
        std::map<std::string_view, std::string_view> storages;
    };

    Stream read_stream(std::string_view bytes);
    std::string_view bytes_of(const pickle::Value& value);
    Tensor numpy_array(const pickle::Value& value);
    Tensor torch_tensor(const pickle::Value& value);

    pickle::Reader reader_;
    const pickle::Value* root_ = nullptr;
    std::map<std::string_view, std::string_view> storages_;
    std::optional<Archive> archive_;
    std::string folder_;
    bool big_endian_ = false;
    std::deque<std::string> decoded_;
    /// Of the pickle and of what was decoded from it.
    std::size_t held_bytes_;
};

} // namespace upshade
