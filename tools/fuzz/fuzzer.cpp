// libFuzzer's entry points: fuzzer --NAME CORPUS [-FLAG=VALUE...]. libFuzzer leaves --NAME alone.

#include "fuzz/targets.h"
#include "system/files.h"

#include <fmt/format.h>

#include <cstdint>
#include <cstdlib>

namespace {

const upshade::test::FuzzTarget* chosen = nullptr;

} // namespace

// NOLINTBEGIN(readability-identifier-naming)

/// Also puts the seeds into the corpus.
extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
    std::string names;
    for (const auto& target : upshade::test::fuzz_targets()) {
        names += fmt::format(" {}", target.name);
        if (*count > 2 && (*arguments)[1] == fmt::format("--{}", target.name))
            chosen = &target;
    }
    if (!chosen) {
        fmt::print(stderr, "expected the name of a parser:{}\n", names);
        std::exit(2);
    }
    int index = 0;
    if (const std::filesystem::path corpus = (*arguments)[2]; is_directory(corpus))
        for (const std::string& seed : chosen->seeds())
            upshade::write_file(corpus / fmt::format("seed-{}", index++), seed);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    is_accepted(*chosen, {reinterpret_cast<const char*>(data), size});
    return 0;
}

// NOLINTEND(readability-identifier-naming)
