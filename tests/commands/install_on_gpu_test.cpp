#include "support/installing.h"
#include "support/testing.h"
#include "system/files.h"
#include "system/process.h"

#include <nlohmann/json.hpp>

#include <csignal>

using namespace upshade;
using namespace upshade::test;

namespace {

struct HomeWithGpu : Home {
    HomeWithGpu() { on_gpu = true; }
};

} // namespace

TEST_CASE_METHOD(HomeWithGpu,
                 "install --fps measures, prints its table, and says when nothing fits") {
    NEEDS(run_upshade({"devices"}).status == 0, "a Vulkan device");
    const std::string narrow = add("narrow.json", gain_model(1));
    const Outcome hopeless = run("install", {narrow, "--math=fp16", "--quick", "--fps=1e9"});
    CHECK(hopeless.status == 1);
    CHECK_CONTAINS(hopeless.err, "even the smallest model, narrow, does not fit");
    CHECK(files_in(folder).empty());

    CHECK_CONTAINS(output_of("install", {narrow, add("wide.json", gain_model(1, 2)), "--math=fp16",
                                         "--quick", "--fps=0.0001", "--screen=3840x2160"}),
                   "480p   wide, then wide");
    const auto status = nlohmann::json::parse(output_of("status", {"--json"}));
    CHECK(status.at("holds") == true);
    CHECK(status.at("sizes").at(2) == nlohmann::json{{"video", "1080p"}, {"models", {"wide"}}});
}

TEST_CASE_METHOD(HomeWithGpu, "install times several plans, and keeps its choice the next time") {
    NEEDS(run_upshade({"devices"}).status == 0, "a Vulkan device");
    const std::vector<std::string> words{add("m.json", gain_model(1, 8)), "--math=fp16",
                                         "--verbose"};
    const std::string first = output_of("install", {words[0], words[1], words[2], "--gpu=intel"});
    // Another maker's profile decides neither the mode nor the plan to start from.
    CHECK(first.find("\n--gpu ") == first.find("\n--gpu any "));
    CHECK_CONTAINS(first, "--tune ");
    CHECK(first.find("failed") == std::string::npos);
    CHECK_CONTAINS(first, "the fastest of those timed");

    // Which plan won is chance, so another takes its place.
    const std::size_t other = first.find("--gpu any --tune");
    const std::string tuning = first.substr(other + 10, first.find("  ", other) - other - 10);
    const std::size_t equals = tuning.find('=');
    auto record = nlohmann::json::parse(read("upshade-shader/installed.json"));
    record["installation"]["shaders"][0]["tuned"]["plan"] = {
        {"profile", "any"},
        {"tuning", {{tuning.substr(7, equals - 7), tuning.substr(equals + 1)}}}};
    write_file(folder / "upshade-shader/installed.json", record.dump());
    CHECK_CONTAINS(output_of("install", words), tuning + ", the fastest last time");
    CHECK_CONTAINS(read("upshade-shader/m-fp16.glsl"), tuning);
    CHECK_CONTAINS(output_of("install", words), "Already installed");

    CHECK(output_of("install", {words[0], words[1], words[2], "--quick"}).find("Plan:") ==
          std::string::npos);
    CHECK(read("upshade-shader/m-fp16.glsl").find("--tune") == std::string::npos);
}

TEST_CASE_METHOD(
    HomeWithGpu,
    "a ready-made shader is installed as it is, if it runs and resembles the picture") {
    NEEDS(run_upshade({"devices"}).status == 0, "a Vulkan device");
    const auto exported = [&](double gain) {
        return run_upshade({"export", add("m.json", gain_model(gain)), "--when=2.5", "-o", "-"})
            .out;
    };
    const std::string good = exported(1);
    for (const auto& [text, cause] :
         {std::pair{good.substr(0, good.size() - 50), "download or export it again"},
          {exported(0.1), "does not look like the picture"}}) {
        const Outcome outcome = run("install", {add("bad.glsl", text)});
        CHECK(outcome.status == 1);
        CHECK_CONTAINS(outcome.err, cause);
    }
    CHECK(run("install", {add("good.glsl", good), "--when=always"}).status == 2);
    CHECK(files_in(folder).empty());
    CHECK_CONTAINS(output_of("install", {add("good.glsl", good)}), "over 2.5 times");
    CHECK(read("upshade-shader/good.glsl") == good);
}

TEST_CASE("a shader gets a stand-in only if that is measured to be faster") {
    NEEDS(run_upshade({"devices"}).status == 0, "a Vulkan device");
    Home home({{"mpv.conf", "glsl-shaders=~~/net.glsl\n"}, {"net.glsl", their_network()}});
    home.on_gpu = true;
    const std::string row =
        row_in(home.output_of("install", {"--mine", "--math=fp16", "--quick"}), "net.glsl");
    INFO(row);
    // Which is faster is for the GPU to say, but install has to go by it. The times are rounded.
    const double before = std::stod(row);
    const double after = std::stod(row.substr(row.find("ms") + 2));
    const bool stays = row.ends_with("stays: no faster");
    CHECK((stays ? after + 0.01 >= 0.98 * before : after <= before));
    CHECK((files_in(home.folder) == home.original) == stays);
}

TEST_CASE_METHOD(HomeWithGpu,
                 "a repeated install takes its times from the last, unless the shader differs") {
    NEEDS(run_upshade({"devices"}).status == 0, "a Vulkan device");
    std::vector<std::string> words{add("narrow.json", gain_model(1)),
                                   add("wide.json", gain_model(1, 2)), "--quick", "--fps=0.0001",
                                   "--verbose"};
    CHECK_CONTAINS(output_of("install", words), "the fastest correct mode");
    const Files once = files_in(folder);
    const std::string again = output_of("install", words);
    CHECK(again.find("the fastest correct mode") == again.npos);
    // No two measurements give the same record.
    CHECK(files_in(folder) == once);

    const auto timings = [&] {
        return nlohmann::json::parse(read(
            "upshade-shader/installed.json"))["installation"]["shaders"][0]["tuned"]["timings"];
    };
    const auto before = timings();
    words.emplace_back("--strength=0.5");
    output_of("install", words);
    CHECK(timings().at("shader") != before.at("shader"));
}

TEST_CASE_METHOD(HomeWithGpu, "a plan of last time's that no longer compiles is chosen afresh") {
    NEEDS(run_upshade({"devices"}).status == 0, "a Vulkan device");
    const std::vector<std::string> words{add("m.json", gain_model(1)), "--math=fp32", "--verbose"};
    output_of("install", words);
    auto record = nlohmann::json::parse(read("upshade-shader/installed.json"));
    record["installation"]["shaders"][0]["tuned"]["plan"]["tuning"] = {{"forgotten", "1"}};
    write_file(folder / "upshade-shader/installed.json", record.dump());
    CHECK_CONTAINS(output_of("install", words), "the fastest of those timed");
}

TEST_CASE_METHOD(HomeWithGpu, "an interrupt during the trials leaves no file anywhere") {
    NEEDS(run_upshade({"devices"}).status == 0 && on_path("pgrep"), "a Vulkan device and pgrep");
    output_of("install", {add("m.json", gain_model(1)), "--math=fp32", "--quick"});
    const Files before = files_in(root.path());
    const ProcessResult result = run_process(
        "env", {"--default-signal=INT", "TMPDIR=" + root.path().string(), "sh", "-c",
                R"((until pgrep -P $$ -f '[-]-serve-trial'; do kill -0 $$ || exit; sleep 0.01; done
                    kill -INT $$) & exec "$0" install tiny --config-dir "$1")",
                program().string(), folder.string()});
    CHECK(result.end == ProcessResult::End::crashed);
    CHECK(result.status == SIGINT);
    CHECK(files_in(root.path()) == before);
}
