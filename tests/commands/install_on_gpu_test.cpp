#include "cli/install_sizes.h"
#include "support/installing.h"
#include "support/testing.h"
#include "system/files.h"

#include <nlohmann/json.hpp>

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
    const std::vector<std::string> words{add("m.json", gain_model(1, 8)), "--math=fp16"};
    const std::string first = output_of("install", {words[0], words[1], "--gpu=intel"});
    // Another maker's profile decides neither the mode nor the plan to start from.
    CHECK(first.find("\n--gpu ") == first.find("\n--gpu any "));
    CHECK_CONTAINS(first, "--tune ");
    CHECK(first.find("failed") == std::string::npos);
    CHECK_CONTAINS(first, "the fastest of those timed");

    // Which plan won is chance, so another takes its place.
    const std::size_t rival = first.find("--gpu any --tune");
    const std::string tuning = first.substr(rival + 10, first.find("  ", rival) - rival - 10);
    const std::string record = read("upshade-shader/installed.json");
    const std::size_t won = record.find("--gpu ");
    edit("upshade-shader/installed.json", record.substr(won, record.find('"', won) - won),
         "--gpu any " + tuning);
    CHECK_CONTAINS(output_of("install", words), tuning + ", the fastest last time");
    CHECK_CONTAINS(read("upshade-shader/m-fp16.glsl"), tuning);
    CHECK_CONTAINS(output_of("install", words), "Already installed");

    CHECK(output_of("install", {words[0], words[1], "--quick"}).find("Plan:") == std::string::npos);
    CHECK(read("upshade-shader/m-fp16.glsl").find("--tune") == std::string::npos);
}

TEST_CASE_METHOD(HomeWithGpu, "a ready-made shader is installed as it is, if it passes a trial") {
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

TEST_CASE("a model that takes over half a frame of 1080p gets a warning") {
    const auto warning_for = [](DeviceKind kind, double ms, std::int64_t bytes = 0) {
        const Offer offer{.shader = {.model = "m", .text = their_doubler()},
                          .trial = TrialResult{.median_ms = ms, .intermediate_bytes = bytes}};
        return warning_about_speed(offer, {.kind = kind, .memory_mib = 1000}).value_or("");
    };
    CHECK(warning_for(DeviceKind::discrete, 20).empty());
    CHECK_CONTAINS(warning_for(DeviceKind::discrete, 22), "m may drop frames");
    CHECK_CONTAINS(warning_for(DeviceKind::discrete, 1, 2'000'000'000), "2066 MB");
    // Its trial has a hundredth of the pixels.
    CHECK_CONTAINS(warning_for(DeviceKind::software, 1), "will drop frames at 1080p");
}
