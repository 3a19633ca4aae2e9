#pragma once

// From a Network to shader text that has passed its checks: plan, emit, check.

#include "base/progress.h"
#include "network/network.h"
#include "plan/int8/quantise.h"
#include "plan/options.h"

#include <map>
#include <optional>
#include <string>

namespace upshade {

struct CompileOptions : PlanOptions {
    /// mpv runs the shader when the window is more than this many times the video's size, or
    /// always if there is no value.
    std::optional<double> when = 1.3;
    Progress progress = ignore_progress;
};

struct MpvShader {
    std::string text;
    std::optional<Int8Report> int8;
};

MpvShader compile_for_mpv(const Network& network, const CompileOptions& options);

struct WebGpuFolder {
    /// Content by file name.
    std::map<std::string, std::string> files;
    std::optional<Int8Report> int8;
    /// False where Dawn is not installed.
    bool checked = false;
};

WebGpuFolder compile_for_webgpu(const Network& network, const CompileOptions& options);

} // namespace upshade
