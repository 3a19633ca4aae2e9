#include "support/shell.h"
#include "support/testing.h"
#include "system/files.h"

#include <nlohmann/json.hpp>

#include <set>

using namespace upshade;
using test::run_upshade;
using test::TempDir;
namespace fs = std::filesystem;

namespace {

using Names = std::set<std::string>;

Names names_in(const fs::path& folder) {
    Names names;
    for (const auto& entry : fs::directory_iterator(folder))
        names.insert(entry.path().filename().string());
    return names;
}

} // namespace

TEST_CASE("outputs are named as -o says") {
    const TempDir dir;
    CHECK(run_upshade({"export"}, dir.path()).out == "small-fp16.glsl\n");
    CHECK(run_upshade({"export", "tiny", "-o", "one.glsl"}, dir.path()).status == 0);
    CHECK(run_upshade({"export", "tiny", "-o", "-"}, dir.path()).out ==
          read_file(dir / "one.glsl"));
    CHECK(run_upshade({"export", "tiny", "-o", "two.hook"}, dir.path()).status == 0);
    CHECK(read_file(dir / "two.hook") == read_file(dir / "one.glsl"));
    CHECK(names_in(dir.path()) == Names{"small-fp16.glsl", "one.glsl", "two.hook"});

    const auto several =
        run_upshade({"export", "tiny", "small", "--math", "fp32,dp4a", "-o", "a/b"}, dir.path());
    CHECK_CONTAINS(several.out, "dB against the float network");
    CHECK_CONTAINS(several.err, "tiny-fp32.glsl: ");
    CHECK_CONTAINS(several.err, " dB on average, worst pixel 1 of 255");
    CHECK(names_in(dir / "a/b") ==
          Names{"tiny-fp32.glsl", "tiny-dp4a.glsl", "small-fp32.glsl", "small-dp4a.glsl"});
}

TEST_CASE("a maker's profile is in the file's name, and brings its matrices") {
    const TempDir dir;
    CHECK(run_upshade({"export", "tiny", "--gpu", "any"}, dir.path()).out == "tiny-fp16.glsl\n");
    CHECK(run_upshade({"export", "tiny", "--gpu", "amd", "--math", "matrix"}, dir.path()).out ==
          "tiny-matrix-amd.glsl\n");
    CHECK_CONTAINS(read_file(dir / "tiny-matrix-amd.glsl"),
                   "--gpu amd --matrix-shape 16x16x16 --subgroup 64");
}

TEST_CASE("a model's name cannot leave the output folder") {
    const TempDir dir;
    CHECK(run_upshade({"export", "tiny", "--name", "../a\nb", "-o", "out"}, dir.path()).status ==
          0);
    CHECK(names_in(dir.path()) == Names{"out"});
    CHECK(names_in(dir / "out") == Names{"_.._a b-fp16.glsl"});
}

TEST_CASE("a Magpie effect comes with its scaling mode, and with its weights if it has a table") {
    const TempDir dir;
    CHECK(run_upshade({"export", "tiny", "--target=magpie", "--math=fp16,fp32", "-o", "a"},
                      dir.path())
              .status == 0);
    CHECK(names_in(dir / "a") == Names{"tiny.hlsl", "tiny-scaling-mode.json", "tiny-fp32.hlsl",
                                       "tiny-fp32-scaling-mode.json"});
    CHECK_CONTAINS(read_file(dir / "a/tiny.hlsl"), "// Licence: MIT\n");
    CHECK_CONTAINS(read_file(dir / "a/tiny.hlsl"), "//!CAPABILITY FP16\n");
    CHECK(read_file(dir / "a/tiny-fp32.hlsl").find("CAPABILITY") == std::string::npos);

    CHECK(
        run_upshade({"export", "tiny", "--target=magpie", "--tune=kernel=looped", "-o", "b/x.hlsl"},
                    dir.path())
            .out == "b/x.hlsl\n");
    CHECK(names_in(dir / "b") == Names{"x.hlsl", "x.dds", "x-scaling-mode.json"});
    CHECK(nlohmann::json::parse(read_file(dir / "b/x-scaling-mode.json")) ==
          nlohmann::json::parse(
              R"({"scalingModes": [{"name": "upshade x", "effects": [{"name": "upshade\\x"}]}]})"));
    CHECK(run_upshade({"validate", "--strict", "a", "b"}, dir.path()).status == 0);
    fs::remove(dir / "b/x.dds");
    CHECK_CONTAINS(run_upshade({"validate", "b"}, dir.path()).out, "'x.dds' is not beside");
}

TEST_CASE("a user's text stays text in a Magpie effect") {
    const TempDir dir;
    const std::string text = " /* \"\n//!PASS 9\n//!HOOK */ \\";
    CHECK(run_upshade({"export", "tiny", "--target=magpie", "--tune=kernel=looped", "--name", text,
                       "--author", text, "--licence", text},
                      dir.path())
              .status == 0);
    const std::string name = " __ _ __!PASS 9 __!HOOK __ _";
    CHECK(nlohmann::json::parse(read_file(dir / (name + "-scaling-mode.json")))
              .at("/scalingModes/0/effects/0/name"_json_pointer) == "upshade\\" + name);
    CHECK(run_upshade({"validate", "--strict", "."}, dir.path()).out ==
          "1 file: 0 errors, 0 warnings\n");
}

TEST_CASE("an effect's passes share their textures") {
    const auto bytes_for = [](const char* target) -> int {
        return nlohmann::json::parse(
                   run_upshade({"inspect", "tiny", "--tune=fuse=1", "--json", "--target", target})
                       .out)
            .at("/plan/intermediate_bytes_per_pixel"_json_pointer);
    };
    // Five results of eight halves, of which two are needed at a time.
    CHECK(bytes_for("mpv") == 5 * 16);
    CHECK(bytes_for("magpie") == 2 * 16);
}

TEST_CASE("bad usage exits 2 and writes nothing") {
    using Words = std::vector<std::string>;
    auto [words, message] = GENERATE(
        std::pair{Words{"tiny", "tiny"}, "two outputs would be named tiny-fp16.glsl"},
        std::pair{Words{"tiny", "small", "-o", "x.glsl"}, "takes one shader, not 2"},
        std::pair{Words{"--math", "fp16,fp32", "-o", "-"}, "takes one shader, not 2"},
        std::pair{Words{"--math", "fp8"}, "--math: expected fp32"},
        std::pair{Words{"--gpu", "apple"}, "--gpu: expected any, nvidia, amd or intel"},
        std::pair{Words{"--name", ""}, "--name: expected a name"},
        std::pair{Words{"--color", "red"}, "--colour: expected luma"},
        std::pair{Words{"--when", "never"}, "--when: expected a ratio"},
        std::pair{Words{"--tune", "fuse=1,2"}, "only bench can sweep"},
        std::pair{Words{"--math", "matrix", "--matrix-shape", "3x3x3"}, "--matrix-shape: expected"},
        std::pair{Words{"--target", "webgpu", "--math", "matrix"}, "WebGPU has no matrix modes"},
        std::pair{Words{"--target", "webgpu", "-o", "x.glsl"}, "WebGPU output is a folder"},
        std::pair{Words{"--target", "webgpu", "--strength", "2"},
                  "only for --target mpv and magpie"},
        std::pair{Words{"--target", "magpie", "--math", "fp16,dp4a"}, "has no int8 dot products"},
        std::pair{Words{"--target", "magpie", "--math", "matrix"}, "has no matrix instructions"},
        std::pair{Words{"--target", "magpie", "--math", "fragment"}, "has only compute shaders"},
        std::pair{Words{"--target", "magpie", "--when", "2"}, "--when is not for Magpie"},
        std::pair{Words{"--target", "magpie", "-o", "-"}, "give a folder or a .hlsl file"},
        std::pair{Words{"--fp16"}, "--fp16"});
    const TempDir dir;
    words.insert(words.begin(), "export");
    const auto outcome = run_upshade(words, dir.path());
    CHECK(outcome.status == 2);
    CHECK_CONTAINS(outcome.err, message);
    CHECK(names_in(dir.path()).empty());
}

TEST_CASE("one failure among several exports writes nothing") {
    const TempDir dir;
    write_file(dir / "loud.json", R"({"kernel": [[0, 0, 0], [3000, -5999, 3000], [0, 0, 0]]})");
    const auto outcome = run_upshade({"export", "tiny", "loud.json", "-o", "out"}, dir.path());
    CHECK(outcome.status == 1);
    CHECK_CONTAINS(outcome.err, "loud.json: layer");
    CHECK_CONTAINS(outcome.err, "loses too much in fp16");
    CHECK(names_in(dir.path()) == Names{"loud.json"});
}

TEST_CASE("a shader that needs much video memory gets a warning") {
    const TempDir dir;
    const auto point = [](int outputs, int inputs) {
        return nlohmann::json{{"op", "conv"},
                              {"weight",
                               {{"shape", {outputs, inputs, 1, 1}},
                                {"data", std::vector(outputs * inputs, 1.0 / inputs)}}}};
    };
    nlohmann::json model{
        {"format", "upshade-model"}, {"version", 1}, {"colour", "luma"}, {"scale", 1}};
    for (int pair = 0; pair < 4; ++pair)
        for (const auto& layer : {point(96, 1), {{"op", "relu"}}, point(1, 96), {{"op", "relu"}}})
            model["layers"].push_back(layer);
    write_file(dir / "wide.json", model.dump());
    CHECK_CONTAINS(run_upshade({"export", "wide.json", "--tune", "fuse=1"}, dir.path()).err,
                   "warning: wide-fp16.glsl needs 1.6 GB of video memory");
    CHECK(run_upshade({"export", "tiny"}, dir.path()).err.find("warning") == std::string::npos);
}

TEST_CASE("export and inspect say whether calm areas are skipped, and --skip off stops it") {
    const auto skipping = run_upshade({"export", "small", "-o", "-"});
    CHECK_CONTAINS(skipping.err, "skips calm areas, with a threshold of 1.6");
    CHECK_CONTAINS(skipping.out, "runs only near detail");
    const auto whole = run_upshade({"export", "small", "--skip", "off", "-o", "-"});
    CHECK_CONTAINS(whole.err, "runs the network everywhere, since --skip is off");
    CHECK(whole.out.find("near detail") == std::string::npos);
    const auto inspected = run_upshade({"inspect", "small", "--skip=off", "--json"});
    CHECK(nlohmann::json::parse(inspected.out).at("plan").at("skip").is_null());
    CHECK_CONTAINS(run_upshade({"export", "--skip", "on"}).err, "expected auto or off");
}

TEST_CASE("inspect shows layers, cost and plan") {
    const auto result = nlohmann::json::parse(
        run_upshade({"inspect", "large", "--math", "dp4a", "--tune", "fuse=2", "--json"}).out);
    int macs = 0;
    int convolutions = 0;
    for (const auto& layer : result.at("layers")) {
        macs += layer.value("macs_per_pixel", 0);
        convolutions += layer.at("op") == "conv";
    }
    CHECK(result.at("macs_per_pixel") == macs);
    CHECK(result.at("plan").at("macs_per_pixel") == macs);
    // Two look for detail.
    CHECK(result.at("plan").at("passes").size() ==
          2 + static_cast<std::size_t>(convolutions + 1) / 2);
    const auto& skip = result.at("plan").at("skip");
    CHECK(skip.at("threshold") == 1.6);
    CHECK(skip.at("psnr_db") >= 64);
    CHECK(skip.at("worst_pixel") <= 4);
    CHECK(result.at("plan").at("int8").at("psnr_db") > 45);
    CHECK_CONTAINS(run_upshade({"inspect", "large"}).out, "not fused with the next pass: ");
}

TEST_CASE("the built-in models keep to their budgets") {
    const std::map<std::string, int> budgets{{"tiny", 2600}, {"small", 10000}, {"large", 40000}};
    const auto listing = nlohmann::json::parse(run_upshade({"inspect", "--json"}).out);
    Names names;
    for (const auto& model : listing.at("models")) {
        const auto name = model.at("name").get<std::string>();
        names.insert(name);
        if (budgets.contains(name))
            CHECK(model.at("macs_per_pixel") <= budgets.at(name));
    }
    CHECK(names == Names{"tiny", "small", "large", "small-rgb", "small-clean", "large-clean",
                         "small-sharp", "tiny-chroma", "small-chroma"});
}

TEST_CASE("every shared model exports") {
    NEEDS_SHARED();
    const TempDir dir;
    std::vector<std::string> words{"export", "-o", dir.path().string()};
    for (const auto& entry : fs::recursive_directory_iterator(test::shared_dir() / "models")) {
        const fs::path& path = entry.path();
        // The others are twins of these by name, or need a model file.
        if (path.extension() == ".pickle" || path.extension() == ".pth" ||
            (path.extension() == ".onnx" && path.stem() != "4x16-NVL"))
            words.push_back(path.string());
    }
    const auto outcome = run_upshade(words);
    INFO(outcome.err);
    CHECK(outcome.status == 0);
    CHECK(names_in(dir.path()).size() == 19 + 1 + 4);
}
