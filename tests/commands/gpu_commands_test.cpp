#include "graph/cpu_enlarger.h"
#include "graph/resampler.h"
#include "graph/synthetic.h"
#include "picture/halving.h"
#include "picture/picture_file.h"
#include "picture/recombine.h"
#include "read/model.h"
#include "support/hooks.h"
#include "support/networks.h"
#include "support/shell.h"
#include "support/testing.h"
#include "system/files.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#define NEEDS_DEVICE() NEEDS(test::run_upshade({"devices"}).status == 0, "a Vulkan device")

using namespace upshade;
using nlohmann::json;
using test::Outcome;

namespace {

/// Small, because software drivers compile slowly.
std::string model_text(Colour colour) {
    std::mt19937 random(1);
    const auto conv = [&](int inputs, int outputs, int kernel) {
        const Conv values = test::random_conv(random, inputs, outputs, kernel, Padding::zero);
        return json{
            {"op", "conv"},
            {"weight", {{"shape", {outputs, inputs, kernel, kernel}}, {"data", values.weights}}}};
    };
    const int channels = channel_count(colour);
    const json layers{conv(channels, 4, 3), {{"op", "relu"}}, conv(4, channels * 4, 3)};
    return json{{"format", "upshade-model"},   {"version", 1},
                {"colour", to_string(colour)}, {"scale", 2},
                {"base", "bilinear"},          {"layers", layers}}
        .dump();
}

/// Of 5x5 pixels. The precision check has no picture like it.
bool is_inked(int x, int y) {
    return (0x1A4E2D3 >> (y % 5 * 5 + x % 5) & 1) != 0;
}

/// Luma, and where it finds that pattern the small difference of two values near `gain`, which half
/// floats lose if that is large.
std::string detour_model(int gain) {
    std::array<std::array<int, 5>, 5> centre{};
    std::array<std::array<int, 5>, 5> detector{};
    centre[2][2] = 1;
    double bias = 0.5;
    for (int y = 0; y < 5; ++y)
        for (int x = 0; x < 5; ++x) {
            detector[y][x] = is_inked(x, y) ? 1 : -1;
            bias -= is_inked(x, y) ? 1 : 0;
        }
    return fmt::format(R"({{"format": "upshade-model", "version": 1, "colour": "luma", "scale": 1,
        "layers": [{{"op": "conv", "bias": [0, {}], "weight": [[{}], [{}]]}},
                   {{"op": "relu"}},
                   {{"op": "conv", "weight": [[[[1]], [[0]]], [[[0]], [[{}]]], [[[0]], [[{}]]]]}},
                   {{"op": "relu"}},
                   {{"op": "conv", "weight": [[[[1]], [[1]], [[-1]]]]}}]}})",
                       bias, json(centre).dump(), json(detector).dump(), gain + 8, gain);
}

/// A folder with pictures, models, a shader that works and one that does not compile.
class Desk {
public:
    Desk() {
        std::filesystem::create_directory(folder / "pictures");
        write_picture(folder / "pictures/colour.png", synthetic_picture(3, 61, 47, 1));
        write_picture(folder / "pictures/grey.png", synthetic_picture(1, 40, 32, 2));
        write_file(folder / "luma.json", model_text(Colour::luma));
        write_file(folder / "rgb.json", model_text(Colour::rgb));
        write_file(folder / "nearest.glsl", test::doubling_shader("LUMA"));
        write_file(folder / "broken.glsl", test::doubling_shader("LUMA", "undeclared"));
    }

    Outcome run(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), {"env", "GALLIVM_PERF=nopt", test::program().string()});
        return test::run(arguments, folder.path());
    }

    std::string output_of(std::vector<std::string> arguments) const {
        const Outcome outcome = run(std::move(arguments));
        INFO(outcome.err);
        REQUIRE(outcome.status == 0);
        return outcome.out;
    }

    test::TempDir folder;
};

} // namespace

TEST_CASE("upscale keeps a picture's channels, on the CPU and on the GPU") {
    const bool on_cpu = GENERATE(true, false);
    if (!on_cpu)
        NEEDS_DEVICE();
    const Desk desk;
    const std::string model = GENERATE("luma.json", "rgb.json");
    const Network network = load_model((desk.folder / model).string());
    // Grey with alpha, or RGBA.
    Image picture(model == "luma.json" ? 4 : 2, 23, 17);
    for (int c = 0; c < picture.channels; ++c)
        std::ranges::copy(synthetic_picture(1, 23, 17, c).values, picture.plane(c).begin());
    write_picture(desk.folder / "in.png", picture);

    desk.output_of({"upscale", model, "in.png", "out.png", on_cpu ? "--cpu" : "--math=fp32"});
    const Image expected = recombine(
        picture, evaluate(network, with_channels(picture, channel_count(network.colour()))));
    // Rounding to 8 bits alone leaves 58.9 dB.
    CHECK(psnr(read_picture(desk.folder / "out.png"), expected) > 58);
}

TEST_CASE("one compiled shader enlarges pictures of several sizes and kinds") {
    NEEDS_DEVICE();
    const Desk desk;
    desk.output_of({"upscale", "luma.json", "pictures", "-o", "gpu", "--math=fp32"});
    desk.output_of({"upscale", "luma.json", "pictures", "-o", "cpu", "--cpu"});
    for (const char* name : {"colour.png", "grey.png"})
        CHECK(psnr(read_picture(desk.folder / "gpu" / name),
                   read_picture(desk.folder / "cpu" / name)) > 55);
}

TEST_CASE("upscale runs a shader as it is, however it was saved") {
    NEEDS_DEVICE();
    const Desk desk;
    std::string saved = "\xEF\xBB\xBF";
    for (const char c : test::doubling_shader("MAIN", "vec4(pixel.rgb, 0)"))
        saved += c == '\n' ? std::string("\r\n") : std::string(1, c);
    write_file(desk.folder / "saved.TXT", saved);
    desk.output_of({"upscale", "saved.TXT", "pictures/colour.png", "out.png"});
    CHECK(read_picture(desk.folder / "out.png").values ==
          enlarge(read_picture(desk.folder / "pictures/colour.png"), nearest(2)).values);

    for (const char* flag : {"--device=0", "--cpu", "--math=fp32"}) {
        const Outcome outcome =
            desk.run({"upscale", "broken.glsl", "pictures/grey.png", "none.png", flag});
        CHECK(outcome.status == 1);
        CHECK_CONTAINS(outcome.err, "broken.glsl");
        CHECK(!std::filesystem::exists(desk.folder / "none.png"));
    }
}

TEST_CASE("bench measures every row that it can") {
    NEEDS_DEVICE();
    const Desk desk;
    const Outcome outcome = desk.run({"bench", "broken.glsl", "luma.json", "nearest.glsl", "--size",
                                      "48x32", "--math", "fp32", "--tune", "fuse=1,2", "--json"});
    CHECK(outcome.status == 1);
    CHECK_CONTAINS(outcome.err, "broken.glsl: running the shader failed");
    const json rows = json::parse(outcome.out).at("results");
    // The last shader is also read as a model.
    REQUIRE(rows.size() == 6);
    CHECK_CONTAINS(rows[0].at("error").get<std::string>(), "undeclared");
    CHECK(rows[2].at("tuning").at("fuse") == "2");
    CHECK(rows[1].at("passes").size() > rows[2].at("passes").size());
    CHECK(rows[1].at("intermediate_bytes") > rows[2].at("intermediate_bytes"));
    CHECK(rows[1].at("psnr_db") > 60);
    CHECK(rows[3].at("psnr_db").is_null());
    CHECK(rows[3].at("median_ms") > 0);
    CHECK(rows[3].at("passes").at(0).at("name") == "doubling");

    CHECK_CONTAINS(desk.output_of({"bench", "nearest.glsl", "--size", "8x8"}), "nearest  as is");
}

TEST_CASE("bench fails a shader that is too far from the CPU") {
    NEEDS_DEVICE();
    const Desk desk;
    write_file(desk.folder / "near.json", detour_model(0));
    write_file(desk.folder / "far.json", detour_model(1000000));
    Image board(1, 16, 16);
    for (int i = 0; i < 256; ++i)
        board.values[i] = is_inked(i % 16, i / 16) ? 1 : 0;
    std::filesystem::create_directory(desk.folder / "board");
    write_picture(desk.folder / "board/board.png", board);
    const Outcome outcome = desk.run(
        {"bench", "near.json", "far.json", "--size", "8x8", "--pictures", "board", "--json"});
    CHECK(outcome.status == 1);
    CHECK_CONTAINS(outcome.err, "far.json (fp16): expected at least 60 dB");
    CHECK(json::parse(outcome.out).at("results").at(0).at("error").is_null());
}

TEST_CASE("quality ranks a model above Lanczos3, and repeated pixels below") {
    NEEDS_DEVICE();
    const Desk desk;
    const json rows = json::parse(desk.output_of({"quality", "tiny", "nearest.glsl", "--pictures",
                                                  "pictures", "--sheet", "sheet.png", "--json"}))
                          .at("results");
    REQUIRE(rows.size() == 3);
    CHECK(rows[0].at("name") == "Lanczos3");
    for (const char* score : {"psnr_db", "ssim"}) {
        CHECK(rows[1].at(score) > rows[0].at(score));
        CHECK(rows[2].at(score) < rows[0].at(score));
    }
    CHECK(rows[2].at("pictures").at(1).at("file") == "grey.png");
    const Image sheet = read_picture(desk.folder / "sheet.png");
    CHECK(sheet.width > sheet.height);

    const Outcome broken =
        desk.run({"quality", "broken.glsl", "--pictures", "pictures", "--sheet", "none.png"});
    CHECK(broken.status == 1);
    CHECK(!std::filesystem::exists(desk.folder / "none.png"));
}

TEST_CASE("quality scores the same on the CPU as on the GPU") {
    NEEDS_DEVICE();
    const Desk desk;
    const auto scored = [&](const char* how) {
        return json::parse(desk.output_of(
            {"quality", "luma.json", "rgb.json", "--pictures", "pictures", how, "--json"}));
    };
    const json cpu = scored("--cpu");
    const json gpu = scored("--math=fp32");
    CHECK(cpu.at("device") == "CPU");
    for (const int row : {1, 2}) {
        const json& result = cpu.at("results").at(row);
        CHECK(result.at("math").is_null());
        CHECK(std::abs(result.at("psnr_db").get<double>() -
                       gpu.at("results").at(row).at("psnr_db").get<double>()) < 0.02);
    }
}

TEST_CASE("quality takes the user's halves by name, and names one that is missing or wrong") {
    const Desk desk;
    const auto quality = [&](const char* how) {
        return desk.run({"quality", "tiny", "--pictures", "pictures", how, "--cpu", "--json"});
    };
    const auto grey_score = [&](const char* how) {
        return json::parse(quality(how).out).at("results").at(1).at("pictures").at(1).at("psnr_db");
    };
    const auto check_refused = [&](const char* cause) {
        const Outcome outcome = quality("--inputs=halves");
        CHECK(outcome.status == 1);
        CHECK(outcome.out.empty());
        CHECK_CONTAINS(outcome.err, cause);
    };
    std::filesystem::create_directory(desk.folder / "halves");
    write_picture(desk.folder / "halves/grey.png",
                  halve(read_picture(desk.folder / "pictures/grey.png"), Halving::bicubic));
    check_refused("colour.png: expected a picture named 'colour' in halves");
    write_picture(desk.folder / "halves/colour.jpg", synthetic_picture(3, 31, 24, 1));
    check_refused("colour.jpg: expected 30x23 pixels");
    write_picture(desk.folder / "halves/colour.jpeg", synthetic_picture(3, 30, 23, 1));
    check_refused("its partner could be");
    write_picture(desk.folder / "halves/colour.png", synthetic_picture(1, 30, 23, 1));

    CHECK(grey_score("--inputs=halves") == grey_score("--halve=bicubic"));
    CHECK(grey_score("--halve=box") != grey_score("--halve=bicubic"));
    CHECK(grey_score("--halve=lanczos") != grey_score("--halve=bicubic"));
    CHECK(quality("--halve=nearest").status == 2);
    CHECK(desk.run({"quality", "tiny", "--pictures=pictures", "--inputs=halves", "--halve=box"})
              .status == 2);
}

TEST_CASE("devices lists what --device takes") {
    NEEDS_DEVICE();
    const Desk desk;
    const json device = json::parse(desk.output_of({"devices", "--json"})).at("devices").at(0);
    const std::string name = device.at("name");
    CHECK(device.at("shared_memory_kib") >= 16);
    CHECK_CONTAINS(desk.output_of({"devices"}), name);
    CHECK_CONTAINS(desk.output_of({"bench", "nearest.glsl", "--size", "8x8", "--device", name}),
                   name);
    CHECK(desk.run({"bench", "nearest.glsl", "--device", "no such GPU"}).status == 3);
}

TEST_CASE("without a driver the commands that need one exit with 3") {
    const Desk desk;
    const auto status_of = [&](std::vector<std::string> words) {
        words.insert(words.begin(), {"env", "VK_ICD_FILENAMES=absent.json",
                                     "VK_DRIVER_FILES=absent.json", test::program().string()});
        return test::run(words, desk.folder.path()).status;
    };
    CHECK(status_of({"devices"}) == 3);
    CHECK(status_of({"bench", "tiny"}) == 3);
    CHECK(status_of({"quality", "tiny", "--pictures", "pictures"}) == 3);
    CHECK(status_of({"quality", "tiny", "--pictures", "pictures", "--cpu"}) == 0);
    CHECK(status_of({"upscale", "tiny", "pictures/grey.png", "out.png"}) == 3);
    CHECK(status_of({"upscale", "tiny", "pictures/grey.png", "out.png", "--cpu"}) == 0);
}
