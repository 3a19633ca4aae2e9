#pragma once

#include "compile/options.h"
#include "hook/user_shader.h"
#include "read/options.h"

#include <filesystem>
#include <functional>

namespace upshade {

/// What the user asks of install.
struct InstallRequest {
    /// Empty for the one that mpv takes.
    std::filesystem::path config_dir;
    std::string device;

    std::vector<std::string> operands;
    /// Stand-ins for all of the user's networks, in place of operands.
    bool mine = false;
    ReadOptions read;
    std::optional<Math> math;
    std::function<CompileOptions(Math)> options_for;
    /// Whether other plans are timed than the one that the options give.
    bool compares_plans = true;
    /// Of the models that are not stand-ins.
    double strength = 1;

    /// Either makes it choose a model for each size of video.
    std::optional<double> fps;
    std::optional<hook::Size> screen;
    std::string key;
    /// Whether mpv may be switched to Vulkan.
    bool vulkan = false;
    bool dry_run = false;
    Progress progress = ignore_progress;

    bool chooses_by_size() const { return fps || screen; }
};

} // namespace upshade
