#include "measures.h"
#include "picture/picture_file.h"
#include "read/model.h"
#include "support/shell.h"
#include "support/testing.h"

#include <cmath>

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

Outcome train(const TempDir& folder, const std::string& recipe, int steps) {
    return run({"python3", (source_dir() / "models/train.py").string(), recipe, "--pictures",
                "pictures", "--steps", std::to_string(steps), "--hold-out", "0", "--drawings", "6",
                "--device", "cpu", "--author", "A \"quoted\" name"},
               folder.path());
}

} // namespace

TEST_CASE("train.py writes a model that has learnt, and resumes its checkpoint") {
    NEEDS(has_pytorch(), "python3 with PyTorch");
    const TempDir folder;
    write_rings(folder / "pictures/rings.png", 161);
    const std::string settings = ",distil=0,batch=2,generated=0,rate=0.02";
    REQUIRE(train(folder, "tiny:name=untrained" + settings, 1).status == 0);
    REQUIRE(train(folder, "tiny:name=trained" + settings, 150).status == 0);

    const Network untrained = load_model((folder / "untrained.json").string());
    const Network trained = load_model((folder / "trained.json").string());
    CHECK(mean_psnr(trained, folder / "pictures") > mean_psnr(untrained, folder / "pictures") + 6);
    CHECK(flat_error(trained) < 0.01);
    CHECK(trained.metadata.author == "A \"quoted\" name");

    CHECK_CONTAINS(train(folder, "tiny:name=trained" + settings, 150).err, "resuming");
    const Outcome changed = train(folder, "tiny:name=trained,distil=0", 150);
    CHECK(changed.status == 1);
    CHECK_CONTAINS(changed.err, "made with other settings");
}

TEST_CASE("train.py names a picture that is too small") {
    NEEDS(has_pytorch(), "python3 with PyTorch");
    const TempDir folder;
    write_rings(folder / "pictures/icon.png", 32);
    const Outcome outcome = train(folder, "tiny:distil=0", 1);
    CHECK(outcome.status == 1);
    CHECK_CONTAINS(outcome.err, "icon.png: expected at least 128 pixels");
}

} // namespace upshade::test
