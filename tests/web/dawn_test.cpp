#include "check/dawn.h"
#include "support/testing.h"

namespace upshade {
namespace {

constexpr auto empty_kernel = "@compute @workgroup_size(1) fn main() {}";

TEST_CASE("Dawn accepts valid WGSL, however the file was saved") {
    const auto messages = check_wgsl(
        {empty_kernel, std::string("enable f16;\n") + empty_kernel,
         std::string("\xEF\xBB\xBF// \xFF\r\n") + empty_kernel + "\r\n",
         std::string("/* /* */ @compute fn no() */ // @compute fn nor()\n") + empty_kernel});
    NEEDS(messages, "node and npm's webgpu");
    CHECK(messages->empty());
}

TEST_CASE("Dawn's messages name the source, the line and the fault") {
    const std::string typo = "\n\nfn f() { let a = b; }";
    const std::string memory = "var<workgroup> a: array<f32, 5000>;\n"
                               "@compute @workgroup_size(1) fn other() { a[0] = 1; }";
    const std::string barrier =
        "@compute @workgroup_size(8) fn main(@builtin(local_invocation_index) i: u32) "
        "{\nif (i == 0) { workgroupBarrier(); } }";
    const std::string unreachable = "@compute @workgroup_size(1) fn main() { return; let a = 1; }";
    const auto messages = check_wgsl({empty_kernel, typo, memory, barrier, "", unreachable});
    NEEDS(messages, "node and npm's webgpu");

    const std::vector<WgslMessage> expected{{1, 3, true, "'b'"},
                                            {2, 0, true, "16384"},
                                            {3, 2, true, "uniform control flow"},
                                            {4, 0, true, "no entry point"},
                                            {5, 1, false, "unreachable"}};
    REQUIRE(messages->size() == expected.size());
    for (std::size_t index = 0; index < expected.size(); ++index) {
        const WgslMessage& found = (*messages)[index];
        CHECK(found.source == expected[index].source);
        CHECK(found.line == expected[index].line);
        CHECK(found.error == expected[index].error);
        CHECK_CONTAINS(found.message, expected[index].message);
    }
}

} // namespace
} // namespace upshade
