// Published networks that work on chroma.

#include "compile/compile.h"
#include "graph/cpu_enlarger.h"
#include "graph/synthetic.h"
#include "hook/user_shader.h"
#include "published/edits.h"
#include "support/testing.h"

namespace upshade::test {
namespace {

const std::string doubling_pass = R"(//!HOOK CHROMA
//!BIND CHROMA
//!WIDTH CHROMA.w 2.0 *
//!HEIGHT CHROMA.h 2.0 *
//!OFFSET ALIGN
//!WHEN CHROMA.w LUMA.w <
vec4 hook() {
    return CHROMA_texOff(0.0);
}
)";

const std::string network_at_native = R"(//!HOOK NATIVE
//!BIND NATIVE
//!SAVE features
//!COMPONENTS 4
vec4 hook() { return max(NATIVE_texOff(vec2(1, 0)).zyxx - 0.25, 0.0); }

//!HOOK NATIVE
//!BIND NATIVE
//!BIND features
//!COMPONENTS 4
vec4 hook() {
    vec4 pixel = NATIVE_texOff(0.0);
    pixel.yz = features_texOff(0.0).xy + features_texOff(0.0).zw;
    return clamp(pixel, 0.0, 1.0);
}
)";

std::string network_at_chroma(int scale) {
    return fmt::format(R"(//!HOOK CHROMA
//!BIND CHROMA
//!SAVE features
//!COMPONENTS 4
vec4 hook() {{ return max(CHROMA_texOff(0.0).yxyx - 0.25, 0.0); }}

//!HOOK CHROMA
//!BIND features
//!WIDTH CHROMA.w {0} *
//!HEIGHT CHROMA.h {0} *
vec4 hook() {{
    vec2 centre = (floor(features_pos * features_size) + 0.5) * features_pt;
    return vec4(features_tex(centre).xy + features_tex(centre).zw, 0.0, 1.0);
}}
)",
                       scale);
}

} // namespace

TEST_CASE("a network keeps the pass that doubles chroma for it") {
    const Network network = read(doubling_pass + network_at_native);
    const hook::UserShader ours = hook::parse(compile_for_mpv(network, {}).text);
    const hook::Pass& first = ours.passes.front();
    CHECK(first.hooks.at(0).text == "CHROMA");
    CHECK(first.binds.at(0).text == "CHROMA");
    CHECK(first.aligned);
    CHECK(first.when);
    CHECK(ours.passes.back().hooks.at(0).text == "NATIVE");

    std::string shifted = doubling_pass;
    shifted.replace(shifted.find("(0.0)"), 5, "(0.5)");
    CHECK_REFUSED(read(shifted + network_at_native), "OFFSET");
}

TEST_CASE("a network that doubles CHROMA is a chroma model without luma") {
    const Network network = read(network_at_chroma(2));
    CHECK(network.colour() == Colour::chroma);
    const Image planes = synthetic_picture(3, 9, 7, 1);
    Image expected =
        enlarge(joined(channels_of(planes, 2, 1), channels_of(planes, 1, 1)), nearest(2));
    for (float& value : expected.values)
        value = 2 * std::max(value - 0.25F, 0.0F);
    CHECK(psnr(evaluate(network, planes), expected) > 100);
    CHECK_REFUSED(read(network_at_chroma(1)), "expected the last pass to double CHROMA");
}

} // namespace upshade::test
