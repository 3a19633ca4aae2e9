#include "read/onnx/wire.h"

#include "core/error.h"

#include <bit>
#include <cstring>

namespace upshade::onnx {

void fail_damaged() {
    fail("the ONNX file is truncated or damaged; download or export it again");
}

std::uint64_t WireReader::number(WireType type) {
    std::uint64_t bits = 0;
    if (type == WireType::fixed32 || type == WireType::fixed64) {
        static_assert(std::endian::native == std::endian::little);
        const std::string_view bytes = take(type == WireType::fixed32 ? 4 : 8);
        std::memcpy(&bits, bytes.data(), bytes.size());
        return bits;
    }
    for (int shift = 0; type == WireType::varint && shift < 64; shift += 7) {
        const std::uint64_t byte = static_cast<unsigned char>(take(1)[0]);
        bits |= (byte & 0x7F) << shift;
        if (byte < 0x80)
            return bits;
    }
    fail_damaged();
}

std::string_view WireReader::take(std::uint64_t count) {
    if (count > rest_.size())
        fail_damaged();
    const std::string_view bytes = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return bytes;
}

Field::Field(WireReader& message) : tag_(message.number(WireType::varint)) {
    // A download that was cut off often ends in zeros.
    if (id() == 0)
        fail_damaged();
    if (type() == WireType::bytes)
        bytes_ = message.take(message.number(WireType::varint));
    else
        number_ = message.number(type());
}

std::string_view Field::bytes() const {
    if (type() != WireType::bytes)
        fail_damaged();
    return bytes_;
}

std::uint64_t Field::number(WireType expected) const {
    if (type() != expected)
        fail_damaged();
    return number_;
}

} // namespace upshade::onnx
