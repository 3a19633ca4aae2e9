#pragma once

// One function a command. Each returns the exit status or throws an Error.

#include "compile/options.h"
#include "picture/halving.h"
#include "read/model.h"

#include <optional>
#include <string>
#include <vector>

namespace upshade {

/// The command line, parsed. A command reads the fields that it has options for.
struct Arguments {
    /// MODEL, SHADER or PATH operands.
    std::vector<std::string> operands;
    ReadOptions read;

    /// Empty unless --math was given.
    std::vector<Math> math;
    /// Null unless --gpu was given.
    const GpuProfile* gpu = nullptr;
    std::optional<MatrixShape> shape;
    std::optional<int> subgroup;
    std::optional<int> shared_kib;
    std::string calibrate;
    std::optional<double> min_psnr;
    bool skip = true;
    /// Every combination of the --tune values; one empty Tuning without any.
    std::vector<Tuning> tunings{{}};

    Target target = Target::mpv;
    std::optional<double> when = 1.3;
    bool when_given = false;
    std::optional<double> strength;
    std::optional<double> fps;
    std::optional<std::pair<int, int>> screen;
    /// upscale's operands after MODEL.
    std::vector<std::string> files;
    std::string output;
    std::string host;
    std::vector<std::string> ignore;
    std::string format;
    std::string device;
    std::string pictures;
    std::optional<Halving> halving;
    std::string inputs;
    std::string sheet;
    std::string config_dir;
    std::string key;
    int width = 1920;
    int height = 1080;
    bool json = false;
    bool strict = false;
    bool cpu = false;
    bool chroma = false;
    bool force = false;
    bool dry_run = false;
    bool quick = false;
    bool mine = false;
    bool vulkan = false;
    bool verbose = false;
};

int run_export(const Arguments& arguments);
int run_validate(const Arguments& arguments);
int run_inspect(const Arguments& arguments);
int run_upscale(const Arguments& arguments);
int run_bench(const Arguments& arguments);
int run_quality(const Arguments& arguments);
int run_devices(const Arguments& arguments);
int run_install(const Arguments& arguments);
int run_status(const Arguments& arguments);
int run_uninstall(const Arguments& arguments);

} // namespace upshade
