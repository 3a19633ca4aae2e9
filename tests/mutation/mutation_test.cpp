// A quick, repeatable stand-in for the fuzzer.

#include "fuzz/targets.h"
#include "support/testing.h"

#include <array>
#include <random>

namespace upshade::test {
namespace {

void mutate(std::string& bytes, std::mt19937& random) {
    const auto below = [&](std::size_t bound) { return random() % bound; };
    constexpr std::array<std::string_view, 8> extremes{
        "0", "-1", "2147483648", "1e999", "\n", "(", "\xFF\xFF\xFF\x7F", {"\0\0\0\x80", 4}};
    const std::size_t at = below(bytes.size());
    const std::size_t length = 1 + below(16);
    switch (below(6)) {
    case 0:
        bytes[at] = static_cast<char>(random());
        break;
    case 1:
        bytes[at] = static_cast<char>(bytes[at] ^ (1 << below(3)));
        break;
    case 2:
        bytes.replace(at, length, 1, ' ');
        break;
    case 3:
        bytes.insert(at, bytes.substr(below(bytes.size()), length));
        break;
    case 4:
        bytes.insert(at, extremes[below(extremes.size())]);
        break;
    default:
        const std::string_view extreme = extremes[below(extremes.size())];
        bytes.replace(at, extreme.size(), extreme);
    }
}

} // namespace

TEST_CASE("every parser accepts or refuses mutations of its seeds") {
    for (const FuzzTarget& target : fuzz_targets()) {
        INFO(target.name);
        const std::vector<std::string> seeds = target.seeds();
        REQUIRE(!seeds.empty());
        for (const std::string& seed : seeds)
            CHECK_NOTHROW(target.parse(seed));

        // These compile or execute each pass.
        const bool slow =
            target.name == "validate" || target.name == "published-shader" || target.name == "plan";
        for (unsigned round = 0; round < (slow ? 200U : 3000U); ++round) {
            INFO("round " << round);
            std::mt19937 random(round);
            std::string bytes = seeds[round % seeds.size()];
            for (unsigned count = 1 + random() % 3; count > 0; --count)
                mutate(bytes, random);
            // Without a string's terminator and spare room, a sanitizer sees any read past the end.
            const std::vector<char> exact(bytes.begin(), bytes.end());
            CHECK_NOTHROW(is_accepted(target, {exact.data(), exact.size()}));
        }
    }
}

} // namespace upshade::test
