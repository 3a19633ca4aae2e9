#include "cli/install_messages.h"
#include "install/changes.h"
#include "install/lines.h"
#include "install/vulkan_switch.h"
#include "support/installing.h"
#include "support/testing.h"

using namespace upshade;
using namespace upshade::test;

namespace {

void switch_to_vulkan(const Home& home) {
    change_folder({home.folder}, {},
                  {.shaders = {{"a.glsl", "a", Math::dp4a, their_doubler()}},
                   .choices = {{"a", {"a.glsl"}}},
                   .vulkan_lines = {"gpu-api=vulkan", "gpu-context=auto"}});
}

} // namespace

TEST_CASE("the switch to Vulkan overrules the user's lines wherever they are, and is taken back") {
    const Home home(
        {{"mpv.conf", GENERATE("gpu-api=d3d11", "[a]\nmute\n[default]\ngpu-api=d3d11\n",
                               "include=~~/outer.conf\n", "profile=a\n[a]\ngpu-api=d3d11\n")},
         {"outer.conf", "include=~~/inner.conf\n"},
         {"inner.conf", "gpu-api=d3d11\n"}});
    switch_to_vulkan(home);
    CHECK(Configuration({home.folder}, {}, Configuration::Block::included).first("gpu-api") ==
          "vulkan");
    CHECK(Configuration({home.folder}, {}).first("gpu-api") == "d3d11");
    change_folder({home.folder}, {}, {});
    CHECK(files_in(home.folder) == home.original);
}

TEST_CASE("the line for Vulkan is told from one that the user wrote") {
    const Home home(Files{{"mpv.conf", "mute\n"}});
    switch_to_vulkan(home);
    std::string expected = "mute\ngpu-api=vulkan\n";
    SECTION("an editor has dropped the comments") {
        std::string saved;
        const std::string text = home.read("mpv.conf");
        for (const std::string_view line : lines_of(text))
            saved += line.starts_with('#') ? "" : line;
        write_file(home.folder / "mpv.conf", saved);
        expected = "mute\n";
    }
    SECTION("the user has moved it out of the block") {
        home.edit("mpv.conf", "gpu-api=vulkan\n", "");
        home.edit("mpv.conf", "mute\n", expected);
    }
    SECTION("the user has deleted the block, and chosen Vulkan") {
        write_file(home.folder / "mpv.conf", expected);
    }
    change_folder({home.folder}, {}, {});
    CHECK(home.read("mpv.conf") == expected);
}

TEST_CASE("the settings that need another API are named") {
    const Home home(Files{
        {"mpv.conf", "gpu-api=d3d11\nd3d11-adapter=NVIDIA\nhwdec=d3d11va\nhwdec=d3d11va-copy\n"
                     "[hdr]\nd3d11-output-csp=pq\n[uhd]\nhwdec=d3d11va,nvdec\nvf-append=d3d11vpp\n"
                     "[old]\ngpu-api=opengl\n"}});
    const auto said = messages_for(conflicts_with_vulkan({{home.folder}, {}}));
    REQUIRE(said.size() == 2);
    CHECK_CONTAINS(said[0], "your d3d11-adapter=NVIDIA, d3d11-output-csp=pq, hwdec=d3d11va,nvdec "
                            "and vf-append=d3d11vpp;");
    CHECK(said[1].starts_with("the profile [old] turns Vulkan off"));
}

TEST_CASE("without a GPU, the option --vulkan installs for the API in use and says so") {
    const Home home(Files{{"mpv.conf", "gpu-api=opengl\n"}});
    CHECK_CONTAINS(home.output_of("install", {home.add("m.json", gain_model(1)), "--vulkan"}),
                   "not switched to Vulkan, because upshade found no GPU");
    CHECK(home.read("mpv.conf").find("vulkan") == std::string::npos);
}
