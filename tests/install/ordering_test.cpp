#include "install/ordering.h"
#include "support/testing.h"
#include "system/files.h"

#include <nlohmann/json.hpp>

using namespace upshade;

TEST_CASE("install orders shaders as the script does") {
    const auto vectors =
        nlohmann::json::parse(read_file(test::source_dir() / "tests/install/ordering.json"));
    OrderingFacts facts{vectors.at("ours")};
    for (const auto& use : vectors.at("theirs").items())
        facts.theirs[use.key()] = {use.value().at("enlarges"), use.value().at("reads")};
    REQUIRE(!vectors.at("cases").empty());
    for (const auto& each : vectors.at("cases")) {
        INFO(each.dump());
        CHECK(ordered(facts, each.at("list"), each.at("choice")) ==
              each.at("result").get<std::vector<std::string>>());
    }
}
