// Weights in a file beside the graph, as PyTorch's exporter writes them.

#include "onnx/text_models.h"
#include "read/model.h"
#include "support/testing.h"
#include "system/files.h"

#include <map>

namespace upshade::test {
namespace {

using Entries = std::map<std::string, std::string>;

const std::vector<float> stored{1, 2, 3, 4, 5, 6, 7, 8, 9};
const std::string weight_bytes(reinterpret_cast<const char*>(stored.data()), 9 * sizeof(float));

std::vector<float> read_with(const TempDir& dir, const Entries& entries) {
    onnx::ModelProto model = model_of("y = Conv <pads = [1,1,1,1]> (x, w1x1x3)");
    onnx::TensorProto& tensor = *model.mutable_graph()->mutable_initializer(0);
    tensor.clear_float_data();
    tensor.set_data_location(onnx::TensorProto::EXTERNAL);
    for (const auto& [key, value] : entries) {
        auto& entry = *tensor.add_external_data();
        entry.set_key(key);
        entry.set_value(value);
    }
    write_files({{dir / "model/net.onnx", model.SerializeAsString()}});
    const Network network = load_model((dir / "model/net.onnx").string());
    return std::get<Conv>(network.layers().back().operation).weights;
}

} // namespace

TEST_CASE("external data is read from beside the model") {
    const TempDir dir;
    write_files({{dir / "model/whole", weight_bytes},
                 {dir / "model/deep/part", "abc" + weight_bytes + "d"}});
    CHECK(read_with(dir, {{"location", "whole"}}) == stored);
    CHECK(read_with(dir, {{"location", "deep/part"}, {"offset", "3"}, {"length", "36"}}) == stored);
    CHECK(read_with(dir, {{"location", "deep/part"}, {"offset", "3"}}) == stored);
}

TEST_CASE("external data outside the model's folder is not read") {
    const TempDir dir;
    write_files({{dir / "secret", weight_bytes}, {dir / "model/other", ""}});
    std::filesystem::create_symlink("../secret", dir / "model/link");
    for (const std::string& name :
         {std::string("../secret"), std::string("link"), (dir / "secret").string()})
        CHECK_REFUSED(read_with(dir, {{"location", name}}), "outside the model's folder");
}

TEST_CASE("external data that is missing or does not fit is named") {
    const TempDir dir;
    write_files({{dir / "model/data", weight_bytes},
                 {dir / "model/pointer", "version https://git-lfs.github.com/spec/v1\n"}});
    CHECK_REFUSED(read_with(dir, {}),
                  "tensor 'w1x1x3': its data is external, but it names no file");
    CHECK_REFUSED(read_with(dir, {{"location", "absent"}}), "cannot read its weights 'absent'");
    CHECK_REFUSED(read_with(dir, {{"location", "pointer"}}), "a Git LFS pointer");
    CHECK_REFUSED(read_with(dir, {{"location", "data"}, {"offset", "37"}}), "past the end");
    CHECK_REFUSED(read_with(dir, {{"location", "data"}, {"offset", "4"}, {"length", "36"}}),
                  "past the end");
    CHECK_REFUSED(read_with(dir, {{"location", "data"}, {"offset", "-1"}}), "a whole number");
    CHECK_REFUSED(read_with(dir, {{"location", "data"}, {"length", "32"}}), "needs 36 bytes");
}

} // namespace upshade::test
