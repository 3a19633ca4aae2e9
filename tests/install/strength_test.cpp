#include "tune/strength.h"

#include "graph/cpu_enlarger.h"
#include "graph/resampler.h"
#include "graph/synthetic.h"
#include "picture/picture_file.h"
#include "read/model.h"
#include "support/installing.h"
#include "support/testing.h"
#include "system/files.h"

#include <cstring>

using namespace upshade;
using namespace upshade::test;

TEST_CASE("at strength 1 an exported shader is as it was, and at another it has one more pass") {
    const Home home;
    const std::string model = home.add("m.json", gain_model(0.5));
    const auto exported = [&](const std::string& option) {
        return run_upshade({"export", model, "-o", "-", option}).out;
    };
    const std::string usual = exported("--math=fp16");
    CHECK(exported("--strength=1") == usual);
    const std::string half = exported("--strength=0.5");
    CHECK(tune::strength_of(usual) == 1);
    CHECK(tune::strength_of(half) == 0.5);
    CHECK(tune::without_strength(half) == usual);
    const Outcome validated = run_upshade({"validate", "--strict", home.add("half.glsl", half)});
    INFO(validated.out);
    CHECK(validated.status ==
          run_upshade({"validate", "--strict", home.add("usual.glsl", usual)}).status);
}

TEST_CASE(
    "upscale goes from Catmull-Rom at strength 0 to twice the model's effect, also in pieces") {
    const Home home;
    const std::string model = home.add("m.json", gain_model(0.5));
    write_picture(home.root / "in.png", synthetic_picture(1, 300, 20, 1));
    const Image picture = read_picture(home.root / "in.png");
    const Image plain = enlarge(picture, bicubic(2, -0.5));
    const Image network = evaluate(load_model(model), picture);
    for (const float strength : {0.0F, 0.25F, 2.0F}) {
        REQUIRE(run_upshade({"upscale", model, "in.png", "out.f32", "--cpu", "--strength",
                             std::to_string(strength)},
                            home.root.path())
                    .status == 0);
        const std::string bytes = read_file(home.root / "out.f32");
        Image result = plain;
        Image expected = plain;
        REQUIRE(bytes.size() == sizeof(float) * result.values.size());
        std::memcpy(result.values.data(), bytes.data(), bytes.size());
        for (std::size_t i = 0; i < plain.values.size(); ++i)
            expected.values[i] += strength * (network.values[i] - plain.values[i]);
        CHECK(psnr(result, expected) > 100);
    }
}

TEST_CASE("a strength that is out of range or cannot apply is bad usage") {
    const Home home({{"mpv.conf", "glsl-shaders=~~/net.glsl\n"}, {"net.glsl", their_network()}});
    for (const char* value : {"-0.1", "2.1", "nan", "0,5", ""})
        CHECK(home.run("install", {"--strength", value}).status == 2);
    for (const char* theirs : {"--mine", "net.glsl"})
        CHECK(home.run("install", {theirs, "--strength=0.5"}).status == 2);
    CHECK(run_upshade({"export", "--target=webgpu", "--strength=0.5"}, home.folder).status == 2);
    CHECK(files_in(home.folder) == home.original);
}

TEST_CASE("a network with an OFFSET takes no strength, and is only for mpv") {
    const Home home;
    const std::string model = home.add("m.json", R"({"format": "upshade-model", "version": 3,
        "colour": "luma", "scale": 1, "mpv": {"stage": "LUMA", "offset": [0.5, 0]},
        "layers": [{"op": "conv", "weight": [[[[0.5, 0.5, 0]]]]}]})");
    const std::string shader = run_upshade({"export", model, "-o", "-"}).out;
    CHECK_CONTAINS(shader, "//!OFFSET 0.5 0\n");
    CHECK(!tune::blending_for(shader));
    write_picture(home.root / "in.png", synthetic_picture(1, 9, 9, 1));
    for (const Outcome& outcome :
         {run_upshade({"export", model, "-o", "-", "--strength=0.5"}),
          run_upshade({"export", model, "--target=webgpu"}, home.root.path()),
          run_upshade({"export", model, "--target=magpie"}, home.root.path()),
          run_upshade({"upscale", model, "in.png", "out.png", "--cpu", "--strength=0.5"},
                      home.root.path()),
          home.run("install", {model, "--strength=0.5"})}) {
        CHECK(outcome.status == 2);
        CHECK_CONTAINS(outcome.err, "shifts the picture by an OFFSET");
    }
}

TEST_CASE("the keys in the player keep clear of the user's") {
    const Home home(Files{
        {"input.conf", "alt+j quit\nalt+shift+j quit\nAlt+k quit\nAlt+K quit\nAlt+Ctrl+k quit\n"}});
    const std::string said =
        home.output_of("install", {home.add("m.json", gain_model(1)), "--key=alt+u"});
    for (const std::string& text : {said, home.output_of("status")})
        for (const char* line : {"  Alt+U  ", "  Alt+i  ", "  Ctrl+Alt+j  "})
            CHECK_CONTAINS(text, line);
    CHECK_CONTAINS(said, "bind one to `script-message upshade-stronger`");
}
