#include "graph/synthetic.h"
#include "measures.h"
#include "numerics/int8/rounding.h"
#include "picture/picture_file.h"
#include "read/model.h"
#include "support/shell.h"
#include "support/testing.h"
#include "system/files.h"

#include <fmt/format.h>

#include <cmath>
#include <sstream>

namespace upshade::test {
namespace {

bool has_pytorch() {
    const std::string probe = "import importlib.util as u; assert u.find_spec('torch')";
    return on_path("python3") && run({"python3", "-c", probe}).status == 0;
}

void write_rings(const std::filesystem::path& path, int side) {
    Image rings(1, side, side);
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            rings.at(0, y, x) = static_cast<float>(0.5 + 0.4 * std::sin(std::hypot(x, y)));
    std::filesystem::create_directories(path.parent_path());
    write_picture(path, rings);
}

/// The pictures' folder holds the work folder too, as it does for someone who trains in place.
Outcome train(const TempDir& folder, const std::string& recipe, int steps,
              std::vector<std::string> command = {}) {
    // PyTorch's threads spin while they wait for each other, and other tests have the other cores.
    command.insert(command.end(),
                   {"env", "OMP_NUM_THREADS=1", "python3", "-B",
                    (source_dir() / "models/train.py").string(), recipe, "--pictures", ".",
                    "--steps", std::to_string(steps), "--hold-out", "0", "--drawings", "6",
                    "--device", "cpu", "--author", "A \"quoted\" name"});
    return run(command, folder.path());
}

/// What a script prints that finds `atlases` of rings and the trainer's modules.
std::istringstream run_with_atlases(const std::string& script) {
    const TempDir folder;
    write_rings(folder / "pictures/rings.png", 161);
    const std::string preamble = R"(
import sys, torch
from dataclasses import replace
from pathlib import Path
from training import atlas, library, patches, recipes, resample
folder = Path(sys.argv[1])
pictures = library.Library(folder / "pictures", folder / "cache", folder, 2, 0)
atlases = atlas.Atlases(pictures, torch.device("cpu"))
)";
    const Outcome outcome = run({"python3", "-B", "-c", preamble + script, folder.path().string()},
                                source_dir() / "models");
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
    return std::istringstream(outcome.out);
}

void check_refused(const Outcome& outcome, const std::string& message) {
    CHECK(outcome.status == 1);
    CHECK_CONTAINS(outcome.err, message);
}

} // namespace

TEST_CASE("train.py writes a model that has learnt, and goes on only from a sound checkpoint") {
    NEEDS(has_pytorch(), "python3 with PyTorch");
    const TempDir folder;
    write_rings(folder / "pictures/rings.png", 161);
    const std::string settings =
        ",distil=0,batch=2,generated=0,cels=0,enlarged=0,expansion=2,rate=0.02";
    REQUIRE(train(folder, "tiny:name=untrained" + settings, 1).status == 0);
    REQUIRE(train(folder, "tiny:name=trained" + settings, 150).status == 0);

    const Network untrained = load_model((folder / "untrained.json").string());
    const Network trained = load_model((folder / "trained.json").string());
    CHECK(mean_psnr(trained, folder / "pictures") > mean_psnr(untrained, folder / "pictures") + 6);
    CHECK(flat_error(trained) < 0.01);
    CHECK(trained.metadata.author == "A \"quoted\" name");

    CHECK_CONTAINS(train(folder, "tiny:name=trained" + settings, 150).err, "already finished");
    check_refused(train(folder, "tiny:name=trained,distil=0", 150), "made with other settings");

    std::string checkpoint = read_file(folder / "build/training/trained.pt");
    checkpoint.replace(checkpoint.size() / 2, 256, 256, 'x');
    write_file(folder / "build/training/trained.pt", checkpoint);
    check_refused(train(folder, "tiny:name=trained" + settings, 150), "trained.pt: damaged");
}

TEST_CASE("train.py writes a chroma model that has learnt") {
    NEEDS(has_pytorch(), "python3 with PyTorch");
    const TempDir folder;
    make_folder(folder / "pictures");
    write_picture(folder / "pictures/shapes.png", synthetic_picture(3, 160, 160, 1));
    const auto trained_for = [&](int steps) {
        const std::string name = fmt::format("m{}", steps);
        REQUIRE(train(folder,
                      "tiny-chroma:batch=2,generated=0,cels=0,enlarged=0,compressed=0,name=" + name,
                      steps)
                    .status == 0);
        return load_model((folder / (name + ".json")).string());
    };
    const Network trained = trained_for(400);
    CHECK(mean_psnr(trained, folder / "pictures", subsampled_bicubic) >
          mean_psnr(trained_for(1), folder / "pictures", subsampled_bicubic) + 1);
    CHECK(flat_error(trained) < 0.01);
}

TEST_CASE("the trainer rounds to the compiler's int8 grid") {
    NEEDS(has_pytorch(), "python3 with PyTorch");
    constexpr int count = 1000;
    const std::string script = fmt::format(
        "import torch; from training import network; "
        "print(network.WEIGHT_STEPS, *network.activate(torch.arange({0}) / {0}.37, True).tolist())",
        count);
    std::istringstream trainer(run({"python3", "-B", "-c", script}, source_dir() / "models").out);

    Image ramp(1, count, 1);
    for (int x = 0; x < count; ++x)
        ramp.values[x] = x / (count + 0.37F);
    const Int8Conv identity = round_to_nearest({1, 1, 1, Padding::edge, {1}, {0}}, {{0, 1}});
    float theirs = 0;
    REQUIRE(trainer >> theirs);
    CHECK(theirs == identity.conv.weights[0]);
    int different = 0;
    for (const float ours : convolve_int8(ramp, identity).values)
        different += !(trainer >> theirs) || std::abs(ours - theirs) > 1e-5F;
    CHECK(different == 0);
}

TEST_CASE("a recipe softens the truth with `enlarged`, and only the input with `blurred`") {
    NEEDS(has_pytorch(), "python3 with PyTorch");
    std::istringstream printed = run_with_atlases(R"(
cels = replace(recipes.RECIPES["small"], generated=0, cels=1, enlarged=0, box=1)
for change in ({"cels": 0}, {}, {"enlarged": 1}, {"blurred": 1}):
    torch.manual_seed(1)
    low, truth = patches.Mix.of(replace(cels, **change)).clean_pairs(atlases, 64)
    halved = torch.nn.functional.avg_pool2d(truth, 2)
    print(float(truth.diff(n=2).square().mean()), float((low - halved).abs().max() * 255))
)");
    struct Pairs {
        double detail = 0;
        double levels_from_halved_truth = 0;
    } rings, cels, enlarged, blurred;
    for (Pairs* pairs : {&rings, &cels, &enlarged, &blurred})
        REQUIRE(printed >> pairs->detail >> pairs->levels_from_halved_truth);

    CHECK(cels.detail > 0);
    CHECK(cels.detail < rings.detail / 2);
    CHECK(enlarged.detail < cels.detail / 2);
    CHECK(std::abs(blurred.detail / cels.detail - 1) < 1e-3);
    CHECK(cels.levels_from_halved_truth < 0.01);
    CHECK(enlarged.levels_from_halved_truth < 0.01);
    CHECK(blurred.levels_from_halved_truth > 4);
}

TEST_CASE("compressed patches keep their places in a clip, and patterns repeat") {
    NEEDS(has_pytorch() && on_path("ffmpeg"), "python3 with PyTorch, and ffmpeg");
    std::istringstream printed = run_with_atlases(R"(
mix = patches.Mix.of(replace(recipes.RECIPES["small"], generated=0, cels=0.5, box=1))
torch.manual_seed(1)
low, truth = mix.compressed_pairs(atlases, 12, 9)
levels = (low - resample.BOX.resize(truth, 0.5)).abs().mean((1, 2, 3)) * 255
patterns, _ = mix.pattern_pairs(atlases, 64)
repeats = torch.equal(patterns[..., 12:, 12:], patterns[..., :-12, :-12])
print(float(levels.mean()), float(levels.max()), int(repeats), float(patterns.std((2, 3)).mean()))
)");
    double mean_levels = 0;
    double worst_levels = 0;
    bool repeats = false;
    double pattern_contrast = 0;
    REQUIRE(printed >> mean_levels >> worst_levels >> repeats >> pattern_contrast);
    CHECK(mean_levels > 1);
    CHECK(worst_levels < 15);
    CHECK(repeats);
    CHECK(pattern_contrast > 0.1);
}

TEST_CASE("train.py learns the same from a 16-bit copy, with its own cache in the folder") {
    NEEDS(has_pytorch(), "python3 with PyTorch");
    const TempDir folder;
    write_rings(folder / "rings.png", 161);
    REQUIRE(train(folder, "tiny:distil=0,batch=2", 2).status == 0);
    const std::string clean = read_file(folder / "tiny.json");

    const std::string deepen = "import numpy as np; from PIL import Image; "
                               "grey = np.array(Image.open('rings.png'), np.uint16); "
                               "Image.fromarray(grey * 257).save('DEEP.PNG')";
    REQUIRE(run({"python3", "-c", deepen}, folder.path()).status == 0);
    for (const char* name : {"rings.png", "tiny.json", "build/training/tiny.pt"})
        REQUIRE(std::filesystem::remove(folder / name));
    REQUIRE(train(folder, "tiny:distil=0,batch=2", 2).status == 0);
    CHECK(read_file(folder / "tiny.json") == clean);
}

TEST_CASE("train.py names a picture that it cannot use") {
    NEEDS(has_pytorch(), "python3 with PyTorch");
    const TempDir folder;
    write_rings(folder / "icon.png", 33);
    check_refused(train(folder, "tiny:distil=0", 1),
                  "icon.png: expected at least 128 pixels each way, found 33x33");
    write_file(folder / "icon.png", "version https://git-lfs.github.com/spec/v1\n");
    check_refused(train(folder, "tiny:distil=0", 1), "icon.png: a Git LFS pointer");
}

TEST_CASE("train.py leaves no partial file when a write fails") {
    NEEDS(has_pytorch(), "python3 with PyTorch");
    const TempDir folder;
    write_rings(folder / "rings.png", 161);
    const std::vector<std::string> small_disk{"sh", "-c", R"(ulimit -f 4 && exec "$@")", "sh"};
    check_refused(train(folder, "tiny:distil=0", 1, small_disk), "cannot be written");
    CHECK(std::filesystem::is_empty(folder / "build/training/cache"));
}

} // namespace upshade::test
