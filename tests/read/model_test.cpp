#include "core/error.h"
#include "graph/cpu_enlarger.h"
#include "picture/picture_file.h"
#include "read/reading.h"
#include "support/testing.h"
#include "system/files.h"

using namespace upshade;
using namespace upshade::test;
namespace fs = std::filesystem;

namespace {

/// Makes a folder the current one while it lives.
class InFolder {
public:
    explicit InFolder(const fs::path& folder) { fs::current_path(folder); }
    ~InFolder() {
        std::error_code ignored;
        fs::current_path(before_, ignored);
    }

private:
    fs::path before_ = fs::current_path();
};

/// The manual's JSON example that holds `part`.
std::string documented_example(const std::string& part) {
    const std::string manual = read_file(source_dir() / "docs/models.md");
    const std::string fence = "```json";
    const auto start = manual.rfind(fence, manual.find(part)) + fence.size();
    return manual.substr(start, manual.find("```", start) - start);
}

} // namespace

TEST_CASE("real pickles and PyTorch files give the expected pictures") {
    NEEDS_SHARED();
    std::vector<fs::path> models{shared_dir() / "models/torch/realesr-animevideov3.pth",
                                 shared_dir() / "models/torch/realesr-animevideov3.safetensors"};
    for (const char* folder : {"models/cunny", "models/cunny-recovered"})
        models.insert(models.end(), fs::directory_iterator(shared_dir() / folder), {});
    CHECK(models.size() >= 21);
    for (const fs::path& model : models) {
        INFO(model);
        const Network network = load_model(model.string());
        const fs::path folder = shared_dir() / "expected";
        const Image result = evaluate(
            network, read_picture(folder / (network.colour() == Colour::luma ? "input-luma.png"
                                                                             : "input-rgb.png")));
        const Shape shape{result.channels, result.height, result.width};
        const Tensor expected =
            decode_whole_tensor(read_file(folder / (model.stem() += ".f32")),
                                {Element::f32, shape, row_major_strides(shape)});
        CHECK(largest_difference(result.values, expected.values) < 1e-4);
    }
}

TEST_CASE("the manual's model file for FSRCNN enlarges a picture") {
    NEEDS_SHARED();
    const TempDir folder;
    fs::copy_file(shared_dir() / "models/torch/FSRCNN-x2.pt", folder / "FSRCNN-x2.pt");
    write_file(folder / "FSRCNN-x2.json", documented_example(R"("weights": "FSRCNN-x2.pt")"));
    const Network network = load_model((folder / "FSRCNN-x2.json").string());
    const Image picture = read_picture(shared_dir() / "expected/input-rgb.png");
    const Image result = evaluate(network, picture);
    // What PyTorch computes from the same file and picture.
    const std::vector<float> found{result.at(0, 0, 0), result.at(1, 31, 70), result.at(2, 44, 17),
                                   result.at(0, 89, 133)};
    CHECK(largest_difference(found, {0.74641F, 0.74470F, 0.14922F, 0.98497F}) < 1e-4);
}

TEST_CASE("the manual's other examples are valid") {
    CHECK(read_bytes(documented_example(R"("kernel": [[0)")).output_stage().scale == 1);
    CHECK(read_bytes(documented_example(R"("op": "multiply")")).layers().size() == 4);
}

TEST_CASE("a model is named after its file, and the options override its credit") {
    const TempDir folder;
    const std::string path = (folder / "My.Model.TXT").string();
    write_file(path, R"({"kernel": [[1]], "author": "A", "licence": "L"})");
    const Metadata own = load_model(path).metadata;
    CHECK(own.name + own.author + own.licence == "My.ModelAL");
    const Metadata given = load_model(path, {.name = "n", .author = "a", .licence = "l"}).metadata;
    CHECK(given.name + given.author + given.licence == "nal");
}

TEST_CASE("the option --padding and --colour apply to a state dict") {
    const std::string file = cunny_pickle(cunny_tensors(3));
    const Network network = read_bytes(file, {.padding = Padding::zero, .colour = Colour::ycbcr});
    CHECK(network.colour() == Colour::ycbcr);
    for (const Conv& conv : operations_of<Conv>(network))
        CHECK(conv.padding == Padding::zero);
    CHECK_REFUSED(read_bytes(file, {.colour = Colour::luma}), "--colour luma means 1 channel");
}

TEST_CASE("a misspelt activation is bad usage") {
    try {
        load_model("any", {.activation = "gelu"});
        FAIL("it was accepted");
    } catch (const Error& error) {
        CHECK(error.failure() == Failure::bad_usage);
    }
}

TEST_CASE("built-in models load by name unless a file has that name") {
    const TempDir folder;
    const InFolder inside(folder.path());
    CHECK_REFUSED(load_model("none"), "none: no such file or built-in model");
    for (const std::string& name : built_in_models()) {
        CHECK_REFUSED(load_model("none"), name);
        fs::create_directory(name);
        CHECK(load_model(name).metadata.name == name);
        CHECK(load_model(name).macs_per_pixel() > 9);
        fs::remove(name);
        write_file(name, R"({"kernel": [[1]]})");
        CHECK(load_model(name).macs_per_pixel() == 9);
    }
}

TEST_CASE("JSON with a byte-order mark and CRLF is read as it is without") {
    const Network network = read_bytes("\xEF\xBB\xBF\r\n{\"kernel\":\r\n[[2]]}\r\n");
    CHECK(operations_of<Conv>(network).at(0).weights[0] == 2);
}

TEST_CASE("a file that is no model is named for what it is") {
    const TempDir folder;
    const std::string path = (folder / "model.pth").string();
    const auto load = [&](const std::string& content) {
        write_file(path, content);
        return load_model(path);
    };
    CHECK_REFUSED(load(""), path + ": expected a model, found an empty file");
    CHECK_REFUSED(load("version https://git-lfs.github.com/spec/v1\noid sha256:0\n"), "Git LFS");
    CHECK_REFUSED(load("\n\n<!DOCTYPE html>\n<pre>\n//!HOOK LUMA\n"), "an HTML page");
    CHECK_REFUSED(load("\xEF\xBB\xBF<HTML>"), "an HTML page");
    CHECK_REFUSED(load("\x89PNG\r\n"), "a picture");
    CHECK_REFUSED(load("\xFF\xFE{"), "UTF-16");
    CHECK_REFUSED(load("\x1F\x8B\x08"), "a compressed archive");
    CHECK_REFUSED(load("ccollections\nOrderedDict\n"), "protocol 0 or 1");
    CHECK_REFUSED(load(zip_archive({{"model.onnx", "x"}}, true)), "a zip file without data.pkl");
    CHECK_REFUSED(load("//!HOOK LUMA\nvec4 hook() { return sin(LUMA_texOff(0)); }\n"), "line 2");
    CHECK_REFUSED(load("\x08\x07\x12\x7F"), "the ONNX file is truncated");
    CHECK_REFUSED(load("404: Not Found"), "not a model that upshade knows");
}

TEST_CASE("a user shader is text with a HOOK directive") {
    CHECK(is_user_shader("//!HOOK LUMA\n"));
    CHECK(is_user_shader("\xEF\xBB\xBF// A licence\r\n\r\n  //!DESC a\r\n\t//!HOOK MAIN\r\n"));
    CHECK_FALSE(is_user_shader("void main() {}"));
    CHECK_FALSE(is_user_shader(R"({"kernel": [[1]], "notice": "//!HOOK LUMA"})"));
}
