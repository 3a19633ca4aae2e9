#include "check/hosts.h"
#include "check/rule.h"
#include "core/text.h"
#include "support/shell.h"
#include "support/testing.h"
#include "system/files.h"

#include <nlohmann/json.hpp>

#include <algorithm>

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
    CHECK_CONTAINS(
        outcome.out,
        "[gpu-vulkan, gpu-opengl, gpu-opengl-es, gpu-d3d11, gpu-opengl-4.1] (components)");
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
    CHECK(found["rule"] == "components");
    CHECK(found["severity"] == "warning");
    CHECK(found["hosts"][1] == "gpu-opengl");
}

TEST_CASE("the first release's groups of hosts have gained no members") {
    using Names = std::vector<std::string_view>;
    CHECK(host_names(parse_hosts("gpu")) == Names{"gpu-vulkan", "gpu-opengl", "gpu-opengl-es"});
    CHECK(parse_hosts("gpu,gpu-next") == parse_hosts("vulkan,opengl,opengl-es"));
    CHECK(host_names(~parse_hosts("gpu,gpu-next")) ==
          Names{"gpu-d3d11", "gpu-next-d3d11", "gpu-opengl-4.1"});
    CHECK(parse_hosts("d3d11,opengl-4.1") == ~parse_hosts("gpu,gpu-next"));
}

TEST_CASE("the options --strict and --ignore decide what fails the run") {
    const TempDir dir;
    write_files({{dir / "next.glsl", for_next}, {dir / "broken.glsl", broken}});
    const auto status = [&](std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), "validate");
        return run_upshade(arguments, dir.path()).status;
    };
    CHECK(status({"next.glsl", "--strict"}) == 1);
    CHECK(status({"--strict", "--ignore", "components", "next.glsl"}) == 0);
    CHECK(status({".", "--ignore", "components"}) == 1);
    CHECK(status({".", "--strict", "--ignore=components, missing-bind"}) == 0);
    CHECK(status({".", "--strict", "--ignore", "components", "--ignore", "missing-bind"}) == 0);
    CHECK(status({".", "--ignore", "component"}) == 2);
    CHECK(status({".", "--format", "xml"}) == 2);
    CHECK(status({".", "--format", "github", "--json"}) == 2);
}

TEST_CASE("the manual lists every rule, and no other") {
    std::set<Rule> listed;
    const std::string manual = read_file(source_dir() / "docs/validate.md");
    for (const std::string_view line :
         split(std::string_view(manual).substr(manual.find("| Rule |")), '\n')) {
        if (!line.starts_with('|'))
            break;
        if (line.starts_with("| `"))
            listed.merge(parse_rules(split(line, '`')[1]));
    }
    CHECK(listed.size() == static_cast<std::size_t>(Rule::when_mismatch) + 1);
}

TEST_CASE("annotations for GitHub name the file and line, and keep text as text") {
    const TempDir dir;
    write_files({{dir / "a,b: 5%\n::error.glsl", for_next},
                 {dir / "b.glsl", "//!HOOK LUMA\nvec4 hook() { return %0; }\n"}});
    const Outcome outcome =
        run_upshade({"validate", ".", "lost", "--format", "github"}, dir.path());
    CHECK(outcome.status == 1);
    const auto lines = split(outcome.out, '\n');
    REQUIRE(lines.size() == 5);
    CHECK(lines[0].starts_with("::warning file=a%2Cb%3A 5%25%0A%3A%3Aerror.glsl,line=2,"
                               "title=components::COMPONENTS 4"));
    CHECK(lines[1].starts_with("::error file=b.glsl,line=2,title=glsl::"));
    CHECK(lines[2].starts_with("::error file=lost,title=unreadable::cannot read"));

    write_file(dir / "c.glsl", "//!HOOK %0A\nvec4 hook() { return vec4(0); }\n");
    CHECK_CONTAINS(run_upshade({"validate", "c.glsl", "--format=github"}, dir.path()).out,
                   "::HOOK %250A:");
}

TEST_CASE("what repeats in many passes takes one line, and stays whole in JSON") {
    const TempDir dir;
    std::string passes = broken + broken;
    for (int count = 0; count < 9; ++count)
        passes += for_next;
    write_file(dir / "many.glsl", passes);
    for (const char* option : {"--format=text", "--format=github", "--host=gpu"}) {
        const Outcome outcome = run_upshade({"validate", "many.glsl", option}, dir.path());
        CHECK_CONTAINS(outcome.out, "also on lines 11, 14, 17 and 5 more");
        CHECK(std::ranges::count(outcome.out, '\n') == 4);
    }
    const Outcome whole = run_upshade({"validate", "many.glsl", "--json"}, dir.path());
    CHECK(nlohmann::json::parse(whole.out)["files"][0]["diagnostics"].size() == 11);
}

TEST_CASE("files that are validated together may use each other's images") {
    const TempDir dir;
    write_files(
        {{dir / "binds.glsl", broken},
         {dir / "saves.glsl", "//!HOOK LUMA\n//!SAVE GONE\nvec4 hook() { return vec4(0); }"}});
    const auto status = [&](const std::string& path, const std::string& host) {
        return run_upshade({"validate", path, "--host", host}, dir.path()).status;
    };
    CHECK(status(".", "gpu") == 0);
    CHECK(status(".", "gpu-next") == 1);
    CHECK(status("binds.glsl", "gpu") == 1);
}

TEST_CASE("WGSL goes to Dawn") {
    const TempDir dir;
    write_files({{dir / "a.glsl", sound},
                 {dir / "b.wgsl", "@compute @workgroup_size(1)\nfn main() { let a = b; }\n"}});
    const Outcome without = run({"env", "PATH=", program().string(), "validate", "."}, dir.path());
    CHECK(without.status == 3);
    CHECK_CONTAINS(without.out, "needs Dawn");
    CHECK(
        run({"env", "PATH=", program().string(), "validate", ".", "--ignore=unchecked"}, dir.path())
            .status == 0);

    const Outcome outcome = run_upshade({"validate", "."}, dir.path());
    NEEDS(outcome.status != 3, "Dawn");
    CHECK(outcome.status == 1);
    CHECK_CONTAINS(outcome.out, "b.wgsl:2: error:");
}
