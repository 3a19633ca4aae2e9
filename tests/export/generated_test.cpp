#include "check/dawn.h"
#include "check/user_shader.h"
#include "support/shell.h"
#include "support/testing.h"

using namespace upshade;

TEST_CASE("generated/ is what the generated target writes") {
    NEEDS(can_validate_matrices(), "a glslang that knows cooperative matrices");
    const test::TempDir dir;
    const std::string fresh = (dir / "generated").string();
    const auto outcome = test::run({UPSHADE_CMAKE, "-DPROGRAM=" + test::program().string(),
                                    "-DOUTPUT=" + fresh, "-P", "cmake/Generate.cmake"},
                                   test::source_dir());
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
    const auto difference = test::run({"diff", "-rq", "generated", fresh}, test::source_dir());
    INFO(difference.out << "Run: cmake --build build --target generated");
    CHECK(difference.status == 0);
}

TEST_CASE("generated/ is valid") {
    NEEDS(can_validate_matrices(), "a glslang that knows cooperative matrices");
    NEEDS(check_wgsl({""}).has_value(), "Dawn");
    const auto outcome =
        test::run_upshade({"validate", "generated", "--host", "vulkan"}, test::source_dir());
    INFO(outcome.out << outcome.err);
    CHECK(outcome.status == 0);
}
