#include "core/limits.h"
#include "read/reading.h"
#include "support/testing.h"

#include <limits>

using namespace upshade;
using namespace upshade::test;

namespace {

constexpr std::int64_t huge = std::numeric_limits<std::int64_t>::max();

std::string repeated(const std::string& text, int count) {
    std::string result;
    for (int i = 0; i < count; ++i)
        result += text;
    return result;
}

/// Reads a PyTorch file whose first weights are this view of 54 values.
Network read_view(std::int64_t offset, const Shape& shape, const Shape& strides) {
    TorchWriter writer;
    writer.tensor(random_tensor({54}, 1));
    return read_bytes(
        writer.zip(py::dict({{"body.0.weight", writer.view(offset, shape, strides)}})));
}

/// A zip file whose directory states this size for its last entry.
std::string with_stated_size(std::string zip, std::uint32_t size) {
    constexpr int size_field = 24;
    return zip.replace(zip.rfind("PK\1\2") + size_field, 4, little_endian_bytes(size, 4));
}

} // namespace

TEST_CASE("every truncation of a file is refused as such") {
    for (const auto& [name, file] : sample_model_files()) {
        INFO(name);
        CHECK_NOTHROW(read_bytes(file));
        for (std::size_t size = 1; size < file.size(); ++size)
            if (const auto error =
                    error_of([&, &whole = file] { read_bytes(whole.substr(0, size)); });
                error.find("truncated") == error.npos)
                FAIL("cut to " << size << " bytes: " << error);
    }
}

TEST_CASE("a file with any one byte changed is read or refused") {
    for (const auto& [name, file] : sample_model_files()) {
        INFO(name);
        int refused = 0;
        for (std::size_t at = 0; at < file.size(); ++at) {
            std::string changed = file;
            changed[at] = static_cast<char>(changed[at] ^ 1 << at % 8);
            refused += !error_of([&] { read_bytes(changed); }).empty();
        }
        CHECK(refused > 0);
    }
}

TEST_CASE("a zip bomb is refused, and so is a zip that lies about its size") {
    const std::string zip = zip_archive({{"a/data.pkl", std::string(1 << 20, '\0')}}, true);
    CHECK_REFUSED(read_bytes(with_stated_size(zip, limits::inflated_bytes + 1)),
                  "inflates to more than the limit of 128 MiB");
    CHECK_REFUSED(read_bytes(with_stated_size(zip, 100)),
                  "'a/data.pkl' in the zip file is damaged");
    CHECK_REFUSED(read_bytes(with_stated_size(zip, 2 << 20)), "in the zip file is damaged");
    CHECK_REFUSED(read_bytes("PK\3\4" + repeated("PK\1\2", 100'001)),
                  "directory is larger than the limit");
}

TEST_CASE("a changed weight in a zip file fails its checksum") {
    std::string zip = torch_file(compact_tensors());
    zip[zip.find("archive/data/0") + 100] ^= 1;
    CHECK_REFUSED(read_bytes(zip), "'archive/data/0' in the zip file is damaged");
}

TEST_CASE("a pickle that expands without end is refused") {
    // Each dict holds the one before it twice.
    const std::string doubling = "}" + py::text("a") + "h\1s" + py::text("b") + "h\1sq\1";
    CHECK_REFUSED(read_bytes(pickle_file("}q\1" + repeated(doubling, 60))),
                  "limit of 100000 entries");
    CHECK_REFUSED(read_bytes(pickle_file("]q\1" + repeated("h\1h\1\x86q\1", 100))), "no tensors");
    CHECK_REFUSED(read_bytes(pickle_file("Nr\xff\xff\xff\xff")), "no tensors");
    CHECK_REFUSED(read_bytes(pickle_file(repeated("]", 500'001))), "limit of 500000 opcodes");
}

TEST_CASE("deep nesting is refused without exhausting the stack") {
    constexpr int depth = 100'000;
    CHECK_REFUSED(
        read_bytes(pickle_file(repeated("}" + py::text("a"), depth) + "N" + repeated("s", depth))),
        "nested deeper than the limit of 64");
    CHECK_REFUSED(read_bytes(pickle_file(repeated("}", depth) + repeated("b", depth - 1))),
                  "nested deeper than the limit of 64");
    CHECK_REFUSED(read_bytes(pickle_file("N" + repeated("\x85", 4 * depth))), "no tensors");
    const std::string json = R"({"kernel":)" + repeated("[", depth) + repeated("]", depth) + "}";
    CHECK_REFUSED(read_bytes(json), "nested deeper than the limit of 64");
    CHECK_REFUSED(read_bytes(safetensors_file(json, "")), "nested deeper than the limit of 64");
}

TEST_CASE("a pickle that breaks its machine's rules is refused") {
    for (const char* opcodes : {"R", "t", "h\7", "(N\x86", "NNa", "}(Nu", "NN\x93", "\x97"})
        CHECK_REFUSED(read_bytes(pickle_file(opcodes)), "the pickle is damaged");
    CHECK_REFUSED(read_bytes(pickle_file("\x8e" + little_endian_bytes(huge, 8))), "truncated");
    CHECK_REFUSED(read_bytes(pickle_file("N", 6)), "protocol 6; expected 2 to 5");
}

TEST_CASE("a tensor cannot reach outside its storage or outgrow the limits") {
    const Shape shape{2, 3, 3, 3};
    CHECK_REFUSED(read_view(0, shape, {27, 9, 3, 1}), "pass --activation");
    CHECK_REFUSED(read_view(1, shape, {27, 9, 3, 1}), "reaches past the end");
    CHECK_REFUSED(read_view(huge, shape, {27, 9, 3, 1}), "past the end");
    CHECK_REFUSED(read_view(-1, shape, {27, 9, 3, 1}), "at value -1");
    CHECK_REFUSED(read_view(0, shape, {huge, huge, 3, 1}), "reaches past the end");
    CHECK_REFUSED(read_view(0, shape, {27, -9, 3, 1}), "reaches past the end");
    CHECK_REFUSED(read_view(0, shape, {1}), "4 axes but 1 strides");
    CHECK_REFUSED(read_view(0, {-2, 3, 3, 3}, {0, 0, 0, 0}), "a negative side");
    CHECK_REFUSED(read_view(0, {1LL << 32, 1LL << 32, 3, 3}, {0, 0, 0, 0}), "too large");
    CHECK_REFUSED(read_view(0, {1024, 1024, 63, 63}, {0, 0, 0, 0}), "too large");
    CHECK_REFUSED(read_view(0, {1024, 1024, 0, 3}, {0, 0, 0, 0}), "none of them empty");
    CHECK_REFUSED(read_view(0, {128, 128, 1, 63}, {0, 0, 0, 0}), "too large");
    CHECK_REFUSED(read_view(0, {1025, 3, 1, 1}, {0, 0, 0, 0}), "1025 channels; the limit is 1024");
    CHECK_REFUSED(read_view(0, {2, 3, 65, 65}, {0, 0, 0, 0}), "65 wide; the limit is 63");
}

TEST_CASE("safetensors must agree with its own sizes") {
    const auto read = [](const std::string& shape, const std::string& offsets) {
        return read_bytes(safetensors_file(R"({"body.0.weight":{"dtype":"F32","shape":)" + shape +
                                               R"(,"data_offsets":)" + offsets + "}}",
                                           std::string(16, '\0')));
    };
    CHECK_REFUSED(read("[4]", "[4,20]"), "its offset 20 is past the end of the 16 bytes");
    CHECK_REFUSED(read("[4]", "[16,0]"), "a start and a later end");
    CHECK_REFUSED(read("[4]", "[0,18446744073709551615]"), "expected a smaller number");
    CHECK_REFUSED(read("[5]", "[0,16]"), "takes 20 bytes, found 16");
    CHECK_REFUSED(read("[4294967296,4294967296]", "[0,0]"), "too large");
    for (const std::int64_t length : {huge, std::int64_t{1} << 40, std::int64_t{1} << 60})
        CHECK_REFUSED(read_bytes(little_endian_bytes(length, 8) + "{}"), "its header takes");
}

TEST_CASE("JSON is measured before it is parsed") {
    CHECK_REFUSED(read_bytes("[" + std::string(2'000'001, ',') + "]"), "limit of 2000000 values");
    CHECK_REFUSED(read_bytes("[" + std::string(32 << 20, ' ')), "limit of 32 MiB");
    CHECK_REFUSED(read_bytes("[" + repeated("{},", 400'001) + "]"), "limit of 400000 strings");
    CHECK_REFUSED(read_bytes("[\"" + std::string(2 << 20, 'x') + "\"]"), "limit of 1 MiB");
    CHECK_REFUSED(read_bytes(model_json(R"("colour": "luma", "scale": 1)",
                                        repeated(R"({"op": "relu"},)", limits::layers) +
                                            R"({"op": "relu"})")),
                  "more than 4096 layers");
}

TEST_CASE("names from a file stay on one line in an error") {
    CHECK_REFUSED(read_bytes(torch_file({{"a\n\x1b[2Jb", random_tensor({1}, 1)}})), "'a  [2Jb'");
}

TEST_CASE("a zip and what is inflated from it share one limit") {
    const std::string zip = zip_archive({{"a/data.pkl", std::string(2000, 'x')}}, false);
    CHECK_REFUSED(read_bytes(with_stated_size(zip, limits::inflated_bytes - 1000)),
                  "with 'a/data.pkl' inflated, the zip file takes more than the limit");
}
