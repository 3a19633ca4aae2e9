#include "gpu/accuracy.h"
#include "gpu/enlarger.h"
#include "gpu/frames.h"
#include "graph/detail.h"
#include "graph/resampler.h"
#include "graph/synthetic.h"
#include "support/hooks.h"
#include "support/networks.h"
#include "support/testing.h"

#include <fmt/format.h>

#include <cmath>

#define NEEDS_GPU() NEEDS(test::error_of([] { list_devices(); }).empty(), "a Vulkan device")

using namespace upshade;
using test::doubling_shader;

namespace {

/// Moves the picture two pixels left and up, and leaves the first column unwritten.
const std::string shifting_pass = R"(//!DESC shift
//!HOOK LUMA
//!BIND LUMA
//!COMPUTE 8 8
void hook() {
    ivec2 at = ivec2(gl_GlobalInvocationID.xy), size = ivec2(LUMA_size);
    if (at.x > 0 && all(lessThan(at, size)))
        imageStore(out_image, at, texelFetch(LUMA_raw, min(at + 2, size - 1), 0));
}
)";

} // namespace

TEST_CASE("one loaded shader runs on pictures of many sizes") {
    NEEDS_GPU();
    const auto gpu = open_gpu();
    for (const auto& [stage, channels] : {std::pair{"LUMA", 1}, {"MAIN", 3}, {"RGB", 3}}) {
        const auto shader = gpu->load(doubling_shader(stage));
        CHECK(shader->channels() == channels);
        for (const int width : {1, 67, 8}) {
            const Image picture = synthetic_picture(channels, width, 5, 1);
            CHECK(psnr(shader->run(picture), enlarge(picture, nearest(2))) > 66);
        }
    }
}

TEST_CASE("the input keeps all its precision, and alpha goes through the shader") {
    NEEDS_GPU();
    const auto gpu = open_gpu();
    Image picture(4, 1, 1);
    picture.values = {0.5F + 1.0F / 65536, 0, 0, 0.25F};
    const Image result =
        gpu->load(doubling_shader("MAIN", "vec4((pixel.r - 0.5) * 32768.0, 0, 0, 1.0 - pixel.a)"))
            ->run(picture);
    CHECK(result.at(0, 1, 1) == 0.5F);
    CHECK(result.at(3, 1, 1) == 0.75F);
}

TEST_CASE("a texel that no pass writes is NaN") {
    NEEDS_GPU();
    const Image result = open_gpu()->load(shifting_pass)->run(synthetic_picture(1, 9, 9, 1));
    CHECK(std::isnan(result.at(0, 3, 0)));
    CHECK(!std::isnan(result.at(0, 3, 1)));
}

TEST_CASE("a shader that fails or does nothing is an error, and the next one still runs") {
    NEEDS_GPU();
    const auto gpu = open_gpu();
    const auto run = [&](const std::string& text) { return gpu->load(text)->run(Image(1, 4, 4)); };
    CHECK_REFUSED(run(doubling_shader("LUMA", "undeclared")), "undeclared");
    CHECK_REFUSED(run(doubling_shader("LUMA", "pixel", "//!NONSENSE\n")), "line 4");
    CHECK_REFUSED(run(doubling_shader("LUMA", "pixel", "//!WHEN 0\n")),
                  "none of the shader's passes ran");
    CHECK_REFUSED(run(doubling_shader("LUMA", "pixel", "//!WHEN OUTPUT.w LUMA.w / 2 >\n")),
                  "none of");
    CHECK_REFUSED(run("//!HOOK LUMA\n//!WIDTH 0\nvec4 hook() { return vec4(0); }\n"), "0x4");
    CHECK(run(doubling_shader("LUMA", "pixel", "//!WHEN OUTPUT.w LUMA.w / 1.9 >\n")).width == 8);
}

TEST_CASE("a shader past a limit does not reach the compiler") {
    NEEDS_GPU();
    std::string sum = "pixel";
    while (sum.size() < 50'000)
        sum += " + pixel";
    CHECK_REFUSED(open_gpu()->load(doubling_shader("LUMA", sum)), "the expression is too long");
}

TEST_CASE("a pass may take all of the device's shared memory, and no more") {
    NEEDS_GPU();
    const auto gpu = open_gpu();
    const int kib = gpu->info().shared_kib;
    const auto with_cells = [](int count) {
        return shifting_pass + fmt::format("shared vec4 some[64], others[{} - 64];\n", count);
    };
    CHECK(gpu->load(with_cells(kib * 64))->run(Image(1, 9, 9)).width == 9);
    CHECK_REFUSED(
        gpu->load(shifting_pass + with_cells(kib * 64 + 64)),
        fmt::format("line 13: the pass needs {} bytes of shared memory; the GPU has {} KiB",
                    (kib + 1) * 1024, kib));
}

TEST_CASE("a pass with more threads than the device allows is refused") {
    NEEDS_GPU();
    const auto gpu = open_gpu();
    const auto load = [&](std::string_view compute) {
        return gpu->load(fmt::format("//!HOOK LUMA\n//!COMPUTE {}\nvoid hook() {{}}\n", compute));
    };
    CHECK_REFUSED(load("64 64"), "line 2: the pass needs 64x64 threads; the GPU allows");
    CHECK_REFUSED(load("8 8 4096 1"), "4096x1 threads");
    CHECK(load("64 64 8 8") != nullptr);
}

TEST_CASE("timing lists the passes and their memory") {
    NEEDS_GPU();
    const auto gpu = open_gpu();
    const std::array frames{worst_frame(40, 30), typical_frame(40, 30)};
    const Timing timing = gpu->load(shifting_pass + doubling_shader("LUMA"))->time(frames);
    REQUIRE(timing.others_ms.size() == 1);
    CHECK(timing.others_ms[0] > 0);
    REQUIRE(timing.passes.size() == 2);
    CHECK(timing.passes[0].name == "shift");
    CHECK(timing.intermediate_bytes == 40 * 30 * 8);
    CHECK(timing.frame.median == timing.passes[0].time.median + timing.passes[1].time.median);
    CHECK(timing.frame.low > 0);
    CHECK(timing.frame.low <= timing.frame.median);
    CHECK(timing.frame.median <= timing.frame.high);
}

TEST_CASE("the worst frame has detail and calm in every tile, and the typical one in some") {
    const auto tiles_with = [](const Image& frame, int side, const auto& test) {
        const Image shares = network_shares(with_channels(frame, 1), {1.8F});
        double count = 0;
        double all = 0;
        for (int y = 0; y + side <= frame.height; y += side)
            for (int x = 0; x + side <= frame.width; x += side, ++all)
                count += std::ranges::any_of(crop(shares, x, y, side, side).values, test) ? 1 : 0;
        return count / all;
    };
    const auto busy = [](float share) { return share > 0; };
    CHECK(tiles_with(worst_frame(200, 120), 4, busy) == 1);
    CHECK(tiles_with(worst_frame(200, 120), 12, [](float share) { return share < 1; }) == 1);
    const double typical = tiles_with(typical_frame(1000, 680), 16, busy);
    CHECK((typical > 0.3 && typical < 0.45));
}

TEST_CASE("a picture that is cut into pieces shows no seam") {
    NEEDS_GPU();
    const auto gpu = open_gpu();
    const auto shader = gpu->load(doubling_shader(
        "LUMA", "pixel * 0.4 + 0.3 * (HOOKED_texOff(vec2(-2)) + HOOKED_texOff(vec2(2)))"));
    for (const Image& picture :
         {synthetic_picture(1, 2100, 9, 1), synthetic_picture(1, 9, 1025, 2)})
        CHECK(psnr(enlarge_in_pieces(picture, gpu_enlarger(*shader, {3}, picture)),
                   shader->run(picture)) > 75);
}

TEST_CASE("a shader that needs the whole picture gets it, or the picture is refused") {
    NEEDS_GPU();
    const auto gpu = open_gpu();
    const auto shader = gpu->load(doubling_shader("LUMA", "HOOKED_tex(vec2(1) - HOOKED_pos)"));
    const Reach whole{.whole_picture = true};
    const Image picture = synthetic_picture(1, 4096, 9, 1);
    CHECK(enlarge_in_pieces(picture, gpu_enlarger(*shader, whole, picture)).values ==
          shader->run(picture).values);
    CHECK_REFUSED(gpu_enlarger(*shader, whole, Image(1, 9, 4097)),
                  "needs the whole picture at once, and this one is 9x4097");
}

TEST_CASE("a shader that is not the network's falls far short of it") {
    NEEDS_GPU();
    const auto gpu = open_gpu();
    const Reference reference(test::random_chain(1), {});
    CHECK(reference.accuracy_of(*gpu->load(doubling_shader("LUMA"))).psnr < 35);
    CHECK_REFUSED(reference.accuracy_of(*gpu->load(shifting_pass)), "expected a result of 314x202");
}
