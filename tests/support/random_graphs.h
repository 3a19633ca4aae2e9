#pragma once

#include "support/shell.h"
#include "support/testing.h"

namespace upshade::test {

/// Runs a script of tests/onnx.
inline void run_onnx_script(const std::string& script, std::vector<std::string> arguments) {
    NEEDS(on_path("python3") && run({"python3", "-c", "import onnx, onnxruntime"}).status == 0,
          "python3 with onnx and onnxruntime");
    arguments.insert(arguments.begin(),
                     {"python3", "-B", (source_dir() / "tests/onnx" / script).string()});
    const Outcome written = run(arguments);
    INFO(written.err);
    REQUIRE(written.status == 0);
}

inline void write_random_graphs(const std::string& script, const TempDir& folder, int count) {
    run_onnx_script(script, {folder.path().string(), std::to_string(count)});
}

} // namespace upshade::test
