#pragma once

// What a host does with a user shader in one frame, without running any of it.

#include "hook/user_shader.h"

#include <set>

#include <string_view>
#include <vector>

namespace upshade::hook {

/// A point in the host's pipeline that a pass can hook.
struct Stage {
    std::string_view name;
    /// Stages run in this order. The source's planes share the first place.
    int order = 0;
    bool resizable = false;
    /// The most that a replacement may have.
    int components = 4;
};

/// Null if there is no such stage.
const Stage* find_stage(std::string_view name);

/// `yuv` is 4:2:0.
enum class Source { yuv, grey, rgb };

struct Scene {
    Size video;
    Size window;
    Source source = Source::yuv;
};

struct Run {
    /// An index into the shader's passes.
    int pass = 0;
    const Stage* stage = nullptr;
    Size hooked;
    Size output;
};

struct Walk {
    /// The passes that run, in order.
    std::vector<Run> runs;
    /// The picture that the hooks hand to the host's scaler.
    Size result;
    /// Expressions that could not be evaluated. Their passes count as skipped.
    std::vector<Problem> problems;
};

Walk walk(const UserShader& shader, const Scene& scene);

/// The stages whose pictures it can replace.
std::set<std::string> replaced_stages(const UserShader& shader);
/// Whether that is CHROMA alone.
bool makes_chroma(const UserShader& shader);

} // namespace upshade::hook
