#include "base/files.h"
#include "support/shell.h"
#include "support/testing.h"

#include <nlohmann/json.hpp>

using namespace upshade;
using namespace upshade::test;

namespace {

const std::string sound =
    "//!HOOK LUMA\n//!BIND HOOKED\nvec4 hook() { return HOOKED_texOff(0); }\n";
const std::string broken = "//!HOOK LUMA\r\n//!BIND GONE\r\nvec4 hook() { return vec4(0); }\r\n";
const std::string for_next = "//!HOOK LUMA\n//!COMPONENTS 4\nvec4 hook() { return vec4(0); }\n";

} // namespace

TEST_CASE("validate reports every file and folder in one run") {
    const TempDir dir;
    write_files({{dir / "all/sound.glsl", sound},
                 {dir / "all/deep/broken.HOOK", "\xEF\xBB\xBF" + broken},
                 {dir / "all/README.md", "Not a shader."},
                 {dir / "empty/notes.txt", ""},
                 {dir / "next.txt", for_next}});
    const Outcome outcome =
        run_upshade({"validate", "lost.glsl", "all", "empty", "next.txt"}, dir.path());
    CHECK(outcome.status == 1);
    CHECK_CONTAINS(outcome.out, "lost.glsl: error: cannot read it");
    CHECK_CONTAINS(outcome.out, "broken.HOOK:2: error: BIND GONE");
    CHECK_CONTAINS(outcome.out, "empty: error: found no .glsl");
    CHECK_CONTAINS(outcome.out, "next.txt:2: warning: COMPONENTS 4");
    CHECK_CONTAINS(outcome.out, "[gpu-vulkan, gpu-opengl, gpu-opengl-es]");
    CHECK_CONTAINS(outcome.out, "5 files: 3 errors, 1 warning");
}

TEST_CASE("the option --host decides whether a fault of some hosts fails the run") {
    const TempDir dir;
    write_file(dir / "next.glsl", for_next);
    const auto status = [&](const std::string& host) {
        return run_upshade({"validate", "next.glsl", "--host", host}, dir.path()).status;
    };
    CHECK(status("gpu-next") == 0);
    CHECK(status("gpu-next,gpu-opengl") == 1);
    CHECK(status("vulkan") == 1);
    CHECK(status("vlc") == 2);

    const Outcome outcome = run_upshade({"validate", "next.glsl", "--json"}, dir.path());
    CHECK(outcome.status == 0);
    const auto report = nlohmann::json::parse(outcome.out);
    CHECK(report["errors"] == 0);
    CHECK(report["files"][0]["path"] == "next.glsl");
    const auto& found = report["files"][0]["diagnostics"][0];
    CHECK(found["line"] == 2);
    CHECK(found["severity"] == "warning");
    CHECK(found["hosts"][1] == "gpu-opengl");
}

TEST_CASE("WGSL goes to Dawn") {
    const TempDir dir;
    write_files({{dir / "a.glsl", sound},
                 {dir / "b.wgsl", "@compute @workgroup_size(1)\nfn main() { let a = b; }\n"}});
    const Outcome without = run({"env", "PATH=", program().string(), "validate", "."}, dir.path());
    CHECK(without.status == 3);
    CHECK_CONTAINS(without.out, "needs Dawn");

    const Outcome outcome = run_upshade({"validate", "."}, dir.path());
    NEEDS(outcome.status != 3, "Dawn");
    CHECK(outcome.status == 1);
    CHECK_CONTAINS(outcome.out, "b.wgsl:2: error:");
}
