#include "install/stand_in.h"
#include "support/installing.h"
#include "support/testing.h"

using namespace upshade;
using namespace upshade::test;
using Why = finding::OriginalStays::Why;

namespace {

StandInPlan plan_for(const std::string& options, const std::string& keys = "",
                     const std::string& shader = their_network_with_parameter()) {
    const Home home({{"mpv.conf", "glsl-shaders=~~/my.net.glsl\n" + options},
                     {"input.conf", keys},
                     {"my.net.glsl", shader}});
    return plan_stand_ins(shader, {{home.folder}, {}});
}

} // namespace

TEST_CASE("a stand-in is compiled with the value that glsl-shader-opts leaves") {
    for (const auto& [options, value] :
         {std::pair{"", 0.75},
          {"glsl-shader-opts=level=0.25", 0.25},
          {"glsl-shader-opts=level=0.25,my.net/level=0.5,other/level=1", 0.5},
          {"glsl-shader-opts=level=0.25\nglsl-shader-opts-append=level=0", 0},
          {"glsl-shader-opts=level=0.25\nglsl-shader-opts-remove=level", 0.75},
          {"profile=p\n[p]\nglsl-shader-opts-add=level=1", 1},
          {"[p]\nglsl-shader-opts=level=1", 0.75}}) {
        INFO(options);
        const StandInPlan plan = plan_for(options);
        CHECK(plan.stand_ins.size() == 1);
        CHECK(hook::parse(plan.source).value("level") == value);
    }
}

TEST_CASE("an original stays where a stand-in could not follow it") {
    const std::string with_time = "//!PARAM PTS\n//!TYPE float\n0\n\n" + their_network();
    for (const auto& [plan, why] :
         {std::pair{plan_for("glsl-shader-opts=level=2"), Why::parameter},
          {plan_for("glsl-shader-opts=level=1/2"), Why::parameter},
          {plan_for("", "", with_time), Why::parameter},
          {plan_for("[p]\nglsl-shaders-remove=~~/my.net.glsl"), Why::removed_by_profile},
          {plan_for("", "# cycle-values glsl-shaders ~~/my.net.glsl '' #! Next"),
           Why::cycled_by_menu}}) {
        CHECK(plan.stand_ins.empty());
        CHECK(plan.refused.at(0).why == why);
    }
}

TEST_CASE("an original stays if another shader reads one of its textures") {
    const auto plan_beside = [](const std::string& other) {
        const Home home({{"mpv.conf", "glsl-shaders=~~/net.glsl\n[p]\nglsl-shader=~~/other.glsl"},
                         {"net.glsl", their_network()},
                         {"other.glsl", other}});
        return plan_stand_ins(their_network(), {{home.folder}, {}});
    };
    for (const std::string use : {"BIND features", "WIDTH features.w"}) {
        const StandInPlan plan =
            plan_beside("//!HOOK MAIN\n//!" + use + "\nvec4 hook() { return vec4(1.0); }\n");
        CHECK(plan.stand_ins.empty());
        CHECK(plan.refused.at(0).why == Why::shares_texture);
        CHECK(plan.refused.at(0).detail == "other.glsl");
    }
    // Networks of one family give their textures the same names.
    CHECK(plan_beside(their_network_with_parameter()).stand_ins.size() == 1);
    CHECK(plan_beside(their_inverter()).stand_ins.size() == 1);
}

TEST_CASE("options that would make a stand-in differ from its original are refused") {
    const Home home({{"mpv.conf", "glsl-shaders=~~/net.glsl\n"}, {"net.glsl", their_network()}});
    for (const auto& [option, value] :
         {std::pair{"--padding", "zero"}, {"--colour", "luma"}, {"--when", "always"}}) {
        const Outcome outcome = home.run("install", {"net.glsl", option, value});
        CHECK(outcome.status == 2);
        CHECK_CONTAINS(outcome.err, std::string(option) + " does not apply");
        CHECK(files_in(home.folder) == home.original);
    }
}

TEST_CASE("beside a model that takes --when, a stand-in keeps its original's condition") {
    const Home home({{"mpv.conf", "glsl-shaders=~~/net.glsl\n"}, {"net.glsl", their_network()}});
    home.output_of("install", {"net.glsl", home.add("gain.json", gain_model(0.5)), "--key", "u",
                               "--math", "fp32", "--when", "1.75"});
    CHECK_CONTAINS(home.read("upshade-shader/gain-fp32.glsl"), "LUMA.w / 1.75 >");
    CHECK_CONTAINS(home.read("upshade-shader/net-fp32.glsl"), "WHEN OUTPUT.w LUMA.w / 1.2 >\n");
}

TEST_CASE("a model that is installed again is read with the new options") {
    const Home home;
    const auto installed_with = [&](std::vector<std::string> options) {
        options.insert(options.end(), {home.add("gain.json", gain_model(0.5)), "--math", "fp32"});
        home.output_of("install", options);
        return home.read("upshade-shader/gain-fp32.glsl");
    };
    const std::string at_edge = installed_with({"--padding", "edge"});
    CHECK(installed_with({"--padding", "zero"}) != at_edge);
    CHECK(installed_with({"--padding", "edge"}) == at_edge);
}

TEST_CASE("a stand-in has to match its original, and be faster by more than the noise") {
    CHECK(!compare_times({10, 60}, {5}));
    for (const double ms : {9.9, 19.0})
        CHECK(compare_times({10, 60}, {ms}).value().why == Why::slower);
    CHECK(compare_times({.median_ms = 10, .psnr_db = 60, .typical_ms = 5},
                        {.median_ms = 6, .typical_ms = 6})
              .value()
              .why == Why::slower);
    CHECK(compare_times({10, 35}, {5}).value().why == Why::differs);
    CHECK(compare_times({10}, {5}).value().why == Why::differs);
    CHECK(compare_times({.failure = "crashed"}, {5}).value().why == Why::fails_here);
}

TEST_CASE("of several shaders, those that gain nothing or are no network stay with a note") {
    const Home home({{"mpv.conf", "glsl-shaders=~~/net.glsl:~~/plain.glsl:~~/chroma.glsl\n"},
                     {"net.glsl", their_network()},
                     {"plain.glsl", their_inverter()},
                     {"chroma.glsl", their_inverter("CHROMA")}});
    CHECK(home.run("install", {"chroma.glsl"}).status == 1);
    CHECK_CONTAINS(home.output_of("install", {"plain.glsl"}), "Nothing was changed");
    CHECK(files_in(home.folder) == home.original);

    const std::string said = home.output_of("install", {"chroma.glsl", "net.glsl", "plain.glsl"});
    CHECK_CONTAINS(row_in(said, "net.glsl"), "replaced");
    CHECK_CONTAINS(row_in(said, "chroma.glsl"), "stays: not a neural network");
    CHECK_CONTAINS(row_in(said, "plain.glsl"), "stays: ");
    CHECK(files_in(home.folder / "upshade-shader").size() == 3);

    home.edit("mpv.conf", "# <<< upshade", "# <<< upshade\n[p]\nglsl-shaders-remove=~~/net.glsl");
    const std::string removal = home.output_of("install", {"net.glsl"});
    CHECK_CONTAINS(removal, "earlier installation was removed");
    CHECK(removal.find("this replaces") == removal.npos);
    CHECK(!std::filesystem::exists(home.folder / "upshade-shader"));
}
